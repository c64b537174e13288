// @generated from curves/mnt6-753.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MNT6-753`, with about 136 bits of security.
//!
//! Embedding degree 6, seed z = 0x15474b1d641a3fd86dcbcee5dcda7fe51852c8cbe26e600733b714aa43c31a66b0344c4e2c428b07a7713041ba18000, 753-bit p and 753-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^6 - 1)/r.
//! G2 is on the M twist of degree 2 over Fp3.
//!
//! An element of Fp is 12 Montgomery words; 19 doubles of 40 bits on the vector back end.
//! One pairing takes 53753 products and 27377 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 12>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 12>;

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
        type Bytes = [u8; 95];
        const MODULUS: &'static rt::Modulus<12> = &rt::Modulus {
            p: [
                0xd90776e240000001, 0x4ea099170fa13a4f, 0xd6c381bc3f005797,
                0xb9dff97634993aa4, 0x3eebca9429212636, 0xb26c5c28c859a99b,
                0x99d124d9a15af79d, 0x07fdb925e8a0ed8d, 0x5eb7e8f96c97d873,
                0xb7f997505b8fafed, 0x10229022eee2cdad, 0x0001c4c62d92c411,
            ],
            inverse: 0xc90776e23fffffff,
            negated: [
                0x26f8891dbfffffff, 0xb15f66e8f05ec5b0, 0x293c7e43c0ffa868,
                0x46200689cb66c55b, 0xc114356bd6ded9c9, 0x4d93a3d737a65664,
                0x662edb265ea50862, 0xf80246da175f1272, 0xa14817069368278c,
                0x480668afa4705012, 0xefdd6fdd111d3252, 0xfffe3b39d26d3bee,
            ],
            offset: rt::Long {
                low: [
                    0x7120000000800000, 0x8b87d09d27ec83bb, 0xde1f802bcba7504c,
                    0xbb1a4c9d526b61c0, 0x4a1490931b5ceffc, 0x14642cd4cd9f75e5,
                    0x6cd0ad7bced9362e, 0x92f45076c6cce892, 0x7cb64bec3983fedc,
                    0xa82dc7d7f6af5bf4, 0x11777166d6dbfccb, 0x6316c96208881148,
                ],
                top: 0x00000000000000e2,
            },
            reciprocal: 0x0000242f916cfa82,
            window: 11,
            fraction: 30,
        };
        const BITS: u32 = 753;
        const HASH_BYTES: usize = 111;
        const ONE: [u64; 12] = [
            0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
            0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
            0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
            0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
        ];
        const R_SQUARED: [u64; 12] = [
            0x3f9c69c7b7f4c8d1, 0x70a50fa9ee48d127, 0xcdbe6702009569cb,
            0x6bd8c6c6c49edc38, 0x7955876cc35ee94e, 0xc7285529be54a3f4,
            0xded52121ecec77cf, 0x99be80f2ee12ee8e, 0xc8a0ff01493bdcef,
            0xacc27988f3d9a316, 0xd9e817a8fb44b3c9, 0x000005b58037e0e4,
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
        type Repr = ::curvegen_runtime::Bytes<95>;
        const MODULUS_TEXT: &'static str = "0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79db26c5c28c859a99b3eebca9429212636b9dff97634993aa4d6c381bc3f0057974ea099170fa13a4fd90776e240000001";
        const TWO_ADICITY: u32 = 30;
        const TWO_INV: [u64; 12] = [
            0x5ccb400a3fffb7a1, 0xa758b40bdac4e754, 0x50f5e96c863cf0bc,
            0x07b92e5762a4e06d, 0x5586277369f36d6a, 0x4fde54846f0665b1,
            0x19061ddb8999c24c, 0xacc5a18169780531, 0x203a64e5fec65310,
            0x87d23f6d9c32f446, 0x4aa2afd98ffcd0ca, 0x00003da3cf647121,
        ];
        const GENERATOR: [u64; 12] = [
            0xeee0a5d37ff6635e, 0xff458536cfa1cff4, 0x659af978d8169ab0,
            0x1f1841c24780e3f1, 0x602213036dcfef3a, 0xd1d5c8f39d72db20,
            0xeb8b63c1c0ffefab, 0xd2488e985f6cfa4e, 0xcce1c2a623f7a66a,
            0x2a060f4d5085b19a, 0xa9111a596408842f, 0x00011ca8d50bf627,
        ];
        const ROOT_OF_UNITY: [u64; 12] = [
            0x307f66b297671883, 0xd72a7f2b1e645f4e, 0x67079daa9a902283,
            0xf33f7620a86c668b, 0x8878570d66464c12, 0xa557af5b524f522b,
            0x5fafa3f6ef19319d, 0x1eb9e04110a65629, 0x3f96feb3c639a0b0,
            0x4d4fe37df3ffd732, 0xadc831bd55bcf3e9, 0x0001b9f32a8bd6ab,
        ];
        const DELTA: [u64; 12] = [
            0x647ee8202705efce, 0x5d2c40d9191dd37d, 0x4f94d9d987c0f4b3,
            0xf68d3e035daeb9df, 0x76230b379efee1bf, 0x9f8549ab48840210,
            0x93388204d1f847d0, 0x44bcc34c6ce5e1c2, 0x9733e38021ab00c1,
            0x4a00af55fcc3e3e6, 0xe632793702e29292, 0x000092c913a2f643,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 12]] = &[
            [
                0x820652764384704c, 0x7bd614f26804148b, 0xd74f5d61c15c72c4,
                0x115b9f2098e6f11a, 0xf12dfb060c01cdfc, 0xecb9593db5628ed5,
                0xefef0e23f34b3672, 0xd7d899ecdc16f746, 0xf679433908aa6dc8,
                0x52643b6124850fbf, 0x6770b4c55435c73e, 0x0000e4de4a451851,
            ],
            [
                0x5df7b81ead6e0737, 0x733829474a33ef36, 0x67ab64c48585c188,
                0x13f0cdde797d9c3a, 0x266901bf83981bd5, 0x3cf4a7bf2cba8694,
                0x8561137ae42e79bd, 0x9357258e587d277c, 0xe15f1c83beeb7114,
                0x03cb69f76f609635, 0x27b228f89f2e29e3, 0x00018a01e3ee9a19,
            ],
            [
                0xdd464dee9be4daa8, 0xfc7ab608da4ebe59, 0xe1c21104a9db0ed1,
                0x15ddfc3f551675b1, 0xaed0b8dd4fcc5a28, 0xa62cd283cfcebd6f,
                0x73057350b4a6fa07, 0xfc62221584ed6f12, 0x708d9718337a3c68,
                0x92f3e5f87d36e134, 0x880580f928fb39dd, 0x000030172b801b14,
            ],
            [
                0x049f042a4e394585, 0xe79fb8ec0e246c72, 0x0f1fde87f3be2f7c,
                0xed834e3ddee3f097, 0x0234941175190693, 0x65279f9d344e5477,
                0xb8c1f788b15704ab, 0x731ffeda3a3e4ed4, 0xa3bd3861aafffb28,
                0x9458ab93593ddbcf, 0x840ad6da4f0e4c6b, 0x000039930314df11,
            ],
            [
                0xc6c23be86e4be01c, 0x493680fef12391b3, 0x0c306088595595fc,
                0xac3e8f03ca8c8f9d, 0x441adee984a5962b, 0x15ad6e23cc874a66,
                0x039425072ab68744, 0xe8bc2894ede5e71a, 0x9940c7f6d216b540,
                0x491424ed50f78b62, 0x5f3abc9aa9617289, 0x000019d292f44943,
            ],
            [
                0x33927f2301ae4a7b, 0x29eac5ed79b2c075, 0x888572c51d568ec7,
                0x106fa89aaa1624e7, 0x21664e3329db85c0, 0x2f16827a96e39194,
                0xc641d535d6af5ac5, 0xafb67566ddc84613, 0xed568d0be98b66f1,
                0x9898b4a1435539a6, 0x593d20cd1a261c1a, 0x0000bc2e48454433,
            ],
            [
                0x7a06e1fe28f1797b, 0x9d1d4219dca5697b, 0x22183448af8f0bec,
                0x6684bf06e2cf0587, 0xa6c0798548cb556e, 0xb4473ac6b047e418,
                0x55891c6b9b9c9d2b, 0x39015cbc590843ef, 0xb557fdb6bab63ee2,
                0x0f429f381a3e37c7, 0xc80277ffbadb001f, 0x0000805c6bc6d21d,
            ],
            [
                0xf003b89162c3d48c, 0x837f387963ecc95b, 0xb193e1993f44f06e,
                0x505c989be10290a1, 0x887fa07c53638e7d, 0xae1bbdfa19af42a0,
                0xbd7b5c4e3d57cc35, 0xc8d19b0c0127fa55, 0xea587e18355799f8,
                0x404eade4f96bc885, 0x616bf2daa55bca32, 0x00019294d88b53b1,
            ],
            [
                0x5cb259fca01ff134, 0xcedef37edb951e5c, 0xbfc4969d1abe06c7,
                0xee8f854c1d491272, 0x2fe7415705e7f66d, 0xf26ce1f14576bba2,
                0xb4325e90b24e5d8b, 0x5126b8af533cf632, 0x523b21b37e3e6e72,
                0xd777476387684bba, 0x0f579901b2efdc5d, 0x00011a76ff80a217,
            ],
            [
                0x701ede7d17d56940, 0xd9b7a61877520c52, 0x4f482151bebef2c4,
                0xd209e54b7149cef1, 0x3961b9b27476d34d, 0x6b84298ffae4d98a,
                0x9b68166180d3eb6d, 0x18f32e02cb85efe5, 0xdca821274490e29f,
                0x3adf53e4bf6a2dc9, 0x1da6d04ade65b3ad, 0x00011814780a6ec3,
            ],
            [
                0x5eb8b2acc99176e4, 0x3e07fe12f6e81b4c, 0x48b97fabc4b0b6d4,
                0x59a4e58abcca1363, 0x7cea0198fed56532, 0xd32e339aafc38872,
                0x0982246e96406e2c, 0xac1a1ed5d86e547b, 0x26750e15a8a66734,
                0xbfef494803feabec, 0x044a9e754ceb9ae2, 0x00000ba320e1b672,
            ],
            [
                0x92b0573da6edb5e5, 0x91476cc52f43f80a, 0xd9ea20a7d4e1c9e6,
                0x3f63c74ff1e93217, 0x4d650de919790a39, 0x68acbb415ee5546f,
                0x4de107cf84f88a62, 0xb3ce5d54d3938a8b, 0xb4599e311563cb21,
                0x098547d737bcaa19, 0x1d07b5124b8ef3b3, 0x0000e38adb002b91,
            ],
            [
                0x52a992ba6426b5c7, 0x7909dc05b8e02599, 0x8b6acb890a97ae31,
                0x6ac49b028827bc81, 0x1198a98dda2b3a91, 0x45b972db856d2f63,
                0x2889edb6bc844b83, 0x2e027708925f4069, 0x946eb2ed92d6bf71,
                0x177571fd4b00e416, 0x93b086cb45d906a0, 0x0001289924beba86,
            ],
            [
                0x5df4d83ff4e7eb79, 0xee5d64b9b435fabb, 0xaa36b9a3ad3979d3,
                0xcf5e39caf0afd5c5, 0x1a0c72520554bca6, 0x897e6b2d45d2f6a3,
                0x8c86f17d7d6f1777, 0x2f8395efd6e069ef, 0x990edcecc2c33e48,
                0x3aaef23293e54dfe, 0x6e2c0b4697a87841, 0x00002341a360a3c3,
            ],
            [
                0x3f9a47d230075294, 0x59f48780ac272b56, 0xe86a34d5784af6fc,
                0x3a65ccc30aeda568, 0x8cabffb3c35b363d, 0xff3d07fb592a52cd,
                0x461e3431446ac8cb, 0xc1c6f96d57536938, 0x4badd1856303afbe,
                0x51d65a7d8fcf07b9, 0xdde7ef645cdae931, 0x000155a1fb40cea5,
            ],
            [
                0xf45cf2fdafdb6b53, 0x14bac11fc47a0ab2, 0x79f1d73283afb746,
                0xa7b4d485a5687ac6, 0x7dfdaca49de85943, 0x12b8afe1fab3e844,
                0x4c294eb6d7a33031, 0x8576102d27d4e3a8, 0x7f471ab1c96266f2,
                0x4b938622767dc596, 0x24612af18bb003b8, 0x00014acbd6ffe2fd,
            ],
            [
                0xac30ec43955ff020, 0xb542ca816a63a7ff, 0xde8993600b6086a7,
                0x95e27f2f0c81fae9, 0x172a8a17d543ed75, 0x099aa1944046c28c,
                0xb8e6d3dd1e7f7b3e, 0xa3c0e3adba2b8bc0, 0x2299b2fc72165089,
                0x7eac8aadc0efe014, 0x4cab77a4b9a04663, 0x00003e4fe95afe9a,
            ],
            [
                0xc4e5ac6b0900451d, 0x5c4f3278ac74a890, 0x81b5afb4ec89fbd7,
                0x1662fafb47a47267, 0x4e2345e18b3c2a84, 0x2876faed6a0a0db7,
                0x3035e0d1bf81c8a2, 0x6172aa1e79c32333, 0x856f9770871db0a7,
                0xfe08c508a5c1000d, 0x9525ebff8b63b235, 0x0001175545ef309b,
            ],
            [
                0x481dfa3030fcd132, 0x2a21239befc3c11c, 0x361cf0446f1aaef5,
                0x8d4525ac93fa6fde, 0x7b0c4f2856ca6bbd, 0xac1ab99f9eb75b99,
                0x5e1883472f64be99, 0xfba86849d5a17919, 0xf8e0227502e324e5,
                0x7e14c389a52cfad7, 0x8bf0457c389d0d79, 0x0000a03f58d8c633,
            ],
            [
                0xa46a5ca33867670a, 0x7721ca9f38ff0b28, 0xd88af887a45d519a,
                0x2c38685ab9f673da, 0xa513283f17797435, 0xda5e2127ff894169,
                0x4f9cf3180b51634c, 0x91f162a1f5f29bc0, 0xb5febede69344eac,
                0xb1d334a5f6118e59, 0xdccc417b54e2b13f, 0x000178cf695ba24e,
            ],
            [
                0xf777d84544e929c9, 0x9b9e12e6516d1448, 0x4e568704b1395c1e,
                0x01ff56177e0797da, 0xc1acafd9bbd0e381, 0xb5d2a13b1261f736,
                0x6f27de776e8098bd, 0x4615fc55aeb2126c, 0x0325f1ee055a36f4,
                0xeffc53b59ef433c9, 0x89be8c8a5d65e998, 0x0000ddd53f86f5ab,
            ],
            [
                0x3dec855a5563d68b, 0x16f342e013ccbb0b, 0xabd6ab05d9dc7bec,
                0xc8a6fbecd5683936, 0x76a7ec90bce49339, 0x17ca69467468e250,
                0x13bf1528f354bfb6, 0xdb4f202c44a5dadb, 0x3f08d8ecfdc3484f,
                0x0b90c97999fa64cc, 0x1e51e3e05e57b8a8, 0x00004dac62ff9f7e,
            ],
            [
                0x929a1a3575a1efc9, 0xcd08f87b56648b60, 0x738772c5dcc41e74,
                0xef33bbbdfc4c1e4e, 0x20e06510d40aafc0, 0xdff796074dc3fc7d,
                0xbf26c2ad0ba2503d, 0xab5eb696d1778e8b, 0xd64926035acb288e,
                0x5ec0bf1254aa880f, 0x493a4be59c158aff, 0x0001645dfe922ad5,
            ],
            [
                0x4d643b24a90b0ab8, 0x997aa46e2513bd23, 0x58143daaddbb482c,
                0x7d29e5f2f6a5007e, 0xa3ba9fec8a018453, 0xcd324ddd9e9d9d9e,
                0x13116e54e828eb12, 0xcf08090ca920a6c4, 0xb5fb662a107cb85c,
                0x7089ae814d7f93c3, 0x7251b59d10033c8c, 0x0001102ffdfe9182,
            ],
            [
                0x0c7b14391f4be3a6, 0x79016eb34ab1e661, 0xa34de32fafa27cb0,
                0x1b43d4811d2b3d9a, 0x97470f6125e30778, 0x3f71899f298408e5,
                0x97756f0d15da294c, 0x77c97f5c5476243d, 0x6c5a022d4601a7c4,
                0xf920121a0a5d1ee5, 0x376b638288c62475, 0x000005c3bb74bc13,
            ],
            [
                0x2e0a9df3bc07f6de, 0x65c8e15f71af7bd9, 0xb0a79499d1c6be83,
                0xe6a106ba54771859, 0x06fb5d3a2669ce06, 0x4a4a591711218e3b,
                0xcd787c71cd781f0b, 0xa6df077383d8ccca, 0x22961c8d1b428dd9,
                0x2e4b510ba4c8c6b8, 0xf82a673b8dfff338, 0x0000677e893c9c33,
            ],
            [
                0x89290fa717f0373c, 0x3bd0452efec8e1c9, 0x5c19edb92fe4a596,
                0x043e191df62a9630, 0x312a192c6a88b6be, 0xe1bf5c324f10ebc0,
                0x3f0d6563dd31c4e3, 0x66b225bf3fde52bf, 0x270d6d8a2260d160,
                0x6892e56f99d4096a, 0xe80452ccb5abfa2b, 0x0000d564d14480d1,
            ],
            [
                0x48f0fa16ae306b87, 0xc265fdf22ad358ff, 0x6ecf614277606b15,
                0xa826c5fc2cb7dc38, 0x3f637d1dd9f2acdc, 0x2b17e525c097ffbf,
                0x9646cc88b76ac251, 0x7cc360bb06e8046a, 0x2efa8874412e4589,
                0x309e1d5562c9e771, 0x8db024447f9be7fc, 0x00002ecec42e4458,
            ],
            [
                0xa4dd97b9d1a487ad, 0x729d567cf0f5e04f, 0x24182b49fda09afc,
                0xeaaf99c71b1ab440, 0x656d581a6640fa14, 0x1048c2197f1ee631,
                0xcece9a8b6ba4d64a, 0xabb85b0d6f5ddf65, 0xf312f9752bc1fe2e,
                0xc120fecdfcb8564c, 0x3e5f0e0f4f58a119, 0x00013638227e0b8c,
            ],
            [
                0x1f70f6cdc00090bf, 0xffef30ff5a176ba7, 0x34d7aee33286761d,
                0xaa6d9cc76f4f79ca, 0x93df7bad553a4b62, 0x12afb31fea4cde38,
                0x67c4e9228e277305, 0xae72762315b0e32b, 0x1e431f2d6f0b3251,
                0xa85518752329c761, 0x7add306fcee92c18, 0x0001497e8ec9e1ce,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<12> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_12::Shape;
        type Bytes = [u8; 95];
        const MODULUS: &'static rt::Modulus<12> = &rt::Modulus {
            p: [
                0x5e9063de245e8001, 0xe39d54522cdd119f, 0x638810719ac425f0,
                0x685acce9767254a4, 0xb80f0da5cb537e38, 0xb117e776f218059d,
                0x99d124d9a15af79d, 0x07fdb925e8a0ed8d, 0x5eb7e8f96c97d873,
                0xb7f997505b8fafed, 0x10229022eee2cdad, 0x0001c4c62d92c411,
            ],
            inverse: 0xf2044cfbe45e7fff,
            negated: [
                0xa16f9c21dba17fff, 0x1c62abadd322ee60, 0x9c77ef8e653bda0f,
                0x97a53316898dab5b, 0x47f0f25a34ac81c7, 0x4ee818890de7fa62,
                0x662edb265ea50862, 0xf80246da175f1272, 0xa14817069368278c,
                0x480668afa4705012, 0xefdd6fdd111d3252, 0xfffe3b39d26d3bee,
            ],
            offset: rt::Long {
                low: [
                    0xef122f4000800000, 0x29166e88cfaf4831, 0x38cd6212f871ceaa,
                    0x74bb392a5231c408, 0xd2e5a9bf1c342d66, 0xbb790c02cedc0786,
                    0x6cd0ad7bced88bf3, 0x92f45076c6cce892, 0x7cb64bec3983fedc,
                    0xa82dc7d7f6af5bf4, 0x11777166d6dbfccb, 0x6316c96208881148,
                ],
                top: 0x00000000000000e2,
            },
            reciprocal: 0x0000242f916cfa82,
            window: 11,
            fraction: 30,
        };
        const BITS: u32 = 753;
        const HASH_BYTES: usize = 111;
        const ONE: [u64; 12] = [
            0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
            0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
            0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
            0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
        ];
        const R_SQUARED: [u64; 12] = [
            0x84717088cfd190c8, 0xc7d9ff8e7df03c0a, 0xa24bea56242b3507,
            0xa896a656a0714c7d, 0x80a46659ff6f3ddf, 0x2f47839ef88d7ce8,
            0xa8c86d4604a3b597, 0xe03c79cac4f7ef07, 0x2505daf1f4a81245,
            0x8e4605754c381723, 0xb081f15bcbfdacaf, 0x00002a33e89cb485,
        ];
    }

    impl rt::VectorForms<12> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<12>>::Shape, 12>,
            12,
        >;
    }

    impl rt::PrimeParams<12> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<95>;
        const MODULUS_TEXT: &'static str = "0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79db117e776f218059db80f0da5cb537e38685acce9767254a4638810719ac425f0e39d54522cdd119f5e9063de245e8001";
        const TWO_ADICITY: u32 = 15;
        const TWO_INV: [u64; 12] = [
            0x4c547655ecee37a1, 0x48e698e32d01a343, 0xcbe1f250668a2b97,
            0xbcac4c0ce3c45b00, 0x76934e4a10844bb7, 0x8f07a6c567818eb4,
            0x19061ddb8999c2ac, 0xacc5a18169780531, 0x203a64e5fec65310,
            0x87d23f6d9c32f446, 0x4aa2afd98ffcd0ca, 0x00003da3cf647121,
        ];
        const GENERATOR: [u64; 12] = [
            0xa8f627f0e629635e, 0x202afce346c36872, 0x85e1ece733493254,
            0x6d76e610664ac389, 0xdf542f3f04441585, 0x3aa4885bf6d4dd80,
            0xeb8b63c1c0fffc74, 0xd2488e985f6cfa4e, 0xcce1c2a623f7a66a,
            0x2a060f4d5085b19a, 0xa9111a596408842f, 0x00011ca8d50bf627,
        ];
        const ROOT_OF_UNITY: [u64; 12] = [
            0x03b079c7556ac378, 0x2c8c74d04a3f00d4, 0xd3b001061b90d4cf,
            0x946e77514891b0e6, 0x79caec8ad6dc9ea1, 0xbefd780edc81435d,
            0xe093d4dca630b154, 0x43a0f673199f1c12, 0x92276c78436253ff,
            0xe249d1cf014fcd24, 0x96f36471fb7c3ec5, 0x0001080b8906b7c4,
        ];
        const DELTA: [u64; 12] = [
            0x2414ac000d98d3c3, 0x8c386a5228418aaa, 0xf41aedf279577b7f,
            0xf5b34ec045873228, 0x2031889f1ef6efa3, 0x72911d363e40f04b,
            0xa3f2a380978425ef, 0x45a856c4886a6c18, 0xf5f585a51c1cdd62,
            0x3ead0d6d84dabfe2, 0xd5738675f4b2984c, 0x000123086aa36a82,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 12]] = &[
            [
                0xf4e45014c7c82b39, 0xd627241469ccfbe5, 0x8ba6114ee504545e,
                0xa67b275ce421f415, 0x8feec1f8af69f689, 0xac4352cad3279c1b,
                0x8e2aacc24f1a3e5b, 0x789610c239a0b08f, 0xa9df227b4ba29841,
                0xe1c64beb51f32a3b, 0xc1ae0addc08c1f69, 0x000173ec6e9483e0,
            ],
            [
                0x9cde4c2693df9491, 0xd61a973d48be93a0, 0x05b535aa38da3284,
                0x93cb3e080814636d, 0x33838149e49465a0, 0xf864f890b946d9ea,
                0x319cba82fe886861, 0x7204de8f5630e849, 0xc24173d7f2d40d57,
                0xe567aa90c97c4fe5, 0x9ad444bcaeacf8ea, 0x0000b6a4f01d4ddc,
            ],
            [
                0xd41813cb00a543d6, 0x08c020ce8e5a9368, 0x05af86ef96a1e8c1,
                0xcb05bd1d318c2259, 0x7a3de8453ac962fb, 0x63f39ed61e9aff68,
                0xf6a06efa2ba11d2f, 0xa51a8a48d05d6edf, 0xdea1b35d620d6453,
                0xf00282bd274d094a, 0xdf9574146fae726c, 0x0000d5dbd3d7ee6a,
            ],
            [
                0xa9a75086bc100545, 0x28dd98ad531a8718, 0x214a39f2bd2b8c44,
                0xe90047ec3f1808e1, 0x5b68667cc27f446c, 0xc384b91714925455,
                0x55afc09c5b6d0786, 0x35071c8c86107e97, 0xd9f39480c80f1b38,
                0xec66a50f9ec92677, 0x3c180a37d4201602, 0x00016a6b58062936,
            ],
            [
                0x0ee035eda460624f, 0x130573d49d92f24d, 0x1ce60efd039bd560,
                0x398a155182c90d5d, 0x34889fd0277503e1, 0x93c4bc4f1e2a0977,
                0xcbafbb03b39deef1, 0x1bf820ccbea9769e, 0x711215366d69a170,
                0xb2d0dc2b65cd796e, 0xf7cbeb7961a4faad, 0x00001b151ab1ca5c,
            ],
            [
                0x00056690f5dc384f, 0x45a4a99b5bb1f525, 0xcb0d5ad73acec13a,
                0x671def25fb15edd3, 0xe45cb2b75cd6eb20, 0xbb69ff3b6544cb20,
                0x370e99739ae28ee1, 0x50584b117b3575b1, 0x18d89be0bd9961e3,
                0x2caf6d26dc1b7a44, 0x8c2d05a141b34033, 0x0001b7cc50d0ea03,
            ],
            [
                0x2967d8bae2c8e16b, 0xe96206423a2035ec, 0xfed3f2dc69f51607,
                0x315d4fc192f663c3, 0x3f5c42caef13fb02, 0x13f62d1f9b9c7714,
                0x0f1778b19c158299, 0xfdd08a5671784f78, 0xb42e7bee2059f3b3,
                0x119c108cc590e368, 0x94434b4934a60fb8, 0x0001109a0f998249,
            ],
            [
                0x8e53b424716169c0, 0xd6960fcef7d1bba1, 0x42fbe490aa44389d,
                0x47eebbd66e45146a, 0x9c4160e768186632, 0x820846de4a6b6100,
                0xe00e0e7ae49d6953, 0x76c3829443279f8f, 0x9f0f2c7cfe15e355,
                0x282df8cb436816f8, 0x0aa4c3df4af4e594, 0x0001175f950f4fc4,
            ],
            [
                0xc3da1a9da65b79ae, 0xa34e178983da7e42, 0x1f11efba6a0e381f,
                0x49c386348ff9a72c, 0x5a7eb0fbbc2797bf, 0xf3b1ee7c88f4ed29,
                0x21a2c2f39953cdf3, 0x32bca83a08c94a6f, 0x79e3f6344876e3a1,
                0x4f03681452157483, 0x11c3caf4a1b64112, 0x000140e63d21dc14,
            ],
            [
                0xe5d19a78bcf60089, 0x1d26b1d9fc439dee, 0x99eaa5f12bcad82a,
                0x1d246d9b1eee0370, 0x90ab3e8e9432c3fc, 0x26840ea7bae6ec07,
                0x347cc89698d8c237, 0xe0a990f06717a08e, 0x8e236146f538a33b,
                0x645a071e8e108ea0, 0x39dc7143e245205e, 0x0000ea79170c77cf,
            ],
            [
                0x4784765b7445ae4d, 0x3bc589021f6667a7, 0x0545f1cc8bfd9742,
                0x5e7f66be7d0cf242, 0xfdf63c09ecf30b63, 0x00f73fdaab658b03,
                0x602730c94f2ebcb9, 0xd0c313508fdb374a, 0x1e6687258d652b6e,
                0x978a797a541d86d6, 0x2afcf558cd2bc5e7, 0x0000fcac1d6fe6c4,
            ],
            [
                0x8d5c40a9b23a486f, 0xd7de89254eafdb9a, 0x07fe520f89a26436,
                0x80457247e244f30f, 0xa17f3c171075901a, 0xd83aae9fdf35d554,
                0x398eece1aa811931, 0x2497e7a89972b5b2, 0x6d59e0f8ca328cb7,
                0xb7848ad0cf73e771, 0x7402dcae1e1547a4, 0x00018aaaee4a1fce,
            ],
            [
                0x64e7ae2b24a614d1, 0xdd9928798e70ca3a, 0xdfb5b36dbaf9cc90,
                0x7156eefe9c7f0e82, 0x8afdff6b4e1dedbb, 0xbeeaf80bb6aa52a0,
                0xbe57e2a61cedb796, 0x3b3191fe48a729ca, 0x06dc2778089004e6,
                0x2811bf484b5bfb0f, 0x42af5a3e6386b61e, 0x0001ae623d99bbe5,
            ],
            [
                0x38a5a2c603ca5f26, 0xc57557168e2f8773, 0x9c5e7713aa02b578,
                0x104bc39888454512, 0x8baffd690cb9b1c7, 0x96e593842abdebcc,
                0xb30f1e1e7cb304df, 0xee6c921e285dd472, 0xa3df2d41a0293c3d,
                0xadf815675e84df2f, 0xff46d7156a91ce5f, 0x00013001e3442b9e,
            ],
            [
                0xc5e777324a8210bf, 0x51d0228bd2d9cb18, 0xcbc42bd0cdafcec2,
                0xef0234cfaee99ea2, 0xcae87111aa4ae6c8, 0x930899ec2314e834,
                0x67c4e9228e277244, 0xae72762315b0e32b, 0x1e431f2d6f0b3251,
                0xa85518752329c761, 0x7add306fcee92c18, 0x0001497e8ec9e1ce,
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
                0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
                0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
                0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
            ],
            [0; 12],
            [0; 12],
        ];
        const REDUCTION: &'static [[[u64; 12]; 1]] = &[
            [
                [
                    0x4768931cfff9c7d4, 0xc45e46d6ada96ca0, 0x479b0bdb0b3c0107,
                    0x362a089610f8d41b, 0xdbafcec2c8a91aaf, 0x78428b0ff9d96a06,
                    0xf2e4472a9080c353, 0xc9006ed33f0e971c, 0x0794d9d10bdb7288,
                    0x3c1e44cab5419e2c, 0x49b5fc6c81f4560c, 0x0001c287777c30ba,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 3] = [
            [0; 12],
            [
                0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
                0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
                0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
            ],
            [0; 12],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x77f037297719e9d9, 0x6b33224a85a2dc38, 0x3c948ab074c6f7ea,
                    0xa32bc6c7be0cdcc8, 0x623314a6c9f8fa67, 0x3461d50dd1ee200e,
                    0xa2eab7223005df03, 0xf98371664fa19911, 0x4f44f04df0dc1e58,
                    0x3841a07c492bcf6c, 0x51c7571c0a259dfb, 0x0000926a62e6f2c4,
                ],
            ],
            half_order_below: &[
                0xec83bb7120000001, 0xa7504c8b87d09d27, 0x6b61c0de1f802bcb,
                0x5ceffcbb1a4c9d52, 0x9f75e54a1490931b, 0xd9362e14642cd4cd,
                0xcce8926cd0ad7bce, 0x83fedc92f45076c6, 0xaf5bf47cb64bec39,
                0xdbfccba82dc7d7f6, 0x88114811777166d6, 0x0000e26316c96208,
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
                0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
                0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
                0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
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
                    0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
                    0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
                    0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                    0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
                ],
                [0; 12],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 6] = [
            [0; 12],
            [0; 12],
            [0; 12],
            [
                0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
                0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
                0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
            ],
            [0; 12],
            [0; 12],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x3429df286e5b7854, 0xdc03429a1eab5a00, 0xb2ab5672415fbc9a,
                    0xcf305faf197e8664, 0xd97e7279c2e02c21, 0xa2239a0f493ac369,
                    0xcb028a4e35b62153, 0x5c455e1879430e27, 0x6ba4ef8440d5da44,
                    0xf6d898825ed759a0, 0xd1c382139f8a2c93, 0x00008e8e0b14b884,
                ],
                [0; 12],
                [0; 12],
            ],
            nonresidue_adjustment: [
                [
                    0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
                    0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
                    0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                    0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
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
        type Compressed = [u8; 95];
        type Uncompressed = [u8; 190];
        type Buffer = [u8; 191];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 12]; 1]> = Some([
            [
                0x4768931cfff9c7d4, 0xc45e46d6ada96ca0, 0x479b0bdb0b3c0107,
                0x362a089610f8d41b, 0xdbafcec2c8a91aaf, 0x78428b0ff9d96a06,
                0xf2e4472a9080c353, 0xc9006ed33f0e971c, 0x0794d9d10bdb7288,
                0x3c1e44cab5419e2c, 0x49b5fc6c81f4560c, 0x0001c287777c30ba,
            ],
        ]);
        const B: [[u64; 12]; 1] = [
            [
                0x7a85e23c6984298a, 0xb08f89f10deb6f43, 0x1ff8d652bcdd2b90,
                0x6fe8b22127f7f097, 0x57007df447700e3e, 0x2f8aca277da9258d,
                0x14385d51ca5422fb, 0x47d8f3de65c79d1d, 0xfa9ac2fe4bd09711,
                0x9175a8b5ef915920, 0xf83fa70b67d17c00, 0x00010804126ecf16,
            ],
        ];
        const GENERATOR: [[[u64; 12]; 1]; 2] = [
            [
                [
                    0xe3a856605652f582, 0xea2ad6adb232d3cc, 0x006917a62cf94e5d,
                    0xb0cf88593f1f8d9c, 0xdf4294279d098622, 0xd1805f5f25762cae,
                    0x0ce84eed156d448a, 0x092939a0aaa29f11, 0x4851f2bd56e6d412,
                    0xd6a3f94887cc2c08, 0xa3870d376b51b4de, 0x00001262a0793b60,
                ],
            ],
            [
                [
                    0xa17be03d3de9993a, 0xd23d47f834d6e6a7, 0xc835b816dad2a400,
                    0xb067d33661cbda12, 0x34917ee69c71eaa3, 0x69dcbdab27c304e6,
                    0xeea1a2a6d6c76015, 0x5e60253078c4f3e3, 0x1eee46f45880e189,
                    0xd8de606656eb5e1c, 0xbf48f43a878dac3a, 0x000037d7e759d51c,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 753,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x5e9063de245e8001, 0xe39d54522cdd119f, 0x638810719ac425f0,
                    0x685acce9767254a4, 0xb80f0da5cb537e38, 0xb117e776f218059d,
                    0x99d124d9a15af79d, 0x07fdb925e8a0ed8d, 0x5eb7e8f96c97d873,
                    0xb7f997505b8fafed, 0x10229022eee2cdad, 0x0001c4c62d92c411,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 12]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x1f70f6cdc00090bf, 0xffef30ff5a176ba7, 0x34d7aee33286761d,
                    0xaa6d9cc76f4f79ca, 0x93df7bad553a4b62, 0x12afb31fea4cde38,
                    0x67c4e9228e277305, 0xae72762315b0e32b, 0x1e431f2d6f0b3251,
                    0xa85518752329c761, 0x7add306fcee92c18, 0x0001497e8ec9e1ce,
                ],
            ],
            c1: [
                [
                    0x528e45ed298af275, 0xec207419ba596e4a, 0x0d35795ae427a0a6,
                    0xe42c4652864e9646, 0x0f302aded4013ef1, 0xc9f7f2376e1c99bf,
                    0x8918ff49c7fad2ac, 0x2d4afb2e3c69e92b, 0x1149085aaf0056da,
                    0xfdac7c605d798256, 0x2966db0eb4c6520c, 0x00008efb29bc802b,
                ],
            ],
            c2: [
                [
                    0x5ccb400a3fffb7a1, 0xa758b40bdac4e754, 0x50f5e96c863cf0bc,
                    0x07b92e5762a4e06d, 0x5586277369f36d6a, 0x4fde54846f0665b1,
                    0x19061ddb8999c24c, 0xacc5a18169780531, 0x203a64e5fec65310,
                    0x87d23f6d9c32f446, 0x4aa2afd98ffcd0ca, 0x00003da3cf647121,
                ],
            ],
            c3: [
                [
                    0x46a611f771113830, 0x3f521525856e5d37, 0x7f6279dad511e2d1,
                    0x337002a58b81729d, 0x716dcb1d00d7d419, 0x74ab680c6cce8079,
                    0xa9eac995a38d92b7, 0x4b34e0ddfb1d7483, 0x3f62bb58a122e60f,
                    0x36316910438ab2b6, 0x7c0619200ac3fe02, 0x00002dffe08dec88,
                ],
            ],
            c4: [
                [
                    0x0820bc950cce0c0c, 0xde0dae226aa172ec, 0xb10c62e7490221ea,
                    0xfbe0fe595a1e4972, 0xe34a29b9ffd9f640, 0xe19b4cc64f32f48c,
                    0x0911219125ade1bf, 0x18bd50f22d592fd3, 0x50034d1265a1fcc5,
                    0x2a680f2b9ab1853c, 0xa812eaa81946bf6e, 0x000040e63aac57d3,
                ],
            ],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp3;
        type Scalar = super::Fr;
        type Compressed = [u8; 285];
        type Uncompressed = [u8; 570];
        type Buffer = [u8; 571];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 12]; 3]> = Some([
            [0; 12],
            [0; 12],
            [
                0x4768931cfff9c7d4, 0xc45e46d6ada96ca0, 0x479b0bdb0b3c0107,
                0x362a089610f8d41b, 0xdbafcec2c8a91aaf, 0x78428b0ff9d96a06,
                0xf2e4472a9080c353, 0xc9006ed33f0e971c, 0x0794d9d10bdb7288,
                0x3c1e44cab5419e2c, 0x49b5fc6c81f4560c, 0x0001c287777c30ba,
            ],
        ]);
        const B: [[u64; 12]; 3] = [
            [
                0x2d93ef4b08adc8e8, 0xbe6756d13b566a07, 0x571c2b24a37ed1ab,
                0x73bfcea77c0ff6a1, 0x437eaa061b09b766, 0xdc6c86bdb42aa36f,
                0x43852569e97bb318, 0xe66023aaebce2eee, 0x8c56eb14b6676b0b,
                0xf034b3ef25e0b4da, 0x49ecccabdcaf81f3, 0x0000bb87b9524d96,
            ],
            [0; 12],
            [0; 12],
        ];
        const GENERATOR: [[[u64; 12]; 3]; 2] = [
            [
                [
                    0xb14220caee543428, 0x27dfb31106118698, 0xde083979f2c359b2,
                    0x493c3c21ffed0366, 0xaa1fd9a4bdef1668, 0xa4f32415b8a2189b,
                    0x5873d597e56f0487, 0xbd9bd46c566d4cbe, 0xa5fcdf7a6d8b7968,
                    0xd24255ae7c04a7a8, 0x839241c93cbf7d91, 0x000177aea09a1f71,
                ],
                [
                    0x916a4eb2ff7ac11a, 0xd59ca6e9dffed6c8, 0xf463969df64afb05,
                    0xc8de70c9e75e12f3, 0xe8838252779fbebc, 0x2c3805c4b887fa30,
                    0x6321b4d7f6512133, 0x0c74832a3a2b1a75, 0x33024814010fd425,
                    0x3d785c23326c726e, 0xff8c958e1472e4d4, 0x00012d3bb942a644,
                ],
                [
                    0x473e9cc2ebb3c488, 0x955e55ac1effae7b, 0x785a588edec7b65c,
                    0xfaf7bf5b149435ca, 0x4112d188ed29cc72, 0x6607f68a31749df7,
                    0xc744c72e17ea89f7, 0x8d19280ce3a41005, 0x2b44333f83f00014,
                    0x828f5add25a4697c, 0x64905525c33a28f7, 0x0001a644a7fb0fe1,
                ],
            ],
            [
                [
                    0x09dd7d7268df8be4, 0x8142929aa5af8f49, 0x41884f71348f2e2c,
                    0x3d2ec3bfaa8d2c0f, 0x9197d518a1a16822, 0xb759e35cd6a47d7a,
                    0xc215ea37ee10430e, 0x62b00daf959607d9, 0x02320552a153d9fb,
                    0x6a9c98ccd49629dd, 0x83fb773b722c8741, 0x000134292ce7239d,
                ],
                [
                    0x971f000db290cad4, 0x54485e1f10822cb3, 0xdede563eb3616cf2,
                    0xce60d691c186e88d, 0xd25626fd52245537, 0xb02e427951c10205,
                    0x6ccda659fa4011f7, 0x421c4650aaeb6429, 0xaaa316ace9544f20,
                    0x04e530f5145092c2, 0x92d87301ea3e5087, 0x0000b989fe6211f4,
                ],
                [
                    0x9c4ffabe9bc7f7fb, 0xe24d41dcb9b8a769, 0x72da29e127bdbbfa,
                    0xa70166e62d3f62ee, 0x4ad77155a7a8a919, 0x3f754350edd16427,
                    0x09a979eb00ec43d1, 0x9a066daaf13ec37f, 0x4c04e5ed641bbf23,
                    0x9ecb892f7c87f342, 0x8e6a2dc9d5072c95, 0x00001048083573eb,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xf791c4a6c0000000, 0x06f2920fb3d823ec, 0x1d491f05951364e8,
            0x14d431154f3deeb0, 0xb22ff5f7a2d737ff, 0x7c9a2c218777f2a9,
            0xbfee11b09da07297, 0x69d6d25c051da042, 0xce73086230450ba5,
            0x20263932a197b6eb, 0x24193d3622676e8d, 0xfdf90b0a130158dc,
            0xf06212969fa553ca, 0xaeab6a88d8766394, 0x0b367861ecb8a3fa,
            0xb59bf579e2771844, 0xe655d99477c1a210, 0x4d6ae2386a6cc1eb,
            0xe4add8dcc2b66488, 0xa80fe42e26865a9f, 0x51e513f8f3102a9c,
            0x2f48ca819e99ddc4, 0xcb8078713bbf018b, 0x0000000320cc6a58,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[
                    0x7a7713041ba18000, 0x6b0344c4e2c428b0, 0x733b714aa43c31a6,
                    0x51852c8cbe26e600, 0x86dcbcee5dcda7fe, 0x015474b1d641a3fd,
                ],
                &[
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                ],
                &[1, 0, 0, 0, 0, 0],
                &[
                    0x7a7713041ba17fff, 0x6b0344c4e2c428b0, 0x733b714aa43c31a6,
                    0x51852c8cbe26e600, 0x86dcbcee5dcda7fe, 0x015474b1d641a3fd,
                ],
            ],
            quotients: &[
                &[
                    0x5099da7859cd475e, 0xbbeff11491a487ac, 0xedae1e2fc8b311db,
                    0xc2f0af771b9ca530, 0xec8253eca299ed80, 0x9d1e42f5f016ff63,
                    0x7eaf573ab7be0c51, 0x00000000000000c0,
                ],
                &[0x45b3ea09c9f1babc, 0x00000000000090be],
            ],
            bits: 377,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x7a7713041ba18000, 0x6b0344c4e2c428b0, 0x733b714aa43c31a6,
                    0x51852c8cbe26e600, 0x86dcbcee5dcda7fe, 0x015474b1d641a3fd,
                ],
                width: 5,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 30,
            multiplier: &[
                0xcf608fb3de47129b, 0x544d93a01bca483e, 0x3cf7bac075247c16,
                0x8b5cdffc5350c455, 0x1ddfcaa6c8bfd7de, 0x7681ca5df268b086,
                0x1476810affb846c2, 0xc1142e95a75b4970, 0x865edbaf39cc2188,
                0x899dba348098e4ca, 0x4c0563709064f4d8, 0x7e954f2bf7e42c28,
                0x61d98e53c1884a5a, 0xb2e28feabaadaa23, 0x89dc61102cd9e187,
                0xdf068842d66fd5e7, 0xa9b307af99576651, 0x0ad9922135ab88e1,
                0x9a196a7f92b76373, 0xcc40aa72a03f90b8, 0x7a67771147944fe3,
                0xeefc062cbd232a06, 0x8331a9632e01e1c4, 0x000000000000000c,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 12]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xb99680147fff6f42, 0x4eb16817b589cea8, 0xa1ebd2d90c79e179,
                    0x0f725caec549c0da, 0xab0c4ee6d3e6dad4, 0x9fbca908de0ccb62,
                    0x320c3bb713338498, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                    0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
                ],
                [0; 12],
                [0; 12],
            ],
            c1: [
                [
                    0xe72a6f5f88ad382a, 0x0d18bee8f0e038af, 0xf907fdfdaff8b325,
                    0x83322b564159b77b, 0xee8af8eceef0923a, 0x7c292fc692376ed1,
                    0x75916120fcaf37b1, 0x3feb66adbebe3950, 0xcccbb4e0b3f4112d,
                    0xffd932ca5e469d66, 0xdf322c5efca92388, 0x000136cf581b2fd8,
                ],
                [0; 12],
                [
                    0x4768931cfff9c7d4, 0xc45e46d6ada96ca0, 0x479b0bdb0b3c0107,
                    0x362a089610f8d41b, 0xdbafcec2c8a91aaf, 0x78428b0ff9d96a06,
                    0xf2e4472a9080c353, 0xc9006ed33f0e971c, 0x0794d9d10bdb7288,
                    0x3c1e44cab5419e2c, 0x49b5fc6c81f4560c, 0x0001c287777c30ba,
                ],
            ],
            c2: [
                [
                    0x7c3c36d800004860, 0xa747e50b34dc52fb, 0x85cd984fb8c366da,
                    0xb226cb1ed1f45a37, 0xe965a320bf2db8cc, 0x628e07a4595343e9,
                    0x80cb06fe17c13551, 0x5b3817a47f28e85c, 0x3e7d84136dd18562,
                    0x302757e2bf5cbba7, 0xc57fe0495ee5fce3, 0x000187225e2e52ef,
                ],
                [0; 12],
                [0; 12],
            ],
            c3: [
                [
                    0x834181a1b46efa18, 0x53035b0e2ac8ee36, 0x66d3e6ded69508cd,
                    0x1ed572b907de18fc, 0xf2009b66edaad808, 0x58cbb531cf6b840f,
                    0x79a97afe9c3807be, 0x74ee079eb9c1df56, 0x43b60a85e979dfa3,
                    0x3b53879fd39429ac, 0xcf1f23cb8185885e, 0x00015d2a04bd3c76,
                ],
                [
                    0xcb9cf10b8e2061d3, 0x6ed63596e0c90480, 0xed7da3c68225b7d5,
                    0x44547176df2e0426, 0xffd223c3e6fdac56, 0x0922de86ea47ae65,
                    0xc8fd3602c0cf6b33, 0xeefc1e2252eaa78a, 0xfd6020632ffc14e3,
                    0xf0d742598126c55f, 0x275f16c5defe4b70, 0x00011815efa52d41,
                ],
                [
                    0x8151b4ef3766696b, 0x767c3d0acce72c98, 0x5dee95f0f0ab454e,
                    0xeb44f0f03ca08b9e, 0x0a794c6673445b97, 0x1e589d30739b190b,
                    0xc49e976eb15f98c7, 0x6ee33d2209298c3b, 0xa7bfd52200aec0e9,
                    0x323736137c316d24, 0xad1347d3cfef6782, 0x0000e65f5d7b8ff7,
                ],
            ],
            c4: [
                [
                    0x288c5b6f27f5da2a, 0xa5d34bfffb445ee6, 0x56eea930841d3c24,
                    0x39f9440a2cf7e10f, 0x13a4eb7c5366c334, 0x4e42bfdc9234a4d6,
                    0xb68c349727782afd, 0x775d93d39c87ae30, 0xb4ecd5e270a6b1b6,
                    0xf9b92f2d8aecc95c, 0xd9ac31ec265779b7, 0x000124b9f34b0478,
                ],
                [
                    0x2e259b0d0ec146a6, 0x4b093ef3f65f8ebc, 0xb9bef900a84f65c4,
                    0xb07fbef661a91c64, 0x210b0687d9f8070e, 0xd213167330050380,
                    0x957eba6889e1e8e3, 0x00cf522d2e03c284, 0x6d4e8da85ce2da22,
                    0xc2f81b63fc299e89, 0xe8b635cf06ad26a8, 0x0000e93ad281c0ea,
                ],
                [
                    0xa166c533cb47cb33, 0xdaf8858a5f20d613, 0x3540d1d5bf06fab1,
                    0x0cca7161986b8565, 0x19c4783a9c52a71d, 0x3926e90843b44ab4,
                    0xe2c3ddcd960528d4, 0xca89e8bd08661b79, 0x54e449fd267f85c6,
                    0x9e4a70c9b2998853, 0x2c015a12b9761531, 0x0000567d65b1ea2c,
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
        type Line<E: rt::Element> = [E; 9];
        type GtBytes = [u8; 570];
        type GtCompressed = [u8; 285];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Add(0),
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
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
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
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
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
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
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
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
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
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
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
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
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
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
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
                Sub(0),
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
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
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
            ]
        };
        const OFFSET: Option<[[[u64; 12]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 12]; 6] = [
            [
                0x7b0d0d7756d35f5e, 0x6fd7d63f5c8035d9, 0x909830190cca1e64,
                0x15eb420b973c16c3, 0x23ba4642a3b3bb00, 0x782c057ac232b68c,
                0x30fc185682b1271d, 0xf1aacde12b56e979, 0x311115ca4fd9c69f,
                0x581dbe8650c78812, 0x73523c6302aaf7e8, 0x000016ff4853c097,
            ],
            [
                0x2eb57775d21479dc, 0x6d20075a2434152e, 0x2caa1b66c6f57a5c,
                0xd8cbe2d775c55e98, 0x8892e4aa83ab8de4, 0xe862cec4a2fa1858,
                0xa8dd63e9773d4d7c, 0xd899173d262162f4, 0xdea031a526c513f1,
                0x8b2b3a857bb510e8, 0x619ddbaaf9eab33a, 0x0001061533facd4b,
            ],
            [
                0xfb1cda9243af1900, 0xd251fb41cbd900a6, 0x8f0cb913e77fe368,
                0xb76b4529a41985b1, 0xe29ad092e0f3b1f4, 0xcc8544737e385935,
                0x879397c0a08d0649, 0xc09ffe112b6b219f, 0x51b938ffc76281b4,
                0x32f7b08f7e7140c9, 0x4709ff90fdc98d69, 0x0001752450a00a4d,
            ],
            [
                0x345f5f5336a0703d, 0xbbd04ac42f40c935, 0xa02e546959ae458a,
                0xf9878dff9bcc40a3, 0xb52d522b375487b7, 0x69fe430dbc3c13d7,
                0xbaa1eb07518d65ea, 0xb24e37f1e65ead92, 0x498cec18fd497ba1,
                0x1e74abedb7522bbb, 0x3a67cc9242eccb8d, 0x00009ef6662c04c3,
            ],
            [
                0x7c6c6648f9dcc871, 0xb7f7e471af34c6be, 0xa2eb242c1869c1ff,
                0x9ce8a38843173fca, 0x9d4737d790475ce0, 0x0f7a4d8d8dd53365,
                0xcc30ec05ec67b916, 0xa6bddf41ffc7653b, 0xcf7c7531634dc716,
                0x61fcb3f2895280e1, 0x83bab31048d2f483, 0x00005b36780129be,
            ],
            [
                0x3ac60397d5f7de7f, 0xecce4866e66f74b4, 0x2bab0f0e4c0d8781,
                0xc54fd3702d57b660, 0x597f666752c9b287, 0xa2fe844b086ce117,
                0x31bd2bc0db5c13b4, 0x2caed703d9a7a299, 0x350f208c92512351,
                0xc91cdc91e497f81a, 0x7c67cb0e5d16852e, 0x0000a4850494fbcd,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0x7a7713041ba18000, 0x6b0344c4e2c428b0, 0x733b714aa43c31a6,
                0x51852c8cbe26e600, 0x86dcbcee5dcda7fe, 0x015474b1d641a3fd,
            ],
            width: 5,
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
        0xd90776e240000001, 0x4ea099170fa13a4f, 0xd6c381bc3f005797, 0xb9dff97634993aa4,
        0x3eebca9429212636, 0xb26c5c28c859a99b, 0x99d124d9a15af79d, 0x07fdb925e8a0ed8d,
        0x5eb7e8f96c97d873, 0xb7f997505b8fafed, 0x10229022eee2cdad, 0x0001c4c62d92c411,
    ];
    const P_TIMES_2: Element = [
        0xb20eedc480000002, 0x9d41322e1f42749f, 0xad8703787e00af2e, 0x73bff2ec69327549,
        0x7dd7952852424c6d, 0x64d8b85190b35336, 0x33a249b342b5ef3b, 0x0ffb724bd141db1b,
        0xbd6fd1f2d92fb0e6, 0x6ff32ea0b71f5fda, 0x20452045ddc59b5b, 0x0003898c5b258822,
    ];
    const C0: Element = [
        0x6da07f2a00697981, 0x3b26e72b179d5531, 0x3b0c8d80ec7dc0fb, 0x7a7b4ff4cdd4d00d,
        0xeca1adcebca83cbf, 0xbdebe9cbaa92c6a9, 0xb370747d17e4aa1f, 0x224a34131f734e31,
        0xb76190162e71de82, 0x03402abbcc81165a, 0x577208d0b16514ab, 0x0000a775fa7089b3,
    ];
    const C1: Element = [
        0xb409ff15806a0a3f, 0xec757f1362138688, 0x9920baa7e003df81, 0x6b08f346088b0f32,
        0x41955ee7e8c161eb, 0x1e2f40c2cc85fb47, 0x816438c604b12587, 0xc8bef1104c8343cf,
        0x76ecc64a30e53860, 0xf39babe0941b2dce, 0xc22ca91d916b7315, 0x00002c2e5ba7a770,
    ];
    const C2: Element = [
        0x7a85e23c6984298a, 0xb08f89f10deb6f43, 0x1ff8d652bcdd2b90, 0x6fe8b22127f7f097,
        0x57007df447700e3e, 0x2f8aca277da9258d, 0x14385d51ca5422fb, 0x47d8f3de65c79d1d,
        0xfa9ac2fe4bd09711, 0x9175a8b5ef915920, 0xf83fa70b67d17c00, 0x00010804126ecf16,
    ];
    const C3: Element = [
        0x2d93ef4b08adc8e8, 0xbe6756d13b566a07, 0x571c2b24a37ed1ab, 0x73bfcea77c0ff6a1,
        0x437eaa061b09b766, 0xdc6c86bdb42aa36f, 0x43852569e97bb318, 0xe66023aaebce2eee,
        0x8c56eb14b6676b0b, 0xf034b3ef25e0b4da, 0x49ecccabdcaf81f3, 0x0000bb87b9524d96,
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
        fn double(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 6]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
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
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp6_frobenius_3(m, f);
        fp6_mul(m, f, x1);
        let x4 = &mut { *f };
        fp6_frobenius_1(m, x4);
        fp6_mul(m, x4, f);
        let x6 = &mut { *x4 };
        cyclotomic_square(m, x6);
        let x7 = &mut { *x4 };
        fp6_mul(m, x7, x6);
        let x8 = &mut { *x7 };
        fp6_frobenius_3(m, x8);
        let x9 = &mut { *x7 };
        fp6_mul(m, x9, x6);
        let x10 = &mut { *x9 };
        fp6_mul(m, x10, x6);
        let x11 = &mut { *x10 };
        fp6_mul(m, x11, x6);
        let x12 = &mut { *x11 };
        fp6_mul(m, x12, x6);
        let x13 = &mut { *x12 };
        fp6_mul(m, x13, x6);
        let x14 = &mut { *x13 };
        fp6_frobenius_3(m, x14);
        let x15 = &mut { *x10 };
        fp6_frobenius_3(m, x15);
        fp6_mul(m, x6, x13);
        let x17 = &mut { *x6 };
        fp6_frobenius_3(m, x17);
        let x18 = &mut { *x12 };
        fp6_frobenius_3(m, x18);
        let x19 = &mut { *x11 };
        fp6_frobenius_3(m, x19);
        let x20 = &mut { *x4 };
        fp6_frobenius_3(m, x20);
        let x21 = &mut { *x9 };
        fp6_frobenius_3(m, x21);
        let x22 = &mut { *x4 };
        fp6_frobenius_1(m, x22);
        let x23 = &mut { *x7 };
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x18);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x15);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x21);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x11);
        for _ in 0..9 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x20);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x17);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x19);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x14);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x19);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x18);
        for _ in 0..10 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x20);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x14);
        for _ in 0..9 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x17);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x14);
        for _ in 0..10 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x4);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x19);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x18);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x17);
        for _ in 0..8 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x17);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x15);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x18);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x14);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x12);
        for _ in 0..10 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x17);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x17);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x4);
        for _ in 0..8 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x7);
        for _ in 0..15 {
            cyclotomic_square(m, x23);
        }
        fp6_mul(m, x23, x22);
        *f = *x23;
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
        wide_add11_add_sub11_sub11(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add11_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add11_add_sub11_sub11(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add11_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add11_add_sub11_sub11(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add11_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add11_add(w3, w9, w4);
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
        wide_add11_add_sub11_sub11(w15, w12, w0, w10, w11);
        wide_add11_add_sub_sub(w12, w11, w13, w0, w10);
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
        wide_add11_add(w5, w3, w0);
        wide_add11_add(w0, w4, w1);
        k.reduce_small(&mut a[0], w5, M);
        k.reduce_small(&mut a[1], w0, M);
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
        wide_add11_add_sub11_sub11(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &a[3], &a[4]);
        k.mul_wide(w3, n1, n0);
        wide_add11_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[3], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add11_add(n3, &a[5], &a[0]);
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
        wide_add11_add_sub11_sub11(w9, w1, w2, w0, w3);
        wide_add_sub_sub11(w1, w9, w4, w6);
        wide_add11_add_sub_sub(w9, w3, w7, w2, w0);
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
        wide_add_sub11(w2, w0, w1);
        k.square_wide(w1, &a[2]);
        k.mul_wide(w0, &a[0], &a[1]);
        wide_add11_sub(w3, w1, w0);
        k.square_wide(w0, &a[1]);
        k.mul_wide(w1, &a[0], &a[2]);
        wide_add_sub(w4, w0, w1);
        k.reduce(n0, w2, M);
        k.reduce(n1, w3, M);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w3, &a[2], n1);
        k.mul_wide(w2, &a[1], n2);
        wide_add11_add11_add(w1, w3, w2, w4);
        k.reduce_small(&mut norm[0], w1, M);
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
        wide_add11_add11_add_sub11(w7, w3, w9, w0, w10);
        wide_add11_add_sub_sub11(w10, w4, w1, w2, w8);
        wide_add_sub_sub_sub11(w8, w5, w4, w6, w9);
        k.reduce(&mut norm[0], w7, M);
        k.reduce(&mut norm[1], w10, M);
        k.reduce(&mut norm[2], w8, M);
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
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 12]; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &p[1][0]);
        k.mul_wide(w0, &p[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &p[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        k.mul_wide(w2, &p[2][0], n2);
        wide_add11(w3, w1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w1, &C2, n2);
        wide_add11_add3(w4, w2, w1);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w2, &C2, n2);
        wide_add11_add3_sub11(w1, w0, w2, w3);
        k.reduce(n2, w1, M);
        wide_add3_add(w1, w0, w3);
        k.reduce_small(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce_small(n5, w4, M);
        add_sub_add1p(n6, n4, n5);
        k.mul_wide(w4, n1, n6);
        k.mul_wide(w1, n0, n2);
        wide_add_sub(w3, w4, w1);
        add_add(n1, n4, n5);
        k.mul_wide(w1, n6, n1);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w0, w1, w4);
        add4(n3, n4);
        k.mul_wide(w4, n0, n3);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w4, M);
    }

    /// `p = 2p`.
    ///
    /// 66 products and 33 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 12]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add2(n3, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w2, n4);
        k.mul_wide(w3, n2, n3);
        k.square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &p[1][1]);
        k.square_wide(w2, &p[1][0]);
        k.mul_wide(w6, &p[1][0], n2);
        add_add_sub_add1p(n3, &p[1][2], &p[1][0], &p[1][1]);
        k.square_wide(w7, n3);
        k.mul_wide(w8, &p[1][2], n2);
        k.square_wide(w9, &p[1][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add11_add(w10, w8, w2);
        wide_add11_add(w2, w9, w6);
        add2(n2, &p[0][1]);
        k.square_wide(w6, &p[0][0]);
        k.mul_wide(w9, &p[0][0], n2);
        add_add_sub_add1p(n3, &p[0][2], &p[0][0], &p[0][1]);
        k.square_wide(w8, n3);
        k.mul_wide(w11, &p[0][2], n2);
        k.square_wide(w12, &p[0][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w6);
        wide_add_sub(w8, w13, w12);
        wide_add11_add(w13, w11, w6);
        wide_add11_add(w6, w12, w9);
        wide_add11_add_sub_sub(w9, w3, w0, w10, w13);
        wide_add11_add_sub_sub(w0, w4, w1, w2, w6);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w8);
        k.reduce(n2, w9, M);
        k.reduce(n3, w0, M);
        k.reduce(n4, w1, M);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w0, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w9, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w3, w4, w0, w9, w1);
        add2(n5, &p[2][1]);
        k.square_wide(w9, &p[2][0]);
        k.mul_wide(w12, &p[2][0], n5);
        add_add_sub_add1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w11, n6);
        k.mul_wide(w14, &p[2][2], n5);
        k.square_wide(w15, &p[2][2]);
        wide_add_add_add_sub(w16, w14, w12, w11, w9);
        wide_add_sub(w11, w16, w15);
        wide_add11_add(w16, w14, w9);
        wide_add11_add(w9, w15, w12);
        wide_add11_add_sub_sub(w12, w4, w1, w10, w16);
        wide_add11_add_sub_sub(w1, w5, w0, w2, w9);
        wide_add_sub_sub_sub(w0, w3, w5, w7, w11);
        k.reduce(n5, w12, M);
        k.reduce(n6, w1, M);
        k.reduce(n7, w0, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w12, n10);
        k.mul_wide(w5, n8, n9);
        k.square_wide(w3, n8);
        wide_add_add_add_sub(w4, w5, w1, w12, w0);
        wide_add11_add_sub_sub(w12, w5, w0, w13, w16);
        wide_add11_add_sub_sub(w0, w3, w1, w6, w9);
        wide_add_sub_sub_sub(w1, w4, w3, w8, w11);
        wide_add121(w3, w9);
        wide_add121(w4, w11);
        wide_add11(w5, w16);
        k.reduce_small(n8, w16, M);
        k.mul_wide(w16, &C3, n8);
        k.reduce_small(n8, w9, M);
        k.mul_wide(w9, &C3, n8);
        k.reduce(n8, w11, M);
        k.mul_wide(w11, &C3, n8);
        wide_add121_add3(w15, w0, w16);
        wide_add121_add3(w16, w1, w9);
        wide_add11_add3(w9, w12, w11);
        k.reduce(n8, w12, M);
        k.mul_wide(w12, &C3, n8);
        k.reduce(n8, w0, M);
        k.mul_wide(w0, &C3, n8);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C3, n8);
        wide_add121_add3_sub121(w11, w6, w12, w4);
        wide_add121_add3_sub121(w12, w8, w0, w5);
        wide_add11_add3_sub11(w0, w13, w1, w3);
        k.reduce(n8, w11, M);
        k.reduce(n9, w12, M);
        k.reduce(n10, w0, M);
        wide_add3_add(w0, w13, w3);
        wide_add3_add(w3, w6, w4);
        wide_add3_add(w4, w8, w5);
        k.reduce_small(n1, w0, M);
        k.reduce(n0, w3, M);
        k.reduce(n11, w4, M);
        k.reduce_small(n12, w10, M);
        k.reduce_small(n13, w2, M);
        k.reduce(n14, w7, M);
        k.reduce(n15, w15, M);
        k.reduce(n16, w16, M);
        k.reduce(n17, w9, M);
        add_sub_add1p(n18, n12, n15);
        add_sub_add1p(n19, n13, n16);
        add_sub_add1p(n20, n14, n17);
        k.mul_wide(w9, n2, n18);
        k.mul_wide(w16, n3, n19);
        k.mul_wide(w15, n4, n20);
        add_add(n21, n3, n4);
        add_add(n22, n19, n20);
        k.mul_wide(w7, n21, n22);
        add_add(n21, n2, n3);
        add_add(n3, n18, n19);
        k.mul_wide(w2, n21, n3);
        add_add(n21, n2, n4);
        add_add(n4, n18, n20);
        k.mul_wide(w10, n21, n4);
        k.mul_wide(w4, n5, n8);
        k.mul_wide(w3, n6, n9);
        k.mul_wide(w0, n7, n10);
        add_add(n21, n6, n7);
        add_add(n2, n9, n10);
        k.mul_wide(w5, n21, n2);
        add_add(n23, n5, n6);
        add_add(n24, n8, n9);
        k.mul_wide(w8, n23, n24);
        add_add(n25, n5, n7);
        add_add(n26, n8, n10);
        k.mul_wide(w6, n25, n26);
        wide_add11_add_sub11_sub11(w13, w5, w4, w3, w0);
        wide_add11_add_sub11_sub11(w5, w7, w9, w16, w15);
        wide_add_sub(w7, w5, w13);
        wide_add11_add_sub_sub(w13, w0, w8, w4, w3);
        wide_add11_add_sub_sub(w8, w15, w2, w9, w16);
        wide_add_sub(w2, w8, w13);
        wide_add_add_sub_sub(w13, w3, w6, w4, w0);
        wide_add_add_sub_sub(w0, w16, w10, w9, w15);
        wide_add_sub(w15, w0, w13);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        k.mul_wide(w13, n18, n27);
        k.mul_wide(w0, n19, n15);
        k.mul_wide(w9, n20, n16);
        add_add(n20, n15, n16);
        k.mul_wide(w10, n22, n20);
        add_add(n20, n27, n15);
        k.mul_wide(w16, n3, n20);
        add_add(n20, n27, n16);
        k.mul_wide(w4, n4, n20);
        k.mul_wide(w6, n8, n1);
        k.mul_wide(w3, n9, n0);
        k.mul_wide(w8, n10, n11);
        add_add(n10, n0, n11);
        k.mul_wide(w5, n2, n10);
        add_add(n10, n1, n0);
        k.mul_wide(w12, n24, n10);
        add_add(n10, n1, n11);
        k.mul_wide(w11, n26, n10);
        wide_add11_add_sub11_sub11(w1, w5, w6, w3, w8);
        wide_add11_add_sub11_sub11(w5, w10, w13, w0, w9);
        wide_add_add(w10, w5, w1);
        wide_add11_add_sub_sub(w1, w8, w12, w6, w3);
        wide_add11_add_sub_sub(w12, w9, w16, w13, w0);
        wide_add_add(w16, w12, w1);
        wide_add_add_sub_sub(w1, w3, w11, w6, w8);
        wide_add_add_sub_sub(w8, w0, w4, w13, w9);
        wide_add_add(w9, w8, w1);
        add4(n10, n12);
        add4(n12, n13);
        add4(n13, n14);
        k.mul_wide(w1, n5, n10);
        k.mul_wide(w8, n6, n12);
        k.mul_wide(w13, n7, n13);
        add_add(n7, n12, n13);
        k.mul_wide(w4, n21, n7);
        wide_add11_add_sub11_sub11(w0, w4, w1, w8, w13);
        add_add(n7, n10, n12);
        k.mul_wide(w4, n23, n7);
        wide_add11_add_sub_sub(w6, w13, w4, w1, w8);
        add_add(n7, n10, n13);
        k.mul_wide(w4, n25, n7);
        wide_add_add_sub_sub(w11, w8, w4, w1, w13);
        k.reduce(&mut p[0][0], w7, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[0][2], w15, M);
        k.reduce(&mut p[1][0], w10, M);
        k.reduce(&mut p[1][1], w16, M);
        k.reduce(&mut p[1][2], w9, M);
        k.reduce(&mut p[2][0], w0, M);
        k.reduce(&mut p[2][1], w6, M);
        k.reduce(&mut p[2][2], w11, M);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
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
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add11(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C2, n3);
        wide_add11_add3(w5, w4, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C2, n3);
        wide_add11_add3_sub11(w2, w0, w4, w3);
        k.reduce(n3, w2, M);
        wide_add3_add(w2, w0, w3);
        k.reduce_small(n0, w2, M);
        wide_add_add(w2, w1, w5);
        k.reduce(n4, w2, M);
        wide_add_sub(w2, w1, w5);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w5, n2, n3);
        wide_add_sub(w1, w2, w5);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w2, n3, n0);
        wide_add_add(w3, w5, w2);
        k.mul_wide(w2, n2, n4);
        k.mul_wide(w5, n1, n0);
        wide_add_add(w0, w2, w5);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// `p = p + q`.
    ///
    /// 78 products and 33 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29] = &mut [[0; 12]; 30];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][1], &p[0][2]);
        add_add(n1, &q[0][1], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add11_add_sub11_sub11(w4, w3, w0, w1, w2);
        add_add(n1, &p[0][0], &p[0][1]);
        add_add(n0, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n1, n0);
        wide_add11_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &q[0][0], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        k.mul_wide(w3, &p[1][2], &q[1][2]);
        add_add(n1, &p[1][1], &p[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add11_add_sub11_sub11(w7, w1, w2, w0, w3);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        k.mul_wide(w1, n0, n1);
        wide_add11_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n0, &q[1][0], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.mul_wide(w3, &p[2][0], &q[2][0]);
        k.mul_wide(w2, &p[2][1], &q[2][1]);
        k.mul_wide(w1, &p[2][2], &q[2][2]);
        add_add(n0, &p[2][1], &p[2][2]);
        add_add(n1, &q[2][1], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add11_add_sub11_sub11(w10, w0, w3, w2, w1);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w0, n1, n0);
        wide_add11_add_sub_sub(w11, w1, w0, w3, w2);
        add_add(n0, &p[2][0], &p[2][2]);
        add_add(n1, &q[2][0], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &q[0][0], &q[1][0]);
        add_add(n4, &q[0][1], &q[1][1]);
        add_add(n5, &q[0][2], &q[1][2]);
        k.mul_wide(w1, n1, n3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w2, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n0, n2);
        wide_add11_add_sub11_sub11(w15, w2, w1, w3, w0);
        wide_add11_add_sub_sub(w2, w0, w13, w1, w3);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w4, w7);
        wide_add_sub_sub(w15, w2, w5, w8);
        wide_add_sub_sub(w2, w13, w6, w9);
        k.reduce(n2, w0, M);
        k.reduce(n0, w15, M);
        k.reduce(n5, w2, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        add_add(n7, &p[1][2], &p[2][2]);
        add_add(n4, &q[1][0], &q[2][0]);
        add_add(n6, &q[1][1], &q[2][1]);
        add_add(n8, &q[1][2], &q[2][2]);
        k.mul_wide(w2, n3, n4);
        k.mul_wide(w15, n1, n6);
        k.mul_wide(w0, n7, n8);
        add_add(n9, n1, n7);
        add_add(n10, n6, n8);
        k.mul_wide(w13, n9, n10);
        add_add(n10, n3, n1);
        add_add(n1, n4, n6);
        k.mul_wide(w1, n10, n1);
        add_add(n1, n3, n7);
        add_add(n7, n4, n8);
        k.mul_wide(w14, n1, n7);
        wide_add11_add_sub11_sub11(w3, w13, w2, w15, w0);
        wide_add11_add_sub_sub(w13, w0, w1, w2, w15);
        wide_add_add_sub_sub(w1, w15, w14, w2, w0);
        wide_add_sub_sub(w0, w3, w7, w10);
        wide_add_sub_sub(w3, w13, w8, w11);
        wide_add_sub_sub(w13, w1, w9, w12);
        k.reduce(n7, w0, M);
        k.reduce(n1, w3, M);
        k.reduce(n8, w13, M);
        add_add(n4, &p[0][0], &p[2][0]);
        add_add(n3, &p[0][1], &p[2][1]);
        add_add(n10, &p[0][2], &p[2][2]);
        add_add(n6, &q[0][0], &q[2][0]);
        add_add(n9, &q[0][1], &q[2][1]);
        add_add(n11, &q[0][2], &q[2][2]);
        k.mul_wide(w13, n4, n6);
        k.mul_wide(w3, n3, n9);
        k.mul_wide(w0, n10, n11);
        add_add(n12, n3, n10);
        add_add(n13, n9, n11);
        k.mul_wide(w1, n12, n13);
        add_add(n13, n4, n3);
        add_add(n3, n6, n9);
        k.mul_wide(w2, n13, n3);
        add_add(n3, n4, n10);
        add_add(n10, n6, n11);
        k.mul_wide(w14, n3, n10);
        wide_add11_add_sub11_sub11(w15, w1, w13, w3, w0);
        wide_add11_add_sub_sub(w1, w0, w2, w13, w3);
        wide_add_add_sub_sub(w2, w3, w14, w13, w0);
        wide_add_sub_sub(w0, w15, w4, w10);
        wide_add_sub_sub(w15, w1, w5, w11);
        wide_add_sub_sub(w1, w2, w6, w12);
        wide_add121(w2, w11);
        wide_add121(w13, w12);
        wide_add11(w14, w10);
        k.reduce(n10, w10, M);
        k.mul_wide(w10, &C3, n10);
        k.reduce(n10, w11, M);
        k.mul_wide(w11, &C3, n10);
        k.reduce(n10, w12, M);
        k.mul_wide(w12, &C3, n10);
        wide_add121_add3(w3, w15, w10);
        wide_add121_add3(w10, w1, w11);
        wide_add11_add3(w11, w0, w12);
        k.reduce(n10, w0, M);
        k.mul_wide(w0, &C3, n10);
        k.reduce(n10, w15, M);
        k.mul_wide(w15, &C3, n10);
        k.reduce(n10, w1, M);
        k.mul_wide(w1, &C3, n10);
        wide_add121_add3_sub121(w12, w5, w0, w13);
        wide_add121_add3_sub121(w0, w6, w15, w14);
        wide_add11_add3_sub11(w15, w4, w1, w2);
        k.reduce(n10, w12, M);
        k.reduce(n3, w0, M);
        k.reduce(n11, w15, M);
        wide_add3_add(w15, w4, w2);
        wide_add3_add(w2, w5, w13);
        wide_add3_add(w13, w6, w14);
        k.reduce(n6, w15, M);
        k.reduce(n4, w2, M);
        k.reduce(n13, w13, M);
        wide_add_add(w13, w7, w3);
        wide_add_add(w2, w8, w10);
        wide_add_add(w15, w9, w11);
        k.reduce(n9, w13, M);
        k.reduce(n12, w2, M);
        k.reduce(n14, w15, M);
        wide_add_sub(w15, w7, w3);
        wide_add_sub(w3, w8, w10);
        wide_add_sub(w10, w9, w11);
        k.reduce(n15, w15, M);
        k.reduce(n16, w3, M);
        k.reduce(n17, w10, M);
        k.mul_wide(w10, n2, n15);
        k.mul_wide(w3, n0, n16);
        k.mul_wide(w15, n5, n17);
        add_add(n18, n0, n5);
        add_add(n19, n16, n17);
        k.mul_wide(w11, n18, n19);
        add_add(n20, n2, n0);
        add_add(n21, n15, n16);
        k.mul_wide(w9, n20, n21);
        add_add(n22, n2, n5);
        add_add(n23, n15, n17);
        k.mul_wide(w8, n22, n23);
        k.mul_wide(w7, n7, n10);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w13, n8, n11);
        add_add(n24, n1, n8);
        add_add(n25, n3, n11);
        k.mul_wide(w14, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n3);
        k.mul_wide(w6, n26, n27);
        add_add(n28, n7, n8);
        add_add(n29, n10, n11);
        k.mul_wide(w5, n28, n29);
        wide_add11_add_sub11_sub11(w4, w14, w7, w2, w13);
        wide_add11_add_sub11_sub11(w14, w11, w10, w3, w15);
        wide_add_sub(w11, w14, w4);
        wide_add11_add_sub_sub(w4, w13, w6, w7, w2);
        wide_add11_add_sub_sub(w6, w15, w9, w10, w3);
        wide_add_sub(w9, w6, w4);
        wide_add_add_sub_sub(w4, w2, w5, w7, w13);
        wide_add_add_sub_sub(w13, w3, w8, w10, w15);
        wide_add_sub(w15, w13, w4);
        k.mul_wide(w4, n9, n15);
        k.mul_wide(w13, n12, n16);
        k.mul_wide(w10, n14, n17);
        add_add(n17, n12, n14);
        k.mul_wide(w8, n19, n17);
        add_add(n19, n9, n12);
        k.mul_wide(w3, n21, n19);
        add_add(n21, n9, n14);
        k.mul_wide(w7, n23, n21);
        k.mul_wide(w5, n10, n6);
        k.mul_wide(w2, n3, n4);
        k.mul_wide(w6, n11, n13);
        add_add(n11, n4, n13);
        k.mul_wide(w14, n25, n11);
        add_add(n25, n6, n4);
        k.mul_wide(w0, n27, n25);
        add_add(n27, n6, n13);
        k.mul_wide(w12, n29, n27);
        wide_add11_add_sub11_sub11(w1, w14, w5, w2, w6);
        wide_add11_add_sub11_sub11(w14, w8, w4, w13, w10);
        wide_add_add(w8, w14, w1);
        wide_add11_add_sub_sub(w1, w6, w0, w5, w2);
        wide_add11_add_sub_sub(w0, w10, w3, w4, w13);
        wide_add_add(w3, w0, w1);
        wide_add_add_sub_sub(w1, w2, w12, w5, w6);
        wide_add_add_sub_sub(w6, w13, w7, w4, w10);
        wide_add_add(w10, w6, w1);
        k.mul_wide(w1, n7, n9);
        k.mul_wide(w6, n1, n12);
        k.mul_wide(w4, n8, n14);
        k.mul_wide(w7, n24, n17);
        k.mul_wide(w13, n26, n19);
        k.mul_wide(w5, n28, n21);
        k.mul_wide(w12, n2, n6);
        k.mul_wide(w2, n0, n4);
        k.mul_wide(w0, n5, n13);
        k.mul_wide(w14, n18, n11);
        k.mul_wide(w16, n20, n25);
        k.mul_wide(w17, n22, n27);
        wide_add11_add_sub11_sub11(w18, w14, w12, w2, w0);
        wide_add11_add_sub11_sub11(w14, w7, w1, w6, w4);
        wide_add_add(w7, w14, w18);
        wide_add11_add_sub_sub(w18, w0, w16, w12, w2);
        wide_add11_add_sub_sub(w16, w4, w13, w1, w6);
        wide_add_add(w13, w16, w18);
        wide_add_add_sub_sub(w18, w2, w17, w12, w0);
        wide_add_add_sub_sub(w0, w6, w5, w1, w4);
        wide_add_add(w4, w0, w18);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w9, M);
        k.reduce(&mut p[0][2], w15, M);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w3, M);
        k.reduce(&mut p[1][2], w10, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w13, M);
        k.reduce(&mut p[2][2], w4, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 12]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        wide_add11high(w2, &p[2][0]);
        k.mul_wide(w4, &p[2][0], &C2);
        wide_add11_add3(w5, w3, w4);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C2, n2);
        wide_add11_add3_sub11(w4, w0, w3, w2);
        k.reduce(n2, w4, M);
        wide_add3_add(w4, w0, w2);
        k.reduce(n3, w4, M);
        wide_add_add(w4, w1, w5);
        k.reduce(n4, w4, M);
        wide_add_sub(w4, w1, w5);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w5, n0, n2);
        wide_add_sub(w1, w4, w5);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w2, w5, w4);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w5, n1, n3);
        wide_add_add(w0, w4, w5);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 9 products and 9 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 12]; 4];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        k.mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][2], &C1);
        k.mul_wide(w2, &p[2][1], &C0);
        wide_sub(w3, w2);
        k.reduce(n0, w1, M);
        k.mul(n1, &p[0][2], &C1, M);
        sub_lift1p(n2, &p[1][0]);
        wide_sub(w1, w0);
        k.mul(n3, &p[0][0], &C1, M);
        k.mul(&mut p[0][1], &C1, n0, M);
        k.mul(&mut p[0][2], &C1, n1, M);
        k.mul(n1, &p[1][1], &C0, M);
        k.reduce(&mut p[1][2], w1, M);
        k.reduce(&mut p[2][1], w3, M);
        k.mul(n0, &p[2][2], &C1, M);
        p[0][0] = *n3;
        p[1][0] = *n2;
        p[1][1] = *n1;
        p[2][2] = *n0;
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
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 12]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.mul_wide(w2, &product[2], n2);
        add_add(n3, &product[1], &product[2]);
        add_add(n4, n1, n2);
        k.mul_wide(w3, n3, n4);
        wide_add11_add_sub11_sub11(w4, w3, w0, w1, w2);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add11_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n5, &product[0], &product[2]);
        add_add(n1, n0, n2);
        k.mul_wide(w3, n5, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n1, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n0, &q[1][2], &p[1][2]);
        k.mul_wide(w2, &product[0], n1);
        k.mul_wide(w0, &product[1], n2);
        k.mul_wide(w3, &product[2], n0);
        add_add(n6, n2, n0);
        k.mul_wide(w1, n3, n6);
        wide_add11_add_sub11_sub11(w7, w1, w2, w0, w3);
        add_add(n6, n1, n2);
        k.mul_wide(w1, n4, n6);
        wide_add11_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n6, n1, n0);
        k.mul_wide(w1, n5, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(&mut product[0], w4, M);
        k.reduce(&mut product[1], w5, M);
        k.reduce(&mut product[2], w6, M);
        k.reduce(&mut slope[0], w7, M);
        k.reduce(&mut slope[1], w8, M);
        k.reduce(&mut slope[2], w9, M);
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
    /// 23 products and 12 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 12]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n1, &inverse[1], &inverse[2]);
        k.mul_wide(w3, n0, n1);
        wide_add11_add_sub11_sub11(w4, w3, w0, w1, w2);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n2, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n2);
        wide_add11_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &inverse[0], &inverse[2]);
        k.mul_wide(w3, n0, n3);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n4, &q[0][1], &p[0][1]);
        add_sub_add1p(n5, &q[0][2], &p[0][2]);
        k.mul_wide(w2, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n4);
        k.mul_wide(w3, &inverse[2], n5);
        add_add(n6, n4, n5);
        k.mul_wide(w1, n1, n6);
        wide_add11_add_sub11_sub11(w7, w1, w2, w0, w3);
        add_add(n6, n0, n4);
        k.mul_wide(w1, n2, n6);
        wide_add11_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n6, n0, n5);
        k.mul_wide(w1, n3, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(n6, w4, M);
        k.reduce(n3, w5, M);
        k.reduce(n5, w6, M);
        k.reduce(&mut inverse[0], w7, M);
        k.reduce(&mut inverse[1], w8, M);
        k.reduce(&mut inverse[2], w9, M);
        add2(n0, n3);
        k.square_wide(w9, n6);
        k.mul_wide(w8, n6, n0);
        add_add_sub_add1p(n2, n5, n6, n3);
        k.square_wide(w7, n2);
        k.mul_wide(w6, n5, n0);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w4, w6, w8, w7, w9);
        wide_add11_add_subhigh_subhigh(w7, w6, w9, &p[0][0], &q[0][0]);
        wide_add11_add_subhigh_subhigh(w9, w5, w8, &p[0][1], &q[0][1]);
        wide_add_sub_subhigh_subhigh(w8, w4, w5, &p[0][2], &q[0][2]);
        k.reduce(n0, w7, M);
        k.reduce(n2, w9, M);
        k.reduce(n4, w8, M);
        add_sub_add1p(n1, &p[0][0], n0);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n4);
        k.mul_wide(w8, n6, n1);
        k.mul_wide(w9, n3, n7);
        k.mul_wide(w7, n5, n8);
        add_add(n9, n3, n5);
        add_add(n10, n7, n8);
        k.mul_wide(w5, n9, n10);
        add_add(n10, n6, n3);
        add_add(n3, n1, n7);
        k.mul_wide(w4, n10, n3);
        add_add(n3, n6, n5);
        add_add(n5, n1, n8);
        k.mul_wide(w6, n3, n5);
        wide_add11_add_sub11_sub11(w3, w5, w8, w9, w7);
        wide_add_subhigh(w5, w3, &p[1][0]);
        wide_add11_add_sub_sub(w3, w7, w4, w8, w9);
        wide_add_subhigh(w4, w3, &p[1][1]);
        wide_add_add_sub_sub(w3, w9, w6, w8, w7);
        wide_add_subhigh(w7, w3, &p[1][2]);
        k.reduce(&mut p[1][0], w5, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[1][2], w7, M);
        p[0][0] = *n0;
        p[0][1] = *n2;
        p[0][2] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 66 products and 33 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26] = &mut [[0; 12]; 27];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add2(n3, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w2, n4);
        k.mul_wide(w3, n2, n3);
        k.square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &t[1][1]);
        k.square_wide(w2, &t[1][0]);
        k.mul_wide(w6, &t[1][0], n2);
        add_add_sub_add1p(n3, &t[1][2], &t[1][0], &t[1][1]);
        k.square_wide(w7, n3);
        k.mul_wide(w8, &t[1][2], n2);
        k.square_wide(w9, &t[1][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add11_add(w10, w8, w2);
        wide_add11_add(w2, w9, w6);
        add2(n2, &t[0][1]);
        k.square_wide(w6, &t[0][0]);
        k.mul_wide(w9, &t[0][0], n2);
        add_add_sub_add1p(n3, &t[0][2], &t[0][0], &t[0][1]);
        k.square_wide(w8, n3);
        k.mul_wide(w11, &t[0][2], n2);
        k.square_wide(w12, &t[0][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w6);
        wide_add_sub(w8, w13, w12);
        wide_add11_add(w13, w11, w6);
        wide_add11_add(w6, w12, w9);
        wide_add11_add_sub_sub(w9, w3, w0, w10, w13);
        wide_add11_add_sub_sub(w0, w4, w1, w2, w6);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w8);
        k.reduce(n2, w9, M);
        k.reduce(n3, w0, M);
        k.reduce(n4, w1, M);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        add_add(n5, &t[1][2], &t[2][2]);
        add2(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w0, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w9, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w3, w4, w0, w9, w1);
        add2(n5, &t[2][1]);
        k.square_wide(w9, &t[2][0]);
        k.mul_wide(w12, &t[2][0], n5);
        add_add_sub_add1p(n6, &t[2][2], &t[2][0], &t[2][1]);
        k.square_wide(w11, n6);
        k.mul_wide(w14, &t[2][2], n5);
        k.square_wide(w15, &t[2][2]);
        wide_add_add_add_sub(w16, w14, w12, w11, w9);
        wide_add_sub(w11, w16, w15);
        wide_add11_add(w16, w14, w9);
        wide_add11_add(w9, w15, w12);
        wide_add11_add_sub_sub(w12, w4, w1, w10, w16);
        wide_add11_add_sub_sub(w1, w5, w0, w2, w9);
        wide_add_sub_sub_sub(w0, w3, w5, w7, w11);
        k.reduce(n5, w12, M);
        k.reduce(n6, w1, M);
        k.reduce(n7, w0, M);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        add_add(n8, &t[0][2], &t[2][2]);
        add2(n9, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w12, n10);
        k.mul_wide(w5, n8, n9);
        k.square_wide(w3, n8);
        wide_add_add_add_sub(w4, w5, w1, w12, w0);
        wide_add11_add_sub_sub(w12, w5, w0, w13, w16);
        wide_add11_add_sub_sub(w0, w3, w1, w6, w9);
        wide_add_sub_sub_sub(w1, w4, w3, w8, w11);
        wide_add121(w3, w9);
        wide_add121(w4, w11);
        wide_add11(w5, w16);
        k.reduce_small(n8, w16, M);
        k.mul_wide(w16, &C3, n8);
        k.reduce_small(n8, w9, M);
        k.mul_wide(w9, &C3, n8);
        k.reduce(n8, w11, M);
        k.mul_wide(w11, &C3, n8);
        wide_add121_add3(w15, w0, w16);
        wide_add121_add3(w16, w1, w9);
        wide_add11_add3(w9, w12, w11);
        k.reduce(n8, w12, M);
        k.mul_wide(w12, &C3, n8);
        k.reduce(n8, w0, M);
        k.mul_wide(w0, &C3, n8);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C3, n8);
        wide_add121_add3_sub121(w11, w6, w12, w4);
        wide_add121_add3_sub121(w12, w8, w0, w5);
        wide_add11_add3_sub11(w0, w13, w1, w3);
        k.reduce(n8, w11, M);
        k.reduce(n9, w12, M);
        k.reduce(n10, w0, M);
        wide_add3_add(w0, w13, w3);
        wide_add3_add(w3, w6, w4);
        wide_add3_add(w4, w8, w5);
        k.reduce_small(&mut line[3], w0, M);
        k.reduce(&mut line[4], w3, M);
        k.reduce(&mut line[5], w4, M);
        k.reduce_small(n1, w10, M);
        k.reduce_small(n0, w2, M);
        k.reduce(n11, w7, M);
        k.reduce(n12, w15, M);
        k.reduce(n13, w16, M);
        k.reduce(n14, w9, M);
        add_sub_add1p(n15, n1, n12);
        add_sub_add1p(n16, n0, n13);
        add_sub_add1p(n17, n11, n14);
        k.mul_wide(w9, n2, n15);
        k.mul_wide(w16, n3, n16);
        k.mul_wide(w15, n4, n17);
        add_add(n18, n3, n4);
        add_add(n19, n16, n17);
        k.mul_wide(w7, n18, n19);
        add_add(n18, n2, n3);
        add_add(n3, n15, n16);
        k.mul_wide(w2, n18, n3);
        add_add(n18, n2, n4);
        add_add(n4, n15, n17);
        k.mul_wide(w10, n18, n4);
        k.mul_wide(w4, n5, n8);
        k.mul_wide(w3, n6, n9);
        k.mul_wide(w0, n7, n10);
        add_add(n18, n6, n7);
        add_add(n2, n9, n10);
        k.mul_wide(w5, n18, n2);
        add_add(n20, n5, n6);
        add_add(n21, n8, n9);
        k.mul_wide(w8, n20, n21);
        add_add(n22, n5, n7);
        add_add(n23, n8, n10);
        k.mul_wide(w6, n22, n23);
        wide_add11_add_sub11_sub11(w13, w5, w4, w3, w0);
        wide_add11_add_sub11_sub11(w5, w7, w9, w16, w15);
        wide_add_sub(w7, w5, w13);
        wide_add11_add_sub_sub(w13, w0, w8, w4, w3);
        wide_add11_add_sub_sub(w8, w15, w2, w9, w16);
        wide_add_sub(w2, w8, w13);
        wide_add_add_sub_sub(w13, w3, w6, w4, w0);
        wide_add_add_sub_sub(w0, w16, w10, w9, w15);
        wide_add_sub(w15, w0, w13);
        add_add(n24, n1, n12);
        add_add(n25, n0, n13);
        add_add(n26, n11, n14);
        k.mul_wide(w13, n15, n24);
        k.mul_wide(w0, n16, n25);
        k.mul_wide(w9, n17, n26);
        add_add(n17, n25, n26);
        k.mul_wide(w10, n19, n17);
        add_add(n17, n24, n25);
        k.mul_wide(w16, n3, n17);
        add_add(n17, n24, n26);
        k.mul_wide(w4, n4, n17);
        k.mul_wide(w6, n8, &line[3]);
        k.mul_wide(w3, n9, &line[4]);
        k.mul_wide(w8, n10, &line[5]);
        add_add(n10, &line[4], &line[5]);
        k.mul_wide(w5, n2, n10);
        add_add(n10, &line[3], &line[4]);
        k.mul_wide(w12, n21, n10);
        add_add(n10, &line[3], &line[5]);
        k.mul_wide(w11, n23, n10);
        wide_add11_add_sub11_sub11(w1, w5, w6, w3, w8);
        wide_add11_add_sub11_sub11(w5, w10, w13, w0, w9);
        wide_add_add(w10, w5, w1);
        wide_add11_add_sub_sub(w1, w8, w12, w6, w3);
        wide_add11_add_sub_sub(w12, w9, w16, w13, w0);
        wide_add_add(w16, w12, w1);
        wide_add_add_sub_sub(w1, w3, w11, w6, w8);
        wide_add_add_sub_sub(w8, w0, w4, w13, w9);
        wide_add_add(w9, w8, w1);
        add4(n10, n1);
        add4(n23, n0);
        add4(n21, n11);
        k.mul_wide(w1, n5, n10);
        k.mul_wide(w8, n6, n23);
        k.mul_wide(w13, n7, n21);
        add_add(n2, n23, n21);
        k.mul_wide(w4, n18, n2);
        wide_add11_add_sub11_sub11(w0, w4, w1, w8, w13);
        add_add(n2, n10, n23);
        k.mul_wide(w4, n20, n2);
        wide_add11_add_sub_sub(w6, w13, w4, w1, w8);
        add_add(n2, n10, n21);
        k.mul_wide(w4, n22, n2);
        wide_add_add_sub_sub(w11, w8, w4, w1, w13);
        add_sub_lift1p(&mut line[0], n12, n1);
        add_sub_lift1p(&mut line[1], n13, n0);
        add_sub_lift1p(&mut line[2], n14, n11);
        sub_lift1p(&mut line[6], n5);
        sub_lift1p(&mut line[7], n6);
        sub_lift1p(&mut line[8], n7);
        k.reduce(&mut t[0][0], w7, M);
        k.reduce(&mut t[0][1], w2, M);
        k.reduce(&mut t[0][2], w15, M);
        k.reduce(&mut t[1][0], w10, M);
        k.reduce(&mut t[1][1], w16, M);
        k.reduce(&mut t[1][2], w9, M);
        k.reduce(&mut t[2][0], w0, M);
        k.reduce(&mut t[2][1], w6, M);
        k.reduce(&mut t[2][2], w11, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 76 products and 33 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 9],
        t: &mut [[Element; 3]; 3],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24] = &mut [[0; 12]; 25];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        k.mul_wide(w2, &t[2][2], &q[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        add_add(n1, &t[2][1], &t[2][2]);
        k.mul_wide(w3, n0, n1);
        add_add(n2, &q[1][0], &q[1][1]);
        add_add(n3, &t[2][0], &t[2][1]);
        k.mul_wide(w4, n2, n3);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &t[2][0], &t[2][2]);
        k.mul_wide(w5, n4, n5);
        wide_add11_add_sub11_sub11(w6, w3, w0, w1, w2);
        wide_sub_addhigh(w3, w6, &t[1][0]);
        wide_add11_add_sub_sub(w6, w2, w4, w0, w1);
        wide_sub_addhigh(w4, w6, &t[1][1]);
        wide_add_add_sub_sub(w6, w1, w5, w0, w2);
        wide_sub_addhigh(w2, w6, &t[1][2]);
        k.reduce(n6, w3, M);
        k.reduce(n7, w4, M);
        k.reduce(n8, w2, M);
        k.mul_wide(w2, &t[2][0], &q[0][0]);
        k.mul_wide(w4, &t[2][1], &q[0][1]);
        k.mul_wide(w3, &t[2][2], &q[0][2]);
        add_add(n9, &q[0][1], &q[0][2]);
        k.mul_wide(w6, n1, n9);
        add_add(n10, &q[0][0], &q[0][1]);
        k.mul_wide(w0, n3, n10);
        add_add(n11, &q[0][0], &q[0][2]);
        k.mul_wide(w5, n5, n11);
        wide_add11_add_sub11_sub11(w1, w6, w2, w4, w3);
        wide_sub_addhigh(w6, w1, &t[0][0]);
        wide_add11_add_sub_sub(w1, w3, w0, w2, w4);
        wide_sub_addhigh(w0, w1, &t[0][1]);
        wide_add_add_sub_sub(w1, w4, w5, w2, w3);
        wide_sub_addhigh(w3, w1, &t[0][2]);
        k.reduce(&mut line[6], w6, M);
        k.reduce(&mut line[7], w0, M);
        k.reduce(&mut line[8], w3, M);
        add2(n12, &line[7]);
        k.square_wide(w3, &line[6]);
        k.mul_wide(w0, &line[6], n12);
        add_add_sub_add1p(n13, &line[8], &line[6], &line[7]);
        k.square_wide(w6, n13);
        k.mul_wide(w1, &line[8], n12);
        k.square_wide(w2, &line[8]);
        wide_add_add_add_sub(w5, w1, w0, w6, w3);
        wide_add_sub(w6, w5, w2);
        wide_add11_add(w5, w1, w3);
        wide_add11_add(w3, w2, w0);
        k.reduce_small(n12, w5, M);
        k.reduce_small(n13, w3, M);
        k.reduce(n14, w6, M);
        k.mul_wide(w6, &line[6], n12);
        k.mul_wide(w3, &line[7], n13);
        k.mul_wide(w5, &line[8], n14);
        add_add(n15, &line[7], &line[8]);
        add_add(n16, n13, n14);
        k.mul_wide(w0, n15, n16);
        wide_add11_add_sub11_sub11(w2, w0, w6, w3, w5);
        add_add(n17, &line[6], &line[7]);
        add_add(n18, n12, n13);
        k.mul_wide(w0, n17, n18);
        wide_add11_add_sub_sub(w1, w5, w0, w6, w3);
        add_add(n19, &line[6], &line[8]);
        add_add(n20, n12, n14);
        k.mul_wide(w0, n19, n20);
        wide_add_add_sub_sub(w4, w3, w0, w6, w5);
        k.mul_wide(w5, &t[0][0], n12);
        k.mul_wide(w6, &t[0][1], n13);
        k.mul_wide(w0, &t[0][2], n14);
        add_add(n14, &t[0][1], &t[0][2]);
        k.mul_wide(w3, n16, n14);
        wide_add11_add_sub11_sub11(w7, w3, w5, w6, w0);
        add_add(n14, &t[0][0], &t[0][1]);
        k.mul_wide(w3, n18, n14);
        wide_add11_add_sub_sub(w8, w0, w3, w5, w6);
        add_add(n14, &t[0][0], &t[0][2]);
        k.mul_wide(w3, n20, n14);
        wide_add_add_sub_sub(w9, w6, w3, w5, w0);
        add2(n14, n7);
        k.square_wide(w0, n6);
        k.mul_wide(w5, n6, n14);
        sub_lift1p(&mut line[4], n7);
        add_add_sub_add1p(n20, n8, n6, n7);
        k.square_wide(w3, n20);
        k.mul_wide(w6, n8, n14);
        k.square_wide(w10, n8);
        wide_add_add_add_sub(w11, w6, w5, w3, w0);
        wide_add_sub(w3, w11, w10);
        wide_add11_add(w11, w6, w0);
        wide_add11_add(w0, w10, w5);
        k.reduce_small(n14, w11, M);
        k.reduce_small(n20, w0, M);
        k.reduce(n18, w3, M);
        k.mul_wide(w3, &t[2][0], n14);
        k.mul_wide(w0, &t[2][1], n20);
        k.mul_wide(w11, &t[2][2], n18);
        add_add(n16, n20, n18);
        k.mul_wide(w5, n1, n16);
        add_add(n16, n14, n20);
        k.mul_wide(w10, n3, n16);
        add_add(n16, n14, n18);
        k.mul_wide(w6, n5, n16);
        wide_add11_add_sub11_sub11(w12, w5, w3, w0, w11);
        wide_add11_add_sub_sub(w5, w11, w10, w3, w0);
        wide_add_add_sub_sub(w10, w0, w6, w3, w11);
        wide_add_add_sub2(w11, w2, w12, w7);
        wide_add_add_sub2(w12, w1, w5, w8);
        wide_add_add_sub2(w5, w4, w10, w9);
        k.reduce(n16, w11, M);
        k.reduce(n18, w12, M);
        k.reduce(n14, w5, M);
        k.mul_wide(w5, &line[6], n16);
        k.mul_wide(w12, &line[7], n18);
        k.mul_wide(w11, &line[8], n14);
        add_add(n20, n18, n14);
        k.mul_wide(w10, n15, n20);
        wide_add11_add_sub11_sub11(w3, w10, w5, w12, w11);
        add_add(n20, n16, n18);
        k.mul_wide(w10, n17, n20);
        wide_add11_add_sub_sub(w6, w11, w10, w5, w12);
        add_add(n20, n16, n14);
        k.mul_wide(w10, n19, n20);
        wide_add_add_sub_sub(w0, w12, w10, w5, w11);
        k.reduce(n20, w7, M);
        k.reduce(n13, w8, M);
        k.reduce(n12, w9, M);
        add_sub_add1p(n21, n20, n16);
        add_sub_add1p(n16, n13, n18);
        add_sub_add1p(n18, n12, n14);
        k.mul_wide(w9, n6, n21);
        k.mul_wide(w8, n7, n16);
        k.mul_wide(w7, n8, n18);
        add_add(n14, n7, n8);
        add_add(n12, n16, n18);
        k.mul_wide(w11, n14, n12);
        add_add(n12, n6, n7);
        add_add(n13, n21, n16);
        k.mul_wide(w5, n12, n13);
        add_add(n13, n6, n8);
        add_add(n16, n21, n18);
        k.mul_wide(w10, n13, n16);
        k.reduce(n16, w2, M);
        k.reduce(n18, w1, M);
        k.reduce(n21, w4, M);
        k.mul_wide(w4, &t[1][0], n16);
        k.mul_wide(w1, &t[1][1], n18);
        k.mul_wide(w2, &t[1][2], n21);
        add_add(n20, &t[1][1], &t[1][2]);
        add_add(n22, n18, n21);
        k.mul_wide(w12, n20, n22);
        add_add(n20, &t[1][0], &t[1][1]);
        add_add(n23, n16, n18);
        k.mul_wide(w13, n20, n23);
        add_add(n20, &t[1][0], &t[1][2]);
        add_add(n24, n16, n21);
        k.mul_wide(w14, n20, n24);
        wide_add11_add_sub11_sub11(w15, w12, w4, w1, w2);
        wide_add11_add_sub11_sub11(w12, w11, w9, w8, w7);
        wide_add_sub(w11, w12, w15);
        wide_add11_add_sub_sub(w15, w2, w13, w4, w1);
        wide_add11_add_sub_sub(w13, w7, w5, w9, w8);
        wide_add_sub(w5, w13, w15);
        wide_add_add_sub_sub(w15, w1, w14, w4, w2);
        wide_add_add_sub_sub(w2, w8, w10, w9, w7);
        wide_add_sub(w7, w2, w15);
        k.mul_wide(w15, &t[2][0], n16);
        k.mul_wide(w2, &t[2][1], n18);
        k.mul_wide(w9, &t[2][2], n21);
        k.mul_wide(w10, n1, n22);
        wide_add11_add_sub11_sub11(w8, w10, w15, w2, w9);
        k.mul_wide(w10, n3, n23);
        wide_add11_add_sub_sub(w4, w9, w10, w15, w2);
        k.mul_wide(w10, n5, n24);
        wide_add_add_sub_sub(w14, w2, w10, w15, w9);
        k.mul_wide(w9, &q[0][0], n6);
        k.mul_wide(w15, &q[0][1], n7);
        k.mul_wide(w10, &q[0][2], n8);
        k.mul_wide(w2, n9, n14);
        k.mul_wide(w1, n10, n12);
        k.mul_wide(w13, n11, n13);
        k.mul_wide(w12, &q[1][0], &line[6]);
        k.mul_wide(w16, &q[1][1], &line[7]);
        k.mul_wide(w17, &q[1][2], &line[8]);
        k.mul_wide(w18, n0, n15);
        k.mul_wide(w19, n2, n17);
        k.mul_wide(w20, n4, n19);
        wide_add11_add_sub11_sub11(w21, w18, w12, w16, w17);
        wide_add11_add_sub11_sub11(w18, w2, w9, w15, w10);
        wide_add_sub(w2, w18, w21);
        wide_add11_add_sub_sub(w21, w17, w19, w12, w16);
        wide_add11_add_sub_sub(w19, w10, w1, w9, w15);
        wide_add_sub(w1, w19, w21);
        wide_add_add_sub_sub(w21, w16, w20, w12, w17);
        wide_add_add_sub_sub(w17, w15, w13, w9, w10);
        wide_add_sub(w10, w17, w21);
        sub_lift1p(&mut line[3], n6);
        sub_lift1p(&mut line[5], n8);
        k.reduce(&mut line[0], w2, M);
        k.reduce(&mut line[1], w1, M);
        k.reduce(&mut line[2], w10, M);
        k.reduce(&mut t[0][0], w3, M);
        k.reduce(&mut t[0][1], w6, M);
        k.reduce(&mut t[0][2], w0, M);
        k.reduce(&mut t[1][0], w11, M);
        k.reduce(&mut t[1][1], w5, M);
        k.reduce(&mut t[1][2], w7, M);
        k.reduce(&mut t[2][0], w8, M);
        k.reduce(&mut t[2][1], w4, M);
        k.reduce(&mut t[2][2], w14, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 24 products and 12 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 6],
        line: &[Element; 9],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 12]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &line[3], &at[0][0]);
        k.mul_wide(w1, &line[4], &at[0][0]);
        k.mul_wide(w2, &line[5], &at[0][0]);
        wide_add11_addhigh(w3, w2, &line[0]);
        wide_add_addhigh(w2, w0, &line[1]);
        wide_add_addhigh(w0, w1, &line[2]);
        k.mul_wide(w1, &line[8], &at[1][0]);
        wide_add11(w4, w1);
        k.reduce(n0, w3, M);
        k.reduce(n1, w2, M);
        k.reduce(n2, w0, M);
        k.reduce_small(n3, w4, M);
        k.mul(n4, &line[6], &at[1][0], M);
        k.mul(n5, &line[7], &at[1][0], M);
        k.mul_wide(w4, &f[0], n0);
        k.mul_wide(w0, &f[1], n1);
        k.mul_wide(w2, &f[2], n2);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        k.mul_wide(w3, n6, n7);
        wide_add11_add_sub11_sub11(w1, w3, w4, w0, w2);
        add_add(n7, &f[0], &f[1]);
        add_add(n6, n0, n1);
        k.mul_wide(w3, n7, n6);
        wide_add11_add_sub_sub(w5, w2, w3, w4, w0);
        add_add(n6, &f[0], &f[2]);
        add_add(n7, n0, n2);
        k.mul_wide(w3, n6, n7);
        wide_add_add_sub_sub(w6, w0, w3, w4, w2);
        k.mul_wide(w2, &f[3], n3);
        k.mul_wide(w4, &f[4], n4);
        k.mul_wide(w3, &f[5], n5);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        k.mul_wide(w0, n7, n6);
        wide_add11_add_sub11_sub11(w7, w0, w2, w4, w3);
        add_add(n6, &f[3], &f[4]);
        add_add(n7, n3, n4);
        k.mul_wide(w0, n6, n7);
        wide_add11_add_sub_sub(w8, w3, w0, w2, w4);
        add_add(n7, &f[3], &f[5]);
        add_add(n6, n3, n5);
        k.mul_wide(w0, n7, n6);
        wide_add_add_sub_sub(w9, w4, w0, w2, w3);
        wide_add11_add(w3, w9, w1);
        wide_add_add(w2, w5, w7);
        wide_add_add(w0, w6, w8);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w4, n6, n9);
        k.mul_wide(w10, n7, n3);
        k.mul_wide(w11, n8, n4);
        add_add(n5, n7, n8);
        add_add(n2, n3, n4);
        k.mul_wide(w12, n5, n2);
        add_add(n2, n6, n7);
        add_add(n7, n9, n3);
        k.mul_wide(w13, n2, n7);
        add_add(n7, n6, n8);
        add_add(n8, n9, n4);
        k.mul_wide(w14, n7, n8);
        wide_add11_add_sub11_sub11(w15, w12, w4, w10, w11);
        wide_add11_add_sub_sub(w12, w11, w13, w4, w10);
        wide_add_add_sub_sub(w13, w10, w14, w4, w11);
        wide_add_sub_sub(w11, w15, w1, w7);
        wide_add_sub_sub(w7, w12, w5, w8);
        wide_add_sub_sub(w8, w13, w6, w9);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w2, M);
        k.reduce(&mut f[2], w0, M);
        k.reduce(&mut f[3], w11, M);
        k.reduce(&mut f[4], w7, M);
        k.reduce(&mut f[5], w8, M);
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
        add11_add(n5, n3, n2);
        k.mul_wide(w1, n1, n5);
        wide_add_sub12(w2, w1, w0);
        wide_add2(w1, w0);
        k.mul_wide(w0, n4, n0);
        add_add(n5, n4, n0);
        add11_add(n1, n0, n4);
        k.mul_wide(w3, n5, n1);
        wide_add_sub12(w4, w3, w0);
        wide_add2(w3, w0);
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n1, &f[0], &f[4]);
        add11_add(n5, &f[4], &f[0]);
        k.mul_wide(w5, n1, n5);
        wide_add_sub12(w6, w5, w0);
        wide_add2(w5, w0);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n5, &f[1], &f[5]);
        add11_add(n1, &f[5], &f[1]);
        k.mul_wide(w7, n5, n1);
        wide_add_sub12(w8, w7, w0);
        k.mul_wide(w7, &f[1], &f[3]);
        k.mul_wide(w9, &f[2], &f[5]);
        add_add(n1, &f[2], &f[3]);
        k.mul_wide(w10, n5, n1);
        wide_add_sub_sub(w11, w10, w7, w9);
        wide_add22_add2(w10, w9, w7);
        wide_add44_add2(w7, w11, w6);
        wide_add2_add2(w9, w5, w10);
        wide_add44_add_sub_sub2(w12, w0, w2, w4, w10);
        wide_add2_add_sub_sub4(w10, w8, w1, w3, w11);
        wide_add_add_sub2_sub2(w11, w2, w4, w6, w8);
        wide_add_add_sub2_sub4(w8, w1, w3, w5, w0);
        k.reduce(&mut f[0], w7, M);
        k.reduce(&mut f[1], w11, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w12, M);
        k.reduce_small(&mut f[4], w9, M);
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
        add11_add(n1, &f[4], &f[0]);
        k.mul_wide(w1, n0, n1);
        wide_add3_sub36_sub2high(w2, w1, w0, &f[0]);
        wide_add6_add2high(w1, w0, &f[4]);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add11_add(n0, &f[5], &f[1]);
        k.mul_wide(w3, n1, n0);
        wide_add66_add2high(w4, w0, &f[3]);
        wide_add3_sub36_sub2high(w5, w3, w0, &f[2]);
        k.mul_wide(w0, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add11_add(n1, &f[2], &f[3]);
        k.mul_wide(w3, n0, n1);
        wide_add3_sub36_sub2high(w6, w3, w0, &f[1]);
        wide_add6_add2high(w3, w0, &f[5]);
        k.reduce(&mut f[0], w2, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w1, M);
        k.reduce(&mut f[5], w3, M);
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
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub11(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(11));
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
    fn wide_add_sub_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(11)).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(11)).minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_sub_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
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
    fn wide_add2_add_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(4)).plus(a).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add3_sub36_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(3)
            .minus(&b.times(36))
            .minus_high(&Long::new(c))
            .minus_high(&Long::new(c));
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
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add11(r: &mut Wide, a: &Wide) {
        *r = a.times(11);
    }

    #[inline(never)]
    fn wide_add11_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(11).minus(b);
    }

    #[inline(never)]
    fn wide_add11_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(11).plus(b);
    }

    #[inline(never)]
    fn add11_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).times(11).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add11_add_sub11_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).minus(d).times(11).plus(b);
    }

    #[inline(never)]
    fn wide_add11_add_sub_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(11).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add11_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(11).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add11_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.times(11).plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add11_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(11).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add11_add3_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(11).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add11_add11_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).times(11).plus(c);
    }

    #[inline(never)]
    fn wide_add11_add11_add_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(d).times(11).plus(c);
    }

    #[inline(never)]
    fn wide_add11_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(11).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add22_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(22).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add44_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(44).minus(d).minus(d).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add44_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(44).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add66_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(66).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add121(r: &mut Wide, a: &Wide) {
        *r = a.times(121);
    }

    #[inline(never)]
    fn wide_add121_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(121).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add121_add3_sub121(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(121).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add11high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(11));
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
        19,
        40,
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
    static POOL: [Vector; 261] = [
        Vector([0; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0x45b8000000000000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x7710000000000000; 4]),
        Vector([0xba48000000000000; 4]),
        Vector([0x8000008000000000; 4]),
        Vector([0x000000ffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330008000000000; 4]),
        Vector([0x3de217c8b67d4139; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfd06e93057d8d84; 4]),
        Vector([0x45b8000000001800; 4]),
        Vector([0xbfcb0722a218ff53; 4]),
        Vector([0x3f75aaa82abb6c16; 4]),
        Vector([0xbfd24fa8b98046cd; 4]),
        Vector([0xbfbb34d475515969; 4]),
        Vector([0xbfd65a2e83e008cb; 4]),
        Vector([0xbfc1958e8b9fe3e2; 4]),
        Vector([0x3fcc1dbc32cb97ee; 4]),
        Vector([0x3fc7ee5e15537dd0; 4]),
        Vector([0xbf917edf7ebf5f79; 4]),
        Vector([0x3fc410ddb54c18b2; 4]),
        Vector([0x3fc8b1d68ed7bdb9; 4]),
        Vector([0x3fdedcb35276d660; 4]),
        Vector([0x3fd65fe7e00ba392; 4]),
        Vector([0xbfdc6e25d9f0d9dc; 4]),
        Vector([0xbfd9dc0065d251ee; 4]),
        Vector([0xbfd1ee2ea7988e71; 4]),
        Vector([0xbfcce271e1401f4d; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0xbfcf4c88bbfa6468; 4]),
        Vector([
            0xc243200000488000, 0xc21ce7b4e9580000, 0x422293e04b5c0000,
            0x42543398d31dc000,
        ]),
        Vector([
            0xc234c5b3ea0a0000, 0x425e5485e5cf0000, 0xc1fa2fa8d5700000,
            0xc25f97e54f9ac000,
        ]),
        Vector([
            0x4259a391510c8000, 0x425fed6566a1c000, 0xc25a94b0eab4c000,
            0xc2422c34cbc00000,
        ]),
        Vector([
            0x425ee9555f550000, 0x425dc3fb48bb4000, 0x425ab691a58f4000,
            0x425a8e11cbfdc000,
        ]),
        Vector([
            0xc2552057467fc000, 0x425fbe8a80244000, 0xc208702e96b00000,
            0x425dc8b746704000,
        ]),
        Vector([
            0xc22d1657155e0000, 0x425948f7fd418000, 0xc25c8ce73df1c000,
            0xc256ed119f5c8000,
        ]),
        Vector([
            0x424cb45d07c00000, 0xc2464356babe0000, 0xc246eb0b43158000,
            0xc25ecc16f4014000,
        ]),
        Vector([
            0x425ccac745d00000, 0x42319ddffccc0000, 0x420523bcfca80000,
            0xc253e4f224aec000,
        ]),
        Vector([
            0x423404879a690000, 0x42380e48fadd0000, 0x4250bea7fca74000,
            0xc25a92d01029c000,
        ]),
        Vector([
            0xc251e72f0aa9c000, 0x425448cf44ef4000, 0x424f554085cd0000,
            0x42544db326f70000,
        ]),
        Vector([
            0x425417edf7ec0000, 0x4241297580f50000, 0xc23c9c2706e40000,
            0xc24379a3bb9a8000,
        ]),
        Vector([
            0x41fde44956800000, 0xc25c41cf53554000, 0x4255a43f4ae4c000,
            0xc25bb57784944000,
        ]),
        Vector([
            0xc23b23ad1daf0000, 0xc24a5002d0df0000, 0xc22cbb2026f00000,
            0x425e80db6bd10000,
        ]),
        Vector([
            0xc2520cb35276c000, 0x41f0ad4ebd900000, 0xc241bf52c0bc0000,
            0xc2563e6b32b98000,
        ]),
        Vector([
            0x423cc0607fd10000, 0x425096d2a81c4000, 0xc243c7856be20000,
            0x4254b538ec35c000,
        ]),
        Vector([
            0xc25de1da260f4000, 0xc25f58d421f60000, 0x42480b337e0c8000,
            0x423897effc840000,
        ]),
        Vector([
            0xc25513ff9a2dc000, 0x424a298a452f0000, 0x4259bb6fe0728000,
            0xc25e22cd66f20000,
        ]),
        Vector([
            0x42590e2ea7988000, 0x4252f49c0d3bc000, 0xc240369f826d0000,
            0xc231e451edda0000,
        ]),
        Vector([
            0xc2431d8e1ec00000, 0xc25417cd7bfe0000, 0xc233dfcca2a20000,
            0xc256304181fcc000,
        ]),
        Vector([
            0x423dbfffffff0000, 0xc24d27ec83bb8000, 0x4257d9ba3c17c000,
            0xc24f802bcba78000,
        ]),
        Vector([
            0xffffff969f18073e, 0xffffffbcea4c0956, 0x0000001a7899dd8d,
            0xffffff52e3e5cb60,
        ]),
        Vector([
            0xc257692f1ee80000, 0xc252fcf2b28dc000, 0x424cad805c120000,
            0x42571c90852d0000,
        ]),
        Vector([
            0x425ba029666c0000, 0xc23dc9ead0010000, 0xc2423e99c0a80000,
            0x4250b5b47debc000,
        ]),
        Vector([
            0x424f8728c9710000, 0x425eb5afa1378000, 0xc255347a4dfc0000,
            0x42444656f6838000,
        ]),
        Vector([
            0xc2403fe7534b0000, 0xc25a85a438c54000, 0x424e9cd83d0f8000,
            0xc23e175f4fbf0000,
        ]),
        Vector([
            0xc245d175a00f8000, 0x4245322b5aff0000, 0xc25bf11fdc764000,
            0x42412945ec408000,
        ]),
        Vector([
            0xc23d3d4255db0000, 0xc25640630dbec000, 0xc24762e37c328000,
            0x425b7e08cdebc000,
        ]),
        Vector([
            0xc2441d379d190000, 0x42595a106cac4000, 0xc2593b47e636c000,
            0xc24d9015ec228000,
        ]),
        Vector([
            0xc2534037d2f70000, 0xc25d4d34cb348000, 0x424454894c230000,
            0xc21636dcd2a40000,
        ]),
        Vector([
            0x41fa1e0dcef00000, 0x423f1f30a7680000, 0x425b560e48e64000,
            0xc235862657410000,
        ]),
        Vector([
            0x4248753d4b740000, 0xc24925dd1cf58000, 0x424737b71b9d8000,
            0x422a1c1d04380000,
        ]),
        Vector([
            0xc25bcff4ebee8000, 0x4225bf2135d60000, 0x425ea215ab720000,
            0x42516cc428ba4000,
        ]),
        Vector([
            0x4239b43ccec10000, 0x4245456d346c8000, 0xc25946880b5b8000,
            0xc2103a500d800000,
        ]),
        Vector([
            0x424dd692b8e60000, 0x424394b846358000, 0x425c4fbba73b8000,
            0xc247ce28e2ef0000,
        ]),
        Vector([
            0x425c634e15524000, 0xc25a5d863bb00000, 0xc253e4e780414000,
            0x425ab854d2010000,
        ]),
        Vector([
            0xc24d035d3e1d8000, 0x425dfec57f278000, 0x4254f7fd45a78000,
            0xc25846ca95e9c000,
        ]),
        Vector([
            0xc228910b5af40000, 0x42595df6adce8000, 0xc245146d7f1f8000,
            0x4250a4b52acd4000,
        ]),
        Vector([
            0x4224bb4b4f1e0000, 0xc2567e58c83d0000, 0x422375575cba0000,
            0x4211e95d87a80000,
        ]),
        Vector([
            0xc25428495caa8000, 0x423b4700db490000, 0x4259a98643bc0000,
            0xc250e4c1df324000,
        ]),
        Vector([
            0xc2530a4131bb8000, 0x41fce4bbb9500000, 0x42562cc8fc214000,
            0xc24d587ced9a8000,
        ]),
        Vector([
            0x4256ca4f1f910000, 0x421a272d9b140000, 0xc240931b5cf00000,
            0xc24f75e54a148000,
        ]),
        Vector([
            0xffffff8393a70259, 0x000000509821d2da, 0xffffffe914a6a8db,
            0xffffffa872a4bfca,
        ]),
        Vector([
            0xc2397ac910ef0000, 0xc2501483d80cc000, 0xc25d77d119218000,
            0x424e6cb965f08000,
        ]),
        Vector([
            0x42501cc04eb68000, 0xc23ed294f0570000, 0xc2540c2f5e208000,
            0xc2507619a561c000,
        ]),
        Vector([
            0xc2576f2605598000, 0xc225041087440000, 0x4247f08ddea90000,
            0x423608f055f50000,
        ]),
        Vector([
            0x424efa1655320000, 0x424f981738df0000, 0x42400f5dc7d10000,
            0x4222658f9a500000,
        ]),
        Vector([
            0x42408f09c2750000, 0x4254992372504000, 0xc237647f6e880000,
            0x4239ac60a42d0000,
        ]),
        Vector([
            0xc2546b96cae54000, 0x4222a193b3760000, 0xc2314494ad880000,
            0xc24d2b6f58c48000,
        ]),
        Vector([
            0xc25adb70bcb88000, 0x425b3e18a6b64000, 0x4230c491dc740000,
            0x42518c81ae3a8000,
        ]),
        Vector([
            0xc2450b9008680000, 0xc255692f430f0000, 0x424b92df863e0000,
            0x4259f4116ddf4000,
        ]),
        Vector([
            0xc249932f52d70000, 0xc24a3a459f788000, 0xc255807e23950000,
            0xc240094d25be0000,
        ]),
        Vector([
            0x4255a30a60ecc000, 0x4254dc3cbd4bc000, 0x424055bb39870000,
            0x42403bafcfa70000,
        ]),
        Vector([
            0x4232bc73fdb20000, 0x4241d7ae98dd0000, 0x42355281720e0000,
            0x41fcf455e9d00000,
        ]),
        Vector([
            0x425ef84fa90b8000, 0x422ba387bb5c0000, 0xc25225ab16fc0000,
            0xc25f220ff6438000,
        ]),
        Vector([
            0xc25f379d816b0000, 0x424d98ccf6840000, 0x421d7133288c0000,
            0xc2516dbef4ae8000,
        ]),
        Vector([
            0xc23fc103dad50000, 0x42537c3202c04000, 0xc21c51dd24cc0000,
            0xc22cd89f52120000,
        ]),
        Vector([
            0xc227ef19ecce0000, 0xc2283c27720c0000, 0xc257048107a8c000,
            0xc25dd77ec1fd4000,
        ]),
        Vector([
            0xc258c1702b800000, 0xc246f377daa78000, 0xc25aa84943c10000,
            0x42581f0e2283c000,
        ]),
        Vector([
            0x42347d7183c00000, 0x425b15b69de58000, 0x424e83b75a7a8000,
            0xc25927fd1ce10000,
        ]),
        Vector([
            0x4258f1b0a00c4000, 0x4251d09d98100000, 0xc25c7c5c78794000,
            0xc25693bbd6884000,
        ]),
        Vector([
            0xc23e30559c4f0000, 0x425963e9028f8000, 0xc25d2245bec38000,
            0x424037ae4d5e0000,
        ]),
        Vector([
            0xc244642cd4cd8000, 0x4220c49b27480000, 0x42476d932f528000,
            0x42375f1272660000,
        ]),
        Vector([
            0xffffffb1e846bd28, 0xfffffff4c9b0f78d, 0x00000031a9b4fb35,
            0x0000000642752898,
        ]),
        Vector([
            0xc243c35aef3c8000, 0x422572fbfcce0000, 0xc258a95ca98ac000,
            0xc24a2f5a41ee0000,
        ]),
        Vector([
            0xc239156ae0490000, 0xc25318c274940000, 0xc25df69c3c508000,
            0x425b9e32f5164000,
        ]),
        Vector([
            0xc2446be3df0c8000, 0xc23c7e8ec35f0000, 0x425cb059f7ac0000,
            0x425044069f8ac000,
        ]),
        Vector([
            0x420d16e5a3600000, 0x4253c33c48754000, 0x4257533698968000,
            0x41f1bee308e00000,
        ]),
        Vector([
            0xc24011553ef90000, 0x424dbe68ebf58000, 0xc25e85869dacc000,
            0xc25671dcf4578000,
        ]),
        Vector([
            0xc240a38d88070000, 0x4247a1460f660000, 0x4253c0493a8d8000,
            0x4237571091d60000,
        ]),
        Vector([
            0x425fd475856d4000, 0xc2487a11b66c0000, 0x424bd461cdc40000,
            0x42558ce476660000,
        ]),
        Vector([
            0xc24ceec4dc9c0000, 0xc25cd21c1c808000, 0x425eb4f1fa54c000,
            0xc24a9c5065f60000,
        ]),
        Vector([
            0xc25f9a8122f3c000, 0xc253038dfcbf8000, 0x422f196f5ce00000,
            0x420daa7485e00000,
        ]),
        Vector([
            0x423fd534f54b0000, 0xc257e54302724000, 0xc258092ad263c000,
            0x423bd3cdf38f0000,
        ]),
        Vector([
            0xc243fbfc2bcb0000, 0xc2336d52f0ef0000, 0x42576f1e45244000,
            0xc22e263d263e0000,
        ]),
        Vector([
            0x425161c8bcdf0000, 0xc25eb4a074cd4000, 0x425b620b179f0000,
            0xc25a4422514d0000,
        ]),
        Vector([
            0xc25602c32782c000, 0x424c31351ec40000, 0x424026b074888000,
            0xc25ddc5ee04cc000,
        ]),
        Vector([
            0x424a1772f2690000, 0xc25628a8f456c000, 0xc25f5f2102920000,
            0xc25821741954c000,
        ]),
        Vector([
            0x424b49513e550000, 0xc253a58f74e8c000, 0xc2275c30b45e0000,
            0x4250afcd98870000,
        ]),
        Vector([
            0xc245075001290000, 0xc24e6a5696308000, 0x4248e859f8b18000,
            0xc2300c9153710000,
        ]),
        Vector([
            0x4241a9b9cb4e8000, 0x42556c52bf720000, 0xc2410b0f7af88000,
            0x425d9b1039794000,
        ]),
        Vector([
            0xc25f6bcb66df4000, 0x425568797fbf4000, 0x425e0a379ad70000,
            0x425b793f7f5f8000,
        ]),
        Vector([
            0x42593d32550dc000, 0xc24f5a0405c38000, 0x425c89561ce74000,
            0xc25441cd43c98000,
        ]),
        Vector([
            0xc25cc1ff6e498000, 0x4237069368280000, 0x425c1404a8520000,
            0x4252019a2be90000,
        ]),
        Vector([
            0x000000016509ddfe, 0xffffff7c4a5c1d8a, 0x000000b5645c2205,
            0x000000cc2c036c5c,
        ]),
        Vector([0x424b58c4c04d8000, 0xc22b544727480000, 0xc1dd0ff408400000, 0]),
        Vector([0xc2449c231eb30000, 0xc25eaed2fc060000, 0xc1d7e6c2bd400000, 0]),
        Vector([0xc251386f6cd70000, 0x4253bdcd478d8000, 0x4183290b60000000, 0]),
        Vector([0xc23ffcbd6c3a0000, 0xc2384d102f1d0000, 0xc1e0316963400000, 0]),
        Vector([0xc2571feefa7e0000, 0xc2562bb549e1c000, 0xc1c80f2b69800000, 0]),
        Vector([0xc24942912ab58000, 0x422db7a48a620000, 0xc1e3c443edc00000, 0]),
        Vector([0x4252c2cfd08e8000, 0xc2528ec4d5060000, 0xc1cf19ac7c000000, 0]),
        Vector([0xc25e8462eaf14000, 0x4247549ef8570000, 0x41d8dd2225400000, 0]),
        Vector([0x424c59823e4a8000, 0x4235706e08300000, 0x41d529b25e800000, 0]),
        Vector([0xc24639723e6d8000, 0xc25faf7a12d1c000, 0xc19ef18dd8000000, 0]),
        Vector([0x4258bfd00b84c000, 0x42391409fed00000, 0x41d1bea809000000, 0]),
        Vector([0xc226691da9a40000, 0x4242731f1d140000, 0x41d5d68e62c00000, 0]),
        Vector([0xc25a5c8c57170000, 0x4241426de8170000, 0x41eb4ac867600000, 0]),
        Vector([0xc242f78e95108000, 0x425b6d5929508000, 0x41e3c953c8400000, 0]),
        Vector([0x425e153152b14000, 0x42277f7abb180000, 0xc1e9243e8ae00000, 0]),
        Vector([0x425196662979c000, 0xc255719d7e2b4000, 0xc1e6de3abb400000, 0]),
        Vector([0xc25b94bf1a788000, 0x425b3ee2db218000, 0xc1dfb66bc9400000, 0]),
        Vector([0x42322cb0e1540000, 0xc2535bd90f614000, 0xc1d98b16ad000000, 0]),
        Vector([0x4248475d326a8000, 0xc23a494e3cdd0000, 0xc1dbadae18000000, 0]),
        Vector([0xc241777166d70000, 0x424df777eeb80000, 0xc1fc4c62d9300000, 0]),
        Vector([0xffffffbfd47ede42, 0xffffff8a75f11770, 0x8ec9dbb6a7783c2d, 0]),
        Vector([0x0000000000800000; 4]),
        Vector([0xf710008000000000; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0xba47ff7fff800000; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4026000000000000; 4]),
        Vector([
            0x4249eecd83f58000, 0x424bd117c30a8000, 0x42409dfce9f50000,
            0xc24dffc41c030000,
        ]),
        Vector([
            0x424121866d2b0000, 0xc2491514ad1a0000, 0xc236c357e0de0000,
            0x425f7b75c23a4000,
        ]),
        Vector([
            0x4249c6ecf6b98000, 0xc25378b609728000, 0xc25b917943dc0000,
            0x4244d48859638000,
        ]),
        Vector([
            0x425163c0249c8000, 0xc23f4e1ea7590000, 0x425790f97b3ac000,
            0xc251daf1ee420000,
        ]),
        Vector([0xc25e2510a3438000, 0x423016635b050000, 0x41b7a93835000000, 0]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4026000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x406e400000000000; 4]),
        Vector([0x4036000000000000; 4]),
        Vector([
            0xc25919cbba0fc000, 0xc256465c5b700000, 0x4258ecfb5eefc000,
            0x42530059d5fb8000,
        ]),
        Vector([
            0x4259b249a3c04000, 0x425a6060fc590000, 0xc2511281e8a6c000,
            0x425e726146aec000,
        ]),
        Vector([
            0xc259559c8de98000, 0x423657778ea30000, 0xc252b46bcb944000,
            0x425f3ecc86150000,
        ]),
        Vector([
            0xc247a97f24550000, 0xc2577a96fd828000, 0x423acbb1c6c10000,
            0x4244de546a748000,
        ]),
        Vector([0xc25a6f31e9cac000, 0x4248219508870000, 0x41d1beea27c00000, 0]),
        Vector([
            0x4233dfc8468a0000, 0xc2486dbd55fa8000, 0xc25162be91640000,
            0xc2271700434a0000,
        ]),
        Vector([
            0x41f867c4e8100000, 0xc2195fd5a8300000, 0x425332878d618000,
            0xc2501ee1aa0f4000,
        ]),
        Vector([
            0x422f9e5887b00000, 0x424e39bd0d0f0000, 0x424781d9154d0000,
            0xc25219e99b028000,
        ]),
        Vector([
            0xc2400faed4758000, 0xc253bc67d68a8000, 0xc25126d3513f8000,
            0x423468d14aea0000,
        ]),
        Vector([0x4251188df38b8000, 0x4220c78f3aac0000, 0x41df68a179c00000, 0]),
        Vector([
            0xc239899a19630000, 0xc24d904f89fe0000, 0x4255ccd7289b4000,
            0xc2500def3ad78000,
        ]),
        Vector([
            0xc25053f6c7404000, 0xc22e2b5422b80000, 0x4258cdaefde04000,
            0x4250e34102dd4000,
        ]),
        Vector([
            0x423c012958030000, 0xc24bed1add210000, 0x4253d822da018000,
            0x423070d3a3030000,
        ]),
        Vector([
            0xc23ee64e92f90000, 0xc23b8e34738d0000, 0x4258fa0826d34000,
            0xc25751327fd14000,
        ]),
        Vector([0x42416b655dcc0000, 0x4205da1959680000, 0x41e800cc68400000, 0]),
        Vector([
            0xc239899a19640000, 0xc24d904f89fe0000, 0x4255ccd7289b4000,
            0xc2500def3ad78000,
        ]),
        Vector([
            0xc25053f6c7404000, 0xc22e2b5422b80000, 0x4258cdaefde04000,
            0x4250e34102dd4000,
        ]),
        Vector([
            0x423c012958030000, 0xc24bed1add210000, 0x4253d822da018000,
            0x423070d3a3030000,
        ]),
        Vector([
            0xc23ee64e92f90000, 0xc23b8e34738d0000, 0x4258fa0826d34000,
            0xc25751327fd14000,
        ]),
        Vector([0x42416b655dcc0000, 0x4205da1959680000, 0x41e800cc68400000, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4233dfc8468a0000; 4]),
        Vector([0xc2486dbd55fa8000; 4]),
        Vector([0xc25162be91640000; 4]),
        Vector([0xc2271700434a0000; 4]),
        Vector([0x41f867c4e8100000; 4]),
        Vector([0xc2195fd5a8300000; 4]),
        Vector([0x425332878d618000; 4]),
        Vector([0xc2501ee1aa0f4000; 4]),
        Vector([0x422f9e5887b00000; 4]),
        Vector([0x424e39bd0d0f0000; 4]),
        Vector([0x424781d9154d0000; 4]),
        Vector([0xc25219e99b028000; 4]),
        Vector([0xc2400faed4758000; 4]),
        Vector([0xc253bc67d68a8000; 4]),
        Vector([0xc25126d3513f8000; 4]),
        Vector([0x423468d14aea0000; 4]),
        Vector([0x4251188df38b8000; 4]),
        Vector([0x4220c78f3aac0000; 4]),
        Vector([0x41df68a179c00000; 4]),
        Vector([0xc239899a19630000; 4]),
        Vector([0xc24d904f89fe0000; 4]),
        Vector([0x4255ccd7289b4000; 4]),
        Vector([0xc2500def3ad78000; 4]),
        Vector([0xc25053f6c7404000; 4]),
        Vector([0xc22e2b5422b80000; 4]),
        Vector([0x4258cdaefde04000; 4]),
        Vector([0x4250e34102dd4000; 4]),
        Vector([0x423c012958030000; 4]),
        Vector([0xc24bed1add210000; 4]),
        Vector([0x4253d822da018000; 4]),
        Vector([0x423070d3a3030000; 4]),
        Vector([0xc23ee64e92f90000; 4]),
        Vector([0xc23b8e34738d0000; 4]),
        Vector([0x4258fa0826d34000; 4]),
        Vector([0xc25751327fd14000; 4]),
        Vector([0x42416b655dcc0000; 4]),
        Vector([0x4205da1959680000; 4]),
        Vector([0x41e800cc68400000; 4]),
        Vector([0xc239899a19640000; 4]),
        Vector([0xc24d904f89fe0000; 4]),
        Vector([0x4255ccd7289b4000; 4]),
        Vector([0xc2500def3ad78000; 4]),
        Vector([0xc25053f6c7404000; 4]),
        Vector([0xc22e2b5422b80000; 4]),
        Vector([0x4258cdaefde04000; 4]),
        Vector([0x4250e34102dd4000; 4]),
        Vector([0x423c012958030000; 4]),
        Vector([0xc24bed1add210000; 4]),
        Vector([0x4253d822da018000; 4]),
        Vector([0x423070d3a3030000; 4]),
        Vector([0xc23ee64e92f90000; 4]),
        Vector([0xc23b8e34738d0000; 4]),
        Vector([0x4258fa0826d34000; 4]),
        Vector([0xc25751327fd14000; 4]),
        Vector([0x42416b655dcc0000; 4]),
        Vector([0x4205da1959680000; 4]),
        Vector([0x41e800cc68400000; 4]),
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
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 19 digits each in, 38 integer columns out.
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
vmovapd [rdi+1216], ymm0
vmovapd [rdi+1248], ymm0
vmovapd ymm0, [rcx+32]
vmovapd [rdi+0], ymm0
vmovapd [rdi+608], ymm0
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
vmovapd ymm6, [rdx+704]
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
vmovapd ymm10, [rdx+672]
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
vmovapd ymm8, [rdx+640]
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
vmovapd ymm6, [rdx+736]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+768]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+800]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+832]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+704]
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
vmovapd ymm12, [rdx+672]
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
vmovapd ymm10, [rdx+640]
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
vmovapd ymm6, [rdx+736]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+768]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+800]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+832]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+704]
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
vmovapd ymm12, [rdx+672]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm6, ymm11
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
add rsi, 96
add rdx, -96
vaddpd ymm2, ymm4, ymm2
vaddpd ymm3, ymm7, ymm3
vpaddq ymm0, ymm0, [rdi+608]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm13, [rcx+128]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm1, [rdi+640]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm12, [rcx+128]
vmovapd [rdi+672], ymm0
vpaddq ymm0, ymm2, [rdi+672]
vmovapd [rdi+672], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+704], ymm0
vpaddq ymm0, ymm3, [rdi+704]
vmovapd [rdi+704], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+736], ymm0
add rsi, -608
add rdx, 736
add rdi, 128
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rcx+64]
vmovapd ymm5, [rcx+96]
mov eax, 4
2:
vmovapd ymm6, [rsi+0]
vmovapd ymm7, [rdx+128]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm0
vsubpd ymm0, ymm0, ymm8
vfmadd231pd ymm0, ymm6, ymm7
vmovapd ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm6, ymm9
vmovapd ymm11, [rdx+192]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm6, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm6, ymm11
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rsi+32]
vmovapd ymm6, [rdx+96]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm1, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, ymm7
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm1, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rsi+64]
vmovapd ymm8, [rdx+64]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm4, ymm12, ymm4
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm7
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm7, [rdx+32]
vmovapd ymm11, ymm7
vfmadd213pd ymm11, ymm1, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm1, ymm7
vaddpd ymm2, ymm3, ymm2
vmovapd ymm3, ymm8
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm7, ymm10, ymm3
vfmadd231pd ymm7, ymm1, ymm8
vaddpd ymm4, ymm5, ymm4
vmovapd ymm5, ymm6
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm8, ymm12, ymm5
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm0, ymm9, ymm0
add rsi, 128
add rdx, -128
vaddpd ymm1, ymm7, ymm2
vaddpd ymm2, ymm8, ymm4
vmovapd ymm4, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
dec eax; jnz 2b
vmovapd ymm6, [rsi+0]
vmovapd ymm7, [rdx+128]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm0
vsubpd ymm0, ymm0, ymm8
vfmadd231pd ymm0, ymm6, ymm7
vmovapd ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm6, ymm9
vmovapd ymm11, [rdx+192]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm6, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm6, ymm11
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rsi+32]
vmovapd ymm5, [rdx+704]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm4, ymm7
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm4, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm4, ymm9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm12, ymm2
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+128]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rsi+64]
vmovapd ymm8, [rdx+672]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm8
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm1
vsubpd ymm1, ymm1, ymm8
vfmadd231pd ymm1, ymm4, ymm5
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm4, ymm11
vsubpd ymm10, ymm11, ymm5
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm10, ymm2
vpaddq ymm3, ymm5, [rcx+160]
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm3, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+64]
vmovapd ymm2, [rcx+96]
add rsi, 96
add rdx, -96
vpaddq ymm0, ymm0, [rdi+608]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm1, [rdi+640]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+672], ymm0
vpaddq ymm0, ymm2, [rdi+672]
vmovapd [rdi+672], ymm0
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
vpaddq ymm1, ymm0, [rsi+576]
vpsrlq ymm2, ymm1, 40
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+608]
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
vpaddq ymm9, ymm0, [rsi+640]
vpsrlq ymm10, ymm9, 40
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
vpaddq ymm6, ymm0, [rsi+672]
vpsrlq ymm8, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+704]
vpsrlq ymm12, ymm6, 40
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
vpaddq ymm6, ymm0, [rsi+736]
vpsrlq ymm10, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm12, ymm6, 40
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
vpaddq ymm6, ymm0, [rsi+800]
vpsrlq ymm9, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+832]
vpsrlq ymm12, ymm6, 40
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
vpaddq ymm6, ymm0, [rsi+864]
vpsrlq ymm10, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+896]
vpsrlq ymm12, ymm6, 40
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
vpaddq ymm6, ymm0, [rsi+928]
vpsrlq ymm9, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+960]
vpsrlq ymm12, ymm6, 40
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
vpaddq ymm6, ymm0, [rsi+992]
vpsrlq ymm10, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+1024]
vpsrlq ymm12, ymm6, 40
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
vpaddq ymm6, ymm0, [rsi+1056]
vpsrlq ymm9, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+896]
vpaddq ymm6, ymm0, [rsi+1088]
vpsrlq ymm12, ymm6, 40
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
vpaddq ymm6, ymm0, [rsi+1120]
vpsrlq ymm10, ymm6, 40
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+960]
vpaddq ymm0, ymm0, [rsi+1152]
vpsrlq ymm6, ymm0, 40
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm10
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+544], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm9
vsubpd ymm4, ymm9, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm8
vfmadd231pd ymm1, ymm0, [rcx+992]
vmovapd ymm0, [rcx+1024]
vpaddq ymm0, ymm0, [rsi+1184]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+576], ymm0
vfmadd231pd ymm2, ymm0, [rcx+1056]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+608], ymm0
vmovapd [rdx+640], ymm3
vmovapd [rdx+672], ymm4
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 38 columns in, 19 digits out.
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
vmovapd [rdi+608], ymm0
push rbx; push r14
lea r14, [rcx+1088]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+4448]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+640]
vmovapd ymm3, [rdx+672]
vmovapd ymm4, [rdx+640]
vmovapd ymm5, [rdx+672]
vmovapd ymm6, [rdx+640]
vmovapd ymm7, [rdx+672]
vmovapd ymm8, [rdx+640]
vmovapd ymm9, [rdx+672]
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
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm8, [r14+96]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm11, ymm5
vbroadcastsd ymm8, [r14+104]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm7
vsubpd ymm7, ymm7, ymm11
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm8, [r14+112]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+120]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm9, ymm5
vaddpd ymm5, ymm13, ymm6
vbroadcastsd ymm6, [r14+0]
vpsubq ymm2, ymm2, ymm6
vmovapd ymm6, [rcx+4480]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+4480]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm14
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+4480]
vpaddq ymm2, ymm2, [rsi+64]
vpaddq ymm2, ymm2, ymm11
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vbroadcastsd ymm0, [r14+24]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+4480]
vpaddq ymm1, ymm1, [rsi+96]
vpaddq ymm1, ymm1, ymm12
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
add r14, 32
add rdx, -640
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm10
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm2, [rdx+640]
vmovapd ymm3, [rdx+672]
vmovapd ymm4, [rdx+640]
vmovapd ymm5, [rdx+672]
vmovapd ymm6, [rdx+640]
vmovapd ymm7, [rdx+672]
mov eax, 4
2:
vmovapd ymm8, [rdx+0]
vmovapd ymm9, [rdx+32]
vbroadcastsd ymm10, [r14+0]
vbroadcastsd ymm11, [r14+32]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm11, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm11, ymm10
vbroadcastsd ymm10, [r14+8]
vbroadcastsd ymm11, [r14+40]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm11, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm11, ymm10
vbroadcastsd ymm10, [r14+16]
vbroadcastsd ymm11, [r14+48]
vaddpd ymm8, ymm8, ymm11
vaddpd ymm9, ymm9, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+64]
vmovapd ymm8, [rdx+96]
vbroadcastsd ymm9, [r14+64]
vbroadcastsd ymm11, [r14+96]
vaddpd ymm11, ymm3, ymm11
vaddpd ymm9, ymm8, ymm9
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm11, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm11, ymm9
vaddpd ymm4, ymm4, ymm5
vbroadcastsd ymm5, [r14+72]
vbroadcastsd ymm9, [r14+104]
vaddpd ymm9, ymm3, ymm9
vaddpd ymm5, ymm8, ymm5
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm9, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm9, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+80]
vbroadcastsd ymm7, [r14+112]
vaddpd ymm3, ymm3, ymm7
vaddpd ymm6, ymm8, ymm6
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm3, ymm10
vsubpd ymm8, ymm10, ymm7
vfmadd231pd ymm8, ymm3, ymm6
vaddpd ymm2, ymm12, ymm2
add rdx, 128
add r14, 128
vaddpd ymm3, ymm13, ymm4
vaddpd ymm4, ymm8, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm14
vmovapd ymm6, ymm7
vmovapd ymm7, ymm4
vmovapd ymm4, ymm11
dec eax; jnz 2b
vmovapd ymm8, [rdx+0]
vmovapd ymm9, [rdx+32]
vbroadcastsd ymm10, [r14+0]
vbroadcastsd ymm11, [r14+32]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm11, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm11, ymm10
vbroadcastsd ymm10, [r14+8]
vbroadcastsd ymm11, [r14+40]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm11, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm11, ymm10
vbroadcastsd ymm10, [r14+16]
vbroadcastsd ymm11, [r14+48]
vaddpd ymm8, ymm8, ymm11
vaddpd ymm9, ymm9, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm3, ymm12
vsubpd ymm11, ymm12, ymm9
vfmadd231pd ymm11, ymm3, ymm8
vaddpd ymm4, ymm4, ymm5
vbroadcastsd ymm5, [r14+72]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm3, ymm13
vsubpd ymm12, ymm13, ymm8
vfmadd231pd ymm12, ymm3, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+80]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm3, ymm10
vsubpd ymm10, ymm10, ymm7
vfmadd231pd ymm10, ymm3, ymm6
vaddpd ymm2, ymm11, ymm2
vmovapd ymm3, [rdx+96]
vbroadcastsd ymm6, [r14+96]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm3, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm3, ymm6
vaddpd ymm4, ymm12, ymm4
vbroadcastsd ymm6, [r14+104]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm3, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm3, ymm6
vaddpd ymm5, ymm10, ymm5
vbroadcastsd ymm6, [r14+112]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm3, ymm7
vsubpd ymm7, ymm7, ymm10
vfmadd231pd ymm7, ymm3, ymm6
vaddpd ymm2, ymm9, ymm2
add rdx, 128
add r14, 128
vaddpd ymm3, ymm8, ymm4
vaddpd ymm4, ymm7, ymm5
vbroadcastsd ymm5, [r14+0]
vpsubq ymm2, ymm2, ymm5
vmovapd ymm5, [rcx+4480]
vpaddq ymm5, ymm5, [rsi+0]
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+4480]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm11
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+4512]
vpaddq ymm2, ymm2, [rsi+64]
vpand ymm2, ymm2, [rcx+224]
vpsllq ymm3, ymm10, 40
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm12
vpaddq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, [rcx+4544]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+64], ymm0
add r14, 32
pop r14; pop rbx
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
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+4576]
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
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+544], ymm2
vmovapd ymm2, [rdi+576]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+576], ymm2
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
            fn double(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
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
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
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
            cyclotomic_square(m, x6);
            let x7 = &mut { *x4 };
            fp6_mul(m, x7, x6);
            let x8 = &mut { *x7 };
            fp6_frobenius_3(m, x8);
            let x9 = &mut { *x7 };
            fp6_mul(m, x9, x6);
            let x10 = &mut { *x9 };
            fp6_mul(m, x10, x6);
            let x11 = &mut { *x10 };
            fp6_mul(m, x11, x6);
            let x12 = &mut { *x11 };
            fp6_mul(m, x12, x6);
            let x13 = &mut { *x12 };
            fp6_mul(m, x13, x6);
            let x14 = &mut { *x13 };
            fp6_frobenius_3(m, x14);
            let x15 = &mut { *x10 };
            fp6_frobenius_3(m, x15);
            fp6_mul(m, x6, x13);
            let x17 = &mut { *x6 };
            fp6_frobenius_3(m, x17);
            let x18 = &mut { *x12 };
            fp6_frobenius_3(m, x18);
            let x19 = &mut { *x11 };
            fp6_frobenius_3(m, x19);
            let x20 = &mut { *x4 };
            fp6_frobenius_3(m, x20);
            let x21 = &mut { *x9 };
            fp6_frobenius_3(m, x21);
            let x22 = &mut { *x4 };
            fp6_frobenius_1(m, x22);
            let x23 = &mut { *x7 };
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x21);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x11);
            for _ in 0..9 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x19);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x19);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..10 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x20);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..9 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..10 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x19);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..8 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..10 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x4);
            for _ in 0..8 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..15 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x22);
            *f = *x23;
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
                    525, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+160]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+160]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+320]
vaddpd ymm4, ymm1, [r10+rax+160]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+160]
write_lanes 640, 5, 6, 1, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm0
vmovapd ymm9, [r9+rax+480]
vmovapd ymm10, [r9+rax+640]
write_lanes 1280, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, ymm1
vmovapd ymm8, [r10+rax+480]
vmovapd ymm11, [r10+rax+640]
write_lanes 1920, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm10, [r9+rax+800]
vaddpd ymm7, ymm11, [r10+rax+800]
vaddpd ymm12, ymm9, ymm10
vaddpd ymm13, ymm8, ymm11
vaddpd ymm14, ymm9, [r9+rax+800]
vmovapd ymm15, [r9+rax+800]
write_lanes 2560, 15, 4, 12, 14, 1, 11, 6
vaddpd ymm1, ymm8, [r10+rax+800]
vmovapd ymm4, [r10+rax+800]
write_lanes 3200, 4, 7, 13, 1, 6, 11, 12
vaddpd ymm1, ymm2, ymm9
vaddpd ymm2, ymm3, ymm10
vaddpd ymm0, ymm0, ymm15
vaddpd ymm3, ymm5, ymm8
vmovapd ymm5, [r10+rax+640]
vaddpd ymm5, ymm5, [r10+rax+160]
vaddpd ymm4, ymm4, [r10+rax+320]
vaddpd ymm6, ymm2, ymm0
write_lanes 3840, 1, 2, 0, 6, 7, 8, 9
vaddpd ymm6, ymm5, ymm4
write_lanes 4480, 3, 5, 4, 6, 7, 8, 9
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm3, ymm5
vaddpd ymm0, ymm1, ymm0
write_lanes 5120, 2, 0, 0, 0, 1, 6, 7
vaddpd ymm0, ymm3, ymm4
write_lanes 5760, 5, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6400], [r8+0], [r8+640]; call {multiply}
buffers [r8+7680], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+8960], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+10240], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+11520], [r8+5120], [r8+5760]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6400, 0, 1, 2
read_lanes_01 6400, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 7680, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 8960, 2, 3, 5
read_lanes_23 7680, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 8960, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_23 10240, 9, 10, 11
read_lanes_01 10240, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_01 11520, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm9, 3
vmovapd [r8+16768], ymm2
vpsllq ymm2, ymm9, 2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm2, ymm2, ymm9
vpaddq ymm2, ymm13, ymm2
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 12800, 5, 6, 8, 1, 3, 4, 9
vpsubq ymm1, ymm2, ymm7
vpsubq ymm0, ymm0, [r8+16768]
write_lanes 14080, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+15360], [r8+12800], [r8+15360]; call {estimate}
buffers [r8+16064], [r8+14080], [r8+16064]; call {estimate}
buffers [r8+0], [r8+12800], [r8+15360]; call {fold}
buffers [r8+640], [r8+14080], [r8+16064]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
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
                    142, ["r9" = a.as_mut_ptr()],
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
vmovapd ymm0, [rcx+rax+5440]
vmovapd ymm1, [rcx+rax+5600]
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
write_lanes 2560, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+3840], [r8+2560], [r8+3840]; call {estimate}
buffers [r8+0], [r8+2560], [r8+3840]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4864]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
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
vmovapd ymm0, [rcx+4864]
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
        /// 13 products in 4 calls, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    262, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+320]
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+4608]
vmulpd ymm3, ymm2, [r9+rax+160]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
buffers [r8+2560], [r8+1280], [r8+2560]; call {estimate}
buffers [r8+0], [r8+1280], [r8+2560]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+5280]
vmovapd ymm2, [r9+rax+160]
write_lanes 3264, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 640, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3904], [r8+640], [r8+3264]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
read_lanes_01 3904, 2, 3, 4
vpsubq ymm4, ymm2, ymm0
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 3904, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
write_lanes 5184, 3, 0, 5, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2560], [r8+5184], [r8+2560]; call {estimate}
buffers [r8+640], [r8+5184], [r8+2560]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 7744, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 640, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 640, 5, 6, 7
write_lanes 3264, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 6464, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+4832]
write_lanes 7104, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+3264], [r8+6464]; call {multiply}
buffers [r8+3904], [r8+7104], [r8+7744]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1280, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 3904, 2, 3, 4
write_lanes 5184, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2560], [r8+5184], [r8+2560]; call {estimate}
buffers [r8+0], [r8+5184], [r8+2560]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 66 products in 17 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    953, ["r9" = p.as_mut_ptr()],
                    r"
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+800]
vmovapd ymm1, [r9+rax+0]
write_lanes 3200, 0, 0, 1, 1, 2, 3, 4
vaddpd ymm2, ymm1, [r9+rax+480]
vmovapd ymm3, [r9+rax+640]
vaddpd ymm4, ymm3, [r9+rax+160]
vaddpd ymm5, ymm0, [r9+rax+320]
vmulpd ymm6, ymm4, [rcx+4608]
vsubpd ymm4, ymm2, ymm4
vaddpd ymm4, ymm5, ymm4
write_lanes 640, 2, 2, 4, 5, 7, 8, 9
write_lanes 0, 2, 6, 4, 6, 7, 8, 9
vmulpd ymm2, ymm3, [rcx+4608]
vmovapd ymm4, [r9+rax+480]
vsubpd ymm6, ymm4, ymm3
vaddpd ymm6, ymm0, ymm6
write_lanes 1920, 5, 4, 4, 6, 7, 8, 9
write_lanes 1280, 5, 4, 2, 6, 7, 8, 9
vmovapd ymm5, [rcx+4608]
vmulpd ymm6, ymm5, [r9+rax+160]
write_lanes 2560, 2, 0, 1, 6, 7, 8, 9
vsubpd ymm2, ymm1, [r9+rax+160]
vaddpd ymm2, ymm2, [r9+rax+320]
vaddpd ymm4, ymm4, [r9+rax+960]
vmovapd ymm7, [r9+rax+320]
write_lanes 4480, 2, 7, 7, 4, 8, 9, 10
write_lanes 3840, 2, 6, 7, 4, 8, 9, 10
vaddpd ymm2, ymm3, [r9+rax+1120]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmulpd ymm3, ymm2, ymm5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm0, ymm2
write_lanes 5760, 4, 2, 0, 0, 6, 8, 9
write_lanes 5120, 3, 2, 3, 0, 4, 6, 8
vmulpd ymm0, ymm5, [r9+rax+1120]
vmovapd ymm2, [r9+rax+960]
vsubpd ymm3, ymm2, [r9+rax+1120]
vaddpd ymm3, ymm3, [r9+rax+1280]
vmovapd ymm4, [r9+rax+1280]
write_lanes 7040, 2, 2, 3, 4, 6, 8, 9
write_lanes 6400, 2, 0, 3, 0, 6, 8, 9
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r9+rax+1120]
vaddpd ymm1, ymm1, [r9+rax+160]
vaddpd ymm2, ymm7, ymm4
write_lanes 9600, 2, 2, 2, 2, 3, 6, 7
vmulpd ymm3, ymm1, ymm5
write_lanes 8960, 3, 2, 2, 2, 5, 6, 7
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm2, ymm1
write_lanes 8320, 4, 0, 0, 1, 2, 5, 6
write_lanes 7680, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10240], [r8+0], [r8+640]; call {multiply}
buffers [r8+11520], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+12800], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+14080], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+15360], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+16640], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+17920], [r8+7680], [r8+8320]; call {multiply}
buffers [r8+19200], [r8+8960], [r8+9600]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 10240, 0, 1, 2
read_lanes_23 10240, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 11520, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 11520, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 12800, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
write_lanes 25600, 3, 4, 4, 4, 6, 7, 8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 12800, 6, 7, 8
read_lanes_01 14080, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 14080, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 3
vpsllq ymm13, ymm9, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
read_lanes_01 15360, 9, 10, 12
vpaddq ymm10, ymm9, ymm10
read_lanes_23 15360, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm13
vpsllq ymm14, ymm12, 3
vpsllq ymm15, ymm12, 2
vpaddq ymm14, ymm14, ymm15
vpsubq ymm12, ymm14, ymm12
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm13, 3
vpsllq ymm14, ymm13, 2
vpaddq ymm12, ymm12, ymm14
vpsubq ymm12, ymm12, ymm13
vpaddq ymm9, ymm9, ymm12
vpsubq ymm11, ymm11, ymm5
vpsubq ymm3, ymm9, ymm3
vpsubq ymm4, ymm10, ymm4
read_lanes_01 16640, 9, 10, 12
read_lanes_23 16640, 12, 13, 14
vpaddq ymm12, ymm10, ymm12
vpaddq ymm12, ymm13, ymm12
vpsubq ymm12, ymm12, ymm9
vmovapd [r8+30400], ymm5
read_lanes_01 17920, 14, 15, 5
vpsubq ymm5, ymm12, ymm14
vpsllq ymm12, ymm13, 3
vmovapd [r8+30432], ymm8
vpsllq ymm8, ymm13, 2
vpaddq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm13
vpaddq ymm8, ymm9, ymm8
vpsllq ymm9, ymm14, 3
vpsllq ymm12, ymm14, 2
vpaddq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm14
vpaddq ymm9, ymm10, ymm9
vpsubq ymm10, ymm11, ymm8
write_lanes 20480, 0, 1, 2, 10, 11, 12, 13
vpsubq ymm0, ymm3, ymm9
vpsubq ymm1, ymm4, ymm5
write_lanes 21760, 0, 1, 8, 9, 2, 3, 4
read_lanes_23 17920, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 19200, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm15
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm4, ymm4, ymm10
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm15, ymm2
vpsllq ymm4, ymm3, 3
vpsllq ymm10, ymm3, 2
vpaddq ymm4, ymm4, ymm10
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, [r8+30432]
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm9
vpsubq ymm1, ymm1, ymm5
write_lanes 23040, 5, 2, 0, 1, 3, 4, 10
vpsllq ymm0, ymm9, 7
vpsllq ymm1, ymm9, 3
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm9
vpsllq ymm1, ymm5, 7
vpsllq ymm2, ymm5, 3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm5
vpsllq ymm2, ymm8, 3
vpsllq ymm3, ymm8, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm8
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
vmovapd ymm5, [r8+30432]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm5
vmovapd ymm3, [r8+30400]
write_lanes 24320, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+26880], [r8+20480], [r8+26880]; call {estimate}
buffers [r8+27584], [r8+21760], [r8+27584]; call {estimate}
buffers [r8+28288], [r8+23040], [r8+28288]; call {estimate}
buffers [r8+28992], [r8+24320], [r8+28992]; call {estimate}
buffers [r8+29696], [r8+25600], [r8+29696]; call {estimate}
buffers [r8+0], [r8+20480], [r8+26880]; call {fold}
buffers [r8+640], [r8+21760], [r8+27584]; call {fold}
buffers [r8+1280], [r8+23040], [r8+28288]; call {fold}
buffers [r8+1920], [r8+24320], [r8+28992]; call {fold}
buffers [r8+2560], [r8+25600], [r8+29696]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4672]
write_lanes 3840, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 1, 2, 3
read_lanes_01 640, 1, 3, 4
write_lanes 5120, 0, 0, 2, 1, 4, 5, 6
read_lanes_23 640, 0, 4, 5
read_lanes_01 1280, 5, 6, 7
write_lanes 3200, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm2, ymm3
write_lanes 6400, 3, 0, 1, 2, 4, 5, 6
read_lanes_23 1920, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+4832]
read_lanes_01 2560, 1, 2, 3
vmulpd ymm1, ymm1, [rcx+4832]
read_lanes_23 1280, 3, 4, 5
write_lanes 4480, 3, 4, 0, 1, 5, 6, 7
vmulpd ymm2, ymm2, [rcx+4832]
vaddpd ymm3, ymm1, ymm2
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 5760, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10240], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+11520], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+15360], [r8+5760], [r8+6400]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12800, 0, 1, 2
read_lanes_01 14080, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_23 14080, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 3
vpsllq ymm5, ymm4, 2
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_01 16640, 3, 4, 5
read_lanes_23 16640, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_01 17920, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm6, ymm9, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
read_lanes_23 17920, 6, 7, 9
vpaddq ymm7, ymm6, ymm7
read_lanes_01 19200, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpsllq ymm11, ymm9, 3
vpsllq ymm12, ymm9, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm11, ymm10, 2
vpaddq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm10
vpaddq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm0
vpsubq ymm6, ymm6, ymm1
vpsubq ymm7, ymm7, ymm2
vpsubq ymm8, ymm8, ymm3
vpsubq ymm6, ymm6, ymm4
vpsubq ymm7, ymm7, ymm5
vpsllq ymm9, ymm4, 7
vpsllq ymm10, ymm4, 3
vpsubq ymm9, ymm9, ymm10
vpaddq ymm4, ymm9, ymm4
vpsllq ymm9, ymm5, 7
vpsllq ymm10, ymm5, 3
vpsubq ymm9, ymm9, ymm10
vpaddq ymm5, ymm9, ymm5
vpsllq ymm9, ymm3, 3
vpsllq ymm10, ymm3, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm1, 7
vpsllq ymm4, ymm1, 3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm3, ymm1
vpsllq ymm3, ymm2, 7
vpsllq ymm4, ymm2, 3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm6, 7
vpsllq ymm4, ymm6, 3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm6
vpsllq ymm4, ymm7, 7
vpsllq ymm5, ymm7, 3
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm7
vpsllq ymm5, ymm8, 3
vpsllq ymm6, ymm8, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
read_lanes_01 10240, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 10240, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm5, ymm5, ymm8
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
read_lanes_01 11520, 7, 8, 9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpaddq ymm1, ymm1, ymm6
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm0, ymm8
write_lanes 20480, 1, 2, 0, 3, 6, 7, 8
read_lanes_01 15360, 0, 1, 2
read_lanes_23 11520, 2, 3, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm1, ymm6, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 15360, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm0, 3
vpsllq ymm6, ymm0, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 21760, 4, 5, 1, 0, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+26880], [r8+20480], [r8+26880]; call {estimate}
buffers [r8+27584], [r8+21760], [r8+27584]; call {estimate}
buffers [r8+1280], [r8+20480], [r8+26880]; call {fold}
buffers [r8+3200], [r8+21760], [r8+27584]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_01 2560, 5, 6, 7
read_lanes_01 3200, 7, 8, 9
vsubpd ymm9, ymm5, ymm7
vsubpd ymm10, ymm6, ymm8
read_lanes_01 0, 11, 12, 13
read_lanes_23 0, 13, 14, 15
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+30400], ymm0
vmovapd [r8+30432], ymm8
vmovapd [r8+30464], ymm6
write_lanes 4480, 11, 12, 13, 15, 0, 8, 6
vaddpd ymm0, ymm9, ymm10
write_lanes 3840, 4, 9, 10, 0, 6, 8, 15
vaddpd ymm0, ymm11, ymm12
vaddpd ymm6, ymm4, ymm9
vaddpd ymm8, ymm11, ymm13
read_lanes_01 1280, 9, 11, 12
write_lanes 5760, 0, 8, 9, 11, 12, 13, 15
vaddpd ymm0, ymm4, ymm10
read_lanes_01 640, 4, 8, 10
write_lanes 5120, 6, 0, 14, 4, 10, 12, 13
write_lanes 8320, 6, 0, 9, 11, 10, 12, 13
vaddpd ymm0, ymm4, ymm8
vaddpd ymm6, ymm11, ymm2
vaddpd ymm4, ymm14, ymm4
vaddpd ymm10, ymm9, ymm11
vaddpd ymm11, ymm14, ymm8
write_lanes 6400, 8, 0, 4, 11, 12, 13, 14
vaddpd ymm0, ymm9, ymm2
write_lanes 7040, 2, 6, 10, 0, 4, 8, 9
vaddpd ymm0, ymm1, ymm3
vaddpd ymm1, ymm5, ymm7
vmovapd ymm2, [r8+30432]
vaddpd ymm2, ymm2, [r8+30464]
vaddpd ymm3, ymm1, ymm2
write_lanes 7680, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
read_lanes_01 1920, 2, 3, 4
write_lanes 8960, 1, 0, 2, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r8+30400]
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm2, [r8+30400]
vmovapd ymm3, [r8+30400]
write_lanes 9600, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10240], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+12800], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+14080], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+16640], [r8+3840], [r8+7680]; call {multiply}
buffers [r8+17920], [r8+8320], [r8+8960]; call {multiply}
buffers [r8+19200], [r8+7040], [r8+9600]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 10240, 0, 1, 2
read_lanes_01 10240, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 12800, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 14080, 2, 3, 5
read_lanes_23 12800, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 16640, 2, 4, 5
read_lanes_01 16640, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 17920, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 19200, 5, 6, 8
read_lanes_23 17920, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 19200, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 20480, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 15360, 2, 3, 4
read_lanes_23 11520, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
read_lanes_01 15360, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm4, ymm2
write_lanes 21760, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+26880], [r8+20480], [r8+26880]; call {estimate}
buffers [r8+27584], [r8+21760], [r8+27584]; call {estimate}
buffers [r8+0], [r8+20480], [r8+26880]; call {fold}
buffers [r8+640], [r8+21760], [r8+27584]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
read_lanes_23 3200, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1120], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products in 5 calls, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    302, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+160]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+320]
write_lanes 640, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 1280, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 1920, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+1920]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 3840, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 5120, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6400], [r8+5120], [r8+6400]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6400]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5280]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5120], [r8+640], [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
read_lanes_01 2560, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
read_lanes_23 2560, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm0, ymm3
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm1, ymm5, ymm1
read_lanes_01 5120, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm1, ymm1, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 7104, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6400], [r8+7104], [r8+6400]; call {estimate}
buffers [r8+640], [r8+7104], [r8+6400]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 8384, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 640, 2, 3, 4
read_lanes_01 640, 4, 5, 6
write_lanes 1280, 0, 1, 2, 4, 6, 7, 8
write_lanes 9024, 2, 5, 5, 5, 0, 1, 6
write_lanes 1920, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+3840], [r8+8384], [r8+9024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 3840, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 5120, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6400], [r8+5120], [r8+6400]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6400]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 78 products in 20 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    930, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+160]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+160]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+320]
vaddpd ymm4, ymm1, [r10+rax+160]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+160]
write_lanes 640, 5, 6, 1, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm0
vmovapd ymm9, [r9+rax+480]
vmovapd ymm10, [r9+rax+640]
write_lanes 1280, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, ymm1
vmovapd ymm8, [r10+rax+480]
vmovapd ymm11, [r10+rax+640]
write_lanes 1920, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm10, [r9+rax+800]
vaddpd ymm7, ymm11, [r10+rax+800]
vaddpd ymm12, ymm9, ymm10
vaddpd ymm13, ymm8, ymm11
vaddpd ymm14, ymm9, [r9+rax+800]
vmovapd ymm15, [r9+rax+800]
write_lanes 2560, 15, 4, 12, 14, 1, 11, 6
vaddpd ymm1, ymm8, [r10+rax+800]
vmovapd ymm4, [r10+rax+800]
write_lanes 3200, 4, 7, 13, 1, 6, 11, 12
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm6, ymm1, [r9+rax+1120]
vmovapd ymm7, [r9+rax+960]
vmovapd ymm11, [r9+rax+1120]
write_lanes 3840, 7, 11, 1, 6, 12, 13, 14
vmovapd ymm6, [r10+rax+1280]
vaddpd ymm12, ymm6, [r10+rax+1120]
vmovapd ymm13, [r10+rax+960]
vmovapd ymm14, [r10+rax+1120]
write_lanes 4480, 13, 14, 6, 12, 4, 8, 5
vaddpd ymm4, ymm7, ymm11
vaddpd ymm5, ymm13, ymm14
vaddpd ymm8, ymm7, ymm1
vaddpd ymm12, ymm13, ymm6
vaddpd ymm6, ymm2, ymm9
vaddpd ymm2, ymm3, ymm10
write_lanes 5120, 4, 8, 6, 2, 3, 14, 13
vaddpd ymm3, ymm0, ymm15
vmovapd ymm4, [r10+rax+480]
vaddpd ymm8, ymm4, [r10+rax+0]
vmovapd ymm13, [r10+rax+640]
vaddpd ymm14, ymm13, [r10+rax+160]
write_lanes 5760, 5, 12, 8, 14, 0, 13, 4
vmovapd ymm0, [r10+rax+800]
vaddpd ymm4, ymm0, [r10+rax+320]
vaddpd ymm5, ymm2, ymm3
vaddpd ymm12, ymm14, ymm4
vaddpd ymm2, ymm6, ymm2
vaddpd ymm13, ymm8, ymm14
vaddpd ymm6, ymm6, ymm3
write_lanes 6400, 3, 5, 2, 6, 14, 0, 15
vaddpd ymm0, ymm8, ymm4
write_lanes 7040, 4, 12, 13, 0, 2, 3, 5
vaddpd ymm0, ymm9, ymm7
vaddpd ymm2, ymm10, ymm11
vaddpd ymm3, ymm1, [r9+rax+800]
vmovapd ymm4, [r10+rax+960]
vaddpd ymm5, ymm4, [r10+rax+480]
vmovapd ymm6, [r10+rax+1120]
vaddpd ymm8, ymm6, [r10+rax+640]
vmovapd ymm9, [r10+rax+1280]
vaddpd ymm10, ymm9, [r10+rax+800]
vaddpd ymm12, ymm2, ymm3
write_lanes 7680, 0, 2, 3, 12, 13, 14, 15
vaddpd ymm12, ymm8, ymm10
write_lanes 8320, 5, 8, 10, 12, 13, 14, 15
vaddpd ymm2, ymm0, ymm2
vaddpd ymm8, ymm5, ymm8
vaddpd ymm0, ymm0, ymm3
vaddpd ymm3, ymm5, ymm10
vaddpd ymm5, ymm7, [r9+rax+0]
vaddpd ymm7, ymm11, [r9+rax+160]
write_lanes 8960, 2, 0, 5, 7, 10, 11, 12
vaddpd ymm0, ymm1, [r9+rax+320]
vaddpd ymm1, ymm4, [r10+rax+0]
vaddpd ymm2, ymm6, [r10+rax+160]
write_lanes 9600, 8, 3, 1, 2, 4, 6, 10
vaddpd ymm3, ymm9, [r10+rax+320]
vaddpd ymm4, ymm7, ymm0
vaddpd ymm6, ymm2, ymm3
vaddpd ymm7, ymm5, ymm7
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm5, ymm0
write_lanes 10240, 0, 4, 7, 5, 8, 9, 10
vaddpd ymm0, ymm1, ymm3
write_lanes 10880, 3, 6, 2, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+11520], [r8+0], [r8+640]; call {multiply}
buffers [r8+12800], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+14080], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+15360], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+16640], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+17920], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+19200], [r8+7680], [r8+8320]; call {multiply}
buffers [r8+20480], [r8+8960], [r8+9600]; call {multiply}
buffers [r8+21760], [r8+10240], [r8+10880]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 11520, 0, 1, 2
read_lanes_01 11520, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 12800, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 14080, 2, 3, 5
read_lanes_23 12800, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 15360, 5, 6, 8
read_lanes_01 15360, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 16640, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
read_lanes_01 17920, 8, 9, 11
read_lanes_23 16640, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpsllq ymm13, ymm9, 3
vpsllq ymm14, ymm9, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm9, ymm13, ymm9
vpaddq ymm9, ymm11, ymm9
read_lanes_23 17920, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm8, 3
vmovapd [r8+29632], ymm5
vpsllq ymm5, ymm8, 2
vpaddq ymm5, ymm15, ymm5
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm13, ymm5
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm1
vpsubq ymm5, ymm5, ymm4
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm8, ymm8, ymm2
read_lanes_23 19200, 11, 12, 13
read_lanes_01 19200, 13, 14, 15
vpsubq ymm12, ymm12, ymm14
vpsubq ymm12, ymm12, ymm11
vpsllq ymm15, ymm12, 3
vmovapd [r8+29664], ymm0
vpsllq ymm0, ymm12, 2
vpaddq ymm0, ymm15, ymm0
vpsubq ymm0, ymm0, ymm12
vpaddq ymm0, ymm13, ymm0
vmovapd [r8+29696], ymm4
read_lanes_01 20480, 12, 15, 4
vpsubq ymm4, ymm12, ymm13
vpsubq ymm4, ymm4, ymm14
vpsllq ymm12, ymm11, 3
vmovapd [r8+29728], ymm1
vpsllq ymm1, ymm11, 2
vpaddq ymm1, ymm12, ymm1
vpsubq ymm1, ymm1, ymm11
vpaddq ymm1, ymm4, ymm1
vpsubq ymm4, ymm15, ymm13
vpsubq ymm4, ymm4, ymm11
vpaddq ymm4, ymm14, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm6
write_lanes 23040, 9, 5, 8, 0, 3, 4, 7
vpsubq ymm0, ymm1, ymm10
vpsubq ymm1, ymm2, [r8+29632]
write_lanes 24320, 0, 1, 6, 10, 2, 3, 4
read_lanes_01 21760, 0, 1, 2
read_lanes_23 20480, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 21760, 4, 5, 7
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm7, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm0
vpaddq ymm4, ymm4, ymm7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm1, ymm1, [r8+29728]
vpsubq ymm2, ymm4, [r8+29696]
vpsubq ymm0, ymm0, [r8+29664]
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm10
vpsubq ymm0, ymm0, [r8+29632]
vmovapd ymm3, [r8+29632]
write_lanes 25600, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+26880], [r8+23040], [r8+26880]; call {estimate}
buffers [r8+27584], [r8+24320], [r8+27584]; call {estimate}
buffers [r8+28288], [r8+25600], [r8+28288]; call {estimate}
buffers [r8+0], [r8+23040], [r8+26880]; call {fold}
buffers [r8+640], [r8+24320], [r8+27584]; call {fold}
buffers [r8+1280], [r8+25600], [r8+28288]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4672]
write_lanes 3840, 0, 0, 0, 0, 1, 2, 3
write_lanes 2560, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 640, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
write_lanes 1920, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 1280, 0, 1, 2
write_lanes 3200, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+17920], [r8+1920], [r8+2560]; call {multiply}
buffers [r8+19200], [r8+3200], [r8+3840]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 11520, 0, 1, 2
read_lanes_01 11520, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 12800, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 14080, 2, 3, 5
read_lanes_23 12800, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 15360, 5, 6, 8
read_lanes_01 15360, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 16640, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
read_lanes_01 21760, 8, 9, 11
read_lanes_23 20480, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpsllq ymm13, ymm9, 3
vpsllq ymm14, ymm9, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm9, ymm13, ymm9
vpaddq ymm9, ymm11, ymm9
read_lanes_23 21760, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm8, 3
vmovapd [r8+29632], ymm2
vpsllq ymm2, ymm8, 2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm2, ymm2, ymm8
vpaddq ymm2, ymm13, ymm2
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm1
vpsubq ymm2, ymm2, ymm4
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm6
vpsubq ymm2, ymm2, ymm10
vpsubq ymm8, ymm8, ymm5
vpsllq ymm11, ymm10, 7
vpsllq ymm12, ymm10, 3
vpsubq ymm11, ymm11, ymm12
vpaddq ymm10, ymm11, ymm10
vpsllq ymm11, ymm5, 7
vpsllq ymm12, ymm5, 3
vpsubq ymm11, ymm11, ymm12
vpaddq ymm5, ymm11, ymm5
vpsllq ymm11, ymm6, 3
vpsllq ymm12, ymm6, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm6, ymm11, ymm6
vpsubq ymm11, ymm1, ymm10
vpsubq ymm12, ymm4, ymm5
vpsubq ymm13, ymm0, ymm6
vpsllq ymm14, ymm12, 7
vpsllq ymm15, ymm12, 3
vpsubq ymm14, ymm14, ymm15
vpaddq ymm12, ymm14, ymm12
vpsllq ymm14, ymm13, 7
vpsllq ymm15, ymm13, 3
vpsubq ymm14, ymm14, ymm15
vpaddq ymm13, ymm14, ymm13
vpsllq ymm14, ymm11, 3
vpsllq ymm15, ymm11, 2
vpaddq ymm14, ymm14, ymm15
vpsubq ymm11, ymm14, ymm11
vpsllq ymm14, ymm2, 7
vpsllq ymm15, ymm2, 3
vpsubq ymm14, ymm14, ymm15
vpaddq ymm2, ymm14, ymm2
vpsllq ymm14, ymm8, 7
vpsllq ymm15, ymm8, 3
vpsubq ymm14, ymm14, ymm15
vpaddq ymm8, ymm14, ymm8
vpsllq ymm14, ymm9, 3
vpsllq ymm15, ymm9, 2
vpaddq ymm14, ymm14, ymm15
vpsubq ymm9, ymm14, ymm9
vmovapd [r8+29664], ymm7
read_lanes_01 17920, 14, 15, 7
vpaddq ymm7, ymm14, ymm14
vpaddq ymm7, ymm7, ymm14
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm14, ymm15
vmovapd [r8+29696], ymm3
vmovapd [r8+29728], ymm6
read_lanes_23 17920, 15, 3, 6
vpaddq ymm6, ymm15, ymm15
vpaddq ymm6, ymm6, ymm15
vpaddq ymm2, ymm2, ymm7
vpaddq ymm7, ymm8, ymm14
vpaddq ymm6, ymm9, ymm6
vpaddq ymm8, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_01 19200, 8, 9, 14
vpaddq ymm14, ymm8, ymm8
vpaddq ymm8, ymm14, ymm8
vpaddq ymm14, ymm9, ymm9
vpaddq ymm9, ymm14, ymm9
vpaddq ymm3, ymm12, ymm3
vpaddq ymm8, ymm13, ymm8
vpaddq ymm9, ymm11, ymm9
vpaddq ymm11, ymm1, ymm1
vpaddq ymm1, ymm11, ymm1
vpaddq ymm11, ymm4, ymm4
vpaddq ymm4, ymm11, ymm4
vpaddq ymm11, ymm0, ymm0
vpaddq ymm0, ymm11, ymm0
vpaddq ymm1, ymm10, ymm1
write_lanes 23040, 3, 8, 9, 1, 10, 11, 12
vpaddq ymm1, ymm5, ymm4
vpaddq ymm0, ymm0, [r8+29728]
vpaddq ymm3, ymm2, [r8+29696]
vpaddq ymm4, ymm7, [r8+29664]
write_lanes 24320, 1, 0, 3, 4, 5, 8, 9
vpaddq ymm0, ymm6, [r8+29632]
vmovapd ymm1, [r8+29696]
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+29664]
vpsubq ymm2, ymm2, ymm7
vmovapd ymm3, [r8+29632]
vpsubq ymm3, ymm3, ymm6
write_lanes 25600, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+26880], [r8+23040], [r8+26880]; call {estimate}
buffers [r8+27584], [r8+24320], [r8+27584]; call {estimate}
buffers [r8+28288], [r8+25600], [r8+28288]; call {estimate}
buffers [r8+1280], [r8+23040], [r8+26880]; call {fold}
buffers [r8+1920], [r8+24320], [r8+27584]; call {fold}
buffers [r8+2560], [r8+25600], [r8+28288]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm1, ymm2
write_lanes 3200, 0, 1, 2, 4, 5, 6, 7
read_lanes_23 2560, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_23 1920, 8, 9, 10
read_lanes_01 2560, 10, 11, 12
write_lanes 7040, 8, 9, 10, 7, 12, 13, 14
write_lanes 3840, 11, 5, 6, 7, 12, 13, 14
vaddpd ymm7, ymm0, ymm1
vaddpd ymm12, ymm11, ymm5
vaddpd ymm13, ymm0, ymm2
vmovapd [r8+29632], ymm5
write_lanes 28992, 2, 4, 7, 13, 14, 15, 5
read_lanes_01 640, 2, 4, 5
write_lanes 4480, 7, 13, 3, 2, 5, 14, 15
vaddpd ymm5, ymm11, ymm6
read_lanes_01 1280, 7, 13, 14
vmovapd [r8+29664], ymm11
write_lanes 5120, 12, 5, 7, 13, 14, 15, 11
vaddpd ymm5, ymm2, ymm4
write_lanes 9600, 3, 2, 4, 5, 11, 12, 14
read_lanes_23 1280, 11, 12, 14
vaddpd ymm14, ymm13, ymm11
vaddpd ymm2, ymm3, ymm2
vaddpd ymm13, ymm7, ymm13
vaddpd ymm3, ymm3, ymm4
vmovapd [r8+29696], ymm12
vmovapd [r8+29728], ymm6
write_lanes 5760, 4, 5, 2, 3, 15, 12, 6
write_lanes 10880, 2, 3, 0, 1, 4, 5, 6
vaddpd ymm0, ymm7, ymm11
write_lanes 6400, 11, 14, 13, 0, 1, 2, 3
vaddpd ymm0, ymm9, ymm10
write_lanes 10240, 8, 9, 10, 0, 1, 2, 3
vmovapd ymm1, [r8+29664]
vmovapd ymm2, [r8+29632]
vmovapd ymm3, [r8+29728]
write_lanes 7680, 1, 2, 3, 0, 4, 5, 6
vaddpd ymm0, ymm8, ymm9
vaddpd ymm1, ymm8, ymm10
read_lanes_01 1920, 2, 3, 4
vmovapd ymm4, [r8+29696]
write_lanes 8320, 0, 1, 4, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm3
vaddpd ymm1, ymm4, ymm2
vaddpd ymm2, ymm4, ymm3
write_lanes 8960, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+11520], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+12800], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+14080], [r8+5760], [r8+6400]; call {multiply}
buffers [r8+15360], [r8+7040], [r8+7680]; call {multiply}
buffers [r8+16640], [r8+5120], [r8+8320]; call {multiply}
buffers [r8+17920], [r8+6400], [r8+8960]; call {multiply}
buffers [r8+19200], [r8+9600], [r8+10240]; call {multiply}
buffers [r8+20480], [r8+10880], [r8+8320]; call {multiply}
buffers [r8+21760], [r8+28992], [r8+8960]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 11520, 0, 1, 2
read_lanes_01 11520, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 12800, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 14080, 2, 3, 5
read_lanes_23 12800, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 15360, 2, 4, 5
read_lanes_01 15360, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 16640, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 17920, 5, 6, 8
read_lanes_23 16640, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 17920, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 23040, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 19200, 2, 3, 4
read_lanes_01 19200, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 20480, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
read_lanes_01 21760, 4, 5, 7
read_lanes_23 20480, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm4
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_23 21760, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm4, 3
vpsllq ymm12, ymm4, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm4
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm9
write_lanes 24320, 0, 1, 3, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm4
write_lanes 25600, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+26880], [r8+23040], [r8+26880]; call {estimate}
buffers [r8+27584], [r8+24320], [r8+27584]; call {estimate}
buffers [r8+28288], [r8+25600], [r8+28288]; call {estimate}
buffers [r8+0], [r8+23040], [r8+26880]; call {fold}
buffers [r8+640], [r8+24320], [r8+27584]; call {fold}
buffers [r8+1280], [r8+25600], [r8+28288]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1120], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 13 products in 4 calls, and 10 reductions in 3.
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
                    262, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+5280]
write_lanes 1920, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm2, [r9+rax+160]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 4, 2, 3, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+rax+160]
vmovapd ymm2, [r10+rax+160]
write_lanes 640, 1, 2, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+1920]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 3840, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+320]
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
write_lanes 5120, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 3840, 3, 4, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 5120, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6400], [r8+5120], [r8+6400]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6400]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 640, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+5280]
write_lanes 1280, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5120], [r8+640], [r8+1280]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+160]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 2560, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 3840, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+320]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm3, ymm3, ymm5
vpsubq ymm0, ymm3, ymm0
read_lanes_01 2560, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm6, ymm0, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
read_lanes_01 5120, 3, 4, 6
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
write_lanes 7104, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 3840, 0, 2, 3
read_lanes_01 2560, 3, 4, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm0, 3
vpsllq ymm6, ymm0, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm0, ymm5, ymm0
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_01 5120, 2, 5, 6
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm4, ymm0
write_lanes 7104, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6400], [r8+7104], [r8+6400]; call {estimate}
buffers [r8+640], [r8+7104], [r8+6400]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
read_lanes_23 640, 2, 3, 4
write_lanes 1280, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 1920, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+1280], [r8+1920]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
read_lanes_01 2560, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2560, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 5120, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 3840, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6400], [r8+3840], [r8+6400]; call {estimate}
buffers [r8+0], [r8+3840], [r8+6400]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 9 products in 3 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    284, ["r9" = p.as_mut_ptr()],
                    r"
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+320]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+800]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1120]
vmovapd ymm1, [r9+rax+1280]
vmovapd ymm2, [r9+rax+0]
write_lanes 1280, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+5440]
vmovapd ymm1, [rcx+rax+5600]
write_lanes 640, 0, 1, 0, 1, 2, 3, 4
write_lanes 1920, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+1920]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 3840, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
read_lanes_23 3840, 5, 6, 7
read_lanes_23 2560, 6, 7, 8
write_lanes 5120, 0, 1, 5, 6, 8, 9, 10
vpsubq ymm0, ymm2, ymm7
write_lanes 6400, 0, 3, 4, 4, 1, 2, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+7680], [r8+5120], [r8+7680]; call {estimate}
buffers [r8+8384], [r8+6400], [r8+8384]; call {estimate}
buffers [r8+0], [r8+5120], [r8+7680]; call {fold}
buffers [r8+640], [r8+6400], [r8+8384]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5600]
write_lanes 1920, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
write_lanes 1280, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+1280], [r8+1920]; call {multiply}
// 2 to reduce
buffers [r8+7680], [r8+2560], [r8+7680]; call {estimate}
buffers [r8+1280], [r8+2560], [r8+7680]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4864]
vmulpd ymm0, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+800], ymm0
vmovapd [r9+rax+1120], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 54 products in 14 calls, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1058, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+800]
vmovapd ymm1, [r10+rax+0]
write_lanes 3200, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+rax+4672]
vmovapd ymm3, [r11+rax+160]
write_lanes 5760, 2, 2, 3, 3, 4, 5, 6
vaddpd ymm3, ymm1, [r10+rax+480]
vmovapd ymm4, [r10+rax+640]
vaddpd ymm5, ymm4, [r10+rax+160]
vaddpd ymm6, ymm0, [r10+rax+320]
vmulpd ymm7, ymm5, [rcx+4608]
vsubpd ymm5, ymm3, ymm5
vaddpd ymm5, ymm6, ymm5
write_lanes 640, 3, 3, 5, 6, 8, 9, 10
write_lanes 0, 3, 7, 5, 7, 8, 9, 10
vmulpd ymm3, ymm4, [rcx+4608]
vmovapd ymm5, [r10+rax+480]
vsubpd ymm4, ymm5, ymm4
vaddpd ymm4, ymm0, ymm4
write_lanes 1920, 6, 5, 5, 4, 7, 8, 9
write_lanes 1280, 6, 5, 3, 4, 7, 8, 9
vmovapd ymm4, [rcx+4608]
vmulpd ymm6, ymm4, [r10+rax+160]
write_lanes 2560, 3, 0, 1, 6, 7, 8, 9
vsubpd ymm0, ymm1, [r10+rax+160]
vaddpd ymm0, ymm0, [r10+rax+320]
vmovapd ymm7, [r10+rax+320]
write_lanes 4480, 0, 7, 7, 2, 8, 9, 10
vmulpd ymm2, ymm5, ymm4
vmulpd ymm1, ymm1, ymm4
write_lanes 3840, 0, 6, 7, 1, 5, 8, 9
vmulpd ymm0, ymm7, ymm4
write_lanes 5120, 6, 0, 2, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6400], [r8+0], [r8+640]; call {multiply}
buffers [r8+7680], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+8960], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+10240], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+11520], [r8+5120], [r8+5760]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6400, 0, 1, 2
read_lanes_23 6400, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 7680, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 7680, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 8960, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 8960, 6, 7, 8
read_lanes_01 10240, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 10240, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 3
vpsllq ymm13, ymm9, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
vmovapd ymm9, [rcx+96]
vaddpd ymm10, ymm9, [rcx+rax+4896]
vpsubq ymm9, ymm10, ymm9
vpsubq ymm10, ymm8, ymm9
vpsllq ymm12, ymm7, 7
vpsllq ymm13, ymm7, 3
vpsubq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm7
vpsllq ymm13, ymm10, 7
vpsllq ymm14, ymm10, 3
vpsubq ymm13, ymm13, ymm14
vpaddq ymm10, ymm13, ymm10
vpsllq ymm13, ymm6, 3
vpsllq ymm14, ymm6, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, ymm6
vpaddq ymm14, ymm11, ymm11
vpaddq ymm11, ymm14, ymm11
vmovapd [r8+33536], ymm5
read_lanes_01 11520, 14, 15, 5
vpaddq ymm5, ymm14, ymm14
vpaddq ymm5, ymm5, ymm14
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm14, ymm15
vpaddq ymm11, ymm12, ymm11
vmovapd [r8+33568], ymm4
write_lanes 12800, 0, 1, 2, 11, 12, 15, 4
vpaddq ymm0, ymm10, ymm5
vpaddq ymm1, ymm13, ymm14
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm4, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
write_lanes 14080, 0, 1, 2, 4, 5, 6, 7
vpaddq ymm0, ymm8, ymm8
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm9, ymm0
vmovapd ymm1, [r8+33536]
vmovapd ymm2, [r8+33568]
write_lanes 15360, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 6400, 0, 1, 2
read_lanes_23 6400, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 7680, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 7680, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 8960, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 8960, 6, 7, 8
read_lanes_01 10240, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 10240, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 3
vpsllq ymm13, ymm9, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
vpsllq ymm9, ymm7, 7
vpsllq ymm10, ymm7, 3
vpsubq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpsllq ymm10, ymm8, 7
vpsllq ymm12, ymm8, 3
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm10, ymm8
vpsllq ymm12, ymm6, 3
vpsllq ymm13, ymm6, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm6
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
read_lanes_01 11520, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm14, ymm15, ymm14
vpaddq ymm9, ymm9, ymm11
vmovapd [r8+33536], ymm5
write_lanes 12800, 0, 1, 2, 9, 11, 15, 5
vpaddq ymm0, ymm10, ymm13
vpaddq ymm1, ymm12, ymm14
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm5, ymm7, ymm7
vpaddq ymm5, ymm5, ymm7
write_lanes 14080, 0, 1, 2, 5, 6, 7, 9
vpaddq ymm0, ymm8, ymm8
vpaddq ymm0, ymm0, ymm8
vmovapd ymm1, [r8+33536]
write_lanes 15360, 0, 1, 3, 4, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+16640], [r8+12800], [r8+16640]; call {estimate}
buffers [r8+17344], [r8+14080], [r8+17344]; call {estimate}
buffers [r8+18048], [r8+15360], [r8+18048]; call {estimate}
buffers [r8+0], [r8+12800], [r8+16640]; call {fold}
buffers [r8+640], [r8+14080], [r8+17344]; call {fold}
buffers [r8+1280], [r8+15360], [r8+18048]; call {fold}
// 34 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4608]
vmulpd ymm1, ymm0, [r10+rax+640]
vmulpd ymm2, ymm0, [r10+rax+480]
vmulpd ymm0, ymm0, [r10+rax+800]
vmovapd ymm3, [r11+rax+0]
write_lanes 23872, 3, 0, 0, 0, 4, 5, 6
vmovapd ymm4, [rcx+5056]
vmulpd ymm5, ymm4, [r10+rax+160]
vmulpd ymm4, ymm4, [r10+rax+320]
vmovapd ymm6, [rcx+5088]
vmulpd ymm6, ymm6, [r10+rax+0]
vaddpd ymm5, ymm5, [rcx+rax+5120]
read_lanes_01 1280, 7, 8, 9
vmovapd ymm9, [r11+rax+160]
write_lanes 24512, 7, 9, 9, 9, 10, 11, 12
vsubpd ymm9, ymm8, ymm5
read_lanes_23 1280, 10, 11, 12
vsubpd ymm12, ymm10, ymm4
vsubpd ymm13, ymm11, ymm6
read_lanes_01 0, 14, 15, 3
vmovapd [r8+33536], ymm7
vmovapd [r8+33568], ymm11
read_lanes_23 0, 3, 7, 11
vaddpd ymm11, ymm15, ymm3
vmovapd [r8+33600], ymm11
vaddpd ymm11, ymm12, ymm13
vmovapd [r8+33632], ymm6
vmovapd [r8+33664], ymm10
vmovapd [r8+33696], ymm4
write_lanes 3200, 9, 12, 13, 11, 6, 10, 4
vaddpd ymm4, ymm14, ymm15
vaddpd ymm6, ymm9, ymm12
vaddpd ymm10, ymm14, ymm3
vmovapd [r8+33728], ymm15
vaddpd ymm15, ymm9, ymm13
vmovapd [r8+33760], ymm14
vmovapd [r8+33792], ymm3
vmovapd [r8+33824], ymm10
write_lanes 1920, 6, 11, 6, 15, 14, 3, 10
write_lanes 4480, 15, 9, 12, 13, 3, 6, 10
vaddpd ymm3, ymm1, ymm0
write_lanes 5760, 2, 1, 0, 3, 6, 9, 10
read_lanes_01 640, 3, 6, 9
vaddpd ymm9, ymm3, ymm6
write_lanes 18752, 7, 3, 6, 9, 10, 11, 12
vaddpd ymm1, ymm1, ymm2
vaddpd ymm10, ymm7, ymm3
vaddpd ymm0, ymm2, ymm0
write_lanes 19392, 1, 0, 7, 3, 2, 11, 12
read_lanes_23 640, 2, 3, 11
write_lanes 23232, 1, 0, 2, 3, 11, 12, 13
vaddpd ymm0, ymm7, ymm6
write_lanes 20672, 6, 9, 10, 0, 1, 7, 11
write_lanes 20032, 10, 0, 2, 3, 1, 6, 7
vaddpd ymm0, ymm5, ymm8
vmovapd ymm1, [r8+33664]
vaddpd ymm5, ymm1, [r8+33696]
vmovapd ymm6, [r8+33568]
vaddpd ymm7, ymm6, [r8+33632]
vaddpd ymm9, ymm5, ymm7
write_lanes 3840, 0, 5, 7, 9, 10, 11, 12
vaddpd ymm5, ymm0, ymm5
vmovapd ymm9, [r8+33600]
vmovapd ymm10, [r8+33824]
write_lanes 2560, 5, 9, 4, 10, 11, 12, 13
vaddpd ymm0, ymm0, ymm7
vmovapd ymm4, [r8+33760]
vmovapd ymm5, [r8+33728]
vmovapd ymm7, [r8+33792]
write_lanes 5120, 0, 4, 5, 7, 9, 10, 11
vaddpd ymm0, ymm3, [r8+33536]
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, [r8+33536]
vmovapd ymm4, [r8+33536]
write_lanes 21312, 4, 0, 3, 2, 5, 7, 9
vmulpd ymm0, ymm8, [rcx+4832]
vmulpd ymm1, ymm1, [rcx+4832]
vmulpd ymm2, ymm6, [rcx+4832]
vaddpd ymm3, ymm1, ymm2
write_lanes 21952, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r11+rax+0]
write_lanes 22592, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3200]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+4480]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+6400], [r8+5760], [r8+18752]; call {multiply}
buffers [r8+7680], [r8+19392], [r8+20032]; call {multiply}
buffers [r8+8960], [r8+20672], [r8+21312]; call {multiply}
buffers [r8+10240], [r8+21952], [r8+5760]; call {multiply}
buffers [r8+12800], [r8+22592], [r8+23232]; call {multiply}
buffers [r8+14080], [r8+23872], [r8+24512]; call {multiply}
buffers [r8+15360], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+25152], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+26432], [r8+1920], [r8+2560]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 26432, 0, 1, 2
read_lanes_23 25152, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
read_lanes_01 25152, 4, 5, 6
vpaddq ymm1, ymm5, ymm1
read_lanes_23 26432, 6, 7, 8
vpsubq ymm6, ymm6, ymm5
vpsubq ymm6, ymm6, ymm2
vpsllq ymm8, ymm3, 3
vpsllq ymm9, ymm3, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm3
vpaddq ymm6, ymm6, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 6400, 3, 5, 7
read_lanes_01 6400, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_01 7680, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm3, 3
vpsllq ymm12, ymm3, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm3
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm6, ymm9
vpsubq ymm2, ymm2, ymm3
read_lanes_23 15360, 3, 6, 7
read_lanes_01 15360, 7, 8, 9
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm3
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm6, ymm9, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm8
vpsllq ymm9, ymm3, 3
vpsllq ymm10, ymm3, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm3
vpaddq ymm0, ymm0, ymm9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_01 8960, 4, 7, 8
read_lanes_23 7680, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm4
vpsllq ymm10, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 8960, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm4, 3
vpsllq ymm13, ymm4, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm4
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm9, ymm4
vpaddq ymm6, ymm6, ymm7
vpaddq ymm0, ymm0, ymm10
vpaddq ymm3, ymm3, ymm4
write_lanes 30272, 2, 6, 0, 3, 4, 7, 8
read_lanes_23 10240, 0, 2, 3
read_lanes_01 10240, 3, 4, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm0
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_01 12800, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm0, 3
vpsllq ymm9, ymm0, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm0
vpaddq ymm6, ymm6, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 31552, 2, 6, 0, 0, 3, 4, 7
read_lanes_01 14080, 0, 2, 3
vpsllq ymm3, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r10+rax+160]
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm4, 8
vpsllq ymm7, ymm4, 4
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm3, [rcx+rax+5120]
vpsubq ymm6, ymm6, ymm3
vpaddq ymm4, ymm4, ymm6
read_lanes_01 1280, 6, 7, 8
vaddpd ymm6, ymm7, ymm3
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm4, ymm6
vpaddq ymm0, ymm0, ymm4
vaddpd ymm4, ymm3, [r10+rax+320]
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm4, 8
vpsllq ymm7, ymm4, 4
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
read_lanes_23 1280, 6, 7, 8
vaddpd ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm4, ymm6
read_lanes_23 12800, 6, 8, 9
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm3, [r10+rax+0]
vpsubq ymm6, ymm6, ymm3
vpsllq ymm9, ymm6, 4
vpsllq ymm10, ymm6, 3
vpaddq ymm9, ymm9, ymm10
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm9, ymm6
vaddpd ymm7, ymm7, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_23 11520, 6, 7, 8
vmovapd ymm8, [rcx+0]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm8, ymm7
write_lanes 28992, 6, 7, 1, 5, 9, 10, 11
vpsllq ymm1, ymm2, 3
vpsubq ymm1, ymm8, ymm1
vpsllq ymm5, ymm2, 2
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm2
write_lanes 27712, 0, 4, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 26432, 0, 1, 2
read_lanes_23 25152, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
read_lanes_01 25152, 4, 5, 6
vpaddq ymm1, ymm5, ymm1
read_lanes_23 26432, 6, 7, 8
vpsubq ymm6, ymm6, ymm5
vpsubq ymm6, ymm6, ymm2
vpsllq ymm8, ymm3, 3
vpsllq ymm9, ymm3, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm3
vpaddq ymm6, ymm6, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 6400, 3, 5, 7
read_lanes_01 6400, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_01 7680, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm3, 3
vpsllq ymm12, ymm3, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm3
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm6, ymm9
vpsubq ymm2, ymm2, ymm3
read_lanes_23 15360, 3, 6, 7
read_lanes_01 15360, 7, 8, 9
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm3
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm6, ymm9, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm8
vpsllq ymm9, ymm3, 3
vpsllq ymm10, ymm3, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm3
vpaddq ymm0, ymm0, ymm9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_01 8960, 4, 7, 8
read_lanes_23 7680, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm4
vpsllq ymm10, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 8960, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm4, 3
vpsllq ymm13, ymm4, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm4
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm9, ymm4
vpaddq ymm6, ymm6, ymm7
vpaddq ymm0, ymm0, ymm10
vpaddq ymm3, ymm3, ymm4
write_lanes 30272, 2, 6, 0, 3, 4, 7, 8
read_lanes_23 10240, 0, 2, 3
read_lanes_01 10240, 3, 4, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm0
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_01 12800, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm0, 3
vpsllq ymm9, ymm0, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm0
vpaddq ymm6, ymm6, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 31552, 2, 6, 0, 0, 3, 4, 7
read_lanes_01 14080, 0, 2, 3
vpsllq ymm3, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm0, ymm3, ymm0
read_lanes_23 12800, 3, 4, 6
read_lanes_23 11520, 6, 7, 8
vmovapd ymm8, [rcx+0]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm8, ymm7
write_lanes 28992, 6, 7, 1, 5, 9, 10, 11
vpsllq ymm1, ymm2, 3
vpsubq ymm1, ymm8, ymm1
vpsllq ymm5, ymm2, 2
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm2
write_lanes 27712, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+16640], [r8+27712], [r8+16640]; call {estimate}
buffers [r8+17344], [r8+28992], [r8+17344]; call {estimate}
buffers [r8+18048], [r8+30272], [r8+18048]; call {estimate}
buffers [r8+32832], [r8+31552], [r8+32832]; call {estimate}
buffers [r8+0], [r8+27712], [r8+16640]; call {fold}
buffers [r8+640], [r8+28992], [r8+17344]; call {fold}
buffers [r8+1280], [r8+30272], [r8+18048]; call {fold}
buffers [r8+1920], [r8+31552], [r8+32832]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r10+rax+960], ymm0
vmovapd [r10+rax+1120], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r10+rax+1280], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 101 products in 26 calls, and 51 reductions in 13.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1234, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+640]
vaddpd ymm3, ymm2, [r10+rax+160]
vmovapd ymm4, [r10+rax+800]
vaddpd ymm5, ymm4, [r10+rax+320]
write_lanes 640, 1, 1, 5, 5, 6, 7, 8
vmulpd ymm3, ymm3, [rcx+4608]
write_lanes 0, 1, 3, 3, 5, 6, 7, 8
vmulpd ymm1, ymm2, [rcx+4608]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm3, ymm4, ymm3
write_lanes 1920, 0, 0, 3, 4, 5, 6, 7
write_lanes 1280, 0, 1, 3, 1, 5, 6, 7
vmovapd ymm1, [rcx+4608]
vmulpd ymm3, ymm1, [r10+rax+160]
vmovapd ymm5, [r10+rax+0]
vsubpd ymm6, ymm5, [r10+rax+160]
vaddpd ymm6, ymm6, [r10+rax+320]
write_lanes 3200, 4, 5, 5, 6, 7, 8, 9
write_lanes 2560, 4, 5, 3, 6, 7, 8, 9
vaddpd ymm0, ymm0, [r10+rax+960]
vmovapd ymm6, [r10+rax+320]
write_lanes 4480, 6, 6, 0, 0, 7, 8, 9
vaddpd ymm2, ymm2, [r10+rax+1120]
vaddpd ymm4, ymm4, [r10+rax+1280]
vmulpd ymm7, ymm2, ymm1
write_lanes 3840, 3, 6, 0, 7, 8, 9, 10
vsubpd ymm0, ymm0, ymm2
vaddpd ymm0, ymm4, ymm0
vmovapd ymm2, [r10+rax+960]
write_lanes 5760, 0, 4, 4, 2, 3, 8, 9
write_lanes 5120, 0, 7, 4, 2, 3, 8, 9
vmulpd ymm0, ymm1, [r10+rax+1120]
vsubpd ymm3, ymm2, [r10+rax+1120]
vaddpd ymm3, ymm3, [r10+rax+1280]
vmovapd ymm4, [r10+rax+1280]
write_lanes 7040, 2, 3, 4, 4, 7, 8, 9
write_lanes 6400, 0, 3, 0, 4, 7, 8, 9
vaddpd ymm0, ymm5, ymm2
vmovapd ymm2, [r10+rax+1120]
vaddpd ymm2, ymm2, [r10+rax+160]
vaddpd ymm3, ymm6, ymm4
vmulpd ymm1, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 8320, 0, 0, 2, 3, 4, 5, 6
write_lanes 7680, 0, 1, 2, 1, 4, 5, 6
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+800]
vaddpd ymm4, ymm2, [r9+rax+640]
vaddpd ymm5, ymm1, [r9+rax+480]
vaddpd ymm6, ymm4, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+480]
vsubpd ymm4, ymm4, [r9+rax+320]
vaddpd ymm7, ymm5, ymm6
write_lanes 9600, 3, 6, 7, 4, 8, 9, 10
vmulpd ymm6, ymm6, [rcx+4640]
vaddpd ymm6, ymm5, ymm6
write_lanes 8960, 3, 5, 6, 1, 7, 8, 9
vaddpd ymm3, ymm1, ymm4
vmulpd ymm4, ymm4, [rcx+4640]
vaddpd ymm1, ymm1, ymm4
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+0]
write_lanes 10880, 3, 4, 5, 2, 6, 7, 8
vmulpd ymm3, ymm4, [rcx+4640]
vaddpd ymm3, ymm3, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 10240, 1, 4, 3, 0, 5, 6, 7
vaddpd ymm1, ymm0, ymm2
vmulpd ymm3, ymm2, [rcx+4640]
vaddpd ymm3, ymm0, ymm3
vmovapd ymm4, [r9+rax+320]
write_lanes 11520, 3, 0, 4, 1, 5, 6, 7
vaddpd ymm0, ymm4, [r9+rax+480]
vmovapd ymm3, [r9+rax+480]
write_lanes 12160, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+12800], [r8+0], [r8+640]; call {multiply}
buffers [r8+14080], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+15360], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+16640], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+17920], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+19200], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+20480], [r8+7680], [r8+8320]; call {multiply}
buffers [r8+21760], [r8+8960], [r8+9600]; call {multiply}
buffers [r8+23040], [r8+10240], [r8+10880]; call {multiply}
buffers [r8+24320], [r8+11520], [r8+12160]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12800, 0, 1, 2
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 12800, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 14080, 1, 2, 3
read_lanes_23 14080, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm1
read_lanes_01 15360, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm1, ymm1, ymm4
vpsllq ymm4, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 15360, 4, 5, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_01 16640, 7, 8, 9
vpaddq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm7, ymm9, ymm7
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm8, 3
vpsllq ymm9, ymm8, 2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm4, ymm4, ymm7
vpsubq ymm0, ymm0, ymm6
read_lanes_23 16640, 7, 8, 9
read_lanes_01 17920, 9, 10, 11
vpaddq ymm9, ymm8, ymm9
vpaddq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm7
read_lanes_23 17920, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpaddq ymm7, ymm7, ymm10
vpsllq ymm10, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm11
vpaddq ymm8, ymm8, ymm10
vpsubq ymm7, ymm7, ymm1
vpsubq ymm8, ymm8, ymm2
vpsubq ymm9, ymm9, ymm3
read_lanes_01 19200, 10, 11, 13
vpaddq ymm11, ymm10, ymm11
read_lanes_23 19200, 13, 14, 15
vpaddq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm14
vpsllq ymm15, ymm13, 3
vmovapd [r8+39360], ymm3
vpsllq ymm3, ymm13, 2
vpaddq ymm3, ymm15, ymm3
vpsubq ymm3, ymm3, ymm13
vpaddq ymm3, ymm12, ymm3
vpsllq ymm12, ymm14, 3
vpsllq ymm13, ymm14, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm14
vpaddq ymm10, ymm10, ymm12
vpsubq ymm7, ymm7, ymm3
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm11
write_lanes 25600, 0, 7, 8, 9, 12, 13, 14
read_lanes_01 20480, 0, 7, 8
read_lanes_23 20480, 8, 9, 12
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm0
read_lanes_01 21760, 12, 13, 14
vpsubq ymm8, ymm8, ymm12
vpsllq ymm14, ymm9, 3
vpsllq ymm15, ymm9, 2
vpaddq ymm14, ymm14, ymm15
vpsubq ymm9, ymm14, ymm9
vpaddq ymm0, ymm0, ymm9
vpsllq ymm9, ymm12, 3
vpsllq ymm14, ymm12, 2
vpaddq ymm9, ymm9, ymm14
vpsubq ymm9, ymm9, ymm12
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm7, ymm7, ymm4
vpsubq ymm8, ymm8, ymm5
vpsubq ymm0, ymm0, ymm3
write_lanes 26880, 3, 10, 11, 0, 9, 12, 14
vpsubq ymm0, ymm7, ymm10
vpsubq ymm7, ymm8, ymm11
vpsllq ymm8, ymm10, 7
vpsllq ymm9, ymm10, 3
vpsubq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm10
vpsllq ymm9, ymm11, 7
vpsllq ymm10, ymm11, 3
vpsubq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm11
vpsllq ymm10, ymm3, 3
vpsllq ymm11, ymm3, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm3, ymm10, ymm3
vpaddq ymm10, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vpaddq ymm10, ymm4, ymm4
vpaddq ymm4, ymm10, ymm4
vpaddq ymm10, ymm5, ymm5
vpaddq ymm5, ymm10, ymm5
vpaddq ymm6, ymm8, ymm6
vpaddq ymm4, ymm9, ymm4
write_lanes 28160, 0, 7, 6, 4, 8, 9, 10
vpaddq ymm0, ymm3, ymm5
vmovapd ymm3, [r8+39360]
write_lanes 29440, 0, 1, 2, 3, 4, 5, 6
vpsllq ymm0, ymm13, 3
vpsllq ymm1, ymm13, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 21760, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm13, ymm13
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
read_lanes_01 23040, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsllq ymm4, ymm5, 3
vpsllq ymm6, ymm5, 2
vpaddq ymm4, ymm4, ymm6
read_lanes_23 23040, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpaddq ymm5, ymm5, ymm5
vpsllq ymm6, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm6, ymm6, ymm8
read_lanes_01 24320, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
read_lanes_23 24320, 8, 10, 11
vpsllq ymm11, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm8
vpaddq ymm11, ymm9, ymm11
vpsubq ymm9, ymm10, ymm9
vpsubq ymm8, ymm9, ymm8
vpaddq ymm9, ymm11, ymm11
vpaddq ymm5, ymm5, ymm9
vpaddq ymm5, ymm5, ymm5
vpsllq ymm10, ymm7, 4
vpsllq ymm11, ymm7, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm6, ymm8
vpsubq ymm9, ymm0, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpsubq ymm1, ymm1, ymm2
vpaddq ymm2, ymm8, ymm8
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
write_lanes 30720, 0, 1, 7, 5, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+32000], [r8+25600], [r8+32000]; call {estimate}
buffers [r8+32704], [r8+26880], [r8+32704]; call {estimate}
buffers [r8+33408], [r8+28160], [r8+33408]; call {estimate}
buffers [r8+34112], [r8+29440], [r8+34112]; call {estimate}
buffers [r8+34816], [r8+30720], [r8+34816]; call {estimate}
buffers [r8+0], [r8+25600], [r8+32000]; call {fold}
buffers [r8+640], [r8+26880], [r8+32704]; call {fold}
buffers [r8+1280], [r8+28160], [r8+33408]; call {fold}
buffers [r8+1920], [r8+29440], [r8+34112]; call {fold}
buffers [r8+2560], [r8+30720], [r8+34816]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+160]
write_lanes 7040, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r10+rax+480]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+640]
vaddpd ymm2, ymm2, [r10+rax+160]
vmovapd ymm3, [r10+rax+800]
vaddpd ymm3, ymm3, [r10+rax+320]
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+rax+4672]
write_lanes 3840, 1, 2, 2, 2, 3, 4, 5
read_lanes_23 0, 3, 4, 5
write_lanes 5120, 2, 2, 2, 4, 5, 6, 7
read_lanes_01 640, 2, 5, 6
read_lanes_23 640, 6, 7, 8
write_lanes 3200, 1, 2, 5, 6, 8, 9, 10
read_lanes_01 1920, 1, 2, 5
read_lanes_01 0, 5, 6, 8
write_lanes 7680, 1, 6, 3, 4, 5, 8, 9
vaddpd ymm1, ymm3, ymm4
vaddpd ymm3, ymm6, ymm3
read_lanes_23 1280, 4, 5, 6
write_lanes 6400, 1, 3, 4, 5, 6, 8, 9
vmulpd ymm1, ymm2, [rcx+4832]
read_lanes_23 1920, 2, 3, 4
vmulpd ymm2, ymm2, [rcx+4832]
vmulpd ymm3, ymm3, [rcx+4832]
read_lanes_01 1280, 4, 5, 6
write_lanes 4480, 7, 4, 5, 3, 6, 8, 9
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm1, ymm2
write_lanes 5760, 3, 1, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+25600], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+26880], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+28160], [r8+5760], [r8+6400]; call {multiply}
buffers [r8+29440], [r8+7040], [r8+7680]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 12800, 0, 1, 2
read_lanes_01 25600, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
read_lanes_23 12800, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm5
vpsllq ymm2, ymm5, 3
vpsllq ymm4, ymm5, 2
vpaddq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm2
read_lanes_01 14080, 2, 4, 5
read_lanes_23 14080, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
read_lanes_01 15360, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 15360, 2, 4, 5
vpaddq ymm4, ymm2, ymm4
read_lanes_01 16640, 5, 7, 8
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm6, ymm5
vpsllq ymm6, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm2, ymm2, ymm6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_01 19200, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
read_lanes_23 19200, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lanes_23 17920, 10, 11, 12
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm9
vpsllq ymm10, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm9, ymm10, ymm9
vpaddq ymm6, ymm6, ymm9
read_lanes_01 20480, 9, 10, 11
read_lanes_23 20480, 11, 12, 13
vpaddq ymm11, ymm10, ymm11
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm9
read_lanes_01 21760, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsllq ymm15, ymm12, 3
vmovapd [r8+39360], ymm14
vpsllq ymm14, ymm12, 2
vpaddq ymm14, ymm15, ymm14
vpsubq ymm12, ymm14, ymm12
vpaddq ymm9, ymm9, ymm12
vpsllq ymm12, ymm13, 3
vpsllq ymm14, ymm13, 2
vpaddq ymm12, ymm12, ymm14
vpsubq ymm12, ymm12, ymm13
vpaddq ymm10, ymm10, ymm12
vpsubq ymm9, ymm9, ymm5
vpsubq ymm10, ymm10, ymm2
vpsubq ymm11, ymm11, ymm4
vpsubq ymm9, ymm9, ymm8
vpsubq ymm10, ymm10, ymm6
vpsubq ymm11, ymm11, ymm7
vpsllq ymm12, ymm6, 7
vpsllq ymm13, ymm6, 3
vpsubq ymm12, ymm12, ymm13
vpaddq ymm6, ymm12, ymm6
vpsllq ymm12, ymm7, 7
vpsllq ymm13, ymm7, 3
vpsubq ymm12, ymm12, ymm13
vpaddq ymm7, ymm12, ymm7
vpsllq ymm12, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm8, ymm12, ymm8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm4, ymm8
vpsllq ymm6, ymm2, 7
vpsllq ymm7, ymm2, 3
vpsubq ymm6, ymm6, ymm7
vpaddq ymm2, ymm6, ymm2
vpsllq ymm6, ymm4, 7
vpsllq ymm7, ymm4, 3
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm10, 7
vpsllq ymm7, ymm10, 3
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm10
vpsllq ymm7, ymm11, 7
vpsllq ymm8, ymm11, 3
vpsubq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm11
vpsllq ymm8, ymm9, 3
vpsllq ymm10, ymm9, 2
vpaddq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
read_lanes_23 25600, 9, 10, 11
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm7, ymm9
vpaddq ymm7, ymm8, ymm10
read_lanes_01 26880, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
read_lanes_23 26880, 10, 11, 12
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpaddq ymm2, ymm2, ymm8
vpaddq ymm4, ymm4, ymm9
write_lanes 30720, 1, 0, 2, 4, 8, 9, 11
vpaddq ymm0, ymm5, ymm10
write_lanes 35520, 0, 3, 6, 7, 1, 2, 4
read_lanes_01 29440, 0, 1, 2
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, ymm1
read_lanes_23 29440, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
vpsllq ymm4, ymm3, 3
vpsubq ymm0, ymm0, ymm4
vpsllq ymm4, ymm3, 2
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm3
vmovapd ymm3, [r8+39360]
vpaddq ymm3, ymm3, ymm3
read_lanes_23 21760, 4, 5, 6
vpaddq ymm4, ymm5, ymm5
read_lanes_01 23040, 5, 6, 7
vpaddq ymm5, ymm6, ymm6
read_lanes_23 23040, 6, 7, 8
vpaddq ymm6, ymm7, ymm7
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 36800, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+32000], [r8+30720], [r8+32000]; call {estimate}
buffers [r8+32704], [r8+35520], [r8+32704]; call {estimate}
buffers [r8+33408], [r8+36800], [r8+33408]; call {estimate}
buffers [r8+640], [r8+30720], [r8+32000]; call {fold}
buffers [r8+3200], [r8+35520], [r8+32704]; call {fold}
buffers [r8+3840], [r8+36800], [r8+33408]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1920, 0, 1, 2
read_lanes_01 3200, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_23 1920, 5, 6, 7
read_lanes_23 3200, 7, 8, 9
vsubpd ymm9, ymm5, ymm7
vsubpd ymm10, ymm6, ymm8
read_lanes_01 640, 11, 12, 13
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+39360], ymm0
read_lanes_01 0, 14, 15, 0
vmovapd [r8+39392], ymm8
vmovapd [r8+39424], ymm6
write_lanes 5120, 14, 11, 12, 13, 0, 8, 6
vaddpd ymm0, ymm9, ymm10
write_lanes 4480, 4, 9, 10, 0, 6, 8, 13
vaddpd ymm0, ymm14, ymm11
vaddpd ymm6, ymm4, ymm9
vaddpd ymm8, ymm14, ymm12
read_lanes_23 640, 9, 11, 12
write_lanes 6400, 0, 8, 9, 11, 12, 13, 14
vaddpd ymm0, ymm4, ymm10
read_lanes_23 0, 4, 8, 10
write_lanes 5760, 6, 0, 15, 4, 10, 12, 13
write_lanes 8960, 0, 9, 11, 2, 6, 10, 12
vaddpd ymm0, ymm4, ymm8
vaddpd ymm6, ymm11, ymm2
vaddpd ymm10, ymm15, ymm4
vaddpd ymm11, ymm9, ymm11
vaddpd ymm12, ymm15, ymm8
vmovapd [r8+39456], ymm4
write_lanes 7040, 8, 0, 10, 12, 13, 14, 4
vaddpd ymm0, ymm9, ymm2
write_lanes 7680, 2, 6, 11, 0, 4, 8, 9
vaddpd ymm2, ymm1, ymm3
vaddpd ymm3, ymm5, ymm7
vmovapd ymm4, [r8+39392]
vaddpd ymm4, ymm4, [r8+39424]
vaddpd ymm7, ymm3, ymm4
write_lanes 8320, 2, 3, 4, 7, 8, 9, 10
vaddpd ymm2, ymm2, ymm4
read_lanes_23 1280, 3, 4, 7
vmovapd ymm7, [r8+39360]
write_lanes 9600, 2, 3, 4, 7, 8, 9, 10
vaddpd ymm2, ymm4, ymm7
vaddpd ymm4, ymm3, ymm4
vaddpd ymm3, ymm3, ymm7
write_lanes 10880, 2, 4, 3, 15, 7, 8, 9
vmulpd ymm1, ymm1, [rcx+4832]
write_lanes 10240, 6, 11, 0, 1, 2, 3, 4
vmulpd ymm0, ymm5, [rcx+4832]
vmovapd ymm2, [rcx+4832]
vmulpd ymm2, ymm2, [r8+39424]
vaddpd ymm1, ymm1, ymm2
read_lanes_01 3840, 2, 3, 4
write_lanes 11520, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 2560, 0, 1, 4
vmovapd ymm4, [r8+39456]
write_lanes 12160, 4, 12, 0, 1, 5, 6, 7
read_lanes_23 3840, 4, 5, 6
vaddpd ymm6, ymm1, ymm5
vaddpd ymm7, ymm3, ymm4
vaddpd ymm1, ymm0, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm0, ymm0, ymm5
write_lanes 38080, 4, 6, 1, 0, 8, 9, 10
vaddpd ymm0, ymm2, ymm4
write_lanes 38720, 5, 7, 3, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+12800], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+14080], [r8+5760], [r8+6400]; call {multiply}
buffers [r8+15360], [r8+7040], [r8+7680]; call {multiply}
buffers [r8+16640], [r8+4480], [r8+8320]; call {multiply}
buffers [r8+17920], [r8+8960], [r8+9600]; call {multiply}
buffers [r8+19200], [r8+10240], [r8+10880]; call {multiply}
buffers [r8+20480], [r8+11520], [r8+12160]; call {multiply}
buffers [r8+21760], [r8+38080], [r8+38720]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12800, 0, 1, 2
read_lanes_01 12800, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 14080, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 15360, 2, 3, 5
read_lanes_23 14080, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 15360, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 16640, 2, 4, 5
read_lanes_01 16640, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 17920, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 19200, 5, 6, 7
read_lanes_23 17920, 6, 7, 9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 19200, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm5
write_lanes 30720, 1, 3, 0, 4, 5, 7, 8
vpaddq ymm0, ymm2, ymm6
read_lanes_01 28160, 1, 2, 3
read_lanes_01 20480, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 26880, 5, 6, 7
vpsubq ymm1, ymm1, ymm6
vpsllq ymm5, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm3
vpsllq ymm5, ymm6, 3
vpsllq ymm7, ymm6, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm2, ymm2, ymm5
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm4
write_lanes 35520, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 29440, 0, 1, 2
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3200, 1, 2, 3
read_lanes_01 1920, 1, 3, 4
vsubpd ymm1, ymm2, ymm3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpaddq ymm0, ymm0, ymm1
read_lanes_23 3200, 1, 2, 3
read_lanes_23 1920, 3, 4, 5
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 28160, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm2, ymm5, ymm2
read_lanes_01 23040, 3, 4, 5
vpsllq ymm3, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm3, ymm3, ymm4
read_lanes_23 23040, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
read_lanes_23 24320, 4, 5, 6
read_lanes_01 24320, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 4
vpsllq ymm6, ymm4, 3
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
write_lanes 25600, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 12800, 0, 1, 2
read_lanes_01 12800, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 14080, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 15360, 2, 3, 5
read_lanes_23 14080, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 15360, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 16640, 2, 4, 5
read_lanes_01 16640, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 17920, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 19200, 5, 6, 7
read_lanes_23 17920, 6, 7, 9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 19200, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm5
write_lanes 30720, 1, 3, 0, 4, 5, 7, 8
vpaddq ymm0, ymm2, ymm6
read_lanes_01 28160, 1, 2, 3
read_lanes_01 20480, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 26880, 5, 6, 7
vpsubq ymm1, ymm1, ymm6
vpsllq ymm5, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm3
vpsllq ymm5, ymm6, 3
vpsllq ymm7, ymm6, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm2, ymm2, ymm5
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm4
write_lanes 35520, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 29440, 0, 1, 2
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 28160, 1, 2, 3
read_lanes_01 23040, 3, 4, 5
vpsllq ymm3, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm3, ymm3, ymm4
read_lanes_23 23040, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
read_lanes_23 24320, 4, 5, 6
read_lanes_01 24320, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 4
vpsllq ymm6, ymm4, 3
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
write_lanes 25600, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+32000], [r8+25600], [r8+32000]; call {estimate}
buffers [r8+32704], [r8+30720], [r8+32704]; call {estimate}
buffers [r8+33408], [r8+35520], [r8+33408]; call {estimate}
buffers [r8+0], [r8+25600], [r8+32000]; call {fold}
buffers [r8+640], [r8+30720], [r8+32704]; call {fold}
buffers [r8+1280], [r8+35520], [r8+33408]; call {fold}
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1920, 0, 1, 2
read_lanes_01 3200, 0, 2, 3
vsubpd ymm0, ymm1, ymm2
read_lanes_23 1920, 3, 4, 5
read_lanes_23 3200, 4, 5, 6
vsubpd ymm5, ymm3, ymm4
vaddpd ymm0, ymm0, ymm5
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm3, ymm4
vaddpd ymm1, ymm1, ymm2
read_lanes_01 0, 2, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 4480, 0, 2, 3, 4, 6, 7, 8
read_lanes_01 2560, 0, 6, 7
write_lanes 5120, 1, 5, 0, 6, 7, 8, 9
vaddpd ymm1, ymm0, ymm6
vaddpd ymm7, ymm3, ymm4
vaddpd ymm8, ymm5, ymm0
vaddpd ymm9, ymm2, ymm3
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm2, ymm4
read_lanes_23 2560, 12, 13, 14
vaddpd ymm5, ymm5, ymm12
write_lanes 5760, 1, 8, 10, 5, 12, 14, 15
vaddpd ymm0, ymm0, ymm13
read_lanes_23 3840, 1, 8, 10
vaddpd ymm6, ymm6, ymm8
read_lanes_01 3840, 8, 10, 12
vaddpd ymm2, ymm2, ymm8
write_lanes 6400, 7, 9, 11, 2, 8, 12, 13
vaddpd ymm3, ymm3, ymm10
vaddpd ymm1, ymm4, ymm1
vaddpd ymm4, ymm0, ymm6
vaddpd ymm7, ymm3, ymm1
vaddpd ymm8, ymm5, ymm0
write_lanes 7040, 0, 6, 4, 8, 9, 10, 11
vaddpd ymm0, ymm2, ymm3
write_lanes 7680, 3, 1, 7, 0, 4, 8, 9
vaddpd ymm0, ymm5, ymm6
write_lanes 8320, 0, 0, 0, 0, 3, 4, 5
vaddpd ymm0, ymm2, ymm1
write_lanes 8960, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+12800], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+14080], [r8+5760], [r8+6400]; call {multiply}
buffers [r8+15360], [r8+7040], [r8+7680]; call {multiply}
buffers [r8+23040], [r8+8320], [r8+8960]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 12800, 0, 1, 2
read_lanes_01 16640, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 16640, 2, 3, 4
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_01 19200, 2, 3, 4
read_lanes_01 17920, 2, 4, 5
vpsubq ymm2, ymm3, ymm4
read_lanes_23 17920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 3
vpsllq ymm5, ymm4, 2
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm2
read_lanes_01 14080, 2, 3, 4
read_lanes_23 12800, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm1, ymm2
vpsubq ymm3, ymm3, ymm1
vpsubq ymm3, ymm3, ymm4
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 14080, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm4, ymm1
read_lanes_01 21760, 4, 5, 6
read_lanes_23 20480, 6, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm4
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 21760, 9, 10, 11
vpsubq ymm9, ymm9, ymm6
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm4, 3
vpsllq ymm12, ymm4, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm4
vpaddq ymm9, ymm9, ymm11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm8, ymm4
vpsllq ymm6, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm4
vpaddq ymm6, ymm2, ymm6
vpaddq ymm8, ymm3, ymm5
vpaddq ymm10, ymm1, ymm9
read_lanes_23 15360, 11, 12, 13
read_lanes_01 15360, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpsllq ymm15, ymm11, 3
vmovapd [r8+39360], ymm0
vpsllq ymm0, ymm11, 2
vpaddq ymm0, ymm15, ymm0
vpsubq ymm0, ymm0, ymm11
vpaddq ymm0, ymm7, ymm0
vpsubq ymm11, ymm12, ymm7
vpsubq ymm11, ymm11, ymm13
vpsllq ymm12, ymm14, 3
vpsllq ymm15, ymm14, 2
vpaddq ymm12, ymm12, ymm15
vpsubq ymm12, ymm12, ymm14
vpaddq ymm11, ymm11, ymm12
vmovapd [r8+39392], ymm4
read_lanes_01 23040, 12, 15, 4
vpsubq ymm4, ymm12, ymm7
vpsubq ymm4, ymm4, ymm14
vpaddq ymm4, ymm13, ymm4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm11, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm0, ymm0, ymm5
write_lanes 24320, 6, 8, 10, 0, 3, 4, 5
vpsubq ymm0, ymm2, ymm9
vpsubq ymm1, ymm1, [r8+39392]
vmovapd ymm2, [r8+39360]
write_lanes 25600, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+32000], [r8+24320], [r8+32000]; call {estimate}
buffers [r8+32704], [r8+25600], [r8+32704]; call {estimate}
buffers [r8+0], [r8+24320], [r8+32000]; call {fold}
buffers [r8+1920], [r8+25600], [r8+32704]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+800], ymm0
vmovapd [r10+rax+960], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+1120], ymm0
vmovapd [r10+rax+1280], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r10+rax+640], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 100 products in 25 calls, and 42 reductions in 11.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1087, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+800]
vaddpd ymm1, ymm0, [r11+rax+640]
vmovapd ymm2, [r10+rax+960]
vmovapd ymm3, [r10+rax+1120]
vmovapd ymm4, [r10+rax+1280]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+rax+480]
vmovapd ymm6, [r11+rax+640]
write_lanes 640, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 1280, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 2560, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+160]
write_lanes 1920, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+rax+320]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+rax+320]
vmovapd ymm3, [r11+rax+320]
write_lanes 3200, 3, 0, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+0], [r8+640]; call {multiply}
buffers [r8+5120], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+6400], [r8+2560], [r8+3200]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+480]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+rax+640]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+rax+800]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 6400, 4, 5, 6
read_lanes_23 5120, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 6400, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpsllq ymm10, ymm4, 3
vpsllq ymm11, ymm4, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm4
vpaddq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vaddpd ymm6, ymm2, [r10+rax+0]
vpsubq ymm6, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
write_lanes 7680, 1, 3, 0, 5, 6, 7, 9
vaddpd ymm0, ymm2, [r10+rax+160]
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm8
vaddpd ymm1, ymm2, [r10+rax+320]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
write_lanes 8960, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 6400, 4, 5, 6
read_lanes_23 5120, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 6400, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpsllq ymm10, ymm4, 3
vpsllq ymm11, ymm4, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm4
vpaddq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vpsubq ymm5, ymm2, ymm5
write_lanes 7680, 1, 3, 0, 5, 6, 7, 9
vpsubq ymm0, ymm2, ymm8
vpsubq ymm1, ymm2, ymm4
write_lanes 8960, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+10240], [r8+7680], [r8+10240]; call {estimate}
buffers [r8+10944], [r8+8960], [r8+10944]; call {estimate}
buffers [r8+0], [r8+7680], [r8+10240]; call {fold}
buffers [r8+640], [r8+8960], [r8+10944]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+160]
write_lanes 16768, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r11+rax+800]
vaddpd ymm2, ymm1, [r11+rax+640]
vmovapd ymm3, [r11+rax+480]
vmovapd ymm4, [r11+rax+640]
write_lanes 14208, 3, 4, 1, 2, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
vaddpd ymm1, ymm3, ymm1
write_lanes 15488, 2, 1, 0, 0, 3, 4, 5
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 12288, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+rax+320]
vaddpd ymm5, ymm4, [r11+rax+160]
vmovapd ymm6, [r11+rax+160]
vaddpd ymm7, ymm6, [r11+rax+0]
vaddpd ymm8, ymm4, [r11+rax+0]
write_lanes 12928, 4, 5, 7, 8, 9, 10, 11
read_lanes_01 640, 4, 5, 7
write_lanes 17408, 0, 1, 4, 5, 7, 8, 9
vmulpd ymm7, ymm4, [rcx+4608]
vsubpd ymm8, ymm1, ymm4
vaddpd ymm8, ymm5, ymm8
write_lanes 1920, 1, 1, 8, 5, 9, 10, 11
write_lanes 1280, 1, 7, 8, 7, 9, 10, 11
vaddpd ymm7, ymm4, ymm5
write_lanes 14848, 1, 4, 5, 7, 8, 9, 10
vaddpd ymm4, ymm1, ymm4
vaddpd ymm1, ymm1, ymm5
write_lanes 16128, 4, 1, 2, 3, 7, 8, 9
vmulpd ymm1, ymm3, [rcx+4608]
vmovapd ymm4, [r11+rax+0]
write_lanes 11648, 1, 0, 4, 6, 7, 8, 9
vsubpd ymm4, ymm2, ymm3
vaddpd ymm4, ymm0, ymm4
write_lanes 3200, 5, 2, 2, 4, 6, 7, 8
write_lanes 2560, 5, 2, 1, 4, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 13568, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+5120], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+6400], [r8+11648], [r8+12288]; call {multiply}
buffers [r8+7680], [r8+12928], [r8+13568]; call {multiply}
buffers [r8+8960], [r8+14208], [r8+14848]; call {multiply}
buffers [r8+18048], [r8+15488], [r8+16128]; call {multiply}
buffers [r8+19328], [r8+16768], [r8+17408]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
read_lanes_23 3840, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 5120, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 5120, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 6400, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
write_lanes 20608, 0, 1, 2, 5, 6, 8, 9
vpsllq ymm0, ymm7, 3
vpsllq ymm1, ymm7, 2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm3, ymm0
read_lanes_01 7680, 1, 2, 3
read_lanes_23 6400, 3, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm1
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 7680, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm1, 3
vpsllq ymm9, ymm1, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm1
vpaddq ymm6, ymm6, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_23 8960, 3, 5, 7
read_lanes_01 8960, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_01 18048, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm3, 3
vpsllq ymm12, ymm3, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm3
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm6, ymm9
vpsubq ymm1, ymm1, ymm3
read_lanes_01 19328, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm2, ymm2, ymm3
read_lanes_23 18048, 3, 7, 8
vpsubq ymm3, ymm5, ymm3
write_lanes 21888, 0, 4, 2, 3, 5, 8, 9
vpsubq ymm0, ymm1, ymm7
read_lanes_23 19328, 1, 2, 3
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
write_lanes 23168, 0, 2, 6, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+10240], [r8+20608], [r8+10240]; call {estimate}
buffers [r8+10944], [r8+21888], [r8+10944]; call {estimate}
buffers [r8+24448], [r8+23168], [r8+24448]; call {estimate}
buffers [r8+1280], [r8+20608], [r8+10240]; call {fold}
buffers [r8+1920], [r8+21888], [r8+10944]; call {fold}
buffers [r8+2560], [r8+23168], [r8+24448]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+1120]
vmovapd ymm2, [r10+rax+960]
vmovapd ymm3, [r10+rax+1120]
write_lanes 14848, 2, 3, 0, 1, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm0, ymm2, ymm0
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+160]
write_lanes 16128, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 640, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
read_lanes_23 0, 5, 6, 7
write_lanes 3200, 6, 0, 1, 4, 5, 7, 8
read_lanes_01 1280, 4, 5, 7
read_lanes_23 1280, 7, 8, 9
vaddpd ymm9, ymm5, ymm7
write_lanes 11648, 4, 5, 7, 9, 10, 11, 12
vaddpd ymm0, ymm6, ymm0
vaddpd ymm10, ymm4, ymm5
vaddpd ymm1, ymm6, ymm1
vmovapd ymm6, [r10+rax+0]
vmovapd ymm11, [r10+rax+160]
write_lanes 12288, 0, 1, 6, 11, 12, 13, 14
vaddpd ymm0, ymm4, ymm7
write_lanes 14208, 7, 9, 10, 0, 1, 12, 13
write_lanes 12928, 10, 0, 4, 5, 1, 7, 9
vaddpd ymm0, ymm11, [r10+rax+320]
vaddpd ymm1, ymm6, ymm11
vaddpd ymm4, ymm6, [r10+rax+320]
vmovapd ymm5, [r10+rax+320]
write_lanes 13568, 5, 0, 1, 4, 6, 7, 9
read_lanes_01 1920, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
write_lanes 15488, 8, 0, 1, 4, 5, 6, 7
vaddpd ymm0, ymm8, ymm0
vaddpd ymm1, ymm8, ymm1
read_lanes_23 1920, 4, 5, 6
write_lanes 16768, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm3, [r9+rax+320]
read_lanes_01 2560, 1, 6, 7
vaddpd ymm7, ymm5, ymm1
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm4, ymm5
vaddpd ymm10, ymm2, [r9+rax+320]
vmovapd ymm11, [r9+rax+320]
write_lanes 17408, 11, 0, 8, 10, 12, 13, 14
vaddpd ymm0, ymm4, ymm1
write_lanes 25152, 1, 7, 9, 0, 8, 10, 12
vmovapd ymm0, [r9+rax+800]
vaddpd ymm7, ymm0, [r9+rax+640]
vmovapd ymm8, [r9+rax+480]
vmovapd ymm9, [r9+rax+640]
write_lanes 25792, 8, 9, 0, 7, 10, 12, 13
read_lanes_23 2560, 7, 10, 12
vaddpd ymm12, ymm7, ymm10
write_lanes 26432, 6, 7, 10, 12, 13, 14, 15
vaddpd ymm12, ymm8, ymm9
vaddpd ymm13, ymm6, ymm7
vaddpd ymm14, ymm8, ymm0
vaddpd ymm15, ymm6, ymm10
vaddpd ymm2, ymm2, ymm8
vaddpd ymm3, ymm3, ymm9
vmovapd [r8+34752], ymm10
write_lanes 27072, 12, 14, 2, 3, 8, 9, 10
vaddpd ymm0, ymm11, ymm0
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
write_lanes 27712, 13, 15, 4, 5, 6, 7, 8
vaddpd ymm1, ymm1, [r8+34752]
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm5, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm5, ymm4, ymm5
vaddpd ymm2, ymm2, ymm0
write_lanes 28352, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm4, ymm1
write_lanes 28992, 1, 7, 5, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+3200], [r8+11648]; call {multiply}
buffers [r8+5120], [r8+12288], [r8+12928]; call {multiply}
buffers [r8+6400], [r8+13568], [r8+14208]; call {multiply}
buffers [r8+7680], [r8+14848], [r8+15488]; call {multiply}
buffers [r8+8960], [r8+16128], [r8+16768]; call {multiply}
buffers [r8+18048], [r8+17408], [r8+25152]; call {multiply}
buffers [r8+19328], [r8+25792], [r8+26432]; call {multiply}
buffers [r8+20608], [r8+27072], [r8+27712]; call {multiply}
buffers [r8+21888], [r8+28352], [r8+28992]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6400, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 6400, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 29632, 7, 2, 1, 4, 5, 6, 8
read_lanes_23 7680, 5, 6, 8
read_lanes_01 7680, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 8960, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm10
vpaddq ymm5, ymm0, ymm5
vpaddq ymm6, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm5, ymm2
write_lanes 23168, 1, 4, 2, 3, 5, 6, 7
read_lanes_01 18048, 1, 2, 3
read_lanes_23 8960, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
vpsllq ymm5, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 18048, 5, 6, 7
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_23 19328, 3, 4, 5
read_lanes_01 19328, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm3
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 20608, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm4
read_lanes_01 21888, 6, 7, 8
read_lanes_23 20608, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpsllq ymm10, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 21888, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm6, ymm9, ymm6
vpaddq ymm6, ymm8, ymm6
vpsubq ymm2, ymm7, ymm2
vpsubq ymm1, ymm6, ymm1
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm3
write_lanes 30912, 0, 5, 2, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+10240], [r8+23168], [r8+10240]; call {estimate}
buffers [r8+10944], [r8+29632], [r8+10944]; call {estimate}
buffers [r8+24448], [r8+30912], [r8+24448]; call {estimate}
buffers [r8+1280], [r8+23168], [r8+10240]; call {fold}
buffers [r8+1920], [r8+29632], [r8+10944]; call {fold}
buffers [r8+2560], [r8+30912], [r8+24448]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+1120]
vmovapd ymm2, [r10+rax+1120]
vaddpd ymm3, ymm2, [r10+rax+960]
vaddpd ymm4, ymm0, [r10+rax+960]
write_lanes 17408, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 640, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 3200, 5, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm5, ymm1
read_lanes_01 1280, 3, 5, 6
read_lanes_23 1280, 6, 7, 8
vaddpd ymm8, ymm5, ymm6
write_lanes 11648, 3, 5, 6, 8, 9, 10, 11
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm3, ymm6
read_lanes_01 0, 10, 11, 12
write_lanes 12928, 8, 9, 10, 11, 12, 13, 14
vsubpd ymm3, ymm7, ymm3
read_lanes_01 1920, 7, 8, 9
vsubpd ymm5, ymm7, ymm5
write_lanes 12288, 0, 1, 3, 5, 7, 9, 12
vsubpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm11, ymm4
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm10, ymm11
vaddpd ymm5, ymm3, ymm5
vaddpd ymm8, ymm10, ymm4
write_lanes 14208, 4, 1, 7, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm0
write_lanes 13568, 0, 6, 5, 1, 3, 4, 7
vmovapd ymm0, [r10+rax+800]
vaddpd ymm1, ymm0, [r10+rax+640]
vmovapd ymm3, [r10+rax+480]
vmovapd ymm4, [r10+rax+640]
write_lanes 14848, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 1920, 1, 5, 6
read_lanes_01 2560, 6, 7, 8
vaddpd ymm7, ymm5, ymm6
write_lanes 15488, 1, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm3, ymm4
vaddpd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r10+rax+960]
write_lanes 16128, 4, 0, 3, 2, 9, 10, 11
vaddpd ymm0, ymm1, ymm6
write_lanes 25152, 6, 7, 8, 0, 2, 3, 4
write_lanes 16768, 8, 0, 1, 5, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+3200], [r8+11648]; call {multiply}
buffers [r8+5120], [r8+12288], [r8+12928]; call {multiply}
buffers [r8+6400], [r8+13568], [r8+14208]; call {multiply}
buffers [r8+7680], [r8+14848], [r8+15488]; call {multiply}
buffers [r8+23168], [r8+16128], [r8+16768]; call {multiply}
buffers [r8+29632], [r8+17408], [r8+25152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6400, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 6400, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 7680, 5, 6, 8
read_lanes_01 7680, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 23168, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm6, ymm7, ymm10
write_lanes 32192, 4, 0, 3, 6, 7, 8, 9
vpsubq ymm0, ymm2, ymm5
read_lanes_01 29632, 2, 3, 4
read_lanes_23 23168, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 29632, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 33472, 0, 3, 6, 2, 4, 5, 7
read_lanes_01 18048, 0, 2, 3
read_lanes_23 8960, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm0
vpsllq ymm5, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 18048, 5, 6, 7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 20608, 3, 4, 5
read_lanes_01 19328, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_23 19328, 7, 8, 9
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm7
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm4
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm0, ymm3
read_lanes_23 21888, 5, 6, 7
read_lanes_23 20608, 5, 7, 8
vpsubq ymm5, ymm6, ymm5
read_lanes_01 21888, 6, 8, 9
vpsubq ymm5, ymm5, ymm6
vpaddq ymm5, ymm7, ymm5
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm4
write_lanes 30912, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+10240], [r8+30912], [r8+10240]; call {estimate}
buffers [r8+10944], [r8+32192], [r8+10944]; call {estimate}
buffers [r8+24448], [r8+33472], [r8+24448]; call {estimate}
buffers [r8+0], [r8+30912], [r8+10240]; call {fold}
buffers [r8+640], [r8+32192], [r8+10944]; call {fold}
buffers [r8+1280], [r8+33472], [r8+24448]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+800], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+160], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r10+rax+480], ymm0
vmovapd [r10+rax+640], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+800], ymm0
vmovapd [r10+rax+960], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+1120], ymm0
vmovapd [r10+rax+1280], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+160], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+480], ymm0
vmovapd [r9+rax+640], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 90 products in 23 calls, and 45 reductions in 12.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1131, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+640]
vaddpd ymm3, ymm2, [r10+rax+160]
vmovapd ymm4, [r10+rax+800]
vaddpd ymm5, ymm4, [r10+rax+320]
vmulpd ymm6, ymm3, [rcx+4608]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm3, ymm5, ymm3
write_lanes 640, 1, 1, 3, 0, 5, 7, 8
write_lanes 0, 1, 6, 3, 0, 5, 7, 8
vmulpd ymm1, ymm2, [rcx+4608]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm3, ymm4, ymm3
write_lanes 1920, 0, 3, 4, 4, 5, 6, 7
write_lanes 1280, 1, 3, 1, 4, 5, 6, 7
vmovapd ymm1, [rcx+4608]
vmulpd ymm3, ymm1, [r10+rax+160]
vmovapd ymm5, [r10+rax+0]
vsubpd ymm6, ymm5, [r10+rax+160]
vaddpd ymm6, ymm6, [r10+rax+320]
vmovapd ymm7, [r10+rax+320]
write_lanes 3200, 5, 5, 6, 7, 8, 9, 10
write_lanes 2560, 5, 3, 6, 3, 8, 9, 10
vaddpd ymm0, ymm0, [r10+rax+960]
vaddpd ymm2, ymm2, [r10+rax+1120]
vaddpd ymm3, ymm4, [r10+rax+1280]
vmovapd ymm4, [r10+rax+960]
write_lanes 5760, 3, 3, 4, 4, 6, 8, 9
vmulpd ymm6, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 4480, 7, 0, 0, 2, 8, 9, 10
write_lanes 3840, 7, 0, 6, 2, 8, 9, 10
vmulpd ymm0, ymm1, [r10+rax+1120]
write_lanes 5120, 6, 3, 4, 0, 2, 8, 9
vsubpd ymm2, ymm4, [r10+rax+1120]
vaddpd ymm2, ymm2, [r10+rax+1280]
vaddpd ymm3, ymm5, ymm4
vmovapd ymm4, [r10+rax+1280]
write_lanes 7040, 2, 4, 4, 3, 5, 6, 8
write_lanes 6400, 2, 0, 4, 3, 5, 6, 8
vmovapd ymm0, [r10+rax+1120]
vaddpd ymm0, ymm0, [r10+rax+160]
vaddpd ymm2, ymm7, ymm4
vmulpd ymm1, ymm0, ymm1
vsubpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 8320, 3, 0, 2, 2, 4, 5, 6
write_lanes 7680, 1, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+0], [r8+640]; call {multiply}
buffers [r8+10240], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+11520], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+12800], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+14080], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+15360], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+16640], [r8+7680], [r8+8320]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 10240, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 10240, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8960, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_01 11520, 3, 4, 5
read_lanes_23 11520, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_01 12800, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm6, ymm9, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
read_lanes_23 12800, 6, 7, 9
vpaddq ymm7, ymm6, ymm7
read_lanes_01 14080, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpsllq ymm11, ymm9, 3
vpsllq ymm12, ymm9, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm11, ymm10, 2
vpaddq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm10
vpaddq ymm6, ymm6, ymm9
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
read_lanes_23 14080, 6, 7, 8
read_lanes_01 15360, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 15360, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 3
vpsllq ymm13, ymm9, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
write_lanes 17920, 2, 0, 1, 6, 9, 10, 12
read_lanes_01 16640, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 16640, 2, 9, 10
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm11
vpsubq ymm1, ymm1, ymm9
vpsllq ymm10, ymm2, 3
vpsllq ymm12, ymm2, 2
vpaddq ymm10, ymm10, ymm12
vpsubq ymm2, ymm10, ymm2
vpaddq ymm2, ymm11, ymm2
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm9, ymm10, ymm9
vpaddq ymm0, ymm0, ymm9
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 19200, 7, 8, 2, 0, 9, 10, 11
vpsubq ymm0, ymm1, ymm8
vpsllq ymm1, ymm7, 7
vpsllq ymm2, ymm7, 3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm7
vpsllq ymm2, ymm8, 7
vpsllq ymm7, ymm8, 3
vpsubq ymm2, ymm2, ymm7
vpaddq ymm2, ymm2, ymm8
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm6, ymm5
write_lanes 20480, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+21760], [r8+17920], [r8+21760]; call {estimate}
buffers [r8+22464], [r8+19200], [r8+22464]; call {estimate}
buffers [r8+23168], [r8+20480], [r8+23168]; call {estimate}
buffers [r8+0], [r8+17920], [r8+21760]; call {fold}
buffers [r8+640], [r8+19200], [r8+22464]; call {fold}
buffers [r8+1280], [r8+20480], [r8+23168]; call {fold}
// 14 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+160]
write_lanes 4480, 0, 0, 0, 1, 2, 3, 4
write_lanes 5760, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+4672]
write_lanes 3840, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+640]
vaddpd ymm1, ymm1, [r10+rax+160]
vmovapd ymm2, [r10+rax+800]
vaddpd ymm2, ymm2, [r10+rax+320]
write_lanes 2560, 2, 2, 0, 0, 3, 4, 5
vmulpd ymm0, ymm1, [rcx+4608]
read_lanes_01 0, 1, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 6400, 3, 4, 4, 4, 6, 7, 8
read_lanes_01 640, 3, 4, 6
write_lanes 1920, 0, 2, 5, 3, 6, 7, 8
read_lanes_23 640, 0, 2, 3
read_lanes_01 1280, 3, 5, 6
write_lanes 3200, 4, 0, 2, 3, 6, 7, 8
read_lanes_23 1280, 0, 2, 3
write_lanes 5120, 5, 0, 2, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+17920], [r8+1920], [r8+2560]; call {multiply}
buffers [r8+19200], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+20480], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+23872], [r8+5760], [r8+6400]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8960, 0, 1, 2
read_lanes_23 8960, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
read_lanes_01 17920, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm5
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm0, ymm0, ymm4
vpsllq ymm4, ymm5, 3
vpsllq ymm6, ymm5, 2
vpaddq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm5
vpaddq ymm1, ymm1, ymm4
read_lanes_01 10240, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
read_lanes_23 10240, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 11520, 6, 7, 8
read_lanes_23 11520, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_01 12800, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm11, ymm9, 3
vpsllq ymm12, ymm9, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm11, ymm10, 2
vpaddq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
read_lanes_23 14080, 9, 10, 11
read_lanes_01 15360, 11, 12, 13
vpaddq ymm11, ymm10, ymm11
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm9
read_lanes_23 15360, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsllq ymm15, ymm12, 3
vmovapd [r8+36096], ymm4
vpsllq ymm4, ymm12, 2
vpaddq ymm4, ymm15, ymm4
vpsubq ymm4, ymm4, ymm12
vpaddq ymm4, ymm9, ymm4
vpsllq ymm9, ymm13, 3
vpsllq ymm12, ymm13, 2
vpaddq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm13
vpaddq ymm9, ymm10, ymm9
read_lanes_01 16640, 10, 12, 13
vpaddq ymm12, ymm10, ymm12
vmovapd [r8+36128], ymm3
read_lanes_23 16640, 13, 15, 3
vpaddq ymm3, ymm13, ymm12
vpsubq ymm3, ymm3, ymm14
vpsubq ymm3, ymm3, ymm15
vpsllq ymm12, ymm13, 3
vmovapd [r8+36160], ymm2
vpsllq ymm2, ymm13, 2
vpaddq ymm2, ymm12, ymm2
vpsubq ymm2, ymm2, ymm13
vpaddq ymm2, ymm14, ymm2
vpsllq ymm12, ymm15, 3
vpsllq ymm13, ymm15, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm15
vpaddq ymm10, ymm10, ymm12
vpsubq ymm2, ymm2, ymm6
vpsubq ymm10, ymm10, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm2, ymm4
vpsubq ymm10, ymm10, ymm9
vpsubq ymm3, ymm3, ymm11
vpsllq ymm12, ymm9, 7
vpsllq ymm13, ymm9, 3
vpsubq ymm12, ymm12, ymm13
vpaddq ymm9, ymm12, ymm9
vpsllq ymm12, ymm11, 7
vpsllq ymm13, ymm11, 3
vpsubq ymm12, ymm12, ymm13
vpaddq ymm11, ymm12, ymm11
vpsllq ymm12, ymm4, 3
vpsllq ymm13, ymm4, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm4, ymm12, ymm4
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm11
vpsubq ymm4, ymm8, ymm4
vpsllq ymm8, ymm7, 7
vpsllq ymm9, ymm7, 3
vpsubq ymm8, ymm8, ymm9
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm4, 7
vpsllq ymm9, ymm4, 3
vpsubq ymm8, ymm8, ymm9
vpaddq ymm4, ymm8, ymm4
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpsllq ymm8, ymm10, 7
vpsllq ymm9, ymm10, 3
vpsubq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm10
vpsllq ymm9, ymm3, 7
vpsllq ymm10, ymm3, 3
vpsubq ymm9, ymm9, ymm10
vpaddq ymm3, ymm9, ymm3
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm2, ymm9, ymm2
read_lanes_23 17920, 9, 10, 11
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_01 19200, 11, 12, 13
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm3, ymm3, ymm10
vpaddq ymm2, ymm2, ymm11
write_lanes 27712, 5, 8, 3, 2, 9, 10, 11
vpaddq ymm2, ymm12, ymm12
vpaddq ymm2, ymm2, ymm12
read_lanes_23 19200, 3, 5, 8
vpaddq ymm8, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm2, ymm7, ymm2
vmovapd ymm7, [r8+36160]
write_lanes 25152, 0, 1, 7, 2, 8, 9, 10
vpaddq ymm0, ymm4, ymm3
vpaddq ymm1, ymm6, ymm5
vmovapd ymm2, [r8+36128]
vmovapd ymm3, [r8+36096]
write_lanes 26432, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 20480, 0, 1, 2
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, ymm1
read_lanes_01 23872, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
vpsllq ymm4, ymm3, 3
vpsubq ymm0, ymm0, ymm4
vpsllq ymm4, ymm3, 2
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm3
write_lanes 28992, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+21760], [r8+25152], [r8+21760]; call {estimate}
buffers [r8+22464], [r8+26432], [r8+22464]; call {estimate}
buffers [r8+23168], [r8+27712], [r8+23168]; call {estimate}
buffers [r8+30272], [r8+28992], [r8+30272]; call {estimate}
buffers [r8+640], [r8+25152], [r8+21760]; call {fold}
buffers [r8+1920], [r8+26432], [r8+22464]; call {fold}
buffers [r8+2560], [r8+27712], [r8+23168]; call {fold}
buffers [r8+3200], [r8+28992], [r8+30272]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vsubpd ymm4, ymm0, ymm3
read_lanes_23 2560, 5, 6, 7
vsubpd ymm7, ymm1, ymm5
vsubpd ymm8, ymm2, ymm6
read_lanes_01 640, 9, 10, 11
read_lanes_23 640, 11, 12, 13
vaddpd ymm13, ymm10, ymm11
vmovapd [r8+36096], ymm6
write_lanes 4480, 9, 10, 11, 13, 14, 15, 6
vaddpd ymm6, ymm7, ymm8
write_lanes 3840, 4, 7, 8, 6, 13, 14, 15
vaddpd ymm6, ymm9, ymm10
vaddpd ymm7, ymm4, ymm7
vaddpd ymm9, ymm9, ymm11
read_lanes_01 1920, 10, 11, 13
write_lanes 5760, 6, 9, 12, 10, 13, 14, 15
vaddpd ymm4, ymm4, ymm8
read_lanes_01 0, 6, 8, 9
write_lanes 5120, 7, 4, 6, 8, 9, 13, 14
write_lanes 8320, 7, 4, 12, 10, 9, 13, 14
read_lanes_23 0, 4, 7, 9
vaddpd ymm7, ymm8, ymm4
write_lanes 32896, 6, 8, 4, 7, 9, 13, 14
vaddpd ymm9, ymm10, ymm11
vaddpd ymm8, ymm6, ymm8
vaddpd ymm10, ymm12, ymm10
vaddpd ymm6, ymm6, ymm4
write_lanes 6400, 4, 7, 8, 6, 13, 14, 15
vaddpd ymm4, ymm12, ymm11
write_lanes 7040, 11, 9, 10, 4, 7, 12, 13
vaddpd ymm3, ymm0, ymm3
vaddpd ymm4, ymm1, ymm5
vaddpd ymm5, ymm2, [r8+36096]
vaddpd ymm7, ymm4, ymm5
write_lanes 7680, 3, 4, 5, 7, 9, 10, 11
vaddpd ymm4, ymm3, ymm4
vaddpd ymm3, ymm3, ymm5
read_lanes_01 1280, 5, 7, 9
read_lanes_23 1280, 5, 9, 10
write_lanes 30976, 4, 3, 7, 5, 10, 11, 12
vaddpd ymm3, ymm5, ymm9
vaddpd ymm4, ymm7, ymm5
vaddpd ymm5, ymm7, ymm9
write_lanes 31616, 9, 3, 4, 5, 7, 10, 11
vmulpd ymm0, ymm0, [rcx+4832]
vmulpd ymm1, ymm1, [rcx+4832]
vmulpd ymm2, ymm2, [rcx+4832]
vaddpd ymm3, ymm1, ymm2
write_lanes 32256, 0, 1, 2, 3, 4, 5, 7
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r9+rax+480]
vmovapd ymm3, [r9+rax+640]
write_lanes 33536, 1, 0, 2, 3, 4, 5, 7
read_lanes_01 3200, 0, 1, 4
write_lanes 34176, 8, 6, 0, 1, 4, 5, 7
vaddpd ymm4, ymm3, [r9+rax+800]
read_lanes_23 3200, 5, 6, 7
vaddpd ymm6, ymm1, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm0, ymm1
vaddpd ymm2, ymm2, [r9+rax+800]
vmovapd ymm7, [r9+rax+800]
write_lanes 34816, 7, 4, 3, 2, 8, 9, 10
vaddpd ymm0, ymm0, ymm5
write_lanes 35456, 5, 6, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+10240], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+11520], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+12800], [r8+3840], [r8+7680]; call {multiply}
buffers [r8+14080], [r8+8320], [r8+30976]; call {multiply}
buffers [r8+15360], [r8+7040], [r8+31616]; call {multiply}
buffers [r8+16640], [r8+32256], [r8+32896]; call {multiply}
buffers [r8+17920], [r8+33536], [r8+34176]; call {multiply}
buffers [r8+19200], [r8+34816], [r8+35456]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8960, 0, 1, 2
read_lanes_01 8960, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 10240, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 11520, 2, 3, 5
read_lanes_23 10240, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 11520, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 12800, 2, 4, 5
read_lanes_01 12800, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 15360, 5, 6, 8
read_lanes_23 14080, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 15360, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm10
write_lanes 25152, 3, 0, 4, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm5
read_lanes_23 16640, 2, 3, 4
read_lanes_01 16640, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 17920, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 26432, 0, 3, 6, 2, 4, 5, 7
read_lanes_23 20480, 0, 2, 3
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
read_lanes_01 2560, 2, 3, 4
read_lanes_23 1920, 4, 5, 6
vsubpd ymm3, ymm3, ymm4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vpaddq ymm0, ymm0, ymm3
read_lanes_23 2560, 3, 4, 6
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
read_lanes_01 20480, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm2, ymm6, ymm2
write_lanes 23872, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 8960, 0, 1, 2
read_lanes_01 8960, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 10240, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 11520, 2, 3, 5
read_lanes_23 10240, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 11520, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 12800, 2, 4, 5
read_lanes_01 12800, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 15360, 5, 6, 8
read_lanes_23 14080, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 15360, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm10
write_lanes 25152, 3, 0, 4, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm5
read_lanes_23 16640, 2, 3, 4
read_lanes_01 16640, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 17920, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 26432, 0, 3, 6, 2, 4, 5, 7
read_lanes_23 20480, 0, 2, 3
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
read_lanes_01 20480, 2, 3, 4
write_lanes 23872, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+21760], [r8+23872], [r8+21760]; call {estimate}
buffers [r8+22464], [r8+25152], [r8+22464]; call {estimate}
buffers [r8+23168], [r8+26432], [r8+23168]; call {estimate}
buffers [r8+0], [r8+23872], [r8+21760]; call {fold}
buffers [r8+640], [r8+25152], [r8+22464]; call {fold}
buffers [r8+1280], [r8+26432], [r8+23168]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+160]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+160]
write_lanes 1920, 2, 3, 0, 1, 4, 5, 6
read_lanes_01 0, 1, 4, 5
read_lanes_23 0, 5, 6, 7
vaddpd ymm6, ymm4, ymm5
write_lanes 2560, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm6, ymm2, ymm3
vaddpd ymm7, ymm1, ymm4
vaddpd ymm8, ymm2, ymm0
vaddpd ymm9, ymm1, ymm5
vaddpd ymm2, ymm2, [r9+rax+480]
vaddpd ymm3, ymm3, [r9+rax+640]
write_lanes 3840, 6, 8, 2, 3, 10, 11, 12
vaddpd ymm0, ymm0, [r9+rax+800]
read_lanes_01 3200, 6, 8, 10
vaddpd ymm1, ymm1, ymm6
vaddpd ymm4, ymm4, ymm8
write_lanes 4480, 7, 9, 1, 4, 6, 8, 10
read_lanes_23 3200, 6, 7, 8
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm4, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm1, ymm4
vaddpd ymm2, ymm2, ymm0
write_lanes 5120, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm1, ymm5
write_lanes 5760, 5, 7, 4, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+1920], [r8+2560]; call {multiply}
buffers [r8+10240], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+11520], [r8+5120], [r8+5760]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8960, 0, 1, 2
read_lanes_01 8960, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 10240, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 19200, 2, 3, 5
read_lanes_23 17920, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 19200, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_01 11520, 9, 10, 11
read_lanes_23 10240, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_23 11520, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm9, 3
vmovapd [r8+36096], ymm2
vpsllq ymm2, ymm9, 2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm2, ymm2, ymm9
vpaddq ymm2, ymm13, ymm2
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 12800, 5, 6, 8, 1, 3, 4, 9
vpsubq ymm1, ymm2, ymm7
vpsubq ymm0, ymm0, [r8+36096]
write_lanes 14080, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+21760], [r8+12800], [r8+21760]; call {estimate}
buffers [r8+22464], [r8+14080], [r8+22464]; call {estimate}
buffers [r8+1920], [r8+12800], [r8+21760]; call {fold}
buffers [r8+2560], [r8+14080], [r8+22464]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+160], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r10+rax+480], ymm0
vmovapd [r10+rax+640], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+800], ymm0
vmovapd [r10+rax+960], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+1120], ymm0
vmovapd [r10+rax+1280], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 66 products in 17 calls, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    931, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+640]
vaddpd ymm3, ymm2, [r10+rax+160]
vmovapd ymm4, [r10+rax+800]
vaddpd ymm5, ymm4, [r10+rax+320]
write_lanes 1920, 5, 0, 0, 4, 6, 7, 8
vmulpd ymm6, ymm3, [rcx+4608]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm3, ymm5, ymm3
write_lanes 640, 1, 1, 3, 5, 7, 8, 9
write_lanes 0, 1, 6, 3, 6, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+4608]
write_lanes 1280, 5, 0, 1, 1, 3, 6, 7
vmovapd ymm1, [rcx+4608]
vmulpd ymm3, ymm1, [r10+rax+160]
vmovapd ymm5, [r10+rax+0]
vsubpd ymm6, ymm5, [r10+rax+160]
vaddpd ymm6, ymm6, [r10+rax+320]
write_lanes 3200, 4, 5, 5, 6, 7, 8, 9
write_lanes 2560, 4, 5, 3, 6, 7, 8, 9
vaddpd ymm0, ymm0, [r10+rax+960]
vaddpd ymm2, ymm2, [r10+rax+1120]
vaddpd ymm4, ymm4, [r10+rax+1280]
vmovapd ymm6, [r10+rax+960]
write_lanes 5760, 4, 4, 6, 6, 7, 8, 9
vmulpd ymm7, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm4, ymm2
vmovapd ymm8, [r10+rax+320]
write_lanes 4480, 8, 8, 0, 2, 9, 10, 11
write_lanes 3840, 3, 8, 0, 2, 9, 10, 11
vmulpd ymm0, ymm1, [r10+rax+1120]
write_lanes 5120, 7, 4, 6, 0, 2, 3, 9
vsubpd ymm2, ymm6, [r10+rax+1120]
vaddpd ymm2, ymm2, [r10+rax+1280]
vaddpd ymm3, ymm5, ymm6
vmovapd ymm4, [r10+rax+1280]
write_lanes 7040, 2, 4, 4, 3, 5, 6, 7
write_lanes 6400, 2, 0, 4, 3, 5, 6, 7
vmovapd ymm0, [r10+rax+1120]
vaddpd ymm0, ymm0, [r10+rax+160]
vaddpd ymm2, ymm8, ymm4
vmulpd ymm1, ymm0, ymm1
vsubpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 8320, 3, 0, 2, 2, 4, 5, 6
write_lanes 7680, 1, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+0], [r8+640]; call {multiply}
buffers [r8+10240], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+11520], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+12800], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+14080], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+15360], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+16640], [r8+7680], [r8+8320]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8960, 0, 1, 2
vpsllq ymm0, ymm1, 3
vpsllq ymm2, ymm1, 2
vpaddq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8960, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 10240, 1, 3, 4
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 10240, 2, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_01 11520, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 11520, 2, 4, 6
vpaddq ymm4, ymm2, ymm4
read_lanes_01 12800, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_01 14080, 6, 7, 8
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
read_lanes_23 12800, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm3
read_lanes_23 14080, 7, 8, 9
read_lanes_01 15360, 9, 10, 11
vpaddq ymm9, ymm8, ymm9
vpaddq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm7
read_lanes_23 15360, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpaddq ymm7, ymm7, ymm10
vpsllq ymm10, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm11
vpaddq ymm8, ymm8, ymm10
vpsubq ymm6, ymm6, ymm7
write_lanes 17920, 0, 1, 6, 7, 10, 11, 13
read_lanes_01 16640, 0, 1, 6
vpaddq ymm1, ymm0, ymm1
read_lanes_23 16640, 6, 10, 11
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm10
vpsllq ymm11, ymm6, 3
vpsllq ymm13, ymm6, 2
vpaddq ymm11, ymm11, ymm13
vpsubq ymm6, ymm11, ymm6
vpaddq ymm6, ymm12, ymm6
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vpaddq ymm0, ymm0, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm8
write_lanes 19200, 8, 9, 5, 0, 6, 10, 11
vpsubq ymm0, ymm1, ymm9
vpsllq ymm1, ymm9, 7
vpsllq ymm5, ymm9, 3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm9
vpsllq ymm5, ymm7, 3
vpsllq ymm6, ymm7, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm5, ymm4
write_lanes 20480, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+21760], [r8+17920], [r8+21760]; call {estimate}
buffers [r8+22464], [r8+19200], [r8+22464]; call {estimate}
buffers [r8+23168], [r8+20480], [r8+23168]; call {estimate}
buffers [r8+0], [r8+17920], [r8+21760]; call {fold}
buffers [r8+640], [r8+19200], [r8+22464]; call {fold}
buffers [r8+1280], [r8+20480], [r8+23168]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4672]
write_lanes 3840, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+480]
vsubpd ymm2, ymm1, [r10+rax+640]
vaddpd ymm2, ymm2, [r10+rax+800]
vaddpd ymm1, ymm1, [r10+rax+960]
write_lanes 2560, 2, 1, 0, 0, 3, 4, 5
vmovapd ymm0, [r10+rax+1120]
vaddpd ymm0, ymm0, [r10+rax+640]
vmulpd ymm0, ymm0, [rcx+4608]
read_lanes_23 0, 1, 3, 4
read_lanes_01 640, 1, 4, 5
write_lanes 1920, 2, 0, 3, 1, 5, 6, 7
read_lanes_23 640, 0, 1, 2
read_lanes_01 1280, 2, 3, 5
write_lanes 3200, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+17920], [r8+1920], [r8+2560]; call {multiply}
buffers [r8+19200], [r8+3200], [r8+3840]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8960, 0, 1, 2
read_lanes_23 8960, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 10240, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10240, 1, 3, 4
read_lanes_01 17920, 4, 5, 6
vpaddq ymm4, ymm1, ymm4
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
read_lanes_01 11520, 3, 4, 6
vpsubq ymm2, ymm2, ymm3
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 11520, 3, 6, 7
vpaddq ymm6, ymm3, ymm6
read_lanes_01 12800, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm8
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm7, ymm9, ymm7
vpaddq ymm4, ymm4, ymm7
vpsllq ymm7, ymm8, 3
vpsllq ymm9, ymm8, 2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm6
read_lanes_23 12800, 7, 8, 9
vpaddq ymm8, ymm5, ymm8
read_lanes_01 14080, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm10
vpsllq ymm8, ymm10, 3
vpsllq ymm9, ymm10, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm10
vpaddq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm1
vpsubq ymm7, ymm7, ymm2
read_lanes_23 14080, 8, 9, 10
read_lanes_01 15360, 10, 11, 12
vpaddq ymm10, ymm9, ymm10
vpaddq ymm10, ymm11, ymm10
vpsubq ymm10, ymm10, ymm8
read_lanes_23 15360, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpsllq ymm14, ymm11, 3
vpsllq ymm15, ymm11, 2
vpaddq ymm14, ymm14, ymm15
vpsubq ymm11, ymm14, ymm11
vpaddq ymm8, ymm8, ymm11
vpsllq ymm11, ymm12, 3
vpsllq ymm14, ymm12, 2
vpaddq ymm11, ymm11, ymm14
vpsubq ymm11, ymm11, ymm12
vpaddq ymm9, ymm9, ymm11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 16640, 11, 12, 14
vpaddq ymm12, ymm11, ymm12
vmovapd [r8+29632], ymm1
read_lanes_23 16640, 14, 15, 1
vpaddq ymm1, ymm14, ymm12
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm15
vpsllq ymm12, ymm14, 3
vmovapd [r8+29664], ymm7
vpsllq ymm7, ymm14, 2
vpaddq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm14
vpaddq ymm7, ymm13, ymm7
vpsllq ymm12, ymm15, 3
vpsllq ymm13, ymm15, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm15
vpaddq ymm11, ymm11, ymm12
vpsubq ymm7, ymm7, ymm4
vpsubq ymm11, ymm11, ymm3
vpsubq ymm1, ymm1, ymm6
vpsubq ymm7, ymm7, ymm8
vpsubq ymm11, ymm11, ymm9
vpsubq ymm1, ymm1, ymm10
vpsllq ymm12, ymm9, 7
vpsllq ymm13, ymm9, 3
vpsubq ymm12, ymm12, ymm13
vpaddq ymm9, ymm12, ymm9
vpsllq ymm12, ymm10, 7
vpsllq ymm13, ymm10, 3
vpsubq ymm12, ymm12, ymm13
vpaddq ymm10, ymm12, ymm10
vpsllq ymm12, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm8, ymm12, ymm8
vpsubq ymm12, ymm4, ymm9
vpsubq ymm3, ymm3, ymm10
vpsubq ymm6, ymm6, ymm8
vpsllq ymm8, ymm3, 7
vpsllq ymm10, ymm3, 3
vpsubq ymm8, ymm8, ymm10
vpaddq ymm3, ymm8, ymm3
vpsllq ymm8, ymm6, 7
vpsllq ymm10, ymm6, 3
vpsubq ymm8, ymm8, ymm10
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm12, 3
vpsllq ymm10, ymm12, 2
vpaddq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm12
vpsllq ymm10, ymm11, 7
vpsllq ymm12, ymm11, 3
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm10, ymm11
vpsllq ymm11, ymm1, 7
vpsllq ymm12, ymm1, 3
vpsubq ymm11, ymm11, ymm12
vpaddq ymm1, ymm11, ymm1
vpsllq ymm11, ymm7, 3
vpsllq ymm12, ymm7, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm7, ymm11, ymm7
read_lanes_23 17920, 11, 12, 13
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm13, ymm12, ymm12
vpaddq ymm12, ymm13, ymm12
read_lanes_01 19200, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm10, ymm10, ymm11
vpaddq ymm1, ymm1, ymm12
vpaddq ymm7, ymm7, ymm13
write_lanes 25152, 2, 10, 1, 7, 11, 12, 13
vpaddq ymm1, ymm14, ymm14
vpaddq ymm1, ymm1, ymm14
read_lanes_23 19200, 2, 7, 10
vpaddq ymm10, ymm2, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm10, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpaddq ymm1, ymm3, ymm1
vmovapd ymm3, [r8+29664]
write_lanes 20480, 0, 5, 3, 1, 10, 11, 12
vpaddq ymm0, ymm6, ymm2
vpaddq ymm1, ymm8, ymm7
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm9, ymm2
vmovapd ymm3, [r8+29632]
write_lanes 23872, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+21760], [r8+20480], [r8+21760]; call {estimate}
buffers [r8+22464], [r8+23872], [r8+22464]; call {estimate}
buffers [r8+23168], [r8+25152], [r8+23168]; call {estimate}
buffers [r8+640], [r8+20480], [r8+21760]; call {fold}
buffers [r8+1920], [r8+23872], [r8+22464]; call {fold}
buffers [r8+2560], [r8+25152], [r8+23168]; call {fold}
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_23 1920, 5, 6, 7
read_lanes_23 2560, 7, 8, 9
vsubpd ymm9, ymm6, ymm7
vsubpd ymm10, ymm2, ymm8
read_lanes_01 0, 11, 12, 13
read_lanes_01 640, 13, 14, 15
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+29632], ymm0
vmovapd [r8+29664], ymm5
vmovapd [r8+29696], ymm8
write_lanes 3840, 11, 12, 13, 15, 0, 5, 8
vaddpd ymm0, ymm9, ymm10
write_lanes 3200, 4, 9, 10, 0, 5, 8, 15
vaddpd ymm0, ymm11, ymm12
vaddpd ymm5, ymm4, ymm9
vaddpd ymm8, ymm11, ymm13
read_lanes_23 640, 9, 11, 12
read_lanes_01 1920, 12, 13, 15
vmovapd [r8+29728], ymm2
vmovapd [r8+29760], ymm7
write_lanes 5120, 0, 8, 11, 12, 15, 2, 7
vaddpd ymm0, ymm4, ymm10
read_lanes_23 0, 2, 4, 7
write_lanes 4480, 5, 0, 2, 14, 4, 7, 8
write_lanes 7680, 5, 0, 11, 12, 4, 7, 8
vaddpd ymm0, ymm14, ymm9
write_lanes 27712, 2, 14, 9, 0, 4, 5, 7
vaddpd ymm4, ymm12, ymm13
vaddpd ymm5, ymm2, ymm14
vaddpd ymm7, ymm11, ymm12
vaddpd ymm2, ymm2, ymm9
write_lanes 5760, 9, 0, 5, 2, 8, 10, 12
write_lanes 28992, 5, 2, 2, 2, 0, 8, 9
vaddpd ymm0, ymm11, ymm13
write_lanes 6400, 13, 4, 7, 0, 2, 5, 8
vaddpd ymm0, ymm1, ymm3
vaddpd ymm2, ymm6, [r8+29760]
vmovapd ymm3, [r8+29696]
vaddpd ymm3, ymm3, [r8+29728]
vaddpd ymm4, ymm2, ymm3
write_lanes 7040, 0, 2, 3, 4, 5, 7, 8
vaddpd ymm2, ymm0, ymm2
vaddpd ymm0, ymm0, ymm3
read_lanes_01 1280, 3, 4, 5
vmovapd ymm3, [r8+29664]
write_lanes 8320, 2, 0, 3, 4, 5, 7, 8
vaddpd ymm0, ymm4, [r8+29632]
vaddpd ymm2, ymm3, ymm4
vaddpd ymm3, ymm3, [r8+29632]
vmovapd ymm4, [r8+29632]
write_lanes 26432, 4, 0, 2, 3, 5, 7, 8
vmulpd ymm0, ymm1, [rcx+4832]
vmulpd ymm1, ymm6, [rcx+4832]
vmovapd ymm2, [rcx+4832]
vmulpd ymm2, ymm2, [r8+29728]
vaddpd ymm3, ymm1, ymm2
write_lanes 27072, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 28352, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+10240], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+11520], [r8+5760], [r8+6400]; call {multiply}
buffers [r8+12800], [r8+3200], [r8+7040]; call {multiply}
buffers [r8+14080], [r8+7680], [r8+8320]; call {multiply}
buffers [r8+15360], [r8+6400], [r8+26432]; call {multiply}
buffers [r8+16640], [r8+27072], [r8+27712]; call {multiply}
buffers [r8+17920], [r8+28352], [r8+28992]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8960, 0, 1, 2
read_lanes_01 8960, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 10240, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 11520, 2, 3, 5
read_lanes_23 10240, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 11520, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 12800, 2, 4, 5
read_lanes_01 12800, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 15360, 5, 6, 8
read_lanes_23 14080, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 15360, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 19200, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 16640, 2, 3, 4
read_lanes_01 16640, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 17920, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
write_lanes 20480, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
read_lanes_01 2560, 1, 2, 3
read_lanes_23 1280, 3, 4, 5
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 2560, 3, 4, 5
read_lanes_23 1920, 5, 6, 7
vsubpd ymm3, ymm3, ymm6
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vsubpd ymm1, ymm4, ymm1
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 23872, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 8960, 0, 1, 2
read_lanes_01 8960, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 10240, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 11520, 2, 3, 5
read_lanes_23 10240, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 11520, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 12800, 2, 4, 5
read_lanes_01 12800, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 14080, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 15360, 5, 6, 8
read_lanes_23 14080, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 15360, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 19200, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 16640, 2, 3, 4
read_lanes_01 16640, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 17920, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
write_lanes 20480, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+0]
write_lanes 23872, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+21760], [r8+19200], [r8+21760]; call {estimate}
buffers [r8+22464], [r8+20480], [r8+22464]; call {estimate}
buffers [r8+23168], [r8+23872], [r8+23168]; call {estimate}
buffers [r8+2560], [r8+19200], [r8+21760]; call {fold}
buffers [r8+3200], [r8+20480], [r8+22464]; call {fold}
buffers [r8+3840], [r8+23872], [r8+23168]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4864]
vmovapd [r9+rax+960], ymm0
read_lanes_01 640, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+4864]
vmovapd [r9+rax+1120], ymm0
read_lanes_23 640, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4864]
vmovapd [r9+rax+1280], ymm0
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+640], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+800], ymm0
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+480], ymm0
read_lanes_01 2560, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 3200, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
read_lanes_23 3200, 0, 1, 2
vmovapd [r10+rax+960], ymm0
vmovapd [r10+rax+1120], ymm1
read_lanes_01 3840, 0, 1, 2
vmovapd [r10+rax+1280], ymm0
vmovapd [r9+rax+0], ymm1
read_lanes_23 3840, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 76 products in 19 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    846, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+800]
vaddpd ymm1, ymm0, [r11+rax+640]
vmovapd ymm2, [r10+rax+960]
vmovapd ymm3, [r10+rax+1120]
vmovapd ymm4, [r10+rax+1280]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+rax+480]
vmovapd ymm6, [r11+rax+640]
write_lanes 640, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 1280, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 2560, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+160]
write_lanes 1920, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+rax+320]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+rax+320]
vmovapd ymm3, [r11+rax+320]
write_lanes 3200, 3, 0, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+0], [r8+640]; call {multiply}
buffers [r8+5120], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+6400], [r8+2560], [r8+3200]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+480]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+rax+640]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+rax+800]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 6400, 4, 5, 6
read_lanes_23 5120, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm6, ymm4
vaddpd ymm5, ymm2, [r10+rax+0]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 7680, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 6400, 4, 5, 6
read_lanes_23 5120, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 7680, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8960], [r8+7680], [r8+8960]; call {estimate}
buffers [r8+0], [r8+7680], [r8+8960]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2560, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+rax+320]
vaddpd ymm5, ymm4, [r11+rax+160]
vmovapd ymm6, [r11+rax+160]
vaddpd ymm7, ymm6, [r11+rax+0]
vaddpd ymm8, ymm4, [r11+rax+0]
write_lanes 3200, 4, 5, 7, 8, 9, 10, 11
vmulpd ymm4, ymm3, [rcx+4608]
vmovapd ymm5, [r11+rax+0]
write_lanes 1920, 4, 0, 5, 6, 7, 8, 9
vsubpd ymm5, ymm2, ymm3
vaddpd ymm5, ymm0, ymm5
write_lanes 1280, 1, 2, 2, 5, 6, 7, 8
write_lanes 640, 1, 2, 4, 5, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 9664, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+640], [r8+1280]; call {multiply}
buffers [r8+7680], [r8+1920], [r8+2560]; call {multiply}
buffers [r8+10304], [r8+3200], [r8+9664]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6400, 0, 1, 2
read_lanes_23 5120, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6400, 4, 5, 6
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+160]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r10+rax+320]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_01 7680, 2, 3, 4
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 3840, 4, 5, 6
vpaddq ymm2, ymm5, ymm2
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 3840, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
write_lanes 11584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 6400, 0, 1, 2
read_lanes_23 5120, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6400, 4, 5, 6
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 7680, 2, 3, 4
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 3840, 4, 5, 6
vpaddq ymm2, ymm5, ymm2
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 3840, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
write_lanes 11584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8960], [r8+11584], [r8+8960]; call {estimate}
buffers [r8+640], [r8+11584], [r8+8960]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+800]
vaddpd ymm1, ymm0, [r11+rax+640]
vmovapd ymm2, [r11+rax+640]
vaddpd ymm3, ymm2, [r11+rax+480]
write_lanes 9664, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+1120]
vaddpd ymm1, ymm0, [r10+rax+960]
vmovapd ymm2, [r10+rax+960]
vmovapd ymm3, [r11+rax+480]
write_lanes 2560, 2, 0, 1, 3, 4, 5, 6
read_lanes_01 640, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+4608]
read_lanes_23 0, 3, 4, 5
vsubpd ymm3, ymm4, ymm0
vaddpd ymm3, ymm1, ymm3
write_lanes 1920, 4, 3, 1, 1, 5, 6, 7
write_lanes 1280, 2, 3, 2, 1, 5, 6, 7
vaddpd ymm2, ymm0, ymm1
vaddpd ymm3, ymm4, ymm0
write_lanes 12864, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 640, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 3200, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5120], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+6400], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+11584], [r8+9664], [r8+12864]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 5120, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3840, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm4, ymm4, ymm6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 3840, 3, 4, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_01 7680, 4, 6, 7
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 13504, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8960], [r8+13504], [r8+8960]; call {estimate}
buffers [r8+1280], [r8+13504], [r8+8960]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+1120]
vmovapd ymm2, [r11+rax+800]
vaddpd ymm2, ymm2, [r11+rax+480]
vaddpd ymm3, ymm0, [r10+rax+960]
write_lanes 15424, 0, 1, 3, 2, 4, 5, 6
read_lanes_01 640, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 1920, 4, 0, 1, 2, 3, 5, 6
read_lanes_01 1280, 2, 3, 5
read_lanes_23 1280, 5, 6, 7
vaddpd ymm7, ymm3, ymm5
write_lanes 2560, 2, 3, 5, 7, 8, 9, 10
vaddpd ymm0, ymm4, ymm0
vaddpd ymm8, ymm2, ymm3
vaddpd ymm1, ymm4, ymm1
vmovapd ymm4, [r10+rax+0]
vmovapd ymm9, [r10+rax+160]
write_lanes 3200, 0, 1, 4, 9, 10, 11, 12
vaddpd ymm0, ymm2, ymm5
write_lanes 14784, 5, 7, 8, 0, 10, 11, 12
write_lanes 9664, 8, 0, 2, 3, 5, 7, 10
vaddpd ymm0, ymm9, [r10+rax+320]
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm4, [r10+rax+320]
vmovapd ymm4, [r10+rax+320]
write_lanes 12864, 4, 0, 2, 3, 5, 7, 8
read_lanes_23 640, 0, 2, 3
vaddpd ymm2, ymm2, ymm6
vaddpd ymm0, ymm0, ymm6
write_lanes 16064, 6, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+1920], [r8+2560]; call {multiply}
buffers [r8+5120], [r8+3200], [r8+9664]; call {multiply}
buffers [r8+13504], [r8+12864], [r8+14784]; call {multiply}
buffers [r8+16704], [r8+15424], [r8+16064]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 13504, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 13504, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 19264, 7, 2, 1, 4, 5, 6, 8
read_lanes_01 16704, 5, 6, 8
read_lanes_01 6400, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 6400, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
read_lanes_23 16704, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm10
vpaddq ymm5, ymm0, ymm5
vpaddq ymm6, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm5, ymm2
write_lanes 17984, 1, 4, 2, 3, 5, 6, 7
read_lanes_01 10304, 1, 2, 3
read_lanes_23 7680, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
vpsllq ymm5, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 10304, 5, 6, 7
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm4
vpsllq ymm7, ymm1, 3
vpsllq ymm8, ymm1, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm1
vpaddq ymm5, ymm5, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_23 11584, 3, 4, 6
read_lanes_01 11584, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpsllq ymm8, ymm3, 3
vpsllq ymm9, ymm3, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm3, ymm8, ymm3
vpaddq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm6
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm7
vpaddq ymm4, ymm4, ymm8
vpsubq ymm8, ymm13, ymm11
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm4
vpsubq ymm1, ymm1, ymm6
write_lanes 20544, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8960], [r8+17984], [r8+8960]; call {estimate}
buffers [r8+21824], [r8+19264], [r8+21824]; call {estimate}
buffers [r8+22528], [r8+20544], [r8+22528]; call {estimate}
buffers [r8+1280], [r8+17984], [r8+8960]; call {fold}
buffers [r8+1920], [r8+19264], [r8+21824]; call {fold}
buffers [r8+2560], [r8+20544], [r8+22528]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+1120]
vmovapd ymm2, [r10+rax+1120]
vaddpd ymm3, ymm2, [r10+rax+960]
vaddpd ymm4, ymm0, [r10+rax+960]
write_lanes 25792, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 640, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 3200, 5, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm5, ymm1
read_lanes_01 1280, 3, 5, 6
read_lanes_23 1280, 6, 7, 8
vaddpd ymm8, ymm5, ymm6
write_lanes 9664, 3, 5, 6, 8, 9, 10, 11
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm3, ymm6
read_lanes_01 0, 10, 11, 12
write_lanes 14784, 8, 9, 10, 11, 12, 13, 14
vsubpd ymm3, ymm7, ymm3
read_lanes_01 1920, 7, 8, 9
vsubpd ymm5, ymm7, ymm5
write_lanes 12864, 0, 1, 3, 5, 7, 9, 12
vsubpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm11, ymm4
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm10, ymm11
vaddpd ymm5, ymm3, ymm5
vaddpd ymm8, ymm10, ymm4
write_lanes 16064, 4, 1, 7, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm0
write_lanes 15424, 0, 6, 5, 1, 3, 4, 7
vmovapd ymm0, [r10+rax+800]
vaddpd ymm1, ymm0, [r10+rax+640]
vmovapd ymm3, [r10+rax+480]
vmovapd ymm4, [r10+rax+640]
write_lanes 23232, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 1920, 1, 5, 6
read_lanes_01 2560, 6, 7, 8
vaddpd ymm7, ymm5, ymm6
write_lanes 23872, 1, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm3, ymm4
vaddpd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r10+rax+960]
write_lanes 24512, 4, 0, 3, 2, 9, 10, 11
vaddpd ymm0, ymm1, ymm6
write_lanes 26432, 6, 7, 8, 0, 2, 3, 4
write_lanes 25152, 8, 0, 1, 5, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+3200], [r8+9664]; call {multiply}
buffers [r8+5120], [r8+12864], [r8+14784]; call {multiply}
buffers [r8+6400], [r8+15424], [r8+16064]; call {multiply}
buffers [r8+7680], [r8+23232], [r8+23872]; call {multiply}
buffers [r8+10304], [r8+24512], [r8+25152]; call {multiply}
buffers [r8+11584], [r8+25792], [r8+26432]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3840, 0, 1, 2
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6400, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 6400, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 7680, 5, 6, 8
read_lanes_01 7680, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 10304, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 13504, 1, 4, 0, 3, 6, 8, 9
vpsubq ymm0, ymm7, ymm10
vpsubq ymm1, ymm2, ymm5
read_lanes_01 11584, 2, 3, 4
read_lanes_23 10304, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 11584, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
write_lanes 16704, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
write_lanes 17984, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8960], [r8+13504], [r8+8960]; call {estimate}
buffers [r8+21824], [r8+16704], [r8+21824]; call {estimate}
buffers [r8+22528], [r8+17984], [r8+22528]; call {estimate}
buffers [r8+1280], [r8+13504], [r8+8960]; call {fold}
buffers [r8+1920], [r8+16704], [r8+21824]; call {fold}
buffers [r8+3200], [r8+17984], [r8+22528]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4864]
vmovapd [r9+rax+480], ymm0
vmulpd ymm0, ymm1, [rcx+4864]
vmovapd [r9+rax+640], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4864]
vmovapd [r9+rax+800], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+1120], ymm0
vmovapd [r9+rax+1280], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r10+rax+960], ymm0
vmovapd [r10+rax+1120], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 3200, 0, 1, 2
vmovapd [r10+rax+1280], ymm0
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 24 products in 6 calls, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    485, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vmovapd ymm1, [r10+rax+640]
vmovapd ymm2, [r10+rax+800]
vmovapd ymm3, [r10+rax+960]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+160]
write_lanes 640, 0, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm0, ymm0, ymm3
vaddpd ymm3, ymm2, [r10+rax+160]
vpsubq ymm3, ymm3, ymm2
read_lanes_01 1280, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
vaddpd ymm4, ymm2, [r10+rax+320]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 2560, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1280, 2, 3, 4
write_lanes 2560, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+3840], [r8+2560], [r8+3840]; call {estimate}
buffers [r8+0], [r8+2560], [r8+3840]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1120]
vmovapd ymm1, [r10+rax+1280]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+160]
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 0, 1, 4
vmovapd ymm4, [r11+rax+160]
write_lanes 4544, 4, 4, 0, 1, 5, 6, 7
vaddpd ymm4, ymm3, [r9+rax+320]
read_lanes_23 0, 5, 6, 7
vaddpd ymm6, ymm1, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm0, ymm1
vaddpd ymm2, ymm2, [r9+rax+320]
vmovapd ymm7, [r9+rax+320]
write_lanes 5184, 7, 4, 3, 2, 8, 9, 10
vaddpd ymm0, ymm0, ymm5
write_lanes 5824, 5, 6, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+640], [r8+4544]; call {multiply}
buffers [r8+2560], [r8+5184], [r8+5824]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
write_lanes 6464, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+3840], [r8+6464], [r8+3840]; call {estimate}
buffers [r8+640], [r8+6464], [r8+3840]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+800]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd ymm2, [r9+rax+480]
vmovapd ymm3, [r9+rax+640]
write_lanes 4544, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 0, 1, 4, 5
read_lanes_01 640, 5, 6, 7
vaddpd ymm7, ymm4, ymm6
write_lanes 5184, 5, 4, 6, 7, 8, 9, 10
vaddpd ymm7, ymm2, ymm3
vaddpd ymm8, ymm5, ymm4
vaddpd ymm9, ymm2, ymm0
vaddpd ymm10, ymm5, ymm6
vaddpd ymm2, ymm2, [r9+rax+0]
vaddpd ymm3, ymm3, [r9+rax+160]
write_lanes 5824, 7, 9, 2, 3, 11, 12, 13
vaddpd ymm0, ymm0, [r9+rax+320]
read_lanes_01 0, 7, 9, 11
vaddpd ymm5, ymm7, ymm5
vaddpd ymm4, ymm9, ymm4
write_lanes 7744, 8, 10, 5, 4, 7, 9, 11
vaddpd ymm1, ymm1, ymm6
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm4, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm5, ymm4
vaddpd ymm2, ymm2, ymm0
write_lanes 8384, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm5, ymm1
write_lanes 9024, 1, 7, 4, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6464], [r8+4544], [r8+5184]; call {multiply}
buffers [r8+9664], [r8+5824], [r8+7744]; call {multiply}
buffers [r8+10944], [r8+8384], [r8+9024]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 2560, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 6464, 2, 3, 5
read_lanes_01 6464, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 9664, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 3
vpsllq ymm10, ymm2, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_01 10944, 9, 10, 11
read_lanes_23 9664, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_23 10944, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm9, 3
vmovapd [r8+15488], ymm2
vpsllq ymm2, ymm9, 2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm2, ymm2, ymm9
vpaddq ymm2, ymm13, ymm2
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 12224, 5, 6, 8, 1, 3, 4, 9
vpsubq ymm1, ymm2, ymm7
vpsubq ymm0, ymm0, [r8+15488]
write_lanes 13504, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+3840], [r8+12224], [r8+3840]; call {estimate}
buffers [r8+14784], [r8+13504], [r8+14784]; call {estimate}
buffers [r8+0], [r8+12224], [r8+3840]; call {fold}
buffers [r8+640], [r8+13504], [r8+14784]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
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
                    364, ["r9" = f.as_mut_ptr()],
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
vmulpd ymm7, ymm5, [rcx+4640]
vaddpd ymm7, ymm4, ymm7
vaddpd ymm8, ymm1, ymm3
write_lanes 640, 5, 6, 3, 8, 9, 10, 11
vmulpd ymm3, ymm3, [rcx+4640]
vaddpd ymm3, ymm1, ymm3
write_lanes 0, 4, 7, 1, 3, 5, 6, 8
vmovapd ymm1, [r9+rax+640]
vaddpd ymm3, ymm1, [r9+rax+0]
vmulpd ymm4, ymm1, [rcx+4640]
vaddpd ymm4, ymm4, [r9+rax+0]
vaddpd ymm5, ymm0, ymm2
vmovapd ymm6, [r9+rax+320]
write_lanes 2560, 0, 6, 5, 5, 7, 8, 9
write_lanes 1920, 1, 3, 2, 5, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+4640]
vaddpd ymm1, ymm0, ymm1
vmovapd ymm3, [r9+rax+0]
write_lanes 1280, 3, 4, 0, 1, 5, 7, 8
vaddpd ymm0, ymm6, [r9+rax+480]
vmovapd ymm1, [r9+rax+480]
write_lanes 3200, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3840], [r8+0], [r8+640]; call {multiply}
buffers [r8+5120], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+6400], [r8+2560], [r8+3200]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 3840, 2, 3, 4
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
read_lanes_01 5120, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm4
read_lanes_23 5120, 6, 7, 8
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm6, ymm6
read_lanes_01 6400, 9, 10, 11
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm10
vpaddq ymm11, ymm9, ymm11
read_lanes_23 6400, 12, 13, 14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsllq ymm10, ymm9, 4
vpsllq ymm12, ymm9, 3
vpaddq ymm10, ymm10, ymm12
vpaddq ymm12, ymm9, ymm9
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm5, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm4, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpsllq ymm13, ymm6, 4
vpsllq ymm14, ymm6, 3
vpaddq ymm13, ymm13, ymm14
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm11, ymm1, ymm3
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm11, ymm6
vpsubq ymm11, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm1, ymm1, ymm3
write_lanes 7680, 10, 1, 9, 6, 3, 5, 7
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 8960, 12, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+10240], [r8+7680], [r8+10240]; call {estimate}
buffers [r8+10944], [r8+8960], [r8+10944]; call {estimate}
buffers [r8+0], [r8+7680], [r8+10240]; call {fold}
buffers [r8+640], [r8+8960], [r8+10944]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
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
                    284, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [rcx+4640]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+800]
vaddpd ymm4, ymm3, [r9+rax+160]
write_lanes 640, 0, 1, 3, 4, 5, 6, 7
vmulpd ymm0, ymm3, [rcx+4640]
vaddpd ymm0, ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+160]
write_lanes 0, 1, 2, 3, 0, 4, 5, 6
vmovapd ymm0, [r9+rax+480]
vaddpd ymm1, ymm0, [r9+rax+320]
write_lanes 1920, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [rcx+4640]
vmulpd ymm1, ymm1, [r9+rax+320]
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+320]
write_lanes 1280, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+1920]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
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
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [r9+rax+480]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm2, [r9+rax+320]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
read_lanes_01 3840, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vaddpd ymm7, ymm2, [r9+rax+160]
vpsubq ymm7, ymm7, ymm2
vpaddq ymm7, ymm7, ymm7
vpsubq ymm6, ymm6, ymm7
write_lanes 5120, 1, 6, 4, 3, 7, 8, 9
vpsllq ymm1, ymm5, 2
vpaddq ymm3, ymm5, ymm5
vpaddq ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, [r9+rax+800]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 6400, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 2560, 2, 3, 4
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 6
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 3840, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
write_lanes 5120, 1, 5, 3, 2, 6, 7, 8
vpsllq ymm1, ymm4, 2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm1, ymm1, ymm2
write_lanes 6400, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 320; jne 2b
buffers [r8+7680], [r8+5120], [r8+7680]; call {estimate}
buffers [r8+8384], [r8+6400], [r8+8384]; call {estimate}
buffers [r8+0], [r8+5120], [r8+7680]; call {fold}
buffers [r8+640], [r8+6400], [r8+8384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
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
                product: &mut [Element; 3],
                slope: &mut [Element; 3],
                p: &[[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 3],
                slope: &[Element; 3],
                p: &mut [[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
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
            cyclotomic_square(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            fp6_mul(m, x7, x6);
            let x8 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x8);
            let x9 = &mut *rt::on_heap(x7);
            fp6_mul(m, x9, x6);
            let x10 = &mut *rt::on_heap(x9);
            fp6_mul(m, x10, x6);
            let x11 = &mut *rt::on_heap(x10);
            fp6_mul(m, x11, x6);
            let x12 = &mut *rt::on_heap(x11);
            fp6_mul(m, x12, x6);
            let x13 = &mut *rt::on_heap(x12);
            fp6_mul(m, x13, x6);
            let x14 = &mut *rt::on_heap(x13);
            fp6_frobenius_3(m, x14);
            let x15 = &mut *rt::on_heap(x10);
            fp6_frobenius_3(m, x15);
            fp6_mul(m, x6, x13);
            let x17 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x17);
            let x18 = &mut *rt::on_heap(x12);
            fp6_frobenius_3(m, x18);
            let x19 = &mut *rt::on_heap(x11);
            fp6_frobenius_3(m, x19);
            let x20 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x20);
            let x21 = &mut *rt::on_heap(x9);
            fp6_frobenius_3(m, x21);
            let x22 = &mut *rt::on_heap(x4);
            fp6_frobenius_1(m, x22);
            let x23 = &mut *rt::on_heap(x7);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x21);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x11);
            for _ in 0..9 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x19);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x19);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..10 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x20);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..9 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..10 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x19);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..8 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x18);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..10 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x17);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x4);
            for _ in 0..8 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x7);
            for _ in 0..15 {
                cyclotomic_square(m, x23);
            }
            fp6_mul(m, x23, x22);
            *f = *x23;
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_add(m.single(), p_lane, q_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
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
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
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

        /// `a = a·b`.
        ///
        /// 18 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1452, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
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
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+3840], [r9+0], [r10+0]; call {multiply}
buffers [r8+5120], [r9+640], [r10+640]; call {multiply}
buffers [r8+6400], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+7680], [r8+0], [r8+640]; call {multiply}
buffers [r8+8960], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+10240], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+11520], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+12800], [r9+2560], [r10+2560]; call {multiply}
buffers [r8+14080], [r9+3200], [r10+3200]; call {multiply}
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
vmovapd [r8+rax+15360], ymm4
vaddpd ymm2, ymm2, [r9+rax+640]
vmovapd [r8+rax+16640], ymm2
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+17920], ymm0
vmovapd ymm5, [r10+rax+1920]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+16000], ymm5
vaddpd ymm3, ymm3, [r10+rax+640]
vmovapd [r8+rax+17280], ymm3
vaddpd ymm1, ymm1, [r10+rax+1280]
vmovapd [r8+rax+18560], ymm1
vaddpd ymm6, ymm2, ymm0
vmovapd [r8+rax+19200], ymm6
vaddpd ymm6, ymm3, ymm1
vmovapd [r8+rax+19840], ymm6
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+20480], ymm2
vaddpd ymm2, ymm5, ymm3
vmovapd [r8+rax+21120], ymm2
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+21760], ymm0
vaddpd ymm0, ymm5, ymm1
vmovapd [r8+rax+22400], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+23040], [r8+0], [r8+640]; call {multiply}
buffers [r8+24320], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+25600], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+26880], [r8+15360], [r8+16000]; call {multiply}
buffers [r8+28160], [r8+16640], [r8+17280]; call {multiply}
buffers [r8+29440], [r8+17920], [r8+18560]; call {multiply}
buffers [r8+30720], [r8+19200], [r8+19840]; call {multiply}
buffers [r8+32000], [r8+20480], [r8+21120]; call {multiply}
buffers [r8+33280], [r8+21760], [r8+22400]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+8960]
vpsubq ymm1, ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+5120]
vmovapd ymm2, [r8+rax+6400]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+3840]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+5120]
vmovapd ymm3, [r8+rax+23040]
vpsubq ymm3, ymm3, [r8+rax+12800]
vpsubq ymm3, ymm3, [r8+rax+14080]
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, [r8+rax+11520]
vmovapd ymm4, [r8+rax+24320]
vpsubq ymm4, ymm4, [r8+rax+11520]
vpsubq ymm4, ymm4, [r8+rax+12800]
vmovapd ymm5, [r8+rax+14080]
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm5
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+25600]
vpsubq ymm6, ymm6, [r8+rax+11520]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm5, ymm5, [r8+rax+12800]
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm0, ymm6
vmovapd [r8+rax+34560], ymm6
vpaddq ymm6, ymm1, ymm3
vmovapd [r8+rax+35840], ymm6
vpaddq ymm6, ymm2, ymm4
vmovapd [r8+rax+37120], ymm6
vmovapd ymm6, [r8+rax+30720]
vpsubq ymm6, ymm6, [r8+rax+28160]
vpsubq ymm6, ymm6, [r8+rax+29440]
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm6, ymm6, [r8+rax+26880]
vmovapd ymm7, [r8+rax+32000]
vpsubq ymm7, ymm7, [r8+rax+26880]
vpsubq ymm7, ymm7, [r8+rax+28160]
vmovapd ymm8, [r8+rax+29440]
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm8
vpaddq ymm7, ymm7, ymm9
vmovapd ymm9, [r8+rax+33280]
vpsubq ymm9, ymm9, [r8+rax+26880]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm8, ymm8, [r8+rax+28160]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+38400], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+39680], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+40960], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+42240], [r8+34560], [r8+42240]; call {estimate}
buffers [r8+42944], [r8+35840], [r8+42944]; call {estimate}
buffers [r8+43648], [r8+37120], [r8+43648]; call {estimate}
buffers [r8+44352], [r8+38400], [r8+44352]; call {estimate}
buffers [r8+45056], [r8+39680], [r8+45056]; call {estimate}
buffers [r8+45760], [r8+40960], [r8+45760]; call {estimate}
buffers [r8+0], [r8+34560], [r8+42240]; call {fold}
buffers [r8+640], [r8+35840], [r8+42944]; call {fold}
buffers [r8+1280], [r8+37120], [r8+43648]; call {fold}
buffers [r8+1920], [r8+38400], [r8+44352]; call {fold}
buffers [r8+2560], [r8+39680], [r8+45056]; call {fold}
buffers [r8+3200], [r8+40960], [r8+45760]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+3200], ymm0
add eax, 32; cmp eax, 608; jne 2b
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
                    408, ["r9" = a.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6528]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+7136]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+1280], [r9+640], [r8+0]; call {multiply}
buffers [r8+2560], [r9+1280], [r8+640]; call {multiply}
buffers [r8+3840], [r9+1920], [r8+640]; call {multiply}
buffers [r8+5120], [r9+3200], [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+6400], ymm1
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+8960], [r8+6400], [r8+8960]; call {estimate}
buffers [r8+9664], [r8+2560], [r8+9664]; call {estimate}
buffers [r8+10368], [r8+7680], [r8+10368]; call {estimate}
buffers [r8+11072], [r8+5120], [r8+11072]; call {estimate}
buffers [r8+0], [r8+6400], [r8+8960]; call {fold}
buffers [r8+640], [r8+2560], [r8+9664]; call {fold}
buffers [r8+11776], [r8+7680], [r8+10368]; call {fold}
buffers [r8+12416], [r8+5120], [r8+11072]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4864]
vmulpd ymm0, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+11776]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+12416]
vmovapd [r9+rax+3200], ymm0
add eax, 32; cmp eax, 608; jne 2b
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
vmovapd ymm0, [rcx+4864]
vmulpd ymm1, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm1
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm0, ymm0, [r9+rax+3200]
vmovapd [r9+rax+3200], ymm0
add eax, 32; cmp eax, 608; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    608, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+1280], [r9+0], [r10+0]; call {multiply}
buffers [r8+2560], [r9+640], [r10+640]; call {multiply}
buffers [r8+3840], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+5120], [r8+0], [r8+640]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+7680], [r8+6400], [r8+7680]; call {estimate}
buffers [r8+0], [r8+6400], [r8+7680]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+640]
vmovapd [r8+rax+8384], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+5120], [r8+640], [r8+8384]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+2560]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+7680], [r8+6400], [r8+7680]; call {estimate}
buffers [r8+640], [r8+6400], [r8+7680]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+8384], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+9024], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+5120], [r8+8384], [r8+9024]; call {multiply}
// 1 to reduce
buffers [r8+7680], [r8+3840], [r8+7680]; call {estimate}
buffers [r8+8384], [r8+3840], [r8+7680]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5920]
vmovapd [r8+rax+9024], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+6400], [r8+8384], [r8+9024]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+9664], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+7680], [r8+9664], [r8+7680]; call {estimate}
buffers [r8+8384], [r8+9664], [r8+7680]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5920]
vmovapd [r8+rax+9024], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+9664], [r8+8384], [r8+9024]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+3840]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm3, ymm2, ymm1
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [r8+rax+6400]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm4
vmovapd ymm4, [r8+rax+9664]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vmovapd [r8+rax+10944], ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+12224], ymm1
vpaddq ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+13504], ymm1
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+14784], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+7680], [r8+10944], [r8+7680]; call {estimate}
buffers [r8+16064], [r8+12224], [r8+16064]; call {estimate}
buffers [r8+16768], [r8+13504], [r8+16768]; call {estimate}
buffers [r8+17472], [r8+14784], [r8+17472]; call {estimate}
buffers [r8+8384], [r8+10944], [r8+7680]; call {fold}
buffers [r8+9024], [r8+12224], [r8+16064]; call {fold}
buffers [r8+18176], [r8+13504], [r8+16768]; call {fold}
buffers [r8+18816], [r8+14784], [r8+17472]; call {fold}
// 6 to multiply
buffers [r8+1280], [r8+0], [r8+18816]; call {multiply}
buffers [r8+2560], [r8+640], [r8+8384]; call {multiply}
buffers [r8+3840], [r8+18176], [r8+18816]; call {multiply}
buffers [r8+5120], [r8+8384], [r8+9024]; call {multiply}
buffers [r8+6400], [r8+640], [r8+18176]; call {multiply}
buffers [r8+9664], [r8+0], [r8+9024]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+10944], ymm0
vmovapd ymm0, [r8+rax+5120]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+12224], ymm0
vmovapd ymm0, [r8+rax+9664]
vpaddq ymm0, ymm0, [r8+rax+6400]
vmovapd [r8+rax+13504], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+7680], [r8+10944], [r8+7680]; call {estimate}
buffers [r8+16064], [r8+12224], [r8+16064]; call {estimate}
buffers [r8+16768], [r8+13504], [r8+16768]; call {estimate}
buffers [r8+0], [r8+10944], [r8+7680]; call {fold}
buffers [r8+640], [r8+12224], [r8+16064]; call {fold}
buffers [r8+8384], [r8+13504], [r8+16768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+8384]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 608; jne 2b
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
add eax, 32; cmp eax, 608; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 9 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    632, ["r9" = p.as_mut_ptr()],
                    r"
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6528]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+7136]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+1280], [r9+640], [r8+0]; call {multiply}
buffers [r8+2560], [r9+1280], [r8+640]; call {multiply}
buffers [r8+3840], [r9+2560], [r8+0]; call {multiply}
buffers [r8+5120], [r9+3200], [r8+640]; call {multiply}
buffers [r8+6400], [r9+4480], [r8+0]; call {multiply}
buffers [r8+7680], [r9+5120], [r8+640]; call {multiply}
buffers [r8+8960], [r9+0], [r8+640]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+11520], [r8+10240], [r8+11520]; call {estimate}
buffers [r8+0], [r8+10240], [r8+11520]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7136]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 1 to reduce
buffers [r8+11520], [r8+2560], [r8+11520]; call {estimate}
buffers [r8+0], [r8+2560], [r8+11520]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7136]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
// 7 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd [r8+rax+12224], ymm1
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+11520], [r8+8960], [r8+11520]; call {estimate}
buffers [r8+13504], [r8+1280], [r8+13504]; call {estimate}
buffers [r8+14208], [r8+2560], [r8+14208]; call {estimate}
buffers [r8+14912], [r8+3840], [r8+14912]; call {estimate}
buffers [r8+15616], [r8+10240], [r8+15616]; call {estimate}
buffers [r8+16320], [r8+12224], [r8+16320]; call {estimate}
buffers [r8+0], [r8+8960], [r8+11520]; call {fold}
buffers [r8+640], [r8+1280], [r8+13504]; call {fold}
buffers [r8+17024], [r8+2560], [r8+14208]; call {fold}
buffers [r8+17664], [r8+3840], [r8+14912]; call {fold}
buffers [r8+18304], [r8+10240], [r8+15616]; call {fold}
buffers [r8+18944], [r8+12224], [r8+16320]; call {fold}
buffers [r8+11520], [r8+7680], [r8+11520]; call {estimate}
buffers [r8+19584], [r8+7680], [r8+11520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4864]
vmulpd ymm0, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+17024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+17664]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+18304]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+18944]
vmovapd [r9+rax+4480], ymm0
vmovapd ymm0, [r8+rax+19584]
vmovapd [r9+rax+5120], ymm0
add eax, 32; cmp eax, 608; jne 2b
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
                    164, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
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
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+1280], [r8+0], [r9+0]; call {multiply}
buffers [r8+2560], [r8+640], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+3840], [r8+1280], [r8+3840]; call {estimate}
buffers [r8+4544], [r8+2560], [r8+4544]; call {estimate}
buffers [r8+0], [r8+1280], [r8+3840]; call {fold}
buffers [r8+640], [r8+2560], [r8+4544]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 608; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 12 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1092, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+640]
vsubpd ymm1, ymm1, [r11+rax+640]
vmovapd [r8+rax+640], ymm1
vmovapd ymm2, [r12+rax+1280]
vsubpd ymm2, ymm2, [r11+rax+1280]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm4, ymm3, [r9+rax+640]
vmovapd [r8+rax+2560], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+1920], ymm4
vmovapd ymm4, [r9+rax+640]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+3840], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+3200], ymm1
vaddpd ymm1, ymm3, [r9+rax+0]
vmovapd [r8+rax+5120], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r12+rax+1920]
vsubpd ymm0, ymm0, [r11+rax+1920]
vmovapd [r8+rax+5760], ymm0
vmovapd ymm0, [r12+rax+2560]
vsubpd ymm0, ymm0, [r11+rax+2560]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r12+rax+3200]
vsubpd ymm0, ymm0, [r11+rax+3200]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+7680], [r8+0], [r9+0]; call {multiply}
buffers [r8+8960], [r8+640], [r9+640]; call {multiply}
buffers [r8+10240], [r8+1280], [r9+1280]; call {multiply}
buffers [r8+11520], [r8+1920], [r8+2560]; call {multiply}
buffers [r8+12800], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+14080], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+15360], [r8+5760], [r9+0]; call {multiply}
buffers [r8+16640], [r8+6400], [r9+640]; call {multiply}
buffers [r8+17920], [r8+7040], [r9+1280]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm1
vmovapd ymm1, [r9+rax+640]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1920], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r12+rax+1920]
vsubpd ymm0, ymm0, [r11+rax+1920]
vmovapd ymm1, [r12+rax+2560]
vsubpd ymm1, ymm1, [r11+rax+2560]
vmovapd ymm2, [r12+rax+3200]
vsubpd ymm2, ymm2, [r11+rax+3200]
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+0], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+19200], [r8+0], [r8+640]; call {multiply}
buffers [r8+20480], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+21760], [r8+2560], [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11520]
vpsubq ymm0, ymm0, [r8+rax+8960]
vpsubq ymm0, ymm0, [r8+rax+10240]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+7680]
vmovapd [r8+rax+23040], ymm0
vmovapd ymm0, [r8+rax+12800]
vpsubq ymm0, ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+8960]
vmovapd ymm1, [r8+rax+10240]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+24320], ymm0
vmovapd ymm0, [r8+rax+14080]
vpsubq ymm0, ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+8960]
vmovapd [r8+rax+25600], ymm0
vmovapd ymm0, [r8+rax+19200]
vpsubq ymm0, ymm0, [r8+rax+16640]
vpsubq ymm0, ymm0, [r8+rax+17920]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+15360]
vmovapd [r8+rax+26880], ymm0
vmovapd ymm0, [r8+rax+20480]
vpsubq ymm0, ymm0, [r8+rax+15360]
vpsubq ymm0, ymm0, [r8+rax+16640]
vmovapd ymm1, [r8+rax+17920]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+28160], ymm0
vmovapd ymm0, [r8+rax+21760]
vpsubq ymm0, ymm0, [r8+rax+15360]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+16640]
vmovapd [r8+rax+29440], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+30720], [r8+23040], [r8+30720]; call {estimate}
buffers [r8+31424], [r8+24320], [r8+31424]; call {estimate}
buffers [r8+32128], [r8+25600], [r8+32128]; call {estimate}
buffers [r8+32832], [r8+26880], [r8+32832]; call {estimate}
buffers [r8+33536], [r8+28160], [r8+33536]; call {estimate}
buffers [r8+34240], [r8+29440], [r8+34240]; call {estimate}
buffers [r8+0], [r8+23040], [r8+30720]; call {fold}
buffers [r8+640], [r8+24320], [r8+31424]; call {fold}
buffers [r8+1280], [r8+25600], [r8+32128]; call {fold}
buffers [r8+1920], [r8+26880], [r8+32832]; call {fold}
buffers [r8+2560], [r8+28160], [r8+33536]; call {fold}
buffers [r8+3200], [r8+29440], [r8+34240]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r10+rax+1280], ymm0
add eax, 32; cmp eax, 608; jne 2b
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
                    204, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+640], [r9+0], [r10+0]; call {multiply}
buffers [r8+1920], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+3200], [r8+640], [r8+3200]; call {estimate}
buffers [r8+3904], [r8+1920], [r8+3904]; call {estimate}
buffers [r8+0], [r8+640], [r8+3200]; call {fold}
buffers [r8+4608], [r8+1920], [r8+3904]; call {fold}
// 1 to multiply
buffers [r8+640], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 608; jne 2b
mov eax, 608
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+3200], [r8+1920], [r8+3200]; call {estimate}
buffers [r8+5248], [r8+1920], [r8+3200]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+5248]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+640], [r8+5888], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 608; jne 2b
mov eax, 608
2:
vmovapd ymm0, [r8+rax+640]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+3200], [r8+1920], [r8+3200]; call {estimate}
buffers [r8+0], [r8+1920], [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+640], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 608; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 23 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1212, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+640]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm2, ymm1, [r9+rax+640]
vmovapd [r8+rax+640], ymm2
vmovapd ymm2, [r10+rax+640]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1920], ymm2
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+2560], ymm0
vaddpd ymm0, ymm1, [r9+rax+0]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r12+rax+640]
vsubpd ymm0, ymm0, [r11+rax+640]
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r12+rax+1280]
vsubpd ymm0, ymm0, [r11+rax+1280]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+5760], [r9+0], [r10+0]; call {multiply}
buffers [r8+7040], [r9+640], [r10+640]; call {multiply}
buffers [r8+8320], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+9600], [r8+0], [r8+640]; call {multiply}
buffers [r8+10880], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+12160], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+13440], [r8+3840], [r9+0]; call {multiply}
buffers [r8+14720], [r8+4480], [r9+640]; call {multiply}
buffers [r8+16000], [r8+5120], [r9+1280]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm1
vmovapd ymm1, [r9+rax+640]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1920], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd ymm1, [r12+rax+640]
vsubpd ymm1, ymm1, [r11+rax+640]
vmovapd ymm2, [r12+rax+1280]
vsubpd ymm2, ymm2, [r11+rax+1280]
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+0], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+17280], [r8+0], [r8+640]; call {multiply}
buffers [r8+18560], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+19840], [r8+2560], [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm0, ymm0, [r8+rax+7040]
vpsubq ymm0, ymm0, [r8+rax+8320]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+21120], ymm0
vmovapd ymm0, [r8+rax+10880]
vpsubq ymm0, ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+7040]
vmovapd ymm1, [r8+rax+8320]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+22400], ymm0
vmovapd ymm0, [r8+rax+12160]
vpsubq ymm0, ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+23680], ymm0
vmovapd ymm0, [r8+rax+17280]
vpsubq ymm0, ymm0, [r8+rax+14720]
vpsubq ymm0, ymm0, [r8+rax+16000]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+13440]
vmovapd [r8+rax+24960], ymm0
vmovapd ymm0, [r8+rax+18560]
vpsubq ymm0, ymm0, [r8+rax+13440]
vpsubq ymm0, ymm0, [r8+rax+14720]
vmovapd ymm1, [r8+rax+16000]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+26240], ymm0
vmovapd ymm0, [r8+rax+19840]
vpsubq ymm0, ymm0, [r8+rax+13440]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+14720]
vmovapd [r8+rax+27520], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+28800], [r8+21120], [r8+28800]; call {estimate}
buffers [r8+29504], [r8+22400], [r8+29504]; call {estimate}
buffers [r8+30208], [r8+23680], [r8+30208]; call {estimate}
buffers [r8+30912], [r8+24960], [r8+30912]; call {estimate}
buffers [r8+31616], [r8+26240], [r8+31616]; call {estimate}
buffers [r8+32320], [r8+27520], [r8+32320]; call {estimate}
buffers [r8+0], [r8+21120], [r8+28800]; call {fold}
buffers [r8+640], [r8+22400], [r8+29504]; call {fold}
buffers [r8+1280], [r8+23680], [r8+30208]; call {fold}
buffers [r8+1920], [r8+24960], [r8+30912]; call {fold}
buffers [r8+2560], [r8+26240], [r8+31616]; call {fold}
buffers [r8+3200], [r8+27520], [r8+32320]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4608]
vmulpd ymm0, ymm0, [r8+rax+640]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+5760], [r8+0], [r8+0]; call {multiply}
buffers [r8+7040], [r8+3840], [r8+0]; call {multiply}
buffers [r8+8320], [r8+4480], [r8+4480]; call {multiply}
buffers [r8+9600], [r8+3840], [r8+1280]; call {multiply}
buffers [r8+10880], [r8+1280], [r8+1280]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8320]
vpaddq ymm0, ymm0, [r8+rax+7040]
vpaddq ymm0, ymm0, [r8+rax+9600]
vpsubq ymm0, ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+10880]
vmovapd ymm1, [r8+rax+9600]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+5760]
vmovapd ymm2, [r8+rax+10880]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+7040]
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12160], ymm1
vmovapd ymm1, [r12+rax+640]
vaddpd ymm1, ymm1, [r11+rax+640]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+13440], ymm1
vmovapd ymm1, [r12+rax+1280]
vaddpd ymm1, ymm1, [r11+rax+1280]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 608; jne 2b
mov eax, 608
2:
vmovapd ymm0, [r8+rax+8320]
vpaddq ymm0, ymm0, [r8+rax+7040]
vpaddq ymm0, ymm0, [r8+rax+9600]
vpsubq ymm0, ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+10880]
vmovapd ymm1, [r8+rax+9600]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+5760]
vmovapd ymm2, [r8+rax+10880]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+7040]
vmovapd [r8+rax+12160], ymm1
vmovapd [r8+rax+13440], ymm2
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+28800], [r8+12160], [r8+28800]; call {estimate}
buffers [r8+29504], [r8+13440], [r8+29504]; call {estimate}
buffers [r8+30208], [r8+14720], [r8+30208]; call {estimate}
buffers [r8+3840], [r8+12160], [r8+28800]; call {fold}
buffers [r8+4480], [r8+13440], [r8+29504]; call {fold}
buffers [r8+5120], [r8+14720], [r8+30208]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+33024], ymm0
vmovapd ymm1, [r11+rax+640]
vsubpd ymm1, ymm1, [r8+rax+4480]
vmovapd [r8+rax+33664], ymm1
vmovapd ymm2, [r11+rax+1280]
vsubpd ymm2, ymm2, [r8+rax+5120]
vmovapd [r8+rax+34304], ymm2
vmovapd ymm3, [r8+rax+1280]
vaddpd ymm4, ymm3, [r8+rax+640]
vmovapd [r8+rax+35584], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+34944], ymm4
vmovapd ymm4, [r8+rax+640]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+36864], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+36224], ymm1
vaddpd ymm1, ymm3, [r8+rax+0]
vmovapd [r8+rax+38144], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+37504], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+5760], [r8+33024], [r8+0]; call {multiply}
buffers [r8+7040], [r8+33664], [r8+640]; call {multiply}
buffers [r8+8320], [r8+34304], [r8+1280]; call {multiply}
buffers [r8+9600], [r8+34944], [r8+35584]; call {multiply}
buffers [r8+10880], [r8+36224], [r8+36864]; call {multiply}
buffers [r8+12160], [r8+37504], [r8+38144]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm0, ymm0, [r8+rax+7040]
vpsubq ymm0, ymm0, [r8+rax+8320]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd ymm1, [r8+rax+10880]
vpsubq ymm1, ymm1, [r8+rax+5760]
vpsubq ymm1, ymm1, [r8+rax+7040]
vmovapd ymm2, [r8+rax+8320]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+12160]
vpsubq ymm3, ymm3, [r8+rax+5760]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+7040]
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r11+rax+1920]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+13440], ymm0
vaddpd ymm0, ymm3, [r11+rax+2560]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+14720], ymm0
vaddpd ymm0, ymm3, [r11+rax+3200]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+16000], ymm0
add eax, 32; cmp eax, 608; jne 2b
mov eax, 608
2:
vmovapd ymm0, [r8+rax+9600]
vpsubq ymm0, ymm0, [r8+rax+7040]
vpsubq ymm0, ymm0, [r8+rax+8320]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+5760]
vmovapd ymm1, [r8+rax+10880]
vpsubq ymm1, ymm1, [r8+rax+5760]
vpsubq ymm1, ymm1, [r8+rax+7040]
vmovapd ymm2, [r8+rax+8320]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+12160]
vpsubq ymm3, ymm3, [r8+rax+5760]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+7040]
vmovapd [r8+rax+13440], ymm0
vmovapd [r8+rax+14720], ymm1
vmovapd [r8+rax+16000], ymm2
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+28800], [r8+13440], [r8+28800]; call {estimate}
buffers [r8+29504], [r8+14720], [r8+29504]; call {estimate}
buffers [r8+30208], [r8+16000], [r8+30208]; call {estimate}
buffers [r8+0], [r8+13440], [r8+28800]; call {fold}
buffers [r8+640], [r8+14720], [r8+29504]; call {fold}
buffers [r8+1280], [r8+16000], [r8+30208]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1920], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r11+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r11+rax+3200], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+4480]
vmovapd [r11+rax+640], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r11+rax+1280], ymm0
add eax, 32; cmp eax, 608; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 24 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1572, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 6 to multiply
buffers [r8+0], [r10+1920], [r11+0]; call {multiply}
buffers [r8+1280], [r10+2560], [r11+0]; call {multiply}
buffers [r8+2560], [r10+3200], [r11+0]; call {multiply}
buffers [r8+3840], [r10+3840], [r11+640]; call {multiply}
buffers [r8+5120], [r10+4480], [r11+640]; call {multiply}
buffers [r8+6400], [r10+5120], [r11+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+7680], ymm0
vaddpd ymm0, ymm1, [r10+rax+640]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+8960], ymm0
vaddpd ymm0, ymm1, [r10+rax+1280]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+10240], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+11520], ymm0
add eax, 32; cmp eax, 608; jne 2b
mov eax, 608
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r8+rax+10240], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+11520], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+12800], [r8+7680], [r8+12800]; call {estimate}
buffers [r8+13504], [r8+8960], [r8+13504]; call {estimate}
buffers [r8+14208], [r8+10240], [r8+14208]; call {estimate}
buffers [r8+14912], [r8+11520], [r8+14912]; call {estimate}
buffers [r8+15616], [r8+3840], [r8+15616]; call {estimate}
buffers [r8+16320], [r8+5120], [r8+16320]; call {estimate}
buffers [r8+17024], [r8+7680], [r8+12800]; call {fold}
buffers [r8+17664], [r8+8960], [r8+13504]; call {fold}
buffers [r8+18304], [r8+10240], [r8+14208]; call {fold}
buffers [r8+18944], [r8+11520], [r8+14912]; call {fold}
buffers [r8+19584], [r8+3840], [r8+15616]; call {fold}
buffers [r8+20224], [r8+5120], [r8+16320]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+20864], ymm1
vmovapd ymm1, [r8+rax+18304]
vaddpd ymm2, ymm1, [r8+rax+17664]
vmovapd [r8+rax+21504], ymm2
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+22144], ymm2
vmovapd ymm2, [r8+rax+17664]
vaddpd ymm2, ymm2, [r8+rax+17024]
vmovapd [r8+rax+22784], ymm2
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+23424], ymm0
vaddpd ymm0, ymm1, [r8+rax+17024]
vmovapd [r8+rax+24064], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+0], [r9+0], [r8+17024]; call {multiply}
buffers [r8+1280], [r9+640], [r8+17664]; call {multiply}
buffers [r8+2560], [r9+1280], [r8+18304]; call {multiply}
buffers [r8+3840], [r8+20864], [r8+21504]; call {multiply}
buffers [r8+5120], [r8+22144], [r8+22784]; call {multiply}
buffers [r8+6400], [r8+23424], [r8+24064]; call {multiply}
buffers [r8+7680], [r9+1920], [r8+18944]; call {multiply}
buffers [r8+8960], [r9+2560], [r8+19584]; call {multiply}
buffers [r8+10240], [r9+3200], [r8+20224]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+20864], ymm1
vmovapd ymm1, [r8+rax+20224]
vaddpd ymm2, ymm1, [r8+rax+19584]
vmovapd [r8+rax+21504], ymm2
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm3, ymm2, [r9+rax+1920]
vmovapd [r8+rax+22144], ymm3
vmovapd ymm3, [r8+rax+19584]
vaddpd ymm4, ymm3, [r8+rax+18944]
vmovapd [r8+rax+22784], ymm4
vaddpd ymm4, ymm0, [r9+rax+1920]
vmovapd [r8+rax+23424], ymm4
vaddpd ymm4, ymm1, [r8+rax+18944]
vmovapd [r8+rax+24064], ymm4
vmovapd ymm4, [r9+rax+1920]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+24704], ymm4
vaddpd ymm2, ymm2, [r9+rax+640]
vmovapd [r8+rax+25984], ymm2
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+27264], ymm0
vmovapd ymm5, [r8+rax+18944]
vaddpd ymm5, ymm5, [r8+rax+17024]
vmovapd [r8+rax+25344], ymm5
vaddpd ymm3, ymm3, [r8+rax+17664]
vmovapd [r8+rax+26624], ymm3
vaddpd ymm1, ymm1, [r8+rax+18304]
vmovapd [r8+rax+27904], ymm1
vaddpd ymm6, ymm2, ymm0
vmovapd [r8+rax+28544], ymm6
vaddpd ymm6, ymm3, ymm1
vmovapd [r8+rax+29184], ymm6
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+29824], ymm2
vaddpd ymm2, ymm5, ymm3
vmovapd [r8+rax+30464], ymm2
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+31104], ymm0
vaddpd ymm0, ymm5, ymm1
vmovapd [r8+rax+31744], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+11520], [r8+20864], [r8+21504]; call {multiply}
buffers [r8+32384], [r8+22144], [r8+22784]; call {multiply}
buffers [r8+33664], [r8+23424], [r8+24064]; call {multiply}
buffers [r8+34944], [r8+24704], [r8+25344]; call {multiply}
buffers [r8+36224], [r8+25984], [r8+26624]; call {multiply}
buffers [r8+37504], [r8+27264], [r8+27904]; call {multiply}
buffers [r8+38784], [r8+28544], [r8+29184]; call {multiply}
buffers [r8+40064], [r8+29824], [r8+30464]; call {multiply}
buffers [r8+41344], [r8+31104], [r8+31744]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm1, ymm1, [r8+rax+0]
vpsubq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+2560]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+6400]
vpsubq ymm3, ymm3, [r8+rax+0]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+1280]
vmovapd ymm3, [r8+rax+11520]
vpsubq ymm3, ymm3, [r8+rax+8960]
vpsubq ymm3, ymm3, [r8+rax+10240]
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, [r8+rax+7680]
vmovapd ymm4, [r8+rax+32384]
vpsubq ymm4, ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+8960]
vmovapd ymm5, [r8+rax+10240]
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm5
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+33664]
vpsubq ymm6, ymm6, [r8+rax+7680]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm5, ymm5, [r8+rax+8960]
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm0, ymm6
vmovapd [r8+rax+42624], ymm6
vpaddq ymm6, ymm1, ymm3
vmovapd [r8+rax+43904], ymm6
vpaddq ymm6, ymm2, ymm4
vmovapd [r8+rax+45184], ymm6
vmovapd ymm6, [r8+rax+38784]
vpsubq ymm6, ymm6, [r8+rax+36224]
vpsubq ymm6, ymm6, [r8+rax+37504]
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm6, ymm6, [r8+rax+34944]
vmovapd ymm7, [r8+rax+40064]
vpsubq ymm7, ymm7, [r8+rax+34944]
vpsubq ymm7, ymm7, [r8+rax+36224]
vmovapd ymm8, [r8+rax+37504]
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm8
vpaddq ymm7, ymm7, ymm9
vmovapd ymm9, [r8+rax+41344]
vpsubq ymm9, ymm9, [r8+rax+34944]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm8, ymm8, [r8+rax+36224]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+46464], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+47744], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+49024], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+12800], [r8+42624], [r8+12800]; call {estimate}
buffers [r8+13504], [r8+43904], [r8+13504]; call {estimate}
buffers [r8+14208], [r8+45184], [r8+14208]; call {estimate}
buffers [r8+14912], [r8+46464], [r8+14912]; call {estimate}
buffers [r8+15616], [r8+47744], [r8+15616]; call {estimate}
buffers [r8+16320], [r8+49024], [r8+16320]; call {estimate}
buffers [r8+17024], [r8+42624], [r8+12800]; call {fold}
buffers [r8+17664], [r8+43904], [r8+13504]; call {fold}
buffers [r8+18304], [r8+45184], [r8+14208]; call {fold}
buffers [r8+18944], [r8+46464], [r8+14912]; call {fold}
buffers [r8+19584], [r8+47744], [r8+15616]; call {fold}
buffers [r8+20224], [r8+49024], [r8+16320]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+17024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+17664]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+18304]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+18944]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+19584]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+20224]
vmovapd [r9+rax+3200], ymm0
add eax, 32; cmp eax, 608; jne 2b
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
                    1052, ["r9" = f.as_mut_ptr()],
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
vmulpd ymm5, ymm5, [rcx+4640]
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+1280], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+4480], ymm4
vmulpd ymm3, ymm3, [rcx+4640]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2560]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+5760], ymm3
vmulpd ymm1, ymm1, [rcx+4640]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+5120], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+7040], ymm1
vmulpd ymm1, ymm2, [rcx+4640]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+7680], [r8+0], [r8+640]; call {multiply}
buffers [r8+8960], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+10240], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+11520], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+12800], [r9+0], [r9+2560]; call {multiply}
buffers [r8+14080], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+15360], [r9+640], [r9+3200]; call {multiply}
buffers [r8+16640], [r8+6400], [r8+7040]; call {multiply}
buffers [r8+17920], [r9+640], [r9+1920]; call {multiply}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+19200], [r9+1280], [r9+3200]; call {multiply}
buffers [r8+20480], [r8+0], [r8+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7680]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+8960]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+10240]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+11520]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+12800]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vmovapd ymm6, [r8+rax+14080]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm4
vmovapd ymm6, [r8+rax+15360]
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vmovapd ymm8, [r8+rax+16640]
vpsubq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [r8+rax+19200]
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm9
vpaddq ymm10, ymm10, [r8+rax+17920]
vmovapd ymm11, [r8+rax+20480]
vpsubq ymm11, ymm11, [r8+rax+17920]
vpsubq ymm9, ymm11, ymm9
vpsllq ymm11, ymm9, 4
vpsllq ymm12, ymm9, 3
vpaddq ymm11, ymm11, ymm12
vpaddq ymm12, ymm9, ymm9
vpsubq ymm11, ymm11, ymm12
vpaddq ymm11, ymm5, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm4, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+rax+21760], ymm11
vpaddq ymm11, ymm12, ymm12
vmovapd [r8+rax+26880], ymm11
vpsllq ymm11, ymm6, 4
vpsllq ymm12, ymm6, 3
vpaddq ymm11, ymm11, ymm12
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm10, ymm1, ymm3
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vmovapd [r8+rax+25600], ymm6
vpsubq ymm6, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vmovapd [r8+rax+24320], ymm6
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+23040], ymm1
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+28160], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+29440], [r8+21760], [r8+29440]; call {estimate}
buffers [r8+30144], [r8+23040], [r8+30144]; call {estimate}
buffers [r8+30848], [r8+24320], [r8+30848]; call {estimate}
buffers [r8+31552], [r8+25600], [r8+31552]; call {estimate}
buffers [r8+32256], [r8+26880], [r8+32256]; call {estimate}
buffers [r8+32960], [r8+28160], [r8+32960]; call {estimate}
buffers [r8+0], [r8+21760], [r8+29440]; call {fold}
buffers [r8+640], [r8+23040], [r8+30144]; call {fold}
buffers [r8+1280], [r8+24320], [r8+30848]; call {fold}
buffers [r8+1920], [r8+25600], [r8+31552]; call {fold}
buffers [r8+2560], [r8+26880], [r8+32256]; call {fold}
buffers [r8+3200], [r8+28160], [r8+32960]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+3200], ymm0
add eax, 32; cmp eax, 608; jne 2b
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
                    732, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+640], ymm1
vmulpd ymm0, ymm0, [rcx+4640]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd [r8+rax+1920], ymm1
vmulpd ymm0, ymm0, [rcx+4640]
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r8+rax+3200], ymm1
vmovapd ymm1, [rcx+4640]
vmulpd ymm1, ymm1, [r9+rax+1280]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 608; jne 2b
buffers [r8+3840], [r9+0], [r9+2560]; call {multiply}
buffers [r8+5120], [r8+0], [r8+640]; call {multiply}
buffers [r8+6400], [r9+640], [r9+3200]; call {multiply}
buffers [r8+7680], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+8960], [r9+1280], [r9+1920]; call {multiply}
buffers [r8+10240], [r8+2560], [r8+3200]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+5120]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r9+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11520], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm2, [r9+rax+2560]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+16640], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+7680]
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm0, 6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r9+rax+1920]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+15360], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+14080], ymm0
vmovapd ymm0, [r8+rax+8960]
vpsllq ymm1, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+10240]
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r9+rax+640]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12800], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm2, [r9+rax+3200]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 608; jne 2b
mov eax, 608
2:
vmovapd ymm0, [r8+rax+3840]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+5120]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+11520], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+16640], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+7680]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+15360], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+14080], ymm0
vmovapd ymm0, [r8+rax+8960]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+10240]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+12800], ymm1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 1216; jne 2b
buffers [r8+19200], [r8+11520], [r8+19200]; call {estimate}
buffers [r8+19904], [r8+12800], [r8+19904]; call {estimate}
buffers [r8+20608], [r8+14080], [r8+20608]; call {estimate}
buffers [r8+21312], [r8+15360], [r8+21312]; call {estimate}
buffers [r8+22016], [r8+16640], [r8+22016]; call {estimate}
buffers [r8+22720], [r8+17920], [r8+22720]; call {estimate}
buffers [r8+0], [r8+11520], [r8+19200]; call {fold}
buffers [r8+640], [r8+12800], [r8+19904]; call {fold}
buffers [r8+1280], [r8+14080], [r8+20608]; call {fold}
buffers [r8+1920], [r8+15360], [r8+21312]; call {fold}
buffers [r8+2560], [r8+16640], [r8+22016]; call {fold}
buffers [r8+3200], [r8+17920], [r8+22720]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+3200], ymm0
add eax, 32; cmp eax, 608; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
