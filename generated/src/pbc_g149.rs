// @generated from curves/pbc-g149.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-g149`, with about 74 bits of security, which is too weak for new work.
//!
//! Embedding degree 10, 149-bit p and 149-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^10 - 1)/r.
//! G2 is all of the M twist of degree 2 over Fp5.
//!
//! An element of Fp is 3 Montgomery words; 3 doubles of 50 bits on the vector back end.
//! One pairing takes 58298 products and 17836 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 3>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 5 by `u`.
#[allow(dead_code)]
pub type Fp5 = ::curvegen_runtime::Extension<parameters::Fp5Params>;

/// The extension of [`Fp5`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp10 = ::curvegen_runtime::Extension<parameters::Fp10Params>;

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

/// A first argument with its Miller lines computed once.
#[allow(dead_code)]
pub type G1Prepared = ::curvegen_runtime::G1Prepared<parameters::Params>;

/// As [`multi_miller_loop`], with the first arguments prepared.
#[allow(dead_code)]
pub fn multi_miller_loop_g1(terms: &[(&G1Prepared, &G2Affine)]) -> MillerLoopResult {
    Engine::multi_miller_loop_g1(terms)
}

/// A second argument, for generic code. The Tate pairing gains only from [`G1Prepared`].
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

    impl rt::RingParams<3> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 19];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x2e80cdb3bc5c9323, 0x359e7c1247737997, 0x0000000000169056],
            inverse: 0x8279b2a5dd2ccb75,
            negated: [0xd17f324c43a36cdd, 0xca6183edb88c8668, 0xffffffffffe96fa9],
            offset: rt::Long {
                low: [0xd9de2e4991800000, 0x0923b9bccb974066, 0x00000b482b1acf3e],
                top: 0,
            },
            reciprocal: 0xb58792b90d99153e,
            window: 2,
            fraction: 20,
        };
        const BITS: u32 = 149;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 35;
        const ONE: [u64; 3] = [
            0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25,
        ];
        const R_SQUARED: [u64; 3] = [
            0x808bc9b2dac016d1, 0x0900a74e2503f4a6, 0x0000000000113a1a,
        ];
    }

    impl rt::VectorForms<3> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FpParams {
        type Repr = [u8; 19];
        const MODULUS_TEXT: &'static str = "0x169056359e7c12477379972e80cdb3bc5c9323";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 3] = [
            0x8a1fee225e9f953c, 0xcddd1446add79f45, 0x000000000011afbd,
        ];
        const GENERATOR: [u64; 3] = [
            0x1fb9ad6d8bb3ce63, 0x934d6642d643e595, 0x000000000012eb0e,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x48c1bf22bb79fbce, 0xcf82cf973337b4a3, 0x000000000009c130,
        ];
        const DELTA: [u64; 3] = [
            0xe49d2c54c910bb63, 0x0a090f051185958c, 0x00000000000455f0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x48c1bf22bb79fbce, 0xcf82cf973337b4a3, 0x000000000009c130],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<3> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 19];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x1c5aa2b9cfe0d4a7, 0x359e7c1247737017, 0x0000000000169056],
            inverse: 0x50f9962645186ce9,
            negated: [0xe3a55d46301f2b59, 0xca6183edb88c8fe8, 0xffffffffffe96fa9],
            offset: rt::Long {
                low: [0x5ce7f06a53800000, 0x0923b9b80b8e2d51, 0x00000b482b1acf3e],
                top: 0,
            },
            reciprocal: 0xb58792b90d99153e,
            window: 2,
            fraction: 20,
        };
        const BITS: u32 = 149;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 35;
        const ONE: [u64; 3] = [
            0xb4c015e1abc0ce71, 0x668775c81baa7684, 0x00000000000ccf25,
        ];
        const R_SQUARED: [u64; 3] = [
            0x1dd37dcc5c54aa3a, 0x0b6a8207aef5c13c, 0x000000000008c1c7,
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
        type Repr = [u8; 19];
        const MODULUS_TEXT: &'static str = "0x169056359e7c12477370171c5aa2b9cfe0d4a7";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 3] = [
            0xe88d5c4dbdd0d18c, 0xce12f8ed318ef34d, 0x000000000011afbd,
        ];
        const GENERATOR: [u64; 3] = [
            0x9c30b0fe42a32722, 0x2cd8c441eb4eed5b, 0x000000000015f903,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x679a8cd824200636, 0xcf17064a2bc8f992, 0x000000000009c130,
        ];
        const DELTA: [u64; 3] = [
            0x9b350698f3311604, 0xf836755fc273dcf6, 0x0000000000126d10,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x679a8cd824200636, 0xcf17064a2bc8f992, 0x000000000009c130],
        ];
    }

    /// The constants of Fp5.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp5Params;

    impl rt::ExtensionParams for Fp5Params {
        type Prime = super::Fp;
        type Below = super::Fp;
        type Array<E: rt::Element> = [E; 5];
        const STEP: usize = 5;
        const ONE: [[u64; 3]; 5] = [
            [0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
        ];
        const REDUCTION: &'static [[[u64; 3]; 1]] = &[
            [[0x0b5cd80d03ac4e82, 0x6c7e912ee64c58ed, 0x00000000000769f4]],
            [[0xc34bdba6517fff21, 0xc81c5cb1d8cd872e, 0x000000000005a5aa]],
            [[0x58a7c98e17a77680, 0x8e16831c0f5e83b9, 0x000000000015a139]],
            [[0x1c84357b30f9e964, 0xa4cd10ab772363ce, 0x0000000000167214]],
            [[0xb5b171936020f825, 0x1d8c5539b4350742, 0x00000000000eeb0d]],
        ];
        const NONSQUARE: [[u64; 3]; 5] = [
            [0x9cfd4f6e45689b87, 0x9698dce3e1041050, 0x0000000000030df4],
            [0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25],
            [0; 3],
            [0; 3],
            [0; 3],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 3]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [0x9ac4ab1c44a3aef7, 0x4e992c9e6fc8888e, 0x00000000000c6e1a],
            ],
            half_order_below: &[
                0x974066d9de2e4992, 0x1acf3e0923b9bccb, 0x00000000000b482b,
            ],
        };
    }

    /// The constants of Fp10.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp10Params;

    impl rt::ExtensionParams for Fp10Params {
        type Prime = super::Fp;
        type Below = super::Fp5;
        type Array<E: rt::Element> = [E; 10];
        const STEP: usize = 2;
        const ONE: [[u64; 3]; 10] = [
            [0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
        ];
        const REDUCTION: &'static [[[u64; 3]; 5]] = &[
            [
                [0x9ff332bbd3588956, 0xf4ee253460fa85b8, 0x00000000001036ee],
                [0; 3],
                [0; 3],
                [0; 3],
                [0; 3],
            ],
        ];
        const NONSQUARE: [[u64; 3]; 10] = [
            [0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 3]; 5]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0x6cdf117a84865e6d, 0x2d00f42b2eff54fd, 0x00000000000b223d],
                [0x37668cbfd14a7219, 0xd521dbca0aa67c18, 0x000000000012f98b],
                [0x597449d30e7e0fec, 0xbb9233bc83403170, 0x000000000008a119],
                [0x963e7736d81deb44, 0x539cca694fd66557, 0x00000000000f2232],
                [0x41b9819f62ab267f, 0x318abea237015a66, 0x00000000000f4551],
            ],
            nonresidue_adjustment: [
                [0x52ddd1e657eb52a0, 0xbf1dc80a5d0e70c7, 0x000000000008f237],
                [0xb827c29926695184, 0x4bb61b0e9dbe97ff, 0x00000000000324fe],
                [0xb996c6b5b6cfbc82, 0x8d13b89d57a37eb7, 0x00000000000426eb],
                [0xe3dbaf52deda0866, 0xbfd18597c1e7ecda, 0x0000000000038d63],
                [0x63cb9fc69ba3b445, 0x5824a1e51fec27b6, 0x00000000001545e9],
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
        type Compressed = [u8; 20];
        type Uncompressed = [u8; 38];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 3]; 1]> = Some([
            [0x4be822deb0045d2a, 0x3a950d8741b03e6c, 0x000000000011708d],
        ]);
        const B: [[u64; 3]; 1] = [
            [0x337a28da4d5f55ec, 0x14d683671ef39357, 0x00000000000ec495],
        ];
        const GENERATOR: [[[u64; 3]; 1]; 2] = [
            [[0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25]],
            [[0x9c9f9702647455d8, 0x381a3337958e7d6b, 0x00000000000e5fb4]],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 149,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x1c5aa2b9cfe0d4a7, 0x359e7c1247737017, 0x0000000000169056,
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
        const MAP: &'static rt::Map<[[u64; 3]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [[0x48c1bf22bb79fbce, 0xcf82cf973337b4a3, 0x000000000009c130]],
            c1: [[0x3053c51e58d4f490, 0xa9c44577107b098e, 0x0000000000071538]],
            c2: [[0x8a1fee225e9f953c, 0xcddd1446add79f45, 0x000000000011afbd]],
            c3: [[0xed0ec64cebe21cd3, 0x6540d0bf94b5b064, 0x000000000008b71a]],
            c4: [[0x1be1d1c67f5477c5, 0xaec6b56413015339, 0x00000000000eb41c]],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp5;
        type Scalar = super::Fr;
        type Compressed = [u8; 96];
        type Uncompressed = [u8; 190];
        type Buffer = [u8; 641];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 3]; 5]> = Some([
            [0x98e61c22ed0bc5b4, 0xa5b8ef4997a1bc03, 0x000000000001310b],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
        ]);
        const B: [[u64; 3]; 5] = [
            [0x1ff70ee9aeae108b, 0x195228e81d05a4e7, 0x00000000000ec39b],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
        ];
        const GENERATOR: [[[u64; 3]; 5]; 2] = [
            [
                [0x095d23e8db167fe6, 0xf22c275acf369fc0, 0x00000000000549f0],
                [0x0e2cf03321229a8f, 0xd06f2a1269f3c330, 0x00000000000804c4],
                [0xb8ca98b904aa29c7, 0xb287f2e5c416f8eb, 0x00000000000b444d],
                [0x59209e388d375263, 0x2fe306377dae4198, 0x0000000000124b27],
                [0x91b1e1ded7be5665, 0x0ae79163e820f1ba, 0x00000000000ba599],
            ],
            [
                [0xa679ae89edc42161, 0x3bae9b47754ec82b, 0x000000000013318d],
                [0x3bca6e74e15e0c6c, 0xeca0fca4891abdad, 0x00000000000ab1ba],
                [0x1ea37fbba2e544f4, 0xc8b7f1c533b04207, 0x00000000000bc64b],
                [0xed3fa869f5cfd579, 0x60e35d47b770bc7d, 0x00000000000b94f7],
                [0x6c892324cf150214, 0x38bc089ee0e49eb1, 0x000000000014e176],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x961022e32fdad099, 0xa4b406fdb4d85d85, 0x967ce4cf7cdf37fb,
            0x10ce6a6c925ed88b, 0x8f55d71ffd18262e, 0x92d40fad3fee14cd,
            0x13a45d43e4cb02ea, 0x6b357f7c3eb03d86, 0x0c21193d1af89dd6,
            0x000000000003f489,
        ];
        const IS_QUOTIENT: bool = true;
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[],
            bits: 150,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x12262af9ec7bbe7c, 0x0000000000000980],
                width: 4,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0x961022e32fdad099, 0xa4b406fdb4d85d85, 0x967ce4cf7cdf37fb,
                0x10ce6a6c925ed88b, 0x8f55d71ffd18262e, 0x92d40fad3fee14cd,
                0x13a45d43e4cb02ea, 0x6b357f7c3eb03d86, 0x0c21193d1af89dd6,
                0x000000000003f489,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 3]; 5]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [0x82bc5dff464b32dc, 0xfcb4895ef53fd544, 0x00000000000fdd19],
                [0; 3],
                [0; 3],
                [0; 3],
                [0; 3],
            ],
            c1: [
                [0x3dc31161c7ee256e, 0x7580669b8f010538, 0x0000000000032a4c],
                [0; 3],
                [0; 3],
                [0; 3],
                [0; 3],
            ],
            c2: [
                [0xed229eb41936f9b5, 0x37443762ccd38ef4, 0x00000000000ea1c9],
                [0; 3],
                [0; 3],
                [0; 3],
                [0; 3],
            ],
            c3: [
                [0xf511f9dcdb7fd831, 0x06d043a97d353783, 0x000000000008a55b],
                [0; 3],
                [0; 3],
                [0; 3],
                [0; 3],
            ],
            c4: [
                [0x53ed80b3c155d2f5, 0xa358636a1c11e25a, 0x0000000000003bf9],
                [0; 3],
                [0; 3],
                [0; 3],
                [0; 3],
            ],
        });
    }

    /// The constants of the pairing.
    #[derive(Clone, Copy, Debug)]
    pub struct Params;

    impl rt::PairingParams for Params {
        type Prime = super::Fp;
        type Scalar = super::Fr;
        type Target = super::Fp10;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G1Params;
        type Fixed = G2Params;
        type Accumulator<E: rt::Element> = [E; 10];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 190];
        type GtCompressed = [u8; 95];
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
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
                Add(0),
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
                Sub(0),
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
                Double,
            ]
        };
        const OFFSET: Option<[[[u64; 3]; 5]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 3]; 10] = [
            [0xefee8045a2fd2c43, 0xb26054021a432e81, 0x000000000003f210],
            [0x95f24f1ffdb44233, 0x65bb2ac25784b43c, 0x000000000010aeb5],
            [0x0c67185b66cdf869, 0x8e72591d10bea99f, 0x000000000007b64f],
            [0x1d87a43aab8cdc0d, 0x8cd5a1bcacd633bb, 0x000000000011c028],
            [0xc7bf49655b5a6e8d, 0xff635c76e1525388, 0x0000000000156361],
            [0x1bb451e897c54365, 0x317b58b9e939cd09, 0x000000000010aa1b],
            [0xc068cdab883021a4, 0x8ed51e947f8c63f9, 0x00000000000ba3ab],
            [0x726e1d0b20fd4e9c, 0x3407c4f56f16e444, 0x00000000000b3306],
            [0x6651dc5e994a6786, 0xe6f9dba2dcb2afe3, 0x000000000012fe46],
            [0xac98ce0c8ed16901, 0xd13360e923326f77, 0x000000000010e0e8],
        ];
        const LATTICE: &'static rt::Lattice = &rt::Lattice {
            basis: &[
                &[0x0000000f98585beb],
                &[0x0000000f98585bea],
                &[0xfffffff067a7a416],
                &[0xfffffff067a7a416],
                &[0x0000000f98585bea],
                &[0x0000001f30b0b7d5],
                &[0x0000000f98585bea],
                &[1],
                &[0x0000000f98585bea],
                &[0xfffffff067a7a415],
                &[1],
                &[0x0000001f30b0b7d4],
                &[0x0000000f98585bea],
                &[1],
                &[0x0000001f30b0b7d4],
                &[0xffffffe0cf4f482c],
            ],
            quotients: &[
                &[
                    0x3d480b202d29d679, 0x8af046fc42d8dc7b, 0x11ab49c638752200,
                    0x000000000690f03d,
                ],
                &[0xd91b2d4b29e7537f, 0x8bfbd3abbb4da4d4, 0x000000000000b0ef],
                &[
                    0x5090ce2c5c54dacd, 0x09e166b4c19ea049, 0x1175651fb4bd6e0e,
                    0x000000000690f03d,
                ],
                &[
                    0x7a96b8c92a230d37, 0xc46948e2dcc7fa78, 0x889fc03c9882dd0d,
                    0x000000000348781e,
                ],
            ],
            bits: 39,
        };
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x12262af9ec7bbe7c, 0x0000000000000980],
            width: 4,
            rows: &[&[0, -1], &[1]],
        };

        #[inline]
        fn roles<'a>(
            p: &'a super::G1Affine,
            q: &'a super::G2Affine,
        ) -> rt::Roles<'a, Self> {
            (p, q)
        }
    }

    ::curvegen_runtime::link_groups!(tate, Params, G1Params, G2Params);
}

mod integer {
    use ::curvegen_runtime::internal as rt;
    use rt::{Kernels, RingParams};
    use super::parameters;

    /// Montgomery words. Every argument and result of a routine is below p.
    type Element = [u64; 3];
    type Long = rt::Long<3>;
    type Wide = rt::Wide<3>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<3>>::Shape, 3>,
        3,
    >;
    const M: &rt::Modulus<3> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x2e80cdb3bc5c9323, 0x359e7c1247737997, 0x0000000000169056,
    ];
    const C0: Element = [0x2323f5a6b8b044a1, 0xc91feae3612720aa, 0x00000000000f2661];
    const C1: Element = [0x6b34f20d6adc9402, 0x6d821f606ea5f268, 0x000000000010eaab];
    const C2: Element = [0xd5d90425a4b51ca3, 0xa787f8f63814f5dd, 0x000000000000ef1c];
    const C3: Element = [0x1c84357b30f9e964, 0xa4cd10ab772363ce, 0x0000000000167214];
    const C4: Element = [0xb5b171936020f825, 0x1d8c5539b4350742, 0x00000000000eeb0d];
    const C5: Element = [0xdb81f9f1166a1fb7, 0x940aacc9a8885191, 0x0000000000163d8e];
    const C6: Element = [0x49f807889e4f96dd, 0x77a7f43ce94b7ba6, 0x000000000007da90];
    const C7: Element = [0xde00636b67153398, 0x8e961aa9d9f61326, 0x00000000001123a2];
    const C8: Element = [0xcd8281ab5defec9c, 0xa83a5eb63aa5969a, 0x00000000000fffde];
    const C9: Element = [0xf0e719da196a1c51, 0x4c5a4c9714bdf50e, 0x00000000001169cf];
    const C10: Element = [0x8a69a7df32d4df83, 0xe32a0bc2dcb25256, 0x0000000000101394];
    const C11: Element = [0x6cca78a74f140a0e, 0xe96eb98728bf31aa, 0x0000000000009f6b];
    const C12: Element = [0x7c290dade67fb280, 0x7119584cae84593a, 0x00000000001428e2];
    const C13: Element = [0xb786683926482922, 0x1dab5520060a9822, 0x000000000006ba81];
    const C14: Element = [0x7d63ba36e90dc17a, 0x6fd37925d31a1e21, 0x00000000001269d0];
    const C15: Element = [0x7f6af830898e29d0, 0x6bb1599a33bb43a8, 0x00000000000ed8fb];
    const C16: Element = [0x4b3862a2bdbc7f2a, 0x79d23aab396e5390, 0x000000000011cbc0];
    const C17: Element = [0x31a74f20e27af700, 0x2fb24652a34e3e11, 0x00000000000e12f6];
    const C18: Element = [0x1ef95612f7212cb6, 0x9f30c22f1bf90c57, 0x0000000000055603];
    const C19: Element = [0xa793c1a6e3bfb8a7, 0xcd077d4be2f14d68, 0x00000000000947ca];
    const C20: Element = [0x9ff332bbd3588956, 0xf4ee253460fa85b8, 0x00000000001036ee];
    const C21: Element = [0x13076d2cc2cd56b7, 0x711590cad0cf3186, 0x0000000000116df8];
    const C22: Element = [0xe41bc5cf7f7c12c0, 0x6ab28e5342640b6c, 0x000000000014731e];
    const C23: Element = [0x4e0899857aea9715, 0x52f58c4a4a7653f5, 0x00000000000f1d95];
    const C24: Element = [0x422e03f49e38836d, 0x531c7dd287204edb, 0x00000000000840e3];
    const C25: Element = [0x111034416f6a3fc3, 0x33b8e6a786bbfb59, 0x00000000000912e1];
    const C26: Element = [0x651a0021dadb3a68, 0x49c358c3e5409227, 0x000000000000c82b];
    const C27: Element = [0xf97e34dd753c0e0f, 0x60bb11069b1e846d, 0x000000000008ab98];
    const C28: Element = [0x2259aafd079fb036, 0xcca35ab5fb863dba, 0x000000000005e730];
    const C29: Element = [0x9b56c31eb2a81297, 0x8893a92bc0567795, 0x000000000003b346];
    const C30: Element = [0xc38be263f30171c5, 0x4060a5fba7f8773f, 0x000000000014c17d];
    const C31: Element = [0xce49398e560b79e1, 0xb8f817a137a698fd, 0x000000000009b3ef];
    const C32: Element = [0x2df5ef10bf474ea1, 0x87b1fa6bce23b772, 0x0000000000168b03];
    const C33: Element = [0xd126e57dfadb9aad, 0xd846f34b96380832, 0x0000000000025dc4];
    const C34: Element = [0x7e9ab45678924146, 0xe04c51abd8c832b4, 0x000000000004c36f];
    const C35: Element = [0xde9e997f7d2a2cf2, 0x681d3fd3d489a367, 0x00000000000ae55c];
    const C36: Element = [0x0995a44fd29bf4e8, 0x3a1c4e40619ecfe6, 0x00000000000e307d];
    const C37: Element = [0x83c9368c468a6d16, 0x8c860ec1a691a04a, 0x00000000000cf0ce];
    const C38: Element = [0x51601579aa94356f, 0x666e5d117330d776, 0x00000000000ecb44];
    const C39: Element = [0xdf48b825cd14316e, 0x216dccf920901375, 0x0000000000039d94];
    const C40: Element = [0xa297a81501987611, 0xa858ca89a62629f5, 0x00000000000306a7];
    const C41: Element = [0xe298aad50c5835f9, 0xfb096e8b05c33b2a, 0x0000000000051fc8];
    const C42: Element = [0x8abc14641766b14e, 0xf1c29efa6770c922, 0x000000000005a8d6];
    const C43: Element = [0xfb06a4d96efd3d37, 0x20c7f8ab287fe63f, 0x000000000007cbc1];
    const C44: Element = [0x98e61c22ed0bc5b4, 0xa5b8ef4997a1bc03, 0x000000000001310b];
    const C45: Element = [0x3ce224ca885e8ee6, 0x05d356fcb9c8ce83, 0x00000000000420e4];
    const C46: Element = [0x1ff70ee9aeae108b, 0x195228e81d05a4e7, 0x00000000000ec39b];
    const C47: Element = [0xe5bf0e9100e29755, 0x661bac7b143bc4f3, 0x00000000000ccf25];

    impl rt::ExtensionRoutines<Form> for parameters::Fp5Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 5], b: &[Element; 5]) {
            fp5_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 5]) {
            fp5_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 5]) {
            fp5_frobenius_1(m, a);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp10Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 10], b: &[Element; 10]) {
            fp10_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 10]) {
            fp10_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 10]) {
            fp10_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 10], norm: &mut [Element; 5]) {
            fp10_adjugate(m, a, norm);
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
        fn double(m: Form, p: &mut [[Element; 5]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 5]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 5],
            slope: &mut [Element; 5],
            p: &[[Element; 5]; 2],
            q: &[[Element; 5]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 5],
            slope: &[Element; 5],
            p: &mut [[Element; 5]; 2],
            q: &[[Element; 5]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 5]; 3]) {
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
            f: &mut [Element; 10],
            line: &[Element; 3],
            at: &[[Element; 5]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 10]) {
            fp10_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 10], b: &[Element; 10]) {
            fp10_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 10]) {
            fp10_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 10]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 10]) {
            fp10_frobenius_5(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 10]) {
            final_exponentiation(m, f);
        }
    }

    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 10]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp10_frobenius_5(m, f);
        fp10_mul(m, f, x1);
        let x4 = &mut { *f };
        fp10_frobenius_1(m, x4);
        fp10_mul(m, x4, f);
        let x6 = &mut { *x4 };
        cyclotomic_square(m, x6);
        let x7 = &mut { *x4 };
        fp10_mul(m, x7, x6);
        let x8 = &mut { *x7 };
        fp10_mul(m, x8, x6);
        let x9 = &mut { *x8 };
        fp10_mul(m, x9, x6);
        let x10 = &mut { *x9 };
        fp10_mul(m, x10, x6);
        let x11 = &mut { *x10 };
        fp10_mul(m, x11, x6);
        let x12 = &mut { *x11 };
        fp10_mul(m, x12, x6);
        fp10_mul(m, x6, x12);
        let x14 = &mut { *x6 };
        fp10_frobenius_5(m, x14);
        let x15 = &mut { *x7 };
        fp10_frobenius_5(m, x15);
        let x16 = &mut { *x8 };
        fp10_frobenius_5(m, x16);
        let x17 = &mut { *x4 };
        fp10_frobenius_5(m, x17);
        fp10_frobenius_5(m, x9);
        let x19 = &mut { *x10 };
        fp10_frobenius_5(m, x19);
        let x20 = &mut { *x10 };
        fp10_frobenius_1(m, x20);
        let x21 = &mut { *x20 };
        fp10_frobenius_5(m, x21);
        fp10_frobenius_1(m, x8);
        let x23 = &mut { *x8 };
        fp10_frobenius_5(m, x23);
        fp10_frobenius_1(m, x11);
        let x25 = &mut { *x11 };
        fp10_frobenius_5(m, x25);
        let x26 = &mut { *x7 };
        fp10_frobenius_1(m, x26);
        let x27 = &mut { *x26 };
        fp10_frobenius_5(m, x27);
        let x28 = &mut { *x12 };
        fp10_frobenius_1(m, x28);
        let x29 = &mut { *x6 };
        fp10_frobenius_1(m, x29);
        let x30 = &mut { *x4 };
        fp10_frobenius_1(m, x30);
        let x31 = &mut { *x30 };
        fp10_frobenius_5(m, x31);
        fp10_frobenius_1(m, x30);
        let x33 = &mut { *x30 };
        fp10_frobenius_5(m, x33);
        fp10_frobenius_1(m, x26);
        fp10_frobenius_5(m, x26);
        let x36 = &mut { *x29 };
        fp10_frobenius_1(m, x36);
        fp10_frobenius_1(m, x8);
        let x38 = &mut { *x8 };
        fp10_frobenius_5(m, x38);
        fp10_frobenius_1(m, x11);
        let x40 = &mut { *x36 };
        fp10_frobenius_5(m, x40);
        fp10_frobenius_1(m, x20);
        let x42 = &mut { *x28 };
        fp10_frobenius_1(m, x42);
        fp10_frobenius_5(m, x42);
        let x44 = &mut { *x30 };
        fp10_frobenius_1(m, x44);
        let x45 = &mut { *x15 };
        for _ in 0..5 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x16);
        for _ in 0..5 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x7);
        for _ in 0..3 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x30);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x31);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x16);
        for _ in 0..3 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x42);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x28);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x15);
        for _ in 0..6 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x20);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x21);
        fp10_mul(m, x45, x10);
        for _ in 0..5 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x8);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x23);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x6);
        for _ in 0..4 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x40);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x29);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x16);
        for _ in 0..3 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x11);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x25);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x19);
        for _ in 0..4 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x21);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x26);
        fp10_mul(m, x45, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x17);
        for _ in 0..2 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x38);
        for _ in 0..2 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x28);
        for _ in 0..2 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x16);
        for _ in 0..3 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x36);
        fp10_mul(m, x45, x27);
        for _ in 0..4 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x15);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x36);
        fp10_mul(m, x45, x25);
        for _ in 0..6 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x23);
        fp10_mul(m, x45, x14);
        cyclotomic_square(m, x45);
        fp10_mul(m, x45, x26);
        for _ in 0..5 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x14);
        for _ in 0..2 {
            cyclotomic_square(m, x45);
        }
        fp10_mul(m, x45, x44);
        fp10_mul(m, x45, x33);
        fp10_mul(m, x45, x21);
        *f = *x45;
    }

    /// `a = a·b`.
    ///
    /// 35 products and 9 reductions.
    #[inline(never)]
    fn fp5_mul(m: Form, a: &mut [Element; 5], b: &[Element; 5]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        k.mul_wide(w3, &a[3], &b[3]);
        k.mul_wide(w4, &a[4], &b[4]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w5, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        k.mul_wide(w6, n1, n0);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &b[0], &b[3]);
        k.mul_wide(w7, n0, n1);
        add_add(n1, &a[1], &a[2]);
        add_add(n0, &b[1], &b[2]);
        k.mul_wide(w8, n1, n0);
        wide_add_sub_sub(w9, w8, w1, w2);
        add_add(n0, &a[0], &a[4]);
        add_add(n1, &b[0], &b[4]);
        k.mul_wide(w8, n0, n1);
        add_add(n1, &a[1], &a[3]);
        add_add(n0, &b[1], &b[3]);
        k.mul_wide(w10, n1, n0);
        wide_add_sub_sub(w11, w10, w1, w3);
        wide_add_add_sub_sub(w10, w8, w11, w0, w4);
        add_add(n0, &a[1], &a[4]);
        add_add(n1, &b[1], &b[4]);
        k.mul_wide(w11, n0, n1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w8, n1, n0);
        wide_add_sub_sub(w12, w8, w2, w3);
        wide_add_add_sub_sub(w8, w11, w12, w1, w4);
        k.reduce(n0, w8, M);
        k.mul_wide(w8, n0, &C0);
        k.mul_wide(w12, n0, &C1);
        k.mul_wide(w11, n0, &C2);
        wide_add_add_sub_sub(w13, w1, w6, w0, w2);
        k.mul_wide(w6, &C3, n0);
        wide_add_add_sub_sub(w14, w7, w9, w0, w3);
        k.mul_wide(w9, &C4, n0);
        add_add(n0, &a[2], &a[4]);
        add_add(n1, &b[2], &b[4]);
        k.mul_wide(w7, n0, n1);
        wide_add_add_sub_sub(w15, w3, w7, w2, w4);
        k.reduce(n1, w15, M);
        k.mul_wide(w15, n1, &C5);
        k.mul_wide(w7, n1, &C6);
        wide_add_sub_sub_sub(w16, w5, w0, w1, w12);
        k.mul_wide(w12, n1, &C7);
        k.mul_wide(w1, n1, &C8);
        k.mul_wide(w5, n1, &C9);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        k.mul_wide(w17, n1, n0);
        wide_add_sub_sub(w18, w17, w3, w4);
        k.reduce(n0, w18, M);
        k.mul_wide(w18, &C10, n0);
        k.mul_wide(w3, &C11, n0);
        k.mul_wide(w17, n0, &C12);
        k.mul_wide(w19, &C13, n0);
        k.mul_wide(w20, n0, &C14);
        wide_add_add_add_sub(w21, w2, w10, w9, w5);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w4, &C15, n0);
        wide_add_add_sub_sub(w5, w0, w18, w8, w15);
        wide_add_add(w15, w5, w4);
        k.mul_wide(w4, &C16, n0);
        wide_add_add_add_sub(w5, w16, w3, w4, w7);
        k.mul_wide(w7, n0, &C17);
        wide_add_sub_sub_sub(w4, w13, w11, w12, w17);
        wide_add_sub(w17, w4, w7);
        k.mul_wide(w7, n0, &C18);
        wide_add_add_add_sub(w4, w14, w6, w19, w1);
        wide_add_sub(w1, w4, w7);
        k.mul_wide(w7, &C19, n0);
        wide_add_add_sub(w4, w21, w7, w20);
        k.reduce(&mut a[0], w15, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w17, M);
        k.reduce(&mut a[3], w1, M);
        k.reduce(&mut a[4], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 110 products and 27 reductions.
    #[inline(never)]
    fn fp10_mul(m: Form, a: &mut [Element; 10], b: &[Element; 10]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 3]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36] = &mut [Wide::ZERO; 37];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        k.mul_wide(w3, &a[3], &b[3]);
        k.mul_wide(w4, &a[4], &b[4]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w5, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        k.mul_wide(w6, n1, n0);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &b[0], &b[3]);
        k.mul_wide(w7, n0, n1);
        add_add(n1, &a[1], &a[2]);
        add_add(n0, &b[1], &b[2]);
        k.mul_wide(w8, n1, n0);
        wide_add_sub_sub(w9, w8, w1, w2);
        add_add(n0, &a[0], &a[4]);
        add_add(n1, &b[0], &b[4]);
        k.mul_wide(w8, n0, n1);
        add_add(n1, &a[1], &a[3]);
        add_add(n0, &b[1], &b[3]);
        k.mul_wide(w10, n1, n0);
        wide_add_sub_sub(w11, w10, w1, w3);
        wide_add_add_sub_sub(w10, w8, w11, w0, w4);
        add_add(n0, &a[1], &a[4]);
        add_add(n1, &b[1], &b[4]);
        k.mul_wide(w11, n0, n1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w8, n1, n0);
        wide_add_sub_sub(w12, w8, w2, w3);
        wide_add_add_sub_sub(w8, w11, w12, w1, w4);
        k.reduce(n0, w8, M);
        k.mul_wide(w8, n0, &C0);
        k.mul_wide(w12, n0, &C1);
        k.mul_wide(w11, n0, &C2);
        wide_add_add_sub_sub(w13, w1, w6, w0, w2);
        k.mul_wide(w6, &C3, n0);
        wide_add_add_sub_sub(w14, w7, w9, w0, w3);
        k.mul_wide(w9, &C4, n0);
        add_add(n0, &a[2], &a[4]);
        add_add(n1, &b[2], &b[4]);
        k.mul_wide(w7, n0, n1);
        wide_add_add_sub_sub(w15, w3, w7, w2, w4);
        k.reduce(n1, w15, M);
        k.mul_wide(w15, n1, &C5);
        k.mul_wide(w7, n1, &C6);
        wide_add_sub_sub_sub(w16, w5, w0, w1, w12);
        k.mul_wide(w12, n1, &C7);
        k.mul_wide(w1, n1, &C8);
        k.mul_wide(w5, n1, &C9);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        k.mul_wide(w17, n1, n0);
        wide_add_sub_sub(w18, w17, w3, w4);
        k.reduce(n0, w18, M);
        k.mul_wide(w18, &C10, n0);
        k.mul_wide(w3, &C11, n0);
        k.mul_wide(w17, n0, &C12);
        k.mul_wide(w19, &C13, n0);
        k.mul_wide(w20, n0, &C14);
        wide_add_add_add_sub(w21, w2, w10, w9, w5);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w4, &C15, n0);
        wide_add_add_sub_sub(w5, w0, w18, w8, w15);
        wide_add_add(w15, w5, w4);
        k.mul_wide(w4, &C16, n0);
        wide_add_add_add_sub(w5, w16, w3, w4, w7);
        k.mul_wide(w7, n0, &C17);
        wide_add_sub_sub_sub(w4, w13, w11, w12, w17);
        wide_add_sub(w17, w4, w7);
        k.mul_wide(w7, n0, &C18);
        wide_add_add_add_sub(w4, w14, w6, w19, w1);
        wide_add_sub(w1, w4, w7);
        k.mul_wide(w7, &C19, n0);
        wide_add_add_sub(w4, w21, w7, w20);
        k.mul_wide(w20, &a[5], &b[5]);
        k.mul_wide(w7, &a[6], &b[6]);
        k.mul_wide(w21, &a[7], &b[7]);
        k.mul_wide(w19, &a[8], &b[8]);
        k.mul_wide(w6, &a[9], &b[9]);
        add_add(n0, &a[5], &a[6]);
        add_add(n1, &b[5], &b[6]);
        k.mul_wide(w14, n0, n1);
        add_add(n1, &a[5], &a[7]);
        add_add(n0, &b[5], &b[7]);
        k.mul_wide(w12, n1, n0);
        add_add(n0, &a[5], &a[8]);
        add_add(n1, &b[5], &b[8]);
        k.mul_wide(w11, n0, n1);
        add_add(n1, &a[6], &a[7]);
        add_add(n0, &b[6], &b[7]);
        k.mul_wide(w13, n1, n0);
        wide_add_sub_sub(w3, w13, w7, w21);
        add_add(n0, &a[5], &a[9]);
        add_add(n1, &b[5], &b[9]);
        k.mul_wide(w13, n0, n1);
        add_add(n1, &a[6], &a[8]);
        add_add(n0, &b[6], &b[8]);
        k.mul_wide(w16, n1, n0);
        wide_add_sub_sub(w8, w16, w7, w19);
        wide_add_add_sub_sub(w16, w13, w8, w20, w6);
        add_add(n0, &a[6], &a[9]);
        add_add(n1, &b[6], &b[9]);
        k.mul_wide(w8, n0, n1);
        add_add(n1, &a[7], &a[8]);
        add_add(n0, &b[7], &b[8]);
        k.mul_wide(w13, n1, n0);
        wide_add_sub_sub(w18, w13, w21, w19);
        wide_add_add_sub_sub(w13, w8, w18, w7, w6);
        k.reduce(n0, w13, M);
        k.mul_wide(w13, &C0, n0);
        k.mul_wide(w18, &C1, n0);
        k.mul_wide(w8, &C2, n0);
        wide_add_add_sub_sub(w0, w7, w12, w20, w21);
        k.mul_wide(w12, &C3, n0);
        wide_add_add_sub_sub(w9, w11, w3, w20, w19);
        k.mul_wide(w3, &C4, n0);
        add_add(n0, &a[7], &a[9]);
        add_add(n1, &b[7], &b[9]);
        k.mul_wide(w11, n0, n1);
        wide_add_add_sub_sub(w10, w19, w11, w21, w6);
        k.reduce(n1, w10, M);
        k.mul_wide(w10, &C5, n1);
        k.mul_wide(w11, &C6, n1);
        wide_add_sub_sub_sub(w2, w14, w20, w7, w18);
        k.mul_wide(w18, &C7, n1);
        k.mul_wide(w7, &C8, n1);
        k.mul_wide(w14, &C9, n1);
        add_add(n1, &a[8], &a[9]);
        add_add(n0, &b[8], &b[9]);
        k.mul_wide(w22, n1, n0);
        wide_add_sub_sub(w23, w22, w19, w6);
        k.reduce(n0, w23, M);
        k.mul_wide(w23, &C10, n0);
        k.mul_wide(w19, &C11, n0);
        k.mul_wide(w22, &C12, n0);
        k.mul_wide(w24, &C13, n0);
        k.mul_wide(w25, &C14, n0);
        wide_add_add_add_sub(w26, w21, w16, w3, w14);
        k.reduce_small(n0, w6, M);
        k.mul_wide(w6, &C15, n0);
        wide_add_add_sub_sub(w14, w20, w23, w13, w10);
        wide_add_add(w10, w14, w6);
        k.mul_wide(w6, &C16, n0);
        wide_add_add_add_sub(w14, w2, w19, w6, w11);
        k.mul_wide(w11, &C17, n0);
        wide_add_sub_sub_sub(w6, w0, w8, w18, w22);
        wide_add_sub(w22, w6, w11);
        k.mul_wide(w11, &C18, n0);
        wide_add_add_add_sub(w6, w9, w12, w24, w7);
        wide_add_sub(w7, w6, w11);
        k.mul_wide(w11, &C19, n0);
        wide_add_add_sub(w6, w26, w11, w25);
        k.reduce(n0, w10, M);
        k.mul_wide(w25, &C20, n0);
        k.reduce(n0, w14, M);
        k.mul_wide(w11, &C20, n0);
        k.reduce(n0, w22, M);
        k.mul_wide(w26, &C20, n0);
        k.reduce(n0, w7, M);
        k.mul_wide(w24, &C20, n0);
        k.reduce(n0, w6, M);
        k.mul_wide(w12, &C20, n0);
        wide_add_add(w9, w15, w25);
        wide_add_add(w25, w5, w11);
        wide_add_add(w11, w17, w26);
        wide_add_add(w26, w1, w24);
        wide_add_add(w24, w4, w12);
        add_add(n0, &a[0], &a[5]);
        add_add(n1, &a[1], &a[6]);
        add_add(n2, &a[2], &a[7]);
        add_add(n3, &a[3], &a[8]);
        add_add(n4, &a[4], &a[9]);
        add_add(n5, &b[0], &b[5]);
        add_add(n6, &b[1], &b[6]);
        add_add(n7, &b[2], &b[7]);
        add_add(n8, &b[3], &b[8]);
        add_add(n9, &b[4], &b[9]);
        k.mul_wide(w12, n0, n5);
        k.mul_wide(w18, n1, n6);
        k.mul_wide(w8, n2, n7);
        k.mul_wide(w0, n3, n8);
        k.mul_wide(w19, n4, n9);
        add_add(n10, n0, n1);
        add_add(n11, n5, n6);
        k.mul_wide(w2, n10, n11);
        add_add(n11, n0, n2);
        add_add(n10, n5, n7);
        k.mul_wide(w13, n11, n10);
        add_add(n10, n0, n3);
        add_add(n11, n5, n8);
        k.mul_wide(w23, n10, n11);
        add_add(n11, n1, n2);
        add_add(n10, n6, n7);
        k.mul_wide(w20, n11, n10);
        wide_add_sub_sub(w3, w20, w18, w8);
        add_add(n10, n0, n4);
        add_add(n0, n5, n9);
        k.mul_wide(w20, n10, n0);
        add_add(n0, n1, n3);
        add_add(n10, n6, n8);
        k.mul_wide(w16, n0, n10);
        wide_add_sub_sub(w21, w16, w18, w0);
        wide_add_add_sub_sub(w16, w20, w21, w12, w19);
        add_add(n10, n1, n4);
        add_add(n1, n6, n9);
        k.mul_wide(w21, n10, n1);
        add_add(n1, n2, n3);
        add_add(n10, n7, n8);
        k.mul_wide(w20, n1, n10);
        wide_add_sub_sub(w27, w20, w8, w0);
        wide_add_add_sub_sub(w20, w21, w27, w18, w19);
        k.reduce(n10, w20, M);
        k.mul_wide(w20, &C0, n10);
        k.mul_wide(w27, &C1, n10);
        k.mul_wide(w21, &C2, n10);
        wide_add_add_sub_sub(w28, w18, w13, w12, w8);
        k.mul_wide(w13, &C3, n10);
        wide_add_add_sub_sub(w29, w23, w3, w12, w0);
        k.mul_wide(w3, &C4, n10);
        add_add(n10, n2, n4);
        add_add(n2, n7, n9);
        k.mul_wide(w23, n10, n2);
        wide_add_add_sub_sub(w30, w0, w23, w8, w19);
        k.reduce(n2, w30, M);
        k.mul_wide(w30, &C5, n2);
        k.mul_wide(w23, &C6, n2);
        wide_add_sub_sub_sub(w31, w2, w12, w18, w27);
        k.mul_wide(w27, &C7, n2);
        k.mul_wide(w18, &C8, n2);
        k.mul_wide(w2, &C9, n2);
        add_add(n2, n3, n4);
        add_add(n4, n8, n9);
        k.mul_wide(w32, n2, n4);
        wide_add_sub_sub(w33, w32, w0, w19);
        k.reduce(n4, w33, M);
        k.mul_wide(w33, &C10, n4);
        k.mul_wide(w0, &C11, n4);
        k.mul_wide(w32, &C12, n4);
        k.mul_wide(w34, &C13, n4);
        k.mul_wide(w35, &C14, n4);
        wide_add_add_add_sub(w36, w8, w16, w3, w2);
        k.reduce_small(n4, w19, M);
        k.mul_wide(w19, &C15, n4);
        wide_add_add_sub_sub(w2, w12, w33, w20, w30);
        k.mul_wide(w30, &C16, n4);
        k.mul_wide(w20, &C17, n4);
        wide_add_sub_sub_sub(w33, w28, w21, w27, w32);
        k.mul_wide(w32, &C18, n4);
        wide_add_add_add_sub(w27, w29, w13, w34, w18);
        k.mul_wide(w18, &C19, n4);
        wide_add_add_add_sub(w34, w31, w0, w30, w23);
        wide_add_add_sub_sub(w23, w2, w19, w15, w10);
        wide_add_sub_sub(w10, w34, w5, w14);
        wide_add_sub_sub_sub(w14, w33, w20, w17, w22);
        wide_add_sub_sub_sub(w22, w27, w32, w1, w7);
        wide_add_add_sub_sub(w7, w36, w18, w35, w4);
        wide_add_sub(w4, w7, w6);
        k.reduce(&mut a[0], w9, M);
        k.reduce(&mut a[1], w25, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w26, M);
        k.reduce(&mut a[4], w24, M);
        k.reduce(&mut a[5], w23, M);
        k.reduce(&mut a[6], w10, M);
        k.reduce(&mut a[7], w14, M);
        k.reduce(&mut a[8], w22, M);
        k.reduce(&mut a[9], w4, M);
    }

    /// `a = a²`.
    ///
    /// 35 products and 9 reductions.
    #[inline(never)]
    fn fp5_square(m: Form, a: &mut [Element; 5]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 3]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], &a[1]);
        k.mul_wide(w2, &a[0], &a[2]);
        k.square_wide(w3, &a[1]);
        k.mul_wide(w4, &a[0], &a[3]);
        k.mul_wide(w5, &a[1], &a[2]);
        k.mul_wide(w6, &a[0], &a[4]);
        k.mul_wide(w7, &a[1], &a[3]);
        k.square_wide(w8, &a[2]);
        k.mul_wide(w9, &a[1], &a[4]);
        k.mul_wide(w10, &a[2], &a[3]);
        wide_add2_add2(w11, w9, w10);
        k.reduce_small(n0, w11, M);
        k.mul_wide(w11, n0, &C0);
        k.mul_wide(w10, n0, &C1);
        k.mul_wide(w9, n0, &C2);
        k.mul_wide(w12, &C3, n0);
        k.mul_wide(w13, &C4, n0);
        k.mul_wide(w14, &a[2], &a[4]);
        k.square_wide(w15, &a[3]);
        wide_add2_add(w16, w14, w15);
        k.reduce_small(n0, w16, M);
        k.mul_wide(w16, n0, &C5);
        k.mul_wide(w15, n0, &C6);
        k.mul_wide(w14, n0, &C7);
        k.mul_wide(w17, n0, &C8);
        k.mul_wide(w18, n0, &C9);
        wide_add2_add2_add_add(w19, w6, w7, w8, w13);
        k.mul_wide(w13, &a[3], &a[4]);
        wide_add2(w8, w13);
        k.reduce_small(n0, w8, M);
        k.mul_wide(w8, &C10, n0);
        k.mul_wide(w13, &C11, n0);
        k.mul_wide(w7, n0, &C12);
        wide_add2_add_sub_sub(w6, w2, w3, w9, w14);
        k.mul_wide(w14, &C13, n0);
        wide_add2_add2_add_sub(w9, w4, w5, w12, w17);
        k.mul_wide(w17, n0, &C14);
        k.square(n0, &a[4], M);
        k.mul_wide(w12, &C15, n0);
        wide_add_add_sub_sub(w5, w0, w8, w11, w16);
        wide_add_add(w16, w5, w12);
        k.mul_wide(w12, &C16, n0);
        wide_add2_add_sub_sub(w5, w1, w13, w10, w15);
        wide_add_add(w15, w5, w12);
        k.mul_wide(w12, n0, &C17);
        wide_add_sub_sub(w5, w6, w7, w12);
        k.mul_wide(w12, n0, &C18);
        wide_add_add_sub(w7, w9, w14, w12);
        k.mul_wide(w12, &C19, n0);
        wide_add_add_sub_sub(w14, w19, w12, w18, w17);
        k.reduce(&mut a[0], w16, M);
        k.reduce(&mut a[1], w15, M);
        k.reduce(&mut a[2], w5, M);
        k.reduce(&mut a[3], w7, M);
        k.reduce(&mut a[4], w14, M);
    }

    /// `a = a²`.
    ///
    /// 110 products and 27 reductions.
    #[inline(never)]
    fn fp10_square(m: Form, a: &mut [Element; 10]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34] = &mut [Wide::ZERO; 35];
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], &a[1]);
        k.mul_wide(w2, &a[0], &a[2]);
        k.square_wide(w3, &a[1]);
        k.mul_wide(w4, &a[0], &a[3]);
        k.mul_wide(w5, &a[1], &a[2]);
        k.mul_wide(w6, &a[0], &a[4]);
        k.mul_wide(w7, &a[1], &a[3]);
        k.square_wide(w8, &a[2]);
        k.mul_wide(w9, &a[1], &a[4]);
        k.mul_wide(w10, &a[2], &a[3]);
        wide_add2_add2(w11, w9, w10);
        k.reduce_small(n0, w11, M);
        k.mul_wide(w11, n0, &C0);
        k.mul_wide(w10, n0, &C1);
        k.mul_wide(w9, n0, &C2);
        k.mul_wide(w12, &C3, n0);
        k.mul_wide(w13, &C4, n0);
        k.mul_wide(w14, &a[2], &a[4]);
        k.square_wide(w15, &a[3]);
        wide_add2_add(w16, w14, w15);
        k.reduce_small(n0, w16, M);
        k.mul_wide(w16, n0, &C5);
        k.mul_wide(w15, n0, &C6);
        k.mul_wide(w14, n0, &C7);
        k.mul_wide(w17, n0, &C8);
        k.mul_wide(w18, n0, &C9);
        wide_add2_add2_add_add(w19, w6, w7, w8, w13);
        k.mul_wide(w13, &a[3], &a[4]);
        wide_add2(w8, w13);
        k.reduce_small(n0, w8, M);
        k.mul_wide(w8, &C10, n0);
        k.mul_wide(w13, &C11, n0);
        k.mul_wide(w7, n0, &C12);
        wide_add2_add_sub_sub(w6, w2, w3, w9, w14);
        k.mul_wide(w14, &C13, n0);
        wide_add2_add2_add_sub(w9, w4, w5, w12, w17);
        k.mul_wide(w17, n0, &C14);
        k.square(n0, &a[4], M);
        k.mul_wide(w12, &C15, n0);
        wide_add_add_sub_sub(w5, w0, w8, w11, w16);
        wide_add_add(w16, w5, w12);
        k.mul_wide(w12, &C16, n0);
        wide_add2_add_sub_sub(w5, w1, w13, w10, w15);
        wide_add_add(w15, w5, w12);
        k.mul_wide(w12, n0, &C17);
        wide_add_sub_sub(w5, w6, w7, w12);
        k.mul_wide(w12, n0, &C18);
        wide_add_add_sub(w7, w9, w14, w12);
        k.mul_wide(w12, &C19, n0);
        wide_add_add_sub_sub(w14, w19, w12, w18, w17);
        k.square_wide(w17, &a[5]);
        k.mul_wide(w18, &a[5], &a[6]);
        k.mul_wide(w12, &a[5], &a[7]);
        k.square_wide(w19, &a[6]);
        k.mul_wide(w9, &a[5], &a[8]);
        k.mul_wide(w6, &a[6], &a[7]);
        k.mul_wide(w10, &a[5], &a[9]);
        k.mul_wide(w13, &a[6], &a[8]);
        k.square_wide(w1, &a[7]);
        k.mul_wide(w11, &a[6], &a[9]);
        k.mul_wide(w8, &a[7], &a[8]);
        wide_add2_add2(w0, w11, w8);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w0, &C0, n0);
        k.mul_wide(w8, &C1, n0);
        k.mul_wide(w11, &C2, n0);
        k.mul_wide(w4, &C3, n0);
        k.mul_wide(w3, &C4, n0);
        k.mul_wide(w2, &a[7], &a[9]);
        k.square_wide(w20, &a[8]);
        wide_add2_add(w21, w2, w20);
        k.reduce_small(n0, w21, M);
        k.mul_wide(w21, &C5, n0);
        k.mul_wide(w20, &C6, n0);
        k.mul_wide(w2, &C7, n0);
        k.mul_wide(w22, &C8, n0);
        k.mul_wide(w23, &C9, n0);
        wide_add2_add2_add_add(w24, w10, w13, w1, w3);
        k.mul_wide(w3, &a[8], &a[9]);
        wide_add2(w1, w3);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w1, &C10, n0);
        k.mul_wide(w3, &C11, n0);
        k.mul_wide(w13, &C12, n0);
        wide_add2_add_sub_sub(w10, w12, w19, w11, w2);
        k.mul_wide(w2, &C13, n0);
        wide_add2_add2_add_sub(w11, w9, w6, w4, w22);
        k.mul_wide(w22, &C14, n0);
        k.square(n0, &a[9], M);
        k.mul_wide(w4, &C15, n0);
        wide_add_add_sub_sub(w6, w17, w1, w0, w21);
        wide_add_add(w21, w6, w4);
        k.mul_wide(w4, &C16, n0);
        wide_add2_add_sub_sub(w6, w18, w3, w8, w20);
        wide_add_add(w20, w6, w4);
        k.mul_wide(w4, &C17, n0);
        wide_add_sub_sub(w6, w10, w13, w4);
        k.mul_wide(w4, &C18, n0);
        wide_add_add_sub(w13, w11, w2, w4);
        k.mul_wide(w4, &C19, n0);
        wide_add_add_sub_sub(w2, w24, w4, w23, w22);
        k.reduce(n0, w21, M);
        k.mul_wide(w22, &C20, n0);
        k.reduce(n0, w20, M);
        k.mul_wide(w23, &C20, n0);
        k.reduce(n0, w6, M);
        k.mul_wide(w4, &C20, n0);
        k.reduce(n0, w13, M);
        k.mul_wide(w24, &C20, n0);
        k.reduce(n0, w2, M);
        k.mul_wide(w11, &C20, n0);
        wide_add_add(w10, w16, w22);
        wide_add_add(w22, w15, w23);
        wide_add_add(w23, w5, w4);
        wide_add_add(w4, w7, w24);
        wide_add_add(w24, w14, w11);
        add_add(n0, &a[0], &a[5]);
        add_add(n1, &a[1], &a[6]);
        add_add(n2, &a[2], &a[7]);
        add_add(n3, &a[3], &a[8]);
        add_add(n4, &a[4], &a[9]);
        k.square_wide(w11, n0);
        k.mul_wide(w8, n0, n1);
        k.mul_wide(w3, n0, n2);
        k.square_wide(w18, n1);
        k.mul_wide(w0, n0, n3);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w17, n0, n4);
        k.mul_wide(w9, n1, n3);
        k.square_wide(w19, n2);
        k.mul_wide(w12, n1, n4);
        k.mul_wide(w25, n2, n3);
        wide_add2_add2(w26, w12, w25);
        k.reduce_small(n1, w26, M);
        k.mul_wide(w26, &C0, n1);
        k.mul_wide(w25, &C1, n1);
        k.mul_wide(w12, &C2, n1);
        k.mul_wide(w27, &C3, n1);
        k.mul_wide(w28, &C4, n1);
        k.mul_wide(w29, n2, n4);
        k.square_wide(w30, n3);
        wide_add2_add(w31, w29, w30);
        k.reduce_small(n2, w31, M);
        k.mul_wide(w31, &C5, n2);
        k.mul_wide(w30, &C6, n2);
        k.mul_wide(w29, &C7, n2);
        k.mul_wide(w32, &C8, n2);
        k.mul_wide(w33, &C9, n2);
        wide_add2_add2_add_add(w34, w17, w9, w19, w28);
        k.mul_wide(w28, n3, n4);
        wide_add2(w19, w28);
        k.reduce_small(n3, w19, M);
        k.mul_wide(w19, &C10, n3);
        k.mul_wide(w28, &C11, n3);
        k.mul_wide(w9, &C12, n3);
        wide_add2_add_sub_sub(w17, w3, w18, w12, w29);
        k.mul_wide(w29, &C13, n3);
        wide_add2_add2_add_sub(w12, w0, w1, w27, w32);
        k.mul_wide(w32, &C14, n3);
        k.square_wide(w27, n4);
        k.reduce_small(n4, w27, M);
        k.mul_wide(w27, &C15, n4);
        wide_add_add_sub_sub(w1, w11, w19, w26, w31);
        k.mul_wide(w31, &C16, n4);
        wide_add2_add_sub_sub(w26, w8, w28, w25, w30);
        k.mul_wide(w30, &C17, n4);
        k.mul_wide(w25, &C18, n4);
        k.mul_wide(w28, &C19, n4);
        wide_add_add_sub_sub(w8, w34, w28, w33, w32);
        wide_add_add_sub_sub(w32, w1, w27, w16, w21);
        wide_add_add_sub_sub(w21, w26, w31, w15, w20);
        wide_add_sub_sub_sub(w20, w17, w9, w30, w5);
        wide_add_sub(w5, w20, w6);
        wide_add_add_sub_sub(w6, w12, w29, w25, w7);
        wide_add_sub(w7, w6, w13);
        wide_add_sub_sub(w13, w8, w14, w2);
        k.reduce(&mut a[0], w10, M);
        k.reduce(&mut a[1], w22, M);
        k.reduce(&mut a[2], w23, M);
        k.reduce(&mut a[3], w4, M);
        k.reduce(&mut a[4], w24, M);
        k.reduce(&mut a[5], w32, M);
        k.reduce(&mut a[6], w21, M);
        k.reduce(&mut a[7], w5, M);
        k.reduce(&mut a[8], w7, M);
        k.reduce(&mut a[9], w13, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 75 products and 18 reductions.
    #[inline(never)]
    fn fp10_adjugate(m: Form, a: &mut [Element; 10], norm: &mut [Element; 5]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33] = &mut [Wide::ZERO; 34];
        sub_lift1p(n0, &a[5]);
        sub_lift1p(n1, &a[6]);
        sub_lift1p(n2, &a[7]);
        sub_lift1p(n3, &a[8]);
        sub_lift1p(n4, &a[9]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], &a[1]);
        k.mul_wide(w2, &a[0], &a[2]);
        k.square_wide(w3, &a[1]);
        k.mul_wide(w4, &a[0], &a[3]);
        k.mul_wide(w5, &a[1], &a[2]);
        k.mul_wide(w6, &a[0], &a[4]);
        k.mul_wide(w7, &a[1], &a[3]);
        k.square_wide(w8, &a[2]);
        k.mul_wide(w9, &a[1], &a[4]);
        k.mul_wide(w10, &a[2], &a[3]);
        wide_add2_add2(w11, w9, w10);
        k.reduce_small(n5, w11, M);
        k.mul_wide(w11, n5, &C0);
        k.mul_wide(w10, n5, &C1);
        k.mul_wide(w9, n5, &C2);
        k.mul_wide(w12, &C3, n5);
        k.mul_wide(w13, &C4, n5);
        k.mul_wide(w14, &a[2], &a[4]);
        k.square_wide(w15, &a[3]);
        wide_add2_add(w16, w14, w15);
        k.reduce_small(n5, w16, M);
        k.mul_wide(w16, n5, &C5);
        k.mul_wide(w15, n5, &C6);
        k.mul_wide(w14, n5, &C7);
        k.mul_wide(w17, n5, &C8);
        k.mul_wide(w18, n5, &C9);
        wide_add2_add2_add_add(w19, w6, w7, w8, w13);
        k.mul_wide(w13, &a[3], &a[4]);
        wide_add2(w8, w13);
        k.reduce_small(n5, w8, M);
        k.mul_wide(w8, &C10, n5);
        k.mul_wide(w13, &C11, n5);
        k.mul_wide(w7, n5, &C12);
        wide_add2_add_sub_sub(w6, w2, w3, w9, w14);
        k.mul_wide(w14, &C13, n5);
        wide_add2_add2_add_sub(w9, w4, w5, w12, w17);
        k.mul_wide(w17, n5, &C14);
        k.square(n5, &a[4], M);
        k.mul_wide(w12, &C15, n5);
        wide_add_add_sub_sub(w5, w0, w8, w11, w16);
        k.mul_wide(w16, &C16, n5);
        wide_add2_add_sub_sub(w11, w1, w13, w10, w15);
        k.mul_wide(w15, n5, &C17);
        k.mul_wide(w10, n5, &C18);
        k.mul_wide(w13, &C19, n5);
        k.square_wide(w1, &a[5]);
        k.mul_wide(w8, &a[5], &a[6]);
        k.mul_wide(w0, &a[5], &a[7]);
        k.square_wide(w4, &a[6]);
        k.mul_wide(w3, &a[5], &a[8]);
        k.mul_wide(w2, &a[6], &a[7]);
        k.mul_wide(w20, &a[5], &a[9]);
        k.mul_wide(w21, &a[6], &a[8]);
        k.square_wide(w22, &a[7]);
        k.mul_wide(w23, &a[6], &a[9]);
        k.mul_wide(w24, &a[7], &a[8]);
        wide_add2_add2(w25, w23, w24);
        k.reduce_small(n5, w25, M);
        k.mul_wide(w25, &C0, n5);
        k.mul_wide(w24, &C1, n5);
        k.mul_wide(w23, &C2, n5);
        k.mul_wide(w26, &C3, n5);
        k.mul_wide(w27, &C4, n5);
        k.mul_wide(w28, &a[7], &a[9]);
        k.square_wide(w29, &a[8]);
        wide_add2_add(w30, w28, w29);
        k.reduce_small(n5, w30, M);
        k.mul_wide(w30, &C5, n5);
        k.mul_wide(w29, &C6, n5);
        k.mul_wide(w28, &C7, n5);
        k.mul_wide(w31, &C8, n5);
        k.mul_wide(w32, &C9, n5);
        wide_add2_add2_add_add(w33, w20, w21, w22, w27);
        k.mul_wide(w27, &a[8], &a[9]);
        wide_add2(w22, w27);
        k.reduce_small(n5, w22, M);
        k.mul_wide(w22, &C10, n5);
        k.mul_wide(w27, &C11, n5);
        k.mul_wide(w21, &C12, n5);
        wide_add2_add_sub_sub(w20, w0, w4, w23, w28);
        k.mul_wide(w28, &C13, n5);
        wide_add2_add2_add_sub(w23, w3, w2, w26, w31);
        k.mul_wide(w31, &C14, n5);
        k.square(n5, &a[9], M);
        k.mul_wide(w26, &C15, n5);
        wide_add_add_sub_sub(w2, w1, w22, w25, w30);
        wide_add_add(w30, w2, w26);
        k.mul_wide(w26, &C16, n5);
        wide_add2_add_sub_sub(w2, w8, w27, w24, w29);
        wide_add_add(w29, w2, w26);
        k.mul_wide(w26, &C17, n5);
        wide_add_sub_sub(w2, w20, w21, w26);
        k.mul_wide(w26, &C18, n5);
        wide_add_add_sub(w21, w23, w28, w26);
        k.mul_wide(w26, &C19, n5);
        wide_add_add_sub_sub(w28, w33, w26, w32, w31);
        k.reduce(n5, w30, M);
        k.mul_wide(w30, &C20, n5);
        k.reduce(n5, w29, M);
        k.mul_wide(w29, &C20, n5);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, &C20, n5);
        k.reduce(n5, w21, M);
        k.mul_wide(w21, &C20, n5);
        k.reduce(n5, w28, M);
        k.mul_wide(w28, &C20, n5);
        wide_add_add_sub(w31, w5, w12, w30);
        wide_add_add_sub(w30, w11, w16, w29);
        wide_add_sub_sub_sub(w29, w6, w7, w15, w2);
        wide_add_add_sub_sub(w2, w9, w14, w10, w21);
        wide_add_add_sub_sub(w21, w19, w13, w18, w17);
        wide_add_sub(w17, w21, w28);
        k.reduce(&mut norm[0], w31, M);
        k.reduce(&mut norm[1], w30, M);
        k.reduce(&mut norm[2], w29, M);
        k.reduce(&mut norm[3], w2, M);
        k.reduce(&mut norm[4], w17, M);
        a[5] = *n0;
        a[6] = *n1;
        a[7] = *n2;
        a[8] = *n3;
        a[9] = *n4;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 5 reductions.
    #[inline(never)]
    fn fp5_frobenius_1(m: Form, a: &mut [Element; 5]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20] = &mut [Wide::ZERO; 21];
        k.mul_wide(w0, &a[1], &C21);
        k.mul_wide(w1, &a[1], &C22);
        k.mul_wide(w2, &a[1], &C23);
        k.mul_wide(w3, &a[1], &C24);
        k.mul_wide(w4, &a[1], &C25);
        k.mul_wide(w5, &a[2], &C26);
        k.mul_wide(w6, &a[2], &C27);
        k.mul_wide(w7, &a[2], &C28);
        k.mul_wide(w8, &a[2], &C29);
        k.mul_wide(w9, &a[2], &C30);
        k.mul_wide(w10, &a[3], &C31);
        k.mul_wide(w11, &a[3], &C32);
        k.mul_wide(w12, &a[3], &C33);
        k.mul_wide(w13, &a[3], &C34);
        k.mul_wide(w14, &a[3], &C35);
        k.mul_wide(w15, &a[4], &C36);
        k.mul_wide(w16, &a[4], &C37);
        k.mul_wide(w17, &a[4], &C38);
        k.mul_wide(w18, &a[4], &C39);
        k.mul_wide(w19, &a[4], &C40);
        wide_add_add_sub_addhigh(w20, w0, w5, w10, &a[0]);
        wide_add_add(w10, w20, w15);
        wide_sub_sub_sub_sub(w15, w1, w6, w11, w16);
        wide_add_sub_sub_sub(w16, w7, w2, w12, w17);
        wide_add_add_sub_sub(w17, w8, w13, w3, w18);
        wide_add_add_sub_sub(w18, w4, w9, w14, w19);
        k.reduce(&mut a[0], w10, M);
        k.reduce(&mut a[1], w15, M);
        k.reduce(&mut a[2], w16, M);
        k.reduce(&mut a[3], w17, M);
        k.reduce(&mut a[4], w18, M);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 40 products and 10 reductions.
    #[inline(never)]
    fn fp10_frobenius_1(m: Form, a: &mut [Element; 10]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25] = &mut [Wide::ZERO; 26];
        k.mul_wide(w0, &a[1], &C21);
        k.mul_wide(w1, &a[1], &C22);
        k.mul_wide(w2, &a[1], &C23);
        k.mul_wide(w3, &a[1], &C24);
        k.mul_wide(w4, &a[1], &C25);
        k.mul_wide(w5, &a[2], &C26);
        k.mul_wide(w6, &a[2], &C27);
        k.mul_wide(w7, &a[2], &C28);
        k.mul_wide(w8, &a[2], &C29);
        k.mul_wide(w9, &a[2], &C30);
        k.mul_wide(w10, &a[3], &C31);
        k.mul_wide(w11, &a[3], &C32);
        k.mul_wide(w12, &a[3], &C33);
        k.mul_wide(w13, &a[3], &C34);
        k.mul_wide(w14, &a[3], &C35);
        k.mul_wide(w15, &a[4], &C36);
        k.mul_wide(w16, &a[4], &C37);
        k.mul_wide(w17, &a[4], &C38);
        k.mul_wide(w18, &a[4], &C39);
        k.mul_wide(w19, &a[4], &C40);
        wide_add_add_sub_addhigh(w20, w0, w5, w10, &a[0]);
        wide_add_add(w10, w20, w15);
        wide_sub_sub_sub_sub(w15, w1, w6, w11, w16);
        wide_add_sub_sub_sub(w16, w7, w2, w12, w17);
        wide_add_add_sub_sub(w17, w8, w13, w3, w18);
        wide_add_add_sub_sub(w18, w4, w9, w14, w19);
        k.mul_wide(w19, &a[6], &C21);
        k.mul_wide(w14, &a[6], &C22);
        k.mul_wide(w9, &a[6], &C23);
        k.mul_wide(w4, &a[6], &C24);
        k.mul_wide(w3, &a[6], &C25);
        k.mul_wide(w13, &a[7], &C26);
        k.mul_wide(w8, &a[7], &C27);
        k.mul_wide(w12, &a[7], &C28);
        k.mul_wide(w2, &a[7], &C29);
        k.mul_wide(w7, &a[7], &C30);
        k.mul_wide(w11, &a[8], &C31);
        k.mul_wide(w6, &a[8], &C32);
        k.mul_wide(w1, &a[8], &C33);
        k.mul_wide(w20, &a[8], &C34);
        k.mul_wide(w5, &a[8], &C35);
        k.mul_wide(w0, &a[9], &C36);
        k.mul_wide(w21, &a[9], &C37);
        k.mul_wide(w22, &a[9], &C38);
        k.mul_wide(w23, &a[9], &C39);
        k.mul_wide(w24, &a[9], &C40);
        wide_add_sub_sub_subhigh(w25, w11, w19, w13, &a[5]);
        wide_add_sub(w13, w25, w0);
        wide_add_add_add_add(w0, w14, w8, w6, w21);
        wide_add_add_add_sub(w21, w9, w1, w22, w12);
        wide_add_add_sub_sub(w12, w4, w23, w2, w20);
        wide_add_add_sub_sub(w20, w5, w24, w3, w7);
        k.reduce(&mut a[0], w10, M);
        k.reduce(&mut a[1], w15, M);
        k.reduce(&mut a[2], w16, M);
        k.reduce(&mut a[3], w17, M);
        k.reduce(&mut a[4], w18, M);
        k.reduce(&mut a[5], w13, M);
        k.reduce_small(&mut a[6], w0, M);
        k.reduce(&mut a[7], w21, M);
        k.reduce(&mut a[8], w12, M);
        k.reduce(&mut a[9], w20, M);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp10_frobenius_5(_: Form, a: &mut [Element; 10]) {
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
        sub_lift1p(n0, &a[5]);
        sub_lift1p(n1, &a[6]);
        sub_lift1p(n2, &a[7]);
        sub_lift1p(n3, &a[8]);
        sub_lift1p(n4, &a[9]);
        a[5] = *n0;
        a[6] = *n1;
        a[7] = *n2;
        a[8] = *n3;
        a[9] = *n4;
    }

    /// `p = 2p`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 3]; 7];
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
        k.mul_wide(w2, n2, &C41);
        k.square(n2, &p[2][0], M);
        k.mul_wide(w3, &C42, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C41, n3);
        k.mul_wide(w4, n2, &C43);
        wide_sub_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C43);
        wide_sub_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C41, n2);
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

    /// `p = 2p`.
    ///
    /// 415 products and 104 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 5]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43, n44, n45, n46, n47, n48,
        n49, n50, n51, n52, n53, n54, n55, n56, n57, n58, n59, n60] = &mut [[0; 3]; 61];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40] = &mut [Wide::ZERO; 41];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &p[0][3], &p[1][3]);
        add_add(n4, &p[0][4], &p[1][4]);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n1);
        k.mul_wide(w2, n0, n2);
        k.square_wide(w3, n1);
        k.mul_wide(w4, n0, n3);
        k.mul_wide(w5, n1, n2);
        k.mul_wide(w6, n0, n4);
        k.mul_wide(w7, n1, n3);
        k.square_wide(w8, n2);
        k.mul_wide(w9, n1, n4);
        k.mul_wide(w10, n2, n3);
        wide_add2_add2(w11, w9, w10);
        k.reduce_small(n1, w11, M);
        k.mul_wide(w11, n1, &C0);
        k.mul_wide(w10, n1, &C1);
        k.mul_wide(w9, n1, &C2);
        k.mul_wide(w12, &C3, n1);
        k.mul_wide(w13, &C4, n1);
        k.mul_wide(w14, n2, n4);
        k.square_wide(w15, n3);
        wide_add2_add(w16, w14, w15);
        k.reduce_small(n2, w16, M);
        k.mul_wide(w16, n2, &C5);
        k.mul_wide(w15, n2, &C6);
        k.mul_wide(w14, n2, &C7);
        k.mul_wide(w17, n2, &C8);
        k.mul_wide(w18, n2, &C9);
        wide_add2_add2_add_add(w19, w6, w7, w8, w13);
        k.mul_wide(w13, n3, n4);
        wide_add2(w8, w13);
        k.reduce_small(n3, w8, M);
        k.mul_wide(w8, &C10, n3);
        k.mul_wide(w13, &C11, n3);
        k.mul_wide(w7, n3, &C12);
        wide_add2_add_sub_sub(w6, w2, w3, w9, w14);
        k.mul_wide(w14, &C13, n3);
        wide_add2_add2_add_sub(w9, w4, w5, w12, w17);
        k.mul_wide(w17, n3, &C14);
        k.square_wide(w12, n4);
        k.reduce_small(n4, w12, M);
        k.mul_wide(w12, &C15, n4);
        wide_add_add_sub_sub(w5, w0, w8, w11, w16);
        k.mul_wide(w16, &C16, n4);
        wide_add2_add_sub_sub(w11, w1, w13, w10, w15);
        k.mul_wide(w15, n4, &C17);
        k.mul_wide(w10, n4, &C18);
        k.mul_wide(w13, &C19, n4);
        k.square_wide(w1, &p[1][0]);
        k.mul_wide(w8, &p[1][0], &p[1][1]);
        k.mul_wide(w0, &p[1][0], &p[1][2]);
        k.square_wide(w4, &p[1][1]);
        k.mul_wide(w3, &p[1][0], &p[1][3]);
        k.mul_wide(w2, &p[1][1], &p[1][2]);
        k.mul_wide(w20, &p[1][0], &p[1][4]);
        k.mul_wide(w21, &p[1][1], &p[1][3]);
        k.square_wide(w22, &p[1][2]);
        k.mul_wide(w23, &p[1][1], &p[1][4]);
        k.mul_wide(w24, &p[1][2], &p[1][3]);
        wide_add2_add2(w25, w23, w24);
        k.reduce_small(n4, w25, M);
        k.mul_wide(w25, &C0, n4);
        k.mul_wide(w24, &C1, n4);
        k.mul_wide(w23, &C2, n4);
        k.mul_wide(w26, &C3, n4);
        k.mul_wide(w27, &C4, n4);
        k.mul_wide(w28, &p[1][2], &p[1][4]);
        k.square_wide(w29, &p[1][3]);
        wide_add2_add(w30, w28, w29);
        k.reduce_small(n4, w30, M);
        k.mul_wide(w30, &C5, n4);
        k.mul_wide(w29, &C6, n4);
        k.mul_wide(w28, &C7, n4);
        k.mul_wide(w31, &C8, n4);
        k.mul_wide(w32, &C9, n4);
        wide_add2_add2_add_add(w33, w20, w21, w22, w27);
        k.mul_wide(w27, &p[1][3], &p[1][4]);
        wide_add2(w22, w27);
        k.reduce_small(n4, w22, M);
        k.mul_wide(w22, &C10, n4);
        k.mul_wide(w27, &C11, n4);
        k.mul_wide(w21, &C12, n4);
        wide_add2_add_sub_sub(w20, w0, w4, w23, w28);
        k.mul_wide(w28, &C13, n4);
        wide_add2_add2_add_sub(w23, w3, w2, w26, w31);
        k.mul_wide(w31, &C14, n4);
        k.square(n4, &p[1][4], M);
        k.mul_wide(w26, &C15, n4);
        wide_add_add_sub_sub(w2, w1, w22, w25, w30);
        wide_add_add(w30, w2, w26);
        k.mul_wide(w26, &C16, n4);
        wide_add2_add_sub_sub(w2, w8, w27, w24, w29);
        wide_add_add(w29, w2, w26);
        k.mul_wide(w26, &C17, n4);
        wide_add_sub_sub(w2, w20, w21, w26);
        k.mul_wide(w26, &C18, n4);
        wide_add_add_sub(w21, w23, w28, w26);
        k.mul_wide(w26, &C19, n4);
        wide_add_add_sub_sub(w28, w33, w26, w32, w31);
        wide_add_add_sub_sub(w31, w19, w13, w18, w17);
        k.square_wide(w17, &p[0][0]);
        k.mul_wide(w18, &p[0][0], &p[0][1]);
        k.mul_wide(w13, &p[0][0], &p[0][2]);
        k.square_wide(w19, &p[0][1]);
        k.mul_wide(w32, &p[0][0], &p[0][3]);
        k.mul_wide(w26, &p[0][1], &p[0][2]);
        k.mul_wide(w33, &p[0][0], &p[0][4]);
        k.mul_wide(w23, &p[0][1], &p[0][3]);
        k.square_wide(w20, &p[0][2]);
        k.mul_wide(w24, &p[0][1], &p[0][4]);
        k.mul_wide(w27, &p[0][2], &p[0][3]);
        wide_add2_add2(w8, w24, w27);
        k.reduce_small(n4, w8, M);
        k.mul_wide(w8, &C0, n4);
        k.mul_wide(w27, &C1, n4);
        k.mul_wide(w24, &C2, n4);
        k.mul_wide(w25, &C3, n4);
        k.mul_wide(w22, &C4, n4);
        k.mul_wide(w1, &p[0][2], &p[0][4]);
        k.square_wide(w3, &p[0][3]);
        wide_add2_add(w4, w1, w3);
        k.reduce_small(n4, w4, M);
        k.mul_wide(w4, &C5, n4);
        k.mul_wide(w3, &C6, n4);
        k.mul_wide(w1, &C7, n4);
        k.mul_wide(w0, &C8, n4);
        k.mul_wide(w34, &C9, n4);
        wide_add2_add2_add_add(w35, w33, w23, w20, w22);
        k.mul_wide(w22, &p[0][3], &p[0][4]);
        wide_add2(w20, w22);
        k.reduce_small(n4, w20, M);
        k.mul_wide(w20, &C10, n4);
        k.mul_wide(w22, &C11, n4);
        k.mul_wide(w23, &C12, n4);
        wide_add2_add_sub_sub(w33, w13, w19, w24, w1);
        k.mul_wide(w1, &C13, n4);
        wide_add2_add2_add_sub(w24, w32, w26, w25, w0);
        k.mul_wide(w0, &C14, n4);
        k.square(n4, &p[0][4], M);
        k.mul_wide(w25, &C15, n4);
        wide_add_add_sub_sub(w26, w17, w20, w8, w4);
        wide_add_add(w4, w26, w25);
        k.mul_wide(w25, &C16, n4);
        wide_add2_add_sub_sub(w26, w18, w22, w27, w3);
        wide_add_add(w3, w26, w25);
        k.mul_wide(w25, &C17, n4);
        wide_add_sub_sub(w26, w33, w23, w25);
        k.mul_wide(w25, &C18, n4);
        wide_add_add_sub(w23, w24, w1, w25);
        k.mul_wide(w25, &C19, n4);
        wide_add_add_sub_sub(w1, w35, w25, w34, w0);
        wide_add_add_sub_sub(w0, w5, w12, w30, w4);
        wide_add_add_sub_sub(w12, w11, w16, w29, w3);
        wide_add_sub_sub_sub(w16, w6, w7, w15, w2);
        wide_add_sub(w15, w16, w26);
        wide_add_add_sub_sub(w16, w9, w14, w10, w21);
        wide_add_sub(w10, w16, w23);
        wide_add_sub_sub(w16, w31, w28, w1);
        k.reduce(n4, w0, M);
        k.reduce(n3, w12, M);
        k.reduce(n2, w15, M);
        k.reduce(n1, w10, M);
        k.reduce(n0, w16, M);
        add_add(n5, &p[1][0], &p[2][0]);
        add_add(n6, &p[1][1], &p[2][1]);
        add_add(n7, &p[1][2], &p[2][2]);
        add_add(n8, &p[1][3], &p[2][3]);
        add_add(n9, &p[1][4], &p[2][4]);
        k.square_wide(w16, n5);
        k.mul_wide(w10, n5, n6);
        k.mul_wide(w15, n5, n7);
        k.square_wide(w12, n6);
        k.mul_wide(w0, n5, n8);
        k.mul_wide(w31, n6, n7);
        k.mul_wide(w14, n5, n9);
        k.mul_wide(w9, n6, n8);
        k.square_wide(w7, n7);
        k.mul_wide(w6, n6, n9);
        k.mul_wide(w11, n7, n8);
        wide_add2_add2(w5, w6, w11);
        k.reduce_small(n6, w5, M);
        k.mul_wide(w5, &C0, n6);
        k.mul_wide(w11, &C1, n6);
        k.mul_wide(w6, &C2, n6);
        k.mul_wide(w34, &C3, n6);
        k.mul_wide(w25, &C4, n6);
        k.mul_wide(w35, n7, n9);
        k.square_wide(w24, n8);
        wide_add2_add(w33, w35, w24);
        k.reduce_small(n7, w33, M);
        k.mul_wide(w33, &C5, n7);
        k.mul_wide(w24, &C6, n7);
        k.mul_wide(w35, &C7, n7);
        k.mul_wide(w27, &C8, n7);
        k.mul_wide(w22, &C9, n7);
        wide_add2_add2_add_add(w18, w14, w9, w7, w25);
        k.mul_wide(w25, n8, n9);
        wide_add2(w7, w25);
        k.reduce_small(n8, w7, M);
        k.mul_wide(w7, &C10, n8);
        k.mul_wide(w25, &C11, n8);
        k.mul_wide(w9, &C12, n8);
        wide_add2_add_sub_sub(w14, w15, w12, w6, w35);
        k.mul_wide(w35, &C13, n8);
        wide_add2_add2_add_sub(w6, w0, w31, w34, w27);
        k.mul_wide(w27, &C14, n8);
        k.square_wide(w34, n9);
        k.reduce_small(n9, w34, M);
        k.mul_wide(w34, &C15, n9);
        wide_add_add_sub_sub(w31, w16, w7, w5, w33);
        k.mul_wide(w33, &C16, n9);
        wide_add2_add_sub_sub(w5, w10, w25, w11, w24);
        k.mul_wide(w24, &C17, n9);
        k.mul_wide(w11, &C18, n9);
        k.mul_wide(w25, &C19, n9);
        wide_add_add_sub_sub(w10, w18, w25, w22, w27);
        k.square_wide(w27, &p[2][0]);
        k.mul_wide(w22, &p[2][0], &p[2][1]);
        k.mul_wide(w25, &p[2][0], &p[2][2]);
        k.square_wide(w18, &p[2][1]);
        k.mul_wide(w7, &p[2][0], &p[2][3]);
        k.mul_wide(w16, &p[2][1], &p[2][2]);
        k.mul_wide(w0, &p[2][0], &p[2][4]);
        k.mul_wide(w12, &p[2][1], &p[2][3]);
        k.square_wide(w15, &p[2][2]);
        k.mul_wide(w8, &p[2][1], &p[2][4]);
        k.mul_wide(w20, &p[2][2], &p[2][3]);
        wide_add2_add2(w17, w8, w20);
        k.reduce_small(n9, w17, M);
        k.mul_wide(w17, &C0, n9);
        k.mul_wide(w20, &C1, n9);
        k.mul_wide(w8, &C2, n9);
        k.mul_wide(w32, &C3, n9);
        k.mul_wide(w19, &C4, n9);
        k.mul_wide(w13, &p[2][2], &p[2][4]);
        k.square_wide(w36, &p[2][3]);
        wide_add2_add(w37, w13, w36);
        k.reduce_small(n9, w37, M);
        k.mul_wide(w37, &C5, n9);
        k.mul_wide(w36, &C6, n9);
        k.mul_wide(w13, &C7, n9);
        k.mul_wide(w38, &C8, n9);
        k.mul_wide(w39, &C9, n9);
        wide_add2_add2_add_add(w40, w0, w12, w15, w19);
        k.mul_wide(w19, &p[2][3], &p[2][4]);
        wide_add2(w15, w19);
        k.reduce_small(n9, w15, M);
        k.mul_wide(w15, &C10, n9);
        k.mul_wide(w19, &C11, n9);
        k.mul_wide(w12, &C12, n9);
        wide_add2_add_sub_sub(w0, w25, w18, w8, w13);
        k.mul_wide(w13, &C13, n9);
        wide_add2_add2_add_sub(w8, w7, w16, w32, w38);
        k.mul_wide(w38, &C14, n9);
        k.square(n9, &p[2][4], M);
        k.mul_wide(w32, &C15, n9);
        wide_add_add_sub_sub(w16, w27, w15, w17, w37);
        wide_add_add(w37, w16, w32);
        k.mul_wide(w32, &C16, n9);
        wide_add2_add_sub_sub(w16, w22, w19, w20, w36);
        wide_add_add(w36, w16, w32);
        k.mul_wide(w32, &C17, n9);
        wide_add_sub_sub(w16, w0, w12, w32);
        k.mul_wide(w32, &C18, n9);
        wide_add_add_sub(w12, w8, w13, w32);
        k.mul_wide(w32, &C19, n9);
        wide_add_add_sub_sub(w13, w40, w32, w39, w38);
        wide_add_add_sub_sub(w38, w31, w34, w30, w37);
        wide_add_add_sub_sub(w34, w5, w33, w29, w36);
        wide_add_sub_sub_sub(w33, w14, w9, w24, w2);
        wide_add_sub(w24, w33, w16);
        wide_add_add_sub_sub(w33, w6, w35, w11, w21);
        wide_add_sub(w11, w33, w12);
        wide_add_sub_sub(w33, w10, w28, w13);
        k.reduce(n9, w38, M);
        k.reduce(n8, w34, M);
        k.reduce(n7, w24, M);
        k.reduce(n6, w11, M);
        k.reduce(n5, w33, M);
        add_add(n10, &p[0][0], &p[2][0]);
        add_add(n11, &p[0][1], &p[2][1]);
        add_add(n12, &p[0][2], &p[2][2]);
        add_add(n13, &p[0][3], &p[2][3]);
        add_add(n14, &p[0][4], &p[2][4]);
        k.square_wide(w33, n10);
        k.mul_wide(w11, n10, n11);
        k.mul_wide(w24, n10, n12);
        k.square_wide(w34, n11);
        k.mul_wide(w38, n10, n13);
        k.mul_wide(w10, n11, n12);
        k.mul_wide(w35, n10, n14);
        k.mul_wide(w6, n11, n13);
        k.square_wide(w9, n12);
        k.mul_wide(w14, n11, n14);
        k.mul_wide(w5, n12, n13);
        wide_add2_add2(w31, w14, w5);
        k.reduce_small(n11, w31, M);
        k.mul_wide(w31, &C0, n11);
        k.mul_wide(w5, &C1, n11);
        k.mul_wide(w14, &C2, n11);
        k.mul_wide(w39, &C3, n11);
        k.mul_wide(w32, &C4, n11);
        k.mul_wide(w40, n12, n14);
        k.square_wide(w8, n13);
        wide_add2_add(w0, w40, w8);
        k.reduce_small(n12, w0, M);
        k.mul_wide(w0, &C5, n12);
        k.mul_wide(w8, &C6, n12);
        k.mul_wide(w40, &C7, n12);
        k.mul_wide(w20, &C8, n12);
        k.mul_wide(w19, &C9, n12);
        wide_add2_add2_add_add(w22, w35, w6, w9, w32);
        k.mul_wide(w32, n13, n14);
        wide_add2(w9, w32);
        k.reduce_small(n13, w9, M);
        k.mul_wide(w9, &C10, n13);
        k.mul_wide(w32, &C11, n13);
        k.mul_wide(w6, &C12, n13);
        wide_add2_add_sub_sub(w35, w24, w34, w14, w40);
        k.mul_wide(w40, &C13, n13);
        wide_add2_add2_add_sub(w14, w38, w10, w39, w20);
        k.mul_wide(w20, &C14, n13);
        k.square_wide(w39, n14);
        k.reduce_small(n14, w39, M);
        k.mul_wide(w39, &C15, n14);
        wide_add_add_sub_sub(w10, w33, w9, w31, w0);
        k.mul_wide(w0, &C16, n14);
        wide_add2_add_sub_sub(w31, w11, w32, w5, w8);
        k.mul_wide(w8, &C17, n14);
        k.mul_wide(w5, &C18, n14);
        k.mul_wide(w32, &C19, n14);
        wide_add_add_sub_sub(w11, w22, w32, w19, w20);
        wide_add_add_sub_sub(w20, w10, w39, w4, w37);
        wide_add_add_sub_sub(w39, w31, w0, w3, w36);
        wide_add_sub_sub_sub(w0, w35, w6, w8, w26);
        wide_add_sub(w8, w0, w16);
        wide_add_add_sub_sub(w0, w14, w40, w5, w23);
        wide_add_sub(w5, w0, w12);
        wide_add_sub_sub(w0, w11, w1, w13);
        k.reduce(n14, w4, M);
        k.mul_wide(w11, &C44, n14);
        k.reduce(n14, w3, M);
        k.mul_wide(w40, &C44, n14);
        k.reduce(n14, w26, M);
        k.mul_wide(w14, &C44, n14);
        k.reduce(n14, w23, M);
        k.mul_wide(w6, &C44, n14);
        k.reduce(n14, w1, M);
        k.mul_wide(w35, &C44, n14);
        k.reduce(n14, w37, M);
        k.mul_wide(w37, n14, &C45);
        k.reduce(n13, w36, M);
        k.mul_wide(w36, &C45, n13);
        k.reduce(n12, w16, M);
        k.mul_wide(w16, &C45, n12);
        k.reduce(n11, w12, M);
        k.mul_wide(w12, &C45, n11);
        k.reduce(n10, w13, M);
        k.mul_wide(w13, &C45, n10);
        k.reduce(n15, w20, M);
        k.mul_wide(w20, &C44, n15);
        k.reduce(n16, w39, M);
        k.mul_wide(w39, &C44, n16);
        k.reduce(n17, w8, M);
        k.mul_wide(w8, &C44, n17);
        k.reduce(n18, w5, M);
        k.mul_wide(w5, &C44, n18);
        k.reduce(n19, w0, M);
        k.mul_wide(w0, &C44, n19);
        k.mul_wide(w31, &C46, n14);
        k.mul_wide(w10, &C46, n13);
        k.mul_wide(w19, &C46, n12);
        k.mul_wide(w32, &C46, n11);
        k.mul_wide(w22, &C46, n10);
        wide_add3_add(w9, w31, w20);
        wide_add3_add(w20, w10, w39);
        wide_add3_add(w39, w19, w8);
        wide_add3_add(w8, w32, w5);
        wide_add3_add(w5, w22, w0);
        k.mul_wide(w0, &C46, n15);
        k.mul_wide(w22, &C46, n16);
        k.mul_wide(w32, &C46, n17);
        k.mul_wide(w19, &C46, n18);
        k.mul_wide(w10, &C46, n19);
        wide_add3_add_add(w31, w0, w11, w37);
        wide_add3_add_add(w37, w22, w40, w36);
        wide_add3_add_add(w36, w32, w14, w16);
        wide_add3_add_add(w16, w19, w6, w12);
        wide_add3_add_add(w12, w10, w35, w13);
        k.reduce_small(n19, w31, M);
        k.reduce_small(n18, w37, M);
        k.reduce_small(n17, w36, M);
        k.reduce_small(n16, w16, M);
        k.reduce_small(n15, w12, M);
        k.mul_wide(w12, &C44, n14);
        k.mul_wide(w16, &C44, n13);
        k.mul_wide(w36, &C44, n12);
        k.mul_wide(w37, &C44, n11);
        k.mul_wide(w31, &C44, n10);
        wide_add3_add(w13, w4, w12);
        wide_add3_add(w12, w3, w16);
        wide_add3_add(w16, w26, w36);
        wide_add3_add(w36, w23, w37);
        wide_add3_add(w37, w1, w31);
        k.reduce(n10, w13, M);
        k.reduce(n11, w12, M);
        k.reduce(n12, w16, M);
        k.reduce(n13, w36, M);
        k.reduce(n14, w37, M);
        k.reduce(n20, w30, M);
        k.reduce(n21, w29, M);
        k.reduce(n22, w2, M);
        k.reduce(n23, w21, M);
        k.reduce(n24, w28, M);
        k.reduce_small(n25, w9, M);
        k.reduce_small(n26, w20, M);
        k.reduce_small(n27, w39, M);
        k.reduce_small(n28, w8, M);
        k.reduce_small(n29, w5, M);
        add_sub_add1p(n30, n20, n25);
        add_sub_add1p(n31, n21, n26);
        add_sub_add1p(n32, n22, n27);
        add_sub_add1p(n33, n23, n28);
        add_sub_add1p(n34, n24, n29);
        k.mul_wide(w5, n4, n30);
        k.mul_wide(w8, n3, n31);
        k.mul_wide(w39, n2, n32);
        k.mul_wide(w20, n1, n33);
        k.mul_wide(w9, n0, n34);
        add_add(n35, n4, n3);
        add_add(n36, n30, n31);
        k.mul_wide(w28, n35, n36);
        add_add(n35, n4, n2);
        add_add(n37, n30, n32);
        k.mul_wide(w21, n35, n37);
        add_add(n35, n4, n1);
        add_add(n38, n30, n33);
        k.mul_wide(w2, n35, n38);
        add_add(n35, n3, n2);
        add_add(n39, n31, n32);
        k.mul_wide(w29, n35, n39);
        wide_add_sub_sub(w30, w29, w8, w39);
        add_add(n35, n4, n0);
        add_add(n4, n30, n34);
        k.mul_wide(w29, n35, n4);
        add_add(n35, n3, n1);
        add_add(n40, n31, n33);
        k.mul_wide(w37, n35, n40);
        wide_add_sub_sub(w36, w37, w8, w20);
        wide_add_add_sub_sub(w37, w29, w36, w5, w9);
        add_add(n35, n3, n0);
        add_add(n3, n31, n34);
        k.mul_wide(w36, n35, n3);
        add_add(n35, n2, n1);
        add_add(n41, n32, n33);
        k.mul_wide(w29, n35, n41);
        wide_add_sub_sub(w16, w29, w39, w20);
        wide_add_add_sub_sub(w29, w36, w16, w8, w9);
        k.reduce(n35, w29, M);
        k.mul_wide(w29, &C0, n35);
        k.mul_wide(w16, &C1, n35);
        k.mul_wide(w36, &C2, n35);
        wide_add_add_sub_sub(w12, w8, w21, w5, w39);
        k.mul_wide(w21, &C3, n35);
        wide_add_add_sub_sub(w13, w2, w30, w5, w20);
        k.mul_wide(w30, &C4, n35);
        add_add(n35, n2, n0);
        add_add(n2, n32, n34);
        k.mul_wide(w2, n35, n2);
        wide_add_add_sub_sub(w31, w20, w2, w39, w9);
        k.reduce(n35, w31, M);
        k.mul_wide(w31, &C5, n35);
        k.mul_wide(w2, &C6, n35);
        wide_add_sub_sub_sub(w1, w28, w5, w8, w16);
        k.mul_wide(w16, &C7, n35);
        k.mul_wide(w8, &C8, n35);
        k.mul_wide(w28, &C9, n35);
        add_add(n35, n1, n0);
        add_add(n0, n33, n34);
        k.mul_wide(w23, n35, n0);
        wide_add_sub_sub(w26, w23, w20, w9);
        k.reduce(n35, w26, M);
        k.mul_wide(w26, &C10, n35);
        k.mul_wide(w20, &C11, n35);
        k.mul_wide(w23, &C12, n35);
        k.mul_wide(w3, &C13, n35);
        k.mul_wide(w4, &C14, n35);
        wide_add_add_add_sub(w35, w39, w37, w30, w28);
        k.reduce_small(n35, w9, M);
        k.mul_wide(w9, &C15, n35);
        wide_add_add_sub_sub(w28, w5, w26, w29, w31);
        k.mul_wide(w31, &C16, n35);
        k.mul_wide(w29, &C17, n35);
        wide_add_sub_sub_sub(w26, w12, w36, w16, w23);
        k.mul_wide(w23, &C18, n35);
        wide_add_add_add_sub(w16, w13, w21, w3, w8);
        k.mul_wide(w8, &C19, n35);
        k.mul_wide(w3, n9, n19);
        k.mul_wide(w21, n8, n18);
        k.mul_wide(w13, n7, n17);
        k.mul_wide(w36, n6, n16);
        k.mul_wide(w12, n5, n15);
        add_add(n35, n9, n8);
        add_add(n1, n19, n18);
        k.mul_wide(w5, n35, n1);
        add_add(n42, n9, n7);
        add_add(n43, n19, n17);
        k.mul_wide(w30, n42, n43);
        add_add(n44, n9, n6);
        add_add(n45, n19, n16);
        k.mul_wide(w37, n44, n45);
        add_add(n46, n8, n7);
        add_add(n47, n18, n17);
        k.mul_wide(w39, n46, n47);
        wide_add_sub_sub(w10, w39, w21, w13);
        add_add(n48, n9, n5);
        add_add(n49, n19, n15);
        k.mul_wide(w39, n48, n49);
        add_add(n50, n8, n6);
        add_add(n51, n18, n16);
        k.mul_wide(w6, n50, n51);
        wide_add_sub_sub(w19, w6, w21, w36);
        wide_add_add_sub_sub(w6, w39, w19, w3, w12);
        add_add(n52, n8, n5);
        add_add(n53, n18, n15);
        k.mul_wide(w19, n52, n53);
        add_add(n54, n7, n6);
        add_add(n55, n17, n16);
        k.mul_wide(w39, n54, n55);
        wide_add_sub_sub(w14, w39, w13, w36);
        wide_add_add_sub_sub(w39, w19, w14, w21, w12);
        k.reduce(n56, w39, M);
        k.mul_wide(w39, &C0, n56);
        k.mul_wide(w14, &C1, n56);
        k.mul_wide(w19, &C2, n56);
        wide_add_add_sub_sub(w32, w21, w30, w3, w13);
        k.mul_wide(w30, &C3, n56);
        wide_add_add_sub_sub(w40, w37, w10, w3, w36);
        k.mul_wide(w10, &C4, n56);
        add_add(n56, n7, n5);
        add_add(n57, n17, n15);
        k.mul_wide(w37, n56, n57);
        wide_add_add_sub_sub(w22, w36, w37, w13, w12);
        k.reduce(n58, w22, M);
        k.mul_wide(w22, &C5, n58);
        k.mul_wide(w37, &C6, n58);
        wide_add_sub_sub_sub(w11, w5, w3, w21, w14);
        k.mul_wide(w14, &C7, n58);
        k.mul_wide(w21, &C8, n58);
        k.mul_wide(w5, &C9, n58);
        add_add(n58, n6, n5);
        add_add(n59, n16, n15);
        k.mul_wide(w0, n58, n59);
        wide_add_sub_sub(w33, w0, w36, w12);
        k.reduce(n60, w33, M);
        k.mul_wide(w33, &C10, n60);
        k.mul_wide(w36, &C11, n60);
        k.mul_wide(w0, &C12, n60);
        k.mul_wide(w38, &C13, n60);
        k.mul_wide(w34, &C14, n60);
        wide_add_add_add_sub(w24, w13, w6, w10, w5);
        k.reduce_small(n60, w12, M);
        k.mul_wide(w12, &C15, n60);
        wide_add_add_sub_sub(w5, w3, w33, w39, w22);
        k.mul_wide(w22, &C16, n60);
        k.mul_wide(w39, &C17, n60);
        wide_add_sub_sub_sub(w33, w32, w19, w14, w0);
        k.mul_wide(w0, &C18, n60);
        wide_add_add_add_sub(w14, w40, w30, w38, w21);
        k.mul_wide(w21, &C19, n60);
        wide_add_add_sub_sub(w38, w28, w9, w5, w12);
        wide_add_add_add_sub(w12, w11, w36, w22, w37);
        wide_add_add_add_sub(w37, w1, w20, w31, w2);
        wide_add_sub(w2, w37, w12);
        wide_add_add_sub_sub(w12, w26, w39, w29, w33);
        wide_add_add_sub_sub(w33, w16, w0, w23, w14);
        wide_add_add_sub(w14, w24, w21, w34);
        wide_add_add_sub_sub(w34, w35, w8, w4, w14);
        add_add(n60, n20, n25);
        add_add(n25, n21, n26);
        add_add(n26, n22, n27);
        add_add(n27, n23, n28);
        add_add(n28, n24, n29);
        k.mul_wide(w14, n30, n60);
        k.mul_wide(w4, n31, n25);
        k.mul_wide(w8, n32, n26);
        k.mul_wide(w35, n33, n27);
        k.mul_wide(w21, n34, n28);
        add_add(n34, n60, n25);
        k.mul_wide(w24, n36, n34);
        add_add(n34, n60, n26);
        k.mul_wide(w23, n37, n34);
        add_add(n34, n60, n27);
        k.mul_wide(w0, n38, n34);
        add_add(n34, n25, n26);
        k.mul_wide(w16, n39, n34);
        wide_add_sub_sub(w29, w16, w4, w8);
        add_add(n34, n60, n28);
        k.mul_wide(w16, n4, n34);
        add_add(n34, n25, n27);
        k.mul_wide(w39, n40, n34);
        wide_add_sub_sub(w26, w39, w4, w35);
        wide_add_add_sub_sub(w39, w16, w26, w14, w21);
        add_add(n34, n25, n28);
        k.mul_wide(w26, n3, n34);
        add_add(n34, n26, n27);
        k.mul_wide(w16, n41, n34);
        wide_add_sub_sub(w37, w16, w8, w35);
        wide_add_add_sub_sub(w16, w26, w37, w4, w21);
        k.reduce(n34, w16, M);
        k.mul_wide(w16, &C0, n34);
        k.mul_wide(w37, &C1, n34);
        k.mul_wide(w26, &C2, n34);
        wide_add_add_sub_sub(w31, w4, w23, w14, w8);
        k.mul_wide(w23, &C3, n34);
        wide_add_add_sub_sub(w20, w0, w29, w14, w35);
        k.mul_wide(w29, &C4, n34);
        add_add(n34, n26, n28);
        k.mul_wide(w0, n2, n34);
        wide_add_add_sub_sub(w1, w35, w0, w8, w21);
        k.reduce(n34, w1, M);
        k.mul_wide(w1, &C5, n34);
        k.mul_wide(w0, &C6, n34);
        wide_add_sub_sub_sub(w22, w24, w14, w4, w37);
        k.mul_wide(w37, &C7, n34);
        k.mul_wide(w4, &C8, n34);
        k.mul_wide(w24, &C9, n34);
        add_add(n34, n27, n28);
        k.mul_wide(w36, n0, n34);
        wide_add_sub_sub(w11, w36, w35, w21);
        k.reduce(n34, w11, M);
        k.mul_wide(w11, &C10, n34);
        k.mul_wide(w35, &C11, n34);
        k.mul_wide(w36, &C12, n34);
        k.mul_wide(w5, &C13, n34);
        k.mul_wide(w9, &C14, n34);
        wide_add_add_add_sub(w28, w8, w39, w29, w24);
        k.reduce_small(n34, w21, M);
        k.mul_wide(w21, &C15, n34);
        wide_add_add_sub_sub(w24, w14, w11, w16, w1);
        k.mul_wide(w1, &C16, n34);
        k.mul_wide(w16, &C17, n34);
        wide_add_sub_sub_sub(w11, w31, w26, w37, w36);
        k.mul_wide(w36, &C18, n34);
        wide_add_add_add_sub(w37, w20, w23, w5, w4);
        k.mul_wide(w4, &C19, n34);
        k.mul_wide(w5, n19, n10);
        k.mul_wide(w23, n18, n11);
        k.mul_wide(w20, n17, n12);
        k.mul_wide(w26, n16, n13);
        k.mul_wide(w31, n15, n14);
        add_add(n15, n10, n11);
        k.mul_wide(w14, n1, n15);
        add_add(n15, n10, n12);
        k.mul_wide(w29, n43, n15);
        add_add(n15, n10, n13);
        k.mul_wide(w39, n45, n15);
        add_add(n15, n11, n12);
        k.mul_wide(w8, n47, n15);
        wide_add_sub_sub(w30, w8, w23, w20);
        add_add(n15, n10, n14);
        k.mul_wide(w8, n49, n15);
        add_add(n15, n11, n13);
        k.mul_wide(w40, n51, n15);
        wide_add_sub_sub(w19, w40, w23, w26);
        wide_add_add_sub_sub(w40, w8, w19, w5, w31);
        add_add(n15, n11, n14);
        k.mul_wide(w19, n53, n15);
        add_add(n15, n12, n13);
        k.mul_wide(w8, n55, n15);
        wide_add_sub_sub(w32, w8, w20, w26);
        wide_add_add_sub_sub(w8, w19, w32, w23, w31);
        k.reduce(n15, w8, M);
        k.mul_wide(w8, &C0, n15);
        k.mul_wide(w32, &C1, n15);
        k.mul_wide(w19, &C2, n15);
        wide_add_add_sub_sub(w3, w23, w29, w5, w20);
        k.mul_wide(w29, &C3, n15);
        wide_add_add_sub_sub(w10, w39, w30, w5, w26);
        k.mul_wide(w30, &C4, n15);
        add_add(n15, n12, n14);
        k.mul_wide(w39, n57, n15);
        wide_add_add_sub_sub(w6, w26, w39, w20, w31);
        k.reduce(n15, w6, M);
        k.mul_wide(w6, &C5, n15);
        k.mul_wide(w39, &C6, n15);
        wide_add_sub_sub_sub(w13, w14, w5, w23, w32);
        k.mul_wide(w32, &C7, n15);
        k.mul_wide(w23, &C8, n15);
        k.mul_wide(w14, &C9, n15);
        add_add(n15, n13, n14);
        k.mul_wide(w17, n59, n15);
        wide_add_sub_sub(w15, w17, w26, w31);
        k.reduce(n15, w15, M);
        k.mul_wide(w15, &C10, n15);
        k.mul_wide(w26, &C11, n15);
        k.mul_wide(w17, &C12, n15);
        k.mul_wide(w27, &C13, n15);
        k.mul_wide(w7, &C14, n15);
        wide_add_add_add_sub(w18, w20, w40, w30, w14);
        k.reduce_small(n15, w31, M);
        k.mul_wide(w31, &C15, n15);
        wide_add_add_sub_sub(w14, w5, w15, w8, w6);
        k.mul_wide(w6, &C16, n15);
        k.mul_wide(w8, &C17, n15);
        wide_add_sub_sub_sub(w15, w3, w19, w32, w17);
        k.mul_wide(w17, &C18, n15);
        wide_add_add_add_sub(w32, w10, w29, w27, w23);
        k.mul_wide(w23, &C19, n15);
        wide_add_add_add_add(w27, w24, w21, w14, w31);
        wide_add_add_add_sub(w31, w13, w26, w6, w39);
        wide_add_add_add_sub(w39, w22, w35, w1, w0);
        wide_add_add(w0, w39, w31);
        wide_add_add_sub_sub(w31, w11, w15, w16, w8);
        wide_add_add_sub_sub(w8, w37, w32, w36, w17);
        wide_add_add_sub(w17, w18, w23, w7);
        wide_add_add_add_sub(w7, w28, w4, w17, w9);
        add4(n15, n20);
        add4(n20, n21);
        add4(n21, n22);
        add4(n22, n23);
        add4(n23, n24);
        k.mul_wide(w9, n9, n15);
        k.mul_wide(w17, n8, n20);
        k.mul_wide(w4, n7, n21);
        k.mul_wide(w28, n6, n22);
        k.mul_wide(w23, n5, n23);
        add_add(n5, n15, n20);
        k.mul_wide(w18, n35, n5);
        add_add(n5, n15, n21);
        k.mul_wide(w36, n42, n5);
        add_add(n5, n15, n22);
        k.mul_wide(w32, n44, n5);
        add_add(n5, n20, n21);
        k.mul_wide(w37, n46, n5);
        wide_add_sub_sub(w16, w37, w17, w4);
        add_add(n5, n15, n23);
        k.mul_wide(w37, n48, n5);
        add_add(n5, n20, n22);
        k.mul_wide(w15, n50, n5);
        wide_add_sub_sub(w11, w15, w17, w28);
        wide_add_add_sub_sub(w15, w37, w11, w9, w23);
        add_add(n5, n20, n23);
        k.mul_wide(w11, n52, n5);
        add_add(n5, n21, n22);
        k.mul_wide(w37, n54, n5);
        wide_add_sub_sub(w39, w37, w4, w28);
        wide_add_add_sub_sub(w37, w11, w39, w17, w23);
        k.reduce(n5, w37, M);
        k.mul_wide(w37, &C0, n5);
        k.mul_wide(w39, &C1, n5);
        k.mul_wide(w11, &C2, n5);
        wide_add_add_sub_sub(w1, w17, w36, w9, w4);
        k.mul_wide(w36, &C3, n5);
        wide_add_add_sub_sub(w35, w32, w16, w9, w28);
        k.mul_wide(w16, &C4, n5);
        add_add(n5, n21, n23);
        k.mul_wide(w32, n56, n5);
        wide_add_add_sub_sub(w22, w28, w32, w4, w23);
        k.reduce(n5, w22, M);
        k.mul_wide(w22, &C5, n5);
        k.mul_wide(w32, &C6, n5);
        wide_add_sub_sub_sub(w6, w18, w9, w17, w39);
        k.mul_wide(w39, &C7, n5);
        k.mul_wide(w17, &C8, n5);
        k.mul_wide(w18, &C9, n5);
        add_add(n5, n22, n23);
        k.mul_wide(w26, n58, n5);
        wide_add_sub_sub(w13, w26, w28, w23);
        k.reduce(n5, w13, M);
        k.mul_wide(w13, &C10, n5);
        k.mul_wide(w28, &C11, n5);
        k.mul_wide(w26, &C12, n5);
        k.mul_wide(w14, &C13, n5);
        k.mul_wide(w21, &C14, n5);
        wide_add_add_add_sub(w24, w4, w15, w16, w18);
        k.reduce_small(n5, w23, M);
        k.mul_wide(w23, &C15, n5);
        wide_add_add_sub_sub(w18, w9, w13, w37, w22);
        wide_add_add(w22, w18, w23);
        k.mul_wide(w23, &C16, n5);
        wide_add_add_add_sub(w18, w6, w28, w23, w32);
        k.mul_wide(w32, &C17, n5);
        wide_add_sub_sub_sub(w23, w1, w11, w39, w26);
        wide_add_sub(w26, w23, w32);
        k.mul_wide(w32, &C18, n5);
        wide_add_add_add_sub(w23, w35, w36, w14, w17);
        wide_add_sub(w17, w23, w32);
        k.mul_wide(w32, &C19, n5);
        wide_add_add_sub(w23, w24, w32, w21);
        k.reduce(&mut p[0][0], w38, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[0][2], w12, M);
        k.reduce(&mut p[0][3], w33, M);
        k.reduce(&mut p[0][4], w34, M);
        k.reduce(&mut p[1][0], w27, M);
        k.reduce(&mut p[1][1], w0, M);
        k.reduce(&mut p[1][2], w31, M);
        k.reduce(&mut p[1][3], w8, M);
        k.reduce(&mut p[1][4], w7, M);
        k.reduce(&mut p[2][0], w22, M);
        k.reduce(&mut p[2][1], w18, M);
        k.reduce(&mut p[2][2], w26, M);
        k.reduce(&mut p[2][3], w17, M);
        k.reduce(&mut p[2][4], w23, M);
    }

    /// `p = p + q`.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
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
        k.mul_wide(w3, n3, &C41);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C42, n3);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C41, n0);
        k.mul_wide(w5, n3, &C43);
        wide_add3_add(w6, w5, w4);
        k.mul_wide(w4, n0, &C43);
        wide_sub_sub_sub3(w5, w3, w2, w4);
        k.reduce(n0, w5, M);
        k.mul_wide(w5, &C41, n3);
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

    /// `p = p + q`.
    ///
    /// 450 products and 108 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43, n44, n45, n46, n47, n48,
        n49, n50, n51, n52, n53, n54, n55, n56, n57, n58, n59, n60, n61, n62, n63, n64,
        n65, n66, n67, n68, n69, n70] = &mut [[0; 3]; 71];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44] = &mut [Wide::ZERO; 45];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        k.mul_wide(w3, &p[0][3], &q[0][3]);
        k.mul_wide(w4, &p[0][4], &q[0][4]);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w5, n0, n1);
        add_add(n1, &p[0][0], &p[0][2]);
        add_add(n0, &q[0][0], &q[0][2]);
        k.mul_wide(w6, n1, n0);
        add_add(n0, &p[0][0], &p[0][3]);
        add_add(n1, &q[0][0], &q[0][3]);
        k.mul_wide(w7, n0, n1);
        add_add(n1, &p[0][1], &p[0][2]);
        add_add(n0, &q[0][1], &q[0][2]);
        k.mul_wide(w8, n1, n0);
        wide_add_sub_sub(w9, w8, w1, w2);
        add_add(n0, &p[0][0], &p[0][4]);
        add_add(n1, &q[0][0], &q[0][4]);
        k.mul_wide(w8, n0, n1);
        add_add(n1, &p[0][1], &p[0][3]);
        add_add(n0, &q[0][1], &q[0][3]);
        k.mul_wide(w10, n1, n0);
        wide_add_sub_sub(w11, w10, w1, w3);
        wide_add_add_sub_sub(w10, w8, w11, w0, w4);
        add_add(n0, &p[0][1], &p[0][4]);
        add_add(n1, &q[0][1], &q[0][4]);
        k.mul_wide(w11, n0, n1);
        add_add(n1, &p[0][2], &p[0][3]);
        add_add(n0, &q[0][2], &q[0][3]);
        k.mul_wide(w8, n1, n0);
        wide_add_sub_sub(w12, w8, w2, w3);
        wide_add_add_sub_sub(w8, w11, w12, w1, w4);
        k.reduce(n0, w8, M);
        k.mul_wide(w8, n0, &C0);
        k.mul_wide(w12, n0, &C1);
        k.mul_wide(w11, n0, &C2);
        wide_add_add_sub_sub(w13, w1, w6, w0, w2);
        k.mul_wide(w6, &C3, n0);
        wide_add_add_sub_sub(w14, w7, w9, w0, w3);
        k.mul_wide(w9, &C4, n0);
        add_add(n0, &p[0][2], &p[0][4]);
        add_add(n1, &q[0][2], &q[0][4]);
        k.mul_wide(w7, n0, n1);
        wide_add_add_sub_sub(w15, w3, w7, w2, w4);
        k.reduce(n1, w15, M);
        k.mul_wide(w15, n1, &C5);
        k.mul_wide(w7, n1, &C6);
        wide_add_sub_sub_sub(w16, w5, w0, w1, w12);
        k.mul_wide(w12, n1, &C7);
        k.mul_wide(w1, n1, &C8);
        k.mul_wide(w5, n1, &C9);
        add_add(n1, &p[0][3], &p[0][4]);
        add_add(n0, &q[0][3], &q[0][4]);
        k.mul_wide(w17, n1, n0);
        wide_add_sub_sub(w18, w17, w3, w4);
        k.reduce(n0, w18, M);
        k.mul_wide(w18, &C10, n0);
        k.mul_wide(w3, &C11, n0);
        k.mul_wide(w17, n0, &C12);
        k.mul_wide(w19, &C13, n0);
        k.mul_wide(w20, n0, &C14);
        wide_add_add_add_sub(w21, w2, w10, w9, w5);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w4, &C15, n0);
        wide_add_add_sub_sub(w5, w0, w18, w8, w15);
        wide_add_add(w15, w5, w4);
        k.mul_wide(w4, &C16, n0);
        wide_add_add_add_sub(w5, w16, w3, w4, w7);
        k.mul_wide(w7, n0, &C17);
        wide_add_sub_sub_sub(w4, w13, w11, w12, w17);
        wide_add_sub(w17, w4, w7);
        k.mul_wide(w7, n0, &C18);
        wide_add_add_add_sub(w4, w14, w6, w19, w1);
        wide_add_sub(w1, w4, w7);
        k.mul_wide(w7, &C19, n0);
        wide_add_add_sub(w4, w21, w7, w20);
        k.mul_wide(w20, &p[1][0], &q[1][0]);
        k.mul_wide(w7, &p[1][1], &q[1][1]);
        k.mul_wide(w21, &p[1][2], &q[1][2]);
        k.mul_wide(w19, &p[1][3], &q[1][3]);
        k.mul_wide(w6, &p[1][4], &q[1][4]);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        k.mul_wide(w14, n0, n1);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n0, &q[1][0], &q[1][2]);
        k.mul_wide(w12, n1, n0);
        add_add(n0, &p[1][0], &p[1][3]);
        add_add(n1, &q[1][0], &q[1][3]);
        k.mul_wide(w11, n0, n1);
        add_add(n1, &p[1][1], &p[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        k.mul_wide(w13, n1, n0);
        wide_add_sub_sub(w3, w13, w7, w21);
        add_add(n0, &p[1][0], &p[1][4]);
        add_add(n1, &q[1][0], &q[1][4]);
        k.mul_wide(w13, n0, n1);
        add_add(n1, &p[1][1], &p[1][3]);
        add_add(n0, &q[1][1], &q[1][3]);
        k.mul_wide(w16, n1, n0);
        wide_add_sub_sub(w8, w16, w7, w19);
        wide_add_add_sub_sub(w16, w13, w8, w20, w6);
        add_add(n0, &p[1][1], &p[1][4]);
        add_add(n1, &q[1][1], &q[1][4]);
        k.mul_wide(w8, n0, n1);
        add_add(n1, &p[1][2], &p[1][3]);
        add_add(n0, &q[1][2], &q[1][3]);
        k.mul_wide(w13, n1, n0);
        wide_add_sub_sub(w18, w13, w21, w19);
        wide_add_add_sub_sub(w13, w8, w18, w7, w6);
        k.reduce(n0, w13, M);
        k.mul_wide(w13, &C0, n0);
        k.mul_wide(w18, &C1, n0);
        k.mul_wide(w8, &C2, n0);
        wide_add_add_sub_sub(w0, w7, w12, w20, w21);
        k.mul_wide(w12, &C3, n0);
        wide_add_add_sub_sub(w9, w11, w3, w20, w19);
        k.mul_wide(w3, &C4, n0);
        add_add(n0, &p[1][2], &p[1][4]);
        add_add(n1, &q[1][2], &q[1][4]);
        k.mul_wide(w11, n0, n1);
        wide_add_add_sub_sub(w10, w19, w11, w21, w6);
        k.reduce(n1, w10, M);
        k.mul_wide(w10, &C5, n1);
        k.mul_wide(w11, &C6, n1);
        wide_add_sub_sub_sub(w2, w14, w20, w7, w18);
        k.mul_wide(w18, &C7, n1);
        k.mul_wide(w7, &C8, n1);
        k.mul_wide(w14, &C9, n1);
        add_add(n1, &p[1][3], &p[1][4]);
        add_add(n0, &q[1][3], &q[1][4]);
        k.mul_wide(w22, n1, n0);
        wide_add_sub_sub(w23, w22, w19, w6);
        k.reduce(n0, w23, M);
        k.mul_wide(w23, &C10, n0);
        k.mul_wide(w19, &C11, n0);
        k.mul_wide(w22, &C12, n0);
        k.mul_wide(w24, &C13, n0);
        k.mul_wide(w25, &C14, n0);
        wide_add_add_add_sub(w26, w21, w16, w3, w14);
        k.reduce_small(n0, w6, M);
        k.mul_wide(w6, &C15, n0);
        wide_add_add_sub_sub(w14, w20, w23, w13, w10);
        wide_add_add(w10, w14, w6);
        k.mul_wide(w6, &C16, n0);
        wide_add_add_add_sub(w14, w2, w19, w6, w11);
        k.mul_wide(w11, &C17, n0);
        wide_add_sub_sub_sub(w6, w0, w8, w18, w22);
        wide_add_sub(w22, w6, w11);
        k.mul_wide(w11, &C18, n0);
        wide_add_add_add_sub(w6, w9, w12, w24, w7);
        wide_add_sub(w7, w6, w11);
        k.mul_wide(w11, &C19, n0);
        wide_add_add_sub(w6, w26, w11, w25);
        k.mul_wide(w25, &p[2][0], &q[2][0]);
        k.mul_wide(w11, &p[2][1], &q[2][1]);
        k.mul_wide(w26, &p[2][2], &q[2][2]);
        k.mul_wide(w24, &p[2][3], &q[2][3]);
        k.mul_wide(w12, &p[2][4], &q[2][4]);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        k.mul_wide(w9, n0, n1);
        add_add(n1, &p[2][0], &p[2][2]);
        add_add(n0, &q[2][0], &q[2][2]);
        k.mul_wide(w18, n1, n0);
        add_add(n0, &p[2][0], &p[2][3]);
        add_add(n1, &q[2][0], &q[2][3]);
        k.mul_wide(w8, n0, n1);
        add_add(n1, &p[2][1], &p[2][2]);
        add_add(n0, &q[2][1], &q[2][2]);
        k.mul_wide(w0, n1, n0);
        wide_add_sub_sub(w19, w0, w11, w26);
        add_add(n0, &p[2][0], &p[2][4]);
        add_add(n1, &q[2][0], &q[2][4]);
        k.mul_wide(w0, n0, n1);
        add_add(n1, &p[2][1], &p[2][3]);
        add_add(n0, &q[2][1], &q[2][3]);
        k.mul_wide(w2, n1, n0);
        wide_add_sub_sub(w13, w2, w11, w24);
        wide_add_add_sub_sub(w2, w0, w13, w25, w12);
        add_add(n0, &p[2][1], &p[2][4]);
        add_add(n1, &q[2][1], &q[2][4]);
        k.mul_wide(w13, n0, n1);
        add_add(n1, &p[2][2], &p[2][3]);
        add_add(n0, &q[2][2], &q[2][3]);
        k.mul_wide(w0, n1, n0);
        wide_add_sub_sub(w23, w0, w26, w24);
        wide_add_add_sub_sub(w0, w13, w23, w11, w12);
        k.reduce(n0, w0, M);
        k.mul_wide(w0, &C0, n0);
        k.mul_wide(w23, &C1, n0);
        k.mul_wide(w13, &C2, n0);
        wide_add_add_sub_sub(w20, w11, w18, w25, w26);
        k.mul_wide(w18, &C3, n0);
        wide_add_add_sub_sub(w3, w8, w19, w25, w24);
        k.mul_wide(w19, &C4, n0);
        add_add(n0, &p[2][2], &p[2][4]);
        add_add(n1, &q[2][2], &q[2][4]);
        k.mul_wide(w8, n0, n1);
        wide_add_add_sub_sub(w16, w24, w8, w26, w12);
        k.reduce(n1, w16, M);
        k.mul_wide(w16, &C5, n1);
        k.mul_wide(w8, &C6, n1);
        wide_add_sub_sub_sub(w21, w9, w25, w11, w23);
        k.mul_wide(w23, &C7, n1);
        k.mul_wide(w11, &C8, n1);
        k.mul_wide(w9, &C9, n1);
        add_add(n1, &p[2][3], &p[2][4]);
        add_add(n0, &q[2][3], &q[2][4]);
        k.mul_wide(w27, n1, n0);
        wide_add_sub_sub(w28, w27, w24, w12);
        k.reduce(n0, w28, M);
        k.mul_wide(w28, &C10, n0);
        k.mul_wide(w24, &C11, n0);
        k.mul_wide(w27, &C12, n0);
        k.mul_wide(w29, &C13, n0);
        k.mul_wide(w30, &C14, n0);
        wide_add_add_add_sub(w31, w26, w2, w19, w9);
        k.reduce_small(n0, w12, M);
        k.mul_wide(w12, &C15, n0);
        wide_add_add_sub_sub(w9, w25, w28, w0, w16);
        wide_add_add(w16, w9, w12);
        k.mul_wide(w12, &C16, n0);
        wide_add_add_add_sub(w9, w21, w24, w12, w8);
        k.mul_wide(w8, &C17, n0);
        wide_add_sub_sub_sub(w12, w20, w13, w23, w27);
        wide_add_sub(w27, w12, w8);
        k.mul_wide(w8, &C18, n0);
        wide_add_add_add_sub(w12, w3, w18, w29, w11);
        wide_add_sub(w11, w12, w8);
        k.mul_wide(w8, &C19, n0);
        wide_add_add_sub(w12, w31, w8, w30);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &p[0][3], &p[1][3]);
        add_add(n4, &p[0][4], &p[1][4]);
        add_add(n5, &q[0][0], &q[1][0]);
        add_add(n6, &q[0][1], &q[1][1]);
        add_add(n7, &q[0][2], &q[1][2]);
        add_add(n8, &q[0][3], &q[1][3]);
        add_add(n9, &q[0][4], &q[1][4]);
        k.mul_wide(w30, n0, n5);
        k.mul_wide(w8, n1, n6);
        k.mul_wide(w31, n2, n7);
        k.mul_wide(w29, n3, n8);
        k.mul_wide(w18, n4, n9);
        add_add(n10, n0, n1);
        add_add(n11, n5, n6);
        k.mul_wide(w3, n10, n11);
        add_add(n11, n0, n2);
        add_add(n10, n5, n7);
        k.mul_wide(w23, n11, n10);
        add_add(n10, n0, n3);
        add_add(n11, n5, n8);
        k.mul_wide(w13, n10, n11);
        add_add(n11, n1, n2);
        add_add(n10, n6, n7);
        k.mul_wide(w20, n11, n10);
        wide_add_sub_sub(w24, w20, w8, w31);
        add_add(n10, n0, n4);
        add_add(n0, n5, n9);
        k.mul_wide(w20, n10, n0);
        add_add(n0, n1, n3);
        add_add(n10, n6, n8);
        k.mul_wide(w21, n0, n10);
        wide_add_sub_sub(w0, w21, w8, w29);
        wide_add_add_sub_sub(w21, w20, w0, w30, w18);
        add_add(n10, n1, n4);
        add_add(n1, n6, n9);
        k.mul_wide(w0, n10, n1);
        add_add(n1, n2, n3);
        add_add(n10, n7, n8);
        k.mul_wide(w20, n1, n10);
        wide_add_sub_sub(w28, w20, w31, w29);
        wide_add_add_sub_sub(w20, w0, w28, w8, w18);
        k.reduce(n10, w20, M);
        k.mul_wide(w20, &C0, n10);
        k.mul_wide(w28, &C1, n10);
        k.mul_wide(w0, &C2, n10);
        wide_add_add_sub_sub(w25, w8, w23, w30, w31);
        k.mul_wide(w23, &C3, n10);
        wide_add_add_sub_sub(w19, w13, w24, w30, w29);
        k.mul_wide(w24, &C4, n10);
        add_add(n10, n2, n4);
        add_add(n2, n7, n9);
        k.mul_wide(w13, n10, n2);
        wide_add_add_sub_sub(w2, w29, w13, w31, w18);
        k.reduce(n2, w2, M);
        k.mul_wide(w2, &C5, n2);
        k.mul_wide(w13, &C6, n2);
        wide_add_sub_sub_sub(w26, w3, w30, w8, w28);
        k.mul_wide(w28, &C7, n2);
        k.mul_wide(w8, &C8, n2);
        k.mul_wide(w3, &C9, n2);
        add_add(n2, n3, n4);
        add_add(n4, n8, n9);
        k.mul_wide(w32, n2, n4);
        wide_add_sub_sub(w33, w32, w29, w18);
        k.reduce(n4, w33, M);
        k.mul_wide(w33, &C10, n4);
        k.mul_wide(w29, &C11, n4);
        k.mul_wide(w32, &C12, n4);
        k.mul_wide(w34, &C13, n4);
        k.mul_wide(w35, &C14, n4);
        wide_add_add_add_sub(w36, w31, w21, w24, w3);
        k.reduce_small(n4, w18, M);
        k.mul_wide(w18, &C15, n4);
        wide_add_add_sub_sub(w3, w30, w33, w20, w2);
        k.mul_wide(w2, &C16, n4);
        k.mul_wide(w20, &C17, n4);
        wide_add_sub_sub_sub(w33, w25, w0, w28, w32);
        k.mul_wide(w32, &C18, n4);
        wide_add_add_add_sub(w28, w19, w23, w34, w8);
        k.mul_wide(w8, &C19, n4);
        wide_add_add_add_sub(w34, w26, w29, w2, w13);
        wide_add_add_sub_sub(w13, w3, w18, w15, w10);
        wide_add_sub_sub(w18, w34, w5, w14);
        wide_add_sub_sub_sub(w34, w33, w20, w17, w22);
        wide_add_sub_sub_sub(w20, w28, w32, w1, w7);
        wide_add_add_sub_sub(w32, w36, w8, w35, w4);
        wide_add_sub(w35, w32, w6);
        k.reduce(n4, w13, M);
        k.reduce(n2, w18, M);
        k.reduce(n9, w34, M);
        k.reduce(n8, w20, M);
        k.reduce(n3, w35, M);
        add_add(n10, &p[1][0], &p[2][0]);
        add_add(n7, &p[1][1], &p[2][1]);
        add_add(n1, &p[1][2], &p[2][2]);
        add_add(n6, &p[1][3], &p[2][3]);
        add_add(n0, &p[1][4], &p[2][4]);
        add_add(n5, &q[1][0], &q[2][0]);
        add_add(n11, &q[1][1], &q[2][1]);
        add_add(n12, &q[1][2], &q[2][2]);
        add_add(n13, &q[1][3], &q[2][3]);
        add_add(n14, &q[1][4], &q[2][4]);
        k.mul_wide(w35, n10, n5);
        k.mul_wide(w20, n7, n11);
        k.mul_wide(w34, n1, n12);
        k.mul_wide(w18, n6, n13);
        k.mul_wide(w13, n0, n14);
        add_add(n15, n10, n7);
        add_add(n16, n5, n11);
        k.mul_wide(w32, n15, n16);
        add_add(n16, n10, n1);
        add_add(n15, n5, n12);
        k.mul_wide(w8, n16, n15);
        add_add(n15, n10, n6);
        add_add(n16, n5, n13);
        k.mul_wide(w36, n15, n16);
        add_add(n16, n7, n1);
        add_add(n15, n11, n12);
        k.mul_wide(w28, n16, n15);
        wide_add_sub_sub(w33, w28, w20, w34);
        add_add(n15, n10, n0);
        add_add(n10, n5, n14);
        k.mul_wide(w28, n15, n10);
        add_add(n10, n7, n6);
        add_add(n15, n11, n13);
        k.mul_wide(w3, n10, n15);
        wide_add_sub_sub(w2, w3, w20, w18);
        wide_add_add_sub_sub(w3, w28, w2, w35, w13);
        add_add(n15, n7, n0);
        add_add(n7, n11, n14);
        k.mul_wide(w2, n15, n7);
        add_add(n7, n1, n6);
        add_add(n15, n12, n13);
        k.mul_wide(w28, n7, n15);
        wide_add_sub_sub(w29, w28, w34, w18);
        wide_add_add_sub_sub(w28, w2, w29, w20, w13);
        k.reduce(n15, w28, M);
        k.mul_wide(w28, &C0, n15);
        k.mul_wide(w29, &C1, n15);
        k.mul_wide(w2, &C2, n15);
        wide_add_add_sub_sub(w26, w20, w8, w35, w34);
        k.mul_wide(w8, &C3, n15);
        wide_add_add_sub_sub(w23, w36, w33, w35, w18);
        k.mul_wide(w33, &C4, n15);
        add_add(n15, n1, n0);
        add_add(n1, n12, n14);
        k.mul_wide(w36, n15, n1);
        wide_add_add_sub_sub(w19, w18, w36, w34, w13);
        k.reduce(n1, w19, M);
        k.mul_wide(w19, &C5, n1);
        k.mul_wide(w36, &C6, n1);
        wide_add_sub_sub_sub(w0, w32, w35, w20, w29);
        k.mul_wide(w29, &C7, n1);
        k.mul_wide(w20, &C8, n1);
        k.mul_wide(w32, &C9, n1);
        add_add(n1, n6, n0);
        add_add(n0, n13, n14);
        k.mul_wide(w25, n1, n0);
        wide_add_sub_sub(w30, w25, w18, w13);
        k.reduce(n0, w30, M);
        k.mul_wide(w30, &C10, n0);
        k.mul_wide(w18, &C11, n0);
        k.mul_wide(w25, &C12, n0);
        k.mul_wide(w24, &C13, n0);
        k.mul_wide(w21, &C14, n0);
        wide_add_add_add_sub(w31, w34, w3, w33, w32);
        k.reduce_small(n0, w13, M);
        k.mul_wide(w13, &C15, n0);
        wide_add_add_sub_sub(w32, w35, w30, w28, w19);
        k.mul_wide(w19, &C16, n0);
        k.mul_wide(w28, &C17, n0);
        wide_add_sub_sub_sub(w30, w26, w2, w29, w25);
        k.mul_wide(w25, &C18, n0);
        wide_add_add_add_sub(w29, w23, w8, w24, w20);
        k.mul_wide(w20, &C19, n0);
        wide_add_add_add_sub(w24, w0, w18, w19, w36);
        wide_add_add_sub_sub(w36, w32, w13, w10, w16);
        wide_add_sub_sub(w13, w24, w14, w9);
        wide_add_sub_sub_sub(w24, w30, w28, w22, w27);
        wide_add_sub_sub_sub(w28, w29, w25, w7, w11);
        wide_add_add_sub_sub(w25, w31, w20, w21, w6);
        wide_add_sub(w21, w25, w12);
        k.reduce(n0, w36, M);
        k.reduce(n1, w13, M);
        k.reduce(n14, w24, M);
        k.reduce(n13, w28, M);
        k.reduce(n6, w21, M);
        add_add(n15, &p[0][0], &p[2][0]);
        add_add(n12, &p[0][1], &p[2][1]);
        add_add(n7, &p[0][2], &p[2][2]);
        add_add(n11, &p[0][3], &p[2][3]);
        add_add(n10, &p[0][4], &p[2][4]);
        add_add(n5, &q[0][0], &q[2][0]);
        add_add(n16, &q[0][1], &q[2][1]);
        add_add(n17, &q[0][2], &q[2][2]);
        add_add(n18, &q[0][3], &q[2][3]);
        add_add(n19, &q[0][4], &q[2][4]);
        k.mul_wide(w21, n15, n5);
        k.mul_wide(w28, n12, n16);
        k.mul_wide(w24, n7, n17);
        k.mul_wide(w13, n11, n18);
        k.mul_wide(w36, n10, n19);
        add_add(n20, n15, n12);
        add_add(n21, n5, n16);
        k.mul_wide(w25, n20, n21);
        add_add(n21, n15, n7);
        add_add(n20, n5, n17);
        k.mul_wide(w20, n21, n20);
        add_add(n20, n15, n11);
        add_add(n21, n5, n18);
        k.mul_wide(w31, n20, n21);
        add_add(n21, n12, n7);
        add_add(n20, n16, n17);
        k.mul_wide(w29, n21, n20);
        wide_add_sub_sub(w30, w29, w28, w24);
        add_add(n20, n15, n10);
        add_add(n15, n5, n19);
        k.mul_wide(w29, n20, n15);
        add_add(n15, n12, n11);
        add_add(n20, n16, n18);
        k.mul_wide(w32, n15, n20);
        wide_add_sub_sub(w19, w32, w28, w13);
        wide_add_add_sub_sub(w32, w29, w19, w21, w36);
        add_add(n20, n12, n10);
        add_add(n12, n16, n19);
        k.mul_wide(w19, n20, n12);
        add_add(n12, n7, n11);
        add_add(n20, n17, n18);
        k.mul_wide(w29, n12, n20);
        wide_add_sub_sub(w18, w29, w24, w13);
        wide_add_add_sub_sub(w29, w19, w18, w28, w36);
        k.reduce(n20, w29, M);
        k.mul_wide(w29, &C0, n20);
        k.mul_wide(w18, &C1, n20);
        k.mul_wide(w19, &C2, n20);
        wide_add_add_sub_sub(w0, w28, w20, w21, w24);
        k.mul_wide(w20, &C3, n20);
        wide_add_add_sub_sub(w8, w31, w30, w21, w13);
        k.mul_wide(w30, &C4, n20);
        add_add(n20, n7, n10);
        add_add(n7, n17, n19);
        k.mul_wide(w31, n20, n7);
        wide_add_add_sub_sub(w23, w13, w31, w24, w36);
        k.reduce(n7, w23, M);
        k.mul_wide(w23, &C5, n7);
        k.mul_wide(w31, &C6, n7);
        wide_add_sub_sub_sub(w2, w25, w21, w28, w18);
        k.mul_wide(w18, &C7, n7);
        k.mul_wide(w28, &C8, n7);
        k.mul_wide(w25, &C9, n7);
        add_add(n7, n11, n10);
        add_add(n10, n18, n19);
        k.mul_wide(w26, n7, n10);
        wide_add_sub_sub(w35, w26, w13, w36);
        k.reduce(n10, w35, M);
        k.mul_wide(w35, &C10, n10);
        k.mul_wide(w13, &C11, n10);
        k.mul_wide(w26, &C12, n10);
        k.mul_wide(w33, &C13, n10);
        k.mul_wide(w3, &C14, n10);
        wide_add_add_add_sub(w34, w24, w32, w30, w25);
        k.reduce_small(n10, w36, M);
        k.mul_wide(w36, &C15, n10);
        wide_add_add_sub_sub(w25, w21, w35, w29, w23);
        k.mul_wide(w23, &C16, n10);
        k.mul_wide(w29, &C17, n10);
        wide_add_sub_sub_sub(w35, w0, w19, w18, w26);
        k.mul_wide(w26, &C18, n10);
        wide_add_add_add_sub(w18, w8, w20, w33, w28);
        k.mul_wide(w28, &C19, n10);
        wide_add_add_add_sub(w33, w2, w13, w23, w31);
        wide_add_add_sub_sub(w31, w25, w36, w15, w16);
        wide_add_sub_sub(w36, w33, w5, w9);
        wide_add_sub_sub_sub(w33, w35, w29, w17, w27);
        wide_add_sub_sub_sub(w29, w18, w26, w1, w11);
        wide_add_add_sub_sub(w26, w34, w28, w3, w4);
        wide_add_sub(w3, w26, w12);
        k.reduce(n10, w15, M);
        k.mul_wide(w26, &C44, n10);
        k.reduce(n10, w5, M);
        k.mul_wide(w28, &C44, n10);
        k.reduce(n10, w17, M);
        k.mul_wide(w34, &C44, n10);
        k.reduce(n10, w1, M);
        k.mul_wide(w18, &C44, n10);
        k.reduce(n10, w4, M);
        k.mul_wide(w35, &C44, n10);
        k.reduce(n10, w16, M);
        k.mul_wide(w16, n10, &C45);
        k.reduce(n7, w9, M);
        k.mul_wide(w9, &C45, n7);
        k.reduce(n19, w27, M);
        k.mul_wide(w27, &C45, n19);
        k.reduce(n18, w11, M);
        k.mul_wide(w11, &C45, n18);
        k.reduce(n11, w12, M);
        k.mul_wide(w12, &C45, n11);
        k.reduce(n20, w31, M);
        k.mul_wide(w31, &C44, n20);
        k.reduce(n17, w36, M);
        k.mul_wide(w36, &C44, n17);
        k.reduce(n12, w33, M);
        k.mul_wide(w33, &C44, n12);
        k.reduce(n16, w29, M);
        k.mul_wide(w29, &C44, n16);
        k.reduce(n15, w3, M);
        k.mul_wide(w3, &C44, n15);
        k.mul_wide(w25, &C46, n10);
        k.mul_wide(w23, &C46, n7);
        k.mul_wide(w13, &C46, n19);
        k.mul_wide(w2, &C46, n18);
        k.mul_wide(w20, &C46, n11);
        wide_add3_add(w8, w25, w31);
        wide_add3_add(w31, w23, w36);
        wide_add3_add(w36, w13, w33);
        wide_add3_add(w33, w2, w29);
        wide_add3_add(w29, w20, w3);
        k.mul_wide(w3, &C46, n20);
        k.mul_wide(w20, &C46, n17);
        k.mul_wide(w2, &C46, n12);
        k.mul_wide(w13, &C46, n16);
        k.mul_wide(w23, &C46, n15);
        wide_add3_add_add(w25, w3, w26, w16);
        wide_add3_add_add(w16, w20, w28, w9);
        wide_add3_add_add(w9, w2, w34, w27);
        wide_add3_add_add(w27, w13, w18, w11);
        wide_add3_add_add(w11, w23, w35, w12);
        k.reduce_small(n15, w25, M);
        k.reduce_small(n16, w16, M);
        k.reduce_small(n12, w9, M);
        k.reduce_small(n17, w27, M);
        k.reduce_small(n20, w11, M);
        k.mul_wide(w11, &C44, n10);
        k.mul_wide(w27, &C44, n7);
        k.mul_wide(w9, &C44, n19);
        k.mul_wide(w16, &C44, n18);
        k.mul_wide(w25, &C44, n11);
        wide_add3_add(w12, w15, w11);
        wide_add3_add(w11, w5, w27);
        wide_add3_add(w27, w17, w9);
        wide_add3_add(w9, w1, w16);
        wide_add3_add(w16, w4, w25);
        k.reduce(n11, w12, M);
        k.reduce(n18, w11, M);
        k.reduce(n19, w27, M);
        k.reduce(n7, w9, M);
        k.reduce(n10, w16, M);
        wide_add_add(w16, w10, w8);
        wide_add_add(w9, w14, w31);
        wide_add_add(w27, w22, w36);
        wide_add_add(w11, w7, w33);
        wide_add_add(w12, w6, w29);
        k.reduce(n5, w16, M);
        k.reduce(n21, w9, M);
        k.reduce(n22, w27, M);
        k.reduce(n23, w11, M);
        k.reduce(n24, w12, M);
        wide_add_sub(w12, w10, w8);
        wide_add_sub(w8, w14, w31);
        wide_add_sub(w31, w22, w36);
        wide_add_sub(w36, w7, w33);
        wide_add_sub(w33, w6, w29);
        k.reduce(n25, w12, M);
        k.reduce(n26, w8, M);
        k.reduce(n27, w31, M);
        k.reduce(n28, w36, M);
        k.reduce(n29, w33, M);
        k.mul_wide(w33, n4, n25);
        k.mul_wide(w36, n2, n26);
        k.mul_wide(w31, n9, n27);
        k.mul_wide(w8, n8, n28);
        k.mul_wide(w12, n3, n29);
        add_add(n30, n4, n2);
        add_add(n31, n25, n26);
        k.mul_wide(w29, n30, n31);
        add_add(n32, n4, n9);
        add_add(n33, n25, n27);
        k.mul_wide(w6, n32, n33);
        add_add(n34, n4, n8);
        add_add(n35, n25, n28);
        k.mul_wide(w7, n34, n35);
        add_add(n36, n2, n9);
        add_add(n37, n26, n27);
        k.mul_wide(w22, n36, n37);
        wide_add_sub_sub(w14, w22, w36, w31);
        add_add(n38, n4, n3);
        add_add(n39, n25, n29);
        k.mul_wide(w22, n38, n39);
        add_add(n40, n2, n8);
        add_add(n41, n26, n28);
        k.mul_wide(w10, n40, n41);
        wide_add_sub_sub(w11, w10, w36, w8);
        wide_add_add_sub_sub(w10, w22, w11, w33, w12);
        add_add(n42, n2, n3);
        add_add(n43, n26, n29);
        k.mul_wide(w11, n42, n43);
        add_add(n44, n9, n8);
        add_add(n45, n27, n28);
        k.mul_wide(w22, n44, n45);
        wide_add_sub_sub(w27, w22, w31, w8);
        wide_add_add_sub_sub(w22, w11, w27, w36, w12);
        k.reduce(n46, w22, M);
        k.mul_wide(w22, &C0, n46);
        k.mul_wide(w27, &C1, n46);
        k.mul_wide(w11, &C2, n46);
        wide_add_add_sub_sub(w9, w36, w6, w33, w31);
        k.mul_wide(w6, &C3, n46);
        wide_add_add_sub_sub(w16, w7, w14, w33, w8);
        k.mul_wide(w14, &C4, n46);
        add_add(n46, n9, n3);
        add_add(n47, n27, n29);
        k.mul_wide(w7, n46, n47);
        wide_add_add_sub_sub(w25, w8, w7, w31, w12);
        k.reduce(n48, w25, M);
        k.mul_wide(w25, &C5, n48);
        k.mul_wide(w7, &C6, n48);
        wide_add_sub_sub_sub(w4, w29, w33, w36, w27);
        k.mul_wide(w27, &C7, n48);
        k.mul_wide(w36, &C8, n48);
        k.mul_wide(w29, &C9, n48);
        add_add(n48, n8, n3);
        add_add(n49, n28, n29);
        k.mul_wide(w1, n48, n49);
        wide_add_sub_sub(w17, w1, w8, w12);
        k.reduce(n50, w17, M);
        k.mul_wide(w17, &C10, n50);
        k.mul_wide(w8, &C11, n50);
        k.mul_wide(w1, &C12, n50);
        k.mul_wide(w5, &C13, n50);
        k.mul_wide(w15, &C14, n50);
        wide_add_add_add_sub(w35, w31, w10, w14, w29);
        k.reduce_small(n50, w12, M);
        k.mul_wide(w12, &C15, n50);
        wide_add_add_sub_sub(w29, w33, w17, w22, w25);
        k.mul_wide(w25, &C16, n50);
        k.mul_wide(w22, &C17, n50);
        wide_add_sub_sub_sub(w17, w9, w11, w27, w1);
        k.mul_wide(w1, &C18, n50);
        wide_add_add_add_sub(w27, w16, w6, w5, w36);
        k.mul_wide(w36, &C19, n50);
        k.mul_wide(w5, n0, n15);
        k.mul_wide(w6, n1, n16);
        k.mul_wide(w16, n14, n12);
        k.mul_wide(w11, n13, n17);
        k.mul_wide(w9, n6, n20);
        add_add(n50, n0, n1);
        add_add(n51, n15, n16);
        k.mul_wide(w33, n50, n51);
        add_add(n52, n0, n14);
        add_add(n53, n15, n12);
        k.mul_wide(w14, n52, n53);
        add_add(n54, n0, n13);
        add_add(n55, n15, n17);
        k.mul_wide(w10, n54, n55);
        add_add(n56, n1, n14);
        add_add(n57, n16, n12);
        k.mul_wide(w31, n56, n57);
        wide_add_sub_sub(w23, w31, w6, w16);
        add_add(n58, n0, n6);
        add_add(n59, n15, n20);
        k.mul_wide(w31, n58, n59);
        add_add(n60, n1, n13);
        add_add(n61, n16, n17);
        k.mul_wide(w18, n60, n61);
        wide_add_sub_sub(w13, w18, w6, w11);
        wide_add_add_sub_sub(w18, w31, w13, w5, w9);
        add_add(n62, n1, n6);
        add_add(n63, n16, n20);
        k.mul_wide(w13, n62, n63);
        add_add(n64, n14, n13);
        add_add(n65, n12, n17);
        k.mul_wide(w31, n64, n65);
        wide_add_sub_sub(w34, w31, w16, w11);
        wide_add_add_sub_sub(w31, w13, w34, w6, w9);
        k.reduce(n66, w31, M);
        k.mul_wide(w31, &C0, n66);
        k.mul_wide(w34, &C1, n66);
        k.mul_wide(w13, &C2, n66);
        wide_add_add_sub_sub(w2, w6, w14, w5, w16);
        k.mul_wide(w14, &C3, n66);
        wide_add_add_sub_sub(w28, w10, w23, w5, w11);
        k.mul_wide(w23, &C4, n66);
        add_add(n66, n14, n6);
        add_add(n67, n12, n20);
        k.mul_wide(w10, n66, n67);
        wide_add_add_sub_sub(w20, w11, w10, w16, w9);
        k.reduce(n68, w20, M);
        k.mul_wide(w20, &C5, n68);
        k.mul_wide(w10, &C6, n68);
        wide_add_sub_sub_sub(w26, w33, w5, w6, w34);
        k.mul_wide(w34, &C7, n68);
        k.mul_wide(w6, &C8, n68);
        k.mul_wide(w33, &C9, n68);
        add_add(n68, n13, n6);
        add_add(n69, n17, n20);
        k.mul_wide(w3, n68, n69);
        wide_add_sub_sub(w19, w3, w11, w9);
        k.reduce(n70, w19, M);
        k.mul_wide(w19, &C10, n70);
        k.mul_wide(w11, &C11, n70);
        k.mul_wide(w3, &C12, n70);
        k.mul_wide(w0, &C13, n70);
        k.mul_wide(w21, &C14, n70);
        wide_add_add_add_sub(w30, w16, w18, w23, w33);
        k.reduce_small(n70, w9, M);
        k.mul_wide(w9, &C15, n70);
        wide_add_add_sub_sub(w33, w5, w19, w31, w20);
        k.mul_wide(w20, &C16, n70);
        k.mul_wide(w31, &C17, n70);
        wide_add_sub_sub_sub(w19, w2, w13, w34, w3);
        k.mul_wide(w3, &C18, n70);
        wide_add_add_add_sub(w34, w28, w14, w0, w6);
        k.mul_wide(w6, &C19, n70);
        wide_add_add_sub_sub(w0, w29, w12, w33, w9);
        wide_add_add_add_sub(w9, w26, w11, w20, w10);
        wide_add_add_add_sub(w10, w4, w8, w25, w7);
        wide_add_sub(w7, w10, w9);
        wide_add_add_sub_sub(w9, w17, w31, w22, w19);
        wide_add_add_sub_sub(w19, w27, w3, w1, w34);
        wide_add_add_sub(w34, w30, w6, w21);
        wide_add_add_sub_sub(w21, w35, w36, w15, w34);
        k.mul_wide(w34, n5, n25);
        k.mul_wide(w15, n21, n26);
        k.mul_wide(w36, n22, n27);
        k.mul_wide(w35, n23, n28);
        k.mul_wide(w6, n24, n29);
        add_add(n29, n5, n21);
        k.mul_wide(w30, n31, n29);
        add_add(n31, n5, n22);
        k.mul_wide(w1, n33, n31);
        add_add(n33, n5, n23);
        k.mul_wide(w3, n35, n33);
        add_add(n35, n21, n22);
        k.mul_wide(w27, n37, n35);
        wide_add_sub_sub(w22, w27, w15, w36);
        add_add(n37, n5, n24);
        k.mul_wide(w27, n39, n37);
        add_add(n39, n21, n23);
        k.mul_wide(w31, n41, n39);
        wide_add_sub_sub(w17, w31, w15, w35);
        wide_add_add_sub_sub(w31, w27, w17, w34, w6);
        add_add(n41, n21, n24);
        k.mul_wide(w17, n43, n41);
        add_add(n43, n22, n23);
        k.mul_wide(w27, n45, n43);
        wide_add_sub_sub(w10, w27, w36, w35);
        wide_add_add_sub_sub(w27, w17, w10, w15, w6);
        k.reduce(n45, w27, M);
        k.mul_wide(w27, &C0, n45);
        k.mul_wide(w10, &C1, n45);
        k.mul_wide(w17, &C2, n45);
        wide_add_add_sub_sub(w25, w15, w1, w34, w36);
        k.mul_wide(w1, &C3, n45);
        wide_add_add_sub_sub(w8, w3, w22, w34, w35);
        k.mul_wide(w22, &C4, n45);
        add_add(n45, n22, n24);
        k.mul_wide(w3, n47, n45);
        wide_add_add_sub_sub(w4, w35, w3, w36, w6);
        k.reduce(n47, w4, M);
        k.mul_wide(w4, &C5, n47);
        k.mul_wide(w3, &C6, n47);
        wide_add_sub_sub_sub(w20, w30, w34, w15, w10);
        k.mul_wide(w10, &C7, n47);
        k.mul_wide(w15, &C8, n47);
        k.mul_wide(w30, &C9, n47);
        add_add(n47, n23, n24);
        k.mul_wide(w11, n49, n47);
        wide_add_sub_sub(w26, w11, w35, w6);
        k.reduce(n49, w26, M);
        k.mul_wide(w26, &C10, n49);
        k.mul_wide(w35, &C11, n49);
        k.mul_wide(w11, &C12, n49);
        k.mul_wide(w33, &C13, n49);
        k.mul_wide(w12, &C14, n49);
        wide_add_add_add_sub(w29, w36, w31, w22, w30);
        k.reduce_small(n49, w6, M);
        k.mul_wide(w6, &C15, n49);
        wide_add_add_sub_sub(w30, w34, w26, w27, w4);
        k.mul_wide(w4, &C16, n49);
        k.mul_wide(w27, &C17, n49);
        wide_add_sub_sub_sub(w26, w25, w17, w10, w11);
        k.mul_wide(w11, &C18, n49);
        wide_add_add_add_sub(w10, w8, w1, w33, w15);
        k.mul_wide(w15, &C19, n49);
        k.mul_wide(w33, n15, n11);
        k.mul_wide(w1, n16, n18);
        k.mul_wide(w8, n12, n19);
        k.mul_wide(w17, n17, n7);
        k.mul_wide(w25, n20, n10);
        add_add(n20, n11, n18);
        k.mul_wide(w34, n51, n20);
        add_add(n51, n11, n19);
        k.mul_wide(w22, n53, n51);
        add_add(n53, n11, n7);
        k.mul_wide(w31, n55, n53);
        add_add(n55, n18, n19);
        k.mul_wide(w36, n57, n55);
        wide_add_sub_sub(w14, w36, w1, w8);
        add_add(n57, n11, n10);
        k.mul_wide(w36, n59, n57);
        add_add(n59, n18, n7);
        k.mul_wide(w28, n61, n59);
        wide_add_sub_sub(w13, w28, w1, w17);
        wide_add_add_sub_sub(w28, w36, w13, w33, w25);
        add_add(n61, n18, n10);
        k.mul_wide(w13, n63, n61);
        add_add(n63, n19, n7);
        k.mul_wide(w36, n65, n63);
        wide_add_sub_sub(w2, w36, w8, w17);
        wide_add_add_sub_sub(w36, w13, w2, w1, w25);
        k.reduce(n65, w36, M);
        k.mul_wide(w36, &C0, n65);
        k.mul_wide(w2, &C1, n65);
        k.mul_wide(w13, &C2, n65);
        wide_add_add_sub_sub(w5, w1, w22, w33, w8);
        k.mul_wide(w22, &C3, n65);
        wide_add_add_sub_sub(w23, w31, w14, w33, w17);
        k.mul_wide(w14, &C4, n65);
        add_add(n65, n19, n10);
        k.mul_wide(w31, n67, n65);
        wide_add_add_sub_sub(w18, w17, w31, w8, w25);
        k.reduce(n67, w18, M);
        k.mul_wide(w18, &C5, n67);
        k.mul_wide(w31, &C6, n67);
        wide_add_sub_sub_sub(w16, w34, w33, w1, w2);
        k.mul_wide(w2, &C7, n67);
        k.mul_wide(w1, &C8, n67);
        k.mul_wide(w34, &C9, n67);
        add_add(n67, n7, n10);
        k.mul_wide(w32, n69, n67);
        wide_add_sub_sub(w24, w32, w17, w25);
        k.reduce(n69, w24, M);
        k.mul_wide(w24, &C10, n69);
        k.mul_wide(w17, &C11, n69);
        k.mul_wide(w32, &C12, n69);
        k.mul_wide(w37, &C13, n69);
        k.mul_wide(w38, &C14, n69);
        wide_add_add_add_sub(w39, w8, w28, w14, w34);
        k.reduce_small(n69, w25, M);
        k.mul_wide(w25, &C15, n69);
        wide_add_add_sub_sub(w34, w33, w24, w36, w18);
        k.mul_wide(w18, &C16, n69);
        k.mul_wide(w36, &C17, n69);
        wide_add_sub_sub_sub(w24, w5, w13, w2, w32);
        k.mul_wide(w32, &C18, n69);
        wide_add_add_add_sub(w2, w23, w22, w37, w1);
        k.mul_wide(w1, &C19, n69);
        wide_add_add_add_add(w37, w30, w6, w34, w25);
        wide_add_add_add_sub(w25, w16, w17, w18, w31);
        wide_add_add_add_sub(w31, w20, w35, w4, w3);
        wide_add_add(w3, w31, w25);
        wide_add_add_sub_sub(w25, w26, w24, w27, w36);
        wide_add_add_sub_sub(w36, w10, w2, w11, w32);
        wide_add_add_sub(w32, w39, w1, w38);
        wide_add_add_add_sub(w38, w29, w15, w32, w12);
        k.mul_wide(w12, n0, n5);
        k.mul_wide(w32, n1, n21);
        k.mul_wide(w15, n14, n22);
        k.mul_wide(w29, n13, n23);
        k.mul_wide(w1, n6, n24);
        k.mul_wide(w39, n50, n29);
        k.mul_wide(w11, n52, n31);
        k.mul_wide(w2, n54, n33);
        k.mul_wide(w10, n56, n35);
        wide_add_sub_sub(w27, w10, w32, w15);
        k.mul_wide(w10, n58, n37);
        k.mul_wide(w24, n60, n39);
        wide_add_sub_sub(w26, w24, w32, w29);
        wide_add_add_sub_sub(w24, w10, w26, w12, w1);
        k.mul_wide(w26, n62, n41);
        k.mul_wide(w10, n64, n43);
        wide_add_sub_sub(w31, w10, w15, w29);
        wide_add_add_sub_sub(w10, w26, w31, w32, w1);
        k.reduce(n43, w10, M);
        k.mul_wide(w10, &C0, n43);
        k.mul_wide(w31, &C1, n43);
        k.mul_wide(w26, &C2, n43);
        wide_add_add_sub_sub(w4, w32, w11, w12, w15);
        k.mul_wide(w11, &C3, n43);
        wide_add_add_sub_sub(w35, w2, w27, w12, w29);
        k.mul_wide(w27, &C4, n43);
        k.mul_wide(w2, n66, n45);
        wide_add_add_sub_sub(w20, w29, w2, w15, w1);
        k.reduce(n45, w20, M);
        k.mul_wide(w20, &C5, n45);
        k.mul_wide(w2, &C6, n45);
        wide_add_sub_sub_sub(w18, w39, w12, w32, w31);
        k.mul_wide(w31, &C7, n45);
        k.mul_wide(w32, &C8, n45);
        k.mul_wide(w39, &C9, n45);
        k.mul_wide(w17, n68, n47);
        wide_add_sub_sub(w16, w17, w29, w1);
        k.reduce(n47, w16, M);
        k.mul_wide(w16, &C10, n47);
        k.mul_wide(w29, &C11, n47);
        k.mul_wide(w17, &C12, n47);
        k.mul_wide(w34, &C13, n47);
        k.mul_wide(w6, &C14, n47);
        wide_add_add_add_sub(w30, w15, w24, w27, w39);
        k.reduce_small(n47, w1, M);
        k.mul_wide(w1, &C15, n47);
        wide_add_add_sub_sub(w39, w12, w16, w10, w20);
        k.mul_wide(w20, &C16, n47);
        k.mul_wide(w10, &C17, n47);
        wide_add_sub_sub_sub(w16, w4, w26, w31, w17);
        k.mul_wide(w17, &C18, n47);
        wide_add_add_add_sub(w31, w35, w11, w34, w32);
        k.mul_wide(w32, &C19, n47);
        k.mul_wide(w34, n4, n11);
        k.mul_wide(w11, n2, n18);
        k.mul_wide(w35, n9, n19);
        k.mul_wide(w26, n8, n7);
        k.mul_wide(w4, n3, n10);
        k.mul_wide(w12, n30, n20);
        k.mul_wide(w27, n32, n51);
        k.mul_wide(w24, n34, n53);
        k.mul_wide(w15, n36, n55);
        wide_add_sub_sub(w22, w15, w11, w35);
        k.mul_wide(w15, n38, n57);
        k.mul_wide(w23, n40, n59);
        wide_add_sub_sub(w13, w23, w11, w26);
        wide_add_add_sub_sub(w23, w15, w13, w34, w4);
        k.mul_wide(w13, n42, n61);
        k.mul_wide(w15, n44, n63);
        wide_add_sub_sub(w5, w15, w35, w26);
        wide_add_add_sub_sub(w15, w13, w5, w11, w4);
        k.reduce(n63, w15, M);
        k.mul_wide(w15, &C0, n63);
        k.mul_wide(w5, &C1, n63);
        k.mul_wide(w13, &C2, n63);
        wide_add_add_sub_sub(w33, w11, w27, w34, w35);
        k.mul_wide(w27, &C3, n63);
        wide_add_add_sub_sub(w14, w24, w22, w34, w26);
        k.mul_wide(w22, &C4, n63);
        k.mul_wide(w24, n46, n65);
        wide_add_add_sub_sub(w28, w26, w24, w35, w4);
        k.reduce(n65, w28, M);
        k.mul_wide(w28, &C5, n65);
        k.mul_wide(w24, &C6, n65);
        wide_add_sub_sub_sub(w8, w12, w34, w11, w5);
        k.mul_wide(w5, &C7, n65);
        k.mul_wide(w11, &C8, n65);
        k.mul_wide(w12, &C9, n65);
        k.mul_wide(w40, n48, n67);
        wide_add_sub_sub(w41, w40, w26, w4);
        k.reduce(n67, w41, M);
        k.mul_wide(w41, &C10, n67);
        k.mul_wide(w26, &C11, n67);
        k.mul_wide(w40, &C12, n67);
        k.mul_wide(w42, &C13, n67);
        k.mul_wide(w43, &C14, n67);
        wide_add_add_add_sub(w44, w35, w23, w22, w12);
        k.reduce_small(n67, w4, M);
        k.mul_wide(w4, &C15, n67);
        wide_add_add_sub_sub(w12, w34, w41, w15, w28);
        k.mul_wide(w28, &C16, n67);
        k.mul_wide(w15, &C17, n67);
        wide_add_sub_sub_sub(w41, w33, w13, w5, w40);
        k.mul_wide(w40, &C18, n67);
        wide_add_add_add_sub(w5, w14, w27, w42, w11);
        k.mul_wide(w11, &C19, n67);
        wide_add_add_add_add(w42, w39, w1, w12, w4);
        wide_add_add_add_sub(w4, w8, w26, w28, w24);
        wide_add_add_add_sub(w24, w18, w29, w20, w2);
        wide_add_add(w2, w24, w4);
        wide_add_add_sub_sub(w4, w16, w41, w10, w15);
        wide_add_add_sub_sub(w15, w31, w5, w17, w40);
        wide_add_add_sub(w40, w44, w11, w43);
        wide_add_add_add_sub(w43, w30, w32, w40, w6);
        k.reduce(&mut p[0][0], w0, M);
        k.reduce(&mut p[0][1], w7, M);
        k.reduce(&mut p[0][2], w9, M);
        k.reduce(&mut p[0][3], w19, M);
        k.reduce(&mut p[0][4], w21, M);
        k.reduce(&mut p[1][0], w37, M);
        k.reduce(&mut p[1][1], w3, M);
        k.reduce(&mut p[1][2], w25, M);
        k.reduce(&mut p[1][3], w36, M);
        k.reduce(&mut p[1][4], w38, M);
        k.reduce(&mut p[2][0], w42, M);
        k.reduce(&mut p[2][1], w2, M);
        k.reduce(&mut p[2][2], w4, M);
        k.reduce(&mut p[2][3], w15, M);
        k.reduce(&mut p[2][4], w43, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 17 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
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
        k.mul_wide(w2, n2, &C41);
        k.mul_wide(w4, &p[2][0], &C42);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C41, n2);
        k.mul_wide(w5, &p[2][0], &C43);
        wide_add3_add(w6, w5, w3);
        k.mul_wide(w3, n2, &C43);
        wide_sub_sub_sub3(w5, w2, w4, w3);
        k.reduce(n2, w5, M);
        k.mul_wide(w5, &p[2][0], &C41);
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
    /// Applies the group's endomorphism.
    ///
    /// 60 products and 15 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 5]; 3]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40] = &mut [Wide::ZERO; 41];
        k.mul_wide(w0, &p[0][1], &C21);
        k.mul_wide(w1, &p[0][1], &C22);
        k.mul_wide(w2, &p[0][1], &C23);
        k.mul_wide(w3, &p[0][1], &C24);
        k.mul_wide(w4, &p[0][1], &C25);
        k.mul_wide(w5, &p[0][2], &C26);
        k.mul_wide(w6, &p[0][2], &C27);
        k.mul_wide(w7, &p[0][2], &C28);
        k.mul_wide(w8, &p[0][2], &C29);
        k.mul_wide(w9, &p[0][2], &C30);
        k.mul_wide(w10, &p[0][3], &C31);
        k.mul_wide(w11, &p[0][3], &C32);
        k.mul_wide(w12, &p[0][3], &C33);
        k.mul_wide(w13, &p[0][3], &C34);
        k.mul_wide(w14, &p[0][3], &C35);
        k.mul_wide(w15, &p[0][4], &C36);
        k.mul_wide(w16, &p[0][4], &C37);
        k.mul_wide(w17, &p[0][4], &C38);
        k.mul_wide(w18, &p[0][4], &C39);
        k.mul_wide(w19, &p[0][4], &C40);
        wide_add_add_sub_addhigh(w20, w0, w5, w10, &p[0][0]);
        wide_add_add(w10, w20, w15);
        wide_sub_sub_sub_sub(w15, w1, w6, w11, w16);
        wide_add_sub_sub_sub(w16, w7, w2, w12, w17);
        wide_add_add_sub_sub(w17, w8, w13, w3, w18);
        wide_add_add_sub_sub(w18, w4, w9, w14, w19);
        k.mul_wide(w19, &p[1][1], &C21);
        k.mul_wide(w14, &p[1][1], &C22);
        k.mul_wide(w9, &p[1][1], &C23);
        k.mul_wide(w4, &p[1][1], &C24);
        k.mul_wide(w3, &p[1][1], &C25);
        k.mul_wide(w13, &p[1][2], &C26);
        k.mul_wide(w8, &p[1][2], &C27);
        k.mul_wide(w12, &p[1][2], &C28);
        k.mul_wide(w2, &p[1][2], &C29);
        k.mul_wide(w7, &p[1][2], &C30);
        k.mul_wide(w11, &p[1][3], &C31);
        k.mul_wide(w6, &p[1][3], &C32);
        k.mul_wide(w1, &p[1][3], &C33);
        k.mul_wide(w20, &p[1][3], &C34);
        k.mul_wide(w5, &p[1][3], &C35);
        k.mul_wide(w0, &p[1][4], &C36);
        k.mul_wide(w21, &p[1][4], &C37);
        k.mul_wide(w22, &p[1][4], &C38);
        k.mul_wide(w23, &p[1][4], &C39);
        k.mul_wide(w24, &p[1][4], &C40);
        wide_add_add_sub_addhigh(w25, w19, w13, w11, &p[1][0]);
        wide_add_add_add_add(w11, w14, w8, w6, w21);
        k.mul_wide(w21, &p[2][1], &C21);
        k.mul_wide(w6, &p[2][1], &C22);
        k.mul_wide(w8, &p[2][1], &C23);
        k.mul_wide(w14, &p[2][1], &C24);
        k.mul_wide(w13, &p[2][1], &C25);
        k.mul_wide(w19, &p[2][2], &C26);
        k.mul_wide(w26, &p[2][2], &C27);
        k.mul_wide(w27, &p[2][2], &C28);
        k.mul_wide(w28, &p[2][2], &C29);
        k.mul_wide(w29, &p[2][2], &C30);
        k.mul_wide(w30, &p[2][3], &C31);
        k.mul_wide(w31, &p[2][3], &C32);
        k.mul_wide(w32, &p[2][3], &C33);
        k.mul_wide(w33, &p[2][3], &C34);
        k.mul_wide(w34, &p[2][3], &C35);
        k.mul_wide(w35, &p[2][4], &C36);
        k.mul_wide(w36, &p[2][4], &C37);
        k.mul_wide(w37, &p[2][4], &C38);
        k.mul_wide(w38, &p[2][4], &C39);
        k.mul_wide(w39, &p[2][4], &C40);
        wide_add_add_sub_addhigh(w40, w21, w19, w30, &p[2][0]);
        wide_add_add(w30, w40, w35);
        wide_sub_sub_sub_sub(w35, w6, w26, w31, w36);
        wide_add_sub_sub_sub(w36, w27, w8, w32, w37);
        wide_add_add_sub_sub(w37, w28, w33, w14, w38);
        wide_add_add_sub_sub(w38, w13, w29, w34, w39);
        wide_sub_sub(w39, w25, w0);
        wide_add_add_add_sub(w0, w9, w1, w22, w12);
        wide_add_add_sub_sub(w12, w4, w23, w2, w20);
        wide_add_add_sub_sub(w20, w5, w24, w3, w7);
        k.reduce(&mut p[0][0], w10, M);
        k.reduce(&mut p[0][1], w15, M);
        k.reduce(&mut p[0][2], w16, M);
        k.reduce(&mut p[0][3], w17, M);
        k.reduce(&mut p[0][4], w18, M);
        k.reduce(&mut p[1][0], w39, M);
        k.reduce_small(&mut p[1][1], w11, M);
        k.reduce(&mut p[1][2], w0, M);
        k.reduce(&mut p[1][3], w12, M);
        k.reduce(&mut p[1][4], w20, M);
        k.reduce(&mut p[2][0], w30, M);
        k.reduce(&mut p[2][1], w35, M);
        k.reduce(&mut p[2][2], w36, M);
        k.reduce(&mut p[2][3], w37, M);
        k.reduce(&mut p[2][4], w38, M);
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
        let [n0] = &mut [[0; 3]; 1];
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
    /// 70 products and 18 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 5],
        slope: &mut [Element; 5],
        p: &[[Element; 5]; 2],
        q: &[[Element; 5]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 3]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        add_sub_add1p(n3, &q[0][3], &p[0][3]);
        add_sub_add1p(n4, &q[0][4], &p[0][4]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.mul_wide(w2, &product[2], n2);
        k.mul_wide(w3, &product[3], n3);
        k.mul_wide(w4, &product[4], n4);
        add_add(n5, &product[0], &product[1]);
        add_add(n6, n0, n1);
        k.mul_wide(w5, n5, n6);
        add_add(n6, &product[0], &product[2]);
        add_add(n7, n0, n2);
        k.mul_wide(w6, n6, n7);
        add_add(n7, &product[0], &product[3]);
        add_add(n8, n0, n3);
        k.mul_wide(w7, n7, n8);
        add_add(n8, &product[1], &product[2]);
        add_add(n9, n1, n2);
        k.mul_wide(w8, n8, n9);
        wide_add_sub_sub(w9, w8, w1, w2);
        add_add(n9, &product[0], &product[4]);
        add_add(n10, n0, n4);
        k.mul_wide(w8, n9, n10);
        add_add(n10, &product[1], &product[3]);
        add_add(n0, n1, n3);
        k.mul_wide(w10, n10, n0);
        wide_add_sub_sub(w11, w10, w1, w3);
        wide_add_add_sub_sub(w10, w8, w11, w0, w4);
        add_add(n0, &product[1], &product[4]);
        add_add(n11, n1, n4);
        k.mul_wide(w11, n0, n11);
        add_add(n11, &product[2], &product[3]);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n11, n1);
        wide_add_sub_sub(w12, w8, w2, w3);
        wide_add_add_sub_sub(w8, w11, w12, w1, w4);
        k.reduce(n1, w8, M);
        k.mul_wide(w8, n1, &C0);
        k.mul_wide(w12, n1, &C1);
        k.mul_wide(w11, n1, &C2);
        wide_add_add_sub_sub(w13, w1, w6, w0, w2);
        k.mul_wide(w6, &C3, n1);
        wide_add_add_sub_sub(w14, w7, w9, w0, w3);
        k.mul_wide(w9, &C4, n1);
        add_add(n1, &product[2], &product[4]);
        add_add(n12, n2, n4);
        k.mul_wide(w7, n1, n12);
        wide_add_add_sub_sub(w15, w3, w7, w2, w4);
        k.reduce(n12, w15, M);
        k.mul_wide(w15, n12, &C5);
        k.mul_wide(w7, n12, &C6);
        wide_add_sub_sub_sub(w16, w5, w0, w1, w12);
        k.mul_wide(w12, n12, &C7);
        k.mul_wide(w1, n12, &C8);
        k.mul_wide(w5, n12, &C9);
        add_add(n12, &product[3], &product[4]);
        add_add(n2, n3, n4);
        k.mul_wide(w17, n12, n2);
        wide_add_sub_sub(w18, w17, w3, w4);
        k.reduce(n2, w18, M);
        k.mul_wide(w18, &C10, n2);
        k.mul_wide(w3, &C11, n2);
        k.mul_wide(w17, n2, &C12);
        k.mul_wide(w19, &C13, n2);
        k.mul_wide(w20, n2, &C14);
        wide_add_add_add_sub(w21, w2, w10, w9, w5);
        k.reduce_small(n2, w4, M);
        k.mul_wide(w4, &C15, n2);
        wide_add_add_sub_sub(w5, w0, w18, w8, w15);
        wide_add_add(w15, w5, w4);
        k.mul_wide(w4, &C16, n2);
        wide_add_add_add_sub(w5, w16, w3, w4, w7);
        k.mul_wide(w7, n2, &C17);
        wide_add_sub_sub_sub(w4, w13, w11, w12, w17);
        wide_add_sub(w17, w4, w7);
        k.mul_wide(w7, n2, &C18);
        wide_add_add_add_sub(w4, w14, w6, w19, w1);
        wide_add_sub(w1, w4, w7);
        k.mul_wide(w7, &C19, n2);
        wide_add_add_sub(w4, w21, w7, w20);
        add_sub_add1p(n2, &q[1][0], &p[1][0]);
        add_sub_add1p(n4, &q[1][1], &p[1][1]);
        add_sub_add1p(n3, &q[1][2], &p[1][2]);
        add_sub_add1p(n13, &q[1][3], &p[1][3]);
        add_sub_add1p(n14, &q[1][4], &p[1][4]);
        k.mul_wide(w20, &product[0], n2);
        k.mul_wide(w7, &product[1], n4);
        k.mul_wide(w21, &product[2], n3);
        k.mul_wide(w19, &product[3], n13);
        k.mul_wide(w6, &product[4], n14);
        add_add(n15, n2, n4);
        k.mul_wide(w14, n5, n15);
        add_add(n15, n2, n3);
        k.mul_wide(w12, n6, n15);
        add_add(n15, n2, n13);
        k.mul_wide(w11, n7, n15);
        add_add(n15, n4, n3);
        k.mul_wide(w13, n8, n15);
        wide_add_sub_sub(w3, w13, w7, w21);
        add_add(n15, n2, n14);
        k.mul_wide(w13, n9, n15);
        add_add(n15, n4, n13);
        k.mul_wide(w16, n10, n15);
        wide_add_sub_sub(w8, w16, w7, w19);
        wide_add_add_sub_sub(w16, w13, w8, w20, w6);
        add_add(n15, n4, n14);
        k.mul_wide(w8, n0, n15);
        add_add(n15, n3, n13);
        k.mul_wide(w13, n11, n15);
        wide_add_sub_sub(w18, w13, w21, w19);
        wide_add_add_sub_sub(w13, w8, w18, w7, w6);
        k.reduce(n15, w13, M);
        k.mul_wide(w13, &C0, n15);
        k.mul_wide(w18, &C1, n15);
        k.mul_wide(w8, &C2, n15);
        wide_add_add_sub_sub(w0, w7, w12, w20, w21);
        k.mul_wide(w12, &C3, n15);
        wide_add_add_sub_sub(w9, w11, w3, w20, w19);
        k.mul_wide(w3, &C4, n15);
        add_add(n15, n3, n14);
        k.mul_wide(w11, n1, n15);
        wide_add_add_sub_sub(w10, w19, w11, w21, w6);
        k.reduce(n15, w10, M);
        k.mul_wide(w10, &C5, n15);
        k.mul_wide(w11, &C6, n15);
        wide_add_sub_sub_sub(w2, w14, w20, w7, w18);
        k.mul_wide(w18, &C7, n15);
        k.mul_wide(w7, &C8, n15);
        k.mul_wide(w14, &C9, n15);
        add_add(n15, n13, n14);
        k.mul_wide(w22, n12, n15);
        wide_add_sub_sub(w23, w22, w19, w6);
        k.reduce(n15, w23, M);
        k.mul_wide(w23, &C10, n15);
        k.mul_wide(w19, &C11, n15);
        k.mul_wide(w22, &C12, n15);
        k.mul_wide(w24, &C13, n15);
        k.mul_wide(w25, &C14, n15);
        wide_add_add_add_sub(w26, w21, w16, w3, w14);
        k.reduce_small(n15, w6, M);
        k.mul_wide(w6, &C15, n15);
        wide_add_add_sub_sub(w14, w20, w23, w13, w10);
        wide_add_add(w10, w14, w6);
        k.mul_wide(w6, &C16, n15);
        wide_add_add_add_sub(w14, w2, w19, w6, w11);
        k.mul_wide(w11, &C17, n15);
        wide_add_sub_sub_sub(w6, w0, w8, w18, w22);
        wide_add_sub(w22, w6, w11);
        k.mul_wide(w11, &C18, n15);
        wide_add_add_add_sub(w6, w9, w12, w24, w7);
        wide_add_sub(w7, w6, w11);
        k.mul_wide(w11, &C19, n15);
        wide_add_add_sub(w6, w26, w11, w25);
        k.reduce(&mut product[0], w15, M);
        k.reduce(&mut product[1], w5, M);
        k.reduce(&mut product[2], w17, M);
        k.reduce(&mut product[3], w1, M);
        k.reduce(&mut product[4], w4, M);
        k.reduce(&mut slope[0], w10, M);
        k.reduce(&mut slope[1], w14, M);
        k.reduce(&mut slope[2], w22, M);
        k.reduce(&mut slope[3], w7, M);
        k.reduce(&mut slope[4], w6, M);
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
        let [n0, n1, n2] = &mut [[0; 3]; 3];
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
    /// 140 products and 36 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 5],
        slope: &[Element; 5],
        p: &mut [[Element; 5]; 2],
        q: &[[Element; 5]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 3]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        k.mul_wide(w3, &inverse[3], &slope[3]);
        k.mul_wide(w4, &inverse[4], &slope[4]);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w5, n0, n1);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n2, &inverse[0], &inverse[2]);
        k.mul_wide(w6, n0, n2);
        add_add(n0, &slope[0], &slope[3]);
        add_add(n3, &inverse[0], &inverse[3]);
        k.mul_wide(w7, n0, n3);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n4, &inverse[1], &inverse[2]);
        k.mul_wide(w8, n0, n4);
        wide_add_sub_sub(w9, w8, w1, w2);
        add_add(n0, &slope[0], &slope[4]);
        add_add(n5, &inverse[0], &inverse[4]);
        k.mul_wide(w8, n0, n5);
        add_add(n0, &slope[1], &slope[3]);
        add_add(n6, &inverse[1], &inverse[3]);
        k.mul_wide(w10, n0, n6);
        wide_add_sub_sub(w11, w10, w1, w3);
        wide_add_add_sub_sub(w10, w8, w11, w0, w4);
        add_add(n0, &slope[1], &slope[4]);
        add_add(n7, &inverse[1], &inverse[4]);
        k.mul_wide(w11, n0, n7);
        add_add(n0, &slope[2], &slope[3]);
        add_add(n8, &inverse[2], &inverse[3]);
        k.mul_wide(w8, n0, n8);
        wide_add_sub_sub(w12, w8, w2, w3);
        wide_add_add_sub_sub(w8, w11, w12, w1, w4);
        k.reduce(n0, w8, M);
        k.mul_wide(w8, n0, &C0);
        k.mul_wide(w12, n0, &C1);
        k.mul_wide(w11, n0, &C2);
        wide_add_add_sub_sub(w13, w1, w6, w0, w2);
        k.mul_wide(w6, &C3, n0);
        wide_add_add_sub_sub(w14, w7, w9, w0, w3);
        k.mul_wide(w9, &C4, n0);
        add_add(n0, &slope[2], &slope[4]);
        add_add(n9, &inverse[2], &inverse[4]);
        k.mul_wide(w7, n0, n9);
        wide_add_add_sub_sub(w15, w3, w7, w2, w4);
        k.reduce(n0, w15, M);
        k.mul_wide(w15, n0, &C5);
        k.mul_wide(w7, n0, &C6);
        wide_add_sub_sub_sub(w16, w5, w0, w1, w12);
        k.mul_wide(w12, n0, &C7);
        k.mul_wide(w1, n0, &C8);
        k.mul_wide(w5, n0, &C9);
        add_add(n0, &slope[3], &slope[4]);
        add_add(n10, &inverse[3], &inverse[4]);
        k.mul_wide(w17, n0, n10);
        wide_add_sub_sub(w18, w17, w3, w4);
        k.reduce(n0, w18, M);
        k.mul_wide(w18, &C10, n0);
        k.mul_wide(w3, &C11, n0);
        k.mul_wide(w17, n0, &C12);
        k.mul_wide(w19, &C13, n0);
        k.mul_wide(w20, n0, &C14);
        wide_add_add_add_sub(w21, w2, w10, w9, w5);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w4, &C15, n0);
        wide_add_add_sub_sub(w5, w0, w18, w8, w15);
        wide_add_add(w15, w5, w4);
        k.mul_wide(w4, &C16, n0);
        wide_add_add_add_sub(w5, w16, w3, w4, w7);
        k.mul_wide(w7, n0, &C17);
        wide_add_sub_sub_sub(w4, w13, w11, w12, w17);
        wide_add_sub(w17, w4, w7);
        k.mul_wide(w7, n0, &C18);
        wide_add_add_add_sub(w4, w14, w6, w19, w1);
        wide_add_sub(w1, w4, w7);
        k.mul_wide(w7, &C19, n0);
        wide_add_add_sub(w4, w21, w7, w20);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n11, &q[0][1], &p[0][1]);
        add_sub_add1p(n12, &q[0][2], &p[0][2]);
        add_sub_add1p(n13, &q[0][3], &p[0][3]);
        add_sub_add1p(n14, &q[0][4], &p[0][4]);
        k.mul_wide(w20, &inverse[0], n0);
        k.mul_wide(w7, &inverse[1], n11);
        k.mul_wide(w21, &inverse[2], n12);
        k.mul_wide(w19, &inverse[3], n13);
        k.mul_wide(w6, &inverse[4], n14);
        add_add(n15, n0, n11);
        k.mul_wide(w14, n1, n15);
        add_add(n15, n0, n12);
        k.mul_wide(w12, n2, n15);
        add_add(n15, n0, n13);
        k.mul_wide(w11, n3, n15);
        add_add(n15, n11, n12);
        k.mul_wide(w13, n4, n15);
        wide_add_sub_sub(w3, w13, w7, w21);
        add_add(n15, n0, n14);
        k.mul_wide(w13, n5, n15);
        add_add(n15, n11, n13);
        k.mul_wide(w16, n6, n15);
        wide_add_sub_sub(w8, w16, w7, w19);
        wide_add_add_sub_sub(w16, w13, w8, w20, w6);
        add_add(n15, n11, n14);
        k.mul_wide(w8, n7, n15);
        add_add(n15, n12, n13);
        k.mul_wide(w13, n8, n15);
        wide_add_sub_sub(w18, w13, w21, w19);
        wide_add_add_sub_sub(w13, w8, w18, w7, w6);
        k.reduce(n15, w13, M);
        k.mul_wide(w13, &C0, n15);
        k.mul_wide(w18, &C1, n15);
        k.mul_wide(w8, &C2, n15);
        wide_add_add_sub_sub(w0, w7, w12, w20, w21);
        k.mul_wide(w12, &C3, n15);
        wide_add_add_sub_sub(w9, w11, w3, w20, w19);
        k.mul_wide(w3, &C4, n15);
        add_add(n15, n12, n14);
        k.mul_wide(w11, n9, n15);
        wide_add_add_sub_sub(w10, w19, w11, w21, w6);
        k.reduce(n15, w10, M);
        k.mul_wide(w10, &C5, n15);
        k.mul_wide(w11, &C6, n15);
        wide_add_sub_sub_sub(w2, w14, w20, w7, w18);
        k.mul_wide(w18, &C7, n15);
        k.mul_wide(w7, &C8, n15);
        k.mul_wide(w14, &C9, n15);
        add_add(n15, n13, n14);
        k.mul_wide(w22, n10, n15);
        wide_add_sub_sub(w23, w22, w19, w6);
        k.reduce(n15, w23, M);
        k.mul_wide(w23, &C10, n15);
        k.mul_wide(w19, &C11, n15);
        k.mul_wide(w22, &C12, n15);
        k.mul_wide(w24, &C13, n15);
        k.mul_wide(w25, &C14, n15);
        wide_add_add_add_sub(w26, w21, w16, w3, w14);
        k.reduce_small(n15, w6, M);
        k.mul_wide(w6, &C15, n15);
        wide_add_add_sub_sub(w14, w20, w23, w13, w10);
        wide_add_add(w10, w14, w6);
        k.mul_wide(w6, &C16, n15);
        wide_add_add_add_sub(w14, w2, w19, w6, w11);
        k.mul_wide(w11, &C17, n15);
        wide_add_sub_sub_sub(w6, w0, w8, w18, w22);
        wide_add_sub(w22, w6, w11);
        k.mul_wide(w11, &C18, n15);
        wide_add_add_add_sub(w6, w9, w12, w24, w7);
        wide_add_sub(w7, w6, w11);
        k.mul_wide(w11, &C19, n15);
        wide_add_add_sub(w6, w26, w11, w25);
        k.reduce(n15, w15, M);
        k.reduce(n10, w5, M);
        k.reduce(n14, w17, M);
        k.reduce(n13, w1, M);
        k.reduce(n9, w4, M);
        k.reduce(&mut inverse[0], w10, M);
        k.reduce(&mut inverse[1], w14, M);
        k.reduce(&mut inverse[2], w22, M);
        k.reduce(&mut inverse[3], w7, M);
        k.reduce(&mut inverse[4], w6, M);
        k.square_wide(w6, n15);
        k.mul_wide(w7, n15, n10);
        k.mul_wide(w22, n15, n14);
        k.square_wide(w14, n10);
        k.mul_wide(w10, n15, n13);
        k.mul_wide(w4, n10, n14);
        k.mul_wide(w1, n15, n9);
        k.mul_wide(w17, n10, n13);
        k.square_wide(w5, n14);
        k.mul_wide(w15, n10, n9);
        k.mul_wide(w25, n14, n13);
        wide_add2_add2(w11, w15, w25);
        k.reduce_small(n12, w11, M);
        k.mul_wide(w11, &C0, n12);
        k.mul_wide(w25, &C1, n12);
        k.mul_wide(w15, &C2, n12);
        k.mul_wide(w26, &C3, n12);
        k.mul_wide(w24, &C4, n12);
        k.mul_wide(w12, n14, n9);
        k.square_wide(w9, n13);
        wide_add2_add(w18, w12, w9);
        k.reduce_small(n12, w18, M);
        k.mul_wide(w18, &C5, n12);
        k.mul_wide(w9, &C6, n12);
        k.mul_wide(w12, &C7, n12);
        k.mul_wide(w8, &C8, n12);
        k.mul_wide(w0, &C9, n12);
        wide_add2_add2_add_add(w19, w1, w17, w5, w24);
        k.mul_wide(w24, n13, n9);
        wide_add2(w5, w24);
        k.reduce_small(n12, w5, M);
        k.mul_wide(w5, &C10, n12);
        k.mul_wide(w24, &C11, n12);
        k.mul_wide(w17, &C12, n12);
        wide_add2_add_sub_sub(w1, w22, w14, w15, w12);
        k.mul_wide(w12, &C13, n12);
        wide_add2_add2_add_sub(w15, w10, w4, w26, w8);
        k.mul_wide(w8, &C14, n12);
        k.square(n12, n9, M);
        k.mul_wide(w26, &C15, n12);
        wide_add_add_sub_sub(w4, w6, w5, w11, w18);
        k.mul_wide(w18, &C16, n12);
        wide_add2_add_sub_sub(w11, w7, w24, w25, w9);
        k.mul_wide(w9, &C17, n12);
        k.mul_wide(w25, &C18, n12);
        k.mul_wide(w24, &C19, n12);
        wide_add_add_subhigh_subhigh(w7, w4, w26, &p[0][0], &q[0][0]);
        wide_add_add_subhigh_subhigh(w26, w11, w18, &p[0][1], &q[0][1]);
        wide_add_sub_sub(w18, w1, w17, w9);
        wide_add_subhigh_subhigh(w9, w18, &p[0][2], &q[0][2]);
        wide_add_add_sub(w18, w15, w12, w25);
        wide_add_subhigh_subhigh(w25, w18, &p[0][3], &q[0][3]);
        wide_add_add_sub_sub(w18, w19, w24, w0, w8);
        wide_add_subhigh_subhigh(w8, w18, &p[0][4], &q[0][4]);
        k.reduce(n12, w7, M);
        k.reduce(n8, w26, M);
        k.reduce(n7, w9, M);
        k.reduce(n11, w25, M);
        k.reduce(n6, w8, M);
        add_sub_add1p(n5, &p[0][0], n12);
        add_sub_add1p(n0, &p[0][1], n8);
        add_sub_add1p(n4, &p[0][2], n7);
        add_sub_add1p(n3, &p[0][3], n11);
        add_sub_add1p(n2, &p[0][4], n6);
        k.mul_wide(w8, n15, n5);
        k.mul_wide(w25, n10, n0);
        k.mul_wide(w9, n14, n4);
        k.mul_wide(w26, n13, n3);
        k.mul_wide(w7, n9, n2);
        add_add(n1, n15, n10);
        add_add(n16, n5, n0);
        k.mul_wide(w18, n1, n16);
        add_add(n16, n15, n14);
        add_add(n1, n5, n4);
        k.mul_wide(w0, n16, n1);
        add_add(n1, n15, n13);
        add_add(n16, n5, n3);
        k.mul_wide(w24, n1, n16);
        add_add(n16, n10, n14);
        add_add(n1, n0, n4);
        k.mul_wide(w19, n16, n1);
        wide_add_sub_sub(w12, w19, w25, w9);
        add_add(n1, n15, n9);
        add_add(n15, n5, n2);
        k.mul_wide(w19, n1, n15);
        add_add(n15, n10, n13);
        add_add(n1, n0, n3);
        k.mul_wide(w15, n15, n1);
        wide_add_sub_sub(w17, w15, w25, w26);
        wide_add_add_sub_sub(w15, w19, w17, w8, w7);
        add_add(n1, n10, n9);
        add_add(n10, n0, n2);
        k.mul_wide(w17, n1, n10);
        add_add(n10, n14, n13);
        add_add(n1, n4, n3);
        k.mul_wide(w19, n10, n1);
        wide_add_sub_sub(w1, w19, w9, w26);
        wide_add_add_sub_sub(w19, w17, w1, w25, w7);
        k.reduce(n1, w19, M);
        k.mul_wide(w19, &C0, n1);
        k.mul_wide(w1, &C1, n1);
        k.mul_wide(w17, &C2, n1);
        wide_add_add_sub_sub(w11, w25, w0, w8, w9);
        k.mul_wide(w0, &C3, n1);
        wide_add_add_sub_sub(w4, w24, w12, w8, w26);
        k.mul_wide(w12, &C4, n1);
        add_add(n1, n14, n9);
        add_add(n14, n4, n2);
        k.mul_wide(w24, n1, n14);
        wide_add_add_sub_sub(w5, w26, w24, w9, w7);
        k.reduce(n14, w5, M);
        k.mul_wide(w5, &C5, n14);
        k.mul_wide(w24, &C6, n14);
        wide_add_sub_sub_sub(w6, w18, w8, w25, w1);
        k.mul_wide(w1, &C7, n14);
        k.mul_wide(w25, &C8, n14);
        k.mul_wide(w18, &C9, n14);
        add_add(n14, n13, n9);
        add_add(n9, n3, n2);
        k.mul_wide(w10, n14, n9);
        wide_add_sub_sub(w14, w10, w26, w7);
        k.reduce(n9, w14, M);
        k.mul_wide(w14, &C10, n9);
        k.mul_wide(w26, &C11, n9);
        k.mul_wide(w10, &C12, n9);
        k.mul_wide(w22, &C13, n9);
        k.mul_wide(w2, &C14, n9);
        wide_add_add_add_sub(w13, w9, w15, w12, w18);
        k.reduce_small(n9, w7, M);
        k.mul_wide(w7, &C15, n9);
        wide_add_add_sub_sub(w18, w8, w14, w19, w5);
        k.mul_wide(w5, &C16, n9);
        k.mul_wide(w19, &C17, n9);
        wide_add_sub_sub_sub(w14, w11, w17, w1, w10);
        k.mul_wide(w10, &C18, n9);
        wide_add_add_add_sub(w1, w4, w0, w22, w25);
        k.mul_wide(w25, &C19, n9);
        wide_add_add_subhigh(w22, w18, w7, &p[1][0]);
        wide_add_add_add_sub(w7, w6, w26, w5, w24);
        wide_add_subhigh(w24, w7, &p[1][1]);
        wide_add_sub_subhigh(w7, w14, w19, &p[1][2]);
        wide_add_sub_subhigh(w19, w1, w10, &p[1][3]);
        wide_add_add_sub_subhigh(w10, w13, w25, w2, &p[1][4]);
        k.reduce(&mut p[1][0], w22, M);
        k.reduce(&mut p[1][1], w24, M);
        k.reduce(&mut p[1][2], w7, M);
        k.reduce(&mut p[1][3], w19, M);
        k.reduce(&mut p[1][4], w10, M);
        p[0][0] = *n12;
        p[0][1] = *n8;
        p[0][2] = *n7;
        p[0][3] = *n11;
        p[0][4] = *n6;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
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
        k.mul_wide(w2, n2, &C41);
        k.square(n2, &t[2][0], M);
        k.mul_wide(w3, &C42, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C41, n3);
        k.mul_wide(w4, n2, &C43);
        wide_sub_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C43);
        wide_sub_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C41, n2);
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
        k.reduce_small(&mut t[1][0], w0, M);
        k.reduce_small(&mut t[2][0], w5, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 3]; 4];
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
    /// 121 products and 37 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 10],
        line: &[Element; 3],
        at: &[[Element; 5]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 3]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36] = &mut [Wide::ZERO; 37];
        k.mul_wide(w0, &line[0], &C20);
        k.mul_wide(w1, &line[1], &at[0][0]);
        wide_add_add(w2, w0, w1);
        k.mul(n0, &line[2], &at[1][0], M);
        k.mul(n1, &line[2], &at[1][1], M);
        k.mul(n2, &line[2], &at[1][2], M);
        k.mul(n3, &line[2], &at[1][3], M);
        k.mul(n4, &line[2], &at[1][4], M);
        k.reduce_small(n5, w2, M);
        k.mul(n6, &line[1], &at[0][1], M);
        k.mul(n7, &line[1], &at[0][2], M);
        k.mul(n8, &line[1], &at[0][3], M);
        k.mul(n9, &line[1], &at[0][4], M);
        k.mul_wide(w2, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        k.mul_wide(w0, &f[2], n2);
        k.mul_wide(w3, &f[3], n3);
        k.mul_wide(w4, &f[4], n4);
        add_add(n10, &f[0], &f[1]);
        add_add(n11, n0, n1);
        k.mul_wide(w5, n10, n11);
        add_add(n11, &f[0], &f[2]);
        add_add(n10, n0, n2);
        k.mul_wide(w6, n11, n10);
        add_add(n10, &f[0], &f[3]);
        add_add(n11, n0, n3);
        k.mul_wide(w7, n10, n11);
        add_add(n11, &f[1], &f[2]);
        add_add(n10, n1, n2);
        k.mul_wide(w8, n11, n10);
        wide_add_sub_sub(w9, w8, w1, w0);
        add_add(n10, &f[0], &f[4]);
        add_add(n11, n0, n4);
        k.mul_wide(w8, n10, n11);
        add_add(n11, &f[1], &f[3]);
        add_add(n10, n1, n3);
        k.mul_wide(w10, n11, n10);
        wide_add_sub_sub(w11, w10, w1, w3);
        wide_add_add_sub_sub(w10, w8, w11, w2, w4);
        add_add(n10, &f[1], &f[4]);
        add_add(n11, n1, n4);
        k.mul_wide(w11, n10, n11);
        add_add(n11, &f[2], &f[3]);
        add_add(n10, n2, n3);
        k.mul_wide(w8, n11, n10);
        wide_add_sub_sub(w12, w8, w0, w3);
        wide_add_add_sub_sub(w8, w11, w12, w1, w4);
        k.reduce(n10, w8, M);
        k.mul_wide(w8, n10, &C0);
        k.mul_wide(w12, n10, &C1);
        k.mul_wide(w11, n10, &C2);
        wide_add_add_sub_sub(w13, w1, w6, w2, w0);
        k.mul_wide(w6, &C3, n10);
        wide_add_add_sub_sub(w14, w7, w9, w2, w3);
        k.mul_wide(w9, &C4, n10);
        add_add(n10, &f[2], &f[4]);
        add_add(n11, n2, n4);
        k.mul_wide(w7, n10, n11);
        wide_add_add_sub_sub(w15, w3, w7, w0, w4);
        k.reduce(n11, w15, M);
        k.mul_wide(w15, n11, &C5);
        k.mul_wide(w7, n11, &C6);
        wide_add_sub_sub_sub(w16, w5, w2, w1, w12);
        k.mul_wide(w12, n11, &C7);
        k.mul_wide(w1, n11, &C8);
        k.mul_wide(w5, n11, &C9);
        add_add(n11, &f[3], &f[4]);
        add_add(n10, n3, n4);
        k.mul_wide(w17, n11, n10);
        wide_add_sub_sub(w18, w17, w3, w4);
        k.reduce(n10, w18, M);
        k.mul_wide(w18, &C10, n10);
        k.mul_wide(w3, &C11, n10);
        k.mul_wide(w17, n10, &C12);
        k.mul_wide(w19, &C13, n10);
        k.mul_wide(w20, n10, &C14);
        wide_add_add_add_sub(w21, w0, w10, w9, w5);
        k.reduce_small(n10, w4, M);
        k.mul_wide(w4, &C15, n10);
        wide_add_add_sub_sub(w5, w2, w18, w8, w15);
        wide_add_add(w15, w5, w4);
        k.mul_wide(w4, &C16, n10);
        wide_add_add_add_sub(w5, w16, w3, w4, w7);
        k.mul_wide(w7, n10, &C17);
        wide_add_sub_sub_sub(w4, w13, w11, w12, w17);
        wide_add_sub(w17, w4, w7);
        k.mul_wide(w7, n10, &C18);
        wide_add_add_add_sub(w4, w14, w6, w19, w1);
        wide_add_sub(w1, w4, w7);
        k.mul_wide(w7, &C19, n10);
        wide_add_add_sub(w4, w21, w7, w20);
        k.mul_wide(w20, &f[5], n5);
        k.mul_wide(w7, &f[6], n6);
        k.mul_wide(w21, &f[7], n7);
        k.mul_wide(w19, &f[8], n8);
        k.mul_wide(w6, &f[9], n9);
        add_add(n10, &f[5], &f[6]);
        add_add(n11, n5, n6);
        k.mul_wide(w14, n10, n11);
        add_add(n11, &f[5], &f[7]);
        add_add(n10, n5, n7);
        k.mul_wide(w12, n11, n10);
        add_add(n10, &f[5], &f[8]);
        add_add(n11, n5, n8);
        k.mul_wide(w11, n10, n11);
        add_add(n11, &f[6], &f[7]);
        add_add(n10, n6, n7);
        k.mul_wide(w13, n11, n10);
        wide_add_sub_sub(w3, w13, w7, w21);
        add_add(n10, &f[5], &f[9]);
        add_add(n11, n5, n9);
        k.mul_wide(w13, n10, n11);
        add_add(n11, &f[6], &f[8]);
        add_add(n10, n6, n8);
        k.mul_wide(w16, n11, n10);
        wide_add_sub_sub(w8, w16, w7, w19);
        wide_add_add_sub_sub(w16, w13, w8, w20, w6);
        add_add(n10, &f[6], &f[9]);
        add_add(n11, n6, n9);
        k.mul_wide(w8, n10, n11);
        add_add(n11, &f[7], &f[8]);
        add_add(n10, n7, n8);
        k.mul_wide(w13, n11, n10);
        wide_add_sub_sub(w18, w13, w21, w19);
        wide_add_add_sub_sub(w13, w8, w18, w7, w6);
        k.reduce(n10, w13, M);
        k.mul_wide(w13, &C0, n10);
        k.mul_wide(w18, &C1, n10);
        k.mul_wide(w8, &C2, n10);
        wide_add_add_sub_sub(w2, w7, w12, w20, w21);
        k.mul_wide(w12, &C3, n10);
        wide_add_add_sub_sub(w9, w11, w3, w20, w19);
        k.mul_wide(w3, &C4, n10);
        add_add(n10, &f[7], &f[9]);
        add_add(n11, n7, n9);
        k.mul_wide(w11, n10, n11);
        wide_add_add_sub_sub(w10, w19, w11, w21, w6);
        k.reduce(n11, w10, M);
        k.mul_wide(w10, &C5, n11);
        k.mul_wide(w11, &C6, n11);
        wide_add_sub_sub_sub(w0, w14, w20, w7, w18);
        k.mul_wide(w18, &C7, n11);
        k.mul_wide(w7, &C8, n11);
        k.mul_wide(w14, &C9, n11);
        add_add(n11, &f[8], &f[9]);
        add_add(n10, n8, n9);
        k.mul_wide(w22, n11, n10);
        wide_add_sub_sub(w23, w22, w19, w6);
        k.reduce(n10, w23, M);
        k.mul_wide(w23, &C10, n10);
        k.mul_wide(w19, &C11, n10);
        k.mul_wide(w22, &C12, n10);
        k.mul_wide(w24, &C13, n10);
        k.mul_wide(w25, &C14, n10);
        wide_add_add_add_sub(w26, w21, w16, w3, w14);
        k.reduce_small(n10, w6, M);
        k.mul_wide(w6, &C15, n10);
        wide_add_add_sub_sub(w14, w20, w23, w13, w10);
        wide_add_add(w10, w14, w6);
        k.mul_wide(w6, &C16, n10);
        wide_add_add_add_sub(w14, w0, w19, w6, w11);
        k.mul_wide(w11, &C17, n10);
        wide_add_sub_sub_sub(w6, w2, w8, w18, w22);
        wide_add_sub(w22, w6, w11);
        k.mul_wide(w11, &C18, n10);
        wide_add_add_add_sub(w6, w9, w12, w24, w7);
        wide_add_sub(w7, w6, w11);
        k.mul_wide(w11, &C19, n10);
        wide_add_add_sub(w6, w26, w11, w25);
        k.reduce(n10, w10, M);
        k.mul_wide(w25, &C20, n10);
        k.reduce(n10, w14, M);
        k.mul_wide(w11, &C20, n10);
        k.reduce(n10, w22, M);
        k.mul_wide(w26, &C20, n10);
        k.reduce(n10, w7, M);
        k.mul_wide(w24, &C20, n10);
        k.reduce(n10, w6, M);
        k.mul_wide(w12, &C20, n10);
        wide_add_add(w9, w15, w25);
        wide_add_add(w25, w5, w11);
        wide_add_add(w11, w17, w26);
        wide_add_add(w26, w1, w24);
        wide_add_add(w24, w4, w12);
        add_add(n10, &f[0], &f[5]);
        add_add(n11, &f[1], &f[6]);
        add_add(n12, &f[2], &f[7]);
        add_add(n13, &f[3], &f[8]);
        add_add(n14, &f[4], &f[9]);
        add_add(n15, n0, n5);
        add_add(n5, n1, n6);
        add_add(n6, n2, n7);
        add_add(n7, n3, n8);
        add_add(n8, n4, n9);
        k.mul_wide(w12, n10, n15);
        k.mul_wide(w18, n11, n5);
        k.mul_wide(w8, n12, n6);
        k.mul_wide(w2, n13, n7);
        k.mul_wide(w19, n14, n8);
        add_add(n9, n10, n11);
        add_add(n4, n15, n5);
        k.mul_wide(w0, n9, n4);
        add_add(n4, n10, n12);
        add_add(n9, n15, n6);
        k.mul_wide(w13, n4, n9);
        add_add(n9, n10, n13);
        add_add(n4, n15, n7);
        k.mul_wide(w23, n9, n4);
        add_add(n4, n11, n12);
        add_add(n9, n5, n6);
        k.mul_wide(w20, n4, n9);
        wide_add_sub_sub(w3, w20, w18, w8);
        add_add(n9, n10, n14);
        add_add(n10, n15, n8);
        k.mul_wide(w20, n9, n10);
        add_add(n10, n11, n13);
        add_add(n9, n5, n7);
        k.mul_wide(w16, n10, n9);
        wide_add_sub_sub(w21, w16, w18, w2);
        wide_add_add_sub_sub(w16, w20, w21, w12, w19);
        add_add(n9, n11, n14);
        add_add(n11, n5, n8);
        k.mul_wide(w21, n9, n11);
        add_add(n11, n12, n13);
        add_add(n9, n6, n7);
        k.mul_wide(w20, n11, n9);
        wide_add_sub_sub(w27, w20, w8, w2);
        wide_add_add_sub_sub(w20, w21, w27, w18, w19);
        k.reduce(n9, w20, M);
        k.mul_wide(w20, &C0, n9);
        k.mul_wide(w27, &C1, n9);
        k.mul_wide(w21, &C2, n9);
        wide_add_add_sub_sub(w28, w18, w13, w12, w8);
        k.mul_wide(w13, &C3, n9);
        wide_add_add_sub_sub(w29, w23, w3, w12, w2);
        k.mul_wide(w3, &C4, n9);
        add_add(n9, n12, n14);
        add_add(n12, n6, n8);
        k.mul_wide(w23, n9, n12);
        wide_add_add_sub_sub(w30, w2, w23, w8, w19);
        k.reduce(n12, w30, M);
        k.mul_wide(w30, &C5, n12);
        k.mul_wide(w23, &C6, n12);
        wide_add_sub_sub_sub(w31, w0, w12, w18, w27);
        k.mul_wide(w27, &C7, n12);
        k.mul_wide(w18, &C8, n12);
        k.mul_wide(w0, &C9, n12);
        add_add(n12, n13, n14);
        add_add(n14, n7, n8);
        k.mul_wide(w32, n12, n14);
        wide_add_sub_sub(w33, w32, w2, w19);
        k.reduce(n14, w33, M);
        k.mul_wide(w33, &C10, n14);
        k.mul_wide(w2, &C11, n14);
        k.mul_wide(w32, &C12, n14);
        k.mul_wide(w34, &C13, n14);
        k.mul_wide(w35, &C14, n14);
        wide_add_add_add_sub(w36, w8, w16, w3, w0);
        k.reduce_small(n14, w19, M);
        k.mul_wide(w19, &C15, n14);
        wide_add_add_sub_sub(w0, w12, w33, w20, w30);
        k.mul_wide(w30, &C16, n14);
        k.mul_wide(w20, &C17, n14);
        wide_add_sub_sub_sub(w33, w28, w21, w27, w32);
        k.mul_wide(w32, &C18, n14);
        wide_add_add_add_sub(w27, w29, w13, w34, w18);
        k.mul_wide(w18, &C19, n14);
        wide_add_add_add_sub(w34, w31, w2, w30, w23);
        wide_add_add_sub_sub(w23, w0, w19, w15, w10);
        wide_add_sub_sub(w10, w34, w5, w14);
        wide_add_sub_sub_sub(w14, w33, w20, w17, w22);
        wide_add_sub_sub_sub(w22, w27, w32, w1, w7);
        wide_add_add_sub_sub(w7, w36, w18, w35, w4);
        wide_add_sub(w4, w7, w6);
        k.reduce(&mut f[0], w9, M);
        k.reduce(&mut f[1], w25, M);
        k.reduce(&mut f[2], w11, M);
        k.reduce(&mut f[3], w26, M);
        k.reduce(&mut f[4], w24, M);
        k.reduce(&mut f[5], w23, M);
        k.reduce(&mut f[6], w10, M);
        k.reduce(&mut f[7], w14, M);
        k.reduce(&mut f[8], w22, M);
        k.reduce(&mut f[9], w4, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 75 products and 23 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 10]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34] = &mut [Wide::ZERO; 35];
        k.square_wide(w0, &f[5]);
        k.mul_wide(w1, &f[5], &f[6]);
        k.mul_wide(w2, &f[5], &f[7]);
        k.square_wide(w3, &f[6]);
        k.mul_wide(w4, &f[5], &f[8]);
        k.mul_wide(w5, &f[6], &f[7]);
        k.mul_wide(w6, &f[5], &f[9]);
        k.mul_wide(w7, &f[6], &f[8]);
        k.square_wide(w8, &f[7]);
        k.mul_wide(w9, &f[6], &f[9]);
        k.mul_wide(w10, &f[7], &f[8]);
        wide_add2_add2(w11, w9, w10);
        k.reduce_small(n0, w11, M);
        k.mul_wide(w11, n0, &C0);
        k.mul_wide(w10, n0, &C1);
        k.mul_wide(w9, n0, &C2);
        k.mul_wide(w12, &C3, n0);
        k.mul_wide(w13, &C4, n0);
        k.mul_wide(w14, &f[7], &f[9]);
        k.square_wide(w15, &f[8]);
        wide_add2_add(w16, w14, w15);
        k.reduce_small(n0, w16, M);
        k.mul_wide(w16, n0, &C5);
        k.mul_wide(w15, n0, &C6);
        k.mul_wide(w14, n0, &C7);
        k.mul_wide(w17, n0, &C8);
        k.mul_wide(w18, n0, &C9);
        wide_add2_add2_add_add(w19, w6, w7, w8, w13);
        k.mul_wide(w13, &f[8], &f[9]);
        wide_add2(w8, w13);
        k.reduce_small(n0, w8, M);
        k.mul_wide(w8, &C10, n0);
        k.mul_wide(w13, &C11, n0);
        k.mul_wide(w7, n0, &C12);
        wide_add2_add_sub_sub(w6, w2, w3, w9, w14);
        k.mul_wide(w14, &C13, n0);
        wide_add2_add2_add_sub(w9, w4, w5, w12, w17);
        k.mul_wide(w17, n0, &C14);
        k.square(n0, &f[9], M);
        k.mul_wide(w12, &C15, n0);
        wide_add_add_sub_sub(w5, w0, w8, w11, w16);
        wide_add_add(w16, w5, w12);
        k.mul_wide(w12, &C16, n0);
        wide_add2_add_sub_sub(w5, w1, w13, w10, w15);
        wide_add_add(w15, w5, w12);
        k.mul_wide(w12, n0, &C17);
        wide_add_sub_sub(w5, w6, w7, w12);
        k.mul_wide(w12, n0, &C18);
        wide_add_add_sub(w7, w9, w14, w12);
        k.mul_wide(w12, &C19, n0);
        wide_add_add_sub_sub(w14, w19, w12, w18, w17);
        k.reduce(n0, w16, M);
        k.mul_wide(w17, &C20, n0);
        k.reduce(n0, w15, M);
        k.mul_wide(w18, &C20, n0);
        k.reduce(n0, w5, M);
        k.mul_wide(w12, &C20, n0);
        k.reduce(n0, w7, M);
        k.mul_wide(w19, &C20, n0);
        k.reduce(n0, w14, M);
        k.mul_wide(w9, &C20, n0);
        wide_addhigh(w6, &C47);
        wide_add_add(w10, w17, w6);
        wide_add2(w17, w18);
        wide_add2(w13, w12);
        wide_add2(w1, w19);
        wide_add2(w11, w9);
        wide_add2_sub(w8, w10, w6);
        add_add(n0, &f[0], &f[5]);
        add_add(n1, &f[1], &f[6]);
        add_add(n2, &f[2], &f[7]);
        add_add(n3, &f[3], &f[8]);
        add_add(n4, &f[4], &f[9]);
        k.square_wide(w6, n0);
        k.mul_wide(w0, n0, n1);
        k.mul_wide(w4, n0, n2);
        k.square_wide(w3, n1);
        k.mul_wide(w2, n0, n3);
        k.mul_wide(w20, n1, n2);
        k.mul_wide(w21, n0, n4);
        k.mul_wide(w22, n1, n3);
        k.square_wide(w23, n2);
        k.mul_wide(w24, n1, n4);
        k.mul_wide(w25, n2, n3);
        wide_add2_add2(w26, w24, w25);
        k.reduce_small(n1, w26, M);
        k.mul_wide(w26, &C0, n1);
        k.mul_wide(w25, &C1, n1);
        k.mul_wide(w24, &C2, n1);
        k.mul_wide(w27, &C3, n1);
        k.mul_wide(w28, &C4, n1);
        k.mul_wide(w29, n2, n4);
        k.square_wide(w30, n3);
        wide_add2_add(w31, w29, w30);
        k.reduce_small(n2, w31, M);
        k.mul_wide(w31, &C5, n2);
        k.mul_wide(w30, &C6, n2);
        k.mul_wide(w29, &C7, n2);
        k.mul_wide(w32, &C8, n2);
        k.mul_wide(w33, &C9, n2);
        wide_add2_add2_add_add(w34, w21, w22, w23, w28);
        k.mul_wide(w28, n3, n4);
        wide_add2(w23, w28);
        k.reduce_small(n3, w23, M);
        k.mul_wide(w23, &C10, n3);
        k.mul_wide(w28, &C11, n3);
        k.mul_wide(w22, &C12, n3);
        wide_add2_add_sub_sub(w21, w4, w3, w24, w29);
        k.mul_wide(w29, &C13, n3);
        wide_add2_add2_add_sub(w24, w2, w20, w27, w32);
        k.mul_wide(w32, &C14, n3);
        k.square_wide(w27, n4);
        k.reduce_small(n4, w27, M);
        k.mul_wide(w27, &C15, n4);
        wide_add_add_sub_sub(w20, w6, w23, w26, w31);
        k.mul_wide(w31, &C16, n4);
        wide_add2_add_sub_sub(w26, w0, w28, w25, w30);
        k.mul_wide(w30, &C17, n4);
        k.mul_wide(w25, &C18, n4);
        k.mul_wide(w28, &C19, n4);
        wide_add_add_sub_sub(w0, w34, w28, w33, w32);
        wide_add_add_sub_sub(w32, w20, w27, w10, w16);
        wide_add_add_sub_sub(w16, w26, w31, w18, w15);
        wide_add_sub_sub_sub(w15, w21, w22, w30, w12);
        wide_add_sub(w12, w15, w5);
        wide_add_add_sub_sub(w5, w24, w29, w25, w19);
        wide_add_sub(w19, w5, w7);
        wide_add_sub_sub(w7, w0, w9, w14);
        k.reduce(&mut f[0], w8, M);
        k.reduce_small(&mut f[1], w17, M);
        k.reduce_small(&mut f[2], w13, M);
        k.reduce_small(&mut f[3], w1, M);
        k.reduce_small(&mut f[4], w11, M);
        k.reduce(&mut f[5], w32, M);
        k.reduce(&mut f[6], w16, M);
        k.reduce(&mut f[7], w12, M);
        k.reduce(&mut f[8], w19, M);
        k.reduce(&mut f[9], w7, M);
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
    fn wide_sub_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(a).minus(b);
    }

    #[inline(never)]
    fn wide_sub_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = Wide::ZERO.minus(&c.times(3)).minus(a).minus(b);
    }

    #[inline(never)]
    fn wide_sub_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = Wide::ZERO.minus(a).minus(b).minus(c).minus(d);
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
    fn wide_add_sub_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).minus_high(&Long::new(c));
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
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d);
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
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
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
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add2_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).plus(b);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_add2_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).times(2).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add2_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).times(2).plus(c).plus(d);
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
    fn wide_add3_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(3).plus(b).plus(c);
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
        3,
        4,
        3,
        50,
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
    static POOL: [Vector; 155] = [
        Vector([0x4658000000000000; 4]),
        Vector([0x4658000000000006; 4]),
        Vector([0x7670000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9a8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8002000000000000; 4]),
        Vector([0x0003ffffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4332000000000000; 4]),
        Vector([0x3ce6b0f25721b323; 4]),
        Vector([0x4332000000002000; 4]),
        Vector([0xbfc4f0da8de4cdd6; 4]),
        Vector([0x3fd4f8154077ed41; 4]),
        Vector([0x4337ffffffffe000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3faad98527ddbb19; 4]),
        Vector([0x42f96e4caea46970; 4]),
        Vector([0xc2fb5969b3162e10; 4]),
        Vector([0xc2cd881506dba180; 4]),
        Vector([0xc2ff1cccdd801d30; 4]),
        Vector([0xc2f8f28baaee5f90; 4]),
        Vector([0x42dd9246f3a0d300; 4]),
        Vector([0x42fb7fff0f5ed040; 4]),
        Vector([0x42ea66ca53b33f00; 4]),
        Vector([0x42b2eea6b82ef000; 4]),
        Vector([0xc2e9b6778b926460; 4]),
        Vector([0xc2e23b9bccb97400; 4]),
        Vector([0xc2f69056359e7c10; 4]),
        Vector([0x3cca000000000000; 4]),
        Vector([0xf672000000000000; 4]),
        Vector([0x0002000000000000; 4]),
        Vector([0xb9a5ffffffffe000; 4]),
        Vector([0x3cd0000000000000; 4]),
        Vector([0xc2fc7d96cc43f4b0, 0xc2d2a11974979ac0, 0x42d4cb8e3716bdc0, 0]),
        Vector([0x42cc7fb798113c80, 0x42f5b33fb927c8b0, 0x42cf594f1ff78400, 0]),
        Vector([0xc2ee792c4efc5740, 0xc2e9038bf72fe500, 0x42c9196e766ceb00, 0]),
        Vector([0xc2e566cd0a56f720, 0xc2f3af9df8c99670, 0x42d18bc4786cb000, 0]),
        Vector([0x42f7c4a8d9967ac0, 0xc2f98b52ec785a80, 0x42bc6f49715a7300, 0]),
        Vector([0xc2f9ad3b03632ea0, 0xc2d4821630e274c0, 0x42dd1bffae44b6c0, 0]),
        Vector([0x42e233c21dbcc140, 0x42eb6e9044768e80, 0x42d2d51c0d6e9240, 0]),
        Vector([0xc2fd624348caaf70, 0xc2ed4871b9a76260, 0x42e14444f2593040, 0]),
        Vector([0x42f8d213359ee670, 0xc2f9e6e7bd484d10, 0x428e0acfe2806800, 0]),
        Vector([0x42cc83610abacc80, 0xc2eda85119e63500, 0x42e407d149f88f40, 0]),
        Vector([0xc2f86126cf18e130, 0x42eab4086b07b560, 0x42a3b7dc75b1ea00, 0]),
        Vector([0xc2f161fc0df8a350, 0x42c3bff966a3e480, 0x42e2b615a33d9aa0, 0]),
        Vector([0x42f9c0fd5108ccb0, 0xc2f7bb8779d9c950, 0x42de5915e77c24c0, 0]),
        Vector([0xc2b60f88cc093600, 0x42f9bf0614b1ad90, 0x42e40d2d8416cd60, 0]),
        Vector([0xc2d4a40fd3eb5180, 0xc2d594a603b19e80, 0x42e051fab6cb4800, 0]),
        Vector([0xc2ffd17847c04c50, 0xc2cfd160dab23f80, 0x42c47e53a5b37d00, 0]),
        Vector([0x42f6feb4abccf5a0, 0x42fed9fd1565f340, 0x42d1a196d92a48c0, 0]),
        Vector([0x42dde3f77cfbbf80, 0x42f0514f8b657f50, 0x42b1bbd8ebd90900, 0]),
        Vector([0xc2f49a046174a1f0, 0xc2e65624df9b7120, 0x42e558f9577ccba0, 0]),
        Vector([0xc2f6233d017dcee0, 0x42d4ea8b224c2400, 0x42c8287cee20de00, 0]),
        Vector([0x42fe60dbb4719080, 0x42e42ab851cacbc0, 0x42df3e3a3bf658c0, 0]),
        Vector([0x42ef609a5a4e5ce0, 0xc2e88a3a77ad02e0, 0x42df88f52bb8a600, 0]),
        Vector([0xc2cee06f9104a380, 0xc2fbaf392ebf05d0, 0x42e3c9808cee0840, 0]),
        Vector([0x4010000000000000; 4]),
        Vector([0x42f03bed2dd0f3b0, 0xc2f2ed71e69ab300, 0x42afdca58949e800, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0xc2fcea35c1e8bd40, 0xc2e39a50b23c3b40, 0x42c0743cdf236700, 0]),
        Vector([0x42ecce3ac310ace0, 0x42f6b6b9b5ebf0a0, 0x42d1163030d603c0, 0]),
        Vector([0x42f681f8e6b255d0, 0xc2f66508bc77dfd0, 0x42da916e479b0780, 0]),
        Vector([0x42f7676aa05543c0, 0xc2ff3fb521fe8c20, 0x42b4f2cc9a882600, 0]),
        Vector([0xc2d651fbdaad6580, 0xc2fea788b9633710, 0x42c8ed43d28c7d80, 0]),
        Vector([0x42ec59160d103b40, 0x42d1bb536f492040, 0x42d1dfc405104b00, 0]),
        Vector([0x42e683c1a5341f80, 0x42ffd5ba460070a0, 0x42d46e43b9458980, 0]),
        Vector([0x42fc8600eb296c30, 0xc2f92ffebe950050, 0x42e0acc01bd4a7e0, 0]),
        Vector([0x42d65abddff59d80, 0xc2c46b00ef8eaa00, 0x42e08917c0ecd400, 0]),
        Vector([0xc2a724d8d3e69e00, 0x42e75560b0241ba0, 0x42dd99da33096d40, 0]),
        Vector([0x42ee0664d43ddc00, 0xc2f25399ff671840, 0x42c069791424d080, 0]),
        Vector([0x42dca0ecdc15bcc0, 0xc2dac947dd048180, 0x42c168b41a98a500, 0]),
        Vector([0xc2e55c96249c48a0, 0xc2fa3cadb689b890, 0x42d6212a5f6792c0, 0]),
        Vector([0xc2d1dbf3c6c2ff40, 0x42c598c866670b00, 0x42a64c0600ab0600, 0]),
        Vector([0x42c884b736279180, 0xc2ff4b79399efcc0, 0x42d0ed4401cf6e80, 0]),
        Vector([0xc2d4347239b7d600, 0x42fbbac54460c000, 0x42c2537a1b165080, 0]),
        Vector([0xc2d2b42d0d67cc80, 0xc2d4998255d94dc0, 0x42cfe34fe40fa000, 0]),
        Vector([0x4278a00d70f3a000, 0x42f33fe4d2b2a690, 0x42d6f778b28e2800, 0]),
        Vector([0x42d126425ed970c0, 0x42edc4b55b9e1b40, 0x42ccfc09e4e22c00, 0]),
        Vector([0x42e34fcd2fe0ac00, 0x42f2cc60984bf070, 0x42d30cd0c6e8ac80, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0xc2e6fbe404bb9dc0, 0x42e3fd40e87f2440, 0x42bb420294cc4e00, 0]),
        Vector([0xc2fdc44c2274bf50, 0xc2f37da1c0b1c170, 0x42bcc808320e6b00, 0]),
        Vector([0xc2f94ce4675e3df0, 0x42d61c6af7aaee80, 0x42d59606258ad000, 0]),
        Vector([0x42f8c858b43067e0, 0xc2e4abb34ceb2320, 0x42d1c4c2f80e5ec0, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0xc2fcea35c1e8bd40; 4]),
        Vector([0xc2e39a50b23c3b40; 4]),
        Vector([0x42c0743cdf236700; 4]),
        Vector([0xc2d651fbdaad6580; 4]),
        Vector([0xc2fea788b9633710; 4]),
        Vector([0x42c8ed43d28c7d80; 4]),
        Vector([0x42ecce3ac310ace0; 4]),
        Vector([0x42f6b6b9b5ebf0a0; 4]),
        Vector([0x42d1163030d603c0; 4]),
        Vector([0x42f681f8e6b255d0; 4]),
        Vector([0xc2f66508bc77dfd0; 4]),
        Vector([0x42da916e479b0780; 4]),
        Vector([0x42f7676aa05543c0; 4]),
        Vector([0xc2ff3fb521fe8c20; 4]),
        Vector([0x42b4f2cc9a882600; 4]),
        Vector([0x42ec59160d103b40; 4]),
        Vector([0x42d1bb536f492040; 4]),
        Vector([0x42d1dfc405104b00; 4]),
        Vector([0x42fc8600eb296c30; 4]),
        Vector([0xc2f92ffebe950050; 4]),
        Vector([0x42e0acc01bd4a7e0; 4]),
        Vector([0x42d65abddff59d80; 4]),
        Vector([0xc2c46b00ef8eaa00; 4]),
        Vector([0x42e08917c0ecd400; 4]),
        Vector([0x42e683c1a5341f80; 4]),
        Vector([0x42ffd5ba460070a0; 4]),
        Vector([0x42d46e43b9458980; 4]),
        Vector([0xc2a724d8d3e69e00; 4]),
        Vector([0x42e75560b0241ba0; 4]),
        Vector([0x42dd99da33096d40; 4]),
        Vector([0xc2d1dbf3c6c2ff40; 4]),
        Vector([0x42c598c866670b00; 4]),
        Vector([0x42a64c0600ab0600; 4]),
        Vector([0x42ee0664d43ddc00; 4]),
        Vector([0xc2f25399ff671840; 4]),
        Vector([0x42c069791424d080; 4]),
        Vector([0x42dca0ecdc15bcc0; 4]),
        Vector([0xc2dac947dd048180; 4]),
        Vector([0x42c168b41a98a500; 4]),
        Vector([0xc2e55c96249c48a0; 4]),
        Vector([0xc2fa3cadb689b890; 4]),
        Vector([0x42d6212a5f6792c0; 4]),
        Vector([0x42c884b736279180; 4]),
        Vector([0xc2ff4b79399efcc0; 4]),
        Vector([0x42d0ed4401cf6e80; 4]),
        Vector([0xc2d4347239b7d600; 4]),
        Vector([0x42fbbac54460c000; 4]),
        Vector([0x42c2537a1b165080; 4]),
        Vector([0xc2d2b42d0d67cc80; 4]),
        Vector([0xc2d4998255d94dc0; 4]),
        Vector([0x42cfe34fe40fa000; 4]),
        Vector([0x4278a00d70f3a000; 4]),
        Vector([0x42f33fe4d2b2a690; 4]),
        Vector([0x42d6f778b28e2800; 4]),
        Vector([0x42d126425ed970c0; 4]),
        Vector([0x42edc4b55b9e1b40; 4]),
        Vector([0x42ccfc09e4e22c00; 4]),
        Vector([0x42e34fcd2fe0ac00; 4]),
        Vector([0x42f2cc60984bf070; 4]),
        Vector([0x42d30cd0c6e8ac80; 4]),
        Vector([0xc2e6fbe404bb9dc0; 4]),
        Vector([0x42e3fd40e87f2440; 4]),
        Vector([0x42bb420294cc4e00; 4]),
        Vector([0x42f8c858b43067e0; 4]),
        Vector([0xc2e4abb34ceb2320; 4]),
        Vector([0x42d1c4c2f80e5ec0; 4]),
        Vector([0xc2fdc44c2274bf50; 4]),
        Vector([0xc2f37da1c0b1c170; 4]),
        Vector([0x42bcc808320e6b00; 4]),
    ];

    /// `out = x·y` in each lane: 3 digits each in, 6 integer columns out.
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
vpaddq ymm0, ymm2, [rcx+64]
vmovapd [rdi+32], ymm0
vpaddq ymm0, ymm3, [rcx+96]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rsi+32]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm7
vmovapd ymm3, [rcx+32]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm7
vmovapd ymm10, ymm1
vfmadd213pd ymm10, ymm0, ymm5
vsubpd ymm5, ymm5, ymm10
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm11, ymm4
vfmadd213pd ymm11, ymm0, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm0, ymm4
vmovapd ymm0, [rsi+64]
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm0, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm0, ymm4
vaddpd ymm4, ymm5, ymm6
vpaddq ymm5, ymm10, [rcx+64]
vmovapd [rdi+64], ymm5
vpaddq ymm4, ymm4, [rdi+32]
vmovapd [rdi+32], ymm4
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm7
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm7
vaddpd ymm6, ymm8, ymm9
vmovapd ymm7, ymm1
vfmadd213pd ymm7, ymm0, ymm11
vsubpd ymm8, ymm11, ymm7
vfmadd231pd ymm8, ymm0, ymm1
vaddpd ymm0, ymm2, ymm3
vpaddq ymm1, ymm12, [rcx+64]
vmovapd [rdi+128], ymm1
vpaddq ymm0, ymm0, [rcx+64]
vmovapd [rdi+96], ymm0
vaddpd ymm0, ymm8, ymm6
vpaddq ymm1, ymm4, [rcx+128]
vmovapd [rdi+160], ymm1
vpaddq ymm1, ymm5, [rdi+128]
vmovapd [rdi+128], ymm1
vpaddq ymm1, ymm7, [rdi+96]
vmovapd [rdi+96], ymm1
vpaddq ymm0, ymm0, [rdi+64]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+192], ymm0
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
vpaddq ymm1, ymm0, [rsi+64]
vpsrlq ymm2, ymm1, 50
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+96]
vpsrlq ymm6, ymm5, 50
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+384]
vpaddq ymm0, ymm0, [rsi+128]
vpsrlq ymm7, ymm0, 50
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+32], ymm0
vfmadd231pd ymm1, ymm0, [rcx+416]
vmovapd ymm0, [rcx+448]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, [rcx+480]
vmovapd [rdx+64], ymm0
vfmadd231pd ymm2, ymm0, [rcx+512]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+96], ymm0
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 6 columns in, 3 digits out.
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
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, [rcx+544]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+544]
vmovapd ymm3, [rcx+576]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm3
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+608]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, [rcx+608]
vmovapd ymm0, [rdx+32]
vmovapd ymm7, [rcx+640]
vfmadd213pd ymm7, ymm0, ymm1
vsubpd ymm1, ymm1, ymm7
vfmadd231pd ymm1, ymm0, [rcx+640]
vmovapd ymm8, [rcx+672]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm0, ymm4
vsubpd ymm4, ymm4, ymm9
vfmadd231pd ymm4, ymm0, ymm8
vmovapd ymm8, [rcx+704]
vfmadd213pd ymm8, ymm0, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm0, [rcx+704]
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [rdx+64]
vmovapd ymm2, [rcx+736]
vfmadd213pd ymm2, ymm1, ymm7
vsubpd ymm7, ymm7, ymm2
vfmadd231pd ymm7, ymm1, [rcx+736]
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [rcx+768]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm1, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm1, ymm5
vaddpd ymm3, ymm3, ymm6
vmovapd ymm5, [rcx+800]
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm6, ymm8, ymm5
vfmadd231pd ymm6, ymm1, [rcx+800]
vaddpd ymm0, ymm7, ymm0
vmovapd ymm1, [rdx+96]
vmovapd ymm7, [rcx+832]
vfmadd213pd ymm7, ymm1, ymm2
vsubpd ymm2, ymm2, ymm7
vfmadd231pd ymm2, ymm1, [rcx+832]
vaddpd ymm4, ymm9, ymm4
vmovapd ymm8, [rcx+864]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm1, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm1, ymm8
vaddpd ymm3, ymm6, ymm3
vmovapd ymm6, [rcx+896]
vfmadd213pd ymm6, ymm1, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm1, [rcx+896]
vaddpd ymm0, ymm2, ymm0
vaddpd ymm1, ymm10, ymm4
vaddpd ymm2, ymm5, ymm3
vmovapd ymm3, [rcx+928]
vpaddq ymm3, ymm3, [rsi+0]
vpaddq ymm0, ymm3, ymm0
vpsrlq ymm3, ymm0, 50
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+960]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 50
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+992]
vpaddq ymm0, ymm0, [rsi+64]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm3, ymm6, 50
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+1024]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+480]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+96], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 50 bits, in place.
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
vmovapd ymm1, [rcx+1056]
vmovapd ymm2, [rdi+0]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rdi+32]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+32], ymm2
vmovapd ymm2, [rdi+64]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+64], ymm2
ret
"
        )
    }

    /// One computation at a time, with its products and reductions packed into the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 4>;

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
            fn double(m: Form, p: &mut [[Element; 5]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 5]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::SumRoutines<Form> for parameters::G2Params {
            #[inline]
            fn start_affine_sum(
                m: Form,
                product: &mut [Element; 5],
                slope: &mut [Element; 5],
                p: &[[Element; 5]; 2],
                q: &[[Element; 5]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 5],
                slope: &[Element; 5],
                p: &mut [[Element; 5]; 2],
                q: &[[Element; 5]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 5]; 3]) {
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
                f: &mut [Element; 10],
                line: &[Element; 3],
                at: &[[Element; 5]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 10]) {
                fp10_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 10], b: &[Element; 10]) {
                fp10_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 10]) {
                fp10_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 10]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 10],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 5]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 10]) {
                fp10_frobenius_5(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 10]) {
                final_exponentiation(m, f);
            }
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 10]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp10_frobenius_5(m, f);
            fp10_mul(m, f, x1);
            let x4 = &mut { *f };
            fp10_frobenius_1(m, x4);
            fp10_mul(m, x4, f);
            let x6 = &mut { *x4 };
            cyclotomic_square(m, x6);
            let x7 = &mut { *x4 };
            fp10_mul(m, x7, x6);
            let x8 = &mut { *x7 };
            fp10_mul(m, x8, x6);
            let x9 = &mut { *x8 };
            fp10_mul(m, x9, x6);
            let x10 = &mut { *x9 };
            fp10_mul(m, x10, x6);
            let x11 = &mut { *x10 };
            fp10_mul(m, x11, x6);
            let x12 = &mut { *x11 };
            fp10_mul(m, x12, x6);
            fp10_mul(m, x6, x12);
            let x14 = &mut { *x6 };
            fp10_frobenius_5(m, x14);
            let x15 = &mut { *x7 };
            fp10_frobenius_5(m, x15);
            let x16 = &mut { *x8 };
            fp10_frobenius_5(m, x16);
            let x17 = &mut { *x4 };
            fp10_frobenius_5(m, x17);
            fp10_frobenius_5(m, x9);
            let x19 = &mut { *x10 };
            fp10_frobenius_5(m, x19);
            let x20 = &mut { *x10 };
            fp10_frobenius_1(m, x20);
            let x21 = &mut { *x20 };
            fp10_frobenius_5(m, x21);
            fp10_frobenius_1(m, x8);
            let x23 = &mut { *x8 };
            fp10_frobenius_5(m, x23);
            fp10_frobenius_1(m, x11);
            let x25 = &mut { *x11 };
            fp10_frobenius_5(m, x25);
            let x26 = &mut { *x7 };
            fp10_frobenius_1(m, x26);
            let x27 = &mut { *x26 };
            fp10_frobenius_5(m, x27);
            let x28 = &mut { *x12 };
            fp10_frobenius_1(m, x28);
            let x29 = &mut { *x6 };
            fp10_frobenius_1(m, x29);
            let x30 = &mut { *x4 };
            fp10_frobenius_1(m, x30);
            let x31 = &mut { *x30 };
            fp10_frobenius_5(m, x31);
            fp10_frobenius_1(m, x30);
            let x33 = &mut { *x30 };
            fp10_frobenius_5(m, x33);
            fp10_frobenius_1(m, x26);
            fp10_frobenius_5(m, x26);
            let x36 = &mut { *x29 };
            fp10_frobenius_1(m, x36);
            fp10_frobenius_1(m, x8);
            let x38 = &mut { *x8 };
            fp10_frobenius_5(m, x38);
            fp10_frobenius_1(m, x11);
            let x40 = &mut { *x36 };
            fp10_frobenius_5(m, x40);
            fp10_frobenius_1(m, x20);
            let x42 = &mut { *x28 };
            fp10_frobenius_1(m, x42);
            fp10_frobenius_5(m, x42);
            let x44 = &mut { *x30 };
            fp10_frobenius_1(m, x44);
            let x45 = &mut { *x15 };
            for _ in 0..5 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x16);
            for _ in 0..5 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x7);
            for _ in 0..3 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x30);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x31);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x16);
            for _ in 0..3 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x42);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x28);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x20);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x21);
            fp10_mul(m, x45, x10);
            for _ in 0..5 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x8);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x23);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x40);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x29);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x16);
            for _ in 0..3 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x11);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x25);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x19);
            for _ in 0..4 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x21);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x26);
            fp10_mul(m, x45, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x17);
            for _ in 0..2 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x38);
            for _ in 0..2 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x28);
            for _ in 0..2 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x16);
            for _ in 0..3 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x36);
            fp10_mul(m, x45, x27);
            for _ in 0..4 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x15);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x36);
            fp10_mul(m, x45, x25);
            for _ in 0..6 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x23);
            fp10_mul(m, x45, x14);
            cyclotomic_square(m, x45);
            fp10_mul(m, x45, x26);
            for _ in 0..5 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x14);
            for _ in 0..2 {
                cyclotomic_square(m, x45);
            }
            fp10_mul(m, x45, x44);
            fp10_mul(m, x45, x33);
            fp10_mul(m, x45, x21);
            *f = *x45;
        }

        /// `a = a·b`.
        ///
        /// 110 products in 28 calls, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn fp10_mul(_: Form, a: &mut [Element; 10], b: &[Element; 10]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    352, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 44 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+96]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+160]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+192]
vmovapd ymm5, [r9+rax+224]
vmovapd ymm6, [r9+rax+256]
vmovapd ymm7, [r9+rax+288]
write_lanes 2560, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [r10+rax+64]
vmovapd ymm9, [r10+rax+96]
vmovapd ymm10, [r10+rax+128]
vmovapd ymm11, [r10+rax+160]
write_lanes 2432, 8, 9, 10, 11, 12, 13, 14
vmovapd ymm12, [r10+rax+192]
vmovapd ymm13, [r10+rax+224]
vmovapd ymm14, [r10+rax+256]
vmovapd ymm15, [r10+rax+288]
write_lanes 2688, 12, 13, 14, 15, 7, 6, 5
vmovapd ymm5, [r9+rax+32]
vaddpd ymm6, ymm5, [r9+rax+0]
vmovapd ymm7, [r10+rax+32]
vmovapd [r8+11008], ymm6
vaddpd ymm6, ymm7, [r10+rax+0]
vmovapd [r8+11040], ymm6
vaddpd ymm6, ymm0, [r9+rax+0]
vmovapd [r8+11072], ymm6
vaddpd ymm6, ymm8, [r10+rax+0]
vmovapd [r8+11104], ymm6
vaddpd ymm6, ymm1, [r9+rax+0]
vaddpd ymm15, ymm9, [r10+rax+0]
vaddpd ymm14, ymm5, ymm0
vaddpd ymm13, ymm7, ymm8
vaddpd ymm12, ymm5, ymm1
vaddpd ymm11, ymm7, ymm9
vaddpd ymm4, ymm5, ymm2
write_lanes 768, 6, 14, 12, 4, 5, 3, 2
vaddpd ymm2, ymm7, ymm10
write_lanes 896, 15, 13, 11, 2, 3, 4, 5
vaddpd ymm2, ymm0, ymm1
vaddpd ymm3, ymm8, ymm9
vaddpd ymm4, ymm0, [r9+rax+128]
vaddpd ymm5, ymm8, ymm10
vaddpd ymm6, ymm1, [r9+rax+128]
vaddpd ymm11, ymm9, ymm10
vmovapd ymm12, [r9+rax+192]
vaddpd ymm13, ymm12, [r9+rax+160]
write_lanes 1024, 2, 4, 6, 13, 14, 15, 10
vmovapd ymm2, [r10+rax+192]
vaddpd ymm4, ymm2, [r10+rax+160]
write_lanes 1152, 3, 5, 11, 4, 6, 10, 13
vmovapd ymm3, [r9+rax+224]
vaddpd ymm4, ymm3, [r9+rax+160]
vmovapd ymm5, [r10+rax+224]
vaddpd ymm6, ymm5, [r10+rax+160]
vmovapd ymm10, [r9+rax+256]
vaddpd ymm11, ymm10, [r9+rax+160]
vmovapd ymm13, [r10+rax+256]
vaddpd ymm14, ymm13, [r10+rax+160]
vaddpd ymm15, ymm12, ymm3
vaddpd ymm9, ymm2, ymm5
vmovapd ymm8, [r9+rax+288]
vaddpd ymm7, ymm8, [r9+rax+160]
write_lanes 1280, 4, 11, 15, 7, 1, 0, 5
vmovapd ymm0, [r10+rax+288]
vaddpd ymm1, ymm0, [r10+rax+160]
write_lanes 1408, 6, 14, 9, 1, 4, 5, 7
vaddpd ymm1, ymm12, ymm10
vaddpd ymm4, ymm2, ymm13
vaddpd ymm5, ymm12, ymm8
vaddpd ymm6, ymm2, ymm0
vaddpd ymm7, ymm3, ymm10
vaddpd ymm9, ymm13, [r10+rax+224]
vaddpd ymm11, ymm3, ymm8
write_lanes 1536, 1, 5, 7, 11, 14, 15, 2
vaddpd ymm1, ymm0, [r10+rax+224]
write_lanes 1664, 4, 6, 9, 1, 2, 5, 7
vaddpd ymm1, ymm10, ymm8
vaddpd ymm2, ymm13, ymm0
vmovapd ymm4, [r9+rax+160]
vaddpd ymm4, ymm4, [r9+rax+0]
vaddpd ymm5, ymm12, [r9+rax+32]
vaddpd ymm3, ymm3, [r9+rax+64]
write_lanes 1792, 1, 4, 5, 3, 6, 7, 9
vaddpd ymm1, ymm10, [r9+rax+96]
vaddpd ymm6, ymm8, [r9+rax+128]
vmovapd ymm7, [r9+rax+0]
vmovapd ymm8, [r9+rax+32]
write_lanes 2048, 1, 6, 7, 8, 9, 10, 11
vmovapd ymm7, [r10+rax+160]
vaddpd ymm7, ymm7, [r10+rax+0]
vmovapd ymm8, [r10+rax+192]
vaddpd ymm8, ymm8, [r10+rax+32]
vmovapd ymm9, [r10+rax+224]
vaddpd ymm9, ymm9, [r10+rax+64]
write_lanes 1920, 2, 7, 8, 9, 10, 11, 12
vaddpd ymm2, ymm13, [r10+rax+96]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd ymm10, [r10+rax+0]
vmovapd ymm11, [r10+rax+32]
write_lanes 2176, 2, 0, 10, 11, 12, 13, 14
vaddpd ymm10, ymm4, ymm5
vaddpd ymm11, ymm7, ymm8
vaddpd ymm12, ymm4, ymm3
vaddpd ymm13, ymm7, ymm9
vaddpd ymm14, ymm4, ymm1
vaddpd ymm15, ymm7, ymm2
vmovapd [r8+11136], ymm2
vaddpd ymm2, ymm5, ymm3
vmovapd [r8+11168], ymm3
vmovapd [r8+11200], ymm5
vmovapd [r8+11232], ymm1
write_lanes 0, 10, 12, 14, 2, 3, 5, 1
vaddpd ymm1, ymm8, ymm9
write_lanes 128, 11, 13, 15, 1, 2, 3, 5
vaddpd ymm1, ymm4, ymm6
vaddpd ymm2, ymm7, ymm0
vmovapd ymm3, [r8+11232]
vaddpd ymm4, ymm3, [r8+11200]
vaddpd ymm5, ymm8, [r8+11136]
vaddpd ymm7, ymm6, [r8+11200]
vaddpd ymm8, ymm8, ymm0
vaddpd ymm10, ymm3, [r8+11168]
write_lanes 256, 1, 4, 7, 10, 11, 12, 13
vaddpd ymm1, ymm9, [r8+11136]
write_lanes 384, 2, 5, 8, 1, 4, 7, 10
vaddpd ymm1, ymm6, [r8+11168]
vaddpd ymm2, ymm9, ymm0
vaddpd ymm3, ymm3, ymm6
vmovapd ymm4, [r8+11008]
vmovapd ymm5, [r8+11072]
write_lanes 512, 1, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm0, [r8+11136]
vmovapd ymm1, [r8+11040]
vmovapd ymm3, [r8+11104]
write_lanes 640, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+128]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+640]; call {carry}
buffers [r8+2816], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+3072], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+3328], [r8+768], [r8+896]; call {multiply}
buffers [r8+3584], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+4352], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+4608], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+4864], [r8+0], [r8+128]; call {multiply}
buffers [r8+5120], [r8+256], [r8+384]; call {multiply}
buffers [r8+5376], [r8+512], [r8+640]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3328, 0, 1, 2
read_lanes_23 4608, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 2816, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3584, 2, 3, 4
read_lanes_01 2816, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm2
vpsubq ymm2, ymm3, ymm4
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm5, ymm2
read_lanes_23 3584, 3, 4, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm1
write_lanes 5632, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 4096, 0, 1, 2
read_lanes_01 3072, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 3072, 1, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4096, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm1
vpaddq ymm0, ymm0, ymm4
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm1, ymm2
read_lanes_01 4352, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 5888, 0, 2, 1, 3, 4, 5, 6
read_lanes_23 5120, 0, 1, 2
read_lanes_23 4352, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 4608, 2, 4, 5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 5376, 1, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 6144, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+5632], [r8+0]; call {estimate}
buffers [r8+128], [r8+5888], [r8+128]; call {estimate}
buffers [r8+256], [r8+6144], [r8+256]; call {estimate}
buffers [r8+384], [r8+5632], [r8+0]; call {fold}
buffers [r8+0], [r8+5888], [r8+128]; call {fold}
buffers [r8+128], [r8+6144], [r8+256]; call {fold}
// 60 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r10+rax+128]
vaddpd ymm1, ymm1, [r10+rax+0]
read_lanes_01 384, 2, 3, 4
write_lanes 256, 0, 2, 2, 2, 4, 5, 6
vmovapd ymm0, [rcx+rax+1696]
vmovapd ymm4, [rcx+rax+1088]
vmovapd ymm5, [rcx+rax+1120]
write_lanes 512, 1, 0, 4, 5, 6, 7, 8
write_lanes 640, 2, 2, 3, 3, 1, 6, 7
vmovapd ymm1, [rcx+rax+1152]
vmovapd ymm2, [rcx+rax+1184]
vmovapd ymm6, [rcx+rax+1216]
vmovapd ymm7, [rcx+rax+1248]
write_lanes 768, 1, 2, 6, 7, 8, 9, 10
vmovapd ymm2, [rcx+rax+1280]
write_lanes 2688, 1, 6, 7, 2, 8, 9, 10
vmovapd ymm1, [rcx+rax+1312]
vmovapd ymm6, [rcx+rax+1344]
vmovapd ymm7, [rcx+rax+1376]
write_lanes 1024, 2, 1, 6, 7, 8, 9, 10
vmovapd ymm2, [rcx+rax+1408]
write_lanes 6528, 1, 6, 7, 2, 8, 9, 10
read_lanes_23 384, 1, 6, 7
write_lanes 896, 3, 3, 3, 1, 7, 8, 9
write_lanes 1152, 1, 1, 1, 1, 3, 7, 8
vmovapd ymm1, [rcx+rax+1440]
vmovapd ymm3, [rcx+rax+1472]
vmovapd ymm7, [rcx+rax+1504]
write_lanes 1280, 2, 1, 3, 7, 8, 9, 10
vmovapd ymm2, [rcx+rax+1536]
write_lanes 6784, 1, 3, 7, 2, 8, 9, 10
vmovapd ymm1, [rcx+rax+1664]
write_lanes 1792, 1, 0, 4, 5, 3, 7, 8
write_lanes 1408, 6, 6, 6, 6, 0, 3, 4
vmovapd ymm0, [rcx+rax+1568]
vmovapd ymm3, [rcx+rax+1600]
vmovapd ymm4, [rcx+rax+1632]
write_lanes 1536, 2, 0, 3, 4, 5, 7, 8
write_lanes 7040, 0, 3, 4, 1, 2, 5, 7
read_lanes_01 0, 0, 1, 2
write_lanes 1664, 6, 0, 0, 0, 2, 3, 4
write_lanes 1920, 0, 0, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 2, 3
write_lanes 2048, 1, 1, 1, 0, 3, 4, 5
write_lanes 2176, 0, 0, 0, 0, 1, 3, 4
write_lanes 2304, 2, 2, 2, 2, 0, 1, 3
read_lanes_01 128, 0, 1, 3
write_lanes 2432, 2, 0, 0, 0, 3, 4, 5
write_lanes 2560, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 128, 0, 2, 3
write_lanes 6400, 1, 1, 0, 0, 3, 4, 5
write_lanes 6656, 0, 0, 0, 2, 1, 3, 4
write_lanes 6912, 2, 2, 2, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+5632], [r8+640], [r8+768]; call {multiply}
buffers [r8+5888], [r8+896], [r8+1024]; call {multiply}
buffers [r8+6144], [r8+1152], [r8+1280]; call {multiply}
buffers [r8+7168], [r8+1408], [r8+1536]; call {multiply}
buffers [r8+7424], [r8+1664], [r8+1792]; call {multiply}
buffers [r8+7680], [r8+1920], [r8+768]; call {multiply}
buffers [r8+7936], [r8+2048], [r8+1024]; call {multiply}
buffers [r8+8192], [r8+2176], [r8+1280]; call {multiply}
buffers [r8+8448], [r8+2304], [r8+1536]; call {multiply}
buffers [r8+8704], [r8+2432], [r8+1792]; call {multiply}
buffers [r8+8960], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+9216], [r8+6400], [r8+6528]; call {multiply}
buffers [r8+9472], [r8+6656], [r8+6784]; call {multiply}
buffers [r8+9728], [r8+6912], [r8+7040]; call {multiply}
buffers [r8+9984], [r8+256], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5376, 0, 1, 2
read_lanes_23 4608, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2816, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 9984, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 9984, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 5632, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 5888, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5888, 3, 4, 5
vpaddq ymm2, ymm2, ymm4
read_lanes_01 6144, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 7168, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 7168, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3584, 3, 4, 5
read_lanes_23 2816, 3, 5, 6
vpsubq ymm3, ymm4, ymm5
read_lanes_01 3072, 4, 6, 7
vpsubq ymm3, ymm3, ymm4
read_lanes_01 3840, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm4, ymm7
vpsubq ymm8, ymm8, ymm5
read_lanes_23 3072, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lanes_23 3840, 11, 12, 13
vpsubq ymm11, ymm11, ymm4
vpsubq ymm11, ymm11, ymm6
vpaddq ymm8, ymm8, ymm11
vpsubq ymm11, ymm12, ymm5
vpsubq ymm10, ymm11, ymm10
read_lanes_01 4096, 11, 12, 13
vpsubq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm9
vpaddq ymm4, ymm10, ymm4
vpaddq ymm4, ymm6, ymm4
read_lanes_01 7424, 6, 9, 10
vpsubq ymm5, ymm5, ymm9
read_lanes_23 7424, 6, 9, 10
vpsubq ymm3, ymm3, ymm6
vpsubq ymm6, ymm7, ymm9
read_lanes_01 7680, 7, 9, 10
vpaddq ymm7, ymm8, ymm7
vpaddq ymm4, ymm4, ymm9
read_lanes_23 7680, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm3, ymm9
read_lanes_01 7936, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 7936, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_01 8192, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 8192, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_01 8448, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpaddq ymm3, ymm3, ymm9
read_lanes_23 8448, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
write_lanes 10240, 5, 3, 6, 7, 8, 9, 10
read_lanes_01 8704, 7, 8, 9
vpaddq ymm4, ymm4, ymm7
read_lanes_01 4864, 7, 9, 10
read_lanes_01 4352, 10, 11, 12
vpsubq ymm7, ymm7, ymm11
read_lanes_23 4352, 10, 12, 13
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm12
vpaddq ymm9, ymm10, ymm9
vpsubq ymm8, ymm11, ymm8
read_lanes_23 8704, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm11
read_lanes_01 8960, 10, 11, 12
vpsubq ymm8, ymm8, ymm11
read_lanes_23 8960, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm11
read_lanes_23 9216, 10, 11, 12
vpaddq ymm8, ymm8, ymm10
vpaddq ymm7, ymm7, ymm11
read_lanes_01 9472, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
read_lanes_23 9472, 10, 11, 12
vpaddq ymm8, ymm8, ymm11
read_lanes_01 9728, 10, 11, 12
vpaddq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm11
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm1, ymm9, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm6
write_lanes 10496, 4, 2, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+10240], [r8+0]; call {estimate}
buffers [r8+256], [r8+10496], [r8+256]; call {estimate}
buffers [r8+384], [r8+10240], [r8+0]; call {fold}
buffers [r8+0], [r8+10496], [r8+256]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1856]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+1184]
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
read_lanes_01 128, 1, 2, 3
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+3584], [r8+384], [r8+256]; call {multiply}
buffers [r8+10240], [r8+512], [r8+640]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5376, 0, 1, 2
read_lanes_23 4608, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2816, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 3328, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm6, ymm6, ymm5
vpsubq ymm7, ymm7, ymm3
vpsubq ymm7, ymm7, ymm4
vpaddq ymm6, ymm6, ymm7
read_lanes_01 9984, 7, 8, 9
vpsubq ymm7, ymm7, ymm2
read_lanes_23 2816, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
read_lanes_23 3328, 9, 11, 12
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm8
read_lanes_23 9984, 4, 5, 7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 5632, 4, 5, 7
vpaddq ymm4, ymm6, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_23 5632, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm6
read_lanes_01 5888, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_23 5888, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_01 6144, 5, 6, 7
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 6144, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 7168, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_23 7168, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 7424, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
read_lanes_01 3840, 5, 6, 7
vpsubq ymm5, ymm6, ymm10
read_lanes_23 3072, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
read_lanes_23 3840, 8, 9, 11
read_lanes_01 3072, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpsubq ymm8, ymm8, ymm12
vpaddq ymm5, ymm5, ymm8
vpsubq ymm8, ymm9, ymm10
vpsubq ymm7, ymm8, ymm7
read_lanes_01 4096, 8, 9, 10
vpsubq ymm8, ymm8, ymm11
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm6, ymm12, ymm6
read_lanes_01 7680, 7, 8, 9
vpaddq ymm5, ymm5, ymm7
vpaddq ymm6, ymm6, ymm8
read_lanes_01 7936, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
read_lanes_23 7936, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
read_lanes_23 8192, 7, 8, 9
vpaddq ymm5, ymm5, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_23 8448, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
read_lanes_01 8704, 7, 8, 9
vpaddq ymm6, ymm6, ymm7
read_lanes_01 3584, 7, 8, 9
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm0, ymm8
read_lanes_23 3584, 7, 8, 9
vpaddq ymm1, ymm1, ymm7
vpaddq ymm7, ymm4, ymm8
write_lanes 10496, 2, 0, 1, 7, 8, 9, 10
read_lanes_01 10240, 0, 1, 2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 4864, 2, 7, 8
read_lanes_01 4352, 8, 9, 10
vpsubq ymm2, ymm2, ymm9
read_lanes_01 4608, 8, 10, 11
vpsubq ymm2, ymm2, ymm8
read_lanes_23 4352, 11, 12, 13
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm12
vpaddq ymm2, ymm2, ymm7
read_lanes_01 5120, 7, 13, 14
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm13, ymm11
vpsubq ymm8, ymm9, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm12, ymm7
read_lanes_01 8960, 8, 9, 10
vpaddq ymm2, ymm2, ymm8
vpaddq ymm1, ymm7, ymm1
read_lanes_01 9216, 7, 8, 9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 9472, 7, 8, 9
vpaddq ymm2, ymm2, ymm8
read_lanes_23 9472, 7, 8, 9
vpsubq ymm1, ymm1, ymm7
read_lanes_23 9728, 7, 8, 9
vpsubq ymm2, ymm2, ymm7
vpaddq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm6
write_lanes 10752, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+10496], [r8+128]; call {estimate}
buffers [r8+256], [r8+10752], [r8+256]; call {estimate}
buffers [r8+384], [r8+10496], [r8+128]; call {fold}
buffers [r8+128], [r8+10752], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+224], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+288], ymm0
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 110 products in 28 calls, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn fp10_square(_: Form, a: &mut [Element; 10]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    312, ["r9" = a.as_mut_ptr()],
                    r"
// 44 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+32]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+64]
write_lanes 1280, 0, 1, 2, 1, 3, 4, 5
write_lanes 1152, 1, 2, 1, 2, 3, 4, 5
vmovapd ymm3, [r9+rax+96]
write_lanes 1536, 2, 2, 3, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+128]
write_lanes 1664, 3, 4, 3, 4, 5, 6, 7
write_lanes 1408, 4, 3, 2, 4, 5, 6, 7
vmovapd ymm5, [r9+rax+160]
write_lanes 1792, 4, 5, 5, 5, 6, 7, 8
vmovapd ymm6, [r9+rax+192]
write_lanes 2048, 6, 5, 6, 5, 7, 8, 9
vmovapd ymm7, [r9+rax+224]
write_lanes 1920, 4, 5, 6, 7, 8, 9, 10
write_lanes 2304, 6, 7, 6, 7, 8, 9, 10
vmovapd ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+288]
write_lanes 2176, 6, 8, 7, 9, 10, 11, 12
write_lanes 2560, 7, 8, 8, 9, 10, 11, 12
write_lanes 2432, 8, 7, 9, 8, 10, 11, 12
write_lanes 2688, 9, 8, 9, 9, 10, 11, 12
vaddpd ymm5, ymm0, ymm5
vaddpd ymm1, ymm1, ymm6
write_lanes 0, 5, 5, 5, 1, 6, 10, 11
write_lanes 256, 5, 1, 5, 1, 6, 10, 11
vaddpd ymm2, ymm2, ymm7
write_lanes 128, 5, 1, 2, 1, 6, 7, 10
write_lanes 512, 2, 1, 2, 2, 5, 6, 7
vaddpd ymm1, ymm3, ymm8
vaddpd ymm3, ymm4, ymm9
write_lanes 640, 2, 3, 1, 3, 4, 5, 6
write_lanes 384, 1, 2, 3, 1, 4, 5, 6
write_lanes 768, 1, 1, 3, 0, 2, 4, 5
write_lanes 896, 1, 3, 3, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+2816], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+3072], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+3328], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+3584], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+3840], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+4096], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+4352], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+4608], [r8+0], [r8+128]; call {multiply}
buffers [r8+4864], [r8+256], [r8+384]; call {multiply}
buffers [r8+5120], [r8+512], [r8+640]; call {multiply}
buffers [r8+5376], [r8+768], [r8+896]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
vpaddq ymm0, ymm1, ymm1
read_lanes_01 3328, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
read_lanes_23 3328, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_01 3584, 3, 4, 5
write_lanes 5632, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 4096, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 4352, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_23 4352, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 5888, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 5120, 0, 1, 2
vpaddq ymm0, ymm1, ymm1
read_lanes_23 5120, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
read_lanes_01 5376, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_23 5376, 3, 4, 5
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+5632], [r8+0]; call {estimate}
buffers [r8+128], [r8+5888], [r8+128]; call {estimate}
buffers [r8+256], [r8+6144], [r8+256]; call {estimate}
buffers [r8+384], [r8+5632], [r8+0]; call {fold}
buffers [r8+0], [r8+5888], [r8+128]; call {fold}
buffers [r8+128], [r8+6144], [r8+256]; call {fold}
// 60 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmovapd ymm2, [r9+rax+0]
write_lanes 256, 2, 0, 0, 0, 3, 4, 5
vmovapd ymm2, [r9+rax+96]
vmovapd ymm3, [rcx+rax+1696]
vmovapd ymm4, [rcx+rax+1088]
vmovapd ymm5, [rcx+rax+1120]
write_lanes 512, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm2, [rcx+rax+1152]
write_lanes 1792, 3, 4, 5, 2, 6, 7, 8
write_lanes 640, 0, 0, 1, 1, 3, 4, 5
vmovapd ymm0, [rcx+rax+1184]
vmovapd ymm3, [rcx+rax+1216]
vmovapd ymm4, [rcx+rax+1248]
write_lanes 768, 2, 0, 3, 4, 5, 6, 7
vmovapd ymm2, [rcx+rax+1280]
write_lanes 2048, 0, 3, 4, 2, 5, 6, 7
vmovapd ymm0, [rcx+rax+1312]
vmovapd ymm3, [rcx+rax+1344]
vmovapd ymm4, [rcx+rax+1408]
write_lanes 1024, 2, 0, 3, 4, 5, 6, 7
vmovapd ymm2, [rcx+rax+1376]
write_lanes 2304, 0, 3, 2, 4, 5, 6, 7
read_lanes_23 384, 0, 2, 3
write_lanes 896, 1, 1, 1, 0, 3, 4, 5
vmovapd ymm1, [rcx+rax+1440]
vmovapd ymm3, [rcx+rax+1472]
vmovapd ymm4, [rcx+rax+1504]
vmovapd ymm5, [rcx+rax+1536]
write_lanes 1280, 1, 3, 4, 5, 6, 7, 8
write_lanes 1152, 0, 0, 0, 2, 1, 3, 4
write_lanes 1408, 2, 2, 2, 2, 0, 1, 3
vmovapd ymm0, [rcx+rax+1568]
vmovapd ymm1, [rcx+rax+1600]
vmovapd ymm2, [rcx+rax+1632]
vmovapd ymm3, [rcx+rax+1664]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 0, 1, 2
write_lanes 1664, 0, 0, 0, 0, 2, 3, 4
write_lanes 1920, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 2, 3
write_lanes 2176, 1, 1, 0, 0, 3, 4, 5
write_lanes 2432, 0, 0, 0, 2, 1, 3, 4
write_lanes 2560, 2, 2, 2, 2, 0, 1, 3
read_lanes_01 128, 0, 1, 2
write_lanes 2688, 0, 0, 0, 0, 2, 3, 4
write_lanes 6400, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 128, 0, 2, 3
write_lanes 6528, 1, 1, 0, 0, 3, 4, 5
write_lanes 6656, 0, 0, 0, 2, 1, 3, 4
write_lanes 6784, 2, 2, 2, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+3328], [r8+256], [r8+512]; call {multiply}
buffers [r8+4352], [r8+640], [r8+768]; call {multiply}
buffers [r8+5632], [r8+896], [r8+1024]; call {multiply}
buffers [r8+5888], [r8+1152], [r8+1280]; call {multiply}
buffers [r8+6144], [r8+1408], [r8+1536]; call {multiply}
buffers [r8+6912], [r8+1664], [r8+1792]; call {multiply}
buffers [r8+7168], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+7424], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+7680], [r8+2432], [r8+1280]; call {multiply}
buffers [r8+7936], [r8+2560], [r8+1536]; call {multiply}
buffers [r8+8192], [r8+2688], [r8+1792]; call {multiply}
buffers [r8+8448], [r8+6400], [r8+2048]; call {multiply}
buffers [r8+8704], [r8+6528], [r8+2304]; call {multiply}
buffers [r8+8960], [r8+6656], [r8+1280]; call {multiply}
buffers [r8+9216], [r8+6784], [r8+1536]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 2816, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 3072, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
read_lanes_23 3328, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 4352, 3, 4, 5
vpaddq ymm2, ymm2, ymm4
read_lanes_23 4352, 3, 4, 5
vpsubq ymm0, ymm0, ymm4
read_lanes_01 5632, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5632, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 5888, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5888, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 6144, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 6144, 3, 4, 5
vpaddq ymm2, ymm2, ymm4
read_lanes_23 3584, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
read_lanes_01 3840, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm6, ymm6
read_lanes_23 3840, 6, 7, 8
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
read_lanes_01 4096, 7, 8, 9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm8
read_lanes_01 3584, 7, 8, 9
read_lanes_01 6912, 7, 9, 10
vpsubq ymm7, ymm8, ymm7
vpsubq ymm3, ymm3, ymm9
read_lanes_23 6912, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_01 7168, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 7168, 8, 9, 10
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_01 7424, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 7424, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm3, ymm3, ymm9
read_lanes_01 7680, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 7680, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_01 7936, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 7936, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
write_lanes 9472, 7, 3, 4, 5, 8, 10, 11
vpaddq ymm5, ymm6, ymm9
read_lanes_01 4608, 6, 7, 8
vpaddq ymm6, ymm7, ymm7
read_lanes_23 4608, 7, 8, 9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm7, ymm8
read_lanes_23 4864, 8, 9, 10
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
read_lanes_01 5120, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
read_lanes_01 8192, 9, 10, 11
vpsubq ymm6, ymm6, ymm10
read_lanes_23 8192, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
read_lanes_01 8448, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
read_lanes_23 8448, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 8704, 9, 10, 11
vpsubq ymm8, ymm8, ymm10
read_lanes_23 8704, 9, 10, 11
vpaddq ymm6, ymm6, ymm10
read_lanes_01 8960, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
read_lanes_23 8960, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lanes_01 9216, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 9216, 9, 10, 11
vpaddq ymm8, ymm8, ymm10
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
write_lanes 9728, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+9472], [r8+0]; call {estimate}
buffers [r8+128], [r8+9728], [r8+128]; call {estimate}
buffers [r8+256], [r8+9472], [r8+0]; call {fold}
buffers [r8+0], [r8+9728], [r8+128]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1856]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+1376]
write_lanes 512, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 384, 0, 1, 2
read_lanes_01 256, 1, 2, 3
read_lanes_23 256, 3, 4, 5
write_lanes 128, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 0, 0, 1, 2
write_lanes 640, 4, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+4096], [r8+128], [r8+512]; call {multiply}
buffers [r8+5120], [r8+640], [r8+768]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 2816, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 3328, 2, 4, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 3072, 3, 5, 6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
read_lanes_23 3072, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
read_lanes_23 5376, 5, 6, 7
vpsubq ymm4, ymm6, ymm4
read_lanes_23 3328, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 4352, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 4352, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm6
read_lanes_01 5632, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_23 5632, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
read_lanes_01 4096, 5, 7, 8
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_01 5888, 5, 6, 8
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 5888, 5, 6, 8
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_01 6144, 5, 6, 8
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 6144, 5, 6, 8
vpsubq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_01 3840, 5, 6, 8
vpaddq ymm5, ymm6, ymm6
read_lanes_23 3840, 6, 8, 9
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
read_lanes_01 3584, 6, 8, 9
read_lanes_01 6912, 6, 9, 10
vpsubq ymm6, ymm8, ymm6
read_lanes_23 6912, 8, 9, 10
vpaddq ymm5, ymm5, ymm9
read_lanes_01 7168, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
read_lanes_01 7424, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
read_lanes_23 7424, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
read_lanes_01 7680, 8, 9, 10
vpaddq ymm5, ymm5, ymm9
read_lanes_23 7680, 8, 9, 10
vpaddq ymm6, ymm6, ymm9
read_lanes_23 7936, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm7, ymm4, ymm7
read_lanes_23 4096, 8, 9, 10
vpaddq ymm0, ymm0, ymm8
vpaddq ymm1, ymm1, ymm9
read_lanes_01 5120, 8, 9, 10
vpaddq ymm8, ymm2, ymm8
write_lanes 9472, 7, 0, 1, 8, 10, 11, 12
vpaddq ymm0, ymm3, ymm9
read_lanes_01 4864, 1, 3, 7
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_01 4608, 3, 7, 8
read_lanes_01 8192, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
read_lanes_23 8192, 7, 8, 9
vpaddq ymm1, ymm1, ymm8
read_lanes_01 8448, 7, 8, 9
vpsubq ymm3, ymm3, ymm8
read_lanes_01 8704, 7, 8, 9
vpsubq ymm1, ymm1, ymm7
read_lanes_23 8704, 7, 8, 9
vpaddq ymm3, ymm3, ymm7
read_lanes_01 8960, 7, 8, 9
vpaddq ymm1, ymm1, ymm8
read_lanes_23 8960, 7, 8, 9
vpaddq ymm3, ymm3, ymm8
read_lanes_23 9216, 7, 8, 9
vpsubq ymm1, ymm1, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm3, ymm6
vpsubq ymm1, ymm1, ymm5
write_lanes 9728, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+9472], [r8+128]; call {estimate}
buffers [r8+256], [r8+9728], [r8+256]; call {estimate}
buffers [r8+384], [r8+9472], [r8+128]; call {fold}
buffers [r8+128], [r8+9728], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+224], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+256], ymm0
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 40 products in 10 calls, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp10_frobenius_1(_: Form, a: &mut [Element; 10]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    164, ["r9" = a.as_mut_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+32]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+64]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+96]
write_lanes 512, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+128]
write_lanes 768, 0, 0, 0, 1, 2, 3, 4
write_lanes 1024, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [r9+rax+192]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+224]
write_lanes 1408, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
write_lanes 1536, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+288]
write_lanes 1664, 0, 0, 0, 1, 2, 3, 4
write_lanes 1792, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+1920]
vmovapd ymm1, [rcx+rax+1952]
vmovapd ymm2, [rcx+rax+1984]
vmovapd ymm3, [rcx+rax+2016]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2048]
vmovapd ymm1, [rcx+rax+2080]
vmovapd ymm2, [rcx+rax+2112]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2176]
vmovapd ymm1, [rcx+rax+2208]
vmovapd ymm2, [rcx+rax+2240]
vmovapd ymm3, [rcx+rax+2272]
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2304]
vmovapd ymm1, [rcx+rax+2336]
vmovapd ymm2, [rcx+rax+2368]
vmovapd ymm3, [rcx+rax+2400]
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2432]
vmovapd ymm1, [rcx+rax+2464]
vmovapd ymm2, [rcx+rax+2496]
vmovapd ymm3, [rcx+rax+2528]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1920], [r8+0], [r8+128]; call {multiply}
buffers [r8+2176], [r8+256], [r8+384]; call {multiply}
buffers [r8+2432], [r8+512], [r8+640]; call {multiply}
buffers [r8+2688], [r8+768], [r8+896]; call {multiply}
buffers [r8+2944], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+3200], [r8+1280], [r8+128]; call {multiply}
buffers [r8+3456], [r8+1408], [r8+384]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+640]; call {multiply}
buffers [r8+3968], [r8+1664], [r8+896]; call {multiply}
buffers [r8+4224], [r8+1792], [r8+1152]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1920, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2176, 2, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2176, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_23 1920, 4, 6, 7
vpsubq ymm4, ymm5, ymm4
read_lanes_01 2432, 5, 7, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm2, ymm2, ymm7
read_lanes_23 2432, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 2688, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 2688, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 2944, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vmovapd ymm6, [rcx+160]
vpsubq ymm3, ymm6, ymm3
vpsubq ymm4, ymm4, ymm7
read_lanes_23 2944, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
write_lanes 4480, 1, 3, 4, 5, 6, 8, 9
vpsubq ymm1, ymm2, ymm7
vaddpd ymm2, ymm0, [r9+rax+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 3200, 2, 3, 4
vpaddq ymm0, ymm2, ymm0
read_lanes_01 3456, 2, 4, 5
vpaddq ymm0, ymm0, ymm4
read_lanes_23 3456, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_23 3200, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_01 3712, 5, 7, 8
vpsubq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm7
read_lanes_23 3712, 6, 7, 8
vpsubq ymm0, ymm6, ymm0
vpaddq ymm3, ymm3, ymm7
read_lanes_01 3968, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 3968, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm0, ymm7
read_lanes_01 4224, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
write_lanes 4736, 1, 0, 3, 4, 6, 7, 8
read_lanes_23 4224, 0, 1, 3
vpaddq ymm0, ymm5, ymm0
vpaddq ymm1, ymm2, ymm1
write_lanes 4992, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_01 1920, 0, 1, 2
read_lanes_01 2176, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lanes_23 2176, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1920, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
read_lanes_01 2432, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 2432, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpaddq ymm1, ymm1, ymm6
read_lanes_01 2688, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 2688, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_01 2944, 5, 6, 7
vpaddq ymm1, ymm1, ymm5
vmovapd ymm5, [rcx+160]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm3, ymm3, ymm6
read_lanes_23 2944, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
write_lanes 4480, 0, 1, 3, 4, 5, 7, 8
vpsubq ymm0, ymm2, ymm6
read_lanes_01 3200, 1, 2, 3
read_lanes_01 3456, 3, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_23 3456, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
read_lanes_23 3200, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_01 3712, 5, 7, 8
vpsubq ymm5, ymm6, ymm5
vpaddq ymm3, ymm3, ymm7
read_lanes_23 3712, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpaddq ymm2, ymm2, ymm7
read_lanes_01 3968, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 3968, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm1, ymm7
read_lanes_01 4224, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
vpaddq ymm4, ymm4, ymm7
write_lanes 4736, 0, 1, 2, 4, 6, 7, 8
read_lanes_23 4224, 0, 1, 2
vpaddq ymm0, ymm5, ymm0
vpaddq ymm1, ymm3, ymm1
write_lanes 4992, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+4480], [r8+0]; call {estimate}
buffers [r8+128], [r8+4736], [r8+128]; call {estimate}
buffers [r8+256], [r8+4992], [r8+256]; call {estimate}
buffers [r8+384], [r8+4480], [r8+0]; call {fold}
buffers [r8+0], [r8+4736], [r8+128]; call {fold}
buffers [r8+128], [r8+4992], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+224], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp10_frobenius_5(_: Form, a: &mut [Element; 10]) {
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
vmovapd ymm0, [rcx+2720]
vmulpd ymm1, ymm0, [r9+rax+160]
vmovapd [r9+rax+160], ymm1
vmulpd ymm1, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm1
vmulpd ymm1, ymm0, [r9+rax+224]
vmovapd [r9+rax+224], ymm1
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm0, ymm0, [r9+rax+288]
vmovapd [r9+rax+288], ymm0
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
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
                    68, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+32]
write_lanes 128, 0, 1, 1, 2, 3, 4, 5
vmulpd ymm3, ymm0, [rcx+2560]
write_lanes 0, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256], [r8+0], [r8+128]; call {multiply}
// 4 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+128], [r8+256], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r9+rax+32]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+64]
vmovapd ymm3, [rcx+rax+2592]
vmovapd ymm4, [rcx+rax+2688]
write_lanes 512, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 128, 1, 2, 4
write_lanes 0, 0, 0, 1, 2, 4, 5, 6
read_lanes_23 128, 0, 1, 4
write_lanes 640, 0, 2, 0, 2, 1, 4, 5
vmovapd ymm0, [rcx+rax+2624]
write_lanes 768, 3, 0, 0, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+896], [r8+0], [r8+512]; call {multiply}
buffers [r8+1152], [r8+640], [r8+768]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 896, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1152, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
write_lanes 1664, 1, 1, 1, 1, 3, 4, 5
read_lanes_23 1152, 1, 3, 4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_01 256, 1, 2, 4
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 896, 2, 3, 4
write_lanes 1408, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1408], [r8+0]; call {estimate}
buffers [r8+512], [r8+1664], [r8+512]; call {estimate}
buffers [r8+640], [r8+1408], [r8+0]; call {fold}
buffers [r8+0], [r8+1664], [r8+512]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
write_lanes 1920, 0, 0, 0, 0, 2, 3, 4
write_lanes 2048, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 128, 1, 2, 3
read_lanes_01 0, 1, 3, 4
vsubpd ymm3, ymm2, ymm1
vaddpd ymm1, ymm2, ymm1
read_lanes_01 640, 4, 5, 6
write_lanes 768, 1, 5, 4, 0, 6, 7, 8
vmulpd ymm0, ymm2, [rcx+1824]
write_lanes 512, 3, 0, 3, 5, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+256], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+896], [r8+512], [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 896, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 896, 1, 2, 3
read_lanes_01 256, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
write_lanes 1152, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1152], [r8+0]; call {estimate}
buffers [r8+128], [r8+1152], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+64], ymm0
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 415 products in 104 calls, and 104 reductions in 26.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 5]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    549, ["r9" = p.as_mut_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+32]
write_lanes 2304, 0, 0, 1, 0, 2, 3, 4
vmovapd ymm2, [r9+rax+64]
write_lanes 2560, 1, 0, 1, 2, 3, 4, 5
vmovapd ymm3, [r9+rax+96]
write_lanes 2432, 1, 2, 1, 3, 4, 5, 6
write_lanes 2816, 1, 2, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+128]
write_lanes 2688, 2, 4, 3, 2, 5, 6, 7
write_lanes 2944, 4, 3, 4, 3, 5, 6, 7
vmovapd ymm5, [r9+rax+224]
vmovapd ymm6, [r9+rax+256]
vmovapd ymm7, [r9+rax+288]
write_lanes 2048, 5, 6, 6, 7, 8, 9, 10
write_lanes 2176, 7, 6, 7, 7, 8, 9, 10
vmovapd ymm8, [r9+rax+320]
write_lanes 3072, 3, 4, 8, 8, 9, 10, 11
vmovapd ymm9, [r9+rax+352]
write_lanes 3328, 9, 8, 9, 8, 10, 11, 12
vmovapd ymm10, [r9+rax+384]
write_lanes 3200, 4, 4, 9, 10, 11, 12, 13
write_lanes 3584, 9, 10, 9, 10, 11, 12, 13
vmovapd ymm11, [r9+rax+416]
vmovapd ymm12, [r9+rax+448]
write_lanes 3456, 9, 11, 10, 12, 13, 14, 15
write_lanes 3840, 10, 11, 11, 12, 13, 14, 15
write_lanes 3712, 11, 10, 12, 11, 13, 14, 15
write_lanes 3968, 12, 11, 12, 12, 13, 14, 15
vaddpd ymm13, ymm0, [r9+rax+160]
vaddpd ymm14, ymm1, [r9+rax+192]
write_lanes 0, 13, 13, 14, 13, 15, 1, 8
vaddpd ymm1, ymm2, ymm5
vaddpd ymm8, ymm3, ymm6
write_lanes 128, 14, 1, 14, 8, 13, 15, 3
write_lanes 256, 14, 1, 1, 8, 3, 13, 15
vaddpd ymm1, ymm4, ymm7
write_lanes 384, 1, 8, 1, 8, 3, 13, 14
vaddpd ymm3, ymm9, [r9+rax+192]
vaddpd ymm13, ymm5, ymm10
write_lanes 512, 8, 1, 3, 13, 14, 15, 5
vaddpd ymm3, ymm6, ymm11
vaddpd ymm5, ymm7, ymm12
write_lanes 640, 1, 1, 5, 3, 8, 14, 15
write_lanes 768, 13, 3, 3, 5, 1, 8, 14
write_lanes 896, 5, 3, 5, 5, 1, 8, 13
vaddpd ymm0, ymm0, [r9+rax+320]
vaddpd ymm1, ymm9, [r9+rax+32]
write_lanes 1024, 0, 0, 1, 0, 3, 5, 8
vaddpd ymm2, ymm2, ymm10
write_lanes 1280, 1, 0, 1, 2, 3, 5, 8
vaddpd ymm0, ymm11, [r9+rax+96]
write_lanes 1152, 1, 2, 1, 0, 3, 5, 8
write_lanes 1536, 1, 2, 2, 0, 3, 5, 8
vaddpd ymm1, ymm4, ymm12
write_lanes 1408, 2, 1, 0, 2, 3, 4, 5
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+224]
write_lanes 1792, 0, 1, 2, 3, 4, 5, 8
write_lanes 1664, 1, 0, 1, 0, 2, 3, 4
write_lanes 1920, 1, 1, 7, 6, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+4096], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+4352], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+4608], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+4864], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+5120], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+5376], [r8+3328], [r8+3456]; call {multiply}
buffers [r8+5632], [r8+3584], [r8+3712]; call {multiply}
buffers [r8+5888], [r8+3840], [r8+3968]; call {multiply}
buffers [r8+6144], [r8+0], [r8+128]; call {multiply}
buffers [r8+6400], [r8+256], [r8+384]; call {multiply}
buffers [r8+6656], [r8+512], [r8+640]; call {multiply}
buffers [r8+6912], [r8+768], [r8+896]; call {multiply}
buffers [r8+7168], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+7424], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+7680], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+7936], [r8+1792], [r8+1920]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6400, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 6400, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_01 6656, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 8192, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 7936, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_23 4096, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 8448, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 4864, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 4864, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_01 5120, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 8704, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 6656, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 6912, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_23 6912, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 8960, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 5632, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 5888, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_23 5888, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 9216, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 7680, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_01 7936, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 9472, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+8192], [r8+0]; call {estimate}
buffers [r8+128], [r8+8448], [r8+128]; call {estimate}
buffers [r8+256], [r8+8704], [r8+256]; call {estimate}
buffers [r8+384], [r8+8960], [r8+384]; call {estimate}
buffers [r8+512], [r8+9216], [r8+512]; call {estimate}
buffers [r8+640], [r8+9472], [r8+640]; call {estimate}
buffers [r8+768], [r8+8192], [r8+0]; call {fold}
buffers [r8+0], [r8+8448], [r8+128]; call {fold}
buffers [r8+128], [r8+8704], [r8+256]; call {fold}
buffers [r8+256], [r8+8960], [r8+384]; call {fold}
buffers [r8+384], [r8+9216], [r8+512]; call {fold}
buffers [r8+512], [r8+9472], [r8+640]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
vaddpd ymm1, ymm1, [r9+rax+32]
vmovapd ymm2, [r9+rax+224]
vaddpd ymm2, ymm2, [r9+rax+64]
write_lanes 640, 1, 0, 1, 2, 3, 4, 5
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+288]
vaddpd ymm1, ymm1, [r9+rax+128]
write_lanes 896, 2, 1, 0, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 1024, 0, 0, 0, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+1088]
vmovapd ymm2, [rcx+rax+1120]
vmovapd ymm3, [rcx+rax+1152]
vmovapd ymm4, [rcx+rax+1184]
write_lanes 1152, 0, 2, 3, 4, 5, 6, 7
write_lanes 1280, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+1248]
vmovapd ymm1, [rcx+rax+1280]
vmovapd ymm2, [rcx+rax+1312]
vmovapd ymm3, [rcx+rax+1344]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 768, 0, 1, 2
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+1408]
vmovapd ymm1, [rcx+rax+1440]
vmovapd ymm2, [rcx+rax+1472]
vmovapd ymm3, [rcx+rax+1504]
write_lanes 1664, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1568]
vmovapd ymm1, [rcx+rax+1600]
vmovapd ymm2, [rcx+rax+1632]
vmovapd ymm3, [rcx+rax+1664]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 128, 0, 1, 2
write_lanes 1792, 0, 0, 0, 0, 2, 3, 4
write_lanes 1920, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 128, 0, 1, 2
write_lanes 2048, 0, 0, 0, 0, 2, 3, 4
write_lanes 2176, 1, 1, 1, 1, 0, 2, 3
read_lanes_01 384, 0, 1, 2
write_lanes 2432, 0, 0, 0, 0, 2, 3, 4
write_lanes 2560, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 384, 0, 1, 2
write_lanes 2688, 0, 0, 0, 0, 2, 3, 4
write_lanes 2816, 1, 1, 1, 1, 0, 2, 3
read_lanes_01 512, 0, 1, 2
write_lanes 2944, 0, 0, 0, 0, 2, 3, 4
write_lanes 3072, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 512, 0, 1, 2
write_lanes 3200, 0, 0, 0, 0, 2, 3, 4
write_lanes 3328, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+640]; call {carry}
buffers [r8+4096], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+4864], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+5888], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+6400], [r8+1792], [r8+1152]; call {multiply}
buffers [r8+6656], [r8+1920], [r8+1408]; call {multiply}
buffers [r8+6912], [r8+2048], [r8+1664]; call {multiply}
buffers [r8+7680], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+7936], [r8+2432], [r8+1152]; call {multiply}
buffers [r8+8192], [r8+2560], [r8+1408]; call {multiply}
buffers [r8+8448], [r8+2688], [r8+1664]; call {multiply}
buffers [r8+8704], [r8+2816], [r8+2304]; call {multiply}
buffers [r8+8960], [r8+2944], [r8+1152]; call {multiply}
buffers [r8+9216], [r8+3072], [r8+1408]; call {multiply}
buffers [r8+9472], [r8+3200], [r8+1664]; call {multiply}
buffers [r8+9728], [r8+3328], [r8+2304]; call {multiply}
buffers [r8+9984], [r8+640], [r8+896]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4352, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 4352, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_01 4608, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
read_lanes_23 4608, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 6400, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6400, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 6656, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6656, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 6912, 4, 5, 6
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6912, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 7680, 4, 5, 6
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 7680, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
write_lanes 10240, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 5120, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
read_lanes_01 5376, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
read_lanes_23 5376, 7, 8, 9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
read_lanes_01 5632, 8, 9, 10
vpaddq ymm8, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_01 7936, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 7936, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_01 8192, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 8192, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 8448, 8, 9, 10
vpaddq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 8448, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 8704, 8, 9, 10
vpaddq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 8704, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm9
write_lanes 10496, 4, 5, 6, 7, 8, 9, 10
read_lanes_01 7168, 8, 9, 10
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
read_lanes_23 7168, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
vpaddq ymm10, ymm11, ymm11
read_lanes_01 7424, 11, 12, 13
vpaddq ymm11, ymm11, ymm11
vpaddq ymm10, ymm10, ymm11
vpaddq ymm11, ymm12, ymm12
read_lanes_23 7424, 12, 13, 14
vpaddq ymm12, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm13
read_lanes_01 8960, 12, 13, 14
vpsubq ymm8, ymm8, ymm12
vpsubq ymm9, ymm9, ymm13
read_lanes_23 8960, 12, 13, 14
vpaddq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm13
read_lanes_01 9216, 12, 13, 14
vpsubq ymm8, ymm8, ymm12
vpsubq ymm9, ymm9, ymm13
read_lanes_23 9216, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm13
read_lanes_01 9472, 12, 13, 14
vpaddq ymm8, ymm8, ymm12
vpsubq ymm9, ymm9, ymm13
read_lanes_23 9472, 12, 13, 14
vpaddq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm13
read_lanes_01 9728, 12, 13, 14
vpaddq ymm8, ymm8, ymm12
vpsubq ymm9, ymm9, ymm13
read_lanes_23 9728, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm13
vpsubq ymm0, ymm8, ymm0
vpsubq ymm1, ymm9, ymm1
vpsubq ymm2, ymm10, ymm2
vpsubq ymm3, ymm11, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+640], [r8+10240], [r8+640]; call {estimate}
buffers [r8+896], [r8+10496], [r8+896]; call {estimate}
buffers [r8+1024], [r8+10752], [r8+1024]; call {estimate}
buffers [r8+1152], [r8+10240], [r8+640]; call {fold}
buffers [r8+640], [r8+10496], [r8+896]; call {fold}
buffers [r8+896], [r8+10752], [r8+1024]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+160]
vmovapd ymm1, [r9+rax+192]
write_lanes 2176, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+224]
vmovapd ymm4, [r9+rax+288]
write_lanes 2304, 2, 3, 4, 2, 5, 6, 7
vmovapd ymm5, [rcx+rax+1088]
vmovapd ymm6, [rcx+rax+1120]
vmovapd ymm7, [rcx+rax+1152]
write_lanes 2560, 3, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [rcx+rax+1184]
vmovapd ymm9, [rcx+rax+1248]
vmovapd ymm10, [rcx+rax+1280]
write_lanes 11008, 7, 8, 9, 10, 11, 12, 13
vmovapd ymm7, [rcx+rax+1312]
write_lanes 2816, 8, 9, 10, 7, 11, 12, 13
vmovapd ymm8, [rcx+rax+1344]
vmovapd ymm9, [rcx+rax+1408]
vmovapd ymm10, [rcx+rax+1440]
write_lanes 11264, 7, 8, 9, 10, 11, 12, 13
vmovapd ymm7, [rcx+rax+1472]
write_lanes 3072, 8, 9, 10, 7, 11, 12, 13
vmovapd ymm8, [rcx+rax+1216]
vmovapd ymm9, [rcx+rax+1376]
vmovapd ymm10, [rcx+rax+1536]
vmovapd ymm11, [rcx+rax+1696]
write_lanes 12032, 8, 9, 10, 11, 12, 13, 14
write_lanes 3840, 9, 10, 5, 6, 12, 13, 14
vmovapd ymm5, [rcx+rax+1664]
vmovapd ymm6, [r9+rax+0]
write_lanes 3584, 5, 6, 11, 8, 9, 10, 12
write_lanes 2048, 5, 1, 3, 1, 8, 9, 10
read_lanes_23 768, 8, 9, 10
write_lanes 1920, 9, 0, 0, 1, 8, 10, 12
vmovapd ymm8, [rcx+rax+1504]
vmovapd ymm10, [rcx+rax+1568]
vmovapd ymm12, [rcx+rax+1600]
write_lanes 11520, 7, 8, 10, 12, 13, 14, 15
vmovapd ymm7, [rcx+rax+1632]
write_lanes 3328, 8, 10, 12, 7, 13, 14, 15
vmovapd ymm8, [r9+rax+320]
write_lanes 11776, 7, 5, 8, 11, 13, 14, 15
read_lanes_01 0, 5, 11, 13
write_lanes 2432, 3, 5, 5, 5, 13, 14, 15
write_lanes 2688, 5, 11, 11, 11, 13, 14, 15
read_lanes_23 0, 5, 13, 14
vmovapd [r8+16896], ymm9
write_lanes 2944, 11, 5, 5, 5, 14, 15, 9
write_lanes 3200, 5, 13, 13, 13, 9, 11, 14
read_lanes_01 128, 5, 9, 11
write_lanes 3456, 13, 6, 5, 9, 11, 14, 15
vaddpd ymm0, ymm0, ymm8
vaddpd ymm1, ymm1, [r9+rax+352]
write_lanes 1024, 0, 0, 1, 0, 5, 9, 11
vaddpd ymm3, ymm3, [r9+rax+384]
write_lanes 1408, 1, 0, 1, 3, 5, 9, 11
vaddpd ymm0, ymm2, [r9+rax+416]
write_lanes 1280, 1, 3, 1, 0, 2, 5, 9
vaddpd ymm1, ymm4, [r9+rax+448]
write_lanes 1536, 3, 1, 0, 3, 2, 4, 5
read_lanes_23 128, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 3712, 0, 1, 2, 2, 4, 5, 9
write_lanes 3968, 2, 2, 3, 3, 0, 1, 4
read_lanes_23 256, 0, 1, 2
write_lanes 11136, 3, 3, 0, 0, 2, 4, 5
write_lanes 11392, 0, 0, 1, 1, 2, 3, 4
read_lanes_01 384, 0, 2, 3
write_lanes 11648, 1, 1, 8, 0, 3, 4, 5
vaddpd ymm0, ymm6, ymm8
write_lanes 1792, 0, 10, 12, 7, 1, 3, 4
vmovapd ymm1, [r8+16896]
write_lanes 1664, 0, 1, 1, 1, 3, 4, 5
read_lanes_23 384, 0, 1, 3
read_lanes_01 512, 3, 4, 5
write_lanes 11904, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1408]; call {carry}
buffers [r8+1664]; call {carry}
buffers [r8+7168], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+7424], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+8960], [r8+2432], [r8+2560]; call {multiply}
buffers [r8+9216], [r8+2688], [r8+2816]; call {multiply}
buffers [r8+9472], [r8+2944], [r8+3072]; call {multiply}
buffers [r8+9728], [r8+3200], [r8+3328]; call {multiply}
buffers [r8+10240], [r8+3456], [r8+3584]; call {multiply}
buffers [r8+10496], [r8+3712], [r8+3840]; call {multiply}
buffers [r8+10752], [r8+3968], [r8+11008]; call {multiply}
buffers [r8+12160], [r8+11136], [r8+11264]; call {multiply}
buffers [r8+12416], [r8+11392], [r8+11520]; call {multiply}
buffers [r8+12672], [r8+11648], [r8+11776]; call {multiply}
buffers [r8+12928], [r8+11904], [r8+12032]; call {multiply}
buffers [r8+13184], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+13440], [r8+1408], [r8+1536]; call {multiply}
buffers [r8+13696], [r8+1664], [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 6144, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_01 9984, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
read_lanes_23 9984, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 4096, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 4096, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 4864, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 4864, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 5888, 4, 5, 6
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 5888, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 13696, 4, 5, 6
vpaddq ymm0, ymm0, ymm5
read_lanes_23 13696, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 7168, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm5, ymm5
read_lanes_23 7168, 5, 6, 7
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm5, ymm6
read_lanes_01 7424, 6, 7, 8
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
read_lanes_23 7424, 7, 8, 9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
read_lanes_01 8960, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 8960, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 9216, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 9216, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 9472, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm4, ymm4, ymm9
read_lanes_23 9472, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 9728, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm4, ymm4, ymm9
read_lanes_23 9728, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 10240, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 4352, 8, 10, 11
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
read_lanes_23 4352, 11, 12, 13
vpaddq ymm10, ymm10, ymm11
vpaddq ymm11, ymm12, ymm12
read_lanes_01 4608, 12, 13, 14
vpaddq ymm12, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm12, ymm13, ymm13
read_lanes_23 4608, 13, 14, 15
vpaddq ymm13, ymm13, ymm13
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm14
read_lanes_23 10240, 13, 14, 15
vpsubq ymm9, ymm9, ymm13
vmovapd [r8+16896], ymm7
read_lanes_01 6400, 13, 15, 7
vpsubq ymm7, ymm8, ymm13
vpsubq ymm8, ymm10, ymm15
read_lanes_23 6400, 10, 13, 15
vpaddq ymm10, ymm11, ymm10
vpaddq ymm11, ymm12, ymm13
vpsubq ymm9, ymm9, ymm14
read_lanes_01 6656, 12, 13, 14
vpsubq ymm7, ymm7, ymm12
vpsubq ymm8, ymm8, ymm13
read_lanes_23 6656, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm13
read_lanes_01 10496, 12, 13, 14
vpaddq ymm9, ymm9, ymm12
read_lanes_01 6912, 12, 14, 15
vpaddq ymm7, ymm7, ymm12
vpsubq ymm8, ymm8, ymm14
read_lanes_23 6912, 12, 14, 15
vpaddq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm14
vpaddq ymm9, ymm9, ymm13
read_lanes_01 7680, 12, 13, 14
vpaddq ymm7, ymm7, ymm12
vpsubq ymm8, ymm8, ymm13
read_lanes_23 7680, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm13
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm10
vpsubq ymm3, ymm3, ymm11
write_lanes 13952, 0, 1, 2, 3, 7, 8, 10
read_lanes_01 13184, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 13184, 2, 3, 7
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_01 13440, 3, 7, 8
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm7, ymm7
read_lanes_23 13440, 7, 8, 10
vpaddq ymm7, ymm7, ymm7
vpaddq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm8
read_lanes_23 10496, 7, 8, 10
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 10752, 7, 8, 10
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm3, ymm8
read_lanes_23 10752, 7, 8, 10
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 12160, 7, 8, 10
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_23 12160, 7, 8, 10
vpaddq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 12416, 7, 8, 10
vpaddq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_23 12416, 7, 8, 10
vpaddq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 12672, 7, 8, 10
vpsubq ymm2, ymm2, ymm7
vpaddq ymm3, ymm3, ymm8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, [r8+16896]
read_lanes_23 5120, 6, 7, 8
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
read_lanes_01 5376, 8, 10, 11
vpaddq ymm7, ymm7, ymm8
vpaddq ymm8, ymm10, ymm10
read_lanes_23 5376, 10, 11, 12
vpaddq ymm10, ymm10, ymm10
vpaddq ymm8, ymm8, ymm10
vpaddq ymm10, ymm11, ymm11
read_lanes_01 5632, 11, 12, 13
vpaddq ymm11, ymm11, ymm11
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm12
read_lanes_23 12672, 11, 12, 13
vpsubq ymm11, ymm11, ymm12
read_lanes_01 7936, 12, 13, 14
vpsubq ymm6, ymm6, ymm12
vpsubq ymm7, ymm7, ymm13
read_lanes_23 7936, 12, 13, 14
vpaddq ymm8, ymm8, ymm12
vpaddq ymm10, ymm10, ymm13
read_lanes_01 12928, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
read_lanes_01 8192, 12, 14, 15
vpsubq ymm6, ymm6, ymm12
vpsubq ymm7, ymm7, ymm14
read_lanes_23 8192, 12, 14, 15
vpsubq ymm8, ymm8, ymm12
vpsubq ymm10, ymm10, ymm14
vpaddq ymm11, ymm11, ymm13
read_lanes_01 8448, 12, 13, 14
vpaddq ymm6, ymm6, ymm12
vpsubq ymm7, ymm7, ymm13
read_lanes_23 8448, 12, 13, 14
vpaddq ymm8, ymm8, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_23 12928, 12, 13, 14
vpaddq ymm11, ymm11, ymm12
write_lanes 14464, 9, 11, 4, 5, 12, 13, 14
read_lanes_01 8704, 4, 5, 9
vpaddq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
read_lanes_23 8704, 6, 7, 9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm7, ymm10, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 14208, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+13952], [r8+128]; call {estimate}
buffers [r8+384], [r8+14208], [r8+384]; call {estimate}
buffers [r8+1024], [r8+14464], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+13952], [r8+128]; call {fold}
buffers [r8+128], [r8+14208], [r8+384]; call {fold}
buffers [r8+384], [r8+14464], [r8+1024]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1728]
write_lanes 3584, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+1760]
write_lanes 3840, 0, 0, 0, 1, 2, 3, 4
write_lanes 3328, 1, 1, 0, 0, 2, 3, 4
write_lanes 2560, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [r9+rax+160]
vaddpd ymm2, ymm0, [r9+rax+0]
vmovapd ymm3, [rcx+rax+1696]
vmovapd ymm4, [rcx+rax+1216]
vmovapd ymm5, [rcx+rax+1376]
write_lanes 1792, 0, 3, 4, 5, 6, 7, 8
vmovapd ymm6, [rcx+rax+1536]
write_lanes 1536, 3, 4, 5, 6, 7, 8, 9
write_lanes 2048, 6, 3, 4, 5, 7, 8, 9
write_lanes 2304, 6, 4, 5, 6, 3, 7, 8
read_lanes_01 0, 3, 4, 5
read_lanes_23 0, 5, 6, 7
write_lanes 1664, 0, 3, 4, 5, 7, 8, 9
vaddpd ymm0, ymm0, [r9+rax+320]
read_lanes_01 256, 3, 4, 5
read_lanes_23 256, 5, 7, 8
write_lanes 1920, 6, 3, 4, 5, 8, 9, 10
read_lanes_01 128, 3, 4, 5
write_lanes 1408, 2, 0, 3, 4, 5, 6, 8
read_lanes_01 512, 3, 4, 5
read_lanes_23 512, 3, 5, 6
write_lanes 2176, 7, 4, 3, 5, 6, 8, 9
read_lanes_01 384, 3, 4, 5
read_lanes_01 1152, 5, 6, 7
read_lanes_23 1152, 7, 8, 9
write_lanes 2432, 3, 5, 6, 7, 9, 10, 11
vmovapd ymm3, [rcx+rax+1792]
write_lanes 2816, 1, 3, 3, 3, 5, 6, 7
write_lanes 3072, 3, 3, 1, 1, 5, 6, 7
read_lanes_01 640, 1, 3, 5
write_lanes 2688, 8, 4, 1, 3, 5, 6, 7
read_lanes_23 640, 5, 6, 7
read_lanes_01 896, 7, 8, 9
write_lanes 3456, 3, 5, 6, 7, 9, 10, 11
write_lanes 2944, 5, 6, 7, 8, 3, 9, 10
read_lanes_23 896, 3, 5, 6
write_lanes 3712, 8, 3, 5, 4, 6, 7, 9
write_lanes 3200, 3, 5, 4, 1, 6, 7, 8
read_lanes_23 384, 1, 3, 4
vmulpd ymm1, ymm1, [rcx+1824]
vmulpd ymm3, ymm3, [rcx+1824]
write_lanes 1024, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+4096], [r8+768], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+1664], [r8+1792]; call {multiply}
buffers [r8+5120], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+5376], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+5632], [r8+2432], [r8+2560]; call {multiply}
buffers [r8+5888], [r8+2688], [r8+2816]; call {multiply}
buffers [r8+6144], [r8+2944], [r8+3072]; call {multiply}
buffers [r8+7168], [r8+3200], [r8+3328]; call {multiply}
buffers [r8+7936], [r8+3456], [r8+3584]; call {multiply}
buffers [r8+8192], [r8+3712], [r8+3840]; call {multiply}
buffers [r8+8448], [r8+640], [r8+2560]; call {multiply}
buffers [r8+8704], [r8+1024], [r8+1408]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8704, 0, 1, 2
read_lanes_01 4096, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4096, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm2
read_lanes_01 7424, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 7424, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 8960, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
read_lanes_01 4864, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lanes_23 8960, 4, 5, 6
vpaddq ymm1, ymm1, ymm5
read_lanes_01 9216, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
read_lanes_23 4864, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_23 9216, 4, 6, 7
vpsubq ymm1, ymm1, ymm6
read_lanes_01 9472, 4, 6, 7
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_23 9472, 4, 5, 6
vpaddq ymm1, ymm1, ymm5
read_lanes_01 9728, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
read_lanes_01 5120, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_23 9728, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
read_lanes_01 10240, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 4352, 3, 4, 6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
read_lanes_23 4352, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm7
read_lanes_01 4608, 7, 8, 9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
read_lanes_23 4608, 8, 9, 10
vpaddq ymm8, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_23 10240, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
read_lanes_01 6400, 8, 10, 11
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm10
read_lanes_23 6400, 8, 10, 11
vpaddq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm10
vpsubq ymm5, ymm5, ymm9
read_lanes_01 6656, 8, 9, 10
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 6656, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 10496, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
read_lanes_01 6912, 8, 10, 11
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm10
read_lanes_23 6912, 8, 10, 11
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm5, ymm5, ymm9
read_lanes_01 7680, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 7680, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm5
read_lanes_23 12672, 8, 9, 10
vpsubq ymm8, ymm8, ymm9
read_lanes_01 12928, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm10
read_lanes_23 12928, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
read_lanes_01 13696, 9, 11, 12
vpsubq ymm9, ymm9, ymm10
read_lanes_01 5376, 10, 11, 12
vpsubq ymm9, ymm9, ymm11
read_lanes_23 5376, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_01 5632, 8, 9, 10
read_lanes_23 5888, 8, 10, 11
vpaddq ymm8, ymm9, ymm8
read_lanes_23 5632, 9, 11, 12
vpaddq ymm9, ymm9, ymm10
read_lanes_01 6144, 10, 12, 13
vpaddq ymm10, ymm11, ymm10
read_lanes_01 5888, 11, 13, 14
vpaddq ymm11, ymm11, ymm12
read_lanes_23 7168, 12, 13, 14
vpaddq ymm12, ymm13, ymm13
vpaddq ymm12, ymm12, ymm13
read_lanes_01 7936, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm14, ymm15, ymm14
vmovapd [r8+16896], ymm2
vmovapd [r8+16928], ymm1
read_lanes_23 7936, 15, 2, 1
vpaddq ymm1, ymm15, ymm15
vpaddq ymm1, ymm1, ymm15
vmovapd [r8+16960], ymm7
vmovapd [r8+16992], ymm6
read_lanes_23 6144, 15, 7, 6
vpaddq ymm6, ymm15, ymm12
vpaddq ymm7, ymm7, ymm13
read_lanes_01 7168, 12, 13, 15
vpaddq ymm12, ymm12, ymm14
vpaddq ymm1, ymm13, ymm1
write_lanes 12416, 6, 7, 12, 1, 13, 14, 15
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_01 8192, 2, 6, 7
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
read_lanes_23 8192, 7, 12, 13
vpaddq ymm12, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vpaddq ymm1, ymm8, ymm1
vpaddq ymm2, ymm9, ymm2
write_lanes 9984, 0, 5, 1, 2, 8, 9, 12
vpaddq ymm0, ymm10, ymm6
vpaddq ymm1, ymm11, ymm7
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+16992]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+16960]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_01 8448, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
vpaddq ymm3, ymm3, ymm7
write_lanes 10752, 0, 1, 2, 3, 6, 7, 8
read_lanes_23 8448, 0, 1, 2
vpaddq ymm0, ymm4, ymm0
vpaddq ymm1, ymm5, ymm1
vmovapd ymm2, [r8+16928]
vmovapd ymm3, [r8+16896]
write_lanes 12160, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+9984], [r8+0]; call {estimate}
buffers [r8+256], [r8+10752], [r8+256]; call {estimate}
buffers [r8+512], [r8+12160], [r8+512]; call {estimate}
buffers [r8+640], [r8+12416], [r8+640]; call {estimate}
buffers [r8+768], [r8+9984], [r8+0]; call {fold}
buffers [r8+0], [r8+10752], [r8+256]; call {fold}
buffers [r8+256], [r8+12160], [r8+512]; call {fold}
buffers [r8+512], [r8+12416], [r8+640]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 128, 0, 1, 2
vmovapd ymm2, [rcx+rax+1760]
vmovapd ymm3, [rcx+rax+1728]
write_lanes 3072, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 768, 2, 3, 4
read_lanes_01 0, 4, 5, 6
write_lanes 3328, 2, 3, 4, 5, 6, 7, 8
read_lanes_23 0, 6, 7, 8
read_lanes_01 256, 8, 9, 10
write_lanes 3456, 6, 7, 8, 9, 10, 11, 12
read_lanes_23 384, 10, 11, 12
read_lanes_01 512, 12, 13, 14
vsubpd ymm14, ymm10, ymm12
vsubpd ymm15, ymm11, ymm13
vmovapd [r8+16896], ymm9
vmovapd [r8+16928], ymm8
vmovapd [r8+16960], ymm7
read_lanes_23 256, 9, 8, 7
vmovapd [r8+16992], ymm6
vmovapd [r8+17024], ymm13
read_lanes_23 512, 7, 6, 13
vsubpd ymm13, ymm9, ymm7
vmovapd [r8+17056], ymm9
vsubpd ymm9, ymm8, ymm6
vmovapd [r8+17088], ymm8
vmovapd [r8+17120], ymm6
vmovapd [r8+17152], ymm7
write_lanes 3200, 14, 15, 13, 9, 8, 6, 7
read_lanes_01 1280, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+17184], ymm11
vaddpd ymm11, ymm14, ymm15
vmovapd [r8+17216], ymm12
vmovapd [r8+17248], ymm10
vmovapd [r8+17280], ymm8
read_lanes_23 1280, 12, 10, 8
vaddpd ymm8, ymm6, ymm12
vmovapd [r8+17312], ymm8
vaddpd ymm8, ymm14, ymm13
vaddpd ymm6, ymm6, ymm10
vmovapd [r8+17344], ymm5
vaddpd ymm5, ymm14, ymm9
vmovapd [r8+17376], ymm14
vaddpd ymm14, ymm7, ymm12
vmovapd [r8+17408], ymm1
vaddpd ymm1, ymm15, ymm13
vmovapd [r8+17440], ymm4
vmovapd [r8+17472], ymm0
vmovapd [r8+17504], ymm3
write_lanes 640, 11, 8, 5, 1, 4, 0, 3
vaddpd ymm0, ymm7, ymm10
vaddpd ymm3, ymm15, ymm9
vaddpd ymm4, ymm12, ymm10
write_lanes 1792, 6, 14, 0, 4, 7, 10, 12
vaddpd ymm0, ymm13, ymm9
write_lanes 1664, 5, 1, 3, 0, 4, 6, 7
read_lanes_01 128, 1, 4, 5
vaddpd ymm5, ymm1, ymm4
vaddpd ymm6, ymm2, [r8+17504]
vaddpd ymm7, ymm1, [r8+17472]
vaddpd ymm10, ymm2, [r8+17440]
vmovapd [r8+17536], ymm11
write_lanes 2432, 13, 9, 6, 10, 12, 14, 11
vaddpd ymm1, ymm1, [r8+17408]
vaddpd ymm2, ymm2, [r8+17344]
vaddpd ymm9, ymm4, [r8+17472]
write_lanes 1920, 5, 7, 1, 9, 11, 12, 13
vmovapd ymm5, [r8+17440]
vaddpd ymm7, ymm5, [r8+17504]
write_lanes 2048, 6, 10, 2, 7, 11, 12, 13
vaddpd ymm4, ymm4, [r8+17408]
vmovapd ymm6, [r8+17344]
vaddpd ymm10, ymm6, [r8+17504]
vmovapd ymm11, [r8+17408]
vaddpd ymm11, ymm11, [r8+17472]
vmovapd ymm12, [r8+17376]
vmovapd [r8+17408], ymm8
write_lanes 2176, 4, 11, 12, 15, 13, 14, 8
vmovapd ymm8, [r8+17280]
vmovapd ymm12, [r8+17312]
write_lanes 1536, 4, 11, 8, 12, 13, 14, 15
vaddpd ymm4, ymm5, ymm6
write_lanes 2688, 2, 7, 10, 4, 5, 6, 8
vmovapd ymm2, [r8+17216]
vaddpd ymm2, ymm2, [r8+17248]
vmovapd ymm5, [r8+17024]
vaddpd ymm5, ymm5, [r8+17184]
write_lanes 2304, 10, 4, 2, 5, 6, 7, 8
vmovapd ymm4, [r8+17152]
vaddpd ymm4, ymm4, [r8+17056]
vmovapd ymm6, [r8+17120]
vaddpd ymm6, ymm6, [r8+17088]
vaddpd ymm7, ymm2, ymm5
vaddpd ymm8, ymm2, ymm4
vaddpd ymm2, ymm2, ymm6
vaddpd ymm10, ymm5, ymm4
write_lanes 896, 7, 8, 2, 10, 11, 12, 13
vaddpd ymm2, ymm5, ymm6
vaddpd ymm5, ymm4, ymm6
write_lanes 1152, 2, 5, 1, 9, 7, 8, 10
vmovapd ymm1, [r8+16960]
vaddpd ymm2, ymm1, [r8+16992]
vmovapd ymm5, [r8+16928]
vaddpd ymm7, ymm5, [r8+16992]
write_lanes 2560, 4, 6, 2, 7, 8, 9, 10
vmovapd ymm2, [r8+16896]
vaddpd ymm4, ymm2, [r8+16992]
vaddpd ymm6, ymm1, ymm5
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm5, ymm2
write_lanes 2816, 4, 6, 1, 2, 5, 7, 8
vmovapd ymm1, [rcx+1824]
vmulpd ymm2, ymm1, [r8+17248]
vmulpd ymm4, ymm1, [r8+17184]
vmulpd ymm5, ymm1, [r8+17056]
vmulpd ymm1, ymm1, [r8+17088]
read_lanes_01 768, 6, 7, 8
write_lanes 2944, 5, 1, 7, 7, 6, 8, 9
vaddpd ymm2, ymm2, ymm1
vaddpd ymm6, ymm4, ymm5
write_lanes 1024, 3, 0, 2, 6, 7, 8, 9
vaddpd ymm0, ymm4, ymm1
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [r8+17536]
vmovapd ymm3, [r8+17408]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+2432]; call {carry}
buffers [r8+640]; call {carry}
buffers [r8+1664]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+2176]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+896]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+2944]; call {carry}
buffers [r8+1408]; call {carry}
buffers [r8+4096], [r8+3200], [r8+1280]; call {multiply}
buffers [r8+4352], [r8+128], [r8+3328]; call {multiply}
buffers [r8+4608], [r8+3328], [r8+3456]; call {multiply}
buffers [r8+6144], [r8+1664], [r8+1792]; call {multiply}
buffers [r8+6400], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+6656], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+6912], [r8+2432], [r8+2560]; call {multiply}
buffers [r8+7424], [r8+2688], [r8+2816]; call {multiply}
buffers [r8+7680], [r8+2944], [r8+3072]; call {multiply}
buffers [r8+7936], [r8+640], [r8+896]; call {multiply}
buffers [r8+8448], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+8960], [r8+1408], [r8+1536]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4864, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4864, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm2
read_lanes_01 5120, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 10240, 1, 3, 4
read_lanes_23 10240, 1, 4, 5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 10496, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 8704, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
read_lanes_23 5120, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 5376, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm0
read_lanes_23 12672, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lanes_01 12928, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_23 12928, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 5632, 3, 4, 5
read_lanes_01 5888, 4, 5, 6
vpaddq ymm3, ymm3, ymm5
read_lanes_23 7168, 4, 5, 6
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 7680, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_23 8192, 5, 6, 7
vpaddq ymm1, ymm1, ymm6
write_lanes 9216, 2, 3, 1, 0, 5, 6, 7
read_lanes_01 6144, 0, 1, 2
read_lanes_01 4096, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4096, 2, 5, 6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
write_lanes 9472, 4, 0, 1, 2, 3, 6, 7
read_lanes_23 6400, 0, 1, 2
read_lanes_01 4352, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4352, 2, 4, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 6656, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 9728, 5, 0, 1, 2, 3, 6, 7
read_lanes_23 7936, 0, 1, 2
read_lanes_23 6656, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
read_lanes_01 6912, 2, 5, 6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 8448, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
write_lanes 9984, 4, 0, 1, 2, 3, 6, 7
read_lanes_01 7424, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4608, 2, 4, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 7424, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 10752, 5, 0, 1, 2, 3, 6, 7
read_lanes_23 8448, 0, 1, 2
read_lanes_23 8704, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
read_lanes_01 7680, 2, 5, 6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 8960, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
write_lanes 12160, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+640], [r8+9216], [r8+640]; call {estimate}
buffers [r8+896], [r8+9472], [r8+896]; call {estimate}
buffers [r8+1024], [r8+9728], [r8+1024]; call {estimate}
buffers [r8+1152], [r8+9984], [r8+1152]; call {estimate}
buffers [r8+1408], [r8+10752], [r8+1408]; call {estimate}
buffers [r8+1536], [r8+12160], [r8+1536]; call {estimate}
buffers [r8+1664], [r8+9216], [r8+640]; call {fold}
buffers [r8+640], [r8+9472], [r8+896]; call {fold}
buffers [r8+896], [r8+9728], [r8+1024]; call {fold}
buffers [r8+1024], [r8+9984], [r8+1152]; call {fold}
buffers [r8+1152], [r8+10752], [r8+1408]; call {fold}
buffers [r8+1408], [r8+12160], [r8+1536]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1088]
vmovapd ymm1, [rcx+rax+1120]
vmovapd ymm2, [rcx+rax+1152]
vmovapd ymm3, [rcx+rax+1184]
write_lanes 3968, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+1216]
write_lanes 2688, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1248]
vmovapd ymm2, [rcx+rax+1280]
vmovapd ymm3, [rcx+rax+1312]
write_lanes 11136, 4, 1, 2, 3, 5, 6, 7
vmovapd ymm4, [rcx+rax+1344]
write_lanes 2944, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1376]
vmovapd ymm2, [rcx+rax+1408]
vmovapd ymm3, [rcx+rax+1440]
write_lanes 11392, 4, 1, 2, 3, 5, 6, 7
vmovapd ymm4, [rcx+rax+1472]
write_lanes 3200, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1504]
vmovapd ymm2, [rcx+rax+1536]
vmovapd ymm3, [rcx+rax+1568]
write_lanes 11648, 4, 1, 2, 3, 5, 6, 7
vmovapd ymm4, [rcx+rax+1600]
write_lanes 3456, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1632]
vmovapd ymm2, [rcx+rax+1664]
vmovapd ymm3, [rcx+rax+1696]
write_lanes 11904, 4, 1, 2, 3, 5, 6, 7
read_lanes_01 1664, 4, 5, 6
write_lanes 3712, 1, 2, 5, 3, 6, 7, 8
read_lanes_23 1664, 1, 2, 6
read_lanes_01 640, 1, 6, 7
vsubpd ymm7, ymm2, ymm1
read_lanes_23 384, 8, 9, 10
read_lanes_01 512, 10, 11, 12
vsubpd ymm12, ymm8, ymm10
vsubpd ymm13, ymm9, ymm11
vmovapd [r8+16896], ymm11
read_lanes_23 256, 14, 15, 11
vmovapd [r8+16928], ymm9
vmovapd [r8+16960], ymm10
read_lanes_23 512, 11, 9, 10
vsubpd ymm10, ymm14, ymm11
vmovapd [r8+16992], ymm14
vsubpd ymm14, ymm15, ymm9
vmovapd [r8+17024], ymm15
vmovapd [r8+17056], ymm9
vmovapd [r8+17088], ymm11
read_lanes_01 768, 15, 9, 11
vmovapd [r8+17120], ymm8
read_lanes_01 1280, 9, 11, 8
vaddpd ymm8, ymm15, ymm9
vaddpd ymm9, ymm7, ymm12
vaddpd ymm11, ymm15, ymm11
vaddpd ymm12, ymm7, ymm13
read_lanes_23 1280, 13, 3, 0
vaddpd ymm0, ymm15, ymm13
vaddpd ymm10, ymm7, ymm10
vaddpd ymm3, ymm15, ymm3
vmovapd [r8+17152], ymm15
vmovapd [r8+17184], ymm2
write_lanes 1920, 8, 11, 0, 3, 13, 15, 2
vaddpd ymm0, ymm7, ymm14
write_lanes 1536, 9, 12, 10, 0, 2, 3, 8
write_lanes 2304, 7, 7, 6, 6, 0, 2, 3
read_lanes_23 640, 0, 2, 3
write_lanes 2560, 6, 6, 6, 0, 3, 7, 8
write_lanes 2816, 0, 0, 0, 0, 3, 6, 7
write_lanes 3072, 2, 2, 2, 2, 0, 3, 6
read_lanes_01 896, 0, 3, 6
write_lanes 3328, 2, 0, 0, 0, 6, 7, 8
read_lanes_01 128, 2, 6, 7
vaddpd ymm2, ymm4, ymm2
read_lanes_23 768, 7, 8, 9
vaddpd ymm7, ymm5, ymm7
vaddpd ymm6, ymm4, ymm6
vaddpd ymm8, ymm5, ymm8
read_lanes_23 128, 9, 10, 11
vaddpd ymm9, ymm4, ymm9
read_lanes_01 0, 11, 12, 13
vaddpd ymm11, ymm5, ymm11
vaddpd ymm10, ymm4, ymm10
write_lanes 2048, 2, 6, 9, 10, 13, 14, 15
vaddpd ymm2, ymm5, ymm12
write_lanes 2176, 7, 8, 11, 2, 5, 6, 9
write_lanes 3584, 0, 0, 4, 3, 2, 5, 6
write_lanes 3840, 3, 3, 3, 3, 0, 2, 4
read_lanes_23 896, 0, 2, 3
write_lanes 11008, 0, 0, 0, 0, 3, 4, 5
write_lanes 11264, 0, 2, 2, 2, 3, 4, 5
read_lanes_01 1024, 0, 3, 4
write_lanes 11520, 2, 2, 0, 0, 4, 5, 6
vaddpd ymm1, ymm1, [r8+17184]
vmovapd ymm2, [r8+17152]
vmovapd ymm4, [rcx+rax+1696]
vmovapd ymm5, [rcx+rax+1088]
write_lanes 2432, 1, 2, 4, 5, 6, 7, 8
vmovapd ymm2, [r8+16960]
vaddpd ymm2, ymm2, [r8+17120]
vmovapd ymm4, [r8+16896]
vaddpd ymm4, ymm4, [r8+16928]
vmovapd ymm5, [r8+17088]
vaddpd ymm5, ymm5, [r8+16992]
vmovapd ymm6, [r8+17056]
vaddpd ymm6, ymm6, [r8+17024]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm4, ymm1, ymm4
vaddpd ymm5, ymm1, ymm5
vaddpd ymm1, ymm1, ymm6
write_lanes 1792, 2, 4, 5, 1, 6, 7, 8
write_lanes 11776, 0, 0, 0, 3, 1, 2, 4
write_lanes 12032, 3, 3, 3, 3, 0, 1, 2
read_lanes_23 1024, 0, 1, 2
write_lanes 14720, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+4864], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+5120], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+5376], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+5632], [r8+3328], [r8+3456]; call {multiply}
buffers [r8+5888], [r8+3584], [r8+3712]; call {multiply}
buffers [r8+6144], [r8+3840], [r8+3968]; call {multiply}
buffers [r8+7168], [r8+11008], [r8+11136]; call {multiply}
buffers [r8+7424], [r8+11264], [r8+11392]; call {multiply}
buffers [r8+8192], [r8+11520], [r8+11648]; call {multiply}
buffers [r8+8448], [r8+11776], [r8+11904]; call {multiply}
buffers [r8+9216], [r8+12032], [r8+3968]; call {multiply}
buffers [r8+9472], [r8+14720], [r8+11136]; call {multiply}
buffers [r8+9728], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+9984], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+10496], [r8+1536], [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9728, 0, 1, 2
read_lanes_01 10240, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 4096, 2, 4, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 10240, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_01 4864, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4864, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_01 5120, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 5376, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 5376, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 5632, 3, 4, 5
vpaddq ymm2, ymm2, ymm4
read_lanes_23 5632, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 9984, 3, 4, 5
read_lanes_23 5888, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
read_lanes_01 4352, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm7, ymm4
vpsubq ymm5, ymm5, ymm6
read_lanes_01 6144, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 7168, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 7168, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_01 7424, 6, 7, 8
vpaddq ymm5, ymm5, ymm7
read_lanes_23 7424, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 8192, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 8448, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 7680, 3, 4, 5
write_lanes 10752, 4, 2, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+10752], [r8+512]; call {estimate}
buffers [r8+640], [r8+10752], [r8+512]; call {fold}
// 63 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1088]
vmovapd ymm1, [rcx+rax+1120]
vmovapd ymm2, [rcx+rax+1152]
vmovapd ymm3, [rcx+rax+1184]
write_lanes 2944, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1216]
vmovapd ymm1, [rcx+rax+1248]
vmovapd ymm2, [rcx+rax+1280]
vmovapd ymm3, [rcx+rax+1312]
write_lanes 3200, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1344]
vmovapd ymm1, [rcx+rax+1376]
vmovapd ymm2, [rcx+rax+1408]
vmovapd ymm3, [rcx+rax+1440]
write_lanes 3456, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+1472]
write_lanes 2176, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1504]
vmovapd ymm2, [rcx+rax+1536]
vmovapd ymm3, [rcx+rax+1568]
write_lanes 3712, 4, 1, 2, 3, 5, 6, 7
vmovapd ymm4, [rcx+rax+1600]
write_lanes 2432, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1632]
vmovapd ymm2, [rcx+rax+1664]
write_lanes 11648, 4, 1, 2, 2, 3, 5, 6
vmovapd ymm3, [rcx+rax+1696]
write_lanes 3968, 4, 1, 2, 3, 5, 6, 7
read_lanes_23 1664, 4, 5, 6
write_lanes 2688, 1, 2, 4, 3, 6, 7, 8
read_lanes_01 1664, 1, 2, 3
read_lanes_01 128, 3, 6, 7
vaddpd ymm7, ymm1, ymm3
read_lanes_23 768, 8, 9, 10
vaddpd ymm8, ymm2, ymm8
vaddpd ymm10, ymm1, ymm6
vaddpd ymm9, ymm2, ymm9
read_lanes_23 128, 11, 12, 13
vaddpd ymm13, ymm1, ymm11
vmovapd [r8+16896], ymm9
read_lanes_01 0, 14, 15, 9
vaddpd ymm9, ymm2, ymm14
vaddpd ymm6, ymm3, ymm6
vmovapd [r8+16928], ymm8
vmovapd [r8+16960], ymm9
write_lanes 896, 7, 10, 13, 6, 14, 8, 9
vaddpd ymm6, ymm1, ymm12
vaddpd ymm7, ymm2, ymm15
vaddpd ymm3, ymm3, ymm11
read_lanes_23 1024, 8, 9, 10
write_lanes 2048, 9, 9, 9, 9, 10, 11, 12
read_lanes_01 1152, 10, 11, 12
write_lanes 2304, 9, 10, 10, 10, 12, 13, 14
read_lanes_23 0, 9, 12, 13
vaddpd ymm9, ymm4, ymm9
vaddpd ymm12, ymm4, ymm12
write_lanes 1536, 6, 3, 9, 12, 13, 14, 15
read_lanes_01 256, 3, 6, 9
vaddpd ymm3, ymm4, ymm3
vaddpd ymm4, ymm4, ymm6
write_lanes 1920, 3, 4, 1, 0, 6, 9, 12
write_lanes 2560, 10, 10, 2, 11, 0, 1, 3
write_lanes 2816, 11, 11, 11, 11, 0, 1, 2
read_lanes_23 1152, 0, 1, 2
write_lanes 3072, 0, 0, 0, 0, 2, 3, 4
write_lanes 3328, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 1408, 0, 2, 3
write_lanes 3584, 1, 1, 0, 0, 3, 4, 6
vmulpd ymm1, ymm5, [rcx+1824]
vmovapd ymm3, [r8+16960]
write_lanes 1792, 3, 7, 1, 8, 4, 5, 6
read_lanes_23 384, 3, 4, 5
vmulpd ymm3, ymm3, [rcx+1824]
vmulpd ymm4, ymm4, [rcx+1824]
read_lanes_23 256, 5, 6, 7
vmulpd ymm5, ymm5, [rcx+1824]
vmulpd ymm6, ymm6, [rcx+1824]
vaddpd ymm7, ymm1, ymm3
vaddpd ymm8, ymm1, ymm4
vaddpd ymm9, ymm1, ymm5
vaddpd ymm4, ymm3, ymm4
write_lanes 512, 7, 8, 9, 4, 10, 11, 12
vaddpd ymm1, ymm1, ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd ymm4, [r8+16928]
vmovapd ymm5, [r8+16896]
write_lanes 1280, 1, 3, 4, 5, 6, 7, 8
write_lanes 3840, 0, 0, 0, 2, 1, 3, 4
write_lanes 11008, 2, 2, 2, 2, 0, 1, 3
read_lanes_23 1408, 0, 1, 2
write_lanes 11136, 0, 0, 0, 0, 2, 3, 4
write_lanes 11264, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 640, 0, 2, 3
write_lanes 11392, 1, 1, 0, 0, 2, 3, 4
write_lanes 11520, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+896]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+10752], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+12160], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+12416], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+12672], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+12928], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+13184], [r8+3328], [r8+3456]; call {multiply}
buffers [r8+13440], [r8+3584], [r8+3712]; call {multiply}
buffers [r8+13696], [r8+3840], [r8+3968]; call {multiply}
buffers [r8+13952], [r8+11008], [r8+2944]; call {multiply}
buffers [r8+14208], [r8+11136], [r8+3200]; call {multiply}
buffers [r8+14464], [r8+11264], [r8+3456]; call {multiply}
buffers [r8+14848], [r8+11392], [r8+3712]; call {multiply}
buffers [r8+15104], [r8+11520], [r8+11648]; call {multiply}
buffers [r8+15360], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+15616], [r8+512], [r8+896]; call {multiply}
buffers [r8+15872], [r8+1280], [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9728, 0, 1, 2
read_lanes_01 10240, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4096, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
read_lanes_23 8960, 6, 7, 8
read_lanes_01 4096, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm7, ymm8
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm9, ymm1
read_lanes_01 4864, 3, 4, 5
vpaddq ymm0, ymm0, ymm4
read_lanes_23 4864, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 5376, 3, 4, 5
vpaddq ymm0, ymm0, ymm4
read_lanes_01 5632, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 5888, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 9984, 3, 4, 5
read_lanes_23 5888, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
read_lanes_23 4352, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
read_lanes_01 6400, 8, 9, 10
read_lanes_01 4352, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm11
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm5, ymm9, ymm10
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm11, ymm4
read_lanes_23 6144, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 7168, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
read_lanes_01 7424, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_01 8192, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 8448, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
read_lanes_23 8448, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 10496, 3, 4, 5
vpsubq ymm3, ymm3, ymm2
read_lanes_23 6656, 5, 7, 8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm5, ymm4
read_lanes_23 10496, 8, 9, 10
vpsubq ymm8, ymm8, ymm2
read_lanes_01 6912, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
read_lanes_01 7936, 12, 13, 14
vpsubq ymm12, ymm12, ymm5
vpsubq ymm12, ymm12, ymm7
vpaddq ymm8, ymm8, ymm12
vpsubq ymm9, ymm9, ymm2
vpsubq ymm9, ymm9, ymm11
vpsubq ymm5, ymm13, ymm5
vpsubq ymm5, ymm5, ymm10
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_01 9216, 6, 7, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 9216, 6, 7, 9
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_01 9472, 7, 8, 9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_23 9472, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_23 15360, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
read_lanes_01 10752, 8, 9, 10
vpaddq ymm2, ymm2, ymm8
vpaddq ymm3, ymm3, ymm9
read_lanes_23 10752, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 12160, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm2, ymm2, ymm9
read_lanes_23 12160, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_01 12416, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 15872, 8, 9, 10
read_lanes_23 12416, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
read_lanes_01 4608, 12, 13, 14
vpsubq ymm8, ymm8, ymm12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm13
vpaddq ymm9, ymm12, ymm9
vmovapd [r8+16896], ymm7
read_lanes_01 15360, 14, 15, 7
vpsubq ymm7, ymm14, ymm10
vmovapd [r8+16928], ymm5
vmovapd [r8+16960], ymm6
read_lanes_23 4608, 14, 5, 6
vpsubq ymm6, ymm7, ymm14
vmovapd [r8+16992], ymm4
vmovapd [r8+17024], ymm1
read_lanes_23 6912, 7, 4, 1
vpsubq ymm1, ymm7, ymm12
vpsubq ymm1, ymm1, ymm13
vpaddq ymm1, ymm6, ymm1
vpsubq ymm6, ymm15, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm4, ymm12
vpsubq ymm4, ymm4, ymm14
vpaddq ymm4, ymm5, ymm4
vpaddq ymm4, ymm13, ymm4
vpsubq ymm5, ymm10, ymm11
read_lanes_01 12672, 6, 7, 10
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm9, ymm7
read_lanes_23 12672, 8, 9, 10
vpaddq ymm1, ymm1, ymm8
vpaddq ymm4, ymm4, ymm9
read_lanes_01 12928, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 12928, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm1, ymm1, ymm9
read_lanes_01 13184, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 13184, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 13440, 8, 9, 10
vpaddq ymm1, ymm1, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 13440, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 13696, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm1, ymm1, ymm9
read_lanes_23 13696, 8, 9, 10
vpaddq ymm4, ymm4, ymm8
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm6
vmovapd ymm5, [r8+17024]
write_lanes 16128, 0, 5, 2, 3, 6, 8, 10
vpaddq ymm0, ymm7, [r8+16992]
vpaddq ymm1, ymm1, [r8+16960]
vpaddq ymm2, ymm4, [r8+16928]
read_lanes_01 15616, 3, 4, 5
vpsubq ymm3, ymm3, [r8+16896]
read_lanes_23 8704, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, [r8+16896]
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm5, ymm4
read_lanes_23 15616, 7, 8, 10
vpsubq ymm7, ymm7, [r8+16896]
read_lanes_01 7680, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm8, ymm8, ymm5
vpsubq ymm8, ymm8, ymm6
vpaddq ymm7, ymm7, ymm8
read_lanes_01 15872, 8, 12, 13
vpsubq ymm8, ymm8, [r8+16896]
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm10
vpaddq ymm5, ymm8, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+16896]
vpsubq ymm6, ymm6, ymm9
read_lanes_01 13952, 8, 9, 10
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_23 13952, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_01 14208, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm3, ymm9
read_lanes_23 14208, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 14464, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_23 14464, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_01 14848, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 14848, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
write_lanes 16384, 0, 1, 2, 6, 8, 10, 11
vpaddq ymm0, ymm3, ymm9
read_lanes_01 15104, 1, 2, 3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm7, ymm2
read_lanes_23 15104, 3, 4, 6
vpaddq ymm3, ymm5, ymm3
write_lanes 16640, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+16128], [r8+0]; call {estimate}
buffers [r8+128], [r8+16384], [r8+128]; call {estimate}
buffers [r8+256], [r8+16640], [r8+256]; call {estimate}
buffers [r8+384], [r8+16128], [r8+0]; call {fold}
buffers [r8+0], [r8+16384], [r8+128]; call {fold}
buffers [r8+128], [r8+16640], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+224], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+288], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+352], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+416], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+32], ymm0
vmovapd [r9+rax+64], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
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
                    64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+32]
write_lanes 0, 1, 2, 3, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+32]
write_lanes 128, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256], [r8+0], [r8+128]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 256, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
write_lanes 512, 1, 3, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+128], [r8+512], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+32]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+32]
vaddpd ymm3, ymm2, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+64]
vaddpd ymm2, ymm2, [r10+rax+64]
vmovapd ymm4, [rcx+rax+2592]
vmovapd ymm5, [rcx+rax+2688]
write_lanes 768, 3, 2, 4, 5, 6, 7, 8
read_lanes_01 128, 2, 3, 5
write_lanes 0, 1, 0, 2, 3, 5, 6, 7
read_lanes_23 128, 0, 1, 2
write_lanes 896, 0, 3, 0, 3, 1, 2, 5
vmovapd ymm0, [rcx+rax+2624]
write_lanes 1024, 4, 0, 0, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512], [r8+896], [r8+1024]; call {multiply}
buffers [r8+1152], [r8+0], [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
read_lanes_01 256, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 256, 2, 4, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
read_lanes_23 1152, 4, 5, 6
vpaddq ymm4, ymm4, ymm5
read_lanes_01 512, 5, 6, 7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
read_lanes_23 512, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [rcx+160]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm7
write_lanes 1408, 0, 1, 4, 3, 6, 7, 8
vpsubq ymm0, ymm2, ymm5
vpaddq ymm1, ymm2, ymm5
write_lanes 1664, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1408], [r8+0]; call {estimate}
buffers [r8+128], [r8+1664], [r8+128]; call {estimate}
buffers [r8+768], [r8+1408], [r8+0]; call {fold}
buffers [r8+0], [r8+1664], [r8+128]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
write_lanes 1024, 1, 0, 0, 0, 2, 3, 4
read_lanes_01 0, 2, 3, 4
read_lanes_23 768, 4, 5, 6
write_lanes 128, 0, 1, 2, 4, 6, 7, 8
write_lanes 1920, 2, 5, 5, 5, 0, 1, 6
write_lanes 896, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256], [r8+128], [r8+896]; call {multiply}
buffers [r8+512], [r8+1024], [r8+1920]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 256, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 512, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1152, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1152], [r8+0]; call {estimate}
buffers [r8+128], [r8+1152], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+64], ymm0
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 450 products in 113 calls, and 108 reductions in 27.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    568, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+96]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 3328, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+224]
vmovapd ymm5, [r9+rax+256]
vmovapd ymm6, [r9+rax+288]
vmovapd ymm7, [r9+rax+320]
write_lanes 3584, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [r9+rax+352]
vmovapd ymm9, [r9+rax+384]
vmovapd ymm10, [r9+rax+416]
vmovapd ymm11, [r9+rax+448]
write_lanes 3840, 8, 9, 10, 11, 12, 13, 14
vmovapd ymm12, [r10+rax+64]
vmovapd ymm13, [r10+rax+96]
vmovapd ymm14, [r10+rax+128]
vmovapd ymm15, [r10+rax+192]
write_lanes 3456, 12, 13, 14, 15, 11, 10, 9
vmovapd ymm9, [r10+rax+224]
vmovapd ymm10, [r10+rax+256]
vmovapd ymm11, [r10+rax+288]
vmovapd ymm8, [r10+rax+320]
write_lanes 3712, 9, 10, 11, 8, 7, 5, 4
vmovapd ymm4, [r10+rax+352]
vmovapd ymm5, [r10+rax+384]
vmovapd ymm7, [r10+rax+416]
vmovapd ymm8, [r10+rax+448]
write_lanes 3968, 4, 5, 7, 8, 10, 9, 15
vmovapd ymm9, [r9+rax+32]
vaddpd ymm10, ymm9, [r9+rax+0]
vmovapd ymm15, [r10+rax+32]
vmovapd [r8+17920], ymm10
vaddpd ymm10, ymm15, [r10+rax+0]
vmovapd [r8+17952], ymm10
vaddpd ymm10, ymm0, [r9+rax+0]
vmovapd [r8+17984], ymm10
vaddpd ymm10, ymm12, [r10+rax+0]
vmovapd [r8+18016], ymm10
vaddpd ymm10, ymm1, [r9+rax+0]
vmovapd [r8+18048], ymm10
vaddpd ymm10, ymm13, [r10+rax+0]
vmovapd [r8+18080], ymm10
vaddpd ymm10, ymm9, ymm0
vaddpd ymm8, ymm15, ymm12
vaddpd ymm7, ymm2, [r9+rax+0]
vaddpd ymm5, ymm14, [r10+rax+0]
vaddpd ymm4, ymm9, ymm1
vaddpd ymm11, ymm15, ymm13
vaddpd ymm6, ymm9, ymm2
write_lanes 1024, 10, 7, 4, 6, 9, 3, 2
vaddpd ymm2, ymm15, ymm14
write_lanes 1152, 8, 5, 11, 2, 3, 4, 6
vaddpd ymm2, ymm0, ymm1
vaddpd ymm3, ymm12, ymm13
vaddpd ymm4, ymm0, [r9+rax+128]
vaddpd ymm5, ymm12, ymm14
vaddpd ymm6, ymm1, [r9+rax+128]
vaddpd ymm7, ymm13, ymm14
vmovapd ymm8, [r9+rax+288]
vaddpd ymm9, ymm8, [r9+rax+192]
write_lanes 1280, 2, 4, 6, 9, 10, 11, 14
vmovapd ymm2, [r10+rax+288]
vaddpd ymm4, ymm2, [r10+rax+192]
write_lanes 1408, 3, 5, 7, 4, 6, 9, 10
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+224]
vmovapd ymm5, [r10+rax+256]
vaddpd ymm6, ymm5, [r10+rax+224]
vaddpd ymm7, ymm8, [r9+rax+224]
vaddpd ymm9, ymm2, [r10+rax+224]
vaddpd ymm10, ymm3, ymm8
vaddpd ymm11, ymm5, ymm2
vmovapd ymm14, [r9+rax+352]
vaddpd ymm2, ymm14, [r9+rax+320]
write_lanes 1536, 4, 7, 10, 2, 13, 5, 12
vmovapd ymm2, [r10+rax+352]
vaddpd ymm4, ymm2, [r10+rax+320]
write_lanes 1664, 6, 9, 11, 4, 5, 7, 10
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+320]
vmovapd ymm6, [r10+rax+384]
vaddpd ymm7, ymm6, [r10+rax+320]
vmovapd ymm9, [r9+rax+416]
vaddpd ymm10, ymm9, [r9+rax+320]
vmovapd ymm11, [r10+rax+416]
vaddpd ymm12, ymm11, [r10+rax+320]
vaddpd ymm13, ymm14, ymm4
vaddpd ymm15, ymm2, ymm6
vmovapd ymm8, [r9+rax+448]
vaddpd ymm3, ymm8, [r9+rax+320]
write_lanes 1792, 5, 10, 13, 3, 1, 0, 6
vmovapd ymm0, [r10+rax+448]
vaddpd ymm1, ymm0, [r10+rax+320]
write_lanes 1920, 7, 12, 15, 1, 3, 5, 6
vaddpd ymm1, ymm14, ymm9
vaddpd ymm3, ymm2, ymm11
vaddpd ymm5, ymm14, ymm8
vaddpd ymm6, ymm2, ymm0
vaddpd ymm7, ymm4, ymm9
vaddpd ymm10, ymm11, [r10+rax+384]
vaddpd ymm12, ymm4, ymm8
write_lanes 2048, 1, 5, 7, 12, 13, 15, 2
vaddpd ymm1, ymm0, [r10+rax+384]
write_lanes 2176, 3, 6, 10, 1, 2, 5, 7
vaddpd ymm1, ymm9, ymm8
vaddpd ymm2, ymm11, ymm0
vmovapd ymm3, [r9+rax+192]
vaddpd ymm5, ymm3, [r9+rax+32]
vmovapd ymm6, [r9+rax+224]
vaddpd ymm7, ymm6, [r9+rax+64]
vmovapd ymm10, [r9+rax+256]
vaddpd ymm12, ymm10, [r9+rax+96]
write_lanes 2304, 1, 5, 7, 12, 13, 15, 0
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm13, [r10+rax+192]
vaddpd ymm15, ymm13, [r10+rax+32]
vmovapd ymm11, [r10+rax+224]
vaddpd ymm13, ymm11, [r10+rax+64]
vmovapd ymm11, [r10+rax+256]
vaddpd ymm8, ymm11, [r10+rax+96]
write_lanes 2432, 2, 15, 13, 8, 11, 0, 10
vmovapd ymm0, [r10+rax+288]
vaddpd ymm2, ymm0, [r10+rax+128]
vaddpd ymm5, ymm5, ymm1
vaddpd ymm10, ymm15, ymm2
vaddpd ymm11, ymm7, ymm12
vaddpd ymm15, ymm13, ymm8
vaddpd ymm7, ymm7, ymm1
vaddpd ymm13, ymm13, ymm2
vaddpd ymm12, ymm12, ymm1
vmovapd [r8+18112], ymm1
write_lanes 0, 5, 11, 7, 12, 0, 1, 9
vaddpd ymm0, ymm8, ymm2
write_lanes 128, 10, 15, 13, 0, 1, 5, 7
vaddpd ymm0, ymm3, ymm14
vaddpd ymm1, ymm6, ymm4
vmovapd ymm3, [r9+rax+416]
vaddpd ymm5, ymm3, [r9+rax+256]
vmovapd ymm6, [r8+18112]
write_lanes 2560, 6, 0, 1, 5, 7, 8, 9
vmovapd ymm6, [r9+rax+448]
vaddpd ymm7, ymm6, [r9+rax+288]
vmovapd ymm8, [r10+rax+352]
vaddpd ymm9, ymm8, [r10+rax+192]
vmovapd ymm10, [r10+rax+384]
vaddpd ymm11, ymm10, [r10+rax+224]
vmovapd ymm12, [r10+rax+416]
vaddpd ymm13, ymm12, [r10+rax+256]
write_lanes 2688, 2, 9, 11, 13, 15, 12, 10
vmovapd ymm2, [r10+rax+448]
vaddpd ymm10, ymm2, [r10+rax+288]
vaddpd ymm0, ymm0, ymm7
vaddpd ymm9, ymm9, ymm10
vaddpd ymm12, ymm1, ymm5
vaddpd ymm15, ymm11, ymm13
vaddpd ymm1, ymm1, ymm7
vaddpd ymm11, ymm11, ymm10
vaddpd ymm5, ymm5, ymm7
write_lanes 256, 0, 12, 1, 5, 2, 8, 6
vaddpd ymm0, ymm13, ymm10
write_lanes 384, 9, 15, 11, 0, 1, 2, 5
vmovapd ymm0, [r9+rax+320]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm1, ymm14, [r9+rax+32]
vaddpd ymm2, ymm4, [r9+rax+64]
write_lanes 2816, 7, 0, 1, 2, 4, 5, 6
vaddpd ymm3, ymm3, [r9+rax+96]
vmovapd ymm4, [r9+rax+448]
vaddpd ymm4, ymm4, [r9+rax+128]
vmovapd ymm5, [r9+rax+0]
vmovapd ymm6, [r9+rax+32]
write_lanes 3072, 3, 4, 5, 6, 7, 8, 9
vmovapd ymm5, [r10+rax+320]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+352]
vaddpd ymm6, ymm6, [r10+rax+32]
vmovapd ymm7, [r10+rax+384]
vaddpd ymm7, ymm7, [r10+rax+64]
write_lanes 2944, 10, 5, 6, 7, 8, 9, 11
vmovapd ymm8, [r10+rax+416]
vaddpd ymm8, ymm8, [r10+rax+96]
vmovapd ymm9, [r10+rax+448]
vaddpd ymm9, ymm9, [r10+rax+128]
vmovapd ymm10, [r10+rax+0]
vmovapd ymm11, [r10+rax+32]
write_lanes 3200, 8, 9, 10, 11, 12, 13, 14
vaddpd ymm0, ymm0, ymm1
vaddpd ymm5, ymm5, ymm6
vaddpd ymm1, ymm1, ymm4
vaddpd ymm6, ymm6, ymm9
vaddpd ymm10, ymm2, ymm3
vaddpd ymm11, ymm7, ymm8
vaddpd ymm2, ymm2, ymm4
write_lanes 512, 0, 1, 10, 2, 12, 13, 14
vaddpd ymm0, ymm7, ymm9
write_lanes 640, 5, 6, 11, 0, 1, 2, 7
vaddpd ymm0, ymm3, ymm4
vmovapd ymm1, [r8+17920]
vmovapd ymm2, [r8+17984]
vmovapd ymm3, [r8+18048]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm0, ymm8, ymm9
vmovapd ymm1, [r8+17952]
vmovapd ymm2, [r8+18016]
vmovapd ymm3, [r8+18080]
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+128]; call {carry}
buffers [r8+2816]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+640]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+896]; call {carry}
buffers [r8+4096], [r8+3328], [r8+3456]; call {multiply}
buffers [r8+4352], [r8+3584], [r8+3712]; call {multiply}
buffers [r8+4608], [r8+3840], [r8+3968]; call {multiply}
buffers [r8+4864], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+5120], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+5376], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+5632], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+5888], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+6144], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+6400], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+6656], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+6912], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+7168], [r8+0], [r8+128]; call {multiply}
buffers [r8+7424], [r8+256], [r8+384]; call {multiply}
buffers [r8+7680], [r8+512], [r8+640]; call {multiply}
buffers [r8+7936], [r8+768], [r8+896]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4864, 0, 1, 2
read_lanes_23 6912, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 4096, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5120, 3, 4, 5
read_lanes_01 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm0, ymm0, ymm3
vpsubq ymm3, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
vpaddq ymm3, ymm6, ymm3
read_lanes_23 5120, 4, 5, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm1
write_lanes 8192, 0, 3, 4, 1, 6, 7, 8
vpsubq ymm0, ymm5, ymm2
read_lanes_23 4352, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5376, 2, 3, 4
read_lanes_01 4352, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm2
vpsubq ymm2, ymm3, ymm4
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm5, ymm2
read_lanes_23 5376, 3, 4, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm1
write_lanes 8448, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 5888, 0, 1, 2
read_lanes_01 4608, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 4608, 1, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 5888, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm1
vpaddq ymm0, ymm0, ymm4
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm1, ymm2
read_lanes_01 6144, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 8704, 0, 2, 1, 3, 4, 6, 7
read_lanes_01 7168, 0, 1, 2
vpsubq ymm0, ymm0, ymm5
read_lanes_01 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6144, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm1
read_lanes_23 7168, 1, 6, 7
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm5, ymm1
vpsubq ymm4, ymm6, ymm5
vpsubq ymm4, ymm4, ymm2
write_lanes 8960, 0, 1, 4, 2, 5, 6, 7
read_lanes_01 7424, 0, 1, 2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6656, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6400, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm1
read_lanes_23 7424, 1, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm4, ymm1
vpsubq ymm3, ymm5, ymm4
vpsubq ymm3, ymm3, ymm2
write_lanes 9216, 0, 1, 3, 2, 4, 5, 6
read_lanes_01 7680, 0, 1, 2
read_lanes_23 6656, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 6912, 1, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 7680, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm1
vpaddq ymm0, ymm0, ymm4
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm1, ymm2
read_lanes_01 7936, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 9472, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+8192], [r8+0]; call {estimate}
buffers [r8+128], [r8+8448], [r8+128]; call {estimate}
buffers [r8+256], [r8+8704], [r8+256]; call {estimate}
buffers [r8+384], [r8+8960], [r8+384]; call {estimate}
buffers [r8+512], [r8+9216], [r8+512]; call {estimate}
buffers [r8+640], [r8+9472], [r8+640]; call {estimate}
buffers [r8+768], [r8+8192], [r8+0]; call {fold}
buffers [r8+0], [r8+8448], [r8+128]; call {fold}
buffers [r8+128], [r8+8704], [r8+256]; call {fold}
buffers [r8+256], [r8+8960], [r8+384]; call {fold}
buffers [r8+384], [r8+9216], [r8+512]; call {fold}
buffers [r8+512], [r8+9472], [r8+640]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
write_lanes 1536, 0, 0, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+rax+1088]
vmovapd ymm3, [rcx+rax+1120]
vmovapd ymm4, [rcx+rax+1152]
vmovapd ymm5, [rcx+rax+1184]
write_lanes 1664, 2, 3, 4, 5, 6, 7, 8
write_lanes 1792, 1, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+rax+1216]
vmovapd ymm3, [rcx+rax+1248]
vmovapd ymm4, [rcx+rax+1280]
vmovapd ymm5, [rcx+rax+1312]
write_lanes 1920, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm2, [rcx+rax+1344]
write_lanes 3072, 3, 4, 5, 2, 6, 7, 8
read_lanes_23 768, 3, 4, 5
write_lanes 2048, 1, 3, 3, 3, 5, 6, 7
vmovapd ymm1, [rcx+rax+1376]
vmovapd ymm5, [rcx+rax+1408]
vmovapd ymm6, [rcx+rax+1440]
write_lanes 2176, 2, 1, 5, 6, 7, 8, 9
vmovapd ymm1, [rcx+rax+1472]
vmovapd ymm2, [rcx+rax+1504]
write_lanes 3328, 5, 6, 1, 2, 7, 8, 9
vmovapd ymm5, [rcx+rax+1536]
vmovapd ymm6, [rcx+rax+1568]
write_lanes 2432, 1, 2, 5, 6, 7, 8, 9
write_lanes 2304, 3, 3, 4, 4, 1, 2, 5
vmovapd ymm1, [r9+rax+160]
write_lanes 2560, 4, 4, 4, 1, 2, 3, 5
vmovapd ymm2, [rcx+rax+1600]
vmovapd ymm3, [rcx+rax+1632]
vmovapd ymm4, [rcx+rax+1664]
write_lanes 3584, 6, 2, 3, 4, 5, 7, 8
vmovapd ymm5, [r10+rax+160]
write_lanes 2688, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm2, ymm1, [r9+rax+192]
vaddpd ymm3, ymm5, [r10+rax+192]
vaddpd ymm4, ymm1, [r9+rax+224]
vaddpd ymm6, ymm5, [r10+rax+224]
vaddpd ymm7, ymm1, [r9+rax+256]
vaddpd ymm8, ymm5, [r10+rax+256]
vmovapd ymm9, [r9+rax+224]
vaddpd ymm9, ymm9, [r9+rax+192]
vmovapd ymm10, [r10+rax+224]
vaddpd ymm10, ymm10, [r10+rax+192]
vaddpd ymm1, ymm1, [r9+rax+288]
vaddpd ymm5, ymm5, [r10+rax+288]
vmovapd ymm11, [r9+rax+256]
vaddpd ymm11, ymm11, [r9+rax+192]
write_lanes 1280, 9, 1, 11, 0, 12, 13, 14
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+192]
vmovapd ymm1, [rcx+rax+1696]
write_lanes 1408, 10, 5, 0, 1, 9, 11, 12
read_lanes_01 128, 0, 1, 5
write_lanes 2816, 0, 0, 0, 0, 5, 9, 10
write_lanes 2944, 1, 1, 1, 1, 0, 5, 9
read_lanes_23 128, 0, 1, 5
write_lanes 3200, 0, 0, 0, 0, 5, 9, 10
write_lanes 3456, 1, 1, 1, 1, 0, 5, 9
vmovapd ymm0, [r9+rax+320]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+352]
vaddpd ymm1, ymm1, [r9+rax+32]
vmovapd ymm5, [r9+rax+384]
vaddpd ymm5, ymm5, [r9+rax+64]
vmovapd ymm9, [r9+rax+416]
vaddpd ymm9, ymm9, [r9+rax+96]
vmovapd ymm10, [r9+rax+448]
vaddpd ymm10, ymm10, [r9+rax+128]
vmovapd ymm11, [r10+rax+320]
vaddpd ymm11, ymm11, [r10+rax+0]
vmovapd ymm12, [r10+rax+352]
vaddpd ymm12, ymm12, [r10+rax+32]
vmovapd ymm13, [r10+rax+384]
vaddpd ymm13, ymm13, [r10+rax+64]
vmovapd ymm14, [r10+rax+416]
vaddpd ymm14, ymm14, [r10+rax+96]
vmovapd ymm15, [r10+rax+448]
vaddpd ymm15, ymm15, [r10+rax+128]
vmovapd [r8+17920], ymm8
vaddpd ymm8, ymm0, ymm5
vmovapd [r8+17952], ymm6
vaddpd ymm6, ymm11, ymm13
vmovapd [r8+17984], ymm3
vaddpd ymm3, ymm0, ymm9
vmovapd [r8+18016], ymm7
vaddpd ymm7, ymm11, ymm14
vaddpd ymm5, ymm1, ymm5
vaddpd ymm13, ymm12, ymm13
vaddpd ymm0, ymm0, ymm10
vmovapd [r8+18048], ymm14
vmovapd [r8+18080], ymm12
write_lanes 640, 8, 3, 5, 0, 10, 14, 12
vaddpd ymm0, ymm11, ymm15
write_lanes 896, 6, 7, 13, 0, 3, 5, 8
vaddpd ymm0, ymm1, ymm9
vmovapd ymm1, [r8+18016]
write_lanes 1024, 0, 2, 4, 1, 3, 5, 6
vmovapd ymm0, [r8+18048]
vaddpd ymm0, ymm0, [r8+18080]
vmovapd ymm1, [r8+17984]
vmovapd ymm2, [r8+17952]
vmovapd ymm3, [r8+17920]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 512, 0, 1, 2
write_lanes 3712, 0, 0, 0, 0, 2, 3, 4
write_lanes 3840, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 512, 0, 1, 2
write_lanes 3968, 0, 0, 0, 0, 2, 3, 4
write_lanes 9728, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+640]; call {carry}
buffers [r8+896]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+5120], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+7168], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+7424], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+8192], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+8448], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+8704], [r8+2816], [r8+1664]; call {multiply}
buffers [r8+8960], [r8+2944], [r8+3072]; call {multiply}
buffers [r8+9216], [r8+3200], [r8+3328]; call {multiply}
buffers [r8+9472], [r8+3456], [r8+3584]; call {multiply}
buffers [r8+9856], [r8+3712], [r8+1664]; call {multiply}
buffers [r8+10112], [r8+3840], [r8+3072]; call {multiply}
buffers [r8+10368], [r8+3968], [r8+3328]; call {multiply}
buffers [r8+10624], [r8+9728], [r8+3584]; call {multiply}
buffers [r8+10880], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+11136], [r8+640], [r8+896]; call {multiply}
buffers [r8+11392], [r8+1024], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7936, 0, 1, 2
read_lanes_23 6912, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7936, 3, 4, 5
vpsubq ymm3, ymm3, ymm0
read_lanes_01 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm2, ymm3
vpsubq ymm4, ymm4, ymm0
vpsubq ymm4, ymm4, ymm6
read_lanes_01 4864, 7, 8, 9
vpsubq ymm7, ymm7, ymm2
vpsubq ymm7, ymm7, ymm5
vpaddq ymm4, ymm4, ymm7
vpsubq ymm0, ymm8, ymm0
read_lanes_23 4096, 7, 8, 9
vpsubq ymm0, ymm0, ymm7
read_lanes_23 4864, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm6
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
read_lanes_01 5120, 2, 5, 6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm3, ymm5
read_lanes_23 5120, 3, 5, 6
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_01 7168, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
read_lanes_23 7168, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 7424, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
read_lanes_23 7424, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 8192, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_23 8192, 4, 5, 6
vpaddq ymm1, ymm1, ymm5
read_lanes_01 8448, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_23 8448, 4, 5, 6
vpaddq ymm0, ymm0, ymm4
write_lanes 11648, 1, 2, 3, 0, 4, 5, 6
read_lanes_23 5376, 4, 5, 6
read_lanes_23 4352, 4, 6, 7
vpsubq ymm4, ymm5, ymm6
read_lanes_01 4608, 5, 7, 8
vpsubq ymm4, ymm4, ymm5
read_lanes_01 5632, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm5, ymm8
vpsubq ymm9, ymm9, ymm6
read_lanes_23 4608, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
read_lanes_23 5632, 12, 13, 14
vpsubq ymm12, ymm12, ymm5
vpsubq ymm12, ymm12, ymm7
vpaddq ymm9, ymm9, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm11
read_lanes_01 5888, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm10
vpaddq ymm5, ymm6, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_01 8704, 6, 7, 10
vpsubq ymm4, ymm4, ymm6
vpsubq ymm6, ymm8, ymm7
read_lanes_23 8704, 7, 8, 10
vpaddq ymm7, ymm9, ymm7
vpaddq ymm5, ymm5, ymm8
read_lanes_01 8960, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 8960, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_01 9216, 8, 9, 10
vpaddq ymm4, ymm4, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 9216, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_01 9472, 8, 9, 10
vpaddq ymm4, ymm4, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 9472, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm9
write_lanes 11904, 4, 6, 7, 5, 8, 9, 10
read_lanes_01 7680, 8, 9, 10
read_lanes_01 6656, 9, 10, 11
vpsubq ymm8, ymm8, ymm10
read_lanes_23 6656, 9, 11, 12
vpsubq ymm8, ymm8, ymm9
read_lanes_01 11136, 12, 13, 14
vpsubq ymm12, ymm12, ymm10
vpsubq ymm12, ymm12, ymm11
vpaddq ymm12, ymm9, ymm12
vpsubq ymm13, ymm13, ymm10
vmovapd [r8+17920], ymm5
read_lanes_01 6912, 14, 15, 5
vpsubq ymm5, ymm13, ymm14
vmovapd [r8+17952], ymm7
vmovapd [r8+17984], ymm6
read_lanes_23 11136, 13, 7, 6
vpsubq ymm6, ymm13, ymm9
vpsubq ymm6, ymm6, ymm11
vpaddq ymm5, ymm5, ymm6
vpsubq ymm6, ymm7, ymm10
vpsubq ymm6, ymm6, ymm15
read_lanes_01 11392, 7, 10, 13
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm14
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm11, ymm6
read_lanes_01 9856, 7, 9, 10
vpsubq ymm7, ymm8, ymm7
vpsubq ymm8, ymm12, ymm9
read_lanes_23 9856, 9, 10, 11
vpaddq ymm5, ymm5, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_01 10112, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 10112, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm6, ymm6, ymm10
read_lanes_01 10368, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 10368, 9, 10, 11
vpaddq ymm5, ymm5, ymm9
vpsubq ymm6, ymm6, ymm10
read_lanes_01 10624, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 10624, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpaddq ymm6, ymm6, ymm10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, [r8+17984]
vpsubq ymm3, ymm3, [r8+17952]
vpsubq ymm0, ymm0, [r8+17920]
write_lanes 12160, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+640], [r8+11648], [r8+640]; call {estimate}
buffers [r8+768], [r8+11904], [r8+768]; call {estimate}
buffers [r8+896], [r8+12160], [r8+896]; call {estimate}
buffers [r8+1024], [r8+11648], [r8+640]; call {fold}
buffers [r8+640], [r8+11904], [r8+768]; call {fold}
buffers [r8+768], [r8+12160], [r8+896]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1152]
vmovapd ymm1, [rcx+rax+1184]
vmovapd ymm2, [rcx+rax+1248]
vmovapd ymm3, [rcx+rax+1280]
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1312]
vmovapd ymm1, [rcx+rax+1344]
vmovapd ymm2, [rcx+rax+1408]
vmovapd ymm3, [rcx+rax+1440]
write_lanes 2432, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1376]
vmovapd ymm1, [rcx+rax+1536]
vmovapd ymm2, [rcx+rax+1088]
vmovapd ymm3, [rcx+rax+1120]
write_lanes 3200, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1472]
vmovapd ymm1, [rcx+rax+1504]
vmovapd ymm4, [rcx+rax+1568]
vmovapd ymm5, [rcx+rax+1600]
write_lanes 2688, 0, 1, 4, 5, 6, 7, 8
vmovapd ymm0, [rcx+rax+1632]
vmovapd ymm1, [rcx+rax+1664]
vmovapd ymm4, [rcx+rax+1696]
vmovapd ymm5, [rcx+rax+1216]
write_lanes 2944, 0, 1, 4, 5, 6, 7, 8
write_lanes 3840, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 0, 1, 4
write_lanes 2048, 0, 0, 1, 1, 4, 5, 6
read_lanes_23 0, 4, 5, 6
write_lanes 2304, 1, 1, 4, 4, 6, 7, 8
write_lanes 2560, 4, 4, 5, 5, 1, 6, 7
read_lanes_01 128, 1, 4, 6
write_lanes 2816, 5, 5, 1, 4, 6, 7, 8
vmovapd ymm1, [r9+rax+160]
vaddpd ymm4, ymm1, [r9+rax+0]
vmovapd ymm5, [r9+rax+192]
vaddpd ymm6, ymm5, [r9+rax+32]
vmovapd ymm7, [r9+rax+224]
vaddpd ymm8, ymm7, [r9+rax+64]
vmovapd ymm9, [r9+rax+256]
vaddpd ymm10, ymm9, [r9+rax+96]
vmovapd ymm11, [r9+rax+288]
vaddpd ymm12, ymm11, [r9+rax+128]
vmovapd ymm13, [r10+rax+160]
vaddpd ymm14, ymm13, [r10+rax+0]
vmovapd ymm15, [r10+rax+192]
vaddpd ymm3, ymm15, [r10+rax+32]
vmovapd ymm15, [r10+rax+224]
vaddpd ymm2, ymm15, [r10+rax+64]
vmovapd ymm15, [r10+rax+256]
vaddpd ymm13, ymm15, [r10+rax+96]
vmovapd ymm15, [r10+rax+288]
vaddpd ymm11, ymm15, [r10+rax+128]
vaddpd ymm15, ymm4, ymm6
vaddpd ymm9, ymm14, ymm3
vaddpd ymm7, ymm4, ymm8
vaddpd ymm5, ymm14, ymm2
vmovapd [r8+17920], ymm0
vaddpd ymm0, ymm4, ymm10
vaddpd ymm1, ymm14, ymm13
vaddpd ymm8, ymm6, ymm8
vmovapd [r8+17952], ymm13
vmovapd [r8+17984], ymm10
vmovapd [r8+18016], ymm6
write_lanes 896, 15, 7, 0, 8, 13, 10, 6
vaddpd ymm0, ymm3, ymm2
write_lanes 1152, 9, 5, 1, 0, 2, 6, 7
vaddpd ymm0, ymm4, ymm12
vaddpd ymm1, ymm14, ymm11
vmovapd ymm2, [r8+17984]
vaddpd ymm2, ymm2, [r8+18016]
vaddpd ymm3, ymm3, [r8+17952]
read_lanes_23 128, 5, 6, 7
read_lanes_01 256, 7, 8, 9
write_lanes 3072, 5, 6, 7, 7, 9, 10, 11
write_lanes 3328, 7, 7, 8, 8, 5, 6, 9
read_lanes_23 256, 5, 6, 7
write_lanes 3456, 8, 8, 5, 5, 7, 9, 10
write_lanes 3584, 5, 5, 6, 6, 7, 8, 9
vmovapd ymm5, [r9+rax+320]
vaddpd ymm5, ymm5, [r9+rax+160]
vmovapd ymm7, [r8+17920]
write_lanes 1792, 4, 5, 7, 7, 8, 9, 10
vmovapd ymm4, [r9+rax+352]
vaddpd ymm4, ymm4, [r9+rax+192]
vmovapd ymm7, [r9+rax+384]
vaddpd ymm7, ymm7, [r9+rax+224]
vmovapd ymm8, [r9+rax+416]
vaddpd ymm8, ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+448]
vaddpd ymm9, ymm9, [r9+rax+288]
vmovapd ymm10, [r10+rax+320]
vaddpd ymm10, ymm10, [r10+rax+160]
vmovapd ymm11, [rcx+rax+1088]
vmovapd ymm12, [rcx+rax+1120]
vmovapd [r8+17920], ymm6
write_lanes 1920, 14, 10, 11, 12, 13, 15, 6
vmovapd ymm6, [r10+rax+352]
vaddpd ymm6, ymm6, [r10+rax+192]
vmovapd ymm11, [r10+rax+384]
vaddpd ymm11, ymm11, [r10+rax+224]
vmovapd ymm12, [r10+rax+416]
vaddpd ymm12, ymm12, [r10+rax+256]
vmovapd ymm13, [r10+rax+448]
vaddpd ymm13, ymm13, [r10+rax+288]
vaddpd ymm14, ymm5, ymm4
vaddpd ymm15, ymm10, ymm6
vmovapd [r8+17952], ymm13
vaddpd ymm13, ymm5, ymm7
vmovapd [r8+17984], ymm9
vmovapd [r8+18016], ymm6
vmovapd [r8+18048], ymm7
write_lanes 1280, 0, 2, 14, 13, 9, 6, 7
vaddpd ymm0, ymm10, ymm11
write_lanes 1408, 1, 3, 15, 0, 2, 6, 7
vaddpd ymm0, ymm5, ymm8
vaddpd ymm1, ymm10, ymm12
vaddpd ymm2, ymm4, [r8+18048]
vaddpd ymm3, ymm11, [r8+18016]
vaddpd ymm5, ymm5, [r8+17984]
vaddpd ymm6, ymm10, [r8+17952]
vaddpd ymm4, ymm4, ymm8
write_lanes 1536, 0, 2, 5, 4, 7, 8, 9
vaddpd ymm0, ymm12, [r8+18016]
write_lanes 1664, 1, 3, 6, 0, 2, 4, 5
read_lanes_01 384, 0, 1, 2
vmovapd ymm2, [r8+17920]
write_lanes 3712, 2, 2, 0, 0, 3, 4, 5
write_lanes 3968, 0, 0, 1, 1, 2, 3, 4
read_lanes_23 384, 0, 2, 3
write_lanes 9728, 1, 1, 0, 0, 3, 4, 5
write_lanes 12416, 0, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1792]; call {carry}
buffers [r8+896]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1280]; call {carry}
buffers [r8+1408]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1664]; call {carry}
buffers [r8+7680], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+9856], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+10112], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+10368], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+10624], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+11136], [r8+3328], [r8+2176]; call {multiply}
buffers [r8+11648], [r8+3456], [r8+2432]; call {multiply}
buffers [r8+11904], [r8+3584], [r8+2688]; call {multiply}
buffers [r8+12160], [r8+3712], [r8+3840]; call {multiply}
buffers [r8+12544], [r8+3968], [r8+2176]; call {multiply}
buffers [r8+12800], [r8+9728], [r8+2432]; call {multiply}
buffers [r8+13056], [r8+12416], [r8+2688]; call {multiply}
buffers [r8+13312], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+13568], [r8+896], [r8+1152]; call {multiply}
buffers [r8+13824], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+14080], [r8+1536], [r8+1664]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7936, 0, 1, 2
read_lanes_23 6912, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7936, 3, 4, 5
vpsubq ymm3, ymm3, ymm0
read_lanes_01 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm2, ymm3
vpsubq ymm4, ymm4, ymm0
vpsubq ymm4, ymm4, ymm6
read_lanes_01 4864, 7, 8, 9
vpsubq ymm7, ymm7, ymm2
vpsubq ymm7, ymm7, ymm5
vpaddq ymm4, ymm4, ymm7
vpsubq ymm7, ymm8, ymm0
read_lanes_23 4096, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_23 4864, 8, 10, 11
vpsubq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm7, ymm2
vpaddq ymm2, ymm5, ymm2
read_lanes_23 10880, 5, 6, 7
vpsubq ymm0, ymm0, ymm6
read_lanes_01 5120, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 5120, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm2, ymm2, ymm7
read_lanes_01 7168, 6, 7, 8
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
read_lanes_23 7168, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 7424, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm0, ymm0, ymm7
read_lanes_23 7424, 6, 7, 8
vpaddq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 8192, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 8192, 6, 7, 8
vpaddq ymm0, ymm0, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 8448, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 8448, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
read_lanes_01 11392, 6, 8, 10
vpsubq ymm6, ymm8, ymm7
vpsubq ymm6, ymm6, ymm9
read_lanes_23 11392, 8, 10, 11
vpsubq ymm8, ymm8, ymm7
read_lanes_01 4352, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm10, ymm10, ymm7
vpsubq ymm10, ymm10, ymm12
read_lanes_01 10880, 13, 14, 15
vpsubq ymm13, ymm13, ymm9
vpsubq ymm13, ymm13, ymm11
vpaddq ymm10, ymm10, ymm13
vpsubq ymm7, ymm14, ymm7
read_lanes_23 4352, 13, 14, 15
vpsubq ymm7, ymm7, ymm13
vpsubq ymm5, ymm5, ymm9
vpsubq ymm5, ymm5, ymm12
vpaddq ymm5, ymm7, ymm5
vpaddq ymm5, ymm11, ymm5
read_lanes_23 13312, 7, 9, 11
vpsubq ymm6, ymm6, ymm7
vpsubq ymm7, ymm8, ymm9
read_lanes_01 7680, 8, 9, 11
vpaddq ymm8, ymm10, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 7680, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 9856, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm5, ymm5, ymm10
read_lanes_23 9856, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 10112, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpsubq ymm5, ymm5, ymm10
read_lanes_23 10112, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 10368, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm10
read_lanes_23 5376, 9, 10, 11
vpsubq ymm9, ymm10, ymm14
read_lanes_01 4608, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
read_lanes_01 5632, 12, 13, 15
vpsubq ymm12, ymm12, ymm14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm10, ymm10, ymm11
read_lanes_23 10368, 11, 12, 13
vpsubq ymm11, ymm14, ymm11
read_lanes_01 8704, 13, 14, 15
vpsubq ymm9, ymm9, ymm13
vpsubq ymm10, ymm10, ymm14
vpsubq ymm11, ymm11, ymm12
read_lanes_01 8960, 12, 13, 14
vpsubq ymm9, ymm9, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_01 10624, 12, 13, 14
vpaddq ymm11, ymm11, ymm12
read_lanes_01 9216, 12, 14, 15
vpaddq ymm9, ymm9, ymm12
vpsubq ymm10, ymm10, ymm14
vpaddq ymm11, ymm11, ymm13
read_lanes_01 9472, 12, 13, 14
vpaddq ymm9, ymm9, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_01 13568, 12, 13, 14
vmovapd [r8+17920], ymm11
read_lanes_01 13312, 14, 15, 11
vpsubq ymm11, ymm12, ymm14
vmovapd [r8+17952], ymm0
vmovapd [r8+17984], ymm10
read_lanes_01 6144, 12, 0, 10
vpsubq ymm10, ymm11, ymm0
vpsubq ymm11, ymm13, ymm14
vmovapd [r8+18016], ymm9
read_lanes_23 6144, 12, 13, 9
vpsubq ymm9, ymm11, ymm12
vpaddq ymm9, ymm0, ymm9
vmovapd [r8+18048], ymm15
vmovapd [r8+18080], ymm5
read_lanes_23 13568, 11, 15, 5
vpsubq ymm5, ymm11, ymm14
vpsubq ymm5, ymm5, ymm13
vpsubq ymm11, ymm15, ymm0
vpsubq ymm11, ymm11, ymm12
vpaddq ymm5, ymm5, ymm11
vmovapd [r8+18112], ymm8
read_lanes_01 13824, 11, 15, 8
vpsubq ymm8, ymm11, ymm14
vmovapd [r8+18144], ymm7
read_lanes_01 6400, 11, 14, 7
vpsubq ymm7, ymm8, ymm11
vpsubq ymm0, ymm15, ymm0
vpsubq ymm0, ymm0, ymm13
vpaddq ymm0, ymm7, ymm0
vpaddq ymm0, ymm12, ymm0
read_lanes_23 10624, 7, 8, 11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm8, ymm9, ymm8
read_lanes_01 11136, 9, 10, 11
vpaddq ymm5, ymm5, ymm9
vpaddq ymm0, ymm0, ymm10
read_lanes_23 11136, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 11648, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm0, ymm0, ymm10
read_lanes_23 11648, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 11904, 9, 10, 11
vpaddq ymm5, ymm5, ymm9
vpsubq ymm0, ymm0, ymm10
read_lanes_23 11904, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 12160, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpaddq ymm0, ymm0, ymm10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm3, ymm8, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm3, [r8+18144]
vpsubq ymm3, ymm4, [r8+18112]
vpsubq ymm0, ymm0, [r8+18080]
write_lanes 14336, 1, 2, 3, 0, 4, 5, 7
read_lanes_23 13824, 0, 1, 2
vpsubq ymm0, ymm0, [r8+18048]
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm1, [r8+18048]
read_lanes_23 6400, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm14, ymm1
read_lanes_23 12160, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 12544, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 12800, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 13056, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, [r8+18144]
vpsubq ymm0, ymm0, [r8+18016]
vpsubq ymm1, ymm1, [r8+17984]
vmovapd ymm2, [r8+17952]
vmovapd ymm3, [r8+17920]
write_lanes 14592, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+14336], [r8+128]; call {estimate}
buffers [r8+896], [r8+14592], [r8+896]; call {estimate}
buffers [r8+1152], [r8+14336], [r8+128]; call {fold}
buffers [r8+128], [r8+14592], [r8+896]; call {fold}
// 44 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1728]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+1760]
write_lanes 2176, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+1696]
vmovapd ymm2, [rcx+rax+1216]
vmovapd ymm3, [rcx+rax+1376]
vmovapd ymm4, [rcx+rax+1536]
write_lanes 896, 1, 2, 3, 4, 5, 6, 7
write_lanes 1664, 3, 4, 0, 0, 5, 6, 7
vmovapd ymm3, [rcx+rax+1632]
vmovapd ymm4, [rcx+rax+1664]
write_lanes 1408, 3, 4, 1, 2, 5, 6, 7
read_lanes_23 384, 1, 2, 3
read_lanes_01 512, 1, 3, 4
write_lanes 1280, 2, 2, 1, 3, 4, 5, 6
read_lanes_23 512, 1, 2, 3
read_lanes_23 128, 3, 4, 5
read_lanes_01 1024, 5, 6, 7
write_lanes 1536, 1, 2, 3, 5, 7, 8, 9
read_lanes_23 1024, 1, 2, 3
write_lanes 1792, 6, 1, 2, 4, 3, 5, 7
vmovapd ymm1, [rcx+rax+1792]
write_lanes 1920, 0, 0, 0, 1, 2, 3, 4
write_lanes 2048, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+5376], [r8+0], [r8+896]; call {multiply}
buffers [r8+6144], [r8+256], [r8+896]; call {multiply}
buffers [r8+11136], [r8+384], [r8+896]; call {multiply}
buffers [r8+11648], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+11904], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+12160], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+13568], [r8+640], [r8+2048]; call {multiply}
buffers [r8+13824], [r8+768], [r8+2176]; call {multiply}
buffers [r8+14336], [r8+640], [r8+2304]; call {multiply}
buffers [r8+14592], [r8+768], [r8+2304]; call {multiply}
buffers [r8+14848], [r8+640], [r8+2176]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7936, 0, 1, 2
read_lanes_23 6912, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7936, 3, 4, 5
vpsubq ymm3, ymm3, ymm0
read_lanes_01 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm2, ymm3
vpsubq ymm4, ymm4, ymm0
vpsubq ymm4, ymm4, ymm6
read_lanes_01 4864, 7, 8, 9
vpsubq ymm7, ymm7, ymm2
vpsubq ymm7, ymm7, ymm5
vpaddq ymm4, ymm4, ymm7
vpsubq ymm7, ymm8, ymm0
read_lanes_23 4096, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_23 4864, 8, 10, 11
vpsubq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm7, ymm2
vpaddq ymm2, ymm5, ymm2
read_lanes_23 10880, 5, 6, 7
vpsubq ymm0, ymm0, ymm6
read_lanes_01 5120, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 5120, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm2, ymm2, ymm7
read_lanes_01 7168, 6, 7, 8
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
read_lanes_23 7168, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 7424, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm0, ymm0, ymm7
read_lanes_23 7424, 6, 7, 8
vpaddq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 8192, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 8192, 6, 7, 8
vpaddq ymm0, ymm0, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 8448, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 8448, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
read_lanes_01 11392, 6, 8, 10
vpsubq ymm6, ymm8, ymm7
vpsubq ymm6, ymm6, ymm9
read_lanes_23 11392, 8, 10, 11
vpsubq ymm8, ymm8, ymm7
read_lanes_01 4352, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm10, ymm10, ymm7
vpsubq ymm10, ymm10, ymm12
read_lanes_01 10880, 13, 14, 15
vpsubq ymm13, ymm13, ymm9
vpsubq ymm13, ymm13, ymm11
vpaddq ymm10, ymm10, ymm13
vpsubq ymm13, ymm14, ymm7
vmovapd [r8+17920], ymm2
read_lanes_23 4352, 14, 15, 2
vpsubq ymm2, ymm13, ymm14
vpsubq ymm5, ymm5, ymm9
vpsubq ymm5, ymm5, ymm12
vpaddq ymm2, ymm2, ymm5
vpaddq ymm2, ymm11, ymm2
read_lanes_01 5376, 5, 9, 11
vpsubq ymm5, ymm7, ymm5
read_lanes_23 13312, 7, 11, 12
vpsubq ymm6, ymm6, ymm7
vpsubq ymm7, ymm8, ymm11
read_lanes_01 7680, 8, 11, 12
vpaddq ymm8, ymm10, ymm8
vpaddq ymm2, ymm2, ymm11
vpsubq ymm5, ymm5, ymm9
read_lanes_23 7680, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 9856, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm2, ymm10
read_lanes_23 5376, 9, 10, 11
vpaddq ymm5, ymm5, ymm9
read_lanes_23 9856, 9, 11, 12
vpaddq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm11
read_lanes_01 10112, 9, 11, 12
vpaddq ymm8, ymm8, ymm9
vpsubq ymm2, ymm2, ymm11
vpaddq ymm5, ymm5, ymm10
read_lanes_23 10112, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 10368, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm2, ymm2, ymm10
read_lanes_01 5632, 9, 10, 11
vpsubq ymm9, ymm10, ymm15
read_lanes_23 4608, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
read_lanes_23 5632, 12, 13, 14
vmovapd [r8+17952], ymm7
vmovapd [r8+17984], ymm6
read_lanes_01 4608, 14, 7, 6
vpsubq ymm6, ymm12, ymm14
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm9, ymm6
vpsubq ymm9, ymm13, ymm15
vpsubq ymm9, ymm9, ymm11
read_lanes_01 5888, 11, 12, 13
vpsubq ymm11, ymm11, ymm14
vpsubq ymm10, ymm11, ymm10
vpaddq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
read_lanes_23 10368, 9, 10, 11
vpsubq ymm9, ymm15, ymm9
read_lanes_23 8704, 11, 12, 13
vpaddq ymm6, ymm6, ymm11
vpaddq ymm7, ymm7, ymm12
vpsubq ymm9, ymm9, ymm10
read_lanes_23 8960, 10, 11, 12
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm11
read_lanes_01 10624, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
read_lanes_23 9216, 10, 12, 13
vpaddq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm12
vpaddq ymm9, ymm9, ymm11
read_lanes_23 9472, 10, 11, 12
vpsubq ymm6, ymm6, ymm10
vpaddq ymm7, ymm7, ymm11
read_lanes_01 13312, 10, 11, 12
read_lanes_01 6144, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_23 6144, 12, 13, 14
vpaddq ymm10, ymm10, ymm12
vpaddq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm0
vpsubq ymm5, ymm10, ymm5
read_lanes_01 14080, 10, 12, 13
vpsubq ymm10, ymm10, ymm11
read_lanes_23 6400, 13, 14, 15
vpsubq ymm10, ymm10, ymm14
vmovapd [r8+18016], ymm4
vmovapd [r8+18048], ymm3
read_lanes_01 6400, 15, 4, 3
vpsubq ymm3, ymm12, ymm4
vpsubq ymm3, ymm3, ymm13
vpaddq ymm3, ymm10, ymm3
read_lanes_23 14080, 10, 12, 15
vpsubq ymm10, ymm10, ymm11
vmovapd [r8+18080], ymm1
read_lanes_01 6656, 11, 15, 1
vpsubq ymm1, ymm10, ymm11
vpsubq ymm4, ymm12, ymm4
vpsubq ymm4, ymm4, ymm14
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm13, ymm1
read_lanes_01 12544, 4, 10, 11
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm10
read_lanes_01 12800, 4, 10, 11
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm10
read_lanes_01 13056, 4, 10, 11
vpaddq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm10
read_lanes_01 11648, 4, 10, 11
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm10
vpsubq ymm3, ymm3, ymm8
vpsubq ymm1, ymm1, ymm2
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm7
read_lanes_23 11648, 4, 6, 7
vpsubq ymm4, ymm15, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_01 11904, 6, 7, 10
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm7
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm9
write_lanes 15104, 5, 3, 1, 0, 4, 6, 7
read_lanes_23 11904, 0, 1, 3
read_lanes_01 13568, 0, 3, 4
vpaddq ymm0, ymm1, ymm0
read_lanes_01 12160, 1, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_23 13568, 3, 5, 6
vpaddq ymm3, ymm4, ymm3
read_lanes_23 12160, 4, 6, 7
vpaddq ymm4, ymm4, ymm5
read_lanes_01 14336, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
read_lanes_23 14336, 7, 9, 10
vpaddq ymm10, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
read_lanes_01 13824, 10, 11, 12
vpaddq ymm5, ymm10, ymm5
vpaddq ymm6, ymm11, ymm6
read_lanes_23 13824, 10, 11, 12
vpaddq ymm7, ymm10, ymm7
vpaddq ymm9, ymm11, ymm9
read_lanes_01 14592, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpaddq ymm10, ymm12, ymm10
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
read_lanes_23 14592, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpaddq ymm12, ymm14, ymm12
vpaddq ymm14, ymm13, ymm13
vpaddq ymm13, ymm14, ymm13
vpaddq ymm0, ymm0, ymm10
vpaddq ymm1, ymm1, ymm11
vpaddq ymm3, ymm3, ymm12
vpaddq ymm4, ymm4, ymm13
write_lanes 15360, 0, 1, 3, 4, 10, 11, 12
vmovapd ymm0, [r8+18080]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+18048]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vmovapd ymm3, [r8+18016]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [r8+17920]
vpaddq ymm10, ymm4, ymm4
vpaddq ymm4, ymm10, ymm4
read_lanes_01 14848, 10, 11, 12
vpaddq ymm0, ymm0, ymm10
vpaddq ymm1, ymm1, ymm11
read_lanes_23 14848, 10, 11, 12
vpaddq ymm3, ymm3, ymm10
vpaddq ymm4, ymm4, ymm11
write_lanes 15616, 0, 1, 3, 4, 10, 11, 12
vpaddq ymm0, ymm5, [r8+17984]
vpaddq ymm1, ymm6, [r8+17952]
vpaddq ymm3, ymm8, ymm7
vpaddq ymm4, ymm2, ymm9
write_lanes 15872, 0, 1, 3, 4, 10, 11, 12
vmovapd ymm0, [r8+17984]
vpsubq ymm0, ymm0, ymm5
vmovapd ymm1, [r8+17952]
vpsubq ymm1, ymm1, ymm6
vpsubq ymm3, ymm8, ymm7
vpsubq ymm2, ymm2, ymm9
write_lanes 16128, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+15104], [r8+0]; call {estimate}
buffers [r8+256], [r8+15360], [r8+256]; call {estimate}
buffers [r8+384], [r8+15616], [r8+384]; call {estimate}
buffers [r8+512], [r8+15872], [r8+512]; call {estimate}
buffers [r8+640], [r8+16128], [r8+640]; call {estimate}
buffers [r8+768], [r8+15104], [r8+0]; call {fold}
buffers [r8+0], [r8+15360], [r8+256]; call {fold}
buffers [r8+256], [r8+15616], [r8+384]; call {fold}
buffers [r8+384], [r8+15872], [r8+512]; call {fold}
buffers [r8+512], [r8+16128], [r8+640]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1760]
vmovapd ymm1, [rcx+rax+1728]
write_lanes 2944, 0, 1, 1, 0, 2, 3, 4
read_lanes_01 128, 0, 1, 2
read_lanes_01 768, 2, 3, 4
read_lanes_23 768, 2, 4, 5
write_lanes 3072, 0, 1, 3, 2, 5, 6, 7
read_lanes_23 128, 5, 6, 7
write_lanes 2816, 4, 6, 4, 6, 5, 7, 8
read_lanes_01 1152, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
read_lanes_01 512, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
read_lanes_23 1152, 10, 11, 12
vaddpd ymm12, ymm4, ymm10
read_lanes_23 512, 13, 14, 15
vaddpd ymm15, ymm7, ymm13
vaddpd ymm4, ymm4, ymm11
vaddpd ymm7, ymm7, ymm14
vmovapd [r8+17920], ymm2
vaddpd ymm2, ymm5, ymm10
vmovapd [r8+17952], ymm3
vmovapd [r8+17984], ymm1
vmovapd [r8+18016], ymm0
write_lanes 640, 6, 12, 4, 2, 3, 1, 0
vaddpd ymm0, ymm8, ymm13
vmovapd [r8+18048], ymm12
write_lanes 896, 9, 15, 7, 0, 1, 3, 12
write_lanes 1664, 9, 15, 7, 0, 1, 3, 12
vaddpd ymm0, ymm5, ymm11
vaddpd ymm1, ymm8, ymm14
vaddpd ymm3, ymm10, ymm11
write_lanes 2688, 4, 2, 0, 3, 5, 7, 8
vaddpd ymm2, ymm13, ymm14
vmovapd ymm4, [r8+17984]
vaddpd ymm5, ymm4, [r8+18016]
read_lanes_01 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vmovapd ymm10, [r8+17952]
vaddpd ymm11, ymm10, [r8+18016]
write_lanes 1024, 0, 3, 5, 11, 12, 13, 14
read_lanes_23 0, 0, 3, 12
vaddpd ymm12, ymm7, ymm0
write_lanes 1280, 1, 2, 9, 12, 13, 14, 15
write_lanes 1920, 1, 2, 9, 12, 13, 14, 15
vmovapd ymm1, [r8+17920]
vaddpd ymm2, ymm1, [r8+18016]
vaddpd ymm7, ymm7, ymm3
vaddpd ymm9, ymm4, ymm10
write_lanes 2432, 5, 11, 2, 9, 12, 13, 14
vaddpd ymm5, ymm8, ymm0
vaddpd ymm4, ymm4, ymm1
vaddpd ymm8, ymm8, ymm3
vaddpd ymm1, ymm10, ymm1
write_lanes 1408, 2, 9, 4, 1, 10, 11, 12
vmovapd ymm2, [r8+18048]
write_lanes 2560, 4, 1, 6, 2, 9, 10, 11
vaddpd ymm0, ymm0, ymm3
write_lanes 1536, 7, 5, 8, 0, 1, 2, 3
write_lanes 2176, 7, 5, 8, 0, 1, 2, 3
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 384, 3, 4, 5
vaddpd ymm5, ymm0, ymm3
vaddpd ymm0, ymm0, ymm4
vaddpd ymm6, ymm1, ymm3
write_lanes 1792, 2, 5, 0, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm4
vaddpd ymm1, ymm3, ymm4
read_lanes_01 256, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 256, 5, 6, 7
vaddpd ymm7, ymm2, ymm5
write_lanes 2048, 0, 1, 4, 7, 8, 9, 10
vaddpd ymm0, ymm2, ymm6
vaddpd ymm1, ymm3, ymm5
vaddpd ymm2, ymm3, ymm6
vaddpd ymm3, ymm5, ymm6
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+640]; call {carry}
buffers [r8+1664]; call {carry}
buffers [r8+2688]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+2432]; call {carry}
buffers [r8+1408]; call {carry}
buffers [r8+2176]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+4096], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+4608], [r8+1152], [r8+512]; call {multiply}
buffers [r8+4864], [r8+3072], [r8+0]; call {multiply}
buffers [r8+5120], [r8+384], [r8+512]; call {multiply}
buffers [r8+5632], [r8+0], [r8+256]; call {multiply}
buffers [r8+5888], [r8+3072], [r8+384]; call {multiply}
buffers [r8+6144], [r8+1152], [r8+256]; call {multiply}
buffers [r8+6400], [r8+640], [r8+896]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7680], [r8+1408], [r8+1536]; call {multiply}
buffers [r8+7936], [r8+1664], [r8+1792]; call {multiply}
buffers [r8+8704], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+8960], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+9216], [r8+2432], [r8+1792]; call {multiply}
buffers [r8+9472], [r8+2560], [r8+2048]; call {multiply}
buffers [r8+9856], [r8+2688], [r8+2304]; call {multiply}
// 28 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6912, 0, 1, 2
read_lanes_23 10880, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 7168, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7424, 1, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lanes_23 8192, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_23 8448, 1, 2, 3
read_lanes_01 5376, 1, 3, 4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5376, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 4352, 2, 3, 4
read_lanes_23 10368, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm4
read_lanes_01 10624, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 13312, 3, 4, 5
read_lanes_01 11136, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
read_lanes_23 11136, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
read_lanes_23 11904, 3, 4, 5
read_lanes_23 12160, 4, 5, 6
vpaddq ymm3, ymm3, ymm5
read_lanes_01 4096, 4, 5, 6
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm5
read_lanes_23 4096, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm0, ymm6
vpaddq ymm5, ymm1, ymm4
write_lanes 10112, 2, 3, 0, 5, 6, 7, 8
vpsubq ymm0, ymm1, ymm4
read_lanes_23 6400, 1, 2, 3
read_lanes_01 4608, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4608, 3, 5, 6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 6656, 2, 6, 7
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
write_lanes 11392, 0, 1, 2, 3, 4, 6, 7
read_lanes_01 7680, 0, 1, 2
read_lanes_01 4864, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4864, 2, 4, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 11648, 5, 0, 1, 2, 3, 6, 7
read_lanes_23 7936, 0, 1, 2
read_lanes_01 5120, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5120, 2, 5, 6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 8704, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
write_lanes 12544, 4, 0, 1, 2, 3, 6, 7
read_lanes_01 8960, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5632, 2, 4, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 8960, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 12800, 5, 0, 1, 2, 3, 6, 7
read_lanes_23 9216, 0, 1, 2
read_lanes_01 5888, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5888, 2, 5, 6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 9472, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
write_lanes 13056, 4, 0, 1, 2, 3, 6, 7
read_lanes_01 9856, 0, 1, 2
read_lanes_01 6144, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6144, 2, 4, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 9856, 1, 6, 7
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 13568, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+640], [r8+10112], [r8+640]; call {estimate}
buffers [r8+896], [r8+11392], [r8+896]; call {estimate}
buffers [r8+1024], [r8+11648], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+12544], [r8+1280]; call {estimate}
buffers [r8+1408], [r8+12800], [r8+1408]; call {estimate}
buffers [r8+1536], [r8+13056], [r8+1536]; call {estimate}
buffers [r8+1664], [r8+10112], [r8+640]; call {fold}
buffers [r8+640], [r8+11392], [r8+896]; call {fold}
buffers [r8+896], [r8+11648], [r8+1024]; call {fold}
buffers [r8+1024], [r8+12544], [r8+1280]; call {fold}
buffers [r8+1280], [r8+12800], [r8+1408]; call {fold}
buffers [r8+1408], [r8+13056], [r8+1536]; call {fold}
buffers [r8+1536], [r8+13568], [r8+1536]; call {estimate}
buffers [r8+1792], [r8+13568], [r8+1536]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1088]
vmovapd ymm1, [rcx+rax+1120]
vmovapd ymm2, [rcx+rax+1152]
vmovapd ymm3, [rcx+rax+1184]
write_lanes 17536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+1216]
write_lanes 12416, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+1248]
write_lanes 2944, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm2, [rcx+rax+1280]
vmovapd ymm3, [rcx+rax+1312]
write_lanes 17792, 4, 5, 2, 3, 6, 7, 8
vmovapd ymm4, [rcx+rax+1344]
write_lanes 16512, 5, 2, 3, 4, 6, 7, 8
vmovapd ymm5, [rcx+rax+1376]
write_lanes 3200, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm2, [rcx+rax+1408]
vmovapd ymm3, [rcx+rax+1440]
vmovapd ymm4, [rcx+rax+1472]
write_lanes 16768, 5, 2, 3, 4, 6, 7, 8
vmovapd ymm5, [rcx+rax+1504]
write_lanes 3456, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm2, [rcx+rax+1536]
vmovapd ymm3, [rcx+rax+1568]
vmovapd ymm4, [rcx+rax+1600]
write_lanes 17024, 5, 2, 3, 4, 6, 7, 8
vmovapd ymm5, [rcx+rax+1632]
write_lanes 3712, 2, 3, 4, 5, 6, 7, 8
read_lanes_01 1664, 2, 3, 4
vmovapd ymm4, [rcx+rax+1664]
vmovapd ymm6, [rcx+rax+1696]
write_lanes 3968, 4, 3, 6, 0, 7, 8, 9
read_lanes_01 640, 7, 8, 9
write_lanes 17280, 5, 4, 7, 6, 9, 10, 11
write_lanes 2688, 7, 6, 0, 1, 4, 5, 9
read_lanes_01 768, 0, 1, 4
read_lanes_01 1152, 4, 5, 6
vaddpd ymm4, ymm0, ymm4
read_lanes_01 512, 6, 9, 10
vaddpd ymm6, ymm7, ymm6
vaddpd ymm5, ymm0, ymm5
vaddpd ymm9, ymm7, ymm9
read_lanes_23 1152, 10, 11, 12
vaddpd ymm10, ymm0, ymm10
read_lanes_23 512, 12, 13, 14
vaddpd ymm12, ymm7, ymm12
vaddpd ymm11, ymm0, ymm11
vmovapd [r8+17920], ymm1
write_lanes 1536, 4, 5, 10, 11, 14, 15, 1
vaddpd ymm1, ymm7, ymm13
write_lanes 1920, 6, 9, 12, 1, 4, 5, 7
write_lanes 2304, 6, 9, 12, 1, 4, 5, 7
write_lanes 2560, 0, 8, 8, 8, 1, 4, 5
read_lanes_23 640, 0, 1, 4
write_lanes 2816, 8, 8, 0, 0, 4, 5, 6
write_lanes 3072, 0, 0, 0, 1, 4, 5, 6
write_lanes 3328, 1, 1, 1, 1, 0, 4, 5
read_lanes_01 896, 0, 1, 4
write_lanes 3584, 0, 0, 0, 0, 4, 5, 6
read_lanes_01 128, 4, 5, 6
vaddpd ymm4, ymm2, ymm4
read_lanes_01 0, 6, 7, 8
vaddpd ymm6, ymm3, ymm6
vaddpd ymm5, ymm2, ymm5
vaddpd ymm7, ymm3, ymm7
vaddpd ymm8, ymm2, [r8+17920]
read_lanes_23 0, 9, 10, 11
vaddpd ymm9, ymm3, ymm9
read_lanes_23 768, 11, 12, 13
vaddpd ymm11, ymm2, ymm11
write_lanes 2048, 4, 5, 8, 11, 12, 13, 14
vaddpd ymm3, ymm3, ymm10
write_lanes 2176, 6, 7, 9, 3, 4, 5, 8
write_lanes 3840, 0, 2, 1, 1, 3, 4, 5
read_lanes_23 896, 0, 2, 3
write_lanes 9728, 1, 1, 1, 0, 3, 4, 5
write_lanes 16384, 0, 0, 0, 0, 1, 3, 4
write_lanes 16640, 2, 2, 2, 2, 0, 1, 3
read_lanes_01 1024, 0, 1, 3
write_lanes 16896, 2, 0, 0, 0, 3, 4, 5
read_lanes_23 1664, 2, 3, 4
read_lanes_01 384, 2, 4, 5
vaddpd ymm2, ymm3, ymm2
vaddpd ymm4, ymm3, ymm4
read_lanes_23 384, 5, 6, 7
vaddpd ymm5, ymm3, ymm5
vaddpd ymm6, ymm3, ymm6
write_lanes 2432, 2, 4, 5, 6, 7, 8, 9
write_lanes 17152, 0, 0, 3, 1, 2, 4, 5
write_lanes 17408, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 1024, 0, 1, 2
write_lanes 17664, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+4096], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+4352], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+5376], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+6912], [r8+3328], [r8+3456]; call {multiply}
buffers [r8+7168], [r8+3584], [r8+3712]; call {multiply}
buffers [r8+7424], [r8+3840], [r8+3968]; call {multiply}
buffers [r8+7680], [r8+9728], [r8+12416]; call {multiply}
buffers [r8+8192], [r8+16384], [r8+16512]; call {multiply}
buffers [r8+8448], [r8+16640], [r8+16768]; call {multiply}
buffers [r8+8960], [r8+16896], [r8+17024]; call {multiply}
buffers [r8+9856], [r8+17152], [r8+17280]; call {multiply}
buffers [r8+10112], [r8+17408], [r8+17536]; call {multiply}
buffers [r8+10368], [r8+17664], [r8+17792]; call {multiply}
buffers [r8+10624], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+10880], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+11136], [r8+2304], [r8+2432]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 10624, 0, 1, 2
read_lanes_01 4096, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 4608, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm4, ymm1
vpsubq ymm2, ymm2, ymm3
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 4352, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 5376, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5376, 3, 4, 5
vpaddq ymm2, ymm2, ymm4
read_lanes_01 6912, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 7168, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 7168, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 10880, 3, 4, 5
read_lanes_01 7424, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
read_lanes_01 4864, 5, 7, 8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm5, ymm4
read_lanes_23 7424, 5, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm7
read_lanes_01 7680, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_23 7680, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
read_lanes_01 8192, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 8448, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_23 8448, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_01 8960, 6, 7, 8
vpaddq ymm5, ymm5, ymm7
read_lanes_23 8960, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 6144, 3, 4, 5
write_lanes 11392, 4, 2, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+11392], [r8+512]; call {estimate}
buffers [r8+640], [r8+11392], [r8+512]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1088]
vmovapd ymm1, [rcx+rax+1120]
vmovapd ymm2, [rcx+rax+1152]
vmovapd ymm3, [rcx+rax+1184]
write_lanes 16512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+1216]
write_lanes 3200, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1248]
vmovapd ymm2, [rcx+rax+1280]
vmovapd ymm3, [rcx+rax+1312]
write_lanes 16768, 4, 1, 2, 3, 5, 6, 7
vmovapd ymm4, [rcx+rax+1344]
write_lanes 3456, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1376]
vmovapd ymm2, [rcx+rax+1408]
vmovapd ymm3, [rcx+rax+1440]
write_lanes 17024, 4, 1, 2, 3, 5, 6, 7
vmovapd ymm5, [rcx+rax+1472]
write_lanes 3712, 1, 2, 3, 5, 6, 7, 8
vmovapd ymm6, [rcx+rax+1504]
write_lanes 2432, 2, 3, 5, 6, 7, 8, 9
vmovapd ymm2, [rcx+rax+1536]
vmovapd ymm3, [rcx+rax+1568]
write_lanes 17280, 5, 6, 2, 3, 7, 8, 9
vmovapd ymm5, [rcx+rax+1600]
write_lanes 3968, 6, 2, 3, 5, 7, 8, 9
vmovapd ymm6, [rcx+rax+1632]
write_lanes 2688, 2, 3, 5, 6, 7, 8, 9
read_lanes_23 1664, 2, 3, 7
vmovapd ymm7, [rcx+rax+1664]
vmovapd ymm8, [rcx+rax+1696]
write_lanes 2944, 7, 2, 8, 0, 9, 10, 11
write_lanes 17536, 5, 6, 7, 2, 0, 9, 10
write_lanes 12416, 6, 7, 3, 8, 0, 5, 9
read_lanes_01 768, 0, 5, 6
read_lanes_01 1152, 6, 7, 8
vaddpd ymm6, ymm0, ymm6
vaddpd ymm7, ymm0, ymm7
read_lanes_01 1664, 8, 9, 10
read_lanes_01 128, 10, 11, 12
vaddpd ymm10, ymm8, ymm10
read_lanes_01 0, 12, 13, 14
vaddpd ymm12, ymm9, ymm12
vaddpd ymm11, ymm8, ymm11
vaddpd ymm13, ymm9, ymm13
vaddpd ymm5, ymm8, ymm5
vmovapd [r8+17920], ymm0
read_lanes_23 0, 14, 15, 0
vaddpd ymm0, ymm9, ymm14
read_lanes_23 768, 14, 4, 1
vaddpd ymm1, ymm8, ymm14
vmovapd [r8+17952], ymm8
write_lanes 1536, 10, 11, 5, 1, 4, 14, 8
vaddpd ymm1, ymm9, ymm15
write_lanes 512, 12, 13, 0, 1, 4, 5, 8
read_lanes_01 384, 0, 1, 4
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm3, ymm1
read_lanes_23 384, 4, 5, 8
vaddpd ymm4, ymm3, ymm4
vaddpd ymm3, ymm3, ymm5
write_lanes 1920, 0, 1, 4, 3, 5, 8, 10
read_lanes_23 1024, 0, 1, 3
write_lanes 2048, 6, 7, 0, 1, 3, 4, 5
write_lanes 2304, 1, 1, 1, 1, 0, 3, 4
read_lanes_01 1280, 0, 1, 3
write_lanes 2560, 0, 0, 0, 0, 3, 4, 5
read_lanes_01 256, 3, 4, 5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm2, ymm4
vmovapd ymm5, [rcx+rax+1344]
vmovapd ymm6, [rcx+rax+1376]
write_lanes 2176, 3, 4, 5, 6, 7, 8, 10
read_lanes_23 256, 5, 6, 7
vaddpd ymm5, ymm2, ymm5
vaddpd ymm2, ymm2, ymm6
write_lanes 896, 3, 4, 5, 2, 6, 7, 8
write_lanes 2816, 0, 9, 1, 1, 2, 3, 4
read_lanes_23 1280, 0, 2, 3
write_lanes 3072, 1, 1, 1, 0, 3, 4, 5
write_lanes 3328, 0, 0, 0, 0, 1, 3, 4
write_lanes 3584, 2, 2, 2, 2, 0, 1, 3
read_lanes_01 1408, 0, 1, 3
write_lanes 3840, 2, 0, 0, 0, 3, 4, 5
vmovapd ymm2, [r8+17952]
write_lanes 9728, 0, 0, 2, 1, 3, 4, 5
write_lanes 16384, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 1408, 0, 1, 2
write_lanes 16640, 0, 0, 0, 0, 2, 3, 4
write_lanes 16896, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 1792, 0, 2, 3
write_lanes 17152, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r8+17920]
write_lanes 17408, 0, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+2048]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+11392], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+11648], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+11904], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+12160], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+12544], [r8+3328], [r8+3456]; call {multiply}
buffers [r8+12800], [r8+3584], [r8+3712]; call {multiply}
buffers [r8+13056], [r8+3840], [r8+3968]; call {multiply}
buffers [r8+13312], [r8+9728], [r8+12416]; call {multiply}
buffers [r8+13568], [r8+16384], [r8+16512]; call {multiply}
buffers [r8+13824], [r8+16640], [r8+16768]; call {multiply}
buffers [r8+14080], [r8+16896], [r8+17024]; call {multiply}
buffers [r8+14336], [r8+17152], [r8+17280]; call {multiply}
buffers [r8+14592], [r8+17408], [r8+17536]; call {multiply}
buffers [r8+14848], [r8+512], [r8+896]; call {multiply}
buffers [r8+15104], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+15360], [r8+2048], [r8+2176]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 10624, 0, 1, 2
read_lanes_01 4096, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4608, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6400, 5, 6, 7
read_lanes_01 4608, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm8
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm6, ymm7
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm8, ymm1
read_lanes_01 4352, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_01 5376, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 5376, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 6912, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 7424, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_23 10880, 2, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_23 4864, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
read_lanes_23 6656, 7, 8, 9
read_lanes_01 4864, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm2, ymm2, ymm7
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm8, ymm9
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm10, ymm3
read_lanes_01 7680, 4, 5, 6
vpaddq ymm2, ymm2, ymm5
read_lanes_23 7680, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_23 8192, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_23 8448, 4, 5, 6
vpaddq ymm2, ymm2, ymm5
read_lanes_01 8960, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_01 9856, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 11136, 2, 3, 4
read_lanes_23 9856, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 5120, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm4
read_lanes_01 10112, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
read_lanes_01 10368, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_23 15360, 4, 5, 6
vpaddq ymm3, ymm3, ymm5
read_lanes_01 11392, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
read_lanes_01 11648, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm5
read_lanes_01 14848, 4, 5, 6
read_lanes_01 11904, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
read_lanes_01 5632, 5, 7, 8
vpsubq ymm4, ymm4, ymm5
read_lanes_23 11904, 5, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm4, ymm7
read_lanes_23 12160, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
read_lanes_01 12544, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_01 12800, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_01 13056, 6, 7, 8
vpaddq ymm5, ymm5, ymm7
read_lanes_23 13056, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm4
write_lanes 15616, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+15616], [r8+0]; call {estimate}
buffers [r8+128], [r8+15616], [r8+0]; call {fold}
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1120]
vmovapd ymm1, [rcx+rax+1152]
vmovapd ymm2, [rcx+rax+1184]
vmovapd ymm3, [rcx+rax+1216]
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1248]
vmovapd ymm1, [rcx+rax+1280]
vmovapd ymm2, [rcx+rax+1312]
vmovapd ymm3, [rcx+rax+1344]
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1376]
vmovapd ymm1, [rcx+rax+1408]
vmovapd ymm2, [rcx+rax+1440]
vmovapd ymm3, [rcx+rax+1472]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1504]
vmovapd ymm1, [rcx+rax+1536]
vmovapd ymm2, [rcx+rax+1568]
vmovapd ymm3, [rcx+rax+1600]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1632]
vmovapd ymm1, [rcx+rax+1664]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 768, 0, 1, 2
read_lanes_23 1152, 1, 2, 3
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
read_lanes_23 1664, 2, 3, 4
read_lanes_23 256, 3, 4, 5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm4
vmovapd ymm4, [rcx+rax+1696]
vmovapd ymm5, [rcx+rax+1088]
write_lanes 384, 3, 2, 4, 5, 6, 7, 8
read_lanes_01 1792, 2, 3, 4
write_lanes 0, 1, 0, 3, 3, 2, 4, 5
read_lanes_23 1792, 0, 1, 2
write_lanes 512, 3, 3, 3, 0, 2, 4, 5
write_lanes 1024, 0, 0, 0, 0, 2, 3, 4
write_lanes 1408, 1, 1, 1, 1, 0, 2, 3
read_lanes_01 640, 0, 2, 3
write_lanes 1920, 1, 0, 0, 0, 2, 3, 4
write_lanes 2176, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+4096], [r8+512], [r8+896]; call {multiply}
buffers [r8+4352], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r8+1408], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+5376], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+6400], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 11136, 0, 1, 2
read_lanes_23 9856, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
read_lanes_01 5120, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 11136, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
read_lanes_23 5120, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_01 7936, 8, 9, 10
vpsubq ymm8, ymm8, ymm2
vpsubq ymm8, ymm8, ymm3
vpaddq ymm4, ymm4, ymm8
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm6
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10112, 2, 3, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 10112, 2, 3, 5
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_23 10368, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 15360, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
read_lanes_01 11392, 3, 4, 5
vpsubq ymm1, ymm1, ymm4
read_lanes_23 11392, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 11648, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 11904, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
read_lanes_01 14848, 3, 5, 6
vpsubq ymm3, ymm5, ymm4
read_lanes_01 5632, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm5, ymm3
read_lanes_23 14848, 7, 8, 9
vpsubq ymm7, ymm7, ymm4
read_lanes_23 5632, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
read_lanes_23 8704, 11, 12, 13
vpsubq ymm11, ymm11, ymm5
vpsubq ymm11, ymm11, ymm6
vpaddq ymm7, ymm7, ymm11
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm10
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm9
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm6, ymm4
read_lanes_01 12160, 5, 6, 8
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm7, ymm6
read_lanes_23 12160, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
read_lanes_01 12544, 6, 7, 8
vpsubq ymm3, ymm3, ymm7
read_lanes_23 12544, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 12800, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_01 13056, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_23 13056, 6, 7, 8
vpsubq ymm3, ymm3, ymm7
read_lanes_01 13312, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm4
read_lanes_01 15104, 3, 4, 5
read_lanes_23 13312, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
read_lanes_01 5888, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm7, ymm4
read_lanes_23 15104, 9, 10, 11
vpsubq ymm9, ymm9, ymm5
read_lanes_23 5888, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
read_lanes_01 9216, 13, 14, 15
vpsubq ymm13, ymm13, ymm7
vpsubq ymm13, ymm13, ymm8
vpaddq ymm9, ymm9, ymm13
vpsubq ymm10, ymm10, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm7, ymm14, ymm7
vpsubq ymm7, ymm7, ymm11
vpaddq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm5, ymm5, ymm6
read_lanes_01 13568, 6, 8, 10
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm8
read_lanes_23 13568, 6, 8, 10
vpaddq ymm6, ymm9, ymm6
vpaddq ymm7, ymm7, ymm8
read_lanes_01 13824, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm3, ymm9
read_lanes_23 13824, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 14080, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 14080, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm9
read_lanes_01 14336, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 14336, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpaddq ymm3, ymm3, ymm9
read_lanes_01 14592, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 14592, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
read_lanes_01 15360, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lanes_01 6144, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm9
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
read_lanes_01 6400, 13, 14, 15
vpsubq ymm13, ymm13, ymm9
vmovapd [r8+17920], ymm7
vmovapd [r8+17952], ymm6
read_lanes_23 6144, 15, 7, 6
vpsubq ymm6, ymm13, ymm15
vmovapd [r8+17984], ymm4
vmovapd [r8+18016], ymm3
read_lanes_23 9472, 13, 4, 3
vpsubq ymm3, ymm13, ymm11
vpsubq ymm3, ymm3, ymm12
vpaddq ymm3, ymm6, ymm3
vpsubq ymm6, ymm14, ymm9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm15
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm12, ymm4
read_lanes_23 6400, 6, 7, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm7, ymm8, ymm7
read_lanes_01 4096, 8, 9, 11
vpsubq ymm8, ymm10, ymm8
vpaddq ymm3, ymm3, ymm9
read_lanes_23 4096, 9, 10, 11
vpaddq ymm4, ymm4, ymm9
vpsubq ymm6, ymm6, ymm10
read_lanes_01 4352, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 4352, 9, 10, 11
vpsubq ymm3, ymm3, ymm9
vpsubq ymm4, ymm4, ymm10
read_lanes_01 4608, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_23 4608, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm3, ymm3, ymm10
read_lanes_01 4864, 9, 10, 11
vpsubq ymm4, ymm4, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_23 4864, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 5376, 9, 10, 11
vpsubq ymm3, ymm3, ymm9
vpaddq ymm4, ymm4, ymm10
vpaddq ymm5, ymm5, ymm6
write_lanes 6656, 1, 2, 0, 5, 6, 9, 10
vpaddq ymm0, ymm7, [r8+18016]
vpaddq ymm1, ymm8, [r8+17984]
vpaddq ymm2, ymm3, [r8+17952]
vpaddq ymm3, ymm4, [r8+17920]
write_lanes 6912, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+6656], [r8+0]; call {estimate}
buffers [r8+256], [r8+6912], [r8+256]; call {estimate}
buffers [r8+384], [r8+6656], [r8+0]; call {fold}
buffers [r8+0], [r8+6912], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+352], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+416], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+160], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+224], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+288], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+32], ymm0
vmovapd [r9+rax+64], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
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
                    56, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+32]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 2, 3, 1, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+32]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 128, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+2688]
vmovapd ymm1, [rcx+rax+2624]
vmovapd ymm3, [rcx+rax+2592]
write_lanes 384, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512], [r8+256], [r8+384]; call {multiply}
buffers [r8+768], [r8+0], [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+480]
vaddpd ymm4, ymm2, [r9+rax+32]
vpsubq ymm4, ymm4, ymm2
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r9+rax+0]
vpsubq ymm2, ymm4, ymm2
read_lanes_01 512, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
write_lanes 1024, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 512, 2, 4, 5
write_lanes 1024, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1024], [r8+0]; call {estimate}
buffers [r8+128], [r8+1024], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 128, 0, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2592]
vmovapd ymm1, [rcx+rax+2624]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lanes_23 512, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1024, 2, 4, 5
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 768, 2, 4, 5
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 768, 3, 4, 5
vpsubq ymm4, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
write_lanes 1280, 0, 2, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+256], [r8+1280], [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 128, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 256, 2, 3, 4
read_lanes_01 256, 4, 5, 6
write_lanes 0, 0, 1, 2, 4, 6, 7, 8
write_lanes 1664, 2, 5, 5, 5, 0, 1, 6
write_lanes 384, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+512], [r8+0], [r8+384]; call {multiply}
buffers [r8+768], [r8+1536], [r8+1664]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1024], [r8+0]; call {estimate}
buffers [r8+128], [r8+1024], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+64], ymm0
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 60 products in 15 calls, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 5]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    232, ["r9" = p.as_mut_ptr()],
                    r"
// 60 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+32]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+64]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+96]
write_lanes 512, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+128]
write_lanes 768, 0, 0, 0, 1, 2, 3, 4
write_lanes 1024, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [r9+rax+192]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+224]
write_lanes 1408, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
write_lanes 1536, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+288]
write_lanes 1664, 0, 0, 0, 1, 2, 3, 4
write_lanes 1792, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [r9+rax+352]
write_lanes 1920, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+384]
write_lanes 2048, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+416]
write_lanes 2176, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+448]
write_lanes 2304, 0, 0, 0, 1, 2, 3, 4
write_lanes 2432, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+1920]
vmovapd ymm1, [rcx+rax+1952]
vmovapd ymm2, [rcx+rax+1984]
vmovapd ymm3, [rcx+rax+2016]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2048]
vmovapd ymm1, [rcx+rax+2080]
vmovapd ymm2, [rcx+rax+2112]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2176]
vmovapd ymm1, [rcx+rax+2208]
vmovapd ymm2, [rcx+rax+2240]
vmovapd ymm3, [rcx+rax+2272]
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2304]
vmovapd ymm1, [rcx+rax+2336]
vmovapd ymm2, [rcx+rax+2368]
vmovapd ymm3, [rcx+rax+2400]
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2432]
vmovapd ymm1, [rcx+rax+2464]
vmovapd ymm2, [rcx+rax+2496]
vmovapd ymm3, [rcx+rax+2528]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+2560], [r8+0], [r8+128]; call {multiply}
buffers [r8+2816], [r8+256], [r8+384]; call {multiply}
buffers [r8+3072], [r8+512], [r8+640]; call {multiply}
buffers [r8+3328], [r8+768], [r8+896]; call {multiply}
buffers [r8+3584], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+128]; call {multiply}
buffers [r8+4096], [r8+1408], [r8+384]; call {multiply}
buffers [r8+4352], [r8+1536], [r8+640]; call {multiply}
buffers [r8+4608], [r8+1664], [r8+896]; call {multiply}
buffers [r8+4864], [r8+1792], [r8+1152]; call {multiply}
buffers [r8+5120], [r8+1920], [r8+128]; call {multiply}
buffers [r8+5376], [r8+2048], [r8+384]; call {multiply}
buffers [r8+5632], [r8+2176], [r8+640]; call {multiply}
buffers [r8+5888], [r8+2304], [r8+896]; call {multiply}
buffers [r8+6144], [r8+2432], [r8+1152]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 2560, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2816, 2, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2816, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_23 2560, 4, 6, 7
vpsubq ymm4, ymm5, ymm4
read_lanes_01 3072, 5, 7, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm2, ymm2, ymm7
read_lanes_23 3072, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 3328, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 3328, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 3584, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vmovapd ymm6, [rcx+160]
vpsubq ymm3, ymm6, ymm3
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3584, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
write_lanes 6400, 1, 3, 4, 5, 7, 9, 10
vpsubq ymm1, ymm2, ymm8
vaddpd ymm2, ymm0, [r9+rax+160]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 3840, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
read_lanes_01 4096, 3, 5, 7
vpaddq ymm2, ymm2, ymm5
read_lanes_23 4096, 5, 7, 8
vpaddq ymm4, ymm4, ymm5
read_lanes_23 3840, 5, 8, 9
vpsubq ymm5, ymm7, ymm5
read_lanes_01 4352, 7, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm3, ymm3, ymm9
read_lanes_23 4352, 8, 9, 10
vpsubq ymm2, ymm2, ymm8
vpaddq ymm4, ymm4, ymm9
read_lanes_01 4608, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_23 4608, 8, 9, 10
vpsubq ymm3, ymm3, ymm8
vpaddq ymm2, ymm2, ymm9
read_lanes_01 4864, 8, 9, 10
vpaddq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 4864, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm3, ymm9
vaddpd ymm8, ymm0, [r9+rax+320]
vpsubq ymm0, ymm8, ymm0
read_lanes_01 5120, 8, 9, 10
vpaddq ymm0, ymm8, ymm0
read_lanes_01 5376, 8, 10, 11
vpaddq ymm0, ymm0, ymm10
read_lanes_23 5376, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
read_lanes_23 5120, 10, 12, 13
vpsubq ymm10, ymm11, ymm10
read_lanes_01 5632, 11, 13, 14
vpsubq ymm11, ymm11, ymm12
vpaddq ymm8, ymm8, ymm13
read_lanes_23 5632, 12, 13, 14
vpsubq ymm0, ymm0, ymm12
vpaddq ymm9, ymm9, ymm13
read_lanes_01 5888, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm13
read_lanes_23 5888, 12, 13, 14
vpsubq ymm8, ymm8, ymm12
vpaddq ymm0, ymm0, ymm13
read_lanes_01 6144, 12, 13, 14
vpaddq ymm9, ymm9, ymm12
vpsubq ymm9, ymm6, ymm9
vpsubq ymm10, ymm10, ymm13
read_lanes_23 6144, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm8, ymm13
write_lanes 7168, 10, 11, 8, 8, 12, 13, 14
vpsubq ymm2, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
write_lanes 6656, 1, 2, 4, 5, 8, 10, 11
vpsubq ymm1, ymm6, ymm7
vpsubq ymm2, ymm6, ymm3
write_lanes 6912, 1, 2, 0, 9, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lanes_23 2816, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_23 2560, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
read_lanes_01 3072, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 3072, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpaddq ymm1, ymm1, ymm6
read_lanes_01 3328, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 3328, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_01 3584, 5, 6, 7
vpaddq ymm1, ymm1, ymm5
vmovapd ymm5, [rcx+160]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm3, ymm3, ymm6
read_lanes_23 3584, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
write_lanes 6400, 0, 1, 3, 4, 6, 8, 9
vpsubq ymm0, ymm2, ymm7
read_lanes_01 3840, 1, 2, 3
read_lanes_01 4096, 3, 4, 6
vpaddq ymm1, ymm1, ymm4
read_lanes_23 4096, 4, 6, 7
vpaddq ymm2, ymm2, ymm4
read_lanes_23 3840, 4, 7, 8
vpsubq ymm4, ymm6, ymm4
read_lanes_01 4352, 6, 8, 9
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm8
read_lanes_23 4352, 7, 8, 9
vpsubq ymm1, ymm1, ymm7
vpaddq ymm2, ymm2, ymm8
read_lanes_01 4608, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
vpaddq ymm6, ymm6, ymm8
read_lanes_23 4608, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpaddq ymm1, ymm1, ymm8
read_lanes_01 4864, 7, 8, 9
vpaddq ymm2, ymm2, ymm7
vpsubq ymm4, ymm4, ymm8
read_lanes_23 4864, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_01 5120, 7, 8, 9
read_lanes_01 5376, 9, 10, 11
vpaddq ymm7, ymm7, ymm10
read_lanes_23 5376, 10, 11, 12
vpaddq ymm8, ymm8, ymm10
read_lanes_23 5120, 10, 12, 13
vpsubq ymm10, ymm11, ymm10
read_lanes_01 5632, 11, 13, 14
vpsubq ymm11, ymm11, ymm12
vpaddq ymm9, ymm9, ymm13
read_lanes_23 5632, 12, 13, 14
vpsubq ymm7, ymm7, ymm12
vpaddq ymm8, ymm8, ymm13
read_lanes_01 5888, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm13
read_lanes_23 5888, 12, 13, 14
vpsubq ymm9, ymm9, ymm12
vpaddq ymm7, ymm7, ymm13
read_lanes_01 6144, 12, 13, 14
vpaddq ymm8, ymm8, ymm12
vpsubq ymm8, ymm5, ymm8
vpsubq ymm10, ymm10, ymm13
read_lanes_23 6144, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm9, ymm9, ymm13
write_lanes 7168, 10, 11, 9, 9, 12, 13, 14
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm5, ymm4
write_lanes 6656, 0, 1, 2, 4, 9, 10, 11
vpsubq ymm0, ymm5, ymm6
vpsubq ymm1, ymm5, ymm3
write_lanes 6912, 0, 1, 7, 8, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+6400], [r8+0]; call {estimate}
buffers [r8+128], [r8+6656], [r8+128]; call {estimate}
buffers [r8+256], [r8+6912], [r8+256]; call {estimate}
buffers [r8+384], [r8+7168], [r8+384]; call {estimate}
buffers [r8+512], [r8+6400], [r8+0]; call {fold}
buffers [r8+0], [r8+6656], [r8+128]; call {fold}
buffers [r8+128], [r8+6912], [r8+256]; call {fold}
buffers [r8+256], [r8+7168], [r8+384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+224], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+352], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+416], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+448], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 70 products in 18 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 5],
            slope: &mut [Element; 5],
            p: &[[Element; 5]; 2],
            q: &[[Element; 5]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    230, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+32]
vmovapd ymm2, [r9+rax+64]
vmovapd ymm3, [r9+rax+96]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+128]
write_lanes 1920, 3, 4, 4, 4, 5, 6, 7
write_lanes 1664, 4, 0, 1, 2, 5, 6, 7
vmovapd ymm5, [r12+rax+0]
vsubpd ymm5, ymm5, [r11+rax+0]
vmovapd ymm6, [r12+rax+32]
vsubpd ymm6, ymm6, [r11+rax+32]
vmovapd ymm7, [r12+rax+64]
vsubpd ymm7, ymm7, [r11+rax+64]
vmovapd ymm8, [r12+rax+96]
vsubpd ymm8, ymm8, [r11+rax+96]
write_lanes 1280, 5, 6, 7, 8, 9, 10, 11
vmovapd ymm9, [r12+rax+128]
vsubpd ymm9, ymm9, [r11+rax+128]
vaddpd ymm10, ymm0, ymm1
vaddpd ymm11, ymm5, ymm6
vaddpd ymm12, ymm0, ymm2
vaddpd ymm13, ymm5, ymm7
vaddpd ymm14, ymm0, ymm3
vaddpd ymm15, ymm5, ymm8
vmovapd [r8+7296], ymm8
vaddpd ymm8, ymm1, ymm2
write_lanes 128, 10, 12, 14, 8, 2, 3, 1
vaddpd ymm1, ymm6, ymm7
vmovapd [r8+7328], ymm12
write_lanes 0, 11, 13, 15, 1, 2, 3, 12
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm5, ymm9
vmovapd ymm2, [r9+rax+96]
vaddpd ymm3, ymm2, [r9+rax+32]
write_lanes 896, 14, 8, 0, 3, 5, 11, 12
vaddpd ymm5, ymm6, [r8+7296]
vaddpd ymm8, ymm4, [r9+rax+32]
vaddpd ymm6, ymm6, ymm9
vaddpd ymm11, ymm2, [r9+rax+64]
write_lanes 384, 0, 3, 8, 11, 12, 13, 14
vaddpd ymm0, ymm7, [r8+7296]
write_lanes 256, 1, 5, 6, 0, 3, 12, 13
vaddpd ymm0, ymm4, [r9+rax+64]
vaddpd ymm1, ymm7, ymm9
vaddpd ymm2, ymm2, ymm4
write_lanes 1152, 8, 11, 0, 2, 3, 4, 5
vmovapd ymm3, [r8+7328]
write_lanes 640, 0, 2, 10, 3, 4, 5, 6
vaddpd ymm0, ymm9, [r8+7296]
vmovapd ymm2, [r12+rax+160]
vsubpd ymm2, ymm2, [r11+rax+160]
vmovapd ymm3, [r12+rax+192]
vsubpd ymm3, ymm3, [r11+rax+192]
vmovapd ymm4, [r12+rax+224]
vsubpd ymm4, ymm4, [r11+rax+224]
write_lanes 1536, 9, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [r12+rax+256]
vsubpd ymm5, ymm5, [r11+rax+256]
vmovapd ymm6, [r12+rax+288]
vsubpd ymm6, ymm6, [r11+rax+288]
write_lanes 1792, 5, 6, 6, 6, 7, 8, 9
vaddpd ymm7, ymm2, ymm3
vaddpd ymm8, ymm2, ymm4
write_lanes 512, 1, 0, 7, 8, 9, 10, 11
vaddpd ymm0, ymm2, ymm5
vaddpd ymm1, ymm3, ymm4
vaddpd ymm2, ymm2, ymm6
vaddpd ymm7, ymm3, ymm5
write_lanes 768, 0, 1, 2, 7, 8, 9, 10
vaddpd ymm0, ymm3, ymm6
vaddpd ymm1, ymm4, ymm5
vaddpd ymm2, ymm4, ymm6
vaddpd ymm3, ymm5, ymm6
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+2304], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+2560], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+2816], [r8+0], [r8+128]; call {multiply}
buffers [r8+3072], [r8+256], [r8+384]; call {multiply}
buffers [r8+3328], [r8+512], [r8+640]; call {multiply}
buffers [r8+3584], [r8+768], [r8+896]; call {multiply}
buffers [r8+3840], [r8+1024], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm1
read_lanes_01 3328, 1, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm4, ymm1
vpsubq ymm3, ymm5, ymm4
vpsubq ymm3, ymm3, ymm2
write_lanes 4096, 0, 1, 3, 2, 4, 5, 6
read_lanes_01 3840, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 2560, 2, 4, 5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 3840, 1, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 4352, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+4096], [r8+0]; call {estimate}
buffers [r8+128], [r8+4352], [r8+128]; call {estimate}
buffers [r8+256], [r8+4096], [r8+0]; call {fold}
buffers [r8+0], [r8+4352], [r8+128]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 128, 0, 0, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+rax+1696]
vmovapd ymm3, [rcx+rax+1088]
vmovapd ymm4, [rcx+rax+1120]
vmovapd ymm5, [rcx+rax+1152]
write_lanes 384, 2, 3, 4, 5, 6, 7, 8
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1184]
vmovapd ymm2, [rcx+rax+1216]
vmovapd ymm3, [rcx+rax+1248]
vmovapd ymm4, [rcx+rax+1280]
write_lanes 640, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [rcx+rax+1312]
vmovapd ymm2, [rcx+rax+1344]
vmovapd ymm3, [rcx+rax+1376]
vmovapd ymm4, [rcx+rax+1408]
write_lanes 896, 0, 2, 3, 4, 5, 6, 7
read_lanes_23 256, 0, 2, 3
write_lanes 768, 1, 1, 0, 0, 3, 4, 5
vmovapd ymm1, [rcx+rax+1440]
vmovapd ymm3, [rcx+rax+1472]
vmovapd ymm4, [rcx+rax+1504]
vmovapd ymm5, [rcx+rax+1536]
write_lanes 1152, 1, 3, 4, 5, 6, 7, 8
write_lanes 1024, 0, 0, 0, 2, 1, 3, 4
write_lanes 1280, 2, 2, 2, 2, 0, 1, 3
vmovapd ymm0, [rcx+rax+1568]
vmovapd ymm1, [rcx+rax+1600]
vmovapd ymm2, [rcx+rax+1632]
vmovapd ymm3, [rcx+rax+1664]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 0, 1, 2
write_lanes 1536, 0, 0, 0, 0, 2, 3, 4
write_lanes 1664, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 2, 3
write_lanes 1792, 1, 1, 0, 0, 3, 4, 5
write_lanes 1920, 0, 0, 0, 2, 1, 3, 4
write_lanes 4608, 2, 2, 2, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+3840], [r8+128], [r8+384]; call {multiply}
buffers [r8+4096], [r8+512], [r8+640]; call {multiply}
buffers [r8+4352], [r8+768], [r8+896]; call {multiply}
buffers [r8+4736], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+4992], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+5248], [r8+1536], [r8+384]; call {multiply}
buffers [r8+5504], [r8+1664], [r8+640]; call {multiply}
buffers [r8+5760], [r8+1792], [r8+896]; call {multiply}
buffers [r8+6016], [r8+1920], [r8+1152]; call {multiply}
buffers [r8+6272], [r8+4608], [r8+1408]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 2048, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_23 2816, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm6, ymm6, ymm5
vpsubq ymm7, ymm7, ymm3
vpsubq ymm7, ymm7, ymm4
vpaddq ymm6, ymm6, ymm7
read_lanes_01 3072, 7, 8, 9
vpsubq ymm7, ymm7, ymm2
read_lanes_01 2304, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 3840, 4, 5, 7
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_23 3840, 4, 5, 7
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm6, ymm5
read_lanes_01 4096, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_23 4096, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 4352, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_23 4352, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_01 4736, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 4736, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_01 4992, 5, 6, 7
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 4992, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
write_lanes 6528, 2, 0, 1, 4, 5, 7, 8
vpaddq ymm0, ymm3, ymm6
read_lanes_23 3328, 1, 2, 3
vpsubq ymm1, ymm1, ymm10
read_lanes_23 2304, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lanes_01 3584, 5, 6, 7
vpsubq ymm5, ymm5, ymm10
read_lanes_01 2560, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm4
vpaddq ymm5, ymm5, ymm6
read_lanes_23 3584, 6, 9, 11
vpsubq ymm6, ymm6, ymm10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 5248, 4, 6, 7
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm1, ymm6
read_lanes_23 5248, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_01 5504, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 5504, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_01 5760, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 5760, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 6016, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 6016, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_01 6272, 6, 7, 8
vpaddq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
write_lanes 6784, 0, 4, 1, 2, 6, 7, 8
read_lanes_23 6272, 0, 1, 2
vpsubq ymm0, ymm5, ymm0
vpaddq ymm1, ymm3, ymm1
write_lanes 7040, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+6528], [r8+0]; call {estimate}
buffers [r8+128], [r8+6784], [r8+128]; call {estimate}
buffers [r8+256], [r8+7040], [r8+256]; call {estimate}
buffers [r8+384], [r8+6528], [r8+0]; call {fold}
buffers [r8+0], [r8+6784], [r8+128]; call {fold}
buffers [r8+128], [r8+7040], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+32], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r10+rax+96], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 140 products in 35 calls, and 36 reductions in 10.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 5],
            slope: &[Element; 5],
            p: &mut [[Element; 5]; 2],
            q: &[[Element; 5]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    234, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+32]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+96]
vmovapd ymm3, [r9+rax+128]
write_lanes 1664, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r10+rax+64]
vmovapd ymm5, [r10+rax+96]
vmovapd ymm6, [r10+rax+128]
vmovapd ymm7, [r9+rax+0]
write_lanes 1408, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [r10+rax+32]
vaddpd ymm9, ymm8, [r10+rax+0]
vaddpd ymm10, ymm7, ymm0
vaddpd ymm11, ymm4, [r10+rax+0]
vaddpd ymm12, ymm7, ymm1
vaddpd ymm13, ymm5, [r10+rax+0]
vaddpd ymm14, ymm7, ymm2
vaddpd ymm15, ymm8, ymm4
write_lanes 0, 9, 11, 13, 15, 4, 2, 8
vaddpd ymm2, ymm0, ymm1
write_lanes 128, 10, 12, 14, 2, 4, 8, 9
vaddpd ymm4, ymm6, [r10+rax+0]
vaddpd ymm8, ymm7, ymm3
vaddpd ymm9, ymm5, [r10+rax+32]
vaddpd ymm11, ymm0, [r9+rax+96]
vaddpd ymm13, ymm6, [r10+rax+32]
vaddpd ymm14, ymm0, ymm3
vaddpd ymm15, ymm5, [r10+rax+64]
vmovapd [r8+7424], ymm12
write_lanes 256, 4, 9, 13, 15, 7, 0, 12
vaddpd ymm0, ymm1, [r9+rax+96]
write_lanes 896, 2, 11, 14, 0, 4, 7, 9
write_lanes 384, 8, 11, 14, 0, 2, 4, 7
vaddpd ymm0, ymm6, [r10+rax+64]
vaddpd ymm2, ymm1, ymm3
vaddpd ymm4, ymm5, ymm6
vaddpd ymm5, ymm3, [r9+rax+96]
vmovapd ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+32]
write_lanes 1152, 2, 5, 6, 7, 8, 9, 11
vmovapd ymm6, [r8+7424]
write_lanes 640, 2, 5, 10, 6, 7, 8, 9
vmovapd ymm2, [r12+rax+0]
vsubpd ymm2, ymm2, [r11+rax+0]
vmovapd ymm5, [r9+rax+96]
write_lanes 1280, 1, 5, 3, 2, 6, 7, 8
vmovapd ymm1, [r12+rax+32]
vsubpd ymm1, ymm1, [r11+rax+32]
vmovapd ymm3, [r12+rax+64]
vsubpd ymm3, ymm3, [r11+rax+64]
vmovapd ymm5, [r12+rax+96]
vsubpd ymm5, ymm5, [r11+rax+96]
vmovapd ymm6, [r12+rax+128]
vsubpd ymm6, ymm6, [r11+rax+128]
write_lanes 1536, 1, 3, 5, 6, 7, 8, 9
vaddpd ymm7, ymm2, ymm1
vaddpd ymm2, ymm2, ymm3
write_lanes 512, 0, 4, 7, 2, 8, 9, 10
vaddpd ymm0, ymm1, ymm3
vaddpd ymm2, ymm1, ymm5
vaddpd ymm1, ymm1, ymm6
vaddpd ymm4, ymm3, ymm5
write_lanes 768, 0, 2, 1, 4, 7, 8, 9
vaddpd ymm0, ymm3, ymm6
vaddpd ymm1, ymm5, ymm6
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+32]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1792], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+2048], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+2304], [r8+0], [r8+128]; call {multiply}
buffers [r8+2560], [r8+256], [r8+384]; call {multiply}
buffers [r8+2816], [r8+512], [r8+640]; call {multiply}
buffers [r8+3072], [r8+768], [r8+896]; call {multiply}
buffers [r8+3328], [r8+1024], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_23 3328, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1792, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1792, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm1
read_lanes_01 2816, 1, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm4, ymm1
vpsubq ymm3, ymm5, ymm4
vpsubq ymm3, ymm3, ymm2
write_lanes 3584, 0, 1, 3, 2, 4, 5, 6
read_lanes_23 3072, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2048, 2, 4, 5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 3328, 1, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 3840, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+3584], [r8+0]; call {estimate}
buffers [r8+128], [r8+3840], [r8+128]; call {estimate}
buffers [r8+256], [r8+3584], [r8+0]; call {fold}
buffers [r8+0], [r8+3840], [r8+128]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd ymm2, [rcx+rax+1696]
vmovapd ymm3, [rcx+rax+1088]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 256, 0, 1, 4
write_lanes 512, 0, 0, 0, 1, 4, 5, 6
write_lanes 768, 1, 1, 1, 1, 4, 5, 6
vmovapd ymm1, [rcx+rax+1120]
vmovapd ymm4, [rcx+rax+1152]
vmovapd ymm5, [rcx+rax+1184]
vmovapd ymm6, [rcx+rax+1216]
write_lanes 640, 1, 4, 5, 6, 7, 8, 9
vmovapd ymm1, [rcx+rax+1248]
vmovapd ymm4, [rcx+rax+1280]
vmovapd ymm5, [rcx+rax+1312]
vmovapd ymm6, [rcx+rax+1344]
write_lanes 896, 1, 4, 5, 6, 7, 8, 9
read_lanes_23 256, 1, 4, 5
write_lanes 1024, 1, 1, 1, 1, 5, 6, 7
vmovapd ymm5, [rcx+rax+1376]
vmovapd ymm6, [rcx+rax+1408]
vmovapd ymm7, [rcx+rax+1440]
vmovapd ymm8, [rcx+rax+1472]
write_lanes 1152, 5, 6, 7, 8, 9, 10, 11
vmovapd ymm7, [rcx+rax+1504]
write_lanes 4480, 5, 6, 8, 7, 9, 10, 11
write_lanes 1280, 1, 4, 4, 4, 5, 6, 8
vmovapd ymm1, [rcx+rax+1536]
vmovapd ymm5, [rcx+rax+1568]
vmovapd ymm6, [rcx+rax+1600]
write_lanes 1408, 7, 1, 5, 6, 8, 9, 10
vmovapd ymm6, [rcx+rax+1632]
vmovapd ymm7, [rcx+rax+1664]
write_lanes 4736, 1, 5, 6, 7, 8, 9, 10
write_lanes 1664, 6, 7, 2, 3, 1, 5, 8
vmovapd ymm1, [r12+rax+0]
vsubpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r12+rax+96]
vsubpd ymm2, ymm2, [r11+rax+96]
vmovapd ymm3, [r12+rax+128]
vsubpd ymm3, ymm3, [r11+rax+128]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 128, 2, 1, 0, 0, 3, 5, 6
read_lanes_01 0, 0, 1, 2
write_lanes 1536, 4, 4, 0, 0, 2, 3, 5
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
write_lanes 4224, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 4352, 0, 0, 0, 0, 2, 3, 4
write_lanes 4608, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+128]; call {carry}
buffers [r8+3584], [r8+512], [r8+640]; call {multiply}
buffers [r8+3840], [r8+768], [r8+896]; call {multiply}
buffers [r8+4864], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+5120], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+5376], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+5632], [r8+4096], [r8+640]; call {multiply}
buffers [r8+5888], [r8+4224], [r8+896]; call {multiply}
buffers [r8+6144], [r8+4352], [r8+4480]; call {multiply}
buffers [r8+6400], [r8+4608], [r8+4736]; call {multiply}
buffers [r8+6656], [r8+128], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 3328, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1792, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_23 2304, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm6, ymm6, ymm5
vpsubq ymm7, ymm7, ymm3
vpsubq ymm7, ymm7, ymm4
vpaddq ymm6, ymm6, ymm7
read_lanes_01 2560, 7, 8, 9
vpsubq ymm7, ymm7, ymm2
read_lanes_23 1792, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 6656, 4, 5, 7
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3584, 4, 5, 7
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm6, ymm5
read_lanes_23 3584, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_01 3840, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 3840, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 4864, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_23 4864, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_01 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 5120, 5, 6, 7
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 5376, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
write_lanes 6912, 2, 0, 1, 4, 5, 7, 8
vpaddq ymm0, ymm3, ymm6
read_lanes_23 2816, 1, 2, 3
vpsubq ymm1, ymm1, ymm10
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 6656, 4, 5, 6
vpsubq ymm4, ymm5, ymm10
read_lanes_23 2048, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
read_lanes_01 3072, 6, 7, 8
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 5376, 3, 4, 5
vpsubq ymm3, ymm10, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 5632, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 5888, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
read_lanes_23 5888, 4, 5, 6
vpsubq ymm2, ymm2, ymm5
read_lanes_01 6144, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm5
read_lanes_23 6144, 4, 5, 6
vpsubq ymm2, ymm2, ymm5
read_lanes_01 6400, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm5
read_lanes_23 6400, 4, 5, 6
vpaddq ymm2, ymm2, ymm5
write_lanes 7168, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+6912], [r8+128]; call {estimate}
buffers [r8+256], [r8+7168], [r8+256]; call {estimate}
buffers [r8+384], [r8+6912], [r8+128]; call {fold}
buffers [r8+128], [r8+7168], [r8+256]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
read_lanes_01 384, 0, 2, 3
write_lanes 256, 1, 0, 0, 0, 3, 4, 5
write_lanes 640, 2, 0, 2, 0, 1, 3, 4
read_lanes_23 384, 1, 3, 4
vmovapd ymm4, [rcx+rax+1600]
write_lanes 512, 4, 0, 2, 1, 5, 6, 7
write_lanes 896, 2, 1, 2, 1, 0, 4, 5
read_lanes_01 128, 0, 4, 5
write_lanes 768, 2, 3, 1, 0, 4, 5, 6
write_lanes 1152, 1, 3, 3, 0, 2, 4, 5
write_lanes 1024, 3, 1, 0, 3, 2, 4, 5
write_lanes 1280, 0, 3, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+2304], [r8+256], [r8+512]; call {multiply}
buffers [r8+2560], [r8+640], [r8+768]; call {multiply}
buffers [r8+3328], [r8+896], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+1152], [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3328, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 3584, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_23 3584, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 3840, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256], [r8+3840], [r8+256]; call {estimate}
buffers [r8+512], [r8+3840], [r8+256]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1696]
vmovapd ymm1, [rcx+rax+1088]
vmovapd ymm2, [rcx+rax+1120]
vmovapd ymm3, [rcx+rax+1152]
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1184]
vmovapd ymm1, [rcx+rax+1216]
vmovapd ymm2, [rcx+rax+1248]
vmovapd ymm3, [rcx+rax+1280]
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1312]
vmovapd ymm1, [rcx+rax+1344]
vmovapd ymm2, [rcx+rax+1376]
vmovapd ymm3, [rcx+rax+1408]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1440]
vmovapd ymm1, [rcx+rax+1472]
vmovapd ymm2, [rcx+rax+1504]
vmovapd ymm3, [rcx+rax+1536]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1568]
vmovapd ymm1, [rcx+rax+1600]
vmovapd ymm2, [rcx+rax+1632]
vmovapd ymm3, [rcx+rax+1664]
write_lanes 1664, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 512, 0, 1, 2
write_lanes 256, 0, 0, 0, 0, 2, 3, 4
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 512, 0, 2, 3
write_lanes 1024, 1, 1, 0, 0, 3, 4, 5
write_lanes 1280, 0, 0, 0, 2, 1, 3, 4
write_lanes 1536, 2, 2, 2, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+3584], [r8+256], [r8+640]; call {multiply}
buffers [r8+3840], [r8+768], [r8+896]; call {multiply}
buffers [r8+4864], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+5120], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+5376], [r8+1536], [r8+1664]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_01 2560, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_23 2560, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
read_lanes_01 3328, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 3584, 4, 5, 6
vpsubq ymm0, ymm0, ymm5
read_lanes_23 3584, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm5
read_lanes_01 3840, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_23 3840, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 4864, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_23 4864, 4, 5, 6
vpaddq ymm0, ymm0, ymm5
read_lanes_01 5120, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm5
read_lanes_23 5120, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_01 5376, 4, 5, 6
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 5376, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
vmovapd ymm4, [r12+rax+32]
vaddpd ymm4, ymm4, [r11+rax+32]
vaddpd ymm4, ymm4, [rcx+480]
vpsubq ymm4, ymm4, [rcx+480]
vpsubq ymm0, ymm0, ymm4
vmovapd ymm4, [r12+rax+64]
vaddpd ymm4, ymm4, [r11+rax+64]
vaddpd ymm4, ymm4, [rcx+480]
vpsubq ymm4, ymm4, [rcx+480]
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r12+rax+96]
vaddpd ymm4, ymm4, [r11+rax+96]
vaddpd ymm4, ymm4, [rcx+480]
vpsubq ymm4, ymm4, [rcx+480]
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r12+rax+128]
vaddpd ymm4, ymm4, [r11+rax+128]
vaddpd ymm4, ymm4, [rcx+480]
vpsubq ymm4, ymm4, [rcx+480]
vpsubq ymm3, ymm3, ymm4
write_lanes 6912, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_23 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_01 2560, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_23 2560, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
read_lanes_01 3328, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 3584, 4, 5, 6
vpsubq ymm0, ymm0, ymm5
read_lanes_23 3584, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm5
read_lanes_01 3840, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_23 3840, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 4864, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_23 4864, 4, 5, 6
vpaddq ymm0, ymm0, ymm5
read_lanes_01 5120, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm5
read_lanes_23 5120, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_01 5376, 4, 5, 6
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 5376, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
write_lanes 6912, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256], [r8+6912], [r8+256]; call {estimate}
buffers [r8+512], [r8+6912], [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 0, 2, 3
read_lanes_01 128, 3, 4, 5
write_lanes 896, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 512, 4, 5, 6
vmovapd ymm6, [r11+rax+32]
vsubpd ymm4, ymm6, ymm4
vmovapd ymm6, [r11+rax+64]
vsubpd ymm5, ymm6, ymm5
read_lanes_23 512, 6, 7, 8
vmovapd ymm8, [r11+rax+96]
vsubpd ymm6, ymm8, ymm6
vmovapd ymm8, [r11+rax+128]
vsubpd ymm7, ymm8, ymm7
write_lanes 768, 4, 5, 6, 7, 8, 9, 10
vaddpd ymm1, ymm1, ymm3
vaddpd ymm4, ymm4, ymm7
vaddpd ymm8, ymm0, ymm2
vaddpd ymm9, ymm5, ymm6
vaddpd ymm0, ymm0, ymm3
vaddpd ymm5, ymm5, ymm7
vaddpd ymm2, ymm2, ymm3
write_lanes 640, 1, 8, 0, 2, 3, 10, 11
vaddpd ymm0, ymm6, ymm7
write_lanes 256, 4, 9, 5, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+2560], [r8+768], [r8+896]; call {multiply}
buffers [r8+3328], [r8+256], [r8+640]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6656, 0, 1, 2
read_lanes_23 1792, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3072, 1, 2, 3
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 5632, 1, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lanes_23 5888, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_23 6400, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 2, 3
read_lanes_01 3584, 1, 3, 4
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4864, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_23 5120, 2, 3, 4
vpaddq ymm1, ymm1, ymm3
vmovapd ymm2, [r12+rax+0]
vaddpd ymm2, ymm2, [r11+rax+0]
vaddpd ymm2, ymm2, [rcx+480]
vpsubq ymm2, ymm2, [rcx+480]
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3328, 2, 3, 4
read_lanes_01 2560, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
read_lanes_23 2560, 4, 6, 7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
read_lanes_23 3328, 3, 7, 8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm4, ymm3
write_lanes 5376, 0, 1, 2, 3, 5, 8, 9
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm6
write_lanes 6912, 0, 6, 6, 6, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_01 6656, 0, 1, 2
read_lanes_23 1792, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3072, 1, 2, 3
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 5632, 1, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lanes_23 5888, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_23 6400, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 2, 3
read_lanes_01 3584, 1, 3, 4
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3840, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4864, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_23 5120, 2, 3, 4
vpaddq ymm1, ymm1, ymm3
read_lanes_01 3328, 2, 3, 4
read_lanes_01 2560, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
read_lanes_23 2560, 4, 6, 7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
read_lanes_23 3328, 3, 7, 8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm4, ymm3
write_lanes 5376, 0, 1, 2, 3, 5, 8, 9
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm6
write_lanes 6912, 0, 6, 6, 6, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256], [r8+5376], [r8+256]; call {estimate}
buffers [r8+640], [r8+6912], [r8+640]; call {estimate}
buffers [r8+768], [r8+5376], [r8+256]; call {fold}
buffers [r8+256], [r8+6912], [r8+640]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1696]
vmovapd ymm1, [rcx+rax+1088]
vmovapd ymm2, [rcx+rax+1120]
vmovapd ymm3, [rcx+rax+1152]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1184]
vmovapd ymm1, [rcx+rax+1216]
vmovapd ymm2, [rcx+rax+1248]
vmovapd ymm3, [rcx+rax+1280]
write_lanes 1664, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1312]
vmovapd ymm1, [rcx+rax+1344]
vmovapd ymm2, [rcx+rax+1376]
vmovapd ymm3, [rcx+rax+1408]
write_lanes 4224, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+1440]
vmovapd ymm1, [rcx+rax+1472]
vmovapd ymm2, [rcx+rax+1504]
vmovapd ymm3, [rcx+rax+1536]
write_lanes 4480, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [rcx+rax+1568]
vmovapd ymm2, [rcx+rax+1600]
vmovapd ymm3, [rcx+rax+1632]
vmovapd ymm4, [rcx+rax+1664]
write_lanes 4736, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 768, 1, 2, 3
vmovapd ymm1, [r11+rax+0]
vsubpd ymm1, ymm1, ymm2
read_lanes_01 512, 2, 3, 4
vmovapd ymm4, [r11+rax+32]
vsubpd ymm2, ymm4, ymm2
vmovapd ymm4, [r11+rax+64]
vsubpd ymm3, ymm4, ymm3
read_lanes_23 512, 4, 5, 6
vmovapd ymm6, [r11+rax+96]
vsubpd ymm4, ymm6, ymm4
vmovapd ymm6, [r11+rax+128]
vsubpd ymm5, ymm6, ymm5
read_lanes_01 384, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm1, ymm2
read_lanes_23 384, 10, 11, 12
vaddpd ymm12, ymm6, ymm10
vaddpd ymm13, ymm1, ymm3
vaddpd ymm14, ymm6, ymm11
vaddpd ymm15, ymm1, ymm4
vaddpd ymm10, ymm7, ymm10
vmovapd [r8+7424], ymm4
vmovapd [r8+7456], ymm11
write_lanes 896, 8, 12, 14, 10, 4, 0, 11
vaddpd ymm0, ymm2, ymm3
write_lanes 640, 9, 13, 15, 0, 3, 4, 8
read_lanes_01 128, 0, 3, 4
vaddpd ymm0, ymm6, ymm0
vaddpd ymm3, ymm1, ymm5
vaddpd ymm4, ymm7, [r8+7456]
vmovapd ymm5, [rcx+rax+1440]
write_lanes 1152, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm2, [r8+7424]
read_lanes_23 0, 2, 4, 5
write_lanes 1024, 3, 0, 2, 1, 4, 5, 6
read_lanes_23 768, 0, 1, 2
write_lanes 1280, 0, 0, 0, 0, 2, 3, 4
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 256, 0, 2, 3
write_lanes 4096, 1, 1, 0, 0, 3, 4, 5
write_lanes 4352, 0, 0, 0, 2, 1, 3, 4
write_lanes 4608, 2, 2, 2, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+640]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+3072], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+3328], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+3584], [r8+4096], [r8+4224]; call {multiply}
buffers [r8+3840], [r8+4352], [r8+4480]; call {multiply}
buffers [r8+4864], [r8+4608], [r8+4736]; call {multiply}
buffers [r8+5120], [r8+640], [r8+896]; call {multiply}
buffers [r8+5376], [r8+1024], [r8+1152]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2816, 0, 1, 2
read_lanes_23 1792, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_01 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm1, ymm0
read_lanes_01 5632, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5888, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5376, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5120, 1, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2560, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm4, ymm3
read_lanes_23 5120, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
read_lanes_23 2560, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm4
vpsubq ymm7, ymm7, ymm5
vpaddq ymm6, ymm6, ymm7
read_lanes_01 5376, 7, 10, 11
vpsubq ymm7, ymm7, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 3072, 5, 7, 8
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm7
read_lanes_23 3072, 5, 7, 8
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm7
read_lanes_01 3328, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 3328, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 3584, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3584, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 3840, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 3840, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm2, ymm2, ymm7
read_lanes_01 4864, 6, 7, 8
vpaddq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 4864, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
vmovapd ymm6, [rcx+480]
vaddpd ymm7, ymm6, [r11+rax+160]
vpsubq ymm7, ymm7, ymm6
vpsubq ymm2, ymm2, ymm7
vaddpd ymm7, ymm6, [r11+rax+192]
vpsubq ymm7, ymm7, ymm6
vpsubq ymm1, ymm1, ymm7
vaddpd ymm7, ymm6, [r11+rax+224]
vpsubq ymm7, ymm7, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 6144, 0, 2, 1, 3, 7, 8, 9
vaddpd ymm0, ymm6, [r11+rax+256]
vpsubq ymm0, ymm0, ymm6
vpsubq ymm0, ymm5, ymm0
vaddpd ymm1, ymm6, [r11+rax+288]
vpsubq ymm1, ymm1, ymm6
vpsubq ymm1, ymm4, ymm1
write_lanes 6400, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_23 2816, 0, 1, 2
read_lanes_23 1792, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_01 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm1, ymm0
read_lanes_01 5632, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5888, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5376, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5120, 1, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2560, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm4, ymm3
read_lanes_23 5120, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
read_lanes_23 2560, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm4
vpsubq ymm7, ymm7, ymm5
vpaddq ymm6, ymm6, ymm7
read_lanes_01 5376, 7, 10, 11
vpsubq ymm7, ymm7, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 3072, 5, 7, 8
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm7
read_lanes_23 3072, 5, 7, 8
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm7
read_lanes_01 3328, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 3328, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 3584, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3584, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 3840, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 3840, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm2, ymm2, ymm7
read_lanes_01 4864, 6, 7, 8
vpaddq ymm1, ymm1, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 4864, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
write_lanes 6144, 0, 2, 1, 3, 6, 7, 8
write_lanes 6400, 5, 4, 4, 4, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+6144], [r8+0]; call {estimate}
buffers [r8+256], [r8+6400], [r8+256]; call {estimate}
buffers [r8+384], [r8+6144], [r8+0]; call {fold}
buffers [r8+0], [r8+6400], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r11+rax+256], ymm0
vmovapd [r11+rax+288], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+32], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r11+rax+160], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r11+rax+192], ymm0
vmovapd [r11+rax+224], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r11+rax+32], ymm0
vmovapd [r11+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r11+rax+96], ymm0
vmovapd [r11+rax+128], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r11+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 22 products in 6 calls, and 19 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 10],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 5]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    80, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+32]
vmovapd ymm1, [r11+rax+160]
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+288]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
vmulpd ymm1, ymm0, [rcx+2560]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 0, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+2592]
vmovapd ymm1, [rcx+rax+2624]
write_lanes 128, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+512], [r8+0], [r8+128]; call {multiply}
buffers [r8+768], [r8+256], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [rcx+rax+2656]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 512, 3, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vaddpd ymm6, ymm0, [rcx+rax+2592]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm0, ymm5, ymm0
read_lanes_01 768, 5, 6, 7
write_lanes 1024, 3, 4, 0, 5, 7, 8, 9
vpsubq ymm0, ymm2, ymm6
read_lanes_23 768, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 1280, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_23 512, 0, 1, 2
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 512, 2, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm4, ymm4, ymm3
read_lanes_01 768, 5, 6, 7
write_lanes 1024, 2, 3, 4, 5, 7, 8, 9
vpsubq ymm2, ymm1, ymm6
read_lanes_23 768, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 1280, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1024], [r8+0]; call {estimate}
buffers [r8+128], [r8+1280], [r8+128]; call {estimate}
buffers [r8+256], [r8+1024], [r8+0]; call {fold}
buffers [r8+0], [r8+1280], [r8+128]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r10+rax+32]
vmovapd ymm1, [r11+rax+96]
vmovapd ymm2, [r11+rax+128]
write_lanes 1792, 1, 2, 0, 0, 3, 4, 5
read_lanes_23 256, 1, 2, 3
vmovapd ymm3, [r11+rax+224]
vmovapd ymm4, [r11+rax+256]
write_lanes 1920, 1, 1, 3, 4, 5, 6, 7
read_lanes_01 0, 3, 4, 5
vsubpd ymm4, ymm2, ymm3
vaddpd ymm5, ymm2, ymm3
read_lanes_01 256, 6, 7, 8
vmovapd ymm8, [rcx+rax+2592]
write_lanes 384, 5, 0, 8, 6, 9, 10, 11
vmulpd ymm0, ymm2, [rcx+1824]
write_lanes 128, 4, 0, 7, 4, 5, 6, 8
vsubpd ymm0, ymm3, ymm2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+32]
vmovapd ymm4, [r11+rax+64]
write_lanes 1536, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [rcx+rax+1856]
write_lanes 1664, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+128]; call {carry}
buffers [r8+768], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+1024], [r8+1792], [r8+1920]; call {multiply}
buffers [r8+1280], [r8+128], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [rcx+rax+2688]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1280, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 768, 2, 3, 4
read_lanes_01 1024, 2, 4, 5
read_lanes_01 1280, 5, 6, 7
write_lanes 2304, 3, 2, 4, 6, 5, 7, 8
read_lanes_01 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
read_lanes_23 1024, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 2048, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 768, 2, 3, 4
read_lanes_01 1024, 2, 4, 5
read_lanes_01 1280, 5, 6, 7
write_lanes 2304, 3, 2, 4, 6, 5, 7, 8
read_lanes_01 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
read_lanes_23 1024, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 2048, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+2048], [r8+128]; call {estimate}
buffers [r8+384], [r8+2304], [r8+384]; call {estimate}
buffers [r8+1536], [r8+2048], [r8+128]; call {fold}
buffers [r8+128], [r8+2304], [r8+384]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r10+rax+32]
read_lanes_01 1536, 1, 2, 3
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 256, 0, 2, 3
write_lanes 1664, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+512], [r8+384], [r8+1664]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_01 512, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_23 768, 2, 3, 4
write_lanes 1024, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+256], [r8+1024], [r8+256]; call {estimate}
buffers [r8+384], [r8+1024], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+32], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+224], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+rax+288], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+32], ymm0
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+64], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+160], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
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
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    68, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+64]
write_lanes 128, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+2560]
vmulpd ymm3, ymm2, [r10+rax+32]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256], [r8+0], [r8+128]; call {multiply}
// 4 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+128], [r8+256], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r10+rax+32]
vmovapd ymm1, [r10+rax+64]
vmovapd ymm2, [rcx+rax+2592]
vmovapd ymm3, [rcx+rax+2688]
write_lanes 512, 1, 2, 3, 2, 4, 5, 6
read_lanes_01 128, 1, 3, 4
read_lanes_23 128, 1, 4, 5
write_lanes 0, 0, 3, 1, 4, 5, 6, 7
vmovapd ymm0, [r10+rax+32]
write_lanes 640, 1, 4, 1, 0, 3, 5, 6
vmovapd ymm1, [rcx+rax+2624]
write_lanes 768, 1, 1, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+896], [r8+0], [r8+512]; call {multiply}
buffers [r8+1152], [r8+640], [r8+768]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_23 896, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1152, 2, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
write_lanes 1664, 2, 2, 2, 2, 5, 6, 7
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
read_lanes_01 256, 2, 3, 4
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 1152, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 1408, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1408], [r8+0]; call {estimate}
buffers [r8+512], [r8+1664], [r8+512]; call {estimate}
buffers [r8+640], [r8+1408], [r8+0]; call {fold}
buffers [r8+0], [r8+1664], [r8+512]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
write_lanes 1920, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 640, 2, 3, 4
write_lanes 2048, 2, 2, 2, 2, 4, 5, 6
read_lanes_01 0, 2, 4, 5
vsubpd ymm4, ymm3, ymm2
vaddpd ymm2, ymm3, ymm2
read_lanes_01 128, 5, 6, 7
write_lanes 768, 2, 0, 5, 1, 6, 7, 8
vmulpd ymm1, ymm3, [rcx+1824]
write_lanes 512, 4, 1, 4, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+256], [r8+1920], [r8+2048]; call {multiply}
buffers [r8+896], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 896, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 896, 1, 2, 3
read_lanes_01 256, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_01 0, 3, 4, 5
read_lanes_23 640, 4, 5, 6
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+480]
vpsubq ymm3, ymm3, [rcx+480]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_23 896, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 896, 1, 2, 3
read_lanes_01 256, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+160]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1152], [r8+0]; call {estimate}
buffers [r8+128], [r8+1152], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2720]
vmovapd [r9+rax+64], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+32], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+rax+64], ymm0
vmovapd [r9+rax+0], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r9+rax+32], ymm0
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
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
                    36, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+32]
vmovapd ymm1, [r11+rax+0]
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256], [r8+0], [r8+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [r10+rax+32]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 512, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+128], [r8+512], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 128, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+32]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
write_lanes 768, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256], [r8+0], [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 256, 1, 2, 3
write_lanes 512, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+768], [r8+512], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 128, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+64]
write_lanes 0, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 768, 0, 1, 2
write_lanes 896, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256], [r8+0], [r8+896]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+896], [r8+512], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 128, 2, 3, 4
vmovapd ymm4, [r10+rax+32]
vmovapd ymm5, [r10+rax+64]
write_lanes 0, 3, 1, 4, 5, 6, 7, 8
read_lanes_23 896, 1, 3, 4
write_lanes 1024, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+256], [r8+0], [r8+1024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 512, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+896], [r8+512], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 128, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2720]
vmovapd [r9+rax+32], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
read_lanes_01 896, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+32], ymm1
read_lanes_23 896, 0, 1, 2
vmovapd [r10+rax+64], ymm0
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 121 products in 31 calls, and 37 reductions in 10.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 10],
            line: &[Element; 3],
            at: &[[Element; 5]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    362, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+32]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+64]
write_lanes 256, 1, 1, 0, 0, 2, 3, 4
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+96]
vmovapd ymm1, [r11+rax+128]
vmovapd ymm2, [r11+rax+160]
vmovapd ymm3, [r11+rax+192]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+224]
vmovapd ymm1, [r11+rax+256]
vmovapd ymm2, [r11+rax+288]
write_lanes 640, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+1856]
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+32]
vmovapd ymm3, [r11+rax+64]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+768], [r8+0], [r8+128]; call {multiply}
buffers [r8+1024], [r8+256], [r8+384]; call {multiply}
buffers [r8+1280], [r8+512], [r8+640]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
read_lanes_01 1280, 1, 3, 4
read_lanes_23 1280, 3, 4, 5
write_lanes 1536, 2, 1, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+1536], [r8+0]; call {estimate}
buffers [r8+128], [r8+1792], [r8+128]; call {estimate}
buffers [r8+256], [r8+1536], [r8+0]; call {fold}
buffers [r8+0], [r8+1792], [r8+128]; call {fold}
// 27 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
vmovapd ymm2, [r9+rax+160]
vmovapd ymm3, [r9+rax+192]
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+224]
vmovapd ymm5, [r9+rax+256]
vmovapd ymm6, [r9+rax+288]
write_lanes 3072, 4, 5, 6, 6, 7, 8, 9
read_lanes_01 256, 7, 8, 9
read_lanes_23 256, 9, 10, 11
read_lanes_01 0, 11, 12, 13
write_lanes 2944, 8, 9, 10, 11, 13, 14, 15
read_lanes_23 0, 13, 14, 15
write_lanes 3200, 12, 13, 14, 14, 15, 6, 5
vaddpd ymm5, ymm0, [r9+rax+32]
vaddpd ymm6, ymm7, ymm8
vaddpd ymm15, ymm1, [r9+rax+32]
vmovapd [r8+11264], ymm6
vaddpd ymm6, ymm7, ymm9
vmovapd [r8+11296], ymm5
vaddpd ymm5, ymm0, ymm1
vmovapd [r8+11328], ymm7
vaddpd ymm7, ymm8, ymm9
vmovapd [r8+11360], ymm9
vaddpd ymm9, ymm2, ymm3
vmovapd [r8+11392], ymm8
vaddpd ymm8, ymm10, ymm11
vaddpd ymm1, ymm2, ymm4
vmovapd [r8+11424], ymm14
vmovapd [r8+11456], ymm11
write_lanes 512, 15, 5, 9, 1, 0, 14, 11
vaddpd ymm0, ymm10, ymm12
write_lanes 640, 6, 7, 8, 0, 1, 5, 9
vaddpd ymm0, ymm2, [r9+rax+256]
vaddpd ymm1, ymm10, ymm13
vaddpd ymm5, ymm3, ymm4
vaddpd ymm6, ymm12, [r8+11456]
vaddpd ymm2, ymm2, [r9+rax+288]
vaddpd ymm7, ymm10, [r8+11424]
vaddpd ymm8, ymm3, [r9+rax+256]
write_lanes 2048, 0, 5, 2, 8, 9, 10, 11
vaddpd ymm0, ymm13, [r8+11456]
write_lanes 2176, 1, 6, 7, 0, 2, 5, 8
vaddpd ymm0, ymm3, [r9+rax+288]
vmovapd ymm1, [r8+11424]
vaddpd ymm2, ymm1, [r8+11456]
vaddpd ymm5, ymm4, [r9+rax+256]
vaddpd ymm6, ymm12, ymm13
vaddpd ymm7, ymm4, [r9+rax+288]
vaddpd ymm8, ymm12, ymm1
vmovapd ymm9, [r9+rax+288]
vaddpd ymm10, ymm9, [r9+rax+256]
write_lanes 2304, 0, 5, 7, 10, 11, 14, 15
vaddpd ymm0, ymm13, ymm1
write_lanes 2432, 2, 6, 8, 0, 5, 7, 10
vaddpd ymm0, ymm3, [r9+rax+32]
vaddpd ymm2, ymm4, [r9+rax+64]
vaddpd ymm3, ymm9, [r9+rax+128]
vmovapd ymm4, [r9+rax+32]
write_lanes 2560, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm4, [r8+11456]
vaddpd ymm4, ymm4, [r8+11328]
vaddpd ymm5, ymm12, [r8+11392]
vaddpd ymm1, ymm1, [r8+11360]
vmovapd ymm6, [r8+11328]
write_lanes 2688, 4, 5, 1, 6, 7, 8, 9
vaddpd ymm6, ymm0, ymm2
vaddpd ymm7, ymm4, ymm5
vaddpd ymm0, ymm0, ymm3
vaddpd ymm4, ymm4, ymm1
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [r8+11296]
write_lanes 128, 6, 0, 2, 3, 8, 9, 10
vaddpd ymm0, ymm5, ymm1
vmovapd ymm1, [r8+11264]
write_lanes 384, 7, 4, 0, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+128]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+768], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+1536], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+1792], [r8+512], [r8+640]; call {multiply}
buffers [r8+3328], [r8+2048], [r8+2176]; call {multiply}
buffers [r8+3584], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+3840], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+4096], [r8+128], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 5, 6
read_lanes_01 1280, 5, 6, 7
read_lanes_01 768, 5, 7, 8
write_lanes 4352, 1, 6, 7, 0, 5, 8, 9
read_lanes_23 3584, 0, 1, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3840, 3, 4, 5
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+4352], [r8+128]; call {estimate}
buffers [r8+384], [r8+4608], [r8+384]; call {estimate}
buffers [r8+512], [r8+4352], [r8+128]; call {fold}
buffers [r8+128], [r8+4608], [r8+384]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+rax+1536]
vmovapd ymm3, [rcx+rax+1568]
write_lanes 2944, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+32]
vaddpd ymm5, ymm4, [r9+rax+0]
read_lanes_01 256, 6, 7, 8
vaddpd ymm8, ymm0, ymm6
vmovapd ymm9, [r9+rax+64]
vaddpd ymm10, ymm9, [r9+rax+0]
vaddpd ymm11, ymm0, ymm7
vmovapd ymm12, [r9+rax+96]
vaddpd ymm13, ymm12, [r9+rax+0]
vaddpd ymm14, ymm0, ymm1
vmovapd ymm15, [r9+rax+128]
vmovapd [r8+11264], ymm8
vaddpd ymm8, ymm15, [r9+rax+0]
vmovapd [r8+11296], ymm5
read_lanes_23 256, 5, 3, 2
vaddpd ymm2, ymm0, ymm5
vmovapd [r8+11328], ymm3
vaddpd ymm3, ymm4, ymm12
vmovapd [r8+11360], ymm0
vmovapd [r8+11392], ymm5
write_lanes 2304, 10, 13, 8, 3, 0, 4, 5
vaddpd ymm0, ymm6, ymm1
write_lanes 2432, 11, 14, 2, 0, 3, 4, 5
vaddpd ymm0, ymm9, ymm12
vaddpd ymm2, ymm7, ymm1
vmovapd ymm3, [rcx+rax+1088]
vmovapd ymm4, [rcx+rax+1120]
vmovapd ymm5, [rcx+rax+1152]
vmovapd ymm8, [rcx+rax+1184]
write_lanes 4992, 3, 4, 5, 8, 10, 11, 13
vmovapd ymm3, [rcx+rax+1216]
vmovapd ymm4, [rcx+rax+1248]
vmovapd ymm5, [rcx+rax+1280]
vmovapd ymm8, [rcx+rax+1312]
write_lanes 5248, 3, 4, 5, 8, 10, 11, 13
vaddpd ymm3, ymm12, ymm15
vaddpd ymm4, ymm1, [r8+11392]
vmovapd ymm5, [rcx+rax+1344]
vmovapd ymm8, [rcx+rax+1376]
vmovapd ymm10, [rcx+rax+1408]
vmovapd ymm11, [rcx+rax+1440]
vmovapd [r8+11424], ymm4
write_lanes 5504, 5, 8, 10, 11, 13, 14, 4
vmovapd ymm4, [rcx+rax+1472]
vmovapd ymm5, [rcx+rax+1504]
vmovapd ymm8, [rcx+rax+1536]
vmovapd ymm10, [rcx+rax+1568]
write_lanes 5760, 4, 5, 8, 10, 11, 13, 14
read_lanes_23 512, 4, 5, 11
vmovapd ymm11, [r9+rax+0]
vmovapd [r8+11456], ymm2
write_lanes 2816, 11, 12, 4, 4, 13, 14, 2
vmovapd ymm2, [rcx+rax+1600]
vmovapd ymm13, [rcx+rax+1632]
vmovapd ymm14, [rcx+rax+1664]
vmovapd [r8+11488], ymm1
vmovapd [r8+11520], ymm7
vmovapd [r8+11552], ymm6
write_lanes 6272, 10, 2, 13, 14, 1, 7, 6
write_lanes 6016, 2, 13, 14, 8, 1, 6, 7
vmovapd ymm1, [rcx+rax+1696]
write_lanes 3200, 2, 13, 14, 1, 6, 7, 8
write_lanes 3072, 4, 4, 4, 5, 1, 2, 6
write_lanes 4864, 5, 5, 5, 5, 1, 2, 4
read_lanes_01 128, 1, 2, 4
write_lanes 5120, 1, 1, 1, 1, 4, 5, 6
write_lanes 5376, 1, 2, 2, 2, 4, 5, 6
read_lanes_23 128, 1, 4, 5
write_lanes 5632, 2, 2, 1, 1, 5, 6, 7
vaddpd ymm2, ymm11, [r9+rax+160]
vmovapd ymm5, [r9+rax+192]
vaddpd ymm5, ymm5, [r9+rax+32]
vaddpd ymm6, ymm9, [r9+rax+224]
vaddpd ymm7, ymm12, [r9+rax+256]
write_lanes 2560, 0, 3, 2, 7, 8, 9, 10
vaddpd ymm0, ymm15, [r9+rax+288]
vmovapd ymm3, [r8+11328]
vaddpd ymm3, ymm3, [r8+11360]
read_lanes_01 0, 8, 9, 10
vaddpd ymm8, ymm8, [r8+11552]
vaddpd ymm9, ymm9, [r8+11520]
read_lanes_23 0, 10, 11, 12
vaddpd ymm10, ymm10, [r8+11488]
vmovapd ymm12, [r8+11456]
vmovapd ymm13, [r8+11424]
vmovapd [r8+11488], ymm4
write_lanes 2688, 12, 13, 3, 10, 14, 15, 4
vaddpd ymm4, ymm11, [r8+11392]
vaddpd ymm11, ymm2, ymm5
vaddpd ymm12, ymm3, ymm8
vaddpd ymm13, ymm2, ymm6
vaddpd ymm14, ymm3, ymm9
vaddpd ymm15, ymm2, ymm7
vmovapd [r8+11392], ymm1
vaddpd ymm1, ymm3, ymm10
vaddpd ymm2, ymm2, ymm0
vmovapd [r8+11424], ymm0
vmovapd [r8+11456], ymm9
vmovapd [r8+11520], ymm6
write_lanes 384, 11, 13, 15, 2, 0, 9, 6
vaddpd ymm0, ymm3, ymm4
write_lanes 640, 12, 14, 1, 0, 2, 3, 6
vaddpd ymm0, ymm5, ymm7
vaddpd ymm1, ymm8, ymm10
vaddpd ymm2, ymm7, [r8+11520]
vaddpd ymm3, ymm10, [r8+11456]
vaddpd ymm5, ymm7, [r8+11424]
vmovapd ymm6, [r8+11296]
write_lanes 2048, 0, 2, 5, 6, 7, 8, 9
vaddpd ymm0, ymm10, ymm4
vmovapd ymm2, [r8+11264]
write_lanes 2176, 1, 3, 0, 2, 4, 5, 6
vmovapd ymm0, [r8+11392]
vmovapd ymm1, [r8+11488]
write_lanes 5888, 0, 0, 0, 1, 2, 3, 4
write_lanes 6144, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+640]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2176]; call {carry}
buffers [r8+1024], [r8+2816], [r8+2944]; call {multiply}
buffers [r8+1280], [r8+3072], [r8+3200]; call {multiply}
buffers [r8+3584], [r8+4864], [r8+4992]; call {multiply}
buffers [r8+4352], [r8+5120], [r8+5248]; call {multiply}
buffers [r8+4608], [r8+5376], [r8+5504]; call {multiply}
buffers [r8+6400], [r8+5632], [r8+5760]; call {multiply}
buffers [r8+6656], [r8+5888], [r8+6016]; call {multiply}
buffers [r8+6912], [r8+6144], [r8+6272]; call {multiply}
buffers [r8+7168], [r8+2304], [r8+2432]; call {multiply}
buffers [r8+7424], [r8+2560], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+384], [r8+640]; call {multiply}
buffers [r8+7936], [r8+2048], [r8+2176]; call {multiply}
// 11 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_23 3840, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 768, 3, 4, 5
vpsubq ymm0, ymm0, ymm4
read_lanes_01 7424, 5, 6, 7
vpsubq ymm5, ymm5, ymm3
read_lanes_01 1024, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm8, ymm1
vpsubq ymm3, ymm6, ymm8
vpsubq ymm3, ymm3, ymm4
read_lanes_23 1792, 4, 5, 6
read_lanes_23 768, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm5, ymm5, ymm6
read_lanes_01 1536, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm7, ymm5
read_lanes_01 3328, 10, 11, 12
vpsubq ymm10, ymm10, ymm6
vpsubq ymm10, ymm10, ymm9
vpsubq ymm11, ymm11, ymm7
vpsubq ymm11, ymm11, ymm8
vpaddq ymm10, ymm10, ymm11
read_lanes_23 3328, 11, 12, 13
vpsubq ymm11, ymm11, ymm6
read_lanes_23 1536, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm11, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 1280, 8, 9, 11
vpsubq ymm6, ymm6, ymm9
read_lanes_01 3584, 8, 9, 11
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 3584, 8, 9, 11
vpaddq ymm8, ymm10, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_01 4352, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm4, ymm4, ymm10
read_lanes_23 4352, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 4608, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_23 4608, 9, 10, 11
vpaddq ymm4, ymm4, ymm9
vpsubq ymm5, ymm5, ymm10
read_lanes_01 6400, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 6400, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
write_lanes 8192, 0, 1, 3, 6, 9, 11, 12
vpaddq ymm0, ymm4, ymm10
read_lanes_01 6656, 1, 3, 4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm3, ymm8, ymm3
read_lanes_23 6656, 4, 5, 6
vpaddq ymm4, ymm7, ymm4
write_lanes 8448, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 4096, 0, 1, 3
read_lanes_01 3840, 0, 3, 4
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_01 7936, 1, 4, 5
vpsubq ymm1, ymm4, ymm3
read_lanes_23 7424, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm1
read_lanes_23 4096, 1, 4, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm5, ymm1
read_lanes_23 7936, 3, 4, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm3, ymm2
write_lanes 8704, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+8192], [r8+0]; call {estimate}
buffers [r8+128], [r8+8448], [r8+128]; call {estimate}
buffers [r8+256], [r8+8704], [r8+256]; call {estimate}
buffers [r8+384], [r8+8192], [r8+0]; call {fold}
buffers [r8+0], [r8+8448], [r8+128]; call {fold}
buffers [r8+128], [r8+8704], [r8+256]; call {fold}
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1856]
write_lanes 2688, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 384, 1, 2, 3
write_lanes 256, 1, 1, 1, 1, 3, 4, 5
vmovapd ymm3, [rcx+rax+1696]
vmovapd ymm4, [rcx+rax+1088]
vmovapd ymm5, [rcx+rax+1120]
vmovapd ymm6, [rcx+rax+1152]
write_lanes 512, 3, 4, 5, 6, 7, 8, 9
write_lanes 640, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm1, [rcx+rax+1184]
vmovapd ymm3, [rcx+rax+1216]
vmovapd ymm4, [rcx+rax+1248]
vmovapd ymm5, [rcx+rax+1280]
write_lanes 2048, 1, 3, 4, 5, 6, 7, 8
vmovapd ymm1, [rcx+rax+1312]
vmovapd ymm3, [rcx+rax+1344]
vmovapd ymm4, [rcx+rax+1376]
vmovapd ymm5, [rcx+rax+1408]
write_lanes 2304, 1, 3, 4, 5, 6, 7, 8
read_lanes_23 384, 1, 3, 4
write_lanes 2176, 2, 2, 1, 1, 4, 5, 6
vmovapd ymm2, [rcx+rax+1440]
vmovapd ymm4, [rcx+rax+1472]
vmovapd ymm5, [rcx+rax+1504]
write_lanes 4864, 2, 4, 5, 5, 6, 7, 8
write_lanes 2560, 2, 4, 5, 0, 6, 7, 8
write_lanes 2432, 1, 1, 1, 3, 0, 2, 4
read_lanes_01 128, 0, 1, 2
write_lanes 2816, 0, 0, 0, 0, 2, 3, 4
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 128, 0, 2, 3
write_lanes 3072, 1, 1, 0, 0, 2, 3, 4
write_lanes 3200, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+8192], [r8+256], [r8+512]; call {multiply}
buffers [r8+8448], [r8+640], [r8+2048]; call {multiply}
buffers [r8+8704], [r8+2176], [r8+2304]; call {multiply}
buffers [r8+8960], [r8+2432], [r8+2560]; call {multiply}
buffers [r8+9216], [r8+0], [r8+2688]; call {multiply}
buffers [r8+9472], [r8+2816], [r8+512]; call {multiply}
buffers [r8+9728], [r8+2944], [r8+2048]; call {multiply}
buffers [r8+9984], [r8+3072], [r8+2304]; call {multiply}
buffers [r8+10240], [r8+3200], [r8+4864]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7936, 0, 1, 2
read_lanes_01 1024, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
read_lanes_23 3840, 3, 4, 5
vpsubq ymm1, ymm1, ymm4
read_lanes_01 7168, 5, 6, 7
vpsubq ymm5, ymm5, ymm0
read_lanes_01 768, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm4, ymm5
vpsubq ymm6, ymm6, ymm0
vpsubq ymm6, ymm6, ymm2
read_lanes_23 4096, 9, 10, 11
vpsubq ymm9, ymm10, ymm4
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
read_lanes_23 7168, 9, 10, 11
vpsubq ymm9, ymm9, ymm0
vpsubq ymm8, ymm9, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm8, ymm2
vpaddq ymm2, ymm7, ymm2
read_lanes_01 8192, 4, 7, 8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm7
read_lanes_23 8192, 4, 7, 8
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm6, ymm7
read_lanes_01 8448, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
read_lanes_23 8448, 6, 7, 8
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 8704, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 8704, 6, 7, 8
vpaddq ymm0, ymm0, ymm6
vpaddq ymm1, ymm1, ymm7
read_lanes_01 8960, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 8960, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
read_lanes_23 1024, 6, 8, 9
vpaddq ymm0, ymm0, ymm6
vpaddq ymm1, ymm1, ymm8
read_lanes_01 1280, 6, 8, 9
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm8
read_lanes_23 1280, 6, 8, 9
vpaddq ymm2, ymm2, ymm6
read_lanes_23 1792, 6, 9, 10
read_lanes_23 768, 10, 11, 12
vpsubq ymm6, ymm6, ymm10
vpsubq ymm6, ymm6, ymm11
vpsubq ymm9, ymm9, ymm10
read_lanes_01 1536, 12, 13, 14
vpsubq ymm9, ymm9, ymm12
vpaddq ymm9, ymm11, ymm9
vmovapd [r8+11264], ymm3
read_lanes_01 3328, 14, 15, 3
vpsubq ymm3, ymm14, ymm10
vpsubq ymm3, ymm3, ymm13
vpsubq ymm14, ymm15, ymm11
vpsubq ymm14, ymm14, ymm12
vpaddq ymm3, ymm3, ymm14
vmovapd [r8+11296], ymm2
read_lanes_23 3328, 14, 15, 2
vpsubq ymm2, ymm14, ymm10
vmovapd [r8+11328], ymm5
vmovapd [r8+11360], ymm4
read_lanes_23 1536, 14, 5, 4
vpsubq ymm2, ymm2, ymm14
vpsubq ymm4, ymm15, ymm11
vpsubq ymm4, ymm4, ymm13
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm12, ymm2
vpsubq ymm4, ymm10, ymm8
read_lanes_01 3584, 5, 8, 10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm9, ymm8
read_lanes_23 3584, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpaddq ymm2, ymm2, ymm9
read_lanes_01 4352, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 4352, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm3, ymm9
read_lanes_01 4608, 8, 9, 10
vpsubq ymm2, ymm2, ymm8
vpaddq ymm4, ymm4, ymm9
read_lanes_23 4608, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 6400, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm2, ymm2, ymm9
read_lanes_23 6400, 8, 9, 10
vpaddq ymm4, ymm4, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_01 6656, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm3, ymm9
read_lanes_23 6656, 8, 9, 10
vpaddq ymm2, ymm2, ymm8
vpaddq ymm7, ymm0, ymm7
read_lanes_01 9216, 8, 10, 11
vpaddq ymm8, ymm1, ymm8
vpaddq ymm10, ymm10, [r8+11360]
read_lanes_23 9216, 11, 12, 13
vpaddq ymm11, ymm11, [r8+11328]
write_lanes 10496, 7, 8, 10, 11, 13, 14, 15
vpaddq ymm7, ymm12, [r8+11296]
read_lanes_01 7680, 8, 10, 11
read_lanes_23 7424, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
read_lanes_01 3840, 13, 14, 15
vpsubq ymm8, ymm8, ymm13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm14
vpaddq ymm10, ymm13, ymm10
vmovapd [r8+11392], ymm2
vmovapd [r8+11424], ymm3
read_lanes_23 7680, 15, 2, 3
vpsubq ymm3, ymm15, ymm11
vpsubq ymm3, ymm3, ymm12
vmovapd [r8+11456], ymm7
vmovapd [r8+11488], ymm6
read_lanes_01 4096, 15, 7, 6
vpsubq ymm6, ymm15, ymm13
vpsubq ymm6, ymm6, ymm14
vpaddq ymm3, ymm3, ymm6
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, [r8+11264]
read_lanes_01 7936, 6, 7, 15
vpsubq ymm6, ymm6, ymm13
vpsubq ymm6, ymm6, ymm12
vpaddq ymm2, ymm2, ymm6
vpaddq ymm2, ymm14, ymm2
read_lanes_01 9472, 6, 7, 12
vpsubq ymm6, ymm11, ymm6
vpsubq ymm7, ymm8, ymm7
read_lanes_23 9472, 8, 11, 12
vpsubq ymm8, ymm10, ymm8
vpaddq ymm3, ymm3, ymm11
read_lanes_01 9728, 10, 11, 12
vpaddq ymm2, ymm2, ymm10
vpsubq ymm6, ymm6, ymm11
read_lanes_23 9728, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm8, ymm8, ymm11
read_lanes_01 9984, 10, 11, 12
vpsubq ymm3, ymm3, ymm10
vpsubq ymm2, ymm2, ymm11
read_lanes_23 9984, 10, 11, 12
vpaddq ymm6, ymm6, ymm10
vpaddq ymm7, ymm7, ymm11
read_lanes_01 10240, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm3, ymm3, ymm11
read_lanes_23 10240, 10, 11, 12
vpsubq ymm2, ymm2, ymm10
vpaddq ymm6, ymm6, ymm9
read_lanes_01 6912, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 6912, 9, 10, 11
vpsubq ymm3, ymm3, ymm9
vpaddq ymm2, ymm2, ymm10
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm6, ymm8, [r8+11360]
vpsubq ymm3, ymm3, [r8+11328]
vpsubq ymm2, ymm2, [r8+11296]
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm6, [r8+11488]
vmovapd ymm5, [r8+11456]
write_lanes 10752, 5, 0, 1, 4, 6, 7, 8
vpsubq ymm0, ymm3, [r8+11424]
vpsubq ymm1, ymm2, [r8+11392]
write_lanes 11008, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+10496], [r8+0]; call {estimate}
buffers [r8+128], [r8+10752], [r8+128]; call {estimate}
buffers [r8+256], [r8+11008], [r8+256]; call {estimate}
buffers [r8+384], [r8+10496], [r8+0]; call {fold}
buffers [r8+0], [r8+10752], [r8+128]; call {fold}
buffers [r8+128], [r8+11008], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+224], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 75 products in 19 calls, and 23 reductions in 7.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 10]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    236, ["r9" = f.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+160]
write_lanes 1024, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+224]
write_lanes 1280, 0, 2, 0, 2, 3, 4, 5
vmovapd ymm3, [r9+rax+256]
vmovapd ymm4, [r9+rax+288]
write_lanes 1152, 0, 3, 2, 4, 5, 6, 7
write_lanes 1536, 2, 3, 3, 4, 5, 6, 7
write_lanes 1408, 3, 2, 4, 3, 5, 6, 7
write_lanes 1664, 4, 3, 4, 4, 5, 6, 7
vaddpd ymm5, ymm1, [r9+rax+0]
vaddpd ymm6, ymm0, [r9+rax+32]
write_lanes 0, 5, 5, 5, 6, 7, 8, 9
write_lanes 256, 5, 6, 5, 6, 7, 8, 9
vaddpd ymm7, ymm2, [r9+rax+64]
write_lanes 128, 5, 6, 7, 6, 8, 9, 10
vaddpd ymm3, ymm3, [r9+rax+96]
write_lanes 512, 7, 7, 3, 3, 5, 6, 8
vaddpd ymm4, ymm4, [r9+rax+128]
write_lanes 384, 3, 7, 4, 4, 5, 6, 8
write_lanes 640, 3, 4, 3, 4, 5, 6, 7
write_lanes 768, 4, 1, 1, 1, 3, 5, 6
write_lanes 896, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1792], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+2048], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+2304], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+2560], [r8+0], [r8+128]; call {multiply}
buffers [r8+2816], [r8+256], [r8+384]; call {multiply}
buffers [r8+3072], [r8+512], [r8+640]; call {multiply}
buffers [r8+3328], [r8+768], [r8+896]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm1, ymm2
read_lanes_23 2304, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 2816, 0, 1, 2
vpaddq ymm0, ymm1, ymm1
read_lanes_01 3072, 1, 2, 3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
read_lanes_23 3072, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_01 3328, 3, 4, 5
write_lanes 3840, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+3584], [r8+0]; call {estimate}
buffers [r8+128], [r8+3840], [r8+128]; call {estimate}
buffers [r8+256], [r8+3584], [r8+0]; call {fold}
buffers [r8+0], [r8+3840], [r8+128]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 512, 0, 0, 0, 1, 2, 3, 4
write_lanes 768, 1, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [rcx+rax+1120]
vmovapd ymm2, [rcx+rax+1152]
vmovapd ymm3, [rcx+rax+1184]
vmovapd ymm4, [rcx+rax+1216]
write_lanes 640, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+1248]
vmovapd ymm2, [rcx+rax+1280]
vmovapd ymm3, [rcx+rax+1312]
vmovapd ymm4, [rcx+rax+1344]
write_lanes 896, 1, 2, 3, 4, 5, 6, 7
read_lanes_23 256, 1, 2, 3
write_lanes 1024, 1, 1, 1, 1, 3, 4, 5
vmovapd ymm3, [rcx+rax+1376]
vmovapd ymm4, [rcx+rax+1408]
vmovapd ymm5, [rcx+rax+1440]
vmovapd ymm6, [rcx+rax+1472]
write_lanes 1152, 3, 4, 5, 6, 7, 8, 9
write_lanes 1280, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm1, [rcx+rax+1504]
vmovapd ymm3, [rcx+rax+1536]
vmovapd ymm4, [rcx+rax+1568]
vmovapd ymm5, [rcx+rax+1600]
write_lanes 1408, 1, 3, 4, 5, 6, 7, 8
vmovapd ymm1, [rcx+rax+1632]
vmovapd ymm3, [rcx+rax+1664]
vmovapd ymm4, [rcx+rax+1696]
vmovapd ymm5, [rcx+rax+1088]
write_lanes 1664, 1, 3, 4, 5, 6, 7, 8
vmovapd ymm1, [r9+rax+192]
vaddpd ymm1, ymm1, [r9+rax+32]
vmovapd ymm3, [r9+rax+224]
vaddpd ymm3, ymm3, [r9+rax+64]
write_lanes 128, 1, 3, 0, 0, 6, 7, 8
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+96]
write_lanes 384, 0, 3, 4, 5, 1, 6, 7
read_lanes_01 0, 0, 1, 3
write_lanes 1536, 2, 2, 0, 0, 3, 4, 5
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
write_lanes 4224, 1, 1, 1, 1, 0, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 4352, 0, 0, 0, 0, 2, 3, 4
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+128]; call {carry}
buffers [r8+2304], [r8+512], [r8+640]; call {multiply}
buffers [r8+3072], [r8+768], [r8+896]; call {multiply}
buffers [r8+3584], [r8+1024], [r8+1152]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+1408]; call {multiply}
buffers [r8+4608], [r8+1536], [r8+1664]; call {multiply}
buffers [r8+4864], [r8+4096], [r8+640]; call {multiply}
buffers [r8+5120], [r8+4224], [r8+896]; call {multiply}
buffers [r8+5376], [r8+4352], [r8+1152]; call {multiply}
buffers [r8+5632], [r8+4480], [r8+1408]; call {multiply}
buffers [r8+5888], [r8+128], [r8+384]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3328, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_01 1792, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_23 1792, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
read_lanes_01 2048, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 3328, 4, 5, 6
read_lanes_23 5888, 4, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm6
read_lanes_01 2304, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 2304, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 3072, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 3072, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 3584, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_23 3584, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_01 3840, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 3840, 5, 6, 7
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 4608, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
write_lanes 6144, 4, 0, 1, 2, 5, 7, 8
vpaddq ymm0, ymm3, ymm6
write_lanes 6400, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+128], [r8+6144], [r8+128]; call {estimate}
buffers [r8+256], [r8+6400], [r8+256]; call {estimate}
buffers [r8+384], [r8+6144], [r8+128]; call {fold}
buffers [r8+128], [r8+6400], [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1856]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+1632]
vmovapd ymm2, [rcx+rax+1664]
write_lanes 640, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 128, 0, 1, 2
read_lanes_23 0, 1, 2, 3
write_lanes 512, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
buffers [r8+6144], [r8+384], [r8+256]; call {multiply}
buffers [r8+6400], [r8+512], [r8+640]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3328, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_01 1792, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_23 1792, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
read_lanes_01 2048, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 3328, 4, 5, 6
read_lanes_23 5888, 4, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm6
read_lanes_01 2304, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 2304, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 3072, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 3072, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 3584, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_23 3584, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_01 3840, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 3840, 5, 6, 7
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 4608, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm6
vmovapd ymm5, [rcx+480]
vaddpd ymm6, ymm5, [rcx+rax+1888]
vpsubq ymm5, ymm6, ymm5
read_lanes_01 6144, 6, 7, 8
vpaddq ymm6, ymm6, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm9, ymm7, ymm7
read_lanes_23 6144, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpaddq ymm13, ymm11, ymm11
vmovapd [r8+7424], ymm3
read_lanes_01 6400, 14, 15, 3
vpaddq ymm3, ymm14, ymm14
vpsubq ymm5, ymm8, ymm5
vmovapd [r8+7456], ymm2
vmovapd [r8+7488], ymm3
write_lanes 6656, 5, 9, 12, 13, 8, 2, 3
read_lanes_01 2560, 2, 3, 5
vpaddq ymm3, ymm3, ymm3
read_lanes_23 2560, 5, 8, 9
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm5, ymm8
read_lanes_01 2816, 8, 9, 12
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
read_lanes_23 2816, 9, 12, 13
vpaddq ymm9, ymm9, ymm9
vmovapd [r8+7520], ymm1
read_lanes_01 5888, 12, 13, 1
vpaddq ymm1, ymm12, ymm12
vpaddq ymm1, ymm9, ymm1
vpaddq ymm1, ymm1, ymm13
read_lanes_23 4608, 9, 12, 13
vpsubq ymm2, ymm2, ymm9
vpsubq ymm3, ymm3, ymm12
read_lanes_01 4864, 9, 12, 13
vpsubq ymm5, ymm5, ymm9
vpaddq ymm8, ymm8, ymm12
read_lanes_23 4864, 9, 12, 13
vpaddq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm12
read_lanes_01 5120, 9, 12, 13
vpsubq ymm3, ymm3, ymm9
vpsubq ymm5, ymm5, ymm12
read_lanes_23 5120, 9, 12, 13
vpsubq ymm8, ymm8, ymm9
vpsubq ymm1, ymm1, ymm12
read_lanes_01 5376, 9, 12, 13
vpaddq ymm2, ymm2, ymm9
vpaddq ymm3, ymm3, ymm12
read_lanes_23 5376, 9, 12, 13
vpsubq ymm5, ymm5, ymm9
vpaddq ymm8, ymm8, ymm12
read_lanes_01 5632, 9, 12, 13
vpsubq ymm1, ymm1, ymm9
vpaddq ymm2, ymm2, ymm12
read_lanes_23 5632, 9, 12, 13
vpaddq ymm3, ymm3, ymm9
vpsubq ymm5, ymm5, ymm12
vpsubq ymm8, ymm8, ymm15
read_lanes_23 6400, 9, 12, 13
vpaddq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm5, ymm5, ymm10
vpsubq ymm6, ymm8, ymm11
vpsubq ymm1, ymm1, ymm14
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+7520]
vmovapd ymm4, [r8+7488]
write_lanes 6912, 4, 2, 0, 3, 5, 7, 8
vpsubq ymm0, ymm6, [r8+7456]
vpsubq ymm1, ymm1, [r8+7424]
write_lanes 7168, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
lea rsi, [r8+128]
mov eax, 32
2:
read_lanes_23 3328, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_01 1792, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
read_lanes_23 1792, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
read_lanes_01 2048, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 3328, 4, 5, 6
read_lanes_23 5888, 4, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm6
read_lanes_01 2304, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 2304, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 3072, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 3072, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 3584, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm6
read_lanes_23 3584, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_01 3840, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 3840, 5, 6, 7
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 4608, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_01 6144, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm8, ymm6, ymm6
read_lanes_23 6144, 9, 10, 11
vpaddq ymm11, ymm9, ymm9
vpaddq ymm12, ymm10, ymm10
read_lanes_01 6400, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vmovapd [r8+7424], ymm3
vmovapd [r8+7456], ymm2
vmovapd [r8+7488], ymm15
write_lanes 6656, 7, 8, 11, 12, 3, 2, 15
read_lanes_01 2560, 2, 3, 7
vpaddq ymm3, ymm3, ymm3
read_lanes_23 2560, 7, 8, 11
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm7, ymm8
read_lanes_01 2816, 8, 11, 12
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm8, ymm8, ymm11
read_lanes_23 2816, 11, 12, 15
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+7520], ymm1
read_lanes_01 5888, 12, 15, 1
vpaddq ymm1, ymm12, ymm12
vpaddq ymm1, ymm11, ymm1
vpaddq ymm1, ymm1, ymm15
read_lanes_23 4608, 11, 12, 15
vpsubq ymm2, ymm2, ymm11
vpsubq ymm3, ymm3, ymm12
read_lanes_01 4864, 11, 12, 15
vpsubq ymm7, ymm7, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_23 4864, 11, 12, 15
vpaddq ymm1, ymm1, ymm11
vpsubq ymm2, ymm2, ymm12
read_lanes_01 5120, 11, 12, 15
vpsubq ymm3, ymm3, ymm11
vpsubq ymm7, ymm7, ymm12
read_lanes_23 5120, 11, 12, 15
vpsubq ymm8, ymm8, ymm11
vpsubq ymm1, ymm1, ymm12
read_lanes_01 5376, 11, 12, 15
vpaddq ymm2, ymm2, ymm11
vpaddq ymm3, ymm3, ymm12
read_lanes_23 5376, 11, 12, 15
vpsubq ymm7, ymm7, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_01 5632, 11, 12, 15
vpsubq ymm1, ymm1, ymm11
vpaddq ymm2, ymm2, ymm12
read_lanes_23 5632, 11, 12, 15
vpaddq ymm3, ymm3, ymm11
vpsubq ymm7, ymm7, ymm12
vpsubq ymm8, ymm8, ymm14
read_lanes_23 6400, 11, 12, 14
vpaddq ymm1, ymm1, ymm11
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm7, ymm9
vpsubq ymm6, ymm8, ymm10
vpsubq ymm1, ymm1, ymm13
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+7520]
vmovapd ymm4, [r8+7488]
write_lanes 6912, 4, 2, 0, 3, 5, 7, 8
vpsubq ymm0, ymm6, [r8+7456]
vpsubq ymm1, ymm1, [r8+7424]
write_lanes 7168, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0], [r8+6656], [r8+0]; call {estimate}
buffers [r8+128], [r8+6912], [r8+128]; call {estimate}
buffers [r8+256], [r8+7168], [r8+256]; call {estimate}
buffers [r8+384], [r8+6656], [r8+0]; call {fold}
buffers [r8+0], [r8+6912], [r8+128]; call {fold}
buffers [r8+128], [r8+7168], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+160], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+224], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+32], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 32; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 4>;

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
                product: &mut [Element; 5],
                slope: &mut [Element; 5],
                p: &[[Element; 5]; 2],
                q: &[[Element; 5]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 5],
                slope: &[Element; 5],
                p: &mut [[Element; 5]; 2],
                q: &[[Element; 5]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 5]; 3]) {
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
                f: &mut [Element; 10],
                line: &[Element; 3],
                at: &[[Element; 5]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 10]) {
                fp10_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 10], b: &[Element; 10]) {
                fp10_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 10]) {
                fp10_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 10]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 10]) {
                fp10_frobenius_5(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 10]) {
                final_exponentiation(m, f);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 10]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp10_mul(m: Form, a: &mut [Element; 10], b: &[Element; 10]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp10_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp10_square(m: Form, a: &mut [Element; 10]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp10_square(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp10_frobenius_1(m: Form, a: &mut [Element; 10]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp10_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp10_frobenius_5(m: Form, a: &mut [Element; 10]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp10_frobenius_5(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_add(m: Form, p: &mut [[Element; 5]; 3], q: &[[Element; 5]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_add(m.single(), p_lane, q_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_start_affine_sum(
            m: Form,
            product: &mut [Element; 5],
            slope: &mut [Element; 5],
            p: &[[Element; 5]; 2],
            q: &[[Element; 5]; 2],
        ) {
            for lane in 0..Form::LANES {
                let product_lane = &mut rt::Spread::lane(product, lane);
                let slope_lane = &mut rt::Spread::lane(slope, lane);
                let p_lane = &rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_start_affine_sum(
                    m.single(),
                    product_lane,
                    slope_lane,
                    p_lane,
                    q_lane,
                );
                rt::Spread::set_lane(product, lane, product_lane);
                rt::Spread::set_lane(slope, lane, slope_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 5],
            slope: &[Element; 5],
            p: &mut [[Element; 5]; 2],
            q: &[[Element; 5]; 2],
        ) {
            for lane in 0..Form::LANES {
                let inverse_lane = &mut rt::Spread::lane(inverse, lane);
                let slope_lane = &rt::Spread::lane(slope, lane);
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_finish_affine_sum(
                    m.single(),
                    inverse_lane,
                    slope_lane,
                    p_lane,
                    q_lane,
                );
                rt::Spread::set_lane(inverse, lane, inverse_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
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
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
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
            f: &mut [Element; 10],
            line: &[Element; 3],
            at: &[[Element; 5]; 2],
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
        fn cyclotomic_square(m: Form, f: &mut [Element; 10]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::cyclotomic_square(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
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
                    100, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+256], [r9+0], [r10+0]; call {multiply}
buffers [r8+512], [r9+128], [r10+128]; call {multiply}
buffers [r8+768], [r9+256], [r10+256]; call {multiply}
buffers [r8+1024], [r8+0], [r8+128]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+128], [r8+1280], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+0], [r8+1536]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+1536], [r8+1280], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1664], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+0], [r8+1664]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+1664], [r8+256], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4672]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+1664], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+768], [r8+0]; call {estimate}
buffers [r8+1664], [r8+768], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4768]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1792], [r8+1664], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r8+2048], [r8+0]; call {estimate}
buffers [r8+2304], [r8+2048], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4672]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2304], [r8+0]; call {multiply}
buffers [r8+1024], [r8+1664], [r8+2432]; call {multiply}
buffers [r8+2048], [r8+2304], [r8+2432]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r8+2560], [r8+0]; call {estimate}
buffers [r8+2304], [r8+2560], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4672]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+1664], [r8+0]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd ymm1, [r8+rax+256]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+1792], ymm1
vmovapd ymm1, [r8+rax+512]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+2048], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r8+1792], [r8+0]; call {estimate}
buffers [r8+1664], [r8+2048], [r8+1664]; call {estimate}
buffers [r8+2432], [r8+2560], [r8+2432]; call {estimate}
buffers [r8+2816], [r8+1792], [r8+0]; call {fold}
buffers [r8+0], [r8+2048], [r8+1664]; call {fold}
buffers [r8+1664], [r8+2560], [r8+2432]; call {fold}
// 6 to multiply
buffers [r8+256], [r8+128], [r8+1664]; call {multiply}
buffers [r8+512], [r8+1536], [r8+2304]; call {multiply}
buffers [r8+768], [r8+0], [r8+1664]; call {multiply}
buffers [r8+1024], [r8+2304], [r8+2816]; call {multiply}
buffers [r8+1280], [r8+1536], [r8+0]; call {multiply}
buffers [r8+1792], [r8+128], [r8+2816]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1792]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r8+2048], [r8+0]; call {estimate}
buffers [r8+128], [r8+2560], [r8+128]; call {estimate}
buffers [r8+1536], [r8+2944], [r8+1536]; call {estimate}
buffers [r8+1664], [r8+2048], [r8+0]; call {fold}
buffers [r8+0], [r8+2560], [r8+128]; call {fold}
buffers [r8+128], [r8+2944], [r8+1536]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 96; jne 2b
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
add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 60 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 5]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    664, ["r9" = p.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+2944]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+3040]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3136]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+3520]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152], [r9+128], [r8+0]; call {multiply}
buffers [r8+1408], [r9+128], [r8+128]; call {multiply}
buffers [r8+1664], [r9+128], [r8+256]; call {multiply}
buffers [r8+1920], [r9+128], [r8+384]; call {multiply}
buffers [r8+2176], [r9+128], [r8+512]; call {multiply}
buffers [r8+2432], [r9+256], [r8+640]; call {multiply}
buffers [r8+2688], [r9+256], [r8+768]; call {multiply}
buffers [r8+2944], [r9+256], [r8+896]; call {multiply}
buffers [r8+3200], [r9+256], [r8+1024]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3616]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3712]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3808]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+4096]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+4192]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+4288]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+4384]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3456], [r9+256], [r8+0]; call {multiply}
buffers [r8+3712], [r9+384], [r8+128]; call {multiply}
buffers [r8+3968], [r9+384], [r8+256]; call {multiply}
buffers [r8+4224], [r9+384], [r8+384]; call {multiply}
buffers [r8+4480], [r9+384], [r8+512]; call {multiply}
buffers [r8+4736], [r9+384], [r8+640]; call {multiply}
buffers [r8+4992], [r9+512], [r8+768]; call {multiply}
buffers [r8+5248], [r9+512], [r8+896]; call {multiply}
buffers [r8+5504], [r9+512], [r8+1024]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+2944]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+3040]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3136]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+3520]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+4480]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4576]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+5760], [r9+512], [r8+0]; call {multiply}
buffers [r8+6016], [r9+512], [r8+128]; call {multiply}
buffers [r8+6272], [r9+768], [r8+256]; call {multiply}
buffers [r8+6528], [r9+768], [r8+384]; call {multiply}
buffers [r8+6784], [r9+768], [r8+512]; call {multiply}
buffers [r8+7040], [r9+768], [r8+640]; call {multiply}
buffers [r8+7296], [r9+768], [r8+768]; call {multiply}
buffers [r8+7552], [r9+896], [r8+896]; call {multiply}
buffers [r8+7808], [r9+896], [r8+1024]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+3616]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3712]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3808]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+4096]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+4192]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+8064], [r9+896], [r8+0]; call {multiply}
buffers [r8+8320], [r9+896], [r8+128]; call {multiply}
buffers [r8+8576], [r9+896], [r8+256]; call {multiply}
buffers [r8+8832], [r9+1024], [r8+384]; call {multiply}
buffers [r8+9088], [r9+1024], [r8+512]; call {multiply}
buffers [r8+9344], [r9+1024], [r8+640]; call {multiply}
buffers [r8+9600], [r9+1024], [r8+768]; call {multiply}
buffers [r8+9856], [r9+1024], [r8+896]; call {multiply}
buffers [r8+10112], [r9+1152], [r8+1024]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+2944]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+3040]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3136]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+4288]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4384]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+4480]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4576]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+10368], [r9+1152], [r8+0]; call {multiply}
buffers [r8+10624], [r9+1152], [r8+128]; call {multiply}
buffers [r8+10880], [r9+1152], [r8+256]; call {multiply}
buffers [r8+11136], [r9+1152], [r8+384]; call {multiply}
buffers [r8+11392], [r9+1408], [r8+512]; call {multiply}
buffers [r8+11648], [r9+1408], [r8+640]; call {multiply}
buffers [r8+11904], [r9+1408], [r8+768]; call {multiply}
buffers [r8+12160], [r9+1408], [r8+896]; call {multiply}
buffers [r8+12416], [r9+1408], [r8+1024]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+3616]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3520]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+3712]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+3808]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+896], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+12672], [r9+1536], [r8+0]; call {multiply}
buffers [r8+12928], [r9+1536], [r8+128]; call {multiply}
buffers [r8+13184], [r9+1536], [r8+256]; call {multiply}
buffers [r8+13440], [r9+1536], [r8+384]; call {multiply}
buffers [r8+13696], [r9+1536], [r8+512]; call {multiply}
buffers [r8+13952], [r9+1664], [r8+640]; call {multiply}
buffers [r8+14208], [r9+1664], [r8+768]; call {multiply}
buffers [r8+14464], [r9+1664], [r8+896]; call {multiply}
buffers [r8+14720], [r9+1664], [r8+1024]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4096]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4192]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+4288]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4384]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+4480]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4576]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+14976], [r9+1664], [r8+0]; call {multiply}
buffers [r8+15232], [r9+1792], [r8+128]; call {multiply}
buffers [r8+15488], [r9+1792], [r8+256]; call {multiply}
buffers [r8+15744], [r9+1792], [r8+384]; call {multiply}
buffers [r8+16000], [r9+1792], [r8+512]; call {multiply}
buffers [r8+16256], [r9+1792], [r8+640]; call {multiply}
// 15 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1152]
vpaddq ymm1, ymm1, [r8+rax+2432]
vmovapd ymm2, [r8+rax+2688]
vpaddq ymm2, ymm2, [r8+rax+1408]
vmovapd ymm3, [r8+rax+2944]
vpsubq ymm3, ymm3, [r8+rax+1664]
vmovapd ymm4, [r8+rax+3200]
vpsubq ymm4, ymm4, [r8+rax+1920]
vmovapd ymm5, [r8+rax+3456]
vpaddq ymm5, ymm5, [r8+rax+2176]
vpsubq ymm1, ymm1, [r8+rax+3712]
vpaddq ymm2, ymm2, [r8+rax+3968]
vpsubq ymm3, ymm3, [r8+rax+4224]
vpaddq ymm4, ymm4, [r8+rax+4480]
vpsubq ymm5, ymm5, [r8+rax+4736]
vpaddq ymm1, ymm1, [r8+rax+4992]
vmovapd [r8+rax+16512], ymm1
vpaddq ymm1, ymm2, [r8+rax+5248]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+16768], ymm1
vpsubq ymm1, ymm3, [r8+rax+5504]
vmovapd [r8+rax+17024], ymm1
vpsubq ymm1, ymm4, [r8+rax+5760]
vmovapd [r8+rax+17280], ymm1
vpsubq ymm1, ymm5, [r8+rax+6016]
vmovapd [r8+rax+17536], ymm1
vaddpd ymm1, ymm0, [r9+rax+640]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6272]
vpaddq ymm1, ymm1, [r8+rax+7552]
vmovapd ymm3, [r8+rax+7808]
vpaddq ymm3, ymm3, [r8+rax+6528]
vmovapd ymm4, [r8+rax+8064]
vpsubq ymm4, ymm4, [r8+rax+6784]
vmovapd ymm5, [r8+rax+8320]
vpsubq ymm5, ymm5, [r8+rax+7040]
vmovapd ymm6, [r8+rax+8576]
vpaddq ymm6, ymm6, [r8+rax+7296]
vpsubq ymm1, ymm1, [r8+rax+8832]
vpaddq ymm3, ymm3, [r8+rax+9088]
vpsubq ymm4, ymm4, [r8+rax+9344]
vpaddq ymm5, ymm5, [r8+rax+9600]
vpsubq ymm6, ymm6, [r8+rax+9856]
vpaddq ymm1, ymm1, [r8+rax+10112]
vpaddq ymm3, ymm3, [r8+rax+10368]
vmovapd [r8+rax+18048], ymm3
vpsubq ymm3, ymm4, [r8+rax+10624]
vpsubq ymm4, ymm5, [r8+rax+10880]
vpsubq ymm5, ymm6, [r8+rax+11136]
vaddpd ymm6, ymm0, [r9+rax+1280]
vpsubq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, [r8+rax+11392]
vpaddq ymm0, ymm0, [r8+rax+12672]
vmovapd ymm6, [r8+rax+12928]
vpaddq ymm6, ymm6, [r8+rax+11648]
vmovapd ymm7, [r8+rax+13184]
vpsubq ymm7, ymm7, [r8+rax+11904]
vmovapd ymm8, [r8+rax+13440]
vpsubq ymm8, ymm8, [r8+rax+12160]
vmovapd ymm9, [r8+rax+13696]
vpaddq ymm9, ymm9, [r8+rax+12416]
vpsubq ymm0, ymm0, [r8+rax+13952]
vpaddq ymm6, ymm6, [r8+rax+14208]
vpsubq ymm7, ymm7, [r8+rax+14464]
vpaddq ymm8, ymm8, [r8+rax+14720]
vpsubq ymm9, ymm9, [r8+rax+14976]
vpaddq ymm0, ymm0, [r8+rax+15232]
vmovapd [r8+rax+19072], ymm0
vpaddq ymm0, ymm6, [r8+rax+15488]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+19328], ymm0
vpsubq ymm0, ymm7, [r8+rax+15744]
vmovapd [r8+rax+19584], ymm0
vpsubq ymm0, ymm8, [r8+rax+16000]
vmovapd [r8+rax+19840], ymm0
vpsubq ymm0, ymm9, [r8+rax+16256]
vmovapd [r8+rax+20096], ymm0
vpsubq ymm0, ymm2, ymm1
vmovapd [r8+rax+17792], ymm0
vpsubq ymm0, ymm2, ymm3
vmovapd [r8+rax+18304], ymm0
vpsubq ymm0, ymm2, ymm4
vmovapd [r8+rax+18560], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+18816], ymm0
add eax, 32; cmp eax, 96; jne 2b
mov eax, 96
2:
vmovapd ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+1152]
vmovapd ymm1, [r8+rax+2688]
vpaddq ymm1, ymm1, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2944]
vpsubq ymm2, ymm2, [r8+rax+1664]
vmovapd ymm3, [r8+rax+3200]
vpsubq ymm3, ymm3, [r8+rax+1920]
vmovapd ymm4, [r8+rax+3456]
vpaddq ymm4, ymm4, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpaddq ymm1, ymm1, [r8+rax+3968]
vpsubq ymm2, ymm2, [r8+rax+4224]
vpaddq ymm3, ymm3, [r8+rax+4480]
vpsubq ymm4, ymm4, [r8+rax+4736]
vpaddq ymm0, ymm0, [r8+rax+4992]
vmovapd [r8+rax+16512], ymm0
vpaddq ymm0, ymm1, [r8+rax+5248]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+16768], ymm0
vpsubq ymm0, ymm2, [r8+rax+5504]
vmovapd [r8+rax+17024], ymm0
vpsubq ymm0, ymm3, [r8+rax+5760]
vmovapd [r8+rax+17280], ymm0
vpsubq ymm0, ymm4, [r8+rax+6016]
vmovapd [r8+rax+17536], ymm0
vmovapd ymm0, [r8+rax+7552]
vpaddq ymm0, ymm0, [r8+rax+6272]
vmovapd ymm2, [r8+rax+7808]
vpaddq ymm2, ymm2, [r8+rax+6528]
vmovapd ymm3, [r8+rax+8064]
vpsubq ymm3, ymm3, [r8+rax+6784]
vmovapd ymm4, [r8+rax+8320]
vpsubq ymm4, ymm4, [r8+rax+7040]
vmovapd ymm5, [r8+rax+8576]
vpaddq ymm5, ymm5, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+8832]
vpaddq ymm2, ymm2, [r8+rax+9088]
vpsubq ymm3, ymm3, [r8+rax+9344]
vpaddq ymm4, ymm4, [r8+rax+9600]
vpsubq ymm5, ymm5, [r8+rax+9856]
vpaddq ymm0, ymm0, [r8+rax+10112]
vpaddq ymm2, ymm2, [r8+rax+10368]
vmovapd [r8+rax+18048], ymm2
vpsubq ymm2, ymm3, [r8+rax+10624]
vpsubq ymm3, ymm4, [r8+rax+10880]
vpsubq ymm4, ymm5, [r8+rax+11136]
vmovapd ymm5, [r8+rax+12672]
vpaddq ymm5, ymm5, [r8+rax+11392]
vmovapd ymm6, [r8+rax+12928]
vpaddq ymm6, ymm6, [r8+rax+11648]
vmovapd ymm7, [r8+rax+13184]
vpsubq ymm7, ymm7, [r8+rax+11904]
vmovapd ymm8, [r8+rax+13440]
vpsubq ymm8, ymm8, [r8+rax+12160]
vmovapd ymm9, [r8+rax+13696]
vpaddq ymm9, ymm9, [r8+rax+12416]
vpsubq ymm5, ymm5, [r8+rax+13952]
vpaddq ymm6, ymm6, [r8+rax+14208]
vpsubq ymm7, ymm7, [r8+rax+14464]
vpaddq ymm8, ymm8, [r8+rax+14720]
vpsubq ymm9, ymm9, [r8+rax+14976]
vpaddq ymm5, ymm5, [r8+rax+15232]
vmovapd [r8+rax+19072], ymm5
vpaddq ymm5, ymm6, [r8+rax+15488]
vpsubq ymm5, ymm1, ymm5
vmovapd [r8+rax+19328], ymm5
vpsubq ymm5, ymm7, [r8+rax+15744]
vmovapd [r8+rax+19584], ymm5
vpsubq ymm5, ymm8, [r8+rax+16000]
vmovapd [r8+rax+19840], ymm5
vpsubq ymm5, ymm9, [r8+rax+16256]
vmovapd [r8+rax+20096], ymm5
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17792], ymm0
vpsubq ymm0, ymm1, ymm2
vmovapd [r8+rax+18304], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+18560], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+18816], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r8+16512], [r8+0]; call {estimate}
buffers [r8+128], [r8+16768], [r8+128]; call {estimate}
buffers [r8+256], [r8+17024], [r8+256]; call {estimate}
buffers [r8+384], [r8+17280], [r8+384]; call {estimate}
buffers [r8+512], [r8+17536], [r8+512]; call {estimate}
buffers [r8+640], [r8+17792], [r8+640]; call {estimate}
buffers [r8+768], [r8+16512], [r8+0]; call {fold}
buffers [r8+0], [r8+16768], [r8+128]; call {fold}
buffers [r8+128], [r8+17024], [r8+256]; call {fold}
buffers [r8+256], [r8+17280], [r8+384]; call {fold}
buffers [r8+384], [r8+17536], [r8+512]; call {fold}
buffers [r8+512], [r8+17792], [r8+640]; call {fold}
buffers [r8+640], [r8+18048], [r8+640]; call {estimate}
buffers [r8+896], [r8+18304], [r8+896]; call {estimate}
buffers [r8+1024], [r8+18560], [r8+1024]; call {estimate}
buffers [r8+20352], [r8+18816], [r8+20352]; call {estimate}
buffers [r8+20480], [r8+19072], [r8+20480]; call {estimate}
buffers [r8+20608], [r8+19328], [r8+20608]; call {estimate}
buffers [r8+20736], [r8+18048], [r8+640]; call {fold}
buffers [r8+640], [r8+18304], [r8+896]; call {fold}
buffers [r8+896], [r8+18560], [r8+1024]; call {fold}
buffers [r8+1024], [r8+18816], [r8+20352]; call {fold}
buffers [r8+20352], [r8+19072], [r8+20480]; call {fold}
buffers [r8+20480], [r8+19328], [r8+20608]; call {fold}
buffers [r8+20608], [r8+19584], [r8+20608]; call {estimate}
buffers [r8+20864], [r8+19840], [r8+20864]; call {estimate}
buffers [r8+20992], [r8+20096], [r8+20992]; call {estimate}
buffers [r8+21120], [r8+19584], [r8+20608]; call {fold}
buffers [r8+20608], [r8+19840], [r8+20864]; call {fold}
buffers [r8+20864], [r8+20096], [r8+20992]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+896], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+896]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+20352]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+20480]
vmovapd [r9+rax+1408], ymm0
vmovapd ymm0, [r8+rax+20608]
vmovapd [r9+rax+1664], ymm0
vmovapd ymm0, [r8+rax+20736]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+20864]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+21120]
vmovapd [r9+rax+1536], ymm0
add eax, 32; cmp eax, 96; jne 2b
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
                    28, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
                    p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+128]
vsubpd ymm0, ymm0, [r11+rax+128]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+0], [r9+0]; call {multiply}
buffers [r8+512], [r8+128], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+128], [r8+512], [r8+128]; call {estimate}
buffers [r8+768], [r8+256], [r8+0]; call {fold}
buffers [r8+0], [r8+512], [r8+128]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 96; jne 2b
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
                    32, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+128], [r9+0], [r10+0]; call {multiply}
buffers [r8+384], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+128], [r8+0]; call {estimate}
buffers [r8+640], [r8+384], [r8+640]; call {estimate}
buffers [r8+768], [r8+128], [r8+0]; call {fold}
buffers [r8+0], [r8+384], [r8+640]; call {fold}
// 1 to multiply
buffers [r8+128], [r8+768], [r8+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+480]
vpsubq ymm0, ymm0, [rcx+480]
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 96; jne 2b
mov eax, 96
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+640], [r8+384], [r8+640]; call {estimate}
buffers [r8+896], [r8+384], [r8+640]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 96; jne 2b
buffers [r8+128], [r8+640], [r8+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [r11+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 96; jne 2b
mov eax, 96
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+640], [r8+384], [r8+640]; call {estimate}
buffers [r8+768], [r8+384], [r8+640]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r11+rax+128], ymm0
vmovapd ymm0, [r8+rax+896]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
