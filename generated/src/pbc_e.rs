// @generated from curves/pbc-e.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-e`, with about 76 bits of security, which is too weak for new work.
//!
//! Embedding degree 1, 1020-bit p and 160-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^1 - 1)/r.
//! G2 is G1 itself.
//!
//! An element of Fp is 16 Montgomery words; 22 doubles of 47 bits on `avx2`; 42 residues of 50 bits on `ifma`.
//! One pairing takes 5656 products and 4537 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 16>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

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

const _: () = ::curvegen_runtime::internal::require_interface(4);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<16> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_16::Shape;
        type Bytes = [u8; 128];
        const MODULUS: &'static rt::Modulus<16> = &rt::Modulus {
            p: [
                0xc9732f1a795676f1, 0x26b28120636f48b6, 0xa648ebaba6191c81,
                0x14a65d18707bfed2, 0xa89452ecfcfad768, 0x362339eba7009382,
                0x69ebb96dc00901bc, 0x22684e61d7c0a40b, 0x5eac5625471e2934,
                0x0d45a4018879844d, 0x65a1f63ea4693524, 0x2589d8b78706621d,
                0x2da59a0830630167, 0x06fc47d29355001c, 0xd44af9c090804739,
                0x0a5191857671b83b,
            ],
            inverse: 0xa578d78fbdb845ef,
            negated: [
                0x368cd0e586a9890f, 0xd94d7edf9c90b749, 0x59b7145459e6e37e,
                0xeb59a2e78f84012d, 0x576bad1303052897, 0xc9dcc61458ff6c7d,
                0x961446923ff6fe43, 0xdd97b19e283f5bf4, 0xa153a9dab8e1d6cb,
                0xf2ba5bfe77867bb2, 0x9a5e09c15b96cadb, 0xda76274878f99de2,
                0xd25a65f7cf9cfe98, 0xf903b82d6caaffe3, 0x2bb5063f6f7fb8c6,
                0xf5ae6e7a898e47c4,
            ],
            offset: rt::Long {
                low: [
                    0x8d3cab3b78800000, 0x9031b7a45b64b997, 0xd5d30c8e40935940,
                    0x8c383dff69532475, 0x767e7d6bb40a532e, 0xf5d38049c1544a29,
                    0xb6e00480de1b119c, 0x30ebe05205b4f5dc, 0x12a38f149a113427,
                    0x00c43cc226af562b, 0x1f52349a9206a2d2, 0x5bc383310eb2d0fb,
                    0x04183180b392c4ec, 0xe949aa800e16d2cd, 0xe04840239c837e23,
                    0xc2bb38dc1dea257c,
                ],
                top: 0x00000000000528c8,
            },
            reciprocal: 0x0000000633cee558,
            window: 15,
            fraction: 30,
        };
        const BITS: u32 = 1020;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 144;
        const ONE: [u64; 16] = [
            0x1d3395849fe4d968, 0x5f43e4f6ad912edd, 0x6929e7e86da553e4,
            0x106745b574601c40, 0x321839c8487bce3e, 0xecb291e857f22bc0,
            0x11e69db5ff27d65a, 0xc638a6d3c5f09eee, 0x1fd7ec81552c231c,
            0xc1789fdb349b98bf, 0x78d0ea209623049e, 0x7b13aecb5766cd3e,
            0xb8798f3b76b7de54, 0x585944423007fd5b, 0x18f895f273f952a7,
            0x085a5b7ce556ba64,
        ];
        const R_SQUARED: [u64; 16] = [
            0x6d5cbfb79cddb73b, 0x54e21953b36fb66e, 0xed5b40cbbcadae3c,
            0xf0071f3be94a100e, 0x1ab30135fd21fe18, 0x3c10edfe053e3227,
            0xd5c444e580fb76c7, 0xd3b17529721eed5e, 0x4520e5a3c9fe0ee7,
            0x07cbb22e57787c5a, 0x14cb259e66532fad, 0x0d1edc1bc5b4bc9a,
            0x9bb13dddeef2b8c5, 0x2b7929821b062d93, 0x634c7da9bef67d44,
            0x01d4fb968f0f282b,
        ];
    }

    impl rt::VectorForms<16> for FpParams {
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
            rt::RingParams < 16 >> ::Shape, 16 >, 16 >
        );
    }

    impl rt::NttForms<16> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<16>>::Shape, 16>,
            16,
        >;
    }

    impl rt::PrimeParams<16> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<128>;
        const MODULUS_TEXT: &'static str = "0xa5191857671b83bd44af9c09080473906fc47d29355001c2da59a08306301672589d8b78706621d65a1f63ea46935240d45a4018879844d5eac5625471e293422684e61d7c0a40b69ebb96dc00901bc362339eba7009382a89452ecfcfad76814a65d18707bfed2a648ebaba6191c8126b28120636f48b6c9732f1a795676f1";
        const TWO_ADICITY: u32 = 4;
        const TWO_INV: [u64; 16] = [
            0x8e99cac24ff26cb4, 0x2fa1f27b56c8976e, 0x3494f3f436d2a9f2,
            0x0833a2daba300e20, 0x190c1ce4243de71f, 0x765948f42bf915e0,
            0x08f34edaff93eb2d, 0x631c5369e2f84f77, 0x8febf640aa96118e,
            0x60bc4fed9a4dcc5f, 0x3c6875104b11824f, 0x3d89d765abb3669f,
            0xdc3cc79dbb5bef2a, 0xac2ca2211803fead, 0x0c7c4af939fca953,
            0x042d2dbe72ab5d32,
        ];
        const GENERATOR: [u64; 16] = [
            0x357eb4a53627f121, 0x50a75608ba72c6a0, 0xf93218e87f78f144,
            0x00c0885c13bf4e5e, 0x876b18657b7d02ae, 0xf3105325f561b408,
            0x82f234c1a6b42063, 0x5d0bdb3309f343f1, 0x19fa0d4d424a4693,
            0xb9685fb1b2b56ab3, 0x8e1d66103c83bfbe, 0x91d8548bc5126f6f,
            0xcbe4630019ef0f4d, 0x617247943444b0db, 0xc16c8c2a27b7f6d5,
            0x04e84a28569b8ff6,
        ];
        const ROOT_OF_UNITY: [u64; 16] = [
            0x9d357601e1d85b0d, 0x59147ea801de3830, 0x1600e15bcb02caa5,
            0xcfa18367e22aa147, 0x7514680b7b962eec, 0x0114cd4b8bd9982a,
            0x84a7df44653e5b3b, 0xaf12db9074d8010e, 0xdcbf751c4ab068fc,
            0xaaaacdc284bf9d94, 0x7be38390f8c93dd2, 0xcd9b3622cff465fc,
            0xfac8bf3ffb3f0c3d, 0xf726255da54b7a50, 0x82e012e3bcd3d37e,
            0x03ed9e8ed5c5966c,
        ];
        const DELTA: [u64; 16] = [
            0x4f681a1d71f6baed, 0x85d6da6a577ea0a3, 0x124bd3d65997be18,
            0x1dd92ef53dfafb4b, 0xdedd9bd6a15798d8, 0x310b2aeaa45e37bb,
            0x067bdee76ad2df8f, 0xd76cf123bdb40fc6, 0x521e6bee04aea57c,
            0x4b8bd3c480c4f503, 0x493c7f2eb0af1062, 0xc24b3b5938669efd,
            0x3c5d6e3fce285cad, 0x37a8f4457b1c064d, 0x93540cf37e31d0c5,
            0x00df71c3235fd02a,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 16]] = &[
            [
                0x45f13206fa8ac02e, 0xf0220454f1e122a0, 0xb039815a857326e1,
                0xd9ba49b4d6b03fcb, 0x5fba7637db31fb62, 0xd88b42c140689d99,
                0x86c42b3dd02c3d9a, 0x0654b1fae09d2b86, 0xe01b92656adea999,
                0x2fa42bbea6c39267, 0x3cdd211437040571, 0xd35e038265aa030f,
                0x23dc47d2ebcd4333, 0xf4435ea0db54bcad, 0x2a7c07f847bfd13d,
                0x0714400769fc790e,
            ],
            [
                0x1a4878b68496cce3, 0xb7fc602d71fd9a22, 0xf86d2033717d7d12,
                0xb2ea705a5d5e854a, 0x8dfc77b348940ec3, 0x3e66e9888c50b96f,
                0x036ff87820a15785, 0xeeccf96a87059f51, 0x00312bd43215aff1,
                0x328548ead99a62ef, 0xc177d52417184bd4, 0x830f61171ccf95b8,
                0xb9f7046506e4e93a, 0x0e6578e8214f63a5, 0xad727bf142ee47d1,
                0x06b58000e3bb10a5,
            ],
            [
                0xa5a04f9d21b9ad6d, 0x34670cccce2f0154, 0xd195b45296c223a4,
                0xb9cbf32278c22537, 0xec5fc3e50b6af5a8, 0xf55daff237d4b0ce,
                0xe5dfd4ab861c7708, 0x677b45d17f23fe51, 0x9989dd0ab86be217,
                0x0354696b7ea82fd5, 0x106773c81e39b034, 0x92f5d3836e35d2b9,
                0xd27c60fbfb5be6f2, 0x581fe1a65f6a190e, 0xfbf375fcfded3c11,
                0x0683feb35d2fdf6c,
            ],
            [
                0xac3f9995d9719d89, 0xc76e9c29b5de19d9, 0x3d1f03c33873c89c,
                0x043f1762fc1be292, 0x767c1924b47f092a, 0x4970a8034f0e67c2,
                0x58051bb7c0e12b61, 0x5c2fa78e11d0051d, 0x3ed469a3f1f20617,
                0x4bcd042653ddeb8e, 0xecd10c1e0e463085, 0xaa7629ec2f9f94de,
                0x752c0accb9ab2312, 0xaea30390634d02c0, 0xbb5263ce1c86f491,
                0x01f73608911afdd7,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<3> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3_ones_0_zeros_10::Shape;
        type Bytes = [u8; 20];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [1, 0, 0x0000000080000080],
            inverse: 0xffffffffffffffff,
            negated: [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffff7fffff7f],
            offset: rt::Long {
                low: [0x0000000000800000, 0, 0x0040000040000000],
                top: 0,
            },
            reciprocal: 0x7fffff8000007fff,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 160;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0xfffffffe00000200, 0xffffffffffffffff, 0x000000000000ffff,
        ];
        const R_SQUARED: [u64; 3] = [
            0x01fff7fe000c0200, 0x000001fffffe0004, 0x000000000800fffe,
        ];
    }

    impl rt::VectorForms<3> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::NttForms<3> for FrParams {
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
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FrParams {
        type Repr = [u8; 21];
        const MODULUS_TEXT: &'static str = "0x8000008000000000000000000000000000000001";
        const TWO_ADICITY: u32 = 135;
        const TWO_INV: [u64; 3] = [
            0xffffffff00000100, 0xffffffffffffffff, 0x0000000000007fff,
        ];
        const GENERATOR: [u64; 3] = [
            0xfffffffa00000600, 0xffffffffffffffff, 0x000000000002ffff,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x17bc6d9042a4a30b, 0x95b1aba471baeff6, 0x0000000048bf8413,
        ];
        const DELTA: [u64; 3] = [
            0x4231af766ae60a79, 0x5f00d3966865e222, 0x0000000065c5801d,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x35ce058fac5da5b5, 0x353587acc46f0596, 0x0000000064ac453d],
            [0x8d9ed345b72c619c, 0xc5bc79c96d00e79a, 0x000000001624b28b],
            [0x9cd6e952b2347d87, 0x3697d6ce10f51c75, 0x00000000253977a1],
            [0x9f5746c8a71c7614, 0xfa6d34d685a3c175, 0x00000000219072a4],
            [0x7dde64a96e919b13, 0x6b19d18a9aad7934, 0x000000007d81e4dd],
            [0x598858134b330145, 0x559a11cdc6536043, 0x000000003830a98b],
            [0xd3e011ec07213019, 0xe01ffb2ebdeb7c97, 0x000000002a8c25aa],
            [0x073a722aad0e49e5, 0xea7b89cc204060b1, 0x000000003fbeff9f],
            [0x6860640a29019b45, 0x6aaae9a95c667a12, 0x000000005b32eac1],
            [0x643806ecbc1fcbb6, 0x325a4727a6c717e6, 0x0000000024052e59],
            [0x4739bc7d0811cede, 0x84c71157f30c9210, 0x00000000021901b1],
            [0xcc552bc385fc4653, 0x646a25c424da2b4d, 0x00000000294e38eb],
            [0x2af9b88a964d15f7, 0x2bb8c4d3d85beb9a, 0x000000000fb16a0c],
            [0x8f6af5232b3c1fc4, 0x07eb9dc59d18c39c, 0x000000005990c749],
            [0x3c15ff7df7fc03a2, 0x671dc7b70ad14518, 0x0000000021ff155a],
            [0xd4fb41b2d2a5dd4c, 0x22ca366f32b31ba1, 0x00000000544c12b8],
            [0xe2f6196e55cf72a1, 0xfafa47a462456065, 0x0000000044209b81],
            [0x725184989ac123a3, 0x9ad2875e6fac42aa, 0x0000000051971062],
            [0x0cce4e6f8294d0b6, 0x0f0973a14473b0c6, 0x0000000066b23fe8],
            [0x15fe31779b5aaf63, 0x108c2db39dfad6e5, 0x000000006d210468],
            [0xc02db6bc25db2198, 0x08c0aab2969eb06b, 0x000000002b3e66f1],
            [0x94e99684a9556d77, 0xb9784116f9cf4cd3, 0x0000000050dcd7f9],
            [0x94b242e9b3c06eaf, 0x173dfb8a8059d77b, 0x000000002dfc26f8],
            [0x9e9551c64052b821, 0x3f7f8a1c6b92059a, 0x0000000028ba2cef],
            [0x415fe8200183a11d, 0x420ac576e3134488, 0x000000007fcfabb5],
            [0x0f1b59bf2d2e953c, 0xf7e82512608d90fe, 0x00000000310e1670],
            [0x5d93ed7a2dd8f7f2, 0x8ac4dcc901f5acd8, 0x000000006f6087a4],
            [0xf35009592e2270a9, 0x58c38e3f3fad91cb, 0x000000007cfedbd6],
            [0x8e91e24844777360, 0x0cbe1d7f1c587d85, 0x00000000300a5f7c],
            [0x544ea1bd15d8c640, 0xeda18e0f24036dd8, 0x00000000428a521a],
            [0xb6ad8538342bdc03, 0xb0a554463a298cb9, 0x000000006ce40692],
            [0x7d51ab81b2222f3d, 0x0be646101b8e9a52, 0x0000000048beb2f3],
            [0xb574c1b2b58da33a, 0x5a4d6889b7595f8b, 0x00000000752c00a8],
            [0xa83277a293687a67, 0x473e7cb52cd4590d, 0x000000005191ac17],
            [0x3e70b7f9f1e151f3, 0xadced75b4b988b53, 0x000000002237cb87],
            [0xec8aabe577987dd3, 0x4219a9ccecb1a5e9, 0x0000000066d2eb01],
            [0x1f3b6ae7a6175af1, 0x48d788b5b85aa69b, 0x000000000910948d],
            [0xfa1289adb4194ee4, 0xaa1bbaff22e014f5, 0x00000000638277cf],
            [0x5733a2bce4c022a7, 0xe6929fc90450cc6e, 0x000000001b9c97ac],
            [0xa7b3a27c4d3dadde, 0x3fa63a1805796e4a, 0x000000002eed1acf],
            [0x25efaa6f8edacb28, 0xeb337d1d3ecb412b, 0x00000000558aca50],
            [0xc3051607c83fbcd6, 0xa2ea8af2d1cca92d, 0x00000000609be2a0],
            [0x25af660ceefe1638, 0xc6a45dce355ea900, 0x000000003b09a536],
            [0x7356a6d4ad7abe10, 0x576e3ec6b659c4e4, 0x000000000d9e44c2],
            [0x249fd392b93a7f55, 0x6028c5fbf867a80d, 0x000000006548c68c],
            [0xa5397136e48d3d4b, 0x7e46287a48e86514, 0x000000003e0e0d23],
            [0x41b1424e70852607, 0xfad36483a28d02b1, 0x000000006ff64d4b],
            [0x3eccce0a86a749c3, 0x550bb162c2b04b4f, 0x000000000f8396c1],
            [0x16709e9d9658b768, 0x0d1e523906c85dad, 0x000000000df3c68d],
            [0x857a40505a21a263, 0xfb1291a72879f8c8, 0x00000000430528c0],
            [0x5cabadcf10a97d3e, 0x407ec5a61cac9b39, 0x000000003340567e],
            [0x4223b000e564acbe, 0x2d3df19e3c6ff2ca, 0x0000000040eb7722],
            [0x7373638293331482, 0x61bb01adee281bf0, 0x000000004d8af81e],
            [0xea56d87acb16a7f1, 0xacca44d79e6b9cad, 0x0000000022aa0a99],
            [0xdcf1aadfc9bd6638, 0xec94b68e4ce2bd50, 0x0000000011c1ff64],
            [0xe38751461600b04a, 0xf0abde915dfff9c7, 0x00000000722c29c8],
            [0x4b8906d3816693c9, 0x5163df0a24faa2c6, 0x0000000020eeb10c],
            [0xb8dda826f85d34de, 0xaf55658d3743d0e6, 0x0000000044f9e4e4],
            [0x31d2510cf80ad719, 0xf1387c9913f7dc4f, 0x00000000753c68f3],
            [0x5278ca97e62b2a15, 0x2442a4467936877f, 0x0000000035998fc5],
            [0x15344637c8cc9548, 0x53dcf0e59e4b1e0e, 0x0000000038b2bb46],
            [0x21469899c23cd97d, 0x03c86249f4f035fb, 0x0000000025d1a954],
            [0x9864ec5e0eb1b545, 0xa3f6eaf1af565362, 0x0000000002947911],
            [0x8f69bf1d6d88466b, 0x77d53ed043a9a279, 0x000000007a48b30e],
            [0x46fc26638eea6054, 0x40e3a90c62d69483, 0x000000004eaf895c],
            [0xa494cf98ddf120a6, 0x75b175b808e53d4d, 0x00000000376e18a7],
            [0x95635981f8956e0e, 0x702f93b6bb709f3f, 0x0000000040ca4af0],
            [0x43ac368c633e8e58, 0xad8431676821ff0b, 0x000000004c272dfb],
            [0xaa4e1aa026ab6b1d, 0x494824c428f146d6, 0x0000000069812169],
            [0x3cef3c619ee25d99, 0xece18458e4806690, 0x00000000283d6d15],
            [0x758ec37ec65c09bd, 0x7c94ef064a2b3abb, 0x0000000038ef94f2],
            [0xa1ef938799c6140b, 0x142e4e39ab2ec2ee, 0x000000003ced54e3],
            [0x57a7317ffff36b3c, 0xc9f4889e611b5bb8, 0x000000006db05cc9],
            [0xbe67232414b5b3a4, 0xa89cba1e18ac7a3b, 0x000000001faa40f1],
            [0x9e18b870a39254e0, 0x6425b71cf3ddf521, 0x000000001ca3c84a],
            [0x5389303ecc4bfcdf, 0x703b1a07579c8591, 0x000000000fc47e95],
            [0xb67b7cccaf29bdb0, 0x931ff4834a3b78c8, 0x000000003fea6cad],
            [0x5e9ce8dc550040c1, 0xac451ca76d1da277, 0x0000000018c01773],
            [0x6bdc8735e0e7d0ea, 0xd0f9f93923731c52, 0x000000007670af2a],
            [0x21b36b451ec3368c, 0xd7f5df5f6c66cb73, 0x00000000415c351a],
            [0x23126648cad7df8d, 0x2c45c89a3dd4de6e, 0x0000000063071f06],
            [0xd2f4020d8860e016, 0x21667168d5991ae8, 0x0000000011207f9b],
            [0xcf5268b960558883, 0xd845be84a6103160, 0x000000002a0e297c],
            [0xc12c2183a76e6a1f, 0x4298b620a51b28e9, 0x000000001def7ebc],
            [0x17e123fd928cd39c, 0x3350735a46eebc1d, 0x000000001684c214],
            [0xf36552f97a5e7e7d, 0x546beed23e120f9c, 0x0000000078080ed9],
            [0xd9101a9187d8ba7c, 0x585576545b41d778, 0x0000000068414ccd],
            [0x7191439df6619f4d, 0xae634261713e113c, 0x00000000561b4bf3],
            [0x3a6914815fa36f89, 0xc706a81fc2e7202a, 0x0000000014893502],
            [0xb0f9f4673720e333, 0xde3f8752df764b9e, 0x00000000596fb5db],
            [0xd3c7d3f2b6b519cf, 0x8c6dc3d30a2ca493, 0x000000007e05d511],
            [0xdb81344abc60eefe, 0x89e71e51ac23b2fb, 0x0000000002ee6077],
            [0x72b0759276821ed1, 0xfb2adf1c4d0bc3d5, 0x0000000060df6194],
            [0x5b1daef8206facaa, 0xdd07911300806d36, 0x0000000011116e96],
            [0xce86b64de9a4fbcc, 0xa19100ec1a5a810e, 0x000000006ba9b124],
            [0x1baa10e4959edf7b, 0x4ce3920fa679b94a, 0x0000000070ef21f2],
            [0x047c7922294453a6, 0xf6acde5193f75208, 0x0000000058818794],
            [0x02c885228cddb6e2, 0xd5d0b99551c09176, 0x000000004ed0b46b],
            [0xc121c86c50e30d0b, 0x0dd8cf12a4af1ee8, 0x000000007b02d947],
            [0x9b8753439dd9710d, 0xd1876b182a163cbf, 0x000000003e53240e],
            [0xea0c23eb0946e6d2, 0xa2694b926352a0ca, 0x000000001d48d3f6],
            [0x6470c771e3c944c2, 0x50565a906d4fa0dd, 0x000000005b4ba5c4],
            [0x760da2b8124c9942, 0x26b83567b9bdbab7, 0x0000000038d120e5],
            [0x3d876109512e42ca, 0x51b25dcf2446819c, 0x000000000dd4b303],
            [0x92a83d6aa3a2081e, 0x3b64b29d88b636f8, 0x000000006a7b0b35],
            [0x6a5550c0e63503f0, 0xd4e6bfc417b145ac, 0x000000006ce93bc2],
            [0x66c25f9fcf2248ec, 0xeaf0c80809f4d067, 0x0000000028720339],
            [0x26fbe12f7df76ef2, 0x96f8723ae7c76682, 0x0000000018f5b190],
            [0x762fe6ac73c37a04, 0xac68d41615da4665, 0x000000002d60494d],
            [0x9bdd4538317e5da0, 0xb24cf6e67a9075c4, 0x000000002d55265e],
            [0xb151b1cd47515fd1, 0x37d7c5ae1bfba9f0, 0x0000000020b93280],
            [0x2da3a7055484561a, 0x1b787ec6506ca403, 0x0000000046463406],
            [0x41e01a6ded1b79e1, 0x7012981a8aec3830, 0x000000003e0672d1],
            [0x2b4944c8c20c9353, 0x34b75541a7addd1d, 0x000000005e39a217],
            [0x470b5b56c6a715c7, 0x0ecbca3258fb4b5c, 0x0000000047cba85b],
            [0x4148b68d5fb234db, 0xfaccb7c97e5ae9f2, 0x0000000053ab0abd],
            [0xb41a340e1e070cae, 0x76d17358f50c9f02, 0x000000007d54dc2e],
            [0x0d2637f8a92e0703, 0x3c0eab0ffd7effd8, 0x0000000008f464aa],
            [0xee153296a3e87d2d, 0x97e8791d8e566dc9, 0x0000000042358596],
            [0x334ffb64590eb2a0, 0xe4fc932013502ca6, 0x00000000776624c7],
            [0x4a270c952801f992, 0x7f27e2208e7837c8, 0x00000000511120fb],
            [0x2412a24840d6f604, 0x38d521ac358910b7, 0x000000006bad4f6b],
            [0xf618c88e73b2a035, 0x899a85b9a6459839, 0x000000000cc69f77],
            [0x8dd8aa93c043b652, 0x38c5273f1704a198, 0x000000002cfd43ba],
            [0x2cda77660fd4bd48, 0xedc4fdd188408d02, 0x000000005153d62f],
            [0x4e801037374591d1, 0xe5c24adb444a3890, 0x0000000062e010c7],
            [0xf4447de8ffea20a6, 0xa8e0b7eab0e1b7f3, 0x000000007bccfe86],
            [0x2b98123b34425218, 0xd873a57100db172c, 0x000000003d33327a],
            [0xec53e20c8ade9a8a, 0x417a252e03495b48, 0x00000000622ed2c1],
            [0xd4d936377d575956, 0x1abdf3969eacb06f, 0x0000000051a4b778],
            [0x13dfc0b2152acf85, 0xe3cb6477fd36e06b, 0x0000000003e12ac8],
            [0xaf869095b72faa34, 0x2f98a6467fa597ff, 0x000000007de0b23f],
            [0x277f8c52ec0405d6, 0xe81a01fdbcc89e86, 0x0000000038379443],
            [0x5be516deba48ca75, 0x3e75fe2e53bb438e, 0x000000003d24d079],
            [0x00000001fffffe01, 0, 0x000000007fff0080],
        ];
    }

    /// The constants of G1.
    #[derive(Clone, Copy, Debug)]
    pub struct G1Params;

    impl rt::GroupParams for G1Params {
        type Prime = super::Fp;
        type Base = super::Fp;
        type Scalar = super::Fr;
        type Compressed = [u8; 129];
        type Uncompressed = [u8; 256];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 16]; 1]> = Some([
            [
                0x6659d1dfe5576e22, 0xca1d9990464a9b23, 0x6c74a719d4f1719a,
                0xfb1f1b318a616c0b, 0x401fbbb3d3690851, 0xeab7dbba83f40784,
                0xda380037307af8db, 0x4e1c2f034a4a8b3b, 0xefc6333e6c3de956,
                0xdd5fb6031f7c788e, 0x7abe0a75586167dc, 0x90780c8d5145ab3c,
                0xa5dcc1c821f80ce6, 0x94636aba88cd93b2, 0x695ce9b475e12441,
                0x055fcd3451560de9,
            ],
        ]);
        const B: [[u64; 16]; 1] = [
            [
                0x320cf0f36c01c667, 0x3e4f3c15a556d4ff, 0x2a66134a6ffeaa92,
                0xae4c31292c6a47a3, 0x0d9bee1c3699a2ae, 0xae8650758fa2e0d9,
                0x5f73e89eb5aa5126, 0xea358ecd7971e8d6, 0x14bd94360a88a94a,
                0x42ac5aad427b7c79, 0x73b4ae631c64019f, 0x177dfb460ddb3d87,
                0x287509dd7c1bb3bc, 0x654109c28c500d2b, 0xe256ef0dd4162fe9,
                0x0705b94f5db49c04,
            ],
        ];
        const GENERATOR: [[[u64; 16]; 1]; 2] = [
            [
                [
                    0xc8ae5f30a85cf66e, 0xf974808a5b3695c3, 0xe79ff587324ca7ee,
                    0x8360fe3986d77899, 0x2d077ec056d65823, 0x70aba35721b14553,
                    0x914e5203bd2c29fc, 0x7b36e6398dde6ba5, 0x785916d6fd28b100,
                    0x360eb1c4bb9d293a, 0x1592accd8b370b5e, 0x574760a438e7fffe,
                    0xdd6c96babdde7ffa, 0x239107e95af41474, 0x0ea4a83f0adb0da9,
                    0x0953d027a0290efd,
                ],
            ],
            [
                [
                    0x00e096a3983a075c, 0x614b8c1fc8c78b1e, 0x49a6ece5fa2bc418,
                    0x7bae64cf2dd43b12, 0x096f84befc314744, 0xe461a0f162cf95a5,
                    0x0bbdf21f764b3b5e, 0xd9ded68a287f3b48, 0xfc021c60c44e3062,
                    0x24552f41a729b65c, 0xfe4eb08c43dbafdc, 0x3de1c0bf0785d076,
                    0x956f1741f3b55b6b, 0x03d7ab2be84cece5, 0x4dc27bb01f1927c3,
                    0x043d9cb7d03078ed,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xc9732f1a795676f0, 0x26b28120636f48b6, 0xb9c35a424fa22c81,
            0xfeb5f3fe37c018ee, 0x1e95cdc6965fd520, 0x3e25e2be03096d31,
            0x4c6aa8f2644140b3, 0xedff475033ec4a6d, 0xacb86ff6e9854e32,
            0x95067c9d03f94dd5, 0x294645c34d3b310e,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 160,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[1, 0, 0x0000000080000080],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 4,
            multiplier: &[
                0x6c9732f1a795676f, 0x126b28120636f48b, 0xeb9c35a424fa22c8,
                0x0feb5f3fe37c018e, 0x11e95cdc6965fd52, 0x33e25e2be03096d3,
                0xd4c6aa8f2644140b, 0x2edff475033ec4a6, 0x5acb86ff6e9854e3,
                0xe95067c9d03f94dd, 0x0294645c34d3b310,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 16]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x1d3395849fe4d968, 0x5f43e4f6ad912edd, 0x6929e7e86da553e4,
                    0x106745b574601c40, 0x321839c8487bce3e, 0xecb291e857f22bc0,
                    0x11e69db5ff27d65a, 0xc638a6d3c5f09eee, 0x1fd7ec81552c231c,
                    0xc1789fdb349b98bf, 0x78d0ea209623049e, 0x7b13aecb5766cd3e,
                    0xb8798f3b76b7de54, 0x585944423007fd5b, 0x18f895f273f952a7,
                    0x085a5b7ce556ba64,
                ],
            ],
            c1: [
                [
                    0x22b3fa22fe91200f, 0x1a4bb85bd2540d92, 0xb372caf56663370f,
                    0x9085d7df4a33d249, 0x2eab3dbe5888ca6e, 0x19aa4a411d87ed18,
                    0x77bb13b0653b1ce5, 0xb9b9c7e0da2bcae9, 0x670307ab3db66355,
                    0xc6f9688885a0852c, 0x9bffb67bc21603d2, 0xd7f6052fa87af1c7,
                    0x2b8026d0b4059c28, 0x4405291a1e7b9e01, 0xbc167b339cf01860,
                    0x001cbef5a77df3da,
                ],
            ],
            c2: [
                [
                    0x3ad9645829640a3d, 0xf7108ea50ca6b148, 0x71b3f7b76f46728e,
                    0x0c72ba3db64bf0b2, 0x8f883608d8bcf049, 0xbfc9f0f77b077da2,
                    0x60f86a92c075168e, 0xbf4bfaf7f4c85494, 0xcec05fe49c8817a5,
                    0xac895413ee2bb7ed, 0x2939812e5957b2d4, 0xe8000151db52fb7e,
                    0x5168d26a7507123c, 0x5acfa5b17b51016e, 0xc7ceaec756839de5,
                    0x062463c703c65b09,
                ],
            ],
            c3: [
                [
                    0xb6c5a32198c0dfac, 0x1d98a944996f87b5, 0xd9415eb1ff123ac1,
                    0x181af681ff4c5979, 0xe8f8f7faa407dd8e, 0x820afdb0bfab241e,
                    0x294d780c6af64ab6, 0x731f1b6f8becc1ea, 0xa8e59833ec605cc9,
                    0xf54bbc1df093c8dd, 0xf465f921d3ba2a18, 0x114f134447d06cf9,
                    0x2921d7e01046b242, 0xea9f3d4a72fcc4a4, 0xebc70667ee142979,
                    0x073531dd9f493a6c,
                ],
            ],
            c4: [
                [
                    0x7cacf25002912d85, 0x44f1c63ae5d91ef5, 0xd76cfd37abcd4b4a,
                    0xe3be0b7d25d67357, 0x90a3fee357fe315f, 0x6006832280f65036,
                    0xaa4c931ee320d9eb, 0x0b1bbd84ce644a31, 0x3f69d3673486351d,
                    0xb9d73aa92f37b4ee, 0x5865b48fb0bf1b80, 0x4674e7f5fe03f087,
                    0x1d88662dba4994cc, 0x1f6b42b69766fabf, 0x57b2ae30f58b279f,
                    0x066d9b342e4c69c6,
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
        type Target = super::Fp;
        type G1 = G1Params;
        type G2 = G1Params;
        type Moving = G1Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 2];
        type Line<E: rt::Element> = [E; 5];
        type GtBytes = [u8; 128];
        type GtCompressed = [u8; 128];
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const FINGERPRINT: &'static str = "28a4ab5aa4b94c503f7cf53485e02329cd08c38ac66409133cbf82d8733c37dc";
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
                Double,
                Double,
                Double,
                Double,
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Vertical,
            ]
        };
        const OFFSET: Option<[[[u64; 16]; 1]; 2]> = Some([
            [
                [
                    0x9b602d10cbac48b8, 0x9c2c984e7d583589, 0x0df59ee512be71f2,
                    0xa13dc23132d2536d, 0xd430764895c0a164, 0xcf3a0d03369f268e,
                    0x75531040bc28b09b, 0x9f4b440cf7166a2b, 0x9637ea6647c55752,
                    0xf3970e6fca4332eb, 0x85e5458d0fcd6b72, 0x3007d60601c11d49,
                    0xab1842e9ea338f6b, 0xc1ab6baeb85fa9da, 0xd67d26a28d0e7941,
                    0x09f55abd0550f727,
                ],
            ],
            [
                [
                    0xc0c64a871e635700, 0x3b4521d8084f6512, 0xf7efcbf70faa6cb2,
                    0xa2f1e57925a6b2fa, 0x65d82e03bba37140, 0xc3f36c8ac906895f,
                    0xd5bea1d283513bb6, 0x73346978f4a35c11, 0x0704ca3de499988a,
                    0x08a68b3bff82e1c9, 0x10f092aebf7c4feb, 0x21cb63726204ffca,
                    0xeb02b1656a5d6dc5, 0x64364b0ddb3a353c, 0xd11105887768741e,
                    0x0335c4934458e4e5,
                ],
            ],
        ]);
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 16]; 1] = [
            [
                0x9a093c457066a390, 0x8dc2c6b72edc30fe, 0xc2452d77dd67ae98,
                0x99c9a1aa172d8e09, 0xd69bd9a75f1b55fc, 0xa5637406a22052c2,
                0x9f1aeb61070c4ab4, 0x0ca653eb4d083517, 0x4c55da474f90b8b5,
                0x6f089f4e1ddef454, 0x312bd51f80645372, 0x4c9e191dddf98d21,
                0xe00d581b93a45411, 0xec83dedb02f32510, 0x4ff7d3bce591bcd2,
                0x03c6c62d2df53882,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[-1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1, 0, 0x0000000080000080],
            width: 2,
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

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<36>;
    type Wide = rt::Columns<72>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 16, 36>;

    impl rt::SignedLimbParams<16, 36> for parameters::FpParams {
        const LIMBS: usize = 36;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([
            13715671,
            147396490,
            -204136242,
            172106256,
            -13828699,
            163153154,
            -192397229,
            -128273098,
            -148399481,
            251270343,
            115372709,
            216479294,
            10618025,
            -97743380,
            -82713609,
            -122528836,
            -41846677,
            -91814154,
            -108045151,
            125570228,
            100579338,
            231732528,
            -83139970,
            170425764,
            133873640,
            -92101442,
            10891954,
            33670434,
            38328113,
            -19500856,
            92740926,
            -194030851,
            -186633152,
            187003441,
            -29635170,
            7,
        ]);
        const INTO_FORM: Element = rt::Halves([
            12985248,
            45027357,
            68758056,
            -9230862,
            -64394447,
            99015698,
            -51815143,
            -22659342,
            -114512668,
            60758940,
            47696995,
            258617182,
            -86810977,
            48189965,
            104445004,
            -47204767,
            -157254165,
            155965564,
            -146014978,
            216800705,
            203955388,
            126623427,
            166130723,
            -217287118,
            -142803885,
            43443564,
            -76694461,
            51523006,
            245935429,
            152823951,
            24809864,
            -102543889,
            -209844831,
            5330625,
            2567062,
            7,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -1779352,
            161262629,
            72070983,
            130674011,
            -180468236,
            -202098989,
            -251550552,
            -156333052,
            -32479418,
            38002290,
            210112114,
            266622848,
            187244165,
            -202691210,
            -92874755,
            -203570627,
            114542065,
            -119131707,
            5589769,
            -29380647,
            -213272180,
            12341230,
            -125037957,
            -98745325,
            114114169,
            -42575173,
            -141222203,
            -25760400,
            -172259431,
            18351103,
            -43948783,
            243214933,
            -117926414,
            179688225,
            -157884615,
            17,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -169136048,
        197115492,
        -86769757,
        228845363,
        98499786,
        46007382,
        -132357338,
        -122616000,
        48664851,
        74469013,
        -226274603,
        166951658,
        254086584,
        59192152,
        -110191102,
        -147635001,
        -191705271,
        162999241,
        -176400936,
        -124292733,
        -108646374,
        42534760,
        190881656,
        -1332305,
        -169009772,
        -26722962,
        -182444228,
        -59869584,
        -177259964,
        67414074,
        -32084566,
        -156408742,
        253239832,
        132900291,
        224005482,
        15,
    ]);
    const C1: Element = rt::Halves([
        -25312126,
        -257610194,
        70960819,
        -251767219,
        188758073,
        -63109195,
        157996376,
        56907626,
        202005195,
        -76813986,
        55093303,
        247040963,
        -79089784,
        -266345907,
        -110211360,
        260647331,
        -26477508,
        24760767,
        -141744024,
        44996296,
        -82011806,
        -165879314,
        237540277,
        -110300416,
        48365257,
        116715697,
        263947715,
        -96205882,
        -51329456,
        189046228,
        120235105,
        190549832,
        -125658657,
        224893883,
        113276930,
        14,
    ]);
    const C2: Element = rt::Halves([
        207898587,
        17322462,
        97739859,
        180574820,
        165108053,
        -205130776,
        -114570629,
        114297344,
        256590550,
        -264056500,
        -94115635,
        189619955,
        -176210418,
        243603183,
        9851137,
        195209113,
        131584539,
        -195397391,
        -65482476,
        245634022,
        64748925,
        -113489168,
        46969131,
        -245582575,
        101981573,
        243754929,
        238245875,
        251249804,
        249589664,
        96883622,
        180547281,
        -3258914,
        -254558384,
        18995661,
        84420966,
        17,
    ]);
    const C3: Element = rt::Halves([
        -59163452,
        -121738708,
        -59088644,
        245157678,
        257709852,
        21536048,
        -160258144,
        82222651,
        18025640,
        -106005627,
        76633986,
        -239914949,
        -74139710,
        -114711811,
        190176297,
        254915005,
        -56204961,
        -79210187,
        -99065042,
        -203094793,
        -177097206,
        -204813288,
        1912895,
        42245133,
        152599337,
        160837316,
        267464780,
        -266262779,
        -60131580,
        161164854,
        197673145,
        255169249,
        25791847,
        149590453,
        15908377,
        11,
    ]);
    const C4: Element = rt::Halves([
        108901222,
        -8662291,
        100343027,
        136941556,
        138915879,
        244652236,
        250656861,
        51654254,
        96376227,
        192531286,
        41706339,
        58289645,
        120274622,
        -6646885,
        -267246181,
        210149535,
        -61460713,
        -237130027,
        248819995,
        -15189374,
        122287834,
        266639188,
        -241936188,
        -120722426,
        143169569,
        226897159,
        -22942374,
        -27369007,
        166323280,
        -59244489,
        -159834637,
        72125047,
        10654152,
        234661929,
        29849570,
        9,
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

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 5],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 2]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 1], b: &[Element; 1]) {
            fp1_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 1]) {
            fp1_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 1]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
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

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
        power_0(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x14a322f649c07a2de81bc599053af56cd30322d1fa40e85186e1ee2daea049eda053d8f5142d8982a938993102755cea47edc9dfe28176ce1386cb31b4ffee513ff791af2814052efacf564489ae288b541e0be0b00622f6fadda48126b28120636f48b6c9732f1a795676f0.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 1]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp1_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp1_mul(m, x3, x1);
        let x4 = &mut { *x3 };
        fp1_mul(m, x4, x1);
        let x5 = &mut { *x4 };
        fp1_mul(m, x5, x1);
        let x6 = &mut { *x5 };
        fp1_mul(m, x6, x1);
        let x7 = &mut { *x6 };
        fp1_mul(m, x7, x1);
        let x8 = &mut { *x7 };
        fp1_mul(m, x8, x1);
        let x9 = &mut { *x8 };
        fp1_mul(m, x9, x1);
        let x10 = &mut { *x9 };
        fp1_mul(m, x10, x1);
        let x11 = &mut { *x10 };
        fp1_mul(m, x11, x1);
        let x12 = &mut { *x11 };
        fp1_mul(m, x12, x1);
        let x13 = &mut { *x12 };
        fp1_mul(m, x13, x1);
        let x14 = &mut { *x13 };
        fp1_mul(m, x14, x1);
        let x15 = &mut { *x14 };
        fp1_mul(m, x15, x1);
        fp1_mul(m, x1, x15);
        let x17 = &mut { *x3 };
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        *f = *x17;
    }

    /// `a = a·b`.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn fp1_mul(_: Form, a: &mut [Element; 1], b: &[Element; 1]) {
        let [w0] = &mut [Wide::ZERO; 1];
        mul_wide(w0, &a[0], &b[0]);
        reduce_small(&mut a[0], w0);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp1_frobenius_1(_: Form, _: &mut [Element; 1]) {}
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
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        let long = &mut { Long::ZERO };
        add2(n0, &p[1][0]);
        mul_wide(w0, &p[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &p[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        mul_wide(w2, &p[2][0], n2);
        reduce_small(n2, w0);
        mul_wide(w3, n2, &C0);
        reduce_small(n2, w1);
        mul_wide(w1, &C1, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C0, n3);
        mul_wide(w4, n2, &C2);
        wide_add3(w5, w4);
        carry(w4, w5);
        wide_sub_sub(w6, w2, w4);
        mul_wide(w4, n3, &C2);
        wide_add3(w2, w4);
        carry(w4, w2);
        wide_sub_sub_sub(w7, w3, w1, w4);
        reduce_small(n3, w7);
        wide_add3(w7, w0);
        carry(w0, w7);
        mul_wide(w4, &C0, n2);
        wide_add_sub(w1, w0, w4);
        reduce_small(n2, w1);
        square_wide(w1, &p[1][0]);
        reduce_small(n4, w1);
        reduce_small(n5, w6);
        add_sub(n6, n4, n5);
        mul_wide(w6, n1, n6);
        mul_wide(w1, n0, n3);
        wide_add_sub(w4, w6, w1);
        add_add(n1, n4, n5);
        mul_wide(w1, n6, n1);
        mul_wide(w6, n3, n2);
        wide_add_add(w0, w1, w6);
        long_add4(long, n4);
        correct(n2, long);
        mul_wide(w6, n0, n2);
        reduce_small(&mut p[0][0], w4);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w6);
    }

    /// `p = p + q`.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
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
        reduce_small(n3, w0);
        mul_wide(w3, n3, &C0);
        reduce_small(n3, w2);
        mul_wide(w2, &C1, n3);
        reduce_small(n0, w4);
        mul_wide(w4, &C0, n0);
        mul_wide(w5, n3, &C2);
        wide_add3(w6, w5);
        carry(w5, w6);
        wide_add_add(w7, w4, w5);
        mul_wide(w5, n0, &C2);
        wide_add3(w4, w5);
        carry(w5, w4);
        wide_sub_sub_sub(w8, w3, w2, w5);
        reduce_small(n0, w8);
        wide_add3(w8, w0);
        carry(w0, w8);
        mul_wide(w5, &C0, n3);
        wide_add_sub(w2, w0, w5);
        reduce_small(n3, w2);
        wide_add_sub(w2, w1, w7);
        reduce_small(n4, w2);
        wide_add_add(w2, w1, w7);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w7, n2, n0);
        wide_add_sub(w1, w2, w7);
        mul_wide(w7, n4, n5);
        mul_wide(w2, n0, n3);
        wide_add_add(w5, w7, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w7, n1, n3);
        wide_add_add(w0, w2, w7);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w5);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 17 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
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
        reduce_small(n2, w0);
        mul_wide(w2, n2, &C0);
        mul_wide(w4, &p[2][0], &C1);
        reduce(n2, w3);
        mul_wide(w3, &C0, n2);
        mul_wide(w5, &p[2][0], &C2);
        wide_add3(w6, w5);
        carry(w5, w6);
        wide_add_add(w7, w3, w5);
        mul_wide(w5, n2, &C2);
        wide_add3(w3, w5);
        carry(w5, w3);
        wide_sub_sub_sub(w8, w2, w4, w5);
        reduce_small(n2, w8);
        wide_add3(w8, w0);
        carry(w0, w8);
        mul_wide(w5, &p[2][0], &C0);
        wide_add_sub(w4, w0, w5);
        reduce_small(n3, w4);
        wide_add_sub(w4, w1, w7);
        reduce_small(n4, w4);
        wide_add_add(w4, w1, w7);
        reduce_small(n5, w4);
        mul_wide(w4, n1, n5);
        mul_wide(w7, n0, n2);
        wide_add_sub(w1, w4, w7);
        mul_wide(w7, n4, n5);
        mul_wide(w4, n2, n3);
        wide_add_add(w5, w7, w4);
        mul_wide(w4, n0, n4);
        mul_wide(w7, n1, n3);
        wide_add_add(w0, w4, w7);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w5);
        reduce_small(&mut p[2][0], w0);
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

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        let long = &mut { Long::ZERO };
        add2(n0, &t[1][0]);
        mul_wide(w0, &t[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &t[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &t[0][0]);
        square_wide(w1, &t[2][0]);
        add2(n2, &t[0][0]);
        mul_wide(w2, &t[2][0], n2);
        reduce_small(n2, w0);
        mul_wide(w3, n2, &C0);
        reduce_small(n2, w1);
        mul_wide(w1, &C1, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C0, n3);
        mul_wide(w4, n2, &C2);
        wide_add3(w5, w4);
        carry(w4, w5);
        wide_sub_sub(w6, w2, w4);
        mul_wide(w4, n3, &C2);
        wide_add3(w2, w4);
        carry(w4, w2);
        wide_sub_sub_sub(w7, w3, w1, w4);
        reduce_small(n3, w7);
        wide_add3(w7, w0);
        carry(w0, w7);
        mul_wide(w4, &C0, n2);
        wide_add_sub(w1, w0, w4);
        reduce_small(&mut line[1], w1);
        square_wide(w1, &t[1][0]);
        reduce_small(n2, w1);
        reduce_small(n4, w6);
        add_sub(n5, n2, n4);
        mul_wide(w6, n1, n5);
        mul_wide(w1, n0, n3);
        wide_add_sub(w4, w6, w1);
        add_add(n1, n2, n4);
        mul_wide(w1, n5, n1);
        mul_wide(w6, n3, &line[1]);
        wide_add_add(w0, w1, w6);
        long_add4(long, n2);
        correct(n3, long);
        mul_wide(w6, n0, n3);
        long_add_sub(long, n4, n2);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w4);
        sub(&mut line[3], &t[0][0]);
        reduce_small(&mut line[4], w6);
        reduce_small(&mut t[1][0], w0);
        t[2][0] = line[4];
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn line_add(
        _: Form,
        line: &mut [Element; 5],
        t: &mut [[Element; 1]; 3],
        q: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        wide_add2(w3, w1);
        carry(w4, w3);
        wide_add_add_sub(w5, w0, w2, w4);
        reduce_small(n1, w5);
        mul_wide(w5, &line[2], n1);
        reduce_small(n2, w1);
        add_sub(n3, n2, n1);
        mul_wide(w1, n0, n3);
        reduce_small(n3, w0);
        mul_wide(w0, &t[1][0], n3);
        wide_add_sub(w4, w1, w0);
        mul_wide(w0, &t[2][0], n3);
        mul_wide(w1, &q[0][0], n0);
        mul_wide(w2, &q[1][0], &line[2]);
        wide_add_sub(w6, w1, w2);
        sub(&mut line[1], n0);
        reduce_small(&mut t[0][0], w5);
        sub(&mut line[3], &t[0][0]);
        reduce_small(&mut line[0], w6);
        reduce_small(&mut line[4], w0);
        reduce_small(&mut t[1][0], w4);
        t[2][0] = line[4];
    }

    /// `f = f·line(at)`.
    ///
    /// 10 products and 8 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 2],
        line: &[Element; 5],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        mul_wide(w0, &line[1], &at[0][0]);
        wide_addhigh(w1, &line[0]);
        mul_wide(w2, &line[2], &at[1][0]);
        wide_add_add_add(w3, w0, w1, w2);
        reduce(n0, w3);
        mul_wide(w3, &line[4], &at[0][0]);
        wide_addhigh(w2, &line[3]);
        wide_add_add(w0, w3, w2);
        reduce(n1, w0);
        mul_wide(w0, &line[1], &C3);
        mul_wide(w3, &line[2], &C4);
        wide_add_add_sub(w4, w1, w3, w0);
        reduce(n2, w4);
        mul_wide(w4, &line[4], &C3);
        wide_add_sub(w0, w2, w4);
        reduce(n3, w0);
        mul_wide(w0, n0, n3);
        mul_wide(w4, n1, n2);
        reduce_small(n2, w0);
        mul_wide(w0, &f[0], n2);
        reduce_small(n2, w4);
        mul_wide(w4, &f[1], n2);
        reduce_small(&mut f[0], w0);
        reduce_small(&mut f[1], w4);
    }

    /// `f = f²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn square_accumulator(_: Form, f: &mut [Element; 2]) {
        let [w0, w1] = &mut [Wide::ZERO; 2];
        square_wide(w0, &f[0]);
        square_wide(w1, &f[1]);
        reduce_small(&mut f[0], w0);
        reduce_small(&mut f[1], w1);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 1]) {
        let [w0] = &mut [Wide::ZERO; 1];
        square_wide(w0, &f[0]);
        reduce_small(&mut f[0], w0);
    }

    #[inline(never)]
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, -1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, -1), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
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
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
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
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1)]);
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
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
    fn long_add4(r: &mut Long, a: &Element) {
        r.set_sum_of_limbs([(a, 4)]);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1)]);
    }

    type Long = rt::Columns<36>;
    const P: [i32; 36] = [
        -111773967,
        194607316,
        -70111822,
        84033735,
        -238546325,
        -170536179,
        -78997212,
        51253120,
        135571037,
        132634299,
        170202299,
        234956549,
        36937402,
        75554331,
        249935616,
        -192844483,
        241293249,
        161551170,
        156354442,
        -88254292,
        -125331387,
        111333889,
        -240855920,
        -197212203,
        107093350,
        247839800,
        5884258,
        -200253242,
        29547098,
        155822720,
        68940063,
        -233830169,
        -196412991,
        -208813601,
        -194748066,
        21,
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
        r.set_reduction(x, &P, -1314435948796182528, 29);
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[34] >> 14) + (x.0[35] << 15)) * 1625915 + 549755813888)
            >> 40;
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
    type Element = [u64; 16];
    type Long = rt::Long<16>;
    type Wide = rt::Wide<16>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<16>>::Shape, 16>,
        16,
    >;
    const M: &rt::Modulus<16> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0xc9732f1a795676f1, 0x26b28120636f48b6, 0xa648ebaba6191c81, 0x14a65d18707bfed2,
        0xa89452ecfcfad768, 0x362339eba7009382, 0x69ebb96dc00901bc, 0x22684e61d7c0a40b,
        0x5eac5625471e2934, 0x0d45a4018879844d, 0x65a1f63ea4693524, 0x2589d8b78706621d,
        0x2da59a0830630167, 0x06fc47d29355001c, 0xd44af9c090804739, 0x0a5191857671b83b,
    ];
    const C0: Element = [
        0x63195d3a93ff08cf, 0x5c94e7901d24ad93, 0x39d44491d127aae6, 0x198741e6e61a92c7,
        0x687497392991cf16, 0x4b6b5e31230c8bfe, 0x8fb3b9368f8e08e0, 0xd44c1f5e8d7618cf,
        0x6ee622e6dae03fdd, 0x2fe5edfe68fd0bbe, 0xeae3ebc94c07cd47, 0x9511cc2a35c0b6e0,
        0x87c8d8400e6af480, 0x7298dd180a876c69, 0x6aee100c1a9f22f7, 0x04f1c451251baa52,
    ];
    const C1: Element = [
        0x7159c15d88d06a83, 0x86454c8435dd3273, 0x00a7adcb24f009e4, 0xcfae884b88a5df28,
        0x36a115ba9a25b99d, 0x777df2e4b6659b64, 0x5cbf1dc0fa42db4c, 0x9c0cde9c908226a6,
        0x7eb2def74caf4715, 0xc98053c2a47999b5, 0x4e3d769ab8a91c8a, 0x713f71ae50504374,
        0xbda7290a5cc87e55, 0x4f2a5cabf8214cd9, 0x01c0b77b166c4548, 0x00f73d9c51d15aa1,
    ];
    const C2: Element = [
        0x97663e270d54b08a, 0xe863450abe1873b7, 0x7be2d861361a71ee, 0x665a2bef4411b72f,
        0x9af864d0c66134b9, 0x879ce976175db2a9, 0x0a77d0cf0a5eb095, 0x3832bf945e4ebb35,
        0x49eec1ef3c957fe9, 0xca99495445fe07d4, 0xf1ed47db88053384, 0x0e0bdd71792b2495,
        0x0530902ab4474dab, 0xa1bb3e100704f2f1, 0xf1f40ab2bc6a174f, 0x034bd83618bd1c36,
    ];
    const C3: Element = [
        0x2e130209adaa2e39, 0x8a85e8d1e617132d, 0x98534cc6935aaa8e, 0x73689ae73da9ab65,
        0xd463dca4673a3603, 0x66e92ce870616cf3, 0xf498a92d03e05120, 0x831d0a54e0aa39df,
        0xc8746bbeff58d1e1, 0x19ae9591be365161, 0xdfbcb0b1949bc9b1, 0xf58202b1854544d3,
        0x828d571e462f71fb, 0x4550dc23daf55641, 0xfdcdd31e0371cdf7, 0x005c36c87120c113,
    ];
    const C4: Element = [
        0xc0c64a871e635700, 0x3b4521d8084f6512, 0xf7efcbf70faa6cb2, 0xa2f1e57925a6b2fa,
        0x65d82e03bba37140, 0xc3f36c8ac906895f, 0xd5bea1d283513bb6, 0x73346978f4a35c11,
        0x0704ca3de499988a, 0x08a68b3bff82e1c9, 0x10f092aebf7c4feb, 0x21cb63726204ffca,
        0xeb02b1656a5d6dc5, 0x64364b0ddb3a353c, 0xd11105887768741e, 0x0335c4934458e4e5,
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

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 5],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 2]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 1], b: &[Element; 1]) {
            fp1_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 1]) {
            fp1_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 1]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
            final_exponentiation(m, f);
        }
    }

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
        power_0(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x14a322f649c07a2de81bc599053af56cd30322d1fa40e85186e1ee2daea049eda053d8f5142d8982a938993102755cea47edc9dfe28176ce1386cb31b4ffee513ff791af2814052efacf564489ae288b541e0be0b00622f6fadda48126b28120636f48b6c9732f1a795676f0.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 1]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp1_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp1_mul(m, x3, x1);
        let x4 = &mut { *x3 };
        fp1_mul(m, x4, x1);
        let x5 = &mut { *x4 };
        fp1_mul(m, x5, x1);
        let x6 = &mut { *x5 };
        fp1_mul(m, x6, x1);
        let x7 = &mut { *x6 };
        fp1_mul(m, x7, x1);
        let x8 = &mut { *x7 };
        fp1_mul(m, x8, x1);
        let x9 = &mut { *x8 };
        fp1_mul(m, x9, x1);
        let x10 = &mut { *x9 };
        fp1_mul(m, x10, x1);
        let x11 = &mut { *x10 };
        fp1_mul(m, x11, x1);
        let x12 = &mut { *x11 };
        fp1_mul(m, x12, x1);
        let x13 = &mut { *x12 };
        fp1_mul(m, x13, x1);
        let x14 = &mut { *x13 };
        fp1_mul(m, x14, x1);
        let x15 = &mut { *x14 };
        fp1_mul(m, x15, x1);
        fp1_mul(m, x1, x15);
        let x17 = &mut { *x3 };
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x1);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, f);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x3);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x5);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp1_mul(m, x17, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        *f = *x17;
    }

    /// `a = a·b`.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn fp1_mul(m: Form, a: &mut [Element; 1], b: &[Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 16]; 1];
        k.mul(n0, &a[0], &b[0], M);
        a[0] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp1_frobenius_1(_: Form, _: &mut [Element; 1]) {}
    /// `p = 2p`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 16]; 7];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &p[1][0]);
        k.mul_wide(w0, &p[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &p[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &p[0][0]);
        add2(n2, &p[0][0]);
        k.mul_wide(w1, &p[2][0], n2);
        k.reduce_small(n2, w0, M);
        k.mul_wide(w2, n2, &C0);
        k.square(n2, &p[2][0], M);
        k.mul_wide(w3, &C1, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C0, n3);
        k.mul_wide(w4, n2, &C2);
        wide_sub_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C2);
        wide_sub_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C0, n2);
        wide_add3_sub(w4, w0, w1);
        k.reduce(n2, w4, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w5, M);
        add_sub_add1p(n6, n4, n5);
        k.mul_wide(w5, n1, n6);
        k.mul_wide(w4, n0, n3);
        wide_add_sub(w1, w5, w4);
        add_add(n1, n4, n5);
        k.mul_wide(w4, n6, n1);
        k.mul_wide(w5, n3, n2);
        wide_add_add(w0, w4, w5);
        add4(n2, n4);
        k.mul_wide(w5, n0, n2);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w5, M);
    }

    /// `p = p + q`.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 16]; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        k.reduce_small(n3, w0, M);
        k.mul_wide(w3, n3, &C0);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C1, n3);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C0, n0);
        k.mul_wide(w5, n3, &C2);
        wide_add3_add(w6, w5, w4);
        k.mul_wide(w4, n0, &C2);
        wide_sub_sub_sub3(w5, w3, w2, w4);
        k.reduce(n0, w5, M);
        k.mul_wide(w5, &C0, n3);
        wide_add3_sub(w4, w0, w5);
        k.reduce(n3, w4, M);
        wide_add_sub(w4, w1, w6);
        k.reduce(n4, w4, M);
        wide_add_add(w4, w1, w6);
        k.reduce_small(n5, w4, M);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w6, n2, n0);
        wide_add_sub(w1, w4, w6);
        k.mul_wide(w6, n4, n5);
        k.mul_wide(w4, n0, n3);
        wide_add_add(w5, w6, w4);
        k.mul_wide(w4, n2, n4);
        k.mul_wide(w6, n1, n3);
        wide_add_add(w0, w4, w6);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w5, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 17 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 16]; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        k.reduce_small(n2, w0, M);
        k.mul_wide(w2, n2, &C0);
        k.mul_wide(w4, &p[2][0], &C1);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C0, n2);
        k.mul_wide(w5, &p[2][0], &C2);
        wide_add3_add(w6, w5, w3);
        k.mul_wide(w3, n2, &C2);
        wide_sub_sub_sub3(w5, w2, w4, w3);
        k.reduce(n2, w5, M);
        k.mul_wide(w5, &p[2][0], &C0);
        wide_add3_sub(w3, w0, w5);
        k.reduce(n3, w3, M);
        wide_add_sub(w3, w1, w6);
        k.reduce(n4, w3, M);
        wide_add_add(w3, w1, w6);
        k.reduce_small(n5, w3, M);
        k.mul_wide(w3, n1, n5);
        k.mul_wide(w6, n0, n2);
        wide_add_sub(w1, w3, w6);
        k.mul_wide(w6, n4, n5);
        k.mul_wide(w3, n2, n3);
        wide_add_add(w5, w6, w3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w6, n1, n3);
        wide_add_add(w0, w3, w6);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w5, M);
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
        let [n0] = &mut [[0; 16]; 1];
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
        let [n0, n1, n2] = &mut [[0; 16]; 3];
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
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 16]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &t[1][0]);
        k.mul_wide(w0, &t[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &t[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &t[0][0]);
        add2(n2, &t[0][0]);
        k.mul_wide(w1, &t[2][0], n2);
        k.reduce_small(n2, w0, M);
        k.mul_wide(w2, n2, &C0);
        k.square(n2, &t[2][0], M);
        k.mul_wide(w3, &C1, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C0, n3);
        k.mul_wide(w4, n2, &C2);
        wide_sub_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C2);
        wide_sub_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C0, n2);
        wide_add3_sub(w4, w0, w1);
        k.reduce(&mut line[1], w4, M);
        k.square(n2, &t[1][0], M);
        k.reduce(n4, w5, M);
        add_sub_add1p(n5, n2, n4);
        k.mul_wide(w5, n1, n5);
        k.mul_wide(w4, n0, n3);
        wide_add_sub(w1, w5, w4);
        add_add(n1, n2, n4);
        k.mul_wide(w4, n5, n1);
        k.mul_wide(w5, n3, &line[1]);
        wide_add_add(w0, w4, w5);
        add4(n3, n2);
        k.mul_wide(w5, n0, n3);
        add_sub_lift1p(&mut line[0], n4, n2);
        sub_lift1p(&mut line[2], n0);
        k.reduce(&mut t[0][0], w1, M);
        sub_lift1p(&mut line[3], &t[0][0]);
        k.reduce_small(&mut line[4], w5, M);
        k.reduce_small(&mut t[1][0], w0, M);
        t[2][0] = line[4];
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 5],
        t: &mut [[Element; 1]; 3],
        q: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 16]; 4];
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
        k.mul(&mut t[0][0], &line[2], n1, M);
        sub_lift1p(&mut line[3], &t[0][0]);
        k.reduce(&mut line[0], w2, M);
        k.mul(&mut line[4], &t[2][0], n3, M);
        k.reduce(&mut t[1][0], w3, M);
        t[2][0] = line[4];
    }

    /// `f = f·line(at)`.
    ///
    /// 10 products and 8 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 2],
        line: &[Element; 5],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 16]; 5];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &line[1], &at[0][0]);
        wide_addhigh(w1, &line[0]);
        k.mul_wide(w2, &line[2], &at[1][0]);
        wide_add_add_add(w3, w0, w1, w2);
        k.reduce(n0, w3, M);
        k.mul_wide(w3, &line[4], &at[0][0]);
        wide_addhigh(w2, &line[3]);
        wide_add_add(w0, w3, w2);
        k.reduce(n1, w0, M);
        k.mul_wide(w0, &line[1], &C3);
        k.mul_wide(w3, &line[2], &C4);
        wide_add_add_sub(w4, w1, w3, w0);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &line[4], &C3);
        wide_add_sub(w0, w2, w4);
        k.reduce(n3, w0, M);
        k.mul(n4, n0, n3, M);
        k.mul(n3, n1, n2, M);
        k.mul(n2, &f[0], n4, M);
        k.mul(n4, &f[1], n3, M);
        f[0] = *n2;
        f[1] = *n4;
    }

    /// `f = f²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 16]; 2];
        k.square(n0, &f[0], M);
        k.square(n1, &f[1], M);
        f[0] = *n0;
        f[1] = *n1;
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 16]; 1];
        k.square(n0, &f[0], M);
        f[0] = *n0;
    }

    #[inline(never)]
    fn sub_lift1p(r: &mut Element, a: &Element) {
        *r = Long::ZERO.minus(&Long::new(a)).lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&b.times(3)).minus(a);
    }

    #[inline(never)]
    fn wide_sub_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = Wide::ZERO.minus(&c.times(3)).minus(a).minus(b);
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
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).plus(c);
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
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(b);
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
mod fr_ifma {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::ShortLimbs<rt::backend::Ifma, super::parameters::FrParams, 3, 8>;

    impl rt::LimbParams<3> for super::parameters::FrParams {
        const LIMBS: usize = 4;
        const TWICE_MODULUS: &'static [u64] = &[
            2, 0, 0x0000000100000000, 0x0000000000000010,
        ];
        const TO_LIMBS: [u64; 3] = [
            0xfffe000001ffffff, 0xffffffffffffffff, 0x000000007fffff7f,
        ];
        const FROM_LIMBS: [u64; 3] = [
            0xfffffffffffe0001, 0xffffffffffffffff, 0x000000007f00007f,
        ];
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
    static POOL: [Vector; 19] = [
        Vector([0x000eba48ca7485b7; 8]),
        Vector([0x000bb438e5be516d; 8]),
        Vector([0x00003c19f5fe2e53; 8]),
        Vector([5; 8]),
        Vector([2; 8]),
        Vector([0; 8]),
        Vector([0x0000000100000000; 8]),
        Vector([0x0000000000000010; 8]),
        Vector([4; 8]),
        Vector([0x0000000200000000; 8]),
        Vector([0x0000000000000020; 8]),
        Vector([0x000e000001ffffff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000fffff7fffffff; 8]),
        Vector([7; 8]),
        Vector([1; 8]),
        Vector([0x0000000080000000; 8]),
        Vector([8; 8]),
        Vector([0xffffffffffffffff; 8]),
    ];

    /// `out = x·y/2^208 mod p` in each lane, on 4 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+1152]
vpmadd52luq zmm2, zmm0, zmm1
vpxord zmm3, zmm3, zmm3
vpmadd52huq zmm3, zmm0, zmm1
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm5, [rsi+64]
vpmadd52huq zmm4, zmm0, zmm5
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+128]
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm8, [rsi+192]
vmovdqa64 zmm9, [rcx+960]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+768]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm8
vpmadd52huq zmm9, zmm11, zmm7
vpsraq zmm0, zmm2, 52
vpmadd52huq zmm10, zmm13, zmm7
vmovdqa64 zmm2, [rdx+192]
vpmadd52huq zmm12, zmm2, zmm7
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm2, zmm8
vpmadd52luq zmm3, zmm11, zmm1
vpmadd52huq zmm4, zmm11, zmm1
vpmadd52huq zmm6, zmm11, zmm5
vpmadd52luq zmm9, zmm11, zmm8
vpmadd52luq zmm10, zmm13, zmm8
vpmadd52luq zmm12, zmm2, zmm8
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm11, zmm5
vpmadd52luq zmm6, zmm11, zmm7
vmovdqa64 zmm3, [rcx+1088]
vpmadd52huq zmm9, zmm15, zmm3
vmovdqa64 zmm8, zmm14
vpmadd52luq zmm8, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm11, [rcx+1024]
vpmadd52luq zmm4, zmm15, zmm11
vpmadd52huq zmm6, zmm15, zmm11
vpmadd52huq zmm9, zmm13, zmm5
vpmadd52huq zmm10, zmm8, zmm3
vpmadd52luq zmm4, zmm13, zmm1
vpmadd52luq zmm6, zmm15, zmm3
vpmadd52luq zmm9, zmm13, zmm7
vpmadd52huq zmm10, zmm2, zmm5
vpaddq zmm0, zmm4, zmm0
vpmadd52huq zmm6, zmm13, zmm1
vpmadd52huq zmm9, zmm8, zmm11
vpmadd52luq zmm10, zmm2, zmm7
vmovdqa64 zmm4, zmm14
vpmadd52luq zmm4, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm13, zmm5
vpmadd52luq zmm9, zmm8, zmm3
vpmadd52huq zmm10, zmm4, zmm11
vpmadd52huq zmm12, zmm4, zmm3
vpmadd52luq zmm6, zmm8, zmm11
vpmadd52huq zmm9, zmm2, zmm1
vpmadd52luq zmm10, zmm4, zmm3
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52luq zmm9, zmm2, zmm5
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm9, zmm4, zmm11
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm9, zmm0
vpmadd52luq zmm10, zmm1, zmm11
vpmadd52huq zmm12, zmm1, zmm11
vpmadd52huq zmm16, zmm1, zmm3
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm14
vmovdqa64 [rdi+0], zmm0
vpaddq zmm0, zmm10, zmm2
vpmadd52luq zmm12, zmm1, zmm3
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm14
vmovdqa64 [rdi+64], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm14
vpaddq zmm1, zmm16, zmm1
vmovdqa64 [rdi+128], zmm0
vmovdqa64 [rdi+192], zmm1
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
        /// 6 products and 6 reductions in each lane.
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
                            48, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                            .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles
                            .as_ptr()],
                            r"
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+256]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+320]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+384]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+192], zmm0
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [rcx+0]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+512]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+320]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+576]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+640]
vpsubq zmm0, zmm0, [r11+0]
vpsubq zmm1, zmm1, [r11+64]
vpsubq zmm2, zmm2, [r11+128]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+704], zmm0
lea rdi, [r8+768]; lea rsi, [r13+512]; lea rdx, [r8+512]; call {multiply}
vmovdqa64 zmm0, [rcx+256]
vpsubq zmm0, zmm0, [r8+256]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm1, zmm1, [r8+320]
vmovdqa64 zmm2, [rcx+384]
vpsubq zmm2, zmm2, [r8+384]
vmovdqa64 zmm3, [rcx+448]
vpsubq zmm3, zmm3, [r8+448]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [rcx+704]; call {multiply}
vmovdqa64 zmm0, [rcx+256]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+384]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+448]
vpsubq zmm3, zmm3, [r10+192]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm1, zmm1, [r8+1344]
vpaddq zmm2, zmm2, [r8+1408]
vpaddq zmm3, zmm3, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1728], zmm0
lea rdi, [r8+1792]; lea rsi, [r13+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+512]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+576]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+640]
vpsubq zmm3, zmm3, [r10+192]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm2, zmm2, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2112], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2176], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+2240], zmm0
lea rdi, [r8+2304]; lea rsi, [r13+1024]; lea rdx, [r8+2048]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [r10+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2624], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+2752], zmm0
lea rdi, [r8+2816]; lea rsi, [r8+2560]; lea rdx, [rcx+704]; call {multiply}
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r12+192], zmm0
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
        3,
        4,
        4,
        40,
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
    static POOL: [Vector; 39] = [
        Vector([0x45b8000000000000; 4]),
        Vector([0x45b8000000001800; 4]),
        Vector([0x7710000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xba48000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000008000000000; 4]),
        Vector([0x000000ffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330008000000000; 4]),
        Vector([0x3d7fffffe0000020; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbe7fffffe0000020; 4]),
        Vector([0x3f7fffffe0000020; 4]),
        Vector([0x3effffffe0000020; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3e7fffbfe0008020; 4]),
        Vector([0xc000000000000000; 4]),
        Vector([0x4100000000000000; 4]),
        Vector([0xc0f0000000000000; 4]),
        Vector([0x41f0000000000000; 4]),
        Vector([0xc1ffffffe0000000; 4]),
        Vector([0xc17fffffe0000000; 4]),
        Vector([0x4170000000000000; 4]),
        Vector([0x40efffc000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0xc260000010000000; 4]),
        Vector([0x3cc800880003fc00; 4]),
        Vector([0xf710007ffbfc0000; 4]),
        Vector([0xf710008000040400; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0xba48fe8001800000; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([0x422de8d75ac60000; 4]),
        Vector([0x4211266c8d1c0000; 4]),
        Vector([0xc25d5fd23fc18000; 4]),
        Vector([0x4243ebf539c60000; 4]),
    ];

    /// `out = x·y` in each lane: 4 digits each in, 8 integer columns out.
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
vmovapd ymm11, [rcx+0]
vfmadd231pd ymm11, ymm0, ymm2
vmovapd ymm12, [rcx+32]
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm0, ymm2
vmovapd ymm13, ymm1
vfmadd213pd ymm13, ymm0, ymm5
vsubpd ymm5, ymm5, ymm13
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm0, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm0, ymm4
vmovapd ymm15, ymm7
vfmadd213pd ymm15, ymm0, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm0, ymm7
vaddpd ymm0, ymm5, ymm6
vpaddq ymm5, ymm13, [rcx+64]
vmovapd [rdi+64], ymm5
vpaddq ymm0, ymm0, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rsi+64]
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm0, ymm11
vsubpd ymm6, ymm11, ymm5
vfmadd231pd ymm6, ymm0, ymm7
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, ymm2
vmovapd ymm11, [rcx+32]
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm0, ymm2
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm1
vfmadd213pd ymm10, ymm0, ymm14
vsubpd ymm13, ymm14, ymm10
vfmadd231pd ymm13, ymm0, ymm1
vaddpd ymm6, ymm6, ymm12
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm0, ymm15
vsubpd ymm14, ymm15, ymm12
vfmadd231pd ymm14, ymm0, ymm4
vmovapd ymm0, [rsi+96]
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm0, ymm5
vsubpd ymm5, ymm5, ymm15
vfmadd231pd ymm5, ymm0, ymm4
vaddpd ymm4, ymm13, ymm8
vpaddq ymm8, ymm10, [rcx+64]
vmovapd [rdi+96], ymm8
vpaddq ymm4, ymm4, [rdi+64]
vmovapd [rdi+64], ymm4
vmovapd ymm4, ymm7
vfmadd213pd ymm4, ymm0, ymm9
vsubpd ymm8, ymm9, ymm4
vfmadd231pd ymm8, ymm0, ymm7
vaddpd ymm3, ymm14, ymm3
vmovapd ymm7, [rcx+0]
vfmadd231pd ymm7, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm2, ymm5, ymm6
vpaddq ymm5, ymm15, [rcx+64]
vmovapd [rdi+160], ymm5
vpaddq ymm2, ymm2, [rcx+64]
vmovapd [rdi+128], ymm2
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, ymm12
vsubpd ymm5, ymm12, ymm2
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm8, ymm11
vpaddq ymm1, ymm4, [rcx+64]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rdi+160]
vmovapd [rdi+160], ymm0
vaddpd ymm0, ymm5, ymm3
vpaddq ymm1, ymm7, [rcx+128]
vmovapd [rdi+224], ymm1
vpaddq ymm1, ymm9, [rdi+192]
vmovapd [rdi+192], ymm1
vpaddq ymm1, ymm2, [rdi+128]
vmovapd [rdi+128], ymm1
vpaddq ymm0, ymm0, [rdi+96]
vmovapd [rdi+96], ymm0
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
vpaddq ymm1, ymm0, [rsi+96]
vpsrlq ymm2, ymm1, 40
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+128]
vpsrlq ymm6, ymm5, 40
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+160]
vpsrlq ymm10, ymm9, 40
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
vpaddq ymm0, ymm0, [rsi+192]
vpsrlq ymm6, ymm0, 40
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm10
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+64], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+480]
vmovapd ymm0, [rcx+512]
vpaddq ymm0, ymm0, [rsi+224]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+544]
vmovapd [rdx+96], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm11
vfmadd231pd ymm1, ymm0, [rcx+576]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+128], ymm0
vmovapd [rdx+160], ymm4
vmovapd [rdx+192], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 8 columns in, 4 digits out.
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
vaddpd ymm2, ymm0, [rcx+640]
vaddpd ymm3, ymm1, [rcx+608]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+160]
vmovapd ymm5, [rdx+160]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+608]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm2, [rdx+160]
vmovapd ymm6, [rdx+160]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm2, ymm1
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+160]
vmovapd ymm7, [rdx+160]
vsubpd ymm7, ymm7, ymm2
vfmadd231pd ymm7, ymm0, ymm1
vaddpd ymm5, ymm5, [rdx+192]
vaddpd ymm0, ymm0, [rcx+704]
vaddpd ymm1, ymm1, [rcx+672]
vmovapd ymm8, ymm1
vfmadd213pd ymm8, ymm0, [rdx+160]
vmovapd ymm9, [rdx+160]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+192]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm10, ymm1, [rcx+768]
vaddpd ymm11, ymm6, [rcx+736]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm7, ymm7, [rdx+192]
vaddpd ymm10, ymm1, [rcx+736]
vaddpd ymm11, ymm6, [rcx+640]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm3
vsubpd ymm3, ymm3, ymm13
vfmadd231pd ymm3, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+192]
vaddpd ymm10, ymm1, [rcx+640]
vaddpd ymm11, ymm6, [rcx+608]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm2
vsubpd ymm2, ymm2, ymm14
vfmadd231pd ymm2, ymm10, ymm11
vaddpd ymm4, ymm4, ymm5
vaddpd ymm1, ymm1, [rcx+832]
vaddpd ymm5, ymm6, [rcx+800]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm1, ymm8
vsubpd ymm8, ymm8, ymm6
vfmadd231pd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm3, [rcx+864]
vfmadd213pd ymm3, ymm1, ymm12
vsubpd ymm5, ymm12, ymm3
vfmadd231pd ymm5, ymm1, [rcx+864]
vaddpd ymm2, ymm2, ymm7
vmovapd ymm7, [rcx+896]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm1, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm1, ymm7
vaddpd ymm1, ymm8, ymm9
vaddpd ymm4, ymm5, ymm4
vaddpd ymm1, ymm6, ymm1
vmovapd ymm5, [rcx+928]
vpaddq ymm5, ymm5, [rsi+0]
vpaddq ymm4, ymm5, ymm4
vpsrlq ymm5, ymm4, 40
vpand ymm4, ymm4, [rcx+224]
vpor ymm4, ymm4, [rcx+256]
vsubpd ymm4, ymm4, [rcx+288]
vmovapd [rdi+0], ymm4
vmovapd ymm4, [rcx+960]
vpaddq ymm4, ymm4, [rsi+32]
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm3, ymm0
vpsrlq ymm3, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+992]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1024]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm3, ymm10, 40
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [rcx+1056]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+544]
vmovapd [rdi+96], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 40 bits, in place.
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
vmovapd ymm1, [rcx+1088]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+64], ymm2
vmovapd ymm2, [rdi+96]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+96], ymm2
ret
"
        )
    }

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 4>;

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
                    68, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                    .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm1, ymm0, [r12+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [rcx+rax+1120]
vmovapd [r8+rax+128], ymm1
vmovapd ymm1, [r10+rax+0]
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm0, ymm0, [r12+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+256]; lea rdx, [r13+128]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+544]
vpsubq ymm0, ymm0, [rcx+544]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+384]
vmovapd [r8+rax+896], ymm1
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1408]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1664]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+640]; lea rdx, [r8+1408]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1152]; lea rdx, [r8+1664]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1920], ymm1
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+1920]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+2048]; lea rdx, [r13+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+384]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+384]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+640]; lea rdx, [r8+1152]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r12+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
        16,
        48,
    >;

    impl rt::ResidueParams<16, 48> for super::parameters::FpParams {
        const WIDTH: u32 = 50;
        const GREATEST_MULTIPLE: u32 = 96;
        const MODULI: [u64; 48] = [
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97, 0x0003fffffffffbcb,
            0x0003fffffffffb9f, 0x0003fffffffffb53, 0x0003fffffffffaaf,
            0x0003fffffffffa33, 0x0003fffffffffa1f, 0x0003fffffffff9af,
            0x0003fffffffff8d7, 0x0003fffffffff8ab, 0x0003fffffffff80f,
            0x0003fffffffff6d7, 0x0003fffffffff5cb, 0x0003fffffffff53f, 0, 0, 0,
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0x0003fffffffffc17, 0x0003fffffffffbc3,
            0x0003fffffffffb9b, 0x0003fffffffffb4b, 0x0003fffffffffa87,
            0x0003fffffffffa2b, 0x0003fffffffff9ef, 0x0003fffffffff8e3,
            0x0003fffffffff8b7, 0x0003fffffffff853, 0x0003fffffffff757,
            0x0003fffffffff5ff, 0x0003fffffffff57b, 0x0003fffffffff4e7, 0, 0, 0,
        ];
        const UNIT: [u64; 48] = [
            0x0001e218b9c89ec7, 0x00004583440e1a79, 0x0000ab55d0e4d519,
            0x000303bb43b98b6f, 0x0003bd6ba5276daf, 0x00004c7e8e23df0d,
            0x000022ac9ca41d6f, 0x000060b4cc25eb86, 0x000044cfa460dddc,
            0x0003baf81968dc79, 0x00033a94f3a5daa0, 0x00035b6f79e5cb9c,
            0x0001734fde30fa4a, 0x00011f54d3ec1fff, 0x00024aac647a1815,
            0x000057b3c5380e74, 0x0000f94d540dcc30, 0x0000865c233ce687,
            0x00020359d9694cb6, 0x000169eea979a6a2, 0x0002e6b7c0ba4d75, 0, 0, 0,
            0x0001c491f02c3c12, 0x0000bb409570fca9, 0x00010453e95341df,
            0x00005c6a9fde1e98, 0x0002258edd2a7c98, 0x0001b1d6a3e7b88a,
            0x0003b166fcd2853e, 0x0000459f97d7e093, 0x0001450d8df26318,
            0x0003f0e50544adab, 0x0003336af402343e, 0x00007bf200bd0542,
            0x0003e8850ca4b0b6, 0x000273f3e2675465, 0x00020b3dfa204488,
            0x0002da91bb324a0a, 0x0001ee8c26b61145, 0x0002416c1bb3351f,
            0x00023af79f81c919, 0x000371a7f7ae8a1a, 0x0000ccb91da6fccb, 0, 0, 0,
        ];
        const RADIX: [u64; 16] = [
            0x698c202c34e286b2, 0xd20bcdbb0711f99a, 0x263bbe2c5180cc59,
            0x21dc47717557d8af, 0x399cc0e4d167c0f7, 0xb946264a58b80b2c,
            0xb9e60a3c45d5a218, 0xa9bc55397fc875b4, 0xaff23daf60ad3714,
            0x1d71710865cc66b7, 0xe6ad78d91e074dc5, 0xd43ab82a1ce6e8c2,
            0x384932d31e4a7dc6, 0x8e1a3cfafe3b879e, 0xd2666bbb7946475e,
            0x052120aba1dc9159,
        ];
        const WORD_WEIGHTS: &'static [[u64; 16]] = &[
            [
                0x000146c5eb558fb1, 0x000338311f42f105, 0x0003b32322d69c3a,
                0x0000982ec8ef22a8, 0x0001ac6394e46b2a, 0x00012e34d899f90f,
                0x0000e6fdbf95db85, 0x000064497c3d5960, 0x0003f5c51e10a2e6,
                0x000091560639dbc0, 0x00022fe281b512ff, 0x0002d03b5f7526bf,
                0x000148ad8f5905f3, 0x00031192ec116139, 0x00028ceb041b38cd,
                0x000334010c92ad0b,
            ],
            [
                0x000173196338c423, 0x0001d9acdfad338f, 0x00022afb66f1573b,
                0x0002ef7204bee121, 0x00013f02f803ac4b, 0x00037e93dead922d,
                0x0003c2ca51b0770f, 0x000357fecfe8a3f3, 0x00003053dc1dcdf4,
                0x00035bafa2ced52b, 0x00015905194328f7, 0x000138cf395d29a3,
                0x0000c4e5d39c52c5, 0x0002855408574a48, 0x00024fb97dc5dfbd,
                0x0002065c7c17e67a,
            ],
            [
                0x00004d9a5f19b7ed, 0x00002b50884750b2, 0x000161bfa41426f4,
                0x000163b61ffb8994, 0x00022683b7fb424d, 0x0001046c1130c263,
                0x0000b97cd858d9eb, 0x00030b96a6138a44, 0x0002ce022198ab02,
                0x0001b0174209f9d1, 0x0002bdd2a0c3d65b, 0x000009376fa1bccd,
                0x0001ec9c2049e531, 0x0001c09bc931e86b, 0x0000bfded7614258,
                0x000139236d14fe41,
            ],
            [
                0x0003c97d06e092a6, 0x0002e9071f78c972, 0x0002800a09f6d5c2,
                0x0003cd9ff9cd7df5, 0x0000b39f5d708139, 0x00017b20f977bae4,
                0x0000c5f9a33dda73, 0x000121abbbc91667, 0x0002b1c67e5f7a09,
                0x0000c25176ade899, 0x00036a0f427965b6, 0x0003211d59b4af87,
                0x0002fe6b4e8744d7, 0x00008b7f3c874d07, 0x0003f702e67d7d3d,
                0x00032c4b073bac12,
            ],
            [
                0x00039283061fc167, 0x0002ba20dad3175d, 0x00021b971292bb6d,
                0x0003cfcb1b1a22c6, 0x000259bab09d1cc1, 0x00013208ea1bffc7,
                0x000208af5c0cd242, 0x0001875466f44c38, 0x0003dc272467ef6b,
                0x00036480dbfac18a, 0x0002db999e2688b3, 0x0002f4877aca0220,
                0x00037db12056bc0e, 0x0003405518ff0429, 0x00037b9dd2a71550,
                0x00020d030f3b72b7,
            ],
            [
                0x00031e770d3415f2, 0x00024df2837b1c6d, 0x0001a4d786cc70cb,
                0x00024b717b44da91, 0x000273945d09c3f3, 0x000053525438a803,
                0x000371ffbfcd3fa4, 0x00018b481b479764, 0x0001bd8f1c19ae07,
                0x0003159617e1415f, 0x0000c7c22b7524b3, 0x0001f2853721f690,
                0x00022554b0c0227d, 0x0000e70a149bae2a, 0x000369a840e001ca,
                0x0000f21b14e8da40,
            ],
            [
                0x00038e318d69cfe2, 0x0003864489ebdd51, 0x00028085af4da172,
                0x00036e64018329e8, 0x000233652f235a05, 0x0001acd29b9afd61,
                0x00020aceb99218c9, 0x0000d53f77226008, 0x0003560b44c5ac88,
                0x000259f355528cec, 0x00017dcbddcf616c, 0x0003dae709a93b0e,
                0x00026b9e90f5571f, 0x000096caf1f05975, 0x0000961365319508,
                0x0002179df133a085,
            ],
            [
                0x00025d6391c75acf, 0x00030836e2fc6ec8, 0x000303b7a62d9a82,
                0x00016c632a3b5cf4, 0x0002c11d07dd53b2, 0x0003f4729afe9357,
                0x0000a38bfcca7ef5, 0x000043a3333ddbf6, 0x00026f7cf7a29338,
                0x00021e5bc7a85862, 0x0002f746e3bf5287, 0x0003a9de4373d983,
                0x00010186d998be87, 0x0003027929c4e195, 0x0003dc1b81469f42,
                0x0002f678143254fc,
            ],
            [
                0x0001366f43f96545, 0x00023e0f1a38ead5, 0x0002545f778b9738,
                0x00007b935f5a55a2, 0x000009c319555ff0, 0x0002650b31f87acc,
                0x00024e99cd3443b5, 0x0003133ac36ffd10, 0x00020d8c4fe8367f,
                0x00030afd966e7d84, 0x000277b8e0cc0d71, 0x00026e9fdde7fc3c,
                0x00002440bad967bd, 0x0000852883a28a49, 0x000072b48493c663,
                0x0000706ce6829dc3,
            ],
            [
                0x0003b0917e49578f, 0x00027fce864a9531, 0x00028328d1a71a55,
                0x000383319654b37b, 0x0000d23db104c882, 0x0001097d7c45d2c2,
                0x00034b71370c1b87, 0x000083051557662c, 0x00009cee36af8314,
                0x00035da3fab6d151, 0x000336a6ad8912b0, 0x000379528f0ef7dd,
                0x00011c270178d328, 0x00035c867d131cec, 0x00026c3070a1afce,
                0x00034d039c83c061,
            ],
            [
                0x00026a190989c3f6, 0x0000664d9de65d5d, 0x0002d3892ec098f6,
                0x0003e6a6aa394f8e, 0x00027b8393547f04, 0x0001f888ddd026e7,
                0x000149942af06ed3, 0x0003318f4e7ea96c, 0x00008193e8a30a9d,
                0x0001b096d9157015, 0x0001425193a6f131, 0x0003d8e728f484be,
                0x00029fd96ce753c9, 0x00008d6c46bec3b2, 0x0001b27f03113724,
                0x000055e2068abd66,
            ],
            [
                0x000299f109899da8, 0x0000ed2c62ee9dd7, 0x00027da6ebf9e63f,
                0x000322e8aba71426, 0x000224d611da671f, 0x00013a8b587a30b1,
                0x0000586962e59efd, 0x0001b1b12bf15dc4, 0x0002a78fdde02b4e,
                0x0002a5363edfa14d, 0x000110becee49e36, 0x00027b5d29143e46,
                0x0001d92c26ea14e4, 0x0002b8a187e642ab, 0x0000dfceea61f2ec,
                0x000304b0a98714b0,
            ],
            [
                0x0001c17449b4bb08, 0x0003e35bec956898, 0x0002d7b41bbc6427,
                0x000138fa37f76ccc, 0x0001a993190d570b, 0x0002149bf9b6b954,
                0x0001e240a32dd75c, 0x0000a43e86608203, 0x00005f75e444622f,
                0x0003482c2b6b3dc9, 0x0001f74c40ad89e7, 0x0000cbae5eb6c511,
                0x0002da8ef5421a3b, 0x00012c228a797364, 0x000350a30df92041,
                0x0002038eff00a439,
            ],
            [
                0x0000bfece1a87fe1, 0x0002a7e79103fbd9, 0x0002e220a256fee5,
                0x000298625a7e607d, 0x00018042ead97b43, 0x0001aa26a74361d6,
                0x000354cc234c6c73, 0x0002e11996249621, 0x0002eb4bde352ab6,
                0x000155aa5438e290, 0x0002489dde2bab45, 0x0001c7b366fd4461,
                0x00001dbf97ebc6fb, 0x0003084772a92595, 0x000245200913a2c0,
                0x00015720d9f94175,
            ],
            [
                0x00003a727c570523, 0x0000d86a6e42a072, 0x00009cb7f7a9e0c4,
                0x0000d602b44a9c60, 0x000132d3843e05c1, 0x000192f3931b52a0,
                0x00010be925f0c9c8, 0x0002297d3e1f49da, 0x000158edc2a75751,
                0x0002a0c2fdc2201c, 0x000135d1c1c9a11a, 0x000242a7a9dc3c7e,
                0x0001fa0c28e0e950, 0x00038d2d5a70502c, 0x00020fe37491dee7,
                0x0000d35d6098522b,
            ],
            [
                0x0003f91c0448a78c, 0x0002ab1aa56b0181, 0x00029ad3fdfe8a7c,
                0x000168ebbd24572e, 0x00035251929195ae, 0x00009d24d35776c9,
                0x00034f5258d3085a, 0x00037fcc4e2011b1, 0x0002d8f2e1704e65,
                0x00000b51740544d9, 0x0001ee6ea1b45f1b, 0x0000f5256e5c38b2,
                0x0000cc978e225b10, 0x00022d0210f3d362, 0x0002d87c1af6119c,
                0x0003430223bc6971,
            ],
            [
                0x000186f4d549ece6, 0x0003f5c69e2c44a5, 0x00016eb221a64d24,
                0x00002e19b64e5955, 0x00016b1dd9f30548, 0x0003c0ba3244b2a1,
                0x0000a4790994358f, 0x0000ceed54fc33c3, 0x0000074c9871c84a,
                0x00026e907a2acf3d, 0x0003ef008a540f24, 0x00018ea1f82eb15b,
                0x00002b9bd36d3dcd, 0x00014bfe1a89c6b8, 0x0002250fdc3dbbb5,
                0x0002742f8653c964,
            ],
            [
                0x0002e4be16ecd1a3, 0x000103b69b96a709, 0x000265dd1f4f3ab2,
                0x00016915bb82be10, 0x0001865766867ac9, 0x00014c83482229b1,
                0x0003f5d8644beb68, 0x00011fc9b96b9247, 0x00025fd597cf9e1f,
                0x0002a5fb08e5f9c3, 0x00006a9f8dbc6b59, 0x00012555c3b6f6c1,
                0x0001d003e8e361d1, 0x00031d7618291ff0, 0x000177b1ef86409d,
                0x0003ca4f908c2cc0,
            ],
            [
                0x0000e93dfc730b12, 0x00035e78e1284a6c, 0x00019e9618de6d34,
                0x000273661289c8fe, 0x0003f41561ec74f7, 0x00037fd39649ae05,
                0x0002ea4d1cea0762, 0x000376feb1fc478d, 0x0003180d064b47b0,
                0x0003a9f524884f14, 0x0002e93a4e763da8, 0x00022e55f628a119,
                0x0002f6965b91c886, 0x000332a8ff1bd294, 0x00023587c0b533e0,
                0x00010f01a1846ac8,
            ],
            [
                0x0002e5a396da2505, 0x0000b039d42adedc, 0x0000a669aa603e34,
                0x0002021af5c85be8, 0x0003ad919956827a, 0x0000881864cf231a,
                0x00033d93c846931b, 0x0002ce2bfa69c5ce, 0x0000be7a4443c0c6,
                0x0002b1e8818968ab, 0x00008bf3e2aa75bf, 0x0002257c84eedb09,
                0x0002368e66adc7cb, 0x000383007bde9ce3, 0x000015e4b4122d0b,
                0x00007f61fee0976e,
            ],
            [
                0x000207a8bc46d2b1, 0x00002d769c686299, 0x0001ffa45c710488,
                0x000186e6e0bbc068, 0x0001b0cf1100e74d, 0x000176ba11107f2c,
                0x000060a47a8885af, 0x00026d8c2241958c, 0x000318e3da1f763f,
                0x00032b2c09cf0da4, 0x00015eff533c4509, 0x000386d2826c13bb,
                0x0003232989028adc, 0x0002992c7f25699a, 0x0000d467f016dd78,
                0x0003397ee91e255b,
            ],
            [
                0x00013b13ffef2256, 0x0000fe12b07080ea, 0x0002a8dabe0d9f08,
                0x0002370e748d714b, 0x0002d1293938dfed, 0x0001c9bf9f3e6621,
                0x0000f1e1313f105d, 0x0002e074a1c89ed6, 0x00037c2c2f90c364,
                0x00006f4a5ed2ad5f, 0x00035592508eaf9b, 0x0003b44d9b9a6b61,
                0x00020764d1368463, 0x0000e77aa71795c5, 0x00039771dfc7dc70,
                0x0002d195fbccd230,
            ],
            [
                0x00037b7e308caad1, 0x00028c020c363aa5, 0x00034756f9cd0f25,
                0x000256e8dd9ffbb2, 0x00006da7244289b7, 0x00000023db911b22,
                0x0000b5c46c7e5b1a, 0x0001afc04413ab5c, 0x00037d79d4097d77,
                0x00007f28fa96036e, 0x000304a24e5ce564, 0x000254a35a019af3,
                0x00033adda0aead9a, 0x0001cfbf2b19e6b3, 0x00038ea4d63d50e7,
                0x0001bf73d7b58f40,
            ],
            [
                0x0003a513c9bbc87f, 0x000105630f3b0792, 0x00005b7bacee7c7e,
                0x00006acd61c9ea02, 0x0001409675b67acf, 0x0000d66ee229f891,
                0x0002c3f3e072f5f4, 0x000162536d0a9312, 0x0002e524d56769e5,
                0x0003915321048a1b, 0x0002e7ec543c9f86, 0x000203521feb3b30,
                0x0000405ad0455ac7, 0x00032d88b47cd203, 0x000072f4bfdff13d,
                0x0003a432a04a2876,
            ],
            [
                0x000249cc6db9f206, 0x0000f8d4848b543b, 0x000185d9dbcfe66d,
                0x00016c544f8b33cf, 0x0003b9855de8cb70, 0x000022b53eed1df7,
                0x000060b569dffb41, 0x0003c4152086f96f, 0x0000fe1418155d06,
                0x00005b9ff9660684, 0x0003ca4fccef7cb0, 0x00036fb9cdd116f8,
                0x00007f974b64c303, 0x0002d4018f8c71f6, 0x0002ca50d28b3ff3,
                0x0002434daa30b21a,
            ],
            [
                0x0003eef1e326dc60, 0x00015099cc31372f, 0x00000bbb87e0aa62,
                0x00031d2954dce265, 0x0000afe6f03c2e07, 0x00014405e9f3e49d,
                0x0002d67358b813f3, 0x0001c06c85a59615, 0x0003e15fd5cb189a,
                0x0003ee52d3c3372e, 0x000154952f6a5ded, 0x0002c87d8d7f0295,
                0x000359b8b2b579b7, 0x0000d931ad4d760d, 0x000180c422349622,
                0x0003bf798248d453,
            ],
            [
                0x00020f9332976e61, 0x00038ba25c69acf9, 0x000389f47395793a,
                0x0003596cca34c91b, 0x00020ff11bf6381d, 0x000023b292511958,
                0x0003cf1642ea5aa5, 0x00017d9657f9eff8, 0x000139795afe1e14,
                0x00013a58a7654a12, 0x00030e6c456368f6, 0x0002d685de75e338,
                0x0002719395118d60, 0x00011d5e3b1c9ce0, 0x0001a920d19c9685,
                0x0000983c60215fad,
            ],
            [
                0x00023dbb2b4574ff, 0x000071717e4065a4, 0x00027921c6a9511b,
                0x00008741dde270d9, 0x000325cd50ed497f, 0x00012241330e29e3,
                0x00022f1bcfd448a5, 0x000060f4a5b19bdf, 0x0001d8a676ddd7dd,
                0x0002cd5e81c3f0c1, 0x00018a5a93e01535, 0x00030f69fe3d6ab3,
                0x000316bfc39af946, 0x0003940257adc85b, 0x0000cc172fc8f018,
                0x00030fdb026f4be9,
            ],
            [
                0x0000b9cf005629e9, 0x0002143b29927116, 0x000163690858bcbd,
                0x000068bfd360f6d3, 0x00006189abdb7c49, 0x00003f4e9b90d53d,
                0x00039254af5ffd2d, 0x00006f98a6f53722, 0x000135358fa033ee,
                0x0003a65beae11356, 0x00025a88a3acf3c6, 0x0001ffd38c12cfa4,
                0x0003ad656328a1f2, 0x00002e7bd26569ef, 0x00026ba2fa4d00f2,
                0x00012dc87cadada4,
            ],
            [
                0x0003499d6be672c8, 0x000093f0cf493cb7, 0x0003a25a3afe2195,
                0x000301c9299f64ee, 0x00015a2711686ef5, 0x000131e915b76dd5,
                0x0000429c776181d6, 0x00017e111cc81d4a, 0x0001bf0ab599bb48,
                0x0000eb25a5ed986e, 0x00001000ca8cc085, 0x00029da30ee3a9a1,
                0x000186bc6ba28efd, 0x00010bffb83f13e5, 0x0003f8d7014561fc,
                0x000018c887db5da4,
            ],
            [
                0x00019a8f876f8488, 0x00038b4649f551d7, 0x0000c0c87087f2f6,
                0x0001a15c95739821, 0x00033140da020391, 0x000382ba4578bb3b,
                0x0000d2e7ef54064d, 0x0003af10eaa82dbf, 0x0001cd48b45d2e89,
                0x000027618cc79d28, 0x0003ea4d97ba5aa2, 0x0002f180cc4099cb,
                0x000065fc83bf0970, 0x0003bda19964ce52, 0x0001c6042f716dfa,
                0x00011f6036e7395e,
            ],
            [
                0x0002b9d202db650d, 0x0001dcb06fdc5d78, 0x0003a213918f7e13,
                0x00030a2023ca3e95, 0x00021dc25a5a6aa4, 0x0000d2e8ebb1b421,
                0x00035ade5be46a29, 0x0001a28e9212b092, 0x000164808b683485,
                0x00000c61bb2da505, 0x0001837681478e80, 0x0003a17688aaec3c,
                0x0000532784b00d3b, 0x0000e42c04d3d3d0, 0x0000ae463c7a900f,
                0x0002ab3af6fab35d,
            ],
            [
                0x00034176c6468380, 0x0000c5ff82037ab0, 0x0003a1440dec8d94,
                0x00000ceb7f34b09f, 0x0002c9d6bdb8f2ec, 0x0001124f939a2deb,
                0x0003b1b3543e571f, 0x000202519c64e9b6, 0x0000391483fec9ba,
                0x00019757e9934374, 0x000351be03f3b979, 0x0000e83ab868461e,
                0x0002ccaba13fad6d, 0x00015d6443e553d4, 0x0001e4847ed14943,
                0x000281da06df4a89,
            ],
            [
                0x00023508ce69c07e, 0x0002f3b498da00e9, 0x0003dbe01a2f353f,
                0x00022d5c961dedcb, 0x0001df27950ebf3b, 0x000213c44b5a5c21,
                0x0002dd833d89772c, 0x000178b318319e5e, 0x0003065b4755ee93,
                0x0001c21085f1acc9, 0x00034aa0e8ccfe49, 0x00036ce8bf2ee1be,
                0x0000bf21ea64b4ce, 0x0002ff5633a80cfc, 0x0002d0cb4d9cb777,
                0x0002e8c47a81eea2,
            ],
            [
                0x00036992c24a7345, 0x000329712aaf2274, 0x0000fc2346351df8,
                0x00033a10f74de50f, 0x00030fea100488ee, 0x0002cae7b604578e,
                0x0001cc1c3572521a, 0x00000ea52638d692, 0x000337b38c9bd34d,
                0x0001ff5a9c1b88b3, 0x000340c6a9a071ea, 0x0002c19c3e962072,
                0x0001eb350bda5b1d, 0x000339ed188c228c, 0x00007a8ed0854bc5,
                0x0003be294369d215,
            ],
            [
                0x00008e79b7a42071, 0x0003d2a073848d0c, 0x00016d83ea6bf5c1,
                0x0002a0814b613901, 0x00014cacedc619ef, 0x0001d68dba54473d,
                0x00019a657f51319a, 0x0002a92886f56423, 0x0001ffeabd5a1984,
                0x00013a8032e2e1dc, 0x00027dfc09109f66, 0x00031ed757b72fac,
                0x0002bc8d64e5152c, 0x0001ac6a8df05cac, 0x0000e9b617b45783,
                0x0001a77782cdceb4,
            ],
            [
                0x000194d1316c52b7, 0x0000438ee49cc680, 0x0003de8966b8c177,
                0x0003560b30afc3a7, 0x00016c2927d92f38, 0x0000d352f7b295a5,
                0x0003a103c8be93a6, 0x00005d2472b693d1, 0x0001ed07ec5c8228,
                0x00023b8270c80c03, 0x0001e85f4836ee34, 0x00014611aa2ef372,
                0x000034071bfa7a83, 0x0002b4f24dab775c, 0x0001f5931de089eb,
                0x00012a39b005ee2c,
            ],
            [
                0x0002762d845b357c, 0x00003c0f72bc31fe, 0x0000eba3cbd34ab5,
                0x0000e1387f89a434, 0x0002bce396207322, 0x0001d5cf03e9dbd6,
                0x00004289dc679ae0, 0x000031d0e75ca7c7, 0x0003f88dac0f63bb,
                0x00006c96bfe63a6b, 0x0003be8d29b07a7d, 0x00023ff4d6174a38,
                0x0003d43974d5a0d4, 0x000172fef858cf90, 0x00021071a3372bdd,
                0x000073a685c0bc34,
            ],
            [
                0x000107c781fed9c0, 0x00013207c46008cc, 0x0000e8f0a6271b74,
                0x0003ba2f73c6b2c0, 0x00006901f8d49227, 0x0000fa3b592623c9,
                0x0001c2d78edba617, 0x00010b149891f3ac, 0x00035202b30c471d,
                0x0000256486dede06, 0x00010004dfc3b2a1, 0x000175762d22259b,
                0x00033734c1648db6, 0x0003b402e1fa7385, 0x0001c08df6670ea7,
                0x0002b8a7af9d0546,
            ],
            [
                0x0002e52474f71490, 0x0001870348e6731b, 0x00031262ee041c7d,
                0x0003c5db7660b2fa, 0x0002cf6f3711ab87, 0x00017a02d05c4c79,
                0x00019adf7e086d62, 0x0002f49d9a4efd5c, 0x00012c1fa1e1f5ca,
                0x00009d664baf6c87, 0x0002c97f0525dbc5, 0x0000a000524729fb,
                0x0001c67ea6c8c833, 0x00009fb1cc5c8b90, 0x00035a77f1c2dd1a,
                0x000263ae71e56c9e,
            ],
            [
                0x00027d962785105d, 0x00036ec2824eece8, 0x0001322846e2804a,
                0x00006b3428150e07, 0x00026962095c4ba2, 0x00031e0a95c95854,
                0x00026bd91a63ee29, 0x0000a75ed45ec161, 0x0000023695ee132d,
                0x0001cc5bfd66e60f, 0x00002ae8f6ec88a7, 0x0003618f89f7d872,
                0x000197255c4514eb, 0x0000e8b842f58ec0, 0x0002184ff3fe4cb9,
                0x00006c95c2d0fed5,
            ],
            [
                0x0001fe1a944da3e4, 0x0001f47749c6a3b7, 0x00006f6ac2bdbeb5,
                0x0002caf1b3498f1c, 0x0003aaeacaa01da4, 0x0000aad6777325ea,
                0x0000e73d13770279, 0x000340f59022366c, 0x0003230488bc1c02,
                0x00005bfcd9ad0ccd, 0x0002ec5f87d18310, 0x0002911c5fa5f132,
                0x00005e382eff860e, 0x0000647081958e18, 0x000385307f34b908,
                0x0000ec21733ca53b,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x00038d5f3ff556ac, 0x0003f403583b18e3, 0x00032fb180e6648a,
            0x0001af99ee3a454e, 0x00028b981bd2e078, 0x00003a5493a0b324,
            0x000383192dec278c, 0x0000d1d1a4e4913a, 0x00007855542bfb15,
            0x00023f1146ae4277, 0x0001f1391652d117, 0x00028a1d74eb6b19,
            0x0000fda592fcb7bb, 0x00001dbf24633ef8, 0x00025c76b664ca1c,
            0x000103d8b652dd62, 0x000331284b6c45cd, 0x00031e4c3a5aab55,
            0x0002acd1eea20f0e, 0x0000554d631ccb7b, 0x0001a30bba6953f2,
        ];
        const COFACTORS: &'static [[u64; 16]] = &[
            [
                0xc815ee018c44adfb, 0x82279943c87af1de, 0xf52a56cb4c9b5602,
                0xc3c5858159aa63e1, 0xc5842a2a8e886b14, 0x10dc50425436b172,
                0x9d805922ac2dad7b, 0x2407487606336be1, 0x640ad1da8856db27,
                0xe0b3355d2b4eab63, 0x1ba4735386510975, 0x04dfabcd8fc7db9d,
                0x3baeba719f520d9e, 0x8dfc0fd3b64fd40b, 0x54f08b9a9863704a,
                0x08cbb5e4c9dd045e,
            ],
            [
                0xa1843dfc05f5e1ec, 0x834a6ba777b04fda, 0xfaf8302f6beb2d0b,
                0x69ea92261dafa82c, 0x415c027471031381, 0x5061e8c4af9c49e4,
                0xad2931116294a782, 0x22e868d46cc53857, 0xd89bc91c8b61d3b2,
                0xbd95863daeef3665, 0x6c93c82cbe19ef57, 0x8a8d6afaf6323b8d,
                0x08bb039798ba0683, 0x1d70a1d453eacb21, 0x518fd59c0b33bca1,
                0x042a12232dd10a15,
            ],
            [
                0xf6ef477c3e278cef, 0xb9211e6647a7e207, 0x0d486122a015f2c3,
                0x1c6b758a003ba03b, 0xfe0e691e7b97bcc4, 0x07d22c452d38df80,
                0x6a13931914e3738c, 0xbdfea2a1017e60d1, 0xb2aaaa3d8e6eb1f7,
                0x80b9421904643dad, 0xfe18762fd29ba142, 0xec1f090421ae8695,
                0x0475da0eb0dc5313, 0x63e4146f1bacecd5, 0xf916c910b5e897ad,
                0x011a76a904a43fd2,
            ],
            [
                0x52315d446fa3d5a2, 0xff714839e8ec6736, 0x10b4a97ae6968afd,
                0xcf2b862d5d994cb0, 0x53e33f43f7017f50, 0x348dd962787333ef,
                0xdc77e3a9c63227c2, 0x43134ce4191e7fa4, 0x1401014e2e8359b3,
                0x6ab976757ed21156, 0xa63a44f0b6b78bd5, 0x0d6b8517edf27248,
                0x676b0d2c2da91380, 0x5becff2428554fe7, 0x991cfbb65ece5b0c,
                0x010de43950736715,
            ],
            [
                0x002a299a38e977ac, 0x625a781f4387a38f, 0x4657a96a2a24799b,
                0x148e686f016e08f5, 0xc0c5de551b43d251, 0x195ffb02d4a93ab1,
                0x65da8e7aab73dedd, 0xf5e258a45c58b061, 0x649196b930dfafb1,
                0xdde30c2c1fa271b0, 0x06cc2b23fbf78a3d, 0xbdef473e8ecae702,
                0xdc3ec8f849fc9c8d, 0x7f361afd4a0e9149, 0x9341833486ec9fcd,
                0x0074e58d668792a3,
            ],
            [
                0xe7f74248eb869328, 0xd5189c7eac728171, 0x1198c3ffdf29dca1,
                0xab197e198f8c1ae2, 0x90e742840e31a010, 0xa064f11ad281b077,
                0x88a069015ba5af5c, 0x6d7ea585557a70c6, 0xaf320820e82d6ef4,
                0x684b95d52614d82c, 0xb2e324df76454225, 0x666e720ab7db937d,
                0xbbb97e17be537ac7, 0x627c21c379613cde, 0x00f3945a11b26aad,
                0x069ec5dae0acd419,
            ],
            [
                0xa272a195d71cfa49, 0x73ac4929da0b896b, 0x2b56128b8a043a03,
                0xa4f6f14a428e7ef1, 0xf5af99d6d287412e, 0xa209fc1e0b9d211e,
                0x01be16493f4ba40c, 0xf01a4d95108add82, 0xf998c7691388e844,
                0xf14e6f04707fe018, 0xd33f2611c4a1f06a, 0xa946f1d2de12f18a,
                0x82467c7a6cf6831e, 0xfd8ae874f3b1ff50, 0x4ec51d9dbd067e5f,
                0x0479fd0b37cafd87,
            ],
            [
                0x3559e1e5b2fc263a, 0x0ea4b142f8790271, 0xebdbe5e3993ec57a,
                0xdb3d3ea3b5d71952, 0x25807d9916692250, 0x42e1ef808d45a716,
                0x825c7d2d8187fe94, 0xeb688780aaa5a6b5, 0x3c19d8c3723d2935,
                0xa75fcf8d1b0cce88, 0x4985e95764e6ee1c, 0x712a99b7b8a50ecd,
                0x2855c5dd222386ea, 0x1e7b93ca4019e6a0, 0x6e4e42fa7d068588,
                0x05fd6397f1da07f2,
            ],
            [
                0x2dc8f629d1a4bea1, 0x158f569e2ac603bc, 0x748d5e6bec510ecd,
                0x57b1ffa737010c3e, 0xdcc0499597225d74, 0x8f64f9b31c1026b5,
                0xa80d69e4e8db1672, 0x4ca26294550247ff, 0x895c622fc68dfa07,
                0x7e1d76fb17d5fe90, 0x931cb26692f5445b, 0xaf38d3d39266c0bc,
                0xe2d68053e59dbabb, 0xd23de99c6f1ff74d, 0x0ede4513f5711571,
                0x07db9b8b3638966e,
            ],
            [
                0x44faa6fe29823be9, 0x3e07cc11bb0df912, 0x41796ad10ac47d99,
                0x250b7b429916639d, 0xba4f873b390becdc, 0x834f59296db421c5,
                0x9b339e99e2b9c2d1, 0xa7632b531b7c5bf3, 0x18d4024aac3d7a85,
                0xea8b9fb94add6135, 0x443093afb3e625ab, 0xa288a96bc8a29ae6,
                0xb44ade132c546b80, 0xec4959ac33c625b5, 0x818bfa42ebb13f72,
                0x057fade25f6cb86b,
            ],
            [
                0xd44e9a019cb1ec2c, 0x432faefe044f122b, 0xa00ebccc8f1a24e8,
                0x332d6075364e0d9b, 0xb95237851716f4c3, 0x6db42f7d44d54e41,
                0xcc2ee338fa3d4963, 0xd56159104d8b94b3, 0x08c4b00e5ca97036,
                0xebfb58085e01cbea, 0xfbd4558321763d10, 0x2b0392ae10c22488,
                0xb8428062a6a5d905, 0xa209b053bce08672, 0x09229ca3ed3faf64,
                0x053a4261637be490,
            ],
            [
                0xb0eaf7e1c3f344ed, 0x6ddefbaceb25b580, 0xb7f122a4c568f332,
                0x3d53bb44c5c8f988, 0xbe70f50ffb095eb9, 0x9beec0461c4e91a4,
                0xb7278ecf3b98713c, 0x1f1d7553c229d72f, 0xad1ec401cb3f4073,
                0xd23af6905694a258, 0x36f4dfb01db8cb42, 0x088e5e69318f466f,
                0x15547bea6d8a6dc2, 0x80b7bea6b9c2765c, 0x1f90d557e1c05a5b,
                0x034a62b3fe2f7b22,
            ],
            [
                0xebc29d91caedb0be, 0xab890c5934d71cb8, 0x1e42c6966a41c224,
                0x78528d90e7191f15, 0xf9d345194930c008, 0x049190e26b2f68f5,
                0xe86d428c9b42745d, 0xda48ced60489dfa2, 0xd55d232cb36ee62a,
                0xa3208731daef3f8d, 0x33a65a37cc5d24cb, 0xaa5e2c5c586c77fd,
                0x9f49d8f95118da16, 0xe2184096a6a79ec6, 0x77e6e5923c067f2e,
                0x06f3e53c92f9f35f,
            ],
            [
                0xe92f285250f409ec, 0x09d954179cfd72fe, 0x7a895c72ec5fc621,
                0x243e151a033f9488, 0x4e13ac75ed14bea6, 0xad8a4a410cd00ecd,
                0xd3c9457c3df916f0, 0xa5669da006af6ce0, 0x83e87332da6435a1,
                0x4f064754e8d7a60e, 0x9d768c2bcfc3057f, 0xf3ba4c7b1b129f98,
                0x7902ee791346295d, 0x0301129879533a8f, 0x0f829f7155b12a3c,
                0x0226ede6f135c79b,
            ],
            [
                0x29fa49869b419dba, 0xb4aa63dd12dc85bd, 0x64bd65dbefbb3d88,
                0xea4fbed707646a70, 0xd91ec73d436e04a2, 0x3e0419926910856b,
                0xa13bf923964a4d0d, 0x920078c68485b2a7, 0xeaf3af58ee3a27a8,
                0xcebd8530bc6f32cc, 0x147bf24deb36d2e7, 0x700f166dd789c876,
                0xd091f813aab56d44, 0x1d07388063ccb72d, 0x9794d0947c73fddc,
                0x047c9669ca27c9d5,
            ],
            [
                0x132e63258473c07f, 0xdf1794dd6d907175, 0xdafd13d3afe7fb15,
                0x091bd7601135a4bc, 0x4c655935ec56cc1c, 0x417ff7c0079c3765,
                0x241ddf80c3a05ada, 0x6a25bbd527233433, 0xf886eba00ce266a3,
                0x9e3bccc008e2bbbe, 0x441f9975d2668c47, 0xc012f886b0567911,
                0x9bb9520a0abd7df7, 0x16311ac7258d51cc, 0xee061f84740eb365,
                0x064e595a8e4c7d49,
            ],
            [
                0xeaa173695d724961, 0xe878ff141b1b5bad, 0x045278d2c1615d8d,
                0x9024e6ce491f60c4, 0x00dab01fd0f9ec4d, 0x020e727778cfb735,
                0x5019155ade433413, 0x2a48c4765af7e891, 0x90f6e90ece1923fb,
                0x6da4c2337309fc53, 0x6280c4d5f0acc224, 0x36dab2ca4b9d29b8,
                0x13a6700f6f686dfc, 0xcdcc7bfee896417b, 0x3ac5f37340c52a67,
                0x03aad963ca1458f7,
            ],
            [
                0x1f0e8df3898b99de, 0x593511c2934d4202, 0xc1d98d6697651619,
                0xfdd95988fe2a2c06, 0xdc1e945af66c16ed, 0xb9a134f20ce1e1fc,
                0x7047caede2c14342, 0xbf71b6439154cea5, 0xdd043c14ab844031,
                0x1e83c119f12b3537, 0x0507c54e28ad70e8, 0x835537731380f2e2,
                0x09609c371b985dbe, 0x03acca67744bf1dd, 0x60ea8cf0479b380b,
                0x09dafd214fbf8562,
            ],
            [
                0x9a7322e5b7edbd64, 0xf269d7889577a943, 0x71aefca15f6cb785,
                0xe8e2fab6604a5eab, 0xcf59a2a13c15d3aa, 0xdbfa969c6491af6e,
                0xb27f3fa851a87819, 0x8614d93dca9cec79, 0xec4491be232caefd,
                0xbc0e1029afde6b2b, 0x23fed103b4f807b0, 0x5dfd5e4f3a70f02c,
                0xb2cd3c5556bb5144, 0xf2fe0f59053c18d0, 0xa166f1d798a0ff21,
                0x06c195ce16ab9222,
            ],
            [
                0xbaba75fbb19a6a76, 0xd65f42830f358aa7, 0x7be32fe042df0b29,
                0x4ae0ae4f6db52498, 0x1c4757795a49ac56, 0xcb153ddde579bf2d,
                0xe3cfb9f12e2d090e, 0x5083232706fa3e15, 0x857ded44acd24c98,
                0xb4eacc1a91d49775, 0x5d1cae10f23342c4, 0xba78d3f1b826efac,
                0xfbd94a2fce6c2524, 0x7cb39fdf6e5b6736, 0x5043bd3c7a755da6,
                0x00f8873ee3af061b,
            ],
            [
                0x5f850de1f1ac5397, 0xa14bd9ab2618efd6, 0x141ff36d2b6c6299,
                0x76870616de55059d, 0x090abe23e9f1654e, 0x783099b266476f41,
                0x35a465c8f9ce0b48, 0x1095b6283fc6284f, 0xb28f05b6ef758363,
                0x373fdb8520826a3c, 0xcccbf6d0819a6bac, 0x639f6393bb552b8a,
                0x842e1ba0bec1173d, 0x8605c8461d6269a2, 0xc96347e739526e9e,
                0x002cbbe4f25be7b7,
            ],
            [
                0xb5ff5ee60ff3a76b, 0x9bc64dd08925d70e, 0x5c9b5f8d1202e8af,
                0xae7bb8ca90c89ba7, 0xd8ecdf75ef2f151f, 0xbfdee644da31fe04,
                0x96c9d6402c11d00d, 0xebdbe35620c968a2, 0x589c8bced39411ad,
                0x558f8fdfa3fcf9dc, 0xe003583e8c508838, 0x8c95c7bc591361ca,
                0x90e4c772ff1e83ce, 0x472637850c5dda5b, 0x4da83c450f04ab86,
                0x04d60b84675a1fd8,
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
    static POOL: [Vector; 375] = [
        Vector([
            0x400790fdbc01ff07, 0x40060e4f80c17635, 0x400600c02ff6b102,
            0x4006f87c01beebd3, 0x4006395c01609f8c, 0x4007544c01336ff8,
            0x400732619ced9921, 0x4004c012c4423cbe,
        ]),
        Vector([
            0x4006282bbc3b1e00, 0x4004e99eb6e082b8, 0x4007036c00902805,
            0x4006033298c74f17, 0x40065b31d1c80b08, 0x40067899c4c726f6,
            0x40067d8bcb0b2515, 0x4007e6299e118097,
        ]),
        Vector([
            0x4004366b32f5b8c9, 0x400519f0a2b2e39c, 0x400558dcf466bafc,
            0x400500face150535, 0x4007270e3989fb76, 0, 0, 0,
        ]),
        Vector([
            0x0001bc090fdbc091, 0x0007c6c1fcd1e361, 0x0007fcff3fcff3fd,
            0x00041e0ff87c01e1, 0x00071a8ff9d731a9, 0x0002aecffa78eaed,
            0x000336798b7e44a5, 0x000cffb4ee1cbcd9,
        ]),
        Vector([
            0x00075f510e062e1d, 0x000c598523659fa1, 0x0003f24ffc93ff25,
            0x0007f3359b8e63b1, 0x00069338b76c6f05, 0x00061d98eb6afe21,
            0x000609d0d23f02b1, 0x0000675985ef8519,
        ]),
        Vector([
            0x000f26533253bdfd, 0x000b983d73380911, 0x000a9c8c2c1aa319,
            0x000bfc14c51e781d, 0x000363c717278541, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97,
        ]),
        Vector([
            0x0003fffffffffbcb, 0x0003fffffffffb9f, 0x0003fffffffffb53,
            0x0003fffffffffaaf, 0x0003fffffffffa33, 0x0003fffffffffa1f,
            0x0003fffffffff9af, 0x0003fffffffff8d7,
        ]),
        Vector([
            0x0003fffffffff8ab, 0x0003fffffffff80f, 0x0003fffffffff6d7,
            0x0003fffffffff5cb, 0x0003fffffffff53f, 0, 0, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x0000000000000435, 0x0000000000000461, 0x00000000000004ad,
            0x0000000000000551, 0x00000000000005cd, 0x00000000000005e1,
            0x0000000000000651, 0x0000000000000729,
        ]),
        Vector([
            0x0000000000000755, 0x00000000000007f1, 0x0000000000000929,
            0x0000000000000a35, 0x0000000000000ac1, 0, 0, 0,
        ]),
        Vector([
            0x4007fa62d5bb9c4d, 0x4006cee9aafbaae7, 0x4007b483a8f20fda,
            0x40074619f0738fd8, 0x40075c75540b97a3, 0x4007f60b073d130b,
            0x4006bd04759770dd, 0x4004131d8f64b140,
        ]),
        Vector([
            0x40074bc5b96288cf, 0x4004e099f6f1ef40, 0x400719a2d488f3d7,
            0x40064cc6e258da09, 0x4004384b9926e3d2, 0x4005d2892e1d7c13,
            0x40062c7c4ef48761, 0x4005ed5b3c190d3a,
        ]),
        Vector([
            0x40072cf9116a66cc, 0x400788fee2b01835, 0x4004fa6bb581c636,
            0x4007d5307120b891, 0x40067d63d6fa7a12, 0, 0, 0,
        ]),
        Vector([
            0x00026f2bb216691c, 0x00023e7d38f1a1c4, 0x000073b9c1af47e5,
            0x0001a6850eb0349c, 0x000148076a6527a0, 0x0003f240538956ef,
            0x00008c8fa0330f3a, 0x0001e40798f6172c,
        ]),
        Vector([
            0x0002c0f1444e1bc9, 0x0000a5f67ee6f9b5, 0x0000e56f137fcce7,
            0x0003c947e5709634, 0x00009b518c79ccb7, 0x00021356e5ba3981,
            0x0000885b47d20139, 0x000022969a622f1e,
        ]),
        Vector([
            0x0000287988c548d5, 0x0003e9cf05c3638c, 0x0001fd915fce326e,
            0x0001e2180eac7b8d, 0x000100336e87806d, 0, 0, 0,
        ]),
        Vector([
            0x0000de9eefcf6aaf, 0x0003bd7b5ee80d9c, 0x0000ff385e80e5ee,
            0x000184d07a4484db, 0x000146cd05f07632, 0x00018143be33a053,
            0x0000e141a28a8dc6, 0x00021cf216bb0271,
        ]),
        Vector([
            0x0002e59015fbb97d, 0x00039e4b0070decc, 0x0000860d31d22f16,
            0x00023ac68ce04f12, 0x0003d5f5edca4758, 0x0002b2e7229d5522,
            0x00008ec451ea954a, 0x0002baffcd9b0410,
        ]),
        Vector([
            0x0000305cfb18ddbc, 0x00025ed4da11ad25, 0x000207c25c9a003d,
            0x00019d957aeed879, 0x0000165d9e5c1681, 0, 0, 0,
        ]),
        Vector([
            0x0000d04cef1b072b, 0x000181adc0baa0af, 0x0001fb523705650d,
            0x000102ab36f5e614, 0x00039975ccd92c25, 0x00039d9338011601,
            0x000235ba3f7e8223, 0x0003c7bfbfd6bc39,
        ]),
        Vector([
            0x0002e34bb8347fe4, 0x00030fb26cf347b8, 0x0002f74ff188a0d1,
            0x0002d5a97953ae4d, 0x00036f645af1e3f3, 0x0002fb18ab8eadff,
            0x000015c0856485d0, 0x000037e38f366a76,
        ]),
        Vector([
            0x00009590e701c469, 0x00016bc056281fd4, 0x0000ae714183e85e,
            0x0003ec4192b558d9, 0x00028ec2912f7dd5, 0, 0, 0,
        ]),
        Vector([
            0x000230e3b2b60a4e, 0x000304578c0e2a09, 0x000023919e137130,
            0x0003bf66b68ef14d, 0x000100597fe10afd, 0x00019d1c1fb368c8,
            0x0002976e2d66bf79, 0x0000bd3492c2703d,
        ]),
        Vector([
            0x00023e4db8402cc2, 0x0002b40d0d6424c8, 0x0000433a417baaed,
            0x0003895ccaa7e3e7, 0x000054fdf2b3253d, 0x0002bfcd00f5ee54,
            0x000063f62ab2b9cb, 0x0003e4b5c8094a56,
        ]),
        Vector([
            0x0000d7789167f924, 0x00021979a6ae33d5, 0x0001953d303c6f9e,
            0x00007126527c9968, 0x000179124727abd8, 0, 0, 0,
        ]),
        Vector([
            0x000172cbff6e693f, 0x00009f948fd1579a, 0x0002bf6a46e0abb6,
            0x0002456394f96d56, 0x000282f8bef8e164, 0x00038cd778f119b8,
            0x0002bd2564048f51, 0x0000b7a2c72c7408,
        ]),
        Vector([
            0x000006f636096125, 0x0000f9481c03d802, 0x0001a78017255d90,
            0x00015fc22e7aee33, 0x0001a7cd6b34fc41, 0x0000f5653f5c5dec,
            0x0003483f8de993bf, 0x0002aec7f5a3d4af,
        ]),
        Vector([
            0x0003df8b9303458c, 0x00027d182ba68e71, 0x000091b8f5b82bb2,
            0x0001a6cdb3c5188e, 0x0001abfbc1aacc86, 0, 0, 0,
        ]),
        Vector([
            0x00022b6119c1c8a2, 0x0003452fb8ca35b7, 0x00028691fa305ab8,
            0x000109764e7f1a15, 0x0001baf0de240691, 0x0000202c77eca0c9,
            0x0002bda28308e65a, 0x00026768055502c8,
        ]),
        Vector([
            0x0001322c9b46fb54, 0x00006a9e618f4640, 0x0000d2624fe713b4,
            0x0003347b7371cdef, 0x0003edde18158ff4, 0x0000842aa016d3f9,
            0x0003248fe0e80076, 0x000297fad50da857,
        ]),
        Vector([
            0x00031ec8f24f9cec, 0x0001937e02e27ae4, 0x0001a15f58e07bf2,
            0x00007c82d36cc849, 0x0001b79246f82c3a, 0, 0, 0,
        ]),
        Vector([
            0x000090d2a455763e, 0x000315c1a1d9b6f1, 0x00022e960df0008e,
            0x000392011192b2d5, 0x00006c3ef09c033a, 0x0001efe9c409ae1d,
            0x000368591e5912c2, 0x0002636f2d807725,
        ]),
        Vector([
            0x0003dd92c4614a6c, 0x0003482564618e7f, 0x0000a56f251bf85c,
            0x0000a89f7721b6ed, 0x0000c4cb71f9bf84, 0x000126797f3ba3e8,
            0x0001a72c70f895d4, 0x0002b5d9622cc485,
        ]),
        Vector([
            0x000250b5817498a6, 0x0002947de8c6b3b5, 0x00015bdd1f9cfe17,
            0x0002a6515e3ed0da, 0x000209d40fed49db, 0, 0, 0,
        ]),
        Vector([
            0x0001179d5a56ce51, 0x00036bb77aad4da6, 0x00006f24ef592a53,
            0x00006a2f52993da2, 0x0003ca6b456b3fe4, 0x00014e2f01cb697f,
            0x0003c88fd3f2486e, 0x0001e20b4ad4b095,
        ]),
        Vector([
            0x00017ce2f24c89ce, 0x00019646ad0b14ab, 0x000157614dbe52d4,
            0x0003019a504e42c9, 0x000032ad95c7992f, 0x00010438ec577e05,
            0x0000beb75af4e1ec, 0x0000157e460c6601,
        ]),
        Vector([
            0x0003d95d04593be0, 0x0001044387bd4d14, 0x0003416768ed2bc0,
            0x0002de702eb70a07, 0x00030d3ffdae44c9, 0, 0, 0,
        ]),
        Vector([
            0x0001cf6583f128c4, 0x00035077b8053bee, 0x0001cb18b54c57f5,
            0x0001ccd4ee7afabe, 0x00002414fadeabbe, 0x000273adcf63f1cb,
            0x0000a4bd370d36d0, 0x000390c48f7156c0,
        ]),
        Vector([
            0x00036d7e14ec69f8, 0x000354f30c7a3200, 0x0000faa461a5a9c7,
            0x0003b6c295d4e03c, 0x00019073f075c760, 0x0000e175e3eab4e5,
            0x0001140aa992dd93, 0x00006906ec532dfd,
        ]),
        Vector([
            0x0000f314faf823eb, 0x00028bc37cff8060, 0x0001b296bf1cf95e,
            0x00029b7801eb4cef, 0x0003c2280b582fe5, 0, 0, 0,
        ]),
        Vector([
            0x0002c361bcfee3ba, 0x00024a9521d181c4, 0x0003b5e7606f37a5,
            0x0003538ddb5c0ebb, 0x0000ac53849dfe80, 0x0003611721f8ee6f,
            0x000076d600cf2c93, 0x0001356160e2df45,
        ]),
        Vector([
            0x0001a68dcbc2c146, 0x0000049b6a457c0e, 0x0003a6a3fd7d7125,
            0x0003044ab905f9d6, 0x0003ab895bb35032, 0x0002eb21a86cc5bf,
            0x0001c7970b66ceee, 0x000138acf7ef7591,
        ]),
        Vector([
            0x00027d365ca5f7ea, 0x0001618b8dddea46, 0x00036243efab55bb,
            0x0000dc98d3af9fc8, 0x0000e15c4a186871, 0, 0, 0,
        ]),
        Vector([
            0x00012a2158d65d2d, 0x0000e4b98bde57fb, 0x000011470b2832a6,
            0x0002763c8cb2ac2b, 0x0002279907f846e8, 0x0003538bc072d822,
            0x00009bbcbdfe1a4a, 0x000232e8f3b3c806,
        ]),
        Vector([
            0x0000e5e4b55cd2a6, 0x00007208a2593112, 0x0003aa461a5aaa8f,
            0x00025e8057612cbb, 0x0002bd2d51f1a1cb, 0x00001952d792ff03,
            0x0003e6aa405679b0, 0x000367f74df6cbc1,
        ]),
        Vector([
            0x00037910422ee4f9, 0x000223bc5e86fa6b, 0x0003ce4fed348647,
            0x0002481c54364f09, 0x0000d2327113ea15, 0, 0, 0,
        ]),
        Vector([
            0x00015bba2c331b59, 0x0002f64eaee8ae8c, 0x000163bb33f6d462,
            0x0001539de426efad, 0x0003ccbae66c94be, 0x0002bbb29cac958c,
            0x0001851754e23b25, 0x000398df8a5f0700,
        ]),
        Vector([
            0x000316cc1d131af1, 0x000056db95539def, 0x00024609887e9f06,
            0x0002e1f4f0d60a50, 0x0000ee08893524d5, 0x00026ef4450b356c,
            0x00014ab5f9c7b2dd, 0x0001d0e848db706e,
        ]),
        Vector([
            0x0001c451b4ca0ecc, 0x0000368b862b9fe7, 0x0003f07b46cbeb84,
            0x000050fd38e93901, 0x0002de6b3b2fb32d, 0, 0, 0,
        ]),
        Vector([
            0x000264a1103d71d0, 0x000013135cf8e5d3, 0x0002e8be4806a3f8,
            0x00026100349c3501, 0x0002feaacf9f5677, 0x00006553d9de82e0,
            0x00029c0b437d6059, 0x000184bfa881ecf3,
        ]),
        Vector([
            0x00022be3e0dc8ade, 0x000016ce86dea36a, 0x0003186465a59f97,
            0x000363a3be13f493, 0x0001578cd7ecf424, 0x00022a393b6af854,
            0x0000f58552e9c899, 0x00033569fa3b4ae7,
        ]),
        Vector([
            0x0003281a037e3fc3, 0x00009ee91acce427, 0x000010f4120c625f,
            0x0000267111d363d4, 0x000342ce2569ad4d, 0, 0, 0,
        ]),
        Vector([
            0x00039a82b54332cc, 0x00034e5918b15bd7, 0x00018d77baf28d92,
            0x00005eb94a35fdb8, 0x000074c201433e65, 0x0000d14aaa77a19c,
            0x0002768baecd8bff, 0x0000dae8d08d06ad,
        ]),
        Vector([
            0x0003f909c9f69a9e, 0x00026672d09d040f, 0x00036c196fefe9a8,
            0x0003d07a684b3060, 0x0001c5a21ab7595a, 0x0001bbd1142ce1d2,
            0x00023c2610dea5c4, 0x0000f14532ccd384,
        ]),
        Vector([
            0x0001e71003a523d0, 0x0000e2a7be11ece7, 0x0003bfd1e7b9305c,
            0x0001b023ac6a53ae, 0x0001bdac711632b7, 0, 0, 0,
        ]),
        Vector([
            0x0001cc69ee0afb4c, 0x0001a6b682b7b959, 0x00002c752c8a10ee,
            0x000376c5c10ec7ef, 0x0001991c91859668, 0x0002b36019778612,
            0x000145b47dc3ecc1, 0x000056044d8aa8ba,
        ]),
        Vector([
            0x0000664b18b53999, 0x0001236b68edd40d, 0x0003edc7f58be419,
            0x00026ddc1f40a4b4, 0x0003029c1319fc40, 0x0000b32330de539a,
            0x0003eebd798109fa, 0x000055f918319804,
        ]),
        Vector([
            0x0003f0b11f4d094b, 0x0001a326a0b247a4, 0x0002f94a444d00be,
            0x0002fa9f4c293fc3, 0x00036aa31f6886cf, 0, 0, 0,
        ]),
        Vector([
            0x00027bdcb0d0cdf1, 0x00003b50355446fa, 0x00035e5b8173e7d9,
            0x0000cdd4771bd593, 0x0000b398c9c37477, 0x0001205d0b52fa25,
            0x0003409269791ae8, 0x0002c05081aa8eea,
        ]),
        Vector([
            0x0003f37b30235e2f, 0x0003e30c238ec6f6, 0x000222c7d2adfc74,
            0x0002c911f05fa82d, 0x00018996e3f37f08, 0x0001e5aed04232ea,
            0x0002da9511921b6a, 0x000165b5847f9e98,
        ]),
        Vector([
            0x00013fa167a92e43, 0x00007113a4e96991, 0x0003ec91a1ceb621,
            0x0001a6482c057d2c, 0x00026c39ec259337, 0, 0, 0,
        ]),
        Vector([
            0x00021408d39ad04b, 0x000047d4d1b434e4, 0x00004db63278f60b,
            0x000350fe776bd953, 0x0000e7217d045fae, 0x0002fd76c0a27b37,
            0x00038cc905969634, 0x000284f62ad6640d,
        ]),
        Vector([
            0x0001612819a5afdb, 0x0002efaf1fe26649, 0x0000f4d47fafad8e,
            0x000020a46cd658fb, 0x00024e2d10d5b783, 0x0001398235e6610a,
            0x00023ee00e853e30, 0x0003b9e40bfefc40,
        ]),
        Vector([
            0x0000208de48236c5, 0x00026b351b94f7ea, 0x000223a6df02fe74,
            0x00038433efb8e7fc, 0x00027ee67cdbd795, 0, 0, 0,
        ]),
        Vector([
            0x0002a01a18bf48b3, 0x0000a6802f675b6f, 0x0003deb5dd699dc1,
            0x00027c0eb7784276, 0x0002473afdb73329, 0x0003487b97aba2ea,
            0x0001394bc8701be3, 0x00000c29172c3dc6,
        ]),
        Vector([
            0x00037480861e10b5, 0x0002b6acfd46bb10, 0x0002d169cc500352,
            0x000304945d03cf68, 0x000356a1601e0a28, 0x0001c5fb4ed1475b,
            0x0002cd948368db0b, 0x000172b8da925893,
        ]),
        Vector([
            0x00002a210999740e, 0x00000d60a613a68b, 0x0000805c308d8b46,
            0x00035c8c9673bef2, 0x000259642410779f, 0, 0, 0,
        ]),
        Vector([
            0x0003d8463dba191c, 0x0001df5bcb4f5c2c, 0x00034e2266049456,
            0x000027737e091fcc, 0x000119dfee24da11, 0x00035d2acd534d0e,
            0x00036e11f0088517, 0x00002de8b1cb1d02,
        ]),
        Vector([
            0x0002acfcbcadc839, 0x000372f99d72bf5f, 0x00034f579f2ca29c,
            0x00018bbe725729e1, 0x000136e81541eae8, 0x0000f41c2fc4a78d,
            0x000289e4258836db, 0x0000b4f3e6199ea3,
        ]),
        Vector([
            0x0003fcc28b263598, 0x0002acc51143baa4, 0x000139c4e87670e4,
            0x00026013759dc41b, 0x0003811adfe947e4, 0, 0, 0,
        ]),
        Vector([
            0x00017527b98f8d9d, 0x000234c8350fc7fd, 0x0000fbf424aabb23,
            0x000047ac522844a1, 0x00021b95ef8f923c, 0x000092b41c27a492,
            0x0003e87741473e1b, 0x00039d10c70db2f9,
        ]),
        Vector([
            0x00025d0e10317ab8, 0x000102bd84881123, 0x0002ff834eb1f4bd,
            0x0002eef4a6c95f4f, 0x000109c4a9c55804, 0x0003abc3e9ba863a,
            0x0001bd7e613c623f, 0x0000fd048e2e8de5,
        ]),
        Vector([
            0x0003abed57ebbae5, 0x00006b8fdc34ed21, 0x0001100926b17e24,
            0x0001bb87d93b2bad, 0x00013cca2ef710eb, 0, 0, 0,
        ]),
        Vector([
            0x000344970c29245f, 0x0002c0126b00ae81, 0x0001ba40b197303f,
            0x0002a94b7fe14f97, 0x000396432805ddc3, 0x0002d7b23e3a7a69,
            0x0003cc7d74333d2d, 0x0000bd84ea94cc05,
        ]),
        Vector([
            0x0002ffe946b327b5, 0x00011c4b18e6092b, 0x00010acd6d489135,
            0x0000a131a93549c9, 0x0003252096e84aff, 0x0003e8caec53b14a,
            0x000145d5f88903a6, 0x0000ec30cf67ca63,
        ]),
        Vector([
            0x0002e08c98de7061, 0x000306ded2737f48, 0x00009f027a7abbff,
            0x000305f589066268, 0x0003063a6268dae2, 0, 0, 0,
        ]),
        Vector([
            0x0000fdcfdcfdcfdd, 0x000f9aeb1fdcd759, 0x0000dc02b75798c9,
            0x000294309cd09045, 0x000ef8db8935c199, 0x0008ffaa54ffaa55,
            0x00046dc242ba771d, 0x000fe878b6170459,
        ]),
        Vector([
            0x000039920cbdb315, 0x00038f21e7e10d6d, 0x0000ffc99cffc99d,
            0x000c506653b054c9, 0x000e72e1fe490b7d, 0x0001be648dc3aaf1,
            0x00052d6873d6f335, 0x000622dd8bdf9af9,
        ]),
        Vector([
            0x000380d8c926f425, 0x000ad59f3c291b99, 0x000d870c1863f601,
            0x0000329295a05e4d, 0x0009b8d055102129, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0x0003fffffffffc17,
        ]),
        Vector([
            0x0003fffffffffbc3, 0x0003fffffffffb9b, 0x0003fffffffffb4b,
            0x0003fffffffffa87, 0x0003fffffffffa2b, 0x0003fffffffff9ef,
            0x0003fffffffff8e3, 0x0003fffffffff8b7,
        ]),
        Vector([
            0x0003fffffffff853, 0x0003fffffffff757, 0x0003fffffffff5ff,
            0x0003fffffffff57b, 0x0003fffffffff4e7, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x000000000000043d, 0x0000000000000465, 0x00000000000004b5,
            0x0000000000000579, 0x00000000000005d5, 0x0000000000000611,
            0x000000000000071d, 0x0000000000000749,
        ]),
        Vector([
            0x00000000000007ad, 0x00000000000008a9, 0x0000000000000a01,
            0x0000000000000a85, 0x0000000000000b19, 0, 0, 0,
        ]),
        Vector([
            0x00030a60ab612cf7, 0x0000aa1287ea8aa5, 0x0003f4fdd38473a6,
            0x000158953e32845d, 0x000188a52c4b7cae, 0x00025ff3b0908b23,
            0x000310654648fe40, 0x0002abc513ced887,
        ]),
        Vector([
            0x000262319baa5971, 0x0003e82ee6f2bd0f, 0x00010d1962531f7e,
            0x0003c979a8cbf449, 0x000376cecf2b8c19, 0x0000a50747a17bba,
            0x000172ede679b7d8, 0x00038a0892ffb274,
        ]),
        Vector([
            0x0002e311c08820ce, 0x0002f8ae437efa1e, 0x000302cdeb1c7e8d,
            0x0002e3a90602921e, 0x0001c16015a0f2f7, 0, 0, 0,
        ]),
        Vector([0x0032000000000000; 8]),
        Vector([
            0x000161b8f87dbfb9, 0x000064ed46d45a97, 0x0002ba89dd6dece2,
            0x00023e7cdd6cf1c9, 0x0001310ec88dff00, 0x00038b62f552ce6f,
            0x0002bad7960b0bab, 0x00020de914416a24,
        ]),
        Vector([
            0x0003d4f7f0027fcf, 0x0001669c9c46f699, 0x0000f2781f8bcb10,
            0x0002c0672ec165f3, 0x00034888e11375f3, 0x0002788cad5d6970,
            0x0000225d4266eb0b, 0x00026e61196f1ff2,
        ]),
        Vector([
            0x0000d4c1e21a1121, 0x0003d3337d53b850, 0x00022529d08f0fae,
            0x00026ce5df5f691b, 0x000094583cd73432, 0, 0, 0,
        ]),
        Vector([
            0x00001657b3734665, 0x0001cbe655f38c73, 0x0002eee20ed024ca,
            0x0000decadd60b238, 0x0000b5eae068506b, 0x00038d39d8b477ab,
            0x000186307f25ee30, 0x000112c4acdf8470,
        ]),
        Vector([
            0x0003c1532e17d0dc, 0x0003965cc4ee03d1, 0x00014ff4a45bf04d,
            0x0002003c8116b72c, 0x0000630b903452eb, 0x0002c9bd6fe82042,
            0x00007d87afe4cc76, 0x0002699e42cd4379,
        ]),
        Vector([
            0x00036bf54382e523, 0x0003331967d2a1ff, 0x0002a947c4788d65,
            0x0001e66d2616f26d, 0x0003ea1bfadf73b3, 0, 0, 0,
        ]),
        Vector([
            0x0003ad109762f10d, 0x0000994cc7512ed1, 0x00033359d38f8da3,
            0x0000792f9b214b96, 0x000310e0509c7754, 0x00027ec4124d7357,
            0x000196534d8bb4fc, 0x0000183794bd5126,
        ]),
        Vector([
            0x000266e67c544ffb, 0x000360e2566668a4, 0x00017bf7a4801094,
            0x000089a3045ebb56, 0x0003146c41e7eea8, 0x0001de0c16b41077,
            0x000383d982416a41, 0x0000d956b44f4a8f,
        ]),
        Vector([
            0x00021e420e99b672, 0x0000b1fa3932e221, 0x0002773a497b2200,
            0x00030f5ea765cf4e, 0x0001000e291b92b3, 0, 0, 0,
        ]),
        Vector([
            0x00006cd01102d3dd, 0x00027803c1787462, 0x0001a175a2aa82af,
            0x0002839f63175830, 0x00026af871549ec5, 0x00023977e2d6dfa7,
            0x0002799033167a38, 0x0000e0ac94bb9297,
        ]),
        Vector([
            0x0001bb8d243fa644, 0x0001803c48b28013, 0x0002d2505cbef028,
            0x00022b036666a0fb, 0x000283924ab13ebc, 0x000122227960e882,
            0x0001cd5f30160a8d, 0x00002fb4419fe3bf,
        ]),
        Vector([
            0x00016777d50257d4, 0x000190d3bb5c857b, 0x00007ac5487d7602,
            0x0000d5e92d2d3f52, 0x00001a44d2f3cea8, 0, 0, 0,
        ]),
        Vector([
            0x0001d739309f885c, 0x0002463ab1252b2c, 0x0000be53da8a661a,
            0x0003a4c256382e91, 0x00032fc5ab0085ad, 0x000010052a907d8a,
            0x000036422e68d46b, 0x000316c5bfc19631,
        ]),
        Vector([
            0x00031b8f5d1d5b5f, 0x00002da1dd9d489d, 0x00031942dcd13c8c,
            0x0001db777e31a21e, 0x0000fd53e24efd35, 0x00008cecf74a1b93,
            0x00004432fe1b1621, 0x0000df15f88d8c82,
        ]),
        Vector([
            0x000288b69213838a, 0x0003b76c910a59a0, 0x00002924e91830be,
            0x000374d64b8335df, 0x0003fef2ba209318, 0, 0, 0,
        ]),
        Vector([
            0x00025f3443946e12, 0x0001b2958601e7d2, 0x0001ab0061a92af5,
            0x000266f2eb485072, 0x00002151035c1328, 0x0000280cea6939d9,
            0x00026aca005fb578, 0x00019ea072360b60,
        ]),
        Vector([
            0x0000d32c7ff84217, 0x00029c74588580a3, 0x0001a1d3b1227fab,
            0x00011358bd55f579, 0x0003c2fbedf49165, 0x0000e10070196819,
            0x0001f5fa75760f66, 0x00038dee0dc9159c,
        ]),
        Vector([
            0x0000b2f1f811a9f2, 0x000292d5baf41b22, 0x00013a6b99186a32,
            0x00031d1ff6df7c55, 0x0001dd0a3a66fff3, 0, 0, 0,
        ]),
        Vector([
            0x00012343937ba5d7, 0x0002a3f02e7a5ff1, 0x0000dc2610220836,
            0x0001da7605622d2d, 0x0001a90094d219f9, 0x0001f3fc2013a066,
            0x000280bc023e4a57, 0x0003b68b618fbaf5,
        ]),
        Vector([
            0x00035ea1c4096ada, 0x00010fba33f7bef5, 0x0001f45e7b4aba8b,
            0x0000b58cfdb9c4d5, 0x0002860469ed83f3, 0x0001d52f6ec50f08,
            0x0002af63d72dfc8c, 0x00036d40790a58ce,
        ]),
        Vector([
            0x0002b7edce2b6f70, 0x000349a7936e675f, 0x0003cedb07ea008e,
            0x0000a9f709697de5, 0x00004913281422f1, 0, 0, 0,
        ]),
        Vector([
            0x0002422b7ff7571a, 0x0001c9f3923b9492, 0x0000a01baea46310,
            0x0003f6c0b26a9318, 0x0002a0c045186648, 0x00004b1280060a31,
            0x000046d6faa60dec, 0x00015dd7605d9999,
        ]),
        Vector([
            0x000359b51b1247ea, 0x0000a75181eb5f95, 0x0001b57155024e1f,
            0x000310537c96a497, 0x00010c7c88dc137f, 0x00030f09840b6efd,
            0x0001e94a2857b188, 0x000183a844753827,
        ]),
        Vector([
            0x00005172d57702fe, 0x0003891b213d329b, 0x00018846146714b9,
            0x00018fd78b6a76cb, 0x000250951fec1a24, 0, 0, 0,
        ]),
        Vector([
            0x0000ae3ab41e03e0, 0x00002bf4b37bfba8, 0x0003e8dec015f3aa,
            0x000080b97a37de70, 0x00014d669dad1f25, 0x0001a9db60c31291,
            0x0000a96ef101d48b, 0x00027c48138a9ef2,
        ]),
        Vector([
            0x00002bc77ed23329, 0x0003830fb110927b, 0x0003fd8654c4078b,
            0x0000b11efb8cdb13, 0x00013aa0ed47bb7d, 0x0002120b6b40edf0,
            0x0002d83aeb580fef, 0x0002488467867c5c,
        ]),
        Vector([
            0x00039fe7bd8f3f40, 0x0000dc8bb601d553, 0x00004d178d3ac3d3,
            0x0002596cc6aea267, 0x0003e62314a341df, 0, 0, 0,
        ]),
        Vector([
            0x00006eadc23f3b66, 0x0002a779f334fa62, 0x0002a621c0bc0452,
            0x000316be574e7e41, 0x00039fb6bc7cab8d, 0x0002bd7f31596a65,
            0x0002d55a27712da8, 0x0001d644c33bbac2,
        ]),
        Vector([
            0x00035ca13fcdafb0, 0x00006472c66ab6a5, 0x00023509d930f3f7,
            0x0002810a3333e842, 0x00007a082416d19c, 0x00027fbbc762b5d5,
            0x0003b9f09ebce055, 0x0002fa2c6d5fcc23,
        ]),
        Vector([
            0x000274aa890116d0, 0x00021d8575d94e36, 0x0002ffe1c438788c,
            0x00015bd42c5e018b, 0x00028a4c32b51f25, 0, 0, 0,
        ]),
        Vector([
            0x0000fa0402d73774, 0x0003d918b67ab9a7, 0x0002a223be25fa67,
            0x00022250f9181a1b, 0x00036e774c7956ab, 0x0001bb736d3a6743,
            0x00023c110fa0ae4d, 0x00004adb3a76209d,
        ]),
        Vector([
            0x0002bd438812d9e9, 0x00005cbd95071b75, 0x0003dd58a2b8a663,
            0x0000507a6a558e0e, 0x00023e87d19980a5, 0x0002b3899d0b7775,
            0x0002cfef91f91f52, 0x00019c94d7da143a,
        ]),
        Vector([
            0x0003281c97728c69, 0x000163f47265c442, 0x0000825f3b7bac5f,
            0x00015639f4055a34, 0x0001713380957c35, 0, 0, 0,
        ]),
        Vector([
            0x000316c09e3c07cf, 0x00001418ef850ec4, 0x0000aaccf3dd4462,
            0x00031f3e6eb677d4, 0x00013c2dca321282, 0x000118baa6c75071,
            0x0002d2b60a6b1dcf, 0x00000847e8a37d5d,
        ]),
        Vector([
            0x0002e8cbaab21b47, 0x0003b56c131bb77f, 0x000230d64ca7dbfc,
            0x000392ef614be935, 0x0000d06f65550bd1, 0x00017c0cf63ea6c8,
            0x00002dcdb2dff356, 0x0001ad1abe868227,
        ]),
        Vector([
            0x00021a82b7b0ca8a, 0x0000b52e6efd3c0b, 0x000146a93e121753,
            0x0001c705a60b48f5, 0x000086e9ed5ae247, 0, 0, 0,
        ]),
        Vector([
            0x00029dc4d7f3c30d, 0x00033b743bff5335, 0x0002f99ace9c7b78,
            0x00020aedd78beafe, 0x00018ad35e65657f, 0x00021710c0ac3415,
            0x0002ef6d3932753e, 0x0003eca055ceeedf,
        ]),
        Vector([
            0x0002619ea005cb47, 0x00013e3b533325f6, 0x0000521726fe1215,
            0x00005b123c839cf8, 0x0001736e5802f56d, 0x00038870561f087d,
            0x0003267f168e5912, 0x00022d431c3e7b1f,
        ]),
        Vector([
            0x0000863209087ee2, 0x0003ffaa04be2939, 0x000371254860f258,
            0x000089a7f0f0cc16, 0x0003d437f5bef227, 0, 0, 0,
        ]),
        Vector([
            0x0003a8ce06610f10, 0x00001d2d7723f44a, 0x00012c19368c35ab,
            0x00016987ef30368e, 0x0001c048c032be6d, 0x0000272bc1957b06,
            0x000392b063a819aa, 0x00008a22849622b2,
        ]),
        Vector([
            0x00003cf898b83cd9, 0x00000a695be948c3, 0x0001376e301e5c89,
            0x0001c1637665816d, 0x00022ea7b9690ce4, 0x0001e21c1587c0a7,
            0x00026569c44c2601, 0x0002c909effd3c35,
        ]),
        Vector([
            0x0000dc367a08e22a, 0x00030060baaa02bc, 0x000391eb49691930,
            0x0001c57edac79651, 0x00002df8712aa9a6, 0, 0, 0,
        ]),
        Vector([
            0x00018a1f02616aff, 0x00017bc85c80d8f8, 0x000369fe81c5d81b,
            0x000395f96d80c3dd, 0x00030fb853dc912a, 0x000070e344bf1526,
            0x00035a6b2496d54f, 0x000393b11040798b,
        ]),
        Vector([
            0x0002cc2b6f789d44, 0x00001dd4c5281b40, 0x0002f9e1533f4289,
            0x0000628702ab7b7e, 0x0001341bd9554181, 0x0002f8381d31c511,
            0x0000e53426cf0089, 0x0003a83d35153ff4,
        ]),
        Vector([
            0x00021ea8e6a121c2, 0x00020a8410e66693, 0x0003b76b70e92025,
            0x0000bc0abff67425, 0x0003b2f2f8fca98e, 0, 0, 0,
        ]),
        Vector([
            0x00007fc6e2357c00, 0x000150ba6896e8e5, 0x00038a48ac4df81d,
            0x000311287c8c0bfd, 0x0001581c159d00bb, 0x0000e66f6bf3aaf3,
            0x00033c581f2195ac, 0x0003f3e435a15404,
        ]),
        Vector([
            0x0003e590d13aed16, 0x00009f1da99992fb, 0x0000e89749ff243e,
            0x00007960346b9c6a, 0x0003d1ecc3dfb438, 0x0001150d52766ce3,
            0x00026cc074b8cd26, 0x00035f16f3e7f467,
        ]),
        Vector([
            0x0000c641210ff994, 0x0001b5c70f3ebf32, 0x0003b5a22d45b3a8,
            0x00020bb861ebf64a, 0x0002ad1ef85e8885, 0, 0, 0,
        ]),
        Vector([
            0x0001e803788d4626, 0x000353a1e2820e2d, 0x00024eb1e99392ca,
            0x000249a3d520d55c, 0x00013da3c52e76d4, 0x000323ec2cc0ccab,
            0x000290e23ffc00fd, 0x0002a72b35685c20,
        ]),
        Vector([
            0x0000aee286edf598, 0x0000c680100b9fa6, 0x000354f8ec5c9338,
            0x0001c5ea8e129508, 0x00005b861b111d35, 0x000131dde77e11ec,
            0x00021889270b0d34, 0x00039aee4aa4d169,
        ]),
        Vector([
            0x00009f25aa0973e8, 0x000384dcbc40ac97, 0x0001871db273051d,
            0x0002369d872814c6, 0x0000d2af3edf81da, 0, 0, 0,
        ]),
        Vector([
            0x0003e75d4f51073c, 0x0001e1f2f4066958, 0x00012aae95526521,
            0x0003434bd3916cc6, 0x000091a5aaab8ce8, 0x00030deafa1b6b28,
            0x0002684cec5208bc, 0x0001d82ce49b31bd,
        ]),
        Vector([
            0x0003828d86ba7fd0, 0x0000b77d9db0093a, 0x0002c30857119d10,
            0x00027cb9003d0980, 0x0001bb974661e19a, 0x000020807481f5fa,
            0x0001aa16d9feb13c, 0x000162be16575351,
        ]),
        Vector([
            0x000158509ac451b0, 0x000241cc02c9fb1a, 0x000216dfd63a79a6,
            0x000178157fece84a, 0x0002e8d4553d195e, 0, 0, 0,
        ]),
        Vector([
            0x0002152c74b7d88e, 0x000092eac004bf03, 0x00030eaba97c18d2,
            0x00034b3c0867e298, 0x000251b08f4cae7f, 0x000119d8c923b493,
            0x0003d08bbc091378, 0x0002d0d89db285e2,
        ]),
        Vector([
            0x0003ec7178122be6, 0x00006346cad39cef, 0x00025b62ddab7d1f,
            0x000084e5d893984f, 0x000379b87e466d19, 0x0002472d44d6e822,
            0x0001ecd7711ad8be, 0x00024d52976163b9,
        ]),
        Vector([
            0x0002ef0c54c0d24a, 0x0002ba867b263108, 0x0003c1b40d2c1c65,
            0x000394e61e1b18ba, 0x0000e0af3cb55652, 0, 0, 0,
        ]),
        Vector([
            0x0003b998ea943e66, 0x0000b6ef7f693335, 0x0001c89f6a6bfdac,
            0x0001af036d6e6025, 0x0002a43b083e99be, 0x00028afbf64abaad,
            0x000192841a2296f0, 0x0002644d200b69cb,
        ]),
        Vector([
            0x00026f4eda9ea1f0, 0x00013da09a8736d9, 0x000335347ed10ef6,
            0x0000499a05ff341f, 0x0001cf995043d2ef, 0x0000b10bcb69b3db,
            0x00000239ae69684d, 0x0003e232dd050852,
        ]),
        Vector([
            0x00021b33bf8383be, 0x00022ed1fc1e8da0, 0x0003b605d335d980,
            0x000078d0d2d4c262, 0x0000689728aab447, 0, 0, 0,
        ]),
        Vector([
            0x0000ef40757a8db1, 0x00020da06725c72b, 0x00002a44bf837650,
            0x0002c42f30d07ab6, 0x0000e059ec8d2d9b, 0x0001b666409cc7f9,
            0x0003d20ddeaef0a5, 0x00020a441f3e46c4,
        ]),
        Vector([
            0x0001044314e48132, 0x00008335d92b1c71, 0x0000cef639c20e6b,
            0x0001bdc22dcd81a2, 0x0000b006e68f759d, 0x00002ffae094f8f3,
            0x000226335bcd2799, 0x0003010b7639a167,
        ]),
        Vector([
            0x000180dfe19b467a, 0x00011184a2da5908, 0x0001867be9bf57c0,
            0x00002f6ede71f9c7, 0x0003017e55e8b967, 0, 0, 0,
        ]),
        Vector([
            0x0002791c1e09003a, 0x000158c82c7f9478, 0x000338a1c0301038,
            0x000078c232263afc, 0x000103a54ff7836b, 0x0003c135f9dd6c58,
            0x0003fa1fee0d9a3a, 0x0001144fd1329d74,
        ]),
        Vector([
            0x0002a1c4096e6283, 0x00026e34e655210b, 0x0002eac515c553d3,
            0x0002f56733dd2a5b, 0x00039b72c017b702, 0x00019abbf68b5979,
            0x00015a71130a7046, 0x0003e2de7cff470a,
        ]),
        Vector([
            0x0002b4f273403711, 0x0000b55dfed04b68, 0x00036feb1d3f2f92,
            0x0001c141e27d1a7d, 0x00037c9277fd7415, 0, 0, 0,
        ]),
        Vector([
            0x0004f47df85b2b61, 0x000021bc6658ab88, 0x0008a9df5e439389,
            0x000ae399d7138c62, 0x000bc778f1411cc2, 0x00003dd4ba209067,
            0x000d44f488c44aec, 0x000462a3b8329cca,
        ]),
        Vector([
            0x00078e24715951b2, 0x000700def2954726, 0x0006c67d3f93aa26,
            0x00095cdcdab3f1ac, 0x00023b073a661f3d, 0x0008af1471c90700,
            0x0002587222253ac8, 0x000a5ffe6986597e,
        ]),
        Vector([
            0x000a4d85ff1e8482, 0x0001c943498eb2e6, 0x000e6e191316d3ef,
            0x000f64a0a75b6c7c, 0x0006d559baee1d7e, 0, 0, 0,
        ]),
        Vector([
            0x0000426d7e552cab, 0x00014b86d94be138, 0x0001d60e2e7bbb3f,
            0x000170966322ea06, 0x00025f4639ca7fee, 0x00033b4fccb07c35,
            0x0001dbc5627bb924, 0x00024dd4c218ee26,
        ]),
        Vector([
            0x00028f8b9870c096, 0x00012c3ff5fe5602, 0x0003b473bdf01b22,
            0x0002cb571d3a69b4, 0x0001bed86a6bd13f, 0x0001e4f9bb7c8900,
            0x0000dc231d2cdf58, 0x0002ab913c3e0912,
        ]),
        Vector([
            0x0002f278c2c0e626, 0x00000847fb34b62a, 0x0000972808a1d611,
            0x000271ff7b43cb94, 0x00024f34837ab4b2, 0, 0, 0,
        ]),
        Vector([
            0x00016c3a051f9221, 0x000147b88c347289, 0x00016a25c2527979,
            0x00022029ec529140, 0x00035c51cabe7f55, 0x0000b89f4c96bd0d,
            0x00033bac4fd2b33d, 0x0003ac579cf2f5a8,
        ]),
        Vector([
            0x00006022992f3bad, 0x00003fdf2990d8e5, 0x000004ff92be1866,
            0x000283b11d27f03e, 0x0003b098a3b5faea, 0x0002b45f15fea1ad,
            0x0003665f9809847d, 0x00022567af5267bb,
        ]),
        Vector([
            0x000246bc474466d8, 0x00010ae071f34202, 0x00001bf8bb0b5e16,
            0x0000507dcb09140a, 0x00039b1ae6ebad35, 0, 0, 0,
        ]),
        Vector([
            0x00036a70704bdd61, 0x00034614c2212903, 0x0002126a8c641ce7,
            0x000125819014c523, 0x000094fc6f80bc82, 0x0000cfd247eb6769,
            0x00028e42d0aa3bcf, 0x00011cd000349e6f,
        ]),
        Vector([
            0x000135160aea73ae, 0x00036e6bb6fd877f, 0x000011f5f99e9381,
            0x0003b23b0ac8ea45, 0x000220d074e5a6dd, 0x0000ee8bfe09e34b,
            0x0001e1daaeca8f3c, 0x00013dc66a53ba65,
        ]),
        Vector([
            0x00038aa09a3cac84, 0x0002d9fb12367e8f, 0x0002064839c8afae,
            0x0003863e44dcccc4, 0x000346be34a0f1e0, 0, 0, 0,
        ]),
        Vector([
            0x0002d8740a3f2442, 0x00028f711868e512, 0x0002d44b84a4f2f2,
            0x00004053d8a524a1, 0x0002b8a3957d0143, 0x0001713e992d7a1a,
            0x000277589fa569a7, 0x000358af39e5eeb9,
        ]),
        Vector([
            0x0000c045325e775a, 0x00007fbe5321b1ca, 0x000009ff257c30cc,
            0x000107623a4fe5cd, 0x00036131476bfba1, 0x000168be2bfd493b,
            0x0002ccbf30130f4b, 0x00004acf5ea4d69f,
        ]),
        Vector([
            0x00008d788e88d505, 0x000215c0e3e68404, 0x000037f17616bc2c,
            0x0000a0fb96122814, 0x00033635cdd7652b, 0, 0, 0,
        ]),
        Vector([
            0x0002d4e0e097bb37, 0x00028c29844252ef, 0x000024d518c83b47,
            0x00024b0320298a46, 0x000129f8df017904, 0x00019fa48fd6ced2,
            0x00011c85a1547ad3, 0x000239a000693cde,
        ]),
        Vector([
            0x00026a2c15d4e75c, 0x0002dcd76dfb1363, 0x000023ebf33d2702,
            0x000364761591da03, 0x000041a0e9cb538f, 0x0001dd17fc13c696,
            0x0003c3b55d951e78, 0x00027b8cd4a774ca,
        ]),
        Vector([
            0x00031541347960b5, 0x0001b3f6246d05c7, 0x00000c907391695d,
            0x00030c7c89b9a40d, 0x00028d7c6941eed9, 0, 0, 0,
        ]),
        Vector([
            0x00023056ada1f9c4, 0x00025dfe27d9bb7b, 0x0001a7fff31a16ac,
            0x0002ee5c86446b44, 0x0001897386da562a, 0x000113bde6af2bd1,
            0x00005d688b7c8073, 0x0003f914ca3855c4,
        ]),
        Vector([
            0x000315fe8ca83bb4, 0x0002d66598361274, 0x0001854128f7b04c,
            0x0001b280981d5fec, 0x0002363d7d88f363, 0x00019df92de21ee6,
            0x00025724bae9abbb, 0x0001cab8bb8aab8f,
        ]),
        Vector([
            0x0003857296c752f5, 0x0002fca81f4b273f, 0x0001b3708f89079a,
            0x0003cff95ac4c4f2, 0x000049901bb2f98b, 0, 0, 0,
        ]),
        Vector([
            0x000164e9010817c9, 0x0003412d2decbac6, 0x00030f15fe00738d,
            0x00034ab00e1fdcc7, 0x000004092865925d, 0x00000e514391ad19,
            0x0002f0280df4fbb0, 0x000266aec67ddb61,
        ]),
        Vector([
            0x0001adf72f5ef3b4, 0x00000a8b71dbce3c, 0x00019c3f653b952e,
            0x0001308c006afbf5, 0x000292198f8781c2, 0x00000ebadfbe6890,
            0x0001d8da031b21f2, 0x0002307ab0b515d3,
        ]),
        Vector([
            0x0002ebcdbc3919c4, 0x00026c0186cb655e, 0x0001e17fc9897ff8,
            0x00028d06d78c285d, 0x0002bf43ac637213, 0, 0, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0, 0, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x0000000000000435, 0x0000000000000461, 0x00000000000004ad,
            0x0000000000000551, 0x00000000000005cd, 0x00000000000005e1,
            0x0000000000000651, 0x0000000000000729,
        ]),
        Vector([
            0x0000000000000755, 0x00000000000007f1, 0x0000000000000929,
            0x0000000000000a35, 0x0000000000000ac1, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x000000000000043d, 0x0000000000000465, 0x00000000000004b5,
            0x0000000000000579, 0x00000000000005d5, 0x0000000000000611,
            0x000000000000071d, 0x0000000000000749,
        ]),
        Vector([
            0x00000000000007ad, 0x00000000000008a9, 0x0000000000000a01,
            0x0000000000000a85, 0x0000000000000b19, 0, 0, 0,
        ]),
        Vector([
            0x0007ffffffffff1e, 0x0007fffffffffebe, 0x0007fffffffffd56,
            0x0007fffffffffbbe, 0x0007ffffffffface, 0x0007fffffffffa36,
            0x0007fffffffff9a6, 0x0007fffffffff92e,
        ]),
        Vector([
            0x0007fffffffff796, 0x0007fffffffff73e, 0x0007fffffffff6a6,
            0x0007fffffffff55e, 0x0007fffffffff466, 0x0007fffffffff43e,
            0x0007fffffffff35e, 0x0007fffffffff1ae,
        ]),
        Vector([
            0x0007fffffffff156, 0x0007fffffffff01e, 0x0007ffffffffedae,
            0x0007ffffffffeb96, 0x0007ffffffffea7e, 0, 0, 0,
        ]),
        Vector([
            0x0007ffffffffff16, 0x0007fffffffffe2e, 0x0007fffffffffd0e,
            0x0007fffffffffae6, 0x0007fffffffffaae, 0x0007fffffffffa06,
            0x0007fffffffff996, 0x0007fffffffff82e,
        ]),
        Vector([
            0x0007fffffffff786, 0x0007fffffffff736, 0x0007fffffffff696,
            0x0007fffffffff50e, 0x0007fffffffff456, 0x0007fffffffff3de,
            0x0007fffffffff1c6, 0x0007fffffffff16e,
        ]),
        Vector([
            0x0007fffffffff0a6, 0x0007ffffffffeeae, 0x0007ffffffffebfe,
            0x0007ffffffffeaf6, 0x0007ffffffffe9ce, 0, 0, 0,
        ]),
        Vector([
            0x000293c5fae06d6e, 0x0002b84773cb8cd6, 0x000295da3dad8532,
            0x0001dfd613ad6c9f, 0x0000a3ae35417e12, 0x00034760b369400e,
            0x0000c453b02d4996, 0x000053a8630d06ef,
        ]),
        Vector([
            0x00039fdd66d0c01e, 0x0003c020d66f22ba, 0x0003fb006d41e2ed,
            0x00017c4ee2d80a71, 0x00004f675c49ff49, 0x00014ba0ea015872,
            0x000099a067f67532, 0x0001da9850ad911c,
        ]),
        Vector([
            0x0001b943b8bb91d3, 0x0002f51f8e0cb60d, 0x0003e40744f498c1,
            0x0003af8234f6e1c1, 0x000064e51914480a, 0, 0, 0,
        ]),
        Vector([
            0x0000958f8fb4222a, 0x0000b9eb3dded614, 0x0001ed95739be1a0,
            0x0002da7e6feb3850, 0x00036b03907f40d5, 0x0003302db814959a,
            0x000171bd2f55c0fc, 0x0002e32fffcb5da8,
        ]),
        Vector([
            0x0002cae9f5158815, 0x000091944902741c, 0x0003ee0a066167ca,
            0x00004dc4f5371042, 0x0001df2f8b1a534e, 0x0003117401f616a4,
            0x00021e25513569a7, 0x0002c23995ac3e52,
        ]),
        Vector([
            0x0000755f65c34bcf, 0x00012604edc978c8, 0x0001f9b7c6374651,
            0x000079c1bb2328b7, 0x0000b941cb5f0307, 0, 0, 0,
        ]),
        Vector([
            0x0001278bf5c0db4d, 0x0001708ee7971a4d, 0x00012bb47b5b0bb9,
            0x0003bfac275ad93e, 0x0001475c6a82fc24, 0x00028ec166d28301,
            0x000188a7605a932c, 0x0000a750c61a0dde,
        ]),
        Vector([
            0x00033fbacda18471, 0x00038041acde49d5, 0x0003f600da83ca87,
            0x0002f89dc5b014e2, 0x00009eceb893fe92, 0x00029741d402b0e4,
            0x00013340cfecea64, 0x0003b530a15b2238,
        ]),
        Vector([
            0x00037287717723a6, 0x0001ea3f1c19740b, 0x0003c80e89e93aab,
            0x00035f0469edcdb7, 0x0000c9ca32289014, 0, 0, 0,
        ]),
        Vector([
            0x00012b1f1f684454, 0x000173d67bbdac28, 0x0003db2ae737c340,
            0x0001b4fcdfd6732d, 0x0002d60720fe8453, 0x0002605b70292e31,
            0x0002e37a5eab81f8, 0x0001c65fff96bf39,
        ]),
        Vector([
            0x000195d3ea2b1467, 0x000123289204e838, 0x0003dc140cc2d449,
            0x00009b89ea6e2084, 0x0003be5f1634a69c, 0x000222e803ec3359,
            0x00003c4aa26ada6b, 0x000184732b5883ed,
        ]),
        Vector([
            0x0000eabecb86979e, 0x00024c09db92f190, 0x0003f36f8c6e8ca2,
            0x0000f3837646516e, 0x0001728396be060e, 0, 0, 0,
        ]),
        Vector([
            0x0001e218b9c89ec7, 0x00004583440e1a79, 0x0000ab55d0e4d519,
            0x000303bb43b98b6f, 0x0003bd6ba5276daf, 0x00004c7e8e23df0d,
            0x000022ac9ca41d6f, 0x000060b4cc25eb86,
        ]),
        Vector([
            0x000044cfa460dddc, 0x0003baf81968dc79, 0x00033a94f3a5daa0,
            0x00035b6f79e5cb9c, 0x0001734fde30fa4a, 0x00011f54d3ec1fff,
            0x00024aac647a1815, 0x000057b3c5380e74,
        ]),
        Vector([
            0x0000f94d540dcc30, 0x0000865c233ce687, 0x00020359d9694cb6,
            0x000169eea979a6a2, 0x0002e6b7c0ba4d75, 0, 0, 0,
        ]),
        Vector([
            0x0001c491f02c3c12, 0x0000bb409570fca9, 0x00010453e95341df,
            0x00005c6a9fde1e98, 0x0002258edd2a7c98, 0x0001b1d6a3e7b88a,
            0x0003b166fcd2853e, 0x0000459f97d7e093,
        ]),
        Vector([
            0x0001450d8df26318, 0x0003f0e50544adab, 0x0003336af402343e,
            0x00007bf200bd0542, 0x0003e8850ca4b0b6, 0x000273f3e2675465,
            0x00020b3dfa204488, 0x0002da91bb324a0a,
        ]),
        Vector([
            0x0001ee8c26b61145, 0x0002416c1bb3351f, 0x00023af79f81c919,
            0x000371a7f7ae8a1a, 0x0000ccb91da6fccb, 0, 0, 0,
        ]),
        Vector([
            0x00021de7463760c8, 0x0003ba7cbbf1e4e6, 0x000354aa2f1b2992,
            0x0000fc44bc467270, 0x000042945ad88fb8, 0x0003b38171dc1e0e,
            0x0003dd53635bdf64, 0x00039f4b33da1111,
        ]),
        Vector([
            0x0003bb305b9f1def, 0x00004507e6971f26, 0x0000c56b0c5a20b3,
            0x0000a490861a2f13, 0x00028cb021ceffe9, 0x0002e0ab2c13da20,
            0x0001b5539b85e19a, 0x0003a84c3ac7ea63,
        ]),
        Vector([
            0x000306b2abf22c7b, 0x000379a3dcc31188, 0x0001fca62696aa21,
            0x0002961156864f29, 0x000119483f45a7ca, 0, 0, 0,
        ]),
        Vector([
            0x00023b6e0fd3c379, 0x000344bf6a8f026e, 0x0002fbac16acbca8,
            0x0003a3956021dedb, 0x0001da7122d580bf, 0x00024e295c184479,
            0x00004e99032d778d, 0x0003ba6068281b84,
        ]),
        Vector([
            0x0002baf2720d98ab, 0x00000f1afabb4df0, 0x0000cc950bfdc70d,
            0x0003840dff42f545, 0x0000177af35b4975, 0x00018c0c1d98a58a,
            0x0001f4c205dfb45b, 0x0001256e44cdaead,
        ]),
        Vector([
            0x00021173d949e70e, 0x0001be93e44cc238, 0x0001c508607e2ce6,
            0x00008e5808516b61, 0x00033346e258f81c, 0, 0, 0,
        ]),
        Vector([
            0x0001cfa9525e05cb, 0x0001a201d82643e4, 0x000258000ce5e7ff,
            0x000111a379bb929b, 0x0002768c7925a73d, 0x0002ec421950d14a,
            0x0003a29774837c60, 0x000006eb35c7a6d3,
        ]),
        Vector([
            0x0000ea017357c017, 0x0001299a67c9e92b, 0x00027abed7084b07,
            0x00024d7f67e29ac3, 0x0001c9c2827706d0, 0x00026206d21ddb39,
            0x0001a8db45164df4, 0x0002354744754d48,
        ]),
        Vector([
            0x00007a8d6938a5b6, 0x00010357e0b4d0d0, 0x00024c8f7076ef3d,
            0x00003006a53b30d9, 0x0003b66fe44cfbb4, 0, 0, 0,
        ]),
        Vector([
            0x00029b16fef7e7c2, 0x0000bed2d2134451, 0x0000f0ea01ff8afa,
            0x0000b54ff1e020ac, 0x0003fbf6d79a6afa, 0x0003f1aebc6e4fea,
            0x00010fd7f20b011b, 0x00019951398220b6,
        ]),
        Vector([
            0x00025208d0a1080f, 0x0003f5748e242d5f, 0x000263c09ac4661d,
            0x0002cf73ff94fe92, 0x00016de670787869, 0x0003f1452041915f,
            0x00022725fce4d6f1, 0x0001cf854f4ae2e4,
        ]),
        Vector([
            0x0001143243c6de8f, 0x000193fe793491f9, 0x00021e8036767607,
            0x000172f92873cd1e, 0x000140bc539c82d4, 0, 0, 0,
        ]),
        Vector([
            0x000ffffffffffe3c, 0x000ffffffffffd7c, 0x000ffffffffffaac,
            0x000ffffffffff77c, 0x000ffffffffff59c, 0x000ffffffffff46c,
            0x000ffffffffff34c, 0x000ffffffffff25c,
        ]),
        Vector([
            0x000fffffffffef2c, 0x000fffffffffee7c, 0x000fffffffffed4c,
            0x000fffffffffeabc, 0x000fffffffffe8cc, 0x000fffffffffe87c,
            0x000fffffffffe6bc, 0x000fffffffffe35c,
        ]),
        Vector([
            0x000fffffffffe2ac, 0x000fffffffffe03c, 0x000fffffffffdb5c,
            0x000fffffffffd72c, 0x000fffffffffd4fc, 0, 0, 0,
        ]),
        Vector([
            0x000ffffffffffe2c, 0x000ffffffffffc5c, 0x000ffffffffffa1c,
            0x000ffffffffff5cc, 0x000ffffffffff55c, 0x000ffffffffff40c,
            0x000ffffffffff32c, 0x000ffffffffff05c,
        ]),
        Vector([
            0x000fffffffffef0c, 0x000fffffffffee6c, 0x000fffffffffed2c,
            0x000fffffffffea1c, 0x000fffffffffe8ac, 0x000fffffffffe7bc,
            0x000fffffffffe38c, 0x000fffffffffe2dc,
        ]),
        Vector([
            0x000fffffffffe14c, 0x000fffffffffdd5c, 0x000fffffffffd7fc,
            0x000fffffffffd5ec, 0x000fffffffffd39c, 0, 0, 0,
        ]),
        Vector([
            0x000015171560b1b8, 0x000375a843fa4c20, 0x0003d916b78105c4,
            0x00016b5ef982e808, 0x0000de18840bb0ed, 0x00039bde57728380,
            0x0000a4096e0686bc, 0x0001d7953c269e63,
        ]),
        Vector([
            0x00022cd9451f3ff7, 0x00030ae2397b4d67, 0x00008181f22fe50f,
            0x0003c946e17fa776, 0x0003d1d25f1af1e9, 0x0000a39ec508be7f,
            0x00028a5dc18ea7f1, 0x000058304c82a5fc,
        ]),
        Vector([
            0x0000da1fe91b5e28, 0x0003abdbc8b5888a, 0x00028b6413a58171,
            0x0003835c856dbb6d, 0x00013cb96b30aa9a, 0, 0, 0,
        ]),
        Vector([
            0x00032631df5908a7, 0x000017da58d3d2e4, 0x00005dfb5fa436a2,
            0x00034743836a5f14, 0x000374abd8dae78a, 0x0002e636e9753b0b,
            0x0003f70cfea67b20, 0x0000f1257045a315,
        ]),
        Vector([
            0x0001294649f84aa4, 0x0000807172205ce4, 0x000366ba5da65bd9,
            0x0002857253dbdf5e, 0x0001331e76cad7e1, 0x00031a30d13b99be,
            0x0000858825d11d7f, 0x00013c2a14aff47c,
        ]),
        Vector([
            0x0001e301e8ca4d01, 0x0001a2c49133ac09, 0x0002f782e84565b0,
            0x000128c05aec5380, 0x0000b1be55304e85, 0, 0, 0,
        ]),
        Vector([
            0x0002ae59fd58d6d1, 0x0002f9c093d55797, 0x0003c41882e10fea,
            0x00009641dfc5f670, 0x000249d499849492, 0x000161a3dd9a93ef,
            0x0000faaa8a986191, 0x000184687e81c583,
        ]),
        Vector([
            0x000313c4113a1dda, 0x000024733cfcc28a, 0x0003fdf72fe9fff1,
            0x00034068589c864a, 0x00025f52b60cd7b9, 0x00019bd0a2758461,
            0x00015d2433331222, 0x00013873cb30a598,
        ]),
        Vector([
            0x0001aad606dfe4c0, 0x000247634c686d0d, 0x0003e9b7503831ab,
            0x000273d0bb017578, 0x0003e1cafa5f15a6, 0, 0, 0,
        ]),
        Vector([
            0x000343ca7e1d4cf6, 0x00001789c852b635, 0x0002ffe4be20dc96,
            0x0000338785208d29, 0x00027228ee008b08, 0x000258a90bbd22ff,
            0x0000fc4c9567ca88, 0x0000a5c3f7c1bc5e,
        ]),
        Vector([
            0x000081c6fa5560d2, 0x00033be5f8f8bcf8, 0x0001422d8231fb25,
            0x0000ad425d01e189, 0x0002b6bc8fedb892, 0x000236187e3a2687,
            0x0003dc611f8fcc9a, 0x0001e1267c0db651,
        ]),
        Vector([
            0x0001e88c97f02814, 0x000107ef0e4c0d03, 0x0000237eafc38394,
            0x0000ac1d899fe6c8, 0x00001a0527275b83, 0, 0, 0,
        ]),
        Vector([
            0x0003eae8ea9f4dd7, 0x00008a57bc05b33f, 0x000026e9487ef8e7,
            0x000294a1067d15d7, 0x000321e77bf44c7a, 0x00006421a88d799b,
            0x00035bf691f97617, 0x0002286ac3d95e34,
        ]),
        Vector([
            0x0001d326bae0bbd4, 0x0000f51dc684ae38, 0x00037e7e0dd01644,
            0x000036b91e805339, 0x00002e2da0e5084a, 0x00035c613af73ba0,
            0x000175a23e7151be, 0x0003a7cfb37d52db,
        ]),
        Vector([
            0x000325e016e49a83, 0x00005424374a6f85, 0x0001749bec5a7566,
            0x00007ca37a923a5e, 0x0002c34694cf4aa5, 0, 0, 0,
        ]),
        Vector([
            0x0000d9ce20a6f6e4, 0x0003e825a72c2c33, 0x0003a204a05bc7e5,
            0x0000b8bc7c959e5f, 0x00008b54272515cd, 0x000119c9168ac1f8,
            0x000008f3015981ab, 0x00030eda8fba5902,
        ]),
        Vector([
            0x0002d6b9b607b11f, 0x00037f8e8ddf9eb7, 0x00009945a2599f72,
            0x00017a8dac241b29, 0x0002cce18935224a, 0x0000e5cf2ec46031,
            0x00037a77da2edb64, 0x0002c3d5eb50043b,
        ]),
        Vector([
            0x00021cfe1735ab52, 0x00025d3b6ecc4b4e, 0x0001087d17ba904f,
            0x0002d73fa513a1fb, 0x00034e41aacfa662, 0, 0, 0,
        ]),
        Vector([
            0x000151a602a728be, 0x0001063f6c2aa7c8, 0x00003be77d1eeec1,
            0x000369be203a076f, 0x0001b62b667b68d5, 0x00029e5c2265692c,
            0x0003055575679b42, 0x00027b97817e3714,
        ]),
        Vector([
            0x0000ec3beec5ddf1, 0x0003db8cc3033915, 0x00000208d015fb62,
            0x0000bf97a7637465, 0x0001a0ad49f3227a, 0x0002642f5d8a75be,
            0x0002a2dbcccce78d, 0x0002c78c34cf533f,
        ]),
        Vector([
            0x00025529f92013eb, 0x0001b89cb3978b02, 0x00001648afc7c52c,
            0x00018c2f44fe8053, 0x00001e3505a0df99, 0, 0, 0,
        ]),
        Vector([
            0x0000bc3581e2b295, 0x0003e87637ad48e2, 0x0001001b41df21f1,
            0x0003cc787adf704a, 0x00018dd711ff724f, 0x0001a756f442da04,
            0x000303b36a983243, 0x00035a3c083e3fb9,
        ]),
        Vector([
            0x00037e3905aa9af1, 0x0000c41a07073ea3, 0x0002bdd27dce0026,
            0x000352bda2fe18fe, 0x0001494370124199, 0x0001c9e781c5d368,
            0x0000239ee0702c49, 0x00021ed983f24266,
        ]),
        Vector([
            0x00021773680fd03f, 0x0002f810f1b3ea54, 0x0003dc81503c726b,
            0x000353e276600eb3, 0x0003e5fad8d89964, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffead, 0x000bfffffffffe1d, 0x000bfffffffffc01,
            0x000bfffffffff99d, 0x000bfffffffff835, 0x000bfffffffff751,
            0x000bfffffffff679, 0x000bfffffffff5c5,
        ]),
        Vector([
            0x000bfffffffff361, 0x000bfffffffff2dd, 0x000bfffffffff1f9,
            0x000bfffffffff00d, 0x000bffffffffee99, 0x000bffffffffee5d,
            0x000bffffffffed0d, 0x000bffffffffea85,
        ]),
        Vector([
            0x000bffffffffea01, 0x000bffffffffe82d, 0x000bffffffffe485,
            0x000bffffffffe161, 0x000bffffffffdfbd, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffea1, 0x000bfffffffffd45, 0x000bfffffffffb95,
            0x000bfffffffff859, 0x000bfffffffff805, 0x000bfffffffff709,
            0x000bfffffffff661, 0x000bfffffffff445,
        ]),
        Vector([
            0x000bfffffffff349, 0x000bfffffffff2d1, 0x000bfffffffff1e1,
            0x000bffffffffef95, 0x000bffffffffee81, 0x000bffffffffedcd,
            0x000bffffffffeaa9, 0x000bffffffffea25,
        ]),
        Vector([
            0x000bffffffffe8f9, 0x000bffffffffe605, 0x000bffffffffe1fd,
            0x000bffffffffe071, 0x000bffffffffdeb5, 0, 0, 0,
        ]),
        Vector([0x00065e34f2acede2; 8]),
        Vector([0x00040c6de916d92e; 8]),
        Vector([0x000c3239024d6502; 8]),
        Vector([0x000fda54c91d7574; 8]),
        Vector([0x0000294cba30e0f7; 8]),
        Vector([0x00028a5d9f9f5aed; 8]),
        Vector([0x0003d74e01270551; 8]),
        Vector([0x000801203786c467; 8]),
        Vector([0x00014816d3d772db; 8]),
        Vector([0x0006844d09cc3af8; 8]),
        Vector([0x000d58ac4a8e3c52; 8]),
        Vector([0x000480310f3089ab; 8]),
        Vector([0x000d48d26a481a8b; 8]),
        Vector([0x0000cc43acb43ec7; 8]),
        Vector([0x0002ce4b13b16f0e; 8]),
        Vector([0x0005b4b341060c60; 8]),
        Vector([0x00088fa526aa0038; 8]),
        Vector([0x0008121008e720df; 8]),
        Vector([0x000ce37077a895f3; 8]),
        Vector([0x000000014a3230ae; 8]),
        Vector([0x000feb845eb052b5; 8]),
        Vector([0x000a1f12c6b91ef3; 8]),
        Vector([0x000e7d8e85c17c85; 8]),
        Vector([0x000fa1d3f6c9a5a3; 8]),
        Vector([0x0008673fd17a326b; 8]),
        Vector([0x000e59ea0f0e6350; 8]),
        Vector([0x00019a4302e18d4a; 8]),
        Vector([0x000c02d08ad0eb02; 8]),
        Vector([0x00033439119a9f24; 8]),
        Vector([0x00004ac0987e936c; 8]),
        Vector([0x00095daeba6396ce; 8]),
        Vector([0x0003407aa5f9582d; 8]),
        Vector([0x0009360e09b4425c; 8]),
        Vector([0x0001fea92fc29cf3; 8]),
        Vector([0x000703bbb13b95a3; 8]),
        Vector([0x000e43c0228f1ef0; 8]),
        Vector([0x000d671ce0a9008c; 8]),
        Vector([0x000c2d281641d22e; 8]),
        Vector([0x000038992b2576e0; 8]),
        Vector([0x00000003397d79b5; 8]),
        Vector([5; 8]),
        Vector([0x000000000018cf3b; 8]),
        Vector([0x00000000a5191858; 8]),
        Vector([0x000cd0e586a9890f; 8]),
        Vector([0x000df9c90b749368; 8]),
        Vector([0x0009e6e37ed94d7e; 8]),
        Vector([0x000012d59b714545; 8]),
        Vector([0x0007eb59a2e78f84; 8]),
        Vector([0x0006bad130305289; 8]),
        Vector([0x00061458ff6c7d57; 8]),
        Vector([0x0003ff6fe43c9dcc; 8]),
        Vector([0x000f5bf496144692; 8]),
        Vector([0x000cbdd97b19e283; 8]),
        Vector([0x000153a9dab8e1d6; 8]),
        Vector([0x0005bfe77867bb2a; 8]),
        Vector([0x00015b96cadbf2ba; 8]),
        Vector([0x000f99de29a5e09c; 8]),
        Vector([0x000e98da76274878; 8]),
        Vector([0x000d25a65f7cf9cf; 8]),
        Vector([0x0003b82d6caaffe3; 8]),
        Vector([0x0003f6f7fb8c6f90; 8]),
        Vector([0x00098e47c42bb506; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x00098d4f6c0364d3; 8]),
        Vector([0x000612a4dda245c5; 8]),
        Vector([0x00024b5583741783; 8]),
        Vector([0x000fc77f2dac302f; 8]),
        Vector([0x00083df317495173; 8]),
        Vector([0x000bcf8c6f6f0863; 8]),
        Vector([0x000dc2f501ba87f9; 8]),
        Vector([0x000401b0534a269a; 8]),
        Vector([0x0001ec223dc32c49; 8]),
        Vector([0x0009c6738eb25874; 8]),
        Vector([0x000c05026fd55a7b; 8]),
        Vector([0x000ec04996c8ce81; 8]),
        Vector([0x000bed3b9f6c27d0; 8]),
        Vector([0x00013265830e5e2b; 8]),
        Vector([0x000435709d8a2695; 8]),
        Vector([0x00088f0ce1891290; 8]),
        Vector([0x0004d777b9ff0054; 8]),
        Vector([0x00041b180d5ab14f; 8]),
        Vector([0x00035528b37ce0ed; 8]),
        Vector([0x00000001ef4b4906; 8]),
        Vector([4; 8]),
        Vector([0x00032f1a795676f1; 8]),
        Vector([0x00020636f48b6c97; 8]),
        Vector([0x0006191c8126b281; 8]),
        Vector([0x000fed2a648ebaba; 8]),
        Vector([0x000814a65d18707b; 8]),
        Vector([0x0009452ecfcfad76; 8]),
        Vector([0x0009eba7009382a8; 8]),
        Vector([0x000c00901bc36233; 8]),
        Vector([0x0000a40b69ebb96d; 8]),
        Vector([0x0003422684e61d7c; 8]),
        Vector([0x000eac5625471e29; 8]),
        Vector([0x000a4018879844d5; 8]),
        Vector([0x000ea46935240d45; 8]),
        Vector([0x00006621d65a1f63; 8]),
        Vector([0x0001672589d8b787; 8]),
        Vector([0x0002da59a0830630; 8]),
        Vector([0x000c47d29355001c; 8]),
        Vector([0x000c09080473906f; 8]),
        Vector([0x000671b83bd44af9; 8]),
        Vector([0x00000000a5191857; 8]),
        Vector([0x0008d78fbdb845ef; 8]),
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
vmovdqa64 zmm2, [rcx+192]
vpmadd52luq zmm2, zmm1, [rcx+192]
vpsraq zmm1, zmm1, 52
vmovdqa64 zmm3, [rdi+rax+64]
vpaddq zmm3, zmm3, [rcx+64]
vmovdqa64 zmm4, [rsi+rax+64]
vmovdqa64 zmm5, [rcx+256]
vpmadd52luq zmm5, zmm4, [rcx+256]
vpsraq zmm4, zmm4, 52
vmovdqa64 zmm6, [rdi+rax+128]
vpaddq zmm6, zmm6, [rcx+128]
vmovdqa64 zmm7, [rsi+rax+128]
vmovdqa64 zmm8, [rcx+320]
vpmadd52luq zmm8, zmm7, [rcx+320]
vpaddq zmm0, zmm0, zmm1
vpsraq zmm1, zmm7, 52
vpaddq zmm3, zmm3, zmm4
vpmadd52huq zmm0, zmm2, [rcx+384]
vpaddq zmm1, zmm6, zmm1
vpmadd52huq zmm3, zmm5, [rcx+448]
vpmadd52huq zmm1, zmm8, [rcx+512]
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, [rcx+576]
vpsrlq zmm4, zmm3, 50
vpandq zmm3, zmm3, [rcx+640]
vpmadd52luq zmm0, zmm2, [rcx+768]
vpsrlq zmm2, zmm1, 50
vpandq zmm1, zmm1, [rcx+704]
vpmadd52luq zmm3, zmm4, [rcx+832]
vpmadd52luq zmm1, zmm2, [rcx+896]
vmovdqa64 [rsi+rax+0], zmm0
vmovdqa64 [rsi+rax+64], zmm3
vmovdqa64 [rsi+rax+128], zmm1
add eax, 384; cmp eax, edx; jne 2b
xor eax, eax
2:
vmovdqa64 zmm0, [rdi+rax+192]
vpaddq zmm0, zmm0, [rcx+960]
vmovdqa64 zmm1, [rdi+rax+256]
vpaddq zmm1, zmm1, [rcx+1024]
vmovdqa64 zmm2, [rdi+rax+320]
vpaddq zmm2, zmm2, [rcx+1088]
vpbroadcastq zmm3, [rsi+rax+8]
vmovdqa64 zmm4, [rcx+1344]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1408]
vpxord zmm7, zmm7, zmm7
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vpbroadcastq zmm4, [rsi+rax+0]
vmovdqa64 zmm9, [rcx+1152]
vmovdqa64 zmm10, [rsi+rax+192]
vpmadd52luq zmm10, zmm4, zmm9
vpmadd52huq zmm0, zmm4, zmm9
vmovdqa64 zmm9, [rcx+1216]
vmovdqa64 zmm11, [rsi+rax+256]
vpmadd52luq zmm11, zmm4, zmm9
vpmadd52huq zmm1, zmm4, zmm9
vmovdqa64 zmm9, [rcx+1280]
vmovdqa64 zmm12, [rsi+rax+320]
vpmadd52luq zmm12, zmm4, zmm9
vpmadd52huq zmm2, zmm4, zmm9
vmovdqa64 zmm4, [rcx+1472]
vpxord zmm9, zmm9, zmm9
vpxord zmm13, zmm13, zmm13
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+16]
vmovdqa64 zmm4, [rcx+1536]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1600]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1664]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+24]
vmovdqa64 zmm4, [rcx+1728]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1792]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1856]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+32]
vmovdqa64 zmm4, [rcx+1920]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+1984]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2048]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+40]
vmovdqa64 zmm4, [rcx+2112]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2176]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2240]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+48]
vmovdqa64 zmm4, [rcx+2304]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2368]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2432]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+56]
vmovdqa64 zmm4, [rcx+2496]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2560]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2624]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+64]
vmovdqa64 zmm4, [rcx+2688]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2752]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2816]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+72]
vmovdqa64 zmm4, [rcx+2880]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+2944]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3008]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+80]
vmovdqa64 zmm4, [rcx+3072]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3136]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3200]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+88]
vmovdqa64 zmm4, [rcx+3264]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3328]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3392]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+96]
vmovdqa64 zmm4, [rcx+3456]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3520]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3584]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+104]
vmovdqa64 zmm4, [rcx+3648]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3712]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3776]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+112]
vmovdqa64 zmm4, [rcx+3840]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3904]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+3968]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+120]
vmovdqa64 zmm4, [rcx+4032]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4096]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4160]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+128]
vmovdqa64 zmm4, [rcx+4224]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4288]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4352]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+136]
vmovdqa64 zmm4, [rcx+4416]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4480]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4544]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+144]
vmovdqa64 zmm4, [rcx+4608]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4672]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4736]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+152]
vmovdqa64 zmm4, [rcx+4800]
vpmadd52luq zmm5, zmm3, zmm4
vpmadd52huq zmm6, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4864]
vpmadd52luq zmm7, zmm3, zmm4
vpmadd52huq zmm8, zmm3, zmm4
vmovdqa64 zmm4, [rcx+4928]
vpmadd52luq zmm9, zmm3, zmm4
vpmadd52huq zmm13, zmm3, zmm4
vpbroadcastq zmm3, [rsi+rax+160]
vmovdqa64 zmm4, [rcx+4992]
vpmadd52luq zmm10, zmm3, zmm4
vpmadd52huq zmm0, zmm3, zmm4
vmovdqa64 zmm4, [rcx+5056]
vpmadd52luq zmm11, zmm3, zmm4
vpmadd52huq zmm1, zmm3, zmm4
vmovdqa64 zmm4, [rcx+5120]
vpmadd52luq zmm12, zmm3, zmm4
vpmadd52huq zmm2, zmm3, zmm4
vpaddq zmm3, zmm10, zmm5
vpaddq zmm0, zmm0, zmm6
vpaddq zmm4, zmm11, zmm7
vpaddq zmm1, zmm1, zmm8
vpaddq zmm5, zmm12, zmm9
vpaddq zmm2, zmm2, zmm13
vmovdqa64 zmm6, [rcx+5184]
vpmadd52luq zmm6, zmm3, [rcx+5184]
vpsraq zmm3, zmm3, 52
vmovdqa64 zmm7, [rcx+5248]
vpmadd52luq zmm7, zmm4, [rcx+5248]
vpsraq zmm4, zmm4, 52
vmovdqa64 zmm8, [rcx+5312]
vpmadd52luq zmm8, zmm5, [rcx+5312]
vpsraq zmm5, zmm5, 52
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm4
vpaddq zmm2, zmm2, zmm5
vpmadd52huq zmm0, zmm6, [rcx+5376]
vpmadd52huq zmm1, zmm7, [rcx+5440]
vpmadd52huq zmm2, zmm8, [rcx+5504]
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+576]
vpsrlq zmm4, zmm1, 50
vpandq zmm1, zmm1, [rcx+640]
vpsrlq zmm5, zmm2, 50
vpandq zmm2, zmm2, [rcx+704]
vpmadd52luq zmm0, zmm3, [rcx+5568]
vpmadd52luq zmm1, zmm4, [rcx+5632]
vpmadd52luq zmm2, zmm5, [rcx+5696]
vmovdqa64 [rsi+rax+192], zmm0
vmovdqa64 [rsi+rax+256], zmm1
vmovdqa64 [rsi+rax+320], zmm2
add eax, 384; cmp eax, edx; jne 2b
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
vpbroadcastq zmm0, [rsi+rax+192]
vmovdqa64 zmm1, [rcx+5952]
vpsubq zmm1, zmm1, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, [rcx+6016]
vmovdqa64 zmm4, [rcx+5760]
vpmadd52luq zmm2, zmm0, zmm3
vpmadd52huq zmm4, zmm0, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+6080]
vmovdqa64 zmm6, [rcx+5824]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+6144]
vmovdqa64 zmm8, [rcx+5888]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+200]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6208]
vpxord zmm9, zmm9, zmm9
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6272]
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6336]
vpxord zmm13, zmm13, zmm13
vpxord zmm14, zmm14, zmm14
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+208]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6400]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6464]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6528]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+216]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6592]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6656]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6720]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+224]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6784]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+232]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+6976]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7104]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+240]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7168]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7232]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7296]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+248]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7360]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7424]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7488]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+256]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+264]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7744]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7808]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+7872]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+272]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+7936]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8000]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8064]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+280]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8128]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8192]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8256]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+288]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8320]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8384]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8448]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+296]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8512]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8576]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8640]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+304]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8704]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8768]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8832]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+312]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+8896]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+8960]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9024]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+320]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9088]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9152]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9216]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+328]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9280]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9344]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9408]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+336]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9472]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9536]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9600]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+344]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9664]
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm10, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9728]
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9792]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpbroadcastq zmm0, [rsi+rax+352]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm7, [rcx+9856]
vpmadd52luq zmm2, zmm0, zmm7
vpmadd52huq zmm4, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9920]
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm7, [rcx+9984]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpsrlq zmm0, zmm1, 50
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm7, [rsi+rax+192]
vpmadd52luq zmm1, zmm7, [rcx+10240]
vmovdqa64 zmm15, [rcx+5376]
vpmadd52huq zmm15, zmm7, [rcx+10432]
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm16, [rsi+rax+256]
vpmadd52luq zmm7, zmm16, [rcx+10304]
vmovdqa64 zmm17, [rcx+5440]
vpmadd52huq zmm17, zmm16, [rcx+10496]
vmovdqa64 zmm16, [rcx+10048]
vpmadd52luq zmm9, zmm0, zmm16
vpmadd52huq zmm10, zmm0, zmm16
vmovdqa64 zmm16, [rcx+10112]
vpmadd52luq zmm11, zmm0, zmm16
vpmadd52huq zmm12, zmm0, zmm16
vmovdqa64 zmm16, [rcx+10176]
vpmadd52luq zmm13, zmm0, zmm16
vpmadd52huq zmm14, zmm0, zmm16
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm1, [rcx+5376]
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm7, [rcx+5440]
vpaddq zmm2, zmm2, zmm9
vpaddq zmm4, zmm4, zmm10
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm9, [rsi+rax+320]
vpmadd52luq zmm7, zmm9, [rcx+10368]
vpaddq zmm3, zmm3, zmm11
vpaddq zmm6, zmm6, zmm12
vmovdqa64 zmm10, [rcx+5504]
vpmadd52huq zmm10, zmm9, [rcx+10560]
vpaddq zmm5, zmm5, zmm13
vpaddq zmm8, zmm8, zmm14
vmovdqa64 zmm9, [rcx+192]
vpmadd52luq zmm9, zmm2, [rcx+192]
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm11, [rcx+256]
vpmadd52luq zmm11, zmm3, [rcx+256]
vpsraq zmm3, zmm3, 52
vmovdqa64 zmm12, [rcx+320]
vpmadd52luq zmm12, zmm5, [rcx+320]
vpsraq zmm5, zmm5, 52
vpsubq zmm0, zmm15, zmm0
vpaddq zmm2, zmm4, zmm2
vpsubq zmm1, zmm17, zmm1
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm7, [rcx+5504]
vpaddq zmm3, zmm6, zmm3
vpaddq zmm5, zmm8, zmm5
vpmadd52huq zmm2, zmm9, [rcx+384]
vpmadd52huq zmm3, zmm11, [rcx+448]
vpmadd52huq zmm5, zmm12, [rcx+512]
vpsubq zmm4, zmm10, zmm4
vpsrlq zmm6, zmm2, 50
vpandq zmm2, zmm2, [rcx+576]
vpsrlq zmm7, zmm3, 50
vpandq zmm3, zmm3, [rcx+640]
vpsrlq zmm8, zmm5, 50
vpandq zmm5, zmm5, [rcx+704]
vpmadd52luq zmm2, zmm6, [rcx+768]
vpmadd52luq zmm3, zmm7, [rcx+832]
vpmadd52luq zmm5, zmm8, [rcx+896]
vmovdqa64 [rdi+rax+192], zmm0
vmovdqa64 [rdi+rax+256], zmm1
vmovdqa64 [rdi+rax+320], zmm4
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm3
vmovdqa64 [rdi+rax+128], zmm5
add eax, 384; cmp eax, edx; jne 2b
ret
"
        )
    }

    /// `out = x·y/2^1040 mod p` in each lane, on 20 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+23872]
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
vpxord zmm30, zmm30, zmm30
vmovdqa64 zmm31, [rsi+896]
vpmadd52huq zmm30, zmm0, zmm31
vpxord zmm18, zmm18, zmm18
vmovdqa64 zmm17, [rsi+960]
vpmadd52huq zmm18, zmm0, zmm17
vpmadd52luq zmm19, zmm0, zmm21
vpmadd52luq zmm20, zmm0, zmm23
vpmadd52luq zmm22, zmm0, zmm25
vpmadd52luq zmm24, zmm0, zmm27
vpmadd52luq zmm26, zmm0, zmm29
vpmadd52luq zmm28, zmm0, zmm31
vpmadd52luq zmm30, zmm0, zmm17
vmovdqa64 zmm17, [rsi+1024]
vpmadd52luq zmm18, zmm0, zmm17
vpxord zmm31, zmm31, zmm31
vpmadd52huq zmm31, zmm0, zmm17
vpxord zmm17, zmm17, zmm17
vmovdqa64 zmm29, [rsi+1088]
vpmadd52huq zmm17, zmm0, zmm29
vpxord zmm27, zmm27, zmm27
vmovdqa64 zmm25, [rsi+1152]
vpmadd52huq zmm27, zmm0, zmm25
vmovdqa64 zmm23, [rsi+1216]
vmovdqa64 zmm21, [rcx+23936]
vpmadd52huq zmm21, zmm0, zmm23
vmovdqa64 zmm15, [rcx+23808]
vmovdqa64 zmm13, zmm15
vpmadd52luq zmm13, zmm2, zmm15
vmovdqa64 zmm15, [rdx+64]
vpmadd52luq zmm3, zmm15, zmm1
vpmadd52huq zmm4, zmm15, zmm1
vpmadd52huq zmm6, zmm15, zmm5
vpmadd52luq zmm31, zmm0, zmm29
vpmadd52luq zmm17, zmm0, zmm25
vpmadd52luq zmm27, zmm0, zmm23
vpmadd52huq zmm8, zmm15, zmm7
vpmadd52huq zmm10, zmm15, zmm9
vpmadd52huq zmm12, zmm15, zmm11
vpmadd52luq zmm4, zmm15, zmm5
vpmadd52luq zmm6, zmm15, zmm7
vmovdqa64 zmm0, [rsi+320]
vpmadd52huq zmm14, zmm15, zmm0
vmovdqa64 zmm7, [rsi+384]
vpmadd52huq zmm16, zmm15, zmm7
vmovdqa64 zmm5, [rsi+448]
vpmadd52huq zmm19, zmm15, zmm5
vpmadd52luq zmm8, zmm15, zmm9
vpmadd52luq zmm10, zmm15, zmm11
vpmadd52luq zmm12, zmm15, zmm0
vmovdqa64 zmm0, [rsi+512]
vpmadd52huq zmm20, zmm15, zmm0
vmovdqa64 zmm11, [rsi+576]
vpmadd52huq zmm22, zmm15, zmm11
vpmadd52luq zmm14, zmm15, zmm7
vpmadd52luq zmm16, zmm15, zmm5
vpmadd52luq zmm19, zmm15, zmm0
vmovdqa64 zmm0, [rsi+640]
vpmadd52huq zmm24, zmm15, zmm0
vmovdqa64 zmm5, [rsi+704]
vpmadd52huq zmm26, zmm15, zmm5
vmovdqa64 zmm7, [rsi+768]
vpmadd52huq zmm28, zmm15, zmm7
vpmadd52luq zmm20, zmm15, zmm11
vpmadd52luq zmm22, zmm15, zmm0
vmovdqa64 zmm0, [rsi+832]
vpmadd52huq zmm30, zmm15, zmm0
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm18, zmm15, zmm11
vmovdqa64 zmm9, [rsi+960]
vpmadd52huq zmm31, zmm15, zmm9
vpmadd52luq zmm24, zmm15, zmm5
vpmadd52luq zmm26, zmm15, zmm7
vpmadd52luq zmm28, zmm15, zmm0
vmovdqa64 zmm0, [rsi+1024]
vpmadd52huq zmm17, zmm15, zmm0
vpmadd52huq zmm27, zmm15, zmm29
vpmadd52luq zmm30, zmm15, zmm11
vpmadd52luq zmm18, zmm15, zmm9
vpmadd52luq zmm31, zmm15, zmm0
vpmadd52huq zmm21, zmm15, zmm25
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm15, zmm23
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm9, [rcx+22592]
vpmadd52huq zmm4, zmm13, zmm9
vpmadd52luq zmm17, zmm15, zmm29
vpmadd52luq zmm27, zmm15, zmm25
vmovdqa64 zmm25, [rcx+22656]
vpmadd52huq zmm6, zmm13, zmm25
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+22720]
vpmadd52huq zmm8, zmm13, zmm3
vpmadd52luq zmm21, zmm15, zmm23
vmovdqa64 zmm15, [rcx+22784]
vpmadd52huq zmm10, zmm13, zmm15
vmovdqa64 zmm23, [rcx+22848]
vpmadd52huq zmm12, zmm13, zmm23
vmovdqa64 zmm29, [rcx+22528]
vpmadd52huq zmm2, zmm13, zmm29
vpmadd52luq zmm4, zmm13, zmm25
vmovdqa64 zmm29, [rcx+22912]
vpmadd52huq zmm14, zmm13, zmm29
vpmadd52luq zmm6, zmm13, zmm3
vpmadd52luq zmm8, zmm13, zmm15
vmovdqa64 zmm15, [rcx+22976]
vpmadd52huq zmm16, zmm13, zmm15
vpmadd52luq zmm10, zmm13, zmm23
vpmadd52luq zmm12, zmm13, zmm29
vpmadd52luq zmm2, zmm13, zmm9
vmovdqa64 zmm29, [rcx+23040]
vpmadd52huq zmm19, zmm13, zmm29
vpmadd52luq zmm14, zmm13, zmm15
vmovdqa64 zmm15, [rcx+23104]
vpmadd52huq zmm20, zmm13, zmm15
vmovdqa64 zmm23, [rcx+23168]
vpmadd52huq zmm22, zmm13, zmm23
vpmadd52luq zmm16, zmm13, zmm29
vmovdqa64 zmm29, [rcx+23232]
vpmadd52huq zmm24, zmm13, zmm29
vmovdqa64 zmm3, [rcx+23296]
vpmadd52huq zmm26, zmm13, zmm3
vmovdqa64 zmm25, [rcx+23360]
vpmadd52huq zmm28, zmm13, zmm25
vpmadd52luq zmm19, zmm13, zmm15
vmovdqa64 zmm15, [rcx+23424]
vpmadd52huq zmm30, zmm13, zmm15
vpmadd52luq zmm20, zmm13, zmm23
vpmadd52luq zmm22, zmm13, zmm29
vmovdqa64 zmm29, [rcx+23488]
vpmadd52huq zmm18, zmm13, zmm29
vpmadd52luq zmm24, zmm13, zmm3
vpmadd52luq zmm26, zmm13, zmm25
vpmadd52luq zmm28, zmm13, zmm15
vmovdqa64 zmm15, [rcx+23552]
vpmadd52huq zmm31, zmm13, zmm15
vpmadd52luq zmm30, zmm13, zmm29
vmovdqa64 zmm29, [rcx+23616]
vpmadd52huq zmm17, zmm13, zmm29
vmovdqa64 zmm25, [rcx+23680]
vpmadd52huq zmm27, zmm13, zmm25
vpmadd52luq zmm18, zmm13, zmm15
vmovdqa64 zmm15, [rcx+23744]
vpmadd52huq zmm21, zmm13, zmm15
vmovdqa64 zmm3, [rcx+23808]
vmovdqa64 zmm23, zmm3
vpmadd52luq zmm23, zmm2, zmm3
vmovdqa64 zmm3, [rdx+128]
vpmadd52luq zmm4, zmm3, zmm1
vpmadd52luq zmm31, zmm13, zmm29
vpmadd52huq zmm6, zmm3, zmm1
vpmadd52luq zmm17, zmm13, zmm25
vpmadd52luq zmm27, zmm13, zmm15
vmovdqa64 zmm13, [rsi+64]
vpmadd52huq zmm8, zmm3, zmm13
vmovdqa64 zmm1, [rsi+128]
vpmadd52huq zmm10, zmm3, zmm1
vmovdqa64 zmm15, [rsi+192]
vpmadd52huq zmm12, zmm3, zmm15
vmovdqa64 zmm25, [rsi+256]
vpmadd52huq zmm14, zmm3, zmm25
vmovdqa64 zmm29, [rsi+320]
vpmadd52huq zmm16, zmm3, zmm29
vpmadd52luq zmm6, zmm3, zmm13
vmovdqa64 zmm13, [rsi+384]
vpmadd52huq zmm19, zmm3, zmm13
vmovdqa64 zmm9, [rsi+448]
vpmadd52huq zmm20, zmm3, zmm9
vpmadd52luq zmm8, zmm3, zmm1
vpmadd52luq zmm10, zmm3, zmm15
vpmadd52luq zmm12, zmm3, zmm25
vpmadd52luq zmm14, zmm3, zmm29
vpmadd52luq zmm16, zmm3, zmm13
vmovdqa64 zmm13, [rsi+512]
vpmadd52huq zmm22, zmm3, zmm13
vpmadd52luq zmm19, zmm3, zmm9
vpmadd52luq zmm20, zmm3, zmm13
vmovdqa64 zmm13, [rsi+576]
vpmadd52huq zmm24, zmm3, zmm13
vmovdqa64 zmm9, [rsi+640]
vpmadd52huq zmm26, zmm3, zmm9
vpmadd52huq zmm28, zmm3, zmm5
vpmadd52huq zmm30, zmm3, zmm7
vmovdqa64 zmm29, [rsi+832]
vpmadd52huq zmm18, zmm3, zmm29
vpmadd52luq zmm22, zmm3, zmm13
vpmadd52huq zmm31, zmm3, zmm11
vmovdqa64 zmm13, [rsi+960]
vpmadd52huq zmm17, zmm3, zmm13
vpmadd52luq zmm24, zmm3, zmm9
vpmadd52luq zmm26, zmm3, zmm5
vpmadd52luq zmm28, zmm3, zmm7
vpmadd52luq zmm30, zmm3, zmm29
vpmadd52luq zmm18, zmm3, zmm11
vmovdqa64 zmm11, [rsi+1024]
vpmadd52huq zmm27, zmm3, zmm11
vpmadd52luq zmm31, zmm3, zmm13
vpmadd52luq zmm17, zmm3, zmm11
vmovdqa64 zmm11, [rsi+1088]
vpmadd52huq zmm21, zmm3, zmm11
vmovdqa64 zmm13, [rsi+1152]
vpmadd52huq zmm0, zmm3, zmm13
vpxord zmm29, zmm29, zmm29
vmovdqa64 zmm7, [rsi+1216]
vpmadd52huq zmm29, zmm3, zmm7
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, [rcx+22592]
vpmadd52huq zmm6, zmm23, zmm5
vmovdqa64 zmm9, [rcx+22656]
vpmadd52huq zmm8, zmm23, zmm9
vpmadd52luq zmm27, zmm3, zmm11
vmovdqa64 zmm11, [rcx+22720]
vpmadd52huq zmm10, zmm23, zmm11
vpaddq zmm2, zmm4, zmm2
vpmadd52luq zmm21, zmm3, zmm13
vpmadd52luq zmm0, zmm3, zmm7
vmovdqa64 zmm3, [rcx+22784]
vpmadd52huq zmm12, zmm23, zmm3
vmovdqa64 zmm4, [rcx+22848]
vpmadd52huq zmm14, zmm23, zmm4
vmovdqa64 zmm7, [rcx+22528]
vpmadd52huq zmm2, zmm23, zmm7
vpmadd52luq zmm6, zmm23, zmm9
vpmadd52luq zmm8, zmm23, zmm11
vpmadd52luq zmm10, zmm23, zmm3
vmovdqa64 zmm7, [rcx+22912]
vpmadd52huq zmm16, zmm23, zmm7
vmovdqa64 zmm3, [rcx+22976]
vpmadd52huq zmm19, zmm23, zmm3
vpmadd52luq zmm12, zmm23, zmm4
vpmadd52luq zmm14, zmm23, zmm7
vpmadd52luq zmm2, zmm23, zmm5
vmovdqa64 zmm7, [rcx+23040]
vpmadd52huq zmm20, zmm23, zmm7
vmovdqa64 zmm4, [rcx+23104]
vpmadd52huq zmm22, zmm23, zmm4
vmovdqa64 zmm11, [rcx+23168]
vpmadd52huq zmm24, zmm23, zmm11
vpmadd52luq zmm16, zmm23, zmm3
vpmadd52luq zmm19, zmm23, zmm7
vmovdqa64 zmm7, [rcx+23232]
vpmadd52huq zmm26, zmm23, zmm7
vmovdqa64 zmm3, [rcx+23296]
vpmadd52huq zmm28, zmm23, zmm3
vmovdqa64 zmm9, [rcx+23360]
vpmadd52huq zmm30, zmm23, zmm9
vpmadd52luq zmm20, zmm23, zmm4
vpmadd52luq zmm22, zmm23, zmm11
vpmadd52luq zmm24, zmm23, zmm7
vmovdqa64 zmm7, [rcx+23424]
vpmadd52huq zmm18, zmm23, zmm7
vmovdqa64 zmm11, [rcx+23488]
vpmadd52huq zmm31, zmm23, zmm11
vpmadd52luq zmm26, zmm23, zmm3
vpmadd52luq zmm28, zmm23, zmm9
vpmadd52luq zmm30, zmm23, zmm7
vmovdqa64 zmm7, [rcx+23552]
vpmadd52huq zmm17, zmm23, zmm7
vmovdqa64 zmm9, [rcx+23616]
vpmadd52huq zmm27, zmm23, zmm9
vmovdqa64 zmm3, [rcx+23680]
vpmadd52huq zmm21, zmm23, zmm3
vpmadd52luq zmm18, zmm23, zmm11
vpmadd52luq zmm31, zmm23, zmm7
vmovdqa64 zmm7, [rcx+23744]
vpmadd52huq zmm0, zmm23, zmm7
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm4, zmm11
vpmadd52luq zmm4, zmm2, zmm11
vmovdqa64 zmm11, [rdx+192]
vmovdqa64 zmm5, [rsi+0]
vpmadd52luq zmm6, zmm11, zmm5
vpmadd52luq zmm17, zmm23, zmm9
vpmadd52luq zmm27, zmm23, zmm3
vpmadd52luq zmm21, zmm23, zmm7
vpmadd52huq zmm8, zmm11, zmm5
vmovdqa64 zmm23, [rsi+64]
vpmadd52huq zmm10, zmm11, zmm23
vpmadd52huq zmm12, zmm11, zmm1
vpmadd52huq zmm14, zmm11, zmm15
vpmadd52huq zmm16, zmm11, zmm25
vmovdqa64 zmm5, [rsi+320]
vpmadd52huq zmm19, zmm11, zmm5
vmovdqa64 zmm7, [rsi+384]
vpmadd52huq zmm20, zmm11, zmm7
vmovdqa64 zmm3, [rsi+448]
vpmadd52huq zmm22, zmm11, zmm3
vpmadd52luq zmm8, zmm11, zmm23
vpmadd52luq zmm10, zmm11, zmm1
vpmadd52luq zmm12, zmm11, zmm15
vpmadd52luq zmm14, zmm11, zmm25
vpmadd52luq zmm16, zmm11, zmm5
vpmadd52luq zmm19, zmm11, zmm7
vpmadd52luq zmm20, zmm11, zmm3
vmovdqa64 zmm3, [rsi+512]
vpmadd52luq zmm22, zmm11, zmm3
vpmadd52huq zmm24, zmm11, zmm3
vmovdqa64 zmm3, [rsi+576]
vpmadd52huq zmm26, zmm11, zmm3
vmovdqa64 zmm7, [rsi+640]
vpmadd52huq zmm28, zmm11, zmm7
vmovdqa64 zmm5, [rsi+704]
vpmadd52huq zmm30, zmm11, zmm5
vmovdqa64 zmm25, [rsi+768]
vpmadd52huq zmm18, zmm11, zmm25
vmovdqa64 zmm15, [rsi+832]
vpmadd52huq zmm31, zmm11, zmm15
vmovdqa64 zmm1, [rsi+896]
vpmadd52huq zmm17, zmm11, zmm1
vmovdqa64 zmm23, [rsi+960]
vpmadd52huq zmm27, zmm11, zmm23
vpmadd52luq zmm24, zmm11, zmm3
vpmadd52luq zmm26, zmm11, zmm7
vpmadd52luq zmm28, zmm11, zmm5
vpmadd52luq zmm30, zmm11, zmm25
vpmadd52luq zmm18, zmm11, zmm15
vpmadd52luq zmm31, zmm11, zmm1
vpmadd52luq zmm17, zmm11, zmm23
vmovdqa64 zmm23, [rsi+1024]
vpmadd52luq zmm27, zmm11, zmm23
vpmadd52huq zmm21, zmm11, zmm23
vmovdqa64 zmm23, [rsi+1088]
vpmadd52huq zmm0, zmm11, zmm23
vpmadd52huq zmm29, zmm11, zmm13
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm15, [rsi+1216]
vpmadd52huq zmm1, zmm11, zmm15
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm25, [rcx+22592]
vpmadd52huq zmm8, zmm4, zmm25
vmovdqa64 zmm5, [rcx+22656]
vpmadd52huq zmm10, zmm4, zmm5
vmovdqa64 zmm7, [rcx+22720]
vpmadd52huq zmm12, zmm4, zmm7
vmovdqa64 zmm3, [rcx+22784]
vpmadd52huq zmm14, zmm4, zmm3
vpmadd52luq zmm21, zmm11, zmm23
vpmadd52luq zmm0, zmm11, zmm13
vpmadd52luq zmm29, zmm11, zmm15
vpaddq zmm2, zmm6, zmm2
vmovdqa64 zmm6, [rcx+22848]
vpmadd52huq zmm16, zmm4, zmm6
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52luq zmm10, zmm4, zmm7
vpmadd52luq zmm12, zmm4, zmm3
vmovdqa64 zmm11, [rcx+22528]
vpmadd52huq zmm2, zmm4, zmm11
vpmadd52luq zmm14, zmm4, zmm6
vmovdqa64 zmm11, [rcx+22912]
vpmadd52huq zmm19, zmm4, zmm11
vmovdqa64 zmm6, [rcx+22976]
vpmadd52huq zmm20, zmm4, zmm6
vpmadd52luq zmm16, zmm4, zmm11
vmovdqa64 zmm11, [rcx+23040]
vpmadd52huq zmm22, zmm4, zmm11
vmovdqa64 zmm3, [rcx+23104]
vpmadd52huq zmm24, zmm4, zmm3
vmovdqa64 zmm7, [rcx+23168]
vpmadd52huq zmm26, zmm4, zmm7
vpmadd52luq zmm2, zmm4, zmm25
vmovdqa64 zmm5, [rcx+23232]
vpmadd52huq zmm28, zmm4, zmm5
vpmadd52luq zmm19, zmm4, zmm6
vpmadd52luq zmm20, zmm4, zmm11
vmovdqa64 zmm11, [rcx+23296]
vpmadd52huq zmm30, zmm4, zmm11
vpmadd52luq zmm22, zmm4, zmm3
vpmadd52luq zmm24, zmm4, zmm7
vpmadd52luq zmm26, zmm4, zmm5
vmovdqa64 zmm5, [rcx+23360]
vpmadd52huq zmm18, zmm4, zmm5
vpmadd52luq zmm28, zmm4, zmm11
vmovdqa64 zmm11, [rcx+23424]
vpmadd52huq zmm31, zmm4, zmm11
vmovdqa64 zmm7, [rcx+23488]
vpmadd52huq zmm17, zmm4, zmm7
vpmadd52luq zmm30, zmm4, zmm5
vmovdqa64 zmm5, [rcx+23552]
vpmadd52huq zmm27, zmm4, zmm5
vpmadd52huq zmm21, zmm4, zmm9
vmovdqa64 zmm3, [rcx+23680]
vpmadd52huq zmm0, zmm4, zmm3
vpmadd52luq zmm18, zmm4, zmm11
vmovdqa64 zmm11, [rcx+23744]
vpmadd52huq zmm29, zmm4, zmm11
vpmadd52luq zmm31, zmm4, zmm7
vpmadd52luq zmm17, zmm4, zmm5
vmovdqa64 zmm5, [rcx+23808]
vmovdqa64 zmm7, zmm5
vpmadd52luq zmm7, zmm2, zmm5
vpmadd52luq zmm27, zmm4, zmm9
vpmadd52luq zmm21, zmm4, zmm3
vpmadd52luq zmm0, zmm4, zmm11
vmovdqa64 zmm4, [rdx+256]
vmovdqa64 zmm5, [rsi+0]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm10, zmm4, zmm5
vmovdqa64 zmm5, [rsi+64]
vpmadd52huq zmm12, zmm4, zmm5
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm14, zmm4, zmm11
vmovdqa64 zmm3, [rsi+192]
vpmadd52huq zmm16, zmm4, zmm3
vmovdqa64 zmm9, [rsi+256]
vpmadd52huq zmm19, zmm4, zmm9
vmovdqa64 zmm6, [rsi+320]
vpmadd52huq zmm20, zmm4, zmm6
vmovdqa64 zmm25, [rsi+384]
vpmadd52huq zmm22, zmm4, zmm25
vmovdqa64 zmm15, [rsi+448]
vpmadd52huq zmm24, zmm4, zmm15
vpmadd52luq zmm10, zmm4, zmm5
vpmadd52luq zmm12, zmm4, zmm11
vpmadd52luq zmm14, zmm4, zmm3
vpmadd52luq zmm16, zmm4, zmm9
vpmadd52luq zmm19, zmm4, zmm6
vpmadd52luq zmm20, zmm4, zmm25
vpmadd52luq zmm22, zmm4, zmm15
vmovdqa64 zmm15, [rsi+512]
vpmadd52luq zmm24, zmm4, zmm15
vpmadd52huq zmm26, zmm4, zmm15
vmovdqa64 zmm15, [rsi+576]
vpmadd52huq zmm28, zmm4, zmm15
vmovdqa64 zmm25, [rsi+640]
vpmadd52huq zmm30, zmm4, zmm25
vmovdqa64 zmm6, [rsi+704]
vpmadd52huq zmm18, zmm4, zmm6
vmovdqa64 zmm9, [rsi+768]
vpmadd52huq zmm31, zmm4, zmm9
vmovdqa64 zmm3, [rsi+832]
vpmadd52huq zmm17, zmm4, zmm3
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm27, zmm4, zmm11
vmovdqa64 zmm5, [rsi+960]
vpmadd52huq zmm21, zmm4, zmm5
vpmadd52luq zmm26, zmm4, zmm15
vpmadd52luq zmm28, zmm4, zmm25
vpmadd52luq zmm30, zmm4, zmm6
vpmadd52luq zmm18, zmm4, zmm9
vpmadd52luq zmm31, zmm4, zmm3
vpmadd52luq zmm17, zmm4, zmm11
vpmadd52luq zmm27, zmm4, zmm5
vmovdqa64 zmm5, [rsi+1024]
vpmadd52luq zmm21, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vpmadd52huq zmm29, zmm4, zmm23
vpmadd52huq zmm1, zmm4, zmm13
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm5, zmm4, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm3, [rcx+22592]
vpmadd52huq zmm10, zmm7, zmm3
vmovdqa64 zmm9, [rcx+22656]
vpmadd52huq zmm12, zmm7, zmm9
vmovdqa64 zmm6, [rcx+22720]
vpmadd52huq zmm14, zmm7, zmm6
vmovdqa64 zmm25, [rcx+22784]
vpmadd52huq zmm16, zmm7, zmm25
vpmadd52luq zmm0, zmm4, zmm23
vpmadd52luq zmm29, zmm4, zmm13
vpmadd52luq zmm1, zmm4, zmm11
vpaddq zmm2, zmm8, zmm2
vmovdqa64 zmm4, [rcx+22848]
vpmadd52huq zmm19, zmm7, zmm4
vpmadd52luq zmm10, zmm7, zmm9
vpmadd52luq zmm12, zmm7, zmm6
vpmadd52luq zmm14, zmm7, zmm25
vmovdqa64 zmm8, [rcx+22528]
vpmadd52huq zmm2, zmm7, zmm8
vpmadd52luq zmm16, zmm7, zmm4
vmovdqa64 zmm8, [rcx+22912]
vpmadd52huq zmm20, zmm7, zmm8
vmovdqa64 zmm4, [rcx+22976]
vpmadd52huq zmm22, zmm7, zmm4
vpmadd52luq zmm19, zmm7, zmm8
vmovdqa64 zmm8, [rcx+23040]
vpmadd52huq zmm24, zmm7, zmm8
vmovdqa64 zmm25, [rcx+23104]
vpmadd52huq zmm26, zmm7, zmm25
vmovdqa64 zmm6, [rcx+23168]
vpmadd52huq zmm28, zmm7, zmm6
vpmadd52luq zmm2, zmm7, zmm3
vmovdqa64 zmm9, [rcx+23232]
vpmadd52huq zmm30, zmm7, zmm9
vpmadd52luq zmm20, zmm7, zmm4
vpmadd52luq zmm22, zmm7, zmm8
vmovdqa64 zmm8, [rcx+23296]
vpmadd52huq zmm18, zmm7, zmm8
vpmadd52luq zmm24, zmm7, zmm25
vpmadd52luq zmm26, zmm7, zmm6
vpmadd52luq zmm28, zmm7, zmm9
vmovdqa64 zmm9, [rcx+23360]
vpmadd52huq zmm31, zmm7, zmm9
vpmadd52luq zmm30, zmm7, zmm8
vmovdqa64 zmm8, [rcx+23424]
vpmadd52huq zmm17, zmm7, zmm8
vmovdqa64 zmm6, [rcx+23488]
vpmadd52huq zmm27, zmm7, zmm6
vpmadd52luq zmm18, zmm7, zmm9
vmovdqa64 zmm9, [rcx+23552]
vpmadd52huq zmm21, zmm7, zmm9
vmovdqa64 zmm25, [rcx+23616]
vpmadd52huq zmm0, zmm7, zmm25
vmovdqa64 zmm4, [rcx+23680]
vpmadd52huq zmm29, zmm7, zmm4
vpmadd52luq zmm31, zmm7, zmm8
vmovdqa64 zmm8, [rcx+23744]
vpmadd52huq zmm1, zmm7, zmm8
vpmadd52luq zmm17, zmm7, zmm6
vpmadd52luq zmm27, zmm7, zmm9
vmovdqa64 zmm9, [rcx+23808]
vmovdqa64 zmm6, zmm9
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52luq zmm21, zmm7, zmm25
vpmadd52luq zmm0, zmm7, zmm4
vpmadd52luq zmm29, zmm7, zmm8
vmovdqa64 zmm7, [rdx+320]
vmovdqa64 zmm9, [rsi+0]
vpmadd52luq zmm10, zmm7, zmm9
vpmadd52huq zmm12, zmm7, zmm9
vmovdqa64 zmm9, [rsi+64]
vpmadd52huq zmm14, zmm7, zmm9
vmovdqa64 zmm8, [rsi+128]
vpmadd52huq zmm16, zmm7, zmm8
vmovdqa64 zmm4, [rsi+192]
vpmadd52huq zmm19, zmm7, zmm4
vmovdqa64 zmm25, [rsi+256]
vpmadd52huq zmm20, zmm7, zmm25
vmovdqa64 zmm3, [rsi+320]
vpmadd52huq zmm22, zmm7, zmm3
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm24, zmm7, zmm11
vmovdqa64 zmm13, [rsi+448]
vpmadd52huq zmm26, zmm7, zmm13
vpmadd52luq zmm12, zmm7, zmm9
vpmadd52luq zmm14, zmm7, zmm8
vpmadd52luq zmm16, zmm7, zmm4
vpmadd52luq zmm19, zmm7, zmm25
vpmadd52luq zmm20, zmm7, zmm3
vpmadd52luq zmm22, zmm7, zmm11
vpmadd52luq zmm24, zmm7, zmm13
vmovdqa64 zmm13, [rsi+512]
vpmadd52luq zmm26, zmm7, zmm13
vpmadd52huq zmm28, zmm7, zmm13
vpmadd52huq zmm30, zmm7, zmm15
vmovdqa64 zmm13, [rsi+640]
vpmadd52huq zmm18, zmm7, zmm13
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm31, zmm7, zmm11
vmovdqa64 zmm3, [rsi+768]
vpmadd52huq zmm17, zmm7, zmm3
vmovdqa64 zmm25, [rsi+832]
vpmadd52huq zmm27, zmm7, zmm25
vmovdqa64 zmm4, [rsi+896]
vpmadd52huq zmm21, zmm7, zmm4
vmovdqa64 zmm8, [rsi+960]
vpmadd52huq zmm0, zmm7, zmm8
vpmadd52luq zmm28, zmm7, zmm15
vpmadd52luq zmm30, zmm7, zmm13
vpmadd52luq zmm18, zmm7, zmm11
vpmadd52luq zmm31, zmm7, zmm3
vpmadd52luq zmm17, zmm7, zmm25
vpmadd52luq zmm27, zmm7, zmm4
vpmadd52luq zmm21, zmm7, zmm8
vmovdqa64 zmm8, [rsi+1024]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm29, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm23
vmovdqa64 zmm8, [rsi+1152]
vpmadd52huq zmm5, zmm7, zmm8
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm25, [rsi+1216]
vpmadd52huq zmm4, zmm7, zmm25
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm3, [rcx+22592]
vpmadd52huq zmm12, zmm6, zmm3
vmovdqa64 zmm11, [rcx+22656]
vpmadd52huq zmm14, zmm6, zmm11
vmovdqa64 zmm13, [rcx+22720]
vpmadd52huq zmm16, zmm6, zmm13
vmovdqa64 zmm15, [rcx+22784]
vpmadd52huq zmm19, zmm6, zmm15
vpmadd52luq zmm29, zmm7, zmm23
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm5, zmm7, zmm25
vpaddq zmm2, zmm10, zmm2
vmovdqa64 zmm7, [rcx+22848]
vpmadd52huq zmm20, zmm6, zmm7
vpmadd52luq zmm12, zmm6, zmm11
vpmadd52luq zmm14, zmm6, zmm13
vpmadd52luq zmm16, zmm6, zmm15
vmovdqa64 zmm10, [rcx+22528]
vpmadd52huq zmm2, zmm6, zmm10
vpmadd52luq zmm19, zmm6, zmm7
vmovdqa64 zmm10, [rcx+22912]
vpmadd52huq zmm22, zmm6, zmm10
vmovdqa64 zmm7, [rcx+22976]
vpmadd52huq zmm24, zmm6, zmm7
vpmadd52luq zmm20, zmm6, zmm10
vmovdqa64 zmm10, [rcx+23040]
vpmadd52huq zmm26, zmm6, zmm10
vmovdqa64 zmm15, [rcx+23104]
vpmadd52huq zmm28, zmm6, zmm15
vmovdqa64 zmm13, [rcx+23168]
vpmadd52huq zmm30, zmm6, zmm13
vpmadd52luq zmm2, zmm6, zmm3
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm18, zmm6, zmm11
vpmadd52luq zmm22, zmm6, zmm7
vpmadd52luq zmm24, zmm6, zmm10
vmovdqa64 zmm10, [rcx+23296]
vpmadd52huq zmm31, zmm6, zmm10
vpmadd52luq zmm26, zmm6, zmm15
vpmadd52luq zmm28, zmm6, zmm13
vpmadd52luq zmm30, zmm6, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm17, zmm6, zmm11
vpmadd52luq zmm18, zmm6, zmm10
vmovdqa64 zmm10, [rcx+23424]
vpmadd52huq zmm27, zmm6, zmm10
vmovdqa64 zmm13, [rcx+23488]
vpmadd52huq zmm21, zmm6, zmm13
vpmadd52luq zmm31, zmm6, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm0, zmm6, zmm11
vmovdqa64 zmm15, [rcx+23616]
vpmadd52huq zmm29, zmm6, zmm15
vmovdqa64 zmm7, [rcx+23680]
vpmadd52huq zmm1, zmm6, zmm7
vpmadd52luq zmm17, zmm6, zmm10
vmovdqa64 zmm10, [rcx+23744]
vpmadd52huq zmm5, zmm6, zmm10
vpmadd52luq zmm27, zmm6, zmm13
vpmadd52luq zmm21, zmm6, zmm11
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm13, zmm11
vpmadd52luq zmm13, zmm2, zmm11
vpmadd52luq zmm0, zmm6, zmm15
vpmadd52luq zmm29, zmm6, zmm7
vpmadd52luq zmm1, zmm6, zmm10
vmovdqa64 zmm6, [rdx+384]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm12, zmm6, zmm11
vpmadd52huq zmm14, zmm6, zmm11
vpmadd52huq zmm16, zmm6, zmm9
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm19, zmm6, zmm11
vmovdqa64 zmm10, [rsi+192]
vpmadd52huq zmm20, zmm6, zmm10
vmovdqa64 zmm7, [rsi+256]
vpmadd52huq zmm22, zmm6, zmm7
vmovdqa64 zmm15, [rsi+320]
vpmadd52huq zmm24, zmm6, zmm15
vmovdqa64 zmm3, [rsi+384]
vpmadd52huq zmm26, zmm6, zmm3
vmovdqa64 zmm25, [rsi+448]
vpmadd52huq zmm28, zmm6, zmm25
vpmadd52luq zmm14, zmm6, zmm9
vpmadd52luq zmm16, zmm6, zmm11
vpmadd52luq zmm19, zmm6, zmm10
vpmadd52luq zmm20, zmm6, zmm7
vpmadd52luq zmm22, zmm6, zmm15
vpmadd52luq zmm24, zmm6, zmm3
vpmadd52luq zmm26, zmm6, zmm25
vmovdqa64 zmm25, [rsi+512]
vpmadd52luq zmm28, zmm6, zmm25
vpmadd52huq zmm30, zmm6, zmm25
vmovdqa64 zmm25, [rsi+576]
vpmadd52huq zmm18, zmm6, zmm25
vmovdqa64 zmm3, [rsi+640]
vpmadd52huq zmm31, zmm6, zmm3
vmovdqa64 zmm15, [rsi+704]
vpmadd52huq zmm17, zmm6, zmm15
vmovdqa64 zmm7, [rsi+768]
vpmadd52huq zmm27, zmm6, zmm7
vmovdqa64 zmm10, [rsi+832]
vpmadd52huq zmm21, zmm6, zmm10
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm0, zmm6, zmm11
vmovdqa64 zmm9, [rsi+960]
vpmadd52huq zmm29, zmm6, zmm9
vpmadd52luq zmm30, zmm6, zmm25
vpmadd52luq zmm18, zmm6, zmm3
vpmadd52luq zmm31, zmm6, zmm15
vpmadd52luq zmm17, zmm6, zmm7
vpmadd52luq zmm27, zmm6, zmm10
vpmadd52luq zmm21, zmm6, zmm11
vpmadd52luq zmm0, zmm6, zmm9
vmovdqa64 zmm9, [rsi+1024]
vpmadd52luq zmm29, zmm6, zmm9
vpmadd52huq zmm1, zmm6, zmm9
vpmadd52huq zmm5, zmm6, zmm23
vpmadd52huq zmm4, zmm6, zmm8
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm9, zmm6, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm10, [rcx+22592]
vpmadd52huq zmm14, zmm13, zmm10
vmovdqa64 zmm7, [rcx+22656]
vpmadd52huq zmm16, zmm13, zmm7
vmovdqa64 zmm15, [rcx+22720]
vpmadd52huq zmm19, zmm13, zmm15
vmovdqa64 zmm3, [rcx+22784]
vpmadd52huq zmm20, zmm13, zmm3
vpmadd52luq zmm1, zmm6, zmm23
vpmadd52luq zmm5, zmm6, zmm8
vpmadd52luq zmm4, zmm6, zmm11
vpaddq zmm2, zmm12, zmm2
vmovdqa64 zmm6, [rcx+22848]
vpmadd52huq zmm22, zmm13, zmm6
vpmadd52luq zmm14, zmm13, zmm7
vpmadd52luq zmm16, zmm13, zmm15
vpmadd52luq zmm19, zmm13, zmm3
vmovdqa64 zmm12, [rcx+22528]
vpmadd52huq zmm2, zmm13, zmm12
vpmadd52luq zmm20, zmm13, zmm6
vmovdqa64 zmm12, [rcx+22912]
vpmadd52huq zmm24, zmm13, zmm12
vmovdqa64 zmm6, [rcx+22976]
vpmadd52huq zmm26, zmm13, zmm6
vpmadd52luq zmm22, zmm13, zmm12
vmovdqa64 zmm12, [rcx+23040]
vpmadd52huq zmm28, zmm13, zmm12
vmovdqa64 zmm3, [rcx+23104]
vpmadd52huq zmm30, zmm13, zmm3
vmovdqa64 zmm15, [rcx+23168]
vpmadd52huq zmm18, zmm13, zmm15
vpmadd52luq zmm2, zmm13, zmm10
vmovdqa64 zmm7, [rcx+23232]
vpmadd52huq zmm31, zmm13, zmm7
vpmadd52luq zmm24, zmm13, zmm6
vpmadd52luq zmm26, zmm13, zmm12
vmovdqa64 zmm12, [rcx+23296]
vpmadd52huq zmm17, zmm13, zmm12
vpmadd52luq zmm28, zmm13, zmm3
vpmadd52luq zmm30, zmm13, zmm15
vpmadd52luq zmm18, zmm13, zmm7
vmovdqa64 zmm7, [rcx+23360]
vpmadd52huq zmm27, zmm13, zmm7
vpmadd52luq zmm31, zmm13, zmm12
vmovdqa64 zmm12, [rcx+23424]
vpmadd52huq zmm21, zmm13, zmm12
vmovdqa64 zmm15, [rcx+23488]
vpmadd52huq zmm0, zmm13, zmm15
vpmadd52luq zmm17, zmm13, zmm7
vmovdqa64 zmm7, [rcx+23552]
vpmadd52huq zmm29, zmm13, zmm7
vmovdqa64 zmm3, [rcx+23616]
vpmadd52huq zmm1, zmm13, zmm3
vmovdqa64 zmm6, [rcx+23680]
vpmadd52huq zmm5, zmm13, zmm6
vpmadd52luq zmm27, zmm13, zmm12
vmovdqa64 zmm12, [rcx+23744]
vpmadd52huq zmm4, zmm13, zmm12
vpmadd52luq zmm21, zmm13, zmm15
vpmadd52luq zmm0, zmm13, zmm7
vmovdqa64 zmm7, [rcx+23808]
vmovdqa64 zmm15, zmm7
vpmadd52luq zmm15, zmm2, zmm7
vpmadd52luq zmm29, zmm13, zmm3
vpmadd52luq zmm1, zmm13, zmm6
vpmadd52luq zmm5, zmm13, zmm12
vmovdqa64 zmm13, [rdx+448]
vmovdqa64 zmm7, [rsi+0]
vpmadd52luq zmm14, zmm13, zmm7
vpmadd52huq zmm16, zmm13, zmm7
vmovdqa64 zmm7, [rsi+64]
vpmadd52huq zmm19, zmm13, zmm7
vmovdqa64 zmm12, [rsi+128]
vpmadd52huq zmm20, zmm13, zmm12
vmovdqa64 zmm6, [rsi+192]
vpmadd52huq zmm22, zmm13, zmm6
vmovdqa64 zmm3, [rsi+256]
vpmadd52huq zmm24, zmm13, zmm3
vmovdqa64 zmm10, [rsi+320]
vpmadd52huq zmm26, zmm13, zmm10
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm28, zmm13, zmm11
vmovdqa64 zmm8, [rsi+448]
vpmadd52huq zmm30, zmm13, zmm8
vpmadd52luq zmm16, zmm13, zmm7
vpmadd52luq zmm19, zmm13, zmm12
vpmadd52luq zmm20, zmm13, zmm6
vpmadd52luq zmm22, zmm13, zmm3
vpmadd52luq zmm24, zmm13, zmm10
vpmadd52luq zmm26, zmm13, zmm11
vpmadd52luq zmm28, zmm13, zmm8
vmovdqa64 zmm8, [rsi+512]
vpmadd52luq zmm30, zmm13, zmm8
vpmadd52huq zmm18, zmm13, zmm8
vpmadd52huq zmm31, zmm13, zmm25
vmovdqa64 zmm8, [rsi+640]
vpmadd52huq zmm17, zmm13, zmm8
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm27, zmm13, zmm11
vmovdqa64 zmm10, [rsi+768]
vpmadd52huq zmm21, zmm13, zmm10
vmovdqa64 zmm3, [rsi+832]
vpmadd52huq zmm0, zmm13, zmm3
vmovdqa64 zmm6, [rsi+896]
vpmadd52huq zmm29, zmm13, zmm6
vmovdqa64 zmm12, [rsi+960]
vpmadd52huq zmm1, zmm13, zmm12
vpmadd52luq zmm18, zmm13, zmm25
vpmadd52luq zmm31, zmm13, zmm8
vpmadd52luq zmm17, zmm13, zmm11
vpmadd52luq zmm27, zmm13, zmm10
vpmadd52luq zmm21, zmm13, zmm3
vpmadd52luq zmm0, zmm13, zmm6
vpmadd52luq zmm29, zmm13, zmm12
vmovdqa64 zmm12, [rsi+1024]
vpmadd52luq zmm1, zmm13, zmm12
vpmadd52huq zmm5, zmm13, zmm12
vpmadd52huq zmm4, zmm13, zmm23
vmovdqa64 zmm12, [rsi+1152]
vpmadd52huq zmm9, zmm13, zmm12
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm3, [rsi+1216]
vpmadd52huq zmm6, zmm13, zmm3
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm10, [rcx+22592]
vpmadd52huq zmm16, zmm15, zmm10
vmovdqa64 zmm11, [rcx+22656]
vpmadd52huq zmm19, zmm15, zmm11
vmovdqa64 zmm8, [rcx+22720]
vpmadd52huq zmm20, zmm15, zmm8
vmovdqa64 zmm25, [rcx+22784]
vpmadd52huq zmm22, zmm15, zmm25
vpmadd52luq zmm5, zmm13, zmm23
vpmadd52luq zmm4, zmm13, zmm12
vpmadd52luq zmm9, zmm13, zmm3
vpaddq zmm2, zmm14, zmm2
vmovdqa64 zmm13, [rcx+22848]
vpmadd52huq zmm24, zmm15, zmm13
vpmadd52luq zmm16, zmm15, zmm11
vpmadd52luq zmm19, zmm15, zmm8
vpmadd52luq zmm20, zmm15, zmm25
vmovdqa64 zmm14, [rcx+22528]
vpmadd52huq zmm2, zmm15, zmm14
vpmadd52luq zmm22, zmm15, zmm13
vmovdqa64 zmm14, [rcx+22912]
vpmadd52huq zmm26, zmm15, zmm14
vmovdqa64 zmm13, [rcx+22976]
vpmadd52huq zmm28, zmm15, zmm13
vpmadd52luq zmm24, zmm15, zmm14
vmovdqa64 zmm14, [rcx+23040]
vpmadd52huq zmm30, zmm15, zmm14
vmovdqa64 zmm25, [rcx+23104]
vpmadd52huq zmm18, zmm15, zmm25
vmovdqa64 zmm8, [rcx+23168]
vpmadd52huq zmm31, zmm15, zmm8
vpmadd52luq zmm2, zmm15, zmm10
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm17, zmm15, zmm11
vpmadd52luq zmm26, zmm15, zmm13
vpmadd52luq zmm28, zmm15, zmm14
vmovdqa64 zmm14, [rcx+23296]
vpmadd52huq zmm27, zmm15, zmm14
vpmadd52luq zmm30, zmm15, zmm25
vpmadd52luq zmm18, zmm15, zmm8
vpmadd52luq zmm31, zmm15, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm21, zmm15, zmm11
vpmadd52luq zmm17, zmm15, zmm14
vmovdqa64 zmm14, [rcx+23424]
vpmadd52huq zmm0, zmm15, zmm14
vmovdqa64 zmm8, [rcx+23488]
vpmadd52huq zmm29, zmm15, zmm8
vpmadd52luq zmm27, zmm15, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm1, zmm15, zmm11
vmovdqa64 zmm25, [rcx+23616]
vpmadd52huq zmm5, zmm15, zmm25
vmovdqa64 zmm13, [rcx+23680]
vpmadd52huq zmm4, zmm15, zmm13
vpmadd52luq zmm21, zmm15, zmm14
vmovdqa64 zmm14, [rcx+23744]
vpmadd52huq zmm9, zmm15, zmm14
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm29, zmm15, zmm11
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm8, zmm11
vpmadd52luq zmm8, zmm2, zmm11
vpmadd52luq zmm1, zmm15, zmm25
vpmadd52luq zmm5, zmm15, zmm13
vpmadd52luq zmm4, zmm15, zmm14
vmovdqa64 zmm15, [rdx+512]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm16, zmm15, zmm11
vpmadd52huq zmm19, zmm15, zmm11
vpmadd52huq zmm20, zmm15, zmm7
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm22, zmm15, zmm11
vmovdqa64 zmm14, [rsi+192]
vpmadd52huq zmm24, zmm15, zmm14
vmovdqa64 zmm13, [rsi+256]
vpmadd52huq zmm26, zmm15, zmm13
vmovdqa64 zmm25, [rsi+320]
vpmadd52huq zmm28, zmm15, zmm25
vmovdqa64 zmm10, [rsi+384]
vpmadd52huq zmm30, zmm15, zmm10
vmovdqa64 zmm3, [rsi+448]
vpmadd52huq zmm18, zmm15, zmm3
vpmadd52luq zmm19, zmm15, zmm7
vpmadd52luq zmm20, zmm15, zmm11
vpmadd52luq zmm22, zmm15, zmm14
vpmadd52luq zmm24, zmm15, zmm13
vpmadd52luq zmm26, zmm15, zmm25
vpmadd52luq zmm28, zmm15, zmm10
vpmadd52luq zmm30, zmm15, zmm3
vmovdqa64 zmm3, [rsi+512]
vpmadd52luq zmm18, zmm15, zmm3
vpmadd52huq zmm31, zmm15, zmm3
vmovdqa64 zmm3, [rsi+576]
vpmadd52huq zmm17, zmm15, zmm3
vmovdqa64 zmm10, [rsi+640]
vpmadd52huq zmm27, zmm15, zmm10
vmovdqa64 zmm25, [rsi+704]
vpmadd52huq zmm21, zmm15, zmm25
vmovdqa64 zmm13, [rsi+768]
vpmadd52huq zmm0, zmm15, zmm13
vmovdqa64 zmm14, [rsi+832]
vpmadd52huq zmm29, zmm15, zmm14
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm1, zmm15, zmm11
vmovdqa64 zmm7, [rsi+960]
vpmadd52huq zmm5, zmm15, zmm7
vpmadd52luq zmm31, zmm15, zmm3
vpmadd52luq zmm17, zmm15, zmm10
vpmadd52luq zmm27, zmm15, zmm25
vpmadd52luq zmm21, zmm15, zmm13
vpmadd52luq zmm0, zmm15, zmm14
vpmadd52luq zmm29, zmm15, zmm11
vpmadd52luq zmm1, zmm15, zmm7
vmovdqa64 zmm7, [rsi+1024]
vpmadd52luq zmm5, zmm15, zmm7
vpmadd52huq zmm4, zmm15, zmm7
vpmadd52huq zmm9, zmm15, zmm23
vpmadd52huq zmm6, zmm15, zmm12
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm7, zmm15, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm14, [rcx+22592]
vpmadd52huq zmm19, zmm8, zmm14
vmovdqa64 zmm13, [rcx+22656]
vpmadd52huq zmm20, zmm8, zmm13
vmovdqa64 zmm25, [rcx+22720]
vpmadd52huq zmm22, zmm8, zmm25
vmovdqa64 zmm10, [rcx+22784]
vpmadd52huq zmm24, zmm8, zmm10
vpmadd52luq zmm4, zmm15, zmm23
vpmadd52luq zmm9, zmm15, zmm12
vpmadd52luq zmm6, zmm15, zmm11
vpaddq zmm2, zmm16, zmm2
vmovdqa64 zmm15, [rcx+22848]
vpmadd52huq zmm26, zmm8, zmm15
vpmadd52luq zmm19, zmm8, zmm13
vpmadd52luq zmm20, zmm8, zmm25
vpmadd52luq zmm22, zmm8, zmm10
vmovdqa64 zmm16, [rcx+22528]
vpmadd52huq zmm2, zmm8, zmm16
vpmadd52luq zmm24, zmm8, zmm15
vmovdqa64 zmm16, [rcx+22912]
vpmadd52huq zmm28, zmm8, zmm16
vmovdqa64 zmm15, [rcx+22976]
vpmadd52huq zmm30, zmm8, zmm15
vpmadd52luq zmm26, zmm8, zmm16
vmovdqa64 zmm16, [rcx+23040]
vpmadd52huq zmm18, zmm8, zmm16
vmovdqa64 zmm10, [rcx+23104]
vpmadd52huq zmm31, zmm8, zmm10
vmovdqa64 zmm25, [rcx+23168]
vpmadd52huq zmm17, zmm8, zmm25
vpmadd52luq zmm2, zmm8, zmm14
vmovdqa64 zmm13, [rcx+23232]
vpmadd52huq zmm27, zmm8, zmm13
vpmadd52luq zmm28, zmm8, zmm15
vpmadd52luq zmm30, zmm8, zmm16
vmovdqa64 zmm16, [rcx+23296]
vpmadd52huq zmm21, zmm8, zmm16
vpmadd52luq zmm18, zmm8, zmm10
vpmadd52luq zmm31, zmm8, zmm25
vpmadd52luq zmm17, zmm8, zmm13
vmovdqa64 zmm13, [rcx+23360]
vpmadd52huq zmm0, zmm8, zmm13
vpmadd52luq zmm27, zmm8, zmm16
vmovdqa64 zmm16, [rcx+23424]
vpmadd52huq zmm29, zmm8, zmm16
vmovdqa64 zmm25, [rcx+23488]
vpmadd52huq zmm1, zmm8, zmm25
vpmadd52luq zmm21, zmm8, zmm13
vmovdqa64 zmm13, [rcx+23552]
vpmadd52huq zmm5, zmm8, zmm13
vmovdqa64 zmm10, [rcx+23616]
vpmadd52huq zmm4, zmm8, zmm10
vmovdqa64 zmm15, [rcx+23680]
vpmadd52huq zmm9, zmm8, zmm15
vpmadd52luq zmm0, zmm8, zmm16
vmovdqa64 zmm16, [rcx+23744]
vpmadd52huq zmm6, zmm8, zmm16
vpmadd52luq zmm29, zmm8, zmm25
vpmadd52luq zmm1, zmm8, zmm13
vmovdqa64 zmm13, [rcx+23808]
vmovdqa64 zmm25, zmm13
vpmadd52luq zmm25, zmm2, zmm13
vpmadd52luq zmm5, zmm8, zmm10
vpmadd52luq zmm4, zmm8, zmm15
vpmadd52luq zmm9, zmm8, zmm16
vmovdqa64 zmm8, [rdx+576]
vmovdqa64 zmm13, [rsi+0]
vpmadd52luq zmm19, zmm8, zmm13
vpmadd52huq zmm20, zmm8, zmm13
vmovdqa64 zmm13, [rsi+64]
vpmadd52huq zmm22, zmm8, zmm13
vmovdqa64 zmm16, [rsi+128]
vpmadd52huq zmm24, zmm8, zmm16
vmovdqa64 zmm15, [rsi+192]
vpmadd52huq zmm26, zmm8, zmm15
vmovdqa64 zmm10, [rsi+256]
vpmadd52huq zmm28, zmm8, zmm10
vmovdqa64 zmm14, [rsi+320]
vpmadd52huq zmm30, zmm8, zmm14
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm18, zmm8, zmm11
vmovdqa64 zmm12, [rsi+448]
vpmadd52huq zmm31, zmm8, zmm12
vpmadd52luq zmm20, zmm8, zmm13
vpmadd52luq zmm22, zmm8, zmm16
vpmadd52luq zmm24, zmm8, zmm15
vpmadd52luq zmm26, zmm8, zmm10
vpmadd52luq zmm28, zmm8, zmm14
vpmadd52luq zmm30, zmm8, zmm11
vpmadd52luq zmm18, zmm8, zmm12
vmovdqa64 zmm12, [rsi+512]
vpmadd52luq zmm31, zmm8, zmm12
vpmadd52huq zmm17, zmm8, zmm12
vpmadd52huq zmm27, zmm8, zmm3
vmovdqa64 zmm12, [rsi+640]
vpmadd52huq zmm21, zmm8, zmm12
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm0, zmm8, zmm11
vmovdqa64 zmm14, [rsi+768]
vpmadd52huq zmm29, zmm8, zmm14
vmovdqa64 zmm10, [rsi+832]
vpmadd52huq zmm1, zmm8, zmm10
vmovdqa64 zmm15, [rsi+896]
vpmadd52huq zmm5, zmm8, zmm15
vmovdqa64 zmm16, [rsi+960]
vpmadd52huq zmm4, zmm8, zmm16
vpmadd52luq zmm17, zmm8, zmm3
vpmadd52luq zmm27, zmm8, zmm12
vpmadd52luq zmm21, zmm8, zmm11
vpmadd52luq zmm0, zmm8, zmm14
vpmadd52luq zmm29, zmm8, zmm10
vpmadd52luq zmm1, zmm8, zmm15
vpmadd52luq zmm5, zmm8, zmm16
vmovdqa64 zmm16, [rsi+1024]
vpmadd52luq zmm4, zmm8, zmm16
vpmadd52huq zmm9, zmm8, zmm16
vpmadd52huq zmm6, zmm8, zmm23
vmovdqa64 zmm16, [rsi+1152]
vpmadd52huq zmm7, zmm8, zmm16
vpxord zmm15, zmm15, zmm15
vmovdqa64 zmm10, [rsi+1216]
vpmadd52huq zmm15, zmm8, zmm10
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm14, [rcx+22592]
vpmadd52huq zmm20, zmm25, zmm14
vmovdqa64 zmm11, [rcx+22656]
vpmadd52huq zmm22, zmm25, zmm11
vmovdqa64 zmm12, [rcx+22720]
vpmadd52huq zmm24, zmm25, zmm12
vmovdqa64 zmm3, [rcx+22784]
vpmadd52huq zmm26, zmm25, zmm3
vpmadd52luq zmm9, zmm8, zmm23
vpmadd52luq zmm6, zmm8, zmm16
vpmadd52luq zmm7, zmm8, zmm10
vpaddq zmm2, zmm19, zmm2
vmovdqa64 zmm8, [rcx+22848]
vpmadd52huq zmm28, zmm25, zmm8
vpmadd52luq zmm20, zmm25, zmm11
vpmadd52luq zmm22, zmm25, zmm12
vpmadd52luq zmm24, zmm25, zmm3
vmovdqa64 zmm19, [rcx+22528]
vpmadd52huq zmm2, zmm25, zmm19
vpmadd52luq zmm26, zmm25, zmm8
vmovdqa64 zmm19, [rcx+22912]
vpmadd52huq zmm30, zmm25, zmm19
vmovdqa64 zmm8, [rcx+22976]
vpmadd52huq zmm18, zmm25, zmm8
vpmadd52luq zmm28, zmm25, zmm19
vmovdqa64 zmm19, [rcx+23040]
vpmadd52huq zmm31, zmm25, zmm19
vmovdqa64 zmm3, [rcx+23104]
vpmadd52huq zmm17, zmm25, zmm3
vmovdqa64 zmm12, [rcx+23168]
vpmadd52huq zmm27, zmm25, zmm12
vpmadd52luq zmm2, zmm25, zmm14
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm21, zmm25, zmm11
vpmadd52luq zmm30, zmm25, zmm8
vpmadd52luq zmm18, zmm25, zmm19
vmovdqa64 zmm19, [rcx+23296]
vpmadd52huq zmm0, zmm25, zmm19
vpmadd52luq zmm31, zmm25, zmm3
vpmadd52luq zmm17, zmm25, zmm12
vpmadd52luq zmm27, zmm25, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm29, zmm25, zmm11
vpmadd52luq zmm21, zmm25, zmm19
vmovdqa64 zmm19, [rcx+23424]
vpmadd52huq zmm1, zmm25, zmm19
vmovdqa64 zmm12, [rcx+23488]
vpmadd52huq zmm5, zmm25, zmm12
vpmadd52luq zmm0, zmm25, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm4, zmm25, zmm11
vmovdqa64 zmm3, [rcx+23616]
vpmadd52huq zmm9, zmm25, zmm3
vmovdqa64 zmm8, [rcx+23680]
vpmadd52huq zmm6, zmm25, zmm8
vpmadd52luq zmm29, zmm25, zmm19
vmovdqa64 zmm19, [rcx+23744]
vpmadd52huq zmm7, zmm25, zmm19
vpmadd52luq zmm1, zmm25, zmm12
vpmadd52luq zmm5, zmm25, zmm11
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm12, zmm11
vpmadd52luq zmm12, zmm2, zmm11
vpmadd52luq zmm4, zmm25, zmm3
vpmadd52luq zmm9, zmm25, zmm8
vpmadd52luq zmm6, zmm25, zmm19
vmovdqa64 zmm25, [rdx+640]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm20, zmm25, zmm11
vpmadd52huq zmm22, zmm25, zmm11
vpmadd52huq zmm24, zmm25, zmm13
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm26, zmm25, zmm11
vmovdqa64 zmm19, [rsi+192]
vpmadd52huq zmm28, zmm25, zmm19
vmovdqa64 zmm8, [rsi+256]
vpmadd52huq zmm30, zmm25, zmm8
vmovdqa64 zmm3, [rsi+320]
vpmadd52huq zmm18, zmm25, zmm3
vmovdqa64 zmm14, [rsi+384]
vpmadd52huq zmm31, zmm25, zmm14
vmovdqa64 zmm10, [rsi+448]
vpmadd52huq zmm17, zmm25, zmm10
vpmadd52luq zmm22, zmm25, zmm13
vpmadd52luq zmm24, zmm25, zmm11
vpmadd52luq zmm26, zmm25, zmm19
vpmadd52luq zmm28, zmm25, zmm8
vpmadd52luq zmm30, zmm25, zmm3
vpmadd52luq zmm18, zmm25, zmm14
vpmadd52luq zmm31, zmm25, zmm10
vmovdqa64 zmm10, [rsi+512]
vpmadd52luq zmm17, zmm25, zmm10
vpmadd52huq zmm27, zmm25, zmm10
vmovdqa64 zmm10, [rsi+576]
vpmadd52huq zmm21, zmm25, zmm10
vmovdqa64 zmm14, [rsi+640]
vpmadd52huq zmm0, zmm25, zmm14
vmovdqa64 zmm3, [rsi+704]
vpmadd52huq zmm29, zmm25, zmm3
vmovdqa64 zmm8, [rsi+768]
vpmadd52huq zmm1, zmm25, zmm8
vmovdqa64 zmm19, [rsi+832]
vpmadd52huq zmm5, zmm25, zmm19
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm4, zmm25, zmm11
vmovdqa64 zmm13, [rsi+960]
vpmadd52huq zmm9, zmm25, zmm13
vpmadd52luq zmm27, zmm25, zmm10
vpmadd52luq zmm21, zmm25, zmm14
vpmadd52luq zmm0, zmm25, zmm3
vpmadd52luq zmm29, zmm25, zmm8
vpmadd52luq zmm1, zmm25, zmm19
vpmadd52luq zmm5, zmm25, zmm11
vpmadd52luq zmm4, zmm25, zmm13
vmovdqa64 zmm13, [rsi+1024]
vpmadd52luq zmm9, zmm25, zmm13
vpmadd52huq zmm6, zmm25, zmm13
vpmadd52huq zmm7, zmm25, zmm23
vpmadd52huq zmm15, zmm25, zmm16
vpxord zmm13, zmm13, zmm13
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm13, zmm25, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rcx+22592]
vpmadd52huq zmm22, zmm12, zmm19
vmovdqa64 zmm8, [rcx+22656]
vpmadd52huq zmm24, zmm12, zmm8
vmovdqa64 zmm3, [rcx+22720]
vpmadd52huq zmm26, zmm12, zmm3
vmovdqa64 zmm14, [rcx+22784]
vpmadd52huq zmm28, zmm12, zmm14
vpmadd52luq zmm6, zmm25, zmm23
vpmadd52luq zmm7, zmm25, zmm16
vpmadd52luq zmm15, zmm25, zmm11
vpaddq zmm2, zmm20, zmm2
vmovdqa64 zmm20, [rcx+22848]
vpmadd52huq zmm30, zmm12, zmm20
vpmadd52luq zmm22, zmm12, zmm8
vpmadd52luq zmm24, zmm12, zmm3
vpmadd52luq zmm26, zmm12, zmm14
vmovdqa64 zmm25, [rcx+22528]
vpmadd52huq zmm2, zmm12, zmm25
vpmadd52luq zmm28, zmm12, zmm20
vmovdqa64 zmm25, [rcx+22912]
vpmadd52huq zmm18, zmm12, zmm25
vmovdqa64 zmm20, [rcx+22976]
vpmadd52huq zmm31, zmm12, zmm20
vpmadd52luq zmm30, zmm12, zmm25
vmovdqa64 zmm25, [rcx+23040]
vpmadd52huq zmm17, zmm12, zmm25
vmovdqa64 zmm14, [rcx+23104]
vpmadd52huq zmm27, zmm12, zmm14
vmovdqa64 zmm3, [rcx+23168]
vpmadd52huq zmm21, zmm12, zmm3
vpmadd52luq zmm2, zmm12, zmm19
vmovdqa64 zmm8, [rcx+23232]
vpmadd52huq zmm0, zmm12, zmm8
vpmadd52luq zmm18, zmm12, zmm20
vpmadd52luq zmm31, zmm12, zmm25
vmovdqa64 zmm25, [rcx+23296]
vpmadd52huq zmm29, zmm12, zmm25
vpmadd52luq zmm17, zmm12, zmm14
vpmadd52luq zmm27, zmm12, zmm3
vpmadd52luq zmm21, zmm12, zmm8
vmovdqa64 zmm8, [rcx+23360]
vpmadd52huq zmm1, zmm12, zmm8
vpmadd52luq zmm0, zmm12, zmm25
vmovdqa64 zmm25, [rcx+23424]
vpmadd52huq zmm5, zmm12, zmm25
vmovdqa64 zmm3, [rcx+23488]
vpmadd52huq zmm4, zmm12, zmm3
vpmadd52luq zmm29, zmm12, zmm8
vmovdqa64 zmm8, [rcx+23552]
vpmadd52huq zmm9, zmm12, zmm8
vmovdqa64 zmm14, [rcx+23616]
vpmadd52huq zmm6, zmm12, zmm14
vmovdqa64 zmm20, [rcx+23680]
vpmadd52huq zmm7, zmm12, zmm20
vpmadd52luq zmm1, zmm12, zmm25
vmovdqa64 zmm25, [rcx+23744]
vpmadd52huq zmm15, zmm12, zmm25
vpmadd52luq zmm5, zmm12, zmm3
vpmadd52luq zmm4, zmm12, zmm8
vmovdqa64 zmm8, [rcx+23808]
vmovdqa64 zmm3, zmm8
vpmadd52luq zmm3, zmm2, zmm8
vpmadd52luq zmm9, zmm12, zmm14
vpmadd52luq zmm6, zmm12, zmm20
vpmadd52luq zmm7, zmm12, zmm25
vmovdqa64 zmm12, [rdx+704]
vmovdqa64 zmm8, [rsi+0]
vpmadd52luq zmm22, zmm12, zmm8
vpmadd52huq zmm24, zmm12, zmm8
vmovdqa64 zmm8, [rsi+64]
vpmadd52huq zmm26, zmm12, zmm8
vmovdqa64 zmm25, [rsi+128]
vpmadd52huq zmm28, zmm12, zmm25
vmovdqa64 zmm20, [rsi+192]
vpmadd52huq zmm30, zmm12, zmm20
vmovdqa64 zmm14, [rsi+256]
vpmadd52huq zmm18, zmm12, zmm14
vmovdqa64 zmm19, [rsi+320]
vpmadd52huq zmm31, zmm12, zmm19
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm17, zmm12, zmm11
vmovdqa64 zmm16, [rsi+448]
vpmadd52huq zmm27, zmm12, zmm16
vpmadd52luq zmm24, zmm12, zmm8
vpmadd52luq zmm26, zmm12, zmm25
vpmadd52luq zmm28, zmm12, zmm20
vpmadd52luq zmm30, zmm12, zmm14
vpmadd52luq zmm18, zmm12, zmm19
vpmadd52luq zmm31, zmm12, zmm11
vpmadd52luq zmm17, zmm12, zmm16
vmovdqa64 zmm16, [rsi+512]
vpmadd52luq zmm27, zmm12, zmm16
vpmadd52huq zmm21, zmm12, zmm16
vpmadd52huq zmm0, zmm12, zmm10
vmovdqa64 zmm16, [rsi+640]
vpmadd52huq zmm29, zmm12, zmm16
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm1, zmm12, zmm11
vmovdqa64 zmm19, [rsi+768]
vpmadd52huq zmm5, zmm12, zmm19
vmovdqa64 zmm14, [rsi+832]
vpmadd52huq zmm4, zmm12, zmm14
vmovdqa64 zmm20, [rsi+896]
vpmadd52huq zmm9, zmm12, zmm20
vmovdqa64 zmm25, [rsi+960]
vpmadd52huq zmm6, zmm12, zmm25
vpmadd52luq zmm21, zmm12, zmm10
vpmadd52luq zmm0, zmm12, zmm16
vpmadd52luq zmm29, zmm12, zmm11
vpmadd52luq zmm1, zmm12, zmm19
vpmadd52luq zmm5, zmm12, zmm14
vpmadd52luq zmm4, zmm12, zmm20
vpmadd52luq zmm9, zmm12, zmm25
vmovdqa64 zmm25, [rsi+1024]
vpmadd52luq zmm6, zmm12, zmm25
vpmadd52huq zmm7, zmm12, zmm25
vpmadd52huq zmm15, zmm12, zmm23
vmovdqa64 zmm25, [rsi+1152]
vpmadd52huq zmm13, zmm12, zmm25
vpxord zmm20, zmm20, zmm20
vmovdqa64 zmm14, [rsi+1216]
vpmadd52huq zmm20, zmm12, zmm14
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rcx+22592]
vpmadd52huq zmm24, zmm3, zmm19
vmovdqa64 zmm11, [rcx+22656]
vpmadd52huq zmm26, zmm3, zmm11
vmovdqa64 zmm16, [rcx+22720]
vpmadd52huq zmm28, zmm3, zmm16
vmovdqa64 zmm10, [rcx+22784]
vpmadd52huq zmm30, zmm3, zmm10
vpmadd52luq zmm7, zmm12, zmm23
vpmadd52luq zmm15, zmm12, zmm25
vpmadd52luq zmm13, zmm12, zmm14
vpaddq zmm2, zmm22, zmm2
vmovdqa64 zmm12, [rcx+22848]
vpmadd52huq zmm18, zmm3, zmm12
vpmadd52luq zmm24, zmm3, zmm11
vpmadd52luq zmm26, zmm3, zmm16
vpmadd52luq zmm28, zmm3, zmm10
vmovdqa64 zmm22, [rcx+22528]
vpmadd52huq zmm2, zmm3, zmm22
vpmadd52luq zmm30, zmm3, zmm12
vmovdqa64 zmm22, [rcx+22912]
vpmadd52huq zmm31, zmm3, zmm22
vmovdqa64 zmm12, [rcx+22976]
vpmadd52huq zmm17, zmm3, zmm12
vpmadd52luq zmm18, zmm3, zmm22
vmovdqa64 zmm22, [rcx+23040]
vpmadd52huq zmm27, zmm3, zmm22
vmovdqa64 zmm10, [rcx+23104]
vpmadd52huq zmm21, zmm3, zmm10
vmovdqa64 zmm16, [rcx+23168]
vpmadd52huq zmm0, zmm3, zmm16
vpmadd52luq zmm2, zmm3, zmm19
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm29, zmm3, zmm11
vpmadd52luq zmm31, zmm3, zmm12
vpmadd52luq zmm17, zmm3, zmm22
vmovdqa64 zmm22, [rcx+23296]
vpmadd52huq zmm1, zmm3, zmm22
vpmadd52luq zmm27, zmm3, zmm10
vpmadd52luq zmm21, zmm3, zmm16
vpmadd52luq zmm0, zmm3, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm5, zmm3, zmm11
vpmadd52luq zmm29, zmm3, zmm22
vmovdqa64 zmm22, [rcx+23424]
vpmadd52huq zmm4, zmm3, zmm22
vmovdqa64 zmm16, [rcx+23488]
vpmadd52huq zmm9, zmm3, zmm16
vpmadd52luq zmm1, zmm3, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm6, zmm3, zmm11
vmovdqa64 zmm10, [rcx+23616]
vpmadd52huq zmm7, zmm3, zmm10
vmovdqa64 zmm12, [rcx+23680]
vpmadd52huq zmm15, zmm3, zmm12
vpmadd52luq zmm5, zmm3, zmm22
vmovdqa64 zmm22, [rcx+23744]
vpmadd52huq zmm13, zmm3, zmm22
vpmadd52luq zmm4, zmm3, zmm16
vpmadd52luq zmm9, zmm3, zmm11
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm16, zmm11
vpmadd52luq zmm16, zmm2, zmm11
vpmadd52luq zmm6, zmm3, zmm10
vpmadd52luq zmm7, zmm3, zmm12
vpmadd52luq zmm15, zmm3, zmm22
vmovdqa64 zmm3, [rdx+768]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm24, zmm3, zmm11
vpmadd52huq zmm26, zmm3, zmm11
vpmadd52huq zmm28, zmm3, zmm8
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm30, zmm3, zmm11
vmovdqa64 zmm22, [rsi+192]
vpmadd52huq zmm18, zmm3, zmm22
vmovdqa64 zmm12, [rsi+256]
vpmadd52huq zmm31, zmm3, zmm12
vmovdqa64 zmm10, [rsi+320]
vpmadd52huq zmm17, zmm3, zmm10
vmovdqa64 zmm19, [rsi+384]
vpmadd52huq zmm27, zmm3, zmm19
vmovdqa64 zmm14, [rsi+448]
vpmadd52huq zmm21, zmm3, zmm14
vpmadd52luq zmm26, zmm3, zmm8
vpmadd52luq zmm28, zmm3, zmm11
vpmadd52luq zmm30, zmm3, zmm22
vpmadd52luq zmm18, zmm3, zmm12
vpmadd52luq zmm31, zmm3, zmm10
vpmadd52luq zmm17, zmm3, zmm19
vpmadd52luq zmm27, zmm3, zmm14
vmovdqa64 zmm14, [rsi+512]
vpmadd52luq zmm21, zmm3, zmm14
vpmadd52huq zmm0, zmm3, zmm14
vmovdqa64 zmm14, [rsi+576]
vpmadd52huq zmm29, zmm3, zmm14
vmovdqa64 zmm19, [rsi+640]
vpmadd52huq zmm1, zmm3, zmm19
vmovdqa64 zmm10, [rsi+704]
vpmadd52huq zmm5, zmm3, zmm10
vmovdqa64 zmm12, [rsi+768]
vpmadd52huq zmm4, zmm3, zmm12
vmovdqa64 zmm22, [rsi+832]
vpmadd52huq zmm9, zmm3, zmm22
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm6, zmm3, zmm11
vmovdqa64 zmm8, [rsi+960]
vpmadd52huq zmm7, zmm3, zmm8
vpmadd52luq zmm0, zmm3, zmm14
vpmadd52luq zmm29, zmm3, zmm19
vpmadd52luq zmm1, zmm3, zmm10
vpmadd52luq zmm5, zmm3, zmm12
vpmadd52luq zmm4, zmm3, zmm22
vpmadd52luq zmm9, zmm3, zmm11
vpmadd52luq zmm6, zmm3, zmm8
vmovdqa64 zmm8, [rsi+1024]
vpmadd52luq zmm7, zmm3, zmm8
vpmadd52huq zmm15, zmm3, zmm8
vpmadd52huq zmm13, zmm3, zmm23
vpmadd52huq zmm20, zmm3, zmm25
vpxord zmm8, zmm8, zmm8
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm8, zmm3, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm22, [rcx+22592]
vpmadd52huq zmm26, zmm16, zmm22
vmovdqa64 zmm12, [rcx+22656]
vpmadd52huq zmm28, zmm16, zmm12
vmovdqa64 zmm10, [rcx+22720]
vpmadd52huq zmm30, zmm16, zmm10
vmovdqa64 zmm19, [rcx+22784]
vpmadd52huq zmm18, zmm16, zmm19
vpmadd52luq zmm15, zmm3, zmm23
vpmadd52luq zmm13, zmm3, zmm25
vpmadd52luq zmm20, zmm3, zmm11
vpaddq zmm2, zmm24, zmm2
vmovdqa64 zmm3, [rcx+22848]
vpmadd52huq zmm31, zmm16, zmm3
vpmadd52luq zmm26, zmm16, zmm12
vpmadd52luq zmm28, zmm16, zmm10
vpmadd52luq zmm30, zmm16, zmm19
vmovdqa64 zmm24, [rcx+22528]
vpmadd52huq zmm2, zmm16, zmm24
vpmadd52luq zmm18, zmm16, zmm3
vmovdqa64 zmm24, [rcx+22912]
vpmadd52huq zmm17, zmm16, zmm24
vmovdqa64 zmm3, [rcx+22976]
vpmadd52huq zmm27, zmm16, zmm3
vpmadd52luq zmm31, zmm16, zmm24
vmovdqa64 zmm24, [rcx+23040]
vpmadd52huq zmm21, zmm16, zmm24
vmovdqa64 zmm19, [rcx+23104]
vpmadd52huq zmm0, zmm16, zmm19
vmovdqa64 zmm10, [rcx+23168]
vpmadd52huq zmm29, zmm16, zmm10
vpmadd52luq zmm2, zmm16, zmm22
vmovdqa64 zmm12, [rcx+23232]
vpmadd52huq zmm1, zmm16, zmm12
vpmadd52luq zmm17, zmm16, zmm3
vpmadd52luq zmm27, zmm16, zmm24
vmovdqa64 zmm24, [rcx+23296]
vpmadd52huq zmm5, zmm16, zmm24
vpmadd52luq zmm21, zmm16, zmm19
vpmadd52luq zmm0, zmm16, zmm10
vpmadd52luq zmm29, zmm16, zmm12
vmovdqa64 zmm12, [rcx+23360]
vpmadd52huq zmm4, zmm16, zmm12
vpmadd52luq zmm1, zmm16, zmm24
vmovdqa64 zmm24, [rcx+23424]
vpmadd52huq zmm9, zmm16, zmm24
vmovdqa64 zmm10, [rcx+23488]
vpmadd52huq zmm6, zmm16, zmm10
vpmadd52luq zmm5, zmm16, zmm12
vmovdqa64 zmm12, [rcx+23552]
vpmadd52huq zmm7, zmm16, zmm12
vmovdqa64 zmm19, [rcx+23616]
vpmadd52huq zmm15, zmm16, zmm19
vmovdqa64 zmm3, [rcx+23680]
vpmadd52huq zmm13, zmm16, zmm3
vpmadd52luq zmm4, zmm16, zmm24
vmovdqa64 zmm24, [rcx+23744]
vpmadd52huq zmm20, zmm16, zmm24
vpmadd52luq zmm9, zmm16, zmm10
vpmadd52luq zmm6, zmm16, zmm12
vmovdqa64 zmm12, [rcx+23808]
vmovdqa64 zmm10, zmm12
vpmadd52luq zmm10, zmm2, zmm12
vpmadd52luq zmm7, zmm16, zmm19
vpmadd52luq zmm15, zmm16, zmm3
vpmadd52luq zmm13, zmm16, zmm24
vmovdqa64 zmm16, [rdx+832]
vmovdqa64 zmm12, [rsi+0]
vpmadd52luq zmm26, zmm16, zmm12
vpmadd52huq zmm28, zmm16, zmm12
vmovdqa64 zmm12, [rsi+64]
vpmadd52huq zmm30, zmm16, zmm12
vmovdqa64 zmm24, [rsi+128]
vpmadd52huq zmm18, zmm16, zmm24
vmovdqa64 zmm3, [rsi+192]
vpmadd52huq zmm31, zmm16, zmm3
vmovdqa64 zmm19, [rsi+256]
vpmadd52huq zmm17, zmm16, zmm19
vmovdqa64 zmm22, [rsi+320]
vpmadd52huq zmm27, zmm16, zmm22
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm21, zmm16, zmm11
vmovdqa64 zmm25, [rsi+448]
vpmadd52huq zmm0, zmm16, zmm25
vpmadd52luq zmm28, zmm16, zmm12
vpmadd52luq zmm30, zmm16, zmm24
vpmadd52luq zmm18, zmm16, zmm3
vpmadd52luq zmm31, zmm16, zmm19
vpmadd52luq zmm17, zmm16, zmm22
vpmadd52luq zmm27, zmm16, zmm11
vpmadd52luq zmm21, zmm16, zmm25
vmovdqa64 zmm25, [rsi+512]
vpmadd52luq zmm0, zmm16, zmm25
vpmadd52huq zmm29, zmm16, zmm25
vpmadd52huq zmm1, zmm16, zmm14
vmovdqa64 zmm25, [rsi+640]
vpmadd52huq zmm5, zmm16, zmm25
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm4, zmm16, zmm11
vmovdqa64 zmm22, [rsi+768]
vpmadd52huq zmm9, zmm16, zmm22
vmovdqa64 zmm19, [rsi+832]
vpmadd52huq zmm6, zmm16, zmm19
vmovdqa64 zmm3, [rsi+896]
vpmadd52huq zmm7, zmm16, zmm3
vmovdqa64 zmm24, [rsi+960]
vpmadd52huq zmm15, zmm16, zmm24
vpmadd52luq zmm29, zmm16, zmm14
vpmadd52luq zmm1, zmm16, zmm25
vpmadd52luq zmm5, zmm16, zmm11
vpmadd52luq zmm4, zmm16, zmm22
vpmadd52luq zmm9, zmm16, zmm19
vpmadd52luq zmm6, zmm16, zmm3
vpmadd52luq zmm7, zmm16, zmm24
vmovdqa64 zmm24, [rsi+1024]
vpmadd52luq zmm15, zmm16, zmm24
vpmadd52huq zmm13, zmm16, zmm24
vpmadd52huq zmm20, zmm16, zmm23
vmovdqa64 zmm24, [rsi+1152]
vpmadd52huq zmm8, zmm16, zmm24
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm19, [rsi+1216]
vpmadd52huq zmm3, zmm16, zmm19
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm22, [rcx+22592]
vpmadd52huq zmm28, zmm10, zmm22
vmovdqa64 zmm11, [rcx+22656]
vpmadd52huq zmm30, zmm10, zmm11
vmovdqa64 zmm25, [rcx+22720]
vpmadd52huq zmm18, zmm10, zmm25
vmovdqa64 zmm14, [rcx+22784]
vpmadd52huq zmm31, zmm10, zmm14
vpmadd52luq zmm13, zmm16, zmm23
vpmadd52luq zmm20, zmm16, zmm24
vpmadd52luq zmm8, zmm16, zmm19
vpaddq zmm2, zmm26, zmm2
vmovdqa64 zmm16, [rcx+22848]
vpmadd52huq zmm17, zmm10, zmm16
vpmadd52luq zmm28, zmm10, zmm11
vpmadd52luq zmm30, zmm10, zmm25
vpmadd52luq zmm18, zmm10, zmm14
vmovdqa64 zmm26, [rcx+22528]
vpmadd52huq zmm2, zmm10, zmm26
vpmadd52luq zmm31, zmm10, zmm16
vmovdqa64 zmm26, [rcx+22912]
vpmadd52huq zmm27, zmm10, zmm26
vmovdqa64 zmm16, [rcx+22976]
vpmadd52huq zmm21, zmm10, zmm16
vpmadd52luq zmm17, zmm10, zmm26
vmovdqa64 zmm26, [rcx+23040]
vpmadd52huq zmm0, zmm10, zmm26
vmovdqa64 zmm14, [rcx+23104]
vpmadd52huq zmm29, zmm10, zmm14
vmovdqa64 zmm25, [rcx+23168]
vpmadd52huq zmm1, zmm10, zmm25
vpmadd52luq zmm2, zmm10, zmm22
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm5, zmm10, zmm11
vpmadd52luq zmm27, zmm10, zmm16
vpmadd52luq zmm21, zmm10, zmm26
vmovdqa64 zmm26, [rcx+23296]
vpmadd52huq zmm4, zmm10, zmm26
vpmadd52luq zmm0, zmm10, zmm14
vpmadd52luq zmm29, zmm10, zmm25
vpmadd52luq zmm1, zmm10, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm9, zmm10, zmm11
vpmadd52luq zmm5, zmm10, zmm26
vmovdqa64 zmm26, [rcx+23424]
vpmadd52huq zmm6, zmm10, zmm26
vmovdqa64 zmm25, [rcx+23488]
vpmadd52huq zmm7, zmm10, zmm25
vpmadd52luq zmm4, zmm10, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm15, zmm10, zmm11
vmovdqa64 zmm14, [rcx+23616]
vpmadd52huq zmm13, zmm10, zmm14
vmovdqa64 zmm16, [rcx+23680]
vpmadd52huq zmm20, zmm10, zmm16
vpmadd52luq zmm9, zmm10, zmm26
vmovdqa64 zmm26, [rcx+23744]
vpmadd52huq zmm8, zmm10, zmm26
vpmadd52luq zmm6, zmm10, zmm25
vpmadd52luq zmm7, zmm10, zmm11
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm25, zmm11
vpmadd52luq zmm25, zmm2, zmm11
vpmadd52luq zmm15, zmm10, zmm14
vpmadd52luq zmm13, zmm10, zmm16
vpmadd52luq zmm20, zmm10, zmm26
vmovdqa64 zmm10, [rdx+896]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm28, zmm10, zmm11
vpmadd52huq zmm30, zmm10, zmm11
vpmadd52huq zmm18, zmm10, zmm12
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm31, zmm10, zmm11
vmovdqa64 zmm26, [rsi+192]
vpmadd52huq zmm17, zmm10, zmm26
vmovdqa64 zmm16, [rsi+256]
vpmadd52huq zmm27, zmm10, zmm16
vmovdqa64 zmm14, [rsi+320]
vpmadd52huq zmm21, zmm10, zmm14
vmovdqa64 zmm22, [rsi+384]
vpmadd52huq zmm0, zmm10, zmm22
vmovdqa64 zmm19, [rsi+448]
vpmadd52huq zmm29, zmm10, zmm19
vpmadd52luq zmm30, zmm10, zmm12
vpmadd52luq zmm18, zmm10, zmm11
vpmadd52luq zmm31, zmm10, zmm26
vpmadd52luq zmm17, zmm10, zmm16
vpmadd52luq zmm27, zmm10, zmm14
vpmadd52luq zmm21, zmm10, zmm22
vpmadd52luq zmm0, zmm10, zmm19
vmovdqa64 zmm19, [rsi+512]
vpmadd52luq zmm29, zmm10, zmm19
vpmadd52huq zmm1, zmm10, zmm19
vmovdqa64 zmm19, [rsi+576]
vpmadd52huq zmm5, zmm10, zmm19
vmovdqa64 zmm22, [rsi+640]
vpmadd52huq zmm4, zmm10, zmm22
vmovdqa64 zmm14, [rsi+704]
vpmadd52huq zmm9, zmm10, zmm14
vmovdqa64 zmm16, [rsi+768]
vpmadd52huq zmm6, zmm10, zmm16
vmovdqa64 zmm26, [rsi+832]
vpmadd52huq zmm7, zmm10, zmm26
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm15, zmm10, zmm11
vmovdqa64 zmm12, [rsi+960]
vpmadd52huq zmm13, zmm10, zmm12
vpmadd52luq zmm1, zmm10, zmm19
vpmadd52luq zmm5, zmm10, zmm22
vpmadd52luq zmm4, zmm10, zmm14
vpmadd52luq zmm9, zmm10, zmm16
vpmadd52luq zmm6, zmm10, zmm26
vpmadd52luq zmm7, zmm10, zmm11
vpmadd52luq zmm15, zmm10, zmm12
vmovdqa64 zmm12, [rsi+1024]
vpmadd52luq zmm13, zmm10, zmm12
vpmadd52huq zmm20, zmm10, zmm12
vpmadd52huq zmm8, zmm10, zmm23
vpmadd52huq zmm3, zmm10, zmm24
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm12, zmm10, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm26, [rcx+22592]
vpmadd52huq zmm30, zmm25, zmm26
vmovdqa64 zmm16, [rcx+22656]
vpmadd52huq zmm18, zmm25, zmm16
vmovdqa64 zmm14, [rcx+22720]
vpmadd52huq zmm31, zmm25, zmm14
vmovdqa64 zmm22, [rcx+22784]
vpmadd52huq zmm17, zmm25, zmm22
vpmadd52luq zmm20, zmm10, zmm23
vpmadd52luq zmm8, zmm10, zmm24
vpmadd52luq zmm3, zmm10, zmm11
vpaddq zmm2, zmm28, zmm2
vmovdqa64 zmm10, [rcx+22848]
vpmadd52huq zmm27, zmm25, zmm10
vpmadd52luq zmm30, zmm25, zmm16
vpmadd52luq zmm18, zmm25, zmm14
vpmadd52luq zmm31, zmm25, zmm22
vmovdqa64 zmm28, [rcx+22528]
vpmadd52huq zmm2, zmm25, zmm28
vpmadd52luq zmm17, zmm25, zmm10
vmovdqa64 zmm28, [rcx+22912]
vpmadd52huq zmm21, zmm25, zmm28
vmovdqa64 zmm10, [rcx+22976]
vpmadd52huq zmm0, zmm25, zmm10
vpmadd52luq zmm27, zmm25, zmm28
vmovdqa64 zmm28, [rcx+23040]
vpmadd52huq zmm29, zmm25, zmm28
vmovdqa64 zmm22, [rcx+23104]
vpmadd52huq zmm1, zmm25, zmm22
vmovdqa64 zmm14, [rcx+23168]
vpmadd52huq zmm5, zmm25, zmm14
vpmadd52luq zmm2, zmm25, zmm26
vmovdqa64 zmm16, [rcx+23232]
vpmadd52huq zmm4, zmm25, zmm16
vpmadd52luq zmm21, zmm25, zmm10
vpmadd52luq zmm0, zmm25, zmm28
vmovdqa64 zmm28, [rcx+23296]
vpmadd52huq zmm9, zmm25, zmm28
vpmadd52luq zmm29, zmm25, zmm22
vpmadd52luq zmm1, zmm25, zmm14
vpmadd52luq zmm5, zmm25, zmm16
vmovdqa64 zmm16, [rcx+23360]
vpmadd52huq zmm6, zmm25, zmm16
vpmadd52luq zmm4, zmm25, zmm28
vmovdqa64 zmm28, [rcx+23424]
vpmadd52huq zmm7, zmm25, zmm28
vmovdqa64 zmm14, [rcx+23488]
vpmadd52huq zmm15, zmm25, zmm14
vpmadd52luq zmm9, zmm25, zmm16
vmovdqa64 zmm16, [rcx+23552]
vpmadd52huq zmm13, zmm25, zmm16
vmovdqa64 zmm22, [rcx+23616]
vpmadd52huq zmm20, zmm25, zmm22
vmovdqa64 zmm10, [rcx+23680]
vpmadd52huq zmm8, zmm25, zmm10
vpmadd52luq zmm6, zmm25, zmm28
vmovdqa64 zmm28, [rcx+23744]
vpmadd52huq zmm3, zmm25, zmm28
vpmadd52luq zmm7, zmm25, zmm14
vpmadd52luq zmm15, zmm25, zmm16
vmovdqa64 zmm16, [rcx+23808]
vmovdqa64 zmm14, zmm16
vpmadd52luq zmm14, zmm2, zmm16
vpmadd52luq zmm13, zmm25, zmm22
vpmadd52luq zmm20, zmm25, zmm10
vpmadd52luq zmm8, zmm25, zmm28
vmovdqa64 zmm25, [rdx+960]
vmovdqa64 zmm16, [rsi+0]
vpmadd52luq zmm30, zmm25, zmm16
vpmadd52huq zmm18, zmm25, zmm16
vmovdqa64 zmm16, [rsi+64]
vpmadd52huq zmm31, zmm25, zmm16
vmovdqa64 zmm28, [rsi+128]
vpmadd52huq zmm17, zmm25, zmm28
vmovdqa64 zmm10, [rsi+192]
vpmadd52huq zmm27, zmm25, zmm10
vmovdqa64 zmm22, [rsi+256]
vpmadd52huq zmm21, zmm25, zmm22
vmovdqa64 zmm26, [rsi+320]
vpmadd52huq zmm0, zmm25, zmm26
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm29, zmm25, zmm11
vmovdqa64 zmm24, [rsi+448]
vpmadd52huq zmm1, zmm25, zmm24
vpmadd52luq zmm18, zmm25, zmm16
vpmadd52luq zmm31, zmm25, zmm28
vpmadd52luq zmm17, zmm25, zmm10
vpmadd52luq zmm27, zmm25, zmm22
vpmadd52luq zmm21, zmm25, zmm26
vpmadd52luq zmm0, zmm25, zmm11
vpmadd52luq zmm29, zmm25, zmm24
vmovdqa64 zmm24, [rsi+512]
vpmadd52luq zmm1, zmm25, zmm24
vpmadd52huq zmm5, zmm25, zmm24
vpmadd52huq zmm4, zmm25, zmm19
vmovdqa64 zmm24, [rsi+640]
vpmadd52huq zmm9, zmm25, zmm24
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm6, zmm25, zmm11
vmovdqa64 zmm26, [rsi+768]
vpmadd52huq zmm7, zmm25, zmm26
vmovdqa64 zmm22, [rsi+832]
vpmadd52huq zmm15, zmm25, zmm22
vmovdqa64 zmm10, [rsi+896]
vpmadd52huq zmm13, zmm25, zmm10
vmovdqa64 zmm28, [rsi+960]
vpmadd52huq zmm20, zmm25, zmm28
vpmadd52luq zmm5, zmm25, zmm19
vpmadd52luq zmm4, zmm25, zmm24
vpmadd52luq zmm9, zmm25, zmm11
vpmadd52luq zmm6, zmm25, zmm26
vpmadd52luq zmm7, zmm25, zmm22
vpmadd52luq zmm15, zmm25, zmm10
vpmadd52luq zmm13, zmm25, zmm28
vmovdqa64 zmm28, [rsi+1024]
vpmadd52luq zmm20, zmm25, zmm28
vpmadd52huq zmm8, zmm25, zmm28
vpmadd52huq zmm3, zmm25, zmm23
vmovdqa64 zmm28, [rsi+1152]
vpmadd52huq zmm12, zmm25, zmm28
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm22, [rsi+1216]
vpmadd52huq zmm10, zmm25, zmm22
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm26, [rcx+22592]
vpmadd52huq zmm18, zmm14, zmm26
vmovdqa64 zmm11, [rcx+22656]
vpmadd52huq zmm31, zmm14, zmm11
vmovdqa64 zmm24, [rcx+22720]
vpmadd52huq zmm17, zmm14, zmm24
vmovdqa64 zmm19, [rcx+22784]
vpmadd52huq zmm27, zmm14, zmm19
vpmadd52luq zmm8, zmm25, zmm23
vpmadd52luq zmm3, zmm25, zmm28
vpmadd52luq zmm12, zmm25, zmm22
vpaddq zmm2, zmm30, zmm2
vmovdqa64 zmm25, [rcx+22848]
vpmadd52huq zmm21, zmm14, zmm25
vpmadd52luq zmm18, zmm14, zmm11
vpmadd52luq zmm31, zmm14, zmm24
vpmadd52luq zmm17, zmm14, zmm19
vmovdqa64 zmm30, [rcx+22528]
vpmadd52huq zmm2, zmm14, zmm30
vpmadd52luq zmm27, zmm14, zmm25
vmovdqa64 zmm30, [rcx+22912]
vpmadd52huq zmm0, zmm14, zmm30
vmovdqa64 zmm25, [rcx+22976]
vpmadd52huq zmm29, zmm14, zmm25
vpmadd52luq zmm21, zmm14, zmm30
vmovdqa64 zmm30, [rcx+23040]
vpmadd52huq zmm1, zmm14, zmm30
vmovdqa64 zmm19, [rcx+23104]
vpmadd52huq zmm5, zmm14, zmm19
vmovdqa64 zmm24, [rcx+23168]
vpmadd52huq zmm4, zmm14, zmm24
vpmadd52luq zmm2, zmm14, zmm26
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm9, zmm14, zmm11
vpmadd52luq zmm0, zmm14, zmm25
vpmadd52luq zmm29, zmm14, zmm30
vmovdqa64 zmm30, [rcx+23296]
vpmadd52huq zmm6, zmm14, zmm30
vpmadd52luq zmm1, zmm14, zmm19
vpmadd52luq zmm5, zmm14, zmm24
vpmadd52luq zmm4, zmm14, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm7, zmm14, zmm11
vpmadd52luq zmm9, zmm14, zmm30
vmovdqa64 zmm30, [rcx+23424]
vpmadd52huq zmm15, zmm14, zmm30
vmovdqa64 zmm24, [rcx+23488]
vpmadd52huq zmm13, zmm14, zmm24
vpmadd52luq zmm6, zmm14, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm20, zmm14, zmm11
vmovdqa64 zmm19, [rcx+23616]
vpmadd52huq zmm8, zmm14, zmm19
vmovdqa64 zmm25, [rcx+23680]
vpmadd52huq zmm3, zmm14, zmm25
vpmadd52luq zmm7, zmm14, zmm30
vmovdqa64 zmm30, [rcx+23744]
vpmadd52huq zmm12, zmm14, zmm30
vpmadd52luq zmm15, zmm14, zmm24
vpmadd52luq zmm13, zmm14, zmm11
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm24, zmm11
vpmadd52luq zmm24, zmm2, zmm11
vpmadd52luq zmm20, zmm14, zmm19
vpmadd52luq zmm8, zmm14, zmm25
vpmadd52luq zmm3, zmm14, zmm30
vmovdqa64 zmm14, [rdx+1024]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm18, zmm14, zmm11
vpmadd52huq zmm31, zmm14, zmm11
vpmadd52huq zmm17, zmm14, zmm16
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm27, zmm14, zmm11
vmovdqa64 zmm30, [rsi+192]
vpmadd52huq zmm21, zmm14, zmm30
vmovdqa64 zmm25, [rsi+256]
vpmadd52huq zmm0, zmm14, zmm25
vmovdqa64 zmm19, [rsi+320]
vpmadd52huq zmm29, zmm14, zmm19
vmovdqa64 zmm26, [rsi+384]
vpmadd52huq zmm1, zmm14, zmm26
vmovdqa64 zmm22, [rsi+448]
vpmadd52huq zmm5, zmm14, zmm22
vpmadd52luq zmm31, zmm14, zmm16
vpmadd52luq zmm17, zmm14, zmm11
vpmadd52luq zmm27, zmm14, zmm30
vpmadd52luq zmm21, zmm14, zmm25
vpmadd52luq zmm0, zmm14, zmm19
vpmadd52luq zmm29, zmm14, zmm26
vpmadd52luq zmm1, zmm14, zmm22
vmovdqa64 zmm22, [rsi+512]
vpmadd52luq zmm5, zmm14, zmm22
vpmadd52huq zmm4, zmm14, zmm22
vmovdqa64 zmm22, [rsi+576]
vpmadd52huq zmm9, zmm14, zmm22
vmovdqa64 zmm26, [rsi+640]
vpmadd52huq zmm6, zmm14, zmm26
vmovdqa64 zmm19, [rsi+704]
vpmadd52huq zmm7, zmm14, zmm19
vmovdqa64 zmm25, [rsi+768]
vpmadd52huq zmm15, zmm14, zmm25
vmovdqa64 zmm30, [rsi+832]
vpmadd52huq zmm13, zmm14, zmm30
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm20, zmm14, zmm11
vmovdqa64 zmm16, [rsi+960]
vpmadd52huq zmm8, zmm14, zmm16
vpmadd52luq zmm4, zmm14, zmm22
vpmadd52luq zmm9, zmm14, zmm26
vpmadd52luq zmm6, zmm14, zmm19
vpmadd52luq zmm7, zmm14, zmm25
vpmadd52luq zmm15, zmm14, zmm30
vpmadd52luq zmm13, zmm14, zmm11
vpmadd52luq zmm20, zmm14, zmm16
vmovdqa64 zmm16, [rsi+1024]
vpmadd52luq zmm8, zmm14, zmm16
vpmadd52huq zmm3, zmm14, zmm16
vpmadd52huq zmm12, zmm14, zmm23
vpmadd52huq zmm10, zmm14, zmm28
vpxord zmm16, zmm16, zmm16
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm16, zmm14, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm30, [rcx+22592]
vpmadd52huq zmm31, zmm24, zmm30
vmovdqa64 zmm25, [rcx+22656]
vpmadd52huq zmm17, zmm24, zmm25
vmovdqa64 zmm19, [rcx+22720]
vpmadd52huq zmm27, zmm24, zmm19
vmovdqa64 zmm26, [rcx+22784]
vpmadd52huq zmm21, zmm24, zmm26
vpmadd52luq zmm3, zmm14, zmm23
vpmadd52luq zmm12, zmm14, zmm28
vpmadd52luq zmm10, zmm14, zmm11
vpaddq zmm2, zmm18, zmm2
vmovdqa64 zmm14, [rcx+22848]
vpmadd52huq zmm0, zmm24, zmm14
vpmadd52luq zmm31, zmm24, zmm25
vpmadd52luq zmm17, zmm24, zmm19
vpmadd52luq zmm27, zmm24, zmm26
vmovdqa64 zmm18, [rcx+22528]
vpmadd52huq zmm2, zmm24, zmm18
vpmadd52luq zmm21, zmm24, zmm14
vmovdqa64 zmm18, [rcx+22912]
vpmadd52huq zmm29, zmm24, zmm18
vmovdqa64 zmm14, [rcx+22976]
vpmadd52huq zmm1, zmm24, zmm14
vpmadd52luq zmm0, zmm24, zmm18
vmovdqa64 zmm18, [rcx+23040]
vpmadd52huq zmm5, zmm24, zmm18
vmovdqa64 zmm26, [rcx+23104]
vpmadd52huq zmm4, zmm24, zmm26
vmovdqa64 zmm19, [rcx+23168]
vpmadd52huq zmm9, zmm24, zmm19
vpmadd52luq zmm2, zmm24, zmm30
vmovdqa64 zmm25, [rcx+23232]
vpmadd52huq zmm6, zmm24, zmm25
vpmadd52luq zmm29, zmm24, zmm14
vpmadd52luq zmm1, zmm24, zmm18
vmovdqa64 zmm18, [rcx+23296]
vpmadd52huq zmm7, zmm24, zmm18
vpmadd52luq zmm5, zmm24, zmm26
vpmadd52luq zmm4, zmm24, zmm19
vpmadd52luq zmm9, zmm24, zmm25
vmovdqa64 zmm25, [rcx+23360]
vpmadd52huq zmm15, zmm24, zmm25
vpmadd52luq zmm6, zmm24, zmm18
vmovdqa64 zmm18, [rcx+23424]
vpmadd52huq zmm13, zmm24, zmm18
vmovdqa64 zmm19, [rcx+23488]
vpmadd52huq zmm20, zmm24, zmm19
vpmadd52luq zmm7, zmm24, zmm25
vmovdqa64 zmm25, [rcx+23552]
vpmadd52huq zmm8, zmm24, zmm25
vmovdqa64 zmm26, [rcx+23616]
vpmadd52huq zmm3, zmm24, zmm26
vmovdqa64 zmm14, [rcx+23680]
vpmadd52huq zmm12, zmm24, zmm14
vpmadd52luq zmm15, zmm24, zmm18
vmovdqa64 zmm18, [rcx+23744]
vpmadd52huq zmm10, zmm24, zmm18
vpmadd52luq zmm13, zmm24, zmm19
vpmadd52luq zmm20, zmm24, zmm25
vmovdqa64 zmm25, [rcx+23808]
vmovdqa64 zmm19, zmm25
vpmadd52luq zmm19, zmm2, zmm25
vpmadd52luq zmm8, zmm24, zmm26
vpmadd52luq zmm3, zmm24, zmm14
vpmadd52luq zmm12, zmm24, zmm18
vmovdqa64 zmm24, [rdx+1088]
vmovdqa64 zmm25, [rsi+0]
vpmadd52luq zmm31, zmm24, zmm25
vpmadd52huq zmm17, zmm24, zmm25
vmovdqa64 zmm25, [rsi+64]
vpmadd52huq zmm27, zmm24, zmm25
vmovdqa64 zmm18, [rsi+128]
vpmadd52huq zmm21, zmm24, zmm18
vmovdqa64 zmm14, [rsi+192]
vpmadd52huq zmm0, zmm24, zmm14
vmovdqa64 zmm26, [rsi+256]
vpmadd52huq zmm29, zmm24, zmm26
vmovdqa64 zmm30, [rsi+320]
vpmadd52huq zmm1, zmm24, zmm30
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm5, zmm24, zmm11
vmovdqa64 zmm28, [rsi+448]
vpmadd52huq zmm4, zmm24, zmm28
vpmadd52luq zmm17, zmm24, zmm25
vpmadd52luq zmm27, zmm24, zmm18
vpmadd52luq zmm21, zmm24, zmm14
vpmadd52luq zmm0, zmm24, zmm26
vpmadd52luq zmm29, zmm24, zmm30
vpmadd52luq zmm1, zmm24, zmm11
vpmadd52luq zmm5, zmm24, zmm28
vmovdqa64 zmm28, [rsi+512]
vpmadd52luq zmm4, zmm24, zmm28
vpmadd52huq zmm9, zmm24, zmm28
vpmadd52huq zmm6, zmm24, zmm22
vmovdqa64 zmm28, [rsi+640]
vpmadd52huq zmm7, zmm24, zmm28
vmovdqa64 zmm11, [rsi+704]
vpmadd52huq zmm15, zmm24, zmm11
vmovdqa64 zmm30, [rsi+768]
vpmadd52huq zmm13, zmm24, zmm30
vmovdqa64 zmm26, [rsi+832]
vpmadd52huq zmm20, zmm24, zmm26
vmovdqa64 zmm14, [rsi+896]
vpmadd52huq zmm8, zmm24, zmm14
vmovdqa64 zmm18, [rsi+960]
vpmadd52huq zmm3, zmm24, zmm18
vpmadd52luq zmm9, zmm24, zmm22
vpmadd52luq zmm6, zmm24, zmm28
vpmadd52luq zmm7, zmm24, zmm11
vpmadd52luq zmm15, zmm24, zmm30
vpmadd52luq zmm13, zmm24, zmm26
vpmadd52luq zmm20, zmm24, zmm14
vpmadd52luq zmm8, zmm24, zmm18
vmovdqa64 zmm18, [rsi+1024]
vpmadd52luq zmm3, zmm24, zmm18
vpmadd52huq zmm12, zmm24, zmm18
vpmadd52huq zmm10, zmm24, zmm23
vmovdqa64 zmm18, [rsi+1152]
vpmadd52huq zmm16, zmm24, zmm18
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm26, [rsi+1216]
vpmadd52huq zmm14, zmm24, zmm26
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm30, [rcx+22592]
vpmadd52huq zmm17, zmm19, zmm30
vmovdqa64 zmm11, [rcx+22656]
vpmadd52huq zmm27, zmm19, zmm11
vmovdqa64 zmm28, [rcx+22720]
vpmadd52huq zmm21, zmm19, zmm28
vmovdqa64 zmm22, [rcx+22784]
vpmadd52huq zmm0, zmm19, zmm22
vpmadd52luq zmm12, zmm24, zmm23
vpmadd52luq zmm10, zmm24, zmm18
vpmadd52luq zmm16, zmm24, zmm26
vpaddq zmm2, zmm31, zmm2
vmovdqa64 zmm24, [rcx+22848]
vpmadd52huq zmm29, zmm19, zmm24
vpmadd52luq zmm17, zmm19, zmm11
vpmadd52luq zmm27, zmm19, zmm28
vpmadd52luq zmm21, zmm19, zmm22
vmovdqa64 zmm31, [rcx+22528]
vpmadd52huq zmm2, zmm19, zmm31
vpmadd52luq zmm0, zmm19, zmm24
vmovdqa64 zmm31, [rcx+22912]
vpmadd52huq zmm1, zmm19, zmm31
vmovdqa64 zmm24, [rcx+22976]
vpmadd52huq zmm5, zmm19, zmm24
vpmadd52luq zmm29, zmm19, zmm31
vmovdqa64 zmm31, [rcx+23040]
vpmadd52huq zmm4, zmm19, zmm31
vmovdqa64 zmm22, [rcx+23104]
vpmadd52huq zmm9, zmm19, zmm22
vmovdqa64 zmm28, [rcx+23168]
vpmadd52huq zmm6, zmm19, zmm28
vpmadd52luq zmm2, zmm19, zmm30
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm7, zmm19, zmm11
vpmadd52luq zmm1, zmm19, zmm24
vpmadd52luq zmm5, zmm19, zmm31
vmovdqa64 zmm31, [rcx+23296]
vpmadd52huq zmm15, zmm19, zmm31
vpmadd52luq zmm4, zmm19, zmm22
vpmadd52luq zmm9, zmm19, zmm28
vpmadd52luq zmm6, zmm19, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm13, zmm19, zmm11
vpmadd52luq zmm7, zmm19, zmm31
vmovdqa64 zmm31, [rcx+23424]
vpmadd52huq zmm20, zmm19, zmm31
vmovdqa64 zmm28, [rcx+23488]
vpmadd52huq zmm8, zmm19, zmm28
vpmadd52luq zmm15, zmm19, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm3, zmm19, zmm11
vmovdqa64 zmm22, [rcx+23616]
vpmadd52huq zmm12, zmm19, zmm22
vmovdqa64 zmm24, [rcx+23680]
vpmadd52huq zmm10, zmm19, zmm24
vpmadd52luq zmm13, zmm19, zmm31
vmovdqa64 zmm31, [rcx+23744]
vpmadd52huq zmm16, zmm19, zmm31
vpmadd52luq zmm20, zmm19, zmm28
vpmadd52luq zmm8, zmm19, zmm11
vmovdqa64 zmm11, [rcx+23808]
vmovdqa64 zmm28, zmm11
vpmadd52luq zmm28, zmm2, zmm11
vpmadd52luq zmm3, zmm19, zmm22
vpmadd52luq zmm12, zmm19, zmm24
vpmadd52luq zmm10, zmm19, zmm31
vmovdqa64 zmm19, [rdx+1152]
vmovdqa64 zmm11, [rsi+0]
vpmadd52luq zmm17, zmm19, zmm11
vpmadd52huq zmm27, zmm19, zmm11
vpmadd52huq zmm21, zmm19, zmm25
vmovdqa64 zmm11, [rsi+128]
vpmadd52huq zmm0, zmm19, zmm11
vmovdqa64 zmm31, [rsi+192]
vpmadd52huq zmm29, zmm19, zmm31
vmovdqa64 zmm24, [rsi+256]
vpmadd52huq zmm1, zmm19, zmm24
vmovdqa64 zmm22, [rsi+320]
vpmadd52huq zmm5, zmm19, zmm22
vmovdqa64 zmm30, [rsi+384]
vpmadd52huq zmm4, zmm19, zmm30
vmovdqa64 zmm26, [rsi+448]
vpmadd52huq zmm9, zmm19, zmm26
vpmadd52luq zmm27, zmm19, zmm25
vpmadd52luq zmm21, zmm19, zmm11
vpmadd52luq zmm0, zmm19, zmm31
vpmadd52luq zmm29, zmm19, zmm24
vpmadd52luq zmm1, zmm19, zmm22
vpmadd52luq zmm5, zmm19, zmm30
vpmadd52luq zmm4, zmm19, zmm26
vmovdqa64 zmm26, [rsi+512]
vpmadd52luq zmm9, zmm19, zmm26
vpmadd52huq zmm6, zmm19, zmm26
vmovdqa64 zmm26, [rsi+576]
vpmadd52huq zmm7, zmm19, zmm26
vmovdqa64 zmm30, [rsi+640]
vpmadd52huq zmm15, zmm19, zmm30
vmovdqa64 zmm22, [rsi+704]
vpmadd52huq zmm13, zmm19, zmm22
vmovdqa64 zmm24, [rsi+768]
vpmadd52huq zmm20, zmm19, zmm24
vmovdqa64 zmm31, [rsi+832]
vpmadd52huq zmm8, zmm19, zmm31
vmovdqa64 zmm11, [rsi+896]
vpmadd52huq zmm3, zmm19, zmm11
vmovdqa64 zmm25, [rsi+960]
vpmadd52huq zmm12, zmm19, zmm25
vpmadd52luq zmm6, zmm19, zmm26
vpmadd52luq zmm7, zmm19, zmm30
vpmadd52luq zmm15, zmm19, zmm22
vpmadd52luq zmm13, zmm19, zmm24
vpmadd52luq zmm20, zmm19, zmm31
vpmadd52luq zmm8, zmm19, zmm11
vpmadd52luq zmm3, zmm19, zmm25
vmovdqa64 zmm25, [rsi+1024]
vpmadd52luq zmm12, zmm19, zmm25
vpmadd52huq zmm10, zmm19, zmm25
vpmadd52huq zmm16, zmm19, zmm23
vpmadd52huq zmm14, zmm19, zmm18
vpxord zmm25, zmm25, zmm25
vmovdqa64 zmm11, [rsi+1216]
vpmadd52huq zmm25, zmm19, zmm11
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm31, [rcx+22592]
vpmadd52huq zmm27, zmm28, zmm31
vmovdqa64 zmm24, [rcx+22656]
vpmadd52huq zmm21, zmm28, zmm24
vmovdqa64 zmm22, [rcx+22720]
vpmadd52huq zmm0, zmm28, zmm22
vmovdqa64 zmm30, [rcx+22784]
vpmadd52huq zmm29, zmm28, zmm30
vpmadd52luq zmm10, zmm19, zmm23
vpmadd52luq zmm16, zmm19, zmm18
vpmadd52luq zmm14, zmm19, zmm11
vpaddq zmm2, zmm17, zmm2
vmovdqa64 zmm17, [rcx+22848]
vpmadd52huq zmm1, zmm28, zmm17
vpmadd52luq zmm27, zmm28, zmm24
vpmadd52luq zmm21, zmm28, zmm22
vpmadd52luq zmm0, zmm28, zmm30
vmovdqa64 zmm19, [rcx+22528]
vpmadd52huq zmm2, zmm28, zmm19
vpmadd52luq zmm29, zmm28, zmm17
vmovdqa64 zmm19, [rcx+22912]
vpmadd52huq zmm5, zmm28, zmm19
vmovdqa64 zmm17, [rcx+22976]
vpmadd52huq zmm4, zmm28, zmm17
vpmadd52luq zmm1, zmm28, zmm19
vmovdqa64 zmm19, [rcx+23040]
vpmadd52huq zmm9, zmm28, zmm19
vmovdqa64 zmm30, [rcx+23104]
vpmadd52huq zmm6, zmm28, zmm30
vmovdqa64 zmm22, [rcx+23168]
vpmadd52huq zmm7, zmm28, zmm22
vpmadd52luq zmm2, zmm28, zmm31
vmovdqa64 zmm24, [rcx+23232]
vpmadd52huq zmm15, zmm28, zmm24
vpmadd52luq zmm5, zmm28, zmm17
vpmadd52luq zmm4, zmm28, zmm19
vmovdqa64 zmm19, [rcx+23296]
vpmadd52huq zmm13, zmm28, zmm19
vpmadd52luq zmm9, zmm28, zmm30
vpmadd52luq zmm6, zmm28, zmm22
vpmadd52luq zmm7, zmm28, zmm24
vmovdqa64 zmm24, [rcx+23360]
vpmadd52huq zmm20, zmm28, zmm24
vpmadd52luq zmm15, zmm28, zmm19
vmovdqa64 zmm19, [rcx+23424]
vpmadd52huq zmm8, zmm28, zmm19
vmovdqa64 zmm22, [rcx+23488]
vpmadd52huq zmm3, zmm28, zmm22
vpmadd52luq zmm13, zmm28, zmm24
vmovdqa64 zmm24, [rcx+23552]
vpmadd52huq zmm12, zmm28, zmm24
vmovdqa64 zmm30, [rcx+23616]
vpmadd52huq zmm10, zmm28, zmm30
vmovdqa64 zmm17, [rcx+23680]
vpmadd52huq zmm16, zmm28, zmm17
vpmadd52luq zmm20, zmm28, zmm19
vmovdqa64 zmm19, [rcx+23744]
vpmadd52huq zmm14, zmm28, zmm19
vpmadd52luq zmm8, zmm28, zmm22
vpmadd52luq zmm3, zmm28, zmm24
vmovdqa64 zmm24, [rcx+23808]
vmovdqa64 zmm22, zmm24
vpmadd52luq zmm22, zmm2, zmm24
vpmadd52luq zmm12, zmm28, zmm30
vpmadd52luq zmm10, zmm28, zmm17
vpmadd52luq zmm16, zmm28, zmm19
vmovdqa64 zmm28, [rdx+1216]
vmovdqa64 zmm24, [rsi+0]
vpmadd52luq zmm27, zmm28, zmm24
vpmadd52huq zmm21, zmm28, zmm24
vmovdqa64 zmm24, [rsi+64]
vpmadd52huq zmm0, zmm28, zmm24
vmovdqa64 zmm19, [rsi+128]
vpmadd52huq zmm29, zmm28, zmm19
vmovdqa64 zmm17, [rsi+192]
vpmadd52huq zmm1, zmm28, zmm17
vmovdqa64 zmm30, [rsi+256]
vpmadd52huq zmm5, zmm28, zmm30
vmovdqa64 zmm31, [rsi+320]
vpmadd52huq zmm4, zmm28, zmm31
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm9, zmm28, zmm11
vmovdqa64 zmm18, [rsi+448]
vpmadd52huq zmm6, zmm28, zmm18
vpmadd52luq zmm21, zmm28, zmm24
vpmadd52luq zmm0, zmm28, zmm19
vpmadd52luq zmm29, zmm28, zmm17
vpmadd52luq zmm1, zmm28, zmm30
vpmadd52luq zmm5, zmm28, zmm31
vpmadd52luq zmm4, zmm28, zmm11
vpmadd52luq zmm9, zmm28, zmm18
vmovdqa64 zmm11, [rsi+512]
vpmadd52luq zmm6, zmm28, zmm11
vpmadd52huq zmm7, zmm28, zmm11
vpmadd52huq zmm15, zmm28, zmm26
vmovdqa64 zmm11, [rsi+640]
vpmadd52huq zmm13, zmm28, zmm11
vmovdqa64 zmm17, [rsi+704]
vpmadd52huq zmm20, zmm28, zmm17
vmovdqa64 zmm18, [rsi+768]
vpmadd52huq zmm8, zmm28, zmm18
vmovdqa64 zmm19, [rsi+832]
vpmadd52huq zmm3, zmm28, zmm19
vmovdqa64 zmm24, [rsi+896]
vpmadd52huq zmm12, zmm28, zmm24
vmovdqa64 zmm30, [rsi+960]
vpmadd52huq zmm10, zmm28, zmm30
vpmadd52luq zmm7, zmm28, zmm26
vpmadd52luq zmm15, zmm28, zmm11
vpmadd52luq zmm13, zmm28, zmm17
vpmadd52luq zmm20, zmm28, zmm18
vpmadd52luq zmm8, zmm28, zmm19
vpmadd52luq zmm3, zmm28, zmm24
vpmadd52luq zmm12, zmm28, zmm30
vmovdqa64 zmm11, [rsi+1024]
vpmadd52luq zmm10, zmm28, zmm11
vpmadd52huq zmm16, zmm28, zmm11
vpmadd52huq zmm14, zmm28, zmm23
vmovdqa64 zmm11, [rsi+1152]
vpmadd52huq zmm25, zmm28, zmm11
vpxord zmm17, zmm17, zmm17
vmovdqa64 zmm18, [rsi+1216]
vpmadd52huq zmm17, zmm28, zmm18
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rcx+22592]
vpmadd52huq zmm21, zmm22, zmm19
vmovdqa64 zmm24, [rcx+22656]
vpmadd52huq zmm0, zmm22, zmm24
vmovdqa64 zmm26, [rcx+22720]
vpmadd52huq zmm29, zmm22, zmm26
vmovdqa64 zmm30, [rcx+22784]
vpmadd52huq zmm1, zmm22, zmm30
vpmadd52luq zmm16, zmm28, zmm23
vpmadd52luq zmm14, zmm28, zmm11
vpmadd52luq zmm25, zmm28, zmm18
vpaddq zmm2, zmm27, zmm2
vmovdqa64 zmm11, [rcx+22848]
vpmadd52huq zmm5, zmm22, zmm11
vpmadd52luq zmm21, zmm22, zmm24
vpmadd52luq zmm0, zmm22, zmm26
vpmadd52luq zmm29, zmm22, zmm30
vmovdqa64 zmm18, [rcx+22528]
vpmadd52huq zmm2, zmm22, zmm18
vpmadd52luq zmm1, zmm22, zmm11
vmovdqa64 zmm23, [rcx+22912]
vpmadd52huq zmm4, zmm22, zmm23
vmovdqa64 zmm27, [rcx+22976]
vpmadd52huq zmm9, zmm22, zmm27
vpmadd52luq zmm5, zmm22, zmm23
vmovdqa64 zmm28, [rcx+23040]
vpmadd52huq zmm6, zmm22, zmm28
vmovdqa64 zmm31, [rcx+23104]
vpmadd52huq zmm7, zmm22, zmm31
vmovdqa64 zmm23, [rcx+23168]
vpmadd52huq zmm15, zmm22, zmm23
vpmadd52luq zmm2, zmm22, zmm19
vmovdqa64 zmm11, [rcx+23232]
vpmadd52huq zmm13, zmm22, zmm11
vpmadd52luq zmm4, zmm22, zmm27
vpmadd52luq zmm9, zmm22, zmm28
vmovdqa64 zmm28, [rcx+23296]
vpmadd52huq zmm20, zmm22, zmm28
vpmadd52luq zmm6, zmm22, zmm31
vpmadd52luq zmm7, zmm22, zmm23
vpmadd52luq zmm15, zmm22, zmm11
vmovdqa64 zmm11, [rcx+23360]
vpmadd52huq zmm8, zmm22, zmm11
vpmadd52luq zmm13, zmm22, zmm28
vmovdqa64 zmm28, [rcx+23424]
vpmadd52huq zmm3, zmm22, zmm28
vmovdqa64 zmm23, [rcx+23488]
vpmadd52huq zmm12, zmm22, zmm23
vpmadd52luq zmm20, zmm22, zmm11
vmovdqa64 zmm11, [rcx+23552]
vpmadd52huq zmm10, zmm22, zmm11
vmovdqa64 zmm31, [rcx+23616]
vpmadd52huq zmm16, zmm22, zmm31
vmovdqa64 zmm27, [rcx+23680]
vpmadd52huq zmm14, zmm22, zmm27
vpmadd52luq zmm8, zmm22, zmm28
vmovdqa64 zmm28, [rcx+23744]
vpmadd52huq zmm25, zmm22, zmm28
vpmadd52luq zmm3, zmm22, zmm23
vpmadd52luq zmm12, zmm22, zmm11
vmovdqa64 zmm11, [rcx+23808]
vpmadd52luq zmm11, zmm2, [rcx+23808]
vpmadd52luq zmm10, zmm22, zmm31
vpmadd52luq zmm16, zmm22, zmm27
vpmadd52luq zmm14, zmm22, zmm28
vpsraq zmm2, zmm2, 52
vpaddq zmm2, zmm21, zmm2
vpmadd52huq zmm0, zmm11, zmm19
vpmadd52huq zmm29, zmm11, zmm24
vpmadd52huq zmm1, zmm11, zmm26
vpmadd52huq zmm5, zmm11, zmm30
vpmadd52huq zmm2, zmm11, zmm18
vmovdqa64 zmm18, [rcx+22848]
vpmadd52huq zmm4, zmm11, zmm18
vmovdqa64 zmm21, [rcx+22912]
vpmadd52huq zmm9, zmm11, zmm21
vmovdqa64 zmm22, [rcx+22976]
vpmadd52huq zmm6, zmm11, zmm22
vpmadd52luq zmm0, zmm11, zmm24
vpmadd52luq zmm29, zmm11, zmm26
vpmadd52luq zmm1, zmm11, zmm30
vpmadd52luq zmm5, zmm11, zmm18
vpmadd52luq zmm2, zmm11, zmm19
vpmadd52luq zmm4, zmm11, zmm21
vpmadd52luq zmm9, zmm11, zmm22
vmovdqa64 zmm18, [rcx+23040]
vpmadd52luq zmm6, zmm11, zmm18
vpmadd52huq zmm7, zmm11, zmm18
vmovdqa64 zmm18, [rcx+23104]
vpmadd52huq zmm15, zmm11, zmm18
vmovdqa64 zmm19, [rcx+23168]
vpmadd52huq zmm13, zmm11, zmm19
vmovdqa64 zmm21, [rcx+23232]
vpmadd52huq zmm20, zmm11, zmm21
vmovdqa64 zmm22, [rcx+23296]
vpmadd52huq zmm8, zmm11, zmm22
vmovdqa64 zmm24, [rcx+23360]
vpmadd52huq zmm3, zmm11, zmm24
vmovdqa64 zmm26, [rcx+23424]
vpmadd52huq zmm12, zmm11, zmm26
vpmadd52huq zmm10, zmm11, zmm23
vpmadd52luq zmm7, zmm11, zmm18
vpmadd52luq zmm15, zmm11, zmm19
vpmadd52luq zmm13, zmm11, zmm21
vpmadd52luq zmm20, zmm11, zmm22
vpmadd52luq zmm8, zmm11, zmm24
vpmadd52luq zmm3, zmm11, zmm26
vpmadd52luq zmm12, zmm11, zmm23
vmovdqa64 zmm18, [rcx+23552]
vpmadd52luq zmm10, zmm11, zmm18
vpmadd52huq zmm16, zmm11, zmm18
vpmadd52huq zmm14, zmm11, zmm31
vpmadd52huq zmm25, zmm11, zmm27
vpmadd52huq zmm17, zmm11, zmm28
vpsraq zmm18, zmm2, 52
vmovdqa64 zmm19, [rcx+21120]
vpandq zmm2, zmm2, zmm19
vpmadd52luq zmm16, zmm11, zmm31
vpmadd52luq zmm14, zmm11, zmm27
vpmadd52luq zmm25, zmm11, zmm28
vmovdqa64 [rdi+0], zmm2
vpaddq zmm0, zmm0, zmm18
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm2, zmm29, zmm2
vmovdqa64 [rdi+64], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm19
vpaddq zmm0, zmm1, zmm0
vmovdqa64 [rdi+128], zmm2
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [rdi+192], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [rdi+256], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [rdi+320], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [rdi+384], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [rdi+448], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm15, zmm0
vmovdqa64 [rdi+512], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [rdi+576], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm20, zmm0
vmovdqa64 [rdi+640], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [rdi+704], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [rdi+768], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+832], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [rdi+896], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm16, zmm1
vmovdqa64 [rdi+960], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [rdi+1024], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm19
vpaddq zmm1, zmm25, zmm1
vmovdqa64 [rdi+1088], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm19
vpaddq zmm0, zmm17, zmm0
vmovdqa64 [rdi+1152], zmm1
vmovdqa64 [rdi+1216], zmm0
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, divide, extend, multiply, rt};
        type Element = rt::Digits<rt::backend::SideBySide<rt::backend::Ifma, 2>, 48>;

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

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 5],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 2],
                line: &[Element; 5],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 2]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 1], b: &[Element; 1]) {
                fp1_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 1]) {
                fp1_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 1]) {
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
                line: &[Element; 5],
                at: &[[Element; 1]; 2],
            ) {
                square_mul_line(m, f, line, at);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14a322f649c07a2de81bc599053af56cd30322d1fa40e85186e1ee2daea049eda053d8f5142d8982a938993102755cea47edc9dfe28176ce1386cb31b4ffee513ff791af2814052efacf564489ae288b541e0be0b00622f6fadda48126b28120636f48b6c9732f1a795676f0.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 1]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp1_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp1_mul(m, x3, x1);
            let x4 = &mut { *x3 };
            fp1_mul(m, x4, x1);
            let x5 = &mut { *x4 };
            fp1_mul(m, x5, x1);
            let x6 = &mut { *x5 };
            fp1_mul(m, x6, x1);
            let x7 = &mut { *x6 };
            fp1_mul(m, x7, x1);
            let x8 = &mut { *x7 };
            fp1_mul(m, x8, x1);
            let x9 = &mut { *x8 };
            fp1_mul(m, x9, x1);
            let x10 = &mut { *x9 };
            fp1_mul(m, x10, x1);
            let x11 = &mut { *x10 };
            fp1_mul(m, x11, x1);
            let x12 = &mut { *x11 };
            fp1_mul(m, x12, x1);
            let x13 = &mut { *x12 };
            fp1_mul(m, x13, x1);
            let x14 = &mut { *x13 };
            fp1_mul(m, x14, x1);
            let x15 = &mut { *x14 };
            fp1_mul(m, x15, x1);
            fp1_mul(m, x1, x15);
            let x17 = &mut { *x3 };
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn fp1_mul(_: Form, a: &mut [Element; 1], b: &[Element; 1]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            12, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+384], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+384]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp1_frobenius_1(_: Form, a: &mut [Element; 1]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe { routine!(0, ["r9" = a.as_mut_ptr()], r"

") }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 18 products in 3 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            108, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+768]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+768], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+3456], zmm6
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1152], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+2688], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+4224], zmm2
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1536], zmm4
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [rcx+rax+10624]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3072]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
product 7, 8, 4, 4
vpsllq zmm4, [r8+rax+4224], 2
vmovdqa64 zmm9, [r8+rax+3456]
vmovdqa64 zmm10, [rcx+rax+11008]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+11392]
add_product 5, 6, 9, 11
vpsllq zmm11, zmm7, 1
vpsllq zmm12, zmm8, 1
vpsrlq zmm13, zmm4, 50
vpandq zmm4, zmm4, [rcx+rax+11776]
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpaddq zmm2, zmm11, zmm7
vpaddq zmm3, zmm12, zmm8
add_product 5, 6, 0, 10
vpmadd52luq zmm4, zmm13, [rcx+rax+12160]
add_product 2, 3, 9, 1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r8+rax+2688]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+1152], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4608]; mov edx, 1152; call {extend}
lea rsi, [r8+5760]; lea rdi, [r9+768]; mov edx, 384; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [r8+rax+5376]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+12544]
vmovdqa64 zmm4, [r8+rax+4608]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+2304]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+2688]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+4992]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+6528], zmm2
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products in 3 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            102, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r10+rax+768]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r10+rax+384]
product 9, 10, 8, 0
vmovdqa64 zmm11, [r9+rax+384]
product 12, 13, 11, 5
vmovdqa64 [r8+rax+2688], zmm2
vmovdqa64 [r8+rax+768], zmm3
product 2, 3, 0, 5
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1152], zmm7
add_product 9, 10, 11, 1
add_product 12, 13, 4, 8
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+1920], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+2304], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm1, [rcx+rax+10624]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm4, [r9+rax+0]
product 5, 6, 0, 4
vmovdqa64 zmm0, [rcx+rax+12928]
vmovdqa64 zmm4, [r8+rax+3456]
product 7, 8, 0, 4
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm9, [r10+rax+384]
product 10, 11, 0, 9
vmovdqa64 zmm12, [r8+rax+3072]
vmovdqa64 zmm13, [rcx+rax+11392]
add_product 2, 3, 12, 13
vpsllq zmm13, zmm5, 1
vpsllq zmm14, zmm6, 1
product 15, 16, 0, 9
vmovdqa64 zmm0, [rcx+rax+13312]
add_product 7, 8, 12, 0
vpaddq zmm0, zmm13, zmm5
vpaddq zmm5, zmm14, zmm6
vmovdqa64 zmm6, [rcx+rax+11008]
add_product 2, 3, 4, 6
add_product 0, 5, 12, 1
vpsubq zmm1, zmm10, zmm7
vpsubq zmm4, zmm11, zmm8
vpaddq zmm6, zmm15, zmm7
vpaddq zmm7, zmm16, zmm8
vmovdqa64 [r8+rax+3840], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+4992], zmm6
vmovdqa64 [r8+rax+1152], zmm7
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+3840]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+12544]
vmovdqa64 zmm1, [r8+rax+3840]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1920]
vmovdqa64 zmm3, [r8+rax+4992]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+4608]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+2304]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+4224]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+5376], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5760], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+768], zmm10
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+5376]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 22 products in 3 steps, and 11 reductions in 3.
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
                            96, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+384]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r9+rax+768]
product 8, 9, 7, 4
product 4, 10, 7, 1
vmovdqa64 [r8+rax+2688], zmm2
vmovdqa64 [r8+rax+768], zmm3
product 2, 3, 1, 0
vmovdqa64 zmm11, [r9+rax+384]
add_product 5, 6, 11, 1
vmovdqa64 zmm1, [rcx+rax+13696]
add_product 8, 9, 11, 1
add_product 4, 10, 0, 1
vpsllq zmm0, zmm2, 1
vpsllq zmm1, zmm3, 1
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+384], zmm9
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+1152], zmm10
vmovdqa64 zmm2, [rcx+rax+10624]
add_product 0, 1, 7, 2
vmovdqa64 [r8+rax+3456], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm1, [rcx+rax+10624]
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rax+12928]
vmovdqa64 zmm1, [r8+rax+3072]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm6, [r10+rax+384]
product 7, 8, 0, 6
product 9, 10, 0, 6
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm6, [rcx+rax+11392]
add_product 2, 3, 0, 6
vmovdqa64 zmm6, [rcx+rax+13312]
add_product 4, 5, 0, 6
vmovdqa64 zmm0, [rcx+rax+11008]
add_product 2, 3, 1, 0
vpsubq zmm0, zmm7, zmm4
vpsubq zmm1, zmm8, zmm5
vpaddq zmm4, zmm9, zmm4
vpaddq zmm5, zmm10, zmm5
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+384], zmm1
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+3840], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+3840]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+12544]
vmovdqa64 zmm1, [r8+rax+3840]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1920]
vmovdqa64 zmm3, [r8+rax+4608]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+4224]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+2304]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+3456]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+4992], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+5760], zmm9
vmovdqa64 [r8+rax+768], zmm10
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4992]; lea rdi, [r8+0]; call {divide}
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

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 27 products in 5 steps, and 15 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 2],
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
                            120, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vpsllq zmm5, zmm2, 1
product 6, 7, 2, 2
product 8, 9, 2, 1
vmovdqa64 zmm1, [rcx+rax+10624]
product 2, 10, 5, 1
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+384], zmm4
product 1, 3, 0, 0
vpsllq zmm0, zmm6, 1
vpsllq zmm4, zmm7, 1
vmovdqa64 [r8+rax+1920], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm5, [rcx+rax+13312]
vmovdqa64 zmm8, [rcx+rax+14080]
add_product 2, 10, 5, 8
vpaddq zmm0, zmm0, zmm6
vpaddq zmm4, zmm4, zmm7
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 zmm1, [rcx+rax+12928]
add_product 0, 4, 1, 8
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+2688], zmm0
vmovdqa64 [r8+rax+768], zmm4
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r10+rax+0], 1
vmovdqa64 zmm1, [r8+rax+2304]
vmovdqa64 zmm2, [rcx+rax+10624]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r8+rax+3072]
vpsllq zmm2, zmm1, 2
vpsllq zmm5, [r10+rax+384], 1
vmovdqa64 zmm6, [r8+rax+3456]
vpsubq zmm1, zmm6, zmm1
vmovdqa64 zmm6, [r11+rax+0]
vmovdqa64 zmm7, [r8+rax+2688]
product 8, 9, 6, 7
vpsrlq zmm6, zmm2, 50
vpandq zmm2, zmm2, [rcx+rax+11776]
vpaddq zmm1, zmm1, [rcx+rax+12544]
vmovdqa64 zmm10, [rcx+rax+14848]
vpsubq zmm10, zmm10, zmm5
vmovdqa64 zmm11, [rcx+rax+14464]
vmovdqa64 zmm12, [rcx+rax+14080]
add_product 3, 4, 11, 12
vpmadd52luq zmm2, zmm6, [rcx+rax+12160]
vmovdqa64 zmm6, [rcx+rax+13696]
add_product 8, 9, 1, 6
product 11, 12, 1, 6
vmovdqa64 zmm1, [rcx+rax+11008]
add_product 3, 4, 0, 1
product 0, 1, 5, 2
vmovdqa64 zmm2, [r11+rax+384]
add_product 8, 9, 2, 10
vmovdqa64 zmm2, [rcx+rax+15232]
add_product 11, 12, 7, 2
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+4992], zmm0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+4224], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [rcx+rax+15616]
add_product 11, 12, 5, 0
vmovdqa64 [r8+rax+4608], zmm11
vmovdqa64 [r8+rax+768], zmm12
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+3840]; mov edx, 1152; call {extend}
lea rsi, [r8+4992]; lea rdi, [r10+768]; mov edx, 384; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+3456]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r10+rax+384], 1
vmovdqa64 zmm4, [rcx+rax+12544]
vmovdqa64 zmm5, [r8+rax+3840]
vpsubq zmm6, zmm4, zmm5
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm4
vmovdqa64 zmm2, [r8+rax+1920]
product 4, 7, 2, 1
product 2, 8, 0, 1
add_product 4, 7, 3, 6
vmovdqa64 zmm0, [r8+rax+2688]
add_product 2, 8, 0, 5
vmovdqa64 [r8+rax+5376], zmm4
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+5760], zmm2
vmovdqa64 [r8+rax+384], zmm8
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+5376]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+768]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm4, [rcx+rax+14080]
product 5, 6, 0, 4
add_product 2, 3, 0, 4
vmovdqa64 zmm0, [rcx+rax+15232]
add_product 5, 6, 1, 0
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+6528], zmm5
vmovdqa64 [r8+rax+384], zmm6
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+6144]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [r8+rax+6528]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [r8+rax+4608]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+7296], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6912]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 34 products in 6 steps, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 2],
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
                            180, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+768]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+768], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1152], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+3456], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 zmm1, [r9+rax+0]
product 5, 6, 1, 1
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 zmm1, [r9+rax+384]
product 2, 3, 1, 1
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+5376], zmm5
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+5760], zmm2
vmovdqa64 [r8+rax+2688], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [rcx+rax+10624]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3840]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
product 7, 8, 4, 4
vpsllq zmm4, [r8+rax+4992], 2
vmovdqa64 zmm9, [r8+rax+4224]
vmovdqa64 zmm10, [rcx+rax+11008]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+11392]
add_product 5, 6, 9, 11
vpsllq zmm11, zmm7, 1
vpsllq zmm12, zmm8, 1
vpsrlq zmm13, zmm4, 50
vpandq zmm4, zmm4, [rcx+rax+11776]
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpaddq zmm2, zmm11, zmm7
vpaddq zmm3, zmm12, zmm8
add_product 5, 6, 0, 10
vpmadd52luq zmm4, zmm13, [rcx+rax+12160]
add_product 2, 3, 9, 1
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r8+rax+3456]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+6528], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+7296], zmm1
vmovdqa64 [r8+rax+1152], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1152; call {extend}
lea rsi, [r8+7296]; lea rdi, [r10+768]; mov edx, 384; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4992]
vmovdqa64 zmm1, [r8+rax+6912]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+12544]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+3456]
vpsubq zmm7, zmm3, zmm1
vmovdqa64 zmm8, [r11+rax+0]
vmovdqa64 zmm9, [r8+rax+6528]
product 10, 11, 8, 9
vpaddq zmm2, zmm2, zmm3
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r8+rax+3072]
product 8, 12, 3, 2
product 3, 13, 6, 2
vmovdqa64 zmm2, [rcx+rax+13696]
add_product 10, 11, 0, 2
product 6, 14, 0, 2
add_product 8, 12, 1, 5
add_product 3, 13, 9, 4
vmovdqa64 zmm0, [r11+rax+384]
add_product 10, 11, 0, 7
vmovdqa64 zmm0, [rcx+rax+15232]
add_product 6, 14, 9, 0
vmovdqa64 [r8+rax+8448], zmm8
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+8832], zmm3
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+7680], zmm10
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm0, [rcx+rax+15616]
add_product 6, 14, 1, 0
vmovdqa64 [r8+rax+8064], zmm6
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+7680]; mov edx, 768; call {extend}
lea rsi, [r8+8448]; lea rdi, [r10+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+768]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm4, [rcx+rax+14080]
product 5, 6, 0, 4
add_product 2, 3, 0, 4
vmovdqa64 zmm0, [rcx+rax+15232]
add_product 5, 6, 1, 0
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+9600], zmm5
vmovdqa64 [r8+rax+384], zmm6
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+9216]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7680]
vmovdqa64 zmm1, [r8+rax+9600]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+9216]
vmovdqa64 zmm1, [r8+rax+8064]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+9984], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+10368], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+9984]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+9984]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm1, [r8+rax+9984]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+5760]
vmovdqa64 zmm1, [r8+rax+10368]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+10752], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+11136], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+10752]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 29 products in 7 steps, and 18 reductions in 7.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 2],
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
                            132, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+12544]
vpsubq zmm1, zmm0, [r11+rax+384]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+768]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm2, [rcx+rax+13696]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1536]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1920]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+12544]
vpsubq zmm7, zmm6, zmm0
vmovdqa64 zmm8, [r11+rax+0]
product 9, 10, 8, 3
vpsubq zmm6, zmm6, zmm3
vmovdqa64 zmm8, [rcx+rax+16000]
product 11, 12, 3, 8
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+2688], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 zmm1, [r12+rax+0]
product 2, 3, 1, 6
vmovdqa64 zmm1, [r11+rax+384]
add_product 9, 10, 1, 7
vmovdqa64 zmm1, [rcx+rax+16384]
add_product 11, 12, 0, 1
vmovdqa64 zmm1, [r12+rax+384]
add_product 2, 3, 1, 0
vpaddq zmm0, zmm11, zmm9
vpaddq zmm1, zmm12, zmm10
vpaddq zmm2, zmm2, zmm9
vpaddq zmm3, zmm3, zmm10
vmovdqa64 [r8+rax+3456], zmm0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+768], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2304]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1920]
vmovdqa64 zmm1, [r8+rax+2304]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm0, [rcx+rax+16768]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+4224], zmm5
vmovdqa64 [r8+rax+384], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm1, [r8+rax+2688]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+3840], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+3840]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1920]
vmovdqa64 zmm1, [r8+rax+3840]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4224]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+12544]
vmovdqa64 zmm4, [r8+rax+4608]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+768]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+1536]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+5760], zmm7
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 zmm0, [r10+rax+384]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4992]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r12+rax+0]
vmovdqa64 zmm1, [r10+rax+768]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm4, [rcx+rax+14080]
product 5, 6, 0, 4
add_product 2, 3, 0, 4
vmovdqa64 zmm0, [rcx+rax+15232]
add_product 5, 6, 1, 0
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+6528], zmm5
vmovdqa64 [r8+rax+384], zmm6
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+6144]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+6528]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [r8+rax+3456]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+7296], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6912]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+6912]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+6912]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r8+rax+7296]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+8064], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 32 products in 6 steps, and 20 reductions in 6.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 2],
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
                            156, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+768]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+768], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+3456], zmm6
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1152], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+2688], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+4224], zmm2
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1536], zmm4
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [rcx+rax+10624]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3072]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
product 7, 8, 4, 4
vpsllq zmm4, [r8+rax+4224], 2
vmovdqa64 zmm9, [r8+rax+3456]
vmovdqa64 zmm10, [rcx+rax+11008]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+11392]
add_product 5, 6, 9, 11
vpsllq zmm11, zmm7, 1
vpsllq zmm12, zmm8, 1
vpsrlq zmm13, zmm4, 50
vpandq zmm4, zmm4, [rcx+rax+11776]
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpaddq zmm2, zmm11, zmm7
vpaddq zmm3, zmm12, zmm8
add_product 5, 6, 0, 10
vpmadd52luq zmm4, zmm13, [rcx+rax+12160]
add_product 2, 3, 9, 1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r8+rax+2688]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+1152], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4608]; mov edx, 1152; call {extend}
lea rsi, [r8+5760]; lea rdi, [r10+768]; mov edx, 384; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [r8+rax+5376]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+12544]
vmovdqa64 zmm4, [r8+rax+4608]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+2688]
vpsubq zmm7, zmm3, zmm1
vmovdqa64 zmm8, [r11+rax+0]
vmovdqa64 zmm9, [r8+rax+4992]
product 10, 11, 8, 9
vpaddq zmm2, zmm2, zmm3
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r8+rax+2304]
product 8, 12, 3, 2
product 3, 13, 6, 2
vmovdqa64 zmm2, [rcx+rax+13696]
add_product 10, 11, 0, 2
product 6, 14, 0, 2
add_product 8, 12, 1, 5
add_product 3, 13, 9, 4
vmovdqa64 zmm0, [r11+rax+384]
add_product 10, 11, 0, 7
vmovdqa64 zmm0, [rcx+rax+15232]
add_product 6, 14, 9, 0
vmovdqa64 [r8+rax+6912], zmm8
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+7296], zmm3
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+6144], zmm10
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm0, [rcx+rax+15616]
add_product 6, 14, 1, 0
vmovdqa64 [r8+rax+6528], zmm6
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 768; call {extend}
lea rsi, [r8+6912]; lea rdi, [r10+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+768]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm4, [rcx+rax+14080]
product 5, 6, 0, 4
add_product 2, 3, 0, 4
vmovdqa64 zmm0, [rcx+rax+15232]
add_product 5, 6, 1, 0
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+8064], zmm5
vmovdqa64 [r8+rax+384], zmm6
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+7680]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [r8+rax+8064]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+7680]
vmovdqa64 zmm1, [r8+rax+6528]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+8448], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+8832], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+8448]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+8448]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+8448]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r8+rax+8832]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+9600], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 4 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 5],
            t: &mut [[Element; 1]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            108, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+768]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+768], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+3456], zmm6
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1152], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+2688], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+4224], zmm2
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1536], zmm4
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [rcx+rax+10624]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3072]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
product 7, 8, 4, 4
vpsllq zmm4, [r8+rax+4224], 2
vmovdqa64 zmm9, [r8+rax+3456]
vmovdqa64 zmm10, [rcx+rax+11008]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+11392]
add_product 5, 6, 9, 11
vpsllq zmm11, zmm7, 1
vpsllq zmm12, zmm8, 1
vpsrlq zmm13, zmm4, 50
vpandq zmm4, zmm4, [rcx+rax+11776]
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+384], zmm3
vpaddq zmm2, zmm11, zmm7
vpaddq zmm3, zmm12, zmm8
add_product 5, 6, 0, 10
vpmadd52luq zmm4, zmm13, [rcx+rax+12160]
add_product 2, 3, 9, 1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r8+rax+2688]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+1152], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4608]; mov edx, 768; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+384]; mov edx, 384; call {extend}
lea rsi, [r8+5760]; lea rdi, [r9+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [r8+rax+4992]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+12544]
vmovdqa64 zmm4, [r8+rax+4608]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+2304]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+2688]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+384]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+6528], zmm2
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4992]
vpsubq zmm0, zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [rcx+rax+12544]
vpsubq zmm2, zmm1, [r8+rax+2688]
vpsubq zmm3, zmm1, [r10+rax+0]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+11776]
vpmadd52luq zmm0, zmm1, [rcx+rax+12160]
vmovdqa64 [r9+rax+768], zmm2
vmovdqa64 [r9+rax+1152], zmm3
vmovdqa64 zmm1, [r9+rax+1536]
vmovdqa64 [r10+rax+768], zmm1
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 384; jne 2b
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
            line: &mut [Element; 5],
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
                            84, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+12544]
vpsubq zmm1, zmm0, [r11+rax+384]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+768]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm2, [rcx+rax+13696]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1152]; mov edx, 384; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1152]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+12544]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 zmm1, [r11+rax+384]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+768], zmm8
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+1920]; mov edx, 768; call {extend}
lea rsi, [r8+2688]; lea rdi, [r9+0]; mov edx, 384; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [r8+rax+1920]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+3840], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm0, [rcx+rax+16768]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+384], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm1, [r8+rax+2304]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3456]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+12544]
vmovdqa64 zmm4, [r8+rax+3840]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+768]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 zmm1, [r8+rax+1152]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm0, [r10+rax+384]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+768], zmm3
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4224]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+1536]; mov edx, 384; call {extend}
lea rsi, [r8+4608]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+12544]
vpsubq zmm1, zmm0, [r8+rax+1152]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm2, [r9+rax+1536]
vmovdqa64 [r10+rax+768], zmm2
vmovdqa64 [r9+rax+384], zmm1
vmovdqa64 [r9+rax+1152], zmm0
add eax, 64; cmp eax, 384; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 14 products in 3 steps, and 8 reductions in 3.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            72, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+1536]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm7, [rcx+rax+13696]
product 8, 9, 1, 7
vmovdqa64 zmm10, [r10+rax+1152]
product 11, 12, 10, 7
add_product 2, 3, 1, 7
add_product 5, 6, 10, 7
vmovdqa64 zmm1, [rcx+rax+15232]
add_product 8, 9, 0, 1
add_product 11, 12, 4, 1
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm1, [r11+rax+384]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+384], zmm6
vmovdqa64 zmm1, [rcx+rax+16384]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+2688], zmm11
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+768], zmm9
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1920]
vmovdqa64 zmm1, [r8+rax+2304]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+3456], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+3072]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r8+rax+3456]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+3840], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4224], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 2]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm0, [r9+rax+384]
product 3, 4, 0, 0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm4
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·line(at)`.
        ///
        /// 16 products in 3 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn square_mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm0, [r9+rax+384]
product 3, 4, 0, 0
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm5, [r11+rax+0]
product 6, 7, 0, 5
vmovdqa64 zmm8, [r10+rax+1536]
product 9, 10, 8, 5
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm2, [rcx+rax+13696]
product 5, 11, 1, 2
vmovdqa64 [r8+rax+4224], zmm3
vmovdqa64 [r8+rax+1920], zmm4
add_product 6, 7, 1, 2
vmovdqa64 zmm1, [r10+rax+1152]
add_product 9, 10, 1, 2
product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rax+15232]
add_product 5, 11, 0, 1
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm2, [r11+rax+384]
add_product 6, 7, 0, 2
vmovdqa64 [r8+rax+2688], zmm9
vmovdqa64 [r8+rax+384], zmm10
add_product 3, 4, 8, 1
vmovdqa64 zmm1, [rcx+rax+16384]
add_product 5, 11, 0, 1
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3456], zmm3
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+768], zmm11
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vmovdqa64 zmm1, [r8+rax+3456]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm1, [r8+rax+3072]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4992], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+4608]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+4608]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [r8+rax+4992]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+5760], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+5376]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 1]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            12, ["r9" = f.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 [r8+rax+384], zmm1
vmovdqa64 [r8+rax+0], zmm2
add eax, 64; cmp eax, 384; jne 2b
lea rsi, [r8+384]; lea rdi, [r8+0]; mov edx, 384; call {divide}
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
        type Element = rt::Bundle<rt::backend::SideBySide<rt::backend::Ifma, 2>, 48>;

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

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 5],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 2],
                line: &[Element; 5],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 2]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 1], b: &[Element; 1]) {
                fp1_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 1]) {
                fp1_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 1]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
                final_exponentiation(m, f);
            }
        }

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14a322f649c07a2de81bc599053af56cd30322d1fa40e85186e1ee2daea049eda053d8f5142d8982a938993102755cea47edc9dfe28176ce1386cb31b4ffee513ff791af2814052efacf564489ae288b541e0be0b00622f6fadda48126b28120636f48b6c9732f1a795676f0.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 1]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp1_mul(m, x2, x1);
            let x3 = &mut *rt::on_heap(x2);
            fp1_mul(m, x3, x1);
            let x4 = &mut *rt::on_heap(x3);
            fp1_mul(m, x4, x1);
            let x5 = &mut *rt::on_heap(x4);
            fp1_mul(m, x5, x1);
            let x6 = &mut *rt::on_heap(x5);
            fp1_mul(m, x6, x1);
            let x7 = &mut *rt::on_heap(x6);
            fp1_mul(m, x7, x1);
            let x8 = &mut *rt::on_heap(x7);
            fp1_mul(m, x8, x1);
            let x9 = &mut *rt::on_heap(x8);
            fp1_mul(m, x9, x1);
            let x10 = &mut *rt::on_heap(x9);
            fp1_mul(m, x10, x1);
            let x11 = &mut *rt::on_heap(x10);
            fp1_mul(m, x11, x1);
            let x12 = &mut *rt::on_heap(x11);
            fp1_mul(m, x12, x1);
            let x13 = &mut *rt::on_heap(x12);
            fp1_mul(m, x13, x1);
            let x14 = &mut *rt::on_heap(x13);
            fp1_mul(m, x14, x1);
            let x15 = &mut *rt::on_heap(x14);
            fp1_mul(m, x15, x1);
            fp1_mul(m, x1, x15);
            let x17 = &mut *rt::on_heap(x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp1_mul(_: Form, a: &mut [Element; 1], b: &[Element; 1]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 768; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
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
        pub(super) fn fp1_frobenius_1(_: Form, a: &mut [Element; 1]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe { routine!(0, ["r9" = a.as_mut_ptr()], r"

") }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            216, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+1536]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+6912], zmm6
vmovdqa64 [r8+rax+4608], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+2304], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+5376], zmm10
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 [r8+rax+8448], zmm2
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+3072], zmm4
add eax, 64; cmp eax, 768; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 4608; call {divide}
lea rdi, [r8+4608]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+7680]
vmovdqa64 zmm1, [rcx+rdx+10624]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
product 7, 8, 4, 4
vpsllq zmm4, [r8+rax+8448], 2
vmovdqa64 zmm9, [r8+rax+6912]
vmovdqa64 zmm10, [rcx+rdx+11008]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+11392]
add_product 5, 6, 9, 11
vpsllq zmm11, zmm7, 1
vpsllq zmm12, zmm8, 1
vpsrlq zmm13, zmm4, 50
vpandq zmm4, zmm4, [rcx+rdx+11776]
vmovdqa64 [r8+rax+10752], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vpaddq zmm2, zmm11, zmm7
vpaddq zmm3, zmm12, zmm8
add_product 5, 6, 0, 10
vpmadd52luq zmm4, zmm13, [rcx+rdx+12160]
add_product 2, 3, 9, 1
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r8+rax+5376]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+9984], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+11520], zmm1
vmovdqa64 [r8+rax+2304], zmm5
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+9216]; mov edx, 2304; call {extend}
lea rsi, [r8+11520]; lea rdi, [r9+1536]; mov edx, 768; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8448]
vmovdqa64 zmm1, [r8+rax+10752]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+12544]
vmovdqa64 zmm4, [r8+rax+9216]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+4608]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+5376]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+9984]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+12288], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+13056], zmm2
vmovdqa64 [r8+rax+768], zmm7
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            204, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1536]
vmovdqa64 zmm5, [r10+rax+1536]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r10+rax+768]
product 9, 10, 8, 0
vmovdqa64 zmm11, [r9+rax+768]
product 12, 13, 11, 5
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+1536], zmm3
product 2, 3, 0, 5
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+2304], zmm7
add_product 9, 10, 11, 1
add_product 12, 13, 4, 8
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+4608], zmm12
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+3072], zmm3
add eax, 64; cmp eax, 768; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 3840; call {divide}
lea rdi, [r8+3840]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm1, [rcx+rdx+10624]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm4, [r9+rax+0]
product 5, 6, 0, 4
vmovdqa64 zmm0, [rcx+rdx+12928]
vmovdqa64 zmm4, [r8+rax+6912]
product 7, 8, 0, 4
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm9, [r10+rax+768]
product 10, 11, 0, 9
vmovdqa64 zmm12, [r8+rax+6144]
vmovdqa64 zmm13, [rcx+rdx+11392]
add_product 2, 3, 12, 13
vpsllq zmm13, zmm5, 1
vpsllq zmm14, zmm6, 1
product 15, 16, 0, 9
vmovdqa64 zmm0, [rcx+rdx+13312]
add_product 7, 8, 12, 0
vpaddq zmm0, zmm13, zmm5
vpaddq zmm5, zmm14, zmm6
vmovdqa64 zmm6, [rcx+rdx+11008]
add_product 2, 3, 4, 6
add_product 0, 5, 12, 1
vpsubq zmm1, zmm10, zmm7
vpsubq zmm4, zmm11, zmm8
vpaddq zmm6, zmm15, zmm7
vpaddq zmm7, zmm16, zmm8
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+9984], zmm6
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+8448], zmm0
vmovdqa64 [r8+rax+768], zmm5
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+7680]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+12544]
vmovdqa64 zmm1, [r8+rax+7680]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+3840]
vmovdqa64 zmm3, [r8+rax+9984]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+9216]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+4608]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+8448]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+10752], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+11520], zmm7
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+12288], zmm9
vmovdqa64 [r8+rax+1536], zmm10
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+10752]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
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

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 5],
            t: &mut [[Element; 1]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            216, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+768]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+1536]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+6912], zmm6
vmovdqa64 [r8+rax+4608], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+2304], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+5376], zmm10
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 [r8+rax+8448], zmm2
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+3072], zmm4
add eax, 64; cmp eax, 768; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 4608; call {divide}
lea rdi, [r8+4608]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+7680]
vmovdqa64 zmm1, [rcx+rdx+10624]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
product 7, 8, 4, 4
vpsllq zmm4, [r8+rax+8448], 2
vmovdqa64 zmm9, [r8+rax+6912]
vmovdqa64 zmm10, [rcx+rdx+11008]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+11392]
add_product 5, 6, 9, 11
vpsllq zmm11, zmm7, 1
vpsllq zmm12, zmm8, 1
vpsrlq zmm13, zmm4, 50
vpandq zmm4, zmm4, [rcx+rdx+11776]
vmovdqa64 [r8+rax+9984], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpaddq zmm2, zmm11, zmm7
vpaddq zmm3, zmm12, zmm8
add_product 5, 6, 0, 10
vpmadd52luq zmm4, zmm13, [rcx+rdx+12160]
add_product 2, 3, 9, 1
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r8+rax+5376]
product 1, 5, 0, 4
vmovdqa64 [r8+rax+10752], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+11520], zmm1
vmovdqa64 [r8+rax+2304], zmm5
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+9216]; mov edx, 1536; call {extend}
lea rsi, [r8+10752]; lea rdi, [r9+768]; mov edx, 768; call {extend}
lea rsi, [r8+11520]; lea rdi, [r9+3072]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8448]
vmovdqa64 zmm1, [r8+rax+9984]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+12544]
vmovdqa64 zmm4, [r8+rax+9216]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+4608]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+5376]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+768]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+12288], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+13056], zmm2
vmovdqa64 [r8+rax+768], zmm7
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+9984]
vpsubq zmm0, zmm0, [r8+rax+8448]
vmovdqa64 zmm1, [rcx+rdx+12544]
vpsubq zmm2, zmm1, [r8+rax+5376]
vpsubq zmm3, zmm1, [r10+rax+0]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+11776]
vpmadd52luq zmm0, zmm1, [rcx+rdx+12160]
vmovdqa64 [r9+rax+1536], zmm2
vmovdqa64 [r9+rax+2304], zmm3
vmovdqa64 zmm1, [r9+rax+3072]
vmovdqa64 [r10+rax+1536], zmm1
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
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
            line: &mut [Element; 5],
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
                            168, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+12544]
vpsubq zmm1, zmm0, [r11+rax+768]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1536]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm2, [rcx+rdx+13696]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+768], zmm5
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2304]; mov edx, 768; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+2304]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rdx+12544]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 zmm1, [r11+rax+768]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+1536], zmm8
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+3840]; mov edx, 1536; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+0]; mov edx, 768; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r8+rax+3840]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 zmm0, [rcx+rdx+16768]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+6912], zmm5
vmovdqa64 [r8+rax+768], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+1536]
vmovdqa64 zmm1, [r8+rax+4608]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+6144]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r8+rax+6144]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6912]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rdx+12544]
vmovdqa64 zmm4, [r8+rax+7680]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+1536]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm1, [r8+rax+2304]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+8448], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm0, [r10+rax+768]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+9984], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+8448]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r9+3072]; mov edx, 768; call {extend}
lea rsi, [r8+9216]; lea rdi, [r10+0]; mov edx, 1536; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+12544]
vpsubq zmm1, zmm0, [r8+rax+2304]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm2, [r9+rax+3072]
vmovdqa64 [r10+rax+1536], zmm2
vmovdqa64 [r9+rax+768], zmm1
vmovdqa64 [r9+rax+2304], zmm0
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 14 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+3072]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm7, [rcx+rdx+13696]
product 8, 9, 1, 7
vmovdqa64 zmm10, [r10+rax+2304]
product 11, 12, 10, 7
add_product 2, 3, 1, 7
add_product 5, 6, 10, 7
vmovdqa64 zmm1, [rcx+rdx+15232]
add_product 8, 9, 0, 1
add_product 11, 12, 4, 1
vmovdqa64 zmm0, [r10+rax+1536]
vmovdqa64 zmm1, [r11+rax+768]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+3840], zmm5
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 zmm1, [rcx+rdx+16384]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+5376], zmm11
vmovdqa64 [r8+rax+2304], zmm12
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4608], zmm8
vmovdqa64 [r8+rax+1536], zmm9
add eax, 64; add edx, 64; cmp edx, 384; jne 3b; cmp eax, 768; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+5376]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+4608]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+6912], zmm4
vmovdqa64 [r8+rax+768], zmm5
add eax, 64; cmp eax, 768; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+6144]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [r8+rax+6912]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+8448], zmm4
vmovdqa64 [r8+rax+768], zmm5
add eax, 64; cmp eax, 768; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 2]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm0, [r9+rax+768]
product 3, 4, 0, 0
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+768], zmm4
add eax, 64; cmp eax, 768; jne 2b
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
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 1]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+0], zmm2
add eax, 64; cmp eax, 768; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
            16,
            24,
        >;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 24>;

        impl rt::LimbParams<16> for parameters::FpParams {
            const LIMBS: usize = 20;
            const TWICE_MODULUS: &'static [u64] = &[
                0x00065e34f2acede2, 0x00040c6de916d92e, 0x000c3239024d6502,
                0x000fda54c91d7574, 0x0000294cba30e0f7, 0x00028a5d9f9f5aed,
                0x0003d74e01270551, 0x000801203786c467, 0x00014816d3d772db,
                0x0006844d09cc3af8, 0x000d58ac4a8e3c52, 0x000480310f3089ab,
                0x000d48d26a481a8b, 0x0000cc43acb43ec7, 0x0002ce4b13b16f0e,
                0x0005b4b341060c60, 0x00088fa526aa0038, 0x0008121008e720df,
                0x000ce37077a895f3, 0x000000014a3230ae,
            ];
            const TO_LIMBS: [u64; 16] = [
                0x04e25cadf84db775, 0xa369bab3486b8e2f, 0x9e8a51c7be0e5f35,
                0xfe173cc9eca05a28, 0x708b8b4eac4142b7, 0x9bf4729937578cab,
                0x997284954be0568b, 0x616897ef20e3089f, 0xc12156135bd81f62,
                0x41312ae6e2c31275, 0x87b02ec20e675b6e, 0x91c9feec857016dc,
                0x228457b4a960c0f3, 0xaa0a5d5e4dade912, 0x08b82fc04b7fd18e,
                0x060570ce7a364286,
            ];
            const FROM_LIMBS: [u64; 16] = [
                0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x0001000000000000,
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
                            20, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+1216], zmm0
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
                            20, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+1216], zmm0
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
                            80, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+17152]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+17216]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+17280]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+17344]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+17408]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+17472]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+17536]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+17600]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+17664]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+17728]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+17792]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+17856]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+17920]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+17984]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+18048]
vpsubq zmm14, zmm14, [r11+896]
vmovdqa64 zmm15, [rcx+18112]
vpsubq zmm15, zmm15, [r11+960]
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vpaddq zmm15, zmm15, [r12+960]
vmovdqa64 zmm16, [rcx+18176]
vpsubq zmm16, zmm16, [r11+1024]
vmovdqa64 zmm17, [rcx+18240]
vpsubq zmm17, zmm17, [r11+1088]
vmovdqa64 zmm18, [rcx+18304]
vpsubq zmm18, zmm18, [r11+1152]
vmovdqa64 zmm19, [rcx+18368]
vpsubq zmm19, zmm19, [r11+1216]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm16, [r12+1024]
vpaddq zmm16, zmm17, [r12+1088]
vpaddq zmm17, zmm18, [r12+1152]
vpaddq zmm18, zmm19, [r12+1216]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+64], zmm1
vpaddq zmm1, zmm2, zmm19
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+128], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+192], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+256], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+320], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+384], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+448], zmm1
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+512], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+576], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+640], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+704], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+768], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+896], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+960], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+17152]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+17216]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+17280]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+17344]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+17408]
vpsubq zmm4, zmm4, [r11+1792]
vmovdqa64 zmm5, [rcx+17472]
vpsubq zmm5, zmm5, [r11+1856]
vmovdqa64 zmm6, [rcx+17536]
vpsubq zmm6, zmm6, [r11+1920]
vmovdqa64 zmm7, [rcx+17600]
vpsubq zmm7, zmm7, [r11+1984]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpaddq zmm5, zmm5, [r12+1856]
vpaddq zmm6, zmm6, [r12+1920]
vpaddq zmm7, zmm7, [r12+1984]
vmovdqa64 zmm8, [rcx+17664]
vpsubq zmm8, zmm8, [r11+2048]
vmovdqa64 zmm9, [rcx+17728]
vpsubq zmm9, zmm9, [r11+2112]
vmovdqa64 zmm10, [rcx+17792]
vpsubq zmm10, zmm10, [r11+2176]
vmovdqa64 zmm11, [rcx+17856]
vpsubq zmm11, zmm11, [r11+2240]
vmovdqa64 zmm12, [rcx+17920]
vpsubq zmm12, zmm12, [r11+2304]
vmovdqa64 zmm13, [rcx+17984]
vpsubq zmm13, zmm13, [r11+2368]
vmovdqa64 zmm14, [rcx+18048]
vpsubq zmm14, zmm14, [r11+2432]
vmovdqa64 zmm15, [rcx+18112]
vpsubq zmm15, zmm15, [r11+2496]
vpaddq zmm8, zmm8, [r12+2048]
vpaddq zmm9, zmm9, [r12+2112]
vpaddq zmm10, zmm10, [r12+2176]
vpaddq zmm11, zmm11, [r12+2240]
vpaddq zmm12, zmm12, [r12+2304]
vpaddq zmm13, zmm13, [r12+2368]
vpaddq zmm14, zmm14, [r12+2432]
vpaddq zmm15, zmm15, [r12+2496]
vmovdqa64 zmm16, [rcx+18176]
vpsubq zmm16, zmm16, [r11+2560]
vmovdqa64 zmm17, [rcx+18240]
vpsubq zmm17, zmm17, [r11+2624]
vmovdqa64 zmm18, [rcx+18304]
vpsubq zmm18, zmm18, [r11+2688]
vmovdqa64 zmm19, [rcx+18368]
vpsubq zmm19, zmm19, [r11+2752]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm16, [r12+2560]
vpaddq zmm16, zmm17, [r12+2624]
vpaddq zmm17, zmm18, [r12+2688]
vpaddq zmm18, zmm19, [r12+2752]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+2624], zmm1
vpaddq zmm1, zmm2, zmm19
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2688], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2752], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2816], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2880], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2944], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3008], zmm1
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3072], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3136], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3200], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3264], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3328], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3392], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3456], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3520], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3584], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3648], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rdx, [r8+2560]; call {multiply}
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r9+1216], zmm0
vmovdqa64 zmm0, [r8+3840]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+3904]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+3968]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+4032]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+4096]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r10+704], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r10+768], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r10+832], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r10+896], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r10+960], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r10+1024], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r10+1088], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r10+1152], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r10+1216], zmm0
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
                            160, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+17152]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+17216]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+17280]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+17344]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+17408]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+17472]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+17536]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+17600]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+17664]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+17728]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+17792]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+17856]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+17920]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+17984]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+18048]
vpsubq zmm14, zmm14, [r11+896]
vmovdqa64 zmm15, [rcx+18112]
vpsubq zmm15, zmm15, [r11+960]
vpaddq zmm8, zmm8, [r12+512]
vpaddq zmm9, zmm9, [r12+576]
vpaddq zmm10, zmm10, [r12+640]
vpaddq zmm11, zmm11, [r12+704]
vpaddq zmm12, zmm12, [r12+768]
vpaddq zmm13, zmm13, [r12+832]
vpaddq zmm14, zmm14, [r12+896]
vpaddq zmm15, zmm15, [r12+960]
vmovdqa64 zmm16, [rcx+18176]
vpsubq zmm16, zmm16, [r11+1024]
vmovdqa64 zmm17, [rcx+18240]
vpsubq zmm17, zmm17, [r11+1088]
vmovdqa64 zmm18, [rcx+18304]
vpsubq zmm18, zmm18, [r11+1152]
vmovdqa64 zmm19, [rcx+18368]
vpsubq zmm19, zmm19, [r11+1216]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm16, [r12+1024]
vpaddq zmm16, zmm17, [r12+1088]
vpaddq zmm17, zmm18, [r12+1152]
vpaddq zmm18, zmm19, [r12+1216]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm1, zmm2, zmm19
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1408], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1472], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1536], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1600], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1664], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1728], zmm1
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1792], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1856], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1920], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1984], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2048], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2112], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2176], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2240], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+2496], zmm0
lea rdi, [r8+2560]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+18432]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+18496]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+18560]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+18624]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+18688]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+18752]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+18816]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+18880]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpaddq zmm5, zmm5, [r8+4160]
vpaddq zmm6, zmm6, [r8+4224]
vpaddq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [rcx+18944]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+19008]
vpsubq zmm9, zmm9, [r11+576]
vmovdqa64 zmm10, [rcx+19072]
vpsubq zmm10, zmm10, [r11+640]
vmovdqa64 zmm11, [rcx+19136]
vpsubq zmm11, zmm11, [r11+704]
vmovdqa64 zmm12, [rcx+19200]
vpsubq zmm12, zmm12, [r11+768]
vmovdqa64 zmm13, [rcx+19264]
vpsubq zmm13, zmm13, [r11+832]
vmovdqa64 zmm14, [rcx+19328]
vpsubq zmm14, zmm14, [r11+896]
vmovdqa64 zmm15, [rcx+19392]
vpsubq zmm15, zmm15, [r11+960]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpsubq zmm10, zmm10, [r12+640]
vpsubq zmm11, zmm11, [r12+704]
vpsubq zmm12, zmm12, [r12+768]
vpsubq zmm13, zmm13, [r12+832]
vpsubq zmm14, zmm14, [r12+896]
vpsubq zmm15, zmm15, [r12+960]
vpaddq zmm8, zmm8, [r8+4352]
vpaddq zmm9, zmm9, [r8+4416]
vpaddq zmm10, zmm10, [r8+4480]
vpaddq zmm11, zmm11, [r8+4544]
vpaddq zmm12, zmm12, [r8+4608]
vpaddq zmm13, zmm13, [r8+4672]
vpaddq zmm14, zmm14, [r8+4736]
vpaddq zmm15, zmm15, [r8+4800]
vmovdqa64 zmm16, [rcx+19456]
vpsubq zmm16, zmm16, [r11+1024]
vmovdqa64 zmm17, [rcx+19520]
vpsubq zmm17, zmm17, [r11+1088]
vmovdqa64 zmm18, [rcx+19584]
vpsubq zmm18, zmm18, [r11+1152]
vmovdqa64 zmm19, [rcx+19648]
vpsubq zmm19, zmm19, [r11+1216]
vpsubq zmm16, zmm16, [r12+1024]
vpsubq zmm17, zmm17, [r12+1088]
vpsubq zmm18, zmm18, [r12+1152]
vpsubq zmm19, zmm19, [r12+1216]
vpaddq zmm16, zmm16, [r8+4864]
vpaddq zmm17, zmm17, [r8+4928]
vpaddq zmm18, zmm18, [r8+4992]
vpaddq zmm19, zmm19, [r8+5056]
vpsubq zmm20, zmm19, [rcx+19712]
vpxord zmm21, zmm21, zmm21
vpmadd52huq zmm21, zmm20, [rcx+19776]
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm20, zmm21, [rcx+19840]
vmovdqa64 zmm22, [rcx+19904]
vpmadd52luq zmm0, zmm21, zmm22
vpmadd52huq zmm1, zmm21, zmm22
vmovdqa64 zmm22, [rcx+19968]
vpmadd52huq zmm2, zmm21, zmm22
vmovdqa64 zmm23, [rcx+20032]
vpmadd52huq zmm3, zmm21, zmm23
vmovdqa64 zmm24, [rcx+20160]
vpmadd52luq zmm4, zmm21, zmm24
vpmadd52huq zmm5, zmm21, zmm24
vmovdqa64 zmm24, [rcx+20224]
vpmadd52huq zmm6, zmm21, zmm24
vpsubq zmm19, zmm19, zmm20
vmovdqa64 zmm20, [rcx+20288]
vpmadd52huq zmm7, zmm21, zmm20
vmovdqa64 zmm25, [rcx+20352]
vpmadd52huq zmm8, zmm21, zmm25
vpmadd52luq zmm1, zmm21, zmm22
vpmadd52luq zmm2, zmm21, zmm23
vpmadd52luq zmm3, zmm21, [rcx+20096]
vmovdqa64 zmm22, [rcx+20416]
vpmadd52huq zmm9, zmm21, zmm22
vpmadd52luq zmm5, zmm21, zmm24
vpmadd52luq zmm6, zmm21, zmm20
vpmadd52luq zmm7, zmm21, zmm25
vpmadd52luq zmm8, zmm21, zmm22
vmovdqa64 zmm20, [rcx+20480]
vpmadd52huq zmm10, zmm21, zmm20
vmovdqa64 zmm22, [rcx+20608]
vpmadd52luq zmm11, zmm21, zmm22
vpmadd52huq zmm12, zmm21, zmm22
vpmadd52luq zmm9, zmm21, zmm20
vmovdqa64 zmm20, [rcx+20736]
vpmadd52luq zmm13, zmm21, zmm20
vpmadd52huq zmm14, zmm21, zmm20
vmovdqa64 zmm20, [rcx+20800]
vpmadd52huq zmm15, zmm21, zmm20
vmovdqa64 zmm22, [rcx+20864]
vpmadd52huq zmm16, zmm21, zmm22
vpmadd52luq zmm10, zmm21, [rcx+20544]
vmovdqa64 zmm23, [rcx+20928]
vpmadd52huq zmm17, zmm21, zmm23
vpmadd52luq zmm12, zmm21, [rcx+20672]
vmovdqa64 zmm24, [rcx+20992]
vpmadd52huq zmm18, zmm21, zmm24
vmovdqa64 zmm25, [rcx+21056]
vpmadd52huq zmm19, zmm21, zmm25
vpmadd52luq zmm14, zmm21, zmm20
vpmadd52luq zmm15, zmm21, zmm22
vpmadd52luq zmm16, zmm21, zmm23
vpsraq zmm20, zmm0, 52
vmovdqa64 zmm22, [rcx+21120]
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm17, zmm21, zmm24
vpmadd52luq zmm18, zmm21, zmm25
vpaddq zmm1, zmm1, zmm20
vmovdqa64 [r8+5120], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+5184], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+5248], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+5312], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+5376], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+5440], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+5504], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+5568], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+5632], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [r8+5696], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [r8+5760], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [r8+5824], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+5888], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [r8+5952], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm15, zmm1
vmovdqa64 [r8+6016], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [r8+6080], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm17, zmm1
vmovdqa64 [r8+6144], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [r8+6208], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm19, zmm1
vmovdqa64 [r8+6272], zmm0
vmovdqa64 [r8+6336], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+17152]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+17216]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+17280]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+17344]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+17408]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+17472]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+17536]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+17600]
vpsubq zmm0, zmm0, [r8+5120]
vpsubq zmm1, zmm1, [r8+5184]
vpsubq zmm2, zmm2, [r8+5248]
vpsubq zmm3, zmm3, [r8+5312]
vpsubq zmm4, zmm4, [r8+5376]
vpsubq zmm5, zmm5, [r8+5440]
vpsubq zmm6, zmm6, [r8+5504]
vpsubq zmm7, zmm7, [r8+5568]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+17664]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+17728]
vmovdqa64 zmm10, [r11+640]
vpaddq zmm10, zmm10, [rcx+17792]
vmovdqa64 zmm11, [r11+704]
vpaddq zmm11, zmm11, [rcx+17856]
vmovdqa64 zmm12, [r11+768]
vpaddq zmm12, zmm12, [rcx+17920]
vmovdqa64 zmm13, [r11+832]
vpaddq zmm13, zmm13, [rcx+17984]
vmovdqa64 zmm14, [r11+896]
vpaddq zmm14, zmm14, [rcx+18048]
vmovdqa64 zmm15, [r11+960]
vpaddq zmm15, zmm15, [rcx+18112]
vpsubq zmm8, zmm8, [r8+5632]
vpsubq zmm9, zmm9, [r8+5696]
vpsubq zmm10, zmm10, [r8+5760]
vpsubq zmm11, zmm11, [r8+5824]
vpsubq zmm12, zmm12, [r8+5888]
vpsubq zmm13, zmm13, [r8+5952]
vpsubq zmm14, zmm14, [r8+6016]
vpsubq zmm15, zmm15, [r8+6080]
vmovdqa64 zmm16, [r11+1024]
vpaddq zmm16, zmm16, [rcx+18176]
vmovdqa64 zmm17, [r11+1088]
vpaddq zmm17, zmm17, [rcx+18240]
vmovdqa64 zmm18, [r11+1152]
vpaddq zmm18, zmm18, [rcx+18304]
vmovdqa64 zmm19, [r11+1216]
vpaddq zmm19, zmm19, [rcx+18368]
vpsraq zmm20, zmm0, 52
vmovdqa64 [r8+6400], zmm0
vpsubq zmm0, zmm16, [r8+6144]
vpsubq zmm16, zmm17, [r8+6208]
vpsubq zmm17, zmm18, [r8+6272]
vpsubq zmm18, zmm19, [r8+6336]
vpaddq zmm1, zmm1, zmm20
vpsraq zmm19, zmm1, 52
vmovdqa64 [r8+6464], zmm1
vpaddq zmm1, zmm2, zmm19
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6528], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6592], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6656], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6720], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6784], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6848], zmm1
vpaddq zmm1, zmm8, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6912], zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6976], zmm1
vpaddq zmm1, zmm10, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7040], zmm1
vpaddq zmm1, zmm11, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7104], zmm1
vpaddq zmm1, zmm12, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7168], zmm1
vpaddq zmm1, zmm13, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7232], zmm1
vpaddq zmm1, zmm14, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7296], zmm1
vpaddq zmm1, zmm15, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+7360], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7424], zmm0
vpaddq zmm0, zmm16, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7488], zmm0
vpaddq zmm0, zmm17, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7552], zmm0
vpaddq zmm0, zmm18, zmm1
vmovdqa64 [r8+7616], zmm0
lea rdi, [r8+7680]; lea rdx, [r8+6400]; call {multiply}
vmovdqa64 zmm0, [rcx+21184]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+21248]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+21312]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+21376]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+21440]
vpsubq zmm4, zmm4, [r11+1792]
vmovdqa64 zmm5, [rcx+21504]
vpsubq zmm5, zmm5, [r11+1856]
vmovdqa64 zmm6, [rcx+21568]
vpsubq zmm6, zmm6, [r11+1920]
vmovdqa64 zmm7, [rcx+21632]
vpsubq zmm7, zmm7, [r11+1984]
vpaddq zmm0, zmm0, [r8+7680]
vpaddq zmm1, zmm1, [r8+7744]
vpaddq zmm2, zmm2, [r8+7808]
vpaddq zmm3, zmm3, [r8+7872]
vpaddq zmm4, zmm4, [r8+7936]
vpaddq zmm5, zmm5, [r8+8000]
vpaddq zmm6, zmm6, [r8+8064]
vpaddq zmm7, zmm7, [r8+8128]
vmovdqa64 zmm8, [rcx+21696]
vpsubq zmm8, zmm8, [r11+2048]
vmovdqa64 zmm9, [rcx+21760]
vpsubq zmm9, zmm9, [r11+2112]
vmovdqa64 zmm10, [rcx+21824]
vpsubq zmm10, zmm10, [r11+2176]
vmovdqa64 zmm11, [rcx+21888]
vpsubq zmm11, zmm11, [r11+2240]
vmovdqa64 zmm12, [rcx+21952]
vpsubq zmm12, zmm12, [r11+2304]
vmovdqa64 zmm13, [rcx+22016]
vpsubq zmm13, zmm13, [r11+2368]
vmovdqa64 zmm14, [rcx+22080]
vpsubq zmm14, zmm14, [r11+2432]
vmovdqa64 zmm15, [rcx+22144]
vpsubq zmm15, zmm15, [r11+2496]
vpaddq zmm8, zmm8, [r8+8192]
vpaddq zmm9, zmm9, [r8+8256]
vpaddq zmm10, zmm10, [r8+8320]
vpaddq zmm11, zmm11, [r8+8384]
vpaddq zmm12, zmm12, [r8+8448]
vpaddq zmm13, zmm13, [r8+8512]
vpaddq zmm14, zmm14, [r8+8576]
vpaddq zmm15, zmm15, [r8+8640]
vmovdqa64 zmm16, [rcx+22208]
vpsubq zmm16, zmm16, [r11+2560]
vmovdqa64 zmm17, [rcx+22272]
vpsubq zmm17, zmm17, [r11+2624]
vmovdqa64 zmm18, [rcx+22336]
vpsubq zmm18, zmm18, [r11+2688]
vmovdqa64 zmm19, [rcx+22400]
vpsubq zmm19, zmm19, [r11+2752]
vpaddq zmm16, zmm16, [r8+8704]
vpaddq zmm17, zmm17, [r8+8768]
vpaddq zmm18, zmm18, [r8+8832]
vpaddq zmm19, zmm19, [r8+8896]
vpsubq zmm20, zmm19, [rcx+22464]
vpxord zmm21, zmm21, zmm21
vpmadd52huq zmm21, zmm20, [rcx+19776]
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm20, zmm21, [rcx+19840]
vmovdqa64 zmm22, [rcx+19904]
vpmadd52luq zmm0, zmm21, zmm22
vpmadd52huq zmm1, zmm21, zmm22
vmovdqa64 zmm22, [rcx+19968]
vpmadd52huq zmm2, zmm21, zmm22
vmovdqa64 zmm23, [rcx+20032]
vpmadd52huq zmm3, zmm21, zmm23
vmovdqa64 zmm24, [rcx+20160]
vpmadd52luq zmm4, zmm21, zmm24
vpmadd52huq zmm5, zmm21, zmm24
vmovdqa64 zmm24, [rcx+20224]
vpmadd52huq zmm6, zmm21, zmm24
vpsubq zmm19, zmm19, zmm20
vmovdqa64 zmm20, [rcx+20288]
vpmadd52huq zmm7, zmm21, zmm20
vmovdqa64 zmm25, [rcx+20352]
vpmadd52huq zmm8, zmm21, zmm25
vpmadd52luq zmm1, zmm21, zmm22
vpmadd52luq zmm2, zmm21, zmm23
vpmadd52luq zmm3, zmm21, [rcx+20096]
vmovdqa64 zmm22, [rcx+20416]
vpmadd52huq zmm9, zmm21, zmm22
vpmadd52luq zmm5, zmm21, zmm24
vpmadd52luq zmm6, zmm21, zmm20
vpmadd52luq zmm7, zmm21, zmm25
vpmadd52luq zmm8, zmm21, zmm22
vmovdqa64 zmm20, [rcx+20480]
vpmadd52huq zmm10, zmm21, zmm20
vmovdqa64 zmm22, [rcx+20608]
vpmadd52luq zmm11, zmm21, zmm22
vpmadd52huq zmm12, zmm21, zmm22
vpmadd52luq zmm9, zmm21, zmm20
vmovdqa64 zmm20, [rcx+20736]
vpmadd52luq zmm13, zmm21, zmm20
vpmadd52huq zmm14, zmm21, zmm20
vmovdqa64 zmm20, [rcx+20800]
vpmadd52huq zmm15, zmm21, zmm20
vmovdqa64 zmm22, [rcx+20864]
vpmadd52huq zmm16, zmm21, zmm22
vpmadd52luq zmm10, zmm21, [rcx+20544]
vmovdqa64 zmm23, [rcx+20928]
vpmadd52huq zmm17, zmm21, zmm23
vpmadd52luq zmm12, zmm21, [rcx+20672]
vmovdqa64 zmm24, [rcx+20992]
vpmadd52huq zmm18, zmm21, zmm24
vmovdqa64 zmm25, [rcx+21056]
vpmadd52huq zmm19, zmm21, zmm25
vpmadd52luq zmm14, zmm21, zmm20
vpmadd52luq zmm15, zmm21, zmm22
vpmadd52luq zmm16, zmm21, zmm23
vpsraq zmm20, zmm0, 52
vmovdqa64 zmm22, [rcx+21120]
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm17, zmm21, zmm24
vpmadd52luq zmm18, zmm21, zmm25
vpaddq zmm1, zmm1, zmm20
vmovdqa64 [r8+8960], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+9024], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+9088], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+9152], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+9216], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+9280], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+9344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+9408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+9472], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [r8+9536], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [r8+9600], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [r8+9664], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+9728], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [r8+9792], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm15, zmm1
vmovdqa64 [r8+9856], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [r8+9920], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm17, zmm1
vmovdqa64 [r8+9984], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm22
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [r8+10048], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm22
vpaddq zmm1, zmm19, zmm1
vmovdqa64 [r8+10112], zmm0
vmovdqa64 [r8+10176], zmm1
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+3392]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+3456]
vmovdqa64 [r9+896], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r9+960], zmm0
vmovdqa64 zmm0, [r8+3584]
vmovdqa64 [r9+1024], zmm0
vmovdqa64 zmm0, [r8+3648]
vmovdqa64 [r9+1088], zmm0
vmovdqa64 zmm0, [r8+3712]
vmovdqa64 [r9+1152], zmm0
vmovdqa64 zmm0, [r8+3776]
vmovdqa64 [r9+1216], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+5376]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+5440]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+5504]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+5568]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+5632]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+5696]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+5760]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+5824]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+5888]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+5952]
vmovdqa64 [r11+832], zmm0
vmovdqa64 zmm0, [r8+6016]
vmovdqa64 [r11+896], zmm0
vmovdqa64 zmm0, [r8+6080]
vmovdqa64 [r11+960], zmm0
vmovdqa64 zmm0, [r8+6144]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+6208]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+6272]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+6336]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+8960]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+9024]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+9088]
vmovdqa64 [r11+1664], zmm0
vmovdqa64 zmm0, [r8+9152]
vmovdqa64 [r11+1728], zmm0
vmovdqa64 zmm0, [r8+9216]
vmovdqa64 [r11+1792], zmm0
vmovdqa64 zmm0, [r8+9280]
vmovdqa64 [r11+1856], zmm0
vmovdqa64 zmm0, [r8+9344]
vmovdqa64 [r11+1920], zmm0
vmovdqa64 zmm0, [r8+9408]
vmovdqa64 [r11+1984], zmm0
vmovdqa64 zmm0, [r8+9472]
vmovdqa64 [r11+2048], zmm0
vmovdqa64 zmm0, [r8+9536]
vmovdqa64 [r11+2112], zmm0
vmovdqa64 zmm0, [r8+9600]
vmovdqa64 [r11+2176], zmm0
vmovdqa64 zmm0, [r8+9664]
vmovdqa64 [r11+2240], zmm0
vmovdqa64 zmm0, [r8+9728]
vmovdqa64 [r11+2304], zmm0
vmovdqa64 zmm0, [r8+9792]
vmovdqa64 [r11+2368], zmm0
vmovdqa64 zmm0, [r8+9856]
vmovdqa64 [r11+2432], zmm0
vmovdqa64 zmm0, [r8+9920]
vmovdqa64 [r11+2496], zmm0
vmovdqa64 zmm0, [r8+9984]
vmovdqa64 [r11+2560], zmm0
vmovdqa64 zmm0, [r8+10048]
vmovdqa64 [r11+2624], zmm0
vmovdqa64 zmm0, [r8+10112]
vmovdqa64 [r11+2688], zmm0
vmovdqa64 zmm0, [r8+10176]
vmovdqa64 [r11+2752], zmm0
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
        16,
        24,
        22,
        47,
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
    static POOL: [Vector; 335] = [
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
        Vector([0x3de8cf3b95626057; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfb1aa767ea46e01; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0xbf61dd7ba66be9d6; 4]),
        Vector([0x3fd62a33931aa83f; 4]),
        Vector([0x3fdf95cc42a7882b; 4]),
        Vector([0x3fd564c4b2e37ab0; 4]),
        Vector([0x3fd7dab9636e6187; 4]),
        Vector([0x3fade797c6cbb3c3; 4]),
        Vector([0xbfae75bc36d39039; 4]),
        Vector([0xbfac448e216315c0; 4]),
        Vector([0xbfdbf9e149a4c717; 4]),
        Vector([0xbfc758e121aba9b9; 4]),
        Vector([0x3fd1d9c857593e47; 4]),
        Vector([0xbfdcb9f722d18852; 4]),
        Vector([0x3fd6c0aea496b72f; 4]),
        Vector([0x3fd79e71e0dd734e; 4]),
        Vector([0xbfd8c21925f6b178; 4]),
        Vector([0x3fb01805a9fdf2ca; 4]),
        Vector([0x3fd94aa9f61f7ce2; 4]),
        Vector([0xbfcdf5aa0cb9dc11; 4]),
        Vector([0xbfb0f2d850796b4d; 4]),
        Vector([0x3fd65336fd04a76d; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0xbfc3708ead28cc55; 4]),
        Vector([
            0x42a3894ccceb2600, 0x42a573f229d15a00, 0x42aa15fc3da6a200,
            0xc2b41c4912500e00,
        ]),
        Vector([
            0xc2be3c6c04403900, 0x42966d18260e1400, 0xc2a37482229bfc00,
            0x42a1767432332c00,
        ]),
        Vector([
            0x42913746573ac000, 0x42c2cc0402c14700, 0x42c28b11a5f5ec00,
            0x42b9c90ab25e8300,
        ]),
        Vector([
            0x42a9ad1f29df6000, 0xc2c6c0e8a036f780, 0x42aee00d4c147200,
            0xc2cd8ee75cbf1880,
        ]),
        Vector([
            0x42cc706c5798f800, 0xc2a5f497aa11f000, 0xc2cd6ab98a34eb80,
            0xc2b313c2ba5f6200,
        ]),
        Vector([
            0xc2c015f2e99d5280, 0x42bb380683050b00, 0xc2c9188deb810f80,
            0xc28ae1827dd3e000,
        ]),
        Vector([
            0x42c6a97a43253680, 0x42c87d50ad10fb00, 0x42c2e832a842ee00,
            0x42b78293faa89600,
        ]),
        Vector([
            0x42ba6afe5f50e300, 0x42c4116591d13e00, 0xc2c59db7741ab080,
            0x42c622c019324180,
        ]),
        Vector([
            0xc2cfabcd0fceae00, 0x4209073b66280000, 0x42c9ce991b285700,
            0xc2c35a093583b200,
        ]),
        Vector([
            0x42be483b745f7500, 0x42b717371bbf9800, 0x4290b98283901000,
            0xc263e4aa82818000,
        ]),
        Vector([
            0x42aba9c887655c00, 0xc2c05210675d2b00, 0x42cdd04fa30a0480,
            0xc2a6e526b45c5e00,
        ]),
        Vector([
            0x42c1943d777b8500, 0x429ea4d29b0e1000, 0xc2c1f59e1c82f100,
            0x42a9a1e015bd7800,
        ]),
        Vector([
            0xc2c0bd62dcd2d680, 0x42b64cbe84eb1f00, 0xc2aa0b7bd727b600,
            0x42cdf241e34caa80,
        ]),
        Vector([
            0x42c5149cb72c8080, 0x42c1bb4349f61180, 0xc2770e7c7ccc9000,
            0x42c6539945d03d80,
        ]),
        Vector([
            0xc2ca0166e43c4700, 0xc2ca2570dd066080, 0xc2ce1541f1800e80,
            0xc29c834a55ddd400,
        ]),
        Vector([
            0xc2817d710b6bb800, 0x42bd56896fffd200, 0xc2ba988d5f377100,
            0x42ca91bd76999080,
        ]),
        Vector([
            0x42be65e3281c3300, 0xc2ca6fa10f16c700, 0xc2ba95ab6eef6800,
            0x42b17fb33a329400,
        ]),
        Vector([
            0x42c383e7a798cb80, 0xc2900736fe328000, 0xc2c961c6b7384680,
            0x42b3451c453dad00,
        ]),
        Vector([
            0xc2b9c8386a855a00, 0xc2a75410ce2d9800, 0xc2b8c67c66671000,
            0x4267c2595ec84000,
        ]),
        Vector([
            0xc2c370d038cff200, 0xc2b7970992633800, 0x42c4d425ceea7f00,
            0xc2bc1eef5473ed00,
        ]),
        Vector([
            0xc2bf2436fef4aa00, 0xc29690ef1020d800, 0x42c18bcf50b89000,
            0xc2c0408589f7b980,
        ]),
        Vector([
            0x42c69adfe4695080, 0x42c47829737e7080, 0xc2ce098a6218a900,
            0x42b88ce7b386c500,
        ]),
        Vector([
            0xc2c78d3cab3b7880, 0x42cc90b749368d00, 0x42abf6ca6bf6fc00,
            0xc2c923aeae986480,
        ]),
        Vector([
            0xfffff430a5bd39a4, 0xfffff3d8cc9cd082, 0x0000081a04be45a5,
            0x00000995c206bb25,
        ]),
        Vector([
            0xc2c29608b973fe80, 0xc2c1293c941a4a00, 0x42c58f12d2f65700,
            0x42ba88a1fde8a900,
        ]),
        Vector([
            0xc2913f86afcdd000, 0xc2c921d52db9e380, 0xc2c886accb682780,
            0x428cd622b0ebe800,
        ]),
        Vector([
            0xc290e3f10405c800, 0x42c65d9d62aece80, 0xc2c5de33a6855700,
            0x4283f53e5a559800,
        ]),
        Vector([
            0x42c8708c78691a80, 0xc2c76642fccad200, 0x42b5f046c3db5000,
            0xc29c7a9c5de44c00,
        ]),
        Vector([
            0xc2cfabf5c84f1b00, 0xc2b9f692ec728d00, 0x42c70f5253e00380,
            0x42ac7ff8e1dc2e00,
        ]),
        Vector([
            0x429d1b03ae7abc00, 0xc2ca7ae0a6c2a100, 0x42c6188e2cac8f80,
            0xc2b2f3e8e37c0700,
        ]),
        Vector([
            0xc2b55da415636e00, 0xc2a7ab43a10da000, 0x429fb1e22fae9c00,
            0xc2c87d10aceebf00,
        ]),
        Vector([
            0xc2840d58489df000, 0xc2c4ca45c850ea00, 0xc29b075b02ff1000,
            0xc2c729ccd95bca80,
        ]),
        Vector([
            0xc2ab614d6fefb000, 0xc2c67144037f7500, 0xc24d4a46c1ab0000,
            0xc2b83bd2e3a70a00,
        ]),
        Vector([
            0xc2cd96e1ac426680, 0x42a6e5727f35ec00, 0xc2baad9c7f5dcb00,
            0x42ac495915b39400,
        ]),
        Vector([
            0xc2c35dd88c1f4200, 0x42c0b47f58465e80, 0x4285a9fb830b3000,
            0xc295370f2fed5800,
        ]),
        Vector([
            0xc2c86780e603c180, 0x42c5dc7265e3d080, 0x4297245799d8c800,
            0xc2c28eebad784500,
        ]),
        Vector([
            0x424feadbf4b40000, 0xc2c311124c29eb80, 0x42cd52e8a0a7ce00,
            0xc2ab66c90d9ae200,
        ]),
        Vector([
            0x42bf72852284b100, 0xc2adfbf640320200, 0x42b1d172966e9300,
            0xc2cc7a3703185c80,
        ]),
        Vector([
            0x428ac2b82f17e000, 0xc2c0ace89f0cf500, 0xc2b4727eb9632c00,
            0xc2c0f37c4f086680,
        ]),
        Vector([
            0xc2b8fe6cf1a08d00, 0xc2b373f1a9d5a100, 0x42c816aa08b49800,
            0x427531cd0c707000,
        ]),
        Vector([
            0xc2b8cfe8e48b5200, 0xc2c3b11fbc4a7e00, 0xc2bc110f0593a200,
            0xc2b87cfe596b1200,
        ]),
        Vector([
            0xc2b0732c2e82df00, 0x42ad4c35d1a48000, 0xc2bd39109f319000,
            0xc2952a178844e000,
        ]),
        Vector([
            0x42b163462d4e4400, 0x42b65ce774febb00, 0x42cad0dda07c6b80,
            0xc2b84c8474277000,
        ]),
        Vector([
            0x42ce6b0d50dcbc80, 0x42905ea7d6889000, 0xc28d66d88b952800,
            0xc2bf3d9b5ec5c300,
        ]),
        Vector([
            0x42b9ea7d0c1a0100, 0x42c3c67009fbb980, 0x42c16a92d826f780,
            0xc2c0332c326b9200,
        ]),
        Vector([
            0x42bb5f6c7f4c6b00, 0x42c84a0c7963d580, 0x428fd7f9f03e8000,
            0x42c9c428951c1e00,
        ]),
        Vector([
            0x42c73c7c20096b00, 0xc2bf5aed0294cc00, 0x42bf55daeb44c100,
            0xc2b19cf5d3804a00,
        ]),
        Vector([
            0xffffdc9c9d6df2e7, 0x00000441edb4e209, 0x00000efb931f3ac8,
            0xffffd44e08a58da5,
        ]),
        Vector([
            0x42b5c22ecd377a00, 0xc2c780ae65e0a080, 0x42b5db55f1005f00,
            0xc29e2c5383df5800,
        ]),
        Vector([
            0x42b9a009a5fe1c00, 0x42cee288a6766400, 0x42ced8c6a46c7b80,
            0x42bc5c9dce630700,
        ]),
        Vector([
            0x42baa87c8271a000, 0xc2c1f37ea9d2bd80, 0x42b773473eb70c00,
            0x42c62ea1065c0500,
        ]),
        Vector([
            0xc2c2176037256900, 0x42cc6e221c5c1900, 0xc2c0749ccf67c700,
            0x42b0f7b104d4cf00,
        ]),
        Vector([
            0x42ca57937a57bc00, 0xc2b006111a293000, 0x42c6d36442089f80,
            0x42c190d8f0e55c80,
        ]),
        Vector([
            0xc2c298ae91b11280, 0xc2c4042e5b186f80, 0x42c2339c4ba31e80,
            0x42a53a3640969000,
        ]),
        Vector([
            0x42a8430a8aa11800, 0x4293eed3a2806000, 0xc2cfebf3681a7a80,
            0x42b60c4b5df13000,
        ]),
        Vector([
            0x42cab73d70a9cf80, 0xc2ccf65d13e88300, 0xc2ad8645369e8200,
            0xc2a7bc833e66f400,
        ]),
        Vector([
            0x42ca72ee15fb7a80, 0xc2c6d930759b0200, 0x4297df977b208c00,
            0x42cde47f7c64aa80,
        ]),
        Vector([
            0xc2c012fdfeae1680, 0x4286c3e235369000, 0x42cb0abdc427de00,
            0x42bf596fdd888600,
        ]),
        Vector([
            0xc2a25fb4df414e00, 0xc29e392944a61000, 0x428c23af9f6b1000,
            0x42ccb842e983a700,
        ]),
        Vector([
            0xc2be5877e760d000, 0xc294ca09e9e5a000, 0xc2c99781437f5280,
            0xc2aee118d194bc00,
        ]),
        Vector([
            0x42c211504d31e180, 0x42bb160e4e426900, 0xc2c044186229b580,
            0xc2b4fae54d838700,
        ]),
        Vector([
            0x42c3328ba0c6b700, 0x42b552ff6aebc900, 0xc284144e0d709800,
            0xc2c522ffa7d10400,
        ]),
        Vector([
            0xc2c8b26fd9624700, 0x42ca226194fdc180, 0xc271024cc896e000,
            0x42c7d11a3b87e300,
        ]),
        Vector([
            0xc2b21525d20a1e00, 0x42c1803087bbf000, 0xc2c91a7216bb5680,
            0xc2c6288cc57c0180,
        ]),
        Vector([
            0x42bdda2a70c9cb00, 0xc2c9587a378ece80, 0x42c3a10f86298b00,
            0xc290002463014000,
        ]),
        Vector([
            0x42c11f638474d580, 0x42b8ba2b3a8b2a00, 0x42c11f56b4a8ad00,
            0xc2c23d7e79d5d600,
        ]),
        Vector([
            0xc2c8824e9d00dd80, 0xc2c1463910ab8d00, 0xc28b93afe8c5b000,
            0x42c27bea89fc2580,
        ]),
        Vector([
            0xc2c5f23cf25d2e00, 0xc2a78feb73c4f200, 0x42bd0be77234c400,
            0xc2be127c4f903900,
        ]),
        Vector([
            0x42c9e0f484a1b380, 0xc2726ba25b03f000, 0xc2be0fe79954d100,
            0xc2cdca1df0d9a000,
        ]),
        Vector([
            0xc2c07beabcb2b000, 0xc2c50d9d56b63900, 0xc2cf944c6f8f5780,
            0x42bb0252f3418f00,
        ]),
        Vector([
            0x42b23ff6fe43ca00, 0xc274816d3d773000, 0x42c7bb2f633c5080,
            0x42bd4ed5c70eb600,
        ]),
        Vector([
            0x000023dbb5221787, 0xffffeef219576c18, 0xffffd939c264fbcd,
            0x00000059bb860cdd,
        ]),
        Vector([
            0x42cbe70c6f9e5d00, 0x42c6546e7fb53d80, 0xc2cb3a3cd03b9400,
            0x42c8c356e2502c80,
        ]),
        Vector([
            0xc2c57221ece05680, 0x42c87e9ff8ab6980, 0xc2be0be1d5ad5d00,
            0x42b64b52d3df3700,
        ]),
        Vector([
            0xc2c144d2232f0080, 0xc2b3694b2d07bc00, 0xc2b9fde6338aee00,
            0x42aab5b80e78b800,
        ]),
        Vector([
            0x42b8388b351eed00, 0xc2c379953aa5db00, 0xc2b855dd9b3fe300,
            0x42bc160dc8acfe00,
        ]),
        Vector([
            0x426701879be38000, 0x4292020af2f69c00, 0x42bb4b3bbeec6100,
            0xc28951fd3dc94000,
        ]),
        Vector([
            0xc2b9c26ac2ff3300, 0x42b824a674cc3b00, 0x42c070e3ed047d00,
            0x42c42edfbc748b80,
        ]),
        Vector([
            0x42ad7cb6b50e1a00, 0x429c02afe02efc00, 0x42cbb8ffdb66ff00,
            0x42cab6e9f3af3480,
        ]),
        Vector([
            0x42c28f8b446dbb80, 0x42bb13d197cfc600, 0x42cef42572abcd80,
            0x42b85336b656a000,
        ]),
        Vector([
            0xc2c5b4ebe485fa00, 0x42c54bb8102e0a00, 0xc2c9db7a6c1f4200,
            0x42b1f0e88aed6200,
        ]),
        Vector([
            0x42c3232f8310b180, 0x42abd00876183600, 0x42c73b00a4823380,
            0x42c830207cd47900,
        ]),
        Vector([
            0xc28901e8ab0dd800, 0x42c5b082da91cb00, 0x42b3e1b5d3b20200,
            0xc2c18118d7b76100,
        ]),
        Vector([
            0xc2c43de3b87c4600, 0x42b696b7bdd68d00, 0xc2cc1dcc1cb44a00,
            0x42963ea4afd01400,
        ]),
        Vector([
            0xc2ca63d654489800, 0xc2c5c04826f1d100, 0xc2caba9deb88e680,
            0x42b2878193747a00,
        ]),
        Vector([
            0xc2cb173c62755200, 0x4295f6690f5f8c00, 0x42955d0189a82400,
            0xc2bc7df8e52fce00,
        ]),
        Vector([
            0xc29e923e25962800, 0x4291c2e9cb4c7000, 0xc2b7b72823fc8200,
            0x42bd7902c9cb3c00,
        ]),
        Vector([
            0xc2a463f1487b9000, 0xc2bb952b87842900, 0xc2b6ae47209b1f00,
            0x42a17f9e38af4c00,
        ]),
        Vector([
            0x42c16f51283cf380, 0x42cf503cfb7a8200, 0xc2ccbb0e2b49aa00,
            0xc2cc2f62762bde00,
        ]),
        Vector([
            0x42b72f407e7ffd00, 0x42c5c6f0ae32e100, 0xc2cf432b3af1eb00,
            0x42c1ff7395d47300,
        ]),
        Vector([
            0x4289b9d6f2a58800, 0x42c872254ff23e80, 0x42c4b7e755118a00,
            0x4290bc4d570c9400,
        ]),
        Vector([
            0xc2be24986d44f700, 0xc296ccac59ea1800, 0x42c1b0d20bdd3000,
            0xc275d80420b39000,
        ]),
        Vector([
            0xc2bed9432aa92700, 0x42c4ea891eb57b00, 0x427a61901e5db000,
            0x42cc96269be9da00,
        ]),
        Vector([
            0xc2c21eb31d763480, 0x42c25542944f2100, 0xc2aeeb7516cada00,
            0x42cb980ed1354b80,
        ]),
        Vector([
            0xc2b8879844d5eb00, 0xc2c35240d45a4000, 0x42c34bc1382b7300,
            0x42b3a43c7ccef100,
        ]),
        Vector([
            0xffffbb4addf8e265, 0xffffe0f61a1789c9, 0x00002f3754598956,
            0x0000639ccde08aca,
        ]),
        Vector([
            0x42c76ee373dfac00, 0x42c3a214f9215600, 0x42b871cf6416d000,
            0x42c4efd78fe6d700,
        ]),
        Vector([
            0xc2a481d883f5ec00, 0xc2b6a03a1696c600, 0x42c70d7b783e0a00,
            0x42c172e85d1f2700,
        ]),
        Vector([
            0xc2be850fb9216400, 0xc296c5f0449d1c00, 0x42ccc80c622b9880,
            0xc2cb719cc8b55c80,
        ]),
        Vector([
            0x42cb9db07846f180, 0xc2b02643d333a900, 0xc29935c13b8c4000,
            0x42a7e20dd2dde600,
        ]),
        Vector([
            0xc2c572e3cc029e80, 0xc2a806957dad5400, 0x42cfb1fe731a8c80,
            0xc2c695ab70ddc580,
        ]),
        Vector([
            0xc2ce491b8205bc80, 0x42ca24f47e252a00, 0x42bd4cfe81a83e00,
            0x42b9cbfd46697500,
        ]),
        Vector([
            0xc2c2ffa683906080, 0x42cfaca3d72b6d00, 0xc2c6d27fb9057e00,
            0x42ba24a0f6146500,
        ]),
        Vector([
            0xc29bdd2705a89800, 0x42c84c093f8b2900, 0xc2a6f1293a9f3400,
            0xc2b88edace62a200,
        ]),
        Vector([
            0xc2bc8868d0bdc300, 0xc2b57f97dd65ad00, 0x42c216714f00b680,
            0x42c8ed616da78000,
        ]),
        Vector([
            0xc2aac2b6e0dff600, 0x42be056f1c437000, 0x4291c6d03b772c00,
            0xc29843304375c800,
        ]),
        Vector([
            0xc294e5960497c800, 0xc280e484a23c3000, 0x42b8c9ac29686300,
            0xc2b148e0b61e9700,
        ]),
        Vector([
            0xc2cf973153998f00, 0x426eb3f64be72000, 0x42b35debc7949e00,
            0x42cf70e3c7376880,
        ]),
        Vector([
            0xc287f35d68546000, 0xc2a2852df4aa2600, 0x42b6ac2788462e00,
            0x42b6b9033ed4f800,
        ]),
        Vector([
            0x42c36fe1bbea2a00, 0xc2ad174f2594f400, 0xc2c9c97c3c25ab00,
            0xc2c5a2bc05674b80,
        ]),
        Vector([
            0x42c68e85f7690280, 0x42c77e7973afd280, 0xc2b856c3194d3700,
            0x42cbf86301f33f00,
        ]),
        Vector([
            0xc2bb0737742c3600, 0xc2c844e3eb107c80, 0xc2ced66cfe0f5c00,
            0xc2b26d3b1a9bc300,
        ]),
        Vector([
            0x42c9b8d17853e680, 0x42b173f62a150300, 0xc29c381f0183a800,
            0xc2c4ec4b36126980,
        ]),
        Vector([
            0xc2aa0310541c7c00, 0xc2b26dbe8d802a00, 0xc2b7356e62fb3300,
            0xc2c8ecdf066de000,
        ]),
        Vector([
            0xc2b8d8ba2e820d00, 0x42a4699707984a00, 0xc2bb0616aff54a00,
            0xc29b4b209cdf4400,
        ]),
        Vector([
            0x42cfc228354edb00, 0x42cc25b7f6138480, 0x42c0a77d044d7600,
            0xc2c329a0f4837880,
        ]),
        Vector([
            0xc2bdc52432bdb500, 0x42ccbae892f30180, 0x428002c94b7ec000,
            0xc2cb37d60b7e6800,
        ]),
        Vector([
            0xc286317048496800, 0x42b5c470af869a00, 0xc2c30a32184b1580,
            0x429f06eea62a4400,
        ]),
        Vector([
            0xc2c83180b392c500, 0xc24c2da59a080000, 0xc2bbf11f4a4d5400,
            0x42c8fdbdfee31c00,
        ]),
        Vector([
            0x00002ad7f3689090, 0xffffb2b6cf216b85, 0xffffddd019c31843,
            0xffffe925bb12aa91,
        ]),
        Vector([0xc2cac04ad4a39800, 0xc1b6c93366000000, 0, 0]),
        Vector([0xc2c8cf73a2731d00, 0xc1670b0200000000, 0, 0]),
        Vector([0xc27651b052a69000, 0x41dc96bef0c00000, 0, 0]),
        Vector([0xc2addc5c3edb9600, 0x41e45ea548c00000, 0, 0]),
        Vector([0x42a31e0108285e00, 0x41db98174e800000, 0, 0]),
        Vector([0xc2c1a6f02adacc80, 0x41dec4a03bc00000, 0, 0]),
        Vector([0xc2b0285116035200, 0x41b3493349000000, 0, 0]),
        Vector([0xc2b3d1ae677e9d00, 0xc1b3a4deb4000000, 0, 0]),
        Vector([0xc2ce886fce6dd900, 0xc1b23af4fd000000, 0, 0]),
        Vector([0x42cc972747a81000, 0xc1e20acc44800000, 0, 0]),
        Vector([0x4292d74789471800, 0xc1ce1d2602000000, 0, 0]),
        Vector([0x424156ba80300000, 0x41d7063c2ec00000, 0, 0]),
        Vector([0x42cd39066bb88200, 0xc1e286ad2de00000, 0, 0]),
        Vector([0xc2bf11d936bf6600, 0x41dd58d716000000, 0, 0]),
        Vector([0xc2bd17f129c98600, 0x41de76e03c000000, 0, 0]),
        Vector([0x42c9ff53fdfebe00, 0xc1dfef0f09400000, 0, 0]),
        Vector([0xc2c145ba9a80e280, 0x41b4c21f0e000000, 0, 0]),
        Vector([0xc2a166b9f7fb9e00, 0x41e04f9a3de00000, 0, 0]),
        Vector([0xc2c18808e8e30f80, 0xc1d3524671000000, 0, 0]),
        Vector([0xc2a78134ed981600, 0xc1b5dc5d7f000000, 0, 0]),
        Vector([0xc28bab1bbf581800, 0x41dccba561c00000, 0, 0]),
        Vector([0x42a558e1d8e90e00, 0xc1c912e799800000, 0, 0]),
        Vector([0x42b8e47c42bb5000, 0xc1f4a3230af00000, 0, 0]),
        Vector([0xffffd533b8729192, 0xeae7ff14c4c584d4, 0, 0]),
        Vector([0x0000000000010000; 4]),
        Vector([0xf6a0400000000000; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xb9d7bfffffff0000; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([
            0xc2c2ed8111997700, 0xc2b3314ae5e13900, 0x42b828b54028b500,
            0x42c3b35c2b680180,
        ]),
        Vector([
            0xc2c5b3c0f4516b80, 0x42c6991a43116f80, 0x42c2097a32f54b80,
            0xc2cb49edcb871c00,
        ]),
        Vector([
            0x428e30c430fb7800, 0xc2ca670c0261d880, 0xc2a1c2bdedeb7200,
            0xc2a94fb584499c00,
        ]),
        Vector([
            0xc2c933bfceb11880, 0xc2c0f69141b56c80, 0x42b5bc94475c1500,
            0xc2cea1cfb7d90200,
        ]),
        Vector([
            0xc2c4f3061587d400, 0x42b041e911729b00, 0xc2a36e2fc4c09800,
            0xc2a1d738c2fa1a00,
        ]),
        Vector([0xc2bedf0e29b1b400, 0x4194f6ff08000000, 0, 0]),
        Vector([
            0x42ba22b8347f1e00, 0xc293f30b2c444800, 0xc2907d03db27d800,
            0xc2a4b40a0f3bcc00,
        ]),
        Vector([
            0xc2bca61f4fa3aa00, 0xc2c5513108a8af00, 0x42cbc98fdee5cb00,
            0xc2b44f29591c1a00,
        ]),
        Vector([
            0xc2cc2d3f5a1a6d80, 0x42af2dba35199200, 0x42c4c0ba673a5400,
            0xc2b815be67733400,
        ]),
        Vector([
            0x42c1a6f5c4475580, 0x42c36af05cbe7980, 0x42cc6f7e51e73e00,
            0xc2888f8ee3373000,
        ]),
        Vector([
            0xc2b608507f6a2a00, 0xc2bc9c94e13d9a00, 0x42965cb733b27800,
            0xc2b88caea8336000,
        ]),
        Vector([0xc296e0dc7bc45800, 0x41e10605afc00000, 0, 0]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0x42ce0c549eef0600, 0xc2a9970e87d6f800, 0x42cd62e71562e700,
            0xc2cd886d38655480,
        ]),
        Vector([
            0x42ab75fd747c3800, 0xc2cb99ee7df46080, 0xc2cea459335c7800,
            0x4299206117da1800,
        ]),
        Vector([
            0xc2c4134d28a03080, 0x42c910a2a9141a80, 0xc2c84b1fa7a73e00,
            0xc2a0dfce58311200,
        ]),
        Vector([
            0x42c9dd8020df4500, 0xc2b69e1702473c00, 0xc2bc2cf27b17f200,
            0x42c63ecadac4a980,
        ]),
        Vector([
            0xc2bbeeb2c75fc600, 0x42a5ad36c1ee2400, 0x42c2184d5f353c00,
            0xc297c9a103f82400,
        ]),
        Vector([0xc2cf9faf633b3c00, 0x418bf3feb8000000, 0, 0]),
        Vector([
            0x42ba07a343c34b00, 0x4299867f7312fc00, 0x42477777374a8000,
            0x42cea648cf375d80,
        ]),
        Vector([
            0x42c7c02e9a9efd00, 0xc2ca83d7c0340b00, 0xc2ca36e059770e80,
            0x42be6413f32ba300,
        ]),
        Vector([
            0xc29d2e6b0168ec00, 0xc2cc7dce875a4780, 0x42c9702c4046d000,
            0xc2c6166fcf7e7700,
        ]),
        Vector([
            0x42c05aa98f661a00, 0x42bea922cff88100, 0xc2c53f013afcf380,
            0xc2ba1b0699d5f300,
        ]),
        Vector([
            0x42a273c1c8cf7c00, 0xc2c1ae6c50e34180, 0xc2c4c9f65dad2f80,
            0x427a38b26c3bc000,
        ]),
        Vector([0x42b46a591944f400, 0x41da78b1da800000, 0, 0]),
        Vector([
            0x428096a811ebe000, 0x42a3b3ed826d0c00, 0x42ccb4bd1db91c80,
            0x42c24301fa8abc80,
        ]),
        Vector([
            0xc296ef4a413ff400, 0x42ccb70ce2639780, 0x42bfb26e9564d900,
            0x42b9d886aab03e00,
        ]),
        Vector([
            0xc2c037eb04f75b80, 0x429fbefd4c260c00, 0x42c9095c7cf6d400,
            0xc2b3291225dec100,
        ]),
        Vector([
            0x42951abc2bddd000, 0xc27a369a0558c000, 0x42c549bad22c5100,
            0xc2c632b686751e00,
        ]),
        Vector([
            0xc2b99707f0b83d00, 0xc2cc952c636f1c80, 0xc2c7f8bfcbd2bb00,
            0xc2cc63fdc6421800,
        ]),
        Vector([0xc2ba40df69e18b00, 0x41bb1ba120000000, 0, 0]),
        Vector([
            0x42ca24fddccd1200, 0xc2c3314ae5e13980, 0x42c828b54028b500,
            0xc2c89947a92ffd00,
        ]),
        Vector([
            0x42c4987e175d2980, 0xc2c2cdcb79dd2180, 0xc2cbed0b9a156880,
            0x42b2d848d1e39100,
        ]),
        Vector([
            0x429e30c430fb7400, 0x42b663cff6789e00, 0xc2b1c2bdedeb7300,
            0xc2b94fb584499c00,
        ]),
        Vector([
            0x42bb3100c53b9e00, 0x42ce12dd7c952680, 0x42c5bc94475c1480,
            0x4295e304826fe000,
        ]),
        Vector([
            0x42c619f3d4f05780, 0x42c041e911729a80, 0xc2b36e2fc4c09800,
            0xc2b1d738c2fa1a00,
        ]),
        Vector([0xc2cedf0e29b1b400, 0x41a4f6ff08000000, 0, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0xc2c2ed8111997700; 4]),
        Vector([0xc2b3314ae5e13900; 4]),
        Vector([0x42b828b54028b500; 4]),
        Vector([0x42c3b35c2b680180; 4]),
        Vector([0xc2c5b3c0f4516b80; 4]),
        Vector([0x42c6991a43116f80; 4]),
        Vector([0x42c2097a32f54b80; 4]),
        Vector([0xc2cb49edcb871c00; 4]),
        Vector([0x428e30c430fb7800; 4]),
        Vector([0xc2ca670c0261d880; 4]),
        Vector([0xc2a1c2bdedeb7200; 4]),
        Vector([0xc2a94fb584499c00; 4]),
        Vector([0xc2c933bfceb11880; 4]),
        Vector([0xc2c0f69141b56c80; 4]),
        Vector([0x42b5bc94475c1500; 4]),
        Vector([0xc2cea1cfb7d90200; 4]),
        Vector([0xc2c4f3061587d400; 4]),
        Vector([0x42b041e911729b00; 4]),
        Vector([0xc2a36e2fc4c09800; 4]),
        Vector([0xc2a1d738c2fa1a00; 4]),
        Vector([0xc2bedf0e29b1b400; 4]),
        Vector([0x4194f6ff08000000; 4]),
        Vector([0x42ba22b8347f1e00; 4]),
        Vector([0xc293f30b2c444800; 4]),
        Vector([0xc2907d03db27d800; 4]),
        Vector([0xc2a4b40a0f3bcc00; 4]),
        Vector([0xc2bca61f4fa3aa00; 4]),
        Vector([0xc2c5513108a8af00; 4]),
        Vector([0x42cbc98fdee5cb00; 4]),
        Vector([0xc2b44f29591c1a00; 4]),
        Vector([0xc2cc2d3f5a1a6d80; 4]),
        Vector([0x42af2dba35199200; 4]),
        Vector([0x42c4c0ba673a5400; 4]),
        Vector([0xc2b815be67733400; 4]),
        Vector([0x42c1a6f5c4475580; 4]),
        Vector([0x42c36af05cbe7980; 4]),
        Vector([0x42cc6f7e51e73e00; 4]),
        Vector([0xc2888f8ee3373000; 4]),
        Vector([0xc2b608507f6a2a00; 4]),
        Vector([0xc2bc9c94e13d9a00; 4]),
        Vector([0x42965cb733b27800; 4]),
        Vector([0xc2b88caea8336000; 4]),
        Vector([0xc296e0dc7bc45800; 4]),
        Vector([0x41e10605afc00000; 4]),
        Vector([0x42ce0c549eef0600; 4]),
        Vector([0xc2a9970e87d6f800; 4]),
        Vector([0x42cd62e71562e700; 4]),
        Vector([0xc2cd886d38655480; 4]),
        Vector([0x42ab75fd747c3800; 4]),
        Vector([0xc2cb99ee7df46080; 4]),
        Vector([0xc2cea459335c7800; 4]),
        Vector([0x4299206117da1800; 4]),
        Vector([0xc2c4134d28a03080; 4]),
        Vector([0x42c910a2a9141a80; 4]),
        Vector([0xc2c84b1fa7a73e00; 4]),
        Vector([0xc2a0dfce58311200; 4]),
        Vector([0x42c9dd8020df4500; 4]),
        Vector([0xc2b69e1702473c00; 4]),
        Vector([0xc2bc2cf27b17f200; 4]),
        Vector([0x42c63ecadac4a980; 4]),
        Vector([0xc2bbeeb2c75fc600; 4]),
        Vector([0x42a5ad36c1ee2400; 4]),
        Vector([0x42c2184d5f353c00; 4]),
        Vector([0xc297c9a103f82400; 4]),
        Vector([0xc2cf9faf633b3c00; 4]),
        Vector([0x418bf3feb8000000; 4]),
        Vector([0x42ba07a343c34b00; 4]),
        Vector([0x4299867f7312fc00; 4]),
        Vector([0x42477777374a8000; 4]),
        Vector([0x42cea648cf375d80; 4]),
        Vector([0x42c7c02e9a9efd00; 4]),
        Vector([0xc2ca83d7c0340b00; 4]),
        Vector([0xc2ca36e059770e80; 4]),
        Vector([0x42be6413f32ba300; 4]),
        Vector([0xc29d2e6b0168ec00; 4]),
        Vector([0xc2cc7dce875a4780; 4]),
        Vector([0x42c9702c4046d000; 4]),
        Vector([0xc2c6166fcf7e7700; 4]),
        Vector([0x42c05aa98f661a00; 4]),
        Vector([0x42bea922cff88100; 4]),
        Vector([0xc2c53f013afcf380; 4]),
        Vector([0xc2ba1b0699d5f300; 4]),
        Vector([0x42a273c1c8cf7c00; 4]),
        Vector([0xc2c1ae6c50e34180; 4]),
        Vector([0xc2c4c9f65dad2f80; 4]),
        Vector([0x427a38b26c3bc000; 4]),
        Vector([0x42b46a591944f400; 4]),
        Vector([0x41da78b1da800000; 4]),
        Vector([0x428096a811ebe000; 4]),
        Vector([0x42a3b3ed826d0c00; 4]),
        Vector([0x42ccb4bd1db91c80; 4]),
        Vector([0x42c24301fa8abc80; 4]),
        Vector([0xc296ef4a413ff400; 4]),
        Vector([0x42ccb70ce2639780; 4]),
        Vector([0x42bfb26e9564d900; 4]),
        Vector([0x42b9d886aab03e00; 4]),
        Vector([0xc2c037eb04f75b80; 4]),
        Vector([0x429fbefd4c260c00; 4]),
        Vector([0x42c9095c7cf6d400; 4]),
        Vector([0xc2b3291225dec100; 4]),
        Vector([0x42951abc2bddd000; 4]),
        Vector([0xc27a369a0558c000; 4]),
        Vector([0x42c549bad22c5100; 4]),
        Vector([0xc2c632b686751e00; 4]),
        Vector([0xc2b99707f0b83d00; 4]),
        Vector([0xc2cc952c636f1c80; 4]),
        Vector([0xc2c7f8bfcbd2bb00; 4]),
        Vector([0xc2cc63fdc6421800; 4]),
        Vector([0xc2ba40df69e18b00; 4]),
        Vector([0x41bb1ba120000000; 4]),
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

    /// One computation at a time, which fills the lanes.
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

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 5],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 2],
                line: &[Element; 5],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 2]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 1], b: &[Element; 1]) {
                fp1_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 1]) {
                fp1_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 1]) {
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
                line: &[Element; 5],
                at: &[[Element; 1]; 2],
            ) {
                square_mul_line(m, f, line, at);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
        }

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14a322f649c07a2de81bc599053af56cd30322d1fa40e85186e1ee2daea049eda053d8f5142d8982a938993102755cea47edc9dfe28176ce1386cb31b4ffee513ff791af2814052efacf564489ae288b541e0be0b00622f6fadda48126b28120636f48b6c9732f1a795676f0.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 1]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp1_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp1_mul(m, x3, x1);
            let x4 = &mut { *x3 };
            fp1_mul(m, x4, x1);
            let x5 = &mut { *x4 };
            fp1_mul(m, x5, x1);
            let x6 = &mut { *x5 };
            fp1_mul(m, x6, x1);
            let x7 = &mut { *x6 };
            fp1_mul(m, x7, x1);
            let x8 = &mut { *x7 };
            fp1_mul(m, x8, x1);
            let x9 = &mut { *x8 };
            fp1_mul(m, x9, x1);
            let x10 = &mut { *x9 };
            fp1_mul(m, x10, x1);
            let x11 = &mut { *x10 };
            fp1_mul(m, x11, x1);
            let x12 = &mut { *x11 };
            fp1_mul(m, x12, x1);
            let x13 = &mut { *x12 };
            fp1_mul(m, x13, x1);
            let x14 = &mut { *x13 };
            fp1_mul(m, x14, x1);
            let x15 = &mut { *x14 };
            fp1_mul(m, x15, x1);
            fp1_mul(m, x1, x15);
            let x17 = &mut { *x3 };
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn fp1_mul(_: Form, a: &mut [Element; 1], b: &[Element; 1]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    118, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r10+rax+0]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 1 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp1_frobenius_1(_: Form, a: &mut [Element; 1]) {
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
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 17 products in 5 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    440, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+192]
write_lanes 768, 0, 1, 1, 2, 3, 4, 5
vmulpd ymm3, ymm0, [rcx+5952]
write_lanes 0, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [rcx+rax+5984]
vmovapd ymm4, [rcx+rax+6176]
write_lanes 3776, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 0, 1, 2, 4
write_lanes 768, 0, 0, 1, 2, 4, 5, 6
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 4544, 0, 2, 0, 2, 1, 4, 5
vmovapd ymm0, [rcx+rax+6400]
write_lanes 5312, 3, 0, 0, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6080]; lea rsi, [r8+768]; lea rdx, [r8+3776]; call {multiply}
lea rdi, [r8+7488]; lea rsi, [r8+4544]; lea rdx, [r8+5312]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6080, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 7488, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 10304, 1, 1, 1, 1, 3, 4, 5
read_lanes_23 7488, 1, 3, 4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
read_lane_of_01 1536, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 6080, 2, 3, 4
write_lanes 8896, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+8896]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+10304]; lea rdx, [r8+11712]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+8896]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+3776]; lea rsi, [r8+10304]; lea rdx, [r8+11712]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
write_lanes 12544, 0, 0, 0, 0, 2, 3, 4
write_lanes 13312, 1, 1, 1, 1, 2, 3, 4
read_lane_of_23 0, vpunpckhqdq, 1, 2
read_lane_of_01 3776, vpunpcklqdq, 2, 3
vsubpd ymm3, ymm1, ymm2
vaddpd ymm2, ymm1, ymm2
read_lanes_01 768, 4, 5, 6
write_lanes 5312, 2, 5, 4, 0, 6, 7, 8
vmulpd ymm0, ymm1, [rcx+6368]
write_lanes 4544, 3, 0, 3, 5, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4544]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+12544]; lea rdx, [r8+13312]; call {multiply}
lea rdi, [r8+6080]; lea rsi, [r8+4544]; lea rdx, [r8+5312]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6080, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6080, 1, 2, 3
read_lane_of_01 1536, vpunpcklqdq, 3, 4
vpaddq ymm1, ymm1, ymm3
write_lanes 7488, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+7488]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 18 products in 5 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    416, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 1, 2, 3, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+384]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+192]
write_lanes 768, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+384]
vaddpd ymm2, ymm2, [r10+rax+384]
vmovapd ymm4, [rcx+rax+5984]
vmovapd ymm5, [rcx+rax+6176]
write_lanes 5184, 3, 2, 4, 5, 6, 7, 8
read_lanes_01 0, 2, 3, 5
write_lanes 768, 1, 0, 2, 3, 5, 6, 7
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 5952, 0, 3, 0, 3, 1, 2, 5
vmovapd ymm0, [rcx+rax+6400]
write_lanes 6720, 4, 0, 0, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+2944]; lea rsi, [r8+5952]; lea rdx, [r8+6720]; call {multiply}
lea rdi, [r8+7488]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7488, 0, 1, 2
read_lane_of_01 1536, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 7488, 4, 5, 6
vpaddq ymm4, ymm4, ymm5
read_lanes_01 2944, 5, 6, 7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
read_lanes_23 2944, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [rcx+0]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm7
write_lanes 8896, 0, 1, 4, 2, 6, 7, 8
vpsubq ymm0, ymm3, ymm5
vpaddq ymm1, ymm3, ymm5
write_lanes 10304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+8896]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+10304]; lea rdx, [r8+11712]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8896]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10304]; lea rdx, [r8+11712]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 6720, 1, 0, 0, 0, 2, 3, 4
read_lanes_01 768, 2, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 5184, 0, 1, 2, 4, 6, 7, 8
write_lanes 12544, 2, 5, 5, 5, 0, 1, 6
write_lanes 5952, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+6720]; lea rdx, [r8+12544]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2944, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 7488, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+7488]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 17 products in 5 steps, and 11 reductions in 3.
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
                    346, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+192]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 2, 3, 1, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 768, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+6176]
vmovapd ymm1, [rcx+rax+6400]
vmovapd ymm3, [rcx+rax+5984]
write_lanes 2304, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4480, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+96]
vaddpd ymm4, ymm2, [r9+rax+192]
vpsubq ymm4, ymm4, ymm2
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r9+rax+0]
vpsubq ymm2, ymm4, ymm2
read_lane_of_01 3072, vpunpcklqdq, 4, 5
vpaddq ymm2, ymm4, ymm2
write_lanes 5888, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 4480, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4480, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 3072, vpunpcklqdq, 2, 4
write_lanes 5888, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5984]
vmovapd ymm1, [rcx+rax+6400]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+5888]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5888, 0, 1, 2
read_lane_of_01 3072, vpunpckhqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lanes_23 3072, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 5888, vpunpcklqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lane_of_01 4480, vpunpckhqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 4480, vpunpcklqdq, 3, 4
vpsubq ymm4, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
write_lanes 8128, 0, 2, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+8128]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 9536, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 768, 2, 3, 4
read_lanes_01 768, 4, 5, 6
write_lanes 1536, 0, 1, 2, 4, 6, 7, 8
write_lanes 10304, 2, 5, 5, 5, 0, 1, 6
write_lanes 2304, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+9536]; lea rdx, [r8+10304]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 4480, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 5888, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 19 products in 5 steps, and 15 reductions in 5.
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
                    346, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
write_lanes 0, 1, 0, 0, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+5984]
vmovapd ymm3, [rcx+rax+6400]
write_lanes 768, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+6976]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1536, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vaddpd ymm4, ymm0, [rcx+rax+5984]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm3, ymm0
read_lane_of_23 1536, vpunpckhqdq, 3, 4
write_lanes 2944, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
read_lane_of_23 1536, vpunpckhqdq, 3, 4
write_lanes 2944, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+192]
read_lanes_01 0, 1, 2, 3
vmovapd ymm3, [r11+rax+0]
write_lanes 5952, 3, 0, 2, 0, 4, 5, 6
read_lanes_23 0, 3, 4, 5
vsubpd ymm5, ymm3, ymm4
vaddpd ymm4, ymm3, ymm4
vmovapd ymm6, [r10+rax+0]
vmovapd ymm7, [rcx+rax+5984]
write_lanes 5184, 4, 0, 6, 7, 8, 9, 10
vmulpd ymm3, ymm3, [rcx+6368]
write_lanes 768, 5, 3, 0, 1, 4, 6, 7
vmovapd ymm0, [r11+rax+192]
vmovapd ymm1, [rcx+rax+6784]
vmovapd ymm3, [rcx+rax+6592]
write_lanes 6720, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+2944]; lea rsi, [r8+5952]; lea rdx, [r8+6720]; call {multiply}
lea rdi, [r8+7488]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+6176]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 7488, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
read_lane_of_23 1536, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm1, ymm3, ymm1
read_lanes_23 0, 3, 4, 5
vsubpd ymm3, ymm4, ymm3
vaddpd ymm3, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
read_lanes_01 2944, 3, 4, 5
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm4
read_lane_of_01 7488, vpunpckhqdq, 3, 4
write_lanes 8896, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_23 7488, 0, 1, 2
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2944, 2, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 7488, vpunpckhqdq, 3, 4
write_lanes 8896, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+8896]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+192]
read_lanes_23 0, 1, 2, 3
vsubpd ymm1, ymm1, ymm2
read_lane_of_23 768, vpunpckhqdq, 2, 3
vmovapd ymm3, [r11+rax+0]
write_lanes 5184, 1, 0, 3, 2, 4, 5, 6
read_lanes_01 768, 0, 1, 3
vmovapd ymm3, [rcx+rax+6784]
write_lanes 5952, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 0, 1, 2, 3
vsubpd ymm1, ymm2, ymm1
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 2944, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 8896, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2944, 1, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 8896, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+8896]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 5184, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_23 1536, 1, 2, 3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_23 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5952]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lane_of_23 768, vpunpcklqdq, 1, 2
read_lanes_01 5952, 2, 3, 4
write_lanes 6720, 0, 1, 2, 2, 4, 5, 6
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lane_of_01 5184, vpunpckhqdq, 1, 2
write_lanes 10304, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+6720]; lea rdx, [r8+10304]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 7488, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 1, 3
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmovapd [r10+rax+384], ymm0
read_lane_of_01 5184, vpunpcklqdq, 0, 1
vmovapd [r10+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 29 products in 8 steps, and 22 reductions in 7.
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
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+384]
write_lanes 768, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r9+rax+0]
vmovapd ymm4, [r9+rax+192]
write_lanes 2304, 1, 2, 3, 4, 5, 6, 7
vmulpd ymm5, ymm2, [rcx+5952]
write_lanes 0, 5, 5, 0, 1, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+5952]
write_lanes 1536, 0, 2, 3, 4, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4480]; lea rdx, [r8+6720]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+rax+5984]
vmovapd ymm2, [rcx+rax+6176]
write_lanes 2304, 0, 1, 2, 1, 3, 4, 5
read_lanes_23 0, 2, 3, 4
read_lanes_01 768, 4, 5, 6
write_lanes 7552, 3, 4, 3, 0, 6, 7, 8
vmulpd ymm0, ymm5, [rcx+6368]
write_lanes 1536, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [rcx+rax+6400]
vmovapd ymm2, [rcx+rax+6592]
write_lanes 8320, 0, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+4480]; lea rsi, [r8+7552]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9088, 0, 1, 2
read_lanes_23 9088, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 4480, 2, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm4
vpsubq ymm1, ymm3, ymm1
read_lane_of_23 3072, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lane_of_23 4480, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 10496, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+10496]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
write_lanes 7552, 0, 2, 3, 3, 4, 5, 6
read_lane_of_01 768, vpunpckhqdq, 0, 4
read_lanes_23 1536, 4, 5, 6
vsubpd ymm0, ymm0, ymm4
vmovapd ymm4, [r11+rax+0]
write_lanes 2304, 0, 1, 2, 4, 6, 7, 8
vmovapd ymm0, [r11+rax+192]
write_lanes 8320, 0, 4, 3, 5, 2, 6, 7
vmovapd ymm0, [rcx+rax+6784]
write_lanes 11904, 1, 5, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+2304]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+8320]; lea rdx, [r8+11904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 1, 2
read_lane_of_01 768, vpunpckhqdq, 2, 3
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 3072, vpunpckhqdq, 2, 3
vpaddq ymm2, ymm2, ymm1
read_lane_of_01 9088, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 9088, vpunpcklqdq, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 4480, vpunpckhqdq, 3, 4
vpsubq ymm1, ymm1, ymm3
write_lanes 10496, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 3072, vpunpckhqdq, 1, 2
read_lane_of_01 9088, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 9088, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 4480, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 10496, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+10496]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lane_of_01 9088, vpunpckhqdq, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 9088, vpunpckhqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lane_of_01 9088, vpunpckhqdq, 0, 1
read_lane_of_23 9088, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+2304]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lane_of_23 1536, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
read_lane_of_01 0, vpunpckhqdq, 1, 3
read_lanes_01 2304, 3, 4, 5
write_lanes 7552, 2, 1, 3, 3, 5, 6, 7
read_lane_of_23 0, vpunpcklqdq, 1, 2
write_lanes 8320, 0, 4, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+7552]; call {carry}
lea rdi, [r8+4480]; lea rsi, [r8+7552]; lea rdx, [r8+8320]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lane_of_23 3072, vpunpcklqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lane_of_23 4480, vpunpcklqdq, 2, 3
write_lanes 9088, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+9088]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+2304]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
write_lanes 7552, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 2304, 0, 1, 2
write_lanes 8320, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+7552]; lea rdx, [r8+8320]; call {multiply}
// 2 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 1536, vpunpckhqdq, 0, 1
vmovapd [r10+rax+384], ymm0
read_lane_of_23 2304, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 23 products in 8 steps, and 18 reductions in 7.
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
                    278, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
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
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r12+rax+0]
vmovapd ymm3, [r12+rax+192]
write_lanes 5952, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 768, 1, 0, 2, 3, 4, 5, 6
write_lanes 5184, 1, 0, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+rax+6784]
vmovapd ymm3, [rcx+rax+6592]
write_lanes 6720, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+5952]; lea rdx, [r8+6720]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 2, 3
vpsubq ymm1, ymm0, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_23 2944, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_01 1536, 2, 3, 4
write_lanes 7488, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+7488]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+384]
write_lanes 5184, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 5952, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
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
read_lane_of_23 5184, vpunpcklqdq, 1, 3
write_lanes 6720, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5952]; lea rdx, [r8+6720]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2944, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r12+rax+0]
write_lanes 5184, 1, 0, 0, 0, 2, 3, 4
vmovapd ymm1, [rcx+rax+6784]
write_lanes 5952, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_01 1536, 1, 2, 3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 5184, 2, 3, 4
write_lanes 5952, 0, 2, 2, 2, 4, 5, 6
write_lanes 6720, 3, 1, 1, 1, 0, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5952]; lea rdx, [r8+6720]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 5184, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+384], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 27 products in 8 steps, and 20 reductions in 6.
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
                    414, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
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
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+192]
read_lanes_01 0, 1, 2, 3
vmovapd ymm3, [r11+rax+192]
write_lanes 6080, 3, 1, 1, 1, 4, 5, 6
vmovapd ymm3, [r10+rax+0]
vmovapd ymm4, [rcx+rax+5984]
vmovapd ymm5, [rcx+rax+6176]
write_lanes 3776, 3, 4, 5, 4, 6, 7, 8
read_lanes_23 0, 3, 5, 6
write_lanes 768, 0, 2, 3, 5, 6, 7, 8
vmovapd ymm0, [r10+rax+192]
write_lanes 4544, 3, 5, 3, 0, 2, 6, 7
vmovapd ymm2, [rcx+rax+6400]
write_lanes 5312, 2, 2, 4, 0, 3, 5, 6
vmovapd ymm0, [rcx+rax+6592]
write_lanes 6848, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+7616]; lea rsi, [r8+768]; lea rdx, [r8+3776]; call {multiply}
lea rdi, [r8+9024]; lea rsi, [r8+4544]; lea rdx, [r8+5312]; call {multiply}
lea rdi, [r8+10432]; lea rsi, [r8+6080]; lea rdx, [r8+6848]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7616, 0, 1, 2
read_lanes_23 7616, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 9024, 2, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm4
vpsubq ymm1, ymm3, ymm1
read_lane_of_23 9024, vpunpckhqdq, 3, 4
write_lanes 11840, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+11840]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 3, 4
read_lanes_01 768, 4, 5, 6
write_lanes 4544, 1, 3, 4, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+6368]
write_lanes 3776, 2, 0, 2, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3776]; call {carry}
lea rdi, [r8+7616]; lea rsi, [r8+3776]; lea rdx, [r8+4544]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1536, vpunpckhqdq, 0, 1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lane_of_23 9024, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7616, 1, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 7616, vpunpckhqdq, 2, 3
write_lanes 11840, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+11840]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
read_lane_of_23 0, vpunpcklqdq, 1, 2
vmovapd ymm2, [r11+rax+0]
write_lanes 3776, 2, 2, 0, 1, 3, 4, 5
vmovapd ymm2, [rcx+rax+6784]
write_lanes 4544, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+3776]; lea rdx, [r8+4544]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vsubpd ymm0, ymm1, ymm0
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_01 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm0
read_lanes_01 10432, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 0, vpunpckhqdq, 3, 5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vpsubq ymm2, ymm2, ymm3
read_lanes_23 1536, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm6
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 9024, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 10432, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1536, 2, 4, 5
vmovapd ymm5, [rcx+0]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm4
write_lanes 9024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+9024]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3776]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lanes_01 3776, 1, 2, 3
write_lanes 4544, 0, 1, 2, 2, 3, 4, 5
read_lane_of_01 0, vpunpcklqdq, 0, 1
read_lanes_23 3776, 1, 2, 3
write_lanes 5312, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+4544]; lea rdx, [r8+5312]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 7616, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 1, 3
write_lanes 9024, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+9024]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 3776, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 768, 0, 1, 2
write_lanes 4544, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+3776]; lea rdx, [r8+4544]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3776]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r10+rax+384], ymm0
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
read_lanes_01 3776, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 17 products in 5 steps, and 13 reductions in 4.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 5],
            t: &mut [[Element; 1]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    440, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+384]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+5952]
vmulpd ymm3, ymm2, [r10+rax+192]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+384]
vmovapd ymm2, [rcx+rax+5984]
vmovapd ymm3, [rcx+rax+6176]
write_lanes 3776, 1, 2, 3, 2, 4, 5, 6
read_lane_of_01 0, vpunpckhqdq, 1, 3
read_lanes_23 0, 3, 4, 5
write_lanes 768, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r10+rax+192]
write_lanes 4544, 3, 4, 3, 0, 1, 5, 6
vmovapd ymm1, [rcx+rax+6400]
write_lanes 5312, 1, 1, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6080]; lea rsi, [r8+768]; lea rdx, [r8+3776]; call {multiply}
lea rdi, [r8+7488]; lea rsi, [r8+4544]; lea rdx, [r8+5312]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6080, 0, 1, 2
read_lanes_23 6080, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 7488, 2, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 10304, 2, 2, 2, 2, 5, 6, 7
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
read_lane_of_01 1536, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 7488, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 8896, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+8896]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+10304]; lea rdx, [r8+11712]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+8896]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+3776]; lea rsi, [r8+10304]; lea rdx, [r8+11712]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
write_lanes 12544, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 768, 2, 3, 4
write_lanes 13312, 2, 2, 2, 2, 4, 5, 6
read_lane_of_01 3776, vpunpcklqdq, 2, 4
vsubpd ymm4, ymm3, ymm2
vaddpd ymm2, ymm3, ymm2
read_lane_of_01 0, vpunpcklqdq, 5, 6
write_lanes 5312, 2, 0, 5, 1, 6, 7, 8
vmulpd ymm1, ymm3, [rcx+6368]
write_lanes 4544, 4, 1, 4, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4544]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+12544]; lea rdx, [r8+13312]; call {multiply}
lea rdi, [r8+6080]; lea rsi, [r8+4544]; lea rdx, [r8+5312]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6080, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6080, 1, 2, 3
read_lane_of_01 1536, vpunpcklqdq, 3, 4
vpaddq ymm1, ymm1, ymm3
read_lane_of_01 3776, vpunpcklqdq, 3, 4
read_lane_of_23 768, vpunpckhqdq, 4, 5
vsubpd ymm3, ymm3, ymm4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 7488, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_23 6080, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6080, 1, 2, 3
read_lane_of_01 1536, vpunpcklqdq, 3, 4
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+0]
write_lanes 7488, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+7488]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+7168]
vmovapd [r9+rax+384], ymm0
read_lanes_01 0, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+7168]
vmovapd [r9+rax+576], ymm2
vmovapd [r10+rax+0], ymm0
vmovapd [r9+rax+768], ymm1
vmovapd [r10+rax+384], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r9+rax+0], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
            line: &mut [Element; 5],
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
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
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
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
write_lanes 2944, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+384]
write_lanes 5184, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 5952, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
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
read_lane_of_23 5184, vpunpcklqdq, 1, 3
write_lanes 6720, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5952]; lea rdx, [r8+6720]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2944, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5184]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+7168]
vmovapd [r9+rax+192], ymm0
read_lanes_01 5184, 0, 2, 3
vmulpd ymm3, ymm0, [rcx+7168]
vmovapd [r9+rax+576], ymm3
vmovapd [r9+rax+384], ymm1
read_lane_of_23 768, vpunpcklqdq, 1, 3
vmovapd [r9+rax+0], ymm1
vmovapd [r10+rax+0], ymm0
vmovapd [r9+rax+768], ymm2
vmovapd [r10+rax+384], ymm2
read_lane_of_23 5184, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 10 products in 4 steps, and 8 reductions in 3.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    254, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+384]
vmovapd ymm2, [r10+rax+768]
write_lanes 0, 0, 1, 2, 0, 3, 4, 5
write_lanes 1536, 1, 2, 2, 2, 0, 3, 4
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+192]
vmovapd ymm2, [rcx+rax+6784]
write_lanes 768, 0, 1, 0, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+6592]
write_lanes 2304, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 3072, 2, 3, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm3
vaddpd ymm3, ymm0, [r10+rax+576]
vpsubq ymm0, ymm3, ymm0
read_lanes_23 3072, 3, 4, 5
vpaddq ymm3, ymm3, ymm0
vpsubq ymm1, ymm1, ymm4
read_lanes_01 4480, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
write_lanes 5888, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_01 3072, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_01 4480, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 5888, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
// 2 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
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

        /// `f = f²`.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    94, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
        /// 12 products in 4 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn square_mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    254, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r10+rax+384]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r10+rax+768]
write_lanes 1536, 4, 2, 3, 4, 5, 6, 7
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+6784]
vmovapd ymm1, [rcx+rax+6592]
write_lanes 2304, 2, 0, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 3072, 2, 3, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm3
vaddpd ymm3, ymm0, [r10+rax+576]
vpsubq ymm0, ymm3, ymm0
read_lanes_01 4480, 3, 4, 5
vpaddq ymm3, ymm3, ymm0
vpsubq ymm1, ymm1, ymm4
read_lanes_23 4480, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
write_lanes 5888, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
2:
read_lanes_23 3072, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 4480, 1, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 4480, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 5888, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4480]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
read_lanes_01 4480, 2, 3, 4
write_lanes 5888, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 768, 0, 2, 2, 2, 4, 5, 6
write_lanes 1536, 1, 3, 3, 3, 0, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
// 2 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 1]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    94, ["r9" = f.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 24>;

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

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 5], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 5],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 2],
                line: &[Element; 5],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 2]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 1], b: &[Element; 1]) {
                fp1_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 1]) {
                fp1_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 1]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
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

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 1]) {
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14a322f649c07a2de81bc599053af56cd30322d1fa40e85186e1ee2daea049eda053d8f5142d8982a938993102755cea47edc9dfe28176ce1386cb31b4ffee513ff791af2814052efacf564489ae288b541e0be0b00622f6fadda48126b28120636f48b6c9732f1a795676f0.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 1]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp1_mul(m, x2, x1);
            let x3 = &mut *rt::on_heap(x2);
            fp1_mul(m, x3, x1);
            let x4 = &mut *rt::on_heap(x3);
            fp1_mul(m, x4, x1);
            let x5 = &mut *rt::on_heap(x4);
            fp1_mul(m, x5, x1);
            let x6 = &mut *rt::on_heap(x5);
            fp1_mul(m, x6, x1);
            let x7 = &mut *rt::on_heap(x6);
            fp1_mul(m, x7, x1);
            let x8 = &mut *rt::on_heap(x7);
            fp1_mul(m, x8, x1);
            let x9 = &mut *rt::on_heap(x8);
            fp1_mul(m, x9, x1);
            let x10 = &mut *rt::on_heap(x9);
            fp1_mul(m, x10, x1);
            let x11 = &mut *rt::on_heap(x10);
            fp1_mul(m, x11, x1);
            let x12 = &mut *rt::on_heap(x11);
            fp1_mul(m, x12, x1);
            let x13 = &mut *rt::on_heap(x12);
            fp1_mul(m, x13, x1);
            let x14 = &mut *rt::on_heap(x13);
            fp1_mul(m, x14, x1);
            let x15 = &mut *rt::on_heap(x14);
            fp1_mul(m, x15, x1);
            fp1_mul(m, x1, x15);
            let x17 = &mut *rt::on_heap(x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x1);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x3);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x5);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp1_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp1_mul(_: Form, a: &mut [Element; 1], b: &[Element; 1]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    94, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+2240]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2240]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp1_frobenius_1(_: Form, a: &mut [Element; 1]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
add eax, 32; cmp eax, 704; jne 2b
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
                    188, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+768]; lea rdx, [r10+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {estimate}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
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
                    188, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+768]; lea rdx, [r11+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {estimate}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 17 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    880, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+0]; lea rdx, [r9+1536]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r9+1536]; lea rdx, [r9+1536]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+768]; lea rdx, [r9+1536]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+10816]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+11648]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+12480]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+13312]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+14144]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+10816]; call {fold}
lea rdi, [r8+14976]; lea rsi, [r8+4352]; lea rdx, [r8+11648]; call {fold}
lea rdi, [r8+15744]; lea rsi, [r8+5760]; lea rdx, [r8+12480]; call {fold}
lea rdi, [r8+16512]; lea rsi, [r8+7168]; lea rdx, [r8+13312]; call {fold}
lea rdi, [r8+17280]; lea rsi, [r8+8576]; lea rdx, [r8+14144]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+18816], ymm0
vmovapd ymm0, [rcx+rax+7904]
vmovapd [r8+rax+19584], ymm0
vmovapd ymm0, [rcx+rax+8608]
vmovapd [r8+rax+20352], ymm0
vmovapd ymm0, [rcx+6368]
vmulpd ymm0, ymm0, [r8+rax+17280]
vmovapd [r8+rax+18048], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+18048]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+14976]; lea rdx, [r8+18816]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+15744]; lea rdx, [r8+19584]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+16512]; lea rdx, [r8+18816]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+15744]; lea rdx, [r8+20352]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+16512]; lea rdx, [r8+20352]; call {multiply}
lea rdi, [r8+21120]; lea rsi, [r8+15744]; lea rdx, [r8+18816]; call {multiply}
lea rdi, [r8+22528]; lea rsi, [r8+18048]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2944]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+7168]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+5760]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+26752], ymm1
vmovapd ymm1, [r8+rax+8576]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+23936], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+21120]
vmovapd [r8+rax+25344], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+23936]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+25344]; lea rdx, [r8+10816]; call {estimate}
lea rsi, [r8+26752]; lea rdx, [r8+11648]; call {estimate}
lea rsi, [r8+22528]; lea rdx, [r8+12480]; call {estimate}
lea rdi, [r8+14976]; lea rsi, [r8+23936]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+15744]; lea rsi, [r8+25344]; lea rdx, [r8+10816]; call {fold}
lea rdi, [r8+16512]; lea rsi, [r8+26752]; lea rdx, [r8+11648]; call {fold}
lea rdi, [r8+18048]; lea rsi, [r8+22528]; lea rdx, [r8+12480]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+17280]
vsubpd ymm1, ymm0, [r8+rax+16512]
vmovapd [r8+rax+20352], ymm1
vmovapd [r8+rax+18816], ymm1
vaddpd ymm0, ymm0, [r8+rax+16512]
vmovapd [r8+rax+19584], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+18816]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+20352]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+14976]; lea rdx, [r8+15744]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+18816]; lea rdx, [r8+19584]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+10816]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7168]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8576]; lea rdx, [r8+10816]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+18048]
vmovapd [r9+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    850, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+768]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+768], ymm2
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm1, [r10+rax+1536]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+3072]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r9+1536]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11648]; lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+6016]
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+14464], ymm0
vmovapd ymm0, [r8+rax+11648]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+15872], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+17280]; call {estimate}
lea rsi, [r8+14464]; lea rdx, [r8+18112]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+19776]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+20608]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+17280]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14464]; lea rdx, [r8+18112]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+4608]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+7424]; lea rdx, [r8+19776]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+15872]; lea rdx, [r8+20608]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [rcx+rax+7904]
vmovapd [r8+rax+21440], ymm0
vmovapd ymm0, [rcx+rax+8608]
vmovapd [r8+rax+22208], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+7424]; lea rsi, [r8+1536]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+2304]; lea rdx, [r8+21440]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+11648]; lea rsi, [r8+2304]; lea rdx, [r8+22208]; call {multiply}
lea rdi, [r8+13056]; lea rsi, [r8+3072]; lea rdx, [r8+22208]; call {multiply}
lea rdi, [r8+14464]; lea rsi, [r8+2304]; lea rdx, [r8+3840]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm0, ymm0, [r8+rax+7424]
vmovapd ymm1, [r8+rax+11648]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+10240]
vmovapd ymm2, [r8+rax+13056]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+15872], ymm0
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+14464]
vmovapd [r8+rax+22976], ymm0
vmovapd ymm0, [r8+rax+6016]
vpsubq ymm2, ymm0, ymm1
vmovapd [r8+rax+24384], ymm2
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+25792], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+15872]; lea rdx, [r8+17280]; call {estimate}
lea rsi, [r8+22976]; lea rdx, [r8+18112]; call {estimate}
lea rsi, [r8+24384]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+25792]; lea rdx, [r8+19776]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15872]; lea rdx, [r8+17280]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+22976]; lea rdx, [r8+18112]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+24384]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+25792]; lea rdx, [r8+19776]; call {fold}
// 6 to multiply
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+768]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+11648]; lea rsi, [r8+0]; lea rdx, [r8+2304]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+14464], ymm0
vmovapd ymm0, [r8+rax+11648]
vpaddq ymm0, ymm0, [r8+rax+10240]
vmovapd [r8+rax+15872], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+17280]; call {estimate}
lea rsi, [r8+14464]; lea rdx, [r8+18112]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+18944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+17280]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14464]; lea rdx, [r8+18112]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+15872]; lea rdx, [r8+18944]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1536]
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
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+5184]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+5184]; call {fold}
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
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+4416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+2176]; lea rdx, [r8+4416]; call {fold}
// 1 to multiply
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+6016]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+6784]; lea rdx, [r8+0]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
        /// 17 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 5],
            t: &mut [[Element; 1]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    880, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm1, ymm0, [r10+rax+768]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+0]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r10+1536]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+768]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r10+768]; lea rdx, [r10+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+10816]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+11648]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+12480]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+13312]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+14144]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+10816]; call {fold}
lea rdi, [r8+14976]; lea rsi, [r8+4352]; lea rdx, [r8+11648]; call {fold}
lea rdi, [r8+15744]; lea rsi, [r8+5760]; lea rdx, [r8+12480]; call {fold}
lea rdi, [r8+16512]; lea rsi, [r8+7168]; lea rdx, [r8+13312]; call {fold}
lea rdi, [r8+17280]; lea rsi, [r8+8576]; lea rdx, [r8+14144]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+18816], ymm0
vmovapd ymm0, [rcx+rax+7904]
vmovapd [r8+rax+19584], ymm0
vmovapd ymm0, [rcx+rax+8608]
vmovapd [r8+rax+20352], ymm0
vmovapd ymm0, [rcx+6368]
vmulpd ymm0, ymm0, [r8+rax+17280]
vmovapd [r8+rax+18048], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+18048]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+14976]; lea rdx, [r8+18816]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+15744]; lea rdx, [r8+19584]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+16512]; lea rdx, [r8+18816]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+15744]; lea rdx, [r8+20352]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+16512]; lea rdx, [r8+20352]; call {multiply}
lea rdi, [r8+21120]; lea rsi, [r8+15744]; lea rdx, [r8+18816]; call {multiply}
lea rdi, [r8+22528]; lea rsi, [r8+18048]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2944]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+7168]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+5760]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+26752], ymm1
vmovapd ymm1, [r8+rax+8576]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+23936], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+21120]
vmovapd [r8+rax+25344], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+23936]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+25344]; lea rdx, [r8+10816]; call {estimate}
lea rsi, [r8+26752]; lea rdx, [r8+11648]; call {estimate}
lea rsi, [r8+22528]; lea rdx, [r8+12480]; call {estimate}
lea rdi, [r8+14976]; lea rsi, [r8+23936]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+15744]; lea rsi, [r8+25344]; lea rdx, [r8+10816]; call {fold}
lea rdi, [r8+16512]; lea rsi, [r8+26752]; lea rdx, [r8+11648]; call {fold}
lea rdi, [r8+18048]; lea rsi, [r8+22528]; lea rdx, [r8+12480]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+17280]
vsubpd ymm1, ymm0, [r8+rax+16512]
vmovapd [r8+rax+20352], ymm1
vmovapd [r8+rax+18816], ymm1
vaddpd ymm0, ymm0, [r8+rax+16512]
vmovapd [r8+rax+19584], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+18816]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+20352]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+14976]; lea rdx, [r8+15744]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+18816]; lea rdx, [r8+19584]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+16512]
vsubpd ymm0, ymm0, [r8+rax+17280]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+21120], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+21120], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+10816]; call {estimate}
lea rsi, [r8+21120]; lea rdx, [r8+11648]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7168]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+14976]; lea rsi, [r8+8576]; lea rdx, [r8+10816]; call {fold}
lea rdi, [r8+16512]; lea rsi, [r8+21120]; lea rdx, [r8+11648]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+7168]
vmulpd ymm1, ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+14976]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+15744]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+16512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+18048]
vmovapd [r9+rax+3072], ymm0
vmovapd [r10+rax+1536], ymm0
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
            line: &mut [Element; 5],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    466, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+1536]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+1536]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+768]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+2816], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm1
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rdi, [r8+7296]; lea rsi, [r8+2816]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+8064]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+7296]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r11+0]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r11+768]; lea rdx, [r8+8064]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+10240]; call {estimate}
lea rdi, [r8+11072]; lea rsi, [r8+0]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+11840]; lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+12608]; lea rsi, [r8+8832]; lea rdx, [r8+10240]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+11072]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r10+0]; lea rdx, [r8+11072]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+1536]; lea rdx, [r8+11840]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+1408]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+10240]; call {estimate}
lea rdi, [r8+11072]; lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+11840]; lea rsi, [r8+1408]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+13376]; lea rsi, [r8+0]; lea rdx, [r8+10240]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11840]
vsubpd ymm0, ymm0, [r8+rax+11072]
vmovapd [r8+rax+14144], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+11072]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+14144]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+768]; lea rdx, [r8+13376]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r10+1536]; lea rdx, [r8+13376]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+10240]; call {estimate}
lea rdi, [r8+11072]; lea rsi, [r8+0]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+11840]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+13376]; lea rsi, [r8+8832]; lea rdx, [r8+10240]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+7168]
vmulpd ymm1, ymm0, [r8+rax+7296]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm0, [r8+rax+11072]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+11072]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+11840]
vmovapd [r9+rax+3072], ymm0
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+12608]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+13376]
vmovapd [r10+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 10 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 5],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    640, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+9312]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+10016]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rdi, [r8+1536]; lea rsi, [r10+768]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r10+1536]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+3072]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r10+768]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r10+1536]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r10+3072]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm2, ymm1, [r8+rax+1536]
vpaddq ymm2, ymm2, [r8+rax+2944]
vmovapd [r8+rax+9984], ymm2
vaddpd ymm2, ymm0, [r10+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm2, ymm0, [r8+rax+4352]
vmovapd [r8+rax+11392], ymm2
vpsubq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm1, ymm1, [r8+rax+7168]
vmovapd [r8+rax+12800], ymm1
vpsubq ymm0, ymm0, [r8+rax+8576]
vmovapd [r8+rax+14208], ymm0
add eax, 32; cmp eax, 704; jne 2b
2:
vmovapd ymm0, [r8+rax+2944]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+9984], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r8+rax+11392], ymm0
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+5760]
vpaddq ymm1, ymm1, [r8+rax+7168]
vmovapd [r8+rax+12800], ymm1
vpsubq ymm0, ymm0, [r8+rax+8576]
vmovapd [r8+rax+14208], ymm0
add eax, 32; cmp eax, 1408; jne 2b
lea rsi, [r8+9984]; lea rdx, [r8+15616]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+16448]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+17280]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+18112]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9984]; lea rdx, [r8+15616]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11392]; lea rdx, [r8+16448]; call {fold}
lea rdi, [r8+18944]; lea rsi, [r8+12800]; lea rdx, [r8+17280]; call {fold}
lea rdi, [r8+19712]; lea rsi, [r8+14208]; lea rdx, [r8+18112]; call {fold}
// 2 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+19712]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+18944]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+15616]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+16448]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+15616]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+16448]; call {fold}
// 2 to multiply
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r9+768]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+15616]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+16448]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+15616]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2944]; lea rdx, [r8+16448]; call {fold}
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

        /// `f = f²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    188, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {estimate}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+5248]; lea rsi, [r8+1408]; lea rdx, [r8+3648]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 1]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    94, ["r9" = f.as_mut_ptr()],
                    r"
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+2240]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2240]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
