// @generated from curves/bls24-509.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BLS24-509`, with about 192 bits of security.
//!
//! Embedding degree 24, seed z = -0x800000ffff801, 509-bit p and 409-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^24 - 1)/r times 3.
//! G2 is on the D twist of degree 6 over Fp4.
//!
//! An element of Fp is 8 Montgomery words; 11 doubles of 47 bits on the vector back end.
//! One pairing takes 39328 products and 14179 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 8>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 7>;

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

    impl rt::RingParams<8> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8::Shape;
        type Bytes = [u8; 64];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0xa13d118db8bfd2ab, 0xee63bd076e8d9300, 0xcfcb5c6071bad3d2,
                0x626e85bf7c18a0f0, 0x32ea0103e01090bb, 0xcb8ac8495d187e8c,
                0xfcedf2b4f9c0ecf6, 0x155556ffff39ca9b,
            ],
            inverse: 0x6efa1180a5fe67fd,
            negated: [
                0x5ec2ee7247402d55, 0x119c42f891726cff, 0x3034a39f8e452c2d,
                0x9d917a4083e75f0f, 0xcd15fefc1fef6f44, 0x347537b6a2e78173,
                0x03120d4b063f1309, 0xeaaaa90000c63564,
            ],
            offset: rt::Long {
                low: [
                    0xc6dc5fe955800000, 0x83b746c980509e88, 0x3038dd69e97731de,
                    0xdfbe0c507867e5ae, 0x81f008485db13742, 0x24ae8c3f46197500,
                    0x5a7ce0767b65c564, 0x7fff9ce54dfe76f9,
                ],
                top: 0x00000000000aaaab,
            },
            reciprocal: 0x00000002ffffc400,
            window: 7,
            fraction: 30,
        };
        const BITS: u32 = 509;
        const HASH_BYTES: usize = 80;
        const ONE: [u64; 8] = [
            0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
            0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
            0x21c6923944b5d165, 0x1555430008844b4c,
        ];
        const R_SQUARED: [u64; 8] = [
            0x3b4aa86cd4c8c197, 0xec354dfaa56a865a, 0xb214c43c15577642,
            0xa387f22d4afcd1eb, 0x07929fac43894afd, 0xeec230d7a5fef09b,
            0x3f6bfe4d83c829fa, 0x0191ea9eeee522c0,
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
        type Repr = ::curvegen_runtime::Bytes<64>;
        const MODULUS_TEXT: &'static str = "0x155556ffff39ca9bfcedf2b4f9c0ecf6cb8ac8495d187e8c32ea0103e01090bb626e85bf7c18a0f0cfcb5c6071bad3d2ee63bd076e8d9300a13d118db8bfd2ab";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 8] = [
            0xd9cea83b6440e2a9, 0x580d4edad73c20fc, 0xf107321dc759dce1,
            0x13d763429384db4b, 0x016dfaec9fad2c57, 0x064a16912e858743,
            0x0f5a42771f3b5f2e, 0x15554d0003df0af4,
        ];
        const GENERATOR: [u64; 8] = [
            0x83836c4466c412a3, 0x950a04551147caf1, 0x54bab355c836f80c,
            0x2811fbcbd9c98a5d, 0x6cf9e8a6de82ff2a, 0xb6880168a2cca167,
            0x469f31bd8faab5d3, 0x15552f0011cecbfc,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0x8edcd2a4a8fde004, 0x2cacdc592ea2e407, 0xbd88548554c1ede3,
            0x9d2e44f9d1278b49, 0x62f80c2e80c6c8c8, 0x8a8163705d25ee92,
            0xdb27607bb50b1b91, 0x000013fff6b57f4f,
        ];
        const DELTA: [u64; 8] = [
            0x65c9c6fb14c8529b, 0x3bb04ba2b40202e2, 0xd9aa0a4b1eb31c46,
            0xedb571d8377a73c9, 0xa709d049dcf56d98, 0xa1853a87e880c442,
            0x905070c625947eb0, 0x155507002463cd5c,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0x8edcd2a4a8fde004, 0x2cacdc592ea2e407, 0xbd88548554c1ede3,
                0x9d2e44f9d1278b49, 0x62f80c2e80c6c8c8, 0x8a8163705d25ee92,
                0xdb27607bb50b1b91, 0x000013fff6b57f4f,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<7> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_7::Shape;
        type Bytes = [u8; 52];
        const MODULUS: &'static rt::Modulus<7> = &rt::Modulus {
            p: [
                0x7c943998457fe001, 0xbc647746ae3ecb62, 0x07ff7c311a80d7ca,
                0xc9e193b724ed58b9, 0xb5b6f3ebd1e08c94, 0xfff870ff91ce195d,
                0x000000000100000f,
            ],
            inverse: 0xbb4e0a78417fdfff,
            negated: [
                0x836bc667ba801fff, 0x439b88b951c1349d, 0xf80083cee57f2835,
                0x361e6c48db12a746, 0x4a490c142e1f736b, 0x00078f006e31e6a2,
                0xfffffffffefffff0,
            ],
            offset: rt::Long {
                low: [
                    0xcc22bff000800000, 0xa3571f65b13e4a1c, 0x188d406be55e323b,
                    0xdb9276ac5c83ffbe, 0xf5e8f0464a64f0c9, 0x7fc8e70caedadb79,
                    0x0000800007fffc38,
                ],
                top: 0,
            },
            reciprocal: 0xfffff000088eff6c,
            window: 6,
            fraction: 24,
        };
        const BITS: u32 = 409;
        const HASH_BYTES: usize = 68;
        const ONE: [u64; 7] = [
            0x35028a3bd410fff8, 0x527bc73aaff7d5ea, 0x023dfbc8442dc143,
            0xff0cf81464a98915, 0xb078e9e058b4824d, 0x421c372f5076a4af,
            0x00000000008eff75,
        ];
        const R_SQUARED: [u64; 7] = [
            0x6e76e5452cb7044f, 0x507b8d4a5770d26a, 0x4bde25cb8fe30cdb,
            0x89888fa46a70f530, 0x4a98eb9c5c148436, 0x539b779ac0ecae42,
            0x00000000006c226e,
        ];
    }

    impl rt::VectorForms<7> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<7>>::Shape, 7>,
            7,
        >;
    }

    impl rt::PrimeParams<7> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<52>;
        const MODULUS_TEXT: &'static str = "0x100000ffff870ff91ce195db5b6f3ebd1e08c94c9e193b724ed58b907ff7c311a80d7cabc647746ae3ecb627c943998457fe001";
        const TWO_ADICITY: u32 = 13;
        const TWO_INV: [u64; 7] = [
            0x1a81451dea087ffc, 0xa93de39d57fbeaf5, 0x811efde42216e0a1,
            0xff867c0a3254c48a, 0xd83c74f02c5a4126, 0xa10e1b97a83b5257,
            0x0000000000477fba,
        ];
        const GENERATOR: [u64; 7] = [
            0x5ba297007bbbbfa2, 0x20f6c3dd7a2d6cc1, 0xe8ace8744ef23f24,
            0x3a45329575b8cf90, 0x52e8551ce47e4ddd, 0xd763b90b0a447b5a,
            0x000000000024f9a9,
        ];
        const ROOT_OF_UNITY: [u64; 7] = [
            0xf30a64db35ddfa81, 0x68fe0a6549359be4, 0x09d00d91004563d7,
            0x72b95c405b3d88a5, 0xf413518543fc055d, 0x00f40ac2f743277a,
            0x000000000040eee4,
        ];
        const DELTA: [u64; 7] = [
            0x7bd65aa092f52782, 0x43caf1d4d498bd60, 0xc7c492422f4ae9d2,
            0x55e9ae770b9e187f, 0x4c8fc1009992405f, 0x7554460f694ccbac,
            0x0000000000fbc720,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 7]] = &[
            [
                0x1e31514233bdc354, 0x2030f378a7abb5a3, 0xf5c0ca84e675ae38,
                0xa1cc02ff971ebf48, 0x60f5228af211938b, 0x8c776a40a18ca320,
                0x0000000000e23ca8,
            ],
            [
                0x34355d25c9ef3609, 0xdac9e4c9f52b9ed9, 0xd52760227774ce21,
                0x726ce7231bb6d16f, 0xabd627a9b53c486d, 0x675b7a061b093f0f,
                0x0000000000015a38,
            ],
            [
                0xd6505ffb19b65da7, 0xd96188354254d33a, 0x47f3fd7666eb91a9,
                0xfe1e5bbdd1712fb3, 0x33c09aff73f3f339, 0x449cb6582170cc03,
                0x00000000007c4923,
            ],
            [
                0x9911d019e4aa4545, 0xa4ea272c0f70a30e, 0x5a25c244f4e05b89,
                0xe84ab80f7afba026, 0x4f2dbb67eced356a, 0xa7a2a3cb3c6d6ce7,
                0x0000000000c6d3a6,
            ],
            [
                0x3e9e6640854c5570, 0xd40c56b0c5f3c914, 0x42837afbc7dcf1d5,
                0xc92bd1e550870046, 0x050c4802bae90f8f, 0xd575fc72650bdb9b,
                0x0000000000236970,
            ],
            [
                0xc75ff9f8358f380f, 0xf2df34e7f0e053eb, 0x256133b2fe2b9c5c,
                0x051cf12bed82cc56, 0xd6fea2f0024042a7, 0x63a975f696ff4de1,
                0x0000000000d1c5b6,
            ],
            [
                0x66480d39787cd45e, 0xc21d8e98ba7ba96c, 0xc6353a59fac99db2,
                0x75b1cb8765b8fae1, 0x37184b148eacf4fc, 0xd5007d8d91e8d419,
                0x000000000054547d,
            ],
            [
                0xc6f4244108ae6778, 0x6151c3ef522d0073, 0x11b1139d5618286c,
                0x2a04ea7201d38a34, 0xdf28fe238878e455, 0x591364cbc7cd0dd5,
                0x00000000007612b1,
            ],
            [
                0x8fe5552fa2140521, 0x8d0c6618004cbffb, 0x8c50c19901cf6f71,
                0xa34fa19bd62041e5, 0x4911209c40b4df39, 0x4cdb46d0cf6fc484,
                0x0000000000d5a8e6,
            ],
            [
                0x0f6ce011989848e5, 0x67fc27cdd9f521be, 0xdbeb1fb1ce451fcd,
                0x49c03b4aad0a87e4, 0xbee827068da0ea26, 0x13d8ad2a69fad194,
                0x000000000041e969,
            ],
            [
                0x54f0cbecc4f0fb18, 0x002dcc9c696cb8c5, 0x8222d9d228f34c99,
                0x32b28d25e3318c0e, 0x84e36862c9f951d6, 0xab2a8fa08e39cffc,
                0x00000000001c739e,
            ],
            [
                0x0fa230ad54fbc49b, 0xf0bb764f549fb09d, 0x875452a84d385427,
                0xc17391dcae8a6fd9, 0x85400147cf815902, 0x002c8b9760bc6578,
                0x0000000000495358,
            ],
            [
                0x4791af5c716ee009, 0x69e8b00bfe46f578, 0x05c18068d6531687,
                0xcad49ba2c043cfa4, 0x053e0a0b792c0a46, 0xbddc39d0415774ae,
                0x000000000071009a,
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
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 1]] = &[
            [
                [
                    0x8edcd2a4a8fde004, 0x2cacdc592ea2e407, 0xbd88548554c1ede3,
                    0x9d2e44f9d1278b49, 0x62f80c2e80c6c8c8, 0x8a8163705d25ee92,
                    0xdb27607bb50b1b91, 0x000013fff6b57f4f,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 2] = [
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xbec1ce93c910fefa, 0x540e55c938d74385, 0x6394b69d84365f7b,
                    0x30f689c604cd8f29, 0x62dcaed4584e5b26, 0x5be2e8fbbd875561,
                    0x3468919d652cd34c, 0x015de0f0f819ae67,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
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
        const ONE: [[u64; 8]; 4] = [
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 2]] = &[
            [
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 4] = [
            [0; 8],
            [0; 8],
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 8],
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
                [0; 8],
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
        const ONE: [[u64; 8]; 8] = [
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 4]] = &[
            [
                [0; 8],
                [0; 8],
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
                [0; 8],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 8] = [
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 4]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 8],
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
                [0; 8],
                [0; 8],
            ],
            nonresidue_adjustment: [
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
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
        const ONE: [[u64; 8]; 24] = [
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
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
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 8]] = &[
            [
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 24] = [
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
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
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 8]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                    0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                    0x21c6923944b5d165, 0x1555430008844b4c,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
            half_order_below: &[
                0xfa86dd6a120ce531, 0xc8c21a98c52b3d69, 0x8a060528ff628f5f,
                0x3384060a550484b8, 0x06ff1ee03ab399eb, 0x5994fc30eb7ea981,
                0x815baeb629277aca, 0x9bde4f6c119370cb, 0x29a4ddf97908cd8e,
                0xae828ecf94b4d8d7, 0x3256aadc3925f448, 0x86858cc00bc2bf1c,
                0xa398424b7a60774e, 0x827a74126f69c160, 0xe3cd9e784ca2ddbd,
                0x2a4061de0525f2b6, 0x86684e05af793885, 0x1b14c77c7acf75b2,
                0x9edb43d64d65bd0d, 0xeedc30b6e04a8e5d, 0x3be37a623e444531,
                0x5180126348f7ffd3, 0xcaa6099eed084037, 0xde50eda0a9d5379e,
                0xfbe8cf124cd4038c, 0x00a716f36fc1d37d, 0x7f93dae0d0f82cee,
                0x685ba20c52ede8f6, 0x57aa79171374cd50, 0x1fad304036ffb366,
                0xfe25c43769cd1f78, 0xfab18e80918e5a9a, 0xe1d1c55c61cbe59b,
                0xe865853d004ba7a8, 0xd9f2ce6df3407be6, 0x9aa15e880db75826,
                0x60bffec19bbbc0b1, 0xfbf7680a205d538e, 0x673a73ebe428631f,
                0xf2c89fceb973d988, 0x412dedc71b94fa03, 0x9eeba5fe6dc190c0,
                0x879c1077a2333058, 0x8e8a229bc4cb7dbb, 0x702f54d47e3175a7,
                0xa42e94775c0d779f, 0x5fecaa7ae8077409, 0x4335801cb8f9a981,
                0x65bc4cdebe4acd6b, 0xa7d813b2644436cd, 0x79f684bf1ed1c470,
                0xca0ed523288681f0, 0xa1bc791c85a6d86d, 0x73eb200312cf4538,
                0x5488674579087c32, 0x23b3d8abbe86314f, 0xf6450502e43de981,
                0xfaaba395fd0d27a1, 0x5802f131190d3605, 0xaa7747b9fe175c2a,
                0x361cbc201f12767d, 0xf953a3c3e8196085, 0x8871ca85f749c5a2,
                0x00000004fe9189ed,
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
        type Compressed = [u8; 64];
        type Uncompressed = [u8; 128];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 1]> = None;
        const B: [[u64; 8]; 1] = [
            [
                0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef,
                0xc54040c5aaf115a7, 0xcff1f4d55f49c7f2, 0x410964d8fff28ff9,
                0x21c6923944b5d165, 0x1555430008844b4c,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0xc4a233a99c1c8647, 0xc0cd5b270e396c96, 0xc3234698be52cde1,
                    0x35ca5106e967e9b8, 0x3e643b3c835e160f, 0x7668f84fd1e99f6f,
                    0xd83a5be5b1e49a75, 0x01c5f77c5e28ee64,
                ],
            ],
            [
                [
                    0x23ea1649e41000be, 0x88eefa915bafb109, 0xdc6126be29d64fea,
                    0x0787835cc17ab1a6, 0xc892b2569372eae0, 0xb2db2e883a4b9865,
                    0x634b85579f5c32a0, 0x03cc06bcd281777a,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0x805fffaac0154aac, 0x000000155555aaaa];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[
                    0x865009f8417fe001, 0x5ce962fda007979c, 0x007fffc187fe8230,
                    0x0000000000001000,
                ],
                &[1, 0, 0, 0],
                &[1, 0, 0, 0],
                &[
                    0x79aff607be802000, 0xa3169d025ff86863, 0xff80003e78017dcf,
                    0xffffffffffffefff,
                ],
            ],
            quotients: &[
                &[
                    0x375c074e4ee45e9b, 0x81f2121e37a47561, 0x17140a3c44a75442,
                    0xfd7650aef91abb7a, 0x000fffff80004277,
                ],
                &[0x8eff6c5229aae997, 0x000000fffff00008],
            ],
            bits: 205,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xfff7fffff00007ff],
                width: 2,
                rows: &[&[0, 1], &[], &[], &[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 1,
            multiplier: &[0x0004000007fffc01],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x83836c4466c412a3, 0x950a04551147caf1, 0x54bab355c836f80c,
                    0x2811fbcbd9c98a5d, 0x6cf9e8a6de82ff2a, 0xb6880168a2cca167,
                    0x469f31bd8faab5d3, 0x15552f0011cecbfc,
                ],
            ],
            c1: [
                [
                    0x9b79a9c3c7d2f287, 0x5c4ffde4cad38ebc, 0x260063b076e976d6,
                    0xdbce18f721b4bb59, 0xb8319361591381ad, 0xecfe495616c31b66,
                    0x488b8e5b9c5cf4d8, 0x1554a30052d850cd,
                ],
            ],
            c2: [
                [
                    0x8edcd2a4a8fde004, 0x2cacdc592ea2e407, 0xbd88548554c1ede3,
                    0x9d2e44f9d1278b49, 0x62f80c2e80c6c8c8, 0x8a8163705d25ee92,
                    0xdb27607bb50b1b91, 0x000013fff6b57f4f,
                ],
            ],
            c3: [
                [
                    0x25d7641213d38698, 0xee46d0dabd9a33b1, 0x72eaf8737a56411d,
                    0x46e4631eb0fb3059, 0x56ca40f9fc09b8ab, 0xb24063a96c1c250e,
                    0xd3203e7079242903, 0x06bec9b73f98d52c,
                ],
            ],
            c4: [
                [
                    0xac9677edfaf9a00c, 0x8606950b8be8ac16, 0x3898fd8ffe45c9a9,
                    0xd78aceed7376a1dd, 0x28e8248b82545a59, 0x9f842a511771cbb7,
                    0x917621731f2152b4, 0x00003bffe4207def,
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
        type Compressed = [u8; 256];
        type Uncompressed = [u8; 512];
        type Buffer = [u8; 513];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 8]; 4]> = None;
        const B: [[u64; 8]; 4] = [
            [0; 8],
            [0; 8],
            [
                0xd9cea83b6440e2a9, 0x580d4edad73c20fc, 0xf107321dc759dce1,
                0x13d763429384db4b, 0x016dfaec9fad2c57, 0x064a16912e858743,
                0x0f5a42771f3b5f2e, 0x15554d0003df0af4,
            ],
            [
                0xc76e6952547ef002, 0x96566e2c97517203, 0xdec42a42aa60f6f1,
                0x4e97227ce893c5a4, 0x317c061740636464, 0xc540b1b82e92f749,
                0xed93b03dda858dc8, 0x000009fffb5abfa7,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 4]; 2] = [
            [
                [
                    0x0d3f13d0dbe89ae8, 0xb561b7c0355da261, 0xf8ebacadae7e1668,
                    0x82c3ef2f7dbd2b70, 0xe2548281e307a346, 0x27b91ff9777b3791,
                    0xd6a8ba250cbfd947, 0x143c5fa59c34a22e,
                ],
                [
                    0x0acfadbce834bd6d, 0x19ffa107afbfcee9, 0x8b09b5502a951096,
                    0xece5b0c0441e1bfd, 0x15db4c9967def487, 0x383398bc749b16d4,
                    0x1ab9f0c09de93d25, 0x0fdfcc270e3a34cf,
                ],
                [
                    0x1f57ecb552d62f1b, 0x792934dd02f18d76, 0xfa5bf336c2984fd9,
                    0x3313de92782fe6f2, 0x3a5071cd606cb0c2, 0xb9751f518001691d,
                    0x9ad8f0fddab9850b, 0x148fc606e40db7a6,
                ],
                [
                    0xf301722087e54918, 0x7fc53d35844fb548, 0x6732048311e6cce0,
                    0x9603dbfcca2e4725, 0xb2a756c34630ff05, 0x04723721bd5cd067,
                    0xf2cb5a25bb679808, 0x06edb7dd51c482fe,
                ],
            ],
            [
                [
                    0x1bee941cc072e35e, 0x2f0466f05feaf6a0, 0xf51b0d722c1c09fe,
                    0x90a2cf309ab4a7bb, 0xff0a51e856ff8a9f, 0x9431cddd7c3a00da,
                    0x0c0222ed6122c68f, 0x113a8d10f1412bc2,
                ],
                [
                    0x552c4cc117d55aca, 0x5c0f7772b8fc38cf, 0xa0bad8e3ca11cb1b,
                    0x24cde82721678b11, 0xa901447ea00efa90, 0x224085afeb4a2799,
                    0xa1e5db8b965739c6, 0x0fd75a0ad7dfe6d8,
                ],
                [
                    0xcf2607599724f58d, 0x2918679de01c2d53, 0xa637f246ad58c31d,
                    0x1afc5ae1257ec0e3, 0x9c1924f54746e06c, 0x0361148c876d8f63,
                    0xf40c731ea0f97682, 0x093b51a0c82e840e,
                ],
                [
                    0xb8069c1d941df349, 0xaa11cd326f9246b2, 0x2cd8434b64e202d5,
                    0xf15e0b2a24e3caf1, 0xe9b8a66551e31b2e, 0x23f0b3e984d4b1df,
                    0x0a8d1ee83b7b3fae, 0x110f6692afbe2dcf,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xf71e791eb953fa79, 0xb751c18699a1424f, 0x6ac3551ee87bca06,
            0xc2cedc2d465831d7, 0x0accb87d9136ecb9, 0x025ceceead08540c,
            0x569bcb5bbbc5a21b, 0xffd5460ec84fa36a, 0xc2d885ef8fb95eb7,
            0x69ff3da2e5551fd9, 0xe49bd01599f13ad8, 0x3cbe0244a3b6e5ff,
            0x44cec686a846de32, 0xf95191cd226b0cb1, 0x42264e5f6b46eba0,
            0xac536661eea66152, 0x6e78e12d5e76ab9f, 0x340d92ab85d62967,
            0x31c8550dfc6cd766, 0x9e35e2736da6417b, 0x009d55daf8cfa915,
            0x62ba18a01f6d9317, 0xafa49d50688a07f3, 0x2f6dc0e90a66e8c7,
            0xe0188e2252da44f4, 0x00000000032916e9,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x000800000ffff801],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0xfff7fffff00007ff],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x000800000ffff801],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0xfff7fffff00007ff],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x000800000ffff801],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0xfff7fffff00007ff],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x000800000ffff801],
                &[1],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0xfff7fffff00007ff],
            ],
            quotients: &[
                &[
                    0xa0a2890216a73867, 0x0c24be9603aeb732, 0x2a9c852817c5a702,
                    0x9044a817e52c22d5, 0x423a8be4d281889f, 0x2179cfbc2c9ffd47,
                    0xffc000207bff7f10, 0x0000000000001fff,
                ],
                &[
                    0x23c1eb94c86807f7, 0xe6e0090b2d3f0e57, 0x87aeafe3aedbbbaf,
                    0xe2d15a98e93d7536, 0x27cd9560610e3020, 0x00082effcf860cbe,
                    0x0000000003fffff0,
                ],
                &[
                    0x30e9dead17d6ae0a, 0x7fe5229761e1a33e, 0xdd20acebc3161e78,
                    0x16533d3e1692509f, 0x8bcff3d9833bb06d, 0x0000007ffffd0001,
                ],
                &[
                    0x375c074e4ee45e9b, 0x81f2121e37a47561, 0x17140a3c44a75442,
                    0xfd7650aef91abb7a, 0x000fffff80004277,
                ],
                &[
                    0xe38c631c0e6790a0, 0x95f6190c4053fb17, 0xdf2148d5c2cbfcc1,
                    0xffffec000a76bf85, 1,
                ],
                &[
                    0x259167d631171cc5, 0xe892bd1dadb1cd0e, 0xfd000194cfea92a5,
                    0x0000000000003fff,
                ],
                &[0x02f03f41e63090c7, 0x003b78fc6b70ffad, 0x0000000007ffff90],
                &[0x8eff6c5229aae997, 0x000000fffff00008],
            ],
            bits: 52,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xfff7fffff00007ff],
                width: 2,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xfff7fffff00007ff],
            width: 2,
            rows: &[&[-1, 0, 0, -1, 2], &[0, 0, -1, 1], &[0, -1, 1], &[-1, 1], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 4]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x83836c4466c412a3, 0x950a04551147caf1, 0x54bab355c836f80c,
                    0x2811fbcbd9c98a5d, 0x6cf9e8a6de82ff2a, 0xb6880168a2cca167,
                    0x469f31bd8faab5d3, 0x15552f0011cecbfc,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
            c1: [
                [
                    0x2a567c6870d0d28b, 0x88fcda3df97672c4, 0xe388b835cbab64b9,
                    0x78fc5df0f2dc46a2, 0x1b299f8fd9da4a76, 0x777facc673e909f9,
                    0x23b2eed75168106a, 0x1554b700498dd01d,
                ],
                [0; 8],
                [
                    0xd9cea83b6440e2a9, 0x580d4edad73c20fc, 0xf107321dc759dce1,
                    0x13d763429384db4b, 0x016dfaec9fad2c57, 0x064a16912e858743,
                    0x0f5a42771f3b5f2e, 0x15554d0003df0af4,
                ],
                [
                    0xc76e6952547ef002, 0x96566e2c97517203, 0xdec42a42aa60f6f1,
                    0x4e97227ce893c5a4, 0x317c061740636464, 0xc540b1b82e92f749,
                    0xed93b03dda858dc8, 0x000009fffb5abfa7,
                ],
            ],
            c2: [
                [
                    0x8edcd2a4a8fde004, 0x2cacdc592ea2e407, 0xbd88548554c1ede3,
                    0x9d2e44f9d1278b49, 0x62f80c2e80c6c8c8, 0x8a8163705d25ee92,
                    0xdb27607bb50b1b91, 0x000013fff6b57f4f,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
            c3: [
                [
                    0x488e8287d7aaa5aa, 0xd2bd4925d79fd8d0, 0x4a1efe1e193170bb,
                    0x99d8eca6b5d41088, 0x73a0d17276fcc393, 0x3310abaf64f38bee,
                    0x08295f0eed3d84e5, 0x01d5ed71d2d96b26,
                ],
                [
                    0x3c8c4c916bf5f310, 0xee567a9569ea8e4e, 0x634fc6cbedfa9abe,
                    0x931d2d8ab0728f29, 0x3da7e02822ec48c3, 0x7164ddc52af9599c,
                    0x80f3f398a7346838, 0x13d3ad6f9f6322ac,
                ],
                [
                    0xbeff09caa6a4df66, 0xcae4e4c386ade5e3, 0x630f778b3d656a2a,
                    0x7e119710a870e589, 0x687bc3e25fe4771f, 0x4c698b87b327c873,
                    0xfb9847191a504716, 0x0252919e93da726a,
                ],
                [
                    0xb259a353a684644c, 0x7ff4e218d66c18b3, 0x32bfa4defa22b29b,
                    0x6f782f4c7936d73c, 0x810ce676e6e9b98c, 0x988d54053eaa3892,
                    0xdf8a9cd0693a1bad, 0x0ee115ba0ea4c814,
                ],
            ],
            c4: [
                [
                    0x3dcae8159324e1d2, 0x6b64c99d70bb6cbf, 0xd948744e832c5cea,
                    0xe4c51119d5cf340f, 0x29dc2129421d2293, 0xf90ae40736757b39,
                    0x9bb24dc28948e77d, 0x0e3919ffe6b52fe7,
                ],
                [0; 8],
                [
                    0x58a2d979ecaa31c8, 0x7bb4a2be7c2432ac, 0x7f73a1012f478a32,
                    0x5bd164a94aec57d7, 0x327002b5002c2c9e, 0x1ec76b6e4d96a6cb,
                    0xf7cfdc8d44ad2292, 0x0e38e7fffdef719f,
                ],
                [
                    0x489a3813cc15a0e3, 0x72af1a48f2696054, 0x5057bb5f427349a0,
                    0x069d2116312c4919, 0x0079fe4edfe4641d, 0xacc35cdb0f81d7c1,
                    0x051e1627b513ca64, 0x071c6f00014a58fc,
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
        type GtBytes = [u8; 1536];
        type GtCompressed = [u8; 768];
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
                Sub(0),
            ]
        };
        const OFFSET: Option<[[[u64; 8]; 1]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 8]; 24] = [
            [
                0xb40875d47c8f7780, 0xd2060ee91ecbce0c, 0xf6efa15030fde20b,
                0x7094611a46621135, 0xc262ac29f9fd2747, 0x4559da3754f031dc,
                0x72eb9aa6ae2e7111, 0x0b011a4f6594e6d9,
            ],
            [
                0x3ee1c931a19b70a0, 0xf7235a27a170ffaa, 0xfa9d2e8f70440e91,
                0x3b71fa909c090e49, 0x5d31a071feb7111c, 0xc9dd1d95a86bfa12,
                0xd08e056c86295b6b, 0x013bed2663d37540,
            ],
            [
                0xadbde4c30570543a, 0xbb500bed93cb934c, 0x83dd2af5d49b54b3,
                0x44519a330a4580a7, 0xc5d9bca7a65396d6, 0x77e1931512e4235e,
                0x83fa3eae43659352, 0x0c105ddd6c024eec,
            ],
            [
                0x748486de7266985b, 0xd3f644660fd0dfee, 0xfb4f7ce220bb056e,
                0x15b1e2791084564e, 0xd342886f075b7b75, 0x37ef2591c24a36b3,
                0x6463a3a65f1c3b76, 0x077c473874e25c0d,
            ],
            [
                0x29577f7ba0fbaf27, 0x3e4a17a2a376b0b4, 0xbb4ca8b39bca8e4b,
                0x1e11327a12d31e41, 0x52f44e47eb36eb1e, 0x32038581886c941d,
                0x6063d18351a4e0f2, 0x035cc7be79fd7743,
            ],
            [
                0x1bd2d6fa8c4b0315, 0x59ffa5ae2e066c3c, 0x3930c3531c861e2c,
                0xbe8d35bf84e326c2, 0x76a5aec9f93f8dba, 0x8d87fab81e74cc00,
                0x8c279aa0b87850cf, 0x11fd8d89c7a408d1,
            ],
            [
                0x995a3a4c6f8ec63b, 0x4e91db11033c6cc6, 0x1d5e37f2357834fb,
                0x619e3ecb3da82481, 0x4f7691ffd5db2dd6, 0xeb87b961cafd6603,
                0xc8c8ae08e157914a, 0x08cd21a9f5c4416f,
            ],
            [
                0xcbf7374eb5452061, 0x966be4efe344c89d, 0x12230931fbd7afe2,
                0xa3eb0043bf2d3828, 0x67ef3fba8ee9ab15, 0x3052bd18aad13f7e,
                0xc4493ce861ffea46, 0x117a9ce66be6d172,
            ],
            [
                0xe2bf57b687d0fbfa, 0xb8502f9d5f4d40d1, 0xe69bd01efe334028,
                0xc877b8386ada099a, 0x9922a970c5f30e5d, 0x2799c04a62310254,
                0x68f38d5411c43551, 0x089b962cac211c1c,
            ],
            [
                0x1eaac879761fc206, 0x447b24abfc63c4ab, 0xd0a923532f125bd9,
                0x8e6bbf3e9c646f26, 0x9ed6b0dbdaa99bc0, 0x6ca3252e4d9ec8da,
                0xe8c9e0a48fd651ee, 0x0c01528067491f0e,
            ],
            [
                0x43903c72d3a743bc, 0x1015f810fa821665, 0xd4ade0a6f5ba89af,
                0x926b50a546459d4a, 0x6c6839f7ee79ba81, 0x3aa6f4eb075adad3,
                0x3839925b4b1fec05, 0x122acd52f371ead5,
            ],
            [
                0xae1535ad011cf1f1, 0x265fd79111422f2b, 0x8578a9373f7ae9e1,
                0x6e61ab5662a4c144, 0x20b8582801e2a2f3, 0xe1c7e84dbdff73e9,
                0x4a20a7be6280845d, 0x0c73e651035da47e,
            ],
            [
                0xac9320aec695451a, 0x843009d7fd352482, 0x231a0c924f316925,
                0xb2252bbdf24e73f3, 0xbab363f90a1a1e75, 0x38ca6331e6d03616,
                0x99fa4b71ca398f75, 0x0cf5f0ba9db92901,
            ],
            [
                0x10a5f6e3499aaa22, 0x9acd9f3c428140ec, 0xf4fe98df221e012e,
                0x23e52913a06de768, 0xda2f33b28fae2700, 0x61057b8d2c03d581,
                0xbdcd0a09704d3a3d, 0x07043f45fbb19b06,
            ],
            [
                0x4220ca2516098976, 0xf0ae884a584a0b1a, 0x587cb52495d6b896,
                0xa83fcc7b4f01f8fb, 0x1b83d9ead3ad20dd, 0xc8b8e851edda4d58,
                0xa670207f7c1300ad, 0x12b719aa2e43370d,
            ],
            [
                0x676a48c75c0ba99a, 0x72a70ecd9aca2039, 0xeacffe219785da78,
                0xc66471318356fb37, 0xd19892e694fe02c5, 0x2ad7ce617c68e1d9,
                0x31e6eeb8f0ca16f8, 0x0fe651bdcd89a3f2,
            ],
            [
                0xb4d9092d17a52649, 0xbdfa09d08fb29bfd, 0xa9f1e49dbb0aee05,
                0x2460f3bc6e27fa0d, 0x378c4ed2f7d49ee8, 0x19a0764bbe4e3d1d,
                0x0ed96627153cb311, 0x055a40e3a8ef1cae,
            ],
            [
                0x2339a2d526bf61da, 0x384158b240a524a2, 0x8c5016b2a1f58100,
                0x7780be1ff58dc381, 0x8948d8ff837d2640, 0xa06726920e02cd97,
                0xe90d55f18bc42c24, 0x0416e22ac4ed852b,
            ],
            [
                0x8255cc140a70378c, 0x6ff67cc03cfe3405, 0xfeb2e8768eb45640,
                0x897130d57f401d98, 0x959078f22a1b304e, 0x4f2162d676eeffd5,
                0x4fef0954b1635fa2, 0x10c5c1df0a937a54,
            ],
            [
                0xfbf8bd99e780a7b4, 0x75ec4fa37694e906, 0x3bdb3983ca56d2fb,
                0x2859c129fe938874, 0x1fede4f47b402bf6, 0x92be3e0afe5ffada,
                0xc17c3bfb442acfae, 0x0fcba4dbf9601eb6,
            ],
            [
                0x5cb1311149221183, 0x3d62fa24f9e0b3a0, 0x513005a8c5778c04,
                0x6fbac47535f31673, 0x29fac15d07ab4456, 0x805df1f8aca2dd50,
                0x7635a13f80d6c247, 0x0a5376b8d4393179,
            ],
            [
                0xcd46e3274cf676ac, 0xddfc1b35052357e3, 0xb1317020bcbdd89b,
                0x1479532946a4feb1, 0xc3b1740ed3c2d2e1, 0x256afca2a1c459f5,
                0xa6b37e3b35e2bdb6, 0x03420d89d4ff7647,
            ],
            [
                0xc4aabbf0c5b8b4c0, 0x39695a8d4fa36374, 0x1223d26957fcbbc2,
                0x3183aaf9373ef00d, 0x9e8a5a8d267b934c, 0xc3f54dc93b55e076,
                0xd76d6e095ad81188, 0x0a6275ad8d6b26dd,
            ],
            [
                0x5de3572e9cf58839, 0x9715e61b2373043c, 0x079a3abe29e01ed5,
                0x3f1e7a2155dfc818, 0x532348c68d901216, 0x2f4f574fe92dd776,
                0x1205d3b77622276b, 0x0d13ed1bcd79f376,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 0, 0, -1, 0, 0, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xfff7fffff00007ff],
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
        0xa13d118db8bfd2ab, 0xee63bd076e8d9300, 0xcfcb5c6071bad3d2, 0x626e85bf7c18a0f0,
        0x32ea0103e01090bb, 0xcb8ac8495d187e8c, 0xfcedf2b4f9c0ecf6, 0x155556ffff39ca9b,
    ];
    const P_TIMES_2: Element = [
        0x427a231b717fa556, 0xdcc77a0edd1b2601, 0x9f96b8c0e375a7a5, 0xc4dd0b7ef83141e1,
        0x65d40207c0212176, 0x97159092ba30fd18, 0xf9dbe569f381d9ed, 0x2aaaadfffe739537,
    ];
    const P_TIMES_3: Element = [
        0xe3b734a92a3f7801, 0xcb2b37164ba8b901, 0x6f62152155307b78, 0x274b913e7449e2d2,
        0x98be030ba031b232, 0x62a058dc17497ba4, 0xf6c9d81eed42c6e4, 0x400004fffdad5fd3,
    ];
    const P_TIMES_4: Element = [
        0x84f44636e2ff4aac, 0xb98ef41dba364c02, 0x3f2d7181c6eb4f4b, 0x89ba16fdf06283c3,
        0xcba8040f804242ed, 0x2e2b21257461fa30, 0xf3b7cad3e703b3db, 0x55555bfffce72a6f,
    ];
    const P_TIMES_6: Element = [
        0xc76e6952547ef002, 0x96566e2c97517203, 0xdec42a42aa60f6f1, 0x4e97227ce893c5a4,
        0x317c061740636464, 0xc540b1b82e92f749, 0xed93b03dda858dc8, 0x800009fffb5abfa7,
    ];
    const P_TIMES_8: Element = [
        0x09e88c6dc5fe9558, 0x731de83b746c9805, 0x7e5ae3038dd69e97, 0x13742dfbe0c50786,
        0x9750081f008485db, 0x5c56424ae8c3f461, 0xe76f95a7ce0767b6, 0xaaaab7fff9ce54df,
    ];
    const C0: Element = [
        0xbec1ce93c910fefa, 0x540e55c938d74385, 0x6394b69d84365f7b, 0x30f689c604cd8f29,
        0x62dcaed4584e5b26, 0x5be2e8fbbd875561, 0x3468919d652cd34c, 0x015de0f0f819ae67,
    ];
    const C1: Element = [
        0xdc748af992cfabd0, 0x33d0680b2124d964, 0x7022483e6d855baf, 0x2bb12b596d680449,
        0x38647815c52b9933, 0xae549c2e768aec39, 0x9a02140842649b04, 0x0e66c1edbe11c639,
    ];
    const C2: Element = [
        0xd793d0605bfdefb4, 0x70fe5d3ac7ad0523, 0x3ea910f2f4d017ae, 0x85b35cc81d03d912,
        0x6f68d79ded5fa921, 0x500473468f85f726, 0x885bdb9ec90b9cdf, 0x0c31c617a6af8659,
    ];
    const C3: Element = [
        0x4e382ed7e220455e, 0x42d729e12be09bae, 0x3d8686f3e0180771, 0xdc298e45370b77f1,
        0x1b854bf4f26da0fb, 0x10e378c1e0ca2a21, 0x36069386471c8707, 0x0565c38158b5abd4,
    ];
    const C4: Element = [
        0xf534e06184d48904, 0x895dd05fb6759e8e, 0x4e93759324696982, 0xcba965febb6dcb74,
        0xe38eb6f76f17e8a5, 0x92651e54d8435795, 0x496fc19c7e4109b9, 0x01fa952a55e89ca4,
    ];
    const C5: Element = [
        0x20a1ec65959db0c1, 0x376a872658048599, 0xae937ba7bad35231, 0xf36c19b6e47395d7,
        0x27aaef2ca03ff506, 0x01c642fcbbad2b61, 0x5609ccc8ffcddd24, 0x073d64692ac45646,
    ];
    const C6: Element = [
        0x61e01dd1cc8cb1c7, 0xe35c315d1f2d4213, 0x4afec50a369cf2b5, 0xc2758ff0dfa606ae,
        0xc4ce405847f199e0, 0xa5e35a00fe25d5ff, 0x21a13b2b9aa109d7, 0x05df837832aaa7df,
    ];
    const C7: Element = [
        0xa66389af2d2805e0, 0xe82f78904dd0bcf5, 0xeacf6a719fd0e3d0, 0xa1fbe5c5a62bd3b7,
        0x55bf7f52e9f2c054, 0x3444abeb451a0bcd, 0xceaeffa0da3d75a2, 0x008fdc249f47521b,
    ];
    const C8: Element = [
        0xe4ca9d390d37b765, 0x11a45f20b21a8a9f, 0xda33b14d5ae01e8a, 0xf06c61cd8e5926da,
        0x7b3279040b0d2325, 0x637d01704108de4e, 0xf9e6552a9172186d, 0x08bc3287c77b3baa,
    ];
    const C9: Element = [
        0xe25eeffed72966b0, 0xe7a08cdb11376694, 0xf0159b5fd066ae2b, 0xba09f6c961960d9d,
        0x8bda20a67e47c07b, 0xbd9f54f1b7429f90, 0x3eec1a024aca9325, 0x0a3730ed50c6e9b5,
    ];
    const C10: Element = [
        0x35405c53d625e5e4, 0x14dc54e97c73a0fd, 0xa857bef6f492d1b4, 0x3f2a2abf77535f01,
        0xb8b78b816ab9891d, 0xbec60f5ba23ffa5f, 0xa9d6601c8f489133, 0x008ff02495fcd16b,
    ];
    const C11: Element = [
        0xc76e6952547ef002, 0x96566e2c97517203, 0xdec42a42aa60f6f1, 0x4e97227ce893c5a4,
        0x317c061740636464, 0xc540b1b82e92f749, 0xed93b03dda858dc8, 0x000009fffb5abfa7,
    ];
    const C12: Element = [
        0x12603ee90fc1f2a7, 0xc1b6e0ae3feaaef9, 0x124307db1cf8e5ef, 0xc54040c5aaf115a7,
        0xcff1f4d55f49c7f2, 0x410964d8fff28ff9, 0x21c6923944b5d165, 0x1555430008844b4c,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power -0x800000ffff801.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 24]) {
        let x1 = &mut { *f };
        for _ in 0..11 {
            compressed_square(m, x1);
        }
        let x2 = &mut { *x1 };
        for _ in 0..17 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..23 {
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
        fp24_mul(m, x3, f);
        fp24_frobenius_12(m, x1);
        fp24_mul(m, x3, x1);
        fp24_mul(m, x3, x2);
        fp24_frobenius_12(m, x3);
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
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp4_mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 8]; 5];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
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
        n17, n18, n19, n20] = &mut [[0; 8]; 21];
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
        add_add_sub8p_lift8p(n14, n15, n5);
        add_add_sub8p_lift8p(n5, n0, n13);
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
        add_add_sub8p_lift8p(n7, n2, n12);
        add_add_sub8p_lift8p(n12, n6, n3);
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
        add_add_sub8p_lift8p(n13, n14, n4);
        add_add_sub8p_lift8p(n4, n8, n0);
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
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn fp4_square(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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
        n33, n34, n35, n36, n37, n38] = &mut [[0; 8]; 39];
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
        add_add_sub8p_lift8p(n25, n23, n20);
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
        add_add_sub6p_lift6p(n37, n35, n36);
        add_sub_lift6p(n38, n35, n36);
        k.mul_wide(w14, n37, n38);
        add2_sub6p_lift6p(n38, n35);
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
        add_add_sub6p_lift6p(n35, n38, n36);
        add_sub_lift6p(n37, n38, n36);
        k.mul_wide(w22, n35, n37);
        add2_sub6p_lift6p(n37, n38);
        k.mul_wide(w20, n36, n37);
        wide_add_sub_sub(w28, w22, w27, w23);
        wide_add_sub_sub(w23, w20, w17, w16);
        add_add(n37, n26, n31);
        add_add(n31, n24, n32);
        add_add(n32, n22, n33);
        add_add(n33, n18, n34);
        add_add_sub6p_lift6p(n34, n37, n31);
        add_sub_lift6p(n18, n37, n31);
        k.mul_wide(w16, n34, n18);
        add2_sub6p_lift6p(n18, n37);
        k.mul_wide(w17, n31, n18);
        add_add_sub6p_lift6p(n18, n32, n33);
        add_sub_lift6p(n34, n32, n33);
        k.mul_wide(w20, n18, n34);
        add2_sub6p_lift6p(n34, n32);
        k.mul_wide(w27, n33, n34);
        add_add_sub6p_lift6p(n34, n37, n32);
        add_add_sub6p_lift6p(n32, n31, n33);
        add_add_sub6p_lift6p(n33, n34, n32);
        add_sub_lift6p(n31, n34, n32);
        k.mul_wide(w22, n33, n31);
        add2_sub6p_lift6p(n31, n34);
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
    /// 4 products and 2 reductions.
    #[inline(never)]
    fn fp4_adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 8]; 8];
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
        n81] = &mut [[0; 8]; 82];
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
        let [n0] = &mut [[0; 8]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_sub_sub(w2, w0, w1);
        wide_add_sub(w3, w1, w0);
        k.reduce(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn fp8_frobenius_1(m: Form, a: &mut [Element; 8]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 8]; 5];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_sub_sub(w2, w0, w1);
        wide_add_sub(w3, w1, w0);
        k.mul_wide(w0, &a[6], &C1);
        wide_sub(w1, w0);
        k.reduce(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(n1, w1, M);
        k.mul(n2, &a[7], &C1, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 8]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17] = &mut [Wide::ZERO; 18];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_sub_sub(w2, w0, w1);
        wide_add_sub(w3, w1, w0);
        k.mul_wide(w0, &a[6], &C1);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[8], &C3);
        k.mul_wide(w4, &a[9], &C3);
        wide_add_sub(w5, w0, w4);
        wide_sub_sub(w6, w0, w4);
        k.mul_wide(w4, &a[10], &C4);
        k.mul_wide(w0, &a[11], &C4);
        wide_add_add(w7, w4, w0);
        wide_add_sub(w8, w4, w0);
        k.mul_wide(w0, &a[14], &C5);
        k.mul_wide(w4, &a[15], &C5);
        wide_add_sub(w9, w4, w0);
        wide_add_add(w10, w0, w4);
        k.mul_wide(w4, &a[16], &C6);
        k.mul_wide(w0, &a[17], &C6);
        wide_add_sub(w11, w0, w4);
        wide_add_add(w12, w4, w0);
        k.mul_wide(w0, &a[19], &C7);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[20], &C8);
        k.mul_wide(w13, &a[21], &C8);
        wide_add_add(w14, w0, w13);
        wide_add_sub(w15, w0, w13);
        k.mul_wide(w13, &a[22], &C9);
        k.mul_wide(w0, &a[23], &C9);
        wide_add_sub(w16, w0, w13);
        wide_add_add(w17, w13, w0);
        k.reduce(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(n1, w1, M);
        k.mul(n2, &a[7], &C1, M);
        k.mul(n3, &a[5], &C2, M);
        k.mul(n4, &a[4], &C2, M);
        k.reduce_small(&mut a[8], w7, M);
        k.reduce(&mut a[9], w8, M);
        k.reduce(&mut a[10], w5, M);
        k.reduce(&mut a[11], w6, M);
        k.mul(n5, &a[13], &C10, M);
        k.mul(n6, &a[12], &C10, M);
        k.reduce(&mut a[14], w9, M);
        k.reduce_small(&mut a[15], w10, M);
        k.reduce(&mut a[16], w11, M);
        k.reduce_small(&mut a[17], w12, M);
        k.mul(n7, &a[18], &C7, M);
        k.reduce(&mut a[19], w4, M);
        k.reduce(&mut a[20], w16, M);
        k.reduce_small(&mut a[21], w17, M);
        k.reduce_small(&mut a[22], w14, M);
        k.reduce(&mut a[23], w15, M);
        a[1] = *n0;
        a[4] = *n1;
        a[5] = *n2;
        a[6] = *n3;
        a[7] = *n4;
        a[12] = *n5;
        a[13] = *n6;
        a[18] = *n7;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 16 products and 16 reductions.
    #[inline(never)]
    fn fp24_frobenius_2(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 8]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        *n0 = a[4];
        *n1 = a[7];
        sub_lift1p(n2, &a[2]);
        sub_lift1p(n3, &a[3]);
        sub_lift1p(n4, &a[5]);
        sub_lift1p(n5, &a[6]);
        k.mul_wide(w0, &a[9], &C7);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[10], &C7);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[12], &C7);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[13], &C7);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[16], &C10);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[17], &C10);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[20], &C10);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[23], &C10);
        wide_sub(w8, w0);
        k.reduce(n6, w1, M);
        k.mul(n7, &a[8], &C7, M);
        k.mul(n8, &a[11], &C7, M);
        k.reduce(&mut a[11], w2, M);
        k.reduce(&mut a[12], w3, M);
        k.reduce(&mut a[13], w4, M);
        k.mul(n9, &a[14], &C7, M);
        k.mul(n10, &a[15], &C7, M);
        k.reduce(&mut a[16], w5, M);
        k.reduce(&mut a[17], w6, M);
        k.mul(n11, &a[18], &C10, M);
        k.mul(n12, &a[19], &C10, M);
        k.mul(n13, &a[21], &C10, M);
        k.reduce(&mut a[21], w7, M);
        k.reduce(n14, w8, M);
        k.mul(n15, &a[22], &C10, M);
        a[2] = *n2;
        a[3] = *n3;
        a[4] = *n4;
        a[5] = *n0;
        a[6] = *n1;
        a[7] = *n5;
        a[8] = *n6;
        a[9] = *n7;
        a[10] = *n8;
        a[14] = *n9;
        a[15] = *n10;
        a[18] = *n11;
        a[19] = *n12;
        a[20] = *n13;
        a[22] = *n14;
        a[23] = *n15;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 16 products and 16 reductions.
    #[inline(never)]
    fn fp24_frobenius_4(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 8]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        sub_lift1p(n0, &a[4]);
        sub_lift1p(n1, &a[5]);
        sub_lift1p(n2, &a[6]);
        sub_lift1p(n3, &a[7]);
        k.mul_wide(w0, &a[8], &C10);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[9], &C10);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[10], &C10);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[11], &C10);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[16], &C7);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[17], &C7);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[18], &C7);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[19], &C7);
        wide_sub(w8, w0);
        k.reduce(&mut a[8], w1, M);
        k.reduce(&mut a[9], w2, M);
        k.reduce(&mut a[10], w3, M);
        k.reduce(&mut a[11], w4, M);
        k.mul(n4, &a[12], &C10, M);
        k.mul(n5, &a[13], &C10, M);
        k.mul(n6, &a[14], &C10, M);
        k.mul(n7, &a[15], &C10, M);
        k.reduce(&mut a[16], w5, M);
        k.reduce(&mut a[17], w6, M);
        k.reduce(&mut a[18], w7, M);
        k.reduce(&mut a[19], w8, M);
        k.mul(n8, &a[20], &C7, M);
        k.mul(n9, &a[21], &C7, M);
        k.mul(n10, &a[22], &C7, M);
        k.mul(n11, &a[23], &C7, M);
        a[4] = *n0;
        a[5] = *n1;
        a[6] = *n2;
        a[7] = *n3;
        a[12] = *n4;
        a[13] = *n5;
        a[14] = *n6;
        a[15] = *n7;
        a[20] = *n8;
        a[21] = *n9;
        a[22] = *n10;
        a[23] = *n11;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp24_frobenius_12(_: Form, a: &mut [Element; 24]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 8]; 12];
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
    /// 57 products and 28 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 8]; 26];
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
        wide_add_sub(w6, w9, w4);
        wide_add_add(w3, w9, w4);
        k.reduce(n0, w6, M);
        k.reduce(n4, w3, M);
        k.reduce(n7, w0, M);
        k.reduce(n8, w1, M);
        add_add(n9, &p[1][0], &p[2][0]);
        add_add(n10, &p[1][1], &p[2][1]);
        add_add(n11, &p[1][2], &p[2][2]);
        add_add(n12, &p[1][3], &p[2][3]);
        add_add(n13, n9, n10);
        add_sub_add2p(n14, n9, n10);
        k.mul_wide(w1, n13, n14);
        add2(n14, n9);
        k.mul_wide(w0, n10, n14);
        add_add(n14, n11, n12);
        add_sub_add2p(n13, n11, n12);
        k.mul_wide(w3, n14, n13);
        add2(n13, n11);
        k.mul_wide(w6, n12, n13);
        add_add(n13, n9, n11);
        add_add(n11, n10, n12);
        add_add(n12, n13, n11);
        add_sub_add4p(n10, n13, n11);
        k.mul_wide(w4, n12, n10);
        add2(n10, n13);
        k.mul_wide(w9, n11, n10);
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
        wide_add_add_sub_sub(w7, w1, w3, w6, w10);
        wide_add_sub(w5, w7, w12);
        wide_add_add_add_sub(w7, w0, w3, w6, w11);
        wide_add_sub(w17, w7, w15);
        wide_add_sub_sub_sub(w7, w4, w1, w3, w14);
        wide_add_sub(w3, w7, w18);
        wide_add_sub_sub_sub(w7, w9, w0, w6, w8);
        wide_add_sub(w6, w7, w13);
        wide_add_sub(w7, w3, w6);
        wide_add_add(w0, w3, w6);
        k.reduce(n2, w7, M);
        k.reduce(n1, w0, M);
        k.reduce(n10, w5, M);
        k.reduce(n3, w17, M);
        wide_add_sub(w17, w14, w8);
        wide_add_add(w5, w14, w8);
        k.reduce(n6, w17, M);
        k.reduce(n5, w5, M);
        k.reduce(n11, w10, M);
        k.reduce_small(n13, w11, M);
        wide_add3(w11, w12);
        wide_add3(w12, w15);
        wide_add3(w15, w18);
        wide_add3(w18, w13);
        k.reduce(n12, w11, M);
        k.reduce(n9, w12, M);
        k.reduce(n14, w15, M);
        k.reduce(n15, w18, M);
        add3(n16, n12);
        add3(n17, n9);
        add3(n18, n14);
        add3(n19, n15);
        add_sub_add3p(n20, n6, n16);
        add_sub_add3p(n21, n5, n17);
        add_sub_add3p(n22, n11, n18);
        add_sub_add3p(n23, n13, n19);
        k.mul_wide(w18, n0, n20);
        k.mul_wide(w15, n4, n21);
        wide_add_sub(w12, w18, w15);
        add_add(n24, n0, n4);
        add_add(n25, n20, n21);
        k.mul_wide(w11, n24, n25);
        wide_add_sub_sub(w13, w11, w18, w15);
        k.mul_wide(w15, n7, n22);
        k.mul_wide(w18, n8, n23);
        wide_add_sub(w11, w15, w18);
        add_add(n25, n7, n8);
        add_add(n24, n22, n23);
        k.mul_wide(w10, n25, n24);
        wide_add_sub_sub(w5, w10, w15, w18);
        wide_add_add_sub(w18, w12, w11, w5);
        wide_add_add_add(w15, w13, w11, w5);
        add_add(n24, n0, n7);
        add_add(n7, n4, n8);
        add_add(n8, n20, n22);
        add_add(n22, n21, n23);
        k.mul_wide(w10, n24, n8);
        k.mul_wide(w17, n7, n22);
        add_add(n23, n24, n7);
        add_add_sub8p_lift8p(n7, n8, n22);
        k.mul_wide(w8, n23, n7);
        wide_add_sub_sub_sub(w14, w10, w17, w12, w11);
        wide_add_sub_sub_sub(w11, w8, w10, w17, w13);
        wide_add_sub(w13, w11, w5);
        add_add(n7, n6, n16);
        add_add(n16, n5, n17);
        add_add(n17, n11, n18);
        add_add(n18, n13, n19);
        add_add(n19, n7, n16);
        add_sub_add4p(n23, n7, n16);
        k.mul_wide(w5, n19, n23);
        add2(n23, n7);
        k.mul_wide(w11, n16, n23);
        add_add(n23, n17, n18);
        add_sub_add4p(n19, n17, n18);
        k.mul_wide(w17, n23, n19);
        add2(n19, n17);
        k.mul_wide(w10, n18, n19);
        add_add(n19, n7, n17);
        add_add(n17, n16, n18);
        add_add_sub8p_lift8p(n18, n19, n17);
        add_sub_lift8p(n16, n19, n17);
        k.mul_wide(w8, n18, n16);
        add2_sub8p_lift8p(n16, n19);
        k.mul_wide(w12, n17, n16);
        add_add(n16, n12, n9);
        add_sub_add1p(n17, n12, n9);
        k.mul_wide(w0, n16, n17);
        add2(n17, n12);
        k.mul_wide(w7, n9, n17);
        add_add(n17, n14, n15);
        add_sub_add1p(n16, n14, n15);
        k.mul_wide(w6, n17, n16);
        add2(n16, n14);
        k.mul_wide(w3, n15, n16);
        add_add(n16, n12, n14);
        add_add(n14, n9, n15);
        add_add(n15, n16, n14);
        add_sub_add2p(n9, n16, n14);
        k.mul_wide(w9, n15, n9);
        add2(n9, n16);
        k.mul_wide(w1, n14, n9);
        wide_add12_add12_sub12(w4, w0, w6, w3);
        wide_add_add_sub_sub(w2, w5, w17, w10, w4);
        wide_add12_add12_add12(w4, w7, w6, w3);
        wide_add_add_add_sub(w16, w11, w17, w10, w4);
        wide_add12_sub12_sub12(w4, w9, w0, w6);
        wide_add_sub_sub_sub(w6, w8, w5, w17, w4);
        wide_add12_sub12_sub12(w4, w1, w7, w3);
        wide_add_sub_sub_sub(w3, w12, w11, w10, w4);
        add4(n9, n6);
        add4(n6, n5);
        add4(n5, n11);
        add4(n11, n13);
        k.mul_wide(w4, n2, n9);
        k.mul_wide(w10, n1, n6);
        wide_add_sub(w11, w4, w10);
        add_add(n13, n9, n6);
        add_add(n14, n2, n1);
        k.mul_wide(w12, n13, n14);
        wide_add_sub_sub(w7, w12, w4, w10);
        k.mul_wide(w10, n10, n5);
        k.mul_wide(w4, n3, n11);
        wide_add_sub(w12, w10, w4);
        add_add(n14, n5, n11);
        add_add(n13, n10, n3);
        k.mul_wide(w1, n14, n13);
        wide_add_sub_sub(w17, w1, w10, w4);
        wide_add_add_sub(w4, w11, w12, w17);
        wide_add_add_add(w10, w7, w12, w17);
        add_add(n13, n9, n5);
        add_add(n5, n6, n11);
        add_add(n11, n2, n10);
        add_add(n10, n1, n3);
        k.mul_wide(w1, n13, n11);
        k.mul_wide(w5, n5, n10);
        add_add_sub8p_lift8p(n3, n13, n5);
        add_add(n5, n11, n10);
        k.mul_wide(w8, n3, n5);
        wide_add_sub_sub_sub(w0, w1, w5, w11, w12);
        wide_add_sub_sub_sub(w12, w8, w1, w5, w7);
        wide_add_sub(w7, w12, w17);
        k.reduce(&mut p[0][0], w18, M);
        k.reduce(&mut p[0][1], w15, M);
        k.reduce(&mut p[0][2], w14, M);
        k.reduce(&mut p[0][3], w13, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w16, M);
        k.reduce(&mut p[1][2], w6, M);
        k.reduce(&mut p[1][3], w3, M);
        k.reduce(&mut p[2][0], w4, M);
        k.reduce(&mut p[2][1], w10, M);
        k.reduce(&mut p[2][2], w0, M);
        k.reduce(&mut p[2][3], w7, M);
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
    /// 116 products and 44 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43] = &mut [[0; 8]; 44];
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
        wide_add_sub(w15, w2, w10);
        wide_add_add_add_sub(w2, w16, w7, w18, w1);
        wide_add_sub(w7, w2, w5);
        wide_add_sub_sub(w2, w14, w9, w17);
        wide_add_sub_sub_sub(w14, w11, w18, w4, w12);
        k.reduce(n0, w10, M);
        k.reduce(n15, w5, M);
        k.reduce(n14, w17, M);
        k.reduce(n5, w12, M);
        k.mul_wide(w12, &C11, n14);
        k.mul_wide(w17, &C11, n5);
        wide_add_add(w5, w12, w17);
        wide_add_sub(w10, w12, w17);
        k.mul_wide(w17, &C11, n0);
        k.mul_wide(w12, &C11, n15);
        wide_add3_sub3(w18, w10, w5);
        wide_add3_sub3(w11, w17, w12);
        k.reduce(n15, w15, M);
        k.reduce(n0, w7, M);
        k.reduce(n5, w2, M);
        k.reduce(n14, w14, M);
        k.mul_wide(w14, &C11, n5);
        k.mul_wide(w2, &C11, n14);
        wide_add_add(w7, w14, w2);
        wide_add_sub(w15, w14, w2);
        k.mul_wide(w2, &C11, n15);
        k.mul_wide(w14, &C11, n0);
        wide_sub3_sub3(w16, w7, w15);
        wide_add3_sub3(w19, w15, w7);
        wide_sub3_sub3(w7, w2, w14);
        wide_add3_sub3(w15, w2, w14);
        k.reduce(n0, w16, M);
        k.reduce(n15, w19, M);
        k.reduce(n14, w7, M);
        k.reduce(n5, w15, M);
        wide_add3(w15, w0);
        wide_add3(w0, w1);
        wide_add3(w1, w9);
        wide_add3(w9, w4);
        k.reduce(n16, w15, M);
        k.reduce(n13, w0, M);
        k.reduce(n8, w1, M);
        k.reduce(n9, w9, M);
        wide_add3_add3(w9, w5, w10);
        wide_add_sub(w10, w6, w9);
        wide_add_add(w5, w3, w18);
        wide_add3_add3(w1, w17, w12);
        wide_add_sub(w12, w13, w1);
        wide_add_add(w17, w8, w11);
        k.reduce(n12, w10, M);
        k.reduce(n17, w5, M);
        k.reduce(n18, w12, M);
        k.reduce(n19, w17, M);
        wide_add_add(w17, w6, w9);
        wide_add_sub(w9, w3, w18);
        wide_add_add(w18, w13, w1);
        wide_add_sub(w1, w8, w11);
        k.reduce(n20, w17, M);
        k.reduce(n21, w9, M);
        k.reduce(n22, w18, M);
        k.reduce(n23, w1, M);
        k.mul_wide(w1, n3, n20);
        k.mul_wide(w18, n7, n21);
        wide_add_sub(w9, w1, w18);
        add_add(n24, n3, n7);
        add_add(n25, n20, n21);
        k.mul_wide(w17, n24, n25);
        wide_add_sub_sub(w11, w17, w1, w18);
        k.mul_wide(w18, n6, n22);
        k.mul_wide(w1, n2, n23);
        wide_add_sub(w17, w18, w1);
        add_add(n26, n6, n2);
        add_add(n27, n22, n23);
        k.mul_wide(w8, n26, n27);
        wide_add_sub_sub(w13, w8, w18, w1);
        add_add(n28, n3, n6);
        add_add(n29, n7, n2);
        add_add(n30, n20, n22);
        add_add(n31, n21, n23);
        k.mul_wide(w1, n28, n30);
        k.mul_wide(w18, n29, n31);
        add_add(n32, n28, n29);
        add_add(n33, n30, n31);
        k.mul_wide(w8, n32, n33);
        wide_add_sub_sub_sub(w3, w8, w1, w18, w11);
        k.mul_wide(w8, n4, n0);
        k.mul_wide(w6, n11, n15);
        wide_add_sub(w12, w8, w6);
        add_add(n34, n4, n11);
        add_add(n35, n0, n15);
        k.mul_wide(w5, n34, n35);
        wide_add_sub_sub(w10, w5, w8, w6);
        k.mul_wide(w6, n10, n14);
        k.mul_wide(w8, n1, n5);
        wide_add_sub(w5, w6, w8);
        add_add(n36, n10, n1);
        add_add(n37, n14, n5);
        k.mul_wide(w0, n36, n37);
        wide_add_sub_sub(w15, w0, w6, w8);
        add_add(n38, n4, n10);
        add_add(n39, n11, n1);
        add_add(n40, n0, n14);
        add_add(n41, n15, n5);
        k.mul_wide(w8, n38, n40);
        k.mul_wide(w6, n39, n41);
        add_add(n42, n38, n39);
        add_add(n43, n40, n41);
        k.mul_wide(w0, n42, n43);
        wide_add_sub_sub_sub(w4, w0, w8, w6, w10);
        wide_add_add_sub(w0, w12, w5, w15);
        wide_add_add_sub_sub(w7, w9, w17, w13, w0);
        wide_add_add_add(w0, w10, w5, w15);
        wide_add_add_add_sub(w10, w11, w17, w13, w0);
        wide_add_sub_sub_sub(w0, w8, w6, w12, w5);
        wide_add_sub_sub_sub(w5, w1, w18, w9, w17);
        wide_add_sub(w17, w5, w0);
        wide_add_add_sub_sub(w0, w3, w15, w13, w4);
        k.mul_wide(w4, n12, n20);
        k.mul_wide(w13, n17, n21);
        wide_add_sub(w15, w4, w13);
        add_add(n21, n12, n17);
        k.mul_wide(w3, n25, n21);
        wide_add_sub_sub(w5, w3, w4, w13);
        k.mul_wide(w13, n18, n22);
        k.mul_wide(w4, n19, n23);
        wide_add_sub(w3, w13, w4);
        add_add(n23, n18, n19);
        k.mul_wide(w9, n27, n23);
        wide_add_sub_sub(w18, w9, w13, w4);
        add_add(n27, n12, n18);
        add_add(n22, n17, n19);
        k.mul_wide(w4, n30, n27);
        k.mul_wide(w13, n31, n22);
        add_add(n31, n27, n22);
        k.mul_wide(w9, n33, n31);
        wide_add_sub_sub_sub(w1, w9, w4, w13, w5);
        k.mul_wide(w9, n0, n16);
        k.mul_wide(w12, n15, n13);
        wide_add_sub(w6, w9, w12);
        add_add(n15, n16, n13);
        k.mul_wide(w8, n35, n15);
        wide_add_sub_sub(w11, w8, w9, w12);
        k.mul_wide(w12, n14, n8);
        k.mul_wide(w9, n5, n9);
        wide_add_sub(w8, w12, w9);
        add_add(n5, n8, n9);
        k.mul_wide(w19, n37, n5);
        wide_add_sub_sub(w16, w19, w12, w9);
        add_add(n37, n16, n8);
        add_add(n14, n13, n9);
        k.mul_wide(w9, n40, n37);
        k.mul_wide(w12, n41, n14);
        add_add(n41, n37, n14);
        k.mul_wide(w19, n43, n41);
        wide_add_sub_sub_sub(w14, w19, w9, w12, w11);
        wide_add_add_sub(w19, w6, w8, w16);
        wide_add_add_add_sub(w2, w15, w3, w19, w18);
        wide_add_add_add(w19, w11, w8, w16);
        wide_add_add_add_add(w11, w5, w3, w18, w19);
        wide_add_sub_sub_sub(w19, w9, w12, w6, w8);
        wide_add_sub_sub_sub(w8, w4, w13, w15, w3);
        wide_add_add(w3, w8, w19);
        wide_add_add_sub_sub(w19, w1, w14, w18, w16);
        k.mul_wide(w16, n4, n12);
        k.mul_wide(w18, n11, n17);
        wide_add_sub(w14, w16, w18);
        k.mul_wide(w1, n34, n21);
        wide_add_sub_sub(w8, w1, w16, w18);
        k.mul_wide(w18, n10, n18);
        k.mul_wide(w16, n1, n19);
        wide_add_sub(w1, w18, w16);
        k.mul_wide(w15, n36, n23);
        wide_add_sub_sub(w13, w15, w18, w16);
        k.mul_wide(w16, n38, n27);
        k.mul_wide(w18, n39, n22);
        k.mul_wide(w15, n42, n31);
        wide_add_sub_sub_sub(w4, w15, w16, w18, w8);
        k.mul_wide(w15, n3, n16);
        k.mul_wide(w6, n7, n13);
        wide_add_sub(w12, w15, w6);
        k.mul_wide(w9, n24, n15);
        wide_add_sub_sub(w5, w9, w15, w6);
        k.mul_wide(w6, n6, n8);
        k.mul_wide(w15, n2, n9);
        wide_add_sub(w9, w6, w15);
        k.mul_wide(w20, n26, n5);
        wide_add_sub_sub(w21, w20, w6, w15);
        k.mul_wide(w15, n28, n37);
        k.mul_wide(w6, n29, n14);
        k.mul_wide(w20, n32, n41);
        wide_add_sub_sub_sub(w22, w20, w15, w6, w5);
        wide_add_add_sub(w20, w12, w9, w21);
        wide_add_add_add_sub(w23, w14, w1, w20, w13);
        wide_add_add_add(w20, w5, w9, w21);
        wide_add_add_add_add(w5, w8, w1, w13, w20);
        wide_add_sub_sub_sub(w20, w15, w6, w12, w9);
        wide_add_sub_sub_sub(w9, w16, w18, w14, w1);
        wide_add_add(w1, w9, w20);
        wide_add_add_sub_sub(w20, w4, w22, w13, w21);
        k.reduce(&mut p[0][0], w7, M);
        k.reduce(&mut p[0][1], w10, M);
        k.reduce(&mut p[0][2], w17, M);
        k.reduce(&mut p[0][3], w0, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w11, M);
        k.reduce(&mut p[1][2], w3, M);
        k.reduce(&mut p[1][3], w19, M);
        k.reduce(&mut p[2][0], w23, M);
        k.reduce(&mut p[2][1], w5, M);
        k.reduce(&mut p[2][2], w1, M);
        k.reduce(&mut p[2][3], w20, M);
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

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        k.mul(n0, &p[0][0], &C10, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 14 products and 14 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 8]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &p[0][2], &C0);
        k.mul_wide(w1, &p[0][3], &C0);
        wide_sub_sub(w2, w0, w1);
        wide_add_sub(w3, w1, w0);
        k.mul_wide(w0, &p[1][2], &C0);
        k.mul_wide(w1, &p[1][3], &C0);
        wide_sub_sub(w4, w0, w1);
        wide_add_sub(w5, w1, w0);
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[2][2], &C0);
        k.mul_wide(w1, &p[2][3], &C0);
        wide_sub_sub(w6, w0, w1);
        wide_add_sub(w7, w1, w0);
        k.mul_wide(w0, &p[0][0], &C6);
        k.mul_wide(w1, &p[0][1], &C6);
        wide_add_sub(w8, w1, w0);
        wide_add_add(w9, w0, w1);
        k.reduce(n1, w2, M);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C6, n1);
        k.mul_wide(w2, &C6, n2);
        wide_sub_sub(w1, w3, w2);
        wide_add_sub(w0, w3, w2);
        k.reduce(n2, w4, M);
        k.reduce(n1, w5, M);
        k.mul_wide(w5, &C2, n1);
        k.mul_wide(w4, &C2, n2);
        wide_sub_sub(w2, w5, w4);
        wide_add_sub(w3, w4, w5);
        k.reduce(&mut p[0][0], w8, M);
        k.reduce_small(&mut p[0][1], w9, M);
        k.reduce(&mut p[0][2], w1, M);
        k.reduce(&mut p[0][3], w0, M);
        k.reduce(n2, w2, M);
        k.reduce(n1, w3, M);
        k.mul(n3, &p[1][1], &C2, M);
        k.mul(n4, &p[1][0], &C2, M);
        k.reduce(&mut p[2][2], w6, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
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
        ] = &mut [[0; 8]; 17];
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
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 8]; 26];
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
        wide_add_sub(w6, w2, w3);
        wide_add_add(w1, w2, w3);
        k.reduce(n4, w6, M);
        k.reduce(n2, w1, M);
        k.reduce(n3, w7, M);
        k.reduce(n1, w17, M);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n5, &t[1][1], &t[2][1]);
        add_add(n6, &t[1][2], &t[2][2]);
        add_add(n7, &t[1][3], &t[2][3]);
        add_add(n8, n0, n5);
        add_sub_add2p(n9, n0, n5);
        k.mul_wide(w17, n8, n9);
        add2(n9, n0);
        k.mul_wide(w7, n5, n9);
        add_add(n9, n6, n7);
        add_sub_add2p(n8, n6, n7);
        k.mul_wide(w1, n9, n8);
        add2(n8, n6);
        k.mul_wide(w6, n7, n8);
        add_add(n8, n0, n6);
        add_add(n6, n5, n7);
        add_add(n7, n8, n6);
        add_sub_add4p(n5, n8, n6);
        k.mul_wide(w3, n7, n5);
        add2(n5, n8);
        k.mul_wide(w2, n6, n5);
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
        wide_add_add_sub_sub(w9, w17, w1, w6, w12);
        wide_add_sub(w0, w9, w16);
        wide_add_add_add_sub(w9, w7, w1, w6, w15);
        wide_add_sub(w21, w9, w19);
        wide_add_sub_sub_sub(w9, w3, w17, w1, w18);
        wide_add_sub(w1, w9, w22);
        wide_add_sub_sub_sub(w9, w2, w7, w6, w13);
        wide_add_sub(w6, w9, w4);
        wide_add_sub(w9, w1, w6);
        wide_add_add(w7, w1, w6);
        k.reduce(n7, w9, M);
        k.reduce(n6, w7, M);
        k.reduce(n5, w0, M);
        k.reduce(n8, w21, M);
        wide_add_sub(w21, w18, w13);
        wide_add_add(w0, w18, w13);
        k.reduce(n0, w21, M);
        k.reduce(n9, w0, M);
        k.reduce(n10, w12, M);
        k.reduce_small(n11, w15, M);
        wide_add3(w15, w16);
        wide_add3(w16, w19);
        wide_add3(w19, w22);
        wide_add3(w22, w4);
        k.reduce(n12, w15, M);
        k.reduce(n13, w16, M);
        k.reduce(n14, w19, M);
        k.reduce(n15, w22, M);
        add3(n16, n12);
        add3(n17, n13);
        add3(n18, n14);
        add3(n19, n15);
        add_sub_add3p(n20, n0, n16);
        add_sub_add3p(n21, n9, n17);
        add_sub_add3p(n22, n10, n18);
        add_sub_add3p(n23, n11, n19);
        k.mul_wide(w22, n4, n20);
        k.mul_wide(w19, n2, n21);
        wide_add_sub(w16, w22, w19);
        add_add(n24, n4, n2);
        add_add(n25, n20, n21);
        k.mul_wide(w15, n24, n25);
        wide_add_sub_sub(w4, w15, w22, w19);
        k.mul_wide(w19, n3, n22);
        k.mul_wide(w22, n1, n23);
        wide_add_sub(w15, w19, w22);
        add_add(n25, n3, n1);
        add_add(n24, n22, n23);
        k.mul_wide(w12, n25, n24);
        wide_add_sub_sub(w0, w12, w19, w22);
        wide_add_add_sub(w22, w16, w15, w0);
        wide_add_add_add(w19, w4, w15, w0);
        add_add(n24, n4, n3);
        add_add(n3, n2, n1);
        add_add(n1, n20, n22);
        add_add(n22, n21, n23);
        k.mul_wide(w12, n24, n1);
        k.mul_wide(w21, n3, n22);
        add_add(n23, n24, n3);
        add_add_sub8p_lift8p(n3, n1, n22);
        k.mul_wide(w13, n23, n3);
        wide_add_sub_sub_sub(w18, w12, w21, w16, w15);
        wide_add_sub_sub_sub(w15, w13, w12, w21, w4);
        wide_add_sub(w4, w15, w0);
        add_add(n3, n0, n16);
        add_add(n16, n9, n17);
        add_add(n17, n10, n18);
        add_add(n18, n11, n19);
        add_add(n19, n3, n16);
        add_sub_add4p(n23, n3, n16);
        k.mul_wide(w0, n19, n23);
        add2(n23, n3);
        k.mul_wide(w15, n16, n23);
        add_add(n23, n17, n18);
        add_sub_add4p(n19, n17, n18);
        k.mul_wide(w21, n23, n19);
        add2(n19, n17);
        k.mul_wide(w12, n18, n19);
        add_add(n19, n3, n17);
        add_add(n17, n16, n18);
        add_add_sub8p_lift8p(n18, n19, n17);
        add_sub_lift8p(n16, n19, n17);
        k.mul_wide(w13, n18, n16);
        add2_sub8p_lift8p(n16, n19);
        k.mul_wide(w16, n17, n16);
        add_add(n16, n12, n13);
        add_sub_add1p(n17, n12, n13);
        k.mul_wide(w7, n16, n17);
        add2(n17, n12);
        k.mul_wide(w9, n13, n17);
        add_add(n17, n14, n15);
        add_sub_add1p(n16, n14, n15);
        k.mul_wide(w6, n17, n16);
        add2(n16, n14);
        k.mul_wide(w1, n15, n16);
        add_add(n16, n12, n14);
        add_add(n17, n13, n15);
        add_add(n19, n16, n17);
        add_sub_add2p(n18, n16, n17);
        k.mul_wide(w2, n19, n18);
        add2(n18, n16);
        k.mul_wide(w17, n17, n18);
        wide_add12_add12_sub12(w3, w7, w6, w1);
        wide_add_add_sub_sub(w5, w0, w21, w12, w3);
        wide_add12_add12_add12(w3, w9, w6, w1);
        wide_add_add_add_sub(w20, w15, w21, w12, w3);
        wide_add12_sub12_sub12(w3, w2, w7, w6);
        wide_add_sub_sub_sub(w6, w13, w0, w21, w3);
        wide_add12_sub12_sub12(w3, w17, w9, w1);
        wide_add_sub_sub_sub(w1, w16, w15, w12, w3);
        add4(n18, n0);
        add4(n17, n9);
        add4(n16, n10);
        add4(n19, n11);
        k.mul_wide(w3, n7, n18);
        k.mul_wide(w12, n6, n17);
        wide_add_sub(w15, w3, w12);
        add_add(n3, n18, n17);
        add_add(n23, n7, n6);
        k.mul_wide(w16, n3, n23);
        wide_add_sub_sub(w9, w16, w3, w12);
        k.mul_wide(w12, n5, n16);
        k.mul_wide(w3, n8, n19);
        wide_add_sub(w16, w12, w3);
        add_add(n23, n16, n19);
        add_add(n3, n5, n8);
        k.mul_wide(w17, n23, n3);
        wide_add_sub_sub(w21, w17, w12, w3);
        wide_add_add_sub(w3, w15, w16, w21);
        wide_add_add_add(w12, w9, w16, w21);
        add_add(n3, n18, n16);
        add_add(n16, n17, n19);
        add_add(n19, n7, n5);
        add_add(n17, n6, n8);
        k.mul_wide(w17, n3, n19);
        k.mul_wide(w0, n16, n17);
        add_add_sub8p_lift8p(n18, n3, n16);
        add_add(n16, n19, n17);
        k.mul_wide(w13, n18, n16);
        wide_add_sub_sub_sub(w7, w17, w0, w15, w16);
        wide_add_sub_sub_sub(w16, w13, w17, w0, w9);
        wide_add_sub(w9, w16, w21);
        add_sub_lift1p(&mut line[0], n12, n0);
        add_sub_lift1p(&mut line[1], n13, n9);
        add_sub_lift1p(&mut line[2], n14, n10);
        add_sub_lift1p(&mut line[3], n15, n11);
        wide_add3_sub3(w21, w14, w8);
        wide_add3_add3(w16, w14, w8);
        wide_add3(w8, w10);
        wide_add3(w10, w11);
        sub_lift1p(&mut line[8], n7);
        sub_lift1p(&mut line[9], n6);
        sub_lift1p(&mut line[10], n5);
        sub_lift1p(&mut line[11], n8);
        k.reduce(&mut line[4], w21, M);
        k.reduce(&mut line[5], w16, M);
        k.reduce(&mut line[6], w8, M);
        k.reduce(&mut line[7], w10, M);
        k.reduce(&mut t[0][0], w22, M);
        k.reduce(&mut t[0][1], w19, M);
        k.reduce(&mut t[0][2], w18, M);
        k.reduce(&mut t[0][3], w4, M);
        k.reduce(&mut t[1][0], w5, M);
        k.reduce(&mut t[1][1], w20, M);
        k.reduce(&mut t[1][2], w6, M);
        k.reduce(&mut t[1][3], w1, M);
        k.reduce(&mut t[2][0], w3, M);
        k.reduce(&mut t[2][1], w12, M);
        k.reduce(&mut t[2][2], w7, M);
        k.reduce(&mut t[2][3], w9, M);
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
        n33, n34, n35, n36, n37, n38, n39] = &mut [[0; 8]; 40];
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
        n33, n34, n35, n36, n37, n38] = &mut [[0; 8]; 39];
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
        add_add_sub6p_lift6p(n30, n37, n36);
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
        add_add_sub6p_lift6p(n25, n36, n30);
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
        add_add_sub6p_lift6p(n33, n25, n20);
        add_add(n19, n23, n34);
        k.mul_wide(w31, n33, n19);
        wide_add_sub_sub(w32, w31, w28, w23);
        k.mul_wide(w23, n21, n32);
        k.mul_wide(w28, n22, n35);
        wide_add_sub(w31, w23, w28);
        add_add_sub6p_lift6p(n19, n21, n22);
        add_add(n33, n32, n35);
        k.mul_wide(w33, n19, n33);
        wide_add_sub_sub(w34, w33, w23, w28);
        add_add_sub6p_lift6p(n33, n25, n21);
        add_add_sub6p_lift6p(n21, n20, n22);
        add_add(n22, n23, n32);
        add_add(n32, n34, n35);
        k.mul_wide(w28, n33, n22);
        k.mul_wide(w23, n21, n32);
        add_add_sub6p_lift6p(n35, n33, n21);
        add_add_sub6p_lift6p(n21, n22, n32);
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
        add_add_sub6p_lift6p(n0, n7, n3);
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
        add_add_sub6p_lift6p(n29, n3, n27);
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
        add_add_sub6p_lift6p(n6, n29, n11);
        add_add(n10, n14, n21);
        k.mul_wide(w39, n6, n10);
        wide_add_sub_sub(w40, w39, w36, w31);
        k.mul_wide(w31, n12, n4);
        k.mul_wide(w36, n13, n5);
        wide_add_sub(w39, w31, w36);
        add_add_sub6p_lift6p(n10, n12, n13);
        add_add(n6, n4, n5);
        k.mul_wide(w41, n10, n6);
        wide_add_sub_sub(w42, w41, w31, w36);
        add_add_sub6p_lift6p(n6, n29, n12);
        add_add_sub6p_lift6p(n12, n11, n13);
        add_add(n13, n14, n4);
        add_add(n4, n21, n5);
        k.mul_wide(w36, n6, n13);
        k.mul_wide(w31, n12, n4);
        add_add_sub6p_lift6p(n5, n6, n12);
        add_add_sub6p_lift6p(n12, n13, n4);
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
        n17, n18, n19] = &mut [[0; 8]; 20];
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
        add_add_sub6p_lift6p(n18, n7, n17);
        add_sub_lift6p(n19, n7, n17);
        k.mul_wide(w6, n18, n19);
        add2_sub6p_lift6p(n19, n7);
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
        add_add_sub6p_lift6p(n7, n19, n17);
        add_sub_lift6p(n18, n19, n17);
        k.mul_wide(w10, n7, n18);
        add2_sub6p_lift6p(n18, n19);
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
        add_add_sub6p_lift6p(n15, n18, n12);
        add_sub_lift6p(n11, n18, n12);
        k.mul_wide(w10, n15, n11);
        add2_sub6p_lift6p(n11, n18);
        k.mul_wide(w13, n12, n11);
        add_add_sub6p_lift6p(n11, n13, n14);
        add_sub_lift6p(n15, n13, n14);
        k.mul_wide(w14, n11, n15);
        add2_sub6p_lift6p(n15, n13);
        k.mul_wide(w15, n14, n15);
        add_add_sub6p_lift6p(n15, n18, n13);
        add_add_sub6p_lift6p(n13, n12, n14);
        add_add_sub6p_lift6p(n14, n15, n13);
        add_sub_lift6p(n12, n15, n13);
        k.mul_wide(w16, n14, n12);
        add2_sub6p_lift6p(n12, n15);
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
        add_add_sub6p_lift6p(n15, n12, n13);
        add_sub_lift6p(n14, n12, n13);
        k.mul_wide(w14, n15, n14);
        add2_sub6p_lift6p(n14, n12);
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
        add_add_sub6p_lift6p(n12, n14, n13);
        add_sub_lift6p(n15, n14, n13);
        k.mul_wide(w18, n12, n15);
        add2_sub6p_lift6p(n15, n14);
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
        add_add_sub6p_lift6p(n6, n15, n3);
        add_sub_lift6p(n2, n15, n3);
        k.mul_wide(w18, n6, n2);
        add2_sub6p_lift6p(n2, n15);
        k.mul_wide(w21, n3, n2);
        add_add_sub6p_lift6p(n2, n4, n5);
        add_sub_lift6p(n6, n4, n5);
        k.mul_wide(w22, n2, n6);
        add2_sub6p_lift6p(n6, n4);
        k.mul_wide(w23, n5, n6);
        add_add_sub6p_lift6p(n6, n15, n4);
        add_add_sub6p_lift6p(n4, n3, n5);
        add_add_sub6p_lift6p(n5, n6, n4);
        add_sub_lift6p(n3, n6, n4);
        k.mul_wide(w24, n5, n3);
        add2_sub6p_lift6p(n3, n6);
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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
        n17, n18] = &mut [[0; 8]; 19];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C12);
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
    fn wide_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).times(3));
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
    fn add_sub_lift6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_6);
    }

    #[inline(never)]
    fn add_sub_lift8p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_8);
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
    fn add_add_sub8p_lift8p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_8))
            .lift(&P_TIMES_8);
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
    fn add2_sub8p_lift8p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_8))
            .lift(&P_TIMES_8);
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
    fn wide_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(3);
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
    fn wide_add3_add3high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(3).plus_high(&Long::new(b).times(3));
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
        8,
        12,
        11,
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
    static POOL: [Vector; 169] = [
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
        Vector([0x3d87fffe2001047c; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbf3dffefb841541e; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0x3fd57c3c43fdf3dc; 4]),
        Vector([0xbfd1fbf757e50809; 4]),
        Vector([0xbfb1ea197b743e81; 4]),
        Vector([0xbfd023fbcf1a9c86; 4]),
        Vector([0xbfa70dd5d4205bc5; 4]),
        Vector([0x3fad64a54d289027; 4]),
        Vector([0x3fa3bde83f7c3fe0; 4]),
        Vector([0xbfa020e137fe01fd; 4]),
        Vector([0xbfdfc8d1ce85b17a; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0x3fa771d133b12d70; 4]),
        Vector([
            0x42c5b57021ffc000, 0xc2c45c80f1db9a80, 0x42acd35323a6d200,
            0xc2a0a90aa983dc00,
        ]),
        Vector([
            0xc2b8afbe3de3f500, 0x42af6127bde3dc00, 0xc2b4c7e889cb1c00,
            0xc2cc2a5b60241a80,
        ]),
        Vector([
            0x42c3ee1f37360400, 0xc2c4ba9ed1144300, 0x42ccfba477ef7300,
            0xc2c98280f9680080,
        ]),
        Vector([
            0x42c8cdf28e8c5800, 0xc2bd25c4e8939800, 0xc2bb7e3ddafd5700,
            0x42974df461d27000,
        ]),
        Vector([
            0xc2aceb6aec7e9600, 0x42cfc55618d9f280, 0xc2cef3f41bc93e00,
            0xc2abd7c3e52e1200,
        ]),
        Vector([
            0x42c3f0edeea78980, 0x42c5d106d135d780, 0xc2a7cb45ba278a00,
            0xc2b6471830e2ff00,
        ]),
        Vector([
            0xc2b449f907baa300, 0xc2c4e81a7aaefd80, 0xc2c5ca602dece080,
            0xc2cf4e3a77543100,
        ]),
        Vector([
            0x429d2386bfc7d000, 0x4276e3fb5e411000, 0x42ae0e7dea4b7200,
            0xc2af9aad48b22200,
        ]),
        Vector([
            0xc2c2093d428fd800, 0xc2ce6c72ca58db00, 0x42cbd77ae1f99580,
            0x42cc7978eaf5f000,
        ]),
        Vector([
            0x42cd819c18554000, 0x42c2d2822ff08080, 0x4290577e791b0000,
            0xc2cd3b87b2ba2080,
        ]),
        Vector([
            0x42ccb0620d689080, 0x42cc8812a229a980, 0xc29d526e63faa000,
            0xc2b2ee7233652b00,
        ]),
        Vector([
            0xc2b18db8bfd2ab00, 0x42c1726cff5ec300, 0x42c85a233885f100,
            0x427a51cfc7229000,
        ]),
        Vector([
            0xffffe83e85aa1a13, 0xffffff2cb5a124e9, 0x0000418e0395d4bf,
            0x00000b0102f23eae,
        ]),
        Vector([
            0x42a8bb61d2d90a00, 0xc2bb232274b91400, 0xc2b317c061740600,
            0xc2b63705d25ee900,
        ]),
        Vector([
            0xc2c794d333f80700, 0x42b93fd371094100, 0x42b9cd154f63df00,
            0xc2c20b6c0b4dbf00,
        ]),
        Vector([
            0x429deb79f3789000, 0xc2a6f8d7574d7400, 0xc2cf16b3fa89fe00,
            0x42be7eff88ecb900,
        ]),
        Vector([
            0xc275eef2ad7c8000, 0xc2cfffe0d2f94800, 0x428342f28b24d000,
            0xc2b1a29266d74900,
        ]),
        Vector([
            0xc2c4cc41d53a0780, 0xc2cf87543dd65980, 0xc2c05da6c2c33900,
            0x42c12f82afa48280,
        ]),
        Vector([
            0x42c59db5f54e6e00, 0x42c58abdd4489080, 0x42b0887c7bac7000,
            0xc2b67bc43fdbdd00,
        ]),
        Vector([
            0x42c7eabbb8b64d80, 0xc29b1565dc6d7000, 0xc2b9a2d911807a00,
            0x42a03a4a5c1cb200,
        ]),
        Vector([
            0xc2ceff2efece9180, 0xc2a14c9285eec200, 0xc2865ee9ba41d000,
            0xc2c22510f9012e00,
        ]),
        Vector([
            0xc290da257c186c00, 0xc29ac2a85798a400, 0x42bc01e71c526900,
            0x42c4e14a7fad8000,
        ]),
        Vector([
            0x42b4c856d174be00, 0xc29f5d90a456dc00, 0x42ce066a0fd22700,
            0x42c26f5c89651580,
        ]),
        Vector([
            0xc2c944f4e6387c00, 0xc2b3c334eafb7d00, 0xc2acc57e03c53c00,
            0x428e4e4269894800,
        ]),
        Vector([
            0x42c2041f3af87980, 0xc28090bb626e8800, 0xc2c1865d40207c00,
            0x42cd4deda8b9e080,
        ]),
        Vector([
            0x00000aafdc95ee5b, 0xfffffbec5c6b6bed, 0xffffda17b87ead28,
            0x00002e7ea1a4a0fd,
        ]),
        Vector([0x42a2bd391b9d6000, 0x42c016049b13f080, 0xc1a3fff6b6000000, 0]),
        Vector([0x42aabde2c9900400, 0x42b65e06f0308500, 0x423ca5a7eced0000, 0]),
        Vector([0x42c7688f5de06180, 0x42c96592c1806b80, 0xc237faa0ff700000, 0]),
        Vector([0x42c1102142c59f00, 0x42ce30f271b4d100, 0xc217e2ce82540000, 0]),
        Vector([0xc2b99237a519a300, 0x42c9c0d77e496d80, 0xc23585516d380000, 0]),
        Vector([0x42cd8ba23ca12d00, 0xc2c7c19173867400, 0xc20ebd1f81980000, 0]),
        Vector([0xc2b62b95cca8c800, 0x42a183d42c211a00, 0x4213986fbb580000, 0]),
        Vector([0x429540b6a58f8c00, 0x42c1e464f8d32980, 0x420a528d0dc00000, 0]),
        Vector([0x42c5ad1e085e0400, 0x42b4f51831eaef00, 0xc205812df8c00000, 0]),
        Vector([0x42c7cca725e6cc00, 0x42a79917b398e400, 0xc245308d86ce0000, 0]),
        Vector([0xc2b059a2fdebda00, 0x42cc7c4733f36500, 0x420f426eb6180000, 0]),
        Vector([0xc2ca7ce0767b6600, 0x42a8d5900c483600, 0xc2555556ffff4000, 0]),
        Vector([0x00000ae68093c79f, 0x0000323a8f5b90e5, 0xcca0277d4d84f1fa, 0]),
        Vector([0x0000000000010000; 4]),
        Vector([0xf6a0400000000000; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xb9d7bfffffff0000; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([
            0x42a18db8bfd2aa00, 0xc2b1726cff5ec300, 0x42c3d2ee63bd0780,
            0x42cf96b8c0e37580,
        ]),
        Vector([
            0x42c6fdf06283c300, 0x427090bb626e8000, 0xc2c73cd15fefc200,
            0xc2bd4deda8b9e000,
        ]),
        Vector([0xc2c2c18fc4c24d00, 0x42cce54dfe76f980, 0x42455556ffff0000, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x405b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0xc2cf642069176f00, 0x42ca9528bfaeb480, 0x42b69375ad2f6100,
            0xc2c7dcc9724da080,
        ]),
        Vector([
            0xc2cb12c101103980, 0x42cd438530f82580, 0xc2b7abec9ca75000,
            0xc2b4f168d62cde00,
        ]),
        Vector([0xc2c34869904d1f00, 0x42c81e5d54779300, 0x422b802721a00000, 0]),
        Vector([
            0xc2c3a35a7ddef200, 0x42b607b90b5b7900, 0x42ca6d0bbcca0900,
            0x427d9417e27af000,
        ]),
        Vector([
            0x42a6918f217f7600, 0x42acbb22a3f26200, 0x42bdd797344e0e00,
            0x42c7ad603b10d300,
        ]),
        Vector([0x42a9a7098c526a00, 0x42c67dd15e366900, 0x4241fc6940570000, 0]),
        Vector([
            0x42ca4d50188d0880, 0xc2b4409b09aad300, 0xc2b93cb14da19b00,
            0xc2cf730e023e8f00,
        ]),
        Vector([
            0xc2c3e71bfd4a7080, 0x42cd62ac82415500, 0x42cff9c97224cf00,
            0x42b01921a93d2500,
        ]),
        Vector([0x42cca4ffb38e0280, 0xc2a1d831a9ae2c00, 0x41fc208684e00000, 0]),
        Vector([
            0xc2a461f47b7e7600, 0x42c595f5b9732500, 0xc2b926e4ca173700,
            0xc2cad55e75406700,
        ]),
        Vector([
            0x426d02190b794000, 0xc2c5af9172805180, 0x42c44574ae442b80,
            0x42cbcf0b66542b00,
        ]),
        Vector([0xc2ce8f0bd7645f00, 0x42ca929924763e00, 0x422add29c5960000, 0]),
        Vector([
            0xc2cc3b18f0dd0300, 0x428b426577b3d800, 0x42b0599f467fea00,
            0x42cfdfade2de8600,
        ]),
        Vector([
            0xc282b8a702c7c000, 0xc2c53a3e3fd21f80, 0xc2bbebd8a099c400,
            0x42cc70d6214a0d80,
        ]),
        Vector([0xc2826e5733bd5800, 0x428b3c2ce41a7800, 0x421195de11680000, 0]),
        Vector([
            0xc2c8f1144163fc00, 0xc29ce06310913400, 0x42ba0ef06794fe00,
            0x4281aa79163a5000,
        ]),
        Vector([
            0x42c7e2da3671af00, 0xc2bbdf96df2dc000, 0x4281d7013f107000,
            0x42c915cf544b9d80,
        ]),
        Vector([0x42ce45fdcae08000, 0x423000011fff0000, 0, 0]),
        Vector([
            0x42c9bf1839023b80, 0x42a34b38bea49c00, 0x42c97aba1905bb80,
            0x42c3f28cd2643d00,
        ]),
        Vector([
            0x42b63a89e22bd600, 0x42a308b05e5a5000, 0xc2c151fafd748000,
            0xc2b83d61791f6f00,
        ]),
        Vector([0xc2cfc972832a3c80, 0xc2c499201e49c880, 0x423819515d080000, 0]),
        Vector([
            0xc2ab731d77995600, 0xc2c5c25a90058d00, 0x42bc61fe84dc1600,
            0xc2c430a9bb4e2280,
        ]),
        Vector([
            0xc2c9cffa0dd9db00, 0xc2c8815919619100, 0xc2a5f012bc836000,
            0xc28a5fc517948800,
        ]),
        Vector([0xc2b90211e5ba3b00, 0x42c348828d3ea480, 0x4224b27b986e0000, 0]),
        Vector([
            0xc2c8f1144163fb80, 0xc29ce06310913400, 0x42ba0ef06794fe00,
            0x4281aa79163a5000,
        ]),
        Vector([
            0x42c7e2da3671af00, 0xc2bbdf96df2dc000, 0x4281d7013f107000,
            0x42c915cf544b9d80,
        ]),
        Vector([0x42ce45fdcae08000, 0x423000011fff0000, 0, 0]),
        Vector([
            0x42cc5543428dc400, 0x42ab03ea2520b800, 0xc2c94a72e3cef680,
            0xc2c5da61c8bcdb80,
        ]),
        Vector([
            0xc2cf828a0304e900, 0x42ae0b0431cc6e00, 0xc2cb7f2ac7465500,
            0xc2bcf8954a00c900,
        ]),
        Vector([0xc294281e39277c00, 0x42a236ec3cda0400, 0x423c5b14e90c0000, 0]),
        Vector([
            0x42b12f7ce5fc2200, 0x42b29f6c5c64fe00, 0x42c2403c198a1400,
            0xc2cef30d23caae80,
        ]),
        Vector([
            0x42ab3fb8e2316600, 0x42cc6906e8ceb800, 0x42cce1b7ea73e900,
            0xc2a30dd798e4ea00,
        ]),
        Vector([0x42ae429f5941c000, 0x42c4ca0e8ff4c180, 0x423f935afc540000, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xc2cf642069176f00; 4]),
        Vector([0x42ca9528bfaeb480; 4]),
        Vector([0x42b69375ad2f6100; 4]),
        Vector([0xc2c7dcc9724da080; 4]),
        Vector([0xc2cb12c101103980; 4]),
        Vector([0x42cd438530f82580; 4]),
        Vector([0xc2b7abec9ca75000; 4]),
        Vector([0xc2b4f168d62cde00; 4]),
        Vector([0xc2c34869904d1f00; 4]),
        Vector([0x42c81e5d54779300; 4]),
        Vector([0x422b802721a00000; 4]),
        Vector([0xc2ab731d77995600; 4]),
        Vector([0xc2c5c25a90058d00; 4]),
        Vector([0x42bc61fe84dc1600; 4]),
        Vector([0xc2c430a9bb4e2280; 4]),
        Vector([0xc2c9cffa0dd9db00; 4]),
        Vector([0xc2c8815919619100; 4]),
        Vector([0xc2a5f012bc836000; 4]),
        Vector([0xc28a5fc517948800; 4]),
        Vector([0xc2b90211e5ba3b00; 4]),
        Vector([0x42c348828d3ea480; 4]),
        Vector([0x4224b27b986e0000; 4]),
        Vector([0xc2c3a35a7ddef200; 4]),
        Vector([0x42b607b90b5b7900; 4]),
        Vector([0x42ca6d0bbcca0900; 4]),
        Vector([0x427d9417e27af000; 4]),
        Vector([0x42a6918f217f7600; 4]),
        Vector([0x42acbb22a3f26200; 4]),
        Vector([0x42bdd797344e0e00; 4]),
        Vector([0x42c7ad603b10d300; 4]),
        Vector([0x42a9a7098c526a00; 4]),
        Vector([0x42c67dd15e366900; 4]),
        Vector([0x4241fc6940570000; 4]),
        Vector([0xc2c8f1144163fc00; 4]),
        Vector([0xc29ce06310913400; 4]),
        Vector([0x42ba0ef06794fe00; 4]),
        Vector([0x4281aa79163a5000; 4]),
        Vector([0x42c7e2da3671af00; 4]),
        Vector([0xc2bbdf96df2dc000; 4]),
        Vector([0x4281d7013f107000; 4]),
        Vector([0x42c915cf544b9d80; 4]),
        Vector([0x42ce45fdcae08000; 4]),
        Vector([0x423000011fff0000; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 11 digits each in, 22 integer columns out.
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
vmovapd [rdi+704], ymm0
vmovapd [rdi+736], ymm0
vmovapd ymm0, [rcx+32]
vmovapd [rdi+0], ymm0
vmovapd [rdi+352], ymm0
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
vmovapd ymm6, [rdx+448]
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
vmovapd ymm10, [rdx+416]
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
vmovapd ymm8, [rdx+384]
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
mov eax, 1; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+480]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+512]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+544]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+576]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+448]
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
vmovapd ymm12, [rdx+416]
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
vmovapd ymm10, [rdx+384]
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
vmovapd ymm6, [rdx+480]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+512]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+544]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+576]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+448]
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
vmovapd ymm12, [rdx+416]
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
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vpaddq ymm0, ymm13, [rcx+128]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm12, [rcx+128]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm2, [rdi+416]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm3, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+480], ymm0
add rsi, -352
add rdx, 480
add rdi, 128
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rcx+64]
vmovapd ymm5, [rcx+96]
mov eax, 2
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
vmovapd ymm5, [rdx+448]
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
vmovapd ymm8, [rdx+416]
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
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm2, [rdi+416]
vmovapd [rdi+416], ymm0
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
vpaddq ymm1, ymm0, [rsi+320]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+352]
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
vpaddq ymm9, ymm0, [rsi+384]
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
vpaddq ymm6, ymm0, [rsi+416]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+448]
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
vpaddq ymm6, ymm0, [rsi+480]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+512]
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
vpaddq ymm6, ymm0, [rsi+544]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+576]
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
vpaddq ymm6, ymm0, [rsi+608]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm0, ymm0, [rsi+640]
vpsrlq ymm6, ymm0, 47
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm10
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+288], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm9
vsubpd ymm4, ymm9, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm8
vfmadd231pd ymm1, ymm0, [rcx+736]
vmovapd ymm0, [rcx+768]
vpaddq ymm0, ymm0, [rsi+672]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+320], ymm0
vfmadd231pd ymm2, ymm0, [rcx+800]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+352], ymm0
vmovapd [rdx+384], ymm3
vmovapd [rdx+416], ymm4
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 22 columns in, 11 digits out.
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
vmovapd [rdi+352], ymm0
push rbx; push r14
lea r14, [rcx+832]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+2080]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+384]
vmovapd ymm3, [rdx+416]
vmovapd ymm4, [rdx+384]
vmovapd ymm5, [rdx+416]
vmovapd ymm6, [rdx+384]
vmovapd ymm7, [rdx+416]
vmovapd ymm8, [rdx+384]
vmovapd ymm9, [rdx+416]
mov eax, 2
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
vmovapd ymm6, [rcx+2112]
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
vmovapd ymm1, [rcx+2112]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm14
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+2112]
vpaddq ymm2, ymm2, [rsi+64]
vpaddq ymm2, ymm2, ymm11
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vbroadcastsd ymm0, [r14+24]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+2112]
vpaddq ymm1, ymm1, [rsi+96]
vpaddq ymm1, ymm1, ymm12
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
add r14, 32
add rdx, -384
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm10
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm2, [rdx+384]
vmovapd ymm3, [rdx+416]
vmovapd ymm4, [rdx+384]
vmovapd ymm5, [rdx+416]
vmovapd ymm6, [rdx+384]
vmovapd ymm7, [rdx+416]
mov eax, 2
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
vmovapd ymm5, [rcx+2112]
vpaddq ymm5, ymm5, [rsi+0]
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+2112]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm11
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+2144]
vpaddq ymm2, ymm2, [rsi+64]
vpand ymm2, ymm2, [rcx+224]
vpsllq ymm3, ymm10, 47
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm12
vpaddq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, [rcx+2176]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+64], ymm0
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
vmovapd ymm1, [rcx+2208]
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
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+288], ymm2
vmovapd ymm2, [rdi+320]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+320], ymm2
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

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x800000ffff801.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 24]) {
            let x1 = &mut { *f };
            for _ in 0..11 {
                compressed_square(m, x1);
            }
            let x2 = &mut { *x1 };
            for _ in 0..17 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..23 {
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
            fp24_mul(m, x3, f);
            fp24_frobenius_12(m, x1);
            fp24_mul(m, x3, x1);
            fp24_mul(m, x3, x2);
            fp24_frobenius_12(m, x3);
            *f = *x3;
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
                    1631, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+192]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+0]
vaddpd ymm6, ymm0, [r9+rax+96]
vmovapd ymm7, [r10+rax+192]
vaddpd ymm8, ymm7, [r10+rax+0]
vaddpd ymm9, ymm2, [r10+rax+96]
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm8, ymm9
vmovapd ymm8, [r9+rax+480]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r10+rax+480]
vaddpd ymm11, ymm10, [r10+rax+384]
vaddpd ymm12, ymm8, [r9+rax+672]
vmovapd ymm13, [r9+rax+576]
vmovapd [r8+51072], ymm6
write_lanes 5376, 1, 9, 13, 12, 14, 15, 6
vaddpd ymm1, ymm10, [r10+rax+672]
vmovapd ymm6, [r10+rax+576]
write_lanes 5760, 3, 11, 6, 1, 9, 12, 14
vmovapd ymm1, [r9+rax+384]
vaddpd ymm3, ymm1, [r9+rax+0]
vaddpd ymm9, ymm8, [r9+rax+96]
vaddpd ymm11, ymm4, ymm13
vaddpd ymm12, ymm0, [r9+rax+672]
vmovapd ymm14, [r10+rax+384]
vaddpd ymm15, ymm14, [r10+rax+0]
vaddpd ymm14, ymm10, [r10+rax+96]
vaddpd ymm10, ymm7, ymm6
vaddpd ymm6, ymm2, [r10+rax+672]
vaddpd ymm2, ymm3, ymm9
vaddpd ymm7, ymm15, ymm14
vaddpd ymm11, ymm3, ymm11
vaddpd ymm9, ymm9, ymm12
vaddpd ymm10, ymm15, ymm10
vaddpd ymm14, ymm14, ymm6
vaddpd ymm9, ymm11, ymm9
vaddpd ymm14, ymm10, ymm14
vmovapd [r8+51104], ymm14
vmovapd ymm14, [r9+rax+960]
vmovapd [r8+51136], ymm9
vaddpd ymm9, ymm14, [r9+rax+768]
vmovapd ymm13, [r9+rax+1056]
vaddpd ymm8, ymm13, [r9+rax+864]
vmovapd ymm1, [r9+rax+1152]
write_lanes 6144, 3, 12, 8, 1, 0, 4, 13
vmovapd ymm0, [r10+rax+960]
vaddpd ymm3, ymm0, [r10+rax+768]
vmovapd ymm4, [r10+rax+1056]
vaddpd ymm12, ymm4, [r10+rax+864]
vmovapd ymm13, [r10+rax+1152]
write_lanes 6528, 15, 6, 12, 13, 4, 0, 14
vaddpd ymm0, ymm9, ymm8
write_lanes 768, 5, 2, 11, 0, 4, 6, 8
vaddpd ymm0, ymm3, ymm12
vmovapd ymm2, [r8+51072]
write_lanes 1152, 2, 7, 10, 0, 3, 4, 5
vmovapd ymm0, [r9+rax+1440]
vaddpd ymm2, ymm0, [r9+rax+1344]
vmovapd ymm3, [r10+rax+1440]
vaddpd ymm4, ymm3, [r10+rax+1344]
vaddpd ymm5, ymm1, [r9+rax+768]
vmovapd ymm6, [r9+rax+1344]
vaddpd ymm7, ymm6, [r9+rax+960]
vaddpd ymm8, ymm0, [r9+rax+1056]
vmovapd ymm9, [r9+rax+1248]
write_lanes 6912, 9, 0, 2, 8, 10, 11, 12
vaddpd ymm2, ymm13, [r10+rax+768]
vmovapd ymm8, [r10+rax+1344]
vaddpd ymm10, ymm8, [r10+rax+960]
vaddpd ymm11, ymm3, [r10+rax+1056]
vmovapd ymm12, [r10+rax+1248]
write_lanes 7296, 12, 3, 4, 11, 14, 15, 8
vaddpd ymm4, ymm5, ymm7
vaddpd ymm2, ymm2, ymm10
vmovapd ymm5, [r9+rax+1824]
vaddpd ymm7, ymm5, [r9+rax+1728]
vmovapd ymm8, [r10+rax+1824]
vaddpd ymm10, ymm8, [r10+rax+1728]
vaddpd ymm11, ymm5, [r9+rax+1632]
vmovapd ymm14, [r9+rax+1920]
vmovapd [r8+51072], ymm2
vmovapd [r8+51168], ymm4
write_lanes 7680, 5, 7, 11, 14, 15, 2, 4
vaddpd ymm2, ymm8, [r10+rax+1632]
vmovapd ymm4, [r10+rax+1920]
write_lanes 8064, 8, 10, 2, 4, 7, 11, 15
vaddpd ymm2, ymm14, [r9+rax+2016]
vmovapd ymm7, [r9+rax+2016]
vmovapd ymm10, [r9+rax+2112]
vmovapd ymm11, [r9+rax+2208]
write_lanes 8448, 7, 2, 10, 11, 15, 3, 12
vaddpd ymm2, ymm4, [r10+rax+2016]
vmovapd ymm3, [r10+rax+2016]
vmovapd ymm12, [r10+rax+2112]
vmovapd ymm15, [r10+rax+2208]
write_lanes 8832, 3, 2, 12, 15, 13, 0, 6
vaddpd ymm0, ymm14, ymm10
vaddpd ymm2, ymm4, ymm12
vaddpd ymm6, ymm7, [r9+rax+1632]
vaddpd ymm13, ymm5, ymm11
vaddpd ymm12, ymm3, [r10+rax+1632]
vaddpd ymm3, ymm8, ymm15
vaddpd ymm6, ymm6, ymm13
vaddpd ymm12, ymm12, ymm3
vmovapd [r8+51200], ymm12
vmovapd ymm12, [r9+rax+1536]
vmovapd [r8+51232], ymm6
vaddpd ymm6, ymm12, [r9+rax+768]
vmovapd ymm12, [r9+rax+1632]
vaddpd ymm15, ymm12, [r9+rax+864]
vmovapd ymm12, [r9+rax+1728]
vmovapd [r8+51264], ymm15
vaddpd ymm15, ymm12, [r9+rax+960]
write_lanes 9216, 0, 13, 6, 15, 12, 4, 8
vaddpd ymm0, ymm5, [r9+rax+1056]
vaddpd ymm4, ymm1, ymm14
vaddpd ymm8, ymm9, ymm7
vaddpd ymm12, ymm10, [r9+rax+1344]
vaddpd ymm13, ymm11, [r9+rax+1440]
vmovapd ymm11, [r10+rax+1536]
vaddpd ymm10, ymm11, [r10+rax+768]
vmovapd ymm11, [r10+rax+1632]
vaddpd ymm7, ymm11, [r10+rax+864]
vmovapd ymm11, [r10+rax+1728]
vaddpd ymm14, ymm11, [r10+rax+960]
write_lanes 9600, 2, 3, 10, 14, 11, 5, 9
vmovapd ymm2, [r10+rax+1824]
vaddpd ymm3, ymm2, [r10+rax+1056]
vmovapd ymm5, [r10+rax+1920]
vaddpd ymm9, ymm5, [r10+rax+1152]
vmovapd ymm11, [r10+rax+2016]
vaddpd ymm5, ymm11, [r10+rax+1248]
vmovapd ymm11, [r10+rax+2112]
vaddpd ymm2, ymm11, [r10+rax+1344]
vmovapd ymm11, [r10+rax+2208]
vaddpd ymm1, ymm11, [r10+rax+1440]
vaddpd ymm11, ymm6, [r8+51264]
vmovapd [r8+51296], ymm1
vaddpd ymm1, ymm10, ymm7
vmovapd [r8+51328], ymm14
vaddpd ymm14, ymm0, [r8+51264]
vmovapd [r8+51360], ymm5
vmovapd ymm5, [r8+51168]
vmovapd [r8+51392], ymm10
vmovapd ymm10, [r8+51232]
vmovapd [r8+51424], ymm13
vmovapd [r8+51456], ymm0
vmovapd [r8+51488], ymm15
write_lanes 1536, 5, 10, 11, 14, 13, 0, 15
vaddpd ymm0, ymm7, ymm3
vmovapd ymm5, [r8+51072]
vmovapd ymm10, [r8+51200]
write_lanes 1920, 5, 10, 1, 0, 11, 13, 14
vaddpd ymm0, ymm4, ymm12
vaddpd ymm1, ymm9, ymm2
vaddpd ymm4, ymm6, ymm4
vaddpd ymm5, ymm8, [r8+51264]
vaddpd ymm6, ymm12, [r8+51488]
vmovapd ymm8, [r8+51424]
vaddpd ymm10, ymm8, [r8+51456]
write_lanes 2304, 0, 4, 6, 10, 11, 12, 13
vaddpd ymm0, ymm9, [r8+51392]
vaddpd ymm4, ymm7, [r8+51360]
vaddpd ymm2, ymm2, [r8+51328]
vaddpd ymm6, ymm3, [r8+51296]
write_lanes 2688, 1, 0, 2, 6, 7, 9, 11
vaddpd ymm0, ymm5, ymm10
vaddpd ymm1, ymm4, ymm6
vmovapd ymm2, [r9+rax+768]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+864]
vaddpd ymm4, ymm4, [r9+rax+96]
vmovapd ymm5, [r9+rax+960]
vaddpd ymm5, ymm5, [r9+rax+192]
vmovapd ymm6, [r8+51456]
write_lanes 9984, 6, 8, 2, 5, 7, 9, 10
vmovapd ymm6, [r9+rax+1056]
vaddpd ymm6, ymm6, [r9+rax+288]
vmovapd ymm7, [r9+rax+1152]
vaddpd ymm7, ymm7, [r9+rax+384]
vmovapd ymm8, [r9+rax+1248]
vaddpd ymm8, ymm8, [r9+rax+480]
vmovapd ymm9, [r9+rax+1344]
vaddpd ymm9, ymm9, [r9+rax+576]
vmovapd ymm10, [r9+rax+1440]
vaddpd ymm10, ymm10, [r9+rax+672]
write_lanes 10752, 6, 7, 9, 10, 11, 12, 13
vmovapd ymm7, [r10+rax+768]
vaddpd ymm7, ymm7, [r10+rax+0]
vmovapd ymm11, [r10+rax+864]
vaddpd ymm11, ymm11, [r10+rax+96]
vmovapd ymm12, [r10+rax+960]
vaddpd ymm12, ymm12, [r10+rax+192]
vmovapd ymm13, [r8+51296]
vmovapd [r8+51424], ymm1
write_lanes 10368, 3, 13, 7, 12, 14, 15, 1
vmovapd ymm1, [r10+rax+1056]
vaddpd ymm1, ymm1, [r10+rax+288]
vmovapd ymm3, [r10+rax+1152]
vaddpd ymm3, ymm3, [r10+rax+384]
vmovapd ymm13, [r10+rax+1248]
vaddpd ymm13, ymm13, [r10+rax+480]
vmovapd ymm14, [r10+rax+1344]
vaddpd ymm14, ymm14, [r10+rax+576]
vmovapd ymm15, [r10+rax+1440]
vaddpd ymm15, ymm15, [r10+rax+672]
vmovapd [r8+51296], ymm0
vmovapd [r8+51456], ymm11
vmovapd [r8+51328], ymm6
write_lanes 11136, 1, 3, 14, 15, 0, 11, 6
vaddpd ymm0, ymm2, ymm5
vaddpd ymm2, ymm7, ymm12
vaddpd ymm3, ymm9, ymm10
vaddpd ymm6, ymm14, ymm15
vaddpd ymm7, ymm8, ymm10
vaddpd ymm11, ymm13, ymm15
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm5, ymm9
vmovapd [r8+51360], ymm4
write_lanes 3072, 0, 3, 7, 5, 8, 9, 4
vaddpd ymm0, ymm10, [r8+51328]
vaddpd ymm3, ymm13, [r8+51456]
vaddpd ymm4, ymm12, ymm14
write_lanes 3456, 2, 6, 11, 4, 5, 7, 8
vaddpd ymm1, ymm1, ymm15
vaddpd ymm2, ymm0, [r8+51360]
vaddpd ymm3, ymm3, ymm1
vmovapd ymm4, [r9+rax+1536]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd ymm5, [r9+rax+1632]
vaddpd ymm5, ymm5, [r9+rax+96]
vmovapd ymm6, [r9+rax+1728]
vaddpd ymm6, ymm6, [r9+rax+192]
vmovapd ymm7, [r9+rax+1824]
vaddpd ymm7, ymm7, [r9+rax+288]
vmovapd ymm8, [r9+rax+1920]
vaddpd ymm8, ymm8, [r9+rax+384]
write_lanes 11520, 4, 5, 6, 8, 9, 10, 11
vmovapd ymm9, [r9+rax+2016]
vaddpd ymm9, ymm9, [r9+rax+480]
vmovapd ymm10, [r9+rax+2112]
vaddpd ymm10, ymm10, [r9+rax+576]
vmovapd ymm11, [r9+rax+2208]
vaddpd ymm11, ymm11, [r9+rax+672]
vmovapd ymm12, [r10+rax+1536]
vaddpd ymm12, ymm12, [r10+rax+0]
vmovapd ymm13, [r10+rax+1632]
vaddpd ymm13, ymm13, [r10+rax+96]
vmovapd ymm14, [r10+rax+1728]
vaddpd ymm14, ymm14, [r10+rax+192]
vmovapd ymm15, [r10+rax+1824]
vaddpd ymm15, ymm15, [r10+rax+288]
vmovapd [r8+51360], ymm3
vmovapd ymm3, [r10+rax+1920]
vaddpd ymm3, ymm3, [r10+rax+384]
vmovapd [r8+51456], ymm2
vmovapd [r8+51328], ymm1
vmovapd [r8+51392], ymm11
write_lanes 11904, 12, 13, 14, 3, 2, 1, 11
vmovapd ymm1, [r10+rax+2016]
vaddpd ymm1, ymm1, [r10+rax+480]
vmovapd ymm2, [r10+rax+2112]
vaddpd ymm2, ymm2, [r10+rax+576]
vmovapd ymm11, [r10+rax+2208]
vaddpd ymm11, ymm11, [r10+rax+672]
vmovapd [r8+51488], ymm11
vaddpd ymm11, ymm4, ymm5
vmovapd [r8+51264], ymm5
vaddpd ymm5, ymm12, ymm13
vmovapd [r8+51200], ymm13
vaddpd ymm13, ymm6, ymm7
vmovapd [r8+51072], ymm12
vaddpd ymm12, ymm14, ymm15
vmovapd [r8+51232], ymm15
vaddpd ymm15, ymm8, ymm10
vmovapd [r8+51168], ymm14
vmovapd [r8+51520], ymm7
vmovapd [r8+51552], ymm10
write_lanes 3840, 0, 11, 13, 15, 14, 7, 10
vaddpd ymm0, ymm9, [r8+51392]
vaddpd ymm7, ymm3, ymm2
vmovapd ymm10, [r8+51328]
write_lanes 4224, 10, 5, 12, 7, 11, 13, 14
vaddpd ymm5, ymm1, [r8+51488]
vaddpd ymm4, ymm4, ymm8
vaddpd ymm7, ymm9, [r8+51264]
vaddpd ymm6, ymm6, [r8+51552]
vmovapd ymm8, [r8+51392]
vaddpd ymm8, ymm8, [r8+51520]
vmovapd ymm9, [r9+rax+96]
write_lanes 4608, 0, 6, 8, 9, 10, 11, 12
vaddpd ymm0, ymm3, [r8+51072]
vaddpd ymm1, ymm1, [r8+51200]
vaddpd ymm2, ymm2, [r8+51168]
vmovapd ymm3, [r8+51488]
vaddpd ymm3, ymm3, [r8+51232]
vmovapd ymm6, [r10+rax+96]
write_lanes 4992, 5, 2, 3, 6, 8, 9, 10
vaddpd ymm2, ymm4, ymm7
vmovapd ymm3, [r8+51136]
vmovapd ymm4, [r8+51296]
vmovapd ymm5, [r8+51456]
write_lanes 0, 3, 4, 5, 2, 6, 7, 8
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+51104]
vmovapd ymm2, [r8+51424]
vmovapd ymm3, [r8+51360]
write_lanes 384, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+12288], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+13056], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13824], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+14592], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+15360], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+16128], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+16896], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+17664], [r8+10752], [r8+11136]; call {multiply}
buffers [r8+18432], [r8+11520], [r8+11904]; call {multiply}
buffers [r8+19200], [r8+768], [r8+1152]; call {multiply}
buffers [r8+19968], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+20736], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+21504], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+22272], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+23040], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+23808], [r8+0], [r8+384]; call {multiply}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+288]
write_lanes 6144, 1, 4, 6, 5, 7, 8, 9
vaddpd ymm1, ymm0, ymm6
vmovapd ymm5, [r10+rax+192]
vaddpd ymm7, ymm5, [r10+rax+0]
vmovapd ymm8, [r10+rax+288]
write_lanes 6528, 3, 5, 8, 7, 9, 10, 11
vaddpd ymm3, ymm2, ymm8
vmovapd ymm7, [r9+rax+576]
vaddpd ymm9, ymm7, [r9+rax+384]
vmovapd ymm10, [r9+rax+480]
vmovapd ymm11, [r9+rax+672]
write_lanes 6912, 1, 10, 11, 9, 12, 13, 14
vmovapd ymm1, [r10+rax+576]
vaddpd ymm9, ymm1, [r10+rax+384]
vmovapd ymm12, [r10+rax+480]
vmovapd ymm13, [r10+rax+672]
write_lanes 7296, 3, 12, 13, 9, 14, 15, 8
vaddpd ymm3, ymm0, ymm10
vaddpd ymm8, ymm4, ymm7
vmovapd ymm9, [r9+rax+864]
vmovapd ymm14, [r9+rax+1056]
write_lanes 7680, 3, 8, 9, 14, 15, 7, 10
vaddpd ymm7, ymm6, ymm11
vaddpd ymm8, ymm2, ymm12
vaddpd ymm10, ymm5, ymm1
vmovapd ymm15, [r10+rax+864]
vmovapd ymm1, [r10+rax+1056]
write_lanes 8064, 8, 10, 15, 1, 12, 5, 2
vaddpd ymm2, ymm13, [r10+rax+288]
vaddpd ymm3, ymm3, ymm7
vaddpd ymm2, ymm8, ymm2
vaddpd ymm5, ymm14, [r9+rax+960]
vaddpd ymm7, ymm1, [r10+rax+960]
vmovapd ymm8, [r9+rax+960]
vaddpd ymm10, ymm8, [r9+rax+768]
vmovapd ymm12, [r10+rax+960]
vaddpd ymm13, ymm12, [r10+rax+768]
vmovapd ymm11, [r9+rax+1248]
vaddpd ymm6, ymm11, [r9+rax+1152]
vmovapd ymm4, [r9+rax+1344]
vmovapd [r8+51072], ymm2
vmovapd [r8+51104], ymm3
write_lanes 8448, 5, 10, 6, 4, 0, 2, 3
vmovapd ymm0, [r10+rax+1248]
vaddpd ymm2, ymm0, [r10+rax+1152]
vmovapd ymm3, [r10+rax+1344]
write_lanes 8832, 7, 13, 2, 3, 5, 6, 10
vaddpd ymm2, ymm4, [r9+rax+1152]
vaddpd ymm5, ymm11, [r9+rax+1440]
vaddpd ymm6, ymm3, [r10+rax+1152]
vaddpd ymm7, ymm0, [r10+rax+1440]
vaddpd ymm10, ymm2, ymm5
vaddpd ymm13, ymm6, ymm7
vmovapd [r8+51136], ymm13
vmovapd ymm13, [r9+rax+1152]
vmovapd [r8+51168], ymm10
vaddpd ymm10, ymm13, [r9+rax+768]
vaddpd ymm13, ymm9, ymm11
vaddpd ymm11, ymm8, ymm4
write_lanes 9216, 2, 5, 10, 11, 4, 8, 9
vaddpd ymm2, ymm14, [r9+rax+1440]
vmovapd ymm4, [r10+rax+1152]
vaddpd ymm5, ymm4, [r10+rax+768]
vaddpd ymm8, ymm15, ymm0
vaddpd ymm9, ymm12, ymm3
write_lanes 9600, 6, 7, 5, 9, 3, 0, 4
vaddpd ymm0, ymm1, [r10+rax+1440]
vaddpd ymm3, ymm10, ymm13
vaddpd ymm4, ymm5, ymm8
vaddpd ymm6, ymm10, ymm11
vaddpd ymm2, ymm13, ymm2
vmovapd ymm7, [r8+51104]
vmovapd ymm10, [r8+51168]
write_lanes 3072, 7, 10, 3, 2, 11, 13, 1
vaddpd ymm1, ymm5, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm3, [r8+51072]
vmovapd ymm5, [r8+51136]
write_lanes 3456, 3, 5, 4, 0, 7, 8, 9
vaddpd ymm2, ymm6, ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd ymm1, [r9+rax+1728]
vaddpd ymm3, ymm1, [r9+rax+1536]
vmovapd ymm4, [r10+rax+1728]
vaddpd ymm5, ymm4, [r10+rax+1536]
vmovapd ymm6, [r9+rax+2208]
vaddpd ymm7, ymm6, [r9+rax+2112]
vmovapd ymm8, [r9+rax+1632]
write_lanes 9984, 8, 1, 3, 7, 9, 10, 11
vmovapd ymm3, [r10+rax+2208]
vaddpd ymm7, ymm3, [r10+rax+2112]
vmovapd ymm9, [r10+rax+1632]
write_lanes 10368, 9, 4, 5, 7, 10, 11, 13
vaddpd ymm5, ymm6, [r9+rax+2016]
vaddpd ymm7, ymm3, [r10+rax+2016]
vmovapd ymm10, [r9+rax+1920]
vaddpd ymm11, ymm10, [r9+rax+1536]
vaddpd ymm13, ymm8, [r9+rax+2016]
vmovapd [r8+51136], ymm0
vaddpd ymm0, ymm1, [r9+rax+2112]
vmovapd [r8+51072], ymm2
vaddpd ymm2, ymm6, [r9+rax+1824]
vmovapd ymm12, [r10+rax+1920]
vmovapd [r8+51168], ymm7
vaddpd ymm7, ymm12, [r10+rax+1536]
vaddpd ymm12, ymm9, [r10+rax+2016]
vaddpd ymm15, ymm4, [r10+rax+2112]
vaddpd ymm4, ymm3, [r10+rax+1824]
vaddpd ymm11, ymm11, ymm0
vaddpd ymm2, ymm13, ymm2
vaddpd ymm7, ymm7, ymm15
vaddpd ymm4, ymm12, ymm4
vaddpd ymm2, ymm11, ymm2
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, [r9+rax+1536]
vaddpd ymm11, ymm7, [r9+rax+768]
vaddpd ymm7, ymm8, [r9+rax+864]
vmovapd [r8+51104], ymm4
vmovapd [r8+51200], ymm2
write_lanes 10752, 5, 13, 0, 7, 8, 4, 2
vaddpd ymm0, ymm1, [r9+rax+960]
vaddpd ymm2, ymm14, [r9+rax+1824]
vaddpd ymm4, ymm10, [r9+rax+1152]
vmovapd ymm5, [r9+rax+2016]
vaddpd ymm8, ymm5, [r9+rax+1248]
vmovapd ymm13, [r9+rax+2112]
vaddpd ymm5, ymm13, [r9+rax+1344]
vaddpd ymm13, ymm6, [r9+rax+1440]
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm10, ymm6, [r10+rax+768]
vaddpd ymm6, ymm9, [r10+rax+864]
vmovapd ymm9, [r8+51168]
vmovapd [r8+51232], ymm13
write_lanes 11136, 9, 12, 15, 6, 1, 14, 13
vmovapd ymm1, [r10+rax+1728]
vaddpd ymm9, ymm1, [r10+rax+960]
vmovapd ymm12, [r10+rax+1824]
vaddpd ymm13, ymm12, [r10+rax+1056]
vmovapd ymm14, [r10+rax+1920]
vaddpd ymm15, ymm14, [r10+rax+1152]
vmovapd ymm14, [r10+rax+2016]
vaddpd ymm12, ymm14, [r10+rax+1248]
vmovapd ymm14, [r10+rax+2112]
vaddpd ymm1, ymm14, [r10+rax+1344]
vaddpd ymm14, ymm3, [r10+rax+1440]
vaddpd ymm3, ymm0, ymm2
vmovapd [r8+51168], ymm3
vaddpd ymm3, ymm9, ymm13
vmovapd [r8+51264], ymm3
vaddpd ymm3, ymm11, ymm0
vmovapd [r8+51296], ymm0
vaddpd ymm0, ymm7, ymm2
vmovapd [r8+51328], ymm2
vaddpd ymm2, ymm10, ymm9
vmovapd [r8+51360], ymm9
vaddpd ymm9, ymm6, ymm13
vaddpd ymm0, ymm3, ymm0
vaddpd ymm2, ymm2, ymm9
vaddpd ymm3, ymm4, ymm5
vaddpd ymm9, ymm8, [r8+51232]
vmovapd [r8+51392], ymm13
vaddpd ymm13, ymm15, ymm1
vmovapd [r8+51424], ymm1
vaddpd ymm1, ymm12, ymm14
vaddpd ymm3, ymm3, ymm9
vmovapd [r8+51456], ymm9
vmovapd ymm9, [r8+51072]
vmovapd [r8+51488], ymm14
vmovapd ymm14, [r8+51200]
vmovapd [r8+51520], ymm12
vmovapd [r8+51552], ymm6
vmovapd [r8+51584], ymm15
write_lanes 0, 9, 14, 0, 3, 12, 6, 15
vaddpd ymm0, ymm13, ymm1
vmovapd ymm3, [r8+51136]
vmovapd ymm6, [r8+51104]
write_lanes 384, 3, 6, 2, 0, 9, 12, 13
vaddpd ymm0, ymm11, ymm4
vaddpd ymm2, ymm7, ymm8
vaddpd ymm3, ymm5, [r8+51296]
vmovapd ymm4, [r8+51232]
vaddpd ymm4, ymm4, [r8+51328]
vaddpd ymm5, ymm10, [r8+51584]
vmovapd ymm6, [r8+51520]
vaddpd ymm6, ymm6, [r8+51552]
vmovapd ymm7, [r8+51424]
vaddpd ymm7, ymm7, [r8+51360]
vmovapd ymm8, [r8+51488]
vaddpd ymm8, ymm8, [r8+51392]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vaddpd ymm4, ymm7, ymm8
vmovapd ymm5, [r9+rax+768]
vaddpd ymm5, ymm5, [r9+rax+0]
vmovapd ymm6, [r9+rax+864]
vaddpd ymm6, ymm6, [r9+rax+96]
vmovapd ymm7, [r9+rax+960]
vaddpd ymm7, ymm7, [r9+rax+192]
vmovapd ymm8, [r9+rax+1056]
vaddpd ymm8, ymm8, [r9+rax+288]
vmovapd ymm9, [r9+rax+1152]
vaddpd ymm9, ymm9, [r9+rax+384]
vmovapd ymm10, [r9+rax+1248]
vaddpd ymm10, ymm10, [r9+rax+480]
vmovapd ymm11, [r9+rax+1344]
vaddpd ymm11, ymm11, [r9+rax+576]
vmovapd ymm12, [r9+rax+1440]
vaddpd ymm12, ymm12, [r9+rax+672]
vmovapd ymm13, [r10+rax+768]
vaddpd ymm13, ymm13, [r10+rax+0]
vmovapd ymm14, [r10+rax+864]
vaddpd ymm14, ymm14, [r10+rax+96]
vmovapd ymm15, [r10+rax+960]
vaddpd ymm15, ymm15, [r10+rax+192]
vmovapd [r8+51488], ymm4
vmovapd ymm4, [r10+rax+1056]
vaddpd ymm4, ymm4, [r10+rax+288]
vmovapd [r8+51392], ymm2
vmovapd ymm2, [r10+rax+1152]
vaddpd ymm2, ymm2, [r10+rax+384]
vmovapd [r8+51424], ymm3
vmovapd ymm3, [r10+rax+1248]
vaddpd ymm3, ymm3, [r10+rax+480]
vmovapd [r8+51360], ymm0
vmovapd ymm0, [r10+rax+1344]
vaddpd ymm0, ymm0, [r10+rax+576]
vmovapd [r8+51520], ymm3
vmovapd ymm3, [r10+rax+1440]
vaddpd ymm3, ymm3, [r10+rax+672]
vmovapd [r8+51552], ymm3
vaddpd ymm3, ymm5, ymm6
vmovapd [r8+51584], ymm2
vaddpd ymm2, ymm13, ymm14
vmovapd [r8+51232], ymm0
vaddpd ymm0, ymm7, ymm8
vmovapd [r8+51328], ymm12
vmovapd ymm12, [r8+51168]
vmovapd [r8+51296], ymm10
vmovapd ymm10, [r8+51456]
vmovapd [r8+51104], ymm11
vmovapd [r8+51136], ymm9
vmovapd [r8+51200], ymm14
write_lanes 3840, 12, 10, 3, 0, 11, 9, 14
vaddpd ymm0, ymm15, ymm4
vmovapd ymm3, [r8+51264]
write_lanes 4224, 3, 1, 2, 0, 9, 10, 11
vaddpd ymm0, ymm5, ymm7
vaddpd ymm1, ymm6, ymm8
vaddpd ymm2, ymm13, ymm15
vaddpd ymm3, ymm4, [r8+51200]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
vmovapd ymm9, [r8+51104]
vaddpd ymm10, ymm9, [r8+51136]
vmovapd ymm11, [r8+51328]
vaddpd ymm12, ymm11, [r8+51296]
vmovapd ymm14, [r8+51232]
vmovapd [r8+51264], ymm3
vaddpd ymm3, ymm14, [r8+51584]
vmovapd [r8+51456], ymm1
vmovapd ymm1, [r8+51552]
vmovapd [r8+51168], ymm4
vaddpd ymm4, ymm1, [r8+51520]
vaddpd ymm10, ymm10, ymm12
vmovapd ymm12, [r8+51360]
vmovapd ymm1, [r8+51424]
vmovapd [r8+51072], ymm15
vmovapd [r8+51616], ymm13
write_lanes 768, 12, 1, 0, 10, 15, 14, 13
vaddpd ymm0, ymm3, ymm4
vmovapd ymm1, [r8+51392]
vmovapd ymm3, [r8+51488]
write_lanes 1152, 1, 3, 2, 0, 4, 10, 12
vaddpd ymm0, ymm5, [r8+51136]
vaddpd ymm1, ymm6, [r8+51296]
vaddpd ymm2, ymm7, ymm9
vaddpd ymm3, ymm8, ymm11
vmovapd ymm4, [r8+51584]
vaddpd ymm4, ymm4, [r8+51616]
vmovapd ymm5, [r8+51520]
vaddpd ymm7, ymm5, [r8+51200]
vmovapd ymm8, [r8+51232]
vaddpd ymm8, ymm8, [r8+51072]
vmovapd ymm9, [r8+51552]
vaddpd ymm9, ymm9, [r8+51168]
vaddpd ymm10, ymm0, ymm1
vaddpd ymm11, ymm4, ymm7
vaddpd ymm12, ymm2, ymm3
vaddpd ymm13, ymm8, ymm9
vaddpd ymm2, ymm0, ymm2
vaddpd ymm3, ymm1, ymm3
vaddpd ymm8, ymm4, ymm8
vaddpd ymm9, ymm7, ymm9
vaddpd ymm3, ymm2, ymm3
vmovapd [r8+51552], ymm7
write_lanes 1536, 10, 12, 2, 3, 14, 15, 7
vaddpd ymm2, ymm8, ymm9
write_lanes 1920, 11, 13, 8, 2, 3, 7, 9
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+1632]
vaddpd ymm3, ymm3, [r9+rax+96]
vmovapd ymm7, [r9+rax+1728]
vaddpd ymm7, ymm7, [r9+rax+192]
vmovapd ymm8, [r9+rax+1824]
vaddpd ymm8, ymm8, [r9+rax+288]
vmovapd ymm9, [r9+rax+1920]
vaddpd ymm9, ymm9, [r9+rax+384]
vmovapd ymm10, [r9+rax+2016]
vaddpd ymm10, ymm10, [r9+rax+480]
vmovapd ymm11, [r9+rax+2112]
vaddpd ymm11, ymm11, [r9+rax+576]
vmovapd ymm12, [r9+rax+2208]
vaddpd ymm12, ymm12, [r9+rax+672]
vmovapd ymm13, [r8+51296]
vmovapd [r8+51168], ymm11
write_lanes 11520, 6, 13, 8, 12, 14, 15, 11
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm11, [r10+rax+1632]
vaddpd ymm11, ymm11, [r10+rax+96]
vmovapd ymm13, [r10+rax+1728]
vaddpd ymm13, ymm13, [r10+rax+192]
vmovapd ymm14, [r10+rax+1824]
vaddpd ymm14, ymm14, [r10+rax+288]
vmovapd ymm15, [r10+rax+1920]
vaddpd ymm15, ymm15, [r10+rax+384]
vmovapd [r8+51296], ymm12
vmovapd ymm12, [r10+rax+2016]
vaddpd ymm12, ymm12, [r10+rax+480]
vmovapd [r8+51232], ymm15
vmovapd ymm15, [r10+rax+2112]
vaddpd ymm15, ymm15, [r10+rax+576]
vmovapd [r8+51072], ymm15
vmovapd ymm15, [r10+rax+2208]
vaddpd ymm15, ymm15, [r10+rax+672]
vmovapd [r8+51584], ymm12
vmovapd ymm12, [r8+51200]
vmovapd [r8+51616], ymm10
vmovapd [r8+51328], ymm9
vmovapd [r8+51104], ymm11
write_lanes 11904, 12, 5, 14, 15, 10, 9, 11
vaddpd ymm5, ymm2, ymm7
vmovapd ymm9, [r8+51456]
write_lanes 4608, 9, 0, 1, 5, 10, 11, 12
vaddpd ymm0, ymm3, ymm8
vaddpd ymm1, ymm6, ymm13
vmovapd ymm9, [r8+51264]
vmovapd ymm10, [r8+51552]
vmovapd [r8+51456], ymm13
write_lanes 4992, 9, 4, 10, 1, 11, 12, 13
vaddpd ymm4, ymm14, [r8+51104]
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm1, ymm4
vmovapd ymm4, [r8+51616]
vaddpd ymm5, ymm4, [r8+51328]
vmovapd ymm9, [r8+51584]
vaddpd ymm10, ymm9, [r8+51232]
vmovapd ymm11, [r8+51296]
vaddpd ymm12, ymm11, [r8+51168]
vaddpd ymm13, ymm15, [r8+51072]
vmovapd [r8+51552], ymm1
vmovapd ymm1, [r8+51168]
vmovapd [r8+51264], ymm0
vaddpd ymm0, ymm1, [r8+51328]
vmovapd [r8+51520], ymm14
vaddpd ymm14, ymm4, ymm11
vmovapd [r8+51200], ymm13
vmovapd ymm13, [r8+51072]
vmovapd [r8+51136], ymm10
vaddpd ymm10, ymm13, [r8+51232]
vaddpd ymm13, ymm9, ymm15
vaddpd ymm0, ymm0, ymm14
vaddpd ymm10, ymm10, ymm13
vaddpd ymm2, ymm2, [r8+51328]
vaddpd ymm3, ymm3, ymm4
write_lanes 5376, 5, 12, 2, 3, 4, 13, 14
vaddpd ymm1, ymm7, ymm1
vaddpd ymm4, ymm8, ymm11
vaddpd ymm5, ymm6, [r8+51232]
vaddpd ymm6, ymm9, [r8+51104]
vmovapd ymm7, [r8+51136]
vmovapd ymm8, [r8+51200]
write_lanes 5760, 7, 8, 5, 6, 9, 11, 12
vmovapd ymm7, [r8+51072]
vaddpd ymm7, ymm7, [r8+51456]
vaddpd ymm8, ymm15, [r8+51520]
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm3, ymm4
vaddpd ymm3, ymm5, ymm7
vaddpd ymm4, ymm6, ymm8
vaddpd ymm2, ymm1, ymm2
vmovapd ymm5, [r8+51264]
write_lanes 2304, 5, 0, 1, 2, 6, 7, 8
vaddpd ymm0, ymm3, ymm4
vmovapd ymm1, [r8+51552]
write_lanes 2688, 1, 10, 3, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+24576], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+25344], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+26112], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+26880], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+27648], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+28416], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+29184], [r8+10752], [r8+11136]; call {multiply}
buffers [r8+29952], [r8+11520], [r8+11904]; call {multiply}
buffers [r8+30720], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+31488], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+32256], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+33024], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+33792], [r8+0], [r8+384]; call {multiply}
buffers [r8+34560], [r8+768], [r8+1152]; call {multiply}
buffers [r8+35328], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+36096], [r8+2304], [r8+2688]; call {multiply}
// 34 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+672]
vaddpd ymm1, ymm0, [r9+rax+576]
vmovapd ymm2, [r10+rax+672]
vaddpd ymm3, ymm2, [r10+rax+576]
vmovapd ymm4, [r9+rax+576]
vaddpd ymm5, ymm4, [r9+rax+384]
vaddpd ymm6, ymm0, [r9+rax+480]
vmovapd ymm7, [r10+rax+576]
vaddpd ymm8, ymm7, [r10+rax+384]
vaddpd ymm9, ymm2, [r10+rax+480]
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm4, [r9+rax+192]
vaddpd ymm9, ymm0, [r9+rax+288]
vaddpd ymm10, ymm7, [r10+rax+192]
vaddpd ymm11, ymm2, [r10+rax+288]
vaddpd ymm8, ymm8, ymm9
vaddpd ymm9, ymm10, ymm11
vmovapd ymm10, [r9+rax+864]
vaddpd ymm11, ymm10, [r9+rax+768]
vmovapd ymm12, [r9+rax+384]
vmovapd ymm13, [r9+rax+768]
write_lanes 3840, 12, 1, 13, 11, 14, 15, 2
vmovapd ymm1, [r10+rax+864]
vaddpd ymm2, ymm1, [r10+rax+768]
vmovapd ymm11, [r10+rax+384]
vmovapd ymm14, [r10+rax+768]
write_lanes 4224, 11, 3, 14, 2, 15, 0, 7
vaddpd ymm0, ymm10, [r9+rax+1248]
vmovapd ymm2, [r9+rax+1344]
vaddpd ymm3, ymm2, [r9+rax+960]
vmovapd ymm7, [r9+rax+1440]
vaddpd ymm15, ymm7, [r9+rax+1056]
vaddpd ymm11, ymm1, [r10+rax+1248]
vmovapd ymm4, [r10+rax+1344]
vaddpd ymm12, ymm4, [r10+rax+960]
vmovapd ymm4, [r10+rax+1440]
vaddpd ymm1, ymm4, [r10+rax+1056]
vaddpd ymm3, ymm3, ymm15
vaddpd ymm1, ymm12, ymm1
vmovapd ymm12, [r9+rax+1632]
vaddpd ymm15, ymm12, [r9+rax+1536]
vmovapd ymm4, [r9+rax+960]
vmovapd ymm14, [r9+rax+1536]
write_lanes 4608, 4, 0, 14, 15, 7, 2, 10
vmovapd ymm0, [r10+rax+1632]
vaddpd ymm2, ymm0, [r10+rax+1536]
vmovapd ymm7, [r10+rax+960]
vmovapd ymm10, [r10+rax+1536]
write_lanes 4992, 7, 11, 10, 2, 15, 4, 13
vaddpd ymm2, ymm14, [r9+rax+1728]
vaddpd ymm4, ymm12, [r9+rax+1824]
vaddpd ymm11, ymm10, [r10+rax+1728]
vaddpd ymm13, ymm0, [r10+rax+1824]
vaddpd ymm2, ymm2, ymm4
write_lanes 768, 5, 8, 3, 2, 4, 15, 7
vaddpd ymm2, ymm11, ymm13
write_lanes 1152, 6, 9, 1, 2, 3, 4, 5
vmovapd ymm1, [r9+rax+2112]
vaddpd ymm2, ymm1, [r9+rax+1920]
vmovapd ymm3, [r9+rax+2208]
vaddpd ymm4, ymm3, [r9+rax+2016]
vmovapd ymm5, [r10+rax+2112]
vaddpd ymm6, ymm5, [r10+rax+1920]
vmovapd ymm7, [r10+rax+2208]
vaddpd ymm8, ymm7, [r10+rax+2016]
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm6, ymm8
vaddpd ymm6, ymm14, [r9+rax+1920]
vaddpd ymm8, ymm12, [r9+rax+2016]
vaddpd ymm9, ymm1, [r9+rax+1728]
vaddpd ymm11, ymm3, [r9+rax+1824]
vaddpd ymm13, ymm10, [r10+rax+1920]
vaddpd ymm15, ymm0, [r10+rax+2016]
vaddpd ymm0, ymm5, [r10+rax+1728]
vaddpd ymm5, ymm7, [r10+rax+1824]
vaddpd ymm8, ymm6, ymm8
vaddpd ymm15, ymm13, ymm15
vaddpd ymm11, ymm9, ymm11
vaddpd ymm5, ymm0, ymm5
vaddpd ymm9, ymm6, ymm9
write_lanes 1536, 2, 8, 11, 9, 7, 10, 3
vaddpd ymm0, ymm13, ymm0
write_lanes 1920, 4, 15, 5, 0, 2, 3, 7
vaddpd ymm0, ymm14, [r9+rax+768]
vaddpd ymm2, ymm12, [r9+rax+864]
vmovapd ymm3, [r9+rax+1728]
vaddpd ymm4, ymm3, [r9+rax+960]
vmovapd ymm5, [r9+rax+1824]
vaddpd ymm7, ymm5, [r9+rax+1056]
vmovapd ymm8, [r9+rax+1920]
vaddpd ymm8, ymm8, [r9+rax+1152]
vmovapd ymm9, [r9+rax+2016]
vaddpd ymm10, ymm9, [r9+rax+1248]
vaddpd ymm11, ymm1, [r9+rax+1344]
write_lanes 5376, 6, 8, 10, 11, 14, 15, 1
vmovapd ymm1, [r9+rax+2208]
vaddpd ymm6, ymm1, [r9+rax+1440]
vmovapd ymm14, [r10+rax+1536]
vaddpd ymm14, ymm14, [r10+rax+768]
vmovapd ymm15, [r10+rax+1632]
vaddpd ymm1, ymm15, [r10+rax+864]
vmovapd ymm15, [r10+rax+1728]
vaddpd ymm9, ymm15, [r10+rax+960]
vmovapd ymm15, [r10+rax+1824]
vaddpd ymm5, ymm15, [r10+rax+1056]
vmovapd ymm15, [r10+rax+1920]
vaddpd ymm15, ymm15, [r10+rax+1152]
vmovapd ymm3, [r10+rax+2016]
vaddpd ymm12, ymm3, [r10+rax+1248]
vmovapd ymm3, [r10+rax+2112]
vmovapd [r8+51072], ymm5
vaddpd ymm5, ymm3, [r10+rax+1344]
vmovapd [r8+51104], ymm1
vmovapd [r8+51136], ymm7
write_lanes 5760, 13, 15, 12, 5, 3, 1, 7
vmovapd ymm1, [r10+rax+2208]
vaddpd ymm3, ymm1, [r10+rax+1440]
vaddpd ymm7, ymm0, ymm4
vaddpd ymm13, ymm14, ymm9
vaddpd ymm1, ymm8, ymm10
vmovapd [r8+51168], ymm9
vaddpd ymm9, ymm15, ymm12
vmovapd [r8+51200], ymm13
vaddpd ymm13, ymm11, ymm6
vmovapd [r8+51232], ymm9
vaddpd ymm9, ymm5, ymm3
vaddpd ymm0, ymm0, ymm8
vaddpd ymm2, ymm2, ymm10
vmovapd [r8+51264], ymm0
write_lanes 2304, 7, 1, 13, 2, 8, 10, 0
vaddpd ymm0, ymm4, ymm11
vaddpd ymm1, ymm6, [r8+51136]
vaddpd ymm4, ymm14, ymm15
vaddpd ymm6, ymm12, [r8+51104]
vmovapd ymm7, [r8+51200]
vmovapd ymm8, [r8+51232]
write_lanes 2688, 7, 8, 9, 6, 10, 11, 12
vaddpd ymm5, ymm5, [r8+51168]
vaddpd ymm3, ymm3, [r8+51072]
vaddpd ymm0, ymm0, [r8+51264]
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm3
vaddpd ymm1, ymm0, ymm1
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r9+rax+1152]
vaddpd ymm4, ymm4, [r9+rax+384]
vmovapd ymm5, [r9+rax+1248]
vaddpd ymm5, ymm5, [r9+rax+480]
vmovapd ymm6, [r9+rax+1344]
vaddpd ymm6, ymm6, [r9+rax+576]
vmovapd ymm7, [r10+rax+1152]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd ymm8, [r10+rax+1248]
vaddpd ymm8, ymm8, [r10+rax+480]
vmovapd ymm9, [r10+rax+1344]
vaddpd ymm9, ymm9, [r10+rax+576]
vaddpd ymm5, ymm4, ymm5
vaddpd ymm8, ymm7, ymm8
vaddpd ymm4, ymm4, ymm6
vaddpd ymm6, ymm7, ymm9
vmovapd ymm7, [r9+rax+1632]
vaddpd ymm7, ymm7, [r9+rax+96]
vmovapd ymm9, [r9+rax+1728]
vaddpd ymm9, ymm9, [r9+rax+192]
vmovapd ymm10, [r9+rax+1824]
vaddpd ymm10, ymm10, [r9+rax+288]
vmovapd ymm11, [r9+rax+2016]
vaddpd ymm11, ymm11, [r9+rax+480]
vmovapd ymm12, [r9+rax+2112]
vaddpd ymm12, ymm12, [r9+rax+576]
write_lanes 6144, 11, 12, 12, 12, 13, 14, 15
vmovapd ymm13, [r9+rax+2208]
vaddpd ymm13, ymm13, [r9+rax+672]
vmovapd ymm14, [r10+rax+1632]
vaddpd ymm14, ymm14, [r10+rax+96]
vmovapd ymm15, [r10+rax+1728]
vaddpd ymm15, ymm15, [r10+rax+192]
vmovapd [r8+51264], ymm3
vmovapd ymm3, [r10+rax+1824]
vaddpd ymm3, ymm3, [r10+rax+288]
vmovapd [r8+51072], ymm2
vmovapd ymm2, [r10+rax+2016]
vaddpd ymm2, ymm2, [r10+rax+480]
vmovapd [r8+51168], ymm1
vmovapd ymm1, [r10+rax+2112]
vaddpd ymm1, ymm1, [r10+rax+576]
vmovapd [r8+51232], ymm0
vmovapd [r8+51200], ymm15
vmovapd [r8+51104], ymm13
write_lanes 6528, 2, 1, 1, 1, 0, 15, 13
vmovapd ymm0, [r10+rax+2208]
vaddpd ymm0, ymm0, [r10+rax+672]
vaddpd ymm13, ymm7, ymm10
vmovapd ymm15, [r9+rax+0]
vmovapd [r8+51136], ymm0
vmovapd [r8+51296], ymm1
vmovapd [r8+51328], ymm2
write_lanes 3072, 5, 4, 13, 15, 0, 1, 2
vaddpd ymm0, ymm14, ymm3
vmovapd ymm1, [r10+rax+0]
write_lanes 3456, 8, 6, 0, 1, 2, 4, 5
vaddpd ymm0, ymm7, ymm11
vaddpd ymm1, ymm9, ymm12
vaddpd ymm2, ymm10, [r8+51104]
vaddpd ymm4, ymm14, [r8+51328]
vmovapd ymm5, [r8+51296]
vaddpd ymm5, ymm5, [r8+51200]
vaddpd ymm3, ymm3, [r8+51136]
vaddpd ymm1, ymm1, ymm2
vaddpd ymm5, ymm5, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r8+51232]
vmovapd ymm6, [r8+51168]
write_lanes 0, 2, 6, 1, 0, 7, 8, 9
vaddpd ymm0, ymm4, ymm3
vmovapd ymm1, [r8+51072]
vmovapd ymm2, [r8+51264]
write_lanes 384, 1, 2, 5, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+36864], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+37632], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+38400], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+39168], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+39936], [r8+768], [r8+1152]; call {multiply}
buffers [r8+40704], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+41472], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+42240], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+43008], [r8+0], [r8+384]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 42240, 0, 1, 2
read_lanes_23 23040, 2, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 24576, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 24576, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
read_lanes_01 12288, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm3, ymm6, ymm3
vpsubq ymm6, ymm7, ymm3
vpaddq ymm8, ymm7, ymm3
vpaddq ymm6, ymm4, ymm6
vpaddq ymm8, ymm1, ymm8
read_lanes_01 25344, 10, 11, 12
vpsubq ymm12, ymm5, ymm10
read_lanes_01 19200, 13, 14, 15
vpsubq ymm5, ymm13, ymm5
vpsubq ymm5, ymm5, ymm10
vpsubq ymm4, ymm12, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
read_lanes_01 36864, 3, 5, 7
vpsubq ymm7, ymm3, ymm11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm11
read_lanes_23 12288, 9, 10, 11
read_lanes_23 25344, 11, 12, 13
vpsubq ymm13, ymm9, ymm11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm5, ymm5, ymm11
vpsubq ymm9, ymm13, ymm5
vpaddq ymm11, ymm13, ymm5
vpaddq ymm9, ymm7, ymm9
vpaddq ymm11, ymm3, ymm11
vpsubq ymm15, ymm12, ymm10
vmovapd [r8+51072], ymm2
vmovapd [r8+51104], ymm0
vmovapd [r8+51136], ymm14
read_lanes_01 39936, 2, 0, 14
vpsubq ymm2, ymm2, ymm12
vpsubq ymm2, ymm2, ymm10
vpsubq ymm7, ymm15, ymm7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm7, ymm13
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm3, ymm2
vpaddq ymm7, ymm3, ymm2
vpaddq ymm5, ymm6, ymm5
vpaddq ymm7, ymm8, ymm7
vpaddq ymm10, ymm4, ymm9
vpaddq ymm12, ymm1, ymm11
read_lanes_01 13056, 13, 14, 15
vmovapd [r8+51168], ymm12
vmovapd [r8+51200], ymm10
read_lanes_01 26112, 15, 12, 10
vpsubq ymm10, ymm13, ymm15
vmovapd [r8+51232], ymm7
vmovapd ymm7, [r8+51136]
vpsubq ymm7, ymm7, ymm13
vpsubq ymm7, ymm7, ymm15
vpsubq ymm13, ymm12, ymm14
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm14
vpsubq ymm12, ymm13, ymm0
vpaddq ymm14, ymm13, ymm0
vpaddq ymm12, ymm10, ymm12
vpaddq ymm14, ymm7, ymm14
vmovapd [r8+51136], ymm5
vmovapd [r8+51264], ymm2
read_lanes_23 19200, 15, 5, 2
vmovapd [r8+51296], ymm5
vmovapd [r8+51328], ymm3
read_lanes_01 30720, 2, 5, 3
vpsubq ymm3, ymm15, ymm2
vmovapd [r8+51360], ymm5
vmovapd [r8+51392], ymm11
vmovapd [r8+51424], ymm9
read_lanes_01 23808, 5, 11, 9
vpsubq ymm5, ymm5, ymm15
vpsubq ymm2, ymm5, ymm2
vpsubq ymm3, ymm3, ymm10
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm12, ymm6
vpsubq ymm5, ymm14, ymm8
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, [r8+51424]
vpsubq ymm2, ymm5, [r8+51392]
vpsubq ymm3, ymm3, [r8+51328]
vpsubq ymm0, ymm0, [r8+51264]
read_lanes_23 36864, 4, 5, 6
read_lanes_23 26112, 6, 7, 8
vpsubq ymm8, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_01 37632, 5, 6, 9
vpsubq ymm9, ymm5, ymm7
read_lanes_01 26880, 10, 12, 13
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm9, ymm5
vpaddq ymm10, ymm9, ymm5
vpaddq ymm7, ymm8, ymm7
vpaddq ymm10, ymm4, ymm10
read_lanes_23 13056, 13, 14, 15
vpsubq ymm15, ymm12, ymm13
vmovapd [r8+51264], ymm0
vmovapd ymm0, [r8+51296]
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm13
vpsubq ymm8, ymm15, ymm8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm8, ymm9
vpsubq ymm0, ymm0, ymm5
read_lanes_01 13824, 5, 8, 9
vpsubq ymm9, ymm14, ymm5
read_lanes_23 26880, 12, 13, 15
vpsubq ymm12, ymm12, ymm14
vpsubq ymm5, ymm12, ymm5
vpsubq ymm12, ymm13, ymm8
vmovapd [r8+51296], ymm3
read_lanes_23 13824, 14, 15, 3
vpsubq ymm3, ymm14, ymm13
vpsubq ymm3, ymm3, ymm8
vpsubq ymm8, ymm12, ymm3
vpaddq ymm13, ymm12, ymm3
vpaddq ymm8, ymm9, ymm8
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+51328], ymm2
vmovapd [r8+51392], ymm1
read_lanes_01 27648, 14, 2, 1
vpsubq ymm1, ymm14, ymm2
vmovapd [r8+51424], ymm11
vmovapd ymm11, [r8+51360]
vpsubq ymm11, ymm11, ymm14
vpsubq ymm2, ymm11, ymm2
vpsubq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm12
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm1, ymm2
vpaddq ymm5, ymm1, ymm2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm5, ymm10, ymm5
vpaddq ymm9, ymm4, ymm8
vpaddq ymm11, ymm0, ymm13
vmovapd [r8+51360], ymm11
read_lanes_23 27648, 12, 14, 11
vpsubq ymm11, ymm12, ymm6
vmovapd [r8+51456], ymm9
vmovapd [r8+51488], ymm5
vmovapd [r8+51520], ymm3
read_lanes_23 30720, 9, 5, 3
vpsubq ymm3, ymm9, ymm12
vpsubq ymm3, ymm3, ymm6
vpsubq ymm6, ymm14, ymm15
vmovapd [r8+51552], ymm2
read_lanes_23 39936, 9, 12, 2
vpsubq ymm2, ymm9, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm9, ymm6, ymm2
vpaddq ymm14, ymm6, ymm2
vpaddq ymm9, ymm11, ymm9
vpaddq ymm14, ymm3, ymm14
vmovapd [r8+51584], ymm12
vmovapd [r8+51616], ymm1
read_lanes_01 19968, 15, 12, 1
vpsubq ymm1, ymm15, ymm5
vmovapd [r8+51648], ymm12
vmovapd [r8+51680], ymm13
vmovapd [r8+51712], ymm8
read_lanes_01 33792, 12, 13, 8
vpsubq ymm8, ymm12, ymm15
vpsubq ymm5, ymm8, ymm5
vpsubq ymm1, ymm1, ymm11
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm9, ymm7
vpsubq ymm5, ymm14, ymm10
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm3, [r8+51712]
vpsubq ymm3, ymm5, [r8+51680]
vpsubq ymm1, ymm1, [r8+51616]
vpsubq ymm0, ymm0, [r8+51552]
read_lanes_23 37632, 4, 5, 6
read_lanes_01 28416, 6, 7, 8
vpsubq ymm8, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_01 14592, 5, 6, 9
vpsubq ymm9, ymm7, ymm5
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm9, ymm5
vpaddq ymm7, ymm9, ymm5
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm4, ymm7
read_lanes_23 28416, 10, 11, 12
read_lanes_23 14592, 12, 14, 15
vpsubq ymm15, ymm10, ymm12
vmovapd [r8+51552], ymm0
vmovapd ymm0, [r8+51584]
vpsubq ymm0, ymm0, ymm10
vpsubq ymm0, ymm0, ymm12
vpsubq ymm8, ymm15, ymm8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm8, ymm9
vpsubq ymm0, ymm0, ymm5
read_lanes_01 15360, 5, 8, 9
vpsubq ymm9, ymm14, ymm5
vpsubq ymm8, ymm8, ymm14
vpsubq ymm5, ymm8, ymm5
read_lanes_23 15360, 8, 10, 12
vpsubq ymm12, ymm8, ymm10
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm10
vpsubq ymm10, ymm12, ymm8
vpaddq ymm11, ymm12, ymm8
vpaddq ymm10, ymm9, ymm10
vpaddq ymm11, ymm5, ymm11
vmovapd [r8+51584], ymm1
read_lanes_01 16128, 14, 15, 1
vmovapd [r8+51616], ymm3
vmovapd [r8+51680], ymm2
read_lanes_01 29184, 1, 3, 2
vpsubq ymm2, ymm14, ymm1
vmovapd [r8+51712], ymm13
vmovapd [r8+51744], ymm15
vmovapd [r8+51776], ymm3
read_lanes_01 40704, 13, 15, 3
vpsubq ymm3, ymm13, ymm14
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm12
vpsubq ymm1, ymm1, ymm8
vpsubq ymm3, ymm2, ymm1
vpaddq ymm5, ymm2, ymm1
vpaddq ymm3, ymm6, ymm3
vpaddq ymm5, ymm7, ymm5
vpaddq ymm8, ymm4, ymm10
vpaddq ymm9, ymm0, ymm11
read_lanes_01 38400, 12, 13, 14
vpsubq ymm14, ymm12, [r8+51776]
vpsubq ymm12, ymm15, ymm12
vpsubq ymm12, ymm12, [r8+51776]
vmovapd [r8+51776], ymm9
vmovapd [r8+51808], ymm8
read_lanes_23 29184, 15, 9, 8
vpsubq ymm8, ymm15, [r8+51744]
vmovapd [r8+51840], ymm5
vmovapd [r8+51872], ymm3
vmovapd [r8+51904], ymm13
read_lanes_23 40704, 5, 3, 13
vpsubq ymm5, ymm5, ymm15
vpsubq ymm5, ymm5, [r8+51744]
vpsubq ymm13, ymm8, ymm5
vpaddq ymm15, ymm8, ymm5
vpaddq ymm13, ymm14, ymm13
vpaddq ymm15, ymm12, ymm15
vmovapd [r8+51744], ymm9
vpsubq ymm9, ymm3, [r8+51648]
vmovapd [r8+51936], ymm1
vmovapd ymm1, [r8+51712]
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, [r8+51648]
vpsubq ymm3, ymm9, ymm14
vpsubq ymm1, ymm1, ymm12
vpsubq ymm3, ymm3, ymm8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm13, ymm6
vpsubq ymm6, ymm15, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm5, ymm10
vpsubq ymm4, ymm6, ymm11
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, [r8+51936]
read_lanes_23 16128, 3, 5, 6
vpsubq ymm6, ymm3, [r8+51744]
read_lanes_23 19968, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, [r8+51744]
read_lanes_01 16896, 7, 9, 10
vpsubq ymm10, ymm5, ymm7
read_lanes_01 31488, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm10, ymm5
vpaddq ymm11, ymm10, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm11, ymm3, ymm11
read_lanes_01 41472, 13, 14, 15
vpsubq ymm15, ymm13, ymm8
vmovapd [r8+51744], ymm0
vmovapd [r8+51936], ymm2
vmovapd [r8+51648], ymm4
read_lanes_23 33792, 0, 2, 4
vpsubq ymm0, ymm0, ymm13
vpsubq ymm0, ymm0, ymm8
vpsubq ymm4, ymm15, ymm6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm4, ymm10
vpsubq ymm0, ymm0, ymm5
read_lanes_23 38400, 4, 5, 6
vmovapd ymm6, [r8+51904]
vpsubq ymm8, ymm6, ymm4
vpsubq ymm6, ymm14, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm6, ymm5, ymm9
read_lanes_23 41472, 10, 13, 14
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm9
vpsubq ymm9, ymm6, ymm5
vpaddq ymm10, ymm6, ymm5
vpaddq ymm9, ymm8, ymm9
vpaddq ymm10, ymm4, ymm10
vmovapd [r8+51904], ymm1
read_lanes_01 20736, 14, 15, 1
vpsubq ymm1, ymm14, ymm12
vpsubq ymm2, ymm2, ymm14
vpsubq ymm2, ymm2, ymm12
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm4, ymm1, ymm2
vpaddq ymm5, ymm1, ymm2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm5, ymm11, ymm5
vpaddq ymm6, ymm3, ymm9
vpaddq ymm8, ymm0, ymm10
vpsubq ymm12, ymm15, ymm13
vmovapd [r8+51712], ymm8
vmovapd [r8+51968], ymm6
read_lanes_01 34560, 14, 8, 6
vpsubq ymm6, ymm14, ymm15
vpsubq ymm6, ymm6, ymm13
read_lanes_23 20736, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vpsubq ymm8, ymm8, ymm13
vpsubq ymm8, ymm8, ymm14
vpsubq ymm13, ymm15, ymm8
vpaddq ymm14, ymm15, ymm8
vpaddq ymm13, ymm12, ymm13
vpaddq ymm14, ymm6, ymm14
vmovapd [r8+52000], ymm5
vmovapd [r8+52032], ymm4
vmovapd [r8+52064], ymm2
read_lanes_01 43008, 5, 4, 2
vpsubq ymm2, ymm5, [r8+51424]
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, [r8+51424]
vpsubq ymm2, ymm2, ymm12
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm15
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm13, ymm7
vpsubq ymm6, ymm14, ymm11
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm5, ymm9
vpsubq ymm4, ymm6, ymm10
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, [r8+52064]
vmovapd ymm2, [r8+52032]
vpsubq ymm2, ymm2, [r8+51520]
vmovapd ymm5, [r8+52000]
vpsubq ymm5, ymm5, [r8+51488]
vmovapd ymm6, [r8+51968]
vpsubq ymm6, ymm6, [r8+51456]
vmovapd ymm7, [r8+51712]
vpsubq ymm7, ymm7, [r8+51360]
vpsubq ymm3, ymm3, [r8+51680]
vpsubq ymm4, ymm4, [r8+51616]
vpsubq ymm1, ymm1, [r8+51584]
vpsubq ymm0, ymm0, [r8+51552]
vpsubq ymm2, ymm2, [r8+51872]
vpsubq ymm5, ymm5, [r8+51840]
vpsubq ymm6, ymm6, [r8+51808]
vpsubq ymm7, ymm7, [r8+51776]
vpsubq ymm3, ymm3, [r8+51904]
vpsubq ymm4, ymm4, [r8+51648]
vpsubq ymm1, ymm1, [r8+51936]
vpsubq ymm0, ymm0, [r8+51744]
vpsubq ymm8, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm8, [r8+51136]
vpaddq ymm0, ymm0, [r8+51232]
vpaddq ymm3, ymm3, [r8+51200]
vpaddq ymm4, ymm4, [r8+51168]
write_lanes 43776, 1, 0, 3, 4, 8, 9, 10
vpaddq ymm0, ymm2, [r8+51392]
vpaddq ymm1, ymm5, [r8+51328]
vpaddq ymm2, ymm6, [r8+51296]
vpaddq ymm3, ymm7, [r8+51264]
write_lanes 44544, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 16896, 0, 1, 2
read_lanes_01 29952, 2, 3, 4
vpsubq ymm4, ymm0, ymm2
read_lanes_23 31488, 5, 6, 7
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_01 17664, 2, 5, 7
vpsubq ymm7, ymm1, ymm2
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm7, ymm1
vpaddq ymm6, ymm7, ymm1
vpaddq ymm2, ymm4, ymm2
vpaddq ymm6, ymm0, ymm6
read_lanes_01 21504, 8, 9, 10
read_lanes_01 32256, 10, 11, 12
vpsubq ymm12, ymm8, ymm10
read_lanes_23 34560, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm10
vpsubq ymm4, ymm12, ymm4
vpsubq ymm0, ymm8, ymm0
vpsubq ymm4, ymm4, ymm7
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm5, ymm3
read_lanes_01 42240, 7, 8, 10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm3, ymm5, ymm3
read_lanes_23 17664, 5, 7, 10
vpsubq ymm10, ymm5, ymm7
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm10, ymm5
vpaddq ymm9, ymm10, ymm5
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm3, ymm9
read_lanes_23 21504, 12, 13, 15
vpsubq ymm15, ymm8, ymm12
vpsubq ymm8, ymm14, ymm8
vpsubq ymm8, ymm8, ymm12
vpsubq ymm1, ymm15, ymm1
vpsubq ymm3, ymm8, ymm3
vpsubq ymm1, ymm1, ymm10
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm1, ymm3
vpaddq ymm8, ymm1, ymm3
vpaddq ymm5, ymm2, ymm5
vpaddq ymm8, ymm6, ymm8
vpaddq ymm10, ymm4, ymm7
vpaddq ymm12, ymm0, ymm9
vmovapd [r8+51712], ymm12
read_lanes_23 32256, 14, 15, 12
vpsubq ymm12, ymm11, ymm14
vmovapd [r8+51968], ymm15
vmovapd [r8+52000], ymm10
vmovapd [r8+52032], ymm8
read_lanes_01 35328, 15, 10, 8
vpsubq ymm8, ymm15, ymm11
vpsubq ymm8, ymm8, ymm14
read_lanes_01 22272, 11, 14, 15
vpsubq ymm15, ymm13, ymm11
vpsubq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm11, ymm15, ymm10
vpaddq ymm13, ymm15, ymm10
vpaddq ymm11, ymm12, ymm11
vpaddq ymm13, ymm8, ymm13
vmovapd [r8+52064], ymm14
vmovapd [r8+51424], ymm5
vmovapd [r8+52096], ymm3
read_lanes_23 35328, 14, 5, 3
vmovapd [r8+52128], ymm1
vmovapd [r8+52160], ymm9
read_lanes_23 23808, 3, 1, 9
vpsubq ymm9, ymm14, ymm3
vpsubq ymm5, ymm5, ymm14
vpsubq ymm3, ymm5, ymm3
vpsubq ymm5, ymm9, ymm12
vpsubq ymm3, ymm3, ymm8
vpsubq ymm5, ymm5, ymm15
vpsubq ymm3, ymm3, ymm10
vpsubq ymm2, ymm11, ymm2
vpsubq ymm6, ymm13, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm6, [r8+52160]
vpsubq ymm4, ymm4, [r8+52128]
vpsubq ymm0, ymm0, [r8+52096]
vmovapd ymm5, [r8+51424]
vpsubq ymm5, ymm5, [r8+51136]
vmovapd ymm6, [r8+52032]
vpsubq ymm6, ymm6, [r8+51232]
vmovapd ymm7, [r8+52000]
vpsubq ymm7, ymm7, [r8+51200]
vmovapd ymm8, [r8+51712]
vpsubq ymm8, ymm8, [r8+51168]
vpsubq ymm2, ymm2, [r8+51392]
vpsubq ymm3, ymm3, [r8+51328]
vpsubq ymm4, ymm4, [r8+51296]
vpsubq ymm0, ymm0, [r8+51264]
vpsubq ymm5, ymm5, [r8+51520]
vpsubq ymm6, ymm6, [r8+51488]
vpsubq ymm7, ymm7, [r8+51456]
vpsubq ymm8, ymm8, [r8+51360]
vpsubq ymm2, ymm2, [r8+51680]
vpsubq ymm3, ymm3, [r8+51616]
vpsubq ymm4, ymm4, [r8+51584]
vpsubq ymm0, ymm0, [r8+51552]
vmovapd ymm9, [r8+51936]
vpsubq ymm10, ymm9, [r8+51744]
vpaddq ymm11, ymm9, [r8+51744]
vpaddq ymm5, ymm5, ymm10
vpaddq ymm6, ymm6, ymm11
vpaddq ymm7, ymm7, [r8+51904]
vpaddq ymm8, ymm8, [r8+51648]
write_lanes 45312, 5, 6, 7, 8, 10, 11, 12
vpaddq ymm2, ymm2, [r8+51872]
vpaddq ymm3, ymm3, [r8+51840]
vpaddq ymm4, ymm4, [r8+51808]
vpaddq ymm0, ymm0, [r8+51776]
write_lanes 46080, 2, 3, 4, 0, 5, 6, 7
read_lanes_01 18432, 0, 2, 3
vpsubq ymm3, ymm0, ymm2
vmovapd ymm4, [r8+52064]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_23 18432, 2, 4, 5
read_lanes_23 29952, 5, 6, 7
vpsubq ymm7, ymm2, ymm5
read_lanes_23 22272, 8, 10, 11
vpsubq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm7, ymm2
vpaddq ymm8, ymm7, ymm2
vpaddq ymm5, ymm3, ymm5
vpaddq ymm8, ymm0, ymm8
vmovapd ymm11, [r8+51968]
vpsubq ymm12, ymm11, [r8+51104]
read_lanes_01 36096, 13, 14, 15
vpsubq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, [r8+51104]
vpsubq ymm3, ymm12, ymm3
vpsubq ymm0, ymm11, ymm0
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_01 39168, 2, 7, 11
vpsubq ymm11, ymm4, ymm2
read_lanes_01 33024, 12, 13, 15
vpsubq ymm4, ymm12, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm4, ymm7, ymm6
vpsubq ymm7, ymm13, ymm7
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm4, ymm6
vpaddq ymm12, ymm4, ymm6
vpaddq ymm7, ymm11, ymm7
vpaddq ymm12, ymm2, ymm12
read_lanes_01 23040, 13, 15, 9
vpsubq ymm9, ymm10, ymm13
vpsubq ymm10, ymm14, ymm10
vpsubq ymm10, ymm10, ymm13
vpsubq ymm9, ymm9, ymm11
vpsubq ymm2, ymm10, ymm2
vpsubq ymm4, ymm9, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm6, ymm4, ymm2
vpaddq ymm9, ymm4, ymm2
vpaddq ymm6, ymm5, ymm6
vpaddq ymm9, ymm8, ymm9
vpaddq ymm10, ymm3, ymm7
vpaddq ymm11, ymm0, ymm12
vmovapd [r8+51104], ymm11
read_lanes_23 33024, 13, 14, 11
vpsubq ymm11, ymm13, ymm14
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm14
vpsubq ymm13, ymm15, [r8+51072]
vmovapd [r8+51968], ymm10
vmovapd [r8+52064], ymm9
read_lanes_23 43008, 14, 10, 9
vpsubq ymm9, ymm14, ymm15
vpsubq ymm9, ymm9, [r8+51072]
vpsubq ymm14, ymm13, ymm9
vpaddq ymm15, ymm13, ymm9
vpaddq ymm14, ymm11, ymm14
vpaddq ymm15, ymm1, ymm15
vmovapd [r8+51072], ymm6
vmovapd [r8+51712], ymm2
vmovapd [r8+52000], ymm4
read_lanes_23 36096, 6, 2, 4
vpsubq ymm4, ymm6, ymm10
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm10
vpsubq ymm4, ymm4, ymm11
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm4, ymm13
vpsubq ymm1, ymm1, ymm9
vpsubq ymm4, ymm14, ymm5
vpsubq ymm5, ymm15, ymm8
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm4, ymm7
vpsubq ymm3, ymm5, ymm12
vpsubq ymm2, ymm2, [r8+52000]
vpsubq ymm0, ymm0, [r8+51712]
vmovapd ymm4, [r8+51072]
vpsubq ymm4, ymm4, [r8+51136]
vmovapd ymm5, [r8+52064]
vpsubq ymm5, ymm5, [r8+51232]
vmovapd ymm6, [r8+51968]
vpsubq ymm6, ymm6, [r8+51200]
vmovapd ymm7, [r8+51104]
vpsubq ymm7, ymm7, [r8+51168]
vpsubq ymm1, ymm1, [r8+51392]
vpsubq ymm3, ymm3, [r8+51328]
vpsubq ymm2, ymm2, [r8+51296]
vpsubq ymm0, ymm0, [r8+51264]
vpsubq ymm4, ymm4, [r8+51872]
vpsubq ymm5, ymm5, [r8+51840]
vpsubq ymm6, ymm6, [r8+51808]
vpsubq ymm7, ymm7, [r8+51776]
vpsubq ymm1, ymm1, [r8+51904]
vpsubq ymm3, ymm3, [r8+51648]
vpsubq ymm2, ymm2, [r8+51936]
vpsubq ymm0, ymm0, [r8+51744]
vpaddq ymm4, ymm4, [r8+51520]
vpaddq ymm5, ymm5, [r8+51488]
vpaddq ymm6, ymm6, [r8+51456]
vpaddq ymm7, ymm7, [r8+51360]
write_lanes 46848, 4, 5, 6, 7, 8, 9, 10
vpaddq ymm1, ymm1, [r8+51680]
vpaddq ymm3, ymm3, [r8+51616]
vpaddq ymm2, ymm2, [r8+51584]
vpaddq ymm0, ymm0, [r8+51552]
write_lanes 47616, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+48384], [r8+43776], [r8+48384]; call {estimate}
buffers [r8+48832], [r8+44544], [r8+48832]; call {estimate}
buffers [r8+49280], [r8+45312], [r8+49280]; call {estimate}
buffers [r8+49728], [r8+46080], [r8+49728]; call {estimate}
buffers [r8+50176], [r8+46848], [r8+50176]; call {estimate}
buffers [r8+50624], [r8+47616], [r8+50624]; call {estimate}
buffers [r8+0], [r8+43776], [r8+48384]; call {fold}
buffers [r8+384], [r8+44544], [r8+48832]; call {fold}
buffers [r8+768], [r8+45312], [r8+49280]; call {fold}
buffers [r8+1152], [r8+46080], [r8+49728]; call {fold}
buffers [r8+1536], [r8+46848], [r8+50176]; call {fold}
buffers [r8+1920], [r8+47616], [r8+50624]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    516, ["r9" = a.as_mut_ptr()],
                    r"
// 22 to multiply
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
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1248]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1344]
vmovapd ymm1, [r9+rax+1440]
vmovapd ymm2, [r9+rax+1536]
vmovapd ymm3, [r9+rax+1632]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1728]
vmovapd ymm1, [r9+rax+1824]
vmovapd ymm2, [r9+rax+1920]
vmovapd ymm3, [r9+rax+2016]
write_lanes 3072, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+2112]
vmovapd ymm1, [r9+rax+2208]
write_lanes 3840, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2848]
vmovapd ymm1, [rcx+rax+2944]
write_lanes 384, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3040]
vmovapd ymm1, [rcx+rax+3136]
write_lanes 1152, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3232]
vmovapd ymm1, [rcx+rax+3328]
write_lanes 1920, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3424]
vmovapd ymm1, [rcx+rax+3520]
write_lanes 2688, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3616]
vmovapd ymm1, [rcx+rax+3712]
write_lanes 3456, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3808]
write_lanes 4224, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4608], [r8+0], [r8+384]; call {multiply}
buffers [r8+5376], [r8+768], [r8+1152]; call {multiply}
buffers [r8+6144], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+6912], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+8448], [r8+3840], [r8+4224]; call {multiply}
// 22 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 5376, 1, 4, 5
vpsubq ymm1, ymm3, ymm1
write_lanes 9216, 2, 0, 1, 4, 5, 6, 7
read_lanes_23 5376, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 6144, 1, 4, 5
vpaddq ymm5, ymm1, ymm4
vpsubq ymm1, ymm1, ymm4
read_lanes_23 4608, 4, 6, 7
write_lanes 9984, 6, 4, 5, 1, 7, 8, 9
read_lanes_23 6144, 1, 4, 5
write_lanes 10752, 2, 0, 4, 1, 5, 6, 7
read_lanes_01 6912, 0, 1, 2
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm0, ymm1
read_lanes_23 6912, 1, 4, 5
vpsubq ymm5, ymm4, ymm1
vpaddq ymm1, ymm1, ymm4
write_lanes 11520, 2, 0, 5, 1, 4, 6, 7
read_lanes_01 7680, 0, 1, 2
vpsubq ymm1, ymm3, ymm1
read_lanes_23 7680, 2, 3, 4
vpaddq ymm4, ymm2, ymm3
vpsubq ymm2, ymm2, ymm3
write_lanes 13056, 4, 2, 2, 2, 3, 5, 6
read_lanes_01 8448, 2, 3, 4
vpsubq ymm4, ymm3, ymm2
vpaddq ymm2, ymm2, ymm3
write_lanes 12288, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+13824], [r8+9216], [r8+13824]; call {estimate}
buffers [r8+14272], [r8+9984], [r8+14272]; call {estimate}
buffers [r8+14720], [r8+10752], [r8+14720]; call {estimate}
buffers [r8+15168], [r8+11520], [r8+15168]; call {estimate}
buffers [r8+15616], [r8+12288], [r8+15616]; call {estimate}
buffers [r8+16064], [r8+13056], [r8+16064]; call {estimate}
buffers [r8+0], [r8+9216], [r8+13824]; call {fold}
buffers [r8+384], [r8+9984], [r8+14272]; call {fold}
buffers [r8+768], [r8+10752], [r8+14720]; call {fold}
buffers [r8+1152], [r8+11520], [r8+15168]; call {fold}
buffers [r8+1536], [r8+12288], [r8+15616]; call {fold}
buffers [r8+1920], [r8+13056], [r8+16064]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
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
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    320, ["r9" = a.as_mut_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+864]
vmovapd ymm2, [r9+rax+960]
vmovapd ymm3, [r9+rax+1056]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1152]
vmovapd ymm1, [r9+rax+1248]
vmovapd ymm2, [r9+rax+1344]
vmovapd ymm3, [r9+rax+1440]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1536]
vmovapd ymm1, [r9+rax+1632]
vmovapd ymm2, [r9+rax+1728]
vmovapd ymm3, [r9+rax+1824]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1920]
vmovapd ymm1, [r9+rax+2016]
vmovapd ymm2, [r9+rax+2112]
vmovapd ymm3, [r9+rax+2208]
write_lanes 1920, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3616]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3328]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
buffers [r8+3072], [r8+768], [r8+384]; call {multiply}
buffers [r8+3840], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+4608], [r8+1920], [r8+1536]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2304, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 5376, 1, 0, 4, 3, 5, 6, 7
read_lanes_01 3072, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3072, 3, 4, 5
write_lanes 6144, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 3840, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3840, 3, 4, 5
write_lanes 6912, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 4608, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 4608, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
write_lanes 7680, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+8448], [r8+5376], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+6144], [r8+8896]; call {estimate}
buffers [r8+9344], [r8+6912], [r8+9344]; call {estimate}
buffers [r8+9792], [r8+7680], [r8+9792]; call {estimate}
buffers [r8+0], [r8+5376], [r8+8448]; call {fold}
buffers [r8+384], [r8+6144], [r8+8896]; call {fold}
buffers [r8+768], [r8+6912], [r8+9344]; call {fold}
buffers [r8+1152], [r8+7680], [r8+9792]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm1
vmulpd ymm1, ymm0, [r9+rax+288]
vmovapd [r9+rax+288], ymm1
vmulpd ymm1, ymm0, [r9+rax+480]
vmovapd ymm2, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmovapd [r9+rax+480], ymm2
vmovapd ymm1, [r9+rax+672]
vmovapd ymm2, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r9+rax+672], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    272, ["r9" = a.as_mut_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+864]
vmovapd ymm2, [r9+rax+960]
vmovapd ymm3, [r9+rax+1056]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1152]
vmovapd ymm1, [r9+rax+1248]
vmovapd ymm2, [r9+rax+1344]
vmovapd ymm3, [r9+rax+1440]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1536]
vmovapd ymm1, [r9+rax+1632]
vmovapd ymm2, [r9+rax+1728]
vmovapd ymm3, [r9+rax+1824]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1920]
vmovapd ymm1, [r9+rax+2016]
vmovapd ymm2, [r9+rax+2112]
vmovapd ymm3, [r9+rax+2208]
write_lanes 1920, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3328]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3616]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
buffers [r8+3072], [r8+768], [r8+384]; call {multiply}
buffers [r8+3840], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+4608], [r8+1920], [r8+1536]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2304, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm4, ymm2, ymm4
write_lanes 5376, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 3840, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3840, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 6144, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+5376], [r8+6912]; call {estimate}
buffers [r8+7360], [r8+3072], [r8+7360]; call {estimate}
buffers [r8+7808], [r8+6144], [r8+7808]; call {estimate}
buffers [r8+8256], [r8+4608], [r8+8256]; call {estimate}
buffers [r8+0], [r8+5376], [r8+6912]; call {fold}
buffers [r8+384], [r8+3072], [r8+7360]; call {fold}
buffers [r8+768], [r8+6144], [r8+7808]; call {fold}
buffers [r8+1152], [r8+4608], [r8+8256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm1
vmulpd ymm1, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
vmulpd ymm0, ymm0, [r9+rax+672]
vmovapd [r9+rax+672], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm1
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
vmulpd ymm1, ymm0, [r9+rax+1056]
vmovapd [r9+rax+1056], ymm1
vmulpd ymm1, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm1
vmulpd ymm1, ymm0, [r9+rax+2016]
vmovapd [r9+rax+2016], ymm1
vmulpd ymm1, ymm0, [r9+rax+2112]
vmovapd [r9+rax+2112], ymm1
vmulpd ymm0, ymm0, [r9+rax+2208]
vmovapd [r9+rax+2208], ymm0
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
                    98, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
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
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+2400]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 2752, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2432]
write_lanes 384, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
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
write_lanes 1536, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
        /// 57 products in 15 calls, and 28 reductions in 7.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    579, ["r9" = p.as_mut_ptr()],
                    r"
// 27 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+96]
vmulpd ymm3, ymm0, [r9+rax+192]
vmulpd ymm4, ymm0, [r9+rax+288]
vaddpd ymm5, ymm1, ymm2
vmovapd ymm6, [r9+rax+480]
vaddpd ymm7, ymm6, [r9+rax+384]
write_lanes 3072, 2, 3, 4, 7, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
vmovapd ymm9, [r9+rax+672]
vaddpd ymm10, ymm9, [r9+rax+576]
vaddpd ymm3, ymm1, ymm3
vaddpd ymm2, ymm2, ymm4
vmovapd ymm4, [r9+rax+576]
vaddpd ymm11, ymm4, [r9+rax+384]
vaddpd ymm12, ymm6, ymm9
vaddpd ymm13, ymm3, ymm2
vaddpd ymm14, ymm11, ymm12
vmovapd ymm15, [r9+rax+768]
vmovapd [r8+17920], ymm1
vaddpd ymm1, ymm15, [r9+rax+384]
vaddpd ymm15, ymm6, [r9+rax+864]
vaddpd ymm6, ymm4, [r9+rax+960]
vaddpd ymm4, ymm9, [r9+rax+1056]
vaddpd ymm9, ymm1, ymm15
vmovapd [r8+17952], ymm11
vsubpd ymm11, ymm1, ymm15
vmovapd [r8+17984], ymm10
vmovapd [r8+18016], ymm7
vmovapd [r8+18048], ymm8
write_lanes 1152, 12, 14, 11, 15, 10, 7, 8
vmulpd ymm7, ymm1, ymm0
write_lanes 768, 2, 13, 9, 7, 8, 10, 11
vaddpd ymm2, ymm6, ymm4
vsubpd ymm7, ymm6, ymm4
vmulpd ymm8, ymm6, ymm0
vaddpd ymm1, ymm1, ymm6
vaddpd ymm6, ymm15, ymm4
vaddpd ymm9, ymm1, ymm6
vmovapd ymm10, [r8+18048]
write_lanes 0, 9, 5, 10, 3, 11, 13, 15
vsubpd ymm3, ymm1, ymm6
vmovapd ymm5, [r8+18016]
vmovapd ymm9, [r8+17984]
vmovapd ymm10, [r8+17952]
write_lanes 384, 3, 5, 9, 10, 11, 13, 15
vmulpd ymm1, ymm1, ymm0
write_lanes 1536, 2, 8, 1, 14, 3, 5, 11
vmovapd ymm1, [r9+rax+384]
vsubpd ymm2, ymm1, [r9+rax+480]
vmovapd ymm3, [r9+rax+480]
vmovapd ymm5, [r9+rax+576]
vmovapd ymm8, [r9+rax+672]
write_lanes 3456, 3, 5, 8, 2, 11, 13, 14
vmulpd ymm2, ymm1, ymm0
vsubpd ymm11, ymm5, ymm8
vmulpd ymm5, ymm5, ymm0
vsubpd ymm13, ymm10, ymm12
vmovapd [r8+18016], ymm12
write_lanes 1920, 7, 4, 6, 13, 14, 15, 12
vmulpd ymm4, ymm10, ymm0
vmovapd ymm6, [r9+rax+864]
vaddpd ymm7, ymm6, [r9+rax+768]
write_lanes 3840, 2, 9, 5, 7, 10, 12, 13
vmovapd ymm2, [r9+rax+768]
vsubpd ymm5, ymm2, ymm6
write_lanes 4224, 3, 11, 8, 5, 7, 9, 10
vmulpd ymm3, ymm2, ymm0
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm7, ymm5, [r9+rax+960]
vmovapd ymm8, [r9+rax+960]
vsubpd ymm9, ymm8, ymm5
write_lanes 4992, 6, 9, 5, 5, 10, 11, 12
vmulpd ymm9, ymm8, ymm0
write_lanes 4608, 3, 7, 9, 9, 10, 11, 12
vaddpd ymm2, ymm2, ymm8
vaddpd ymm3, ymm6, ymm5
vaddpd ymm5, ymm2, ymm3
vsubpd ymm6, ymm2, ymm3
vmovapd ymm7, [r8+18016]
write_lanes 2688, 7, 6, 3, 1, 8, 9, 10
vmulpd ymm0, ymm2, ymm0
vmovapd ymm1, [r8+17920]
write_lanes 2304, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+5376], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6144], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+6912], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+7680], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8448], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+9216], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9984], [r8+0], [r8+384]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9216, 0, 1, 2
read_lanes_01 5376, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_01 9984, 5, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 5376, 2, 6, 7
vpsubq ymm7, ymm3, ymm2
read_lanes_23 9984, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm7, ymm2
vpaddq ymm8, ymm7, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm8, ymm1, ymm8
read_lanes_01 7680, 10, 11, 12
vpsubq ymm12, ymm9, ymm10
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm4, ymm12, ymm4
vpsubq ymm1, ymm9, ymm1
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 10752, 2, 1, 3, 8, 4, 7, 9
read_lanes_01 8448, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
vpaddq ymm4, ymm1, ymm2
read_lanes_23 7680, 7, 8, 9
vpaddq ymm3, ymm7, ymm3
vpaddq ymm4, ymm8, ymm4
vpsubq ymm5, ymm5, ymm7
read_lanes_23 8448, 7, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm1, ymm5, ymm1
vpsubq ymm2, ymm7, ymm2
read_lanes_01 6144, 5, 7, 8
read_lanes_23 6144, 8, 10, 11
vpsubq ymm11, ymm7, ymm8
vpaddq ymm12, ymm7, ymm8
vpaddq ymm11, ymm6, ymm11
vpaddq ymm12, ymm5, ymm12
vpsubq ymm6, ymm9, ymm6
read_lanes_01 9216, 9, 13, 14
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm3, ymm11
vpsubq ymm4, ymm4, ymm12
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm5
read_lanes_01 6912, 7, 8, 9
read_lanes_23 6912, 9, 14, 15
vpsubq ymm14, ymm8, ymm9
vpaddq ymm15, ymm8, ymm9
vpaddq ymm14, ymm10, ymm14
vpaddq ymm15, ymm7, ymm15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm0, ymm0, ymm7
vpsubq ymm7, ymm10, ymm8
vpsubq ymm0, ymm0, ymm9
vpsubq ymm3, ymm3, ymm14
vpsubq ymm4, ymm4, ymm15
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm0
vpsubq ymm8, ymm1, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 11520, 8, 1, 3, 4, 2, 9, 10
vpsubq ymm1, ymm6, ymm5
vpaddq ymm2, ymm6, ymm5
write_lanes 12288, 1, 2, 11, 12, 3, 4, 5
vpaddq ymm1, ymm14, ymm14
vpaddq ymm1, ymm1, ymm14
vpaddq ymm2, ymm15, ymm15
vpaddq ymm2, ymm2, ymm15
vpaddq ymm3, ymm7, ymm7
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 13056, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+13824], [r8+10752], [r8+13824]; call {estimate}
buffers [r8+14272], [r8+11520], [r8+14272]; call {estimate}
buffers [r8+14720], [r8+12288], [r8+14720]; call {estimate}
buffers [r8+15168], [r8+13056], [r8+15168]; call {estimate}
buffers [r8+0], [r8+10752], [r8+13824]; call {fold}
buffers [r8+384], [r8+11520], [r8+14272]; call {fold}
buffers [r8+768], [r8+12288], [r8+14720]; call {fold}
buffers [r8+1152], [r8+13056], [r8+15168]; call {fold}
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 384, 0, 1, 2
write_lanes 17536, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 1152, 2, 3, 4
vmulpd ymm4, ymm2, [rcx+2400]
vmulpd ymm5, ymm3, [rcx+2400]
read_lanes_23 1152, 6, 7, 8
vmulpd ymm8, ymm6, [rcx+2400]
vmulpd ymm9, ymm7, [rcx+2400]
read_lanes_01 768, 10, 11, 12
vsubpd ymm12, ymm10, ymm4
vsubpd ymm13, ymm11, ymm5
vmovapd [r8+17920], ymm1
read_lanes_23 768, 14, 15, 1
vsubpd ymm1, ymm14, ymm8
vmovapd [r8+17952], ymm0
vsubpd ymm0, ymm15, ymm9
vmovapd [r8+17984], ymm7
vmovapd [r8+18016], ymm6
vmovapd [r8+18048], ymm3
read_lanes_01 0, 7, 6, 3
vaddpd ymm3, ymm7, ymm6
vmovapd [r8+18080], ymm2
vaddpd ymm2, ymm12, ymm13
vmovapd [r8+18112], ymm15
vmovapd [r8+18144], ymm9
vmovapd [r8+18176], ymm14
read_lanes_23 0, 15, 9, 14
vaddpd ymm14, ymm15, ymm9
vmovapd [r8+18208], ymm8
vaddpd ymm8, ymm1, ymm0
vmovapd [r8+18240], ymm11
vaddpd ymm11, ymm7, ymm15
vmovapd [r8+18272], ymm7
vaddpd ymm7, ymm6, ymm9
vmovapd [r8+18304], ymm6
vmovapd [r8+18336], ymm15
vmovapd [r8+18368], ymm9
write_lanes 2688, 3, 14, 11, 7, 6, 15, 9
vaddpd ymm3, ymm12, ymm1
vaddpd ymm6, ymm13, ymm0
write_lanes 2304, 2, 8, 3, 6, 9, 14, 15
vaddpd ymm2, ymm11, ymm7
vaddpd ymm3, ymm3, ymm6
vaddpd ymm4, ymm10, ymm4
vaddpd ymm5, ymm5, [r8+18240]
vmovapd ymm6, [r8+18208]
vaddpd ymm6, ymm6, [r8+18176]
vmovapd ymm7, [r8+18144]
vaddpd ymm7, ymm7, [r8+18112]
vaddpd ymm8, ymm4, ymm5
vsubpd ymm9, ymm4, ymm5
vmulpd ymm11, ymm4, [rcx+2240]
vaddpd ymm14, ymm6, ymm7
vsubpd ymm15, ymm6, ymm7
vmovapd [r8+18144], ymm13
vmulpd ymm13, ymm6, [rcx+2240]
vaddpd ymm4, ymm4, ymm6
vaddpd ymm6, ymm5, ymm7
vmovapd [r8+18208], ymm12
vaddpd ymm12, ymm4, ymm6
vmovapd [r8+18400], ymm10
vsubpd ymm10, ymm4, ymm6
vmovapd [r8+18432], ymm7
vmovapd [r8+18464], ymm5
vmovapd [r8+18496], ymm2
write_lanes 1920, 9, 15, 10, 6, 7, 5, 2
vmulpd ymm2, ymm4, [rcx+2240]
write_lanes 1536, 8, 14, 12, 2, 4, 5, 6
vmovapd ymm2, [r8+18048]
vaddpd ymm4, ymm2, [r8+18080]
vmovapd ymm5, [r8+18080]
vsubpd ymm6, ymm5, ymm2
vmovapd ymm7, [r8+18336]
vmovapd ymm8, [r8+18368]
write_lanes 16000, 7, 8, 6, 2, 9, 10, 12
vmulpd ymm6, ymm5, [rcx+2240]
write_lanes 15616, 1, 0, 4, 6, 7, 8, 9
vmovapd ymm0, [r8+17984]
vaddpd ymm1, ymm0, [r8+18016]
vmovapd ymm4, [r8+18016]
vsubpd ymm6, ymm4, ymm0
read_lanes_01 384, 7, 8, 9
write_lanes 16768, 6, 0, 7, 8, 9, 10, 12
vmulpd ymm6, ymm4, [rcx+2240]
vaddpd ymm4, ymm5, ymm4
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, ymm0
write_lanes 3072, 3, 11, 13, 2, 5, 9, 10
vsubpd ymm2, ymm4, ymm0
vmovapd ymm3, [r8+18496]
vmovapd ymm5, [r8+18464]
vmovapd ymm9, [r8+18432]
write_lanes 3456, 3, 5, 9, 2, 10, 11, 12
vmulpd ymm2, ymm4, [rcx+2240]
vmovapd ymm3, [rcx+2432]
vmulpd ymm4, ymm3, [r8+18400]
vmulpd ymm5, ymm3, [r8+18240]
write_lanes 16384, 1, 6, 4, 5, 9, 10, 11
vmulpd ymm1, ymm3, [r8+18176]
vmulpd ymm3, ymm3, [r8+18112]
write_lanes 17152, 1, 3, 3, 3, 6, 9, 10
vaddpd ymm6, ymm4, ymm5
vaddpd ymm9, ymm7, ymm8
vaddpd ymm10, ymm1, ymm3
vmovapd ymm11, [r8+17920]
vaddpd ymm12, ymm11, [r8+17952]
vaddpd ymm1, ymm4, ymm1
write_lanes 3840, 2, 6, 10, 1, 4, 13, 14
vaddpd ymm2, ymm5, ymm3
vaddpd ymm3, ymm7, [r8+17952]
write_lanes 4224, 0, 9, 12, 3, 4, 5, 6
vaddpd ymm0, ymm8, ymm11
vaddpd ymm1, ymm1, ymm2
vmovapd ymm4, [r8+18208]
vmovapd ymm5, [r8+18144]
write_lanes 4608, 2, 1, 4, 5, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vmovapd ymm2, [r8+18272]
vmovapd ymm3, [r8+18304]
write_lanes 4992, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376], [r8+15616], [r8+16000]; call {multiply}
buffers [r8+6144], [r8+16384], [r8+16768]; call {multiply}
buffers [r8+6912], [r8+17152], [r8+17536]; call {multiply}
buffers [r8+7680], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+8448], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+9216], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+9984], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+10752], [r8+1536], [r8+1920]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9984, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 7680, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5376, 1, 3, 5
vpsubq ymm5, ymm1, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 7680, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 8448, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 11520, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 10752, 0, 1, 2
read_lanes_23 8448, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpaddq ymm5, ymm1, ymm2
vpaddq ymm4, ymm0, ymm4
vpaddq ymm5, ymm10, ymm5
read_lanes_23 10752, 6, 7, 8
vpsubq ymm0, ymm6, ymm0
vpsubq ymm6, ymm7, ymm10
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm6, ymm2
read_lanes_01 6144, 2, 6, 7
vpsubq ymm7, ymm2, ymm6
vpaddq ymm8, ymm2, ymm6
read_lanes_23 5376, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
vpsubq ymm3, ymm3, ymm9
read_lanes_01 9216, 9, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm9, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm7, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm8, ymm2
vpsllq ymm8, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm8, ymm3
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 12288, 4, 5, 0, 1, 2, 3, 6
read_lanes_23 6144, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm11, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6912, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_23 9216, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm5
read_lanes_01 9984, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 13056, 3, 5, 2, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+13824], [r8+11520], [r8+13824]; call {estimate}
buffers [r8+14272], [r8+12288], [r8+14272]; call {estimate}
buffers [r8+14720], [r8+13056], [r8+14720]; call {estimate}
buffers [r8+0], [r8+11520], [r8+13824]; call {fold}
buffers [r8+384], [r8+12288], [r8+14272]; call {fold}
buffers [r8+768], [r8+13056], [r8+14720]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 12 products in 3 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    134, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1536, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
write_lanes 2752, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 768, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 3136, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3136], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2752, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 3904, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2752], [r8+3904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+0], [r8+3136], [r8+2304]; call {fold}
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
        /// 116 products in 29 calls, and 44 reductions in 11.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    844, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 52 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+192]
write_lanes 3072, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+96]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+192]
write_lanes 3456, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+288]
vaddpd ymm7, ymm6, [r10+rax+288]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+288]
vmovapd ymm10, [r9+rax+288]
write_lanes 3840, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r10+rax+288]
vmovapd ymm12, [r10+rax+288]
write_lanes 4224, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vmovapd ymm8, [r9+rax+480]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm11, [r9+rax+384]
vmovapd ymm13, [r9+rax+576]
vmovapd [r8+26752], ymm4
write_lanes 4608, 11, 8, 9, 13, 14, 15, 4
vmovapd ymm4, [r10+rax+480]
vaddpd ymm9, ymm4, [r10+rax+384]
vmovapd ymm14, [r10+rax+384]
vmovapd ymm15, [r10+rax+576]
vmovapd [r8+26784], ymm7
write_lanes 4992, 14, 4, 9, 15, 7, 12, 6
vaddpd ymm6, ymm13, [r9+rax+672]
vaddpd ymm7, ymm15, [r10+rax+672]
vaddpd ymm9, ymm11, ymm13
vaddpd ymm12, ymm8, [r9+rax+672]
vmovapd ymm1, [r9+rax+672]
write_lanes 5376, 1, 6, 9, 12, 5, 10, 13
vaddpd ymm5, ymm14, ymm15
vaddpd ymm6, ymm4, [r10+rax+672]
vmovapd ymm10, [r10+rax+672]
write_lanes 5760, 10, 7, 5, 6, 13, 15, 4
vaddpd ymm4, ymm9, ymm12
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, [r9+rax+864]
vaddpd ymm7, ymm6, [r9+rax+768]
vmovapd ymm9, [r9+rax+768]
vmovapd ymm12, [r9+rax+960]
vmovapd [r8+26816], ymm5
write_lanes 6144, 9, 6, 7, 12, 13, 15, 5
vmovapd ymm5, [r10+rax+864]
vaddpd ymm7, ymm5, [r10+rax+768]
vmovapd ymm13, [r10+rax+768]
vmovapd ymm15, [r10+rax+960]
vmovapd [r8+26848], ymm4
write_lanes 6528, 13, 5, 7, 15, 4, 10, 14
vaddpd ymm4, ymm12, [r9+rax+1056]
vaddpd ymm7, ymm15, [r10+rax+1056]
vaddpd ymm10, ymm9, ymm12
vaddpd ymm14, ymm6, [r9+rax+1056]
vmovapd ymm12, [r9+rax+1056]
write_lanes 6912, 12, 4, 10, 14, 6, 9, 1
vaddpd ymm1, ymm13, ymm15
vaddpd ymm4, ymm5, [r10+rax+1056]
vmovapd ymm6, [r10+rax+1056]
write_lanes 7296, 6, 7, 1, 4, 9, 15, 5
vaddpd ymm5, ymm10, ymm14
vaddpd ymm1, ymm1, ymm4
vaddpd ymm4, ymm2, ymm11
vaddpd ymm7, ymm0, ymm8
vaddpd ymm9, ymm3, [r9+rax+576]
vmovapd ymm10, [r9+rax+672]
vaddpd ymm14, ymm10, [r9+rax+288]
write_lanes 7680, 4, 7, 9, 14, 15, 3, 0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm3, ymm0, [r10+rax+0]
vmovapd ymm15, [r10+rax+480]
vaddpd ymm2, ymm15, [r10+rax+96]
vmovapd ymm6, [r10+rax+576]
vaddpd ymm15, ymm6, [r10+rax+192]
vmovapd ymm6, [r10+rax+672]
vaddpd ymm13, ymm6, [r10+rax+288]
write_lanes 8064, 3, 2, 15, 13, 6, 0, 12
vaddpd ymm0, ymm4, ymm7
vaddpd ymm6, ymm3, ymm2
vaddpd ymm12, ymm9, ymm14
vmovapd ymm10, [r8+26848]
vmovapd [r8+26880], ymm2
write_lanes 768, 10, 5, 0, 12, 8, 11, 2
vaddpd ymm0, ymm15, ymm13
vmovapd ymm2, [r8+26816]
write_lanes 1152, 2, 1, 6, 0, 5, 8, 10
vaddpd ymm0, ymm4, ymm9
vaddpd ymm1, ymm7, ymm14
vaddpd ymm2, ymm3, ymm15
vaddpd ymm3, ymm13, [r8+26880]
vaddpd ymm1, ymm0, ymm1
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r9+rax+768]
vaddpd ymm5, ymm4, [r9+rax+384]
vmovapd ymm6, [r9+rax+864]
vaddpd ymm7, ymm6, [r9+rax+480]
vmovapd ymm8, [r9+rax+960]
vaddpd ymm9, ymm8, [r9+rax+576]
vmovapd ymm10, [r9+rax+1056]
vaddpd ymm11, ymm10, [r9+rax+672]
write_lanes 8448, 5, 7, 9, 11, 12, 13, 14
vmovapd ymm12, [r10+rax+768]
vaddpd ymm13, ymm12, [r10+rax+384]
vmovapd ymm14, [r10+rax+864]
vaddpd ymm15, ymm14, [r10+rax+480]
vmovapd [r8+26880], ymm3
vmovapd ymm3, [r10+rax+960]
vmovapd [r8+26816], ymm1
vaddpd ymm1, ymm3, [r10+rax+576]
vmovapd ymm3, [r10+rax+1056]
vaddpd ymm14, ymm3, [r10+rax+672]
write_lanes 8832, 13, 15, 1, 14, 3, 12, 10
vaddpd ymm3, ymm5, ymm7
vaddpd ymm10, ymm13, ymm15
vaddpd ymm12, ymm9, ymm11
vaddpd ymm8, ymm1, ymm14
vaddpd ymm5, ymm5, ymm9
write_lanes 1536, 0, 3, 12, 5, 9, 6, 4
vaddpd ymm0, ymm7, ymm11
vaddpd ymm1, ymm13, ymm1
write_lanes 1920, 2, 10, 8, 1, 3, 4, 6
vaddpd ymm2, ymm15, ymm14
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+864]
vaddpd ymm3, ymm3, [r9+rax+96]
vmovapd ymm4, [r9+rax+960]
vaddpd ymm4, ymm4, [r9+rax+192]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm5, ymm5, [r9+rax+288]
write_lanes 9216, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm6, [r10+rax+768]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+864]
vaddpd ymm7, ymm7, [r10+rax+96]
vmovapd ymm8, [r10+rax+960]
vaddpd ymm8, ymm8, [r10+rax+192]
vmovapd ymm9, [r10+rax+1056]
vaddpd ymm9, ymm9, [r10+rax+288]
write_lanes 9600, 6, 7, 8, 9, 10, 11, 12
vaddpd ymm10, ymm2, ymm3
vaddpd ymm11, ymm6, ymm7
vaddpd ymm12, ymm4, ymm5
vaddpd ymm13, ymm8, ymm9
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm3, ymm5
write_lanes 2304, 10, 12, 2, 3, 4, 5, 14
vaddpd ymm4, ymm6, ymm8
vaddpd ymm5, ymm7, ymm9
write_lanes 2688, 11, 13, 4, 5, 6, 7, 8
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [r8+26816]
vmovapd ymm6, [r8+26784]
write_lanes 0, 3, 0, 2, 6, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
vmovapd ymm2, [r8+26880]
vmovapd ymm3, [r8+26752]
write_lanes 384, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+9984], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+10752], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+11520], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+12288], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+13056], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13824], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+14592], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+15360], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+16128], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+16896], [r8+768], [r8+1152]; call {multiply}
buffers [r8+17664], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+18432], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+19200], [r8+0], [r8+384]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9984, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 9984, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 10752, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 10752, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 19200, 9, 10, 11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 11520, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_23 11520, 7, 8, 10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 12288, 5, 7, 10
vpsubq ymm10, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm10, ymm5
vpaddq ymm5, ymm10, ymm5
vpaddq ymm6, ymm6, ymm7
vpaddq ymm1, ymm1, ymm5
read_lanes_01 13056, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_23 13056, 10, 11, 12
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm7
read_lanes_01 13824, 7, 10, 12
vpsubq ymm12, ymm11, ymm7
vpsubq ymm10, ymm10, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm10, ymm12, ymm7
vpaddq ymm11, ymm12, ymm7
vpaddq ymm10, ymm8, ymm10
vpaddq ymm11, ymm5, ymm11
read_lanes_23 13824, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vmovapd [r8+26752], ymm0
vmovapd [r8+26784], ymm2
vmovapd [r8+26816], ymm9
read_lanes_01 16896, 0, 2, 9
vpsubq ymm0, ymm2, ymm13
vpsubq ymm0, ymm0, ymm14
vpsubq ymm2, ymm15, ymm8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm12
vpsubq ymm0, ymm0, ymm7
write_lanes 20736, 10, 11, 2, 0, 5, 7, 8
read_lanes_01 14592, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_23 16896, 9, 12, 13
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
read_lanes_23 14592, 7, 9, 13
vpsubq ymm13, ymm7, ymm9
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm9, ymm13, ymm7
vpaddq ymm7, ymm13, ymm7
vpaddq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm7
vpsubq ymm7, ymm8, ymm3
vpsubq ymm5, ymm5, ymm4
vpsubq ymm7, ymm7, ymm6
vpsubq ymm5, ymm5, ymm1
read_lanes_01 15360, 8, 9, 12
vpsubq ymm12, ymm8, ymm9
read_lanes_01 17664, 13, 14, 15
vpsubq ymm8, ymm14, ymm8
vpsubq ymm8, ymm8, ymm9
read_lanes_23 15360, 9, 13, 14
vpsubq ymm14, ymm9, ymm13
vmovapd [r8+26848], ymm0
vmovapd [r8+26880], ymm2
read_lanes_23 17664, 15, 0, 2
vpsubq ymm0, ymm15, ymm9
vpsubq ymm0, ymm0, ymm13
vpsubq ymm2, ymm14, ymm0
vpaddq ymm0, ymm14, ymm0
vpaddq ymm2, ymm12, ymm2
vpaddq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, ymm10
vpsubq ymm0, ymm0, ymm11
write_lanes 19968, 7, 5, 1, 0, 2, 6, 8
read_lanes_01 16128, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 18432, 5, 6, 7
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 16128, 1, 5, 7
vpsubq ymm7, ymm1, ymm5
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm7, ymm1
vpaddq ymm6, ymm7, ymm1
vpaddq ymm5, ymm2, ymm5
vpaddq ymm6, ymm0, ymm6
read_lanes_23 18432, 8, 9, 12
vpsubq ymm12, ymm8, ymm9
vmovapd ymm13, [r8+26816]
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm12, ymm2
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm5, ymm3
vpsubq ymm5, ymm6, ymm4
vpsubq ymm2, ymm2, [r8+26784]
vpsubq ymm0, ymm0, [r8+26752]
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpsubq ymm2, ymm2, [r8+26880]
vpsubq ymm0, ymm0, [r8+26848]
write_lanes 21504, 1, 5, 2, 0, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vmovapd ymm2, [r8+26784]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+26752]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 22272, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+23040], [r8+19968], [r8+23040]; call {estimate}
buffers [r8+23488], [r8+20736], [r8+23488]; call {estimate}
buffers [r8+23936], [r8+21504], [r8+23936]; call {estimate}
buffers [r8+24384], [r8+22272], [r8+24384]; call {estimate}
buffers [r8+0], [r8+19968], [r8+23040]; call {fold}
buffers [r8+384], [r8+20736], [r8+23488]; call {fold}
buffers [r8+768], [r8+21504], [r8+23936]; call {fold}
buffers [r8+1152], [r8+22272], [r8+24384]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2272]
write_lanes 2688, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+480]
vaddpd ymm2, ymm1, [r9+rax+96]
vmovapd ymm3, [r9+rax+672]
vaddpd ymm4, ymm3, [r9+rax+288]
vmovapd ymm5, [r10+rax+480]
vaddpd ymm6, ymm5, [r10+rax+96]
vmovapd ymm7, [r10+rax+672]
vaddpd ymm8, ymm7, [r10+rax+288]
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm6, ymm8
vaddpd ymm1, ymm1, [r9+rax+864]
vaddpd ymm3, ymm3, [r9+rax+1056]
vaddpd ymm5, ymm5, [r10+rax+864]
vaddpd ymm6, ymm7, [r10+rax+1056]
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm5, ymm6
write_lanes 1920, 4, 3, 0, 0, 5, 6, 7
read_lanes_23 384, 3, 4, 5
write_lanes 1536, 2, 1, 3, 4, 5, 6, 7
read_lanes_01 384, 1, 2, 3
read_lanes_23 768, 3, 4, 5
write_lanes 2304, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 0, 1, 2, 3
vaddpd ymm2, ymm1, ymm2
read_lanes_01 768, 3, 4, 5
write_lanes 3072, 3, 4, 1, 2, 5, 6, 7
read_lanes_01 1152, 1, 2, 3
vaddpd ymm2, ymm1, ymm2
write_lanes 3456, 0, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+16128], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+18432], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+19968], [r8+1536], [r8+1920]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9984, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 9984, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 10752, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 10752, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_23 19200, 7, 8, 9
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 11520, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_23 11520, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 12288, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm5, ymm7, ymm3
vpaddq ymm6, ymm7, ymm3
vpaddq ymm5, ymm4, ymm5
vpaddq ymm6, ymm1, ymm6
read_lanes_23 12288, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
read_lanes_01 16896, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm8, ymm1
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
read_lanes_01 13056, 3, 7, 8
vpsubq ymm8, ymm3, ymm7
read_lanes_23 13056, 9, 10, 11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm7
read_lanes_01 13824, 7, 9, 11
vpsubq ymm11, ymm10, ymm7
vpsubq ymm9, ymm9, ymm10
vpsubq ymm7, ymm9, ymm7
read_lanes_23 13824, 9, 10, 13
vpsubq ymm13, ymm9, ymm10
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm13, ymm8
vpsubq ymm3, ymm9, ymm3
vpsubq ymm8, ymm8, ymm11
vpsubq ymm3, ymm3, ymm7
read_lanes_01 14592, 7, 9, 10
vpsubq ymm10, ymm7, ymm9
read_lanes_23 16896, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm9
read_lanes_23 14592, 9, 11, 13
vpsubq ymm13, ymm9, ymm11
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm11
read_lanes_01 17664, 11, 12, 14
vmovapd [r8+26752], ymm6
read_lanes_01 19968, 14, 15, 6
vpsubq ymm6, ymm11, ymm14
vmovapd [r8+26784], ymm5
vmovapd [r8+26816], ymm3
vmovapd [r8+26848], ymm8
read_lanes_01 19200, 5, 3, 8
vpsubq ymm5, ymm5, ymm11
vpsubq ymm5, ymm5, ymm14
vpsubq ymm6, ymm6, ymm10
vpsubq ymm5, ymm5, ymm7
vpsubq ymm6, ymm6, ymm13
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 15360, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm6
read_lanes_23 15360, 6, 8, 9
vpsubq ymm9, ymm6, ymm8
read_lanes_23 17664, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm8
vpsubq ymm8, ymm11, ymm15
vpsubq ymm3, ymm3, ymm11
vpsubq ymm3, ymm3, ymm15
vpsubq ymm7, ymm8, ymm7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm7, ymm9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm4
vpsubq ymm3, ymm3, ymm1
vpsubq ymm5, ymm5, [r8+26848]
vpsubq ymm3, ymm3, [r8+26816]
write_lanes 20736, 2, 0, 5, 3, 6, 7, 8
read_lanes_23 19968, 0, 2, 3
vpaddq ymm3, ymm0, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm3, ymm0
vpsubq ymm0, ymm0, ymm3
read_lanes_01 16128, 3, 5, 6
vpaddq ymm6, ymm3, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 16128, 5, 7, 8
vpaddq ymm8, ymm5, ymm7
vpsubq ymm5, ymm5, ymm7
vpaddq ymm7, ymm8, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_01 18432, 8, 9, 10
vpaddq ymm10, ymm8, ymm9
vpsubq ymm8, ymm8, ymm9
vpaddq ymm9, ymm7, ymm7
vmovapd ymm11, [rcx+0]
vpsubq ymm9, ymm11, ymm9
vpsubq ymm7, ymm9, ymm7
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm9, ymm10, ymm10
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
write_lanes 21504, 7, 5, 9, 8, 10, 11, 12
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [r8+26784]
vpsubq ymm7, ymm5, ymm2
vpaddq ymm8, ymm0, [r8+26752]
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpsubq ymm9, ymm4, ymm6
vpaddq ymm10, ymm1, ymm3
write_lanes 22272, 7, 8, 9, 10, 11, 12, 13
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [r8+26752]
vpsubq ymm0, ymm5, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 24832, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+23040], [r8+20736], [r8+23040]; call {estimate}
buffers [r8+23488], [r8+21504], [r8+23488]; call {estimate}
buffers [r8+23936], [r8+22272], [r8+23936]; call {estimate}
buffers [r8+24384], [r8+24832], [r8+24384]; call {estimate}
buffers [r8+384], [r8+20736], [r8+23040]; call {fold}
buffers [r8+768], [r8+21504], [r8+23488]; call {fold}
buffers [r8+1536], [r8+22272], [r8+23936]; call {fold}
buffers [r8+1920], [r8+24832], [r8+24384]; call {fold}
// 52 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 1920, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
read_lanes_01 384, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
write_lanes 3840, 2, 6, 7, 8, 9, 10, 11
read_lanes_23 1920, 2, 9, 10
vaddpd ymm10, ymm2, ymm9
read_lanes_23 1536, 11, 12, 13
write_lanes 6912, 5, 11, 12, 10, 13, 14, 15
write_lanes 4224, 5, 2, 9, 10, 13, 14, 15
vaddpd ymm5, ymm0, ymm6
vaddpd ymm10, ymm1, ymm7
write_lanes 25984, 7, 8, 5, 10, 13, 14, 15
read_lanes_23 0, 7, 8, 13
write_lanes 4608, 5, 10, 7, 8, 13, 14, 15
vaddpd ymm13, ymm3, ymm2
vaddpd ymm14, ymm4, ymm9
vmovapd [r8+26752], ymm9
vmovapd [r8+26784], ymm2
read_lanes_01 768, 15, 9, 2
vmovapd [r8+26816], ymm12
vmovapd [r8+26848], ymm11
write_lanes 4992, 13, 14, 15, 9, 2, 12, 11
vaddpd ymm2, ymm5, ymm10
vaddpd ymm5, ymm13, ymm14
vaddpd ymm10, ymm7, ymm8
vaddpd ymm11, ymm15, ymm9
read_lanes_23 384, 12, 13, 14
vaddpd ymm14, ymm12, ymm13
vmovapd [r8+26880], ymm5
vmovapd [r8+26912], ymm2
vmovapd [r8+26944], ymm0
write_lanes 5376, 10, 12, 13, 14, 5, 2, 0
read_lanes_23 768, 0, 2, 5
vaddpd ymm5, ymm0, ymm2
vmovapd [r8+26976], ymm4
write_lanes 5760, 11, 0, 2, 5, 10, 14, 4
vaddpd ymm4, ymm7, ymm12
vaddpd ymm5, ymm8, ymm13
write_lanes 9600, 4, 5, 1, 6, 10, 11, 12
read_lanes_01 1536, 6, 10, 11
write_lanes 6144, 4, 5, 6, 10, 11, 12, 13
vaddpd ymm0, ymm15, ymm0
vaddpd ymm2, ymm9, ymm2
write_lanes 8448, 0, 2, 7, 8, 9, 11, 12
vmovapd ymm7, [r8+26976]
write_lanes 6528, 0, 2, 3, 7, 8, 9, 11
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r8+26912]
vmovapd ymm8, [r8+26944]
write_lanes 3072, 4, 5, 8, 1, 9, 11, 12
vaddpd ymm0, ymm0, ymm2
vmovapd ymm1, [r8+26880]
write_lanes 2304, 5, 4, 1, 0, 2, 8, 9
vaddpd ymm2, ymm6, ymm10
vmovapd ymm4, [r8+26816]
vaddpd ymm5, ymm4, [r8+26848]
vmovapd ymm8, [r8+26848]
write_lanes 9216, 2, 8, 4, 5, 9, 11, 12
vmovapd ymm9, [r8+26784]
vmovapd ymm11, [r8+26752]
write_lanes 7296, 2, 9, 11, 5, 12, 13, 14
vaddpd ymm2, ymm6, ymm8
vaddpd ymm4, ymm10, ymm4
read_lanes_01 1152, 5, 8, 9
write_lanes 7680, 2, 4, 5, 8, 9, 11, 12
read_lanes_23 1152, 9, 11, 12
write_lanes 25600, 2, 4, 8, 9, 12, 13, 14
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm5, ymm8
vaddpd ymm12, ymm9, ymm11
write_lanes 8064, 4, 9, 11, 12, 13, 14, 15
vaddpd ymm4, ymm5, ymm9
vaddpd ymm5, ymm8, ymm11
write_lanes 26368, 11, 12, 4, 5, 8, 9, 13
write_lanes 8832, 4, 5, 6, 10, 8, 9, 11
vaddpd ymm4, ymm4, ymm5
write_lanes 2688, 1, 0, 2, 4, 5, 6, 8
write_lanes 3456, 2, 4, 3, 7, 0, 1, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+9984], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+10752], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+11520], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+12288], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13056], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+13824], [r8+4992], [r8+7680]; call {multiply}
buffers [r8+14592], [r8+5760], [r8+8064]; call {multiply}
buffers [r8+15360], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+16128], [r8+5376], [r8+9216]; call {multiply}
buffers [r8+16896], [r8+9600], [r8+25600]; call {multiply}
buffers [r8+17664], [r8+25984], [r8+26368]; call {multiply}
buffers [r8+19200], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+19968], [r8+3072], [r8+3456]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 19968, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 9984, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9984, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 10752, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 19200, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10752, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_01 11520, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 11520, 5, 7, 9
vpsubq ymm9, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_01 12288, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 20736, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 12288, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 13056, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13056, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 13824, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 19200, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13824, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_01 14592, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 14592, 5, 7, 9
vpsubq ymm9, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_01 15360, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm2, ymm2, ymm6
vpaddq ymm0, ymm0, ymm1
write_lanes 21504, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 15360, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 16128, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 16128, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 16896, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 19968, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 18432, 1, 5, 6
read_lanes_23 16896, 6, 7, 8
vpsubq ymm8, ymm1, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm6
read_lanes_01 17664, 5, 6, 9
vpsubq ymm9, ymm7, ymm5
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm9, ymm5
vpaddq ymm7, ymm9, ymm5
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm1, ymm7
read_lanes_23 17664, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm13, ymm8
vpsubq ymm1, ymm10, ymm1
vpsubq ymm8, ymm8, ymm9
vpsubq ymm1, ymm1, ymm5
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm2, ymm2, ymm8
vpaddq ymm0, ymm0, ymm1
write_lanes 22272, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+23040], [r8+20736], [r8+23040]; call {estimate}
buffers [r8+23488], [r8+21504], [r8+23488]; call {estimate}
buffers [r8+23936], [r8+22272], [r8+23936]; call {estimate}
buffers [r8+0], [r8+20736], [r8+23040]; call {fold}
buffers [r8+384], [r8+21504], [r8+23488]; call {fold}
buffers [r8+768], [r8+22272], [r8+23936]; call {fold}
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
                    134, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 768, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+192]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 768, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1536, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 384, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 2752, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 3136, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3136], [r8+2304]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2752, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 3904, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2752], [r8+3904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 768, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+0], [r8+3136], [r8+2304]; call {fold}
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    62, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3328]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+0], [r8+768], [r8+1536]; call {fold}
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
        /// 14 products in 4 calls, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    258, ["r9" = p.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+480]
vmovapd ymm1, [r9+rax+384]
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+288]
vmovapd ymm2, [r9+rax+576]
vmovapd ymm3, [r9+rax+672]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+960]
vmovapd ymm1, [r9+rax+1056]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+96]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2848]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+3520]
write_lanes 1152, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2944]
write_lanes 1920, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2304, 1, 4, 5
vpaddq ymm5, ymm1, ymm4
vpsubq ymm5, ymm3, ymm5
vpsubq ymm1, ymm4, ymm1
write_lanes 4608, 2, 0, 5, 1, 4, 6, 7
read_lanes_01 3072, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm1, ymm0
write_lanes 6144, 2, 0, 0, 0, 1, 3, 4
read_lanes_23 3072, 0, 1, 2
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm0, ymm1
read_lanes_01 3840, 1, 3, 4
write_lanes 5376, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+4608], [r8+6912]; call {estimate}
buffers [r8+7360], [r8+5376], [r8+7360]; call {estimate}
buffers [r8+7808], [r8+6144], [r8+7808]; call {estimate}
buffers [r8+0], [r8+4608], [r8+6912]; call {fold}
buffers [r8+384], [r8+5376], [r8+7360]; call {fold}
buffers [r8+768], [r8+6144], [r8+7808]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3520]
vmovapd ymm1, [rcx+rax+2944]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 1152, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304], [r8+1152], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2304, 1, 4, 5
vpaddq ymm5, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm4, ymm1
write_lanes 3072, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+3072], [r8+6912]; call {estimate}
buffers [r8+0], [r8+3072], [r8+6912]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r9+rax+864]
vmovapd [r9+rax+864], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    581, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+96]
write_lanes 4224, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+384]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd ymm3, [r10+rax+480]
vaddpd ymm4, ymm3, [r10+rax+96]
vmovapd ymm5, [r10+rax+576]
vaddpd ymm6, ymm5, [r10+rax+192]
vmovapd ymm7, [r10+rax+672]
vaddpd ymm8, ymm7, [r10+rax+288]
vaddpd ymm9, ymm2, ymm4
vsubpd ymm10, ymm2, ymm4
vmulpd ymm11, ymm2, [rcx+2240]
vaddpd ymm12, ymm6, ymm8
vsubpd ymm13, ymm6, ymm8
vmulpd ymm14, ymm6, [rcx+2240]
vaddpd ymm2, ymm2, ymm6
vaddpd ymm6, ymm4, ymm8
vaddpd ymm15, ymm2, ymm6
write_lanes 0, 15, 9, 11, 12, 0, 7, 5
vsubpd ymm0, ymm2, ymm6
write_lanes 384, 0, 10, 4, 13, 5, 7, 9
vmulpd ymm0, ymm2, [rcx+2240]
vmovapd ymm2, [r10+rax+96]
vaddpd ymm4, ymm2, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vsubpd ymm7, ymm5, ymm2
vmulpd ymm9, ymm5, [rcx+2240]
vmovapd ymm10, [r10+rax+288]
vaddpd ymm11, ymm10, [r10+rax+192]
vmovapd ymm12, [r10+rax+192]
vsubpd ymm13, ymm12, ymm10
vmulpd ymm15, ymm12, [rcx+2240]
vaddpd ymm5, ymm5, ymm12
vaddpd ymm12, ymm2, ymm10
vmovapd [r8+18432], ymm9
vaddpd ymm9, ymm5, ymm12
vmovapd [r8+18464], ymm4
vsubpd ymm4, ymm5, ymm12
vmovapd [r8+18496], ymm7
vmovapd [r8+18528], ymm15
write_lanes 1152, 8, 6, 4, 12, 7, 2, 15
vmulpd ymm2, ymm5, [rcx+2240]
write_lanes 768, 14, 0, 9, 2, 4, 5, 6
vaddpd ymm0, ymm1, ymm3
vsubpd ymm2, ymm1, ymm3
write_lanes 2688, 13, 10, 2, 3, 4, 5, 6
vmulpd ymm2, ymm1, [rcx+2240]
vmovapd ymm4, [r8+18528]
write_lanes 2304, 11, 4, 0, 2, 5, 6, 7
vmovapd ymm0, [r10+rax+672]
vaddpd ymm4, ymm0, [r10+rax+576]
vmovapd ymm5, [r10+rax+576]
vsubpd ymm6, ymm5, ymm0
vmovapd ymm7, [r11+rax+96]
write_lanes 3456, 6, 0, 7, 7, 8, 9, 10
vmulpd ymm6, ymm5, [rcx+2240]
vaddpd ymm1, ymm1, ymm5
vaddpd ymm5, ymm3, ymm0
vaddpd ymm7, ymm1, ymm5
vsubpd ymm8, ymm1, ymm5
vmovapd ymm9, [r8+18496]
vmovapd ymm10, [r10+rax+96]
write_lanes 1920, 8, 5, 9, 10, 11, 12, 13
vmulpd ymm1, ymm1, [rcx+2240]
vmovapd ymm5, [r8+18464]
vmovapd ymm8, [r8+18432]
write_lanes 1536, 7, 1, 5, 8, 9, 10, 11
vmulpd ymm1, ymm3, [rcx+2240]
write_lanes 3840, 2, 1, 1, 1, 3, 5, 7
vmulpd ymm0, ymm0, [rcx+2240]
vsubpd ymm1, ymm6, ymm0
vaddpd ymm0, ymm6, ymm0
write_lanes 3072, 4, 6, 1, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+4608], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+5376], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6144], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+6912], [r8+768], [r8+1152]; call {multiply}
buffers [r8+7680], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+8448], [r8+0], [r8+384]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8448, 0, 1, 2
read_lanes_01 6912, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpaddq ymm5, ymm1, ymm2
read_lanes_01 8448, 6, 7, 8
vpaddq ymm4, ymm7, ymm4
vpaddq ymm5, ymm0, ymm5
vpsubq ymm6, ymm6, ymm7
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 4608, 2, 3, 6
vpsubq ymm6, ymm2, ymm3
vpaddq ymm7, ymm2, ymm3
read_lanes_23 7680, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 6912, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm2, ymm8, ymm2
vpsubq ymm3, ymm9, ymm3
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 5376, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_23 4608, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+18432], ymm7
read_lanes_01 7680, 14, 15, 7
vpsubq ymm7, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm7, ymm7, ymm8
vpsubq ymm8, ymm12, ymm9
vpsubq ymm4, ymm4, ymm10
vpsubq ymm5, ymm5, ymm11
vpsubq ymm1, ymm1, ymm7
vpsubq ymm0, ymm0, ymm8
vpsubq ymm9, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 9216, 9, 0, 4, 5, 1, 12, 13
vpsubq ymm0, ymm7, ymm8
vpaddq ymm1, ymm7, ymm8
write_lanes 9984, 0, 1, 10, 11, 4, 5, 7
vpsubq ymm0, ymm2, ymm3
vpaddq ymm1, ymm2, ymm3
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vmovapd ymm3, [r8+18432]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 5376, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 6144, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 11520, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+9216], [r8+12288]; call {estimate}
buffers [r8+12736], [r8+9984], [r8+12736]; call {estimate}
buffers [r8+13184], [r8+10752], [r8+13184]; call {estimate}
buffers [r8+13632], [r8+11520], [r8+13632]; call {estimate}
buffers [r8+0], [r8+9216], [r8+12288]; call {fold}
buffers [r8+384], [r8+9984], [r8+12736]; call {fold}
buffers [r8+768], [r8+10752], [r8+13184]; call {fold}
buffers [r8+1152], [r8+11520], [r8+13632]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 15616, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r10+rax+384]
vmulpd ymm2, ymm0, [r10+rax+576]
vmulpd ymm3, ymm0, [r10+rax+480]
vmulpd ymm4, ymm0, [r10+rax+672]
vsubpd ymm5, ymm2, ymm4
vaddpd ymm2, ymm2, ymm4
read_lanes_01 384, 4, 6, 7
vsubpd ymm7, ymm4, [rcx+rax+2464]
read_lanes_01 0, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
read_lanes_23 384, 11, 12, 13
write_lanes 4224, 8, 6, 10, 11, 13, 14, 15
vaddpd ymm10, ymm6, ymm7
read_lanes_23 0, 13, 14, 15
vmovapd [r8+18432], ymm3
vmovapd [r8+18464], ymm5
write_lanes 3840, 7, 9, 10, 13, 15, 3, 5
vaddpd ymm3, ymm13, ymm14
vaddpd ymm5, ymm11, ymm12
vaddpd ymm8, ymm8, ymm13
vaddpd ymm9, ymm9, ymm14
vaddpd ymm7, ymm11, ymm7
write_lanes 14080, 14, 3, 7, 9, 10, 13, 15
vaddpd ymm3, ymm6, ymm12
write_lanes 14464, 12, 5, 8, 3, 10, 13, 14
vaddpd ymm8, ymm8, ymm9
vaddpd ymm7, ymm7, ymm3
vaddpd ymm9, ymm4, [rcx+rax+2464]
vaddpd ymm10, ymm6, ymm9
vsubpd ymm13, ymm9, ymm6
vmulpd ymm14, ymm9, ymm0
vsubpd ymm15, ymm11, ymm12
vmovapd [r8+18496], ymm8
vmovapd [r8+18528], ymm7
vmovapd [r8+18560], ymm2
write_lanes 15232, 13, 6, 15, 12, 8, 7, 2
vmulpd ymm2, ymm11, ymm0
write_lanes 14848, 10, 14, 5, 2, 7, 8, 13
vaddpd ymm2, ymm11, ymm9
vaddpd ymm5, ymm3, ymm2
vsubpd ymm7, ymm2, ymm3
vmulpd ymm0, ymm2, ymm0
vmulpd ymm2, ymm4, [rcx+2432]
vmulpd ymm4, ymm6, [rcx+2432]
write_lanes 2688, 3, 2, 4, 1, 6, 8, 9
vmulpd ymm3, ymm11, [rcx+2432]
vmovapd ymm6, [r8+18464]
vmovapd ymm8, [r8+18560]
write_lanes 2304, 0, 6, 8, 3, 9, 10, 11
vmulpd ymm0, ymm12, [rcx+2432]
vaddpd ymm9, ymm2, ymm4
vaddpd ymm10, ymm6, ymm8
vaddpd ymm11, ymm3, ymm0
vaddpd ymm12, ymm1, [r8+18432]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm3, ymm4, ymm0
write_lanes 3072, 0, 11, 2, 3, 4, 13, 14
vaddpd ymm0, ymm1, ymm6
vaddpd ymm1, ymm8, [r8+18432]
vmovapd ymm4, [r8+18432]
write_lanes 3456, 4, 12, 0, 1, 6, 8, 11
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [r8+18528]
write_lanes 1536, 10, 2, 3, 5, 4, 6, 8
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+18496]
write_lanes 1920, 9, 0, 1, 7, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+4608], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+5376], [r8+14080], [r8+14464]; call {multiply}
buffers [r8+6144], [r8+14848], [r8+15232]; call {multiply}
buffers [r8+6912], [r8+15616], [r8+768]; call {multiply}
buffers [r8+7680], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+8448], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+9216], [r8+1536], [r8+1920]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 4608, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5376, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 5376, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 9216, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 9984, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 6144, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 6144, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm4, ymm10, ymm4
read_lanes_01 7680, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vmovapd ymm4, [rcx+96]
vaddpd ymm5, ymm4, [rcx+rax+2560]
vpsubq ymm5, ymm5, ymm4
vpsubq ymm2, ymm2, ymm5
write_lanes 10752, 2, 3, 0, 1, 5, 6, 8
read_lanes_23 7680, 0, 1, 2
vpsubq ymm2, ymm7, ymm0
read_lanes_01 9216, 3, 5, 6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm3, ymm0
read_lanes_01 8448, 3, 6, 7
vpsubq ymm7, ymm1, ymm3
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm7, ymm1
vpaddq ymm6, ymm7, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm6
read_lanes_23 8448, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
write_lanes 11520, 3, 6, 2, 0, 1, 5, 7
read_lanes_01 1152, 0, 1, 2
vaddpd ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
read_lanes_23 1152, 2, 3, 5
vaddpd ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vaddpd ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
write_lanes 16000, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 384, 0, 1, 2
vmovapd ymm2, [rcx+rax+2656]
vsubpd ymm0, ymm2, ymm0
vaddpd ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 384, 3, 5, 6
vaddpd ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm2, ymm3
vaddpd ymm5, ymm5, ymm4
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 16768, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 4608, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 4608, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5376, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 5376, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 9216, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 9984, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 6144, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 6144, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm4, ymm10, ymm4
read_lanes_01 7680, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
write_lanes 10752, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 7680, 0, 1, 2
vpsubq ymm2, ymm7, ymm0
read_lanes_01 9216, 3, 4, 5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm3, ymm0
read_lanes_01 8448, 3, 5, 6
vpsubq ymm6, ymm1, ymm3
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm6, ymm1
vpaddq ymm5, ymm6, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm5
read_lanes_23 8448, 7, 8, 9
vpsubq ymm9, ymm7, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 11520, 3, 5, 2, 0, 1, 4, 6
vmovapd ymm0, [rcx+0]
write_lanes 16000, 0, 0, 0, 0, 1, 2, 3
write_lanes 16768, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+6912], [r8+12288]; call {estimate}
buffers [r8+12736], [r8+9984], [r8+12736]; call {estimate}
buffers [r8+13184], [r8+10752], [r8+13184]; call {estimate}
buffers [r8+13632], [r8+11520], [r8+13632]; call {estimate}
buffers [r8+17536], [r8+16000], [r8+17536]; call {estimate}
buffers [r8+17984], [r8+16768], [r8+17984]; call {estimate}
buffers [r8+0], [r8+6912], [r8+12288]; call {fold}
buffers [r8+384], [r8+9984], [r8+12736]; call {fold}
buffers [r8+768], [r8+10752], [r8+13184]; call {fold}
buffers [r8+1152], [r8+11520], [r8+13632]; call {fold}
buffers [r8+1536], [r8+16000], [r8+17536]; call {fold}
buffers [r8+1920], [r8+16768], [r8+17984]; call {fold}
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
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
vmovapd ymm0, [rcx+0]
write_lanes 4608, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+4608], [r8+12288]; call {estimate}
buffers [r8+0], [r8+4608], [r8+12288]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm0
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm0
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm0
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm0
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm0
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+576], ymm0
vmovapd [r10+rax+672], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+768], ymm0
vmovapd [r10+rax+864], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+960], ymm0
vmovapd [r10+rax+1056], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    529, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+480]
vaddpd ymm3, ymm2, [r10+rax+96]
vmovapd ymm4, [r10+rax+576]
vaddpd ymm5, ymm4, [r10+rax+192]
vmovapd ymm6, [r10+rax+672]
vaddpd ymm7, ymm6, [r10+rax+288]
vaddpd ymm8, ymm1, ymm3
vsubpd ymm9, ymm1, ymm3
vmulpd ymm10, ymm1, [rcx+2240]
vmulpd ymm11, ymm5, [rcx+2240]
vaddpd ymm1, ymm1, ymm5
vaddpd ymm5, ymm3, ymm7
vaddpd ymm12, ymm1, ymm5
vsubpd ymm13, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+2240]
vmovapd ymm14, [r10+rax+96]
vaddpd ymm15, ymm14, [r10+rax+0]
vmovapd [r8+16704], ymm13
vmovapd ymm13, [r10+rax+0]
vmovapd [r8+16736], ymm9
vsubpd ymm9, ymm13, ymm14
vmovapd [r8+16768], ymm3
vmulpd ymm3, ymm13, [rcx+2240]
vmovapd [r8+16800], ymm12
vmovapd ymm12, [r10+rax+288]
vmovapd [r8+16832], ymm10
vaddpd ymm10, ymm12, [r10+rax+192]
vmovapd [r8+16864], ymm8
vmovapd ymm8, [r10+rax+192]
vsubpd ymm6, ymm8, ymm12
write_lanes 3456, 9, 14, 6, 12, 4, 2, 0
vmulpd ymm0, ymm8, [rcx+2240]
write_lanes 3072, 15, 3, 10, 0, 2, 4, 6
vaddpd ymm0, ymm13, ymm8
vaddpd ymm2, ymm14, ymm12
vaddpd ymm3, ymm0, ymm2
vsubpd ymm4, ymm0, ymm2
write_lanes 1152, 7, 5, 4, 2, 6, 8, 9
vmulpd ymm0, ymm0, [rcx+2240]
write_lanes 768, 11, 1, 3, 0, 2, 4, 5
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r10+rax+384]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2240]
vmovapd ymm5, [r10+rax+672]
vaddpd ymm6, ymm5, [r10+rax+576]
vmovapd ymm7, [r10+rax+576]
vsubpd ymm8, ymm7, ymm5
write_lanes 4224, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2240]
write_lanes 3840, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm3, ymm0, ymm5
vaddpd ymm4, ymm1, ymm3
vsubpd ymm6, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+2240]
vaddpd ymm2, ymm2, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+864]
vaddpd ymm7, ymm7, [r10+rax+960]
vaddpd ymm5, ymm5, [r10+rax+1056]
vaddpd ymm8, ymm2, ymm0
vsubpd ymm9, ymm2, ymm0
write_lanes 1920, 6, 3, 9, 0, 10, 11, 12
vmulpd ymm3, ymm2, [rcx+2240]
write_lanes 1536, 4, 1, 8, 3, 6, 9, 10
vmulpd ymm1, ymm7, [rcx+2240]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm3, ymm2, ymm0
vmovapd ymm4, [r8+16800]
vmovapd ymm6, [r8+16864]
vmovapd ymm7, [r8+16832]
write_lanes 0, 4, 3, 6, 7, 8, 9, 10
vsubpd ymm3, ymm2, ymm0
vmovapd ymm4, [r8+16704]
vmovapd ymm6, [r8+16736]
vmovapd ymm7, [r8+16768]
write_lanes 384, 4, 3, 6, 7, 8, 9, 10
vmulpd ymm2, ymm2, [rcx+2240]
vmovapd ymm3, [r10+rax+864]
vaddpd ymm4, ymm3, [r10+rax+768]
vmovapd ymm6, [r10+rax+768]
vsubpd ymm7, ymm6, ymm3
vmulpd ymm8, ymm6, [rcx+2240]
vmovapd ymm9, [r10+rax+1056]
vaddpd ymm10, ymm9, [r10+rax+960]
vmovapd ymm11, [r10+rax+960]
vsubpd ymm12, ymm11, ymm9
write_lanes 4992, 7, 3, 12, 9, 13, 14, 15
vmulpd ymm7, ymm11, [rcx+2240]
write_lanes 4608, 4, 8, 10, 7, 12, 13, 14
vaddpd ymm4, ymm6, ymm11
vaddpd ymm3, ymm3, ymm9
vaddpd ymm6, ymm4, ymm3
vsubpd ymm7, ymm4, ymm3
write_lanes 2688, 5, 0, 7, 3, 8, 9, 10
vmulpd ymm0, ymm4, [rcx+2240]
write_lanes 2304, 1, 2, 6, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+5376], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6144], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+6912], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+7680], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8448], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+9216], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9984], [r8+0], [r8+384]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5376, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 5376, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 7680, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_23 6144, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 6144, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 8448, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
read_lanes_23 6912, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_01 6912, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+16704], ymm3
read_lanes_23 9216, 14, 15, 3
vpsubq ymm3, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm3, ymm3, ymm8
vpsubq ymm8, ymm12, ymm9
vpsubq ymm9, ymm4, ymm5
vpaddq ymm4, ymm4, ymm5
write_lanes 10752, 9, 4, 6, 7, 5, 12, 13
vpaddq ymm4, ymm10, ymm10
vpaddq ymm4, ymm4, ymm10
vpaddq ymm5, ymm11, ymm11
vpaddq ymm5, ymm5, ymm11
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm8, ymm8
vpaddq ymm6, ymm6, ymm8
write_lanes 11520, 4, 5, 3, 6, 7, 8, 9
vpsubq ymm3, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+16704]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 12288, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+13056], [r8+10752], [r8+13056]; call {estimate}
buffers [r8+13504], [r8+11520], [r8+13504]; call {estimate}
buffers [r8+13952], [r8+12288], [r8+13952]; call {estimate}
buffers [r8+0], [r8+10752], [r8+13056]; call {fold}
buffers [r8+384], [r8+11520], [r8+13504]; call {fold}
buffers [r8+768], [r8+12288], [r8+13952]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
vaddpd ymm1, ymm0, [r10+rax+192]
vmovapd ymm2, [r10+rax+672]
vaddpd ymm3, ymm2, [r10+rax+288]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, [r10+rax+960]
vaddpd ymm2, ymm2, [r10+rax+1056]
vaddpd ymm3, ymm0, ymm2
vsubpd ymm0, ymm0, ymm2
read_lanes_01 384, 2, 5, 6
vmulpd ymm6, ymm2, [rcx+2400]
vmulpd ymm7, ymm5, [rcx+2400]
read_lanes_23 384, 8, 9, 10
vmulpd ymm10, ymm8, [rcx+2400]
vmulpd ymm11, ymm9, [rcx+2400]
read_lanes_01 0, 12, 13, 14
vaddpd ymm6, ymm12, ymm6
vaddpd ymm7, ymm13, ymm7
read_lanes_23 0, 12, 13, 14
vaddpd ymm10, ymm12, ymm10
vaddpd ymm11, ymm13, ymm11
vaddpd ymm12, ymm6, ymm7
vsubpd ymm13, ymm6, ymm7
vaddpd ymm14, ymm10, ymm11
vsubpd ymm15, ymm10, ymm11
vmovapd [r8+16704], ymm3
vmulpd ymm3, ymm10, [rcx+2240]
vaddpd ymm6, ymm6, ymm10
vaddpd ymm7, ymm7, ymm11
vaddpd ymm10, ymm6, ymm7
vmovapd [r8+16736], ymm3
vmovapd [r8+16768], ymm11
vmovapd [r8+16800], ymm0
write_lanes 1152, 12, 14, 10, 4, 3, 11, 0
vsubpd ymm0, ymm6, ymm7
write_lanes 1536, 13, 15, 0, 1, 3, 4, 6
vaddpd ymm0, ymm2, ymm5
vsubpd ymm1, ymm2, ymm5
vmulpd ymm3, ymm2, [rcx+2240]
vaddpd ymm4, ymm8, ymm9
vsubpd ymm6, ymm8, ymm9
write_lanes 3072, 1, 5, 6, 9, 7, 10, 11
vmulpd ymm1, ymm8, [rcx+2240]
write_lanes 2688, 0, 3, 4, 1, 6, 7, 10
vaddpd ymm0, ymm2, ymm8
vaddpd ymm1, ymm5, ymm9
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmovapd ymm4, [r8+16800]
vmovapd ymm5, [r8+16768]
write_lanes 2304, 4, 5, 3, 1, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2240]
vmovapd ymm1, [r8+16704]
vmovapd ymm3, [r8+16736]
write_lanes 1920, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1920]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+10752], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+11520], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+12288], [r8+1152], [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12288, 0, 1, 2
read_lanes_01 7680, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpaddq ymm4, ymm1, ymm0
read_lanes_23 9984, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpaddq ymm4, ymm6, ymm4
read_lanes_01 9984, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_23 5376, 2, 5, 6
vpsubq ymm6, ymm2, ymm5
vpaddq ymm7, ymm2, ymm5
read_lanes_01 5376, 9, 10, 11
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm10, ymm7
read_lanes_23 7680, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm2, ymm9, ymm2
vpsubq ymm5, ymm10, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm5
read_lanes_23 6144, 2, 5, 6
vpsubq ymm6, ymm2, ymm5
vpaddq ymm7, ymm2, ymm5
read_lanes_01 6144, 9, 10, 11
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm10, ymm7
read_lanes_01 8448, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm2, ymm9, ymm2
vpsubq ymm5, ymm10, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm9, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 14400, 9, 0, 3, 4, 1, 10, 11
read_lanes_01 11520, 0, 1, 3
read_lanes_01 9216, 3, 4, 9
vpsubq ymm9, ymm0, ymm3
vpaddq ymm10, ymm0, ymm3
read_lanes_23 8448, 11, 12, 13
vpaddq ymm9, ymm11, ymm9
vpaddq ymm10, ymm12, ymm10
vpsubq ymm8, ymm8, ymm11
vpsubq ymm4, ymm4, ymm12
vpsubq ymm0, ymm8, ymm0
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm9, ymm6
vpsubq ymm6, ymm10, ymm7
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm3, ymm5
read_lanes_23 6912, 3, 5, 7
vpsubq ymm7, ymm3, ymm5
vpaddq ymm8, ymm3, ymm5
read_lanes_01 6912, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 9216, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm3, ymm9, ymm3
vpsubq ymm5, ymm10, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm6, ymm8
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm0, ymm2
vpaddq ymm0, ymm0, ymm2
write_lanes 15168, 3, 0, 4, 6, 2, 5, 7
read_lanes_01 12288, 0, 2, 3
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 10752, 1, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 10752, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_01 384, 1, 2, 3
read_lanes_01 0, 3, 4, 5
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 384, 3, 4, 5
read_lanes_23 0, 3, 5, 6
vsubpd ymm3, ymm4, ymm5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 15936, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 12288, 0, 1, 2
read_lanes_01 7680, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpaddq ymm4, ymm1, ymm0
read_lanes_23 9984, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpaddq ymm4, ymm6, ymm4
read_lanes_01 9984, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_23 5376, 2, 5, 6
vpsubq ymm6, ymm2, ymm5
vpaddq ymm7, ymm2, ymm5
read_lanes_01 5376, 9, 10, 11
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm10, ymm7
read_lanes_23 7680, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm2, ymm9, ymm2
vpsubq ymm5, ymm10, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm5
read_lanes_23 6144, 2, 5, 6
vpsubq ymm6, ymm2, ymm5
vpaddq ymm7, ymm2, ymm5
read_lanes_01 6144, 9, 10, 11
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm10, ymm7
read_lanes_01 8448, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm2, ymm9, ymm2
vpsubq ymm5, ymm10, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm9, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 14400, 9, 0, 3, 4, 1, 10, 11
read_lanes_01 11520, 0, 1, 3
read_lanes_01 9216, 3, 4, 9
vpsubq ymm9, ymm0, ymm3
vpaddq ymm10, ymm0, ymm3
read_lanes_23 8448, 11, 12, 13
vpaddq ymm9, ymm11, ymm9
vpaddq ymm10, ymm12, ymm10
vpsubq ymm8, ymm8, ymm11
vpsubq ymm4, ymm4, ymm12
vpsubq ymm0, ymm8, ymm0
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm9, ymm6
vpsubq ymm6, ymm10, ymm7
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm3, ymm5
read_lanes_23 6912, 3, 5, 7
vpsubq ymm7, ymm3, ymm5
vpaddq ymm8, ymm3, ymm5
read_lanes_01 6912, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 9216, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm3, ymm9, ymm3
vpsubq ymm5, ymm10, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm6, ymm8
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm0, ymm2
vpaddq ymm0, ymm0, ymm2
write_lanes 15168, 3, 0, 4, 6, 2, 5, 7
read_lanes_01 12288, 0, 2, 3
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 10752, 1, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 10752, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
write_lanes 15936, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+13056], [r8+14400], [r8+13056]; call {estimate}
buffers [r8+13504], [r8+15168], [r8+13504]; call {estimate}
buffers [r8+13952], [r8+15936], [r8+13952]; call {estimate}
buffers [r8+1152], [r8+14400], [r8+13056]; call {fold}
buffers [r8+1536], [r8+15168], [r8+13504]; call {fold}
buffers [r8+1920], [r8+15936], [r8+13952]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2400]
vmulpd ymm1, ymm1, [rcx+2400]
read_lanes_23 384, 2, 3, 4
vmulpd ymm2, ymm2, [rcx+2400]
vmulpd ymm3, ymm3, [rcx+2400]
read_lanes_01 0, 4, 5, 6
vsubpd ymm6, ymm4, ymm0
vsubpd ymm7, ymm5, ymm1
read_lanes_23 0, 8, 9, 10
vsubpd ymm10, ymm8, ymm2
vsubpd ymm11, ymm9, ymm3
write_lanes 4608, 6, 7, 10, 11, 12, 13, 14
read_lanes_01 1152, 12, 13, 14
vaddpd ymm14, ymm12, ymm13
vaddpd ymm15, ymm6, ymm7
vmovapd [r8+16704], ymm15
vmovapd [r8+16736], ymm14
vmovapd [r8+16768], ymm9
read_lanes_23 1152, 15, 14, 9
vaddpd ymm9, ymm15, ymm14
vmovapd [r8+16800], ymm9
vaddpd ymm9, ymm10, ymm11
vaddpd ymm12, ymm12, ymm15
vaddpd ymm13, ymm13, ymm14
vaddpd ymm6, ymm6, ymm10
vaddpd ymm7, ymm7, ymm11
vaddpd ymm10, ymm12, ymm13
vaddpd ymm11, ymm6, ymm7
vaddpd ymm0, ymm4, ymm0
vaddpd ymm1, ymm5, ymm1
vaddpd ymm2, ymm8, ymm2
vaddpd ymm3, ymm3, [r8+16768]
vmulpd ymm14, ymm0, [rcx+2240]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm1, ymm3
vmovapd ymm3, [r8+16736]
vmovapd ymm15, [r8+16800]
vmovapd [r8+16832], ymm13
vmovapd [r8+16864], ymm10
vmovapd [r8+16896], ymm1
write_lanes 2688, 2, 3, 15, 12, 13, 10, 1
vmulpd ymm0, ymm0, [rcx+2240]
vmovapd ymm1, [r8+16704]
write_lanes 2304, 0, 1, 9, 6, 2, 3, 10
vmulpd ymm0, ymm4, [rcx+2432]
vmulpd ymm1, ymm5, [rcx+2432]
vmulpd ymm2, ymm8, [rcx+2432]
vmovapd ymm3, [rcx+2432]
vmulpd ymm3, ymm3, [r8+16768]
write_lanes 4992, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm4, ymm0, ymm1
write_lanes 3072, 7, 11, 14, 4, 5, 6, 8
read_lanes_01 1536, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vmovapd ymm7, [r8+16832]
vmovapd ymm8, [r8+16864]
vmovapd ymm9, [r8+16896]
write_lanes 3456, 7, 8, 9, 6, 10, 11, 12
vaddpd ymm6, ymm2, ymm3
read_lanes_23 1536, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, ymm7
vaddpd ymm3, ymm5, ymm8
vaddpd ymm4, ymm0, ymm1
write_lanes 3840, 6, 0, 1, 4, 5, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 4224, 9, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+5376], [r8+4608], [r8+1152]; call {multiply}
buffers [r8+6144], [r8+4992], [r8+1536]; call {multiply}
buffers [r8+6912], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+7680], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8448], [r8+2304], [r8+2688]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5376, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 8448, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5376, 1, 4, 5
vpsubq ymm5, ymm1, ymm4
read_lanes_23 8448, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm4, ymm5, ymm1
vpaddq ymm6, ymm5, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm6
read_lanes_01 6912, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 9216, 4, 6, 2, 0, 1, 5, 7
read_lanes_01 12288, 0, 1, 2
read_lanes_01 11520, 2, 4, 5
vpaddq ymm2, ymm1, ymm4
read_lanes_23 6912, 5, 6, 7
vpaddq ymm2, ymm5, ymm2
read_lanes_23 12288, 7, 8, 9
vpsubq ymm0, ymm7, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm4
read_lanes_23 10752, 3, 4, 5
vpaddq ymm5, ymm3, ymm4
read_lanes_01 10752, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
read_lanes_23 11520, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm8, ymm10, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm4, ymm8, ymm4
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpsllq ymm7, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 6144, 3, 4, 5
vpsubq ymm5, ymm3, ymm4
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 6144, 4, 6, 7
vpsubq ymm7, ymm4, ymm6
read_lanes_01 7680, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm6
vpsubq ymm6, ymm7, ymm4
vpaddq ymm8, ymm7, ymm4
vpaddq ymm6, ymm5, ymm6
write_lanes 9984, 2, 0, 1, 6, 10, 11, 12
vpaddq ymm0, ymm3, ymm8
read_lanes_23 7680, 1, 2, 6
vpsubq ymm6, ymm9, ymm1
vpsubq ymm2, ymm2, ymm9
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm4
read_lanes_23 384, 3, 4, 5
read_lanes_23 0, 4, 5, 6
vsubpd ymm3, ymm3, ymm4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 14400, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 5376, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 8448, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5376, 1, 4, 5
vpsubq ymm5, ymm1, ymm4
read_lanes_23 8448, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm4, ymm5, ymm1
vpaddq ymm6, ymm5, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm6
read_lanes_01 6912, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 9216, 4, 6, 2, 0, 1, 5, 7
read_lanes_01 12288, 0, 1, 2
read_lanes_01 11520, 2, 4, 5
vpaddq ymm2, ymm1, ymm4
read_lanes_23 6912, 5, 6, 7
vpaddq ymm2, ymm5, ymm2
read_lanes_23 12288, 7, 8, 9
vpsubq ymm0, ymm7, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm4
read_lanes_23 10752, 3, 4, 5
vpaddq ymm5, ymm3, ymm4
read_lanes_01 10752, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
read_lanes_23 11520, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm8, ymm10, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm4, ymm8, ymm4
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpsllq ymm7, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 6144, 3, 4, 5
vpsubq ymm5, ymm3, ymm4
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 6144, 4, 6, 7
vpsubq ymm7, ymm4, ymm6
read_lanes_01 7680, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm6
vpsubq ymm6, ymm7, ymm4
vpaddq ymm8, ymm7, ymm4
vpaddq ymm6, ymm5, ymm6
write_lanes 9984, 2, 0, 1, 6, 10, 11, 12
vpaddq ymm0, ymm3, ymm8
read_lanes_23 7680, 1, 2, 6
vpsubq ymm6, ymm9, ymm1
vpsubq ymm2, ymm2, ymm9
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm4
vmovapd ymm3, [rcx+0]
write_lanes 14400, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+13056], [r8+9216], [r8+13056]; call {estimate}
buffers [r8+13504], [r8+9984], [r8+13504]; call {estimate}
buffers [r8+13952], [r8+14400], [r8+13952]; call {estimate}
buffers [r8+0], [r8+9216], [r8+13056]; call {fold}
buffers [r8+384], [r8+9984], [r8+13504]; call {fold}
buffers [r8+1152], [r8+14400], [r8+13952]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+768], ymm0
vmulpd ymm0, ymm1, [rcx+2368]
vmovapd [r9+rax+864], ymm0
read_lanes_23 1536, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+960], ymm0
vmulpd ymm0, ymm1, [rcx+2368]
vmovapd [r9+rax+1056], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+480], ymm0
vmovapd [r10+rax+576], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+672], ymm0
vmovapd [r10+rax+768], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+864], ymm0
vmovapd [r10+rax+960], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+1056], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r9+rax+0], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    697, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+480]
vaddpd ymm1, ymm0, [r11+rax+384]
vmovapd ymm2, [r10+rax+864]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd ymm4, [r11+rax+672]
vaddpd ymm5, ymm4, [r11+rax+576]
vmovapd ymm6, [r10+rax+1056]
vaddpd ymm7, ymm6, [r10+rax+960]
vmovapd ymm8, [r11+rax+576]
vaddpd ymm9, ymm8, [r11+rax+384]
vmovapd ymm10, [r10+rax+960]
write_lanes 768, 10, 6, 5, 9, 11, 12, 13
vaddpd ymm5, ymm0, ymm4
vmovapd ymm11, [r10+rax+768]
write_lanes 1536, 5, 11, 2, 3, 12, 13, 14
vaddpd ymm12, ymm11, ymm10
write_lanes 2304, 10, 6, 7, 12, 13, 14, 15
write_lanes 1152, 8, 4, 7, 12, 10, 13, 14
vaddpd ymm4, ymm2, ymm6
vaddpd ymm5, ymm9, ymm5
write_lanes 0, 5, 11, 2, 1, 6, 7, 8
vaddpd ymm1, ymm12, ymm4
vmovapd ymm2, [r11+rax+384]
write_lanes 384, 1, 2, 0, 3, 5, 6, 7
vmovapd ymm0, [r11+rax+96]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
write_lanes 1920, 4, 2, 0, 1, 3, 5, 6
vmovapd ymm0, [r11+rax+288]
vaddpd ymm1, ymm0, [r11+rax+192]
vaddpd ymm2, ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+192]
write_lanes 2688, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4608], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+5376], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5376, 0, 1, 2
read_lanes_23 5376, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 3072, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_01 3840, 8, 9, 10
vpsubq ymm9, ymm7, ymm8
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm8
vpsubq ymm4, ymm9, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, ymm5
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+96]
vaddpd ymm4, ymm2, [r10+rax+384]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm2, [r10+rax+480]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm2, [r10+rax+576]
vpsubq ymm5, ymm5, ymm2
vpsubq ymm1, ymm5, ymm1
vaddpd ymm5, ymm2, [r10+rax+672]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 6144, 3, 4, 1, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 5376, 0, 1, 2
read_lanes_23 5376, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 3072, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_01 3840, 8, 9, 10
vpsubq ymm9, ymm7, ymm8
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm8
vpsubq ymm4, ymm9, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, ymm5
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm3, ymm2, ymm3
vpsubq ymm4, ymm2, ymm6
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm2, ymm0
write_lanes 6144, 3, 4, 1, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+6144], [r8+6912]; call {estimate}
buffers [r8+0], [r8+6144], [r8+6912]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+960]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd ymm1, [r10+rax+1056]
vaddpd ymm1, ymm1, [r10+rax+864]
vaddpd ymm0, ymm0, ymm1
vmovapd ymm2, [r11+rax+96]
vaddpd ymm3, ymm2, [r11+rax+0]
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+192]
write_lanes 1920, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm5, [r11+rax+288]
vaddpd ymm4, ymm4, ymm5
vaddpd ymm2, ymm2, [r11+rax+288]
vmovapd ymm5, [r11+rax+288]
write_lanes 2688, 5, 3, 4, 2, 6, 7, 8
vaddpd ymm3, ymm4, ymm2
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_23 0, 7, 8, 9
write_lanes 2304, 4, 5, 6, 7, 9, 10, 11
vsubpd ymm9, ymm4, ymm5
vmulpd ymm10, ymm4, [rcx+2240]
vaddpd ymm11, ymm7, ymm8
vsubpd ymm12, ymm7, ymm8
write_lanes 1536, 9, 5, 12, 8, 13, 14, 15
vmulpd ymm9, ymm7, [rcx+2240]
write_lanes 1152, 6, 10, 11, 9, 12, 13, 14
vaddpd ymm4, ymm4, ymm7
vaddpd ymm5, ymm5, ymm8
write_lanes 7360, 8, 11, 4, 5, 6, 7, 9
vaddpd ymm6, ymm4, ymm5
vsubpd ymm7, ymm4, ymm5
write_lanes 768, 3, 7, 5, 2, 8, 9, 10
vmulpd ymm2, ymm4, [rcx+2240]
write_lanes 384, 0, 6, 2, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+3072], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+5376], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+6144], [r8+2688], [r8+7360]; call {multiply}
buffers [r8+7744], [r8+384], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
read_lanes_23 3840, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 4608, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm5, ymm0, ymm5
read_lanes_23 7744, 7, 8, 9
vpsubq ymm9, ymm6, ymm8
read_lanes_01 7744, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+96]
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm2, ymm4, ymm2
vaddpd ymm4, ymm1, [r10+rax+96]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm5
vaddpd ymm5, ymm1, [r10+rax+192]
vpsubq ymm5, ymm5, ymm1
vpsubq ymm3, ymm5, ymm3
vaddpd ymm5, ymm1, [r10+rax+288]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 8512, 2, 4, 3, 0, 1, 5, 6
read_lanes_23 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 3072, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm4, ymm11, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
write_lanes 9280, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 3840, 0, 1, 2
read_lanes_23 3840, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 4608, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm5, ymm0, ymm5
read_lanes_23 7744, 7, 8, 9
vpsubq ymm9, ymm6, ymm8
read_lanes_01 7744, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm4, ymm1, ymm5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
write_lanes 8512, 2, 4, 3, 0, 1, 5, 6
read_lanes_23 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 3072, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm4, ymm11, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
write_lanes 9280, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+8512], [r8+6912]; call {estimate}
buffers [r8+10048], [r8+9280], [r8+10048]; call {estimate}
buffers [r8+384], [r8+8512], [r8+6912]; call {fold}
buffers [r8+768], [r8+9280], [r8+10048]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+480]
vaddpd ymm1, ymm0, [r11+rax+384]
vmovapd ymm2, [r11+rax+384]
vmovapd ymm3, [r11+rax+576]
write_lanes 11264, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+864]
vaddpd ymm4, ymm1, [r10+rax+768]
vmovapd ymm5, [r10+rax+768]
vmovapd ymm6, [r10+rax+960]
write_lanes 2688, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r11+rax+672]
vaddpd ymm7, ymm6, [r10+rax+1056]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r11+rax+672]
vmovapd ymm3, [r11+rax+672]
write_lanes 12032, 3, 4, 2, 0, 8, 9, 10
vaddpd ymm0, ymm5, ymm6
vaddpd ymm1, ymm1, [r10+rax+1056]
vmovapd ymm2, [r10+rax+1056]
write_lanes 10496, 2, 7, 0, 1, 3, 4, 5
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r11+rax+192]
vaddpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+288]
vaddpd ymm2, ymm2, [r11+rax+96]
vaddpd ymm1, ymm1, ymm2
read_lanes_01 384, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 384, 5, 6, 7
write_lanes 11648, 2, 3, 4, 5, 7, 8, 9
vsubpd ymm7, ymm2, ymm3
vmulpd ymm8, ymm2, [rcx+2240]
vaddpd ymm9, ymm5, ymm6
vsubpd ymm10, ymm5, ymm6
write_lanes 2304, 7, 3, 10, 6, 11, 12, 13
vmulpd ymm7, ymm5, [rcx+2240]
write_lanes 1920, 4, 8, 9, 7, 10, 11, 12
vaddpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm3, ymm6
write_lanes 12416, 6, 9, 2, 3, 4, 5, 7
vaddpd ymm4, ymm2, ymm3
vsubpd ymm5, ymm2, ymm3
vmulpd ymm2, ymm2, [rcx+2240]
write_lanes 1152, 4, 2, 0, 1, 6, 7, 8
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 4, 6
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm4
vaddpd ymm0, ymm0, ymm1
read_lanes_01 768, 1, 2, 4
vaddpd ymm4, ymm1, ymm2
read_lanes_23 768, 6, 7, 8
write_lanes 7360, 1, 2, 4, 6, 8, 9, 10
vaddpd ymm4, ymm6, ymm7
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm7
write_lanes 10880, 7, 4, 1, 2, 6, 8, 9
vaddpd ymm1, ymm1, ymm2
write_lanes 1536, 5, 3, 1, 0, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+3072], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+3840], [r8+2688], [r8+7360]; call {multiply}
buffers [r8+4608], [r8+10496], [r8+10880]; call {multiply}
buffers [r8+7744], [r8+11264], [r8+11648]; call {multiply}
buffers [r8+8512], [r8+12032], [r8+12416]; call {multiply}
buffers [r8+9280], [r8+1152], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 3072, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 9280, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
write_lanes 12800, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+12800], [r8+6912]; call {estimate}
buffers [r8+768], [r8+12800], [r8+6912]; call {fold}
// 19 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+576]
vaddpd ymm0, ymm0, [r11+rax+384]
vmovapd ymm1, [r11+rax+672]
vaddpd ymm1, ymm1, [r11+rax+480]
vaddpd ymm0, ymm0, ymm1
read_lanes_01 384, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
read_lanes_23 384, 4, 5, 6
write_lanes 1920, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm3, ymm4, ymm5
vaddpd ymm4, ymm1, ymm4
vaddpd ymm2, ymm2, ymm5
vmovapd ymm5, [r10+rax+0]
write_lanes 2688, 3, 4, 2, 5, 6, 7, 8
vaddpd ymm2, ymm4, ymm2
read_lanes_01 768, 3, 4, 6
vaddpd ymm6, ymm3, ymm4
read_lanes_23 768, 7, 8, 9
write_lanes 2304, 4, 6, 7, 8, 9, 10, 11
vaddpd ymm6, ymm7, ymm8
vaddpd ymm7, ymm3, ymm7
vaddpd ymm4, ymm4, ymm8
write_lanes 11264, 6, 7, 4, 4, 8, 9, 10
write_lanes 7360, 6, 7, 4, 3, 8, 9, 10
vaddpd ymm4, ymm7, ymm4
write_lanes 1536, 4, 4, 2, 3, 6, 7, 8
vaddpd ymm3, ymm5, [r10+rax+96]
vmovapd ymm4, [r10+rax+96]
vmovapd ymm6, [r10+rax+192]
vmovapd ymm7, [r10+rax+288]
write_lanes 10496, 4, 3, 6, 7, 8, 9, 10
vaddpd ymm3, ymm6, ymm7
vaddpd ymm5, ymm5, ymm6
vaddpd ymm4, ymm4, ymm7
write_lanes 10880, 3, 5, 4, 4, 6, 7, 8
vaddpd ymm3, ymm5, ymm4
write_lanes 1152, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+3072], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+12800], [r8+2688], [r8+7360]; call {multiply}
buffers [r8+13568], [r8+10496], [r8+2304]; call {multiply}
buffers [r8+14336], [r8+10880], [r8+11264]; call {multiply}
buffers [r8+15104], [r8+1152], [r8+1536]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 15104, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_01 12800, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm2
vpaddq ymm6, ymm5, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_23 12800, 8, 9, 10
vpsubq ymm10, ymm7, ymm8
read_lanes_01 15104, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
write_lanes 17408, 3, 6, 4, 1, 2, 5, 7
read_lanes_01 13568, 2, 5, 7
vpsubq ymm7, ymm9, ymm2
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm5, ymm2
read_lanes_23 13568, 5, 8, 9
vpsubq ymm9, ymm5, ymm8
read_lanes_01 14336, 10, 11, 13
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm8
vpsubq ymm8, ymm9, ymm5
vpaddq ymm10, ymm9, ymm5
vpaddq ymm8, ymm7, ymm8
vpaddq ymm10, ymm2, ymm10
read_lanes_23 14336, 13, 14, 15
vpsubq ymm14, ymm11, ymm13
vpsubq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm13
vpsubq ymm7, ymm14, ymm7
vpsubq ymm2, ymm11, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm2, ymm2, ymm5
write_lanes 16640, 8, 10, 7, 2, 5, 9, 11
read_lanes_01 3840, 5, 9, 11
vpsubq ymm11, ymm5, ymm9
read_lanes_23 3840, 12, 13, 14
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm9
read_lanes_01 4608, 9, 12, 14
vpsubq ymm14, ymm13, ymm9
vpsubq ymm12, ymm12, ymm13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm12, ymm14, ymm9
vpaddq ymm13, ymm14, ymm9
vpaddq ymm12, ymm11, ymm12
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+22144], ymm0
vmovapd [r8+22176], ymm2
read_lanes_23 4608, 15, 0, 2
vpsubq ymm2, ymm15, ymm0
vmovapd [r8+22208], ymm7
vmovapd [r8+22240], ymm10
vmovapd [r8+22272], ymm8
read_lanes_23 9280, 7, 10, 8
vpsubq ymm7, ymm7, ymm15
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm11
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm14
vpsubq ymm0, ymm0, ymm9
vpaddq ymm3, ymm3, ymm12
vpaddq ymm5, ymm6, ymm13
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+22272]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm4, [r8+22240]
vpaddq ymm4, ymm4, ymm4
vmovapd ymm6, [r8+22208]
vpaddq ymm6, ymm6, ymm6
vmovapd ymm7, [r8+22176]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 15872, 1, 3, 2, 0, 4, 5, 6
read_lanes_01 5376, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 5376, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6144, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 6144, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7744, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_23 7744, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8512, 5, 7, 9
vpsubq ymm9, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_23 8512, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
vmovapd ymm13, [r8+22144]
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
write_lanes 18176, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+15872], [r8+6912]; call {estimate}
buffers [r8+10048], [r8+16640], [r8+10048]; call {estimate}
buffers [r8+18944], [r8+17408], [r8+18944]; call {estimate}
buffers [r8+19392], [r8+18176], [r8+19392]; call {estimate}
buffers [r8+768], [r8+15872], [r8+6912]; call {fold}
buffers [r8+1152], [r8+16640], [r8+10048]; call {fold}
buffers [r8+1536], [r8+17408], [r8+18944]; call {fold}
buffers [r8+1920], [r8+18176], [r8+19392]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+864]
vaddpd ymm1, ymm0, [r10+rax+768]
vmovapd ymm2, [r10+rax+768]
vmovapd ymm3, [r10+rax+960]
write_lanes 21376, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm1, ymm3, [r10+rax+1056]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r10+rax+1056]
vmovapd ymm3, [r10+rax+1056]
write_lanes 21760, 3, 1, 2, 0, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
read_lanes_01 384, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
read_lanes_23 384, 4, 5, 6
write_lanes 10880, 1, 2, 3, 4, 6, 7, 8
vaddpd ymm3, ymm4, ymm5
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm2, ymm5
write_lanes 11648, 5, 3, 1, 2, 4, 6, 7
vaddpd ymm1, ymm1, ymm2
read_lanes_01 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
vaddpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm3, ymm6
vaddpd ymm5, ymm2, ymm3
read_lanes_01 768, 6, 8, 9
vaddpd ymm9, ymm6, ymm8
read_lanes_23 768, 10, 11, 12
write_lanes 11264, 6, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm10, ymm11
vaddpd ymm12, ymm6, ymm10
vaddpd ymm13, ymm8, ymm11
vmovapd [r8+22144], ymm5
write_lanes 12032, 11, 9, 12, 13, 14, 15, 5
vaddpd ymm5, ymm12, ymm13
write_lanes 2688, 5, 4, 7, 2, 9, 12, 13
read_lanes_01 1152, 2, 4, 5
vsubpd ymm2, ymm2, ymm6
vsubpd ymm4, ymm4, ymm8
read_lanes_23 1152, 5, 6, 7
vsubpd ymm5, ymm5, ymm10
vsubpd ymm6, ymm6, ymm11
write_lanes 12416, 2, 4, 5, 6, 7, 8, 9
vaddpd ymm7, ymm2, ymm4
vaddpd ymm8, ymm5, ymm6
vaddpd ymm2, ymm2, ymm5
write_lanes 2304, 1, 7, 8, 2, 5, 9, 10
vaddpd ymm1, ymm4, ymm6
vaddpd ymm2, ymm2, ymm1
vmovapd ymm4, [r10+rax+480]
vaddpd ymm5, ymm4, [r10+rax+384]
vmovapd ymm6, [r10+rax+384]
vmovapd ymm7, [r10+rax+576]
write_lanes 19840, 6, 4, 5, 7, 8, 9, 10
read_lanes_01 1536, 5, 8, 9
vaddpd ymm9, ymm5, ymm8
read_lanes_23 1536, 10, 11, 12
write_lanes 20224, 5, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm7, [r10+rax+672]
vaddpd ymm12, ymm10, ymm11
vaddpd ymm6, ymm6, ymm7
vaddpd ymm4, ymm4, [r10+rax+672]
vmovapd ymm7, [r10+rax+672]
write_lanes 20608, 7, 9, 6, 4, 13, 14, 15
vaddpd ymm5, ymm5, ymm10
vaddpd ymm7, ymm8, ymm11
write_lanes 20992, 11, 12, 5, 7, 8, 9, 10
vaddpd ymm4, ymm6, ymm4
write_lanes 7360, 1, 2, 4, 0, 6, 8, 9
vaddpd ymm0, ymm5, ymm7
vmovapd ymm1, [r8+22144]
write_lanes 10496, 3, 1, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+7360]; call {carry}
buffers [r8+3072], [r8+10880], [r8+11264]; call {multiply}
buffers [r8+3840], [r8+11648], [r8+12032]; call {multiply}
buffers [r8+4608], [r8+12416], [r8+0]; call {multiply}
buffers [r8+5376], [r8+19840], [r8+20224]; call {multiply}
buffers [r8+6144], [r8+20608], [r8+20992]; call {multiply}
buffers [r8+7744], [r8+21376], [r8+20224]; call {multiply}
buffers [r8+8512], [r8+21760], [r8+20992]; call {multiply}
buffers [r8+9280], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+12800], [r8+7360], [r8+10496]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3072, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3840, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 3840, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 9280, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 13568, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 4608, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm10, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4608, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_23 9280, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm5
read_lanes_01 12800, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5376, 1, 4, 6
vpsubq ymm6, ymm1, ymm4
read_lanes_23 5376, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 6144, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm9, ymm4
vpaddq ymm8, ymm9, ymm4
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_23 6144, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
read_lanes_23 12800, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm5, ymm8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 14336, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 7744, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 7744, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8512, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 8512, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpsubq ymm6, ymm14, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 15104, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6912], [r8+13568], [r8+6912]; call {estimate}
buffers [r8+10048], [r8+14336], [r8+10048]; call {estimate}
buffers [r8+18944], [r8+15104], [r8+18944]; call {estimate}
buffers [r8+768], [r8+13568], [r8+6912]; call {fold}
buffers [r8+1152], [r8+14336], [r8+10048]; call {fold}
buffers [r8+1536], [r8+15104], [r8+18944]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+384], ymm0
vmulpd ymm0, ymm1, [rcx+2368]
vmovapd [r9+rax+480], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+576], ymm0
vmulpd ymm0, ymm1, [rcx+2368]
vmovapd [r9+rax+672], ymm0
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+576], ymm0
vmovapd [r10+rax+672], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+768], ymm0
vmovapd [r10+rax+864], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+960], ymm0
vmovapd [r10+rax+1056], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    1280, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+96]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r10+rax+288]
write_lanes 6528, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm3, [r10+rax+0]
write_lanes 5760, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r10+rax+480]
vmovapd ymm5, [r10+rax+576]
vmovapd ymm6, [r10+rax+672]
vmovapd ymm7, [r10+rax+768]
write_lanes 2304, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm4, [r10+rax+864]
vmovapd ymm5, [r10+rax+960]
vmovapd ymm6, [r10+rax+1056]
vmovapd ymm7, [r9+rax+384]
write_lanes 3072, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+96]
write_lanes 2688, 4, 4, 4, 5, 6, 8, 9
write_lanes 3456, 5, 5, 5, 3, 6, 8, 9
vaddpd ymm5, ymm7, [r9+rax+1920]
vmovapd ymm6, [r9+rax+2016]
vaddpd ymm6, ymm6, [r9+rax+480]
vmovapd ymm8, [r9+rax+2112]
vaddpd ymm8, ymm8, [r9+rax+576]
vmovapd ymm9, [r9+rax+2208]
vaddpd ymm9, ymm9, [r9+rax+672]
vaddpd ymm10, ymm5, [r9+rax+1152]
vaddpd ymm11, ymm6, [r9+rax+1248]
vaddpd ymm12, ymm8, [r9+rax+1344]
vaddpd ymm13, ymm9, [r9+rax+1440]
vsubpd ymm5, ymm5, [r9+rax+1152]
write_lanes 5376, 11, 12, 13, 5, 14, 15, 4
vsubpd ymm4, ymm6, [r9+rax+1248]
vsubpd ymm6, ymm8, [r9+rax+1344]
vsubpd ymm8, ymm9, [r9+rax+1440]
write_lanes 6144, 4, 6, 8, 8, 9, 14, 15
vaddpd ymm9, ymm7, [r9+rax+480]
vmovapd ymm14, [r9+rax+480]
vmovapd ymm15, [r9+rax+576]
vmovapd [r8+39936], ymm8
vmovapd ymm8, [r9+rax+672]
vmovapd [r8+39968], ymm6
vmovapd [r8+40000], ymm5
vmovapd [r8+40032], ymm4
write_lanes 3840, 14, 9, 15, 8, 6, 5, 4
vaddpd ymm4, ymm3, ymm0
write_lanes 4224, 0, 4, 1, 2, 5, 6, 9
vaddpd ymm5, ymm15, ymm8
vaddpd ymm6, ymm1, ymm2
vaddpd ymm7, ymm7, ymm15
vaddpd ymm8, ymm14, ymm8
write_lanes 4608, 5, 7, 8, 10, 9, 14, 15
vaddpd ymm1, ymm3, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 4992, 6, 1, 0, 3, 2, 5, 9
vaddpd ymm2, ymm7, ymm8
vaddpd ymm3, ymm1, ymm0
vmovapd ymm5, [r11+rax+0]
write_lanes 1920, 1, 0, 3, 5, 7, 8, 9
write_lanes 1152, 0, 3, 4, 6, 5, 7, 8
write_lanes 384, 3, 4, 6, 1, 0, 5, 7
vaddpd ymm0, ymm10, ymm11
vaddpd ymm1, ymm12, ymm13
vaddpd ymm3, ymm10, ymm12
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm11, ymm13
vaddpd ymm1, ymm3, ymm0
vmovapd ymm2, [r8+40032]
vaddpd ymm3, ymm2, [r8+40000]
vmovapd ymm4, [r8+39936]
vaddpd ymm5, ymm4, [r8+39968]
write_lanes 768, 0, 1, 3, 5, 6, 7, 8
vmovapd ymm0, [r8+39968]
vaddpd ymm0, ymm0, [r8+40000]
vaddpd ymm1, ymm2, ymm4
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r10+rax+384]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6912], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+8448], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+9216], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+9984], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+10752], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+11520], [r8+0], [r8+384]; call {multiply}
buffers [r8+12288], [r8+768], [r8+1152]; call {multiply}
buffers [r8+13056], [r8+1536], [r8+1920]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 13056, 0, 1, 2
read_lanes_01 6912, 0, 2, 3
read_lanes_23 6912, 3, 4, 5
write_lanes 14592, 1, 0, 2, 3, 5, 6, 7
read_lanes_01 7680, 0, 1, 2
read_lanes_23 7680, 2, 3, 5
write_lanes 13824, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+15360], [r8+13824], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+14592], [r8+15808]; call {estimate}
buffers [r8+0], [r8+13824], [r8+15360]; call {fold}
buffers [r8+384], [r8+14592], [r8+15808]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1632]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+1728]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+1824]
vaddpd ymm7, ymm6, [r9+rax+288]
vmovapd ymm8, [r9+rax+1920]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+2016]
vaddpd ymm11, ymm10, [r9+rax+480]
vmovapd ymm12, [r9+rax+2112]
vaddpd ymm13, ymm12, [r9+rax+576]
vmovapd ymm14, [r9+rax+2208]
vaddpd ymm15, ymm14, [r9+rax+672]
vaddpd ymm14, ymm1, [r9+rax+768]
vmovapd [r8+39936], ymm14
vaddpd ymm14, ymm3, [r9+rax+864]
vmovapd [r8+39968], ymm14
vaddpd ymm14, ymm5, [r9+rax+960]
vmovapd [r8+40000], ymm14
vaddpd ymm14, ymm7, [r9+rax+1056]
vaddpd ymm12, ymm9, [r9+rax+1152]
vmovapd [r8+40032], ymm12
vaddpd ymm12, ymm11, [r9+rax+1248]
vmovapd [r8+40064], ymm12
vaddpd ymm12, ymm13, [r9+rax+1344]
vmovapd [r8+40096], ymm12
vaddpd ymm12, ymm15, [r9+rax+1440]
vsubpd ymm1, ymm1, [r9+rax+768]
vsubpd ymm3, ymm3, [r9+rax+864]
vsubpd ymm5, ymm5, [r9+rax+960]
vsubpd ymm7, ymm7, [r9+rax+1056]
vmovapd [r8+40128], ymm5
vmovapd [r8+40160], ymm12
write_lanes 21248, 14, 1, 3, 7, 5, 12, 10
vsubpd ymm5, ymm9, [r9+rax+1152]
vsubpd ymm9, ymm11, [r9+rax+1248]
vsubpd ymm10, ymm13, [r9+rax+1344]
vsubpd ymm11, ymm15, [r9+rax+1440]
vmovapd ymm12, [r9+rax+96]
vaddpd ymm13, ymm12, [r9+rax+0]
vmovapd ymm15, [r9+rax+0]
vmovapd [r8+40192], ymm11
vmovapd ymm11, [r9+rax+192]
vmovapd [r8+40224], ymm10
vmovapd [r8+40256], ymm9
vmovapd [r8+40288], ymm5
write_lanes 16256, 15, 12, 13, 11, 10, 9, 5
read_lanes_01 0, 5, 9, 10
vaddpd ymm10, ymm5, ymm9
vmovapd [r8+40320], ymm7
vmovapd [r8+40352], ymm3
read_lanes_23 0, 13, 7, 3
vmovapd [r8+40384], ymm1
vmovapd [r8+40416], ymm14
write_lanes 16640, 5, 9, 10, 13, 3, 1, 14
vaddpd ymm1, ymm11, [r9+rax+288]
vaddpd ymm3, ymm13, ymm7
vaddpd ymm10, ymm15, ymm11
vaddpd ymm14, ymm12, [r9+rax+288]
vmovapd ymm8, [r9+rax+288]
write_lanes 17024, 8, 1, 10, 14, 6, 4, 2
vaddpd ymm1, ymm5, ymm13
vaddpd ymm2, ymm9, ymm7
vmovapd [r8+40448], ymm13
write_lanes 17408, 7, 3, 1, 2, 4, 6, 13
vaddpd ymm3, ymm10, ymm14
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm15, [r9+rax+384]
vaddpd ymm4, ymm12, [r9+rax+480]
vaddpd ymm6, ymm11, [r9+rax+576]
vaddpd ymm8, ymm8, [r9+rax+672]
write_lanes 17792, 4, 6, 8, 0, 10, 11, 12
vaddpd ymm10, ymm5, [r10+rax+0]
vaddpd ymm11, ymm9, [r10+rax+96]
vmovapd ymm12, [r8+40448]
vaddpd ymm13, ymm12, [r10+rax+192]
vaddpd ymm14, ymm7, [r10+rax+288]
vmovapd [r8+40480], ymm1
vmovapd [r8+40512], ymm3
read_lanes_01 384, 15, 1, 3
vmovapd [r8+40544], ymm7
write_lanes 18176, 11, 13, 14, 15, 3, 7, 12
vaddpd ymm3, ymm2, ymm4
vaddpd ymm7, ymm10, ymm11
vaddpd ymm12, ymm6, ymm8
vmovapd [r8+40576], ymm7
vaddpd ymm7, ymm13, ymm14
vaddpd ymm2, ymm2, ymm6
vaddpd ymm4, ymm4, ymm8
vaddpd ymm6, ymm10, ymm13
vaddpd ymm8, ymm11, ymm14
vaddpd ymm10, ymm2, ymm4
vaddpd ymm11, ymm6, ymm8
vaddpd ymm13, ymm0, [r9+rax+1632]
vaddpd ymm14, ymm15, ymm1
vmovapd [r8+40608], ymm7
vmovapd ymm7, [r9+rax+1824]
vmovapd [r8+40640], ymm12
vaddpd ymm12, ymm7, [r9+rax+1728]
vmovapd [r8+40672], ymm3
vmovapd ymm3, [r9+rax+1728]
vmovapd [r8+40704], ymm11
vmovapd [r8+40736], ymm10
vmovapd [r8+40768], ymm9
write_lanes 18560, 13, 3, 7, 12, 11, 10, 9
read_lanes_23 384, 9, 10, 11
vaddpd ymm11, ymm9, ymm10
vmovapd [r8+40800], ymm5
write_lanes 18944, 14, 9, 10, 11, 12, 13, 5
vaddpd ymm0, ymm0, ymm3
vaddpd ymm3, ymm7, [r9+rax+1632]
vmovapd ymm5, [r9+rax+1920]
vmovapd ymm7, [r9+rax+2016]
write_lanes 19328, 0, 3, 5, 7, 11, 12, 13
vaddpd ymm11, ymm15, ymm9
vaddpd ymm12, ymm1, ymm10
vmovapd [r8+40832], ymm10
write_lanes 19712, 11, 12, 15, 1, 13, 14, 10
vaddpd ymm0, ymm0, ymm3
vaddpd ymm3, ymm11, ymm12
write_lanes 2688, 6, 8, 3, 3, 10, 11, 13
vaddpd ymm3, ymm5, ymm7
vmovapd ymm6, [r9+rax+2208]
vaddpd ymm8, ymm6, [r9+rax+2112]
vmovapd ymm10, [r9+rax+2112]
write_lanes 20096, 3, 10, 6, 8, 11, 13, 14
vaddpd ymm3, ymm5, ymm10
vaddpd ymm5, ymm7, ymm6
vmovapd ymm6, [r8+39936]
vmovapd ymm7, [r8+39968]
vmovapd ymm8, [r8+40000]
write_lanes 20480, 5, 6, 7, 8, 10, 11, 13
vaddpd ymm3, ymm3, ymm5
write_lanes 2304, 2, 4, 0, 3, 5, 10, 11
vaddpd ymm0, ymm15, [r8+40800]
vaddpd ymm2, ymm1, [r8+40768]
vaddpd ymm3, ymm9, [r8+40448]
write_lanes 20864, 12, 0, 2, 3, 4, 5, 10
vmovapd ymm4, [r8+40832]
vaddpd ymm5, ymm4, [r8+40544]
vaddpd ymm10, ymm6, ymm7
vaddpd ymm11, ymm0, ymm2
vaddpd ymm12, ymm8, [r8+40416]
vaddpd ymm13, ymm3, ymm5
vaddpd ymm14, ymm6, ymm8
vaddpd ymm4, ymm7, [r8+40416]
vmovapd [r8+40864], ymm9
vmovapd [r8+40896], ymm1
vmovapd [r8+40928], ymm15
write_lanes 3072, 10, 12, 14, 4, 9, 1, 15
vaddpd ymm1, ymm0, ymm3
vaddpd ymm9, ymm2, ymm5
write_lanes 3456, 11, 13, 1, 9, 10, 12, 15
vaddpd ymm4, ymm14, ymm4
vaddpd ymm1, ymm1, ymm9
vaddpd ymm6, ymm6, [r8+40032]
vaddpd ymm7, ymm7, [r8+40064]
vaddpd ymm8, ymm8, [r8+40096]
vmovapd ymm9, [r8+40160]
vaddpd ymm9, ymm9, [r8+40416]
vaddpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm2, ymm2, [r10+rax+96]
vaddpd ymm3, ymm3, [r10+rax+192]
vaddpd ymm10, ymm5, [r10+rax+288]
vaddpd ymm11, ymm6, ymm7
write_lanes 3840, 6, 7, 11, 8, 12, 13, 14
vaddpd ymm11, ymm0, ymm2
write_lanes 4224, 0, 2, 11, 3, 12, 13, 14
vaddpd ymm11, ymm8, ymm9
vaddpd ymm12, ymm3, ymm10
vaddpd ymm6, ymm6, ymm8
vaddpd ymm7, ymm7, ymm9
write_lanes 4608, 9, 11, 6, 7, 8, 13, 14
vaddpd ymm0, ymm0, ymm3
vaddpd ymm2, ymm2, ymm10
write_lanes 4992, 10, 12, 0, 2, 3, 8, 9
vaddpd ymm3, ymm6, ymm7
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r8+40800]
vsubpd ymm2, ymm2, [r8+40928]
vmovapd ymm6, [r8+40768]
vsubpd ymm6, ymm6, [r8+40896]
vmovapd ymm7, [r8+40448]
vsubpd ymm7, ymm7, [r8+40864]
vmovapd ymm8, [r8+40544]
vsubpd ymm8, ymm8, [r8+40832]
write_lanes 21632, 5, 2, 6, 8, 9, 10, 11
vmovapd ymm5, [r8+40352]
vaddpd ymm9, ymm5, [r8+40384]
vaddpd ymm10, ymm2, ymm6
vmovapd ymm11, [r8+40128]
vaddpd ymm12, ymm11, [r8+40384]
vaddpd ymm13, ymm5, [r8+40320]
vaddpd ymm14, ymm2, ymm7
vaddpd ymm15, ymm6, ymm8
vaddpd ymm13, ymm12, ymm13
vmovapd [r8+40832], ymm8
vmovapd ymm8, [r8+40736]
vmovapd [r8+40544], ymm7
vmovapd [r8+40864], ymm10
vmovapd [r8+40448], ymm6
write_lanes 768, 8, 4, 3, 13, 7, 10, 6
vaddpd ymm3, ymm14, ymm15
vmovapd ymm4, [r8+40704]
write_lanes 1152, 4, 1, 0, 3, 6, 7, 8
vmovapd ymm0, [r8+40288]
vaddpd ymm0, ymm0, [r8+40384]
vaddpd ymm1, ymm5, [r8+40256]
write_lanes 5376, 9, 12, 0, 1, 3, 4, 5
vaddpd ymm3, ymm11, [r8+40224]
vmovapd ymm4, [r8+40192]
vaddpd ymm4, ymm4, [r8+40320]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd ymm5, [r8+40448]
vaddpd ymm5, ymm5, [r10+rax+96]
vmovapd ymm6, [r8+40864]
write_lanes 5760, 6, 14, 2, 5, 7, 8, 9
vmovapd ymm6, [r8+40544]
vaddpd ymm6, ymm6, [r10+rax+192]
vmovapd ymm7, [r8+40832]
vaddpd ymm7, ymm7, [r10+rax+288]
vaddpd ymm8, ymm0, ymm1
vaddpd ymm9, ymm2, ymm5
vaddpd ymm10, ymm3, ymm4
vaddpd ymm11, ymm6, ymm7
vaddpd ymm0, ymm0, ymm3
write_lanes 6144, 8, 4, 10, 0, 3, 12, 13
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm2, ymm6
write_lanes 6528, 9, 7, 11, 2, 3, 4, 6
vaddpd ymm3, ymm5, ymm7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+40512]
vmovapd ymm4, [r8+40672]
vmovapd ymm5, [r8+40640]
write_lanes 1536, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+40480]
vmovapd ymm2, [r8+40576]
vmovapd ymm3, [r8+40608]
write_lanes 1920, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+6912], [r8+16256], [r8+16640]; call {multiply}
buffers [r8+13824], [r8+17024], [r8+17408]; call {multiply}
buffers [r8+14592], [r8+17792], [r8+18176]; call {multiply}
buffers [r8+22016], [r8+18560], [r8+18944]; call {multiply}
buffers [r8+22784], [r8+19328], [r8+19712]; call {multiply}
buffers [r8+23552], [r8+20096], [r8+18944]; call {multiply}
buffers [r8+24320], [r8+20480], [r8+20864]; call {multiply}
buffers [r8+25088], [r8+21248], [r8+21632]; call {multiply}
buffers [r8+25856], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+26624], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+27392], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+28160], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+28928], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+29696], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+30464], [r8+768], [r8+1152]; call {multiply}
buffers [r8+31232], [r8+1536], [r8+1920]; call {multiply}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1632]
vaddpd ymm1, ymm0, [r9+rax+96]
vmovapd ymm2, [r9+rax+1728]
vaddpd ymm2, ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+1824]
vaddpd ymm3, ymm3, [r9+rax+288]
vmovapd ymm4, [r9+rax+2016]
vaddpd ymm4, ymm4, [r9+rax+480]
vmovapd ymm5, [r9+rax+2112]
vaddpd ymm6, ymm5, [r9+rax+576]
vmovapd ymm7, [r9+rax+2208]
vaddpd ymm7, ymm7, [r9+rax+672]
vsubpd ymm1, ymm1, [r9+rax+864]
vsubpd ymm2, ymm2, [r9+rax+960]
vsubpd ymm3, ymm3, [r9+rax+1056]
vsubpd ymm4, ymm4, [r9+rax+1248]
vsubpd ymm6, ymm6, [r9+rax+1344]
vsubpd ymm7, ymm7, [r9+rax+1440]
vmovapd ymm8, [r9+rax+384]
vaddpd ymm8, ymm8, [r9+rax+0]
read_lanes_01 0, 9, 10, 11
vaddpd ymm9, ymm9, [r10+rax+0]
read_lanes_01 384, 11, 12, 13
read_lanes_23 384, 13, 14, 15
vaddpd ymm11, ymm11, ymm13
vaddpd ymm5, ymm5, [r9+rax+1920]
vmovapd [r8+39936], ymm7
vmovapd [r8+39968], ymm6
write_lanes 1536, 8, 0, 5, 2, 15, 7, 6
vsubpd ymm0, ymm10, ymm12
read_lanes_23 0, 5, 6, 7
vsubpd ymm5, ymm5, ymm13
write_lanes 1920, 9, 12, 11, 5, 7, 8, 10
vsubpd ymm6, ymm6, ymm14
vaddpd ymm7, ymm2, ymm3
vaddpd ymm8, ymm5, ymm6
vaddpd ymm9, ymm1, ymm3
vaddpd ymm10, ymm0, ymm6
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm2, [r8+39968]
vaddpd ymm3, ymm3, [r8+39936]
vaddpd ymm0, ymm0, [r10+rax+96]
vaddpd ymm4, ymm5, [r10+rax+192]
vaddpd ymm5, ymm6, [r10+rax+288]
vaddpd ymm1, ymm1, ymm3
write_lanes 768, 7, 9, 2, 1, 3, 6, 11
vaddpd ymm0, ymm0, ymm5
write_lanes 1152, 8, 10, 4, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+32000], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+32768], [r8+768], [r8+1152]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6912, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 6912, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 13824, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 13824, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 31232, 9, 10, 11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 5, 6
read_lanes_01 8448, 1, 6, 7
vpsubq ymm7, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm5, ymm1
read_lanes_23 8448, 5, 6, 8
vpsubq ymm8, ymm5, ymm6
read_lanes_01 9216, 10, 11, 12
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm6
vpsubq ymm6, ymm8, ymm5
vpaddq ymm10, ymm8, ymm5
vpaddq ymm6, ymm7, ymm6
vpaddq ymm10, ymm1, ymm10
read_lanes_23 9216, 12, 13, 14
vpsubq ymm14, ymm11, ymm12
vmovapd [r8+39936], ymm9
vmovapd [r8+39968], ymm13
read_lanes_01 11520, 15, 9, 13
vpsubq ymm11, ymm15, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm7, ymm14, ymm7
vpsubq ymm1, ymm11, ymm1
vpsubq ymm7, ymm7, ymm8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm7, ymm1
vpaddq ymm8, ymm7, ymm1
vpaddq ymm5, ymm3, ymm5
vpaddq ymm8, ymm4, ymm8
vpaddq ymm11, ymm2, ymm6
vpaddq ymm12, ymm0, ymm10
read_lanes_01 32000, 13, 14, 15
vmovapd [r8+40000], ymm12
vmovapd [r8+40032], ymm11
read_lanes_01 14592, 15, 12, 11
vpsubq ymm11, ymm13, ymm15
vmovapd [r8+40064], ymm8
vmovapd [r8+40096], ymm5
vmovapd [r8+40128], ymm9
read_lanes_23 31232, 8, 5, 9
vpsubq ymm8, ymm8, ymm13
vpsubq ymm8, ymm8, ymm15
read_lanes_23 14592, 9, 13, 15
vpsubq ymm15, ymm12, ymm9
vpsubq ymm5, ymm5, ymm12
vpsubq ymm5, ymm5, ymm9
vpsubq ymm9, ymm15, ymm5
vpaddq ymm12, ymm15, ymm5
vpaddq ymm9, ymm11, ymm9
vpaddq ymm12, ymm8, ymm12
vmovapd [r8+40160], ymm14
vmovapd [r8+40192], ymm13
vmovapd [r8+40224], ymm1
read_lanes_01 25856, 14, 13, 1
vpsubq ymm1, ymm14, ymm13
vmovapd [r8+40256], ymm7
vmovapd [r8+40288], ymm10
vmovapd [r8+40320], ymm6
read_lanes_01 30464, 7, 10, 6
vpsubq ymm6, ymm7, ymm14
vpsubq ymm6, ymm6, ymm13
vpsubq ymm1, ymm1, ymm11
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm15
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm9, ymm3
vpsubq ymm4, ymm12, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm3, [r8+40320]
vpsubq ymm3, ymm4, [r8+40288]
vpsubq ymm1, ymm1, [r8+40256]
vpsubq ymm0, ymm0, [r8+40224]
vmovapd ymm4, [r8+40192]
vpsubq ymm5, ymm4, [r8+40160]
read_lanes_01 22016, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+40160]
read_lanes_23 22016, 6, 8, 9
vpsubq ymm9, ymm7, ymm6
vpsubq ymm7, ymm8, ymm7
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm6
vpaddq ymm8, ymm9, ymm6
vpaddq ymm7, ymm5, ymm7
vpaddq ymm8, ymm4, ymm8
read_lanes_01 22784, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vmovapd [r8+40160], ymm0
read_lanes_23 25856, 14, 15, 0
vpsubq ymm0, ymm14, ymm11
vpsubq ymm0, ymm0, ymm12
vpsubq ymm5, ymm13, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm5, ymm9
vpsubq ymm0, ymm0, ymm6
read_lanes_23 22784, 5, 6, 9
vpsubq ymm9, ymm5, ymm6
read_lanes_01 23552, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm6
read_lanes_23 23552, 6, 11, 13
vpsubq ymm13, ymm12, ymm6
vpsubq ymm11, ymm11, ymm12
vpsubq ymm6, ymm11, ymm6
vpsubq ymm11, ymm13, ymm6
vpaddq ymm12, ymm13, ymm6
vpaddq ymm11, ymm9, ymm11
vpaddq ymm12, ymm5, ymm12
vmovapd [r8+40192], ymm0
vmovapd [r8+40224], ymm4
read_lanes_23 32000, 14, 0, 4
vmovapd [r8+40256], ymm1
vmovapd [r8+40288], ymm8
read_lanes_01 24320, 4, 1, 8
vpsubq ymm8, ymm14, ymm4
vpsubq ymm14, ymm15, ymm14
vpsubq ymm4, ymm14, ymm4
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm8, ymm13
vpsubq ymm4, ymm4, ymm6
read_lanes_23 24320, 6, 8, 9
vpsubq ymm9, ymm1, ymm6
read_lanes_01 26624, 13, 14, 15
vpsubq ymm1, ymm13, ymm1
vpsubq ymm1, ymm1, ymm6
read_lanes_01 25088, 6, 13, 15
vpsubq ymm15, ymm8, ymm6
vpsubq ymm8, ymm14, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm8, ymm15, ymm6
vpaddq ymm14, ymm15, ymm6
vpaddq ymm8, ymm9, ymm8
vpaddq ymm14, ymm1, ymm14
vmovapd [r8+40320], ymm3
vmovapd [r8+40352], ymm7
vmovapd [r8+40384], ymm2
read_lanes_23 26624, 3, 7, 2
vpsubq ymm2, ymm3, ymm7
vpsubq ymm3, ymm10, ymm3
vpsubq ymm3, ymm3, ymm7
vpsubq ymm2, ymm2, ymm9
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm15
vpsubq ymm1, ymm1, ymm6
read_lanes_01 9984, 3, 6, 7
vmovapd ymm7, [r8+39968]
vpsubq ymm9, ymm7, ymm3
vmovapd ymm10, [r8+40128]
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
read_lanes_23 9984, 7, 10, 15
vpsubq ymm15, ymm6, ymm7
vmovapd [r8+39968], ymm12
vmovapd [r8+40128], ymm11
vmovapd [r8+40416], ymm5
read_lanes_23 11520, 12, 11, 5
vpsubq ymm5, ymm12, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm6, ymm15, ymm5
vpaddq ymm7, ymm15, ymm5
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm3, ymm7
vmovapd [r8+40448], ymm4
vmovapd [r8+40480], ymm10
read_lanes_01 12288, 12, 4, 10
vpsubq ymm10, ymm11, ymm12
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm12
vpsubq ymm9, ymm10, ymm9
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm9, ymm15
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm4, ymm3
vpaddq ymm9, ymm4, ymm3
vpaddq ymm5, ymm8, ymm5
vpaddq ymm9, ymm14, ymm9
vpaddq ymm10, ymm2, ymm6
vpaddq ymm11, ymm1, ymm7
vmovapd [r8+40512], ymm11
read_lanes_01 27392, 12, 15, 11
vpsubq ymm11, ymm12, ymm15
vmovapd [r8+40544], ymm10
vmovapd [r8+40576], ymm9
vmovapd [r8+40608], ymm5
read_lanes_23 27392, 10, 9, 5
vpsubq ymm5, ymm10, ymm12
vpsubq ymm5, ymm5, ymm15
read_lanes_01 28160, 10, 12, 15
vpsubq ymm15, ymm9, ymm10
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm10, ymm15, ymm9
vpaddq ymm12, ymm15, ymm9
vpaddq ymm10, ymm11, ymm10
vpaddq ymm12, ymm5, ymm12
vmovapd [r8+40640], ymm0
vmovapd [r8+40672], ymm13
vmovapd [r8+40704], ymm3
read_lanes_23 28160, 0, 13, 3
vpsubq ymm3, ymm0, ymm13
vmovapd [r8+40736], ymm4
vmovapd [r8+40768], ymm7
vmovapd [r8+40800], ymm6
read_lanes_23 30464, 4, 7, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm13
vpsubq ymm3, ymm3, ymm11
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm3, ymm15
vpsubq ymm0, ymm0, ymm9
vpsubq ymm4, ymm10, ymm8
vpsubq ymm5, ymm12, ymm14
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, [r8+40800]
vpsubq ymm3, ymm5, [r8+40768]
vpsubq ymm2, ymm2, [r8+40736]
vpsubq ymm0, ymm0, [r8+40704]
read_lanes_23 25088, 4, 5, 6
vmovapd ymm6, [r8+40672]
vpsubq ymm8, ymm6, ymm4
read_lanes_01 28928, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+40640]
vpsubq ymm9, ymm6, ymm5
read_lanes_01 32768, 11, 12, 13
vpsubq ymm6, ymm11, ymm6
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm9, ymm5
vpaddq ymm11, ymm9, ymm5
vpaddq ymm6, ymm8, ymm6
vpaddq ymm11, ymm4, ymm11
vpsubq ymm13, ymm10, ymm12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm7, ymm7, ymm12
vpsubq ymm8, ymm13, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm8, ymm9
vpsubq ymm4, ymm4, ymm5
read_lanes_01 10752, 5, 8, 9
vmovapd ymm9, [r8+40480]
vpsubq ymm10, ymm9, ymm5
read_lanes_23 12288, 12, 13, 14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm5, ymm9, ymm5
read_lanes_23 10752, 9, 12, 14
vpsubq ymm12, ymm8, ymm9
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm9, ymm12, ymm8
vpaddq ymm13, ymm12, ymm8
vpaddq ymm9, ymm10, ymm9
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+40480], ymm0
read_lanes_01 13056, 14, 15, 0
vpsubq ymm0, ymm14, ymm15
vmovapd [r8+40640], ymm2
vmovapd [r8+40672], ymm3
vmovapd [r8+40704], ymm1
read_lanes_23 13056, 2, 3, 1
vpsubq ymm1, ymm2, ymm14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
vpaddq ymm2, ymm6, ymm2
vpaddq ymm3, ymm11, ymm3
vpaddq ymm5, ymm7, ymm9
vpaddq ymm8, ymm4, ymm13
read_lanes_23 28928, 10, 12, 14
vpsubq ymm14, ymm10, ymm12
vmovapd [r8+40736], ymm8
vmovapd [r8+40768], ymm5
read_lanes_01 29696, 15, 8, 5
vpsubq ymm5, ymm15, ymm10
vpsubq ymm5, ymm5, ymm12
read_lanes_23 32768, 10, 12, 15
vpsubq ymm15, ymm10, ymm8
vmovapd [r8+40800], ymm3
vmovapd [r8+40832], ymm2
vmovapd [r8+40864], ymm1
read_lanes_23 29696, 3, 2, 1
vpsubq ymm1, ymm3, ymm10
vpsubq ymm1, ymm1, ymm8
vpsubq ymm3, ymm15, ymm1
vpaddq ymm8, ymm15, ymm1
vpaddq ymm3, ymm14, ymm3
vpaddq ymm8, ymm5, ymm8
vpsubq ymm10, ymm2, ymm12
vmovapd [r8+40896], ymm0
vmovapd ymm0, [r8+39936]
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm12
vpsubq ymm2, ymm10, ymm14
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm6
vpsubq ymm3, ymm8, ymm11
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm9
vpsubq ymm3, ymm3, ymm13
vpsubq ymm2, ymm2, [r8+40896]
vpsubq ymm0, ymm0, [r8+40864]
vmovapd ymm4, [r8+40416]
vpsubq ymm5, ymm4, [r8+40448]
vpaddq ymm6, ymm4, [r8+40448]
vpaddq ymm5, ymm5, [r8+40096]
vpaddq ymm6, ymm6, [r8+40064]
vmovapd ymm7, [r8+40128]
vpaddq ymm8, ymm7, [r8+40032]
vmovapd ymm9, [r8+39968]
vpaddq ymm10, ymm9, [r8+40000]
vmovapd ymm11, [r8+40352]
vpaddq ymm12, ymm11, [r8+40384]
vmovapd ymm13, [r8+40288]
vpaddq ymm14, ymm13, [r8+40320]
vmovapd ymm15, [r8+40224]
vpaddq ymm4, ymm15, [r8+40256]
vmovapd ymm9, [r8+40192]
vpaddq ymm7, ymm9, [r8+40160]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vmovapd [r8+40864], ymm0
vmovapd [r8+40896], ymm2
vmovapd [r8+39936], ymm3
write_lanes 33536, 5, 6, 8, 10, 0, 2, 3
vpaddq ymm0, ymm12, ymm12
vpaddq ymm2, ymm14, ymm14
vpaddq ymm3, ymm4, ymm4
vpaddq ymm4, ymm7, ymm7
write_lanes 34304, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+40608]
vpsubq ymm2, ymm0, [r8+40832]
vmovapd ymm3, [r8+40576]
vpsubq ymm4, ymm3, [r8+40800]
vmovapd ymm5, [r8+40544]
vpsubq ymm6, ymm5, [r8+40768]
vmovapd ymm7, [r8+40512]
vpsubq ymm8, ymm7, [r8+40736]
vpaddq ymm10, ymm11, ymm11
vpsubq ymm2, ymm2, ymm10
vpaddq ymm10, ymm13, ymm13
vpsubq ymm4, ymm4, ymm10
vpaddq ymm10, ymm15, ymm15
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 35072, 2, 4, 6, 8, 9, 10, 11
vmovapd ymm2, [r8+40704]
vpsubq ymm4, ymm2, ymm1
vmovapd ymm6, [r8+40672]
vpsubq ymm8, ymm6, [r8+39936]
vmovapd ymm9, [r8+40640]
vpsubq ymm10, ymm9, [r8+40896]
vmovapd ymm11, [r8+40480]
vpsubq ymm12, ymm11, [r8+40864]
vmovapd ymm13, [r8+40128]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm4, ymm4, ymm13
vmovapd ymm13, [r8+39968]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm8, ymm8, ymm13
vmovapd ymm13, [r8+40416]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm10, ymm10, ymm13
vmovapd ymm13, [r8+40448]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm12, ymm12, ymm13
write_lanes 35840, 4, 8, 10, 12, 13, 14, 15
vpaddq ymm0, ymm0, [r8+40832]
vpaddq ymm3, ymm3, [r8+40800]
vpaddq ymm4, ymm5, [r8+40768]
vpaddq ymm5, ymm7, [r8+40736]
vmovapd ymm7, [r8+40096]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm0, ymm0, ymm7
vmovapd ymm7, [r8+40064]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vmovapd ymm7, [r8+40032]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm4, ymm4, ymm7
vmovapd ymm7, [r8+40000]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm5, ymm5, ymm7
write_lanes 36608, 0, 3, 4, 5, 7, 8, 10
vpaddq ymm0, ymm2, ymm1
vpaddq ymm1, ymm6, [r8+39936]
vpaddq ymm2, ymm9, [r8+40896]
vpaddq ymm3, ymm11, [r8+40864]
vmovapd ymm4, [r8+40384]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vmovapd ymm4, [r8+40320]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+40256]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+40160]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 37376, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+15360], [r8+33536], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+34304], [r8+15808]; call {estimate}
buffers [r8+38144], [r8+35072], [r8+38144]; call {estimate}
buffers [r8+38592], [r8+35840], [r8+38592]; call {estimate}
buffers [r8+39040], [r8+36608], [r8+39040]; call {estimate}
buffers [r8+39488], [r8+37376], [r8+39488]; call {estimate}
buffers [r8+0], [r8+33536], [r8+15360]; call {fold}
buffers [r8+384], [r8+34304], [r8+15808]; call {fold}
buffers [r8+768], [r8+35072], [r8+38144]; call {fold}
buffers [r8+1152], [r8+35840], [r8+38592]; call {fold}
buffers [r8+1536], [r8+36608], [r8+39040]; call {fold}
buffers [r8+1920], [r8+37376], [r8+39488]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    1251, ["r9" = f.as_mut_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1632]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+1728]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+1824]
vaddpd ymm7, ymm6, [r9+rax+288]
vmovapd ymm8, [r9+rax+1920]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+2016]
vaddpd ymm11, ymm10, [r9+rax+480]
vmovapd ymm12, [r9+rax+2112]
vaddpd ymm13, ymm12, [r9+rax+576]
vmovapd ymm14, [r9+rax+2208]
vaddpd ymm15, ymm14, [r9+rax+672]
vaddpd ymm10, ymm1, [r9+rax+768]
vaddpd ymm8, ymm3, [r9+rax+864]
vaddpd ymm14, ymm5, [r9+rax+960]
vaddpd ymm12, ymm7, [r9+rax+1056]
vaddpd ymm6, ymm9, [r9+rax+1152]
vaddpd ymm4, ymm11, [r9+rax+1248]
vaddpd ymm2, ymm13, [r9+rax+1344]
vaddpd ymm0, ymm15, [r9+rax+1440]
vsubpd ymm1, ymm1, [r9+rax+768]
vsubpd ymm3, ymm3, [r9+rax+864]
vsubpd ymm5, ymm5, [r9+rax+960]
vsubpd ymm7, ymm7, [r9+rax+1056]
vsubpd ymm9, ymm9, [r9+rax+1152]
vsubpd ymm11, ymm11, [r9+rax+1248]
vsubpd ymm13, ymm13, [r9+rax+1344]
vsubpd ymm15, ymm15, [r9+rax+1440]
vmovapd [r8+38784], ymm11
vaddpd ymm11, ymm10, ymm8
vmovapd [r8+38816], ymm11
vsubpd ymm11, ymm10, ymm8
vmovapd [r8+38848], ymm11
vaddpd ymm11, ymm14, ymm12
vmovapd [r8+38880], ymm9
vsubpd ymm9, ymm14, ymm12
vmovapd [r8+38912], ymm15
vaddpd ymm15, ymm10, ymm14
vmovapd [r8+38944], ymm13
vaddpd ymm13, ymm8, ymm12
vmovapd [r8+38976], ymm5
vaddpd ymm5, ymm15, ymm13
vmovapd [r8+39008], ymm7
vsubpd ymm7, ymm15, ymm13
vmulpd ymm15, ymm15, [rcx+2240]
vmovapd [r8+39040], ymm3
vmulpd ymm3, ymm6, [rcx+2240]
vmovapd [r8+39072], ymm1
vaddpd ymm1, ymm2, ymm0
vmovapd [r8+39104], ymm7
vmovapd [r8+39136], ymm5
vmovapd [r8+39168], ymm12
write_lanes 2304, 11, 15, 3, 1, 7, 5, 12
vsubpd ymm1, ymm2, ymm0
write_lanes 2688, 9, 13, 4, 1, 3, 5, 7
vaddpd ymm1, ymm10, ymm6
vaddpd ymm3, ymm8, ymm4
vaddpd ymm2, ymm14, ymm2
vaddpd ymm0, ymm0, [r8+39168]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm6, ymm1, [rcx+2240]
vaddpd ymm7, ymm2, ymm0
vsubpd ymm8, ymm2, ymm0
vmulpd ymm9, ymm2, [rcx+2240]
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm3, ymm0
vaddpd ymm10, ymm1, ymm2
vmovapd ymm11, [r8+39136]
write_lanes 0, 11, 4, 7, 10, 12, 13, 14
vsubpd ymm1, ymm1, ymm2
vmovapd ymm2, [r8+39104]
write_lanes 384, 2, 5, 8, 1, 4, 7, 10
vmovapd ymm1, [r8+39040]
vaddpd ymm2, ymm1, [r8+39072]
vmovapd ymm4, [r8+39072]
vsubpd ymm5, ymm4, ymm1
vmovapd ymm7, [r8+39008]
write_lanes 3456, 3, 0, 5, 7, 8, 10, 11
vmovapd ymm0, [rcx+2240]
vmulpd ymm3, ymm0, [r8+38976]
write_lanes 3072, 6, 9, 2, 3, 5, 8, 10
vaddpd ymm2, ymm4, [r8+38976]
vaddpd ymm3, ymm1, ymm7
vaddpd ymm5, ymm2, ymm3
vsubpd ymm6, ymm2, ymm3
vmulpd ymm2, ymm2, ymm0
vmovapd ymm8, [r8+38912]
vaddpd ymm9, ymm8, [r8+38944]
vmovapd ymm10, [r8+38944]
vsubpd ymm11, ymm10, ymm8
vmulpd ymm12, ymm10, ymm0
vaddpd ymm4, ymm4, [r8+38880]
vaddpd ymm1, ymm1, [r8+38784]
write_lanes 4224, 3, 11, 8, 1, 13, 14, 15
vaddpd ymm3, ymm10, [r8+38976]
vaddpd ymm7, ymm7, ymm8
vmulpd ymm8, ymm4, ymm0
write_lanes 3840, 2, 9, 12, 8, 10, 11, 13
vaddpd ymm2, ymm3, ymm7
vsubpd ymm8, ymm3, ymm7
vmulpd ymm9, ymm3, ymm0
vaddpd ymm3, ymm4, ymm3
vaddpd ymm1, ymm1, ymm7
vaddpd ymm4, ymm3, ymm1
vsubpd ymm10, ymm3, ymm1
write_lanes 1152, 6, 8, 10, 1, 11, 12, 13
vmulpd ymm1, ymm3, ymm0
write_lanes 768, 5, 2, 4, 1, 3, 6, 8
vmovapd ymm1, [r9+rax+288]
vaddpd ymm2, ymm1, [r9+rax+192]
vmovapd ymm3, [r9+rax+192]
vsubpd ymm4, ymm3, ymm1
vmovapd ymm5, [r9+rax+480]
vaddpd ymm6, ymm5, [r9+rax+384]
vmovapd ymm8, [r9+rax+384]
vsubpd ymm10, ymm8, ymm5
vmulpd ymm11, ymm8, ymm0
vmovapd ymm12, [r9+rax+672]
vaddpd ymm13, ymm12, [r9+rax+576]
vmovapd [r8+38912], ymm9
write_lanes 8448, 2, 6, 11, 13, 14, 15, 9
vmovapd ymm2, [r9+rax+576]
vsubpd ymm6, ymm2, ymm12
write_lanes 8832, 4, 10, 5, 6, 9, 11, 13
vmulpd ymm4, ymm2, ymm0
vaddpd ymm6, ymm8, ymm2
vaddpd ymm9, ymm5, ymm12
vaddpd ymm10, ymm6, ymm9
vsubpd ymm11, ymm6, ymm9
vmulpd ymm6, ymm6, ymm0
vaddpd ymm8, ymm8, [r9+rax+0]
vaddpd ymm5, ymm5, [r9+rax+96]
write_lanes 4992, 7, 11, 9, 5, 13, 14, 15
vaddpd ymm2, ymm3, ymm2
vaddpd ymm1, ymm1, ymm12
vmulpd ymm3, ymm8, ymm0
vmovapd ymm7, [r8+38912]
write_lanes 4608, 7, 10, 6, 3, 9, 11, 13
vaddpd ymm3, ymm2, ymm1
vsubpd ymm6, ymm2, ymm1
vmulpd ymm7, ymm2, ymm0
vaddpd ymm2, ymm8, ymm2
vaddpd ymm5, ymm5, ymm1
vaddpd ymm8, ymm2, ymm5
vsubpd ymm9, ymm2, ymm5
vmulpd ymm2, ymm2, ymm0
vmovapd ymm10, [r9+rax+1632]
vaddpd ymm11, ymm10, [r9+rax+1536]
vmovapd ymm13, [r9+rax+1536]
vsubpd ymm14, ymm13, ymm10
vmulpd ymm15, ymm13, ymm0
vmovapd [r8+38912], ymm9
vmovapd ymm9, [r9+rax+1824]
vmovapd [r8+39008], ymm8
vaddpd ymm8, ymm9, [r9+rax+1728]
vmovapd [r8+38944], ymm6
vmovapd [r8+38976], ymm5
vmovapd [r8+38784], ymm1
write_lanes 9216, 4, 11, 15, 8, 6, 5, 1
vmovapd ymm1, [r9+rax+1728]
vsubpd ymm4, ymm1, ymm9
write_lanes 9600, 12, 14, 10, 4, 5, 6, 8
vmulpd ymm4, ymm1, ymm0
vaddpd ymm5, ymm13, ymm1
vaddpd ymm6, ymm10, ymm9
vmovapd ymm8, [r9+rax+1152]
vmovapd ymm12, [r9+rax+1248]
write_lanes 10752, 11, 6, 8, 12, 14, 15, 1
vaddpd ymm1, ymm5, ymm6
write_lanes 5376, 3, 7, 2, 1, 11, 14, 15
vsubpd ymm1, ymm5, ymm6
vmovapd ymm2, [r8+38944]
vmovapd ymm3, [r8+38784]
vmovapd ymm7, [r8+38976]
write_lanes 5760, 2, 3, 7, 1, 11, 14, 15
vmulpd ymm1, ymm5, ymm0
vmovapd ymm2, [r9+rax+2208]
vaddpd ymm3, ymm2, [r9+rax+2112]
vmovapd ymm5, [r9+rax+2112]
vsubpd ymm7, ymm5, ymm2
write_lanes 10368, 9, 7, 2, 10, 11, 14, 15
vmulpd ymm7, ymm5, ymm0
vmovapd ymm11, [r9+rax+864]
write_lanes 9984, 4, 3, 7, 11, 14, 15, 12
vaddpd ymm4, ymm5, [r9+rax+1920]
vaddpd ymm7, ymm2, [r9+rax+2016]
vmovapd ymm12, [r9+rax+1440]
write_lanes 11520, 12, 3, 4, 7, 14, 15, 8
vaddpd ymm3, ymm4, ymm7
vsubpd ymm8, ymm4, ymm7
vmulpd ymm4, ymm4, ymm0
vaddpd ymm13, ymm13, [r9+rax+1920]
vaddpd ymm10, ymm10, [r9+rax+2016]
vaddpd ymm5, ymm5, [r9+rax+1728]
vaddpd ymm9, ymm9, ymm2
vaddpd ymm14, ymm13, ymm10
write_lanes 6144, 1, 3, 4, 14, 15, 2, 12
vsubpd ymm1, ymm13, ymm10
write_lanes 6528, 6, 8, 7, 1, 2, 4, 12
vmulpd ymm1, ymm13, ymm0
vaddpd ymm2, ymm5, ymm9
vsubpd ymm4, ymm5, ymm9
vmulpd ymm6, ymm5, ymm0
vaddpd ymm5, ymm13, ymm5
write_lanes 7680, 3, 14, 2, 5, 7, 8, 12
vaddpd ymm3, ymm10, ymm9
write_lanes 7296, 10, 4, 9, 3, 7, 8, 12
vaddpd ymm4, ymm5, ymm3
vmovapd ymm7, [r8+39008]
vmovapd ymm8, [r8+38816]
write_lanes 1536, 7, 4, 4, 8, 9, 10, 12
vsubpd ymm3, ymm5, ymm3
vmulpd ymm0, ymm5, ymm0
write_lanes 6912, 1, 2, 6, 0, 4, 5, 7
vaddpd ymm0, ymm11, [r9+rax+768]
vaddpd ymm1, ymm11, [r9+rax+1056]
vmovapd ymm2, [r9+rax+1920]
vmovapd ymm4, [r9+rax+2016]
write_lanes 11136, 0, 1, 2, 4, 5, 6, 7
vmovapd ymm0, [r9+rax+1440]
vaddpd ymm1, ymm0, [r9+rax+1344]
vmovapd ymm2, [r9+rax+1344]
vaddpd ymm4, ymm2, [r9+rax+1152]
vaddpd ymm5, ymm0, [r9+rax+1248]
vmovapd ymm6, [r9+rax+2208]
write_lanes 11904, 6, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm4, ymm5
vmovapd ymm4, [r9+rax+1152]
vaddpd ymm4, ymm4, [r9+rax+768]
vaddpd ymm5, ymm11, [r9+rax+1248]
vaddpd ymm2, ymm2, [r9+rax+960]
vaddpd ymm0, ymm0, [r9+rax+1056]
vaddpd ymm6, ymm4, ymm5
vaddpd ymm7, ymm2, ymm0
vaddpd ymm2, ymm4, ymm2
write_lanes 8064, 1, 6, 7, 2, 4, 8, 9
vaddpd ymm0, ymm5, ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r8+38912]
vmovapd ymm2, [r8+38848]
write_lanes 1920, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+7680]; call {carry}
buffers [r8+6912]; call {carry}
buffers [r8+12288], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+13056], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+13824], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+14592], [r8+10752], [r8+11136]; call {multiply}
buffers [r8+15360], [r8+11520], [r8+11904]; call {multiply}
buffers [r8+16128], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+16896], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+17664], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+18432], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+19200], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+19968], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+20736], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+21504], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+22272], [r8+0], [r8+384]; call {multiply}
buffers [r8+23040], [r8+768], [r8+1152]; call {multiply}
buffers [r8+23808], [r8+1536], [r8+1920]; call {multiply}
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1632]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+1728]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+1824]
vaddpd ymm7, ymm6, [r9+rax+288]
vmovapd ymm8, [r9+rax+1920]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+2016]
vaddpd ymm11, ymm10, [r9+rax+480]
vmovapd ymm12, [r9+rax+2112]
vaddpd ymm13, ymm12, [r9+rax+576]
vmovapd ymm14, [r9+rax+2208]
vaddpd ymm15, ymm14, [r9+rax+672]
vaddpd ymm14, ymm1, [r9+rax+768]
vaddpd ymm12, ymm3, [r9+rax+864]
vaddpd ymm10, ymm5, [r9+rax+960]
vaddpd ymm8, ymm7, [r9+rax+1056]
vaddpd ymm2, ymm9, [r9+rax+1152]
vaddpd ymm0, ymm11, [r9+rax+1248]
vaddpd ymm6, ymm13, [r9+rax+1344]
vaddpd ymm4, ymm15, [r9+rax+1440]
vsubpd ymm1, ymm1, [r9+rax+768]
vsubpd ymm3, ymm3, [r9+rax+864]
vsubpd ymm5, ymm5, [r9+rax+960]
vsubpd ymm7, ymm7, [r9+rax+1056]
vsubpd ymm9, ymm9, [r9+rax+1152]
vsubpd ymm11, ymm11, [r9+rax+1248]
vsubpd ymm13, ymm13, [r9+rax+1344]
vsubpd ymm15, ymm15, [r9+rax+1440]
vmovapd [r8+38784], ymm15
vmulpd ymm15, ymm14, [rcx+2240]
vmovapd [r8+38816], ymm13
vmulpd ymm13, ymm10, [rcx+2240]
vmovapd [r8+38848], ymm3
vaddpd ymm3, ymm2, ymm0
vmovapd [r8+38880], ymm11
vsubpd ymm11, ymm2, ymm0
vmovapd [r8+38912], ymm9
vmovapd [r8+38944], ymm7
vmovapd [r8+38976], ymm5
write_lanes 1152, 12, 8, 11, 4, 9, 7, 5
vmulpd ymm5, ymm6, [rcx+2240]
write_lanes 768, 15, 13, 3, 5, 7, 9, 11
vaddpd ymm3, ymm2, ymm6
vaddpd ymm5, ymm0, ymm4
vaddpd ymm7, ymm3, ymm5
vsubpd ymm9, ymm3, ymm5
vmulpd ymm3, ymm3, [rcx+2240]
vaddpd ymm2, ymm14, ymm2
vaddpd ymm0, ymm12, ymm0
vaddpd ymm6, ymm10, ymm6
vaddpd ymm4, ymm8, ymm4
vaddpd ymm2, ymm2, ymm6
vaddpd ymm0, ymm0, ymm4
vmulpd ymm2, ymm2, [rcx+2240]
vmulpd ymm4, ymm1, [rcx+2240]
vmovapd ymm6, [r8+38944]
vaddpd ymm8, ymm6, [r8+38976]
vmovapd ymm10, [r8+38976]
vsubpd ymm6, ymm10, ymm6
vmovapd ymm10, [r8+38880]
vaddpd ymm11, ymm10, [r8+38912]
write_lanes 1536, 3, 4, 8, 11, 12, 13, 14
vmovapd ymm3, [r8+38912]
vsubpd ymm4, ymm3, ymm10
vmovapd ymm8, [r8+38848]
write_lanes 1920, 5, 8, 6, 4, 11, 12, 13
vmulpd ymm4, ymm3, [rcx+2240]
vaddpd ymm5, ymm3, [r8+38816]
vaddpd ymm6, ymm10, [r8+38784]
vaddpd ymm11, ymm5, ymm6
vsubpd ymm12, ymm5, ymm6
vmulpd ymm5, ymm5, [rcx+2240]
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm8, ymm10
vaddpd ymm8, ymm1, ymm3
write_lanes 0, 7, 2, 11, 8, 13, 14, 15
vsubpd ymm1, ymm1, ymm3
write_lanes 384, 9, 0, 12, 1, 2, 3, 7
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm7, ymm2, [rcx+2240]
vmovapd ymm8, [rcx+2240]
vmulpd ymm9, ymm8, [r9+rax+192]
vaddpd ymm11, ymm2, [r9+rax+192]
vaddpd ymm12, ymm0, [r9+rax+288]
vaddpd ymm13, ymm11, ymm12
vsubpd ymm14, ymm11, ymm12
vmovapd [r8+38848], ymm3
vmovapd [r8+38912], ymm1
write_lanes 2688, 10, 6, 14, 12, 15, 3, 1
vmulpd ymm1, ymm11, ymm8
write_lanes 2304, 4, 5, 13, 1, 3, 6, 10
vaddpd ymm1, ymm2, [r9+rax+384]
vaddpd ymm2, ymm0, [r9+rax+480]
vaddpd ymm3, ymm1, ymm2
vsubpd ymm1, ymm1, ymm2
vmovapd ymm2, [r9+rax+1824]
vaddpd ymm4, ymm2, [r9+rax+1728]
vmovapd ymm5, [r9+rax+768]
vmovapd ymm6, [r9+rax+960]
vmovapd ymm10, [r9+rax+1056]
write_lanes 4608, 5, 6, 10, 4, 11, 12, 13
vmovapd ymm4, [r9+rax+1728]
vaddpd ymm11, ymm4, [r9+rax+1536]
vaddpd ymm12, ymm2, [r9+rax+1632]
vaddpd ymm12, ymm11, ymm12
vmovapd ymm13, [r9+rax+2016]
vaddpd ymm14, ymm13, [r9+rax+1920]
vmovapd ymm15, [r9+rax+1920]
vmovapd [r8+38880], ymm1
vsubpd ymm1, ymm15, ymm13
vmovapd ymm5, [r9+rax+288]
vmovapd [r8+38784], ymm12
write_lanes 4224, 0, 5, 1, 13, 10, 6, 12
vmulpd ymm0, ymm15, ymm8
write_lanes 3840, 7, 9, 14, 0, 1, 5, 6
vaddpd ymm0, ymm15, [r9+rax+1536]
vmovapd ymm1, [r9+rax+1344]
write_lanes 5376, 11, 14, 1, 0, 5, 6, 7
vaddpd ymm0, ymm13, [r9+rax+1632]
vaddpd ymm5, ymm4, [r9+rax+2112]
vaddpd ymm6, ymm2, [r9+rax+2208]
write_lanes 6144, 0, 5, 6, 6, 7, 8, 9
vaddpd ymm0, ymm0, ymm6
vmovapd ymm5, [r8+38784]
vmovapd ymm6, [r8+38912]
write_lanes 3072, 3, 5, 0, 6, 7, 8, 9
vmovapd ymm0, [r9+rax+1056]
vaddpd ymm3, ymm0, [r9+rax+960]
vmovapd ymm5, [r9+rax+1536]
write_lanes 4992, 5, 4, 2, 3, 6, 7, 8
vmovapd ymm2, [r9+rax+960]
vaddpd ymm3, ymm2, [r9+rax+768]
vaddpd ymm4, ymm0, [r9+rax+864]
vaddpd ymm4, ymm3, ymm4
vmovapd ymm5, [r9+rax+1248]
vaddpd ymm6, ymm5, [r9+rax+1152]
vmovapd ymm7, [r9+rax+1152]
vaddpd ymm7, ymm7, [r9+rax+768]
vmovapd ymm8, [r9+rax+2112]
write_lanes 5760, 3, 6, 8, 7, 9, 10, 11
vaddpd ymm3, ymm5, [r9+rax+864]
vaddpd ymm1, ymm2, ymm1
vaddpd ymm0, ymm0, [r9+rax+1440]
write_lanes 6528, 3, 1, 0, 0, 2, 5, 6
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [r8+38880]
vmovapd ymm2, [r8+38848]
write_lanes 3456, 1, 4, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+24576], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+25344], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+26112], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+26880], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+27648], [r8+768], [r8+1152]; call {multiply}
buffers [r8+28416], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+29184], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+29952], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+30720], [r8+0], [r8+384]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 16128, 0, 1, 2
read_lanes_01 27648, 2, 3, 4
vpsubq ymm4, ymm0, ymm3
vpaddq ymm5, ymm0, ymm3
read_lanes_23 23808, 6, 7, 8
vpaddq ymm4, ymm7, ymm4
vpaddq ymm5, ymm2, ymm5
read_lanes_01 22272, 8, 9, 10
vpsubq ymm7, ymm8, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm1, ymm1, ymm3
read_lanes_23 16128, 2, 3, 7
read_lanes_23 27648, 7, 8, 10
vpsubq ymm10, ymm3, ymm8
vpaddq ymm11, ymm3, ymm8
vpaddq ymm10, ymm7, ymm10
vpaddq ymm11, ymm2, ymm11
read_lanes_01 30720, 12, 13, 14
vpsubq ymm7, ymm12, ymm7
read_lanes_01 28416, 12, 14, 15
vpsubq ymm2, ymm12, ymm2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm2, ymm2, ymm8
vpsubq ymm7, ymm3, ymm2
vpaddq ymm8, ymm3, ymm2
vpaddq ymm7, ymm4, ymm7
vpaddq ymm8, ymm5, ymm8
vpaddq ymm12, ymm0, ymm10
vpaddq ymm15, ymm1, ymm11
vmovapd [r8+38784], ymm15
vmovapd [r8+38816], ymm12
vmovapd [r8+38848], ymm8
read_lanes_23 22272, 15, 12, 8
vmovapd [r8+38880], ymm7
vmovapd [r8+38912], ymm6
read_lanes_01 16896, 8, 7, 6
vpsubq ymm6, ymm15, ymm7
vmovapd [r8+38944], ymm14
vpaddq ymm14, ymm15, ymm7
vpaddq ymm6, ymm9, ymm6
vpaddq ymm14, ymm8, ymm14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm8, ymm13, ymm8
vpsubq ymm9, ymm9, ymm15
vpsubq ymm7, ymm8, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm14, ymm5
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm4, ymm4, ymm10
vpsubq ymm5, ymm5, ymm11
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 28416, 2, 3, 6
read_lanes_23 16896, 6, 7, 8
vpsubq ymm8, ymm2, ymm7
vpaddq ymm9, ymm2, ymm7
vpaddq ymm8, ymm6, ymm8
vpaddq ymm9, ymm9, [r8+38944]
read_lanes_01 23040, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
read_lanes_01 17664, 10, 12, 13
vpsubq ymm10, ymm10, [r8+38944]
vpsubq ymm2, ymm6, ymm2
vpsubq ymm6, ymm10, ymm7
read_lanes_23 17664, 7, 10, 13
vpsubq ymm13, ymm12, ymm7
vpaddq ymm14, ymm12, ymm7
vpaddq ymm13, ymm3, ymm13
vmovapd [r8+38944], ymm1
vmovapd [r8+38976], ymm0
read_lanes_01 29184, 15, 1, 0
vpaddq ymm0, ymm15, ymm14
vmovapd [r8+39008], ymm5
vmovapd [r8+39040], ymm4
read_lanes_23 30720, 14, 5, 4
vpsubq ymm3, ymm14, ymm3
vpsubq ymm1, ymm1, ymm15
vpsubq ymm3, ymm3, ymm12
vpsubq ymm1, ymm1, ymm7
vpsubq ymm4, ymm3, ymm1
vpaddq ymm7, ymm3, ymm1
vpaddq ymm4, ymm8, ymm4
vpaddq ymm7, ymm9, ymm7
vpaddq ymm12, ymm2, ymm13
vpaddq ymm14, ymm6, ymm0
vmovapd [r8+39072], ymm14
vmovapd [r8+39104], ymm12
read_lanes_01 18432, 15, 14, 12
vpsubq ymm12, ymm11, ymm15
vmovapd [r8+39136], ymm7
vpaddq ymm7, ymm11, ymm15
vpaddq ymm12, ymm5, ymm12
vpaddq ymm7, ymm10, ymm7
vmovapd [r8+39168], ymm4
vmovapd [r8+39200], ymm14
vmovapd [r8+39232], ymm1
read_lanes_23 23040, 4, 14, 1
vpsubq ymm1, ymm4, ymm5
vpsubq ymm4, ymm14, ymm10
vpsubq ymm1, ymm1, ymm11
vpsubq ymm4, ymm4, ymm15
vpsubq ymm5, ymm12, ymm8
vpsubq ymm7, ymm7, ymm9
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm4, ymm6
vpsubq ymm4, ymm5, ymm13
vpsubq ymm0, ymm7, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, [r8+39232]
read_lanes_01 12288, 3, 5, 6
read_lanes_01 24576, 6, 7, 8
vpsubq ymm8, ymm3, ymm7
vpaddq ymm9, ymm3, ymm7
read_lanes_23 29952, 10, 11, 12
vpaddq ymm8, ymm11, ymm8
vpaddq ymm9, ymm6, ymm9
read_lanes_23 29184, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm3, ymm11, ymm3
vpsubq ymm6, ymm6, ymm7
read_lanes_23 12288, 7, 11, 12
read_lanes_01 13056, 12, 13, 14
vpsubq ymm14, ymm11, ymm12
vpaddq ymm15, ymm11, ymm12
vpaddq ymm14, ymm5, ymm14
vpaddq ymm15, ymm7, ymm15
vmovapd [r8+39232], ymm2
vmovapd ymm2, [r8+39200]
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+39200], ymm1
vmovapd [r8+39264], ymm0
read_lanes_23 18432, 5, 1, 0
vpsubq ymm0, ymm5, ymm7
vpsubq ymm2, ymm2, ymm11
vpsubq ymm0, ymm0, ymm12
vpsubq ymm5, ymm2, ymm0
vpaddq ymm7, ymm2, ymm0
vpaddq ymm5, ymm8, ymm5
vpaddq ymm7, ymm9, ymm7
vpaddq ymm11, ymm3, ymm14
vpaddq ymm12, ymm6, ymm15
vmovapd [r8+39296], ymm4
vmovapd [r8+39328], ymm12
vmovapd [r8+39360], ymm11
read_lanes_01 19200, 4, 12, 11
vpsubq ymm11, ymm4, ymm12
vmovapd [r8+39392], ymm7
vpaddq ymm7, ymm4, ymm12
vmovapd [r8+39424], ymm5
vmovapd [r8+39456], ymm10
vmovapd [r8+39488], ymm13
read_lanes_01 29952, 5, 10, 13
vpaddq ymm11, ymm5, ymm11
vpaddq ymm7, ymm1, ymm7
vmovapd [r8+39520], ymm10
vmovapd [r8+39552], ymm0
read_lanes_01 23808, 13, 10, 0
vpsubq ymm0, ymm13, ymm5
vmovapd [r8+39584], ymm10
read_lanes_23 19200, 5, 13, 10
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm12
vpsubq ymm4, ymm11, ymm8
vpsubq ymm5, ymm7, ymm9
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm6
vpsubq ymm3, ymm4, ymm14
vpsubq ymm4, ymm5, ymm15
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, [r8+39552]
read_lanes_23 13056, 2, 5, 6
read_lanes_01 13824, 6, 7, 8
vpsubq ymm8, ymm5, ymm6
vpaddq ymm9, ymm5, ymm6
vpaddq ymm8, ymm8, [r8+39488]
vpaddq ymm9, ymm2, ymm9
vpsubq ymm10, ymm13, [r8+39488]
read_lanes_01 19968, 11, 12, 13
vpsubq ymm2, ymm11, ymm2
vpsubq ymm5, ymm10, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_23 13824, 6, 10, 11
vpsubq ymm11, ymm7, ymm6
vpaddq ymm13, ymm7, ymm6
vmovapd [r8+39488], ymm1
read_lanes_23 24576, 14, 15, 1
vpaddq ymm1, ymm14, ymm11
vpaddq ymm11, ymm15, ymm13
vpsubq ymm12, ymm12, ymm14
vmovapd [r8+39552], ymm0
read_lanes_23 19968, 13, 14, 0
vpsubq ymm0, ymm13, ymm15
vpsubq ymm7, ymm12, ymm7
vpsubq ymm0, ymm0, ymm6
vpsubq ymm6, ymm7, ymm0
vpaddq ymm12, ymm7, ymm0
vpaddq ymm6, ymm8, ymm6
vpaddq ymm12, ymm9, ymm12
vpaddq ymm13, ymm5, ymm1
vpaddq ymm15, ymm2, ymm11
vmovapd [r8+39616], ymm15
vmovapd [r8+39648], ymm13
vmovapd [r8+39680], ymm12
read_lanes_01 20736, 15, 13, 12
vmovapd [r8+39712], ymm6
vmovapd [r8+39744], ymm4
read_lanes_23 20736, 12, 6, 4
vpsubq ymm4, ymm13, ymm12
vmovapd [r8+39776], ymm3
vpaddq ymm3, ymm13, ymm12
vpaddq ymm4, ymm14, ymm4
vpaddq ymm3, ymm15, ymm3
vmovapd [r8+39808], ymm10
vmovapd ymm10, [r8+39584]
vpsubq ymm10, ymm10, ymm14
vpsubq ymm6, ymm6, ymm15
vpsubq ymm10, ymm10, ymm13
vpsubq ymm6, ymm6, ymm12
vpsubq ymm4, ymm4, ymm8
vpsubq ymm3, ymm3, ymm9
vpsubq ymm5, ymm10, ymm5
vpsubq ymm2, ymm6, ymm2
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm3, ymm11
vpsubq ymm4, ymm5, ymm7
vpsubq ymm0, ymm2, ymm0
read_lanes_01 25344, 2, 5, 6
vpsubq ymm6, ymm2, [r8+39808]
read_lanes_01 14592, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, [r8+39808]
read_lanes_23 25344, 7, 9, 10
vpsubq ymm10, ymm5, ymm7
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm10, ymm5
vpaddq ymm9, ymm10, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm2, ymm9
read_lanes_01 26112, 11, 12, 13
vpsubq ymm13, ymm11, ymm8
vmovapd ymm14, [r8+39520]
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpsubq ymm6, ymm13, ymm6
vpsubq ymm2, ymm8, ymm2
vpsubq ymm6, ymm6, ymm10
vpsubq ymm2, ymm2, ymm5
read_lanes_23 14592, 5, 8, 10
vpsubq ymm10, ymm5, ymm8
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 26112, 8, 11, 12
read_lanes_01 15360, 12, 13, 14
vpsubq ymm14, ymm8, ymm12
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm12
vpsubq ymm12, ymm14, ymm8
vpaddq ymm13, ymm14, ymm8
vpaddq ymm12, ymm10, ymm12
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+39520], ymm3
vmovapd [r8+39808], ymm1
read_lanes_23 15360, 15, 3, 1
vpsubq ymm1, ymm15, ymm3
vmovapd [r8+39584], ymm4
vmovapd [r8+39840], ymm0
vmovapd [r8+39872], ymm11
read_lanes_01 21504, 4, 0, 11
vpsubq ymm4, ymm4, ymm15
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm10
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm14
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm1, ymm3
vpaddq ymm5, ymm1, ymm3
vpaddq ymm4, ymm7, ymm4
vpaddq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm12
vpaddq ymm10, ymm2, ymm13
read_lanes_01 26880, 11, 14, 15
vmovapd ymm15, [r8+39872]
vmovapd [r8+39904], ymm10
vpsubq ymm10, ymm15, ymm11
vpsubq ymm0, ymm0, ymm15
vpsubq ymm0, ymm0, ymm11
vmovapd [r8+39872], ymm8
read_lanes_23 26880, 11, 15, 8
vpsubq ymm8, ymm14, ymm11
vmovapd [r8+39936], ymm5
vmovapd [r8+39968], ymm4
read_lanes_23 21504, 15, 5, 4
vpsubq ymm4, ymm15, ymm14
vpsubq ymm4, ymm4, ymm11
vpsubq ymm11, ymm8, ymm4
vpaddq ymm14, ymm8, ymm4
vpaddq ymm11, ymm10, ymm11
vpaddq ymm14, ymm0, ymm14
vpsubq ymm15, ymm5, [r8+39456]
vmovapd [r8+40000], ymm3
vmovapd ymm3, [r8+38912]
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, [r8+39456]
vpsubq ymm5, ymm15, ymm10
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, ymm8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm11, ymm7
vpsubq ymm5, ymm14, ymm9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm4, ymm12
vpsubq ymm4, ymm5, ymm13
vpsubq ymm1, ymm3, ymm1
vpsubq ymm0, ymm0, [r8+40000]
vpsubq ymm3, ymm1, ymm0
vpaddq ymm5, ymm1, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, [r8+39424]
vpaddq ymm5, ymm5, [r8+39392]
vpaddq ymm6, ymm2, [r8+39360]
vpaddq ymm7, ymm4, [r8+39328]
vmovapd ymm8, [r8+39968]
vpaddq ymm8, ymm8, ymm8
vmovapd ymm9, [r8+39936]
vpaddq ymm9, ymm9, ymm9
vmovapd ymm10, [r8+39872]
vpaddq ymm10, ymm10, ymm10
vmovapd ymm11, [r8+39904]
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm8, [r8+39776]
vpaddq ymm13, ymm9, [r8+39744]
vpaddq ymm14, ymm10, [r8+39552]
vpaddq ymm15, ymm11, [r8+39488]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vmovapd [r8+39904], ymm0
vmovapd [r8+39872], ymm1
vmovapd [r8+39936], ymm4
write_lanes 31488, 3, 5, 6, 7, 0, 1, 4
vpaddq ymm0, ymm12, ymm12
vpaddq ymm1, ymm13, ymm13
vpaddq ymm3, ymm14, ymm14
vpaddq ymm4, ymm15, ymm15
write_lanes 32256, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+39584]
vpsubq ymm1, ymm0, [r8+39840]
vpaddq ymm3, ymm0, [r8+39840]
vpsubq ymm1, ymm1, ymm8
vpsubq ymm3, ymm3, ymm9
vmovapd ymm4, [r8+39808]
vpsubq ymm5, ymm4, ymm10
vmovapd ymm6, [r8+39520]
vpsubq ymm7, ymm6, ymm11
vmovapd ymm8, [r8+39712]
vpsubq ymm2, ymm8, ymm2
vmovapd ymm9, [r8+39680]
vpsubq ymm10, ymm9, [r8+39936]
vmovapd ymm11, [r8+39872]
vpaddq ymm11, ymm11, ymm11
vmovapd ymm12, [r8+39648]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+39904]
vpaddq ymm13, ymm13, ymm13
vmovapd ymm14, [r8+39616]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+38880]
vpsubq ymm0, ymm15, [r8+39168]
vmovapd ymm15, [r8+38848]
vpsubq ymm6, ymm15, [r8+39136]
vmovapd ymm15, [r8+38816]
vpsubq ymm4, ymm15, [r8+39104]
vmovapd ymm15, [r8+38784]
vpsubq ymm14, ymm15, [r8+39072]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm6, ymm3
vpaddq ymm3, ymm4, ymm5
vpaddq ymm4, ymm14, ymm7
write_lanes 33024, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+39040]
vpsubq ymm1, ymm0, [r8+39296]
vmovapd ymm3, [r8+39008]
vpsubq ymm4, ymm3, [r8+39264]
vmovapd ymm5, [r8+38976]
vpsubq ymm6, ymm5, [r8+39200]
vmovapd ymm7, [r8+38944]
vpsubq ymm14, ymm7, [r8+39232]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm13, ymm13, ymm13
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm10
vpaddq ymm4, ymm6, ymm11
vpaddq ymm6, ymm14, ymm13
write_lanes 33792, 1, 2, 4, 6, 10, 11, 13
vpaddq ymm1, ymm8, [r8+39424]
vpaddq ymm2, ymm9, [r8+39392]
vpaddq ymm4, ymm12, [r8+39360]
vmovapd ymm6, [r8+39616]
vpaddq ymm6, ymm6, [r8+39328]
vmovapd ymm8, [r8+39808]
vpaddq ymm8, ymm8, [r8+39776]
vmovapd ymm9, [r8+39520]
vpaddq ymm9, ymm9, [r8+39744]
vmovapd ymm10, [r8+39584]
vpaddq ymm10, ymm10, [r8+39552]
vmovapd ymm11, [r8+39840]
vpaddq ymm11, ymm11, [r8+39488]
vmovapd ymm12, [r8+39168]
vpaddq ymm12, ymm12, [r8+38880]
vmovapd ymm13, [r8+39136]
vpaddq ymm13, ymm13, [r8+38848]
vmovapd ymm14, [r8+39104]
vpaddq ymm14, ymm14, [r8+38816]
vpaddq ymm15, ymm15, [r8+39072]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm12, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm13, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm15, ymm6
write_lanes 34560, 1, 2, 4, 6, 12, 13, 14
vpaddq ymm0, ymm0, [r8+39296]
vpaddq ymm1, ymm3, [r8+39264]
vpaddq ymm2, ymm5, [r8+39200]
vpaddq ymm3, ymm7, [r8+39232]
vpaddq ymm4, ymm8, ymm8
vpsubq ymm0, ymm0, ymm4
vpaddq ymm4, ymm9, ymm9
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm10, ymm10
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm11, ymm11
vpsubq ymm3, ymm3, ymm4
write_lanes 35328, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+36096], [r8+31488], [r8+36096]; call {estimate}
buffers [r8+36544], [r8+32256], [r8+36544]; call {estimate}
buffers [r8+36992], [r8+33024], [r8+36992]; call {estimate}
buffers [r8+37440], [r8+33792], [r8+37440]; call {estimate}
buffers [r8+37888], [r8+34560], [r8+37888]; call {estimate}
buffers [r8+38336], [r8+35328], [r8+38336]; call {estimate}
buffers [r8+0], [r8+31488], [r8+36096]; call {fold}
buffers [r8+384], [r8+32256], [r8+36544]; call {fold}
buffers [r8+768], [r8+33024], [r8+36992]; call {fold}
buffers [r8+1152], [r8+33792], [r8+37440]; call {fold}
buffers [r8+1536], [r8+34560], [r8+37888]; call {fold}
buffers [r8+1920], [r8+35328], [r8+38336]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    910, ["r9" = f.as_mut_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+480]
vaddpd ymm3, ymm2, [r9+rax+384]
vmovapd ymm4, [r9+rax+288]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+192]
write_lanes 3840, 1, 6, 4, 5, 7, 8, 9
vmovapd ymm1, [r9+rax+672]
vaddpd ymm5, ymm1, [r9+rax+576]
vmovapd ymm7, [r9+rax+576]
write_lanes 4224, 3, 7, 1, 5, 8, 9, 10
vaddpd ymm3, ymm6, [r9+rax+0]
vaddpd ymm8, ymm0, ymm4
vaddpd ymm9, ymm7, [r9+rax+384]
vaddpd ymm10, ymm2, ymm1
vaddpd ymm11, ymm3, ymm8
vaddpd ymm12, ymm9, ymm10
vmovapd ymm13, [r9+rax+384]
vaddpd ymm14, ymm13, [r9+rax+0]
vaddpd ymm15, ymm0, ymm2
vmovapd [r8+28800], ymm11
vmovapd [r8+28832], ymm12
write_lanes 4992, 9, 10, 14, 15, 11, 12, 2
vaddpd ymm2, ymm6, ymm7
vaddpd ymm9, ymm4, ymm1
vmovapd ymm10, [r9+rax+1536]
vmovapd ymm11, [r9+rax+1632]
vmovapd [r8+28864], ymm15
vmovapd [r8+28896], ymm14
write_lanes 5376, 2, 9, 10, 11, 12, 15, 14
vsubpd ymm1, ymm7, ymm1
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm5, ymm0, ymm5
write_lanes 4608, 3, 8, 1, 5, 7, 12, 14
vaddpd ymm3, ymm6, ymm13
vaddpd ymm4, ymm4, [r9+rax+480]
vmovapd ymm6, [r9+rax+1920]
vmovapd ymm7, [r9+rax+2016]
write_lanes 5760, 3, 4, 6, 7, 8, 12, 14
vmovapd ymm8, [r8+28864]
vaddpd ymm12, ymm8, [r8+28896]
vaddpd ymm14, ymm1, ymm5
vaddpd ymm15, ymm2, ymm9
vaddpd ymm0, ymm3, ymm4
vaddpd ymm2, ymm2, [r8+28896]
vaddpd ymm8, ymm8, ymm9
write_lanes 1152, 12, 0, 2, 8, 9, 13, 7
vaddpd ymm0, ymm1, ymm3
vaddpd ymm1, ymm5, ymm4
write_lanes 768, 14, 15, 0, 1, 3, 4, 5
vaddpd ymm2, ymm2, ymm8
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm10, ymm11
vaddpd ymm3, ymm6, [r9+rax+2016]
vmovapd ymm4, [r9+rax+1824]
vaddpd ymm5, ymm4, [r9+rax+1728]
vmovapd ymm7, [r9+rax+1728]
write_lanes 6144, 1, 7, 4, 5, 8, 9, 12
vmovapd ymm1, [r9+rax+2208]
vaddpd ymm5, ymm1, [r9+rax+2112]
vmovapd ymm8, [r9+rax+2112]
write_lanes 6528, 3, 8, 1, 5, 9, 12, 13
vaddpd ymm3, ymm10, ymm7
vaddpd ymm9, ymm11, ymm4
vaddpd ymm12, ymm6, ymm8
vaddpd ymm13, ymm1, [r9+rax+2016]
vaddpd ymm14, ymm3, ymm9
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+28864], ymm0
vaddpd ymm0, ymm10, ymm6
vmovapd [r8+28896], ymm2
vaddpd ymm2, ymm11, [r9+rax+2016]
vmovapd [r8+28928], ymm14
vmovapd [r8+28960], ymm15
write_lanes 7296, 12, 13, 0, 2, 14, 15, 6
vaddpd ymm6, ymm7, ymm8
vaddpd ymm12, ymm4, ymm1
vmovapd ymm13, [r9+rax+768]
vmovapd ymm14, [r9+rax+864]
vmovapd [r8+28992], ymm2
vmovapd [r8+29024], ymm0
write_lanes 7680, 6, 12, 13, 14, 15, 2, 0
vsubpd ymm0, ymm8, ymm1
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm11, ymm5
write_lanes 6912, 3, 9, 0, 1, 2, 5, 8
vaddpd ymm2, ymm7, [r9+rax+1920]
vaddpd ymm3, ymm4, [r9+rax+2016]
vmovapd ymm4, [r9+rax+1152]
vmovapd ymm5, [r9+rax+1248]
write_lanes 8064, 2, 3, 4, 5, 7, 8, 9
vmovapd ymm7, [r8+28992]
vaddpd ymm8, ymm7, [r8+29024]
vaddpd ymm9, ymm0, ymm1
vaddpd ymm10, ymm6, ymm12
vaddpd ymm11, ymm2, ymm3
vaddpd ymm6, ymm6, [r8+29024]
vmovapd ymm15, [r8+28960]
write_lanes 1920, 15, 8, 11, 6, 5, 4, 14
vaddpd ymm4, ymm7, ymm12
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r8+28928]
write_lanes 1536, 2, 9, 10, 0, 5, 7, 8
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm6, ymm4
vaddpd ymm0, ymm0, ymm1
vaddpd ymm3, ymm13, [r9+rax+864]
vmovapd ymm5, [r9+rax+1248]
vaddpd ymm6, ymm5, [r9+rax+1152]
vmovapd ymm7, [r9+rax+1056]
vaddpd ymm8, ymm7, [r9+rax+960]
vmovapd ymm9, [r9+rax+960]
write_lanes 8448, 3, 9, 7, 8, 10, 11, 12
vmovapd ymm3, [r9+rax+1440]
vaddpd ymm8, ymm3, [r9+rax+1344]
vmovapd ymm10, [r9+rax+1344]
write_lanes 8832, 6, 10, 3, 8, 11, 12, 14
vaddpd ymm6, ymm13, ymm9
vaddpd ymm11, ymm7, [r9+rax+864]
vaddpd ymm12, ymm10, [r9+rax+1152]
vaddpd ymm14, ymm5, ymm3
vaddpd ymm15, ymm6, ymm11
vmovapd [r8+28928], ymm0
vaddpd ymm0, ymm12, ymm14
vmovapd [r8+28992], ymm2
vaddpd ymm2, ymm13, [r9+rax+1152]
vmovapd [r8+28960], ymm4
vaddpd ymm4, ymm5, [r9+rax+864]
vmovapd [r8+29024], ymm0
vmovapd [r8+29056], ymm15
vmovapd [r8+29088], ymm1
write_lanes 9600, 12, 14, 2, 4, 0, 15, 1
vaddpd ymm0, ymm9, ymm10
vaddpd ymm1, ymm7, ymm3
write_lanes 9984, 0, 1, 1, 1, 12, 14, 15
vsubpd ymm3, ymm10, ymm3
vaddpd ymm3, ymm13, ymm3
vaddpd ymm8, ymm8, [r9+rax+864]
write_lanes 9216, 6, 11, 3, 8, 10, 12, 13
vaddpd ymm6, ymm9, [r9+rax+1152]
vaddpd ymm5, ymm7, ymm5
write_lanes 10368, 6, 5, 5, 5, 7, 9, 10
vaddpd ymm7, ymm2, ymm4
vaddpd ymm9, ymm3, ymm8
vaddpd ymm10, ymm0, ymm1
vmovapd ymm11, [r8+29088]
vmovapd ymm12, [r8+29056]
write_lanes 2304, 11, 12, 9, 10, 13, 14, 15
vaddpd ymm9, ymm6, ymm5
vmovapd ymm10, [r8+28960]
vmovapd ymm11, [r8+29024]
write_lanes 2688, 10, 11, 7, 9, 12, 13, 14
vaddpd ymm0, ymm2, ymm0
vaddpd ymm1, ymm4, ymm1
vmovapd ymm2, [r9+rax+384]
vmovapd ymm4, [r9+rax+480]
write_lanes 3456, 0, 1, 2, 4, 7, 9, 10
vaddpd ymm2, ymm3, ymm6
vaddpd ymm3, ymm8, ymm5
vmovapd ymm4, [r9+rax+0]
vmovapd ymm5, [r9+rax+96]
write_lanes 3072, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+28896]
vmovapd ymm4, [r8+28992]
vmovapd ymm5, [r8+28832]
write_lanes 384, 1, 4, 0, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+28864]
vmovapd ymm2, [r8+28928]
vmovapd ymm3, [r8+28800]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+10752], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+11520], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+12288], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+13056], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13824], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+14592], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+15360], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+16128], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+16896], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+17664], [r8+768], [r8+1152]; call {multiply}
buffers [r8+18432], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+19200], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+19968], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+20736], [r8+0], [r8+384]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 19968, 0, 1, 2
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
read_lanes_01 11520, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 20736, 9, 10, 11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 11520, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_01 17664, 7, 8, 10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 12288, 5, 7, 10
vpsubq ymm10, ymm5, ymm7
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm10, ymm5
vpaddq ymm8, ymm10, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_23 17664, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vmovapd [r8+28800], ymm9
read_lanes_01 20736, 14, 15, 9
vpsubq ymm9, ymm14, ymm11
vpsubq ymm9, ymm9, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm9, ymm1
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm9, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm9, ymm4, ymm9
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm8, ymm9
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vmovapd ymm8, [rcx+96]
vaddpd ymm9, ymm8, [r9+rax+0]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vaddpd ymm9, ymm8, [r9+rax+96]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm8, [r9+rax+192]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+288]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm1, ymm1, ymm9
write_lanes 21504, 5, 7, 6, 1, 9, 10, 11
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vaddpd ymm4, ymm8, [r9+rax+384]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+480]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+576]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+672]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
write_lanes 22272, 1, 3, 2, 0, 4, 5, 6
read_lanes_23 12288, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 13056, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13056, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 13824, 6, 7, 9
vpsubq ymm9, ymm6, ymm7
read_lanes_01 18432, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13824, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
vpsubq ymm1, ymm11, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 14592, 5, 7, 9
vpsubq ymm9, ymm5, ymm7
read_lanes_23 18432, 10, 11, 12
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm9, ymm5
vpaddq ymm10, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm10, ymm1, ymm10
read_lanes_01 19200, 12, 13, 14
vpsubq ymm14, ymm11, ymm12
vpsubq ymm11, ymm15, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm6, ymm14, ymm6
vpsubq ymm1, ymm11, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm9, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm9, ymm4, ymm9
vpaddq ymm11, ymm3, ymm2
vpaddq ymm12, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm10, ymm9
vpsubq ymm6, ymm6, ymm11
vpsubq ymm1, ymm1, ymm12
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm9, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vpaddq ymm9, ymm0, ymm0
vpaddq ymm0, ymm9, ymm0
vpsllq ymm9, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpsllq ymm9, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
vaddpd ymm9, ymm8, [r9+rax+768]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vaddpd ymm9, ymm8, [r9+rax+864]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm0, ymm0, ymm9
vaddpd ymm9, ymm8, [r9+rax+960]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm3, ymm3, ymm9
vaddpd ymm9, ymm8, [r9+rax+1056]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm4, ymm4, ymm9
write_lanes 23040, 2, 0, 3, 4, 9, 10, 11
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vaddpd ymm4, ymm8, [r9+rax+1152]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vaddpd ymm4, ymm8, [r9+rax+1248]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+1344]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+1440]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 23808, 0, 2, 3, 1, 4, 5, 6
read_lanes_23 14592, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 15360, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 15360, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 16128, 6, 7, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 16128, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_23 19200, 7, 9, 10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 16896, 5, 7, 10
vpsubq ymm10, ymm5, ymm7
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm10, ymm5
vpaddq ymm9, ymm10, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_01 19968, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vmovapd ymm14, [r8+28800]
vpsubq ymm11, ymm14, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm11, ymm1
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm10, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm10, ymm4, ymm10
vpaddq ymm11, ymm3, ymm2
vpaddq ymm12, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm10
vpsubq ymm6, ymm6, ymm11
vpsubq ymm1, ymm1, ymm12
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm1, ymm1
vpaddq ymm1, ymm9, ymm1
vaddpd ymm9, ymm8, [r9+rax+1536]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vaddpd ymm9, ymm8, [r9+rax+1632]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm8, [r9+rax+1728]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+1824]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm1, ymm1, ymm9
write_lanes 24576, 5, 7, 6, 1, 9, 10, 11
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vaddpd ymm4, ymm8, [r9+rax+1920]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+2016]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+2112]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+2208]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
write_lanes 25344, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 19968, 0, 1, 2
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
read_lanes_01 11520, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 20736, 9, 10, 11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 11520, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_01 17664, 7, 8, 10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 12288, 5, 7, 10
vpsubq ymm10, ymm5, ymm7
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm10, ymm5
vpaddq ymm8, ymm10, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_23 17664, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vmovapd [r8+28800], ymm9
read_lanes_01 20736, 14, 15, 9
vpsubq ymm9, ymm14, ymm11
vpsubq ymm9, ymm9, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm9, ymm1
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm9, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm9, ymm4, ymm9
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm8, ymm9
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
write_lanes 21504, 5, 7, 6, 1, 8, 9, 10
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 22272, 1, 3, 2, 0, 4, 5, 6
read_lanes_23 12288, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 13056, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13056, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 13824, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 18432, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13824, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 14592, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_23 18432, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm8, ymm5
vpaddq ymm9, ymm8, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_01 19200, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vpsubq ymm10, ymm15, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm8, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm8, ymm4, ymm8
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm8
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm8, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm8, ymm8
vpaddq ymm2, ymm2, ymm8
vpaddq ymm8, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpsllq ymm8, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpsllq ymm8, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
write_lanes 23040, 2, 0, 3, 4, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 23808, 0, 2, 3, 1, 4, 5, 6
read_lanes_23 14592, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 15360, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 15360, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 16128, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpsubq ymm6, ymm12, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 16128, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_23 19200, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 16896, 5, 7, 9
vpsubq ymm9, ymm5, ymm7
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_01 19968, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
vmovapd ymm13, [r8+28800]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm9, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm9, ymm4, ymm9
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm8, ymm9
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
write_lanes 24576, 5, 7, 6, 1, 8, 9, 10
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 25344, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+26112], [r8+21504], [r8+26112]; call {estimate}
buffers [r8+26560], [r8+22272], [r8+26560]; call {estimate}
buffers [r8+27008], [r8+23040], [r8+27008]; call {estimate}
buffers [r8+27456], [r8+23808], [r8+27456]; call {estimate}
buffers [r8+27904], [r8+24576], [r8+27904]; call {estimate}
buffers [r8+28352], [r8+25344], [r8+28352]; call {estimate}
buffers [r8+0], [r8+21504], [r8+26112]; call {fold}
buffers [r8+384], [r8+22272], [r8+26560]; call {fold}
buffers [r8+768], [r8+23040], [r8+27008]; call {fold}
buffers [r8+1152], [r8+23808], [r8+27456]; call {fold}
buffers [r8+1536], [r8+24576], [r8+27904]; call {fold}
buffers [r8+1920], [r8+25344], [r8+28352]; call {fold}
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
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_01 1920, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_23 1920, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    591, ["r9" = f.as_mut_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1632]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd ymm2, [r9+rax+1536]
vmovapd ymm3, [r9+rax+1728]
write_lanes 2304, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r9+rax+2016]
vaddpd ymm4, ymm1, [r9+rax+1920]
vmovapd ymm5, [r9+rax+1920]
vmovapd ymm6, [r9+rax+2112]
write_lanes 2688, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+1824]
vaddpd ymm7, ymm6, [r9+rax+2208]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+1824]
vmovapd ymm10, [r9+rax+1824]
write_lanes 3072, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r9+rax+2208]
vmovapd ymm12, [r9+rax+2208]
write_lanes 3456, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm8, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vaddpd ymm9, ymm2, ymm5
vaddpd ymm11, ymm0, ymm1
vaddpd ymm13, ymm3, ymm6
vaddpd ymm14, ymm10, ymm12
vsubpd ymm6, ymm6, ymm12
vaddpd ymm2, ymm2, ymm6
vaddpd ymm0, ymm0, ymm7
write_lanes 3840, 2, 0, 13, 14, 6, 7, 12
vaddpd ymm3, ymm3, ymm5
vaddpd ymm1, ymm10, ymm1
write_lanes 4224, 9, 11, 3, 1, 5, 6, 7
vaddpd ymm5, ymm9, ymm11
vaddpd ymm6, ymm2, ymm0
vaddpd ymm7, ymm13, ymm14
vaddpd ymm10, ymm3, ymm1
vaddpd ymm9, ymm9, ymm13
vaddpd ymm11, ymm11, ymm14
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm9, ymm11
vaddpd ymm3, ymm2, ymm0
vmovapd ymm12, [r9+rax+864]
vaddpd ymm13, ymm12, [r9+rax+768]
vmovapd ymm14, [r9+rax+768]
vmovapd ymm15, [r9+rax+960]
vmovapd [r8+18688], ymm8
vmovapd [r8+18720], ymm6
vmovapd [r8+18752], ymm3
write_lanes 4608, 14, 12, 13, 15, 8, 6, 3
vmovapd ymm3, [r9+rax+1248]
vaddpd ymm6, ymm3, [r9+rax+1152]
vmovapd ymm8, [r9+rax+1152]
vmovapd ymm13, [r9+rax+1344]
vmovapd [r8+18784], ymm5
vmovapd [r8+18816], ymm4
vmovapd [r8+18848], ymm1
write_lanes 4992, 8, 3, 6, 13, 5, 4, 1
vaddpd ymm1, ymm15, [r9+rax+1056]
vaddpd ymm4, ymm13, [r9+rax+1440]
vaddpd ymm5, ymm14, ymm15
vaddpd ymm6, ymm12, [r9+rax+1056]
vmovapd ymm15, [r9+rax+1056]
vmovapd [r8+18880], ymm11
write_lanes 5376, 15, 1, 5, 6, 12, 14, 11
vaddpd ymm1, ymm8, ymm13
vaddpd ymm11, ymm3, [r9+rax+1440]
vmovapd ymm12, [r9+rax+1440]
write_lanes 5760, 12, 4, 1, 11, 14, 15, 13
vaddpd ymm5, ymm5, ymm6
write_lanes 768, 7, 2, 0, 5, 6, 13, 14
vaddpd ymm0, ymm1, ymm11
vmovapd ymm1, [r8+18880]
write_lanes 1152, 10, 9, 1, 0, 2, 5, 6
vaddpd ymm0, ymm8, [r9+rax+768]
vaddpd ymm1, ymm3, [r9+rax+864]
vmovapd ymm2, [r9+rax+1344]
vaddpd ymm5, ymm2, [r9+rax+960]
vaddpd ymm6, ymm12, [r9+rax+1056]
vsubpd ymm2, ymm2, ymm12
vaddpd ymm2, ymm2, [r9+rax+768]
vaddpd ymm4, ymm4, [r9+rax+864]
write_lanes 6144, 2, 4, 5, 6, 7, 9, 10
vaddpd ymm7, ymm8, [r9+rax+960]
vaddpd ymm3, ymm3, [r9+rax+1056]
write_lanes 6528, 0, 1, 7, 3, 8, 9, 10
vaddpd ymm8, ymm0, ymm1
vaddpd ymm9, ymm2, ymm4
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm7, ymm3
vaddpd ymm0, ymm0, ymm5
vaddpd ymm1, ymm1, ymm6
write_lanes 1920, 8, 11, 0, 1, 5, 6, 12
vaddpd ymm2, ymm2, ymm7
vaddpd ymm3, ymm4, ymm3
write_lanes 1536, 9, 10, 2, 3, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+18848]
vmovapd ymm4, [r8+18816]
vmovapd ymm5, [r8+18784]
write_lanes 384, 1, 0, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+18752]
vmovapd ymm2, [r8+18688]
vmovapd ymm3, [r8+18720]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6912], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+8448], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+9216], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+9984], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+10752], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+11520], [r8+768], [r8+1152]; call {multiply}
buffers [r8+12288], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+13056], [r8+0], [r8+384]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6912, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 6912, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 7680, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 13056, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8448, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 8448, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_01 11520, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm8, ymm5
vpaddq ymm9, ymm8, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_23 11520, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vmovapd [r8+18688], ymm12
read_lanes_01 13056, 14, 15, 12
vpsubq ymm10, ymm14, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm8, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm8, ymm4, ymm8
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm8
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm8, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm8, ymm8
vpaddq ymm2, ymm2, ymm8
vpaddq ymm8, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpsllq ymm8, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpsllq ymm8, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vmovapd ymm8, [rcx+96]
vaddpd ymm9, ymm8, [r9+rax+768]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vaddpd ymm9, ymm8, [r9+rax+864]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm0, ymm0, ymm9
vaddpd ymm9, ymm8, [r9+rax+960]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm3, ymm3, ymm9
vaddpd ymm9, ymm8, [r9+rax+1056]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm4, ymm4, ymm9
write_lanes 13824, 2, 0, 3, 4, 9, 10, 11
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vaddpd ymm4, ymm8, [r9+rax+1152]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vaddpd ymm4, ymm8, [r9+rax+1248]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+1344]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+1440]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 14592, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 9216, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 9216, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 9984, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 9984, 6, 7, 9
vpsubq ymm9, ymm6, ymm7
vmovapd ymm10, [r8+18688]
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 10752, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_01 12288, 7, 9, 10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 10752, 5, 7, 10
vpsubq ymm10, ymm5, ymm7
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm10, ymm5
vpaddq ymm9, ymm10, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_23 12288, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vpsubq ymm11, ymm15, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm11, ymm1
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm10, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm10, ymm4, ymm10
vpaddq ymm11, ymm3, ymm2
vpaddq ymm12, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm10
vpsubq ymm6, ymm6, ymm11
vpsubq ymm1, ymm1, ymm12
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm1, ymm1
vpaddq ymm1, ymm9, ymm1
vaddpd ymm9, ymm8, [r9+rax+1536]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vaddpd ymm9, ymm8, [r9+rax+1632]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm8, [r9+rax+1728]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+1824]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm1, ymm1, ymm9
write_lanes 15360, 5, 7, 6, 1, 9, 10, 11
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vaddpd ymm4, ymm8, [r9+rax+1920]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+2016]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+2112]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+2208]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
write_lanes 16128, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 6912, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 6912, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 7680, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 13056, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8448, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 8448, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_01 11520, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm8, ymm5
vpaddq ymm9, ymm8, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_23 11520, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vmovapd [r8+18688], ymm12
read_lanes_01 13056, 14, 15, 12
vpsubq ymm10, ymm14, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm8, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm8, ymm4, ymm8
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm9, ymm8
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm8, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm8, ymm8
vpaddq ymm2, ymm2, ymm8
vpaddq ymm8, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpsllq ymm8, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpsllq ymm8, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
write_lanes 13824, 2, 0, 3, 4, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 14592, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 9216, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 9216, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 9984, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 9984, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vmovapd ymm9, [r8+18688]
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 10752, 1, 5, 6
vpsubq ymm6, ymm1, ymm5
read_lanes_01 12288, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 10752, 5, 7, 9
vpsubq ymm9, ymm5, ymm7
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm9, ymm5
vpaddq ymm8, ymm9, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm8
read_lanes_23 12288, 10, 11, 12
vpsubq ymm12, ymm10, ymm11
vpsubq ymm10, ymm15, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm2, ymm0
vpaddq ymm9, ymm2, ymm0
vpaddq ymm5, ymm3, ymm5
vpaddq ymm9, ymm4, ymm9
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm7, ymm8, ymm9
vpsubq ymm6, ymm6, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
write_lanes 15360, 5, 7, 6, 1, 8, 9, 10
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 16128, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+16896], [r8+13824], [r8+16896]; call {estimate}
buffers [r8+17344], [r8+14592], [r8+17344]; call {estimate}
buffers [r8+17792], [r8+15360], [r8+17792]; call {estimate}
buffers [r8+18240], [r8+16128], [r8+18240]; call {estimate}
buffers [r8+0], [r8+13824], [r8+16896]; call {fold}
buffers [r8+384], [r8+14592], [r8+17344]; call {fold}
buffers [r8+768], [r8+15360], [r8+17792]; call {fold}
buffers [r8+1152], [r8+16128], [r8+18240]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1248], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1440], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1632], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1728], ymm0
vmovapd [r9+rax+1824], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2016], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+2112], ymm0
vmovapd [r9+rax+2208], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    487, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1632]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd ymm2, [r9+rax+1536]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2240]
vmovapd ymm5, [r9+rax+1824]
vaddpd ymm6, ymm5, [r9+rax+1728]
vmovapd ymm7, [r9+rax+1728]
vsubpd ymm8, ymm7, ymm5
write_lanes 2688, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2240]
write_lanes 2304, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm3, ymm0, ymm5
vaddpd ymm4, ymm1, ymm3
vsubpd ymm6, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+2240]
vmovapd ymm8, [r9+rax+2016]
vaddpd ymm9, ymm8, [r9+rax+1920]
vmovapd ymm10, [r9+rax+1920]
vsubpd ymm11, ymm10, ymm8
vmulpd ymm12, ymm10, [rcx+2240]
vmovapd ymm13, [r9+rax+2208]
vaddpd ymm14, ymm13, [r9+rax+2112]
vmovapd ymm15, [r9+rax+2112]
vsubpd ymm5, ymm15, ymm13
write_lanes 3456, 11, 8, 5, 13, 7, 0, 2
vmulpd ymm0, ymm15, [rcx+2240]
write_lanes 3072, 9, 12, 14, 0, 2, 5, 7
vaddpd ymm0, ymm10, ymm15
vaddpd ymm2, ymm8, ymm13
vaddpd ymm5, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
write_lanes 384, 6, 3, 7, 2, 9, 11, 12
vmulpd ymm0, ymm0, [rcx+2240]
write_lanes 0, 4, 1, 5, 0, 2, 3, 6
vaddpd ymm0, ymm10, [r9+rax+1536]
vaddpd ymm1, ymm8, [r9+rax+1632]
vaddpd ymm2, ymm15, [r9+rax+1728]
vaddpd ymm3, ymm13, [r9+rax+1824]
vaddpd ymm4, ymm0, ymm1
vsubpd ymm5, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2240]
vaddpd ymm6, ymm2, ymm3
vsubpd ymm7, ymm2, ymm3
write_lanes 1152, 5, 1, 7, 3, 8, 9, 10
vmulpd ymm1, ymm2, [rcx+2240]
write_lanes 768, 4, 0, 6, 1, 2, 3, 5
vmovapd ymm0, [r9+rax+864]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd ymm2, [r9+rax+768]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2240]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm6, ymm5, [r9+rax+960]
vmovapd ymm7, [r9+rax+960]
vsubpd ymm8, ymm7, ymm5
write_lanes 4224, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2240]
write_lanes 3840, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+2240]
vmovapd ymm4, [r9+rax+1248]
vaddpd ymm5, ymm4, [r9+rax+1152]
vmovapd ymm6, [r9+rax+1152]
vsubpd ymm7, ymm6, ymm4
vmulpd ymm8, ymm6, [rcx+2240]
vmovapd ymm9, [r9+rax+1440]
vaddpd ymm10, ymm9, [r9+rax+1344]
vmovapd ymm11, [r9+rax+1344]
vsubpd ymm12, ymm11, ymm9
write_lanes 4992, 7, 4, 12, 9, 13, 14, 15
vmulpd ymm7, ymm11, [rcx+2240]
write_lanes 4608, 5, 8, 10, 7, 12, 13, 14
vaddpd ymm5, ymm6, ymm11
vaddpd ymm4, ymm4, ymm9
vaddpd ymm6, ymm5, ymm4
vsubpd ymm7, ymm5, ymm4
write_lanes 1920, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm5, [rcx+2240]
write_lanes 1536, 2, 1, 6, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+5376], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+7680], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+8448], [r8+0], [r8+384]; call {multiply}
buffers [r8+9216], [r8+768], [r8+1152]; call {multiply}
buffers [r8+9984], [r8+1536], [r8+1920]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5376, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 5376, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 6144, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm5, ymm2, ymm3
read_lanes_01 6144, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpaddq ymm5, ymm7, ymm5
read_lanes_23 8448, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm6, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm1, ymm6
vpaddq ymm2, ymm0, ymm2
read_lanes_23 9216, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpaddq ymm6, ymm6, ymm7
read_lanes_01 9216, 7, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm6, ymm9, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_23 6912, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 6912, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 9984, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
read_lanes_23 7680, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_01 7680, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+15488], ymm1
read_lanes_23 9984, 14, 15, 1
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
write_lanes 10752, 6, 1, 4, 5, 7, 8, 9
vmovapd ymm1, [rcx+96]
vaddpd ymm4, ymm1, [r9+rax+1152]
vpsubq ymm4, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm1, [r9+rax+1248]
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+15488]
write_lanes 11520, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 5376, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 5376, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 6144, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm5, ymm2, ymm3
read_lanes_01 6144, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpaddq ymm5, ymm7, ymm5
read_lanes_23 8448, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm9, ymm7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm3, ymm7, ymm3
vpsubq ymm6, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm1, ymm6
vpaddq ymm2, ymm0, ymm2
read_lanes_23 9216, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpaddq ymm6, ymm6, ymm7
read_lanes_01 9216, 7, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm6, ymm9, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_23 6912, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_01 6912, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 9984, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
read_lanes_23 7680, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_01 7680, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+15488], ymm3
read_lanes_23 9984, 14, 15, 3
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
write_lanes 10752, 6, 3, 4, 5, 7, 8, 9
vmovapd ymm3, [r8+15488]
write_lanes 11520, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+10752], [r8+12288]; call {estimate}
buffers [r8+12736], [r8+11520], [r8+12736]; call {estimate}
buffers [r8+0], [r8+10752], [r8+12288]; call {fold}
buffers [r8+384], [r8+11520], [r8+12736]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd ymm1, [r9+rax+2016]
vaddpd ymm1, ymm1, [r9+rax+1632]
vmovapd ymm2, [r9+rax+2112]
vaddpd ymm2, ymm2, [r9+rax+1728]
vmovapd ymm3, [r9+rax+2208]
vaddpd ymm3, ymm3, [r9+rax+1824]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2240]
vmovapd ymm4, [r9+rax+1056]
vaddpd ymm5, ymm4, [r9+rax+960]
vmovapd ymm6, [r9+rax+1248]
vaddpd ymm7, ymm6, [r9+rax+1152]
vmovapd ymm8, [r9+rax+1152]
write_lanes 2304, 5, 8, 6, 7, 9, 10, 11
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
vsubpd ymm8, ymm5, ymm6
write_lanes 1152, 3, 1, 8, 6, 9, 10, 11
vmulpd ymm1, ymm5, [rcx+2240]
write_lanes 768, 2, 0, 7, 1, 3, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2240]
vmovapd ymm5, [r9+rax+960]
write_lanes 1536, 2, 0, 5, 4, 6, 7, 8
read_lanes_01 384, 0, 2, 4
write_lanes 1920, 3, 1, 0, 2, 4, 5, 6
vaddpd ymm0, ymm0, ymm2
read_lanes_23 384, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 2688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+6912], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+7680], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9984], [r8+768], [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8448, 0, 1, 2
read_lanes_01 5376, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5376, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 8448, 2, 3, 4
read_lanes_01 6144, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_23 6144, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 9984, 4, 5, 6
read_lanes_01 9216, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 9216, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 6912, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 9984, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm5, ymm1
write_lanes 10752, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+10752], [r8+12288]; call {estimate}
buffers [r8+768], [r8+10752], [r8+12288]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+864]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd ymm2, [r9+rax+960]
vaddpd ymm2, ymm2, [r9+rax+768]
vaddpd ymm3, ymm0, [r9+rax+1056]
vaddpd ymm4, ymm2, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_23 0, 8, 9, 10
write_lanes 1920, 6, 7, 8, 9, 10, 11, 12
vaddpd ymm6, ymm8, ymm9
vmovapd ymm7, [r9+rax+768]
write_lanes 2688, 6, 7, 0, 1, 8, 9, 10
read_lanes_01 768, 1, 6, 8
vsubpd ymm8, ymm1, ymm6
write_lanes 2304, 6, 8, 1, 6, 9, 10, 11
read_lanes_23 768, 6, 9, 10
vaddpd ymm10, ymm6, ymm9
write_lanes 3072, 8, 6, 9, 10, 11, 12, 13
read_lanes_01 384, 8, 10, 11
vaddpd ymm8, ymm6, ymm8
vaddpd ymm10, ymm9, ymm10
vaddpd ymm11, ymm8, ymm10
read_lanes_23 384, 12, 13, 14
vaddpd ymm6, ymm6, ymm12
vaddpd ymm9, ymm9, ymm13
write_lanes 3840, 8, 10, 6, 9, 12, 13, 14
vsubpd ymm7, ymm7, [r9+rax+1152]
vsubpd ymm0, ymm0, [r9+rax+1248]
write_lanes 3456, 2, 3, 7, 0, 8, 10, 12
vaddpd ymm2, ymm6, ymm9
write_lanes 1536, 11, 2, 1, 1, 3, 6, 8
vaddpd ymm0, ymm7, ymm0
write_lanes 1152, 4, 0, 1, 5, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+9216], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+9984], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+10752], [r8+3456], [r8+3840]; call {multiply}
buffers [r8+11520], [r8+1152], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8448, 0, 1, 2
read_lanes_01 5376, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5376, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 6144, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 6144, 3, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 11520, 2, 3, 4
read_lanes_01 9216, 2, 4, 5
vpaddq ymm5, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+1344]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vaddpd ymm4, ymm3, [r9+rax+1440]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
write_lanes 13184, 0, 1, 5, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 8448, 0, 1, 2
read_lanes_01 5376, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5376, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 6144, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 6144, 3, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 11520, 2, 3, 4
read_lanes_01 9216, 2, 4, 5
vpaddq ymm5, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 13184, 0, 1, 5, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+13184], [r8+12288]; call {estimate}
buffers [r8+0], [r8+13184], [r8+12288]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1440]
vaddpd ymm1, ymm0, [r9+rax+1344]
vmovapd ymm2, [r9+rax+1344]
vaddpd ymm3, ymm2, [r9+rax+1152]
vaddpd ymm4, ymm0, [r9+rax+1248]
vaddpd ymm5, ymm3, ymm4
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_23 384, 9, 10, 11
vaddpd ymm11, ymm9, ymm6
vaddpd ymm12, ymm10, ymm7
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+15488], ymm5
read_lanes_23 768, 14, 15, 5
vaddpd ymm5, ymm14, ymm9
vaddpd ymm9, ymm15, ymm10
read_lanes_01 384, 10, 14, 15
vaddpd ymm10, ymm10, ymm6
vaddpd ymm14, ymm14, ymm7
vmovapd [r8+15520], ymm13
vmovapd [r8+15552], ymm1
write_lanes 3072, 11, 12, 10, 14, 15, 13, 1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm1, ymm1, [r9+rax+1152]
vmovapd ymm11, [r9+rax+864]
vsubpd ymm11, ymm11, [r9+rax+1248]
vmovapd ymm12, [r9+rax+960]
vsubpd ymm12, ymm12, ymm2
vmovapd ymm13, [r9+rax+1056]
vsubpd ymm13, ymm13, ymm0
write_lanes 2688, 3, 4, 12, 13, 15, 2, 0
vaddpd ymm0, ymm10, ymm14
vaddpd ymm2, ymm12, ymm13
vaddpd ymm3, ymm5, ymm10
vaddpd ymm4, ymm9, ymm14
write_lanes 2304, 4, 6, 7, 8, 5, 9, 10
vaddpd ymm1, ymm1, ymm12
vaddpd ymm5, ymm11, ymm13
vmovapd ymm6, [r9+rax+1344]
vmovapd ymm7, [r9+rax+1440]
vmovapd ymm8, [r8+15552]
write_lanes 1920, 5, 6, 7, 8, 9, 10, 11
vaddpd ymm4, ymm3, ymm4
vmovapd ymm6, [r8+15520]
write_lanes 1536, 4, 6, 0, 3, 7, 8, 9
vaddpd ymm0, ymm1, ymm5
vmovapd ymm3, [r8+15488]
write_lanes 1152, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1920]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+5376], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+6144], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+8448], [r8+1152], [r8+1536]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9216, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_01 9984, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9984, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 6912, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 7680, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm3
vpaddq ymm7, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm7, ymm1, ymm7
read_lanes_01 10752, 9, 10, 11
vpsubq ymm11, ymm9, ymm10
read_lanes_01 11520, 12, 13, 14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm9, ymm1
vpsubq ymm5, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7680, 3, 6, 9
vpsubq ymm9, ymm3, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm3, ymm3, ymm6
read_lanes_23 6144, 6, 8, 10
read_lanes_01 6144, 10, 11, 12
vpsubq ymm10, ymm6, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm6, ymm6, ymm8
vpsubq ymm8, ymm10, ymm6
vpaddq ymm11, ymm10, ymm6
vpaddq ymm8, ymm9, ymm8
vpaddq ymm11, ymm3, ymm11
read_lanes_01 5376, 12, 14, 15
vpsubq ymm15, ymm14, ymm12
vmovapd [r8+15488], ymm2
vmovapd [r8+15520], ymm0
vmovapd [r8+15552], ymm13
read_lanes_01 8448, 2, 0, 13
vpsubq ymm0, ymm12, ymm0
vpaddq ymm0, ymm14, ymm0
vpsubq ymm2, ymm15, ymm9
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm10
vpsubq ymm0, ymm0, ymm6
vpsubq ymm3, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm4, ymm3
vpaddq ymm0, ymm7, ymm0
vpaddq ymm3, ymm5, ymm8
vpaddq ymm1, ymm1, ymm11
write_lanes 13184, 2, 0, 3, 1, 5, 6, 9
read_lanes_23 10752, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vmovapd ymm3, [r8+15552]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5376, 1, 3, 5
vpsubq ymm5, ymm1, ymm3
read_lanes_23 8448, 6, 9, 10
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm5, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, ymm4
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm11
vmovapd ymm2, [r8+15488]
vmovapd ymm3, [r8+15520]
write_lanes 13952, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+13184], [r8+12288]; call {estimate}
buffers [r8+12736], [r8+13952], [r8+12736]; call {estimate}
buffers [r8+384], [r8+13184], [r8+12288]; call {fold}
buffers [r8+1152], [r8+13952], [r8+12736]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
read_lanes_23 384, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
write_lanes 2304, 2, 6, 7, 8, 9, 10, 11
read_lanes_01 1152, 2, 8, 9
vaddpd ymm9, ymm2, ymm8
write_lanes 2688, 5, 2, 8, 9, 10, 11, 12
vaddpd ymm5, ymm0, ymm6
vaddpd ymm6, ymm1, ymm7
write_lanes 3072, 5, 6, 3, 4, 7, 9, 10
vaddpd ymm2, ymm3, ymm2
vaddpd ymm7, ymm4, ymm8
vaddpd ymm5, ymm5, ymm6
read_lanes_01 768, 6, 8, 9
write_lanes 1536, 5, 8, 0, 1, 6, 9, 10
vaddpd ymm0, ymm2, ymm7
write_lanes 1920, 0, 8, 3, 4, 1, 5, 6
read_lanes_23 1152, 0, 1, 3
write_lanes 3456, 2, 7, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+9216], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+13184], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+13952], [r8+1536], [r8+1920]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9984, 0, 1, 2
read_lanes_23 9984, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_23 6912, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_01 7680, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 10752, 2, 5, 7
vpsubq ymm7, ymm2, ymm5
read_lanes_01 11520, 8, 9, 10
vpsubq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 3, 4
vpsubq ymm4, ymm1, ymm6
vpsubq ymm3, ymm6, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 6144, 3, 5, 6
read_lanes_01 6144, 6, 7, 8
vpsubq ymm8, ymm3, ymm7
vpsubq ymm5, ymm7, ymm5
vpaddq ymm3, ymm3, ymm5
read_lanes_01 5376, 5, 7, 10
vpsubq ymm10, ymm7, ymm5
read_lanes_01 8448, 11, 12, 13
vpsubq ymm5, ymm5, ymm12
vpaddq ymm5, ymm7, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm4, ymm8
vpsubq ymm1, ymm1, ymm3
read_lanes_23 10752, 3, 5, 7
vpsubq ymm7, ymm3, ymm5
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm5
read_lanes_23 5376, 5, 8, 9
vpsubq ymm9, ymm5, ymm8
read_lanes_23 8448, 10, 12, 13
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm8
vpsubq ymm8, ymm12, ymm6
vpsubq ymm10, ymm11, ymm12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm7, ymm8, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm6, ymm7, ymm9
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13952, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 9216, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 9216, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm5, ymm7, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm1, ymm1, ymm3
write_lanes 14720, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+14720], [r8+12288]; call {estimate}
buffers [r8+384], [r8+14720], [r8+12288]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 1152, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 1152, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 384, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+5376], [r8+768], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 13952, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 9216, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9216, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 13184, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 13952, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13184, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 5376, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5376, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm5, ymm7, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm1, ymm1, ymm3
write_lanes 6144, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+6144], [r8+12288]; call {estimate}
buffers [r8+768], [r8+6144], [r8+12288]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
read_lanes_01 1152, 2, 3, 4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm0, ymm1
write_lanes 1536, 2, 0, 1, 1, 3, 4, 5
read_lanes_23 1152, 0, 1, 2
read_lanes_01 384, 2, 3, 4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm0, ymm1
write_lanes 1920, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+6144], [r8+1536], [r8+1920]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 11520, 0, 1, 2
read_lanes_01 13952, 1, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lanes_23 13184, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 5376, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 5376, 2, 4, 6
vpsubq ymm6, ymm5, ymm2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
read_lanes_01 6144, 4, 5, 7
read_lanes_23 6144, 7, 8, 9
vpsubq ymm8, ymm5, ymm7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm8, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm2
write_lanes 6912, 3, 1, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+12288], [r8+6912], [r8+12288]; call {estimate}
buffers [r8+0], [r8+6912], [r8+12288]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    136, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+96]
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+288]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+480]
vmovapd ymm2, [r9+rax+576]
vmovapd ymm3, [r9+rax+672]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152], [r8+0], [r8+384]; call {multiply}
buffers [r8+1920], [r8+768], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+3904]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1152, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 1152, 1, 3, 4
write_lanes 2688, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1152, 0, 1, 2
read_lanes_23 1152, 2, 3, 4
write_lanes 2688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3456], [r8+2688], [r8+3456]; call {estimate}
buffers [r8+3904], [r8+1920], [r8+3904]; call {estimate}
buffers [r8+0], [r8+2688], [r8+3456]; call {fold}
buffers [r8+384], [r8+1920], [r8+3904]; call {fold}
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
                    344, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r9+0], [r10+0]; call {multiply}
buffers [r8+1536], [r9+384], [r10+384]; call {multiply}
buffers [r8+2304], [r9+768], [r10+768]; call {multiply}
buffers [r8+3072], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+3840], [r8+4608]; call {estimate}
buffers [r8+0], [r8+3840], [r8+4608]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+384]
vmovapd [r8+rax+5056], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+3072], [r8+384], [r8+5056]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+3840], [r8+4608]; call {estimate}
buffers [r8+384], [r8+3840], [r8+4608]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+5056], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+5440], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+3072], [r8+5056], [r8+5440]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+5824], ymm0
vpaddq ymm0, ymm1, [r8+rax+1536]
vmovapd [r8+rax+6592], ymm0
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+7360], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+3840], [r8+4608]; call {estimate}
buffers [r8+8128], [r8+5824], [r8+8128]; call {estimate}
buffers [r8+8576], [r8+6592], [r8+8576]; call {estimate}
buffers [r8+9024], [r8+7360], [r8+9024]; call {estimate}
buffers [r8+5056], [r8+3840], [r8+4608]; call {fold}
buffers [r8+5440], [r8+5824], [r8+8128]; call {fold}
buffers [r8+9472], [r8+6592], [r8+8576]; call {fold}
buffers [r8+9856], [r8+7360], [r8+9024]; call {fold}
// 6 to multiply
buffers [r8+768], [r8+0], [r8+9856]; call {multiply}
buffers [r8+1536], [r8+384], [r8+5056]; call {multiply}
buffers [r8+2304], [r8+9472], [r8+9856]; call {multiply}
buffers [r8+3072], [r8+5056], [r8+5440]; call {multiply}
buffers [r8+3840], [r8+384], [r8+9472]; call {multiply}
buffers [r8+5824], [r8+0], [r8+5440]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+6592], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+7360], ymm0
vmovapd ymm0, [r8+rax+5824]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+4608], [r8+6592], [r8+4608]; call {estimate}
buffers [r8+8128], [r8+7360], [r8+8128]; call {estimate}
buffers [r8+8576], [r8+10240], [r8+8576]; call {estimate}
buffers [r8+0], [r8+6592], [r8+4608]; call {fold}
buffers [r8+384], [r8+7360], [r8+8128]; call {fold}
buffers [r8+5056], [r8+10240], [r8+8576]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+5056]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    50, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5056]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+1152], [r8+384], [r8+1152]; call {estimate}
buffers [r8+0], [r8+384], [r8+1152]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    636, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r9+768], [r8+0]; call {multiply}
buffers [r8+1536], [r9+1152], [r8+0]; call {multiply}
buffers [r8+2304], [r9+2304], [r8+0]; call {multiply}
buffers [r8+3072], [r9+2688], [r8+0]; call {multiply}
buffers [r8+3840], [r9+3840], [r8+0]; call {multiply}
buffers [r8+4608], [r9+4224], [r8+0]; call {multiply}
buffers [r8+5376], [r9+0], [r8+384]; call {multiply}
buffers [r8+6144], [r9+384], [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm1, ymm0, [r8+rax+768]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6912], ymm1
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+8448], [r8+6912], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+7680], [r8+8896]; call {estimate}
buffers [r8+0], [r8+6912], [r8+8448]; call {fold}
buffers [r8+384], [r8+7680], [r8+8896]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r8+0], [r8+9344]; call {multiply}
buffers [r8+1536], [r8+384], [r8+9344]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, [r8+rax+2304]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6912], ymm1
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+8448], [r8+6912], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+7680], [r8+8896]; call {estimate}
buffers [r8+0], [r8+6912], [r8+8448]; call {fold}
buffers [r8+384], [r8+7680], [r8+8896]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+2304], [r8+384], [r8+9344]; call {multiply}
buffers [r8+3072], [r8+0], [r8+9344]; call {multiply}
buffers [r8+6912], [r9+1920], [r8+9344]; call {multiply}
buffers [r8+7680], [r9+1536], [r8+9344]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm1, ymm0, [r8+rax+3840]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+14336], ymm1
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+15104], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm1, ymm0, [r8+rax+5376]
vmovapd [r8+rax+9728], ymm1
vpaddq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm1, ymm0, [r8+rax+768]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+11264], ymm1
vmovapd ymm1, [r8+rax+768]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, [r8+rax+2304]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+12800], ymm1
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+8448], [r8+9728], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+10496], [r8+8896]; call {estimate}
buffers [r8+15872], [r8+11264], [r8+15872]; call {estimate}
buffers [r8+16320], [r8+12032], [r8+16320]; call {estimate}
buffers [r8+16768], [r8+12800], [r8+16768]; call {estimate}
buffers [r8+17216], [r8+13568], [r8+17216]; call {estimate}
buffers [r8+0], [r8+9728], [r8+8448]; call {fold}
buffers [r8+384], [r8+10496], [r8+8896]; call {fold}
buffers [r8+9344], [r8+11264], [r8+15872]; call {fold}
buffers [r8+17664], [r8+12032], [r8+16320]; call {fold}
buffers [r8+18048], [r8+12800], [r8+16768]; call {fold}
buffers [r8+18432], [r8+13568], [r8+17216]; call {fold}
buffers [r8+8448], [r8+6912], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+7680], [r8+8896]; call {estimate}
buffers [r8+15872], [r8+14336], [r8+15872]; call {estimate}
buffers [r8+16320], [r8+15104], [r8+16320]; call {estimate}
buffers [r8+18816], [r8+6912], [r8+8448]; call {fold}
buffers [r8+19200], [r8+7680], [r8+8896]; call {fold}
buffers [r8+19584], [r8+14336], [r8+15872]; call {fold}
buffers [r8+19968], [r8+15104], [r8+16320]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r9+rax+3456]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+9344]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+17664]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+18048]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+18432]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+18816]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+19200]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+19584]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+19968]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    100, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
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
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r8+0], [r9+0]; call {multiply}
buffers [r8+1536], [r8+384], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2304], [r8+768], [r8+2304]; call {estimate}
buffers [r8+2752], [r8+1536], [r8+2752]; call {estimate}
buffers [r8+0], [r8+768], [r8+2304]; call {fold}
buffers [r8+384], [r8+1536], [r8+2752]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    876, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+384], ymm1
vmovapd ymm2, [r12+rax+768]
vsubpd ymm2, ymm2, [r11+rax+768]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r12+rax+1152]
vsubpd ymm3, ymm3, [r11+rax+1152]
vmovapd [r8+rax+1920], ymm3
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd [r8+rax+1152], ymm5
vaddpd ymm5, ymm0, ymm1
vmovapd [r8+rax+768], ymm5
vmovapd ymm5, [r9+rax+1152]
vaddpd ymm6, ymm5, [r9+rax+768]
vmovapd [r8+rax+2688], ymm6
vaddpd ymm6, ymm2, ymm3
vmovapd [r8+rax+2304], ymm6
vmovapd ymm6, [r9+rax+768]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd [r8+rax+3456], ymm6
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+4224], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3072], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+3840], ymm1
vaddpd ymm2, ymm6, ymm4
vmovapd [r8+rax+4992], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376], [r8+0], [r9+0]; call {multiply}
buffers [r8+6144], [r8+384], [r9+384]; call {multiply}
buffers [r8+6912], [r8+1536], [r9+768]; call {multiply}
buffers [r8+7680], [r8+1920], [r9+1152]; call {multiply}
buffers [r8+8448], [r8+768], [r8+1152]; call {multiply}
buffers [r8+9216], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9984], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+10752], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+11520], [r8+4608], [r8+4992]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1152], ymm1
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm2, ymm1, [r9+rax+768]
vmovapd [r8+rax+2688], ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+3456], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+4224], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [r12+rax+1536]
vsubpd ymm0, ymm0, [r11+rax+1536]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+1920]
vsubpd ymm1, ymm1, [r11+rax+1920]
vmovapd [r8+rax+384], ymm1
vmovapd ymm2, [r12+rax+2304]
vsubpd ymm2, ymm2, [r11+rax+2304]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r12+rax+2688]
vsubpd ymm3, ymm3, [r11+rax+2688]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+768], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+2304], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3072], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+3840], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+12288], [r8+0], [r9+0]; call {multiply}
buffers [r8+13056], [r8+384], [r9+384]; call {multiply}
buffers [r8+13824], [r8+1536], [r9+768]; call {multiply}
buffers [r8+14592], [r8+1920], [r9+1152]; call {multiply}
buffers [r8+15360], [r8+768], [r8+1152]; call {multiply}
buffers [r8+16128], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+16896], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+17664], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+18432], [r8+4608], [r8+4992]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm1, ymm0, [r8+rax+6144]
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm3, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+9216]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+7680]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+19200], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+19968], ymm4
vmovapd ymm4, [r8+rax+9984]
vpsubq ymm5, ymm4, [r8+rax+10752]
vmovapd ymm6, [r8+rax+11520]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+10752]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+20736], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+21504], ymm0
vmovapd ymm0, [r8+rax+12288]
vpsubq ymm1, ymm0, [r8+rax+13056]
vmovapd ymm2, [r8+rax+15360]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+13056]
vmovapd ymm2, [r8+rax+13824]
vpsubq ymm3, ymm2, [r8+rax+14592]
vmovapd ymm4, [r8+rax+16128]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+14592]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+22272], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+23040], ymm4
vmovapd ymm4, [r8+rax+16896]
vpsubq ymm5, ymm4, [r8+rax+17664]
vmovapd ymm6, [r8+rax+18432]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+17664]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+23808], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+24576], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+25344], [r8+19200], [r8+25344]; call {estimate}
buffers [r8+25792], [r8+19968], [r8+25792]; call {estimate}
buffers [r8+26240], [r8+20736], [r8+26240]; call {estimate}
buffers [r8+26688], [r8+21504], [r8+26688]; call {estimate}
buffers [r8+27136], [r8+22272], [r8+27136]; call {estimate}
buffers [r8+27584], [r8+23040], [r8+27584]; call {estimate}
buffers [r8+0], [r8+19200], [r8+25344]; call {fold}
buffers [r8+384], [r8+19968], [r8+25792]; call {fold}
buffers [r8+768], [r8+20736], [r8+26240]; call {fold}
buffers [r8+1152], [r8+21504], [r8+26688]; call {fold}
buffers [r8+1536], [r8+22272], [r8+27136]; call {fold}
buffers [r8+1920], [r8+23040], [r8+27584]; call {fold}
buffers [r8+25344], [r8+23808], [r8+25344]; call {estimate}
buffers [r8+25792], [r8+24576], [r8+25792]; call {estimate}
buffers [r8+2304], [r8+23808], [r8+25344]; call {fold}
buffers [r8+2688], [r8+24576], [r8+25792]; call {fold}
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
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r10+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    124, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r9+0], [r10+0]; call {multiply}
buffers [r8+1152], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1920], [r8+384], [r8+1920]; call {estimate}
buffers [r8+2368], [r8+1152], [r8+2368]; call {estimate}
buffers [r8+0], [r8+384], [r8+1920]; call {fold}
buffers [r8+2816], [r8+1152], [r8+2368]; call {fold}
// 1 to multiply
buffers [r8+384], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1920], [r8+1152], [r8+1920]; call {estimate}
buffers [r8+3200], [r8+1152], [r8+1920]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r8+3584], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1920], [r8+1152], [r8+1920]; call {estimate}
buffers [r8+0], [r8+1152], [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    1020, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+384]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+384], ymm2
vmovapd ymm2, [r10+rax+1152]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+1152]
vaddpd ymm4, ymm3, [r9+rax+768]
vmovapd [r8+rax+1152], ymm4
vmovapd ymm4, [r10+rax+768]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+1536], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vmovapd ymm2, [r9+rax+768]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1920], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+2688], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+3072], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+3840], [r9+0], [r10+0]; call {multiply}
buffers [r8+4608], [r9+384], [r10+384]; call {multiply}
buffers [r8+5376], [r8+0], [r8+384]; call {multiply}
buffers [r8+6144], [r9+768], [r10+768]; call {multiply}
buffers [r8+6912], [r9+1152], [r10+1152]; call {multiply}
buffers [r8+7680], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8448], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+9216], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9984], [r8+3072], [r8+3456]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1152], ymm1
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm2, ymm1, [r9+rax+768]
vmovapd [r8+rax+2688], ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+3456], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11136], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+384], ymm1
vmovapd ymm2, [r12+rax+768]
vsubpd ymm2, ymm2, [r11+rax+768]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r12+rax+1152]
vsubpd ymm3, ymm3, [r11+rax+1152]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+768], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+2304], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3072], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+10752], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11520], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+10752]; call {carry}
buffers [r8+11520]; call {carry}
buffers [r8+12288], [r8+0], [r9+0]; call {multiply}
buffers [r8+13056], [r8+384], [r9+384]; call {multiply}
buffers [r8+13824], [r8+1536], [r9+768]; call {multiply}
buffers [r8+14592], [r8+1920], [r9+1152]; call {multiply}
buffers [r8+15360], [r8+768], [r8+1152]; call {multiply}
buffers [r8+16128], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+16896], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+17664], [r8+10752], [r8+11136]; call {multiply}
buffers [r8+18432], [r8+11520], [r8+11904]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4608]
vmovapd ymm2, [r8+rax+5376]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm3, ymm2, [r8+rax+6912]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6912]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+19200], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+19968], ymm4
vmovapd ymm4, [r8+rax+8448]
vpsubq ymm5, ymm4, [r8+rax+9216]
vmovapd ymm6, [r8+rax+9984]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+9216]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+20736], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+21504], ymm0
vmovapd ymm0, [r8+rax+12288]
vpsubq ymm1, ymm0, [r8+rax+13056]
vmovapd ymm2, [r8+rax+15360]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+13056]
vmovapd ymm2, [r8+rax+13824]
vpsubq ymm3, ymm2, [r8+rax+14592]
vmovapd ymm4, [r8+rax+16128]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+14592]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+22272], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+23040], ymm4
vmovapd ymm4, [r8+rax+16896]
vpsubq ymm5, ymm4, [r8+rax+17664]
vmovapd ymm6, [r8+rax+18432]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+17664]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+23808], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+24576], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+25344], [r8+19200], [r8+25344]; call {estimate}
buffers [r8+25792], [r8+19968], [r8+25792]; call {estimate}
buffers [r8+26240], [r8+20736], [r8+26240]; call {estimate}
buffers [r8+26688], [r8+21504], [r8+26688]; call {estimate}
buffers [r8+27136], [r8+22272], [r8+27136]; call {estimate}
buffers [r8+27584], [r8+23040], [r8+27584]; call {estimate}
buffers [r8+0], [r8+19200], [r8+25344]; call {fold}
buffers [r8+384], [r8+19968], [r8+25792]; call {fold}
buffers [r8+768], [r8+20736], [r8+26240]; call {fold}
buffers [r8+1152], [r8+21504], [r8+26688]; call {fold}
buffers [r8+1536], [r8+22272], [r8+27136]; call {fold}
buffers [r8+1920], [r8+23040], [r8+27584]; call {fold}
buffers [r8+25344], [r8+23808], [r8+25344]; call {estimate}
buffers [r8+25792], [r8+24576], [r8+25792]; call {estimate}
buffers [r8+2304], [r8+23808], [r8+25344]; call {fold}
buffers [r8+2688], [r8+24576], [r8+25792]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3072], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+3456], ymm2
vmulpd ymm2, ymm1, [rcx+2240]
vmovapd [r8+rax+10752], ymm2
vmovapd ymm2, [r8+rax+1152]
vaddpd ymm3, ymm2, [r8+rax+768]
vmovapd [r8+rax+11136], ymm3
vmovapd ymm3, [r8+rax+768]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+11520], ymm4
vmulpd ymm4, ymm3, [rcx+2240]
vmovapd [r8+rax+11904], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+29184], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+28032], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+28416], ymm0
vmulpd ymm0, ymm1, [rcx+2240]
vmovapd [r8+rax+28800], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+28032]; call {carry}
buffers [r8+28800]; call {carry}
buffers [r8+3840], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+4608], [r8+10752], [r8+384]; call {multiply}
buffers [r8+5376], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+6144], [r8+11904], [r8+1152]; call {multiply}
buffers [r8+6912], [r8+28032], [r8+28416]; call {multiply}
buffers [r8+7680], [r8+28800], [r8+29184]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm1, ymm0, [r8+rax+6144]
vpaddq ymm2, ymm0, [r8+rax+6144]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4608]
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+6144]
vmovapd ymm4, [r12+rax+0]
vaddpd ymm4, ymm4, [r11+rax+0]
vaddpd ymm4, ymm4, [rcx+96]
vpsubq ymm4, ymm4, [rcx+96]
vpsubq ymm1, ymm1, ymm4
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r12+rax+384]
vaddpd ymm1, ymm1, [r11+rax+384]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+9216], ymm1
vmovapd ymm1, [r12+rax+768]
vaddpd ymm1, ymm1, [r11+rax+768]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+9984], ymm0
vmovapd ymm0, [r12+rax+1152]
vaddpd ymm0, ymm0, [r11+rax+1152]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm1, ymm0, [r8+rax+6144]
vpaddq ymm2, ymm0, [r8+rax+6144]
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+4608]
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+6144]
vmovapd [r8+rax+8448], ymm1
vmovapd [r8+rax+9216], ymm2
vmovapd [r8+rax+9984], ymm0
vmovapd [r8+rax+12288], ymm3
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+25344], [r8+8448], [r8+25344]; call {estimate}
buffers [r8+25792], [r8+9216], [r8+25792]; call {estimate}
buffers [r8+26240], [r8+9984], [r8+26240]; call {estimate}
buffers [r8+26688], [r8+12288], [r8+26688]; call {estimate}
buffers [r8+3072], [r8+8448], [r8+25344]; call {fold}
buffers [r8+3456], [r8+9216], [r8+25792]; call {fold}
buffers [r8+10752], [r8+9984], [r8+26240]; call {fold}
buffers [r8+11136], [r8+12288], [r8+26688]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+28416], ymm1
vmovapd ymm1, [r8+rax+1152]
vaddpd ymm2, ymm1, [r8+rax+768]
vmovapd [r8+rax+29952], ymm2
vmovapd ymm2, [r8+rax+768]
vaddpd ymm2, ymm2, [r8+rax+0]
vmovapd [r8+rax+30720], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+31488], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+32256], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+11520], ymm0
vmovapd ymm1, [r11+rax+384]
vsubpd ymm1, ymm1, [r8+rax+3456]
vmovapd [r8+rax+11904], ymm1
vmovapd ymm2, [r11+rax+768]
vsubpd ymm2, ymm2, [r8+rax+10752]
vmovapd [r8+rax+28800], ymm2
vmovapd ymm3, [r11+rax+1152]
vsubpd ymm3, ymm3, [r8+rax+11136]
vmovapd [r8+rax+29184], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+28032], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+29568], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+30336], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+31104], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+31872], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+28032]; call {carry}
buffers [r8+29568]; call {carry}
buffers [r8+30336]; call {carry}
buffers [r8+31104]; call {carry}
buffers [r8+31872]; call {carry}
buffers [r8+3840], [r8+11520], [r8+0]; call {multiply}
buffers [r8+4608], [r8+11904], [r8+384]; call {multiply}
buffers [r8+5376], [r8+28800], [r8+768]; call {multiply}
buffers [r8+6144], [r8+29184], [r8+1152]; call {multiply}
buffers [r8+6912], [r8+28032], [r8+28416]; call {multiply}
buffers [r8+7680], [r8+29568], [r8+29952]; call {multiply}
buffers [r8+8448], [r8+30336], [r8+30720]; call {multiply}
buffers [r8+9216], [r8+31104], [r8+31488]; call {multiply}
buffers [r8+9984], [r8+31872], [r8+32256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4608]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd ymm2, [r8+rax+5376]
vpsubq ymm3, ymm2, [r8+rax+6144]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6144]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+8448]
vpsubq ymm7, ymm6, [r8+rax+9216]
vmovapd ymm8, [r8+rax+9984]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+9216]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r11+rax+1536]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+12288], ymm3
vaddpd ymm3, ymm2, [r11+rax+1920]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+13056], ymm3
vaddpd ymm3, ymm2, [r11+rax+2304]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vaddpd ymm1, ymm2, [r11+rax+2688]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+14592], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4608]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd ymm2, [r8+rax+5376]
vpsubq ymm3, ymm2, [r8+rax+6144]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6144]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+8448]
vpsubq ymm7, ymm6, [r8+rax+9216]
vmovapd ymm8, [r8+rax+9984]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+9216]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+12288], ymm4
vmovapd [r8+rax+13056], ymm5
vmovapd [r8+rax+13824], ymm1
vmovapd [r8+rax+14592], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+25344], [r8+12288], [r8+25344]; call {estimate}
buffers [r8+25792], [r8+13056], [r8+25792]; call {estimate}
buffers [r8+26240], [r8+13824], [r8+26240]; call {estimate}
buffers [r8+26688], [r8+14592], [r8+26688]; call {estimate}
buffers [r8+0], [r8+12288], [r8+25344]; call {fold}
buffers [r8+384], [r8+13056], [r8+25792]; call {fold}
buffers [r8+768], [r8+13824], [r8+26240]; call {fold}
buffers [r8+1152], [r8+14592], [r8+26688]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1536], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r11+rax+1920], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r11+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r11+rax+2688], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+10752]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+11136]
vmovapd [r11+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
