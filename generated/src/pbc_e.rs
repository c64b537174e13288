// @generated from curves/pbc-e.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-e`, with about 76 bits of security, which is too weak for new work.
//!
//! Embedding degree 1, 1020-bit p and 160-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^1 - 1)/r.
//! G2 is G1 itself.
//!
//! An element of Fp is 16 Montgomery words; 22 doubles of 47 bits on the vector back end.
//! One pairing takes 5656 products and 4537 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
        type Avx2 = rt::Integer<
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
add rsi, 64
add rdx, -64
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
add rdx, 96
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

    /// One computation at a time, with its products and reductions packed into the lanes.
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
        /// 1 products in 1 calls, and 1 reductions in 1.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+2944], [r8+1536], [r8+2944]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2944]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 17 products in 5 calls, and 12 reductions in 4.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 4 to reduce
buffers [r8+2944], [r8+1536], [r8+2944]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2944]; call {fold}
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
read_lanes_23 0, 0, 1, 4
write_lanes 4544, 0, 2, 0, 2, 1, 4, 5
vmovapd ymm0, [rcx+rax+6400]
write_lanes 5312, 3, 0, 0, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6080], [r8+768], [r8+3776]; call {multiply}
buffers [r8+7488], [r8+4544], [r8+5312]; call {multiply}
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
read_lanes_01 1536, 1, 2, 4
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 6080, 2, 3, 4
write_lanes 8896, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2944], [r8+8896], [r8+2944]; call {estimate}
buffers [r8+11712], [r8+10304], [r8+11712]; call {estimate}
buffers [r8+768], [r8+8896], [r8+2944]; call {fold}
buffers [r8+3776], [r8+10304], [r8+11712]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
write_lanes 12544, 0, 0, 0, 0, 2, 3, 4
write_lanes 13312, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 1, 2, 3
read_lanes_01 3776, 1, 3, 4
vsubpd ymm3, ymm2, ymm1
vaddpd ymm1, ymm2, ymm1
read_lanes_01 768, 4, 5, 6
write_lanes 5312, 1, 5, 4, 0, 6, 7, 8
vmulpd ymm0, ymm2, [rcx+6368]
write_lanes 4544, 3, 0, 3, 5, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4544]; call {carry}
buffers [r8+1536], [r8+12544], [r8+13312]; call {multiply}
buffers [r8+6080], [r8+4544], [r8+5312]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6080, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6080, 1, 2, 3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
write_lanes 7488, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2944], [r8+7488], [r8+2944]; call {estimate}
buffers [r8+0], [r8+7488], [r8+2944]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 18 products in 5 calls, and 12 reductions in 4.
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
write_lanes 2944, 1, 3, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
read_lanes_23 0, 0, 1, 2
write_lanes 5952, 0, 3, 0, 3, 1, 2, 5
vmovapd ymm0, [rcx+rax+6400]
write_lanes 6720, 4, 0, 0, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2944], [r8+5952], [r8+6720]; call {multiply}
buffers [r8+7488], [r8+768], [r8+5184]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7488, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 2, 4, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm2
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
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm7
write_lanes 8896, 0, 1, 4, 3, 6, 7, 8
vpsubq ymm0, ymm2, ymm5
vpaddq ymm1, ymm2, ymm5
write_lanes 10304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+8896], [r8+4352]; call {estimate}
buffers [r8+11712], [r8+10304], [r8+11712]; call {estimate}
buffers [r8+0], [r8+8896], [r8+4352]; call {fold}
buffers [r8+768], [r8+10304], [r8+11712]; call {fold}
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
buffers [r8+1536], [r8+5184], [r8+5952]; call {multiply}
buffers [r8+2944], [r8+6720], [r8+12544]; call {multiply}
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
buffers [r8+4352], [r8+7488], [r8+4352]; call {estimate}
buffers [r8+0], [r8+7488], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 17 products in 5 calls, and 11 reductions in 3.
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
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+1536], [r8+2304]; call {multiply}
buffers [r8+4480], [r8+0], [r8+768]; call {multiply}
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
read_lanes_01 3072, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
write_lanes 5888, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 4480, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4480, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 3072, 2, 4, 5
write_lanes 5888, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+7296], [r8+5888], [r8+7296]; call {estimate}
buffers [r8+0], [r8+5888], [r8+7296]; call {fold}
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
buffers [r8+5888], [r8+768], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5888, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lanes_23 3072, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 5888, 2, 4, 5
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 4480, 2, 4, 5
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 4480, 3, 4, 5
vpsubq ymm4, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
write_lanes 8128, 0, 2, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+7296], [r8+8128], [r8+7296]; call {estimate}
buffers [r8+768], [r8+8128], [r8+7296]; call {fold}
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
buffers [r8+3072], [r8+1536], [r8+2304]; call {multiply}
buffers [r8+4480], [r8+9536], [r8+10304]; call {multiply}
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
buffers [r8+7296], [r8+5888], [r8+7296]; call {estimate}
buffers [r8+0], [r8+5888], [r8+7296]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 19 products in 5 calls, and 15 reductions in 5.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
read_lanes_23 1536, 3, 4, 5
write_lanes 2944, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
read_lanes_23 1536, 3, 4, 5
write_lanes 2944, 0, 2, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+768]; call {carry}
buffers [r8+2944], [r8+5952], [r8+6720]; call {multiply}
buffers [r8+7488], [r8+768], [r8+5184]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+6176]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 7488, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
read_lanes_23 1536, 3, 4, 5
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
read_lanes_01 7488, 3, 4, 5
write_lanes 8896, 2, 1, 0, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_23 7488, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2944, 2, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 7488, 3, 4, 5
write_lanes 8896, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+8896], [r8+4352]; call {estimate}
buffers [r8+768], [r8+8896], [r8+4352]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+192]
read_lanes_23 0, 1, 2, 3
vsubpd ymm1, ymm1, ymm2
read_lanes_23 768, 2, 3, 4
vmovapd ymm2, [r11+rax+0]
write_lanes 5184, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+rax+6784]
write_lanes 5952, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+5952]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2944, 1, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 8896, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+8896], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+8896], [r8+4352]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5184, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_23 1536, 1, 2, 3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_23 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+5952], [r8+2944], [r8+4352]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 0, 2, 3
read_lanes_01 5952, 2, 3, 4
write_lanes 6720, 1, 0, 2, 2, 4, 5, 6
read_lanes_01 0, 0, 1, 2
read_lanes_01 5184, 0, 2, 4
write_lanes 10304, 1, 3, 2, 2, 0, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+6720], [r8+10304]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7488, 0, 1, 2
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+192], ymm0
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+384], ymm1
read_lanes_01 5184, 0, 1, 2
vmovapd [r10+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 29 products in 8 calls, and 22 reductions in 7.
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
buffers [r8+3072], [r8+0], [r8+768]; call {multiply}
buffers [r8+4480], [r8+1536], [r8+2304]; call {multiply}
// 8 to reduce
buffers [r8+5888], [r8+3072], [r8+5888]; call {estimate}
buffers [r8+6720], [r8+4480], [r8+6720]; call {estimate}
buffers [r8+0], [r8+3072], [r8+5888]; call {fold}
buffers [r8+768], [r8+4480], [r8+6720]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [rcx+rax+5984]
vmovapd ymm2, [rcx+rax+6176]
write_lanes 2304, 1, 0, 2, 0, 3, 4, 5
read_lanes_23 0, 2, 3, 4
read_lanes_01 768, 4, 5, 6
write_lanes 7552, 3, 4, 3, 1, 6, 7, 8
vmulpd ymm1, ymm5, [rcx+6368]
write_lanes 1536, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+6400]
vmovapd ymm2, [rcx+rax+6592]
write_lanes 8320, 1, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+4480], [r8+7552], [r8+8320]; call {multiply}
buffers [r8+9088], [r8+1536], [r8+2304]; call {multiply}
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
read_lanes_23 3072, 3, 4, 5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 4480, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 10496, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+5888], [r8+10496], [r8+5888]; call {estimate}
buffers [r8+1536], [r8+10496], [r8+5888]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
write_lanes 7552, 0, 2, 3, 3, 4, 5, 6
read_lanes_01 768, 0, 4, 5
read_lanes_23 1536, 0, 5, 6
vsubpd ymm0, ymm4, ymm0
vmovapd ymm4, [r11+rax+0]
write_lanes 2304, 0, 1, 2, 4, 6, 7, 8
vmovapd ymm0, [r11+rax+192]
write_lanes 8320, 0, 4, 3, 5, 2, 6, 7
vmovapd ymm0, [rcx+rax+6784]
write_lanes 11904, 1, 5, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3072], [r8+2304], [r8+7552]; call {multiply}
buffers [r8+9088], [r8+8320], [r8+11904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
read_lanes_01 768, 2, 3, 4
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 3072, 2, 3, 4
vpaddq ymm2, ymm3, ymm1
read_lanes_01 9088, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_23 9088, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4480, 3, 4, 5
vpsubq ymm1, ymm1, ymm4
write_lanes 10496, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 2, 3
read_lanes_01 9088, 1, 3, 4
vpsubq ymm1, ymm2, ymm1
read_lanes_23 9088, 2, 3, 4
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 4480, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
write_lanes 10496, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+5888], [r8+10496], [r8+5888]; call {estimate}
buffers [r8+0], [r8+10496], [r8+5888]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_01 9088, 1, 2, 3
vpsubq ymm1, ymm2, ymm0
read_lanes_23 9088, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 9088, 0, 1, 2
read_lanes_23 9088, 0, 2, 3
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm2
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+5888], [r8+4480], [r8+5888]; call {estimate}
buffers [r8+2304], [r8+4480], [r8+5888]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 1536, 0, 2, 3
vsubpd ymm2, ymm1, ymm0
vaddpd ymm0, ymm1, ymm0
read_lanes_01 0, 1, 3, 4
read_lanes_01 2304, 1, 4, 5
write_lanes 7552, 2, 3, 1, 1, 5, 6, 7
read_lanes_23 0, 1, 2, 3
write_lanes 8320, 0, 4, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+7552]; call {carry}
buffers [r8+4480], [r8+7552], [r8+8320]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 3072, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
read_lanes_23 4480, 2, 3, 4
write_lanes 9088, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+5888], [r8+9088], [r8+5888]; call {estimate}
buffers [r8+2304], [r8+9088], [r8+5888]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
write_lanes 7552, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 2304, 0, 1, 2
write_lanes 8320, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3072], [r8+7552], [r8+8320]; call {multiply}
// 2 to reduce
buffers [r8+5888], [r8+3072], [r8+5888]; call {estimate}
buffers [r8+768], [r8+3072], [r8+5888]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+384], ymm1
read_lanes_23 2304, 0, 1, 2
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 23 products in 8 calls, and 18 reductions in 7.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
buffers [r8+2944], [r8+5952], [r8+6720]; call {multiply}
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
buffers [r8+4352], [r8+7488], [r8+4352]; call {estimate}
buffers [r8+768], [r8+7488], [r8+4352]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+384]
write_lanes 5184, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 5952, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+4352]; call {fold}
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
read_lanes_23 5184, 1, 3, 4
write_lanes 6720, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5952], [r8+6720]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2944, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [r12+rax+0]
write_lanes 5184, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+6784]
write_lanes 5952, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+5952]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_01 1536, 1, 2, 3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 2944, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+4352]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 5184, 2, 3, 4
write_lanes 5952, 0, 2, 2, 2, 4, 5, 6
write_lanes 6720, 3, 1, 1, 1, 0, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5952], [r8+6720]; call {multiply}
// 2 to reduce
buffers [r8+4352], [r8+1536], [r8+4352]; call {estimate}
buffers [r8+768], [r8+1536], [r8+4352]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 5184, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+768]; call {multiply}
// 2 to reduce
buffers [r8+4352], [r8+1536], [r8+4352]; call {estimate}
buffers [r8+768], [r8+1536], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_23 0, 0, 1, 2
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
        /// 27 products in 8 calls, and 20 reductions in 6.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 4 to reduce
buffers [r8+2944], [r8+1536], [r8+2944]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2944]; call {fold}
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
buffers [r8+7616], [r8+768], [r8+3776]; call {multiply}
buffers [r8+9024], [r8+4544], [r8+5312]; call {multiply}
buffers [r8+10432], [r8+6080], [r8+6848]; call {multiply}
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
read_lanes_23 9024, 3, 4, 5
write_lanes 11840, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2944], [r8+11840], [r8+2944]; call {estimate}
buffers [r8+768], [r8+11840], [r8+2944]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
read_lanes_01 768, 4, 5, 6
write_lanes 4544, 1, 3, 4, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+6368]
write_lanes 3776, 2, 0, 2, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3776]; call {carry}
buffers [r8+7616], [r8+3776], [r8+4544]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 9024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7616, 1, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 7616, 2, 3, 4
write_lanes 11840, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2944], [r8+11840], [r8+2944]; call {estimate}
buffers [r8+0], [r8+11840], [r8+2944]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 1, 2, 3
vmovapd ymm2, [r11+rax+0]
write_lanes 3776, 2, 2, 0, 1, 3, 4, 5
vmovapd ymm2, [rcx+rax+6784]
write_lanes 4544, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+3776], [r8+4544]; call {multiply}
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
read_lanes_01 0, 3, 5, 6
vaddpd ymm3, ymm5, [rcx+96]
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
lea rsi, [r8+768]
mov eax, 192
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
buffers [r8+2944], [r8+9024], [r8+2944]; call {estimate}
buffers [r8+3776], [r8+9024], [r8+2944]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 3776, 0, 2, 3
write_lanes 4544, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 0, 0, 1, 2
read_lanes_23 3776, 1, 2, 3
write_lanes 5312, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+4544], [r8+5312]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7616, 0, 1, 2
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
write_lanes 9024, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2944], [r8+9024], [r8+2944]; call {estimate}
buffers [r8+768], [r8+9024], [r8+2944]; call {fold}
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
buffers [r8+1536], [r8+3776], [r8+4544]; call {multiply}
// 2 to reduce
buffers [r8+2944], [r8+1536], [r8+2944]; call {estimate}
buffers [r8+3776], [r8+1536], [r8+2944]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+384], ymm0
read_lanes_23 768, 0, 1, 2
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
        /// 17 products in 5 calls, and 13 reductions in 4.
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 4 to reduce
buffers [r8+2944], [r8+1536], [r8+2944]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2944]; call {fold}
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
read_lanes_01 0, 1, 3, 4
read_lanes_23 0, 1, 4, 5
write_lanes 768, 0, 3, 1, 4, 5, 6, 7
vmovapd ymm0, [r10+rax+192]
write_lanes 4544, 1, 4, 1, 0, 3, 5, 6
vmovapd ymm1, [rcx+rax+6400]
write_lanes 5312, 1, 1, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6080], [r8+768], [r8+3776]; call {multiply}
buffers [r8+7488], [r8+4544], [r8+5312]; call {multiply}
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
read_lanes_01 1536, 2, 3, 4
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 7488, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 8896, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2944], [r8+8896], [r8+2944]; call {estimate}
buffers [r8+11712], [r8+10304], [r8+11712]; call {estimate}
buffers [r8+768], [r8+8896], [r8+2944]; call {fold}
buffers [r8+3776], [r8+10304], [r8+11712]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
write_lanes 12544, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 768, 2, 3, 4
write_lanes 13312, 2, 2, 2, 2, 4, 5, 6
read_lanes_01 3776, 2, 4, 5
vsubpd ymm4, ymm3, ymm2
vaddpd ymm2, ymm3, ymm2
read_lanes_01 0, 5, 6, 7
write_lanes 5312, 2, 0, 5, 1, 6, 7, 8
vmulpd ymm1, ymm3, [rcx+6368]
write_lanes 4544, 4, 1, 4, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4544]; call {carry}
buffers [r8+1536], [r8+12544], [r8+13312]; call {multiply}
buffers [r8+6080], [r8+4544], [r8+5312]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6080, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6080, 1, 2, 3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_01 3776, 3, 4, 5
read_lanes_23 768, 4, 5, 6
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 7488, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_23 6080, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6080, 1, 2, 3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+0]
write_lanes 7488, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2944], [r8+7488], [r8+2944]; call {estimate}
buffers [r8+0], [r8+7488], [r8+2944]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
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
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+0], [r8+2944], [r8+4352]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+5184]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
write_lanes 2944, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+768], [r8+2944], [r8+4352]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+384]
write_lanes 5184, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 5952, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5184], [r8+5952]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 2944, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+4352]; call {fold}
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
read_lanes_23 5184, 1, 3, 4
write_lanes 6720, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+5952], [r8+6720]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 2944, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+4352], [r8+2944], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+4352]; call {fold}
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
read_lanes_23 768, 1, 3, 4
vmovapd [r9+rax+0], ymm1
vmovapd [r10+rax+0], ymm0
vmovapd [r9+rax+768], ymm2
vmovapd [r10+rax+384], ymm2
read_lanes_23 5184, 0, 1, 2
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 10 products in 4 calls, and 8 reductions in 3.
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
buffers [r8+3072], [r8+0], [r8+768]; call {multiply}
buffers [r8+4480], [r8+1536], [r8+2304]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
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
buffers [r8+7296], [r8+5888], [r8+7296]; call {estimate}
buffers [r8+0], [r8+5888], [r8+7296]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3072], [r8+768], [r8+1536]; call {multiply}
// 2 to reduce
buffers [r8+7296], [r8+3072], [r8+7296]; call {estimate}
buffers [r8+0], [r8+3072], [r8+7296]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3072], [r8+768], [r8+0]; call {multiply}
// 2 to reduce
buffers [r8+7296], [r8+3072], [r8+7296]; call {estimate}
buffers [r8+0], [r8+3072], [r8+7296]; call {fold}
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
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+768], [r8+0], [r8+0]; call {multiply}
// 2 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+0], [r8+768], [r8+2176]; call {fold}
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
        /// 12 products in 4 calls, and 10 reductions in 3.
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
buffers [r8+3072], [r8+0], [r8+768]; call {multiply}
buffers [r8+4480], [r8+1536], [r8+2304]; call {multiply}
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
lea rsi, [r8+768]
mov eax, 192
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
buffers [r8+7296], [r8+5888], [r8+7296]; call {estimate}
buffers [r8+0], [r8+5888], [r8+7296]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4480], [r8+768], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
read_lanes_01 4480, 2, 3, 4
write_lanes 5888, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 352; jne 2b
buffers [r8+7296], [r8+5888], [r8+7296]; call {estimate}
buffers [r8+0], [r8+5888], [r8+7296]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 768, 0, 2, 2, 2, 4, 5, 6
write_lanes 1536, 1, 3, 3, 3, 0, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3072], [r8+768], [r8+1536]; call {multiply}
// 2 to reduce
buffers [r8+7296], [r8+3072], [r8+7296]; call {estimate}
buffers [r8+0], [r8+3072], [r8+7296]; call {fold}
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
        /// 1 products in 1 calls, and 1 reductions in 1.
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
buffers [r8+768], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+0], [r8+768], [r8+2176]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 24>;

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
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    94, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 1 to multiply
buffers [r8+0], [r9+0], [r10+0]; call {multiply}
// 1 to reduce
buffers [r8+1408], [r8+0], [r8+1408]; call {estimate}
buffers [r8+2240], [r8+0], [r8+1408]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    618, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+2944], [r9+768], [r10+768]; call {multiply}
buffers [r8+4352], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+5760], [r8+0], [r8+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+7168], [r8+8576]; call {estimate}
buffers [r8+0], [r8+7168], [r8+8576]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+9408], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+5760], [r8+768], [r8+9408]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+2944]
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+7168], [r8+8576]; call {estimate}
buffers [r8+768], [r8+7168], [r8+8576]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+9408], ymm0
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+10176], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+9408]; call {carry}
buffers [r8+5760], [r8+9408], [r8+10176]; call {multiply}
// 1 to reduce
buffers [r8+8576], [r8+1536], [r8+8576]; call {estimate}
buffers [r8+9408], [r8+1536], [r8+8576]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+10176], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+7168], [r8+9408], [r8+10176]; call {multiply}
// 1 to reduce
buffers [r8+8576], [r8+4352], [r8+8576]; call {estimate}
buffers [r8+9408], [r8+4352], [r8+8576]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7904]
vmovapd [r8+rax+10176], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+10944], [r8+9408], [r8+10176]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+12352], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+12352], [r8+8576]; call {estimate}
buffers [r8+10176], [r8+12352], [r8+8576]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+13760], ymm0
vmovapd ymm0, [rcx+rax+8608]
vmovapd [r8+rax+14528], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4352], [r8+10176], [r8+13760]; call {multiply}
buffers [r8+5760], [r8+9408], [r8+14528]; call {multiply}
buffers [r8+12352], [r8+10176], [r8+14528]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10944]
vpaddq ymm0, ymm0, [r8+rax+7168]
vmovapd ymm1, [r8+rax+12352]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+15296], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+15296], [r8+8576]; call {estimate}
buffers [r8+10176], [r8+15296], [r8+8576]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+13760], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+7168], [r8+9408], [r8+13760]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4352]
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, [r8+rax+7168]
vmovapd [r8+rax+10944], ymm1
vmovapd ymm1, [r8+rax+2944]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+12352], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+15296], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+10944], [r8+8576]; call {estimate}
buffers [r8+16704], [r8+12352], [r8+16704]; call {estimate}
buffers [r8+17536], [r8+15296], [r8+17536]; call {estimate}
buffers [r8+9408], [r8+10944], [r8+8576]; call {fold}
buffers [r8+13760], [r8+12352], [r8+16704]; call {fold}
buffers [r8+14528], [r8+15296], [r8+17536]; call {fold}
// 6 to multiply
buffers [r8+1536], [r8+0], [r8+14528]; call {multiply}
buffers [r8+2944], [r8+768], [r8+10176]; call {multiply}
buffers [r8+4352], [r8+13760], [r8+14528]; call {multiply}
buffers [r8+5760], [r8+10176], [r8+9408]; call {multiply}
buffers [r8+7168], [r8+768], [r8+13760]; call {multiply}
buffers [r8+10944], [r8+0], [r8+9408]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+12352], ymm0
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+15296], ymm0
vmovapd ymm0, [r8+rax+10944]
vpaddq ymm0, ymm0, [r8+rax+7168]
vmovapd [r8+rax+18368], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+8576], [r8+12352], [r8+8576]; call {estimate}
buffers [r8+16704], [r8+15296], [r8+16704]; call {estimate}
buffers [r8+17536], [r8+18368], [r8+17536]; call {estimate}
buffers [r8+0], [r8+12352], [r8+8576]; call {fold}
buffers [r8+768], [r8+15296], [r8+16704]; call {fold}
buffers [r8+9408], [r8+18368], [r8+17536]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+9408]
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
buffers [r8+1536], [r8+0], [r9+0]; call {multiply}
buffers [r8+2944], [r8+768], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+4352], [r8+1536], [r8+4352]; call {estimate}
buffers [r8+5184], [r8+2944], [r8+5184]; call {estimate}
buffers [r8+0], [r8+1536], [r8+4352]; call {fold}
buffers [r8+768], [r8+2944], [r8+5184]; call {fold}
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
buffers [r8+768], [r9+0], [r10+0]; call {multiply}
buffers [r8+2176], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+3584], [r8+768], [r8+3584]; call {estimate}
buffers [r8+4416], [r8+2176], [r8+4416]; call {estimate}
buffers [r8+0], [r8+768], [r8+3584]; call {fold}
buffers [r8+5248], [r8+2176], [r8+4416]; call {fold}
// 1 to multiply
buffers [r8+768], [r8+0], [r8+0]; call {multiply}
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
mov eax, 704
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+3584], [r8+2176], [r8+3584]; call {estimate}
buffers [r8+6016], [r8+2176], [r8+3584]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r8+6784], [r8+0]; call {multiply}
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
mov eax, 704
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+3584], [r8+2176], [r8+3584]; call {estimate}
buffers [r8+0], [r8+2176], [r8+3584]; call {fold}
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
                    696, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r8+0], [r10+0]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+0], [r8+768], [r8+2176]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+3008], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r8+3008], [r10+1536]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+3008], [r8+768], [r8+2176]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+5952]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3776], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+768], [r10+0], [r10+0]; call {multiply}
buffers [r8+4544], [r10+1536], [r10+1536]; call {multiply}
buffers [r8+5952], [r8+3776], [r10+1536]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+3776], [r8+768], [r8+2176]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+7360], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+8128], [r8+3776], [r8+7360]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+4544], [r8+2176]; call {estimate}
buffers [r8+3776], [r8+4544], [r8+2176]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7904]
vmovapd [r8+rax+7360], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4544], [r8+3776], [r8+7360]; call {multiply}
// 1 to reduce
buffers [r8+2176], [r8+5952], [r8+2176]; call {estimate}
buffers [r8+7360], [r8+5952], [r8+2176]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+9536], ymm0
vmovapd ymm0, [rcx+rax+8608]
vmovapd [r8+rax+10304], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+5952], [r8+7360], [r8+9536]; call {multiply}
buffers [r8+11072], [r8+3776], [r8+10304]; call {multiply}
buffers [r8+12480], [r8+7360], [r8+10304]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4544]
vpaddq ymm0, ymm0, [r8+rax+8128]
vmovapd ymm1, [r8+rax+12480]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13888], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2176], [r8+13888], [r8+2176]; call {estimate}
buffers [r8+7360], [r8+13888], [r8+2176]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7200]
vmovapd [r8+rax+9536], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4544], [r8+3776], [r8+9536]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4544]
vmovapd [r8+rax+8128], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2176], [r8+8128], [r8+2176]; call {estimate}
buffers [r8+3776], [r8+8128], [r8+2176]; call {fold}
// 1 to multiply
buffers [r8+768], [r10+768], [r10+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+5952]
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4544], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2176], [r8+768], [r8+2176]; call {estimate}
buffers [r8+15296], [r8+4544], [r8+15296]; call {estimate}
buffers [r8+9536], [r8+768], [r8+2176]; call {fold}
buffers [r8+10304], [r8+4544], [r8+15296]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9536]
vsubpd ymm1, ymm0, [r8+rax+10304]
vmovapd [r8+rax+16128], ymm1
vmovapd [r8+rax+16896], ymm1
vaddpd ymm1, ymm0, [r8+rax+10304]
vmovapd [r8+rax+17664], ymm1
vmulpd ymm0, ymm0, [rcx+6368]
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+16896]; call {carry}
buffers [r8+18432]; call {carry}
buffers [r8+768], [r8+16128], [r8+0]; call {multiply}
buffers [r8+4544], [r8+3008], [r8+7360]; call {multiply}
buffers [r8+5952], [r8+7360], [r8+3776]; call {multiply}
buffers [r8+8128], [r8+16896], [r8+17664]; call {multiply}
buffers [r8+11072], [r8+18432], [r8+3008]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+4544]
vmovapd [r8+rax+12480], ymm0
vmovapd ymm0, [r8+rax+5952]
vpaddq ymm0, ymm0, [r8+rax+8128]
vmovapd [r8+rax+13888], ymm0
vmovapd ymm0, [r8+rax+10304]
vsubpd ymm0, ymm0, [r8+rax+9536]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+19200], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+4544]
vmovapd [r8+rax+12480], ymm0
vmovapd ymm0, [r8+rax+5952]
vpaddq ymm0, ymm0, [r8+rax+8128]
vmovapd [r8+rax+13888], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+19200], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2176], [r8+12480], [r8+2176]; call {estimate}
buffers [r8+15296], [r8+11072], [r8+15296]; call {estimate}
buffers [r8+20608], [r8+13888], [r8+20608]; call {estimate}
buffers [r8+21440], [r8+19200], [r8+21440]; call {estimate}
buffers [r8+0], [r8+12480], [r8+2176]; call {fold}
buffers [r8+7360], [r8+11072], [r8+15296]; call {fold}
buffers [r8+9536], [r8+13888], [r8+20608]; call {fold}
buffers [r8+10304], [r8+19200], [r8+21440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+7168]
vmulpd ymm1, ymm0, [r8+rax+3008]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+3776]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+7360]
vmovapd [r9+rax+3072], ymm0
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+9536]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+10304]
vmovapd [r9+rax+0], ymm0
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
                    600, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 1 to multiply
buffers [r8+0], [r10+1536], [r11+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+768]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+1408], [r8+2816]; call {estimate}
buffers [r8+3648], [r8+1408], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+0], [r10+1536], [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+1408], [r8+2816]; call {estimate}
buffers [r8+4416], [r8+1408], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+0], [r8+4416], [r8+4416]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+0], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+0], [r8+2816]; call {fold}
// 3 to multiply
buffers [r8+0], [r8+4416], [r8+5184]; call {multiply}
buffers [r8+1408], [r10+0], [r8+5184]; call {multiply}
buffers [r8+5952], [r8+3648], [r8+3648]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+5952], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+5952], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+5952], [r10+1536], [r8+5184]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5952]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+1408]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+7360], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+7360], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+7360], [r8+2816]; call {fold}
// 1 to multiply
buffers [r8+5952], [r8+4416], [r8+5184]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+1408], [r8+2816]; call {estimate}
buffers [r8+8768], [r8+1408], [r8+2816]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8768]
vsubpd ymm0, ymm0, [r8+rax+5184]
vmovapd [r8+rax+9536], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1408], [r8+9536], [r8+3648]; call {multiply}
// 1 to reduce
buffers [r8+2816], [r8+0], [r8+2816]; call {estimate}
buffers [r8+5184], [r8+0], [r8+2816]; call {fold}
// 4 to multiply
buffers [r8+0], [r10+768], [r8+5184]; call {multiply}
buffers [r8+7360], [r10+1536], [r8+5184]; call {multiply}
buffers [r8+10304], [r11+0], [r8+3648]; call {multiply}
buffers [r8+11712], [r11+768], [r8+4416]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+14528], ymm0
vmovapd ymm0, [r8+rax+10304]
vpsubq ymm0, ymm0, [r8+rax+11712]
vmovapd [r8+rax+13120], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+2816], [r8+5952], [r8+2816]; call {estimate}
buffers [r8+15936], [r8+13120], [r8+15936]; call {estimate}
buffers [r8+16768], [r8+7360], [r8+16768]; call {estimate}
buffers [r8+17600], [r8+14528], [r8+17600]; call {estimate}
buffers [r8+5184], [r8+5952], [r8+2816]; call {fold}
buffers [r8+8768], [r8+13120], [r8+15936]; call {fold}
buffers [r8+9536], [r8+7360], [r8+16768]; call {fold}
buffers [r8+18432], [r8+14528], [r8+17600]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+7168]
vmulpd ymm1, ymm0, [r8+rax+3648]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm0, [r8+rax+5184]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+4416]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+5184]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+8768]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+9536]
vmovapd [r9+rax+3072], ymm0
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+18432]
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
                    280, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
buffers [r8+0], [r10+768], [r11+0]; call {multiply}
buffers [r8+1408], [r10+1536], [r11+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [r8+rax+1408]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+4224], [r8+2816], [r8+4224]; call {estimate}
buffers [r8+5056], [r8+2816], [r8+4224]; call {fold}
// 1 to multiply
buffers [r8+0], [r10+3072], [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+4224], [r8+1408], [r8+4224]; call {estimate}
buffers [r8+5824], [r8+1408], [r8+4224]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+9312]
vmovapd [r8+rax+7360], ymm0
vmovapd ymm0, [rcx+rax+10016]
vmovapd [r8+rax+6592], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+0], [r10+768], [r8+6592]; call {multiply}
buffers [r8+1408], [r10+1536], [r8+7360]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+4224], [r8+2816], [r8+4224]; call {estimate}
buffers [r8+6592], [r8+2816], [r8+4224]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+10016]
vmovapd [r8+rax+7360], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+0], [r10+3072], [r8+7360]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 704; jne 2b
mov eax, 704
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 1408; jne 2b
buffers [r8+4224], [r8+1408], [r8+4224]; call {estimate}
buffers [r8+7360], [r8+1408], [r8+4224]; call {fold}
// 2 to multiply
buffers [r8+0], [r8+5056], [r8+7360]; call {multiply}
buffers [r8+1408], [r8+5824], [r8+6592]; call {multiply}
// 1 to reduce
buffers [r8+4224], [r8+0], [r8+4224]; call {estimate}
buffers [r8+5056], [r8+0], [r8+4224]; call {fold}
// 1 to multiply
buffers [r8+0], [r9+0], [r8+5056]; call {multiply}
// 1 to reduce
buffers [r8+4224], [r8+1408], [r8+4224]; call {estimate}
buffers [r8+5056], [r8+1408], [r8+4224]; call {fold}
// 1 to multiply
buffers [r8+1408], [r9+768], [r8+5056]; call {multiply}
// 2 to reduce
buffers [r8+4224], [r8+0], [r8+4224]; call {estimate}
buffers [r8+8128], [r8+1408], [r8+8128]; call {estimate}
buffers [r8+5056], [r8+0], [r8+4224]; call {fold}
buffers [r8+5824], [r8+1408], [r8+8128]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5056]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5824]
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
buffers [r8+0], [r9+0], [r9+0]; call {multiply}
buffers [r8+1408], [r9+768], [r9+768]; call {multiply}
// 2 to reduce
buffers [r8+2816], [r8+0], [r8+2816]; call {estimate}
buffers [r8+3648], [r8+1408], [r8+3648]; call {estimate}
buffers [r8+4480], [r8+0], [r8+2816]; call {fold}
buffers [r8+5248], [r8+1408], [r8+3648]; call {fold}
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
buffers [r8+0], [r9+0], [r9+0]; call {multiply}
// 1 to reduce
buffers [r8+1408], [r8+0], [r8+1408]; call {estimate}
buffers [r8+2240], [r8+0], [r8+1408]; call {fold}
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
