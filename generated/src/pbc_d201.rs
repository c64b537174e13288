// @generated from curves/pbc-d201.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-d201`, with about 73 bits of security, which is too weak for new work.
//!
//! Embedding degree 6, 201-bit p and 181-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^6 - 1)/r.
//! G2 is all of the M twist of degree 2 over Fp3.
//!
//! An element of Fp is 4 Montgomery words; 5 doubles of 41 bits on `avx2`; 10 residues of 45 bits on `ifma`.
//! One pairing takes 25779 products and 12684 reductions in Fp.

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

const _: () = ::curvegen_runtime::internal::require_interface(4);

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
        type Ifma = super::ifma::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Ifma = Self::Avx2;

        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = Self::Wasm;
        type Wasm = ::curvegen_runtime::wasm_or!(
            super::wasm::Form, rt::Integer < Self, rt::DynKernels << Self as
            rt::RingParams < 4 >> ::Shape, 4 >, 4 >
        );
    }

    impl rt::NttForms<4> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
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
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::NttForms<3> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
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
        const FINGERPRINT: &'static str = "e8e85a8e58db1b871d06500faa8249fa69f457c20bcca6dfeff860d186109d5a";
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

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<8>;
    type Wide = rt::Columns<16>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 4, 8>;

    impl rt::SignedLimbParams<4, 8> for parameters::FpParams {
        const LIMBS: usize = 8;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            38740013,
            -28077259,
            -125644797,
            -22644313,
            -68622933,
            -31107706,
            50858080,
            17,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 0, 16777216, 0]);
        const OUT_OF_FORM: Element = rt::Halves([
            16631908,
            -65652550,
            -69987285,
            7387199,
            85380655,
            39989942,
            124663375,
            5,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        21777790,
        34949599,
        81571881,
        129714345,
        -51402815,
        -32643554,
        122639668,
        6,
    ]);
    const C1: Element = rt::Halves([
        31277866,
        -66638000,
        -63765360,
        97592853,
        -109330438,
        -82370524,
        24063750,
        5,
    ]);
    const C2: Element = rt::Halves([
        -96398477,
        71499941,
        -44351835,
        133961305,
        -99539991,
        -134025710,
        -56737243,
        10,
    ]);
    const C3: Element = rt::Halves([
        -62991724,
        72127556,
        -63534162,
        62183683,
        85889702,
        -73664031,
        67030175,
        8,
    ]);
    const C4: Element = rt::Halves([
        -59596416,
        -89677299,
        10494369,
        -133737971,
        48091564,
        43693045,
        23290335,
        5,
    ]);
    const C5: Element = rt::Halves([
        102584956,
        18013247,
        63774773,
        103520675,
        -102814638,
        -15514690,
        55946197,
        18,
    ]);
    const C6: Element = rt::Halves([
        38632337,
        53257989,
        -95764789,
        -101415239,
        -101613334,
        -26259329,
        59320046,
        0,
    ]);
    const C7: Element = rt::Halves([
        -62806097,
        -20832261,
        -131740459,
        82800578,
        -84665657,
        -89207730,
        110774797,
        7,
    ]);
    const C8: Element = rt::Halves([
        -10477859,
        120668799,
        -96307101,
        -24709733,
        -132071574,
        -24594447,
        79404822,
        16,
    ]);
    const C9: Element = rt::Halves([
        44411847,
        75892718,
        31288999,
        -113996897,
        -83778316,
        93223251,
        -100194735,
        21,
    ]);
    const C10: Element = rt::Halves([
        -53682972,
        5429455,
        49757126,
        61865407,
        -31808649,
        24998337,
        -79346943,
        8,
    ]);
    const C11: Element = rt::Halves([
        25092966,
        129624834,
        128787812,
        -41525116,
        -109382438,
        22759645,
        127847769,
        12,
    ]);
    const C12: Element = rt::Halves([
        -57853435,
        94850125,
        -32375278,
        110463246,
        82526436,
        -101693323,
        -99070091,
        13,
    ]);
    const C13: Element = rt::Halves([
        48315427,
        -62626452,
        52111573,
        -131218772,
        -131189959,
        23275011,
        97546208,
        6,
    ]);
    const C14: Element = rt::Halves([
        -56289971,
        41329238,
        -8868962,
        75728716,
        84409516,
        -51915265,
        -2183145,
        14,
    ]);
    const C15: Element = rt::Halves([
        142192,
        -43256691,
        87313606,
        75744746,
        -97316965,
        -43301032,
        38962497,
        18,
    ]);
    const C16: Element = rt::Halves([
        -34528473,
        -46678782,
        32386817,
        66405492,
        -85818882,
        86712622,
        27864564,
        10,
    ]);
    const C17: Element = rt::Halves([
        -63334467,
        63115100,
        119234847,
        -123712531,
        37405254,
        -94665317,
        98490146,
        0,
    ]);
    const C18: Element = rt::Halves([
        29601412,
        82298855,
        -106558153,
        -11951578,
        -95894811,
        -84695757,
        84538985,
        10,
    ]);
    const C19: Element = rt::Halves([
        38740013,
        -28077259,
        -125644797,
        -22644313,
        -68622933,
        -31107706,
        50858080,
        17,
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
    /// 39 products and 15 reductions.
    #[inline(never)]
    fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [Element::ZERO; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w3, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        mul_wide(w4, n1, n0);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        mul_wide(w5, n0, n1);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n1, w6);
        mul_wide(w6, n1, &C0);
        mul_wide(w5, n1, &C1);
        mul_wide(w7, n1, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n1, w2);
        mul_wide(w2, n1, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        mul_wide(w2, n1, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        mul_wide(w2, &C5, n1);
        wide_add_add_sub(w6, w8, w2, w7);
        mul_wide(w7, &a[3], &b[3]);
        mul_wide(w2, &a[4], &b[4]);
        mul_wide(w8, &a[5], &b[5]);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        mul_wide(w1, n1, n0);
        add_add(n0, &a[3], &a[5]);
        add_add(n1, &b[3], &b[5]);
        mul_wide(w0, n0, n1);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        mul_wide(w3, n1, n0);
        wide_add_sub_sub(w9, w3, w2, w8);
        reduce_small(n0, w9);
        mul_wide(w9, &C0, n0);
        mul_wide(w3, &C1, n0);
        mul_wide(w10, &C2, n0);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        reduce_small(n0, w8);
        mul_wide(w8, &C3, n0);
        wide_add_sub_sub(w0, w7, w9, w8);
        mul_wide(w8, &C4, n0);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        mul_wide(w8, &C5, n0);
        wide_add_add_sub(w9, w11, w8, w10);
        reduce_small(n0, w0);
        mul_wide(w10, &C6, n0);
        reduce_small(n0, w3);
        mul_wide(w8, &C6, n0);
        reduce_small(n0, w9);
        mul_wide(w11, &C6, n0);
        wide_add_add(w2, w4, w10);
        wide_add_add(w10, w5, w8);
        wide_add_add(w8, w6, w11);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        mul_wide(w11, n0, n3);
        mul_wide(w7, n1, n4);
        mul_wide(w1, n2, n5);
        add_add(n6, n0, n1);
        add_add(n7, n3, n4);
        mul_wide(w12, n6, n7);
        add_add(n7, n0, n2);
        add_add(n0, n3, n5);
        mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n4, n5);
        mul_wide(w14, n0, n2);
        wide_add_sub_sub(w15, w14, w7, w1);
        reduce_small(n2, w15);
        mul_wide(w15, &C0, n2);
        mul_wide(w14, &C1, n2);
        mul_wide(w16, &C2, n2);
        wide_add_add_sub_sub(w17, w7, w13, w11, w1);
        reduce_small(n2, w1);
        mul_wide(w1, &C3, n2);
        mul_wide(w13, &C4, n2);
        wide_add_sub_sub_sub(w18, w12, w11, w7, w14);
        mul_wide(w14, &C5, n2);
        wide_add_sub_sub_sub(w7, w11, w15, w1, w4);
        wide_add_sub(w4, w7, w0);
        wide_add_sub_sub_sub(w0, w18, w13, w5, w3);
        wide_add_add_sub_sub(w3, w17, w14, w16, w6);
        wide_add_sub(w6, w3, w9);
        reduce_small(&mut a[0], w2);
        reduce_small(&mut a[1], w10);
        reduce_small(&mut a[2], w8);
        reduce_small(&mut a[3], w4);
        reduce_small(&mut a[4], w0);
        reduce_small(&mut a[5], w6);
    }

    /// `a = a²`.
    ///
    /// 36 products and 15 reductions.
    #[inline(never)]
    fn fp6_square(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2, n3, n4] = &mut [Element::ZERO; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &a[1]);
        square_wide(w0, &a[0]);
        mul_wide(w1, &a[0], n0);
        add_add_sub(n1, &a[2], &a[0], &a[1]);
        square_wide(w2, n1);
        mul_wide(w3, &a[2], n0);
        square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        reduce_small(n0, w3);
        mul_wide(w3, n0, &C0);
        mul_wide(w2, n0, &C1);
        mul_wide(w6, n0, &C2);
        reduce_small(n0, w4);
        mul_wide(w7, n0, &C3);
        wide_add_sub_sub(w8, w0, w3, w7);
        mul_wide(w7, n0, &C4);
        wide_add_sub_sub(w3, w1, w2, w7);
        mul_wide(w7, &C5, n0);
        wide_add_add_sub_sub(w2, w5, w7, w4, w6);
        add2(n0, &a[4]);
        square_wide(w6, &a[3]);
        mul_wide(w4, &a[3], n0);
        add_add_sub(n1, &a[5], &a[3], &a[4]);
        square_wide(w7, n1);
        mul_wide(w5, &a[5], n0);
        square_wide(w1, &a[5]);
        wide_add_add_add_sub(w0, w5, w4, w7, w6);
        reduce_small(n0, w5);
        mul_wide(w5, &C0, n0);
        mul_wide(w7, &C1, n0);
        mul_wide(w9, &C2, n0);
        reduce_small(n0, w1);
        mul_wide(w10, &C3, n0);
        wide_add_sub_sub(w11, w6, w5, w10);
        mul_wide(w10, &C4, n0);
        wide_add_sub_sub(w5, w4, w7, w10);
        mul_wide(w10, &C5, n0);
        wide_add_add_sub_sub(w7, w0, w10, w1, w9);
        reduce_small(n0, w11);
        mul_wide(w9, &C6, n0);
        reduce_small(n0, w5);
        mul_wide(w1, &C6, n0);
        reduce_small(n0, w7);
        mul_wide(w10, &C6, n0);
        wide_add_add(w0, w8, w9);
        wide_add_add(w9, w3, w1);
        wide_add_add(w1, w2, w10);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add2(n3, n1);
        square_wide(w10, n0);
        mul_wide(w4, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w6, n4);
        mul_wide(w12, n2, n3);
        square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w4, w6, w10);
        reduce_small(n2, w12);
        mul_wide(w12, &C0, n2);
        mul_wide(w6, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w13);
        mul_wide(w16, &C3, n2);
        mul_wide(w17, &C4, n2);
        mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w18, w13, w15);
        wide_add_sub_sub_sub(w15, w10, w12, w16, w8);
        wide_add_sub(w8, w15, w11);
        wide_add_sub_sub_sub(w11, w4, w6, w17, w3);
        wide_add_sub(w3, w11, w5);
        wide_add_sub_sub(w5, w19, w2, w7);
        reduce_small(&mut a[0], w0);
        reduce_small(&mut a[1], w9);
        reduce_small(&mut a[2], w1);
        reduce_small(&mut a[3], w8);
        reduce_small(&mut a[4], w3);
        reduce_small(&mut a[5], w5);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        mul_wide(w0, &a[1], &C7);
        mul_wide(w1, &a[1], &C8);
        mul_wide(w2, &a[1], &C9);
        mul_wide(w3, &a[2], &C10);
        mul_wide(w4, &a[2], &C11);
        mul_wide(w5, &a[2], &C12);
        wide_add_add_addhigh(w6, w0, w3, &a[0]);
        wide_add_sub(w3, w1, w4);
        wide_sub_sub(w4, w2, w5);
        mul_wide(w5, &a[4], &C7);
        mul_wide(w2, &a[4], &C8);
        mul_wide(w1, &a[4], &C9);
        mul_wide(w0, &a[5], &C10);
        mul_wide(w7, &a[5], &C11);
        mul_wide(w8, &a[5], &C12);
        wide_sub_sub_subhigh(w9, w5, w0, &a[3]);
        wide_add_sub(w0, w7, w2);
        wide_add_add(w2, w1, w8);
        reduce(&mut a[0], w6);
        reduce_small(&mut a[1], w3);
        reduce_small(&mut a[2], w4);
        reduce(&mut a[3], w9);
        reduce_small(&mut a[4], w0);
        reduce_small(&mut a[5], w2);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        sub(n0, &a[3]);
        sub(n1, &a[4]);
        sub(n2, &a[5]);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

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
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        mul_wide(w3, &C13, n2);
        reduce_small(n2, w1);
        mul_wide(w1, &C14, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n3);
        mul_wide(w4, &C15, n2);
        wide_add3_add(w5, w4, w2);
        mul_wide(w2, &C15, n3);
        wide_add3_add_sub(w4, w2, w3, w1);
        reduce_small(n3, w4);
        mul_wide(w4, &C13, n2);
        wide_add3_add(w1, w0, w4);
        reduce_small(n2, w1);
        square_wide(w1, &p[1][0]);
        reduce_small(n4, w1);
        reduce_small(n5, w5);
        add_sub(n6, n4, n5);
        mul_wide(w5, n1, n6);
        mul_wide(w1, n0, n3);
        wide_add_sub(w4, w5, w1);
        add_add(n1, n4, n5);
        mul_wide(w1, n6, n1);
        mul_wide(w5, n3, n2);
        wide_add_add(w0, w1, w5);
        add4(n2, n4);
        mul_wide(w5, n0, n2);
        reduce_small(&mut p[0][0], w4);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w5);
    }

    /// `p = 2p`.
    ///
    /// 144 products and 58 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [Element::ZERO; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add2(n3, n1);
        square_wide(w0, n0);
        mul_wide(w1, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w2, n4);
        mul_wide(w3, n2, n3);
        square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        reduce_small(n2, w3);
        mul_wide(w3, n2, &C0);
        mul_wide(w2, n2, &C1);
        mul_wide(w6, n2, &C2);
        reduce_small(n2, w4);
        mul_wide(w7, n2, &C3);
        mul_wide(w8, n2, &C4);
        mul_wide(w9, &C5, n2);
        add2(n2, &p[1][1]);
        square_wide(w10, &p[1][0]);
        mul_wide(w11, &p[1][0], n2);
        add_add_sub(n3, &p[1][2], &p[1][0], &p[1][1]);
        square_wide(w12, n3);
        mul_wide(w13, &p[1][2], n2);
        square_wide(w14, &p[1][2]);
        wide_add_add_add_sub(w15, w13, w11, w12, w10);
        reduce_small(n2, w13);
        mul_wide(w13, &C0, n2);
        mul_wide(w12, &C1, n2);
        mul_wide(w16, &C2, n2);
        reduce_small(n2, w14);
        mul_wide(w17, &C3, n2);
        wide_add_sub_sub(w18, w10, w13, w17);
        mul_wide(w17, &C4, n2);
        wide_add_sub_sub(w13, w11, w12, w17);
        mul_wide(w17, &C5, n2);
        wide_add_add_sub_sub(w12, w15, w17, w14, w16);
        wide_add_add_sub_sub(w16, w5, w9, w4, w6);
        add2(n2, &p[0][1]);
        square_wide(w6, &p[0][0]);
        mul_wide(w4, &p[0][0], n2);
        add_add_sub(n3, &p[0][2], &p[0][0], &p[0][1]);
        square_wide(w9, n3);
        mul_wide(w5, &p[0][2], n2);
        square_wide(w14, &p[0][2]);
        wide_add_add_add_sub(w17, w5, w4, w9, w6);
        reduce_small(n2, w5);
        mul_wide(w5, &C0, n2);
        mul_wide(w9, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w14);
        mul_wide(w11, &C3, n2);
        wide_add_sub_sub(w10, w6, w5, w11);
        mul_wide(w11, &C4, n2);
        wide_add_sub_sub(w5, w4, w9, w11);
        mul_wide(w11, &C5, n2);
        wide_add_add_sub_sub(w9, w17, w11, w14, w15);
        wide_add_sub_sub_sub(w15, w0, w3, w7, w18);
        wide_add_sub(w7, w15, w10);
        wide_add_sub_sub_sub(w15, w1, w2, w8, w13);
        wide_add_sub(w8, w15, w5);
        wide_add_sub_sub(w15, w16, w12, w9);
        reduce_small(n2, w7);
        reduce_small(n3, w8);
        reduce_small(n4, w15);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        square_wide(w15, n1);
        mul_wide(w8, n1, n6);
        add_add_sub(n7, n5, n1, n0);
        square_wide(w7, n7);
        mul_wide(w16, n5, n6);
        square_wide(w2, n5);
        wide_add_add_add_sub(w1, w16, w8, w7, w15);
        reduce_small(n5, w16);
        mul_wide(w16, &C0, n5);
        mul_wide(w7, &C1, n5);
        mul_wide(w3, &C2, n5);
        reduce_small(n5, w2);
        mul_wide(w0, &C3, n5);
        mul_wide(w14, &C4, n5);
        mul_wide(w11, &C5, n5);
        wide_add_add_sub_sub(w17, w1, w11, w2, w3);
        add2(n5, &p[2][1]);
        square_wide(w3, &p[2][0]);
        mul_wide(w2, &p[2][0], n5);
        add_add_sub(n6, &p[2][2], &p[2][0], &p[2][1]);
        square_wide(w11, n6);
        mul_wide(w1, &p[2][2], n5);
        square_wide(w4, &p[2][2]);
        wide_add_add_add_sub(w6, w1, w2, w11, w3);
        reduce_small(n5, w1);
        mul_wide(w1, &C0, n5);
        mul_wide(w11, &C1, n5);
        mul_wide(w19, &C2, n5);
        reduce_small(n5, w4);
        mul_wide(w20, &C3, n5);
        wide_add_sub_sub(w21, w3, w1, w20);
        mul_wide(w20, &C4, n5);
        wide_add_sub_sub(w1, w2, w11, w20);
        mul_wide(w20, &C5, n5);
        wide_add_add_sub_sub(w11, w6, w20, w4, w19);
        wide_add_sub_sub_sub(w19, w15, w16, w0, w18);
        wide_add_sub(w0, w19, w21);
        wide_add_sub_sub_sub(w19, w8, w7, w14, w13);
        wide_add_sub(w14, w19, w1);
        wide_add_sub_sub(w19, w17, w12, w11);
        reduce_small(n5, w0);
        reduce_small(n6, w14);
        reduce_small(n7, w19);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        square_wide(w19, n0);
        mul_wide(w14, n0, n9);
        add_add_sub(n10, n8, n0, n1);
        square_wide(w0, n10);
        mul_wide(w17, n8, n9);
        square_wide(w7, n8);
        wide_add_add_add_sub(w8, w17, w14, w0, w19);
        reduce_small(n8, w17);
        mul_wide(w17, &C0, n8);
        mul_wide(w0, &C1, n8);
        mul_wide(w16, &C2, n8);
        reduce_small(n8, w7);
        mul_wide(w15, &C3, n8);
        mul_wide(w4, &C4, n8);
        mul_wide(w20, &C5, n8);
        wide_add_add_sub_sub(w6, w8, w20, w7, w16);
        wide_add_sub_sub_sub(w16, w19, w17, w15, w10);
        wide_add_sub(w15, w16, w21);
        wide_add_sub_sub_sub(w16, w14, w0, w4, w5);
        wide_add_sub(w4, w16, w1);
        wide_add_sub_sub(w16, w6, w9, w11);
        reduce_small(n8, w10);
        mul_wide(w6, &C16, n8);
        reduce_small(n8, w5);
        mul_wide(w0, &C16, n8);
        reduce_small(n8, w9);
        mul_wide(w14, &C16, n8);
        reduce_small(n8, w21);
        mul_wide(w21, &C17, n8);
        reduce_small(n9, w1);
        mul_wide(w1, &C17, n9);
        reduce_small(n10, w11);
        mul_wide(w11, &C17, n10);
        reduce_small(n1, w15);
        mul_wide(w15, &C16, n1);
        reduce_small(n0, w4);
        mul_wide(w4, &C16, n0);
        reduce_small(n11, w16);
        mul_wide(w16, &C16, n11);
        mul_wide(w17, &C18, n8);
        mul_wide(w19, &C18, n9);
        mul_wide(w7, &C18, n10);
        wide_add3_add(w20, w17, w15);
        wide_add3_add(w15, w19, w4);
        wide_add3_add(w4, w7, w16);
        mul_wide(w16, &C18, n1);
        mul_wide(w7, &C18, n0);
        mul_wide(w19, &C18, n11);
        wide_add3_add_sub(w17, w16, w6, w21);
        wide_add3_add_sub(w21, w7, w0, w1);
        wide_add3_add_sub(w1, w19, w14, w11);
        reduce_small(n11, w17);
        reduce_small(n0, w21);
        reduce_small(n1, w1);
        mul_wide(w1, &C16, n8);
        mul_wide(w21, &C16, n9);
        mul_wide(w17, &C16, n10);
        wide_add3_add(w11, w10, w1);
        wide_add3_add(w1, w5, w21);
        wide_add3_add(w21, w9, w17);
        reduce_small(n10, w11);
        reduce_small(n9, w1);
        reduce_small(n8, w21);
        reduce_small(n12, w18);
        reduce_small(n13, w13);
        reduce_small(n14, w12);
        reduce_small(n15, w20);
        reduce_small(n16, w15);
        reduce_small(n17, w4);
        add_sub(n18, n12, n15);
        add_sub(n19, n13, n16);
        add_sub(n20, n14, n17);
        mul_wide(w4, n2, n18);
        mul_wide(w15, n3, n19);
        mul_wide(w20, n4, n20);
        add_add(n21, n2, n3);
        add_add(n22, n18, n19);
        mul_wide(w12, n21, n22);
        add_add(n21, n2, n4);
        add_add(n2, n18, n20);
        mul_wide(w13, n21, n2);
        add_add(n21, n3, n4);
        add_add(n4, n19, n20);
        mul_wide(w18, n21, n4);
        wide_add_sub_sub(w21, w18, w15, w20);
        reduce_small(n21, w21);
        mul_wide(w21, &C0, n21);
        mul_wide(w18, &C1, n21);
        mul_wide(w1, &C2, n21);
        wide_add_add_sub_sub(w11, w15, w13, w4, w20);
        reduce_small(n21, w20);
        mul_wide(w20, &C3, n21);
        mul_wide(w13, &C4, n21);
        wide_add_sub_sub_sub(w17, w12, w4, w15, w18);
        mul_wide(w18, &C5, n21);
        mul_wide(w15, n5, n11);
        mul_wide(w12, n6, n0);
        mul_wide(w9, n7, n1);
        add_add(n21, n5, n6);
        add_add(n3, n11, n0);
        mul_wide(w5, n21, n3);
        add_add(n23, n5, n7);
        add_add(n24, n11, n1);
        mul_wide(w10, n23, n24);
        add_add(n25, n6, n7);
        add_add(n26, n0, n1);
        mul_wide(w14, n25, n26);
        wide_add_sub_sub(w19, w14, w12, w9);
        reduce_small(n27, w19);
        mul_wide(w19, &C0, n27);
        mul_wide(w14, &C1, n27);
        mul_wide(w0, &C2, n27);
        wide_add_add_sub_sub(w7, w12, w10, w15, w9);
        reduce_small(n27, w9);
        mul_wide(w9, &C3, n27);
        mul_wide(w10, &C4, n27);
        wide_add_sub_sub_sub(w6, w5, w15, w12, w14);
        mul_wide(w14, &C5, n27);
        wide_add_sub_sub(w12, w15, w19, w9);
        wide_add_sub_sub_sub(w9, w4, w21, w20, w12);
        wide_add_add_sub_sub(w12, w17, w10, w13, w6);
        wide_add_add_sub(w6, w7, w14, w0);
        wide_add_add_sub_sub(w0, w11, w18, w1, w6);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        mul_wide(w6, n18, n27);
        mul_wide(w1, n19, n15);
        mul_wide(w18, n20, n16);
        add_add(n20, n27, n15);
        mul_wide(w11, n22, n20);
        add_add(n20, n27, n16);
        mul_wide(w14, n2, n20);
        add_add(n20, n15, n16);
        mul_wide(w7, n4, n20);
        wide_add_sub_sub(w13, w7, w1, w18);
        reduce_small(n20, w13);
        mul_wide(w13, &C0, n20);
        mul_wide(w7, &C1, n20);
        mul_wide(w10, &C2, n20);
        wide_add_add_sub_sub(w17, w1, w14, w6, w18);
        reduce_small(n20, w18);
        mul_wide(w18, &C3, n20);
        mul_wide(w14, &C4, n20);
        wide_add_sub_sub_sub(w20, w11, w6, w1, w7);
        mul_wide(w7, &C5, n20);
        mul_wide(w1, n11, n10);
        mul_wide(w11, n0, n9);
        mul_wide(w21, n1, n8);
        add_add(n1, n10, n9);
        mul_wide(w4, n3, n1);
        add_add(n1, n10, n8);
        mul_wide(w19, n24, n1);
        add_add(n1, n9, n8);
        mul_wide(w15, n26, n1);
        wide_add_sub_sub(w5, w15, w11, w21);
        reduce_small(n1, w5);
        mul_wide(w5, &C0, n1);
        mul_wide(w15, &C1, n1);
        mul_wide(w16, &C2, n1);
        wide_add_add_sub_sub(w8, w11, w19, w1, w21);
        reduce_small(n1, w21);
        mul_wide(w21, &C3, n1);
        mul_wide(w19, &C4, n1);
        wide_add_sub_sub_sub(w2, w4, w1, w11, w15);
        mul_wide(w15, &C5, n1);
        wide_add_sub_sub(w11, w1, w5, w21);
        wide_add_add_sub_sub(w21, w6, w11, w13, w18);
        wide_add_add_sub_sub(w18, w20, w2, w14, w19);
        wide_add_add_sub(w19, w8, w15, w16);
        wide_add_add_add_sub(w16, w17, w7, w19, w10);
        add4(n1, n12);
        add4(n12, n13);
        add4(n13, n14);
        mul_wide(w10, n5, n1);
        mul_wide(w19, n6, n12);
        mul_wide(w7, n7, n13);
        add_add(n7, n1, n12);
        mul_wide(w17, n21, n7);
        add_add(n7, n1, n13);
        mul_wide(w15, n23, n7);
        add_add(n7, n12, n13);
        mul_wide(w8, n25, n7);
        wide_add_sub_sub(w14, w8, w19, w7);
        reduce_small(n7, w14);
        mul_wide(w14, &C0, n7);
        mul_wide(w8, &C1, n7);
        mul_wide(w2, &C2, n7);
        wide_add_add_sub_sub(w20, w19, w15, w10, w7);
        reduce_small(n7, w7);
        mul_wide(w7, &C3, n7);
        wide_add_sub_sub(w15, w10, w14, w7);
        mul_wide(w7, &C4, n7);
        wide_add_sub_sub_sub(w14, w17, w10, w19, w8);
        wide_add_sub(w8, w14, w7);
        mul_wide(w7, &C5, n7);
        wide_add_add_sub(w14, w20, w7, w2);
        reduce_small(&mut p[0][0], w9);
        reduce_small(&mut p[0][1], w12);
        reduce_small(&mut p[0][2], w0);
        reduce_small(&mut p[1][0], w21);
        reduce_small(&mut p[1][1], w18);
        reduce_small(&mut p[1][2], w16);
        reduce_small(&mut p[2][0], w15);
        reduce_small(&mut p[2][1], w8);
        reduce_small(&mut p[2][2], w14);
    }

    /// `p = p + q`.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        mul_wide(w3, &C13, n3);
        reduce_small(n3, w2);
        mul_wide(w2, &C14, n3);
        reduce_small(n0, w4);
        mul_wide(w4, &C13, n0);
        mul_wide(w5, &C15, n3);
        wide_add3_add(w6, w5, w4);
        mul_wide(w4, &C15, n0);
        wide_add3_add_sub(w5, w4, w3, w2);
        reduce_small(n0, w5);
        mul_wide(w5, &C13, n3);
        wide_add3_add(w2, w0, w5);
        reduce_small(n3, w2);
        wide_add_add(w2, w1, w6);
        reduce_small(n4, w2);
        wide_add_sub(w2, w1, w6);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w6, n2, n0);
        wide_add_sub(w1, w2, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w2, n0, n3);
        wide_add_add(w5, w6, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w6, n1, n3);
        wide_add_add(w0, w2, w6);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w5);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 207 products and 78 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30] = &mut [Element::ZERO; 31];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42] = &mut [Wide::ZERO; 43];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w3, n0, n1);
        add_add(n2, &p[0][0], &p[0][2]);
        add_add(n3, &q[0][0], &q[0][2]);
        mul_wide(w4, n2, n3);
        add_add(n4, &p[0][1], &p[0][2]);
        add_add(n5, &q[0][1], &q[0][2]);
        mul_wide(w5, n4, n5);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n6, w6);
        mul_wide(w6, n6, &C0);
        mul_wide(w5, n6, &C1);
        mul_wide(w7, n6, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n6, w2);
        mul_wide(w2, n6, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        mul_wide(w2, n6, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        mul_wide(w2, &C5, n6);
        wide_add_add_sub(w6, w8, w2, w7);
        mul_wide(w7, &p[1][0], &q[1][0]);
        mul_wide(w2, &p[1][1], &q[1][1]);
        mul_wide(w8, &p[1][2], &q[1][2]);
        add_add(n6, &p[1][0], &p[1][1]);
        add_add(n7, &q[1][0], &q[1][1]);
        mul_wide(w1, n6, n7);
        add_add(n8, &p[1][0], &p[1][2]);
        add_add(n9, &q[1][0], &q[1][2]);
        mul_wide(w0, n8, n9);
        add_add(n10, &p[1][1], &p[1][2]);
        add_add(n11, &q[1][1], &q[1][2]);
        mul_wide(w3, n10, n11);
        wide_add_sub_sub(w9, w3, w2, w8);
        reduce_small(n12, w9);
        mul_wide(w9, &C0, n12);
        mul_wide(w3, &C1, n12);
        mul_wide(w10, &C2, n12);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        reduce_small(n12, w8);
        mul_wide(w8, &C3, n12);
        wide_add_sub_sub(w0, w7, w9, w8);
        mul_wide(w8, &C4, n12);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        mul_wide(w8, &C5, n12);
        wide_add_add_sub(w9, w11, w8, w10);
        mul_wide(w10, &p[2][0], &q[2][0]);
        mul_wide(w8, &p[2][1], &q[2][1]);
        mul_wide(w11, &p[2][2], &q[2][2]);
        add_add(n12, &p[2][0], &p[2][1]);
        add_add(n13, &q[2][0], &q[2][1]);
        mul_wide(w2, n12, n13);
        add_add(n14, &p[2][0], &p[2][2]);
        add_add(n15, &q[2][0], &q[2][2]);
        mul_wide(w7, n14, n15);
        add_add(n16, &p[2][1], &p[2][2]);
        add_add(n17, &q[2][1], &q[2][2]);
        mul_wide(w1, n16, n17);
        wide_add_sub_sub(w12, w1, w8, w11);
        reduce_small(n18, w12);
        mul_wide(w12, &C0, n18);
        mul_wide(w1, &C1, n18);
        mul_wide(w13, &C2, n18);
        wide_add_add_sub_sub(w14, w8, w7, w10, w11);
        reduce_small(n18, w11);
        mul_wide(w11, &C3, n18);
        wide_add_sub_sub(w7, w10, w12, w11);
        mul_wide(w11, &C4, n18);
        wide_add_sub_sub_sub(w12, w2, w10, w8, w1);
        wide_add_sub(w1, w12, w11);
        mul_wide(w11, &C5, n18);
        wide_add_add_sub(w12, w14, w11, w13);
        mul_wide(w13, &p[0][0], &q[1][0]);
        mul_wide(w11, &p[0][1], &q[1][1]);
        mul_wide(w14, &p[0][2], &q[1][2]);
        mul_wide(w8, n0, n7);
        mul_wide(w10, n2, n9);
        mul_wide(w2, n4, n11);
        wide_add_sub_sub(w15, w2, w11, w14);
        reduce_small(n18, w15);
        mul_wide(w15, &C0, n18);
        mul_wide(w2, &C1, n18);
        mul_wide(w16, &C2, n18);
        wide_add_add_sub_sub(w17, w11, w10, w13, w14);
        reduce_small(n18, w14);
        mul_wide(w14, &C3, n18);
        wide_add_sub_sub(w10, w13, w15, w14);
        mul_wide(w14, &C4, n18);
        wide_add_sub_sub_sub(w15, w8, w13, w11, w2);
        wide_add_sub(w2, w15, w14);
        mul_wide(w14, &C5, n18);
        wide_add_add_sub(w15, w17, w14, w16);
        mul_wide(w16, &p[1][0], &q[0][0]);
        mul_wide(w14, &p[1][1], &q[0][1]);
        mul_wide(w17, &p[1][2], &q[0][2]);
        mul_wide(w11, n1, n6);
        mul_wide(w13, n3, n8);
        mul_wide(w8, n5, n10);
        wide_add_sub_sub(w18, w8, w14, w17);
        reduce_small(n18, w18);
        mul_wide(w18, &C0, n18);
        mul_wide(w8, &C1, n18);
        mul_wide(w19, &C2, n18);
        wide_add_add_sub_sub(w20, w14, w13, w16, w17);
        reduce_small(n18, w17);
        mul_wide(w17, &C3, n18);
        wide_add_sub_sub(w13, w16, w18, w17);
        mul_wide(w17, &C4, n18);
        wide_add_sub_sub_sub(w18, w11, w16, w14, w8);
        wide_add_sub(w8, w18, w17);
        mul_wide(w17, &C5, n18);
        wide_add_add_sub(w18, w20, w17, w19);
        wide_add_sub(w19, w10, w13);
        wide_add_sub(w17, w2, w8);
        wide_add_sub(w20, w15, w18);
        reduce_small(n18, w19);
        reduce_small(n19, w17);
        reduce_small(n20, w20);
        mul_wide(w20, &C0, n20);
        wide_addhigh(w17, n18);
        mul_wide(w19, &C1, n20);
        wide_addhigh(w14, n19);
        mul_wide(w16, &C2, n20);
        mul_wide(w11, &p[0][0], &q[2][0]);
        mul_wide(w21, &p[0][1], &q[2][1]);
        mul_wide(w22, &p[0][2], &q[2][2]);
        mul_wide(w23, n0, n13);
        mul_wide(w24, n2, n15);
        mul_wide(w25, n4, n17);
        wide_add_sub_sub(w26, w25, w21, w22);
        reduce_small(n4, w26);
        mul_wide(w26, &C0, n4);
        mul_wide(w25, &C1, n4);
        mul_wide(w27, &C2, n4);
        wide_add_add_sub_sub(w28, w21, w24, w11, w22);
        reduce_small(n4, w22);
        mul_wide(w22, &C3, n4);
        wide_add_sub_sub(w24, w11, w26, w22);
        mul_wide(w22, &C4, n4);
        wide_add_sub_sub_sub(w26, w23, w11, w21, w25);
        wide_add_sub(w25, w26, w22);
        mul_wide(w22, &C5, n4);
        wide_add_add_sub(w26, w28, w22, w27);
        mul_wide(w27, &p[2][0], &q[0][0]);
        mul_wide(w22, &p[2][1], &q[0][1]);
        mul_wide(w28, &p[2][2], &q[0][2]);
        mul_wide(w21, n1, n12);
        mul_wide(w11, n3, n14);
        mul_wide(w23, n5, n16);
        wide_add_sub_sub(w29, w23, w22, w28);
        reduce_small(n5, w29);
        mul_wide(w29, &C0, n5);
        mul_wide(w23, &C1, n5);
        mul_wide(w30, &C2, n5);
        wide_add_add_sub_sub(w31, w22, w11, w27, w28);
        reduce_small(n5, w28);
        mul_wide(w28, &C3, n5);
        wide_add_sub_sub(w11, w27, w29, w28);
        mul_wide(w28, &C4, n5);
        wide_add_sub_sub_sub(w29, w21, w27, w22, w23);
        wide_add_sub(w23, w29, w28);
        mul_wide(w28, &C5, n5);
        wide_add_add_sub(w29, w31, w28, w30);
        wide_add_add(w30, w24, w11);
        wide_add_add(w28, w25, w23);
        wide_add_add(w31, w26, w29);
        wide_add_sub(w22, w24, w11);
        wide_add_sub(w11, w25, w23);
        wide_add_sub(w23, w26, w29);
        reduce_small(n5, w22);
        reduce_small(n3, w11);
        reduce_small(n1, w23);
        mul_wide(w23, &C0, n1);
        wide_addhigh(w11, n5);
        mul_wide(w22, &C1, n1);
        wide_addhigh(w29, n3);
        mul_wide(w26, &C2, n1);
        mul_wide(w25, &p[1][0], &q[2][0]);
        mul_wide(w24, &p[1][1], &q[2][1]);
        mul_wide(w27, &p[1][2], &q[2][2]);
        mul_wide(w21, n6, n13);
        mul_wide(w32, n8, n15);
        mul_wide(w33, n10, n17);
        wide_add_sub_sub(w34, w33, w24, w27);
        reduce_small(n17, w34);
        mul_wide(w34, &C0, n17);
        mul_wide(w33, &C1, n17);
        mul_wide(w35, &C2, n17);
        wide_add_add_sub_sub(w36, w24, w32, w25, w27);
        reduce_small(n17, w27);
        mul_wide(w27, &C3, n17);
        wide_add_sub_sub(w32, w25, w34, w27);
        mul_wide(w27, &C4, n17);
        wide_add_sub_sub_sub(w34, w21, w25, w24, w33);
        wide_add_sub(w33, w34, w27);
        mul_wide(w27, &C5, n17);
        wide_add_add_sub(w34, w36, w27, w35);
        mul_wide(w35, &p[2][0], &q[1][0]);
        mul_wide(w27, &p[2][1], &q[1][1]);
        mul_wide(w36, &p[2][2], &q[1][2]);
        mul_wide(w24, n7, n12);
        mul_wide(w25, n9, n14);
        mul_wide(w21, n11, n16);
        wide_add_sub_sub(w37, w21, w27, w36);
        reduce_small(n16, w37);
        mul_wide(w37, &C0, n16);
        mul_wide(w21, &C1, n16);
        mul_wide(w38, &C2, n16);
        wide_add_add_sub_sub(w39, w27, w25, w35, w36);
        reduce_small(n16, w36);
        mul_wide(w36, &C3, n16);
        wide_add_sub_sub(w25, w35, w37, w36);
        mul_wide(w36, &C4, n16);
        wide_add_sub_sub_sub(w37, w24, w35, w27, w21);
        wide_add_sub(w21, w37, w36);
        mul_wide(w36, &C5, n16);
        wide_add_add_sub(w37, w39, w36, w38);
        wide_add_add(w38, w32, w25);
        wide_add_add(w36, w33, w21);
        wide_add_add(w39, w34, w37);
        wide_add_sub(w27, w32, w25);
        wide_add_sub(w25, w33, w21);
        wide_add_sub(w21, w34, w37);
        reduce_small(n16, w27);
        reduce_small(n11, w25);
        reduce_small(n14, w21);
        mul_wide(w21, &C0, n14);
        wide_addhigh(w25, n16);
        mul_wide(w27, &C1, n14);
        wide_addhigh(w37, n11);
        mul_wide(w34, &C2, n14);
        reduce_small(n11, w4);
        mul_wide(w33, &C16, n11);
        reduce_small(n11, w5);
        mul_wide(w32, &C16, n11);
        reduce_small(n11, w6);
        mul_wide(w35, &C16, n11);
        reduce_small(n11, w7);
        mul_wide(w7, &C17, n11);
        reduce_small(n16, w1);
        mul_wide(w1, &C17, n16);
        reduce_small(n9, w12);
        mul_wide(w12, &C17, n9);
        reduce_small(n12, w30);
        mul_wide(w30, &C16, n12);
        reduce_small(n7, w28);
        mul_wide(w28, &C16, n7);
        reduce_small(n17, w31);
        mul_wide(w31, &C16, n17);
        mul_wide(w24, &C18, n11);
        mul_wide(w40, &C18, n16);
        mul_wide(w41, &C18, n9);
        wide_add3_add(w42, w24, w30);
        wide_add3_add(w30, w40, w28);
        wide_add3_add(w28, w41, w31);
        mul_wide(w31, &C18, n12);
        mul_wide(w41, &C18, n7);
        mul_wide(w40, &C18, n17);
        wide_add3_add_sub(w24, w31, w33, w7);
        wide_add3_add_sub(w7, w41, w32, w1);
        wide_add3_add_sub(w1, w40, w35, w12);
        reduce_small(n17, w24);
        reduce_small(n7, w7);
        reduce_small(n12, w1);
        mul_wide(w1, &C16, n11);
        mul_wide(w7, &C16, n16);
        mul_wide(w24, &C16, n9);
        wide_add3_add(w12, w4, w1);
        wide_add3_add(w1, w5, w7);
        wide_add3_add(w7, w6, w24);
        reduce_small(n9, w12);
        reduce_small(n16, w1);
        reduce_small(n11, w7);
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
        reduce(n14, w7);
        reduce(n20, w22);
        reduce(n12, w26);
        reduce_small(n7, w38);
        reduce_small(n17, w36);
        reduce_small(n1, w39);
        reduce(n10, w23);
        reduce(n15, w20);
        reduce(n8, w17);
        reduce(n13, w14);
        reduce(n6, w27);
        reduce(n3, w34);
        reduce_small(n5, w21);
        reduce_small(n4, w42);
        reduce_small(n2, w30);
        mul_wide(w30, n14, n5);
        mul_wide(w42, n20, n4);
        mul_wide(w21, n12, n2);
        add_add(n0, n14, n20);
        add_add(n19, n5, n4);
        mul_wide(w34, n0, n19);
        add_add(n18, n14, n12);
        add_add(n21, n5, n2);
        mul_wide(w27, n18, n21);
        add_add(n22, n20, n12);
        add_add(n23, n4, n2);
        mul_wide(w14, n22, n23);
        wide_add_sub_sub(w17, w14, w42, w21);
        reduce_small(n24, w17);
        mul_wide(w17, &C0, n24);
        mul_wide(w14, &C1, n24);
        mul_wide(w20, &C2, n24);
        wide_add_add_sub_sub(w23, w42, w27, w30, w21);
        reduce_small(n24, w21);
        mul_wide(w21, &C3, n24);
        mul_wide(w27, &C4, n24);
        wide_add_sub_sub_sub(w39, w34, w30, w42, w14);
        mul_wide(w14, &C5, n24);
        mul_wide(w42, n7, n10);
        mul_wide(w34, n17, n15);
        mul_wide(w36, n1, n8);
        add_add(n24, n7, n17);
        add_add(n25, n10, n15);
        mul_wide(w38, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n8);
        mul_wide(w26, n26, n27);
        add_add(n28, n17, n1);
        add_add(n29, n15, n8);
        mul_wide(w22, n28, n29);
        wide_add_sub_sub(w7, w22, w34, w36);
        reduce_small(n30, w7);
        mul_wide(w7, &C0, n30);
        mul_wide(w22, &C1, n30);
        mul_wide(w28, &C2, n30);
        wide_add_add_sub_sub(w9, w34, w26, w42, w36);
        reduce_small(n30, w36);
        mul_wide(w36, &C3, n30);
        mul_wide(w26, &C4, n30);
        wide_add_sub_sub_sub(w3, w38, w42, w34, w22);
        mul_wide(w22, &C5, n30);
        wide_add_sub_sub(w34, w42, w7, w36);
        wide_add_sub_sub_sub(w36, w30, w17, w21, w34);
        wide_add_add_sub_sub(w34, w39, w26, w27, w3);
        wide_add_add_sub(w3, w9, w22, w28);
        wide_add_add_sub_sub(w28, w23, w14, w20, w3);
        mul_wide(w3, n13, n5);
        mul_wide(w20, n6, n4);
        mul_wide(w14, n3, n2);
        add_add(n2, n13, n6);
        mul_wide(w23, n19, n2);
        add_add(n19, n13, n3);
        mul_wide(w22, n21, n19);
        add_add(n21, n6, n3);
        mul_wide(w9, n23, n21);
        wide_add_sub_sub(w27, w9, w20, w14);
        reduce_small(n23, w27);
        mul_wide(w27, &C0, n23);
        mul_wide(w9, &C1, n23);
        mul_wide(w26, &C2, n23);
        wide_add_add_sub_sub(w39, w20, w22, w3, w14);
        reduce_small(n23, w14);
        mul_wide(w14, &C3, n23);
        mul_wide(w22, &C4, n23);
        wide_add_sub_sub_sub(w21, w23, w3, w20, w9);
        mul_wide(w9, &C5, n23);
        mul_wide(w20, n9, n10);
        mul_wide(w23, n16, n15);
        mul_wide(w17, n11, n8);
        add_add(n8, n9, n16);
        mul_wide(w30, n25, n8);
        add_add(n25, n9, n11);
        mul_wide(w7, n27, n25);
        add_add(n27, n16, n11);
        mul_wide(w42, n29, n27);
        wide_add_sub_sub(w38, w42, w23, w17);
        reduce_small(n29, w38);
        mul_wide(w38, &C0, n29);
        mul_wide(w42, &C1, n29);
        mul_wide(w0, &C2, n29);
        wide_add_add_sub_sub(w37, w23, w7, w20, w17);
        reduce_small(n29, w17);
        mul_wide(w17, &C3, n29);
        mul_wide(w7, &C4, n29);
        wide_add_sub_sub_sub(w25, w30, w20, w23, w42);
        mul_wide(w42, &C5, n29);
        wide_add_sub_sub(w23, w20, w38, w17);
        wide_add_add_sub_sub(w17, w3, w23, w27, w14);
        wide_add_add_sub_sub(w14, w21, w25, w22, w7);
        wide_add_add_sub(w7, w37, w42, w0);
        wide_add_add_add_sub(w0, w39, w9, w7, w26);
        mul_wide(w26, n7, n13);
        mul_wide(w7, n17, n6);
        mul_wide(w9, n1, n3);
        mul_wide(w39, n24, n2);
        mul_wide(w42, n26, n19);
        mul_wide(w37, n28, n21);
        wide_add_sub_sub(w22, w37, w7, w9);
        reduce_small(n21, w22);
        mul_wide(w22, &C0, n21);
        mul_wide(w37, &C1, n21);
        mul_wide(w25, &C2, n21);
        wide_add_add_sub_sub(w21, w7, w42, w26, w9);
        reduce_small(n21, w9);
        mul_wide(w9, &C3, n21);
        mul_wide(w42, &C4, n21);
        wide_add_sub_sub_sub(w27, w39, w26, w7, w37);
        mul_wide(w37, &C5, n21);
        mul_wide(w7, n9, n14);
        mul_wide(w39, n16, n20);
        mul_wide(w23, n11, n12);
        mul_wide(w3, n0, n8);
        mul_wide(w38, n18, n25);
        mul_wide(w20, n22, n27);
        wide_add_sub_sub(w30, w20, w39, w23);
        reduce_small(n27, w30);
        mul_wide(w30, &C0, n27);
        mul_wide(w20, &C1, n27);
        mul_wide(w16, &C2, n27);
        wide_add_add_sub_sub(w19, w39, w38, w7, w23);
        reduce_small(n27, w23);
        mul_wide(w23, &C3, n27);
        mul_wide(w38, &C4, n27);
        wide_add_sub_sub_sub(w18, w3, w7, w39, w20);
        mul_wide(w20, &C5, n27);
        wide_add_sub_sub(w39, w7, w30, w23);
        wide_add_add_sub_sub(w23, w26, w39, w22, w9);
        wide_add_add_sub_sub(w9, w27, w18, w42, w38);
        wide_add_add_sub(w38, w19, w20, w16);
        wide_add_add_add_sub(w16, w21, w37, w38, w25);
        reduce_small(&mut p[0][0], w36);
        reduce_small(&mut p[0][1], w34);
        reduce_small(&mut p[0][2], w28);
        reduce_small(&mut p[1][0], w17);
        reduce_small(&mut p[1][1], w14);
        reduce_small(&mut p[1][2], w0);
        reduce_small(&mut p[2][0], w23);
        reduce_small(&mut p[2][1], w9);
        reduce_small(&mut p[2][2], w16);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 17 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        mul_wide(w2, &C13, n2);
        mul_wide(w4, &p[2][0], &C14);
        reduce(n2, w3);
        mul_wide(w3, &C13, n2);
        mul_wide(w5, &p[2][0], &C15);
        wide_add3_add(w6, w5, w3);
        mul_wide(w3, &C15, n2);
        wide_add3_add_sub(w5, w3, w2, w4);
        reduce_small(n2, w5);
        mul_wide(w5, &p[2][0], &C13);
        wide_add3_add(w4, w0, w5);
        reduce_small(n3, w4);
        wide_add_add(w4, w1, w6);
        reduce_small(n4, w4);
        wide_add_sub(w4, w1, w6);
        reduce_small(n5, w4);
        mul_wide(w4, n1, n5);
        mul_wide(w6, n0, n2);
        wide_add_sub(w1, w4, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w4, n2, n3);
        wide_add_add(w5, w6, w4);
        mul_wide(w4, n0, n4);
        mul_wide(w6, n1, n3);
        wide_add_add(w0, w4, w6);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w5);
        reduce_small(&mut p[2][0], w0);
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
    fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14] = &mut [Wide::ZERO; 15];
        mul_wide(w0, &p[0][1], &C7);
        mul_wide(w1, &p[0][1], &C8);
        mul_wide(w2, &p[0][1], &C9);
        mul_wide(w3, &p[0][2], &C10);
        mul_wide(w4, &p[0][2], &C11);
        mul_wide(w5, &p[0][2], &C12);
        wide_add_add_addhigh(w6, w0, w3, &p[0][0]);
        wide_add_sub(w3, w1, w4);
        wide_sub_sub(w4, w2, w5);
        mul_wide(w5, &p[1][1], &C7);
        mul_wide(w2, &p[1][1], &C8);
        mul_wide(w1, &p[1][1], &C9);
        mul_wide(w0, &p[1][2], &C10);
        mul_wide(w7, &p[1][2], &C11);
        mul_wide(w8, &p[1][2], &C12);
        wide_add_add(w9, w1, w8);
        mul_wide(w8, &p[2][1], &C7);
        mul_wide(w1, &p[2][1], &C8);
        mul_wide(w10, &p[2][1], &C9);
        mul_wide(w11, &p[2][2], &C10);
        mul_wide(w12, &p[2][2], &C11);
        mul_wide(w13, &p[2][2], &C12);
        wide_add_add_addhigh(w14, w8, w11, &p[2][0]);
        wide_add_sub(w11, w1, w12);
        wide_sub_sub(w12, w10, w13);
        wide_sub_sub_subhigh(w13, w5, w0, &p[1][0]);
        wide_add_sub(w0, w7, w2);
        reduce(&mut p[0][0], w6);
        reduce_small(&mut p[0][1], w3);
        reduce_small(&mut p[0][2], w4);
        reduce(&mut p[1][0], w13);
        reduce_small(&mut p[1][1], w0);
        reduce_small(&mut p[1][2], w9);
        reduce(&mut p[2][0], w14);
        reduce_small(&mut p[2][1], w11);
        reduce_small(&mut p[2][2], w12);
    }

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

    /// Adds the denominator of `p + q` to a shared `product`.
    ///
    /// 24 products and 10 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        _: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n1, &q[0][1], &p[0][1]);
        add_sub(n2, &q[0][2], &p[0][2]);
        mul_wide(w0, &product[0], n0);
        mul_wide(w1, &product[1], n1);
        mul_wide(w2, &product[2], n2);
        add_add(n3, &product[0], &product[1]);
        add_add(n4, n0, n1);
        mul_wide(w3, n3, n4);
        add_add(n4, &product[0], &product[2]);
        add_add(n5, n0, n2);
        mul_wide(w4, n4, n5);
        add_add(n5, &product[1], &product[2]);
        add_add(n0, n1, n2);
        mul_wide(w5, n5, n0);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n0, w6);
        mul_wide(w6, n0, &C0);
        mul_wide(w5, n0, &C1);
        mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n0, w2);
        mul_wide(w2, n0, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        mul_wide(w2, n0, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        mul_wide(w2, &C5, n0);
        wide_add_add_sub(w6, w8, w2, w7);
        add_sub(n0, &q[1][0], &p[1][0]);
        add_sub(n2, &q[1][1], &p[1][1]);
        add_sub(n1, &q[1][2], &p[1][2]);
        mul_wide(w7, &product[0], n0);
        mul_wide(w2, &product[1], n2);
        mul_wide(w8, &product[2], n1);
        add_add(n6, n0, n2);
        mul_wide(w1, n3, n6);
        add_add(n6, n0, n1);
        mul_wide(w0, n4, n6);
        add_add(n6, n2, n1);
        mul_wide(w3, n5, n6);
        wide_add_sub_sub(w9, w3, w2, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w3, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_sub_sub(w0, w7, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w8, w10);
        reduce_small(&mut product[0], w4);
        reduce_small(&mut product[1], w5);
        reduce_small(&mut product[2], w6);
        reduce_small(&mut slope[0], w0);
        reduce_small(&mut slope[1], w3);
        reduce_small(&mut slope[2], w9);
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

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 47 products and 20 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        _: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [Element::ZERO; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        mul_wide(w0, &inverse[0], &slope[0]);
        mul_wide(w1, &inverse[1], &slope[1]);
        mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n1);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n2, &inverse[0], &inverse[2]);
        mul_wide(w4, n0, n2);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n3, &inverse[1], &inverse[2]);
        mul_wide(w5, n0, n3);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n0, w6);
        mul_wide(w6, n0, &C0);
        mul_wide(w5, n0, &C1);
        mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n0, w2);
        mul_wide(w2, n0, &C3);
        wide_add_sub_sub(w4, w0, w6, w2);
        mul_wide(w2, n0, &C4);
        wide_add_sub_sub_sub(w6, w3, w0, w1, w5);
        wide_add_sub(w5, w6, w2);
        mul_wide(w2, &C5, n0);
        wide_add_add_sub(w6, w8, w2, w7);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n4, &q[0][1], &p[0][1]);
        add_sub(n5, &q[0][2], &p[0][2]);
        mul_wide(w7, &inverse[0], n0);
        mul_wide(w2, &inverse[1], n4);
        mul_wide(w8, &inverse[2], n5);
        add_add(n6, n0, n4);
        mul_wide(w1, n1, n6);
        add_add(n6, n0, n5);
        mul_wide(w0, n2, n6);
        add_add(n6, n4, n5);
        mul_wide(w3, n3, n6);
        wide_add_sub_sub(w9, w3, w2, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w3, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w2, w0, w7, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_sub_sub(w0, w7, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_sub_sub_sub(w9, w1, w7, w2, w3);
        wide_add_sub(w3, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w8, w10);
        reduce_small(n6, w4);
        reduce_small(n3, w5);
        reduce_small(n5, w6);
        reduce_small(&mut inverse[0], w0);
        reduce_small(&mut inverse[1], w3);
        reduce_small(&mut inverse[2], w9);
        add2(n4, n3);
        square_wide(w9, n6);
        mul_wide(w3, n6, n4);
        add_add_sub(n2, n5, n6, n3);
        square_wide(w0, n2);
        mul_wide(w6, n5, n4);
        square_wide(w5, n5);
        wide_add_add_add_sub(w4, w6, w3, w0, w9);
        reduce_small(n4, w6);
        mul_wide(w6, &C0, n4);
        mul_wide(w0, &C1, n4);
        mul_wide(w10, &C2, n4);
        reduce_small(n4, w5);
        mul_wide(w8, &C3, n4);
        mul_wide(w11, &C4, n4);
        mul_wide(w2, &C5, n4);
        wide_addhigh_addhigh(w7, &p[0][0], &q[0][0]);
        wide_add_sub_sub_sub(w1, w9, w6, w8, w7);
        wide_addhigh_addhigh(w7, &p[0][1], &q[0][1]);
        wide_add_sub_sub_sub(w8, w3, w0, w11, w7);
        wide_add_add_sub_sub(w7, w4, w2, w5, w10);
        wide_add_subhigh_subhigh(w10, w7, &p[0][2], &q[0][2]);
        reduce(n4, w1);
        reduce(n2, w8);
        reduce(n0, w10);
        add_sub(n1, &p[0][0], n4);
        add_sub(n7, &p[0][1], n2);
        add_sub(n8, &p[0][2], n0);
        mul_wide(w10, n6, n1);
        mul_wide(w8, n3, n7);
        mul_wide(w1, n5, n8);
        add_add(n9, n6, n3);
        add_add(n10, n1, n7);
        mul_wide(w7, n9, n10);
        add_add(n10, n6, n5);
        add_add(n6, n1, n8);
        mul_wide(w5, n10, n6);
        add_add(n6, n3, n5);
        add_add(n5, n7, n8);
        mul_wide(w2, n6, n5);
        wide_add_sub_sub(w4, w2, w8, w1);
        reduce_small(n5, w4);
        mul_wide(w4, &C0, n5);
        mul_wide(w2, &C1, n5);
        mul_wide(w11, &C2, n5);
        wide_add_add_sub_sub(w0, w8, w5, w10, w1);
        reduce_small(n5, w1);
        mul_wide(w1, &C3, n5);
        mul_wide(w5, &C4, n5);
        wide_add_sub_sub_sub(w3, w7, w10, w8, w2);
        mul_wide(w2, &C5, n5);
        wide_add_sub_sub_subhigh(w8, w10, w4, w1, &p[1][0]);
        wide_add_sub_subhigh(w1, w3, w5, &p[1][1]);
        wide_add_add_sub_subhigh(w5, w0, w2, w11, &p[1][2]);
        reduce(&mut p[1][0], w8);
        reduce(&mut p[1][1], w1);
        reduce(&mut p[1][2], w5);
        p[0][0] = *n4;
        p[0][1] = *n2;
        p[0][2] = *n0;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        mul_wide(w3, &C13, n2);
        reduce_small(n2, w1);
        mul_wide(w1, &C14, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n3);
        mul_wide(w4, &C15, n2);
        wide_add3_add(w5, w4, w2);
        mul_wide(w2, &C15, n3);
        wide_add3_add_sub(w4, w2, w3, w1);
        reduce_small(n3, w4);
        mul_wide(w4, &C13, n2);
        wide_add3_add(w1, w0, w4);
        reduce_small(&mut line[1], w1);
        square_wide(w1, &t[1][0]);
        reduce_small(n2, w1);
        reduce_small(n4, w5);
        add_sub(n5, n2, n4);
        mul_wide(w5, n1, n5);
        mul_wide(w1, n0, n3);
        wide_add_sub(w4, w5, w1);
        add_add(n1, n2, n4);
        mul_wide(w1, n5, n1);
        mul_wide(w5, n3, &line[1]);
        wide_add_add(w0, w1, w5);
        add4(n3, n2);
        mul_wide(w5, n0, n3);
        long_add_sub(long, n4, n2);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w4);
        reduce_small(&mut t[1][0], w0);
        reduce_small(&mut t[2][0], w5);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn line_add(
        _: Form,
        line: &mut [Element; 3],
        t: &mut [[Element; 1]; 3],
        q: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        wide_add_add_sub2(w3, w0, w2, w1);
        reduce_small(n1, w3);
        mul_wide(w3, &line[2], n1);
        reduce_small(n2, w1);
        add_sub(n3, n2, n1);
        mul_wide(w1, n0, n3);
        reduce_small(n3, w0);
        mul_wide(w0, &t[1][0], n3);
        wide_add_sub(w2, w1, w0);
        mul_wide(w0, &t[2][0], n3);
        mul_wide(w1, &q[0][0], n0);
        mul_wide(w4, &q[1][0], &line[2]);
        wide_add_sub(w5, w1, w4);
        sub(&mut line[1], n0);
        reduce_small(&mut line[0], w5);
        reduce_small(&mut t[0][0], w3);
        reduce_small(&mut t[1][0], w2);
        reduce_small(&mut t[2][0], w0);
    }

    /// `f = f·line(at)`.
    ///
    /// 46 products and 21 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 6],
        line: &[Element; 3],
        at: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        mul_wide(w0, &line[0], &C6);
        mul_wide(w1, &line[1], &at[0][0]);
        mul_wide(w2, &line[1], &at[0][1]);
        mul_wide(w3, &line[1], &at[0][2]);
        wide_add_add(w4, w0, w1);
        mul_wide(w1, &line[2], &at[1][0]);
        mul_wide(w0, &line[2], &at[1][1]);
        mul_wide(w5, &line[2], &at[1][2]);
        reduce_small(n0, w1);
        reduce_small(n1, w0);
        reduce_small(n2, w5);
        reduce_small(n3, w4);
        reduce_small(n4, w2);
        reduce_small(n5, w3);
        mul_wide(w3, &f[0], n0);
        mul_wide(w2, &f[1], n1);
        mul_wide(w4, &f[2], n2);
        add_add(n6, &f[0], &f[1]);
        add_add(n7, n0, n1);
        mul_wide(w5, n6, n7);
        add_add(n7, &f[0], &f[2]);
        add_add(n6, n0, n2);
        mul_wide(w0, n7, n6);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        mul_wide(w1, n6, n7);
        wide_add_sub_sub(w6, w1, w2, w4);
        reduce_small(n7, w6);
        mul_wide(w6, n7, &C0);
        mul_wide(w1, n7, &C1);
        mul_wide(w7, n7, &C2);
        wide_add_add_sub_sub(w8, w2, w0, w3, w4);
        reduce_small(n7, w4);
        mul_wide(w4, n7, &C3);
        wide_add_sub_sub(w0, w3, w6, w4);
        mul_wide(w4, n7, &C4);
        wide_add_sub_sub_sub(w6, w5, w3, w2, w1);
        wide_add_sub(w1, w6, w4);
        mul_wide(w4, &C5, n7);
        wide_add_add_sub(w6, w8, w4, w7);
        mul_wide(w7, &f[3], n3);
        mul_wide(w4, &f[4], n4);
        mul_wide(w8, &f[5], n5);
        add_add(n7, &f[3], &f[4]);
        add_add(n6, n3, n4);
        mul_wide(w2, n7, n6);
        add_add(n6, &f[3], &f[5]);
        add_add(n7, n3, n5);
        mul_wide(w3, n6, n7);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        mul_wide(w5, n7, n6);
        wide_add_sub_sub(w9, w5, w4, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w5, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w4, w3, w7, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_sub_sub(w3, w7, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_sub_sub_sub(w9, w2, w7, w4, w5);
        wide_add_sub(w5, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w8, w10);
        reduce_small(n6, w3);
        mul_wide(w10, &C6, n6);
        reduce_small(n6, w5);
        mul_wide(w8, &C6, n6);
        reduce_small(n6, w9);
        mul_wide(w11, &C6, n6);
        wide_add_add(w4, w0, w10);
        wide_add_add(w10, w1, w8);
        wide_add_add(w8, w6, w11);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        mul_wide(w11, n6, n9);
        mul_wide(w7, n7, n3);
        mul_wide(w2, n8, n4);
        add_add(n5, n6, n7);
        add_add(n2, n9, n3);
        mul_wide(w12, n5, n2);
        add_add(n2, n6, n8);
        add_add(n6, n9, n4);
        mul_wide(w13, n2, n6);
        add_add(n6, n7, n8);
        add_add(n8, n3, n4);
        mul_wide(w14, n6, n8);
        wide_add_sub_sub(w15, w14, w7, w2);
        reduce_small(n8, w15);
        mul_wide(w15, &C0, n8);
        mul_wide(w14, &C1, n8);
        mul_wide(w16, &C2, n8);
        wide_add_add_sub_sub(w17, w7, w13, w11, w2);
        reduce_small(n8, w2);
        mul_wide(w2, &C3, n8);
        mul_wide(w13, &C4, n8);
        wide_add_sub_sub_sub(w18, w12, w11, w7, w14);
        mul_wide(w14, &C5, n8);
        wide_add_sub_sub_sub(w7, w11, w15, w2, w0);
        wide_add_sub(w0, w7, w3);
        wide_add_sub_sub_sub(w3, w18, w13, w1, w5);
        wide_add_add_sub_sub(w5, w17, w14, w16, w6);
        wide_add_sub(w6, w5, w9);
        reduce_small(&mut f[0], w4);
        reduce_small(&mut f[1], w10);
        reduce_small(&mut f[2], w8);
        reduce_small(&mut f[3], w0);
        reduce_small(&mut f[4], w3);
        reduce_small(&mut f[5], w6);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 25 products and 13 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
        let [n0, n1, n2, n3, n4] = &mut [Element::ZERO; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &f[4]);
        square_wide(w0, &f[3]);
        mul_wide(w1, &f[3], n0);
        add_add_sub(n1, &f[5], &f[3], &f[4]);
        square_wide(w2, n1);
        mul_wide(w3, &f[5], n0);
        square_wide(w4, &f[5]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        reduce_small(n0, w3);
        mul_wide(w3, n0, &C0);
        mul_wide(w2, n0, &C1);
        mul_wide(w6, n0, &C2);
        reduce_small(n0, w4);
        mul_wide(w7, n0, &C3);
        wide_add_sub_sub(w8, w0, w3, w7);
        mul_wide(w7, n0, &C4);
        wide_add_sub_sub(w3, w1, w2, w7);
        mul_wide(w7, &C5, n0);
        wide_add_add_sub_sub(w2, w5, w7, w4, w6);
        reduce_small(n0, w8);
        mul_wide(w6, &C6, n0);
        reduce_small(n0, w3);
        mul_wide(w4, &C6, n0);
        reduce_small(n0, w2);
        mul_wide(w7, &C6, n0);
        wide_addhigh(w5, &C19);
        wide_add_add(w1, w6, w5);
        wide_add2(w6, w4);
        wide_add2(w0, w7);
        wide_add2_sub(w9, w1, w5);
        add_add(n0, &f[0], &f[3]);
        add_add(n1, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add2(n3, n1);
        square_wide(w5, n0);
        mul_wide(w10, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w11, n4);
        mul_wide(w12, n2, n3);
        square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w10, w11, w5);
        reduce_small(n2, w12);
        mul_wide(w12, &C0, n2);
        mul_wide(w11, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w13);
        mul_wide(w16, &C3, n2);
        mul_wide(w17, &C4, n2);
        mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w18, w13, w15);
        wide_add_sub_sub_sub(w15, w5, w12, w16, w1);
        wide_add_sub(w1, w15, w8);
        wide_add_sub_sub_sub(w8, w10, w11, w17, w4);
        wide_add_sub(w4, w8, w3);
        wide_add_sub_sub(w3, w19, w7, w2);
        reduce(&mut f[0], w9);
        reduce_small(&mut f[1], w6);
        reduce_small(&mut f[2], w0);
        reduce(&mut f[3], w1);
        reduce_small(&mut f[4], w4);
        reduce_small(&mut f[5], w3);
    }

    #[inline]
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, -1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, -1), (b, -1)]);
        r.add_high([(c, -1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub9_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -8), (::core::hint::black_box(b), -1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn long_add_sub(r: &mut Long, a: &Element, b: &Element) {
        r.set_sum_of_limbs([(a, 1), (b, -1)]);
    }

    #[inline]
    fn add_sub(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub9_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1), (c, -8), (::core::hint::black_box(c), -1)]);
        r.add_high([(d, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
        r.add_high([(d, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_addhigh_sub9high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, 1), (d, -9)]);
    }

    #[inline(never)]
    fn wide_add_sub_add9high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, 9)]);
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
    }

    #[inline]
    fn add_add_sub(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
        r.add_high([(d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, -8), (::core::hint::black_box(d), -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
        r.add_high([(c, 1)]);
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

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add3_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1), (c, -1)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add9_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), 1), (b, 1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add9_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), 1), (b, 1), (c, 1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1)]);
    }

    #[inline(never)]
    fn wide_addhigh_addhigh(r: &mut Wide, a: &Element, b: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1), (b, 1)]);
    }

    type Long = rt::Columns<8>;
    const P: [i32; 8] = [
        86115589,
        -2258585,
        78858836,
        110618163,
        -14785488,
        45991169,
        -39102463,
        21,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7] = b.factors();
        let factor = a.factor(0);
        r.set(0, factor * b0);
        let c1 = factor * b1;
        let c2 = factor * b2;
        let c3 = factor * b3;
        let c4 = factor * b4;
        let c5 = factor * b5;
        let c6 = factor * b6;
        let c7 = factor * b7;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = c7 + factor * b6;
        let c8 = factor * b7;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = c8 + factor * b6;
        let c9 = factor * b7;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = c9 + factor * b6;
        let c10 = factor * b7;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = c10 + factor * b6;
        let c11 = factor * b7;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = c11 + factor * b6;
        let c12 = factor * b7;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        let c7 = c7 + factor * b1;
        let c8 = c8 + factor * b2;
        let c9 = c9 + factor * b3;
        let c10 = c10 + factor * b4;
        let c11 = c11 + factor * b5;
        let c12 = c12 + factor * b6;
        let c13 = factor * b7;
        let factor = a.factor(7);
        r.set(7, c7 + factor * b0);
        r.set(8, c8 + factor * b1);
        r.set(9, c9 + factor * b2);
        r.set(10, c10 + factor * b3);
        r.set(11, c11 + factor * b4);
        r.set(12, c12 + factor * b5);
        r.set(13, c13 + factor * b6);
        r.set(14, factor * b7);
        r.0[15] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7] = a.factors();
        let factor = a.factor(0);
        r.set(0, factor * factor);
        r.set(1, (factor << 1) * a1);
        let c2 = (factor << 1) * a2;
        let c3 = (factor << 1) * a3;
        let c4 = (factor << 1) * a4;
        let c5 = (factor << 1) * a5;
        let c6 = (factor << 1) * a6;
        let c7 = (factor << 1) * a7;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = (factor << 1) * a7;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = (factor << 1) * a7;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = (factor << 1) * a7;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = (factor << 1) * a7;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = (factor << 1) * a7;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, (factor << 1) * a7);
        let factor = a.factor(7);
        r.set(14, factor * factor);
        r.0[15] = 0;
    }

    /// Montgomery's reduction, into balanced limbs.
    #[inline(never)]
    fn reduce_small(r: &mut Element, x: &Wide) {
        let t = x.get(0);
        let (d0, carry) = (t & 268435455, t >> 28);
        let t = x.get(1) + carry;
        let (d1, carry) = (t & 268435455, t >> 28);
        let t = x.get(2) + carry;
        let (d2, carry) = (t & 268435455, t >> 28);
        let t = x.get(3) + carry;
        let (d3, carry) = (t & 268435455, t >> 28);
        let t = x.get(4) + carry;
        let (d4, carry) = (t & 268435455, t >> 28);
        let t = x.get(5) + carry;
        let (d5, carry) = (t & 268435455, t >> 28);
        let t = x.get(6) + d0 * 55053674 + d1 * 80858264 - d2 * 17776284 - d3 * 12539954
            + d4 * 108839109 + d5 * 78057547 + carry;
        let q6 = rt::quotient(t, 7660626470850527232, 28);
        let carry = (t + q6 * 86115589) >> 28;
        let t = x.get(7) - d0 * 92184097 - d1 * 80794480 + d2 * 111421640
            - d3 * 130168469 + d4 * 34321025 - d5 * 3309861 - q6 * 2258585 + carry;
        let q7 = rt::quotient(t, 7660626470850527232, 28);
        let carry = (t + q7 * 86115589) >> 28;
        let t = x.get(8) + d0 * 113660268 - d1 * 3346908 - d2 * 96032649 - d3 * 51161293
            - d4 * 32797188 + d5 * 51745030 + q6 * 78858836 - q7 * 2258585 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(9) - d0 * 100941041 - d1 * 56177417 + d2 * 16402732
            + d3 * 125798804 - d4 * 56778648 - d5 * 121968018 + q6 * 110618163
            + q7 * 78858836 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(10) - d0 * 2739982 - d1 * 10088687 + d2 * 88274450 - d3 * 48674672
            - d4 * 34865322 - d5 * 82473428 - q6 * 14785488 + q7 * 110618163 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(11) + d0 * 133309622 - d1 * 123855825 - d2 * 95125914
            + d3 * 115052435 - d4 * 4341917 - d5 * 118819044 + q6 * 45991169
            - q7 * 14785488 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(12) - d0 * 24998811 - d1 * 89619612 + d2 * 99167932 + d3 * 53715769
            - d4 * 132234787 - d5 * 91145180 - q6 * 39102463 + q7 * 45991169 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(13) + d0 * 5 + d1 * 10 + d2 * 7 + d3 * 10 + d5 * 9 + q6 * 21
            - q7 * 39102463 + carry;
        let carry = r.set_balanced(5, t, 28);
        let t = x.get(14) + q7 * 21 + carry;
        let carry = r.set_balanced(6, t, 28);
        let t = x.get(15) + carry;
        r.0[7] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[6] >> 13) + (x.0[7] << 15)) * 1608990 + 549755813888)
            >> 40;
        r.set_remainder(x, quotient as i32, &P, 28);
    }

    /// Both in turn.
    #[inline(never)]
    fn reduce(r: &mut Element, x: &Wide) {
        reduce_small(r, x);
        correct(r, &rt::Columns(r.0.map(i64::from)));
    }
}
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 4>,
        super::parameters::FpParams,
        4,
        16,
    >;

    impl rt::ResidueParams<4, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 45;
        const GREATEST_MULTIPLE: u32 = 32;
        const MODULI: [u64; 16] = [
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0x00001ffffffffe97, 0, 0, 0, 0x00001fffffffffaf,
            0x00001fffffffff87, 0x00001fffffffff3f, 0x00001ffffffffefb,
            0x00001ffffffffe53, 0, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x000008f588bbc2b4, 0x0000006ce5cf9546, 0x00001e381e738c61,
            0x00001e330a3864ea, 0x00000500e172d911, 0, 0, 0, 0x000003041898b29f,
            0x000002c414020668, 0x0000006a4448949a, 0x0000112b08c68b98,
            0x00001a126ea00db8, 0, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x4a9d39bfc217eb24, 0x671b77c5299c674f, 0x2d68be98d08cadb3,
            0x00000000000000d8,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x000009c76e8b43c3, 0x00001c4a49ef7d7a, 0x00000c6712986627,
                0x0000189c7dc23a00,
            ],
            [
                0x000019abd48dc179, 0x00001bfb207b93b9, 0x000007263dfdd707,
                0x000009b928bac0fd,
            ],
            [
                0x00001e14d13aa840, 0x00001bcd51a31adc, 0x00000de982a38342,
                0x0000179a7aa30093,
            ],
            [
                0x0000123cbd72e23f, 0x00001e26b8cf1c31, 0x00000a27c6c285a4,
                0x0000000e65b3869f,
            ],
            [
                0x0000028daa91e920, 0x00001e0f35f5e1c9, 0x00001dea151751cd,
                0x00000f21afc21e07,
            ],
            [
                0x00001e83b60bd72a, 0x00000df965d36706, 0x00001f1d20b9325d,
                0x000014c842c260b6,
            ],
            [
                0x000002005ff61065, 0x00001a6e1a85dba6, 0x00000a280594be92,
                0x00001a712946b968,
            ],
            [
                0x000007b7e49d14c1, 0x0000136644cb0956, 0x00000893105cdfb7,
                0x000010267f9f9795,
            ],
            [
                0x00000f8980d82863, 0x0000030d71111373, 0x000013476d08f255,
                0x000010fd87ce50b2,
            ],
            [
                0x000019f71a4d1330, 0x0000195b762b6974, 0x0000160f888669ed,
                0x00000a0b8e31428a,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x000000cd05d11108, 0x000004ff3c7fdc79, 0x0000099440dff618,
            0x0000167da832478b, 0x00001efe16ab5e45,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xd350c4d73b56ba8f, 0x2d86c29ddca021e6, 0xdaf4a59fe635c54b,
                0x00000000000000f3,
            ],
            [
                0x699ed625b36ce4fa, 0x5a0fb7c9ffdff7ff, 0x9a844a70e10993f7,
                0x000000000000013d,
            ],
            [
                0x768552ed6bb52404, 0xa20c31eba1adaffb, 0x2185007328707f41,
                0x000000000000001b,
            ],
            [
                0xd333063d3c347717, 0xa8229f121acd90cf, 0x7e5a4961e2dfa443,
                0x0000000000000131,
            ],
            [
                0x9bd42a5cccc4c4e7, 0xf5162b9552debe2c, 0xaeac678345d23381,
                0x0000000000000048,
            ],
            [
                0x7eb6ce02ecf68798, 0x7d8de22be6e5be36, 0xefac999009739f2f,
                0x0000000000000013,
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
    static POOL: [Vector; 165] = [
        Vector([
            0x40002420762f818e, 0x400039d604c75fb1, 0x400036b65f33972d,
            0x400024367da6e784, 0x400027791329bd06, 0, 0, 0,
        ]),
        Vector([
            0x000defc4a33f128d, 0x000314fd3f4fd3f5, 0x0004a4cfe133f84d,
            0x000de4c0478bbced, 0x000c437502209ed9, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0x00001ffffffffe97, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0x00001fffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0x0000000000000169, 0, 0, 0,
        ]),
        Vector([
            0x4000345d99014df5, 0x40003b75d4e0b214, 0x400032fce5ee539a,
            0x40003ee8e9601587, 0x40002b4471e4a650, 0, 0, 0,
        ]),
        Vector([
            0x000000b767163f3b, 0x00001c5feb956f46, 0x00001d7675d6be2d,
            0x00000dc2a99cab50, 0x0000163a39f487a6, 0, 0, 0,
        ]),
        Vector([
            0x000000b767163f3b, 0x000006bb93a1550b, 0x000017a04f28e9ce,
            0x0000028f3e286034, 0x000015e62f9e90d7, 0, 0, 0,
        ]),
        Vector([
            0x0000187336fadd79, 0x00000fb5adcdc66f, 0x0000189f7c11237c,
            0x000014a3fe6b00f8, 0x00001da0c306ce5b, 0, 0, 0,
        ]),
        Vector([
            0x000005218fdb99f5, 0x000008db4c334ed5, 0x000016f63138c35a,
            0x0000128ff9ac05ea, 0x0000019c01eb5c94, 0, 0, 0,
        ]),
        Vector([
            0x00000ff823cf80ca, 0x00000bfc48b0b028, 0x00001734c1679725,
            0x00001de6686cc9c4, 0x00000e2532d25b17, 0, 0, 0,
        ]),
        Vector([
            0x000b55ba781948b1, 0x000b2ecf56be69c9, 0x000f215390948f41,
            0x000ecf922545a3cd, 0x000193c4538b0a25, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0x00001ffffffffe53, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0x00000000000001ad, 0, 0, 0,
        ]),
        Vector([
            0x000014179362c5e3, 0x00001358fbc0086d, 0x00000e8884b514bf,
            0x0000107b7ed00a6c, 0x00001cd743f609ce, 0, 0, 0,
        ]),
        Vector([0x0000b00000000000; 8]),
        Vector([
            0x000007b07aed9cee, 0x0000141ac2a3f7f6, 0x000015933a0dd544,
            0x0000189c4ab4f938, 0x00000523370b3055, 0, 0, 0,
        ]),
        Vector([
            0x0000108b300f72dc, 0x000009ab63709586, 0x000012d350e69d5d,
            0x00000ec336f800b8, 0x00000b53c037b827, 0, 0, 0,
        ]),
        Vector([
            0x000002cf03a361c0, 0x0000068c2615488b, 0x000002a2896b7a06,
            0x00000c49a4e8030d, 0x00001de55bbd4f9d, 0, 0, 0,
        ]),
        Vector([
            0x00001384f8512606, 0x000013b8c4c29181, 0x00000cc3cf959e93,
            0x000011d2d9850352, 0x00001803cc471094, 0, 0, 0,
        ]),
        Vector([
            0x00001374d0e5c956, 0x000006239d9eb711, 0x000004dbc1e8d004,
            0x000011a0d2f4f4a8, 0x00001f8d1d5972e6, 0, 0, 0,
        ]),
        Vector([
            0x000003ba3cdca409, 0x000011411fafa213, 0x000001e7cacf63ff,
            0x00001a5b30a07975, 0x00001e84343d1b04, 0, 0, 0,
        ]),
        Vector([
            0x0000c782fccabd7a, 0x0000de22132df848, 0x000e1fac3a77eb30,
            0x000385e768588e3d, 0x00038159f4f745ff, 0, 0, 0,
        ]),
        Vector([
            0x00001f8e03da0c66, 0x000001e4ef45a5f8, 0x00001f27eb97b0d0,
            0x00001b129db6fbcf, 0x00001c407d9fb3ad, 0, 0, 0,
        ]),
        Vector([
            0x00000300d100e728, 0x000001f913fe4485, 0x00001b4c67a6ac4f,
            0x0000155fb3c0349e, 0x00000fc1122404e8, 0, 0, 0,
        ]),
        Vector([
            0x00001f97845c14af, 0x00001e838a24c9c9, 0x000000f761976afc,
            0x000006c76ebaea6c, 0x00000352a201e69e, 0, 0, 0,
        ]),
        Vector([
            0x0000086ebc9d30d6, 0x0000079027711bb2, 0x0000077361d46182,
            0x00001a8937a15fe5, 0x00001ad8b8ebf731, 0, 0, 0,
        ]),
        Vector([
            0x00000074c165480d, 0x0000199c3e47063d, 0x00000e34331bc384,
            0x00000301479aef32, 0x0000157bc81adddd, 0, 0, 0,
        ]),
        Vector([
            0x0000139dad1a6766, 0x00001152ec03775c, 0x000015ca8a2ea6bc,
            0x000003257ebb093f, 0x00000ffa63a2df35, 0, 0, 0,
        ]),
        Vector([
            0x000004a179908fa5, 0x000015e56d5f379d, 0x00001ba8a1511693,
            0x00001ebf4e7b2761, 0x0000195ba1bc93dd, 0, 0, 0,
        ]),
        Vector([
            0x00001ed1b17d2471, 0x000016d16e55c3e7, 0x00001d029609e4ca,
            0x00001a89a8ff760e, 0x00000220ad274a1f, 0, 0, 0,
        ]),
        Vector([
            0x00001fe8bcdba43c, 0x00000cd2a58810be, 0x00000512444c9f46,
            0x00001b57178d0487, 0x00000c02711a1df1, 0, 0, 0,
        ]),
        Vector([
            0x00000580ffe51a01, 0x000007c7d1c08914, 0x000000ca629e0c62,
            0x00001d899ff99bdc, 0x000003935c58ba05, 0, 0, 0,
        ]),
        Vector([
            0x00000e34ab17c07c, 0x000001fd7e19ebfe, 0x0000026fd02c3383,
            0x00000c32657aa337, 0x00000f946d75ec57, 0, 0, 0,
        ]),
        Vector([
            0x00001b72be518e8d, 0x000001b64c8755d1, 0x000014094e74ebc5,
            0x00001cfbd61ea8ee, 0x00001d34e1f17c7d, 0, 0, 0,
        ]),
        Vector([
            0x00000d513f9bfc15, 0x0000043f8d652d19, 0x0000131a0b14b663,
            0x0000164b0446775b, 0x000009b4bb5d4f88, 0, 0, 0,
        ]),
        Vector([
            0x0000020801d33c83, 0x0000168e1eabbc6e, 0x000014a191aff9f7,
            0x000011e6acaa604e, 0x00000f8b2352d19f, 0, 0, 0,
        ]),
        Vector([
            0x00001e412c10a079, 0x000008b123ed3b4f, 0x000018b11c3365cb,
            0x000011c92c83a2f3, 0x0000130945b07922, 0, 0, 0,
        ]),
        Vector([
            0x00001ecc049dc180, 0x00001ca42fa93520, 0x00001ed415edb4ec,
            0x000016ef43aba2c7, 0x000010ec93b73771, 0, 0, 0,
        ]),
        Vector([
            0x00001519ac9b8640, 0x000007663654d74d, 0x000013feaef600f7,
            0x0000000577d55511, 0x0000025c5f4d9ef3, 0, 0, 0,
        ]),
        Vector([
            0x000010dd793a61ac, 0x00000f204ee23764, 0x00000ee6c3a8c304,
            0x000015126f42c0af, 0x000015b171d7efcb, 0, 0, 0,
        ]),
        Vector([
            0x000000e982ca901a, 0x000013387c8e0cf3, 0x00001c6866378708,
            0x000006028f35de64, 0x00000af79035bd67, 0, 0, 0,
        ]),
        Vector([
            0x00000005bcd0c286, 0x00001b57dfb39b2b, 0x000013d05afda9c6,
            0x0000127ad9a14b24, 0x0000115f36b4ec0b, 0, 0, 0,
        ]),
        Vector([
            0x00001f2d97047b8a, 0x00001629fcc9b27c, 0x000009612e6959a7,
            0x00000ff53755d000, 0x00000e6e5ec2fb1e, 0, 0, 0,
        ]),
        Vector([
            0x000004d9005e55f7, 0x000014f0d4fedbb8, 0x000011c9e5736e50,
            0x000008e375d3b45b, 0x000012d6eadf669d, 0, 0, 0,
        ]),
        Vector([
            0x000009e6d5d3ec89, 0x00000f462904deb3, 0x000018149cd212cc,
            0x0000043794ba8adf, 0x00001c4dc6ea6a2b, 0, 0, 0,
        ]),
        Vector([
            0x00000b01ffca3402, 0x00000f8fa3811228, 0x00000194c53c18c4,
            0x00001b133ff3389d, 0x00000726b8b1740a, 0, 0, 0,
        ]),
        Vector([
            0x00001c69562f80f8, 0x000003fafc33d7fc, 0x000004dfa0586706,
            0x00001864caf5466e, 0x00001f28daebd8ae, 0, 0, 0,
        ]),
        Vector([
            0x000016e57ca31d5f, 0x0000036c990eaba2, 0x000008129ce9d80f,
            0x000019f7ac3d52c1, 0x00001a69c3e2fa63, 0, 0, 0,
        ]),
        Vector([
            0x00001aa27f37f82a, 0x0000087f1aca5a32, 0x0000063416296d87,
            0x00000c96088cefbb, 0x0000136976ba9f10, 0, 0, 0,
        ]),
        Vector([
            0x00001e7344587cb8, 0x000014677e6a96aa, 0x000010808ae90bc6,
            0x000014b0d388aeb6, 0x00001350a166f94a, 0, 0, 0,
        ]),
        Vector([
            0x00001a5f15ac8847, 0x000014e220ed2a50, 0x000019d796a6a980,
            0x00001aa5830e5860, 0x00000a87867328bd, 0, 0, 0,
        ]),
        Vector([
            0x000008f588bbc2b4, 0x0000006ce5cf9546, 0x00001e381e738c61,
            0x00001e330a3864ea, 0x00000500e172d911, 0, 0, 0,
        ]),
        Vector([
            0x000003041898b29f, 0x000002c414020668, 0x0000006a4448949a,
            0x0000112b08c68b98, 0x00001a126ea00db8, 0, 0, 0,
        ]),
        Vector([
            0x00001acc63ce7cc5, 0x00000249b381af77, 0x000003772c146905,
            0x0000130cc26e24af, 0x0000114f0381ac84, 0, 0, 0,
        ]),
        Vector([
            0x00001ac543eb4ea4, 0x00000cc4a0616984, 0x0000140d338f9668,
            0x000006f9ce656655, 0x0000130a9dbf6f44, 0, 0, 0,
        ]),
        Vector([
            0x000005d95c76edd1, 0x000002944af5e630, 0x0000174a1c973f2d,
            0x00001938f3ae9a7d, 0x00001c45cb5f7132, 0, 0, 0,
        ]),
        Vector([
            0x000001063ff3614c, 0x0000019d336dc3ec, 0x0000024472012f8a,
            0x0000194f9730f626, 0x00000875a3ce6cf3, 0, 0, 0,
        ]),
        Vector([
            0x0000075dbf7d4d55, 0x00001343843e6f5e, 0x000003b02245f557,
            0x0000003271dca45f, 0x00000ce09c69845b, 0, 0, 0,
        ]),
        Vector([
            0x0000161803648873, 0x000016a6584dfb4c, 0x00000ce53f452625,
            0x00001a15345198bf, 0x00000da42c64e165, 0, 0, 0,
        ]),
        Vector([
            0x00001541b9d56ef7, 0x000013baa12d1759, 0x0000023574ca2dce,
            0x000013a1e26daee2, 0x0000038972822c03, 0, 0, 0,
        ]),
        Vector([
            0x0000146764b1c1c2, 0x00000e6b78ba19be, 0x000013fc4093de6f,
            0x0000087719528236, 0x00001e97570441ae, 0, 0, 0,
        ]),
        Vector([
            0x00001866b8315bc1, 0x0000044cc78dd817, 0x000002427e54d79f,
            0x00001c6425edc544, 0x00000d4ee3be86b3, 0, 0, 0,
        ]),
        Vector([
            0x0000060b03908f84, 0x0000113f9684f26a, 0x00000b415def101c,
            0x0000030ec5a8fd04, 0x000001c0d247b1f1, 0, 0, 0,
        ]),
        Vector([
            0x0000018cbba78303, 0x00000b98819568f9, 0x00000f7f7516f3b5,
            0x00000b4f2c775065, 0x00000caf5e99054d, 0, 0, 0,
        ]),
        Vector([
            0x000005a0ea537768, 0x00000b1ddf12d537, 0x00000628695955bf,
            0x0000055a7cf1a69b, 0x00001578798cd596, 0, 0, 0,
        ]),
        Vector([
            0x0000170a77443d07, 0x00001f931a306a5d, 0x000001c7e18c731a,
            0x000001ccf5c79a31, 0x00001aff1e8d2586, 0, 0, 0,
        ]),
        Vector([
            0x00001cfbe7674d10, 0x00001d3bebfdf91f, 0x00001f95bbb76aa5,
            0x00000ed4f7397363, 0x000005ed915ff09b, 0, 0, 0,
        ]),
        Vector([
            0x000005339c3182f6, 0x00001db64c7e502c, 0x00001c88d3eb9676,
            0x00000cf33d91da6c, 0x00000eb0fc7e5213, 0, 0, 0,
        ]),
        Vector([
            0x0000053abc14b10b, 0x0000133b5f9e9603, 0x00000bf2cc7068d7,
            0x00001906319a98a6, 0x00000cf562408f0f, 0, 0, 0,
        ]),
        Vector([
            0x00001a26a38911ea, 0x00001d6bb50a1973, 0x000008b5e368c04e,
            0x000006c70c51649e, 0x000003ba34a08d65, 0, 0, 0,
        ]),
        Vector([
            0x00001ef9c00c9e63, 0x00001e62cc923b9b, 0x00001dbb8dfecfb5,
            0x000006b068cf08d5, 0x0000178a5c319160, 0, 0, 0,
        ]),
        Vector([
            0x000018a24082b266, 0x00000cbc7bc19045, 0x00001c4fddba0a24,
            0x00001fcd8e235abc, 0x0000131f63967a3c, 0, 0, 0,
        ]),
        Vector([
            0x000009e7fc9b773c, 0x00000959a7b2043b, 0x0000131ac0bad91a,
            0x000005eacbae663c, 0x0000125bd39b1cee, 0, 0, 0,
        ]),
        Vector([
            0x00000abe462a90c4, 0x00000c455ed2e84a, 0x00001dca8b35d1ad,
            0x00000c5e1d925039, 0x00001c768d7dd294, 0, 0, 0,
        ]),
        Vector([
            0x00000b989b4e3ded, 0x000011948745e5c9, 0x00000c03bf6c20d0,
            0x00001788e6ad7cc5, 0x00000168a8fbbca5, 0, 0, 0,
        ]),
        Vector([
            0x0000079947cea3fa, 0x00001bb33872278c, 0x00001dbd81ab27dc,
            0x0000039bda1239d7, 0x000012b11c4177e4, 0, 0, 0,
        ]),
        Vector([
            0x000019f4fc6f702b, 0x00000ec0697b0d1d, 0x000014bea210ef23,
            0x00001cf13a5701f7, 0x00001e3f2db84c62, 0, 0, 0,
        ]),
        Vector([
            0x00003fffffffff76, 0x00003fffffffff46, 0x00003ffffffffef6,
            0x00003ffffffffe36, 0x00003ffffffffd2e, 0, 0, 0,
        ]),
        Vector([
            0x00003fffffffff5e, 0x00003fffffffff0e, 0x00003ffffffffe7e,
            0x00003ffffffffdf6, 0x00003ffffffffca6, 0, 0, 0,
        ]),
        Vector([
            0x00000cb95ac8075f, 0x000004412ec28537, 0x00001279a0460c02,
            0x000001a803ded4ff, 0x000009e17f80a0f4, 0, 0, 0,
        ]),
        Vector([
            0x000019b738e66a5f, 0x00000bb2a005deab, 0x00001066c54568ba,
            0x00001a737f63f198, 0x000011dfcd3f6e8c, 0, 0, 0,
        ]),
        Vector([
            0x0000123d182c0233, 0x000001346531b6e1, 0x00000d2e872c7452,
            0x00000f7fe3e8e2a4, 0x0000052d6e706f89, 0, 0, 0,
        ]),
        Vector([
            0x0000095915b031a0, 0x000001c462170098, 0x000012dd7651fd34,
            0x0000075d9927646e, 0x00001f76b5c8aecf, 0, 0, 0,
        ]),
        Vector([
            0x00000497b9086bd3, 0x000003dca2aacf66, 0x000014d36f93d106,
            0x0000035b22208c0d, 0x00000b54f5161799, 0, 0, 0,
        ]),
        Vector([
            0x0000035920c1b267, 0x00001185529328bd, 0x00001821be242dc4,
            0x00001d69fecf7f51, 0x000003dcc7ab71ed, 0, 0, 0,
        ]),
        Vector([
            0x00007ffffffffeec, 0x00007ffffffffe8c, 0x00007ffffffffdec,
            0x00007ffffffffc6c, 0x00007ffffffffa5c, 0, 0, 0,
        ]),
        Vector([
            0x00007ffffffffebc, 0x00007ffffffffe1c, 0x00007ffffffffcfc,
            0x00007ffffffffbec, 0x00007ffffffff94c, 0, 0, 0,
        ]),
        Vector([
            0x00001b6b1bea4db1, 0x0000144ecc28b68d, 0x00001d30403861b8,
            0x00000e4a26ddfa4e, 0x00000660a19db5d6, 0, 0, 0,
        ]),
        Vector([
            0x0000166074b41a80, 0x00000792fcae98d2, 0x00001fcf6c14e10d,
            0x0000170501cd2c2f, 0x00000f0657c2d773, 0, 0, 0,
        ]),
        Vector([
            0x00000f818a679857, 0x00000c1e9b094677, 0x0000012109e09924,
            0x00001bcc8f3a3254, 0x00000915832d9c5b, 0, 0, 0,
        ]),
        Vector([
            0x000005f0c8ce8534, 0x00001ef0c6e547d9, 0x00001dfdf57494c0,
            0x00001c62ba9c6a91, 0x0000113e869e6064, 0, 0, 0,
        ]),
        Vector([
            0x00001377726fc4e4, 0x0000084801c6d361, 0x00000fab08291d0c,
            0x00000eaec89eb16e, 0x000004a328ad8b83, 0, 0, 0,
        ]),
        Vector([
            0x00000dd2e83d9ec8, 0x000000e7da12b686, 0x00000454efaf64f9,
            0x00000943c360a695, 0x00000f25cdb69a26, 0, 0, 0,
        ]),
        Vector([
            0x000001ccd59ea8ed, 0x00001e9d43a779a5, 0x00001a207d9461c0,
            0x00000c4ef76bd84a, 0x000000ada5db3dc2, 0, 0, 0,
        ]),
        Vector([
            0x000014b130f79b40, 0x000005e9c079a18f, 0x000014f6108d6bf3,
            0x000006cce6903f7d, 0x000005af014f8591, 0, 0, 0,
        ]),
        Vector([
            0x0000194c35d79282, 0x000016b076535316, 0x0000165a257d2486,
            0x00000f9ba6e42179, 0x0000108a2ac3e865, 0, 0, 0,
        ]),
        Vector([
            0x0000015e442fd827, 0x00000cd4bad513a9, 0x00000a9c99534b4d,
            0x00000903d6d0cd96, 0x0000007358509cf1, 0, 0, 0,
        ]),
        Vector([
            0x000013a369eb29ec, 0x00000caacbb712e4, 0x0000099ae52c5107,
            0x000015a0585c5463, 0x000001599a57cca9, 0, 0, 0,
        ]),
        Vector([
            0x000003cf10950b80, 0x00000c0f6a28ea92, 0x00000509cfba70fb,
            0x00000eb485d0f866, 0x000007ca007f90a8, 0, 0, 0,
        ]),
        Vector([
            0x000003aab1db7aad, 0x00000bc243549ffc, 0x00000ecc7b7d539f,
            0x0000036d1ed32b4e, 0x000014f79806b0bc, 0, 0, 0,
        ]),
        Vector([
            0x000009cf92af9116, 0x00001c18ce8cef71, 0x00001d26e11eb212,
            0x00001f8eac478f66, 0x00000850380489c9, 0, 0, 0,
        ]),
        Vector([
            0x0000bffffffffe62, 0x0000bffffffffdd2, 0x0000bffffffffce2,
            0x0000bffffffffaa2, 0x0000bffffffff78a, 0, 0, 0,
        ]),
        Vector([
            0x0000bffffffffe1a, 0x0000bffffffffd2a, 0x0000bffffffffb7a,
            0x0000bffffffff9e2, 0x0000bffffffff5f2, 0, 0, 0,
        ]),
        Vector([
            0x00001082ffaf4e03, 0x0000175775419b3c, 0x0000025f27da2526,
            0x0000189cdfecd55e, 0x00000aba150a2e0f, 0, 0, 0,
        ]),
        Vector([
            0x00000a9e014741c5, 0x000005f87a4dc3fa, 0x0000074f70849a89,
            0x00000497306feaaa, 0x00000ebd4861c6b2, 0, 0, 0,
        ]),
        Vector([
            0x000012583af4ac31, 0x00000522e5960173, 0x00001c1beb5ec3d4,
            0x000016f3825bfc94, 0x0000179ea5d47849, 0, 0, 0,
        ]),
        Vector([
            0x000007f3bed3f490, 0x00000cbea82f874b, 0x0000194e213e23ea,
            0x000002e10cd3681b, 0x00001d1e3217ee98, 0, 0, 0,
        ]),
        Vector([
            0x00009ffffffffea7, 0x00009ffffffffe2f, 0x00009ffffffffd67,
            0x00009ffffffffb87, 0x00009ffffffff8f3, 0, 0, 0,
        ]),
        Vector([
            0x00009ffffffffe6b, 0x00009ffffffffda3, 0x00009ffffffffc3b,
            0x00009ffffffffae7, 0x00009ffffffff79f, 0, 0, 0,
        ]),
        Vector([
            0x00005fffffffff31, 0x00005ffffffffee9, 0x00005ffffffffe71,
            0x00005ffffffffd51, 0x00005ffffffffbc5, 0, 0, 0,
        ]),
        Vector([
            0x00005fffffffff0d, 0x00005ffffffffe95, 0x00005ffffffffdbd,
            0x00005ffffffffcf1, 0x00005ffffffffaf9, 0, 0, 0,
        ]),
        Vector([
            0x00001cff2eff1893, 0x00001e06ec01bb1e, 0x000004b39859532c,
            0x00000aa04c3fca7d, 0x0000103eeddbf9af, 0, 0, 0,
        ]),
        Vector([
            0x000000687ba3eb00, 0x0000017c75db35be, 0x00001f089e689443,
            0x000019389145148f, 0x00001cad5dfe17b5, 0, 0, 0,
        ]),
        Vector([
            0x000017914362cee5, 0x0000186fd88ee3f1, 0x0000188c9e2b9df9,
            0x00000576c85e9f36, 0x0000052747140766, 0, 0, 0,
        ]),
        Vector([
            0x00001f8b3e9ab7a2, 0x00000663c1b8f94a, 0x000011cbcce43bbb,
            0x00001cfeb8650fc9, 0x00000a8437e52076, 0, 0, 0,
        ]),
        Vector([
            0x00000c6252e59855, 0x00000ead13fc8847, 0x00000a3575d158bf,
            0x00001cda8144f5dc, 0x000010059c5d1f62, 0, 0, 0,
        ]),
        Vector([
            0x00001b5e866f700a, 0x00000a1a92a0c7ea, 0x000004575eaee8ac,
            0x00000140b184d79a, 0x000006a45e436a76, 0, 0, 0,
        ]),
        Vector([
            0x0000012e4e82db4a, 0x0000092e91aa3bbc, 0x000002fd69f61ab1,
            0x000005765700890d, 0x00001ddf52d8b478, 0, 0, 0,
        ]),
        Vector([
            0x0000001743245b73, 0x0000132d5a77eec9, 0x00001aedbbb35ff9,
            0x000004a8e872fa74, 0x000013fd8ee5e062, 0, 0, 0,
        ]),
        Vector([
            0x00001a7f001ae5ba, 0x000018382e3f768f, 0x00001f359d61f319,
            0x000002766006633f, 0x00001c6ca3a74492, 0, 0, 0,
        ]),
        Vector([
            0x000011cb54e83f33, 0x00001e0281e61389, 0x00001d902fd3cbbc,
            0x000013cd9a855bc4, 0x0000106b928a11fc, 0, 0, 0,
        ]),
        Vector([
            0x0000048d41ae712e, 0x00001e49b378a9d2, 0x00000bf6b18b13b6,
            0x0000030429e1562d, 0x000002cb1e0e821a, 0, 0, 0,
        ]),
        Vector([
            0x000012aec064039a, 0x00001bc0729ad26e, 0x00000ce5f4eb48dc,
            0x000009b4fbb987a0, 0x0000164b44a2aecb, 0, 0, 0,
        ]),
        Vector([
            0x00001b00f66db2f8, 0x00000dea2b524472, 0x000008aae5f10771,
            0x0000145af07d3e39, 0x000001473b572a7c, 0, 0, 0,
        ]),
        Vector([
            0x00001ce4c9085cf9, 0x000018021a34027c, 0x000019ec29e2bb28,
            0x000011e71e196c12, 0x00001dcb357dfaab, 0, 0, 0,
        ]),
        Vector([
            0x000004ff09924cc3, 0x00001215d4adbb31, 0x000017551a0ef80a,
            0x00000ba50f82c0e2, 0x00001eb8c4a8d41b, 0, 0, 0,
        ]),
        Vector([
            0x0000031b36f7a2b6, 0x000007fde5cbfd0b, 0x00000613d61d4417,
            0x00000e18e1e692e9, 0x00000234ca8203a8, 0, 0, 0,
        ]),
        Vector([
            0x00001b6846f793e8, 0x00001c235d55303d, 0x00000b2c906c2e75,
            0x00001ca4dddf730e, 0x000014ab0ae9e6fe, 0, 0, 0,
        ]),
        Vector([
            0x00001ca6df3e4d48, 0x00000e7aad6cd6ca, 0x000007de41dbd17b,
            0x0000029601307faa, 0x00001c2338548c66, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0x00001fffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0x00001fffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0x0000000000000169, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0x00000000000001ad, 0, 0, 0,
        ]),
        Vector([
            0x00001cda66426c36, 0x000005ce450425ac, 0x0000117e6a00503c,
            0x00000ffd357ffa27, 0x00001080b614d0df, 0, 0, 0,
        ]),
        Vector([
            0x0000126cfc049dd4, 0x00001bc169e5b967, 0x00000372242df817,
            0x00001608f366c61f, 0x000001c9a6aac5a8, 0, 0, 0,
        ]),
        Vector([
            0x00001df7fe2cc338, 0x00000971e1544335, 0x00000b5e6e500584,
            0x00000e1953559ecd, 0x00001074dcad2cf8, 0, 0, 0,
        ]),
        Vector([
            0x000001bed3ef5f36, 0x0000174edc12c438, 0x0000074ee3cc9974,
            0x00000e36d37c5c08, 0x00000cf6ba4f8531, 0, 0, 0,
        ]),
        Vector([0x000bb12cea440a0a; 8]),
        Vector([0x000fcc6696694a7f; 8]),
        Vector([0x0008a01e3cc860d2; 8]),
        Vector([0x000029b56b00257b; 8]),
        Vector([0x00053af049aa1919; 8]),
        Vector([0x00077f0078073a3f; 8]),
        Vector([0x000d904b97f4f20f; 8]),
        Vector([0x000068458b805db4; 8]),
        Vector([5; 8]),
        Vector([0x00000000000000c4; 8]),
        Vector([0x000014dab58012be; 8]),
        Vector([0x000227698addfafb; 8]),
        Vector([0x000819ccb4cb5ac0; 8]),
        Vector([0x0003aff0e19bcf96; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000989c35f660f0f; 8]),
        Vector([0x0007b299e19defbf; 8]),
        Vector([0x0004f02d5b2c913c; 8]),
        Vector([0x00003e9020803839; 8]),
        Vector([4; 8]),
        Vector([0x000dd89675220505; 8]),
        Vector([0x0007e6334b34a53f; 8]),
        Vector([0x000c500f1e643069; 8]),
        Vector([0x000014dab58012bd; 8]),
        Vector([0x0009f3ef16a50033; 8]),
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
vmovdqa64 zmm31, [rcx+64]
vmovdqa64 zmm30, [rcx+0]
vmovdqa64 zmm29, [rcx+128]
vmovdqa64 zmm28, [rcx+192]
vmovdqa64 zmm27, [rcx+256]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm30, [rdi+rax+0]
vmovdqa64 zmm1, [rsi+rax+0]
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm1, zmm31
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm29
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, zmm28
vpmadd52luq zmm0, zmm1, zmm27
vmovdqa64 [rsi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm30, [rdi+rax+0]
vmovdqa64 zmm1, [rsi+rax+0]
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm1, zmm31
vpsraq zmm1, zmm1, 52
vpaddq zmm3, zmm30, [rdi+rax+128]
vmovdqa64 zmm4, [rsi+rax+128]
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm4, zmm31
vpsraq zmm4, zmm4, 52
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm3, zmm4
vpmadd52huq zmm0, zmm2, zmm29
vpmadd52huq zmm1, zmm5, zmm29
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 45
vpandq zmm1, zmm1, zmm28
vpmadd52luq zmm0, zmm2, zmm27
vpmadd52luq zmm1, zmm3, zmm27
vmovdqa64 [rsi+rax+0], zmm0
vmovdqa64 [rsi+rax+128], zmm1
add eax, 256; cmp eax, edx; jne 2b
3:
vmovdqa64 zmm31, [rcx+384]
vmovdqa64 zmm30, [rcx+448]
vmovdqa64 zmm29, [rcx+512]
vmovdqa64 zmm28, [rcx+576]
vmovdqa64 zmm27, [rcx+640]
vmovdqa64 zmm26, [rcx+704]
vmovdqa64 zmm25, [rcx+192]
vmovdqa64 zmm24, [rcx+320]
vmovdqa64 zmm23, [rcx+768]
vmovdqa64 zmm22, [rcx+832]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm24, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+0]
vmovdqa64 zmm4, [rsi+rax+64]
vpmadd52luq zmm4, zmm1, zmm31
vpmadd52huq zmm0, zmm1, zmm31
vpbroadcastq zmm1, [rsi+rax+24]
vpmadd52luq zmm2, zmm1, zmm28
vpmadd52huq zmm3, zmm1, zmm28
vpbroadcastq zmm1, [rsi+rax+16]
vpmadd52luq zmm4, zmm1, zmm29
vpmadd52huq zmm0, zmm1, zmm29
vpbroadcastq zmm1, [rsi+rax+32]
vpmadd52luq zmm4, zmm1, zmm27
vpmadd52huq zmm0, zmm1, zmm27
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm26
vpmadd52luq zmm2, zmm1, zmm26
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm23
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, zmm25
vpmadd52luq zmm0, zmm1, zmm22
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm24, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm24, [rdi+rax+192]
vpbroadcastq zmm4, [rsi+rax+136]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm4, zmm30
vpmadd52huq zmm6, zmm4, zmm30
vpbroadcastq zmm4, [rsi+rax+0]
vmovdqa64 zmm7, [rsi+rax+64]
vpmadd52luq zmm7, zmm4, zmm31
vpmadd52huq zmm0, zmm4, zmm31
vpbroadcastq zmm4, [rsi+rax+128]
vmovdqa64 zmm8, [rsi+rax+192]
vpmadd52luq zmm8, zmm4, zmm31
vpmadd52huq zmm1, zmm4, zmm31
vpbroadcastq zmm4, [rsi+rax+24]
vpmadd52luq zmm2, zmm4, zmm28
vpmadd52huq zmm3, zmm4, zmm28
vpbroadcastq zmm4, [rsi+rax+152]
vpmadd52luq zmm5, zmm4, zmm28
vpmadd52huq zmm6, zmm4, zmm28
vpbroadcastq zmm4, [rsi+rax+16]
vpmadd52luq zmm7, zmm4, zmm29
vpmadd52huq zmm0, zmm4, zmm29
vpbroadcastq zmm4, [rsi+rax+144]
vpmadd52luq zmm8, zmm4, zmm29
vpmadd52huq zmm1, zmm4, zmm29
vpbroadcastq zmm4, [rsi+rax+32]
vpmadd52luq zmm7, zmm4, zmm27
vpmadd52huq zmm0, zmm4, zmm27
vpbroadcastq zmm4, [rsi+rax+160]
vpmadd52luq zmm8, zmm4, zmm27
vpmadd52huq zmm1, zmm4, zmm27
vpaddq zmm2, zmm7, zmm2
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm8, zmm5
vpaddq zmm1, zmm1, zmm6
vmovdqa64 zmm4, zmm26
vpmadd52luq zmm4, zmm2, zmm26
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm26
vpmadd52luq zmm5, zmm3, zmm26
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm23
vpmadd52huq zmm1, zmm5, zmm23
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm25
vpsrlq zmm3, zmm1, 45
vpandq zmm1, zmm1, zmm25
vpmadd52luq zmm0, zmm2, zmm22
vpmadd52luq zmm1, zmm3, zmm22
vmovdqa64 [rsi+rax+64], zmm0
vmovdqa64 [rsi+rax+192], zmm1
add eax, 256; cmp eax, edx; jne 2b
3:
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
vmovdqa64 zmm31, [rcx+64]
vmovdqa64 zmm30, [rcx+768]
vmovdqa64 zmm29, [rcx+896]
vmovdqa64 zmm28, [rcx+1024]
vmovdqa64 zmm27, [rcx+1088]
vmovdqa64 zmm26, [rcx+1152]
vmovdqa64 zmm25, [rcx+1216]
vmovdqa64 zmm24, [rcx+1280]
vmovdqa64 zmm23, [rcx+128]
vmovdqa64 zmm22, [rcx+192]
vmovdqa64 zmm21, [rcx+256]
vmovdqa64 zmm20, [rcx+960]
vmovdqa64 zmm19, [rcx+1344]
vmovdqa64 zmm18, [rcx+1408]
vmovdqa64 zmm17, [rcx+1472]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm20, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpsubq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm18
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm17
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpaddq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpsrlq zmm0, zmm0, 45
vpsubq zmm1, zmm7, zmm6
vpmadd52luq zmm4, zmm0, zmm19
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm2, zmm4
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm0, zmm0, zmm2
vpmadd52huq zmm0, zmm3, zmm23
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm0, zmm2, zmm21
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm20, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpsubq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm18
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm17
vpbroadcastq zmm6, [rsi+rax+192]
vpsubq zmm8, zmm20, zmm6
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm10, zmm29
vpmadd52luq zmm9, zmm6, zmm28
vpmadd52huq zmm10, zmm6, zmm28
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpaddq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+200]
vpsubq zmm8, zmm8, zmm1
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+208]
vpsubq zmm8, zmm8, zmm1
vpmadd52luq zmm9, zmm1, zmm26
vpmadd52huq zmm10, zmm1, zmm26
vpsrlq zmm0, zmm0, 45
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpaddq zmm6, zmm8, zmm6
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm4, zmm0, zmm19
vpxord zmm0, zmm0, zmm0
vmovdqa64 zmm5, [rsi+rax+192]
vpmadd52luq zmm0, zmm5, zmm18
vpbroadcastq zmm7, [rsi+rax+224]
vpmadd52luq zmm9, zmm7, zmm24
vpmadd52huq zmm10, zmm7, zmm24
vpsubq zmm6, zmm6, zmm7
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm5, zmm17
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm4, zmm6, 45
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm0, zmm30
vpaddq zmm0, zmm10, zmm12
vmovdqa64 zmm6, zmm31
vpmadd52luq zmm6, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpmadd52luq zmm11, zmm4, zmm19
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm7, zmm5
vpmadd52huq zmm2, zmm6, zmm23
vpaddq zmm4, zmm9, zmm11
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm4, zmm31
vpsraq zmm4, zmm4, 52
vpsrlq zmm6, zmm2, 45
vpandq zmm2, zmm2, zmm22
vpaddq zmm0, zmm0, zmm4
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm0, zmm5, zmm23
vpsrlq zmm4, zmm0, 45
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm0, zmm4, zmm21
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+192], zmm3
vmovdqa64 [rdi+rax+128], zmm0
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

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
vmovdqa64 zmm2, [rcx+10432]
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
vmovdqa64 zmm9, [rcx+10496]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+10368]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm8
vpmadd52huq zmm9, zmm11, zmm7
vpsraq zmm0, zmm2, 52
vpmadd52huq zmm10, zmm13, zmm7
vpmadd52luq zmm3, zmm11, zmm1
vpmadd52huq zmm4, zmm11, zmm1
vpmadd52huq zmm6, zmm11, zmm5
vpmadd52luq zmm9, zmm11, zmm8
vpmadd52luq zmm10, zmm13, zmm8
vmovdqa64 zmm2, [rdx+192]
vpmadd52huq zmm12, zmm2, zmm7
vpaddq zmm0, zmm3, zmm0
vpxord zmm3, zmm3, zmm3
vpmadd52huq zmm3, zmm2, zmm8
vpmadd52luq zmm4, zmm11, zmm5
vpmadd52luq zmm6, zmm11, zmm7
vmovdqa64 zmm11, [rcx+10304]
vpmadd52huq zmm9, zmm15, zmm11
vmovdqa64 zmm16, [rcx+10112]
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52luq zmm12, zmm2, zmm8
vmovdqa64 zmm8, [rcx+10176]
vpmadd52huq zmm4, zmm15, zmm8
vmovdqa64 zmm17, [rcx+10240]
vpmadd52huq zmm6, zmm15, zmm17
vpmadd52huq zmm9, zmm13, zmm5
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm4, zmm15, zmm17
vpmadd52luq zmm6, zmm15, zmm11
vpmadd52luq zmm9, zmm13, zmm7
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm4, zmm13, zmm1
vpmadd52huq zmm6, zmm13, zmm1
vpmadd52huq zmm9, zmm15, zmm17
vpmadd52huq zmm10, zmm15, zmm11
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm13, zmm5
vpmadd52luq zmm9, zmm15, zmm11
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52huq zmm10, zmm2, zmm5
vpmadd52huq zmm6, zmm15, zmm8
vpmadd52huq zmm9, zmm2, zmm1
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm10, zmm2, zmm7
vpmadd52luq zmm6, zmm15, zmm17
vpmadd52luq zmm9, zmm2, zmm5
vmovdqa64 zmm4, zmm14
vpmadd52luq zmm4, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52huq zmm9, zmm4, zmm8
vpmadd52huq zmm10, zmm4, zmm17
vpmadd52huq zmm12, zmm4, zmm11
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm9, zmm4, zmm17
vpmadd52huq zmm0, zmm4, zmm16
vpmadd52luq zmm10, zmm4, zmm11
vpmadd52luq zmm0, zmm4, zmm8
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm9, zmm0
vpmadd52huq zmm10, zmm1, zmm8
vpmadd52huq zmm0, zmm1, zmm16
vpmadd52huq zmm12, zmm1, zmm17
vpmadd52huq zmm3, zmm1, zmm11
vpmadd52luq zmm10, zmm1, zmm17
vpmadd52luq zmm0, zmm1, zmm8
vpmadd52luq zmm12, zmm1, zmm11
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+9728]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [rdi+128], zmm0
vmovdqa64 [rdi+192], zmm1
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, divide, extend, multiply, rt};
        type Element = rt::Digits<rt::backend::SideBySide<rt::backend::Ifma, 4>, 16>;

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

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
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
        /// 63 products in 3 steps, and 17 reductions in 3.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            50, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+512]
vmovdqa64 zmm8, [r10+rax+640]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+640]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r10+rax+128]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r10+rax+512]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+1408], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+256], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+1920], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+1792], zmm0
vmovdqa64 [r8+rax+768], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r10+rax+384]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+512]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+640]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+1280]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+1536]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+1408]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 13, 20
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+1664]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r10+rax+0]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+2176], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 7, 18
vmovdqa64 zmm10, [r8+rax+1792]
add_product 11, 12, 10, 14
add_product 2, 3, 17, 20
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+1920]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r10+rax+128]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 7, 21
add_product 2, 3, 10, 20
vmovdqa64 zmm8, [r10+rax+256]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2048]; mov edx, 384; call {extend}
lea rsi, [r8+2432]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+128]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+256]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 0, 10
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+2048]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+2176]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+2304]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 42 products in 3 steps, and 15 reductions in 3.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            42, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm4, [r9+rax+640]
vpsllq zmm5, zmm4, 1
product 6, 7, 4, 4
vmovdqa64 zmm8, [r9+rax+128]
product 9, 10, 8, 1
vmovdqa64 zmm1, [r9+rax+512]
product 11, 12, 1, 5
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 8, 4
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 5, 6, 0, 4
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+256], zmm12
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm5
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+640], 1
vpsllq zmm6, zmm0, 1
product 7, 8, 0, 4
vmovdqa64 zmm9, [r8+rax+1024]
vmovdqa64 zmm10, [rcx+rax+1536]
add_product 1, 2, 9, 10
product 10, 11, 0, 5
vmovdqa64 zmm0, [r9+rax+0]
product 12, 13, 0, 6
vmovdqa64 zmm14, [rcx+rax+1792]
add_product 7, 8, 9, 14
vmovdqa64 zmm14, [r8+rax+1152]
vmovdqa64 zmm15, [rcx+rax+1664]
add_product 1, 2, 14, 15
add_product 10, 11, 3, 3
vmovdqa64 zmm3, [r8+rax+1280]
vmovdqa64 zmm15, [rcx+rax+2432]
add_product 12, 13, 3, 15
vmovdqa64 zmm15, [rcx+rax+1920]
add_product 7, 8, 14, 15
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 0, 4
vmovdqa64 zmm15, [rcx+rax+2048]
add_product 10, 11, 9, 15
vmovdqa64 zmm9, [r8+rax+1408]
vmovdqa64 zmm15, [rcx+rax+2560]
add_product 12, 13, 9, 15
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+128], zmm8
product 7, 8, 0, 5
vmovdqa64 zmm0, [r9+rax+128]
add_product 1, 2, 0, 6
vmovdqa64 zmm5, [rcx+rax+2176]
add_product 10, 11, 5, 14
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm5, [r9+rax+256]
add_product 7, 8, 5, 6
vmovdqa64 zmm5, [rcx+rax+2688]
add_product 1, 2, 3, 5
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+256], zmm11
add_product 7, 8, 0, 4
vmovdqa64 zmm0, [rcx+rax+2816]
add_product 1, 2, 9, 0
vmovdqa64 zmm0, [rcx+rax+2944]
add_product 7, 8, 3, 0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 zmm0, [rcx+rax+3072]
add_product 7, 8, 9, 0
vmovdqa64 [r8+rax+2176], zmm7
vmovdqa64 [r8+rax+640], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+1536]; mov edx, 384; call {extend}
lea rsi, [r8+1920]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+128]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+256], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+768]
vmovdqa64 zmm8, [rcx+rax+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 6, 7, 4, 0
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rax+1920]
add_product 6, 7, 0, 3
vmovdqa64 zmm3, [r8+rax+1536]
vmovdqa64 zmm5, [rcx+rax+2304]
add_product 1, 2, 3, 5
vmovdqa64 zmm3, [rcx+rax+2048]
add_product 8, 9, 4, 3
vmovdqa64 zmm3, [r8+rax+1664]
add_product 6, 7, 3, 5
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm0, [r8+rax+1792]
add_product 8, 9, 0, 5
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 14 products in 1 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+3200]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+3584]
product 4, 5, 0, 1
vmovdqa64 zmm1, [rcx+rax+3840]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+4096]
product 8, 9, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm10, [rcx+rax+3328]
add_product 2, 3, 1, 10
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm10, [rcx+rax+3712]
add_product 4, 5, 1, 10
vmovdqa64 zmm10, [rcx+rax+3968]
add_product 6, 7, 1, 10
vmovdqa64 zmm10, [r9+rax+384]
vmovdqa64 zmm11, [rcx+rax+4224]
add_product 8, 9, 10, 11
vmovdqa64 zmm10, [rcx+rax+3456]
add_product 2, 3, 1, 10
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [rcx+rax+4480]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm1, [r9+rax+640]
vmovdqa64 zmm6, [rcx+rax+4352]
add_product 8, 9, 1, 6
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+4736]
product 3, 6, 0, 2
vmovdqa64 zmm0, [rcx+rax+4608]
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [rcx+rax+4864]
add_product 3, 6, 1, 0
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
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
        /// 0 products in 1 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            0, ["r9" = a.as_mut_ptr()],
                            r"
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm1, zmm0, [r9+rax+384]
vpsubq zmm2, zmm0, [r9+rax+512]
vpsubq zmm0, zmm0, [r9+rax+640]
vmovdqa64 [r9+rax+384], zmm1
vmovdqa64 [r9+rax+512], zmm2
vmovdqa64 [r9+rax+640], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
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
                            36, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1408], 2
vmovdqa64 zmm9, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+896]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1536]; mov edx, 384; call {extend}
lea rsi, [r8+1920]; lea rdi, [r9+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1792]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+768]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+1664]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 211 products in 5 steps, and 58 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            166, ["r9" = p.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r9+rax+128]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+640]
vmovdqa64 zmm4, [r9+rax+256]
vpaddq zmm5, zmm3, zmm4
vpsllq zmm6, zmm0, 1
product 7, 8, 3, 3
vpsllq zmm9, zmm1, 1
vpsllq zmm2, zmm2, 1
product 10, 11, 5, 5
product 12, 13, 3, 6
product 6, 14, 5, 2
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+384], zmm8
product 2, 5, 4, 9
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 7, 8, 4, 4
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+0], zmm14
vmovdqa64 zmm6, [r9+rax+896]
vpaddq zmm0, zmm0, zmm6
vmovdqa64 zmm9, [r9+rax+1024]
vpaddq zmm3, zmm3, zmm9
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+512], zmm5
vpsllq zmm2, zmm6, 1
product 5, 10, 9, 9
vpsllq zmm0, zmm0, 1
vmovdqa64 [r8+rax+2944], zmm7
vmovdqa64 [r8+rax+640], zmm8
product 7, 8, 3, 3
product 11, 12, 9, 2
product 2, 13, 3, 0
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+1152], zmm10
vpaddq zmm0, zmm1, zmm6
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+3200], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+3328], zmm11
vmovdqa64 [r8+rax+1024], zmm12
vpsllq zmm0, zmm0, 1
product 3, 4, 1, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+768], zmm13
product 2, 5, 1, 0
vmovdqa64 [r8+rax+3712], zmm3
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1280], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2304]; call {extend}
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [rcx+rax+4992]
vpsubq zmm6, zmm5, zmm0
vpsubq zmm7, zmm0, zmm3
vmovdqa64 zmm8, [r9+rax+640]
vpsubq zmm9, zmm5, zmm8
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 10
product 13, 14, 4, 0
vmovdqa64 zmm15, [r8+rax+2560]
vmovdqa64 zmm16, [rcx+rax+1536]
add_product 1, 2, 15, 16
vpaddq zmm7, zmm8, zmm7
product 17, 18, 0, 6
vmovdqa64 zmm6, [r8+rax+2816]
add_product 11, 12, 6, 16
vmovdqa64 zmm19, [rcx+rax+1792]
add_product 13, 14, 15, 19
vmovdqa64 zmm20, [r8+rax+2688]
vmovdqa64 zmm21, [rcx+rax+1664]
add_product 1, 2, 20, 21
vpaddq zmm7, zmm7, zmm5
add_product 17, 18, 0, 4
vmovdqa64 zmm22, [r8+rax+2944]
add_product 11, 12, 22, 21
vmovdqa64 zmm23, [rcx+rax+1920]
add_product 13, 14, 20, 23
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 zmm24, [r9+rax+128]
vpsllq zmm25, zmm24, 1
vpsubq zmm26, zmm5, zmm10
add_product 17, 18, 7, 7
vmovdqa64 [r8+rax+4608], zmm11
vmovdqa64 [r8+rax+768], zmm12
product 7, 27, 25, 10
vmovdqa64 [r8+rax+5888], zmm13
vmovdqa64 [r8+rax+2048], zmm14
vpsubq zmm28, zmm10, zmm24
vmovdqa64 zmm29, [r9+rax+256]
vpsubq zmm30, zmm5, zmm29
vmovdqa64 [r8+9728], zmm14
product 31, 14, 10, 26
add_product 17, 18, 8, 4
add_product 7, 27, 6, 19
vpaddq zmm4, zmm29, zmm28
vpaddq zmm26, zmm10, zmm0
vpaddq zmm28, zmm24, zmm3
vpaddq zmm24, zmm29, zmm8
add_product 31, 14, 10, 25
add_product 17, 18, 8, 9
add_product 7, 27, 22, 23
vpaddq zmm4, zmm4, zmm5
product 9, 10, 26, 26
vpsllq zmm8, zmm28, 1
vmovdqa64 zmm3, [rcx+rax+5504]
vpsubq zmm0, zmm3, zmm26
vpsubq zmm28, zmm26, zmm28
vmovdqa64 zmm5, [rcx+rax+2048]
add_product 17, 18, 15, 5
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+896], zmm27
add_product 31, 14, 4, 4
vmovdqa64 zmm4, [r8+rax+2304]
add_product 9, 10, 4, 16
vmovdqa64 [r8+9792], zmm27
product 15, 27, 8, 26
vmovdqa64 [r8+9856], zmm7
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 17, 18, 7, 20
add_product 31, 14, 29, 25
vmovdqa64 zmm20, [r8+rax+2432]
add_product 9, 10, 20, 21
add_product 15, 27, 4, 19
vmovdqa64 [r8+rax+6016], zmm17
vmovdqa64 [r8+rax+2176], zmm18
vpaddq zmm25, zmm24, zmm28
vpsubq zmm28, zmm3, zmm24
add_product 31, 14, 29, 30
vpsubq zmm9, zmm9, zmm1
vpsubq zmm10, zmm10, zmm2
vpaddq zmm25, zmm25, zmm3
product 30, 29, 26, 0
add_product 15, 27, 20, 23
vpsubq zmm0, zmm9, zmm11
add_product 31, 14, 6, 5
vpsubq zmm6, zmm10, zmm12
vmovdqa64 zmm9, [r9+rax+768]
vmovdqa64 [r8+9920], zmm12
product 10, 12, 9, 9
vmovdqa64 [r8+rax+3840], zmm0
add_product 30, 29, 26, 8
vmovdqa64 [r8+rax+0], zmm6
vpsubq zmm0, zmm15, zmm13
add_product 31, 14, 7, 22
vmovdqa64 zmm6, [r8+9728]
vpsubq zmm15, zmm27, zmm6
vmovdqa64 zmm22, [r8+rax+3328]
add_product 10, 12, 22, 16
vmovdqa64 zmm26, [r8+9856]
vpsubq zmm0, zmm0, zmm26
add_product 30, 29, 25, 25
vmovdqa64 zmm25, [r8+9792]
vpsubq zmm15, zmm15, zmm25
vmovdqa64 zmm27, [r9+rax+896]
vpsllq zmm25, zmm27, 1
vmovdqa64 [r8+rax+4864], zmm31
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+3968], zmm0
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm26, zmm0, zmm9
vmovdqa64 [r8+9984], zmm11
vpsubq zmm11, zmm9, zmm27
vmovdqa64 zmm6, [r8+rax+3456]
add_product 10, 12, 6, 21
vmovdqa64 [r8+rax+128], zmm15
add_product 30, 29, 24, 8
product 8, 15, 25, 9
vmovdqa64 [r8+10048], zmm13
vmovdqa64 zmm13, [r9+rax+1024]
vpaddq zmm11, zmm11, zmm13
vmovdqa64 [r8+10112], zmm2
vpsubq zmm2, zmm0, zmm13
vmovdqa64 [r8+10176], zmm1
vmovdqa64 [r8+10240], zmm2
product 1, 2, 9, 26
vmovdqa64 [r8+rax+4992], zmm10
vmovdqa64 [r8+rax+1152], zmm12
add_product 30, 29, 24, 28
add_product 8, 15, 22, 19
vpaddq zmm0, zmm11, zmm0
vpaddq zmm11, zmm9, [r9+rax+384]
add_product 1, 2, 9, 25
vpaddq zmm24, zmm27, [r9+rax+512]
vpaddq zmm26, zmm13, [r9+rax+640]
add_product 30, 29, 4, 5
add_product 8, 15, 6, 23
product 4, 28, 11, 11
add_product 1, 2, 0, 0
add_product 30, 29, 7, 20
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+1280], zmm15
vpsllq zmm0, zmm24, 1
vpsubq zmm20, zmm3, zmm11
vmovdqa64 [r8+10304], zmm15
vmovdqa64 zmm15, [r8+rax+3072]
add_product 4, 28, 15, 16
add_product 1, 2, 13, 25
vpsubq zmm25, zmm30, zmm17
vpsubq zmm29, zmm29, zmm18
vmovdqa64 [r8+10368], zmm18
product 30, 18, 0, 11
vpsubq zmm24, zmm11, zmm24
vmovdqa64 [r8+10432], zmm17
vpsubq zmm17, zmm3, zmm26
vpsubq zmm25, zmm25, zmm31
vpsubq zmm29, zmm29, zmm14
vmovdqa64 [r8+10496], zmm14
vmovdqa64 zmm14, [r8+rax+3200]
add_product 4, 28, 14, 21
vmovdqa64 [r8+10560], zmm31
vmovdqa64 zmm31, [r8+10240]
add_product 1, 2, 13, 31
vmovdqa64 [r8+rax+4096], zmm25
vmovdqa64 [r8+rax+256], zmm29
add_product 30, 18, 15, 19
vpaddq zmm24, zmm26, zmm24
product 25, 29, 11, 20
vpsubq zmm4, zmm4, [r8+10176]
add_product 1, 2, 22, 5
vpsubq zmm20, zmm28, [r8+10112]
vpaddq zmm22, zmm24, zmm3
add_product 30, 18, 14, 23
vpsubq zmm4, zmm4, zmm10
add_product 25, 29, 11, 0
vpsubq zmm11, zmm20, zmm12
add_product 1, 2, 7, 6
vmovdqa64 [r8+rax+4224], zmm4
vpaddq zmm4, zmm9, [r9+rax+0]
vpsubq zmm6, zmm30, [r8+10048]
vmovdqa64 [r8+rax+384], zmm11
vpsubq zmm9, zmm18, [r8+9728]
vpaddq zmm11, zmm27, [r9+rax+128]
vpaddq zmm13, zmm13, [r9+rax+256]
add_product 25, 29, 22, 22
vpsubq zmm6, zmm6, zmm8
vmovdqa64 [r8+rax+5248], zmm1
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 zmm18, [r8+10304]
vpsubq zmm9, zmm9, zmm18
product 20, 22, 4, 4
vmovdqa64 [r8+rax+4352], zmm6
vpsllq zmm6, zmm11, 1
vpsubq zmm24, zmm3, zmm4
vmovdqa64 [r8+rax+512], zmm9
add_product 25, 29, 26, 0
vpsubq zmm0, zmm4, zmm11
product 9, 11, 6, 4
vmovdqa64 zmm27, [r8+rax+3584]
add_product 20, 22, 27, 16
vpaddq zmm0, zmm13, zmm0
vpsubq zmm16, zmm3, zmm13
product 28, 30, 4, 24
add_product 25, 29, 26, 17
add_product 9, 11, 27, 19
vmovdqa64 zmm17, [r8+rax+3712]
add_product 20, 22, 17, 21
vpaddq zmm0, zmm0, zmm3
add_product 28, 30, 4, 6
add_product 25, 29, 15, 5
add_product 9, 11, 17, 23
vpsubq zmm3, zmm20, [r8+9984]
vpsubq zmm4, zmm22, [r8+9920]
add_product 28, 30, 0, 0
add_product 25, 29, 7, 14
vpsubq zmm0, zmm3, zmm10
vpsubq zmm3, zmm4, zmm12
vpsubq zmm4, zmm9, [r8+9856]
vpsubq zmm9, zmm11, [r8+9792]
vmovdqa64 [r8+rax+5376], zmm0
vmovdqa64 [r8+rax+1536], zmm3
vpsubq zmm0, zmm4, zmm8
vpsubq zmm3, zmm9, zmm18
vpsubq zmm4, zmm25, [r8+10432]
vpsubq zmm8, zmm29, [r8+10368]
add_product 28, 30, 13, 6
vmovdqa64 [r8+rax+5504], zmm0
vmovdqa64 [r8+rax+1664], zmm3
vpsubq zmm0, zmm4, zmm1
vpsubq zmm3, zmm8, zmm2
vmovdqa64 [r8+rax+4480], zmm0
vmovdqa64 [r8+rax+640], zmm3
add_product 28, 30, 13, 16
add_product 28, 30, 27, 5
add_product 28, 30, 7, 17
vpsubq zmm0, zmm28, [r8+10560]
vpsubq zmm3, zmm30, [r8+10496]
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm3, zmm2
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+1792], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+3840]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm1, [rcx+rax+5632]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+5504]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r8+rax+5632]
product 8, 9, 7, 1
vmovdqa64 zmm10, [r8+rax+4608]
product 11, 12, 10, 1
vmovdqa64 zmm10, [r8+rax+4992]
vmovdqa64 zmm13, [rcx+rax+5760]
add_product 2, 3, 10, 13
vmovdqa64 zmm14, [r8+rax+5120]
add_product 5, 6, 14, 13
vmovdqa64 zmm15, [r8+rax+5248]
add_product 8, 9, 15, 13
vmovdqa64 zmm16, [rcx+rax+5888]
add_product 11, 12, 10, 16
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm2, [r8+rax+4736]
product 3, 17, 2, 1
vmovdqa64 [r8+rax+7040], zmm5
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm2, [r8+rax+4864]
product 5, 6, 2, 1
add_product 11, 12, 0, 13
add_product 3, 17, 14, 16
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm8, [r9+rax+128]
vpsllq zmm9, zmm8, 1
vpsllq zmm18, zmm0, 1
vpsubq zmm8, zmm0, zmm8
add_product 5, 6, 15, 16
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+0], zmm12
vpaddq zmm2, zmm2, zmm0
vpaddq zmm11, zmm18, zmm0
add_product 3, 17, 4, 13
vmovdqa64 zmm4, [r9+rax+256]
vpaddq zmm8, zmm8, zmm4
vpsllq zmm12, zmm9, 1
product 16, 18, 0, 2
add_product 5, 6, 7, 13
product 7, 13, 9, 2
vmovdqa64 [r8+rax+6272], zmm3
vmovdqa64 [r8+rax+128], zmm17
vmovdqa64 zmm3, [rcx+rax+6528]
vpsubq zmm11, zmm3, zmm11
vpaddq zmm8, zmm8, [rcx+rax+4992]
vmovdqa64 zmm17, [r8+rax+2816]
vmovdqa64 zmm19, [rcx+rax+6016]
add_product 16, 18, 17, 19
vmovdqa64 [r8+rax+6400], zmm5
vmovdqa64 [r8+rax+256], zmm6
vpaddq zmm5, zmm12, zmm9
vpsllq zmm6, zmm8, 1
vmovdqa64 zmm12, [rcx+rax+6272]
add_product 7, 13, 17, 12
vpsllq zmm12, zmm4, 1
product 19, 20, 0, 11
vmovdqa64 zmm0, [r8+rax+2944]
vmovdqa64 zmm11, [rcx+rax+6144]
add_product 16, 18, 0, 11
vpaddq zmm6, zmm6, zmm8
vpaddq zmm11, zmm12, zmm4
vpsllq zmm12, [r8+rax+6016], 2
vmovdqa64 zmm21, [rcx+rax+6400]
add_product 7, 13, 0, 21
vpsllq zmm21, [r8+rax+5888], 2
add_product 19, 20, 9, 2
add_product 16, 18, 1, 10
vpsubq zmm2, zmm3, zmm11
vmovdqa64 zmm3, [r8+rax+4480]
product 9, 10, 3, 12
add_product 7, 13, 1, 14
add_product 19, 20, 8, 6
vmovdqa64 [r8+rax+6528], zmm16
vmovdqa64 [r8+rax+384], zmm18
vmovdqa64 zmm6, [rcx+rax+6912]
vpsubq zmm8, zmm6, zmm21
vpsubq zmm6, zmm6, zmm12
vmovdqa64 [r8+rax+7424], zmm9
vmovdqa64 [r8+rax+1280], zmm10
vpaddq zmm9, zmm21, zmm12
vmovdqa64 zmm10, [r8+rax+4352]
vpaddq zmm11, zmm3, zmm10
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+512], zmm13
product 7, 12, 10, 8
add_product 19, 20, 4, 5
add_product 7, 12, 3, 6
add_product 19, 20, 4, 2
add_product 7, 12, 11, 9
vmovdqa64 zmm2, [rcx+rax+6656]
add_product 19, 20, 17, 2
vmovdqa64 [r8+rax+7296], zmm7
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 zmm2, [rcx+rax+6784]
add_product 19, 20, 0, 2
add_product 19, 20, 1, 15
vmovdqa64 [r8+rax+6784], zmm19
vmovdqa64 [r8+rax+640], zmm20
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+6144]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6016]
vmovdqa64 zmm1, [r8+rax+7168]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+5888]
vmovdqa64 zmm4, [r8+rax+7040]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+4096]
vmovdqa64 zmm7, [r8+rax+3968]
vpaddq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+4480]
vmovdqa64 zmm10, [r8+rax+6400]
product 11, 12, 9, 10
vmovdqa64 zmm13, [rcx+rax+4992]
vmovdqa64 zmm14, [r8+rax+6272]
vpsubq zmm15, zmm13, zmm14
vpaddq zmm16, zmm2, zmm13
vpaddq zmm17, zmm5, zmm13
vpaddq zmm2, zmm5, zmm2
vpsubq zmm5, zmm13, zmm10
vpaddq zmm13, zmm14, zmm10
vmovdqa64 zmm14, [r8+rax+4352]
vpaddq zmm18, zmm9, zmm14
vpaddq zmm1, zmm0, zmm1
product 19, 20, 14, 15
product 21, 22, 6, 16
vmovdqa64 zmm23, [rcx+rax+5504]
vpsubq zmm17, zmm23, zmm17
vpsubq zmm23, zmm23, zmm16
vpaddq zmm2, zmm2, [rcx+rax+7040]
vmovdqa64 [r8+rax+7936], zmm11
vmovdqa64 [r8+rax+384], zmm12
product 11, 12, 1, 16
product 16, 24, 7, 17
vmovdqa64 [r8+rax+7680], zmm21
vmovdqa64 [r8+rax+128], zmm22
add_product 19, 20, 9, 5
vpaddq zmm4, zmm3, zmm4
vmovdqa64 zmm7, [r8+rax+6784]
product 21, 22, 7, 10
vmovdqa64 [r8+rax+8192], zmm11
add_product 16, 24, 6, 23
vmovdqa64 [r8+rax+640], zmm12
vpaddq zmm6, zmm4, zmm1
add_product 19, 20, 18, 13
product 10, 11, 4, 17
vmovdqa64 [r8+rax+8448], zmm21
vmovdqa64 [r8+rax+896], zmm22
add_product 16, 24, 8, 2
vmovdqa64 zmm4, [r8+rax+6656]
vpaddq zmm8, zmm7, zmm4
product 12, 17, 4, 15
vmovdqa64 [r8+rax+7808], zmm19
vmovdqa64 [r8+rax+256], zmm20
add_product 10, 11, 1, 23
vpsllq zmm1, [r8+rax+5760], 2
vmovdqa64 [r8+rax+7552], zmm16
vmovdqa64 [r8+rax+0], zmm24
vpsllq zmm3, zmm3, 2
vmovdqa64 zmm4, [r8+rax+4224]
vpaddq zmm15, zmm14, zmm4
vpsllq zmm0, zmm0, 2
add_product 12, 17, 7, 5
product 5, 7, 4, 1
add_product 10, 11, 6, 2
vmovdqa64 zmm2, [rcx+rax+6912]
vpsubq zmm6, zmm2, zmm1
vpsubq zmm16, zmm2, zmm3
vpaddq zmm18, zmm1, zmm3
vpsubq zmm2, zmm2, zmm0
add_product 12, 17, 8, 13
vmovdqa64 zmm8, [r8+rax+7296]
vmovdqa64 zmm13, [rcx+rax+1536]
add_product 5, 7, 8, 13
vmovdqa64 [r8+rax+8064], zmm10
vmovdqa64 [r8+rax+512], zmm11
product 10, 11, 4, 6
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+8320], zmm12
vmovdqa64 [r8+rax+768], zmm17
product 12, 13, 4, 6
vmovdqa64 zmm4, [r8+rax+7424]
vmovdqa64 zmm6, [rcx+rax+1664]
add_product 5, 7, 4, 6
add_product 10, 11, 14, 16
add_product 12, 13, 14, 3
vmovdqa64 [r8+rax+8576], zmm5
vmovdqa64 [r8+rax+1024], zmm7
add_product 10, 11, 15, 18
add_product 12, 13, 9, 2
vmovdqa64 zmm2, [rcx+rax+1792]
add_product 10, 11, 8, 2
add_product 12, 13, 1, 0
vmovdqa64 zmm0, [rcx+rax+1920]
add_product 10, 11, 4, 0
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 12, 13, 8, 0
vmovdqa64 [r8+rax+8704], zmm10
vmovdqa64 [r8+rax+1152], zmm11
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 12, 13, 0, 4
vmovdqa64 [r8+rax+8832], zmm12
vmovdqa64 [r8+rax+1280], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7552]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+7552]; mov edx, 1024; call {extend}
lea rsi, [r8+8576]; lea rdi, [r9+768]; mov edx, 384; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5760]
vmovdqa64 zmm1, [r8+rax+6912]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+5888]
vmovdqa64 zmm7, [r8+rax+7040]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+3968]
vmovdqa64 zmm10, [r8+rax+3840]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+6272]
vpaddq zmm13, zmm4, zmm12
vmovdqa64 zmm14, [r8+rax+4352]
vmovdqa64 zmm15, [r8+rax+4224]
vpaddq zmm16, zmm14, zmm15
vmovdqa64 zmm17, [r8+rax+6016]
vmovdqa64 zmm18, [r8+rax+7168]
vpsubq zmm19, zmm17, zmm18
vmovdqa64 zmm20, [r8+rax+4096]
vpaddq zmm21, zmm10, zmm20
vpaddq zmm22, zmm2, zmm3
vpsubq zmm23, zmm3, zmm12
vpaddq zmm24, zmm8, zmm3
vpaddq zmm8, zmm2, zmm8
vmovdqa64 zmm25, [rcx+rax+7040]
vpsubq zmm26, zmm25, zmm13
vmovdqa64 zmm27, [r8+rax+6400]
vpaddq zmm28, zmm4, zmm27
vpaddq zmm29, zmm19, zmm3
vpaddq zmm2, zmm2, zmm19
product 19, 30, 10, 22
vmovdqa64 zmm31, [rcx+rax+5504]
vmovdqa64 [r8+9728], zmm13
vpsubq zmm13, zmm31, zmm22
vpsubq zmm27, zmm31, zmm24
vpaddq zmm8, zmm8, zmm25
vpsubq zmm29, zmm31, zmm29
vpaddq zmm2, zmm2, zmm25
vmovdqa64 zmm31, [r8+rax+4480]
vmovdqa64 [r8+9792], zmm23
vpaddq zmm23, zmm15, zmm31
vpsubq zmm25, zmm25, zmm28
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+9856], zmm28
product 1, 28, 10, 13
vmovdqa64 [r8+9920], zmm25
vmovdqa64 zmm25, [r8+rax+7552]
vmovdqa64 [r8+9984], zmm23
vmovdqa64 zmm23, [rcx+rax+1536]
add_product 19, 30, 25, 23
product 31, 3, 10, 13
vmovdqa64 [r8+10048], zmm26
product 10, 26, 0, 22
add_product 1, 28, 9, 27
vmovdqa64 zmm22, [r8+rax+7680]
vmovdqa64 [r8+10112], zmm27
vmovdqa64 zmm27, [rcx+rax+1664]
add_product 19, 30, 22, 27
add_product 31, 3, 9, 24
vmovdqa64 zmm9, [r8+rax+8064]
add_product 10, 26, 9, 23
add_product 1, 28, 11, 8
add_product 19, 30, 15, 5
add_product 31, 3, 20, 29
vmovdqa64 zmm11, [r8+rax+8192]
add_product 10, 26, 11, 27
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 1, 28, 25, 20
vmovdqa64 [r8+10176], zmm5
vmovdqa64 zmm5, [r8+rax+7808]
vmovdqa64 zmm11, [rcx+rax+7168]
add_product 19, 30, 5, 11
add_product 31, 3, 21, 2
vmovdqa64 zmm11, [r8+rax+6528]
add_product 10, 26, 11, 4
vmovdqa64 zmm21, [rcx+rax+1920]
add_product 1, 28, 22, 21
vmovdqa64 [r8+10240], zmm2
vmovdqa64 zmm2, [r8+rax+7936]
vmovdqa64 zmm21, [rcx+rax+7296]
add_product 19, 30, 2, 21
vmovdqa64 zmm21, [rcx+rax+2048]
add_product 31, 3, 25, 21
vmovdqa64 zmm25, [r8+rax+8320]
add_product 10, 26, 25, 23
add_product 1, 28, 15, 4
vmovdqa64 [r8+rax+8960], zmm19
vmovdqa64 [r8+rax+0], zmm30
vpaddq zmm6, zmm6, zmm7
vmovdqa64 zmm7, [r8+rax+6656]
vpaddq zmm19, zmm11, zmm7
vmovdqa64 zmm23, [rcx+rax+2176]
add_product 31, 3, 23, 22
vmovdqa64 zmm22, [r8+rax+8448]
add_product 10, 26, 22, 27
add_product 1, 28, 14, 12
vpaddq zmm27, zmm0, zmm6
product 30, 22, 0, 13
add_product 31, 3, 15, 4
vmovdqa64 [r8+rax+9344], zmm10
vmovdqa64 [r8+rax+384], zmm26
vpaddq zmm4, zmm17, zmm18
vmovdqa64 zmm10, [r8+10048]
add_product 1, 28, 16, 10
vmovdqa64 zmm10, [rcx+rax+4992]
vmovdqa64 zmm15, [r8+rax+6784]
vpsubq zmm10, zmm10, zmm15
vmovdqa64 zmm16, [r8+10112]
add_product 30, 22, 6, 16
vmovdqa64 zmm16, [r8+9792]
add_product 31, 3, 14, 16
vpaddq zmm14, zmm0, zmm4
vpaddq zmm15, zmm11, zmm15
product 17, 18, 0, 13
vmovdqa64 zmm0, [rcx+rax+7424]
add_product 1, 28, 0, 5
add_product 30, 22, 27, 8
vmovdqa64 zmm0, [r8+rax+4480]
vmovdqa64 zmm8, [r8+rax+6400]
add_product 31, 3, 0, 8
add_product 17, 18, 24, 6
vmovdqa64 zmm0, [rcx+rax+7552]
add_product 1, 28, 0, 2
add_product 30, 22, 9, 20
vmovdqa64 zmm0, [r8+9984]
vmovdqa64 zmm6, [r8+9920]
add_product 31, 3, 0, 6
add_product 17, 18, 4, 29
vmovdqa64 [r8+rax+9088], zmm1
vmovdqa64 [r8+rax+128], zmm28
vmovdqa64 zmm0, [r8+rax+8192]
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 30, 22, 0, 1
vmovdqa64 zmm4, [rcx+rax+7680]
add_product 31, 3, 4, 5
vmovdqa64 zmm4, [r8+10240]
add_product 17, 18, 14, 4
vmovdqa64 zmm4, [r8+10176]
add_product 30, 22, 11, 4
vmovdqa64 zmm5, [rcx+rax+7808]
add_product 31, 3, 2, 5
add_product 17, 18, 9, 21
add_product 30, 22, 7, 16
vmovdqa64 [r8+rax+9216], zmm31
vmovdqa64 [r8+rax+256], zmm3
add_product 17, 18, 23, 0
vmovdqa64 zmm0, [r8+9728]
add_product 30, 22, 19, 0
add_product 17, 18, 11, 4
add_product 30, 22, 25, 20
add_product 17, 18, 12, 7
vmovdqa64 zmm0, [r8+rax+8448]
add_product 30, 22, 0, 1
add_product 17, 18, 8, 10
vmovdqa64 [r8+rax+9472], zmm30
vmovdqa64 [r8+rax+512], zmm22
vmovdqa64 zmm1, [r8+9856]
add_product 17, 18, 15, 1
add_product 17, 18, 25, 21
add_product 17, 18, 23, 0
vmovdqa64 [r8+rax+9600], zmm17
vmovdqa64 [r8+rax+640], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8960]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
                            34, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r10+rax+128]
product 9, 10, 8, 0
vmovdqa64 zmm11, [r9+rax+128]
product 12, 13, 11, 5
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 0, 5
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+384], zmm7
add_product 9, 10, 11, 1
add_product 12, 13, 4, 8
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+640], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+128], zmm13
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r8+rax+1152]
product 6, 7, 1, 5
vmovdqa64 zmm8, [r9+rax+128]
vmovdqa64 zmm9, [r10+rax+128]
product 10, 11, 8, 9
vpaddq zmm0, zmm4, zmm0
product 4, 12, 8, 9
vmovdqa64 zmm8, [r8+rax+1024]
vmovdqa64 zmm9, [rcx+rax+5376]
add_product 2, 3, 8, 9
vmovdqa64 zmm9, [r9+rax+0]
product 13, 14, 9, 0
vmovdqa64 zmm0, [rcx+rax+5248]
add_product 6, 7, 8, 0
add_product 2, 3, 5, 0
add_product 13, 14, 1, 8
vpaddq zmm0, zmm10, zmm6
vpaddq zmm1, zmm11, zmm7
vpsubq zmm4, zmm4, zmm6
vpsubq zmm5, zmm12, zmm7
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+256], zmm1
vmovdqa64 [r8+rax+1408], zmm13
vmovdqa64 [r8+rax+128], zmm14
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vmovdqa64 zmm1, [r8+rax+1280]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vmovdqa64 zmm3, [r8+rax+1664]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1536]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+768]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1408]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1920], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 357 products in 6 steps, and 78 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            221, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+4992]
vmovdqa64 zmm5, [r10+rax+128]
vpsubq zmm6, zmm4, zmm5
vpsubq zmm7, zmm4, zmm1
vpaddq zmm5, zmm5, zmm1
vmovdqa64 zmm8, [r9+rax+128]
vpaddq zmm9, zmm0, zmm8
vmovdqa64 zmm10, [r9+rax+640]
vmovdqa64 zmm11, [r10+rax+640]
product 12, 13, 10, 11
product 14, 15, 8, 6
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 zmm2, [r10+rax+512]
vpsubq zmm3, zmm4, zmm2
vpsubq zmm16, zmm4, zmm11
vpaddq zmm2, zmm2, zmm11
vmovdqa64 zmm17, [r9+rax+512]
vpaddq zmm18, zmm10, zmm17
vmovdqa64 zmm19, [r9+rax+1024]
vmovdqa64 zmm20, [r10+rax+1024]
product 21, 22, 19, 20
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+384], zmm13
add_product 14, 15, 0, 7
product 12, 13, 17, 3
vmovdqa64 zmm23, [r10+rax+896]
vpsubq zmm24, zmm4, zmm23
vpsubq zmm4, zmm4, zmm20
vmovdqa64 [r8+rax+3328], zmm21
vmovdqa64 [r8+rax+640], zmm22
vpaddq zmm21, zmm23, zmm20
vmovdqa64 zmm22, [r9+rax+896]
vpaddq zmm23, zmm19, zmm22
product 25, 26, 0, 11
add_product 14, 15, 9, 5
add_product 12, 13, 10, 16
product 27, 28, 22, 24
vmovdqa64 [r8+rax+3584], zmm25
vmovdqa64 [r8+rax+896], zmm26
product 25, 26, 8, 3
vmovdqa64 [r8+rax+2688], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 12, 13, 18, 2
add_product 27, 28, 19, 4
product 14, 15, 10, 1
add_product 25, 26, 0, 16
vmovdqa64 [r8+rax+2944], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 12, 13, 17, 6
add_product 27, 28, 23, 21
vmovdqa64 [r8+rax+3840], zmm14
vmovdqa64 [r8+rax+1152], zmm15
add_product 25, 26, 9, 2
product 14, 15, 0, 20
add_product 12, 13, 10, 7
vmovdqa64 [r8+rax+3200], zmm27
vmovdqa64 [r8+rax+512], zmm28
product 27, 28, 8, 24
vmovdqa64 [r8+rax+3456], zmm25
vmovdqa64 [r8+rax+768], zmm26
vmovdqa64 [r8+rax+4096], zmm14
vmovdqa64 [r8+rax+1408], zmm15
product 8, 14, 19, 1
add_product 12, 13, 5, 18
add_product 27, 28, 0, 4
product 0, 1, 22, 6
vmovdqa64 [r8+rax+4352], zmm8
vmovdqa64 [r8+rax+1664], zmm14
product 6, 8, 10, 20
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+1024], zmm13
add_product 27, 28, 9, 21
add_product 0, 1, 19, 7
product 7, 9, 17, 24
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1920], zmm8
product 6, 8, 19, 11
vmovdqa64 [r8+rax+3968], zmm27
vmovdqa64 [r8+rax+1280], zmm28
add_product 0, 1, 5, 23
add_product 7, 9, 10, 4
product 4, 5, 22, 3
vmovdqa64 [r8+rax+4864], zmm6
vmovdqa64 [r8+rax+2176], zmm8
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add_product 7, 9, 18, 21
add_product 4, 5, 19, 16
vmovdqa64 [r8+rax+4480], zmm7
vmovdqa64 [r8+rax+1792], zmm9
add_product 4, 5, 2, 23
vmovdqa64 [r8+rax+4736], zmm4
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2688]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2688]; call {extend}
// 21 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+4992]
vpsubq zmm5, zmm4, zmm1
vmovdqa64 zmm6, [r10+rax+128]
vpsubq zmm7, zmm4, zmm6
vpaddq zmm8, zmm1, zmm6
vmovdqa64 zmm9, [r9+rax+128]
vpaddq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r10+rax+256]
vpsubq zmm12, zmm4, zmm11
vpaddq zmm13, zmm1, zmm11
vmovdqa64 zmm14, [r9+rax+256]
vpaddq zmm15, zmm0, zmm14
vmovdqa64 zmm16, [r9+rax+768]
vmovdqa64 zmm17, [r10+rax+768]
product 18, 19, 16, 17
product 20, 21, 0, 5
vmovdqa64 zmm22, [r8+rax+2688]
vmovdqa64 zmm23, [rcx+rax+1536]
add_product 2, 3, 22, 23
product 24, 25, 0, 5
vmovdqa64 zmm26, [r8+rax+3200]
add_product 18, 19, 26, 23
add_product 20, 21, 9, 7
vmovdqa64 zmm27, [r8+rax+2816]
vmovdqa64 zmm28, [rcx+rax+1664]
add_product 2, 3, 27, 28
add_product 24, 25, 9, 6
vmovdqa64 zmm29, [r8+rax+3328]
add_product 18, 19, 29, 28
add_product 20, 21, 10, 8
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1152], zmm3
vpsubq zmm2, zmm4, zmm17
vmovdqa64 zmm3, [r10+rax+896]
vpsubq zmm30, zmm4, zmm3
add_product 24, 25, 14, 12
vmovdqa64 [r8+rax+6528], zmm18
vmovdqa64 [r8+rax+1536], zmm19
vpaddq zmm18, zmm17, zmm3
vmovdqa64 zmm19, [r9+rax+896]
vpaddq zmm31, zmm16, zmm19
vmovdqa64 [r8+12672], zmm12
vmovdqa64 zmm12, [rcx+rax+1792]
add_product 20, 21, 22, 12
vmovdqa64 [r8+12736], zmm7
product 11, 7, 16, 2
add_product 24, 25, 15, 13
vmovdqa64 [r8+12800], zmm13
vmovdqa64 zmm13, [r10+rax+1024]
vmovdqa64 [r8+12864], zmm8
vpsubq zmm8, zmm4, zmm13
vpaddq zmm13, zmm17, zmm13
vmovdqa64 zmm6, [r9+rax+1024]
vmovdqa64 [r8+12928], zmm15
vpaddq zmm15, zmm16, zmm6
product 14, 1, 16, 2
vmovdqa64 [r8+12992], zmm2
vmovdqa64 zmm2, [rcx+rax+1920]
add_product 20, 21, 27, 2
add_product 11, 7, 19, 30
vmovdqa64 [r8+13056], zmm30
vmovdqa64 zmm30, [rcx+rax+2048]
add_product 24, 25, 22, 30
add_product 14, 1, 19, 3
vmovdqa64 [r8+rax+6272], zmm20
vmovdqa64 [r8+rax+1280], zmm21
vmovdqa64 zmm20, [r10+rax+384]
product 21, 22, 20, 0
add_product 11, 7, 31, 18
vmovdqa64 zmm3, [rcx+rax+2176]
add_product 24, 25, 3, 27
add_product 14, 1, 6, 8
vmovdqa64 zmm27, [r8+rax+3456]
add_product 21, 22, 27, 23
add_product 11, 7, 26, 12
vmovdqa64 [r8+rax+6400], zmm24
vmovdqa64 [r8+rax+1408], zmm25
vpsubq zmm24, zmm4, zmm20
vmovdqa64 zmm25, [r10+rax+512]
vpsubq zmm6, zmm4, zmm25
add_product 14, 1, 15, 13
vmovdqa64 [r8+13120], zmm15
vmovdqa64 zmm15, [r8+rax+3584]
add_product 21, 22, 15, 28
add_product 11, 7, 29, 2
vmovdqa64 [r8+13184], zmm13
vpaddq zmm13, zmm20, zmm25
vmovdqa64 [r8+13248], zmm8
vmovdqa64 zmm8, [r9+rax+512]
vmovdqa64 [r8+13312], zmm31
vmovdqa64 zmm31, [r9+rax+384]
vmovdqa64 [r8+13376], zmm18
vpaddq zmm18, zmm8, zmm31
product 19, 8, 0, 24
add_product 14, 1, 26, 30
add_product 21, 22, 31, 5
vmovdqa64 [r8+rax+6656], zmm11
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 zmm7, [rcx+rax+5504]
vpsubq zmm11, zmm7, zmm18
vmovdqa64 zmm26, [r10+rax+640]
vpsubq zmm4, zmm4, zmm26
add_product 19, 8, 9, 6
add_product 14, 1, 3, 29
vmovdqa64 zmm29, [r8+rax+3712]
vmovdqa64 [r8+13440], zmm18
vmovdqa64 zmm18, [rcx+rax+7168]
add_product 21, 22, 29, 18
vpaddq zmm18, zmm20, zmm26
vmovdqa64 zmm26, [r9+rax+640]
vmovdqa64 [r8+13504], zmm6
vpaddq zmm6, zmm31, zmm26
product 20, 26, 0, 24
add_product 19, 8, 13, 10
vmovdqa64 [r8+rax+6784], zmm14
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 zmm1, [r8+rax+3840]
vmovdqa64 zmm14, [rcx+rax+7296]
add_product 21, 22, 1, 14
vpsubq zmm7, zmm7, zmm6
vmovdqa64 [r8+13568], zmm6
product 14, 6, 0, 17
add_product 20, 26, 9, 25
add_product 19, 8, 27, 12
vmovdqa64 [r8+rax+4992], zmm21
vmovdqa64 [r8+rax+0], zmm22
vmovdqa64 zmm21, [r10+rax+0]
product 22, 25, 16, 21
vmovdqa64 [r8+13632], zmm13
vmovdqa64 zmm13, [r8+rax+3968]
add_product 14, 6, 13, 23
vmovdqa64 [r8+13696], zmm24
vmovdqa64 zmm24, [r9+rax+256]
add_product 20, 26, 24, 4
add_product 19, 8, 15, 2
vmovdqa64 [r8+13760], zmm4
vmovdqa64 zmm4, [r8+rax+4224]
add_product 22, 25, 4, 23
vmovdqa64 zmm23, [r8+rax+4096]
add_product 14, 6, 23, 28
vmovdqa64 zmm17, [r8+12928]
add_product 20, 26, 18, 17
add_product 19, 8, 31, 21
vmovdqa64 [r8+13824], zmm18
vmovdqa64 zmm18, [r8+rax+4352]
add_product 22, 25, 18, 28
vmovdqa64 zmm28, [r8+12992]
product 17, 24, 0, 28
add_product 20, 26, 27, 30
vmovdqa64 zmm27, [r9+rax+512]
vmovdqa64 zmm30, [r10+rax+128]
add_product 19, 8, 27, 30
vpaddq zmm30, zmm14, zmm22
vmovdqa64 [r8+13888], zmm22
vpaddq zmm22, zmm6, zmm25
vmovdqa64 [r8+13952], zmm25
vmovdqa64 [r8+14016], zmm6
product 25, 6, 16, 5
vmovdqa64 [r8+14080], zmm14
vmovdqa64 zmm14, [r8+13056]
add_product 17, 24, 9, 14
add_product 20, 26, 3, 15
vmovdqa64 zmm15, [r8+12864]
add_product 19, 8, 15, 11
vmovdqa64 [r8+rax+6912], zmm30
vmovdqa64 [r8+rax+1920], zmm22
vmovdqa64 zmm11, [r9+rax+896]
vmovdqa64 zmm22, [r8+12736]
add_product 25, 6, 11, 22
vmovdqa64 zmm30, [r8+13376]
add_product 17, 24, 10, 30
add_product 20, 26, 31, 21
vmovdqa64 zmm10, [rcx+rax+7424]
add_product 19, 8, 10, 29
vmovdqa64 zmm10, [r8+13312]
add_product 25, 6, 15, 10
add_product 17, 24, 13, 12
add_product 20, 26, 27, 22
vmovdqa64 zmm15, [rcx+rax+7552]
add_product 19, 8, 15, 1
add_product 25, 6, 4, 12
add_product 17, 24, 23, 2
vmovdqa64 zmm15, [r9+rax+640]
vmovdqa64 zmm21, [r10+rax+256]
add_product 20, 26, 15, 21
vmovdqa64 [r8+rax+5120], zmm19
vmovdqa64 [r8+rax+128], zmm8
product 8, 19, 0, 28
add_product 25, 6, 18, 2
product 0, 21, 16, 5
vmovdqa64 zmm5, [r8+12800]
add_product 20, 26, 5, 7
vmovdqa64 zmm7, [r10+rax+896]
add_product 8, 19, 9, 7
vpaddq zmm9, zmm17, zmm25
vpaddq zmm22, zmm24, zmm6
vmovdqa64 zmm2, [r8+14080]
vpsubq zmm2, zmm2, [r8+13888]
vmovdqa64 zmm15, [r8+14016]
vpsubq zmm15, zmm15, [r8+13952]
vmovdqa64 zmm12, [r10+rax+128]
add_product 0, 21, 11, 12
vmovdqa64 zmm12, [rcx+rax+7680]
add_product 20, 26, 12, 29
vmovdqa64 [r8+rax+7040], zmm9
vmovdqa64 [r8+rax+2048], zmm22
vmovdqa64 zmm9, [r9+rax+256]
vmovdqa64 zmm12, [r8+13248]
add_product 8, 19, 9, 12
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 zmm2, [r9+rax+1024]
vmovdqa64 zmm9, [r8+12672]
add_product 0, 21, 2, 9
vmovdqa64 zmm9, [rcx+rax+7808]
add_product 20, 26, 1, 9
vpsubq zmm1, zmm17, zmm25
vpsubq zmm6, zmm24, zmm6
vmovdqa64 zmm9, [r8+12928]
vmovdqa64 zmm15, [r8+13184]
add_product 8, 19, 9, 15
vmovdqa64 zmm9, [r10+rax+768]
product 17, 22, 31, 9
vmovdqa64 zmm9, [r8+13120]
add_product 0, 21, 5, 9
vmovdqa64 [r8+rax+5248], zmm20
vmovdqa64 [r8+rax+256], zmm26
vmovdqa64 [r8+rax+5504], zmm1
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 19, 13, 1
vmovdqa64 zmm5, [r8+rax+4480]
vmovdqa64 zmm6, [rcx+rax+1536]
add_product 17, 22, 5, 6
add_product 0, 21, 4, 1
vmovdqa64 zmm4, [r10+rax+384]
product 13, 20, 16, 4
add_product 8, 19, 3, 23
vmovdqa64 zmm4, [r8+rax+4608]
vmovdqa64 zmm23, [rcx+rax+1664]
add_product 17, 22, 4, 23
add_product 0, 21, 3, 18
vmovdqa64 zmm18, [r8+rax+4736]
add_product 13, 20, 18, 6
product 6, 24, 31, 28
vmovdqa64 zmm25, [r8+13696]
product 26, 29, 16, 25
vpaddq zmm3, zmm8, zmm0
vpaddq zmm1, zmm19, zmm21
vpsubq zmm0, zmm8, zmm0
vpsubq zmm8, zmm19, zmm21
vmovdqa64 zmm19, [r8+rax+4864]
add_product 13, 20, 19, 23
vmovdqa64 [r8+rax+7168], zmm3
vmovdqa64 [r8+rax+2176], zmm1
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+640], zmm8
add_product 6, 24, 27, 14
vmovdqa64 zmm0, [r8+13504]
add_product 26, 29, 11, 0
vpaddq zmm0, zmm17, zmm13
vpaddq zmm1, zmm22, zmm20
product 3, 8, 31, 28
product 14, 21, 16, 25
vmovdqa64 [r8+rax+7296], zmm0
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 zmm0, [r8+13440]
add_product 6, 24, 0, 30
vmovdqa64 zmm0, [r8+13632]
add_product 26, 29, 0, 10
add_product 3, 8, 27, 7
vmovdqa64 zmm0, [r10+rax+512]
add_product 14, 21, 11, 0
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 6, 24, 5, 0
add_product 26, 29, 18, 0
vmovdqa64 zmm0, [r9+rax+640]
add_product 3, 8, 0, 12
vmovdqa64 zmm0, [r8+13760]
add_product 14, 21, 2, 0
vmovdqa64 zmm0, [rcx+rax+1920]
add_product 6, 24, 4, 0
add_product 26, 29, 19, 0
vmovdqa64 zmm0, [r8+13568]
add_product 3, 8, 0, 15
vmovdqa64 zmm0, [r8+13824]
add_product 14, 21, 0, 9
vpsubq zmm0, zmm17, zmm13
vpsubq zmm1, zmm22, zmm20
vpaddq zmm2, zmm6, zmm26
vpaddq zmm7, zmm24, zmm29
vpsubq zmm6, zmm6, zmm26
vpsubq zmm9, zmm24, zmm29
vmovdqa64 zmm10, [rcx+rax+2048]
add_product 3, 8, 5, 10
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+2432], zmm7
add_product 14, 21, 18, 10
vmovdqa64 [r8+rax+5760], zmm0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+5888], zmm6
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 3, 8, 0, 4
add_product 14, 21, 0, 19
vpaddq zmm0, zmm3, zmm14
vpaddq zmm1, zmm8, zmm21
vpsubq zmm2, zmm3, zmm14
vpsubq zmm3, zmm8, zmm21
vmovdqa64 [r8+rax+7552], zmm0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+6016], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4992]; lea rdi, [r8+0]; mov edx, 2688; call {divide}
lea rdi, [r8+4992]; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [rcx+rax+5632]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6272]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+6400]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm8, zmm0, 1
vpsllq zmm9, zmm0, 1
vmovdqa64 zmm10, [r10+rax+128]
vpsllq zmm11, zmm10, 1
vpaddq zmm12, zmm0, zmm10
vmovdqa64 zmm13, [r8+rax+6528]
vmovdqa64 zmm14, [rcx+rax+5888]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r8+rax+6656]
add_product 4, 5, 15, 14
vmovdqa64 zmm16, [r8+rax+6784]
add_product 6, 7, 16, 14
vpaddq zmm8, zmm8, zmm0
vpaddq zmm9, zmm9, zmm0
vpaddq zmm11, zmm11, zmm10
vmovdqa64 zmm14, [r9+rax+128]
vmovdqa64 zmm17, [r9+rax+0]
vpaddq zmm18, zmm14, zmm17
vmovdqa64 zmm19, [r8+rax+6912]
vmovdqa64 zmm20, [rcx+rax+5760]
add_product 2, 3, 19, 20
vmovdqa64 zmm21, [r8+rax+7040]
add_product 4, 5, 21, 20
vmovdqa64 zmm22, [r8+rax+7168]
add_product 6, 7, 22, 20
product 23, 24, 17, 8
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+6528]
vpsubq zmm3, zmm2, zmm9
vpsubq zmm8, zmm2, zmm11
vmovdqa64 [r8+rax+7808], zmm4
vmovdqa64 [r8+rax+128], zmm5
vpsllq zmm4, zmm12, 1
vpsllq zmm5, zmm10, 1
vmovdqa64 [r8+rax+7936], zmm6
vmovdqa64 [r8+rax+256], zmm7
product 6, 7, 17, 3
vmovdqa64 zmm9, [r8+rax+2688]
vmovdqa64 zmm11, [rcx+rax+6016]
add_product 23, 24, 9, 11
vpaddq zmm4, zmm4, zmm12
vpaddq zmm5, zmm5, zmm10
vmovdqa64 zmm11, [r10+rax+256]
vpsllq zmm25, zmm11, 1
vpaddq zmm26, zmm0, zmm11
vmovdqa64 zmm27, [r9+rax+256]
vpaddq zmm28, zmm17, zmm27
product 29, 30, 17, 3
add_product 6, 7, 14, 8
vmovdqa64 zmm3, [r8+rax+2816]
vmovdqa64 zmm8, [rcx+rax+6144]
add_product 23, 24, 3, 8
vpaddq zmm8, zmm25, zmm11
vpsllq zmm25, zmm26, 1
vmovdqa64 zmm31, [r10+rax+384]
product 22, 21, 31, 17
add_product 29, 30, 14, 5
add_product 6, 7, 18, 4
add_product 23, 24, 1, 13
vpsubq zmm2, zmm2, zmm8
vpaddq zmm4, zmm25, zmm26
vmovdqa64 zmm5, [r8+rax+3456]
vmovdqa64 zmm8, [rcx+rax+1536]
add_product 22, 21, 5, 8
vmovdqa64 zmm25, [rcx+rax+4992]
vmovdqa64 [r8+12672], zmm26
vpsubq zmm26, zmm25, zmm31
vmovdqa64 [r8+12736], zmm12
vmovdqa64 zmm12, [r10+rax+512]
vpsubq zmm20, zmm25, zmm12
vmovdqa64 zmm13, [rcx+rax+6272]
add_product 6, 7, 9, 13
vmovdqa64 [r8+rax+8064], zmm23
vmovdqa64 [r8+rax+384], zmm24
add_product 29, 30, 27, 2
vmovdqa64 zmm2, [r8+rax+3584]
vmovdqa64 zmm13, [rcx+rax+1664]
add_product 22, 21, 2, 13
vpaddq zmm23, zmm31, zmm12
vpsubq zmm24, zmm25, zmm0
vmovdqa64 [r8+12800], zmm24
vmovdqa64 zmm24, [rcx+rax+6400]
add_product 6, 7, 3, 24
vpsubq zmm24, zmm25, zmm10
vmovdqa64 zmm10, [r9+rax+512]
vmovdqa64 [r8+12864], zmm24
vmovdqa64 zmm24, [r9+rax+384]
vpaddq zmm19, zmm10, zmm24
add_product 29, 30, 28, 4
add_product 22, 21, 24, 0
product 0, 4, 17, 26
add_product 6, 7, 1, 15
vmovdqa64 zmm15, [rcx+rax+6656]
add_product 29, 30, 9, 15
vmovdqa64 zmm9, [r8+rax+3712]
add_product 22, 21, 9, 8
add_product 0, 4, 14, 20
vmovdqa64 [r8+rax+8192], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm6, [r10+rax+640]
vpsubq zmm7, zmm25, zmm6
vpaddq zmm6, zmm31, zmm6
vmovdqa64 zmm15, [rcx+rax+6784]
add_product 29, 30, 3, 15
vmovdqa64 zmm3, [r8+rax+3840]
add_product 22, 21, 3, 13
add_product 0, 4, 23, 18
vpsubq zmm11, zmm25, zmm11
vmovdqa64 zmm15, [r9+rax+640]
vpaddq zmm18, zmm24, zmm15
vmovdqa64 [r8+12928], zmm18
product 25, 18, 17, 26
add_product 29, 30, 1, 16
vmovdqa64 zmm17, [r8+rax+5632]
add_product 22, 21, 17, 8
vmovdqa64 zmm16, [rcx+rax+1792]
add_product 0, 4, 5, 16
add_product 25, 18, 14, 12
vmovdqa64 [r8+rax+8320], zmm29
vmovdqa64 [r8+rax+640], zmm30
product 14, 29, 24, 31
vmovdqa64 zmm30, [r8+rax+5376]
vmovdqa64 zmm31, [rcx+rax+7936]
add_product 22, 21, 30, 31
vmovdqa64 zmm12, [rcx+rax+1920]
add_product 0, 4, 2, 12
add_product 25, 18, 27, 7
vmovdqa64 zmm27, [r8+rax+2944]
add_product 14, 29, 27, 8
vmovdqa64 [r8+rax+8448], zmm22
vmovdqa64 [r8+rax+768], zmm21
vmovdqa64 zmm8, [r8+rax+6912]
product 21, 22, 1, 8
vmovdqa64 zmm8, [r8+12800]
add_product 0, 4, 24, 8
add_product 25, 18, 6, 28
vmovdqa64 zmm28, [r8+rax+3072]
add_product 14, 29, 28, 13
vmovdqa64 zmm13, [r8+rax+6528]
vmovdqa64 [r8+12992], zmm6
vmovdqa64 zmm6, [rcx+rax+5760]
add_product 21, 22, 13, 6
vmovdqa64 zmm13, [r8+12864]
add_product 0, 4, 10, 13
vmovdqa64 zmm13, [rcx+rax+2048]
add_product 25, 18, 5, 13
vmovdqa64 zmm5, [r8+rax+6016]
vmovdqa64 [r8+12864], zmm7
vmovdqa64 zmm7, [rcx+rax+7168]
product 13, 31, 5, 7
product 7, 5, 24, 26
vmovdqa64 [r8+13056], zmm26
vmovdqa64 zmm26, [r8+12736]
add_product 0, 4, 19, 26
vmovdqa64 zmm26, [rcx+rax+2176]
add_product 25, 18, 26, 2
vmovdqa64 zmm2, [r8+rax+5760]
vmovdqa64 zmm26, [rcx+rax+8064]
add_product 13, 31, 2, 26
add_product 7, 5, 10, 20
add_product 0, 4, 9, 16
add_product 25, 18, 24, 8
vpaddq zmm8, zmm13, zmm14
vpaddq zmm13, zmm31, zmm29
vmovdqa64 zmm20, [r8+rax+7040]
vmovdqa64 [r8+12800], zmm29
product 31, 29, 1, 20
add_product 7, 5, 19, 23
add_product 0, 4, 3, 12
vmovdqa64 zmm19, [r10+rax+128]
add_product 25, 18, 10, 19
vpaddq zmm8, zmm8, zmm21
vpaddq zmm13, zmm13, zmm22
vmovdqa64 zmm19, [r8+rax+6656]
add_product 31, 29, 19, 6
add_product 7, 5, 27, 16
vmovdqa64 zmm19, [rcx+rax+3328]
add_product 0, 4, 30, 19
add_product 25, 18, 15, 11
vmovdqa64 [r8+rax+8832], zmm8
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 zmm8, [rcx+rax+4224]
product 11, 13, 2, 8
add_product 7, 5, 28, 12
add_product 0, 4, 17, 16
vmovdqa64 zmm2, [r8+12928]
vmovdqa64 zmm12, [r8+12672]
add_product 25, 18, 2, 12
vmovdqa64 zmm12, [rcx+rax+7424]
vmovdqa64 zmm16, [r8+rax+6016]
add_product 11, 13, 12, 16
vmovdqa64 zmm12, [r8+13056]
product 20, 23, 24, 12
vmovdqa64 zmm12, [r8+rax+5504]
vmovdqa64 zmm24, [rcx+rax+7936]
add_product 0, 4, 12, 24
vmovdqa64 zmm30, [rcx+rax+2048]
add_product 25, 18, 9, 30
vmovdqa64 zmm9, [r8+rax+5888]
add_product 11, 13, 9, 26
vmovdqa64 zmm28, [r10+rax+512]
add_product 20, 23, 10, 28
vmovdqa64 [r8+rax+8576], zmm0
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 zmm0, [r8+rax+7168]
product 4, 10, 1, 0
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 25, 18, 0, 3
vpaddq zmm1, zmm11, zmm7
vpaddq zmm3, zmm13, zmm5
vmovdqa64 zmm11, [r8+12864]
add_product 20, 23, 15, 11
product 11, 13, 9, 8
vpaddq zmm1, zmm1, zmm31
vpaddq zmm3, zmm3, zmm29
add_product 25, 18, 12, 19
vmovdqa64 zmm8, [r8+rax+6784]
add_product 4, 10, 8, 6
vmovdqa64 [r8+rax+8960], zmm1
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 zmm1, [r8+12992]
add_product 20, 23, 2, 1
vmovdqa64 zmm1, [rcx+rax+7680]
add_product 11, 13, 1, 16
add_product 25, 18, 17, 30
vpsubq zmm1, zmm14, zmm21
vmovdqa64 zmm2, [r8+12800]
vpsubq zmm2, zmm2, zmm22
vpsubq zmm3, zmm7, zmm31
vpsubq zmm5, zmm5, zmm29
add_product 20, 23, 27, 30
add_product 11, 13, 16, 26
add_product 25, 18, 17, 24
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+9344], zmm3
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 zmm1, [r8+rax+3072]
add_product 20, 23, 0, 1
vmovdqa64 [r8+rax+8704], zmm25
vmovdqa64 [r8+rax+1024], zmm18
vpaddq zmm0, zmm11, zmm20
vpaddq zmm1, zmm13, zmm23
vpsubq zmm2, zmm20, zmm4
vpsubq zmm3, zmm23, zmm10
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm10
vmovdqa64 [r8+rax+9472], zmm2
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+9088], zmm0
vmovdqa64 [r8+rax+1408], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+7680]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+7168]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r8+rax+4992]
vmovdqa64 zmm4, [rcx+rax+4224]
product 5, 6, 1, 4
vmovdqa64 zmm7, [r8+rax+5120]
product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+8704]
vmovdqa64 zmm10, [r8+rax+9472]
product 11, 12, 4, 10
vmovdqa64 zmm13, [rcx+rax+8064]
add_product 2, 3, 1, 13
vmovdqa64 zmm1, [rcx+rax+7424]
add_product 5, 6, 1, 0
vmovdqa64 zmm1, [rcx+rax+7680]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+10112], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm11, [r8+rax+9344]
vpsubq zmm12, zmm1, zmm11
vpsubq zmm14, zmm1, zmm10
vmovdqa64 zmm15, [r8+rax+7680]
vmovdqa64 zmm16, [rcx+rax+3328]
add_product 2, 3, 15, 16
add_product 5, 6, 7, 13
add_product 8, 9, 0, 13
vpaddq zmm0, zmm11, zmm10
vmovdqa64 zmm7, [r8+rax+8576]
vpaddq zmm11, zmm4, zmm7
product 13, 15, 7, 12
vmovdqa64 [r8+rax+9600], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+7808]
add_product 5, 6, 2, 16
vmovdqa64 zmm2, [r8+rax+7936]
add_product 8, 9, 2, 16
vmovdqa64 zmm2, [r8+rax+9088]
product 3, 16, 2, 10
add_product 13, 15, 4, 14
vmovdqa64 [r8+rax+9728], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [r8+rax+8960]
vpaddq zmm6, zmm2, zmm5
product 10, 17, 5, 12
vmovdqa64 [r8+rax+9856], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+10368], zmm3
vmovdqa64 [r8+rax+768], zmm16
vmovdqa64 zmm3, [r8+rax+7552]
product 8, 9, 3, 2
add_product 13, 15, 11, 0
add_product 10, 17, 2, 14
vpsubq zmm5, zmm1, zmm5
vpsubq zmm2, zmm1, zmm2
vmovdqa64 zmm12, [r8+rax+7424]
vpaddq zmm14, zmm3, zmm12
vmovdqa64 zmm16, [r8+rax+8320]
product 18, 19, 16, 4
vmovdqa64 [r8+rax+10624], zmm8
vmovdqa64 [r8+rax+9984], zmm13
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 [r8+rax+1024], zmm9
product 8, 9, 12, 5
add_product 10, 17, 6, 0
vmovdqa64 [r8+rax+10880], zmm18
vmovdqa64 [r8+rax+1280], zmm19
vpsubq zmm0, zmm1, zmm7
vpsubq zmm1, zmm1, zmm4
vmovdqa64 zmm4, [r8+rax+8192]
vpaddq zmm5, zmm16, zmm4
add_product 8, 9, 3, 2
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+640], zmm17
product 2, 3, 4, 0
add_product 8, 9, 14, 6
add_product 2, 3, 16, 1
vmovdqa64 [r8+rax+10496], zmm8
vmovdqa64 [r8+rax+896], zmm9
add_product 2, 3, 5, 11
vmovdqa64 [r8+rax+10752], zmm2
vmovdqa64 [r8+rax+1152], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9600]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+9600]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7552]
vmovdqa64 zmm1, [r8+rax+9856]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+4992]
vmovdqa64 zmm5, [r8+rax+9728]
vpsubq zmm6, zmm4, zmm5
vpsubq zmm7, zmm4, zmm1
vpaddq zmm5, zmm5, zmm1
vmovdqa64 zmm8, [r8+rax+7424]
vpaddq zmm9, zmm0, zmm8
vmovdqa64 zmm10, [r8+rax+8320]
product 11, 12, 10, 1
product 1, 13, 8, 6
vmovdqa64 [r8+rax+11136], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 zmm2, [r8+rax+8192]
vpaddq zmm3, zmm10, zmm2
product 14, 15, 2, 6
vmovdqa64 zmm6, [r8+rax+7296]
vmovdqa64 zmm16, [r8+rax+8832]
product 17, 18, 6, 16
vmovdqa64 [r8+rax+11392], zmm11
add_product 1, 13, 0, 7
vmovdqa64 [r8+rax+384], zmm12
vpsubq zmm11, zmm4, zmm16
vmovdqa64 zmm12, [r8+rax+8960]
vpsubq zmm19, zmm4, zmm12
add_product 14, 15, 10, 7
vmovdqa64 zmm7, [r8+rax+10496]
vmovdqa64 zmm20, [rcx+rax+1536]
add_product 17, 18, 7, 20
vpaddq zmm21, zmm16, zmm12
add_product 1, 13, 9, 5
vpaddq zmm9, zmm6, zmm8
vmovdqa64 zmm22, [r8+rax+8448]
vpsubq zmm23, zmm4, zmm22
vmovdqa64 zmm24, [r8+rax+8576]
vpsubq zmm25, zmm4, zmm24
add_product 14, 15, 3, 5
vmovdqa64 zmm3, [r8+rax+10624]
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 17, 18, 3, 5
vmovdqa64 zmm26, [r8+rax+8064]
vpaddq zmm27, zmm2, zmm26
vmovdqa64 [r8+rax+11008], zmm1
vmovdqa64 [r8+rax+0], zmm13
vpaddq zmm1, zmm22, zmm24
product 13, 28, 6, 11
vmovdqa64 [r8+rax+11264], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 zmm14, [r8+rax+9088]
vpsubq zmm15, zmm4, zmm14
vpaddq zmm14, zmm16, zmm14
add_product 17, 18, 26, 22
vpaddq zmm16, zmm6, zmm0
vmovdqa64 zmm29, [r8+rax+8704]
vpsubq zmm4, zmm4, zmm29
vpaddq zmm30, zmm26, zmm10
vpaddq zmm22, zmm22, zmm29
add_product 13, 28, 8, 19
product 19, 29, 6, 11
vmovdqa64 zmm6, [r8+rax+10752]
add_product 17, 18, 6, 20
add_product 13, 28, 9, 21
add_product 19, 29, 8, 12
vmovdqa64 zmm8, [r8+rax+10880]
add_product 17, 18, 8, 5
vmovdqa64 zmm5, [rcx+rax+1792]
add_product 13, 28, 7, 5
add_product 19, 29, 0, 15
vmovdqa64 [r8+rax+11520], zmm17
vmovdqa64 [r8+rax+512], zmm18
vmovdqa64 zmm0, [rcx+rax+1920]
add_product 13, 28, 3, 0
add_product 19, 29, 16, 14
add_product 13, 28, 26, 23
vmovdqa64 zmm9, [rcx+rax+2048]
add_product 19, 29, 7, 9
add_product 13, 28, 2, 25
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 19, 29, 7, 3
add_product 13, 28, 1, 27
add_product 19, 29, 26, 23
add_product 13, 28, 6, 5
add_product 19, 29, 2, 24
add_product 13, 28, 8, 0
add_product 19, 29, 10, 4
vmovdqa64 [r8+rax+11648], zmm13
vmovdqa64 [r8+rax+640], zmm28
add_product 19, 29, 22, 30
add_product 19, 29, 6, 9
add_product 19, 29, 7, 8
vmovdqa64 [r8+rax+11776], zmm19
vmovdqa64 [r8+rax+768], zmm29
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+11008]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+11008]; mov edx, 512; call {extend}
lea rsi, [r8+11520]; lea rdi, [r9+768]; mov edx, 384; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vmovdqa64 zmm1, [r8+rax+9600]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+8448]
vmovdqa64 zmm4, [r8+rax+9216]
product 5, 6, 3, 4
vpsubq zmm7, zmm0, zmm4
vmovdqa64 zmm8, [r8+rax+9344]
vpsubq zmm9, zmm0, zmm8
vpaddq zmm10, zmm4, zmm8
vmovdqa64 zmm11, [r8+rax+8576]
vpaddq zmm12, zmm3, zmm11
vmovdqa64 zmm13, [r8+rax+9728]
vpaddq zmm14, zmm1, zmm13
vmovdqa64 zmm15, [r8+rax+7424]
vmovdqa64 zmm16, [r8+rax+7296]
vpaddq zmm17, zmm15, zmm16
vmovdqa64 zmm18, [r8+rax+9472]
vpsubq zmm19, zmm0, zmm18
vpaddq zmm18, zmm4, zmm18
product 20, 21, 3, 7
vmovdqa64 zmm22, [r8+rax+9984]
vmovdqa64 zmm23, [rcx+rax+1536]
add_product 5, 6, 22, 23
vmovdqa64 zmm24, [rcx+rax+7040]
vpsubq zmm25, zmm24, zmm14
vmovdqa64 zmm26, [r8+rax+8704]
vpaddq zmm27, zmm3, zmm26
vpsubq zmm28, zmm0, zmm13
vmovdqa64 zmm29, [r8+rax+9856]
vpaddq zmm30, zmm1, zmm29
vmovdqa64 zmm31, [r8+rax+7552]
vmovdqa64 [r8+12672], zmm14
vpaddq zmm14, zmm16, zmm31
vmovdqa64 [r8+12736], zmm14
product 14, 31, 3, 7
add_product 20, 21, 11, 9
vmovdqa64 zmm3, [r8+rax+10112]
vmovdqa64 [r8+12800], zmm28
vmovdqa64 zmm28, [rcx+rax+1664]
add_product 5, 6, 3, 28
vpsubq zmm24, zmm24, zmm30
vmovdqa64 [r8+12864], zmm30
vmovdqa64 zmm30, [r8+rax+8832]
vmovdqa64 [r8+12928], zmm24
product 24, 29, 30, 4
add_product 14, 31, 11, 8
add_product 20, 21, 12, 10
add_product 5, 6, 16, 2
vmovdqa64 zmm4, [r8+rax+10240]
add_product 24, 29, 4, 23
add_product 14, 31, 26, 19
vmovdqa64 zmm11, [rcx+rax+1792]
add_product 20, 21, 22, 11
vmovdqa64 zmm12, [r8+rax+11008]
vmovdqa64 zmm26, [rcx+rax+7168]
add_product 5, 6, 12, 26
vmovdqa64 zmm26, [r8+rax+10368]
add_product 24, 29, 26, 28
add_product 14, 31, 27, 18
vmovdqa64 zmm27, [rcx+rax+1920]
add_product 20, 21, 3, 27
vmovdqa64 [r8+12992], zmm18
vmovdqa64 zmm18, [r8+rax+11136]
vmovdqa64 [r8+13056], zmm2
vmovdqa64 zmm2, [rcx+rax+7296]
add_product 5, 6, 18, 2
vmovdqa64 zmm2, [r8+rax+8064]
add_product 24, 29, 2, 1
vmovdqa64 [r8+13120], zmm19
vmovdqa64 zmm19, [rcx+rax+2048]
add_product 14, 31, 22, 19
add_product 20, 21, 16, 1
vmovdqa64 [r8+rax+11904], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm5, [r8+rax+8960]
vpaddq zmm6, zmm30, zmm5
vmovdqa64 zmm22, [r8+rax+8192]
vpaddq zmm19, zmm2, zmm22
vmovdqa64 [r8+13184], zmm19
vmovdqa64 zmm19, [r8+rax+11264]
add_product 24, 29, 19, 23
vmovdqa64 zmm23, [rcx+rax+2176]
add_product 14, 31, 23, 3
add_product 20, 21, 15, 13
product 3, 13, 30, 7
vmovdqa64 zmm19, [r8+rax+11392]
add_product 24, 29, 19, 28
add_product 14, 31, 16, 1
add_product 20, 21, 17, 25
add_product 3, 13, 5, 9
vmovdqa64 [r8+rax+12288], zmm24
vmovdqa64 [r8+rax+384], zmm29
vmovdqa64 zmm1, [r8+rax+9088]
vpaddq zmm9, zmm30, zmm1
vmovdqa64 zmm16, [r8+rax+9856]
vpsubq zmm0, zmm0, zmm16
vmovdqa64 zmm17, [r8+12800]
add_product 14, 31, 15, 17
vmovdqa64 zmm15, [rcx+rax+7424]
add_product 20, 21, 15, 12
add_product 3, 13, 6, 10
vmovdqa64 zmm6, [r8+rax+8320]
vpaddq zmm10, zmm2, zmm6
product 15, 24, 30, 7
vmovdqa64 zmm7, [r8+rax+7552]
add_product 14, 31, 7, 16
vmovdqa64 zmm7, [rcx+rax+7552]
add_product 20, 21, 7, 18
add_product 3, 13, 4, 11
add_product 15, 24, 5, 8
vmovdqa64 zmm5, [r8+12736]
vmovdqa64 zmm7, [r8+12928]
add_product 14, 31, 5, 7
vmovdqa64 [r8+rax+12032], zmm20
vmovdqa64 [r8+rax+128], zmm21
add_product 3, 13, 26, 27
vmovdqa64 zmm5, [r8+13120]
add_product 15, 24, 1, 5
vmovdqa64 zmm1, [rcx+rax+7680]
add_product 14, 31, 1, 12
vmovdqa64 zmm1, [r8+13056]
add_product 3, 13, 2, 1
vmovdqa64 zmm5, [r8+12992]
add_product 15, 24, 9, 5
vmovdqa64 zmm5, [rcx+rax+7808]
add_product 14, 31, 18, 5
add_product 3, 13, 22, 17
vmovdqa64 zmm5, [rcx+rax+2048]
add_product 15, 24, 4, 5
vmovdqa64 [r8+rax+12160], zmm14
vmovdqa64 [r8+rax+256], zmm31
vmovdqa64 zmm4, [r8+13184]
vmovdqa64 zmm7, [r8+12672]
add_product 3, 13, 4, 7
add_product 15, 24, 23, 26
vmovdqa64 zmm4, [r8+rax+11264]
add_product 3, 13, 4, 11
add_product 15, 24, 2, 1
add_product 3, 13, 19, 27
vmovdqa64 zmm1, [r8+rax+9728]
add_product 15, 24, 22, 1
vmovdqa64 [r8+rax+12416], zmm3
vmovdqa64 [r8+rax+512], zmm13
add_product 15, 24, 6, 0
vmovdqa64 zmm0, [r8+12864]
add_product 15, 24, 10, 0
add_product 15, 24, 4, 5
add_product 15, 24, 23, 19
vmovdqa64 [r8+rax+12544], zmm15
vmovdqa64 [r8+rax+640], zmm24
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+11904]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
                            32, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+128]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r9+rax+256]
product 8, 9, 7, 4
product 4, 10, 7, 1
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+256], zmm3
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r9+rax+128]
add_product 5, 6, 3, 1
vmovdqa64 zmm11, [rcx+rax+3328]
add_product 8, 9, 3, 11
add_product 4, 10, 0, 11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+128], zmm9
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 zmm0, [rcx+rax+5120]
add_product 2, 3, 7, 0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
product 4, 5, 1, 0
vmovdqa64 zmm1, [r9+rax+128]
vmovdqa64 zmm6, [r10+rax+128]
product 7, 8, 1, 6
product 9, 10, 1, 6
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm6, [rcx+rax+5376]
add_product 2, 3, 1, 6
vmovdqa64 zmm6, [rcx+rax+5248]
add_product 4, 5, 1, 6
add_product 2, 3, 0, 6
vpaddq zmm0, zmm7, zmm4
vpaddq zmm1, zmm8, zmm5
vpsubq zmm4, zmm9, zmm4
vpsubq zmm5, zmm10, zmm5
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vmovdqa64 zmm1, [r8+rax+1280]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1408]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+768]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1792], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+1920], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; call {divide}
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

        /// Applies the group's endomorphism.
        ///
        /// 21 products in 1 steps, and 9 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = p.as_mut_ptr()],
                            r"
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+3200]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+3584]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rax+3840]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm10, [rcx+rax+4736]
product 11, 12, 0, 10
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm13, [rcx+rax+3328]
add_product 2, 3, 10, 13
vmovdqa64 zmm10, [r9+rax+256]
vmovdqa64 zmm14, [rcx+rax+3712]
add_product 5, 6, 10, 14
vmovdqa64 zmm15, [rcx+rax+3968]
add_product 8, 9, 10, 15
vmovdqa64 zmm16, [r9+rax+640]
vmovdqa64 zmm17, [rcx+rax+4864]
add_product 11, 12, 16, 17
vmovdqa64 zmm17, [rcx+rax+3456]
add_product 2, 3, 10, 17
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [r9+rax+896]
product 6, 10, 5, 1
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+640], zmm12
product 1, 8, 5, 4
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 5, 7
vmovdqa64 zmm4, [r9+rax+768]
add_product 6, 10, 4, 13
vmovdqa64 zmm4, [rcx+rax+4096]
product 5, 7, 0, 4
vmovdqa64 zmm4, [r9+rax+1024]
add_product 1, 8, 4, 14
add_product 2, 3, 4, 15
add_product 6, 10, 4, 17
vmovdqa64 zmm4, [r9+rax+384]
vmovdqa64 zmm9, [rcx+rax+4224]
add_product 5, 7, 4, 9
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 zmm1, [rcx+rax+4480]
product 4, 8, 0, 1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+1920], zmm6
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 zmm0, [rcx+rax+4352]
add_product 5, 7, 16, 0
vmovdqa64 zmm0, [rcx+rax+4608]
add_product 4, 8, 16, 0
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 22 products in 3 steps, and 15 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            46, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vpsllq zmm5, zmm2, 1
vpsllq zmm6, zmm2, 1
product 7, 8, 0, 0
product 0, 9, 2, 1
vmovdqa64 zmm10, [rcx+rax+5120]
product 11, 12, 5, 10
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+128], zmm4
vpaddq zmm3, zmm6, zmm2
vmovdqa64 zmm4, [rcx+rax+5504]
vpsubq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+1408], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm9
product 0, 4, 2, 3
vmovdqa64 zmm2, [rcx+rax+5248]
vmovdqa64 zmm3, [rcx+rax+3328]
add_product 11, 12, 2, 3
vmovdqa64 zmm2, [r11+rax+384]
product 5, 6, 2, 1
vmovdqa64 zmm2, [r11+rax+512]
product 7, 8, 2, 1
add_product 0, 4, 10, 3
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 zmm2, [r11+rax+640]
product 3, 9, 2, 1
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+1792], zmm7
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+896], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; mov edx, 640; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+0]; mov edx, 384; call {extend}
// 5 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r10+rax+0], 1
vmovdqa64 zmm1, [r8+rax+1152]
vmovdqa64 zmm2, [rcx+rax+5120]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r8+rax+1408]
vpsllq zmm2, zmm1, 2
vpsllq zmm5, [r10+rax+128], 1
vmovdqa64 zmm6, [r11+rax+128]
vmovdqa64 zmm7, [r8+rax+1280]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r11+rax+256]
product 10, 11, 6, 7
product 6, 12, 5, 2
vmovdqa64 zmm2, [rcx+rax+8192]
vmovdqa64 zmm5, [rcx+rax+4224]
add_product 3, 4, 2, 5
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm2, [r8+rax+1536]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm12
vpaddq zmm1, zmm1, [rcx+rax+4992]
vmovdqa64 zmm2, [rcx+rax+5248]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [rcx+rax+2304]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 zmm0, [r11+rax+0]
add_product 2, 5, 0, 7
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+2048]; mov edx, 128; call {extend}
lea rsi, [r8+2176]; lea rdi, [r9+384]; mov edx, 384; call {extend}
lea rsi, [r8+2560]; lea rdi, [r10+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r10+rax+128], 1
vmovdqa64 zmm4, [rcx+rax+4992]
vmovdqa64 zmm5, [r8+rax+2048]
vpsubq zmm6, zmm4, zmm5
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm4
vmovdqa64 zmm2, [r8+rax+1024]
product 4, 7, 2, 1
product 2, 8, 0, 1
add_product 4, 7, 3, 6
vmovdqa64 zmm0, [r8+rax+1280]
add_product 2, 8, 0, 5
vmovdqa64 [r8+rax+2688], zmm4
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+128], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2688]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 130 products in 6 steps, and 50 reductions in 6.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            126, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 zmm1, [r9+rax+256]
vpsllq zmm5, zmm1, 1
product 6, 7, 1, 1
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 zmm2, [r9+rax+640]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm8, [r9+rax+128]
product 9, 10, 8, 5
vmovdqa64 [r8+rax+2176], zmm0
vmovdqa64 [r8+rax+512], zmm4
product 0, 4, 2, 2
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+896], zmm7
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 5, 3
vmovdqa64 [r8+rax+2432], zmm9
vmovdqa64 [r8+rax+768], zmm10
product 3, 9, 8, 2
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1152], zmm4
product 0, 4, 1, 2
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 3, 9, 1, 5
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+2944], zmm3
vmovdqa64 [r8+rax+1280], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1664]; call {extend}
// 13 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2176]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1920]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+2304], 2
vmovdqa64 zmm9, [rcx+rax+4992]
vmovdqa64 zmm10, [r8+rax+1792]
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm11, [r9+rax+384]
product 12, 13, 11, 11
vmovdqa64 zmm14, [r9+rax+512]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r8+rax+2048]
vmovdqa64 zmm17, [rcx+rax+5248]
add_product 2, 3, 16, 17
vmovdqa64 zmm18, [rcx+rax+5376]
add_product 5, 6, 16, 18
vpaddq zmm7, zmm7, zmm4
product 18, 19, 10, 8
vmovdqa64 zmm8, [r11+rax+384]
product 10, 20, 8, 9
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 17
vmovdqa64 [r8+rax+4736], zmm18
vmovdqa64 [r8+rax+1536], zmm19
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+384], zmm20
vmovdqa64 zmm0, [r11+rax+512]
product 4, 7, 0, 9
add_product 2, 3, 1, 16
vmovdqa64 [r8+rax+3200], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r11+rax+640]
product 1, 5, 0, 9
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm6, [rcx+rax+1536]
add_product 12, 13, 0, 6
vmovdqa64 [r8+rax+3712], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 11, 15
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+640], zmm5
vpsllq zmm1, [r9+rax+640], 1
vpsllq zmm4, zmm11, 1
vmovdqa64 zmm5, [r8+rax+2816]
vmovdqa64 zmm6, [rcx+rax+1664]
add_product 12, 13, 5, 6
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 15
vmovdqa64 zmm9, [rcx+rax+1792]
add_product 2, 3, 0, 9
product 9, 10, 11, 1
vmovdqa64 [r8+rax+3968], zmm12
vmovdqa64 [r8+rax+768], zmm13
product 11, 12, 6, 4
vmovdqa64 zmm13, [r9+rax+128]
add_product 7, 8, 13, 4
vmovdqa64 zmm16, [rcx+rax+1920]
add_product 2, 3, 5, 16
add_product 9, 10, 14, 14
vmovdqa64 zmm14, [r8+rax+2944]
vmovdqa64 zmm16, [rcx+rax+2432]
add_product 11, 12, 14, 16
vmovdqa64 zmm16, [rcx+rax+2688]
add_product 7, 8, 14, 16
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+896], zmm3
product 2, 3, 6, 1
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 9, 10, 0, 1
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [rcx+rax+2560]
add_product 11, 12, 0, 1
vmovdqa64 zmm1, [rcx+rax+2816]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 2, 3, 1, 4
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 9, 10, 1, 5
vmovdqa64 [r8+rax+4352], zmm11
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 [r8+rax+4480], zmm7
vmovdqa64 [r8+rax+1280], zmm8
add_product 2, 3, 13, 15
vmovdqa64 [r8+rax+4224], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 zmm1, [rcx+rax+2944]
add_product 2, 3, 14, 1
vmovdqa64 zmm1, [rcx+rax+3072]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1408], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3200]; lea rdi, [r8+0]; mov edx, 1664; call {divide}
lea rdi, [r8+3200]; mov edx, 1536; call {extend}
lea rsi, [r8+4736]; lea rdi, [r10+256]; mov edx, 128; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vmovdqa64 zmm1, [r8+rax+3456]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+3200]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vmovdqa64 zmm7, [r11+rax+128]
vmovdqa64 zmm8, [r8+rax+3328]
product 9, 10, 7, 8
vmovdqa64 zmm7, [r11+rax+256]
product 11, 12, 7, 8
vpaddq zmm2, zmm2, zmm3
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+0]
product 7, 13, 1, 1
vmovdqa64 zmm14, [r9+rax+128]
vpsllq zmm15, zmm14, 1
vpsllq zmm16, [r9+rax+256], 1
vmovdqa64 zmm17, [r8+rax+1664]
product 18, 19, 17, 2
product 17, 20, 6, 2
vmovdqa64 [r8+rax+4992], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+256], zmm12
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, [r8+rax+2432]
vmovdqa64 zmm3, [rcx+rax+1536]
add_product 7, 13, 2, 3
vmovdqa64 zmm3, [r8+rax+1792]
add_product 18, 19, 3, 5
add_product 17, 20, 8, 4
vmovdqa64 zmm3, [rcx+rax+2304]
product 4, 5, 0, 3
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm6, [rcx+rax+1664]
add_product 7, 13, 0, 6
vmovdqa64 [r8+rax+5888], zmm18
vmovdqa64 [r8+rax+1024], zmm19
product 6, 9, 1, 15
vmovdqa64 [r8+rax+6016], zmm17
vmovdqa64 [r8+rax+1152], zmm20
vmovdqa64 zmm10, [r11+rax+0]
add_product 4, 5, 10, 8
vmovdqa64 zmm8, [r8+rax+3968]
add_product 7, 13, 8, 3
product 8, 10, 1, 16
vmovdqa64 zmm1, [rcx+rax+1792]
add_product 6, 9, 2, 1
vmovdqa64 [r8+rax+4864], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 zmm1, [r8+rax+3840]
vmovdqa64 zmm4, [r8+rax+4480]
product 5, 11, 1, 4
vmovdqa64 [r8+rax+5248], zmm7
vmovdqa64 [r8+rax+384], zmm13
add_product 8, 10, 14, 14
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 6, 9, 0, 4
vmovdqa64 zmm4, [r8+rax+4608]
product 7, 12, 1, 4
vmovdqa64 zmm1, [r8+rax+3712]
add_product 5, 11, 1, 4
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 10, 2, 1
vmovdqa64 zmm1, [r8+rax+4096]
add_product 6, 9, 1, 3
vmovdqa64 [r8+rax+5760], zmm7
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 10, 1, 0
vmovdqa64 [r8+rax+5376], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 zmm0, [r8+rax+4224]
add_product 8, 10, 0, 3
vmovdqa64 [r8+rax+5504], zmm8
vmovdqa64 [r8+rax+640], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4864]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+4864]; mov edx, 1024; call {extend}
lea rsi, [r8+5888]; lea rdi, [r10+0]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+5376]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+5504]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm7, [r8+rax+4480]
product 8, 9, 0, 7
vmovdqa64 zmm7, [r8+rax+4608]
product 10, 11, 0, 7
vmovdqa64 zmm12, [r8+rax+3712]
add_product 2, 3, 12, 4
vmovdqa64 [r8+rax+6272], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 0, 1
vmovdqa64 zmm1, [r8+rax+4992]
add_product 8, 9, 1, 7
vmovdqa64 [r8+rax+6528], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 4
add_product 5, 6, 1, 4
vmovdqa64 [r8+rax+6400], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+6784], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+6656], zmm5
vmovdqa64 [r8+rax+512], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+6144]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4864]
vmovdqa64 zmm1, [r8+rax+4352]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4992]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r8+rax+5120]
product 8, 9, 7, 1
vmovdqa64 zmm10, [r8+rax+5248]
product 11, 12, 10, 0
vmovdqa64 zmm13, [r8+rax+6400]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r8+rax+4480]
add_product 5, 6, 15, 0
vmovdqa64 zmm16, [r8+rax+4608]
add_product 8, 9, 16, 0
vmovdqa64 zmm17, [r8+rax+6656]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+6528]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 13, 20
add_product 8, 9, 4, 15
vmovdqa64 zmm21, [r8+rax+6784]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 10
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+3584]
add_product 11, 12, 13, 1
vmovdqa64 zmm24, [r8+rax+5376]
add_product 2, 3, 24, 0
vmovdqa64 [r8+rax+7040], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 7, 10
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 7, 18
vmovdqa64 zmm10, [r8+rax+5632]
add_product 11, 12, 10, 14
add_product 2, 3, 17, 20
vmovdqa64 zmm14, [r8+rax+5504]
add_product 5, 6, 14, 0
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [r8+rax+5760]
add_product 11, 12, 0, 19
add_product 2, 3, 21, 22
add_product 5, 6, 4, 24
vmovdqa64 [r8+rax+7296], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+3712]
add_product 2, 3, 4, 1
add_product 5, 6, 17, 23
add_product 2, 3, 13, 15
add_product 5, 6, 7, 21
add_product 2, 3, 10, 20
vmovdqa64 zmm8, [r8+rax+3840]
add_product 5, 6, 8, 1
add_product 2, 3, 0, 22
add_product 5, 6, 13, 16
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 4, 15
add_product 5, 6, 10, 23
add_product 5, 6, 7, 0
vmovdqa64 [r8+rax+7552], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6912]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+6912]; mov edx, 384; call {extend}
lea rsi, [r8+7296]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [r8+rax+5248]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3712]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r8+rax+3840]
product 8, 9, 7, 1
vmovdqa64 zmm1, [r8+rax+6144]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 1, 7
vmovdqa64 zmm7, [r8+rax+5376]
add_product 5, 6, 7, 0
vmovdqa64 zmm10, [r8+rax+5504]
add_product 8, 9, 10, 0
vmovdqa64 zmm0, [r8+rax+6272]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 0, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 1, 10
add_product 8, 9, 4, 7
vmovdqa64 zmm4, [r8+rax+6912]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 0, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 1, 4
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+7040]
add_product 5, 6, 1, 7
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+7808], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+7168]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+7936], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 87 products in 5 steps, and 34 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, q, at),
                |(f, t, q, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            92, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                            .as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+3328]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4992]
vpsubq zmm7, zmm6, zmm0
vmovdqa64 zmm8, [r11+rax+0]
product 9, 10, 8, 3
vpsubq zmm3, zmm6, zmm3
vmovdqa64 zmm6, [r12+rax+384]
product 8, 11, 6, 0
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [r12+rax+128]
product 2, 4, 1, 3
vmovdqa64 zmm1, [r11+rax+128]
add_product 9, 10, 1, 7
vmovdqa64 zmm1, [r12+rax+256]
product 5, 6, 1, 3
vmovdqa64 [r8+rax+2176], zmm8
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 zmm1, [r12+rax+512]
product 3, 7, 1, 0
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 zmm1, [r12+rax+640]
product 2, 4, 1, 0
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+640], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1792]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vmovdqa64 zmm1, [r8+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+2048]
vmovdqa64 zmm10, [rcx+rax+2304]
product 11, 12, 1, 10
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm1, [rcx+rax+7040]
vpsubq zmm1, zmm1, zmm7
vmovdqa64 zmm2, [r9+rax+128]
vmovdqa64 zmm3, [r8+rax+2432]
product 5, 6, 2, 3
vmovdqa64 zmm7, [r9+rax+256]
product 10, 13, 7, 3
add_product 8, 9, 4, 1
vmovdqa64 zmm1, [r12+rax+0]
add_product 11, 12, 1, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 5, 6, 7, 0
vmovdqa64 [r8+rax+3456], zmm10
vmovdqa64 [r8+rax+640], zmm13
vmovdqa64 zmm1, [r9+rax+512]
vmovdqa64 zmm4, [r8+rax+2688]
product 10, 13, 1, 4
vmovdqa64 zmm14, [r10+rax+256]
vmovdqa64 zmm15, [r8+rax+1920]
add_product 8, 9, 14, 15
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 [r8+rax+3328], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm5, [r9+rax+640]
product 6, 11, 5, 4
vmovdqa64 zmm12, [r8+rax+2560]
add_product 10, 13, 5, 12
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 [r8+rax+0], zmm9
product 8, 9, 2, 4
product 2, 14, 7, 4
vmovdqa64 [r8+rax+3712], zmm6
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+768], zmm13
product 4, 6, 1, 3
add_product 8, 9, 7, 12
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+1152], zmm14
product 1, 2, 5, 3
add_product 4, 6, 5, 0
vmovdqa64 [r8+rax+3840], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+4224], zmm1
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+1280], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2816]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2944]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 4
vmovdqa64 zmm4, [r9+rax+384]
vmovdqa64 zmm6, [r8+rax+3200]
product 9, 10, 4, 6
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r8+rax+2560]
product 11, 12, 1, 4
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm2, [r8+rax+2688]
product 3, 13, 2, 4
vmovdqa64 zmm14, [r8+rax+1536]
product 15, 16, 14, 0
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 9, 10, 0, 7
vmovdqa64 zmm8, [r9+rax+512]
add_product 11, 12, 8, 6
vmovdqa64 zmm14, [r9+rax+640]
add_product 3, 13, 14, 6
vmovdqa64 zmm17, [r10+rax+128]
add_product 15, 16, 17, 5
vmovdqa64 zmm5, [r8+rax+3712]
vmovdqa64 zmm17, [rcx+rax+1664]
add_product 9, 10, 5, 17
vmovdqa64 zmm18, [rcx+rax+1792]
add_product 11, 12, 0, 18
add_product 3, 13, 8, 1
vmovdqa64 [r8+rax+5248], zmm15
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 zmm15, [r9+rax+0]
product 16, 19, 15, 6
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm9, [rcx+rax+1920]
add_product 11, 12, 5, 9
vmovdqa64 zmm10, [rcx+rax+2048]
add_product 3, 13, 0, 10
product 0, 20, 15, 1
vmovdqa64 zmm21, [r8+rax+3840]
add_product 16, 19, 21, 7
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+128], zmm12
product 11, 12, 15, 2
vmovdqa64 zmm2, [rcx+rax+2176]
add_product 3, 13, 2, 5
vmovdqa64 zmm5, [r9+rax+128]
add_product 0, 20, 5, 6
vmovdqa64 zmm15, [r8+rax+3968]
add_product 16, 19, 15, 17
vmovdqa64 zmm22, [r9+rax+256]
add_product 11, 12, 22, 6
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+256], zmm13
add_product 0, 20, 21, 18
vmovdqa64 zmm3, [r8+rax+2176]
add_product 16, 19, 3, 4
add_product 11, 12, 5, 1
add_product 0, 20, 15, 9
vmovdqa64 zmm1, [r8+rax+4096]
add_product 16, 19, 1, 7
add_product 11, 12, 21, 10
vmovdqa64 zmm5, [r8+rax+2304]
add_product 0, 20, 5, 4
vmovdqa64 zmm6, [r8+rax+4224]
add_product 16, 19, 6, 17
add_product 11, 12, 2, 15
add_product 0, 20, 8, 3
vmovdqa64 [r8+rax+4736], zmm16
vmovdqa64 [r8+rax+384], zmm19
vmovdqa64 zmm7, [r8+rax+2432]
add_product 11, 12, 7, 4
add_product 0, 20, 1, 18
add_product 11, 12, 14, 3
add_product 0, 20, 6, 9
add_product 11, 12, 8, 5
vmovdqa64 [r8+rax+4864], zmm0
vmovdqa64 [r8+rax+512], zmm20
add_product 11, 12, 1, 10
add_product 11, 12, 2, 6
vmovdqa64 [r8+rax+4992], zmm11
vmovdqa64 [r8+rax+640], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+4352]; mov edx, 384; call {extend}
lea rsi, [r8+4736]; lea rdi, [r9+384]; call {extend}
lea rsi, [r8+5120]; lea rdi, [r10+0]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+2176]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2304]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+2432]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+3328]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+3456]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 0, 10
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+4352]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+5504], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+4480]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+4608]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+5760], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5504]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 88 products in 6 steps, and 35 reductions in 6.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            88, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1152]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1408]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1792], 2
vmovdqa64 zmm9, [rcx+rax+4992]
vmovdqa64 zmm10, [r8+rax+1280]
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm11, [r8+rax+1536]
vmovdqa64 zmm12, [rcx+rax+5248]
add_product 2, 3, 11, 12
vmovdqa64 zmm13, [rcx+rax+5376]
add_product 5, 6, 11, 13
vpaddq zmm7, zmm7, zmm4
product 13, 14, 10, 8
vmovdqa64 zmm8, [r11+rax+384]
product 10, 15, 8, 9
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 12
vmovdqa64 [r8+rax+2688], zmm13
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+2304], zmm10
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 zmm0, [r11+rax+512]
product 4, 7, 0, 9
add_product 2, 3, 1, 11
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r11+rax+640]
product 1, 5, 0, 9
vmovdqa64 [r8+rax+2432], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+1920]; mov edx, 768; call {extend}
lea rsi, [r8+2688]; lea rdi, [r10+256]; mov edx, 128; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vmovdqa64 zmm1, [r8+rax+2176]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1920]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vmovdqa64 zmm7, [r11+rax+128]
vmovdqa64 zmm8, [r8+rax+2048]
product 9, 10, 7, 8
vmovdqa64 zmm7, [r11+rax+256]
product 11, 12, 7, 8
vpaddq zmm2, zmm2, zmm3
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+128]
vmovdqa64 zmm7, [r8+rax+2560]
product 13, 14, 1, 7
vmovdqa64 zmm1, [r9+rax+256]
product 15, 16, 1, 7
vmovdqa64 zmm17, [r8+rax+1152]
product 18, 19, 17, 2
product 17, 20, 6, 2
vmovdqa64 [r8+rax+2944], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 [r8+rax+256], zmm12
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, [r8+rax+2432]
add_product 13, 14, 1, 2
vmovdqa64 zmm1, [r8+rax+1280]
add_product 18, 19, 1, 5
add_product 17, 20, 8, 4
vmovdqa64 zmm1, [rcx+rax+2304]
product 3, 4, 0, 1
vmovdqa64 [r8+rax+3200], zmm13
vmovdqa64 [r8+rax+384], zmm14
vmovdqa64 [r8+rax+3328], zmm15
vmovdqa64 [r8+rax+512], zmm16
vmovdqa64 [r8+rax+3712], zmm18
vmovdqa64 [r8+rax+896], zmm19
vmovdqa64 zmm0, [r9+rax+512]
product 1, 5, 0, 7
vmovdqa64 [r8+rax+3840], zmm17
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 zmm0, [r11+rax+0]
add_product 3, 4, 0, 8
vmovdqa64 zmm0, [r9+rax+640]
product 6, 8, 0, 7
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+3456], zmm1
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+2816]; mov edx, 896; call {extend}
lea rsi, [r8+3712]; lea rdi, [r10+0]; mov edx, 256; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r9+rax+128]
product 7, 8, 6, 1
vmovdqa64 zmm6, [r9+rax+256]
product 9, 10, 6, 1
vmovdqa64 zmm1, [r8+rax+2944]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+128], zmm5
add_product 7, 8, 6, 1
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3968]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+3968]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2944]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+3072]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+3968]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+4224]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+4096]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 13, 20
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+4352]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+4480], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+2304]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 7, 18
vmovdqa64 zmm10, [r8+rax+3456]
add_product 11, 12, 10, 14
add_product 2, 3, 17, 20
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+4736], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+3584]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+4864], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+2432]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 7, 21
add_product 2, 3, 10, 20
vmovdqa64 zmm8, [r8+rax+2560]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4480]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+4480]; mov edx, 384; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+2304]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2432]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+2560]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+3200]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+3328]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 0, 10
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+4480]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+5248], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+4608]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+5376], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+4736]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+5504], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5248]; lea rdi, [r8+0]; call {divide}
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
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1408], 2
vmovdqa64 zmm9, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+896]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1536]; mov edx, 256; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+1920]; lea rdi, [r10+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+768]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+128]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vpsubq zmm0, zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [rcx+rax+4992]
vpsubq zmm2, zmm1, [r8+rax+896]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, [rcx+rax+8320]
vpmadd52luq zmm0, zmm1, [rcx+rax+8448]
vmovdqa64 [r9+rax+256], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 128; jne 2b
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
            line: &mut [Element; 3],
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
                            28, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+3328]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+384]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+384]; mov edx, 128; call {extend}
lea rsi, [r8+512]; lea rdi, [r9+256]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+384]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4992]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+640], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [r11+rax+128]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+896], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+640]; mov edx, 256; call {extend}
lea rsi, [r8+896]; lea rdi, [r9+0]; mov edx, 128; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r8+rax+640]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm0, [rcx+rax+7040]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+128], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [r8+rax+768]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r8+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1152]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1280]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+384]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 zmm0, [r10+rax+128]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1408]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm0, zmm0, [r8+rax+384]
vmovdqa64 [r9+rax+128], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 70 products in 4 steps, and 23 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            62, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm1, [r11+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r11+rax+256]
product 4, 5, 1, 0
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm6, [rcx+rax+2304]
product 7, 8, 1, 6
vmovdqa64 zmm1, [r10+rax+256]
vmovdqa64 zmm6, [r11+rax+384]
product 9, 10, 1, 6
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [r11+rax+512]
product 3, 6, 2, 1
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 zmm2, [r11+rax+0]
add_product 7, 8, 2, 0
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm0, [r11+rax+640]
product 2, 4, 0, 1
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1408], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+256], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1024]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+512]
vmovdqa64 zmm8, [r8+rax+1664]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+640]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r8+rax+1152]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r8+rax+1536]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+2176], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+256], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+768], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1792]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r8+rax+1408]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1536]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+1664]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+2048]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+2304]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+2176]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 13, 20
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+2432]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+1024]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 7, 18
vmovdqa64 zmm10, [r8+rax+2560]
add_product 11, 12, 10, 14
add_product 2, 3, 17, 20
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+2688]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+1152]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 7, 21
add_product 2, 3, 10, 20
vmovdqa64 zmm8, [r8+rax+1280]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2816]; mov edx, 384; call {extend}
lea rsi, [r8+3200]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1152]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+1280]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+1792]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+1920]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 0, 10
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+2816]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+2944]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+3712], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+3072]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+3840], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 41 products in 3 steps, and 13 reductions in 3.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            38, ["r9" = f.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+640]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vpaddq zmm0, zmm0, [r9+rax+256]
vmovdqa64 zmm4, [r9+rax+512]
vpaddq zmm5, zmm4, [r9+rax+128]
product 6, 7, 4, 1
vpsllq zmm1, zmm0, 1
product 4, 8, 0, 0
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 0, 2, 5, 1
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+256], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+640], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+768]
vmovdqa64 zmm8, [rcx+rax+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 6, 7, 4, 0
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rax+1920]
add_product 6, 7, 0, 3
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 9, 4, 1
vmovdqa64 [r8+rax+1408], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [rcx+rax+8576]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1536]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r8+rax+1280]
vmovdqa64 zmm7, [rcx+rax+2304]
product 8, 9, 1, 7
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm7, [r9+rax+384]
vpsubq zmm10, zmm1, zmm7
vpaddq zmm11, zmm7, [r9+rax+0]
vmovdqa64 zmm12, [r9+rax+512]
vpsllq zmm13, zmm12, 1
vpaddq zmm14, zmm12, [r9+rax+128]
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 zmm2, [r9+rax+640]
vpsllq zmm3, zmm2, 1
vpsubq zmm1, zmm1, zmm12
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 5, 6, 7, 10
vmovdqa64 zmm10, [rcx+rax+3328]
add_product 8, 9, 10, 10
vmovdqa64 zmm15, [rcx+rax+5504]
vpsubq zmm13, zmm15, zmm13
vpsllq zmm16, zmm14, 1
vpsubq zmm3, zmm15, zmm3
vpaddq zmm2, zmm2, [r9+rax+256]
vmovdqa64 zmm15, [r8+rax+768]
vmovdqa64 zmm17, [rcx+rax+7168]
add_product 5, 6, 15, 17
vpsllq zmm17, zmm8, 1
vpsllq zmm18, zmm9, 1
product 19, 20, 7, 13
vpsllq zmm2, zmm2, 1
product 13, 21, 7, 3
vmovdqa64 zmm3, [rcx+rax+4224]
add_product 17, 18, 10, 3
vmovdqa64 zmm3, [r8+rax+896]
vmovdqa64 zmm7, [rcx+rax+7296]
add_product 5, 6, 3, 7
vmovdqa64 zmm7, [rcx+rax+7424]
add_product 19, 20, 15, 7
add_product 13, 21, 12, 1
vmovdqa64 [r8+rax+1664], zmm17
vmovdqa64 [r8+rax+0], zmm18
add_product 5, 6, 11, 11
vmovdqa64 zmm1, [rcx+rax+7552]
add_product 19, 20, 3, 1
vmovdqa64 zmm1, [rcx+rax+7680]
add_product 13, 21, 15, 1
vmovdqa64 zmm1, [r8+rax+1024]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 5, 6, 1, 7
vmovdqa64 zmm7, [rcx+rax+8704]
add_product 19, 20, 0, 7
vmovdqa64 zmm0, [rcx+rax+7808]
add_product 13, 21, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
vmovdqa64 zmm3, [rcx+rax+1664]
add_product 5, 6, 0, 3
add_product 19, 20, 11, 16
add_product 13, 21, 4, 7
vpsubq zmm3, zmm5, zmm8
vpsubq zmm4, zmm6, zmm9
vmovdqa64 zmm5, [rcx+rax+1792]
add_product 19, 20, 1, 5
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+384], zmm4
add_product 13, 21, 11, 2
vmovdqa64 zmm2, [rcx+rax+1920]
add_product 19, 20, 0, 2
add_product 13, 21, 14, 14
vmovdqa64 [r8+rax+2176], zmm19
vmovdqa64 [r8+rax+512], zmm20
vmovdqa64 zmm2, [rcx+rax+2048]
add_product 13, 21, 1, 2
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 13, 21, 1, 0
vmovdqa64 [r8+rax+2304], zmm13
vmovdqa64 [r8+rax+640], zmm21
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
        type Element = rt::Bundle<rt::backend::SideBySide<rt::backend::Ifma, 4>, 16>;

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

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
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

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 3],
                slope: &mut [Element; 3],
                p: &[[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 3],
                slope: &[Element; 3],
                p: &mut [[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
        fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                super::within::g2_double(m.single(), p_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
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
        /// 63 products and 17 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            200, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+2048]
vmovdqa64 zmm8, [r10+rax+2560]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+2560]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r10+rax+512]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r10+rax+2048]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+5632], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+1024], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+2048], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+7680], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+7168], zmm0
vmovdqa64 [r8+rax+3072], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+4096]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r10+rax+1536]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+2048]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+2560]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+5120]
vmovdqa64 zmm14, [rcx+rdx+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+2048]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+2560]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+6144]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+5632]
vmovdqa64 zmm19, [rcx+rdx+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rdx+1792]
add_product 5, 6, 13, 20
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+6656]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rdx+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rdx+2048]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r10+rax+0]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+512]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+8704], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rdx+2176]
add_product 8, 9, 7, 18
vmovdqa64 zmm10, [r8+rax+7168]
add_product 11, 12, 10, 14
add_product 2, 3, 17, 20
vmovdqa64 zmm14, [r9+rax+1024]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+9216], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm1, [r8+rax+7680]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+9728], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 zmm4, [r10+rax+512]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 7, 21
add_product 2, 3, 10, 20
vmovdqa64 zmm8, [r10+rax+1024]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+10752], zmm5
vmovdqa64 [r8+rax+2560], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+8192]; mov edx, 1536; call {extend}
lea rsi, [r8+9728]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+512]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+1024]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm7, [rcx+rdx+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+512]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+1024]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rdx+1792]
add_product 5, 6, 0, 10
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+8192]
vmovdqa64 zmm7, [rcx+rdx+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rdx+2048]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+8704]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+11776], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+9216]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+12288], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 42 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            168, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm4, [r9+rax+2560]
vpsllq zmm5, zmm4, 1
product 6, 7, 4, 4
vmovdqa64 zmm8, [r9+rax+512]
product 9, 10, 8, 1
vmovdqa64 zmm1, [r9+rax+2048]
product 11, 12, 1, 5
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 2, 3, 8, 4
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 5, 6, 0, 4
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1024], zmm12
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+2048]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+2560], 1
vpsllq zmm6, zmm0, 1
product 7, 8, 0, 4
vmovdqa64 zmm9, [r8+rax+4096]
vmovdqa64 zmm10, [rcx+rdx+1536]
add_product 1, 2, 9, 10
product 10, 11, 0, 5
vmovdqa64 zmm0, [r9+rax+0]
product 12, 13, 0, 6
vmovdqa64 zmm14, [rcx+rdx+1792]
add_product 7, 8, 9, 14
vmovdqa64 zmm14, [r8+rax+4608]
vmovdqa64 zmm15, [rcx+rdx+1664]
add_product 1, 2, 14, 15
add_product 10, 11, 3, 3
vmovdqa64 zmm3, [r8+rax+5120]
vmovdqa64 zmm15, [rcx+rdx+2432]
add_product 12, 13, 3, 15
vmovdqa64 zmm15, [rcx+rdx+1920]
add_product 7, 8, 14, 15
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 0, 4
vmovdqa64 zmm15, [rcx+rdx+2048]
add_product 10, 11, 9, 15
vmovdqa64 zmm9, [r8+rax+5632]
vmovdqa64 zmm15, [rcx+rdx+2560]
add_product 12, 13, 9, 15
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+512], zmm8
product 7, 8, 0, 5
vmovdqa64 zmm0, [r9+rax+512]
add_product 1, 2, 0, 6
vmovdqa64 zmm5, [rcx+rdx+2176]
add_product 10, 11, 5, 14
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 zmm5, [r9+rax+1024]
add_product 7, 8, 5, 6
vmovdqa64 zmm5, [rcx+rdx+2688]
add_product 1, 2, 3, 5
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 7, 8, 0, 4
vmovdqa64 zmm0, [rcx+rdx+2816]
add_product 1, 2, 9, 0
vmovdqa64 zmm0, [rcx+rdx+2944]
add_product 7, 8, 3, 0
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 zmm0, [rcx+rdx+3072]
add_product 7, 8, 9, 0
vmovdqa64 [r8+rax+8704], zmm7
vmovdqa64 [r8+rax+2560], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+6144]; mov edx, 1536; call {extend}
lea rsi, [r8+7680]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+1024], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+3072]
vmovdqa64 zmm8, [rcx+rdx+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rdx+1792]
add_product 6, 7, 4, 0
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm5, [rcx+rdx+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rdx+1920]
add_product 6, 7, 0, 3
vmovdqa64 zmm3, [r8+rax+6144]
vmovdqa64 zmm5, [rcx+rdx+2304]
add_product 1, 2, 3, 5
vmovdqa64 zmm3, [rcx+rdx+2048]
add_product 8, 9, 4, 3
vmovdqa64 zmm3, [r8+rax+6656]
add_product 6, 7, 3, 5
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm0, [r8+rax+7168]
add_product 8, 9, 0, 5
vmovdqa64 [r8+rax+10240], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 14 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+3200]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rdx+3584]
product 4, 5, 0, 1
vmovdqa64 zmm1, [rcx+rdx+3840]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+4096]
product 8, 9, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm10, [rcx+rdx+3328]
add_product 2, 3, 1, 10
vmovdqa64 zmm1, [r9+rax+1024]
vmovdqa64 zmm10, [rcx+rdx+3712]
add_product 4, 5, 1, 10
vmovdqa64 zmm10, [rcx+rdx+3968]
add_product 6, 7, 1, 10
vmovdqa64 zmm10, [r9+rax+1536]
vmovdqa64 zmm11, [rcx+rdx+4224]
add_product 8, 9, 10, 11
vmovdqa64 zmm10, [rcx+rdx+3456]
add_product 2, 3, 1, 10
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm1, [rcx+rdx+4480]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm1, [r9+rax+2560]
vmovdqa64 zmm6, [rcx+rdx+4352]
add_product 8, 9, 1, 6
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rdx+4736]
product 3, 6, 0, 2
vmovdqa64 zmm0, [rcx+rdx+4608]
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+4608], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [rcx+rdx+4864]
add_product 3, 6, 1, 0
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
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
        pub(super) fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            0, ["r9" = a.as_mut_ptr()],
                            r"
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4992]
vpsubq zmm1, zmm0, [r9+rax+1536]
vpsubq zmm2, zmm0, [r9+rax+2048]
vpsubq zmm0, zmm0, [r9+rax+2560]
vmovdqa64 [r9+rax+1536], zmm1
vmovdqa64 [r9+rax+2048], zmm2
vmovdqa64 [r9+rax+2560], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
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
                            144, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+1024]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1536], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+5632], 2
vmovdqa64 zmm9, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+3584]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; mov edx, 1536; call {extend}
lea rsi, [r8+7680]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+7168]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4992]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+6656]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+8192], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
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
                            136, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
vmovdqa64 zmm5, [r10+rax+1024]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r10+rax+512]
product 9, 10, 8, 0
vmovdqa64 zmm11, [r9+rax+512]
product 12, 13, 11, 5
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1024], zmm3
product 2, 3, 0, 5
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1536], zmm7
add_product 9, 10, 11, 1
add_product 12, 13, 4, 8
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+5120]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r8+rax+4608]
product 6, 7, 1, 5
vmovdqa64 zmm8, [r9+rax+512]
vmovdqa64 zmm9, [r10+rax+512]
product 10, 11, 8, 9
vpaddq zmm0, zmm4, zmm0
product 4, 12, 8, 9
vmovdqa64 zmm8, [r8+rax+4096]
vmovdqa64 zmm9, [rcx+rdx+5376]
add_product 2, 3, 8, 9
vmovdqa64 zmm9, [r9+rax+0]
product 13, 14, 9, 0
vmovdqa64 zmm0, [rcx+rdx+5248]
add_product 6, 7, 8, 0
add_product 2, 3, 5, 0
add_product 13, 14, 1, 8
vpaddq zmm0, zmm10, zmm6
vpaddq zmm1, zmm11, zmm7
vpsubq zmm4, zmm4, zmm6
vpsubq zmm5, zmm12, zmm7
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+6144], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+5632], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+1536], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4992]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2560]
vmovdqa64 zmm3, [r8+rax+6656]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+6144]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+3072]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+5632]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+7168], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+7680], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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

        /// Applies the group's endomorphism.
        ///
        /// 21 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = p.as_mut_ptr()],
                            r"
// 9 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+3200]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rdx+3584]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rdx+3840]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm10, [rcx+rdx+4736]
product 11, 12, 0, 10
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm13, [rcx+rdx+3328]
add_product 2, 3, 10, 13
vmovdqa64 zmm10, [r9+rax+1024]
vmovdqa64 zmm14, [rcx+rdx+3712]
add_product 5, 6, 10, 14
vmovdqa64 zmm15, [rcx+rdx+3968]
add_product 8, 9, 10, 15
vmovdqa64 zmm16, [r9+rax+2560]
vmovdqa64 zmm17, [rcx+rdx+4864]
add_product 11, 12, 16, 17
vmovdqa64 zmm17, [rcx+rdx+3456]
add_product 2, 3, 10, 17
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm5, [r9+rax+3584]
product 6, 10, 5, 1
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+7168], zmm11
vmovdqa64 [r8+rax+2560], zmm12
product 1, 8, 5, 4
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 5, 7
vmovdqa64 zmm4, [r9+rax+3072]
add_product 6, 10, 4, 13
vmovdqa64 zmm4, [rcx+rdx+4096]
product 5, 7, 0, 4
vmovdqa64 zmm4, [r9+rax+4096]
add_product 1, 8, 4, 14
add_product 2, 3, 4, 15
add_product 6, 10, 4, 17
vmovdqa64 zmm4, [r9+rax+1536]
vmovdqa64 zmm9, [rcx+rdx+4224]
add_product 5, 7, 4, 9
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 zmm1, [rcx+rdx+4480]
product 4, 8, 0, 1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+7680], zmm6
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 zmm0, [rcx+rdx+4352]
add_product 5, 7, 16, 0
vmovdqa64 zmm0, [rcx+rdx+4608]
add_product 4, 8, 16, 0
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+2048], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 4608; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 30 products and 10 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (product, slope, p, q),
                |(product, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = product.as_mut_ptr(), "r10" = slope
                            .as_mut_ptr(), "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+1024]
vpsubq zmm0, zmm0, [r11+rax+1024]
vmovdqa64 zmm1, [r12+rax+512]
vpsubq zmm1, zmm1, [r11+rax+512]
vmovdqa64 zmm2, [r12+rax+2560]
vpsubq zmm2, zmm2, [r11+rax+2560]
vmovdqa64 zmm3, [r12+rax+2048]
vpsubq zmm3, zmm3, [r11+rax+2048]
vmovdqa64 zmm4, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm4
vpaddq zmm2, zmm2, zmm4
vpaddq zmm3, zmm3, zmm4
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r9+rax+1024]
product 8, 9, 7, 0
product 0, 10, 2, 4
product 4, 11, 7, 2
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+512], zmm9
add_product 0, 10, 3, 7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r12+rax+512]
vpsubq zmm1, zmm1, [r11+rax+512]
vmovdqa64 zmm2, [r12+rax+1024]
vpsubq zmm2, zmm2, [r11+rax+1024]
vmovdqa64 zmm3, [r12+rax+1536]
vpsubq zmm3, zmm3, [r11+rax+1536]
vmovdqa64 zmm4, [r12+rax+2048]
vpsubq zmm4, zmm4, [r11+rax+2048]
vmovdqa64 zmm5, [r12+rax+2560]
vpsubq zmm5, zmm5, [r11+rax+2560]
vmovdqa64 zmm6, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm6
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm6
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm6
vpaddq zmm5, zmm5, zmm6
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 0
product 9, 10, 1, 6
product 11, 12, 2, 6
product 2, 13, 3, 6
vmovdqa64 zmm14, [r8+rax+3072]
vmovdqa64 zmm15, [rcx+rdx+1536]
add_product 7, 8, 14, 15
vmovdqa64 zmm16, [r9+rax+512]
add_product 9, 10, 16, 0
vmovdqa64 zmm17, [r9+rax+1024]
add_product 11, 12, 17, 0
vmovdqa64 zmm0, [r8+rax+4096]
add_product 2, 13, 0, 15
vmovdqa64 zmm15, [r8+rax+3584]
vmovdqa64 zmm18, [rcx+rdx+1664]
add_product 7, 8, 15, 18
vmovdqa64 zmm19, [rcx+rdx+1792]
add_product 9, 10, 14, 19
add_product 11, 12, 16, 1
vmovdqa64 zmm1, [r8+rax+4608]
add_product 2, 13, 1, 18
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 4, 6
vmovdqa64 zmm18, [rcx+rdx+1920]
add_product 9, 10, 15, 18
vmovdqa64 zmm20, [rcx+rdx+2048]
add_product 11, 12, 14, 20
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+1536], zmm13
product 2, 13, 5, 6
add_product 7, 8, 16, 3
vmovdqa64 [r8+rax+5632], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm5, [rcx+rdx+2176]
add_product 11, 12, 5, 15
add_product 2, 13, 17, 3
add_product 7, 8, 0, 19
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+1024], zmm12
add_product 2, 13, 16, 4
add_product 7, 8, 1, 18
add_product 2, 13, 0, 20
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+2048], zmm8
add_product 2, 13, 5, 1
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+2560], zmm13
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; mov edx, 1536; call {extend}
lea rsi, [r8+6656]; lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 63 products and 20 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (inverse, slope, p, q),
                |(inverse, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            208, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r10+rax+1024]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r12+rax+1024]
vpsubq zmm6, zmm6, [r11+rax+1024]
vmovdqa64 zmm7, [r12+rax+512]
vpsubq zmm7, zmm7, [r11+rax+512]
vmovdqa64 zmm8, [r9+rax+512]
add_product 2, 3, 8, 1
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm1, [rcx+rdx+4992]
vpaddq zmm4, zmm6, zmm1
vpaddq zmm1, zmm7, zmm1
product 5, 6, 4, 8
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 4
add_product 5, 6, 1, 0
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+1024], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+1024]
product 8, 9, 7, 1
vmovdqa64 zmm1, [r12+rax+0]
vpsubq zmm1, zmm1, [r11+rax+0]
vmovdqa64 zmm10, [r12+rax+512]
vpsubq zmm10, zmm10, [r11+rax+512]
vmovdqa64 zmm11, [r12+rax+1024]
vpsubq zmm11, zmm11, [r11+rax+1024]
vmovdqa64 zmm12, [r8+rax+3072]
vmovdqa64 zmm13, [rcx+rdx+1536]
add_product 2, 3, 12, 13
vmovdqa64 zmm14, [r10+rax+512]
add_product 5, 6, 14, 0
vmovdqa64 zmm15, [r10+rax+1024]
add_product 8, 9, 15, 0
vmovdqa64 zmm15, [rcx+rdx+4992]
vpaddq zmm1, zmm1, zmm15
vpaddq zmm10, zmm10, zmm15
vpaddq zmm11, zmm11, zmm15
vmovdqa64 zmm15, [r8+rax+3584]
vmovdqa64 zmm16, [rcx+rdx+1664]
add_product 2, 3, 15, 16
vmovdqa64 zmm17, [rcx+rdx+1792]
add_product 5, 6, 12, 17
add_product 8, 9, 4, 14
product 14, 18, 1, 0
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 0
vmovdqa64 zmm19, [rcx+rdx+1920]
add_product 5, 6, 15, 19
vmovdqa64 zmm20, [rcx+rdx+2048]
add_product 8, 9, 12, 20
vmovdqa64 zmm12, [r8+rax+4096]
add_product 14, 18, 12, 13
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 11, 0
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 8, 9, 0, 15
vmovdqa64 zmm11, [r8+rax+4608]
add_product 14, 18, 11, 16
add_product 2, 3, 12, 17
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+6656], zmm14
vmovdqa64 [r8+rax+1536], zmm18
add_product 2, 3, 11, 19
add_product 5, 6, 4, 10
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 12, 20
add_product 5, 6, 0, 11
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+2560], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+5120]; mov edx, 1536; call {extend}
lea rsi, [r8+6656]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r8+rax+5632]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+8192], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+8192]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpaddq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+5120]
product 2, 3, 1, 1
vmovdqa64 zmm4, [r8+rax+5632]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r12+rax+512]
vpaddq zmm6, zmm6, [r11+rax+512]
vpsllq zmm7, [r8+rax+6144], 1
vmovdqa64 zmm8, [r12+rax+1024]
vpaddq zmm8, zmm8, [r11+rax+1024]
product 9, 10, 1, 5
vmovdqa64 zmm5, [r8+rax+8192]
vmovdqa64 zmm11, [rcx+rdx+1536]
add_product 2, 3, 5, 11
product 11, 12, 1, 7
vmovdqa64 zmm1, [rcx+rdx+1792]
add_product 9, 10, 5, 1
vmovdqa64 zmm1, [r8+rax+8704]
vmovdqa64 zmm7, [rcx+rdx+1664]
add_product 2, 3, 1, 7
add_product 11, 12, 4, 4
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 9, 10, 1, 4
vmovdqa64 zmm4, [rcx+rdx+4224]
add_product 2, 3, 0, 4
vmovdqa64 zmm0, [rcx+rdx+2048]
add_product 11, 12, 5, 0
add_product 9, 10, 6, 4
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 11, 12, 0, 1
vmovdqa64 [r8+rax+9728], zmm9
vmovdqa64 [r8+rax+512], zmm10
add_product 11, 12, 8, 4
vmovdqa64 [r8+rax+10240], zmm11
vmovdqa64 [r8+rax+1024], zmm12
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+9216]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+1024]
vpsubq zmm0, zmm0, [r8+rax+10240]
vmovdqa64 zmm1, [r11+rax+512]
vpsubq zmm1, zmm1, [r8+rax+9728]
vmovdqa64 zmm2, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r8+rax+5632]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+6144]
product 5, 6, 2, 0
add_product 3, 4, 2, 1
vmovdqa64 [r8+rax+11264], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+10752], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10752]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+10752]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsubq zmm0, zmm0, [r8+rax+9216]
vmovdqa64 zmm1, [r11+rax+512]
vpsubq zmm1, zmm1, [r8+rax+9728]
vmovdqa64 zmm2, [r11+rax+1024]
vpsubq zmm2, zmm2, [r8+rax+10240]
vmovdqa64 zmm3, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+5120]
product 4, 5, 3, 0
product 6, 7, 1, 3
product 8, 9, 2, 3
vmovdqa64 zmm2, [r8+rax+10752]
vmovdqa64 zmm3, [rcx+rdx+1536]
add_product 4, 5, 2, 3
vmovdqa64 zmm3, [r8+rax+5632]
add_product 6, 7, 3, 0
vmovdqa64 zmm10, [r8+rax+6144]
add_product 8, 9, 10, 0
vmovdqa64 zmm0, [r8+rax+11264]
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 4, 5, 0, 10
vmovdqa64 zmm10, [rcx+rdx+1792]
add_product 6, 7, 2, 10
add_product 8, 9, 3, 1
vmovdqa64 zmm1, [r11+rax+1536]
vmovdqa64 zmm3, [rcx+rdx+4224]
add_product 4, 5, 1, 3
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 2, 1
vmovdqa64 [r8+rax+11776], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 zmm1, [r11+rax+2048]
add_product 6, 7, 1, 3
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+12288], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm0, [r11+rax+2560]
add_product 8, 9, 0, 3
vmovdqa64 [r8+rax+12800], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11776]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r11+1536]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+9216]
vmovdqa64 [r11+rax+0], zmm0
vmovdqa64 zmm0, [r8+rax+9728]
vmovdqa64 [r11+rax+512], zmm0
vmovdqa64 zmm0, [r8+rax+10240]
vmovdqa64 [r11+rax+1024], zmm0
add eax, 64; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+1024]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1536], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+5632], 2
vmovdqa64 zmm9, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+3584]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+512]; mov edx, 512; call {extend}
lea rsi, [r8+7680]; lea rdi, [r10+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4992]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+512]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+8192], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+6656]
vpsubq zmm0, zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [rcx+rdx+4992]
vpsubq zmm2, zmm1, [r8+rax+3584]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, [rcx+rdx+8320]
vpmadd52luq zmm0, zmm1, [rcx+rdx+8448]
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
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
            line: &mut [Element; 3],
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
                            112, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4992]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rdx+3328]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1536]; mov edx, 512; call {extend}
lea rsi, [r8+2048]; lea rdi, [r9+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rdx+4992]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm1, [r11+rax+512]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+1024], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2560]; mov edx, 1024; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+2560]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm0, [rcx+rdx+7040]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r8+rax+3072]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rdx+4992]
vmovdqa64 zmm4, [r8+rax+5120]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+1024]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+1536]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r10+rax+512]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4992]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 70 products and 23 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            248, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r11+rax+1024]
product 4, 5, 1, 0
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm6, [rcx+rdx+2304]
product 7, 8, 1, 6
vmovdqa64 zmm1, [r10+rax+1024]
vmovdqa64 zmm6, [r11+rax+1536]
product 9, 10, 1, 6
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 zmm2, [r11+rax+2048]
product 3, 6, 2, 1
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 zmm2, [r11+rax+0]
add_product 7, 8, 2, 0
vmovdqa64 [r8+rax+4096], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm0, [r11+rax+2560]
product 2, 4, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+5632], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+4096]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+2048]
vmovdqa64 zmm8, [r8+rax+6656]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+2560]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r8+rax+4608]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r8+rax+6144]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+8704], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+1024], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+9728], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+2048], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+10752], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+10240], zmm0
vmovdqa64 [r8+rax+3072], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+7168]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r8+rax+5632]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+6656]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+8192]
vmovdqa64 zmm14, [rcx+rdx+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+2048]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+2560]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+9216]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+8704]
vmovdqa64 zmm19, [rcx+rdx+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rdx+1792]
add_product 5, 6, 13, 20
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+9728]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rdx+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rdx+2048]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+4096]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+512]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+11776], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rdx+2176]
add_product 8, 9, 7, 18
vmovdqa64 zmm10, [r8+rax+10240]
add_product 11, 12, 10, 14
add_product 2, 3, 17, 20
vmovdqa64 zmm14, [r9+rax+1024]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+12288], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm1, [r8+rax+10752]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+12800], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 zmm4, [r8+rax+4608]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 7, 21
add_product 2, 3, 10, 20
vmovdqa64 zmm8, [r8+rax+5120]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+13312], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+13824], zmm5
vmovdqa64 [r8+rax+2560], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+11264]; mov edx, 1536; call {extend}
lea rsi, [r8+12800]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4608]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+5120]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+7168]
vmovdqa64 zmm7, [rcx+rdx+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+512]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+1024]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+7680]
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rdx+1792]
add_product 5, 6, 0, 10
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+11264]
vmovdqa64 zmm7, [rcx+rdx+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rdx+2048]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+14336], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+11776]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+14848], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+12288]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+15360], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+14336]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 41 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            152, ["r9" = f.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+2560]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vpaddq zmm0, zmm0, [r9+rax+1024]
vmovdqa64 zmm4, [r9+rax+2048]
vpaddq zmm5, zmm4, [r9+rax+512]
product 6, 7, 4, 1
vpsllq zmm1, zmm0, 1
product 4, 8, 0, 0
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 0, 2, 5, 1
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+2048]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+2560], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+3072]
vmovdqa64 zmm8, [rcx+rdx+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rdx+1792]
add_product 6, 7, 4, 0
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm5, [rcx+rdx+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rdx+1920]
add_product 6, 7, 0, 3
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 4, 1
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [rcx+rdx+8576]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r8+rax+5120]
vmovdqa64 zmm7, [rcx+rdx+2304]
product 8, 9, 1, 7
vmovdqa64 zmm1, [rcx+rdx+4992]
vmovdqa64 zmm7, [r9+rax+1536]
vpsubq zmm10, zmm1, zmm7
vpaddq zmm11, zmm7, [r9+rax+0]
vmovdqa64 zmm12, [r9+rax+2048]
vpsllq zmm13, zmm12, 1
vpaddq zmm14, zmm12, [r9+rax+512]
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [r9+rax+2560]
vpsllq zmm3, zmm2, 1
vpsubq zmm1, zmm1, zmm12
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+1024], zmm6
product 5, 6, 7, 10
vmovdqa64 zmm10, [rcx+rdx+3328]
add_product 8, 9, 10, 10
vmovdqa64 zmm15, [rcx+rdx+5504]
vpsubq zmm13, zmm15, zmm13
vpsllq zmm16, zmm14, 1
vpsubq zmm3, zmm15, zmm3
vpaddq zmm2, zmm2, [r9+rax+1024]
vmovdqa64 zmm15, [r8+rax+3072]
vmovdqa64 zmm17, [rcx+rdx+7168]
add_product 5, 6, 15, 17
vpsllq zmm17, zmm8, 1
vpsllq zmm18, zmm9, 1
product 19, 20, 7, 13
vpsllq zmm2, zmm2, 1
product 13, 21, 7, 3
vmovdqa64 zmm3, [rcx+rdx+4224]
add_product 17, 18, 10, 3
vmovdqa64 zmm3, [r8+rax+3584]
vmovdqa64 zmm7, [rcx+rdx+7296]
add_product 5, 6, 3, 7
vmovdqa64 zmm7, [rcx+rdx+7424]
add_product 19, 20, 15, 7
add_product 13, 21, 12, 1
vmovdqa64 [r8+rax+6656], zmm17
vmovdqa64 [r8+rax+0], zmm18
add_product 5, 6, 11, 11
vmovdqa64 zmm1, [rcx+rdx+7552]
add_product 19, 20, 3, 1
vmovdqa64 zmm1, [rcx+rdx+7680]
add_product 13, 21, 15, 1
vmovdqa64 zmm1, [r8+rax+4096]
vmovdqa64 zmm7, [rcx+rdx+1536]
add_product 5, 6, 1, 7
vmovdqa64 zmm7, [rcx+rdx+8704]
add_product 19, 20, 0, 7
vmovdqa64 zmm0, [rcx+rdx+7808]
add_product 13, 21, 3, 0
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm3, [rcx+rdx+1664]
add_product 5, 6, 0, 3
add_product 19, 20, 11, 16
add_product 13, 21, 4, 7
vpsubq zmm3, zmm5, zmm8
vpsubq zmm4, zmm6, zmm9
vmovdqa64 zmm5, [rcx+rdx+1792]
add_product 19, 20, 1, 5
vmovdqa64 [r8+rax+8192], zmm3
vmovdqa64 [r8+rax+1536], zmm4
add_product 13, 21, 11, 2
vmovdqa64 zmm2, [rcx+rdx+1920]
add_product 19, 20, 0, 2
add_product 13, 21, 14, 14
vmovdqa64 [r8+rax+8704], zmm19
vmovdqa64 [r8+rax+2048], zmm20
vmovdqa64 zmm2, [rcx+rdx+2048]
add_product 13, 21, 1, 2
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 13, 21, 1, 0
vmovdqa64 [r8+rax+9216], zmm13
vmovdqa64 [r8+rax+2560], zmm21
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6656]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 4, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<4> for parameters::FpParams {
            const LIMBS: usize = 4;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000bb12cea440a0a, 0x000fcc6696694a7f, 0x0008a01e3cc860d2,
                0x000029b56b00257b,
            ];
            const TO_LIMBS: [u64; 4] = [
                0xb1a62cce51f4282c, 0x4aef3b3c0ba6bb17, 0xd09f1a6b52b46cbb,
                0x0000000000000088,
            ];
            const FROM_LIMBS: [u64; 4] = [
                0xaa53103d20cabf12, 0x40339fcd3d2ac8d8, 0x3bce83428cf21014,
                0x0000000000000148,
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
                            4, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
                            4, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
                            16, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+8832]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+8896]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+8960]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9024]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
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
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+8832]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+8896]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+8960]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+9024]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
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
lea rdi, [r8+768]; lea rdx, [r8+512]; call {multiply}
vmovdqa64 zmm0, [r8+256]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r10+192], zmm0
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
                            32, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+8832]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+8896]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+8960]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9024]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+256], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+448], zmm0
lea rdi, [r8+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+9088]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9152]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9216]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9280]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r8+768]
vpaddq zmm1, zmm1, [r8+832]
vpaddq zmm2, zmm2, [r8+896]
vpaddq zmm3, zmm3, [r8+960]
vpsubq zmm4, zmm3, [rcx+9344]
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm4, [rcx+9408]
vpxord zmm4, zmm4, zmm4
vpmadd52luq zmm4, zmm5, [rcx+9472]
vpmadd52luq zmm0, zmm5, [rcx+9536]
vmovdqa64 zmm6, [rcx+9600]
vpmadd52luq zmm1, zmm5, zmm6
vpmadd52huq zmm2, zmm5, zmm6
vpsubq zmm3, zmm3, zmm4
vpsraq zmm4, zmm0, 52
vmovdqa64 zmm6, [rcx+9728]
vpandq zmm0, zmm0, zmm6
vmovdqa64 zmm7, [rcx+9664]
vpmadd52luq zmm2, zmm5, zmm7
vpmadd52huq zmm3, zmm5, zmm7
vpaddq zmm1, zmm1, zmm4
vmovdqa64 [r8+1024], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm6
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+1088], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm6
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+1152], zmm0
vmovdqa64 [r8+1216], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+8832]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+8896]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+8960]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+9024]
vpsubq zmm0, zmm0, [r8+1024]
vpsubq zmm1, zmm1, [r8+1088]
vpsubq zmm2, zmm2, [r8+1152]
vpsubq zmm3, zmm3, [r8+1216]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1344], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1472], zmm0
lea rdi, [r8+1536]; lea rdx, [r8+1280]; call {multiply}
vmovdqa64 zmm0, [rcx+9792]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+9856]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+9920]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+9984]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r8+1536]
vpaddq zmm1, zmm1, [r8+1600]
vpaddq zmm2, zmm2, [r8+1664]
vpaddq zmm3, zmm3, [r8+1728]
vpsubq zmm4, zmm3, [rcx+10048]
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm4, [rcx+9408]
vpxord zmm4, zmm4, zmm4
vpmadd52luq zmm4, zmm5, [rcx+9472]
vpmadd52luq zmm0, zmm5, [rcx+9536]
vmovdqa64 zmm6, [rcx+9600]
vpmadd52luq zmm1, zmm5, zmm6
vpmadd52huq zmm2, zmm5, zmm6
vpsubq zmm3, zmm3, zmm4
vpsraq zmm4, zmm0, 52
vmovdqa64 zmm6, [rcx+9728]
vpandq zmm0, zmm0, zmm6
vmovdqa64 zmm7, [rcx+9664]
vpmadd52luq zmm2, zmm5, zmm7
vpmadd52huq zmm3, zmm5, zmm7
vpaddq zmm1, zmm1, zmm4
vmovdqa64 [r8+1792], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm6
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+1856], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm6
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+1920], zmm0
vmovdqa64 [r8+1984], zmm1
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r11+704], zmm0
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
        4,
        8,
        5,
        41,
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
        Vector([0xc267c579f2338000; 4]),
        Vector([0xc26dd58d8ff92000; 4]),
        Vector([0xc229f48dc6bc0000; 4]),
        Vector([0xc24b1be5aabf8000; 4]),
        Vector([0x41b0e2d1b5000000; 4]),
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

    /// One computation at a time, which fills the lanes.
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

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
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
        /// 39 products in 10 steps, and 15 reductions in 4.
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
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2432, vpunpckhqdq, 0, 1
read_lane_of_01 2048, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2048, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2816, vpunpckhqdq, 2, 3
read_lane_of_23 2432, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 2816, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2432, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 2816, vpunpcklqdq, 4, 5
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
read_lane_of_01 3200, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 4736, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4736]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+4736]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 2432, vpunpcklqdq, 4, 5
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
read_lane_of_23 4736, vpunpcklqdq, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 3200, vpunpcklqdq, 3, 4
write_lanes 5504, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+5504]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2016]
vmovapd ymm1, [rcx+rax+2080]
vmovapd ymm2, [rcx+rax+2144]
write_lanes 512, 0, 1, 2, 2, 3, 4, 5
read_lane_of_01 256, vpunpcklqdq, 0, 1
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5504]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 2432, vpunpcklqdq, 4, 5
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
read_lane_of_23 2816, vpunpcklqdq, 7, 8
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
read_lane_of_23 4736, vpunpckhqdq, 6, 7
read_lanes_01 3200, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_01 5120, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
read_lane_of_23 3200, vpunpcklqdq, 11, 12
vpsubq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 5120, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 5504, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm6, ymm6, ymm10
read_lane_of_23 5504, vpunpcklqdq, 9, 10
vpaddq ymm8, ymm8, ymm9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm3
write_lanes 5888, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 36 products in 9 steps, and 15 reductions in 4.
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
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lane_of_01 1920, vpunpcklqdq, 1, 2
read_lanes_01 2304, 2, 3, 4
write_lanes 2688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 2304, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1920, vpunpckhqdq, 2, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3328, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3712, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 3712, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 2304, vpunpcklqdq, 3, 4
write_lanes 4096, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_01 1920, vpunpcklqdq, 3, 4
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
read_lane_of_23 4096, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpckhqdq, 3, 4
write_lanes 4864, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 256, vpunpckhqdq, 0, 1
read_lane_of_01 512, vpunpcklqdq, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4864]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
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
read_lane_of_23 4096, vpunpckhqdq, 8, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 4480, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm6, ymm6, ymm10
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
lea rsi, [r8+5248]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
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
        /// 12 products in 3 steps, and 6 reductions in 2.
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
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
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
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+2688]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+256]; call {fold}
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
        /// 0 products in 0 steps, and 0 reductions in 0.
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
        /// 17 products in 5 steps, and 12 reductions in 4.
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+rax+2592]
vmovapd ymm2, [rcx+rax+2528]
write_lanes 2048, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+2464]
write_lanes 768, 2, 0, 2, 1, 3, 4, 5
read_lanes_23 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmulpd ymm0, ymm3, [rcx+2432]
write_lanes 1792, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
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
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpcklqdq, 3, 4
write_lanes 2688, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lane_of_23 768, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
read_lanes_01 768, 5, 6, 7
write_lanes 256, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm0, ymm1
write_lanes 1792, 3, 5, 0, 6, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {multiply}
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
lea rsi, [r8+1408]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 144 products in 36 steps, and 58 reductions in 15.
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
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 3584, vpunpckhqdq, 0, 1
read_lane_of_01 3968, vpunpcklqdq, 1, 2
read_lanes_01 4352, 2, 3, 4
write_lanes 6272, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 4736, vpunpckhqdq, 0, 1
read_lane_of_23 4736, vpunpcklqdq, 1, 2
read_lanes_01 5120, 2, 3, 4
write_lanes 6656, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 5504, vpunpckhqdq, 0, 1
read_lane_of_23 5504, vpunpcklqdq, 1, 2
read_lanes_23 5888, 2, 3, 4
write_lanes 7040, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6272]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+6272]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6656]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7040]; lea rdx, [r8+512]; call {fold}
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
lea rdi, [r8+6272]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+2304]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+7424]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+7680]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+10112]; lea rsi, [r8+7936]; lea rdx, [r8+2048]; call {multiply}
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
lea rsi, [r8+10496]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+10880]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+11648]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+10496]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10880]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11264]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11648]; lea rdx, [r8+1024]; call {fold}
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
read_lane_of_01 256, vpunpckhqdq, 3, 4
read_lanes_23 256, 4, 5, 6
write_lanes 1024, 0, 2, 3, 4, 6, 7, 8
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
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+3328]; lea rdx, [r8+7424]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3968, vpunpckhqdq, 0, 1
read_lane_of_23 6656, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 7040, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4352, 1, 2, 3
read_lanes_01 4736, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm1, ymm3, ymm1
read_lanes_23 4736, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 8192, vpunpckhqdq, 3, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 8192, vpunpcklqdq, 3, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 8576, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_01 3584, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm3, ymm0
read_lane_of_23 5120, vpunpcklqdq, 3, 4
read_lane_of_01 9344, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 9344, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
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
read_lane_of_01 5888, vpunpckhqdq, 8, 9
vpaddq ymm6, ymm8, ymm6
read_lane_of_23 5888, vpunpcklqdq, 8, 9
vpaddq ymm7, ymm8, ymm7
read_lanes_23 6272, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
read_lane_of_01 8960, vpunpcklqdq, 10, 11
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
lea rsi, [r8+9728]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+9728]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+10112]; lea rdx, [r8+512]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lane_of_01 1280, vpunpckhqdq, 6, 7
read_lanes_23 1280, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
read_lanes_01 1024, 10, 11, 12
write_lanes 1536, 6, 7, 9, 11, 12, 13, 14
vaddpd ymm6, ymm4, ymm5
write_lanes 512, 4, 5, 6, 10, 7, 9, 11
read_lanes_23 1024, 7, 9, 10
write_lanes 2304, 5, 6, 7, 9, 10, 11, 12
read_lane_of_01 256, vpunpcklqdq, 5, 6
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
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3968, vpunpckhqdq, 0, 1
read_lane_of_23 6656, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 7040, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 4352, vpunpcklqdq, 1, 2
read_lane_of_01 8192, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 8192, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 5888, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
read_lane_of_01 5888, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lane_of_01 8960, vpunpckhqdq, 3, 4
vpaddq ymm1, ymm1, ymm3
read_lane_of_23 3584, vpunpcklqdq, 3, 4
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
lea rsi, [r8+6272]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+2048]; lea rsi, [r8+6272]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8576]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9344]; lea rdx, [r8+1792]; call {fold}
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
read_lane_of_01 256, vpunpcklqdq, 13, 14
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
lea rdi, [r8+3968]; lea rsi, [r8+1792]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+7424]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+12032]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+12544]; lea rdx, [r8+12800]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+13056]; lea rdx, [r8+13312]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+13568]; lea rdx, [r8+13824]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+14080]; lea rdx, [r8+14336]; call {multiply}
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
read_lane_of_23 3584, vpunpckhqdq, 3, 5
vpsubq ymm4, ymm4, ymm3
read_lanes_01 4736, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_23 5888, 7, 8, 9
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm8
read_lanes_01 6272, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 6272, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lane_of_01 6656, vpunpcklqdq, 6, 7
vpaddq ymm5, ymm5, ymm6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_23 5504, vpunpcklqdq, 3, 4
write_lanes 9728, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+9728]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lane_of_01 256, vpunpcklqdq, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6656, 0, 1, 2
read_lane_of_01 6656, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 4736, vpunpckhqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 5120, vpunpcklqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 7040, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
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
read_lane_of_01 5504, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm7
read_lane_of_23 5504, vpunpcklqdq, 6, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm5, ymm4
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
lea rsi, [r8+3968]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+3968]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+448], ymm0
vmovapd [r9+rax+512], ymm1
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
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
        /// 18 products in 5 steps, and 12 reductions in 4.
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lane_of_01 512, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
write_lanes 896, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
read_lane_of_23 256, vpunpcklqdq, 0, 1
write_lanes 1536, 0, 3, 0, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 512, vpunpcklqdq, 4, 5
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
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+2432]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+256]; call {fold}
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
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+1792]; lea rdx, [r8+3200]; call {multiply}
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
lea rsi, [r8+2048]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 207 products in 52 steps, and 78 reductions in 20.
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
lea rdi, [r8+5632]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+0]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+512]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+0]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+4352]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 6016, vpunpckhqdq, 0, 1
read_lane_of_01 5632, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 5632, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 6784, vpunpckhqdq, 2, 3
read_lane_of_23 6400, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 6784, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 10624, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 7552, vpunpckhqdq, 0, 1
read_lane_of_01 7168, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7168, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7936, vpunpckhqdq, 2, 3
read_lane_of_23 7552, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 7936, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 11008, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 8704, vpunpckhqdq, 0, 1
read_lane_of_01 8320, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 8320, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 9088, vpunpckhqdq, 2, 3
read_lane_of_23 8704, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 9088, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 11392, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 9856, vpunpckhqdq, 0, 1
read_lane_of_01 9472, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 9472, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 10240, vpunpckhqdq, 2, 3
read_lane_of_23 9856, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 10240, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 11776, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10624]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+10624]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11008]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11392]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11776]; lea rdx, [r8+768]; call {fold}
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
lea rdi, [r8+10624]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+2816]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12544]; lea rsi, [r8+3072]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+12928]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+3584]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+13696]; lea rsi, [r8+3840]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+14080]; lea rsi, [r8+4096]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+14464]; lea rsi, [r8+4352]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14848]; lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 6016, vpunpcklqdq, 4, 5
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
read_lane_of_23 6016, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm3
read_lanes_01 6784, 5, 6, 7
read_lanes_23 6400, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
read_lane_of_23 6784, vpunpcklqdq, 9, 10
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
read_lane_of_01 7552, vpunpcklqdq, 8, 9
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
read_lane_of_23 7936, vpunpcklqdq, 11, 12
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
read_lane_of_01 8704, vpunpcklqdq, 7, 8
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
read_lane_of_23 9088, vpunpcklqdq, 10, 11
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
read_lane_of_01 9856, vpunpcklqdq, 5, 6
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
read_lane_of_23 10240, vpunpcklqdq, 8, 9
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
lea rsi, [r8+15232]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+15616]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+16000]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+15232]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+15616]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+16000]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16384]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {fold}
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
read_lane_of_01 0, vpunpcklqdq, 0, 2
read_lane_of_23 0, vpunpckhqdq, 2, 3
write_lanes 2304, 0, 0, 0, 2, 3, 4, 5
read_lanes_23 256, 0, 3, 4
write_lanes 2816, 2, 2, 0, 0, 4, 5, 6
read_lanes_01 512, 2, 4, 5
write_lanes 3328, 0, 3, 2, 4, 5, 6, 7
vmovapd ymm0, [rcx+rax+2336]
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 512, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 5120, 0, 1, 2, 2, 4, 5, 6
write_lanes 3840, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 768, 2, 3, 4
write_lanes 4352, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+6784]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+12928]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+13696]; lea rsi, [r8+768]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+15232]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 6016, vpunpcklqdq, 4, 5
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
read_lane_of_01 6400, vpunpcklqdq, 7, 8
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
read_lane_of_01 7552, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lane_of_01 11776, vpunpckhqdq, 8, 9
vpsubq ymm7, ymm7, ymm8
read_lane_of_23 11776, vpunpcklqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 12160, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 7936, 8, 9, 10
read_lanes_23 7552, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lane_of_23 7936, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lane_of_23 12160, vpunpckhqdq, 10, 11
vpsubq ymm9, ymm9, ymm10
read_lane_of_01 12544, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm8, ymm10
read_lanes_23 12544, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm8
read_lane_of_01 0, vpunpckhqdq, 8, 9
vaddpd ymm8, ymm8, [rcx+576]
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
read_lane_of_01 9856, vpunpcklqdq, 14, 15
vpsubq ymm14, ymm14, ymm12
vpsubq ymm10, ymm14, ymm10
vpaddq ymm10, ymm13, ymm10
read_lanes_01 14080, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vpsubq ymm11, ymm11, ymm14
read_lanes_23 14080, 13, 14, 15
vpsubq ymm10, ymm10, ymm13
vpsubq ymm12, ymm12, ymm14
read_lanes_01 14464, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpaddq ymm10, ymm10, ymm14
read_lanes_01 10240, 13, 14, 15
vmovapd [r8+18432], ymm4
vmovapd [r8+18464], ymm3
read_lanes_23 9856, 15, 4, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+18496], ymm5
read_lane_of_23 10240, vpunpcklqdq, 14, 5
vpsubq ymm5, ymm14, ymm15
vpsubq ymm5, ymm5, ymm13
vpaddq ymm4, ymm4, ymm5
read_lanes_23 14464, 5, 13, 14
vpsubq ymm5, ymm15, ymm5
vpsubq ymm3, ymm3, ymm13
read_lanes_01 14848, 13, 14, 15
vpsubq ymm4, ymm4, ymm13
vpsubq ymm5, ymm5, ymm14
read_lanes_23 14848, 13, 14, 15
vpsubq ymm3, ymm3, ymm13
vpaddq ymm4, ymm4, ymm14
vpaddq ymm5, ymm12, ymm5
vpaddq ymm3, ymm11, ymm3
vpaddq ymm4, ymm10, ymm4
read_lanes_01 256, 10, 11, 12
vaddpd ymm10, ymm10, [rcx+576]
vpsubq ymm10, ymm10, [rcx+576]
vpsllq ymm12, ymm10, 3
vpaddq ymm12, ymm12, ymm10
read_lanes_23 9088, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vaddpd ymm11, ymm11, [rcx+576]
vpsubq ymm11, ymm11, [rcx+576]
vpsllq ymm13, ymm11, 3
vpaddq ymm13, ymm13, ymm11
vpaddq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm14
read_lane_of_23 256, vpunpcklqdq, 13, 14
vaddpd ymm13, ymm13, [rcx+576]
vpsubq ymm13, ymm13, [rcx+576]
vpsllq ymm14, ymm13, 3
vpaddq ymm13, ymm14, ymm13
vpaddq ymm11, ymm11, ymm13
read_lanes_01 11392, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vmovapd [r8+18528], ymm11
read_lanes_01 12928, 13, 15, 11
vpsubq ymm11, ymm14, ymm13
vmovapd [r8+18560], ymm10
read_lanes_23 11392, 13, 14, 10
vpsubq ymm10, ymm13, ymm15
vmovapd [r8+18592], ymm5
read_lanes_23 12928, 13, 15, 5
vpsubq ymm5, ymm14, ymm13
vmovapd [r8+18624], ymm4
read_lanes_23 13312, 13, 14, 4
vpaddq ymm4, ymm13, ymm13
vpaddq ymm4, ymm4, ymm13
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vmovapd [r8+18656], ymm3
vmovapd [r8+18688], ymm12
read_lanes_01 13696, 14, 3, 12
vpaddq ymm12, ymm14, ymm14
vpaddq ymm12, ymm12, ymm14
vpaddq ymm4, ymm15, ymm4
vmovapd [r8+18720], ymm4
read_lanes_01 13312, 14, 15, 4
vpaddq ymm4, ymm14, ymm13
vpaddq ymm12, ymm15, ymm12
vpaddq ymm13, ymm3, ymm3
vpaddq ymm3, ymm13, ymm3
read_lanes_23 13696, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm14, ymm15, ymm14
vpaddq ymm3, ymm11, ymm3
vpaddq ymm10, ymm10, ymm13
vpaddq ymm5, ymm5, ymm14
vpaddq ymm11, ymm2, ymm2
vpaddq ymm2, ymm11, ymm2
vpaddq ymm11, ymm1, ymm1
vpaddq ymm1, ymm11, ymm1
vpaddq ymm11, ymm0, ymm0
vpaddq ymm0, ymm11, ymm0
read_lanes_01 15232, 11, 13, 14
vpaddq ymm2, ymm2, ymm11
write_lanes 15616, 3, 10, 5, 2, 11, 14, 15
vpaddq ymm1, ymm1, ymm13
read_lane_of_23 15232, vpunpcklqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vpaddq ymm3, ymm6, ymm9
write_lanes 16000, 1, 0, 2, 3, 5, 6, 7
vmovapd ymm0, [r8+18720]
vpaddq ymm0, ymm0, [r8+18496]
vpaddq ymm1, ymm4, [r8+18464]
vpaddq ymm2, ymm12, [r8+18432]
vpsubq ymm0, ymm0, [r8+18688]
vmovapd ymm3, [r8+18592]
vmovapd ymm5, [r8+18656]
vmovapd ymm6, [r8+18624]
write_lanes 16384, 3, 5, 6, 0, 7, 8, 9
vpsubq ymm0, ymm1, [r8+18560]
vpsubq ymm1, ymm2, [r8+18528]
vmovapd ymm2, [r8+18464]
vpsubq ymm2, ymm2, ymm4
vmovapd ymm3, [r8+18432]
vpsubq ymm3, ymm3, ymm12
write_lanes 16768, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 6016, vpunpcklqdq, 4, 5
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
read_lane_of_01 6400, vpunpcklqdq, 7, 8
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
read_lane_of_01 7552, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lane_of_01 11776, vpunpckhqdq, 8, 9
vpsubq ymm7, ymm7, ymm8
read_lane_of_23 11776, vpunpcklqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 12160, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 7936, 8, 9, 10
read_lanes_23 7552, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lane_of_23 7936, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lane_of_23 12160, vpunpckhqdq, 10, 11
vpsubq ymm9, ymm9, ymm10
read_lane_of_01 12544, vpunpcklqdq, 10, 11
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
read_lane_of_01 9856, vpunpcklqdq, 15, 4
vpsubq ymm4, ymm15, ymm13
vpsubq ymm4, ymm4, ymm11
vpaddq ymm4, ymm14, ymm4
read_lanes_01 14080, 11, 14, 15
vpsubq ymm11, ymm13, ymm11
vpsubq ymm12, ymm12, ymm14
read_lanes_23 14080, 13, 14, 15
vpsubq ymm4, ymm4, ymm13
vpsubq ymm11, ymm11, ymm14
read_lanes_01 14464, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vpaddq ymm4, ymm4, ymm14
read_lanes_01 10240, 13, 14, 15
vmovapd [r8+18464], ymm3
vmovapd [r8+18496], ymm5
read_lanes_23 9856, 15, 3, 5
vpsubq ymm5, ymm14, ymm15
vpsubq ymm5, ymm5, ymm3
vmovapd [r8+18528], ymm9
read_lane_of_23 10240, vpunpcklqdq, 14, 9
vpsubq ymm9, ymm14, ymm15
vpsubq ymm9, ymm9, ymm13
vpaddq ymm3, ymm3, ymm9
read_lanes_23 14464, 9, 13, 14
vpsubq ymm9, ymm15, ymm9
vpsubq ymm5, ymm5, ymm13
read_lanes_01 14848, 13, 14, 15
vpsubq ymm3, ymm3, ymm13
vpsubq ymm9, ymm9, ymm14
read_lanes_23 14848, 13, 14, 15
vpsubq ymm5, ymm5, ymm13
vpaddq ymm3, ymm3, ymm14
vpaddq ymm9, ymm11, ymm9
vpaddq ymm5, ymm12, ymm5
vpaddq ymm3, ymm4, ymm3
read_lanes_23 9088, 4, 11, 12
vpsubq ymm4, ymm10, ymm4
vpsubq ymm11, ymm10, ymm11
read_lanes_01 11392, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
read_lanes_01 12928, 12, 14, 15
vpsubq ymm12, ymm13, ymm12
vmovapd [r8+18560], ymm10
read_lanes_23 11392, 13, 15, 10
vpsubq ymm10, ymm13, ymm14
vmovapd [r8+18592], ymm11
read_lanes_23 12928, 13, 14, 11
vpsubq ymm11, ymm15, ymm13
vmovapd [r8+18624], ymm9
read_lanes_23 13312, 13, 15, 9
vpaddq ymm9, ymm13, ymm13
vpaddq ymm9, ymm9, ymm13
vpaddq ymm13, ymm15, ymm15
vpaddq ymm13, ymm13, ymm15
vmovapd [r8+18656], ymm5
vmovapd [r8+18688], ymm3
read_lanes_01 13696, 15, 5, 3
vpaddq ymm3, ymm15, ymm15
vpaddq ymm3, ymm3, ymm15
vpaddq ymm9, ymm14, ymm9
vmovapd [r8+18720], ymm4
read_lanes_01 13312, 14, 15, 4
vpaddq ymm4, ymm14, ymm13
vpaddq ymm3, ymm15, ymm3
vpaddq ymm13, ymm5, ymm5
vpaddq ymm5, ymm13, ymm5
read_lanes_23 13696, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm14, ymm15, ymm14
vpaddq ymm5, ymm12, ymm5
vpaddq ymm10, ymm10, ymm13
vpaddq ymm11, ymm11, ymm14
vpaddq ymm12, ymm2, ymm2
vpaddq ymm2, ymm12, ymm2
vpaddq ymm12, ymm1, ymm1
vpaddq ymm1, ymm12, ymm1
vpaddq ymm12, ymm0, ymm0
vpaddq ymm0, ymm12, ymm0
read_lanes_01 15232, 12, 13, 14
vpaddq ymm2, ymm2, ymm12
write_lanes 15616, 5, 10, 11, 2, 12, 14, 15
vpaddq ymm1, ymm1, ymm13
read_lane_of_23 15232, vpunpcklqdq, 2, 5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vpaddq ymm5, ymm6, [r8+18528]
write_lanes 16000, 1, 0, 2, 5, 6, 7, 8
vpaddq ymm0, ymm9, [r8+18496]
vpaddq ymm1, ymm4, [r8+18464]
vpaddq ymm2, ymm3, [r8+18432]
vpsubq ymm0, ymm0, [r8+18720]
vmovapd ymm5, [r8+18624]
vmovapd ymm6, [r8+18656]
vmovapd ymm7, [r8+18688]
write_lanes 16384, 5, 6, 7, 0, 8, 9, 10
vpsubq ymm0, ymm1, [r8+18592]
vpsubq ymm1, ymm2, [r8+18560]
vmovapd ymm2, [r8+18464]
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+18432]
vpsubq ymm3, ymm4, ymm3
write_lanes 16768, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+15616]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+16000]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15616]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+16000]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16384]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {fold}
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
read_lane_of_01 512, vpunpckhqdq, 8, 9
read_lane_of_23 512, vpunpcklqdq, 9, 10
write_lanes 2048, 4, 7, 8, 9, 10, 11, 12
write_lanes 1792, 5, 6, 7, 5, 10, 11, 12
vaddpd ymm5, ymm8, ymm9
read_lanes_01 256, 7, 8, 9
write_lanes 2560, 5, 7, 8, 2, 9, 10, 11
vaddpd ymm2, ymm3, ymm4
write_lanes 2304, 6, 2, 3, 4, 5, 9, 10
vaddpd ymm3, ymm7, ymm8
write_lanes 2816, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 7168, vpunpcklqdq, 0, 1
read_lane_of_01 11776, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 11776, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7552, vpunpcklqdq, 1, 2
read_lane_of_23 12160, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 12544, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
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
read_lane_of_23 1536, vpunpcklqdq, 4, 5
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
read_lane_of_01 7168, vpunpcklqdq, 0, 1
read_lane_of_01 11776, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 11776, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7552, vpunpcklqdq, 1, 2
read_lane_of_23 12160, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 12544, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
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
lea rsi, [r8+9088]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+9856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1792]; lea rsi, [r8+9088]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9472]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+9856]; lea rdx, [r8+1280]; call {fold}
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
read_lane_of_23 1536, vpunpckhqdq, 2, 5
read_lanes_01 256, 5, 6, 7
write_lanes 3840, 3, 2, 5, 6, 7, 9, 10
vaddpd ymm3, ymm2, ymm5
vaddpd ymm7, ymm2, ymm6
write_lanes 17664, 3, 7, 0, 1, 9, 10, 11
vaddpd ymm0, ymm5, ymm6
write_lanes 4608, 3, 7, 0, 12, 1, 5, 6
read_lanes_01 1024, 0, 1, 3
write_lanes 4864, 8, 13, 0, 0, 3, 5, 6
write_lanes 5376, 0, 1, 1, 2, 3, 5, 6
read_lanes_23 1024, 0, 1, 2
vmovapd ymm2, [r8+18432]
write_lanes 17408, 4, 2, 0, 0, 3, 5, 6
write_lanes 17920, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+4864]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r8+5376]; lea rdx, [r8+17152]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+17408]; lea rdx, [r8+17664]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+17920]; lea rdx, [r8+18176]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 6016, vpunpcklqdq, 0, 1
read_lane_of_23 6784, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 8320, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 13312, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 12928, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 8704, vpunpckhqdq, 1, 2
read_lane_of_23 7552, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 8704, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 9856, 3, 4, 5
read_lanes_23 9472, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 11776, 0, 1, 2, 3, 5, 7, 8
read_lane_of_01 10240, vpunpcklqdq, 0, 1
vpsubq ymm0, ymm0, ymm4
read_lane_of_23 6400, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10240, 1, 2, 3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 10624, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 10624, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 11008, vpunpcklqdq, 2, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 7936, vpunpckhqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 11008, 4, 5, 7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_01 11392, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 11392, vpunpcklqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm2
write_lanes 12160, 6, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+11776]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+12160]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+2048]; lea rsi, [r8+11776]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+12160]; lea rdx, [r8+1536]; call {fold}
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
read_lane_of_01 1792, vpunpcklqdq, 2, 3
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
read_lane_of_23 512, vpunpckhqdq, 3, 4
write_lanes 3072, 0, 3, 7, 8, 4, 6, 9
read_lanes_01 768, 0, 4, 6
vaddpd ymm0, ymm3, ymm0
vaddpd ymm3, ymm3, ymm4
write_lanes 3328, 1, 5, 0, 3, 4, 6, 7
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 3584, 0, 2, 2, 2, 1, 3, 4
read_lane_of_01 1280, vpunpcklqdq, 0, 1
read_lane_of_01 1024, vpunpckhqdq, 1, 2
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+6016]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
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
read_lane_of_23 8704, vpunpcklqdq, 8, 9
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
read_lane_of_23 5632, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm7
read_lane_of_01 6400, vpunpcklqdq, 6, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm5, ymm4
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
read_lane_of_01 10240, vpunpckhqdq, 2, 3
read_lane_of_23 9856, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 6400, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lane_of_01 10624, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm10
read_lane_of_01 11008, vpunpckhqdq, 3, 4
read_lane_of_23 10624, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 7936, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_01 7936, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
read_lane_of_01 11392, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 11392, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
write_lanes 12928, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+12544]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+12544]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12928]; lea rdx, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+512], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_01 1280, vpunpckhqdq, 0, 1
vmovapd [r9+rax+384], ymm0
read_lane_of_23 1280, vpunpcklqdq, 0, 1
vmovapd [r9+rax+448], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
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
read_lane_of_01 1408, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 1408, vpunpcklqdq, 3, 4
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lane_of_01 1408, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1408, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 1792, vpunpcklqdq, 2, 4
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
lea rsi, [r8+2176]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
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
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 18 products in 5 steps, and 9 reductions in 3.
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
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1536]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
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
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+4224]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4992]; lea rdx, [r8+512]; call {fold}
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
read_lane_of_01 256, vpunpcklqdq, 0, 1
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
        /// 18 products in 5 steps, and 15 reductions in 4.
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [rcx+rax+2784]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 1024, vpunpcklqdq, 2, 3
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
read_lane_of_23 1024, vpunpcklqdq, 0, 1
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
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+1792]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2176]; lea rdx, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lanes_23 512, 1, 2, 3
read_lane_of_01 0, vpunpcklqdq, 3, 4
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
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [rcx+rax+2464]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 1408, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm1, ymm0
read_lane_of_23 1024, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 3, 4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_01 1408, vpunpcklqdq, 0, 1
read_lane_of_23 1024, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 3, 4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+2176]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lane_of_01 768, vpunpcklqdq, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
read_lane_of_23 512, vpunpcklqdq, 0, 2
write_lanes 2560, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+2560]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1408, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 1792, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd [r10+rax+128], ymm0
read_lane_of_01 768, vpunpckhqdq, 0, 1
vmovapd [r9+rax+192], ymm0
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
        /// 99 products in 25 steps, and 48 reductions in 12.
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
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 3328, 2, 3, 4
write_lanes 4480, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 3712, vpunpckhqdq, 0, 1
read_lane_of_23 3712, vpunpcklqdq, 1, 2
read_lanes_23 4096, 2, 3, 4
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4480]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+256]; call {fold}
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
lea rdi, [r8+4480]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+5248]; lea rdx, [r8+5504]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+5760]; lea rdx, [r8+1792]; call {multiply}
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
read_lane_of_01 4864, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lane_of_01 4480, vpunpcklqdq, 4, 5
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
lea rsi, [r8+7552]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+7552]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7936]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8320]; lea rdx, [r8+512]; call {fold}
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
read_lane_of_01 256, vpunpcklqdq, 2, 3
vmovapd ymm3, [r11+rax+320]
write_lanes 1792, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2560, vpunpcklqdq, 0, 1
read_lane_of_01 4480, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 4864, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 3712, vpunpckhqdq, 2, 3
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 4096, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 6400, 0, 2, 3, 1, 4, 5, 6
read_lanes_23 2944, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 3328, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 2944, vpunpckhqdq, 2, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 4864, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 6016, vpunpcklqdq, 2, 3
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
lea rsi, [r8+6400]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+6784]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+6400]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6784]; lea rdx, [r8+1024]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 1280, 3, 4, 5
read_lane_of_23 768, vpunpckhqdq, 5, 6
read_lane_of_01 768, vpunpckhqdq, 6, 7
write_lanes 1536, 3, 1, 5, 6, 7, 8, 9
vmulpd ymm0, ymm0, [rcx+2432]
write_lanes 1024, 6, 2, 3, 0, 1, 5, 7
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 1280, 3, 5, 6
write_lanes 1792, 4, 3, 2, 5, 6, 7, 8
vaddpd ymm2, ymm4, ymm3
read_lane_of_01 256, vpunpckhqdq, 6, 7
write_lanes 2048, 0, 1, 2, 6, 7, 8, 9
read_lanes_23 256, 2, 7, 8
vaddpd ymm8, ymm6, ymm2
read_lanes_01 512, 9, 10, 11
vaddpd ymm11, ymm5, ymm9
vaddpd ymm6, ymm6, ymm7
write_lanes 2304, 9, 10, 8, 6, 12, 13, 14
vaddpd ymm5, ymm5, ymm10
write_lanes 5248, 2, 7, 11, 5, 6, 8, 12
vaddpd ymm5, ymm2, ymm7
vaddpd ymm6, ymm9, ymm10
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm7
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm3, ymm10
vaddpd ymm4, ymm0, ymm1
write_lanes 5504, 5, 0, 1, 4, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 5760, 6, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+2304]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 3712, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 2944, vpunpckhqdq, 1, 2
read_lane_of_23 4864, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 6016, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 4096, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 4480, vpunpcklqdq, 2, 3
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
lea rsi, [r8+7168]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+7168]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7552]; lea rdx, [r8+768]; call {fold}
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
read_lane_of_01 1280, vpunpckhqdq, 10, 11
vaddpd ymm11, ymm3, ymm10
vaddpd ymm12, ymm6, ymm8
read_lanes_23 1280, 13, 14, 15
vaddpd ymm15, ymm3, ymm13
vmovapd [r8+9728], ymm13
vmovapd [r8+9760], ymm10
write_lanes 1536, 6, 11, 15, 1, 2, 13, 10
read_lanes_23 1024, 2, 10, 11
write_lanes 768, 3, 9, 12, 2, 11, 13, 15
write_lanes 1792, 2, 2, 10, 10, 9, 11, 12
read_lanes_01 0, 2, 9, 11
write_lanes 2304, 10, 2, 2, 2, 11, 12, 13
read_lane_of_01 256, vpunpckhqdq, 2, 10
vaddpd ymm2, ymm6, ymm2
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
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2304]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+8704]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+9216]; lea rdx, [r8+9472]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2560, vpunpckhqdq, 0, 1
read_lanes_01 3328, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 3328, vpunpcklqdq, 1, 3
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
read_lane_of_23 4480, vpunpckhqdq, 8, 9
vpsubq ymm5, ymm5, ymm8
read_lanes_01 6400, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm9, ymm7
vpsubq ymm6, ymm8, ymm6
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
read_lane_of_01 6784, vpunpckhqdq, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm9
read_lane_of_23 6784, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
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
lea rsi, [r8+7552]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+7552]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7936]; lea rdx, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 512, 0, 1, 2
read_lane_of_23 512, vpunpcklqdq, 2, 3
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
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
read_lane_of_01 4096, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 2560, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 3328, vpunpckhqdq, 3, 4
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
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
read_lane_of_23 512, vpunpckhqdq, 0, 1
vmovapd [r9+rax+192], ymm0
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
        /// 59 products in 16 steps, and 32 reductions in 9.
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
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
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 896, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 896, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 896, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 512, 3, 5, 6
write_lanes 2944, 3, 5, 0, 4, 6, 7, 8
read_lanes_01 2560, 0, 3, 4
write_lanes 3328, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+2944]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+rax+2656]
write_lanes 1792, 0, 0, 1, 2, 3, 4, 5
read_lane_of_01 256, vpunpckhqdq, 0, 1
read_lanes_23 1536, 1, 2, 3
vmovapd ymm3, [r10+rax+0]
vmovapd ymm4, [r10+rax+128]
write_lanes 1280, 0, 3, 4, 1, 5, 6, 7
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
lea rdi, [r8+512]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+4224]; lea rdx, [r8+4480]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 896, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 4736, 2, 1, 0, 3, 4, 5, 6
read_lane_of_01 2944, vpunpckhqdq, 0, 1
read_lane_of_01 2560, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2560, vpunpcklqdq, 1, 2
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
lea rsi, [r8+4736]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+4736]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+5120]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+5504]; lea rdx, [r8+2048]; call {fold}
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
read_lane_of_23 1536, vpunpckhqdq, 11, 12
vaddpd ymm3, ymm11, ymm3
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
lea rdi, [r8+512]; lea rsi, [r8+2048]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+3968]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+4480]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+7168]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpckhqdq, 0, 1
read_lanes_23 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 3, 4
read_lanes_01 2560, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm5
read_lane_of_01 2944, vpunpcklqdq, 6, 7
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
read_lane_of_01 3328, vpunpckhqdq, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm9
read_lane_of_23 3328, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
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
lea rsi, [r8+8960]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+8960]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9344]; lea rdx, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 1280, 0, 1, 2
read_lane_of_23 1280, vpunpcklqdq, 2, 3
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3328]; lea rsi, [r8+256]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 2944, vpunpcklqdq, 4, 5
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
read_lane_of_23 3328, vpunpcklqdq, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lane_of_01 512, vpunpcklqdq, 3, 4
write_lanes 5120, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1536]; call {fold}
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
read_lane_of_23 1280, vpunpckhqdq, 0, 1
vmovapd [r9+rax+192], ymm0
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
        /// 63 products in 16 steps, and 33 reductions in 9.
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
                    318, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1152]; lea rdx, [r8+1408]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1664, vpunpcklqdq, 0, 1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 1664, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 512, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 2048, vpunpcklqdq, 2, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
write_lanes 2432, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+896]; call {fold}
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
read_lane_of_23 256, vpunpcklqdq, 4, 5
vmovapd ymm5, [r11+rax+0]
write_lanes 0, 0, 4, 1, 5, 6, 7, 8
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [rcx+rax+2464]
vmovapd ymm4, [rcx+rax+2656]
write_lanes 1152, 0, 1, 4, 3, 5, 6, 7
read_lane_of_01 256, vpunpcklqdq, 0, 1
write_lanes 2816, 3, 3, 0, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+1408]; lea rdx, [r8+2816]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 2048, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2432, 2, 3, 4
write_lanes 3072, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 896, vpunpckhqdq, 0, 1
read_lanes_23 896, 1, 2, 3
vsubpd ymm3, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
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
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+2816]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1664, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 1664, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 2432, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
read_lane_of_23 2048, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm4, ymm3
read_lane_of_01 2048, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 4608, 1, 0, 2, 3, 5, 6, 7
read_lanes_01 4224, 0, 1, 2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4224, 2, 5, 6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 4992, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+2816]; lea rsi, [r8+4608]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4992]; lea rdx, [r8+1408]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_23 896, 2, 3, 4
vsubpd ymm1, ymm1, ymm2
read_lane_of_01 256, vpunpcklqdq, 2, 4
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
lea rdi, [r8+512]; lea rsi, [r8+1408]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+5376]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+5888]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+6400]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+6912]; lea rdx, [r8+7168]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
read_lane_of_23 2048, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 3072, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 4992, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 4992, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 7424, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 4224, vpunpcklqdq, 3, 4
write_lanes 8192, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 896, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2432]
read_lane_of_01 256, vpunpcklqdq, 1, 2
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
lea rdi, [r8+8192]; lea rsi, [r8+0]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+2816]; lea rdx, [r8+3456]; call {multiply}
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
read_lane_of_23 2432, vpunpckhqdq, 7, 8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm6, ymm6, ymm4
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm7, ymm2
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
read_lane_of_23 2048, vpunpckhqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 3072, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm9, ymm7
read_lanes_01 4992, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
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
read_lane_of_01 4224, vpunpckhqdq, 13, 14
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+10112], ymm1
read_lanes_01 7808, 14, 15, 1
vpsubq ymm1, ymm14, ymm11
vmovapd [r8+10144], ymm0
read_lane_of_23 4224, vpunpcklqdq, 14, 0
vpsubq ymm0, ymm1, ymm14
vpaddq ymm0, ymm13, ymm0
vpsubq ymm1, ymm11, ymm15
read_lanes_23 7808, 11, 13, 14
vpsubq ymm11, ymm12, ymm11
vpsubq ymm0, ymm0, ymm13
read_lanes_01 8576, 12, 13, 14
vpsubq ymm1, ymm1, ymm12
vpsubq ymm11, ymm11, ymm13
read_lane_of_23 8576, vpunpcklqdq, 12, 13
vpaddq ymm0, ymm0, ymm12
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
write_lanes 8960, 5, 9, 10, 1, 2, 4, 8
vpsubq ymm1, ymm3, ymm6
vpsubq ymm0, ymm0, ymm7
vmovapd ymm2, [r8+10144]
vmovapd ymm3, [r8+10112]
write_lanes 9344, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+1152]; lea rsi, [r8+8960]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9344]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+896]; call {fold}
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
read_lane_of_01 256, vpunpcklqdq, 0, 1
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
        /// 17 products in 5 steps, and 13 reductions in 4.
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+rax+2592]
vmovapd ymm2, [rcx+rax+2528]
write_lanes 2048, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+2464]
write_lanes 768, 2, 0, 2, 1, 3, 4, 5
read_lanes_23 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmulpd ymm0, ymm3, [rcx+2432]
write_lanes 1792, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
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
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpcklqdq, 3, 4
write_lanes 2688, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lane_of_23 768, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
read_lanes_01 768, 5, 6, 7
write_lanes 256, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm0, ymm1
write_lanes 1792, 3, 5, 0, 6, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 768, vpunpcklqdq, 2, 3
read_lane_of_01 0, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+576]
vpsubq ymm2, ymm2, [rcx+576]
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+1408]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+3232]
vmovapd [r9+rax+128], ymm0
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lane_of_01 768, vpunpckhqdq, 0, 1
vmovapd [r9+rax+64], ymm0
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmovapd [r10+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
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
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 896, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
write_lanes 896, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1280]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+128]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 1280, 0, 1, 2
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_23 512, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 896, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1536]; call {fold}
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
read_lane_of_23 1536, vpunpcklqdq, 1, 3
write_lanes 1792, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 896, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3232]
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lane_of_23 1280, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_23 1536, vpunpcklqdq, 0, 1
vmovapd [r10+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 46 products in 12 steps, and 21 reductions in 6.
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
                    224, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 1408, vpunpckhqdq, 1, 2
read_lanes_23 1024, 2, 3, 4
write_lanes 1792, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1792, vpunpcklqdq, 0, 1
read_lanes_23 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 1408, vpunpcklqdq, 1, 3
read_lane_of_23 1408, vpunpcklqdq, 3, 4
write_lanes 2176, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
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
lea rdi, [r8+1408]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 1408, vpunpckhqdq, 2, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1792, 4, 5, 6
vpsubq ymm4, ymm4, ymm3
read_lanes_23 1024, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm6, ymm5
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2176, 3, 6, 7
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm5, ymm6
read_lanes_01 4096, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 4864, 0, 2, 1, 3, 5, 6, 7
read_lane_of_23 4096, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm4, ymm0
read_lane_of_23 4480, vpunpckhqdq, 1, 2
read_lane_of_23 1792, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 4480, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
write_lanes 5248, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4864]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5248]; lea rdx, [r8+256]; call {fold}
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
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 3584, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4864]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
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
read_lane_of_01 2176, vpunpckhqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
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
read_lane_of_23 1792, vpunpckhqdq, 13, 14
vpsubq ymm12, ymm12, ymm13
read_lane_of_23 4480, vpunpcklqdq, 14, 15
vpsubq ymm14, ymm14, ymm7
vpsubq ymm11, ymm14, ymm11
vpaddq ymm11, ymm13, ymm11
vpsubq ymm7, ymm7, ymm10
read_lanes_23 5632, 10, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm11, ymm11, ymm13
read_lanes_01 6016, 12, 13, 14
vpsubq ymm7, ymm7, ymm12
vpsubq ymm10, ymm10, ymm13
read_lane_of_23 6016, vpunpcklqdq, 12, 13
vpaddq ymm11, ymm11, ymm12
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm11, ymm1
vpsubq ymm2, ymm2, ymm5
write_lanes 6400, 6, 8, 9, 2, 5, 7, 10
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 6784, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6784]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+6400]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6784]; lea rdx, [r8+256]; call {fold}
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
        /// 25 products in 7 steps, and 13 reductions in 4.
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
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lane_of_01 1920, vpunpcklqdq, 1, 2
read_lanes_01 2304, 2, 3, 4
write_lanes 2688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_01 1920, vpunpcklqdq, 3, 4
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
lea rsi, [r8+4096]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+256]; call {multiply}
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
read_lane_of_23 4096, vpunpcklqdq, 9, 10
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
read_lane_of_23 4096, vpunpcklqdq, 8, 9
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
lea rsi, [r8+4480]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4480]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+256]; call {fold}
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

    /// Several computations side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 8>;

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

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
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

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 3],
                slope: &mut [Element; 3],
                p: &[[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 3],
                slope: &[Element; 3],
                p: &mut [[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
        fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                super::within::g2_double(m.single(), p_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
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
                    660, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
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
vaddpd ymm4, ymm0, ymm2
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1280], ymm4
vmovapd ymm4, [r9+rax+1024]
vaddpd ymm5, ymm4, [r9+rax+768]
vmovapd [r8+rax+1536], ymm5
vmovapd ymm5, [r10+rax+1024]
vaddpd ymm6, ymm5, [r10+rax+768]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm6, [r9+rax+1280]
vaddpd ymm7, ymm6, [r9+rax+768]
vmovapd [r8+rax+2048], ymm7
vmovapd ymm7, [r10+rax+1280]
vaddpd ymm8, ymm7, [r10+rax+768]
vmovapd [r8+rax+2304], ymm8
vaddpd ymm8, ymm4, ymm6
vmovapd [r8+rax+2560], ymm8
vaddpd ymm8, ymm5, ymm7
vmovapd [r8+rax+2816], ymm8
vmovapd ymm8, [r9+rax+768]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+3072], ymm8
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+3584], ymm0
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+4096], ymm2
vmovapd ymm4, [r10+rax+768]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+3328], ymm4
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+3840], ymm1
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+4352], ymm3
vaddpd ymm5, ymm8, ymm0
vmovapd [r8+rax+4608], ymm5
vaddpd ymm5, ymm4, ymm1
vmovapd [r8+rax+4864], ymm5
vaddpd ymm5, ymm8, ymm2
vmovapd [r8+rax+5120], ymm5
vaddpd ymm4, ymm4, ymm3
vmovapd [r8+rax+5376], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, [r8+rax+6912]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+10368]
vpsubq ymm0, ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+12672]
vpsubq ymm0, ymm0, [r8+rax+11136]
vpsubq ymm0, ymm0, [r8+rax+11520]
vmovapd [r8+rax+13824], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+13056]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13440]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+9216]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11520]; lea rdx, [r8+1280]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+8064]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+10368]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12672]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+13056]; lea rsi, [r8+0]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+13440]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+13824]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+14208]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+14592]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14976]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+512]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+15744]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+16128]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+16512]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+16896]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+17280]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+17664]; lea rsi, [r8+1024]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+18048]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+18432]; lea rdx, [r8+2816]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm1, [r8+rax+7680]
vpsubq ymm1, ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm1, ymm1, [r8+rax+6528]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm2, ymm2, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+10368]
vpsubq ymm1, ymm1, [r8+rax+12672]
vpsubq ymm2, ymm2, [r8+rax+13056]
vpsubq ymm0, ymm0, [r8+rax+13440]
vpaddq ymm1, ymm1, [r8+rax+13824]
vmovapd ymm3, [r8+rax+9600]
vpsubq ymm3, ymm3, [r8+rax+8448]
vpsubq ymm3, ymm3, [r8+rax+8832]
vmovapd ymm4, [r8+rax+9984]
vpsubq ymm4, ymm4, [r8+rax+8448]
vpsubq ymm4, ymm4, [r8+rax+9216]
vpaddq ymm4, ymm4, [r8+rax+8832]
vmovapd ymm5, [r8+rax+8448]
vpsubq ymm5, ymm5, [r8+rax+14208]
vpsubq ymm3, ymm3, [r8+rax+14592]
vpsubq ymm4, ymm4, [r8+rax+14976]
vpsubq ymm5, ymm5, [r8+rax+15360]
vmovapd [r8+rax+18816], ymm5
vpsubq ymm3, ymm3, [r8+rax+15744]
vmovapd [r8+rax+19200], ymm3
vpaddq ymm4, ymm4, [r8+rax+16128]
vmovapd [r8+rax+19584], ymm4
vmovapd ymm6, [r8+rax+11904]
vpsubq ymm6, ymm6, [r8+rax+10752]
vpsubq ymm6, ymm6, [r8+rax+11136]
vmovapd ymm7, [r8+rax+12288]
vpsubq ymm7, ymm7, [r8+rax+10752]
vpsubq ymm7, ymm7, [r8+rax+11520]
vpaddq ymm7, ymm7, [r8+rax+11136]
vmovapd ymm8, [r8+rax+10752]
vpsubq ymm8, ymm8, [r8+rax+16512]
vpsubq ymm6, ymm6, [r8+rax+16896]
vpsubq ymm7, ymm7, [r8+rax+17280]
vpsubq ymm8, ymm8, [r8+rax+17664]
vpsubq ymm6, ymm6, [r8+rax+18048]
vpaddq ymm7, ymm7, [r8+rax+18432]
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+19968], ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+20352], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+20736], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+18816]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+19200]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+19584]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+19968]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+20352]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+20736]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+18816]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+19200]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+19584]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+19968]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+20352]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+20736]; lea rdx, [r8+1280]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+8448]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm1, [r8+rax+7680]
vpsubq ymm1, ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm1, ymm1, [r8+rax+6528]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm2, ymm2, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+10368]
vpsubq ymm1, ymm1, [r8+rax+12672]
vpsubq ymm2, ymm2, [r8+rax+13056]
vpsubq ymm0, ymm0, [r8+rax+13440]
vpaddq ymm1, ymm1, [r8+rax+13824]
vpaddq ymm2, ymm2, [r8+rax+8448]
vmovapd [r8+rax+9600], ymm2
vpaddq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+9984], ymm0
vpaddq ymm0, ymm1, [r8+rax+9216]
vmovapd [r8+rax+10752], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+9600]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+9600]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9984]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10752]; lea rdx, [r8+1280]; call {fold}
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
vmovapd ymm0, [r8+rax+1536]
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
                    564, ["r9" = a.as_mut_ptr()],
                    r"
// 15 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm0, [r9+rax+1024]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+768]
vsubpd ymm3, ymm2, [r9+rax+1024]
vaddpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+768], ymm3
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+1024], ymm1
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm3, ymm3, [r9+rax+512]
vmovapd [r8+rax+1792], ymm3
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+1280], ymm0
vsubpd ymm0, ymm1, ymm2
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2048]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+512]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+512]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+768]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+512]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1024]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+1280]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1536]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+1792]; call {multiply}
// 6 to reduce
lea rsi, [r8+3200]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+3200]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5504]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7040]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+7424]; lea rdx, [r8+1280]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+8064], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+8832]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+9216]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9600]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+0]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+10368]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+10752]; lea rdx, [r8+8576]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+11520]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11904]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+512]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+12672]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+13056]; lea rdx, [r8+8576]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+13824]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14208]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+14592]; lea rsi, [r8+1024]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+14976]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+15360]; lea rdx, [r8+8576]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+3200]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm1, ymm1, [r8+rax+8832]
vmovapd ymm2, [r8+rax+2432]
vpsubq ymm2, ymm2, [r8+rax+9216]
vpsubq ymm0, ymm0, [r8+rax+9600]
vpsubq ymm1, ymm1, [r8+rax+9984]
vpsubq ymm2, ymm2, [r8+rax+10368]
vpaddq ymm0, ymm0, [r8+rax+10752]
vmovapd ymm3, [r8+rax+4736]
vpaddq ymm3, ymm3, [r8+rax+4352]
vpaddq ymm3, ymm3, [r8+rax+5120]
vpsubq ymm3, ymm3, [r8+rax+3968]
vpsubq ymm3, ymm3, [r8+rax+5504]
vmovapd ymm4, [r8+rax+3968]
vpsubq ymm4, ymm4, [r8+rax+11136]
vmovapd ymm5, [r8+rax+4352]
vpsubq ymm5, ymm5, [r8+rax+11520]
vpsubq ymm3, ymm3, [r8+rax+11904]
vpsubq ymm4, ymm4, [r8+rax+12288]
vmovapd [r8+rax+15744], ymm4
vpsubq ymm5, ymm5, [r8+rax+12672]
vmovapd [r8+rax+16128], ymm5
vpaddq ymm3, ymm3, [r8+rax+13056]
vmovapd [r8+rax+16512], ymm3
vmovapd ymm6, [r8+rax+6656]
vpaddq ymm6, ymm6, [r8+rax+6272]
vpaddq ymm6, ymm6, [r8+rax+7040]
vpsubq ymm6, ymm6, [r8+rax+5888]
vpsubq ymm6, ymm6, [r8+rax+7424]
vmovapd ymm7, [r8+rax+5888]
vpsubq ymm7, ymm7, [r8+rax+13440]
vmovapd ymm8, [r8+rax+6272]
vpsubq ymm8, ymm8, [r8+rax+13824]
vpsubq ymm6, ymm6, [r8+rax+14208]
vpsubq ymm7, ymm7, [r8+rax+14592]
vpsubq ymm8, ymm8, [r8+rax+14976]
vpaddq ymm6, ymm6, [r8+rax+15360]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vmovapd [r8+rax+16896], ymm1
vpsubq ymm1, ymm2, ymm5
vmovapd [r8+rax+17280], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+17664], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+15744]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+17280]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+17664]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15744]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+16128]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+16512]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16896]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+17280]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+17664]; lea rdx, [r8+1280]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+3968]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+3200]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm1, ymm1, [r8+rax+8832]
vmovapd ymm2, [r8+rax+2432]
vpsubq ymm2, ymm2, [r8+rax+9216]
vpsubq ymm0, ymm0, [r8+rax+9600]
vpsubq ymm1, ymm1, [r8+rax+9984]
vpsubq ymm2, ymm2, [r8+rax+10368]
vpaddq ymm0, ymm0, [r8+rax+10752]
vpaddq ymm1, ymm1, [r8+rax+3968]
vmovapd [r8+rax+5120], ymm1
vpaddq ymm1, ymm2, [r8+rax+4352]
vmovapd [r8+rax+5504], ymm1
vpaddq ymm0, ymm0, [r8+rax+4736]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+5120]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5504]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5888]; lea rdx, [r8+1280]; call {fold}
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
vmovapd ymm0, [r8+rax+1536]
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
// 12 to multiply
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
lea rdi, [r8+1536]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1920]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r9+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4608]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r9+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5760]; lea rdx, [r8+1280]; call {multiply}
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
lea rsi, [r8+6144]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+7296]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+8064]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+8448]; lea rsi, [r8+6144]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6528]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6912]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7296]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7680]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8064]; lea rdx, [r8+1280]; call {fold}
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

        /// `rᵢ = aᵢ²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_each(_: Form, r: &mut [Element; 2], a: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    48, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    48, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r11+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    212, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
// 6 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+2816]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+2816]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+3072]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+4608]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1664]
vmovapd [r8+rax+6400], ymm1
vmovapd ymm1, [r8+rax+2432]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+4096]; lea rsi, [r8+5632]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vsubpd ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3584], ymm1
vaddpd ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+4096]; lea rdx, [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+2816]; lea rsi, [r8+2048]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+256]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+512], ymm0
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
                    208, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vaddpd ymm0, ymm1, [r10+rax+512]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4224]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+1024]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+5248], ymm0
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+512]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+2688]
vmovapd ymm1, [r8+rax+3456]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+3072]
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+5504], ymm0
vpaddq ymm0, ymm1, [r8+rax+1920]
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6272], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+4992]; lea rsi, [r8+4608]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5504]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5888]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6272]; lea rdx, [r8+1024]; call {fold}
// 6 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+4992]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+3456]
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4224]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+512]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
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
// 18 to multiply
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
lea rdi, [r8+1536]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1920]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r9+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4608]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r9+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5760]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r9+1792]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+6528]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+6912]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r9+2048]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7680]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+8064]; lea rdx, [r8+1280]; call {multiply}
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
lea rsi, [r8+8448]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+9600]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+10368]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+11904]; lea rsi, [r8+8448]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+8832]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9216]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+9600]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9984]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+10368]; lea rdx, [r8+1280]; call {fold}
lea rsi, [r8+10752]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+12160]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12416]; call {estimate}
lea rdi, [r8+12672]; lea rsi, [r8+10752]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11136]; lea rdx, [r8+12160]; call {fold}
lea rdi, [r8+12160]; lea rsi, [r8+11520]; lea rdx, [r8+12416]; call {fold}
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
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
                    456, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 12 to multiply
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
vmovapd ymm0, [r12+rax+768]
vsubpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm1, [r12+rax+1024]
vsubpd ymm1, ymm1, [r11+rax+1024]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm2, [r12+rax+1280]
vsubpd ymm2, ymm2, [r11+rax+1280]
vmovapd [r8+rax+2816], ymm2
vaddpd ymm3, ymm0, ymm1
vmovapd [r8+rax+3072], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3328], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2304]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r8+2560]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+2816]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3328]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+3584]; lea rdx, [r8+2048]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, [r8+rax+6912]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+8448]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+8448]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8832]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6912]; lea rdx, [r8+768]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+5760]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+8064]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8448]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9216]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+9600]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10368]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+10752]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+512]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11520]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+11904]; lea rdx, [r8+2304]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd ymm1, [r8+rax+5376]
vpsubq ymm1, ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+4608]
vpaddq ymm1, ymm1, [r8+rax+4224]
vmovapd ymm2, [r8+rax+3840]
vpsubq ymm2, ymm2, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+8064]
vpsubq ymm1, ymm1, [r8+rax+8448]
vpsubq ymm2, ymm2, [r8+rax+8832]
vmovapd [r8+rax+12288], ymm2
vpsubq ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+12672], ymm0
vpaddq ymm0, ymm1, [r8+rax+9600]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm1, [r8+rax+7680]
vpsubq ymm1, ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm1, ymm1, [r8+rax+6528]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm2, ymm2, [r8+rax+9984]
vpsubq ymm0, ymm0, [r8+rax+10368]
vpsubq ymm1, ymm1, [r8+rax+10752]
vpsubq ymm2, ymm2, [r8+rax+11136]
vmovapd [r8+rax+13440], ymm2
vpsubq ymm0, ymm0, [r8+rax+11520]
vmovapd [r8+rax+13824], ymm0
vpaddq ymm0, ymm1, [r8+rax+11904]
vmovapd [r8+rax+14208], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+12288]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12672]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+12288]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12672]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13056]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13440]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14208]; lea rdx, [r8+1280]; call {fold}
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
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+640]; lea rdx, [r8+1024]; call {fold}
// 1 to multiply
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+1280]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; call {fold}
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
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+3456]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+3840]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+768]; call {multiply}
// 1 to reduce
lea rsi, [r8+2304]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+6400]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+1024]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+1280]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+4608]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4864]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+5376]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+5888]; lea rdx, [r8+6144]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+9856], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+9856]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+9472]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+9856]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+10240]; lea rdx, [r8+768]; call {multiply}
// 1 to reduce
lea rsi, [r8+8320]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+10624]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+11008]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+11392]; lea rdx, [r8+768]; call {multiply}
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
lea rsi, [r8+11776]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12160]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+12544]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+13696]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+4608]; lea rsi, [r8+11776]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12160]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12544]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+12928]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13312]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+13696]; lea rdx, [r8+1280]; call {fold}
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
lea rdi, [r8+1536]; lea rsi, [r8+4608]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+1280]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+4864]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+2688]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+4864]; call {fold}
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
lea rdi, [r8+3456]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+3840]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+4864]; call {fold}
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
lea rdi, [r8+6400]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+5376]; call {multiply}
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
lea rsi, [r8+7552]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+5120]; call {estimate}
lea rdi, [r8+5376]; lea rsi, [r8+7552]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+7936]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+4864]; lea rsi, [r8+8320]; lea rdx, [r8+5120]; call {fold}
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
lea rdi, [r8+1536]; lea rsi, [r8+5120]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+5632]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+5888]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+6144]; lea rdx, [r8+14080]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+14336]; lea rdx, [r8+14592]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+14848]; lea rdx, [r8+15104]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+3456]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+3840]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+5120]; call {multiply}
// 1 to reduce
lea rsi, [r8+2304]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
lea rdi, [r8+6400]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+5120]; call {multiply}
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
lea rsi, [r8+7552]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+5120]; lea rsi, [r8+7552]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7936]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8320]; lea rdx, [r8+4608]; call {fold}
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
                    212, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r10+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+896]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r10+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 6 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+2816]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+2816]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+3072]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+4608]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1664]
vmovapd [r8+rax+6400], ymm1
vmovapd ymm1, [r8+rax+2432]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+4096]; lea rsi, [r8+5632]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vsubpd ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3584], ymm1
vaddpd ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+4096]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [r8+rax+2816]
vsubpd ymm0, ymm0, [r8+rax+3328]
vaddpd ymm0, ymm0, [rcx+576]
vpsubq ymm0, ymm0, [rcx+576]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+2432]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+4864]; lea rdx, [r8+3584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3232]
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3840]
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
                    116, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+512]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+384]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+256]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+768], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm1
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r8+2048]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r11+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r11+256]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+384]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+2688]; lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+512]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+384]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+1152]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+3456]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+384]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+2944]; lea rsi, [r8+0]; lea rdx, [r8+3200]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+3456]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r8+3200]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+256]; lea rdx, [r8+2944]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+512]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+3456]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+2944]; lea rsi, [r8+1152]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3232]
vmulpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2944]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r10+rax+0], ymm0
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
lea rdi, [r8+256]; lea rsi, [r10+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r10+256]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+1024]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+1408]; lea rdx, [r11+512]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r10+512]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+2176]; lea rdx, [r11+1024]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r11+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpaddq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4608]; lea rsi, [r8+1792]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2176]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+2560]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2944]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+1024]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+1408]; lea rdx, [r8+4352]; call {fold}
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
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+512]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+4352]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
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
lea rdi, [r8+2176]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+2944]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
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
lea rdi, [r8+7168]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+7552]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+7936]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r9+768]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r9+1024]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r9+1280]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+9088]
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+10624]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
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
lea rdi, [r8+10240]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+10624]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+11008]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
lea rsi, [r8+9088]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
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
lea rdi, [r8+11392]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+11776]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+12160]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+11392]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+12544]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+12544]; lea rsi, [r8+4864]; call {multiply}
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
lea rsi, [r8+12928]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+12928]; lea rsi, [r8+4864]; call {multiply}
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
lea rsi, [r8+13312]; call {estimate}
lea rdi, [r8+4864]; call {fold}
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
lea rdi, [r8+13312]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+14720]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+15104]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+15488]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+15872]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+16256]; lea rsi, [r8+13696]; lea rdx, [r8+13952]; call {multiply}
lea rdi, [r8+16640]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+16640]
vpsubq ymm0, ymm0, [r8+rax+15104]
vpsubq ymm0, ymm0, [r8+rax+15488]
vmovapd [r8+rax+17024], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+17024]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3328]; call {fold}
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
lea rdi, [r8+16640]; lea rsi, [r8+3328]; call {multiply}
lea rdi, [r8+17024]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+17408]; lea rdx, [r8+3840]; call {multiply}
// 1 to reduce
lea rsi, [r8+15488]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3328]; call {fold}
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
lea rdi, [r8+17792]; lea rsi, [r8+3328]; call {multiply}
lea rdi, [r8+18176]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+18560]; lea rdx, [r8+3840]; call {multiply}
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
lea rsi, [r8+18944]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+19328]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+19712]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+20096]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+20480]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+20864]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4608]; lea rsi, [r8+18944]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+19328]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+19712]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+20096]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+20480]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+20864]; lea rdx, [r8+4352]; call {fold}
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
                    452, ["r9" = f.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+1280]
vmovapd [r8+rax+256], ymm2
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm3, ymm3, [r9+rax+512]
vmovapd [r8+rax+1280], ymm3
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+768], ymm0
vsubpd ymm0, ymm1, ymm2
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+1024]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+2688]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4992]; lea rdx, [r8+768]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+6400]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+0]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+7936]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+8320]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+9088]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+9472]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+512]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+10240]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+10624]; lea rdx, [r8+6144]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+6400]
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm2, ymm2, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm1, ymm1, [r8+rax+7552]
vmovapd [r8+rax+11008], ymm1
vpsubq ymm1, ymm2, [r8+rax+7936]
vmovapd [r8+rax+11392], ymm1
vpaddq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+11008]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+11008]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11392]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11776]; lea rdx, [r8+512]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+11008]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+6400]
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm2, ymm2, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm1, ymm1, [r8+rax+7552]
vpsubq ymm2, ymm2, [r8+rax+7936]
vpaddq ymm0, ymm0, [r8+rax+8320]
vmovapd ymm3, [rcx+576]
vaddpd ymm4, ymm3, [rcx+rax+4384]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm3, [r8+rax+11008]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+11392]
vpaddq ymm7, ymm6, ymm6
vmovapd [r8+rax+12544], ymm7
vmovapd ymm7, [r8+rax+11776]
vpaddq ymm8, ymm7, ymm7
vmovapd [r8+rax+12928], ymm8
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+12160], ymm3
vmovapd ymm3, [r8+rax+4224]
vpaddq ymm3, ymm3, [r8+rax+3840]
vpaddq ymm3, ymm3, [r8+rax+4608]
vpsubq ymm3, ymm3, [r8+rax+3456]
vpsubq ymm3, ymm3, [r8+rax+4992]
vmovapd ymm5, [r8+rax+3456]
vpsubq ymm5, ymm5, [r8+rax+8704]
vmovapd ymm8, [r8+rax+3840]
vpsubq ymm8, ymm8, [r8+rax+9088]
vpsubq ymm3, ymm3, [r8+rax+9472]
vpsubq ymm5, ymm5, [r8+rax+9856]
vpsubq ymm8, ymm8, [r8+rax+10240]
vpaddq ymm3, ymm3, [r8+rax+10624]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm5, ymm8, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm1, ymm4, ymm1
vmovapd [r8+rax+13312], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+13696], ymm1
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+14080], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+6400]
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm2, ymm2, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm1, ymm1, [r8+rax+7552]
vpsubq ymm2, ymm2, [r8+rax+7936]
vpaddq ymm0, ymm0, [r8+rax+8320]
vmovapd ymm3, [r8+rax+11008]
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [r8+rax+11392]
vpaddq ymm6, ymm5, ymm5
vmovapd [r8+rax+12544], ymm6
vmovapd ymm6, [r8+rax+11776]
vpaddq ymm7, ymm6, ymm6
vmovapd [r8+rax+12928], ymm7
vmovapd [r8+rax+12160], ymm4
vmovapd ymm4, [r8+rax+4224]
vpaddq ymm4, ymm4, [r8+rax+3840]
vpaddq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm4, ymm4, [r8+rax+3456]
vpsubq ymm4, ymm4, [r8+rax+4992]
vmovapd ymm7, [r8+rax+3456]
vpsubq ymm7, ymm7, [r8+rax+8704]
vmovapd ymm8, [r8+rax+3840]
vpsubq ymm8, ymm8, [r8+rax+9088]
vpsubq ymm4, ymm4, [r8+rax+9472]
vpsubq ymm7, ymm7, [r8+rax+9856]
vpsubq ymm8, ymm8, [r8+rax+10240]
vpaddq ymm4, ymm4, [r8+rax+10624]
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm8, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+13312], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+13696], ymm1
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+14080], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+12160]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12544]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13696]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+14080]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+5376]; lea rsi, [r8+12160]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12544]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12928]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13312]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13696]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14080]; lea rdx, [r8+1280]; call {fold}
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
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
