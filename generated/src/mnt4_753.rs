// @generated from curves/mnt4-753.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MNT4-753`, with about 113 bits of security.
//!
//! Embedding degree 4, seed z = -0x15474b1d641a3fd86dcbcee5dcda7fe51852c8cbe26e600733b714aa43c31a66b0344c4e2c428b07a7713041ba18000, 753-bit p and 753-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^4 - 1)/r.
//! G2 is on the M twist of degree 2 over Fp2.
//!
//! An element of Fp is 12 Montgomery words; 17 doubles of 45 bits on the vector back end.
//! One pairing takes 29067 products and 19978 reductions in Fp.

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

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp4 = ::curvegen_runtime::Extension<parameters::Fp4Params>;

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

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<12> for FrParams {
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

    impl rt::VectorForms<12> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<12>>::Shape, 12>,
            12,
        >;
    }

    impl rt::PrimeParams<12> for FrParams {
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

    /// The constants of Fp2.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp2Params;

    impl rt::ExtensionParams for Fp2Params {
        type Prime = super::Fp;
        type Below = super::Fp;
        type Array<E: rt::Element> = [E; 2];
        const STEP: usize = 2;
        const ONE: [[u64; 12]; 2] = [
            [
                0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
            ],
            [0; 12],
        ];
        const REDUCTION: &'static [[[u64; 12]; 1]] = &[
            [
                [
                    0xa4e2d91fa3162657, 0xbc938a1c0b935ff7, 0x8a5a6ad599bbfb8a,
                    0xf06f5292be9a4027, 0xe2c8ca944b7535ff, 0x737f39a7ace06d7a,
                    0xbd2b99bf158cdead, 0x74193bb2fc4dbe53, 0x29c6846f9a5ce658,
                    0xa36dab30ca7dbf57, 0x641e2bafd304cb88, 0x0000f450877b312e,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 2] = [
            [0; 12],
            [
                0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x4c10810a8c6ae56d, 0xb16fe56098f142c4, 0x42a2901a9c856119,
                    0x006e8c9298748c1e, 0x2afeb562eadb0463, 0x182e18e1793f250a,
                    0x5b31812960f00cf2, 0xcf9af709004c9f04, 0x583a252960d6c0f3,
                    0x0e9c6317a5174f11, 0x11940858a49379bc, 0x00004a3d0b27238a,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x27a332fc0cf48129, 0xac734c2cf860140b, 0x497ff9978a0b7c24,
                    0x9d752289627b3ebb, 0xa457f3789e3e5437, 0x82c44f1d59a65c49,
                    0x0c516467958c2417, 0x8afac0123083ebce, 0x4ac3baf44ba29bf9,
                    0xa7e87b90c83eedf2, 0x239695297efb963c, 0x00008aa5ec90301f,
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
        const ONE: [[u64; 12]; 4] = [
            [
                0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
            ],
            [0; 12],
            [0; 12],
            [0; 12],
        ];
        const REDUCTION: &'static [[[u64; 12]; 2]] = &[
            [
                [0; 12],
                [
                    0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                    0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                    0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                    0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 12]; 4] = [
            [0; 12],
            [0; 12],
            [
                0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
            ],
            [0; 12],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 12]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x25eac118209420db, 0x1e27fd3b9ead8a2c, 0xc729995df0c17078,
                    0x580f0950ee2d0f91, 0x2c5f103cbe99cc71, 0x1a3253f2c75a19d1,
                    0xe6c206bb24a7f2be, 0x19912707c043191a, 0xbad8bbb7cc6e9c35,
                    0x0a0181e8fd0ad0bd, 0x10dbb90d8450ff4e, 0x000094c44a4e9872,
                ],
                [0; 12],
            ],
            nonresidue_adjustment: [
                [
                    0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                    0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                    0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                    0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
                ],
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
                0x3151d957b3b8de84, 0x239a638cb4068d0d, 0x2f87c9419a28ae5d,
                0xf2b130338f116c03, 0xda4d392842112ede, 0x3c1e9b159e063ad1,
                0x6418776e26670ab2, 0xb3168605a5e014c4, 0x80e99397fb194c42,
                0x1f48fdb670cbd118, 0x2a8abf663ff3432a, 0x0000f68f3d91c485,
            ],
        ]);
        const B: [[u64; 12]; 1] = [
            [
                0x25171e93506fb062, 0xf4144ce402eb4f2a, 0x122b02a617b0220b,
                0x18600804d0bcdc36, 0x4adf7a3e41c5734c, 0x082ed0a83dae31be,
                0x6626f99c37f11ab9, 0x88696442003f5f9d, 0x81a3dd7644095968,
                0x51b835e3477a5600, 0x8d306223ebeb7591, 0x00019f483a5ca38b,
            ],
        ];
        const GENERATOR: [[[u64; 12]; 1]; 2] = [
            [
                [
                    0x82ea8185e14d5d54, 0x052f720cf67fbafc, 0x6ea99eb96cbb6fd6,
                    0xd4b08cafff2dfb65, 0xe980e9a988adf90f, 0x0c78f1afe0bd37b1,
                    0x34c48c9b8ab9debf, 0xc813b87e370cda4d, 0x3c217e0a038c1db6,
                    0xd21790773a524d08, 0xe9d956c795a3e78b, 0x00001bd4456a09ae,
                ],
            ],
            [
                [
                    0xda05d6d7deada1ce, 0x329803b147e38c38, 0x73296013aba459c3,
                    0x493bee51803a2b7a, 0x910c4887b84c27f2, 0xc7bd91c2067595eb,
                    0x3c971a9bca41f277, 0xc263cc5a14d619cd, 0x12d00fc9d68d790b,
                    0x35bf83c9522e6d74, 0xfa08d2f1880d5f74, 0x0001825593937b81,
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
                    0xd90776e240000001, 0x4ea099170fa13a4f, 0xd6c381bc3f005797,
                    0xb9dff97634993aa4, 0x3eebca9429212636, 0xb26c5c28c859a99b,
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
                    0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                    0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                    0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                    0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
                ],
            ],
            c1: [
                [
                    0x908180b8b9a67e27, 0xc5de8de4e418111e, 0x75eea016e42901a6,
                    0x1c0f0368b0e4a996, 0x5a444254d98bbb62, 0xb144d1d1b89f845b,
                    0x627a87e7d030b326, 0x8d0d7424906e9136, 0xe44a51e0d0177359,
                    0xc8ac1b24951c5fb7, 0x3cddf11a5cf58ca2, 0x00014c58e9248642,
                ],
            ],
            c2: [
                [
                    0x123bed8837704860, 0x9ab6bb6effdb6e5c, 0x97a61e213439fa59,
                    0xabae80dc92adf9a3, 0x417bbf5bbacf3280, 0x221040b18a9676e9,
                    0x80cb06fe17c134f1, 0x5b3817a47f28e85c, 0x3e7d84136dd18562,
                    0x302757e2bf5cbba7, 0xc57fe0495ee5fce3, 0x000187225e2e52ef,
                ],
            ],
            c3: [
                [
                    0x2e001b87e4f7ef9d, 0xebab5f0324ef5081, 0xf2a34d37327e4189,
                    0x47984c49356c7e61, 0xa6ad696d0e9efb28, 0x389224342d0a2d9b,
                    0xed2e6f4597bf597d, 0x83d45c47a6366fb5, 0xbec4d9bf30d35181,
                    0xfec98ba79c24ea4d, 0xa3522b718effbe06, 0x0000720c3d10a1f1,
                ],
            ],
            c4: [
                [
                    0x0caa18ac160497f3, 0x0add5e9984fc82f7, 0x908fd9381e1eb7e0,
                    0x8865d9a805d6e08b, 0x5b9be0bc5b5e684d, 0x798edc8620cb1c53,
                    0x7ab357388a428666, 0xa79b537c9895fb36, 0x62be52a67a7c617e,
                    0x335cc03a648838be, 0x9fd8241fb2b2bfef, 0x00019e3e3e2bce2a,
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
        type Compressed = [u8; 190];
        type Uncompressed = [u8; 380];
        type Buffer = [u8; 381];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 12]; 2]> = Some([
            [
                0xeb354e6121cdccad, 0x9589bfe5ea49ae4f, 0xb12cc53998b3d124,
                0x7883d83c06c22baa, 0x0d828782cb96edc7, 0x35e68bd867a8d558,
                0xe0860ea489bec5bd, 0xe034be400ffa8f19, 0xf4d51fe5c821f43d,
                0x8ee1bf11396bcec0, 0xb819c73cb726c963, 0x000023dae1639e4b,
            ],
            [0; 12],
        ]);
        const B: [[u64; 12]; 2] = [
            [0; 12],
            [
                0xd1f842ef859c74ef, 0x9d45480c3873434a, 0xa5566d8d8d841941,
                0xc0f99a3682ad8bae, 0xe4b39f099a706e70, 0xce59a66ebad048e2,
                0x93fe1794e855b79e, 0x957322b9044da5e8, 0x836b3c49c9f33d5d,
                0x3ea13c16b209ced3, 0x79f8ca52b73621ea, 0x0001a2270165e15a,
            ],
        ];
        const GENERATOR: [[[u64; 12]; 2]; 2] = [
            [
                [
                    0x64cd9e87e5f14e2d, 0x6a123355ee938785, 0xdb197417e1887231,
                    0xf5199b0d7e333053, 0x397da434e85b78a7, 0xd1117417b290f004,
                    0x3f8ccbdf316d6964, 0x1ea26a53c24e4162, 0x4fa40c8be29a9276,
                    0x3c355554caad2580, 0x5b05c21a27b7acc7, 0x00013635a0d01b78,
                ],
                [
                    0xb56fc312dc34c98b, 0x02b8029c87df25f6, 0x9217aa6ceb0cf808,
                    0xe67355775c8eb87e, 0x90eb471ebb74c1b1, 0x6bebff63e88338c2,
                    0xde8489295782a103, 0xf1e11281b99054d1, 0x071e05664c68aa32,
                    0x6ec60806cb661af7, 0x31facd7fa4614cca, 0x00016aea1ba33dc0,
                ],
            ],
            [
                [
                    0x438d727bf4c5002e, 0x220b34b2b9daee2f, 0xa567a1375a9e2a27,
                    0x36739870b33ba70f, 0xb058c55679b63f3e, 0xdb048df87997b3b7,
                    0xf64a68ade535340f, 0xe526639d49ef3eff, 0xd52be2d6e4bee8fd,
                    0x8e46b4ca897b87bb, 0x4f6af38904883c28, 0x0001202d1e47ccef,
                ],
                [
                    0xf06781d5bec3ed74, 0xa41dbc2a99750c11, 0x6a393d84e066ddfc,
                    0xbbf8387b3a74937a, 0xecb6da0ba28e9879, 0x380c74d14f4e2d84,
                    0x5c089d226f9c345d, 0x92e8c3c2f8040454, 0xdebf6ce50f1d3555,
                    0xe659a934e501a154, 0xa35de638cd06f1c4, 0x0000011e7b5c581f,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xe41950da08bd0001, 0x789a0f8d4a18e8ee, 0xf04c9f26f687f44a,
            0x16d5a05cb84b6ea3, 0x313250b76d85d63a, 0xafc372c51bd661a0,
            0x99d124d9a15af79d, 0x07fdb925e8a0ed8d, 0x5eb7e8f96c97d873,
            0xb7f997505b8fafed, 0x10229022eee2cdad, 0x0001c4c62d92c411,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[
                    0x7a7713041ba18000, 0x6b0344c4e2c428b0, 0x733b714aa43c31a6,
                    0x51852c8cbe26e600, 0x86dcbcee5dcda7fe, 0x015474b1d641a3fd,
                ],
                &[1, 0, 0, 0, 0, 0],
                &[1, 0, 0, 0, 0, 0],
                &[
                    0x8588ecfbe45e8000, 0x94fcbb3b1d3bd74f, 0x8cc48eb55bc3ce59,
                    0xae7ad37341d919ff, 0x79234311a2325801, 0xfeab8b4e29be5c02,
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
                    0x8588ecfbe45e8000, 0x94fcbb3b1d3bd74f, 0x8cc48eb55bc3ce59,
                    0xae7ad37341d919ff, 0x79234311a2325801, 0xfeab8b4e29be5c02,
                ],
                width: 5,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0xe41950da08bd0001, 0x789a0f8d4a18e8ee, 0xf04c9f26f687f44a,
                0x16d5a05cb84b6ea3, 0x313250b76d85d63a, 0xafc372c51bd661a0,
                0x99d124d9a15af79d, 0x07fdb925e8a0ed8d, 0x5eb7e8f96c97d873,
                0xb7f997505b8fafed, 0x10229022eee2cdad, 0x0001c4c62d92c411,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 12]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e,
                    0x79589819c788b601, 0xed269c942108976f, 0x1e0f4d8acf031d68,
                    0x320c3bb713338559, 0x598b4302d2f00a62, 0x4074c9cbfd8ca621,
                    0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
                ],
                [0; 12],
            ],
            c1: [
                [
                    0x83de3b0cfbaa3bef, 0x2756f1ac444cf4d6, 0x48f0a9da65c82853,
                    0xf1dc7055ce4ae1ac, 0xfaa92416ec9f8536, 0x53f5d96336abf2c0,
                    0x12924a5b9cf24b16, 0x39c00142e2ea997c, 0x3549e9b1c5ae9a5f,
                    0x9e863dec71d1b74d, 0x4d5f26efd7206af8, 0x00009f22802c808e,
                ],
                [
                    0xd1f842ef859c74ef, 0x9d45480c3873434a, 0xa5566d8d8d841941,
                    0xc0f99a3682ad8bae, 0xe4b39f099a706e70, 0xce59a66ebad048e2,
                    0x93fe1794e855b79e, 0x957322b9044da5e8, 0x836b3c49c9f33d5d,
                    0x3ea13c16b209ced3, 0x79f8ca52b73621ea, 0x0001a2270165e15a,
                ],
            ],
            c2: [
                [
                    0x123bed8837704860, 0x9ab6bb6effdb6e5c, 0x97a61e213439fa59,
                    0xabae80dc92adf9a3, 0x417bbf5bbacf3280, 0x221040b18a9676e9,
                    0x80cb06fe17c134f1, 0x5b3817a47f28e85c, 0x3e7d84136dd18562,
                    0x302757e2bf5cbba7, 0xc57fe0495ee5fce3, 0x000187225e2e52ef,
                ],
                [0; 12],
            ],
            c3: [
                [
                    0xca7caf0516989ea5, 0xda5f0d57af4e0fec, 0xf723b6fff400a681,
                    0xf3c08f9804f5c429, 0x2d6105b4e3f60938, 0xe6c3ce81c6f1f56e,
                    0xa3aa240a47d06476, 0x68c6231b95aa25e1, 0x67dd873b3822421b,
                    0x60e2fb5426ec4ba3, 0x0d2ec5275c9d6c9a, 0x0001611df1765809,
                ],
                [
                    0xb1bb26423dd301f5, 0xa0fdcbf70ef3e6e0, 0xb1cf566042ab423e,
                    0x4fbe202b2dc765ee, 0xb990a43d1b516ec8, 0xb5e13829c5abf96f,
                    0x9e5d2d788f58d27d, 0x4ec40fe27b7c5c66, 0x89ac3793cf0f03de,
                    0xfc1b44f12d624711, 0x7ababefee8e8677c, 0x000093b7099c0357,
                ],
            ],
            c4: [
                [
                    0x9d231068271f4a52, 0xefa4c64c71205ba9, 0x2a32f790b02276d3,
                    0x2fefe2eb9f961112, 0xad8255096b6742c3, 0x8d54908947dd4f8d,
                    0x0e24b8869fd725b5, 0x60157d6ea82084af, 0x511fc6fb9fb95203,
                    0x53a4bb2155fad88c, 0xe57be4873d056b82, 0x000002839c5bfedb,
                ],
                [
                    0x09dec95ff0560401, 0x6039259c4c728c48, 0x84f9ba1f549d788c,
                    0x25ffd6ddd28c748b, 0x9574016bebd00f8f, 0xd6bd95eb66c9f0f7,
                    0x9bcd7f64130606d3, 0x4c476d40523c89cd, 0xf9b90ae2eb6547d0,
                    0xde9f1cfaf20b5519, 0x78f28cac5501b093, 0x00009565e0b54637,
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
        type Target = super::Fp4;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 4];
        type Line<E: rt::Element> = [E; 6];
        type GtBytes = [u8; 380];
        type GtCompressed = [u8; 190];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Sub(0),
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
                Sub(0),
                Double,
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
                Add(0),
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
                Add(0),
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
                Double,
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
                Sub(0),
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
                Add(0),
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
                Add(0),
                Double,
                Double,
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
                Sub(0),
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
                Add(0),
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
                Add(0),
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
                Double,
                Double,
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
        const GT_GENERATOR: [[u64; 12]; 4] = [
            [
                0x45eb65bda6aabba7, 0xce5348195749df32, 0x123a94d60a0e1b9b,
                0x437980f8a15bec12, 0x1196e7345d5bec99, 0x318b24baeecfd1c5,
                0x8ecf14f0e2c2e982, 0xd72d3dd20df87d70, 0x3666522323120071,
                0x377a4f3f9816feee, 0xa4462e293bb8d7f1, 0x0000ff1b800a3292,
            ],
            [
                0xfe46f4778662ac59, 0xaebb6736d2490106, 0x32680b268e1d1838,
                0xf125642651f1f36d, 0xee02d2d4eb0932e3, 0x39aaf6af3c2afafb,
                0x33b6271ab4122c1b, 0x3365dd6c140bf74f, 0x12bf11805ac30ec9,
                0x7027c3521c1bf380, 0x7734096c263f267b, 0x000167a76d71ca45,
            ],
            [
                0xc71737efb12f372b, 0x9af0ee4075e06d55, 0xdac7cdbe63b6fc33,
                0x6419c34184bbeaa6, 0x450af93e90649308, 0x2ec202be1bc107f5,
                0xc804693f9729027c, 0x81e4afd0f8ad1464, 0xc8e16c2236167e7f,
                0xe410b92ec00fc27c, 0xef6706fd2b13cc99, 0x00005c910868278a,
            ],
            [
                0x4a036584b169ac2c, 0x42060177e31355fc, 0x1cf99607ae9fa9fe,
                0x7abbeb3312916a05, 0x2f3d0ebb162c438f, 0x6720315a4cf56ee5,
                0xb0edfc7e447e47db, 0xcdef694d0c1a4a2b, 0x02c55b7ad321391c,
                0x3a03d266db105020, 0xc6b0ba7ca8c31067, 0x0001bb5448626723,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0x8588ecfbe45e8000, 0x94fcbb3b1d3bd74f, 0x8cc48eb55bc3ce59,
                0xae7ad37341d919ff, 0x79234311a2325801, 0xfeab8b4e29be5c02,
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
        0x5e9063de245e8001, 0xe39d54522cdd119f, 0x638810719ac425f0, 0x685acce9767254a4,
        0xb80f0da5cb537e38, 0xb117e776f218059d, 0x99d124d9a15af79d, 0x07fdb925e8a0ed8d,
        0x5eb7e8f96c97d873, 0xb7f997505b8fafed, 0x10229022eee2cdad, 0x0001c4c62d92c411,
    ];
    const C0: Element = [
        0x25eac118209420db, 0x1e27fd3b9ead8a2c, 0xc729995df0c17078, 0x580f0950ee2d0f91,
        0x2c5f103cbe99cc71, 0x1a3253f2c75a19d1, 0xe6c206bb24a7f2be, 0x19912707c043191a,
        0xbad8bbb7cc6e9c35, 0x0a0181e8fd0ad0bd, 0x10dbb90d8450ff4e, 0x000094c44a4e9872,
    ];
    const C1: Element = [
        0x3979454ad3eecf9f, 0xef89076e29f1c275, 0x515d0dcb831403e4, 0x4ffac4e4a5b5786e,
        0x6d2f9367898e0aec, 0xa8e916ceb469d3df, 0x33aa2b3d6969dce4, 0x7f9454e3e8618df0,
        0xdd140b83288e7f0a, 0x6641616d141559ec, 0x82f22dff02f7581c, 0x0000257df3362085,
    ];
    const C2: Element = [
        0x8c9820ee9ec20b12, 0x46580c45f469ce54, 0xbe31a2e40d400caf, 0xa76132b2f3c4c8f5,
        0xd35b6e9c30e30fc7, 0xe2be41083747bcba, 0x05d30d44b9053ffe, 0x728a966ce45347a5,
        0xdb4cacafa2a49b15, 0x79585b39a985e119, 0x9629c5d037acabc3, 0x0000229f2c2ce2b6,
    ];
    const C3: Element = [
        0x98a8ecabd9dc6f42, 0x91cd31c65a034686, 0x97c3e4a0cd14572e, 0x79589819c788b601,
        0xed269c942108976f, 0x1e0f4d8acf031d68, 0x320c3bb713338559, 0x598b4302d2f00a62,
        0x4074c9cbfd8ca621, 0x0fa47edb3865e88c, 0x95455fb31ff9a195, 0x00007b479ec8e242,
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
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 4]) {
            fp4_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            fp4_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_2(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            final_exponentiation(m, f);
        }
    }

    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp4_frobenius_2(m, f);
        fp4_mul(m, f, x1);
        power_0(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79dafc372c51bd661a0313250b76d85d63a16d5a05cb84b6ea3f04c9f26f687f44a789a0f8d4a18e8eee41950da08bd0002.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 4]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp4_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp4_mul(m, x3, x1);
        let x4 = &mut { *x3 };
        fp4_mul(m, x4, x1);
        let x5 = &mut { *x4 };
        fp4_mul(m, x5, x1);
        let x6 = &mut { *x5 };
        fp4_mul(m, x6, x1);
        let x7 = &mut { *x6 };
        fp4_mul(m, x7, x1);
        let x8 = &mut { *x7 };
        fp4_mul(m, x8, x1);
        let x9 = &mut { *x8 };
        fp4_mul(m, x9, x1);
        let x10 = &mut { *x9 };
        fp4_mul(m, x10, x1);
        let x11 = &mut { *x10 };
        fp4_mul(m, x11, x1);
        let x12 = &mut { *x11 };
        fp4_mul(m, x12, x1);
        let x13 = &mut { *x12 };
        fp4_mul(m, x13, x1);
        let x14 = &mut { *x13 };
        fp4_mul(m, x14, x1);
        let x15 = &mut { *x14 };
        fp4_mul(m, x15, x1);
        fp4_mul(m, x1, x15);
        let x17 = &mut { *f };
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_frobenius_2(m, x8);
        fp4_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, f);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x9);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x37 = &mut { *x12 };
        fp4_frobenius_2(m, x37);
        fp4_mul(m, x17, x37);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x42 = &mut { *x9 };
        fp4_frobenius_2(m, x42);
        fp4_mul(m, x17, x42);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        let x45 = &mut { *x5 };
        fp4_frobenius_2(m, x45);
        fp4_mul(m, x17, x45);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x45);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        let x56 = &mut { *x2 };
        fp4_frobenius_2(m, x56);
        fp4_mul(m, x17, x56);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x59 = &mut { *x7 };
        fp4_frobenius_2(m, x59);
        fp4_mul(m, x17, x59);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        let x62 = &mut { *x6 };
        fp4_frobenius_2(m, x62);
        fp4_mul(m, x17, x62);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x67 = &mut { *x4 };
        fp4_frobenius_2(m, x67);
        fp4_mul(m, x17, x67);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        let x70 = &mut { *x3 };
        fp4_frobenius_2(m, x70);
        fp4_mul(m, x17, x70);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        let x73 = &mut { *f };
        fp4_frobenius_2(m, x73);
        fp4_mul(m, x17, x73);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x42);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x12);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x37);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x67);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x10);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x70);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        let x94 = &mut { *x1 };
        fp4_frobenius_2(m, x94);
        fp4_mul(m, x17, x94);
        for _ in 0..13 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x45);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x67);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x105 = &mut { *x15 };
        fp4_frobenius_2(m, x105);
        fp4_mul(m, x17, x105);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x94);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x70);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x13);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_frobenius_2(m, x10);
        fp4_mul(m, x17, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        let x117 = &mut { *x13 };
        fp4_frobenius_2(m, x117);
        fp4_mul(m, x17, x117);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x5);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x1);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x117);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x45);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x3);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x4);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x70);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x59);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, f);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x160 = &mut { *x14 };
        fp4_frobenius_2(m, x160);
        fp4_mul(m, x17, x160);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x70);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x2);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        let x171 = &mut { *x11 };
        fp4_frobenius_2(m, x171);
        fp4_mul(m, x17, x171);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x15);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x10);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x2);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x59);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x94);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x42);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x37);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x73);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x3);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x160);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x56);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x117);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x70);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x73);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x11);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x7);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x1);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x160);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x13);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x37);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x45);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x15);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x94);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x160);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x45);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x94);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x105);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, x56);
        for _ in 0..15 {
            cyclotomic_square(m, x17);
        }
        fp4_mul(m, x17, f);
        cyclotomic_square(m, x17);
        *f = *x17;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 12]; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce_small(&mut a[0], w2, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp4_mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 12]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w9, M);
        k.reduce(&mut a[3], w4, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 12]; 2];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n0, &a[0], &a[1]);
        add13_add(n1, &a[1], &a[0]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub14(w2, w1, w0);
        wide_add2(w1, w0);
        k.reduce(&mut a[0], w2, M);
        k.reduce_small(&mut a[1], w1, M);
    }

    /// `a = a²`.
    ///
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn fp4_square(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 12]; 5];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[2], &a[3]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &a[1], &a[3]);
        add13_add(n2, &a[3], &a[0]);
        add_add(n3, &a[1], &a[2]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add13_add_sub_sub13(w5, w0, w1, w2, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        wide_add_sub_sub(w0, w6, w2, w4);
        wide_add2(w6, w2);
        wide_add2(w2, w4);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce_small(&mut a[2], w6, M);
        k.reduce(&mut a[3], w2, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 2 products and 1 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 12]; 1];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.square_wide(w1, &a[1]);
        wide_add_sub13(w2, w0, w1);
        k.reduce(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 4 products and 2 reductions.
    #[inline(never)]
    fn fp4_adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 12]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n2, &a[0], &a[1]);
        add13_add(n3, &a[1], &a[0]);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &a[2], &a[3]);
        add_add(n3, &a[2], &a[3]);
        add13_add(n2, &a[3], &a[2]);
        k.mul_wide(w3, n3, n2);
        wide_add_sub14_sub26(w4, w1, w0, w2);
        wide_add14_add2_sub(w1, w2, w0, w3);
        k.reduce(&mut norm[0], w4, M);
        k.reduce(&mut norm[1], w1, M);
        a[2] = *n0;
        a[3] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 12]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 12]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        a[1] = *n0;
        a[2] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
        let [n0, n1] = &mut [[0; 12]; 2];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        a[2] = *n0;
        a[3] = *n1;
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
        wide_add2(w3, w1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w1, n2, &C1);
        wide_add2_sub3(w4, w2, w1);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w2, &C1, n2);
        wide_add2_sub2_sub3(w1, w0, w3, w2);
        k.reduce(n2, w1, M);
        wide_add3_add(w1, w0, w3);
        k.reduce_small(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w4, M);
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
    /// 31 products and 22 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 12]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        k.mul_wide(w0, n0, n1);
        add_add(n2, n0, n1);
        add13_add(n3, n1, n0);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &p[1][0], &p[1][1]);
        add_add(n3, &p[1][0], &p[1][1]);
        add13_add(n2, &p[1][1], &p[1][0]);
        k.mul_wide(w3, n3, n2);
        wide_add_sub14(w4, w3, w2);
        wide_add2(w3, w2);
        k.mul_wide(w2, &p[0][0], &p[0][1]);
        add_add(n2, &p[0][0], &p[0][1]);
        add13_add(n3, &p[0][1], &p[0][0]);
        k.mul_wide(w5, n2, n3);
        wide_add_sub14(w6, w5, w2);
        wide_add2(w5, w2);
        wide_add_sub_sub_sub14(w7, w1, w4, w6, w0);
        wide_add2_sub_sub(w1, w0, w3, w5);
        k.reduce(n3, w7, M);
        k.reduce(n2, w1, M);
        add_add(n0, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        k.mul_wide(w1, n0, n1);
        add_add(n4, n0, n1);
        add13_add(n5, n1, n0);
        k.mul_wide(w7, n4, n5);
        k.mul_wide(w0, &p[2][0], &p[2][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        add13_add(n4, &p[2][1], &p[2][0]);
        k.mul_wide(w8, n5, n4);
        wide_add_sub14(w9, w8, w0);
        wide_add2(w8, w0);
        wide_add_sub_sub_sub14(w10, w7, w4, w9, w1);
        wide_add2_sub_sub(w7, w1, w3, w8);
        k.reduce(n4, w10, M);
        k.reduce(n5, w7, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        k.mul_wide(w7, n0, n1);
        add_add(n6, n0, n1);
        add13_add(n7, n1, n0);
        k.mul_wide(w10, n6, n7);
        wide_add_sub_sub_sub14(w1, w10, w6, w9, w7);
        wide_add2_sub_sub(w10, w7, w5, w8);
        wide_add26(w7, w9);
        wide_add52(w11, w0);
        k.reduce(n7, w9, M);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, n6, &C2);
        k.mul_wide(w9, n7, &C2);
        wide_add26_sub39(w0, w1, w8);
        wide_add26_sub3(w8, w10, w9);
        k.reduce(n7, w1, M);
        k.reduce(n6, w10, M);
        k.mul_wide(w10, &C2, n6);
        k.mul_wide(w1, &C2, n7);
        wide_add26_sub26_sub39(w9, w6, w7, w10);
        wide_add26_sub3_sub26(w10, w5, w1, w11);
        k.reduce(n7, w9, M);
        k.reduce(n6, w10, M);
        wide_add3_add(w10, w6, w7);
        wide_add6_add(w7, w2, w11);
        k.reduce(n0, w10, M);
        k.reduce_small(n1, w7, M);
        k.reduce(n8, w4, M);
        k.reduce_small(n9, w3, M);
        k.reduce(n10, w0, M);
        k.reduce(n11, w8, M);
        add_sub_add1p(n12, n8, n10);
        add_sub_add1p(n13, n9, n11);
        k.mul_wide(w8, n3, n12);
        k.mul_wide(w0, n2, n13);
        add_add(n14, n3, n2);
        add_add(n2, n12, n13);
        k.mul_wide(w3, n14, n2);
        k.mul_wide(w4, n4, n7);
        k.mul_wide(w7, n5, n6);
        add_add(n14, n4, n5);
        add_add(n3, n7, n6);
        k.mul_wide(w10, n14, n3);
        wide_add13_add_sub_sub13(w11, w0, w8, w4, w7);
        wide_add_sub_sub(w2, w10, w4, w7);
        wide_add_sub_sub_sub(w7, w3, w8, w0, w2);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        k.mul_wide(w2, n12, n15);
        k.mul_wide(w0, n13, n10);
        add_add(n13, n15, n10);
        k.mul_wide(w8, n2, n13);
        k.mul_wide(w3, n7, n0);
        k.mul_wide(w4, n6, n1);
        add_add(n6, n0, n1);
        k.mul_wide(w10, n3, n6);
        wide_add13_add13_add_add(w6, w0, w4, w2, w3);
        wide_add_sub_sub(w9, w10, w3, w4);
        wide_add_add_sub_sub(w4, w8, w9, w2, w0);
        add4(n6, n8);
        add4(n8, n9);
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w2, n5, n8);
        wide_add13_add(w9, w2, w0);
        add_add(n5, n6, n8);
        k.mul_wide(w8, n14, n5);
        wide_add_sub_sub(w3, w8, w0, w2);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w7, M);
        k.reduce_small(&mut p[1][0], w6, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce_small(&mut p[2][0], w9, M);
        k.reduce(&mut p[2][1], w3, M);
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
        wide_add2(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, n3, &C1);
        wide_add2_sub3(w5, w4, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C1, n3);
        wide_add2_sub2_sub3(w2, w0, w3, w4);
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
    /// 40 products and 22 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 12]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &p[2][0], &q[2][0]);
        k.mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add13_add(w5, w1, w0);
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
        wide_add13_add_sub_sub(w9, w0, w1, w2, w3);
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
        wide_add13_add_sub_sub(w1, w9, w0, w3, w5);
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
        wide_add13_add_sub_sub(w0, w1, w9, w2, w5);
        wide_add_sub_sub_sub(w10, w7, w9, w1, w4);
        wide_add_sub(w1, w10, w8);
        wide_add26(w10, w5);
        wide_add26(w9, w8);
        k.reduce_small(n1, w5, M);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, n8, &C2);
        k.mul_wide(w5, n1, &C2);
        wide_add26_sub39(w7, w0, w8);
        wide_add26_sub3(w8, w1, w5);
        k.reduce(n1, w0, M);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C2, n8);
        k.mul_wide(w0, &C2, n1);
        wide_add26_sub26_sub39(w5, w2, w10, w1);
        wide_add26_sub3_sub26(w1, w4, w0, w9);
        k.reduce(n1, w5, M);
        k.reduce(n8, w1, M);
        wide_add3_add(w1, w2, w10);
        wide_add3_add(w10, w4, w9);
        k.reduce_small(n7, w1, M);
        k.reduce(n3, w10, M);
        wide_add_add(w10, w3, w7);
        wide_add_add(w1, w6, w8);
        k.reduce(n5, w10, M);
        k.reduce(n9, w1, M);
        wide_add_sub(w1, w3, w7);
        wide_add_sub(w7, w6, w8);
        k.reduce(n10, w1, M);
        k.reduce(n11, w7, M);
        k.mul_wide(w7, n0, n10);
        k.mul_wide(w1, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w8, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w10, n14, n15);
        wide_add13_add_sub_sub13(w9, w1, w7, w6, w3);
        wide_add_sub_sub(w4, w10, w6, w3);
        wide_add_sub_sub_sub(w3, w8, w7, w1, w4);
        k.mul_wide(w4, n5, n10);
        k.mul_wide(w1, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w7, n13, n11);
        k.mul_wide(w8, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        k.mul_wide(w10, n15, n8);
        wide_add13_add13_add_add(w2, w1, w6, w4, w8);
        wide_add_sub_sub(w5, w10, w8, w6);
        wide_add_add_sub_sub(w6, w7, w5, w4, w1);
        k.mul_wide(w1, n2, n5);
        k.mul_wide(w4, n6, n9);
        k.mul_wide(w5, n14, n11);
        k.mul_wide(w7, n0, n7);
        k.mul_wide(w8, n4, n3);
        k.mul_wide(w10, n12, n8);
        wide_add13_add13_add_add(w0, w4, w8, w1, w7);
        wide_add_sub_sub(w11, w10, w7, w8);
        wide_add_add_sub_sub(w8, w5, w11, w1, w4);
        k.reduce(&mut p[0][0], w9, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce_small(&mut p[2][0], w0, M);
        k.reduce(&mut p[2][1], w8, M);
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
        wide_add2high(w2, &p[2][0]);
        k.mul_wide(w4, &p[2][0], &C1);
        wide_add2_sub3(w5, w3, w4);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C1, n2);
        wide_add2_sub2_sub3(w4, w0, w2, w3);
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

    /// `p = p + q`, for a finite `q`.
    ///
    /// 37 products and 20 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 12]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add13_add(w3, w0, w1);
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
        wide_add13_add_sub_sub(w7, w1, w0, w2, w3);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        k.reduce(n3, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &p[2][0], &q[1][0]);
        k.mul_wide(w7, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        k.mul_wide(w8, n2, n5);
        wide_add13_add_addhigh(w0, w7, w1, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        k.reduce(n2, w0, M);
        k.reduce(n4, w5, M);
        k.mul_wide(w5, &p[2][0], &q[0][0]);
        k.mul_wide(w0, &p[2][1], &q[0][1]);
        k.mul_wide(w7, n1, n5);
        wide_add13_add_addhigh(w1, w0, w5, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w7, w5, w0, &p[0][1]);
        wide_add26high(w0, &p[2][0]);
        wide_add26high(w5, &p[2][1]);
        k.mul_wide(w7, &p[2][1], &C2);
        k.mul_wide(w9, &p[2][0], &C2);
        wide_add26_sub39(w10, w1, w7);
        wide_add26_sub3(w7, w8, w9);
        k.reduce(n5, w1, M);
        k.reduce(n1, w8, M);
        k.mul_wide(w8, &C2, n1);
        k.mul_wide(w1, &C2, n5);
        wide_add26_sub26_sub39(w9, w2, w0, w8);
        wide_add26_sub3_sub26(w8, w4, w1, w5);
        k.reduce(n5, w9, M);
        k.reduce(n1, w8, M);
        wide_add3_add(w8, w2, w0);
        wide_add3_add(w0, w4, w5);
        k.reduce(n0, w8, M);
        k.reduce(n7, w0, M);
        wide_add_add(w0, w3, w10);
        wide_add_add(w8, w6, w7);
        k.reduce(n8, w0, M);
        k.reduce(n9, w8, M);
        wide_add_sub(w8, w3, w10);
        wide_add_sub(w10, w6, w7);
        k.reduce(n10, w8, M);
        k.reduce(n11, w10, M);
        k.mul_wide(w10, n3, n10);
        k.mul_wide(w8, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w7, n12, n13);
        k.mul_wide(w6, n2, n5);
        k.mul_wide(w3, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n5, n1);
        k.mul_wide(w0, n14, n15);
        wide_add13_add_sub_sub13(w5, w8, w10, w6, w3);
        wide_add_sub_sub(w4, w0, w6, w3);
        wide_add_sub_sub_sub(w3, w7, w10, w8, w4);
        k.mul_wide(w4, n8, n10);
        k.mul_wide(w8, n9, n11);
        add_add(n11, n8, n9);
        k.mul_wide(w10, n13, n11);
        k.mul_wide(w7, n5, n0);
        k.mul_wide(w6, n1, n7);
        add_add(n1, n0, n7);
        k.mul_wide(w0, n15, n1);
        wide_add13_add13_add_add(w2, w8, w6, w4, w7);
        wide_add_sub_sub(w9, w0, w7, w6);
        wide_add_add_sub_sub(w6, w10, w9, w4, w8);
        k.mul_wide(w8, n2, n8);
        k.mul_wide(w4, n4, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w10, n3, n0);
        k.mul_wide(w7, n6, n7);
        k.mul_wide(w0, n12, n1);
        wide_add13_add13_add_add(w1, w4, w7, w8, w10);
        wide_add_sub_sub(w11, w0, w10, w7);
        wide_add_add_sub_sub(w7, w9, w11, w8, w4);
        k.reduce(&mut p[0][0], w5, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce_small(&mut p[2][0], w1, M);
        k.reduce(&mut p[2][1], w7, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 12]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        sub_lift1p(n0, &p[2][1]);
        sub_lift1p(n1, &p[0][0]);
        k.mul_wide(w0, &p[1][1], &C0);
        wide_sub(w1, w0);
        k.mul(n2, &p[1][0], &C0, M);
        k.reduce(&mut p[1][1], w1, M);
        p[0][0] = *n1;
        p[1][0] = *n2;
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
        let [n0, n1, n2, n3] = &mut [[0; 12]; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add13_add(w2, w1, w0);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n3, &q[1][0], &p[1][0]);
        add_sub_add1p(n1, &q[1][1], &p[1][1]);
        k.mul_wide(w1, &product[0], n3);
        k.mul_wide(w0, &product[1], n1);
        wide_add13_add(w3, w0, w1);
        add_add(n0, n3, n1);
        k.mul_wide(w5, n2, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce_small(&mut product[0], w2, M);
        k.reduce(&mut product[1], w4, M);
        k.reduce_small(&mut slope[0], w3, M);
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 12]; 7];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n2, &q[0][1], &p[0][1]);
        k.mul_wide(w1, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n2);
        wide_add13_add(w3, w0, w1);
        add_add(n3, n0, n2);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce_small(n3, w2, M);
        k.reduce(n1, w4, M);
        k.reduce_small(&mut inverse[0], w3, M);
        k.reduce(&mut inverse[1], w6, M);
        k.mul_wide(w6, n3, n1);
        add_add(n2, n3, n1);
        add13_add(n0, n1, n3);
        k.mul_wide(w3, n2, n0);
        wide_add_sub14_subhigh_subhigh(w4, w3, w6, &p[0][0], &q[0][0]);
        wide_add2_subhigh_subhigh(w3, w6, &p[0][1], &q[0][1]);
        k.reduce(n0, w4, M);
        k.reduce(n4, w3, M);
        add_sub_add1p(n5, &p[0][0], n0);
        add_sub_add1p(n6, &p[0][1], n4);
        k.mul_wide(w3, n3, n5);
        k.mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        k.mul_wide(w6, n2, n1);
        wide_add13_add_subhigh(w2, w4, w3, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w6, w3, w4, &p[1][1]);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w0, M);
        p[0][0] = *n0;
        p[0][1] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 31 products and 22 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14] = &mut [[0; 12]; 15];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        k.mul_wide(w0, n0, n1);
        add_add(n2, n0, n1);
        add13_add(n3, n1, n0);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &t[1][0], &t[1][1]);
        add_add(n3, &t[1][0], &t[1][1]);
        add13_add(n2, &t[1][1], &t[1][0]);
        k.mul_wide(w3, n3, n2);
        wide_add_sub14(w4, w3, w2);
        wide_add2(w3, w2);
        k.mul_wide(w2, &t[0][0], &t[0][1]);
        add_add(n2, &t[0][0], &t[0][1]);
        add13_add(n3, &t[0][1], &t[0][0]);
        k.mul_wide(w5, n2, n3);
        wide_add_sub14(w6, w5, w2);
        wide_add2(w5, w2);
        wide_add_sub_sub_sub14(w7, w1, w4, w6, w0);
        wide_add2_sub_sub(w1, w0, w3, w5);
        k.reduce(n3, w7, M);
        k.reduce(n2, w1, M);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n1, &t[1][1], &t[2][1]);
        k.mul_wide(w1, n0, n1);
        add_add(n4, n0, n1);
        add13_add(n5, n1, n0);
        k.mul_wide(w7, n4, n5);
        k.mul_wide(w0, &t[2][0], &t[2][1]);
        add_add(n5, &t[2][0], &t[2][1]);
        add13_add(n4, &t[2][1], &t[2][0]);
        k.mul_wide(w8, n5, n4);
        wide_add_sub14(w9, w8, w0);
        wide_add2(w8, w0);
        wide_add_sub_sub_sub14(w10, w7, w4, w9, w1);
        wide_add2_sub_sub(w7, w1, w3, w8);
        k.reduce(n4, w10, M);
        k.reduce(n5, w7, M);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        k.mul_wide(w7, n0, n1);
        add_add(n6, n0, n1);
        add13_add(n7, n1, n0);
        k.mul_wide(w10, n6, n7);
        wide_add_sub_sub_sub14(w1, w10, w6, w9, w7);
        wide_add2_sub_sub(w10, w7, w5, w8);
        wide_add26(w7, w9);
        wide_add52(w11, w0);
        k.reduce(n7, w9, M);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, n6, &C2);
        k.mul_wide(w9, n7, &C2);
        wide_add26_sub39(w0, w1, w8);
        wide_add26_sub3(w8, w10, w9);
        k.reduce(n7, w1, M);
        k.reduce(n6, w10, M);
        k.mul_wide(w10, &C2, n6);
        k.mul_wide(w1, &C2, n7);
        wide_add26_sub26_sub39(w9, w6, w7, w10);
        wide_add26_sub3_sub26(w10, w5, w1, w11);
        k.reduce(n7, w9, M);
        k.reduce(n6, w10, M);
        wide_add3_add(w10, w6, w7);
        wide_add6_add(w7, w2, w11);
        k.reduce(&mut line[2], w10, M);
        k.reduce_small(&mut line[3], w7, M);
        k.reduce(n0, w4, M);
        k.reduce_small(n1, w3, M);
        k.reduce(n8, w0, M);
        k.reduce(n9, w8, M);
        add_sub_add1p(n10, n0, n8);
        add_sub_add1p(n11, n1, n9);
        k.mul_wide(w8, n3, n10);
        k.mul_wide(w0, n2, n11);
        add_add(n12, n3, n2);
        add_add(n2, n10, n11);
        k.mul_wide(w3, n12, n2);
        k.mul_wide(w4, n4, n7);
        k.mul_wide(w7, n5, n6);
        add_add(n12, n4, n5);
        add_add(n3, n7, n6);
        k.mul_wide(w10, n12, n3);
        wide_add13_add_sub_sub13(w11, w0, w8, w4, w7);
        wide_add_sub_sub(w2, w10, w4, w7);
        wide_add_sub_sub_sub(w7, w3, w8, w0, w2);
        add_add(n13, n0, n8);
        add_add(n14, n1, n9);
        k.mul_wide(w2, n10, n13);
        k.mul_wide(w0, n11, n14);
        add_add(n11, n13, n14);
        k.mul_wide(w8, n2, n11);
        k.mul_wide(w3, n7, &line[2]);
        k.mul_wide(w4, n6, &line[3]);
        add_add(n6, &line[2], &line[3]);
        k.mul_wide(w10, n3, n6);
        wide_add13_add13_add_add(w6, w0, w4, w2, w3);
        wide_add_sub_sub(w9, w10, w3, w4);
        wide_add_add_sub_sub(w4, w8, w9, w2, w0);
        add4(n6, n0);
        add4(n3, n1);
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w2, n5, n3);
        wide_add13_add(w9, w2, w0);
        add_add(n7, n6, n3);
        k.mul_wide(w8, n12, n7);
        wide_add_sub_sub(w3, w8, w0, w2);
        add_sub_lift1p(&mut line[0], n8, n0);
        add_sub_lift1p(&mut line[1], n9, n1);
        sub_lift1p(&mut line[4], n4);
        sub_lift1p(&mut line[5], n5);
        k.reduce(&mut t[0][0], w11, M);
        k.reduce(&mut t[0][1], w7, M);
        k.reduce_small(&mut t[1][0], w6, M);
        k.reduce(&mut t[1][1], w4, M);
        k.reduce_small(&mut t[2][0], w9, M);
        k.reduce(&mut t[2][1], w3, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 12]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w2, n0, n1);
        wide_sub_sub13_addhigh(w3, w0, w1, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        k.reduce(n2, w3, M);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n1, n4);
        wide_sub_sub13_addhigh(w1, w4, w3, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        k.reduce(&mut line[4], w1, M);
        k.reduce(&mut line[5], w0, M);
        k.mul_wide(w0, &line[4], &line[5]);
        add_add(n5, &line[4], &line[5]);
        add13_add(n6, &line[5], &line[4]);
        k.mul_wide(w1, n5, n6);
        wide_add_sub14(w2, w1, w0);
        wide_add2(w1, w0);
        k.reduce(n6, w2, M);
        k.reduce_small(n7, w1, M);
        k.mul_wide(w1, &line[4], n6);
        k.mul_wide(w2, &line[5], n7);
        wide_add13_add(w0, w2, w1);
        add_add(n8, n6, n7);
        k.mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w2);
        k.mul_wide(w2, &t[0][0], n6);
        k.mul_wide(w1, &t[0][1], n7);
        wide_add13_add(w3, w1, w2);
        add_add(n7, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w2, w1);
        k.mul_wide(w1, n2, n3);
        add_add(n7, n2, n3);
        add13_add(n8, n3, n2);
        k.mul_wide(w2, n7, n8);
        wide_add_sub14(w5, w2, w1);
        wide_add2(w2, w1);
        k.reduce(n8, w5, M);
        k.reduce_small(n6, w2, M);
        k.mul_wide(w2, &t[2][0], n8);
        k.mul_wide(w5, &t[2][1], n6);
        add_add(n9, n8, n6);
        k.mul_wide(w1, n1, n9);
        wide_add13_add_add_sub2(w7, w5, w0, w2, w3);
        wide_add_add_sub_sub(w8, w4, w1, w2, w5);
        wide_add_sub2(w5, w8, w6);
        k.reduce(n9, w7, M);
        k.reduce(n6, w5, M);
        k.mul_wide(w5, &line[4], n9);
        k.mul_wide(w7, &line[5], n6);
        wide_add13_add(w8, w7, w5);
        add_add(n8, n9, n6);
        k.mul_wide(w2, n5, n8);
        wide_add_sub_sub(w1, w2, w5, w7);
        k.reduce_small(n8, w3, M);
        k.reduce(n10, w6, M);
        add_sub_add1p(n11, n8, n9);
        add_sub_add1p(n9, n10, n6);
        k.mul_wide(w6, n2, n11);
        k.mul_wide(w3, n3, n9);
        add_add(n6, n11, n9);
        k.mul_wide(w7, n7, n6);
        k.reduce_small(n6, w0, M);
        k.reduce(n9, w4, M);
        k.mul_wide(w4, &t[1][0], n6);
        k.mul_wide(w0, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n6, n9);
        k.mul_wide(w5, n11, n10);
        wide_add13_add_sub_sub13(w2, w3, w6, w4, w0);
        wide_add_sub_sub(w9, w5, w4, w0);
        wide_add_sub_sub_sub(w0, w7, w6, w3, w9);
        k.mul_wide(w9, &t[2][0], n6);
        k.mul_wide(w3, &t[2][1], n9);
        wide_add13_add(w6, w3, w9);
        k.mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        k.mul_wide(w3, &q[0][0], n2);
        k.mul_wide(w9, &q[0][1], n3);
        k.mul_wide(w7, n4, n7);
        k.mul_wide(w5, &q[1][0], &line[4]);
        k.mul_wide(w10, &q[1][1], &line[5]);
        k.mul_wide(w11, n0, n5);
        wide_add13_add_sub_sub13(w12, w9, w3, w5, w10);
        wide_add_sub_sub(w13, w11, w5, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub_lift1p(&mut line[2], n2);
        sub_lift1p(&mut line[3], n3);
        k.reduce(&mut line[0], w12, M);
        k.reduce(&mut line[1], w10, M);
        k.reduce_small(&mut t[0][0], w8, M);
        k.reduce(&mut t[0][1], w1, M);
        k.reduce(&mut t[1][0], w2, M);
        k.reduce(&mut t[1][1], w0, M);
        k.reduce_small(&mut t[2][0], w6, M);
        k.reduce(&mut t[2][1], w4, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 13 products and 8 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 4],
        line: &[Element; 6],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 12]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &line[2], &at[0][0]);
        k.mul_wide(w1, &line[3], &at[0][0]);
        wide_add13_addhigh(w2, w1, &line[0]);
        wide_add_addhigh(w1, w0, &line[1]);
        k.mul_wide(w0, &line[5], &at[1][0]);
        wide_add13(w3, w0);
        k.reduce(n0, w2, M);
        k.reduce(n1, w1, M);
        k.reduce_small(n2, w3, M);
        k.mul(n3, &line[4], &at[1][0], M);
        k.mul_wide(w3, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add13_add(w2, w1, w3);
        add_add(n4, &f[0], &f[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w0, n4, n5);
        wide_add_sub_sub(w4, w0, w3, w1);
        k.mul_wide(w1, &f[2], n2);
        k.mul_wide(w3, &f[3], n3);
        wide_add13_add(w0, w3, w1);
        add_add(n5, &f[2], &f[3]);
        add_add(n4, n2, n3);
        k.mul_wide(w5, n5, n4);
        wide_add_sub_sub(w6, w5, w1, w3);
        wide_add13_add(w3, w6, w2);
        wide_add_add(w1, w4, w0);
        add_add(n4, &f[0], &f[2]);
        add_add(n5, &f[1], &f[3]);
        add_add(n6, n0, n2);
        add_add(n2, n1, n3);
        k.mul_wide(w5, n4, n6);
        k.mul_wide(w7, n5, n2);
        add_add(n3, n4, n5);
        add_add(n5, n6, n2);
        k.mul_wide(w8, n3, n5);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w0);
        wide_add_sub_sub_sub(w0, w8, w5, w7, w4);
        wide_add_sub(w4, w0, w6);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w1, M);
        k.reduce(&mut f[2], w9, M);
        k.reduce(&mut f[3], w4, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 12]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        k.mul_wide(w0, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add13_add(n1, &f[3], &f[2]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub14(w2, w1, w0);
        wide_addhigh(w1, &C3);
        wide_add26_add(w3, w0, w1);
        wide_add2(w4, w2);
        wide_add2_sub(w5, w3, w1);
        add_add(n1, &f[0], &f[2]);
        add_add(n0, &f[1], &f[3]);
        k.mul_wide(w1, n1, n0);
        add_add(n2, n1, n0);
        add13_add(n3, n0, n1);
        k.mul_wide(w6, n2, n3);
        wide_add_sub_sub_sub14(w7, w6, w3, w2, w1);
        wide_add2_sub_sub2(w3, w1, w2, w0);
        k.reduce(&mut f[0], w5, M);
        k.reduce(&mut f[1], w4, M);
        k.reduce(&mut f[2], w7, M);
        k.reduce(&mut f[3], w3, M);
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
    fn wide_sub_sub13_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = Wide::ZERO.minus(&b.times(13)).minus(a).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_sub14(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(14));
    }

    #[inline(never)]
    fn wide_add_sub14_sub26(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(26)).minus(&b.times(14));
    }

    #[inline(never)]
    fn wide_add_sub14_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(&b.times(14)).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_sub13(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(13));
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
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub14(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(14)).minus(b).minus(c);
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
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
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
    fn wide_add2_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(3)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).times(2).minus(&c.times(3));
    }

    #[inline(never)]
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add2_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(2).minus(b);
    }

    #[inline(never)]
    fn wide_add2_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(a).minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b)).minus_high(&Long::new(c));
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
    fn wide_add6_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(6).plus(b);
    }

    #[inline(never)]
    fn wide_add13(r: &mut Wide, a: &Wide) {
        *r = a.times(13);
    }

    #[inline(never)]
    fn wide_add13_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(13).plus(b);
    }

    #[inline(never)]
    fn add13_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).times(13).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add13_add_sub_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(13).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add13_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(13).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add13_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(13).minus(d).minus(d).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add13_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(13).plus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add13_add_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(13).plus(b).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add13_add13_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).times(13).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add13_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(13).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add14_add2_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(14).plus(b).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add26(r: &mut Wide, a: &Wide) {
        *r = a.times(26);
    }

    #[inline(never)]
    fn wide_add26_sub39(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(26).minus(&b.times(39));
    }

    #[inline(never)]
    fn wide_add26_sub26_sub39(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).times(26).minus(&c.times(39));
    }

    #[inline(never)]
    fn wide_add26_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(26).minus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add26_sub3_sub26(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(26).minus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add26_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(26).plus(b);
    }

    #[inline(never)]
    fn wide_add52(r: &mut Wide, a: &Wide) {
        *r = a.times(52);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a));
    }

    #[inline(never)]
    fn wide_add2high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a)).plus_high(&Long::new(a));
    }

    #[inline(never)]
    fn wide_add26high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(26));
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
    static POOL: [Vector; 235] = [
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
        Vector([0x3de217c8b67d4139; 4]),
        Vector([0x4330100000040000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfcba4c15f6360e4; 4]),
        Vector([0x46080000000000c0; 4]),
        Vector([0xbfcc8a8863fd4aab; 4]),
        Vector([0x3fd5505576d82ba3; 4]),
        Vector([0xbfc73008d9a6a3ab; 4]),
        Vector([0x3fb55d4d2e8be100; 4]),
        Vector([0x3fbff73538ba300e; 4]),
        Vector([0x3f7c1dbc32cb97ee; 4]),
        Vector([0x3fc7ee5e15537e07; 4]),
        Vector([0xbfdf970c54f9b238; 4]),
        Vector([0xbfbc3faadbe67b62; 4]),
        Vector([0xbfdb0e1c74713d6f; 4]),
        Vector([0x3fd2282372b75581; 4]),
        Vector([0xbfcfcf60ecb8382a; 4]),
        Vector([0xbfa50ad2bdd74467; 4]),
        Vector([0xbfd19b512b73e5b0; 4]),
        Vector([0x3fc3e92cb455dd20; 4]),
        Vector([0x4337fffffffc0000; 4]),
        Vector([0x3fd1faea101379c1; 4]),
        Vector([
            0x429277c88fb7a000, 0x425248d1f6e20000, 0xc29666adaedbc000,
            0x42a9e1decbc60600,
        ]),
        Vector([
            0x42aa4a3827b1b000, 0x4293ec8b6084e800, 0xc292fb98ecae2c00,
            0x42a5ebd525794600,
        ]),
        Vector([
            0x4290fa38f1fd4c00, 0x4291f5936a293c00, 0x42a3ac3daf3d5600,
            0xc2aa7b5c1d80b600,
        ]),
        Vector([
            0xc2a23d51b4d82c00, 0xc2a7ce8de6ee0000, 0xc29820ab547b9800,
            0xc27ecf2c3cc59000,
        ]),
        Vector([
            0xc29ad0e39c595c00, 0x42894a76be6df000, 0xc299537816989400,
            0x42aa35de2c65c200,
        ]),
        Vector([
            0x42ad4224285d0800, 0x42848735185b4000, 0x42add46648bc7200,
            0x429540411f5ad400,
        ]),
        Vector([
            0xc2a14dabfc2e8c00, 0xc2a8f1b903a7d600, 0xc2ad063a104cd800,
            0x4281969c669a3000,
        ]),
        Vector([
            0xc2593ded7965c000, 0xc290726b4f152400, 0xc2aebf5d82840400,
            0x42a8aff6dddfe400,
        ]),
        Vector([
            0xc2adc5d86aa9c000, 0xc2a5ce2e046d3400, 0x428a5dffb3e2c000,
            0x42aa903b33edb200,
        ]),
        Vector([
            0xc2691bf76064e000, 0x425e233af0268000, 0x426749250f8ba000,
            0x42af8220d0fd8c00,
        ]),
        Vector([
            0xc2908d70ec0cc400, 0xc285e634a5ca6800, 0x427804c563247000,
            0xc28bf4c5e5b8d000,
        ]),
        Vector([
            0xc2a6455e288ec200, 0x42a22a74eb1c7800, 0x42ada8cd54ecf600,
            0xc2993aa814065400,
        ]),
        Vector([
            0xc290b9d1636eac00, 0x42a6fb46fe34ca00, 0x42816530715d3000,
            0x429df9b4022edc00,
        ]),
        Vector([
            0x4299a94198b83800, 0xc2af5b6706f88600, 0xc29ceb92af5a0000,
            0x42a0adc85b5eb400,
        ]),
        Vector([
            0xc25070e088a30000, 0xc29413798335c800, 0x42a56946939e7400,
            0x429a0b203be8f400,
        ]),
        Vector([
            0x42a7e5f19273e600, 0x426b62c6d2be8000, 0x42a6c1d31882d200,
            0x4278a254d6b0c000,
        ]),
        Vector([
            0x427aa8c656a89000, 0x41f78edc78d00000, 0x428d191720a8e000,
            0xc2af09c4f499b200,
        ]),
        Vector([
            0xc28ef122f4000800, 0xc29ba233ebd20c00, 0x428e38c5575ba800,
            0x42afbe3994ef6800,
        ]),
        Vector([
            0xffffffa8fe1b5e7f, 0x00000b8c77a67d86, 0xffffed826da48684,
            0x0000121b3db9603a,
        ]),
        Vector([
            0x42ab6a9032e34200, 0xc2994055d7407000, 0xc277bbf5bbacf000,
            0xc2963152cedd2800,
        ]),
        Vector([
            0x42a296418cca3c00, 0xc2a665e0b3a72400, 0xc2af8d48bef73200,
            0xc2a5be75d7c7ee00,
        ]),
        Vector([
            0xc2802ab674075000, 0x4289015dc3df0000, 0xc2ac97ae0bf8dc00,
            0x42466e1113d60000,
        ]),
        Vector([
            0xc2a57778573b5c00, 0x42af4dddd4a4f800, 0x428155639e141000,
            0x4272ac0ee1db1000,
        ]),
        Vector([
            0x427395827d423000, 0xc29aa356d753e000, 0xc28fc0fade6d6000,
            0x42a198e14483e600,
        ]),
        Vector([
            0xc2a08f238493e000, 0xc2a4bd31a8d6a800, 0xc29f1185d1d3b000,
            0xc2a75ba19548a200,
        ]),
        Vector([
            0xc2a2b6f6eef57200, 0xc2a8b81de67a4000, 0x42af516911679e00,
            0x428f588893b85800,
        ]),
        Vector([
            0x42aa92ba84c23800, 0x429bf7c7d75c1c00, 0xc2a18d1a85657400,
            0xc29e9fb17fbf9000,
        ]),
        Vector([
            0xc2a224f30b9bb800, 0xc2a747e813515e00, 0xc2a25cc3be44d200,
            0x4297b018904f2c00,
        ]),
        Vector([
            0xc2a1d4f0f79d5800, 0x429ee1de32659c00, 0x429b1579faea0400,
            0xc2add2814d0ef600,
        ]),
        Vector([
            0xc2977693a08d5000, 0x42aa367e563e5000, 0x429bedce0f234c00,
            0xc28a439721432000,
        ]),
        Vector([
            0xc2741c956d58f000, 0xc293ec4d43baf000, 0xc294462e458f7c00,
            0x42a48ccc0fda3600,
        ]),
        Vector([
            0xc2a97f9ae78ba200, 0xc28fa9a6a0730000, 0x42992db5af7b0000,
            0xc2989ea121e47c00,
        ]),
        Vector([
            0x42acbaae06b13a00, 0xc26fed088c90e000, 0xc2a1f0d3bd5c0c00,
            0x429c3406d04a0c00,
        ]),
        Vector([
            0x42aab878eae5f200, 0x42a6860062566e00, 0x42685978b2eb0000,
            0x42acb1c3af91da00,
        ]),
        Vector([
            0xc29c2a9a93578c00, 0xc2ac58f4ffff0200, 0xc294c82c87c4cc00,
            0xc2a9c7ad19ad9e00,
        ]),
        Vector([
            0x4292d6d3ca78b000, 0xc29d6644093c0000, 0x42a8f4ba0cc4c600,
            0xc2843e894aae4000,
        ]),
        Vector([
            0x42a131b56b738e00, 0x426c797a53316000, 0xc24e1b4b96a70000,
            0xc2adbc8601676e00,
        ]),
        Vector([
            0x00001d8a822ec488, 0xfffff82b84b8eb6a, 0xffffff169484e1de,
            0xfffffe90d0146668,
        ]),
        Vector([
            0x42af65876ef7e000, 0x429bf9a7c80f4000, 0xc277a47f28e86000,
            0x42a22e7a9da4c800,
        ]),
        Vector([
            0x42846cce147fa800, 0x4290f6e4771b3400, 0x4292f4e62e195c00,
            0x42ab78f2e44a4c00,
        ]),
        Vector([
            0xc2a79523d3c4f800, 0xc2a646c2962e6e00, 0xc293995c56366c00,
            0xc2918d8d022c1400,
        ]),
        Vector([
            0xc25d56a4c8c20000, 0xc2afda7aa7c73c00, 0x42a54b5d35909200,
            0x42a8710218562600,
        ]),
        Vector([
            0xc2a4c04a6dddd200, 0x42690169b380e000, 0xc2949f822ff5ec00,
            0xc288723c365ba800,
        ]),
        Vector([
            0xc27581344dd27000, 0xc2a75e4dbd376a00, 0xc2937cda79c0d000,
            0x42af46c257f36800,
        ]),
        Vector([
            0x42aac980960d8c00, 0x42a4165720add800, 0x42974b12aa884400,
            0x42a1de3d490ecc00,
        ]),
        Vector([
            0xc2a702c55f855000, 0x42ab497ac25a1800, 0xc29b1fa8f6fda800,
            0x42a2be6dbc5afa00,
        ]),
        Vector([
            0x42a1216127e20800, 0xc2a258855ba20400, 0xc2a83f1da8230e00,
            0xc29919690f2e6400,
        ]),
        Vector([
            0x42a08e1ce6233200, 0xc29fff331d614c00, 0x42ad9535412f1200,
            0x4272f24638101000,
        ]),
        Vector([
            0x42a5f33a5f3e4e00, 0xc2ac08023f0a9a00, 0x42955c60571bfc00,
            0xc2a5e4decec28c00,
        ]),
        Vector([
            0x42a912a652ed0c00, 0x42a9dd642b856400, 0x42829bf028698000,
            0xc2a7e26d671cb600,
        ]),
        Vector([
            0x42a1fb54a1255e00, 0xc28a1bc75158f000, 0x42ac165f9cba2200,
            0x429e6ed456cc4400,
        ]),
        Vector([
            0xc29553848fc18800, 0xc26dd04b9d9ee000, 0x42a27ad9634d9a00,
            0x42ad7f36ac53c800,
        ]),
        Vector([
            0x42a829c92faab000, 0xc2a6109feffcfc00, 0x42ac5863635be200,
            0x42a00f9f7217fa00,
        ]),
        Vector([
            0xc29f4b518ef53c00, 0x429f3cf4cd577800, 0x42a05c6144f6ea00,
            0x4296624ceddd0000,
        ]),
        Vector([
            0x42a414c1ad5c9800, 0xc2addd3d22a2c200, 0x42aafb72de4d3600,
            0x42709cf62bdd4000,
        ]),
        Vector([
            0x429421893ba06400, 0xc2a99d124d9a1600, 0xc2ac92f45076c600,
            0x429b413c67c01400,
        ]),
        Vector([
            0xffffea4f7ef651e9, 0xfffff760552f91e8, 0xfffffca8762fe84e,
            0x000009f05c2ab90c,
        ]),
        Vector([
            0xc2ad39f3ec209c00, 0xc293abf15fae5c00, 0xc2a2bdcbf9c66000,
            0x42aad103a801fc00,
        ]),
        Vector([
            0x42a05c3f60c98a00, 0x428bf4bd874ab000, 0x427d99fd13477000,
            0xc2afb288cdc1da00,
        ]),
        Vector([
            0xc2711087b7f01000, 0x42a3d46b809a0c00, 0xc2a24796eeea3400,
            0x428b073382278800,
        ]),
        Vector([
            0x42ac1872de3aa400, 0x42a1c81ac0b7bc00, 0xc28eafc99d887800,
            0x42a05d41b9efb400,
        ]),
        Vector([
            0x42a9e2b715ede200, 0x42966b7a90502800, 0xc29d3f8b81de5000,
            0xc2ae389f6c663c00,
        ]),
        Vector([
            0xc2925d54a7762c00, 0x42a4bffea183da00, 0xc298f60d679ba800,
            0x428a6f933f7d0000,
        ]),
        Vector([
            0xc29e33a76f066400, 0x42a010b791066400, 0xc2ae8432cb457800,
            0xc2a5a2ad841ea400,
        ]),
        Vector([
            0xc2923b68f26e9400, 0x42a26cd3b1ffa400, 0xc25243c55eaac000,
            0x4285712e86df9000,
        ]),
        Vector([
            0x428590a8debb7000, 0x42a9aaef6445e800, 0xc2a5c639e4f41600,
            0x427f33dcb1495000,
        ]),
        Vector([
            0x42aed85e77863e00, 0xc27637749a5f1000, 0xc2aa09607ee40e00,
            0x4299ff951abc3400,
        ]),
        Vector([
            0x42605e0fa8736000, 0x426bc6ce9a9ee000, 0xc2904a25dd92b000,
            0xc2a7c55acaa7c200,
        ]),
        Vector([
            0x42ad69d7b61cb800, 0x429605f4d00ee000, 0x429fe2291325cc00,
            0xc2a28be9ed4af600,
        ]),
        Vector([
            0xc2a4cee0608f5a00, 0x4297f4736c6c6400, 0xc260e8012c490000,
            0xc29d056e1da2a000,
        ]),
        Vector([
            0x4284aab355306000, 0xc281164726187000, 0xc2aa005405866800,
            0x42ab382f811f9600,
        ]),
        Vector([
            0xc26a3e838fb7c000, 0xc2970698b6ea9800, 0xc2a0aa2f18084e00,
            0x42aa6dcc3f2de200,
        ]),
        Vector([
            0xc2a596c948875200, 0xc2a30e56b596c600, 0x4290df2c831f4400,
            0xc29dd41f21074c00,
        ]),
        Vector([
            0xc2a3c0d7393ece00, 0xc2927178f0ef0400, 0x42a2daee8acade00,
            0x42a4d5a713978200,
        ]),
        Vector([
            0x4272a14817069000, 0x4289a2be91c14000, 0xc2a777166d6dc000,
            0x429df777eeb7f000,
        ]),
        Vector([
            0x000000ff36ef8e50, 0x0000046b51249d74, 0xfffffbd964f14c28,
            0x00000fa7d7ddd12d,
        ]),
        Vector([0xc1d87225e3000000, 0, 0, 0]),
        Vector([0xc1d93d5885400000, 0, 0, 0]),
        Vector([0x41e2d92b69a00000, 0, 0, 0]),
        Vector([0xc1d4816174000000, 0, 0, 0]),
        Vector([0x41c2e4a31f000000, 0, 0, 0]),
        Vector([0x41cc449c6e000000, 0, 0, 0]),
        Vector([0x4188dd2228000000, 0, 0, 0]),
        Vector([0x41d529b25e800000, 0, 0, 0]),
        Vector([0xc1ebef931ca00000, 0, 0, 0]),
        Vector([0xc1c8fb23f9000000, 0, 0, 0]),
        Vector([0xc1e7ecedfc400000, 0, 0, 0]),
        Vector([0x41e00e766ec00000, 0, 0, 0]),
        Vector([0xc1dc216398400000, 0, 0, 0]),
        Vector([0xc1b29bb31b000000, 0, 0, 0]),
        Vector([0xc1df23dc94000000, 0, 0, 0]),
        Vector([0x41d19b8e69400000, 0, 0, 0]),
        Vector([0x41dfccf088c00000, 0, 0, 0]),
        Vector([0xc1fc4c62d9300000, 0, 0, 0]),
        Vector([0xb11c44b05a557fc5, 0, 0, 0]),
        Vector([0x0000000000040000; 4]),
        Vector([0xf6c0100000000000; 4]),
        Vector([0x0000100000000000; 4]),
        Vector([0xb9f7effffffc0000; 4]),
        Vector([0x3d20000000000000; 4]),
        Vector([0x402a000000000000; 4]),
        Vector([
            0xc2aed835df84b600, 0x4288247412c7f000, 0xc2ac75217db27800,
            0xc2a2c248327db400,
        ]),
        Vector([
            0xc2a79cf1291c6600, 0x42a9d85eb926b800, 0x42ab78c23dae6400,
            0x429e40abbdac4800,
        ]),
        Vector([
            0xc253cc4852968000, 0xc2ad50fd98b8f000, 0x42a1d94b331b6600,
            0x42ac57ea12917400,
        ]),
        Vector([
            0x42a9c5d2109ff200, 0x428386694b2af800, 0xc29a5f7b01020400,
            0xc2a6e6d2bec04c00,
        ]),
        Vector([0x41bd32dd97000000, 0, 0, 0]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x403a000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x404a000000000000; 4]),
        Vector([
            0xc2ac88a19e8e2200, 0x42a21b570e15f200, 0xc2a55f6479176800,
            0x428ee49da21b8800,
        ]),
        Vector([
            0xc28b5b4ded54d000, 0x429b123856e84c00, 0x42a26a46b90b2e00,
            0xc2a29efe637d9200,
        ]),
        Vector([
            0xc26db26c7be1a000, 0xc2a7f2f8ca2ad000, 0xc294e83ccd5ba000,
            0x42a507be37b45e00,
        ]),
        Vector([
            0x429aa2ec63bfb000, 0x429d499df0c07800, 0x42a870c77e7cfa00,
            0xc282d1e0f1039800,
        ]),
        Vector([0x41d5e62631000000, 0, 0, 0]),
        Vector([
            0x42a3b325ede21a00, 0xc23a8e9510620000, 0xc2820e1fa4045800,
            0xc2a9fab4cf3fa400,
        ]),
        Vector([
            0x42992bba06521000, 0xc29aa84ebf549000, 0x4298354d61178400,
            0xc2a339a8c70ac800,
        ]),
        Vector([
            0xc2a1e9f5495f3000, 0x42a4652d3383a600, 0x424467ee8e960000,
            0xc2a0c8325d4d7000,
        ]),
        Vector([
            0xc29b01aa26992000, 0xc2aa363ddd756c00, 0x426485ac90428000,
            0xc2672e795dc52000,
        ]),
        Vector([0x41e1b1f51d400000, 0, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x42926fbf74875800, 0x42a16d9bb223e800, 0xc29d2e5a00b79000,
            0xc2a09ba85ad15800,
        ]),
        Vector([
            0xc2ad6aa20330b600, 0xc29c3745642bb000, 0xc276eecc023d7000,
            0xc2ab774e2584d600,
        ]),
        Vector([
            0x4250bf5f46480000, 0xc2a8dc912571c000, 0x42a15034424cf400,
            0x42ab0e473cbd6e00,
        ]),
        Vector([
            0xc2a06e2cb994e400, 0xc2af942cbb7d2800, 0xc29704336e02c000,
            0x42aacfea60520e00,
        ]),
        Vector([0x41e93fb275e00000, 0, 0, 0]),
        Vector([0xc2aed835df84b600; 4]),
        Vector([0x4288247412c7f000; 4]),
        Vector([0xc2ac75217db27800; 4]),
        Vector([0xc2a2c248327db400; 4]),
        Vector([0xc2a79cf1291c6600; 4]),
        Vector([0x42a9d85eb926b800; 4]),
        Vector([0x42ab78c23dae6400; 4]),
        Vector([0x429e40abbdac4800; 4]),
        Vector([0xc253cc4852968000; 4]),
        Vector([0xc2ad50fd98b8f000; 4]),
        Vector([0x42a1d94b331b6600; 4]),
        Vector([0x42ac57ea12917400; 4]),
        Vector([0x42a9c5d2109ff200; 4]),
        Vector([0x428386694b2af800; 4]),
        Vector([0xc29a5f7b01020400; 4]),
        Vector([0xc2a6e6d2bec04c00; 4]),
        Vector([0x41bd32dd97000000; 4]),
        Vector([0x42a3b325ede21a00; 4]),
        Vector([0xc23a8e9510620000; 4]),
        Vector([0xc2820e1fa4045800; 4]),
        Vector([0xc2a9fab4cf3fa400; 4]),
        Vector([0x42992bba06521000; 4]),
        Vector([0xc29aa84ebf549000; 4]),
        Vector([0x4298354d61178400; 4]),
        Vector([0xc2a339a8c70ac800; 4]),
        Vector([0xc2a1e9f5495f3000; 4]),
        Vector([0x42a4652d3383a600; 4]),
        Vector([0x424467ee8e960000; 4]),
        Vector([0xc2a0c8325d4d7000; 4]),
        Vector([0xc29b01aa26992000; 4]),
        Vector([0xc2aa363ddd756c00; 4]),
        Vector([0x426485ac90428000; 4]),
        Vector([0xc2672e795dc52000; 4]),
        Vector([0x41e1b1f51d400000; 4]),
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
        Vector([0x42926fbf74875800; 4]),
        Vector([0x42a16d9bb223e800; 4]),
        Vector([0xc29d2e5a00b79000; 4]),
        Vector([0xc2a09ba85ad15800; 4]),
        Vector([0xc2ad6aa20330b600; 4]),
        Vector([0xc29c3745642bb000; 4]),
        Vector([0xc276eecc023d7000; 4]),
        Vector([0xc2ab774e2584d600; 4]),
        Vector([0x4250bf5f46480000; 4]),
        Vector([0xc2a8dc912571c000; 4]),
        Vector([0x42a15034424cf400; 4]),
        Vector([0x42ab0e473cbd6e00; 4]),
        Vector([0xc2a06e2cb994e400; 4]),
        Vector([0xc2af942cbb7d2800; 4]),
        Vector([0xc29704336e02c000; 4]),
        Vector([0x42aacfea60520e00; 4]),
        Vector([0x41e93fb275e00000; 4]),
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
                f: &mut [Element; 4],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 4]) {
                fp4_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
                fp4_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                q: &[[Element; 2]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_2(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
                final_exponentiation(m, f);
            }
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp4_frobenius_2(m, f);
            fp4_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79dafc372c51bd661a0313250b76d85d63a16d5a05cb84b6ea3f04c9f26f687f44a789a0f8d4a18e8eee41950da08bd0002.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp4_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp4_mul(m, x3, x1);
            let x4 = &mut { *x3 };
            fp4_mul(m, x4, x1);
            let x5 = &mut { *x4 };
            fp4_mul(m, x5, x1);
            let x6 = &mut { *x5 };
            fp4_mul(m, x6, x1);
            let x7 = &mut { *x6 };
            fp4_mul(m, x7, x1);
            let x8 = &mut { *x7 };
            fp4_mul(m, x8, x1);
            let x9 = &mut { *x8 };
            fp4_mul(m, x9, x1);
            let x10 = &mut { *x9 };
            fp4_mul(m, x10, x1);
            let x11 = &mut { *x10 };
            fp4_mul(m, x11, x1);
            let x12 = &mut { *x11 };
            fp4_mul(m, x12, x1);
            let x13 = &mut { *x12 };
            fp4_mul(m, x13, x1);
            let x14 = &mut { *x13 };
            fp4_mul(m, x14, x1);
            let x15 = &mut { *x14 };
            fp4_mul(m, x15, x1);
            fp4_mul(m, x1, x15);
            let x17 = &mut { *f };
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_frobenius_2(m, x8);
            fp4_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, f);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x37 = &mut { *x12 };
            fp4_frobenius_2(m, x37);
            fp4_mul(m, x17, x37);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x42 = &mut { *x9 };
            fp4_frobenius_2(m, x42);
            fp4_mul(m, x17, x42);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x45 = &mut { *x5 };
            fp4_frobenius_2(m, x45);
            fp4_mul(m, x17, x45);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            let x56 = &mut { *x2 };
            fp4_frobenius_2(m, x56);
            fp4_mul(m, x17, x56);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x59 = &mut { *x7 };
            fp4_frobenius_2(m, x59);
            fp4_mul(m, x17, x59);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x62 = &mut { *x6 };
            fp4_frobenius_2(m, x62);
            fp4_mul(m, x17, x62);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x67 = &mut { *x4 };
            fp4_frobenius_2(m, x67);
            fp4_mul(m, x17, x67);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            let x70 = &mut { *x3 };
            fp4_frobenius_2(m, x70);
            fp4_mul(m, x17, x70);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x73 = &mut { *f };
            fp4_frobenius_2(m, x73);
            fp4_mul(m, x17, x73);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x42);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x37);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x67);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x94 = &mut { *x1 };
            fp4_frobenius_2(m, x94);
            fp4_mul(m, x17, x94);
            for _ in 0..13 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x67);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x105 = &mut { *x15 };
            fp4_frobenius_2(m, x105);
            fp4_mul(m, x17, x105);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_frobenius_2(m, x10);
            fp4_mul(m, x17, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x117 = &mut { *x13 };
            fp4_frobenius_2(m, x117);
            fp4_mul(m, x17, x117);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x1);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x117);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x3);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x59);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x160 = &mut { *x14 };
            fp4_frobenius_2(m, x160);
            fp4_mul(m, x17, x160);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x2);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            let x171 = &mut { *x11 };
            fp4_frobenius_2(m, x171);
            fp4_mul(m, x17, x171);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x15);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x2);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x59);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x42);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x37);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x73);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x3);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x160);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x56);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x117);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x73);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x1);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x160);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x13);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x37);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x160);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x105);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x56);
            for _ in 0..15 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, f);
            cyclotomic_square(m, x17);
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 9 products in 3 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_mul(_: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    264, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+160]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+480]
vaddpd ymm5, ymm4, [r9+rax+320]
vmovapd ymm6, [r10+rax+480]
vaddpd ymm7, ymm6, [r10+rax+320]
vmovapd ymm8, [r9+rax+320]
vaddpd ymm9, ymm8, [r9+rax+0]
write_lanes 1280, 8, 4, 5, 9, 10, 11, 12
vaddpd ymm4, ymm0, ymm4
write_lanes 2560, 4, 4, 4, 4, 5, 8, 10
vmovapd ymm5, [r10+rax+320]
vaddpd ymm8, ymm5, [r10+rax+0]
write_lanes 1920, 5, 6, 7, 8, 10, 11, 12
vaddpd ymm5, ymm2, ymm6
write_lanes 3200, 5, 5, 5, 5, 6, 7, 10
vaddpd ymm4, ymm9, ymm4
vmovapd ymm6, [r9+rax+0]
write_lanes 0, 4, 6, 0, 1, 7, 9, 10
vaddpd ymm0, ymm8, ymm5
vmovapd ymm1, [r10+rax+0]
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3840], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+4992], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+6144], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3840, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 3840, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_01 4992, 8, 9, 10
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 7296, 4, 6, 2, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+640], [r8+7296], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 6 products in 2 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_square(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    188, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+480]
vaddpd ymm3, ymm2, [r9+rax+320]
vmovapd ymm4, [r9+rax+320]
vaddpd ymm5, ymm4, [r9+rax+0]
vaddpd ymm6, ymm0, ymm2
write_lanes 1280, 1, 6, 6, 6, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+4224]
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm7, ymm0, ymm4
write_lanes 1920, 3, 7, 7, 7, 8, 9, 10
vaddpd ymm3, ymm5, ymm6
write_lanes 640, 5, 3, 4, 2, 6, 8, 9
vaddpd ymm2, ymm1, ymm7
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2560], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+3712], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpsllq ymm3, ymm4, 2
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 3712, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 4864, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+4864], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 2 products in 1 calls, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_frobenius_1(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    112, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vmovapd ymm1, [r9+rax+480]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5184]
write_lanes 640, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4448]
vmulpd ymm0, ymm0, [r9+rax+160]
vmovapd [r9+rax+160], ymm0
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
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
vmovapd ymm0, [rcx+4448]
vmulpd ymm1, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm1
vmulpd ymm0, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm0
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
                    228, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+320]
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+4480]
vmulpd ymm3, ymm2, [r9+rax+160]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+640], [r8+1280], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+4864]
vmovapd ymm2, [r9+rax+160]
write_lanes 2432, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 640, 1, 3, 4
write_lanes 0, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3072], [r8+0], [r8+2432]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
read_lanes_01 3072, 2, 3, 4
vpsubq ymm4, ymm2, ymm0
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3072, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
write_lanes 4224, 3, 0, 5, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+2432], [r8+4224], [r8+0]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
write_lanes 6656, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 2432, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 2432, 5, 6, 7
write_lanes 0, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 5376, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+4416]
write_lanes 6016, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+5376]; call {multiply}
buffers [r8+3072], [r8+6016], [r8+6656]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1280, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 4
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

        /// `p = 2p`.
        ///
        /// 31 products in 8 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    439, ["r9" = p.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+480]
vaddpd ymm3, ymm2, [r9+rax+160]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+4224]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+4224]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r9+rax+160]
vaddpd ymm9, ymm8, [r9+rax+0]
vmulpd ymm10, ymm8, [rcx+4224]
vaddpd ymm10, ymm10, [r9+rax+0]
vaddpd ymm11, ymm0, [r9+rax+640]
vaddpd ymm12, ymm2, [r9+rax+800]
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+13952], ymm1
write_lanes 640, 4, 6, 9, 13, 14, 15, 1
vmulpd ymm1, ymm12, [rcx+4224]
vaddpd ymm1, ymm11, ymm1
write_lanes 0, 5, 7, 10, 1, 4, 6, 9
vmovapd ymm1, [r9+rax+800]
vaddpd ymm4, ymm1, [r9+rax+640]
vmulpd ymm5, ymm1, [rcx+4224]
vaddpd ymm5, ymm5, [r9+rax+640]
vmovapd ymm6, [r9+rax+640]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd ymm9, [r9+rax+0]
write_lanes 2560, 9, 11, 6, 7, 10, 13, 14
vaddpd ymm6, ymm8, ymm1
write_lanes 3200, 8, 12, 1, 6, 9, 10, 11
vaddpd ymm1, ymm7, ymm6
write_lanes 1920, 4, 1, 3, 2, 8, 9, 10
vmulpd ymm1, ymm6, [rcx+4224]
vaddpd ymm1, ymm7, ymm1
vmovapd ymm2, [r8+13952]
write_lanes 1280, 5, 1, 2, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+3840], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+4992], [r8+0], [r8+640]; call {multiply}
buffers [r8+6144], [r8+1280], [r8+1920]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 4992, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 4
vpaddq ymm5, ymm1, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3840, 4, 5, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm7, ymm4, ymm4
vpsubq ymm6, ymm6, ymm7
read_lanes_23 4992, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm4, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsllq ymm9, ymm5, 4
vpaddq ymm10, ymm5, ymm5
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm8, ymm8, ymm3
vpsubq ymm5, ymm5, ymm1
read_lanes_23 3840, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpsubq ymm11, ymm11, ymm12
read_lanes_01 6144, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm9, ymm9
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm5, ymm12
vmovapd [r8+13952], ymm3
write_lanes 7296, 2, 0, 8, 5, 14, 15, 3
vpsllq ymm0, ymm10, 4
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm13, ymm0
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm12
write_lanes 8448, 11, 12, 0, 2, 3, 5, 7
vpsllq ymm0, ymm11, 4
vpsllq ymm2, ymm11, 3
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm11, ymm11
vpaddq ymm0, ymm0, ymm2
vpsllq ymm2, ymm9, 5
vpsllq ymm3, ymm9, 4
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm9, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [r8+13952]
write_lanes 9600, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+640], [r8+8448], [r8+640]; call {estimate}
buffers [r8+1280], [r8+9600], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+7296], [r8+0]; call {fold}
buffers [r8+0], [r8+8448], [r8+640]; call {fold}
buffers [r8+640], [r8+9600], [r8+1280]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4256]
write_lanes 2560, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 1280, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7296], [r8+1280], [r8+2560]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
read_lanes_23 4992, 2, 3, 4
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_23 3840, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpsubq ymm4, ymm4, ymm5
read_lanes_01 6144, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm2, ymm2
vpsllq ymm7, ymm3, 4
vpaddq ymm8, ymm3, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm6, ymm6, ymm1
vpsubq ymm3, ymm3, ymm0
vpsubq ymm6, ymm6, ymm4
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm4, 4
vpsllq ymm7, ymm4, 3
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpsllq ymm7, ymm2, 4
vpaddq ymm5, ymm5, ymm7
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 4
vpsllq ymm4, ymm1, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsllq ymm4, ymm0, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 4
vpsllq ymm4, ymm6, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpaddq ymm2, ymm2, ymm4
vpsllq ymm4, ymm3, 4
vpsllq ymm5, ymm3, 3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 7296, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
read_lanes_23 7296, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 8448, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+1280], [r8+8448], [r8+0]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 1280, 6, 7, 8
write_lanes 11392, 4, 5, 6, 7, 8, 9, 10
read_lanes_01 1920, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
vaddpd ymm11, ymm4, ymm5
read_lanes_23 1920, 12, 13, 14
vaddpd ymm14, ymm12, ymm13
vmovapd [r8+13952], ymm5
vmovapd [r8+13984], ymm4
write_lanes 3200, 11, 12, 13, 14, 15, 5, 4
vaddpd ymm4, ymm6, ymm7
vmovapd [r8+14016], ymm11
write_lanes 10752, 10, 6, 7, 4, 5, 15, 11
vaddpd ymm2, ymm0, ymm2
vaddpd ymm3, ymm1, ymm3
read_lanes_01 640, 5, 6, 7
write_lanes 12032, 2, 3, 5, 6, 7, 10, 11
vaddpd ymm2, ymm2, ymm3
write_lanes 2560, 2, 14, 8, 9, 3, 7, 10
vaddpd ymm2, ymm5, ymm6
write_lanes 13312, 2, 12, 13, 13, 3, 5, 6
vmulpd ymm0, ymm0, [rcx+4416]
vmulpd ymm1, ymm1, [rcx+4416]
write_lanes 12672, 4, 0, 1, 1, 2, 3, 5
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+14016]
vmovapd ymm2, [r8+13984]
vmovapd ymm3, [r8+13952]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3840], [r8+3200], [r8+10752]; call {multiply}
buffers [r8+4992], [r8+11392], [r8+12032]; call {multiply}
buffers [r8+6144], [r8+12672], [r8+13312]; call {multiply}
buffers [r8+7296], [r8+0], [r8+2560]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7296, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 3840, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3840, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 7296, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4992, 3, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm3, ymm7
read_lanes_01 6144, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 8448, 2, 0, 4, 1, 3, 5, 7
read_lanes_23 6144, 0, 1, 2
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm9, ymm1
vpsubq ymm2, ymm6, ymm9
vpsubq ymm0, ymm2, ymm0
write_lanes 9600, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+640], [r8+9600], [r8+640]; call {estimate}
buffers [r8+1280], [r8+8448], [r8+0]; call {fold}
buffers [r8+0], [r8+9600], [r8+640]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 14 products in 5 calls, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    264, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
buffers [r8+3712], [r8+1280], [r8+1920]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 3712, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 4864, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+4864], [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4864]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 640, 0, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4864], [r8+0], [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3712, 0, 1, 2
read_lanes_01 2560, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
read_lanes_23 2560, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm4, ymm0, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm1
read_lanes_01 4864, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 6016, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+6016], [r8+0]; call {estimate}
buffers [r8+1280], [r8+6016], [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
write_lanes 7168, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 1280, 2, 3, 4
read_lanes_01 1280, 4, 5, 6
write_lanes 0, 0, 1, 2, 4, 6, 7, 8
write_lanes 7808, 2, 5, 5, 5, 0, 1, 6
write_lanes 1920, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+1920]; call {multiply}
buffers [r8+3712], [r8+7168], [r8+7808]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 3712, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 4864, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+4864], [r8+0]; call {fold}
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
        /// 40 products in 10 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    528, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+320]
vmovapd ymm3, [r9+rax+480]
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+160]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+320]
vmovapd ymm6, [r10+rax+480]
write_lanes 1920, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vmovapd ymm8, [r9+rax+800]
vaddpd ymm9, ymm8, [r9+rax+640]
vmovapd ymm10, [r9+rax+640]
write_lanes 2560, 4, 10, 8, 9, 11, 12, 13
vmovapd ymm4, [r10+rax+800]
vaddpd ymm9, ymm4, [r10+rax+640]
vmovapd ymm11, [r10+rax+640]
write_lanes 3200, 7, 11, 4, 9, 12, 13, 14
vaddpd ymm7, ymm2, [r9+rax+0]
vaddpd ymm9, ymm0, ymm3
vaddpd ymm12, ymm5, [r10+rax+0]
vaddpd ymm13, ymm1, ymm6
vaddpd ymm14, ymm7, ymm9
vaddpd ymm15, ymm12, ymm13
vaddpd ymm2, ymm2, ymm10
vaddpd ymm3, ymm3, ymm8
vaddpd ymm5, ymm5, ymm11
vaddpd ymm6, ymm6, ymm4
vaddpd ymm2, ymm2, ymm3
vaddpd ymm3, ymm5, ymm6
vaddpd ymm5, ymm10, [r9+rax+0]
vaddpd ymm0, ymm0, ymm8
write_lanes 3840, 7, 9, 5, 0, 6, 8, 10
vaddpd ymm6, ymm11, [r10+rax+0]
vaddpd ymm1, ymm1, ymm4
write_lanes 4480, 12, 13, 6, 1, 4, 7, 8
vaddpd ymm0, ymm5, ymm0
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 14, 2, 0, 4, 5, 7, 8
vaddpd ymm0, ymm6, ymm1
vmovapd ymm1, [r10+rax+0]
write_lanes 640, 15, 3, 0, 1, 2, 4, 5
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
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 8576, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 5120, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_01 6272, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 6272, 4, 6, 8
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
read_lanes_01 7424, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_01 8576, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm7, ymm9, ymm2
vpsubq ymm6, ymm6, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm1, ymm6, ymm1
write_lanes 9728, 5, 1, 8, 4, 6, 7, 9
read_lanes_23 7424, 1, 5, 6
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm1, ymm6
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm6, ymm2
vpsubq ymm1, ymm1, ymm0
vpsubq ymm3, ymm3, ymm8
vpsubq ymm1, ymm1, ymm4
vpsllq ymm5, ymm8, 4
vpsllq ymm6, ymm8, 3
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm8, ymm8
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 4
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm4, ymm0
write_lanes 10880, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+9728], [r8+0]; call {estimate}
buffers [r8+640], [r8+10880], [r8+640]; call {estimate}
buffers [r8+1280], [r8+9728], [r8+0]; call {fold}
buffers [r8+0], [r8+10880], [r8+640]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+320]
vmovapd ymm1, [r9+rax+800]
vaddpd ymm1, ymm1, [r9+rax+480]
vmovapd ymm2, [r10+rax+640]
vaddpd ymm2, ymm2, [r10+rax+320]
vmovapd ymm3, [r10+rax+800]
vaddpd ymm3, ymm3, [r10+rax+480]
read_lanes_23 1280, 4, 5, 6
write_lanes 640, 0, 1, 5, 4, 6, 7, 8
vmovapd ymm0, [rcx+rax+4256]
write_lanes 1920, 2, 3, 0, 0, 1, 4, 5
read_lanes_01 0, 1, 2, 3
read_lanes_01 1280, 3, 4, 5
write_lanes 2560, 2, 1, 3, 4, 5, 6, 7
read_lanes_23 0, 1, 2, 3
write_lanes 3200, 0, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+9728], [r8+640], [r8+1920]; call {multiply}
buffers [r8+10880], [r8+2560], [r8+3200]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 8576, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 5120, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_01 6272, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 6272, 4, 6, 8
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
read_lanes_01 9728, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_01 8576, 10, 11, 12
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm7, ymm9, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm4
read_lanes_23 7424, 9, 10, 11
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
vpaddq ymm11, ymm9, ymm11
vpsubq ymm3, ymm3, ymm9
vpsubq ymm3, ymm3, ymm10
vpsubq ymm9, ymm11, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm9, ymm9, ymm8
vpsubq ymm3, ymm3, ymm4
vpsllq ymm10, ymm8, 4
vpsllq ymm11, ymm8, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpsllq ymm10, ymm4, 4
vpsllq ymm11, ymm4, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm10, ymm4
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm4
vpsllq ymm4, ymm2, 4
vpsllq ymm8, ymm2, 3
vpaddq ymm4, ymm4, ymm8
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 4
vpsllq ymm8, ymm0, 3
vpaddq ymm4, ymm4, ymm8
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpsllq ymm4, ymm9, 4
vpsllq ymm8, ymm9, 3
vpaddq ymm4, ymm4, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm4, ymm4, ymm8
vpsllq ymm8, ymm3, 4
vpsllq ymm9, ymm3, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_23 9728, 8, 9, 10
vpsllq ymm10, ymm8, 5
vpsllq ymm11, ymm8, 3
vpaddq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm4, ymm4, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpsubq ymm3, ymm3, ymm8
read_lanes_01 10880, 8, 9, 10
vpsllq ymm10, ymm8, 5
vpsllq ymm11, ymm8, 3
vpaddq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm2, ymm2, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpsubq ymm0, ymm0, ymm8
write_lanes 12032, 7, 6, 2, 0, 8, 9, 10
vpaddq ymm0, ymm5, ymm4
vpaddq ymm2, ymm1, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm1, ymm3
write_lanes 13184, 0, 2, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+640], [r8+12032], [r8+640]; call {estimate}
buffers [r8+1920], [r8+13184], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+12032], [r8+640]; call {fold}
buffers [r8+640], [r8+13184], [r8+1920]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 2560, 3, 4, 5
write_lanes 1920, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 640, 0, 1, 5
vaddpd ymm5, ymm0, ymm1
read_lanes_23 2560, 6, 7, 8
write_lanes 3200, 0, 1, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 15616, 3, 4, 8, 2, 9, 10, 11
read_lanes_01 640, 2, 3, 9
write_lanes 3840, 4, 8, 2, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 4480, 7, 4, 0, 1, 8, 9, 10
write_lanes 14336, 5, 6, 7, 4, 0, 1, 8
vaddpd ymm0, ymm2, ymm3
read_lanes_23 0, 1, 4, 5
vaddpd ymm5, ymm1, ymm4
write_lanes 16256, 2, 3, 0, 5, 6, 7, 8
write_lanes 14976, 0, 1, 4, 5, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5120], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+6272], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+7424], [r8+14336], [r8+14976]; call {multiply}
buffers [r8+8576], [r8+15616], [r8+16256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6272, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6272, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 7424, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7424, 3, 5, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 9728, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+9728], [r8+0]; call {estimate}
buffers [r8+640], [r8+9728], [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8576, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 8576, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10880, 1, 3, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 5120, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+5120], [r8+0]; call {estimate}
buffers [r8+1280], [r8+5120], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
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
                    224, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+160]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+160]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 640, 2, 0, 1, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+4864]
write_lanes 1920, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3712], [r8+1280], [r8+1920]; call {multiply}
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
read_lanes_01 3712, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+320]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
write_lanes 4864, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 3712, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 4864, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+4864], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 640, 0, 1, 2
vmovapd ymm2, [rcx+rax+4864]
write_lanes 1280, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4864], [r8+0], [r8+1280]; call {multiply}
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
read_lanes_01 3712, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+320]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm0
read_lanes_01 2560, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm0
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 4864, 3, 4, 6
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
write_lanes 6016, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 3712, 0, 2, 3
read_lanes_01 2560, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm0, ymm0, ymm2
read_lanes_01 4864, 2, 5, 6
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm4, ymm0
write_lanes 6016, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+6016], [r8+0]; call {estimate}
buffers [r8+1280], [r8+6016], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
write_lanes 0, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 640, 0, 3, 4
write_lanes 1920, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+1920]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4864, 0, 1, 2
read_lanes_01 2560, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2560, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 4864, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 3712, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+3712], [r8+0]; call {estimate}
buffers [r8+640], [r8+3712], [r8+0]; call {fold}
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
                    488, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 17 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
write_lanes 5120, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+160]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r10+rax+160]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd ymm5, [r9+rax+800]
write_lanes 3840, 0, 5, 4, 5, 6, 7, 8
vmovapd ymm6, [r9+rax+480]
vaddpd ymm7, ymm6, [r9+rax+320]
vmovapd ymm8, [r10+rax+480]
vaddpd ymm9, ymm8, [r10+rax+320]
vmovapd ymm10, [r9+rax+320]
vaddpd ymm11, ymm10, [r9+rax+0]
write_lanes 1280, 10, 6, 7, 11, 12, 13, 14
vaddpd ymm6, ymm1, ymm6
write_lanes 2560, 6, 0, 5, 9, 7, 10, 12
vmovapd ymm7, [r10+rax+320]
vaddpd ymm10, ymm7, [r10+rax+0]
write_lanes 1920, 7, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm3, ymm8
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, [r9+rax+0]
write_lanes 0, 6, 11, 1, 2, 12, 13, 14
vaddpd ymm1, ymm10, ymm9
vmovapd ymm2, [r10+rax+0]
write_lanes 640, 1, 2, 3, 4, 6, 10, 11
vaddpd ymm0, ymm0, ymm5
write_lanes 3200, 9, 7, 8, 0, 1, 4, 5
vmovapd ymm1, [rcx+rax+4256]
write_lanes 4480, 2, 3, 0, 1, 4, 5, 6
write_lanes 5760, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+6400], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+7552], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+8704], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+9856], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+11008], [r8+0], [r8+640]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 11008, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 11008, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 6400, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 6400, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 7552, 4, 6, 8
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 7552, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+96]
vaddpd ymm8, ymm7, [r9+rax+320]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+480]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 12160, 4, 3, 8, 6, 9, 10, 11
read_lanes_01 8704, 3, 4, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_23 8704, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm7, [r9+rax+0]
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm7, [r9+rax+160]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vaddpd ymm6, ymm7, [r9+rax+640]
vpsubq ymm6, ymm6, ymm7
vpsllq ymm8, ymm6, 4
vpsllq ymm10, ymm6, 3
vpaddq ymm8, ymm8, ymm10
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vaddpd ymm8, ymm7, [r9+rax+800]
vpsubq ymm7, ymm8, ymm7
vpsllq ymm8, ymm7, 4
vpsllq ymm10, ymm7, 3
vpaddq ymm8, ymm8, ymm10
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm4, 4
vpsllq ymm10, ymm4, 3
vpaddq ymm8, ymm8, ymm10
vpaddq ymm10, ymm4, ymm4
vpaddq ymm8, ymm8, ymm10
vpsllq ymm10, ymm3, 4
vpsllq ymm11, ymm3, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm11, ymm3, ymm3
vpaddq ymm10, ymm10, ymm11
vpsllq ymm11, ymm9, 5
vpsllq ymm12, ymm9, 3
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm8, ymm8, ymm9
read_lanes_01 9856, 9, 11, 12
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm2, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm10, ymm0, ymm0
vpaddq ymm0, ymm10, ymm0
vpaddq ymm2, ymm6, ymm2
vpaddq ymm0, ymm7, ymm0
write_lanes 13312, 4, 3, 2, 0, 6, 7, 10
vpaddq ymm0, ymm5, ymm8
vpaddq ymm2, ymm1, ymm9
vpsubq ymm3, ymm5, ymm8
vpsubq ymm1, ymm1, ymm9
write_lanes 14464, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 11008, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 11008, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 6400, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 6400, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 7552, 4, 6, 8
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 7552, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
write_lanes 12160, 4, 3, 9, 6, 7, 8, 10
read_lanes_01 8704, 3, 4, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_23 8704, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm6, 4
vpsllq ymm7, ymm6, 3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm4, ymm4, ymm7
vpsllq ymm7, ymm3, 4
vpsllq ymm9, ymm3, 3
vpaddq ymm7, ymm7, ymm9
vpaddq ymm9, ymm3, ymm3
vpaddq ymm7, ymm7, ymm9
vpsllq ymm9, ymm8, 5
vpsllq ymm10, ymm8, 3
vpaddq ymm9, ymm9, ymm10
vpsubq ymm8, ymm9, ymm8
vpsubq ymm4, ymm4, ymm8
read_lanes_01 9856, 8, 9, 10
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vpaddq ymm8, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
write_lanes 13312, 6, 3, 2, 0, 8, 9, 10
vpaddq ymm0, ymm5, ymm4
vpaddq ymm2, ymm1, ymm7
vpsubq ymm3, ymm5, ymm4
vpsubq ymm1, ymm1, ymm7
write_lanes 14464, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+12160], [r8+0]; call {estimate}
buffers [r8+640], [r8+13312], [r8+640]; call {estimate}
buffers [r8+1280], [r8+14464], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+12160], [r8+0]; call {fold}
buffers [r8+0], [r8+13312], [r8+640]; call {fold}
buffers [r8+640], [r8+14464], [r8+1280]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1920, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 1280, 4, 3, 1, 2, 5, 6, 7
read_lanes_23 640, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [rcx+rax+4256]
write_lanes 2560, 6, 6, 4, 5, 7, 8, 9
read_lanes_01 640, 4, 6, 7
read_lanes_23 1920, 7, 8, 9
write_lanes 3200, 4, 5, 7, 8, 9, 10, 11
vaddpd ymm5, ymm7, ymm8
write_lanes 4480, 5, 0, 1, 2, 7, 8, 9
vaddpd ymm0, ymm4, ymm6
write_lanes 3840, 3, 0, 4, 6, 1, 2, 5
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 5120, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6400], [r8+1280], [r8+2560]; call {multiply}
buffers [r8+7552], [r8+3200], [r8+3840]; call {multiply}
buffers [r8+8704], [r8+4480], [r8+5120]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 11008, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 11008, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm3, ymm1, [r9+rax+640]
vpsubq ymm3, ymm3, ymm1
vpsllq ymm4, ymm3, 4
vpsllq ymm5, ymm3, 3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm3
vaddpd ymm3, ymm1, [r9+rax+800]
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 4
vpsllq ymm4, ymm1, 3
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm2, 4
vpsllq ymm3, ymm2, 3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 4
vpsllq ymm3, ymm0, 3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 6400, 2, 3, 4
vpsllq ymm4, ymm2, 5
vpsllq ymm5, ymm2, 3
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 7552, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 8704, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 8704, 3, 5, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm2, ymm2, ymm3
write_lanes 9856, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 11008, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 11008, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
vpsllq ymm1, ymm2, 4
vpsllq ymm3, ymm2, 3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 4
vpsllq ymm3, ymm0, 3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 6400, 2, 3, 4
vpsllq ymm4, ymm2, 5
vpsllq ymm5, ymm2, 3
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 7552, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 8704, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 8704, 3, 5, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm2, ymm2, ymm3
write_lanes 9856, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+1280], [r8+9856], [r8+1280]; call {estimate}
buffers [r8+2560], [r8+9856], [r8+1280]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 1920, 3, 4, 5
write_lanes 1280, 3, 0, 1, 2, 4, 5, 6
read_lanes_01 2560, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 640, 3, 4, 5
write_lanes 3840, 4, 0, 1, 2, 3, 5, 6
read_lanes_23 640, 3, 4, 5
write_lanes 3200, 3, 0, 1, 2, 5, 6, 7
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 4480, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8704], [r8+1280], [r8+3200]; call {multiply}
buffers [r8+9856], [r8+3840], [r8+4480]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6400, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 8704, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 8704, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 9856, 1, 3, 4
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm1
read_lanes_01 7552, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm5, ymm1
read_lanes_23 9856, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm3, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 11008, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+11008], [r8+0]; call {estimate}
buffers [r8+640], [r8+11008], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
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
        /// 2 products in 1 calls, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    112, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vmovapd ymm1, [r9+rax+480]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5184]
write_lanes 640, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 2432, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4448]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r9+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+800]
vmovapd [r9+rax+800], ymm0
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 27 products in 7 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    531, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+480]
vaddpd ymm3, ymm2, [r10+rax+160]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+4224]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+4224]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r10+rax+160]
vaddpd ymm9, ymm8, [r10+rax+0]
write_lanes 640, 4, 6, 9, 3, 10, 11, 12
vmulpd ymm3, ymm8, [rcx+4224]
vaddpd ymm3, ymm3, [r10+rax+0]
write_lanes 0, 5, 7, 3, 1, 4, 6, 9
vmovapd ymm1, [rcx+4480]
vmulpd ymm3, ymm1, [r10+rax+0]
vmulpd ymm1, ymm8, ymm1
vmovapd ymm4, [r10+rax+0]
write_lanes 1280, 0, 4, 1, 3, 5, 6, 7
vmovapd ymm0, [rcx+rax+4256]
write_lanes 1920, 2, 8, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2560], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+3712], [r8+0], [r8+640]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3712, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 2560, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm7, ymm3, ymm3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm3
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpsubq ymm6, ymm6, ymm7
vpsubq ymm0, ymm0, ymm6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm2, ymm2, ymm0
vpsubq ymm1, ymm1, ymm6
vmovapd ymm6, [rcx+96]
vaddpd ymm7, ymm6, [rcx+rax+4512]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm0, ymm6
vpsllq ymm8, ymm7, 4
vpsllq ymm9, ymm7, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm5, 5
vpsllq ymm9, ymm5, 4
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
read_lanes_23 2560, 9, 10, 11
vpsllq ymm11, ymm9, 5
vpsllq ymm12, ymm9, 3
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm7, ymm7, ymm9
vpaddq ymm9, ymm10, ymm10
vpaddq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm9
write_lanes 4864, 2, 1, 7, 8, 9, 10, 11
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsllq ymm1, ymm5, 2
vpaddq ymm2, ymm5, ymm5
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm6, ymm0
write_lanes 6016, 0, 1, 4, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3712, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 2560, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm7, ymm3, ymm3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm3
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpsubq ymm6, ymm6, ymm7
vpsubq ymm0, ymm0, ymm6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm2, ymm2, ymm0
vpsubq ymm1, ymm1, ymm6
vpsllq ymm6, ymm0, 4
vpsllq ymm7, ymm0, 3
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm0, ymm0
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm5, 5
vpsllq ymm8, ymm5, 4
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
read_lanes_23 2560, 8, 9, 10
vpsllq ymm10, ymm8, 5
vpsllq ymm11, ymm8, 3
vpaddq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm6, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
write_lanes 4864, 2, 1, 6, 7, 8, 9, 10
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsllq ymm1, ymm5, 2
vpaddq ymm2, ymm5, ymm5
vpaddq ymm1, ymm1, ymm2
write_lanes 6016, 0, 1, 4, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+6016], [r8+640]; call {estimate}
buffers [r8+1280], [r8+4864], [r8+0]; call {fold}
buffers [r8+0], [r8+6016], [r8+640]; call {fold}
// 19 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4480]
vmulpd ymm1, ymm0, [r10+rax+320]
vmulpd ymm0, ymm0, [r10+rax+480]
vmovapd ymm2, [r11+rax+0]
write_lanes 11008, 2, 1, 0, 0, 3, 4, 5
vmovapd ymm3, [rcx+4672]
vmulpd ymm4, ymm3, [r10+rax+0]
vmulpd ymm3, ymm3, [r10+rax+160]
vsubpd ymm3, ymm3, [rcx+rax+4704]
read_lanes_01 0, 5, 6, 7
vmovapd ymm7, [r11+rax+160]
write_lanes 11648, 6, 7, 7, 7, 8, 9, 10
read_lanes_23 0, 7, 8, 9
vsubpd ymm9, ymm7, ymm4
vsubpd ymm10, ymm8, ymm3
read_lanes_01 1280, 11, 12, 13
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm9, ymm10
vmovapd [r8+16896], ymm11
write_lanes 640, 9, 10, 14, 9, 15, 2, 11
vaddpd ymm2, ymm1, ymm0
read_lanes_23 1280, 9, 11, 15
vmovapd [r8+16928], ymm14
vmovapd [r8+16960], ymm10
write_lanes 7808, 12, 13, 2, 9, 15, 14, 10
write_lanes 8448, 0, 2, 9, 11, 10, 12, 13
vaddpd ymm2, ymm9, ymm11
write_lanes 9088, 11, 2, 5, 6, 9, 10, 12
vaddpd ymm4, ymm4, ymm7
vaddpd ymm3, ymm3, ymm8
vaddpd ymm9, ymm4, ymm3
vmovapd ymm10, [r8+16896]
write_lanes 1920, 4, 3, 9, 10, 11, 12, 13
vaddpd ymm3, ymm5, ymm6
write_lanes 10368, 3, 1, 0, 5, 4, 6, 9
vmulpd ymm0, ymm7, [rcx+4416]
vmulpd ymm3, ymm8, [rcx+4416]
vmovapd ymm4, [r11+rax+0]
write_lanes 9728, 2, 0, 3, 4, 5, 6, 7
vaddpd ymm0, ymm0, ymm3
vmovapd ymm2, [r8+16960]
vmovapd ymm3, [r8+16928]
write_lanes 7168, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+640]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+2560], [r8+8448], [r8+9088]; call {multiply}
buffers [r8+3712], [r8+9728], [r8+10368]; call {multiply}
buffers [r8+4864], [r8+11008], [r8+11648]; call {multiply}
buffers [r8+6016], [r8+7168], [r8+7808]; call {multiply}
buffers [r8+12288], [r8+640], [r8+1920]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6016, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 12288, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2560, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
read_lanes_23 6016, 6, 7, 8
vpaddq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 12288, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 2560, 3, 4, 7
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm4
vpaddq ymm7, ymm3, ymm7
read_lanes_01 3712, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm5, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 14592, 2, 0, 4, 1, 3, 5, 7
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm9, ymm2
vpsubq ymm3, ymm6, ymm9
vpsubq ymm0, ymm3, ymm0
write_lanes 15744, 2, 0, 0, 0, 3, 4, 5
read_lanes_01 4864, 0, 2, 3
vpsllq ymm3, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r10+rax+0]
vpsubq ymm4, ymm4, ymm3
vpsllq ymm5, ymm4, 5
vpsllq ymm6, ymm4, 4
vpaddq ymm5, ymm5, ymm6
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
read_lanes_23 0, 5, 6, 7
vaddpd ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm4
vaddpd ymm4, ymm3, [r10+rax+160]
vpsubq ymm4, ymm4, ymm3
vpsllq ymm5, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm5, ymm5, ymm7
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [rcx+rax+4704]
vpsubq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vaddpd ymm5, ymm6, ymm3
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 4864, 4, 5, 6
vpsllq ymm5, ymm4, 3
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm4, 2
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 13440, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 6016, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 12288, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2560, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
read_lanes_23 6016, 6, 7, 8
vpaddq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 12288, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 2560, 3, 4, 7
vpsllq ymm7, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm4
vpaddq ymm7, ymm3, ymm7
read_lanes_01 3712, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm5, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 14592, 2, 0, 4, 1, 3, 5, 7
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm9, ymm2
vpsubq ymm3, ymm6, ymm9
vpsubq ymm0, ymm3, ymm0
write_lanes 15744, 2, 0, 0, 0, 3, 4, 5
read_lanes_01 4864, 0, 2, 3
vpsllq ymm3, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 4864, 4, 5, 6
vpsllq ymm5, ymm4, 3
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm4, 2
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 13440, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+13440], [r8+0]; call {estimate}
buffers [r8+640], [r8+14592], [r8+640]; call {estimate}
buffers [r8+1280], [r8+15744], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+13440], [r8+0]; call {fold}
buffers [r8+0], [r8+14592], [r8+640]; call {fold}
buffers [r8+640], [r8+15744], [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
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

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 50 products in 13 calls, and 34 reductions in 9.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    545, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+480]
vaddpd ymm3, ymm2, [r10+rax+160]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+4224]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+4224]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r10+rax+160]
vaddpd ymm9, ymm8, [r10+rax+0]
vmulpd ymm10, ymm8, [rcx+4224]
vaddpd ymm10, ymm10, [r10+rax+0]
vaddpd ymm11, ymm0, [r10+rax+640]
vmovapd ymm12, [r10+rax+0]
write_lanes 2560, 1, 0, 12, 11, 13, 14, 15
vaddpd ymm0, ymm2, [r10+rax+800]
write_lanes 3200, 3, 2, 8, 0, 1, 13, 14
vaddpd ymm1, ymm11, ymm0
write_lanes 640, 4, 6, 9, 1, 2, 3, 13
vmulpd ymm0, ymm0, [rcx+4224]
vaddpd ymm0, ymm11, ymm0
write_lanes 0, 5, 7, 10, 0, 1, 2, 3
vmovapd ymm0, [r10+rax+800]
vaddpd ymm1, ymm0, [r10+rax+640]
vmulpd ymm2, ymm0, [rcx+4224]
vaddpd ymm2, ymm2, [r10+rax+640]
vaddpd ymm3, ymm12, [r10+rax+640]
vmovapd ymm4, [r10+rax+640]
vmovapd ymm5, [r9+rax+0]
vmovapd ymm6, [r9+rax+160]
write_lanes 3840, 4, 3, 5, 6, 7, 9, 10
vaddpd ymm4, ymm8, ymm0
vmovapd ymm7, [r9+rax+320]
vmovapd ymm8, [r9+rax+480]
write_lanes 4480, 0, 4, 7, 8, 9, 10, 11
vaddpd ymm0, ymm3, ymm4
vmulpd ymm4, ymm4, [rcx+4224]
vaddpd ymm3, ymm3, ymm4
vaddpd ymm4, ymm5, ymm6
vaddpd ymm9, ymm7, ymm8
vaddpd ymm10, ymm5, ymm7
vaddpd ymm11, ymm6, ymm8
write_lanes 5120, 4, 11, 11, 11, 12, 13, 14
vmulpd ymm4, ymm8, [rcx+4224]
vaddpd ymm4, ymm5, ymm4
vaddpd ymm5, ymm6, ymm7
write_lanes 5760, 9, 5, 5, 5, 6, 7, 8
vaddpd ymm6, ymm10, ymm11
write_lanes 1920, 1, 0, 10, 6, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
write_lanes 1280, 2, 3, 4, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+6400], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+7552], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+8704], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+9856], [r8+0], [r8+640]; call {multiply}
buffers [r8+11008], [r8+1280], [r8+1920]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6400, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 9856, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 4
vpaddq ymm5, ymm1, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6400, 4, 5, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm7, ymm4, ymm4
vpsubq ymm6, ymm6, ymm7
read_lanes_23 9856, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm4, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsllq ymm9, ymm5, 4
vpaddq ymm10, ymm5, ymm5
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm8, ymm8, ymm3
vpsubq ymm5, ymm5, ymm1
read_lanes_01 7552, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpsubq ymm11, ymm11, ymm12
read_lanes_01 11008, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm9, ymm9
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm5, ymm12
vmovapd [r8+17408], ymm3
write_lanes 12160, 2, 0, 8, 5, 14, 15, 3
vpsllq ymm0, ymm10, 4
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm13, ymm0
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm12
write_lanes 13312, 11, 12, 0, 2, 3, 5, 7
vpsllq ymm0, ymm11, 4
vpsllq ymm2, ymm11, 3
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm11, ymm11
vpaddq ymm0, ymm0, ymm2
vpsllq ymm2, ymm9, 5
vpsllq ymm3, ymm9, 4
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm9, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [r8+17408]
write_lanes 14464, 0, 2, 3, 1, 4, 5, 6
read_lanes_23 7552, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 8704, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpsllq ymm3, ymm4, 2
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 11008, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 15616, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+12160], [r8+0]; call {estimate}
buffers [r8+640], [r8+13312], [r8+640]; call {estimate}
buffers [r8+1280], [r8+14464], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+15616], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+12160], [r8+0]; call {fold}
buffers [r8+0], [r8+13312], [r8+640]; call {fold}
buffers [r8+640], [r8+14464], [r8+1280]; call {fold}
buffers [r8+1280], [r8+15616], [r8+1920]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+160]
write_lanes 3840, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4256]
write_lanes 3200, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 1920, 1, 0, 3, 2, 4, 5, 6
read_lanes_01 640, 0, 1, 2
read_lanes_23 2560, 2, 3, 4
write_lanes 4480, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8704], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+12160], [r8+3840], [r8+4480]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6400, 0, 1, 2
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
read_lanes_23 9856, 2, 3, 4
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_01 7552, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpsubq ymm4, ymm4, ymm5
read_lanes_01 11008, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm2, ymm2
vpsllq ymm7, ymm3, 4
vpaddq ymm8, ymm3, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm6, ymm6, ymm1
vpsubq ymm3, ymm3, ymm0
vpsubq ymm6, ymm6, ymm4
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm4, 4
vpsllq ymm7, ymm4, 3
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpsllq ymm7, ymm2, 4
vpaddq ymm5, ymm5, ymm7
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 4
vpsllq ymm4, ymm1, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsllq ymm4, ymm0, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 4
vpsllq ymm4, ymm6, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpaddq ymm2, ymm2, ymm4
vpsllq ymm4, ymm3, 4
vpsllq ymm5, ymm3, 3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 8704, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
read_lanes_23 8704, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 13312, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+13312], [r8+0]; call {estimate}
buffers [r8+1920], [r8+13312], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
read_lanes_23 1920, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 2560, 6, 7, 8
vaddpd ymm6, ymm6, ymm7
vaddpd ymm4, ymm4, ymm5
read_lanes_23 2560, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 3840, 8, 9, 10, 5, 11, 12, 13
read_lanes_01 1920, 9, 11, 12
vaddpd ymm12, ymm9, ymm11
vaddpd ymm2, ymm0, ymm2
vaddpd ymm3, ymm1, ymm3
write_lanes 4480, 9, 11, 12, 3, 13, 14, 15
vaddpd ymm2, ymm2, ymm3
write_lanes 3200, 2, 10, 7, 6, 3, 13, 14
read_lanes_01 640, 2, 3, 6
vaddpd ymm6, ymm2, ymm3
write_lanes 5760, 2, 3, 6, 8, 7, 10, 13
vmulpd ymm0, ymm0, [rcx+4416]
write_lanes 5120, 9, 11, 12, 0, 2, 3, 6
vmulpd ymm1, ymm1, [rcx+4416]
vaddpd ymm0, ymm0, ymm1
write_lanes 0, 4, 0, 5, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+6400], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+7552], [r8+5120], [r8+5760]; call {multiply}
buffers [r8+8704], [r8+0], [r8+3200]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 12160, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1920, 2, 3, 4
read_lanes_23 640, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm1, ymm1, ymm2
vsubpd ymm2, ymm3, ymm5
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm0, ymm0, ymm2
read_lanes_23 12160, 2, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 3
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 9856, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 12160, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 12160, 2, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 3
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 9856, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+9856], [r8+0]; call {estimate}
buffers [r8+3200], [r8+9856], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
read_lanes_23 1920, 2, 3, 4
vsubpd ymm3, ymm0, ymm2
vaddpd ymm0, ymm0, ymm2
vmulpd ymm1, ymm1, [rcx+4416]
read_lanes_01 1280, 2, 4, 5
vaddpd ymm5, ymm2, ymm4
read_lanes_01 3200, 6, 7, 8
read_lanes_23 3200, 8, 9, 10
write_lanes 4480, 6, 7, 5, 8, 10, 11, 12
vaddpd ymm5, ymm6, ymm7
read_lanes_23 1280, 10, 11, 12
write_lanes 5120, 2, 4, 5, 10, 12, 13, 14
vaddpd ymm5, ymm10, ymm11
vaddpd ymm12, ymm8, ymm9
vaddpd ymm2, ymm2, ymm10
vaddpd ymm4, ymm4, ymm11
write_lanes 5760, 9, 5, 2, 4, 10, 13, 14
vaddpd ymm5, ymm6, ymm8
vaddpd ymm6, ymm7, ymm9
write_lanes 16768, 11, 12, 5, 6, 7, 8, 9
vaddpd ymm2, ymm2, ymm4
write_lanes 0, 2, 3, 3, 1, 4, 7, 8
vaddpd ymm1, ymm5, ymm6
read_lanes_01 2560, 2, 3, 4
read_lanes_23 2560, 3, 4, 5
write_lanes 3840, 1, 2, 0, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+9856], [r8+4480], [r8+5120]; call {multiply}
buffers [r8+11008], [r8+5760], [r8+16768]; call {multiply}
buffers [r8+12160], [r8+0], [r8+3840]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8704, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 12160, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 6400, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 6400, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm7, 3
vpsllq ymm4, ymm7, 2
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm7
read_lanes_23 12160, 4, 5, 6
vpaddq ymm1, ymm4, ymm1
read_lanes_01 8704, 6, 8, 9
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm7
read_lanes_01 7552, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_23 7552, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm1, ymm1, ymm9
vpaddq ymm4, ymm4, ymm6
write_lanes 14464, 2, 0, 1, 4, 6, 7, 9
vpsllq ymm0, ymm5, 3
vpsllq ymm1, ymm5, 2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm11, ymm0
vpsubq ymm1, ymm8, ymm11
vpsubq ymm1, ymm1, ymm5
write_lanes 15616, 0, 1, 1, 1, 2, 4, 5
read_lanes_01 9856, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 9856, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 11008, 1, 4, 6
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm5, ymm0, ymm6
read_lanes_23 11008, 7, 8, 9
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 13312, 4, 5, 2, 0, 1, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+13312], [r8+0]; call {estimate}
buffers [r8+640], [r8+14464], [r8+640]; call {estimate}
buffers [r8+1280], [r8+15616], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+13312], [r8+0]; call {fold}
buffers [r8+0], [r8+14464], [r8+640]; call {fold}
buffers [r8+640], [r8+15616], [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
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
        /// 50 products in 13 calls, and 28 reductions in 7.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    524, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+480]
vaddpd ymm0, ymm0, [r11+rax+320]
vmovapd ymm1, [r10+rax+640]
vmovapd ymm2, [r10+rax+800]
write_lanes 0, 1, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r11+rax+320]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+160]
write_lanes 640, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+800]
vaddpd ymm1, ymm0, [r10+rax+640]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+160]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+480]
write_lanes 640, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2432], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2432, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 1280, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r10+rax+320]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm2, ymm4, ymm2
vaddpd ymm4, ymm3, [r10+rax+480]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm4, ymm0
read_lanes_23 1280, 4, 5, 6
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm4, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vaddpd ymm4, ymm3, [r10+rax+0]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm3, [r10+rax+160]
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm3, ymm1
write_lanes 3584, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 2432, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 1280, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
read_lanes_23 1280, 4, 5, 6
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm4, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm3, ymm6
vpsubq ymm1, ymm3, ymm1
write_lanes 3584, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+3584], [r8+0]; call {estimate}
buffers [r8+640], [r8+3584], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+160]
write_lanes 6656, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+480]
vaddpd ymm0, ymm0, [r11+rax+320]
vmovapd ymm1, [r11+rax+160]
vaddpd ymm2, ymm1, [r11+rax+0]
vmovapd ymm3, [r11+rax+320]
write_lanes 5376, 1, 2, 3, 0, 4, 5, 6
read_lanes_23 640, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmulpd ymm3, ymm1, [rcx+4224]
vaddpd ymm3, ymm0, ymm3
read_lanes_01 640, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 6016, 5, 6, 0, 2, 7, 8, 9
write_lanes 4736, 2, 6, 1, 5, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+4224]
vaddpd ymm1, ymm4, ymm1
write_lanes 0, 3, 1, 0, 4, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280], [r8+5376], [r8+6016]; call {multiply}
buffers [r8+2432], [r8+6656], [r8+640]; call {multiply}
buffers [r8+3584], [r8+0], [r8+4736]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3584, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 4
vpaddq ymm5, ymm1, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
write_lanes 7296, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+4736], [r8+7296], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+800]
vaddpd ymm0, ymm0, [r10+rax+640]
read_lanes_23 640, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r10+rax+160]
write_lanes 0, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 4736, 1, 3, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 5376, 1, 3, 5, 3, 6, 7, 8
vaddpd ymm1, ymm4, [r10+rax+0]
vmovapd ymm3, [r10+rax+640]
vmovapd ymm4, [r11+rax+480]
write_lanes 6016, 1, 3, 0, 4, 6, 7, 8
read_lanes_23 4736, 0, 1, 3
vaddpd ymm1, ymm0, ymm1
write_lanes 6656, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3584], [r8+0], [r8+5376]; call {multiply}
buffers [r8+7296], [r8+6016], [r8+6656]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2432, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm4, ymm3
write_lanes 8448, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+5376], [r8+8448], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+800]
vmovapd ymm2, [r10+rax+320]
vmovapd ymm3, [r10+rax+480]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm0, ymm1, [r10+rax+640]
read_lanes_01 4736, 4, 5, 6
read_lanes_23 4736, 5, 6, 7
read_lanes_01 5376, 5, 7, 8
write_lanes 6016, 4, 6, 5, 7, 8, 9, 10
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [r10+rax+640]
write_lanes 6656, 2, 3, 1, 0, 4, 6, 8
vaddpd ymm0, ymm5, ymm7
write_lanes 9600, 0, 5, 7, 0, 1, 2, 3
vmovapd ymm0, [r9+rax+480]
vaddpd ymm1, ymm0, [r9+rax+320]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r9+rax+320]
write_lanes 10240, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 5376, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 640, 3, 4, 5
write_lanes 10880, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8448], [r8+0], [r8+6016]; call {multiply}
buffers [r8+11520], [r8+6656], [r8+9600]; call {multiply}
buffers [r8+12672], [r8+10240], [r8+10880]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpsllq ymm3, ymm4, 2
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 8448, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
read_lanes_01 7296, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm5, 3
vpsllq ymm6, ymm5, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm7, ymm4
read_lanes_23 7296, 6, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm5
vpaddq ymm4, ymm1, ymm1
vpaddq ymm5, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm5
write_lanes 13824, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 11520, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 11520, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 3, 4
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm1
read_lanes_01 12672, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm8, 3
vpsllq ymm5, ymm8, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm8
read_lanes_23 1280, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_01 2432, 4, 5, 6
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm4
write_lanes 14976, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+13824], [r8+0]; call {estimate}
buffers [r8+4736], [r8+14976], [r8+4736]; call {estimate}
buffers [r8+6016], [r8+13824], [r8+0]; call {fold}
buffers [r8+0], [r8+14976], [r8+4736]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 640, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
read_lanes_01 6016, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_23 6016, 9, 10, 11
vsubpd ymm9, ymm9, ymm6
vsubpd ymm10, ymm10, ymm7
vaddpd ymm11, ymm9, ymm10
vmovapd ymm12, [r9+rax+0]
write_lanes 9600, 9, 10, 11, 12, 13, 14, 15
read_lanes_01 0, 9, 10, 11
write_lanes 10240, 3, 4, 5, 9, 11, 13, 14
vaddpd ymm3, ymm12, [r9+rax+160]
vaddpd ymm4, ymm9, ymm10
vaddpd ymm5, ymm12, [r9+rax+320]
vmovapd ymm11, [r9+rax+480]
vaddpd ymm11, ymm11, [r9+rax+160]
vmovapd ymm12, [r9+rax+160]
write_lanes 10880, 12, 3, 5, 11, 13, 14, 15
read_lanes_23 5376, 3, 12, 13
vaddpd ymm3, ymm9, ymm3
vaddpd ymm9, ymm10, ymm12
write_lanes 16128, 10, 4, 3, 9, 12, 13, 14
vaddpd ymm4, ymm5, ymm11
write_lanes 4736, 4, 0, 1, 2, 5, 10, 11
vaddpd ymm0, ymm3, ymm9
write_lanes 6656, 0, 6, 7, 8, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4736]; call {carry}
buffers [r8+1280], [r8+9600], [r8+10240]; call {multiply}
buffers [r8+2432], [r8+10880], [r8+16128]; call {multiply}
buffers [r8+3584], [r8+4736], [r8+6656]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 3584, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 1280, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 8448, 4, 6, 8
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm6
vpaddq ymm8, ymm4, ymm8
read_lanes_01 11520, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm1, ymm4
write_lanes 13824, 2, 0, 5, 1, 4, 6, 8
read_lanes_01 2432, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm7, ymm2
vpsubq ymm1, ymm1, ymm7
vpsubq ymm0, ymm1, ymm0
read_lanes_23 12672, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
read_lanes_01 12672, 6, 7, 8
vpaddq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm4, ymm1
vpsllq ymm4, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_23 2432, 7, 8, 9
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 7296, 4, 6, 2, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+640], [r8+7296], [r8+640]; call {estimate}
buffers [r8+4736], [r8+13824], [r8+4736]; call {estimate}
buffers [r8+5376], [r8+7296], [r8+640]; call {fold}
buffers [r8+640], [r8+13824], [r8+4736]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 5376, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 5376, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 44 products in 11 calls, and 30 reductions in 8.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    418, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+480]
vaddpd ymm3, ymm2, [r10+rax+160]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+4224]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+4224]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r10+rax+160]
vaddpd ymm9, ymm8, [r10+rax+0]
vmulpd ymm10, ymm8, [rcx+4224]
vaddpd ymm10, ymm10, [r10+rax+0]
vaddpd ymm11, ymm0, [r10+rax+640]
vaddpd ymm12, ymm2, [r10+rax+800]
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+13312], ymm1
write_lanes 640, 4, 6, 9, 13, 14, 15, 1
vmulpd ymm1, ymm12, [rcx+4224]
vaddpd ymm1, ymm11, ymm1
write_lanes 0, 5, 7, 10, 1, 4, 6, 9
vmovapd ymm1, [r10+rax+800]
vaddpd ymm4, ymm1, [r10+rax+640]
vmulpd ymm5, ymm1, [rcx+4224]
vaddpd ymm5, ymm5, [r10+rax+640]
vmovapd ymm6, [r10+rax+640]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm9, [r10+rax+0]
write_lanes 2560, 9, 11, 6, 7, 10, 13, 14
vaddpd ymm6, ymm8, ymm1
write_lanes 3200, 8, 12, 1, 6, 9, 10, 11
vaddpd ymm1, ymm7, ymm6
write_lanes 1920, 4, 1, 3, 2, 8, 9, 10
vmulpd ymm1, ymm6, [rcx+4224]
vaddpd ymm1, ymm7, ymm1
vmovapd ymm2, [r8+13312]
write_lanes 1280, 5, 1, 2, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+3840], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+4992], [r8+0], [r8+640]; call {multiply}
buffers [r8+6144], [r8+1280], [r8+1920]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 4992, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 4
vpaddq ymm5, ymm1, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3840, 4, 5, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm7, ymm4, ymm4
vpsubq ymm6, ymm6, ymm7
read_lanes_23 4992, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm4, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsllq ymm9, ymm5, 4
vpaddq ymm10, ymm5, ymm5
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm8, ymm8, ymm3
vpsubq ymm5, ymm5, ymm1
read_lanes_23 3840, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpsubq ymm11, ymm11, ymm12
read_lanes_01 6144, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm9, ymm9
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm5, ymm12
vmovapd [r8+13312], ymm3
write_lanes 7296, 2, 0, 8, 5, 14, 15, 3
vpsllq ymm0, ymm10, 4
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm13, ymm0
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm12
write_lanes 8448, 11, 12, 0, 2, 3, 5, 7
vpsllq ymm0, ymm11, 4
vpsllq ymm2, ymm11, 3
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm11, ymm11
vpaddq ymm0, ymm0, ymm2
vpsllq ymm2, ymm9, 5
vpsllq ymm3, ymm9, 4
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm9, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [r8+13312]
write_lanes 9600, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+640], [r8+8448], [r8+640]; call {estimate}
buffers [r8+1280], [r8+9600], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+7296], [r8+0]; call {fold}
buffers [r8+0], [r8+8448], [r8+640]; call {fold}
buffers [r8+640], [r8+9600], [r8+1280]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+160]
write_lanes 3200, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+4256]
write_lanes 2560, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 1280, 1, 0, 3, 2, 4, 5, 6
read_lanes_01 640, 0, 1, 2
read_lanes_23 1920, 2, 3, 4
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7296], [r8+1280], [r8+2560]; call {multiply}
buffers [r8+8448], [r8+3200], [r8+10752]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
read_lanes_23 4992, 2, 3, 4
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_23 3840, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpsubq ymm4, ymm4, ymm5
read_lanes_01 6144, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm2, ymm2
vpsllq ymm7, ymm3, 4
vpaddq ymm8, ymm3, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm6, ymm6, ymm1
vpsubq ymm3, ymm3, ymm0
vpsubq ymm6, ymm6, ymm4
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm4, 4
vpsllq ymm7, ymm4, 3
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpsllq ymm7, ymm2, 4
vpaddq ymm5, ymm5, ymm7
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 4
vpsllq ymm4, ymm1, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsllq ymm4, ymm0, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 4
vpsllq ymm4, ymm6, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpaddq ymm2, ymm2, ymm4
vpsllq ymm4, ymm3, 4
vpsllq ymm5, ymm3, 3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 7296, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
read_lanes_23 7296, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 9600, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+9600], [r8+0]; call {estimate}
buffers [r8+1280], [r8+9600], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 1920, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm4, ymm5
write_lanes 0, 9, 4, 5, 9, 10, 11, 12
read_lanes_23 1920, 9, 10, 11
vaddpd ymm11, ymm9, ymm10
write_lanes 3200, 9, 10, 11, 4, 12, 13, 14
read_lanes_01 1280, 4, 9, 10
vaddpd ymm10, ymm4, ymm9
write_lanes 11392, 5, 4, 9, 10, 11, 12, 13
vaddpd ymm0, ymm0, ymm2
write_lanes 10752, 4, 9, 10, 0, 2, 5, 11
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm1
write_lanes 2560, 0, 6, 7, 8, 2, 3, 4
read_lanes_01 640, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 12032, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3840], [r8+3200], [r8+10752]; call {multiply}
buffers [r8+4992], [r8+11392], [r8+12032]; call {multiply}
buffers [r8+6144], [r8+0], [r8+2560]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3840, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 3840, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm1, ymm3, ymm1
read_lanes_23 4992, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm4, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 9600, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 8448, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 3, 4
read_lanes_23 640, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm1, ymm1, ymm2
vsubpd ymm2, ymm3, ymm5
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm0, ymm0, ymm2
read_lanes_23 8448, 2, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 3
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 7296, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3840, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 3840, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm1, ymm3, ymm1
read_lanes_23 4992, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm4, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 9600, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 8448, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8448, 2, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 3
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 7296, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+1280], [r8+9600], [r8+1280]; call {estimate}
buffers [r8+2560], [r8+7296], [r8+0]; call {fold}
buffers [r8+0], [r8+9600], [r8+1280]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 640, 3, 4, 5
vmulpd ymm3, ymm3, [rcx+4416]
vmulpd ymm4, ymm4, [rcx+4416]
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [r9+rax+160]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd ymm8, [r9+rax+0]
vmovapd ymm9, [r9+rax+320]
write_lanes 10752, 8, 6, 7, 9, 10, 11, 12
read_lanes_01 2560, 7, 10, 11
vaddpd ymm11, ymm7, ymm10
read_lanes_23 2560, 12, 13, 14
vmovapd [r8+13312], ymm2
write_lanes 11392, 7, 10, 11, 12, 14, 15, 2
vaddpd ymm2, ymm9, [r9+rax+480]
vaddpd ymm11, ymm12, ymm13
vaddpd ymm8, ymm8, ymm9
vaddpd ymm6, ymm6, [r9+rax+480]
vmovapd ymm9, [r9+rax+480]
vmovapd [r8+13344], ymm1
write_lanes 12032, 9, 2, 8, 6, 14, 15, 1
vaddpd ymm1, ymm7, ymm12
vaddpd ymm2, ymm10, ymm13
write_lanes 12672, 13, 11, 1, 2, 7, 9, 10
vaddpd ymm6, ymm8, ymm6
write_lanes 1280, 5, 6, 3, 4, 7, 8, 9
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [r8+13312]
vmovapd ymm3, [r8+13344]
write_lanes 3200, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+3840], [r8+10752], [r8+11392]; call {multiply}
buffers [r8+4992], [r8+12032], [r8+12672]; call {multiply}
buffers [r8+6144], [r8+1280], [r8+3200]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 6144, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 8448, 2, 0, 0, 0, 1, 3, 5
read_lanes_01 3840, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3840, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 6
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm5, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm6
read_lanes_23 4992, 7, 8, 9
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 7296, 3, 5, 2, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+640], [r8+7296], [r8+640]; call {estimate}
buffers [r8+1280], [r8+8448], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+7296], [r8+640]; call {fold}
buffers [r8+640], [r8+8448], [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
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

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 31 products in 8 calls, and 24 reductions in 6.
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
                    439, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+480]
vaddpd ymm3, ymm2, [r10+rax+160]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+4224]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+4224]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r10+rax+160]
vaddpd ymm9, ymm8, [r10+rax+0]
vmulpd ymm10, ymm8, [rcx+4224]
vaddpd ymm10, ymm10, [r10+rax+0]
vaddpd ymm11, ymm0, [r10+rax+640]
vaddpd ymm12, ymm2, [r10+rax+800]
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+13952], ymm1
write_lanes 640, 4, 6, 9, 13, 14, 15, 1
vmulpd ymm1, ymm12, [rcx+4224]
vaddpd ymm1, ymm11, ymm1
write_lanes 0, 5, 7, 10, 1, 4, 6, 9
vmovapd ymm1, [r10+rax+800]
vaddpd ymm4, ymm1, [r10+rax+640]
vmulpd ymm5, ymm1, [rcx+4224]
vaddpd ymm5, ymm5, [r10+rax+640]
vmovapd ymm6, [r10+rax+640]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm9, [r10+rax+0]
write_lanes 2560, 9, 11, 6, 7, 10, 13, 14
vaddpd ymm6, ymm8, ymm1
write_lanes 3200, 8, 12, 1, 6, 9, 10, 11
vaddpd ymm1, ymm7, ymm6
write_lanes 1920, 4, 1, 3, 2, 8, 9, 10
vmulpd ymm1, ymm6, [rcx+4224]
vaddpd ymm1, ymm7, ymm1
vmovapd ymm2, [r8+13952]
write_lanes 1280, 5, 1, 2, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+3840], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+4992], [r8+0], [r8+640]; call {multiply}
buffers [r8+6144], [r8+1280], [r8+1920]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 4992, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 4
vpaddq ymm5, ymm1, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3840, 4, 5, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm7, ymm4, ymm4
vpsubq ymm6, ymm6, ymm7
read_lanes_23 4992, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm4, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsllq ymm9, ymm5, 4
vpaddq ymm10, ymm5, ymm5
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm8, ymm8, ymm3
vpsubq ymm5, ymm5, ymm1
read_lanes_23 3840, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpsubq ymm11, ymm11, ymm12
read_lanes_01 6144, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm9, ymm9
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm5, ymm12
vmovapd [r8+13952], ymm3
write_lanes 7296, 2, 0, 8, 5, 14, 15, 3
vpsllq ymm0, ymm10, 4
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm13, ymm0
vpaddq ymm2, ymm10, ymm10
vpsubq ymm0, ymm0, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm12
write_lanes 8448, 11, 12, 0, 2, 3, 5, 7
vpsllq ymm0, ymm11, 4
vpsllq ymm2, ymm11, 3
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm11, ymm11
vpaddq ymm0, ymm0, ymm2
vpsllq ymm2, ymm9, 5
vpsllq ymm3, ymm9, 4
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm9, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [r8+13952]
write_lanes 9600, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+640], [r8+8448], [r8+640]; call {estimate}
buffers [r8+1280], [r8+9600], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+7296], [r8+0]; call {fold}
buffers [r8+0], [r8+8448], [r8+640]; call {fold}
buffers [r8+640], [r8+9600], [r8+1280]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4256]
write_lanes 2560, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 1280, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7296], [r8+1280], [r8+2560]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
read_lanes_23 4992, 2, 3, 4
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_23 3840, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpsubq ymm4, ymm4, ymm5
read_lanes_01 6144, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm2, ymm2
vpsllq ymm7, ymm3, 4
vpaddq ymm8, ymm3, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm6, ymm6, ymm1
vpsubq ymm3, ymm3, ymm0
vpsubq ymm6, ymm6, ymm4
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm4, 4
vpsllq ymm7, ymm4, 3
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpsllq ymm7, ymm2, 4
vpaddq ymm5, ymm5, ymm7
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 4
vpsllq ymm4, ymm1, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsllq ymm4, ymm0, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 4
vpsllq ymm4, ymm6, 3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpaddq ymm2, ymm2, ymm4
vpsllq ymm4, ymm3, 4
vpsllq ymm5, ymm3, 3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 7296, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
read_lanes_23 7296, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 8448, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+1280], [r8+8448], [r8+0]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 1280, 6, 7, 8
write_lanes 11392, 4, 5, 6, 7, 8, 9, 10
read_lanes_01 1920, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
vaddpd ymm11, ymm4, ymm5
read_lanes_23 1920, 12, 13, 14
vaddpd ymm14, ymm12, ymm13
vmovapd [r8+13952], ymm5
vmovapd [r8+13984], ymm4
write_lanes 3200, 11, 12, 13, 14, 15, 5, 4
vaddpd ymm4, ymm6, ymm7
vmovapd [r8+14016], ymm11
write_lanes 10752, 10, 6, 7, 4, 5, 15, 11
vaddpd ymm2, ymm0, ymm2
vaddpd ymm3, ymm1, ymm3
read_lanes_01 640, 5, 6, 7
write_lanes 12032, 2, 3, 5, 6, 7, 10, 11
vaddpd ymm2, ymm2, ymm3
write_lanes 2560, 2, 14, 8, 9, 3, 7, 10
vaddpd ymm2, ymm5, ymm6
write_lanes 13312, 2, 12, 13, 13, 3, 5, 6
vmulpd ymm0, ymm0, [rcx+4416]
vmulpd ymm1, ymm1, [rcx+4416]
write_lanes 12672, 4, 0, 1, 1, 2, 3, 5
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+14016]
vmovapd ymm2, [r8+13984]
vmovapd ymm3, [r8+13952]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3840], [r8+3200], [r8+10752]; call {multiply}
buffers [r8+4992], [r8+11392], [r8+12032]; call {multiply}
buffers [r8+6144], [r8+12672], [r8+13312]; call {multiply}
buffers [r8+7296], [r8+0], [r8+2560]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7296, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 3840, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3840, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 7296, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4992, 3, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm3, ymm7
read_lanes_01 6144, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 8448, 2, 0, 4, 1, 3, 5, 7
read_lanes_23 6144, 0, 1, 2
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm9, ymm1
vpsubq ymm2, ymm6, ymm9
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1280, 2, 3, 4
read_lanes_23 640, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 9600, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 7296, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 3840, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3840, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 7296, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4992, 3, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm3, ymm7
read_lanes_01 6144, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 8448, 2, 0, 4, 1, 3, 5, 7
read_lanes_23 6144, 0, 1, 2
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm9, ymm1
vpsubq ymm2, ymm6, ymm9
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
write_lanes 9600, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+1280], [r8+9600], [r8+1280]; call {estimate}
buffers [r8+2560], [r8+8448], [r8+0]; call {fold}
buffers [r8+0], [r8+9600], [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4448]
vmovapd [r9+rax+640], ymm0
vmulpd ymm0, ymm1, [rcx+4448]
vmovapd [r9+rax+800], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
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
                    396, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+480]
vaddpd ymm1, ymm0, [r11+rax+320]
vmovapd ymm2, [r10+rax+640]
vmovapd ymm3, [r10+rax+800]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 1280, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+320]
vmovapd ymm3, [r11+rax+0]
write_lanes 640, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+160]
vmovapd ymm1, [r11+rax+160]
write_lanes 1920, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+0], [r8+640]; call {multiply}
buffers [r8+3712], [r8+1280], [r8+1920]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+96]
vaddpd ymm3, ymm1, [r10+rax+320]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+480]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 3712, 3, 5, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+160]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 4864, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3712, 3, 5, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 4864, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+640], [r8+4864], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+480]
vaddpd ymm0, ymm0, [r11+rax+320]
vmovapd ymm1, [r11+rax+160]
vaddpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+320]
write_lanes 1920, 2, 1, 3, 0, 4, 5, 6
read_lanes_23 640, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmulpd ymm3, ymm1, [rcx+4224]
vaddpd ymm3, ymm0, ymm3
read_lanes_01 640, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 6016, 4, 6, 0, 2, 7, 8, 9
write_lanes 1280, 2, 6, 1, 5, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+4224]
vaddpd ymm1, ymm4, ymm1
write_lanes 0, 3, 1, 0, 4, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2560], [r8+1920], [r8+6016]; call {multiply}
buffers [r8+3712], [r8+0], [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3712, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3712, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 4
vpaddq ymm5, ymm1, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
write_lanes 4864, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+1280], [r8+4864], [r8+0]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+800]
vaddpd ymm1, ymm0, [r10+rax+640]
vmovapd ymm2, [r11+rax+160]
vmovapd ymm3, [r11+rax+480]
write_lanes 7296, 1, 2, 3, 3, 4, 5, 6
read_lanes_23 640, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r10+rax+0]
write_lanes 0, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 1280, 1, 3, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 1920, 1, 3, 5, 1, 6, 7, 8
vaddpd ymm1, ymm4, [r10+rax+160]
vmovapd ymm4, [r10+rax+160]
vmovapd ymm6, [r10+rax+640]
write_lanes 6016, 4, 1, 6, 0, 7, 8, 9
read_lanes_23 1280, 0, 1, 4
write_lanes 6656, 3, 5, 0, 1, 4, 6, 7
vaddpd ymm0, ymm0, ymm1
read_lanes_01 640, 1, 3, 4
write_lanes 7936, 0, 3, 2, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3712], [r8+0], [r8+1920]; call {multiply}
buffers [r8+4864], [r8+6016], [r8+6656]; call {multiply}
buffers [r8+8576], [r8+7296], [r8+7936]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3712, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3712, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4864, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 4864, 3, 4, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_01 8576, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 9728, 4, 3, 5, 1, 6, 7, 9
vpsllq ymm1, ymm8, 3
vpsllq ymm3, ymm8, 2
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm8
read_lanes_01 2560, 3, 4, 5
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm8
read_lanes_23 8576, 4, 5, 6
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
read_lanes_23 2560, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 10880, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+9728], [r8+0]; call {estimate}
buffers [r8+1280], [r8+10880], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+9728], [r8+0]; call {fold}
buffers [r8+0], [r8+10880], [r8+1280]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+800]
vaddpd ymm1, ymm0, [r10+rax+640]
read_lanes_23 640, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_01 640, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 1920, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 6016, 8, 9, 10, 5, 11, 12, 13
read_lanes_23 1920, 5, 10, 11
vsubpd ymm5, ymm5, ymm8
write_lanes 1280, 2, 3, 4, 5, 8, 11, 12
vsubpd ymm2, ymm10, ymm9
vaddpd ymm3, ymm5, ymm2
vmovapd ymm4, [r10+rax+320]
vmovapd ymm5, [r10+rax+480]
write_lanes 6656, 2, 3, 4, 5, 8, 9, 10
read_lanes_01 0, 2, 3, 8
write_lanes 7296, 6, 7, 2, 3, 8, 9, 10
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r10+rax+640]
write_lanes 7936, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 12032, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2560], [r8+1280], [r8+6016]; call {multiply}
buffers [r8+3712], [r8+6656], [r8+7296]; call {multiply}
buffers [r8+4864], [r8+7936], [r8+12032]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3712, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3712, 3, 4, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_01 4864, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 8576, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 4864, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm8, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 9728, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+1280], [r8+8576], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+9728], [r8+1920]; call {estimate}
buffers [r8+6016], [r8+8576], [r8+1280]; call {fold}
buffers [r8+1280], [r8+9728], [r8+1920]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4448]
vmovapd [r9+rax+320], ymm0
vmulpd ymm0, ymm1, [rcx+4448]
vmovapd [r9+rax+480], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+800], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+800], ymm1
read_lanes_01 6016, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+160], ymm1
read_lanes_23 6016, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 13 products in 4 calls, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    284, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vmovapd ymm1, [r10+rax+480]
vmovapd ymm2, [r10+rax+640]
vmovapd ymm3, [r10+rax+800]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+160]
write_lanes 640, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, [r10+rax+160]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 1280, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm4, ymm3
write_lanes 2432, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_01 1280, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm4, ymm3
write_lanes 2432, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+640], [r8+2432], [r8+0]; call {fold}
// 9 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm1, ymm0, [r9+rax+0]
read_lanes_01 640, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
vmovapd ymm5, [r9+rax+480]
vaddpd ymm6, ymm5, [r9+rax+320]
read_lanes_23 640, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vmovapd ymm10, [r9+rax+320]
vaddpd ymm11, ymm10, [r9+rax+0]
write_lanes 4224, 10, 5, 6, 11, 12, 13, 14
vaddpd ymm5, ymm0, ymm5
write_lanes 5504, 5, 5, 5, 5, 6, 10, 12
vaddpd ymm6, ymm2, ymm7
write_lanes 4864, 7, 8, 9, 6, 10, 12, 13
vaddpd ymm7, ymm3, ymm8
write_lanes 6144, 7, 7, 7, 7, 8, 9, 10
vaddpd ymm5, ymm11, ymm5
vmovapd ymm8, [r9+rax+0]
write_lanes 0, 5, 8, 0, 1, 9, 10, 11
vaddpd ymm0, ymm6, ymm7
write_lanes 3584, 0, 2, 3, 4, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280], [r8+4224], [r8+4864]; call {multiply}
buffers [r8+2432], [r8+5504], [r8+6144]; call {multiply}
buffers [r8+6784], [r8+0], [r8+3584]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6784, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 6784, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 1280, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_01 2432, 8, 9, 10
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 7936, 4, 6, 2, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+0], [r8+7936], [r8+0]; call {estimate}
buffers [r8+640], [r8+7936], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 4 products in 1 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 4]) {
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
vmovapd ymm0, [r9+rax+480]
vaddpd ymm1, ymm0, [r9+rax+320]
vmulpd ymm2, ymm0, [rcx+4224]
vaddpd ymm2, ymm2, [r9+rax+320]
vmovapd ymm3, [r9+rax+320]
vaddpd ymm4, ymm3, [r9+rax+0]
vaddpd ymm5, ymm0, [r9+rax+160]
vaddpd ymm6, ymm4, ymm5
write_lanes 640, 1, 6, 0, 5, 7, 8, 9
vmulpd ymm0, ymm5, [rcx+4224]
vaddpd ymm0, ymm4, ymm0
write_lanes 0, 2, 0, 3, 4, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1280], [r8+0], [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1280, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpsllq ymm5, ymm0, 4
vpsllq ymm6, ymm0, 3
vpaddq ymm5, ymm5, ymm6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vmovapd ymm5, [rcx+96]
vaddpd ymm6, ymm5, [rcx+rax+5024]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm6, ymm0, ymm0
vpaddq ymm7, ymm2, ymm2
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm1, 4
vpaddq ymm8, ymm1, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 2432, 5, 7, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
lea rsi, [r8+640]
mov eax, 160
2:
read_lanes_23 1280, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1280, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpsllq ymm5, ymm0, 4
vpsllq ymm6, ymm0, 3
vpaddq ymm5, ymm5, ymm6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm0, ymm0
vpaddq ymm6, ymm2, ymm2
vpsllq ymm7, ymm1, 4
vpaddq ymm8, ymm1, ymm1
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 2432, 5, 6, 0, 1, 2, 3, 4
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
vmovapd [r9+rax+480], ymm1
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
                f: &mut [Element; 4],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 4]) {
                fp4_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
                fp4_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_2(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
                final_exponentiation(m, f);
            }
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp4_frobenius_2(m, f);
            fp4_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79dafc372c51bd661a0313250b76d85d63a16d5a05cb84b6ea3f04c9f26f687f44a789a0f8d4a18e8eee41950da08bd0002.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp4_mul(m, x2, x1);
            let x3 = &mut *rt::on_heap(x2);
            fp4_mul(m, x3, x1);
            let x4 = &mut *rt::on_heap(x3);
            fp4_mul(m, x4, x1);
            let x5 = &mut *rt::on_heap(x4);
            fp4_mul(m, x5, x1);
            let x6 = &mut *rt::on_heap(x5);
            fp4_mul(m, x6, x1);
            let x7 = &mut *rt::on_heap(x6);
            fp4_mul(m, x7, x1);
            let x8 = &mut *rt::on_heap(x7);
            fp4_mul(m, x8, x1);
            let x9 = &mut *rt::on_heap(x8);
            fp4_mul(m, x9, x1);
            let x10 = &mut *rt::on_heap(x9);
            fp4_mul(m, x10, x1);
            let x11 = &mut *rt::on_heap(x10);
            fp4_mul(m, x11, x1);
            let x12 = &mut *rt::on_heap(x11);
            fp4_mul(m, x12, x1);
            let x13 = &mut *rt::on_heap(x12);
            fp4_mul(m, x13, x1);
            let x14 = &mut *rt::on_heap(x13);
            fp4_mul(m, x14, x1);
            let x15 = &mut *rt::on_heap(x14);
            fp4_mul(m, x15, x1);
            fp4_mul(m, x1, x15);
            let x17 = &mut *rt::on_heap(f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_frobenius_2(m, x8);
            fp4_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, f);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x37 = &mut *rt::on_heap(x12);
            fp4_frobenius_2(m, x37);
            fp4_mul(m, x17, x37);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x42 = &mut *rt::on_heap(x9);
            fp4_frobenius_2(m, x42);
            fp4_mul(m, x17, x42);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x45 = &mut *rt::on_heap(x5);
            fp4_frobenius_2(m, x45);
            fp4_mul(m, x17, x45);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            let x56 = &mut *rt::on_heap(x2);
            fp4_frobenius_2(m, x56);
            fp4_mul(m, x17, x56);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x59 = &mut *rt::on_heap(x7);
            fp4_frobenius_2(m, x59);
            fp4_mul(m, x17, x59);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x62 = &mut *rt::on_heap(x6);
            fp4_frobenius_2(m, x62);
            fp4_mul(m, x17, x62);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x67 = &mut *rt::on_heap(x4);
            fp4_frobenius_2(m, x67);
            fp4_mul(m, x17, x67);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            let x70 = &mut *rt::on_heap(x3);
            fp4_frobenius_2(m, x70);
            fp4_mul(m, x17, x70);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x73 = &mut *rt::on_heap(f);
            fp4_frobenius_2(m, x73);
            fp4_mul(m, x17, x73);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x42);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x37);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x67);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x94 = &mut *rt::on_heap(x1);
            fp4_frobenius_2(m, x94);
            fp4_mul(m, x17, x94);
            for _ in 0..13 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x67);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x105 = &mut *rt::on_heap(x15);
            fp4_frobenius_2(m, x105);
            fp4_mul(m, x17, x105);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x13);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_frobenius_2(m, x10);
            fp4_mul(m, x17, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x117 = &mut *rt::on_heap(x13);
            fp4_frobenius_2(m, x117);
            fp4_mul(m, x17, x117);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x1);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x117);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x3);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x59);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, f);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x160 = &mut *rt::on_heap(x14);
            fp4_frobenius_2(m, x160);
            fp4_mul(m, x17, x160);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x2);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            let x171 = &mut *rt::on_heap(x11);
            fp4_frobenius_2(m, x171);
            fp4_mul(m, x17, x171);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x15);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x2);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x59);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x12);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x42);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x37);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x73);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x3);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x160);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x56);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x117);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x70);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x73);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x7);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x1);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x160);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x13);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x37);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x160);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x45);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x94);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x105);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, x56);
            for _ in 0..15 {
                cyclotomic_square(m, x17);
            }
            fp4_mul(m, x17, f);
            cyclotomic_square(m, x17);
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 9 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_mul(_: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    668, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+640]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+640], ymm2
vmovapd ymm2, [r9+rax+1920]
vaddpd ymm3, ymm2, [r9+rax+1280]
vmovapd [r8+rax+1280], ymm3
vmovapd ymm3, [r10+rax+1920]
vaddpd ymm4, ymm3, [r10+rax+1280]
vmovapd [r8+rax+1920], ymm4
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+2560], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3840], ymm0
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+3200], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+4480], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+5120], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+5120]; call {carry}
buffers [r8+6400], [r9+0], [r10+0]; call {multiply}
buffers [r8+7552], [r9+640], [r10+640]; call {multiply}
buffers [r8+8704], [r8+0], [r8+640]; call {multiply}
buffers [r8+9856], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+11008], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+12160], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+13312], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+14464], [r8+3840], [r8+4480]; call {multiply}
buffers [r8+15616], [r8+5120], [r8+5760]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7552]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6400]
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm2, ymm2, [r8+rax+6400]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11008]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+9856]
vmovapd ymm4, [r8+rax+12160]
vpsubq ymm4, ymm4, [r8+rax+9856]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+16768], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+17920], ymm4
vmovapd ymm4, [r8+rax+14464]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+13312]
vmovapd ymm6, [r8+rax+15616]
vpsubq ymm6, ymm6, [r8+rax+13312]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+19072], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+20224], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+16768], [r8+0]; call {estimate}
buffers [r8+640], [r8+17920], [r8+640]; call {estimate}
buffers [r8+1280], [r8+19072], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+20224], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+16768], [r8+0]; call {fold}
buffers [r8+0], [r8+17920], [r8+640]; call {fold}
buffers [r8+640], [r8+19072], [r8+1280]; call {fold}
buffers [r8+1280], [r8+20224], [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 6 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_square(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    520, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm2, ymm1, [r9+rax+1280]
vmovapd [r8+rax+640], ymm2
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+2560], ymm4
vmulpd ymm1, ymm1, [rcx+4224]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3200], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+4480], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+5120], [r9+0], [r9+1280]; call {multiply}
buffers [r8+6272], [r9+640], [r9+1920]; call {multiply}
buffers [r8+7424], [r8+0], [r8+640]; call {multiply}
buffers [r8+8576], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+9728], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+10880], [r8+3840], [r8+4480]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6272]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+5120]
vmovapd ymm2, [r8+rax+7424]
vpsubq ymm2, ymm2, [r8+rax+5120]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8576]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+9728]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+9728]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+12032], ymm3
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+13184], ymm2
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+14336], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+15488], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+12032], [r8+0]; call {estimate}
buffers [r8+640], [r8+13184], [r8+640]; call {estimate}
buffers [r8+1280], [r8+14336], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+15488], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+12032], [r8+0]; call {fold}
buffers [r8+0], [r8+13184], [r8+640]; call {fold}
buffers [r8+640], [r8+14336], [r8+1280]; call {fold}
buffers [r8+1280], [r8+15488], [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_frobenius_1(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    168, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6976]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+640], [r9+1280], [r8+0]; call {multiply}
buffers [r8+1792], [r9+1920], [r8+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+4096], [r8+2944], [r8+4096]; call {estimate}
buffers [r8+4736], [r8+640], [r8+0]; call {fold}
buffers [r8+0], [r8+2944], [r8+4096]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4448]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4448]
vmulpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm1
vmulpd ymm0, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    500, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
// 1 to reduce
buffers [r8+0], [r8+3584], [r8+0]; call {estimate}
buffers [r8+7680], [r8+3584], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5888]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+5888], [r8+7680], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+8320], [r8+0]; call {estimate}
buffers [r8+7680], [r8+8320], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5888]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+8320], [r8+7680], [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+3584]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm3, ymm2, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
vmovapd ymm4, [r8+rax+5888]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm4
vmovapd ymm4, [r8+rax+8320]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+9472], ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+10624], ymm1
vpaddq ymm1, ymm0, [r8+rax+2432]
vmovapd [r8+rax+11776], ymm1
vmovapd ymm1, [r8+rax+2432]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12928], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+9472], [r8+0]; call {estimate}
buffers [r8+7680], [r8+10624], [r8+7680]; call {estimate}
buffers [r8+14080], [r8+11776], [r8+14080]; call {estimate}
buffers [r8+14720], [r8+12928], [r8+14720]; call {estimate}
buffers [r8+15360], [r8+9472], [r8+0]; call {fold}
buffers [r8+0], [r8+10624], [r8+7680]; call {fold}
buffers [r8+7680], [r8+11776], [r8+14080]; call {fold}
buffers [r8+14080], [r8+12928], [r8+14720]; call {fold}
// 6 to multiply
buffers [r8+1280], [r8+640], [r8+14080]; call {multiply}
buffers [r8+2432], [r8+7040], [r8+15360]; call {multiply}
buffers [r8+3584], [r8+7680], [r8+14080]; call {multiply}
buffers [r8+4736], [r8+15360], [r8+0]; call {multiply}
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
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+9472], [r8+0]; call {estimate}
buffers [r8+640], [r8+10624], [r8+640]; call {estimate}
buffers [r8+7040], [r8+11776], [r8+7040]; call {estimate}
buffers [r8+7680], [r8+9472], [r8+0]; call {fold}
buffers [r8+0], [r8+10624], [r8+640]; call {fold}
buffers [r8+640], [r8+11776], [r8+7040]; call {fold}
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
        /// 40 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1204, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1280]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r9+rax+3200]
vaddpd ymm0, ymm0, [r9+rax+2560]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r10+rax+3200]
vaddpd ymm0, ymm0, [r10+rax+2560]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+3840], [r9+0], [r10+0]; call {multiply}
buffers [r8+4992], [r9+640], [r10+640]; call {multiply}
buffers [r8+6144], [r8+0], [r8+640]; call {multiply}
buffers [r8+7296], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+8448], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+9600], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+10752], [r9+2560], [r10+2560]; call {multiply}
buffers [r8+11904], [r9+3200], [r10+3200]; call {multiply}
buffers [r8+13056], [r8+2560], [r8+3200]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm1, ymm1, [r9+rax+640]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+640], ymm2
vmovapd ymm3, [r10+rax+1920]
vaddpd ymm3, ymm3, [r10+rax+640]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+2560]; call {carry}
buffers [r8+14208], [r8+0], [r8+640]; call {multiply}
buffers [r8+15360], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+16512], [r8+2560], [r8+3200]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3840]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm2, ymm2, [r8+rax+3840]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8448]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7296]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm4, ymm4, [r8+rax+7296]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+15360]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+14208]
vmovapd ymm6, [r8+rax+16512]
vpsubq ymm6, ymm6, [r8+rax+14208]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+17664], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+18816], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+17664], [r8+0]; call {estimate}
buffers [r8+640], [r8+18816], [r8+640]; call {estimate}
buffers [r8+1280], [r8+17664], [r8+0]; call {fold}
buffers [r8+0], [r8+18816], [r8+640]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+640], ymm0
vmovapd ymm1, [r9+rax+3200]
vaddpd ymm1, ymm1, [r9+rax+1920]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm2, [r10+rax+2560]
vaddpd ymm2, ymm2, [r10+rax+1280]
vmovapd [r8+rax+1920], ymm2
vmovapd ymm3, [r10+rax+3200]
vaddpd ymm3, ymm3, [r10+rax+1920]
vmovapd [r8+rax+3200], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+19968], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+20608], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+19968]; call {carry}
buffers [r8+14208], [r8+640], [r8+1920]; call {multiply}
buffers [r8+15360], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+16512], [r8+19968], [r8+20608]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8448]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7296]
vmovapd ymm2, [r8+rax+9600]
vpsubq ymm2, ymm2, [r8+rax+7296]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11904]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+10752]
vmovapd ymm4, [r8+rax+13056]
vpsubq ymm4, ymm4, [r8+rax+10752]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+15360]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+14208]
vmovapd ymm6, [r8+rax+16512]
vpsubq ymm6, ymm6, [r8+rax+14208]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+17664], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+18816], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+640], [r8+17664], [r8+640]; call {estimate}
buffers [r8+1920], [r8+18816], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+17664], [r8+640]; call {fold}
buffers [r8+640], [r8+18816], [r8+1920]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm1, [r9+rax+3200]
vaddpd ymm1, ymm1, [r9+rax+640]
vmovapd [r8+rax+19968], ymm1
vmovapd ymm2, [r10+rax+2560]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+3200], ymm2
vmovapd ymm3, [r10+rax+3200]
vaddpd ymm3, ymm3, [r10+rax+640]
vmovapd [r8+rax+20608], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+21248], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+21888], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+21248]; call {carry}
buffers [r8+14208], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+15360], [r8+19968], [r8+20608]; call {multiply}
buffers [r8+16512], [r8+21248], [r8+21888]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11904]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+10752]
vmovapd [r8+rax+17664], ymm1
vmovapd ymm1, [r8+rax+13056]
vpsubq ymm1, ymm1, [r8+rax+10752]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+18816], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1920], [r8+17664], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+18816], [r8+3200]; call {estimate}
buffers [r8+19968], [r8+17664], [r8+1920]; call {fold}
buffers [r8+1920], [r8+18816], [r8+3200]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+17664], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+18816], [r8+19968], [r8+3200]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3840]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm2, ymm2, [r8+rax+3840]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11904]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+10752]
vmovapd ymm4, [r8+rax+13056]
vpsubq ymm4, ymm4, [r8+rax+10752]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+15360]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+14208]
vmovapd ymm6, [r8+rax+16512]
vpsubq ymm6, ymm6, [r8+rax+14208]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+22528], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+23680], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1920], [r8+22528], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+23680], [r8+3200]; call {estimate}
buffers [r8+19968], [r8+22528], [r8+1920]; call {fold}
buffers [r8+1920], [r8+23680], [r8+3200]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+22528], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+23680], [r8+19968], [r8+3200]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3840]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm2, ymm2, [r8+rax+3840]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8448]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7296]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm4, ymm4, [r8+rax+7296]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+11904]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+10752]
vmovapd ymm6, [r8+rax+13056]
vpsubq ymm6, ymm6, [r8+rax+10752]
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+15360]
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+14208]
vmovapd ymm8, [r8+rax+16512]
vpsubq ymm8, ymm8, [r8+rax+14208]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm5, 4
vpsllq ymm9, ymm5, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpsllq ymm8, ymm4, 4
vpsllq ymm9, ymm4, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpsubq ymm8, ymm1, ymm5
vpsubq ymm9, ymm0, ymm4
vpsllq ymm10, ymm8, 4
vpsllq ymm11, ymm8, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpsllq ymm10, ymm9, 4
vpsllq ymm11, ymm9, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpsllq ymm10, ymm7, 4
vpsllq ymm11, ymm7, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpsllq ymm10, ymm6, 4
vpsllq ymm11, ymm6, 3
vpaddq ymm10, ymm10, ymm11
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vmovapd ymm10, [r8+rax+17664]
vpsllq ymm11, ymm10, 5
vpsllq ymm12, ymm10, 3
vpaddq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm7, ymm7, ymm10
vmovapd ymm10, [r8+rax+18816]
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpsubq ymm6, ymm6, ymm10
vmovapd ymm10, [r8+rax+22528]
vpsllq ymm11, ymm10, 5
vpsllq ymm12, ymm10, 3
vpaddq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm8, ymm8, ymm10
vmovapd [r8+rax+24832], ymm8
vmovapd ymm8, [r8+rax+23680]
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpsubq ymm8, ymm9, ymm8
vmovapd [r8+rax+25984], ymm8
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vpaddq ymm8, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpaddq ymm1, ymm5, ymm1
vmovapd [r8+rax+27136], ymm1
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+28288], ymm0
vpaddq ymm0, ymm3, ymm7
vmovapd [r8+rax+29440], ymm0
vpaddq ymm0, ymm2, ymm6
vmovapd [r8+rax+30592], ymm0
vpsubq ymm0, ymm3, ymm7
vmovapd [r8+rax+31744], ymm0
vpsubq ymm0, ymm2, ymm6
vmovapd [r8+rax+32896], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1920], [r8+24832], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+25984], [r8+3200]; call {estimate}
buffers [r8+19968], [r8+27136], [r8+19968]; call {estimate}
buffers [r8+20608], [r8+28288], [r8+20608]; call {estimate}
buffers [r8+21248], [r8+29440], [r8+21248]; call {estimate}
buffers [r8+21888], [r8+30592], [r8+21888]; call {estimate}
buffers [r8+34048], [r8+24832], [r8+1920]; call {fold}
buffers [r8+1920], [r8+25984], [r8+3200]; call {fold}
buffers [r8+3200], [r8+27136], [r8+19968]; call {fold}
buffers [r8+19968], [r8+28288], [r8+20608]; call {fold}
buffers [r8+20608], [r8+29440], [r8+21248]; call {fold}
buffers [r8+21248], [r8+30592], [r8+21888]; call {fold}
buffers [r8+21888], [r8+31744], [r8+21888]; call {estimate}
buffers [r8+34688], [r8+32896], [r8+34688]; call {estimate}
buffers [r8+35328], [r8+31744], [r8+21888]; call {fold}
buffers [r8+21888], [r8+32896], [r8+34688]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+34688], ymm0
vmovapd ymm0, [r8+rax+21888]
vaddpd ymm0, ymm0, [r8+rax+35328]
vmovapd [r8+rax+35968], ymm0
vmovapd ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+36608], ymm0
vmovapd ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [r8+rax+34048]
vmovapd [r8+rax+37248], ymm0
vmovapd ymm0, [r8+rax+21248]
vaddpd ymm0, ymm0, [r8+rax+20608]
vmovapd [r8+rax+37888], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+3840], [r8+1280], [r8+35328]; call {multiply}
buffers [r8+4992], [r8+0], [r8+21888]; call {multiply}
buffers [r8+6144], [r8+34688], [r8+35968]; call {multiply}
buffers [r8+7296], [r8+2560], [r8+34048]; call {multiply}
buffers [r8+8448], [r8+640], [r8+1920]; call {multiply}
buffers [r8+9600], [r8+36608], [r8+37248]; call {multiply}
buffers [r8+10752], [r8+20608], [r8+35328]; call {multiply}
buffers [r8+11904], [r8+21248], [r8+21888]; call {multiply}
buffers [r8+13056], [r8+35968], [r8+37888]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+36608], ymm0
vmovapd ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+35328], ymm0
vmovapd ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [r8+rax+34048]
vmovapd [r8+rax+21888], ymm0
vmovapd ymm0, [r8+rax+21248]
vaddpd ymm0, ymm0, [r8+rax+20608]
vmovapd [r8+rax+35968], ymm0
vmovapd ymm0, [r8+rax+19968]
vaddpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+34688], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+14208], [r8+34048], [r8+3200]; call {multiply}
buffers [r8+15360], [r8+1920], [r8+19968]; call {multiply}
buffers [r8+16512], [r8+21888], [r8+34688]; call {multiply}
buffers [r8+17664], [r8+2560], [r8+20608]; call {multiply}
buffers [r8+18816], [r8+640], [r8+21248]; call {multiply}
buffers [r8+22528], [r8+35328], [r8+35968]; call {multiply}
buffers [r8+23680], [r8+1280], [r8+3200]; call {multiply}
buffers [r8+24832], [r8+0], [r8+19968]; call {multiply}
buffers [r8+25984], [r8+36608], [r8+34688]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3840]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm2, ymm2, [r8+rax+3840]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8448]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7296]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm4, ymm4, [r8+rax+7296]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+27136], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+28288], ymm0
vmovapd ymm0, [r8+rax+11904]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+10752]
vmovapd ymm2, [r8+rax+13056]
vpsubq ymm2, ymm2, [r8+rax+10752]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+15360]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+14208]
vmovapd ymm4, [r8+rax+16512]
vpsubq ymm4, ymm4, [r8+rax+14208]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+29440], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+30592], ymm0
vmovapd ymm0, [r8+rax+18816]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+17664]
vmovapd ymm2, [r8+rax+22528]
vpsubq ymm2, ymm2, [r8+rax+17664]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+24832]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+23680]
vmovapd ymm4, [r8+rax+25984]
vpsubq ymm4, ymm4, [r8+rax+23680]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+31744], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+32896], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+27136], [r8+0]; call {estimate}
buffers [r8+640], [r8+28288], [r8+640]; call {estimate}
buffers [r8+1280], [r8+29440], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+30592], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+31744], [r8+2560]; call {estimate}
buffers [r8+3200], [r8+32896], [r8+3200]; call {estimate}
buffers [r8+19968], [r8+27136], [r8+0]; call {fold}
buffers [r8+0], [r8+28288], [r8+640]; call {fold}
buffers [r8+640], [r8+29440], [r8+1280]; call {fold}
buffers [r8+1280], [r8+30592], [r8+1920]; call {fold}
buffers [r8+1920], [r8+31744], [r8+2560]; call {fold}
buffers [r8+2560], [r8+32896], [r8+3200]; call {fold}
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
vmovapd ymm0, [r8+rax+19968]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    168, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6976]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+640], [r9+1280], [r8+0]; call {multiply}
buffers [r8+1792], [r9+1920], [r8+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+640], [r8+0]; call {estimate}
buffers [r8+4096], [r8+2944], [r8+4096]; call {estimate}
buffers [r8+4736], [r8+640], [r8+0]; call {fold}
buffers [r8+0], [r8+2944], [r8+4096]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4448]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r9+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+3200]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+1280], ymm0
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
                    500, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+640]
vsubpd ymm1, ymm1, [r11+rax+640]
vmovapd [r8+rax+640], ymm1
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1920], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r12+rax+1280]
vsubpd ymm0, ymm0, [r11+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm1, [r12+rax+1920]
vsubpd ymm1, ymm1, [r11+rax+1920]
vmovapd [r8+rax+3200], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4480], [r8+0], [r9+0]; call {multiply}
buffers [r8+5632], [r8+640], [r9+640]; call {multiply}
buffers [r8+6784], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+7936], [r8+2560], [r9+0]; call {multiply}
buffers [r8+9088], [r8+3200], [r9+640]; call {multiply}
buffers [r8+10240], [r8+3840], [r8+1920]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5632]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4480]
vmovapd [r8+rax+11392], ymm1
vmovapd ymm1, [r8+rax+6784]
vpsubq ymm1, ymm1, [r8+rax+4480]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12544], ymm0
vmovapd ymm0, [r8+rax+9088]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7936]
vmovapd [r8+rax+13696], ymm1
vmovapd ymm1, [r8+rax+10240]
vpsubq ymm1, ymm1, [r8+rax+7936]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+14848], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+11392], [r8+0]; call {estimate}
buffers [r8+640], [r8+12544], [r8+640]; call {estimate}
buffers [r8+1280], [r8+13696], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+14848], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+11392], [r8+0]; call {fold}
buffers [r8+0], [r8+12544], [r8+640]; call {fold}
buffers [r8+640], [r8+13696], [r8+1280]; call {fold}
buffers [r8+1280], [r8+14848], [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+2560]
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
                    560, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm1, [r12+rax+640]
vsubpd ymm1, ymm1, [r11+rax+640]
vmovapd [r8+rax+1920], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+3200], [r9+0], [r10+0]; call {multiply}
buffers [r8+4352], [r9+640], [r10+640]; call {multiply}
buffers [r8+5504], [r8+0], [r8+640]; call {multiply}
buffers [r8+6656], [r8+1280], [r9+0]; call {multiply}
buffers [r8+7808], [r8+1920], [r9+640]; call {multiply}
buffers [r8+8960], [r8+2560], [r8+640]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3200]
vmovapd [r8+rax+10112], ymm1
vmovapd ymm1, [r8+rax+5504]
vpsubq ymm1, ymm1, [r8+rax+3200]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+7808]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6656]
vmovapd [r8+rax+12416], ymm1
vmovapd ymm1, [r8+rax+8960]
vpsubq ymm1, ymm1, [r8+rax+6656]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+10112], [r8+0]; call {estimate}
buffers [r8+640], [r8+11264], [r8+640]; call {estimate}
buffers [r8+1280], [r8+12416], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+13568], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+10112], [r8+0]; call {fold}
buffers [r8+0], [r8+11264], [r8+640]; call {fold}
buffers [r8+640], [r8+12416], [r8+1280]; call {fold}
buffers [r8+1280], [r8+13568], [r8+1920]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+14720], ymm1
vmulpd ymm0, ymm0, [rcx+4224]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1920]; call {carry}
buffers [r8+3200], [r8+2560], [r8+0]; call {multiply}
buffers [r8+4352], [r8+1920], [r8+14720]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+4352]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r12+rax+0]
vaddpd ymm2, ymm2, [r11+rax+0]
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+5504], ymm1
vmovapd ymm1, [r12+rax+640]
vaddpd ymm1, ymm1, [r11+rax+640]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+3200]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+4352]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+5504], ymm1
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1920], [r8+5504], [r8+1920]; call {estimate}
buffers [r8+14720], [r8+6656], [r8+14720]; call {estimate}
buffers [r8+15360], [r8+5504], [r8+1920]; call {fold}
buffers [r8+1920], [r8+6656], [r8+14720]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+17280], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+15360]
vmovapd [r8+rax+14720], ymm0
vmovapd ymm1, [r11+rax+640]
vsubpd ymm1, ymm1, [r8+rax+1920]
vmovapd [r8+rax+16000], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+16640], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+3200], [r8+14720], [r8+2560]; call {multiply}
buffers [r8+4352], [r8+16000], [r8+0]; call {multiply}
buffers [r8+5504], [r8+16640], [r8+17280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3200]
vmovapd ymm2, [r8+rax+5504]
vpsubq ymm2, ymm2, [r8+rax+3200]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r11+rax+1280]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+6656], ymm1
vaddpd ymm1, ymm2, [r11+rax+1920]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+4352]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3200]
vmovapd ymm2, [r8+rax+5504]
vpsubq ymm2, ymm2, [r8+rax+3200]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+6656], ymm1
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+6656], [r8+0]; call {estimate}
buffers [r8+2560], [r8+7808], [r8+2560]; call {estimate}
buffers [r8+14720], [r8+6656], [r8+0]; call {fold}
buffers [r8+0], [r8+7808], [r8+2560]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1920], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r11+rax+640], ymm0
vmovapd ymm0, [r8+rax+14720]
vmovapd [r11+rax+1280], ymm0
vmovapd ymm0, [r8+rax+15360]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 31 products and 24 reductions in each lane.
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
                    1268, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r10+rax+1920]
vaddpd ymm3, ymm2, [r10+rax+640]
vmovapd [r8+rax+640], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1920], ymm4
vmulpd ymm3, ymm3, [rcx+4224]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1280], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+3200], ymm1
vmulpd ymm1, ymm2, [rcx+4224]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+4480], ymm1
vmulpd ymm0, ymm0, [rcx+4224]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+5120], [r8+0], [r8+640]; call {multiply}
buffers [r8+6272], [r10+1280], [r10+1920]; call {multiply}
buffers [r8+7424], [r10+0], [r10+640]; call {multiply}
buffers [r8+8576], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+9728], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+10880], [r8+3840], [r8+4480]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+8576]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+6272]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+9728]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+7424]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12032], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13184], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+12032], [r8+0]; call {estimate}
buffers [r8+640], [r8+13184], [r8+640]; call {estimate}
buffers [r8+1280], [r8+12032], [r8+0]; call {fold}
buffers [r8+0], [r8+13184], [r8+640]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+2560]
vaddpd ymm1, ymm0, [r10+rax+1280]
vmovapd [r8+rax+640], ymm1
vmovapd ymm2, [r10+rax+3200]
vaddpd ymm3, ymm2, [r10+rax+1920]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+3200], ymm4
vmulpd ymm3, ymm3, [rcx+4224]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+2560], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+4480], ymm1
vmulpd ymm1, ymm2, [rcx+4224]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+2560]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+5120], [r8+640], [r8+1920]; call {multiply}
buffers [r8+8576], [r10+2560], [r10+3200]; call {multiply}
buffers [r8+12032], [r8+2560], [r8+3200]; call {multiply}
buffers [r8+13184], [r8+3840], [r8+4480]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6272]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+9728]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+12032]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8576]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+13184]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+14336], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15488], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+640], [r8+14336], [r8+640]; call {estimate}
buffers [r8+1920], [r8+15488], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+14336], [r8+640]; call {fold}
buffers [r8+640], [r8+15488], [r8+1920]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+2560]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm1, [r10+rax+3200]
vaddpd ymm1, ymm1, [r10+rax+640]
vmovapd [r8+rax+3200], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+4480], ymm2
vmulpd ymm1, ymm1, [rcx+4224]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+3840]; call {carry}
buffers [r8+5120], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+12032], [r8+3840], [r8+4480]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8576]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+13184]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+14336], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+15488], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1920], [r8+14336], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+15488], [r8+3200]; call {estimate}
buffers [r8+3840], [r8+14336], [r8+1920]; call {fold}
buffers [r8+1920], [r8+15488], [r8+3200]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+14336], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+15488], [r8+3840], [r8+3200]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7424]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+10880]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+8576]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+13184]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+5120]
vpsllq ymm5, ymm4, 4
vpaddq ymm6, ymm4, ymm4
vpsubq ymm5, ymm5, ymm6
vmovapd ymm6, [r8+rax+12032]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+16640], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+17792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1920], [r8+16640], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+17792], [r8+3200]; call {estimate}
buffers [r8+3840], [r8+16640], [r8+1920]; call {fold}
buffers [r8+1920], [r8+17792], [r8+3200]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+16640], [r8+1920], [r8+3200]; call {multiply}
buffers [r8+17792], [r8+3840], [r8+3200]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6272]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+9728]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+23552], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+24704], ymm0
vmovapd ymm0, [r8+rax+7424]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+10880]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [r8+rax+8576]
vpsllq ymm4, ymm3, 4
vpaddq ymm5, ymm3, ymm3
vpsubq ymm4, ymm4, ymm5
vmovapd ymm5, [r8+rax+13184]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm3, ymm3
vmovapd ymm6, [r8+rax+5120]
vpsllq ymm7, ymm6, 4
vpaddq ymm8, ymm6, ymm6
vpsubq ymm7, ymm7, ymm8
vmovapd ymm8, [r8+rax+12032]
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm4
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm4, 4
vpsllq ymm8, ymm4, 3
vpaddq ymm6, ymm6, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm3, 5
vpsllq ymm8, ymm3, 4
vpaddq ymm6, ymm6, ymm8
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpsubq ymm6, ymm1, ymm4
vpsubq ymm2, ymm2, ymm3
vpsllq ymm8, ymm6, 4
vpsllq ymm9, ymm6, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm2, 4
vpsllq ymm9, ymm2, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vpsllq ymm8, ymm7, 4
vpsllq ymm9, ymm7, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm5, 4
vpsllq ymm9, ymm5, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vmovapd ymm8, [r8+rax+14336]
vpsllq ymm9, ymm8, 5
vpsllq ymm10, ymm8, 3
vpaddq ymm9, ymm9, ymm10
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm7, ymm8
vmovapd [r8+rax+25856], ymm7
vmovapd ymm7, [r8+rax+15488]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm5, ymm5, ymm7
vmovapd [r8+rax+27008], ymm5
vmovapd ymm5, [r8+rax+16640]
vpsllq ymm7, ymm5, 5
vpsllq ymm8, ymm5, 3
vpaddq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm6, ymm5
vmovapd [r8+rax+18944], ymm5
vmovapd ymm5, [r8+rax+17792]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+20096], ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm1, ymm4, ymm1
vmovapd [r8+rax+21248], ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+22400], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1920], [r8+18944], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+20096], [r8+3200]; call {estimate}
buffers [r8+3840], [r8+21248], [r8+3840]; call {estimate}
buffers [r8+4480], [r8+22400], [r8+4480]; call {estimate}
buffers [r8+28160], [r8+23552], [r8+28160]; call {estimate}
buffers [r8+28800], [r8+24704], [r8+28800]; call {estimate}
buffers [r8+29440], [r8+18944], [r8+1920]; call {fold}
buffers [r8+1920], [r8+20096], [r8+3200]; call {fold}
buffers [r8+3200], [r8+21248], [r8+3840]; call {fold}
buffers [r8+3840], [r8+22400], [r8+4480]; call {fold}
buffers [r8+4480], [r8+23552], [r8+28160]; call {fold}
buffers [r8+28160], [r8+24704], [r8+28800]; call {fold}
buffers [r8+28800], [r8+25856], [r8+28800]; call {estimate}
buffers [r8+30080], [r8+27008], [r8+30080]; call {estimate}
buffers [r8+30720], [r8+25856], [r8+28800]; call {fold}
buffers [r8+28800], [r8+27008], [r8+30080]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vsubpd ymm1, ymm0, [r8+rax+30720]
vmovapd [r8+rax+30080], ymm1
vmovapd ymm2, [r8+rax+28160]
vsubpd ymm3, ymm2, [r8+rax+28800]
vmovapd [r8+rax+31360], ymm3
vmovapd ymm4, [r8+rax+0]
vaddpd ymm4, ymm4, [r8+rax+1280]
vmovapd [r8+rax+32640], ymm4
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+32000], ymm1
vmovapd [r8+rax+35840], ymm1
vmovapd ymm1, [r8+rax+640]
vaddpd ymm1, ymm1, [r8+rax+2560]
vmovapd [r8+rax+33280], ymm1
vmovapd ymm1, [r8+rax+1920]
vaddpd ymm1, ymm1, [r8+rax+29440]
vmovapd [r8+rax+33920], ymm1
vaddpd ymm0, ymm0, [r8+rax+30720]
vmovapd [r8+rax+34560], ymm0
vaddpd ymm1, ymm2, [r8+rax+28800]
vmovapd [r8+rax+35200], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+36480], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+35840]; call {carry}
buffers [r8+5120], [r8+30080], [r8+1280]; call {multiply}
buffers [r8+6272], [r8+31360], [r8+0]; call {multiply}
buffers [r8+7424], [r8+32000], [r8+32640]; call {multiply}
buffers [r8+8576], [r8+2560], [r8+29440]; call {multiply}
buffers [r8+9728], [r8+640], [r8+1920]; call {multiply}
buffers [r8+10880], [r8+33280], [r8+33920]; call {multiply}
buffers [r8+12032], [r8+30080], [r8+34560]; call {multiply}
buffers [r8+13184], [r8+31360], [r8+35200]; call {multiply}
buffers [r8+14336], [r8+35840], [r8+36480]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+32640], ymm0
vmovapd ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [r8+rax+29440]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r8+rax+3840]
vaddpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+4416]
vmulpd ymm1, ymm0, [r8+rax+4480]
vmovapd [r8+rax+30080], ymm1
vmulpd ymm0, ymm0, [r8+rax+28160]
vmovapd [r8+rax+31360], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+32000], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+32000]; call {carry}
buffers [r8+15488], [r8+29440], [r8+3200]; call {multiply}
buffers [r8+16640], [r8+1920], [r8+3840]; call {multiply}
buffers [r8+17792], [r8+0], [r8+1280]; call {multiply}
buffers [r8+18944], [r8+30080], [r8+2560]; call {multiply}
buffers [r8+20096], [r8+31360], [r8+640]; call {multiply}
buffers [r8+21248], [r8+32000], [r8+32640]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6272]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+5120]
vmovapd ymm2, [r8+rax+7424]
vpsubq ymm2, ymm2, [r8+rax+5120]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9728]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+8576]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+8576]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+22400], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+23552], ymm0
vmovapd ymm0, [r8+rax+13184]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+12032]
vmovapd ymm2, [r8+rax+14336]
vpsubq ymm2, ymm2, [r8+rax+12032]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+16640]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+15488]
vmovapd ymm4, [r8+rax+17792]
vpsubq ymm4, ymm4, [r8+rax+15488]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+24704], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+25856], ymm0
vmovapd ymm0, [r8+rax+20096]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+18944]
vmovapd [r8+rax+27008], ymm1
vmovapd ymm1, [r8+rax+21248]
vpsubq ymm1, ymm1, [r8+rax+18944]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+37120], ymm0
vmovapd ymm0, [r8+rax+30720]
vsubpd ymm0, ymm0, [r8+rax+4480]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+38272], ymm0
vmovapd ymm0, [r8+rax+28800]
vsubpd ymm0, ymm0, [r8+rax+28160]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+39424], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+6272]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+5120]
vmovapd ymm2, [r8+rax+7424]
vpsubq ymm2, ymm2, [r8+rax+5120]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9728]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+8576]
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm4, ymm4, [r8+rax+8576]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+22400], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+23552], ymm0
vmovapd ymm0, [r8+rax+13184]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+12032]
vmovapd ymm2, [r8+rax+14336]
vpsubq ymm2, ymm2, [r8+rax+12032]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+16640]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+15488]
vmovapd ymm4, [r8+rax+17792]
vpsubq ymm4, ymm4, [r8+rax+15488]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+24704], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+25856], ymm0
vmovapd ymm0, [r8+rax+20096]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+18944]
vmovapd [r8+rax+27008], ymm1
vmovapd ymm1, [r8+rax+21248]
vpsubq ymm1, ymm1, [r8+rax+18944]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+37120], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+38272], ymm0
vmovapd [r8+rax+39424], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+22400], [r8+0]; call {estimate}
buffers [r8+1280], [r8+23552], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+24704], [r8+1920]; call {estimate}
buffers [r8+4480], [r8+25856], [r8+4480]; call {estimate}
buffers [r8+28160], [r8+27008], [r8+28160]; call {estimate}
buffers [r8+28800], [r8+37120], [r8+28800]; call {estimate}
buffers [r8+29440], [r8+22400], [r8+0]; call {fold}
buffers [r8+0], [r8+23552], [r8+1280]; call {fold}
buffers [r8+1280], [r8+24704], [r8+1920]; call {fold}
buffers [r8+1920], [r8+25856], [r8+4480]; call {fold}
buffers [r8+4480], [r8+27008], [r8+28160]; call {fold}
buffers [r8+28160], [r8+37120], [r8+28800]; call {fold}
buffers [r8+28800], [r8+38272], [r8+28800]; call {estimate}
buffers [r8+30080], [r8+39424], [r8+30080]; call {estimate}
buffers [r8+30720], [r8+38272], [r8+28800]; call {fold}
buffers [r8+28800], [r8+39424], [r8+30080]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4448]
vmulpd ymm1, ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm0, ymm0, [r8+rax+640]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r10+rax+1920], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+4480]
vmovapd [r10+rax+2560], ymm0
vmovapd ymm0, [r8+rax+28160]
vmovapd [r10+rax+3200], ymm0
vmovapd ymm0, [r8+rax+28800]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+29440]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+30720]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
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
                    1196, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+1920]
vaddpd ymm0, ymm0, [r11+rax+1280]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+3200]
vaddpd ymm0, ymm0, [r10+rax+2560]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280], [r10+2560], [r11+1280]; call {multiply}
buffers [r8+2432], [r10+3200], [r11+1920]; call {multiply}
buffers [r8+3584], [r8+0], [r8+640]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+1280]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+4736], ymm1
vaddpd ymm1, ymm2, [r10+rax+1920]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4736], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+4736], [r8+0]; call {estimate}
buffers [r8+640], [r8+5888], [r8+640]; call {estimate}
buffers [r8+7040], [r8+4736], [r8+0]; call {fold}
buffers [r8+0], [r8+5888], [r8+640]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+3200]
vaddpd ymm0, ymm0, [r10+rax+2560]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [r11+rax+640]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280], [r10+2560], [r11+0]; call {multiply}
buffers [r8+2432], [r10+3200], [r11+640]; call {multiply}
buffers [r8+3584], [r8+640], [r8+7680]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+4736], ymm1
vaddpd ymm1, ymm2, [r10+rax+640]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4736], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+640], [r8+4736], [r8+640]; call {estimate}
buffers [r8+7680], [r8+5888], [r8+7680]; call {estimate}
buffers [r8+8320], [r8+4736], [r8+640]; call {fold}
buffers [r8+640], [r8+5888], [r8+7680]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vaddpd ymm1, ymm0, [r8+rax+8320]
vmovapd [r8+rax+8960], ymm1
vmulpd ymm0, ymm0, [rcx+4224]
vaddpd ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+7680]; call {carry}
buffers [r8+1280], [r8+8320], [r8+640]; call {multiply}
buffers [r8+2432], [r8+7680], [r8+8960]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+2432]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3584], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+7680], [r8+3584], [r8+7680]; call {estimate}
buffers [r8+8960], [r8+4736], [r8+8960]; call {estimate}
buffers [r8+9600], [r8+3584], [r8+7680]; call {fold}
buffers [r8+7680], [r8+4736], [r8+8960]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+7680]
vaddpd ymm0, ymm0, [r8+rax+9600]
vmovapd [r8+rax+10240], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r8+rax+0]
vaddpd ymm1, ymm0, [r8+rax+7040]
vmovapd [r8+rax+12160], ymm1
vmulpd ymm0, ymm0, [rcx+4224]
vaddpd ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+11520], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+11520]; call {carry}
buffers [r8+1280], [r8+8320], [r8+9600]; call {multiply}
buffers [r8+2432], [r8+640], [r8+7680]; call {multiply}
buffers [r8+3584], [r8+8960], [r8+10240]; call {multiply}
buffers [r8+4736], [r10+0], [r8+9600]; call {multiply}
buffers [r8+5888], [r10+640], [r8+7680]; call {multiply}
buffers [r8+12800], [r8+10880], [r8+10240]; call {multiply}
buffers [r8+13952], [r8+7040], [r8+0]; call {multiply}
buffers [r8+15104], [r8+11520], [r8+12160]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+13952]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+15104]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+16256], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+17408], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+7680], [r8+16256], [r8+7680]; call {estimate}
buffers [r8+8960], [r8+17408], [r8+8960]; call {estimate}
buffers [r8+9600], [r8+16256], [r8+7680]; call {fold}
buffers [r8+7680], [r8+17408], [r8+8960]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+3200]
vaddpd ymm0, ymm0, [r10+rax+2560]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+7680]
vaddpd ymm0, ymm0, [r8+rax+9600]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+13952], [r10+2560], [r8+9600]; call {multiply}
buffers [r8+15104], [r10+3200], [r8+7680]; call {multiply}
buffers [r8+16256], [r8+8960], [r8+10240]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5888]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4736]
vmovapd ymm4, [r8+rax+12800]
vpsubq ymm4, ymm4, [r8+rax+4736]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+15104]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+13952]
vmovapd ymm6, [r8+rax+16256]
vpsubq ymm6, ymm6, [r8+rax+13952]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+17408], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+18560], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+7680], [r8+17408], [r8+7680]; call {estimate}
buffers [r8+8960], [r8+18560], [r8+8960]; call {estimate}
buffers [r8+9600], [r8+17408], [r8+7680]; call {fold}
buffers [r8+7680], [r8+18560], [r8+8960]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+7680]
vaddpd ymm0, ymm0, [r8+rax+9600]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+13952], [r8+8320], [r8+9600]; call {multiply}
buffers [r8+15104], [r8+640], [r8+7680]; call {multiply}
buffers [r8+16256], [r8+8960], [r8+10240]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5888]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4736]
vmovapd [r8+rax+17408], ymm1
vmovapd ymm1, [r8+rax+12800]
vpsubq ymm1, ymm1, [r8+rax+4736]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+18560], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+8960], [r8+17408], [r8+8960]; call {estimate}
buffers [r8+10240], [r8+18560], [r8+10240]; call {estimate}
buffers [r8+10880], [r8+17408], [r8+8960]; call {fold}
buffers [r8+8960], [r8+18560], [r8+10240]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+19712], ymm0
vmovapd ymm0, [r8+rax+10880]
vsubpd ymm0, ymm0, [r8+rax+9600]
vmovapd [r8+rax+10240], ymm0
vmovapd ymm1, [r8+rax+8960]
vsubpd ymm1, ymm1, [r8+rax+7680]
vmovapd [r8+rax+11520], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12160], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4736], [r8+10240], [r8+7040]; call {multiply}
buffers [r8+5888], [r8+11520], [r8+0]; call {multiply}
buffers [r8+12800], [r8+12160], [r8+19712]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+17408], ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, [r8+rax+1280]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+18560], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+7680], [r8+17408], [r8+7680]; call {estimate}
buffers [r8+8960], [r8+18560], [r8+8960]; call {estimate}
buffers [r8+9600], [r8+17408], [r8+7680]; call {fold}
buffers [r8+7680], [r8+18560], [r8+8960]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+3200]
vaddpd ymm0, ymm0, [r10+rax+2560]
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r11+rax+640]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+12160], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1280]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+7680]
vaddpd ymm0, ymm0, [r8+rax+9600]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+1280], [r10+1280], [r8+9600]; call {multiply}
buffers [r8+2432], [r10+1920], [r8+7680]; call {multiply}
buffers [r8+3584], [r8+8960], [r8+10240]; call {multiply}
buffers [r8+17408], [r10+2560], [r8+9600]; call {multiply}
buffers [r8+18560], [r10+3200], [r8+7680]; call {multiply}
buffers [r8+20352], [r8+10880], [r8+10240]; call {multiply}
buffers [r8+21504], [r11+0], [r8+7040]; call {multiply}
buffers [r8+22656], [r11+640], [r8+0]; call {multiply}
buffers [r8+23808], [r8+11520], [r8+12160]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+1920]
vaddpd ymm0, ymm0, [r11+rax+1280]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+24960], [r11+1280], [r8+8320]; call {multiply}
buffers [r8+26112], [r11+1920], [r8+640]; call {multiply}
buffers [r8+27264], [r8+7680], [r8+8960]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+15104]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+13952]
vmovapd [r8+rax+30720], ymm1
vmovapd ymm1, [r8+rax+16256]
vpsubq ymm1, ymm1, [r8+rax+13952]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+31872], ymm0
vmovapd ymm0, [r8+rax+5888]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4736]
vmovapd ymm2, [r8+rax+12800]
vpsubq ymm2, ymm2, [r8+rax+4736]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2432]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+1280]
vmovapd ymm4, [r8+rax+3584]
vpsubq ymm4, ymm4, [r8+rax+1280]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+33024], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+34176], ymm0
vmovapd ymm0, [r8+rax+18560]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+17408]
vmovapd [r8+rax+35328], ymm1
vmovapd ymm1, [r8+rax+20352]
vpsubq ymm1, ymm1, [r8+rax+17408]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+36480], ymm0
vmovapd ymm0, [r8+rax+22656]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+21504]
vmovapd ymm2, [r8+rax+23808]
vpsubq ymm2, ymm2, [r8+rax+21504]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+26112]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+24960]
vmovapd ymm4, [r8+rax+27264]
vpsubq ymm4, ymm4, [r8+rax+24960]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+28416], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+29568], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+7680], [r8+28416], [r8+7680]; call {estimate}
buffers [r8+8960], [r8+29568], [r8+8960]; call {estimate}
buffers [r8+9600], [r8+30720], [r8+9600]; call {estimate}
buffers [r8+10240], [r8+31872], [r8+10240]; call {estimate}
buffers [r8+10880], [r8+33024], [r8+10880]; call {estimate}
buffers [r8+11520], [r8+34176], [r8+11520]; call {estimate}
buffers [r8+12160], [r8+28416], [r8+7680]; call {fold}
buffers [r8+7680], [r8+29568], [r8+8960]; call {fold}
buffers [r8+8960], [r8+30720], [r8+9600]; call {fold}
buffers [r8+9600], [r8+31872], [r8+10240]; call {fold}
buffers [r8+10240], [r8+33024], [r8+10880]; call {fold}
buffers [r8+10880], [r8+34176], [r8+11520]; call {fold}
buffers [r8+11520], [r8+35328], [r8+11520]; call {estimate}
buffers [r8+19712], [r8+36480], [r8+19712]; call {estimate}
buffers [r8+37632], [r8+35328], [r8+11520]; call {fold}
buffers [r8+11520], [r8+36480], [r8+19712]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4448]
vmulpd ymm1, ymm0, [r8+rax+7040]
vmovapd [r9+rax+1280], ymm1
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+3200], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+8960]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r10+rax+640], ymm0
vmovapd ymm0, [r8+rax+10240]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+10880]
vmovapd [r10+rax+1920], ymm0
vmovapd ymm0, [r8+rax+11520]
vmovapd [r10+rax+3200], ymm0
vmovapd ymm0, [r8+rax+12160]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+37632]
vmovapd [r10+rax+2560], ymm0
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
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    748, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r10+1280], [r11+0]; call {multiply}
buffers [r8+1152], [r10+1920], [r11+0]; call {multiply}
buffers [r8+2304], [r10+2560], [r11+640]; call {multiply}
buffers [r8+3456], [r10+3200], [r11+640]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+4608], ymm0
vaddpd ymm0, ymm1, [r10+rax+640]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5760], ymm0
vmovapd ymm0, [r8+rax+3456]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+6912], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+1152]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+5760], ymm0
vmovapd ymm0, [r8+rax+3456]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+6912], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+8064], [r8+4608], [r8+8064]; call {estimate}
buffers [r8+8704], [r8+5760], [r8+8704]; call {estimate}
buffers [r8+9344], [r8+6912], [r8+9344]; call {estimate}
buffers [r8+9984], [r8+2304], [r8+9984]; call {estimate}
buffers [r8+10624], [r8+4608], [r8+8064]; call {fold}
buffers [r8+8064], [r8+5760], [r8+8704]; call {fold}
buffers [r8+8704], [r8+6912], [r8+9344]; call {fold}
buffers [r8+9344], [r8+2304], [r8+9984]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+9984], ymm1
vmovapd ymm1, [r8+rax+8064]
vaddpd ymm2, ymm1, [r8+rax+10624]
vmovapd [r8+rax+11264], ymm2
vmovapd ymm2, [r9+rax+1920]
vaddpd ymm3, ymm2, [r9+rax+1280]
vmovapd [r8+rax+11904], ymm3
vmovapd ymm3, [r8+rax+9344]
vaddpd ymm4, ymm3, [r8+rax+8704]
vmovapd [r8+rax+12544], ymm4
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+13184], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+14464], ymm0
vmovapd ymm2, [r8+rax+8704]
vaddpd ymm2, ymm2, [r8+rax+10624]
vmovapd [r8+rax+13824], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+15104], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+15744], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+16384], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+15744]; call {carry}
buffers [r8+0], [r9+0], [r8+10624]; call {multiply}
buffers [r8+1152], [r9+640], [r8+8064]; call {multiply}
buffers [r8+2304], [r8+9984], [r8+11264]; call {multiply}
buffers [r8+3456], [r9+1280], [r8+8704]; call {multiply}
buffers [r8+4608], [r9+1920], [r8+9344]; call {multiply}
buffers [r8+5760], [r8+11904], [r8+12544]; call {multiply}
buffers [r8+6912], [r8+13184], [r8+13824]; call {multiply}
buffers [r8+17024], [r8+14464], [r8+15104]; call {multiply}
buffers [r8+18176], [r8+15744], [r8+16384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+0]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm2, ymm2, [r8+rax+0]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+3456]
vmovapd ymm4, [r8+rax+5760]
vpsubq ymm4, ymm4, [r8+rax+3456]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+19328], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+20480], ymm4
vmovapd ymm4, [r8+rax+17024]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+6912]
vmovapd ymm6, [r8+rax+18176]
vpsubq ymm6, ymm6, [r8+rax+6912]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+21632], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+22784], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+8064], [r8+19328], [r8+8064]; call {estimate}
buffers [r8+8704], [r8+20480], [r8+8704]; call {estimate}
buffers [r8+9344], [r8+21632], [r8+9344]; call {estimate}
buffers [r8+9984], [r8+22784], [r8+9984]; call {estimate}
buffers [r8+10624], [r8+19328], [r8+8064]; call {fold}
buffers [r8+8064], [r8+20480], [r8+8704]; call {fold}
buffers [r8+8704], [r8+21632], [r8+9344]; call {fold}
buffers [r8+9344], [r8+22784], [r8+9984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+8704]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+9344]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+10624]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    408, ["r9" = f.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r8+rax+640], ymm1
vmulpd ymm1, ymm0, [rcx+4224]
vaddpd ymm1, ymm1, [r9+rax+1280]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+1920], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+3200], ymm2
vmulpd ymm0, ymm0, [rcx+4224]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 544; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+3840], [r9+1280], [r9+1920]; call {multiply}
buffers [r8+4992], [r8+1280], [r8+1920]; call {multiply}
buffers [r8+6144], [r8+0], [r8+640]; call {multiply}
buffers [r8+7296], [r8+2560], [r8+3200]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpsllq ymm3, ymm0, 4
vpsllq ymm4, ymm0, 3
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [rcx+rax+6432]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm5, ymm1, ymm1
vmovapd [r8+rax+9600], ymm5
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+8448], ymm3
vmovapd ymm3, [r8+rax+4992]
vpsllq ymm4, ymm3, 4
vpaddq ymm5, ymm3, ymm3
vpsubq ymm4, ymm4, ymm5
vmovapd ymm5, [r8+rax+7296]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+10752], ymm0
vpsubq ymm0, ymm3, ymm2
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 544; jne 2b
mov eax, 544
2:
vmovapd ymm0, [r8+rax+3840]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpsllq ymm3, ymm0, 4
vpsllq ymm4, ymm0, 3
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm4, ymm1, ymm1
vmovapd [r8+rax+9600], ymm4
vmovapd [r8+rax+8448], ymm3
vmovapd ymm3, [r8+rax+4992]
vpsllq ymm4, ymm3, 4
vpaddq ymm5, ymm3, ymm3
vpsubq ymm4, ymm4, ymm5
vmovapd ymm5, [r8+rax+7296]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+10752], ymm0
vpsubq ymm0, ymm3, ymm2
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+640], [r8+9600], [r8+640]; call {estimate}
buffers [r8+1280], [r8+10752], [r8+1280]; call {estimate}
buffers [r8+1920], [r8+11904], [r8+1920]; call {estimate}
buffers [r8+2560], [r8+8448], [r8+0]; call {fold}
buffers [r8+0], [r8+9600], [r8+640]; call {fold}
buffers [r8+640], [r8+10752], [r8+1280]; call {fold}
buffers [r8+1280], [r8+11904], [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 544; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
