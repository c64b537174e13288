// @generated from curves/pbc-d201.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-d201`, with about 73 bits of security, which is too weak for new work.
//!
//! Embedding degree 6, 201-bit p and 181-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^6 - 1)/r.
//! G2 is all of the M twist of degree 2 over Fp3.
//!
//! An element of Fp is 4 Montgomery words; 5 doubles of 41 bits on the vector back end.
//! One pairing takes 25779 products and 12684 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 4>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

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

    impl rt::RingParams<4> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 26];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x53fdd89675220505, 0x6430697e6334b34a, 0xab58012bdc500f1e,
                0x000000000000014d,
            ],
            inverse: 0x3ef9f3ef16a50033,
            negated: [
                0xac0227698addfafb, 0x9bcf96819ccb4cb5, 0x54a7fed423aff0e1,
                0xfffffffffffffeb2,
            ],
            offset: rt::Long {
                low: [
                    0x4b3a910282800000, 0xbf319a59a529feec, 0x95ee28078f321834,
                    0x00000000a6d5ac00,
                ],
                top: 0,
            },
            reciprocal: 0xc468f7d302ebec43,
            window: 3,
            fraction: 8,
        };
        const BITS: u32 = 201;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 42;
        const ONE: [u64; 4] = [
            0x2ac1638ba0fdc864, 0xce2f070b83ebd414, 0x6e364f26232b6516,
            0x0000000000000057,
        ];
        const R_SQUARED: [u64; 4] = [
            0x844462ddae9d4165, 0x2c1c8a4af1794d76, 0xbf52cae767a0cc88,
            0x00000000000000ca,
        ];
    }

    impl rt::VectorForms<4> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FpParams {
        type Repr = [u8; 26];
        const MODULUS_TEXT: &'static str = "0x14dab58012bdc500f1e6430697e6334b34a53fdd89675220505";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [
            0x1560b1c5d07ee432, 0x67178385c1f5ea0a, 0xb71b27931195b28b,
            0x000000000000002b,
        ];
        const GENERATOR: [u64; 4] = [
            0x5582c71741fb90c8, 0x9c5e0e1707d7a828, 0xdc6c9e4c4656ca2d,
            0x00000000000000ae,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x8c08ecbdd5d519f6, 0x537412d7d2d4bba5, 0x123393218e23a24a,
            0x0000000000000050,
        ];
        const DELTA: [u64; 4] = [
            0x5c1ed6603b54722c, 0x522ecabeb1ea7419, 0x3604edb2c17614f3,
            0x0000000000000040,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xc7f4ebd89f4ceb0f, 0x10bc56a6905ff7a4, 0x99246e0a4e2c6cd4,
                0x00000000000000fd,
            ],
            [
                0x293c750ad4243ca1, 0x96016272df48df36, 0x3d21b205b924aa07,
                0x00000000000000f6,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<3> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 23];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x1539e1a828a391d9, 0x23266c27133f63ac, 0x00137ab73520315b],
            inverse: 0x425a01eab4782197,
            negated: [0xeac61e57d75c6e27, 0xdcd993d8ecc09c53, 0xffec8548cadfcea4],
            offset: rt::Long {
                low: [0xd41451c8ec800000, 0x13899fb1d60a9cf0, 0x5b9a9018ad919336],
                top: 0x00000000000009bd,
            },
            reciprocal: 0x0000034918716ad9,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 181;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 39;
        const ONE: [u64; 3] = [
            0x1366ba49fa97787c, 0x1b1ace8713063eb9, 0x00077089e4f76e66,
        ];
        const R_SQUARED: [u64; 3] = [
            0xba7131133ac1c2b6, 0x06a4a890a6d45145, 0x000dc7017593f115,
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
        type Repr = [u8; 23];
        const MODULUS_TEXT: &'static str = "0x137ab73520315b23266c27133f63ac1539e1a828a391d9";
        const TWO_ADICITY: u32 = 3;
        const TWO_INV: [u64; 3] = [
            0x89b35d24fd4bbc3e, 0x0d8d674389831f5c, 0x0003b844f27bb733,
        ];
        const GENERATOR: [u64; 3] = [
            0x4bc7c1c9bc51c893, 0x645f9c7c4bdfd5f1, 0x0011b7fa43b4f6a3,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x7f1fea33ea0d3dfd, 0x53310cb81b5d4f17, 0x000e7e6594db001a,
        ];
        const DELTA: [u64; 3] = [
            0x29af5baa950c90d8, 0x3f8e855f1300193b, 0x0008e31c55434b84,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0xe9c6b3c1574c556d, 0x4a4e2ba4ca92f098, 0x001102499463bb23],
            [0x0745a100f4f7bf72, 0x4d069f10dae07b16, 0x0005703be85cc601],
            [0x01d3275e2e0c195d, 0x080b9da0003924f3, 0x000c0a2d5028c2f5],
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
        const ONE: [[u64; 4]; 3] = [
            [
                0x2ac1638ba0fdc864, 0xce2f070b83ebd414, 0x6e364f26232b6516,
                0x0000000000000057,
            ],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 1]] = &[
            [
                [
                    0xfd59c31a0002e162, 0x8b7bfb5a1fddb047, 0x392358197dbed9c9,
                    0x0000000000000143,
                ],
            ],
            [
                [
                    0xdde0393f9a1a9905, 0xdb8b6c2a71aa1511, 0xc832c719f4e0d653,
                    0x000000000000002e,
                ],
            ],
            [
                [
                    0x5c79850faf75adc1, 0x753db8d3b9ab753b, 0xa056255684cd338a,
                    0x0000000000000083,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 3] = [
            [0; 4],
            [
                0x2ac1638ba0fdc864, 0xce2f070b83ebd414, 0x6e364f26232b6516,
                0x0000000000000057,
            ],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x97dbb25b825778c3, 0x51ed37d0988722be, 0x8c6915398b0d5669,
                    0x0000000000000048,
                ],
            ],
            half_order_below: &[
                0x29feec4b3a910283, 0x321834bf319a59a5, 0xd5ac0095ee28078f,
                0x00000000000000a6,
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
        const ONE: [[u64; 4]; 6] = [
            [
                0x2ac1638ba0fdc864, 0xce2f070b83ebd414, 0x6e364f26232b6516,
                0x0000000000000057,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 3]] = &[
            [
                [
                    0xbe5106094002fd46, 0xc9585b7316a3edf4, 0xee67ad9df9fdf3e9,
                    0x0000000000000043,
                ],
                [0; 4],
                [0; 4],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 6] = [
            [0; 4],
            [0; 4],
            [0; 4],
            [
                0x2ac1638ba0fdc864, 0xce2f070b83ebd414, 0x6e364f26232b6516,
                0x0000000000000057,
            ],
            [0; 4],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xcd1f5f735c136d1b, 0x38c2f781e82ff22c, 0x05e34bc91e1296e2,
                    0x0000000000000146,
                ],
                [0x7435231d8a2a84b3, 0x821ef403ac448edc, 0x4638ae6d17c515bd, 2],
                [
                    0xd6ef69f9a50bf747, 0xdd6a42b4ef2330d3, 0x6958d536ff205a7a,
                    0x00000000000000fd,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x086b384300b34932, 0x4cb6de2806acdc8b, 0x4c7fa88bbcf46600,
                    0x0000000000000053,
                ],
                [
                    0x908b2ebedc956ab8, 0x1f827683fbb74a6b, 0xc86baf7e14364263,
                    0x0000000000000118,
                ],
                [
                    0x1b8042b2c8d4e33d, 0x280608fef75acd0d, 0xe275039560ab0b7a,
                    0x0000000000000099,
                ],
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
        type Compressed = [u8; 27];
        type Uncompressed = [u8; 52];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = Some([
            [
                0xf5017cbaf75ade87, 0x334bf8f3d6c8a58a, 0x8d2c5dfae1acea2c,
                0x000000000000000f,
            ],
        ]);
        const B: [[u64; 4]; 1] = [
            [
                0x30aa38e0f2fded08, 0x64fd96f6d153908e, 0xd0583f6f295350dc,
                0x00000000000000e8,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0x5bae0df7081a2ccb, 0x0d9c50a99192f5ec, 0x60a5c775aafdbe41,
                    0x0000000000000124,
                ],
            ],
            [
                [
                    0xd7055b78afe72b4e, 0x57f5906b9ed088c6, 0x2e451a7f67c55991,
                    0x00000000000000a3,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0x000000000011211f];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 181,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x1539e1a828a391d9, 0x23266c27133f63ac, 0x00137ab73520315b,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x000000000011211f],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x293c750ad4243ca1, 0x96016272df48df36, 0x3d21b205b924aa07,
                    0x00000000000000f6,
                ],
            ],
            c1: [
                [
                    0x10e7589a5aa5461d, 0x638296f7769f16ef, 0xd4f5924e247b0199,
                    0x0000000000000081,
                ],
            ],
            c2: [
                [
                    0x1560b1c5d07ee432, 0x67178385c1f5ea0a, 0xb71b27931195b28b,
                    0x000000000000002b,
                ],
            ],
            c3: [
                [
                    0x8b232af8263ca3ec, 0x8ae38d3c9635cf22, 0x39aa3a4c118d73fe,
                    0x0000000000000103,
                ],
            ],
            c4: [
                [
                    0x877e8abdd59b3f5b, 0x23778751a044e898, 0x82efc6020b373a0b,
                    0x0000000000000021,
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
        type Compressed = [u8; 79];
        type Uncompressed = [u8; 156];
        type Buffer = [u8; 385];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 4]; 3]> = Some([
            [
                0x9dff5fe8c1d4e0f3, 0xbf2dbb7496d24d3b, 0xa31cef60f6832a09,
                0x0000000000000046,
            ],
            [0; 4],
            [0; 4],
        ]);
        const B: [[u64; 4]; 3] = [
            [
                0x235ffe9d6a7529a8, 0x12031f6120df4574, 0x780c5b275fb0ca9f,
                0x000000000000012c,
            ],
            [0; 4],
            [0; 4],
        ];
        const GENERATOR: [[[u64; 4]; 3]; 2] = [
            [
                [
                    0xff742a2b76d879d9, 0x870dd5803bf0d719, 0x0b8fab91fa72a297,
                    0x0000000000000096,
                ],
                [
                    0xe331b50a1177b73d, 0x0eb552796495ebc4, 0x14ce0f4ad69dae55,
                    0x00000000000000c0,
                ],
                [
                    0xc7cb2804165e71f4, 0x049b72967da387ea, 0xd72d19419d7939df,
                    0x00000000000000a4,
                ],
            ],
            [
                [
                    0xde980d7a4e1274d2, 0xbc5bed5899ac13e3, 0x0f2031b9807acead,
                    0x000000000000005f,
                ],
                [
                    0xbe0ee15246cf4b0d, 0x25a9155b50e89f79, 0x62c965482724fbfc,
                    0x000000000000009a,
                ],
                [
                    0x7db8256d24cfdd00, 0xe67955ab953cdec3, 0xd8e23ec49b9024ab,
                    0x00000000000000f1,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x3ab109ef696f1e6c, 0xc0886fb7dfbb5448, 0xbdb006fee3673ca8,
            0xda338f84adea652d, 0x7f69b19dcc6c00dd, 0xd284bb0188dbf684,
            0x0000001d199f07a6,
        ];
        const IS_QUOTIENT: bool = true;
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[],
            bits: 182,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x1539e1a828a391d9, 0x23266c27133f63ac, 0x00137ab73520315b,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0x0eac427bda5bc79b, 0x30221bedf7eed512, 0x6f6c01bfb8d9cf2a,
                0x768ce3e12b7a994b, 0x1fda6c67731b0037, 0xb4a12ec06236fda1,
                0x000000074667c1e9,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x2ac1638ba0fdc864, 0xce2f070b83ebd414, 0x6e364f26232b6516,
                    0x0000000000000057,
                ],
                [0; 4],
                [0; 4],
            ],
            c1: [
                [
                    0x9822e97b5825cdfa, 0x3b2f7862d868b379, 0xde0798829d0f4aa1,
                    0x000000000000007c,
                ],
                [0; 4],
                [0; 4],
            ],
            c2: [
                [
                    0x3e9d26d0a4a320d3, 0xfd18e5f8a13ec940, 0xf43cd998caba5c92,
                    0x0000000000000121,
                ],
                [0; 4],
                [0; 4],
            ],
            c3: [
                [
                    0x1212bbd1ffe4c337, 0x3802f9f5fb7aea4c, 0x239d6b64704b5403,
                    0x0000000000000061,
                ],
                [0; 4],
                [0; 4],
            ],
            c4: [
                [
                    0xff993bf2aaf07488, 0xf42458890ead2991, 0x01edd9786b2b7377,
                    0x00000000000000be,
                ],
                [0; 4],
                [0; 4],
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
        type Moving = G1Params;
        type Fixed = G2Params;
        type Accumulator<E: rt::Element> = [E; 6];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 156];
        type GtCompressed = [u8; 78];
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
            ]
        };
        const OFFSET: Option<[[[u64; 4]; 3]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 4]; 6] = [
            [
                0x8e8fd688918abafa, 0x945429007627644d, 0xfea9e5d1340dc8a0,
                0x000000000000013d,
            ],
            [
                0x31e4d93234d09e11, 0x300df232452f2e94, 0x438e1db62a84d010,
                0x0000000000000113,
            ],
            [
                0x1118ce8f18401cc1, 0x508b789ede90b741, 0xa5e0ceeaf2bdcd3f,
                0x00000000000000c6,
            ],
            [
                0x7565aa34b442be70, 0x3b3eb4cdee429673, 0x639e0be84644e2eb,
                0x0000000000000118,
            ],
            [0x808797fdbd7c24fd, 0xafc1f1a51bd25319, 0x89106b49ea947d3c, 1],
            [
                0x0a79b0114cd56c36, 0xcc200e019ce39ed6, 0x10058433f94de99d,
                0x0000000000000015,
            ],
        ];
        const LATTICE: &'static rt::Lattice = &rt::Lattice {
            basis: &[
                &[0x5a0fefafaefa83ef, 0x0000000004250f23],
                &[0xc279496f0fc80708, 0x00000000007ee689],
                &[0xc279496f0fc80708, 0x00000000007ee689],
                &[0xe376c6e1413d7509, 0xfffffffffb5c0a52],
            ],
            quotients: &[
                &[0x355ca58482e82914, 0x070f7d597b2ed22c, 0x0000003cfc4e0c29],
                &[0xb1f6e01e9ba293ad, 0x13d3ec8742b3e195, 0x0000000683bde196],
            ],
            bits: 91,
        };
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x1539e1a828a391d9, 0x23266c27133f63ac, 0x00137ab73520315b],
            width: 5,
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

    ::curvegen_runtime::link_groups!(tate, Params, G1Params, G2Params);
}

mod integer {
    use ::curvegen_runtime::internal as rt;
    use rt::{Kernels, RingParams};
    use super::parameters;

    /// Montgomery words. Every argument and result of a routine is below p.
    type Element = [u64; 4];
    type Long = rt::Long<4>;
    type Wide = rt::Wide<4>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<4>>::Shape, 4>,
        4,
    >;
    const M: &rt::Modulus<4> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x53fdd89675220505, 0x6430697e6334b34a, 0xab58012bdc500f1e, 0x000000000000014d,
    ];
    const P_TIMES_2: Element = [
        0xa7fbb12cea440a0a, 0xc860d2fcc6696694, 0x56b00257b8a01e3c, 0x000000000000029b,
    ];
    const C0: Element = [
        0x56a4157c751f23a3, 0xd8b46e2443570302, 0x7234a9125e913554, 0x000000000000000a,
    ];
    const C1: Element = [
        0x761d9f56db076c00, 0x88a4fd53f18a9e38, 0xe3253a11e76f38ca, 0x000000000000011e,
    ];
    const C2: Element = [
        0xf7845386c5ac5744, 0xeef2b0aaa9893e0e, 0x0b01dbd55782db93, 0x00000000000000ca,
    ];
    const C3: Element = [
        0xdf626bb0413a383c, 0x20cef460fa264dd1, 0x48c342e1929ca9b5, 0x0000000000000061,
    ];
    const C4: Element = [
        0xe009082be94a3988, 0x3ed5ecdee4eedaf0, 0xe6bd5c343a842082, 0x00000000000000c5,
    ];
    const C5: Element = [
        0xaa9a2d2cafe0ce0c, 0x4b44388c174be63e, 0x551a23a60846d51c, 0x00000000000000d4,
    ];
    const C6: Element = [
        0xbe5106094002fd46, 0xc9585b7316a3edf4, 0xee67ad9df9fdf3e9, 0x0000000000000043,
    ];
    const C7: Element = [
        0xc410d93084db4510, 0x68cba19a45e59c67, 0x8668a90670ef0438, 0x0000000000000087,
    ];
    const C8: Element = [
        0x5cc44a94278916df, 0xfa18307fd809e9cb, 0x768b0d4f337ae09c, 0x0000000000000071,
    ];
    const C9: Element = [
        0xe12495b4f549635e, 0x3566c30ae8b73d46, 0x0b12aa3bfb9b4baa, 0x0000000000000103,
    ];
    const C10: Element = [
        0xe787a1edbe164927, 0x2a87634d21b16128, 0x04a33c2e99fef4f0, 0x00000000000000a4,
    ];
    const C11: Element = [
        0x1d9b8cf43ddbf31e, 0xc820bce9217515e5, 0x2bc162bff0a9d33e, 0x0000000000000081,
    ];
    const C12: Element = [
        0x8785ae1fc886df43, 0xc847378b5bf5bddf, 0xe4c15c7556a645b3, 0x00000000000000c8,
    ];
    const C13: Element = [
        0xf5017cbaf75ade87, 0x334bf8f3d6c8a58a, 0x8d2c5dfae1acea2c, 0x000000000000000f,
    ];
    const C14: Element = [
        0x05c941b890a088fb, 0xb40524cd7ab10489, 0x324ad7683a092cfc, 0x0000000000000080,
    ];
    const C15: Element = [
        0x30aa38e0f2fded08, 0x64fd96f6d153908e, 0xd0583f6f295350dc, 0x00000000000000e8,
    ];
    const C16: Element = [
        0x9dff5fe8c1d4e0f3, 0xbf2dbb7496d24d3b, 0xa31cef60f6832a09, 0x0000000000000046,
    ];
    const C17: Element = [0xd92e04fbe10a4b64, 0x7e5310f5561574d3, 0x1ca8a9c65059e264, 1];
    const C18: Element = [
        0x235ffe9d6a7529a8, 0x12031f6120df4574, 0x780c5b275fb0ca9f, 0x000000000000012c,
    ];
    const C19: Element = [
        0x2ac1638ba0fdc864, 0xce2f070b83ebd414, 0x6e364f26232b6516, 0x0000000000000057,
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
            at: &[[Element; 3]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 6]) {
            fp6_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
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
        fp6_mul(m, x8, x6);
        fp6_mul(m, x6, x8);
        let x10 = &mut { *x4 };
        fp6_frobenius_3(m, x10);
        let x11 = &mut { *x7 };
        fp6_frobenius_3(m, x11);
        let x12 = &mut { *x6 };
        fp6_frobenius_3(m, x12);
        let x13 = &mut { *x4 };
        fp6_frobenius_1(m, x13);
        let x14 = &mut { *x13 };
        fp6_frobenius_3(m, x14);
        let x15 = &mut { *x6 };
        fp6_frobenius_1(m, x15);
        fp6_frobenius_3(m, x15);
        let x17 = &mut { *x8 };
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x12);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x10);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x7);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x6);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x11);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x13);
        fp6_mul(m, x17, x10);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x15);
        cyclotomic_square(m, x17);
        fp6_mul(m, x17, x6);
        for _ in 0..3 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x15);
        cyclotomic_square(m, x17);
        fp6_mul(m, x17, x6);
        for _ in 0..3 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x13);
        cyclotomic_square(m, x17);
        fp6_mul(m, x17, x7);
        for _ in 0..3 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x15);
        for _ in 0..4 {
            cyclotomic_square(m, x17);
        }
        fp6_mul(m, x17, x4);
        cyclotomic_square(m, x17);
        fp6_mul(m, x17, x14);
        *f = *x17;
    }

    /// `a = a·b`.
    ///
    /// 12 products and 5 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        k.mul_wide(w4, n1, n0);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w5, n0, n1);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n1, w6, M);
        k.mul_wide(w6, n1, &C0);
        k.mul_wide(w5, n1, &C1);
        k.mul_wide(w7, n1, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n1, w2, M);
        k.mul_wide(w2, n1, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n1, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        k.mul_wide(w2, &C5, n1);
        wide_add_add_sub(w6, w8, w2, w7);
        k.reduce(&mut a[0], w4, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w6, M);
    }

    /// `a = a·b`.
    ///
    /// 39 products and 15 reductions.
    #[inline(never)]
    fn fp6_mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 4]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        k.mul_wide(w4, n1, n0);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w5, n0, n1);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n1, w6, M);
        k.mul_wide(w6, n1, &C0);
        k.mul_wide(w5, n1, &C1);
        k.mul_wide(w7, n1, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n1, w2, M);
        k.mul_wide(w2, n1, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n1, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        k.mul_wide(w2, &C5, n1);
        wide_add_add_sub(w6, w8, w2, w7);
        k.mul_wide(w7, &a[3], &b[3]);
        k.mul_wide(w2, &a[4], &b[4]);
        k.mul_wide(w8, &a[5], &b[5]);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        k.mul_wide(w1, n1, n0);
        add_add(n0, &a[3], &a[5]);
        add_add(n1, &b[3], &b[5]);
        k.mul_wide(w0, n0, n1);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub(w9, w3, w2, w8);
        k.reduce(n0, w9, M);
        k.mul_wide(w9, &C0, n0);
        k.mul_wide(w3, &C1, n0);
        k.mul_wide(w10, &C2, n0);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        k.reduce_small(n0, w8, M);
        k.mul_wide(w8, &C3, n0);
        wide_add_sub_sub(w0, w7, w9, w8);
        k.mul_wide(w8, &C4, n0);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        k.mul_wide(w8, &C5, n0);
        wide_add_add_sub(w9, w11, w8, w10);
        k.reduce(n0, w0, M);
        k.mul_wide(w10, &C6, n0);
        k.reduce(n0, w3, M);
        k.mul_wide(w8, &C6, n0);
        k.reduce(n0, w9, M);
        k.mul_wide(w11, &C6, n0);
        wide_add_add(w2, w4, w10);
        wide_add_add(w10, w5, w8);
        wide_add_add(w8, w6, w11);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        k.mul_wide(w11, n0, n3);
        k.mul_wide(w7, n1, n4);
        k.mul_wide(w1, n2, n5);
        add_add(n6, n0, n1);
        add_add(n7, n3, n4);
        k.mul_wide(w12, n6, n7);
        add_add(n7, n0, n2);
        add_add(n0, n3, n5);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n4, n5);
        k.mul_wide(w14, n0, n2);
        wide_add_sub_sub(w15, w14, w7, w1);
        k.reduce(n2, w15, M);
        k.mul_wide(w15, &C0, n2);
        k.mul_wide(w14, &C1, n2);
        k.mul_wide(w16, &C2, n2);
        wide_add_add_sub_sub(w17, w7, w13, w11, w1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w1, &C3, n2);
        k.mul_wide(w13, &C4, n2);
        wide_add_sub_sub_sub(w18, w12, w11, w7, w14);
        k.mul_wide(w14, &C5, n2);
        wide_add_sub_sub_sub(w7, w11, w15, w1, w4);
        wide_add_sub(w4, w7, w0);
        wide_add_sub_sub_sub(w0, w18, w13, w5, w3);
        wide_add_add_sub_sub(w3, w17, w14, w16, w6);
        wide_add_sub(w6, w3, w9);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w10, M);
        k.reduce(&mut a[2], w8, M);
        k.reduce(&mut a[3], w4, M);
        k.reduce(&mut a[4], w0, M);
        k.reduce(&mut a[5], w6, M);
    }

    /// `a = a²`.
    ///
    /// 11 products and 5 reductions.
    #[inline(never)]
    fn fp3_square(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_add1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        k.reduce_small(n0, w3, M);
        k.mul_wide(w3, n0, &C0);
        k.mul_wide(w2, n0, &C1);
        k.mul_wide(w6, n0, &C2);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, n0, &C3);
        wide_add_sub_sub(w8, w0, w3, w7);
        k.mul_wide(w7, n0, &C4);
        wide_add_sub_sub(w3, w1, w2, w7);
        k.mul_wide(w7, &C5, n0);
        wide_add_add_sub_sub(w2, w5, w7, w4, w6);
        k.reduce(&mut a[0], w8, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 15 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_add1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        k.reduce_small(n0, w3, M);
        k.mul_wide(w3, n0, &C0);
        k.mul_wide(w2, n0, &C1);
        k.mul_wide(w6, n0, &C2);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, n0, &C3);
        wide_add_sub_sub(w8, w0, w3, w7);
        k.mul_wide(w7, n0, &C4);
        wide_add_sub_sub(w3, w1, w2, w7);
        k.mul_wide(w7, &C5, n0);
        wide_add_add_sub_sub(w2, w5, w7, w4, w6);
        add2(n0, &a[4]);
        k.square_wide(w6, &a[3]);
        k.mul_wide(w4, &a[3], n0);
        add_add_sub_add1p(n1, &a[5], &a[3], &a[4]);
        k.square_wide(w7, n1);
        k.mul_wide(w5, &a[5], n0);
        k.square_wide(w1, &a[5]);
        wide_add_add_add_sub(w0, w5, w4, w7, w6);
        k.reduce_small(n0, w5, M);
        k.mul_wide(w5, &C0, n0);
        k.mul_wide(w7, &C1, n0);
        k.mul_wide(w9, &C2, n0);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w10, &C3, n0);
        wide_add_sub_sub(w11, w6, w5, w10);
        k.mul_wide(w10, &C4, n0);
        wide_add_sub_sub(w5, w4, w7, w10);
        k.mul_wide(w10, &C5, n0);
        wide_add_add_sub_sub(w7, w0, w10, w1, w9);
        k.reduce(n0, w11, M);
        k.mul_wide(w9, &C6, n0);
        k.reduce(n0, w5, M);
        k.mul_wide(w1, &C6, n0);
        k.reduce(n0, w7, M);
        k.mul_wide(w10, &C6, n0);
        wide_add_add(w0, w8, w9);
        wide_add_add(w9, w3, w1);
        wide_add_add(w1, w2, w10);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add2(n3, n1);
        k.square_wide(w10, n0);
        k.mul_wide(w4, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w6, n4);
        k.mul_wide(w12, n2, n3);
        k.square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w4, w6, w10);
        k.reduce_small(n2, w12, M);
        k.mul_wide(w12, &C0, n2);
        k.mul_wide(w6, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w16, &C3, n2);
        k.mul_wide(w17, &C4, n2);
        k.mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w18, w13, w15);
        wide_add_sub_sub_sub(w15, w10, w12, w16, w8);
        wide_add_sub(w8, w15, w11);
        wide_add_sub_sub_sub(w11, w4, w6, w17, w3);
        wide_add_sub(w3, w11, w5);
        wide_add_sub_sub(w5, w19, w2, w7);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w9, M);
        k.reduce(&mut a[2], w1, M);
        k.reduce(&mut a[3], w8, M);
        k.reduce(&mut a[4], w3, M);
        k.reduce(&mut a[5], w5, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 25 products and 10 reductions.
    #[inline(never)]
    fn fp6_adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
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
        k.reduce_small(n3, w3, M);
        k.mul_wide(w3, n3, &C0);
        k.mul_wide(w2, n3, &C1);
        k.mul_wide(w6, n3, &C2);
        k.reduce_small(n3, w4, M);
        k.mul_wide(w7, n3, &C3);
        k.mul_wide(w8, n3, &C4);
        k.mul_wide(w9, &C5, n3);
        add2(n3, &a[4]);
        k.square_wide(w10, &a[3]);
        k.mul_wide(w11, &a[3], n3);
        add_add_sub_add1p(n4, &a[5], &a[3], &a[4]);
        k.square_wide(w12, n4);
        k.mul_wide(w13, &a[5], n3);
        k.square_wide(w14, &a[5]);
        wide_add_add_add_sub(w15, w13, w11, w12, w10);
        k.reduce_small(n3, w13, M);
        k.mul_wide(w13, &C0, n3);
        k.mul_wide(w12, &C1, n3);
        k.mul_wide(w16, &C2, n3);
        k.reduce_small(n3, w14, M);
        k.mul_wide(w17, &C3, n3);
        wide_add_sub_sub(w18, w10, w13, w17);
        k.mul_wide(w17, &C4, n3);
        wide_add_sub_sub(w13, w11, w12, w17);
        k.mul_wide(w17, &C5, n3);
        wide_add_add_sub_sub(w12, w15, w17, w14, w16);
        k.reduce(n3, w18, M);
        k.mul_wide(w18, &C6, n3);
        k.reduce(n3, w13, M);
        k.mul_wide(w13, &C6, n3);
        k.reduce(n3, w12, M);
        k.mul_wide(w12, &C6, n3);
        wide_add_sub_sub_sub(w16, w0, w3, w7, w18);
        wide_add_sub_sub_sub(w18, w1, w2, w8, w13);
        wide_add_add_sub_sub(w13, w5, w9, w4, w6);
        wide_add_sub(w6, w13, w12);
        k.reduce(&mut norm[0], w16, M);
        k.reduce(&mut norm[1], w18, M);
        k.reduce(&mut norm[2], w6, M);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 3 reductions.
    #[inline(never)]
    fn fp3_frobenius_1(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[1], &C7);
        k.mul_wide(w1, &a[1], &C8);
        k.mul_wide(w2, &a[1], &C9);
        k.mul_wide(w3, &a[2], &C10);
        k.mul_wide(w4, &a[2], &C11);
        k.mul_wide(w5, &a[2], &C12);
        wide_add_add_addhigh(w6, w0, w3, &a[0]);
        wide_add_sub(w3, w1, w4);
        wide_sub_sub(w4, w2, w5);
        k.reduce(&mut a[0], w6, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w4, M);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[1], &C7);
        k.mul_wide(w1, &a[1], &C8);
        k.mul_wide(w2, &a[1], &C9);
        k.mul_wide(w3, &a[2], &C10);
        k.mul_wide(w4, &a[2], &C11);
        k.mul_wide(w5, &a[2], &C12);
        wide_add_add_addhigh(w6, w0, w3, &a[0]);
        wide_add_sub(w3, w1, w4);
        wide_sub_sub(w4, w2, w5);
        k.mul_wide(w5, &a[4], &C7);
        k.mul_wide(w2, &a[4], &C8);
        k.mul_wide(w1, &a[4], &C9);
        k.mul_wide(w0, &a[5], &C10);
        k.mul_wide(w7, &a[5], &C11);
        k.mul_wide(w8, &a[5], &C12);
        wide_sub_sub_subhigh(w9, w5, w0, &a[3]);
        wide_add_sub(w0, w7, w2);
        wide_add_add(w2, w1, w8);
        k.reduce(&mut a[0], w6, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w4, M);
        k.reduce(&mut a[3], w9, M);
        k.reduce(&mut a[4], w0, M);
        k.reduce_small(&mut a[5], w2, M);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2] = &mut [[0; 4]; 3];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// `p = 2p`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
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
        k.mul_wide(w2, &C13, n2);
        k.square(n2, &p[2][0], M);
        k.mul_wide(w3, &C14, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C13, n3);
        k.mul_wide(w4, &C15, n2);
        wide_add3_add(w5, w4, w1);
        k.mul_wide(w1, &C15, n3);
        wide_add3_add_sub(w4, w1, w2, w3);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C13, n2);
        wide_add3_add(w3, w0, w4);
        k.reduce_small(n2, w3, M);
        k.square(n4, &p[1][0], M);
        k.reduce_small(n5, w5, M);
        add_sub_add1p(n6, n4, n5);
        k.mul_wide(w5, n1, n6);
        k.mul_wide(w3, n0, n3);
        wide_add_sub(w4, w5, w3);
        add_add(n1, n4, n5);
        k.mul_wide(w3, n6, n1);
        k.mul_wide(w5, n3, n2);
        wide_add_add(w0, w3, w5);
        add4(n2, n4);
        k.mul_wide(w5, n0, n2);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w5, M);
    }

    /// `p = 2p`.
    ///
    /// 144 products and 58 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 4]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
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
        k.reduce_small(n2, w3, M);
        k.mul_wide(w3, n2, &C0);
        k.mul_wide(w2, n2, &C1);
        k.mul_wide(w6, n2, &C2);
        k.reduce_small(n2, w4, M);
        k.mul_wide(w7, n2, &C3);
        k.mul_wide(w8, n2, &C4);
        k.mul_wide(w9, &C5, n2);
        add2(n2, &p[1][1]);
        k.square_wide(w10, &p[1][0]);
        k.mul_wide(w11, &p[1][0], n2);
        add_add_sub_add1p(n3, &p[1][2], &p[1][0], &p[1][1]);
        k.square_wide(w12, n3);
        k.mul_wide(w13, &p[1][2], n2);
        k.square_wide(w14, &p[1][2]);
        wide_add_add_add_sub(w15, w13, w11, w12, w10);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w13, &C0, n2);
        k.mul_wide(w12, &C1, n2);
        k.mul_wide(w16, &C2, n2);
        k.reduce_small(n2, w14, M);
        k.mul_wide(w17, &C3, n2);
        wide_add_sub_sub(w18, w10, w13, w17);
        k.mul_wide(w17, &C4, n2);
        wide_add_sub_sub(w13, w11, w12, w17);
        k.mul_wide(w17, &C5, n2);
        wide_add_add_sub_sub(w12, w15, w17, w14, w16);
        wide_add_add_sub_sub(w16, w5, w9, w4, w6);
        add2(n2, &p[0][1]);
        k.square_wide(w6, &p[0][0]);
        k.mul_wide(w4, &p[0][0], n2);
        add_add_sub_add1p(n3, &p[0][2], &p[0][0], &p[0][1]);
        k.square_wide(w9, n3);
        k.mul_wide(w5, &p[0][2], n2);
        k.square_wide(w14, &p[0][2]);
        wide_add_add_add_sub(w17, w5, w4, w9, w6);
        k.reduce_small(n2, w5, M);
        k.mul_wide(w5, &C0, n2);
        k.mul_wide(w9, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w14, M);
        k.mul_wide(w11, &C3, n2);
        wide_add_sub_sub(w10, w6, w5, w11);
        k.mul_wide(w11, &C4, n2);
        wide_add_sub_sub(w5, w4, w9, w11);
        k.mul_wide(w11, &C5, n2);
        wide_add_add_sub_sub(w9, w17, w11, w14, w15);
        wide_add_sub_sub_sub(w15, w0, w3, w7, w18);
        wide_add_sub(w7, w15, w10);
        wide_add_sub_sub_sub(w15, w1, w2, w8, w13);
        wide_add_sub(w8, w15, w5);
        wide_add_sub_sub(w15, w16, w12, w9);
        k.reduce(n2, w7, M);
        k.reduce(n3, w8, M);
        k.reduce(n4, w15, M);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        k.square_wide(w15, n1);
        k.mul_wide(w8, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w7, n7);
        k.mul_wide(w16, n5, n6);
        k.square_wide(w2, n5);
        wide_add_add_add_sub(w1, w16, w8, w7, w15);
        k.reduce_small(n5, w16, M);
        k.mul_wide(w16, &C0, n5);
        k.mul_wide(w7, &C1, n5);
        k.mul_wide(w3, &C2, n5);
        k.reduce_small(n5, w2, M);
        k.mul_wide(w0, &C3, n5);
        k.mul_wide(w14, &C4, n5);
        k.mul_wide(w11, &C5, n5);
        wide_add_add_sub_sub(w17, w1, w11, w2, w3);
        add2(n5, &p[2][1]);
        k.square_wide(w3, &p[2][0]);
        k.mul_wide(w2, &p[2][0], n5);
        add_add_sub_add1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w11, n6);
        k.mul_wide(w1, &p[2][2], n5);
        k.square_wide(w4, &p[2][2]);
        wide_add_add_add_sub(w6, w1, w2, w11, w3);
        k.reduce_small(n5, w1, M);
        k.mul_wide(w1, &C0, n5);
        k.mul_wide(w11, &C1, n5);
        k.mul_wide(w19, &C2, n5);
        k.reduce_small(n5, w4, M);
        k.mul_wide(w20, &C3, n5);
        wide_add_sub_sub(w21, w3, w1, w20);
        k.mul_wide(w20, &C4, n5);
        wide_add_sub_sub(w1, w2, w11, w20);
        k.mul_wide(w20, &C5, n5);
        wide_add_add_sub_sub(w11, w6, w20, w4, w19);
        wide_add_sub_sub_sub(w19, w15, w16, w0, w18);
        wide_add_sub(w0, w19, w21);
        wide_add_sub_sub_sub(w19, w8, w7, w14, w13);
        wide_add_sub(w14, w19, w1);
        wide_add_sub_sub(w19, w17, w12, w11);
        k.reduce(n5, w0, M);
        k.reduce(n6, w14, M);
        k.reduce(n7, w19, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        k.square_wide(w19, n0);
        k.mul_wide(w14, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w0, n10);
        k.mul_wide(w17, n8, n9);
        k.square_wide(w7, n8);
        wide_add_add_add_sub(w8, w17, w14, w0, w19);
        k.reduce_small(n8, w17, M);
        k.mul_wide(w17, &C0, n8);
        k.mul_wide(w0, &C1, n8);
        k.mul_wide(w16, &C2, n8);
        k.reduce_small(n8, w7, M);
        k.mul_wide(w15, &C3, n8);
        k.mul_wide(w4, &C4, n8);
        k.mul_wide(w20, &C5, n8);
        wide_add_add_sub_sub(w6, w8, w20, w7, w16);
        wide_add_sub_sub_sub(w16, w19, w17, w15, w10);
        wide_add_sub(w15, w16, w21);
        wide_add_sub_sub_sub(w16, w14, w0, w4, w5);
        wide_add_sub(w4, w16, w1);
        wide_add_sub_sub(w16, w6, w9, w11);
        k.reduce(n8, w10, M);
        k.mul_wide(w6, &C16, n8);
        k.reduce(n8, w5, M);
        k.mul_wide(w0, &C16, n8);
        k.reduce(n8, w9, M);
        k.mul_wide(w14, &C16, n8);
        k.reduce(n8, w21, M);
        k.mul_wide(w21, &C17, n8);
        k.reduce(n9, w1, M);
        k.mul_wide(w1, &C17, n9);
        k.reduce(n10, w11, M);
        k.mul_wide(w11, &C17, n10);
        k.reduce(n1, w15, M);
        k.mul_wide(w15, &C16, n1);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C16, n0);
        k.reduce(n11, w16, M);
        k.mul_wide(w16, &C16, n11);
        k.mul_wide(w17, &C18, n8);
        k.mul_wide(w19, &C18, n9);
        k.mul_wide(w7, &C18, n10);
        wide_add3_add(w20, w17, w15);
        wide_add3_add(w15, w19, w4);
        wide_add3_add(w4, w7, w16);
        k.mul_wide(w16, &C18, n1);
        k.mul_wide(w7, &C18, n0);
        k.mul_wide(w19, &C18, n11);
        wide_add3_add_sub(w17, w16, w6, w21);
        wide_add3_add_sub(w21, w7, w0, w1);
        wide_add3_add_sub(w1, w19, w14, w11);
        k.reduce(n11, w17, M);
        k.reduce(n0, w21, M);
        k.reduce(n1, w1, M);
        k.mul_wide(w1, &C16, n8);
        k.mul_wide(w21, &C16, n9);
        k.mul_wide(w17, &C16, n10);
        wide_add3_add(w11, w10, w1);
        wide_add3_add(w1, w5, w21);
        wide_add3_add(w21, w9, w17);
        k.reduce(n10, w11, M);
        k.reduce(n9, w1, M);
        k.reduce(n8, w21, M);
        k.reduce(n12, w18, M);
        k.reduce(n13, w13, M);
        k.reduce(n14, w12, M);
        k.reduce_small(n15, w20, M);
        k.reduce_small(n16, w15, M);
        k.reduce_small(n17, w4, M);
        add_sub_add1p(n18, n12, n15);
        add_sub_add1p(n19, n13, n16);
        add_sub_add1p(n20, n14, n17);
        k.mul_wide(w4, n2, n18);
        k.mul_wide(w15, n3, n19);
        k.mul_wide(w20, n4, n20);
        add_add(n21, n2, n3);
        add_add(n22, n18, n19);
        k.mul_wide(w12, n21, n22);
        add_add(n21, n2, n4);
        add_add(n2, n18, n20);
        k.mul_wide(w13, n21, n2);
        add_add(n21, n3, n4);
        add_add(n4, n19, n20);
        k.mul_wide(w18, n21, n4);
        wide_add_sub_sub(w21, w18, w15, w20);
        k.reduce(n21, w21, M);
        k.mul_wide(w21, &C0, n21);
        k.mul_wide(w18, &C1, n21);
        k.mul_wide(w1, &C2, n21);
        wide_add_add_sub_sub(w11, w15, w13, w4, w20);
        k.reduce_small(n21, w20, M);
        k.mul_wide(w20, &C3, n21);
        k.mul_wide(w13, &C4, n21);
        wide_add_sub_sub_sub(w17, w12, w4, w15, w18);
        k.mul_wide(w18, &C5, n21);
        k.mul_wide(w15, n5, n11);
        k.mul_wide(w12, n6, n0);
        k.mul_wide(w9, n7, n1);
        add_add(n21, n5, n6);
        add_add(n3, n11, n0);
        k.mul_wide(w5, n21, n3);
        add_add(n23, n5, n7);
        add_add(n24, n11, n1);
        k.mul_wide(w10, n23, n24);
        add_add(n25, n6, n7);
        add_add(n26, n0, n1);
        k.mul_wide(w14, n25, n26);
        wide_add_sub_sub(w19, w14, w12, w9);
        k.reduce(n27, w19, M);
        k.mul_wide(w19, &C0, n27);
        k.mul_wide(w14, &C1, n27);
        k.mul_wide(w0, &C2, n27);
        wide_add_add_sub_sub(w7, w12, w10, w15, w9);
        k.reduce_small(n27, w9, M);
        k.mul_wide(w9, &C3, n27);
        k.mul_wide(w10, &C4, n27);
        wide_add_sub_sub_sub(w6, w5, w15, w12, w14);
        k.mul_wide(w14, &C5, n27);
        wide_add_sub_sub(w12, w15, w19, w9);
        wide_add_sub_sub_sub(w9, w4, w21, w20, w12);
        wide_add_add_sub_sub(w12, w17, w10, w13, w6);
        wide_add_add_sub(w6, w7, w14, w0);
        wide_add_add_sub_sub(w0, w11, w18, w1, w6);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        k.mul_wide(w6, n18, n27);
        k.mul_wide(w1, n19, n15);
        k.mul_wide(w18, n20, n16);
        add_add(n20, n27, n15);
        k.mul_wide(w11, n22, n20);
        add_add(n20, n27, n16);
        k.mul_wide(w14, n2, n20);
        add_add(n20, n15, n16);
        k.mul_wide(w7, n4, n20);
        wide_add_sub_sub(w13, w7, w1, w18);
        k.reduce(n20, w13, M);
        k.mul_wide(w13, &C0, n20);
        k.mul_wide(w7, &C1, n20);
        k.mul_wide(w10, &C2, n20);
        wide_add_add_sub_sub(w17, w1, w14, w6, w18);
        k.reduce_small(n20, w18, M);
        k.mul_wide(w18, &C3, n20);
        k.mul_wide(w14, &C4, n20);
        wide_add_sub_sub_sub(w20, w11, w6, w1, w7);
        k.mul_wide(w7, &C5, n20);
        k.mul_wide(w1, n11, n10);
        k.mul_wide(w11, n0, n9);
        k.mul_wide(w21, n1, n8);
        add_add(n1, n10, n9);
        k.mul_wide(w4, n3, n1);
        add_add(n1, n10, n8);
        k.mul_wide(w19, n24, n1);
        add_add(n1, n9, n8);
        k.mul_wide(w15, n26, n1);
        wide_add_sub_sub(w5, w15, w11, w21);
        k.reduce(n1, w5, M);
        k.mul_wide(w5, &C0, n1);
        k.mul_wide(w15, &C1, n1);
        k.mul_wide(w16, &C2, n1);
        wide_add_add_sub_sub(w8, w11, w19, w1, w21);
        k.reduce_small(n1, w21, M);
        k.mul_wide(w21, &C3, n1);
        k.mul_wide(w19, &C4, n1);
        wide_add_sub_sub_sub(w2, w4, w1, w11, w15);
        k.mul_wide(w15, &C5, n1);
        wide_add_sub_sub(w11, w1, w5, w21);
        wide_add_add_sub_sub(w21, w6, w11, w13, w18);
        wide_add_add_sub_sub(w18, w20, w2, w14, w19);
        wide_add_add_sub(w19, w8, w15, w16);
        wide_add_add_add_sub(w16, w17, w7, w19, w10);
        add4(n1, n12);
        add4(n12, n13);
        add4(n13, n14);
        k.mul_wide(w10, n5, n1);
        k.mul_wide(w19, n6, n12);
        k.mul_wide(w7, n7, n13);
        add_add(n7, n1, n12);
        k.mul_wide(w17, n21, n7);
        add_add(n7, n1, n13);
        k.mul_wide(w15, n23, n7);
        add_add(n7, n12, n13);
        k.mul_wide(w8, n25, n7);
        wide_add_sub_sub(w14, w8, w19, w7);
        k.reduce(n7, w14, M);
        k.mul_wide(w14, &C0, n7);
        k.mul_wide(w8, &C1, n7);
        k.mul_wide(w2, &C2, n7);
        wide_add_add_sub_sub(w20, w19, w15, w10, w7);
        k.reduce_small(n7, w7, M);
        k.mul_wide(w7, &C3, n7);
        wide_add_sub_sub(w15, w10, w14, w7);
        k.mul_wide(w7, &C4, n7);
        wide_add_sub_sub_sub(w14, w17, w10, w19, w8);
        wide_add_sub(w8, w14, w7);
        k.mul_wide(w7, &C5, n7);
        wide_add_add_sub(w14, w20, w7, w2);
        k.reduce(&mut p[0][0], w9, M);
        k.reduce(&mut p[0][1], w12, M);
        k.reduce(&mut p[0][2], w0, M);
        k.reduce(&mut p[1][0], w21, M);
        k.reduce(&mut p[1][1], w18, M);
        k.reduce(&mut p[1][2], w16, M);
        k.reduce(&mut p[2][0], w15, M);
        k.reduce(&mut p[2][1], w8, M);
        k.reduce(&mut p[2][2], w14, M);
    }

    /// `p = p + q`.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        k.mul_wide(w3, &C13, n3);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C14, n3);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C13, n0);
        k.mul_wide(w5, &C15, n3);
        wide_add3_add(w6, w5, w4);
        k.mul_wide(w4, &C15, n0);
        wide_add3_add_sub(w5, w4, w3, w2);
        k.reduce(n0, w5, M);
        k.mul_wide(w5, &C13, n3);
        wide_add3_add(w2, w0, w5);
        k.reduce_small(n3, w2, M);
        wide_add_add(w2, w1, w6);
        k.reduce_small(n4, w2, M);
        wide_add_sub(w2, w1, w6);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w6, n2, n0);
        wide_add_sub(w1, w2, w6);
        k.mul_wide(w6, n4, n5);
        k.mul_wide(w2, n0, n3);
        wide_add_add(w5, w6, w2);
        k.mul_wide(w2, n2, n4);
        k.mul_wide(w6, n1, n3);
        wide_add_add(w0, w2, w6);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w5, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// `p = p + q`.
    ///
    /// 207 products and 78 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30] = &mut [[0; 4]; 31];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42] = &mut [Wide::ZERO; 43];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        add_add(n2, &p[0][0], &p[0][2]);
        add_add(n3, &q[0][0], &q[0][2]);
        k.mul_wide(w4, n2, n3);
        add_add(n4, &p[0][1], &p[0][2]);
        add_add(n5, &q[0][1], &q[0][2]);
        k.mul_wide(w5, n4, n5);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n6, w6, M);
        k.mul_wide(w6, n6, &C0);
        k.mul_wide(w5, n6, &C1);
        k.mul_wide(w7, n6, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n6, w2, M);
        k.mul_wide(w2, n6, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n6, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        k.mul_wide(w2, &C5, n6);
        wide_add_add_sub(w6, w8, w2, w7);
        k.mul_wide(w7, &p[1][0], &q[1][0]);
        k.mul_wide(w2, &p[1][1], &q[1][1]);
        k.mul_wide(w8, &p[1][2], &q[1][2]);
        add_add(n6, &p[1][0], &p[1][1]);
        add_add(n7, &q[1][0], &q[1][1]);
        k.mul_wide(w1, n6, n7);
        add_add(n8, &p[1][0], &p[1][2]);
        add_add(n9, &q[1][0], &q[1][2]);
        k.mul_wide(w0, n8, n9);
        add_add(n10, &p[1][1], &p[1][2]);
        add_add(n11, &q[1][1], &q[1][2]);
        k.mul_wide(w3, n10, n11);
        wide_add_sub_sub(w9, w3, w2, w8);
        k.reduce(n12, w9, M);
        k.mul_wide(w9, &C0, n12);
        k.mul_wide(w3, &C1, n12);
        k.mul_wide(w10, &C2, n12);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        k.reduce_small(n12, w8, M);
        k.mul_wide(w8, &C3, n12);
        wide_add_sub_sub(w0, w7, w9, w8);
        k.mul_wide(w8, &C4, n12);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        k.mul_wide(w8, &C5, n12);
        wide_add_add_sub(w9, w11, w8, w10);
        k.mul_wide(w10, &p[2][0], &q[2][0]);
        k.mul_wide(w8, &p[2][1], &q[2][1]);
        k.mul_wide(w11, &p[2][2], &q[2][2]);
        add_add(n12, &p[2][0], &p[2][1]);
        add_add(n13, &q[2][0], &q[2][1]);
        k.mul_wide(w2, n12, n13);
        add_add(n14, &p[2][0], &p[2][2]);
        add_add(n15, &q[2][0], &q[2][2]);
        k.mul_wide(w7, n14, n15);
        add_add(n16, &p[2][1], &p[2][2]);
        add_add(n17, &q[2][1], &q[2][2]);
        k.mul_wide(w1, n16, n17);
        wide_add_sub_sub(w12, w1, w8, w11);
        k.reduce(n18, w12, M);
        k.mul_wide(w12, &C0, n18);
        k.mul_wide(w1, &C1, n18);
        k.mul_wide(w13, &C2, n18);
        wide_add_add_sub_sub(w14, w8, w7, w10, w11);
        k.reduce_small(n18, w11, M);
        k.mul_wide(w11, &C3, n18);
        wide_add_sub_sub(w7, w10, w12, w11);
        k.mul_wide(w11, &C4, n18);
        wide_add_sub_sub_sub(w12, w2, w10, w8, w1);
        wide_add_sub(w1, w12, w11);
        k.mul_wide(w11, &C5, n18);
        wide_add_add_sub(w12, w14, w11, w13);
        k.mul_wide(w13, &p[0][0], &q[1][0]);
        k.mul_wide(w11, &p[0][1], &q[1][1]);
        k.mul_wide(w14, &p[0][2], &q[1][2]);
        k.mul_wide(w8, n0, n7);
        k.mul_wide(w10, n2, n9);
        k.mul_wide(w2, n4, n11);
        wide_add_sub_sub(w15, w2, w11, w14);
        k.reduce(n18, w15, M);
        k.mul_wide(w15, &C0, n18);
        k.mul_wide(w2, &C1, n18);
        k.mul_wide(w16, &C2, n18);
        wide_add_add_sub_sub(w17, w11, w10, w13, w14);
        k.reduce_small(n18, w14, M);
        k.mul_wide(w14, &C3, n18);
        wide_add_sub_sub(w10, w13, w15, w14);
        k.mul_wide(w14, &C4, n18);
        wide_add_sub_sub_sub(w15, w8, w13, w11, w2);
        wide_add_sub(w2, w15, w14);
        k.mul_wide(w14, &C5, n18);
        wide_add_add_sub(w15, w17, w14, w16);
        k.mul_wide(w16, &p[1][0], &q[0][0]);
        k.mul_wide(w14, &p[1][1], &q[0][1]);
        k.mul_wide(w17, &p[1][2], &q[0][2]);
        k.mul_wide(w11, n1, n6);
        k.mul_wide(w13, n3, n8);
        k.mul_wide(w8, n5, n10);
        wide_add_sub_sub(w18, w8, w14, w17);
        k.reduce(n18, w18, M);
        k.mul_wide(w18, &C0, n18);
        k.mul_wide(w8, &C1, n18);
        k.mul_wide(w19, &C2, n18);
        wide_add_add_sub_sub(w20, w14, w13, w16, w17);
        k.reduce_small(n18, w17, M);
        k.mul_wide(w17, &C3, n18);
        wide_add_sub_sub(w13, w16, w18, w17);
        k.mul_wide(w17, &C4, n18);
        wide_add_sub_sub_sub(w18, w11, w16, w14, w8);
        wide_add_sub(w8, w18, w17);
        k.mul_wide(w17, &C5, n18);
        wide_add_add_sub(w18, w20, w17, w19);
        wide_add_sub(w19, w10, w13);
        wide_add_sub(w17, w2, w8);
        wide_add_sub(w20, w15, w18);
        k.reduce(n18, w19, M);
        k.reduce(n19, w17, M);
        k.reduce(n20, w20, M);
        k.mul_wide(w20, &C0, n20);
        wide_addhigh(w17, n18);
        k.mul_wide(w19, &C1, n20);
        wide_addhigh(w14, n19);
        k.mul_wide(w16, &C2, n20);
        k.mul_wide(w11, &p[0][0], &q[2][0]);
        k.mul_wide(w21, &p[0][1], &q[2][1]);
        k.mul_wide(w22, &p[0][2], &q[2][2]);
        k.mul_wide(w23, n0, n13);
        k.mul_wide(w24, n2, n15);
        k.mul_wide(w25, n4, n17);
        wide_add_sub_sub(w26, w25, w21, w22);
        k.reduce(n4, w26, M);
        k.mul_wide(w26, &C0, n4);
        k.mul_wide(w25, &C1, n4);
        k.mul_wide(w27, &C2, n4);
        wide_add_add_sub_sub(w28, w21, w24, w11, w22);
        k.reduce_small(n4, w22, M);
        k.mul_wide(w22, &C3, n4);
        wide_add_sub_sub(w24, w11, w26, w22);
        k.mul_wide(w22, &C4, n4);
        wide_add_sub_sub_sub(w26, w23, w11, w21, w25);
        wide_add_sub(w25, w26, w22);
        k.mul_wide(w22, &C5, n4);
        wide_add_add_sub(w26, w28, w22, w27);
        k.mul_wide(w27, &p[2][0], &q[0][0]);
        k.mul_wide(w22, &p[2][1], &q[0][1]);
        k.mul_wide(w28, &p[2][2], &q[0][2]);
        k.mul_wide(w21, n1, n12);
        k.mul_wide(w11, n3, n14);
        k.mul_wide(w23, n5, n16);
        wide_add_sub_sub(w29, w23, w22, w28);
        k.reduce(n5, w29, M);
        k.mul_wide(w29, &C0, n5);
        k.mul_wide(w23, &C1, n5);
        k.mul_wide(w30, &C2, n5);
        wide_add_add_sub_sub(w31, w22, w11, w27, w28);
        k.reduce_small(n5, w28, M);
        k.mul_wide(w28, &C3, n5);
        wide_add_sub_sub(w11, w27, w29, w28);
        k.mul_wide(w28, &C4, n5);
        wide_add_sub_sub_sub(w29, w21, w27, w22, w23);
        wide_add_sub(w23, w29, w28);
        k.mul_wide(w28, &C5, n5);
        wide_add_add_sub(w29, w31, w28, w30);
        wide_add_add(w30, w24, w11);
        wide_add_add(w28, w25, w23);
        wide_add_add(w31, w26, w29);
        wide_add_sub(w22, w24, w11);
        wide_add_sub(w11, w25, w23);
        wide_add_sub(w23, w26, w29);
        k.reduce(n5, w22, M);
        k.reduce(n3, w11, M);
        k.reduce(n1, w23, M);
        k.mul_wide(w23, &C0, n1);
        wide_addhigh(w11, n5);
        k.mul_wide(w22, &C1, n1);
        wide_addhigh(w29, n3);
        k.mul_wide(w26, &C2, n1);
        k.mul_wide(w25, &p[1][0], &q[2][0]);
        k.mul_wide(w24, &p[1][1], &q[2][1]);
        k.mul_wide(w27, &p[1][2], &q[2][2]);
        k.mul_wide(w21, n6, n13);
        k.mul_wide(w32, n8, n15);
        k.mul_wide(w33, n10, n17);
        wide_add_sub_sub(w34, w33, w24, w27);
        k.reduce(n17, w34, M);
        k.mul_wide(w34, &C0, n17);
        k.mul_wide(w33, &C1, n17);
        k.mul_wide(w35, &C2, n17);
        wide_add_add_sub_sub(w36, w24, w32, w25, w27);
        k.reduce_small(n17, w27, M);
        k.mul_wide(w27, &C3, n17);
        wide_add_sub_sub(w32, w25, w34, w27);
        k.mul_wide(w27, &C4, n17);
        wide_add_sub_sub_sub(w34, w21, w25, w24, w33);
        wide_add_sub(w33, w34, w27);
        k.mul_wide(w27, &C5, n17);
        wide_add_add_sub(w34, w36, w27, w35);
        k.mul_wide(w35, &p[2][0], &q[1][0]);
        k.mul_wide(w27, &p[2][1], &q[1][1]);
        k.mul_wide(w36, &p[2][2], &q[1][2]);
        k.mul_wide(w24, n7, n12);
        k.mul_wide(w25, n9, n14);
        k.mul_wide(w21, n11, n16);
        wide_add_sub_sub(w37, w21, w27, w36);
        k.reduce(n16, w37, M);
        k.mul_wide(w37, &C0, n16);
        k.mul_wide(w21, &C1, n16);
        k.mul_wide(w38, &C2, n16);
        wide_add_add_sub_sub(w39, w27, w25, w35, w36);
        k.reduce_small(n16, w36, M);
        k.mul_wide(w36, &C3, n16);
        wide_add_sub_sub(w25, w35, w37, w36);
        k.mul_wide(w36, &C4, n16);
        wide_add_sub_sub_sub(w37, w24, w35, w27, w21);
        wide_add_sub(w21, w37, w36);
        k.mul_wide(w36, &C5, n16);
        wide_add_add_sub(w37, w39, w36, w38);
        wide_add_add(w38, w32, w25);
        wide_add_add(w36, w33, w21);
        wide_add_add(w39, w34, w37);
        wide_add_sub(w27, w32, w25);
        wide_add_sub(w25, w33, w21);
        wide_add_sub(w21, w34, w37);
        k.reduce(n16, w27, M);
        k.reduce(n11, w25, M);
        k.reduce(n14, w21, M);
        k.mul_wide(w21, &C0, n14);
        wide_addhigh(w25, n16);
        k.mul_wide(w27, &C1, n14);
        wide_addhigh(w37, n11);
        k.mul_wide(w34, &C2, n14);
        k.reduce(n11, w4, M);
        k.mul_wide(w33, &C16, n11);
        k.reduce(n11, w5, M);
        k.mul_wide(w32, &C16, n11);
        k.reduce(n11, w6, M);
        k.mul_wide(w35, &C16, n11);
        k.reduce(n11, w7, M);
        k.mul_wide(w7, &C17, n11);
        k.reduce(n16, w1, M);
        k.mul_wide(w1, &C17, n16);
        k.reduce(n9, w12, M);
        k.mul_wide(w12, &C17, n9);
        k.reduce(n12, w30, M);
        k.mul_wide(w30, &C16, n12);
        k.reduce(n7, w28, M);
        k.mul_wide(w28, &C16, n7);
        k.reduce(n17, w31, M);
        k.mul_wide(w31, &C16, n17);
        k.mul_wide(w24, &C18, n11);
        k.mul_wide(w40, &C18, n16);
        k.mul_wide(w41, &C18, n9);
        wide_add3_add(w42, w24, w30);
        wide_add3_add(w30, w40, w28);
        wide_add3_add(w28, w41, w31);
        k.mul_wide(w31, &C18, n12);
        k.mul_wide(w41, &C18, n7);
        k.mul_wide(w40, &C18, n17);
        wide_add3_add_sub(w24, w31, w33, w7);
        wide_add3_add_sub(w7, w41, w32, w1);
        wide_add3_add_sub(w1, w40, w35, w12);
        k.reduce(n17, w24, M);
        k.reduce(n7, w7, M);
        k.reduce(n12, w1, M);
        k.mul_wide(w1, &C16, n11);
        k.mul_wide(w7, &C16, n16);
        k.mul_wide(w24, &C16, n9);
        wide_add3_add(w12, w4, w1);
        wide_add3_add(w1, w5, w7);
        wide_add3_add(w7, w6, w24);
        k.reduce(n9, w12, M);
        k.reduce(n16, w1, M);
        k.reduce(n11, w7, M);
        wide_add9_add_add_sub(w7, w11, w10, w13, w23);
        wide_add9_add_sub(w23, w29, w11, w22);
        wide_add_add_add(w22, w2, w8, w23);
        wide_add_sub_add9high(w23, w29, w26, n1);
        wide_add_add_add(w26, w15, w18, w23);
        wide_add_sub9_addhigh(w23, w20, w17, n17);
        wide_add_sub_sub9_addhigh(w20, w19, w17, w14, n7);
        wide_add_sub_addhigh_sub9high(w17, w16, w14, n12, n20);
        wide_add_add_add_sub9(w14, w0, w42, w21, w25);
        wide_add9_add_sub(w21, w37, w25, w27);
        wide_add_add_sub(w27, w3, w30, w21);
        wide_add_sub_add9high(w21, w37, w34, n14);
        wide_add_add_sub(w34, w9, w28, w21);
        wide_add_sub(w21, w0, w42);
        wide_add_sub(w42, w3, w30);
        wide_add_sub(w30, w9, w28);
        k.reduce(n14, w7, M);
        k.reduce(n20, w22, M);
        k.reduce(n12, w26, M);
        k.reduce(n7, w38, M);
        k.reduce(n17, w36, M);
        k.reduce(n1, w39, M);
        k.reduce(n10, w23, M);
        k.reduce(n15, w20, M);
        k.reduce(n8, w17, M);
        k.reduce(n13, w14, M);
        k.reduce(n6, w27, M);
        k.reduce(n3, w34, M);
        k.reduce(n5, w21, M);
        k.reduce(n4, w42, M);
        k.reduce(n2, w30, M);
        k.mul_wide(w30, n14, n5);
        k.mul_wide(w42, n20, n4);
        k.mul_wide(w21, n12, n2);
        add_add(n0, n14, n20);
        add_add(n19, n5, n4);
        k.mul_wide(w34, n0, n19);
        add_add(n18, n14, n12);
        add_add(n21, n5, n2);
        k.mul_wide(w27, n18, n21);
        add_add(n22, n20, n12);
        add_add(n23, n4, n2);
        k.mul_wide(w14, n22, n23);
        wide_add_sub_sub(w17, w14, w42, w21);
        k.reduce(n24, w17, M);
        k.mul_wide(w17, &C0, n24);
        k.mul_wide(w14, &C1, n24);
        k.mul_wide(w20, &C2, n24);
        wide_add_add_sub_sub(w23, w42, w27, w30, w21);
        k.reduce_small(n24, w21, M);
        k.mul_wide(w21, &C3, n24);
        k.mul_wide(w27, &C4, n24);
        wide_add_sub_sub_sub(w39, w34, w30, w42, w14);
        k.mul_wide(w14, &C5, n24);
        k.mul_wide(w42, n7, n10);
        k.mul_wide(w34, n17, n15);
        k.mul_wide(w36, n1, n8);
        add_add(n24, n7, n17);
        add_add(n25, n10, n15);
        k.mul_wide(w38, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n8);
        k.mul_wide(w26, n26, n27);
        add_add(n28, n17, n1);
        add_add(n29, n15, n8);
        k.mul_wide(w22, n28, n29);
        wide_add_sub_sub(w7, w22, w34, w36);
        k.reduce(n30, w7, M);
        k.mul_wide(w7, &C0, n30);
        k.mul_wide(w22, &C1, n30);
        k.mul_wide(w28, &C2, n30);
        wide_add_add_sub_sub(w9, w34, w26, w42, w36);
        k.reduce_small(n30, w36, M);
        k.mul_wide(w36, &C3, n30);
        k.mul_wide(w26, &C4, n30);
        wide_add_sub_sub_sub(w3, w38, w42, w34, w22);
        k.mul_wide(w22, &C5, n30);
        wide_add_sub_sub(w34, w42, w7, w36);
        wide_add_sub_sub_sub(w36, w30, w17, w21, w34);
        wide_add_add_sub_sub(w34, w39, w26, w27, w3);
        wide_add_add_sub(w3, w9, w22, w28);
        wide_add_add_sub_sub(w28, w23, w14, w20, w3);
        k.mul_wide(w3, n13, n5);
        k.mul_wide(w20, n6, n4);
        k.mul_wide(w14, n3, n2);
        add_add(n2, n13, n6);
        k.mul_wide(w23, n19, n2);
        add_add(n19, n13, n3);
        k.mul_wide(w22, n21, n19);
        add_add(n21, n6, n3);
        k.mul_wide(w9, n23, n21);
        wide_add_sub_sub(w27, w9, w20, w14);
        k.reduce(n23, w27, M);
        k.mul_wide(w27, &C0, n23);
        k.mul_wide(w9, &C1, n23);
        k.mul_wide(w26, &C2, n23);
        wide_add_add_sub_sub(w39, w20, w22, w3, w14);
        k.reduce_small(n23, w14, M);
        k.mul_wide(w14, &C3, n23);
        k.mul_wide(w22, &C4, n23);
        wide_add_sub_sub_sub(w21, w23, w3, w20, w9);
        k.mul_wide(w9, &C5, n23);
        k.mul_wide(w20, n9, n10);
        k.mul_wide(w23, n16, n15);
        k.mul_wide(w17, n11, n8);
        add_add(n8, n9, n16);
        k.mul_wide(w30, n25, n8);
        add_add(n25, n9, n11);
        k.mul_wide(w7, n27, n25);
        add_add(n27, n16, n11);
        k.mul_wide(w42, n29, n27);
        wide_add_sub_sub(w38, w42, w23, w17);
        k.reduce(n29, w38, M);
        k.mul_wide(w38, &C0, n29);
        k.mul_wide(w42, &C1, n29);
        k.mul_wide(w0, &C2, n29);
        wide_add_add_sub_sub(w37, w23, w7, w20, w17);
        k.reduce_small(n29, w17, M);
        k.mul_wide(w17, &C3, n29);
        k.mul_wide(w7, &C4, n29);
        wide_add_sub_sub_sub(w25, w30, w20, w23, w42);
        k.mul_wide(w42, &C5, n29);
        wide_add_sub_sub(w23, w20, w38, w17);
        wide_add_add_sub_sub(w17, w3, w23, w27, w14);
        wide_add_add_sub_sub(w14, w21, w25, w22, w7);
        wide_add_add_sub(w7, w37, w42, w0);
        wide_add_add_add_sub(w0, w39, w9, w7, w26);
        k.mul_wide(w26, n7, n13);
        k.mul_wide(w7, n17, n6);
        k.mul_wide(w9, n1, n3);
        k.mul_wide(w39, n24, n2);
        k.mul_wide(w42, n26, n19);
        k.mul_wide(w37, n28, n21);
        wide_add_sub_sub(w22, w37, w7, w9);
        k.reduce(n21, w22, M);
        k.mul_wide(w22, &C0, n21);
        k.mul_wide(w37, &C1, n21);
        k.mul_wide(w25, &C2, n21);
        wide_add_add_sub_sub(w21, w7, w42, w26, w9);
        k.reduce_small(n21, w9, M);
        k.mul_wide(w9, &C3, n21);
        k.mul_wide(w42, &C4, n21);
        wide_add_sub_sub_sub(w27, w39, w26, w7, w37);
        k.mul_wide(w37, &C5, n21);
        k.mul_wide(w7, n9, n14);
        k.mul_wide(w39, n16, n20);
        k.mul_wide(w23, n11, n12);
        k.mul_wide(w3, n0, n8);
        k.mul_wide(w38, n18, n25);
        k.mul_wide(w20, n22, n27);
        wide_add_sub_sub(w30, w20, w39, w23);
        k.reduce(n27, w30, M);
        k.mul_wide(w30, &C0, n27);
        k.mul_wide(w20, &C1, n27);
        k.mul_wide(w16, &C2, n27);
        wide_add_add_sub_sub(w19, w39, w38, w7, w23);
        k.reduce_small(n27, w23, M);
        k.mul_wide(w23, &C3, n27);
        k.mul_wide(w38, &C4, n27);
        wide_add_sub_sub_sub(w18, w3, w7, w39, w20);
        k.mul_wide(w20, &C5, n27);
        wide_add_sub_sub(w39, w7, w30, w23);
        wide_add_add_sub_sub(w23, w26, w39, w22, w9);
        wide_add_add_sub_sub(w9, w27, w18, w42, w38);
        wide_add_add_sub(w38, w19, w20, w16);
        wide_add_add_add_sub(w16, w21, w37, w38, w25);
        k.reduce(&mut p[0][0], w36, M);
        k.reduce(&mut p[0][1], w34, M);
        k.reduce(&mut p[0][2], w28, M);
        k.reduce(&mut p[1][0], w17, M);
        k.reduce(&mut p[1][1], w14, M);
        k.reduce(&mut p[1][2], w0, M);
        k.reduce(&mut p[2][0], w23, M);
        k.reduce(&mut p[2][1], w9, M);
        k.reduce(&mut p[2][2], w16, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 17 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        k.mul_wide(w2, &C13, n2);
        k.mul_wide(w4, &p[2][0], &C14);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C13, n2);
        k.mul_wide(w5, &p[2][0], &C15);
        wide_add3_add(w6, w5, w3);
        k.mul_wide(w3, &C15, n2);
        wide_add3_add_sub(w5, w3, w2, w4);
        k.reduce(n2, w5, M);
        k.mul_wide(w5, &p[2][0], &C13);
        wide_add3_add(w4, w0, w5);
        k.reduce_small(n3, w4, M);
        wide_add_add(w4, w1, w6);
        k.reduce_small(n4, w4, M);
        wide_add_sub(w4, w1, w6);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w6, n0, n2);
        wide_add_sub(w1, w4, w6);
        k.mul_wide(w6, n4, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w5, w6, w4);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w6, n1, n3);
        wide_add_add(w0, w4, w6);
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
    /// 18 products and 9 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14] = &mut [Wide::ZERO; 15];
        k.mul_wide(w0, &p[0][1], &C7);
        k.mul_wide(w1, &p[0][1], &C8);
        k.mul_wide(w2, &p[0][1], &C9);
        k.mul_wide(w3, &p[0][2], &C10);
        k.mul_wide(w4, &p[0][2], &C11);
        k.mul_wide(w5, &p[0][2], &C12);
        wide_add_add_addhigh(w6, w0, w3, &p[0][0]);
        wide_add_sub(w3, w1, w4);
        wide_sub_sub(w4, w2, w5);
        k.mul_wide(w5, &p[1][1], &C7);
        k.mul_wide(w2, &p[1][1], &C8);
        k.mul_wide(w1, &p[1][1], &C9);
        k.mul_wide(w0, &p[1][2], &C10);
        k.mul_wide(w7, &p[1][2], &C11);
        k.mul_wide(w8, &p[1][2], &C12);
        wide_add_add(w9, w1, w8);
        k.mul_wide(w8, &p[2][1], &C7);
        k.mul_wide(w1, &p[2][1], &C8);
        k.mul_wide(w10, &p[2][1], &C9);
        k.mul_wide(w11, &p[2][2], &C10);
        k.mul_wide(w12, &p[2][2], &C11);
        k.mul_wide(w13, &p[2][2], &C12);
        wide_add_add_addhigh(w14, w8, w11, &p[2][0]);
        wide_add_sub(w11, w1, w12);
        wide_sub_sub(w12, w10, w13);
        wide_sub_sub_subhigh(w13, w5, w0, &p[1][0]);
        wide_add_sub(w0, w7, w2);
        k.reduce(&mut p[0][0], w6, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[0][2], w4, M);
        k.reduce(&mut p[1][0], w13, M);
        k.reduce(&mut p[1][1], w0, M);
        k.reduce_small(&mut p[1][2], w9, M);
        k.reduce(&mut p[2][0], w14, M);
        k.reduce(&mut p[2][1], w11, M);
        k.reduce(&mut p[2][2], w12, M);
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
        let [n0] = &mut [[0; 4]; 1];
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
    /// 24 products and 10 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.mul_wide(w2, &product[2], n2);
        add_add(n3, &product[0], &product[1]);
        add_add(n4, n0, n1);
        k.mul_wide(w3, n3, n4);
        add_add(n4, &product[0], &product[2]);
        add_add(n5, n0, n2);
        k.mul_wide(w4, n4, n5);
        add_add(n5, &product[1], &product[2]);
        add_add(n0, n1, n2);
        k.mul_wide(w5, n5, n0);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n0, w6, M);
        k.mul_wide(w6, n0, &C0);
        k.mul_wide(w5, n0, &C1);
        k.mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, n0, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n0, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        k.mul_wide(w2, &C5, n0);
        wide_add_add_sub(w6, w8, w2, w7);
        add_sub_add1p(n0, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n1, &q[1][2], &p[1][2]);
        k.mul_wide(w7, &product[0], n0);
        k.mul_wide(w2, &product[1], n2);
        k.mul_wide(w8, &product[2], n1);
        add_add(n6, n0, n2);
        k.mul_wide(w1, n3, n6);
        add_add(n6, n0, n1);
        k.mul_wide(w0, n4, n6);
        add_add(n6, n2, n1);
        k.mul_wide(w3, n5, n6);
        wide_add_sub_sub(w9, w3, w2, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_sub_sub(w0, w7, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w8, w10);
        k.reduce(&mut product[0], w4, M);
        k.reduce(&mut product[1], w5, M);
        k.reduce(&mut product[2], w6, M);
        k.reduce(&mut slope[0], w0, M);
        k.reduce(&mut slope[1], w3, M);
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
        let [n0, n1, n2] = &mut [[0; 4]; 3];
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
    /// 47 products and 20 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 4]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n2, &inverse[0], &inverse[2]);
        k.mul_wide(w4, n0, n2);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n3, &inverse[1], &inverse[2]);
        k.mul_wide(w5, n0, n3);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n0, w6, M);
        k.mul_wide(w6, n0, &C0);
        k.mul_wide(w5, n0, &C1);
        k.mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, n0, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n0, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        k.mul_wide(w2, &C5, n0);
        wide_add_add_sub(w6, w8, w2, w7);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n4, &q[0][1], &p[0][1]);
        add_sub_add1p(n5, &q[0][2], &p[0][2]);
        k.mul_wide(w7, &inverse[0], n0);
        k.mul_wide(w2, &inverse[1], n4);
        k.mul_wide(w8, &inverse[2], n5);
        add_add(n6, n0, n4);
        k.mul_wide(w1, n1, n6);
        add_add(n6, n0, n5);
        k.mul_wide(w0, n2, n6);
        add_add(n6, n4, n5);
        k.mul_wide(w3, n3, n6);
        wide_add_sub_sub(w9, w3, w2, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_sub_sub(w0, w7, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w8, w10);
        k.reduce(n6, w4, M);
        k.reduce(n3, w5, M);
        k.reduce(n5, w6, M);
        k.reduce(&mut inverse[0], w0, M);
        k.reduce(&mut inverse[1], w3, M);
        k.reduce(&mut inverse[2], w9, M);
        add2(n4, n3);
        k.square_wide(w9, n6);
        k.mul_wide(w3, n6, n4);
        add_add_sub_add1p(n2, n5, n6, n3);
        k.square_wide(w0, n2);
        k.mul_wide(w6, n5, n4);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w4, w6, w3, w0, w9);
        k.reduce_small(n4, w6, M);
        k.mul_wide(w6, &C0, n4);
        k.mul_wide(w0, &C1, n4);
        k.mul_wide(w10, &C2, n4);
        k.reduce_small(n4, w5, M);
        k.mul_wide(w8, &C3, n4);
        k.mul_wide(w11, &C4, n4);
        k.mul_wide(w2, &C5, n4);
        wide_add_sub_sub(w7, w9, w6, w8);
        wide_add_subhigh_subhigh(w8, w7, &p[0][0], &q[0][0]);
        wide_add_sub_sub(w7, w3, w0, w11);
        wide_add_subhigh_subhigh(w11, w7, &p[0][1], &q[0][1]);
        wide_add_add_sub_sub(w7, w4, w2, w5, w10);
        wide_add_subhigh_subhigh(w10, w7, &p[0][2], &q[0][2]);
        k.reduce(n4, w8, M);
        k.reduce(n2, w11, M);
        k.reduce(n0, w10, M);
        add_sub_add1p(n1, &p[0][0], n4);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n0);
        k.mul_wide(w10, n6, n1);
        k.mul_wide(w11, n3, n7);
        k.mul_wide(w8, n5, n8);
        add_add(n9, n6, n3);
        add_add(n10, n1, n7);
        k.mul_wide(w7, n9, n10);
        add_add(n10, n6, n5);
        add_add(n6, n1, n8);
        k.mul_wide(w5, n10, n6);
        add_add(n6, n3, n5);
        add_add(n5, n7, n8);
        k.mul_wide(w2, n6, n5);
        wide_add_sub_sub(w4, w2, w11, w8);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, &C0, n5);
        k.mul_wide(w2, &C1, n5);
        k.mul_wide(w0, &C2, n5);
        wide_add_add_sub_sub(w3, w11, w5, w10, w8);
        k.reduce_small(n5, w8, M);
        k.mul_wide(w8, &C3, n5);
        k.mul_wide(w5, &C4, n5);
        wide_add_sub_sub_sub(w6, w7, w10, w11, w2);
        k.mul_wide(w2, &C5, n5);
        wide_add_sub_sub_subhigh(w11, w10, w4, w8, &p[1][0]);
        wide_add_sub_subhigh(w8, w6, w5, &p[1][1]);
        wide_add_add_sub_subhigh(w5, w3, w2, w0, &p[1][2]);
        k.reduce(&mut p[1][0], w11, M);
        k.reduce(&mut p[1][1], w8, M);
        k.reduce(&mut p[1][2], w5, M);
        p[0][0] = *n4;
        p[0][1] = *n2;
        p[0][2] = *n0;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        k.mul_wide(w2, &C13, n2);
        k.square(n2, &t[2][0], M);
        k.mul_wide(w3, &C14, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C13, n3);
        k.mul_wide(w4, &C15, n2);
        wide_add3_add(w5, w4, w1);
        k.mul_wide(w1, &C15, n3);
        wide_add3_add_sub(w4, w1, w2, w3);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C13, n2);
        wide_add3_add(w3, w0, w4);
        k.reduce_small(&mut line[1], w3, M);
        k.square(n2, &t[1][0], M);
        k.reduce_small(n4, w5, M);
        add_sub_add1p(n5, n2, n4);
        k.mul_wide(w5, n1, n5);
        k.mul_wide(w3, n0, n3);
        wide_add_sub(w4, w5, w3);
        add_add(n1, n2, n4);
        k.mul_wide(w3, n5, n1);
        k.mul_wide(w5, n3, &line[1]);
        wide_add_add(w0, w3, w5);
        add4(n3, n2);
        k.mul_wide(w5, n0, n3);
        add_sub_lift1p(&mut line[0], n4, n2);
        sub_lift1p(&mut line[2], n0);
        k.reduce(&mut t[0][0], w4, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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
    /// 46 products and 21 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 6],
        line: &[Element; 3],
        at: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 4]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &line[0], &C6);
        k.mul_wide(w1, &line[1], &at[0][0]);
        wide_add_add(w2, w0, w1);
        k.mul(n0, &line[2], &at[1][0], M);
        k.mul(n1, &line[2], &at[1][1], M);
        k.mul(n2, &line[2], &at[1][2], M);
        k.reduce_small(n3, w2, M);
        k.mul(n4, &line[1], &at[0][1], M);
        k.mul(n5, &line[1], &at[0][2], M);
        k.mul_wide(w2, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        k.mul_wide(w0, &f[2], n2);
        add_add(n6, &f[0], &f[1]);
        add_add(n7, n0, n1);
        k.mul_wide(w3, n6, n7);
        add_add(n7, &f[0], &f[2]);
        add_add(n6, n0, n2);
        k.mul_wide(w4, n7, n6);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        k.mul_wide(w5, n6, n7);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce(n7, w6, M);
        k.mul_wide(w6, n7, &C0);
        k.mul_wide(w5, n7, &C1);
        k.mul_wide(w7, n7, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w2, w0);
        k.reduce_small(n7, w0, M);
        k.mul_wide(w0, n7, &C3);
        wide_add_sub_sub(w4, w2, w6, w0);
        k.mul_wide(w0, n7, &C4);
        wide_add_sub_sub_sub(w6, w3, w2, w1, w5);
        wide_add_sub(w5, w6, w0);
        k.mul_wide(w0, &C5, n7);
        wide_add_add_sub(w6, w8, w0, w7);
        k.mul_wide(w7, &f[3], n3);
        k.mul_wide(w0, &f[4], n4);
        k.mul_wide(w8, &f[5], n5);
        add_add(n7, &f[3], &f[4]);
        add_add(n6, n3, n4);
        k.mul_wide(w1, n7, n6);
        add_add(n6, &f[3], &f[5]);
        add_add(n7, n3, n5);
        k.mul_wide(w2, n6, n7);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        k.mul_wide(w3, n7, n6);
        wide_add_sub_sub(w9, w3, w0, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w0, w2, w7, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_sub_sub(w2, w7, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_sub_sub_sub(w9, w1, w7, w0, w3);
        wide_add_sub(w3, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w8, w10);
        k.reduce(n6, w2, M);
        k.mul_wide(w10, &C6, n6);
        k.reduce(n6, w3, M);
        k.mul_wide(w8, &C6, n6);
        k.reduce(n6, w9, M);
        k.mul_wide(w11, &C6, n6);
        wide_add_add(w0, w4, w10);
        wide_add_add(w10, w5, w8);
        wide_add_add(w8, w6, w11);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w11, n6, n9);
        k.mul_wide(w7, n7, n3);
        k.mul_wide(w1, n8, n4);
        add_add(n5, n6, n7);
        add_add(n2, n9, n3);
        k.mul_wide(w12, n5, n2);
        add_add(n2, n6, n8);
        add_add(n6, n9, n4);
        k.mul_wide(w13, n2, n6);
        add_add(n6, n7, n8);
        add_add(n8, n3, n4);
        k.mul_wide(w14, n6, n8);
        wide_add_sub_sub(w15, w14, w7, w1);
        k.reduce(n8, w15, M);
        k.mul_wide(w15, &C0, n8);
        k.mul_wide(w14, &C1, n8);
        k.mul_wide(w16, &C2, n8);
        wide_add_add_sub_sub(w17, w7, w13, w11, w1);
        k.reduce_small(n8, w1, M);
        k.mul_wide(w1, &C3, n8);
        k.mul_wide(w13, &C4, n8);
        wide_add_sub_sub_sub(w18, w12, w11, w7, w14);
        k.mul_wide(w14, &C5, n8);
        wide_add_sub_sub_sub(w7, w11, w15, w1, w4);
        wide_add_sub(w4, w7, w2);
        wide_add_sub_sub_sub(w2, w18, w13, w5, w3);
        wide_add_add_sub_sub(w3, w17, w14, w16, w6);
        wide_add_sub(w6, w3, w9);
        k.reduce(&mut f[0], w0, M);
        k.reduce(&mut f[1], w10, M);
        k.reduce(&mut f[2], w8, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w2, M);
        k.reduce(&mut f[5], w6, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 25 products and 13 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &f[4]);
        k.square_wide(w0, &f[3]);
        k.mul_wide(w1, &f[3], n0);
        add_add_sub_add1p(n1, &f[5], &f[3], &f[4]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &f[5], n0);
        k.square_wide(w4, &f[5]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        k.reduce_small(n0, w3, M);
        k.mul_wide(w3, n0, &C0);
        k.mul_wide(w2, n0, &C1);
        k.mul_wide(w6, n0, &C2);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, n0, &C3);
        wide_add_sub_sub(w8, w0, w3, w7);
        k.mul_wide(w7, n0, &C4);
        wide_add_sub_sub(w3, w1, w2, w7);
        k.mul_wide(w7, &C5, n0);
        wide_add_add_sub_sub(w2, w5, w7, w4, w6);
        k.reduce(n0, w8, M);
        k.mul_wide(w6, &C6, n0);
        k.reduce(n0, w3, M);
        k.mul_wide(w4, &C6, n0);
        k.reduce(n0, w2, M);
        k.mul_wide(w7, &C6, n0);
        wide_addhigh(w5, &C19);
        wide_add_add(w1, w6, w5);
        wide_add2(w6, w4);
        wide_add2(w0, w7);
        wide_add2_sub(w9, w1, w5);
        add_add(n0, &f[0], &f[3]);
        add_add(n1, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add2(n3, n1);
        k.square_wide(w5, n0);
        k.mul_wide(w10, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w11, n4);
        k.mul_wide(w12, n2, n3);
        k.square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w10, w11, w5);
        k.reduce_small(n2, w12, M);
        k.mul_wide(w12, &C0, n2);
        k.mul_wide(w11, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w16, &C3, n2);
        k.mul_wide(w17, &C4, n2);
        k.mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w18, w13, w15);
        wide_add_sub_sub_sub(w15, w5, w12, w16, w1);
        wide_add_sub(w1, w15, w8);
        wide_add_sub_sub_sub(w8, w10, w11, w17, w4);
        wide_add_sub(w4, w8, w3);
        wide_add_sub_sub(w3, w19, w7, w2);
        k.reduce(&mut f[0], w9, M);
        k.reduce_small(&mut f[1], w6, M);
        k.reduce_small(&mut f[2], w0, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w3, M);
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
    fn wide_sub_sub_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = Wide::ZERO.minus(a).minus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub9_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(&b.times(9)).plus_high(&Long::new(c));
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
    fn wide_add_sub_sub9_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.minus(&c.times(9)).minus(b).plus_high(&Long::new(d));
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
    fn wide_add_sub_addhigh_sub9high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(b).minus_high(&Long::new(d).times(9)).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_sub_add9high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).plus_high(&Long::new(c).times(9));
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
    fn wide_add_add_add_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(9)).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).plus_high(&Long::new(c));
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
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).plus(b);
    }

    #[inline(never)]
    fn wide_add3_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(3).plus(b).minus(c);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add9_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(9).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add9_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(9).plus(b).plus(c).minus(d);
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
        4,
        8,
        5,
        41,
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
    static POOL: [Vector; 187] = [
        Vector([0x45c8000000000000; 4]),
        Vector([0x45c8000000000c00; 4]),
        Vector([0x7700000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xba38000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000010000000000; 4]),
        Vector([0x000001ffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330010000000000; 4]),
        Vector([0x3da88d1efa605d7e; 4]),
        Vector([0x4330010000400000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfdcb84167e8a09e; 4]),
        Vector([0xbf93bcebc501ef69; 4]),
        Vector([0x3fa096fbd46028a6; 4]),
        Vector([0x3fc452c8e1b69d5f; 4]),
        Vector([0x4337ffffffc00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fdd5efb6825732f; 4]),
        Vector([0xc2662e0a4fafa000; 4]),
        Vector([0xc26c41ac2d54e000; 4]),
        Vector([0xc26824233ca26000; 4]),
        Vector([0x425e6e922cd78000; 4]),
        Vector([0xc24749aaf6048000; 4]),
        Vector([0xc2620b326da88000; 4]),
        Vector([0xc2666a0481cf6000; 4]),
        Vector([0x426f01a5df440000; 4]),
        Vector([0xc2556bf845a40000; 4]),
        Vector([0x4262fbf2b0e20000; 4]),
        Vector([0x42512fd94ab08000; 4]),
        Vector([0xc269929b7e4ba000; 4]),
        Vector([0x426b89770377c000; 4]),
        Vector([0x426f91437c47c000; 4]),
        Vector([0x4267462c41738000; 4]),
        Vector([0xc262cea440a0a000; 4]),
        Vector([0xc256694a7fbb0000; 4]),
        Vector([0x426e7cb40ce66000; 4]),
        Vector([0x3cc801cec09d4ed5; 4]),
        Vector([0xf700007f4905ac7a; 4]),
        Vector([0xf7000079d905796c; 4]),
        Vector([0x426df0ba1820e000; 4]),
        Vector([0xc2508e262b928000; 4]),
        Vector([0xc222b77303aa0000; 4]),
        Vector([0xc1d9b9f4a9c00000; 4]),
        Vector([0xc26c1e8ab6666000; 4]),
        Vector([0xc25d48b6f1aa4000; 4]),
        Vector([0x41e59f8021800000; 4]),
        Vector([0x420a7d4996580000; 4]),
        Vector([0x422adbc565a60000; 4]),
        Vector([0x4223241ac8980000; 4]),
        Vector([0x42608ebfc3866000; 4]),
        Vector([0xc234dab580130000; 4]),
        Vector([0xf7000051648dc9fc; 4]),
        Vector([0x0000010000000000; 4]),
        Vector([0xba6a814db2a70194; 4]),
        Vector([0x3d60000000000000; 4]),
        Vector([
            0x42646f11a71ae000, 0x42574028e2a74000, 0xc258ef4551de0000,
            0xc26d9446dbf68000,
        ]),
        Vector([0x420cdcca2ca80000, 0, 0, 0]),
        Vector([
            0x42615f4df224e000, 0x424bb03836558000, 0x4261ecf2f9fa8000,
            0x42423b5461598000,
        ]),
        Vector([0x42210ebdfdf60000, 0, 0, 0]),
        Vector([
            0x42311a53299e0000, 0x426d68e95f58a000, 0x425e0794a6cbc000,
            0x424e0c2498bf8000,
        ]),
        Vector([0x420db08347900000, 0, 0, 0]),
        Vector([
            0x426bfdc41be20000, 0xc26affca47c40000, 0xc253e20c8b5ec000,
            0xc26b1390ccc16000,
        ]),
        Vector([0x41ef366a89e00000, 0, 0, 0]),
        Vector([
            0xc243844ba9ee8000, 0xc23660412f260000, 0xc2654f63e95b6000,
            0xc25a45fc54e44000,
        ]),
        Vector([0x41d1959fb0000000, 0, 0, 0]),
        Vector([
            0xc2654633f20c6000, 0x424c72544bdf8000, 0x42628f64da102000,
            0x425fb05262dec000,
        ]),
        Vector([0x4223a5131b120000, 0, 0, 0]),
        Vector([
            0xc2635279efeca000, 0x425af15ff3f28000, 0x42521c16601d0000,
            0xc25da83e7c820000,
        ]),
        Vector([0x421be6ac814c0000, 0, 0, 0]),
        Vector([
            0xc267d28b2eb74000, 0xc26ac9a9148f0000, 0x426c8c5f3df88000,
            0xc26931e32bf98000,
        ]),
        Vector([0x4206b29c4ea00000, 0, 0, 0]),
        Vector([
            0xc26b8772aceba000, 0xc221f81f10a40000, 0x42571ea5a2868000,
            0x425242791d348000,
        ]),
        Vector([0x41f759b945b00000, 0, 0, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0x426d99b85c020000, 0xc24d286d8c1a8000, 0xc2510c0434704000,
            0xc261399ac7968000,
        ]),
        Vector([0x41f2ae429cd00000, 0, 0, 0]),
        Vector([
            0xc23d41b75a6a0000, 0x42633faba80a4000, 0x426d9112b55e4000,
            0x4265d589dff82000,
        ]),
        Vector([0x41b9543a8f000000, 0, 0, 0]),
        Vector([
            0xc267c579f2338000, 0xc26dd58d8ff92000, 0xc229f48dc6bc0000,
            0xc24b1be5aabf8000,
        ]),
        Vector([0x41b0e2d1b5000000, 0, 0, 0]),
        Vector([
            0xc21cb01a07e80000, 0x4266245a8895e000, 0xc2598eae4da14000,
            0x426195d742720000,
        ]),
        Vector([0x42063e66e2d00000, 0, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([
            0xc24d41b75a6a0000, 0xc26980a8afeb8000, 0xc243776a550d8000,
            0xc26454ec400fa000,
        ]),
        Vector([0x41c9543a8f800000, 0, 0, 0]),
        Vector([
            0xc23f6eed04b40000, 0xc26884b759454000, 0x42610c9c15810000,
            0x4266fc1984abc000,
        ]),
        Vector([0x4214526784100000, 0, 0, 0]),
        Vector([
            0xc25c271b595cc000, 0x425d0b3a8a470000, 0xc219b2ebf81c0000,
            0x426e665cbfd22000,
        ]),
        Vector([0x421e0c872c940000, 0, 0, 0]),
        Vector([
            0xc268d288969aa000, 0xc23b750d7c6f0000, 0x426425890d6ca000,
            0xc2589ad5a2168000,
        ]),
        Vector([0x42135c9629980000, 0, 0, 0]),
        Vector([
            0xc250830b8ba24000, 0x42670485e72c0000, 0xc258f60f1192c000,
            0x424164a6973a8000,
        ]),
        Vector([0x41ec74b26ca00000, 0, 0, 0]),
        Vector([
            0x425f405e2f21c000, 0xc23c5c8490cd0000, 0x426c5017d65d6000,
            0xc2608b3776b2e000,
        ]),
        Vector([0x41f4cdfdc7d00000, 0, 0, 0]),
        Vector([
            0xc25c271b595c8000, 0x425d0b3a8a470000, 0xc219b2ebf81c0000,
            0x426e665cbfd22000,
        ]),
        Vector([0x421e0c872c940000, 0, 0, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x42646f11a71ae000; 4]),
        Vector([0x42574028e2a74000; 4]),
        Vector([0xc258ef4551de0000; 4]),
        Vector([0xc26d9446dbf68000; 4]),
        Vector([0x420cdcca2ca80000; 4]),
        Vector([0x42615f4df224e000; 4]),
        Vector([0x424bb03836558000; 4]),
        Vector([0x4261ecf2f9fa8000; 4]),
        Vector([0x42423b5461598000; 4]),
        Vector([0x42210ebdfdf60000; 4]),
        Vector([0x42311a53299e0000; 4]),
        Vector([0x426d68e95f58a000; 4]),
        Vector([0x425e0794a6cbc000; 4]),
        Vector([0x424e0c2498bf8000; 4]),
        Vector([0x420db08347900000; 4]),
        Vector([0xc2654633f20c6000; 4]),
        Vector([0x424c72544bdf8000; 4]),
        Vector([0x42628f64da102000; 4]),
        Vector([0x425fb05262dec000; 4]),
        Vector([0x4223a5131b120000; 4]),
        Vector([0x426bfdc41be20000; 4]),
        Vector([0xc26affca47c40000; 4]),
        Vector([0xc253e20c8b5ec000; 4]),
        Vector([0xc26b1390ccc16000; 4]),
        Vector([0x41ef366a89e00000; 4]),
        Vector([0xc243844ba9ee8000; 4]),
        Vector([0xc23660412f260000; 4]),
        Vector([0xc2654f63e95b6000; 4]),
        Vector([0xc25a45fc54e44000; 4]),
        Vector([0x41d1959fb0000000; 4]),
        Vector([0xc21cb01a07e80000; 4]),
        Vector([0x4266245a8895e000; 4]),
        Vector([0xc2598eae4da14000; 4]),
        Vector([0x426195d742720000; 4]),
        Vector([0x42063e66e2d00000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xc23d41b75a6a0000; 4]),
        Vector([0x42633faba80a4000; 4]),
        Vector([0x426d9112b55e4000; 4]),
        Vector([0x4265d589dff82000; 4]),
        Vector([0x41b9543a8f000000; 4]),
        Vector([0x426d99b85c020000; 4]),
        Vector([0xc24d286d8c1a8000; 4]),
        Vector([0xc2510c0434704000; 4]),
        Vector([0xc261399ac7968000; 4]),
        Vector([0x41f2ae429cd00000; 4]),
        Vector([0xc267c579f2338000; 4]),
        Vector([0xc26dd58d8ff92000; 4]),
        Vector([0xc229f48dc6bc0000; 4]),
        Vector([0xc24b1be5aabf8000; 4]),
        Vector([0x41b0e2d1b5000000; 4]),
        Vector([0xc23f6eed04b40000; 4]),
        Vector([0xc26884b759454000; 4]),
        Vector([0x42610c9c15810000; 4]),
        Vector([0x4266fc1984abc000; 4]),
        Vector([0x4214526784100000; 4]),
        Vector([0xc25c271b595cc000; 4]),
        Vector([0x425d0b3a8a470000; 4]),
        Vector([0xc219b2ebf81c0000; 4]),
        Vector([0x426e665cbfd22000; 4]),
        Vector([0x421e0c872c940000; 4]),
        Vector([0xc268d288969aa000; 4]),
        Vector([0xc23b750d7c6f0000; 4]),
        Vector([0x426425890d6ca000; 4]),
        Vector([0xc2589ad5a2168000; 4]),
        Vector([0x42135c9629980000; 4]),
        Vector([0xc250830b8ba24000; 4]),
        Vector([0x42670485e72c0000; 4]),
        Vector([0xc258f60f1192c000; 4]),
        Vector([0x424164a6973a8000; 4]),
        Vector([0x41ec74b26ca00000; 4]),
        Vector([0x425f405e2f21c000; 4]),
        Vector([0xc23c5c8490cd0000; 4]),
        Vector([0x426c5017d65d6000; 4]),
        Vector([0xc2608b3776b2e000; 4]),
        Vector([0x41f4cdfdc7d00000; 4]),
        Vector([0xc25c271b595c8000; 4]),
        Vector([0x425d0b3a8a470000; 4]),
        Vector([0xc219b2ebf81c0000; 4]),
        Vector([0x426e665cbfd22000; 4]),
        Vector([0x421e0c872c940000; 4]),
    ];

    /// `out = x·y` in each lane: 5 digits each in, 10 integer columns out.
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
vmovapd ymm2, [rdx+128]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm2
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm0, ymm2
vmovapd ymm11, ymm1
vfmadd213pd ymm11, ymm0, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm4
vmovapd ymm0, [rsi+64]
vmovapd ymm13, [rdx+96]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm0, ymm3
vsubpd ymm3, ymm3, ymm14
vfmadd231pd ymm3, ymm0, ymm13
vaddpd ymm5, ymm5, ymm6
vpaddq ymm6, ymm11, [rcx+64]
vmovapd [rdi+64], ymm6
vpaddq ymm5, ymm5, [rdi+32]
vmovapd [rdi+32], ymm5
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm2
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm2
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm1
vfmadd213pd ymm9, ymm0, ymm12
vsubpd ymm11, ymm12, ymm9
vfmadd231pd ymm11, ymm0, ymm1
vaddpd ymm0, ymm3, ymm10
vmovapd ymm1, [rsi+96]
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm1, ymm14
vsubpd ymm10, ymm14, ymm3
vfmadd231pd ymm10, ymm1, ymm7
vmovapd ymm12, ymm13
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm13
vaddpd ymm8, ymm11, ymm8
vpaddq ymm9, ymm9, [rcx+64]
vmovapd [rdi+96], ymm9
vpaddq ymm8, ymm8, [rdi+64]
vmovapd [rdi+64], ymm8
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm1, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm2
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm2, ymm4
vfmadd213pd ymm2, ymm1, ymm3
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm4, ymm5, ymm6
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm6, ymm12, ymm5
vfmadd231pd ymm6, ymm1, ymm7
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm1, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm1, ymm13
vaddpd ymm0, ymm3, ymm0
vpaddq ymm1, ymm2, [rcx+64]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rcx+64]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+96]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+32]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm4, ymm6, ymm4
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+224], ymm5
vpaddq ymm4, ymm4, [rdi+192]
vmovapd [rdi+192], ymm4
vmovapd ymm4, [rdx+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vaddpd ymm0, ymm8, ymm9
vpaddq ymm7, ymm7, [rcx+64]
vmovapd [rdi+256], ymm7
vpaddq ymm0, ymm0, [rdi+224]
vmovapd [rdi+224], ymm0
vmovapd ymm0, [rsi+32]
vmovapd ymm7, [rdx+64]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm0, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm0, ymm7
vmovapd ymm9, ymm1
vfmadd213pd ymm9, ymm0, ymm5
vsubpd ymm5, ymm5, ymm9
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm0, [rsi+64]
vmovapd ymm1, [rdx+32]
vmovapd ymm10, ymm1
vfmadd213pd ymm10, ymm0, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm0, ymm9
vsubpd ymm9, ymm9, ymm3
vfmadd231pd ymm9, ymm0, ymm7
vaddpd ymm0, ymm5, ymm6
vmovapd ymm5, [rsi+96]
vmovapd ymm6, [rdx+0]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm10
vsubpd ymm10, ymm10, ymm7
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, ymm1
vfmadd213pd ymm8, ymm5, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm5, ymm1
vaddpd ymm0, ymm9, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm1, ymm4
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm5
vfmadd231pd ymm9, ymm1, ymm4
vaddpd ymm2, ymm10, ymm2
vpaddq ymm4, ymm7, [rcx+64]
vmovapd [rdi+128], ymm4
vpaddq ymm2, ymm2, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, ymm6
vfmadd213pd ymm2, ymm1, ymm8
vsubpd ymm4, ymm8, ymm2
vfmadd231pd ymm4, ymm1, ymm6
vaddpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm4, ymm0
vpaddq ymm1, ymm5, [rcx+128]
vmovapd [rdi+288], ymm1
vpaddq ymm1, ymm9, [rdi+256]
vmovapd [rdi+256], ymm1
vpaddq ymm1, ymm2, [rdi+160]
vmovapd [rdi+160], ymm1
vpaddq ymm0, ymm0, [rdi+128]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+320], ymm0
vmovapd [rdi+352], ymm0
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
vpaddq ymm1, ymm0, [rsi+128]
vpsrlq ymm2, ymm1, 41
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+160]
vpsrlq ymm6, ymm5, 41
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+192]
vpsrlq ymm10, ymm9, 41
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
vpaddq ymm6, ymm0, [rsi+224]
vpsrlq ymm8, ymm6, 41
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm0, ymm0, [rsi+256]
vpsrlq ymm6, ymm0, 41
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm8
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+96], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm9
vsubpd ymm4, ymm9, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm11
vfmadd231pd ymm1, ymm0, [rcx+512]
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+288]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+576]
vmovapd [rdx+128], ymm0
vfmadd231pd ymm2, ymm0, [rcx+608]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+160], ymm0
vmovapd [rdx+192], ymm3
vmovapd [rdx+224], ymm4
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 10 columns in, 5 digits out.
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
vaddpd ymm2, ymm0, [rcx+672]
vaddpd ymm3, ymm1, [rcx+640]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+192]
vmovapd ymm5, [rdx+192]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+736]
vaddpd ymm3, ymm1, [rcx+704]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+192]
vmovapd ymm7, [rdx+192]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm0, ymm0, [rcx+800]
vaddpd ymm1, ymm1, [rcx+768]
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+192]
vmovapd ymm3, [rdx+192]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm0, ymm5, [rdx+224]
vmovapd ymm1, [rdx+64]
vmovapd ymm5, [rdx+96]
vaddpd ymm8, ymm1, [rcx+864]
vaddpd ymm9, ymm5, [rcx+832]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm4
vsubpd ymm4, ymm4, ymm10
vfmadd231pd ymm4, ymm8, ymm9
vaddpd ymm7, ymm7, [rdx+224]
vaddpd ymm8, ymm1, [rcx+928]
vaddpd ymm9, ymm5, [rcx+896]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm3, ymm3, [rdx+224]
vaddpd ymm1, ymm1, [rcx+992]
vaddpd ymm5, ymm5, [rcx+960]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm5
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rcx+1024]
vfmadd213pd ymm4, ymm1, ymm10
vsubpd ymm5, ymm10, ymm4
vfmadd231pd ymm5, ymm1, [rcx+1024]
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+1056]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm10, ymm11, ymm9
vfmadd231pd ymm10, ymm1, ymm7
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+1088]
vfmadd213pd ymm3, ymm1, ymm8
vsubpd ymm7, ymm8, ymm3
vfmadd231pd ymm7, ymm1, [rcx+1088]
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+160]
vmovapd ymm5, [rcx+1120]
vfmadd213pd ymm5, ymm1, ymm4
vsubpd ymm4, ymm4, ymm5
vfmadd231pd ymm4, ymm1, [rcx+1120]
vaddpd ymm6, ymm10, ymm6
vmovapd ymm8, [rcx+1152]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm1, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm1, ymm8
vaddpd ymm2, ymm7, ymm2
vmovapd ymm7, [rcx+1184]
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, [rcx+1184]
vaddpd ymm0, ymm4, ymm0
vaddpd ymm1, ymm9, ymm6
vaddpd ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+1216]
vpaddq ymm3, ymm3, [rsi+0]
vpaddq ymm0, ymm3, ymm0
vpsrlq ymm3, ymm0, 41
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1248]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 41
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1280]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 41
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+1344]
vaddpd ymm4, ymm1, [rcx+1312]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+192]
vmovapd ymm6, [rdx+192]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+1408]
vaddpd ymm1, ymm1, [rcx+1376]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+192]
vmovapd ymm4, [rdx+192]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vmovapd ymm0, [rdx+64]
vmovapd ymm1, [rdx+96]
vaddpd ymm8, ymm0, [rcx+1472]
vaddpd ymm9, ymm1, [rcx+1440]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm5
vsubpd ymm5, ymm5, ymm10
vfmadd231pd ymm5, ymm8, ymm9
vaddpd ymm6, ymm6, [rdx+224]
vaddpd ymm0, ymm0, [rcx+1536]
vaddpd ymm1, ymm1, [rcx+1504]
vmovapd ymm8, ymm1
vfmadd213pd ymm8, ymm0, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm0, ymm4, [rdx+224]
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rcx+1568]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm1, ymm4
vaddpd ymm4, ymm5, ymm6
vmovapd ymm5, [rcx+1600]
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm6, ymm8, ymm5
vfmadd231pd ymm6, ymm1, [rcx+1600]
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [rdx+160]
vmovapd ymm3, [rcx+1632]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm3
vaddpd ymm3, ymm10, ymm4
vmovapd ymm4, [rcx+1664]
vfmadd213pd ymm4, ymm1, ymm5
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm1, [rcx+1664]
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm9, ymm3
vaddpd ymm0, ymm5, ymm0
vmovapd ymm3, [rcx+1696]
vpaddq ymm3, ymm3, [rsi+96]
vpaddq ymm3, ymm3, ymm7
vpaddq ymm1, ymm3, ymm1
vpsrlq ymm3, ymm1, 41
vpand ymm1, ymm1, [rcx+224]
vpor ymm1, ymm1, [rcx+256]
vpaddq ymm1, ymm1, ymm2
vsubpd ymm1, ymm1, [rcx+352]
vmovapd [rdi+96], ymm1
vmovapd ymm1, [rcx+1728]
vpaddq ymm1, ymm1, [rsi+128]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm2, ymm4, 41
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm8
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+576]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+160], ymm0
vmovapd [rdi+192], ymm0
vmovapd [rdi+224], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 41 bits, in place.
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
vmovapd ymm1, [rcx+1792]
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
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rdi+128]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+128], ymm2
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
                at: &[[Element; 3]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 6]) {
                fp6_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
                at: &[[Element; 3]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 3]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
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
            fp6_mul(m, x8, x6);
            fp6_mul(m, x6, x8);
            let x10 = &mut { *x4 };
            fp6_frobenius_3(m, x10);
            let x11 = &mut { *x7 };
            fp6_frobenius_3(m, x11);
            let x12 = &mut { *x6 };
            fp6_frobenius_3(m, x12);
            let x13 = &mut { *x4 };
            fp6_frobenius_1(m, x13);
            let x14 = &mut { *x13 };
            fp6_frobenius_3(m, x14);
            let x15 = &mut { *x6 };
            fp6_frobenius_1(m, x15);
            fp6_frobenius_3(m, x15);
            let x17 = &mut { *x8 };
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x7);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x13);
            fp6_mul(m, x17, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x15);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x6);
            for _ in 0..3 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x15);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x6);
            for _ in 0..3 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x13);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x7);
            for _ in 0..3 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x15);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x4);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x14);
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 39 products in 10 calls, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    196, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm0, ymm3
vmovapd ymm9, [r9+rax+192]
vmovapd ymm10, [r9+rax+256]
write_lanes 512, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm1, ymm6
vmovapd ymm8, [r10+rax+192]
vmovapd ymm11, [r10+rax+256]
write_lanes 768, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm9, ymm10
vaddpd ymm7, ymm8, ymm11
vaddpd ymm12, ymm9, [r9+rax+320]
vaddpd ymm13, ymm8, [r10+rax+320]
vaddpd ymm14, ymm10, [r9+rax+320]
vmovapd ymm15, [r9+rax+320]
write_lanes 1024, 15, 4, 12, 14, 6, 1, 8
vaddpd ymm1, ymm11, [r10+rax+320]
vmovapd ymm4, [r10+rax+320]
write_lanes 1280, 4, 7, 13, 1, 6, 8, 12
vaddpd ymm1, ymm2, ymm9
vaddpd ymm0, ymm0, ymm10
vaddpd ymm2, ymm3, ymm15
vaddpd ymm3, ymm5, [r10+rax+192]
vaddpd ymm5, ymm11, [r10+rax+64]
vaddpd ymm4, ymm4, [r10+rax+128]
vaddpd ymm6, ymm0, ymm2
write_lanes 1536, 1, 0, 2, 6, 7, 8, 9
vaddpd ymm0, ymm5, ymm4
write_lanes 1792, 3, 5, 4, 0, 1, 2, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2432], [r8+512], [r8+768]; call {multiply}
buffers [r8+2816], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3200], [r8+1536], [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2432, 0, 1, 2
read_lanes_01 2048, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2816, 2, 3, 4
read_lanes_23 2432, 2, 4, 5
vpsubq ymm2, ymm3, ymm4
read_lanes_01 2816, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+3584], [r8+0]; call {estimate}
buffers [r8+256], [r8+3584], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 512, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 1536, 3, 4, 5, 6, 7, 8, 9
write_lanes 1024, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 256, 0, 2, 3
write_lanes 768, 1, 1, 0, 0, 3, 4, 5
write_lanes 1280, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+0], [r8+512]; call {multiply}
buffers [r8+3968], [r8+768], [r8+1024]; call {multiply}
buffers [r8+4352], [r8+1280], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2432, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2816, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 3968, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 4352, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 4352, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 3200, 3, 4, 5
read_lanes_01 3200, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm4, ymm3
write_lanes 4736, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4736], [r8+0]; call {estimate}
buffers [r8+256], [r8+4736], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r10+rax+192]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd ymm4, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+64]
vmovapd ymm5, [r10+rax+320]
vaddpd ymm5, ymm5, [r10+rax+128]
vaddpd ymm1, ymm0, ymm1
read_lanes_01 256, 6, 7, 8
read_lanes_23 256, 8, 9, 10
write_lanes 0, 6, 7, 8, 1, 10, 11, 12
vaddpd ymm1, ymm3, ymm4
vmovapd ymm4, [rcx+rax+2656]
write_lanes 512, 4, 4, 4, 1, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm3, ymm5
vmovapd ymm2, [rcx+rax+1824]
vmovapd ymm3, [rcx+rax+1888]
vmovapd ymm4, [rcx+rax+1952]
write_lanes 1024, 1, 2, 3, 4, 5, 6, 7
write_lanes 768, 0, 9, 9, 9, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4736], [r8+0], [r8+512]; call {multiply}
buffers [r8+5120], [r8+768], [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 2432, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3584, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 3968, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 4736, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 4736, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
read_lanes_23 3200, 3, 4, 5
write_lanes 5504, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+5504], [r8+0]; call {estimate}
buffers [r8+256], [r8+5504], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2016]
vmovapd ymm1, [rcx+rax+2080]
vmovapd ymm2, [rcx+rax+2144]
write_lanes 512, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 256, 0, 1, 2
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+5504], [r8+0], [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 2432, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3584, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 3968, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 2816, 3, 4, 5
read_lanes_23 2432, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_23 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm6, ymm3
read_lanes_23 3968, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 4352, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 4352, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_23 4736, 6, 7, 8
read_lanes_01 3200, 6, 8, 9
vpsubq ymm7, ymm7, ymm6
vpsubq ymm7, ymm7, ymm8
read_lanes_01 5120, 9, 10, 11
vpsubq ymm9, ymm9, ymm6
read_lanes_23 3200, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm6, ymm10
read_lanes_23 5120, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 5504, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 5504, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpsubq ymm2, ymm6, ymm2
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm3
write_lanes 5888, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+5888], [r8+0]; call {estimate}
buffers [r8+512], [r8+5888], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 36 products in 9 calls, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    176, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, [r9+rax+64]
vaddpd ymm3, ymm3, [r9+rax+128]
vmovapd ymm4, [r9+rax+128]
write_lanes 256, 2, 2, 3, 4, 5, 6, 7
write_lanes 0, 2, 1, 3, 1, 5, 6, 7
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+320]
write_lanes 768, 4, 2, 2, 3, 5, 6, 7
write_lanes 512, 4, 2, 1, 3, 5, 6, 7
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm3, ymm4, [r9+rax+320]
vmovapd ymm4, [r9+rax+320]
write_lanes 1280, 4, 4, 3, 3, 5, 6, 7
vmulpd ymm0, ymm2, ymm0
write_lanes 1024, 1, 4, 0, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
buffers [r8+1920], [r8+512], [r8+768]; call {multiply}
buffers [r8+2304], [r8+1024], [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1920, 0, 2, 3
read_lanes_01 2304, 2, 3, 4
write_lanes 2688, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2688], [r8+0]; call {estimate}
buffers [r8+256], [r8+2688], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 512, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 3072, 3, 4, 5, 6, 7, 8, 9
write_lanes 1024, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 256, 0, 2, 3
write_lanes 768, 1, 1, 0, 0, 3, 4, 5
write_lanes 1280, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2688], [r8+0], [r8+512]; call {multiply}
buffers [r8+3328], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3712], [r8+1280], [r8+3072]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 2304, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1920, 2, 4, 5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3328, 2, 3, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 3712, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 3712, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2304, 3, 4, 5
write_lanes 4096, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4096], [r8+0]; call {estimate}
buffers [r8+256], [r8+4096], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+2656]
write_lanes 512, 1, 1, 1, 0, 2, 3, 4
read_lanes_01 256, 1, 2, 3
read_lanes_23 256, 3, 4, 5
write_lanes 0, 1, 2, 3, 0, 5, 6, 7
vmovapd ymm1, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm2, ymm2, [r9+rax+128]
vmulpd ymm3, ymm1, [rcx+2400]
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+rax+1824]
vmovapd ymm5, [rcx+rax+1888]
write_lanes 1024, 0, 1, 2, 5, 6, 7, 8
write_lanes 768, 3, 1, 4, 4, 0, 2, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4096], [r8+0], [r8+512]; call {multiply}
buffers [r8+4480], [r8+768], [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 2688, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3328, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 4096, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 4096, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
read_lanes_23 2304, 3, 4, 5
write_lanes 4864, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+512], [r8+4864], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 256, 0, 1, 2
read_lanes_01 512, 0, 2, 3
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4864], [r8+0], [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 5, 6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_23 2688, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3328, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
read_lanes_23 1920, 3, 5, 6
vpaddq ymm5, ymm3, ymm5
read_lanes_01 2304, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, ymm7
read_lanes_23 3328, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 3712, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3712, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_01 4480, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
read_lanes_23 2304, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lanes_23 4096, 8, 10, 11
vpsubq ymm7, ymm7, ymm10
vpsubq ymm7, ymm7, ymm9
read_lanes_23 4480, 8, 9, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 4864, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 4864, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpaddq ymm7, ymm7, ymm10
vpsubq ymm0, ymm8, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
write_lanes 5248, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+5248], [r8+0]; call {estimate}
buffers [r8+256], [r8+5248], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+320], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products in 3 calls, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    108, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
write_lanes 512, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+320]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2848]
vmovapd ymm1, [rcx+rax+2912]
vmovapd ymm2, [rcx+rax+2976]
vmovapd ymm3, [rcx+rax+3040]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+3104]
vmovapd ymm5, [rcx+rax+3168]
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
write_lanes 768, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
buffers [r8+1920], [r8+512], [r8+768]; call {multiply}
buffers [r8+2304], [r8+1024], [r8+1280]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1536, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1536, 2, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_01 1920, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm5
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vaddpd ymm5, ymm0, [r9+rax+192]
vpsubq ymm0, ymm5, ymm0
read_lanes_23 1920, 5, 6, 7
vpaddq ymm0, ymm5, ymm0
read_lanes_01 2304, 5, 7, 8
vpaddq ymm0, ymm0, ymm7
vpsubq ymm0, ymm4, ymm0
write_lanes 2688, 1, 3, 2, 0, 4, 7, 8
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm6
vpaddq ymm1, ymm5, ymm1
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lanes_01 1920, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 1920, 4, 5, 6
read_lanes_01 2304, 6, 7, 8
vpaddq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm4
write_lanes 2688, 0, 1, 2, 3, 4, 7, 8
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm5
vpaddq ymm1, ymm6, ymm1
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2688], [r8+0]; call {estimate}
buffers [r8+256], [r8+3072], [r8+256]; call {estimate}
buffers [r8+512], [r8+2688], [r8+0]; call {fold}
buffers [r8+0], [r8+3072], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
vmovapd ymm0, [rcx+3232]
vmulpd ymm1, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm1
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm0, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    96, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+64]
write_lanes 768, 1, 2, 2, 2, 3, 4, 5
vmulpd ymm3, ymm2, [rcx+2400]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+2400]
write_lanes 512, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 6 to reduce
buffers [r8+0], [r8+1024], [r8+0]; call {estimate}
buffers [r8+256], [r8+1408], [r8+256]; call {estimate}
buffers [r8+512], [r8+1024], [r8+0]; call {fold}
buffers [r8+0], [r8+1408], [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm0, [rcx+rax+2592]
vmovapd ymm2, [rcx+rax+2528]
write_lanes 2048, 0, 2, 1, 1, 3, 4, 5
vmovapd ymm1, [rcx+rax+2464]
write_lanes 768, 2, 1, 2, 0, 3, 4, 5
read_lanes_23 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmulpd ymm0, ymm3, [rcx+2432]
write_lanes 1792, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1408], [r8+256], [r8+768]; call {multiply}
buffers [r8+2304], [r8+1792], [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 1024, 2, 4, 5
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm3
read_lanes_23 2304, 3, 4, 5
write_lanes 2688, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+2688], [r8+256]; call {estimate}
buffers [r8+768], [r8+2688], [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 768, 0, 2, 3
vsubpd ymm2, ymm1, ymm0
read_lanes_01 512, 3, 4, 5
read_lanes_01 768, 5, 6, 7
write_lanes 256, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm1, ymm0
write_lanes 1792, 3, 5, 0, 6, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+1792]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
write_lanes 1408, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+1408], [r8+0]; call {estimate}
buffers [r8+256], [r8+1408], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 144 products in 36 calls, and 58 reductions in 15.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    463, ["r9" = p.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vmovapd ymm1, [r9+rax+0]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vaddpd ymm2, ymm1, [r9+rax+192]
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+64]
vaddpd ymm5, ymm0, [r9+rax+128]
vmulpd ymm6, ymm4, [rcx+2400]
vsubpd ymm4, ymm2, ymm4
vaddpd ymm4, ymm5, ymm4
write_lanes 256, 2, 2, 4, 5, 7, 8, 9
write_lanes 0, 2, 6, 4, 6, 7, 8, 9
vmulpd ymm2, ymm3, [rcx+2400]
vmovapd ymm4, [r9+rax+192]
vsubpd ymm6, ymm4, ymm3
vaddpd ymm6, ymm0, ymm6
write_lanes 768, 5, 4, 4, 6, 7, 8, 9
write_lanes 512, 5, 4, 2, 6, 7, 8, 9
vmovapd ymm5, [rcx+2400]
vmulpd ymm6, ymm5, [r9+rax+64]
write_lanes 1024, 2, 0, 1, 6, 7, 8, 9
vsubpd ymm2, ymm1, [r9+rax+64]
vaddpd ymm2, ymm2, [r9+rax+128]
vaddpd ymm4, ymm4, [r9+rax+384]
vmovapd ymm7, [r9+rax+128]
write_lanes 1792, 2, 7, 7, 4, 8, 9, 10
write_lanes 1536, 2, 6, 7, 4, 8, 9, 10
vaddpd ymm2, ymm3, [r9+rax+448]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd ymm3, [r9+rax+384]
write_lanes 2304, 0, 0, 3, 3, 4, 6, 8
vmulpd ymm2, ymm2, ymm5
vmulpd ymm4, ymm5, [r9+rax+448]
write_lanes 2048, 2, 0, 3, 4, 6, 8, 9
vsubpd ymm0, ymm3, [r9+rax+448]
vaddpd ymm0, ymm0, [r9+rax+512]
vaddpd ymm1, ymm1, ymm3
vmovapd ymm2, [r9+rax+512]
write_lanes 2816, 0, 2, 2, 1, 3, 6, 8
write_lanes 2560, 0, 4, 2, 1, 3, 6, 8
vmovapd ymm0, [r9+rax+448]
vaddpd ymm0, ymm0, [r9+rax+64]
vaddpd ymm2, ymm7, ymm2
vmulpd ymm3, ymm0, ymm5
vsubpd ymm0, ymm1, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 3328, 1, 0, 2, 2, 4, 5, 6
write_lanes 3072, 3, 0, 3, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
buffers [r8+3968], [r8+512], [r8+768]; call {multiply}
buffers [r8+4352], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4736], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5120], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+5504], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5888], [r8+3072], [r8+3328]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
read_lanes_01 3968, 0, 2, 3
read_lanes_01 4352, 2, 3, 4
write_lanes 6272, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 4736, 0, 1, 2
read_lanes_23 4736, 0, 2, 3
read_lanes_01 5120, 2, 3, 4
write_lanes 6656, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 5504, 0, 1, 2
read_lanes_23 5504, 0, 2, 3
read_lanes_23 5888, 2, 3, 4
write_lanes 7040, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+6272], [r8+0]; call {estimate}
buffers [r8+256], [r8+6656], [r8+256]; call {estimate}
buffers [r8+512], [r8+7040], [r8+512]; call {estimate}
buffers [r8+768], [r8+6272], [r8+0]; call {fold}
buffers [r8+0], [r8+6656], [r8+256]; call {fold}
buffers [r8+256], [r8+7040], [r8+512]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
write_lanes 512, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 1024, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 3328, 2, 3, 5, 6, 7, 8, 9
write_lanes 2048, 3, 4, 5, 6, 7, 8, 9
write_lanes 1536, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 768, 0, 2, 3
write_lanes 1280, 1, 1, 0, 0, 3, 4, 7
write_lanes 1792, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 0, 0, 1, 2
write_lanes 2304, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+448]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+512]
vaddpd ymm3, ymm3, [r9+rax+320]
vmulpd ymm4, ymm2, [rcx+2400]
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 2816, 5, 6, 0, 2, 3, 7, 8
write_lanes 2560, 1, 1, 4, 2, 0, 3, 5
read_lanes_23 0, 0, 1, 2
write_lanes 3072, 0, 0, 1, 1, 2, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 7424, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 256, 0, 2, 3
write_lanes 7680, 1, 1, 0, 0, 3, 4, 5
write_lanes 7936, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+6272], [r8+512], [r8+1024]; call {multiply}
buffers [r8+6656], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+7040], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+8192], [r8+2304], [r8+1024]; call {multiply}
buffers [r8+8576], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8960], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+9344], [r8+7424], [r8+1024]; call {multiply}
buffers [r8+9728], [r8+7680], [r8+1536]; call {multiply}
buffers [r8+10112], [r8+7936], [r8+2048]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_23 3584, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 3968, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 6272, 3, 5, 6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_23 6272, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 6656, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
read_lanes_23 3968, 3, 5, 6
vpaddq ymm5, ymm3, ymm5
read_lanes_01 4352, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, ymm7
read_lanes_23 6656, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 7040, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 7040, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_23 4352, 4, 6, 7
read_lanes_01 4736, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm4
read_lanes_23 4736, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 8192, 8, 10, 11
vpsubq ymm4, ymm4, ymm8
vpsubq ymm6, ymm6, ymm10
read_lanes_23 8192, 8, 10, 11
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm4, ymm10
read_lanes_01 8576, 8, 10, 11
vpsubq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm10
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 8576, 8, 10, 11
vpaddq ymm10, ymm8, ymm10
read_lanes_01 5120, 11, 12, 13
vpaddq ymm10, ymm11, ymm10
vpsubq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm12
read_lanes_01 8960, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm11
read_lanes_23 8960, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm3
vpsubq ymm9, ymm9, ymm5
read_lanes_23 5120, 10, 11, 12
read_lanes_01 5504, 12, 13, 14
vpaddq ymm12, ymm11, ymm12
vpaddq ymm12, ymm13, ymm12
vpsubq ymm12, ymm12, ymm10
read_lanes_23 5504, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+14592], ymm5
read_lanes_01 9344, 13, 15, 5
vpsubq ymm5, ymm10, ymm13
vpsubq ymm10, ymm11, ymm15
read_lanes_23 9344, 11, 13, 15
vpsubq ymm11, ymm12, ymm11
vpsubq ymm5, ymm5, ymm13
read_lanes_01 9728, 12, 13, 15
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm13
vpsubq ymm8, ymm8, ymm10
write_lanes 10496, 0, 1, 2, 8, 12, 13, 15
vpsubq ymm0, ymm9, ymm11
write_lanes 10880, 0, 4, 6, 7, 1, 2, 8
read_lanes_01 5888, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 5888, 2, 8, 9
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm8
read_lanes_23 9728, 2, 8, 9
vpsubq ymm2, ymm14, ymm2
vpsubq ymm0, ymm0, ymm8
read_lanes_01 10112, 8, 9, 12
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm9
read_lanes_23 10112, 8, 9, 12
vpsubq ymm0, ymm0, ymm8
vpaddq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm5
write_lanes 11264, 5, 10, 11, 2, 4, 6, 7
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm11
vmovapd ymm2, [r8+14592]
write_lanes 11648, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+10496], [r8+256]; call {estimate}
buffers [r8+512], [r8+10880], [r8+512]; call {estimate}
buffers [r8+768], [r8+11264], [r8+768]; call {estimate}
buffers [r8+1024], [r8+11648], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+10496], [r8+256]; call {fold}
buffers [r8+256], [r8+10880], [r8+512]; call {fold}
buffers [r8+512], [r8+11264], [r8+768]; call {fold}
buffers [r8+768], [r8+11648], [r8+1024]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
write_lanes 3072, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+2272]
write_lanes 7424, 0, 1, 1, 1, 2, 3, 4
write_lanes 2560, 1, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+2016]
write_lanes 1536, 0, 2, 1, 1, 3, 4, 5
read_lanes_23 0, 0, 2, 3
read_lanes_01 256, 3, 4, 5
read_lanes_23 256, 3, 5, 6
write_lanes 1024, 0, 2, 4, 3, 6, 7, 8
vmovapd ymm0, [rcx+rax+2336]
write_lanes 2048, 1, 0, 0, 0, 2, 3, 4
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
write_lanes 1792, 5, 0, 1, 2, 4, 6, 7
read_lanes_01 768, 4, 5, 6
write_lanes 2816, 1, 2, 3, 4, 6, 7, 8
write_lanes 2304, 3, 4, 5, 0, 6, 7, 8
write_lanes 3328, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+5504], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+5888], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+6272], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+8960], [r8+3328], [r8+7424]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3968, 0, 1, 2
read_lanes_23 6656, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 7040, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4352, 1, 2, 3
read_lanes_01 4736, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm1, ymm3, ymm1
read_lanes_23 4736, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 8192, 3, 5, 6
vpsubq ymm2, ymm2, ymm5
read_lanes_23 8192, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
read_lanes_01 8576, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_01 3584, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm3, ymm0
read_lanes_23 5120, 3, 4, 5
read_lanes_01 9344, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_23 9344, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm3
read_lanes_23 3584, 3, 4, 5
read_lanes_01 5504, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
read_lanes_23 5504, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 6272, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_01 5888, 8, 9, 10
vpaddq ymm6, ymm9, ymm6
read_lanes_23 5888, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lanes_23 6272, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
read_lanes_01 8960, 10, 11, 12
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpaddq ymm3, ymm3, ymm8
vpaddq ymm4, ymm4, ymm9
vpaddq ymm5, ymm5, ymm10
write_lanes 9728, 0, 3, 4, 5, 8, 9, 10
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8960, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
write_lanes 10112, 0, 1, 6, 7, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+9728], [r8+0]; call {estimate}
buffers [r8+512], [r8+10112], [r8+512]; call {estimate}
buffers [r8+1024], [r8+9728], [r8+0]; call {fold}
buffers [r8+0], [r8+10112], [r8+512]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 1280, 6, 7, 8
read_lanes_23 1280, 6, 8, 9
vaddpd ymm9, ymm7, ymm6
read_lanes_01 1024, 10, 11, 12
write_lanes 1536, 7, 6, 9, 11, 12, 13, 14
vaddpd ymm6, ymm4, ymm5
write_lanes 512, 4, 5, 6, 10, 7, 9, 11
read_lanes_23 1024, 7, 9, 10
write_lanes 2304, 5, 6, 7, 9, 10, 11, 12
read_lanes_01 256, 5, 6, 10
vaddpd ymm6, ymm8, ymm5
write_lanes 1792, 8, 5, 6, 4, 10, 11, 12
vaddpd ymm4, ymm7, ymm9
vaddpd ymm2, ymm0, ymm2
write_lanes 2048, 7, 9, 4, 2, 10, 11, 12
vaddpd ymm3, ymm1, ymm3
vaddpd ymm2, ymm2, ymm3
read_lanes_01 0, 7, 9, 10
write_lanes 2560, 3, 2, 7, 9, 10, 11, 12
vaddpd ymm2, ymm7, ymm9
write_lanes 3072, 2, 8, 5, 6, 3, 7, 9
vmulpd ymm0, ymm0, [rcx+2432]
vmulpd ymm1, ymm1, [rcx+2432]
vaddpd ymm2, ymm0, ymm1
write_lanes 2816, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+512], [r8+1536]; call {multiply}
buffers [r8+4736], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+5120], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+5504], [r8+2816], [r8+3072]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3968, 0, 1, 2
read_lanes_23 6656, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 7040, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4352, 1, 2, 3
read_lanes_01 8192, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 8192, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5888, 2, 3, 4
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 5888, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_01 8960, 3, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_23 3584, 3, 4, 5
read_lanes_01 3584, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 6272, 1, 0, 2, 3, 4, 6, 7
read_lanes_23 4736, 0, 1, 2
read_lanes_01 4736, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 5120, 2, 4, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 8576, 5, 0, 3, 1, 4, 6, 7
read_lanes_01 5504, 0, 1, 3
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 5504, 3, 5, 6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 9344, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+512], [r8+6272], [r8+512]; call {estimate}
buffers [r8+1536], [r8+8576], [r8+1536]; call {estimate}
buffers [r8+1792], [r8+9344], [r8+1792]; call {estimate}
buffers [r8+2048], [r8+6272], [r8+512]; call {fold}
buffers [r8+512], [r8+8576], [r8+1536]; call {fold}
buffers [r8+1536], [r8+9344], [r8+1792]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm1, [rcx+rax+1888]
vmovapd ymm2, [rcx+rax+1952]
vmovapd ymm3, [rcx+rax+2016]
write_lanes 12288, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+2080]
write_lanes 2816, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 1024, 5, 6, 7
vmovapd ymm7, [rcx+rax+2144]
write_lanes 13824, 3, 4, 7, 5, 8, 9, 10
read_lanes_01 2048, 3, 8, 9
read_lanes_23 2048, 9, 10, 11
vsubpd ymm11, ymm8, ymm9
read_lanes_23 768, 12, 13, 14
read_lanes_23 0, 14, 15, 2
vsubpd ymm2, ymm12, ymm14
vsubpd ymm4, ymm13, ymm15
vmovapd [r8+14592], ymm3
vmovapd [r8+14624], ymm15
vmovapd [r8+14656], ymm13
read_lanes_01 1280, 3, 15, 13
vaddpd ymm13, ymm3, ymm15
vaddpd ymm2, ymm11, ymm2
vmovapd [r8+14688], ymm14
vmovapd [r8+14720], ymm12
read_lanes_23 1280, 15, 14, 12
vaddpd ymm12, ymm3, ymm15
vmovapd [r8+14752], ymm9
vmovapd [r8+14784], ymm8
write_lanes 2304, 3, 13, 12, 0, 15, 9, 8
vaddpd ymm3, ymm11, ymm4
write_lanes 1792, 11, 2, 3, 10, 4, 8, 9
read_lanes_01 512, 4, 8, 9
write_lanes 2560, 10, 10, 4, 4, 9, 12, 13
vaddpd ymm9, ymm5, ymm14
read_lanes_23 1024, 10, 12, 13
vaddpd ymm10, ymm6, ymm10
read_lanes_01 256, 13, 14, 15
vaddpd ymm5, ymm5, ymm13
write_lanes 14336, 9, 5, 0, 1, 13, 14, 15
vaddpd ymm12, ymm6, ymm12
write_lanes 3328, 7, 10, 12, 0, 13, 14, 15
write_lanes 3072, 4, 9, 5, 8, 13, 14, 15
read_lanes_23 512, 4, 5, 9
write_lanes 7424, 8, 8, 4, 4, 9, 13, 14
write_lanes 7680, 4, 11, 2, 3, 8, 9, 13
vmovapd ymm2, [r8+14752]
vaddpd ymm2, ymm2, [r8+14784]
vmovapd ymm3, [r8+14688]
vaddpd ymm3, ymm3, [r8+14720]
vmovapd ymm4, [r8+14624]
vaddpd ymm4, ymm4, [r8+14656]
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm2, ymm4
write_lanes 7936, 7, 2, 3, 4, 8, 9, 11
read_lanes_01 1536, 2, 3, 4
write_lanes 12032, 5, 5, 5, 2, 4, 8, 9
write_lanes 12544, 2, 2, 6, 10, 4, 5, 8
read_lanes_01 0, 2, 4, 5
vaddpd ymm2, ymm2, [r8+14592]
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [r8+14592]
write_lanes 12800, 5, 7, 6, 2, 8, 9, 10
vaddpd ymm2, ymm6, ymm4
vmovapd ymm4, [rcx+rax+1952]
write_lanes 13312, 2, 0, 1, 4, 5, 6, 7
write_lanes 13056, 12, 3, 3, 3, 0, 1, 2
vmovapd ymm0, [rcx+2432]
vmulpd ymm1, ymm0, [r8+14784]
read_lanes_23 1536, 2, 3, 4
write_lanes 13568, 2, 2, 2, 1, 4, 5, 6
vmulpd ymm2, ymm0, [r8+14720]
vmulpd ymm0, ymm0, [r8+14656]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm0, ymm1, ymm0
write_lanes 14080, 2, 0, 3, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3968], [r8+1792], [r8+2304]; call {multiply}
buffers [r8+4352], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5888], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+6272], [r8+7424], [r8+2816]; call {multiply}
buffers [r8+6656], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+7040], [r8+12032], [r8+12288]; call {multiply}
buffers [r8+8192], [r8+12544], [r8+12800]; call {multiply}
buffers [r8+8576], [r8+13056], [r8+13312]; call {multiply}
buffers [r8+8960], [r8+13568], [r8+13824]; call {multiply}
buffers [r8+9344], [r8+14080], [r8+14336]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3968, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 3584, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3968, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 4352, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 4352, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 5888, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
read_lanes_23 3584, 3, 5, 6
vpsubq ymm3, ymm4, ymm5
read_lanes_01 4736, 4, 6, 7
vpsubq ymm3, ymm3, ymm4
read_lanes_23 5888, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm8
read_lanes_01 6272, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 6272, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 6656, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 5504, 3, 4, 5
write_lanes 9728, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+9728], [r8+0]; call {estimate}
buffers [r8+256], [r8+9728], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 1536, 0, 1, 2
read_lanes_01 256, 0, 2, 3
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+0], [r8+512]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6656, 0, 1, 2
read_lanes_01 6656, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4736, 2, 4, 5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 5120, 2, 5, 6
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm4, ymm1
read_lanes_01 7040, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_23 7040, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 8192, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 8192, 3, 4, 5
vpsubq ymm4, ymm4, ymm3
read_lanes_23 5120, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_01 8576, 7, 8, 9
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm8
read_lanes_23 8576, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 8960, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 8960, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
vpaddq ymm1, ymm1, ymm5
read_lanes_01 9344, 3, 4, 5
vpsubq ymm3, ymm3, ymm7
read_lanes_01 5504, 5, 6, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 5504, 5, 8, 9
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm6, ymm4
read_lanes_23 9344, 5, 6, 8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 3584, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
write_lanes 3968, 2, 0, 1, 5, 6, 7, 8
read_lanes_23 3584, 0, 1, 2
vpsubq ymm0, ymm3, ymm0
vpaddq ymm1, ymm4, ymm1
write_lanes 4352, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+3968], [r8+0]; call {estimate}
buffers [r8+512], [r8+4352], [r8+512]; call {estimate}
buffers [r8+768], [r8+3968], [r8+0]; call {fold}
buffers [r8+0], [r8+4352], [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+448], ymm0
vmovapd [r9+rax+512], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+384], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    108, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+64]
write_lanes 256, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
write_lanes 896, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+896], [r8+0]; call {estimate}
buffers [r8+256], [r8+896], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm1, [rcx+rax+2592]
write_lanes 1792, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+64]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r10+rax+64]
vaddpd ymm4, ymm3, [r10+rax+0]
vaddpd ymm1, ymm1, [r9+rax+128]
vaddpd ymm3, ymm3, [r10+rax+128]
vmovapd ymm5, [rcx+rax+2464]
write_lanes 1280, 4, 3, 0, 5, 6, 7, 8
read_lanes_01 256, 0, 3, 4
write_lanes 0, 2, 1, 0, 3, 4, 5, 6
read_lanes_23 256, 0, 1, 2
write_lanes 1536, 0, 3, 0, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+896], [r8+0], [r8+1280]; call {multiply}
buffers [r8+2048], [r8+1536], [r8+1792]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm3
read_lanes_23 512, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
read_lanes_23 896, 4, 5, 6
vpsubq ymm4, ymm4, ymm5
read_lanes_01 2048, 5, 6, 7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
read_lanes_23 2048, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm2, ymm7
write_lanes 2432, 0, 1, 4, 2, 6, 7, 8
vpaddq ymm0, ymm3, ymm5
vpsubq ymm1, ymm3, ymm5
write_lanes 2816, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+256], [r8+2816], [r8+256]; call {estimate}
buffers [r8+1280], [r8+2432], [r8+0]; call {fold}
buffers [r8+0], [r8+2816], [r8+256]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
write_lanes 1792, 1, 0, 0, 0, 2, 3, 4
read_lanes_01 0, 2, 3, 4
read_lanes_23 1280, 4, 5, 6
write_lanes 256, 0, 1, 2, 4, 6, 7, 8
write_lanes 3200, 2, 5, 5, 5, 0, 1, 6
write_lanes 1536, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+256], [r8+1536]; call {multiply}
buffers [r8+896], [r8+1792], [r8+3200]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 896, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2048, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2048], [r8+0]; call {estimate}
buffers [r8+256], [r8+2048], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 207 products in 52 calls, and 78 reductions in 20.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    586, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 52 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm2, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm0, ymm0, ymm3
vmovapd ymm3, [r9+rax+192]
vmovapd ymm8, [r9+rax+256]
write_lanes 512, 2, 0, 3, 8, 9, 10, 11
vmovapd ymm9, [r9+rax+384]
vmovapd ymm10, [r9+rax+448]
write_lanes 3328, 2, 0, 9, 10, 11, 12, 13
vaddpd ymm0, ymm1, ymm6
vmovapd ymm2, [r9+rax+320]
write_lanes 2560, 2, 4, 7, 0, 11, 12, 13
vmovapd ymm11, [r9+rax+512]
write_lanes 3840, 11, 4, 7, 0, 12, 13, 14
vmovapd ymm4, [r10+rax+192]
vmovapd ymm12, [r10+rax+256]
write_lanes 768, 7, 0, 4, 12, 13, 14, 15
vaddpd ymm0, ymm3, ymm8
write_lanes 4352, 3, 8, 2, 0, 7, 13, 14
vaddpd ymm7, ymm4, ymm12
vmovapd ymm13, [r10+rax+320]
write_lanes 2048, 4, 12, 13, 7, 14, 15, 5
vaddpd ymm3, ymm3, ymm2
vaddpd ymm5, ymm4, ymm13
vaddpd ymm8, ymm8, ymm2
write_lanes 1024, 2, 8, 9, 10, 14, 15, 4
write_lanes 2816, 6, 0, 3, 8, 2, 4, 14
write_lanes 4608, 3, 8, 9, 10, 0, 2, 4
vaddpd ymm0, ymm12, ymm13
write_lanes 5120, 11, 7, 5, 0, 2, 3, 4
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+448]
write_lanes 1280, 13, 0, 2, 3, 4, 7, 8
vmovapd ymm4, [r10+rax+0]
write_lanes 2304, 5, 0, 4, 1, 7, 8, 14
vaddpd ymm0, ymm9, ymm10
vaddpd ymm5, ymm2, ymm3
vmovapd ymm7, [r10+rax+512]
write_lanes 3072, 2, 3, 7, 5, 8, 14, 15
vaddpd ymm8, ymm9, ymm11
vaddpd ymm2, ymm2, ymm7
vaddpd ymm9, ymm10, ymm11
write_lanes 1536, 11, 0, 8, 9, 10, 14, 15
write_lanes 4096, 6, 0, 8, 9, 10, 11, 14
write_lanes 5376, 13, 0, 8, 9, 6, 10, 11
vaddpd ymm0, ymm3, ymm7
write_lanes 1792, 7, 5, 2, 0, 3, 6, 8
write_lanes 3584, 2, 0, 4, 1, 3, 5, 6
vmovapd ymm1, [r10+rax+192]
write_lanes 4864, 2, 0, 1, 12, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+5632], [r8+0], [r8+256]; call {multiply}
buffers [r8+6016], [r8+512], [r8+768]; call {multiply}
buffers [r8+6400], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6784], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7168], [r8+0], [r8+2048]; call {multiply}
buffers [r8+7552], [r8+512], [r8+2304]; call {multiply}
buffers [r8+7936], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8320], [r8+0], [r8+3072]; call {multiply}
buffers [r8+8704], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+9088], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+9472], [r8+4352], [r8+3072]; call {multiply}
buffers [r8+9856], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+10240], [r8+5120], [r8+5376]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6016, 0, 1, 2
read_lanes_01 5632, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 5632, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6784, 2, 3, 4
read_lanes_23 6400, 2, 4, 5
vpsubq ymm2, ymm3, ymm4
read_lanes_01 6784, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 10624, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 7552, 0, 1, 2
read_lanes_01 7168, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 7168, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7936, 2, 3, 4
read_lanes_23 7552, 2, 4, 5
vpsubq ymm2, ymm3, ymm4
read_lanes_01 7936, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 11008, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 8704, 0, 1, 2
read_lanes_01 8320, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 8320, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9088, 2, 3, 4
read_lanes_23 8704, 2, 4, 5
vpsubq ymm2, ymm3, ymm4
read_lanes_01 9088, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 11392, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 9856, 0, 1, 2
read_lanes_01 9472, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 9472, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10240, 2, 3, 4
read_lanes_23 9856, 2, 4, 5
vpsubq ymm2, ymm3, ymm4
read_lanes_01 10240, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 11776, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+10624], [r8+0]; call {estimate}
buffers [r8+256], [r8+11008], [r8+256]; call {estimate}
buffers [r8+512], [r8+11392], [r8+512]; call {estimate}
buffers [r8+768], [r8+11776], [r8+768]; call {estimate}
buffers [r8+1024], [r8+10624], [r8+0]; call {fold}
buffers [r8+0], [r8+11008], [r8+256]; call {fold}
buffers [r8+256], [r8+11392], [r8+512]; call {fold}
buffers [r8+512], [r8+11776], [r8+768]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
write_lanes 768, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 1280, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 2304, 3, 4, 5, 6, 7, 8, 9
write_lanes 1792, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 1024, 0, 2, 3
write_lanes 1536, 1, 1, 0, 0, 3, 4, 5
write_lanes 2048, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 0, 0, 1, 2
write_lanes 2560, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 0, 0, 2, 3
write_lanes 2816, 1, 1, 0, 0, 3, 4, 5
write_lanes 3072, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 3328, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 256, 0, 2, 3
write_lanes 3584, 1, 1, 0, 0, 3, 4, 5
write_lanes 3840, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 512, 0, 1, 2
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 512, 0, 2, 3
write_lanes 4352, 1, 1, 0, 0, 3, 4, 5
write_lanes 4608, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+10624], [r8+768], [r8+1280]; call {multiply}
buffers [r8+11008], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+11392], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+11776], [r8+2560], [r8+1280]; call {multiply}
buffers [r8+12160], [r8+2816], [r8+1792]; call {multiply}
buffers [r8+12544], [r8+3072], [r8+2304]; call {multiply}
buffers [r8+12928], [r8+3328], [r8+1280]; call {multiply}
buffers [r8+13312], [r8+3584], [r8+1792]; call {multiply}
buffers [r8+13696], [r8+3840], [r8+2304]; call {multiply}
buffers [r8+14080], [r8+4096], [r8+1280]; call {multiply}
buffers [r8+14464], [r8+4352], [r8+1792]; call {multiply}
buffers [r8+14848], [r8+4608], [r8+2304]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 6016, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10624, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 10624, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 11008, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 6400, 3, 4, 5
read_lanes_23 6016, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm3
read_lanes_01 6784, 5, 6, 7
read_lanes_23 6400, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_23 6784, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 11008, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 11392, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 11392, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
write_lanes 16384, 1, 0, 7, 6, 8, 10, 11
vpaddq ymm0, ymm5, ymm9
read_lanes_23 7168, 1, 5, 6
read_lanes_01 7168, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 7552, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm1, ymm8, ymm1
vpaddq ymm1, ymm7, ymm1
read_lanes_01 11776, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm8
read_lanes_23 11776, 7, 8, 9
vpsubq ymm1, ymm1, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_01 12160, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm1, ymm1, ymm8
read_lanes_01 7936, 7, 8, 9
read_lanes_23 7552, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 7936, 11, 12, 13
vpsubq ymm11, ymm11, ymm9
vpsubq ymm7, ymm11, ymm7
vpaddq ymm7, ymm10, ymm7
read_lanes_23 12160, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm11
read_lanes_01 12544, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm11
read_lanes_23 12544, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm5, ymm5, ymm8
write_lanes 15232, 4, 3, 6, 5, 8, 9, 10
vpsubq ymm1, ymm1, ymm7
read_lanes_23 8320, 3, 4, 5
read_lanes_01 8320, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 8704, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm6, ymm3
read_lanes_01 12928, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 12928, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 13312, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 9088, 6, 7, 8
read_lanes_23 8704, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 9088, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm9, ymm6
read_lanes_23 13312, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 13696, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 13696, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm10
vpaddq ymm9, ymm5, ymm8
vpaddq ymm10, ymm4, ymm7
vpaddq ymm11, ymm3, ymm6
write_lanes 16768, 0, 9, 10, 11, 12, 13, 14
vpsubq ymm0, ymm5, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm6
write_lanes 15616, 1, 0, 4, 3, 5, 6, 7
read_lanes_23 9472, 0, 1, 3
read_lanes_01 9472, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 9856, 5, 6, 7
vpsubq ymm5, ymm5, ymm3
vpsubq ymm0, ymm5, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 14080, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 14080, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 14464, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm5
read_lanes_01 10240, 4, 5, 6
read_lanes_23 9856, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 10240, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm7, ymm4
read_lanes_23 14464, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm8
read_lanes_01 14848, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_23 14848, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 16000, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+15232], [r8+0]; call {estimate}
buffers [r8+256], [r8+15616], [r8+256]; call {estimate}
buffers [r8+512], [r8+16000], [r8+512]; call {estimate}
buffers [r8+768], [r8+16384], [r8+768]; call {estimate}
buffers [r8+1024], [r8+16768], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+15232], [r8+0]; call {fold}
buffers [r8+0], [r8+15616], [r8+256]; call {fold}
buffers [r8+256], [r8+16000], [r8+512]; call {fold}
buffers [r8+512], [r8+16384], [r8+768]; call {fold}
buffers [r8+768], [r8+16768], [r8+1024]; call {fold}
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
write_lanes 4864, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+2272]
write_lanes 4608, 1, 1, 0, 0, 2, 3, 4
write_lanes 5376, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
write_lanes 2560, 0, 2, 3, 0, 4, 5, 6
write_lanes 3072, 2, 3, 0, 2, 4, 5, 6
write_lanes 3584, 3, 1, 1, 1, 4, 5, 6
vmovapd ymm4, [rcx+rax+2016]
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 2048, 3, 4, 5, 6, 7, 8, 9
vmovapd ymm3, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm4, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+192]
vmovapd ymm5, [r9+rax+320]
vaddpd ymm5, ymm5, [r9+rax+192]
vmovapd ymm6, [r10+rax+320]
vaddpd ymm6, ymm6, [r10+rax+192]
write_lanes 1536, 4, 6, 0, 2, 7, 8, 9
read_lanes_01 1280, 0, 2, 4
write_lanes 1024, 3, 5, 0, 0, 4, 6, 7
write_lanes 1792, 0, 2, 2, 2, 3, 4, 5
read_lanes_01 0, 0, 2, 3
read_lanes_23 0, 2, 3, 4
write_lanes 2304, 0, 0, 0, 3, 2, 4, 5
read_lanes_23 256, 0, 2, 4
write_lanes 2816, 3, 3, 0, 0, 4, 5, 6
read_lanes_01 512, 3, 4, 5
write_lanes 3328, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [rcx+rax+2336]
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 512, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 5120, 0, 1, 2, 2, 4, 5, 6
write_lanes 3840, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 768, 2, 3, 4
write_lanes 4352, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+6784], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+8320], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+8704], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+9088], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+11392], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+12928], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+13312], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+13696], [r8+768], [r8+4864]; call {multiply}
buffers [r8+15232], [r8+5120], [r8+5376]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 6016, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10624, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 10624, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 11008, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 6784, 3, 4, 5
read_lanes_23 6016, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_01 6400, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_23 6784, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 8320, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 8320, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_23 7168, 6, 7, 8
read_lanes_01 7168, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 7552, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lanes_01 11776, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
read_lanes_23 11776, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
read_lanes_01 12160, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 7936, 8, 9, 10
read_lanes_23 7552, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lanes_23 7936, 12, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lanes_23 12160, 10, 11, 12
vpsubq ymm9, ymm9, ymm11
read_lanes_01 12544, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
read_lanes_23 12544, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_01 0, 8, 9, 10
vaddpd ymm8, ymm9, [rcx+576]
vpsubq ymm8, ymm8, [rcx+576]
read_lanes_23 0, 9, 10, 11
vaddpd ymm9, ymm9, [rcx+576]
vpsubq ymm9, ymm9, [rcx+576]
vpsllq ymm11, ymm9, 3
vpaddq ymm11, ymm11, ymm9
vpaddq ymm8, ymm8, ymm11
read_lanes_01 9088, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vaddpd ymm10, ymm10, [rcx+576]
vpsubq ymm10, ymm10, [rcx+576]
vpsllq ymm11, ymm10, 3
vpaddq ymm10, ymm11, ymm10
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm12
read_lanes_23 9472, 10, 11, 12
read_lanes_01 9472, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
vmovapd [r8+18432], ymm4
read_lanes_01 9856, 14, 15, 4
vpsubq ymm4, ymm14, ymm12
vpsubq ymm4, ymm4, ymm10
vpaddq ymm4, ymm13, ymm4
read_lanes_01 14080, 10, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm11, ymm11, ymm13
read_lanes_23 14080, 12, 13, 14
vpsubq ymm4, ymm4, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_01 14464, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpaddq ymm4, ymm4, ymm13
read_lanes_01 10240, 12, 13, 14
vmovapd [r8+18464], ymm3
read_lanes_23 9856, 14, 15, 3
vpsubq ymm3, ymm13, ymm14
vpsubq ymm3, ymm3, ymm15
vmovapd [r8+18496], ymm5
vmovapd [r8+18528], ymm9
read_lanes_23 10240, 13, 5, 9
vpsubq ymm5, ymm13, ymm14
vpsubq ymm5, ymm5, ymm12
vpaddq ymm5, ymm15, ymm5
read_lanes_23 14464, 9, 12, 13
vpsubq ymm9, ymm14, ymm9
vpsubq ymm3, ymm3, ymm12
read_lanes_01 14848, 12, 13, 14
vpsubq ymm5, ymm5, ymm12
vpsubq ymm9, ymm9, ymm13
read_lanes_23 14848, 12, 13, 14
vpsubq ymm3, ymm3, ymm12
vpaddq ymm5, ymm5, ymm13
vpaddq ymm9, ymm10, ymm9
vpaddq ymm3, ymm11, ymm3
vpaddq ymm4, ymm4, ymm5
read_lanes_01 256, 5, 10, 11
vaddpd ymm5, ymm5, [rcx+576]
vpsubq ymm5, ymm5, [rcx+576]
vpsllq ymm11, ymm5, 3
vpaddq ymm11, ymm11, ymm5
read_lanes_23 9088, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vaddpd ymm10, ymm10, [rcx+576]
vpsubq ymm10, ymm10, [rcx+576]
vpsllq ymm12, ymm10, 3
vpaddq ymm12, ymm12, ymm10
vpaddq ymm5, ymm5, ymm12
vpsubq ymm5, ymm5, ymm13
read_lanes_23 256, 12, 13, 14
vaddpd ymm12, ymm12, [rcx+576]
vpsubq ymm12, ymm12, [rcx+576]
vpsllq ymm13, ymm12, 3
vpaddq ymm12, ymm13, ymm12
vpaddq ymm10, ymm10, ymm12
read_lanes_01 11392, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
read_lanes_01 12928, 12, 14, 15
vpsubq ymm12, ymm13, ymm12
vmovapd [r8+18560], ymm10
read_lanes_23 11392, 13, 15, 10
vpsubq ymm10, ymm13, ymm14
vmovapd [r8+18592], ymm5
read_lanes_23 12928, 13, 14, 5
vpsubq ymm5, ymm15, ymm13
vmovapd [r8+18624], ymm9
read_lanes_23 13312, 13, 15, 9
vpaddq ymm9, ymm13, ymm13
vpaddq ymm9, ymm9, ymm13
vpaddq ymm13, ymm15, ymm15
vpaddq ymm13, ymm13, ymm15
vmovapd [r8+18656], ymm4
vmovapd [r8+18688], ymm3
read_lanes_01 13696, 15, 4, 3
vpaddq ymm3, ymm15, ymm15
vpaddq ymm3, ymm3, ymm15
vpaddq ymm9, ymm14, ymm9
vmovapd [r8+18720], ymm11
read_lanes_01 13312, 14, 15, 11
vpaddq ymm11, ymm14, ymm13
vpaddq ymm3, ymm15, ymm3
vpaddq ymm13, ymm4, ymm4
vpaddq ymm4, ymm13, ymm4
read_lanes_23 13696, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm14, ymm15, ymm14
vpaddq ymm4, ymm12, ymm4
vpaddq ymm10, ymm10, ymm13
vpaddq ymm5, ymm5, ymm14
vpaddq ymm12, ymm2, ymm2
vpaddq ymm2, ymm12, ymm2
vpaddq ymm12, ymm1, ymm1
vpaddq ymm1, ymm12, ymm1
vpaddq ymm12, ymm0, ymm0
vpaddq ymm0, ymm12, ymm0
read_lanes_01 15232, 12, 13, 14
vpaddq ymm2, ymm2, ymm12
write_lanes 15616, 4, 10, 5, 2, 12, 14, 15
vpaddq ymm1, ymm1, ymm13
read_lanes_23 15232, 2, 4, 5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vpaddq ymm4, ymm6, [r8+18528]
write_lanes 16000, 1, 0, 2, 4, 5, 6, 7
vpaddq ymm0, ymm9, [r8+18496]
vpaddq ymm1, ymm11, [r8+18464]
vpaddq ymm2, ymm3, [r8+18432]
vpsubq ymm0, ymm0, [r8+18720]
vmovapd ymm4, [r8+18624]
vmovapd ymm5, [r8+18688]
vmovapd ymm6, [r8+18656]
write_lanes 16384, 4, 5, 6, 0, 7, 8, 9
vpsubq ymm0, ymm1, [r8+18592]
vpsubq ymm1, ymm2, [r8+18560]
vmovapd ymm2, [r8+18464]
vpsubq ymm2, ymm2, ymm11
vmovapd ymm4, [r8+18432]
vpsubq ymm3, ymm4, ymm3
write_lanes 16768, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 6016, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10624, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 10624, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 11008, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 6784, 3, 4, 5
read_lanes_23 6016, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_01 6400, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_23 6784, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 8320, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 8320, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_23 7168, 6, 7, 8
read_lanes_01 7168, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 7552, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lanes_01 11776, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
read_lanes_23 11776, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
read_lanes_01 12160, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 7936, 8, 9, 10
read_lanes_23 7552, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lanes_23 7936, 12, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lanes_23 12160, 10, 11, 12
vpsubq ymm9, ymm9, ymm11
read_lanes_01 12544, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
read_lanes_23 12544, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_01 9088, 8, 9, 10
vmovapd ymm10, [rcx+160]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm10, ymm9
read_lanes_23 9472, 11, 12, 13
read_lanes_01 9472, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm14
vmovapd [r8+18432], ymm4
vmovapd [r8+18464], ymm3
read_lanes_01 9856, 15, 4, 3
vpsubq ymm3, ymm15, ymm13
vpsubq ymm3, ymm3, ymm11
vpaddq ymm3, ymm14, ymm3
read_lanes_01 14080, 4, 11, 14
vpsubq ymm4, ymm13, ymm4
vpsubq ymm11, ymm12, ymm11
read_lanes_23 14080, 12, 13, 14
vpsubq ymm3, ymm3, ymm12
vpsubq ymm4, ymm4, ymm13
read_lanes_01 14464, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpaddq ymm3, ymm3, ymm13
read_lanes_01 10240, 12, 13, 14
vmovapd [r8+18496], ymm5
read_lanes_23 9856, 14, 15, 5
vpsubq ymm5, ymm13, ymm14
vpsubq ymm5, ymm5, ymm15
vmovapd [r8+18528], ymm9
vmovapd [r8+18560], ymm6
read_lanes_23 10240, 13, 9, 6
vpsubq ymm6, ymm13, ymm14
vpsubq ymm6, ymm6, ymm12
vpaddq ymm6, ymm15, ymm6
read_lanes_23 14464, 9, 12, 13
vpsubq ymm9, ymm14, ymm9
vpsubq ymm5, ymm5, ymm12
read_lanes_01 14848, 12, 13, 14
vpsubq ymm6, ymm6, ymm12
vpsubq ymm9, ymm9, ymm13
read_lanes_23 14848, 12, 13, 14
vpsubq ymm5, ymm5, ymm12
vpaddq ymm6, ymm6, ymm13
vpaddq ymm4, ymm4, ymm9
vpaddq ymm5, ymm11, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 9088, 6, 9, 11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm9, ymm10, ymm9
read_lanes_01 11392, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
read_lanes_01 12928, 11, 13, 14
vpsubq ymm11, ymm12, ymm11
read_lanes_23 11392, 12, 14, 15
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+18592], ymm10
read_lanes_23 12928, 13, 15, 10
vpsubq ymm10, ymm14, ymm13
vmovapd [r8+18624], ymm9
read_lanes_23 13312, 13, 14, 9
vpaddq ymm9, ymm13, ymm13
vpaddq ymm9, ymm9, ymm13
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vmovapd [r8+18656], ymm5
vmovapd [r8+18688], ymm4
read_lanes_01 13696, 14, 5, 4
vpaddq ymm4, ymm14, ymm14
vpaddq ymm4, ymm4, ymm14
vpaddq ymm9, ymm15, ymm9
vmovapd [r8+18720], ymm3
read_lanes_01 13312, 14, 15, 3
vpaddq ymm3, ymm14, ymm13
vpaddq ymm4, ymm15, ymm4
vpaddq ymm13, ymm5, ymm5
vpaddq ymm5, ymm13, ymm5
read_lanes_23 13696, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm14, ymm15, ymm14
vpaddq ymm5, ymm11, ymm5
vpaddq ymm11, ymm12, ymm13
vpaddq ymm10, ymm10, ymm14
vpaddq ymm12, ymm2, ymm2
vpaddq ymm2, ymm12, ymm2
vpaddq ymm12, ymm1, ymm1
vpaddq ymm1, ymm12, ymm1
vpaddq ymm12, ymm0, ymm0
vpaddq ymm0, ymm12, ymm0
read_lanes_01 15232, 12, 13, 14
vpaddq ymm2, ymm2, ymm12
write_lanes 15616, 5, 11, 10, 2, 12, 14, 15
vpaddq ymm1, ymm1, ymm13
read_lanes_23 15232, 2, 5, 10
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vmovapd ymm5, [r8+18528]
vpaddq ymm5, ymm5, [r8+18560]
write_lanes 16000, 1, 0, 2, 5, 7, 8, 10
vpaddq ymm0, ymm9, [r8+18496]
vpaddq ymm1, ymm3, [r8+18464]
vpaddq ymm2, ymm4, [r8+18432]
vpsubq ymm0, ymm0, ymm6
vmovapd ymm5, [r8+18688]
vmovapd ymm6, [r8+18656]
vmovapd ymm7, [r8+18720]
write_lanes 16384, 5, 6, 7, 0, 8, 9, 10
vpsubq ymm0, ymm1, [r8+18624]
vpsubq ymm1, ymm2, [r8+18592]
vmovapd ymm2, [r8+18464]
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [r8+18432]
vpsubq ymm3, ymm3, ymm4
write_lanes 16768, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+15616], [r8+256]; call {estimate}
buffers [r8+512], [r8+16000], [r8+512]; call {estimate}
buffers [r8+768], [r8+16384], [r8+768]; call {estimate}
buffers [r8+1024], [r8+16768], [r8+1024]; call {estimate}
buffers [r8+1536], [r8+15616], [r8+256]; call {fold}
buffers [r8+256], [r8+16000], [r8+512]; call {fold}
buffers [r8+512], [r8+16384], [r8+768]; call {fold}
buffers [r8+768], [r8+16768], [r8+1024]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 768, 3, 4, 5
write_lanes 1024, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 512, 8, 9, 10
read_lanes_23 512, 8, 10, 11
write_lanes 2048, 4, 7, 9, 8, 10, 11, 12
write_lanes 1792, 5, 6, 7, 5, 10, 11, 12
vaddpd ymm5, ymm9, ymm8
read_lanes_01 256, 7, 8, 9
write_lanes 2560, 5, 7, 8, 2, 9, 10, 11
vaddpd ymm2, ymm3, ymm4
write_lanes 2304, 6, 2, 3, 4, 5, 9, 10
vaddpd ymm3, ymm7, ymm8
write_lanes 2816, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+5632], [r8+1024], [r8+1792]; call {multiply}
buffers [r8+6400], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7936], [r8+2560], [r8+2816]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7168, 0, 1, 2
read_lanes_01 11776, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 11776, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 7552, 1, 2, 3
read_lanes_23 12160, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 12544, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1280, 1, 2, 3
vaddpd ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm1, [rcx+576]
vpsllq ymm3, ymm1, 3
vpaddq ymm3, ymm3, ymm1
read_lanes_01 8704, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vaddpd ymm2, ymm2, [rcx+576]
vpsubq ymm2, ymm2, [rcx+576]
vpsllq ymm4, ymm2, 3
vpaddq ymm4, ymm4, ymm2
vpaddq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 0, 4, 5, 6
vaddpd ymm4, ymm4, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsllq ymm6, ymm4, 3
vpaddq ymm4, ymm6, ymm4
vpaddq ymm2, ymm2, ymm4
read_lanes_23 8704, 4, 6, 7
vpsubq ymm2, ymm2, ymm4
vaddpd ymm4, ymm5, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsllq ymm5, ymm4, 3
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm6
vpaddq ymm0, ymm0, ymm4
read_lanes_01 1536, 4, 5, 6
vaddpd ymm4, ymm4, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm5, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsubq ymm1, ymm4, ymm1
read_lanes_23 1536, 4, 5, 6
vaddpd ymm4, ymm4, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsubq ymm2, ymm4, ymm2
write_lanes 9088, 0, 3, 1, 2, 4, 5, 6
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6400, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9472, 0, 3, 1, 2, 4, 5, 6
read_lanes_01 7936, 0, 1, 2
read_lanes_23 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 7936, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9856, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 7168, 0, 1, 2
read_lanes_01 11776, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 11776, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 7552, 1, 2, 3
read_lanes_23 12160, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 12544, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 8704, 1, 2, 3
vmovapd ymm3, [rcx+160]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
read_lanes_23 8704, 4, 5, 6
vpsubq ymm4, ymm3, ymm4
vpsubq ymm5, ymm3, ymm5
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
write_lanes 9088, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6400, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9472, 0, 3, 1, 2, 4, 5, 6
read_lanes_01 7936, 0, 1, 2
read_lanes_23 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 7936, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9856, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+9088], [r8+0]; call {estimate}
buffers [r8+1024], [r8+9472], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+9856], [r8+1280]; call {estimate}
buffers [r8+1792], [r8+9088], [r8+0]; call {fold}
buffers [r8+0], [r8+9472], [r8+1024]; call {fold}
buffers [r8+1024], [r8+9856], [r8+1280]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm1, [rcx+rax+1888]
vmovapd ymm2, [rcx+rax+1952]
vmovapd ymm3, [rcx+rax+2016]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+2080]
write_lanes 3584, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2144]
write_lanes 18176, 2, 3, 4, 5, 6, 7, 8
read_lanes_01 1792, 6, 7, 8
write_lanes 17152, 2, 3, 4, 6, 8, 9, 10
read_lanes_23 1792, 2, 3, 8
write_lanes 2560, 4, 5, 7, 2, 8, 9, 10
write_lanes 4096, 5, 7, 2, 3, 4, 8, 9
read_lanes_23 256, 4, 5, 8
vaddpd ymm4, ymm6, ymm4
vaddpd ymm5, ymm6, ymm5
read_lanes_01 0, 6, 8, 9
write_lanes 1280, 6, 6, 6, 8, 9, 10, 11
read_lanes_01 512, 6, 9, 10
write_lanes 2304, 8, 8, 6, 9, 10, 11, 12
vaddpd ymm8, ymm6, ymm9
vaddpd ymm10, ymm7, ymm2
read_lanes_23 512, 11, 12, 13
vaddpd ymm13, ymm6, ymm11
vaddpd ymm7, ymm7, ymm3
vaddpd ymm9, ymm9, ymm11
vmovapd [r8+18432], ymm5
write_lanes 2816, 11, 8, 13, 9, 14, 15, 5
vaddpd ymm2, ymm2, ymm3
write_lanes 3072, 3, 10, 7, 2, 5, 9, 11
write_lanes 4352, 10, 7, 2, 6, 3, 5, 9
read_lanes_01 768, 2, 3, 5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm12, ymm3
write_lanes 5120, 2, 3, 0, 1, 5, 6, 7
read_lanes_23 0, 2, 3, 5
write_lanes 3328, 2, 2, 3, 3, 5, 6, 7
read_lanes_23 1536, 2, 5, 6
read_lanes_01 256, 2, 6, 7
write_lanes 3840, 3, 5, 2, 6, 7, 9, 10
vaddpd ymm3, ymm5, ymm2
vaddpd ymm7, ymm5, ymm6
write_lanes 17664, 3, 7, 0, 1, 9, 10, 11
vaddpd ymm0, ymm2, ymm6
write_lanes 4608, 3, 7, 0, 12, 1, 2, 6
read_lanes_01 1024, 0, 1, 2
write_lanes 4864, 8, 13, 0, 0, 2, 3, 6
write_lanes 5376, 0, 1, 1, 5, 2, 3, 6
read_lanes_23 1024, 0, 1, 2
vmovapd ymm2, [r8+18432]
write_lanes 17408, 4, 2, 0, 0, 3, 5, 6
write_lanes 17920, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+7168], [r8+1280], [r8+2048]; call {multiply}
buffers [r8+7552], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+8704], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+9088], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+9472], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+9856], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+10240], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+10624], [r8+5376], [r8+17152]; call {multiply}
buffers [r8+11008], [r8+17408], [r8+17664]; call {multiply}
buffers [r8+11392], [r8+17920], [r8+18176]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6016, 0, 1, 2
read_lanes_23 6784, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 8320, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 13312, 1, 2, 3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 12928, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_23 8704, 1, 2, 3
read_lanes_23 7552, 1, 3, 4
vpsubq ymm1, ymm2, ymm3
read_lanes_01 8704, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 9856, 3, 4, 5
read_lanes_23 9472, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 11776, 0, 1, 2, 3, 5, 7, 8
read_lanes_01 10240, 0, 1, 2
vpsubq ymm0, ymm0, ymm4
read_lanes_23 6400, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10240, 1, 2, 3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 10624, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 10624, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 11008, 2, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 7936, 4, 5, 7
vpsubq ymm2, ymm2, ymm5
read_lanes_23 11008, 4, 5, 7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 11392, 4, 5, 7
vpsubq ymm3, ymm3, ymm5
read_lanes_23 11392, 4, 5, 7
vpsubq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm2
write_lanes 12160, 6, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+11776], [r8+1280]; call {estimate}
buffers [r8+1536], [r8+12160], [r8+1536]; call {estimate}
buffers [r8+2048], [r8+11776], [r8+1280]; call {fold}
buffers [r8+1280], [r8+12160], [r8+1536]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm1, [rcx+rax+1888]
vmovapd ymm2, [rcx+rax+1952]
write_lanes 3840, 0, 0, 1, 2, 3, 4, 5
vmovapd ymm3, [rcx+rax+2016]
vmovapd ymm4, [rcx+rax+2080]
write_lanes 2816, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+2144]
write_lanes 4352, 3, 4, 1, 1, 2, 5, 6
read_lanes_01 1792, 2, 3, 4
read_lanes_23 256, 3, 4, 5
vaddpd ymm3, ymm2, ymm3
read_lanes_01 2048, 5, 6, 7
read_lanes_23 768, 7, 8, 9
vaddpd ymm7, ymm5, ymm7
vaddpd ymm4, ymm2, ymm4
vaddpd ymm8, ymm5, ymm8
write_lanes 2304, 5, 7, 8, 0, 9, 10, 11
write_lanes 1536, 2, 3, 4, 6, 0, 9, 10
read_lanes_23 2048, 0, 2, 3
write_lanes 2560, 6, 6, 0, 0, 3, 4, 9
read_lanes_23 512, 3, 4, 6
write_lanes 3072, 0, 4, 7, 8, 3, 6, 9
read_lanes_01 768, 0, 3, 6
vaddpd ymm0, ymm4, ymm0
vaddpd ymm3, ymm4, ymm3
write_lanes 3328, 1, 5, 0, 3, 4, 6, 7
read_lanes_23 0, 0, 1, 3
write_lanes 3584, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 1280, 0, 1, 2
read_lanes_01 1024, 1, 2, 3
write_lanes 4096, 0, 0, 0, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+6016], [r8+1536], [r8+2304]; call {multiply}
buffers [r8+6784], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8320], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+11776], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+12160], [r8+4096], [r8+4352]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6016, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 6016, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 7168, 3, 4, 6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 7168, 3, 4, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 7552, 3, 4, 6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 8704, 3, 4, 6
read_lanes_23 7552, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 8704, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm3, ymm8, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm5, ymm6, ymm5
read_lanes_01 6784, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 6784, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 8320, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 8320, 3, 4, 5
vpsubq ymm3, ymm3, ymm7
read_lanes_23 5632, 5, 6, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 6400, 5, 8, 9
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm6, ymm4
read_lanes_01 11776, 5, 6, 8
vpsubq ymm5, ymm7, ymm5
read_lanes_01 9088, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm8
read_lanes_23 9088, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_01 9472, 7, 8, 9
vpaddq ymm4, ymm4, ymm7
read_lanes_01 9856, 7, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_23 9472, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm8
vpsubq ymm9, ymm9, ymm11
vpaddq ymm9, ymm10, ymm9
vpsubq ymm6, ymm8, ymm6
read_lanes_23 11776, 8, 10, 11
vpsubq ymm7, ymm7, ymm8
vpsubq ymm8, ymm9, ymm10
read_lanes_01 12160, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 12160, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm6
write_lanes 12544, 0, 1, 2, 5, 6, 9, 11
vpaddq ymm0, ymm3, ymm7
vpaddq ymm1, ymm4, ymm8
read_lanes_01 10240, 2, 3, 4
read_lanes_23 9856, 2, 4, 5
vpsubq ymm2, ymm3, ymm4
read_lanes_23 6400, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lanes_01 10624, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm10
read_lanes_01 11008, 3, 4, 5
read_lanes_23 10624, 3, 5, 6
vpsubq ymm3, ymm4, ymm5
read_lanes_23 7936, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_01 7936, 4, 5, 6
vpaddq ymm3, ymm5, ymm3
read_lanes_01 11392, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_23 11392, 4, 5, 6
vpaddq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm3
write_lanes 12928, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+12544], [r8+0]; call {estimate}
buffers [r8+256], [r8+12928], [r8+256]; call {estimate}
buffers [r8+512], [r8+12544], [r8+0]; call {fold}
buffers [r8+0], [r8+12928], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+512], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+384], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+448], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    96, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+64]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 2, 0, 1, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+2464]
vmovapd ymm1, [rcx+rax+2592]
vmovapd ymm3, [rcx+rax+2528]
write_lanes 768, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+576]
vaddpd ymm4, ymm3, [r9+rax+64]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm3, ymm4, ymm3
read_lanes_01 1408, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1408, 3, 4, 5
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+1792], [r8+0]; call {estimate}
buffers [r8+256], [r8+1792], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm1, [rcx+rax+2592]
write_lanes 512, 0, 0, 1, 1, 2, 3, 4
read_lanes_23 256, 0, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1792], [r8+0], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1408, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 4, 5
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_01 1024, 2, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm1
vpsubq ymm1, ymm4, ymm1
write_lanes 2176, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2176], [r8+0]; call {estimate}
buffers [r8+512], [r8+2176], [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 2560, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 512, 2, 3, 4
read_lanes_01 512, 4, 5, 6
write_lanes 0, 0, 1, 2, 4, 6, 7, 8
write_lanes 2816, 2, 5, 5, 5, 0, 1, 6
write_lanes 768, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+768]; call {multiply}
buffers [r8+1408], [r8+2560], [r8+2816]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1408, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1792, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+1792], [r8+0]; call {estimate}
buffers [r8+256], [r8+1792], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 18 products in 5 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    168, ["r9" = p.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
write_lanes 512, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+320]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+448]
vmovapd ymm1, [r9+rax+512]
write_lanes 1536, 0, 0, 0, 1, 2, 3, 4
write_lanes 1792, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+2848]
vmovapd ymm1, [rcx+rax+2912]
vmovapd ymm2, [rcx+rax+2976]
vmovapd ymm3, [rcx+rax+3040]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+3104]
vmovapd ymm5, [rcx+rax+3168]
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
write_lanes 2048, 4, 5, 5, 5, 2, 3, 6
write_lanes 768, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2304], [r8+0], [r8+256]; call {multiply}
buffers [r8+2688], [r8+512], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3456], [r8+1536], [r8+256]; call {multiply}
buffers [r8+3840], [r8+1792], [r8+2048]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 2304, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 2304, 2, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_01 2688, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm5
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vaddpd ymm5, ymm0, [r9+rax+192]
vpsubq ymm5, ymm5, ymm0
read_lanes_23 2688, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
read_lanes_01 3072, 6, 8, 9
vpaddq ymm5, ymm5, ymm8
read_lanes_23 3072, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm9
vaddpd ymm8, ymm0, [r9+rax+384]
vpsubq ymm0, ymm8, ymm0
read_lanes_01 3456, 8, 9, 10
vpaddq ymm0, ymm8, ymm0
read_lanes_23 3456, 8, 10, 11
vpaddq ymm0, ymm0, ymm10
read_lanes_01 3840, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vpsubq ymm8, ymm4, ymm8
write_lanes 4992, 8, 8, 8, 8, 10, 11, 12
vpsubq ymm5, ymm4, ymm5
write_lanes 4224, 1, 3, 2, 5, 8, 10, 11
vpsubq ymm1, ymm4, ymm7
write_lanes 4608, 1, 6, 0, 9, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lanes_01 2688, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 2688, 4, 5, 6
read_lanes_01 3072, 6, 7, 8
vpaddq ymm4, ymm4, ymm7
read_lanes_23 3072, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm6, ymm8
read_lanes_01 3456, 7, 8, 9
read_lanes_23 3456, 9, 10, 11
vpaddq ymm7, ymm7, ymm10
read_lanes_01 3840, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm11
vpsubq ymm9, ymm3, ymm9
write_lanes 4992, 9, 9, 9, 9, 10, 11, 12
vpsubq ymm4, ymm3, ymm4
write_lanes 4224, 0, 1, 2, 4, 9, 10, 11
vpsubq ymm0, ymm3, ymm5
write_lanes 4608, 0, 6, 7, 8, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+256], [r8+4608], [r8+256]; call {estimate}
buffers [r8+512], [r8+4992], [r8+512]; call {estimate}
buffers [r8+768], [r8+4224], [r8+0]; call {fold}
buffers [r8+0], [r8+4608], [r8+256]; call {fold}
buffers [r8+256], [r8+4992], [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 18 products in 5 calls, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    96, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vmovapd ymm1, [r11+rax+192]
vmovapd ymm2, [r11+rax+256]
vmovapd ymm3, [r11+rax+320]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+2528]
vmovapd ymm3, [rcx+rax+2592]
write_lanes 256, 1, 1, 2, 3, 4, 5, 6
vmulpd ymm2, ymm0, [rcx+2400]
write_lanes 512, 0, 2, 2, 2, 3, 4, 5
vmulpd ymm0, ymm1, [rcx+2400]
write_lanes 0, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [rcx+rax+2784]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm4, ymm4, ymm3
vaddpd ymm5, ymm0, [rcx+rax+2528]
vpsubq ymm0, ymm5, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 1408, 4, 5, 6
write_lanes 1792, 2, 3, 0, 4, 6, 7, 8
vmovapd ymm0, [rcx+160]
vpsubq ymm2, ymm0, ymm5
read_lanes_23 1408, 3, 4, 5
vpsubq ymm3, ymm0, ymm3
vpsubq ymm0, ymm0, ymm4
write_lanes 2176, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
read_lanes_01 1408, 4, 5, 6
write_lanes 1792, 1, 2, 3, 4, 6, 7, 8
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm5
read_lanes_23 1408, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 2176, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+1792], [r8+0]; call {estimate}
buffers [r8+256], [r8+2176], [r8+256]; call {estimate}
buffers [r8+512], [r8+1792], [r8+0]; call {fold}
buffers [r8+0], [r8+2176], [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lanes_23 512, 1, 2, 3
read_lanes_01 0, 3, 4, 5
vsubpd ymm4, ymm2, ymm3
vaddpd ymm5, ymm2, ymm3
read_lanes_01 512, 6, 7, 8
vmovapd ymm8, [rcx+rax+2528]
write_lanes 768, 8, 6, 5, 0, 9, 10, 11
vmulpd ymm0, ymm2, [rcx+2432]
write_lanes 256, 7, 4, 4, 0, 5, 6, 8
vsubpd ymm0, ymm3, ymm2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
vmovapd ymm4, [r11+rax+128]
write_lanes 2560, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [rcx+rax+2656]
write_lanes 2816, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1408], [r8+256], [r8+768]; call {multiply}
buffers [r8+1792], [r8+2560], [r8+2816]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [rcx+rax+2464]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1408, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 3, 4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 3, 4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+2176], [r8+256]; call {estimate}
buffers [r8+768], [r8+2176], [r8+256]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lanes_01 768, 1, 2, 3
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 512, 0, 2, 3
write_lanes 2560, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+2560]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_01 1024, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1408, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 1792, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+1792], [r8+256]; call {estimate}
buffers [r8+512], [r8+1792], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+128], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+192], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 99 products in 25 calls, and 48 reductions in 12.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    306, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+0]
write_lanes 256, 2, 3, 2, 2, 4, 5, 6
vmovapd ymm4, [rcx+2400]
vmulpd ymm5, ymm4, [r10+rax+64]
vmulpd ymm6, ymm3, ymm4
write_lanes 0, 5, 3, 2, 6, 7, 8, 9
vmulpd ymm2, ymm4, [r9+rax+64]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm5, ymm3, [r9+rax+64]
vaddpd ymm5, ymm0, ymm5
vmovapd ymm6, [r10+rax+64]
write_lanes 768, 6, 3, 3, 5, 7, 8, 9
write_lanes 512, 6, 3, 2, 5, 7, 8, 9
vmulpd ymm5, ymm4, [r9+rax+256]
write_lanes 1024, 2, 0, 1, 5, 6, 7, 8
vsubpd ymm2, ymm1, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+320]
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r9+rax+320]
write_lanes 1792, 2, 3, 3, 1, 6, 7, 8
write_lanes 1536, 2, 5, 3, 1, 6, 7, 8
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm0, ymm0, ymm3
vmulpd ymm3, ymm2, ymm4
vsubpd ymm2, ymm1, ymm2
vaddpd ymm2, ymm0, ymm2
write_lanes 2304, 1, 2, 0, 0, 4, 5, 6
write_lanes 2048, 3, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+2944], [r8+512], [r8+768]; call {multiply}
buffers [r8+3328], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 3328, 2, 3, 4
write_lanes 4480, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 3712, 0, 1, 2
read_lanes_23 3712, 0, 2, 3
read_lanes_23 4096, 2, 3, 4
write_lanes 4864, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4480], [r8+0]; call {estimate}
buffers [r8+256], [r8+4864], [r8+256]; call {estimate}
buffers [r8+512], [r8+4480], [r8+0]; call {fold}
buffers [r8+0], [r8+4864], [r8+256]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+2464]
vmovapd ymm3, [rcx+rax+2528]
vmovapd ymm4, [rcx+rax+2592]
write_lanes 768, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 512, 1, 2, 5
write_lanes 256, 0, 1, 2, 1, 5, 6, 7
read_lanes_23 512, 0, 5, 6
write_lanes 1024, 2, 1, 0, 0, 6, 7, 8
vmovapd ymm1, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
write_lanes 1280, 4, 3, 1, 2, 6, 7, 8
write_lanes 1536, 0, 5, 5, 5, 3, 4, 6
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm3, [rcx+rax+2016]
write_lanes 2304, 1, 2, 0, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+2080]
vmovapd ymm5, [rcx+rax+2144]
write_lanes 1792, 0, 3, 4, 5, 6, 7, 8
write_lanes 5504, 4, 5, 1, 2, 0, 3, 6
read_lanes_01 0, 0, 1, 2
write_lanes 2048, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 0, 0, 2, 3
write_lanes 5248, 1, 1, 0, 0, 3, 4, 5
write_lanes 5760, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4480], [r8+256], [r8+768]; call {multiply}
buffers [r8+4864], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6016], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+6400], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6784], [r8+5248], [r8+5504]; call {multiply}
buffers [r8+7168], [r8+5760], [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4480, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
read_lanes_01 4864, 4, 5, 6
vpaddq ymm3, ymm3, ymm5
read_lanes_01 4480, 4, 5, 6
write_lanes 7552, 4, 1, 2, 3, 5, 6, 7
read_lanes_23 2944, 1, 2, 3
vpaddq ymm2, ymm1, ymm2
read_lanes_01 3328, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
read_lanes_01 2944, 3, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 4864, 4, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm1, ymm6
read_lanes_01 6016, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_23 6016, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_23 3328, 5, 6, 7
read_lanes_01 3712, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm5
read_lanes_23 3712, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 6400, 8, 10, 11
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm10
read_lanes_23 6400, 8, 10, 11
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm5, ymm10
read_lanes_01 6784, 8, 10, 11
vpsubq ymm6, ymm6, ymm8
write_lanes 7936, 3, 0, 5, 6, 8, 11, 12
vpaddq ymm0, ymm7, ymm10
read_lanes_01 4096, 3, 7, 8
vpaddq ymm7, ymm3, ymm7
read_lanes_23 4096, 8, 10, 11
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 6784, 8, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm3, ymm3, ymm10
read_lanes_01 7168, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 7168, 9, 10, 11
vpsubq ymm3, ymm3, ymm9
vpaddq ymm7, ymm7, ymm10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm7, ymm2
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm0
write_lanes 8320, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+7552], [r8+0]; call {estimate}
buffers [r8+256], [r8+7936], [r8+256]; call {estimate}
buffers [r8+512], [r8+8320], [r8+512]; call {estimate}
buffers [r8+768], [r8+7552], [r8+0]; call {fold}
buffers [r8+0], [r8+7936], [r8+256]; call {fold}
buffers [r8+256], [r8+8320], [r8+512]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+128]
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+256]
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 1, 1, 3, 3, 4, 5, 6
read_lanes_01 0, 4, 5, 6
vsubpd ymm6, ymm4, ymm5
vsubpd ymm4, ymm5, ymm4
vmovapd ymm5, [r11+rax+0]
write_lanes 512, 0, 6, 4, 5, 7, 8, 9
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm4, [rcx+rax+2656]
write_lanes 1024, 0, 2, 4, 1, 5, 6, 7
write_lanes 2048, 3, 4, 4, 4, 0, 1, 2
read_lanes_23 0, 0, 1, 2
read_lanes_01 256, 2, 3, 4
vmovapd ymm3, [r11+rax+320]
write_lanes 1792, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+512], [r8+1024]; call {multiply}
buffers [r8+3712], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+4096], [r8+1792], [r8+2048]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_01 4480, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 4864, 1, 2, 3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 3712, 2, 3, 4
vmovapd ymm2, [rcx+160]
vpsubq ymm3, ymm2, ymm3
read_lanes_01 4096, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
write_lanes 6400, 0, 3, 2, 1, 4, 5, 6
read_lanes_23 2944, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 3328, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2944, 2, 4, 5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4864, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6016, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 6016, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 4096, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_01 3712, 2, 3, 4
write_lanes 6784, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+512], [r8+6400], [r8+512]; call {estimate}
buffers [r8+1024], [r8+6784], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+6400], [r8+512]; call {fold}
buffers [r8+512], [r8+6784], [r8+1024]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 1280, 3, 4, 5
read_lanes_23 768, 5, 6, 7
read_lanes_01 768, 5, 7, 8
write_lanes 1536, 3, 1, 6, 7, 5, 8, 9
vmulpd ymm0, ymm0, [rcx+2432]
write_lanes 1024, 7, 2, 3, 0, 1, 5, 6
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 1280, 3, 5, 6
write_lanes 1792, 4, 3, 2, 5, 6, 7, 8
vaddpd ymm2, ymm4, ymm3
read_lanes_01 256, 6, 7, 8
write_lanes 2048, 0, 1, 2, 7, 6, 8, 9
read_lanes_23 256, 2, 6, 8
vaddpd ymm8, ymm7, ymm2
read_lanes_01 512, 9, 10, 11
vaddpd ymm11, ymm5, ymm9
vaddpd ymm7, ymm7, ymm6
write_lanes 2304, 9, 10, 8, 7, 12, 13, 14
vaddpd ymm5, ymm5, ymm10
write_lanes 5248, 2, 6, 11, 5, 7, 8, 12
vaddpd ymm5, ymm2, ymm6
vaddpd ymm7, ymm9, ymm10
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm3, ymm10
vaddpd ymm4, ymm0, ymm1
write_lanes 5504, 5, 0, 1, 4, 6, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 5760, 7, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3328], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+4480], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+6400], [r8+2304], [r8+5248]; call {multiply}
buffers [r8+6784], [r8+5504], [r8+5760]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3712, 0, 1, 2
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2944, 1, 2, 3
read_lanes_23 4864, 1, 3, 4
vpsubq ymm1, ymm2, ymm1
read_lanes_01 6016, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 4096, 2, 3, 4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 4480, 2, 3, 4
read_lanes_01 4480, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 7168, 0, 1, 2, 4, 3, 5, 6
read_lanes_01 6784, 0, 1, 2
read_lanes_01 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 6784, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 7552, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+7168], [r8+0]; call {estimate}
buffers [r8+768], [r8+7552], [r8+768]; call {estimate}
buffers [r8+1024], [r8+7168], [r8+0]; call {fold}
buffers [r8+0], [r8+7552], [r8+768]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2144]
vmovapd ymm1, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
write_lanes 5248, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+2016]
vmovapd ymm5, [rcx+rax+2080]
write_lanes 2048, 2, 3, 4, 5, 6, 7, 8
write_lanes 9472, 3, 4, 5, 0, 6, 7, 8
read_lanes_01 1024, 3, 6, 7
read_lanes_23 512, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
read_lanes_01 1280, 10, 11, 12
vaddpd ymm10, ymm3, ymm11
vaddpd ymm12, ymm6, ymm8
read_lanes_23 1280, 13, 14, 15
vaddpd ymm15, ymm3, ymm13
vmovapd [r8+9728], ymm13
vmovapd [r8+9760], ymm11
write_lanes 1536, 6, 10, 15, 1, 2, 13, 11
read_lanes_23 1024, 2, 10, 11
write_lanes 768, 3, 9, 12, 2, 11, 13, 15
write_lanes 1792, 2, 2, 10, 10, 9, 11, 12
read_lanes_01 0, 2, 9, 11
write_lanes 2304, 10, 2, 2, 2, 11, 12, 13
read_lanes_01 256, 2, 10, 11
vaddpd ymm2, ymm6, ymm10
write_lanes 5504, 9, 9, 9, 2, 6, 10, 11
read_lanes_23 256, 6, 9, 10
vaddpd ymm6, ymm7, ymm6
vaddpd ymm7, ymm8, ymm9
vaddpd ymm3, ymm3, ymm14
write_lanes 5760, 4, 5, 0, 3, 8, 9, 10
read_lanes_01 512, 0, 4, 5
vaddpd ymm0, ymm0, [r8+9760]
vaddpd ymm4, ymm4, [r8+9728]
vaddpd ymm5, ymm2, ymm6
vaddpd ymm0, ymm3, ymm0
vaddpd ymm2, ymm2, ymm7
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+rax+1888]
write_lanes 8960, 0, 3, 1, 4, 6, 7, 8
read_lanes_23 0, 0, 1, 3
write_lanes 8704, 5, 2, 0, 0, 3, 4, 6
write_lanes 9216, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2944], [r8+768], [r8+1536]; call {multiply}
buffers [r8+3712], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+4096], [r8+2304], [r8+5248]; call {multiply}
buffers [r8+4864], [r8+5504], [r8+5760]; call {multiply}
buffers [r8+6016], [r8+8704], [r8+8960]; call {multiply}
buffers [r8+7168], [r8+9216], [r8+9472]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_01 3328, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 3328, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2944, 2, 3, 4
vpsubq ymm3, ymm3, ymm2
read_lanes_01 4480, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2944, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm2, ymm7
read_lanes_01 3712, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_23 3712, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 4096, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
read_lanes_23 6400, 5, 7, 8
read_lanes_23 4480, 8, 9, 10
vpsubq ymm5, ymm5, ymm9
read_lanes_01 6400, 8, 10, 11
vpsubq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm8, ymm7
vpsubq ymm6, ymm9, ymm6
read_lanes_23 4096, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 4864, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 4864, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
read_lanes_01 6016, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lanes_01 6784, 11, 12, 13
vpsubq ymm8, ymm8, ymm12
vpsubq ymm10, ymm10, ymm9
read_lanes_23 6784, 11, 13, 14
vpsubq ymm10, ymm10, ymm11
vpaddq ymm10, ymm12, ymm10
read_lanes_23 6016, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm12
read_lanes_01 7168, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm9, ymm9, ymm12
read_lanes_23 7168, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpaddq ymm10, ymm10, ymm12
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm8, ymm3
vpsubq ymm4, ymm10, ymm4
vpsubq ymm2, ymm2, ymm6
write_lanes 7552, 6, 5, 7, 2, 8, 9, 10
vpsubq ymm2, ymm3, ymm5
vpsubq ymm3, ymm4, ymm7
write_lanes 7936, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+7552], [r8+0]; call {estimate}
buffers [r8+256], [r8+7936], [r8+256]; call {estimate}
buffers [r8+512], [r8+7552], [r8+0]; call {fold}
buffers [r8+0], [r8+7936], [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+256], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 4480, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 2944, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3712, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 3712, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 4096, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2560, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
read_lanes_23 3328, 3, 4, 5
write_lanes 4864, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+4864], [r8+256]; call {estimate}
buffers [r8+768], [r8+4864], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+192], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r10+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 59 products in 16 calls, and 32 reductions in 9.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    304, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+0]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 896, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 896, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+896], [r8+0]; call {estimate}
buffers [r8+256], [r8+896], [r8+0]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+64]
vmovapd ymm2, [r12+rax+128]
vmovapd ymm3, [r12+rax+192]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r12+rax+256]
vmovapd ymm1, [r12+rax+320]
write_lanes 2048, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 1792, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
write_lanes 1280, 1, 0, 0, 1, 2, 3, 4
write_lanes 2304, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+1280]; call {multiply}
buffers [r8+896], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+2560], [r8+2048], [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 896, 1, 2, 3
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
read_lanes_23 896, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 512, 3, 5, 6
write_lanes 2944, 3, 5, 0, 4, 6, 7, 8
read_lanes_01 2560, 0, 3, 4
write_lanes 3328, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2944], [r8+0]; call {estimate}
buffers [r8+1280], [r8+3328], [r8+1280]; call {estimate}
buffers [r8+1536], [r8+2944], [r8+0]; call {fold}
buffers [r8+0], [r8+3328], [r8+1280]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+rax+2656]
write_lanes 1792, 0, 0, 1, 2, 3, 4, 5
read_lanes_01 256, 0, 1, 2
read_lanes_23 1536, 0, 2, 3
vmovapd ymm3, [r10+rax+0]
vmovapd ymm4, [r10+rax+128]
write_lanes 1280, 1, 3, 4, 0, 5, 6, 7
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
vmovapd ymm4, [r9+rax+128]
write_lanes 2048, 3, 0, 4, 1, 5, 6, 7
read_lanes_01 0, 1, 5, 6
vaddpd ymm6, ymm2, ymm1
write_lanes 2304, 2, 1, 5, 6, 7, 8, 9
vaddpd ymm3, ymm3, ymm4
vaddpd ymm2, ymm2, ymm5
vaddpd ymm6, ymm0, ymm4
vmovapd ymm7, [r9+rax+256]
vmovapd ymm8, [r9+rax+320]
write_lanes 3712, 3, 6, 7, 8, 9, 10, 11
vaddpd ymm3, ymm1, ymm5
read_lanes_23 0, 6, 9, 10
write_lanes 3968, 2, 3, 6, 9, 10, 11, 12
vaddpd ymm2, ymm7, ymm8
vaddpd ymm3, ymm6, ymm9
vaddpd ymm0, ymm0, ymm7
vaddpd ymm4, ymm4, ymm8
vaddpd ymm1, ymm1, ymm6
vaddpd ymm5, ymm5, ymm9
vaddpd ymm6, ymm0, ymm4
write_lanes 4224, 2, 0, 4, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm5
write_lanes 4480, 3, 1, 5, 0, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1280], [r8+1792]; call {multiply}
buffers [r8+2560], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+2944], [r8+3712], [r8+3968]; call {multiply}
buffers [r8+3328], [r8+4224], [r8+4480]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lanes_01 896, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 4736, 2, 1, 0, 3, 4, 5, 6
read_lanes_01 2944, 0, 1, 2
read_lanes_01 2560, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_23 2560, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3328, 2, 3, 4
read_lanes_23 2944, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
write_lanes 5120, 0, 1, 2, 5, 4, 6, 7
read_lanes_23 3328, 0, 1, 2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
write_lanes 5504, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+4736], [r8+1280]; call {estimate}
buffers [r8+1792], [r8+5120], [r8+1792]; call {estimate}
buffers [r8+2048], [r8+5504], [r8+2048]; call {estimate}
buffers [r8+2304], [r8+4736], [r8+1280]; call {fold}
buffers [r8+1280], [r8+5120], [r8+1792]; call {fold}
buffers [r8+1792], [r8+5504], [r8+2048]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vmovapd ymm4, [r10+rax+64]
vmovapd ymm5, [r10+rax+128]
write_lanes 2048, 3, 1, 4, 5, 6, 7, 8
read_lanes_23 2304, 1, 3, 4
write_lanes 3712, 0, 2, 1, 1, 4, 5, 6
read_lanes_01 1280, 0, 1, 2
write_lanes 3968, 0, 0, 0, 1, 2, 4, 5
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm4, [rcx+rax+1952]
vmovapd ymm5, [rcx+rax+2016]
write_lanes 4224, 0, 2, 4, 5, 6, 7, 8
vmovapd ymm6, [rcx+rax+2080]
vmovapd ymm7, [rcx+rax+2144]
write_lanes 7936, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [r9+rax+256]
vaddpd ymm9, ymm8, [r9+rax+192]
vmovapd ymm10, [r9+rax+192]
write_lanes 4480, 1, 1, 10, 9, 11, 12, 13
read_lanes_23 0, 1, 9, 11
vaddpd ymm11, ymm3, ymm1
write_lanes 5888, 6, 7, 3, 11, 12, 13, 14
vaddpd ymm11, ymm10, [r9+rax+320]
vaddpd ymm12, ymm3, ymm9
write_lanes 6400, 12, 0, 2, 4, 13, 14, 15
read_lanes_23 1280, 4, 12, 13
write_lanes 6144, 11, 4, 4, 4, 13, 14, 15
vaddpd ymm4, ymm10, [r9+rax+0]
write_lanes 6656, 12, 12, 12, 4, 10, 11, 13
vaddpd ymm8, ymm8, [r9+rax+64]
vmovapd ymm10, [r9+rax+320]
vaddpd ymm10, ymm10, [r9+rax+128]
read_lanes_23 1536, 11, 12, 13
vaddpd ymm3, ymm12, ymm3
write_lanes 6912, 5, 6, 7, 3, 11, 12, 13
read_lanes_01 0, 5, 6, 7
vaddpd ymm1, ymm5, ymm1
vaddpd ymm5, ymm6, ymm9
vaddpd ymm6, ymm4, ymm8
vaddpd ymm1, ymm3, ymm1
vaddpd ymm4, ymm4, ymm10
vaddpd ymm3, ymm3, ymm5
write_lanes 7424, 1, 3, 0, 2, 5, 7, 8
read_lanes_01 1792, 0, 1, 2
write_lanes 7168, 6, 4, 0, 0, 2, 3, 5
write_lanes 7680, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+2048], [r8+3712]; call {multiply}
buffers [r8+896], [r8+3968], [r8+4224]; call {multiply}
buffers [r8+4736], [r8+4480], [r8+5888]; call {multiply}
buffers [r8+5120], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+5504], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+8192], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+8576], [r8+7680], [r8+7936]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2560, 1, 3, 4
read_lanes_01 2560, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 2944, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm1, ymm6, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_01 896, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_23 896, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 4736, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm1, ymm1, ymm6
read_lanes_23 4736, 5, 6, 7
vpsubq ymm6, ymm6, ymm5
read_lanes_23 2944, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
read_lanes_01 5120, 9, 10, 11
vpsubq ymm9, ymm9, ymm5
vpsubq ymm8, ymm9, ymm8
vpaddq ymm7, ymm7, ymm8
vpsubq ymm5, ymm5, ymm10
read_lanes_23 5120, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 5504, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 5504, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
read_lanes_01 8192, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lanes_01 3328, 11, 12, 13
vpsubq ymm8, ymm8, ymm12
vpsubq ymm10, ymm10, ymm9
read_lanes_23 3328, 11, 13, 14
vpsubq ymm10, ymm10, ymm11
vpaddq ymm10, ymm12, ymm10
read_lanes_23 8192, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm12
read_lanes_01 8576, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm9, ymm9, ymm12
read_lanes_23 8576, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpaddq ymm10, ymm10, ymm12
vpsubq ymm4, ymm9, ymm4
vpsubq ymm3, ymm8, ymm3
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm4, ymm5
write_lanes 8960, 5, 6, 7, 4, 8, 9, 10
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm7
write_lanes 9344, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+8960], [r8+0]; call {estimate}
buffers [r8+256], [r8+9344], [r8+256]; call {estimate}
buffers [r8+1280], [r8+8960], [r8+0]; call {fold}
buffers [r8+0], [r8+9344], [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3328], [r8+256], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 2944, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 896, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 896, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 4736, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 3328, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 3328, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
read_lanes_01 512, 3, 4, 5
write_lanes 5120, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+5120], [r8+256]; call {estimate}
buffers [r8+1536], [r8+5120], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+64], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+192], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r10+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 63 products in 16 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    319, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vmovapd ymm1, [r10+rax+0]
write_lanes 256, 0, 1, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+2400]
vmulpd ymm3, ymm2, [r10+rax+64]
vmulpd ymm2, ymm1, ymm2
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+256], [r8+512], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm1, [rcx+rax+2592]
write_lanes 896, 0, 0, 1, 1, 2, 3, 4
read_lanes_01 256, 1, 2, 3
vmovapd ymm3, [r10+rax+64]
write_lanes 1408, 0, 3, 1, 1, 4, 5, 6
read_lanes_23 256, 0, 1, 4
vmovapd ymm4, [r11+rax+256]
vmovapd ymm5, [r11+rax+320]
write_lanes 1152, 0, 3, 4, 5, 6, 7, 8
write_lanes 0, 2, 1, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1664], [r8+0], [r8+896]; call {multiply}
buffers [r8+2048], [r8+1152], [r8+1408]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1664, 0, 1, 2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 1664, 1, 2, 3
vpaddq ymm0, ymm2, ymm0
read_lanes_01 512, 1, 2, 3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2048, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_23 2048, 2, 4, 5
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
write_lanes 2432, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2432], [r8+0]; call {estimate}
buffers [r8+896], [r8+2432], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+128]
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r9+rax+64]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lanes_23 896, 1, 2, 3
read_lanes_01 896, 3, 4, 5
vsubpd ymm1, ymm1, ymm4
read_lanes_23 256, 4, 5, 6
vmovapd ymm5, [r11+rax+0]
write_lanes 0, 0, 4, 1, 5, 6, 7, 8
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [rcx+rax+2464]
vmovapd ymm4, [rcx+rax+2656]
write_lanes 1152, 0, 1, 4, 3, 5, 6, 7
read_lanes_01 256, 0, 1, 4
write_lanes 2816, 3, 3, 0, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+1152]; call {multiply}
buffers [r8+2432], [r8+1408], [r8+2816]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 2, 3
vmovapd ymm1, [rcx+160]
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2432, 2, 3, 4
write_lanes 3072, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+3072], [r8+0]; call {estimate}
buffers [r8+1152], [r8+3072], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_23 896, 0, 2, 3
vsubpd ymm3, ymm1, ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd ymm1, [r9+rax+128]
vaddpd ymm4, ymm1, [r9+rax+64]
vmovapd ymm5, [r9+rax+192]
write_lanes 0, 3, 1, 4, 5, 6, 7, 8
read_lanes_01 1152, 3, 4, 6
vaddpd ymm6, ymm2, ymm3
write_lanes 1408, 0, 3, 6, 4, 7, 8, 9
vaddpd ymm0, ymm5, [r9+rax+256]
read_lanes_23 1152, 6, 7, 8
vaddpd ymm8, ymm4, ymm6
vaddpd ymm5, ymm5, [r9+rax+320]
vmovapd ymm9, [r9+rax+256]
vmovapd ymm10, [r9+rax+320]
write_lanes 2816, 9, 10, 0, 5, 11, 12, 13
vaddpd ymm0, ymm4, ymm7
write_lanes 3456, 6, 7, 8, 0, 4, 5, 11
vaddpd ymm0, ymm9, ymm10
vaddpd ymm4, ymm6, ymm7
vaddpd ymm5, ymm9, [r9+rax+64]
vaddpd ymm1, ymm1, ymm10
vaddpd ymm2, ymm2, ymm6
vaddpd ymm3, ymm3, ymm7
vaddpd ymm6, ymm5, ymm1
write_lanes 3712, 0, 5, 1, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 3968, 4, 2, 3, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+0], [r8+1408]; call {multiply}
buffers [r8+3072], [r8+2816], [r8+3456]; call {multiply}
buffers [r8+4224], [r8+3712], [r8+3968]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1664, 0, 1, 2
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1664, 2, 3, 4
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm2
read_lanes_23 2432, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
read_lanes_23 2048, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
read_lanes_01 2048, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
write_lanes 4608, 1, 0, 2, 3, 4, 6, 7
read_lanes_01 4224, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4224, 2, 4, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 4992, 5, 0, 3, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4608], [r8+0]; call {estimate}
buffers [r8+1408], [r8+4992], [r8+1408]; call {estimate}
buffers [r8+2816], [r8+4608], [r8+0]; call {fold}
buffers [r8+0], [r8+4992], [r8+1408]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_23 896, 2, 3, 4
vsubpd ymm1, ymm1, ymm2
read_lanes_01 256, 2, 4, 5
read_lanes_01 2816, 4, 5, 6
vmovapd ymm6, [r9+rax+0]
write_lanes 1408, 1, 2, 5, 6, 7, 8, 9
read_lanes_23 2816, 1, 2, 7
write_lanes 3456, 4, 5, 0, 1, 7, 8, 9
vaddpd ymm0, ymm6, [r9+rax+64]
vaddpd ymm4, ymm1, ymm3
vaddpd ymm5, ymm6, [r9+rax+128]
read_lanes_01 1152, 7, 8, 9
vaddpd ymm9, ymm1, ymm7
write_lanes 3712, 0, 5, 2, 2, 10, 11, 12
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm5, [rcx+rax+1888]
write_lanes 3968, 4, 9, 0, 5, 10, 11, 12
read_lanes_01 0, 4, 9, 10
write_lanes 5376, 2, 4, 4, 4, 10, 11, 12
vmovapd ymm2, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 6144, 0, 5, 2, 4, 10, 11, 12
vmovapd ymm10, [rcx+rax+2080]
vmovapd ymm11, [rcx+rax+2144]
write_lanes 5632, 2, 4, 10, 11, 12, 13, 14
read_lanes_23 0, 4, 12, 13
write_lanes 5888, 9, 9, 9, 4, 13, 14, 15
vaddpd ymm6, ymm6, [r9+rax+192]
vmovapd ymm9, [r9+rax+256]
vaddpd ymm9, ymm9, [r9+rax+64]
vmovapd ymm13, [r9+rax+320]
vaddpd ymm13, ymm13, [r9+rax+128]
vaddpd ymm1, ymm1, ymm8
read_lanes_23 1152, 8, 14, 15
vaddpd ymm3, ymm3, ymm8
vaddpd ymm7, ymm7, ymm14
vaddpd ymm8, ymm6, ymm9
write_lanes 6400, 4, 4, 6, 8, 9, 14, 15
vaddpd ymm3, ymm1, ymm3
write_lanes 6656, 10, 11, 1, 3, 4, 8, 9
vaddpd ymm3, ymm6, ymm13
vaddpd ymm1, ymm1, ymm7
write_lanes 7168, 1, 0, 5, 2, 4, 6, 7
write_lanes 6912, 3, 12, 12, 12, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1408], [r8+3456]; call {multiply}
buffers [r8+1664], [r8+3712], [r8+3968]; call {multiply}
buffers [r8+4608], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+4992], [r8+5888], [r8+6144]; call {multiply}
buffers [r8+7424], [r8+6400], [r8+6656]; call {multiply}
buffers [r8+7808], [r8+6912], [r8+7168]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
read_lanes_23 2048, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 3072, 2, 4, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 4992, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_23 4992, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 7424, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 4224, 3, 4, 5
write_lanes 8192, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+8192], [r8+0]; call {estimate}
buffers [r8+1152], [r8+8192], [r8+0]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+2432]
read_lanes_01 256, 1, 2, 3
vmovapd ymm2, [rcx+rax+2656]
write_lanes 1408, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 3456, 1, 2, 3, 3, 4, 5, 6
read_lanes_01 1152, 1, 2, 3
read_lanes_23 1152, 3, 4, 5
write_lanes 0, 0, 1, 2, 3, 5, 6, 7
write_lanes 2816, 4, 4, 4, 4, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+8192], [r8+0], [r8+1408]; call {multiply}
buffers [r8+8576], [r8+2816], [r8+3456]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 2, 3
read_lanes_23 512, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_01 8192, 3, 5, 6
write_lanes 9728, 3, 3, 3, 3, 6, 7, 8
read_lanes_01 1664, 3, 6, 7
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2432, 7, 8, 9
vpsubq ymm3, ymm3, ymm8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm8, ymm2
read_lanes_23 1664, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 4608, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 4608, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm2, ymm2, ymm7
read_lanes_23 3072, 6, 7, 8
read_lanes_23 2048, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
read_lanes_01 3072, 8, 10, 11
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm8, ymm7
read_lanes_01 4992, 8, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm6, ymm10
read_lanes_23 4992, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 7424, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpaddq ymm7, ymm7, ymm10
vpaddq ymm5, ymm4, ymm5
read_lanes_23 8192, 9, 10, 11
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm2, ymm10
read_lanes_23 7424, 11, 12, 13
vpsubq ymm12, ymm12, ymm11
read_lanes_01 4224, 13, 14, 15
vpsubq ymm12, ymm12, ymm14
vmovapd [r8+10112], ymm1
read_lanes_01 7808, 13, 15, 1
vpsubq ymm1, ymm13, ymm11
vmovapd [r8+10144], ymm0
vmovapd [r8+10176], ymm7
read_lanes_23 4224, 13, 0, 7
vpsubq ymm0, ymm1, ymm13
vpaddq ymm0, ymm14, ymm0
vpsubq ymm1, ymm11, ymm15
read_lanes_23 7808, 7, 11, 13
vpsubq ymm7, ymm12, ymm7
vpsubq ymm0, ymm0, ymm11
read_lanes_01 8576, 11, 12, 13
vpsubq ymm1, ymm1, ymm11
vpsubq ymm7, ymm7, ymm12
read_lanes_23 8576, 11, 12, 13
vpaddq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
write_lanes 8960, 5, 9, 10, 1, 2, 4, 7
vpsubq ymm1, ymm3, ymm6
vpsubq ymm0, ymm0, [r8+10176]
vmovapd ymm2, [r8+10144]
vmovapd ymm3, [r8+10112]
write_lanes 9344, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+8960], [r8+0]; call {estimate}
buffers [r8+256], [r8+9344], [r8+256]; call {estimate}
buffers [r8+896], [r8+9728], [r8+896]; call {estimate}
buffers [r8+1152], [r8+8960], [r8+0]; call {fold}
buffers [r8+0], [r8+9344], [r8+256]; call {fold}
buffers [r8+256], [r8+9728], [r8+896]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    96, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+64]
write_lanes 768, 1, 2, 2, 2, 3, 4, 5
vmulpd ymm3, ymm2, [rcx+2400]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+2400]
write_lanes 512, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 6 to reduce
buffers [r8+0], [r8+1024], [r8+0]; call {estimate}
buffers [r8+256], [r8+1408], [r8+256]; call {estimate}
buffers [r8+512], [r8+1024], [r8+0]; call {fold}
buffers [r8+0], [r8+1408], [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm0, [rcx+rax+2592]
vmovapd ymm2, [rcx+rax+2528]
write_lanes 2048, 0, 2, 1, 1, 3, 4, 5
vmovapd ymm1, [rcx+rax+2464]
write_lanes 768, 2, 1, 2, 0, 3, 4, 5
read_lanes_23 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmulpd ymm0, ymm3, [rcx+2432]
write_lanes 1792, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1408], [r8+256], [r8+768]; call {multiply}
buffers [r8+2304], [r8+1792], [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 1024, 2, 4, 5
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm3
read_lanes_23 2304, 3, 4, 5
write_lanes 2688, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+256], [r8+2688], [r8+256]; call {estimate}
buffers [r8+768], [r8+2688], [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 768, 0, 2, 3
vsubpd ymm2, ymm1, ymm0
read_lanes_01 512, 3, 4, 5
read_lanes_01 768, 5, 6, 7
write_lanes 256, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm1, ymm0
write_lanes 1792, 3, 5, 0, 6, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 768, 2, 3, 4
read_lanes_01 0, 3, 4, 5
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+576]
vpsubq ymm2, ymm2, [rcx+576]
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+1408], [r8+0]; call {estimate}
buffers [r8+256], [r8+1408], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+3232]
vmovapd [r9+rax+128], ymm0
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    64, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+0]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 896, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 896, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+896], [r8+0]; call {estimate}
buffers [r8+256], [r8+896], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
write_lanes 1280, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+1280]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
write_lanes 896, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+896], [r8+0]; call {estimate}
buffers [r8+1280], [r8+896], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+128]
write_lanes 0, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 1280, 0, 1, 2
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+1536]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 896, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+896], [r8+0]; call {estimate}
buffers [r8+1536], [r8+896], [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vmovapd ymm4, [r10+rax+64]
vmovapd ymm5, [r10+rax+128]
write_lanes 0, 3, 1, 4, 5, 6, 7, 8
read_lanes_23 1536, 1, 3, 4
write_lanes 1792, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 896, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+896], [r8+0]; call {estimate}
buffers [r8+1536], [r8+896], [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3232]
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+0], ymm0
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 46 products in 12 calls, and 21 reductions in 6.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    225, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+64]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+128]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+192]
vmovapd ymm1, [r11+rax+256]
vmovapd ymm2, [r11+rax+320]
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+2656]
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+64]
vmovapd ymm3, [r11+rax+128]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 2, 3
read_lanes_23 1024, 1, 3, 4
write_lanes 1792, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+1792], [r8+0]; call {estimate}
buffers [r8+256], [r8+1792], [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm4, ymm1, ymm2
read_lanes_01 256, 5, 6, 7
read_lanes_23 256, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
vaddpd ymm1, ymm1, ymm3
vaddpd ymm6, ymm6, ymm8
vaddpd ymm3, ymm2, ymm3
vaddpd ymm8, ymm7, ymm8
vaddpd ymm0, ymm0, ymm2
write_lanes 512, 4, 1, 3, 0, 2, 10, 11
vaddpd ymm0, ymm5, ymm7
write_lanes 768, 9, 6, 8, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1792], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1792, 0, 1, 2
read_lanes_23 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1408, 1, 3, 4
read_lanes_23 1408, 3, 4, 5
write_lanes 2176, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2176], [r8+0]; call {estimate}
buffers [r8+512], [r8+2176], [r8+0]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
read_lanes_01 512, 2, 3, 4
read_lanes_01 256, 4, 5, 6
vaddpd ymm6, ymm2, ymm4
vmovapd ymm7, [r9+rax+128]
vaddpd ymm8, ymm7, [r9+rax+0]
vmovapd ymm9, [r9+rax+0]
write_lanes 0, 9, 7, 1, 8, 10, 11, 12
vaddpd ymm1, ymm2, ymm3
write_lanes 768, 2, 3, 6, 1, 8, 10, 11
vaddpd ymm1, ymm0, ymm7
vaddpd ymm6, ymm4, ymm3
vmovapd ymm8, [rcx+rax+1824]
vmovapd ymm10, [rcx+rax+1888]
vmovapd ymm11, [rcx+rax+1952]
write_lanes 2816, 6, 8, 10, 11, 12, 13, 14
read_lanes_23 512, 6, 8, 10
write_lanes 2560, 1, 6, 6, 6, 10, 11, 12
vaddpd ymm1, ymm9, [r9+rax+192]
write_lanes 3072, 8, 8, 8, 1, 6, 9, 10
vaddpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm6, ymm7, [r9+rax+320]
vaddpd ymm2, ymm2, ymm5
vmovapd ymm5, [rcx+rax+2016]
vmovapd ymm7, [rcx+rax+2080]
vmovapd ymm8, [rcx+rax+2144]
write_lanes 3328, 5, 7, 8, 2, 9, 10, 11
read_lanes_23 256, 5, 7, 8
vaddpd ymm4, ymm4, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm5, ymm1, ymm0
vaddpd ymm7, ymm2, ymm4
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, ymm6
write_lanes 3584, 6, 5, 1, 0, 8, 9, 10
vaddpd ymm0, ymm4, ymm3
write_lanes 3840, 3, 7, 2, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1408], [r8+0], [r8+768]; call {multiply}
buffers [r8+2176], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+4096], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+4480], [r8+3584], [r8+3840]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1408, 2, 4, 5
vpsubq ymm0, ymm0, ymm4
read_lanes_01 1792, 2, 5, 6
vpsubq ymm2, ymm2, ymm3
read_lanes_23 1024, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm6, ymm5
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2176, 3, 6, 7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm6
read_lanes_01 4096, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
write_lanes 4864, 0, 4, 1, 2, 5, 6, 7
read_lanes_23 4096, 0, 1, 2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 4480, 1, 2, 3
read_lanes_23 1792, 1, 3, 4
vpsubq ymm1, ymm2, ymm3
read_lanes_01 4480, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 5248, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4864], [r8+0]; call {estimate}
buffers [r8+256], [r8+5248], [r8+256]; call {estimate}
buffers [r8+512], [r8+4864], [r8+0]; call {fold}
buffers [r8+0], [r8+5248], [r8+256]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
vmovapd ymm1, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
write_lanes 3328, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 512, 4, 5, 6
write_lanes 256, 4, 4, 4, 5, 6, 7, 8
vmovapd ymm4, [rcx+rax+2016]
write_lanes 768, 1, 2, 3, 4, 6, 7, 8
vmovapd ymm1, [rcx+rax+2080]
vmovapd ymm2, [rcx+rax+2144]
write_lanes 3840, 4, 1, 2, 2, 3, 6, 7
write_lanes 2816, 1, 2, 0, 0, 3, 4, 6
read_lanes_23 512, 0, 1, 2
write_lanes 2560, 5, 5, 0, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 0, 1, 2
write_lanes 3584, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4864], [r8+256], [r8+768]; call {multiply}
buffers [r8+5248], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5632], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+6016], [r8+3584], [r8+3840]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1408, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1024, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm4, ymm1
read_lanes_01 4864, 3, 4, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 4864, 3, 4, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 5248, 3, 4, 6
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 1792, 3, 4, 6
vpsubq ymm3, ymm3, ymm5
read_lanes_23 1024, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_01 2176, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
read_lanes_23 2176, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 4096, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 4096, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
read_lanes_23 5248, 6, 8, 9
vpaddq ymm6, ymm2, ymm6
vpaddq ymm8, ymm0, ymm8
read_lanes_01 5632, 9, 10, 11
vpaddq ymm9, ymm1, ymm9
read_lanes_01 4480, 11, 12, 13
vpsubq ymm12, ymm12, ymm7
read_lanes_23 1792, 13, 14, 15
vpsubq ymm12, ymm12, ymm14
vmovapd [r8+7168], ymm4
read_lanes_23 4480, 13, 15, 4
vpsubq ymm4, ymm13, ymm7
vpsubq ymm4, ymm4, ymm11
vpaddq ymm4, ymm14, ymm4
vpsubq ymm7, ymm7, ymm10
read_lanes_23 5632, 10, 11, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm4, ymm4, ymm11
read_lanes_01 6016, 11, 12, 13
vpsubq ymm7, ymm7, ymm11
vpsubq ymm10, ymm10, ymm12
read_lanes_23 6016, 11, 12, 13
vpaddq ymm4, ymm4, ymm11
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm2, ymm5
write_lanes 6400, 6, 8, 9, 2, 4, 5, 7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, [r8+7168]
write_lanes 6784, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+6400], [r8+0]; call {estimate}
buffers [r8+256], [r8+6784], [r8+256]; call {estimate}
buffers [r8+512], [r8+6400], [r8+0]; call {fold}
buffers [r8+0], [r8+6784], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 25 products in 7 calls, and 13 reductions in 4.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    164, ["r9" = f.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+320]
vmovapd ymm4, [r9+rax+320]
write_lanes 256, 2, 2, 3, 4, 5, 6, 7
write_lanes 0, 2, 1, 3, 1, 5, 6, 7
vaddpd ymm1, ymm2, [r9+rax+0]
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm3, ymm4, [r9+rax+128]
write_lanes 1280, 3, 3, 3, 3, 5, 6, 7
vmulpd ymm0, ymm2, ymm0
write_lanes 1024, 0, 3, 3, 3, 5, 6, 7
vsubpd ymm2, ymm1, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 768, 4, 1, 1, 2, 3, 5, 6
write_lanes 512, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
buffers [r8+1920], [r8+512], [r8+768]; call {multiply}
buffers [r8+2304], [r8+1024], [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1920, 0, 2, 3
read_lanes_01 2304, 2, 3, 4
write_lanes 2688, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+2688], [r8+0]; call {estimate}
buffers [r8+256], [r8+2688], [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 512, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 3072, 3, 4, 5, 6, 7, 8, 9
write_lanes 1024, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 256, 0, 2, 3
write_lanes 768, 1, 1, 0, 0, 3, 4, 5
write_lanes 1280, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2688], [r8+0], [r8+512]; call {multiply}
buffers [r8+3328], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3712], [r8+1280], [r8+3072]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 2688, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3328, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
write_lanes 4096, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4096], [r8+0]; call {estimate}
buffers [r8+256], [r8+4096], [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4096], [r8+256], [r8+0]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 5, 6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_23 2688, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3328, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
vmovapd ymm3, [rcx+576]
vaddpd ymm5, ymm3, [rcx+rax+2720]
vpsubq ymm3, ymm5, ymm3
read_lanes_01 4096, 5, 6, 7
vpaddq ymm5, ymm5, ymm3
vpaddq ymm7, ymm5, ymm5
vpaddq ymm8, ymm6, ymm6
read_lanes_23 4096, 9, 10, 11
vpaddq ymm10, ymm9, ymm9
vpsubq ymm3, ymm7, ymm3
read_lanes_23 1920, 7, 11, 12
vpaddq ymm11, ymm7, ymm11
read_lanes_01 2304, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm4
vpsubq ymm11, ymm11, ymm13
read_lanes_23 3328, 12, 13, 14
vpsubq ymm4, ymm4, ymm12
vpsubq ymm7, ymm7, ymm13
read_lanes_01 3712, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm13
read_lanes_23 3712, 12, 13, 14
vpsubq ymm7, ymm7, ymm12
vpaddq ymm11, ymm11, ymm13
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm7, ymm6
vpsubq ymm6, ymm11, ymm9
vpsubq ymm0, ymm4, ymm0
write_lanes 4480, 3, 8, 10, 0, 4, 7, 9
vpsubq ymm0, ymm5, ymm1
vpsubq ymm1, ymm6, ymm2
write_lanes 4864, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 5, 6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_23 2688, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3328, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
read_lanes_01 4096, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm7, ymm5, ymm5
read_lanes_23 4096, 8, 9, 10
vpaddq ymm9, ymm8, ymm8
read_lanes_23 1920, 10, 11, 12
vpaddq ymm11, ymm10, ymm11
read_lanes_01 2304, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm4
vpsubq ymm11, ymm11, ymm13
read_lanes_23 3328, 12, 13, 14
vpsubq ymm4, ymm4, ymm12
vpsubq ymm10, ymm10, ymm13
read_lanes_01 3712, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm13
read_lanes_23 3712, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm13
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm10, ymm5
vpsubq ymm5, ymm11, ymm8
vpsubq ymm0, ymm3, ymm0
write_lanes 4480, 6, 7, 9, 0, 3, 8, 10
vpsubq ymm0, ymm4, ymm1
vpsubq ymm1, ymm5, ymm2
write_lanes 4864, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0], [r8+4480], [r8+0]; call {estimate}
buffers [r8+256], [r8+4864], [r8+256]; call {estimate}
buffers [r8+512], [r8+4480], [r8+0]; call {fold}
buffers [r8+0], [r8+4864], [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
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
                at: &[[Element; 3]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 6]) {
                fp6_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
            fp6_mul(m, x8, x6);
            fp6_mul(m, x6, x8);
            let x10 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x10);
            let x11 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x11);
            let x12 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x12);
            let x13 = &mut *rt::on_heap(x4);
            fp6_frobenius_1(m, x13);
            let x14 = &mut *rt::on_heap(x13);
            fp6_frobenius_3(m, x14);
            let x15 = &mut *rt::on_heap(x6);
            fp6_frobenius_1(m, x15);
            fp6_frobenius_3(m, x15);
            let x17 = &mut *rt::on_heap(x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x7);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x13);
            fp6_mul(m, x17, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x15);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x6);
            for _ in 0..3 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x15);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x6);
            for _ in 0..3 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x13);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x7);
            for _ in 0..3 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x15);
            for _ in 0..4 {
                cyclotomic_square(m, x17);
            }
            fp6_mul(m, x17, x4);
            cyclotomic_square(m, x17);
            fp6_mul(m, x17, x14);
            *f = *x17;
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

        /// `a = a·b`.
        ///
        /// 39 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    616, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+512]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+768], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+1920], [r9+256], [r10+256]; call {multiply}
buffers [r8+2304], [r9+512], [r10+512]; call {multiply}
buffers [r8+2688], [r8+0], [r8+256]; call {multiply}
buffers [r8+3072], [r8+512], [r8+768]; call {multiply}
buffers [r8+3456], [r8+1024], [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+3840], [r8+0]; call {estimate}
buffers [r8+256], [r8+3840], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+256], [r8+0]; call {multiply}
buffers [r8+3840], [r8+256], [r8+512]; call {multiply}
buffers [r8+4224], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+2304], [r8+0]; call {estimate}
buffers [r8+256], [r8+2304], [r8+0]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm1, [r10+rax+1024]
vaddpd ymm2, ymm1, [r10+rax+768]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+768]
vmovapd [r8+rax+4608], ymm3
vmovapd ymm3, [r10+rax+1280]
vaddpd ymm4, ymm3, [r10+rax+768]
vmovapd [r8+rax+4864], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5120], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5632], [r8+256], [r8+0]; call {multiply}
buffers [r8+6016], [r8+256], [r8+512]; call {multiply}
buffers [r8+6400], [r8+256], [r8+768]; call {multiply}
buffers [r8+6784], [r9+768], [r10+768]; call {multiply}
buffers [r8+7168], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+7552], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+7936], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+8320], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+8704], [r8+5120], [r8+5376]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm0, ymm0, [r8+rax+7552]
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+9088], [r8+0]; call {estimate}
buffers [r8+256], [r8+9088], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8704], [r8+256], [r8+0]; call {multiply}
buffers [r8+9088], [r8+256], [r8+512]; call {multiply}
buffers [r8+9472], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+7552], [r8+0]; call {estimate}
buffers [r8+256], [r8+7552], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+9856], [r8+256], [r8+0]; call {multiply}
buffers [r8+10240], [r8+256], [r8+512]; call {multiply}
buffers [r8+10624], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+9856]
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+11008], [r8+0]; call {estimate}
buffers [r8+256], [r8+11008], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+11008], [r8+256], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7936]
vpsubq ymm0, ymm0, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm0, ymm0, [r8+rax+9088]
vpsubq ymm0, ymm0, [r8+rax+10240]
vmovapd [r8+rax+11392], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+11392], [r8+0]; call {estimate}
buffers [r8+256], [r8+11392], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+11392], [r8+256], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+7552]
vpaddq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm0, ymm0, [r8+rax+9472]
vpaddq ymm0, ymm0, [r8+rax+10624]
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+11776], [r8+0]; call {estimate}
buffers [r8+256], [r8+11776], [r8+0]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+512], ymm0
vmovapd ymm1, [r9+rax+1024]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+4608], ymm2
vmovapd ymm3, [r10+rax+768]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd [r8+rax+768], ymm3
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm4, ymm4, [r10+rax+256]
vmovapd [r8+rax+1280], ymm4
vmovapd ymm5, [r10+rax+1280]
vaddpd ymm5, ymm5, [r10+rax+512]
vmovapd [r8+rax+4864], ymm5
vaddpd ymm6, ymm0, ymm1
vmovapd [r8+rax+5120], ymm6
vaddpd ymm6, ymm3, ymm4
vmovapd [r8+rax+5376], ymm6
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+12160], ymm0
vaddpd ymm0, ymm3, ymm5
vmovapd [r8+rax+12416], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+12672], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+12928], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+11776], [r8+256], [r8+0]; call {multiply}
buffers [r8+13184], [r8+512], [r8+768]; call {multiply}
buffers [r8+13568], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+13952], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+14336], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+14720], [r8+12160], [r8+12416]; call {multiply}
buffers [r8+15104], [r8+12672], [r8+12928]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+15104]
vpsubq ymm0, ymm0, [r8+rax+13568]
vpsubq ymm0, ymm0, [r8+rax+13952]
vmovapd [r8+rax+15488], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+15488], [r8+0]; call {estimate}
buffers [r8+256], [r8+15488], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+15104], [r8+256], [r8+0]; call {multiply}
buffers [r8+15488], [r8+256], [r8+512]; call {multiply}
buffers [r8+15872], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+13952], [r8+0]; call {estimate}
buffers [r8+256], [r8+13952], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+16256], [r8+256], [r8+0]; call {multiply}
buffers [r8+16640], [r8+256], [r8+512]; call {multiply}
buffers [r8+17024], [r8+256], [r8+768]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+1920]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+5632]
vpsubq ymm0, ymm0, [r8+rax+6016]
vpaddq ymm1, ymm1, [r8+rax+6400]
vmovapd ymm3, [r8+rax+7936]
vpsubq ymm3, ymm3, [r8+rax+6784]
vpsubq ymm3, ymm3, [r8+rax+7168]
vmovapd ymm4, [r8+rax+8320]
vpsubq ymm4, ymm4, [r8+rax+6784]
vpsubq ymm4, ymm4, [r8+rax+7552]
vpaddq ymm4, ymm4, [r8+rax+7168]
vmovapd ymm5, [r8+rax+6784]
vpsubq ymm5, ymm5, [r8+rax+8704]
vpsubq ymm3, ymm3, [r8+rax+9088]
vpsubq ymm4, ymm4, [r8+rax+9472]
vpsubq ymm5, ymm5, [r8+rax+9856]
vpsubq ymm3, ymm3, [r8+rax+10240]
vpaddq ymm4, ymm4, [r8+rax+10624]
vpaddq ymm6, ymm2, [r8+rax+11008]
vmovapd [r8+rax+17408], ymm6
vpaddq ymm6, ymm0, [r8+rax+11392]
vmovapd [r8+rax+17792], ymm6
vpaddq ymm6, ymm1, [r8+rax+11776]
vmovapd [r8+rax+18176], ymm6
vmovapd ymm6, [r8+rax+14336]
vpsubq ymm6, ymm6, [r8+rax+13184]
vpsubq ymm6, ymm6, [r8+rax+13568]
vmovapd ymm7, [r8+rax+14720]
vpsubq ymm7, ymm7, [r8+rax+13184]
vpsubq ymm7, ymm7, [r8+rax+13952]
vpaddq ymm7, ymm7, [r8+rax+13568]
vmovapd ymm8, [r8+rax+13184]
vpsubq ymm8, ymm8, [r8+rax+15104]
vpsubq ymm6, ymm6, [r8+rax+15488]
vpsubq ymm7, ymm7, [r8+rax+15872]
vpsubq ymm8, ymm8, [r8+rax+16256]
vpsubq ymm6, ymm6, [r8+rax+16640]
vpaddq ymm7, ymm7, [r8+rax+17024]
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+18560], ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+18944], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+19328], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+17408], [r8+0]; call {estimate}
buffers [r8+256], [r8+17792], [r8+256]; call {estimate}
buffers [r8+512], [r8+18176], [r8+512]; call {estimate}
buffers [r8+768], [r8+18560], [r8+768]; call {estimate}
buffers [r8+1024], [r8+18944], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+19328], [r8+1280]; call {estimate}
buffers [r8+4608], [r8+17408], [r8+0]; call {fold}
buffers [r8+0], [r8+17792], [r8+256]; call {fold}
buffers [r8+256], [r8+18176], [r8+512]; call {fold}
buffers [r8+512], [r8+18560], [r8+768]; call {fold}
buffers [r8+768], [r8+18944], [r8+1024]; call {fold}
buffers [r8+1024], [r8+19328], [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 36 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    560, ["r9" = a.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+512], [r9+0], [r9+0]; call {multiply}
buffers [r8+896], [r8+0], [r9+0]; call {multiply}
buffers [r8+1280], [r8+256], [r8+256]; call {multiply}
buffers [r8+1664], [r8+0], [r9+512]; call {multiply}
buffers [r8+2048], [r9+512], [r9+512]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+1664], [r8+0]; call {estimate}
buffers [r8+256], [r8+1664], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2944], [r8+256], [r8+0]; call {multiply}
buffers [r8+3328], [r8+256], [r8+2432]; call {multiply}
buffers [r8+3712], [r8+256], [r8+2688]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+2048], [r8+0]; call {estimate}
buffers [r8+256], [r8+2048], [r8+0]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r9+rax+768]
vsubpd ymm0, ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4608], [r8+256], [r8+0]; call {multiply}
buffers [r8+4992], [r8+256], [r8+2432]; call {multiply}
buffers [r8+5376], [r8+256], [r8+2688]; call {multiply}
buffers [r8+5760], [r9+768], [r9+768]; call {multiply}
buffers [r8+6144], [r8+4096], [r9+768]; call {multiply}
buffers [r8+6528], [r8+4352], [r8+4352]; call {multiply}
buffers [r8+6912], [r8+4096], [r9+1280]; call {multiply}
buffers [r8+7296], [r9+1280], [r9+1280]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+6912], [r8+0]; call {estimate}
buffers [r8+256], [r8+6912], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7680], [r8+256], [r8+0]; call {multiply}
buffers [r8+8064], [r8+256], [r8+2432]; call {multiply}
buffers [r8+8448], [r8+256], [r8+2688]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+7296], [r8+0]; call {estimate}
buffers [r8+256], [r8+7296], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8832], [r8+256], [r8+0]; call {multiply}
buffers [r8+9216], [r8+256], [r8+2432]; call {multiply}
buffers [r8+9600], [r8+256], [r8+2688]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+9984], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+9984], [r8+0]; call {estimate}
buffers [r8+256], [r8+9984], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+9984], [r8+256], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+10368], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+10368], [r8+0]; call {estimate}
buffers [r8+256], [r8+10368], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10368], [r8+256], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6528]
vpaddq ymm0, ymm0, [r8+rax+6144]
vpaddq ymm0, ymm0, [r8+rax+6912]
vpsubq ymm0, ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+8448]
vpaddq ymm0, ymm0, [r8+rax+9600]
vmovapd [r8+rax+10752], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+10752], [r8+0]; call {estimate}
buffers [r8+256], [r8+10752], [r8+0]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm1, [r9+rax+1024]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+4352], ymm2
vmulpd ymm3, ymm1, [rcx+2400]
vmovapd [r8+rax+2688], ymm3
vsubpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10752], [r8+256], [r8+0]; call {multiply}
buffers [r8+11136], [r8+2432], [r8+2432]; call {multiply}
buffers [r8+11520], [r8+2688], [r8+2432]; call {multiply}
buffers [r8+11904], [r8+4096], [r8+4096]; call {multiply}
buffers [r8+12288], [r8+2688], [r8+4352]; call {multiply}
buffers [r8+12672], [r8+4352], [r8+4352]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+12288], [r8+0]; call {estimate}
buffers [r8+256], [r8+12288], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+13056], [r8+256], [r8+0]; call {multiply}
buffers [r8+13440], [r8+256], [r8+2432]; call {multiply}
buffers [r8+13824], [r8+256], [r8+2688]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+12672], [r8+0]; call {estimate}
buffers [r8+256], [r8+12672], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+14208], [r8+256], [r8+0]; call {multiply}
buffers [r8+14592], [r8+256], [r8+2432]; call {multiply}
buffers [r8+14976], [r8+256], [r8+2688]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+896]
vpaddq ymm0, ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+512]
vpsubq ymm1, ymm1, [r8+rax+2944]
vmovapd ymm2, [r8+rax+896]
vpsubq ymm2, ymm2, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpsubq ymm1, ymm1, [r8+rax+4608]
vpsubq ymm2, ymm2, [r8+rax+4992]
vpaddq ymm0, ymm0, [r8+rax+5376]
vmovapd ymm3, [r8+rax+6528]
vpaddq ymm3, ymm3, [r8+rax+6144]
vpaddq ymm3, ymm3, [r8+rax+6912]
vpsubq ymm3, ymm3, [r8+rax+5760]
vpsubq ymm3, ymm3, [r8+rax+7296]
vmovapd ymm4, [r8+rax+5760]
vpsubq ymm4, ymm4, [r8+rax+7680]
vmovapd ymm5, [r8+rax+6144]
vpsubq ymm5, ymm5, [r8+rax+8064]
vpsubq ymm3, ymm3, [r8+rax+8448]
vpsubq ymm4, ymm4, [r8+rax+8832]
vpsubq ymm5, ymm5, [r8+rax+9216]
vpaddq ymm3, ymm3, [r8+rax+9600]
vpaddq ymm6, ymm1, [r8+rax+9984]
vmovapd [r8+rax+15360], ymm6
vpaddq ymm6, ymm2, [r8+rax+10368]
vmovapd [r8+rax+15744], ymm6
vpaddq ymm6, ymm0, [r8+rax+10752]
vmovapd [r8+rax+16128], ymm6
vmovapd ymm6, [r8+rax+11904]
vpaddq ymm6, ymm6, [r8+rax+11520]
vpaddq ymm6, ymm6, [r8+rax+12288]
vpsubq ymm6, ymm6, [r8+rax+11136]
vpsubq ymm6, ymm6, [r8+rax+12672]
vmovapd ymm7, [r8+rax+11136]
vpsubq ymm7, ymm7, [r8+rax+13056]
vmovapd ymm8, [r8+rax+11520]
vpsubq ymm8, ymm8, [r8+rax+13440]
vpsubq ymm6, ymm6, [r8+rax+13824]
vpsubq ymm7, ymm7, [r8+rax+14208]
vpsubq ymm8, ymm8, [r8+rax+14592]
vpaddq ymm6, ymm6, [r8+rax+14976]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vmovapd [r8+rax+16512], ymm1
vpsubq ymm1, ymm2, ymm5
vmovapd [r8+rax+16896], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+17280], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+15360], [r8+0]; call {estimate}
buffers [r8+256], [r8+15744], [r8+256]; call {estimate}
buffers [r8+2432], [r8+16128], [r8+2432]; call {estimate}
buffers [r8+2688], [r8+16512], [r8+2688]; call {estimate}
buffers [r8+4096], [r8+16896], [r8+4096]; call {estimate}
buffers [r8+4352], [r8+17280], [r8+4352]; call {estimate}
buffers [r8+17664], [r8+15360], [r8+0]; call {fold}
buffers [r8+0], [r8+15744], [r8+256]; call {fold}
buffers [r8+256], [r8+16128], [r8+2432]; call {fold}
buffers [r8+2432], [r8+16512], [r8+2688]; call {fold}
buffers [r8+2688], [r8+16896], [r8+4096]; call {fold}
buffers [r8+4096], [r8+17280], [r8+4352]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+17664]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    272, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5184]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+5504]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5664]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+5824]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1536], [r9+256], [r8+0]; call {multiply}
buffers [r8+1920], [r9+256], [r8+256]; call {multiply}
buffers [r8+2304], [r9+256], [r8+512]; call {multiply}
buffers [r8+2688], [r9+512], [r8+768]; call {multiply}
buffers [r8+3072], [r9+512], [r8+1024]; call {multiply}
buffers [r8+3456], [r9+512], [r8+1280]; call {multiply}
buffers [r8+3840], [r9+1024], [r8+0]; call {multiply}
buffers [r8+4224], [r9+1024], [r8+256]; call {multiply}
buffers [r8+4608], [r9+1024], [r8+512]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5504]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5664]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5824]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4992], [r9+1280], [r8+0]; call {multiply}
buffers [r8+5376], [r9+1280], [r8+256]; call {multiply}
buffers [r8+5760], [r9+1280], [r8+512]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vpaddq ymm1, ymm1, [r8+rax+2688]
vmovapd [r8+rax+6144], ymm1
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm1, ymm1, [r8+rax+3072]
vmovapd [r8+rax+6528], ymm1
vmovapd ymm1, [r8+rax+3456]
vpaddq ymm1, ymm1, [r8+rax+2304]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6912], ymm1
vaddpd ymm1, ymm0, [r9+rax+768]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm0, ymm0, [r8+rax+4992]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+7296], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [r8+rax+3456]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+4992]
vpaddq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7296], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+6144], [r8+0]; call {estimate}
buffers [r8+256], [r8+6528], [r8+256]; call {estimate}
buffers [r8+512], [r8+6912], [r8+512]; call {estimate}
buffers [r8+768], [r8+7296], [r8+768]; call {estimate}
buffers [r8+1024], [r8+7680], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+8064], [r8+1280]; call {estimate}
buffers [r8+8448], [r8+6144], [r8+0]; call {fold}
buffers [r8+0], [r8+6528], [r8+256]; call {fold}
buffers [r8+256], [r8+6912], [r8+512]; call {fold}
buffers [r8+512], [r8+7296], [r8+768]; call {fold}
buffers [r8+768], [r8+7680], [r8+1024]; call {fold}
buffers [r8+1024], [r8+8064], [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+8448]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
vmovapd ymm0, [rcx+3232]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    164, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+512], [r9+0], [r10+0]; call {multiply}
buffers [r8+896], [r9+256], [r10+256]; call {multiply}
buffers [r8+1280], [r9+512], [r10+512]; call {multiply}
buffers [r8+1664], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+2048], [r8+0]; call {estimate}
buffers [r8+256], [r8+2048], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1664], [r8+0], [r8+2432]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+2048], [r8+0]; call {estimate}
buffers [r8+2432], [r8+2048], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1664], [r8+0], [r8+2688]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+2688], [r8+512], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2688], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+1280], [r8+0]; call {estimate}
buffers [r8+2688], [r8+1280], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2944], [r8+2688], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+3328], [r8+0]; call {estimate}
buffers [r8+3712], [r8+3328], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1280], [r8+3712], [r8+0]; call {multiply}
buffers [r8+1664], [r8+2688], [r8+3968]; call {multiply}
buffers [r8+3328], [r8+3712], [r8+3968]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm1, [r8+rax+3328]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+4224], [r8+0]; call {estimate}
buffers [r8+3712], [r8+4224], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2688], [r8+0]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+512]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+2048]
vmovapd [r8+rax+2944], ymm1
vpaddq ymm1, ymm0, [r8+rax+896]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r8+rax+896]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+2944], [r8+0]; call {estimate}
buffers [r8+2688], [r8+3328], [r8+2688]; call {estimate}
buffers [r8+3968], [r8+4224], [r8+3968]; call {estimate}
buffers [r8+4608], [r8+2944], [r8+0]; call {fold}
buffers [r8+0], [r8+3328], [r8+2688]; call {fold}
buffers [r8+2688], [r8+4224], [r8+3968]; call {fold}
// 6 to multiply
buffers [r8+512], [r8+256], [r8+2688]; call {multiply}
buffers [r8+896], [r8+2432], [r8+3712]; call {multiply}
buffers [r8+1280], [r8+0], [r8+2688]; call {multiply}
buffers [r8+1664], [r8+3712], [r8+4608]; call {multiply}
buffers [r8+2048], [r8+2432], [r8+0]; call {multiply}
buffers [r8+2944], [r8+256], [r8+4608]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+2944]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+3328], [r8+0]; call {estimate}
buffers [r8+256], [r8+4224], [r8+256]; call {estimate}
buffers [r8+2432], [r8+4864], [r8+2432]; call {estimate}
buffers [r8+2688], [r8+3328], [r8+0]; call {fold}
buffers [r8+0], [r8+4224], [r8+256]; call {fold}
buffers [r8+256], [r8+4864], [r8+2432]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 18 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    404, ["r9" = p.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5184]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+5504]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5664]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+5824]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1536], [r9+256], [r8+0]; call {multiply}
buffers [r8+1920], [r9+256], [r8+256]; call {multiply}
buffers [r8+2304], [r9+256], [r8+512]; call {multiply}
buffers [r8+2688], [r9+512], [r8+768]; call {multiply}
buffers [r8+3072], [r9+512], [r8+1024]; call {multiply}
buffers [r8+3456], [r9+512], [r8+1280]; call {multiply}
buffers [r8+3840], [r9+1024], [r8+0]; call {multiply}
buffers [r8+4224], [r9+1024], [r8+256]; call {multiply}
buffers [r8+4608], [r9+1024], [r8+512]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5024]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5184]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+5504]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5664]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5824]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4992], [r9+1280], [r8+0]; call {multiply}
buffers [r8+5376], [r9+1280], [r8+256]; call {multiply}
buffers [r8+5760], [r9+1280], [r8+512]; call {multiply}
buffers [r8+6144], [r9+1792], [r8+768]; call {multiply}
buffers [r8+6528], [r9+1792], [r8+1024]; call {multiply}
buffers [r8+6912], [r9+1792], [r8+1280]; call {multiply}
buffers [r8+7296], [r9+2048], [r8+0]; call {multiply}
buffers [r8+7680], [r9+2048], [r8+256]; call {multiply}
buffers [r8+8064], [r9+2048], [r8+512]; call {multiply}
// 9 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vpaddq ymm1, ymm1, [r8+rax+2688]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm1, ymm1, [r8+rax+3072]
vmovapd [r8+rax+8832], ymm1
vmovapd ymm1, [r8+rax+3456]
vpaddq ymm1, ymm1, [r8+rax+2304]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+9216], ymm1
vaddpd ymm1, ymm0, [r9+rax+768]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm1, ymm1, [r8+rax+4992]
vmovapd ymm3, [r8+rax+4224]
vpsubq ymm3, ymm3, [r8+rax+5376]
vmovapd ymm4, [r8+rax+5760]
vpaddq ymm4, ymm4, [r8+rax+4608]
vmovapd [r8+rax+10368], ymm4
vaddpd ymm4, ymm0, [r9+rax+1536]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, [r8+rax+6144]
vpaddq ymm0, ymm0, [r8+rax+7296]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, [r8+rax+7680]
vmovapd [r8+rax+11136], ymm0
vmovapd ymm0, [r8+rax+8064]
vpaddq ymm0, ymm0, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+11520], ymm0
vpsubq ymm0, ymm2, ymm1
vmovapd [r8+rax+9600], ymm0
vpsubq ymm0, ymm2, ymm3
vmovapd [r8+rax+9984], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+8832], ymm0
vmovapd ymm0, [r8+rax+3456]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9216], ymm0
vmovapd ymm0, [r8+rax+4992]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+5376]
vmovapd ymm3, [r8+rax+5760]
vpaddq ymm3, ymm3, [r8+rax+4608]
vmovapd [r8+rax+10368], ymm3
vmovapd ymm3, [r8+rax+7296]
vpaddq ymm3, ymm3, [r8+rax+6144]
vmovapd [r8+rax+10752], ymm3
vmovapd ymm3, [r8+rax+6528]
vpsubq ymm3, ymm3, [r8+rax+7680]
vmovapd [r8+rax+11136], ymm3
vmovapd ymm3, [r8+rax+8064]
vpaddq ymm3, ymm3, [r8+rax+6912]
vpsubq ymm3, ymm1, ymm3
vmovapd [r8+rax+11520], ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9600], ymm0
vpsubq ymm0, ymm1, ymm2
vmovapd [r8+rax+9984], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+256], [r8+8832], [r8+256]; call {estimate}
buffers [r8+512], [r8+9216], [r8+512]; call {estimate}
buffers [r8+768], [r8+9600], [r8+768]; call {estimate}
buffers [r8+1024], [r8+9984], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+10368], [r8+1280]; call {estimate}
buffers [r8+11904], [r8+8448], [r8+0]; call {fold}
buffers [r8+0], [r8+8832], [r8+256]; call {fold}
buffers [r8+256], [r8+9216], [r8+512]; call {fold}
buffers [r8+512], [r8+9600], [r8+768]; call {fold}
buffers [r8+768], [r8+9984], [r8+1024]; call {fold}
buffers [r8+1024], [r8+10368], [r8+1280]; call {fold}
buffers [r8+1280], [r8+10752], [r8+1280]; call {estimate}
buffers [r8+12160], [r8+11136], [r8+12160]; call {estimate}
buffers [r8+12416], [r8+11520], [r8+12416]; call {estimate}
buffers [r8+12672], [r8+10752], [r8+1280]; call {fold}
buffers [r8+1280], [r8+11136], [r8+12160]; call {fold}
buffers [r8+12160], [r8+11520], [r8+12416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+11904]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+12160]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+12672]
vmovapd [r9+rax+1536], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    48, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+512], [r8+0], [r9+0]; call {multiply}
buffers [r8+896], [r8+256], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+512], [r8+0]; call {estimate}
buffers [r8+256], [r8+896], [r8+256]; call {estimate}
buffers [r8+1280], [r8+512], [r8+0]; call {fold}
buffers [r8+0], [r8+896], [r8+256]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 24 products and 10 reductions in each lane.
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
                    440, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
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
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+512], ymm2
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd [r8+rax+1536], ymm5
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm3, ymm4
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2304], [r8+0], [r9+0]; call {multiply}
buffers [r8+2688], [r8+256], [r9+256]; call {multiply}
buffers [r8+3072], [r8+512], [r9+512]; call {multiply}
buffers [r8+3456], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3840], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+4224], [r8+1792], [r8+2048]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+4608], [r8+0]; call {estimate}
buffers [r8+256], [r8+4608], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4224], [r8+256], [r8+0]; call {multiply}
buffers [r8+4608], [r8+256], [r8+512]; call {multiply}
buffers [r8+4992], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+3072], [r8+0]; call {estimate}
buffers [r8+256], [r8+3072], [r8+0]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+2048], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+5632], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r12+rax+768]
vsubpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r12+rax+1024]
vsubpd ymm1, ymm1, [r11+rax+1024]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm2, [r12+rax+1280]
vsubpd ymm2, ymm2, [r11+rax+1280]
vmovapd [r8+rax+1536], ymm2
vaddpd ymm3, ymm0, ymm1
vmovapd [r8+rax+1792], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5376], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6400], [r8+256], [r8+0]; call {multiply}
buffers [r8+6784], [r8+256], [r8+512]; call {multiply}
buffers [r8+7168], [r8+256], [r8+768]; call {multiply}
buffers [r8+7552], [r8+1024], [r9+0]; call {multiply}
buffers [r8+7936], [r8+1280], [r9+256]; call {multiply}
buffers [r8+8320], [r8+1536], [r9+512]; call {multiply}
buffers [r8+8704], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+9088], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+9472], [r8+5888], [r8+6144]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+9856], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+9856], [r8+0]; call {estimate}
buffers [r8+256], [r8+9856], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+9472], [r8+256], [r8+0]; call {multiply}
buffers [r8+9856], [r8+256], [r8+512]; call {multiply}
buffers [r8+10240], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+8320], [r8+0]; call {estimate}
buffers [r8+256], [r8+8320], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10624], [r8+256], [r8+0]; call {multiply}
buffers [r8+11008], [r8+256], [r8+512]; call {multiply}
buffers [r8+11392], [r8+256], [r8+768]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+2688]
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+3072]
vpaddq ymm1, ymm1, [r8+rax+2688]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm2, ymm2, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm1, ymm1, [r8+rax+4992]
vpsubq ymm2, ymm2, [r8+rax+6400]
vmovapd [r8+rax+11776], ymm2
vpsubq ymm0, ymm0, [r8+rax+6784]
vmovapd [r8+rax+12160], ymm0
vpaddq ymm0, ymm1, [r8+rax+7168]
vmovapd [r8+rax+12544], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+7552]
vpsubq ymm0, ymm0, [r8+rax+7936]
vmovapd ymm1, [r8+rax+9088]
vpsubq ymm1, ymm1, [r8+rax+7552]
vpsubq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm1, ymm1, [r8+rax+7936]
vmovapd ymm2, [r8+rax+7552]
vpsubq ymm2, ymm2, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+9856]
vpsubq ymm1, ymm1, [r8+rax+10240]
vpsubq ymm2, ymm2, [r8+rax+10624]
vmovapd [r8+rax+12928], ymm2
vpsubq ymm0, ymm0, [r8+rax+11008]
vmovapd [r8+rax+13312], ymm0
vpaddq ymm0, ymm1, [r8+rax+11392]
vmovapd [r8+rax+13696], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+11776], [r8+0]; call {estimate}
buffers [r8+256], [r8+12160], [r8+256]; call {estimate}
buffers [r8+512], [r8+12544], [r8+512]; call {estimate}
buffers [r8+768], [r8+12928], [r8+768]; call {estimate}
buffers [r8+1024], [r8+13312], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+13696], [r8+1280]; call {estimate}
buffers [r8+1536], [r8+11776], [r8+0]; call {fold}
buffers [r8+0], [r8+12160], [r8+256]; call {fold}
buffers [r8+256], [r8+12544], [r8+512]; call {fold}
buffers [r8+512], [r8+12928], [r8+768]; call {fold}
buffers [r8+768], [r8+13312], [r8+1024]; call {fold}
buffers [r8+1024], [r8+13696], [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    56, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r9+0], [r10+0]; call {multiply}
buffers [r8+640], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+1024], [r8+640], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+256], [r8+0]; call {fold}
buffers [r8+0], [r8+640], [r8+1024]; call {fold}
// 1 to multiply
buffers [r8+256], [r8+1280], [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+576]
vpsubq ymm0, ymm0, [rcx+576]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1024], [r8+640], [r8+1024]; call {estimate}
buffers [r8+1536], [r8+640], [r8+1024]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r8+1024], [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1024], [r8+640], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+640], [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 47 products and 20 reductions in each lane.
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
                    480, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r10+rax+512]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r9+rax+512]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd [r8+rax+768], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+1920], [r9+256], [r10+256]; call {multiply}
buffers [r8+2304], [r9+512], [r10+512]; call {multiply}
buffers [r8+2688], [r8+0], [r8+256]; call {multiply}
buffers [r8+3072], [r8+512], [r8+768]; call {multiply}
buffers [r8+3456], [r8+1024], [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+3840], [r8+0]; call {estimate}
buffers [r8+256], [r8+3840], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+256], [r8+0]; call {multiply}
buffers [r8+3840], [r8+256], [r8+512]; call {multiply}
buffers [r8+4224], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+2304], [r8+0]; call {estimate}
buffers [r8+256], [r8+2304], [r8+0]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+5120], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+5632], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+4608], ymm2
vaddpd ymm3, ymm0, ymm1
vmovapd [r8+rax+4864], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5376], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6400], [r8+256], [r8+0]; call {multiply}
buffers [r8+6784], [r8+256], [r8+512]; call {multiply}
buffers [r8+7168], [r8+256], [r8+768]; call {multiply}
buffers [r8+7552], [r8+1024], [r9+0]; call {multiply}
buffers [r8+7936], [r8+1280], [r9+256]; call {multiply}
buffers [r8+8320], [r8+4608], [r9+512]; call {multiply}
buffers [r8+8704], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+9088], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+9472], [r8+5888], [r8+6144]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+9856], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+9856], [r8+0]; call {estimate}
buffers [r8+256], [r8+9856], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+9472], [r8+256], [r8+0]; call {multiply}
buffers [r8+9856], [r8+256], [r8+512]; call {multiply}
buffers [r8+10240], [r8+256], [r8+768]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+8320], [r8+0]; call {estimate}
buffers [r8+256], [r8+8320], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10624], [r8+256], [r8+0]; call {multiply}
buffers [r8+11008], [r8+256], [r8+512]; call {multiply}
buffers [r8+11392], [r8+256], [r8+768]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+1920]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+6400]
vmovapd [r8+rax+11776], ymm2
vpsubq ymm0, ymm0, [r8+rax+6784]
vmovapd [r8+rax+12160], ymm0
vpaddq ymm0, ymm1, [r8+rax+7168]
vmovapd [r8+rax+12544], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+7552]
vpsubq ymm0, ymm0, [r8+rax+7936]
vmovapd ymm1, [r8+rax+9088]
vpsubq ymm1, ymm1, [r8+rax+7552]
vpsubq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm1, ymm1, [r8+rax+7936]
vmovapd ymm2, [r8+rax+7552]
vpsubq ymm2, ymm2, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+9856]
vpsubq ymm1, ymm1, [r8+rax+10240]
vpsubq ymm2, ymm2, [r8+rax+10624]
vmovapd [r8+rax+12928], ymm2
vpsubq ymm0, ymm0, [r8+rax+11008]
vmovapd [r8+rax+13312], ymm0
vpaddq ymm0, ymm1, [r8+rax+11392]
vmovapd [r8+rax+13696], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+11776], [r8+0]; call {estimate}
buffers [r8+256], [r8+12160], [r8+256]; call {estimate}
buffers [r8+512], [r8+12544], [r8+512]; call {estimate}
buffers [r8+768], [r8+12928], [r8+768]; call {estimate}
buffers [r8+1024], [r8+13312], [r8+1024]; call {estimate}
buffers [r8+1280], [r8+13696], [r8+1280]; call {estimate}
buffers [r8+4608], [r8+11776], [r8+0]; call {fold}
buffers [r8+0], [r8+12160], [r8+256]; call {fold}
buffers [r8+256], [r8+12544], [r8+512]; call {fold}
buffers [r8+512], [r8+12928], [r8+768]; call {fold}
buffers [r8+768], [r8+13312], [r8+1024]; call {fold}
buffers [r8+1024], [r8+13696], [r8+1280]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4608]
vsubpd ymm0, ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1536], [r8+4608], [r8+4608]; call {multiply}
buffers [r8+1920], [r8+1280], [r8+4608]; call {multiply}
buffers [r8+2304], [r8+4864], [r8+4864]; call {multiply}
buffers [r8+2688], [r8+1280], [r8+256]; call {multiply}
buffers [r8+3072], [r8+256], [r8+256]; call {multiply}
// 1 to reduce
buffers [r8+1280], [r8+2688], [r8+1280]; call {estimate}
buffers [r8+4864], [r8+2688], [r8+1280]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+4864], [r8+1280]; call {multiply}
buffers [r8+3840], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+4224], [r8+4864], [r8+5376]; call {multiply}
// 1 to reduce
buffers [r8+1280], [r8+3072], [r8+1280]; call {estimate}
buffers [r8+4864], [r8+3072], [r8+1280]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6400], [r8+4864], [r8+1280]; call {multiply}
buffers [r8+6784], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+7168], [r8+4864], [r8+5376]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+3456]
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm2, ymm2, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm1, ymm1, [r8+rax+6400]
vpsubq ymm2, ymm2, [r8+rax+6784]
vpaddq ymm0, ymm0, [r8+rax+7168]
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+576]
vpsubq ymm3, ymm3, [rcx+576]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7552], ymm1
vmovapd ymm1, [r12+rax+256]
vaddpd ymm1, ymm1, [r11+rax+256]
vaddpd ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7936], ymm1
vmovapd ymm1, [r12+rax+512]
vaddpd ymm1, ymm1, [r11+rax+512]
vaddpd ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm1, [rcx+576]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+3456]
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm2, ymm2, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm1, ymm1, [r8+rax+6400]
vpsubq ymm2, ymm2, [r8+rax+6784]
vpaddq ymm0, ymm0, [r8+rax+7168]
vmovapd [r8+rax+7552], ymm1
vmovapd [r8+rax+7936], ymm2
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1280], [r8+7552], [r8+1280]; call {estimate}
buffers [r8+4864], [r8+7936], [r8+4864]; call {estimate}
buffers [r8+5120], [r8+8320], [r8+5120]; call {estimate}
buffers [r8+5376], [r8+7552], [r8+1280]; call {fold}
buffers [r8+1280], [r8+7936], [r8+4864]; call {fold}
buffers [r8+4864], [r8+8320], [r8+5120]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm2, [r11+rax+512]
vsubpd ymm2, ymm2, [r8+rax+4864]
vmovapd [r8+rax+5888], ymm2
vmovapd ymm3, [r8+rax+0]
vaddpd ymm4, ymm3, [r8+rax+4608]
vmovapd [r8+rax+14080], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+6144], ymm4
vmovapd ymm4, [r8+rax+256]
vaddpd ymm5, ymm4, [r8+rax+4608]
vmovapd [r8+rax+14592], ymm5
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+14336], ymm0
vaddpd ymm0, ymm3, ymm4
vmovapd [r8+rax+15104], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+14848], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1536], [r8+5120], [r8+4608]; call {multiply}
buffers [r8+1920], [r8+5632], [r8+0]; call {multiply}
buffers [r8+2304], [r8+5888], [r8+256]; call {multiply}
buffers [r8+2688], [r8+6144], [r8+14080]; call {multiply}
buffers [r8+3072], [r8+14336], [r8+14592]; call {multiply}
buffers [r8+3456], [r8+14848], [r8+15104]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+3840], [r8+0]; call {estimate}
buffers [r8+256], [r8+3840], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+256], [r8+0]; call {multiply}
buffers [r8+3840], [r8+256], [r8+4608]; call {multiply}
buffers [r8+4224], [r8+256], [r8+5120]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+2304], [r8+0]; call {estimate}
buffers [r8+256], [r8+2304], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6400], [r8+256], [r8+0]; call {multiply}
buffers [r8+6784], [r8+256], [r8+4608]; call {multiply}
buffers [r8+7168], [r8+256], [r8+5120]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+1920]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+6784]
vpaddq ymm1, ymm1, [r8+rax+7168]
vmovapd ymm3, [rcx+576]
vaddpd ymm4, ymm3, [r11+rax+768]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd [r8+rax+7552], ymm2
vaddpd ymm2, ymm3, [r11+rax+1024]
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+7936], ymm0
vaddpd ymm0, ymm3, [r11+rax+1280]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+1920]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+6784]
vpaddq ymm1, ymm1, [r8+rax+7168]
vmovapd [r8+rax+7552], ymm2
vmovapd [r8+rax+7936], ymm0
vmovapd [r8+rax+8320], ymm1
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+7552], [r8+0]; call {estimate}
buffers [r8+256], [r8+7936], [r8+256]; call {estimate}
buffers [r8+4608], [r8+8320], [r8+4608]; call {estimate}
buffers [r8+5120], [r8+7552], [r8+0]; call {fold}
buffers [r8+0], [r8+7936], [r8+256]; call {fold}
buffers [r8+256], [r8+8320], [r8+4608]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    168, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r8+0], [r10+0]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+640], [r8+256], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r8+0], [r10+512]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+896], [r8+256], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r10+0], [r10+0]; call {multiply}
buffers [r8+1152], [r10+512], [r10+512]; call {multiply}
buffers [r8+1536], [r8+0], [r10+512]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+1920], [r8+256], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2176], [r8+1920], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+1152], [r8+0]; call {estimate}
buffers [r8+1920], [r8+1152], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1152], [r8+1920], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+1536], [r8+0]; call {estimate}
buffers [r8+2560], [r8+1536], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1536], [r8+2560], [r8+0]; call {multiply}
buffers [r8+3072], [r8+1920], [r8+2816]; call {multiply}
buffers [r8+3456], [r8+2560], [r8+2816]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd ymm1, [r8+rax+3456]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+3840], [r8+0]; call {estimate}
buffers [r8+2560], [r8+3840], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+1152], [r8+1920], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+2176], [r8+0]; call {estimate}
buffers [r8+1920], [r8+2176], [r8+0]; call {fold}
// 1 to multiply
buffers [r8+256], [r10+256], [r10+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+256], [r8+0]; call {estimate}
buffers [r8+2816], [r8+1152], [r8+2816]; call {estimate}
buffers [r8+4224], [r8+256], [r8+0]; call {fold}
buffers [r8+0], [r8+1152], [r8+2816]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4224]
vsubpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm1
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+4480], ymm1
vmulpd ymm0, ymm0, [rcx+2432]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r8+2816], [r8+640]; call {multiply}
buffers [r8+1152], [r8+896], [r8+2560]; call {multiply}
buffers [r8+1536], [r8+2816], [r8+4480]; call {multiply}
buffers [r8+2176], [r8+2560], [r8+1920]; call {multiply}
buffers [r8+3072], [r8+4736], [r8+896]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+4224]
vaddpd ymm0, ymm0, [rcx+576]
vpsubq ymm0, ymm0, [rcx+576]
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+3456], [r8+0]; call {estimate}
buffers [r8+640], [r8+3840], [r8+640]; call {estimate}
buffers [r8+2560], [r8+3072], [r8+2560]; call {estimate}
buffers [r8+2816], [r8+4992], [r8+2816]; call {estimate}
buffers [r8+4224], [r8+3456], [r8+0]; call {fold}
buffers [r8+0], [r8+3840], [r8+640]; call {fold}
buffers [r8+640], [r8+3072], [r8+2560]; call {fold}
buffers [r8+2560], [r8+4992], [r8+2816]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3232]
vmulpd ymm0, ymm0, [r8+rax+896]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    152, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 1 to multiply
buffers [r8+0], [r10+512], [r11+256]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+256]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+384], [r8+768]; call {estimate}
buffers [r8+1024], [r8+384], [r8+768]; call {fold}
// 1 to multiply
buffers [r8+0], [r10+512], [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+384], [r8+768]; call {estimate}
buffers [r8+1280], [r8+384], [r8+768]; call {fold}
// 1 to multiply
buffers [r8+0], [r8+1280], [r8+1280]; call {multiply}
// 1 to reduce
buffers [r8+768], [r8+0], [r8+768]; call {estimate}
buffers [r8+1536], [r8+0], [r8+768]; call {fold}
// 3 to multiply
buffers [r8+0], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+384], [r10+0], [r8+1536]; call {multiply}
buffers [r8+1792], [r8+1024], [r8+1024]; call {multiply}
// 1 to reduce
buffers [r8+768], [r8+1792], [r8+768]; call {estimate}
buffers [r8+1536], [r8+1792], [r8+768]; call {fold}
// 1 to multiply
buffers [r8+1792], [r10+512], [r8+1536]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+384]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+2176], [r8+768]; call {estimate}
buffers [r8+1536], [r8+2176], [r8+768]; call {fold}
// 1 to multiply
buffers [r8+1792], [r8+1280], [r8+1536]; call {multiply}
// 1 to reduce
buffers [r8+768], [r8+384], [r8+768]; call {estimate}
buffers [r8+2560], [r8+384], [r8+768]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+384], [r8+768], [r8+1024]; call {multiply}
// 1 to reduce
buffers [r8+768], [r8+0], [r8+768]; call {estimate}
buffers [r8+1536], [r8+0], [r8+768]; call {fold}
// 4 to multiply
buffers [r8+0], [r10+256], [r8+1536]; call {multiply}
buffers [r8+2176], [r10+512], [r8+1536]; call {multiply}
buffers [r8+2816], [r11+0], [r8+1024]; call {multiply}
buffers [r8+3200], [r11+256], [r8+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+3584], [r8+768]; call {estimate}
buffers [r8+1536], [r8+1792], [r8+1536]; call {estimate}
buffers [r8+2560], [r8+3968], [r8+2560]; call {estimate}
buffers [r8+4352], [r8+2176], [r8+4352]; call {estimate}
buffers [r8+4608], [r8+3584], [r8+768]; call {fold}
buffers [r8+768], [r8+1792], [r8+1536]; call {fold}
buffers [r8+1536], [r8+3968], [r8+2560]; call {fold}
buffers [r8+2560], [r8+2176], [r8+4352]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3232]
vmulpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 46 products and 21 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    664, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r10+0], [r8+0]; call {multiply}
buffers [r8+640], [r10+256], [r11+0]; call {multiply}
buffers [r8+1024], [r10+256], [r11+256]; call {multiply}
buffers [r8+1408], [r10+256], [r11+512]; call {multiply}
buffers [r8+1792], [r10+512], [r11+768]; call {multiply}
buffers [r8+2176], [r10+512], [r11+1024]; call {multiply}
buffers [r8+2560], [r10+512], [r11+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpaddq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+1792], [r8+0]; call {estimate}
buffers [r8+3328], [r8+2176], [r8+3328]; call {estimate}
buffers [r8+3584], [r8+2560], [r8+3584]; call {estimate}
buffers [r8+3840], [r8+2944], [r8+3840]; call {estimate}
buffers [r8+4096], [r8+1024], [r8+4096]; call {estimate}
buffers [r8+4352], [r8+1408], [r8+4352]; call {estimate}
buffers [r8+4608], [r8+1792], [r8+0]; call {fold}
buffers [r8+0], [r8+2176], [r8+3328]; call {fold}
buffers [r8+3328], [r8+2560], [r8+3584]; call {fold}
buffers [r8+3584], [r8+2944], [r8+3840]; call {fold}
buffers [r8+3840], [r8+1024], [r8+4096]; call {fold}
buffers [r8+4096], [r8+1408], [r8+4352]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+0]
vaddpd ymm2, ymm1, [r8+rax+4608]
vmovapd [r8+rax+4864], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+5120], ymm3
vmovapd ymm3, [r8+rax+3328]
vaddpd ymm4, ymm3, [r8+rax+4608]
vmovapd [r8+rax+5376], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+256], [r9+0], [r8+4608]; call {multiply}
buffers [r8+640], [r9+256], [r8+0]; call {multiply}
buffers [r8+1024], [r9+512], [r8+3328]; call {multiply}
buffers [r8+1408], [r8+4352], [r8+4864]; call {multiply}
buffers [r8+1792], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+2176], [r8+5632], [r8+5888]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+4352], [r8+2560], [r8+4352]; call {estimate}
buffers [r8+4864], [r8+2560], [r8+4352]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2176], [r8+4864], [r8+4352]; call {multiply}
buffers [r8+2560], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+2944], [r8+4864], [r8+5376]; call {multiply}
// 1 to reduce
buffers [r8+4352], [r8+1024], [r8+4352]; call {estimate}
buffers [r8+4864], [r8+1024], [r8+4352]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+3840]
vaddpd ymm2, ymm1, [r8+rax+3584]
vmovapd [r8+rax+5888], ymm2
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+768]
vmovapd [r8+rax+6144], ymm3
vmovapd ymm3, [r8+rax+4096]
vaddpd ymm4, ymm3, [r8+rax+3584]
vmovapd [r8+rax+6400], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+6656], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+6912], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7168], [r8+4864], [r8+4352]; call {multiply}
buffers [r8+7552], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+7936], [r8+4864], [r8+5376]; call {multiply}
buffers [r8+8320], [r9+768], [r8+3584]; call {multiply}
buffers [r8+8704], [r9+1024], [r8+3840]; call {multiply}
buffers [r8+9088], [r9+1280], [r8+4096]; call {multiply}
buffers [r8+9472], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+9856], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+10240], [r8+6656], [r8+6912]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+9088]
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+4352], [r8+10624], [r8+4352]; call {estimate}
buffers [r8+4864], [r8+10624], [r8+4352]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+10240], [r8+4864], [r8+4352]; call {multiply}
buffers [r8+10624], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+11008], [r8+4864], [r8+5376]; call {multiply}
// 1 to reduce
buffers [r8+4352], [r8+9088], [r8+4352]; call {estimate}
buffers [r8+4864], [r8+9088], [r8+4352]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+11392], [r8+4864], [r8+4352]; call {multiply}
buffers [r8+11776], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+12160], [r8+4864], [r8+5376]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+11392]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+4352], [r8+12544], [r8+4352]; call {estimate}
buffers [r8+4864], [r8+12544], [r8+4352]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+12544], [r8+4864], [r8+4352]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+10624]
vpsubq ymm0, ymm0, [r8+rax+11776]
vmovapd [r8+rax+12928], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+4352], [r8+12928], [r8+4352]; call {estimate}
buffers [r8+4864], [r8+12928], [r8+4352]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+12928], [r8+4864], [r8+4352]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9856]
vpsubq ymm0, ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+9088]
vpaddq ymm0, ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+11008]
vpaddq ymm0, ymm0, [r8+rax+12160]
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+4352], [r8+13312], [r8+4352]; call {estimate}
buffers [r8+4864], [r8+13312], [r8+4352]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm1, [r9+rax+1024]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+6144], ymm2
vmovapd ymm3, [r8+rax+3584]
vaddpd ymm3, ymm3, [r8+rax+4608]
vmovapd [r8+rax+5376], ymm3
vmovapd ymm4, [r8+rax+3840]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+5888], ymm4
vmovapd ymm5, [r8+rax+4096]
vaddpd ymm5, ymm5, [r8+rax+3328]
vmovapd [r8+rax+6400], ymm5
vaddpd ymm6, ymm0, ymm1
vmovapd [r8+rax+6656], ymm6
vaddpd ymm6, ymm3, ymm4
vmovapd [r8+rax+6912], ymm6
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13696], ymm0
vaddpd ymm0, ymm3, ymm5
vmovapd [r8+rax+13952], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+14208], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+14464], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+13312], [r8+4864], [r8+4352]; call {multiply}
buffers [r8+14720], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+15104], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+15488], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+15872], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+16256], [r8+13696], [r8+13952]; call {multiply}
buffers [r8+16640], [r8+14208], [r8+14464]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+16640]
vpsubq ymm0, ymm0, [r8+rax+15104]
vpsubq ymm0, ymm0, [r8+rax+15488]
vmovapd [r8+rax+17024], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+17024], [r8+0]; call {estimate}
buffers [r8+3328], [r8+17024], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+16640], [r8+3328], [r8+0]; call {multiply}
buffers [r8+17024], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+17408], [r8+3328], [r8+3840]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+15488], [r8+0]; call {estimate}
buffers [r8+3328], [r8+15488], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+17792], [r8+3328], [r8+0]; call {multiply}
buffers [r8+18176], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+18560], [r8+3328], [r8+3840]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+256]
vpsubq ymm1, ymm1, [r8+rax+1024]
vpaddq ymm1, ymm1, [r8+rax+640]
vmovapd ymm2, [r8+rax+256]
vpsubq ymm2, ymm2, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+2560]
vpsubq ymm1, ymm1, [r8+rax+2944]
vpsubq ymm2, ymm2, [r8+rax+7168]
vpsubq ymm0, ymm0, [r8+rax+7552]
vpaddq ymm1, ymm1, [r8+rax+7936]
vmovapd ymm3, [r8+rax+9472]
vpsubq ymm3, ymm3, [r8+rax+8320]
vpsubq ymm3, ymm3, [r8+rax+8704]
vmovapd ymm4, [r8+rax+9856]
vpsubq ymm4, ymm4, [r8+rax+8320]
vpsubq ymm4, ymm4, [r8+rax+9088]
vpaddq ymm4, ymm4, [r8+rax+8704]
vmovapd ymm5, [r8+rax+8320]
vpsubq ymm5, ymm5, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+10624]
vpsubq ymm4, ymm4, [r8+rax+11008]
vpsubq ymm5, ymm5, [r8+rax+11392]
vpsubq ymm3, ymm3, [r8+rax+11776]
vpaddq ymm4, ymm4, [r8+rax+12160]
vpaddq ymm6, ymm2, [r8+rax+12544]
vmovapd [r8+rax+18944], ymm6
vpaddq ymm6, ymm0, [r8+rax+12928]
vmovapd [r8+rax+19328], ymm6
vpaddq ymm6, ymm1, [r8+rax+13312]
vmovapd [r8+rax+19712], ymm6
vmovapd ymm6, [r8+rax+15872]
vpsubq ymm6, ymm6, [r8+rax+14720]
vpsubq ymm6, ymm6, [r8+rax+15104]
vmovapd ymm7, [r8+rax+16256]
vpsubq ymm7, ymm7, [r8+rax+14720]
vpsubq ymm7, ymm7, [r8+rax+15488]
vpaddq ymm7, ymm7, [r8+rax+15104]
vmovapd ymm8, [r8+rax+14720]
vpsubq ymm8, ymm8, [r8+rax+16640]
vpsubq ymm6, ymm6, [r8+rax+17024]
vpsubq ymm7, ymm7, [r8+rax+17408]
vpsubq ymm8, ymm8, [r8+rax+17792]
vpsubq ymm6, ymm6, [r8+rax+18176]
vpaddq ymm7, ymm7, [r8+rax+18560]
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+20096], ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+20480], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+20864], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+18944], [r8+0]; call {estimate}
buffers [r8+3328], [r8+19328], [r8+3328]; call {estimate}
buffers [r8+3584], [r8+19712], [r8+3584]; call {estimate}
buffers [r8+3840], [r8+20096], [r8+3840]; call {estimate}
buffers [r8+4096], [r8+20480], [r8+4096]; call {estimate}
buffers [r8+4352], [r8+20864], [r8+4352]; call {estimate}
buffers [r8+4608], [r8+18944], [r8+0]; call {fold}
buffers [r8+0], [r8+19328], [r8+3328]; call {fold}
buffers [r8+3328], [r8+19712], [r8+3584]; call {fold}
buffers [r8+3584], [r8+20096], [r8+3840]; call {fold}
buffers [r8+3840], [r8+20480], [r8+4096]; call {fold}
buffers [r8+4096], [r8+20864], [r8+4352]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 25 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    428, ["r9" = f.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+768]
vsubpd ymm0, ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+512], [r9+768], [r9+768]; call {multiply}
buffers [r8+896], [r8+0], [r9+768]; call {multiply}
buffers [r8+1280], [r8+256], [r8+256]; call {multiply}
buffers [r8+1664], [r8+0], [r9+1280]; call {multiply}
buffers [r8+2048], [r9+1280], [r9+1280]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+1664], [r8+0]; call {estimate}
buffers [r8+256], [r8+1664], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2944], [r8+256], [r8+0]; call {multiply}
buffers [r8+3328], [r8+256], [r8+2432]; call {multiply}
buffers [r8+3712], [r8+256], [r8+2688]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+2048], [r8+0]; call {estimate}
buffers [r8+256], [r8+2048], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+256], [r8+0]; call {multiply}
buffers [r8+4480], [r8+256], [r8+2432]; call {multiply}
buffers [r8+4864], [r8+256], [r8+2688]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+2944]
vpsubq ymm0, ymm0, [r8+rax+4096]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+5248], [r8+0]; call {estimate}
buffers [r8+256], [r8+5248], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5248], [r8+256], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+5632], [r8+0]; call {estimate}
buffers [r8+256], [r8+5632], [r8+0]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5632], [r8+256], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+896]
vpaddq ymm0, ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpaddq ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+6016], [r8+0]; call {estimate}
buffers [r8+256], [r8+6016], [r8+0]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm1, [r9+rax+1024]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+6656], ymm2
vmulpd ymm3, ymm1, [rcx+2400]
vmovapd [r8+rax+2688], ymm3
vsubpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6016], [r8+256], [r8+0]; call {multiply}
buffers [r8+6912], [r8+2432], [r8+2432]; call {multiply}
buffers [r8+7296], [r8+2688], [r8+2432]; call {multiply}
buffers [r8+7680], [r8+6400], [r8+6400]; call {multiply}
buffers [r8+8064], [r8+2688], [r8+6656]; call {multiply}
buffers [r8+8448], [r8+6656], [r8+6656]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+8064], [r8+0]; call {estimate}
buffers [r8+256], [r8+8064], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8832], [r8+256], [r8+0]; call {multiply}
buffers [r8+9216], [r8+256], [r8+2432]; call {multiply}
buffers [r8+9600], [r8+256], [r8+2688]; call {multiply}
// 1 to reduce
buffers [r8+0], [r8+8448], [r8+0]; call {estimate}
buffers [r8+256], [r8+8448], [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 160; jne 2b
buffers [r8+9984], [r8+256], [r8+0]; call {multiply}
buffers [r8+10368], [r8+256], [r8+2432]; call {multiply}
buffers [r8+10752], [r8+256], [r8+2688]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+896]
vpaddq ymm0, ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+512]
vpsubq ymm1, ymm1, [r8+rax+2944]
vmovapd ymm2, [r8+rax+896]
vpsubq ymm2, ymm2, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpsubq ymm1, ymm1, [r8+rax+4096]
vpsubq ymm2, ymm2, [r8+rax+4480]
vpaddq ymm0, ymm0, [r8+rax+4864]
vmovapd ymm3, [rcx+576]
vaddpd ymm4, ymm3, [rcx+rax+4384]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm3, [r8+rax+5248]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+5632]
vpaddq ymm7, ymm6, ymm6
vmovapd [r8+rax+11520], ymm7
vmovapd ymm7, [r8+rax+6016]
vpaddq ymm8, ymm7, ymm7
vmovapd [r8+rax+11904], ymm8
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+11136], ymm3
vmovapd ymm3, [r8+rax+7680]
vpaddq ymm3, ymm3, [r8+rax+7296]
vpaddq ymm3, ymm3, [r8+rax+8064]
vpsubq ymm3, ymm3, [r8+rax+6912]
vpsubq ymm3, ymm3, [r8+rax+8448]
vmovapd ymm5, [r8+rax+6912]
vpsubq ymm5, ymm5, [r8+rax+8832]
vmovapd ymm8, [r8+rax+7296]
vpsubq ymm8, ymm8, [r8+rax+9216]
vpsubq ymm3, ymm3, [r8+rax+9600]
vpsubq ymm5, ymm5, [r8+rax+9984]
vpsubq ymm8, ymm8, [r8+rax+10368]
vpaddq ymm3, ymm3, [r8+rax+10752]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm5, ymm8, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm1, ymm4, ymm1
vmovapd [r8+rax+12288], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+12672], ymm1
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+13056], ymm0
add eax, 32; cmp eax, 160; jne 2b
mov eax, 160
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+896]
vpaddq ymm0, ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+512]
vpsubq ymm1, ymm1, [r8+rax+2944]
vmovapd ymm2, [r8+rax+896]
vpsubq ymm2, ymm2, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpsubq ymm1, ymm1, [r8+rax+4096]
vpsubq ymm2, ymm2, [r8+rax+4480]
vpaddq ymm0, ymm0, [r8+rax+4864]
vmovapd ymm3, [r8+rax+5248]
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [r8+rax+5632]
vpaddq ymm6, ymm5, ymm5
vmovapd [r8+rax+11520], ymm6
vmovapd ymm6, [r8+rax+6016]
vpaddq ymm7, ymm6, ymm6
vmovapd [r8+rax+11904], ymm7
vmovapd [r8+rax+11136], ymm4
vmovapd ymm4, [r8+rax+7680]
vpaddq ymm4, ymm4, [r8+rax+7296]
vpaddq ymm4, ymm4, [r8+rax+8064]
vpsubq ymm4, ymm4, [r8+rax+6912]
vpsubq ymm4, ymm4, [r8+rax+8448]
vmovapd ymm7, [r8+rax+6912]
vpsubq ymm7, ymm7, [r8+rax+8832]
vmovapd ymm8, [r8+rax+7296]
vpsubq ymm8, ymm8, [r8+rax+9216]
vpsubq ymm4, ymm4, [r8+rax+9600]
vpsubq ymm7, ymm7, [r8+rax+9984]
vpsubq ymm8, ymm8, [r8+rax+10368]
vpaddq ymm4, ymm4, [r8+rax+10752]
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm8, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+12288], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+12672], ymm1
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+13056], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0], [r8+11136], [r8+0]; call {estimate}
buffers [r8+256], [r8+11520], [r8+256]; call {estimate}
buffers [r8+2432], [r8+11904], [r8+2432]; call {estimate}
buffers [r8+2688], [r8+12288], [r8+2688]; call {estimate}
buffers [r8+6400], [r8+12672], [r8+6400]; call {estimate}
buffers [r8+6656], [r8+13056], [r8+6656]; call {estimate}
buffers [r8+13440], [r8+11136], [r8+0]; call {fold}
buffers [r8+0], [r8+11520], [r8+256]; call {fold}
buffers [r8+256], [r8+11904], [r8+2432]; call {fold}
buffers [r8+2432], [r8+12288], [r8+2688]; call {fold}
buffers [r8+2688], [r8+12672], [r8+6400]; call {fold}
buffers [r8+6400], [r8+13056], [r8+6656]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+13440]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
