// @generated from curves/miracl-bn-256.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-BN-256`, with about 103 bits of security.
//!
//! Embedding degree 12, seed z = -0x4080000000000001, 254-bit p and 254-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^12 - 1)/r times -1204757563522651644005125586277397292974615388914207162376.
//! G2 is on the D twist of degree 6 over Fp2.
//!
//! An element of Fp is 4 Montgomery words; 6 doubles of 43 bits on `avx2`; 12 residues of 46 bits on `ifma`.
//! One pairing takes 9851 products and 4930 reductions in Fp.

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
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 4>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp4 = ::curvegen_runtime::Extension<parameters::Fp4Params>;

/// The extension of [`Fp4`] of degree 3 by `w`.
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

const _: () = ::curvegen_runtime::internal::require_interface(4);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<4> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0xa700000000000013, 0x6121000000000013, 0xba344d8000000008,
                0x2523648240000001,
            ],
            inverse: 0x08435e50d79435e5,
            negated: [
                0x58ffffffffffffed, 0x9edeffffffffffec, 0x45cbb27ffffffff7,
                0xdadc9b7dbffffffe,
            ],
            offset: rt::Long {
                low: [
                    0x0000000009800000, 0x0000000009d38000, 0xc000000004309080,
                    0x4120000000dd1a26,
                ],
                top: 0x00000000001291b2,
            },
            reciprocal: 0x00000001b9299210,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 254;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
            0x212ba4f27ffffff5,
        ];
        const R_SQUARED: [u64; 4] = [
            0xb3e886745370473d, 0x55efbf6e8c1cc3f1, 0x281e3a1b7f86954f,
            0x1b0a32fdf6403a3d,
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
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x2523648240000001ba344d80000000086121000000000013a700000000000013";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 4] = [
            0x0affffffffffffc7, 0xdc9cffffffffffc5, 0xd163177fffffffe6,
            0x1095d2793ffffffa,
        ];
        const GENERATOR: [u64; 4] = [
            0xf3fffffffffffe84, 0x696bfffffffffe76, 0x73e9f1ffffffff58,
            0x193c25d2ffffffdd,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
            0x03f7bf8fc000000c,
        ];
        const DELTA: [u64; 4] = [
            0x8dfffffffffffb66, 0x7a01fffffffffb3d, 0xe7553afffffffdf8,
            0x016da8747fffff94,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
                0x03f7bf8fc000000c,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0xa10000000000000d, 0xff9f800000000010, 0xba344d8000000007,
                0x2523648240000001,
            ],
            inverse: 0xea3b13b13b13b13b,
            negated: [
                0x5efffffffffffff3, 0x00607fffffffffef, 0x45cbb27ffffffff8,
                0xdadc9b7dbffffffe,
            ],
            offset: rt::Long {
                low: [
                    0x0000000006800000, 0x0000000008508000, 0xc000000003ffcfc0,
                    0x4120000000dd1a26,
                ],
                top: 0x00000000001291b2,
            },
            reciprocal: 0x00000001b9299210,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 254;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x39ffffffffffffb2, 0x0242ffffffffff9c, 0xa2c62effffffffd0,
            0x212ba4f27ffffff5,
        ];
        const R_SQUARED: [u64; 4] = [
            0xdf8596b6f40aa7a1, 0xe0885092e2231ec3, 0xc300765b575d5a78,
            0x24e8b3bc325f9035,
        ];
    }

    impl rt::VectorForms<4> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::NttForms<4> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FrParams {
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x2523648240000001ba344d8000000007ff9f800000000010a10000000000000d";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [
            0x1cffffffffffffd9, 0x01217fffffffffce, 0xd163177fffffffe8,
            0x1095d2793ffffffa,
        ];
        const GENERATOR: [u64; 4] = [
            0xd2ffffffffffff57, 0x04e67fffffffff27, 0x8b58107fffffff98,
            0x1d33e562bfffffe9,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xadb6ab563d2b70cf, 0xad5262c01f2d7d3d, 0x73742c8fe03f82bd,
            0x125cec68c0000034,
        ];
        const DELTA: [u64; 4] = [
            0xd1fffffffffffa6a, 0x2976fffffffff8da, 0xfd86b2fffffffc90,
            0x0acad0087fffff41,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xf34954a9c2d48f3e, 0x524d1d3fe0d282d2, 0x46c020f01fc07d4a,
                0x12c678197fffffcd,
            ],
            [
                0x670000000000005b, 0xfd5c800000000074, 0x176e1e8000000037,
                0x03f7bf8fc000000c,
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
        const ONE: [[u64; 4]; 2] = [
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 1]] = &[
            [
                [
                    0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
                    0x03f7bf8fc000000c,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 2] = [
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xa9aa3a238e98b89c, 0x9cc674b1a926a976, 0x5b333738d351dd93,
                    0x0a7c8ae722eea1f7,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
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
        const ONE: [[u64; 4]; 4] = [
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 2]] = &[
            [
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 4] = [
            [0; 4],
            [0; 4],
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 4],
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
                [0; 4],
            ],
        };
    }

    /// The constants of Fp12.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp12Params;

    impl rt::ExtensionParams for Fp12Params {
        type Prime = super::Fp;
        type Below = super::Fp4;
        type Array<E: rt::Element> = [E; 12];
        const STEP: usize = 3;
        const ONE: [[u64; 4]; 12] = [
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 4]] = &[
            [
                [0; 4],
                [0; 4],
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
                [0; 4],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 12] = [
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 4]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
                [0; 4],
                [0; 4],
                [0; 4],
            ],
            half_order_below: &[
                0xda0000000000fe89, 0x2be1000000041d16, 0xec354d00000822e3,
                0x5792503e000a3482, 0xa1976b5fea891482, 0x95fb0b672ee8d305,
                0x4061db764ddba4ff, 0xeee068a0bea074bf, 0x8f9770cb4671b791,
                0x1f24361fc226283a, 0xb34dcd410f6e3afa, 0x9815c40efeb0df26,
                0x4b6ae8788a7df761, 0x065fec7455a59294, 0x684b345f319afa1b,
                0x000e837cfe1ee864,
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
        type Compressed = [u8; 32];
        type Uncompressed = [u8; 64];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = None;
        const B: [[u64; 4]; 1] = [
            [
                0x84ffffffffffff09, 0x1152ffffffffff00, 0x8b58107fffffff93,
                0x1d33e562bfffffe9,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
                    0x03f7bf8fc000000c,
                ],
            ],
            [
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x0400000000000003, 0x6181800000000002],
                &[0x7effffffffffffff, 0xffffffffffffffff],
                &[0x8100000000000001, 0],
                &[0x8500000000000004, 0x6181800000000002],
            ],
            quotients: &[
                &[0x82d0fae0ee29095e, 0x3a22fc67c12a7c5c, 0xa01fab7e04a017bd, 2],
                &[0xb90d84edf5049d26, 0x7937ca688a6b4904, 3],
            ],
            bits: 127,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xbf7fffffffffffff],
                width: 2,
                rows: &[],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
                    0x03f7bf8fc000000c,
                ],
            ],
            c1: [
                [
                    0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                    0x212ba4f27ffffff5,
                ],
            ],
            c2: [
                [
                    0x0affffffffffffc7, 0xdc9cffffffffffc5, 0xd163177fffffffe6,
                    0x1095d2793ffffffa,
                ],
            ],
            c3: [
                [
                    0xd2ddf8d1d0d3fa12, 0x301c412271af7424, 0xaf27cda6b29ac889,
                    0x1c35d7c57fffffd1,
                ],
            ],
            c4: [
                [
                    0x16aaaaaaaaaaab5c, 0xdfdeaaaaaaaaab62, 0xc9e828aaaaaaaaf8,
                    0x054a54bfaaaaaaba,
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
        type Compressed = [u8; 64];
        type Uncompressed = [u8; 128];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 2]> = None;
        const B: [[u64; 4]; 2] = [
            [
                0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd,
                0x212ba4f27ffffff5,
            ],
            [
                0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
                0x03f7bf8fc000000c,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 2]; 2] = [
            [
                [
                    0x4dbeb76464143496, 0x3ebf2187f779a278, 0xc51df535220ffe80,
                    0x0866fc4ec97e50d1,
                ],
                [
                    0x2485bf85e8adbffa, 0xed07882d70a1032f, 0x93bb656e2042068c,
                    0x1cca63e105f5db16,
                ],
            ],
            [
                [
                    0xa60ce2d7daa6b4a8, 0x72b726cbde247886, 0x727d2416c0eac65b,
                    0x0d2f2b6b7c7d443c,
                ],
                [
                    0xc032a63cd0c92560, 0xce91d628c766be71, 0x3baab8935c28ece1,
                    0x04080c8d8a256b4b,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xad00000000000019, 0xc2a2800000000016, 0xba344d8000000008,
            0x2523648240000001,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x8100000000000001, 0],
                &[0xbf7fffffffffffff, 0xffffffffffffffff],
                &[0xbf80000000000000, 0xffffffffffffffff],
                &[0xbf7fffffffffffff, 0xffffffffffffffff],
                &[0x4080000000000000, 0],
                &[0x4080000000000001, 0],
                &[0x4080000000000001, 0],
                &[0x7efffffffffffffe, 0xffffffffffffffff],
                &[0x4080000000000001, 0],
                &[0xbf7fffffffffffff, 0xffffffffffffffff],
                &[0x4080000000000001, 0],
                &[0x8100000000000001, 0],
                &[0x8100000000000002, 0],
                &[0x4080000000000000, 0],
                &[0xbf7fffffffffffff, 0xffffffffffffffff],
                &[0x4080000000000001, 0],
            ],
            quotients: &[
                &[
                    0x2dbb0496d7be3dd2, 0x78cd599c2aa84979, 0x0d305f177b0b3c3e,
                    0xa957fab5402a55fc,
                ],
                &[
                    0xb5a2701c111cc356, 0xaea10938fa493703, 0x0d305f177b0b3c43,
                    0xa957fab5402a55fc,
                ],
                &[
                    0xfc94eb2e1c182630, 0x35693ed06fddedfe, 0x0d305f177b0b3c40,
                    0xa957fab5402a55fc,
                ],
                &[
                    0xb08bff77c5e74730, 0xb2f05603ebd2c5d5, 0xad500a957fab53fb,
                    0xa957fab5402a55fe,
                ],
            ],
            bits: 65,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xbf7fffffffffffff],
                width: 2,
                rows: &[&[1], &[1, 1, 1, -2]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xbf7fffffffffffff],
            width: 2,
            rows: &[&[0, 0, 0, 1], &[1, 3, 1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
                    0x03f7bf8fc000000c,
                ],
                [0; 4],
            ],
            c1: [
                [0; 4],
                [
                    0x9100000000000085, 0xa7e7000000000089, 0x176e1e800000003a,
                    0x03f7bf8fc000000c,
                ],
            ],
            c2: [
                [
                    0x0affffffffffffc7, 0xdc9cffffffffffc5, 0xd163177fffffffe6,
                    0x1095d2793ffffffa,
                ],
                [0; 4],
            ],
            c3: [
                [
                    0xa959ca22a2c619da, 0x366964be19f06ac7, 0x2479b23b2dbf7ec4,
                    0x2462e56dd09902bb,
                ],
                [
                    0xa959ca22a2c619da, 0x366964be19f06ac7, 0x2479b23b2dbf7ec4,
                    0x2462e56dd09902bb,
                ],
            ],
            c4: [
                [0; 4],
                [
                    0x90555555555554b7, 0x81425555555554b1, 0xf04c24d55555550f,
                    0x1fd90fc295555546,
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
        type GtBytes = [u8; 384];
        type GtCompressed = [u8; 192];
        const FINGERPRINT: &'static str = "36635f29678eef10b7835678f60ce06a1e4a82320674671da36eead55bb9b0b2";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Sub(0),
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
                Add(1),
                Sub(2),
            ]
        };
        const OFFSET: Option<[[[u64; 4]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 4]; 12] = [
            [
                0xb6f18bb897075af0, 0x2076ea5e5b81e619, 0x91da1eed9c84e154,
                0x149fd4dafd66b874,
            ],
            [
                0x1add056b2501872a, 0x6e574bf934429a18, 0x4abd2d6701fe0860,
                0x1c9391386bd38d07,
            ],
            [
                0x8788a607a643973d, 0x762620c3cdf8e2a1, 0x72ed133412b8c4e1,
                0x122536aba38d158a,
            ],
            [
                0xa8086ba0a73e5611, 0x41c0248d9f1da056, 0x30760a781536d77f,
                0x212ab735b46b081a,
            ],
            [
                0x60934fab1ee02690, 0xe575e3be6e6556c9, 0x577ff7639bb17b25,
                0x145812364099e3f2,
            ],
            [
                0xad300e6efadf521e, 0xa262be0365efd08c, 0xcaf13f709d6c7f16,
                0x1275342b0fc6e6e1,
            ],
            [
                0xeef7e52755d8086e, 0xf137afff5fdf8a87, 0xad45c63868d31f9d,
                0x1673cfad3cdeb5de,
            ],
            [
                0x9274d7e51cc78e2e, 0x608470744b8f0dfa, 0xb498d345730c72ab,
                0x1c65cac9e8b40816,
            ],
            [
                0xa6d6978e205d44a8, 0x009fd843159e48ae, 0x2e34ecb90e174019,
                0x1b83a09d3101c810,
            ],
            [
                0x08d8eb7fc356f7a7, 0xbf9b43d0e3a0baa7, 0xc4c2f96dcda47a0f,
                0x012d8a1c933f86f2,
            ],
            [
                0x44d34a7bf0ea431c, 0x87ab56d0b9b82c39, 0xd7c9f01b20d61776,
                0x0048d2020b974fc9,
            ],
            [
                0xf65d42515e948cda, 0x192a13008c113bc6, 0x1ebd998ef10d8291,
                0x03e7bc2ab3186bdc,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xbf7fffffffffffff],
            width: 2,
            rows: &[&[1], &[1, 1, 1, -2]],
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

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<12>;
    type Wide = rt::Columns<18>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 4, 12>;

    impl rt::SignedLimbParams<4, 12> for parameters::FpParams {
        const LIMBS: usize = 9;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([
            -4180,
            0,
            -276705,
            134217728,
            -7550854,
            -218103808,
            -99619786,
            35651584,
            1414560,
            0,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            -134102,
            -268435456,
            -8877199,
            -67108864,
            -242245117,
            109051904,
            25241597,
            -17825798,
            1455857,
            0,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -114,
            -268435456,
            -7546,
            -201326592,
            -205932,
            -142606336,
            -2716903,
            -28311552,
            2173861,
            0,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -216591659,
        -231070833,
        -179599082,
        187460170,
        -81624342,
        -154323682,
        -76584383,
        168016520,
        86740,
        0,
        0,
        0,
    ]);
    const C1: Element = rt::Halves([
        47584015,
        264765322,
        117771763,
        134319641,
        19584732,
        231920493,
        -257535839,
        -96250686,
        385111,
        0,
        0,
        0,
    ]);
    const C2: Element = rt::Halves([
        -222271487,
        -117205224,
        36817156,
        232501706,
        -138986863,
        -250975446,
        249959058,
        127401984,
        1352654,
        0,
        0,
        0,
    ]);
    const C3: Element = rt::Halves([
        -222275686,
        17012504,
        36539193,
        -203705910,
        -146572038,
        -45454550,
        149886454,
        -110100480,
        333322,
        0,
        0,
        0,
    ]);
    const C4: Element = rt::Halves([
        -169007644,
        33694489,
        -61827319,
        -215091101,
        -62039609,
        77596811,
        202750690,
        71765833,
        471851,
        0,
        0,
        0,
    ]);
    const C5: Element = rt::Halves([
        103687594,
        74729245,
        177672747,
        -161950573,
        -163248683,
        228223548,
        -153168767,
        -200837872,
        173481,
        0,
        0,
        0,
    ]);
    const C6: Element = rt::Halves([
        -4180,
        0,
        -276705,
        134217728,
        -7550854,
        -218103808,
        -99619786,
        35651584,
        1414560,
        0,
        0,
        0,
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
        cyclotomic_square(m, x6);
        let x8 = &mut { *x6 };
        cyclotomic_square(m, x8);
        fp12_mul(m, x8, x6);
        let x10 = &mut { *x8 };
        power_0(m, x10);
        let x11 = &mut { *x10 };
        cyclotomic_square(m, x11);
        power_0(m, x11);
        fp12_mul(m, x11, x10);
        fp12_mul(m, x11, x8);
        fp12_frobenius_6(m, x6);
        fp12_mul(m, x6, x11);
        let x17 = &mut { *x4 };
        fp12_frobenius_6(m, x17);
        fp12_mul(m, x17, x6);
        fp12_frobenius_1(m, x6);
        let x20 = &mut { *x11 };
        fp12_frobenius_2(m, x20);
        fp12_frobenius_3(m, x17);
        fp12_mul(m, x11, x10);
        fp12_mul(m, x11, x4);
        fp12_mul(m, x11, x6);
        fp12_mul(m, x11, x20);
        fp12_mul(m, x11, x17);
        *f = *x11;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0x4080000000000001.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        for _ in 0..55 {
            compressed_square(m, x1);
        }
        let x2 = &mut { *x1 };
        for _ in 0..7 {
            compressed_square(m, x2);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 2];
        start_decompression(m, x1, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        rt::Arithmetic::invert_all::<Prime, 2>(m, norms);
        finish_decompression(m, x1, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        fp12_mul(m, x2, f);
        fp12_mul(m, x2, x1);
        fp12_frobenius_6(m, x2);
        *f = *x2;
    }

    /// `a = a·b`.
    ///
    /// 54 products and 12 reductions.
    #[inline(never)]
    fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45, w46, w47, w48,
        w49, w50, w51, w52, w53, w54, w55, w56, w57] = &mut [Wide::ZERO; 58];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &a[2], &b[2]);
        mul_wide(w0, &a[3], &b[3]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        mul_wide(w5, n0, n2);
        mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        mul_wide(w6, &a[4], &b[4]);
        mul_wide(w3, &a[5], &b[5]);
        wide_add_sub(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        mul_wide(w3, &a[6], &b[6]);
        mul_wide(w6, &a[7], &b[7]);
        wide_add_sub(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_add_sub(w6, w7, w5, w10);
        wide_add_add_add(w3, w8, w5, w10);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &b[4], &b[6]);
        add_add(n2, &b[5], &b[7]);
        mul_wide(w2, n1, n3);
        mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub(w13, w2, w11, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        mul_wide(w10, &a[8], &b[8]);
        mul_wide(w5, &a[9], &b[9]);
        wide_add_sub(w11, w10, w5);
        add_add(n4, &a[8], &a[9]);
        add_add(n0, &b[8], &b[9]);
        mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        mul_wide(w5, &a[10], &b[10]);
        mul_wide(w10, &a[11], &b[11]);
        wide_add_sub(w2, w5, w10);
        add_add(n0, &a[10], &a[11]);
        add_add(n4, &b[10], &b[11]);
        mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_add_sub(w10, w11, w2, w14);
        wide_add_add_add(w5, w12, w2, w14);
        add_add(n4, &a[8], &a[10]);
        add_add(n0, &a[9], &a[11]);
        add_add(n2, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        mul_wide(w7, n4, n2);
        mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        mul_wide(w16, n1, n0);
        wide_add_sub_sub_sub(w17, w7, w15, w11, w2);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add(n0, &a[4], &a[8]);
        add_add(n1, &a[5], &a[9]);
        add_add(n3, &a[6], &a[10]);
        add_add(n2, &a[7], &a[11]);
        add_add(n4, &b[4], &b[8]);
        add_add(n5, &b[5], &b[9]);
        add_add(n6, &b[6], &b[10]);
        add_add(n7, &b[7], &b[11]);
        mul_wide(w14, n0, n4);
        mul_wide(w2, n1, n5);
        wide_add_sub(w15, w14, w2);
        carry(w7, w15);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        mul_wide(w16, n8, n9);
        wide_add_sub_sub(w11, w16, w14, w2);
        mul_wide(w2, n3, n6);
        mul_wide(w14, n2, n7);
        wide_add_sub(w16, w2, w14);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        mul_wide(w18, n9, n8);
        wide_add_sub_sub(w19, w18, w2, w14);
        carry(w14, w19);
        wide_add_add(w2, w16, w14);
        carry(w18, w2);
        add_add(n8, n0, n3);
        add_add(n3, n1, n2);
        long_add_add(long, n4, n6);
        correct(n2, long);
        long_add_add(long, n5, n7);
        correct(n6, long);
        mul_wide(w20, n8, n2);
        mul_wide(w21, n3, n6);
        long_add_add(long, n8, n3);
        correct(n7, long);
        add_add(n3, n2, n6);
        mul_wide(w22, n7, n3);
        wide_add_sub_sub(w23, w22, w20, w21);
        carry(w22, w23);
        wide_add_sub_sub(w24, w20, w21, w7);
        carry(w21, w24);
        wide_add_sub(w20, w22, w11);
        carry(w22, w20);
        wide_add_add_sub_sub(w25, w7, w16, w14, w6);
        carry(w7, w25);
        wide_add_add_sub(w26, w11, w18, w3);
        carry(w18, w26);
        wide_add_sub_sub(w11, w21, w16, w13);
        carry(w16, w11);
        wide_add_sub(w21, w7, w10);
        carry(w7, w21);
        wide_add_sub(w27, w18, w5);
        carry(w18, w27);
        wide_add_sub(w28, w16, w17);
        wide_add_sub_sub_sub(w16, w22, w14, w8, w12);
        wide_add_sub(w14, w28, w16);
        carry(w22, w14);
        wide_add_add(w29, w28, w16);
        carry(w16, w29);
        wide_add_add(w28, w0, w22);
        wide_add_add(w22, w1, w16);
        wide_add_add(w16, w9, w7);
        wide_add_add(w7, w4, w18);
        add_add(n3, &a[0], &a[4]);
        add_add(n7, &a[1], &a[5]);
        add_add(n6, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_add(n8, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n4, &b[2], &b[6]);
        add_add(n1, &b[3], &b[7]);
        mul_wide(w18, n3, n8);
        mul_wide(w30, n7, n5);
        wide_add_sub(w31, w18, w30);
        carry(w32, w31);
        add_add(n0, n3, n7);
        add_add(n9, n8, n5);
        mul_wide(w33, n0, n9);
        wide_add_sub_sub(w34, w33, w18, w30);
        mul_wide(w30, n6, n4);
        mul_wide(w18, n2, n1);
        wide_add_sub(w33, w30, w18);
        add_add(n9, n6, n2);
        add_add(n0, n4, n1);
        mul_wide(w35, n9, n0);
        wide_add_sub_sub(w36, w35, w30, w18);
        carry(w18, w36);
        wide_add_add(w30, w33, w18);
        carry(w35, w30);
        add_add(n0, n3, n6);
        add_add(n6, n7, n2);
        long_add_add(long, n8, n4);
        correct(n2, long);
        long_add_add(long, n5, n1);
        correct(n4, long);
        mul_wide(w37, n0, n2);
        mul_wide(w38, n6, n4);
        long_add_add(long, n0, n6);
        correct(n1, long);
        add_add(n6, n2, n4);
        mul_wide(w39, n1, n6);
        wide_add_sub_sub(w40, w39, w37, w38);
        carry(w39, w40);
        wide_add_sub_sub(w41, w37, w38, w32);
        carry(w38, w41);
        wide_add_sub(w37, w39, w34);
        carry(w39, w37);
        wide_add_add_sub_sub(w42, w32, w33, w18, w0);
        carry(w32, w42);
        wide_add_add_sub(w43, w34, w35, w1);
        carry(w35, w43);
        wide_add_sub_sub(w34, w38, w33, w9);
        carry(w33, w34);
        wide_add_sub(w38, w32, w6);
        carry(w32, w38);
        wide_add_sub(w44, w35, w3);
        carry(w35, w44);
        wide_add_add_sub(w45, w32, w17, w12);
        wide_add_add_add(w32, w35, w17, w12);
        wide_add_add_sub(w35, w10, w33, w13);
        wide_add_sub_sub_sub(w33, w39, w18, w4, w8);
        wide_add_add(w18, w5, w33);
        add_add(n6, &a[0], &a[8]);
        add_add(n1, &a[1], &a[9]);
        add_add(n4, &a[2], &a[10]);
        add_add(n2, &a[3], &a[11]);
        add_add(n0, &b[0], &b[8]);
        add_add(n5, &b[1], &b[9]);
        add_add(n8, &b[2], &b[10]);
        add_add(n7, &b[3], &b[11]);
        mul_wide(w33, n6, n0);
        mul_wide(w39, n1, n5);
        wide_add_sub(w46, w33, w39);
        carry(w47, w46);
        add_add(n3, n6, n1);
        add_add(n9, n0, n5);
        mul_wide(w48, n3, n9);
        wide_add_sub_sub(w49, w48, w33, w39);
        mul_wide(w39, n4, n8);
        mul_wide(w33, n2, n7);
        wide_add_sub(w48, w39, w33);
        add_add(n9, n4, n2);
        add_add(n3, n8, n7);
        mul_wide(w50, n9, n3);
        wide_add_sub_sub(w51, w50, w39, w33);
        carry(w33, w51);
        wide_add_add(w39, w48, w33);
        carry(w50, w39);
        add_add(n3, n6, n4);
        add_add(n4, n1, n2);
        long_add_add(long, n0, n8);
        correct(n2, long);
        long_add_add(long, n5, n7);
        correct(n8, long);
        mul_wide(w52, n3, n2);
        mul_wide(w53, n4, n8);
        long_add_add(long, n3, n4);
        correct(n7, long);
        add_add(n4, n2, n8);
        mul_wide(w54, n7, n4);
        wide_add_sub_sub(w55, w54, w52, w53);
        carry(w54, w55);
        wide_add_sub_sub(w56, w52, w53, w47);
        carry(w53, w56);
        wide_add_sub(w52, w54, w49);
        carry(w54, w52);
        wide_add_add_sub_sub(w57, w47, w48, w33, w0);
        carry(w0, w57);
        wide_add_add_sub(w47, w49, w50, w1);
        carry(w1, w47);
        wide_add_sub_sub(w50, w53, w48, w9);
        carry(w9, w50);
        wide_add_sub(w48, w0, w10);
        carry(w10, w48);
        wide_add_sub(w0, w1, w5);
        carry(w5, w0);
        wide_add_add(w1, w6, w10);
        wide_add_add(w10, w3, w5);
        wide_add_add_sub(w5, w13, w9, w17);
        wide_add_sub_sub_sub(w17, w54, w33, w4, w12);
        wide_add_add(w12, w8, w17);
        reduce_small(&mut a[0], w28);
        reduce_small(&mut a[1], w22);
        reduce_small(&mut a[2], w16);
        reduce_small(&mut a[3], w7);
        reduce_small(&mut a[4], w45);
        reduce_small(&mut a[5], w32);
        reduce_small(&mut a[6], w35);
        reduce_small(&mut a[7], w18);
        reduce_small(&mut a[8], w1);
        reduce_small(&mut a[9], w10);
        reduce_small(&mut a[10], w5);
        reduce_small(&mut a[11], w12);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 10 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        sub(n0, &a[1]);
        mul_wide(w0, &a[2], &C0);
        mul_wide(w1, &a[3], &C0);
        wide_sub_sub(w2, w0, w1);
        wide_add_sub(w3, w1, w0);
        mul_wide(w0, &a[4], &C1);
        mul_wide(w1, &a[5], &C1);
        wide_add_sub(w4, w1, w0);
        wide_add_add(w5, w0, w1);
        mul_wide(w1, &a[6], &C2);
        wide_sub(w0, w1);
        mul_wide(w1, &a[7], &C2);
        mul_wide(w6, &a[8], &C3);
        wide_sub(w7, w6);
        mul_wide(w6, &a[9], &C3);
        wide_sub(w8, w6);
        mul_wide(w6, &a[10], &C4);
        mul_wide(w9, &a[11], &C4);
        wide_add_sub(w10, w9, w6);
        wide_add_add(w11, w6, w9);
        reduce_small(&mut a[2], w2);
        reduce_small(&mut a[3], w3);
        reduce_small(&mut a[4], w4);
        reduce_small(&mut a[5], w5);
        reduce_small(&mut a[6], w0);
        reduce_small(&mut a[7], w1);
        reduce_small(&mut a[8], w8);
        reduce_small(&mut a[9], w7);
        reduce_small(&mut a[10], w10);
        reduce_small(&mut a[11], w11);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        sub(n0, &a[2]);
        sub(n1, &a[3]);
        mul_wide(w0, &a[4], &C3);
        mul_wide(w1, &a[5], &C3);
        mul_wide(w2, &a[6], &C3);
        wide_sub(w3, w2);
        mul_wide(w2, &a[7], &C3);
        wide_sub(w4, w2);
        mul_wide(w2, &a[8], &C2);
        mul_wide(w5, &a[9], &C2);
        mul_wide(w6, &a[10], &C2);
        wide_sub(w7, w6);
        mul_wide(w6, &a[11], &C2);
        wide_sub(w8, w6);
        reduce_small(&mut a[4], w0);
        reduce_small(&mut a[5], w1);
        reduce_small(&mut a[6], w3);
        reduce_small(&mut a[7], w4);
        reduce_small(&mut a[8], w2);
        reduce_small(&mut a[9], w5);
        reduce_small(&mut a[10], w7);
        reduce_small(&mut a[11], w8);
        a[2] = *n0;
        a[3] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        *n0 = a[8];
        *n1 = a[9];
        sub(n2, &a[1]);
        mul_wide(w0, &a[2], &C0);
        mul_wide(w1, &a[3], &C0);
        wide_add_add(w2, w0, w1);
        wide_add_sub(w3, w0, w1);
        mul_wide(w1, &a[4], &C0);
        mul_wide(w0, &a[5], &C0);
        wide_add_sub(w4, w1, w0);
        wide_sub_sub(w5, w1, w0);
        sub(n3, &a[6]);
        mul_wide(w0, &a[10], &C0);
        mul_wide(w1, &a[11], &C0);
        wide_add_sub(w6, w1, w0);
        wide_add_add(w7, w0, w1);
        reduce_small(&mut a[2], w2);
        reduce_small(&mut a[3], w3);
        reduce_small(&mut a[4], w4);
        reduce_small(&mut a[5], w5);
        reduce_small(&mut a[10], w6);
        reduce_small(&mut a[11], w7);
        a[1] = *n2;
        a[6] = *n3;
        a[8] = *n1;
        a[9] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        sub(n0, &a[2]);
        sub(n1, &a[3]);
        sub(n2, &a[4]);
        sub(n3, &a[5]);
        sub(n4, &a[10]);
        sub(n5, &a[11]);
        a[2] = *n0;
        a[3] = *n1;
        a[4] = *n2;
        a[5] = *n3;
        a[10] = *n4;
        a[11] = *n5;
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
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], n0);
        reduce_small(n0, w0);
        add2(n1, &p[1][0]);
        mul_wide(w0, &p[2][0], n1);
        reduce_small(n1, w0);
        square_wide(w0, &p[1][0]);
        reduce_small(n2, w0);
        square_wide(w0, &p[2][0]);
        wide_add6(w1, w0);
        reduce_small(n3, w1);
        add3(n4, n3);
        add_sub(n5, n2, n4);
        mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        square_wide(w0, n5);
        square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n3, n2);
        mul_wide(w2, n1, n3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w2);
    }

    /// `p = 2p`.
    ///
    /// 19 products and 14 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [Element::ZERO; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        let long = &mut { Long::ZERO };
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        mul_wide(w0, &p[1][0], n0);
        mul_wide(w1, &p[1][1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        mul_wide(w3, n2, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        reduce_small(n2, w2);
        reduce_small(n0, w4);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        add_add(n5, n3, n4);
        add_sub(n6, n3, n4);
        mul_wide(w4, n5, n6);
        add2(n6, n3);
        mul_wide(w2, n4, n6);
        add_sub(n6, &p[1][0], &p[1][1]);
        mul_wide(w1, n1, n6);
        add2(n6, &p[1][0]);
        mul_wide(w0, &p[1][1], n6);
        add_add(n6, &p[2][0], &p[2][1]);
        add_sub(n1, &p[2][0], &p[2][1]);
        mul_wide(w3, n6, n1);
        add2(n1, &p[2][0]);
        mul_wide(w5, &p[2][1], n1);
        wide_add_sub_sub(w6, w4, w1, w3);
        wide_add_sub_sub(w4, w2, w0, w5);
        reduce_small(n1, w6);
        reduce_small(n6, w4);
        reduce_small(n4, w1);
        reduce_small(n3, w0);
        wide_add3_add3(w0, w3, w5);
        wide_add3_sub3(w1, w5, w3);
        reduce_small(n5, w0);
        reduce_small(n7, w1);
        add3(n8, n5);
        add3(n9, n7);
        add_sub(n10, n4, n8);
        add_sub(n11, n3, n9);
        mul_wide(w1, n2, n10);
        mul_wide(w0, n0, n11);
        wide_add_sub(w3, w1, w0);
        add_add(n12, n2, n0);
        long_add_add(long, n10, n11);
        correct(n0, long);
        mul_wide(w5, n12, n0);
        wide_add_sub_sub(w4, w5, w1, w0);
        add_add(n0, n4, n8);
        add_add(n8, n3, n9);
        long_add_add(long, n0, n8);
        correct(n9, long);
        long_add_sub(long, n0, n8);
        correct(n12, long);
        mul_wide(w0, n9, n12);
        long_add2(long, n0);
        correct(n12, long);
        mul_wide(w1, n8, n12);
        add_add(n12, n5, n7);
        add_sub(n8, n5, n7);
        mul_wide(w5, n12, n8);
        carry(w6, w5);
        add2(n8, n5);
        mul_wide(w2, n7, n8);
        carry(w7, w2);
        wide_add_sub12(w8, w0, w6);
        wide_add_sub12(w6, w1, w7);
        add4(n8, n4);
        add4(n4, n3);
        mul_wide(w7, n1, n8);
        mul_wide(w1, n6, n4);
        wide_add_sub(w0, w7, w1);
        long_add_add(long, n8, n4);
        correct(n3, long);
        add_add(n4, n1, n6);
        mul_wide(w9, n3, n4);
        wide_add_sub_sub(w10, w9, w7, w1);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[0][1], w4);
        reduce_small(&mut p[1][0], w8);
        reduce_small(&mut p[1][1], w6);
        reduce_small(&mut p[2][0], w0);
        reduce_small(&mut p[2][1], w10);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        wide_add6(w4, w2);
        wide_add6_sub6_sub6(w5, w3, w0, w2);
        reduce_small(n3, w5);
        wide_add3(w5, w0);
        reduce_small(n0, w5);
        wide_add_add(w5, w1, w4);
        reduce_small(n4, w5);
        wide_add_sub(w5, w1, w4);
        reduce_small(n5, w5);
        mul_wide(w5, n1, n5);
        mul_wide(w4, n2, n3);
        wide_add_sub(w1, w5, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w5, n3, n0);
        wide_add_add(w0, w4, w5);
        mul_wide(w5, n2, n4);
        mul_wide(w4, n1, n0);
        wide_add_add(w2, w5, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w2);
    }

    /// `p = p + q`.
    ///
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        mul_wide(w0, &p[2][0], &q[2][0]);
        mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add_sub(w5, w0, w1);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &q[0][0], &q[1][0]);
        add_add(n3, &q[0][1], &q[1][1]);
        mul_wide(w1, n1, n2);
        mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w1, w0, w2, w3);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w4);
        wide_add_sub(w0, w10, w6);
        reduce_small(n0, w9);
        reduce_small(n4, w0);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n2, &p[1][1], &p[2][1]);
        add_add(n1, &q[1][0], &q[2][0]);
        add_add(n5, &q[1][1], &q[2][1]);
        mul_wide(w0, n3, n1);
        mul_wide(w9, n2, n5);
        add_add(n6, n3, n2);
        add_add(n2, n1, n5);
        mul_wide(w10, n6, n2);
        wide_add_sub_sub_sub(w1, w0, w9, w3, w5);
        wide_add_sub_sub_sub(w7, w10, w0, w9, w6);
        wide_add_sub(w9, w7, w8);
        reduce_small(n2, w1);
        reduce_small(n6, w9);
        add_add(n5, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n3, &q[0][0], &q[2][0]);
        add_add(n7, &q[0][1], &q[2][1]);
        mul_wide(w9, n5, n3);
        mul_wide(w1, n1, n7);
        add_add(n8, n5, n1);
        add_add(n1, n3, n7);
        mul_wide(w7, n8, n1);
        wide_add_sub_sub_sub(w0, w9, w1, w2, w5);
        wide_add_sub_sub_sub(w10, w7, w9, w1, w4);
        wide_add_sub(w1, w10, w8);
        wide_add3_add3(w10, w5, w8);
        wide_add3_sub3(w9, w8, w5);
        wide_add_add(w5, w0, w1);
        carry(w8, w5);
        wide_add_sub(w7, w1, w0);
        carry(w0, w7);
        wide_add3(w1, w8);
        wide_add3(w8, w0);
        reduce_small(n1, w1);
        reduce_small(n8, w8);
        wide_add3(w8, w2);
        wide_add3(w2, w4);
        reduce_small(n7, w8);
        reduce_small(n3, w2);
        wide_add_add(w2, w3, w10);
        wide_add_add(w8, w6, w9);
        reduce_small(n5, w2);
        reduce_small(n9, w8);
        wide_add_sub(w8, w3, w10);
        wide_add_sub(w10, w6, w9);
        reduce_small(n10, w8);
        reduce_small(n11, w10);
        mul_wide(w10, n0, n10);
        mul_wide(w8, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        mul_wide(w9, n12, n13);
        mul_wide(w6, n2, n1);
        mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        mul_wide(w2, n14, n15);
        wide_add_add_sub_sub(w4, w10, w3, w8, w6);
        wide_add_sub_sub(w1, w2, w6, w3);
        wide_add_sub_sub_sub(w3, w9, w10, w8, w1);
        mul_wide(w1, n5, n10);
        mul_wide(w8, n9, n11);
        add_add(n11, n5, n9);
        mul_wide(w10, n13, n11);
        mul_wide(w9, n1, n7);
        mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        mul_wide(w2, n15, n8);
        wide_add_add_sub_sub(w0, w1, w9, w8, w6);
        wide_add_sub_sub(w11, w2, w9, w6);
        wide_add_add_sub_sub(w6, w10, w11, w1, w8);
        mul_wide(w8, n2, n5);
        mul_wide(w1, n6, n9);
        mul_wide(w11, n14, n11);
        mul_wide(w10, n0, n7);
        mul_wide(w9, n4, n3);
        mul_wide(w2, n12, n8);
        wide_add_add_sub_sub(w12, w8, w10, w1, w9);
        wide_add_sub_sub(w13, w2, w10, w9);
        wide_add_add_sub_sub(w9, w11, w13, w8, w1);
        reduce_small(&mut p[0][0], w4);
        reduce_small(&mut p[0][1], w3);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[1][1], w6);
        reduce_small(&mut p[2][0], w12);
        reduce_small(&mut p[2][1], w9);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add6_add6high(w3, w2, &p[0][0]);
        reduce(n2, w3);
        wide_add3(w3, w0);
        reduce_small(n3, w3);
        wide_add6high(w3, &p[2][0]);
        wide_add_add(w0, w1, w3);
        reduce(n4, w0);
        wide_add_sub(w0, w1, w3);
        reduce(n5, w0);
        mul_wide(w0, n1, n5);
        mul_wide(w3, n0, n2);
        wide_add_sub(w1, w0, w3);
        mul_wide(w3, n4, n5);
        mul_wide(w0, n2, n3);
        wide_add_add(w2, w3, w0);
        mul_wide(w0, n0, n4);
        mul_wide(w3, n1, n3);
        wide_add_add(w4, w0, w3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 33 products and 18 reductions.
    #[inline(never)]
    fn g2_add_affine(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub(w3, w1, w0);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n2, &q[1][0], &q[1][1]);
        mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n3, &p[0][1], &p[1][1]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        mul_wide(w0, n0, n4);
        mul_wide(w1, n3, n5);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        mul_wide(w5, n6, n3);
        wide_add_sub_sub_sub(w7, w0, w1, w2, w3);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        reduce_small(n3, w7);
        reduce_small(n6, w1);
        mul_wide(w1, &p[2][0], &q[1][0]);
        mul_wide(w7, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        mul_wide(w8, n2, n5);
        wide_add_sub_addhigh(w0, w1, w7, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        reduce(n2, w0);
        reduce(n4, w5);
        mul_wide(w5, &p[2][0], &q[0][0]);
        mul_wide(w0, &p[2][1], &q[0][1]);
        mul_wide(w7, n1, n5);
        wide_add_sub_addhigh(w1, w5, w0, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w7, w5, w0, &p[0][1]);
        wide_add3_add3(w0, w1, w8);
        wide_add3_sub3(w5, w8, w1);
        reduce(n1, w0);
        reduce(n0, w5);
        wide_add3(w5, w2);
        wide_add3(w2, w4);
        reduce_small(n7, w5);
        reduce_small(n8, w2);
        wide_add3high(w2, n5);
        wide_add_add(w5, w3, w2);
        wide_add3high_sub3high(w4, &p[2][1], &p[2][0]);
        wide_add_add(w0, w6, w4);
        reduce(n5, w5);
        reduce(n9, w0);
        wide_add_sub(w0, w3, w2);
        wide_add_sub(w2, w6, w4);
        reduce(n10, w0);
        reduce(n11, w2);
        mul_wide(w2, n3, n10);
        mul_wide(w0, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        mul_wide(w4, n12, n13);
        mul_wide(w6, n2, n1);
        mul_wide(w3, n4, n0);
        add_add(n14, n2, n4);
        add_add(n15, n1, n0);
        mul_wide(w5, n14, n15);
        wide_add_add_sub_sub(w1, w2, w3, w0, w6);
        wide_add_sub_sub(w8, w5, w6, w3);
        wide_add_sub_sub_sub(w3, w4, w2, w0, w8);
        mul_wide(w8, n5, n10);
        mul_wide(w0, n9, n11);
        add_add(n11, n5, n9);
        mul_wide(w2, n13, n11);
        mul_wide(w4, n1, n7);
        mul_wide(w6, n0, n8);
        add_add(n0, n7, n8);
        mul_wide(w5, n15, n0);
        wide_add_add_sub_sub(w7, w8, w4, w0, w6);
        wide_add_sub_sub(w9, w5, w4, w6);
        wide_add_add_sub_sub(w6, w2, w9, w8, w0);
        mul_wide(w0, n2, n5);
        mul_wide(w8, n4, n9);
        mul_wide(w9, n14, n11);
        mul_wide(w2, n3, n7);
        mul_wide(w4, n6, n8);
        mul_wide(w5, n12, n0);
        wide_add_add_sub_sub(w10, w0, w2, w8, w4);
        wide_add_sub_sub(w11, w5, w2, w4);
        wide_add_add_sub_sub(w4, w9, w11, w0, w8);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[0][1], w3);
        reduce_small(&mut p[1][0], w7);
        reduce_small(&mut p[1][1], w6);
        reduce_small(&mut p[2][0], w10);
        reduce_small(&mut p[2][1], w4);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [w0, w1] = &mut [Wide::ZERO; 2];
        mul_wide(w0, &p[0][0], &C3);
        wide_sub(w1, w0);
        reduce_small(&mut p[0][0], w1);
    }

    /// Applies the group's endomorphism.
    ///
    /// 5 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub(n0, &p[2][1]);
        mul_wide(w0, &p[0][1], &C3);
        wide_sub(w1, w0);
        mul_wide(w0, &p[0][0], &C3);
        wide_sub(w2, w0);
        mul_wide(w0, &p[1][0], &C0);
        mul_wide(w3, &p[1][1], &C0);
        wide_sub_sub(w4, w0, w3);
        add_sub(n1, &p[1][0], &p[1][1]);
        mul_wide(w5, n1, &C5);
        wide_add_sub_sub(w6, w0, w5, w3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[0][1], w2);
        reduce_small(&mut p[1][0], w4);
        reduce_small(&mut p[1][1], w6);
        p[2][1] = *n0;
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
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        _: Form,
        product: &mut [Element; 2],
        slope: &mut [Element; 2],
        p: &[[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n1, &q[0][1], &p[0][1]);
        mul_wide(w0, &product[0], n0);
        mul_wide(w1, &product[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub(n3, &q[1][0], &p[1][0]);
        add_sub(n1, &q[1][1], &p[1][1]);
        mul_wide(w1, &product[0], n3);
        mul_wide(w0, &product[1], n1);
        wide_add_sub(w3, w1, w0);
        add_add(n0, n3, n1);
        mul_wide(w5, n2, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        reduce_small(&mut product[0], w2);
        reduce_small(&mut product[1], w4);
        reduce_small(&mut slope[0], w3);
        reduce_small(&mut slope[1], w6);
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
    /// 11 products and 8 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        _: Form,
        inverse: &mut [Element; 2],
        slope: &[Element; 2],
        p: &mut [[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        mul_wide(w0, &inverse[0], &slope[0]);
        mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n2, &q[0][1], &p[0][1]);
        mul_wide(w1, &inverse[0], n0);
        mul_wide(w0, &inverse[1], n2);
        wide_add_sub(w3, w1, w0);
        add_add(n3, n0, n2);
        mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        reduce_small(n3, w2);
        reduce_small(n1, w4);
        reduce_small(&mut inverse[0], w3);
        reduce_small(&mut inverse[1], w6);
        add_add(n2, n3, n1);
        add_sub(n0, n3, n1);
        mul_wide(w6, n2, n0);
        add2(n0, n3);
        mul_wide(w3, n1, n0);
        wide_add_subhigh_subhigh(w4, w6, &p[0][0], &q[0][0]);
        wide_add_subhigh_subhigh(w6, w3, &p[0][1], &q[0][1]);
        reduce(n0, w4);
        reduce(n4, w6);
        add_sub(n5, &p[0][0], n0);
        add_sub(n6, &p[0][1], n4);
        mul_wide(w6, n3, n5);
        mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        mul_wide(w3, n2, n1);
        wide_add_sub_subhigh(w2, w6, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w3, w6, w4, &p[1][1]);
        reduce(&mut p[1][0], w2);
        reduce(&mut p[1][1], w0);
        p[0][0] = *n0;
        p[0][1] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 20 products and 16 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [Element::ZERO; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        let long = &mut { Long::ZERO };
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, n0, n1);
        add_sub(n3, n0, n1);
        mul_wide(w0, n2, n3);
        add2(n3, n0);
        mul_wide(w1, n1, n3);
        add_add(n3, &t[0][0], &t[0][1]);
        add_sub(n1, &t[0][0], &t[0][1]);
        mul_wide(w2, n3, n1);
        add2(n1, &t[0][0]);
        mul_wide(w3, &t[0][1], n1);
        add_add(n1, &t[1][0], &t[1][1]);
        add_sub(n3, &t[1][0], &t[1][1]);
        mul_wide(w4, n1, n3);
        add2(n3, &t[1][0]);
        mul_wide(w5, &t[1][1], n3);
        wide_add_sub_sub(w6, w0, w2, w4);
        wide_add_sub_sub(w0, w1, w3, w5);
        reduce_small(n3, w6);
        reduce_small(n1, w0);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n2, &t[1][1], &t[2][1]);
        add_add(n4, n0, n2);
        add_sub(n5, n0, n2);
        mul_wide(w0, n4, n5);
        add2(n5, n0);
        mul_wide(w6, n2, n5);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub(n2, &t[2][0], &t[2][1]);
        mul_wide(w1, n5, n2);
        add2(n2, &t[2][0]);
        mul_wide(w7, &t[2][1], n2);
        wide_add_sub_sub(w8, w0, w4, w1);
        wide_add_sub_sub(w0, w6, w5, w7);
        reduce_small(n2, w8);
        reduce_small(n5, w0);
        reduce_small(n0, w4);
        reduce_small(n4, w5);
        wide_add3_add3(w5, w1, w7);
        wide_add3_sub3(w4, w7, w1);
        reduce_small(n6, w5);
        reduce_small(n7, w4);
        add3(n8, n6);
        add3(n9, n7);
        add_sub(n10, n0, n8);
        add_sub(n11, n4, n9);
        mul_wide(w4, n3, n10);
        mul_wide(w5, n1, n11);
        wide_add_sub(w1, w4, w5);
        add_add(n12, n3, n1);
        long_add_add(long, n10, n11);
        correct(n1, long);
        mul_wide(w7, n12, n1);
        wide_add_sub_sub(w0, w7, w4, w5);
        add_add(n1, n0, n8);
        add_add(n8, n4, n9);
        long_add_add(long, n1, n8);
        correct(n9, long);
        long_add_sub(long, n1, n8);
        correct(n12, long);
        mul_wide(w5, n9, n12);
        long_add2(long, n1);
        correct(n12, long);
        mul_wide(w4, n8, n12);
        add_add(n12, n6, n7);
        add_sub(n8, n6, n7);
        mul_wide(w7, n12, n8);
        carry(w8, w7);
        add2(n8, n6);
        mul_wide(w6, n7, n8);
        carry(w9, w6);
        wide_add_sub12(w10, w5, w8);
        wide_add_sub12(w8, w4, w9);
        add4(n8, n0);
        add4(n12, n4);
        mul_wide(w9, n2, n8);
        mul_wide(w4, n5, n12);
        wide_add_sub(w5, w9, w4);
        long_add_add(long, n8, n12);
        correct(n1, long);
        add_add(n12, n2, n5);
        mul_wide(w11, n1, n12);
        wide_add_sub_sub(w12, w11, w9, w4);
        long_add_sub(long, n6, n0);
        correct(&mut line[0], long);
        long_add_sub(long, n7, n4);
        correct(&mut line[1], long);
        wide_add3(w4, w2);
        wide_add3(w2, w3);
        sub(&mut line[4], n2);
        sub(&mut line[5], n5);
        reduce_small(&mut line[2], w4);
        reduce_small(&mut line[3], w2);
        reduce_small(&mut t[0][0], w1);
        reduce_small(&mut t[0][1], w0);
        reduce_small(&mut t[1][0], w10);
        reduce_small(&mut t[1][1], w8);
        reduce_small(&mut t[2][0], w5);
        reduce_small(&mut t[2][1], w12);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 37 products and 22 reductions.
    #[inline(never)]
    fn line_add(
        _: Form,
        line: &mut [Element; 6],
        t: &mut [[Element; 2]; 3],
        q: &[[Element; 2]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [Element::ZERO; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        mul_wide(w0, &t[2][0], &q[1][0]);
        mul_wide(w1, &t[2][1], &q[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        mul_wide(w2, n0, n1);
        wide_add_sub_addhigh(w3, w1, w0, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        reduce(n2, w3);
        reduce(n3, w4);
        mul_wide(w4, &t[2][0], &q[0][0]);
        mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        mul_wide(w2, n1, n4);
        wide_add_sub_addhigh(w1, w3, w4, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        reduce(&mut line[4], w1);
        reduce(&mut line[5], w0);
        add_add(n5, &line[4], &line[5]);
        add_sub(n6, &line[4], &line[5]);
        mul_wide(w0, n5, n6);
        add2(n6, &line[4]);
        mul_wide(w1, &line[5], n6);
        reduce_small(n6, w0);
        reduce_small(n7, w1);
        mul_wide(w1, &line[4], n6);
        mul_wide(w0, &line[5], n7);
        wide_add_sub(w2, w1, w0);
        add_add(n8, n6, n7);
        mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w0);
        mul_wide(w0, &t[0][0], n6);
        mul_wide(w1, &t[0][1], n7);
        wide_add_sub(w3, w0, w1);
        add_add(n7, &t[0][0], &t[0][1]);
        mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w0, w1);
        add_add(n7, n2, n3);
        sub(&mut line[3], n3);
        add_sub(n8, n2, n3);
        mul_wide(w1, n7, n8);
        add2(n8, n2);
        mul_wide(w0, n3, n8);
        reduce_small(n8, w1);
        reduce_small(n6, w0);
        mul_wide(w0, &t[2][0], n8);
        mul_wide(w1, &t[2][1], n6);
        add_add(n9, n8, n6);
        mul_wide(w5, n1, n9);
        wide_add_add_sub_sub2(w7, w2, w0, w1, w3);
        wide_add_add_sub_sub(w8, w4, w5, w0, w1);
        wide_add_sub2(w1, w8, w6);
        reduce_small(n9, w7);
        reduce_small(n6, w1);
        mul_wide(w1, &line[4], n9);
        mul_wide(w7, &line[5], n6);
        wide_add_sub(w8, w1, w7);
        add_add(n8, n9, n6);
        mul_wide(w0, n5, n8);
        wide_add_sub_sub(w5, w0, w1, w7);
        reduce_small(n8, w3);
        reduce_small(n10, w6);
        add_sub(n11, n8, n9);
        add_sub(n9, n10, n6);
        mul_wide(w6, n2, n11);
        mul_wide(w3, n3, n9);
        add_add(n6, n11, n9);
        mul_wide(w7, n7, n6);
        reduce_small(n6, w2);
        reduce_small(n9, w4);
        mul_wide(w4, &t[1][0], n6);
        mul_wide(w2, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n6, n9);
        mul_wide(w1, n11, n10);
        wide_add_add_sub_sub(w0, w6, w2, w3, w4);
        wide_add_sub_sub(w9, w1, w4, w2);
        wide_add_sub_sub_sub(w2, w7, w6, w3, w9);
        mul_wide(w9, &t[2][0], n6);
        mul_wide(w3, &t[2][1], n9);
        wide_add_sub(w6, w9, w3);
        mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        mul_wide(w3, &q[0][0], n2);
        mul_wide(w9, &q[0][1], n3);
        mul_wide(w7, n4, n7);
        mul_wide(w1, &q[1][0], &line[4]);
        mul_wide(w10, &q[1][1], &line[5]);
        mul_wide(w11, n0, n5);
        wide_add_add_sub_sub(w12, w3, w10, w9, w1);
        wide_add_sub_sub(w13, w11, w1, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub(&mut line[2], n2);
        reduce_small(&mut line[0], w12);
        reduce_small(&mut line[1], w10);
        reduce_small(&mut t[0][0], w8);
        reduce_small(&mut t[0][1], w5);
        reduce_small(&mut t[1][0], w0);
        reduce_small(&mut t[1][1], w2);
        reduce_small(&mut t[2][0], w6);
        reduce_small(&mut t[2][1], w4);
    }

    /// `f = f·line(at)`.
    ///
    /// 43 products and 16 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 12],
        line: &[Element; 6],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [Element::ZERO; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33] = &mut [Wide::ZERO; 34];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &line[2], &at[0][0]);
        mul_wide(w1, &line[3], &at[0][0]);
        mul_wide(w2, &line[4], &at[1][0]);
        mul_wide(w3, &line[5], &at[1][0]);
        reduce_small(n0, w2);
        reduce_small(n1, w3);
        reduce_small(n2, w0);
        reduce_small(n3, w1);
        mul_wide(w1, &f[0], n0);
        mul_wide(w0, &f[1], n1);
        wide_add_sub(w3, w1, w0);
        add_add(n4, &f[0], &f[1]);
        add_add(n5, n0, n1);
        mul_wide(w2, n4, n5);
        wide_add_sub_sub(w4, w2, w1, w0);
        mul_wide(w0, &f[2], &line[0]);
        mul_wide(w1, &f[3], &line[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n4, &f[2], &f[3]);
        add_add(n6, &line[0], &line[1]);
        mul_wide(w5, n4, n6);
        wide_add_sub_sub(w6, w5, w0, w1);
        wide_add_add_sub(w1, w3, w2, w6);
        wide_add_add_add(w0, w4, w2, w6);
        add_add(n4, &f[0], &f[2]);
        add_add(n7, &f[1], &f[3]);
        add_add(n8, &line[0], n0);
        add_add(n9, &line[1], n1);
        mul_wide(w5, n4, n8);
        mul_wide(w7, n7, n9);
        add_add(n10, n4, n7);
        add_add(n7, n8, n9);
        mul_wide(w8, n10, n7);
        wide_add_sub_sub_sub(w9, w5, w7, w3, w2);
        wide_add_sub_sub_sub(w2, w8, w5, w7, w4);
        wide_add_sub(w4, w2, w6);
        mul_wide(w6, &f[4], n2);
        mul_wide(w2, &f[5], n3);
        wide_add_sub(w7, w6, w2);
        add_add(n10, &f[4], &f[5]);
        add_add(n4, n2, n3);
        mul_wide(w5, n10, n4);
        wide_add_sub_sub(w8, w5, w6, w2);
        mul_wide(w2, &f[6], n2);
        mul_wide(w6, &f[7], n3);
        wide_add_sub(w5, w2, w6);
        add_add(n10, &f[6], &f[7]);
        mul_wide(w3, n4, n10);
        wide_add_sub_sub(w10, w3, w2, w6);
        mul_wide(w6, &f[8], n2);
        mul_wide(w2, &f[9], n3);
        add_add(n10, &f[8], &f[9]);
        mul_wide(w3, n4, n10);
        mul_wide(w11, &f[10], n2);
        mul_wide(w12, &f[11], n3);
        wide_add_sub(w13, w11, w12);
        add_add(n11, &f[10], &f[11]);
        mul_wide(w14, n4, n11);
        wide_add_sub_sub(w15, w14, w11, w12);
        wide_add_add_sub(w12, w1, w13, w15);
        carry(w11, w12);
        wide_add_add_add(w14, w0, w13, w15);
        carry(w15, w14);
        add_add(n4, &f[0], &f[4]);
        add_add(n12, &f[1], &f[5]);
        add_add(n13, &f[2], &f[6]);
        add_add(n14, &f[3], &f[7]);
        add_add(n15, n0, n2);
        add_add(n2, n1, n3);
        mul_wide(w13, n4, n15);
        mul_wide(w16, n12, n2);
        wide_add_sub(w17, w13, w16);
        add_add(n3, n4, n12);
        add_add(n16, n15, n2);
        mul_wide(w18, n3, n16);
        wide_add_sub_sub(w19, w18, w13, w16);
        mul_wide(w16, &line[0], n13);
        mul_wide(w13, &line[1], n14);
        wide_add_sub(w18, w16, w13);
        add_add(n16, n13, n14);
        mul_wide(w20, n6, n16);
        wide_add_sub_sub(w21, w20, w16, w13);
        add_add(n16, n4, n13);
        add_add(n13, n12, n14);
        add_add(n14, &line[0], n15);
        add_add(n15, &line[1], n2);
        mul_wide(w13, n16, n14);
        carry(w16, w13);
        mul_wide(w20, n13, n15);
        carry(w22, w20);
        wide_add_sub(w23, w16, w22);
        carry(w24, w23);
        long_add_add(long, n16, n13);
        correct(n2, long);
        add_add(n13, n14, n15);
        mul_wide(w25, n2, n13);
        wide_add_sub_sub_sub(w26, w25, w16, w22, w19);
        carry(w22, w26);
        wide_add_sub_sub(w16, w24, w17, w18);
        carry(w24, w16);
        wide_add_add_sub_sub(w25, w17, w18, w21, w1);
        wide_add_sub(w1, w25, w7);
        carry(w25, w1);
        wide_add_add_add_sub(w17, w19, w18, w21, w0);
        wide_add_sub(w0, w17, w8);
        carry(w17, w0);
        wide_add_sub_sub_sub(w18, w22, w21, w4, w10);
        carry(w21, w18);
        mul_wide(w22, &f[8], n0);
        mul_wide(w19, &f[9], n1);
        wide_add_sub(w27, w22, w19);
        mul_wide(w28, n5, n10);
        wide_add_sub_sub(w29, w28, w22, w19);
        mul_wide(w19, &f[10], &line[0]);
        mul_wide(w22, &f[11], &line[1]);
        wide_add_sub(w28, w19, w22);
        mul_wide(w30, n6, n11);
        wide_add_sub_sub(w31, w30, w19, w22);
        add_add(n11, &f[8], &f[10]);
        add_add(n6, &f[9], &f[11]);
        mul_wide(w22, n8, n11);
        mul_wide(w19, n9, n6);
        add_add(n9, n11, n6);
        mul_wide(w30, n7, n9);
        wide_add_sub_sub_sub(w32, w30, w22, w19, w29);
        wide_add_add_add_sub(w30, w7, w27, w28, w31);
        carry(w7, w30);
        wide_add_add_add_add(w33, w8, w29, w28, w31);
        carry(w29, w33);
        wide_add_sub_sub_sub(w8, w22, w19, w27, w28);
        wide_add2(w28, w11);
        wide_add2(w11, w15);
        wide_add2_add2_sub2(w15, w9, w6, w2);
        wide_add2_add2_sub2_sub2(w27, w4, w3, w6, w2);
        wide_add2(w2, w25);
        wide_add2(w25, w17);
        wide_add2_sub2_sub2(w17, w24, w9, w5);
        wide_add2(w9, w21);
        wide_add2(w21, w7);
        wide_add2(w7, w29);
        wide_add2_add2(w29, w5, w8);
        wide_add2_add2_sub2(w8, w10, w32, w31);
        reduce_small(&mut f[0], w28);
        reduce_small(&mut f[1], w11);
        reduce_small(&mut f[2], w15);
        reduce_small(&mut f[3], w27);
        reduce_small(&mut f[4], w2);
        reduce_small(&mut f[5], w25);
        reduce_small(&mut f[6], w17);
        reduce_small(&mut f[7], w9);
        reduce_small(&mut f[8], w21);
        reduce_small(&mut f[9], w7);
        reduce_small(&mut f[10], w29);
        reduce_small(&mut f[11], w8);
    }

    /// `f = f²`.
    ///
    /// 33 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37] = &mut [Wide::ZERO; 38];
        let long = &mut { Long::ZERO };
        add_add(n0, &f[0], &f[8]);
        add_add(n1, &f[1], &f[9]);
        add_add(n2, &f[2], &f[10]);
        add_add(n3, &f[3], &f[11]);
        add_add(n4, &f[4], n0);
        add_add(n5, &f[5], n1);
        add_add(n6, &f[6], n2);
        add_add(n7, &f[7], n3);
        add_sub(n8, n0, &f[4]);
        add_sub(n0, n1, &f[5]);
        add_sub(n1, n2, &f[6]);
        add_sub(n2, n3, &f[7]);
        add_add(n3, n4, n5);
        long_add_sub(long, n4, n5);
        correct(n9, long);
        mul_wide(w0, n3, n9);
        long_add2(long, n4);
        correct(n9, long);
        mul_wide(w1, n5, n9);
        add_add(n9, n6, n7);
        long_add_sub(long, n6, n7);
        correct(n3, long);
        mul_wide(w2, n9, n3);
        long_add2(long, n6);
        correct(n3, long);
        mul_wide(w3, n7, n3);
        wide_add_sub(w4, w2, w3);
        carry(w5, w4);
        wide_add_add(w6, w0, w5);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n3, n4, n6);
        add_add(n6, n5, n7);
        long_add_add(long, n3, n6);
        correct(n7, long);
        long_add_sub(long, n3, n6);
        correct(n5, long);
        mul_wide(w7, n7, n5);
        long_add2(long, n3);
        correct(n5, long);
        mul_wide(w8, n6, n5);
        wide_add_sub_sub(w9, w7, w0, w2);
        wide_add_sub_sub(w2, w8, w1, w3);
        add_add(n5, n8, n0);
        long_add_sub(long, n8, n0);
        correct(n6, long);
        mul_wide(w3, n5, n6);
        long_add2(long, n8);
        correct(n6, long);
        mul_wide(w1, n0, n6);
        add_add(n6, n1, n2);
        long_add_sub(long, n1, n2);
        correct(n5, long);
        mul_wide(w8, n6, n5);
        long_add2(long, n1);
        correct(n5, long);
        mul_wide(w0, n2, n5);
        wide_add_sub(w7, w8, w0);
        carry(w10, w7);
        wide_add_add(w11, w3, w10);
        wide_add_add_add(w10, w1, w8, w0);
        carry(w12, w10);
        add_add(n5, n8, n1);
        add_add(n1, n0, n2);
        long_add_add(long, n5, n1);
        correct(n2, long);
        long_add_sub(long, n5, n1);
        correct(n0, long);
        mul_wide(w13, n2, n0);
        long_add2(long, n5);
        correct(n0, long);
        mul_wide(w14, n1, n0);
        wide_add_sub_sub(w15, w13, w3, w8);
        carry(w8, w15);
        wide_add_sub_sub(w3, w14, w1, w0);
        carry(w0, w3);
        add_add(n0, &f[0], &f[1]);
        add_sub(n1, &f[0], &f[1]);
        mul_wide(w1, n0, n1);
        add2(n1, &f[0]);
        mul_wide(w14, &f[1], n1);
        add_add(n1, &f[2], &f[3]);
        add_sub(n0, &f[2], &f[3]);
        mul_wide(w13, n1, n0);
        add2(n0, &f[2]);
        mul_wide(w16, &f[3], n0);
        wide_add_add_sub(w17, w1, w13, w16);
        wide_add_add_add(w18, w14, w13, w16);
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        add_add(n5, n0, n1);
        add_sub(n2, n0, n1);
        mul_wide(w19, n5, n2);
        add2(n2, n0);
        mul_wide(w20, n1, n2);
        wide_add_sub_sub(w21, w19, w1, w13);
        wide_add_sub_sub(w13, w20, w14, w16);
        add_add(n2, &f[8], &f[9]);
        add_sub(n1, &f[8], &f[9]);
        mul_wide(w16, n2, n1);
        add2(n1, &f[8]);
        mul_wide(w14, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub(n0, &f[10], &f[11]);
        mul_wide(w20, n1, n0);
        add2(n0, &f[10]);
        mul_wide(w1, &f[11], n0);
        wide_add_add_sub(w19, w16, w20, w1);
        wide_add_add_add(w22, w14, w20, w1);
        add_add(n0, &f[8], &f[10]);
        add_add(n5, &f[9], &f[11]);
        add_add(n8, n0, n5);
        add_sub(n6, n0, n5);
        mul_wide(w23, n8, n6);
        add2(n6, n0);
        mul_wide(w24, n5, n6);
        wide_add_sub_sub(w25, w23, w16, w20);
        wide_add_sub_sub(w20, w24, w14, w1);
        mul_wide(w1, &f[4], &f[8]);
        mul_wide(w14, &f[5], &f[9]);
        wide_add_sub(w24, w1, w14);
        add_add(n6, &f[4], &f[5]);
        mul_wide(w16, n2, n6);
        wide_add_sub_sub(w23, w16, w1, w14);
        mul_wide(w14, &f[6], &f[10]);
        mul_wide(w1, &f[7], &f[11]);
        wide_add_sub(w16, w14, w1);
        add_add(n6, &f[6], &f[7]);
        mul_wide(w26, n1, n6);
        wide_add_sub_sub(w27, w26, w14, w1);
        add_add(n6, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        mul_wide(w1, n0, n6);
        mul_wide(w14, n5, n1);
        add_add(n5, n6, n1);
        mul_wide(w26, n8, n5);
        wide_add_sub_sub_sub(w28, w1, w14, w24, w16);
        wide_add_sub_sub_sub(w29, w26, w1, w14, w23);
        wide_add_sub(w14, w29, w27);
        wide_add_sub(w29, w28, w14);
        carry(w1, w29);
        wide_add_add(w26, w28, w14);
        carry(w30, w26);
        wide_add2_add2_sub2(w31, w24, w16, w27);
        carry(w24, w31);
        wide_add2_add2_add2(w32, w23, w16, w27);
        carry(w27, w32);
        wide_add4_add2(w16, w1, w17);
        wide_add4_add2(w1, w30, w18);
        wide_add2_add2(w30, w21, w24);
        wide_add2_add2(w23, w13, w27);
        wide_add_sub_sub(w33, w25, w20, w24);
        carry(w24, w33);
        wide_add_add_sub(w34, w25, w20, w27);
        carry(w27, w34);
        wide_add_sub2(w35, w19, w28);
        carry(w28, w35);
        wide_add_sub2(w36, w22, w14);
        carry(w14, w36);
        wide_add2_add_sub(w37, w24, w6, w11);
        wide_add2_add_sub(w24, w27, w5, w12);
        wide_add2_add_sub(w27, w28, w9, w8);
        wide_add2_add_sub(w28, w14, w2, w0);
        wide_add_add(w14, w17, w19);
        carry(w19, w14);
        wide_add_add(w17, w18, w22);
        carry(w22, w17);
        wide_add_add(w18, w21, w25);
        carry(w25, w18);
        wide_add_add(w21, w13, w20);
        carry(w20, w21);
        wide_add_add_sub2(w13, w6, w11, w19);
        wide_add_add_sub2(w19, w5, w12, w22);
        wide_add_add_sub2(w22, w9, w8, w25);
        wide_add_add_sub2(w25, w2, w0, w20);
        reduce_small(&mut f[0], w16);
        reduce_small(&mut f[1], w1);
        reduce_small(&mut f[2], w30);
        reduce_small(&mut f[3], w23);
        reduce_small(&mut f[4], w37);
        reduce_small(&mut f[5], w24);
        reduce_small(&mut f[6], w27);
        reduce_small(&mut f[7], w28);
        reduce_small(&mut f[8], w13);
        reduce_small(&mut f[9], w19);
        reduce_small(&mut f[10], w22);
        reduce_small(&mut f[11], w25);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        add_add(n0, &f[0], &f[1]);
        add_sub(n1, &f[0], &f[1]);
        mul_wide(w0, n0, n1);
        add2(n1, &f[0]);
        mul_wide(w1, &f[1], n1);
        add_add(n1, &f[2], &f[3]);
        add_sub(n0, &f[2], &f[3]);
        mul_wide(w2, n1, n0);
        add2(n0, &f[2]);
        mul_wide(w3, &f[3], n0);
        wide_add_add_sub(w4, w0, w2, w3);
        carry(w5, w4);
        wide_add_add_add(w6, w1, w2, w3);
        carry(w7, w6);
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        add_add(n2, n0, n1);
        add_sub(n3, n0, n1);
        mul_wide(w8, n2, n3);
        add2(n3, n0);
        mul_wide(w9, n1, n3);
        wide_add3_sub2high(w10, w5, &f[0]);
        wide_add3_sub2high(w5, w7, &f[1]);
        wide_add3_sub3_sub3_add2high(w7, w8, w0, w2, &f[2]);
        wide_add3_sub3_sub3_add2high(w2, w9, w1, w3, &f[3]);
        add_add(n3, &f[8], &f[9]);
        add_sub(n1, &f[8], &f[9]);
        mul_wide(w3, n3, n1);
        add2(n1, &f[8]);
        mul_wide(w1, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub(n3, &f[10], &f[11]);
        mul_wide(w9, n1, n3);
        add2(n3, &f[10]);
        mul_wide(w0, &f[11], n3);
        wide_add_add_sub(w8, w3, w9, w0);
        carry(w11, w8);
        wide_add_add_add(w12, w1, w9, w0);
        carry(w13, w12);
        add_add(n3, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n0, n3, n1);
        add_sub(n2, n3, n1);
        mul_wide(w14, n0, n2);
        add2(n2, n3);
        mul_wide(w15, n1, n2);
        wide_add_sub_sub(w16, w14, w3, w9);
        wide_add_sub_sub(w9, w15, w1, w0);
        wide_add_sub(w0, w16, w9);
        carry(w1, w0);
        wide_add_add(w15, w16, w9);
        carry(w9, w15);
        add2(n2, &f[4]);
        wide_add3_add2high(w16, w1, &f[4]);
        wide_add3_add2high(w1, w9, &f[5]);
        add2(n1, &f[6]);
        wide_add3_sub2high(w9, w11, &f[6]);
        wide_add3_sub2high(w11, w13, &f[7]);
        add_add(n3, &f[4], &f[5]);
        add_sub(n0, &f[4], &f[5]);
        mul_wide(w13, n3, n0);
        mul_wide(w3, &f[5], n2);
        add_add(n2, &f[6], &f[7]);
        add_sub(n0, &f[6], &f[7]);
        mul_wide(w14, n2, n0);
        mul_wide(w17, &f[7], n1);
        wide_add_add_sub(w18, w13, w14, w17);
        carry(w19, w18);
        wide_add_add_add(w20, w3, w14, w17);
        carry(w21, w20);
        add_add(n1, &f[4], &f[6]);
        add_add(n0, &f[5], &f[7]);
        add_add(n2, n1, n0);
        add_sub(n3, n1, n0);
        mul_wide(w22, n2, n3);
        add2(n3, n1);
        mul_wide(w23, n0, n3);
        wide_add3_sub2high(w24, w19, &f[8]);
        wide_add3_sub2high(w19, w21, &f[9]);
        wide_add3_sub3_sub3_add2high(w21, w22, w13, w14, &f[10]);
        wide_add3_sub3_sub3_add2high(w14, w23, w3, w17, &f[11]);
        reduce(&mut f[0], w10);
        reduce(&mut f[1], w5);
        reduce(&mut f[2], w7);
        reduce(&mut f[3], w2);
        reduce(&mut f[4], w16);
        reduce(&mut f[5], w1);
        reduce(&mut f[6], w9);
        reduce(&mut f[7], w11);
        reduce(&mut f[8], w24);
        reduce(&mut f[9], w19);
        reduce(&mut f[10], w21);
        reduce(&mut f[11], w14);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 12 products and 8 reductions.
    #[inline(never)]
    fn compressed_square(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        add_add(n0, &f[8], &f[9]);
        add_sub(n1, &f[8], &f[9]);
        mul_wide(w0, n0, n1);
        add2(n1, &f[8]);
        mul_wide(w1, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub(n0, &f[10], &f[11]);
        mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        mul_wide(w3, &f[11], n0);
        wide_add_add_sub(w4, w0, w2, w3);
        carry(w5, w4);
        wide_add_add_add(w6, w1, w2, w3);
        carry(w7, w6);
        add_add(n0, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n2, n0, n1);
        add_sub(n3, n0, n1);
        mul_wide(w8, n2, n3);
        add2(n3, n0);
        mul_wide(w9, n1, n3);
        wide_add_sub_sub(w10, w8, w0, w2);
        wide_add_sub_sub(w2, w9, w1, w3);
        wide_add_sub(w3, w10, w2);
        carry(w1, w3);
        wide_add_add(w9, w10, w2);
        carry(w2, w9);
        add2(n3, &f[4]);
        wide_add3_add2high(w10, w1, &f[4]);
        wide_add3_add2high(w1, w2, &f[5]);
        add2(n1, &f[6]);
        wide_add3_sub2high(w2, w5, &f[6]);
        wide_add3_sub2high(w5, w7, &f[7]);
        add_add(n0, &f[4], &f[5]);
        add_sub(n2, &f[4], &f[5]);
        mul_wide(w7, n0, n2);
        mul_wide(w0, &f[5], n3);
        add_add(n3, &f[6], &f[7]);
        add_sub(n2, &f[6], &f[7]);
        mul_wide(w8, n3, n2);
        mul_wide(w11, &f[7], n1);
        wide_add_add_sub(w12, w7, w8, w11);
        carry(w13, w12);
        wide_add_add_add(w14, w0, w8, w11);
        carry(w15, w14);
        add_add(n1, &f[4], &f[6]);
        add_add(n2, &f[5], &f[7]);
        add_add(n3, n1, n2);
        add_sub(n0, n1, n2);
        mul_wide(w16, n3, n0);
        add2(n0, n1);
        mul_wide(w17, n2, n0);
        wide_add3_sub2high(w18, w13, &f[8]);
        wide_add3_sub2high(w13, w15, &f[9]);
        wide_add3_sub3_sub3_add2high(w15, w16, w7, w8, &f[10]);
        wide_add3_sub3_sub3_add2high(w8, w17, w0, w11, &f[11]);
        reduce(&mut f[4], w10);
        reduce(&mut f[5], w1);
        reduce(&mut f[6], w2);
        reduce(&mut f[7], w5);
        reduce(&mut f[8], w18);
        reduce(&mut f[9], w13);
        reduce(&mut f[10], w15);
        reduce(&mut f[11], w8);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 27 products and 15 reductions.
    #[inline(never)]
    fn start_decompression(_: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [Element::ZERO; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &f[8], &f[9]);
        add_sub(n1, &f[8], &f[9]);
        mul_wide(w0, n0, n1);
        add2(n1, &f[8]);
        mul_wide(w1, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub(n0, &f[10], &f[11]);
        mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        mul_wide(w3, &f[11], n0);
        add_add(n0, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n2, n0, n1);
        add_sub(n3, n0, n1);
        mul_wide(w4, n2, n3);
        add2(n3, n0);
        mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w4, w0, w2);
        wide_add_sub_sub(w4, w5, w1, w3);
        wide_add_sub(w5, w6, w4);
        wide_add_add(w7, w6, w4);
        add_add(n3, &f[4], &f[5]);
        add_sub(n1, &f[4], &f[5]);
        mul_wide(w4, n3, n1);
        add2(n1, &f[4]);
        mul_wide(w6, &f[5], n1);
        add_add(n1, &f[6], &f[7]);
        add_sub(n0, &f[6], &f[7]);
        mul_wide(w8, n1, n0);
        add2(n0, &f[6]);
        mul_wide(w9, &f[7], n0);
        wide_add_add_sub(w10, w4, w9, w8);
        wide_add_sub_sub(w4, w6, w8, w9);
        reduce_small(n0, w10);
        reduce_small(n2, w4);
        square_wide(w4, n0);
        square_wide(w10, n2);
        wide_add_add(w9, w4, w10);
        reduce_small(n4, w5);
        reduce_small(n5, w7);
        wide_add_add_sub_sub2high(w7, w0, w2, w3, &f[6]);
        wide_add_add_add_sub2high(w0, w1, w2, w3, &f[7]);
        reduce(n6, w7);
        reduce(n7, w0);
        mul_wide(w0, &f[4], n4);
        mul_wide(w7, &f[5], n5);
        wide_add_sub(w3, w0, w7);
        add_add(n8, n4, n5);
        mul_wide(w2, n3, n8);
        wide_add_sub_sub(w1, w2, w0, w7);
        mul_wide(w7, &f[6], n6);
        mul_wide(w0, &f[7], n7);
        wide_add_sub(w2, w0, w7);
        add_add(n8, n6, n7);
        mul_wide(w5, n1, n8);
        wide_add_add_sub(w10, w0, w7, w5);
        wide_add_add_sub(w5, w3, w2, w10);
        wide_add_add_add(w7, w1, w2, w10);
        add_add(n8, n4, n6);
        add_add(n6, n5, n7);
        add_sub(n7, &f[4], &f[6]);
        add_sub(n5, &f[5], &f[7]);
        mul_wide(w0, n8, n7);
        mul_wide(w4, n6, n5);
        add_add(n4, n8, n6);
        add_add(n6, n7, n5);
        mul_wide(w8, n4, n6);
        wide_add_sub_sub_sub(w6, w0, w4, w3, w2);
        wide_add_sub_sub_sub(w2, w8, w0, w4, w1);
        wide_add_sub(w1, w2, w10);
        reduce_small(n6, w5);
        reduce_small(n4, w7);
        mul_wide(w7, n0, n6);
        mul_wide(w5, n2, n4);
        wide_add_add(w10, w7, w5);
        add_add(n5, n6, n4);
        add_sub(n4, n0, n2);
        mul_wide(w2, n5, n4);
        wide_add_add_sub(w4, w5, w2, w7);
        reduce_small(n5, w6);
        reduce_small(n6, w1);
        mul_wide(w1, n0, n5);
        mul_wide(w6, n2, n6);
        wide_add_add(w7, w1, w6);
        add_add(n2, n5, n6);
        mul_wide(w2, n4, n2);
        wide_add_add_sub(w5, w6, w2, w1);
        reduce_small(&mut f[0], w10);
        reduce_small(&mut f[1], w4);
        reduce_small(&mut f[2], w7);
        reduce_small(&mut f[3], w5);
        reduce_small(&mut norm[0], w9);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn finish_decompression(_: Form, f: &mut [Element; 12], inverse: &[Element; 1]) {
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        mul_wide(w0, &f[0], &inverse[0]);
        mul_wide(w1, &f[1], &inverse[0]);
        wide_add_addhigh(w2, w0, &C6);
        mul_wide(w0, &f[2], &inverse[0]);
        mul_wide(w3, &f[3], &inverse[0]);
        reduce(&mut f[0], w2);
        reduce_small(&mut f[1], w1);
        reduce_small(&mut f[2], w0);
        reduce_small(&mut f[3], w3);
    }

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -1)]);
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
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), 4)]);
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -2)]);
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
    fn wide_add_sub_sub_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
        r.add_high([(d, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn long_add_add(r: &mut Long, a: &Element, b: &Element) {
        r.set_sum_of_limbs([(a, 1), (b, 1)]);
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

    #[inline(never)]
    fn wide_add_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
        r.add_high([(d, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
        r.add_high([(d, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, 1)]);
        r.add_high([(d, -2)]);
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
    fn long_add2(r: &mut Long, a: &Element) {
        r.set_sum_of_limbs([(a, 2)]);
    }

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, -2), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add2_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, 1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, 2)]);
    }

    #[inline(never)]
    fn wide_add2_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, 2), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add2_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, 2), (c, -2), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add2_add2_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, 2), (c, 2)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline]
    fn add3(r: &mut Element, a: &Element) {
        r.set_sum([(a, 3)]);
    }

    #[inline(never)]
    fn wide_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3_add2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
        r.add_high([(d, 2)]);
    }

    #[inline(never)]
    fn wide_add3_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_sub2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
        r.add_high([(b, -2)]);
    }

    #[inline(never)]
    fn wide_add3_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
        r.add_high([(b, 2)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add4_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (b, 2)]);
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
    }

    #[inline(never)]
    fn wide_add6_sub6_sub6(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 8),
            (::core::hint::black_box(a), -2),
            (b, -8),
            (::core::hint::black_box(b), 2),
            (c, -8),
            (::core::hint::black_box(c), 2),
        ]);
    }

    #[inline(never)]
    fn wide_add6_add6high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
        r.add_high([(b, 6)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    #[inline(never)]
    fn wide_add3high_sub3high(r: &mut Wide, a: &Element, b: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3), (b, -3)]);
    }

    #[inline(never)]
    fn wide_add6high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 6)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [
        19,
        -134217728,
        1258,
        33554432,
        34322,
        113246208,
        452817,
        -263716864,
        2433893,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8] = b.factors();
        let factor = a.factor(0);
        r.set(0, factor * b0);
        let c1 = factor * b1;
        let c2 = factor * b2;
        let c3 = factor * b3;
        let c4 = factor * b4;
        let c5 = factor * b5;
        let c6 = factor * b6;
        let c7 = factor * b7;
        let c8 = factor * b8;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = c7 + factor * b6;
        let c8 = c8 + factor * b7;
        let c9 = factor * b8;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = c8 + factor * b6;
        let c9 = c9 + factor * b7;
        let c10 = factor * b8;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = c9 + factor * b6;
        let c10 = c10 + factor * b7;
        let c11 = factor * b8;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = c10 + factor * b6;
        let c11 = c11 + factor * b7;
        let c12 = factor * b8;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = c11 + factor * b6;
        let c12 = c12 + factor * b7;
        let c13 = factor * b8;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        let c7 = c7 + factor * b1;
        let c8 = c8 + factor * b2;
        let c9 = c9 + factor * b3;
        let c10 = c10 + factor * b4;
        let c11 = c11 + factor * b5;
        let c12 = c12 + factor * b6;
        let c13 = c13 + factor * b7;
        let c14 = factor * b8;
        let factor = a.factor(7);
        r.set(7, c7 + factor * b0);
        let c8 = c8 + factor * b1;
        let c9 = c9 + factor * b2;
        let c10 = c10 + factor * b3;
        let c11 = c11 + factor * b4;
        let c12 = c12 + factor * b5;
        let c13 = c13 + factor * b6;
        let c14 = c14 + factor * b7;
        let c15 = factor * b8;
        let factor = a.factor(8);
        r.set(8, c8 + factor * b0);
        r.set(9, c9 + factor * b1);
        r.set(10, c10 + factor * b2);
        r.set(11, c11 + factor * b3);
        r.set(12, c12 + factor * b4);
        r.set(13, c13 + factor * b5);
        r.set(14, c14 + factor * b6);
        r.set(15, c15 + factor * b7);
        r.set(16, factor * b8);
        r.0[17] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8] = a.factors();
        let factor = a.factor(0);
        r.set(0, factor * factor);
        r.set(1, (factor << 1) * a1);
        let c2 = (factor << 1) * a2;
        let c3 = (factor << 1) * a3;
        let c4 = (factor << 1) * a4;
        let c5 = (factor << 1) * a5;
        let c6 = (factor << 1) * a6;
        let c7 = (factor << 1) * a7;
        let c8 = (factor << 1) * a8;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = c8 + (factor << 1) * a7;
        let c9 = (factor << 1) * a8;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = c9 + (factor << 1) * a7;
        let c10 = (factor << 1) * a8;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = (factor << 1) * a8;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = (factor << 1) * a8;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = (factor << 1) * a8;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = (factor << 1) * a8;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, (factor << 1) * a8);
        let factor = a.factor(8);
        r.set(16, factor * factor);
        r.0[17] = 0;
    }

    /// Montgomery's reduction, into balanced limbs.
    #[inline(never)]
    fn reduce_small(r: &mut Element, x: &Wide) {
        let t = x.get(0);
        let (d0, carry) = (t & 536870911, t >> 29);
        let t = x.get(1) + carry;
        let (d1, carry) = (t & 536870911, t >> 29);
        let t = x.get(2) + carry;
        let (d2, carry) = (t & 536870911, t >> 29);
        let t = x.get(3) + carry;
        let (d3, carry) = (t & 536870911, t >> 29);
        let t = x.get(4) + carry;
        let (d4, carry) = (t & 536870911, t >> 29);
        let t = x.get(5) + carry;
        let (d5, carry) = (t & 536870911, t >> 29);
        let t = x.get(6) + carry;
        let (d6, carry) = (t & 536870911, t >> 29);
        let t = x.get(7) - d0 * 104506672 - d1 * 163272875 + d2 * 251344534
            - d3 * 218612441 - d4 * 236647046 + d5 * 141281754 - d6 * 134217733 + carry;
        let q7 = rt::quotient(t, -4854406336995131392, 29);
        let carry = (t + q7 * 19) >> 29;
        let t = x.get(8) - d0 * 126366104 + d1 * 29711055 + d2 * 105162589
            + d3 * 117126811 + d4 * 49823007 + d5 * 31788409 + d6 * 7064025
            - q7 * 134217728 + carry;
        let q8 = rt::quotient(t, -4854406336995131392, 29);
        let carry = (t + q8 * 19) >> 29;
        let t = x.get(9) + d0 * 191198782 + d1 * 233727024 - d2 * 200991410
            + d3 * 122044824 + d4 * 247022479 + d5 * 169536459 + d6 * 167771829
            + q7 * 1258 - q8 * 134217728 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) + d0 * 51710091 - d1 * 110791193 - d2 * 236034463
            + d3 * 235216510 + d4 * 54935401 + d5 * 179913566 - d6 * 65344648
            + q7 * 33554432 + q8 * 1258 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) + d0 * 143496552 + d1 * 162798953 - d2 * 56775543
            + d3 * 59464700 - d4 * 112444648 + d5 * 28234789 + d6 * 163568824
            + q7 * 34322 + q8 * 33554432 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) + d0 * 59323260 + d1 * 198020148 - d2 * 214673110
            + d3 * 6147313 - d4 * 32825235 + d5 * 197932517 - d6 * 227620013
            + q7 * 113246208 + q8 * 34322 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) - d0 * 57115324 - d1 * 158883599 - d2 * 108176143
            + d3 * 267449827 + d4 * 13297224 + d5 * 84670782 - d6 * 127521146
            + q7 * 452817 + q8 * 113246208 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) + d0 * 98035274 + d1 * 168821724 - d2 * 107301557
            - d3 * 105445246 + d4 * 106816534 - d5 * 264592977 - d6 * 15498016
            - q7 * 263716864 + q8 * 452817 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) + d0 * 167057 - d1 * 1084769 - d2 * 588336 + d3 * 1081262
            + d4 * 94389 + d5 * 160125 - d6 * 640498 + q7 * 2433893 - q8 * 263716864
            + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(16) + q8 * 2433893 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(17) + carry;
        r.0[8] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[7] >> 31) + (x.0[8] >> 2)) * 1807001 + 549755813888) >> 40;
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
        0xa700000000000013, 0x6121000000000013, 0xba344d8000000008, 0x2523648240000001,
    ];
    const P_TIMES_2: Element = [
        0x4e00000000000026, 0xc242000000000027, 0x74689b0000000010, 0x4a46c90480000003,
    ];
    const P_TIMES_3: Element = [
        0xf500000000000039, 0x236300000000003a, 0x2e9ce88000000019, 0x6f6a2d86c0000005,
    ];
    const P_TIMES_4: Element = [
        0x9c0000000000004c, 0x848400000000004e, 0xe8d1360000000021, 0x948d920900000006,
    ];
    const P_TIMES_6: Element = [
        0xea00000000000072, 0x46c6000000000075, 0x5d39d10000000032, 0xded45b0d8000000a,
    ];
    const C0: Element = [
        0xa9aa3a238e98b89c, 0x9cc674b1a926a976, 0x5b333738d351dd93, 0x0a7c8ae722eea1f7,
    ];
    const C1: Element = [
        0x7fd7c7ff8a16b09f, 0x4cd178063864e0a8, 0xe4a33d812d36d098, 0x0cf32d4356d53061,
    ];
    const C2: Element = [
        0x3291039717960343, 0xec75df6ec728463c, 0x113d4f2ca6b29bdc, 0x0672a6264000001e,
    ];
    const C3: Element = [
        0xa1910397179602be, 0x448edf6ec72845b2, 0xf9cf30aca6b29ba2, 0x027ae69680000011,
    ];
    const C4: Element = [
        0x2982022318af693b, 0xe997ecb7e18b8a1f, 0x3fd674ba0088ae2b, 0x176fb82a79c3d259,
    ];
    const C5: Element = [
        0x535474471d317138, 0x398ce963524d52ed, 0xb6666e71a6a3bb27, 0x14f915ce45dd43ee,
    ];
    const C6: Element = [
        0x15ffffffffffff8e, 0xb939ffffffffff8a, 0xa2c62effffffffcd, 0x212ba4f27ffffff5,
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
        fn adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 4]) {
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
        cyclotomic_square(m, x6);
        let x8 = &mut { *x6 };
        cyclotomic_square(m, x8);
        fp12_mul(m, x8, x6);
        let x10 = &mut { *x8 };
        power_0(m, x10);
        let x11 = &mut { *x10 };
        cyclotomic_square(m, x11);
        power_0(m, x11);
        fp12_mul(m, x11, x10);
        fp12_mul(m, x11, x8);
        fp12_frobenius_6(m, x6);
        fp12_mul(m, x6, x11);
        let x17 = &mut { *x4 };
        fp12_frobenius_6(m, x17);
        fp12_mul(m, x17, x6);
        fp12_frobenius_1(m, x6);
        let x20 = &mut { *x11 };
        fp12_frobenius_2(m, x20);
        fp12_frobenius_3(m, x17);
        fp12_mul(m, x11, x10);
        fp12_mul(m, x11, x4);
        fp12_mul(m, x11, x6);
        fp12_mul(m, x11, x20);
        fp12_mul(m, x11, x17);
        *f = *x11;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0x4080000000000001.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        for _ in 0..55 {
            compressed_square(m, x1);
        }
        let x2 = &mut { *x1 };
        for _ in 0..7 {
            compressed_square(m, x2);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 2];
        start_decompression(m, x1, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        rt::Arithmetic::invert_all::<Prime, 2>(m, norms);
        finish_decompression(m, x1, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        fp12_mul(m, x2, f);
        fp12_mul(m, x2, x1);
        fp12_frobenius_6(m, x2);
        *f = *x2;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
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
    /// 54 products and 12 reductions.
    #[inline(never)]
    fn fp12_mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 4]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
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
        k.mul_wide(w10, &a[8], &b[8]);
        k.mul_wide(w5, &a[9], &b[9]);
        wide_add_sub(w11, w10, w5);
        add_add(n4, &a[8], &a[9]);
        add_add(n0, &b[8], &b[9]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &a[10], &b[10]);
        k.mul_wide(w10, &a[11], &b[11]);
        wide_add_sub(w2, w5, w10);
        add_add(n0, &a[10], &a[11]);
        add_add(n4, &b[10], &b[11]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_add_sub(w10, w11, w2, w14);
        wide_add_add_add(w5, w12, w2, w14);
        add_add(n4, &a[8], &a[10]);
        add_add(n0, &a[9], &a[11]);
        add_add(n2, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        k.mul_wide(w7, n4, n2);
        k.mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w16, n1, n0);
        wide_add_sub_sub_sub(w17, w7, w15, w11, w2);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add(n0, &a[4], &a[8]);
        add_add(n1, &a[5], &a[9]);
        add_add(n3, &a[6], &a[10]);
        add_add(n2, &a[7], &a[11]);
        add_add(n4, &b[4], &b[8]);
        add_add(n5, &b[5], &b[9]);
        add_add(n6, &b[6], &b[10]);
        add_add(n7, &b[7], &b[11]);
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
        add_add_sub4p_lift4p(n7, n8, n3);
        add_add_sub4p_lift4p(n3, n2, n6);
        k.mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add_sub_sub_sub(w11, w14, w2, w15, w7);
        wide_add_add_sub_sub(w2, w15, w7, w18, w6);
        wide_add_add_add_sub(w15, w16, w7, w18, w3);
        wide_add_sub_sub(w7, w11, w13, w17);
        wide_add_sub_sub_sub(w11, w19, w18, w8, w12);
        wide_add_add_sub(w18, w0, w7, w11);
        wide_add_add_add(w19, w1, w7, w11);
        wide_add_add_sub(w11, w9, w2, w10);
        wide_add_add_sub(w2, w4, w15, w5);
        add_add(n3, &a[0], &a[4]);
        add_add(n7, &a[1], &a[5]);
        add_add(n6, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_add(n8, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n4, &b[2], &b[6]);
        add_add(n1, &b[3], &b[7]);
        k.mul_wide(w15, n3, n8);
        k.mul_wide(w7, n7, n5);
        wide_add_sub(w16, w15, w7);
        add_add(n0, n3, n7);
        add_add(n9, n8, n5);
        k.mul_wide(w14, n0, n9);
        wide_add_sub_sub(w20, w14, w15, w7);
        k.mul_wide(w7, n6, n4);
        k.mul_wide(w15, n2, n1);
        wide_add_sub(w14, w7, w15);
        add_add(n9, n6, n2);
        add_add(n0, n4, n1);
        k.mul_wide(w21, n9, n0);
        wide_add_sub_sub(w22, w21, w7, w15);
        add_add(n0, n3, n6);
        add_add(n6, n7, n2);
        add_add(n2, n8, n4);
        add_add(n4, n5, n1);
        k.mul_wide(w15, n0, n2);
        k.mul_wide(w7, n6, n4);
        add_add_sub4p_lift4p(n1, n0, n6);
        add_add_sub4p_lift4p(n6, n2, n4);
        k.mul_wide(w21, n1, n6);
        wide_add_sub_sub_sub(w23, w21, w15, w7, w20);
        wide_add_sub_sub_sub(w21, w15, w7, w16, w14);
        wide_add_add_sub_sub(w7, w16, w14, w22, w0);
        wide_add_add_add_sub(w16, w20, w14, w22, w1);
        wide_add_add_sub_sub(w14, w7, w17, w6, w12);
        wide_add_add_add_sub(w7, w16, w17, w12, w3);
        wide_add_add_sub_sub(w16, w10, w21, w9, w13);
        wide_add_sub_sub_sub(w21, w23, w22, w4, w8);
        wide_add_add(w22, w5, w21);
        add_add(n6, &a[0], &a[8]);
        add_add(n1, &a[1], &a[9]);
        add_add(n4, &a[2], &a[10]);
        add_add(n2, &a[3], &a[11]);
        add_add(n0, &b[0], &b[8]);
        add_add(n5, &b[1], &b[9]);
        add_add(n8, &b[2], &b[10]);
        add_add(n7, &b[3], &b[11]);
        k.mul_wide(w21, n6, n0);
        k.mul_wide(w23, n1, n5);
        wide_add_sub(w20, w21, w23);
        add_add(n3, n6, n1);
        add_add(n9, n0, n5);
        k.mul_wide(w15, n3, n9);
        wide_add_sub_sub(w24, w15, w21, w23);
        k.mul_wide(w23, n4, n8);
        k.mul_wide(w21, n2, n7);
        wide_add_sub(w15, w23, w21);
        add_add(n9, n4, n2);
        add_add(n3, n8, n7);
        k.mul_wide(w25, n9, n3);
        wide_add_sub_sub(w26, w25, w23, w21);
        add_add(n3, n6, n4);
        add_add(n4, n1, n2);
        add_add(n2, n0, n8);
        add_add(n8, n5, n7);
        k.mul_wide(w21, n3, n2);
        k.mul_wide(w23, n4, n8);
        add_add_sub4p_lift4p(n7, n3, n4);
        add_add_sub4p_lift4p(n4, n2, n8);
        k.mul_wide(w25, n7, n4);
        wide_add_sub_sub_sub(w27, w25, w21, w23, w24);
        wide_add_sub_sub_sub(w25, w21, w23, w20, w15);
        wide_add_add_sub_sub(w23, w20, w15, w26, w0);
        wide_add_add_add_sub(w0, w24, w15, w26, w1);
        wide_add_add_sub(w1, w6, w23, w10);
        wide_add_add_sub(w10, w3, w0, w5);
        wide_add_add_sub_sub(w5, w13, w25, w9, w17);
        wide_add_sub_sub_sub(w17, w27, w26, w4, w12);
        wide_add_add(w12, w8, w17);
        k.reduce(&mut a[0], w18, M);
        k.reduce(&mut a[1], w19, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w14, M);
        k.reduce(&mut a[5], w7, M);
        k.reduce(&mut a[6], w16, M);
        k.reduce(&mut a[7], w22, M);
        k.reduce(&mut a[8], w1, M);
        k.reduce(&mut a[9], w10, M);
        k.reduce(&mut a[10], w5, M);
        k.reduce(&mut a[11], w12, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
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
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w8, M);
        k.reduce(&mut a[3], w2, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn fp12_square(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14] = &mut [[0; 4]; 15];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        add2(n0, &a[4]);
        add2(n1, &a[5]);
        add2(n2, &a[6]);
        add2(n3, &a[7]);
        add_add(n4, &a[0], &a[1]);
        add_sub_add1p(n5, &a[0], &a[1]);
        k.mul_wide(w0, n4, n5);
        add2(n5, &a[0]);
        k.mul_wide(w1, &a[1], n5);
        add_add(n5, &a[2], &a[3]);
        add_sub_add1p(n6, &a[2], &a[3]);
        k.mul_wide(w2, n5, n6);
        add2(n6, &a[2]);
        k.mul_wide(w3, &a[3], n6);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n6, &a[0], &a[2]);
        add_add(n7, &a[1], &a[3]);
        add_add(n8, n6, n7);
        add_sub_add2p(n9, n6, n7);
        k.mul_wide(w6, n8, n9);
        add2(n9, n6);
        k.mul_wide(w7, n7, n9);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        k.mul_wide(w3, &a[0], n0);
        k.mul_wide(w1, &a[1], n1);
        wide_add_sub(w7, w3, w1);
        add_add(n9, n0, n1);
        k.mul_wide(w0, n4, n9);
        wide_add_sub_sub(w6, w0, w3, w1);
        k.mul_wide(w1, &a[2], n2);
        k.mul_wide(w3, &a[3], n3);
        wide_add_sub(w0, w1, w3);
        add_add(n4, n2, n3);
        k.mul_wide(w9, n5, n4);
        wide_add_sub_sub(w10, w9, w1, w3);
        wide_add_add_sub(w3, w7, w0, w10);
        wide_add_add_add(w1, w6, w0, w10);
        add_add(n5, n0, n2);
        add_add(n10, n1, n3);
        k.mul_wide(w9, n6, n5);
        k.mul_wide(w11, n7, n10);
        add_add_sub4p_lift4p(n7, n5, n10);
        k.mul_wide(w12, n8, n7);
        wide_add_sub_sub_sub(w13, w9, w11, w7, w0);
        wide_add_sub_sub_sub(w0, w12, w9, w11, w6);
        wide_add_sub(w6, w0, w10);
        add_add_sub_add1p(n8, &a[8], &a[0], &a[4]);
        add_add_sub_add1p(n6, &a[9], &a[1], &a[5]);
        add_add_sub_add1p(n11, &a[10], &a[2], &a[6]);
        add_add_sub_add1p(n12, &a[11], &a[3], &a[7]);
        add_add(n13, n8, n6);
        add_sub_add3p(n14, n8, n6);
        k.mul_wide(w10, n13, n14);
        add2(n14, n8);
        k.mul_wide(w0, n6, n14);
        add_add(n14, n11, n12);
        add_sub_add3p(n13, n11, n12);
        k.mul_wide(w11, n14, n13);
        add2(n13, n11);
        k.mul_wide(w9, n12, n13);
        add_add(n13, n8, n11);
        add_add(n11, n6, n12);
        add_add_sub6p_lift6p(n12, n13, n11);
        add_sub_lift6p(n6, n13, n11);
        k.mul_wide(w12, n12, n6);
        add2_sub6p_lift6p(n6, n13);
        k.mul_wide(w7, n11, n6);
        k.mul_wide(w14, &a[8], n0);
        k.mul_wide(w15, &a[9], n1);
        wide_add_sub(w16, w14, w15);
        add_add(n1, &a[8], &a[9]);
        k.mul_wide(w17, n9, n1);
        wide_add_sub_sub(w18, w17, w14, w15);
        k.mul_wide(w15, &a[10], n2);
        k.mul_wide(w14, &a[11], n3);
        wide_add_sub(w17, w15, w14);
        add_add(n3, &a[10], &a[11]);
        k.mul_wide(w19, n4, n3);
        wide_add_sub_sub(w20, w19, w15, w14);
        wide_add_add_sub(w14, w16, w17, w20);
        wide_add_add_add(w15, w18, w17, w20);
        add_add(n4, &a[8], &a[10]);
        add_add(n2, &a[9], &a[11]);
        k.mul_wide(w19, n5, n4);
        k.mul_wide(w21, n10, n2);
        add_add(n10, n4, n2);
        k.mul_wide(w22, n7, n10);
        wide_add_sub_sub_sub(w23, w19, w21, w16, w17);
        wide_add_sub_sub_sub(w17, w22, w19, w21, w18);
        wide_add_sub(w18, w17, w20);
        add_sub_add1p(n7, &a[8], &a[9]);
        k.mul_wide(w20, n1, n7);
        add2(n7, &a[8]);
        k.mul_wide(w17, &a[9], n7);
        add_sub_add1p(n7, &a[10], &a[11]);
        k.mul_wide(w21, n3, n7);
        add2(n7, &a[10]);
        k.mul_wide(w19, &a[11], n7);
        wide_add_add_sub(w22, w20, w21, w19);
        wide_add_add_add(w16, w17, w21, w19);
        add_sub_add2p(n7, n4, n2);
        k.mul_wide(w24, n10, n7);
        add2(n7, n4);
        k.mul_wide(w25, n2, n7);
        wide_add_sub_sub(w26, w24, w20, w21);
        wide_add_sub_sub(w21, w25, w17, w19);
        wide_add_add_add_sub(w19, w3, w10, w11, w9);
        wide_add_add_add_add(w17, w1, w0, w11, w9);
        wide_add_add_sub_sub(w25, w13, w12, w10, w11);
        wide_add_add_sub_sub(w11, w6, w7, w0, w9);
        wide_add_add_sub_sub(w9, w14, w19, w4, w22);
        wide_add_add_sub_sub(w19, w15, w17, w5, w16);
        wide_add_add_sub_sub(w17, w23, w25, w8, w26);
        wide_add_add_sub_sub(w25, w18, w11, w2, w21);
        wide_add_add_sub(w11, w4, w23, w18);
        wide_add_add_add(w4, w5, w23, w18);
        wide_add_add(w18, w8, w14);
        wide_add_add(w14, w2, w15);
        wide_add_add_sub(w15, w3, w26, w21);
        wide_add_add_add(w3, w1, w26, w21);
        wide_add_add(w21, w13, w22);
        wide_add_add(w22, w6, w16);
        k.reduce(&mut a[0], w11, M);
        k.reduce(&mut a[1], w4, M);
        k.reduce(&mut a[2], w18, M);
        k.reduce(&mut a[3], w14, M);
        k.reduce(&mut a[4], w15, M);
        k.reduce(&mut a[5], w3, M);
        k.reduce(&mut a[6], w21, M);
        k.reduce(&mut a[7], w22, M);
        k.reduce(&mut a[8], w9, M);
        k.reduce(&mut a[9], w19, M);
        k.reduce(&mut a[10], w17, M);
        k.reduce(&mut a[11], w25, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 2 products and 1 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 4]; 1];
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
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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
    /// 72 products and 16 reductions.
    #[inline(never)]
    fn fp12_adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 4]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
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
        add_add(n2, &a[0], &a[2]);
        add_add(n3, &a[1], &a[3]);
        add_add(n4, n2, n3);
        add_sub_add2p(n5, n2, n3);
        k.mul_wide(w4, n4, n5);
        add2(n5, n2);
        k.mul_wide(w5, n3, n5);
        k.mul_wide(w6, &a[4], &a[8]);
        k.mul_wide(w7, &a[5], &a[9]);
        wide_add_sub(w8, w6, w7);
        add_add(n5, &a[4], &a[5]);
        add_add(n6, &a[8], &a[9]);
        k.mul_wide(w9, n5, n6);
        wide_add_sub_sub(w10, w9, w6, w7);
        k.mul_wide(w7, &a[6], &a[10]);
        k.mul_wide(w6, &a[7], &a[11]);
        wide_add_sub(w9, w7, w6);
        add_add(n7, &a[6], &a[7]);
        add_add(n8, &a[10], &a[11]);
        k.mul_wide(w11, n7, n8);
        wide_add_sub_sub(w12, w11, w7, w6);
        add_add(n9, &a[4], &a[6]);
        add_add(n10, &a[5], &a[7]);
        add_add(n11, &a[8], &a[10]);
        add_add(n12, &a[9], &a[11]);
        k.mul_wide(w6, n9, n11);
        k.mul_wide(w7, n10, n12);
        add_add(n13, n9, n10);
        add_add(n14, n11, n12);
        k.mul_wide(w11, n13, n14);
        wide_add_sub_sub_sub(w13, w6, w7, w8, w9);
        wide_add_sub_sub_sub(w14, w11, w6, w7, w10);
        wide_add_sub(w7, w14, w12);
        wide_add_add_sub(w14, w0, w2, w3);
        wide_add_add_sub(w6, w14, w7, w13);
        wide_add_add_add(w14, w1, w2, w3);
        wide_add_sub_sub(w11, w14, w13, w7);
        wide_add_add_sub(w7, w8, w9, w12);
        wide_add_sub_sub_sub(w8, w4, w0, w2, w7);
        wide_add_add_add(w7, w10, w9, w12);
        wide_add_sub_sub_sub(w12, w5, w1, w3, w7);
        add_sub_add1p(n15, &a[8], &a[9]);
        k.mul_wide(w7, n6, n15);
        add2(n15, &a[8]);
        k.mul_wide(w3, &a[9], n15);
        add_sub_add1p(n15, &a[10], &a[11]);
        k.mul_wide(w1, n8, n15);
        add2(n15, &a[10]);
        k.mul_wide(w5, &a[11], n15);
        add_sub_add2p(n15, n11, n12);
        k.mul_wide(w9, n14, n15);
        add2(n15, n11);
        k.mul_wide(w10, n12, n15);
        wide_add_sub_sub(w2, w9, w7, w1);
        wide_add_sub_sub(w9, w10, w3, w5);
        k.mul_wide(w10, &a[0], &a[4]);
        k.mul_wide(w0, &a[1], &a[5]);
        wide_add_sub(w4, w10, w0);
        k.mul_wide(w13, n0, n5);
        wide_add_sub_sub(w14, w13, w10, w0);
        k.mul_wide(w0, &a[2], &a[6]);
        k.mul_wide(w10, &a[3], &a[7]);
        wide_add_sub(w13, w0, w10);
        k.mul_wide(w15, n1, n7);
        wide_add_sub_sub(w16, w15, w0, w10);
        k.mul_wide(w10, n2, n9);
        k.mul_wide(w0, n3, n10);
        k.mul_wide(w15, n4, n13);
        wide_add_sub_sub_sub(w17, w15, w10, w0, w14);
        wide_add_add_sub(w15, w4, w13, w16);
        wide_add_sub_sub(w18, w2, w9, w15);
        wide_add_add_add(w15, w14, w13, w16);
        wide_add_add_sub(w14, w2, w9, w15);
        wide_add_sub_sub_sub(w15, w10, w0, w4, w13);
        wide_add_add_sub_sub(w13, w7, w1, w5, w15);
        wide_add_add_add(w15, w3, w1, w5);
        wide_add_add_sub(w5, w15, w16, w17);
        add_sub_add1p(n15, &a[4], &a[5]);
        k.mul_wide(w17, n5, n15);
        add2(n15, &a[4]);
        k.mul_wide(w16, &a[5], n15);
        add_sub_add1p(n15, &a[6], &a[7]);
        k.mul_wide(w15, n7, n15);
        add2(n15, &a[6]);
        k.mul_wide(w1, &a[7], n15);
        add_sub_add2p(n15, n9, n10);
        k.mul_wide(w3, n13, n15);
        add2(n15, n9);
        k.mul_wide(w7, n10, n15);
        k.mul_wide(w4, &a[0], &a[8]);
        k.mul_wide(w0, &a[1], &a[9]);
        wide_add_sub(w10, w4, w0);
        k.mul_wide(w9, n0, n6);
        wide_add_sub_sub(w2, w9, w4, w0);
        k.mul_wide(w0, &a[2], &a[10]);
        k.mul_wide(w4, &a[3], &a[11]);
        wide_add_sub(w9, w0, w4);
        k.mul_wide(w19, n1, n8);
        wide_add_sub_sub(w20, w19, w0, w4);
        k.mul_wide(w4, n2, n11);
        k.mul_wide(w0, n3, n12);
        k.mul_wide(w19, n4, n14);
        wide_add_sub_sub_sub(w21, w19, w4, w0, w2);
        wide_add_add_sub(w19, w10, w9, w20);
        wide_add_add_sub_sub(w22, w17, w15, w1, w19);
        wide_add_add_add(w19, w2, w9, w20);
        wide_add_add_add_sub(w2, w16, w15, w1, w19);
        wide_add_sub_sub_sub(w19, w4, w0, w10, w9);
        wide_add_sub_sub_sub(w9, w3, w17, w15, w19);
        wide_add_sub_sub(w19, w7, w16, w1);
        wide_add_add_sub(w1, w19, w20, w21);
        k.reduce(n15, w6, M);
        k.reduce(n16, w11, M);
        k.reduce(n17, w8, M);
        k.reduce(n18, w12, M);
        k.reduce(n19, w18, M);
        k.reduce(n20, w14, M);
        k.reduce(n21, w13, M);
        k.reduce(n22, w5, M);
        k.reduce(n23, w22, M);
        k.reduce(n24, w2, M);
        k.reduce(n25, w9, M);
        k.reduce(n26, w1, M);
        k.mul_wide(w1, &a[0], n15);
        k.mul_wide(w9, &a[1], n16);
        wide_add_sub(w2, w1, w9);
        add_add(n27, n15, n16);
        k.mul_wide(w22, n0, n27);
        wide_add_sub_sub(w5, w22, w1, w9);
        k.mul_wide(w9, &a[2], n17);
        k.mul_wide(w1, &a[3], n18);
        wide_add_sub(w22, w9, w1);
        add_add(n27, n17, n18);
        k.mul_wide(w13, n1, n27);
        wide_add_sub_sub(w14, w13, w9, w1);
        add_add(n27, n15, n17);
        add_add(n1, n16, n18);
        k.mul_wide(w1, n2, n27);
        k.mul_wide(w9, n3, n1);
        add_add(n3, n27, n1);
        k.mul_wide(w13, n4, n3);
        wide_add_sub_sub_sub(w18, w13, w1, w9, w5);
        k.mul_wide(w13, &a[8], n19);
        k.mul_wide(w12, &a[9], n20);
        wide_add_sub(w8, w13, w12);
        add_add(n3, n19, n20);
        k.mul_wide(w11, n6, n3);
        wide_add_sub_sub(w6, w11, w13, w12);
        k.mul_wide(w12, &a[10], n21);
        k.mul_wide(w13, &a[11], n22);
        wide_add_sub(w11, w12, w13);
        add_add(n3, n21, n22);
        k.mul_wide(w21, n8, n3);
        wide_add_sub_sub(w20, w21, w12, w13);
        add_add(n3, n19, n21);
        add_add(n8, n20, n22);
        k.mul_wide(w13, n11, n3);
        k.mul_wide(w12, n12, n8);
        add_add(n12, n3, n8);
        k.mul_wide(w21, n14, n12);
        wide_add_sub_sub_sub(w19, w21, w13, w12, w6);
        k.mul_wide(w21, &a[4], n23);
        k.mul_wide(w16, &a[5], n24);
        wide_add_sub(w7, w21, w16);
        add_add(n12, n23, n24);
        k.mul_wide(w15, n5, n12);
        wide_add_sub_sub(w17, w15, w21, w16);
        k.mul_wide(w16, &a[6], n25);
        k.mul_wide(w21, &a[7], n26);
        wide_add_sub(w15, w16, w21);
        add_add(n12, n25, n26);
        k.mul_wide(w3, n7, n12);
        wide_add_sub_sub(w10, w3, w16, w21);
        add_add(n12, n23, n25);
        add_add(n7, n24, n26);
        k.mul_wide(w21, n9, n12);
        k.mul_wide(w16, n10, n7);
        add_add(n10, n12, n7);
        k.mul_wide(w3, n13, n10);
        wide_add_sub_sub_sub(w0, w3, w21, w16, w17);
        wide_add_add_sub(w3, w7, w15, w10);
        wide_add_add_add(w4, w17, w15, w10);
        wide_add_sub_sub_sub(w17, w21, w16, w7, w15);
        wide_add_sub_sub_sub(w15, w13, w12, w8, w11);
        wide_add_add(w12, w15, w17);
        wide_add_add_sub_sub(w17, w19, w0, w20, w10);
        wide_add_add_sub(w10, w2, w22, w14);
        wide_add_add_sub(w0, w10, w12, w17);
        wide_add_add_add(w10, w5, w22, w14);
        wide_add_add_add(w5, w10, w12, w17);
        wide_add_add_add_sub(w17, w8, w11, w3, w20);
        wide_add_sub_sub_sub(w3, w1, w9, w2, w22);
        wide_add_add(w22, w3, w17);
        wide_add_add_add_add(w17, w6, w11, w20, w4);
        wide_add_add_sub(w4, w18, w17, w14);
        k.reduce(&mut norm[0], w0, M);
        k.reduce(&mut norm[1], w5, M);
        k.reduce(&mut norm[2], w22, M);
        k.reduce(&mut norm[3], w4, M);
        a[0] = *n15;
        a[1] = *n16;
        a[2] = *n17;
        a[3] = *n18;
        a[4] = *n19;
        a[5] = *n20;
        a[6] = *n21;
        a[7] = *n22;
        a[8] = *n23;
        a[9] = *n24;
        a[10] = *n25;
        a[11] = *n26;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 4]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 4]; 1];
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
    /// 10 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_sub_sub(w2, w0, w1);
        wide_add_sub(w3, w1, w0);
        k.mul_wide(w0, &a[4], &C1);
        k.mul_wide(w1, &a[5], &C1);
        wide_add_sub(w4, w1, w0);
        wide_add_add(w5, w0, w1);
        k.mul_wide(w1, &a[6], &C2);
        wide_sub(w0, w1);
        k.mul_wide(w1, &a[8], &C3);
        wide_sub(w6, w1);
        k.mul_wide(w1, &a[9], &C3);
        wide_sub(w7, w1);
        k.mul_wide(w1, &a[10], &C4);
        k.mul_wide(w8, &a[11], &C4);
        wide_add_sub(w9, w8, w1);
        wide_add_add(w10, w1, w8);
        k.reduce(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce_small(&mut a[5], w5, M);
        k.reduce(&mut a[6], w0, M);
        k.mul(n1, &a[7], &C2, M);
        k.reduce(&mut a[8], w7, M);
        k.reduce(&mut a[9], w6, M);
        k.reduce(&mut a[10], w9, M);
        k.reduce_small(&mut a[11], w10, M);
        a[1] = *n0;
        a[7] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        k.mul_wide(w0, &a[6], &C3);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[7], &C3);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[10], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[11], &C2);
        wide_sub(w4, w0);
        k.mul(n2, &a[4], &C3, M);
        k.mul(n3, &a[5], &C3, M);
        k.reduce(&mut a[6], w1, M);
        k.reduce(&mut a[7], w2, M);
        k.mul(n4, &a[8], &C2, M);
        k.mul(n5, &a[9], &C2, M);
        k.reduce(&mut a[10], w3, M);
        k.reduce(&mut a[11], w4, M);
        a[2] = *n0;
        a[3] = *n1;
        a[4] = *n2;
        a[5] = *n3;
        a[8] = *n4;
        a[9] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn fp12_frobenius_3(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        *n0 = a[8];
        *n1 = a[9];
        sub_lift1p(n2, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[3], &C0);
        wide_add_add(w2, w0, w1);
        wide_add_sub(w3, w0, w1);
        k.mul_wide(w1, &a[4], &C0);
        k.mul_wide(w0, &a[5], &C0);
        wide_add_sub(w4, w1, w0);
        wide_sub_sub(w5, w1, w0);
        sub_lift1p(n3, &a[6]);
        k.mul_wide(w0, &a[10], &C0);
        k.mul_wide(w1, &a[11], &C0);
        wide_add_sub(w6, w1, w0);
        wide_add_add(w7, w0, w1);
        k.reduce_small(&mut a[2], w2, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w5, M);
        k.reduce(&mut a[10], w6, M);
        k.reduce_small(&mut a[11], w7, M);
        a[1] = *n2;
        a[6] = *n3;
        a[8] = *n1;
        a[9] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        sub_lift1p(n2, &a[4]);
        sub_lift1p(n3, &a[5]);
        sub_lift1p(n4, &a[10]);
        sub_lift1p(n5, &a[11]);
        a[2] = *n0;
        a[3] = *n1;
        a[4] = *n2;
        a[5] = *n3;
        a[10] = *n4;
        a[11] = *n5;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add6(w1, w0);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 4]; 13];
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
        wide_add3_add3(w0, w3, w5);
        wide_add3_sub3(w1, w5, w3);
        k.reduce(n5, w0, M);
        k.reduce(n7, w1, M);
        add3(n8, n5);
        add3(n9, n7);
        add_sub_add3p(n10, n4, n8);
        add_sub_add3p(n11, n3, n9);
        k.mul_wide(w1, n2, n10);
        k.mul_wide(w0, n0, n11);
        wide_add_sub(w3, w1, w0);
        add_add(n12, n2, n0);
        add_add_sub4p_lift4p(n0, n10, n11);
        k.mul_wide(w5, n12, n0);
        wide_add_sub_sub(w4, w5, w1, w0);
        add_add(n0, n4, n8);
        add_add(n8, n3, n9);
        add_add_sub4p_lift4p(n9, n0, n8);
        add_sub_lift4p(n12, n0, n8);
        k.mul_wide(w0, n9, n12);
        add2_sub4p_lift4p(n12, n0);
        k.mul_wide(w1, n8, n12);
        add_add(n12, n5, n7);
        add_sub_add1p(n8, n5, n7);
        k.mul_wide(w5, n12, n8);
        add2(n8, n5);
        k.mul_wide(w6, n7, n8);
        wide_add_sub12(w2, w0, w5);
        wide_add_sub12(w5, w1, w6);
        add4(n8, n4);
        add4(n4, n3);
        k.mul_wide(w6, n1, n8);
        k.mul_wide(w1, n6, n4);
        wide_add_sub(w0, w6, w1);
        add_add_sub4p_lift4p(n3, n8, n4);
        add_add(n4, n1, n6);
        k.mul_wide(w7, n3, n4);
        wide_add_sub_sub(w8, w7, w6, w1);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce(&mut p[0][1], w4, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w5, M);
        k.reduce(&mut p[2][0], w0, M);
        k.reduce(&mut p[2][1], w8, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        wide_add6(w4, w2);
        wide_add6_sub6_sub6(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce_small(n0, w5, M);
        wide_add_add(w5, w1, w4);
        k.reduce(n4, w5, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 4]; 16];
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
        wide_add_sub_sub_sub(w0, w9, w1, w2, w5);
        wide_add_sub_sub_sub(w10, w7, w9, w1, w4);
        wide_add_sub(w1, w10, w8);
        wide_add3_add3(w10, w5, w8);
        wide_add3_sub3(w9, w8, w5);
        wide_add3_add3(w5, w0, w1);
        wide_add3_sub3(w8, w1, w0);
        k.reduce(n1, w5, M);
        k.reduce(n8, w8, M);
        wide_add3(w8, w2);
        wide_add3(w2, w4);
        k.reduce(n7, w8, M);
        k.reduce(n3, w2, M);
        wide_add_add(w2, w3, w10);
        wide_add_add(w8, w6, w9);
        k.reduce(n5, w2, M);
        k.reduce(n9, w8, M);
        wide_add_sub(w8, w3, w10);
        wide_add_sub(w10, w6, w9);
        k.reduce(n10, w8, M);
        k.reduce(n11, w10, M);
        k.mul_wide(w10, n0, n10);
        k.mul_wide(w8, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w9, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w2, n14, n15);
        wide_add_add_sub_sub(w4, w10, w3, w8, w6);
        wide_add_sub_sub(w5, w2, w6, w3);
        wide_add_sub_sub_sub(w3, w9, w10, w8, w5);
        k.mul_wide(w5, n5, n10);
        k.mul_wide(w8, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w10, n13, n11);
        k.mul_wide(w9, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        k.mul_wide(w2, n15, n8);
        wide_add_add_sub_sub(w0, w5, w9, w8, w6);
        wide_add_sub_sub(w1, w2, w9, w6);
        wide_add_add_sub_sub(w6, w10, w1, w5, w8);
        k.mul_wide(w8, n2, n5);
        k.mul_wide(w5, n6, n9);
        k.mul_wide(w1, n14, n11);
        k.mul_wide(w10, n0, n7);
        k.mul_wide(w9, n4, n3);
        k.mul_wide(w2, n12, n8);
        wide_add_add_sub_sub(w7, w8, w10, w5, w9);
        wide_add_sub_sub(w11, w2, w10, w9);
        wide_add_add_sub_sub(w9, w1, w11, w8, w5);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w0, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w9, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        wide_add6_add6high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add6high(w3, &p[2][0]);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 4]; 16];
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
        wide_add_sub_addhigh(w1, w5, w0, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w7, w5, w0, &p[0][1]);
        wide_add3_add3(w0, w1, w8);
        wide_add3_sub3(w5, w8, w1);
        k.reduce(n1, w0, M);
        k.reduce(n0, w5, M);
        wide_add3(w5, w2);
        wide_add3(w2, w4);
        k.reduce(n7, w5, M);
        k.reduce(n8, w2, M);
        wide_add3high(w2, n5);
        wide_add_add(w5, w3, w2);
        wide_add3high_sub3high(w4, &p[2][1], &p[2][0]);
        wide_add_add(w0, w6, w4);
        k.reduce(n5, w5, M);
        k.reduce(n9, w0, M);
        wide_add_sub(w0, w3, w2);
        wide_add_sub(w2, w6, w4);
        k.reduce(n10, w0, M);
        k.reduce(n11, w2, M);
        k.mul_wide(w2, n3, n10);
        k.mul_wide(w0, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w4, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n4, n0);
        add_add(n14, n2, n4);
        add_add(n15, n1, n0);
        k.mul_wide(w5, n14, n15);
        wide_add_add_sub_sub(w1, w2, w3, w0, w6);
        wide_add_sub_sub(w8, w5, w6, w3);
        wide_add_sub_sub_sub(w3, w4, w2, w0, w8);
        k.mul_wide(w8, n5, n10);
        k.mul_wide(w0, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w2, n13, n11);
        k.mul_wide(w4, n1, n7);
        k.mul_wide(w6, n0, n8);
        add_add(n0, n7, n8);
        k.mul_wide(w5, n15, n0);
        wide_add_add_sub_sub(w7, w8, w4, w0, w6);
        wide_add_sub_sub(w9, w5, w4, w6);
        wide_add_add_sub_sub(w6, w2, w9, w8, w0);
        k.mul_wide(w0, n2, n5);
        k.mul_wide(w8, n4, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w2, n3, n7);
        k.mul_wide(w4, n6, n8);
        k.mul_wide(w5, n12, n0);
        wide_add_add_sub_sub(w10, w0, w2, w8, w4);
        wide_add_sub_sub(w11, w5, w2, w4);
        wide_add_add_sub_sub(w4, w9, w11, w0, w8);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w7, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w10, M);
        k.reduce(&mut p[2][1], w4, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &p[0][0], &C3);
        wide_sub(w1, w0);
        k.reduce(&mut p[0][0], w1, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 5 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[0][1], &C3);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[0][0], &C3);
        wide_sub(w2, w0);
        k.mul_wide(w0, &p[1][0], &C0);
        k.mul_wide(w3, &p[1][1], &C0);
        wide_sub_sub(w4, w0, w3);
        add_sub_add1p(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w5, n1, &C5);
        wide_add_sub_sub(w6, w0, w5, w3);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[1][0], w4, M);
        k.reduce(&mut p[1][1], w6, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 4]; 13];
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
        wide_add3_add3(w5, w1, w7);
        wide_add3_sub3(w4, w7, w1);
        k.reduce(n6, w5, M);
        k.reduce(n7, w4, M);
        add3(n8, n6);
        add3(n9, n7);
        add_sub_add3p(n10, n0, n8);
        add_sub_add3p(n11, n4, n9);
        k.mul_wide(w4, n3, n10);
        k.mul_wide(w5, n1, n11);
        wide_add_sub(w1, w4, w5);
        add_add(n12, n3, n1);
        add_add_sub4p_lift4p(n1, n10, n11);
        k.mul_wide(w7, n12, n1);
        wide_add_sub_sub(w0, w7, w4, w5);
        add_add(n1, n0, n8);
        add_add(n8, n4, n9);
        add_add_sub4p_lift4p(n9, n1, n8);
        add_sub_lift4p(n12, n1, n8);
        k.mul_wide(w5, n9, n12);
        add2_sub4p_lift4p(n12, n1);
        k.mul_wide(w4, n8, n12);
        add_add(n12, n6, n7);
        add_sub_add1p(n8, n6, n7);
        k.mul_wide(w7, n12, n8);
        add2(n8, n6);
        k.mul_wide(w8, n7, n8);
        wide_add_sub12(w6, w5, w7);
        wide_add_sub12(w7, w4, w8);
        add4(n8, n0);
        add4(n12, n4);
        k.mul_wide(w8, n2, n8);
        k.mul_wide(w4, n5, n12);
        wide_add_sub(w5, w8, w4);
        add_add_sub4p_lift4p(n1, n8, n12);
        add_add(n12, n2, n5);
        k.mul_wide(w9, n1, n12);
        wide_add_sub_sub(w10, w9, w8, w4);
        add_sub_lift1p(&mut line[0], n6, n0);
        add_sub_lift1p(&mut line[1], n7, n4);
        wide_add3(w4, w2);
        wide_add3(w2, w3);
        sub_lift1p(&mut line[4], n2);
        sub_lift1p(&mut line[5], n5);
        k.reduce(&mut line[2], w4, M);
        k.reduce_small(&mut line[3], w2, M);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce(&mut t[0][1], w0, M);
        k.reduce(&mut t[1][0], w6, M);
        k.reduce(&mut t[1][1], w7, M);
        k.reduce(&mut t[2][0], w5, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 4]; 12];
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
        n17] = &mut [[0; 4]; 18];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul(n0, &line[4], &at[1][0], M);
        k.mul(n1, &line[5], &at[1][0], M);
        k.mul(n2, &line[2], &at[0][0], M);
        k.mul(n3, &line[3], &at[0][0], M);
        add_add(n4, &f[0], &f[8]);
        add_add(n5, &f[1], &f[9]);
        add_add(n6, &f[2], &f[10]);
        add_add(n7, &f[3], &f[11]);
        add_add(n8, &f[4], n4);
        add_add(n9, &f[5], n5);
        add_add(n10, &f[6], n6);
        add_add(n11, &f[7], n7);
        add_sub_add1p(n12, n4, &f[4]);
        add_sub_add1p(n4, n5, &f[5]);
        add_sub_add1p(n5, n6, &f[6]);
        add_sub_add1p(n6, n7, &f[7]);
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n7, &f[0], &f[1]);
        add_add(n13, n0, n1);
        k.mul_wide(w3, n7, n13);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[2], &line[0]);
        k.mul_wide(w0, &f[3], &line[1]);
        wide_add_sub(w3, w1, w0);
        add_add(n13, &f[2], &f[3]);
        add_add(n7, &line[0], &line[1]);
        k.mul_wide(w5, n13, n7);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_add_sub(w0, w2, w3, w6);
        wide_add_add_add(w1, w4, w3, w6);
        add_add(n13, &f[0], &f[2]);
        add_add(n14, &f[1], &f[3]);
        add_add(n15, &line[0], n0);
        add_add(n16, &line[1], n1);
        k.mul_wide(w5, n13, n15);
        k.mul_wide(w7, n14, n16);
        add_add(n17, n13, n14);
        add_add(n14, n15, n16);
        k.mul_wide(w8, n17, n14);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &f[8], n2);
        k.mul_wide(w3, &f[9], n3);
        wide_add_sub(w7, w6, w3);
        add_add(n14, &f[8], &f[9]);
        add_add(n17, n2, n3);
        k.mul_wide(w5, n14, n17);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &f[10], n2);
        k.mul_wide(w6, &f[11], n3);
        wide_add_sub(w5, w3, w6);
        add_add(n14, &f[10], &f[11]);
        k.mul_wide(w2, n17, n14);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n14, n0, n2);
        add_add(n17, n1, n3);
        k.mul_wide(w6, n8, n14);
        k.mul_wide(w3, n9, n17);
        wide_add_sub(w2, w6, w3);
        add_add(n16, n8, n9);
        add_add(n15, n14, n17);
        k.mul_wide(w11, n16, n15);
        wide_add_sub_sub(w12, w11, w6, w3);
        k.mul_wide(w3, &line[0], n10);
        k.mul_wide(w6, &line[1], n11);
        wide_add_sub(w11, w3, w6);
        add_add(n15, n10, n11);
        k.mul_wide(w13, n7, n15);
        wide_add_sub_sub(w14, w13, w3, w6);
        wide_add_add_sub(w6, w2, w11, w14);
        wide_add_add_add(w3, w12, w11, w14);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        add_add(n11, &line[0], n14);
        add_add(n14, &line[1], n17);
        k.mul_wide(w13, n15, n11);
        k.mul_wide(w15, n10, n14);
        add_add_sub6p_lift6p(n17, n15, n10);
        add_add(n10, n11, n14);
        k.mul_wide(w16, n17, n10);
        wide_add_sub_sub_sub(w17, w13, w15, w2, w11);
        wide_add_sub_sub_sub(w11, w16, w13, w15, w12);
        wide_add_sub(w12, w11, w14);
        add_sub_add1p(n10, n0, n2);
        add_sub_add1p(n2, n1, n3);
        k.mul_wide(w14, n12, n10);
        k.mul_wide(w11, n4, n2);
        wide_add_sub(w15, w14, w11);
        add_add(n3, n12, n4);
        add_add(n1, n10, n2);
        k.mul_wide(w13, n3, n1);
        wide_add_sub_sub(w16, w13, w14, w11);
        k.mul_wide(w11, &line[0], n5);
        k.mul_wide(w14, &line[1], n6);
        wide_add_sub(w13, w11, w14);
        add_add(n1, n5, n6);
        k.mul_wide(w2, n7, n1);
        wide_add_sub_sub(w18, w2, w11, w14);
        wide_add_add_sub(w14, w15, w13, w18);
        wide_add_add_add(w11, w16, w13, w18);
        add_add(n1, n12, n5);
        add_add(n5, n4, n6);
        add_add(n6, &line[0], n10);
        add_add(n10, &line[1], n2);
        k.mul_wide(w2, n1, n6);
        k.mul_wide(w19, n5, n10);
        add_add_sub6p_lift6p(n2, n1, n5);
        add_add(n5, n6, n10);
        k.mul_wide(w20, n2, n5);
        wide_add_sub_sub_sub(w21, w2, w19, w15, w13);
        wide_add_sub_sub_sub(w13, w20, w2, w19, w16);
        wide_add_sub(w16, w13, w18);
        wide_add2_add2_sub2(w18, w0, w5, w10);
        wide_add2_add2_add2(w13, w1, w5, w10);
        wide_add2_add2(w19, w9, w7);
        wide_add2_add2(w2, w4, w8);
        wide_add_sub_sub2(w20, w6, w14, w7);
        wide_add_sub_sub2(w7, w3, w11, w8);
        wide_add_sub_sub2(w8, w17, w21, w5);
        wide_add_sub_sub2(w5, w12, w16, w10);
        wide_add_add_sub2(w10, w6, w14, w0);
        wide_add_add_sub2(w0, w3, w11, w1);
        wide_add_add_sub2(w1, w17, w21, w9);
        wide_add_add_sub2(w9, w12, w16, w4);
        k.reduce(&mut f[0], w18, M);
        k.reduce(&mut f[1], w13, M);
        k.reduce(&mut f[2], w19, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[4], w20, M);
        k.reduce(&mut f[5], w7, M);
        k.reduce(&mut f[6], w8, M);
        k.reduce(&mut f[7], w5, M);
        k.reduce(&mut f[8], w10, M);
        k.reduce(&mut f[9], w0, M);
        k.reduce(&mut f[10], w1, M);
        k.reduce(&mut f[11], w9, M);
    }

    /// `f = f²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14] = &mut [[0; 4]; 15];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        add2(n0, &f[4]);
        add2(n1, &f[5]);
        add2(n2, &f[6]);
        add2(n3, &f[7]);
        add_add(n4, &f[0], &f[1]);
        add_sub_add1p(n5, &f[0], &f[1]);
        k.mul_wide(w0, n4, n5);
        add2(n5, &f[0]);
        k.mul_wide(w1, &f[1], n5);
        add_add(n5, &f[2], &f[3]);
        add_sub_add1p(n6, &f[2], &f[3]);
        k.mul_wide(w2, n5, n6);
        add2(n6, &f[2]);
        k.mul_wide(w3, &f[3], n6);
        wide_add_add_sub(w4, w0, w2, w3);
        wide_add_add_add(w5, w1, w2, w3);
        add_add(n6, &f[0], &f[2]);
        add_add(n7, &f[1], &f[3]);
        add_add(n8, n6, n7);
        add_sub_add2p(n9, n6, n7);
        k.mul_wide(w6, n8, n9);
        add2(n9, n6);
        k.mul_wide(w7, n7, n9);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        k.mul_wide(w3, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add_sub(w7, w3, w1);
        add_add(n9, n0, n1);
        k.mul_wide(w0, n4, n9);
        wide_add_sub_sub(w6, w0, w3, w1);
        k.mul_wide(w1, &f[2], n2);
        k.mul_wide(w3, &f[3], n3);
        wide_add_sub(w0, w1, w3);
        add_add(n4, n2, n3);
        k.mul_wide(w9, n5, n4);
        wide_add_sub_sub(w10, w9, w1, w3);
        wide_add_add_sub(w3, w7, w0, w10);
        wide_add_add_add(w1, w6, w0, w10);
        add_add(n5, n0, n2);
        add_add(n10, n1, n3);
        k.mul_wide(w9, n6, n5);
        k.mul_wide(w11, n7, n10);
        add_add_sub4p_lift4p(n7, n5, n10);
        k.mul_wide(w12, n8, n7);
        wide_add_sub_sub_sub(w13, w9, w11, w7, w0);
        wide_add_sub_sub_sub(w0, w12, w9, w11, w6);
        wide_add_sub(w6, w0, w10);
        add_add_sub_add1p(n8, &f[8], &f[0], &f[4]);
        add_add_sub_add1p(n6, &f[9], &f[1], &f[5]);
        add_add_sub_add1p(n11, &f[10], &f[2], &f[6]);
        add_add_sub_add1p(n12, &f[11], &f[3], &f[7]);
        add_add(n13, n8, n6);
        add_sub_add3p(n14, n8, n6);
        k.mul_wide(w10, n13, n14);
        add2(n14, n8);
        k.mul_wide(w0, n6, n14);
        add_add(n14, n11, n12);
        add_sub_add3p(n13, n11, n12);
        k.mul_wide(w11, n14, n13);
        add2(n13, n11);
        k.mul_wide(w9, n12, n13);
        add_add(n13, n8, n11);
        add_add(n11, n6, n12);
        add_add_sub6p_lift6p(n12, n13, n11);
        add_sub_lift6p(n6, n13, n11);
        k.mul_wide(w12, n12, n6);
        add2_sub6p_lift6p(n6, n13);
        k.mul_wide(w7, n11, n6);
        k.mul_wide(w14, &f[8], n0);
        k.mul_wide(w15, &f[9], n1);
        wide_add_sub(w16, w14, w15);
        add_add(n1, &f[8], &f[9]);
        k.mul_wide(w17, n9, n1);
        wide_add_sub_sub(w18, w17, w14, w15);
        k.mul_wide(w15, &f[10], n2);
        k.mul_wide(w14, &f[11], n3);
        wide_add_sub(w17, w15, w14);
        add_add(n3, &f[10], &f[11]);
        k.mul_wide(w19, n4, n3);
        wide_add_sub_sub(w20, w19, w15, w14);
        wide_add_add_sub(w14, w16, w17, w20);
        wide_add_add_add(w15, w18, w17, w20);
        add_add(n4, &f[8], &f[10]);
        add_add(n2, &f[9], &f[11]);
        k.mul_wide(w19, n5, n4);
        k.mul_wide(w21, n10, n2);
        add_add(n10, n4, n2);
        k.mul_wide(w22, n7, n10);
        wide_add_sub_sub_sub(w23, w19, w21, w16, w17);
        wide_add_sub_sub_sub(w17, w22, w19, w21, w18);
        wide_add_sub(w18, w17, w20);
        add_sub_add1p(n7, &f[8], &f[9]);
        k.mul_wide(w20, n1, n7);
        add2(n7, &f[8]);
        k.mul_wide(w17, &f[9], n7);
        add_sub_add1p(n7, &f[10], &f[11]);
        k.mul_wide(w21, n3, n7);
        add2(n7, &f[10]);
        k.mul_wide(w19, &f[11], n7);
        wide_add_add_sub(w22, w20, w21, w19);
        wide_add_add_add(w16, w17, w21, w19);
        add_sub_add2p(n7, n4, n2);
        k.mul_wide(w24, n10, n7);
        add2(n7, n4);
        k.mul_wide(w25, n2, n7);
        wide_add_sub_sub(w26, w24, w20, w21);
        wide_add_sub_sub(w21, w25, w17, w19);
        wide_add_add_add_sub(w19, w3, w10, w11, w9);
        wide_add_add_add_add(w17, w1, w0, w11, w9);
        wide_add_add_sub_sub(w25, w13, w12, w10, w11);
        wide_add_add_sub_sub(w11, w6, w7, w0, w9);
        wide_add2_add2_sub2(w9, w4, w23, w18);
        wide_add2_add2_add2(w0, w5, w23, w18);
        wide_add2_add2(w7, w8, w14);
        wide_add2_add2(w10, w2, w15);
        wide_add2_add2_sub2(w12, w3, w26, w21);
        wide_add2_add2_add2(w3, w1, w26, w21);
        wide_add2_add2(w1, w13, w22);
        wide_add2_add2(w13, w6, w16);
        wide_add2_add2_sub2_sub2(w6, w14, w19, w4, w22);
        wide_add2_add2_sub2_sub2(w22, w15, w17, w5, w16);
        wide_add2_add2_sub2_sub2(w16, w23, w25, w8, w26);
        wide_add2_add2_sub2_sub2(w26, w18, w11, w2, w21);
        k.reduce(&mut f[0], w9, M);
        k.reduce(&mut f[1], w0, M);
        k.reduce(&mut f[2], w7, M);
        k.reduce(&mut f[3], w10, M);
        k.reduce(&mut f[4], w12, M);
        k.reduce(&mut f[5], w3, M);
        k.reduce(&mut f[6], w1, M);
        k.reduce(&mut f[7], w13, M);
        k.reduce(&mut f[8], w6, M);
        k.reduce(&mut f[9], w22, M);
        k.reduce(&mut f[10], w16, M);
        k.reduce(&mut f[11], w26, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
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
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add3_add3_sub3_sub2high(w6, w0, w2, w3, &f[0]);
        wide_add3_add3_add3_sub2high(w7, w1, w2, w3, &f[1]);
        wide_add3_sub3_sub3_add2high(w8, w4, w0, w2, &f[2]);
        wide_add3_sub3_sub3_add2high(w2, w5, w1, w3, &f[3]);
        add_add(n3, &f[8], &f[9]);
        add_sub_add1p(n1, &f[8], &f[9]);
        k.mul_wide(w3, n3, n1);
        add2(n1, &f[8]);
        k.mul_wide(w1, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n3, &f[10], &f[11]);
        k.mul_wide(w5, n1, n3);
        add2(n3, &f[10]);
        k.mul_wide(w0, &f[11], n3);
        add_add(n3, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n0, n3, n1);
        add_sub_add2p(n2, n3, n1);
        k.mul_wide(w4, n0, n2);
        add2(n2, n3);
        k.mul_wide(w9, n1, n2);
        wide_add_sub_sub(w10, w4, w3, w5);
        wide_add_sub_sub(w4, w9, w1, w0);
        add2(n2, &f[4]);
        wide_add3_sub3_add2high(w9, w10, w4, &f[4]);
        wide_add3_add3_add2high(w11, w10, w4, &f[5]);
        add2(n1, &f[6]);
        wide_add3_add3_sub3_sub2high(w4, w3, w5, w0, &f[6]);
        wide_add3_add3_add3_sub2high(w3, w1, w5, w0, &f[7]);
        add_add(n3, &f[4], &f[5]);
        add_sub_add1p(n0, &f[4], &f[5]);
        k.mul_wide(w0, n3, n0);
        k.mul_wide(w5, &f[5], n2);
        add_add(n2, &f[6], &f[7]);
        add_sub_add1p(n0, &f[6], &f[7]);
        k.mul_wide(w1, n2, n0);
        k.mul_wide(w10, &f[7], n1);
        add_add(n1, &f[4], &f[6]);
        add_add(n0, &f[5], &f[7]);
        add_add(n2, n1, n0);
        add_sub_add2p(n3, n1, n0);
        k.mul_wide(w12, n2, n3);
        add2(n3, n1);
        k.mul_wide(w13, n0, n3);
        wide_add3_add3_sub3_sub2high(w14, w0, w1, w10, &f[8]);
        wide_add3_add3_add3_sub2high(w15, w5, w1, w10, &f[9]);
        wide_add3_sub3_sub3_add2high(w16, w12, w0, w1, &f[10]);
        wide_add3_sub3_sub3_add2high(w1, w13, w5, w10, &f[11]);
        k.reduce(&mut f[0], w6, M);
        k.reduce(&mut f[1], w7, M);
        k.reduce(&mut f[2], w8, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[4], w9, M);
        k.reduce(&mut f[5], w11, M);
        k.reduce(&mut f[6], w4, M);
        k.reduce(&mut f[7], w3, M);
        k.reduce(&mut f[8], w14, M);
        k.reduce(&mut f[9], w15, M);
        k.reduce(&mut f[10], w16, M);
        k.reduce(&mut f[11], w1, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 12 products and 8 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        add_add(n0, &f[8], &f[9]);
        add_sub_add1p(n1, &f[8], &f[9]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[8]);
        k.mul_wide(w1, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w3, &f[11], n0);
        add_add(n0, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w4, w0, w2);
        wide_add_sub_sub(w4, w5, w1, w3);
        add2(n3, &f[4]);
        wide_add3_sub3_add2high(w5, w6, w4, &f[4]);
        wide_add3_add3_add2high(w7, w6, w4, &f[5]);
        add2(n1, &f[6]);
        wide_add3_add3_sub3_sub2high(w4, w0, w2, w3, &f[6]);
        wide_add3_add3_add3_sub2high(w0, w1, w2, w3, &f[7]);
        add_add(n0, &f[4], &f[5]);
        add_sub_add1p(n2, &f[4], &f[5]);
        k.mul_wide(w3, n0, n2);
        k.mul_wide(w2, &f[5], n3);
        add_add(n3, &f[6], &f[7]);
        add_sub_add1p(n2, &f[6], &f[7]);
        k.mul_wide(w1, n3, n2);
        k.mul_wide(w6, &f[7], n1);
        add_add(n1, &f[4], &f[6]);
        add_add(n2, &f[5], &f[7]);
        add_add(n3, n1, n2);
        add_sub_add2p(n0, n1, n2);
        k.mul_wide(w8, n3, n0);
        add2(n0, n1);
        k.mul_wide(w9, n2, n0);
        wide_add3_add3_sub3_sub2high(w10, w3, w1, w6, &f[8]);
        wide_add3_add3_add3_sub2high(w11, w2, w1, w6, &f[9]);
        wide_add3_sub3_sub3_add2high(w12, w8, w3, w1, &f[10]);
        wide_add3_sub3_sub3_add2high(w1, w9, w2, w6, &f[11]);
        k.reduce(&mut f[4], w5, M);
        k.reduce(&mut f[5], w7, M);
        k.reduce(&mut f[6], w4, M);
        k.reduce(&mut f[7], w0, M);
        k.reduce(&mut f[8], w10, M);
        k.reduce(&mut f[9], w11, M);
        k.reduce(&mut f[10], w12, M);
        k.reduce(&mut f[11], w1, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 27 products and 15 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 4]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &f[8], &f[9]);
        add_sub_add1p(n1, &f[8], &f[9]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[8]);
        k.mul_wide(w1, &f[9], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w3, &f[11], n0);
        add_add(n0, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w4, w0, w2);
        wide_add_sub_sub(w4, w5, w1, w3);
        wide_add_sub(w5, w6, w4);
        wide_add_add(w7, w6, w4);
        add_add(n3, &f[4], &f[5]);
        add_sub_add1p(n1, &f[4], &f[5]);
        k.mul_wide(w4, n3, n1);
        add2(n1, &f[4]);
        k.mul_wide(w6, &f[5], n1);
        add_add(n1, &f[6], &f[7]);
        add_sub_add1p(n0, &f[6], &f[7]);
        k.mul_wide(w8, n1, n0);
        add2(n0, &f[6]);
        k.mul_wide(w9, &f[7], n0);
        wide_add_add_sub(w10, w4, w9, w8);
        wide_add_sub_sub(w4, w6, w8, w9);
        k.reduce(n0, w10, M);
        k.reduce(n2, w4, M);
        k.square_wide(w4, n0);
        k.square_wide(w10, n2);
        wide_add_add(w9, w4, w10);
        k.reduce(n4, w5, M);
        k.reduce(n5, w7, M);
        wide_add_add_sub_sub2high(w7, w0, w2, w3, &f[6]);
        wide_add_add_add_sub2high(w0, w1, w2, w3, &f[7]);
        k.reduce(n6, w7, M);
        k.reduce(n7, w0, M);
        k.mul_wide(w0, &f[4], n4);
        k.mul_wide(w7, &f[5], n5);
        wide_add_sub(w3, w0, w7);
        add_add(n8, n4, n5);
        k.mul_wide(w2, n3, n8);
        wide_add_sub_sub(w1, w2, w0, w7);
        k.mul_wide(w7, &f[6], n6);
        k.mul_wide(w0, &f[7], n7);
        wide_add_sub(w2, w0, w7);
        add_add(n8, n6, n7);
        k.mul_wide(w5, n1, n8);
        wide_add_add_sub(w10, w0, w7, w5);
        wide_add_add_sub(w5, w3, w2, w10);
        wide_add_add_add(w7, w1, w2, w10);
        add_add(n8, n4, n6);
        add_add(n6, n5, n7);
        add_sub_add1p(n7, &f[4], &f[6]);
        add_sub_add1p(n5, &f[5], &f[7]);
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
        k.reduce_small(&mut f[2], w7, M);
        k.reduce(&mut f[3], w5, M);
        k.reduce_small(&mut norm[0], w9, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 12], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 4]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C6);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[2], &inverse[0], M);
        k.mul(n2, &f[3], &inverse[0], M);
        f[1] = *n0;
        f[2] = *n1;
        f[3] = *n2;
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
    fn add_sub_lift4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_4);
    }

    #[inline(never)]
    fn add_sub_lift6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_6);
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
    fn add_add_sub6p_lift6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_6))
            .lift(&P_TIMES_6);
    }

    #[inline(never)]
    fn add_add_sub4p_lift4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_4))
            .lift(&P_TIMES_4);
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
    fn add2_sub6p_lift6p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_6))
            .lift(&P_TIMES_6);
    }

    #[inline(never)]
    fn add2_sub4p_lift4p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_4))
            .lift(&P_TIMES_4);
    }

    #[inline(never)]
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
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
    fn wide_add2_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d).times(2);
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
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        *r = a.times(6);
    }

    #[inline(never)]
    fn wide_add6_sub6_sub6(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(6);
    }

    #[inline(never)]
    fn wide_add6_add6high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b).times(6));
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
    }

    #[inline(never)]
    fn wide_add3high_sub3high(r: &mut Wide, a: &Element, b: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).minus(&Long::new(b)).times(3));
    }

    #[inline(never)]
    fn wide_add6high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(6));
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
        const WIDTH: u32 = 46;
        const GREATEST_MULTIPLE: u32 = 32;
        const MODULI: [u64; 16] = [
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f, 0, 0,
            0x00003fffffffffc7, 0x00003fffffffff3b, 0x00003ffffffffecf,
            0x00003ffffffffe83, 0x00003ffffffffe4b, 0x00003ffffffffd3f, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x000020a8dffb0972, 0x000018acc0a1306b, 0x00001f64f33497ce,
            0x000027a78309e759, 0x0000374f42088652, 0x00001fa3d0385f79, 0, 0,
            0x00002f5dbc82d25a, 0x000024cd857934c1, 0x0000048fd8a88bbf,
            0x00000f6eec7e9c91, 0x00003898c865c6fb, 0x000001e400dc5f2e, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x324a96ab7d9735e5, 0x0587d39ae71f8264, 0xf72ab9c1df3b0479,
            0x1326111eff418b28,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00001ea4ea748c91, 0x00002e3e22e0a16f, 0x000031b4fd669091,
                0x000025a774ee0c7c,
            ],
            [
                0x00002c6429082dc3, 0x00001dd74eddbb81, 0x000022c5c265f8ef,
                0x000022afb1e1620b,
            ],
            [
                0x00002739459fbe8b, 0x0000138fb49d508b, 0x0000168f4efb56e7,
                0x00003abf04c994ad,
            ],
            [
                0x00003bc6fde0d515, 0x000035db03966367, 0x00002a82e5ed1172,
                0x00001583440b5d5d,
            ],
            [
                0x00002b081d496096, 0x0000169b6fb3a847, 0x00002b38a870739f,
                0x0000128c5a1e1a71,
            ],
            [
                0x000018a116d4f9f6, 0x00000deae79bf885, 0x000017393020b91a,
                0x00003e22e6642606,
            ],
            [
                0x00003e261c380ee3, 0x000021ed73781aa4, 0x000016f7d4f96953,
                0x00002e21e023f536,
            ],
            [
                0x00002e4f47293776, 0x00000ae06dff058c, 0x000014fd79fe0ff2,
                0x00000209dbc8e726,
            ],
            [
                0x00000d4c590a2e08, 0x000014848c24c291, 0x00001f310cff8e7f,
                0x000031e5d9a1ef57,
            ],
            [
                0x00001548647ede52, 0x00000346726961f5, 0x00001b5b9a964d74,
                0x000006c8e01d998d,
            ],
            [
                0x00001ad85d426d32, 0x000009967d043d4f, 0x000020f45e70522e,
                0x000016f7228b47af,
            ],
            [
                0x00003e2dca2947e0, 0x00002ed938882bdb, 0x00003c194d354eca,
                0x00003f5465c9ef99,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x00002effce9282da, 0x000027ab97deaafe, 0x00000c62c00ae0cf,
            0x000003788b7c95d8, 0x0000314917f696b5, 0x000031cd57033a4e,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xcf002f8dd7eb2927, 0x7a580e74e674d53a, 0x1d02103c98b2bfb1,
                0x09faa67f22b3c3c0,
            ],
            [
                0x52a41f23b67d6635, 0x87532ff335aabcee, 0x9a1e5cdc9fe54ce0,
                0x1a98bda5160aef77,
            ],
            [
                0x38c87395163c7c46, 0xe742fb5089de9e52, 0xe053dadc931e60cd,
                0x0eecf12dd1d59a5e,
            ],
            [
                0x92f3f88318d0115f, 0x483f9eb2a8efdf99, 0x6e55017e72ac6e1a,
                0x07e2de4f0193e90e,
            ],
            [
                0xd16d202491257229, 0x16fb3fefb36eac83, 0x8db9fd4f307662ac,
                0x23266be0b31cbe64,
            ],
            [
                0xd01a67daaa15e3de, 0x4b59066663b2df25, 0x2a7b51a5112fb645,
                0x0c965d910b8053db,
            ],
            [
                0x6fc21d52c4c5ff6e, 0x7312d63cd727f55b, 0x054682818a2f3a4d,
                0x1b3981d60060066e,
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
    static POOL: [Vector; 137] = [
        Vector([
            0x40004330c2f730ae, 0x40007bc77ab6528a, 0x400057e0abe6b548,
            0x40005f1ebee43194, 0x400058ef0ebff2cc, 0x4000576702b1c21e, 0, 0,
        ]),
        Vector([
            0x000f33cf3cf3cf3d, 0x00010e213f2b3885, 0x000a07d4cb125ce5,
            0x0008384ff3b31f85, 0x0009c43bedc2c4b9, 0x000a263ed74ecf11, 0, 0,
        ]),
        Vector([
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f, 0, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff, 0, 0,
        ]),
        Vector([
            0x0000000000000015, 0x000000000000004d, 0x00000000000000ed,
            0x000000000000014d, 0x0000000000000189, 0x00000000000001f1, 0, 0,
        ]),
        Vector([
            0x4000553ad3790a0b, 0x40006b06c5c0d690, 0x400070364dfcdd97,
            0x400043bb1df1bc6f, 0x4000625e3335eff2, 0x40005ddac82eb7fb, 0, 0,
        ]),
        Vector([
            0x00000fd350a3050d, 0x000013ec1574b0a6, 0x0000282de57c81c5,
            0x00000f339835e781, 0x0000262eb7d623c2, 0x0000291e9bdd1d0c, 0, 0,
        ]),
        Vector([
            0x000016b6d540f6bb, 0x00000c270e66e128, 0x0000332bb20fdc02,
            0x00003f79bafc7625, 0x00001de6574718a2, 0x0000300c240e2e2c, 0, 0,
        ]),
        Vector([
            0x000009a28978fef2, 0x00001b8ad4cb5bc3, 0x0000240afaada7f6,
            0x00000600fc86c381, 0x00002905037ff97b, 0x000005f1a8b9542b, 0, 0,
        ]),
        Vector([
            0x00001853370a21f9, 0x000006f548f15d4d, 0x00003c1aa9eee18f,
            0x00002dfd0a6bb400, 0x0000274520a76bd9, 0x00002a120ab3bd45, 0, 0,
        ]),
        Vector([
            0x000036445aece4ee, 0x00003baf6c153068, 0x00001bd9f0405ee1,
            0x0000080bd6512b89, 0x000022a3647474d4, 0x0000171582ea005f, 0, 0,
        ]),
        Vector([
            0x00002cab383d2256, 0x000014bd2d70726e, 0x00002b3c1c8d28ce,
            0x00000e9dac0941c2, 0x00000c99f4556715, 0x00003d5fbba0fb50, 0, 0,
        ]),
        Vector([
            0x0003208fb823ee09, 0x00061b9d3d137e0d, 0x000ad20bc035b7d1,
            0x000d93fd4ff53fd5, 0x0002cc984faba49d, 0x000a19825c3b8d41, 0, 0,
        ]),
        Vector([
            0x00003fffffffffc7, 0x00003fffffffff3b, 0x00003ffffffffecf,
            0x00003ffffffffe83, 0x00003ffffffffe4b, 0x00003ffffffffd3f, 0, 0,
        ]),
        Vector([
            0x0000000000000039, 0x00000000000000c5, 0x0000000000000131,
            0x000000000000017d, 0x00000000000001b5, 0x00000000000002c1, 0, 0,
        ]),
        Vector([
            0x00003ed907b54834, 0x00001f4f9651d51b, 0x00001bbccb4ef34a,
            0x000032cbc922814c, 0x00001a4f7206f098, 0x0000214de667d6d9, 0, 0,
        ]),
        Vector([0x0001200000000000; 8]),
        Vector([
            0x00001332d48079cf, 0x00002659c54a8324, 0x00001594a4465cfe,
            0x00001d38d9272896, 0x000022e7252c9540, 0x00000214cfb1d1f4, 0, 0,
        ]),
        Vector([
            0x000026413d42cfc2, 0x0000310ef63715a8, 0x00001ee31cc35baf,
            0x000031df747bd110, 0x00001673c045d999, 0x000038ae46d90e86, 0, 0,
        ]),
        Vector([
            0x000010db2cf70bd1, 0x0000155670f07b1e, 0x00000e677a54cc93,
            0x000029305c8202cb, 0x000033cfa535deba, 0x00000f6fb14cd627, 0, 0,
        ]),
        Vector([
            0x00000851e20cd8f9, 0x00003000d4b45c30, 0x0000050632a80b4c,
            0x000037f91f5ed214, 0x0000114810e06a07, 0x00003cdc2e4a3540, 0, 0,
        ]),
        Vector([
            0x00002db923c3a6a1, 0x000025afa767b1c9, 0x00002038fa3f5382,
            0x000034ef7b5e1398, 0x0000279f4a6bbefd, 0x00001b67623d5062, 0, 0,
        ]),
        Vector([
            0x0000025ba3f93cf4, 0x00003152c1cc902e, 0x000003608df3adaf,
            0x00000d6c3e044792, 0x00003947b1e13dcc, 0x00001d04a3a962c5, 0, 0,
        ]),
        Vector([
            0x00003325e21121ee, 0x000000fc962dbd94, 0x0000137c7e8664ef,
            0x00003eb5e1c79915, 0x0000309f357b0188, 0x00002c3b065f0781, 0, 0,
        ]),
        Vector([
            0x00052bb3bc1aa99b, 0x00027a8292370b22, 0x00032b19d51b5f5a,
            0x00067471c8f9f52e, 0x000e2d6a669a910f, 0x000b9619ece80662, 0, 0,
        ]),
        Vector([
            0x000004fb1e103c7d, 0x000039857ba46ed6, 0x000026391a6365c6,
            0x000032a7e3fe1a8a, 0x0000395eda266165, 0x0000229a95066c1e, 0, 0,
        ]),
        Vector([
            0x00007fffffffffd6, 0x00007fffffffff66, 0x00007ffffffffe26,
            0x00007ffffffffd66, 0x00007ffffffffcee, 0x00007ffffffffc1e, 0, 0,
        ]),
        Vector([
            0x00007fffffffff8e, 0x00007ffffffffe76, 0x00007ffffffffd9e,
            0x00007ffffffffd06, 0x00007ffffffffc96, 0x00007ffffffffa7e, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffac, 0x0000fffffffffecc, 0x0000fffffffffc4c,
            0x0000fffffffffacc, 0x0000fffffffff9dc, 0x0000fffffffff83c, 0, 0,
        ]),
        Vector([
            0x0000ffffffffff1c, 0x0000fffffffffcec, 0x0000fffffffffb3c,
            0x0000fffffffffa0c, 0x0000fffffffff92c, 0x0000fffffffff4fc, 0, 0,
        ]),
        Vector([
            0x000000e56fe61b1a, 0x0000154d05adff98, 0x0000100635233fd5,
            0x00001fa36b34b501, 0x000032a86279e47b, 0x0000149020c63de3, 0, 0,
        ]),
        Vector([
            0x0000299464c34421, 0x00000994eb7e0bf9, 0x00003d608aa620e8,
            0x00003a4f6f21acb4, 0x00000718e277f8c6, 0x00000c6989359163, 0, 0,
        ]),
        Vector([
            0x00003f1a9019e4d1, 0x00002ab2fa52001b, 0x00002ff9cadcbf3e,
            0x0000205c94cb49b2, 0x00000d579d8619fc, 0x00002b6fdf39c02c, 0, 0,
        ]),
        Vector([
            0x0000166b9b3cbba6, 0x0000366b1481f342, 0x0000029f7559dde7,
            0x000005b090de51cf, 0x000038e71d880585, 0x0000339676ca6bdc, 0, 0,
        ]),
        Vector([
            0x0000226b79f66223, 0x000018379e2ac6c6, 0x000014720001bfb8,
            0x00002bde9241c412, 0x00003319f471392f, 0x00002295319ac289, 0, 0,
        ]),
        Vector([
            0x000006e77bf0c6f0, 0x00003d77819a3982, 0x000022b013fbb768,
            0x0000172a78eb6418, 0x00003f2bac0a01ca, 0x00002218945649ab, 0, 0,
        ]),
        Vector([
            0x00001d9486099dc8, 0x000027c861d538ed, 0x00002b8dfffe3f5b,
            0x000014216dbe3aa1, 0x00000ce60b8ec548, 0x00001d6ace653b86, 0, 0,
        ]),
        Vector([
            0x00003918840f38d7, 0x000002887e65c5b9, 0x00001d4fec044767,
            0x000028d587149a6b, 0x000000d453f5fc81, 0x00001de76ba9b394, 0, 0,
        ]),
        Vector([
            0x000024c6698e1f5e, 0x0000361ea18d1e26, 0x00000d2b8cc44fc7,
            0x000002024b042b81, 0x000032cfbebf2b40, 0x00001c74f4e38f6c, 0, 0,
        ]),
        Vector([
            0x00002990f36f856c, 0x00001b8916f6d7dc, 0x00002842a42ae756,
            0x00000cb1a84c4165, 0x000015842e267abc, 0x00001305204351d1, 0, 0,
        ]),
        Vector([
            0x00001b399671e08d, 0x000009e15e72e18d, 0x000032d4733baf4c,
            0x00003dfdb4fbd332, 0x00000d304140d337, 0x0000238b0b1c6ea3, 0, 0,
        ]),
        Vector([
            0x0000166f0c907a5b, 0x00002476e909275f, 0x000017bd5bd51779,
            0x0000334e57b3bd1e, 0x00002a7bd1d9838f, 0x00002cfadfbcab6e, 0, 0,
        ]),
        Vector([
            0x0000087afc866ec6, 0x000030d34d3ae4c9, 0x00002a613da93213,
            0x00003b231ecf3cd0, 0x00001d346cc91453, 0x00001ff7727a64eb, 0, 0,
        ]),
        Vector([
            0x00003f47c413c505, 0x000020de2b3d32d1, 0x000023ae3c865311,
            0x000003fe27cc3d1f, 0x000018d2c48663ca, 0x000004f30b7c07d4, 0, 0,
        ]),
        Vector([
            0x00002350e9dc7d3d, 0x00002d84a3d8c65e, 0x000024783524ff8d,
            0x00000b81fd767a60, 0x000025c256eb1f33, 0x000037255261006c, 0, 0,
        ]),
        Vector([
            0x0000307be0b40b11, 0x0000070c6d184640, 0x000020109ea1d981,
            0x00001179e80d1249, 0x000006448e81fc45, 0x00002e821d8bdb0e, 0, 0,
        ]),
        Vector([
            0x00001caf162382ae, 0x0000127b5c273955, 0x00001b87cadaff86,
            0x0000347e02898453, 0x00001a3da914df44, 0x000008daad9efda3, 0, 0,
        ]),
        Vector([
            0x00000f841f4bf4b6, 0x000038f392e7b8fb, 0x00001fef615e254e,
            0x00002e8617f2ec3a, 0x000039bb717e0206, 0x0000117de2742231, 0, 0,
        ]),
        Vector([
            0x0000378503799125, 0x00000f2cb2c51aea, 0x0000159ec256cd00,
            0x000004dce130c1e3, 0x000022cb9336ea24, 0x000020088d859924, 0, 0,
        ]),
        Vector([
            0x000000b83bec3ac2, 0x00001f21d4c2cc6a, 0x00001c51c379abbe,
            0x00003c01d833c164, 0x0000272d3b799a81, 0x00003b0cf483f56b, 0, 0,
        ]),
        Vector([
            0x00033ffffffffeef, 0x00033ffffffffc17, 0x00033ffffffff3f7,
            0x00033fffffffef17, 0x00033fffffffec0b, 0x00033fffffffe6c3, 0, 0,
        ]),
        Vector([
            0x00033ffffffffd1b, 0x00033ffffffff5ff, 0x00033ffffffff083,
            0x00033fffffffeca7, 0x00033fffffffe9cf, 0x00033fffffffdc33, 0, 0,
        ]),
        Vector([
            0x00017fffffffff82, 0x00017ffffffffe32, 0x00017ffffffffa72,
            0x00017ffffffff832, 0x00017ffffffff6ca, 0x00017ffffffff45a, 0, 0,
        ]),
        Vector([
            0x00017ffffffffeaa, 0x00017ffffffffb62, 0x00017ffffffff8da,
            0x00017ffffffff712, 0x00017ffffffff5c2, 0x00017fffffffef7a, 0, 0,
        ]),
        Vector([
            0x00013fffffffff97, 0x00013ffffffffe7f, 0x00013ffffffffb5f,
            0x00013ffffffff97f, 0x00013ffffffff853, 0x00013ffffffff64b, 0, 0,
        ]),
        Vector([
            0x00013ffffffffee3, 0x00013ffffffffc27, 0x00013ffffffffa0b,
            0x00013ffffffff88f, 0x00013ffffffff777, 0x00013ffffffff23b, 0, 0,
        ]),
        Vector([
            0x00063ffffffffdf3, 0x00063ffffffff87b, 0x00063fffffffe8db,
            0x00063fffffffdf7b, 0x00063fffffffd99f, 0x00063fffffffcf77, 0, 0,
        ]),
        Vector([
            0x00063ffffffffa6f, 0x00063fffffffecc3, 0x00063fffffffe237,
            0x00063fffffffdacb, 0x00063fffffffd553, 0x00063fffffffbb27, 0, 0,
        ]),
        Vector([
            0x0002ffffffffff04, 0x0002fffffffffc64, 0x0002fffffffff4e4,
            0x0002fffffffff064, 0x0002ffffffffed94, 0x0002ffffffffe8b4, 0, 0,
        ]),
        Vector([
            0x0002fffffffffd54, 0x0002fffffffff6c4, 0x0002fffffffff1b4,
            0x0002ffffffffee24, 0x0002ffffffffeb84, 0x0002ffffffffdef4, 0, 0,
        ]),
        Vector([
            0x000020a8dffb0972, 0x000018acc0a1306b, 0x00001f64f33497ce,
            0x000027a78309e759, 0x0000374f42088652, 0x00001fa3d0385f79, 0, 0,
        ]),
        Vector([
            0x00002f5dbc82d25a, 0x000024cd857934c1, 0x0000048fd8a88bbf,
            0x00000f6eec7e9c91, 0x00003898c865c6fb, 0x000001e400dc5f2e, 0, 0,
        ]),
        Vector([
            0x000036dce7082e48, 0x000019e83eda3da5, 0x0000068dc6ef2086,
            0x00000b940dbc80d1, 0x000026bfbbfbdc58, 0x00001463f7e49fdf, 0, 0,
        ]),
        Vector([
            0x00000cf4c39bb87c, 0x00001e6953988e29, 0x00001b6cc0e7600c,
            0x0000086746fbe402, 0x00001fde96119d31, 0x00002fe240eafb81, 0, 0,
        ]),
        Vector([
            0x0000092318f7d1a3, 0x00002617c125c20e, 0x000039723910de8d,
            0x0000346bf2437de2, 0x000019404404221f, 0x00002b9c081b5e30, 0, 0,
        ]),
        Vector([
            0x0000330b3c64474b, 0x00002196ac677112, 0x000024933f189ec3,
            0x00003798b9041a81, 0x0000202169ee611a, 0x0000101dbf1501be, 0, 0,
        ]),
        Vector([
            0x00001d9d2cfdc391, 0x000036a4d5949a33, 0x0000219435844d50,
            0x0000162e3248bd63, 0x00000439d60726a3, 0x00003bc522d9e973, 0, 0,
        ]),
        Vector([
            0x00000904a8616554, 0x00000445f6ac0f52, 0x00000db418f5abc3,
            0x00002791597d3d68, 0x00002de2fa6ba69d, 0x000011da16800859, 0, 0,
        ]),
        Vector([
            0x00002262d3023c5a, 0x0000095b2a6b6580, 0x00001e6bca7bb1c3,
            0x000029d1cdb74150, 0x00003bc629f8d7d4, 0x0000043add26149c, 0, 0,
        ]),
        Vector([
            0x000036fb579e9a73, 0x00003bba0953efe9, 0x0000324be70a530c,
            0x0000186ea682c11b, 0x0000121d059457ae, 0x00002e25e97ff4e6, 0, 0,
        ]),
        Vector([
            0x0000147a1405f1ee, 0x0000108d146ed825, 0x00002821fc736dd6,
            0x000021c240053e34, 0x00002af9920302fb, 0x000010291abe8b43, 0, 0,
        ]),
        Vector([
            0x000015f96bfd1dd0, 0x000022af4a449d7b, 0x00002920d9dd0bcf,
            0x00002ff8a079216a, 0x00000dc1907d4583, 0x000001bc576b069b, 0, 0,
        ]),
        Vector([
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f, 0, 0,
        ]),
        Vector([
            0x00003fffffffffc7, 0x00003fffffffff3b, 0x00003ffffffffecf,
            0x00003ffffffffe83, 0x00003ffffffffe4b, 0x00003ffffffffd3f, 0, 0,
        ]),
        Vector([
            0x0000bfffffffffc1, 0x0000bfffffffff19, 0x0000bffffffffd39,
            0x0000bffffffffc19, 0x0000bffffffffb65, 0x0000bffffffffa2d, 0, 0,
        ]),
        Vector([
            0x0000bfffffffff55, 0x0000bffffffffdb1, 0x0000bffffffffc6d,
            0x0000bffffffffb89, 0x0000bffffffffae1, 0x0000bffffffff7bd, 0, 0,
        ]),
        Vector([
            0x00000428d6008f39, 0x00001ecd1b9d94e1, 0x000021bfe5ed06b4,
            0x0000032af30115ab, 0x000018123fa26dde, 0x00000781c5943381, 0, 0,
        ]),
        Vector([
            0x000021a9295b2983, 0x000005378eb2bb85, 0x00001b3d739579fd,
            0x000002b83f67e09a, 0x00002f0336cb4d23, 0x00001746e54ae551, 0, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff, 0, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff, 0, 0,
        ]),
        Vector([
            0x0000000000000015, 0x000000000000004d, 0x00000000000000ed,
            0x000000000000014d, 0x0000000000000189, 0x00000000000001f1, 0, 0,
        ]),
        Vector([
            0x0000000000000039, 0x00000000000000c5, 0x0000000000000131,
            0x000000000000017d, 0x00000000000001b5, 0x00000000000002c1, 0, 0,
        ]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([
            0x0001ffffffffff58, 0x0001fffffffffd98, 0x0001fffffffff898,
            0x0001fffffffff598, 0x0001fffffffff3b8, 0x0001fffffffff078, 0, 0,
        ]),
        Vector([
            0x0001fffffffffe38, 0x0001fffffffff9d8, 0x0001fffffffff678,
            0x0001fffffffff418, 0x0001fffffffff258, 0x0001ffffffffe9f8, 0, 0,
        ]),
        Vector([
            0x0001bfffffffff6d, 0x0001bffffffffde5, 0x0001bffffffff985,
            0x0001bffffffff6e5, 0x0001bffffffff541, 0x0001bffffffff269, 0, 0,
        ]),
        Vector([
            0x0001bffffffffe71, 0x0001bffffffffa9d, 0x0001bffffffff7a9,
            0x0001bffffffff595, 0x0001bffffffff40d, 0x0001bfffffffecb9, 0, 0,
        ]),
        Vector([
            0x0000030bb2fd45e1, 0x00002207eb0c95eb, 0x00003dd0bdb04991,
            0x0000117950c129f6, 0x000033156c015faf, 0x000023dead5e7415, 0, 0,
        ]),
        Vector([
            0x0000265914216d06, 0x000020878ecd256f, 0x000036dbbfb2decb,
            0x000027dd93015dac, 0x00000ab5cdfa205e, 0x00003009ea5c5414, 0, 0,
        ]),
        Vector([
            0x00003cf44d02ba0a, 0x00001df814f369c8, 0x0000022f424fb582,
            0x00002e86af3ed4bd, 0x00000cea93fe9ec8, 0x00001c2152a189fa, 0, 0,
        ]),
        Vector([
            0x000019a6ebde92c1, 0x00001f787132d9cc, 0x00000924404d2004,
            0x000018226cfea0d7, 0x0000354a3205dded, 0x00000ff615a3a92b, 0, 0,
        ]),
        Vector([
            0x00001f572004f679, 0x000027533f5ecf48, 0x0000209b0ccb6745,
            0x000018587cf6175a, 0x000008b0bdf77825, 0x0000205c2fc79e96, 0, 0,
        ]),
        Vector([
            0x000010a2437d2d6d, 0x00001b327a86ca7a, 0x00003b7027577310,
            0x00003091138161f2, 0x00000767379a3750, 0x00003e1bff239e11, 0, 0,
        ]),
        Vector([0x0000000000000026; 8]),
        Vector([0x00000000000274e0; 8]),
        Vector([0x0000000010c24200; 8]),
        Vector([0x000000374689b000; 8]),
        Vector([0x00004a46c9048000; 8]),
        Vector([0x000000000000005f; 8]),
        Vector([0x0000000000062430; 8]),
        Vector([0x0000000029e5a500; 8]),
        Vector([0x0000008a30583800; 8]),
        Vector([0x0000b9b0f68b4000; 8]),
        Vector([5; 8]),
        Vector([0x000000000000006e; 8]),
        Vector([0x0000252364824001; 8]),
        Vector([0x000fffffffffffed; 8]),
        Vector([0x000ffffffffec58f; 8]),
        Vector([0x000ffffff79edeff; 8]),
        Vector([0x000fffe45cbb27ff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0000000000000039; 8]),
        Vector([0x000000000003af50; 8]),
        Vector([0x0000000019236300; 8]),
        Vector([0x00000052e9ce8800; 8]),
        Vector([0x00006f6a2d86c000; 8]),
        Vector([4; 8]),
        Vector([0x000000000000004c; 8]),
        Vector([0x000000000004e9c0; 8]),
        Vector([0x0000000021848400; 8]),
        Vector([0x0000006e8d136000; 8]),
        Vector([0x0000948d92090000; 8]),
        Vector([0x0000000000000085; 8]),
        Vector([0x0000000000089910; 8]),
        Vector([0x000000003aa7e700; 8]),
        Vector([0x000000c176e1e800; 8]),
        Vector([0x000103f7bf8fc000; 8]),
        Vector([6; 8]),
        Vector([0x0000000000000013; 8]),
        Vector([0x0000000000013a70; 8]),
        Vector([0x0000000008612100; 8]),
        Vector([0x0000001ba344d800; 8]),
        Vector([0x0000252364824000; 8]),
        Vector([0x00035e50d79435e5; 8]),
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
vpsrlq zmm1, zmm0, 46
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
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 46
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
vmovdqa64 zmm25, [rcx+768]
vmovdqa64 zmm24, [rcx+192]
vmovdqa64 zmm23, [rcx+320]
vmovdqa64 zmm22, [rcx+832]
vmovdqa64 zmm21, [rcx+896]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm23, [rdi+rax+64]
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
vpbroadcastq zmm1, [rsi+rax+40]
vpmadd52luq zmm2, zmm1, zmm26
vpmadd52huq zmm3, zmm1, zmm26
vpbroadcastq zmm1, [rsi+rax+32]
vpmadd52luq zmm4, zmm1, zmm27
vpmadd52huq zmm0, zmm1, zmm27
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm25
vpmadd52luq zmm2, zmm1, zmm25
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm22
vpsrlq zmm1, zmm0, 46
vpandq zmm0, zmm0, zmm24
vpmadd52luq zmm0, zmm1, zmm21
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm23, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm23, [rdi+rax+192]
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
vpbroadcastq zmm4, [rsi+rax+40]
vpmadd52luq zmm2, zmm4, zmm26
vpmadd52huq zmm3, zmm4, zmm26
vpbroadcastq zmm4, [rsi+rax+168]
vpmadd52luq zmm5, zmm4, zmm26
vpmadd52huq zmm6, zmm4, zmm26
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
vmovdqa64 zmm4, zmm25
vpmadd52luq zmm4, zmm2, zmm25
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm25
vpmadd52luq zmm5, zmm3, zmm25
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm22
vpmadd52huq zmm1, zmm5, zmm22
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm24
vpsrlq zmm3, zmm1, 46
vpandq zmm1, zmm1, zmm24
vpmadd52luq zmm0, zmm2, zmm21
vpmadd52luq zmm1, zmm3, zmm21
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
vmovdqa64 zmm30, [rcx+832]
vmovdqa64 zmm29, [rcx+960]
vmovdqa64 zmm28, [rcx+1088]
vmovdqa64 zmm27, [rcx+1152]
vmovdqa64 zmm26, [rcx+1216]
vmovdqa64 zmm25, [rcx+1280]
vmovdqa64 zmm24, [rcx+1344]
vmovdqa64 zmm23, [rcx+1408]
vmovdqa64 zmm22, [rcx+128]
vmovdqa64 zmm21, [rcx+192]
vmovdqa64 zmm20, [rcx+256]
vmovdqa64 zmm19, [rcx+1024]
vmovdqa64 zmm18, [rcx+1472]
vmovdqa64 zmm17, [rcx+1536]
vmovdqa64 zmm16, [rcx+1600]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+80]
vpaddq zmm0, zmm0, zmm6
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
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpsrlq zmm0, zmm0, 46
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm2, zmm0, zmm18
vpaddq zmm0, zmm2, zmm4
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm3, zmm0
vpmadd52huq zmm0, zmm2, zmm22
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm21
vpmadd52luq zmm0, zmm2, zmm20
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+192]
vpaddq zmm8, zmm19, zmm6
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm10, zmm29
vpmadd52luq zmm9, zmm6, zmm28
vpmadd52huq zmm10, zmm6, zmm28
vpbroadcastq zmm6, [rsi+rax+80]
vpaddq zmm0, zmm0, zmm6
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
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+208]
vpaddq zmm7, zmm8, zmm6
vpmadd52luq zmm9, zmm6, zmm26
vpmadd52huq zmm10, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsrlq zmm0, zmm0, 46
vpaddq zmm3, zmm3, zmm5
vpaddq zmm5, zmm7, zmm6
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+rax+192]
vpmadd52luq zmm6, zmm7, zmm17
vmovdqa64 zmm8, zmm30
vpmadd52huq zmm8, zmm7, zmm16
vpmadd52luq zmm2, zmm0, zmm18
vpbroadcastq zmm0, [rsi+rax+224]
vpsubq zmm5, zmm5, zmm0
vpmadd52luq zmm9, zmm0, zmm24
vpmadd52huq zmm10, zmm0, zmm24
vpbroadcastq zmm0, [rsi+rax+232]
vpmadd52luq zmm11, zmm0, zmm23
vpmadd52huq zmm12, zmm0, zmm23
vpsubq zmm0, zmm5, zmm0
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm6, zmm30
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm0, zmm0, 46
vpaddq zmm4, zmm10, zmm12
vmovdqa64 zmm6, zmm31
vpmadd52luq zmm6, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpmadd52luq zmm9, zmm0, zmm18
vpsubq zmm0, zmm8, zmm5
vpaddq zmm2, zmm3, zmm2
vpmadd52huq zmm2, zmm6, zmm22
vpaddq zmm3, zmm9, zmm11
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm3, zmm31
vpsraq zmm3, zmm3, 52
vpsrlq zmm6, zmm2, 46
vpandq zmm2, zmm2, zmm21
vpaddq zmm3, zmm4, zmm3
vpmadd52luq zmm2, zmm6, zmm20
vpmadd52huq zmm3, zmm5, zmm22
vpsrlq zmm4, zmm3, 46
vpandq zmm3, zmm3, zmm21
vpmadd52luq zmm3, zmm4, zmm20
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+192], zmm0
vmovdqa64 [rdi+rax+128], zmm3
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

    /// `out = x·y/2^260 mod p` in each lane, on 5 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+8640]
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
vmovdqa64 zmm10, [rsi+256]
vmovdqa64 zmm11, [rcx+8704]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+8576]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm10
vpmadd52huq zmm11, zmm13, zmm9
vpsraq zmm0, zmm2, 52
vmovdqa64 zmm2, [rdx+128]
vpmadd52huq zmm12, zmm2, zmm9
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm2, zmm10
vpmadd52luq zmm3, zmm13, zmm1
vpmadd52huq zmm4, zmm13, zmm1
vpmadd52huq zmm6, zmm13, zmm5
vpmadd52huq zmm8, zmm13, zmm7
vpmadd52luq zmm11, zmm13, zmm10
vpmadd52luq zmm12, zmm2, zmm10
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm13, zmm5
vpmadd52luq zmm6, zmm13, zmm7
vpmadd52luq zmm8, zmm13, zmm9
vmovdqa64 zmm3, [rcx+8256]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+8512]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+8320]
vpmadd52huq zmm4, zmm15, zmm17
vmovdqa64 zmm18, [rcx+8384]
vpmadd52huq zmm6, zmm15, zmm18
vmovdqa64 zmm19, [rcx+8448]
vpmadd52huq zmm8, zmm15, zmm19
vpmadd52luq zmm0, zmm15, zmm17
vpmadd52huq zmm11, zmm2, zmm7
vmovdqa64 zmm20, [rdx+192]
vpmadd52huq zmm16, zmm20, zmm9
vpxord zmm21, zmm21, zmm21
vpmadd52huq zmm21, zmm20, zmm10
vpmadd52luq zmm4, zmm15, zmm18
vpmadd52luq zmm6, zmm15, zmm19
vpmadd52luq zmm8, zmm15, zmm13
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm16, zmm20, zmm10
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vpmadd52huq zmm12, zmm15, zmm13
vpmadd52huq zmm11, zmm15, zmm19
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm12, zmm20, zmm7
vpmadd52huq zmm0, zmm15, zmm3
vpmadd52luq zmm11, zmm15, zmm13
vmovdqa64 zmm2, [rdx+256]
vpmadd52huq zmm21, zmm2, zmm9
vpmadd52huq zmm6, zmm15, zmm17
vpmadd52huq zmm8, zmm15, zmm18
vpmadd52luq zmm12, zmm20, zmm9
vpmadd52luq zmm0, zmm15, zmm17
vpmadd52huq zmm11, zmm20, zmm5
vpmadd52luq zmm21, zmm2, zmm10
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm2, zmm10
vpmadd52luq zmm6, zmm15, zmm18
vpmadd52luq zmm8, zmm15, zmm19
vmovdqa64 zmm10, zmm14
vpmadd52luq zmm10, zmm0, zmm14
vpmadd52luq zmm11, zmm20, zmm7
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm20, zmm1
vpmadd52huq zmm8, zmm20, zmm1
vpmadd52huq zmm12, zmm10, zmm19
vpmadd52huq zmm11, zmm10, zmm18
vpmadd52huq zmm16, zmm10, zmm13
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm8, zmm20, zmm5
vpmadd52luq zmm12, zmm10, zmm13
vpmadd52huq zmm0, zmm10, zmm3
vpmadd52luq zmm11, zmm10, zmm19
vpmadd52huq zmm16, zmm2, zmm7
vpmadd52huq zmm8, zmm10, zmm17
vpmadd52huq zmm12, zmm2, zmm5
vpmadd52luq zmm0, zmm10, zmm17
vpmadd52huq zmm11, zmm2, zmm1
vpmadd52luq zmm16, zmm2, zmm9
vpmadd52luq zmm8, zmm10, zmm18
vpmadd52luq zmm12, zmm2, zmm7
vmovdqa64 zmm6, zmm14
vpmadd52luq zmm6, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm5
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm8, zmm2, zmm1
vpmadd52huq zmm12, zmm6, zmm18
vpmadd52huq zmm11, zmm6, zmm17
vpmadd52huq zmm16, zmm6, zmm19
vpmadd52huq zmm21, zmm6, zmm13
vpaddq zmm0, zmm8, zmm0
vpmadd52luq zmm12, zmm6, zmm19
vpmadd52huq zmm0, zmm6, zmm3
vpmadd52luq zmm11, zmm6, zmm18
vpmadd52luq zmm16, zmm6, zmm13
vpmadd52luq zmm0, zmm6, zmm17
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52huq zmm12, zmm1, zmm17
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm16, zmm1, zmm18
vpmadd52huq zmm21, zmm1, zmm19
vpmadd52huq zmm4, zmm1, zmm13
vpmadd52luq zmm12, zmm1, zmm18
vpmadd52luq zmm0, zmm1, zmm17
vpmadd52luq zmm16, zmm1, zmm19
vpmadd52luq zmm21, zmm1, zmm13
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+7104]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm21, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [rdi+192], zmm1
vmovdqa64 [rdi+256], zmm0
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

            type SumForm = super::sums::Single;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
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
            cyclotomic_square(m, x6);
            let x8 = &mut { *x6 };
            cyclotomic_square(m, x8);
            fp12_mul(m, x8, x6);
            let x10 = &mut { *x8 };
            power_0(m, x10);
            let x11 = &mut { *x10 };
            cyclotomic_square(m, x11);
            power_0(m, x11);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x8);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x6, x11);
            let x17 = &mut { *x4 };
            fp12_frobenius_6(m, x17);
            fp12_mul(m, x17, x6);
            fp12_frobenius_1(m, x6);
            let x20 = &mut { *x11 };
            fp12_frobenius_2(m, x20);
            fp12_frobenius_3(m, x17);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x4);
            fp12_mul(m, x11, x6);
            fp12_mul(m, x11, x20);
            fp12_mul(m, x11, x17);
            *f = *x11;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x4080000000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            for _ in 0..55 {
                compressed_square(m, x1);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 1];
            start_decompression(m, x1, &mut norms[0]);
            rt::Arithmetic::invert_all::<Prime, 1>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            let x3 = &mut { *x1 };
            for _ in 0..7 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            fp12_mul(m, x3, f);
            fp12_frobenius_6(m, x3);
            *f = *x3;
        }

        /// `a = a·b`.
        ///
        /// 96 products in 1 steps, and 12 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            73, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r10+rax+128]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+384]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r9+rax+256]
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 5, 6
product 9, 10, 5, 3
vmovdqa64 zmm11, [r9+rax+0]
vmovdqa64 zmm12, [r10+rax+0]
product 13, 14, 11, 12
vmovdqa64 zmm15, [r10+rax+896]
vpsubq zmm16, zmm0, zmm15
vmovdqa64 zmm17, [r10+rax+640]
vpsubq zmm18, zmm0, zmm17
vmovdqa64 zmm19, [r9+rax+512]
vmovdqa64 zmm20, [r10+rax+768]
product 21, 22, 19, 20
vmovdqa64 zmm23, [r9+rax+384]
add_product 7, 8, 23, 4
add_product 9, 10, 23, 6
vmovdqa64 zmm24, [r9+rax+128]
add_product 13, 14, 24, 2
vmovdqa64 zmm25, [r9+rax+640]
add_product 21, 22, 25, 16
vmovdqa64 zmm26, [r10+rax+1408]
vpsubq zmm27, zmm0, zmm26
vmovdqa64 zmm28, [r10+rax+1152]
vpsubq zmm0, zmm0, zmm28
vmovdqa64 zmm29, [r9+rax+1024]
vmovdqa64 zmm30, [r10+rax+1280]
product 31, 3, 29, 30
vpaddq zmm23, zmm20, zmm30
vmovdqa64 [r8+3072], zmm2
vpaddq zmm2, zmm19, zmm29
vpaddq zmm13, zmm13, zmm7
vpaddq zmm14, zmm14, zmm8
vpaddq zmm5, zmm15, zmm26
vmovdqa64 [r8+3136], zmm16
vmovdqa64 zmm16, [r9+rax+1152]
vmovdqa64 [r8+3200], zmm8
vpaddq zmm8, zmm25, zmm16
vmovdqa64 [r8+3264], zmm7
vmovdqa64 zmm7, [r9+rax+768]
vmovdqa64 [r8+3328], zmm4
vmovdqa64 zmm4, [r10+rax+512]
add_product 21, 22, 7, 4
vpsubq zmm13, zmm13, zmm9
vpsubq zmm14, zmm14, zmm10
add_product 31, 3, 16, 27
vmovdqa64 [r8+3392], zmm27
vmovdqa64 zmm27, [rcx+rax+1792]
vmovdqa64 [r8+3456], zmm10
vpsubq zmm10, zmm27, zmm5
vmovdqa64 [r8+3520], zmm9
vmovdqa64 zmm9, [r10+rax+1024]
vpaddq zmm24, zmm4, zmm9
vmovdqa64 zmm12, [r9+rax+1280]
vmovdqa64 [r8+3584], zmm14
vpaddq zmm14, zmm7, zmm12
vmovdqa64 [r8+3648], zmm13
vpaddq zmm13, zmm17, zmm28
vmovdqa64 zmm6, [r9+rax+1408]
vmovdqa64 zmm11, [r9+rax+896]
vpaddq zmm1, zmm6, zmm11
product 4, 28, 2, 23
add_product 21, 22, 11, 18
add_product 31, 3, 12, 9
vmovdqa64 [r8+3712], zmm18
vpsubq zmm18, zmm27, zmm13
vmovdqa64 [r8+3776], zmm13
product 27, 13, 19, 15
add_product 4, 28, 8, 10
vmovdqa64 [r8+3840], zmm10
product 10, 19, 29, 26
add_product 31, 3, 6, 0
add_product 27, 13, 25, 20
add_product 4, 28, 14, 24
add_product 10, 19, 16, 30
vmovdqa64 [r8+3904], zmm0
product 16, 0, 2, 5
add_product 27, 13, 7, 17
add_product 4, 28, 1, 18
vmovdqa64 zmm17, [r10+rax+1152]
add_product 10, 19, 12, 17
add_product 16, 0, 8, 23
vmovdqa64 zmm17, [r10+rax+512]
add_product 27, 13, 11, 17
vpsubq zmm4, zmm4, zmm21
vpsubq zmm28, zmm28, zmm22
vmovdqa64 [r8+3968], zmm22
vmovdqa64 zmm22, [r9+rax+0]
vmovdqa64 [r8+4032], zmm21
vmovdqa64 zmm21, [r10+rax+128]
vmovdqa64 [r8+4096], zmm18
vmovdqa64 [r8+4160], zmm8
product 18, 8, 22, 21
add_product 10, 19, 6, 9
vpsubq zmm4, zmm4, zmm31
vpsubq zmm28, zmm28, zmm3
vmovdqa64 [r8+4224], zmm3
vmovdqa64 zmm3, [r8+3776]
add_product 16, 0, 14, 3
vmovdqa64 [r8+4288], zmm31
vmovdqa64 zmm31, [r10+rax+256]
product 21, 3, 22, 31
vmovdqa64 zmm31, [r8+3648]
vpaddq zmm22, zmm4, zmm31
vmovdqa64 zmm31, [r8+3584]
vmovdqa64 [r8+4352], zmm2
vpaddq zmm2, zmm28, zmm31
vmovdqa64 zmm31, [r9+rax+128]
vmovdqa64 [r8+4416], zmm5
vmovdqa64 zmm5, [r10+rax+0]
add_product 18, 8, 31, 5
vmovdqa64 [r8+4480], zmm23
vmovdqa64 [r8+4544], zmm14
product 23, 14, 7, 20
add_product 16, 0, 1, 24
vmovdqa64 [r8+4608], zmm1
vmovdqa64 zmm1, [r8+3328]
add_product 21, 3, 31, 1
vpaddq zmm1, zmm18, [r8+3264]
vpaddq zmm8, zmm8, [r8+3200]
product 18, 31, 7, 15
vmovdqa64 zmm15, [r8+3136]
add_product 23, 14, 11, 15
vpsubq zmm15, zmm16, zmm27
vpsubq zmm0, zmm0, zmm13
vpaddq zmm1, zmm1, [r8+3520]
vpaddq zmm8, zmm8, [r8+3456]
vmovdqa64 zmm16, [r9+rax+256]
add_product 21, 3, 16, 5
vpsubq zmm15, zmm15, zmm10
vpsubq zmm0, zmm0, zmm19
vpaddq zmm4, zmm1, zmm4
vpaddq zmm28, zmm8, zmm28
add_product 18, 31, 11, 20
vpsubq zmm22, zmm22, zmm15
vpsubq zmm2, zmm2, zmm0
vpaddq zmm4, zmm4, zmm15
vpaddq zmm0, zmm28, zmm0
vmovdqa64 zmm15, [r9+rax+384]
vmovdqa64 zmm28, [r8+3072]
add_product 21, 3, 15, 28
vmovdqa64 [r8+rax+1536], zmm22
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+128], zmm0
vmovdqa64 zmm0, [r9+rax+512]
product 2, 4, 0, 17
product 22, 28, 12, 30
vmovdqa64 [r8+3072], zmm13
vmovdqa64 [r8+3456], zmm27
product 13, 27, 12, 26
product 26, 12, 29, 9
vmovdqa64 [r8+3520], zmm8
vmovdqa64 zmm8, [r8+3712]
add_product 2, 4, 25, 8
vmovdqa64 zmm8, [r8+3392]
add_product 22, 28, 6, 8
add_product 13, 27, 6, 30
vmovdqa64 zmm8, [r9+rax+1152]
vmovdqa64 zmm6, [r8+3904]
add_product 26, 12, 8, 6
vpaddq zmm2, zmm2, zmm23
vpaddq zmm4, zmm4, zmm14
vmovdqa64 zmm6, [r8+4544]
vmovdqa64 zmm30, [r8+4480]
vmovdqa64 [r8+3904], zmm1
vmovdqa64 [r8+3392], zmm19
product 1, 19, 6, 30
vmovdqa64 [r8+3712], zmm10
vmovdqa64 zmm10, [r8+4416]
product 11, 7, 6, 10
vpsubq zmm2, zmm2, zmm18
vpsubq zmm4, zmm4, zmm31
vpaddq zmm6, zmm26, zmm22
vpaddq zmm10, zmm12, zmm28
vmovdqa64 zmm12, [r8+4352]
product 26, 20, 12, 24
vmovdqa64 [r8+4416], zmm28
vmovdqa64 zmm28, [r8+4608]
vmovdqa64 [r8+4544], zmm22
vmovdqa64 zmm22, [r8+3840]
add_product 1, 19, 28, 22
vpsubq zmm6, zmm6, zmm13
vpsubq zmm10, zmm10, zmm27
add_product 11, 7, 28, 30
vmovdqa64 zmm22, [r9+rax+0]
vmovdqa64 zmm28, [r10+rax+384]
vmovdqa64 [r8+4480], zmm27
product 30, 27, 22, 28
vmovdqa64 zmm28, [r8+4160]
vmovdqa64 [r8+4608], zmm13
vmovdqa64 zmm13, [r8+4096]
add_product 26, 20, 28, 13
vmovdqa64 zmm13, [r10+rax+640]
vmovdqa64 [r8+4096], zmm7
product 22, 7, 0, 13
vmovdqa64 zmm13, [r10+rax+1152]
vmovdqa64 [r8+3840], zmm11
product 0, 11, 29, 13
vmovdqa64 zmm13, [r9+rax+128]
vmovdqa64 zmm29, [r10+rax+256]
add_product 30, 27, 13, 29
vpaddq zmm26, zmm26, zmm21
vpaddq zmm20, zmm20, zmm3
vmovdqa64 [r8+3136], zmm3
vmovdqa64 zmm3, [r8+3776]
vmovdqa64 [r8+3200], zmm21
product 21, 29, 12, 3
add_product 22, 7, 25, 17
vpaddq zmm3, zmm26, zmm1
vpaddq zmm12, zmm20, zmm19
vmovdqa64 zmm20, [r10+rax+128]
add_product 30, 27, 16, 20
add_product 0, 11, 8, 9
vpsubq zmm3, zmm3, zmm2
vpsubq zmm12, zmm12, zmm4
vpaddq zmm22, zmm22, zmm23
vpaddq zmm7, zmm7, zmm14
add_product 21, 29, 28, 24
vpsubq zmm3, zmm3, zmm6
vpsubq zmm12, zmm12, zmm10
add_product 30, 27, 15, 5
vpaddq zmm14, zmm22, zmm18
vpaddq zmm7, zmm7, zmm31
vmovdqa64 zmm18, [r8+3840]
vpsubq zmm3, zmm3, zmm18
vmovdqa64 zmm22, [r8+4096]
vpsubq zmm12, zmm12, zmm22
vpaddq zmm0, zmm0, [r8+4544]
vpaddq zmm11, zmm11, [r8+4416]
vpaddq zmm17, zmm5, zmm17
vmovdqa64 zmm23, [r9+rax+512]
vmovdqa64 zmm24, [r9+rax+0]
vpaddq zmm23, zmm23, zmm24
vpaddq zmm26, zmm20, [r10+rax+640]
vpaddq zmm25, zmm13, zmm25
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+256], zmm12
vpaddq zmm0, zmm0, [r8+4608]
vpaddq zmm3, zmm11, [r8+4480]
vpaddq zmm11, zmm21, zmm30
vpaddq zmm12, zmm29, zmm27
vmovdqa64 zmm21, [rcx+rax+1792]
vpsubq zmm28, zmm21, zmm26
vmovdqa64 zmm29, [r10+rax+768]
vmovdqa64 zmm31, [r10+rax+256]
vpaddq zmm29, zmm29, zmm31
vmovdqa64 [r8+4480], zmm27
vpaddq zmm27, zmm16, [r9+rax+768]
vmovdqa64 [r8+4608], zmm30
vmovdqa64 zmm30, [r10+rax+896]
vmovdqa64 [r8+4416], zmm10
vmovdqa64 zmm10, [r10+rax+384]
vpaddq zmm30, zmm30, zmm10
vmovdqa64 [r8+4544], zmm6
vpaddq zmm6, zmm15, [r9+rax+896]
product 15, 10, 23, 17
vpaddq zmm1, zmm11, zmm1
vpaddq zmm11, zmm12, zmm19
vpsubq zmm12, zmm21, zmm30
product 19, 16, 27, 29
product 31, 21, 27, 30
vpaddq zmm1, zmm1, zmm18
vpaddq zmm11, zmm11, zmm22
add_product 15, 10, 25, 28
product 18, 22, 23, 26
vpsubq zmm1, zmm1, zmm14
vpsubq zmm11, zmm11, zmm7
add_product 19, 16, 6, 12
add_product 31, 21, 6, 29
vpsubq zmm1, zmm1, zmm0
vpsubq zmm11, zmm11, zmm3
vmovdqa64 [r8+4096], zmm3
vmovdqa64 zmm3, [r8+4288]
vpaddq zmm15, zmm15, zmm3
vmovdqa64 [r8+3840], zmm0
vmovdqa64 zmm0, [r8+4224]
vpaddq zmm10, zmm10, zmm0
add_product 18, 22, 25, 17
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+384], zmm11
vpaddq zmm1, zmm15, zmm19
vpaddq zmm10, zmm10, zmm16
product 11, 15, 23, 29
product 13, 8, 23, 30
vmovdqa64 zmm23, [r8+3648]
vpsubq zmm1, zmm1, zmm23
vmovdqa64 zmm30, [r8+3584]
vpsubq zmm10, zmm10, zmm30
vpaddq zmm18, zmm18, zmm3
vpaddq zmm22, zmm22, zmm0
vpsubq zmm1, zmm1, zmm2
vpsubq zmm10, zmm10, zmm4
vmovdqa64 zmm0, [r8+3712]
vpaddq zmm18, zmm18, zmm0
vmovdqa64 zmm3, [r8+3392]
vpaddq zmm22, zmm22, zmm3
add_product 11, 15, 25, 12
vpsubq zmm1, zmm1, zmm0
vpsubq zmm10, zmm10, zmm3
vpaddq zmm12, zmm18, zmm19
vpaddq zmm16, zmm22, zmm16
add_product 13, 8, 25, 29
vpsubq zmm1, zmm1, zmm31
vpsubq zmm10, zmm10, zmm21
vpaddq zmm12, zmm12, zmm31
vpaddq zmm16, zmm16, zmm21
add_product 11, 15, 27, 17
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm1, [r8+3904]
vpsubq zmm10, zmm12, zmm1
vmovdqa64 zmm12, [r8+3520]
vpsubq zmm16, zmm16, zmm12
add_product 13, 8, 27, 26
vpaddq zmm5, zmm5, zmm9
vpaddq zmm9, zmm24, [r9+rax+1024]
vpsubq zmm10, zmm10, zmm14
vpsubq zmm16, zmm16, zmm7
add_product 11, 15, 6, 28
vpaddq zmm18, zmm20, [r10+rax+1152]
vmovdqa64 zmm19, [r9+rax+1152]
vpaddq zmm19, zmm19, [r9+rax+128]
vmovdqa64 [r8+rax+2176], zmm10
vmovdqa64 [r8+rax+640], zmm16
add_product 13, 8, 6, 17
vmovdqa64 zmm6, [rcx+rax+1792]
vpsubq zmm10, zmm6, zmm18
vmovdqa64 zmm16, [r10+rax+1280]
vpaddq zmm16, zmm16, [r10+rax+256]
vmovdqa64 zmm17, [r9+rax+1280]
vpaddq zmm17, zmm17, [r9+rax+256]
vmovdqa64 zmm20, [r10+rax+1408]
vpaddq zmm20, zmm20, [r10+rax+384]
vmovdqa64 zmm21, [r8+4544]
vpaddq zmm11, zmm11, zmm21
vmovdqa64 zmm22, [r8+4416]
vpaddq zmm15, zmm15, zmm22
vmovdqa64 zmm24, [r9+rax+1408]
vpaddq zmm24, zmm24, [r9+rax+384]
product 25, 26, 9, 5
vpsubq zmm6, zmm6, zmm20
vmovdqa64 zmm27, [r8+3200]
vpsubq zmm11, zmm11, zmm27
vmovdqa64 zmm28, [r8+3136]
vpsubq zmm15, zmm15, zmm28
vmovdqa64 zmm29, [r8+3840]
vpaddq zmm13, zmm13, zmm29
vmovdqa64 zmm31, [r8+4096]
vpaddq zmm8, zmm8, zmm31
product 3, 0, 17, 16
vmovdqa64 zmm28, [r8+4032]
vpsubq zmm11, zmm11, zmm28
vmovdqa64 zmm27, [r8+3968]
vpsubq zmm15, zmm15, zmm27
vmovdqa64 zmm27, [r8+4608]
vpsubq zmm13, zmm13, zmm27
vmovdqa64 zmm27, [r8+4480]
vpsubq zmm8, zmm8, zmm27
product 27, 28, 17, 20
vmovdqa64 [r8+rax+2304], zmm11
vmovdqa64 [r8+rax+768], zmm15
vmovdqa64 zmm11, [r8+3456]
vpsubq zmm13, zmm13, zmm11
vmovdqa64 zmm15, [r8+3072]
vpsubq zmm8, zmm8, zmm15
add_product 3, 0, 24, 6
add_product 25, 26, 19, 10
vmovdqa64 [r8+rax+2432], zmm13
vmovdqa64 [r8+rax+896], zmm8
add_product 27, 28, 24, 16
product 8, 13, 9, 18
product 15, 11, 9, 16
vpaddq zmm2, zmm25, zmm2
vpaddq zmm4, zmm26, zmm4
product 25, 26, 9, 20
vpaddq zmm2, zmm2, zmm3
vpaddq zmm4, zmm4, zmm0
add_product 8, 13, 19, 5
add_product 15, 11, 19, 6
vpsubq zmm2, zmm2, zmm23
vpsubq zmm4, zmm4, zmm30
add_product 25, 26, 19, 16
vpsubq zmm2, zmm2, zmm21
vpsubq zmm4, zmm4, zmm22
vpaddq zmm6, zmm8, zmm14
vpaddq zmm7, zmm13, zmm7
add_product 15, 11, 17, 5
vpsubq zmm2, zmm2, zmm27
vpsubq zmm4, zmm4, zmm28
vpaddq zmm3, zmm6, zmm3
vpaddq zmm0, zmm7, zmm0
add_product 25, 26, 17, 18
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+1024], zmm4
vpaddq zmm2, zmm3, zmm27
vpaddq zmm0, zmm0, zmm28
add_product 15, 11, 24, 10
vpsubq zmm1, zmm2, zmm1
vpsubq zmm0, zmm0, zmm12
add_product 25, 26, 24, 5
vpsubq zmm1, zmm1, zmm29
vpsubq zmm0, zmm0, zmm31
vpaddq zmm2, zmm15, [r8+4032]
vpaddq zmm3, zmm11, [r8+3968]
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+1152], zmm0
vpsubq zmm0, zmm2, [r8+3200]
vpsubq zmm1, zmm3, [r8+3136]
vpaddq zmm2, zmm25, [r8+3456]
vpaddq zmm3, zmm26, [r8+3072]
vpsubq zmm0, zmm0, [r8+4288]
vpsubq zmm1, zmm1, [r8+4224]
vpsubq zmm2, zmm2, [r8+4608]
vpsubq zmm3, zmm3, [r8+4480]
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
vpsubq zmm0, zmm2, [r8+3712]
vpsubq zmm1, zmm3, [r8+3392]
vmovdqa64 [r8+rax+2944], zmm0
vmovdqa64 [r8+rax+1408], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 16 products in 2 steps, and 10 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            40, ["r9" = a.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1920]
product 2, 3, 0, 1
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm6, [rcx+rax+2176]
product 7, 8, 0, 6
vmovdqa64 zmm6, [rcx+rax+2304]
product 9, 10, 0, 6
vmovdqa64 zmm0, [r9+rax+384]
add_product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
add_product 7, 8, 0, 6
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+2432]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 zmm0, [r9+rax+896]
vmovdqa64 zmm1, [rcx+rax+2560]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2688]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [r9+rax+1152]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [rcx+rax+2816]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2176], zmm6
vmovdqa64 [r8+rax+896], zmm7
vmovdqa64 zmm1, [rcx+rax+2944]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm0, [r9+rax+1408]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+1152], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm0, zmm0, [r9+rax+128]
vmovdqa64 [r9+rax+128], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 8 products in 2 steps, and 8 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = a.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+2688]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+896]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2560]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm0, [r9+rax+1152]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [rcx+rax+2432]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [r9+rax+1408]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 [r8+rax+896], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm1, zmm0, [r9+rax+256]
vpsubq zmm0, zmm0, [r9+rax+384]
vmovdqa64 [r9+rax+256], zmm1
vmovdqa64 [r9+rax+384], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products in 2 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+2048]
product 2, 3, 0, 1
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
product 6, 7, 0, 1
vmovdqa64 zmm8, [rcx+rax+1920]
product 9, 10, 0, 8
vmovdqa64 zmm0, [r9+rax+384]
add_product 2, 3, 0, 1
add_product 4, 5, 0, 8
vmovdqa64 zmm0, [r9+rax+640]
add_product 6, 7, 0, 8
add_product 9, 10, 0, 8
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1280]
product 2, 3, 0, 8
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+256], zmm7
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1152], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 zmm0, [r9+rax+1408]
add_product 2, 3, 0, 1
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+256]; mov edx, 512; call {extend}
lea rsi, [r8+1280]; lea rdi, [r9+1280]; mov edx, 256; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm1, zmm0, [r9+rax+128]
vpsubq zmm0, zmm0, [r9+rax+768]
vmovdqa64 zmm2, [r9+rax+1152]
vmovdqa64 zmm3, [r9+rax+1024]
vmovdqa64 [r9+rax+128], zmm1
vmovdqa64 [r9+rax+768], zmm0
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+1152], zmm3
add eax, 64; cmp eax, 128; jne 2b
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
        pub(super) fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm1, zmm0, [r9+rax+256]
vpsubq zmm2, zmm0, [r9+rax+384]
vpsubq zmm3, zmm0, [r9+rax+512]
vpsubq zmm4, zmm0, [r9+rax+640]
vpsubq zmm5, zmm0, [r9+rax+1280]
vpsubq zmm0, zmm0, [r9+rax+1408]
vmovdqa64 [r9+rax+256], zmm1
vmovdqa64 [r9+rax+384], zmm2
vmovdqa64 [r9+rax+512], zmm3
vmovdqa64 [r9+rax+640], zmm4
vmovdqa64 [r9+rax+1280], zmm5
vmovdqa64 [r9+rax+1408], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 8 products in 2 steps, and 7 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            22, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+128]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+256]
vpsllq zmm6, zmm5, 2
vpsllq zmm7, zmm5, 1
product 8, 9, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm7
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+0], zmm9
product 3, 4, 5, 2
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 [r8+rax+384], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vmovdqa64 zmm4, [r8+rax+768]
vpsllq zmm5, zmm4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+640]
product 6, 7, 3, 5
vpsubq zmm3, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 zmm4, [rcx+rax+3200]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rax+1792]
product 4, 5, 1, 1
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm1, [r8+rax+512]
product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 29 products in 2 steps, and 14 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            44, ["r9" = p.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+128], 1
vmovdqa64 zmm2, [r9+rax+256]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+384]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [rcx+rax+1664]
vpsubq zmm7, zmm6, zmm4
product 8, 9, 2, 2
vmovdqa64 zmm10, [rcx+rax+1792]
vpsubq zmm11, zmm10, zmm1
product 12, 13, 2, 0
product 14, 15, 4, 0
vpsubq zmm0, zmm10, zmm5
vmovdqa64 zmm10, [r9+rax+512]
product 16, 17, 10, 3
vmovdqa64 zmm18, [r9+rax+640]
product 19, 20, 18, 3
add_product 12, 13, 4, 11
add_product 14, 15, 2, 1
add_product 16, 17, 18, 0
add_product 19, 20, 10, 5
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 8, 9, 4, 7
vmovdqa64 [r8+rax+1152], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 [r8+rax+1280], zmm16
vmovdqa64 [r8+rax+256], zmm17
vpsllq zmm0, zmm4, 1
vpsubq zmm1, zmm6, zmm18
vmovdqa64 [r8+rax+1408], zmm19
vmovdqa64 [r8+rax+384], zmm20
product 3, 4, 10, 10
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+512], zmm9
product 5, 6, 2, 0
vpsllq zmm0, zmm18, 2
vpsllq zmm2, zmm18, 1
add_product 3, 4, 18, 1
vpaddq zmm0, zmm0, zmm2
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 [r8+rax+640], zmm6
vpsllq zmm1, zmm3, 1
vpsllq zmm2, zmm4, 1
vpxord zmm5, zmm5, zmm5
vpsubq zmm6, zmm5, zmm3
vpsubq zmm5, zmm5, zmm4
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm4
vpsllq zmm3, zmm6, 1
vpsllq zmm4, zmm5, 1
add_product 1, 2, 10, 0
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm5
add_product 3, 4, 10, 0
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+896], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+1920]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 2
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+1536]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+1664]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rax+3456]
vpsubq zmm10, zmm5, zmm12
vmovdqa64 zmm13, [r8+rax+1280]
product 14, 15, 13, 11
vmovdqa64 zmm16, [rcx+rax+1792]
vpaddq zmm8, zmm8, zmm16
vpaddq zmm9, zmm9, zmm16
vpsubq zmm5, zmm5, zmm3
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+1024]
product 20, 21, 19, 8
vmovdqa64 zmm22, [rcx+rax+3328]
vpsubq zmm22, zmm22, zmm9
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm7, zmm9, zmm7
product 9, 19, 1, 18
add_product 16, 17, 3, 5
vmovdqa64 zmm1, [r8+rax+1152]
add_product 20, 21, 1, 22
add_product 23, 24, 1, 8
add_product 9, 19, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+2048], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 zmm0, [r8+rax+1408]
add_product 14, 15, 0, 10
vmovdqa64 [r8+rax+2176], zmm23
vmovdqa64 [r8+rax+128], zmm24
vmovdqa64 [r8+rax+2432], zmm9
vmovdqa64 [r8+rax+384], zmm19
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+2560], zmm14
vmovdqa64 [r8+rax+512], zmm15
add_product 1, 3, 13, 12
vmovdqa64 [r8+rax+2304], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 17 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            30, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+256]
vmovdqa64 zmm5, [r9+rax+128]
product 6, 7, 4, 5
vpsllq zmm8, zmm4, 2
vpsllq zmm9, zmm4, 1
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 2
vpsllq zmm12, zmm10, 1
vpsllq zmm13, zmm10, 1
product 14, 15, 5, 1
add_product 2, 3, 5, 10
vmovdqa64 zmm16, [r9+rax+256]
add_product 6, 7, 16, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm12
vpaddq zmm10, zmm13, zmm10
vpsllq zmm11, zmm4, 2
vpsllq zmm4, zmm4, 1
product 12, 13, 5, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 1, 2, 0, 8
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 3, 5, 0, 10
add_product 14, 15, 16, 8
vpaddq zmm0, zmm11, zmm4
add_product 1, 2, 16, 9
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 zmm3, [rcx+rax+3712]
vpsubq zmm0, zmm3, zmm0
vmovdqa64 [r8+rax+1280], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+256], zmm2
add_product 12, 13, 16, 0
vmovdqa64 [r8+rax+1408], zmm12
vmovdqa64 [r8+rax+640], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+1024]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+768]
vmovdqa64 zmm3, [r8+rax+1408]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+896]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 60 products in 2 steps, and 18 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r10+rax+384]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+128]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r9+rax+0]
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 5, 6
product 9, 10, 5, 1
vmovdqa64 zmm11, [r10+rax+640]
vpsubq zmm0, zmm0, zmm11
vmovdqa64 zmm12, [r10+rax+512]
vmovdqa64 zmm13, [r9+rax+256]
product 14, 15, 12, 13
product 16, 17, 13, 11
vmovdqa64 zmm18, [r9+rax+128]
add_product 7, 8, 18, 2
add_product 9, 10, 18, 6
vmovdqa64 zmm19, [r9+rax+384]
add_product 14, 15, 19, 0
add_product 16, 17, 19, 12
vmovdqa64 zmm20, [r10+rax+0]
add_product 7, 8, 13, 20
add_product 9, 10, 13, 3
vmovdqa64 zmm21, [r9+rax+512]
add_product 14, 15, 21, 6
add_product 16, 17, 21, 1
add_product 7, 8, 19, 4
add_product 9, 10, 19, 20
vmovdqa64 zmm22, [r9+rax+640]
add_product 14, 15, 22, 2
add_product 16, 17, 22, 6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 5, 12
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+1792], zmm14
vmovdqa64 [r8+rax+256], zmm15
product 9, 10, 5, 11
vmovdqa64 [r8+rax+1920], zmm16
vmovdqa64 [r8+rax+384], zmm17
vpsllq zmm14, zmm20, 1
vpsllq zmm15, zmm3, 1
add_product 7, 8, 18, 0
vpsllq zmm16, zmm3, 1
product 17, 23, 13, 6
add_product 9, 10, 18, 12
vpaddq zmm14, zmm14, zmm20
vpaddq zmm15, zmm15, zmm3
vpaddq zmm16, zmm16, zmm3
add_product 7, 8, 21, 20
product 24, 25, 21, 12
vmovdqa64 zmm26, [rcx+rax+3328]
vpsubq zmm15, zmm26, zmm15
add_product 9, 10, 21, 3
product 3, 26, 5, 14
add_product 7, 8, 22, 4
product 4, 27, 5, 16
add_product 9, 10, 22, 20
add_product 3, 26, 18, 15
add_product 17, 23, 19, 2
add_product 4, 27, 18, 14
vpaddq zmm2, zmm7, zmm9
vpaddq zmm5, zmm8, zmm10
vpsubq zmm7, zmm9, zmm7
vpsubq zmm8, zmm10, zmm8
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+768], zmm26
add_product 24, 25, 22, 0
vpsllq zmm0, zmm2, 1
vpsllq zmm3, zmm5, 1
vpsllq zmm9, zmm7, 1
vpsllq zmm10, zmm8, 1
vmovdqa64 [r8+rax+2432], zmm4
vmovdqa64 [r8+rax+896], zmm27
product 4, 14, 21, 11
vpaddq zmm0, zmm0, zmm2
vpaddq zmm2, zmm3, zmm5
vpaddq zmm3, zmm9, zmm7
vpaddq zmm5, zmm10, zmm8
product 7, 8, 13, 1
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+2176], zmm3
vmovdqa64 [r8+rax+640], zmm5
add_product 4, 14, 22, 12
add_product 7, 8, 19, 6
vpaddq zmm0, zmm24, zmm4
vpaddq zmm1, zmm25, zmm14
vpsubq zmm2, zmm4, zmm24
vpsubq zmm3, zmm14, zmm25
vpsllq zmm4, zmm0, 1
vpsllq zmm5, zmm1, 1
vpsllq zmm6, zmm2, 1
vpsllq zmm9, zmm3, 1
vpaddq zmm0, zmm4, zmm0
vpaddq zmm1, zmm5, zmm1
vpaddq zmm2, zmm6, zmm2
vpaddq zmm3, zmm9, zmm3
vpaddq zmm4, zmm17, zmm0
vpaddq zmm5, zmm23, zmm1
vpaddq zmm6, zmm7, zmm2
vpaddq zmm9, zmm8, zmm3
vpsubq zmm0, zmm17, zmm0
vpsubq zmm1, zmm23, zmm1
vpsubq zmm2, zmm7, zmm2
vpsubq zmm3, zmm8, zmm3
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+1152], zmm9
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+2944], zmm2
vmovdqa64 [r8+rax+1408], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+2944]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2048]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r8+rax+1536]
vmovdqa64 zmm6, [r8+rax+2816]
product 7, 8, 5, 6
vmovdqa64 zmm9, [r8+rax+2176]
vpsubq zmm10, zmm0, zmm9
product 11, 12, 5, 1
vmovdqa64 zmm13, [r8+rax+2560]
product 14, 15, 13, 6
product 16, 17, 13, 1
vmovdqa64 zmm1, [r8+rax+1664]
add_product 7, 8, 1, 2
add_product 11, 12, 1, 6
vmovdqa64 zmm18, [r8+rax+2688]
add_product 14, 15, 18, 2
add_product 16, 17, 18, 6
vmovdqa64 zmm2, [r8+rax+1792]
add_product 7, 8, 2, 4
add_product 11, 12, 2, 10
vmovdqa64 zmm6, [r8+rax+2304]
add_product 14, 15, 6, 3
add_product 16, 17, 9, 6
vmovdqa64 zmm19, [r8+rax+1920]
add_product 7, 8, 19, 9
add_product 11, 12, 19, 4
vmovdqa64 zmm4, [r8+rax+2432]
add_product 14, 15, 4, 10
add_product 16, 17, 3, 4
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm8
vpsubq zmm3, zmm0, zmm18
vpsubq zmm0, zmm0, zmm4
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+128], zmm12
product 7, 8, 2, 13
vmovdqa64 [r8+rax+3328], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 [r8+rax+3456], zmm16
vmovdqa64 [r8+rax+384], zmm17
product 9, 10, 2, 18
add_product 7, 8, 19, 3
add_product 9, 10, 19, 13
add_product 7, 8, 5, 6
add_product 9, 10, 1, 6
add_product 7, 8, 1, 0
add_product 9, 10, 5, 4
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+3712], zmm9
vmovdqa64 [r8+rax+640], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 17 products in 2 steps, and 9 reductions in 2.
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
                            30, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
vpsllq zmm8, zmm7, 2
vpsllq zmm9, zmm7, 1
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+128]
product 12, 13, 11, 1
product 14, 15, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm1, [rcx+rax+3840]
add_product 5, 6, 11, 1
vpaddq zmm1, zmm8, zmm9
vpaddq zmm7, zmm10, zmm7
vmovdqa64 zmm8, [rcx+rax+3968]
add_product 12, 13, 4, 8
vmovdqa64 zmm9, [rcx+rax+4096]
add_product 14, 15, 4, 9
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 2, 3, 4, 1
product 1, 4, 0, 7
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+1408], zmm14
vmovdqa64 [r8+rax+640], zmm15
add_product 2, 3, 0, 8
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm4
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+1024]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+768]
vmovdqa64 zmm3, [r8+rax+1408]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+896]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 56 products in 2 steps, and 18 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_add_affine(
            _: Form,
            p: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r10+rax+384]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+128]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r9+rax+0]
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 5, 6
product 9, 10, 5, 1
vmovdqa64 zmm11, [r9+rax+512]
product 12, 13, 11, 6
product 14, 15, 11, 1
vmovdqa64 zmm16, [r9+rax+128]
add_product 7, 8, 16, 2
add_product 9, 10, 16, 6
vmovdqa64 zmm17, [r9+rax+640]
add_product 12, 13, 17, 2
add_product 14, 15, 17, 6
vmovdqa64 zmm18, [r9+rax+256]
vmovdqa64 zmm19, [r10+rax+0]
add_product 7, 8, 18, 19
add_product 9, 10, 18, 3
vmovdqa64 zmm20, [rcx+rax+3840]
add_product 12, 13, 18, 20
vmovdqa64 zmm21, [r9+rax+384]
add_product 14, 15, 21, 20
add_product 7, 8, 21, 4
add_product 9, 10, 21, 19
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 12, 13, 11, 19
vmovdqa64 [r8+rax+1920], zmm14
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 11, 3
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+128], zmm10
vpsllq zmm9, zmm19, 1
vpsllq zmm10, zmm3, 1
add_product 12, 13, 17, 4
vpsllq zmm4, zmm3, 1
product 14, 15, 18, 6
add_product 7, 8, 17, 19
vpaddq zmm9, zmm9, zmm19
vpaddq zmm10, zmm10, zmm3
vpaddq zmm3, zmm4, zmm3
add_product 12, 13, 5, 20
vpaddq zmm4, zmm11, zmm17
product 19, 22, 5, 9
add_product 7, 8, 16, 20
vmovdqa64 zmm20, [rcx+rax+3328]
vpsubq zmm10, zmm20, zmm10
product 20, 23, 5, 3
add_product 14, 15, 21, 2
add_product 19, 22, 16, 10
vpaddq zmm2, zmm12, zmm7
vpaddq zmm3, zmm13, zmm8
vpsubq zmm5, zmm7, zmm12
vpsubq zmm7, zmm8, zmm13
add_product 20, 23, 16, 9
vpsllq zmm8, zmm2, 1
vpsllq zmm9, zmm3, 1
vpsllq zmm10, zmm5, 1
vpsllq zmm12, zmm7, 1
vmovdqa64 [r8+rax+2304], zmm19
vmovdqa64 [r8+rax+768], zmm22
vmovdqa64 zmm13, [rcx+rax+4224]
product 16, 19, 4, 13
vpaddq zmm2, zmm8, zmm2
vpaddq zmm3, zmm9, zmm3
vpaddq zmm5, zmm10, zmm5
vpaddq zmm7, zmm12, zmm7
vmovdqa64 [r8+rax+2432], zmm20
vmovdqa64 [r8+rax+896], zmm23
product 8, 9, 18, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+2176], zmm5
vmovdqa64 [r8+rax+640], zmm7
vpaddq zmm1, zmm16, zmm14
vpaddq zmm2, zmm19, zmm15
vpsubq zmm3, zmm17, zmm11
vmovdqa64 zmm5, [rcx+rax+4352]
product 7, 10, 4, 5
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm2
add_product 8, 9, 21, 6
vpaddq zmm0, zmm3, zmm0
vpaddq zmm1, zmm7, zmm14
vpaddq zmm2, zmm10, zmm15
product 3, 4, 0, 13
product 6, 7, 0, 5
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+1280], zmm2
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm4, zmm9
vpaddq zmm2, zmm6, zmm8
vpaddq zmm3, zmm7, zmm9
vmovdqa64 [r8+rax+2688], zmm0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+2944], zmm2
vmovdqa64 [r8+rax+1408], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+2944]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2048]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r8+rax+1536]
vmovdqa64 zmm6, [r8+rax+2816]
product 7, 8, 5, 6
vmovdqa64 zmm9, [r8+rax+2176]
vpsubq zmm10, zmm0, zmm9
product 11, 12, 5, 1
vmovdqa64 zmm13, [r8+rax+2560]
product 14, 15, 13, 6
product 16, 17, 13, 1
vmovdqa64 zmm1, [r8+rax+1664]
add_product 7, 8, 1, 2
add_product 11, 12, 1, 6
vmovdqa64 zmm18, [r8+rax+2688]
add_product 14, 15, 18, 2
add_product 16, 17, 18, 6
vmovdqa64 zmm2, [r8+rax+1792]
add_product 7, 8, 2, 4
add_product 11, 12, 2, 10
vmovdqa64 zmm6, [r8+rax+2304]
add_product 14, 15, 6, 3
add_product 16, 17, 9, 6
vmovdqa64 zmm19, [r8+rax+1920]
add_product 7, 8, 19, 9
add_product 11, 12, 19, 4
vmovdqa64 zmm4, [r8+rax+2432]
add_product 14, 15, 4, 10
add_product 16, 17, 3, 4
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm8
vpsubq zmm3, zmm0, zmm18
vpsubq zmm0, zmm0, zmm4
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+128], zmm12
product 7, 8, 2, 13
vmovdqa64 [r8+rax+3328], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 [r8+rax+3456], zmm16
vmovdqa64 [r8+rax+384], zmm17
product 9, 10, 2, 18
add_product 7, 8, 19, 3
add_product 9, 10, 19, 13
add_product 7, 8, 5, 6
add_product 9, 10, 1, 6
add_product 7, 8, 1, 0
add_product 9, 10, 5, 4
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+3712], zmm9
vmovdqa64 [r8+rax+640], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            4, ["r9" = p.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+128]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products in 2 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+0]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1920]
product 6, 7, 0, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+640], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm0, [r9+rax+384]
add_product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+384], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm0, zmm0, [r9+rax+640]
vmovdqa64 [r9+rax+640], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 26 products in 3 steps, and 16 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+1664]
vmovdqa64 zmm5, [r10+rax+384]
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 6
vpsllq zmm9, zmm5, 1
product 10, 11, 6, 1
vmovdqa64 zmm12, [rcx+rax+1792]
vpsubq zmm13, zmm12, zmm3
product 14, 15, 5, 1
product 1, 16, 6, 9
add_product 7, 8, 5, 4
add_product 10, 11, 5, 13
add_product 14, 15, 6, 3
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+384], zmm16
vpsllq zmm1, zmm0, 1
vpsllq zmm3, zmm2, 1
vmovdqa64 [r8+rax+1280], zmm7
vmovdqa64 [r8+rax+256], zmm8
vpsllq zmm4, zmm2, 2
vpsllq zmm7, zmm2, 1
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 [r8+rax+1152], zmm14
vmovdqa64 [r8+rax+128], zmm15
vpsllq zmm6, zmm6, 1
vpaddq zmm4, zmm4, zmm7
vpsllq zmm5, zmm5, 1
product 7, 8, 0, 1
vmovdqa64 zmm1, [rcx+rax+3328]
vpsubq zmm1, zmm1, zmm3
product 3, 9, 0, 4
vpsubq zmm0, zmm12, zmm6
vpsubq zmm4, zmm12, zmm5
add_product 7, 8, 2, 1
vmovdqa64 zmm1, [r11+rax+128]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+640], zmm9
product 0, 3, 1, 4
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+1920], zmm0
vmovdqa64 [r8+rax+896], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [rcx+rax+4480]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+1408]
vpaddq zmm4, zmm1, zmm3
vpaddq zmm5, zmm0, zmm1
vpsubq zmm1, zmm3, zmm1
vpsllq zmm0, zmm0, 2
vpsllq zmm6, [r10+rax+256], 1
vpsllq zmm3, zmm3, 2
vpsllq zmm7, [r10+rax+384], 1
vmovdqa64 zmm8, [rcx+rax+4608]
vpaddq zmm2, zmm2, zmm8
vmovdqa64 zmm9, [rcx+rax+4736]
vpsubq zmm10, zmm9, zmm4
vmovdqa64 zmm11, [r8+rax+1024]
product 12, 13, 11, 4
vpaddq zmm1, zmm1, zmm8
product 4, 8, 5, 5
product 14, 15, 11, 2
vpsubq zmm9, zmm9, zmm1
vpsllq zmm11, zmm1, 1
vmovdqa64 zmm16, [rcx+rax+3456]
vpsubq zmm16, zmm16, zmm3
vmovdqa64 zmm17, [r8+rax+1152]
add_product 12, 13, 17, 2
product 2, 18, 6, 0
add_product 4, 8, 1, 9
add_product 14, 15, 17, 10
vmovdqa64 [r8+rax+2432], zmm12
vmovdqa64 [r8+rax+384], zmm13
product 1, 9, 5, 11
add_product 2, 18, 7, 16
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+2304], zmm14
vmovdqa64 [r8+rax+256], zmm15
product 4, 5, 7, 0
vmovdqa64 zmm0, [rcx+rax+4864]
vmovdqa64 zmm7, [rcx+rax+3840]
add_product 1, 9, 0, 7
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+768], zmm18
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r8+rax+1536]
product 7, 8, 0, 2
vmovdqa64 zmm2, [r8+rax+1664]
product 10, 11, 2, 0
add_product 4, 5, 6, 3
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+640], zmm9
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2176], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+2944], zmm4
vmovdqa64 [r8+rax+896], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2048]; mov edx, 256; call {extend}
lea rsi, [r8+2304]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// results
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+1792], 1
vpsllq zmm1, [r8+rax+1920], 1
vmovdqa64 zmm2, [rcx+rax+4224]
vpsubq zmm3, zmm2, [r8+rax+1280]
vpaddq zmm2, zmm2, [r8+rax+1408]
vpsllq zmm4, [r8+rax+2048], 1
vpsllq zmm5, [r8+rax+2176], 1
vpsrlq zmm6, zmm0, 46
vmovdqa64 zmm7, [rcx+rax+4992]
vpandq zmm0, zmm0, zmm7
vpsrlq zmm8, zmm1, 46
vpandq zmm1, zmm1, zmm7
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vpsrlq zmm9, zmm4, 46
vpandq zmm4, zmm4, zmm7
vpsrlq zmm10, zmm5, 46
vmovdqa64 zmm11, [rcx+rax+5120]
vpmadd52luq zmm0, zmm6, zmm11
vpmadd52luq zmm1, zmm8, zmm11
vpaddq zmm3, zmm3, [rcx+rax+4736]
vmovdqa64 zmm6, [rcx+rax+3456]
vpsubq zmm2, zmm6, zmm2
vpmadd52luq zmm4, zmm9, zmm11
vpandq zmm5, zmm5, zmm7
vpsrlq zmm6, zmm3, 46
vpandq zmm3, zmm3, zmm7
vpsrlq zmm8, zmm2, 46
vpandq zmm2, zmm2, zmm7
vpmadd52luq zmm5, zmm10, zmm11
vpmadd52luq zmm3, zmm6, zmm11
vpmadd52luq zmm2, zmm8, zmm11
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+128], zmm1
vmovdqa64 [r9+rax+512], zmm4
vmovdqa64 zmm0, [rcx+rax+5248]
vmovdqa64 [r9+rax+768], zmm0
vmovdqa64 [r9+rax+896], zmm0
vmovdqa64 [r9+rax+1024], zmm0
vmovdqa64 [r9+rax+1152], zmm0
vmovdqa64 [r9+rax+640], zmm5
vmovdqa64 [r9+rax+1280], zmm0
vmovdqa64 [r9+rax+1408], zmm0
vmovdqa64 [r9+rax+256], zmm3
vmovdqa64 [r9+rax+384], zmm2
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 189 products in 3 steps, and 44 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            140, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 22 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [rcx+rax+1664]
vpsubq zmm9, zmm8, zmm6
product 10, 11, 4, 4
vmovdqa64 zmm12, [rcx+rax+1792]
vpsubq zmm13, zmm12, zmm3
product 14, 15, 4, 1
product 16, 17, 6, 1
vpsubq zmm1, zmm12, zmm7
vmovdqa64 zmm18, [r10+rax+512]
product 19, 20, 18, 5
vmovdqa64 zmm21, [r10+rax+640]
product 22, 23, 21, 5
add_product 14, 15, 6, 13
add_product 16, 17, 4, 3
add_product 19, 20, 21, 1
add_product 22, 23, 18, 7
vmovdqa64 [r8+rax+2816], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 10, 11, 6, 9
vmovdqa64 [r8+rax+2944], zmm16
vmovdqa64 [r8+rax+128], zmm17
vmovdqa64 [r8+rax+3072], zmm19
vmovdqa64 [r8+rax+256], zmm20
vpsllq zmm1, zmm6, 1
vpsubq zmm3, zmm8, zmm21
vmovdqa64 [r8+rax+3200], zmm22
vmovdqa64 [r8+rax+384], zmm23
product 5, 6, 18, 18
vmovdqa64 [r8+rax+3328], zmm10
vmovdqa64 [r8+rax+512], zmm11
product 7, 9, 4, 1
vpsllq zmm1, zmm21, 2
vpsllq zmm4, zmm21, 1
vpsllq zmm10, zmm0, 1
vpsllq zmm11, zmm2, 1
vpsllq zmm13, zmm2, 2
vpsllq zmm14, zmm2, 1
add_product 5, 6, 21, 3
vpaddq zmm1, zmm1, zmm4
vpaddq zmm3, zmm10, zmm0
vmovdqa64 [r8+rax+3456], zmm7
vmovdqa64 [r8+rax+640], zmm9
vpaddq zmm4, zmm11, zmm2
vpaddq zmm7, zmm13, zmm14
vmovdqa64 zmm9, [r9+rax+0]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r9+rax+128]
vpsllq zmm13, zmm11, 1
vmovdqa64 zmm14, [r9+rax+384]
vpsubq zmm15, zmm8, zmm14
product 16, 17, 0, 3
vpsllq zmm3, zmm5, 1
vpsllq zmm19, zmm6, 1
vpxord zmm20, zmm20, zmm20
vpsubq zmm21, zmm20, zmm5
vpsubq zmm20, zmm20, zmm6
vmovdqa64 zmm22, [rcx+rax+3328]
vpsubq zmm4, zmm22, zmm4
product 22, 23, 0, 7
vpaddq zmm0, zmm3, zmm5
vpaddq zmm3, zmm19, zmm6
vpsllq zmm5, zmm21, 1
vpsllq zmm6, zmm20, 1
add_product 16, 17, 2, 4
vpsubq zmm2, zmm12, zmm13
add_product 0, 3, 18, 1
vpaddq zmm4, zmm5, zmm21
vpaddq zmm5, zmm6, zmm20
vmovdqa64 [r8+rax+3968], zmm22
vmovdqa64 [r8+rax+1152], zmm23
vmovdqa64 zmm6, [r9+rax+256]
product 7, 13, 6, 6
vmovdqa64 [r8+rax+3840], zmm16
add_product 4, 5, 18, 1
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+1024], zmm17
vpsllq zmm0, zmm14, 2
vmovdqa64 zmm1, [r9+rax+1280]
vpsllq zmm3, zmm1, 1
vmovdqa64 zmm16, [r9+rax+1408]
vpsllq zmm17, zmm16, 1
vmovdqa64 zmm18, [r9+rax+1024]
vpsllq zmm19, zmm18, 1
add_product 7, 13, 14, 15
vmovdqa64 zmm20, [rcx+rax+5376]
vpsubq zmm0, zmm20, zmm0
vmovdqa64 [r8+rax+3712], zmm4
vmovdqa64 [r8+rax+896], zmm5
vpsubq zmm4, zmm12, zmm17
vmovdqa64 zmm5, [r9+rax+1152]
vpsllq zmm17, zmm5, 1
vmovdqa64 zmm21, [r9+rax+512]
product 22, 23, 21, 3
vpsllq zmm24, zmm16, 1
vpsllq zmm25, zmm5, 1
vpsllq zmm26, zmm11, 2
vpsubq zmm17, zmm12, zmm17
vpsllq zmm27, zmm14, 2
vpsllq zmm28, zmm6, 2
vpsllq zmm29, zmm18, 2
vpsllq zmm30, zmm5, 2
product 31, 12, 21, 24
vmovdqa64 zmm14, [r9+rax+640]
add_product 22, 23, 14, 4
vpsubq zmm30, zmm20, zmm30
vmovdqa64 [r8+8448], zmm4
vpsubq zmm4, zmm8, zmm16
vmovdqa64 zmm8, [r9+rax+768]
vmovdqa64 [r8+8512], zmm24
product 24, 18, 8, 1
vmovdqa64 [r8+8576], zmm30
vmovdqa64 [r8+8640], zmm15
product 30, 15, 8, 16
add_product 31, 12, 14, 3
add_product 22, 23, 8, 19
vmovdqa64 zmm16, [r9+rax+896]
add_product 24, 18, 16, 4
add_product 30, 15, 16, 1
add_product 31, 12, 8, 25
add_product 22, 23, 16, 17
vpsllq zmm25, zmm5, 2
vmovdqa64 [r8+8704], zmm17
vpsubq zmm17, zmm24, zmm30
vmovdqa64 [r8+8768], zmm4
vpsubq zmm4, zmm18, zmm15
vpaddq zmm24, zmm24, zmm30
vpaddq zmm15, zmm18, zmm15
add_product 31, 12, 16, 19
vpaddq zmm18, zmm7, zmm22
vpaddq zmm30, zmm13, zmm23
vpaddq zmm7, zmm7, zmm22
vpaddq zmm13, zmm13, zmm23
vpsllq zmm17, zmm17, 2
vpsllq zmm4, zmm4, 2
vpsllq zmm22, zmm24, 2
vpsllq zmm15, zmm15, 2
vpsllq zmm23, zmm21, 2
vpsllq zmm24, zmm14, 2
vmovdqa64 [r8+8832], zmm19
vmovdqa64 [r8+8896], zmm23
product 19, 23, 6, 8
vpsubq zmm18, zmm18, zmm31
vpsubq zmm30, zmm30, zmm12
vpaddq zmm7, zmm7, zmm31
vpaddq zmm12, zmm13, zmm12
add_product 17, 4, 9, 28
vpsllq zmm13, zmm18, 1
vpsllq zmm18, zmm30, 1
vpsllq zmm7, zmm7, 1
vpsllq zmm12, zmm12, 1
add_product 22, 15, 9, 27
vpsubq zmm24, zmm20, zmm24
add_product 13, 18, 9, 10
add_product 7, 12, 9, 26
add_product 17, 4, 11, 0
add_product 22, 15, 11, 28
add_product 13, 18, 11, 2
add_product 7, 12, 6, 27
add_product 17, 4, 21, 29
add_product 22, 15, 21, 25
add_product 13, 18, 6, 0
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+1408], zmm12
vmovdqa64 zmm0, [r8+8640]
add_product 19, 23, 16, 0
vmovdqa64 zmm0, [r8+8576]
add_product 17, 4, 14, 0
add_product 22, 15, 14, 29
vmovdqa64 [r8+rax+4096], zmm13
vmovdqa64 [r8+rax+1280], zmm18
product 2, 7, 6, 16
vmovdqa64 zmm10, [r9+rax+1024]
product 12, 13, 10, 3
vmovdqa64 [r8+rax+4352], zmm17
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+4480], zmm22
vmovdqa64 [r8+rax+1664], zmm15
vmovdqa64 zmm4, [r8+8512]
product 15, 17, 10, 4
vmovdqa64 zmm4, [r9+rax+384]
add_product 2, 7, 4, 8
vmovdqa64 zmm18, [r8+8448]
add_product 12, 13, 5, 18
vpsllq zmm18, zmm14, 2
vpsllq zmm22, zmm8, 2
vpsllq zmm26, zmm16, 2
product 27, 28, 1, 1
add_product 15, 17, 5, 3
vpsubq zmm3, zmm19, zmm2
vpsubq zmm30, zmm23, zmm7
vpaddq zmm2, zmm19, zmm2
vpaddq zmm7, zmm23, zmm7
vpsubq zmm19, zmm20, zmm26
vmovdqa64 zmm23, [r9+rax+1408]
vpsllq zmm26, zmm23, 2
vpsllq zmm31, zmm16, 2
vpsllq zmm0, zmm23, 2
vpsllq zmm3, zmm3, 2
vpsllq zmm30, zmm30, 2
vpsllq zmm2, zmm2, 2
vpsllq zmm7, zmm7, 2
vmovdqa64 [r8+8448], zmm29
vpsubq zmm29, zmm12, zmm15
vmovdqa64 [r8+8512], zmm0
vpsubq zmm0, zmm13, zmm17
vpaddq zmm12, zmm12, zmm15
vpaddq zmm13, zmm13, zmm17
vmovdqa64 zmm15, [r8+8768]
add_product 27, 28, 23, 15
vpsllq zmm17, zmm29, 1
vpsllq zmm0, zmm0, 1
vpsllq zmm12, zmm12, 1
vpsllq zmm13, zmm13, 1
vpsubq zmm20, zmm20, zmm26
product 26, 29, 6, 1
vpaddq zmm3, zmm3, zmm17
vpaddq zmm0, zmm30, zmm0
vpaddq zmm2, zmm2, zmm12
vpaddq zmm7, zmm7, zmm13
vpsllq zmm12, zmm27, 1
vpsllq zmm13, zmm28, 1
vpsllq zmm17, zmm27, 1
vpsllq zmm27, zmm28, 1
product 28, 30, 6, 23
vmovdqa64 zmm23, [r8+8896]
add_product 3, 0, 9, 23
add_product 2, 7, 9, 18
add_product 12, 13, 9, 22
add_product 17, 27, 9, 31
add_product 3, 0, 11, 24
add_product 2, 7, 11, 23
add_product 12, 13, 11, 19
add_product 17, 27, 11, 22
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1792], zmm0
add_product 26, 29, 4, 15
vmovdqa64 [r8+rax+4736], zmm2
vmovdqa64 [r8+rax+1920], zmm7
add_product 12, 13, 6, 23
add_product 17, 27, 6, 18
add_product 28, 30, 4, 1
vpsllq zmm0, zmm21, 1
vpsllq zmm2, zmm14, 1
vmovdqa64 zmm3, [rcx+rax+1664]
vpsubq zmm3, zmm3, zmm16
product 7, 15, 8, 8
add_product 12, 13, 4, 24
add_product 17, 27, 4, 23
vmovdqa64 zmm23, [rcx+rax+1792]
vpsubq zmm2, zmm23, zmm2
vpsubq zmm23, zmm26, zmm28
vpsubq zmm24, zmm29, zmm30
vpaddq zmm26, zmm26, zmm28
add_product 7, 15, 16, 3
vmovdqa64 zmm3, [r8+8832]
add_product 12, 13, 10, 3
add_product 17, 27, 10, 25
vpsllq zmm3, zmm23, 2
vpsllq zmm10, zmm24, 2
vpaddq zmm16, zmm29, zmm30
vpsllq zmm23, zmm26, 2
vpsllq zmm24, zmm7, 1
vpsllq zmm26, zmm15, 1
vpsllq zmm7, zmm7, 1
vpsllq zmm15, zmm15, 1
vmovdqa64 zmm28, [r8+8704]
add_product 12, 13, 5, 28
vmovdqa64 zmm5, [r8+8512]
add_product 17, 27, 1, 5
vpaddq zmm3, zmm3, zmm24
vpaddq zmm10, zmm10, zmm26
vpsllq zmm16, zmm16, 2
vpaddq zmm7, zmm23, zmm7
vpsllq zmm23, zmm1, 2
product 24, 26, 9, 5
add_product 12, 13, 1, 20
vmovdqa64 [r8+rax+4992], zmm17
vmovdqa64 [r8+rax+2176], zmm27
vmovdqa64 zmm1, [r8+8448]
add_product 3, 10, 9, 1
vpaddq zmm5, zmm16, zmm15
product 15, 16, 9, 23
add_product 24, 26, 11, 23
vmovdqa64 [r8+rax+4864], zmm12
vmovdqa64 [r8+rax+2048], zmm13
add_product 7, 5, 9, 25
vmovdqa64 zmm9, [r8+8576]
add_product 3, 10, 11, 9
add_product 15, 16, 11, 20
add_product 24, 26, 6, 25
add_product 7, 5, 11, 1
add_product 3, 10, 21, 0
add_product 15, 16, 6, 1
add_product 24, 26, 4, 1
add_product 7, 5, 21, 18
add_product 3, 10, 14, 2
add_product 15, 16, 4, 9
add_product 24, 26, 21, 31
add_product 7, 5, 8, 31
add_product 3, 10, 8, 19
add_product 15, 16, 21, 22
add_product 24, 26, 14, 22
vmovdqa64 [r8+rax+5248], zmm7
vmovdqa64 [r8+rax+2432], zmm5
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+2304], zmm10
add_product 15, 16, 14, 19
vmovdqa64 [r8+rax+5504], zmm24
vmovdqa64 [r8+rax+2688], zmm26
vmovdqa64 [r8+rax+5376], zmm15
vmovdqa64 [r8+rax+2560], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 2816; call {divide}
lea rdi, [r8+2816]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+3712]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 2
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+3328]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+3456]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vmovdqa64 zmm7, [r11+rax+0]
vmovdqa64 zmm13, [r8+rax+3840]
product 14, 15, 7, 13
vpsubq zmm13, zmm10, zmm1
vpsubq zmm16, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vpaddq zmm5, zmm8, zmm9
vmovdqa64 zmm8, [rcx+rax+3456]
vpsubq zmm9, zmm8, zmm12
vmovdqa64 zmm10, [r8+rax+3072]
product 17, 18, 10, 11
vmovdqa64 zmm19, [rcx+rax+1792]
vpaddq zmm13, zmm13, zmm19
vpaddq zmm16, zmm16, zmm19
vpsubq zmm8, zmm8, zmm3
product 19, 20, 1, 1
vpsllq zmm21, zmm3, 1
vmovdqa64 zmm22, [r8+rax+2816]
product 23, 24, 22, 13
vmovdqa64 zmm25, [rcx+rax+3328]
vpsubq zmm25, zmm25, zmm16
product 26, 27, 22, 16
vmovdqa64 zmm16, [rcx+rax+3584]
vpsubq zmm5, zmm16, zmm5
product 16, 22, 1, 21
add_product 19, 20, 3, 8
vmovdqa64 zmm1, [r8+rax+2944]
add_product 23, 24, 1, 25
add_product 26, 27, 1, 13
add_product 16, 22, 0, 5
add_product 19, 20, 0, 4
vmovdqa64 [r8+rax+6144], zmm23
vmovdqa64 [r8+rax+512], zmm24
vmovdqa64 zmm0, [r8+rax+3200]
add_product 17, 18, 0, 9
vmovdqa64 [r8+rax+6272], zmm26
vmovdqa64 [r8+rax+640], zmm27
vmovdqa64 [r8+rax+6528], zmm16
vmovdqa64 [r8+rax+896], zmm22
product 1, 3, 0, 11
add_product 19, 20, 2, 6
vmovdqa64 [r8+rax+6656], zmm17
vmovdqa64 [r8+rax+1024], zmm18
vmovdqa64 [r8+rax+5888], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 zmm2, [r8+rax+3968]
product 4, 5, 2, 7
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+6400], zmm19
vmovdqa64 [r8+rax+768], zmm20
vmovdqa64 zmm2, [rcx+rax+1664]
vpsubq zmm6, zmm2, zmm10
vpsubq zmm0, zmm2, zmm0
vmovdqa64 [r8+rax+6016], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 zmm2, [r11+rax+128]
product 4, 5, 2, 6
vmovdqa64 [r8+rax+6784], zmm1
vmovdqa64 [r8+rax+1152], zmm3
product 1, 3, 2, 0
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+5632]; mov edx, 512; call {extend}
lea rsi, [r8+6144]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 12 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+4096], 1
vmovdqa64 zmm1, [r8+rax+4224]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r8+rax+3584]
vpsubq zmm3, zmm3, [r8+rax+3328]
vmovdqa64 zmm4, [r8+rax+3712]
vpsubq zmm4, zmm4, [r8+rax+3456]
vmovdqa64 zmm5, [rcx+rax+1664]
vmovdqa64 zmm6, [r8+rax+4480]
vpsubq zmm7, zmm5, zmm6
vmovdqa64 zmm8, [r8+rax+5504]
vpsubq zmm9, zmm5, zmm8
vmovdqa64 zmm10, [r8+rax+5888]
vmovdqa64 zmm11, [r8+rax+5376]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rax+4736]
vpsubq zmm2, zmm14, zmm2
vpaddq zmm3, zmm3, zmm5
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm15, [r8+rax+6016]
product 16, 17, 15, 11
vpsllq zmm1, zmm1, 1
vmovdqa64 zmm18, [r8+rax+4352]
vpsllq zmm19, zmm18, 1
product 20, 21, 3, 18
product 22, 23, 4, 18
add_product 12, 13, 15, 9
add_product 16, 17, 10, 8
add_product 20, 21, 4, 7
add_product 22, 23, 3, 6
vpsllq zmm7, zmm6, 1
vpsllq zmm18, [r8+rax+5120], 1
vmovdqa64 zmm24, [r8+rax+5248]
vpsllq zmm25, zmm24, 1
product 26, 27, 3, 0
vpsllq zmm6, zmm6, 1
vpaddq zmm28, zmm20, zmm12
vpaddq zmm29, zmm21, zmm13
vpsubq zmm7, zmm14, zmm7
vpsubq zmm25, zmm14, zmm25
vpaddq zmm20, zmm20, zmm22
vpaddq zmm21, zmm21, zmm23
vpsllq zmm24, zmm24, 1
product 30, 31, 4, 0
vpsubq zmm22, zmm28, zmm22
vpsubq zmm23, zmm29, zmm23
vpaddq zmm12, zmm20, zmm12
vpaddq zmm13, zmm21, zmm13
add_product 26, 27, 4, 2
vpsubq zmm20, zmm22, zmm16
vpsubq zmm21, zmm23, zmm17
vpaddq zmm12, zmm12, zmm16
vpaddq zmm13, zmm13, zmm17
add_product 30, 31, 3, 1
vpsllq zmm16, zmm20, 1
vpsllq zmm17, zmm21, 1
vpsllq zmm12, zmm12, 1
vpsllq zmm13, zmm13, 1
vmovdqa64 zmm20, [r8+rax+5632]
add_product 26, 27, 20, 19
vpsllq zmm21, [r8+rax+4608], 1
add_product 16, 17, 20, 0
vmovdqa64 zmm22, [r8+rax+5760]
add_product 12, 13, 22, 0
add_product 30, 31, 22, 19
add_product 26, 27, 22, 7
add_product 16, 17, 22, 2
add_product 12, 13, 20, 1
add_product 30, 31, 20, 6
add_product 26, 27, 10, 18
vmovdqa64 [r8+rax+6912], zmm16
vmovdqa64 [r8+rax+0], zmm17
vmovdqa64 zmm16, [r8+rax+4736]
vpsllq zmm17, zmm16, 1
vmovdqa64 zmm23, [r8+rax+4992]
vpsubq zmm5, zmm5, zmm23
vmovdqa64 [r8+rax+7040], zmm12
vmovdqa64 [r8+rax+128], zmm13
vmovdqa64 zmm12, [r8+rax+4864]
product 13, 28, 12, 3
add_product 30, 31, 15, 18
add_product 26, 27, 15, 25
vpsubq zmm17, zmm14, zmm17
vmovdqa64 [r8+8448], zmm25
product 29, 25, 4, 12
add_product 13, 28, 4, 5
add_product 30, 31, 10, 24
vmovdqa64 [r8+rax+7168], zmm26
vmovdqa64 [r8+rax+256], zmm27
vpsllq zmm5, zmm16, 1
vpsllq zmm12, zmm12, 1
add_product 29, 25, 3, 23
vpsllq zmm16, zmm23, 1
product 26, 27, 10, 19
vmovdqa64 [r8+rax+7296], zmm30
vmovdqa64 [r8+rax+384], zmm31
vpsllq zmm23, zmm23, 1
vpsubq zmm16, zmm14, zmm16
product 30, 31, 15, 19
vpsubq zmm19, zmm13, zmm29
vmovdqa64 [r8+8512], zmm24
vpsubq zmm24, zmm28, zmm25
vpaddq zmm13, zmm13, zmm29
vpaddq zmm25, zmm28, zmm25
add_product 26, 27, 15, 7
vpsllq zmm7, zmm19, 1
vpsllq zmm19, zmm24, 1
vpsllq zmm13, zmm13, 1
vpsllq zmm24, zmm25, 1
add_product 30, 31, 10, 6
product 6, 25, 3, 11
add_product 7, 19, 10, 0
add_product 13, 24, 15, 0
add_product 26, 27, 3, 21
add_product 30, 31, 4, 21
add_product 7, 19, 15, 2
add_product 13, 24, 10, 1
add_product 26, 27, 4, 17
add_product 30, 31, 3, 5
add_product 7, 19, 20, 21
add_product 13, 24, 22, 21
add_product 26, 27, 20, 12
add_product 30, 31, 22, 12
add_product 7, 19, 22, 17
add_product 13, 24, 20, 5
add_product 26, 27, 22, 16
add_product 30, 31, 20, 23
vmovdqa64 [r8+rax+7424], zmm7
vmovdqa64 [r8+rax+512], zmm19
add_product 6, 25, 4, 9
vmovdqa64 [r8+rax+7552], zmm13
vmovdqa64 [r8+rax+640], zmm24
vmovdqa64 [r8+rax+7680], zmm26
vmovdqa64 [r8+rax+768], zmm27
product 0, 1, 4, 11
vmovdqa64 [r8+rax+7808], zmm30
vmovdqa64 [r8+rax+896], zmm31
vpsllq zmm2, zmm11, 1
vpsllq zmm7, zmm8, 1
product 9, 11, 3, 18
vpsllq zmm13, zmm8, 1
product 19, 24, 4, 18
add_product 0, 1, 3, 8
vpsubq zmm7, zmm14, zmm7
vmovdqa64 zmm8, [r8+8448]
add_product 9, 11, 4, 8
vmovdqa64 zmm4, [r8+8512]
add_product 19, 24, 3, 4
vpsubq zmm3, zmm6, zmm0
vpsubq zmm14, zmm25, zmm1
vpaddq zmm0, zmm6, zmm0
vpaddq zmm1, zmm25, zmm1
add_product 9, 11, 20, 2
vpsllq zmm3, zmm3, 1
vpsllq zmm6, zmm14, 1
vpsllq zmm0, zmm0, 1
vpsllq zmm1, zmm1, 1
add_product 19, 24, 22, 2
add_product 3, 6, 20, 18
add_product 0, 1, 22, 18
add_product 9, 11, 22, 7
add_product 19, 24, 20, 13
add_product 3, 6, 22, 8
add_product 0, 1, 20, 4
add_product 9, 11, 10, 12
add_product 19, 24, 15, 12
add_product 3, 6, 10, 21
add_product 0, 1, 15, 21
add_product 9, 11, 15, 16
add_product 19, 24, 10, 23
add_product 3, 6, 15, 17
add_product 0, 1, 10, 5
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+1280], zmm11
vmovdqa64 [r8+rax+8320], zmm19
vmovdqa64 [r8+rax+1408], zmm24
vmovdqa64 [r8+rax+7936], zmm3
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+8064], zmm0
vmovdqa64 [r8+rax+1152], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6912]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 130 products in 4 steps, and 38 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, q, at),
                |(f, t, q, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            112, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm1, zmm0, [r11+rax+256]
vmovdqa64 zmm2, [r11+rax+384]
vpsubq zmm3, zmm0, zmm2
vpsubq zmm4, zmm0, [r11+rax+0]
vmovdqa64 zmm5, [r11+rax+128]
vpsubq zmm0, zmm0, zmm5
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 1
vmovdqa64 zmm9, [r10+rax+640]
product 10, 11, 9, 1
product 1, 12, 6, 4
product 13, 14, 9, 4
add_product 7, 8, 9, 2
add_product 10, 11, 6, 3
add_product 1, 12, 5, 9
add_product 13, 14, 6, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+3840]
add_product 7, 8, 0, 2
vmovdqa64 zmm0, [r10+rax+384]
add_product 10, 11, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 12, 0, 2
vmovdqa64 zmm0, [r10+rax+128]
add_product 13, 14, 0, 2
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2688], zmm13
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+2304]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+2688]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 3, 3
vpsllq zmm6, zmm1, 1
vmovdqa64 zmm7, [r8+rax+2432]
vpsubq zmm8, zmm0, zmm7
vmovdqa64 zmm9, [r8+rax+2304]
product 10, 11, 9, 9
vpsllq zmm12, zmm7, 1
vpsubq zmm13, zmm0, zmm3
product 14, 15, 3, 6
add_product 4, 5, 1, 2
product 6, 16, 9, 12
add_product 10, 11, 7, 8
vmovdqa64 [r8+rax+2944], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 zmm12, [r11+rax+0]
product 14, 15, 12, 9
vmovdqa64 [r8+rax+2816], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3200], zmm6
vmovdqa64 [r8+rax+384], zmm16
vmovdqa64 zmm4, [r11+rax+128]
product 5, 6, 4, 9
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+256], zmm11
vpsubq zmm0, zmm0, zmm9
vmovdqa64 zmm9, [r12+rax+0]
product 10, 11, 9, 8
add_product 14, 15, 4, 8
product 4, 8, 9, 0
add_product 5, 6, 12, 7
vmovdqa64 [r8+rax+3968], zmm10
vmovdqa64 [r8+rax+1152], zmm11
vmovdqa64 zmm0, [r12+rax+128]
product 7, 9, 0, 3
vmovdqa64 zmm3, [r11+rax+256]
add_product 14, 15, 3, 13
vmovdqa64 [r8+rax+3840], zmm4
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm4, [r11+rax+384]
add_product 5, 6, 4, 13
product 8, 10, 0, 1
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+512], zmm9
add_product 14, 15, 4, 1
add_product 5, 6, 3, 2
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+640], zmm10
vmovdqa64 [r8+rax+3584], zmm14
vmovdqa64 [r8+rax+768], zmm15
vmovdqa64 [r8+rax+3712], zmm5
vmovdqa64 [r8+rax+896], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+2816]; call {extend}
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+2944]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2560]
vmovdqa64 zmm4, [r8+rax+2816]
product 5, 6, 3, 4
product 7, 8, 3, 1
vmovdqa64 zmm3, [r10+rax+0]
product 9, 10, 3, 4
product 11, 12, 3, 1
vmovdqa64 zmm1, [r8+rax+2688]
add_product 5, 6, 1, 2
add_product 7, 8, 1, 4
vmovdqa64 zmm1, [r10+rax+128]
add_product 9, 10, 1, 2
add_product 11, 12, 1, 4
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm1, [r8+rax+3200]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r8+rax+3328], 1
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+640], zmm8
vmovdqa64 zmm4, [r8+rax+3456]
vpsllq zmm13, zmm4, 1
vmovdqa64 zmm14, [r8+rax+3712]
vpsubq zmm15, zmm0, zmm14
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+256], zmm10
vpxord zmm16, zmm16, zmm16
vpsubq zmm9, zmm16, zmm9
vpsubq zmm10, zmm16, zmm10
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+384], zmm12
vpxord zmm16, zmm16, zmm16
vpsubq zmm11, zmm16, zmm11
vpsubq zmm12, zmm16, zmm12
vmovdqa64 zmm16, [rcx+rax+4736]
vpsubq zmm13, zmm16, zmm13
vmovdqa64 zmm17, [r9+rax+256]
vmovdqa64 zmm18, [r8+rax+3584]
product 19, 20, 17, 18
vpsllq zmm9, zmm9, 1
vpsllq zmm10, zmm10, 1
vpsllq zmm11, zmm11, 1
vpsllq zmm12, zmm12, 1
product 21, 22, 17, 14
vmovdqa64 zmm23, [r8+rax+3968]
vpsubq zmm0, zmm0, zmm23
vmovdqa64 zmm24, [r10+rax+512]
vmovdqa64 zmm25, [r8+rax+3072]
add_product 9, 10, 24, 25
add_product 11, 12, 24, 1
vmovdqa64 zmm1, [r9+rax+384]
add_product 19, 20, 1, 15
add_product 21, 22, 1, 18
vmovdqa64 zmm24, [r10+rax+640]
add_product 9, 10, 24, 2
add_product 11, 12, 24, 25
vmovdqa64 zmm2, [r9+rax+1280]
vmovdqa64 zmm24, [r8+rax+3840]
product 25, 26, 2, 24
product 27, 28, 2, 23
vpaddq zmm5, zmm9, zmm5
vpaddq zmm6, zmm10, zmm6
vpsllq zmm4, zmm4, 1
vpaddq zmm9, zmm19, zmm21
vpaddq zmm7, zmm11, zmm7
vpaddq zmm8, zmm12, zmm8
vpaddq zmm10, zmm20, zmm22
vpsllq zmm11, zmm18, 1
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm5, [r9+rax+1408]
add_product 25, 26, 5, 0
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+128], zmm8
add_product 27, 28, 5, 24
vpsllq zmm0, zmm14, 1
vpsllq zmm6, zmm24, 1
vpsllq zmm7, zmm23, 1
vmovdqa64 zmm8, [r9+rax+0]
product 12, 24, 8, 11
vpaddq zmm19, zmm19, zmm25
vpaddq zmm20, zmm20, zmm26
vpaddq zmm9, zmm9, zmm25
vpaddq zmm10, zmm10, zmm26
vpsubq zmm0, zmm16, zmm0
vpsubq zmm7, zmm16, zmm7
vpsllq zmm16, zmm14, 1
vpsllq zmm23, zmm23, 1
vpsubq zmm19, zmm19, zmm21
vpsubq zmm20, zmm20, zmm22
vpaddq zmm9, zmm9, zmm27
vpaddq zmm10, zmm10, zmm28
vmovdqa64 zmm21, [r9+rax+128]
add_product 12, 24, 21, 0
vpsubq zmm19, zmm19, zmm27
vpsubq zmm20, zmm20, zmm28
vpsllq zmm9, zmm9, 1
vpsllq zmm10, zmm10, 1
product 22, 25, 8, 16
vpsllq zmm19, zmm19, 1
vpsllq zmm20, zmm20, 1
vmovdqa64 zmm26, [r9+rax+768]
product 27, 28, 26, 18
add_product 9, 10, 8, 4
add_product 19, 20, 8, 3
add_product 12, 24, 17, 3
add_product 22, 25, 21, 11
add_product 9, 10, 21, 3
add_product 19, 20, 21, 13
add_product 12, 24, 1, 13
add_product 22, 25, 17, 4
vmovdqa64 [r8+rax+4992], zmm9
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 zmm9, [r9+rax+896]
add_product 27, 28, 9, 15
vmovdqa64 [r8+rax+4864], zmm19
vmovdqa64 [r8+rax+768], zmm20
vmovdqa64 zmm10, [r9+rax+1024]
add_product 12, 24, 10, 6
add_product 22, 25, 1, 3
product 19, 20, 26, 14
product 29, 30, 17, 6
vmovdqa64 zmm31, [r9+rax+1152]
add_product 12, 24, 31, 7
add_product 22, 25, 10, 23
add_product 19, 20, 9, 18
add_product 29, 30, 1, 7
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+1024], zmm24
product 12, 24, 17, 23
add_product 22, 25, 31, 6
vpsubq zmm17, zmm27, zmm19
vpsubq zmm31, zmm28, zmm20
vpaddq zmm19, zmm27, zmm19
vpaddq zmm20, zmm28, zmm20
vmovdqa64 zmm27, [r9+rax+512]
add_product 29, 30, 27, 11
vpsllq zmm17, zmm17, 1
vpsllq zmm28, zmm31, 1
vpsllq zmm19, zmm19, 1
vpsllq zmm20, zmm20, 1
vmovdqa64 [r8+rax+5248], zmm22
vmovdqa64 [r8+rax+1152], zmm25
add_product 12, 24, 1, 6
add_product 17, 28, 8, 6
add_product 19, 20, 8, 23
vmovdqa64 zmm1, [r9+rax+640]
add_product 29, 30, 1, 0
add_product 12, 24, 27, 16
add_product 17, 28, 21, 7
add_product 19, 20, 21, 6
add_product 29, 30, 26, 3
add_product 12, 24, 1, 11
add_product 17, 28, 27, 3
add_product 19, 20, 27, 4
add_product 29, 30, 9, 13
add_product 12, 24, 26, 4
add_product 17, 28, 1, 13
add_product 19, 20, 1, 3
vmovdqa64 [r8+rax+5632], zmm29
vmovdqa64 [r8+rax+1536], zmm30
product 8, 21, 2, 18
add_product 12, 24, 9, 3
vmovdqa64 [r8+rax+5376], zmm17
vmovdqa64 [r8+rax+1280], zmm28
vmovdqa64 [r8+rax+5504], zmm19
vmovdqa64 [r8+rax+1408], zmm20
product 17, 19, 2, 14
add_product 8, 21, 5, 15
vmovdqa64 [r8+rax+5760], zmm12
vmovdqa64 [r8+rax+1664], zmm24
product 12, 14, 10, 11
product 15, 20, 10, 16
add_product 17, 19, 5, 18
vmovdqa64 zmm16, [r9+rax+1152]
add_product 12, 14, 16, 0
add_product 15, 20, 16, 11
vpsubq zmm0, zmm8, zmm17
vpsubq zmm11, zmm21, zmm19
vpaddq zmm8, zmm8, zmm17
vpaddq zmm17, zmm21, zmm19
vpsllq zmm0, zmm0, 1
vpsllq zmm11, zmm11, 1
vpsllq zmm8, zmm8, 1
vpsllq zmm17, zmm17, 1
add_product 12, 14, 2, 3
add_product 15, 20, 2, 4
add_product 0, 11, 10, 3
add_product 8, 17, 10, 4
add_product 12, 14, 5, 13
add_product 15, 20, 5, 3
add_product 0, 11, 16, 13
add_product 8, 17, 16, 3
add_product 12, 14, 26, 6
add_product 15, 20, 26, 23
add_product 0, 11, 27, 6
add_product 8, 17, 27, 23
add_product 12, 14, 9, 7
add_product 15, 20, 9, 6
add_product 0, 11, 1, 7
add_product 8, 17, 1, 6
vmovdqa64 [r8+rax+6144], zmm12
vmovdqa64 [r8+rax+2048], zmm14
vmovdqa64 [r8+rax+6272], zmm15
vmovdqa64 [r8+rax+2176], zmm20
vmovdqa64 [r8+rax+5888], zmm0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+6016], zmm8
vmovdqa64 [r8+rax+1920], zmm17
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+4096]; mov edx, 768; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+0]; mov edx, 1536; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+4224]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2560]
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 3, 4
product 7, 8, 3, 1
vmovdqa64 zmm3, [r8+rax+4352]
vpsubq zmm3, zmm3, zmm4
vmovdqa64 zmm9, [r8+rax+4480]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [r8+rax+4608]
vpsubq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r8+rax+4736]
vpsubq zmm12, zmm0, zmm11
vmovdqa64 zmm13, [r10+rax+512]
product 14, 15, 13, 9
vmovdqa64 zmm16, [r8+rax+2688]
add_product 5, 6, 16, 2
add_product 7, 8, 16, 4
vpaddq zmm2, zmm3, zmm0
vpaddq zmm0, zmm1, zmm0
product 1, 3, 13, 11
vmovdqa64 zmm4, [r10+rax+640]
add_product 14, 15, 4, 12
vmovdqa64 [r8+rax+6400], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+6528], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 zmm5, [rcx+rax+1792]
vpsubq zmm5, zmm5, zmm0
vmovdqa64 zmm6, [r8+rax+2304]
product 7, 8, 6, 2
product 13, 16, 6, 0
vmovdqa64 [r8+rax+6912], zmm14
vmovdqa64 [r8+rax+512], zmm15
add_product 1, 3, 4, 9
vmovdqa64 zmm0, [r8+rax+2432]
add_product 7, 8, 0, 5
add_product 13, 16, 0, 2
vmovdqa64 [r8+rax+7040], zmm1
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 zmm0, [r10+rax+256]
add_product 7, 8, 0, 10
add_product 13, 16, 0, 12
vmovdqa64 zmm0, [r10+rax+384]
add_product 7, 8, 0, 11
add_product 13, 16, 0, 10
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+6784], zmm13
vmovdqa64 [r8+rax+384], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6400]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 108 products in 3 steps, and 32 reductions in 3.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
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
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [rcx+rax+1664]
vpsubq zmm9, zmm8, zmm6
product 10, 11, 4, 4
vmovdqa64 zmm12, [rcx+rax+1792]
vpsubq zmm13, zmm12, zmm3
product 14, 15, 4, 1
product 16, 17, 6, 1
vpsubq zmm1, zmm12, zmm7
vmovdqa64 zmm12, [r10+rax+512]
product 18, 19, 12, 5
vmovdqa64 zmm20, [r10+rax+640]
product 21, 22, 20, 5
add_product 14, 15, 6, 13
add_product 16, 17, 4, 3
add_product 18, 19, 20, 1
add_product 21, 22, 12, 7
vmovdqa64 [r8+rax+1536], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 10, 11, 6, 9
vmovdqa64 [r8+rax+1664], zmm16
vmovdqa64 [r8+rax+128], zmm17
vmovdqa64 [r8+rax+1792], zmm18
vmovdqa64 [r8+rax+256], zmm19
vpsllq zmm1, zmm6, 1
vpsubq zmm3, zmm8, zmm20
vmovdqa64 [r8+rax+1920], zmm21
vmovdqa64 [r8+rax+384], zmm22
product 5, 6, 12, 12
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+512], zmm11
product 7, 8, 4, 1
vpsllq zmm1, zmm20, 2
vpsllq zmm4, zmm20, 1
vpsllq zmm9, zmm0, 1
vpsllq zmm10, zmm2, 1
vpsllq zmm11, zmm2, 2
vpsllq zmm13, zmm2, 1
add_product 5, 6, 20, 3
vpaddq zmm1, zmm1, zmm4
vpaddq zmm3, zmm9, zmm0
vmovdqa64 [r8+rax+2176], zmm7
vmovdqa64 [r8+rax+640], zmm8
vpaddq zmm4, zmm10, zmm2
vpaddq zmm7, zmm11, zmm13
product 8, 9, 0, 3
vpsllq zmm3, zmm5, 1
vpsllq zmm10, zmm6, 1
vpxord zmm11, zmm11, zmm11
vpsubq zmm13, zmm11, zmm5
vpsubq zmm11, zmm11, zmm6
vmovdqa64 zmm14, [rcx+rax+3328]
vpsubq zmm4, zmm14, zmm4
product 14, 15, 0, 7
vpaddq zmm0, zmm3, zmm5
vpaddq zmm3, zmm10, zmm6
vpsllq zmm5, zmm13, 1
vpsllq zmm6, zmm11, 1
add_product 8, 9, 2, 4
add_product 0, 3, 12, 1
vpaddq zmm2, zmm5, zmm13
vpaddq zmm4, zmm6, zmm11
vmovdqa64 [r8+rax+2688], zmm14
vmovdqa64 [r8+rax+1152], zmm15
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add_product 2, 4, 12, 1
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+896], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1536]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2432]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 2
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+2048]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+2176]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vmovdqa64 zmm7, [r11+rax+0]
vmovdqa64 zmm13, [r8+rax+2560]
product 14, 15, 7, 13
vpsubq zmm13, zmm10, zmm1
vpsubq zmm16, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vpaddq zmm5, zmm8, zmm9
vmovdqa64 zmm8, [rcx+rax+3456]
vpsubq zmm9, zmm8, zmm12
vmovdqa64 zmm10, [r8+rax+1792]
product 17, 18, 10, 11
vmovdqa64 zmm19, [rcx+rax+1792]
vpaddq zmm13, zmm13, zmm19
vpaddq zmm16, zmm16, zmm19
vpsubq zmm8, zmm8, zmm3
product 19, 20, 1, 1
vpsllq zmm21, zmm3, 1
vmovdqa64 zmm22, [r8+rax+1536]
product 23, 24, 22, 13
vmovdqa64 zmm25, [rcx+rax+3328]
vpsubq zmm25, zmm25, zmm16
product 26, 27, 22, 16
vmovdqa64 zmm16, [rcx+rax+3584]
vpsubq zmm5, zmm16, zmm5
product 16, 22, 1, 21
add_product 19, 20, 3, 8
vmovdqa64 zmm1, [r8+rax+1664]
add_product 23, 24, 1, 25
add_product 26, 27, 1, 13
add_product 16, 22, 0, 5
add_product 19, 20, 0, 4
vmovdqa64 [r8+rax+3328], zmm23
vmovdqa64 [r8+rax+512], zmm24
vmovdqa64 zmm0, [r8+rax+1920]
add_product 17, 18, 0, 9
vmovdqa64 [r8+rax+3456], zmm26
vmovdqa64 [r8+rax+640], zmm27
vmovdqa64 [r8+rax+3712], zmm16
vmovdqa64 [r8+rax+896], zmm22
product 1, 3, 0, 11
add_product 19, 20, 2, 6
vmovdqa64 [r8+rax+3840], zmm17
vmovdqa64 [r8+rax+1024], zmm18
vmovdqa64 [r8+rax+3072], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 zmm2, [r8+rax+2688]
product 4, 5, 2, 7
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+3584], zmm19
vmovdqa64 [r8+rax+768], zmm20
vmovdqa64 zmm2, [rcx+rax+1664]
vpsubq zmm6, zmm2, zmm10
vpsubq zmm0, zmm2, zmm0
vmovdqa64 [r8+rax+3200], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 zmm2, [r11+rax+128]
product 4, 5, 2, 6
vmovdqa64 [r8+rax+3968], zmm1
vmovdqa64 [r8+rax+1152], zmm3
product 1, 3, 2, 0
vmovdqa64 [r8+rax+2816], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2816]; mov edx, 512; call {extend}
lea rsi, [r8+3328]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 12 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+2816], 1
vmovdqa64 zmm1, [r8+rax+2944]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r8+rax+2304]
vpsubq zmm3, zmm3, [r8+rax+2048]
vmovdqa64 zmm4, [r8+rax+2432]
vpsubq zmm4, zmm4, [r8+rax+2176]
vmovdqa64 zmm5, [rcx+rax+1664]
vmovdqa64 zmm6, [r8+rax+3200]
vpsubq zmm7, zmm5, zmm6
vmovdqa64 zmm8, [r9+rax+1280]
vmovdqa64 zmm9, [r8+rax+3072]
product 10, 11, 8, 9
vmovdqa64 zmm12, [rcx+rax+4736]
vpsubq zmm2, zmm12, zmm2
vpaddq zmm3, zmm3, zmm5
vpaddq zmm4, zmm4, zmm5
product 5, 13, 8, 6
vpsllq zmm1, zmm1, 1
vpsllq zmm14, zmm9, 1
vmovdqa64 zmm15, [r9+rax+256]
product 16, 17, 15, 3
vmovdqa64 zmm18, [rcx+rax+1792]
vpsubq zmm18, zmm18, zmm4
product 19, 20, 15, 4
vmovdqa64 zmm21, [r9+rax+1408]
add_product 10, 11, 21, 7
add_product 5, 13, 21, 9
vmovdqa64 zmm7, [r9+rax+384]
add_product 16, 17, 7, 18
add_product 19, 20, 7, 3
vpsllq zmm9, zmm3, 1
vpsllq zmm22, zmm4, 1
vpsllq zmm23, zmm6, 1
vpsllq zmm24, zmm4, 1
vpsllq zmm6, zmm6, 1
vpaddq zmm25, zmm16, zmm10
vpaddq zmm26, zmm17, zmm11
vmovdqa64 zmm27, [rcx+rax+5504]
vpsubq zmm22, zmm27, zmm22
vpsubq zmm12, zmm12, zmm23
vpaddq zmm16, zmm16, zmm19
vpaddq zmm17, zmm17, zmm20
vmovdqa64 zmm23, [r9+rax+0]
product 27, 28, 23, 9
vpsubq zmm19, zmm25, zmm19
vpsubq zmm20, zmm26, zmm20
vpaddq zmm10, zmm16, zmm10
vpaddq zmm11, zmm17, zmm11
product 16, 17, 23, 24
vpsubq zmm19, zmm19, zmm5
vpsubq zmm20, zmm20, zmm13
vpaddq zmm5, zmm10, zmm5
vpaddq zmm10, zmm11, zmm13
vmovdqa64 zmm11, [r9+rax+128]
add_product 27, 28, 11, 22
vpsllq zmm13, zmm19, 1
vpsllq zmm19, zmm20, 1
vpsllq zmm5, zmm5, 1
vpsllq zmm10, zmm10, 1
add_product 16, 17, 11, 9
vmovdqa64 zmm20, [r9+rax+768]
product 25, 26, 20, 3
add_product 13, 19, 23, 0
add_product 5, 10, 23, 1
add_product 27, 28, 15, 0
add_product 16, 17, 15, 1
add_product 13, 19, 11, 2
add_product 5, 10, 11, 0
add_product 27, 28, 7, 2
add_product 16, 17, 7, 0
vmovdqa64 [r8+rax+4096], zmm13
vmovdqa64 [r8+rax+0], zmm19
vmovdqa64 zmm13, [r9+rax+896]
add_product 25, 26, 13, 18
vmovdqa64 [r8+rax+4224], zmm5
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 zmm5, [r9+rax+1024]
add_product 27, 28, 5, 14
add_product 16, 17, 5, 6
product 10, 19, 20, 4
product 29, 30, 15, 14
vmovdqa64 zmm31, [r9+rax+1152]
add_product 27, 28, 31, 12
add_product 16, 17, 31, 14
add_product 10, 19, 13, 3
add_product 29, 30, 7, 12
vmovdqa64 [r8+rax+4352], zmm27
vmovdqa64 [r8+rax+256], zmm28
product 27, 28, 15, 6
vmovdqa64 [r8+rax+4480], zmm16
vmovdqa64 [r8+rax+384], zmm17
vpsubq zmm15, zmm25, zmm10
vpsubq zmm16, zmm26, zmm19
vpaddq zmm10, zmm25, zmm10
vpaddq zmm17, zmm26, zmm19
vmovdqa64 zmm19, [r9+rax+512]
add_product 29, 30, 19, 9
vpsllq zmm15, zmm15, 1
vpsllq zmm16, zmm16, 1
vpsllq zmm10, zmm10, 1
vpsllq zmm17, zmm17, 1
add_product 27, 28, 7, 14
product 7, 25, 8, 3
add_product 15, 16, 23, 14
add_product 10, 17, 23, 6
vmovdqa64 zmm23, [r9+rax+640]
add_product 29, 30, 23, 22
add_product 27, 28, 19, 24
add_product 15, 16, 11, 12
add_product 10, 17, 11, 14
add_product 29, 30, 20, 0
add_product 27, 28, 23, 9
add_product 15, 16, 19, 0
add_product 10, 17, 19, 1
add_product 29, 30, 13, 2
add_product 27, 28, 20, 1
add_product 15, 16, 23, 2
add_product 10, 17, 23, 0
vmovdqa64 [r8+rax+4864], zmm29
vmovdqa64 [r8+rax+768], zmm30
add_product 7, 25, 21, 18
add_product 27, 28, 13, 0
vmovdqa64 [r8+rax+4608], zmm15
vmovdqa64 [r8+rax+512], zmm16
vmovdqa64 [r8+rax+4736], zmm10
vmovdqa64 [r8+rax+640], zmm17
product 10, 11, 8, 4
product 4, 15, 5, 9
vmovdqa64 [r8+rax+4992], zmm27
vmovdqa64 [r8+rax+896], zmm28
product 16, 17, 5, 24
add_product 10, 11, 21, 3
add_product 4, 15, 31, 22
add_product 16, 17, 31, 9
vpsubq zmm3, zmm7, zmm10
vpsubq zmm9, zmm25, zmm11
vpaddq zmm7, zmm7, zmm10
vpaddq zmm10, zmm25, zmm11
add_product 4, 15, 8, 0
vpsllq zmm3, zmm3, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm7, zmm7, 1
vpsllq zmm10, zmm10, 1
add_product 16, 17, 8, 1
add_product 3, 9, 5, 0
add_product 7, 10, 5, 1
add_product 4, 15, 21, 2
add_product 16, 17, 21, 0
add_product 3, 9, 31, 2
add_product 7, 10, 31, 0
add_product 4, 15, 20, 14
add_product 16, 17, 20, 6
add_product 3, 9, 19, 14
add_product 7, 10, 19, 6
add_product 4, 15, 13, 12
add_product 16, 17, 13, 14
add_product 3, 9, 23, 12
add_product 7, 10, 23, 14
vmovdqa64 [r8+rax+5376], zmm4
vmovdqa64 [r8+rax+1280], zmm15
vmovdqa64 [r8+rax+5504], zmm16
vmovdqa64 [r8+rax+1408], zmm17
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+5248], zmm7
vmovdqa64 [r8+rax+1152], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 32 products in 3 steps, and 16 reductions in 2.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            52, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [rcx+rax+1664]
vpsubq zmm9, zmm8, zmm6
product 10, 11, 4, 4
vmovdqa64 zmm12, [rcx+rax+1792]
vpsubq zmm13, zmm12, zmm3
product 14, 15, 4, 1
product 16, 17, 6, 1
vpsubq zmm1, zmm12, zmm7
vmovdqa64 zmm12, [r10+rax+512]
product 18, 19, 12, 5
vmovdqa64 zmm20, [r10+rax+640]
product 21, 22, 20, 5
add_product 14, 15, 6, 13
add_product 16, 17, 4, 3
add_product 18, 19, 20, 1
add_product 21, 22, 12, 7
vmovdqa64 [r8+rax+1280], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 10, 11, 6, 9
vmovdqa64 [r8+rax+1408], zmm16
vmovdqa64 [r8+rax+128], zmm17
vmovdqa64 [r8+rax+1536], zmm18
vmovdqa64 [r8+rax+256], zmm19
vpsllq zmm1, zmm6, 1
vpsubq zmm3, zmm8, zmm20
vmovdqa64 [r8+rax+1664], zmm21
vmovdqa64 [r8+rax+384], zmm22
product 5, 6, 12, 12
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+512], zmm11
product 7, 8, 4, 1
vpsllq zmm1, zmm20, 2
vpsllq zmm4, zmm20, 1
vpsllq zmm9, zmm0, 1
vpsllq zmm10, zmm2, 1
vpsllq zmm11, zmm2, 2
vpsllq zmm13, zmm2, 1
add_product 5, 6, 20, 3
vpaddq zmm1, zmm1, zmm4
vpaddq zmm3, zmm9, zmm0
vmovdqa64 [r8+rax+1920], zmm7
vmovdqa64 [r8+rax+640], zmm8
vpaddq zmm4, zmm10, zmm2
vpaddq zmm7, zmm11, zmm13
product 8, 9, 0, 3
vpsllq zmm3, zmm5, 1
vpsllq zmm10, zmm6, 1
vpxord zmm11, zmm11, zmm11
vpsubq zmm13, zmm11, zmm5
vpsubq zmm11, zmm11, zmm6
vmovdqa64 zmm14, [rcx+rax+3328]
vpsubq zmm4, zmm14, zmm4
product 14, 15, 0, 7
vpaddq zmm0, zmm3, zmm5
vpaddq zmm3, zmm10, zmm6
vpsllq zmm5, zmm13, 1
vpsllq zmm6, zmm11, 1
add_product 8, 9, 2, 4
add_product 0, 3, 12, 1
vpaddq zmm2, zmm5, zmm13
vpaddq zmm4, zmm6, zmm11
vmovdqa64 [r8+rax+2432], zmm14
vmovdqa64 [r8+rax+1152], zmm15
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add_product 2, 4, 12, 1
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+896], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 1024; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2176]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 2
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+1792]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+1920]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rax+3456]
vpsubq zmm10, zmm5, zmm12
vmovdqa64 zmm13, [r8+rax+1536]
product 14, 15, 13, 11
vmovdqa64 zmm16, [rcx+rax+1792]
vpaddq zmm8, zmm8, zmm16
vpaddq zmm9, zmm9, zmm16
vpsubq zmm5, zmm5, zmm3
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+1280]
product 20, 21, 19, 8
vmovdqa64 zmm22, [rcx+rax+3328]
vpsubq zmm22, zmm22, zmm9
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm7, zmm9, zmm7
product 9, 19, 1, 18
add_product 16, 17, 3, 5
vmovdqa64 zmm1, [r8+rax+1408]
add_product 20, 21, 1, 22
add_product 23, 24, 1, 8
add_product 9, 19, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+2560], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 zmm0, [r8+rax+1664]
add_product 14, 15, 0, 10
vmovdqa64 [r8+rax+2688], zmm23
vmovdqa64 [r8+rax+128], zmm24
vmovdqa64 [r8+rax+2944], zmm9
vmovdqa64 [r8+rax+384], zmm19
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+3072], zmm14
vmovdqa64 [r8+rax+512], zmm15
add_product 1, 3, 13, 12
vmovdqa64 [r8+rax+2816], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 [r8+rax+3200], zmm1
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsubq zmm0, zmm0, [r8+rax+1792]
vmovdqa64 zmm1, [r8+rax+2176]
vpsubq zmm1, zmm1, [r8+rax+1920]
vmovdqa64 zmm2, [rcx+rax+1664]
vpsubq zmm3, zmm2, [r8+rax+1536]
vpsubq zmm4, zmm2, [r8+rax+1664]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vpsrlq zmm2, zmm0, 46
vmovdqa64 zmm5, [rcx+rax+4992]
vpandq zmm0, zmm0, zmm5
vpsrlq zmm6, zmm1, 46
vpandq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rax+5120]
vpmadd52luq zmm0, zmm2, zmm5
vpmadd52luq zmm1, zmm6, zmm5
vmovdqa64 [r9+rax+512], zmm3
vmovdqa64 [r9+rax+640], zmm4
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+128], zmm1
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 54 products in 5 steps, and 22 reductions in 4.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (line, t, q),
                |(line, t, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            56, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm1, zmm0, [r11+rax+256]
vmovdqa64 zmm2, [r11+rax+384]
vpsubq zmm3, zmm0, zmm2
vpsubq zmm4, zmm0, [r11+rax+0]
vmovdqa64 zmm5, [r11+rax+128]
vpsubq zmm0, zmm0, zmm5
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 1
vmovdqa64 zmm9, [r10+rax+640]
product 10, 11, 9, 1
product 1, 12, 6, 4
product 13, 14, 9, 4
add_product 7, 8, 9, 2
add_product 10, 11, 6, 3
add_product 1, 12, 5, 9
add_product 13, 14, 6, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+3840]
add_product 7, 8, 0, 2
vmovdqa64 zmm0, [r10+rax+384]
add_product 10, 11, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 12, 0, 2
vmovdqa64 zmm0, [r10+rax+128]
add_product 13, 14, 0, 2
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+768]; mov edx, 256; call {extend}
lea rsi, [r8+1024]; lea rdi, [r9+512]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r9+rax+640]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+512]
product 4, 5, 3, 3
vpsllq zmm6, zmm1, 1
vmovdqa64 zmm7, [r8+rax+896]
vpsubq zmm8, zmm0, zmm7
vmovdqa64 zmm9, [r8+rax+768]
product 10, 11, 9, 9
vpsllq zmm12, zmm7, 1
vpsubq zmm0, zmm0, zmm3
product 13, 14, 3, 6
add_product 4, 5, 1, 2
product 3, 6, 9, 12
add_product 10, 11, 7, 8
vmovdqa64 [r8+rax+1408], zmm13
vmovdqa64 [r8+rax+128], zmm14
vmovdqa64 zmm12, [r11+rax+0]
product 13, 14, 12, 9
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+384], zmm6
vmovdqa64 zmm3, [r11+rax+128]
product 4, 5, 3, 9
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+256], zmm11
add_product 13, 14, 3, 8
add_product 4, 5, 12, 7
vmovdqa64 zmm3, [r11+rax+256]
add_product 13, 14, 3, 0
vmovdqa64 zmm6, [r11+rax+384]
add_product 4, 5, 6, 0
add_product 13, 14, 6, 1
add_product 4, 5, 3, 2
vmovdqa64 [r8+rax+1792], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1280]; mov edx, 512; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+0]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+512]
vmovdqa64 zmm4, [r8+rax+1280]
product 5, 6, 3, 4
product 7, 8, 3, 1
vmovdqa64 zmm3, [r10+rax+0]
product 9, 10, 3, 4
product 11, 12, 3, 1
vmovdqa64 zmm1, [r9+rax+640]
add_product 5, 6, 1, 2
add_product 7, 8, 1, 4
vmovdqa64 zmm1, [r10+rax+128]
add_product 9, 10, 1, 2
add_product 11, 12, 1, 4
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+640], zmm8
vmovdqa64 [r8+rax+2304], zmm9
vmovdqa64 [r8+rax+256], zmm10
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm9
vpsubq zmm2, zmm2, zmm10
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 [r8+rax+384], zmm12
vpxord zmm4, zmm4, zmm4
vpsubq zmm9, zmm4, zmm11
vpsubq zmm4, zmm4, zmm12
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm4, zmm4, 1
vmovdqa64 zmm10, [r10+rax+512]
vmovdqa64 zmm11, [r8+rax+1536]
add_product 3, 2, 10, 11
add_product 9, 4, 10, 1
vmovdqa64 zmm1, [r10+rax+640]
add_product 3, 2, 1, 0
add_product 9, 4, 1, 11
vpaddq zmm0, zmm3, zmm5
vpaddq zmm1, zmm2, zmm6
vpaddq zmm2, zmm9, zmm7
vpaddq zmm3, zmm4, zmm8
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+0], zmm1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2048]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm1, [r8+rax+2176]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+512]
vmovdqa64 zmm4, [r8+rax+2048]
product 5, 6, 3, 4
product 7, 8, 3, 1
vmovdqa64 zmm3, [r8+rax+2304]
vpsubq zmm3, zmm3, zmm4
vmovdqa64 zmm9, [r8+rax+2432]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [r8+rax+2560]
vpsubq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r8+rax+2688]
vpsubq zmm12, zmm0, zmm11
vmovdqa64 zmm13, [r10+rax+512]
product 14, 15, 13, 9
vmovdqa64 zmm16, [r9+rax+640]
add_product 5, 6, 16, 2
add_product 7, 8, 16, 4
vpaddq zmm2, zmm3, zmm0
vpaddq zmm0, zmm1, zmm0
product 1, 3, 13, 11
vmovdqa64 zmm4, [r10+rax+640]
add_product 14, 15, 4, 12
vmovdqa64 [r8+rax+2816], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2944], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 zmm5, [rcx+rax+1792]
vpsubq zmm5, zmm5, zmm0
vmovdqa64 zmm6, [r8+rax+768]
product 7, 8, 6, 2
product 13, 16, 6, 0
vmovdqa64 [r8+rax+3328], zmm14
vmovdqa64 [r8+rax+512], zmm15
add_product 1, 3, 4, 9
vmovdqa64 zmm0, [r8+rax+896]
add_product 7, 8, 0, 5
add_product 13, 16, 0, 2
vmovdqa64 [r8+rax+3456], zmm1
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 zmm0, [r10+rax+256]
add_product 7, 8, 0, 10
add_product 13, 16, 0, 12
vmovdqa64 zmm0, [r10+rax+384]
add_product 7, 8, 0, 11
add_product 13, 16, 0, 10
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3200], zmm13
vmovdqa64 [r8+rax+384], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm1, zmm0, [r8+rax+768]
vpsubq zmm0, zmm0, [r8+rax+896]
vmovdqa64 [r9+rax+256], zmm1
vmovdqa64 [r9+rax+384], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 76 products in 2 steps, and 16 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            56, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+384]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+128]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+640]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+128], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1536]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+1536], 1
vmovdqa64 zmm1, [r8+rax+1664]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [rcx+rax+1664]
vmovdqa64 zmm4, [r10+rax+128]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r9+rax+256]
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 6, 7
product 10, 11, 6, 4
vmovdqa64 zmm12, [rcx+rax+4736]
vpsubq zmm2, zmm12, zmm2
vmovdqa64 zmm13, [r8+rax+1920]
vpsubq zmm3, zmm3, zmm13
vmovdqa64 zmm14, [r9+rax+1280]
vmovdqa64 zmm15, [r8+rax+1792]
product 16, 17, 14, 15
product 18, 19, 14, 13
vmovdqa64 zmm20, [r9+rax+384]
add_product 8, 9, 20, 5
add_product 10, 11, 20, 7
vmovdqa64 zmm21, [r9+rax+1408]
add_product 16, 17, 21, 3
add_product 18, 19, 21, 15
vpsllq zmm1, zmm1, 1
vpsllq zmm3, zmm7, 1
vpsllq zmm22, zmm4, 1
vpsllq zmm15, zmm15, 1
vpaddq zmm23, zmm8, zmm10
vpaddq zmm24, zmm9, zmm11
vpsllq zmm25, zmm13, 1
vpsllq zmm26, zmm4, 1
vpaddq zmm8, zmm8, zmm16
vpaddq zmm9, zmm9, zmm17
vmovdqa64 zmm27, [rcx+rax+1792]
vpsubq zmm22, zmm27, zmm22
vmovdqa64 zmm27, [r9+rax+0]
product 28, 29, 27, 3
vpaddq zmm16, zmm23, zmm16
vpsubq zmm8, zmm8, zmm10
vpsubq zmm9, zmm9, zmm11
vpaddq zmm10, zmm24, zmm17
vpsubq zmm11, zmm12, zmm25
vpsllq zmm12, zmm13, 1
product 13, 17, 27, 26
vpsubq zmm8, zmm8, zmm18
vpsubq zmm9, zmm9, zmm19
vpaddq zmm16, zmm16, zmm18
vpaddq zmm10, zmm10, zmm19
vmovdqa64 zmm18, [r9+rax+128]
add_product 28, 29, 18, 22
vpsllq zmm8, zmm8, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm16, zmm16, 1
vpsllq zmm10, zmm10, 1
add_product 13, 17, 18, 3
vmovdqa64 zmm19, [r9+rax+768]
product 23, 24, 19, 7
add_product 8, 9, 27, 0
add_product 16, 10, 27, 1
add_product 28, 29, 6, 0
add_product 13, 17, 6, 1
add_product 8, 9, 18, 2
add_product 16, 10, 18, 0
add_product 28, 29, 20, 2
add_product 13, 17, 20, 0
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm8, [r9+rax+896]
add_product 23, 24, 8, 5
vmovdqa64 [r8+rax+2176], zmm16
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 zmm9, [r9+rax+1024]
add_product 28, 29, 9, 15
add_product 13, 17, 9, 12
product 10, 16, 19, 4
product 25, 30, 6, 15
vmovdqa64 zmm31, [r9+rax+1152]
add_product 28, 29, 31, 11
add_product 13, 17, 31, 15
add_product 10, 16, 8, 7
add_product 25, 30, 20, 11
vmovdqa64 [r8+rax+2304], zmm28
vmovdqa64 [r8+rax+256], zmm29
product 28, 29, 6, 12
vmovdqa64 [r8+rax+2432], zmm13
vmovdqa64 [r8+rax+384], zmm17
vpsubq zmm6, zmm23, zmm10
vpsubq zmm13, zmm24, zmm16
vpaddq zmm10, zmm23, zmm10
vpaddq zmm16, zmm24, zmm16
vmovdqa64 zmm17, [r9+rax+512]
add_product 25, 30, 17, 3
vpsllq zmm6, zmm6, 1
vpsllq zmm13, zmm13, 1
vpsllq zmm10, zmm10, 1
vpsllq zmm16, zmm16, 1
add_product 28, 29, 20, 15
product 20, 23, 14, 7
add_product 6, 13, 27, 15
add_product 10, 16, 27, 12
vmovdqa64 zmm24, [r9+rax+640]
add_product 25, 30, 24, 22
add_product 28, 29, 17, 26
add_product 6, 13, 18, 11
add_product 10, 16, 18, 15
add_product 25, 30, 19, 0
add_product 28, 29, 24, 3
add_product 6, 13, 17, 0
add_product 10, 16, 17, 1
add_product 25, 30, 8, 2
add_product 28, 29, 19, 1
add_product 6, 13, 24, 2
add_product 10, 16, 24, 0
vmovdqa64 [r8+rax+2816], zmm25
vmovdqa64 [r8+rax+768], zmm30
add_product 20, 23, 21, 5
add_product 28, 29, 8, 0
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+2688], zmm10
vmovdqa64 [r8+rax+640], zmm16
product 5, 6, 14, 4
product 4, 10, 9, 3
vmovdqa64 [r8+rax+2944], zmm28
vmovdqa64 [r8+rax+896], zmm29
product 13, 16, 9, 26
add_product 5, 6, 21, 7
add_product 4, 10, 31, 22
add_product 13, 16, 31, 3
vpsubq zmm3, zmm20, zmm5
vpsubq zmm7, zmm23, zmm6
vpaddq zmm5, zmm20, zmm5
vpaddq zmm6, zmm23, zmm6
add_product 4, 10, 14, 0
vpsllq zmm3, zmm3, 1
vpsllq zmm7, zmm7, 1
vpsllq zmm5, zmm5, 1
vpsllq zmm6, zmm6, 1
add_product 13, 16, 14, 1
add_product 3, 7, 9, 0
add_product 5, 6, 9, 1
add_product 4, 10, 21, 2
add_product 13, 16, 21, 0
add_product 3, 7, 31, 2
add_product 5, 6, 31, 0
add_product 4, 10, 19, 15
add_product 13, 16, 19, 12
add_product 3, 7, 17, 15
add_product 5, 6, 17, 12
add_product 4, 10, 8, 11
add_product 13, 16, 8, 15
add_product 3, 7, 24, 11
add_product 5, 6, 24, 15
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+3456], zmm13
vmovdqa64 [r8+rax+1408], zmm16
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+3200], zmm5
vmovdqa64 [r8+rax+1152], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 81 products in 1 steps, and 12 reductions in 1.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            56, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+1664]
vmovdqa64 zmm5, [r9+rax+384]
vpsubq zmm6, zmm4, zmm5
vmovdqa64 zmm7, [r9+rax+256]
product 8, 9, 7, 7
vpsllq zmm10, zmm5, 2
vmovdqa64 zmm11, [r9+rax+1280]
vpsllq zmm12, zmm11, 1
vmovdqa64 zmm13, [rcx+rax+1792]
vpsubq zmm3, zmm13, zmm3
vmovdqa64 zmm14, [r9+rax+1408]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r9+rax+1024]
vpsllq zmm17, zmm16, 1
vmovdqa64 zmm18, [r9+rax+1152]
vpsllq zmm19, zmm18, 1
vpsllq zmm20, zmm14, 1
vpsllq zmm21, zmm18, 1
vmovdqa64 zmm22, [rcx+rax+5376]
vpsubq zmm10, zmm22, zmm10
vmovdqa64 zmm23, [r9+rax+512]
product 24, 25, 23, 12
add_product 8, 9, 5, 6
vpsubq zmm15, zmm13, zmm15
vpsubq zmm19, zmm13, zmm19
product 26, 27, 23, 20
vpsllq zmm28, zmm2, 2
vpsllq zmm29, zmm5, 2
vmovdqa64 zmm30, [r9+rax+640]
add_product 24, 25, 30, 15
vpsllq zmm31, zmm7, 2
vpsllq zmm13, zmm16, 2
vmovdqa64 [r8+3072], zmm15
vpsllq zmm15, zmm18, 2
vpsubq zmm5, zmm4, zmm14
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 [r8+3136], zmm20
product 20, 16, 4, 11
add_product 26, 27, 30, 12
add_product 24, 25, 4, 17
vpsubq zmm15, zmm22, zmm15
vmovdqa64 [r8+3200], zmm12
vmovdqa64 [r8+3264], zmm15
product 12, 15, 4, 14
vmovdqa64 zmm14, [r9+rax+896]
add_product 20, 16, 14, 5
add_product 26, 27, 4, 21
add_product 24, 25, 14, 19
add_product 12, 15, 14, 11
vpsllq zmm21, zmm18, 2
add_product 26, 27, 14, 17
vmovdqa64 [r8+3328], zmm19
vpaddq zmm19, zmm8, zmm24
vmovdqa64 [r8+3392], zmm17
vpaddq zmm17, zmm9, zmm25
vpaddq zmm8, zmm8, zmm24
vpaddq zmm9, zmm9, zmm25
vpsubq zmm24, zmm20, zmm12
vpsubq zmm25, zmm16, zmm15
vpaddq zmm12, zmm20, zmm12
vpaddq zmm15, zmm16, zmm15
vpsllq zmm16, zmm23, 2
vpsllq zmm20, zmm30, 2
vmovdqa64 [r8+3456], zmm16
vmovdqa64 [r8+3520], zmm5
product 16, 5, 7, 4
vpsubq zmm19, zmm19, zmm26
vpsubq zmm17, zmm17, zmm27
vpaddq zmm8, zmm8, zmm26
vpaddq zmm9, zmm9, zmm27
vpsllq zmm24, zmm24, 2
vpsllq zmm25, zmm25, 2
vpsllq zmm12, zmm12, 2
vpsllq zmm15, zmm15, 2
vpsllq zmm19, zmm19, 1
vpsllq zmm17, zmm17, 1
vpsllq zmm8, zmm8, 1
vpsllq zmm9, zmm9, 1
vpsubq zmm20, zmm22, zmm20
add_product 24, 25, 0, 31
add_product 19, 17, 0, 1
add_product 8, 9, 0, 28
add_product 12, 15, 0, 29
add_product 24, 25, 2, 10
add_product 19, 17, 2, 3
add_product 8, 9, 7, 29
add_product 12, 15, 2, 31
add_product 24, 25, 23, 13
add_product 19, 17, 7, 10
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+128], zmm9
add_product 16, 5, 14, 6
add_product 12, 15, 23, 21
vmovdqa64 zmm1, [r8+3264]
add_product 24, 25, 30, 1
vmovdqa64 [r8+rax+1536], zmm19
vmovdqa64 [r8+rax+0], zmm17
product 3, 6, 7, 14
vmovdqa64 zmm8, [r9+rax+1024]
vmovdqa64 zmm9, [r8+3200]
product 10, 17, 8, 9
add_product 12, 15, 30, 13
vmovdqa64 [r8+rax+1792], zmm24
vmovdqa64 [r8+rax+256], zmm25
vmovdqa64 zmm19, [r8+3136]
product 24, 25, 8, 19
vmovdqa64 zmm19, [r9+rax+384]
add_product 3, 6, 19, 4
vmovdqa64 zmm26, [r8+3072]
add_product 10, 17, 18, 26
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm15
vpsllq zmm12, zmm30, 2
vpsllq zmm15, zmm4, 2
add_product 24, 25, 18, 9
vpsubq zmm9, zmm16, zmm3
vpsubq zmm26, zmm5, zmm6
vpaddq zmm3, zmm16, zmm3
vpaddq zmm5, zmm5, zmm6
vpsllq zmm6, zmm14, 2
product 16, 27, 11, 11
vpsllq zmm9, zmm9, 2
vpsllq zmm26, zmm26, 2
vpsllq zmm3, zmm3, 2
vpsubq zmm28, zmm10, zmm24
vpsubq zmm29, zmm17, zmm25
vpsllq zmm5, zmm5, 2
vpaddq zmm10, zmm10, zmm24
vpaddq zmm17, zmm17, zmm25
vpsubq zmm6, zmm22, zmm6
vmovdqa64 zmm24, [r9+rax+1408]
vpsllq zmm25, zmm24, 2
vpsllq zmm31, zmm14, 2
vpsllq zmm28, zmm28, 1
vpsllq zmm29, zmm29, 1
vmovdqa64 zmm1, [r8+3520]
add_product 16, 27, 24, 1
vpsllq zmm10, zmm10, 1
vpsllq zmm17, zmm17, 1
vpaddq zmm9, zmm9, zmm28
vpaddq zmm26, zmm26, zmm29
vpsubq zmm22, zmm22, zmm25
vpsllq zmm25, zmm24, 2
product 28, 29, 7, 11
vpaddq zmm3, zmm3, zmm10
vmovdqa64 zmm10, [r8+3456]
add_product 9, 26, 0, 10
vpaddq zmm5, zmm5, zmm17
vpsllq zmm17, zmm16, 1
vmovdqa64 [r8+3200], zmm13
vpsllq zmm13, zmm27, 1
vpsllq zmm16, zmm16, 1
vpsllq zmm27, zmm27, 1
vmovdqa64 [r8+3072], zmm22
product 22, 18, 7, 24
add_product 3, 5, 0, 12
add_product 9, 26, 2, 20
add_product 17, 13, 0, 15
add_product 16, 27, 0, 31
add_product 3, 5, 2, 10
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+512], zmm26
add_product 28, 29, 19, 1
add_product 17, 13, 2, 6
add_product 16, 27, 2, 15
vmovdqa64 [r8+rax+2176], zmm3
vmovdqa64 [r8+rax+640], zmm5
add_product 22, 18, 19, 11
vpsllq zmm1, zmm23, 1
vpsllq zmm3, zmm30, 1
add_product 17, 13, 7, 10
add_product 16, 27, 7, 12
vmovdqa64 zmm5, [rcx+rax+1792]
vpsubq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+1664]
vpsubq zmm5, zmm5, zmm14
product 9, 24, 4, 4
vpsubq zmm26, zmm28, zmm22
vmovdqa64 [r8+3520], zmm6
vpsubq zmm6, zmm29, zmm18
add_product 17, 13, 19, 20
add_product 16, 27, 19, 10
vpsllq zmm10, zmm26, 2
vpsllq zmm6, zmm6, 2
add_product 9, 24, 14, 5
vpaddq zmm5, zmm28, zmm22
vpaddq zmm14, zmm29, zmm18
vmovdqa64 zmm18, [r8+3392]
add_product 17, 13, 8, 18
add_product 16, 27, 8, 21
vpsllq zmm5, zmm5, 2
vpsllq zmm8, zmm14, 2
vpsllq zmm14, zmm9, 1
vpsllq zmm18, zmm24, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm20, zmm24, 1
vpsllq zmm22, zmm11, 2
product 24, 26, 0, 25
vmovdqa64 zmm28, [r9+rax+1152]
vmovdqa64 zmm29, [r8+3328]
add_product 17, 13, 28, 29
add_product 16, 27, 11, 25
vpaddq zmm10, zmm10, zmm14
vpaddq zmm6, zmm6, zmm18
vpaddq zmm5, zmm5, zmm9
vpaddq zmm8, zmm8, zmm20
product 9, 14, 0, 22
vmovdqa64 zmm18, [r8+3072]
add_product 17, 13, 11, 18
vmovdqa64 [r8+rax+2432], zmm16
vmovdqa64 [r8+rax+896], zmm27
vmovdqa64 zmm11, [r8+3200]
add_product 10, 6, 0, 11
add_product 5, 8, 0, 21
add_product 9, 14, 2, 18
vmovdqa64 [r8+rax+2304], zmm17
vmovdqa64 [r8+rax+768], zmm13
add_product 24, 26, 2, 22
vmovdqa64 zmm0, [r8+3264]
add_product 10, 6, 2, 0
add_product 5, 8, 2, 11
add_product 9, 14, 7, 11
add_product 24, 26, 7, 21
add_product 10, 6, 23, 1
add_product 5, 8, 23, 12
add_product 9, 14, 19, 0
add_product 24, 26, 19, 11
add_product 10, 6, 30, 3
add_product 5, 8, 4, 31
add_product 9, 14, 23, 15
add_product 24, 26, 23, 31
vmovdqa64 zmm0, [r8+3520]
add_product 10, 6, 4, 0
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+1152], zmm8
add_product 9, 14, 30, 0
add_product 24, 26, 30, 15
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+1280], zmm14
vmovdqa64 [r8+rax+2944], zmm24
vmovdqa64 [r8+rax+1408], zmm26
add eax, 64; cmp eax, 128; jne 2b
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
        /// 45 products in 1 steps, and 12 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+1664]
vmovdqa64 zmm5, [r9+rax+384]
vpsubq zmm6, zmm4, zmm5
vmovdqa64 zmm7, [r9+rax+256]
product 8, 9, 7, 7
vpsllq zmm10, zmm5, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpsllq zmm11, zmm5, 1
vpsllq zmm12, zmm2, 2
vpsllq zmm13, zmm2, 1
vpsllq zmm14, zmm5, 2
vpsllq zmm15, zmm5, 1
vpsllq zmm16, zmm7, 2
vpsllq zmm17, zmm7, 1
vmovdqa64 zmm18, [rcx+rax+3328]
vpsubq zmm3, zmm18, zmm3
vpaddq zmm10, zmm10, zmm11
add_product 8, 9, 5, 6
vpaddq zmm6, zmm12, zmm13
vpaddq zmm11, zmm14, zmm15
vpaddq zmm12, zmm16, zmm17
vmovdqa64 zmm13, [rcx+rax+3712]
vpsubq zmm10, zmm13, zmm10
vmovdqa64 zmm14, [r9+rax+1280]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r9+rax+1408]
vpsllq zmm17, zmm16, 1
vpsllq zmm19, zmm16, 1
product 20, 21, 0, 11
vpsllq zmm22, zmm8, 1
vpsllq zmm23, zmm9, 1
vpsllq zmm24, zmm8, 1
vpsllq zmm25, zmm9, 1
product 26, 27, 0, 12
vpaddq zmm22, zmm22, zmm8
vpaddq zmm23, zmm23, zmm9
vpaddq zmm8, zmm24, zmm8
vpaddq zmm9, zmm25, zmm9
add_product 20, 21, 2, 12
vmovdqa64 zmm12, [rcx+rax+1792]
vpsubq zmm12, zmm12, zmm17
add_product 22, 23, 0, 1
add_product 8, 9, 0, 6
add_product 26, 27, 2, 10
vmovdqa64 zmm1, [rcx+rax+5760]
add_product 20, 21, 5, 1
add_product 22, 23, 2, 3
add_product 8, 9, 7, 11
add_product 26, 27, 7, 1
vmovdqa64 [r8+rax+1920], zmm20
vmovdqa64 [r8+rax+384], zmm21
vmovdqa64 zmm3, [r9+rax+1024]
product 5, 6, 3, 15
add_product 22, 23, 7, 10
vmovdqa64 zmm7, [rcx+rax+5632]
add_product 8, 9, 2, 7
vmovdqa64 [r8+rax+1792], zmm26
vmovdqa64 [r8+rax+256], zmm27
product 2, 10, 3, 19
vmovdqa64 zmm11, [r9+rax+1152]
add_product 5, 6, 11, 12
add_product 22, 23, 0, 7
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+128], zmm9
vpsllq zmm0, zmm3, 1
vpsllq zmm8, zmm11, 1
add_product 2, 10, 11, 15
vpsubq zmm9, zmm4, zmm16
product 12, 15, 14, 14
vmovdqa64 [r8+rax+1536], zmm22
vmovdqa64 [r8+rax+0], zmm23
vpaddq zmm0, zmm0, zmm3
vpaddq zmm8, zmm8, zmm11
vpsllq zmm17, zmm16, 2
vpsllq zmm19, zmm16, 1
vpsllq zmm20, zmm11, 2
vpsubq zmm21, zmm5, zmm2
vpsubq zmm22, zmm6, zmm10
vpaddq zmm2, zmm5, zmm2
vpaddq zmm5, zmm6, zmm10
vpsubq zmm6, zmm18, zmm8
add_product 12, 15, 16, 9
vpsllq zmm8, zmm21, 1
vpsllq zmm9, zmm22, 1
vpsllq zmm10, zmm2, 1
vpsllq zmm23, zmm5, 1
vpaddq zmm17, zmm17, zmm19
vpsllq zmm19, zmm11, 1
vpsllq zmm24, zmm16, 2
vpsllq zmm25, zmm16, 1
vpaddq zmm8, zmm8, zmm21
vpaddq zmm9, zmm9, zmm22
vpaddq zmm2, zmm10, zmm2
vpaddq zmm5, zmm23, zmm5
vpsubq zmm10, zmm13, zmm17
vpsllq zmm17, zmm12, 1
vpsllq zmm21, zmm15, 1
vpaddq zmm19, zmm20, zmm19
vpaddq zmm20, zmm24, zmm25
vmovdqa64 zmm22, [r9+rax+512]
add_product 8, 9, 22, 1
vmovdqa64 zmm23, [r9+rax+640]
add_product 2, 5, 23, 1
vpaddq zmm17, zmm17, zmm12
vpaddq zmm21, zmm21, zmm15
vpsllq zmm24, zmm12, 1
vpsllq zmm25, zmm15, 1
vpsllq zmm26, zmm22, 1
vpsllq zmm27, zmm23, 1
vmovdqa64 zmm28, [r9+rax+896]
vpsubq zmm4, zmm4, zmm28
vmovdqa64 zmm29, [r9+rax+768]
product 30, 31, 29, 29
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+640], zmm5
add_product 17, 21, 3, 0
vpaddq zmm0, zmm24, zmm12
vpaddq zmm2, zmm25, zmm15
vpaddq zmm5, zmm26, zmm22
vpaddq zmm8, zmm27, zmm23
add_product 30, 31, 28, 4
vpsllq zmm4, zmm28, 2
add_product 0, 2, 3, 19
add_product 17, 21, 11, 6
vpsubq zmm6, zmm18, zmm8
vpsllq zmm8, zmm28, 1
vpsllq zmm9, zmm23, 2
vpsllq zmm12, zmm30, 1
vpsllq zmm15, zmm31, 1
vpsllq zmm18, zmm23, 1
vpsllq zmm19, zmm28, 2
vpsllq zmm24, zmm28, 1
add_product 0, 2, 14, 20
add_product 17, 21, 14, 10
vpaddq zmm4, zmm4, zmm8
vpaddq zmm8, zmm12, zmm30
vpaddq zmm10, zmm15, zmm31
vpaddq zmm9, zmm9, zmm18
vpaddq zmm12, zmm19, zmm24
vpsllq zmm15, zmm30, 1
vpsllq zmm18, zmm31, 1
vpsllq zmm19, zmm29, 2
add_product 0, 2, 28, 7
add_product 17, 21, 29, 7
vpsubq zmm4, zmm13, zmm4
add_product 8, 10, 22, 5
vpaddq zmm5, zmm15, zmm30
vpaddq zmm13, zmm18, zmm31
vpsllq zmm15, zmm29, 1
vmovdqa64 [r8+rax+2432], zmm0
vmovdqa64 [r8+rax+896], zmm2
product 0, 2, 22, 12
vmovdqa64 [r8+rax+2304], zmm17
vmovdqa64 [r8+rax+768], zmm21
add_product 5, 13, 22, 9
add_product 8, 10, 23, 6
vpaddq zmm6, zmm19, zmm15
add_product 5, 13, 29, 12
add_product 8, 10, 29, 4
product 9, 12, 22, 6
add_product 0, 2, 23, 6
add_product 5, 13, 11, 7
add_product 8, 10, 3, 7
add_product 9, 12, 23, 4
add_product 0, 2, 16, 1
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 [r8+rax+1024], zmm10
add_product 9, 12, 14, 1
vmovdqa64 [r8+rax+2944], zmm0
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+1280], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 30 products in 1 steps, and 8 reductions in 1.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = f.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1280]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1408]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r9+rax+1152]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm9, [rcx+rax+1664]
vpsubq zmm10, zmm9, zmm2
product 11, 12, 0, 0
vmovdqa64 zmm13, [rcx+rax+1792]
vpsubq zmm3, zmm13, zmm3
product 13, 14, 5, 1
product 15, 16, 5, 4
vpaddq zmm4, zmm6, zmm5
vpaddq zmm6, zmm8, zmm7
vpsllq zmm8, zmm2, 2
add_product 11, 12, 2, 10
vpsllq zmm10, zmm2, 1
add_product 13, 14, 7, 3
add_product 15, 16, 7, 1
vmovdqa64 zmm1, [rcx+rax+3328]
vpsubq zmm3, zmm1, zmm6
vpaddq zmm6, zmm8, zmm10
vpsllq zmm8, zmm7, 2
vpsllq zmm10, zmm11, 1
vpsllq zmm17, zmm12, 1
vpsllq zmm18, zmm7, 1
vpsllq zmm19, zmm2, 2
vpsllq zmm20, zmm2, 1
vpsllq zmm21, zmm11, 1
vmovdqa64 zmm22, [rcx+rax+3712]
vpsubq zmm6, zmm22, zmm6
vpsllq zmm23, zmm12, 1
vpaddq zmm10, zmm10, zmm11
vpsubq zmm24, zmm13, zmm15
vpsubq zmm25, zmm14, zmm16
vpaddq zmm13, zmm13, zmm15
vpaddq zmm14, zmm14, zmm16
vpaddq zmm15, zmm17, zmm12
vpaddq zmm8, zmm8, zmm18
vpaddq zmm16, zmm19, zmm20
vpaddq zmm11, zmm21, zmm11
vpsllq zmm17, zmm24, 1
vpsllq zmm18, zmm25, 1
vpsllq zmm19, zmm13, 1
vpsllq zmm20, zmm14, 1
add_product 10, 15, 5, 4
vpaddq zmm4, zmm17, zmm24
vpaddq zmm17, zmm18, zmm25
vpaddq zmm13, zmm19, zmm13
vpaddq zmm14, zmm20, zmm14
vpaddq zmm12, zmm23, zmm12
vmovdqa64 zmm18, [r9+rax+512]
vpsllq zmm19, zmm18, 1
vmovdqa64 zmm20, [r9+rax+640]
vpsllq zmm21, zmm20, 1
vmovdqa64 zmm23, [r9+rax+896]
vpsubq zmm9, zmm9, zmm23
vmovdqa64 zmm24, [r9+rax+768]
product 25, 26, 24, 24
vmovdqa64 zmm27, [rcx+rax+5760]
add_product 4, 17, 18, 27
add_product 13, 14, 20, 27
add_product 10, 15, 7, 3
add_product 11, 12, 5, 8
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+0], zmm17
vpaddq zmm3, zmm19, zmm18
vpaddq zmm4, zmm21, zmm20
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+128], zmm14
add_product 25, 26, 23, 9
add_product 10, 15, 0, 6
add_product 11, 12, 0, 16
vpsubq zmm1, zmm1, zmm4
vpsllq zmm4, zmm23, 2
vpsllq zmm6, zmm23, 1
vpsllq zmm8, zmm20, 2
vpsllq zmm9, zmm25, 1
vpsllq zmm13, zmm26, 1
vpsllq zmm14, zmm20, 1
vpsllq zmm16, zmm23, 2
vmovdqa64 zmm17, [rcx+rax+5632]
add_product 10, 15, 24, 17
add_product 11, 12, 23, 17
vpaddq zmm4, zmm4, zmm6
vpaddq zmm6, zmm9, zmm25
vpaddq zmm9, zmm13, zmm26
vpaddq zmm8, zmm8, zmm14
vpsllq zmm13, zmm23, 1
vpsllq zmm14, zmm25, 1
vpsllq zmm19, zmm26, 1
vpsllq zmm21, zmm24, 2
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+256], zmm15
vpsubq zmm4, zmm22, zmm4
add_product 6, 9, 18, 3
vmovdqa64 [r8+rax+1408], zmm11
vmovdqa64 [r8+rax+384], zmm12
vpaddq zmm3, zmm16, zmm13
vpaddq zmm10, zmm14, zmm25
vpaddq zmm11, zmm19, zmm26
vpsllq zmm12, zmm24, 1
product 13, 14, 18, 3
add_product 6, 9, 20, 1
add_product 10, 11, 18, 8
vpaddq zmm1, zmm21, zmm12
add_product 6, 9, 24, 4
add_product 10, 11, 24, 3
product 3, 8, 18, 1
add_product 13, 14, 20, 1
add_product 6, 9, 5, 17
add_product 10, 11, 7, 17
add_product 3, 8, 20, 4
add_product 13, 14, 2, 27
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 [r8+rax+640], zmm11
add_product 3, 8, 0, 27
vmovdqa64 [r8+rax+1920], zmm13
vmovdqa64 [r8+rax+896], zmm14
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+768], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+512]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 46 products in 3 steps, and 15 reductions in 3.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 12],
            norm: &mut [Element; 1],
        ) {
            rt::beside_valgrind(
                (f, norm),
                |(f, norm)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            42, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1280]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1408]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [rcx+rax+1664]
vmovdqa64 zmm6, [r9+rax+640]
vpsubq zmm7, zmm5, zmm6
vmovdqa64 zmm8, [r9+rax+896]
vpsubq zmm9, zmm5, zmm8
vmovdqa64 zmm10, [r9+rax+768]
product 11, 12, 10, 10
vmovdqa64 zmm13, [rcx+rax+1792]
vpsubq zmm3, zmm13, zmm3
vmovdqa64 zmm14, [r9+rax+1024]
product 15, 16, 14, 1
product 17, 18, 14, 4
vpsllq zmm19, zmm8, 1
vmovdqa64 zmm20, [r9+rax+512]
product 21, 22, 20, 20
add_product 11, 12, 8, 9
vmovdqa64 zmm9, [r9+rax+1152]
add_product 15, 16, 9, 3
add_product 17, 18, 9, 1
add_product 21, 22, 6, 7
vpsllq zmm1, zmm6, 1
vpsllq zmm6, zmm8, 1
vpsubq zmm7, zmm5, zmm9
vpsubq zmm5, zmm5, zmm2
product 23, 24, 0, 0
vpsubq zmm25, zmm15, zmm17
vpsubq zmm26, zmm16, zmm18
vpaddq zmm15, zmm15, zmm17
vpaddq zmm16, zmm16, zmm18
add_product 21, 22, 10, 19
vmovdqa64 [r8+rax+1024], zmm25
vmovdqa64 [r8+rax+256], zmm26
vmovdqa64 [r8+rax+1152], zmm15
vmovdqa64 [r8+rax+384], zmm16
vpsubq zmm6, zmm13, zmm6
product 13, 15, 20, 1
add_product 23, 24, 2, 5
vpsubq zmm1, zmm21, zmm11
vpsubq zmm2, zmm22, zmm12
product 5, 16, 14, 14
vpsllq zmm17, zmm9, 1
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+0], zmm2
add_product 13, 15, 10, 6
product 1, 2, 14, 17
add_product 5, 16, 9, 7
vpsubq zmm6, zmm13, zmm11
vpsubq zmm7, zmm15, zmm12
add_product 1, 2, 0, 4
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+128], zmm7
add_product 5, 16, 0, 3
vmovdqa64 zmm0, [rcx+rax+5632]
add_product 1, 2, 8, 0
add_product 5, 16, 10, 0
vpaddq zmm0, zmm1, zmm23
vpaddq zmm1, zmm2, zmm24
vpaddq zmm2, zmm5, zmm23
vpaddq zmm3, zmm16, zmm24
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+640], zmm1
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
product 1, 2, 0, 0
vmovdqa64 zmm0, [rcx+rax+1664]
vmovdqa64 zmm3, [r8+rax+1152]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r8+rax+1280]
vpsubq zmm6, zmm0, zmm5
vmovdqa64 zmm7, [r9+rax+896]
product 8, 9, 7, 5
vmovdqa64 zmm10, [r9+rax+512]
vmovdqa64 zmm11, [r8+rax+1024]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r9+rax+768]
product 15, 16, 14, 6
vmovdqa64 zmm6, [r8+rax+896]
add_product 1, 2, 6, 6
vmovdqa64 zmm6, [r8+rax+1408]
add_product 8, 9, 14, 6
vmovdqa64 zmm17, [r9+rax+640]
add_product 12, 13, 17, 4
add_product 15, 16, 7, 6
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm2
product 1, 2, 17, 11
vpsubq zmm11, zmm0, zmm11
vpsubq zmm0, zmm0, zmm6
vpaddq zmm12, zmm12, zmm15
vpaddq zmm13, zmm13, zmm16
product 18, 19, 14, 11
add_product 1, 2, 10, 3
vpaddq zmm12, zmm12, zmm8
vpaddq zmm13, zmm13, zmm9
product 20, 21, 7, 11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 18, 19, 7, 3
vpaddq zmm1, zmm1, zmm15
vpaddq zmm2, zmm2, zmm16
add_product 20, 21, 14, 4
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
add_product 18, 19, 10, 5
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+128], zmm2
add_product 20, 21, 17, 5
add_product 18, 19, 17, 0
add_product 20, 21, 10, 6
vmovdqa64 [r8+rax+1792], zmm18
vmovdqa64 [r8+rax+256], zmm19
vmovdqa64 [r8+rax+1920], zmm20
vmovdqa64 [r8+rax+384], zmm21
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+1536]; mov edx, 512; call {extend}
lea rsi, [r8+2048]; lea rdi, [r10+0]; mov edx, 128; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+1536]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+1664]
vpsubq zmm1, zmm4, zmm1
vmovdqa64 zmm5, [r8+rax+1792]
product 6, 7, 5, 0
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+896]
product 8, 9, 5, 1
vmovdqa64 zmm1, [r8+rax+1664]
add_product 2, 3, 5, 1
product 10, 11, 5, 4
vmovdqa64 zmm4, [r8+rax+1920]
add_product 6, 7, 4, 5
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+0], zmm3
add_product 10, 11, 0, 4
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+128], zmm9
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+384], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2176]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 5 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 12],
            inverse: &[Element; 1],
        ) {
            rt::beside_valgrind(
                (f, inverse),
                |(f, inverse)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+0]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+640], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 zmm0, [rcx+rax+3840]
add_product 4, 5, 0, 0
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            const JACOBIAN_RUN: Option<rt::Run<Self::Base, Form>> = Some([
                g2_start_run,
                g2_continue_run,
                g2_end_run,
            ]);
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
            cyclotomic_square(m, x6);
            let x8 = &mut *rt::on_heap(x6);
            cyclotomic_square(m, x8);
            fp12_mul(m, x8, x6);
            let x10 = &mut *rt::on_heap(x8);
            power_0(m, x10);
            let x11 = &mut *rt::on_heap(x10);
            cyclotomic_square(m, x11);
            power_0(m, x11);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x8);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x6, x11);
            let x17 = &mut *rt::on_heap(x4);
            fp12_frobenius_6(m, x17);
            fp12_mul(m, x17, x6);
            fp12_frobenius_1(m, x6);
            let x20 = &mut *rt::on_heap(x11);
            fp12_frobenius_2(m, x20);
            fp12_frobenius_3(m, x17);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x4);
            fp12_mul(m, x11, x6);
            fp12_mul(m, x11, x20);
            fp12_mul(m, x11, x17);
            *f = *x11;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x4080000000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..55 {
                compressed_square(m, x1);
            }
            let x2 = &mut *rt::on_heap(x1);
            for _ in 0..7 {
                compressed_square(m, x2);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 2];
            start_decompression(m, x1, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            rt::Arithmetic::invert_all::<Prime, 2>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            fp12_mul(m, x2, f);
            fp12_mul(m, x2, x1);
            fp12_frobenius_6(m, x2);
            *f = *x2;
        }

        /// `a = a·b`.
        ///
        /// 96 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            217, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r10+rax+512]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+1536]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r9+rax+1024]
vmovdqa64 zmm6, [r10+rax+1024]
product 7, 8, 5, 6
product 9, 10, 5, 3
vmovdqa64 zmm11, [r9+rax+0]
vmovdqa64 zmm12, [r10+rax+0]
product 13, 14, 11, 12
vmovdqa64 zmm15, [r10+rax+3584]
vpsubq zmm16, zmm0, zmm15
vmovdqa64 zmm17, [r10+rax+2560]
vpsubq zmm18, zmm0, zmm17
vmovdqa64 zmm19, [r9+rax+2048]
vmovdqa64 zmm20, [r10+rax+3072]
product 21, 22, 19, 20
vmovdqa64 zmm23, [r9+rax+1536]
add_product 7, 8, 23, 4
add_product 9, 10, 23, 6
vmovdqa64 zmm24, [r9+rax+512]
add_product 13, 14, 24, 2
vmovdqa64 zmm25, [r9+rax+2560]
add_product 21, 22, 25, 16
vmovdqa64 zmm26, [r10+rax+5632]
vpsubq zmm27, zmm0, zmm26
vmovdqa64 zmm28, [r10+rax+4608]
vpsubq zmm0, zmm0, zmm28
vmovdqa64 zmm29, [r9+rax+4096]
vmovdqa64 zmm30, [r10+rax+5120]
product 31, 3, 29, 30
vpaddq zmm23, zmm20, zmm30
vmovdqa64 [r8+12288], zmm2
vpaddq zmm2, zmm19, zmm29
vpaddq zmm13, zmm13, zmm7
vpaddq zmm14, zmm14, zmm8
vpaddq zmm5, zmm15, zmm26
vmovdqa64 [r8+12352], zmm16
vmovdqa64 zmm16, [r9+rax+4608]
vmovdqa64 [r8+12416], zmm8
vpaddq zmm8, zmm25, zmm16
vmovdqa64 [r8+12480], zmm7
vmovdqa64 zmm7, [r9+rax+3072]
vmovdqa64 [r8+12544], zmm4
vmovdqa64 zmm4, [r10+rax+2048]
add_product 21, 22, 7, 4
vpsubq zmm13, zmm13, zmm9
vpsubq zmm14, zmm14, zmm10
add_product 31, 3, 16, 27
vmovdqa64 [r8+12608], zmm27
vmovdqa64 zmm27, [rcx+rdx+1792]
vmovdqa64 [r8+12672], zmm10
vpsubq zmm10, zmm27, zmm5
vmovdqa64 [r8+12736], zmm9
vmovdqa64 zmm9, [r10+rax+4096]
vpaddq zmm24, zmm4, zmm9
vmovdqa64 zmm12, [r9+rax+5120]
vmovdqa64 [r8+12800], zmm14
vpaddq zmm14, zmm7, zmm12
vmovdqa64 [r8+12864], zmm13
vpaddq zmm13, zmm17, zmm28
vmovdqa64 zmm6, [r9+rax+5632]
vmovdqa64 zmm11, [r9+rax+3584]
vpaddq zmm1, zmm6, zmm11
product 4, 28, 2, 23
add_product 21, 22, 11, 18
add_product 31, 3, 12, 9
vmovdqa64 [r8+12928], zmm18
vpsubq zmm18, zmm27, zmm13
vmovdqa64 [r8+12992], zmm13
product 27, 13, 19, 15
add_product 4, 28, 8, 10
vmovdqa64 [r8+13056], zmm10
product 10, 19, 29, 26
add_product 31, 3, 6, 0
add_product 27, 13, 25, 20
add_product 4, 28, 14, 24
add_product 10, 19, 16, 30
vmovdqa64 [r8+13120], zmm0
product 16, 0, 2, 5
add_product 27, 13, 7, 17
add_product 4, 28, 1, 18
vmovdqa64 zmm17, [r10+rax+4608]
add_product 10, 19, 12, 17
add_product 16, 0, 8, 23
vmovdqa64 zmm17, [r10+rax+2048]
add_product 27, 13, 11, 17
vpsubq zmm4, zmm4, zmm21
vpsubq zmm28, zmm28, zmm22
vmovdqa64 [r8+13184], zmm22
vmovdqa64 zmm22, [r9+rax+0]
vmovdqa64 [r8+13248], zmm21
vmovdqa64 zmm21, [r10+rax+512]
vmovdqa64 [r8+13312], zmm18
vmovdqa64 [r8+13376], zmm8
product 18, 8, 22, 21
add_product 10, 19, 6, 9
vpsubq zmm4, zmm4, zmm31
vpsubq zmm28, zmm28, zmm3
vmovdqa64 [r8+13440], zmm3
vmovdqa64 zmm3, [r8+12992]
add_product 16, 0, 14, 3
vmovdqa64 [r8+13504], zmm31
vmovdqa64 zmm31, [r10+rax+1024]
product 21, 3, 22, 31
vmovdqa64 zmm31, [r8+12864]
vpaddq zmm22, zmm4, zmm31
vmovdqa64 zmm31, [r8+12800]
vmovdqa64 [r8+13568], zmm2
vpaddq zmm2, zmm28, zmm31
vmovdqa64 zmm31, [r9+rax+512]
vmovdqa64 [r8+13632], zmm5
vmovdqa64 zmm5, [r10+rax+0]
add_product 18, 8, 31, 5
vmovdqa64 [r8+13696], zmm23
vmovdqa64 [r8+13760], zmm14
product 23, 14, 7, 20
add_product 16, 0, 1, 24
vmovdqa64 [r8+13824], zmm1
vmovdqa64 zmm1, [r8+12544]
add_product 21, 3, 31, 1
vpaddq zmm1, zmm18, [r8+12480]
vpaddq zmm8, zmm8, [r8+12416]
product 18, 31, 7, 15
vmovdqa64 zmm15, [r8+12352]
add_product 23, 14, 11, 15
vpsubq zmm15, zmm16, zmm27
vpsubq zmm0, zmm0, zmm13
vpaddq zmm1, zmm1, [r8+12736]
vpaddq zmm8, zmm8, [r8+12672]
vmovdqa64 zmm16, [r9+rax+1024]
add_product 21, 3, 16, 5
vpsubq zmm15, zmm15, zmm10
vpsubq zmm0, zmm0, zmm19
vpaddq zmm4, zmm1, zmm4
vpaddq zmm28, zmm8, zmm28
add_product 18, 31, 11, 20
vpsubq zmm22, zmm22, zmm15
vpsubq zmm2, zmm2, zmm0
vpaddq zmm4, zmm4, zmm15
vpaddq zmm0, zmm28, zmm0
vmovdqa64 zmm15, [r9+rax+1536]
vmovdqa64 zmm28, [r8+12288]
add_product 21, 3, 15, 28
vmovdqa64 [r8+rax+6144], zmm22
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+512], zmm0
vmovdqa64 zmm0, [r9+rax+2048]
product 2, 4, 0, 17
product 22, 28, 12, 30
vmovdqa64 [r8+12288], zmm13
vmovdqa64 [r8+12672], zmm27
product 13, 27, 12, 26
product 26, 12, 29, 9
vmovdqa64 [r8+12736], zmm8
vmovdqa64 zmm8, [r8+12928]
add_product 2, 4, 25, 8
vmovdqa64 zmm8, [r8+12608]
add_product 22, 28, 6, 8
add_product 13, 27, 6, 30
vmovdqa64 zmm8, [r9+rax+4608]
vmovdqa64 zmm6, [r8+13120]
add_product 26, 12, 8, 6
vpaddq zmm2, zmm2, zmm23
vpaddq zmm4, zmm4, zmm14
vmovdqa64 zmm6, [r8+13760]
vmovdqa64 zmm30, [r8+13696]
vmovdqa64 [r8+13120], zmm1
vmovdqa64 [r8+12608], zmm19
product 1, 19, 6, 30
vmovdqa64 [r8+12928], zmm10
vmovdqa64 zmm10, [r8+13632]
product 11, 7, 6, 10
vpsubq zmm2, zmm2, zmm18
vpsubq zmm4, zmm4, zmm31
vpaddq zmm6, zmm26, zmm22
vpaddq zmm10, zmm12, zmm28
vmovdqa64 zmm12, [r8+13568]
product 26, 20, 12, 24
vmovdqa64 [r8+13632], zmm28
vmovdqa64 zmm28, [r8+13824]
vmovdqa64 [r8+13760], zmm22
vmovdqa64 zmm22, [r8+13056]
add_product 1, 19, 28, 22
vpsubq zmm6, zmm6, zmm13
vpsubq zmm10, zmm10, zmm27
add_product 11, 7, 28, 30
vmovdqa64 zmm22, [r9+rax+0]
vmovdqa64 zmm28, [r10+rax+1536]
vmovdqa64 [r8+13696], zmm27
product 30, 27, 22, 28
vmovdqa64 zmm28, [r8+13376]
vmovdqa64 [r8+13824], zmm13
vmovdqa64 zmm13, [r8+13312]
add_product 26, 20, 28, 13
vmovdqa64 zmm13, [r10+rax+2560]
vmovdqa64 [r8+13312], zmm7
product 22, 7, 0, 13
vmovdqa64 zmm13, [r10+rax+4608]
vmovdqa64 [r8+13056], zmm11
product 0, 11, 29, 13
vmovdqa64 zmm13, [r9+rax+512]
vmovdqa64 zmm29, [r10+rax+1024]
add_product 30, 27, 13, 29
vpaddq zmm26, zmm26, zmm21
vpaddq zmm20, zmm20, zmm3
vmovdqa64 [r8+12352], zmm3
vmovdqa64 zmm3, [r8+12992]
vmovdqa64 [r8+12416], zmm21
product 21, 29, 12, 3
add_product 22, 7, 25, 17
vpaddq zmm3, zmm26, zmm1
vpaddq zmm12, zmm20, zmm19
vmovdqa64 zmm20, [r10+rax+512]
add_product 30, 27, 16, 20
add_product 0, 11, 8, 9
vpsubq zmm3, zmm3, zmm2
vpsubq zmm12, zmm12, zmm4
vpaddq zmm22, zmm22, zmm23
vpaddq zmm7, zmm7, zmm14
add_product 21, 29, 28, 24
vpsubq zmm3, zmm3, zmm6
vpsubq zmm12, zmm12, zmm10
add_product 30, 27, 15, 5
vpaddq zmm14, zmm22, zmm18
vpaddq zmm7, zmm7, zmm31
vmovdqa64 zmm18, [r8+13056]
vpsubq zmm3, zmm3, zmm18
vmovdqa64 zmm22, [r8+13312]
vpsubq zmm12, zmm12, zmm22
vpaddq zmm0, zmm0, [r8+13760]
vpaddq zmm11, zmm11, [r8+13632]
vpaddq zmm17, zmm5, zmm17
vmovdqa64 zmm23, [r9+rax+2048]
vmovdqa64 zmm24, [r9+rax+0]
vpaddq zmm23, zmm23, zmm24
vpaddq zmm26, zmm20, [r10+rax+2560]
vpaddq zmm25, zmm13, zmm25
vmovdqa64 [r8+rax+7168], zmm3
vmovdqa64 [r8+rax+1024], zmm12
vpaddq zmm0, zmm0, [r8+13824]
vpaddq zmm3, zmm11, [r8+13696]
vpaddq zmm11, zmm21, zmm30
vpaddq zmm12, zmm29, zmm27
vmovdqa64 zmm21, [rcx+rdx+1792]
vpsubq zmm28, zmm21, zmm26
vmovdqa64 zmm29, [r10+rax+3072]
vmovdqa64 zmm31, [r10+rax+1024]
vpaddq zmm29, zmm29, zmm31
vmovdqa64 [r8+13696], zmm27
vpaddq zmm27, zmm16, [r9+rax+3072]
vmovdqa64 [r8+13824], zmm30
vmovdqa64 zmm30, [r10+rax+3584]
vmovdqa64 [r8+13632], zmm10
vmovdqa64 zmm10, [r10+rax+1536]
vpaddq zmm30, zmm30, zmm10
vmovdqa64 [r8+13760], zmm6
vpaddq zmm6, zmm15, [r9+rax+3584]
product 15, 10, 23, 17
vpaddq zmm1, zmm11, zmm1
vpaddq zmm11, zmm12, zmm19
vpsubq zmm12, zmm21, zmm30
product 19, 16, 27, 29
product 31, 21, 27, 30
vpaddq zmm1, zmm1, zmm18
vpaddq zmm11, zmm11, zmm22
add_product 15, 10, 25, 28
product 18, 22, 23, 26
vpsubq zmm1, zmm1, zmm14
vpsubq zmm11, zmm11, zmm7
add_product 19, 16, 6, 12
add_product 31, 21, 6, 29
vpsubq zmm1, zmm1, zmm0
vpsubq zmm11, zmm11, zmm3
vmovdqa64 [r8+13312], zmm3
vmovdqa64 zmm3, [r8+13504]
vpaddq zmm15, zmm15, zmm3
vmovdqa64 [r8+13056], zmm0
vmovdqa64 zmm0, [r8+13440]
vpaddq zmm10, zmm10, zmm0
add_product 18, 22, 25, 17
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+1536], zmm11
vpaddq zmm1, zmm15, zmm19
vpaddq zmm10, zmm10, zmm16
product 11, 15, 23, 29
product 13, 8, 23, 30
vmovdqa64 zmm23, [r8+12864]
vpsubq zmm1, zmm1, zmm23
vmovdqa64 zmm30, [r8+12800]
vpsubq zmm10, zmm10, zmm30
vpaddq zmm18, zmm18, zmm3
vpaddq zmm22, zmm22, zmm0
vpsubq zmm1, zmm1, zmm2
vpsubq zmm10, zmm10, zmm4
vmovdqa64 zmm0, [r8+12928]
vpaddq zmm18, zmm18, zmm0
vmovdqa64 zmm3, [r8+12608]
vpaddq zmm22, zmm22, zmm3
add_product 11, 15, 25, 12
vpsubq zmm1, zmm1, zmm0
vpsubq zmm10, zmm10, zmm3
vpaddq zmm12, zmm18, zmm19
vpaddq zmm16, zmm22, zmm16
add_product 13, 8, 25, 29
vpsubq zmm1, zmm1, zmm31
vpsubq zmm10, zmm10, zmm21
vpaddq zmm12, zmm12, zmm31
vpaddq zmm16, zmm16, zmm21
add_product 11, 15, 27, 17
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 zmm1, [r8+13120]
vpsubq zmm10, zmm12, zmm1
vmovdqa64 zmm12, [r8+12736]
vpsubq zmm16, zmm16, zmm12
add_product 13, 8, 27, 26
vpaddq zmm5, zmm5, zmm9
vpaddq zmm9, zmm24, [r9+rax+4096]
vpsubq zmm10, zmm10, zmm14
vpsubq zmm16, zmm16, zmm7
add_product 11, 15, 6, 28
vpaddq zmm18, zmm20, [r10+rax+4608]
vmovdqa64 zmm19, [r9+rax+4608]
vpaddq zmm19, zmm19, [r9+rax+512]
vmovdqa64 [r8+rax+8704], zmm10
vmovdqa64 [r8+rax+2560], zmm16
add_product 13, 8, 6, 17
vmovdqa64 zmm6, [rcx+rdx+1792]
vpsubq zmm10, zmm6, zmm18
vmovdqa64 zmm16, [r10+rax+5120]
vpaddq zmm16, zmm16, [r10+rax+1024]
vmovdqa64 zmm17, [r9+rax+5120]
vpaddq zmm17, zmm17, [r9+rax+1024]
vmovdqa64 zmm20, [r10+rax+5632]
vpaddq zmm20, zmm20, [r10+rax+1536]
vmovdqa64 zmm21, [r8+13760]
vpaddq zmm11, zmm11, zmm21
vmovdqa64 zmm22, [r8+13632]
vpaddq zmm15, zmm15, zmm22
vmovdqa64 zmm24, [r9+rax+5632]
vpaddq zmm24, zmm24, [r9+rax+1536]
product 25, 26, 9, 5
vpsubq zmm6, zmm6, zmm20
vmovdqa64 zmm27, [r8+12416]
vpsubq zmm11, zmm11, zmm27
vmovdqa64 zmm28, [r8+12352]
vpsubq zmm15, zmm15, zmm28
vmovdqa64 zmm29, [r8+13056]
vpaddq zmm13, zmm13, zmm29
vmovdqa64 zmm31, [r8+13312]
vpaddq zmm8, zmm8, zmm31
product 3, 0, 17, 16
vmovdqa64 zmm28, [r8+13248]
vpsubq zmm11, zmm11, zmm28
vmovdqa64 zmm27, [r8+13184]
vpsubq zmm15, zmm15, zmm27
vmovdqa64 zmm27, [r8+13824]
vpsubq zmm13, zmm13, zmm27
vmovdqa64 zmm27, [r8+13696]
vpsubq zmm8, zmm8, zmm27
product 27, 28, 17, 20
vmovdqa64 [r8+rax+9216], zmm11
vmovdqa64 [r8+rax+3072], zmm15
vmovdqa64 zmm11, [r8+12672]
vpsubq zmm13, zmm13, zmm11
vmovdqa64 zmm15, [r8+12288]
vpsubq zmm8, zmm8, zmm15
add_product 3, 0, 24, 6
add_product 25, 26, 19, 10
vmovdqa64 [r8+rax+9728], zmm13
vmovdqa64 [r8+rax+3584], zmm8
add_product 27, 28, 24, 16
product 8, 13, 9, 18
product 15, 11, 9, 16
vpaddq zmm2, zmm25, zmm2
vpaddq zmm4, zmm26, zmm4
product 25, 26, 9, 20
vpaddq zmm2, zmm2, zmm3
vpaddq zmm4, zmm4, zmm0
add_product 8, 13, 19, 5
add_product 15, 11, 19, 6
vpsubq zmm2, zmm2, zmm23
vpsubq zmm4, zmm4, zmm30
add_product 25, 26, 19, 16
vpsubq zmm2, zmm2, zmm21
vpsubq zmm4, zmm4, zmm22
vpaddq zmm6, zmm8, zmm14
vpaddq zmm7, zmm13, zmm7
add_product 15, 11, 17, 5
vpsubq zmm2, zmm2, zmm27
vpsubq zmm4, zmm4, zmm28
vpaddq zmm3, zmm6, zmm3
vpaddq zmm0, zmm7, zmm0
add_product 25, 26, 17, 18
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+4096], zmm4
vpaddq zmm2, zmm3, zmm27
vpaddq zmm0, zmm0, zmm28
add_product 15, 11, 24, 10
vpsubq zmm1, zmm2, zmm1
vpsubq zmm0, zmm0, zmm12
add_product 25, 26, 24, 5
vpsubq zmm1, zmm1, zmm29
vpsubq zmm0, zmm0, zmm31
vpaddq zmm2, zmm15, [r8+13248]
vpaddq zmm3, zmm11, [r8+13184]
vmovdqa64 [r8+rax+10752], zmm1
vmovdqa64 [r8+rax+4608], zmm0
vpsubq zmm0, zmm2, [r8+12416]
vpsubq zmm1, zmm3, [r8+12352]
vpaddq zmm2, zmm25, [r8+12672]
vpaddq zmm3, zmm26, [r8+12288]
vpsubq zmm0, zmm0, [r8+13504]
vpsubq zmm1, zmm1, [r8+13440]
vpsubq zmm2, zmm2, [r8+13824]
vpsubq zmm3, zmm3, [r8+13696]
vmovdqa64 [r8+rax+11264], zmm0
vmovdqa64 [r8+rax+5120], zmm1
vpsubq zmm0, zmm2, [r8+12928]
vpsubq zmm1, zmm3, [r8+12608]
vmovdqa64 [r8+rax+11776], zmm0
vmovdqa64 [r8+rax+5632], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 16 products and 10 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            160, ["r9" = a.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 2, 3, 0, 1
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm6, [rcx+rdx+2176]
product 7, 8, 0, 6
vmovdqa64 zmm6, [rcx+rdx+2304]
product 9, 10, 0, 6
vmovdqa64 zmm0, [r9+rax+1536]
add_product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
add_product 7, 8, 0, 6
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+3072]
vmovdqa64 zmm1, [rcx+rdx+2432]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r9+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+2560]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+6656], zmm9
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 zmm0, [r9+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+2688]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 zmm0, [r9+rax+4608]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 zmm0, [r9+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+2816]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+8704], zmm6
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 zmm1, [rcx+rdx+2944]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 zmm0, [r9+rax+5632]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+9216], zmm4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+4608], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 8 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = a.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+3072]
vmovdqa64 zmm1, [rcx+rdx+2688]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+3584]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+2560]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm0, [r9+rax+4608]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [r9+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+2432]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 zmm0, [r9+rax+5632]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+3584], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r9+2048]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm1, zmm0, [r9+rax+1024]
vpsubq zmm0, zmm0, [r9+rax+1536]
vmovdqa64 [r9+rax+1024], zmm1
vmovdqa64 [r9+rax+1536], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+2048]
product 2, 3, 0, 1
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+2048]
product 6, 7, 0, 1
vmovdqa64 zmm8, [rcx+rdx+1920]
product 9, 10, 0, 8
vmovdqa64 zmm0, [r9+rax+1536]
add_product 2, 3, 0, 1
add_product 4, 5, 0, 8
vmovdqa64 zmm0, [r9+rax+2560]
add_product 6, 7, 0, 8
add_product 9, 10, 0, 8
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+5120]
product 2, 3, 0, 8
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
product 4, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 zmm0, [r9+rax+5632]
add_product 2, 3, 0, 1
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+2560], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+1024]; mov edx, 2048; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+5120]; mov edx, 1024; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm1, zmm0, [r9+rax+512]
vpsubq zmm0, zmm0, [r9+rax+3072]
vmovdqa64 zmm2, [r9+rax+4608]
vmovdqa64 zmm3, [r9+rax+4096]
vmovdqa64 [r9+rax+512], zmm1
vmovdqa64 [r9+rax+3072], zmm0
vmovdqa64 [r9+rax+4096], zmm2
vmovdqa64 [r9+rax+4608], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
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
        pub(super) fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm1, zmm0, [r9+rax+1024]
vpsubq zmm2, zmm0, [r9+rax+1536]
vpsubq zmm3, zmm0, [r9+rax+2048]
vpsubq zmm4, zmm0, [r9+rax+2560]
vpsubq zmm5, zmm0, [r9+rax+5120]
vpsubq zmm0, zmm0, [r9+rax+5632]
vmovdqa64 [r9+rax+1024], zmm1
vmovdqa64 [r9+rax+1536], zmm2
vmovdqa64 [r9+rax+2048], zmm3
vmovdqa64 [r9+rax+2560], zmm4
vmovdqa64 [r9+rax+5120], zmm5
vmovdqa64 [r9+rax+5632], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 8 products and 7 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            88, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+512]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm6, zmm5, 2
vpsllq zmm7, zmm5, 1
product 8, 9, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm7
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
product 3, 4, 5, 2
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+3584], zmm3
vmovdqa64 [r8+rax+1536], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vmovdqa64 zmm4, [r8+rax+3072]
vpsllq zmm5, zmm4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+2560]
product 6, 7, 3, 5
vpsubq zmm3, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 zmm4, [rcx+rdx+3200]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rdx+1792]
product 4, 5, 1, 1
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm1, [r8+rax+2048]
product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 29 products and 14 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            176, ["r9" = p.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+512], 1
vmovdqa64 zmm2, [r9+rax+1024]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+1536]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [rcx+rdx+1664]
vpsubq zmm7, zmm6, zmm4
product 8, 9, 2, 2
vmovdqa64 zmm10, [rcx+rdx+1792]
vpsubq zmm11, zmm10, zmm1
product 12, 13, 2, 0
product 14, 15, 4, 0
vpsubq zmm0, zmm10, zmm5
vmovdqa64 zmm10, [r9+rax+2048]
product 16, 17, 10, 3
vmovdqa64 zmm18, [r9+rax+2560]
product 19, 20, 18, 3
add_product 12, 13, 4, 11
add_product 14, 15, 2, 1
add_product 16, 17, 18, 0
add_product 19, 20, 10, 5
vmovdqa64 [r8+rax+4096], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 8, 9, 4, 7
vmovdqa64 [r8+rax+4608], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+5120], zmm16
vmovdqa64 [r8+rax+1024], zmm17
vpsllq zmm0, zmm4, 1
vpsubq zmm1, zmm6, zmm18
vmovdqa64 [r8+rax+5632], zmm19
vmovdqa64 [r8+rax+1536], zmm20
product 3, 4, 10, 10
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+2048], zmm9
product 5, 6, 2, 0
vpsllq zmm0, zmm18, 2
vpsllq zmm2, zmm18, 1
add_product 3, 4, 18, 1
vpaddq zmm0, zmm0, zmm2
vmovdqa64 [r8+rax+6656], zmm5
vmovdqa64 [r8+rax+2560], zmm6
vpsllq zmm1, zmm3, 1
vpsllq zmm2, zmm4, 1
vpxord zmm5, zmm5, zmm5
vpsubq zmm6, zmm5, zmm3
vpsubq zmm5, zmm5, zmm4
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm4
vpsllq zmm3, zmm6, 1
vpsllq zmm4, zmm5, 1
add_product 1, 2, 10, 0
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm5
add_product 3, 4, 10, 0
vmovdqa64 [r8+rax+7168], zmm1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+3584], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+4096]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+7168]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+7680]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 2
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+6144]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+6656]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rdx+3200]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rdx+3456]
vpsubq zmm10, zmm5, zmm12
vmovdqa64 zmm13, [r8+rax+5120]
product 14, 15, 13, 11
vmovdqa64 zmm16, [rcx+rdx+1792]
vpaddq zmm8, zmm8, zmm16
vpaddq zmm9, zmm9, zmm16
vpsubq zmm5, zmm5, zmm3
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+4096]
product 20, 21, 19, 8
vmovdqa64 zmm22, [rcx+rdx+3328]
vpsubq zmm22, zmm22, zmm9
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rdx+3584]
vpsubq zmm7, zmm9, zmm7
product 9, 19, 1, 18
add_product 16, 17, 3, 5
vmovdqa64 zmm1, [r8+rax+4608]
add_product 20, 21, 1, 22
add_product 23, 24, 1, 8
add_product 9, 19, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+8192], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 zmm0, [r8+rax+5632]
add_product 14, 15, 0, 10
vmovdqa64 [r8+rax+8704], zmm23
vmovdqa64 [r8+rax+512], zmm24
vmovdqa64 [r8+rax+9728], zmm9
vmovdqa64 [r8+rax+1536], zmm19
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+10240], zmm14
vmovdqa64 [r8+rax+2048], zmm15
add_product 1, 3, 13, 12
vmovdqa64 [r8+rax+9216], zmm16
vmovdqa64 [r8+rax+1024], zmm17
vmovdqa64 [r8+rax+10752], zmm1
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 17 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            120, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+1024]
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 4, 5
vpsllq zmm8, zmm4, 2
vpsllq zmm9, zmm4, 1
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 2
vpsllq zmm12, zmm10, 1
vpsllq zmm13, zmm10, 1
product 14, 15, 5, 1
add_product 2, 3, 5, 10
vmovdqa64 zmm16, [r9+rax+1024]
add_product 6, 7, 16, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm12
vpaddq zmm10, zmm13, zmm10
vpsllq zmm11, zmm4, 2
vpsllq zmm4, zmm4, 1
product 12, 13, 5, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 1, 2, 0, 8
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 3, 5, 0, 10
add_product 14, 15, 16, 8
vpaddq zmm0, zmm11, zmm4
add_product 1, 2, 16, 9
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 zmm3, [rcx+rdx+3712]
vpsubq zmm0, zmm3, zmm0
vmovdqa64 [r8+rax+5120], zmm14
vmovdqa64 [r8+rax+2048], zmm15
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm2
add_product 12, 13, 16, 0
vmovdqa64 [r8+rax+5632], zmm12
vmovdqa64 [r8+rax+2560], zmm13
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r8+rax+4096]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+3072]
vmovdqa64 zmm3, [r8+rax+5632]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+5120]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+3584]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+4608]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+6144], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+7168], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 60 products and 18 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            240, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r10+rax+1536]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+512]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r9+rax+0]
vmovdqa64 zmm6, [r10+rax+1024]
product 7, 8, 5, 6
product 9, 10, 5, 1
vmovdqa64 zmm11, [r10+rax+2560]
vpsubq zmm0, zmm0, zmm11
vmovdqa64 zmm12, [r10+rax+2048]
vmovdqa64 zmm13, [r9+rax+1024]
product 14, 15, 12, 13
product 16, 17, 13, 11
vmovdqa64 zmm18, [r9+rax+512]
add_product 7, 8, 18, 2
add_product 9, 10, 18, 6
vmovdqa64 zmm19, [r9+rax+1536]
add_product 14, 15, 19, 0
add_product 16, 17, 19, 12
vmovdqa64 zmm20, [r10+rax+0]
add_product 7, 8, 13, 20
add_product 9, 10, 13, 3
vmovdqa64 zmm21, [r9+rax+2048]
add_product 14, 15, 21, 6
add_product 16, 17, 21, 1
add_product 7, 8, 19, 4
add_product 9, 10, 19, 20
vmovdqa64 zmm22, [r9+rax+2560]
add_product 14, 15, 22, 2
add_product 16, 17, 22, 6
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 5, 12
vmovdqa64 [r8+rax+6656], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+7168], zmm14
vmovdqa64 [r8+rax+1024], zmm15
product 9, 10, 5, 11
vmovdqa64 [r8+rax+7680], zmm16
vmovdqa64 [r8+rax+1536], zmm17
vpsllq zmm14, zmm20, 1
vpsllq zmm15, zmm3, 1
add_product 7, 8, 18, 0
vpsllq zmm16, zmm3, 1
product 17, 23, 13, 6
add_product 9, 10, 18, 12
vpaddq zmm14, zmm14, zmm20
vpaddq zmm15, zmm15, zmm3
vpaddq zmm16, zmm16, zmm3
add_product 7, 8, 21, 20
product 24, 25, 21, 12
vmovdqa64 zmm26, [rcx+rdx+3328]
vpsubq zmm15, zmm26, zmm15
add_product 9, 10, 21, 3
product 3, 26, 5, 14
add_product 7, 8, 22, 4
product 4, 27, 5, 16
add_product 9, 10, 22, 20
add_product 3, 26, 18, 15
add_product 17, 23, 19, 2
add_product 4, 27, 18, 14
vpaddq zmm2, zmm7, zmm9
vpaddq zmm5, zmm8, zmm10
vpsubq zmm7, zmm9, zmm7
vpsubq zmm8, zmm10, zmm8
vmovdqa64 [r8+rax+9216], zmm3
vmovdqa64 [r8+rax+3072], zmm26
add_product 24, 25, 22, 0
vpsllq zmm0, zmm2, 1
vpsllq zmm3, zmm5, 1
vpsllq zmm9, zmm7, 1
vpsllq zmm10, zmm8, 1
vmovdqa64 [r8+rax+9728], zmm4
vmovdqa64 [r8+rax+3584], zmm27
product 4, 14, 21, 11
vpaddq zmm0, zmm0, zmm2
vpaddq zmm2, zmm3, zmm5
vpaddq zmm3, zmm9, zmm7
vpaddq zmm5, zmm10, zmm8
product 7, 8, 13, 1
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+8704], zmm3
vmovdqa64 [r8+rax+2560], zmm5
add_product 4, 14, 22, 12
add_product 7, 8, 19, 6
vpaddq zmm0, zmm24, zmm4
vpaddq zmm1, zmm25, zmm14
vpsubq zmm2, zmm4, zmm24
vpsubq zmm3, zmm14, zmm25
vpsllq zmm4, zmm0, 1
vpsllq zmm5, zmm1, 1
vpsllq zmm6, zmm2, 1
vpsllq zmm9, zmm3, 1
vpaddq zmm0, zmm4, zmm0
vpaddq zmm1, zmm5, zmm1
vpaddq zmm2, zmm6, zmm2
vpaddq zmm3, zmm9, zmm3
vpaddq zmm4, zmm17, zmm0
vpaddq zmm5, zmm23, zmm1
vpaddq zmm6, zmm7, zmm2
vpaddq zmm9, zmm8, zmm3
vpsubq zmm0, zmm17, zmm0
vpsubq zmm1, zmm23, zmm1
vpsubq zmm2, zmm7, zmm2
vpsubq zmm3, zmm8, zmm3
vmovdqa64 [r8+rax+10240], zmm4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+10752], zmm6
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+11264], zmm0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+11776], zmm2
vmovdqa64 [r8+rax+5632], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r8+6144]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r8+rax+11776]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+8192]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r8+rax+6144]
vmovdqa64 zmm6, [r8+rax+11264]
product 7, 8, 5, 6
vmovdqa64 zmm9, [r8+rax+8704]
vpsubq zmm10, zmm0, zmm9
product 11, 12, 5, 1
vmovdqa64 zmm13, [r8+rax+10240]
product 14, 15, 13, 6
product 16, 17, 13, 1
vmovdqa64 zmm1, [r8+rax+6656]
add_product 7, 8, 1, 2
add_product 11, 12, 1, 6
vmovdqa64 zmm18, [r8+rax+10752]
add_product 14, 15, 18, 2
add_product 16, 17, 18, 6
vmovdqa64 zmm2, [r8+rax+7168]
add_product 7, 8, 2, 4
add_product 11, 12, 2, 10
vmovdqa64 zmm6, [r8+rax+9216]
add_product 14, 15, 6, 3
add_product 16, 17, 9, 6
vmovdqa64 zmm19, [r8+rax+7680]
add_product 7, 8, 19, 9
add_product 11, 12, 19, 4
vmovdqa64 zmm4, [r8+rax+9728]
add_product 14, 15, 4, 10
add_product 16, 17, 3, 4
vmovdqa64 [r8+rax+12288], zmm7
vmovdqa64 [r8+rax+0], zmm8
vpsubq zmm3, zmm0, zmm18
vpsubq zmm0, zmm0, zmm4
vmovdqa64 [r8+rax+12800], zmm11
vmovdqa64 [r8+rax+512], zmm12
product 7, 8, 2, 13
vmovdqa64 [r8+rax+13312], zmm14
vmovdqa64 [r8+rax+1024], zmm15
vmovdqa64 [r8+rax+13824], zmm16
vmovdqa64 [r8+rax+1536], zmm17
product 9, 10, 2, 18
add_product 7, 8, 19, 3
add_product 9, 10, 19, 13
add_product 7, 8, 5, 6
add_product 9, 10, 1, 6
add_product 7, 8, 1, 0
add_product 9, 10, 5, 4
vmovdqa64 [r8+rax+14336], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+14848], zmm9
vmovdqa64 [r8+rax+2560], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = p.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rdx+2688]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+0]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 6, 7, 0, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r9+rax+1536]
add_product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+1536], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm0, zmm0, [r9+rax+2560]
vmovdqa64 [r9+rax+2560], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 26 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+1024], 1
vpsllq zmm1, [r9+rax+1536], 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+512]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm4, 2
vpsllq zmm7, zmm4, 1
vmovdqa64 zmm8, [r9+rax+2048]
product 9, 10, 8, 0
vmovdqa64 zmm11, [rcx+rdx+1792]
vpsubq zmm11, zmm11, zmm1
vmovdqa64 zmm12, [r9+rax+2560]
product 13, 14, 12, 0
vpaddq zmm0, zmm3, zmm2
vpaddq zmm3, zmm5, zmm4
vpaddq zmm5, zmm6, zmm7
add_product 9, 10, 12, 11
vmovdqa64 zmm6, [rcx+rdx+3328]
vpsubq zmm3, zmm6, zmm3
add_product 13, 14, 8, 1
product 1, 6, 2, 0
product 0, 7, 2, 5
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+3584], zmm13
vmovdqa64 [r8+rax+1536], zmm14
add_product 1, 6, 4, 3
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+0], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1024; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+2048]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+1024], 1
vpsllq zmm1, [r9+rax+1536], 1
vmovdqa64 zmm2, [rcx+rdx+1664]
vmovdqa64 zmm3, [r9+rax+2560]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm4, [r9+rax+2048]
product 5, 6, 0, 4
product 7, 8, 0, 3
add_product 5, 6, 1, 2
add_product 7, 8, 1, 4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+4096]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+512], 1
vmovdqa64 zmm2, [rcx+rdx+1664]
vmovdqa64 zmm3, [r8+rax+2560]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm4, [r8+rax+2048]
product 5, 6, 4, 4
vpsllq zmm7, zmm3, 1
vmovdqa64 zmm8, [r8+rax+4096]
product 9, 10, 8, 0
vmovdqa64 zmm11, [rcx+rdx+1792]
vpsubq zmm11, zmm11, zmm1
vmovdqa64 zmm12, [r8+rax+4608]
product 13, 14, 12, 0
product 0, 15, 4, 7
add_product 5, 6, 3, 2
add_product 9, 10, 12, 11
add_product 13, 14, 8, 1
vpsllq zmm1, zmm3, 2
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm5
vpsubq zmm2, zmm2, zmm6
vpsubq zmm5, zmm5, zmm9
vpsubq zmm6, zmm6, zmm10
vpsllq zmm7, zmm9, 1
vpsllq zmm8, zmm10, 1
vpsubq zmm0, zmm0, zmm13
vpsubq zmm11, zmm15, zmm14
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm5, zmm7, zmm9
vpaddq zmm6, zmm8, zmm10
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 zmm0, [rcx+rdx+3456]
vpsubq zmm0, zmm0, zmm1
vpsllq zmm1, zmm13, 1
vpsllq zmm7, zmm14, 1
vpaddq zmm3, zmm5, zmm3
vpaddq zmm2, zmm6, zmm2
vpaddq zmm1, zmm1, zmm13
vpaddq zmm5, zmm7, zmm14
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+0], zmm2
add_product 1, 5, 4, 0
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+5120]; mov edx, 1024; call {extend}
lea rsi, [r8+6144]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r8+rax+5632]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+4096]
vpsubq zmm0, zmm0, zmm3
vmovdqa64 zmm4, [r8+rax+2048]
vmovdqa64 zmm5, [r8+rax+5120]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r8+rax+4608]
vpsllq zmm9, zmm8, 1
product 10, 11, 4, 1
vmovdqa64 zmm1, [rcx+rdx+4736]
vpsubq zmm1, zmm1, zmm9
vmovdqa64 zmm4, [r8+rax+2560]
add_product 6, 7, 4, 2
add_product 10, 11, 4, 5
add_product 6, 7, 3, 0
add_product 10, 11, 3, 1
add_product 6, 7, 8, 8
vmovdqa64 [r8+rax+7680], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+0], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 25 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 2]; 3]) {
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
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r9+rax+1536]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+1024]
product 3, 4, 2, 2
vpsllq zmm5, zmm1, 1
vmovdqa64 zmm6, [r9+rax+0]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r9+rax+512]
vpsllq zmm9, zmm8, 1
vpsllq zmm10, zmm8, 2
vpsllq zmm11, zmm8, 1
vmovdqa64 zmm12, [r9+rax+2048]
product 13, 14, 12, 2
product 15, 16, 2, 5
add_product 3, 4, 1, 0
vpaddq zmm5, zmm7, zmm6
vpaddq zmm7, zmm9, zmm8
vpaddq zmm9, zmm10, zmm11
vmovdqa64 zmm10, [r9+rax+2560]
product 11, 17, 2, 10
add_product 13, 14, 10, 0
vmovdqa64 [r8+rax+3584], zmm15
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+512], zmm16
vmovdqa64 zmm0, [rcx+rdx+3328]
vpsubq zmm0, zmm0, zmm7
product 2, 3, 6, 5
product 4, 5, 6, 9
vmovdqa64 [r8+rax+5120], zmm13
vmovdqa64 [r8+rax+2048], zmm14
add_product 11, 17, 1, 12
add_product 2, 3, 8, 0
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+2560], zmm17
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2048; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+2048]; mov edx, 1024; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+512], 1
vmovdqa64 zmm2, [rcx+rdx+1664]
vmovdqa64 zmm3, [r8+rax+4608]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 4
vpsllq zmm7, zmm3, 1
vmovdqa64 zmm8, [r8+rax+3072]
product 9, 10, 8, 0
vmovdqa64 zmm11, [rcx+rdx+1792]
vpsubq zmm11, zmm11, zmm1
vmovdqa64 zmm12, [r8+rax+3584]
product 13, 14, 12, 0
product 0, 15, 4, 7
add_product 5, 6, 3, 2
add_product 9, 10, 12, 11
add_product 13, 14, 8, 1
vpsllq zmm1, zmm3, 2
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm5
vpsubq zmm2, zmm2, zmm6
vpsubq zmm5, zmm5, zmm9
vpsubq zmm6, zmm6, zmm10
vpsllq zmm7, zmm9, 1
vpsllq zmm8, zmm10, 1
vpsubq zmm0, zmm0, zmm13
vpsubq zmm11, zmm15, zmm14
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vmovdqa64 [r8+rax+7168], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm5, zmm7, zmm9
vpaddq zmm6, zmm8, zmm10
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 zmm0, [rcx+rdx+3456]
vpsubq zmm0, zmm0, zmm1
vpsllq zmm1, zmm13, 1
vpsllq zmm7, zmm14, 1
vpaddq zmm3, zmm5, zmm3
vpaddq zmm2, zmm6, zmm2
vpaddq zmm1, zmm1, zmm13
vpaddq zmm5, zmm7, zmm14
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+0], zmm2
add_product 1, 5, 4, 0
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm3
vmovdqa64 zmm4, [r8+rax+4096]
vmovdqa64 zmm5, [r8+rax+6144]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r8+rax+3584]
vpsllq zmm9, zmm8, 1
product 10, 11, 4, 1
vmovdqa64 zmm1, [rcx+rdx+4736]
vpsubq zmm1, zmm1, zmm9
vmovdqa64 zmm4, [r8+rax+4608]
add_product 6, 7, 4, 2
add_product 10, 11, 4, 5
add_product 6, 7, 3, 0
add_product 10, 11, 3, 1
add_product 6, 7, 8, 8
vmovdqa64 [r8+rax+8704], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+8192], zmm6
vmovdqa64 [r8+rax+0], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes `p` back.
        ///
        /// 11 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            80, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+2560]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+1664]
vpsubq zmm4, zmm4, zmm2
product 5, 6, 0, 0
vpsllq zmm7, zmm2, 1
vmovdqa64 zmm8, [r9+rax+0]
product 9, 10, 8, 1
vmovdqa64 zmm11, [rcx+rdx+1792]
vpsubq zmm11, zmm11, zmm3
product 12, 13, 8, 3
product 3, 8, 0, 7
add_product 5, 6, 2, 4
vmovdqa64 zmm0, [r9+rax+512]
add_product 9, 10, 0, 11
add_product 12, 13, 0, 1
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+1536], zmm13
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1024; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+2048], 1
vpsllq zmm1, [r9+rax+2560], 1
vmovdqa64 zmm2, [rcx+rdx+1664]
vmovdqa64 zmm3, [r8+rax+2560]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm4, [r8+rax+2048]
product 5, 6, 0, 4
product 7, 8, 1, 4
add_product 5, 6, 1, 2
add_product 7, 8, 0, 3
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+2048]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 32 products and 16 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            208, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+1024]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+1536]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [rcx+rdx+1664]
vpsubq zmm9, zmm8, zmm6
product 10, 11, 4, 4
vmovdqa64 zmm12, [rcx+rdx+1792]
vpsubq zmm13, zmm12, zmm3
product 14, 15, 4, 1
product 16, 17, 6, 1
vpsubq zmm1, zmm12, zmm7
vmovdqa64 zmm12, [r10+rax+2048]
product 18, 19, 12, 5
vmovdqa64 zmm20, [r10+rax+2560]
product 21, 22, 20, 5
add_product 14, 15, 6, 13
add_product 16, 17, 4, 3
add_product 18, 19, 20, 1
add_product 21, 22, 12, 7
vmovdqa64 [r8+rax+5120], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 10, 11, 6, 9
vmovdqa64 [r8+rax+5632], zmm16
vmovdqa64 [r8+rax+512], zmm17
vmovdqa64 [r8+rax+6144], zmm18
vmovdqa64 [r8+rax+1024], zmm19
vpsllq zmm1, zmm6, 1
vpsubq zmm3, zmm8, zmm20
vmovdqa64 [r8+rax+6656], zmm21
vmovdqa64 [r8+rax+1536], zmm22
product 5, 6, 12, 12
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+2048], zmm11
product 7, 8, 4, 1
vpsllq zmm1, zmm20, 2
vpsllq zmm4, zmm20, 1
vpsllq zmm9, zmm0, 1
vpsllq zmm10, zmm2, 1
vpsllq zmm11, zmm2, 2
vpsllq zmm13, zmm2, 1
add_product 5, 6, 20, 3
vpaddq zmm1, zmm1, zmm4
vpaddq zmm3, zmm9, zmm0
vmovdqa64 [r8+rax+7680], zmm7
vmovdqa64 [r8+rax+2560], zmm8
vpaddq zmm4, zmm10, zmm2
vpaddq zmm7, zmm11, zmm13
product 8, 9, 0, 3
vpsllq zmm3, zmm5, 1
vpsllq zmm10, zmm6, 1
vpxord zmm11, zmm11, zmm11
vpsubq zmm13, zmm11, zmm5
vpsubq zmm11, zmm11, zmm6
vmovdqa64 zmm14, [rcx+rdx+3328]
vpsubq zmm4, zmm14, zmm4
product 14, 15, 0, 7
vpaddq zmm0, zmm3, zmm5
vpaddq zmm3, zmm10, zmm6
vpsllq zmm5, zmm13, 1
vpsllq zmm6, zmm11, 1
add_product 8, 9, 2, 4
add_product 0, 3, 12, 1
vpaddq zmm2, zmm5, zmm13
vpaddq zmm4, zmm6, zmm11
vmovdqa64 [r8+rax+9728], zmm14
vmovdqa64 [r8+rax+4608], zmm15
vmovdqa64 [r8+rax+9216], zmm8
vmovdqa64 [r8+rax+4096], zmm9
add_product 2, 4, 12, 1
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+3584], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r8+5120]; mov edx, 4096; call {extend}
lea rsi, [r8+9216]; lea rdi, [r9+1024]; mov edx, 1024; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8192]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+8704]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 2
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+7168]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+7680]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rdx+3200]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rdx+3456]
vpsubq zmm10, zmm5, zmm12
vmovdqa64 zmm13, [r8+rax+6144]
product 14, 15, 13, 11
vmovdqa64 zmm16, [rcx+rdx+1792]
vpaddq zmm8, zmm8, zmm16
vpaddq zmm9, zmm9, zmm16
vpsubq zmm5, zmm5, zmm3
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+5120]
product 20, 21, 19, 8
vmovdqa64 zmm22, [rcx+rdx+3328]
vpsubq zmm22, zmm22, zmm9
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rdx+3584]
vpsubq zmm7, zmm9, zmm7
product 9, 19, 1, 18
add_product 16, 17, 3, 5
vmovdqa64 zmm1, [r8+rax+5632]
add_product 20, 21, 1, 22
add_product 23, 24, 1, 8
add_product 9, 19, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+10240], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 zmm0, [r8+rax+6656]
add_product 14, 15, 0, 10
vmovdqa64 [r8+rax+10752], zmm23
vmovdqa64 [r8+rax+512], zmm24
vmovdqa64 [r8+rax+11776], zmm9
vmovdqa64 [r8+rax+1536], zmm19
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+12288], zmm14
vmovdqa64 [r8+rax+2048], zmm15
add_product 1, 3, 13, 12
vmovdqa64 [r8+rax+11264], zmm16
vmovdqa64 [r8+rax+1024], zmm17
vmovdqa64 [r8+rax+12800], zmm1
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10240]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8192]
vpsubq zmm0, zmm0, [r8+rax+7168]
vmovdqa64 zmm1, [r8+rax+8704]
vpsubq zmm1, zmm1, [r8+rax+7680]
vmovdqa64 zmm2, [rcx+rdx+1664]
vpsubq zmm3, zmm2, [r8+rax+6144]
vpsubq zmm4, zmm2, [r8+rax+6656]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vpsrlq zmm2, zmm0, 46
vmovdqa64 zmm5, [rcx+rdx+4992]
vpandq zmm0, zmm0, zmm5
vpsrlq zmm6, zmm1, 46
vpandq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rdx+5120]
vpmadd52luq zmm0, zmm2, zmm5
vpmadd52luq zmm1, zmm6, zmm5
vmovdqa64 [r9+rax+2048], zmm3
vmovdqa64 [r9+rax+2560], zmm4
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+512], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 54 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (line, t, q),
                |(line, t, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            224, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm1, zmm0, [r11+rax+1024]
vmovdqa64 zmm2, [r11+rax+1536]
vpsubq zmm3, zmm0, zmm2
vpsubq zmm4, zmm0, [r11+rax+0]
vmovdqa64 zmm5, [r11+rax+512]
vpsubq zmm0, zmm0, zmm5
vmovdqa64 zmm6, [r10+rax+2048]
product 7, 8, 6, 1
vmovdqa64 zmm9, [r10+rax+2560]
product 10, 11, 9, 1
product 1, 12, 6, 4
product 13, 14, 9, 4
add_product 7, 8, 9, 2
add_product 10, 11, 6, 3
add_product 1, 12, 5, 9
add_product 13, 14, 6, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm2, [rcx+rdx+3840]
add_product 7, 8, 0, 2
vmovdqa64 zmm0, [r10+rax+1536]
add_product 10, 11, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 12, 0, 2
vmovdqa64 zmm0, [r10+rax+512]
add_product 13, 14, 0, 2
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 [r8+rax+4608], zmm13
vmovdqa64 [r8+rax+1536], zmm14
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; mov edx, 1024; call {extend}
lea rsi, [r8+4096]; lea rdi, [r9+2048]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r9+rax+2560]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+2048]
product 4, 5, 3, 3
vpsllq zmm6, zmm1, 1
vmovdqa64 zmm7, [r8+rax+3584]
vpsubq zmm8, zmm0, zmm7
vmovdqa64 zmm9, [r8+rax+3072]
product 10, 11, 9, 9
vpsllq zmm12, zmm7, 1
vpsubq zmm0, zmm0, zmm3
product 13, 14, 3, 6
add_product 4, 5, 1, 2
product 3, 6, 9, 12
add_product 10, 11, 7, 8
vmovdqa64 [r8+rax+5632], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 zmm12, [r11+rax+0]
product 13, 14, 12, 9
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 zmm3, [r11+rax+512]
product 4, 5, 3, 9
vmovdqa64 [r8+rax+6144], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 13, 14, 3, 8
add_product 4, 5, 12, 7
vmovdqa64 zmm3, [r11+rax+1024]
add_product 13, 14, 3, 0
vmovdqa64 zmm6, [r11+rax+1536]
add_product 4, 5, 6, 0
add_product 13, 14, 6, 1
add_product 4, 5, 3, 2
vmovdqa64 [r8+rax+7168], zmm13
vmovdqa64 [r8+rax+2048], zmm14
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+2560], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+5120]; mov edx, 2048; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; mov edx, 1024; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r8+rax+5632]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+2048]
vmovdqa64 zmm4, [r8+rax+5120]
product 5, 6, 3, 4
product 7, 8, 3, 1
vmovdqa64 zmm3, [r10+rax+0]
product 9, 10, 3, 4
product 11, 12, 3, 1
vmovdqa64 zmm1, [r9+rax+2560]
add_product 5, 6, 1, 2
add_product 7, 8, 1, 4
vmovdqa64 zmm1, [r10+rax+512]
add_product 9, 10, 1, 2
add_product 11, 12, 1, 4
vmovdqa64 [r8+rax+10240], zmm5
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+10752], zmm7
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 [r8+rax+9216], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm9
vpsubq zmm2, zmm2, zmm10
vmovdqa64 [r8+rax+9728], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vpxord zmm4, zmm4, zmm4
vpsubq zmm9, zmm4, zmm11
vpsubq zmm4, zmm4, zmm12
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm4, zmm4, 1
vmovdqa64 zmm10, [r10+rax+2048]
vmovdqa64 zmm11, [r8+rax+6144]
add_product 3, 2, 10, 11
add_product 9, 4, 10, 1
vmovdqa64 zmm1, [r10+rax+2560]
add_product 3, 2, 1, 0
add_product 9, 4, 1, 11
vpaddq zmm0, zmm3, zmm5
vpaddq zmm1, zmm2, zmm6
vpaddq zmm2, zmm9, zmm7
vpaddq zmm3, zmm4, zmm8
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+0], zmm1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+8192]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm1, [r8+rax+8704]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+2048]
vmovdqa64 zmm4, [r8+rax+8192]
product 5, 6, 3, 4
product 7, 8, 3, 1
vmovdqa64 zmm3, [r8+rax+9216]
vpsubq zmm3, zmm3, zmm4
vmovdqa64 zmm9, [r8+rax+9728]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [r8+rax+10240]
vpsubq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r8+rax+10752]
vpsubq zmm12, zmm0, zmm11
vmovdqa64 zmm13, [r10+rax+2048]
product 14, 15, 13, 9
vmovdqa64 zmm16, [r9+rax+2560]
add_product 5, 6, 16, 2
add_product 7, 8, 16, 4
vpaddq zmm2, zmm3, zmm0
vpaddq zmm0, zmm1, zmm0
product 1, 3, 13, 11
vmovdqa64 zmm4, [r10+rax+2560]
add_product 14, 15, 4, 12
vmovdqa64 [r8+rax+11264], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+11776], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm5, [rcx+rdx+1792]
vpsubq zmm5, zmm5, zmm0
vmovdqa64 zmm6, [r8+rax+3072]
product 7, 8, 6, 2
product 13, 16, 6, 0
vmovdqa64 [r8+rax+13312], zmm14
vmovdqa64 [r8+rax+2048], zmm15
add_product 1, 3, 4, 9
vmovdqa64 zmm0, [r8+rax+3584]
add_product 7, 8, 0, 5
add_product 13, 16, 0, 2
vmovdqa64 [r8+rax+13824], zmm1
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 zmm0, [r10+rax+1024]
add_product 7, 8, 0, 10
add_product 13, 16, 0, 12
vmovdqa64 zmm0, [r10+rax+1536]
add_product 7, 8, 0, 11
add_product 13, 16, 0, 10
vmovdqa64 [r8+rax+12288], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+12800], zmm13
vmovdqa64 [r8+rax+1536], zmm16
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm1, zmm0, [r8+rax+3072]
vpsubq zmm0, zmm0, [r8+rax+3584]
vmovdqa64 [r9+rax+1024], zmm1
vmovdqa64 [r9+rax+1536], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 76 products and 16 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            224, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+1536]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+2048]
vmovdqa64 zmm1, [r11+rax+512]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+2560]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+6656], zmm8
vmovdqa64 [r8+rax+512], zmm9
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; call {extend}
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r8+rax+6144], 1
vmovdqa64 zmm1, [r8+rax+6656]
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [rcx+rdx+1664]
vmovdqa64 zmm4, [r10+rax+512]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r9+rax+1024]
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 6, 7
product 10, 11, 6, 4
vmovdqa64 zmm12, [rcx+rdx+4736]
vpsubq zmm2, zmm12, zmm2
vmovdqa64 zmm13, [r8+rax+7680]
vpsubq zmm3, zmm3, zmm13
vmovdqa64 zmm14, [r9+rax+5120]
vmovdqa64 zmm15, [r8+rax+7168]
product 16, 17, 14, 15
product 18, 19, 14, 13
vmovdqa64 zmm20, [r9+rax+1536]
add_product 8, 9, 20, 5
add_product 10, 11, 20, 7
vmovdqa64 zmm21, [r9+rax+5632]
add_product 16, 17, 21, 3
add_product 18, 19, 21, 15
vpsllq zmm1, zmm1, 1
vpsllq zmm3, zmm7, 1
vpsllq zmm22, zmm4, 1
vpsllq zmm15, zmm15, 1
vpaddq zmm23, zmm8, zmm10
vpaddq zmm24, zmm9, zmm11
vpsllq zmm25, zmm13, 1
vpsllq zmm26, zmm4, 1
vpaddq zmm8, zmm8, zmm16
vpaddq zmm9, zmm9, zmm17
vmovdqa64 zmm27, [rcx+rdx+1792]
vpsubq zmm22, zmm27, zmm22
vmovdqa64 zmm27, [r9+rax+0]
product 28, 29, 27, 3
vpaddq zmm16, zmm23, zmm16
vpsubq zmm8, zmm8, zmm10
vpsubq zmm9, zmm9, zmm11
vpaddq zmm10, zmm24, zmm17
vpsubq zmm11, zmm12, zmm25
vpsllq zmm12, zmm13, 1
product 13, 17, 27, 26
vpsubq zmm8, zmm8, zmm18
vpsubq zmm9, zmm9, zmm19
vpaddq zmm16, zmm16, zmm18
vpaddq zmm10, zmm10, zmm19
vmovdqa64 zmm18, [r9+rax+512]
add_product 28, 29, 18, 22
vpsllq zmm8, zmm8, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm16, zmm16, 1
vpsllq zmm10, zmm10, 1
add_product 13, 17, 18, 3
vmovdqa64 zmm19, [r9+rax+3072]
product 23, 24, 19, 7
add_product 8, 9, 27, 0
add_product 16, 10, 27, 1
add_product 28, 29, 6, 0
add_product 13, 17, 6, 1
add_product 8, 9, 18, 2
add_product 16, 10, 18, 0
add_product 28, 29, 20, 2
add_product 13, 17, 20, 0
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm8, [r9+rax+3584]
add_product 23, 24, 8, 5
vmovdqa64 [r8+rax+8704], zmm16
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm9, [r9+rax+4096]
add_product 28, 29, 9, 15
add_product 13, 17, 9, 12
product 10, 16, 19, 4
product 25, 30, 6, 15
vmovdqa64 zmm31, [r9+rax+4608]
add_product 28, 29, 31, 11
add_product 13, 17, 31, 15
add_product 10, 16, 8, 7
add_product 25, 30, 20, 11
vmovdqa64 [r8+rax+9216], zmm28
vmovdqa64 [r8+rax+1024], zmm29
product 28, 29, 6, 12
vmovdqa64 [r8+rax+9728], zmm13
vmovdqa64 [r8+rax+1536], zmm17
vpsubq zmm6, zmm23, zmm10
vpsubq zmm13, zmm24, zmm16
vpaddq zmm10, zmm23, zmm10
vpaddq zmm16, zmm24, zmm16
vmovdqa64 zmm17, [r9+rax+2048]
add_product 25, 30, 17, 3
vpsllq zmm6, zmm6, 1
vpsllq zmm13, zmm13, 1
vpsllq zmm10, zmm10, 1
vpsllq zmm16, zmm16, 1
add_product 28, 29, 20, 15
product 20, 23, 14, 7
add_product 6, 13, 27, 15
add_product 10, 16, 27, 12
vmovdqa64 zmm24, [r9+rax+2560]
add_product 25, 30, 24, 22
add_product 28, 29, 17, 26
add_product 6, 13, 18, 11
add_product 10, 16, 18, 15
add_product 25, 30, 19, 0
add_product 28, 29, 24, 3
add_product 6, 13, 17, 0
add_product 10, 16, 17, 1
add_product 25, 30, 8, 2
add_product 28, 29, 19, 1
add_product 6, 13, 24, 2
add_product 10, 16, 24, 0
vmovdqa64 [r8+rax+11264], zmm25
vmovdqa64 [r8+rax+3072], zmm30
add_product 20, 23, 21, 5
add_product 28, 29, 8, 0
vmovdqa64 [r8+rax+10240], zmm6
vmovdqa64 [r8+rax+2048], zmm13
vmovdqa64 [r8+rax+10752], zmm10
vmovdqa64 [r8+rax+2560], zmm16
product 5, 6, 14, 4
product 4, 10, 9, 3
vmovdqa64 [r8+rax+11776], zmm28
vmovdqa64 [r8+rax+3584], zmm29
product 13, 16, 9, 26
add_product 5, 6, 21, 7
add_product 4, 10, 31, 22
add_product 13, 16, 31, 3
vpsubq zmm3, zmm20, zmm5
vpsubq zmm7, zmm23, zmm6
vpaddq zmm5, zmm20, zmm5
vpaddq zmm6, zmm23, zmm6
add_product 4, 10, 14, 0
vpsllq zmm3, zmm3, 1
vpsllq zmm7, zmm7, 1
vpsllq zmm5, zmm5, 1
vpsllq zmm6, zmm6, 1
add_product 13, 16, 14, 1
add_product 3, 7, 9, 0
add_product 5, 6, 9, 1
add_product 4, 10, 21, 2
add_product 13, 16, 21, 0
add_product 3, 7, 31, 2
add_product 5, 6, 31, 0
add_product 4, 10, 19, 15
add_product 13, 16, 19, 12
add_product 3, 7, 17, 15
add_product 5, 6, 17, 12
add_product 4, 10, 8, 11
add_product 13, 16, 8, 15
add_product 3, 7, 24, 11
add_product 5, 6, 24, 15
vmovdqa64 [r8+rax+13312], zmm4
vmovdqa64 [r8+rax+5120], zmm10
vmovdqa64 [r8+rax+13824], zmm13
vmovdqa64 [r8+rax+5632], zmm16
vmovdqa64 [r8+rax+12288], zmm3
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+12800], zmm5
vmovdqa64 [r8+rax+4608], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 81 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            200, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+1664]
vmovdqa64 zmm5, [r9+rax+1536]
vpsubq zmm6, zmm4, zmm5
vmovdqa64 zmm7, [r9+rax+1024]
product 8, 9, 7, 7
vpsllq zmm10, zmm5, 2
vmovdqa64 zmm11, [r9+rax+5120]
vpsllq zmm12, zmm11, 1
vmovdqa64 zmm13, [rcx+rdx+1792]
vpsubq zmm3, zmm13, zmm3
vmovdqa64 zmm14, [r9+rax+5632]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r9+rax+4096]
vpsllq zmm17, zmm16, 1
vmovdqa64 zmm18, [r9+rax+4608]
vpsllq zmm19, zmm18, 1
vpsllq zmm20, zmm14, 1
vpsllq zmm21, zmm18, 1
vmovdqa64 zmm22, [rcx+rdx+5376]
vpsubq zmm10, zmm22, zmm10
vmovdqa64 zmm23, [r9+rax+2048]
product 24, 25, 23, 12
add_product 8, 9, 5, 6
vpsubq zmm15, zmm13, zmm15
vpsubq zmm19, zmm13, zmm19
product 26, 27, 23, 20
vpsllq zmm28, zmm2, 2
vpsllq zmm29, zmm5, 2
vmovdqa64 zmm30, [r9+rax+2560]
add_product 24, 25, 30, 15
vpsllq zmm31, zmm7, 2
vpsllq zmm13, zmm16, 2
vmovdqa64 [r8+12288], zmm15
vpsllq zmm15, zmm18, 2
vpsubq zmm5, zmm4, zmm14
vmovdqa64 zmm4, [r9+rax+3072]
vmovdqa64 [r8+12352], zmm20
product 20, 16, 4, 11
add_product 26, 27, 30, 12
add_product 24, 25, 4, 17
vpsubq zmm15, zmm22, zmm15
vmovdqa64 [r8+12416], zmm12
vmovdqa64 [r8+12480], zmm15
product 12, 15, 4, 14
vmovdqa64 zmm14, [r9+rax+3584]
add_product 20, 16, 14, 5
add_product 26, 27, 4, 21
add_product 24, 25, 14, 19
add_product 12, 15, 14, 11
vpsllq zmm21, zmm18, 2
add_product 26, 27, 14, 17
vmovdqa64 [r8+12544], zmm19
vpaddq zmm19, zmm8, zmm24
vmovdqa64 [r8+12608], zmm17
vpaddq zmm17, zmm9, zmm25
vpaddq zmm8, zmm8, zmm24
vpaddq zmm9, zmm9, zmm25
vpsubq zmm24, zmm20, zmm12
vpsubq zmm25, zmm16, zmm15
vpaddq zmm12, zmm20, zmm12
vpaddq zmm15, zmm16, zmm15
vpsllq zmm16, zmm23, 2
vpsllq zmm20, zmm30, 2
vmovdqa64 [r8+12672], zmm16
vmovdqa64 [r8+12736], zmm5
product 16, 5, 7, 4
vpsubq zmm19, zmm19, zmm26
vpsubq zmm17, zmm17, zmm27
vpaddq zmm8, zmm8, zmm26
vpaddq zmm9, zmm9, zmm27
vpsllq zmm24, zmm24, 2
vpsllq zmm25, zmm25, 2
vpsllq zmm12, zmm12, 2
vpsllq zmm15, zmm15, 2
vpsllq zmm19, zmm19, 1
vpsllq zmm17, zmm17, 1
vpsllq zmm8, zmm8, 1
vpsllq zmm9, zmm9, 1
vpsubq zmm20, zmm22, zmm20
add_product 24, 25, 0, 31
add_product 19, 17, 0, 1
add_product 8, 9, 0, 28
add_product 12, 15, 0, 29
add_product 24, 25, 2, 10
add_product 19, 17, 2, 3
add_product 8, 9, 7, 29
add_product 12, 15, 2, 31
add_product 24, 25, 23, 13
add_product 19, 17, 7, 10
vmovdqa64 [r8+rax+6656], zmm8
vmovdqa64 [r8+rax+512], zmm9
add_product 16, 5, 14, 6
add_product 12, 15, 23, 21
vmovdqa64 zmm1, [r8+12480]
add_product 24, 25, 30, 1
vmovdqa64 [r8+rax+6144], zmm19
vmovdqa64 [r8+rax+0], zmm17
product 3, 6, 7, 14
vmovdqa64 zmm8, [r9+rax+4096]
vmovdqa64 zmm9, [r8+12416]
product 10, 17, 8, 9
add_product 12, 15, 30, 13
vmovdqa64 [r8+rax+7168], zmm24
vmovdqa64 [r8+rax+1024], zmm25
vmovdqa64 zmm19, [r8+12352]
product 24, 25, 8, 19
vmovdqa64 zmm19, [r9+rax+1536]
add_product 3, 6, 19, 4
vmovdqa64 zmm26, [r8+12288]
add_product 10, 17, 18, 26
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm15
vpsllq zmm12, zmm30, 2
vpsllq zmm15, zmm4, 2
add_product 24, 25, 18, 9
vpsubq zmm9, zmm16, zmm3
vpsubq zmm26, zmm5, zmm6
vpaddq zmm3, zmm16, zmm3
vpaddq zmm5, zmm5, zmm6
vpsllq zmm6, zmm14, 2
product 16, 27, 11, 11
vpsllq zmm9, zmm9, 2
vpsllq zmm26, zmm26, 2
vpsllq zmm3, zmm3, 2
vpsubq zmm28, zmm10, zmm24
vpsubq zmm29, zmm17, zmm25
vpsllq zmm5, zmm5, 2
vpaddq zmm10, zmm10, zmm24
vpaddq zmm17, zmm17, zmm25
vpsubq zmm6, zmm22, zmm6
vmovdqa64 zmm24, [r9+rax+5632]
vpsllq zmm25, zmm24, 2
vpsllq zmm31, zmm14, 2
vpsllq zmm28, zmm28, 1
vpsllq zmm29, zmm29, 1
vmovdqa64 zmm1, [r8+12736]
add_product 16, 27, 24, 1
vpsllq zmm10, zmm10, 1
vpsllq zmm17, zmm17, 1
vpaddq zmm9, zmm9, zmm28
vpaddq zmm26, zmm26, zmm29
vpsubq zmm22, zmm22, zmm25
vpsllq zmm25, zmm24, 2
product 28, 29, 7, 11
vpaddq zmm3, zmm3, zmm10
vmovdqa64 zmm10, [r8+12672]
add_product 9, 26, 0, 10
vpaddq zmm5, zmm5, zmm17
vpsllq zmm17, zmm16, 1
vmovdqa64 [r8+12416], zmm13
vpsllq zmm13, zmm27, 1
vpsllq zmm16, zmm16, 1
vpsllq zmm27, zmm27, 1
vmovdqa64 [r8+12288], zmm22
product 22, 18, 7, 24
add_product 3, 5, 0, 12
add_product 9, 26, 2, 20
add_product 17, 13, 0, 15
add_product 16, 27, 0, 31
add_product 3, 5, 2, 10
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+2048], zmm26
add_product 28, 29, 19, 1
add_product 17, 13, 2, 6
add_product 16, 27, 2, 15
vmovdqa64 [r8+rax+8704], zmm3
vmovdqa64 [r8+rax+2560], zmm5
add_product 22, 18, 19, 11
vpsllq zmm1, zmm23, 1
vpsllq zmm3, zmm30, 1
add_product 17, 13, 7, 10
add_product 16, 27, 7, 12
vmovdqa64 zmm5, [rcx+rdx+1792]
vpsubq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rdx+1664]
vpsubq zmm5, zmm5, zmm14
product 9, 24, 4, 4
vpsubq zmm26, zmm28, zmm22
vmovdqa64 [r8+12736], zmm6
vpsubq zmm6, zmm29, zmm18
add_product 17, 13, 19, 20
add_product 16, 27, 19, 10
vpsllq zmm10, zmm26, 2
vpsllq zmm6, zmm6, 2
add_product 9, 24, 14, 5
vpaddq zmm5, zmm28, zmm22
vpaddq zmm14, zmm29, zmm18
vmovdqa64 zmm18, [r8+12608]
add_product 17, 13, 8, 18
add_product 16, 27, 8, 21
vpsllq zmm5, zmm5, 2
vpsllq zmm8, zmm14, 2
vpsllq zmm14, zmm9, 1
vpsllq zmm18, zmm24, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm20, zmm24, 1
vpsllq zmm22, zmm11, 2
product 24, 26, 0, 25
vmovdqa64 zmm28, [r9+rax+4608]
vmovdqa64 zmm29, [r8+12544]
add_product 17, 13, 28, 29
add_product 16, 27, 11, 25
vpaddq zmm10, zmm10, zmm14
vpaddq zmm6, zmm6, zmm18
vpaddq zmm5, zmm5, zmm9
vpaddq zmm8, zmm8, zmm20
product 9, 14, 0, 22
vmovdqa64 zmm18, [r8+12288]
add_product 17, 13, 11, 18
vmovdqa64 [r8+rax+9728], zmm16
vmovdqa64 [r8+rax+3584], zmm27
vmovdqa64 zmm11, [r8+12416]
add_product 10, 6, 0, 11
add_product 5, 8, 0, 21
add_product 9, 14, 2, 18
vmovdqa64 [r8+rax+9216], zmm17
vmovdqa64 [r8+rax+3072], zmm13
add_product 24, 26, 2, 22
vmovdqa64 zmm0, [r8+12480]
add_product 10, 6, 2, 0
add_product 5, 8, 2, 11
add_product 9, 14, 7, 11
add_product 24, 26, 7, 21
add_product 10, 6, 23, 1
add_product 5, 8, 23, 12
add_product 9, 14, 19, 0
add_product 24, 26, 19, 11
add_product 10, 6, 30, 3
add_product 5, 8, 4, 31
add_product 9, 14, 23, 15
add_product 24, 26, 23, 31
vmovdqa64 zmm0, [r8+12736]
add_product 10, 6, 4, 0
vmovdqa64 [r8+rax+10752], zmm5
vmovdqa64 [r8+rax+4608], zmm8
add_product 9, 14, 30, 0
add_product 24, 26, 30, 15
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+11264], zmm9
vmovdqa64 [r8+rax+5120], zmm14
vmovdqa64 [r8+rax+11776], zmm24
vmovdqa64 [r8+rax+5632], zmm26
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 45 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            192, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+1664]
vmovdqa64 zmm5, [r9+rax+1536]
vpsubq zmm6, zmm4, zmm5
vmovdqa64 zmm7, [r9+rax+1024]
product 8, 9, 7, 7
vpsllq zmm10, zmm5, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpsllq zmm11, zmm5, 1
vpsllq zmm12, zmm2, 2
vpsllq zmm13, zmm2, 1
vpsllq zmm14, zmm5, 2
vpsllq zmm15, zmm5, 1
vpsllq zmm16, zmm7, 2
vpsllq zmm17, zmm7, 1
vmovdqa64 zmm18, [rcx+rdx+3328]
vpsubq zmm3, zmm18, zmm3
vpaddq zmm10, zmm10, zmm11
add_product 8, 9, 5, 6
vpaddq zmm6, zmm12, zmm13
vpaddq zmm11, zmm14, zmm15
vpaddq zmm12, zmm16, zmm17
vmovdqa64 zmm13, [rcx+rdx+3712]
vpsubq zmm10, zmm13, zmm10
vmovdqa64 zmm14, [r9+rax+5120]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r9+rax+5632]
vpsllq zmm17, zmm16, 1
vpsllq zmm19, zmm16, 1
product 20, 21, 0, 11
vpsllq zmm22, zmm8, 1
vpsllq zmm23, zmm9, 1
vpsllq zmm24, zmm8, 1
vpsllq zmm25, zmm9, 1
product 26, 27, 0, 12
vpaddq zmm22, zmm22, zmm8
vpaddq zmm23, zmm23, zmm9
vpaddq zmm8, zmm24, zmm8
vpaddq zmm9, zmm25, zmm9
add_product 20, 21, 2, 12
vmovdqa64 zmm12, [rcx+rdx+1792]
vpsubq zmm12, zmm12, zmm17
add_product 22, 23, 0, 1
add_product 8, 9, 0, 6
add_product 26, 27, 2, 10
vmovdqa64 zmm1, [rcx+rdx+5760]
add_product 20, 21, 5, 1
add_product 22, 23, 2, 3
add_product 8, 9, 7, 11
add_product 26, 27, 7, 1
vmovdqa64 [r8+rax+7680], zmm20
vmovdqa64 [r8+rax+1536], zmm21
vmovdqa64 zmm3, [r9+rax+4096]
product 5, 6, 3, 15
add_product 22, 23, 7, 10
vmovdqa64 zmm7, [rcx+rdx+5632]
add_product 8, 9, 2, 7
vmovdqa64 [r8+rax+7168], zmm26
vmovdqa64 [r8+rax+1024], zmm27
product 2, 10, 3, 19
vmovdqa64 zmm11, [r9+rax+4608]
add_product 5, 6, 11, 12
add_product 22, 23, 0, 7
vmovdqa64 [r8+rax+6656], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpsllq zmm0, zmm3, 1
vpsllq zmm8, zmm11, 1
add_product 2, 10, 11, 15
vpsubq zmm9, zmm4, zmm16
product 12, 15, 14, 14
vmovdqa64 [r8+rax+6144], zmm22
vmovdqa64 [r8+rax+0], zmm23
vpaddq zmm0, zmm0, zmm3
vpaddq zmm8, zmm8, zmm11
vpsllq zmm17, zmm16, 2
vpsllq zmm19, zmm16, 1
vpsllq zmm20, zmm11, 2
vpsubq zmm21, zmm5, zmm2
vpsubq zmm22, zmm6, zmm10
vpaddq zmm2, zmm5, zmm2
vpaddq zmm5, zmm6, zmm10
vpsubq zmm6, zmm18, zmm8
add_product 12, 15, 16, 9
vpsllq zmm8, zmm21, 1
vpsllq zmm9, zmm22, 1
vpsllq zmm10, zmm2, 1
vpsllq zmm23, zmm5, 1
vpaddq zmm17, zmm17, zmm19
vpsllq zmm19, zmm11, 1
vpsllq zmm24, zmm16, 2
vpsllq zmm25, zmm16, 1
vpaddq zmm8, zmm8, zmm21
vpaddq zmm9, zmm9, zmm22
vpaddq zmm2, zmm10, zmm2
vpaddq zmm5, zmm23, zmm5
vpsubq zmm10, zmm13, zmm17
vpsllq zmm17, zmm12, 1
vpsllq zmm21, zmm15, 1
vpaddq zmm19, zmm20, zmm19
vpaddq zmm20, zmm24, zmm25
vmovdqa64 zmm22, [r9+rax+2048]
add_product 8, 9, 22, 1
vmovdqa64 zmm23, [r9+rax+2560]
add_product 2, 5, 23, 1
vpaddq zmm17, zmm17, zmm12
vpaddq zmm21, zmm21, zmm15
vpsllq zmm24, zmm12, 1
vpsllq zmm25, zmm15, 1
vpsllq zmm26, zmm22, 1
vpsllq zmm27, zmm23, 1
vmovdqa64 zmm28, [r9+rax+3584]
vpsubq zmm4, zmm4, zmm28
vmovdqa64 zmm29, [r9+rax+3072]
product 30, 31, 29, 29
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+2560], zmm5
add_product 17, 21, 3, 0
vpaddq zmm0, zmm24, zmm12
vpaddq zmm2, zmm25, zmm15
vpaddq zmm5, zmm26, zmm22
vpaddq zmm8, zmm27, zmm23
add_product 30, 31, 28, 4
vpsllq zmm4, zmm28, 2
add_product 0, 2, 3, 19
add_product 17, 21, 11, 6
vpsubq zmm6, zmm18, zmm8
vpsllq zmm8, zmm28, 1
vpsllq zmm9, zmm23, 2
vpsllq zmm12, zmm30, 1
vpsllq zmm15, zmm31, 1
vpsllq zmm18, zmm23, 1
vpsllq zmm19, zmm28, 2
vpsllq zmm24, zmm28, 1
add_product 0, 2, 14, 20
add_product 17, 21, 14, 10
vpaddq zmm4, zmm4, zmm8
vpaddq zmm8, zmm12, zmm30
vpaddq zmm10, zmm15, zmm31
vpaddq zmm9, zmm9, zmm18
vpaddq zmm12, zmm19, zmm24
vpsllq zmm15, zmm30, 1
vpsllq zmm18, zmm31, 1
vpsllq zmm19, zmm29, 2
add_product 0, 2, 28, 7
add_product 17, 21, 29, 7
vpsubq zmm4, zmm13, zmm4
add_product 8, 10, 22, 5
vpaddq zmm5, zmm15, zmm30
vpaddq zmm13, zmm18, zmm31
vpsllq zmm15, zmm29, 1
vmovdqa64 [r8+rax+9728], zmm0
vmovdqa64 [r8+rax+3584], zmm2
product 0, 2, 22, 12
vmovdqa64 [r8+rax+9216], zmm17
vmovdqa64 [r8+rax+3072], zmm21
add_product 5, 13, 22, 9
add_product 8, 10, 23, 6
vpaddq zmm6, zmm19, zmm15
add_product 5, 13, 29, 12
add_product 8, 10, 29, 4
product 9, 12, 22, 6
add_product 0, 2, 23, 6
add_product 5, 13, 11, 7
add_product 8, 10, 3, 7
add_product 9, 12, 23, 4
add_product 0, 2, 16, 1
vmovdqa64 [r8+rax+10752], zmm5
vmovdqa64 [r8+rax+4608], zmm13
vmovdqa64 [r8+rax+10240], zmm8
vmovdqa64 [r8+rax+4096], zmm10
add_product 9, 12, 14, 1
vmovdqa64 [r8+rax+11776], zmm0
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+11264], zmm9
vmovdqa64 [r8+rax+5120], zmm12
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 30 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = f.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+5120]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+5632]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r9+rax+4096]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r9+rax+4608]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm9, [rcx+rdx+1664]
vpsubq zmm10, zmm9, zmm2
product 11, 12, 0, 0
vmovdqa64 zmm13, [rcx+rdx+1792]
vpsubq zmm3, zmm13, zmm3
product 13, 14, 5, 1
product 15, 16, 5, 4
vpaddq zmm4, zmm6, zmm5
vpaddq zmm6, zmm8, zmm7
vpsllq zmm8, zmm2, 2
add_product 11, 12, 2, 10
vpsllq zmm10, zmm2, 1
add_product 13, 14, 7, 3
add_product 15, 16, 7, 1
vmovdqa64 zmm1, [rcx+rdx+3328]
vpsubq zmm3, zmm1, zmm6
vpaddq zmm6, zmm8, zmm10
vpsllq zmm8, zmm7, 2
vpsllq zmm10, zmm11, 1
vpsllq zmm17, zmm12, 1
vpsllq zmm18, zmm7, 1
vpsllq zmm19, zmm2, 2
vpsllq zmm20, zmm2, 1
vpsllq zmm21, zmm11, 1
vmovdqa64 zmm22, [rcx+rdx+3712]
vpsubq zmm6, zmm22, zmm6
vpsllq zmm23, zmm12, 1
vpaddq zmm10, zmm10, zmm11
vpsubq zmm24, zmm13, zmm15
vpsubq zmm25, zmm14, zmm16
vpaddq zmm13, zmm13, zmm15
vpaddq zmm14, zmm14, zmm16
vpaddq zmm15, zmm17, zmm12
vpaddq zmm8, zmm8, zmm18
vpaddq zmm16, zmm19, zmm20
vpaddq zmm11, zmm21, zmm11
vpsllq zmm17, zmm24, 1
vpsllq zmm18, zmm25, 1
vpsllq zmm19, zmm13, 1
vpsllq zmm20, zmm14, 1
add_product 10, 15, 5, 4
vpaddq zmm4, zmm17, zmm24
vpaddq zmm17, zmm18, zmm25
vpaddq zmm13, zmm19, zmm13
vpaddq zmm14, zmm20, zmm14
vpaddq zmm12, zmm23, zmm12
vmovdqa64 zmm18, [r9+rax+2048]
vpsllq zmm19, zmm18, 1
vmovdqa64 zmm20, [r9+rax+2560]
vpsllq zmm21, zmm20, 1
vmovdqa64 zmm23, [r9+rax+3584]
vpsubq zmm9, zmm9, zmm23
vmovdqa64 zmm24, [r9+rax+3072]
product 25, 26, 24, 24
vmovdqa64 zmm27, [rcx+rdx+5760]
add_product 4, 17, 18, 27
add_product 13, 14, 20, 27
add_product 10, 15, 7, 3
add_product 11, 12, 5, 8
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+0], zmm17
vpaddq zmm3, zmm19, zmm18
vpaddq zmm4, zmm21, zmm20
vmovdqa64 [r8+rax+4608], zmm13
vmovdqa64 [r8+rax+512], zmm14
add_product 25, 26, 23, 9
add_product 10, 15, 0, 6
add_product 11, 12, 0, 16
vpsubq zmm1, zmm1, zmm4
vpsllq zmm4, zmm23, 2
vpsllq zmm6, zmm23, 1
vpsllq zmm8, zmm20, 2
vpsllq zmm9, zmm25, 1
vpsllq zmm13, zmm26, 1
vpsllq zmm14, zmm20, 1
vpsllq zmm16, zmm23, 2
vmovdqa64 zmm17, [rcx+rdx+5632]
add_product 10, 15, 24, 17
add_product 11, 12, 23, 17
vpaddq zmm4, zmm4, zmm6
vpaddq zmm6, zmm9, zmm25
vpaddq zmm9, zmm13, zmm26
vpaddq zmm8, zmm8, zmm14
vpsllq zmm13, zmm23, 1
vpsllq zmm14, zmm25, 1
vpsllq zmm19, zmm26, 1
vpsllq zmm21, zmm24, 2
vmovdqa64 [r8+rax+5120], zmm10
vmovdqa64 [r8+rax+1024], zmm15
vpsubq zmm4, zmm22, zmm4
add_product 6, 9, 18, 3
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vpaddq zmm3, zmm16, zmm13
vpaddq zmm10, zmm14, zmm25
vpaddq zmm11, zmm19, zmm26
vpsllq zmm12, zmm24, 1
product 13, 14, 18, 3
add_product 6, 9, 20, 1
add_product 10, 11, 18, 8
vpaddq zmm1, zmm21, zmm12
add_product 6, 9, 24, 4
add_product 10, 11, 24, 3
product 3, 8, 18, 1
add_product 13, 14, 20, 1
add_product 6, 9, 5, 17
add_product 10, 11, 7, 17
add_product 3, 8, 20, 4
add_product 13, 14, 2, 27
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+6656], zmm10
vmovdqa64 [r8+rax+2560], zmm11
add_product 3, 8, 0, 27
vmovdqa64 [r8+rax+7680], zmm13
vmovdqa64 [r8+rax+3584], zmm14
vmovdqa64 [r8+rax+7168], zmm3
vmovdqa64 [r8+rax+3072], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r9+2048]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 46 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 12],
            norm: &mut [Element; 1],
        ) {
            rt::beside_valgrind(
                (f, norm),
                |(f, norm)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            168, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+5120]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+5632]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [rcx+rdx+1664]
vmovdqa64 zmm6, [r9+rax+2560]
vpsubq zmm7, zmm5, zmm6
vmovdqa64 zmm8, [r9+rax+3584]
vpsubq zmm9, zmm5, zmm8
vmovdqa64 zmm10, [r9+rax+3072]
product 11, 12, 10, 10
vmovdqa64 zmm13, [rcx+rdx+1792]
vpsubq zmm3, zmm13, zmm3
vmovdqa64 zmm14, [r9+rax+4096]
product 15, 16, 14, 1
product 17, 18, 14, 4
vpsllq zmm19, zmm8, 1
vmovdqa64 zmm20, [r9+rax+2048]
product 21, 22, 20, 20
add_product 11, 12, 8, 9
vmovdqa64 zmm9, [r9+rax+4608]
add_product 15, 16, 9, 3
add_product 17, 18, 9, 1
add_product 21, 22, 6, 7
vpsllq zmm1, zmm6, 1
vpsllq zmm6, zmm8, 1
vpsubq zmm7, zmm5, zmm9
vpsubq zmm5, zmm5, zmm2
product 23, 24, 0, 0
vpsubq zmm25, zmm15, zmm17
vpsubq zmm26, zmm16, zmm18
vpaddq zmm15, zmm15, zmm17
vpaddq zmm16, zmm16, zmm18
add_product 21, 22, 10, 19
vmovdqa64 [r8+rax+4096], zmm25
vmovdqa64 [r8+rax+1024], zmm26
vmovdqa64 [r8+rax+4608], zmm15
vmovdqa64 [r8+rax+1536], zmm16
vpsubq zmm6, zmm13, zmm6
product 13, 15, 20, 1
add_product 23, 24, 2, 5
vpsubq zmm1, zmm21, zmm11
vpsubq zmm2, zmm22, zmm12
product 5, 16, 14, 14
vpsllq zmm17, zmm9, 1
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm2
add_product 13, 15, 10, 6
product 1, 2, 14, 17
add_product 5, 16, 9, 7
vpsubq zmm6, zmm13, zmm11
vpsubq zmm7, zmm15, zmm12
add_product 1, 2, 0, 4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
add_product 5, 16, 0, 3
vmovdqa64 zmm0, [rcx+rdx+5632]
add_product 1, 2, 8, 0
add_product 5, 16, 10, 0
vpaddq zmm0, zmm1, zmm23
vpaddq zmm1, zmm2, zmm24
vpaddq zmm2, zmm5, zmm23
vpaddq zmm3, zmm16, zmm24
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 5 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3072]
product 1, 2, 0, 0
vmovdqa64 zmm0, [rcx+rdx+1664]
vmovdqa64 zmm3, [r8+rax+4608]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r8+rax+5120]
vpsubq zmm6, zmm0, zmm5
vmovdqa64 zmm7, [r9+rax+3584]
product 8, 9, 7, 5
vmovdqa64 zmm10, [r9+rax+2048]
vmovdqa64 zmm11, [r8+rax+4096]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r9+rax+3072]
product 15, 16, 14, 6
vmovdqa64 zmm6, [r8+rax+3584]
add_product 1, 2, 6, 6
vmovdqa64 zmm6, [r8+rax+5632]
add_product 8, 9, 14, 6
vmovdqa64 zmm17, [r9+rax+2560]
add_product 12, 13, 17, 4
add_product 15, 16, 7, 6
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+2048], zmm2
product 1, 2, 17, 11
vpsubq zmm11, zmm0, zmm11
vpsubq zmm0, zmm0, zmm6
vpaddq zmm12, zmm12, zmm15
vpaddq zmm13, zmm13, zmm16
product 18, 19, 14, 11
add_product 1, 2, 10, 3
vpaddq zmm12, zmm12, zmm8
vpaddq zmm13, zmm13, zmm9
product 20, 21, 7, 11
vmovdqa64 [r8+rax+6144], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 18, 19, 7, 3
vpaddq zmm1, zmm1, zmm15
vpaddq zmm2, zmm2, zmm16
add_product 20, 21, 14, 4
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
add_product 18, 19, 10, 5
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+512], zmm2
add_product 20, 21, 17, 5
add_product 18, 19, 17, 0
add_product 20, 21, 10, 6
vmovdqa64 [r8+rax+7168], zmm18
vmovdqa64 [r8+rax+1024], zmm19
vmovdqa64 [r8+rax+7680], zmm20
vmovdqa64 [r8+rax+1536], zmm21
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+6144]; mov edx, 2048; call {extend}
lea rsi, [r8+8192]; lea rdi, [r10+0]; mov edx, 512; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+6144]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rdx+1664]
vpsubq zmm1, zmm4, zmm1
vmovdqa64 zmm5, [r8+rax+7168]
product 6, 7, 5, 0
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+3584]
product 8, 9, 5, 1
vmovdqa64 zmm1, [r8+rax+6656]
add_product 2, 3, 5, 1
product 10, 11, 5, 4
vmovdqa64 zmm4, [r8+rax+7680]
add_product 6, 7, 4, 5
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+0], zmm3
add_product 10, 11, 0, 4
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+9216], zmm8
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+1536], zmm11
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8704]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 5 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 12],
            inverse: &[Element; 1],
        ) {
            rt::beside_valgrind(
                (f, inverse),
                |(f, inverse)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+0]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [rcx+rdx+3840]
add_product 4, 5, 0, 0
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
            const LIMBS: usize = 5;
            const TWICE_MODULUS: &'static [u64] = &[
                0x0000000000000026, 0x00000000000274e0, 0x0000000010c24200,
                0x000000374689b000, 0x00004a46c9048000,
            ];
            const TO_LIMBS: [u64; 4] = [
                0x3dfffffffffff7d6, 0x43d1fffffffff78e, 0xfd86b2fffffffc66,
                0x0acad0087fffff41,
            ];
            const FROM_LIMBS: [u64; 4] = [0, 0, 0, 0x1000000000000000];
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

        impl rt::AffineSums<parameters::G2Params> for Single {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 2],
                slope: &mut [Element; 2],
                p: &[[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 2],
                slope: &[Element; 2],
                p: &mut [[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
                            5, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
                            5, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
                            20, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+256], zmm0
lea rdi, [r8+320]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+896], zmm0
lea rdi, [r8+960]; lea rdx, [r8+640]; call {multiply}
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r10+256], zmm0
"
                        )
                    }
                },
            )
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (product, slope, p, q),
                |(product, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            85, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+256], zmm0
lea rdi, [r8+320]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+896], zmm0
lea rdi, [r8+960]; lea rsi, [r9+512]; lea rdx, [r8+640]; call {multiply}
vmovdqa64 zmm0, [r9+512]
vpaddq zmm0, zmm0, [r9+0]
vmovdqa64 zmm1, [r9+576]
vpaddq zmm1, zmm1, [r9+64]
vmovdqa64 zmm2, [r9+640]
vpaddq zmm2, zmm2, [r9+128]
vmovdqa64 zmm3, [r9+704]
vpaddq zmm3, zmm3, [r9+192]
vmovdqa64 zmm4, [r9+768]
vpaddq zmm4, zmm4, [r9+256]
vmovdqa64 zmm5, [rcx+7552]
vpsubq zmm5, zmm5, [r11+0]
vmovdqa64 zmm6, [rcx+7616]
vpsubq zmm6, zmm6, [r11+64]
vmovdqa64 zmm7, [rcx+7680]
vpsubq zmm7, zmm7, [r11+128]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vmovdqa64 zmm0, [rcx+7744]
vpsubq zmm0, zmm0, [r11+192]
vmovdqa64 zmm9, [rcx+7808]
vpsubq zmm9, zmm9, [r11+256]
vpsubq zmm5, zmm5, [r11+512]
vpsubq zmm6, zmm6, [r11+576]
vpsubq zmm7, zmm7, [r11+640]
vpaddq zmm1, zmm1, zmm8
vpsubq zmm0, zmm0, [r11+704]
vpsubq zmm8, zmm9, [r11+768]
vpaddq zmm5, zmm5, [r12+0]
vpaddq zmm6, zmm6, [r12+64]
vpaddq zmm7, zmm7, [r12+128]
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm0, zmm0, [r12+192]
vpaddq zmm1, zmm8, [r12+256]
vpaddq zmm5, zmm5, [r12+512]
vpaddq zmm6, zmm6, [r12+576]
vpaddq zmm7, zmm7, [r12+640]
vpaddq zmm2, zmm2, zmm9
vpaddq zmm0, zmm0, [r12+704]
vpaddq zmm1, zmm1, [r12+768]
vpsraq zmm8, zmm5, 52
vmovdqa64 [r8+1600], zmm5
vpsraq zmm5, zmm2, 52
vmovdqa64 [r8+1408], zmm2
vpaddq zmm2, zmm6, zmm8
vpaddq zmm3, zmm3, zmm5
vpsraq zmm5, zmm2, 52
vmovdqa64 [r8+1664], zmm2
vpsraq zmm2, zmm3, 52
vmovdqa64 [r8+1472], zmm3
vpaddq zmm3, zmm7, zmm5
vpaddq zmm2, zmm4, zmm2
vpsraq zmm4, zmm3, 52
vmovdqa64 [r8+1728], zmm3
vmovdqa64 [r8+1536], zmm2
vpaddq zmm0, zmm0, zmm4
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm1, zmm2
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rsi, [r8+1280]; lea rdx, [r8+1600]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+1280]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+2496], zmm0
lea rdi, [r8+2560]; lea rsi, [r9+0]; lea rdx, [r8+2240]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+1792]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3008], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3072], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+3136], zmm0
lea rdi, [r8+3200]; lea rsi, [r9+512]; lea rdx, [r8+2880]; call {multiply}
vmovdqa64 zmm0, [rcx+7552]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+7616]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+7680]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+7744]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+7808]
vpsubq zmm4, zmm4, [r11+1280]
vpsubq zmm0, zmm0, [r11+1536]
vpsubq zmm1, zmm1, [r11+1600]
vpsubq zmm2, zmm2, [r11+1664]
vpsubq zmm3, zmm3, [r11+1728]
vpsubq zmm4, zmm4, [r11+1792]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+3520], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3584], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3648], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rsi, [r8+1280]; lea rdx, [r8+3520]; call {multiply}
vmovdqa64 zmm0, [r8+320]
vpaddq zmm0, zmm0, [rcx+7168]
vmovdqa64 zmm1, [r8+384]
vpaddq zmm1, zmm1, [rcx+7232]
vmovdqa64 zmm2, [r8+448]
vpaddq zmm2, zmm2, [rcx+7296]
vmovdqa64 zmm3, [r8+512]
vpaddq zmm3, zmm3, [rcx+7360]
vmovdqa64 zmm4, [r8+576]
vpaddq zmm4, zmm4, [rcx+7424]
vpsubq zmm0, zmm0, [r8+960]
vpsubq zmm1, zmm1, [r8+1024]
vpsubq zmm2, zmm2, [r8+1088]
vpsubq zmm3, zmm3, [r8+1152]
vpsubq zmm4, zmm4, [r8+1216]
vpsubq zmm5, zmm4, [rcx+7488]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+4160], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4224], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4288], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4352], zmm0
vmovdqa64 [r8+4416], zmm1
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r8+320]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r8+384]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r8+448]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r8+512]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r8+576]
vpsubq zmm0, zmm0, [r8+960]
vpsubq zmm1, zmm1, [r8+1024]
vpsubq zmm2, zmm2, [r8+1088]
vpsubq zmm3, zmm3, [r8+1152]
vpsubq zmm4, zmm4, [r8+1216]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
vmovdqa64 zmm0, [r8+2560]
vpaddq zmm0, zmm0, [rcx+7168]
vmovdqa64 zmm1, [r8+2624]
vpaddq zmm1, zmm1, [rcx+7232]
vmovdqa64 zmm2, [r8+2688]
vpaddq zmm2, zmm2, [rcx+7296]
vmovdqa64 zmm3, [r8+2752]
vpaddq zmm3, zmm3, [rcx+7360]
vmovdqa64 zmm4, [r8+2816]
vpaddq zmm4, zmm4, [rcx+7424]
vpsubq zmm0, zmm0, [r8+3200]
vpsubq zmm1, zmm1, [r8+3264]
vpsubq zmm2, zmm2, [r8+3328]
vpsubq zmm3, zmm3, [r8+3392]
vpsubq zmm4, zmm4, [r8+3456]
vpsubq zmm5, zmm4, [rcx+7488]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+4800], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4864], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4928], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4992], zmm0
vmovdqa64 [r8+5056], zmm1
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r8+2560]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r8+2624]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r8+2688]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r8+2752]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r8+2816]
vpsubq zmm0, zmm0, [r8+3200]
vpsubq zmm1, zmm1, [r8+3264]
vpsubq zmm2, zmm2, [r8+3328]
vpsubq zmm3, zmm3, [r8+3392]
vpsubq zmm4, zmm4, [r8+3456]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+5120], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+5184], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+5248], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+5312], zmm0
vmovdqa64 [r8+5376], zmm1
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r10+704], zmm0
vmovdqa64 zmm0, [r8+5376]
vmovdqa64 [r10+768], zmm0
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
                            40, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+576], zmm0
lea rdi, [r8+640]; lea rdx, [r8+320]; call {multiply}
lea rdi, [r8+960]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r8+960]
vpaddq zmm1, zmm1, [r8+1024]
vpaddq zmm2, zmm2, [r8+1088]
vpaddq zmm3, zmm3, [r8+1152]
vpaddq zmm4, zmm4, [r8+1216]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1472], zmm0
vmovdqa64 [r8+1536], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6016]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+6080]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+6144]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+6208]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+6272]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm2, zmm2, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
vpsubq zmm4, zmm4, [r8+1536]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1728], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+1600]; call {multiply}
vmovdqa64 zmm0, [rcx+7168]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+7232]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+7296]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+7360]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+7424]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+7488]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2304], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2368], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+2432], zmm0
vmovdqa64 [r8+2496], zmm1
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r11+768], zmm0
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 11 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (inverse, slope, p, q),
                |(inverse, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            150, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+320]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
vmovdqa64 zmm0, [r10+512]
vpaddq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [r10+576]
vpaddq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [r10+640]
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r10+704]
vpaddq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [r10+768]
vpaddq zmm4, zmm4, [r10+256]
vmovdqa64 zmm5, [r9+512]
vpaddq zmm5, zmm5, [r9+0]
vmovdqa64 zmm6, [r9+576]
vpaddq zmm6, zmm6, [r9+64]
vmovdqa64 zmm7, [r9+640]
vpaddq zmm7, zmm7, [r9+128]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+640], zmm0
vmovdqa64 zmm0, [r9+704]
vpaddq zmm0, zmm0, [r9+192]
vmovdqa64 zmm9, [r9+768]
vpaddq zmm9, zmm9, [r9+256]
vpsraq zmm10, zmm5, 52
vmovdqa64 [r8+960], zmm5
vpaddq zmm1, zmm1, zmm8
vpaddq zmm5, zmm6, zmm10
vpsraq zmm6, zmm1, 52
vmovdqa64 [r8+704], zmm1
vpsraq zmm1, zmm5, 52
vmovdqa64 [r8+1024], zmm5
vpaddq zmm2, zmm2, zmm6
vpaddq zmm1, zmm7, zmm1
vpsraq zmm5, zmm2, 52
vmovdqa64 [r8+768], zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1088], zmm1
vpaddq zmm1, zmm3, zmm5
vpaddq zmm0, zmm0, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm4, zmm2
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+896], zmm0
vmovdqa64 [r8+1216], zmm1
lea rdi, [r8+1280]; lea rsi, [r8+640]; lea rdx, [r8+960]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1728], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rsi, [r9+0]; lea rdx, [r8+1600]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+6272]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+2496], zmm0
lea rdi, [r8+2560]; lea rsi, [r9+512]; lea rdx, [r8+2240]; call {multiply}
vmovdqa64 zmm0, [rcx+7552]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7616]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+7680]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+7744]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7808]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vpsubq zmm2, zmm2, [r11+640]
vpsubq zmm3, zmm3, [r11+704]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3008], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3072], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+3136], zmm0
lea rdi, [r8+3200]; lea rsi, [r8+960]; lea rdx, [r8+2880]; call {multiply}
vmovdqa64 zmm0, [r8+0]
vpaddq zmm0, zmm0, [rcx+7168]
vmovdqa64 zmm1, [r8+64]
vpaddq zmm1, zmm1, [rcx+7232]
vmovdqa64 zmm2, [r8+128]
vpaddq zmm2, zmm2, [rcx+7296]
vmovdqa64 zmm3, [r8+192]
vpaddq zmm3, zmm3, [rcx+7360]
vmovdqa64 zmm4, [r8+256]
vpaddq zmm4, zmm4, [rcx+7424]
vpsubq zmm0, zmm0, [r8+320]
vpsubq zmm1, zmm1, [r8+384]
vpsubq zmm2, zmm2, [r8+448]
vpsubq zmm3, zmm3, [r8+512]
vpsubq zmm4, zmm4, [r8+576]
vpsubq zmm5, zmm4, [rcx+7488]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+3520], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3584], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3648], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+3712], zmm0
vmovdqa64 [r8+3776], zmm1
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r8+0]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r8+64]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r8+128]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r8+192]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r8+256]
vpsubq zmm0, zmm0, [r8+320]
vpsubq zmm1, zmm1, [r8+384]
vpsubq zmm2, zmm2, [r8+448]
vpsubq zmm3, zmm3, [r8+512]
vpsubq zmm4, zmm4, [r8+576]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm1, zmm1, [r8+1344]
vpaddq zmm2, zmm2, [r8+1408]
vpaddq zmm3, zmm3, [r8+1472]
vpaddq zmm4, zmm4, [r8+1536]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3904], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3968], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4032], zmm0
vmovdqa64 [r8+4096], zmm1
vmovdqa64 zmm0, [r8+1920]
vpaddq zmm0, zmm0, [rcx+7168]
vmovdqa64 zmm1, [r8+1984]
vpaddq zmm1, zmm1, [rcx+7232]
vmovdqa64 zmm2, [r8+2048]
vpaddq zmm2, zmm2, [rcx+7296]
vmovdqa64 zmm3, [r8+2112]
vpaddq zmm3, zmm3, [rcx+7360]
vmovdqa64 zmm4, [r8+2176]
vpaddq zmm4, zmm4, [rcx+7424]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsubq zmm4, zmm4, [r8+2816]
vpsubq zmm5, zmm4, [rcx+7488]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+4160], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4224], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4288], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4352], zmm0
vmovdqa64 [r8+4416], zmm1
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r8+1920]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r8+1984]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r8+2048]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r8+2112]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r8+2176]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsubq zmm4, zmm4, [r8+2816]
vpaddq zmm0, zmm0, [r8+3200]
vpaddq zmm1, zmm1, [r8+3264]
vpaddq zmm2, zmm2, [r8+3328]
vpaddq zmm3, zmm3, [r8+3392]
vpaddq zmm4, zmm4, [r8+3456]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
vmovdqa64 zmm0, [r8+3840]
vmovdqa64 zmm1, [r8+3520]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+3904]
vmovdqa64 zmm4, [r8+3584]
vpaddq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+3968]
vmovdqa64 zmm7, [r8+3648]
vpaddq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+4032]
vmovdqa64 zmm10, [r8+3712]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+4096]
vmovdqa64 zmm13, [r8+3776]
vpaddq zmm14, zmm12, zmm13
vpaddq zmm1, zmm1, [rcx+6016]
vpaddq zmm4, zmm4, [rcx+6080]
vpaddq zmm7, zmm7, [rcx+6144]
vpsraq zmm15, zmm2, 52
vmovdqa64 [r8+4800], zmm2
vpaddq zmm2, zmm10, [rcx+6208]
vpaddq zmm10, zmm13, [rcx+6272]
vpsubq zmm0, zmm1, zmm0
vpsubq zmm1, zmm4, zmm3
vpsubq zmm3, zmm7, zmm6
vpaddq zmm4, zmm5, zmm15
vpsubq zmm2, zmm2, zmm9
vpsubq zmm5, zmm10, zmm12
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+5120], zmm0
vpsraq zmm0, zmm4, 52
vmovdqa64 [r8+4864], zmm4
vpaddq zmm1, zmm1, zmm6
vpaddq zmm0, zmm8, zmm0
vpsraq zmm4, zmm1, 52
vmovdqa64 [r8+5184], zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4928], zmm0
vpaddq zmm0, zmm3, zmm4
vpaddq zmm1, zmm11, zmm1
vpsraq zmm3, zmm0, 52
vmovdqa64 [r8+5248], zmm0
vpsraq zmm0, zmm1, 52
vmovdqa64 [r8+4992], zmm1
vpaddq zmm1, zmm2, zmm3
vpaddq zmm0, zmm14, zmm0
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+5312], zmm1
vmovdqa64 [r8+5056], zmm0
vpaddq zmm0, zmm5, zmm2
vmovdqa64 [r8+5376], zmm0
lea rdi, [r8+5440]; lea rsi, [r8+4800]; lea rdx, [r8+5120]; call {multiply}
vpsllq zmm0, [r8+3520], 1
vpsllq zmm1, [r8+3584], 1
vpsllq zmm2, [r8+3648], 1
vpsllq zmm3, [r8+3712], 1
vpsllq zmm4, [r8+3776], 1
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+5760], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5824], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5888], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5952], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+6016], zmm0
lea rdi, [r8+6080]; lea rsi, [r8+3840]; lea rdx, [r8+5760]; call {multiply}
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r8+5440]
vpaddq zmm1, zmm1, [r8+5504]
vpaddq zmm2, zmm2, [r8+5568]
vpaddq zmm3, zmm3, [r8+5632]
vpaddq zmm4, zmm4, [r8+5696]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+6400], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6464], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6528], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6592], zmm0
vmovdqa64 [r8+6656], zmm1
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r11+768]
vpsubq zmm0, zmm0, [r12+512]
vpsubq zmm1, zmm1, [r12+576]
vpsubq zmm2, zmm2, [r12+640]
vpsubq zmm3, zmm3, [r12+704]
vpsubq zmm4, zmm4, [r12+768]
vpaddq zmm0, zmm0, [r8+6080]
vpaddq zmm1, zmm1, [r8+6144]
vpaddq zmm2, zmm2, [r8+6208]
vpaddq zmm3, zmm3, [r8+6272]
vpaddq zmm4, zmm4, [r8+6336]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+6720], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6784], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6848], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6912], zmm0
vmovdqa64 [r8+6976], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6016]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+6080]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+6144]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+6208]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+6272]
vpsubq zmm0, zmm0, [r8+6400]
vpsubq zmm1, zmm1, [r8+6464]
vpsubq zmm2, zmm2, [r8+6528]
vpsubq zmm3, zmm3, [r8+6592]
vpsubq zmm4, zmm4, [r8+6656]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+7040], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7104], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7168], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7232], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+7296], zmm0
lea rdi, [r8+7360]; lea rsi, [r8+3520]; lea rdx, [r8+7040]; call {multiply}
vmovdqa64 zmm0, [r11+512]
vpaddq zmm0, zmm0, [rcx+6016]
vmovdqa64 zmm1, [r11+576]
vpaddq zmm1, zmm1, [rcx+6080]
vmovdqa64 zmm2, [r11+640]
vpaddq zmm2, zmm2, [rcx+6144]
vmovdqa64 zmm3, [r11+704]
vpaddq zmm3, zmm3, [rcx+6208]
vmovdqa64 zmm4, [r11+768]
vpaddq zmm4, zmm4, [rcx+6272]
vpsubq zmm0, zmm0, [r8+6720]
vpsubq zmm1, zmm1, [r8+6784]
vpsubq zmm2, zmm2, [r8+6848]
vpsubq zmm3, zmm3, [r8+6912]
vpsubq zmm4, zmm4, [r8+6976]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+7680], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7744], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7808], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7872], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+7936], zmm0
lea rdi, [r8+8000]; lea rsi, [r8+3840]; lea rdx, [r8+7680]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+7552]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+7616]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+7680]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+7744]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+7808]
vpaddq zmm0, zmm0, [r11+512]
vpaddq zmm1, zmm1, [r11+576]
vpaddq zmm2, zmm2, [r11+640]
vpaddq zmm3, zmm3, [r11+704]
vpaddq zmm4, zmm4, [r11+768]
vpsubq zmm0, zmm0, [r8+6400]
vpsubq zmm1, zmm1, [r8+6464]
vpsubq zmm2, zmm2, [r8+6528]
vpsubq zmm3, zmm3, [r8+6592]
vpsubq zmm4, zmm4, [r8+6656]
vpsubq zmm0, zmm0, [r8+6720]
vpsubq zmm1, zmm1, [r8+6784]
vpsubq zmm2, zmm2, [r8+6848]
vpsubq zmm3, zmm3, [r8+6912]
vpsubq zmm4, zmm4, [r8+6976]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+8320], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8384], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8448], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8512], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+8576], zmm0
lea rdi, [r8+8640]; lea rsi, [r8+4800]; lea rdx, [r8+8320]; call {multiply}
vmovdqa64 zmm0, [rcx+6336]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+6400]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+6464]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+6528]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+6592]
vpsubq zmm4, zmm4, [r11+1280]
vpaddq zmm0, zmm0, [r8+7360]
vpaddq zmm1, zmm1, [r8+7424]
vpaddq zmm2, zmm2, [r8+7488]
vpaddq zmm3, zmm3, [r8+7552]
vpaddq zmm4, zmm4, [r8+7616]
vpsubq zmm0, zmm0, [r8+8000]
vpsubq zmm1, zmm1, [r8+8064]
vpsubq zmm2, zmm2, [r8+8128]
vpsubq zmm3, zmm3, [r8+8192]
vpsubq zmm4, zmm4, [r8+8256]
vpsubq zmm5, zmm4, [rcx+6656]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+8960], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+9024], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+9088], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+9152], zmm0
vmovdqa64 [r8+9216], zmm1
vmovdqa64 zmm0, [rcx+7872]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+7936]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+8000]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+8064]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+8128]
vpsubq zmm4, zmm4, [r11+1792]
vpsubq zmm0, zmm0, [r8+7360]
vpsubq zmm1, zmm1, [r8+7424]
vpsubq zmm2, zmm2, [r8+7488]
vpsubq zmm3, zmm3, [r8+7552]
vpsubq zmm4, zmm4, [r8+7616]
vpsubq zmm0, zmm0, [r8+8000]
vpsubq zmm1, zmm1, [r8+8064]
vpsubq zmm2, zmm2, [r8+8128]
vpsubq zmm3, zmm3, [r8+8192]
vpsubq zmm4, zmm4, [r8+8256]
vpaddq zmm0, zmm0, [r8+8640]
vpaddq zmm1, zmm1, [r8+8704]
vpaddq zmm2, zmm2, [r8+8768]
vpaddq zmm3, zmm3, [r8+8832]
vpaddq zmm4, zmm4, [r8+8896]
vpsubq zmm5, zmm4, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+6720]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+6784]
vmovdqa64 zmm7, [rcx+6848]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+6912]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+6976]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+7104]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+7040]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+9280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+9344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+9408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+9472], zmm0
vmovdqa64 [r8+9536], zmm1
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+6400]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+6464]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+6528]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+6592]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+6656]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+6720]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+6784]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+6848]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+6912]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+6976]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+8960]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+9024]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+9088]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+9152]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+9216]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+9280]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+9344]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+9408]
vmovdqa64 [r11+1664], zmm0
vmovdqa64 zmm0, [r8+9472]
vmovdqa64 [r11+1728], zmm0
vmovdqa64 zmm0, [r8+9536]
vmovdqa64 [r11+1792], zmm0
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
        6,
        43,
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
    static POOL: [Vector; 139] = [
        Vector([0x45e8000000000000; 4]),
        Vector([0x45e8000000000300; 4]),
        Vector([0x76e0000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xba18000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000040000000000; 4]),
        Vector([0x000007ffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330040000000000; 4]),
        Vector([0x3d8b929921024ebd; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfdb59b7bf6c50cc; 4]),
        Vector([0xbfb98d7006248b91; 4]),
        Vector([0xbfd7211324f1b6ff; 4]),
        Vector([0x3fc0119140ed5bd8; 4]),
        Vector([0xbfd09efa5a072ddb; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fd12639ad48dd32; 4]),
        Vector([0xc080a00000000000; 4]),
        Vector([0x426ea28cd427c000; 4]),
        Vector([0xc1d1322000000000; 4]),
        Vector([0x4252e9982f7d0000; 4]),
        Vector([0xc283f38000000000; 4]),
        Vector([0x428d17222200a800; 4]),
        Vector([0xc26a80af8b4a8000; 4]),
        Vector([0xc2711728841eb000; 4]),
        Vector([0xc28411a24ef60000; 4]),
        Vector([0xc28f3ee101d26800; 4]),
        Vector([0xc28e6e4b03e5c800; 4]),
        Vector([0x42837144cb360000; 4]),
        Vector([0xc288a6e3e8cf1000; 4]),
        Vector([0xc260cdad45ddc000; 4]),
        Vector([0x428e44dc23f09800; 4]),
        Vector([0xc288be7bdecee800; 4]),
        Vector([0x4239cb90d3630000; 4]),
        Vector([0xc281465ec17e4000; 4]),
        Vector([0xc033000000000000; 4]),
        Vector([0xc183a70000000000; 4]),
        Vector([0xc278484000000000; 4]),
        Vector([0x3cc80249fc0829a0; 4]),
        Vector([0xf6e0074eb0a182e9; 4]),
        Vector([0xf6e004a59090d74e; 4]),
        Vector([0x4287fffffffc5800; 4]),
        Vector([0xc2657179a8cba000; 4]),
        Vector([0xc1882edc40000000; 4]),
        Vector([0xc277d05f6d95f000; 4]),
        Vector([0xc23fbdfc7e000000; 4]),
        Vector([0xc21da7cc7ba00000; 4]),
        Vector([0x427fb59cfbbb8000; 4]),
        Vector([0x428c7943521cc000; 4]),
        Vector([0xc285d5a7b11ab000; 4]),
        Vector([0x428c3dd0c5669800; 4]),
        Vector([0xc23ad7d2f5280000; 4]),
        Vector([0x4222a615a23e0000; 4]),
        Vector([0x427b8fe76c0cd000; 4]),
        Vector([0x4274e2ed37d21000; 4]),
        Vector([0xc27a9c416dbc5000; 4]),
        Vector([0xc2891154808ac000; 4]),
        Vector([0xc2334a338e600000; 4]),
        Vector([0x4233e72a5cb40000; 4]),
        Vector([0x4273ffffffffc000; 4]),
        Vector([0xc13ba34500000000; 4]),
        Vector([0xc25291b241200000; 4]),
        Vector([0xf6e004f662474255; 4]),
        Vector([0xf6e0005068b806f2; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x9d9e6e09c759fef8; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x406b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x427151a747e4e000, 0xc2878caba41b9000, 0x42873db8be33a800,
            0x42875dedd57e4800,
        ]),
        Vector([0xc27f4db70c674000, 0x420439ab09c80000, 0, 0]),
        Vector([
            0x4273f90d5922a000, 0x42310a18b0430000, 0x428b82f16db65800,
            0x42717abdcb564000,
        ]),
        Vector([0xc2873e457e0aa800, 0x4233d7dcd23e0000, 0, 0]),
        Vector([
            0x401c000000000000, 0x416b360000000000, 0x4272424000000000,
            0x4272000000001000,
        ]),
        Vector([0x41126cd800000000, 0, 0, 0]),
        Vector([
            0x4020000000000000, 0x416b360000000000, 0x4272424000000000,
            0x4272000000001000,
        ]),
        Vector([0x41126cd800000000, 0, 0, 0]),
        Vector([
            0x4282a55a5083c000, 0xc287045ade997800, 0xc27a7eaba82c0000,
            0xc28fe4b344d69000,
        ]),
        Vector([0x42891adefbc1c000, 0x42365f1233760000, 0, 0]),
        Vector([
            0x428151a747e4e000, 0x4280e6a8b7c8e000, 0xc281848e8398b800,
            0xc281442455036800,
        ]),
        Vector([0xc28f4db70c673800, 0x421439ab09c80000, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x427151a747e4e000; 4]),
        Vector([0xc2878caba41b9000; 4]),
        Vector([0x42873db8be33a800; 4]),
        Vector([0x42875dedd57e4800; 4]),
        Vector([0xc27f4db70c674000; 4]),
        Vector([0x420439ab09c80000; 4]),
        Vector([0x4273f90d5922a000; 4]),
        Vector([0x42310a18b0430000; 4]),
        Vector([0x428b82f16db65800; 4]),
        Vector([0x42717abdcb564000; 4]),
        Vector([0xc2873e457e0aa800; 4]),
        Vector([0x4233d7dcd23e0000; 4]),
        Vector([0x401c000000000000; 4]),
        Vector([0x416b360000000000; 4]),
        Vector([0x4272424000000000; 4]),
        Vector([0x4272000000001000; 4]),
        Vector([0x41126cd800000000; 4]),
        Vector([0; 4]),
        Vector([0x4020000000000000; 4]),
        Vector([0x416b360000000000; 4]),
        Vector([0x4272424000000000; 4]),
        Vector([0x4272000000001000; 4]),
        Vector([0x41126cd800000000; 4]),
        Vector([0; 4]),
        Vector([0x4282a55a5083c000; 4]),
        Vector([0xc287045ade997800; 4]),
        Vector([0xc27a7eaba82c0000; 4]),
        Vector([0xc28fe4b344d69000; 4]),
        Vector([0x42891adefbc1c000; 4]),
        Vector([0x42365f1233760000; 4]),
        Vector([0x428151a747e4e000; 4]),
        Vector([0x4280e6a8b7c8e000; 4]),
        Vector([0xc281848e8398b800; 4]),
        Vector([0xc281442455036800; 4]),
        Vector([0xc28f4db70c673800; 4]),
        Vector([0x421439ab09c80000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 6 digits each in, 12 integer columns out.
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
vmovapd ymm2, [rdx+160]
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
vmovapd ymm13, [rdx+128]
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
vmovapd ymm3, [rdx+96]
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm1, ymm14
vsubpd ymm12, ymm14, ymm10
vfmadd231pd ymm12, ymm1, ymm3
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm1, ymm5
vsubpd ymm5, ymm5, ymm14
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
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm2, ymm7
vfmadd213pd ymm2, ymm1, ymm10
vsubpd ymm10, ymm10, ymm2
vfmadd231pd ymm10, ymm1, ymm7
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm1, ymm14
vsubpd ymm11, ymm14, ymm6
vfmadd231pd ymm11, ymm1, ymm3
vmovapd ymm12, ymm13
vfmadd213pd ymm12, ymm1, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm1, ymm13
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm10, ymm4
vfmadd213pd ymm10, ymm1, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm4, ymm11, ymm5
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm1, ymm6
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm1, ymm7
vaddpd ymm7, ymm8, ymm9
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm1, ymm12
vsubpd ymm9, ymm12, ymm8
vfmadd231pd ymm9, ymm1, ymm3
vaddpd ymm0, ymm2, ymm0
vpaddq ymm1, ymm10, [rcx+64]
vmovapd [rdi+224], ymm1
vpaddq ymm0, ymm0, [rcx+64]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+96]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+32]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm4, ymm6, ymm4
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+256], ymm5
vpaddq ymm4, ymm4, [rdi+224]
vmovapd [rdi+224], ymm4
vmovapd ymm4, [rdx+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vaddpd ymm7, ymm9, ymm7
vpaddq ymm8, ymm8, [rcx+64]
vmovapd [rdi+288], ymm8
vpaddq ymm7, ymm7, [rdi+256]
vmovapd [rdi+256], ymm7
vmovapd ymm7, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+64]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm2
vsubpd ymm2, ymm2, ymm11
vfmadd231pd ymm2, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm13, ymm4
vfmadd213pd ymm13, ymm0, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm0, ymm4
vaddpd ymm0, ymm2, ymm3
vmovapd ymm2, [rsi+64]
vmovapd ymm3, [rdx+32]
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm2, ymm3
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, ymm10
vfmadd213pd ymm6, ymm2, ymm12
vsubpd ymm12, ymm12, ymm6
vfmadd231pd ymm12, ymm2, ymm10
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm1
vfmadd213pd ymm9, ymm2, ymm13
vsubpd ymm13, ymm13, ymm9
vfmadd231pd ymm13, ymm2, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm2, [rdx+0]
vmovapd ymm11, ymm2
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm2
vaddpd ymm5, ymm12, ymm5
vmovapd ymm12, ymm3
vfmadd213pd ymm12, ymm1, ymm6
vsubpd ymm6, ymm6, ymm12
vfmadd231pd ymm6, ymm1, ymm3
vaddpd ymm8, ymm13, ymm8
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm1, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm1, ymm10
vaddpd ymm0, ymm14, ymm0
vpaddq ymm1, ymm11, [rcx+64]
vmovapd [rdi+128], ymm1
vpaddq ymm0, ymm0, [rdi+96]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rsi+128]
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, ymm7
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm1
vfmadd231pd ymm10, ymm0, ymm7
vaddpd ymm5, ymm6, ymm5
vmovapd ymm6, ymm2
vfmadd213pd ymm6, ymm0, ymm12
vsubpd ymm11, ymm12, ymm6
vfmadd231pd ymm11, ymm0, ymm2
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm3
vfmadd213pd ymm9, ymm0, ymm13
vsubpd ymm12, ymm13, ymm9
vfmadd231pd ymm12, ymm0, ymm3
vmovapd ymm0, [rsi+160]
vmovapd ymm3, ymm4
vfmadd213pd ymm3, ymm0, ymm1
vsubpd ymm1, ymm1, ymm3
vfmadd231pd ymm1, ymm0, ymm4
vaddpd ymm4, ymm11, ymm5
vpaddq ymm5, ymm6, [rcx+64]
vmovapd [rdi+160], ymm5
vpaddq ymm4, ymm4, [rdi+128]
vmovapd [rdi+128], ymm4
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm7
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm7
vaddpd ymm6, ymm12, ymm8
vmovapd ymm7, ymm2
vfmadd213pd ymm7, ymm0, ymm9
vsubpd ymm8, ymm9, ymm7
vfmadd231pd ymm8, ymm0, ymm2
vaddpd ymm0, ymm1, ymm10
vpaddq ymm1, ymm3, [rcx+64]
vmovapd [rdi+320], ymm1
vpaddq ymm0, ymm0, [rdi+288]
vmovapd [rdi+288], ymm0
vaddpd ymm0, ymm8, ymm6
vpaddq ymm1, ymm4, [rcx+128]
vmovapd [rdi+352], ymm1
vpaddq ymm1, ymm5, [rdi+320]
vmovapd [rdi+320], ymm1
vpaddq ymm1, ymm7, [rdi+192]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rdi+160]
vmovapd [rdi+160], ymm0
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
vpaddq ymm1, ymm0, [rsi+160]
vpsrlq ymm2, ymm1, 43
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+192]
vpsrlq ymm6, ymm5, 43
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+224]
vpsrlq ymm10, ymm9, 43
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
vpaddq ymm6, ymm0, [rsi+256]
vpsrlq ymm8, ymm6, 43
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+288]
vpsrlq ymm12, ymm6, 43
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
vpaddq ymm0, ymm0, [rsi+320]
vpsrlq ymm6, ymm0, 43
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+128], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+544]
vmovapd ymm0, [rcx+576]
vpaddq ymm0, ymm0, [rsi+352]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+608]
vmovapd [rdx+160], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm8
vsubpd ymm5, ymm8, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm9
vfmadd231pd ymm1, ymm0, [rcx+640]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+192], ymm0
vmovapd [rdx+224], ymm4
vmovapd [rdx+256], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 12 columns in, 6 digits out.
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
vaddpd ymm2, ymm0, [rcx+704]
vaddpd ymm3, ymm1, [rcx+672]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+224]
vmovapd ymm5, [rdx+224]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+768]
vaddpd ymm3, ymm1, [rcx+736]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm0, ymm0, [rcx+832]
vaddpd ymm1, ymm1, [rcx+800]
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+224]
vmovapd ymm3, [rdx+224]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm0, ymm5, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm5, [rdx+96]
vaddpd ymm8, ymm1, [rcx+896]
vaddpd ymm9, ymm5, [rcx+864]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm4
vsubpd ymm4, ymm4, ymm10
vfmadd231pd ymm4, ymm8, ymm9
vaddpd ymm7, ymm7, [rdx+256]
vaddpd ymm8, ymm1, [rcx+960]
vaddpd ymm9, ymm5, [rcx+928]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm3, ymm3, [rdx+256]
vaddpd ymm1, ymm1, [rcx+1024]
vaddpd ymm5, ymm5, [rcx+992]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm5
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm5, ymm1, [rcx+1088]
vaddpd ymm9, ymm4, [rcx+1056]
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm9
vaddpd ymm5, ymm6, ymm7
vaddpd ymm6, ymm1, [rcx+1152]
vaddpd ymm7, ymm4, [rcx+1120]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vaddpd ymm1, ymm1, [rcx+1216]
vaddpd ymm3, ymm4, [rcx+1184]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm1, ymm8
vsubpd ymm6, ymm8, ymm4
vfmadd231pd ymm6, ymm1, ymm3
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm3, [rcx+1248]
vfmadd213pd ymm3, ymm1, ymm12
vsubpd ymm7, ymm12, ymm3
vfmadd231pd ymm7, ymm1, [rcx+1248]
vaddpd ymm5, ymm11, ymm5
vmovapd ymm8, [rcx+1280]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm1, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm1, ymm8
vaddpd ymm2, ymm6, ymm2
vmovapd ymm6, [rcx+1312]
vfmadd213pd ymm6, ymm1, ymm4
vsubpd ymm4, ymm4, ymm6
vfmadd231pd ymm4, ymm1, [rcx+1312]
vaddpd ymm0, ymm7, ymm0
vaddpd ymm1, ymm9, ymm5
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+1344]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1376]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1408]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+1472]
vaddpd ymm4, ymm1, [rcx+1440]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+1536]
vaddpd ymm4, ymm1, [rcx+1504]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm3, [rdx+224]
vmovapd ymm9, [rdx+224]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+1600]
vaddpd ymm1, ymm1, [rcx+1568]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+224]
vmovapd ymm4, [rdx+224]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+1664]
vaddpd ymm11, ymm7, [rcx+1632]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+256]
vaddpd ymm10, ymm1, [rcx+1728]
vaddpd ymm11, ymm7, [rcx+1696]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm4, ymm4, [rdx+256]
vaddpd ymm1, ymm1, [rcx+1792]
vaddpd ymm7, ymm7, [rcx+1760]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm7
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm7, ymm1, [rcx+1856]
vaddpd ymm11, ymm5, [rcx+1824]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm7, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm7, ymm11
vaddpd ymm7, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1920]
vaddpd ymm9, ymm5, [rcx+1888]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+1984]
vaddpd ymm4, ymm5, [rcx+1952]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm10
vsubpd ymm8, ymm10, ymm5
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+2016]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm10, ymm14, ymm9
vfmadd231pd ymm10, ymm1, ymm4
vaddpd ymm4, ymm13, ymm7
vmovapd ymm7, [rcx+2048]
vfmadd213pd ymm7, ymm1, ymm11
vsubpd ymm11, ymm11, ymm7
vfmadd231pd ymm11, ymm1, [rcx+2048]
vaddpd ymm3, ymm8, ymm3
vmovapd ymm8, [rcx+2080]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm11, ymm4
vaddpd ymm3, ymm5, ymm3
vmovapd ymm4, [rcx+2112]
vpaddq ymm4, ymm4, [rsi+96]
vpaddq ymm4, ymm4, ymm6
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rcx+2144]
vpaddq ymm0, ymm0, [rsi+128]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+2176]
vpaddq ymm0, ymm0, [rsi+160]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm12, 43
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+2208]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+608]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+192], ymm0
vmovapd [rdi+224], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 43 bits, in place.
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
vmovapd ymm1, [rcx+2240]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+128], ymm2
vmovapd ymm2, [rdi+160]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+160], ymm2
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

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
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
            cyclotomic_square(m, x6);
            let x8 = &mut { *x6 };
            cyclotomic_square(m, x8);
            fp12_mul(m, x8, x6);
            let x10 = &mut { *x8 };
            power_0(m, x10);
            let x11 = &mut { *x10 };
            cyclotomic_square(m, x11);
            power_0(m, x11);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x8);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x6, x11);
            let x17 = &mut { *x4 };
            fp12_frobenius_6(m, x17);
            fp12_mul(m, x17, x6);
            fp12_frobenius_1(m, x6);
            let x20 = &mut { *x11 };
            fp12_frobenius_2(m, x20);
            fp12_frobenius_3(m, x17);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x4);
            fp12_mul(m, x11, x6);
            fp12_mul(m, x11, x20);
            fp12_mul(m, x11, x17);
            *f = *x11;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x4080000000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            for _ in 0..55 {
                compressed_square(m, x1);
            }
            let x2 = &mut { *x1 };
            for _ in 0..7 {
                compressed_square(m, x2);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 2];
            start_decompression(m, x1, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            rt::Arithmetic::invert_all::<Prime, 2>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            fp12_mul(m, x2, f);
            fp12_mul(m, x2, x1);
            fp12_frobenius_6(m, x2);
            *f = *x2;
        }

        /// `a = a·b`.
        ///
        /// 54 products in 14 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    466, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+192]
vaddpd ymm7, ymm6, [r10+rax+192]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+192]
vmovapd ymm10, [r9+rax+192]
write_lanes 512, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r10+rax+192]
vmovapd ymm12, [r10+rax+192]
write_lanes 768, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vmovapd ymm8, [r9+rax+320]
vaddpd ymm9, ymm8, [r9+rax+256]
vmovapd ymm11, [r9+rax+256]
write_lanes 1024, 7, 11, 8, 9, 13, 14, 15
vmovapd ymm7, [r10+rax+320]
vaddpd ymm9, ymm7, [r10+rax+256]
vmovapd ymm13, [r10+rax+256]
write_lanes 1280, 4, 13, 7, 9, 14, 15, 12
vmovapd ymm4, [r9+rax+448]
vaddpd ymm9, ymm4, [r9+rax+384]
vmovapd ymm12, [r10+rax+448]
vaddpd ymm14, ymm12, [r10+rax+384]
vaddpd ymm15, ymm11, [r9+rax+384]
vmovapd ymm6, [r9+rax+384]
write_lanes 1536, 6, 4, 9, 15, 1, 5, 10
vaddpd ymm1, ymm8, ymm4
vaddpd ymm5, ymm13, [r10+rax+384]
vmovapd ymm9, [r10+rax+384]
write_lanes 1792, 9, 12, 14, 5, 10, 3, 0
vaddpd ymm0, ymm7, ymm12
vaddpd ymm3, ymm15, ymm1
vmovapd ymm10, [r9+rax+512]
vmovapd ymm14, [r9+rax+576]
write_lanes 2048, 1, 3, 10, 14, 15, 2, 12
vaddpd ymm1, ymm5, ymm0
vmovapd ymm2, [r10+rax+512]
vmovapd ymm3, [r10+rax+576]
write_lanes 2304, 0, 1, 2, 3, 5, 12, 15
vaddpd ymm0, ymm10, ymm14
vaddpd ymm1, ymm2, ymm3
vmovapd ymm5, [r9+rax+704]
vaddpd ymm12, ymm5, [r9+rax+640]
vmovapd ymm15, [r9+rax+640]
write_lanes 2560, 0, 15, 5, 12, 9, 7, 13
vmovapd ymm0, [r10+rax+704]
vaddpd ymm7, ymm0, [r10+rax+640]
vmovapd ymm9, [r10+rax+640]
write_lanes 2816, 1, 9, 0, 7, 12, 13, 4
vaddpd ymm1, ymm10, ymm15
vaddpd ymm4, ymm14, ymm5
vaddpd ymm7, ymm2, ymm9
vaddpd ymm12, ymm3, ymm0
vaddpd ymm13, ymm1, ymm4
vaddpd ymm0, ymm7, ymm12
vaddpd ymm9, ymm11, ymm10
write_lanes 3072, 1, 4, 13, 9, 10, 11, 3
vaddpd ymm1, ymm8, ymm14
vaddpd ymm3, ymm6, ymm15
vaddpd ymm4, ymm5, [r9+rax+448]
vaddpd ymm10, ymm2, [r10+rax+256]
write_lanes 3328, 7, 12, 0, 10, 11, 13, 2
vmovapd ymm0, [r10+rax+576]
vaddpd ymm2, ymm0, [r10+rax+320]
vmovapd ymm7, [r10+rax+640]
vaddpd ymm11, ymm7, [r10+rax+384]
vmovapd ymm12, [r10+rax+704]
vaddpd ymm13, ymm12, [r10+rax+448]
vaddpd ymm12, ymm9, ymm1
write_lanes 3584, 1, 12, 3, 4, 7, 0, 5
vaddpd ymm0, ymm10, ymm2
write_lanes 3840, 2, 0, 11, 13, 5, 7, 12
vaddpd ymm0, ymm3, ymm4
vaddpd ymm5, ymm11, ymm13
vaddpd ymm3, ymm9, ymm3
vaddpd ymm1, ymm1, ymm4
vaddpd ymm4, ymm10, ymm11
vaddpd ymm2, ymm2, ymm13
vaddpd ymm7, ymm3, ymm1
write_lanes 4096, 0, 3, 1, 7, 9, 10, 11
vaddpd ymm0, ymm4, ymm2
write_lanes 4352, 5, 4, 2, 0, 1, 3, 7
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm1, ymm8, [r9+rax+64]
vaddpd ymm2, ymm6, [r9+rax+128]
vmovapd ymm3, [r9+rax+448]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm4, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd ymm5, [r10+rax+320]
vaddpd ymm5, ymm5, [r10+rax+64]
vmovapd ymm6, [r10+rax+384]
vaddpd ymm6, ymm6, [r10+rax+128]
vmovapd ymm7, [r10+rax+448]
vaddpd ymm7, ymm7, [r10+rax+192]
vaddpd ymm8, ymm0, ymm1
write_lanes 4608, 0, 1, 8, 2, 9, 10, 11
vaddpd ymm8, ymm4, ymm5
write_lanes 4864, 4, 5, 8, 6, 9, 10, 11
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm6, ymm7
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 5120, 3, 8, 0, 1, 2, 10, 11
vaddpd ymm2, ymm4, ymm6
vaddpd ymm3, ymm5, ymm7
write_lanes 5376, 7, 9, 2, 3, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vaddpd ymm3, ymm14, [r9+rax+64]
vaddpd ymm4, ymm15, [r9+rax+128]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm5, ymm5, [r9+rax+192]
vmovapd ymm6, [r10+rax+512]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+576]
vaddpd ymm7, ymm7, [r10+rax+64]
vmovapd ymm8, [r10+rax+640]
vaddpd ymm8, ymm8, [r10+rax+128]
vmovapd ymm9, [r10+rax+704]
vaddpd ymm9, ymm9, [r10+rax+192]
vaddpd ymm10, ymm2, ymm3
write_lanes 5632, 0, 2, 3, 10, 11, 12, 13
vaddpd ymm0, ymm6, ymm7
write_lanes 5888, 1, 6, 7, 0, 10, 11, 12
vaddpd ymm0, ymm4, ymm5
vaddpd ymm1, ymm8, ymm9
vaddpd ymm2, ymm2, ymm4
write_lanes 6144, 4, 5, 0, 2, 10, 11, 12
vaddpd ymm0, ymm3, ymm5
vaddpd ymm3, ymm6, ymm8
write_lanes 6400, 8, 9, 1, 3, 4, 5, 6
vaddpd ymm1, ymm7, ymm9
vaddpd ymm2, ymm2, ymm0
write_lanes 6656, 0, 2, 2, 2, 4, 5, 6
vaddpd ymm0, ymm3, ymm1
write_lanes 6912, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7168, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7552, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_23 7552, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 7936, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7936, 1, 5, 6
vpsubq ymm6, ymm10, ymm1
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_01 8320, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_23 8320, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm8, ymm5
vpaddq ymm9, ymm8, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm9
read_lanes_01 8704, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
read_lanes_23 8704, 5, 8, 10
vpsubq ymm10, ymm5, ymm8
read_lanes_01 9088, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 9088, 8, 11, 13
vpsubq ymm13, ymm12, ymm8
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm11, ymm13, ymm8
vpaddq ymm12, ymm13, ymm8
vpaddq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm12
vmovapd [r8+14656], ymm0
read_lanes_01 9472, 14, 15, 0
vpsubq ymm0, ymm14, ymm15
vmovapd [r8+14688], ymm2
vmovapd [r8+14720], ymm4
vmovapd [r8+14752], ymm3
read_lanes_23 9472, 2, 4, 3
vpsubq ymm2, ymm2, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm10
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm13
vpsubq ymm2, ymm2, ymm8
read_lanes_01 9856, 3, 5, 8
vpsubq ymm8, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
read_lanes_23 9856, 4, 5, 10
vpsubq ymm10, ymm4, ymm5
read_lanes_01 10240, 13, 14, 15
vpsubq ymm4, ymm13, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm10, ymm4
vpaddq ymm13, ymm10, ymm4
vpaddq ymm5, ymm8, ymm5
vpaddq ymm13, ymm3, ymm13
vmovapd [r8+14784], ymm2
vmovapd [r8+14816], ymm0
read_lanes_23 10240, 15, 2, 0
vpsubq ymm0, ymm14, ymm15
vpsubq ymm2, ymm2, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm8
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm10
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm5, ymm7
vpsubq ymm4, ymm13, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm2, ymm2, ymm1
vpsubq ymm3, ymm3, ymm11
vpsubq ymm4, ymm4, ymm12
vpsubq ymm0, ymm0, [r8+14816]
vpsubq ymm2, ymm2, [r8+14784]
vpsubq ymm5, ymm0, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm5, [r8+14752]
vpaddq ymm0, ymm0, [r8+14720]
vpaddq ymm3, ymm3, [r8+14688]
vpaddq ymm4, ymm4, [r8+14656]
write_lanes 12544, 2, 0, 3, 4, 5, 8, 10
read_lanes_01 10624, 0, 2, 3
vpsubq ymm3, ymm0, ymm2
read_lanes_23 10624, 4, 5, 8
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_01 11008, 2, 4, 8
vpsubq ymm8, ymm5, ymm2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm4, ymm8, ymm2
vpaddq ymm5, ymm8, ymm2
vpaddq ymm4, ymm3, ymm4
vpaddq ymm5, ymm0, ymm5
read_lanes_23 11008, 10, 13, 14
vpsubq ymm14, ymm10, ymm13
vmovapd [r8+14848], ymm12
vmovapd [r8+14880], ymm11
read_lanes_01 11392, 15, 12, 11
vpsubq ymm10, ymm15, ymm10
vpsubq ymm10, ymm10, ymm13
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm10, ymm0
vpsubq ymm3, ymm3, ymm8
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm4, [r8+14752]
vpsubq ymm4, ymm5, [r8+14720]
vpsubq ymm3, ymm3, [r8+14688]
vpsubq ymm0, ymm0, [r8+14656]
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm4, ymm9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm1
vmovapd ymm5, [r8+14816]
vpsubq ymm8, ymm5, [r8+14784]
vpaddq ymm10, ymm5, [r8+14784]
vpaddq ymm2, ymm2, ymm8
vpaddq ymm4, ymm4, ymm10
vpaddq ymm3, ymm3, [r8+14880]
vpaddq ymm0, ymm0, [r8+14848]
write_lanes 12928, 2, 4, 3, 0, 8, 10, 11
read_lanes_23 11392, 0, 2, 3
vpsubq ymm3, ymm12, ymm0
vpsubq ymm2, ymm2, ymm12
vpsubq ymm0, ymm2, ymm0
read_lanes_01 11776, 2, 4, 8
vpsubq ymm8, ymm2, ymm4
read_lanes_23 11776, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm2, ymm2, ymm4
vpsubq ymm4, ymm8, ymm2
vpaddq ymm10, ymm8, ymm2
vpaddq ymm4, ymm3, ymm4
vpaddq ymm10, ymm0, ymm10
read_lanes_01 12160, 12, 13, 14
vpsubq ymm14, ymm11, ymm12
vpsubq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm3, ymm14, ymm3
vpsubq ymm0, ymm11, ymm0
vpsubq ymm3, ymm3, ymm8
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm4, [r8+14752]
vpsubq ymm4, ymm10, [r8+14720]
vpsubq ymm3, ymm3, [r8+14688]
vpsubq ymm0, ymm0, [r8+14656]
vpsubq ymm2, ymm2, [r8+14880]
vpsubq ymm4, ymm4, [r8+14848]
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, [r8+14784]
vpaddq ymm2, ymm7, ymm2
vpaddq ymm4, ymm9, ymm4
vpaddq ymm3, ymm6, ymm3
vpaddq ymm0, ymm1, ymm0
write_lanes 13312, 2, 4, 3, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+12544]; lea rdx, [r8+13696]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+14016]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+14336]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+12544]; lea rdx, [r8+13696]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12928]; lea rdx, [r8+14016]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13312]; lea rdx, [r8+14336]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 10 products in 3 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    150, ["r9" = a.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+448]
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+576]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2656]
vmovapd ymm1, [rcx+rax+2720]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2784]
vmovapd ymm1, [rcx+rax+2848]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2912]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1536, 1, 4, 5
vpsubq ymm5, ymm4, ymm1
vpaddq ymm1, ymm1, ymm4
write_lanes 2688, 2, 0, 5, 1, 4, 6, 7
read_lanes_01 1920, 0, 1, 2
vpsubq ymm0, ymm3, ymm0
read_lanes_23 1920, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
write_lanes 3072, 0, 1, 3, 2, 4, 5, 6
read_lanes_01 2304, 0, 1, 2
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm0, ymm1
write_lanes 3456, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4160]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+4480]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4160]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3456]; lea rdx, [r8+4480]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r9+rax+64]
vmovapd [r9+rax+64], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 8 products in 2 steps, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    100, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+320]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+448]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+576]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+704]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2848]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+2784]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 3, 4, 5
write_lanes 1792, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 1408, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1408, 2, 3, 4
write_lanes 2176, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r9+rax+128], ymm1
vmulpd ymm0, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 6 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    100, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2656]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm1, ymm3, ymm1
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 1408, 0, 1, 2
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm0, ymm1
write_lanes 2176, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+64]
vmovapd [r9+rax+64], ymm1
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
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
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r9+rax+128], ymm1
vmulpd ymm1, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm1
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm1, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm1
vmulpd ymm1, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm1
vmulpd ymm0, ymm0, [r9+rax+704]
vmovapd [r9+rax+704], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products in 2 steps, and 7 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2272]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 896, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+2336]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 1600, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2304]
write_lanes 256, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1600]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 19 products in 5 steps, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    128, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+64]
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+256]
vaddpd ymm7, ymm6, [r9+rax+128]
vaddpd ymm8, ymm4, [r9+rax+320]
vaddpd ymm9, ymm7, ymm8
write_lanes 0, 1, 2, 3, 9, 10, 11, 12
vsubpd ymm1, ymm7, ymm8
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 2, 4, 5, 1, 3, 9, 10
vmulpd ymm1, ymm7, ymm0
vmulpd ymm2, ymm2, ymm0
vaddpd ymm3, ymm6, [r9+rax+320]
vsubpd ymm5, ymm6, [r9+rax+320]
vmovapd ymm7, [r9+rax+320]
write_lanes 768, 8, 4, 5, 7, 9, 10, 11
vmulpd ymm0, ymm6, ymm0
write_lanes 512, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1408, 1, 2, 3
vpaddq ymm3, ymm1, ymm2
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lane_of_01 1408, vpunpckhqdq, 3, 4
write_lanes 1792, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+128]
vsubpd ymm0, ymm2, ymm0
read_lanes_23 0, 2, 3, 4
vmulpd ymm4, ymm3, [rcx+2336]
read_lanes_01 0, 5, 6, 7
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm2, ymm3
vsubpd ymm7, ymm2, ymm3
write_lanes 512, 0, 5, 7, 3, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+2272]
write_lanes 256, 1, 4, 6, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpckhqdq, 1, 2
read_lane_of_01 1792, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1408, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lanes_23 1408, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 2496, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmulpd ymm1, ymm1, [rcx+2336]
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm3, ymm0
read_lanes_01 0, 5, 6, 7
vsubpd ymm7, ymm6, ymm1
read_lanes_01 256, 8, 9, 10
vaddpd ymm5, ymm8, ymm5
vaddpd ymm7, ymm4, ymm7
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm6, ymm1
vaddpd ymm10, ymm0, ymm1
vsubpd ymm11, ymm0, ymm1
write_lanes 768, 8, 5, 11, 1, 12, 13, 14
vmulpd ymm0, ymm0, [rcx+2272]
write_lanes 512, 4, 7, 10, 0, 1, 5, 8
vmulpd ymm0, ymm3, [rcx+2304]
vmulpd ymm1, ymm6, [rcx+2304]
vaddpd ymm3, ymm0, ymm1
write_lanes 2880, 0, 1, 3, 3, 4, 5, 6
vaddpd ymm0, ymm9, ymm2
write_lanes 3136, 9, 2, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lane_of_01 1792, vpunpckhqdq, 2, 3
vpsubq ymm3, ymm0, ymm2
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1792, 1, 2, 4
vpsllq ymm4, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm4, ymm2
read_lanes_23 1024, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm5, ymm2
write_lanes 2496, 3, 0, 1, 2, 4, 5, 6
read_lanes_01 1408, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 1408, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 3392, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+3392]; lea rdx, [r8+3776]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3392]; lea rdx, [r8+3776]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 3 steps, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    78, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+128]
write_lanes 256, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r10+rax+128]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lane_of_01 0, vpunpcklqdq, 4, 5
read_lanes_23 0, 5, 6, 7
write_lanes 256, 1, 0, 4, 5, 7, 8, 9
write_lanes 1600, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+1600]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 1856, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1600, 0, 1, 0, 2, 4, 5, 6
read_lane_of_23 0, vpunpcklqdq, 0, 2
write_lanes 2240, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1600]; lea rdx, [r8+2240]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1856, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 36 products in 9 steps, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    176, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+192]
vmovapd ymm7, [r9+rax+192]
vmovapd ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+320]
write_lanes 512, 7, 4, 8, 9, 10, 11, 12
vaddpd ymm4, ymm6, [r10+rax+192]
vmovapd ymm10, [r10+rax+192]
vmovapd ymm11, [r10+rax+256]
vmovapd ymm12, [r10+rax+320]
write_lanes 768, 10, 4, 11, 12, 13, 14, 15
vaddpd ymm4, ymm8, ymm9
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm2, ymm3
vaddpd ymm0, ymm0, ymm7
vaddpd ymm15, ymm5, ymm6
vaddpd ymm1, ymm1, ymm10
vaddpd ymm5, ymm14, ymm0
write_lanes 1024, 4, 14, 0, 5, 2, 12, 10
vaddpd ymm0, ymm15, ymm1
write_lanes 1280, 13, 15, 1, 0, 2, 4, 5
vaddpd ymm0, ymm3, ymm8
vaddpd ymm1, ymm7, ymm9
vaddpd ymm2, ymm6, ymm11
vmovapd ymm3, [r10+rax+320]
vaddpd ymm3, ymm3, [r10+rax+192]
vaddpd ymm4, ymm0, ymm1
vaddpd ymm5, ymm2, ymm3
vaddpd ymm6, ymm8, [r9+rax+0]
write_lanes 1536, 0, 1, 4, 6, 7, 8, 9
vaddpd ymm0, ymm11, [r10+rax+0]
write_lanes 1792, 2, 3, 5, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2816, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm9, ymm2
vpsubq ymm4, ymm4, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm4, ymm4, ymm1
read_lanes_01 3200, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
read_lane_of_23 3200, vpunpcklqdq, 11, 12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm9, ymm10, ymm5
vpsubq ymm8, ymm8, ymm1
vpsubq ymm9, ymm9, ymm6
vpsubq ymm8, ymm8, ymm3
write_lanes 3584, 7, 4, 9, 8, 10, 11, 12
vpaddq ymm4, ymm6, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm3
write_lanes 3968, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+4672]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+320]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+320]
vaddpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm0, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 512, 1, 0, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
read_lanes_23 256, 1, 2, 6
write_lanes 768, 3, 0, 1, 2, 6, 7, 8
read_lanes_01 0, 0, 3, 6
vaddpd ymm6, ymm0, ymm3
vaddpd ymm4, ymm4, ymm5
write_lanes 1024, 4, 0, 3, 6, 5, 7, 8
vaddpd ymm0, ymm1, ymm2
read_lanes_01 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lane_of_01 2816, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 3200, vpunpckhqdq, 4, 7
read_lanes_01 3584, 7, 8, 9
vpsubq ymm9, ymm4, ymm7
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm6, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm2, ymm0
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm1, ymm3
write_lanes 4992, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4992]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 768, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 5, 6, 7
write_lanes 1024, 0, 1, 2, 5, 7, 8, 9
vaddpd ymm3, ymm3, ymm4
read_lanes_23 256, 7, 8, 9
write_lanes 1280, 4, 3, 7, 8, 9, 10, 11
vaddpd ymm3, ymm5, ymm6
write_lanes 1536, 6, 3, 0, 1, 4, 9, 10
write_lanes 1792, 2, 5, 6, 3, 0, 1, 4
vaddpd ymm0, ymm7, ymm8
read_lanes_01 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 5376, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1792]; lea rdx, [r8+5376]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2432, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 2816, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2816, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3200, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 3584, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 3968, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3968, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 4992, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3200]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3200]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4992]; lea rdx, [r8+4672]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 11 products in 3 steps, and 9 reductions in 3.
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
                    78, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 512, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 512, vpunpcklqdq, 2, 3
write_lanes 896, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 256, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 1600, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+1600]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_01 896, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 1856, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lane_of_01 0, vpunpckhqdq, 2, 3
write_lanes 1600, 0, 2, 0, 0, 3, 4, 5
read_lane_of_23 0, vpunpckhqdq, 0, 2
write_lanes 2240, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1600]; lea rdx, [r8+2240]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_01 896, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 896, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 512, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 1856, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 33 products in 9 steps, and 18 reductions in 5.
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
                    218, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r9+rax+256]
vmovapd ymm6, [r9+rax+320]
write_lanes 1536, 5, 6, 4, 4, 7, 8, 9
vmovapd ymm7, [r10+rax+0]
vmovapd ymm8, [r10+rax+128]
write_lanes 256, 7, 1, 4, 8, 9, 10, 11
vaddpd ymm4, ymm3, [r9+rax+192]
vaddpd ymm9, ymm8, [r10+rax+192]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm3, [r9+rax+192]
write_lanes 512, 3, 4, 2, 0, 10, 11, 12
vaddpd ymm3, ymm7, ymm8
vaddpd ymm4, ymm1, [r10+rax+192]
vmovapd ymm10, [r10+rax+192]
write_lanes 768, 10, 9, 3, 4, 11, 12, 13
vaddpd ymm0, ymm2, ymm0
write_lanes 1024, 0, 5, 6, 9, 2, 11, 12
vaddpd ymm0, ymm3, ymm4
vaddpd ymm2, ymm5, ymm6
write_lanes 1792, 7, 1, 2, 2, 3, 4, 5
write_lanes 1280, 0, 8, 10, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 2816, 6, 7, 9
vpsubq ymm9, ymm8, ymm6
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vmovapd ymm7, [rcx+608]
vaddpd ymm8, ymm7, [r9+rax+128]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+192]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 3584, 4, 3, 8, 6, 9, 10, 11
read_lanes_01 3200, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lane_of_23 3200, vpunpcklqdq, 8, 9
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm7, [r9+rax+0]
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm7, [r9+rax+64]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm4, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm6, ymm6
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
write_lanes 3968, 4, 3, 2, 0, 6, 8, 9
vmovapd ymm0, [r9+rax+320]
vaddpd ymm2, ymm0, [r9+rax+256]
vaddpd ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm7
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm5, ymm2
vsubpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm7
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm1, ymm0
write_lanes 4352, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 2816, 6, 7, 9
vpsubq ymm9, ymm8, ymm6
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
write_lanes 3584, 4, 3, 9, 6, 7, 8, 10
read_lanes_01 3200, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lane_of_23 3200, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm6, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
write_lanes 3968, 4, 3, 2, 0, 6, 7, 8
write_lanes 4352, 5, 1, 5, 1, 0, 2, 3
lea rsi, [r8+3584]; lea rdx, [r8+4736]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+5056]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+4736]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+5056]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 768, 0, 1, 2, 3, 5, 6, 7
write_lanes 6464, 1, 2, 2, 2, 5, 6, 7
read_lanes_23 512, 1, 2, 5
vaddpd ymm5, ymm1, ymm2
read_lanes_01 256, 6, 7, 8
write_lanes 1024, 1, 2, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 5952, 3, 4, 8, 0, 9, 10, 11
read_lanes_01 512, 0, 3, 9
write_lanes 1280, 4, 8, 0, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 1536, 7, 4, 1, 2, 8, 9, 10
write_lanes 1792, 5, 6, 7, 4, 1, 2, 8
vaddpd ymm1, ymm0, ymm3
read_lanes_23 256, 2, 4, 5
write_lanes 6208, 0, 3, 1, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm4
write_lanes 6720, 4, 0, 0, 0, 3, 5, 6
write_lanes 5696, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1792]; lea rdx, [r8+5696]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+5952]; lea rdx, [r8+6208]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+6464]; lea rdx, [r8+6720]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2432, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 2816, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2816, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3968, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3200, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3200, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3584, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 4352, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3968]; lea rdx, [r8+4736]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3968]; lea rdx, [r8+4736]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4352]; lea rdx, [r8+5056]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    50, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+2848]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
write_lanes 896, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 5 products in 2 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    78, ["r9" = p.as_mut_ptr()],
                    r"
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2848]
vmovapd ymm1, [rcx+rax+2656]
write_lanes 256, 0, 0, 1, 1, 4, 5, 6
vsubpd ymm0, ymm2, ymm3
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+2976]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1024, 3, 4, 5
vpaddq ymm5, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_01 1408, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 18 products in 5 steps, and 22 reductions in 6.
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
                    167, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm6, [r10+rax+64]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
write_lanes 256, 5, 3, 9, 6, 10, 11, 12
vmulpd ymm3, ymm8, [rcx+2272]
write_lanes 0, 4, 1, 7, 3, 5, 6, 8
vaddpd ymm1, ymm0, ymm2
vsubpd ymm3, ymm0, ymm2
vmovapd ymm4, [r11+rax+64]
write_lanes 768, 3, 2, 4, 4, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+2272]
vmulpd ymm2, ymm2, [rcx+2272]
write_lanes 512, 1, 0, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1408, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 1792, 0, 1, 4, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1408, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 3712, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r10+rax+128]
vmulpd ymm2, ymm0, [r10+rax+192]
read_lanes_23 0, 3, 4, 5
vsubpd ymm5, ymm3, [rcx+rax+2400]
vaddpd ymm6, ymm4, [rcx+rax+2400]
read_lanes_01 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm3, [rcx+rax+2400]
vsubpd ymm12, ymm4, [rcx+rax+2400]
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+5312], ymm2
write_lanes 512, 5, 6, 10, 13, 14, 15, 2
vsubpd ymm2, ymm11, ymm12
write_lanes 768, 7, 8, 9, 2, 5, 6, 10
vmulpd ymm0, ymm11, ymm0
vmulpd ymm2, ymm3, [rcx+2304]
vmulpd ymm3, ymm4, [rcx+2304]
vaddpd ymm4, ymm2, ymm3
write_lanes 3200, 0, 2, 3, 4, 5, 6, 7
vaddpd ymm0, ymm1, [r8+5312]
vmovapd ymm2, [r8+5312]
write_lanes 3456, 12, 1, 2, 0, 3, 4, 5
read_lanes_01 256, 0, 1, 2
write_lanes 3968, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm3, ymm1, [rcx+rax+2464]
vpsubq ymm3, ymm3, ymm1
read_lanes_01 1408, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
read_lanes_23 1408, 5, 7, 8
vpsubq ymm8, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm5, ymm6, ymm5
write_lanes 4224, 4, 3, 8, 5, 6, 7, 9
read_lanes_01 1792, 3, 4, 5
write_lanes 2176, 3, 4, 2, 0, 5, 6, 7
read_lanes_23 256, 0, 2, 3
vaddpd ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [rcx+rax+2528]
vsubpd ymm3, ymm5, ymm3
vaddpd ymm3, ymm3, ymm1
vpsubq ymm3, ymm3, ymm1
vpaddq ymm3, ymm3, ymm3
vaddpd ymm4, ymm4, ymm5
vaddpd ymm4, ymm4, ymm1
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
write_lanes 4608, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
read_lanes_23 1408, 5, 6, 7
vpsubq ymm7, ymm3, ymm5
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
write_lanes 4224, 4, 1, 7, 3, 5, 6, 8
read_lanes_01 1792, 1, 3, 4
write_lanes 2176, 1, 3, 2, 0, 4, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 4608, 0, 0, 0, 0, 1, 2, 3
lea rsi, [r8+2176]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+2880]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+4992]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2176]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+2880]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+4992]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+608]
vpsubq ymm1, ymm1, [rcx+608]
vpaddq ymm1, ymm1, ymm1
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
vmovapd ymm0, [rcx+160]
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm0
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 90 products in 23 steps, and 44 reductions in 11.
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
                    497, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [r10+rax+64]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
vsubpd ymm7, ymm6, ymm4
vmulpd ymm6, ymm6, [rcx+2272]
vaddpd ymm8, ymm0, ymm2
write_lanes 0, 1, 5, 6, 8, 9, 10, 11
vsubpd ymm1, ymm0, ymm2
write_lanes 256, 3, 7, 4, 1, 5, 6, 8
vmulpd ymm1, ymm0, [rcx+2272]
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+320]
vaddpd ymm4, ymm0, ymm3
vsubpd ymm5, ymm0, ymm3
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm6, [r10+rax+320]
vaddpd ymm7, ymm6, [r10+rax+256]
write_lanes 512, 1, 4, 0, 7, 8, 9, 10
vmovapd ymm0, [r10+rax+256]
vsubpd ymm1, ymm0, ymm6
write_lanes 768, 2, 5, 3, 1, 4, 7, 8
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r9+rax+512]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+576]
vaddpd ymm4, ymm3, [r9+rax+64]
vmovapd ymm5, [r9+rax+640]
vaddpd ymm7, ymm5, [r9+rax+128]
vmovapd ymm8, [r9+rax+704]
vaddpd ymm9, ymm8, [r9+rax+192]
vaddpd ymm10, ymm2, [r9+rax+256]
vaddpd ymm11, ymm4, [r9+rax+320]
vaddpd ymm12, ymm7, [r9+rax+384]
vaddpd ymm13, ymm9, [r9+rax+448]
vsubpd ymm2, ymm2, [r9+rax+256]
vsubpd ymm4, ymm4, [r9+rax+320]
vsubpd ymm7, ymm7, [r9+rax+384]
vsubpd ymm9, ymm9, [r9+rax+448]
vaddpd ymm14, ymm10, ymm11
vsubpd ymm15, ymm10, ymm11
write_lanes 1280, 6, 15, 11, 13, 8, 5, 3
vmulpd ymm3, ymm10, [rcx+2272]
vmulpd ymm5, ymm12, [rcx+2272]
write_lanes 1024, 0, 14, 3, 5, 6, 8, 15
vaddpd ymm0, ymm10, ymm12
vaddpd ymm3, ymm11, ymm13
vaddpd ymm5, ymm0, ymm3
vsubpd ymm6, ymm0, ymm3
vmulpd ymm0, ymm0, [rcx+2272]
vaddpd ymm8, ymm2, ymm4
vsubpd ymm10, ymm2, ymm4
write_lanes 1792, 6, 3, 10, 4, 11, 12, 13
vmulpd ymm3, ymm2, [rcx+2272]
write_lanes 1536, 5, 0, 8, 3, 6, 10, 11
vaddpd ymm0, ymm7, ymm9
vsubpd ymm3, ymm7, ymm9
vmulpd ymm5, ymm7, [rcx+2272]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm4, ymm4, ymm9
vaddpd ymm6, ymm2, ymm4
vsubpd ymm7, ymm2, ymm4
write_lanes 2304, 3, 9, 7, 4, 8, 10, 11
vmulpd ymm2, ymm2, [rcx+2272]
write_lanes 2048, 0, 5, 6, 2, 3, 4, 7
vmovapd ymm0, [r9+rax+64]
vaddpd ymm2, ymm0, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm4, ymm3, ymm0
vmulpd ymm5, ymm3, [rcx+2272]
vmovapd ymm6, [r9+rax+192]
vaddpd ymm7, ymm6, [r9+rax+128]
vmovapd ymm8, [r9+rax+128]
vsubpd ymm9, ymm8, ymm6
write_lanes 2816, 4, 0, 9, 6, 10, 11, 12
vmulpd ymm4, ymm8, [rcx+2272]
write_lanes 2560, 2, 5, 7, 4, 9, 10, 11
vaddpd ymm2, ymm3, ymm8
vaddpd ymm0, ymm0, ymm6
vaddpd ymm3, ymm2, ymm0
vsubpd ymm4, ymm2, ymm0
vmulpd ymm2, ymm2, [rcx+2272]
vaddpd ymm5, ymm1, [r9+rax+576]
vmovapd ymm6, [r9+rax+256]
vmovapd ymm7, [r9+rax+384]
vmovapd ymm8, [r9+rax+448]
write_lanes 4096, 6, 5, 7, 8, 9, 10, 11
vsubpd ymm9, ymm1, [r9+rax+576]
vmovapd ymm10, [r9+rax+576]
write_lanes 3328, 4, 0, 9, 10, 11, 12, 13
vmulpd ymm0, ymm1, [rcx+2272]
write_lanes 3072, 3, 2, 5, 0, 4, 9, 11
vmovapd ymm0, [r9+rax+704]
vaddpd ymm2, ymm0, [r9+rax+640]
vmovapd ymm3, [r9+rax+640]
vsubpd ymm4, ymm3, ymm0
vmulpd ymm5, ymm3, [rcx+2272]
vaddpd ymm9, ymm1, ymm3
vaddpd ymm10, ymm10, ymm0
vaddpd ymm11, ymm9, ymm10
write_lanes 4608, 2, 9, 10, 11, 12, 13, 14
vsubpd ymm12, ymm9, ymm10
write_lanes 3840, 4, 0, 12, 10, 13, 14, 15
vmulpd ymm4, ymm9, [rcx+2272]
write_lanes 3584, 2, 5, 11, 4, 9, 10, 12
vaddpd ymm2, ymm6, [r9+rax+320]
write_lanes 4352, 1, 2, 3, 0, 4, 5, 9
vaddpd ymm0, ymm7, ymm8
vaddpd ymm1, ymm6, ymm7
vaddpd ymm2, ymm8, [r9+rax+320]
vaddpd ymm3, ymm1, ymm2
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
read_lanes_23 5120, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 5504, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm5, ymm5, ymm3
read_lanes_23 5504, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm5, ymm5, ymm7
read_lane_of_01 5888, vpunpcklqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
write_lanes 8960, 0, 5, 6, 3, 9, 10, 11
vpaddq ymm0, ymm7, ymm8
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 9344, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm0, ymm0, ymm1
read_lanes_23 0, 1, 3, 4
vmulpd ymm3, ymm3, [rcx+2304]
read_lane_of_01 256, vpunpcklqdq, 4, 5
vmulpd ymm4, ymm4, [rcx+2304]
vaddpd ymm5, ymm3, ymm4
write_lanes 512, 2, 3, 4, 5, 6, 7, 8
read_lane_of_01 0, vpunpckhqdq, 2, 3
vaddpd ymm3, ymm2, ymm1
write_lanes 768, 0, 2, 1, 3, 4, 5, 6
read_lanes_23 256, 0, 3, 4
write_lanes 1280, 0, 3, 2, 1, 4, 5, 6
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+704]
vaddpd ymm1, ymm1, [r9+rax+192]
vaddpd ymm0, ymm0, [r9+rax+384]
vaddpd ymm1, ymm1, [r9+rax+448]
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r9+rax+320]
write_lanes 1536, 2, 3, 3, 3, 4, 5, 6
vsubpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+576]
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+8960]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8960, 0, 1, 2
read_lane_of_01 5120, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 5120, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 5888, 2, 3, 4
read_lane_of_23 5504, vpunpckhqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
read_lanes_23 8960, 4, 5, 6
vpsubq ymm6, ymm1, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 9344, 4, 5, 7
vmovapd ymm7, [rcx+160]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm5, ymm7, ymm5
write_lanes 10752, 0, 2, 4, 5, 7, 8, 9
read_lanes_01 10368, 0, 2, 4
read_lanes_23 5888, 4, 5, 7
vpsubq ymm7, ymm0, ymm5
vpaddq ymm8, ymm0, ymm5
vpaddq ymm7, ymm3, ymm7
vpaddq ymm8, ymm4, ymm8
read_lanes_01 6272, 9, 10, 11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm4, ymm10, ymm4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, ymm5
read_lanes_01 6656, 4, 5, 9
vpsubq ymm9, ymm4, ymm5
vpaddq ymm10, ymm4, ymm5
read_lanes_23 6272, 11, 12, 13
vpaddq ymm9, ymm11, ymm9
vpaddq ymm10, ymm12, ymm10
read_lanes_23 6656, 13, 14, 15
vpsubq ymm11, ymm13, ymm11
vpsubq ymm12, ymm14, ymm12
vpsubq ymm4, ymm11, ymm4
vpsubq ymm5, ymm12, ymm5
read_lanes_23 7040, 11, 12, 13
vpsubq ymm13, ymm11, ymm12
vpaddq ymm14, ymm11, ymm12
vmovapd [r8+15424], ymm6
vmovapd [r8+15456], ymm1
read_lanes_01 7040, 15, 6, 1
vpaddq ymm1, ymm15, ymm13
vpaddq ymm13, ymm6, ymm14
vmovapd [r8+15488], ymm5
vmovapd [r8+15520], ymm3
read_lanes_01 7424, 14, 5, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm11
vpsubq ymm5, ymm5, ymm12
read_lanes_01 7808, 6, 11, 12
vpsubq ymm12, ymm6, ymm11
vpaddq ymm14, ymm6, ymm11
vmovapd [r8+15552], ymm4
vmovapd [r8+15584], ymm0
read_lanes_23 7424, 15, 4, 0
vpaddq ymm0, ymm15, ymm12
vpaddq ymm12, ymm4, ymm14
vmovapd [r8+15616], ymm10
vmovapd [r8+15648], ymm8
read_lanes_23 7808, 14, 10, 8
vpsubq ymm8, ymm14, ymm15
vpsubq ymm4, ymm10, ymm4
vpsubq ymm6, ymm8, ymm6
vpsubq ymm4, ymm4, ymm11
read_lanes_01 8192, 8, 10, 11
vpsubq ymm11, ymm8, ymm2
vpsubq ymm8, ymm10, ymm8
vpsubq ymm2, ymm8, ymm2
read_lanes_23 8192, 8, 10, 14
vpsubq ymm14, ymm8, ymm10
vmovapd [r8+15680], ymm9
vmovapd [r8+15712], ymm7
read_lanes_01 8576, 15, 9, 7
vpsubq ymm7, ymm15, ymm8
vpsubq ymm7, ymm7, ymm10
vpsubq ymm8, ymm14, ymm7
vpaddq ymm10, ymm14, ymm7
vpaddq ymm8, ymm11, ymm8
vpaddq ymm10, ymm2, ymm10
vmovapd [r8+15744], ymm12
vmovapd [r8+15776], ymm0
read_lanes_23 8576, 15, 12, 0
vpsubq ymm0, ymm9, ymm15
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm15
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm0, ymm14
vpsubq ymm2, ymm2, ymm7
vpsubq ymm7, ymm0, ymm2
vpaddq ymm9, ymm0, ymm2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm9, ymm9, ymm9
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm13, ymm9
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm3, ymm8
vpaddq ymm12, ymm5, ymm10
vpaddq ymm7, ymm7, ymm7
vpaddq ymm9, ymm9, ymm9
vmovapd [r8+15808], ymm5
read_lanes_01 9344, 14, 15, 5
vmovapd [r8+15840], ymm3
vmovapd [r8+15872], ymm13
write_lanes 11136, 14, 15, 7, 9, 5, 3, 13
vpaddq ymm3, ymm11, ymm11
vpaddq ymm5, ymm12, ymm12
vpsubq ymm7, ymm6, ymm4
vpaddq ymm9, ymm6, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm8, ymm9, ymm10
vpaddq ymm0, ymm0, ymm0
vmovapd ymm9, [r8+15776]
vpsubq ymm0, ymm9, ymm0
vpaddq ymm2, ymm2, ymm2
vmovapd ymm10, [r8+15744]
vpsubq ymm2, ymm10, ymm2
vmovapd ymm11, [r8+15712]
vpsubq ymm12, ymm11, [r8+15680]
vmovapd ymm13, [r8+15648]
vpsubq ymm14, ymm13, [r8+15616]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm7, ymm12, ymm7
vpaddq ymm8, ymm14, ymm8
write_lanes 11520, 3, 5, 7, 8, 12, 14, 15
vmovapd ymm3, [r8+15584]
vpsubq ymm5, ymm3, [r8+15552]
vmovapd ymm7, [r8+15520]
vpsubq ymm8, ymm7, [r8+15488]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm5, ymm0
vpaddq ymm2, ymm8, ymm2
vpaddq ymm1, ymm1, ymm9
vpaddq ymm5, ymm10, [r8+15872]
vpaddq ymm6, ymm6, [r8+15840]
vpaddq ymm4, ymm4, [r8+15808]
vpaddq ymm8, ymm11, [r8+15680]
vpaddq ymm9, ymm13, [r8+15616]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm8, ymm1
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm9, ymm5
write_lanes 11904, 0, 2, 1, 5, 8, 9, 10
vpaddq ymm0, ymm3, [r8+15552]
vpaddq ymm1, ymm7, [r8+15488]
vpaddq ymm2, ymm6, ymm6
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm4, ymm4
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+15424]
vmovapd ymm3, [r8+15456]
write_lanes 12288, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+10048]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12672]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+12992]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+13312]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+10752]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11136]; lea rdx, [r8+10048]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11520]; lea rdx, [r8+12672]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11904]; lea rdx, [r8+12992]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+12288]; lea rdx, [r8+13312]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+2336]
read_lanes_01 512, 3, 4, 5
vmulpd ymm5, ymm4, [rcx+2336]
read_lane_of_23 0, vpunpckhqdq, 6, 7
vsubpd ymm7, ymm6, ymm2
vsubpd ymm8, ymm0, ymm5
read_lane_of_01 0, vpunpcklqdq, 9, 10
vaddpd ymm10, ymm3, ymm9
vaddpd ymm11, ymm7, ymm8
vaddpd ymm2, ymm6, ymm2
vaddpd ymm5, ymm0, ymm5
vaddpd ymm12, ymm2, ymm5
write_lanes 1792, 7, 8, 11, 12, 13, 14, 15
vsubpd ymm7, ymm2, ymm5
write_lanes 2048, 3, 9, 10, 7, 8, 11, 12
vmulpd ymm2, ymm2, [rcx+2272]
vaddpd ymm3, ymm1, ymm4
vsubpd ymm7, ymm1, ymm4
vmulpd ymm8, ymm1, [rcx+2272]
vsubpd ymm1, ymm1, ymm6
vsubpd ymm0, ymm4, ymm0
read_lanes_23 512, 6, 9, 10
write_lanes 2304, 2, 3, 8, 6, 10, 11, 12
read_lanes_23 768, 2, 3, 8
write_lanes 2560, 5, 7, 4, 2, 8, 10, 11
read_lanes_23 1280, 4, 5, 7
vaddpd ymm7, ymm2, ymm4
vaddpd ymm8, ymm3, ymm5
read_lanes_01 1024, 10, 11, 12
read_lanes_01 1536, 12, 13, 14
vaddpd ymm14, ymm10, ymm12
vaddpd ymm15, ymm11, ymm13
vmovapd [r8+15424], ymm13
vmovapd [r8+15456], ymm12
vmovapd [r8+15488], ymm5
read_lanes_23 1024, 13, 12, 5
vaddpd ymm5, ymm13, ymm7
vmovapd [r8+15520], ymm5
vaddpd ymm5, ymm12, ymm8
vmovapd [r8+15552], ymm5
vmovapd [r8+15584], ymm4
vmovapd [r8+15616], ymm11
read_lanes_01 1280, 5, 4, 11
vaddpd ymm11, ymm5, ymm14
vmovapd [r8+15648], ymm11
vaddpd ymm11, ymm4, ymm15
vsubpd ymm7, ymm7, ymm13
vsubpd ymm8, ymm8, ymm12
vsubpd ymm5, ymm14, ymm5
vsubpd ymm4, ymm15, ymm4
vaddpd ymm12, ymm2, ymm3
write_lanes 2816, 9, 12, 1, 0, 13, 14, 15
vaddpd ymm12, ymm6, ymm9
vmovapd ymm13, [r8+15616]
vmovapd [r8+15680], ymm5
write_lanes 3072, 3, 12, 10, 13, 14, 15, 5
vaddpd ymm5, ymm10, ymm13
vaddpd ymm12, ymm1, ymm0
vaddpd ymm2, ymm2, ymm10
vaddpd ymm3, ymm3, ymm13
vaddpd ymm10, ymm1, ymm6
vaddpd ymm13, ymm0, ymm9
vaddpd ymm14, ymm2, ymm3
vmovapd [r8+15616], ymm4
vmovapd [r8+15712], ymm8
write_lanes 3584, 5, 2, 3, 14, 15, 4, 8
vaddpd ymm2, ymm10, ymm13
write_lanes 3328, 12, 10, 13, 2, 3, 4, 5
vmovapd ymm2, [r8+15488]
vaddpd ymm3, ymm2, [r8+15584]
read_lanes_01 768, 4, 5, 8
write_lanes 3840, 4, 5, 3, 4, 8, 10, 13
vaddpd ymm3, ymm4, ymm5
vmovapd ymm8, [r8+15520]
vmovapd ymm10, [r8+15552]
write_lanes 4352, 5, 3, 8, 10, 13, 14, 15
vmovapd ymm13, [r8+15584]
vmovapd ymm14, [r8+15456]
vmovapd [r8+15744], ymm7
vmovapd [r8+15776], ymm11
write_lanes 4096, 13, 2, 3, 14, 15, 7, 11
vaddpd ymm2, ymm14, [r8+15424]
vaddpd ymm3, ymm6, ymm4
vaddpd ymm7, ymm9, ymm5
vmovapd ymm11, [r8+15424]
write_lanes 4608, 11, 2, 3, 7, 13, 14, 15
vaddpd ymm2, ymm8, ymm10
vaddpd ymm11, ymm3, ymm7
write_lanes 13632, 11, 1, 0, 12, 13, 14, 15
vmovapd ymm11, [r8+15776]
vaddpd ymm13, ymm11, [r8+15648]
vmovapd ymm14, [r8+15648]
vmovapd [r8+15424], ymm12
vmovapd [r8+15456], ymm9
write_lanes 4864, 2, 14, 11, 13, 15, 12, 9
vaddpd ymm2, ymm8, ymm14
vaddpd ymm8, ymm10, ymm11
vaddpd ymm3, ymm1, ymm3
vaddpd ymm7, ymm0, ymm7
vaddpd ymm9, ymm2, ymm8
vmovapd ymm10, [r8+15744]
write_lanes 13888, 2, 8, 9, 10, 11, 12, 13
vaddpd ymm2, ymm3, ymm7
vsubpd ymm4, ymm6, ymm4
write_lanes 14144, 3, 7, 2, 4, 6, 8, 9
vmovapd ymm2, [r8+15456]
vsubpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm10, [r8+15712]
vmovapd ymm5, [r8+15712]
vmovapd ymm6, [r8+15680]
vmovapd ymm7, [r8+15616]
write_lanes 14400, 5, 3, 6, 7, 8, 9, 11
vaddpd ymm3, ymm4, ymm2
write_lanes 14656, 2, 3, 1, 0, 8, 9, 11
vaddpd ymm3, ymm6, ymm7
vaddpd ymm6, ymm10, ymm6
vaddpd ymm5, ymm5, ymm7
vaddpd ymm1, ymm1, ymm4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm6, ymm5
write_lanes 14912, 3, 6, 5, 2, 4, 7, 8
vaddpd ymm2, ymm1, ymm0
vmovapd ymm3, [r8+15424]
write_lanes 15168, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+4864]; lea rdx, [r8+13632]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+13888]; lea rdx, [r8+14144]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+14400]; lea rdx, [r8+14656]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+14912]; lea rdx, [r8+15168]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5504, 1, 3, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 5504, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
write_lanes 10752, 2, 0, 3, 1, 4, 5, 7
read_lanes_01 5888, 0, 1, 2
vpsubq ymm2, ymm6, ymm0
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm1, ymm0
read_lanes_23 5888, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 6272, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm1
vpaddq ymm5, ymm4, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm5
read_lanes_23 6272, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6656, 1, 4, 6
vpsubq ymm6, ymm1, ymm4
read_lanes_23 6656, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 7040, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
read_lanes_23 7040, 7, 8, 10
vpsubq ymm10, ymm7, ymm8
read_lanes_01 7424, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
read_lanes_23 7424, 8, 11, 13
vpsubq ymm13, ymm12, ymm8
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm11, ymm13, ymm8
vpaddq ymm12, ymm13, ymm8
vpaddq ymm11, ymm10, ymm11
vpaddq ymm12, ymm7, ymm12
vmovapd [r8+15424], ymm12
read_lanes_01 7808, 14, 15, 12
vpsubq ymm12, ymm14, ymm15
vmovapd [r8+15456], ymm11
vmovapd [r8+15488], ymm1
vmovapd [r8+15520], ymm0
read_lanes_23 7808, 11, 1, 0
vpsubq ymm0, ymm11, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm10, ymm12, ymm10
vpsubq ymm0, ymm0, ymm7
vpsubq ymm7, ymm10, ymm13
vpsubq ymm0, ymm0, ymm8
read_lanes_01 8192, 8, 10, 11
vpsubq ymm11, ymm1, ymm8
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm8
read_lanes_23 8192, 8, 10, 12
vpsubq ymm12, ymm8, ymm10
read_lanes_01 8576, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm10
vpsubq ymm10, ymm12, ymm8
vpaddq ymm13, ymm12, ymm8
vpaddq ymm10, ymm11, ymm10
vpaddq ymm13, ymm1, ymm13
vmovapd [r8+15552], ymm0
vmovapd [r8+15584], ymm7
read_lanes_23 8576, 15, 0, 7
vpsubq ymm7, ymm14, ymm15
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm7, ymm7, ymm11
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm7, ymm12
vpsubq ymm0, ymm0, ymm8
vpsubq ymm7, ymm9, ymm4
vpaddq ymm8, ymm9, ymm4
vpaddq ymm7, ymm3, ymm7
vpaddq ymm8, ymm5, ymm8
vpaddq ymm11, ymm2, ymm6
vmovapd ymm12, [r8+15488]
vpaddq ymm14, ymm12, [r8+15520]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vmovapd [r8+15616], ymm2
vmovapd [r8+15648], ymm5
write_lanes 8960, 7, 8, 11, 14, 15, 2, 5
vmovapd ymm2, [r8+15456]
vpsubq ymm5, ymm2, ymm10
vmovapd ymm7, [r8+15424]
vpsubq ymm8, ymm7, ymm13
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm12, ymm12
vpsubq ymm6, ymm8, ymm6
vmovapd ymm8, [r8+15584]
vpsubq ymm11, ymm8, ymm1
vmovapd ymm12, [r8+15552]
vpsubq ymm14, ymm12, ymm0
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm11, ymm9
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
write_lanes 9344, 5, 6, 9, 4, 11, 14, 15
vpaddq ymm2, ymm2, ymm10
vpaddq ymm4, ymm7, ymm13
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [r8+15648]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm8, ymm1
vpaddq ymm0, ymm12, ymm0
vmovapd ymm4, [r8+15616]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+15520]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
write_lanes 10368, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {estimate}
lea rsi, [r8+10368]; lea rdx, [r8+12672]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+12992]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10368]; lea rdx, [r8+12672]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10752]; lea rdx, [r8+12992]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 74 products in 19 steps, and 38 reductions in 10.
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
                    421, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm1, ymm0, [r11+rax+128]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+320]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 512, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+128]
vmovapd ymm3, [r11+rax+0]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+64]
vmovapd ymm1, [r11+rax+64]
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm3, ymm1, [r10+rax+128]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+64]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm1, ymm0, [r11+rax+128]
vmovapd ymm2, [r12+rax+0]
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r11+rax+64]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+128]
write_lanes 768, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 3008, 1, 2, 3, 4, 5, 6, 7
vsubpd ymm5, ymm0, ymm1
vmulpd ymm6, ymm0, [rcx+2272]
vaddpd ymm7, ymm3, ymm4
write_lanes 2496, 3, 4, 7, 0, 8, 9, 10
vsubpd ymm0, ymm3, ymm4
write_lanes 512, 5, 1, 0, 4, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+2272]
write_lanes 256, 2, 6, 7, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1408, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
write_lanes 3264, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+3264]; lea rdx, [r8+3648]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3264]; lea rdx, [r8+3648]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r12+rax+64]
vmovapd ymm3, [r9+rax+128]
write_lanes 3968, 1, 2, 2, 3, 4, 5, 6
read_lanes_23 0, 1, 2, 4
vaddpd ymm4, ymm1, ymm2
vmovapd ymm5, [r10+rax+0]
write_lanes 768, 1, 2, 4, 5, 6, 7, 8
read_lanes_01 256, 4, 6, 7
vaddpd ymm7, ymm4, ymm6
write_lanes 2496, 4, 6, 7, 4, 8, 9, 10
vaddpd ymm4, ymm5, [r10+rax+64]
vmovapd ymm5, [r10+rax+64]
vmovapd ymm8, [r10+rax+256]
write_lanes 2752, 5, 4, 8, 0, 9, 10, 11
read_lanes_23 256, 0, 4, 5
write_lanes 3008, 6, 7, 0, 4, 5, 8, 9
vaddpd ymm0, ymm0, ymm4
read_lanes_01 512, 4, 5, 6
write_lanes 4224, 0, 1, 2, 4, 6, 7, 8
vaddpd ymm0, ymm3, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
vaddpd ymm2, ymm1, [r9+rax+192]
vaddpd ymm6, ymm0, [r9+rax+384]
vaddpd ymm2, ymm2, [r9+rax+448]
vsubpd ymm0, ymm0, [r9+rax+384]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm7, [r9+rax+192]
vmovapd ymm8, [r9+rax+512]
vmovapd ymm9, [r9+rax+576]
write_lanes 4480, 7, 3, 8, 9, 10, 11, 12
vaddpd ymm3, ymm4, ymm5
write_lanes 5760, 4, 5, 3, 4, 7, 10, 11
read_lanes_23 512, 4, 7, 10
write_lanes 4736, 5, 3, 4, 7, 10, 11, 12
vaddpd ymm3, ymm8, ymm9
vaddpd ymm5, ymm4, ymm7
write_lanes 5248, 5, 4, 7, 5, 8, 9, 10
vaddpd ymm4, ymm1, [r9+rax+640]
vmovapd ymm5, [r9+rax+640]
write_lanes 4992, 3, 5, 1, 4, 7, 8, 9
vaddpd ymm1, ymm6, ymm2
write_lanes 5504, 6, 2, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3968]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+3264]; lea rsi, [r8+4480]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+4992]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 1792, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 6784, 4, 3, 5, 1, 6, 7, 9
read_lane_of_23 1792, vpunpcklqdq, 1, 3
write_lanes 7168, 2, 0, 8, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6784]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+3648]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+6784]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7168]; lea rdx, [r8+3648]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 256, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 2752, 8, 9, 10, 5, 11, 12, 13
read_lanes_23 256, 5, 10, 11
vsubpd ymm5, ymm5, ymm8
write_lanes 2496, 2, 3, 4, 5, 8, 11, 12
vsubpd ymm2, ymm10, ymm9
vaddpd ymm3, ymm5, ymm2
vmovapd ymm4, [r10+rax+128]
vmovapd ymm5, [r10+rax+192]
write_lanes 3008, 2, 3, 4, 5, 8, 9, 10
read_lanes_01 768, 2, 3, 8
write_lanes 3968, 6, 7, 2, 3, 8, 9, 10
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r10+rax+256]
write_lanes 4224, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 4480, 0, 2, 3, 0, 1, 4, 5
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+576]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+704]
vaddpd ymm3, ymm3, [r9+rax+192]
vaddpd ymm4, ymm0, [r9+rax+256]
vaddpd ymm5, ymm1, [r9+rax+320]
vaddpd ymm6, ymm2, [r9+rax+384]
vaddpd ymm7, ymm3, [r9+rax+448]
vsubpd ymm0, ymm0, [r9+rax+256]
vsubpd ymm1, ymm1, [r9+rax+320]
vsubpd ymm2, ymm2, [r9+rax+384]
vsubpd ymm3, ymm3, [r9+rax+448]
vmovapd ymm8, [r9+rax+64]
vaddpd ymm9, ymm8, [r9+rax+0]
read_lanes_23 768, 10, 11, 12
vaddpd ymm12, ymm10, ymm11
read_lanes_01 512, 13, 14, 15
vaddpd ymm15, ymm13, ymm14
vmovapd [r8+13248], ymm15
vmovapd ymm15, [r9+rax+128]
vaddpd ymm15, ymm15, [r9+rax+0]
vmovapd [r8+13280], ymm2
vmovapd ymm2, [r9+rax+0]
vmovapd [r8+13312], ymm3
vmovapd [r8+13344], ymm1
vmovapd [r8+13376], ymm0
write_lanes 4736, 2, 8, 9, 15, 3, 1, 0
vaddpd ymm0, ymm8, [r9+rax+192]
vaddpd ymm1, ymm10, ymm13
write_lanes 4992, 10, 11, 12, 1, 2, 3, 8
vaddpd ymm2, ymm11, ymm14
vaddpd ymm3, ymm15, ymm0
write_lanes 5248, 0, 3, 4, 5, 8, 9, 12
vaddpd ymm0, ymm1, ymm2
read_lanes_23 512, 1, 3, 8
vaddpd ymm8, ymm10, ymm1
vaddpd ymm9, ymm11, ymm3
vmovapd [r8+13408], ymm11
write_lanes 5504, 2, 0, 8, 9, 12, 15, 11
vaddpd ymm0, ymm4, ymm5
vaddpd ymm2, ymm8, ymm9
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
vaddpd ymm6, ymm13, ymm8
vaddpd ymm7, ymm14, ymm9
vaddpd ymm8, ymm4, ymm5
write_lanes 5760, 0, 4, 5, 8, 9, 11, 12
vaddpd ymm0, ymm6, ymm7
write_lanes 7552, 2, 6, 7, 0, 4, 5, 8
vsubpd ymm0, ymm10, ymm1
vmovapd ymm1, [r8+13408]
vsubpd ymm1, ymm1, ymm3
vmovapd ymm2, [r8+13344]
vaddpd ymm3, ymm2, [r8+13376]
vmovapd ymm4, [r8+13376]
vmovapd ymm5, [r8+13312]
write_lanes 7808, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm0, ymm1
write_lanes 8064, 0, 1, 3, 14, 6, 7, 8
vaddpd ymm3, ymm5, [r8+13280]
vaddpd ymm4, ymm4, [r8+13280]
vaddpd ymm2, ymm2, ymm5
vaddpd ymm0, ymm13, ymm0
vaddpd ymm1, ymm14, ymm1
vaddpd ymm5, ymm4, ymm2
write_lanes 8320, 3, 4, 2, 5, 6, 7, 8
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r8+13248]
write_lanes 8576, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+2496]; lea rdx, [r8+2752]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3008]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+4224]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+4736]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+5248]; lea rdx, [r8+5504]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+5760]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+7808]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+8320]; lea rdx, [r8+8576]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 6784, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 11520, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 6784, 0, 1, 2
vpsubq ymm2, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 11904, 2, 0, 0, 0, 1, 3, 4
read_lanes_01 7168, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1792, vpunpckhqdq, 1, 3
read_lanes_01 3264, 3, 5, 6
vpsubq ymm6, ymm1, ymm3
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm6, ymm1
vpaddq ymm5, ymm6, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm5
read_lanes_01 8832, 7, 8, 9
vpsubq ymm9, ymm4, ymm7
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3264, 1, 4, 6
vpsubq ymm6, ymm1, ymm4
read_lanes_01 6016, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 6016, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
read_lanes_23 8832, 7, 8, 10
vpsubq ymm10, ymm7, ymm8
read_lanes_01 9216, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
read_lanes_01 6400, 8, 11, 13
vpsubq ymm13, ymm8, ymm11
vmovapd [r8+13248], ymm1
read_lanes_23 6400, 14, 15, 1
vpsubq ymm1, ymm14, ymm8
vpsubq ymm1, ymm1, ymm11
vpsubq ymm8, ymm13, ymm1
vpaddq ymm11, ymm13, ymm1
vpaddq ymm8, ymm10, ymm8
vpaddq ymm11, ymm7, ymm11
vmovapd [r8+13280], ymm11
vmovapd [r8+13312], ymm8
read_lanes_23 9216, 14, 11, 8
vpsubq ymm8, ymm12, ymm14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm14
vpsubq ymm8, ymm8, ymm10
vpsubq ymm7, ymm11, ymm7
vpsubq ymm8, ymm8, ymm13
vpsubq ymm1, ymm7, ymm1
read_lanes_01 9600, 7, 10, 11
vpsubq ymm11, ymm7, ymm10
read_lanes_23 9600, 12, 13, 14
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm10
vpsubq ymm10, ymm15, ymm13
vmovapd [r8+13344], ymm1
read_lanes_01 9984, 12, 14, 1
vpsubq ymm1, ymm12, ymm15
vpsubq ymm1, ymm1, ymm13
vpsubq ymm12, ymm10, ymm1
vpaddq ymm13, ymm10, ymm1
vpaddq ymm12, ymm11, ymm12
vpaddq ymm13, ymm7, ymm13
vmovapd [r8+13376], ymm8
vmovapd [r8+13408], ymm13
read_lanes_23 9984, 15, 8, 13
vpsubq ymm13, ymm14, ymm15
vpsubq ymm8, ymm8, ymm14
vpsubq ymm8, ymm8, ymm15
vpsubq ymm11, ymm13, ymm11
vpsubq ymm7, ymm8, ymm7
vpsubq ymm8, ymm11, ymm10
vpsubq ymm1, ymm7, ymm1
vpsubq ymm7, ymm9, ymm4
vpaddq ymm10, ymm9, ymm4
vpaddq ymm7, ymm3, ymm7
vpaddq ymm10, ymm5, ymm10
vpaddq ymm11, ymm2, ymm6
vpaddq ymm13, ymm0, [r8+13248]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm13, ymm13, ymm13
vmovapd [r8+13440], ymm0
write_lanes 10368, 7, 10, 11, 13, 14, 15, 0
vmovapd ymm0, [r8+13312]
vpsubq ymm7, ymm0, ymm12
vmovapd ymm10, [r8+13280]
vpsubq ymm11, ymm10, [r8+13408]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+13248]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm11, ymm7
vmovapd ymm11, [r8+13376]
vpsubq ymm13, ymm11, ymm8
vmovapd ymm14, [r8+13344]
vpsubq ymm15, ymm14, ymm1
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm13, ymm9
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm15, ymm4
vmovapd [r8+13248], ymm2
write_lanes 10752, 6, 7, 9, 4, 13, 15, 2
vpaddq ymm0, ymm0, ymm12
vpaddq ymm2, ymm10, [r8+13408]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm11, ymm8
vpaddq ymm1, ymm14, ymm1
vmovapd ymm4, [r8+13248]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+13440]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 11136, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10368]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+3648]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+12288]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12608]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+12928]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10368]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10752]; lea rdx, [r8+3648]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11136]; lea rdx, [r8+12288]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11520]; lea rdx, [r8+12608]; call {fold}
lea rdi, [r8+2496]; lea rsi, [r8+11904]; lea rdx, [r8+12928]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 2496, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 57 products in 15 steps, and 32 reductions in 8.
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
                    390, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm2, ymm2, [rcx+2272]
vmovapd ymm4, [r10+rax+192]
vaddpd ymm5, ymm4, [r10+rax+128]
vmovapd ymm6, [r10+rax+128]
vsubpd ymm7, ymm6, ymm4
write_lanes 256, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm6, [rcx+2272]
write_lanes 0, 1, 2, 5, 0, 3, 7, 8
vaddpd ymm0, ymm6, [r10+rax+256]
vaddpd ymm1, ymm4, [r10+rax+320]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+256]
vmovapd ymm6, [r10+rax+256]
vsubpd ymm7, ymm6, ymm4
write_lanes 768, 3, 1, 7, 4, 8, 9, 10
vmulpd ymm1, ymm6, [rcx+2272]
write_lanes 512, 2, 0, 5, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1408, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 1792, 0, 1, 2, 3, 6, 7, 8
vpaddq ymm0, ymm4, ymm5
vpsubq ymm1, ymm5, ymm4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 3712, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2272]
read_lanes_01 256, 4, 5, 6
vmulpd ymm6, ymm4, [rcx+2336]
vmulpd ymm7, ymm5, [rcx+2336]
read_lanes_23 0, 8, 9, 10
vaddpd ymm6, ymm8, ymm6
vaddpd ymm7, ymm9, ymm7
vaddpd ymm10, ymm6, ymm7
vsubpd ymm11, ymm6, ymm7
write_lanes 768, 3, 1, 11, 7, 12, 13, 14
vmulpd ymm1, ymm6, [rcx+2272]
write_lanes 512, 2, 0, 10, 1, 3, 6, 7
vaddpd ymm0, ymm4, ymm5
vsubpd ymm1, ymm4, ymm5
vmulpd ymm2, ymm4, [rcx+2272]
vmulpd ymm3, ymm8, [rcx+2304]
vmulpd ymm6, ymm9, [rcx+2304]
vaddpd ymm6, ymm3, ymm6
write_lanes 3200, 0, 2, 3, 6, 7, 10, 11
read_lanes_01 0, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 3456, 1, 5, 0, 3, 6, 7, 10
vsubpd ymm1, ymm4, ymm8
vsubpd ymm3, ymm5, ymm9
read_lanes_23 256, 4, 5, 6
write_lanes 3968, 4, 5, 0, 2, 6, 7, 8
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+704]
vaddpd ymm2, ymm2, [r9+rax+192]
vaddpd ymm4, ymm0, [r9+rax+384]
vaddpd ymm5, ymm2, [r9+rax+448]
vsubpd ymm0, ymm0, [r9+rax+384]
vsubpd ymm2, ymm2, [r9+rax+448]
vmovapd ymm6, [r9+rax+192]
vaddpd ymm7, ymm6, [r9+rax+128]
write_lanes 4480, 6, 7, 1, 3, 8, 9, 10
vaddpd ymm6, ymm1, ymm3
write_lanes 4224, 3, 6, 4, 5, 7, 8, 9
write_lanes 4992, 6, 1, 3, 6, 7, 8, 9
vaddpd ymm1, ymm4, ymm5
vaddpd ymm3, ymm0, ymm2
write_lanes 4736, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+4224]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+4736]; lea rdx, [r8+4992]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1792, 2, 3, 4
vpsllq ymm4, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm4, ymm3
read_lanes_23 1408, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm5, ymm3
read_lanes_01 2176, 4, 5, 6
write_lanes 6400, 4, 5, 2, 3, 6, 7, 8
read_lanes_23 2176, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 6016, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6016]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+6016]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6400]; lea rdx, [r8+2880]; call {fold}
// 29 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2336]
vmulpd ymm3, ymm1, [rcx+2336]
read_lanes_23 0, 4, 5, 6
vsubpd ymm2, ymm4, ymm2
vsubpd ymm3, ymm5, ymm3
read_lanes_01 512, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lane_of_01 0, vpunpckhqdq, 9, 10
write_lanes 3456, 6, 7, 8, 9, 10, 11, 12
vaddpd ymm6, ymm2, ymm3
vmulpd ymm7, ymm5, [rcx+2304]
write_lanes 3200, 2, 3, 6, 7, 8, 9, 10
vsubpd ymm0, ymm0, ymm4
vsubpd ymm1, ymm1, ymm5
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+576]
vaddpd ymm5, ymm4, [r9+rax+64]
vmovapd ymm6, [r9+rax+640]
vaddpd ymm7, ymm6, [r9+rax+128]
vmovapd ymm8, [r9+rax+704]
vaddpd ymm9, ymm8, [r9+rax+192]
vaddpd ymm10, ymm3, [r9+rax+256]
vaddpd ymm11, ymm5, [r9+rax+320]
vaddpd ymm12, ymm7, [r9+rax+384]
vaddpd ymm13, ymm9, [r9+rax+448]
vsubpd ymm3, ymm3, [r9+rax+256]
vsubpd ymm5, ymm5, [r9+rax+320]
vsubpd ymm7, ymm7, [r9+rax+384]
vsubpd ymm9, ymm9, [r9+rax+448]
vmovapd ymm14, [r9+rax+64]
vaddpd ymm15, ymm14, [r9+rax+0]
vmovapd [r8+12160], ymm9
vmovapd ymm9, [r9+rax+0]
vmovapd [r8+12192], ymm7
vmovapd [r8+12224], ymm5
vmovapd [r8+12256], ymm3
write_lanes 3712, 9, 14, 15, 0, 7, 5, 3
read_lanes_23 512, 3, 5, 7
vaddpd ymm7, ymm3, ymm5
vmovapd ymm15, [r9+rax+128]
vmovapd [r8+12288], ymm13
vmovapd [r8+12320], ymm12
vmovapd [r8+12352], ymm11
write_lanes 3968, 3, 5, 7, 15, 13, 12, 11
vaddpd ymm7, ymm9, ymm15
vaddpd ymm9, ymm14, [r9+rax+192]
vaddpd ymm11, ymm0, ymm3
vaddpd ymm12, ymm1, ymm5
vaddpd ymm13, ymm7, ymm9
vmovapd [r8+12384], ymm1
read_lanes_01 768, 14, 15, 1
vmovapd [r8+12416], ymm0
vmovapd [r8+12448], ymm10
write_lanes 4480, 7, 9, 13, 14, 1, 0, 10
vaddpd ymm0, ymm11, ymm12
write_lanes 4224, 11, 12, 0, 2, 1, 7, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 4736, 4, 0, 6, 8, 1, 2, 7
vaddpd ymm0, ymm14, ymm15
write_lanes 4992, 15, 0, 14, 15, 1, 2, 4
vaddpd ymm1, ymm6, ymm8
vaddpd ymm2, ymm3, ymm14
vaddpd ymm4, ymm5, ymm15
vmovapd ymm6, [r8+12352]
vaddpd ymm7, ymm6, [r8+12448]
vmovapd ymm8, [r8+12448]
write_lanes 6784, 1, 8, 6, 7, 9, 10, 11
vaddpd ymm1, ymm2, ymm4
write_lanes 7040, 0, 2, 4, 1, 7, 9, 10
vaddpd ymm0, ymm8, [r8+12320]
vaddpd ymm1, ymm6, [r8+12288]
vaddpd ymm2, ymm2, [r8+12416]
vaddpd ymm4, ymm4, [r8+12384]
vaddpd ymm6, ymm0, ymm1
vmovapd ymm7, [r8+12256]
write_lanes 7296, 0, 1, 6, 7, 8, 9, 10
vaddpd ymm0, ymm2, ymm4
vsubpd ymm1, ymm3, ymm14
write_lanes 7552, 2, 4, 0, 1, 3, 6, 8
vsubpd ymm0, ymm5, ymm15
vaddpd ymm2, ymm7, [r8+12224]
vaddpd ymm3, ymm1, ymm0
vaddpd ymm4, ymm7, [r8+12192]
vmovapd ymm5, [r8+12160]
vaddpd ymm5, ymm5, [r8+12224]
vmovapd ymm6, [r8+12224]
write_lanes 7808, 6, 2, 4, 5, 7, 8, 9
vaddpd ymm1, ymm1, [r8+12416]
vaddpd ymm2, ymm0, [r8+12384]
write_lanes 8064, 0, 3, 1, 2, 6, 7, 8
vaddpd ymm0, ymm4, ymm5
write_lanes 8320, 0, 0, 0, 0, 3, 4, 5
vaddpd ymm0, ymm1, ymm2
write_lanes 8576, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+4224]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+4736]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+7808]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+8320]; lea rdx, [r8+8576]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
vpsubq ymm5, ymm1, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
write_lanes 11136, 2, 0, 5, 1, 3, 4, 6
read_lanes_01 1408, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1408, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5248, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm1
vpaddq ymm4, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 2176, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 2176, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6016, 1, 5, 6
vpsubq ymm6, ymm10, ymm1
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_23 6016, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_01 6400, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
read_lanes_23 6400, 7, 9, 11
vpsubq ymm11, ymm10, ymm7
vpsubq ymm9, ymm9, ymm10
vpsubq ymm7, ymm9, ymm7
read_lanes_23 5248, 9, 10, 12
vpsubq ymm12, ymm9, ymm10
read_lanes_01 5632, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm10, ymm12, ymm9
vpaddq ymm13, ymm12, ymm9
vpaddq ymm10, ymm11, ymm10
vpaddq ymm13, ymm7, ymm13
vmovapd [r8+12160], ymm13
vmovapd [r8+12192], ymm10
read_lanes_01 8832, 15, 13, 10
vpsubq ymm10, ymm15, ymm13
vmovapd [r8+12224], ymm1
vmovapd [r8+12256], ymm0
vmovapd [r8+12288], ymm6
read_lanes_23 8832, 1, 0, 6
vpsubq ymm1, ymm1, ymm15
vpsubq ymm1, ymm1, ymm13
vpsubq ymm6, ymm10, ymm11
vpsubq ymm1, ymm1, ymm7
vpsubq ymm6, ymm6, ymm12
vpsubq ymm1, ymm1, ymm9
read_lanes_01 9216, 7, 9, 10
vpsubq ymm10, ymm0, ymm7
vpsubq ymm0, ymm9, ymm0
vpsubq ymm0, ymm0, ymm7
read_lanes_23 5632, 7, 9, 11
vpsubq ymm11, ymm14, ymm7
vpsubq ymm9, ymm9, ymm14
vpsubq ymm7, ymm9, ymm7
vpsubq ymm9, ymm11, ymm7
vpaddq ymm12, ymm11, ymm7
vpaddq ymm9, ymm10, ymm9
vpaddq ymm12, ymm0, ymm12
read_lanes_23 9216, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vmovapd [r8+12320], ymm1
vmovapd [r8+12352], ymm6
read_lane_of_01 9600, vpunpcklqdq, 1, 6
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm14
vpsubq ymm6, ymm15, ymm10
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm6, ymm11
vpsubq ymm0, ymm0, ymm7
vpsubq ymm6, ymm8, ymm5
vpaddq ymm7, ymm8, ymm5
vpaddq ymm6, ymm3, ymm6
vpaddq ymm7, ymm4, ymm7
vpaddq ymm10, ymm2, [r8+12288]
vmovapd ymm11, [r8+12224]
vpaddq ymm13, ymm11, [r8+12256]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm13, ymm13, ymm13
vmovapd [r8+12384], ymm2
write_lanes 9984, 6, 7, 10, 13, 14, 15, 2
vmovapd ymm2, [r8+12192]
vpsubq ymm6, ymm2, ymm9
vmovapd ymm7, [r8+12160]
vpsubq ymm10, ymm7, ymm12
vmovapd ymm13, [r8+12288]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm6, ymm6, ymm13
vpaddq ymm11, ymm11, ymm11
vpsubq ymm10, ymm10, ymm11
vmovapd ymm11, [r8+12352]
vpsubq ymm13, ymm11, ymm1
vmovapd ymm14, [r8+12320]
vpsubq ymm15, ymm14, ymm0
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm13, ymm8
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm15, ymm5
write_lanes 10368, 6, 10, 8, 5, 13, 15, 14
vpaddq ymm2, ymm2, ymm9
vpaddq ymm5, ymm7, ymm12
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm3, ymm5, ymm3
vpaddq ymm1, ymm11, ymm1
vpaddq ymm0, ymm0, [r8+12320]
vmovapd ymm4, [r8+12384]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+12256]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
write_lanes 10752, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+9984]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+10368]; lea rdx, [r8+2880]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+11520]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+11840]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9984]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10368]; lea rdx, [r8+2880]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10752]; lea rdx, [r8+11520]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+11136]; lea rdx, [r8+11840]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 3200, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 3200, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 20 products in 5 steps, and 18 reductions in 5.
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
                    136, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [r10+rax+64]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
write_lanes 256, 3, 4, 7, 2, 8, 9, 10
vmulpd ymm3, ymm0, [rcx+2272]
write_lanes 0, 1, 5, 6, 3, 4, 7, 8
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm1, ymm2, [r10+rax+320]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+256]
vmovapd ymm6, [r10+rax+256]
vsubpd ymm7, ymm6, ymm4
write_lanes 768, 3, 1, 7, 4, 8, 9, 10
vmulpd ymm1, ymm6, [rcx+2272]
write_lanes 512, 2, 0, 5, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1408, vpunpckhqdq, 0, 1
read_lane_of_23 1024, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm2, ymm3
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 1792, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+2272]
vmulpd ymm3, ymm1, [r10+rax+0]
read_lanes_23 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vsubpd ymm7, ymm4, ymm5
vmovapd ymm8, [r10+rax+64]
write_lanes 512, 0, 8, 7, 5, 9, 10, 11
vmulpd ymm0, ymm4, ymm1
write_lanes 256, 2, 3, 6, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm1
read_lanes_23 1024, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_01 1408, vpunpcklqdq, 5, 6
vpsubq ymm5, ymm5, ymm4
read_lane_of_23 1408, vpunpcklqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
write_lanes 2496, 0, 2, 5, 4, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 0, vpunpckhqdq, 2, 3
read_lane_of_01 0, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm2, [rcx+608]
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1792, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm1
read_lanes_23 1024, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_01 1408, vpunpcklqdq, 5, 6
vpsubq ymm5, ymm5, ymm4
read_lane_of_23 1408, vpunpcklqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
write_lanes 2496, 0, 2, 5, 4, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+160]
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmulpd ymm1, ymm1, [rcx+2336]
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm3, ymm0
read_lanes_01 0, 5, 6, 7
vsubpd ymm7, ymm6, ymm1
read_lanes_01 256, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
vaddpd ymm11, ymm4, ymm7
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm6, ymm1
vaddpd ymm12, ymm0, ymm1
write_lanes 768, 4, 7, 11, 12, 13, 14, 15
vsubpd ymm4, ymm0, ymm1
write_lanes 3584, 8, 9, 10, 4, 7, 11, 12
vmulpd ymm0, ymm0, [rcx+2272]
vmulpd ymm3, ymm3, [rcx+2304]
vmulpd ymm4, ymm6, [rcx+2304]
vaddpd ymm6, ymm3, ymm4
write_lanes 3840, 0, 3, 4, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm5
write_lanes 4096, 1, 2, 5, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm4, ymm1
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
write_lanes 2496, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1408, 0, 1, 2
vpsubq ymm2, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm1, ymm0
read_lane_of_23 0, vpunpcklqdq, 1, 3
read_lane_of_23 256, vpunpckhqdq, 3, 4
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+608]
vpsubq ymm1, ymm1, [rcx+608]
write_lanes 2880, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm4, ymm1
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
write_lanes 2496, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1408, 0, 1, 2
vpsubq ymm2, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+160]
write_lanes 2880, 2, 0, 1, 1, 3, 4, 5
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+256], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+320], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd [r9+rax+64], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 3584, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lane_of_23 3584, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 37 products in 10 steps, and 22 reductions in 6.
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
                    164, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm1, ymm0, [r11+rax+128]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+320]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 512, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+128]
vmovapd ymm3, [r11+rax+0]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+64]
vmovapd ymm1, [r11+rax+64]
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm3, ymm1, [r10+rax+128]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+64]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm0, ymm0, [r11+rax+128]
vmovapd ymm1, [r11+rax+64]
vaddpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+128]
write_lanes 768, 2, 1, 3, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm4, ymm0, [rcx+2272]
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 2496, 5, 7, 0, 2, 8, 9, 10
vsubpd ymm0, ymm5, ymm6
write_lanes 512, 3, 1, 0, 6, 8, 9, 10
vmulpd ymm0, ymm5, [rcx+2272]
write_lanes 256, 2, 4, 7, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
// 4 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r11+rax+64]
vmovapd ymm3, [r11+rax+192]
write_lanes 3008, 1, 2, 3, 3, 4, 5, 6
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r10+rax+0]
write_lanes 512, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 256, 1, 3, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 768, 1, 3, 5, 1, 6, 7, 8
vaddpd ymm1, ymm4, [r10+rax+64]
vmovapd ymm4, [r10+rax+64]
vmovapd ymm6, [r10+rax+256]
write_lanes 2496, 4, 1, 6, 0, 7, 8, 9
read_lanes_23 256, 0, 1, 4
write_lanes 2752, 3, 5, 0, 1, 4, 6, 7
vaddpd ymm0, ymm0, ymm1
read_lane_of_01 0, vpunpckhqdq, 1, 3
write_lanes 3264, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2496]; lea rdx, [r8+2752]; call {multiply}
lea rdi, [r8+3520]; lea rsi, [r8+3008]; lea rdx, [r8+3264]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1792, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 3520, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 3904, 4, 3, 5, 1, 6, 7, 9
read_lanes_01 1408, 1, 3, 4
vpsubq ymm4, ymm1, ymm8
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm8
read_lanes_23 1408, 3, 5, 6
read_lane_of_23 3520, vpunpcklqdq, 6, 7
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
write_lanes 4288, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3904]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3904]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 256, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 2496, 8, 9, 10, 5, 11, 12, 13
read_lanes_23 256, 5, 10, 11
vsubpd ymm5, ymm5, ymm8
write_lanes 768, 2, 3, 4, 5, 8, 11, 12
vsubpd ymm2, ymm10, ymm9
vaddpd ymm3, ymm5, ymm2
vmovapd ymm4, [r10+rax+128]
vmovapd ymm5, [r10+rax+192]
write_lanes 2752, 2, 3, 4, 5, 8, 9, 10
read_lanes_01 512, 2, 3, 8
write_lanes 3008, 6, 7, 2, 3, 8, 9, 10
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r10+rax+256]
write_lanes 3264, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 4992, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3264]; lea rdx, [r8+4992]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 1792, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 3520, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 1792, 0, 1, 2
vpsubq ymm2, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 3904, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+3904]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3520]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3904]; lea rdx, [r8+4672]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+128], ymm0
vmulpd ymm0, ymm1, [rcx+2368]
vmovapd [r9+rax+192], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 37 products in 10 steps, and 16 reductions in 4.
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
                    285, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+704]
vaddpd ymm1, ymm1, [r9+rax+192]
vaddpd ymm2, ymm0, [r9+rax+384]
vaddpd ymm3, ymm1, [r9+rax+448]
vsubpd ymm0, ymm0, [r9+rax+384]
vsubpd ymm1, ymm1, [r9+rax+448]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+128]
write_lanes 512, 6, 4, 5, 2, 7, 8, 9
vmovapd ymm4, [r10+rax+64]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
write_lanes 768, 6, 4, 5, 6, 7, 8, 9
write_lanes 1280, 4, 5, 6, 4, 7, 8, 9
write_lanes 1792, 5, 5, 5, 5, 4, 6, 7
vaddpd ymm2, ymm2, ymm3
write_lanes 1024, 3, 2, 0, 1, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+3968]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+192]
vaddpd ymm8, ymm1, [r9+rax+256]
vaddpd ymm9, ymm3, [r9+rax+320]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+448]
vsubpd ymm1, ymm1, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+320]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+448]
vmovapd ymm12, [r9+rax+64]
vaddpd ymm13, ymm12, [r9+rax+0]
vmovapd [r8+8896], ymm7
read_lanes_01 0, 14, 15, 7
vaddpd ymm7, ymm14, ymm15
vmovapd [r8+8928], ymm5
vmovapd ymm5, [r9+rax+128]
vaddpd ymm5, ymm5, [r9+rax+0]
vmovapd [r8+8960], ymm3
vmovapd ymm3, [r9+rax+0]
vmovapd [r8+8992], ymm1
vmovapd [r8+9024], ymm11
vmovapd [r8+9056], ymm10
write_lanes 256, 3, 12, 13, 5, 1, 11, 10
vaddpd ymm1, ymm12, [r9+rax+192]
vaddpd ymm3, ymm14, [r10+rax+0]
write_lanes 512, 14, 15, 7, 3, 10, 11, 12
vaddpd ymm7, ymm15, [r10+rax+64]
vaddpd ymm5, ymm5, ymm1
write_lanes 768, 1, 5, 0, 2, 10, 11, 12
vaddpd ymm1, ymm3, ymm7
read_lanes_23 0, 3, 5, 10
write_lanes 1024, 7, 1, 3, 5, 10, 11, 12
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm3, ymm5
write_lanes 1536, 1, 3, 5, 1, 2, 7, 10
vaddpd ymm1, ymm4, ymm6
write_lanes 1280, 0, 4, 6, 1, 2, 7, 10
vaddpd ymm0, ymm14, ymm3
vaddpd ymm1, ymm15, ymm5
vaddpd ymm2, ymm8, ymm9
vaddpd ymm4, ymm0, ymm1
vaddpd ymm6, ymm8, [r8+9056]
write_lanes 1792, 8, 9, 2, 6, 7, 10, 11
vaddpd ymm2, ymm9, [r8+9024]
vaddpd ymm7, ymm0, [r10+rax+0]
write_lanes 4288, 0, 1, 4, 7, 8, 9, 10
vaddpd ymm0, ymm1, [r10+rax+64]
vaddpd ymm1, ymm6, ymm2
vmovapd ymm4, [r8+8992]
vmovapd ymm6, [r8+8960]
write_lanes 4544, 2, 1, 4, 6, 8, 9, 10
vaddpd ymm1, ymm7, ymm0
vsubpd ymm2, ymm14, ymm3
vsubpd ymm3, ymm15, ymm5
write_lanes 4800, 0, 1, 2, 3, 5, 7, 8
vaddpd ymm0, ymm4, ymm6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm4, ymm4, [r8+8928]
vaddpd ymm5, ymm6, [r8+8896]
vaddpd ymm2, ymm2, [r10+rax+0]
vaddpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm6, ymm4, ymm5
write_lanes 5056, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 5312, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5568]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5952]; lea rsi, [r8+1792]; lea rdx, [r8+4288]; call {multiply}
lea rdi, [r8+6336]; lea rsi, [r8+4544]; lea rdx, [r8+4800]; call {multiply}
lea rdi, [r8+6720]; lea rsi, [r8+5056]; lea rdx, [r8+5312]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm1, ymm3
read_lanes_23 2432, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm5, ymm1
vpaddq ymm6, ymm5, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm6
read_lanes_01 3584, 8, 9, 10
vpsubq ymm10, ymm4, ymm8
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3584, 1, 4, 5
vpsubq ymm5, ymm1, ymm4
read_lanes_01 5568, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 5568, 4, 8, 10
vpsubq ymm10, ymm9, ymm4
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm8, ymm4
read_lanes_01 5952, 8, 9, 11
vpsubq ymm11, ymm8, ymm9
read_lanes_23 5952, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm9
read_lanes_01 2816, 9, 12, 14
vpsubq ymm14, ymm7, ymm9
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm9, ymm14, ymm7
vpaddq ymm12, ymm14, ymm7
vpaddq ymm9, ymm11, ymm9
vpaddq ymm12, ymm8, ymm12
vmovapd [r8+8896], ymm12
vmovapd [r8+8928], ymm9
read_lanes_01 6336, 15, 12, 9
vpsubq ymm9, ymm13, ymm15
vpsubq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm15
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm14
vpsubq ymm7, ymm8, ymm7
read_lanes_23 6336, 8, 11, 12
vpsubq ymm12, ymm8, ymm11
read_lanes_01 6720, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm11
read_lanes_23 2816, 11, 13, 15
vpsubq ymm15, ymm11, ymm13
vmovapd [r8+8960], ymm7
vmovapd [r8+8992], ymm9
read_lane_of_01 3200, vpunpcklqdq, 7, 9
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm13
vpsubq ymm9, ymm15, ymm7
vpaddq ymm11, ymm15, ymm7
vpaddq ymm9, ymm12, ymm9
vpaddq ymm11, ymm8, ymm11
vmovapd [r8+9024], ymm11
vmovapd [r8+9056], ymm9
read_lanes_23 6720, 13, 11, 9
vpsubq ymm9, ymm14, ymm13
vpsubq ymm11, ymm11, ymm14
vpsubq ymm11, ymm11, ymm13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm9, ymm9, ymm15
vpsubq ymm7, ymm8, ymm7
vpsubq ymm8, ymm10, ymm4
vpaddq ymm11, ymm10, ymm4
vpaddq ymm8, ymm3, ymm8
vpaddq ymm11, ymm6, ymm11
vpaddq ymm12, ymm2, ymm5
vpaddq ymm13, ymm0, ymm1
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm13, ymm13
vmovapd [r8+9088], ymm0
write_lanes 7104, 8, 11, 12, 13, 14, 15, 0
vmovapd ymm0, [r8+8928]
vpsubq ymm8, ymm0, [r8+9056]
vmovapd ymm11, [r8+8896]
vpsubq ymm12, ymm11, [r8+9024]
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm8, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm12, ymm1
vmovapd ymm8, [r8+8992]
vpsubq ymm12, ymm8, ymm9
vmovapd ymm13, [r8+8960]
vpsubq ymm14, ymm13, ymm7
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm12, ymm10
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
write_lanes 7488, 5, 1, 10, 4, 12, 14, 15
vpaddq ymm0, ymm0, [r8+9056]
vpaddq ymm1, ymm11, [r8+9024]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm6, ymm6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm8, ymm9
vpaddq ymm4, ymm13, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+9088]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
write_lanes 7872, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+7104]; lea rdx, [r8+3968]; call {estimate}
lea rsi, [r8+7488]; lea rdx, [r8+8256]; call {estimate}
lea rsi, [r8+7872]; lea rdx, [r8+8576]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7104]; lea rdx, [r8+3968]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7488]; lea rdx, [r8+8256]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7872]; lea rdx, [r8+8576]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 33 products in 9 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    329, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+192]
vaddpd ymm8, ymm1, [r9+rax+256]
vaddpd ymm9, ymm3, [r9+rax+320]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+448]
vsubpd ymm1, ymm1, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+320]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+448]
vaddpd ymm12, ymm8, ymm9
vsubpd ymm13, ymm8, ymm9
vmulpd ymm14, ymm8, [rcx+2272]
vaddpd ymm15, ymm10, ymm11
vsubpd ymm6, ymm10, ymm11
write_lanes 256, 13, 9, 6, 11, 4, 2, 0
vmulpd ymm0, ymm10, [rcx+2272]
write_lanes 0, 12, 14, 15, 0, 2, 4, 6
vaddpd ymm0, ymm8, ymm10
vaddpd ymm2, ymm9, ymm11
vaddpd ymm4, ymm0, ymm2
vsubpd ymm6, ymm0, ymm2
vmulpd ymm0, ymm0, [rcx+2272]
vaddpd ymm8, ymm1, ymm3
vsubpd ymm9, ymm1, ymm3
write_lanes 768, 6, 2, 9, 3, 10, 11, 12
vmulpd ymm2, ymm1, [rcx+2272]
write_lanes 512, 4, 0, 8, 2, 6, 9, 10
vaddpd ymm0, ymm5, ymm7
vsubpd ymm2, ymm5, ymm7
vmulpd ymm4, ymm5, [rcx+2272]
vaddpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm5, ymm1, ymm3
vsubpd ymm6, ymm1, ymm3
write_lanes 1280, 2, 7, 6, 3, 8, 9, 10
vmulpd ymm1, ymm1, [rcx+2272]
write_lanes 1024, 0, 4, 5, 1, 2, 3, 6
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2272]
vmovapd ymm5, [r9+rax+192]
vaddpd ymm6, ymm5, [r9+rax+128]
vmovapd ymm7, [r9+rax+128]
vsubpd ymm8, ymm7, ymm5
write_lanes 1792, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2272]
write_lanes 1536, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [r9+rax+576]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+256]
vmovapd ymm7, [r9+rax+320]
vmovapd ymm8, [r9+rax+384]
write_lanes 3072, 6, 7, 5, 8, 9, 10, 11
vmovapd ymm9, [r9+rax+512]
vsubpd ymm10, ymm9, ymm4
write_lanes 2304, 3, 0, 10, 4, 11, 12, 13
vmulpd ymm0, ymm9, [rcx+2272]
write_lanes 2048, 2, 1, 5, 0, 3, 10, 11
vmovapd ymm0, [r9+rax+704]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd ymm2, [r9+rax+640]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm5, ymm2, [rcx+2272]
vaddpd ymm10, ymm9, ymm2
vaddpd ymm11, ymm4, ymm0
vmovapd ymm12, [r9+rax+448]
write_lanes 3584, 12, 1, 10, 11, 13, 14, 15
vaddpd ymm13, ymm10, ymm11
write_lanes 4096, 13, 13, 13, 13, 14, 15, 12
vsubpd ymm12, ymm10, ymm11
write_lanes 2816, 3, 0, 12, 11, 14, 15, 8
vmulpd ymm3, ymm10, [rcx+2272]
write_lanes 2560, 1, 5, 13, 3, 8, 10, 11
vaddpd ymm1, ymm6, ymm7
write_lanes 3328, 9, 4, 1, 2, 3, 5, 8
vmovapd ymm1, [r9+rax+448]
vaddpd ymm2, ymm1, [r9+rax+384]
vaddpd ymm3, ymm6, [r9+rax+384]
vaddpd ymm1, ymm7, ymm1
write_lanes 3840, 0, 2, 3, 1, 4, 5, 6
vaddpd ymm0, ymm3, ymm1
write_lanes 4352, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4608, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 4608, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 4992, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 5376, 4, 5, 6
vpsubq ymm6, ymm4, ymm5
vpaddq ymm7, ymm4, ymm5
read_lanes_23 4992, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 5376, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
read_lanes_23 5760, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
vpaddq ymm11, ymm8, ymm9
read_lanes_01 5760, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+10176], ymm5
read_lanes_01 6144, 14, 15, 5
vpsubq ymm5, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm5, ymm5, ymm8
vpsubq ymm8, ymm12, ymm9
read_lanes_01 6528, 9, 12, 13
vpsubq ymm13, ymm9, ymm12
vpaddq ymm14, ymm9, ymm12
vmovapd [r8+10208], ymm1
vmovapd [r8+10240], ymm4
read_lanes_23 6144, 15, 1, 4
vpaddq ymm4, ymm15, ymm13
vpaddq ymm13, ymm1, ymm14
vmovapd [r8+10272], ymm0
vmovapd [r8+10304], ymm7
read_lanes_23 6528, 14, 0, 7
vpsubq ymm7, ymm14, ymm15
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm7, ymm9
vpsubq ymm0, ymm0, ymm12
read_lanes_01 6912, 7, 9, 12
vpsubq ymm12, ymm7, ymm9
vmovapd [r8+10336], ymm3
read_lanes_23 6912, 14, 15, 3
vpsubq ymm3, ymm14, ymm7
vpsubq ymm3, ymm3, ymm9
read_lanes_01 7296, 7, 9, 14
vpsubq ymm14, ymm15, ymm7
vpsubq ymm9, ymm9, ymm15
vpsubq ymm7, ymm9, ymm7
vpsubq ymm9, ymm14, ymm7
vpaddq ymm15, ymm14, ymm7
vpaddq ymm9, ymm12, ymm9
vpaddq ymm15, ymm3, ymm15
vmovapd [r8+10368], ymm6
vmovapd [r8+10400], ymm2
vmovapd [r8+10432], ymm13
read_lanes_23 7296, 6, 2, 13
vpsubq ymm13, ymm6, ymm2
vmovapd [r8+10464], ymm4
vmovapd [r8+10496], ymm1
read_lane_of_01 7680, vpunpcklqdq, 4, 1
vpsubq ymm1, ymm4, ymm6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm13, ymm12
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm14
vpsubq ymm1, ymm1, ymm7
vpsubq ymm3, ymm2, ymm1
vpaddq ymm4, ymm2, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm10, ymm3
vpaddq ymm4, ymm11, ymm4
vpaddq ymm6, ymm9, ymm9
vpaddq ymm7, ymm15, ymm15
vpaddq ymm9, ymm5, ymm6
vpaddq ymm12, ymm8, ymm7
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm12, ymm12, ymm12
write_lanes 8064, 3, 4, 9, 12, 13, 14, 15
vmovapd ymm3, [r8+10496]
vpsubq ymm4, ymm3, ymm0
vpaddq ymm9, ymm3, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm6, ymm9, ymm7
vpaddq ymm2, ymm2, ymm2
vmovapd ymm7, [r8+10464]
vpsubq ymm2, ymm7, ymm2
vpaddq ymm1, ymm1, ymm1
vmovapd ymm9, [r8+10432]
vpsubq ymm1, ymm9, ymm1
vmovapd ymm12, [r8+10400]
vpsubq ymm13, ymm12, [r8+10368]
vmovapd ymm14, [r8+10336]
vpsubq ymm15, ymm14, [r8+10304]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm6, ymm6, ymm6
vpaddq ymm4, ymm13, ymm4
vpaddq ymm6, ymm15, ymm6
vmovapd ymm13, [r8+10272]
vpsubq ymm15, ymm13, [r8+10240]
vmovapd ymm13, [r8+10208]
vpsubq ymm14, ymm13, [r8+10176]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm2, ymm15, ymm2
vpaddq ymm1, ymm14, ymm1
write_lanes 8448, 4, 6, 2, 1, 14, 15, 13
vpaddq ymm1, ymm10, ymm7
vpaddq ymm2, ymm11, ymm9
vpaddq ymm3, ymm5, ymm3
vpaddq ymm0, ymm8, ymm0
vpaddq ymm4, ymm12, [r8+10368]
vmovapd ymm5, [r8+10304]
vpaddq ymm5, ymm5, [r8+10336]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vmovapd ymm4, [r8+10240]
vpaddq ymm4, ymm4, [r8+10272]
vmovapd ymm5, [r8+10176]
vpaddq ymm5, ymm5, [r8+10208]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
write_lanes 8832, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8064]; lea rdx, [r8+9216]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+9536]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+9856]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+9216]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8448]; lea rdx, [r8+9536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8832]; lea rdx, [r8+9856]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 18 products in 5 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    206, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2272]
vmovapd ymm5, [r9+rax+192]
vaddpd ymm6, ymm5, [r9+rax+128]
vmovapd ymm7, [r9+rax+128]
vsubpd ymm8, ymm7, ymm5
write_lanes 256, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2272]
write_lanes 0, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [r9+rax+576]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+512]
vsubpd ymm7, ymm6, ymm4
write_lanes 768, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm6, [rcx+2272]
write_lanes 512, 2, 1, 5, 0, 3, 7, 8
vmovapd ymm0, [r9+rax+704]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd ymm2, [r9+rax+640]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm5, ymm2, [rcx+2272]
vaddpd ymm2, ymm6, ymm2
vaddpd ymm4, ymm4, ymm0
vaddpd ymm6, ymm2, ymm4
vsubpd ymm7, ymm2, ymm4
write_lanes 1280, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+2272]
write_lanes 1024, 1, 5, 6, 0, 2, 3, 4
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+256]
vmulpd ymm2, ymm0, [r9+rax+384]
vmovapd ymm3, [r9+rax+320]
vaddpd ymm4, ymm3, [r9+rax+256]
vmovapd ymm5, [r9+rax+256]
vsubpd ymm6, ymm5, ymm3
vmovapd ymm7, [r9+rax+448]
vaddpd ymm8, ymm7, [r9+rax+384]
write_lanes 1536, 4, 1, 8, 2, 9, 10, 11
vmovapd ymm1, [r9+rax+384]
vsubpd ymm2, ymm1, ymm7
write_lanes 1792, 6, 3, 2, 7, 4, 8, 9
vaddpd ymm1, ymm5, ymm1
vaddpd ymm2, ymm3, ymm7
vaddpd ymm3, ymm1, ymm2
vsubpd ymm4, ymm1, ymm2
write_lanes 2304, 4, 2, 2, 2, 5, 6, 7
vmulpd ymm0, ymm1, ymm0
write_lanes 2048, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 2560, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2944, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+64]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+128]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+192]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
write_lanes 4480, 2, 3, 0, 1, 5, 6, 7
read_lanes_01 3328, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 2944, 5, 6, 7
vpaddq ymm2, ymm5, ymm2
vpaddq ymm3, ymm6, ymm3
read_lanes_23 3328, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm6, ymm8, ymm6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm5, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+256]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+320]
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
vaddpd ymm5, ymm4, [r9+rax+448]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
write_lanes 4864, 1, 0, 2, 3, 5, 6, 7
read_lanes_23 3712, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 3712, 5, 6, 7
vpaddq ymm2, ymm5, ymm2
vpaddq ymm3, ymm6, ymm3
read_lanes_01 4096, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm6, ymm8, ymm6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm6, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
write_lanes 5248, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 2560, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 2560, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2944, 6, 7, 8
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
write_lanes 4480, 2, 3, 0, 1, 4, 5, 6
read_lanes_01 3328, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 2944, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 3328, 6, 7, 8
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
write_lanes 4864, 1, 0, 2, 3, 4, 5, 6
read_lanes_23 3712, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 3712, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 4096, 6, 7, 8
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
write_lanes 5248, 2, 3, 0, 1, 4, 5, 6
lea rsi, [r8+4480]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+5952]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+6272]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4480]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4864]; lea rdx, [r8+5952]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5248]; lea rdx, [r8+6272]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 12 products in 3 steps, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    128, ["r9" = f.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+576]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd ymm2, [r9+rax+512]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2272]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm6, ymm5, [r9+rax+640]
vmovapd ymm7, [r9+rax+640]
vsubpd ymm8, ymm7, ymm5
write_lanes 256, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2272]
write_lanes 0, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [rcx+2272]
vmulpd ymm5, ymm4, [r9+rax+256]
vmulpd ymm6, ymm4, [r9+rax+384]
vmovapd ymm7, [r9+rax+320]
vaddpd ymm8, ymm7, [r9+rax+256]
write_lanes 512, 2, 1, 8, 5, 9, 10, 11
vmovapd ymm1, [r9+rax+256]
vsubpd ymm2, ymm1, ymm7
write_lanes 768, 3, 0, 2, 7, 5, 8, 9
vmovapd ymm0, [r9+rax+448]
vaddpd ymm2, ymm0, [r9+rax+384]
vmovapd ymm3, [r9+rax+384]
vsubpd ymm5, ymm3, ymm0
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm7, ymm0
vaddpd ymm7, ymm1, ymm3
vsubpd ymm8, ymm1, ymm3
write_lanes 1280, 5, 0, 8, 3, 9, 10, 11
vmulpd ymm0, ymm1, ymm4
write_lanes 1024, 2, 6, 7, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 1536, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1920, 6, 7, 8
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
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+256]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+320]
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
vaddpd ymm5, ymm4, [r9+rax+448]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
write_lanes 2688, 1, 0, 2, 3, 5, 6, 7
read_lanes_01 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 1920, 5, 6, 7
vpaddq ymm2, ymm5, ymm2
vpaddq ymm3, ymm6, ymm3
read_lanes_23 2304, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm6, ymm8, ymm6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm6, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
write_lanes 3072, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 1536, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1920, 6, 7, 8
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
write_lanes 2688, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_23 1920, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 2304, 6, 7, 8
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
write_lanes 3072, 2, 3, 0, 1, 4, 5, 6
lea rsi, [r8+2688]; lea rdx, [r8+3456]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+3776]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+3456]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+3776]; call {fold}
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
vmovapd [r9+rax+576], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 27 products in 7 steps, and 15 reductions in 4.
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
                    126, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+576]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd ymm2, [r9+rax+512]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2272]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm6, ymm5, [r9+rax+640]
vmovapd ymm7, [r9+rax+640]
vsubpd ymm8, ymm7, ymm5
write_lanes 256, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2272]
write_lanes 0, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [r9+rax+320]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+256]
vsubpd ymm7, ymm6, ymm4
write_lanes 768, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm6, [rcx+2272]
write_lanes 512, 2, 1, 5, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 1024, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1408, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm5, ymm1, [r9+rax+384]
vpsubq ymm5, ymm5, ymm1
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm1, [r9+rax+448]
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
write_lanes 1792, 4, 0, 2, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm1
read_lanes_01 1024, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1408, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpsubq ymm4, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
write_lanes 1792, 4, 0, 2, 3, 1, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+448]
vaddpd ymm3, ymm2, [r9+rax+384]
vmovapd ymm4, [r9+rax+384]
write_lanes 768, 1, 4, 2, 3, 5, 6, 7
vsubpd ymm1, ymm4, ymm2
vmulpd ymm5, ymm4, [rcx+2272]
vmovapd ymm6, [r9+rax+256]
write_lanes 256, 3, 5, 6, 0, 7, 8, 9
read_lanes_01 0, 3, 5, 7
write_lanes 512, 1, 2, 3, 5, 7, 8, 9
vaddpd ymm1, ymm3, ymm5
read_lanes_23 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
write_lanes 2496, 1, 7, 8, 9, 10, 11, 12
vaddpd ymm1, ymm3, ymm7
vaddpd ymm3, ymm5, ymm8
vsubpd ymm4, ymm6, ymm4
vsubpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm1, ymm3
write_lanes 3008, 1, 3, 2, 2, 5, 6, 7
vaddpd ymm1, ymm4, ymm0
write_lanes 2752, 4, 0, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
lea rdi, [r8+3264]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm3, ymm0
read_lanes_23 1024, 2, 3, 4
vpsubq ymm4, ymm2, ymm3
read_lanes_01 1792, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 1792, 3, 5, 7
vpsubq ymm7, ymm3, ymm6
vpsubq ymm5, ymm6, ymm5
vpaddq ymm3, ymm3, ymm5
vpsubq ymm5, ymm7, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm3
write_lanes 3648, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3648]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 1792, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 4, 6
vpsubq ymm6, ymm2, ymm5
vpsubq ymm4, ymm5, ymm4
vpaddq ymm2, ymm2, ymm4
read_lanes_01 3264, 4, 5, 7
vpsubq ymm7, ymm4, ymm5
read_lane_of_23 3264, vpunpcklqdq, 8, 9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm7, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1408, 2, 4, 5
vpaddq ymm2, ymm2, ymm4
write_lanes 3648, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3648]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 2, 3
vsubpd ymm3, ymm1, ymm2
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 768, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 1408, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 1792, 0, 4, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 4 products in 1 steps, and 4 reductions in 1.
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
                    50, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+0]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [rcx+rax+3040]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 512, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 512, 1, 3, 4
write_lanes 896, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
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
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            const JACOBIAN_RUN: Option<rt::Run<Self::Base, Form>> = Some([
                g2_start_run,
                g2_continue_run,
                g2_end_run,
            ]);
        }

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 2],
                slope: &mut [Element; 2],
                p: &[[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 2],
                slope: &[Element; 2],
                p: &mut [[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
            cyclotomic_square(m, x6);
            let x8 = &mut *rt::on_heap(x6);
            cyclotomic_square(m, x8);
            fp12_mul(m, x8, x6);
            let x10 = &mut *rt::on_heap(x8);
            power_0(m, x10);
            let x11 = &mut *rt::on_heap(x10);
            cyclotomic_square(m, x11);
            power_0(m, x11);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x8);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x6, x11);
            let x17 = &mut *rt::on_heap(x4);
            fp12_frobenius_6(m, x17);
            fp12_mul(m, x17, x6);
            fp12_frobenius_1(m, x6);
            let x20 = &mut *rt::on_heap(x11);
            fp12_frobenius_2(m, x20);
            fp12_frobenius_3(m, x17);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x4);
            fp12_mul(m, x11, x6);
            fp12_mul(m, x11, x20);
            fp12_mul(m, x11, x17);
            *f = *x11;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0x4080000000000001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..55 {
                compressed_square(m, x1);
            }
            let x2 = &mut *rt::on_heap(x1);
            for _ in 0..7 {
                compressed_square(m, x2);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 2];
            start_decompression(m, x1, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            rt::Arithmetic::invert_all::<Prime, 2>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            fp12_mul(m, x2, f);
            fp12_mul(m, x2, x1);
            fp12_frobenius_6(m, x2);
            *f = *x2;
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
                    1001, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+768]
vaddpd ymm4, ymm3, [r10+rax+512]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm2, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1792], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2560]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+1280]
vaddpd ymm2, ymm1, [r10+rax+1024]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+1792]
vaddpd ymm3, ymm2, [r9+rax+1536]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+1792]
vaddpd ymm4, ymm3, [r10+rax+1536]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+1536]
vaddpd ymm4, ymm4, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm2, [r10+rax+1536]
vaddpd ymm2, ymm2, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1792], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6016]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r9+1536]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r9+1792]; lea rdx, [r10+1792]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+2304]
vaddpd ymm2, ymm1, [r10+rax+2048]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+2816]
vaddpd ymm4, ymm3, [r10+rax+2560]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm4, ymm4, [r9+rax+2048]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm2, [r10+rax+2560]
vaddpd ymm2, ymm2, [r10+rax+2048]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1792], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+9472]; lea rsi, [r9+2048]; lea rdx, [r10+2048]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r9+2304]; lea rdx, [r10+2304]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r9+2560]; lea rdx, [r10+2560]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r9+2816]; lea rdx, [r10+2816]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12544]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+1280]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+1792]
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r10+rax+2048]
vaddpd ymm4, ymm4, [r10+rax+1024]
vmovapd [r8+rax+256], ymm4
vmovapd ymm5, [r10+rax+2304]
vaddpd ymm5, ymm5, [r10+rax+1280]
vmovapd [r8+rax+768], ymm5
vmovapd ymm6, [r10+rax+2560]
vaddpd ymm6, ymm6, [r10+rax+1536]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm7, [r10+rax+2816]
vaddpd ymm7, ymm7, [r10+rax+1792]
vmovapd [r8+rax+2304], ymm7
vaddpd ymm8, ymm0, ymm1
vmovapd [r8+rax+1024], ymm8
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm2, ymm3
vmovapd [r8+rax+12928], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+13184], ymm8
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+13952], ymm1
vaddpd ymm2, ymm4, ymm6
vmovapd [r8+rax+13696], ymm2
vaddpd ymm3, ymm5, ymm7
vmovapd [r8+rax+14208], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14464], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+14976]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+15744]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+16128]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+16512]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+16896]; lea rsi, [r8+12928]; lea rdx, [r8+13184]; call {multiply}
lea rdi, [r8+17280]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
lea rdi, [r8+17664]; lea rsi, [r8+13952]; lea rdx, [r8+14208]; call {multiply}
lea rdi, [r8+18048]; lea rsi, [r8+14464]; lea rdx, [r8+14720]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r9+rax+1792]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+256], ymm4
vmovapd ymm5, [r10+rax+1280]
vaddpd ymm5, ymm5, [r10+rax+256]
vmovapd [r8+rax+768], ymm5
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm6, ymm6, [r10+rax+512]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm7, [r10+rax+1792]
vaddpd ymm7, ymm7, [r10+rax+768]
vmovapd [r8+rax+2304], ymm7
vaddpd ymm8, ymm0, ymm1
vmovapd [r8+rax+1024], ymm8
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm2, ymm3
vmovapd [r8+rax+12928], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+13184], ymm8
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+13952], ymm1
vaddpd ymm2, ymm4, ymm6
vmovapd [r8+rax+13696], ymm2
vaddpd ymm3, ymm5, ymm7
vmovapd [r8+rax+14208], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14464], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+18432]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+18816]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+19200]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+19584]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+19968]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+20352]; lea rsi, [r8+12928]; lea rdx, [r8+13184]; call {multiply}
lea rdi, [r8+20736]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
lea rdi, [r8+21120]; lea rsi, [r8+13952]; lea rdx, [r8+14208]; call {multiply}
lea rdi, [r8+21504]; lea rsi, [r8+14464]; lea rdx, [r8+14720]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r10+rax+2048]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+256], ymm4
vmovapd ymm5, [r10+rax+2304]
vaddpd ymm5, ymm5, [r10+rax+256]
vmovapd [r8+rax+768], ymm5
vmovapd ymm6, [r10+rax+2560]
vaddpd ymm6, ymm6, [r10+rax+512]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm7, [r10+rax+2816]
vaddpd ymm7, ymm7, [r10+rax+768]
vmovapd [r8+rax+2304], ymm7
vaddpd ymm8, ymm0, ymm1
vmovapd [r8+rax+1024], ymm8
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm2, ymm3
vmovapd [r8+rax+12928], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+13184], ymm8
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+13952], ymm1
vaddpd ymm2, ymm4, ymm6
vmovapd [r8+rax+13696], ymm2
vaddpd ymm3, ymm5, ymm7
vmovapd [r8+rax+14208], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14464], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+21888]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+22272]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+22656]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+23040]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+23424]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+23808]; lea rsi, [r8+12928]; lea rdx, [r8+13184]; call {multiply}
lea rdi, [r8+24192]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
lea rdi, [r8+24576]; lea rsi, [r8+13952]; lea rdx, [r8+14208]; call {multiply}
lea rdi, [r8+24960]; lea rsi, [r8+14464]; lea rdx, [r8+14720]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3328]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3712]
vpsubq ymm3, ymm2, [r8+rax+4096]
vmovapd ymm4, [r8+rax+4480]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4096]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+4864]
vpsubq ymm7, ymm6, [r8+rax+5248]
vmovapd ymm8, [r8+rax+5632]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+5248]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+6016]
vpsubq ymm3, ymm2, [r8+rax+6400]
vmovapd ymm6, [r8+rax+6784]
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, [r8+rax+6400]
vmovapd ymm6, [r8+rax+7168]
vpsubq ymm7, ymm6, [r8+rax+7552]
vmovapd ymm8, [r8+rax+7936]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+7552]
vpsubq ymm8, ymm7, ymm6
vpaddq ymm9, ymm7, ymm6
vpaddq ymm8, ymm3, ymm8
vpaddq ymm9, ymm2, ymm9
vmovapd ymm10, [r8+rax+8320]
vpsubq ymm11, ymm10, [r8+rax+8704]
vmovapd ymm12, [r8+rax+9088]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+8704]
vpsubq ymm3, ymm11, ymm3
vpsubq ymm2, ymm10, ymm2
vpsubq ymm3, ymm3, ymm7
vpsubq ymm2, ymm2, ymm6
vmovapd ymm6, [r8+rax+9472]
vpsubq ymm7, ymm6, [r8+rax+9856]
vmovapd ymm10, [r8+rax+10240]
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, [r8+rax+9856]
vmovapd ymm10, [r8+rax+10624]
vpsubq ymm11, ymm10, [r8+rax+11008]
vmovapd ymm12, [r8+rax+11392]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+11008]
vpsubq ymm12, ymm11, ymm10
vpaddq ymm13, ymm11, ymm10
vpaddq ymm12, ymm7, ymm12
vpaddq ymm13, ymm6, ymm13
vmovapd ymm14, [r8+rax+11776]
vpsubq ymm15, ymm14, [r8+rax+12160]
vmovapd [r8+31872], ymm0
vmovapd ymm0, [r8+rax+12544]
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, [r8+rax+12160]
vpsubq ymm7, ymm15, ymm7
vpsubq ymm0, ymm0, ymm6
vpsubq ymm6, ymm7, ymm11
vpsubq ymm0, ymm0, ymm10
vmovapd ymm7, [r8+rax+14976]
vpsubq ymm10, ymm7, [r8+rax+15360]
vmovapd ymm11, [r8+rax+15744]
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, [r8+rax+15360]
vmovapd ymm11, [r8+rax+16128]
vpsubq ymm14, ymm11, [r8+rax+16512]
vmovapd ymm15, [r8+rax+16896]
vpsubq ymm11, ymm15, ymm11
vpsubq ymm11, ymm11, [r8+rax+16512]
vpsubq ymm15, ymm14, ymm11
vmovapd [r8+31904], ymm1
vpaddq ymm1, ymm14, ymm11
vpaddq ymm15, ymm10, ymm15
vpaddq ymm1, ymm7, ymm1
vmovapd [r8+31936], ymm5
vmovapd ymm5, [r8+rax+17280]
vmovapd [r8+31968], ymm4
vpsubq ymm4, ymm5, [r8+rax+17664]
vmovapd [r8+32000], ymm0
vmovapd ymm0, [r8+rax+18048]
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, [r8+rax+17664]
vpsubq ymm4, ymm4, ymm10
vpsubq ymm0, ymm0, ymm7
vpsubq ymm4, ymm4, ymm14
vpsubq ymm0, ymm0, ymm11
vpsubq ymm5, ymm15, ymm8
vpsubq ymm1, ymm1, ymm9
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm5, ymm5, ymm12
vpsubq ymm1, ymm1, ymm13
vpsubq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, [r8+32000]
vpsubq ymm7, ymm4, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm7, [r8+31968]
vmovapd [r8+rax+25344], ymm4
vpaddq ymm0, ymm0, [r8+31936]
vmovapd [r8+rax+25728], ymm0
vpaddq ymm0, ymm5, [r8+31904]
vmovapd [r8+rax+26112], ymm0
vpaddq ymm0, ymm1, [r8+31872]
vmovapd [r8+rax+26496], ymm0
vmovapd ymm0, [r8+rax+18432]
vpsubq ymm1, ymm0, [r8+rax+18816]
vmovapd ymm4, [r8+rax+19200]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, [r8+rax+18816]
vmovapd ymm4, [r8+rax+19584]
vpsubq ymm5, ymm4, [r8+rax+19968]
vmovapd ymm7, [r8+rax+20352]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, [r8+rax+19968]
vpsubq ymm7, ymm5, ymm4
vpaddq ymm10, ymm5, ymm4
vpaddq ymm7, ymm1, ymm7
vpaddq ymm10, ymm0, ymm10
vmovapd ymm11, [r8+rax+20736]
vpsubq ymm14, ymm11, [r8+rax+21120]
vmovapd ymm15, [r8+rax+21504]
vpsubq ymm11, ymm15, ymm11
vpsubq ymm11, ymm11, [r8+rax+21120]
vpsubq ymm1, ymm14, ymm1
vpsubq ymm0, ymm11, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm7, [r8+31968]
vpsubq ymm5, ymm10, [r8+31936]
vpsubq ymm1, ymm1, [r8+31904]
vpsubq ymm0, ymm0, [r8+31872]
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm7, ymm6, [r8+32000]
vpaddq ymm10, ymm6, [r8+32000]
vpaddq ymm4, ymm4, ymm7
vmovapd [r8+rax+26880], ymm4
vpaddq ymm4, ymm5, ymm10
vmovapd [r8+rax+27264], ymm4
vpaddq ymm1, ymm12, ymm1
vmovapd [r8+rax+27648], ymm1
vpaddq ymm0, ymm13, ymm0
vmovapd [r8+rax+28032], ymm0
vmovapd ymm0, [r8+rax+21888]
vpsubq ymm1, ymm0, [r8+rax+22272]
vmovapd ymm4, [r8+rax+22656]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, [r8+rax+22272]
vmovapd ymm4, [r8+rax+23040]
vpsubq ymm5, ymm4, [r8+rax+23424]
vmovapd ymm7, [r8+rax+23808]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, [r8+rax+23424]
vpsubq ymm7, ymm5, ymm4
vpaddq ymm10, ymm5, ymm4
vpaddq ymm7, ymm1, ymm7
vpaddq ymm10, ymm0, ymm10
vmovapd ymm11, [r8+rax+24192]
vpsubq ymm14, ymm11, [r8+rax+24576]
vmovapd ymm15, [r8+rax+24960]
vpsubq ymm11, ymm15, ymm11
vpsubq ymm11, ymm11, [r8+rax+24576]
vpsubq ymm1, ymm14, ymm1
vpsubq ymm0, ymm11, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm7, [r8+31968]
vpsubq ymm5, ymm10, [r8+31936]
vpsubq ymm1, ymm1, [r8+31904]
vpsubq ymm0, ymm0, [r8+31872]
vpsubq ymm4, ymm4, ymm12
vpsubq ymm5, ymm5, ymm13
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, [r8+32000]
vpaddq ymm4, ymm8, ymm4
vmovapd [r8+rax+28416], ymm4
vpaddq ymm4, ymm9, ymm5
vmovapd [r8+rax+28800], ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd [r8+rax+29184], ymm1
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+29568], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+25344]; lea rdx, [r8+29952]; call {estimate}
lea rsi, [r8+25728]; lea rdx, [r8+30272]; call {estimate}
lea rsi, [r8+26112]; lea rdx, [r8+30592]; call {estimate}
lea rsi, [r8+26496]; lea rdx, [r8+30912]; call {estimate}
lea rsi, [r8+26880]; lea rdx, [r8+31232]; call {estimate}
lea rsi, [r8+27264]; lea rdx, [r8+31552]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+25344]; lea rdx, [r8+29952]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+25728]; lea rdx, [r8+30272]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+26112]; lea rdx, [r8+30592]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+26496]; lea rdx, [r8+30912]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+26880]; lea rdx, [r8+31232]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+27264]; lea rdx, [r8+31552]; call {fold}
lea rsi, [r8+27648]; lea rdx, [r8+29952]; call {estimate}
lea rsi, [r8+28032]; lea rdx, [r8+30272]; call {estimate}
lea rsi, [r8+28416]; lea rdx, [r8+30592]; call {estimate}
lea rsi, [r8+28800]; lea rdx, [r8+30912]; call {estimate}
lea rsi, [r8+29184]; lea rdx, [r8+31232]; call {estimate}
lea rsi, [r8+29568]; lea rdx, [r8+31552]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+27648]; lea rdx, [r8+29952]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+28032]; lea rdx, [r8+30272]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+28416]; lea rdx, [r8+30592]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+28800]; lea rdx, [r8+30912]; call {fold}
lea rdi, [r8+12928]; lea rsi, [r8+29184]; lea rdx, [r8+31232]; call {fold}
lea rdi, [r8+13184]; lea rsi, [r8+29568]; lea rdx, [r8+31552]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+12928]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+13184]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    368, ["r9" = a.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3104]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3296]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3488]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3680]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3872]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+1024]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+1536]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r9+1792]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+2048]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r9+2304]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r9+2560]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r9+2816]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, [r8+rax+1280]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5120], ymm1
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+5504], ymm0
vmovapd ymm0, [r8+rax+2432]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+5888], ymm1
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+6272], ymm0
vpsubq ymm0, ymm2, [r8+rax+2816]
vmovapd [r8+rax+6656], ymm0
vpsubq ymm0, ymm2, [r8+rax+3584]
vmovapd [r8+rax+7424], ymm0
vpsubq ymm0, ymm2, [r8+rax+3968]
vmovapd [r8+rax+7040], ymm0
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm1, ymm0, [r8+rax+4352]
vmovapd [r8+rax+7808], ymm1
vpaddq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+8576]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+8896]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+9216]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+9536]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+9856]; call {estimate}
lea rsi, [r8+3200]; lea rdx, [r8+10176]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+8576]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5504]; lea rdx, [r8+8896]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5888]; lea rdx, [r8+9216]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6272]; lea rdx, [r8+9536]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+6656]; lea rdx, [r8+9856]; call {fold}
lea rdi, [r8+10496]; lea rsi, [r8+3200]; lea rdx, [r8+10176]; call {fold}
lea rsi, [r8+7040]; lea rdx, [r8+8576]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+8896]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+9216]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+9536]; call {estimate}
lea rdi, [r8+10752]; lea rsi, [r8+7040]; lea rdx, [r8+8576]; call {fold}
lea rdi, [r8+11008]; lea rsi, [r8+7424]; lea rdx, [r8+8896]; call {fold}
lea rdi, [r8+11264]; lea rsi, [r8+7808]; lea rdx, [r8+9216]; call {fold}
lea rdi, [r8+11520]; lea rsi, [r8+8192]; lea rdx, [r8+9536]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+10496]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+10752]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+11008]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+11264]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+11520]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    268, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3680]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3488]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+1536]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+1792]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+2048]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+2304]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+2560]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r9+2816]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+3584], ymm1
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd [r8+rax+3968], ymm1
vpsubq ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm1
vpsubq ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+5440]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+6080]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+5440]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+3584]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+7296]; lea rsi, [r8+3968]; lea rdx, [r8+6080]; call {fold}
lea rdi, [r8+7552]; lea rsi, [r8+2048]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+7808]; lea rsi, [r8+2432]; lea rdx, [r8+6720]; call {fold}
lea rsi, [r8+4352]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+8064]; lea rsi, [r8+4352]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+4736]; lea rdx, [r8+5440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+7296]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    252, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3104]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+768]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+1024]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+2560]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+2816]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpaddq ymm1, ymm0, [r8+rax+256]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2944], ymm0
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd [r8+rax+3328], ymm1
vpaddq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3712], ymm0
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm1, ymm0, [r8+rax+1792]
vmovapd [r8+rax+4096], ymm1
vpaddq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+5184]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+5504]; call {estimate}
lea rsi, [r8+3712]; lea rdx, [r8+5824]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+6464]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+6784]; lea rsi, [r8+2944]; lea rdx, [r8+5184]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+3328]; lea rdx, [r8+5504]; call {fold}
lea rdi, [r8+7296]; lea rsi, [r8+3712]; lea rdx, [r8+5824]; call {fold}
lea rdi, [r8+7552]; lea rsi, [r8+4096]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+7808]; lea rsi, [r8+4480]; lea rdx, [r8+6464]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r9+rax+2304]
vmovapd ymm1, [r9+rax+2048]
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2304], ymm1
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+6784]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+7296]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm1
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm0, ymm0, [r9+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    60, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1088]; call {estimate}
lea rdi, [r8+1408]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+1664]; lea rsi, [r8+384]; lea rdx, [r8+1088]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    60, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r11+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1088]; call {estimate}
lea rdi, [r8+1408]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+1664]; lea rsi, [r8+384]; lea rdx, [r8+1088]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products and 7 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    156, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2752]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2752]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3968]; lea rsi, [r8+2048]; lea rdx, [r8+3392]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm0, ymm0, [r8+rax+3968]
vmovapd ymm1, [r8+rax+3712]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4224], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
vmulpd ymm0, ymm1, [rcx+2304]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+4224]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+4480]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3968]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+4736]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+896]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+2752]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2048]; lea rdx, [r8+2752]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 19 products and 14 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    436, ["r9" = p.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm2, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm2
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm3, ymm2, [r9+rax+512]
vaddpd ymm4, ymm1, [r9+rax+1280]
vmovapd [r8+rax+1792], ymm4
vaddpd ymm5, ymm3, ymm4
vmovapd [r8+rax+1024], ymm5
vsubpd ymm4, ymm3, ymm4
vmovapd [r8+rax+1280], ymm4
vmulpd ymm3, ymm3, ymm0
vmovapd [r8+rax+1536], ymm3
vmovapd ymm3, [r9+rax+512]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+2048], ymm1
vmulpd ymm1, ymm3, ymm0
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vmovapd [r8+rax+2560], ymm1
vsubpd ymm1, ymm2, [r9+rax+1280]
vmovapd [r8+rax+2816], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3328]; lea rsi, [r8+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+256]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+768]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2304]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+3072]; lea rdx, [r9+1280]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vpsubq ymm1, ymm0, [r8+rax+3712]
vmovapd [r8+rax+6784], ymm1
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+4480]
vpsubq ymm0, ymm0, [r8+rax+5248]
vmovapd ymm1, [r8+rax+4864]
vpsubq ymm1, ymm1, [r8+rax+5632]
vpsubq ymm0, ymm0, [r8+rax+6016]
vmovapd [r8+rax+7552], ymm0
vpsubq ymm0, ymm1, [r8+rax+6400]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, [r8+rax+6016]
vpsubq ymm0, ymm0, [r8+rax+6016]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+8320], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8704], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+6784]; lea rdx, [r8+9088]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+9408]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+10048]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+10368]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+10688]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6784]; lea rdx, [r8+9088]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7168]; lea rdx, [r8+9408]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7552]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7936]; lea rdx, [r8+10048]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5248]; lea rdx, [r8+10368]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+5632]; lea rdx, [r8+10688]; call {fold}
lea rsi, [r8+8320]; lea rdx, [r8+9088]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+9408]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+8320]; lea rdx, [r8+9088]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+8704]; lea rdx, [r8+9408]; call {fold}
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm1, ymm0, [r8+rax+1536]
vmulpd ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+1024]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r8+rax+1280]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+2304], ymm5
vmovapd ymm6, [r8+rax+256]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+2816], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+2560], ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+11520], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+3072], ymm3
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+11008], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+11776], ymm1
vmovapd ymm1, [r8+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+12032], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+12288], ymm0
vmulpd ymm0, ymm2, [rcx+2304]
vmovapd [r8+rax+12544], ymm0
vmulpd ymm1, ymm4, [rcx+2304]
vmovapd [r8+rax+12800], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3328]; lea rsi, [r8+2048]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+2304]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+3072]; lea rdx, [r8+11008]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+11264]; lea rdx, [r8+11520]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+11776]; lea rdx, [r8+12032]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+12288]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+12544]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+12800]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+13056]; lea rdx, [r8+13312]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vpsubq ymm1, ymm0, [r8+rax+3712]
vmovapd [r8+rax+7168], ymm1
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+7552], ymm0
vmovapd ymm0, [r8+rax+5248]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+5632]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+4480]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+6016]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd [r8+rax+8704], ymm1
vmovapd ymm1, [r8+rax+6784]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+9088]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+9408]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+10048]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+10368]; call {estimate}
lea rsi, [r8+13568]; lea rdx, [r8+10688]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7168]; lea rdx, [r8+9088]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7552]; lea rdx, [r8+9408]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7936]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8320]; lea rdx, [r8+10048]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8704]; lea rdx, [r8+10368]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+13568]; lea rdx, [r8+10688]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    252, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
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
vmovapd ymm1, [r8+rax+2304]
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+4992], ymm0
vpaddq ymm0, ymm1, [r8+rax+1920]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+7104]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7424]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+7744]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4992]; lea rdx, [r8+7104]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5376]; lea rdx, [r8+7424]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+5760]; lea rdx, [r8+7744]; call {fold}
// 6 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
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
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    612, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+768]
vaddpd ymm4, ymm3, [r10+rax+512]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm5, ymm4, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm5
vmovapd ymm5, [r10+rax+1280]
vaddpd ymm6, ymm5, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm6
vmovapd ymm6, [r9+rax+512]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd [r8+rax+1536], ymm7
vaddpd ymm8, ymm0, ymm2
vmovapd [r8+rax+2048], ymm8
vmovapd ymm9, [r10+rax+512]
vaddpd ymm10, ymm9, [r10+rax+0]
vmovapd [r8+rax+1792], ymm10
vaddpd ymm11, ymm1, ymm3
vmovapd [r8+rax+2304], ymm11
vaddpd ymm7, ymm7, ymm8
vmovapd [r8+rax+2560], ymm7
vaddpd ymm7, ymm10, ymm11
vmovapd [r8+rax+2816], ymm7
vaddpd ymm6, ymm6, [r9+rax+1024]
vmovapd [r8+rax+3072], ymm6
vaddpd ymm2, ymm2, ymm4
vmovapd [r8+rax+3584], ymm2
vaddpd ymm7, ymm9, [r10+rax+1024]
vmovapd [r8+rax+3328], ymm7
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+3840], ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd [r8+rax+4096], ymm2
vaddpd ymm2, ymm7, ymm3
vmovapd [r8+rax+4352], ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+4608], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+5120], ymm0
vmovapd ymm3, [r10+rax+1024]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd [r8+rax+4864], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+5376], ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm3, ymm1
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm1, ymm0, [r8+rax+6528]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm2, [r8+rax+7296]
vpsubq ymm3, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+8064]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+8448]
vpsubq ymm5, ymm4, [r8+rax+8832]
vmovapd ymm6, [r8+rax+9216]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+8832]
vmovapd ymm6, [r8+rax+9600]
vpsubq ymm7, ymm6, [r8+rax+9984]
vmovapd ymm8, [r8+rax+10368]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+9984]
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm3
vmovapd [r8+rax+13056], ymm7
vpsubq ymm6, ymm6, ymm2
vmovapd [r8+rax+13440], ymm6
vmovapd ymm6, [r8+rax+10752]
vpsubq ymm7, ymm6, [r8+rax+11136]
vmovapd ymm8, [r8+rax+11520]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+11136]
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm5
vmovapd [r8+rax+13824], ymm7
vpsubq ymm6, ymm6, ymm4
vmovapd [r8+rax+14208], ymm6
vmovapd ymm6, [r8+rax+11904]
vpsubq ymm7, ymm6, [r8+rax+12288]
vmovapd ymm8, [r8+rax+12672]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+12288]
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpaddq ymm8, ymm5, ymm4
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm7, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vmovapd [r8+rax+14592], ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd [r8+rax+14976], ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vmovapd [r8+rax+15360], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+15744], ymm0
vpaddq ymm0, ymm3, ymm5
vmovapd [r8+rax+16128], ymm0
vpaddq ymm0, ymm2, ymm4
vmovapd [r8+rax+16512], ymm0
vpsubq ymm0, ymm3, ymm5
vmovapd [r8+rax+16896], ymm0
vpsubq ymm0, ymm2, ymm4
vmovapd [r8+rax+17280], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {fold}
lea rsi, [r8+15360]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+15744]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+17280]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15360]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+15744]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+16128]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+16512]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+16896]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+17280]; lea rdx, [r8+19264]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+2816]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+2304]
vaddpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6144]; lea rsi, [r8+0]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r8+256]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+3328]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+3840]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+3072]; lea rdx, [r8+4352]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm1, ymm0, [r8+rax+6528]
vmovapd ymm2, [r8+rax+6912]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm2, [r8+rax+7296]
vpsubq ymm3, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+8064]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+7680]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13056], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+8448]
vpsubq ymm1, ymm0, [r8+rax+8832]
vmovapd ymm2, [r8+rax+9216]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+8832]
vmovapd ymm2, [r8+rax+9600]
vpsubq ymm3, ymm2, [r8+rax+9984]
vmovapd ymm4, [r8+rax+10368]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+9984]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r8+rax+10752]
vpsubq ymm1, ymm0, [r8+rax+11136]
vmovapd ymm2, [r8+rax+11520]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+11136]
vmovapd ymm2, [r8+rax+11904]
vpsubq ymm3, ymm2, [r8+rax+12288]
vmovapd ymm4, [r8+rax+12672]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+12288]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+14592], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14976], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    42, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3680]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 5 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    180, ["r9" = p.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3680]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3104]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+512]
vsubpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2944], ymm1
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r8+rax+2176]
vpaddq ymm2, ymm1, [r8+rax+1792]
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+3712], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2560]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+4480]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+4800]; call {estimate}
lea rsi, [r8+3712]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2944]; lea rdx, [r8+4480]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3328]; lea rdx, [r8+4800]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3712]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4096]; lea rdx, [r8+5440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    60, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+1600]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+1600]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    216, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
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
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+768], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r12+rax+512]
vsubpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r12+rax+768]
vsubpd ymm1, ymm1, [r11+rax+768]
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+1024]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+2944]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+3712]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+5952]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+6592]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4480]; lea rdx, [r8+5952]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4864]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5248]; lea rdx, [r8+6592]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    76, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1344]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1664]; lea rsi, [r8+640]; lea rdx, [r8+1344]; call {fold}
// 1 to multiply
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1920]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    240, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+512], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1024]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+2432]
vpsubq ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+3200]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+5440]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+6080]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+5440]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4736]; lea rdx, [r8+6080]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6400], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+6656]; lea rdx, [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd ymm1, [r8+rax+1280]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r12+rax+256]
vaddpd ymm0, ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd ymm1, [r8+rax+1664]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+1280]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+2048]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+2432]; lea rdx, [r8+5440]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+6656], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+6400]
vmovapd [r8+rax+6912], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+6656]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+6912]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+7168]; lea rdx, [r8+7424]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [r11+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+2432], ymm1
vaddpd ymm1, ymm2, [r11+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+2432], ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+5440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r11+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 17 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    288, ["r9" = p.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmulpd ymm2, ymm0, [r9+rax+768]
vmovapd [r8+rax+256], ymm2
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+1024], ymm2
vmovapd ymm2, [r9+rax+0]
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+1280], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r9+1024]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+256]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1536]; lea rdx, [r9+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2176]
vmovapd [r8+rax+3712], ymm1
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+2944]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+3328]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3712]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+6208]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3712]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4480]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4864]; lea rdx, [r8+6208]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+1024], ymm1
vmulpd ymm2, ymm0, [r9+rax+768]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r8+rax+256]
vaddpd ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+6528], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm2, ymm1, [r8+rax+512]
vmovapd [r8+rax+6784], ymm2
vmovapd ymm2, [r8+rax+512]
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+7040], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+7296], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1536]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+7296]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4480], ymm1
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+4480]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+4864]; lea rdx, [r8+5568]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r8+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd [r8+rax+7040], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1536], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+6528], ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd [r8+rax+6784], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+7296], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+7552], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+1536]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+7808]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm1, [r8+rax+2176]
vpsubq ymm1, ymm1, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+2560]
vpsubq ymm1, ymm1, [r8+rax+4480]
vmovapd ymm2, [r8+rax+3712]
vpsubq ymm3, ymm2, ymm0
vmovapd [r8+rax+4864], ymm3
vmovapd ymm3, [r8+rax+4096]
vpsubq ymm4, ymm3, ymm1
vmovapd [r8+rax+8064], ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8448], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+8064]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+6208]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+4864]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+8064]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+8448]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+6528]; lea rsi, [r8+8832]; lea rdx, [r8+6208]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+6784], ymm0
vmovapd ymm0, [r8+rax+6528]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+768]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2176]
vmovapd ymm2, [r8+rax+2944]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vpsubq ymm1, ymm1, [r8+rax+2560]
vmovapd [r8+rax+3328], ymm1
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3328]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+3712]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3712]; lea rdx, [r8+5568]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 16 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    332, ["r9" = p.as_mut_ptr()],
                    r"
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+512]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+1280]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r9+512]; lea rdx, [r9+1024]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r9+768]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+2944]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+3328]
vpsubq ymm1, ymm0, [r8+rax+3712]
vmovapd [r8+rax+5248], ymm1
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+6016]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+6336]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+7296]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7616]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+6016]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+6336]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4864]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5248]; lea rdx, [r8+7296]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+5632]; lea rdx, [r8+7616]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r8+rax+256]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd [r8+rax+8448], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1536], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+7936], ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd [r8+rax+8192], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+8704], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+8960], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+9216], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+9472], ymm1
vmovapd ymm1, [r8+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+9728], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+9984], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+1536]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+8192]; lea rdx, [r8+8448]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+8704]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+9216]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+9472]; lea rdx, [r8+9728]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+9984]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm1, [r8+rax+2176]
vpsubq ymm1, ymm1, [r8+rax+2944]
vpsubq ymm0, ymm0, [r8+rax+3328]
vpsubq ymm1, ymm1, [r8+rax+3712]
vmovapd ymm2, [r8+rax+4096]
vpsubq ymm3, ymm2, ymm0
vmovapd [r8+rax+4864], ymm3
vmovapd ymm3, [r8+rax+4480]
vpsubq ymm4, ymm3, ymm1
vmovapd [r8+rax+5248], ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+6016]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+6336]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+6976]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+6016]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5248]; lea rdx, [r8+6336]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+5632]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+10240]; lea rdx, [r8+6976]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+8192], ymm0
vmovapd ymm0, [r8+rax+7936]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+768]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+8192]; lea rdx, [r8+8448]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2176]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vpsubq ymm1, ymm1, [r8+rax+3328]
vmovapd [r8+rax+2944], ymm1
vpsubq ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+6016]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+6336]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+2944]; lea rdx, [r8+6016]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4096]; lea rdx, [r8+6336]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Takes `p` back.
        ///
        /// 8 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    188, ["r9" = p.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+256], ymm0
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+768], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm1, [r9+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r9+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3456], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+4224]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4544]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5184]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+4224]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4544]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3456]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+5184]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5504], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd [r8+rax+2688], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+4224]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4544]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+4224]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4544]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    476, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+256]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+0], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+256], ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+1024], ymm3
vmovapd ymm3, [r10+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1280], ymm1
vmulpd ymm1, ymm3, [rcx+2272]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2048], ymm1
vmulpd ymm1, ymm0, [rcx+2272]
vmovapd [r8+rax+2304], ymm1
vaddpd ymm0, ymm0, [r10+rax+1024]
vaddpd ymm1, ymm2, [r10+rax+1280]
vmovapd [r8+rax+3328], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+2560], ymm2
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+2816], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+1024]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm1, [r10+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4352]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+1536]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+2304]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+4096]; lea rdx, [r10+1280]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm1, [r8+rax+4736]
vpsubq ymm1, ymm1, [r8+rax+5504]
vpsubq ymm0, ymm0, [r8+rax+5888]
vmovapd [r8+rax+8192], ymm0
vpsubq ymm0, ymm1, [r8+rax+6272]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+6656]
vpsubq ymm0, ymm0, [r8+rax+5888]
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm1, ymm1, [r8+rax+6272]
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+8960], ymm0
vpsubq ymm0, ymm1, [r8+rax+7808]
vmovapd [r8+rax+9344], ymm0
vmovapd ymm0, [r8+rax+7808]
vpaddq ymm1, ymm0, [r8+rax+7424]
vpsubq ymm0, ymm0, [r8+rax+7424]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+9728], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10112], ymm0
vmovapd ymm0, [r8+rax+5120]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+5504]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+11584]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+12224]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+12544]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+12864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8192]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8576]; lea rdx, [r8+11584]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8960]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9344]; lea rdx, [r8+12224]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5888]; lea rdx, [r8+12544]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+6272]; lea rdx, [r8+12864]; call {fold}
lea rsi, [r8+9728]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+11584]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+10880]; lea rdx, [r8+12224]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+9728]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+10112]; lea rdx, [r8+11584]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+10496]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+10880]; lea rdx, [r8+12224]; call {fold}
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm1, ymm0, [r8+rax+1536]
vmulpd ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+1024]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2560], ymm3
vmovapd ymm4, [r8+rax+1280]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+2816], ymm5
vmovapd ymm6, [r8+rax+256]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+3328], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+3072], ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+13184], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+3584], ymm3
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+13440], ymm1
vmovapd ymm1, [r8+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+13696], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+13952], ymm0
vmulpd ymm0, ymm2, [rcx+2304]
vmovapd [r8+rax+14208], ymm0
vmulpd ymm1, ymm4, [rcx+2304]
vmovapd [r8+rax+14464], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14720], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+14976], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4352]; lea rsi, [r8+2560]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+2816]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+4096]; lea rdx, [r8+13184]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+13952]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+14208]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+14464]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+14720]; lea rdx, [r8+14976]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm1, ymm0, [r8+rax+4736]
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4736]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+6272]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+6656]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+5504]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+5888]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+9344], ymm0
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7424]
vmovapd [r8+rax+9728], ymm1
vmovapd ymm1, [r8+rax+7808]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+10112], ymm0
vmovapd ymm0, [r8+rax+1536]
vsubpd ymm0, ymm0, [r8+rax+1024]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm1, ymm0, [r8+rax+4736]
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4736]
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+6272]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+6656]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+5504]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+5888]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+9344], ymm0
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm1, ymm0, [r8+rax+7424]
vmovapd [r8+rax+9728], ymm1
vmovapd ymm1, [r8+rax+7808]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+10112], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+10496], ymm0
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+11584]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+12224]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+12544]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+12864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8192]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8576]; lea rdx, [r8+11584]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8960]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+9344]; lea rdx, [r8+12224]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9728]; lea rdx, [r8+12544]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+10112]; lea rdx, [r8+12864]; call {fold}
lea rsi, [r8+10496]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+10880]; lea rdx, [r8+11584]; call {estimate}
lea rdi, [r8+2560]; lea rsi, [r8+10496]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+10880]; lea rdx, [r8+11584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm0, ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    444, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r10+1024]; lea rdx, [r11+512]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+1280]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r10+1024]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+1280]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1152]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [r10+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+3072], ymm1
vaddpd ymm1, ymm2, [r10+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2304]
vmovapd ymm3, [r8+rax+2688]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, [r8+rax+2304]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+3840], ymm1
vaddpd ymm1, ymm2, [r10+rax+256]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1152]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3072], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2304]
vmovapd ymm3, [r8+rax+2688]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3840], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3456]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3840]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+5888]; lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {fold}
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+5888]
vaddpd ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+6144], ymm1
vmovapd ymm1, [r8+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6400], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+6912], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+7168], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+7424], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+6656]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+6912]; lea rdx, [r8+7168]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+7424]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r11+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r11+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+7680]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r11+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r11+768]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+7936]; lea rdx, [r8+6144]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2688]
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2688]
vmovapd ymm2, [r8+rax+3456]
vpsubq ymm3, ymm2, [r8+rax+3840]
vmovapd ymm4, [r8+rax+4224]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3840]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8192], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+9280]; call {estimate}
lea rdi, [r8+6144]; lea rsi, [r8+768]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+1152]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+1536]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+6912]; lea rsi, [r8+1920]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+7168]; lea rsi, [r8+8192]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+7424]; lea rsi, [r8+8576]; lea rdx, [r8+9280]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+9856], ymm0
vmovapd ymm0, [r8+rax+5888]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6400]
vaddpd ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+6912]
vaddpd ymm0, ymm0, [r8+rax+6656]
vmovapd [r8+rax+10112], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+5888]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r10+0]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+256]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+9600]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r10+1024]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r10+1280]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+9856]; lea rdx, [r8+10112]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1152]
vmovapd [r8+rax+10752], ymm1
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+11136], ymm0
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm3, ymm2, [r8+rax+2304]
vmovapd [r8+rax+8576], ymm3
vmovapd ymm4, [r8+rax+2688]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2304]
vmovapd [r8+rax+10368], ymm2
vmovapd ymm4, [r8+rax+3072]
vpsubq ymm5, ymm4, [r8+rax+3456]
vmovapd ymm6, [r8+rax+3840]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+3456]
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+4224], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+10368]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+9280]; call {estimate}
lea rdi, [r8+6144]; lea rsi, [r8+4224]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+8192]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+8576]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+6912]; lea rsi, [r8+10368]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+10752]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+11136]; lea rdx, [r8+9280]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+12800], ymm0
vmovapd ymm0, [r8+rax+5888]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [r8+rax+6400]
vaddpd ymm1, ymm0, [r8+rax+6144]
vmovapd [r8+rax+9856], ymm1
vmovapd ymm1, [r8+rax+6656]
vsubpd ymm1, ymm1, [r8+rax+6144]
vmovapd [r8+rax+10112], ymm1
vmovapd ymm2, [r8+rax+6912]
vsubpd ymm0, ymm2, ymm0
vmovapd [r8+rax+11520], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+11776], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [r8+rax+7936]
vaddpd ymm0, ymm0, [r8+rax+7680]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+5888]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+9600]; lea rdx, [r8+9856]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+10112]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+11520]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+11776]; lea rdx, [r8+12032]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r10+512]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r10+768]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+12288]; lea rdx, [r8+12544]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r10+1024]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r10+1280]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+12800]; lea rdx, [r8+12544]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1152]
vmovapd [r8+rax+10368], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2304]
vmovapd ymm2, [r8+rax+2688]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm3, ymm2, [r8+rax+3456]
vmovapd ymm4, [r8+rax+3840]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3456]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11136], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+4224]
vpsubq ymm1, ymm0, [r8+rax+8192]
vmovapd [r8+rax+13440], ymm1
vmovapd ymm1, [r8+rax+8576]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+8192]
vmovapd [r8+rax+13824], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+10368]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+9280]; call {estimate}
lea rdi, [r8+6144]; lea rsi, [r8+10368]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+10752]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+11136]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+6912]; lea rsi, [r8+13056]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+13440]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+13824]; lea rdx, [r8+9280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+6656]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+6912]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r10+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    917, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 13 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+2816]
vaddpd ymm1, ymm1, [r9+rax+768]
vaddpd ymm2, ymm0, [r9+rax+1536]
vmovapd [r8+rax+512], ymm2
vaddpd ymm3, ymm1, [r9+rax+1792]
vmovapd [r8+rax+768], ymm3
vsubpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1280], ymm0
vsubpd ymm1, ymm1, [r9+rax+1792]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm4, [r9+rax+768]
vaddpd ymm4, ymm4, [r9+rax+512]
vmovapd [r8+rax+0], ymm4
vmovapd ymm4, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+256], ymm4
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+1024], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2048]; lea rsi, [r10+512]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r10+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+1024]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r10+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+512]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r9+768]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+512]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+768]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+1024]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1280]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+1536]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1792]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+2816]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+3200]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+8000]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3200]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2048]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2432]; lea rdx, [r8+8000]; call {fold}
// 24 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+2816]
vaddpd ymm7, ymm6, [r9+rax+768]
vaddpd ymm8, ymm1, [r9+rax+1024]
vmovapd [r8+rax+10112], ymm8
vaddpd ymm9, ymm3, [r9+rax+1280]
vmovapd [r8+rax+10624], ymm9
vaddpd ymm10, ymm5, [r9+rax+1536]
vaddpd ymm11, ymm7, [r9+rax+1792]
vsubpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+13184], ymm1
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+13696], ymm3
vsubpd ymm5, ymm5, [r9+rax+1536]
vsubpd ymm7, ymm7, [r9+rax+1792]
vmovapd ymm12, [r9+rax+256]
vaddpd ymm13, ymm12, [r9+rax+0]
vmovapd [r8+rax+1024], ymm13
vmovapd ymm13, [r8+rax+256]
vaddpd ymm14, ymm13, [r8+rax+0]
vmovapd [r8+rax+1280], ymm14
vmovapd ymm14, [r9+rax+512]
vaddpd ymm14, ymm14, [r9+rax+0]
vmovapd [r8+rax+1536], ymm14
vaddpd ymm12, ymm12, [r9+rax+768]
vmovapd [r8+rax+8320], ymm12
vmovapd ymm15, [r8+rax+0]
vmovapd [r8+29184], ymm7
vaddpd ymm7, ymm15, [r10+rax+0]
vmovapd [r8+rax+1792], ymm7
vmovapd [r8+29216], ymm5
vaddpd ymm5, ymm13, [r10+rax+256]
vmovapd [r8+rax+8576], ymm5
vaddpd ymm12, ymm14, ymm12
vmovapd [r8+rax+8832], ymm12
vaddpd ymm5, ymm7, ymm5
vmovapd [r8+rax+9088], ymm5
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+9344], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm2, ymm0, [r8+rax+512]
vmovapd [r8+rax+9600], ymm2
vaddpd ymm2, ymm4, ymm6
vmovapd [r8+rax+9856], ymm2
vaddpd ymm2, ymm15, [r8+rax+512]
vmovapd [r8+rax+10368], ymm2
vaddpd ymm4, ymm13, ymm0
vmovapd [r8+rax+10880], ymm4
vaddpd ymm5, ymm8, ymm9
vmovapd [r8+rax+11136], ymm5
vaddpd ymm5, ymm2, ymm4
vmovapd [r8+rax+11392], ymm5
vaddpd ymm5, ymm8, ymm10
vmovapd [r8+rax+11648], ymm5
vaddpd ymm6, ymm9, ymm11
vmovapd [r8+rax+12160], ymm6
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+11904], ymm2
vaddpd ymm4, ymm4, [r10+rax+256]
vmovapd [r8+rax+12416], ymm4
vaddpd ymm5, ymm5, ymm6
vmovapd [r8+rax+12672], ymm5
vaddpd ymm2, ymm2, ymm4
vmovapd [r8+rax+12928], ymm2
vsubpd ymm2, ymm15, [r8+rax+512]
vmovapd [r8+rax+13440], ymm2
vsubpd ymm0, ymm13, ymm0
vmovapd [r8+rax+13952], ymm0
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+14208], ymm4
vaddpd ymm4, ymm2, ymm0
vmovapd [r8+rax+14464], ymm4
vaddpd ymm1, ymm1, [r8+29216]
vmovapd [r8+rax+14720], ymm1
vaddpd ymm3, ymm3, [r8+29184]
vmovapd [r8+rax+15232], ymm3
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+14976], ymm2
vaddpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+15488], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+15744], ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+16000], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2048]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+16256]; lea rsi, [r8+8320]; lea rdx, [r8+8576]; call {multiply}
lea rdi, [r8+16640]; lea rsi, [r8+8832]; lea rdx, [r8+9088]; call {multiply}
lea rdi, [r8+17024]; lea rsi, [r9+2048]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+17408]; lea rsi, [r9+2304]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+17792]; lea rsi, [r8+9344]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+18176]; lea rsi, [r9+2560]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+18560]; lea rsi, [r9+2816]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+18944]; lea rsi, [r8+9856]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+19328]; lea rsi, [r8+10112]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+19712]; lea rsi, [r8+10624]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+20096]; lea rsi, [r8+11136]; lea rdx, [r8+11392]; call {multiply}
lea rdi, [r8+20480]; lea rsi, [r8+11648]; lea rdx, [r8+11904]; call {multiply}
lea rdi, [r8+20864]; lea rsi, [r8+12160]; lea rdx, [r8+12416]; call {multiply}
lea rdi, [r8+21248]; lea rsi, [r8+12672]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+21632]; lea rsi, [r8+13184]; lea rdx, [r8+13440]; call {multiply}
lea rdi, [r8+22016]; lea rsi, [r8+13696]; lea rdx, [r8+13952]; call {multiply}
lea rdi, [r8+22400]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
lea rdi, [r8+22784]; lea rsi, [r8+14720]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+23168]; lea rsi, [r8+15232]; lea rdx, [r8+15488]; call {multiply}
lea rdi, [r8+23552]; lea rsi, [r8+15744]; lea rdx, [r8+16000]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm1, ymm0, [r8+rax+2432]
vmovapd ymm2, [r8+rax+2816]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm3, ymm2, [r8+rax+3968]
vmovapd ymm4, [r8+rax+4352]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3968]
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+3200]
vpsubq ymm7, ymm6, [r8+rax+16256]
vmovapd ymm8, [r8+rax+16640]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+16256]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+17024]
vpsubq ymm3, ymm2, [r8+rax+17408]
vmovapd ymm6, [r8+rax+17792]
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, [r8+rax+17408]
vmovapd ymm6, [r8+rax+18176]
vpsubq ymm7, ymm6, [r8+rax+18560]
vmovapd ymm8, [r8+rax+18944]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+18560]
vmovapd ymm8, [r8+rax+19328]
vpsubq ymm9, ymm8, [r8+rax+19712]
vmovapd ymm10, [r8+rax+20096]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, [r8+rax+19712]
vmovapd ymm10, [r8+rax+4736]
vpsubq ymm11, ymm10, [r8+rax+5120]
vmovapd ymm12, [r8+rax+5504]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+5120]
vpsubq ymm12, ymm11, ymm10
vpaddq ymm13, ymm11, ymm10
vpaddq ymm12, ymm9, ymm12
vpaddq ymm13, ymm8, ymm13
vmovapd ymm14, [r8+rax+20480]
vpsubq ymm15, ymm14, [r8+rax+20864]
vmovapd [r8+29184], ymm13
vmovapd ymm13, [r8+rax+21248]
vpsubq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, [r8+rax+20864]
vpsubq ymm9, ymm15, ymm9
vpsubq ymm8, ymm13, ymm8
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+21632]
vpsubq ymm11, ymm10, [r8+rax+22016]
vmovapd ymm13, [r8+rax+22400]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, [r8+rax+22016]
vmovapd ymm13, [r8+rax+5888]
vpsubq ymm14, ymm13, [r8+rax+6272]
vmovapd ymm15, [r8+rax+6656]
vpsubq ymm13, ymm15, ymm13
vpsubq ymm13, ymm13, [r8+rax+6272]
vpsubq ymm15, ymm14, ymm13
vmovapd [r8+29216], ymm8
vpaddq ymm8, ymm14, ymm13
vpaddq ymm15, ymm11, ymm15
vpaddq ymm8, ymm10, ymm8
vmovapd [r8+29248], ymm9
vmovapd ymm9, [r8+rax+22784]
vmovapd [r8+29280], ymm8
vpsubq ymm8, ymm9, [r8+rax+23168]
vmovapd [r8+29312], ymm15
vmovapd ymm15, [r8+rax+23552]
vpsubq ymm9, ymm15, ymm9
vpsubq ymm9, ymm9, [r8+rax+23168]
vpsubq ymm8, ymm8, ymm11
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm14
vpsubq ymm9, ymm9, ymm13
vpsubq ymm10, ymm7, ymm6
vpaddq ymm11, ymm7, ymm6
vpaddq ymm10, ymm4, ymm10
vpaddq ymm11, ymm5, ymm11
vpaddq ymm13, ymm1, ymm3
vpaddq ymm14, ymm0, ymm2
vpaddq ymm10, ymm10, ymm10
vmovapd [r8+rax+23936], ymm10
vpaddq ymm10, ymm11, ymm11
vmovapd [r8+rax+24320], ymm10
vpaddq ymm10, ymm13, ymm13
vmovapd [r8+rax+24704], ymm10
vpaddq ymm10, ymm14, ymm14
vmovapd [r8+rax+25088], ymm10
vpsubq ymm10, ymm12, [r8+29312]
vmovapd ymm11, [r8+29184]
vpsubq ymm13, ymm11, [r8+29280]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm10, ymm3
vmovapd [r8+rax+25472], ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm13, ymm2
vmovapd [r8+rax+25856], ymm2
vmovapd ymm2, [r8+29248]
vpsubq ymm3, ymm2, ymm8
vmovapd ymm10, [r8+29216]
vpsubq ymm13, ymm10, ymm9
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vmovapd [r8+rax+26240], ymm3
vpaddq ymm3, ymm6, ymm6
vpsubq ymm3, ymm13, ymm3
vmovapd [r8+rax+26624], ymm3
vpaddq ymm3, ymm12, [r8+29312]
vpaddq ymm6, ymm11, [r8+29280]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+27008], ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm3, ymm6, ymm3
vmovapd [r8+rax+27392], ymm3
vpaddq ymm2, ymm2, ymm8
vpaddq ymm3, ymm10, ymm9
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+27776], ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+28160], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+23936]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+24320]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+24704]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+25088]; lea rdx, [r8+8000]; call {estimate}
lea rsi, [r8+25472]; lea rdx, [r8+28544]; call {estimate}
lea rsi, [r8+25856]; lea rdx, [r8+28864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+23936]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+24320]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+24704]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+25088]; lea rdx, [r8+8000]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+25472]; lea rdx, [r8+28544]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+25856]; lea rdx, [r8+28864]; call {fold}
lea rsi, [r8+26240]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+26624]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+27008]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+27392]; lea rdx, [r8+8000]; call {estimate}
lea rsi, [r8+27776]; lea rdx, [r8+28544]; call {estimate}
lea rsi, [r8+28160]; lea rdx, [r8+28864]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+26240]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+26624]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+27008]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+8576]; lea rsi, [r8+27392]; lea rdx, [r8+8000]; call {fold}
lea rdi, [r8+8832]; lea rsi, [r8+27776]; lea rdx, [r8+28544]; call {fold}
lea rdi, [r8+9088]; lea rsi, [r8+28160]; lea rdx, [r8+28864]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+8576]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+8832]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+9088]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    1009, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+2816]
vaddpd ymm7, ymm6, [r9+rax+768]
vaddpd ymm8, ymm1, [r9+rax+1024]
vaddpd ymm9, ymm3, [r9+rax+1280]
vmovapd [r8+rax+768], ymm9
vaddpd ymm10, ymm5, [r9+rax+1536]
vaddpd ymm11, ymm7, [r9+rax+1792]
vmovapd [r8+rax+1792], ymm11
vsubpd ymm1, ymm1, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+3840], ymm3
vsubpd ymm5, ymm5, [r9+rax+1536]
vsubpd ymm7, ymm7, [r9+rax+1792]
vmovapd [r8+rax+4864], ymm7
vaddpd ymm12, ymm8, ymm9
vmovapd [r8+rax+0], ymm12
vsubpd ymm12, ymm8, ymm9
vmovapd [r8+rax+256], ymm12
vmulpd ymm12, ymm8, [rcx+2272]
vmovapd [r8+rax+512], ymm12
vaddpd ymm12, ymm10, ymm11
vmovapd [r8+rax+1024], ymm12
vsubpd ymm12, ymm10, ymm11
vmovapd [r8+rax+1280], ymm12
vmulpd ymm12, ymm10, [rcx+2272]
vmovapd [r8+rax+1536], ymm12
vaddpd ymm8, ymm8, ymm10
vaddpd ymm9, ymm9, ymm11
vmovapd [r8+rax+2816], ymm9
vaddpd ymm10, ymm8, ymm9
vmovapd [r8+rax+2048], ymm10
vsubpd ymm9, ymm8, ymm9
vmovapd [r8+rax+2304], ymm9
vmulpd ymm8, ymm8, [rcx+2272]
vmovapd [r8+rax+2560], ymm8
vaddpd ymm8, ymm1, ymm3
vmovapd [r8+rax+3072], ymm8
vsubpd ymm8, ymm1, ymm3
vmovapd [r8+rax+3328], ymm8
vmulpd ymm8, ymm1, [rcx+2272]
vmovapd [r8+rax+3584], ymm8
vaddpd ymm8, ymm5, ymm7
vmovapd [r8+rax+4096], ymm8
vsubpd ymm8, ymm5, ymm7
vmovapd [r8+rax+4352], ymm8
vmulpd ymm8, ymm5, [rcx+2272]
vmovapd [r8+rax+4608], ymm8
vaddpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+5888], ymm3
vaddpd ymm5, ymm1, ymm3
vmovapd [r8+rax+5120], ymm5
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+5376], ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+6144], ymm3
vmovapd ymm3, [r9+rax+0]
vsubpd ymm5, ymm3, ymm1
vmovapd [r8+rax+6400], ymm5
vmulpd ymm5, ymm3, [rcx+2272]
vmovapd [r8+rax+6656], ymm5
vmovapd ymm5, [r9+rax+768]
vaddpd ymm7, ymm5, [r9+rax+512]
vmovapd [r8+rax+6912], ymm7
vmovapd ymm7, [r9+rax+512]
vsubpd ymm8, ymm7, ymm5
vmovapd [r8+rax+7168], ymm8
vmulpd ymm8, ymm7, [rcx+2272]
vmovapd [r8+rax+7424], ymm8
vaddpd ymm3, ymm3, ymm7
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+8448], ymm1
vaddpd ymm5, ymm3, ymm1
vmovapd [r8+rax+7680], ymm5
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+7936], ymm1
vmulpd ymm1, ymm3, [rcx+2272]
vmovapd [r8+rax+8192], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+8704], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+8960], ymm1
vmulpd ymm1, ymm0, [rcx+2272]
vmovapd [r8+rax+9216], ymm1
vaddpd ymm1, ymm4, ymm6
vmovapd [r8+rax+9472], ymm1
vsubpd ymm1, ymm4, ymm6
vmovapd [r8+rax+9728], ymm1
vmulpd ymm1, ymm4, [rcx+2272]
vmovapd [r8+rax+9984], ymm1
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+11776], ymm0
vaddpd ymm1, ymm2, ymm6
vmovapd [r8+rax+11008], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+10240], ymm2
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+10496], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+11264], ymm1
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd [r8+rax+11520], ymm2
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+12032], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12288], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+12800]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+13184]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+13568]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+13952]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14336]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+14720]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+15104]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+15488]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+15872]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+16256]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+16640]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+17024]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+17408]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+17792]; lea rsi, [r8+6656]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+18176]; lea rsi, [r8+6912]; lea rdx, [r8+7168]; call {multiply}
lea rdi, [r8+18560]; lea rsi, [r8+7424]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+18944]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+19328]; lea rsi, [r8+8192]; lea rdx, [r8+8448]; call {multiply}
lea rdi, [r8+19712]; lea rsi, [r8+8704]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+20096]; lea rsi, [r8+9216]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+20480]; lea rsi, [r8+9472]; lea rdx, [r8+9728]; call {multiply}
lea rdi, [r8+20864]; lea rsi, [r8+9984]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+21248]; lea rsi, [r8+10240]; lea rdx, [r8+10496]; call {multiply}
lea rdi, [r8+21632]; lea rsi, [r8+10752]; lea rdx, [r8+11008]; call {multiply}
lea rdi, [r8+22016]; lea rsi, [r9+1024]; lea rdx, [r9+2048]; call {multiply}
lea rdi, [r8+22400]; lea rsi, [r9+1280]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+22784]; lea rsi, [r8+8704]; lea rdx, [r8+11264]; call {multiply}
lea rdi, [r8+23168]; lea rsi, [r9+1536]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+23552]; lea rsi, [r9+1792]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+23936]; lea rsi, [r8+9472]; lea rdx, [r8+11520]; call {multiply}
lea rdi, [r8+24320]; lea rsi, [r8+11776]; lea rdx, [r8+12032]; call {multiply}
lea rdi, [r8+24704]; lea rsi, [r8+11008]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+25088]; lea rsi, [r8+10240]; lea rdx, [r8+12544]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+13568]
vpsubq ymm1, ymm0, [r8+rax+13952]
vpaddq ymm2, ymm0, [r8+rax+13952]
vpaddq ymm1, ymm1, [r8+rax+12800]
vpaddq ymm2, ymm2, [r8+rax+13184]
vmovapd ymm3, [r8+rax+14336]
vpsubq ymm3, ymm3, [r8+rax+12800]
vmovapd ymm4, [r8+rax+14720]
vpsubq ymm4, ymm4, [r8+rax+13184]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+13952]
vmovapd ymm4, [r8+rax+15872]
vpsubq ymm5, ymm4, [r8+rax+16256]
vpaddq ymm6, ymm4, [r8+rax+16256]
vpaddq ymm5, ymm5, [r8+rax+15104]
vpaddq ymm6, ymm6, [r8+rax+15488]
vmovapd ymm7, [r8+rax+16640]
vpsubq ymm7, ymm7, [r8+rax+15104]
vmovapd ymm8, [r8+rax+17024]
vpsubq ymm8, ymm8, [r8+rax+15488]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm8, [r8+rax+16256]
vmovapd ymm8, [r8+rax+18176]
vpsubq ymm9, ymm8, [r8+rax+18560]
vpaddq ymm10, ymm8, [r8+rax+18560]
vpaddq ymm9, ymm9, [r8+rax+17408]
vpaddq ymm10, ymm10, [r8+rax+17792]
vmovapd ymm11, [r8+rax+18944]
vpsubq ymm11, ymm11, [r8+rax+17408]
vmovapd ymm12, [r8+rax+19328]
vpsubq ymm12, ymm12, [r8+rax+17792]
vpsubq ymm8, ymm11, ymm8
vpsubq ymm11, ymm12, [r8+rax+18560]
vmovapd ymm12, [r8+rax+20480]
vpsubq ymm13, ymm12, [r8+rax+20864]
vpaddq ymm14, ymm12, [r8+rax+20864]
vpaddq ymm13, ymm13, [r8+rax+19712]
vpaddq ymm14, ymm14, [r8+rax+20096]
vmovapd ymm15, [r8+rax+21248]
vpsubq ymm15, ymm15, [r8+rax+19712]
vmovapd [r8+32000], ymm7
vmovapd ymm7, [r8+rax+21632]
vpsubq ymm7, ymm7, [r8+rax+20096]
vpsubq ymm12, ymm15, ymm12
vpsubq ymm7, ymm7, [r8+rax+20864]
vmovapd ymm15, [r8+rax+22016]
vmovapd [r8+32032], ymm3
vpsubq ymm3, ymm15, [r8+rax+22400]
vmovapd [r8+32064], ymm4
vmovapd ymm4, [r8+rax+22784]
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, [r8+rax+22400]
vmovapd ymm15, [r8+rax+23168]
vmovapd [r8+32096], ymm0
vpsubq ymm0, ymm15, [r8+rax+23552]
vmovapd [r8+32128], ymm6
vmovapd ymm6, [r8+rax+23936]
vpsubq ymm6, ymm6, ymm15
vpsubq ymm6, ymm6, [r8+rax+23552]
vpsubq ymm15, ymm0, ymm6
vmovapd [r8+32160], ymm2
vpaddq ymm2, ymm0, ymm6
vpaddq ymm15, ymm3, ymm15
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+32192], ymm5
vmovapd ymm5, [r8+rax+24320]
vmovapd [r8+32224], ymm1
vpsubq ymm1, ymm5, [r8+rax+24704]
vmovapd [r8+32256], ymm14
vmovapd ymm14, [r8+rax+25088]
vpsubq ymm5, ymm14, ymm5
vpsubq ymm5, ymm5, [r8+rax+24704]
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
vmovapd [r8+rax+25472], ymm3
vpaddq ymm3, ymm4, ymm4
vmovapd [r8+rax+25856], ymm3
vpaddq ymm3, ymm6, ymm6
vmovapd [r8+rax+26240], ymm3
vpaddq ymm3, ymm14, ymm14
vmovapd [r8+rax+26624], ymm3
vpsubq ymm3, ymm12, ymm7
vpaddq ymm4, ymm12, ymm7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm13, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm4, [r8+32256]
vpsubq ymm1, ymm4, ymm1
vmovapd ymm5, [r8+32224]
vpsubq ymm6, ymm5, [r8+32192]
vmovapd ymm14, [r8+32160]
vpsubq ymm15, ymm14, [r8+32128]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm6, ymm3
vmovapd [r8+rax+27008], ymm3
vpaddq ymm2, ymm15, ymm2
vmovapd [r8+rax+27392], ymm2
vmovapd ymm2, [r8+32096]
vpsubq ymm3, ymm2, [r8+32064]
vmovapd ymm6, [r8+32032]
vpsubq ymm15, ymm6, [r8+32000]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+27776], ymm0
vpaddq ymm0, ymm15, ymm1
vmovapd [r8+rax+28160], ymm0
vpaddq ymm0, ymm9, ymm13
vpaddq ymm1, ymm10, ymm4
vpaddq ymm3, ymm8, ymm12
vpaddq ymm4, ymm11, ymm7
vpaddq ymm5, ymm5, [r8+32192]
vpaddq ymm7, ymm14, [r8+32128]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+28544], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm7, ymm0
vmovapd [r8+rax+28928], ymm0
vpaddq ymm0, ymm2, [r8+32064]
vpaddq ymm1, ymm6, [r8+32000]
vpaddq ymm2, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+29312], ymm0
vpaddq ymm0, ymm4, ymm4
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+29696], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+25472]; lea rdx, [r8+30080]; call {estimate}
lea rsi, [r8+25856]; lea rdx, [r8+30400]; call {estimate}
lea rsi, [r8+26240]; lea rdx, [r8+30720]; call {estimate}
lea rsi, [r8+26624]; lea rdx, [r8+31040]; call {estimate}
lea rsi, [r8+27008]; lea rdx, [r8+31360]; call {estimate}
lea rsi, [r8+27392]; lea rdx, [r8+31680]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+25472]; lea rdx, [r8+30080]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+25856]; lea rdx, [r8+30400]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+26240]; lea rdx, [r8+30720]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+26624]; lea rdx, [r8+31040]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+27008]; lea rdx, [r8+31360]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+27392]; lea rdx, [r8+31680]; call {fold}
lea rsi, [r8+27776]; lea rdx, [r8+30080]; call {estimate}
lea rsi, [r8+28160]; lea rdx, [r8+30400]; call {estimate}
lea rsi, [r8+28544]; lea rdx, [r8+30720]; call {estimate}
lea rsi, [r8+28928]; lea rdx, [r8+31040]; call {estimate}
lea rsi, [r8+29312]; lea rdx, [r8+31360]; call {estimate}
lea rsi, [r8+29696]; lea rdx, [r8+31680]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+27776]; lea rdx, [r8+30080]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+28160]; lea rdx, [r8+30400]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+28544]; lea rdx, [r8+30720]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+28928]; lea rdx, [r8+31040]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+29312]; lea rdx, [r8+31360]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+29696]; lea rdx, [r8+31680]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    660, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+512]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+2272]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+2048]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2816], ymm2
vmulpd ymm2, ymm1, [rcx+2272]
vmovapd [r8+rax+3072], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+3328], ymm3
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+3584], ymm4
vmulpd ymm4, ymm3, [rcx+2272]
vmovapd [r8+rax+3840], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4864], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4096], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4352], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+5632], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+6400], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm2, ymm1, [r9+rax+1024]
vmovapd [r8+rax+5120], ymm2
vmovapd ymm2, [r9+rax+1024]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+5376], ymm3
vmovapd ymm3, [r9+rax+1792]
vaddpd ymm4, ymm3, [r9+rax+1536]
vmovapd [r8+rax+5888], ymm4
vmovapd ymm4, [r9+rax+1536]
vsubpd ymm5, ymm4, ymm3
vmovapd [r8+rax+6144], ymm5
vaddpd ymm2, ymm2, ymm4
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+7424], ymm1
vaddpd ymm3, ymm2, ymm1
vmovapd [r8+rax+6656], ymm3
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+6912], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+7680]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+512]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+1280]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+3072]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+3840]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+5632]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+13056]; lea rsi, [r8+5888]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r8+6400]; lea rdx, [r9+1792]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+14208]; lea rsi, [r8+7168]; lea rdx, [r8+7424]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8448]
vpsubq ymm1, ymm0, [r8+rax+8832]
vpaddq ymm2, ymm0, [r8+rax+8832]
vpaddq ymm1, ymm1, [r8+rax+7680]
vpaddq ymm2, ymm2, [r8+rax+8064]
vmovapd ymm3, [r8+rax+9216]
vpsubq ymm3, ymm3, [r8+rax+7680]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm4, ymm4, [r8+rax+8064]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+8832]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+14592], ymm1
vaddpd ymm1, ymm4, [r9+rax+256]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+14976], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+512]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+15360], ymm0
vaddpd ymm0, ymm4, [r9+rax+768]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+15744], ymm0
vmovapd ymm0, [r8+rax+10752]
vpsubq ymm1, ymm0, [r8+rax+11136]
vpaddq ymm2, ymm0, [r8+rax+11136]
vpaddq ymm1, ymm1, [r8+rax+9984]
vpaddq ymm2, ymm2, [r8+rax+10368]
vmovapd ymm3, [r8+rax+11520]
vpsubq ymm3, ymm3, [r8+rax+9984]
vmovapd ymm5, [r8+rax+11904]
vpsubq ymm5, ymm5, [r8+rax+10368]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+11136]
vpsubq ymm5, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+1024]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vmovapd [r8+rax+16128], ymm3
vaddpd ymm3, ymm4, [r9+rax+1280]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+16512], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+16896], ymm0
vaddpd ymm0, ymm4, [r9+rax+1792]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17280], ymm0
vmovapd ymm0, [r8+rax+13056]
vpsubq ymm1, ymm0, [r8+rax+13440]
vpaddq ymm2, ymm0, [r8+rax+13440]
vpaddq ymm1, ymm1, [r8+rax+12288]
vpaddq ymm2, ymm2, [r8+rax+12672]
vmovapd ymm3, [r8+rax+13824]
vpsubq ymm3, ymm3, [r8+rax+12288]
vmovapd ymm5, [r8+rax+14208]
vpsubq ymm5, ymm5, [r8+rax+12672]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+13440]
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+2048]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+17664], ymm1
vaddpd ymm1, ymm4, [r9+rax+2304]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+18048], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+18432], ymm0
vaddpd ymm0, ymm4, [r9+rax+2816]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+18816], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+8448]
vpsubq ymm1, ymm0, [r8+rax+8832]
vpaddq ymm2, ymm0, [r8+rax+8832]
vpaddq ymm1, ymm1, [r8+rax+7680]
vpaddq ymm2, ymm2, [r8+rax+8064]
vmovapd ymm3, [r8+rax+9216]
vpsubq ymm3, ymm3, [r8+rax+7680]
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm4, ymm4, [r8+rax+8064]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+8832]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+14592], ymm1
vmovapd [r8+rax+14976], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+15360], ymm0
vmovapd [r8+rax+15744], ymm1
vmovapd ymm0, [r8+rax+10752]
vpsubq ymm1, ymm0, [r8+rax+11136]
vpaddq ymm2, ymm0, [r8+rax+11136]
vpaddq ymm1, ymm1, [r8+rax+9984]
vpaddq ymm2, ymm2, [r8+rax+10368]
vmovapd ymm3, [r8+rax+11520]
vpsubq ymm3, ymm3, [r8+rax+9984]
vmovapd ymm4, [r8+rax+11904]
vpsubq ymm4, ymm4, [r8+rax+10368]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+11136]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+16128], ymm3
vmovapd [r8+rax+16512], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+16896], ymm0
vmovapd [r8+rax+17280], ymm1
vmovapd ymm0, [r8+rax+13056]
vpsubq ymm1, ymm0, [r8+rax+13440]
vpaddq ymm2, ymm0, [r8+rax+13440]
vpaddq ymm1, ymm1, [r8+rax+12288]
vpaddq ymm2, ymm2, [r8+rax+12672]
vmovapd ymm3, [r8+rax+13824]
vpsubq ymm3, ymm3, [r8+rax+12288]
vmovapd ymm4, [r8+rax+14208]
vpsubq ymm4, ymm4, [r8+rax+12672]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+13440]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+17664], ymm1
vmovapd [r8+rax+18048], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+18432], ymm0
vmovapd [r8+rax+18816], ymm1
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+14592]; lea rdx, [r8+19200]; call {estimate}
lea rsi, [r8+14976]; lea rdx, [r8+19520]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+19840]; call {estimate}
lea rsi, [r8+15744]; lea rdx, [r8+20160]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+20480]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+20800]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+14592]; lea rdx, [r8+19200]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+14976]; lea rdx, [r8+19520]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+15360]; lea rdx, [r8+19840]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+15744]; lea rdx, [r8+20160]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+16128]; lea rdx, [r8+20480]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+16512]; lea rdx, [r8+20800]; call {fold}
lea rsi, [r8+16896]; lea rdx, [r8+19200]; call {estimate}
lea rsi, [r8+17280]; lea rdx, [r8+19520]; call {estimate}
lea rsi, [r8+17664]; lea rdx, [r8+19840]; call {estimate}
lea rsi, [r8+18048]; lea rdx, [r8+20160]; call {estimate}
lea rsi, [r8+18432]; lea rdx, [r8+20480]; call {estimate}
lea rsi, [r8+18816]; lea rdx, [r8+20800]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+16896]; lea rdx, [r8+19200]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+17280]; lea rdx, [r8+19520]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+17664]; lea rdx, [r8+19840]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+18048]; lea rdx, [r8+20160]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+18432]; lea rdx, [r8+20480]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+18816]; lea rdx, [r8+20800]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    460, ["r9" = f.as_mut_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2048]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+2272]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+3072], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm2, ymm1, [r9+rax+1024]
vmovapd [r8+rax+2560], ymm2
vmovapd ymm2, [r9+rax+1024]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2816], ymm3
vmovapd ymm3, [r9+rax+1792]
vaddpd ymm4, ymm3, [r9+rax+1536]
vmovapd [r8+rax+3328], ymm4
vmovapd ymm4, [r9+rax+1536]
vsubpd ymm5, ymm4, ymm3
vmovapd [r8+rax+3584], ymm5
vaddpd ymm2, ymm2, ymm4
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+4864], ymm1
vaddpd ymm3, ymm2, ymm1
vmovapd [r8+rax+4096], ymm3
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+4352], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+512]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+1280]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+3072]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+3840]; lea rdx, [r9+1792]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5888]
vpsubq ymm1, ymm0, [r8+rax+6272]
vpaddq ymm2, ymm0, [r8+rax+6272]
vpaddq ymm1, ymm1, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+5504]
vmovapd ymm3, [r8+rax+6656]
vpsubq ymm3, ymm3, [r8+rax+5120]
vmovapd ymm4, [r8+rax+7040]
vpsubq ymm4, ymm4, [r8+rax+5504]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+6272]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+1024]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vmovapd [r8+rax+9728], ymm3
vaddpd ymm3, ymm4, [r9+rax+1280]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+10112], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10496], ymm0
vaddpd ymm0, ymm4, [r9+rax+1792]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsubq ymm1, ymm0, [r8+rax+8576]
vpaddq ymm2, ymm0, [r8+rax+8576]
vpaddq ymm1, ymm1, [r8+rax+7424]
vpaddq ymm2, ymm2, [r8+rax+7808]
vmovapd ymm3, [r8+rax+8960]
vpsubq ymm3, ymm3, [r8+rax+7424]
vmovapd ymm5, [r8+rax+9344]
vpsubq ymm5, ymm5, [r8+rax+7808]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm5, [r8+rax+8576]
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+2048]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+11264], ymm1
vaddpd ymm1, ymm4, [r9+rax+2304]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+11648], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+12032], ymm0
vaddpd ymm0, ymm4, [r9+rax+2816]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+12416], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+5888]
vpsubq ymm1, ymm0, [r8+rax+6272]
vpaddq ymm2, ymm0, [r8+rax+6272]
vpaddq ymm1, ymm1, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+5504]
vmovapd ymm3, [r8+rax+6656]
vpsubq ymm3, ymm3, [r8+rax+5120]
vmovapd ymm4, [r8+rax+7040]
vpsubq ymm4, ymm4, [r8+rax+5504]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+6272]
vpsubq ymm4, ymm0, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+9728], ymm3
vmovapd [r8+rax+10112], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+10496], ymm0
vmovapd [r8+rax+10880], ymm1
vmovapd ymm0, [r8+rax+8192]
vpsubq ymm1, ymm0, [r8+rax+8576]
vpaddq ymm2, ymm0, [r8+rax+8576]
vpaddq ymm1, ymm1, [r8+rax+7424]
vpaddq ymm2, ymm2, [r8+rax+7808]
vmovapd ymm3, [r8+rax+8960]
vpsubq ymm3, ymm3, [r8+rax+7424]
vmovapd ymm4, [r8+rax+9344]
vpsubq ymm4, ymm4, [r8+rax+7808]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+8576]
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+11264], ymm1
vmovapd [r8+rax+11648], ymm2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+12032], ymm0
vmovapd [r8+rax+12416], ymm1
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+9728]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+13120]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+13440]; call {estimate}
lea rsi, [r8+10880]; lea rdx, [r8+13760]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+14080]; call {estimate}
lea rsi, [r8+11648]; lea rdx, [r8+14400]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9728]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10112]; lea rdx, [r8+13120]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10496]; lea rdx, [r8+13440]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10880]; lea rdx, [r8+13760]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11264]; lea rdx, [r8+14080]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11648]; lea rdx, [r8+14400]; call {fold}
lea rsi, [r8+12032]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+12416]; lea rdx, [r8+13120]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+12032]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+12416]; lea rdx, [r8+13120]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    380, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2048]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+2272]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+512]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+1280]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+3072]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+3840]; lea rdx, [r9+1792]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5248]
vpaddq ymm2, ymm0, [r8+rax+5248]
vpaddq ymm1, ymm1, [r8+rax+4096]
vpaddq ymm2, ymm2, [r8+rax+4480]
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+6016]
vpsubq ymm4, ymm4, [r8+rax+4480]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5248]
vpsubq ymm4, ymm0, ymm3
vmovapd [r8+rax+8704], ymm4
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+9088], ymm0
vmovapd ymm0, [r8+rax+7168]
vpsubq ymm3, ymm0, [r8+rax+7552]
vpaddq ymm0, ymm0, [r8+rax+7552]
vmovapd ymm4, [r8+rax+6400]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+7936], ymm3
vmovapd ymm3, [r8+rax+6784]
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [rcx+608]
vaddpd ymm3, ymm0, [r9+rax+1536]
vpsubq ymm3, ymm3, ymm0
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9472], ymm1
vaddpd ymm1, ymm0, [r9+rax+1792]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+9856], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5248]
vpaddq ymm2, ymm0, [r8+rax+5248]
vpaddq ymm1, ymm1, [r8+rax+4096]
vpaddq ymm2, ymm2, [r8+rax+4480]
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+6016]
vpsubq ymm4, ymm4, [r8+rax+4480]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm3, ymm4, [r8+rax+5248]
vpsubq ymm4, ymm0, ymm3
vmovapd [r8+rax+8704], ymm4
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+9088], ymm0
vmovapd ymm0, [r8+rax+7168]
vpsubq ymm3, ymm0, [r8+rax+7552]
vpaddq ymm0, ymm0, [r8+rax+7552]
vmovapd ymm4, [r8+rax+6400]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+7936], ymm3
vmovapd ymm3, [r8+rax+6784]
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+8320], ymm0
vmovapd [r8+rax+9472], ymm1
vmovapd [r8+rax+9856], ymm2
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+7936]; lea rdx, [r8+10240]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+10560]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+10880]; call {estimate}
lea rsi, [r8+9088]; lea rdx, [r8+11200]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+11520]; call {estimate}
lea rsi, [r8+9856]; lea rdx, [r8+11840]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7936]; lea rdx, [r8+10240]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8320]; lea rdx, [r8+10560]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8704]; lea rdx, [r8+10880]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9088]; lea rdx, [r8+11200]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+9472]; lea rdx, [r8+11520]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+9856]; lea rdx, [r8+11840]; call {fold}
// 11 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd [r8+rax+2048], ymm2
vmovapd ymm2, [r8+rax+768]
vaddpd ymm3, ymm2, [r8+rax+512]
vmovapd [r8+rax+1792], ymm3
vmovapd ymm3, [r8+rax+1280]
vaddpd ymm4, ymm3, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm4
vmovapd ymm4, [r8+rax+1024]
vaddpd ymm4, ymm4, [r8+rax+512]
vmovapd [r8+rax+2816], ymm4
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+3328], ymm2
vmovapd ymm3, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1536]
vmovapd [r8+rax+2560], ymm3
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3072], ymm0
vaddpd ymm1, ymm4, ymm2
vmovapd [r8+rax+3840], ymm1
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r9+1024]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r9+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r9+1536]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r9+1792]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vpaddq ymm0, ymm0, [r8+rax+4096]
vmovapd [r8+rax+9856], ymm0
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm1, ymm0, [r8+rax+5248]
vmovapd ymm2, [r8+rax+5632]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+5248]
vmovapd ymm2, [r8+rax+6400]
vpsubq ymm3, ymm2, [r8+rax+6016]
vmovapd ymm4, [r8+rax+6016]
vpsubq ymm4, ymm4, [r8+rax+6784]
vpaddq ymm2, ymm2, ymm4
vpsubq ymm4, ymm3, ymm2
vpaddq ymm5, ymm3, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+8320], ymm4
vpaddq ymm4, ymm0, ymm5
vmovapd [r8+rax+8704], ymm4
vmovapd ymm4, [r8+rax+7168]
vpsubq ymm5, ymm4, [r8+rax+7552]
vmovapd ymm6, [r8+rax+7936]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+7552]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9088], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+8320]; lea rdx, [r8+10240]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+10560]; call {estimate}
lea rsi, [r8+9088]; lea rdx, [r8+10880]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+11200]; call {estimate}
lea rsi, [r8+9856]; lea rdx, [r8+11520]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+8320]; lea rdx, [r8+10240]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8704]; lea rdx, [r8+10560]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+9088]; lea rdx, [r8+10880]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+9472]; lea rdx, [r8+11200]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9856]; lea rdx, [r8+11520]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vpaddq ymm1, ymm0, [r8+rax+4096]
vmovapd [r8+rax+6400], ymm1
vmovapd ymm1, [r8+rax+4864]
vpsubq ymm1, ymm1, [r8+rax+4096]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+6784], ymm0
vmovapd ymm0, [r8+rax+5632]
vpaddq ymm1, ymm0, [r8+rax+5248]
vmovapd [r8+rax+7168], ymm1
vmovapd ymm1, [r8+rax+6016]
vpsubq ymm1, ymm1, [r8+rax+5248]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+7552], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+10240]; call {estimate}
lea rsi, [r8+6784]; lea rdx, [r8+10560]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+10880]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+11200]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6400]; lea rdx, [r8+10240]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6784]; lea rdx, [r8+10560]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7168]; lea rdx, [r8+10880]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7552]; lea rdx, [r8+11200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    132, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r9+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+512]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r9+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [rcx+rax+4256]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+2240]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+384]; lea rdx, [r8+2240]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+768]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+3968]; lea rsi, [r8+1152]; lea rdx, [r8+2880]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
