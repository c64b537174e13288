// @generated from curves/pbc-f.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-f`, with about 79 bits of security, which is too weak for new work.
//!
//! Embedding degree 12, seed z = 0x4000000031, 158-bit p and 158-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^12 - 1)/r.
//! G2 is all of the M twist of degree 6 over Fp2.
//!
//! An element of Fp is 3 Montgomery words; 4 doubles of 40 bits on `avx2`; 8 residues of 45 bits on `ifma`.
//! One pairing takes 31596 products and 18948 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 3>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 6 by `w`.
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

    impl rt::RingParams<3> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 20];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x419fec800ca035c7, 0x6ed000007fe9c000, 0x0000000024000000],
            inverse: 0x32d94ccd6a410409,
            negated: [0xbe60137ff35fca39, 0x912fffff80163fff, 0xffffffffdbffffff],
            offset: rt::Long {
                low: [0x4006501ae3800000, 0x003ff4e00020cff6, 0x0012000000376800],
                top: 0,
            },
            reciprocal: 0xe38e38e0d1c71c77,
            window: 2,
            fraction: 29,
        };
        const BITS: u32 = 158;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006,
        ];
        const R_SQUARED: [u64; 3] = [
            0x2b748c29cf5dfd79, 0x6030a1d0993b455f, 0x000000000cd8fe27,
        ];
    }

    impl rt::VectorForms<3> for FpParams {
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
            rt::RingParams < 3 >> ::Shape, 3 >, 3 >
        );
    }

    impl rt::NttForms<3> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FpParams {
        type Repr = [u8; 20];
        const MODULUS_TEXT: &'static str = "0x240000006ed000007fe9c000419fec800ca035c7";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 3] = [
            0xb3902d1254cd062b, 0x14c2aaaf5ccdb002, 0x000000000a000003,
        ];
        const GENERATOR: [u64; 3] = [
            0xf3c121edf02def3b, 0x0dc0001bace8600f, 0x0000000018000012,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0xda7f925b63062971, 0x454aaaa1c64e5ffa, 0x000000000ffffffa,
        ];
        const DELTA: [u64; 3] = [
            0x58038cc9b7496223, 0x4ba0005206e5a02f, 0x0000000000000035,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0xda7f925b63062971, 0x454aaaa1c64e5ffa, 0x000000000ffffffa],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<3> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 20];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x419f59800c9ffd81, 0x6ed000007fe96000, 0x0000000024000000],
            inverse: 0x910aeca80cf9bd7f,
            negated: [0xbe60a67ff360027f, 0x912fffff80169fff, 0xffffffffdbffffff],
            offset: rt::Long {
                low: [0xc0064ffec0800000, 0x003ff4b00020cfac, 0x0012000000376800],
                top: 0,
            },
            reciprocal: 0xe38e38e0d1c71c77,
            window: 2,
            fraction: 29,
        };
        const BITS: u32 = 158;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0xbc6a5c4f543fc7fa, 0x298800096441b55a, 0x0000000014000006,
        ];
        const R_SQUARED: [u64; 3] = [
            0xe8f44fbe16df5eca, 0xce290d4099fbe930, 0x000000000f9d6339,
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
        type Repr = [u8; 20];
        const MODULUS_TEXT: &'static str = "0x240000006ed000007fe96000419f59800c9ffd81";
        const TWO_ADICITY: u32 = 7;
        const TWO_INV: [u64; 3] = [
            0x5e352e27aa1fe3fd, 0x14c40004b220daad, 0x000000000a000003,
        ];
        const GENERATOR: [u64; 3] = [
            0x620a79ab27de7f53, 0xd64800403e0fd57a, 0x0000000020000029,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x47ef332000ba22ee, 0x273dcf2f4f0e3c62, 0x000000001e885ecb,
        ];
        const DELTA: [u64; 3] = [
            0xe2c8dc082005117a, 0xe4aad5b4b38105f5, 0x000000001999b51b,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x731385698585ef1a, 0xccaf0c7b18907789, 0x000000000531e42b],
            [0x1d042e8632580caf, 0x325dcbecb16999af, 0x000000000352d453],
            [0xf219b22fec0b5bd0, 0x56c4726d29a1fbc1, 0x000000001b3a641c],
            [0xb2794ef1e98a3c78, 0xf3553375e33557fd, 0x000000001947129a],
            [0x9e923ad8be944363, 0xdd70964376eceba3, 0x000000002051600f],
            [0xd11f91513db80d7a, 0x34dd1abb935a8df7, 0x00000000142732af],
            [0x8534fd30b8603587, 0x4547fff71ba7aaa5, 0x000000000ffffffa],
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
        const ONE: [[u64; 3]; 2] = [
            [0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006],
            [0; 3],
        ];
        const REDUCTION: &'static [[[u64; 3]; 1]] = &[
            [[0x6ed1e3391a018d58, 0x4b782856d1480169, 0x000000001ca5d8c0]],
        ];
        const NONSQUARE: [[u64; 3]; 2] = [
            [0x0d02b1807d55b505, 0xd635559593826025, 0x0000000020000029],
            [0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 3]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0x11d994a866017016, 0xe419a9bd1d4d9099, 0x00000000174f318f],
            ],
            nonresidue_adjustment: [
                [0x9297f7ab5380249b, 0x0281e5de0d98f7e4, 0x000000000cb4a02e],
            ],
        };
    }

    /// The constants of Fp12.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp12Params;

    impl rt::ExtensionParams for Fp12Params {
        type Prime = super::Fp;
        type Below = super::Fp2;
        type Array<E: rt::Element> = [E; 12];
        const STEP: usize = 6;
        const ONE: [[u64; 3]; 12] = [
            [0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006],
            [0; 3],
            [0; 3],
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
        const REDUCTION: &'static [[[u64; 3]; 2]] = &[
            [
                [0x605b9927bc17a7df, 0x9eac914576f4e6bf, 0x0000000004b80c9b],
                [0xceed3dd4056ad658, 0x10453aa4931e9390, 0x00000000149587fb],
            ],
        ];
        const NONSQUARE: [[u64; 3]; 12] = [
            [0; 3],
            [0; 3],
            [0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006],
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
        const ROOTS: &'static rt::Roots<[[u64; 3]; 2]> = &rt::Roots::General {
            two_adicity: 5,
            half_odd_part: &[
                0x1c07bc2b8b0d376c, 0x8c1d5136ce7b06df, 0x039a220c09b2b94b,
                0xfcb340fb28492e79, 0x9b685dcda64ee92e, 0x5190de217f9daf75,
                0xe6a044fc993125c1, 0x8c7036ed04b59712, 0xeb776d4f798e0170,
                0x0c8d479ded05ff19, 0xef50765e4c7e02f3, 0xcbca7135087a596c,
                0x78ab7e1fa81eeb26, 0x80a48f925f455948, 0x448f2df247dc985e,
                0x74cc4d2063366296, 0x4a4ca43eff3e2bac, 0x620fdbcf85bfef1e,
                0xe3e53587d1c52041, 0xaccb3232e5762047, 0xb3d6a75af1c8c190,
                0x11f2fed4dca4a7f5, 0x9c99e8455719ff50, 0x07fb0496bcaad660,
                0xeb373d6b2d920b8a, 0x35ad20e01009c6df, 0xbc46e7ad02160966,
                0xc8892aaadb21980c, 0x0977c81662300459, 0x0000000001070873,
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
        type Compressed = [u8; 21];
        type Uncompressed = [u8; 40];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 3]; 1]> = None;
        const B: [[u64; 3]; 1] = [
            [0x84d5878a568c7c56, 0xa44875a2a2762aae, 0x000000000b5f566d],
        ];
        const GENERATOR: [[[u64; 3]; 1]; 2] = [
            [[0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006]],
            [[0x3b5b85a71aa43258, 0xf257a9298743fdf7, 0x0000000005755f01]],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x000094000000390b, 0x0000000000006000],
                &[0x0000008000000063, 0],
                &[0x0000008000000063, 0],
                &[0xffff6c7fffffc758, 0xffffffffffff9fff],
            ],
            quotients: &[
                &[0xe392edd15c6d6ca7, 0xe392f9bffffb1d64, 0x0002aaaaaaa68e38],
                &[0x8e38d36f80f69751, 0x38e386071c71d3b3, 0x000000000000038e],
            ],
            bits: 79,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0000004000000031],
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
        const MAP: &'static rt::Map<[[u64; 3]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [[0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006]],
            c1: [[0xebf5e1af002688ac, 0xcdcdcb015c118ab3, 0x000000001f5f5673]],
            c2: [[0x8e0fbf6db7d32f9c, 0x5a0d5551231c0ffd, 0x0000000019fffffd]],
            c3: [[0x59bda471e604f689, 0x742dfc79297f89c0, 0x000000001a2a11bf]],
            c4: [[0x72380e6c10a23c24, 0x815846a985204710, 0x00000000062b8cbb]],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp2;
        type Scalar = super::Fr;
        type Compressed = [u8; 41];
        type Uncompressed = [u8; 80];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 3]; 2]> = None;
        const B: [[u64; 3]; 2] = [
            [0xe864ae87ad1f7d85, 0xdecaf1f18dc27562, 0x000000000fcd1c0d],
            [0x54b0afb9bcd7c15c, 0x0ce87a8dad556b7d, 0x000000001b48f732],
        ];
        const GENERATOR: [[[u64; 3]; 2]; 2] = [
            [
                [0x8e1cafbc3d192121, 0xb511ba35b82f6553, 0x00000000141e3931],
                [0xc2d05a800082f937, 0xfcbe469eccbde8e4, 0x0000000011b9bafe],
            ],
            [
                [0x74061edd59ad2e14, 0x359b35bdde1abfd4, 0x000000000301ea37],
                [0x7c116646708747c5, 0x4198e6633b3afa00, 0x000000001120abdf],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x41a07f800ca06e0d, 0x6ed000007fea2000, 0x0000000024000000,
        ];
        const IS_QUOTIENT: bool = true;
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[],
            bits: 159,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0000004000000031],
                width: 2,
                rows: &[&[1], &[1, 1, 1, -2]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0000004000000031],
            width: 2,
            rows: &[&[0, 0, 0, 1], &[1, 3, 1]],
        };
        const MAP: &'static rt::Map<[[u64; 3]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [[0x8ca0c7c94693e2e5, 0xe43aaabcf34d000a, 0x000000000400000b], [0; 3]],
            c1: [
                [0x1ae7cdacc76f0919, 0x6fb59ce55af6758d, 0x000000001fcd1c3d],
                [0x54b0afb9bcd7c15c, 0x0ce87a8dad556b7d, 0x000000001b48f732],
            ],
            c2: [[0xda7f925b63062971, 0x454aaaa1c64e5ffa, 0x000000000ffffffa], [0; 3]],
            c3: [
                [0x94dff2e43bd3e3f5, 0x325b65aefd6824bd, 0x00000000122baf4e],
                [0x0bbf507b50dfbcb6, 0x10b9b1fd2eed9b9b, 0x000000001cd634ae],
            ],
            c4: [
                [0x38a7fd4674d08814, 0xf43e2109619798d1, 0x0000000019664beb],
                [0xa44fbeecc542d179, 0x20a281d0f0dc1c2b, 0x0000000002e7ad9a],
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
        type Moving = G1Params;
        type Fixed = G2Params;
        type Accumulator<E: rt::Element> = [E; 12];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 240];
        type GtCompressed = [u8; 120];
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const FINGERPRINT: &'static str = "1cee6875df9de228d716a65ede01605d264528fc7c5fe129c7ff4c559cfef92b";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
                Double,
                Double,
                Double,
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
                Double,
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
                Double,
                Double,
                Double,
            ]
        };
        const OFFSET: Option<[[[u64; 3]; 2]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 3]; 12] = [
            [0xc1e5313b9c84d4da, 0xad615af3d20c695a, 0x0000000018e84213],
            [0x34123a4a53b7704f, 0xa82a55594131c762, 0x000000000376a286],
            [0x0d984fb17cef10b3, 0x349eea2cd2d4539c, 0x0000000010ea7262],
            [0x8e52c7c721adef46, 0x678784ee5a6af14a, 0x00000000087b90fb],
            [0x9d439c5e1b826bf5, 0x3c8ae16f66c7f04c, 0x00000000197ed138],
            [0x01b5c843547d9166, 0x83034ca59a4f5453, 0x00000000030e23ad],
            [0x6e80e0960ced7962, 0x14f9e66ba8f4c1ef, 0x0000000003f40737],
            [0x649546091ba40736, 0xfa53abe45d7a5f3d, 0x0000000016e7df26],
            [0x6385cafc49080573, 0x36f7f2246f105b8f, 0x0000000011480852],
            [0x6745515dd7af086e, 0x8b0c1be7b6a95c27, 0x0000000017141d2e],
            [0x9dbcf90e766db69e, 0xbf60d3260a418703, 0x0000000010a0491f],
            [0xbf9dbb8fd5fbbec2, 0xcd404a0d4ae208cf, 0x000000000d856e5b],
        ];
        const LATTICE: &'static rt::Lattice = &rt::Lattice {
            basis: &[
                &[0x0000008000000062],
                &[0x0000004000000032],
                &[0xffffffbfffffffcf],
                &[0x0000004000000031],
                &[0x0000004000000031],
                &[0xffffffbfffffffcf],
                &[0x0000004000000031],
                &[0x0000008000000063],
                &[0x0000004000000032],
                &[0x0000004000000031],
                &[0x0000004000000031],
                &[0xffffff7fffffff9e],
                &[0x0000008000000063],
                &[0xffffffbfffffffcf],
                &[0xffffffbfffffffce],
                &[0xffffffbfffffffcf],
            ],
            quotients: &[
                &[
                    0x33f46247f4ab6591, 0x8de792b8e3cdb368, 0xaa25555555bd78e3,
                    0x0000000000aaaaaa,
                ],
                &[
                    0x978747f4e705e51d, 0x8dec4f78e3c8d723, 0xaa280000006408e3,
                    0x0000000000aaaaaa,
                ],
                &[
                    0x25c01b6467fc7c6e, 0xc6cfd580003aaad7, 0xaa28000000640c71,
                    0x0000000000aaaaaa,
                ],
                &[
                    0x178750195118d238, 0x717a8c78e3c8d0cd, 0xaa2800000064071c,
                    0x0000000000aaaaaa,
                ],
            ],
            bits: 41,
        };
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0000004000000031],
            width: 2,
            rows: &[&[1], &[1, 1, 1, -2]],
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
    type Wide = rt::Columns<12>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 3, 8>;

    impl rt::SignedLimbParams<3, 8> for parameters::FpParams {
        const LIMBS: usize = 6;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            -50221764,
            11147876,
            -16896653,
            -3724829,
            -51629760,
            65536,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 16, 0, 0]);
        const OUT_OF_FORM: Element = rt::Halves([
            -107344810,
            33923659,
            -77593241,
            89516954,
            403845,
            81920,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -119036964,
        -54420489,
        48076520,
        48042914,
        -58489415,
        57978,
        0,
        0,
    ]);
    const C1: Element = rt::Halves([
        86862761,
        32457787,
        16883658,
        -45812124,
        104906865,
        11166,
        0,
        0,
    ]);
    const C2: Element = rt::Halves([
        -83129649,
        -109692242,
        76296028,
        133416980,
        -125065334,
        81268,
        0,
        0,
    ]);
    const C3: Element = rt::Halves([
        98443046,
        126285426,
        59412369,
        -89206352,
        38463258,
        70101,
        0,
        0,
    ]);
    const C4: Element = rt::Halves([
        539076,
        81411212,
        -44990578,
        -121299264,
        101083728,
        134815,
        0,
        0,
    ]);
    const C5: Element = rt::Halves([
        129173081,
        97283307,
        -11654774,
        10776640,
        -109301139,
        145740,
        0,
        0,
    ]);
    const C6: Element = rt::Halves([
        -97029361,
        74553454,
        -113651404,
        105561973,
        -74323819,
        72234,
        0,
        0,
    ]);
    const C7: Element = rt::Halves([
        -75595045,
        124025077,
        56268915,
        120886999,
        -110636735,
        13225,
        0,
        0,
    ]);
    const C8: Element = rt::Halves([
        -28786121,
        54378661,
        117050967,
        88498129,
        19519012,
        138001,
        0,
        0,
    ]);
    const C9: Element = rt::Halves([
        -38679862,
        67440796,
        92549862,
        -11923318,
        65115953,
        8543,
        0,
        0,
    ]);
    const C10: Element = rt::Halves([
        72325612,
        -41583568,
        66382021,
        36857484,
        94630355,
        112208,
        0,
        0,
    ]);
    const C11: Element = rt::Halves([
        -84492338,
        95276757,
        -43452503,
        -126379815,
        87140397,
        60104,
        0,
        0,
    ]);
    const C12: Element = rt::Halves([
        71222963,
        -16125825,
        82918332,
        -82934999,
        27684057,
        77811,
        0,
        0,
    ]);
    const C13: Element = rt::Halves([
        86684662,
        84634056,
        -74322041,
        26368976,
        -19413932,
        93353,
        0,
        0,
    ]);
    const C14: Element = rt::Halves([
        132304750,
        -114580976,
        -103619577,
        -130068308,
        57390670,
        120710,
        0,
        0,
    ]);
    const C15: Element = rt::Halves([
        27635904,
        62073095,
        -81699667,
        98123512,
        -9936941,
        72444,
        0,
        0,
    ]);
    const C16: Element = rt::Halves([
        25379214,
        47230804,
        -20677534,
        6796265,
        -19606545,
        95335,
        0,
        0,
    ]);
    const C17: Element = rt::Halves([
        -108443295,
        -90262400,
        91348148,
        -15766361,
        21421922,
        17298,
        0,
        0,
    ]);
    const C18: Element = rt::Halves([
        38722025,
        -122928434,
        81791285,
        98069399,
        -123929006,
        50943,
        0,
        0,
    ]);
    const C19: Element = rt::Halves([
        -48704828,
        83146949,
        -130216630,
        55037663,
        -52557839,
        35756,
        0,
        0,
    ]);
    const C20: Element = rt::Halves([
        -55092401,
        -28744094,
        50257945,
        58764538,
        -899711,
        117676,
        0,
        0,
    ]);
    const C21: Element = rt::Halves([
        47625329,
        -22034749,
        -46331929,
        3553458,
        125603374,
        79541,
        0,
        0,
    ]);
    const C22: Element = rt::Halves([
        -37491572,
        -49498262,
        -124844228,
        -38907673,
        -71089303,
        58315,
        0,
        0,
    ]);
    const C23: Element = rt::Halves([
        -32856775,
        -56308732,
        -60774836,
        16365697,
        -20442546,
        7571,
        0,
        0,
    ]);
    const C24: Element = rt::Halves([
        99314796,
        -37704725,
        83540067,
        -53863474,
        121186810,
        44871,
        0,
        0,
    ]);
    const C25: Element = rt::Halves([
        -26358366,
        -103934087,
        -41318708,
        102492371,
        -48334039,
        98683,
        0,
        0,
    ]);
    const C26: Element = rt::Halves([
        15629419,
        -93287658,
        -90053681,
        60434358,
        -38467210,
        99756,
        0,
        0,
    ]);
    const C27: Element = rt::Halves([
        -40438629,
        61952818,
        -40454418,
        126550062,
        133657282,
        3893,
        0,
        0,
    ]);
    const C28: Element = rt::Halves([
        76294334,
        55976009,
        56403311,
        -30466556,
        -11221737,
        142782,
        0,
        0,
    ]);
    const C29: Element = rt::Halves([
        -99373846,
        32307757,
        -91775429,
        28628113,
        -11171475,
        147153,
        0,
        0,
    ]);
    const C30: Element = rt::Halves([
        -63969288,
        66211747,
        5297282,
        89060953,
        -72912451,
        123271,
        0,
        0,
    ]);
    const C31: Element = rt::Halves([
        77002897, 35712588, 40842930, 68086713, 71365457, 19526, 0, 0,
    ]);
    const C32: Element = rt::Halves([
        51921333,
        -104190189,
        17307797,
        -3754245,
        -114913265,
        66355,
        0,
        0,
    ]);
    const C33: Element = rt::Halves([
        -39708774,
        -64047357,
        19790432,
        91150404,
        -52187428,
        105820,
        0,
        0,
    ]);
    const C34: Element = rt::Halves([
        724579,
        116008785,
        -73638255,
        -88413283,
        60572892,
        23909,
        0,
        0,
    ]);
    const C35: Element = rt::Halves([
        105967525,
        -46460434,
        110186212,
        11773374,
        125090516,
        5048,
        0,
        0,
    ]);
    const C36: Element = rt::Halves([
        106692104,
        69548351,
        36547957,
        -76639909,
        -82772048,
        28958,
        0,
        0,
    ]);
    const C37: Element = rt::Halves([
        36916278,
        60986634,
        -132128686,
        -93682936,
        36640280,
        115809,
        0,
        0,
    ]);
    const C38: Element = rt::Halves([
        -2427755,
        -110122708,
        -110065780,
        -13994241,
        67853051,
        39318,
        0,
        0,
    ]);
    const C39: Element = rt::Halves([
        39344033,
        -97326114,
        -22062905,
        -79688695,
        -31212771,
        76491,
        0,
        0,
    ]);
    const C40: Element = rt::Halves([
        -111617506,
        131575132,
        109834523,
        -105198157,
        7489959,
        52104,
        0,
        0,
    ]);
    const C41: Element = rt::Halves([
        -50221764,
        11147876,
        -16896653,
        -3724829,
        -51629760,
        65536,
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
            f: &mut [Element; 12],
            line: &[Element; 3],
            at: &[[Element; 2]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 12]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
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
        let x7 = &mut { *x6 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        power_0(m, x8);
        let x9 = &mut { *x4 };
        fp12_frobenius_1(m, x9);
        let x10 = &mut { *x4 };
        fp12_frobenius_2(m, x10);
        let x11 = &mut { *x4 };
        fp12_frobenius_3(m, x11);
        let x12 = &mut { *x7 };
        fp12_frobenius_2(m, x12);
        let x13 = &mut { *x6 };
        fp12_frobenius_1(m, x13);
        let x14 = &mut { *x7 };
        fp12_frobenius_1(m, x14);
        let x15 = &mut { *x8 };
        fp12_frobenius_1(m, x15);
        fp12_mul(m, x9, x10);
        fp12_mul(m, x9, x11);
        fp12_mul(m, x14, x6);
        fp12_mul(m, x15, x8);
        fp12_frobenius_6(m, x4);
        fp12_frobenius_6(m, x13);
        fp12_frobenius_6(m, x14);
        fp12_frobenius_6(m, x7);
        fp12_frobenius_6(m, x15);
        cyclotomic_square(m, x15);
        fp12_mul(m, x15, x14);
        fp12_mul(m, x15, x7);
        fp12_mul(m, x13, x7);
        fp12_mul(m, x13, x15);
        cyclotomic_square(m, x13);
        fp12_mul(m, x13, x15);
        fp12_mul(m, x13, x12);
        cyclotomic_square(m, x13);
        fp12_mul(m, x4, x13);
        cyclotomic_square(m, x4);
        fp12_mul(m, x4, x13);
        fp12_mul(m, x4, x9);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x4000000031.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        for _ in 0..4 {
            compressed_square(m, x1);
        }
        let x2 = &mut { *x1 };
        for _ in 0..2 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..32 {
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
        fp12_mul(m, x3, f);
        fp12_frobenius_6(m, x1);
        fp12_mul(m, x3, x1);
        fp12_mul(m, x3, x2);
        *f = *x3;
    }

    /// `a = a·b`.
    ///
    /// 100 products and 51 reductions.
    #[inline(never)]
    fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [Element::ZERO; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37] = &mut [Wide::ZERO; 38];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        mul_wide(w1, &a[4], &b[4]);
        mul_wide(w0, &a[5], &b[5]);
        reduce_small(n1, w0);
        mul_wide(w2, &C0, n1);
        wide_add_sub(w5, w1, w2);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        mul_wide(w2, n1, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        mul_wide(w0, &a[8], &b[8]);
        mul_wide(w1, &a[9], &b[9]);
        reduce_small(n0, w1);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w7, w0, w2);
        add_add(n0, &a[8], &a[9]);
        add_add(n1, &b[8], &b[9]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w8, w2, w0, w1);
        add_add(n1, &a[4], &a[8]);
        add_add(n0, &a[5], &a[9]);
        add_add(n2, &b[4], &b[8]);
        add_add(n3, &b[5], &b[9]);
        mul_wide(w1, n1, n2);
        mul_wide(w0, n0, n3);
        reduce_small(n4, w0);
        mul_wide(w2, &C0, n4);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        mul_wide(w9, n4, n0);
        wide_add_sub_sub_sub(w10, w1, w2, w5, w7);
        wide_add_sub_sub_sub(w2, w9, w1, w0, w6);
        wide_add_sub(w0, w2, w8);
        reduce_small(n0, w10);
        reduce_small(n4, w0);
        mul_wide(w0, &C1, n0);
        mul_wide(w10, n4, &C2);
        wide_sub(w2, w10);
        reduce_small(n3, w2);
        mul_wide(w2, &C0, n3);
        add_add(n3, n0, n4);
        mul_wide(w1, n3, &C3);
        wide_add_add_sub(w9, w3, w0, w2);
        wide_add_add_sub_sub(w2, w4, w10, w0, w1);
        add_add(n3, &a[0], &a[4]);
        add_add(n4, &a[1], &a[5]);
        add_add(n0, &b[0], &b[4]);
        add_add(n2, &b[1], &b[5]);
        mul_wide(w1, n3, n0);
        mul_wide(w0, n4, n2);
        reduce_small(n1, w0);
        mul_wide(w10, &C0, n1);
        add_add(n1, n3, n4);
        add_add(n4, n0, n2);
        mul_wide(w11, n1, n4);
        wide_add_sub_sub_sub(w12, w11, w1, w0, w4);
        reduce_small(n4, w7);
        reduce_small(n1, w8);
        mul_wide(w0, &C1, n4);
        mul_wide(w11, &C2, n1);
        wide_sub(w13, w11);
        reduce_small(n2, w13);
        mul_wide(w13, &C0, n2);
        add_add(n2, n4, n1);
        mul_wide(w14, &C3, n2);
        wide_add_sub_sub_sub(w15, w1, w10, w3, w5);
        wide_add_add_sub(w10, w15, w0, w13);
        wide_add_sub_sub(w13, w11, w0, w14);
        wide_add_add_sub(w14, w12, w13, w6);
        add_add(n2, &a[0], &a[8]);
        add_add(n1, &a[1], &a[9]);
        add_add(n4, &b[0], &b[8]);
        add_add(n0, &b[1], &b[9]);
        mul_wide(w13, n2, n4);
        mul_wide(w12, n1, n0);
        reduce_small(n3, w12);
        mul_wide(w0, &C0, n3);
        add_add(n3, n2, n1);
        add_add(n1, n4, n0);
        mul_wide(w11, n3, n1);
        wide_add_sub_sub_sub(w15, w11, w13, w12, w4);
        wide_add_sub_sub_sub(w4, w13, w0, w3, w7);
        wide_add_add(w7, w5, w4);
        wide_add_add_sub(w4, w6, w15, w8);
        mul_wide(w8, &a[2], &b[2]);
        mul_wide(w15, &a[3], &b[3]);
        reduce_small(n1, w15);
        mul_wide(w6, &C0, n1);
        wide_add_sub(w5, w8, w6);
        add_add(n1, &a[2], &a[3]);
        add_add(n3, &b[2], &b[3]);
        mul_wide(w6, n1, n3);
        wide_add_sub_sub(w3, w6, w8, w15);
        mul_wide(w15, &a[6], &b[6]);
        mul_wide(w8, &a[7], &b[7]);
        reduce_small(n3, w8);
        mul_wide(w6, &C0, n3);
        wide_add_sub(w0, w15, w6);
        add_add(n3, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        mul_wide(w6, n3, n1);
        wide_add_sub_sub(w13, w6, w15, w8);
        mul_wide(w8, &a[10], &b[10]);
        mul_wide(w15, &a[11], &b[11]);
        reduce_small(n1, w15);
        mul_wide(w6, &C0, n1);
        wide_add_sub(w12, w8, w6);
        add_add(n1, &a[10], &a[11]);
        add_add(n3, &b[10], &b[11]);
        mul_wide(w6, n1, n3);
        wide_add_sub_sub(w11, w6, w8, w15);
        add_add(n3, &a[6], &a[10]);
        add_add(n1, &a[7], &a[11]);
        add_add(n0, &b[6], &b[10]);
        add_add(n4, &b[7], &b[11]);
        mul_wide(w15, n3, n0);
        mul_wide(w8, n1, n4);
        reduce_small(n2, w8);
        mul_wide(w6, &C0, n2);
        add_add(n2, n3, n1);
        add_add(n1, n0, n4);
        mul_wide(w1, n2, n1);
        wide_add_sub_sub_sub(w16, w15, w6, w0, w12);
        wide_add_sub_sub_sub(w6, w1, w15, w8, w13);
        wide_add_sub(w8, w6, w11);
        reduce_small(n1, w16);
        reduce_small(n2, w8);
        mul_wide(w8, &C1, n1);
        mul_wide(w16, &C2, n2);
        wide_sub(w6, w16);
        reduce_small(n4, w6);
        mul_wide(w6, &C0, n4);
        add_add(n4, n1, n2);
        mul_wide(w15, &C3, n4);
        wide_add_add_sub(w1, w5, w8, w6);
        wide_add_add_sub_sub(w6, w3, w16, w8, w15);
        add_add(n4, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_add(n1, &b[2], &b[6]);
        add_add(n0, &b[3], &b[7]);
        mul_wide(w15, n4, n1);
        mul_wide(w8, n2, n0);
        reduce_small(n3, w8);
        mul_wide(w16, &C0, n3);
        add_add(n3, n4, n2);
        add_add(n2, n1, n0);
        mul_wide(w17, n3, n2);
        wide_add_sub_sub_sub(w18, w17, w15, w8, w3);
        reduce_small(n2, w12);
        reduce_small(n3, w11);
        mul_wide(w8, &C1, n2);
        mul_wide(w17, &C2, n3);
        wide_sub(w19, w17);
        reduce_small(n0, w19);
        mul_wide(w19, &C0, n0);
        add_add(n0, n2, n3);
        mul_wide(w20, &C3, n0);
        wide_add_sub_sub_sub(w21, w15, w16, w5, w0);
        wide_add_add_sub(w16, w21, w8, w19);
        wide_add_sub_sub(w19, w17, w8, w20);
        wide_add_add_sub(w20, w18, w19, w13);
        add_add(n0, &a[2], &a[10]);
        add_add(n3, &a[3], &a[11]);
        add_add(n2, &b[2], &b[10]);
        add_add(n1, &b[3], &b[11]);
        mul_wide(w19, n0, n2);
        mul_wide(w18, n3, n1);
        reduce_small(n4, w18);
        mul_wide(w8, &C0, n4);
        add_add(n4, n0, n3);
        add_add(n3, n2, n1);
        mul_wide(w17, n4, n3);
        wide_add_sub_sub_sub(w21, w17, w19, w18, w3);
        wide_add_sub_sub_sub(w3, w19, w8, w5, w12);
        wide_add_add(w12, w0, w3);
        wide_add_add_sub(w3, w13, w21, w11);
        reduce_small(n3, w12);
        reduce_small(n4, w3);
        mul_wide(w11, &C1, n3);
        mul_wide(w21, &C2, n4);
        wide_sub(w13, w21);
        reduce_small(n1, w13);
        mul_wide(w13, &C0, n1);
        add_add(n1, n3, n4);
        mul_wide(w0, &C3, n1);
        wide_add_add_sub(w5, w9, w11, w13);
        wide_add_add_sub_sub(w13, w2, w21, w11, w0);
        wide_add_add(w0, w10, w1);
        wide_add_add(w11, w14, w6);
        wide_add_add(w21, w7, w16);
        wide_add_add(w8, w4, w20);
        add_add(n1, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &a[4], &a[6]);
        add_add(n2, &a[5], &a[7]);
        add_add(n0, &a[8], &a[10]);
        add_add(n5, &a[9], &a[11]);
        add_add(n6, &b[0], &b[2]);
        add_add(n7, &b[1], &b[3]);
        add_add(n8, &b[4], &b[6]);
        add_add(n9, &b[5], &b[7]);
        add_add(n10, &b[8], &b[10]);
        add_add(n11, &b[9], &b[11]);
        mul_wide(w19, n1, n6);
        mul_wide(w18, n4, n7);
        reduce_small(n12, w18);
        mul_wide(w17, &C0, n12);
        wide_add_sub(w15, w19, w17);
        add_add(n12, n1, n4);
        add_add(n13, n6, n7);
        mul_wide(w17, n12, n13);
        wide_add_sub_sub(w22, w17, w19, w18);
        mul_wide(w18, n3, n8);
        mul_wide(w19, n2, n9);
        reduce_small(n13, w19);
        mul_wide(w17, &C0, n13);
        wide_add_sub(w23, w18, w17);
        add_add(n13, n3, n2);
        add_add(n12, n8, n9);
        mul_wide(w17, n13, n12);
        wide_add_sub_sub(w24, w17, w18, w19);
        mul_wide(w19, n0, n10);
        mul_wide(w18, n5, n11);
        reduce_small(n12, w18);
        mul_wide(w17, &C0, n12);
        wide_add_sub(w25, w19, w17);
        add_add(n12, n0, n5);
        add_add(n13, n10, n11);
        mul_wide(w17, n12, n13);
        wide_add_sub_sub(w26, w17, w19, w18);
        add_add(n13, n3, n0);
        add_add(n12, n2, n5);
        add_add(n14, n8, n10);
        add_add(n15, n9, n11);
        mul_wide(w18, n13, n14);
        mul_wide(w19, n12, n15);
        reduce_small(n16, w19);
        mul_wide(w17, &C0, n16);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        mul_wide(w27, n16, n12);
        wide_add_sub_sub_sub(w28, w18, w17, w23, w25);
        wide_add_sub_sub_sub(w17, w27, w18, w19, w24);
        wide_add_sub(w19, w17, w26);
        reduce_small(n12, w28);
        reduce_small(n16, w19);
        mul_wide(w19, &C1, n12);
        mul_wide(w28, &C2, n16);
        wide_sub(w17, w28);
        reduce_small(n15, w17);
        mul_wide(w17, &C0, n15);
        add_add(n15, n12, n16);
        mul_wide(w18, &C3, n15);
        add_add(n15, n1, n3);
        add_add(n3, n4, n2);
        add_add(n2, n6, n8);
        add_add(n8, n7, n9);
        mul_wide(w27, n15, n2);
        mul_wide(w29, n3, n8);
        reduce_small(n9, w29);
        mul_wide(w30, &C0, n9);
        add_add(n9, n15, n3);
        add_add(n3, n2, n8);
        mul_wide(w31, n9, n3);
        wide_add_sub_sub_sub(w32, w31, w27, w29, w22);
        reduce_small(n3, w25);
        reduce_small(n9, w26);
        mul_wide(w29, &C1, n3);
        mul_wide(w31, &C2, n9);
        wide_sub(w33, w31);
        reduce_small(n8, w33);
        mul_wide(w33, &C0, n8);
        add_add(n8, n3, n9);
        mul_wide(w34, &C3, n8);
        wide_add_sub_sub_sub(w35, w27, w30, w15, w23);
        wide_add_sub_sub(w30, w31, w29, w34);
        add_add(n8, n1, n0);
        add_add(n0, n4, n5);
        add_add(n5, n6, n10);
        add_add(n10, n7, n11);
        mul_wide(w34, n8, n5);
        mul_wide(w31, n0, n10);
        reduce_small(n11, w31);
        mul_wide(w27, &C0, n11);
        add_add(n11, n8, n0);
        add_add(n0, n5, n10);
        mul_wide(w36, n11, n0);
        wide_add_sub_sub_sub(w37, w36, w34, w31, w22);
        wide_add_sub_sub_sub(w31, w34, w27, w15, w25);
        wide_add_add_sub_sub(w25, w22, w28, w19, w18);
        wide_add_add_sub_sub(w18, w15, w19, w17, w9);
        wide_add_sub(w9, w18, w1);
        wide_add_sub_sub(w1, w25, w2, w6);
        wide_add_add_sub_sub(w6, w35, w29, w33, w10);
        wide_add_sub(w10, w6, w16);
        wide_add_add_sub_sub(w16, w32, w30, w24, w14);
        wide_add_sub(w14, w16, w20);
        wide_add_add_sub_sub(w20, w23, w31, w7, w12);
        wide_add_add_sub_sub(w12, w24, w37, w26, w4);
        wide_add_sub(w4, w12, w3);
        reduce_small(&mut a[0], w5);
        reduce_small(&mut a[1], w13);
        reduce_small(&mut a[2], w9);
        reduce_small(&mut a[3], w1);
        reduce_small(&mut a[4], w0);
        reduce_small(&mut a[5], w11);
        reduce_small(&mut a[6], w10);
        reduce_small(&mut a[7], w14);
        reduce_small(&mut a[8], w21);
        reduce_small(&mut a[9], w8);
        reduce_small(&mut a[10], w20);
        reduce_small(&mut a[11], w4);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub(n0, &a[1]);
        mul_wide(w0, &a[2], &C4);
        mul_wide(w1, &a[2], &C5);
        mul_wide(w2, &a[3], &C6);
        mul_wide(w3, &a[3], &C4);
        wide_add_add(w4, w0, w2);
        wide_sub_sub(w2, w1, w3);
        mul_wide(w3, &a[4], &C7);
        mul_wide(w1, &a[4], &C8);
        mul_wide(w0, &a[5], &C9);
        mul_wide(w5, &a[5], &C7);
        wide_add_sub(w6, w3, w0);
        wide_add_sub(w0, w1, w5);
        mul_wide(w5, &a[6], &C10);
        mul_wide(w1, &a[6], &C11);
        mul_wide(w3, &a[7], &C12);
        mul_wide(w7, &a[7], &C10);
        wide_add_add(w8, w5, w3);
        wide_add_sub(w3, w1, w7);
        mul_wide(w7, &a[8], &C13);
        mul_wide(w1, &a[8], &C14);
        mul_wide(w5, &a[9], &C15);
        mul_wide(w9, &a[9], &C13);
        wide_sub_sub(w10, w7, w5);
        wide_add_sub(w5, w9, w1);
        mul_wide(w1, &a[10], &C16);
        mul_wide(w9, &a[10], &C17);
        mul_wide(w7, &a[11], &C18);
        mul_wide(w11, &a[11], &C16);
        wide_add_sub(w12, w7, w1);
        wide_add_sub(w1, w11, w9);
        reduce_small(&mut a[2], w4);
        reduce_small(&mut a[3], w2);
        reduce_small(&mut a[4], w6);
        reduce_small(&mut a[5], w0);
        reduce_small(&mut a[6], w8);
        reduce_small(&mut a[7], w3);
        reduce_small(&mut a[8], w10);
        reduce_small(&mut a[9], w5);
        reduce_small(&mut a[10], w12);
        reduce_small(&mut a[11], w1);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        mul_wide(w0, &a[2], &C19);
        mul_wide(w1, &a[3], &C19);
        mul_wide(w2, &a[4], &C20);
        mul_wide(w3, &a[5], &C20);
        sub(n0, &a[6]);
        sub(n1, &a[7]);
        mul_wide(w4, &a[8], &C19);
        wide_sub(w5, w4);
        mul_wide(w4, &a[9], &C19);
        wide_sub(w6, w4);
        mul_wide(w4, &a[10], &C20);
        wide_sub(w7, w4);
        mul_wide(w4, &a[11], &C20);
        wide_sub(w8, w4);
        reduce_small(&mut a[2], w0);
        reduce_small(&mut a[3], w1);
        reduce_small(&mut a[4], w2);
        reduce_small(&mut a[5], w3);
        reduce_small(&mut a[8], w5);
        reduce_small(&mut a[9], w6);
        reduce_small(&mut a[10], w7);
        reduce_small(&mut a[11], w8);
        a[6] = *n0;
        a[7] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub(n0, &a[1]);
        mul_wide(w0, &a[2], &C21);
        mul_wide(w1, &a[2], &C22);
        mul_wide(w2, &a[3], &C23);
        mul_wide(w3, &a[3], &C21);
        wide_add_add(w4, w0, w2);
        wide_add_sub(w2, w1, w3);
        mul_wide(w3, &a[4], &C24);
        mul_wide(w1, &a[4], &C25);
        mul_wide(w0, &a[5], &C26);
        mul_wide(w5, &a[5], &C24);
        wide_sub_sub(w6, w3, w0);
        wide_add_sub(w0, w5, w1);
        mul_wide(w1, &a[6], &C10);
        mul_wide(w5, &a[6], &C11);
        mul_wide(w3, &a[7], &C12);
        mul_wide(w7, &a[7], &C10);
        wide_sub_sub(w8, w1, w3);
        wide_add_sub(w3, w7, w5);
        mul_wide(w5, &a[8], &C27);
        mul_wide(w7, &a[8], &C28);
        mul_wide(w1, &a[9], &C29);
        mul_wide(w9, &a[9], &C27);
        wide_add_add(w10, w5, w1);
        wide_add_sub(w1, w7, w9);
        mul_wide(w9, &a[10], &C30);
        mul_wide(w7, &a[10], &C31);
        mul_wide(w5, &a[11], &C32);
        mul_wide(w11, &a[11], &C30);
        wide_add_sub(w12, w9, w5);
        wide_add_sub(w5, w7, w11);
        reduce_small(&mut a[2], w4);
        reduce_small(&mut a[3], w2);
        reduce_small(&mut a[4], w6);
        reduce_small(&mut a[5], w0);
        reduce_small(&mut a[6], w8);
        reduce_small(&mut a[7], w3);
        reduce_small(&mut a[8], w10);
        reduce_small(&mut a[9], w1);
        reduce_small(&mut a[10], w12);
        reduce_small(&mut a[11], w5);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        sub(n0, &a[2]);
        sub(n1, &a[3]);
        sub(n2, &a[6]);
        sub(n3, &a[7]);
        sub(n4, &a[10]);
        sub(n5, &a[11]);
        a[2] = *n0;
        a[3] = *n1;
        a[6] = *n2;
        a[7] = *n3;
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
    /// 9 products and 8 reductions.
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
        reduce_small(n3, w0);
        mul_wide(w0, &C33, n3);
        wide_add3(w1, w0);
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
    /// 36 products and 25 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [Element::ZERO; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        mul_wide(w0, &p[1][0], n0);
        mul_wide(w1, &p[1][1], n1);
        reduce_small(n2, w1);
        mul_wide(w2, n2, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n2, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        mul_wide(w2, n2, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        reduce_small(n2, w3);
        reduce_small(n0, w4);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        square_wide(w4, n3);
        square_wide(w3, n4);
        reduce_small(n5, w3);
        mul_wide(w1, &C0, n5);
        add_add(n5, n3, n4);
        square_wide(w0, n5);
        square_wide(w2, &p[1][0]);
        square_wide(w5, &p[1][1]);
        reduce_small(n5, w5);
        mul_wide(w6, &C0, n5);
        wide_add_sub(w7, w2, w6);
        square_wide(w6, n1);
        wide_add_sub_sub(w8, w6, w2, w5);
        square_wide(w5, &p[2][0]);
        square_wide(w2, &p[2][1]);
        reduce_small(n1, w2);
        mul_wide(w6, &C0, n1);
        wide_add_sub(w9, w5, w6);
        add_add(n1, &p[2][0], &p[2][1]);
        square_wide(w6, n1);
        wide_add_sub_sub(w10, w6, w5, w2);
        wide_add_sub_sub_sub(w2, w4, w1, w7, w9);
        wide_add_sub_sub_sub(w1, w0, w4, w3, w8);
        wide_add_sub(w3, w1, w10);
        reduce_small(n1, w2);
        reduce_small(n5, w3);
        reduce_small(n4, w7);
        reduce_small(n3, w8);
        reduce_small(n6, w9);
        reduce_small(n7, w10);
        mul_wide(w10, n6, &C34);
        mul_wide(w9, n7, &C35);
        wide_sub(w8, w9);
        reduce_small(n8, w8);
        mul_wide(w8, &C0, n8);
        add_add(n8, n6, n7);
        mul_wide(w7, n8, &C36);
        wide_sub3_sub3(w3, w10, w8);
        wide_add3_add3_sub3(w8, w9, w10, w7);
        reduce_small(n8, w3);
        reduce_small(n7, w8);
        add3(n6, n8);
        add3(n9, n7);
        add_sub(n10, n4, n6);
        add_sub(n11, n3, n9);
        mul_wide(w8, n2, n10);
        mul_wide(w3, n0, n11);
        reduce_small(n12, w3);
        mul_wide(w7, &C0, n12);
        wide_add_sub(w10, w8, w7);
        add_add(n12, n2, n0);
        add_add(n0, n10, n11);
        mul_wide(w7, n12, n0);
        wide_add_sub_sub(w9, w7, w8, w3);
        add_add(n0, n4, n6);
        add_add(n6, n3, n9);
        square_wide(w3, n0);
        square_wide(w8, n6);
        reduce_small(n9, w8);
        mul_wide(w7, &C0, n9);
        add_add(n9, n0, n6);
        square_wide(w2, n9);
        square_wide(w1, n8);
        square_wide(w4, n7);
        reduce_small(n9, w4);
        mul_wide(w0, &C0, n9);
        add_add(n9, n8, n7);
        square_wide(w5, n9);
        wide_add12_add_sub_sub12(w6, w0, w3, w7, w1);
        wide_add12_sub12_sub12(w7, w5, w1, w4);
        wide_add_sub_sub_sub(w4, w2, w3, w8, w7);
        add4(n9, n4);
        add4(n4, n3);
        mul_wide(w7, n1, n9);
        mul_wide(w8, n5, n4);
        reduce_small(n3, w8);
        mul_wide(w3, &C0, n3);
        wide_add_sub(w2, w7, w3);
        add_add(n3, n9, n4);
        add_add(n4, n1, n5);
        mul_wide(w3, n3, n4);
        wide_add_sub_sub(w1, w3, w7, w8);
        reduce_small(&mut p[0][0], w10);
        reduce_small(&mut p[0][1], w9);
        reduce_small(&mut p[1][0], w6);
        reduce_small(&mut p[1][1], w4);
        reduce_small(&mut p[2][0], w2);
        reduce_small(&mut p[2][1], w1);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        reduce_small(n3, w2);
        mul_wide(w2, &C33, n3);
        wide_add3(w3, w2);
        reduce_small(n3, w4);
        mul_wide(w4, &C33, n3);
        wide_add3(w2, w4);
        reduce_small(n3, w2);
        wide_add3(w2, w0);
        reduce_small(n0, w2);
        wide_add_add(w2, w1, w3);
        reduce_small(n4, w2);
        wide_add_sub(w2, w1, w3);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w3, n2, n3);
        wide_add_sub(w1, w2, w3);
        mul_wide(w3, n4, n5);
        mul_wide(w2, n3, n0);
        wide_add_add(w0, w3, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w3, n1, n0);
        wide_add_add(w4, w2, w3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = p + q`.
    ///
    /// 56 products and 36 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        reduce_small(n1, w0);
        mul_wide(w2, &C0, n1);
        wide_add_sub(w5, w1, w2);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        mul_wide(w2, n1, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        mul_wide(w0, &p[2][0], &q[2][0]);
        mul_wide(w1, &p[2][1], &q[2][1]);
        reduce_small(n0, w1);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w7, w0, w2);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w8, w2, w0, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &q[0][0], &q[1][0]);
        add_add(n3, &q[0][1], &q[1][1]);
        mul_wide(w1, n1, n2);
        mul_wide(w0, n0, n3);
        reduce_small(n4, w0);
        mul_wide(w2, &C0, n4);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        mul_wide(w9, n4, n0);
        wide_add_sub_sub_sub(w10, w1, w2, w3, w5);
        wide_add_sub_sub_sub(w2, w9, w1, w0, w4);
        wide_add_sub(w0, w2, w6);
        reduce_small(n0, w10);
        reduce_small(n4, w0);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n2, &p[1][1], &p[2][1]);
        add_add(n1, &q[1][0], &q[2][0]);
        add_add(n5, &q[1][1], &q[2][1]);
        mul_wide(w0, n3, n1);
        mul_wide(w10, n2, n5);
        reduce_small(n6, w10);
        mul_wide(w2, &C0, n6);
        add_add(n6, n3, n2);
        add_add(n2, n1, n5);
        mul_wide(w1, n6, n2);
        wide_add_sub_sub_sub(w9, w0, w2, w5, w7);
        wide_add_sub_sub_sub(w2, w1, w0, w10, w6);
        wide_add_sub(w10, w2, w8);
        reduce_small(n2, w9);
        reduce_small(n6, w10);
        add_add(n5, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n3, &q[0][0], &q[2][0]);
        add_add(n7, &q[0][1], &q[2][1]);
        mul_wide(w10, n5, n3);
        mul_wide(w9, n1, n7);
        reduce_small(n8, w9);
        mul_wide(w2, &C0, n8);
        add_add(n8, n5, n1);
        add_add(n1, n3, n7);
        mul_wide(w0, n8, n1);
        wide_add_sub_sub_sub(w1, w10, w2, w3, w7);
        wide_add_sub_sub_sub(w2, w0, w10, w9, w4);
        wide_add_sub(w9, w2, w8);
        reduce_small(n1, w7);
        reduce_small(n8, w8);
        mul_wide(w8, n1, &C34);
        mul_wide(w7, n8, &C35);
        wide_sub(w2, w7);
        reduce_small(n7, w2);
        mul_wide(w2, &C0, n7);
        add_add(n7, n1, n8);
        mul_wide(w10, n7, &C36);
        wide_add3_add3_sub3(w0, w7, w8, w10);
        reduce_small(n7, w1);
        reduce_small(n8, w9);
        mul_wide(w9, &C34, n7);
        mul_wide(w1, &C35, n8);
        wide_sub(w10, w1);
        reduce_small(n1, w10);
        mul_wide(w10, &C0, n1);
        add_add(n1, n7, n8);
        mul_wide(w7, &C36, n1);
        wide_sub3_sub3(w11, w9, w10);
        wide_add3_add3_sub3(w10, w1, w9, w7);
        reduce_small(n1, w11);
        reduce_small(n8, w10);
        wide_add3(w10, w3);
        wide_add3(w3, w4);
        reduce_small(n7, w10);
        reduce_small(n3, w3);
        wide_add3_add3(w3, w8, w2);
        wide_add_sub(w2, w5, w3);
        wide_add_add(w8, w6, w0);
        reduce_small(n5, w2);
        reduce_small(n9, w8);
        wide_add_add(w8, w5, w3);
        wide_add_sub(w3, w6, w0);
        reduce_small(n10, w8);
        reduce_small(n11, w3);
        mul_wide(w3, n0, n10);
        mul_wide(w8, n4, n11);
        reduce_small(n12, w8);
        mul_wide(w0, &C0, n12);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        mul_wide(w6, n12, n13);
        mul_wide(w5, n2, n1);
        mul_wide(w2, n6, n8);
        reduce_small(n14, w2);
        mul_wide(w10, &C0, n14);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        mul_wide(w4, n14, n15);
        wide_add_add_sub_sub(w11, w3, w10, w0, w5);
        wide_add_sub_sub(w0, w4, w5, w2);
        wide_add_sub_sub_sub(w2, w6, w3, w8, w0);
        mul_wide(w0, n5, n10);
        mul_wide(w8, n9, n11);
        reduce_small(n11, w8);
        mul_wide(w3, &C0, n11);
        add_add(n11, n5, n9);
        mul_wide(w6, n13, n11);
        mul_wide(w5, n1, n7);
        mul_wide(w4, n8, n3);
        reduce_small(n8, w4);
        mul_wide(w10, &C0, n8);
        add_add(n8, n7, n3);
        mul_wide(w7, n15, n8);
        wide_add_add_sub_sub(w9, w0, w5, w3, w10);
        wide_add_sub_sub(w10, w7, w5, w4);
        wide_add_add_sub_sub(w4, w6, w10, w0, w8);
        mul_wide(w8, n2, n5);
        mul_wide(w0, n6, n9);
        reduce_small(n9, w0);
        mul_wide(w10, &C0, n9);
        mul_wide(w6, n14, n11);
        mul_wide(w5, n0, n7);
        mul_wide(w7, n4, n3);
        reduce_small(n3, w7);
        mul_wide(w3, &C0, n3);
        mul_wide(w1, n12, n8);
        wide_add_add_sub_sub(w12, w8, w5, w10, w3);
        wide_add_sub_sub(w3, w1, w5, w7);
        wide_add_add_sub_sub(w7, w6, w3, w8, w0);
        reduce_small(&mut p[0][0], w11);
        reduce_small(&mut p[0][1], w2);
        reduce_small(&mut p[1][0], w9);
        reduce_small(&mut p[1][1], w4);
        reduce_small(&mut p[2][0], w12);
        reduce_small(&mut p[2][1], w7);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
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
        wide_add_addhigh(w3, w2, &p[0][0]);
        mul_wide(w2, &p[2][0], &C33);
        wide_add3(w4, w2);
        reduce(n2, w3);
        mul_wide(w3, &C33, n2);
        wide_add3(w2, w3);
        reduce_small(n2, w2);
        wide_add3(w2, w0);
        reduce_small(n3, w2);
        wide_add_add(w2, w1, w4);
        reduce_small(n4, w2);
        wide_add_sub(w2, w1, w4);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w4, n0, n2);
        wide_add_sub(w1, w2, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w2, n2, n3);
        wide_add_add(w0, w4, w2);
        mul_wide(w2, n0, n4);
        mul_wide(w4, n1, n3);
        wide_add_add(w3, w2, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w3);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 52 products and 33 reductions.
    #[inline(never)]
    fn g2_add_affine(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        reduce_small(n0, w0);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n2, &q[1][0], &q[1][1]);
        mul_wide(w2, n0, n2);
        wide_add_sub_sub(w6, w2, w1, w0);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n3, &p[0][1], &p[1][1]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        mul_wide(w0, n0, n4);
        mul_wide(w1, n3, n5);
        reduce_small(n6, w1);
        mul_wide(w2, &C0, n6);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        mul_wide(w7, n6, n3);
        wide_add_sub_sub_sub(w8, w0, w2, w3, w5);
        wide_add_sub_sub_sub(w2, w7, w0, w1, w4);
        wide_add_sub(w1, w2, w6);
        reduce_small(n3, w8);
        reduce_small(n6, w1);
        mul_wide(w1, &p[2][0], &q[1][0]);
        mul_wide(w8, &p[2][1], &q[1][1]);
        reduce_small(n5, w8);
        mul_wide(w2, &C0, n5);
        add_add(n5, &p[2][0], &p[2][1]);
        mul_wide(w0, n2, n5);
        wide_add_sub_addhigh(w7, w1, w2, &p[1][0]);
        wide_add_sub_sub_addhigh(w2, w0, w1, w8, &p[1][1]);
        reduce(n2, w7);
        reduce(n4, w2);
        mul_wide(w2, &p[2][0], &q[0][0]);
        mul_wide(w7, &p[2][1], &q[0][1]);
        reduce_small(n0, w7);
        mul_wide(w8, &C0, n0);
        mul_wide(w1, n1, n5);
        wide_add_sub_addhigh(w0, w2, w8, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w1, w2, w7, &p[0][1]);
        mul_wide(w7, &p[2][0], &C34);
        mul_wide(w2, &p[2][1], &C35);
        wide_sub(w1, w2);
        reduce_small(n1, w1);
        mul_wide(w1, &C0, n1);
        mul_wide(w9, n5, &C36);
        wide_add3_add3_sub3(w10, w2, w7, w9);
        reduce(n5, w0);
        reduce(n1, w8);
        mul_wide(w8, &C34, n5);
        mul_wide(w0, &C35, n1);
        wide_sub(w9, w0);
        reduce_small(n0, w9);
        mul_wide(w9, &C0, n0);
        add_add(n0, n5, n1);
        mul_wide(w2, &C36, n0);
        wide_sub3_sub3(w11, w8, w9);
        wide_add3_add3_sub3(w9, w0, w8, w2);
        reduce_small(n0, w11);
        reduce_small(n1, w9);
        wide_add3(w9, w3);
        wide_add3(w3, w4);
        reduce_small(n5, w9);
        reduce_small(n7, w3);
        wide_add3_add3(w3, w7, w1);
        wide_add_sub(w1, w5, w3);
        wide_add_add(w7, w6, w10);
        reduce_small(n8, w1);
        reduce_small(n9, w7);
        wide_add_add(w7, w5, w3);
        wide_add_sub(w3, w6, w10);
        reduce_small(n10, w7);
        reduce_small(n11, w3);
        mul_wide(w3, n3, n10);
        mul_wide(w7, n6, n11);
        reduce_small(n12, w7);
        mul_wide(w10, &C0, n12);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        mul_wide(w6, n12, n13);
        mul_wide(w5, n2, n0);
        mul_wide(w1, n4, n1);
        reduce_small(n14, w1);
        mul_wide(w9, &C0, n14);
        add_add(n14, n2, n4);
        add_add(n15, n0, n1);
        mul_wide(w4, n14, n15);
        wide_add_add_sub_sub(w11, w3, w9, w10, w5);
        wide_add_sub_sub(w10, w4, w5, w1);
        wide_add_sub_sub_sub(w1, w6, w3, w7, w10);
        mul_wide(w10, n8, n10);
        mul_wide(w7, n9, n11);
        reduce_small(n11, w7);
        mul_wide(w3, &C0, n11);
        add_add(n11, n8, n9);
        mul_wide(w6, n13, n11);
        mul_wide(w5, n0, n5);
        mul_wide(w4, n1, n7);
        reduce_small(n1, w4);
        mul_wide(w9, &C0, n1);
        add_add(n1, n5, n7);
        mul_wide(w2, n15, n1);
        wide_add_add_sub_sub(w8, w10, w5, w3, w9);
        wide_add_sub_sub(w9, w2, w5, w4);
        wide_add_add_sub_sub(w4, w6, w9, w10, w7);
        mul_wide(w7, n2, n8);
        mul_wide(w10, n4, n9);
        reduce_small(n9, w10);
        mul_wide(w9, &C0, n9);
        mul_wide(w6, n14, n11);
        mul_wide(w5, n3, n5);
        mul_wide(w2, n6, n7);
        reduce_small(n7, w2);
        mul_wide(w3, &C0, n7);
        mul_wide(w0, n12, n1);
        wide_add_add_sub_sub(w12, w7, w5, w9, w3);
        wide_add_sub_sub(w3, w0, w5, w2);
        wide_add_add_sub_sub(w2, w6, w3, w7, w10);
        reduce_small(&mut p[0][0], w11);
        reduce_small(&mut p[0][1], w1);
        reduce_small(&mut p[1][0], w8);
        reduce_small(&mut p[1][1], w4);
        reduce_small(&mut p[2][0], w12);
        reduce_small(&mut p[2][1], w2);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [w0] = &mut [Wide::ZERO; 1];
        mul_wide(w0, &p[0][0], &C20);
        reduce_small(&mut p[0][0], w0);
    }

    /// Applies the group's endomorphism.
    ///
    /// 8 products and 6 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub(n0, &p[2][1]);
        mul_wide(w0, &p[0][0], &C37);
        mul_wide(w1, &p[0][1], &C38);
        wide_sub(w2, w1);
        reduce_small(n1, w2);
        mul_wide(w2, n1, &C0);
        wide_sub_sub(w3, w0, w2);
        add_sub(n1, &p[0][0], &p[0][1]);
        mul_wide(w2, n1, &C39);
        wide_add_add_sub(w4, w1, w0, w2);
        mul_wide(w2, &p[1][0], &C10);
        mul_wide(w0, &p[1][1], &C11);
        wide_sub(w1, w0);
        reduce_small(n1, w1);
        mul_wide(w1, &C0, n1);
        wide_sub_sub(w5, w2, w1);
        add_sub(n1, &p[1][0], &p[1][1]);
        mul_wide(w1, n1, &C40);
        wide_add_add_sub(w6, w0, w2, w1);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[0][1], w4);
        reduce_small(&mut p[1][0], w5);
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
    /// 8 products and 6 reductions.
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
        reduce_small(n2, w1);
        mul_wide(w2, n2, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        mul_wide(w2, n2, n3);
        wide_add_sub_sub(w4, w2, w0, w1);
        add_sub(n3, &q[1][0], &p[1][0]);
        add_sub(n1, &q[1][1], &p[1][1]);
        mul_wide(w1, &product[0], n3);
        mul_wide(w0, &product[1], n1);
        reduce_small(n0, w0);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, n3, n1);
        mul_wide(w2, n2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        reduce_small(&mut product[0], w3);
        reduce_small(&mut product[1], w4);
        reduce_small(&mut slope[0], w5);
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
    /// 16 products and 12 reductions.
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
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n2, &q[0][1], &p[0][1]);
        mul_wide(w1, &inverse[0], n0);
        mul_wide(w0, &inverse[1], n2);
        reduce_small(n3, w0);
        mul_wide(w2, &C0, n3);
        wide_add_sub(w5, w1, w2);
        add_add(n3, n0, n2);
        mul_wide(w2, n1, n3);
        wide_add_sub_sub(w6, w2, w1, w0);
        reduce_small(n3, w3);
        reduce_small(n1, w4);
        reduce_small(&mut inverse[0], w5);
        reduce_small(&mut inverse[1], w6);
        square_wide(w6, n3);
        square_wide(w5, n1);
        reduce_small(n2, w5);
        mul_wide(w4, &C0, n2);
        add_add(n2, n3, n1);
        square_wide(w3, n2);
        wide_add_sub_subhigh_subhigh(w0, w6, w4, &p[0][0], &q[0][0]);
        wide_addhigh_addhigh(w4, &p[0][1], &q[0][1]);
        wide_add_sub_sub_sub(w1, w3, w6, w5, w4);
        reduce(n0, w0);
        reduce(n4, w1);
        add_sub(n5, &p[0][0], n0);
        add_sub(n6, &p[0][1], n4);
        mul_wide(w1, n3, n5);
        mul_wide(w0, n1, n6);
        reduce_small(n1, w0);
        mul_wide(w4, &C0, n1);
        add_add(n1, n5, n6);
        mul_wide(w5, n2, n1);
        wide_add_sub_subhigh(w6, w1, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w4, w5, w1, w0, &p[1][1]);
        reduce(&mut p[1][0], w6);
        reduce(&mut p[1][1], w4);
        p[0][0] = *n0;
        p[0][1] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 10 products and 9 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        add2(n0, &t[0][0]);
        mul_wide(w0, &t[1][0], n0);
        reduce_small(n0, w0);
        add2(n1, &t[1][0]);
        mul_wide(w0, &t[2][0], n1);
        reduce_small(n1, w0);
        square_wide(w0, &t[1][0]);
        reduce_small(n2, w0);
        square_wide(w0, &t[2][0]);
        reduce_small(n3, w0);
        mul_wide(w0, &C33, n3);
        wide_add3(w1, w0);
        reduce_small(n3, w1);
        add3(n4, n3);
        add_sub(n5, n2, n4);
        mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        square_wide(w0, n5);
        square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n5, n2);
        mul_wide(w2, n1, n5);
        long_add_sub(long, n3, n2);
        correct(&mut line[0], long);
        square_wide(w0, &t[0][0]);
        wide_add3(w4, w0);
        sub(&mut line[2], n1);
        reduce_small(&mut line[1], w4);
        reduce_small(&mut t[0][0], w1);
        reduce_small(&mut t[1][0], w3);
        reduce_small(&mut t[2][0], w2);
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
    /// 60 products and 34 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 12],
        line: &[Element; 3],
        at: &[[Element; 2]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [Element::ZERO; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31] = &mut [Wide::ZERO; 32];
        mul_wide(w0, &line[1], &at[0][0]);
        mul_wide(w1, &line[1], &at[0][1]);
        mul_wide(w2, &line[2], &at[1][0]);
        mul_wide(w3, &line[2], &at[1][1]);
        reduce_small(n0, w2);
        reduce_small(n1, w3);
        reduce_small(n2, w0);
        reduce_small(n3, w1);
        mul_wide(w1, &f[0], n0);
        mul_wide(w0, &f[1], n1);
        reduce_small(n4, w0);
        mul_wide(w3, n4, &C0);
        wide_add_sub(w2, w1, w3);
        add_add(n4, &f[0], &f[1]);
        add_add(n5, n0, n1);
        mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w1, w0);
        mul_wide(w0, &f[4], n0);
        mul_wide(w1, &f[5], n1);
        reduce_small(n4, w1);
        mul_wide(w3, &C0, n4);
        wide_add_sub(w5, w0, w3);
        add_add(n4, &f[4], &f[5]);
        mul_wide(w3, n5, n4);
        wide_add_sub_sub(w6, w3, w0, w1);
        mul_wide(w1, &f[8], n0);
        mul_wide(w0, &f[9], n1);
        reduce_small(n4, w0);
        mul_wide(w3, &C0, n4);
        wide_add_sub(w7, w1, w3);
        add_add(n4, &f[8], &f[9]);
        mul_wide(w3, n5, n4);
        wide_add_sub_sub(w8, w3, w1, w0);
        mul_wide(w0, &f[2], n2);
        mul_wide(w1, &f[3], n3);
        reduce_small(n4, w1);
        mul_wide(w3, &C0, n4);
        wide_add_sub(w9, w0, w3);
        add_add(n4, &f[2], &f[3]);
        add_add(n5, n2, n3);
        mul_wide(w3, n4, n5);
        wide_add_sub_sub(w10, w3, w0, w1);
        mul_wide(w1, &f[6], &line[0]);
        mul_wide(w0, &f[7], &line[0]);
        mul_wide(w3, &f[10], &line[0]);
        mul_wide(w11, &f[11], &line[0]);
        reduce_small(n4, w3);
        reduce_small(n6, w11);
        mul_wide(w11, &C1, n4);
        mul_wide(w3, n6, &C2);
        wide_sub(w12, w3);
        reduce_small(n7, w12);
        mul_wide(w12, &C0, n7);
        add_add(n7, n4, n6);
        mul_wide(w13, n7, &C3);
        wide_add_add_sub(w14, w9, w11, w12);
        wide_add_add_sub_sub(w12, w10, w3, w11, w13);
        add_add(n7, &f[2], &f[6]);
        add_add(n6, &f[3], &f[7]);
        add_add(n4, &line[0], n2);
        mul_wide(w13, n7, n4);
        mul_wide(w11, n3, n6);
        reduce_small(n8, w11);
        mul_wide(w3, &C0, n8);
        add_add(n8, n7, n6);
        add_add(n6, n3, n4);
        mul_wide(w15, n8, n6);
        wide_add_sub_sub_sub(w16, w13, w3, w9, w1);
        wide_add_sub_sub_sub(w9, w15, w13, w11, w10);
        wide_add_sub(w10, w9, w0);
        mul_wide(w9, &f[10], n2);
        mul_wide(w11, &f[11], n3);
        reduce_small(n6, w11);
        mul_wide(w13, &C0, n6);
        add_add(n6, &f[10], &f[11]);
        mul_wide(w15, n5, n6);
        wide_add_add_sub(w3, w1, w9, w13);
        wide_add_add_sub_sub(w13, w0, w15, w9, w11);
        reduce_small(n6, w3);
        reduce_small(n5, w13);
        mul_wide(w11, &C1, n6);
        mul_wide(w9, &C2, n5);
        wide_sub(w15, w9);
        reduce_small(n8, w15);
        mul_wide(w15, &C0, n8);
        add_add(n8, n6, n5);
        mul_wide(w0, &C3, n8);
        add_add(n8, &f[0], &f[2]);
        add_add(n5, &f[1], &f[3]);
        add_add(n6, &f[4], &f[6]);
        add_add(n4, &f[5], &f[7]);
        add_add(n7, &f[8], &f[10]);
        add_add(n9, &f[9], &f[11]);
        add_add(n10, n0, n2);
        add_add(n2, n1, n3);
        mul_wide(w1, n8, n10);
        mul_wide(w17, n5, n2);
        reduce_small(n3, w17);
        mul_wide(w18, &C0, n3);
        wide_add_sub(w19, w1, w18);
        add_add(n3, n8, n5);
        add_add(n1, n10, n2);
        mul_wide(w18, n3, n1);
        wide_add_sub_sub(w20, w18, w1, w17);
        mul_wide(w17, &line[0], n6);
        mul_wide(w1, &line[0], n4);
        mul_wide(w18, &line[0], n7);
        mul_wide(w21, &line[0], n9);
        reduce_small(n3, w18);
        reduce_small(n0, w21);
        mul_wide(w21, &C1, n3);
        mul_wide(w18, &C2, n0);
        wide_sub(w22, w18);
        reduce_small(n11, w22);
        mul_wide(w22, &C0, n11);
        add_add(n11, n3, n0);
        mul_wide(w23, &C3, n11);
        add_add(n11, n8, n6);
        add_add(n6, n5, n4);
        add_add(n4, &line[0], n10);
        mul_wide(w24, n11, n4);
        mul_wide(w25, n2, n6);
        reduce_small(n5, w25);
        mul_wide(w26, &C0, n5);
        add_add(n5, n11, n6);
        add_add(n6, n2, n4);
        mul_wide(w27, n5, n6);
        wide_add_sub_sub_sub(w28, w27, w24, w25, w20);
        mul_wide(w25, n7, n10);
        mul_wide(w27, n9, n2);
        reduce_small(n2, w27);
        mul_wide(w29, &C0, n2);
        add_add(n2, n7, n9);
        mul_wide(w30, n1, n2);
        wide_add_add_sub_sub(w31, w20, w18, w21, w23);
        wide_add_sub_sub_sub(w23, w24, w26, w19, w17);
        wide_add_add_sub_sub(w26, w1, w30, w25, w27);
        wide_add_add_sub_sub(w27, w19, w21, w22, w2);
        wide_add_add_sub_sub(w22, w17, w25, w29, w7);
        wide_add2_add2_sub2(w29, w2, w11, w15);
        wide_add2_add2_sub2_sub2(w15, w4, w9, w11, w0);
        wide_add2_sub2(w0, w27, w14);
        wide_add2_sub2_sub2(w27, w31, w4, w12);
        wide_add2_add2(w4, w5, w14);
        wide_add2_add2(w14, w6, w12);
        wide_add2_sub2_sub2(w12, w23, w5, w16);
        wide_add2_sub2_sub2_sub2(w5, w28, w1, w6, w10);
        wide_add2_add2(w6, w7, w16);
        wide_add2_add2(w16, w8, w10);
        wide_add2_sub2(w10, w22, w3);
        wide_add2_sub2_sub2(w3, w26, w8, w13);
        reduce_small(&mut f[0], w29);
        reduce_small(&mut f[1], w15);
        reduce_small(&mut f[2], w0);
        reduce_small(&mut f[3], w27);
        reduce_small(&mut f[4], w4);
        reduce_small(&mut f[5], w14);
        reduce_small(&mut f[6], w12);
        reduce_small(&mut f[7], w5);
        reduce_small(&mut f[8], w6);
        reduce_small(&mut f[9], w16);
        reduce_small(&mut f[10], w10);
        reduce_small(&mut f[11], w3);
    }

    /// `f = f²`.
    ///
    /// 72 products and 42 reductions.
    #[inline(never)]
    fn square_accumulator(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [Element::ZERO; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        mul_wide(w0, &f[0], &f[2]);
        mul_wide(w1, &f[1], &f[3]);
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[2], &f[3]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        mul_wide(w1, &f[4], &f[6]);
        mul_wide(w0, &f[5], &f[7]);
        reduce_small(n1, w0);
        mul_wide(w2, &C0, n1);
        wide_add_sub(w5, w1, w2);
        add_add(n1, &f[4], &f[5]);
        add_add(n0, &f[6], &f[7]);
        mul_wide(w2, n1, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        mul_wide(w0, &f[8], &f[10]);
        mul_wide(w1, &f[9], &f[11]);
        reduce_small(n0, w1);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w7, w0, w2);
        add_add(n0, &f[8], &f[9]);
        add_add(n1, &f[10], &f[11]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w8, w2, w0, w1);
        add_add(n0, &f[4], &f[8]);
        add_add(n2, &f[5], &f[9]);
        add_add(n3, &f[6], &f[10]);
        add_add(n4, &f[7], &f[11]);
        mul_wide(w1, n0, n3);
        mul_wide(w0, n2, n4);
        reduce_small(n5, w0);
        mul_wide(w2, &C0, n5);
        add_add(n5, n0, n2);
        add_add(n2, n3, n4);
        mul_wide(w9, n5, n2);
        wide_add_sub_sub_sub(w10, w1, w2, w5, w7);
        wide_add_sub_sub_sub(w2, w9, w1, w0, w6);
        wide_add_sub(w0, w2, w8);
        reduce_small(n2, w10);
        reduce_small(n5, w0);
        mul_wide(w0, &C1, n2);
        mul_wide(w10, n5, &C2);
        wide_sub(w2, w10);
        reduce_small(n4, w2);
        mul_wide(w2, &C0, n4);
        add_add(n4, n2, n5);
        mul_wide(w1, n4, &C3);
        wide_add_add_sub(w9, w3, w0, w2);
        wide_add_add_sub_sub(w2, w4, w10, w0, w1);
        add_add(n4, &f[0], &f[4]);
        add_add(n5, &f[1], &f[5]);
        add_add(n2, &f[2], &f[6]);
        add_add(n3, &f[3], &f[7]);
        mul_wide(w1, n4, n2);
        mul_wide(w0, n5, n3);
        reduce_small(n0, w0);
        mul_wide(w10, &C0, n0);
        add_add(n0, n4, n5);
        add_add(n5, n2, n3);
        mul_wide(w11, n0, n5);
        wide_add_sub_sub_sub(w12, w11, w1, w0, w4);
        reduce_small(n5, w7);
        reduce_small(n0, w8);
        mul_wide(w0, &C1, n5);
        mul_wide(w11, &C2, n0);
        wide_sub(w13, w11);
        reduce_small(n3, w13);
        mul_wide(w13, &C0, n3);
        add_add(n3, n5, n0);
        mul_wide(w14, &C3, n3);
        wide_add_sub_sub_sub(w15, w1, w10, w3, w5);
        wide_add_add_sub(w10, w15, w0, w13);
        wide_add_sub_sub(w13, w11, w0, w14);
        wide_add_add_sub(w14, w12, w13, w6);
        add_add(n3, &f[0], &f[8]);
        add_add(n0, &f[1], &f[9]);
        add_add(n5, &f[2], &f[10]);
        add_add(n2, &f[3], &f[11]);
        mul_wide(w13, n3, n5);
        mul_wide(w12, n0, n2);
        reduce_small(n4, w12);
        mul_wide(w0, &C0, n4);
        add_add(n4, n3, n0);
        add_add(n0, n5, n2);
        mul_wide(w11, n4, n0);
        wide_add_sub_sub_sub(w15, w11, w13, w12, w4);
        wide_add_sub_sub_sub(w4, w13, w0, w3, w7);
        wide_add_add(w7, w5, w4);
        wide_add_add_sub(w4, w6, w15, w8);
        add_add(n0, &f[0], &f[2]);
        add_add(n4, &f[1], &f[3]);
        add_add(n2, &f[4], &f[6]);
        add_add(n5, &f[5], &f[7]);
        add_add(n3, &f[8], &f[10]);
        add_add(n6, &f[9], &f[11]);
        mul_wide(w8, &f[10], &C1);
        mul_wide(w15, &f[11], &C2);
        wide_sub(w6, w15);
        reduce_small(n7, w6);
        mul_wide(w6, &C0, n7);
        mul_wide(w5, n1, &C3);
        wide_add_sub_addhigh(w3, w8, w6, &f[0]);
        wide_add_sub_sub_addhigh(w6, w15, w8, w5, &f[1]);
        add_add(n1, &f[2], &f[4]);
        add_add(n7, &f[3], &f[5]);
        add_add(n8, &f[6], &f[8]);
        add_add(n9, &f[7], &f[9]);
        reduce(n10, w3);
        reduce(n11, w6);
        mul_wide(w6, n0, n10);
        mul_wide(w3, n4, n11);
        reduce_small(n12, w3);
        mul_wide(w5, &C0, n12);
        wide_add_sub(w8, w6, w5);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        mul_wide(w5, n12, n13);
        wide_add_sub_sub(w15, w5, w6, w3);
        mul_wide(w3, n2, n1);
        mul_wide(w6, n5, n7);
        reduce_small(n13, w6);
        mul_wide(w5, &C0, n13);
        wide_add_sub(w0, w3, w5);
        add_add(n13, n2, n5);
        add_add(n12, n1, n7);
        mul_wide(w5, n13, n12);
        wide_add_sub_sub(w13, w5, w3, w6);
        mul_wide(w6, n3, n8);
        mul_wide(w3, n6, n9);
        reduce_small(n12, w3);
        mul_wide(w5, &C0, n12);
        wide_add_sub(w12, w6, w5);
        add_add(n12, n3, n6);
        add_add(n13, n8, n9);
        mul_wide(w5, n12, n13);
        wide_add_sub_sub(w11, w5, w6, w3);
        add_add(n13, n2, n3);
        add_add(n12, n5, n6);
        add_add(n14, n1, n8);
        add_add(n15, n7, n9);
        mul_wide(w3, n13, n14);
        mul_wide(w6, n12, n15);
        reduce_small(n16, w6);
        mul_wide(w5, &C0, n16);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        mul_wide(w1, n16, n12);
        wide_add_sub_sub_sub(w16, w3, w5, w0, w12);
        wide_add_sub_sub_sub(w5, w1, w3, w6, w13);
        wide_add_sub(w6, w5, w11);
        reduce_small(n12, w16);
        reduce_small(n16, w6);
        mul_wide(w6, &C1, n12);
        mul_wide(w16, &C2, n16);
        wide_sub(w5, w16);
        reduce_small(n15, w5);
        mul_wide(w5, &C0, n15);
        add_add(n15, n12, n16);
        mul_wide(w3, &C3, n15);
        add_add(n15, n0, n2);
        add_add(n2, n4, n5);
        add_add(n5, n1, n10);
        add_add(n1, n7, n11);
        mul_wide(w1, n15, n5);
        mul_wide(w17, n2, n1);
        reduce_small(n7, w17);
        mul_wide(w18, &C0, n7);
        add_add(n7, n15, n2);
        add_add(n2, n5, n1);
        mul_wide(w19, n7, n2);
        wide_add_sub_sub_sub(w20, w19, w1, w17, w15);
        reduce_small(n2, w12);
        reduce_small(n7, w11);
        mul_wide(w17, &C1, n2);
        mul_wide(w19, &C2, n7);
        wide_sub(w21, w19);
        reduce_small(n1, w21);
        mul_wide(w21, &C0, n1);
        add_add(n1, n2, n7);
        mul_wide(w22, &C3, n1);
        wide_add_sub_sub_sub(w23, w1, w18, w8, w0);
        wide_add_sub_sub(w18, w19, w17, w22);
        add_add(n1, n0, n3);
        add_add(n3, n4, n6);
        add_add(n6, n8, n10);
        add_add(n10, n9, n11);
        mul_wide(w22, n1, n6);
        mul_wide(w19, n3, n10);
        reduce_small(n11, w19);
        mul_wide(w1, &C0, n11);
        add_add(n11, n1, n3);
        add_add(n3, n6, n10);
        mul_wide(w24, n11, n3);
        wide_add_sub_sub_sub(w25, w24, w22, w19, w15);
        wide_add_sub_sub_sub(w19, w22, w1, w8, w12);
        reduce_small(n3, w7);
        reduce_small(n11, w4);
        mul_wide(w12, &C1, n3);
        mul_wide(w1, &C2, n11);
        wide_sub(w22, w1);
        reduce_small(n10, w22);
        mul_wide(w22, &C0, n10);
        add_add(n10, n3, n11);
        mul_wide(w24, &C3, n10);
        wide_add_add_sub(w26, w9, w12, w22);
        wide_add_add_sub_sub(w22, w15, w16, w6, w3);
        wide_add_add_sub_sub(w3, w2, w1, w12, w24);
        wide_add_add(w24, w9, w10);
        wide_add_add(w12, w2, w14);
        wide_add_add(w1, w14, w4);
        wide_add2_add2_sub2_sub2(w16, w8, w6, w5, w26);
        wide_add2_sub2(w26, w22, w3);
        wide_add4(w3, w9);
        wide_add4(w9, w2);
        wide_add2_add2_sub2_sub2(w2, w23, w17, w21, w24);
        wide_add2_add2_sub2_sub2(w24, w20, w18, w13, w12);
        wide_add4(w12, w10);
        wide_add4(w18, w14);
        wide_add2_add2_sub2_sub2(w14, w0, w19, w10, w7);
        wide_add2_add2_sub2_sub2(w10, w13, w25, w11, w1);
        wide_add4(w1, w7);
        wide_add4(w7, w4);
        reduce_small(&mut f[0], w16);
        reduce_small(&mut f[1], w26);
        reduce_small(&mut f[2], w3);
        reduce_small(&mut f[3], w9);
        reduce_small(&mut f[4], w2);
        reduce_small(&mut f[5], w24);
        reduce_small(&mut f[6], w12);
        reduce_small(&mut f[7], w18);
        reduce_small(&mut f[8], w14);
        reduce_small(&mut f[9], w10);
        reduce_small(&mut f[10], w1);
        reduce_small(&mut f[11], w7);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 52 products and 33 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20] = &mut [Wide::ZERO; 21];
        square_wide(w0, &f[0]);
        square_wide(w1, &f[1]);
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[0], &f[1]);
        square_wide(w2, n0);
        wide_add_sub_sub(w4, w2, w0, w1);
        square_wide(w1, &f[6]);
        square_wide(w0, &f[7]);
        reduce_small(n0, w0);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &f[6], &f[7]);
        square_wide(w2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        reduce_small(n0, w5);
        reduce_small(n1, w6);
        mul_wide(w0, &C1, n0);
        mul_wide(w1, n1, &C2);
        wide_sub(w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        add_add(n2, n0, n1);
        mul_wide(w7, n2, &C3);
        add_add(n2, &f[0], &f[6]);
        add_add(n1, &f[1], &f[7]);
        square_wide(w8, n2);
        square_wide(w9, n1);
        reduce_small(n0, w9);
        mul_wide(w10, &C0, n0);
        add_add(n0, n2, n1);
        square_wide(w11, n0);
        wide_add_sub_sub_sub(w12, w11, w8, w9, w4);
        wide_add3_add3_sub3_sub2high(w9, w3, w0, w2, &f[0]);
        wide_add3_add3_sub3_sub3(w2, w4, w1, w0, w7);
        wide_add_sub2high(w7, w2, &f[1]);
        wide_add3_sub3_sub3_sub3(w2, w8, w10, w3, w5);
        wide_add_add2high(w5, w2, &f[6]);
        wide_add3_sub3_add2high(w2, w12, w6, &f[7]);
        square_wide(w6, &f[4]);
        square_wide(w12, &f[5]);
        reduce_small(n0, w12);
        mul_wide(w3, &C0, n0);
        wide_add_sub(w10, w6, w3);
        add_add(n0, &f[4], &f[5]);
        square_wide(w3, n0);
        wide_add_sub_sub(w8, w3, w6, w12);
        square_wide(w12, &f[10]);
        square_wide(w6, &f[11]);
        reduce_small(n0, w6);
        mul_wide(w3, &C0, n0);
        wide_add_sub(w0, w12, w3);
        add_add(n0, &f[10], &f[11]);
        square_wide(w3, n0);
        wide_add_sub_sub(w1, w3, w12, w6);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        mul_wide(w6, &C1, n0);
        mul_wide(w12, &C2, n1);
        wide_sub(w3, w12);
        reduce_small(n2, w3);
        mul_wide(w3, &C0, n2);
        add_add(n2, n0, n1);
        mul_wide(w4, &C3, n2);
        add_add(n2, &f[4], &f[10]);
        add_add(n1, &f[5], &f[11]);
        square_wide(w11, n2);
        square_wide(w13, n1);
        reduce_small(n0, w13);
        mul_wide(w14, &C0, n0);
        add_add(n0, n2, n1);
        square_wide(w15, n0);
        wide_add_sub_sub_sub(w16, w11, w14, w10, w0);
        wide_add_sub_sub_sub(w0, w15, w11, w13, w8);
        wide_add_sub(w13, w0, w1);
        reduce_small(n0, w16);
        reduce_small(n1, w13);
        mul_wide(w13, &C1, n0);
        mul_wide(w16, &C2, n1);
        wide_sub(w1, w16);
        reduce_small(n2, w1);
        mul_wide(w1, &C0, n2);
        add_add(n2, n0, n1);
        mul_wide(w0, &C3, n2);
        wide_add3_sub3_add2high(w11, w13, w1, &f[2]);
        wide_add3_sub3_sub3_add2high(w1, w16, w13, w0, &f[3]);
        wide_add3_add3_sub3_sub2high(w0, w10, w6, w3, &f[8]);
        wide_add3_add3_sub3_sub3(w3, w8, w12, w6, w4);
        wide_add_sub2high(w4, w3, &f[9]);
        square_wide(w3, &f[2]);
        square_wide(w6, &f[3]);
        reduce_small(n2, w6);
        mul_wide(w12, &C0, n2);
        wide_add_sub(w8, w3, w12);
        add_add(n2, &f[2], &f[3]);
        square_wide(w12, n2);
        wide_add_sub_sub(w10, w12, w3, w6);
        square_wide(w6, &f[8]);
        square_wide(w3, &f[9]);
        reduce_small(n2, w3);
        mul_wide(w12, &C0, n2);
        wide_add_sub(w13, w6, w12);
        add_add(n2, &f[8], &f[9]);
        square_wide(w12, n2);
        wide_add_sub_sub(w16, w12, w6, w3);
        reduce_small(n2, w13);
        reduce_small(n1, w16);
        mul_wide(w3, &C1, n2);
        mul_wide(w6, &C2, n1);
        wide_sub(w12, w6);
        reduce_small(n0, w12);
        mul_wide(w12, &C0, n0);
        add_add(n0, n2, n1);
        mul_wide(w15, &C3, n0);
        add_add(n0, &f[2], &f[8]);
        add_add(n1, &f[3], &f[9]);
        square_wide(w14, n0);
        square_wide(w17, n1);
        reduce_small(n2, w17);
        mul_wide(w18, &C0, n2);
        add_add(n2, n0, n1);
        square_wide(w19, n2);
        wide_add_sub_sub_sub(w20, w19, w14, w17, w10);
        wide_add3_add3_sub3_sub2high(w17, w8, w3, w12, &f[4]);
        wide_add3_add3_sub3_sub3(w12, w10, w6, w3, w15);
        wide_add_sub2high(w15, w12, &f[5]);
        wide_add3_sub3_sub3_sub3(w12, w14, w18, w8, w13);
        wide_add_add2high(w13, w12, &f[10]);
        wide_add3_sub3_add2high(w12, w20, w16, &f[11]);
        reduce(&mut f[0], w9);
        reduce(&mut f[1], w7);
        reduce(&mut f[2], w11);
        reduce(&mut f[3], w1);
        reduce(&mut f[4], w17);
        reduce(&mut f[5], w15);
        reduce(&mut f[6], w5);
        reduce(&mut f[7], w2);
        reduce(&mut f[8], w0);
        reduce(&mut f[9], w4);
        reduce(&mut f[10], w13);
        reduce(&mut f[11], w12);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 36 products and 23 reductions.
    #[inline(never)]
    fn compressed_square(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        square_wide(w0, &f[4]);
        square_wide(w1, &f[5]);
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[4], &f[5]);
        square_wide(w2, n0);
        wide_add_sub_sub(w4, w2, w0, w1);
        square_wide(w1, &f[10]);
        square_wide(w0, &f[11]);
        reduce_small(n0, w0);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &f[10], &f[11]);
        square_wide(w2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        reduce_small(n0, w5);
        reduce_small(n1, w6);
        mul_wide(w0, &C1, n0);
        mul_wide(w1, n1, &C2);
        wide_sub(w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        add_add(n2, n0, n1);
        mul_wide(w7, n2, &C3);
        add_add(n2, &f[4], &f[10]);
        add_add(n1, &f[5], &f[11]);
        square_wide(w8, n2);
        square_wide(w9, n1);
        reduce_small(n0, w9);
        mul_wide(w10, &C0, n0);
        add_add(n0, n2, n1);
        square_wide(w11, n0);
        wide_add_sub_sub_sub(w12, w8, w10, w3, w5);
        wide_add_sub_sub_sub(w5, w11, w8, w9, w4);
        wide_add_sub(w9, w5, w6);
        reduce_small(n0, w12);
        reduce_small(n1, w9);
        mul_wide(w9, &C1, n0);
        mul_wide(w12, &C2, n1);
        wide_sub(w6, w12);
        reduce_small(n2, w6);
        mul_wide(w6, &C0, n2);
        add_add(n2, n0, n1);
        mul_wide(w5, &C3, n2);
        wide_add3_sub3_add2high(w8, w9, w6, &f[2]);
        wide_add3_sub3_sub3_add2high(w6, w12, w9, w5, &f[3]);
        wide_add3_add3_sub3_sub2high(w5, w3, w0, w2, &f[8]);
        wide_add3_add3_sub3_sub3(w2, w4, w1, w0, w7);
        wide_add_sub2high(w7, w2, &f[9]);
        square_wide(w2, &f[2]);
        square_wide(w0, &f[3]);
        reduce_small(n2, w0);
        mul_wide(w1, &C0, n2);
        wide_add_sub(w4, w2, w1);
        add_add(n2, &f[2], &f[3]);
        square_wide(w1, n2);
        wide_add_sub_sub(w3, w1, w2, w0);
        square_wide(w0, &f[8]);
        square_wide(w2, &f[9]);
        reduce_small(n2, w2);
        mul_wide(w1, &C0, n2);
        wide_add_sub(w9, w0, w1);
        add_add(n2, &f[8], &f[9]);
        square_wide(w1, n2);
        wide_add_sub_sub(w12, w1, w0, w2);
        reduce_small(n2, w9);
        reduce_small(n1, w12);
        mul_wide(w2, &C1, n2);
        mul_wide(w0, &C2, n1);
        wide_sub(w1, w0);
        reduce_small(n0, w1);
        mul_wide(w1, &C0, n0);
        add_add(n0, n2, n1);
        mul_wide(w11, &C3, n0);
        add_add(n0, &f[2], &f[8]);
        add_add(n1, &f[3], &f[9]);
        square_wide(w10, n0);
        square_wide(w13, n1);
        reduce_small(n2, w13);
        mul_wide(w14, &C0, n2);
        add_add(n2, n0, n1);
        square_wide(w15, n2);
        wide_add_sub_sub_sub(w16, w15, w10, w13, w3);
        wide_add3_add3_sub3_sub2high(w13, w4, w2, w1, &f[4]);
        wide_add3_add3_sub3_sub3(w1, w3, w0, w2, w11);
        wide_add_sub2high(w11, w1, &f[5]);
        wide_add3_sub3_sub3_sub3(w1, w10, w14, w4, w9);
        wide_add_add2high(w9, w1, &f[10]);
        wide_add3_sub3_add2high(w1, w16, w12, &f[11]);
        reduce(&mut f[2], w8);
        reduce(&mut f[3], w6);
        reduce(&mut f[4], w13);
        reduce(&mut f[5], w11);
        reduce(&mut f[8], w5);
        reduce(&mut f[9], w7);
        reduce(&mut f[10], w9);
        reduce(&mut f[11], w1);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 59 products and 38 reductions.
    #[inline(never)]
    fn start_decompression(_: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [Element::ZERO; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        square_wide(w0, &f[4]);
        square_wide(w1, &f[5]);
        reduce_small(n0, w1);
        mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[4], &f[5]);
        square_wide(w2, n0);
        wide_add_sub_sub(w4, w2, w0, w1);
        square_wide(w1, &f[10]);
        square_wide(w0, &f[11]);
        reduce_small(n0, w0);
        mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &f[10], &f[11]);
        square_wide(w2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        reduce_small(n0, w5);
        reduce_small(n1, w6);
        mul_wide(w0, &C1, n0);
        mul_wide(w1, n1, &C2);
        wide_sub(w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        add_add(n2, n0, n1);
        mul_wide(w7, n2, &C3);
        add_add(n2, &f[4], &f[10]);
        add_add(n1, &f[5], &f[11]);
        square_wide(w8, n2);
        square_wide(w9, n1);
        reduce_small(n0, w9);
        mul_wide(w10, &C0, n0);
        add_add(n0, n2, n1);
        square_wide(w11, n0);
        wide_add_sub_sub_sub(w12, w8, w10, w3, w5);
        wide_add_sub_sub_sub(w5, w11, w8, w9, w4);
        wide_add_sub(w9, w5, w6);
        reduce_small(n0, w12);
        reduce_small(n1, w9);
        mul_wide(w9, &C1, n0);
        mul_wide(w12, &C2, n1);
        wide_sub(w6, w12);
        reduce_small(n2, w6);
        mul_wide(w6, &C0, n2);
        wide_add_sub(w5, w9, w6);
        add_add(n2, n0, n1);
        mul_wide(w6, &C3, n2);
        wide_add_sub_sub(w8, w12, w9, w6);
        square_wide(w6, &f[2]);
        square_wide(w9, &f[3]);
        reduce_small(n2, w9);
        mul_wide(w12, &C0, n2);
        add_add(n2, &f[2], &f[3]);
        square_wide(w11, n2);
        square_wide(w10, &f[8]);
        square_wide(w13, &f[9]);
        reduce_small(n1, w13);
        mul_wide(w14, &C0, n1);
        wide_add_sub(w15, w10, w14);
        add_add(n1, &f[8], &f[9]);
        square_wide(w14, n1);
        wide_add_sub_sub(w16, w14, w10, w13);
        reduce_small(n0, w15);
        reduce_small(n3, w16);
        mul_wide(w16, &C1, n0);
        mul_wide(w15, &C2, n3);
        wide_sub(w13, w15);
        reduce_small(n4, w13);
        mul_wide(w13, &C0, n4);
        add_add(n4, n0, n3);
        mul_wide(w10, &C3, n4);
        wide_add_add_sub_sub(w14, w6, w13, w12, w16);
        wide_add_sub_sub(w12, w15, w16, w10);
        wide_add_sub_sub_sub(w10, w11, w6, w9, w12);
        reduce_small(n4, w14);
        reduce_small(n3, w10);
        square_wide(w10, n4);
        square_wide(w14, n3);
        reduce_small(n0, w14);
        mul_wide(w14, &C0, n0);
        wide_add_add(w12, w10, w14);
        reduce_small(n0, w5);
        reduce_small(n5, w8);
        wide_add_add_sub_sub2high(w8, w3, w0, w2, &f[8]);
        wide_add_add_sub_sub(w2, w4, w1, w0, w7);
        wide_add_sub2high(w7, w2, &f[9]);
        reduce(n6, w8);
        reduce(n7, w7);
        mul_wide(w7, &f[2], n0);
        mul_wide(w8, &f[3], n5);
        reduce_small(n8, w8);
        mul_wide(w2, &C0, n8);
        wide_add_sub(w0, w7, w2);
        add_add(n8, n0, n5);
        mul_wide(w2, n2, n8);
        wide_add_sub_sub(w1, w2, w7, w8);
        mul_wide(w8, &f[8], n6);
        mul_wide(w7, &f[9], n7);
        wide_sub(w2, w7);
        reduce_small(n8, w2);
        mul_wide(w2, &C0, n8);
        wide_add_add(w4, w8, w2);
        wide_sub(w2, w4);
        add_add(n8, n6, n7);
        mul_wide(w3, n1, n8);
        wide_add_add_sub(w5, w7, w8, w3);
        reduce_small(n8, w2);
        reduce_small(n1, w5);
        mul_wide(w2, &C1, n8);
        mul_wide(w3, &C2, n1);
        wide_sub(w8, w3);
        reduce_small(n2, w8);
        mul_wide(w8, &C0, n2);
        add_add(n2, n8, n1);
        mul_wide(w7, &C3, n2);
        wide_add_add_sub(w14, w0, w2, w8);
        wide_add_add_sub_sub(w8, w1, w3, w2, w7);
        add_add(n2, n0, n6);
        add_add(n6, n5, n7);
        add_sub(n7, &f[2], &f[8]);
        add_sub(n5, &f[3], &f[9]);
        mul_wide(w7, n2, n7);
        mul_wide(w2, n6, n5);
        reduce_small(n0, w2);
        mul_wide(w3, &C0, n0);
        add_add(n0, n2, n6);
        add_add(n6, n7, n5);
        mul_wide(w10, n0, n6);
        wide_add_add_sub_sub(w9, w4, w7, w3, w0);
        wide_add_sub_sub_sub(w0, w10, w7, w2, w1);
        wide_add_sub(w1, w0, w5);
        reduce_small(n6, w14);
        reduce_small(n0, w8);
        mul_wide(w8, n4, n6);
        mul_wide(w14, n3, n0);
        wide_sub(w5, w14);
        reduce_small(n5, w5);
        mul_wide(w5, &C0, n5);
        wide_add_sub(w0, w8, w5);
        add_add(n5, n6, n0);
        add_sub(n0, n4, n3);
        mul_wide(w5, n5, n0);
        wide_add_add_sub(w2, w14, w5, w8);
        reduce_small(n5, w9);
        reduce_small(n6, w1);
        mul_wide(w1, n4, n5);
        mul_wide(w9, n3, n6);
        wide_sub(w8, w9);
        reduce_small(n3, w8);
        mul_wide(w8, &C0, n3);
        wide_add_sub(w5, w1, w8);
        add_add(n3, n5, n6);
        mul_wide(w8, n0, n3);
        wide_add_add_sub(w14, w9, w8, w1);
        reduce_small(&mut f[0], w0);
        reduce_small(&mut f[1], w2);
        reduce_small(&mut f[6], w5);
        reduce_small(&mut f[7], w14);
        reduce_small(&mut norm[0], w12);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn finish_decompression(_: Form, f: &mut [Element; 12], inverse: &[Element; 1]) {
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        mul_wide(w0, &f[0], &inverse[0]);
        mul_wide(w1, &f[1], &inverse[0]);
        wide_add_addhigh(w2, w0, &C41);
        mul_wide(w0, &f[6], &inverse[0]);
        mul_wide(w3, &f[7], &inverse[0]);
        reduce(&mut f[0], w2);
        reduce_small(&mut f[1], w1);
        reduce_small(&mut f[6], w0);
        reduce_small(&mut f[7], w3);
    }

    #[inline(never)]
    fn wide_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, -4),
            (::core::hint::black_box(a), 1),
            (b, -4),
            (::core::hint::black_box(b), 1),
        ]);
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
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), 4)]);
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
    fn wide_add_sub_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, -1), (d, -1)]);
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
    fn wide_add_sub2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 1)]);
        r.add_high([(b, -2)]);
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
    fn wide_add_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 1)]);
        r.add_high([(b, 2)]);
    }

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -2)]);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, -2), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, -2), (c, -2), (d, -2)]);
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
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline]
    fn add3(r: &mut Element, a: &Element) {
        r.set_sum([(a, 3)]);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
            (c, -4),
            (::core::hint::black_box(c), 1),
            (d, -4),
            (::core::hint::black_box(d), 1),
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
    fn wide_add3_sub3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
        ]);
        r.add_high([(c, 2)]);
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
    fn wide_add3_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
            (c, -4),
            (::core::hint::black_box(c), 1),
            (d, -4),
            (::core::hint::black_box(d), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_add3_sub3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
        r.add_high([(d, -2)]);
    }

    #[inline(never)]
    fn wide_add4(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add12_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -4),
            (b, -16),
            (::core::hint::black_box(b), 4),
            (c, -16),
            (::core::hint::black_box(c), 4),
        ]);
    }

    #[inline(never)]
    fn wide_add12_add_sub_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -4),
            (b, 1),
            (c, -1),
            (d, -16),
            (::core::hint::black_box(d), 4),
        ]);
    }

    #[inline(never)]
    fn wide_addhigh_addhigh(r: &mut Wide, a: &Element, b: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1), (b, 1)]);
    }

    type Long = rt::Columns<8>;
    const P: [i32; 6] = [-56609337, -100743167, -104857534, 2047, 28368, 147456];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5] = b.factors();
        let factor = a.factor(0);
        r.set(0, factor * b0);
        let c1 = factor * b1;
        let c2 = factor * b2;
        let c3 = factor * b3;
        let c4 = factor * b4;
        let c5 = factor * b5;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = factor * b5;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = factor * b5;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = factor * b5;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = factor * b5;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        r.set(6, c6 + factor * b1);
        r.set(7, c7 + factor * b2);
        r.set(8, c8 + factor * b3);
        r.set(9, c9 + factor * b4);
        r.set(10, factor * b5);
        r.0[11] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5] = a.factors();
        let factor = a.factor(0);
        r.set(0, factor * factor);
        r.set(1, (factor << 1) * a1);
        let c2 = (factor << 1) * a2;
        let c3 = (factor << 1) * a3;
        let c4 = (factor << 1) * a4;
        let c5 = (factor << 1) * a5;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = (factor << 1) * a5;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = (factor << 1) * a5;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = (factor << 1) * a5;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, (factor << 1) * a5);
        let factor = a.factor(5);
        r.set(10, factor * factor);
        r.0[11] = 0;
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
        let t = x.get(4) - d0 * 20149812 + d1 * 27596859 - d2 * 115576229
            - d3 * 125025825 + carry;
        let q4 = rt::quotient(t, -6624724064642531328, 28);
        let carry = (t - q4 * 56609337) >> 28;
        let t = x.get(5) + d0 * 60346783 + d1 * 6477272 + d2 * 27463700 - d3 * 22341413
            - q4 * 100743167 + carry;
        let q5 = rt::quotient(t, -6624724064642531328, 28);
        let carry = (t - q5 * 56609337) >> 28;
        let t = x.get(6) - d0 * 130465356 - d1 * 56438225 - d2 * 28119668 + d3 * 1957452
            - q4 * 104857534 - q5 * 100743167 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(7) + d0 * 62872339 - d1 * 14499513 + d2 * 33482671 + d3 * 76489329
            + q4 * 2047 - q5 * 104857534 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(8) - d0 * 39202343 - d1 * 21871219 - d2 * 52240284 - d3 * 116123596
            + q4 * 28368 + q5 * 2047 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(9) - d0 * 72224 - d1 * 47072 - d2 * 22291 - d3 * 52955
            + q4 * 147456 + q5 * 28368 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(10) + q5 * 147456 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(11) + carry;
        r.0[5] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[4] >> 26) + (x.0[5] << 2)) * 1864135 + 549755813888) >> 40;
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
        0x419fec800ca035c7, 0x6ed000007fe9c000, 0x0000000024000000,
    ];
    const P_TIMES_3: Element = [
        0xc4dfc58025e0a155, 0x4c7000017fbd4000, 0x000000006c000001,
    ];
    const C0: Element = [0xd2ce0946f29ea86f, 0x2357d7a9aea1be96, 0x00000000075a2740];
    const C1: Element = [0x605b9927bc17a7df, 0x9eac914576f4e6bf, 0x0000000004b80c9b];
    const C2: Element = [0x72b2aeac07355f6f, 0x5e8ac55beccb2c6f, 0x000000000f6a7805];
    const C3: Element = [0x125715844b1db790, 0xbfde341675d645b0, 0x000000000ab26b69];
    const C4: Element = [0xb5245898968c44a9, 0x6fa70ab0b5848de2, 0x000000002204ff63];
    const C5: Element = [0x36cf9d7032802176, 0xc3a592b8dbd70068, 0x0000000023c4e73f];
    const C6: Element = [0x483d98194b02e0e0, 0x05b8a030184c2162, 0x0000000011b24cde];
    const C7: Element = [0x37ff70a1694e9ed8, 0x6de1fa8d70e39394, 0x0000000007c75144];
    const C8: Element = [0x19cbbc4c8d5eb117, 0xbb5560e553578927, 0x000000000d6e6f4b];
    const C9: Element = [0x4c96630698ffa2c7, 0xffd13c4eb60c32f8, 0x000000000590c561];
    const C10: Element = [0x3db3040383d7b360, 0x38076db3586ae83f, 0x00000000239d802e];
    const C11: Element = [0x330ded45dd7422c8, 0xb2d969f6b4809b12, 0x00000000117b017d];
    const C12: Element = [0xea68722b9889aa86, 0x400f1553f4eacf76, 0x000000000e325f2c];
    const C13: Element = [0x66dfd46c4c3fecb0, 0xbe6c00900409c4d9, 0x00000000177e2c99];
    const C14: Element = [0xbfa8ab5d073455e3, 0x4eb2038c3da199ff, 0x000000001f5b96f2];
    const C15: Element = [0x41531d3b35c1d909, 0x73e0a36742d73d87, 0x0000000004296264];
    const C16: Element = [0x90355f87ecb3f774, 0x62abdb9d20b4bf5d, 0x00000000048c4a39];
    const C17: Element = [0x42f4bd9da05de401, 0x916b74098f74371e, 0x0000000002d26216];
    const C18: Element = [0x157be23320d47020, 0xdc8d43ffde25decb, 0x000000001cd809e5];
    const C19: Element = [0xe565998ffb573b7f, 0x8a1ee3e6be522592, 0x0000000021ed1267];
    const C20: Element = [0x7e453f6b51bd2f29, 0x60998e8804b6c58d, 0x000000000ded1261];
    const C21: Element = [0x941b61ab70dc286b, 0x4ad61d5c187644af, 0x000000001052679a];
    const C22: Element = [0xfbcb11acde894a68, 0x9c5bd287a2fbdce4, 0x000000002317961a];
    const C23: Element = [0x5e4bffb135e7388a, 0xfe617b181a3aebbb, 0x00000000200c9d8b];
    const C24: Element = [0x0507fcd95be5936e, 0xa935f851091a63c2, 0x000000000108414d];
    const C25: Element = [0xd8f903316c42028f, 0x468792e9fdfb71c5, 0x0000000022310081];
    const C26: Element = [0x3e1f185ae0134237, 0xfdf4d1b7ce2801ac, 0x0000000018be7ee9];
    const C27: Element = [0x7f4cdd1c5cdd7529, 0x262f7cf49d3ebf7d, 0x00000000136fd56e];
    const C28: Element = [0x5a2be3e74842a8bd, 0xe55467959806e9fb, 0x000000002059ca17];
    const C29: Element = [0xf67b121bad4b22d0, 0x5bc96413e92da169, 0x00000000151ad768];
    const C30: Element = [0x2c3be75548e54c55, 0xcb6aa16c16c8a2b1, 0x0000000013151a29];
    const C31: Element = [0x6c6e8b756795ef5f, 0x65faa235fbb93165, 0x0000000004e4a4bc];
    const C32: Element = [0x39ae5046ab08c453, 0x12462195c563d4be, 0x000000001a5e3182];
    const C33: Element = [0x84d5878a568c7c56, 0xa44875a2a2762aae, 0x000000000b5f566d];
    const C34: Element = [0x593b3df85f80b842, 0x90050e0ef2274a9d, 0x000000001432e3f2];
    const C35: Element = [0xecef3cc64fc8746b, 0x61e78572d2945482, 0x0000000008b708ce];
    const C36: Element = [0x462a7abeaf492cad, 0xf1ec9381c4bb9f20, 0x000000001ce9ecc0];
    const C37: Element = [0x32f773c80d690b6a, 0xc4ac023c67c92fd2, 0x0000000006bf0ff6];
    const C38: Element = [0x8272a59b2dbce44f, 0xe39dcdfbd545d761, 0x000000000f3d6eca];
    const C39: Element = [0xf224baacec4c5ce2, 0x4fde3441126d1870, 0x000000001b81a12c];
    const C40: Element = [0x0aa516bda6639098, 0x852e03bca3ea4d2d, 0x0000000012227eb0];
    const C41: Element = [0x67205a24a99a0c56, 0x2985555eb99b6005, 0x0000000014000006];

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
            f: &mut [Element; 12],
            line: &[Element; 3],
            at: &[[Element; 2]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 12]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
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
        let x7 = &mut { *x6 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        power_0(m, x8);
        let x9 = &mut { *x4 };
        fp12_frobenius_1(m, x9);
        let x10 = &mut { *x4 };
        fp12_frobenius_2(m, x10);
        let x11 = &mut { *x4 };
        fp12_frobenius_3(m, x11);
        let x12 = &mut { *x7 };
        fp12_frobenius_2(m, x12);
        let x13 = &mut { *x6 };
        fp12_frobenius_1(m, x13);
        let x14 = &mut { *x7 };
        fp12_frobenius_1(m, x14);
        let x15 = &mut { *x8 };
        fp12_frobenius_1(m, x15);
        fp12_mul(m, x9, x10);
        fp12_mul(m, x9, x11);
        fp12_mul(m, x14, x6);
        fp12_mul(m, x15, x8);
        fp12_frobenius_6(m, x4);
        fp12_frobenius_6(m, x13);
        fp12_frobenius_6(m, x14);
        fp12_frobenius_6(m, x7);
        fp12_frobenius_6(m, x15);
        cyclotomic_square(m, x15);
        fp12_mul(m, x15, x14);
        fp12_mul(m, x15, x7);
        fp12_mul(m, x13, x7);
        fp12_mul(m, x13, x15);
        cyclotomic_square(m, x13);
        fp12_mul(m, x13, x15);
        fp12_mul(m, x13, x12);
        cyclotomic_square(m, x13);
        fp12_mul(m, x4, x13);
        cyclotomic_square(m, x4);
        fp12_mul(m, x4, x13);
        fp12_mul(m, x4, x9);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x4000000031.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        for _ in 0..4 {
            compressed_square(m, x1);
        }
        let x2 = &mut { *x1 };
        for _ in 0..2 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..32 {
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
        fp12_mul(m, x3, f);
        fp12_frobenius_6(m, x1);
        fp12_mul(m, x3, x1);
        fp12_mul(m, x3, x2);
        *f = *x3;
    }

    /// `a = a·b`.
    ///
    /// 4 products and 3 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.reduce(&mut a[0], w3, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 100 products and 51 reductions.
    #[inline(never)]
    fn fp12_mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 3]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37] = &mut [Wide::ZERO; 38];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.mul_wide(w1, &a[4], &b[4]);
        k.mul_wide(w0, &a[5], &b[5]);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w2, &C0, n1);
        wide_add_sub(w5, w1, w2);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        k.mul_wide(w2, n1, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.mul_wide(w0, &a[8], &b[8]);
        k.mul_wide(w1, &a[9], &b[9]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w7, w0, w2);
        add_add(n0, &a[8], &a[9]);
        add_add(n1, &b[8], &b[9]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w8, w2, w0, w1);
        add_add(n1, &a[4], &a[8]);
        add_add(n0, &a[5], &a[9]);
        add_add(n2, &b[4], &b[8]);
        add_add(n3, &b[5], &b[9]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        k.reduce_small(n4, w0, M);
        k.mul_wide(w2, &C0, n4);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w9, n4, n0);
        wide_add_sub_sub_sub(w10, w1, w2, w5, w7);
        wide_add_sub_sub_sub(w2, w9, w1, w0, w6);
        wide_add_sub(w0, w2, w8);
        k.reduce(n0, w10, M);
        k.reduce(n4, w0, M);
        k.mul_wide(w0, &C1, n0);
        k.mul_wide(w10, n4, &C2);
        wide_sub(w2, w10);
        k.reduce(n3, w2, M);
        k.mul_wide(w2, &C0, n3);
        add_add(n3, n0, n4);
        k.mul_wide(w1, n3, &C3);
        wide_add_add_sub(w9, w3, w0, w2);
        wide_add_add_sub_sub(w2, w4, w10, w0, w1);
        add_add(n3, &a[0], &a[4]);
        add_add(n4, &a[1], &a[5]);
        add_add(n0, &b[0], &b[4]);
        add_add(n2, &b[1], &b[5]);
        k.mul_wide(w1, n3, n0);
        k.mul_wide(w0, n4, n2);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w10, &C0, n1);
        add_add(n1, n3, n4);
        add_add(n4, n0, n2);
        k.mul_wide(w11, n1, n4);
        wide_add_sub_sub_sub(w12, w11, w1, w0, w4);
        k.reduce(n4, w7, M);
        k.reduce(n1, w8, M);
        k.mul_wide(w0, &C1, n4);
        k.mul_wide(w11, &C2, n1);
        wide_sub(w13, w11);
        k.reduce(n2, w13, M);
        k.mul_wide(w13, &C0, n2);
        add_add(n2, n4, n1);
        k.mul_wide(w14, &C3, n2);
        wide_add_sub_sub_sub(w15, w1, w10, w3, w5);
        wide_add_add_sub(w10, w15, w0, w13);
        wide_add_sub_sub(w13, w11, w0, w14);
        wide_add_add_sub(w14, w12, w13, w6);
        add_add(n2, &a[0], &a[8]);
        add_add(n1, &a[1], &a[9]);
        add_add(n4, &b[0], &b[8]);
        add_add(n0, &b[1], &b[9]);
        k.mul_wide(w13, n2, n4);
        k.mul_wide(w12, n1, n0);
        k.reduce_small(n3, w12, M);
        k.mul_wide(w0, &C0, n3);
        add_add(n3, n2, n1);
        add_add(n1, n4, n0);
        k.mul_wide(w11, n3, n1);
        wide_add_sub_sub_sub(w15, w11, w13, w12, w4);
        wide_add_sub_sub_sub(w4, w13, w0, w3, w7);
        wide_add_add(w7, w5, w4);
        wide_add_add_sub(w4, w6, w15, w8);
        k.mul_wide(w8, &a[2], &b[2]);
        k.mul_wide(w15, &a[3], &b[3]);
        k.reduce_small(n1, w15, M);
        k.mul_wide(w6, &C0, n1);
        wide_add_sub(w5, w8, w6);
        add_add(n1, &a[2], &a[3]);
        add_add(n3, &b[2], &b[3]);
        k.mul_wide(w6, n1, n3);
        wide_add_sub_sub(w3, w6, w8, w15);
        k.mul_wide(w15, &a[6], &b[6]);
        k.mul_wide(w8, &a[7], &b[7]);
        k.reduce_small(n3, w8, M);
        k.mul_wide(w6, &C0, n3);
        wide_add_sub(w0, w15, w6);
        add_add(n3, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        k.mul_wide(w6, n3, n1);
        wide_add_sub_sub(w13, w6, w15, w8);
        k.mul_wide(w8, &a[10], &b[10]);
        k.mul_wide(w15, &a[11], &b[11]);
        k.reduce_small(n1, w15, M);
        k.mul_wide(w6, &C0, n1);
        wide_add_sub(w12, w8, w6);
        add_add(n1, &a[10], &a[11]);
        add_add(n3, &b[10], &b[11]);
        k.mul_wide(w6, n1, n3);
        wide_add_sub_sub(w11, w6, w8, w15);
        add_add(n3, &a[6], &a[10]);
        add_add(n1, &a[7], &a[11]);
        add_add(n0, &b[6], &b[10]);
        add_add(n4, &b[7], &b[11]);
        k.mul_wide(w15, n3, n0);
        k.mul_wide(w8, n1, n4);
        k.reduce_small(n2, w8, M);
        k.mul_wide(w6, &C0, n2);
        add_add(n2, n3, n1);
        add_add(n1, n0, n4);
        k.mul_wide(w1, n2, n1);
        wide_add_sub_sub_sub(w16, w15, w6, w0, w12);
        wide_add_sub_sub_sub(w6, w1, w15, w8, w13);
        wide_add_sub(w8, w6, w11);
        k.reduce(n1, w16, M);
        k.reduce(n2, w8, M);
        k.mul_wide(w8, &C1, n1);
        k.mul_wide(w16, &C2, n2);
        wide_sub(w6, w16);
        k.reduce(n4, w6, M);
        k.mul_wide(w6, &C0, n4);
        add_add(n4, n1, n2);
        k.mul_wide(w15, &C3, n4);
        wide_add_add_sub(w1, w5, w8, w6);
        wide_add_add_sub_sub(w6, w3, w16, w8, w15);
        add_add(n4, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_add(n1, &b[2], &b[6]);
        add_add(n0, &b[3], &b[7]);
        k.mul_wide(w15, n4, n1);
        k.mul_wide(w8, n2, n0);
        k.reduce_small(n3, w8, M);
        k.mul_wide(w16, &C0, n3);
        add_add(n3, n4, n2);
        add_add(n2, n1, n0);
        k.mul_wide(w17, n3, n2);
        wide_add_sub_sub_sub(w18, w17, w15, w8, w3);
        k.reduce(n2, w12, M);
        k.reduce(n3, w11, M);
        k.mul_wide(w8, &C1, n2);
        k.mul_wide(w17, &C2, n3);
        wide_sub(w19, w17);
        k.reduce(n0, w19, M);
        k.mul_wide(w19, &C0, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w20, &C3, n0);
        wide_add_sub_sub_sub(w21, w15, w16, w5, w0);
        wide_add_add_sub(w16, w21, w8, w19);
        wide_add_sub_sub(w19, w17, w8, w20);
        wide_add_add_sub(w20, w18, w19, w13);
        add_add(n0, &a[2], &a[10]);
        add_add(n3, &a[3], &a[11]);
        add_add(n2, &b[2], &b[10]);
        add_add(n1, &b[3], &b[11]);
        k.mul_wide(w19, n0, n2);
        k.mul_wide(w18, n3, n1);
        k.reduce_small(n4, w18, M);
        k.mul_wide(w8, &C0, n4);
        add_add(n4, n0, n3);
        add_add(n3, n2, n1);
        k.mul_wide(w17, n4, n3);
        wide_add_sub_sub_sub(w21, w17, w19, w18, w3);
        wide_add_sub_sub_sub(w3, w19, w8, w5, w12);
        wide_add_add(w12, w0, w3);
        wide_add_add_sub(w3, w13, w21, w11);
        k.reduce(n3, w12, M);
        k.reduce(n4, w3, M);
        k.mul_wide(w11, &C1, n3);
        k.mul_wide(w21, &C2, n4);
        wide_sub(w13, w21);
        k.reduce(n1, w13, M);
        k.mul_wide(w13, &C0, n1);
        add_add(n1, n3, n4);
        k.mul_wide(w0, &C3, n1);
        wide_add_add_sub(w5, w9, w11, w13);
        wide_add_add_sub_sub(w13, w2, w21, w11, w0);
        wide_add_add(w0, w10, w1);
        wide_add_add(w11, w14, w6);
        wide_add_add(w21, w7, w16);
        wide_add_add(w8, w4, w20);
        add_add(n1, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &a[4], &a[6]);
        add_add(n2, &a[5], &a[7]);
        add_add(n0, &a[8], &a[10]);
        add_add(n5, &a[9], &a[11]);
        add_add(n6, &b[0], &b[2]);
        add_add(n7, &b[1], &b[3]);
        add_add(n8, &b[4], &b[6]);
        add_add(n9, &b[5], &b[7]);
        add_add(n10, &b[8], &b[10]);
        add_add(n11, &b[9], &b[11]);
        k.mul_wide(w19, n1, n6);
        k.mul_wide(w18, n4, n7);
        k.reduce_small(n12, w18, M);
        k.mul_wide(w17, &C0, n12);
        wide_add_sub(w15, w19, w17);
        add_add(n12, n1, n4);
        add_add(n13, n6, n7);
        k.mul_wide(w17, n12, n13);
        wide_add_sub_sub(w22, w17, w19, w18);
        k.mul_wide(w18, n3, n8);
        k.mul_wide(w19, n2, n9);
        k.reduce_small(n13, w19, M);
        k.mul_wide(w17, &C0, n13);
        wide_add_sub(w23, w18, w17);
        add_add(n13, n3, n2);
        add_add(n12, n8, n9);
        k.mul_wide(w17, n13, n12);
        wide_add_sub_sub(w24, w17, w18, w19);
        k.mul_wide(w19, n0, n10);
        k.mul_wide(w18, n5, n11);
        k.reduce_small(n12, w18, M);
        k.mul_wide(w17, &C0, n12);
        wide_add_sub(w25, w19, w17);
        add_add(n12, n0, n5);
        add_add(n13, n10, n11);
        k.mul_wide(w17, n12, n13);
        wide_add_sub_sub(w26, w17, w19, w18);
        add_add(n13, n3, n0);
        add_add(n12, n2, n5);
        add_add(n14, n8, n10);
        add_add(n15, n9, n11);
        k.mul_wide(w18, n13, n14);
        k.mul_wide(w19, n12, n15);
        k.reduce_small(n16, w19, M);
        k.mul_wide(w17, &C0, n16);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        k.mul_wide(w27, n16, n12);
        wide_add_sub_sub_sub(w28, w18, w17, w23, w25);
        wide_add_sub_sub_sub(w17, w27, w18, w19, w24);
        wide_add_sub(w19, w17, w26);
        k.reduce(n12, w28, M);
        k.reduce(n16, w19, M);
        k.mul_wide(w19, &C1, n12);
        k.mul_wide(w28, &C2, n16);
        wide_sub(w17, w28);
        k.reduce(n15, w17, M);
        k.mul_wide(w17, &C0, n15);
        add_add(n15, n12, n16);
        k.mul_wide(w18, &C3, n15);
        add_add(n15, n1, n3);
        add_add(n3, n4, n2);
        add_add(n2, n6, n8);
        add_add(n8, n7, n9);
        k.mul_wide(w27, n15, n2);
        k.mul_wide(w29, n3, n8);
        k.reduce_small(n9, w29, M);
        k.mul_wide(w30, &C0, n9);
        add_add(n9, n15, n3);
        add_add(n3, n2, n8);
        k.mul_wide(w31, n9, n3);
        wide_add_sub_sub_sub(w32, w31, w27, w29, w22);
        k.reduce(n3, w25, M);
        k.reduce(n9, w26, M);
        k.mul_wide(w29, &C1, n3);
        k.mul_wide(w31, &C2, n9);
        wide_sub(w33, w31);
        k.reduce(n8, w33, M);
        k.mul_wide(w33, &C0, n8);
        add_add(n8, n3, n9);
        k.mul_wide(w34, &C3, n8);
        wide_add_sub_sub_sub(w35, w27, w30, w15, w23);
        wide_add_sub_sub(w30, w31, w29, w34);
        add_add(n8, n1, n0);
        add_add(n0, n4, n5);
        add_add(n5, n6, n10);
        add_add(n10, n7, n11);
        k.mul_wide(w34, n8, n5);
        k.mul_wide(w31, n0, n10);
        k.reduce_small(n11, w31, M);
        k.mul_wide(w27, &C0, n11);
        add_add(n11, n8, n0);
        add_add(n0, n5, n10);
        k.mul_wide(w36, n11, n0);
        wide_add_sub_sub_sub(w37, w36, w34, w31, w22);
        wide_add_sub_sub_sub(w31, w34, w27, w15, w25);
        wide_add_add_sub_sub(w25, w22, w28, w19, w18);
        wide_add_add_sub_sub(w18, w15, w19, w17, w9);
        wide_add_sub(w9, w18, w1);
        wide_add_sub_sub(w1, w25, w2, w6);
        wide_add_add_sub_sub(w6, w35, w29, w33, w10);
        wide_add_sub(w10, w6, w16);
        wide_add_add_sub_sub(w16, w32, w30, w24, w14);
        wide_add_sub(w14, w16, w20);
        wide_add_add_sub_sub(w20, w23, w31, w7, w12);
        wide_add_add_sub_sub(w12, w24, w37, w26, w4);
        wide_add_sub(w4, w12, w3);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w13, M);
        k.reduce(&mut a[2], w9, M);
        k.reduce(&mut a[3], w1, M);
        k.reduce(&mut a[4], w0, M);
        k.reduce(&mut a[5], w11, M);
        k.reduce(&mut a[6], w10, M);
        k.reduce(&mut a[7], w14, M);
        k.reduce(&mut a[8], w21, M);
        k.reduce(&mut a[9], w8, M);
        k.reduce(&mut a[10], w20, M);
        k.reduce(&mut a[11], w4, M);
    }

    /// `a = a²`.
    ///
    /// 4 products and 3 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 3]; 1];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.square_wide(w0, &a[0]);
        k.square_wide(w1, &a[1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &a[0], &a[1]);
        k.square_wide(w2, n0);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.reduce(&mut a[0], w3, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a²`.
    ///
    /// 72 products and 42 reductions.
    #[inline(never)]
    fn fp12_square(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 3]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[2], &a[3]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.mul_wide(w1, &a[4], &a[6]);
        k.mul_wide(w0, &a[5], &a[7]);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w2, &C0, n1);
        wide_add_sub(w5, w1, w2);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &a[6], &a[7]);
        k.mul_wide(w2, n1, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.mul_wide(w0, &a[8], &a[10]);
        k.mul_wide(w1, &a[9], &a[11]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w7, w0, w2);
        add_add(n0, &a[8], &a[9]);
        add_add(n1, &a[10], &a[11]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w8, w2, w0, w1);
        add_add(n0, &a[4], &a[8]);
        add_add(n2, &a[5], &a[9]);
        add_add(n3, &a[6], &a[10]);
        add_add(n4, &a[7], &a[11]);
        k.mul_wide(w1, n0, n3);
        k.mul_wide(w0, n2, n4);
        k.reduce_small(n5, w0, M);
        k.mul_wide(w2, &C0, n5);
        add_add(n5, n0, n2);
        add_add(n2, n3, n4);
        k.mul_wide(w9, n5, n2);
        wide_add_sub_sub_sub(w10, w1, w2, w5, w7);
        wide_add_sub_sub_sub(w2, w9, w1, w0, w6);
        wide_add_sub(w0, w2, w8);
        k.reduce(n2, w10, M);
        k.reduce(n5, w0, M);
        k.mul_wide(w0, &C1, n2);
        k.mul_wide(w10, n5, &C2);
        wide_sub(w2, w10);
        k.reduce(n4, w2, M);
        k.mul_wide(w2, &C0, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w1, n4, &C3);
        wide_add_add_sub(w9, w3, w0, w2);
        wide_add_add_sub_sub(w2, w4, w10, w0, w1);
        add_add(n4, &a[0], &a[4]);
        add_add(n5, &a[1], &a[5]);
        add_add(n2, &a[2], &a[6]);
        add_add(n3, &a[3], &a[7]);
        k.mul_wide(w1, n4, n2);
        k.mul_wide(w0, n5, n3);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w10, &C0, n0);
        add_add(n0, n4, n5);
        add_add(n5, n2, n3);
        k.mul_wide(w11, n0, n5);
        wide_add_sub_sub_sub(w12, w11, w1, w0, w4);
        k.reduce(n5, w7, M);
        k.reduce(n0, w8, M);
        k.mul_wide(w0, &C1, n5);
        k.mul_wide(w11, &C2, n0);
        wide_sub(w13, w11);
        k.reduce(n3, w13, M);
        k.mul_wide(w13, &C0, n3);
        add_add(n3, n5, n0);
        k.mul_wide(w14, &C3, n3);
        wide_add_sub_sub_sub(w15, w1, w10, w3, w5);
        wide_add_add_sub(w10, w15, w0, w13);
        wide_add_sub_sub(w13, w11, w0, w14);
        wide_add_add_sub(w14, w12, w13, w6);
        add_add(n3, &a[0], &a[8]);
        add_add(n0, &a[1], &a[9]);
        add_add(n5, &a[2], &a[10]);
        add_add(n2, &a[3], &a[11]);
        k.mul_wide(w13, n3, n5);
        k.mul_wide(w12, n0, n2);
        k.reduce_small(n4, w12, M);
        k.mul_wide(w0, &C0, n4);
        add_add(n4, n3, n0);
        add_add(n0, n5, n2);
        k.mul_wide(w11, n4, n0);
        wide_add_sub_sub_sub(w15, w11, w13, w12, w4);
        wide_add_sub_sub_sub(w4, w13, w0, w3, w7);
        wide_add_add(w7, w5, w4);
        wide_add_add_sub(w4, w6, w15, w8);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n2, &a[4], &a[6]);
        add_add(n5, &a[5], &a[7]);
        add_add(n3, &a[8], &a[10]);
        add_add(n6, &a[9], &a[11]);
        k.mul_wide(w8, &a[10], &C1);
        k.mul_wide(w15, &a[11], &C2);
        wide_sub(w6, w15);
        k.reduce(n7, w6, M);
        k.mul_wide(w6, &C0, n7);
        k.mul_wide(w5, n1, &C3);
        wide_add_sub_addhigh(w3, w8, w6, &a[0]);
        wide_add_sub_sub_addhigh(w6, w15, w8, w5, &a[1]);
        add_add(n1, &a[2], &a[4]);
        add_add(n7, &a[3], &a[5]);
        add_add(n8, &a[6], &a[8]);
        add_add(n9, &a[7], &a[9]);
        k.reduce(n10, w3, M);
        k.reduce(n11, w6, M);
        k.mul_wide(w6, n0, n10);
        k.mul_wide(w3, n4, n11);
        k.reduce_small(n12, w3, M);
        k.mul_wide(w5, &C0, n12);
        wide_add_sub(w8, w6, w5);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w5, n12, n13);
        wide_add_sub_sub(w15, w5, w6, w3);
        k.mul_wide(w3, n2, n1);
        k.mul_wide(w6, n5, n7);
        k.reduce_small(n13, w6, M);
        k.mul_wide(w5, &C0, n13);
        wide_add_sub(w0, w3, w5);
        add_add(n13, n2, n5);
        add_add(n12, n1, n7);
        k.mul_wide(w5, n13, n12);
        wide_add_sub_sub(w13, w5, w3, w6);
        k.mul_wide(w6, n3, n8);
        k.mul_wide(w3, n6, n9);
        k.reduce_small(n12, w3, M);
        k.mul_wide(w5, &C0, n12);
        wide_add_sub(w12, w6, w5);
        add_add(n12, n3, n6);
        add_add(n13, n8, n9);
        k.mul_wide(w5, n12, n13);
        wide_add_sub_sub(w11, w5, w6, w3);
        add_add(n13, n2, n3);
        add_add(n12, n5, n6);
        add_add(n14, n1, n8);
        add_add(n15, n7, n9);
        k.mul_wide(w3, n13, n14);
        k.mul_wide(w6, n12, n15);
        k.reduce_small(n16, w6, M);
        k.mul_wide(w5, &C0, n16);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        k.mul_wide(w1, n16, n12);
        wide_add_sub_sub_sub(w16, w3, w5, w0, w12);
        wide_add_sub_sub_sub(w5, w1, w3, w6, w13);
        wide_add_sub(w6, w5, w11);
        k.reduce(n12, w16, M);
        k.reduce(n16, w6, M);
        k.mul_wide(w6, &C1, n12);
        k.mul_wide(w16, &C2, n16);
        wide_sub(w5, w16);
        k.reduce(n15, w5, M);
        k.mul_wide(w5, &C0, n15);
        add_add(n15, n12, n16);
        k.mul_wide(w3, &C3, n15);
        add_add(n15, n0, n2);
        add_add(n2, n4, n5);
        add_add(n5, n1, n10);
        add_add(n1, n7, n11);
        k.mul_wide(w1, n15, n5);
        k.mul_wide(w17, n2, n1);
        k.reduce_small(n7, w17, M);
        k.mul_wide(w18, &C0, n7);
        add_add(n7, n15, n2);
        add_add(n2, n5, n1);
        k.mul_wide(w19, n7, n2);
        wide_add_sub_sub_sub(w20, w19, w1, w17, w15);
        k.reduce(n2, w12, M);
        k.reduce(n7, w11, M);
        k.mul_wide(w17, &C1, n2);
        k.mul_wide(w19, &C2, n7);
        wide_sub(w21, w19);
        k.reduce(n1, w21, M);
        k.mul_wide(w21, &C0, n1);
        add_add(n1, n2, n7);
        k.mul_wide(w22, &C3, n1);
        wide_add_sub_sub_sub(w23, w1, w18, w8, w0);
        wide_add_sub_sub(w18, w19, w17, w22);
        add_add(n1, n0, n3);
        add_add(n3, n4, n6);
        add_add(n6, n8, n10);
        add_add(n10, n9, n11);
        k.mul_wide(w22, n1, n6);
        k.mul_wide(w19, n3, n10);
        k.reduce_small(n11, w19, M);
        k.mul_wide(w1, &C0, n11);
        add_add(n11, n1, n3);
        add_add(n3, n6, n10);
        k.mul_wide(w24, n11, n3);
        wide_add_sub_sub_sub(w25, w24, w22, w19, w15);
        wide_add_sub_sub_sub(w19, w22, w1, w8, w12);
        k.reduce(n3, w7, M);
        k.reduce(n11, w4, M);
        k.mul_wide(w12, &C1, n3);
        k.mul_wide(w1, &C2, n11);
        wide_sub(w22, w1);
        k.reduce(n10, w22, M);
        k.mul_wide(w22, &C0, n10);
        add_add(n10, n3, n11);
        k.mul_wide(w24, &C3, n10);
        wide_add_add_sub(w26, w9, w12, w22);
        wide_add_add_sub_sub(w22, w8, w6, w5, w26);
        wide_add_add_sub_sub(w26, w2, w1, w12, w24);
        wide_add_add_sub_sub(w24, w15, w16, w6, w3);
        wide_add_sub(w3, w24, w26);
        wide_add_add_sub(w26, w23, w17, w21);
        wide_add_sub_sub(w21, w26, w9, w10);
        wide_add_add_sub(w26, w20, w18, w13);
        wide_add_sub_sub(w18, w26, w2, w14);
        wide_add_add_sub_sub(w26, w0, w19, w10, w7);
        wide_add_add_sub(w19, w13, w25, w11);
        wide_add_sub_sub(w11, w19, w14, w4);
        wide_add2(w19, w9);
        wide_add2(w9, w2);
        wide_add2(w2, w10);
        wide_add2(w10, w14);
        wide_add2(w14, w7);
        wide_add2(w7, w4);
        k.reduce(&mut a[0], w22, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w19, M);
        k.reduce(&mut a[3], w9, M);
        k.reduce(&mut a[4], w21, M);
        k.reduce(&mut a[5], w18, M);
        k.reduce(&mut a[6], w2, M);
        k.reduce(&mut a[7], w10, M);
        k.reduce(&mut a[8], w26, M);
        k.reduce(&mut a[9], w11, M);
        k.reduce(&mut a[10], w14, M);
        k.reduce(&mut a[11], w7, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.square(n1, &a[1], M);
        k.mul_wide(w1, n1, &C0);
        wide_add_add(w2, w0, w1);
        k.reduce_small(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 3]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 3]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C4);
        k.mul_wide(w1, &a[2], &C5);
        k.mul_wide(w2, &a[3], &C6);
        k.mul_wide(w3, &a[3], &C4);
        wide_add_add(w4, w0, w2);
        wide_sub_sub(w2, w1, w3);
        k.mul_wide(w3, &a[4], &C7);
        k.mul_wide(w1, &a[4], &C8);
        k.mul_wide(w0, &a[5], &C9);
        k.mul_wide(w5, &a[5], &C7);
        wide_add_sub(w6, w3, w0);
        wide_add_sub(w0, w1, w5);
        k.mul_wide(w5, &a[6], &C10);
        k.mul_wide(w1, &a[6], &C11);
        k.mul_wide(w3, &a[7], &C12);
        k.mul_wide(w7, &a[7], &C10);
        wide_add_add(w8, w5, w3);
        wide_add_sub(w3, w1, w7);
        k.mul_wide(w7, &a[8], &C13);
        k.mul_wide(w1, &a[8], &C14);
        k.mul_wide(w5, &a[9], &C15);
        k.mul_wide(w9, &a[9], &C13);
        wide_sub_sub(w10, w7, w5);
        wide_add_sub(w5, w9, w1);
        k.mul_wide(w1, &a[10], &C16);
        k.mul_wide(w9, &a[10], &C17);
        k.mul_wide(w7, &a[11], &C18);
        k.mul_wide(w11, &a[11], &C16);
        wide_add_sub(w12, w7, w1);
        wide_add_sub(w1, w11, w9);
        k.reduce_small(&mut a[2], w4, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce(&mut a[5], w0, M);
        k.reduce_small(&mut a[6], w8, M);
        k.reduce(&mut a[7], w3, M);
        k.reduce(&mut a[8], w10, M);
        k.reduce(&mut a[9], w5, M);
        k.reduce(&mut a[10], w12, M);
        k.reduce(&mut a[11], w1, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub_lift1p(n0, &a[6]);
        sub_lift1p(n1, &a[7]);
        k.mul_wide(w0, &a[8], &C19);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[9], &C19);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[10], &C20);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[11], &C20);
        wide_sub(w4, w0);
        k.mul(n2, &a[2], &C19, M);
        k.mul(n3, &a[3], &C19, M);
        k.mul(n4, &a[4], &C20, M);
        k.mul(n5, &a[5], &C20, M);
        k.reduce(&mut a[8], w1, M);
        k.reduce(&mut a[9], w2, M);
        k.reduce(&mut a[10], w3, M);
        k.reduce(&mut a[11], w4, M);
        a[2] = *n2;
        a[3] = *n3;
        a[4] = *n4;
        a[5] = *n5;
        a[6] = *n0;
        a[7] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_3(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 3]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C21);
        k.mul_wide(w1, &a[2], &C22);
        k.mul_wide(w2, &a[3], &C23);
        k.mul_wide(w3, &a[3], &C21);
        wide_add_add(w4, w0, w2);
        wide_add_sub(w2, w1, w3);
        k.mul_wide(w3, &a[4], &C24);
        k.mul_wide(w1, &a[4], &C25);
        k.mul_wide(w0, &a[5], &C26);
        k.mul_wide(w5, &a[5], &C24);
        wide_sub_sub(w6, w3, w0);
        wide_add_sub(w0, w5, w1);
        k.mul_wide(w1, &a[6], &C10);
        k.mul_wide(w5, &a[6], &C11);
        k.mul_wide(w3, &a[7], &C12);
        k.mul_wide(w7, &a[7], &C10);
        wide_sub_sub(w8, w1, w3);
        wide_add_sub(w3, w7, w5);
        k.mul_wide(w5, &a[8], &C27);
        k.mul_wide(w7, &a[8], &C28);
        k.mul_wide(w1, &a[9], &C29);
        k.mul_wide(w9, &a[9], &C27);
        wide_add_add(w10, w5, w1);
        wide_add_sub(w1, w7, w9);
        k.mul_wide(w9, &a[10], &C30);
        k.mul_wide(w7, &a[10], &C31);
        k.mul_wide(w5, &a[11], &C32);
        k.mul_wide(w11, &a[11], &C30);
        wide_add_sub(w12, w9, w5);
        wide_add_sub(w5, w7, w11);
        k.reduce_small(&mut a[2], w4, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce(&mut a[5], w0, M);
        k.reduce(&mut a[6], w8, M);
        k.reduce(&mut a[7], w3, M);
        k.reduce_small(&mut a[8], w10, M);
        k.reduce(&mut a[9], w1, M);
        k.reduce(&mut a[10], w12, M);
        k.reduce(&mut a[11], w5, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        sub_lift1p(n2, &a[6]);
        sub_lift1p(n3, &a[7]);
        sub_lift1p(n4, &a[10]);
        sub_lift1p(n5, &a[11]);
        a[2] = *n0;
        a[3] = *n1;
        a[6] = *n2;
        a[7] = *n3;
        a[10] = *n4;
        a[11] = *n5;
    }

    /// `p = 2p`.
    ///
    /// 9 products and 8 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square(n3, &p[2][0], M);
        k.mul_wide(w0, &C33, n3);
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
    /// 36 products and 25 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 3]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w2, n2, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n2, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w2, n2, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.reduce(n2, w3, M);
        k.reduce(n0, w4, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        k.square_wide(w4, n3);
        k.square_wide(w3, n4);
        k.reduce_small(n5, w3, M);
        k.mul_wide(w1, &C0, n5);
        add_add(n5, n3, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, &p[1][0]);
        k.square_wide(w5, &p[1][1]);
        k.reduce_small(n5, w5, M);
        k.mul_wide(w6, &C0, n5);
        wide_add_sub(w7, w2, w6);
        k.square_wide(w6, n1);
        wide_add_sub_sub(w8, w6, w2, w5);
        k.square_wide(w5, &p[2][0]);
        k.square_wide(w2, &p[2][1]);
        k.reduce_small(n1, w2, M);
        k.mul_wide(w6, &C0, n1);
        wide_add_sub(w9, w5, w6);
        add_add(n1, &p[2][0], &p[2][1]);
        k.square_wide(w6, n1);
        wide_add_sub_sub(w10, w6, w5, w2);
        wide_add_sub_sub_sub(w2, w4, w1, w7, w9);
        wide_add_sub_sub_sub(w1, w0, w4, w3, w8);
        wide_add_sub(w3, w1, w10);
        k.reduce(n1, w2, M);
        k.reduce(n5, w3, M);
        k.reduce(n4, w7, M);
        k.reduce(n3, w8, M);
        k.reduce(n6, w9, M);
        k.reduce(n7, w10, M);
        k.mul_wide(w10, n6, &C34);
        k.mul_wide(w9, n7, &C35);
        wide_sub(w8, w9);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, &C0, n8);
        add_add(n8, n6, n7);
        k.mul_wide(w7, n8, &C36);
        wide_sub3_sub3(w3, w10, w8);
        wide_add3_add3_sub3(w8, w9, w10, w7);
        k.reduce(n8, w3, M);
        k.reduce(n7, w8, M);
        add3(n6, n8);
        add3(n9, n7);
        add_sub_add3p(n10, n4, n6);
        add_sub_add3p(n11, n3, n9);
        k.mul_wide(w8, n2, n10);
        k.mul_wide(w3, n0, n11);
        k.reduce_small(n12, w3, M);
        k.mul_wide(w7, &C0, n12);
        wide_add_sub(w10, w8, w7);
        add_add(n12, n2, n0);
        add_add(n0, n10, n11);
        k.mul_wide(w7, n12, n0);
        wide_add_sub_sub(w9, w7, w8, w3);
        add_add(n0, n4, n6);
        add_add(n6, n3, n9);
        k.square_wide(w3, n0);
        k.square_wide(w8, n6);
        k.reduce_small(n9, w8, M);
        k.mul_wide(w7, &C0, n9);
        add_add(n9, n0, n6);
        k.square_wide(w2, n9);
        k.square_wide(w1, n8);
        k.square_wide(w4, n7);
        k.reduce_small(n9, w4, M);
        k.mul_wide(w0, &C0, n9);
        add_add(n9, n8, n7);
        k.square_wide(w5, n9);
        wide_add12_add_sub_sub12(w6, w0, w3, w7, w1);
        wide_add12_sub12_sub12(w7, w5, w1, w4);
        wide_add_sub_sub_sub(w4, w2, w3, w8, w7);
        add4(n9, n4);
        add4(n4, n3);
        k.mul_wide(w7, n1, n9);
        k.mul_wide(w8, n5, n4);
        k.reduce_small(n3, w8, M);
        k.mul_wide(w3, &C0, n3);
        wide_add_sub(w2, w7, w3);
        add_add(n3, n9, n4);
        add_add(n4, n1, n5);
        k.mul_wide(w3, n3, n4);
        wide_add_sub_sub(w1, w3, w7, w8);
        k.reduce(&mut p[0][0], w10, M);
        k.reduce(&mut p[0][1], w9, M);
        k.reduce(&mut p[1][0], w6, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[2][0], w2, M);
        k.reduce(&mut p[2][1], w1, M);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C33, n3);
        wide_add3(w3, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C33, n3);
        wide_add3(w2, w4);
        k.reduce_small(n3, w2, M);
        wide_add3(w2, w0);
        k.reduce_small(n0, w2, M);
        wide_add_add(w2, w1, w3);
        k.reduce_small(n4, w2, M);
        wide_add_sub(w2, w1, w3);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w3, n2, n3);
        wide_add_sub(w1, w2, w3);
        k.mul_wide(w3, n4, n5);
        k.mul_wide(w2, n3, n0);
        wide_add_add(w0, w3, w2);
        k.mul_wide(w2, n2, n4);
        k.mul_wide(w3, n1, n0);
        wide_add_add(w4, w2, w3);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w4, M);
    }

    /// `p = p + q`.
    ///
    /// 56 products and 36 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 3]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w2, &C0, n1);
        wide_add_sub(w5, w1, w2);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        k.mul_wide(w2, n1, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.mul_wide(w0, &p[2][0], &q[2][0]);
        k.mul_wide(w1, &p[2][1], &q[2][1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w7, w0, w2);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w8, w2, w0, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &q[0][0], &q[1][0]);
        add_add(n3, &q[0][1], &q[1][1]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        k.reduce_small(n4, w0, M);
        k.mul_wide(w2, &C0, n4);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w9, n4, n0);
        wide_add_sub_sub_sub(w10, w1, w2, w3, w5);
        wide_add_sub_sub_sub(w2, w9, w1, w0, w4);
        wide_add_sub(w0, w2, w6);
        k.reduce(n0, w10, M);
        k.reduce(n4, w0, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n2, &p[1][1], &p[2][1]);
        add_add(n1, &q[1][0], &q[2][0]);
        add_add(n5, &q[1][1], &q[2][1]);
        k.mul_wide(w0, n3, n1);
        k.mul_wide(w10, n2, n5);
        k.reduce_small(n6, w10, M);
        k.mul_wide(w2, &C0, n6);
        add_add(n6, n3, n2);
        add_add(n2, n1, n5);
        k.mul_wide(w1, n6, n2);
        wide_add_sub_sub_sub(w9, w0, w2, w5, w7);
        wide_add_sub_sub_sub(w2, w1, w0, w10, w6);
        wide_add_sub(w10, w2, w8);
        k.reduce(n2, w9, M);
        k.reduce(n6, w10, M);
        add_add(n5, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n3, &q[0][0], &q[2][0]);
        add_add(n7, &q[0][1], &q[2][1]);
        k.mul_wide(w10, n5, n3);
        k.mul_wide(w9, n1, n7);
        k.reduce_small(n8, w9, M);
        k.mul_wide(w2, &C0, n8);
        add_add(n8, n5, n1);
        add_add(n1, n3, n7);
        k.mul_wide(w0, n8, n1);
        wide_add_sub_sub_sub(w1, w10, w2, w3, w7);
        wide_add_sub_sub_sub(w2, w0, w10, w9, w4);
        wide_add_sub(w9, w2, w8);
        k.reduce(n1, w7, M);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, n1, &C34);
        k.mul_wide(w7, n8, &C35);
        wide_sub(w2, w7);
        k.reduce(n7, w2, M);
        k.mul_wide(w2, &C0, n7);
        add_add(n7, n1, n8);
        k.mul_wide(w10, n7, &C36);
        wide_add3_add3_sub3(w0, w7, w8, w10);
        k.reduce(n7, w1, M);
        k.reduce(n8, w9, M);
        k.mul_wide(w9, &C34, n7);
        k.mul_wide(w1, &C35, n8);
        wide_sub(w10, w1);
        k.reduce(n1, w10, M);
        k.mul_wide(w10, &C0, n1);
        add_add(n1, n7, n8);
        k.mul_wide(w7, &C36, n1);
        wide_sub3_sub3(w11, w9, w10);
        wide_add3_add3_sub3(w10, w1, w9, w7);
        k.reduce(n1, w11, M);
        k.reduce(n8, w10, M);
        wide_add3(w10, w3);
        wide_add3(w3, w4);
        k.reduce(n7, w10, M);
        k.reduce(n3, w3, M);
        wide_add3_add3(w3, w8, w2);
        wide_add_sub(w2, w5, w3);
        wide_add_add(w8, w6, w0);
        k.reduce(n5, w2, M);
        k.reduce(n9, w8, M);
        wide_add_add(w8, w5, w3);
        wide_add_sub(w3, w6, w0);
        k.reduce(n10, w8, M);
        k.reduce(n11, w3, M);
        k.mul_wide(w3, n0, n10);
        k.mul_wide(w8, n4, n11);
        k.reduce_small(n12, w8, M);
        k.mul_wide(w0, &C0, n12);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w6, n12, n13);
        k.mul_wide(w5, n2, n1);
        k.mul_wide(w2, n6, n8);
        k.reduce_small(n14, w2, M);
        k.mul_wide(w10, &C0, n14);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w4, n14, n15);
        wide_add_add_sub_sub(w11, w3, w10, w0, w5);
        wide_add_sub_sub(w0, w4, w5, w2);
        wide_add_sub_sub_sub(w2, w6, w3, w8, w0);
        k.mul_wide(w0, n5, n10);
        k.mul_wide(w8, n9, n11);
        k.reduce_small(n11, w8, M);
        k.mul_wide(w3, &C0, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w6, n13, n11);
        k.mul_wide(w5, n1, n7);
        k.mul_wide(w4, n8, n3);
        k.reduce_small(n8, w4, M);
        k.mul_wide(w10, &C0, n8);
        add_add(n8, n7, n3);
        k.mul_wide(w7, n15, n8);
        wide_add_add_sub_sub(w9, w0, w5, w3, w10);
        wide_add_sub_sub(w10, w7, w5, w4);
        wide_add_add_sub_sub(w4, w6, w10, w0, w8);
        k.mul_wide(w8, n2, n5);
        k.mul_wide(w0, n6, n9);
        k.reduce_small(n9, w0, M);
        k.mul_wide(w10, &C0, n9);
        k.mul_wide(w6, n14, n11);
        k.mul_wide(w5, n0, n7);
        k.mul_wide(w7, n4, n3);
        k.reduce_small(n3, w7, M);
        k.mul_wide(w3, &C0, n3);
        k.mul_wide(w1, n12, n8);
        wide_add_add_sub_sub(w12, w8, w5, w10, w3);
        wide_add_sub_sub(w3, w1, w5, w7);
        wide_add_add_sub_sub(w7, w6, w3, w8, w0);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[1][0], w9, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[2][0], w12, M);
        k.reduce(&mut p[2][1], w7, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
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
        wide_add_addhigh(w3, w2, &p[0][0]);
        k.mul_wide(w2, &p[2][0], &C33);
        wide_add3(w4, w2);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C33, n2);
        wide_add3(w2, w3);
        k.reduce_small(n2, w2, M);
        wide_add3(w2, w0);
        k.reduce_small(n3, w2, M);
        wide_add_add(w2, w1, w4);
        k.reduce_small(n4, w2, M);
        wide_add_sub(w2, w1, w4);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w4, n0, n2);
        wide_add_sub(w1, w2, w4);
        k.mul_wide(w4, n4, n5);
        k.mul_wide(w2, n2, n3);
        wide_add_add(w0, w4, w2);
        k.mul_wide(w2, n0, n4);
        k.mul_wide(w4, n1, n3);
        wide_add_add(w3, w2, w4);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w3, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 52 products and 33 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 3]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n2, &q[1][0], &q[1][1]);
        k.mul_wide(w2, n0, n2);
        wide_add_sub_sub(w6, w2, w1, w0);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n3, &p[0][1], &p[1][1]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w1, n3, n5);
        k.reduce_small(n6, w1, M);
        k.mul_wide(w2, &C0, n6);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        k.mul_wide(w7, n6, n3);
        wide_add_sub_sub_sub(w8, w0, w2, w3, w5);
        wide_add_sub_sub_sub(w2, w7, w0, w1, w4);
        wide_add_sub(w1, w2, w6);
        k.reduce(n3, w8, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &p[2][0], &q[1][0]);
        k.mul_wide(w8, &p[2][1], &q[1][1]);
        k.reduce_small(n5, w8, M);
        k.mul_wide(w2, &C0, n5);
        add_add(n5, &p[2][0], &p[2][1]);
        k.mul_wide(w0, n2, n5);
        wide_add_sub_addhigh(w7, w1, w2, &p[1][0]);
        wide_add_sub_sub_addhigh(w2, w0, w1, w8, &p[1][1]);
        k.reduce(n2, w7, M);
        k.reduce(n4, w2, M);
        k.mul_wide(w2, &p[2][0], &q[0][0]);
        k.mul_wide(w7, &p[2][1], &q[0][1]);
        k.reduce_small(n0, w7, M);
        k.mul_wide(w8, &C0, n0);
        k.mul_wide(w1, n1, n5);
        wide_add_sub_addhigh(w0, w2, w8, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w1, w2, w7, &p[0][1]);
        k.mul_wide(w7, &p[2][0], &C34);
        k.mul_wide(w2, &p[2][1], &C35);
        wide_sub(w1, w2);
        k.reduce(n1, w1, M);
        k.mul_wide(w1, &C0, n1);
        k.mul_wide(w9, n5, &C36);
        wide_add3_add3_sub3(w10, w2, w7, w9);
        k.reduce(n5, w0, M);
        k.reduce(n1, w8, M);
        k.mul_wide(w8, &C34, n5);
        k.mul_wide(w0, &C35, n1);
        wide_sub(w9, w0);
        k.reduce(n0, w9, M);
        k.mul_wide(w9, &C0, n0);
        add_add(n0, n5, n1);
        k.mul_wide(w2, &C36, n0);
        wide_sub3_sub3(w11, w8, w9);
        wide_add3_add3_sub3(w9, w0, w8, w2);
        k.reduce(n0, w11, M);
        k.reduce(n1, w9, M);
        wide_add3(w9, w3);
        wide_add3(w3, w4);
        k.reduce(n5, w9, M);
        k.reduce(n7, w3, M);
        wide_add3_add3(w3, w7, w1);
        wide_add_sub(w1, w5, w3);
        wide_add_add(w7, w6, w10);
        k.reduce(n8, w1, M);
        k.reduce(n9, w7, M);
        wide_add_add(w7, w5, w3);
        wide_add_sub(w3, w6, w10);
        k.reduce(n10, w7, M);
        k.reduce(n11, w3, M);
        k.mul_wide(w3, n3, n10);
        k.mul_wide(w7, n6, n11);
        k.reduce_small(n12, w7, M);
        k.mul_wide(w10, &C0, n12);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w6, n12, n13);
        k.mul_wide(w5, n2, n0);
        k.mul_wide(w1, n4, n1);
        k.reduce_small(n14, w1, M);
        k.mul_wide(w9, &C0, n14);
        add_add(n14, n2, n4);
        add_add(n15, n0, n1);
        k.mul_wide(w4, n14, n15);
        wide_add_add_sub_sub(w11, w3, w9, w10, w5);
        wide_add_sub_sub(w10, w4, w5, w1);
        wide_add_sub_sub_sub(w1, w6, w3, w7, w10);
        k.mul_wide(w10, n8, n10);
        k.mul_wide(w7, n9, n11);
        k.reduce_small(n11, w7, M);
        k.mul_wide(w3, &C0, n11);
        add_add(n11, n8, n9);
        k.mul_wide(w6, n13, n11);
        k.mul_wide(w5, n0, n5);
        k.mul_wide(w4, n1, n7);
        k.reduce_small(n1, w4, M);
        k.mul_wide(w9, &C0, n1);
        add_add(n1, n5, n7);
        k.mul_wide(w2, n15, n1);
        wide_add_add_sub_sub(w8, w10, w5, w3, w9);
        wide_add_sub_sub(w9, w2, w5, w4);
        wide_add_add_sub_sub(w4, w6, w9, w10, w7);
        k.mul_wide(w7, n2, n8);
        k.mul_wide(w10, n4, n9);
        k.reduce_small(n9, w10, M);
        k.mul_wide(w9, &C0, n9);
        k.mul_wide(w6, n14, n11);
        k.mul_wide(w5, n3, n5);
        k.mul_wide(w2, n6, n7);
        k.reduce_small(n7, w2, M);
        k.mul_wide(w3, &C0, n7);
        k.mul_wide(w0, n12, n1);
        wide_add_add_sub_sub(w12, w7, w5, w9, w3);
        wide_add_sub_sub(w3, w0, w5, w2);
        wide_add_add_sub_sub(w2, w6, w3, w7, w10);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w1, M);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[2][0], w12, M);
        k.reduce(&mut p[2][1], w2, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 3]; 1];
        k.mul(n0, &p[0][0], &C20, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 8 products and 6 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[0][0], &C37);
        k.mul_wide(w1, &p[0][1], &C38);
        wide_sub(w2, w1);
        k.reduce(n1, w2, M);
        k.mul_wide(w2, n1, &C0);
        wide_sub_sub(w3, w0, w2);
        add_sub_add1p(n1, &p[0][0], &p[0][1]);
        k.mul_wide(w2, n1, &C39);
        wide_add_add_sub(w4, w1, w0, w2);
        k.mul_wide(w2, &p[1][0], &C10);
        k.mul_wide(w0, &p[1][1], &C11);
        wide_sub(w1, w0);
        k.reduce(n1, w1, M);
        k.mul_wide(w1, &C0, n1);
        wide_sub_sub(w5, w2, w1);
        add_sub_add1p(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w1, n1, &C40);
        wide_add_add_sub(w6, w0, w2, w1);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce(&mut p[0][1], w4, M);
        k.reduce(&mut p[1][0], w5, M);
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
    /// 8 products and 6 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 2],
        slope: &mut [Element; 2],
        p: &[[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 3]; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w2, n2, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        k.mul_wide(w2, n2, n3);
        wide_add_sub_sub(w4, w2, w0, w1);
        add_sub_add1p(n3, &q[1][0], &p[1][0]);
        add_sub_add1p(n1, &q[1][1], &p[1][1]);
        k.mul_wide(w1, &product[0], n3);
        k.mul_wide(w0, &product[1], n1);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, n3, n1);
        k.mul_wide(w2, n2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.reduce(&mut product[0], w3, M);
        k.reduce(&mut product[1], w4, M);
        k.reduce(&mut slope[0], w5, M);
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
    /// 16 products and 12 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 2],
        slope: &[Element; 2],
        p: &mut [[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 3]; 7];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n2, &q[0][1], &p[0][1]);
        k.mul_wide(w1, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n2);
        k.reduce_small(n3, w0, M);
        k.mul_wide(w2, &C0, n3);
        wide_add_sub(w5, w1, w2);
        add_add(n3, n0, n2);
        k.mul_wide(w2, n1, n3);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.reduce(n3, w3, M);
        k.reduce(n1, w4, M);
        k.reduce(&mut inverse[0], w5, M);
        k.reduce(&mut inverse[1], w6, M);
        k.square_wide(w6, n3);
        k.square_wide(w5, n1);
        k.reduce_small(n2, w5, M);
        k.mul_wide(w4, &C0, n2);
        add_add(n2, n3, n1);
        k.square_wide(w3, n2);
        wide_add_sub_subhigh_subhigh(w0, w6, w4, &p[0][0], &q[0][0]);
        wide_add_sub_sub(w4, w3, w6, w5);
        wide_add_subhigh_subhigh(w5, w4, &p[0][1], &q[0][1]);
        k.reduce(n0, w0, M);
        k.reduce(n4, w5, M);
        add_sub_add1p(n5, &p[0][0], n0);
        add_sub_add1p(n6, &p[0][1], n4);
        k.mul_wide(w5, n3, n5);
        k.mul_wide(w0, n1, n6);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w4, &C0, n1);
        add_add(n1, n5, n6);
        k.mul_wide(w6, n2, n1);
        wide_add_sub_subhigh(w3, w5, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w4, w6, w5, w0, &p[1][1]);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce(&mut p[1][1], w4, M);
        p[0][0] = *n0;
        p[0][1] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 10 products and 9 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &t[0][0]);
        k.mul_wide(w0, &t[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &t[1][0]);
        k.mul_wide(w0, &t[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &t[1][0], M);
        k.square(n3, &t[2][0], M);
        k.mul_wide(w0, &C33, n3);
        wide_add3(w1, w0);
        k.reduce_small(n3, w1, M);
        add3(n4, n3);
        add_sub_add3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n5, n2);
        k.mul_wide(w2, n1, n5);
        add_sub_lift1p(&mut line[0], n3, n2);
        k.square_wide(w0, &t[0][0]);
        wide_add3(w4, w0);
        sub_lift1p(&mut line[2], n1);
        k.reduce_small(&mut line[1], w4, M);
        k.reduce_small(&mut t[0][0], w1, M);
        k.reduce(&mut t[1][0], w3, M);
        k.reduce_small(&mut t[2][0], w2, M);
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
    /// 60 products and 34 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 12],
        line: &[Element; 3],
        at: &[[Element; 2]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 3]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31] = &mut [Wide::ZERO; 32];
        k.mul(n0, &line[2], &at[1][0], M);
        k.mul(n1, &line[2], &at[1][1], M);
        k.mul(n2, &line[1], &at[0][0], M);
        k.mul(n3, &line[1], &at[0][1], M);
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        k.reduce_small(n4, w1, M);
        k.mul_wide(w2, n4, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n4, &f[0], &f[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w2, n4, n5);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.mul_wide(w1, &f[4], n0);
        k.mul_wide(w0, &f[5], n1);
        k.reduce_small(n4, w0, M);
        k.mul_wide(w2, &C0, n4);
        wide_add_sub(w5, w1, w2);
        add_add(n4, &f[4], &f[5]);
        k.mul_wide(w2, n5, n4);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.mul_wide(w0, &f[8], n0);
        k.mul_wide(w1, &f[9], n1);
        k.reduce_small(n4, w1, M);
        k.mul_wide(w2, &C0, n4);
        wide_add_sub(w7, w0, w2);
        add_add(n4, &f[8], &f[9]);
        k.mul_wide(w2, n5, n4);
        wide_add_sub_sub(w8, w2, w0, w1);
        k.mul_wide(w1, &f[2], n2);
        k.mul_wide(w0, &f[3], n3);
        k.reduce_small(n4, w0, M);
        k.mul_wide(w2, &C0, n4);
        wide_add_sub(w9, w1, w2);
        add_add(n4, &f[2], &f[3]);
        add_add(n5, n2, n3);
        k.mul_wide(w2, n4, n5);
        wide_add_sub_sub(w10, w2, w1, w0);
        k.mul_wide(w0, &f[6], &line[0]);
        k.mul_wide(w1, &f[7], &line[0]);
        k.mul(n4, &f[10], &line[0], M);
        k.mul(n6, &f[11], &line[0], M);
        k.mul_wide(w2, &C1, n4);
        k.mul_wide(w11, n6, &C2);
        wide_sub(w12, w11);
        k.reduce(n7, w12, M);
        k.mul_wide(w12, &C0, n7);
        add_add(n7, n4, n6);
        k.mul_wide(w13, n7, &C3);
        wide_add_add_sub(w14, w9, w2, w12);
        wide_add_add_sub_sub(w12, w10, w11, w2, w13);
        add_add(n7, &f[2], &f[6]);
        add_add(n6, &f[3], &f[7]);
        add_add(n4, &line[0], n2);
        k.mul_wide(w13, n7, n4);
        k.mul_wide(w2, n3, n6);
        k.reduce_small(n8, w2, M);
        k.mul_wide(w11, &C0, n8);
        add_add(n8, n7, n6);
        add_add(n6, n3, n4);
        k.mul_wide(w15, n8, n6);
        wide_add_sub_sub_sub(w16, w13, w11, w9, w0);
        wide_add_sub_sub_sub(w9, w15, w13, w2, w10);
        wide_add_sub(w10, w9, w1);
        k.mul_wide(w9, &f[10], n2);
        k.mul_wide(w2, &f[11], n3);
        k.reduce_small(n6, w2, M);
        k.mul_wide(w13, &C0, n6);
        add_add(n6, &f[10], &f[11]);
        k.mul_wide(w15, n5, n6);
        wide_add_add_sub(w11, w0, w9, w13);
        wide_add_add_sub_sub(w13, w1, w15, w9, w2);
        k.reduce(n6, w11, M);
        k.reduce(n5, w13, M);
        k.mul_wide(w2, &C1, n6);
        k.mul_wide(w9, &C2, n5);
        wide_sub(w15, w9);
        k.reduce(n8, w15, M);
        k.mul_wide(w15, &C0, n8);
        add_add(n8, n6, n5);
        k.mul_wide(w1, &C3, n8);
        add_add(n8, &f[0], &f[2]);
        add_add(n5, &f[1], &f[3]);
        add_add(n6, &f[4], &f[6]);
        add_add(n4, &f[5], &f[7]);
        add_add(n7, &f[8], &f[10]);
        add_add(n9, &f[9], &f[11]);
        add_add(n10, n0, n2);
        add_add(n2, n1, n3);
        k.mul_wide(w0, n8, n10);
        k.mul_wide(w17, n5, n2);
        k.reduce_small(n3, w17, M);
        k.mul_wide(w18, &C0, n3);
        wide_add_sub(w19, w0, w18);
        add_add(n3, n8, n5);
        add_add(n1, n10, n2);
        k.mul_wide(w18, n3, n1);
        wide_add_sub_sub(w20, w18, w0, w17);
        k.mul_wide(w17, &line[0], n6);
        k.mul_wide(w0, &line[0], n4);
        k.mul_wide(w18, &line[0], n7);
        k.mul_wide(w21, &line[0], n9);
        k.reduce_small(n3, w18, M);
        k.reduce_small(n0, w21, M);
        k.mul_wide(w21, &C1, n3);
        k.mul_wide(w18, &C2, n0);
        wide_sub(w22, w18);
        k.reduce(n11, w22, M);
        k.mul_wide(w22, &C0, n11);
        add_add(n11, n3, n0);
        k.mul_wide(w23, &C3, n11);
        add_add(n11, n8, n6);
        add_add(n6, n5, n4);
        add_add(n4, &line[0], n10);
        k.mul_wide(w24, n11, n4);
        k.mul_wide(w25, n2, n6);
        k.reduce_small(n5, w25, M);
        k.mul_wide(w26, &C0, n5);
        add_add(n5, n11, n6);
        add_add(n6, n2, n4);
        k.mul_wide(w27, n5, n6);
        wide_add_sub_sub_sub(w28, w27, w24, w25, w20);
        k.mul_wide(w25, n7, n10);
        k.mul_wide(w27, n9, n2);
        k.reduce_small(n2, w27, M);
        k.mul_wide(w29, &C0, n2);
        add_add(n2, n7, n9);
        k.mul_wide(w30, n1, n2);
        wide_add_add_sub_sub(w31, w20, w18, w21, w23);
        wide_add_sub_sub_sub(w23, w24, w26, w19, w17);
        wide_add_add_sub_sub(w26, w0, w30, w25, w27);
        wide_add_add_sub_sub(w27, w19, w21, w22, w3);
        wide_add_add_sub_sub(w22, w17, w25, w29, w7);
        wide_add2_add2_sub2(w29, w3, w2, w15);
        wide_add2_add2_sub2_sub2(w15, w4, w9, w2, w1);
        wide_add2_sub2(w1, w27, w14);
        wide_add2_sub2_sub2(w27, w31, w4, w12);
        wide_add2_add2(w4, w5, w14);
        wide_add2_add2(w14, w6, w12);
        wide_add2_sub2_sub2(w12, w23, w5, w16);
        wide_add2_sub2_sub2_sub2(w5, w28, w0, w6, w10);
        wide_add2_add2(w6, w7, w16);
        wide_add2_add2(w16, w8, w10);
        wide_add2_sub2(w10, w22, w11);
        wide_add2_sub2_sub2(w11, w26, w8, w13);
        k.reduce(&mut f[0], w29, M);
        k.reduce(&mut f[1], w15, M);
        k.reduce(&mut f[2], w1, M);
        k.reduce(&mut f[3], w27, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w14, M);
        k.reduce(&mut f[6], w12, M);
        k.reduce(&mut f[7], w5, M);
        k.reduce(&mut f[8], w6, M);
        k.reduce(&mut f[9], w16, M);
        k.reduce(&mut f[10], w10, M);
        k.reduce(&mut f[11], w11, M);
    }

    /// `f = f²`.
    ///
    /// 72 products and 42 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 3]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26] = &mut [Wide::ZERO; 27];
        k.mul_wide(w0, &f[0], &f[2]);
        k.mul_wide(w1, &f[1], &f[3]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[2], &f[3]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.mul_wide(w1, &f[4], &f[6]);
        k.mul_wide(w0, &f[5], &f[7]);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w2, &C0, n1);
        wide_add_sub(w5, w1, w2);
        add_add(n1, &f[4], &f[5]);
        add_add(n0, &f[6], &f[7]);
        k.mul_wide(w2, n1, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.mul_wide(w0, &f[8], &f[10]);
        k.mul_wide(w1, &f[9], &f[11]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w7, w0, w2);
        add_add(n0, &f[8], &f[9]);
        add_add(n1, &f[10], &f[11]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w8, w2, w0, w1);
        add_add(n0, &f[4], &f[8]);
        add_add(n2, &f[5], &f[9]);
        add_add(n3, &f[6], &f[10]);
        add_add(n4, &f[7], &f[11]);
        k.mul_wide(w1, n0, n3);
        k.mul_wide(w0, n2, n4);
        k.reduce_small(n5, w0, M);
        k.mul_wide(w2, &C0, n5);
        add_add(n5, n0, n2);
        add_add(n2, n3, n4);
        k.mul_wide(w9, n5, n2);
        wide_add_sub_sub_sub(w10, w1, w2, w5, w7);
        wide_add_sub_sub_sub(w2, w9, w1, w0, w6);
        wide_add_sub(w0, w2, w8);
        k.reduce(n2, w10, M);
        k.reduce(n5, w0, M);
        k.mul_wide(w0, &C1, n2);
        k.mul_wide(w10, n5, &C2);
        wide_sub(w2, w10);
        k.reduce(n4, w2, M);
        k.mul_wide(w2, &C0, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w1, n4, &C3);
        wide_add_add_sub(w9, w3, w0, w2);
        wide_add_add_sub_sub(w2, w4, w10, w0, w1);
        add_add(n4, &f[0], &f[4]);
        add_add(n5, &f[1], &f[5]);
        add_add(n2, &f[2], &f[6]);
        add_add(n3, &f[3], &f[7]);
        k.mul_wide(w1, n4, n2);
        k.mul_wide(w0, n5, n3);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w10, &C0, n0);
        add_add(n0, n4, n5);
        add_add(n5, n2, n3);
        k.mul_wide(w11, n0, n5);
        wide_add_sub_sub_sub(w12, w11, w1, w0, w4);
        k.reduce(n5, w7, M);
        k.reduce(n0, w8, M);
        k.mul_wide(w0, &C1, n5);
        k.mul_wide(w11, &C2, n0);
        wide_sub(w13, w11);
        k.reduce(n3, w13, M);
        k.mul_wide(w13, &C0, n3);
        add_add(n3, n5, n0);
        k.mul_wide(w14, &C3, n3);
        wide_add_sub_sub_sub(w15, w1, w10, w3, w5);
        wide_add_add_sub(w10, w15, w0, w13);
        wide_add_sub_sub(w13, w11, w0, w14);
        wide_add_add_sub(w14, w12, w13, w6);
        add_add(n3, &f[0], &f[8]);
        add_add(n0, &f[1], &f[9]);
        add_add(n5, &f[2], &f[10]);
        add_add(n2, &f[3], &f[11]);
        k.mul_wide(w13, n3, n5);
        k.mul_wide(w12, n0, n2);
        k.reduce_small(n4, w12, M);
        k.mul_wide(w0, &C0, n4);
        add_add(n4, n3, n0);
        add_add(n0, n5, n2);
        k.mul_wide(w11, n4, n0);
        wide_add_sub_sub_sub(w15, w11, w13, w12, w4);
        wide_add_sub_sub_sub(w4, w13, w0, w3, w7);
        wide_add_add(w7, w5, w4);
        wide_add_add_sub(w4, w6, w15, w8);
        add_add(n0, &f[0], &f[2]);
        add_add(n4, &f[1], &f[3]);
        add_add(n2, &f[4], &f[6]);
        add_add(n5, &f[5], &f[7]);
        add_add(n3, &f[8], &f[10]);
        add_add(n6, &f[9], &f[11]);
        k.mul_wide(w8, &f[10], &C1);
        k.mul_wide(w15, &f[11], &C2);
        wide_sub(w6, w15);
        k.reduce(n7, w6, M);
        k.mul_wide(w6, &C0, n7);
        k.mul_wide(w5, n1, &C3);
        wide_add_sub_addhigh(w3, w8, w6, &f[0]);
        wide_add_sub_sub_addhigh(w6, w15, w8, w5, &f[1]);
        add_add(n1, &f[2], &f[4]);
        add_add(n7, &f[3], &f[5]);
        add_add(n8, &f[6], &f[8]);
        add_add(n9, &f[7], &f[9]);
        k.reduce(n10, w3, M);
        k.reduce(n11, w6, M);
        k.mul_wide(w6, n0, n10);
        k.mul_wide(w3, n4, n11);
        k.reduce_small(n12, w3, M);
        k.mul_wide(w5, &C0, n12);
        wide_add_sub(w8, w6, w5);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w5, n12, n13);
        wide_add_sub_sub(w15, w5, w6, w3);
        k.mul_wide(w3, n2, n1);
        k.mul_wide(w6, n5, n7);
        k.reduce_small(n13, w6, M);
        k.mul_wide(w5, &C0, n13);
        wide_add_sub(w0, w3, w5);
        add_add(n13, n2, n5);
        add_add(n12, n1, n7);
        k.mul_wide(w5, n13, n12);
        wide_add_sub_sub(w13, w5, w3, w6);
        k.mul_wide(w6, n3, n8);
        k.mul_wide(w3, n6, n9);
        k.reduce_small(n12, w3, M);
        k.mul_wide(w5, &C0, n12);
        wide_add_sub(w12, w6, w5);
        add_add(n12, n3, n6);
        add_add(n13, n8, n9);
        k.mul_wide(w5, n12, n13);
        wide_add_sub_sub(w11, w5, w6, w3);
        add_add(n13, n2, n3);
        add_add(n12, n5, n6);
        add_add(n14, n1, n8);
        add_add(n15, n7, n9);
        k.mul_wide(w3, n13, n14);
        k.mul_wide(w6, n12, n15);
        k.reduce_small(n16, w6, M);
        k.mul_wide(w5, &C0, n16);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        k.mul_wide(w1, n16, n12);
        wide_add_sub_sub_sub(w16, w3, w5, w0, w12);
        wide_add_sub_sub_sub(w5, w1, w3, w6, w13);
        wide_add_sub(w6, w5, w11);
        k.reduce(n12, w16, M);
        k.reduce(n16, w6, M);
        k.mul_wide(w6, &C1, n12);
        k.mul_wide(w16, &C2, n16);
        wide_sub(w5, w16);
        k.reduce(n15, w5, M);
        k.mul_wide(w5, &C0, n15);
        add_add(n15, n12, n16);
        k.mul_wide(w3, &C3, n15);
        add_add(n15, n0, n2);
        add_add(n2, n4, n5);
        add_add(n5, n1, n10);
        add_add(n1, n7, n11);
        k.mul_wide(w1, n15, n5);
        k.mul_wide(w17, n2, n1);
        k.reduce_small(n7, w17, M);
        k.mul_wide(w18, &C0, n7);
        add_add(n7, n15, n2);
        add_add(n2, n5, n1);
        k.mul_wide(w19, n7, n2);
        wide_add_sub_sub_sub(w20, w19, w1, w17, w15);
        k.reduce(n2, w12, M);
        k.reduce(n7, w11, M);
        k.mul_wide(w17, &C1, n2);
        k.mul_wide(w19, &C2, n7);
        wide_sub(w21, w19);
        k.reduce(n1, w21, M);
        k.mul_wide(w21, &C0, n1);
        add_add(n1, n2, n7);
        k.mul_wide(w22, &C3, n1);
        wide_add_sub_sub_sub(w23, w1, w18, w8, w0);
        wide_add_sub_sub(w18, w19, w17, w22);
        add_add(n1, n0, n3);
        add_add(n3, n4, n6);
        add_add(n6, n8, n10);
        add_add(n10, n9, n11);
        k.mul_wide(w22, n1, n6);
        k.mul_wide(w19, n3, n10);
        k.reduce_small(n11, w19, M);
        k.mul_wide(w1, &C0, n11);
        add_add(n11, n1, n3);
        add_add(n3, n6, n10);
        k.mul_wide(w24, n11, n3);
        wide_add_sub_sub_sub(w25, w24, w22, w19, w15);
        wide_add_sub_sub_sub(w19, w22, w1, w8, w12);
        k.reduce(n3, w7, M);
        k.reduce(n11, w4, M);
        k.mul_wide(w12, &C1, n3);
        k.mul_wide(w1, &C2, n11);
        wide_sub(w22, w1);
        k.reduce(n10, w22, M);
        k.mul_wide(w22, &C0, n10);
        add_add(n10, n3, n11);
        k.mul_wide(w24, &C3, n10);
        wide_add_add_sub(w26, w9, w12, w22);
        wide_add_add_sub_sub(w22, w2, w1, w12, w24);
        wide_add_add_sub_sub(w24, w15, w16, w6, w3);
        wide_add_add_sub(w3, w23, w17, w21);
        wide_add_add_sub(w21, w20, w18, w13);
        wide_add_add_sub(w18, w13, w25, w11);
        wide_add2_add2_sub2_sub2(w11, w8, w6, w5, w26);
        wide_add2_sub2(w26, w24, w22);
        wide_add4(w22, w9);
        wide_add4(w24, w2);
        wide_add2_sub2_sub2(w5, w3, w9, w10);
        wide_add2_sub2_sub2(w9, w21, w2, w14);
        wide_add4(w2, w10);
        wide_add4(w21, w14);
        wide_add2_add2_sub2_sub2(w3, w0, w19, w10, w7);
        wide_add2_sub2_sub2(w10, w18, w14, w4);
        wide_add4(w14, w7);
        wide_add4(w7, w4);
        k.reduce(&mut f[0], w11, M);
        k.reduce(&mut f[1], w26, M);
        k.reduce(&mut f[2], w22, M);
        k.reduce(&mut f[3], w24, M);
        k.reduce(&mut f[4], w5, M);
        k.reduce(&mut f[5], w9, M);
        k.reduce(&mut f[6], w2, M);
        k.reduce(&mut f[7], w21, M);
        k.reduce(&mut f[8], w3, M);
        k.reduce(&mut f[9], w10, M);
        k.reduce(&mut f[10], w14, M);
        k.reduce(&mut f[11], w7, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 52 products and 33 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 3]; 3];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20] = &mut [Wide::ZERO; 21];
        k.square_wide(w0, &f[0]);
        k.square_wide(w1, &f[1]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[0], &f[1]);
        k.square_wide(w2, n0);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.square_wide(w1, &f[6]);
        k.square_wide(w0, &f[7]);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &f[6], &f[7]);
        k.square_wide(w2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.reduce(n0, w5, M);
        k.reduce(n1, w6, M);
        k.mul_wide(w0, &C1, n0);
        k.mul_wide(w1, n1, &C2);
        wide_sub(w2, w1);
        k.reduce(n2, w2, M);
        k.mul_wide(w2, &C0, n2);
        add_add(n2, n0, n1);
        k.mul_wide(w7, n2, &C3);
        add_add(n2, &f[0], &f[6]);
        add_add(n1, &f[1], &f[7]);
        k.square_wide(w8, n2);
        k.square_wide(w9, n1);
        k.reduce_small(n0, w9, M);
        k.mul_wide(w10, &C0, n0);
        add_add(n0, n2, n1);
        k.square_wide(w11, n0);
        wide_add_sub_sub_sub(w12, w11, w8, w9, w4);
        wide_add3_add3_sub3_sub2high(w9, w3, w0, w2, &f[0]);
        wide_add3_add3_sub3_sub3(w2, w4, w1, w0, w7);
        wide_add_sub2high(w7, w2, &f[1]);
        wide_add3_sub3_sub3_sub3(w2, w8, w10, w3, w5);
        wide_add_add2high(w5, w2, &f[6]);
        wide_add3_sub3_add2high(w2, w12, w6, &f[7]);
        k.square_wide(w6, &f[4]);
        k.square_wide(w12, &f[5]);
        k.reduce_small(n0, w12, M);
        k.mul_wide(w3, &C0, n0);
        wide_add_sub(w10, w6, w3);
        add_add(n0, &f[4], &f[5]);
        k.square_wide(w3, n0);
        wide_add_sub_sub(w8, w3, w6, w12);
        k.square_wide(w12, &f[10]);
        k.square_wide(w6, &f[11]);
        k.reduce_small(n0, w6, M);
        k.mul_wide(w3, &C0, n0);
        wide_add_sub(w0, w12, w3);
        add_add(n0, &f[10], &f[11]);
        k.square_wide(w3, n0);
        wide_add_sub_sub(w1, w3, w12, w6);
        k.reduce(n0, w0, M);
        k.reduce(n1, w1, M);
        k.mul_wide(w6, &C1, n0);
        k.mul_wide(w12, &C2, n1);
        wide_sub(w3, w12);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C0, n2);
        add_add(n2, n0, n1);
        k.mul_wide(w4, &C3, n2);
        add_add(n2, &f[4], &f[10]);
        add_add(n1, &f[5], &f[11]);
        k.square_wide(w11, n2);
        k.square_wide(w13, n1);
        k.reduce_small(n0, w13, M);
        k.mul_wide(w14, &C0, n0);
        add_add(n0, n2, n1);
        k.square_wide(w15, n0);
        wide_add_sub_sub_sub(w16, w11, w14, w10, w0);
        wide_add_sub_sub_sub(w0, w15, w11, w13, w8);
        wide_add_sub(w13, w0, w1);
        k.reduce(n0, w16, M);
        k.reduce(n1, w13, M);
        k.mul_wide(w13, &C1, n0);
        k.mul_wide(w16, &C2, n1);
        wide_sub(w1, w16);
        k.reduce(n2, w1, M);
        k.mul_wide(w1, &C0, n2);
        add_add(n2, n0, n1);
        k.mul_wide(w0, &C3, n2);
        wide_add3_sub3_add2high(w11, w13, w1, &f[2]);
        wide_add3_sub3_sub3_add2high(w1, w16, w13, w0, &f[3]);
        wide_add3_add3_sub3_sub2high(w0, w10, w6, w3, &f[8]);
        wide_add3_add3_sub3_sub3(w3, w8, w12, w6, w4);
        wide_add_sub2high(w4, w3, &f[9]);
        k.square_wide(w3, &f[2]);
        k.square_wide(w6, &f[3]);
        k.reduce_small(n2, w6, M);
        k.mul_wide(w12, &C0, n2);
        wide_add_sub(w8, w3, w12);
        add_add(n2, &f[2], &f[3]);
        k.square_wide(w12, n2);
        wide_add_sub_sub(w10, w12, w3, w6);
        k.square_wide(w6, &f[8]);
        k.square_wide(w3, &f[9]);
        k.reduce_small(n2, w3, M);
        k.mul_wide(w12, &C0, n2);
        wide_add_sub(w13, w6, w12);
        add_add(n2, &f[8], &f[9]);
        k.square_wide(w12, n2);
        wide_add_sub_sub(w16, w12, w6, w3);
        k.reduce(n2, w13, M);
        k.reduce(n1, w16, M);
        k.mul_wide(w3, &C1, n2);
        k.mul_wide(w6, &C2, n1);
        wide_sub(w12, w6);
        k.reduce(n0, w12, M);
        k.mul_wide(w12, &C0, n0);
        add_add(n0, n2, n1);
        k.mul_wide(w15, &C3, n0);
        add_add(n0, &f[2], &f[8]);
        add_add(n1, &f[3], &f[9]);
        k.square_wide(w14, n0);
        k.square_wide(w17, n1);
        k.reduce_small(n2, w17, M);
        k.mul_wide(w18, &C0, n2);
        add_add(n2, n0, n1);
        k.square_wide(w19, n2);
        wide_add_sub_sub_sub(w20, w19, w14, w17, w10);
        wide_add3_add3_sub3_sub2high(w17, w8, w3, w12, &f[4]);
        wide_add3_add3_sub3_sub3(w12, w10, w6, w3, w15);
        wide_add_sub2high(w15, w12, &f[5]);
        wide_add3_sub3_sub3_sub3(w12, w14, w18, w8, w13);
        wide_add_add2high(w13, w12, &f[10]);
        wide_add3_sub3_add2high(w12, w20, w16, &f[11]);
        k.reduce(&mut f[0], w9, M);
        k.reduce(&mut f[1], w7, M);
        k.reduce(&mut f[2], w11, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w17, M);
        k.reduce(&mut f[5], w15, M);
        k.reduce(&mut f[6], w5, M);
        k.reduce(&mut f[7], w2, M);
        k.reduce(&mut f[8], w0, M);
        k.reduce(&mut f[9], w4, M);
        k.reduce(&mut f[10], w13, M);
        k.reduce(&mut f[11], w12, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 36 products and 23 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 3]; 3];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        k.square_wide(w0, &f[4]);
        k.square_wide(w1, &f[5]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[4], &f[5]);
        k.square_wide(w2, n0);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.square_wide(w1, &f[10]);
        k.square_wide(w0, &f[11]);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &f[10], &f[11]);
        k.square_wide(w2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.reduce(n0, w5, M);
        k.reduce(n1, w6, M);
        k.mul_wide(w0, &C1, n0);
        k.mul_wide(w1, n1, &C2);
        wide_sub(w2, w1);
        k.reduce(n2, w2, M);
        k.mul_wide(w2, &C0, n2);
        add_add(n2, n0, n1);
        k.mul_wide(w7, n2, &C3);
        add_add(n2, &f[4], &f[10]);
        add_add(n1, &f[5], &f[11]);
        k.square_wide(w8, n2);
        k.square_wide(w9, n1);
        k.reduce_small(n0, w9, M);
        k.mul_wide(w10, &C0, n0);
        add_add(n0, n2, n1);
        k.square_wide(w11, n0);
        wide_add_sub_sub_sub(w12, w8, w10, w3, w5);
        wide_add_sub_sub_sub(w5, w11, w8, w9, w4);
        wide_add_sub(w9, w5, w6);
        k.reduce(n0, w12, M);
        k.reduce(n1, w9, M);
        k.mul_wide(w9, &C1, n0);
        k.mul_wide(w12, &C2, n1);
        wide_sub(w6, w12);
        k.reduce(n2, w6, M);
        k.mul_wide(w6, &C0, n2);
        add_add(n2, n0, n1);
        k.mul_wide(w5, &C3, n2);
        wide_add3_sub3_add2high(w8, w9, w6, &f[2]);
        wide_add3_sub3_sub3_add2high(w6, w12, w9, w5, &f[3]);
        wide_add3_add3_sub3_sub2high(w5, w3, w0, w2, &f[8]);
        wide_add3_add3_sub3_sub3(w2, w4, w1, w0, w7);
        wide_add_sub2high(w7, w2, &f[9]);
        k.square_wide(w2, &f[2]);
        k.square_wide(w0, &f[3]);
        k.reduce_small(n2, w0, M);
        k.mul_wide(w1, &C0, n2);
        wide_add_sub(w4, w2, w1);
        add_add(n2, &f[2], &f[3]);
        k.square_wide(w1, n2);
        wide_add_sub_sub(w3, w1, w2, w0);
        k.square_wide(w0, &f[8]);
        k.square_wide(w2, &f[9]);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w1, &C0, n2);
        wide_add_sub(w9, w0, w1);
        add_add(n2, &f[8], &f[9]);
        k.square_wide(w1, n2);
        wide_add_sub_sub(w12, w1, w0, w2);
        k.reduce(n2, w9, M);
        k.reduce(n1, w12, M);
        k.mul_wide(w2, &C1, n2);
        k.mul_wide(w0, &C2, n1);
        wide_sub(w1, w0);
        k.reduce(n0, w1, M);
        k.mul_wide(w1, &C0, n0);
        add_add(n0, n2, n1);
        k.mul_wide(w11, &C3, n0);
        add_add(n0, &f[2], &f[8]);
        add_add(n1, &f[3], &f[9]);
        k.square_wide(w10, n0);
        k.square_wide(w13, n1);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w14, &C0, n2);
        add_add(n2, n0, n1);
        k.square_wide(w15, n2);
        wide_add_sub_sub_sub(w16, w15, w10, w13, w3);
        wide_add3_add3_sub3_sub2high(w13, w4, w2, w1, &f[4]);
        wide_add3_add3_sub3_sub3(w1, w3, w0, w2, w11);
        wide_add_sub2high(w11, w1, &f[5]);
        wide_add3_sub3_sub3_sub3(w1, w10, w14, w4, w9);
        wide_add_add2high(w9, w1, &f[10]);
        wide_add3_sub3_add2high(w1, w16, w12, &f[11]);
        k.reduce(&mut f[2], w8, M);
        k.reduce(&mut f[3], w6, M);
        k.reduce(&mut f[4], w13, M);
        k.reduce(&mut f[5], w11, M);
        k.reduce(&mut f[8], w5, M);
        k.reduce(&mut f[9], w7, M);
        k.reduce(&mut f[10], w9, M);
        k.reduce(&mut f[11], w1, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 59 products and 38 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 3]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        k.square_wide(w0, &f[4]);
        k.square_wide(w1, &f[5]);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w2, n0, &C0);
        wide_add_sub(w3, w0, w2);
        add_add(n0, &f[4], &f[5]);
        k.square_wide(w2, n0);
        wide_add_sub_sub(w4, w2, w0, w1);
        k.square_wide(w1, &f[10]);
        k.square_wide(w0, &f[11]);
        k.reduce_small(n0, w0, M);
        k.mul_wide(w2, &C0, n0);
        wide_add_sub(w5, w1, w2);
        add_add(n0, &f[10], &f[11]);
        k.square_wide(w2, n0);
        wide_add_sub_sub(w6, w2, w1, w0);
        k.reduce(n0, w5, M);
        k.reduce(n1, w6, M);
        k.mul_wide(w0, &C1, n0);
        k.mul_wide(w1, n1, &C2);
        wide_sub(w2, w1);
        k.reduce(n2, w2, M);
        k.mul_wide(w2, &C0, n2);
        add_add(n2, n0, n1);
        k.mul_wide(w7, n2, &C3);
        add_add(n2, &f[4], &f[10]);
        add_add(n1, &f[5], &f[11]);
        k.square_wide(w8, n2);
        k.square_wide(w9, n1);
        k.reduce_small(n0, w9, M);
        k.mul_wide(w10, &C0, n0);
        add_add(n0, n2, n1);
        k.square_wide(w11, n0);
        wide_add_sub_sub_sub(w12, w8, w10, w3, w5);
        wide_add_sub_sub_sub(w5, w11, w8, w9, w4);
        wide_add_sub(w9, w5, w6);
        k.reduce(n0, w12, M);
        k.reduce(n1, w9, M);
        k.mul_wide(w9, &C1, n0);
        k.mul_wide(w12, &C2, n1);
        wide_sub(w6, w12);
        k.reduce(n2, w6, M);
        k.mul_wide(w6, &C0, n2);
        wide_add_sub(w5, w9, w6);
        add_add(n2, n0, n1);
        k.mul_wide(w6, &C3, n2);
        wide_add_sub_sub(w8, w12, w9, w6);
        k.square_wide(w6, &f[2]);
        k.square_wide(w9, &f[3]);
        k.reduce_small(n2, w9, M);
        k.mul_wide(w12, &C0, n2);
        add_add(n2, &f[2], &f[3]);
        k.square_wide(w11, n2);
        k.square_wide(w10, &f[8]);
        k.square_wide(w13, &f[9]);
        k.reduce_small(n1, w13, M);
        k.mul_wide(w14, &C0, n1);
        wide_add_sub(w15, w10, w14);
        add_add(n1, &f[8], &f[9]);
        k.square_wide(w14, n1);
        wide_add_sub_sub(w16, w14, w10, w13);
        k.reduce(n0, w15, M);
        k.reduce(n3, w16, M);
        k.mul_wide(w16, &C1, n0);
        k.mul_wide(w15, &C2, n3);
        wide_sub(w13, w15);
        k.reduce(n4, w13, M);
        k.mul_wide(w13, &C0, n4);
        add_add(n4, n0, n3);
        k.mul_wide(w10, &C3, n4);
        wide_add_add_sub_sub(w14, w6, w13, w12, w16);
        wide_add_sub_sub(w12, w15, w16, w10);
        wide_add_sub_sub_sub(w10, w11, w6, w9, w12);
        k.reduce(n4, w14, M);
        k.reduce(n3, w10, M);
        k.square_wide(w10, n4);
        k.square(n0, n3, M);
        k.mul_wide(w14, &C0, n0);
        wide_add_add(w12, w10, w14);
        k.reduce(n0, w5, M);
        k.reduce(n5, w8, M);
        wide_add_add_sub_sub2high(w8, w3, w0, w2, &f[8]);
        wide_add_add_sub_sub(w2, w4, w1, w0, w7);
        wide_add_sub2high(w7, w2, &f[9]);
        k.reduce(n6, w8, M);
        k.reduce(n7, w7, M);
        k.mul_wide(w7, &f[2], n0);
        k.mul_wide(w8, &f[3], n5);
        k.reduce_small(n8, w8, M);
        k.mul_wide(w2, &C0, n8);
        wide_add_sub(w0, w7, w2);
        add_add(n8, n0, n5);
        k.mul_wide(w2, n2, n8);
        wide_add_sub_sub(w1, w2, w7, w8);
        k.mul_wide(w8, &f[8], n6);
        k.mul_wide(w7, &f[9], n7);
        wide_sub(w2, w7);
        k.reduce(n8, w2, M);
        k.mul_wide(w2, &C0, n8);
        wide_add_add(w4, w8, w2);
        wide_sub(w2, w4);
        add_add(n8, n6, n7);
        k.mul_wide(w3, n1, n8);
        wide_add_add_sub(w5, w7, w8, w3);
        k.reduce(n8, w2, M);
        k.reduce(n1, w5, M);
        k.mul_wide(w2, &C1, n8);
        k.mul_wide(w3, &C2, n1);
        wide_sub(w8, w3);
        k.reduce(n2, w8, M);
        k.mul_wide(w8, &C0, n2);
        add_add(n2, n8, n1);
        k.mul_wide(w7, &C3, n2);
        wide_add_add_sub(w14, w0, w2, w8);
        wide_add_add_sub_sub(w8, w1, w3, w2, w7);
        add_add(n2, n0, n6);
        add_add(n6, n5, n7);
        add_sub_add1p(n7, &f[2], &f[8]);
        add_sub_add1p(n5, &f[3], &f[9]);
        k.mul_wide(w7, n2, n7);
        k.mul_wide(w2, n6, n5);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w3, &C0, n0);
        add_add(n0, n2, n6);
        add_add(n6, n7, n5);
        k.mul_wide(w10, n0, n6);
        wide_add_add_sub_sub(w9, w4, w7, w3, w0);
        wide_add_sub_sub_sub(w0, w10, w7, w2, w1);
        wide_add_sub(w1, w0, w5);
        k.reduce(n6, w14, M);
        k.reduce(n0, w8, M);
        k.mul_wide(w8, n4, n6);
        k.mul_wide(w14, n3, n0);
        wide_sub(w5, w14);
        k.reduce(n5, w5, M);
        k.mul_wide(w5, &C0, n5);
        wide_add_sub(w0, w8, w5);
        add_add(n5, n6, n0);
        add_sub_add1p(n0, n4, n3);
        k.mul_wide(w5, n5, n0);
        wide_add_add_sub(w2, w14, w5, w8);
        k.reduce(n5, w9, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, n4, n5);
        k.mul_wide(w9, n3, n6);
        wide_sub(w8, w9);
        k.reduce(n3, w8, M);
        k.mul_wide(w8, &C0, n3);
        wide_add_sub(w5, w1, w8);
        add_add(n3, n5, n6);
        k.mul_wide(w8, n0, n3);
        wide_add_add_sub(w14, w9, w8, w1);
        k.reduce(&mut f[0], w0, M);
        k.reduce(&mut f[1], w2, M);
        k.reduce(&mut f[6], w5, M);
        k.reduce(&mut f[7], w14, M);
        k.reduce_small(&mut norm[0], w12, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 12], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 3]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C41);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[6], &inverse[0], M);
        k.mul(n2, &f[7], &inverse[0], M);
        f[1] = *n0;
        f[6] = *n1;
        f[7] = *n2;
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
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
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
    fn add_sub_add3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_3)).low;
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
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c);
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
    fn wide_add_sub2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.minus_high(&Long::new(b)).minus_high(&Long::new(b));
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
    fn wide_add_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.plus_high(&Long::new(b)).plus_high(&Long::new(b));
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
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d).times(2);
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
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn add3(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(3).low;
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d).times(3);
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
    fn wide_add3_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(3);
    }

    #[inline(never)]
    fn wide_add3_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d).times(3);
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
    fn wide_add4(r: &mut Wide, a: &Wide) {
        *r = a.times(4);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add12_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(12);
    }

    #[inline(never)]
    fn wide_add12_add_sub_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(12).plus(b).minus(c);
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 4>,
        super::parameters::FpParams,
        3,
        16,
    >;

    impl rt::ResidueParams<3, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 45;
        const GREATEST_MULTIPLE: u32 = 24;
        const MODULI: [u64; 16] = [
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0, 0, 0, 0, 0x00001fffffffffaf, 0x00001fffffffff87,
            0x00001fffffffff3f, 0x00001ffffffffefb, 0, 0, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x000007775e1429aa, 0x00000dd288085c42, 0x00000529e8b737ba,
            0x0000076b54e62f40, 0, 0, 0, 0, 0x00001dad2e9320bf, 0x000012d6ef03bee7,
            0x00001825a8d0101f, 0x00000533a5320d30, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 3] = [
            0x45b18576637ba4c5, 0x31072c2a0611d550, 0x000000000fcdba00,
        ];
        const WORD_WEIGHTS: &'static [[u64; 3]] = &[
            [0x000011b16f80e660, 0x00000df11143388f, 0x000018f2352a124d],
            [0x000009d5b143d69b, 0x00000d2805892855, 0x0000169da6274880],
            [0x00001e6864834501, 0x00000198d96ed246, 0x0000149a0e86a1b1],
            [0x00000a7218a0d66f, 0x00001f00a14994e5, 0x00001697ba7a0335],
            [0x000002d4b7f319f0, 0x00001f59b9a36f4c, 0x000005b2813ea39f],
            [0x00001f9a77011e5f, 0x00001c3c9b144397, 0x000004a126b1883b],
            [0x0000094f0e5a7d8e, 0x000011c6930dfd74, 0x00000c632a3b9677],
            [0x000008c4ee3bb9dd, 0x0000172639e6b098, 0x000001965bbeb94a],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x000012269547f3b0, 0x000004d5b1ac7a47, 0x0000155f98ec26a2,
            0x000009e653a9eec2,
        ];
        const COFACTORS: &'static [[u64; 3]] = &[
            [0x8760617f5121d574, 0x80f1eb63e0b43646, 0x000000001b344554],
            [0x9fd648ee42782d73, 0x552d38c9ef9998e8, 0x0000000017edb604],
            [0xeb4b9477810c8f97, 0x97404047286c0c99, 0x0000000019537b29],
            [0x547af7f953642cdc, 0x87cfa5a2fb083561, 0x0000000004b2bbd4],
            [0xa7fcbc4befae0c21, 0xe3eabe03dee27ce9, 0x0000000006ca6305],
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
    static POOL: [Vector; 231] = [
        Vector([
            0x40002420762f818e, 0x400039d604c75fb1, 0x400036b65f33972d,
            0x400024367da6e784, 0, 0, 0, 0,
        ]),
        Vector([
            0x000defc4a33f128d, 0x000314fd3f4fd3f5, 0x0004a4cfe133f84d,
            0x000de4c0478bbced, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0, 0, 0, 0,
        ]),
        Vector([
            0x400029548a6dcd07, 0x400029a260608290, 0x400021bd575cd617,
            0x40002260d9ab73a1, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001275ffc936fb, 0x000013310ee357a4, 0x0000122d9b8833a4,
            0x000007b6129907ea, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001275ffc936fb, 0x00000a129b3537fe, 0x0000178a01b34400,
            0x000000547d07f6aa, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ba513a49676, 0x00001dd495d9273b, 0x000011e602d571d6,
            0x0000146ee41a731c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001b0b307324c6, 0x00001caf7d928964, 0x00001dd4af63bdba,
            0x00000e446f963081, 0, 0, 0, 0,
        ]),
        Vector([
            0x000b55ba781948b1, 0x000b2ecf56be69c9, 0x000f215390948f41,
            0x000ecf922545a3cd, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fcca05276b3, 0x000008f8a5419b3c, 0x00001451defffeee,
            0x0000059118e42d4f, 0, 0, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x000003bde5f02bdb, 0x000016753dc6daaa, 0x000003d32a76643e,
            0x00000149ac157a41, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000de7dea130d5, 0x0000050dacc2f00d, 0x000004c247fef7f0,
            0x00001132bed91591, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000585fd7a56c8, 0x000019770d1118a4, 0x000000f3a7ffcb30,
            0x00000c67c374bd83, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001e3bde5f027d, 0x000019d30ddf825b, 0x0000107236bfe6fc,
            0x0000160b441ca9cb, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000131938bdf132, 0x00000d7ee55242e0, 0x000006e4a00c5fb6,
            0x00001e977c6ab20d, 0, 0, 0, 0,
        ]),
        Vector([
            0x00062ae5a474af1d, 0x0004a07474141cff, 0x00002644af93cce7,
            0x0008e9362509f1af, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d56f71497d3, 0x000008f5227e4b79, 0x00000637a19285d9,
            0x00001bcc3cdc9895, 0, 0, 0, 0,
        ]),
        Vector([
            0x00003fffffffff76, 0x00003fffffffff46, 0x00003ffffffffef6,
            0x00003ffffffffe36, 0, 0, 0, 0,
        ]),
        Vector([
            0x00003fffffffff5e, 0x00003fffffffff0e, 0x00003ffffffffe7e,
            0x00003ffffffffdf6, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007ffffffffeec, 0x00007ffffffffe8c, 0x00007ffffffffdec,
            0x00007ffffffffc6c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007ffffffffebc, 0x00007ffffffffe1c, 0x00007ffffffffcfc,
            0x00007ffffffffbec, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001581ff5b6ea9, 0x0000018519bcf574, 0x000010657c5d5b1c,
            0x000019df546e369e, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000034fd5db837d, 0x00000882b396f69f, 0x00000220f7f3148f,
            0x000011e4ef425ba9, 0, 0, 0, 0,
        ]),
        Vector([
            0x000019ebb6f91b29, 0x00000af3a15c5da8, 0x00000d7bd3940426,
            0x00001744a9f1141f, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001b255881f790, 0x00001f6d294a575b, 0x000004cefcdfce16,
            0x00000baccaa4d7a6, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000a7e00a49112, 0x00001e7ae6430a2f, 0x00000f9a83a2a45f,
            0x00000620ab91c87d, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001cb02a247c32, 0x0000177d4c6908e8, 0x00001ddf080ceab0,
            0x00000e1b10bda352, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017ee12c578ee, 0x000012c1a0cd99a8, 0x00000762d2d75e77,
            0x00000121a2dc6416, 0, 0, 0, 0,
        ]),
        Vector([
            0x000015136eecb895, 0x000008b8e98bc435, 0x000014408e1408fc,
            0x0000025d279c1c1c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000c8a894213ce, 0x000017d2c695f522, 0x00001e2ee791ab80,
            0x00000ba16e7fa96c, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000032c5be81314, 0x000002324d225143, 0x000005cfc7d2e4f9,
            0x0000182a832decf0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000e4db07bd577, 0x00000191a54dbab5, 0x000004375e0a9077,
            0x00000d0abbb56b0b, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000077f62804574, 0x0000079992715e73, 0x000015c1c4ae5bdc,
            0x00001b1f841ce7a2, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000016cb384fea9, 0x000007a4634cb138, 0x0000036527d973da,
            0x00000b97e33f7610, 0, 0, 0, 0,
        ]),
        Vector([
            0x000012152ab3c970, 0x00001a4511dc9748, 0x00000bf9fb781367,
            0x00001cf67ab1c242, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000137576bdebed, 0x0000082d396a0a81, 0x000001d1186e53fb,
            0x0000145e918055af, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001cd3a417ec9b, 0x00001dcdb2ddae44, 0x00001a30382d1a46,
            0x000007d57cd2120b, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000055845cbb23d, 0x0000084e3f5151e8, 0x0000042ce74ad430,
            0x00001f52219b6bbf, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009951f1458a6, 0x0000199ce964d170, 0x000017c27e7123d8,
            0x000006dede932116, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000046bf7148891, 0x000008edbf7125c3, 0x0000032e89efa1bc,
            0x00000d5b3e126c0f, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000026cd43b101a, 0x00001f311f6273c0, 0x0000101f45957f1c,
            0x000017ef200c0053, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006c461eb6088, 0x00001cf0ffaba762, 0x000019632397843e,
            0x00000877f6905ed7, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000181dbc55505f, 0x000003e8062eb347, 0x00000e8b2accae07,
            0x0000110d0113f78e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001aa7ba344d7e, 0x000017b1c0aeadbb, 0x00001bd318b52b4b,
            0x000000adde64935c, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000166ae0eba709, 0x00000663169b2e17, 0x0000083d818edb67,
            0x00001921216cdde5, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000074b2f7f1a95, 0x00001f4c82eec94e, 0x000004365a3e9373,
            0x00001060d5899fb4, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001edd1751b8cc, 0x000008530260e470, 0x00001f460e3269fd,
            0x000007ccf694da7c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000265ec6e9f31, 0x00001e38d8db4ea2, 0x00001e63590555b4,
            0x00000e5d1b1912ba, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000abe3cb06e39, 0x000010ac513369ba, 0x00001e47f212e145,
            0x0000131eb359e783, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001dc2c388cc15, 0x00000dc556a10a51, 0x0000180e7839d26b,
            0x0000124f1e7ebe7a, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000791a1f92d2e, 0x00001eff3a9b5f8e, 0x000005810f7f2a5b,
            0x00001c5e921011b8, 0, 0, 0, 0,
        ]),
        Vector([
            0x000018b4d080e526, 0x000000b37d113655, 0x00001bc9a5c16c08,
            0x00000f9f2a765f67, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000122e8ae46e3, 0x000017acfd9f1b17, 0x000000b9f1cd9542,
            0x00001833096b247f, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000059e20cc0faa, 0x00000f101a3244e9, 0x00001beade893288,
            0x00000992392d885e, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000187172bb2f71, 0x00001932f0b91380, 0x0000177368d5e505,
            0x000003cca9d6d25e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001940ce656f5e, 0x00000076d64c0911, 0x000009404ba00df6,
            0x000001a2b317c1bd, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000a7ceffbbf76, 0x000009aa2c00d4ce, 0x000019fdfbbc139e,
            0x0000138fb50ed46b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f9fd46ae258, 0x000014241fa951da, 0x00000406e3565752,
            0x00001cf410395218, 0, 0, 0, 0,
        ]),
        Vector([
            0x000010893d9903ab, 0x00000e4d0c01577f, 0x00001b5615454211,
            0x00001ff187e68074, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001a61df33f011, 0x000010efe5cdbaba, 0x000004152176ccf3,
            0x0000166dc6d276bd, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000078e8d44d03e, 0x000006cd0f46ec07, 0x0000088c972a1a3a,
            0x00001c3356292c9d, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000111a0c80ab77, 0x000005ee415379d0, 0x000003c44306f6aa,
            0x000018c95a081bff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000182794e2b24e, 0x00001ae20a56295b, 0x00000baed45cecb9,
            0x000012a512af4d03, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000fff49145f96, 0x00000b6c3bf2ba74, 0x00001e6fcb034ac5,
            0x000007d212c0edfb, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009cf2e6c5274, 0x00000dad07832866, 0x0000185786dfa29c,
            0x0000079bcd0ea01f, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d8bd8aec01d, 0x000017ad15f0b4d6, 0x0000066db6bc00bd,
            0x000002e3a107fb58, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f515b5f4e68, 0x0000033a2fb6eb21, 0x00000756d6bfdc67,
            0x000001f700569f1d, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ee5f37f5444, 0x00001a11beac85d3, 0x00001c3bbcf908d1,
            0x00000736a5f7e31c, 0, 0, 0, 0,
        ]),
        Vector([
            0x000007d86b1d4d61, 0x0000051df5a9d62c, 0x000014512ba31286,
            0x00000d5aed50b1f8, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017f2104454db, 0x00001284f6b8e128, 0x000017683999a961,
            0x00000b7f3abadf57, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001ec03710e1c7, 0x0000153993d49dca, 0x00000673ae4fc27c,
            0x00001308410072c9, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000764c84648c7, 0x0000002c169ce4e9, 0x00000d40ffc1d61f,
            0x000016ec3eb6d66a, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005526076201f, 0x00001b645f1ad8d3, 0x00001d24dc45175c,
            0x0000189ce5d462f3, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000080defbbaae0, 0x00000d7b09471e7b, 0x00000897c666561a,
            0x00001480c5451fc4, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000013fc8ef1de8, 0x00000ac66c2b61bd, 0x0000198c51b03cc3,
            0x00000cf7beff8c32, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000189b37b9b6f4, 0x00001fd3e9631aba, 0x000012bf003e295c,
            0x00000913c14928b1, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001aad9f89df90, 0x0000049ba0e526b4, 0x000002db23bae7e3,
            0x000007631a2b9c08, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001cdc56153ba7, 0x000002273c15417f, 0x0000003b8449659f,
            0x00000d3390956729, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001ee346b87f81, 0x00001ca856619279, 0x00000ae31ae87060,
            0x00001cee61de95bc, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017f007d11c75, 0x000015a3721dc726, 0x00000813add35208,
            0x0000076dfc6a1899, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000559d98ab87e, 0x000006ba37b3945b, 0x00000d6975edd7d4,
            0x000014ffbc61c1e9, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000a9d8c897735, 0x0000119ab44b98bb, 0x00001640cc404021,
            0x000014ac7e0c4fda, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000e27f8c6197e, 0x00000c670a441e56, 0x00000f2df0d38417,
            0x0000062d5aa7a766, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000323a9eac414, 0x00001dd8c3eabe24, 0x00001fc47bb699dc,
            0x000012cc6f6a97f2, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000011cb947802e, 0x00000357a99e6d0e, 0x0000151ce5178edf,
            0x000003119e21693f, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006cddb0e14c5, 0x00000554c41e4b75, 0x00000c8783f6ce40,
            0x0000155882e2d892, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006036b7f700d, 0x00001607da450184, 0x000008c692d6a36c,
            0x000014ee395feb5a, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001a83db33b3cf, 0x00001fb336c2c8b8, 0x000000f8ee6362fa,
            0x00001b0b844b9367, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001b854ae9106f, 0x0000049d846618b6, 0x000011cd1bf100fb,
            0x000003464599f4a7, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d5141075a2d, 0x00000f883d1fe14b, 0x000017dc2be09f95,
            0x00001b3de886e904, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f06c43922e6, 0x00000c3cd13c616d, 0x00000ff53b06dc71,
            0x0000164a6fadf584, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000193224f1eaf6, 0x00001aab3be1b42e, 0x000013787c09313b,
            0x00000aa77d1d2689, 0, 0, 0, 0,
        ]),
        Vector([
            0x000019fc94808fa2, 0x000009f825bafe03, 0x000017396d295bd3,
            0x00000b11c6a013a1, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001d9a1391608a, 0x000001c72724b101, 0x0000019ca6faa9c7,
            0x000011a2e4e6ec61, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001541c34f9176, 0x00000f53aecc95cd, 0x000001b80ded1dfa,
            0x00000ce14ca61778, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000023d3c7733a6, 0x0000123aa95ef552, 0x000007f187c62d10,
            0x00000db0e18140a1, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000186e5e06d281, 0x00000100c5649ff9, 0x00001a7ef080d4e4,
            0x000003a16defed43, 0, 0, 0, 0,
        ]),
        Vector([
            0x000008482cfed12c, 0x000008e52e57c5d3, 0x00001473ef3a33a6,
            0x000004ed1ea2af91, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001446b76f922d, 0x000000e3894299ea, 0x0000032ae510910f,
            0x000013a5d56a1100, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d4670de9556, 0x00000950256fbc86, 0x000018bbc5556378,
            0x000018eed83e16e7, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005cb7edd4cd0, 0x00000c457591d754, 0x000006720205659f,
            0x00001435f65d98ec, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d4b9e6262bf, 0x0000093d32e51d81, 0x00001cb8b1cf020f,
            0x00001a909c887625, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f32387a482b, 0x000008f596ad1572, 0x00001d285b0b848b,
            0x00000d87492b2603, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017b7d3012e8f, 0x0000171ad1a839d0, 0x00000b8c10c5cbd5,
            0x00001b12e15d4f8a, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000bb948906d82, 0x00001f1c76bd659d, 0x00001cd51aef6e30,
            0x00000c5a2a95edfb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001edd5e629d6b, 0x000014e746b3bb51, 0x00001d9bb783d5c8,
            0x00000f2ef18fad68, 0, 0, 0, 0,
        ]),
        Vector([
            0x000013f036b9d6b9, 0x000007f9af9888a6, 0x000003fd7eba846c,
            0x0000109cd1f563b7, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001df984bf4010, 0x000001cce5a10401, 0x000006a4d3710153,
            0x00001ef5f9c7ae2e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001402959b61ab, 0x000004235e65b3dd, 0x00001b510bbcf36d,
            0x000008ca8b1ba5b0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000013bd4f87fc31, 0x00000ef78eaee010, 0x0000143e7d990186,
            0x00000cd4d86be588, 0, 0, 0, 0,
        ]),
        Vector([
            0x000004ddfd0cecee, 0x000008962b05b934, 0x00001bbbe5e132ef,
            0x0000170abd9815a9, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000122a19d6250, 0x00000b18b94c4452, 0x00000264487c29b3,
            0x000010d10e7051b3, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000c0fc94628f6, 0x00001806506776e1, 0x00001c0281457ad3,
            0x00000f632e0a9b44, 0, 0, 0, 0,
        ]),
        Vector([
            0x000015208c31cba0, 0x00001feded0d3bd0, 0x0000041644aa8cf5,
            0x0000027373ab6dd8, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000094c3c866802, 0x0000120ed658c143, 0x000019182efb914e,
            0x0000046318d9770c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00019ffffffffc7f, 0x00019ffffffffb47, 0x00019ffffffff93f,
            0x00019ffffffff45f, 0, 0, 0, 0,
        ]),
        Vector([
            0x00019ffffffffbe3, 0x00019ffffffff9db, 0x00019ffffffff633,
            0x00019ffffffff2bf, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000aefcdc9ae84, 0x000000d5ca3f731b, 0x000011aa3bc07d97,
            0x00001b731495bf9b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000de6121783b3, 0x0000103e67cfea1a, 0x000009c40a8544e5,
            0x00001baaff058956, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000e2b53d18cb0, 0x000004eddfae595b, 0x00000a97f1f37d0b,
            0x00001b6da58e80ea, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001d52b6565393, 0x000007ccf0c7e84c, 0x00000526d86a183b,
            0x000001c5ebe98a2c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000085fe124c85, 0x0000048f4d36e05c, 0x00001130751811d9,
            0x00000d9dfd4aa5a4, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009ef81928a77, 0x000019881ac4e3dd, 0x00000662e7d93dad,
            0x000015aecdc71400, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017b97f732922, 0x00001dfb06aab8f7, 0x000010016220ddc2,
            0x0000053196a367d3, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000df18e3eea81, 0x000009bcf1b9b930, 0x00000c22f6553530,
            0x00001dc947169b66, 0, 0, 0, 0,
        ]),
        Vector([
            0x00031ffffffff943, 0x00031ffffffff6eb, 0x00031ffffffff303,
            0x00031fffffffe9a3, 0, 0, 0, 0,
        ]),
        Vector([
            0x00031ffffffff817, 0x00031ffffffff42f, 0x00031fffffffed27,
            0x00031fffffffe683, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001013db8a92c0, 0x000016cf7b4bbe2d, 0x00000538cde0eea2,
            0x000003d759111a1b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000fc349c51754, 0x000007dc20587a4f, 0x000008c6b3103c4a,
            0x000013b434d7b138, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000adf73ce341b, 0x0000001212f2c3d3, 0x00001be9bb557286,
            0x00001d8c8c549143, 0, 0, 0, 0,
        ]),
        Vector([
            0x000016b3c37997ad, 0x00000df129a73e44, 0x000006e7d1046df1,
            0x00001b9ce72687ef, 0, 0, 0, 0,
        ]),
        Vector([
            0x000011d4ac2e730b, 0x00001b122051a648, 0x000015680e0c8270,
            0x000004925a717e31, 0, 0, 0, 0,
        ]),
        Vector([
            0x000002ad49a9ac1c, 0x000018330f38173b, 0x00001ad92795e704,
            0x00001e3a141674cf, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000846808cd699, 0x00000204f95546ac, 0x00000ffe9ddf21b9,
            0x00001ace695c9748, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000120e71c1152e, 0x000016430e464657, 0x000013dd09aaca0f,
            0x00000236b8e96395, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005e4d344b617, 0x000002e8e65912af, 0x00001a9954145acd,
            0x0000009f3c31e9a2, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000b4444953e65, 0x00001189e281a17c, 0x00001149cebf4d6b,
            0x00001f8f33002592, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f7a01edb336, 0x00001b70b2c91f47, 0x00000ecf8ae7eda2,
            0x0000126202b55977, 0, 0, 0, 0,
        ]),
        Vector([
            0x000016107e6d7538, 0x00000677e53b1baa, 0x0000199d1826c192,
            0x00000a513238eafb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00005fffffffff31, 0x00005ffffffffee9, 0x00005ffffffffe71,
            0x00005ffffffffd51, 0, 0, 0, 0,
        ]),
        Vector([
            0x00005fffffffff0d, 0x00005ffffffffe95, 0x00005ffffffffdbd,
            0x00005ffffffffcf1, 0, 0, 0, 0,
        ]),
        Vector([
            0x000007775e1429aa, 0x00000dd288085c42, 0x00000529e8b737ba,
            0x0000076b54e62f40, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001dad2e9320bf, 0x000012d6ef03bee7, 0x00001825a8d0101f,
            0x00000533a5320d30, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000bea5d0d4506, 0x00001386c3347699, 0x00000ec0b087db23,
            0x00001c4a20e8b65b, 0, 0, 0, 0,
        ]),
        Vector([
            0x000018db7f718c19, 0x00000fdb2894ead3, 0x0000017f9a2c74c7,
            0x000018a88f3e10e4, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001415a2f2bab5, 0x00000c793ccb890a, 0x0000113f4f782458,
            0x000003b5df1748c0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000724808e7396, 0x00001024d76b14b4, 0x00001e8065d38a78,
            0x0000075770c1ee17, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000c2620d9c702, 0x00000da3036f9d5d, 0x000010b46b41a270,
            0x000014aaa47e4536, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f988a93c8b3, 0x00000fa4c3a9d36d, 0x000000891147c805,
            0x00001bcd17f30c70, 0, 0, 0, 0,
        ]),
        Vector([
            0x000013d9df2638b9, 0x0000125cfc906246, 0x00000f4b94be5d0b,
            0x00000b555b81b9e5, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001067756c36fc, 0x0000105b3c562c1a, 0x00001f76eeb8373a,
            0x00000432e80cf28b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001958e0c2a2e4, 0x00001e77dc5333b3, 0x00001fb2fbd8a54a,
            0x000011c3eed9dbc2, 0, 0, 0, 0,
        ]),
        Vector([
            0x000019d9317f977d, 0x00000e5adae0e911, 0x000002a501eafd45,
            0x0000050e764a7c22, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000009e5b6a9c96, 0x0000003638d84b79, 0x000013bd3200589c,
            0x000018a5a4fdb593, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000041b4a6cc7a9, 0x000009d37cf5bb45, 0x000014b7730d49d3,
            0x000012d6b57399d7, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000134e74423152, 0x00000b9bd2193c87, 0x0000137341a0616e,
            0x00000dd21c18c072, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000131380654606, 0x00000580a7c62da8, 0x00000e21152ff68d,
            0x00001725476d92ca, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001888a1ebd611, 0x0000122d77f7a361, 0x00001ad61748c7c1,
            0x00001894ab19cfdb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000252d16cdef0, 0x00000d2910fc40a0, 0x000007da572fef20,
            0x00001acc5acdf1cb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0, 0, 0, 0,
        ]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([
            0x00009ffffffffea7, 0x00009ffffffffe2f, 0x00009ffffffffd67,
            0x00009ffffffffb87, 0, 0, 0, 0,
        ]),
        Vector([
            0x00009ffffffffe6b, 0x00009ffffffffda3, 0x00009ffffffffc3b,
            0x00009ffffffffae7, 0, 0, 0, 0,
        ]),
        Vector([
            0x000013d76df23697, 0x000015e742b8bb50, 0x00001af7a728084c,
            0x00000e8953e22923, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000164ab103ef71, 0x00001eda5294af2f, 0x0000099df9bf9c2c,
            0x000017599549af4c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000fdc258af221, 0x00000583419b33ad, 0x00000ec5a5aebcee,
            0x0000024345b8c82c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000a26ddd9717b, 0x00001171d317886a, 0x000008811c2812b9,
            0x000004ba4f383838, 0, 0, 0, 0,
        ]),
        Vector([
            0x000014fc01492224, 0x00001cf5cc8614bb, 0x00001f35074548be,
            0x00000c41572390fa, 0, 0, 0, 0,
        ]),
        Vector([
            0x000019605448f8b5, 0x00000efa98d21249, 0x00001bbe1019d621,
            0x00001c36217b46a4, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000b03feb6dd97, 0x0000030a3379eae8, 0x000000caf8bab6bd,
            0x000013bea8dc6e21, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000069fabb706fa, 0x00001105672ded3e, 0x00000441efe6291e,
            0x000003c9de84b857, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001023da750d9a, 0x00001a7cbe64cbf6, 0x0000113a5a51428d,
            0x00001dbcba4736ef, 0, 0, 0, 0,
        ]),
        Vector([
            0x000015d922268e34, 0x00000e8e2ce8771d, 0x0000177ee3d7ec86,
            0x00001b45b0c7c6c3, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000c28920dc924, 0x00000a18bd474453, 0x0000050858d7f72f,
            0x00001176ac1dd5f8, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009b54efc103e, 0x00000125ad6b5058, 0x0000166206406313,
            0x000008a66ab64faf, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001804a61235be, 0x0000002b682458de, 0x00000f51228f0afc,
            0x00001bfe50ea3748, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000171b052de2b8, 0x00000cac23bd83de, 0x000001747adabb3f,
            0x00001f9f005e1c01, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017f6123ab65b, 0x00000498425a20bb, 0x00001d63990f882a,
            0x00000e1453777280, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000181e5b1d7405, 0x00000c11efd3c29c, 0x00001b9ca677e11a,
            0x00001625e594265f, 0, 0, 0, 0,
        ]),
        Vector([
            0x000007ca38506b54, 0x00001844e268cd55, 0x0000162878861b65,
            0x00000364e8952c42, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f3a4cc62a10, 0x00001a2abca34c9f, 0x00001cc1aa3c1bb5,
            0x0000071776d45454, 0, 0, 0, 0,
        ]),
        Vector([
            0x000007fb59edc9fd, 0x00001fd497dba6c5, 0x000010aedd70f47f,
            0x00000401af15c7d3, 0, 0, 0, 0,
        ]),
        Vector([
            0x000008e4fad21cf7, 0x00001353dc427ba9, 0x00001e8b85254400,
            0x00000060ffa1e2fa, 0, 0, 0, 0,
        ]),
        Vector([
            0x000004ad3b016f9b, 0x00001c548c0178fb, 0x00000376299b716f,
            0x000018a656b5647a, 0, 0, 0, 0,
        ]),
        Vector([
            0x000015af617e4669, 0x000017493629016c, 0x00001d43cd64d002,
            0x00000dcea9f48551, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000811ed3a86cd, 0x00000d3e5f3265fb, 0x0000189d2d28a104,
            0x00001ede5d239b05, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000aec9113471a, 0x0000174716743b52, 0x00000bbf71ebf643,
            0x00001da2d863e2df, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006144906e492, 0x0000150c5ea3a1fb, 0x000012842c6bfb55,
            0x000008bb560eeafc, 0, 0, 0, 0,
        ]),
        Vector([
            0x000004daa77e081f, 0x00000092d6b5a82c, 0x00001b3103203129,
            0x00001453355b2755, 0, 0, 0, 0,
        ]),
        Vector([0x000fd90019406b8e; 8]),
        Vector([0x00000ffd38000833; 8]),
        Vector([0x0008000000dda000; 8]),
        Vector([4; 8]),
        Vector([0x000fb2003280d71c; 8]),
        Vector([0x00001ffa70001067; 8]),
        Vector([0x0000000001bb4000; 8]),
        Vector([9; 8]),
        Vector([0x0009e6966b75da78; 8]),
        Vector([0x0008bbc6342ab49f; 8]),
        Vector([0x000005ebf5b7de72; 8]),
        Vector([2; 8]),
        Vector([0x00026c0a90737408; 8]),
        Vector([0x0008249d8c567184; 8]),
        Vector([0x0007400cb66d2994; 8]),
        Vector([0; 8]),
        Vector([0x000f8b004bc142aa; 8]),
        Vector([0x00002ff7a800189b; 8]),
        Vector([0x000800000298e000; 8]),
        Vector([0x000000000000000d; 8]),
        Vector([0x000f64006501ae38; 8]),
        Vector([0x00003ff4e00020cf; 8]),
        Vector([0x0000000003768000; 8]),
        Vector([0x0000000000000012; 8]),
        Vector([0x000fec800ca035c7; 8]),
        Vector([0x000007fe9c000419; 8]),
        Vector([0x00040000006ed000; 8]),
        Vector([0x00094ccd6a410409; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
        Vector([0x000fffffffffffff; 8]),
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
vmovdqa64 zmm26, [rcx+192]
vmovdqa64 zmm25, [rcx+320]
vmovdqa64 zmm24, [rcx+704]
vmovdqa64 zmm23, [rcx+768]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm25, [rdi+rax+64]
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
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm27
vpmadd52luq zmm2, zmm1, zmm27
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm24
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, zmm26
vpmadd52luq zmm0, zmm1, zmm23
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm25, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm25, [rdi+rax+192]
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
vpaddq zmm2, zmm7, zmm2
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm8, zmm5
vpaddq zmm1, zmm1, zmm6
vmovdqa64 zmm4, zmm27
vpmadd52luq zmm4, zmm2, zmm27
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm27
vpmadd52luq zmm5, zmm3, zmm27
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm24
vpmadd52huq zmm1, zmm5, zmm24
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm26
vpsrlq zmm3, zmm1, 45
vpandq zmm1, zmm1, zmm26
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52luq zmm1, zmm3, zmm23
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
vmovdqa64 zmm30, [rcx+704]
vmovdqa64 zmm29, [rcx+832]
vmovdqa64 zmm28, [rcx+960]
vmovdqa64 zmm27, [rcx+1024]
vmovdqa64 zmm26, [rcx+1088]
vmovdqa64 zmm25, [rcx+1152]
vmovdqa64 zmm24, [rcx+128]
vmovdqa64 zmm23, [rcx+192]
vmovdqa64 zmm22, [rcx+256]
vmovdqa64 zmm21, [rcx+896]
vmovdqa64 zmm20, [rcx+1216]
vmovdqa64 zmm19, [rcx+1280]
vmovdqa64 zmm18, [rcx+1344]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm21, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpaddq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm19
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm18
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpsrlq zmm0, zmm0, 45
vpaddq zmm1, zmm3, zmm5
vpmadd52luq zmm2, zmm0, zmm20
vpsubq zmm0, zmm7, zmm6
vpaddq zmm2, zmm2, zmm4
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm1, zmm1, zmm2
vpmadd52huq zmm1, zmm3, zmm24
vpsrlq zmm2, zmm1, 45
vpandq zmm1, zmm1, zmm23
vpmadd52luq zmm1, zmm2, zmm22
vmovdqa64 [rdi+rax+64], zmm0
vmovdqa64 [rdi+rax+0], zmm1
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm21, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpaddq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm19
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm18
vpbroadcastq zmm6, [rsi+rax+192]
vpsubq zmm8, zmm21, zmm6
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
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+200]
vpaddq zmm8, zmm8, zmm1
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpsrlq zmm0, zmm0, 45
vpbroadcastq zmm1, [rsi+rax+208]
vpmadd52luq zmm9, zmm1, zmm26
vpmadd52huq zmm10, zmm1, zmm26
vpaddq zmm3, zmm3, zmm5
vpsubq zmm1, zmm8, zmm1
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm8, [rsi+rax+192]
vpmadd52luq zmm5, zmm8, zmm19
vpmadd52luq zmm2, zmm0, zmm20
vpsubq zmm0, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsubq zmm1, zmm1, zmm6
vmovdqa64 zmm6, zmm30
vpmadd52huq zmm6, zmm8, zmm18
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm5, zmm30
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm1, zmm1, 45
vpaddq zmm4, zmm10, zmm12
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpmadd52luq zmm9, zmm1, zmm20
vpsubq zmm1, zmm6, zmm7
vpaddq zmm2, zmm3, zmm2
vpmadd52huq zmm2, zmm5, zmm24
vpaddq zmm3, zmm9, zmm11
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm3, zmm31
vpsraq zmm3, zmm3, 52
vpsrlq zmm6, zmm2, 45
vpandq zmm2, zmm2, zmm23
vpaddq zmm3, zmm4, zmm3
vpmadd52luq zmm2, zmm6, zmm22
vpmadd52huq zmm3, zmm5, zmm24
vpsrlq zmm4, zmm3, 45
vpandq zmm3, zmm3, zmm23
vpmadd52luq zmm3, zmm4, zmm22
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm0
vmovdqa64 [rdi+rax+192], zmm1
vmovdqa64 [rdi+rax+128], zmm3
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
vmovdqa64 zmm2, [rcx+14592]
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
vmovdqa64 zmm9, [rcx+14656]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+14528]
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
vmovdqa64 zmm11, [rcx+13504]
vpmadd52huq zmm9, zmm15, zmm11
vmovdqa64 zmm16, [rcx+14336]
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52luq zmm12, zmm2, zmm8
vmovdqa64 zmm8, [rcx+14400]
vpmadd52huq zmm4, zmm15, zmm8
vmovdqa64 zmm17, [rcx+14464]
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
vmovdqa64 zmm2, [rcx+14720]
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

            #[inline]
            fn double_times(m: Form, p: &mut [[Element; 1]; 3], times: usize) {
                rt::double_extended(
                    m,
                    p,
                    times,
                    g1_double,
                    g1_extend,
                    g1_double_extended,
                );
            }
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
                f: &mut [Element; 12],
                line: &[Element; 3],
                at: &[[Element; 2]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 12]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 2]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 2]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 2]; 2],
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
            let x7 = &mut { *x6 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            power_0(m, x8);
            let x9 = &mut { *x4 };
            fp12_frobenius_1(m, x9);
            let x10 = &mut { *x4 };
            fp12_frobenius_2(m, x10);
            let x11 = &mut { *x4 };
            fp12_frobenius_3(m, x11);
            let x12 = &mut { *x7 };
            fp12_frobenius_2(m, x12);
            let x13 = &mut { *x6 };
            fp12_frobenius_1(m, x13);
            let x14 = &mut { *x7 };
            fp12_frobenius_1(m, x14);
            let x15 = &mut { *x8 };
            fp12_frobenius_1(m, x15);
            fp12_mul(m, x9, x10);
            fp12_mul(m, x9, x11);
            fp12_mul(m, x14, x6);
            fp12_mul(m, x15, x8);
            fp12_frobenius_6(m, x4);
            fp12_frobenius_6(m, x13);
            fp12_frobenius_6(m, x14);
            fp12_frobenius_6(m, x7);
            fp12_frobenius_6(m, x15);
            cyclotomic_square(m, x15);
            fp12_mul(m, x15, x14);
            fp12_mul(m, x15, x7);
            fp12_mul(m, x13, x7);
            fp12_mul(m, x13, x15);
            cyclotomic_square(m, x13);
            fp12_mul(m, x13, x15);
            fp12_mul(m, x13, x12);
            cyclotomic_square(m, x13);
            fp12_mul(m, x4, x13);
            cyclotomic_square(m, x4);
            fp12_mul(m, x4, x13);
            fp12_mul(m, x4, x9);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x4000000031.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            for _ in 0..32 {
                cyclotomic_square(m, x1);
            }
            fp12_mul(m, x1, f);
            for _ in 0..2 {
                cyclotomic_square(m, x1);
            }
            let x4 = &mut { *f };
            fp12_frobenius_6(m, x4);
            fp12_mul(m, x1, x4);
            for _ in 0..4 {
                cyclotomic_square(m, x1);
            }
            fp12_mul(m, x1, f);
            *f = *x1;
        }

        /// `a = a·b`.
        ///
        /// 157 products in 3 steps, and 51 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            175, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 26 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+640]
vmovdqa64 zmm5, [r10+rax+640]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+1152]
vmovdqa64 zmm9, [r10+rax+1152]
product 10, 11, 8, 9
vmovdqa64 zmm12, [r9+rax+1024]
product 13, 14, 12, 9
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm5, zmm9
vpaddq zmm3, zmm4, zmm8
vmovdqa64 [r8+rax+3456], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm6, [r9+rax+512]
product 7, 15, 6, 5
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 zmm10, [r10+rax+1024]
add_product 13, 14, 10, 8
product 11, 16, 3, 2
vpaddq zmm17, zmm6, zmm12
vmovdqa64 zmm18, [r10+rax+512]
vpaddq zmm19, zmm10, zmm18
add_product 7, 15, 18, 4
vpaddq zmm20, zmm1, zmm5
vpaddq zmm21, zmm0, zmm4
vmovdqa64 [r8+rax+4096], zmm13
vmovdqa64 [r8+rax+768], zmm14
product 22, 23, 17, 2
vmovdqa64 [r8+rax+3712], zmm11
vmovdqa64 [r8+rax+384], zmm16
product 2, 11, 21, 20
vpaddq zmm16, zmm1, zmm9
vpaddq zmm17, zmm0, zmm8
vmovdqa64 zmm20, [r9+rax+384]
vmovdqa64 zmm21, [r10+rax+384]
product 24, 25, 20, 21
add_product 22, 23, 19, 3
product 3, 19, 17, 16
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+640], zmm11
vmovdqa64 zmm2, [r9+rax+896]
vmovdqa64 zmm11, [r10+rax+896]
product 26, 27, 2, 11
vmovdqa64 [r8+rax+4352], zmm24
vmovdqa64 [r8+rax+1024], zmm25
vpsubq zmm22, zmm22, zmm7
vpsubq zmm23, zmm23, zmm15
vmovdqa64 zmm24, [r9+rax+1408]
vmovdqa64 zmm25, [r10+rax+1408]
product 28, 29, 24, 25
vmovdqa64 [r8+rax+4224], zmm3
vmovdqa64 [r8+rax+896], zmm19
vpsubq zmm3, zmm22, zmm13
vpsubq zmm19, zmm23, zmm14
vmovdqa64 [r8+rax+4480], zmm26
vmovdqa64 [r8+rax+1152], zmm27
vmovdqa64 zmm22, [r9+rax+1280]
product 23, 26, 22, 25
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+512], zmm19
vmovdqa64 [r8+rax+4608], zmm28
vmovdqa64 [r8+rax+1280], zmm29
vpaddq zmm3, zmm11, zmm25
vpaddq zmm19, zmm2, zmm24
vmovdqa64 zmm27, [r9+rax+768]
product 28, 29, 27, 11
vpaddq zmm30, zmm27, zmm22
vmovdqa64 zmm31, [r10+rax+1280]
vmovdqa64 [r8+9856], zmm15
vmovdqa64 zmm15, [r10+rax+768]
vmovdqa64 [r8+9920], zmm7
vpaddq zmm7, zmm31, zmm15
add_product 23, 26, 31, 24
vmovdqa64 [r8+9984], zmm14
vmovdqa64 [r8+10048], zmm13
product 14, 13, 19, 3
vmovdqa64 [r8+10112], zmm17
vmovdqa64 [r8+10176], zmm16
product 17, 16, 30, 3
add_product 28, 29, 15, 2
vmovdqa64 [r8+rax+5120], zmm23
vmovdqa64 [r8+rax+1792], zmm26
vpaddq zmm3, zmm21, zmm11
vpaddq zmm30, zmm20, zmm2
vmovdqa64 [r8+rax+4736], zmm14
vmovdqa64 [r8+rax+1408], zmm13
vpaddq zmm13, zmm21, zmm25
vpaddq zmm14, zmm20, zmm24
add_product 17, 16, 7, 19
product 7, 19, 30, 3
product 3, 30, 14, 13
vmovdqa64 zmm18, [rcx+rax+1408]
vpsubq zmm15, zmm18, zmm21
vmovdqa64 [r8+10240], zmm14
vmovdqa64 zmm14, [r10+rax+256]
vpsubq zmm18, zmm18, zmm14
vmovdqa64 zmm27, [r9+rax+256]
vpaddq zmm6, zmm22, zmm27
vpaddq zmm10, zmm14, zmm31
vpsubq zmm17, zmm17, zmm28
vpsubq zmm16, zmm16, zmm29
vpaddq zmm21, zmm1, zmm21
vpaddq zmm1, zmm0, zmm20
vmovdqa64 [r8+rax+4992], zmm7
vmovdqa64 [r8+rax+1664], zmm19
product 7, 19, 27, 15
vpsubq zmm15, zmm17, zmm23
vpsubq zmm16, zmm16, zmm26
vmovdqa64 [r8+rax+5248], zmm3
vmovdqa64 [r8+rax+1920], zmm30
product 3, 17, 1, 21
vmovdqa64 [r8+rax+4864], zmm15
vmovdqa64 [r8+rax+1536], zmm16
vpaddq zmm5, zmm5, zmm11
vpaddq zmm2, zmm4, zmm2
add_product 7, 19, 20, 18
vpaddq zmm4, zmm9, zmm25
vpaddq zmm8, zmm8, zmm24
vpaddq zmm9, zmm12, zmm22
product 11, 15, 2, 5
vmovdqa64 [r8+rax+5504], zmm3
vmovdqa64 [r8+rax+2176], zmm17
product 3, 16, 8, 4
add_product 7, 19, 6, 13
vmovdqa64 zmm6, [r10+rax+1024]
vpaddq zmm13, zmm31, zmm6
product 17, 18, 9, 4
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+2304], zmm15
vpaddq zmm11, zmm5, zmm4
vmovdqa64 [r8+rax+5760], zmm3
vmovdqa64 [r8+rax+2432], zmm16
vpaddq zmm3, zmm2, zmm8
vmovdqa64 zmm15, [r9+rax+768]
vpaddq zmm15, zmm15, [r9+rax+512]
vmovdqa64 zmm16, [r8+10240]
add_product 7, 19, 10, 16
vmovdqa64 zmm10, [r10+rax+768]
vpaddq zmm10, zmm10, [r10+rax+512]
add_product 17, 18, 13, 8
product 16, 20, 3, 11
product 22, 24, 15, 5
vpaddq zmm7, zmm7, zmm28
vpaddq zmm19, zmm19, zmm29
vpaddq zmm15, zmm15, zmm9
vpaddq zmm25, zmm10, zmm13
vmovdqa64 [r8+rax+6272], zmm17
vmovdqa64 [r8+rax+2944], zmm18
vpaddq zmm5, zmm21, zmm5
vpaddq zmm28, zmm1, zmm2
vpsubq zmm7, zmm7, zmm23
vpsubq zmm19, zmm19, zmm26
vmovdqa64 [r8+rax+5888], zmm16
vmovdqa64 [r8+rax+2560], zmm20
add_product 22, 24, 10, 2
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+2048], zmm19
product 2, 10, 15, 11
product 11, 15, 28, 5
vpaddq zmm4, zmm21, zmm4
vpaddq zmm5, zmm1, zmm8
vmovdqa64 zmm8, [r9+rax+0]
vpaddq zmm12, zmm12, zmm8
vmovdqa64 zmm16, [rcx+rax+1536]
vpsubq zmm20, zmm16, [r8+10176]
vmovdqa64 zmm23, [r10+rax+0]
vpaddq zmm6, zmm6, zmm23
vpaddq zmm26, zmm8, zmm27
vpsubq zmm21, zmm16, zmm21
vpaddq zmm14, zmm23, zmm14
add_product 2, 10, 25, 3
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+2816], zmm15
product 3, 11, 5, 4
vpsubq zmm6, zmm16, zmm6
vpsubq zmm15, zmm16, zmm14
vpaddq zmm9, zmm26, zmm9
vpaddq zmm13, zmm14, zmm13
vmovdqa64 zmm14, [r10+rax+128]
product 16, 25, 8, 14
vpsubq zmm2, zmm2, zmm22
vpsubq zmm8, zmm10, zmm24
vmovdqa64 [r8+rax+6400], zmm3
vmovdqa64 [r8+rax+3072], zmm11
vpsubq zmm2, zmm2, zmm17
vpsubq zmm3, zmm8, zmm18
add_product 16, 25, 23, 0
vmovdqa64 [r8+rax+6016], zmm2
vmovdqa64 [r8+rax+2688], zmm3
add_product 16, 25, 12, 20
vmovdqa64 zmm0, [r8+10112]
add_product 16, 25, 0, 6
add_product 16, 25, 26, 21
add_product 16, 25, 1, 15
add_product 16, 25, 9, 4
add_product 16, 25, 13, 5
vpaddq zmm0, zmm16, [r8+10048]
vpaddq zmm1, zmm25, [r8+9984]
vpaddq zmm0, zmm0, zmm22
vpaddq zmm1, zmm1, zmm24
vpsubq zmm0, zmm0, [r8+9920]
vpsubq zmm1, zmm1, [r8+9856]
vpsubq zmm0, zmm0, zmm7
vpsubq zmm1, zmm1, zmm19
vpsubq zmm0, zmm0, zmm17
vpsubq zmm1, zmm1, zmm18
vmovdqa64 [r8+rax+6528], zmm0
vmovdqa64 [r8+rax+3200], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3328]; lea rdi, [r8+0]; mov edx, 3328; call {divide}
lea rdi, [r8+3328]; mov edx, 3200; call {extend}
lea rsi, [r8+6528]; lea rdi, [r9+1408]; mov edx, 128; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
vmovdqa64 zmm5, [r10+rax+512]
product 6, 7, 4, 5
vpaddq zmm8, zmm5, zmm1
vpaddq zmm9, zmm4, zmm0
vmovdqa64 zmm10, [r8+rax+3840]
vmovdqa64 zmm11, [rcx+rax+1792]
product 12, 13, 10, 11
vmovdqa64 zmm10, [r8+rax+4096]
product 14, 15, 10, 11
vmovdqa64 zmm10, [r8+rax+3584]
vmovdqa64 zmm16, [rcx+rax+1664]
add_product 2, 3, 10, 16
vmovdqa64 zmm10, [r8+rax+3456]
add_product 6, 7, 10, 16
product 10, 17, 9, 8
vmovdqa64 [r8+rax+6784], zmm12
vmovdqa64 [r8+rax+128], zmm13
vmovdqa64 [r8+rax+7040], zmm14
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm8, [r9+rax+1280]
vmovdqa64 zmm9, [r10+rax+1280]
product 12, 13, 8, 9
vmovdqa64 zmm14, [r9+rax+768]
vmovdqa64 zmm15, [r10+rax+768]
product 18, 19, 14, 15
vmovdqa64 zmm20, [r8+rax+3712]
add_product 10, 17, 20, 16
vpaddq zmm20, zmm15, zmm9
vpaddq zmm21, zmm14, zmm8
vmovdqa64 zmm22, [r8+rax+4864]
product 23, 24, 22, 11
vmovdqa64 zmm22, [r8+rax+4608]
add_product 12, 13, 22, 16
vmovdqa64 zmm22, [r8+rax+4480]
add_product 18, 19, 22, 16
vpsubq zmm10, zmm10, zmm6
vpsubq zmm17, zmm17, zmm7
product 22, 25, 21, 20
vmovdqa64 [r8+rax+7296], zmm23
vmovdqa64 [r8+rax+640], zmm24
vpsubq zmm10, zmm10, zmm2
vpsubq zmm17, zmm17, zmm3
vmovdqa64 [r8+rax+7424], zmm12
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 zmm20, [r8+rax+5120]
product 21, 23, 20, 11
vmovdqa64 [r8+rax+6656], zmm10
vmovdqa64 [r8+rax+0], zmm17
vmovdqa64 zmm10, [r8+rax+4736]
add_product 22, 25, 10, 16
vmovdqa64 zmm10, [rcx+rax+1408]
vmovdqa64 zmm17, [r10+rax+256]
vpsubq zmm10, zmm10, zmm17
vpaddq zmm20, zmm17, zmm9
vmovdqa64 zmm24, [r9+rax+256]
vpaddq zmm26, zmm8, zmm24
vmovdqa64 zmm27, [r8+rax+5376]
product 28, 29, 27, 11
vmovdqa64 [r8+rax+7552], zmm21
vmovdqa64 [r8+rax+896], zmm23
product 21, 23, 24, 10
vpsubq zmm10, zmm22, zmm18
vpsubq zmm22, zmm25, zmm19
vpaddq zmm9, zmm1, zmm9
vpaddq zmm8, zmm0, zmm8
vpaddq zmm5, zmm5, zmm15
vpaddq zmm4, zmm4, zmm14
vmovdqa64 [r8+rax+7808], zmm28
vmovdqa64 [r8+rax+1152], zmm29
vpsubq zmm10, zmm10, zmm12
vpsubq zmm14, zmm22, zmm13
vmovdqa64 zmm15, [r8+rax+6016]
product 22, 25, 15, 11
vmovdqa64 zmm15, [r8+rax+4352]
vmovdqa64 zmm27, [rcx+rax+1920]
add_product 21, 23, 15, 27
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+512], zmm14
product 10, 14, 8, 9
product 15, 28, 4, 5
vpaddq zmm5, zmm5, zmm9
vpaddq zmm4, zmm4, zmm8
add_product 21, 23, 26, 20
vmovdqa64 [r8+rax+8064], zmm22
vmovdqa64 [r8+rax+1408], zmm25
vmovdqa64 zmm20, [r8+rax+5760]
add_product 10, 14, 20, 16
vmovdqa64 zmm20, [r8+rax+5632]
add_product 15, 28, 20, 16
product 20, 22, 4, 5
vmovdqa64 zmm4, [r8+rax+5248]
add_product 21, 23, 4, 16
vmovdqa64 [r8+rax+8192], zmm10
vmovdqa64 [r8+rax+1536], zmm14
vmovdqa64 zmm4, [r8+rax+6272]
product 5, 25, 4, 11
vmovdqa64 zmm4, [r10+rax+0]
vpaddq zmm1, zmm1, zmm4
vmovdqa64 zmm11, [r9+rax+0]
vpaddq zmm0, zmm0, zmm11
vmovdqa64 zmm26, [r8+rax+5888]
add_product 20, 22, 26, 16
vpaddq zmm18, zmm21, zmm18
vpaddq zmm19, zmm23, zmm19
vmovdqa64 zmm21, [rcx+rax+1536]
vpsubq zmm1, zmm21, zmm1
vpaddq zmm17, zmm4, zmm17
vpaddq zmm23, zmm11, zmm24
product 24, 26, 11, 4
vpsubq zmm4, zmm18, zmm12
vpsubq zmm11, zmm19, zmm13
vmovdqa64 [r8+rax+8320], zmm5
vpsubq zmm5, zmm20, zmm15
vpsubq zmm12, zmm22, zmm28
vmovdqa64 [r8+rax+1664], zmm25
vpsubq zmm13, zmm21, zmm17
vpaddq zmm9, zmm17, zmm9
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+1024], zmm11
vpaddq zmm8, zmm23, zmm8
vpsubq zmm5, zmm5, zmm10
vpsubq zmm12, zmm12, zmm14
vmovdqa64 zmm17, [r8+rax+3328]
add_product 24, 26, 17, 16
vmovdqa64 [r8+rax+7936], zmm5
vmovdqa64 [r8+rax+1280], zmm12
add_product 24, 26, 0, 1
vmovdqa64 zmm0, [r8+rax+4224]
add_product 24, 26, 0, 27
add_product 24, 26, 23, 13
vmovdqa64 zmm0, [r8+rax+5504]
add_product 24, 26, 0, 27
add_product 24, 26, 8, 9
vmovdqa64 zmm0, [r8+rax+6400]
add_product 24, 26, 0, 16
vpaddq zmm0, zmm24, zmm2
vpaddq zmm1, zmm26, zmm3
vpaddq zmm0, zmm0, zmm15
vpaddq zmm1, zmm1, zmm28
vpsubq zmm0, zmm0, zmm6
vpsubq zmm1, zmm1, zmm7
vpsubq zmm0, zmm0, zmm4
vpsubq zmm1, zmm1, zmm11
vpsubq zmm0, zmm0, zmm10
vpsubq zmm1, zmm1, zmm14
vmovdqa64 [r8+rax+8448], zmm0
vmovdqa64 [r8+rax+1792], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6656]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+6656]; mov edx, 1792; call {extend}
lea rsi, [r8+8448]; lea rdi, [r9+1280]; mov edx, 128; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6656]
vmovdqa64 zmm5, [rcx+rax+2048]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r8+rax+7680]
product 9, 10, 8, 5
vmovdqa64 zmm11, [r10+rax+128]
product 12, 13, 11, 0
vmovdqa64 zmm14, [r8+rax+3328]
vmovdqa64 zmm15, [rcx+rax+1664]
add_product 2, 3, 14, 15
vmovdqa64 zmm14, [r8+rax+6784]
add_product 6, 7, 14, 15
vmovdqa64 zmm14, [r8+rax+7808]
add_product 9, 10, 14, 15
vmovdqa64 zmm14, [r9+rax+128]
add_product 12, 13, 14, 1
vmovdqa64 zmm16, [rcx+rax+1792]
product 17, 18, 4, 16
vpaddq zmm4, zmm6, zmm2
vpaddq zmm6, zmm7, zmm3
product 7, 19, 8, 16
vmovdqa64 zmm8, [r9+rax+512]
vmovdqa64 zmm20, [r10+rax+512]
product 21, 22, 8, 20
vpaddq zmm9, zmm9, zmm4
vpaddq zmm10, zmm10, zmm6
vmovdqa64 zmm23, [r8+rax+3840]
add_product 17, 18, 23, 5
vpaddq zmm23, zmm1, zmm20
vpaddq zmm24, zmm0, zmm8
vmovdqa64 [r8+rax+8576], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm9, [r8+rax+5376]
add_product 7, 19, 9, 5
vmovdqa64 zmm9, [r8+rax+3456]
add_product 21, 22, 9, 15
vpaddq zmm9, zmm17, zmm12
vpaddq zmm10, zmm18, zmm13
product 17, 18, 24, 23
vmovdqa64 zmm25, [r9+rax+256]
vmovdqa64 zmm26, [r10+rax+256]
product 27, 28, 25, 26
vpaddq zmm7, zmm7, zmm9
vpaddq zmm19, zmm19, zmm10
vmovdqa64 zmm29, [r8+rax+7168]
product 30, 31, 29, 5
vmovdqa64 [r8+9856], zmm10
vmovdqa64 zmm10, [r10+rax+640]
vmovdqa64 [r8+9920], zmm9
vmovdqa64 [r8+9984], zmm6
product 9, 6, 10, 8
vmovdqa64 [r8+rax+8704], zmm7
vmovdqa64 [r8+rax+128], zmm19
vmovdqa64 zmm7, [r8+rax+3968]
add_product 17, 18, 7, 15
vmovdqa64 zmm7, [r8+rax+4352]
add_product 27, 28, 7, 15
vmovdqa64 zmm7, [r8+rax+7296]
add_product 30, 31, 7, 15
vmovdqa64 zmm7, [r9+rax+640]
add_product 9, 6, 7, 20
vmovdqa64 zmm19, [r8+rax+6912]
add_product 17, 18, 19, 5
vpaddq zmm8, zmm11, zmm10
vpaddq zmm10, zmm14, zmm7
vmovdqa64 zmm7, [r10+rax+384]
vmovdqa64 [r8+10048], zmm4
product 20, 4, 7, 25
vpaddq zmm30, zmm30, zmm27
vpaddq zmm31, zmm31, zmm28
vmovdqa64 [r8+10112], zmm28
vmovdqa64 [r8+10176], zmm27
product 28, 27, 8, 24
vmovdqa64 zmm8, [r8+rax+7040]
add_product 17, 18, 8, 15
product 8, 24, 29, 16
vmovdqa64 zmm29, [r9+rax+384]
add_product 20, 4, 29, 26
add_product 28, 27, 10, 23
vpsubq zmm10, zmm17, zmm2
vpsubq zmm17, zmm18, zmm3
vmovdqa64 zmm18, [rcx+rax+1408]
vmovdqa64 zmm23, [r10+rax+1024]
vmovdqa64 [r8+10240], zmm3
vpsubq zmm3, zmm18, zmm23
vpaddq zmm23, zmm1, zmm23
vmovdqa64 [r8+10304], zmm2
vmovdqa64 zmm2, [r8+rax+4864]
add_product 8, 24, 2, 5
vpsubq zmm2, zmm10, zmm21
vpsubq zmm10, zmm17, zmm22
vmovdqa64 zmm17, [r9+rax+1024]
vpaddq zmm1, zmm0, zmm17
vmovdqa64 zmm0, [r10+rax+768]
vmovdqa64 [r8+10368], zmm22
vpsubq zmm22, zmm18, zmm0
add_product 28, 27, 19, 16
vpaddq zmm19, zmm2, zmm30
vmovdqa64 [r8+10432], zmm2
vpaddq zmm2, zmm10, zmm31
vmovdqa64 [r8+10496], zmm10
vpaddq zmm10, zmm26, zmm0
vmovdqa64 [r8+10560], zmm31
vmovdqa64 zmm31, [r9+rax+768]
vmovdqa64 [r8+10624], zmm30
vpaddq zmm30, zmm25, zmm31
vpaddq zmm8, zmm8, zmm20
vpaddq zmm24, zmm24, zmm4
vmovdqa64 [r8+10688], zmm4
product 0, 4, 31, 22
vmovdqa64 [r8+rax+9088], zmm19
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 zmm2, [r8+rax+4096]
add_product 28, 27, 2, 5
product 2, 19, 17, 3
vmovdqa64 [r8+10752], zmm20
vmovdqa64 zmm20, [r10+rax+1152]
vpsubq zmm16, zmm18, zmm20
vpaddq zmm20, zmm11, zmm20
vmovdqa64 zmm11, [r8+rax+4480]
vmovdqa64 [r8+10816], zmm20
vmovdqa64 zmm20, [rcx+rax+1920]
add_product 0, 4, 11, 20
vmovdqa64 zmm11, [r9+rax+1152]
vpaddq zmm25, zmm14, zmm11
vmovdqa64 zmm14, [r10+rax+896]
vpsubq zmm18, zmm18, zmm14
vpsubq zmm28, zmm28, zmm12
vpsubq zmm27, zmm27, zmm13
vmovdqa64 [r8+10880], zmm13
vpaddq zmm13, zmm7, zmm14
vmovdqa64 zmm14, [r9+rax+896]
vmovdqa64 [r8+10944], zmm12
vpaddq zmm12, zmm29, zmm14
vmovdqa64 zmm29, [r8+rax+3584]
add_product 2, 19, 29, 20
vpsubq zmm28, zmm28, zmm9
vpsubq zmm27, zmm27, zmm6
add_product 0, 4, 30, 10
product 29, 20, 31, 18
vpaddq zmm18, zmm28, zmm8
vmovdqa64 [r8+11008], zmm28
vpaddq zmm28, zmm27, zmm24
add_product 2, 19, 1, 23
vmovdqa64 [r8+11072], zmm27
vmovdqa64 [r8+11136], zmm24
product 27, 24, 17, 16
vmovdqa64 [r8+rax+9216], zmm18
vmovdqa64 [r8+rax+640], zmm28
vmovdqa64 zmm16, [r8+rax+4992]
add_product 0, 4, 16, 15
add_product 29, 20, 14, 22
vmovdqa64 zmm16, [r8+rax+4224]
add_product 2, 19, 16, 15
add_product 27, 24, 11, 3
vmovdqa64 zmm3, [r8+rax+7424]
add_product 0, 4, 3, 5
add_product 29, 20, 13, 30
vpaddq zmm2, zmm2, zmm21
vpaddq zmm11, zmm19, [r8+10368]
vpaddq zmm13, zmm26, [r10+rax+0]
vmovdqa64 zmm16, [r9+rax+256]
vpaddq zmm16, zmm16, [r9+rax+0]
vmovdqa64 zmm17, [r8+10816]
add_product 27, 24, 17, 1
vmovdqa64 zmm1, [r8+rax+7552]
add_product 0, 4, 1, 15
add_product 29, 20, 12, 10
product 1, 10, 16, 13
add_product 27, 24, 25, 23
vpsubq zmm0, zmm0, [r8+10176]
vpsubq zmm4, zmm4, [r8+10112]
vmovdqa64 zmm12, [r8+rax+7936]
product 17, 18, 12, 5
vmovdqa64 zmm19, [rcx+rax+1792]
add_product 29, 20, 3, 19
vpaddq zmm2, zmm2, zmm0
vpaddq zmm3, zmm11, zmm4
vpaddq zmm9, zmm27, zmm9
vpaddq zmm6, zmm24, zmm6
vmovdqa64 zmm11, [r8+rax+5504]
add_product 1, 10, 11, 15
vpsubq zmm2, zmm2, [r8+10304]
vpsubq zmm3, zmm3, [r8+10240]
vmovdqa64 zmm11, [r8+rax+8064]
add_product 17, 18, 11, 15
vmovdqa64 zmm11, [r8+rax+5120]
add_product 29, 20, 11, 5
vmovdqa64 [r8+rax+9600], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vpaddq zmm2, zmm7, [r10+rax+128]
vmovdqa64 zmm3, [r9+rax+384]
vpaddq zmm3, zmm3, [r9+rax+128]
product 7, 11, 12, 19
vpaddq zmm12, zmm17, zmm1
vpaddq zmm17, zmm18, zmm10
product 18, 21, 2, 16
vpsubq zmm22, zmm29, [r8+10752]
vpsubq zmm20, zmm20, [r8+10688]
vpsubq zmm12, zmm12, [r8+10048]
vpsubq zmm17, zmm17, [r8+9984]
vmovdqa64 zmm23, [r10+rax+768]
vpaddq zmm23, zmm23, [r10+rax+512]
vpaddq zmm24, zmm31, [r9+rax+512]
vmovdqa64 zmm25, [r8+rax+6016]
add_product 7, 11, 25, 5
vpaddq zmm9, zmm9, zmm22
vpaddq zmm6, zmm6, zmm20
vpsubq zmm12, zmm12, [r8+10624]
vpsubq zmm17, zmm17, [r8+10560]
add_product 18, 21, 3, 13
vpsubq zmm9, zmm9, [r8+10944]
vpsubq zmm6, zmm6, [r8+10880]
vmovdqa64 [r8+rax+8832], zmm12
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 zmm12, [rcx+rax+1536]
vpsubq zmm17, zmm12, zmm23
vpaddq zmm13, zmm13, zmm23
vpaddq zmm16, zmm16, zmm24
vmovdqa64 zmm23, [r10+rax+896]
vpaddq zmm23, zmm23, [r10+rax+640]
vmovdqa64 [r8+rax+9728], zmm9
vmovdqa64 [r8+rax+1152], zmm6
vpaddq zmm6, zmm14, [r9+rax+640]
vpaddq zmm7, zmm7, zmm18
vpaddq zmm9, zmm11, zmm21
product 11, 14, 24, 17
vpsubq zmm12, zmm12, zmm23
vpaddq zmm2, zmm2, zmm23
vpsubq zmm7, zmm7, [r8+9920]
vpsubq zmm9, zmm9, [r8+9856]
vpaddq zmm3, zmm3, zmm6
product 23, 25, 24, 12
vpsubq zmm7, zmm7, zmm8
vpsubq zmm8, zmm9, [r8+11136]
vmovdqa64 zmm9, [r8+rax+5632]
vmovdqa64 zmm12, [rcx+rax+1920]
add_product 11, 14, 9, 12
vmovdqa64 [r8+rax+8960], zmm7
vmovdqa64 [r8+rax+384], zmm8
add_product 23, 25, 6, 17
add_product 11, 14, 16, 13
add_product 23, 25, 2, 16
vmovdqa64 zmm2, [r8+rax+6144]
add_product 11, 14, 2, 15
add_product 23, 25, 3, 13
vmovdqa64 zmm2, [r8+rax+8192]
add_product 11, 14, 2, 5
add_product 23, 25, 2, 19
vmovdqa64 zmm2, [r8+rax+8320]
add_product 11, 14, 2, 15
vmovdqa64 zmm2, [r8+rax+6272]
add_product 23, 25, 2, 5
vpsubq zmm2, zmm11, [r8+10432]
vpsubq zmm3, zmm14, [r8+10496]
vpsubq zmm0, zmm2, zmm0
vpsubq zmm2, zmm3, zmm4
vpsubq zmm3, zmm23, [r8+11008]
vpsubq zmm4, zmm25, [r8+11072]
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm2, zmm10
vpsubq zmm2, zmm3, zmm22
vpsubq zmm3, zmm4, zmm20
vmovdqa64 [r8+rax+9344], zmm0
vmovdqa64 [r8+rax+768], zmm1
vpsubq zmm0, zmm2, zmm18
vpsubq zmm1, zmm3, zmm21
vmovdqa64 [r8+rax+9472], zmm0
vmovdqa64 [r8+rax+896], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8576]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products in 2 steps, and 10 reductions in 1.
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
vmovdqa64 zmm1, [rcx+rax+2176]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+2432]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+2688]
product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rax+2944]
product 8, 9, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+2304]
add_product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+2560]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+2816]
add_product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rax+3072]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+3200]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm1, [rcx+rax+3456]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+3712]
product 6, 7, 0, 1
vmovdqa64 zmm1, [r9+rax+896]
vmovdqa64 zmm8, [rcx+rax+3328]
add_product 2, 3, 1, 8
vmovdqa64 zmm8, [rcx+rax+3968]
product 9, 10, 0, 8
vmovdqa64 zmm0, [rcx+rax+3584]
add_product 4, 5, 1, 0
vmovdqa64 zmm0, [r9+rax+1152]
vmovdqa64 zmm1, [rcx+rax+3840]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm1, [r9+rax+1280]
vmovdqa64 zmm2, [rcx+rax+4224]
product 3, 8, 1, 2
vmovdqa64 zmm2, [rcx+rax+4096]
add_product 9, 10, 0, 2
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 zmm0, [rcx+rax+4480]
product 2, 4, 1, 0
vmovdqa64 zmm0, [r9+rax+1408]
vmovdqa64 zmm1, [rcx+rax+4352]
add_product 3, 8, 0, 1
vmovdqa64 [r8+rax+2176], zmm9
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 zmm1, [rcx+rax+4608]
add_product 2, 4, 0, 1
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+1152], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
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
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+4736]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+4864]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+4992]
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
vmovdqa64 zmm1, [rcx+rax+5120]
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
lea rdi, [r9+256]; mov edx, 512; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
vpsubq zmm1, zmm0, [r9+rax+768]
vpsubq zmm0, zmm0, [r9+rax+896]
vmovdqa64 [r9+rax+768], zmm1
vmovdqa64 [r9+rax+896], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products in 2 steps, and 10 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm1, [rcx+rax+5248]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+5504]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+5760]
product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rax+6016]
product 8, 9, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+5376]
add_product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+5632]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+5888]
add_product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rax+6144]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+3584]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm1, [rcx+rax+6400]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+6528]
product 6, 7, 0, 1
vmovdqa64 zmm1, [r9+rax+896]
vmovdqa64 zmm8, [rcx+rax+6272]
add_product 2, 3, 1, 8
vmovdqa64 zmm8, [rcx+rax+6784]
product 9, 10, 0, 8
vmovdqa64 zmm0, [rcx+rax+3200]
add_product 4, 5, 1, 0
vmovdqa64 zmm0, [r9+rax+1152]
vmovdqa64 zmm1, [rcx+rax+6656]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm1, [r9+rax+1280]
vmovdqa64 zmm2, [rcx+rax+7040]
product 3, 8, 1, 2
vmovdqa64 zmm2, [rcx+rax+6912]
add_product 9, 10, 0, 2
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 zmm0, [rcx+rax+7296]
product 2, 4, 1, 0
vmovdqa64 zmm0, [r9+rax+1408]
vmovdqa64 zmm1, [rcx+rax+7168]
add_product 3, 8, 0, 1
vmovdqa64 [r8+rax+2176], zmm9
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 zmm1, [rcx+rax+7424]
add_product 2, 4, 0, 1
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+1152], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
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
vmovdqa64 zmm0, [rcx+rax+1408]
vpsubq zmm1, zmm0, [r9+rax+256]
vpsubq zmm2, zmm0, [r9+rax+384]
vpsubq zmm3, zmm0, [r9+rax+768]
vpsubq zmm4, zmm0, [r9+rax+896]
vpsubq zmm5, zmm0, [r9+rax+1280]
vpsubq zmm0, zmm0, [r9+rax+1408]
vmovdqa64 [r9+rax+256], zmm1
vmovdqa64 [r9+rax+384], zmm2
vmovdqa64 [r9+rax+768], zmm3
vmovdqa64 [r9+rax+896], zmm4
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
        /// 9 products in 3 steps, and 8 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+128]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+256]
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 [r8+rax+128], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+7552]
product 2, 3, 0, 1
vpsllq zmm0, [r8+rax+768], 2
vmovdqa64 zmm1, [r8+rax+640]
product 4, 5, 1, 0
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1024]; mov edx, 128; call {extend}
lea rsi, [r8+1152]; lea rdi, [r9+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1024]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+768]
vpsubq zmm4, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rax+7680]
vpsubq zmm2, zmm3, zmm2
vpaddq zmm3, zmm4, [rcx+rax+1536]
product 4, 5, 1, 1
vmovdqa64 zmm1, [r8+rax+512]
product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 41 products in 5 steps, and 25 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            66, ["r9" = p.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+128], 1
vpsllq zmm1, [r9+rax+0], 1
vmovdqa64 zmm2, [r9+rax+384]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+256]
vpsllq zmm5, zmm4, 1
product 6, 7, 2, 2
product 8, 9, 2, 0
product 10, 11, 1, 2
vmovdqa64 zmm1, [r9+rax+640]
product 12, 13, 1, 3
product 14, 15, 5, 1
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+512], zmm7
add_product 10, 11, 4, 0
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+256], zmm13
vpsllq zmm0, zmm2, 1
product 2, 5, 1, 1
vmovdqa64 zmm6, [r9+rax+512]
add_product 14, 15, 6, 3
product 3, 7, 4, 0
vmovdqa64 [r8+rax+1152], zmm10
vmovdqa64 [r8+rax+128], zmm11
vpsllq zmm0, zmm1, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+1408], zmm14
vmovdqa64 [r8+rax+384], zmm15
product 1, 2, 6, 0
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+896], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+256]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 3, 4, 2, 5
vmovdqa64 zmm2, [r8+rax+1792]
add_product 6, 7, 2, 5
vmovdqa64 zmm2, [r8+rax+1024]
add_product 8, 9, 2, 5
vmovdqa64 zmm2, [r8+rax+1280]
add_product 0, 1, 2, 5
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 zmm2, [r8+rax+1920]
vmovdqa64 zmm3, [rcx+rax+7808]
product 4, 5, 2, 3
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpsllq zmm2, [r8+rax+1664], 2
vmovdqa64 [r8+rax+2176], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r8+rax+1408]
product 1, 3, 0, 2
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2048]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2432]
vmovdqa64 zmm1, [rcx+rax+7936]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+8192]
product 5, 6, 0, 4
vpsllq zmm0, [r8+rax+2304], 2
vpsllq zmm4, [r8+rax+1664], 2
vmovdqa64 zmm7, [r8+rax+2560]
vmovdqa64 zmm8, [rcx+rax+8064]
add_product 2, 3, 7, 8
vmovdqa64 zmm7, [r8+rax+1920]
add_product 5, 6, 7, 1
vmovdqa64 zmm1, [r8+rax+2176]
product 7, 8, 1, 0
vmovdqa64 zmm9, [r8+rax+1408]
product 10, 11, 9, 0
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm2, [rcx+rax+1664]
add_product 7, 8, 0, 2
add_product 10, 11, 4, 1
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3200], zmm10
vmovdqa64 [r8+rax+384], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+2816]; mov edx, 256; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+512]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2816]
vpsllq zmm3, zmm2, 1
product 4, 5, 0, 0
vpsllq zmm6, zmm0, 4
vpsllq zmm7, zmm0, 3
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm3, zmm2
vpaddq zmm3, zmm6, zmm7
vmovdqa64 zmm6, [r8+rax+1664]
vpsubq zmm7, zmm6, zmm0
vmovdqa64 zmm8, [r8+rax+2304]
vpsubq zmm9, zmm8, zmm1
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+256], zmm5
vpaddq zmm1, zmm8, zmm1
vmovdqa64 zmm4, [rcx+rax+8320]
vpsubq zmm3, zmm4, zmm3
vmovdqa64 zmm4, [rcx+rax+1536]
vpaddq zmm5, zmm7, zmm4
vpaddq zmm4, zmm9, zmm4
product 6, 7, 0, 0
vpsllq zmm0, zmm0, 1
vmovdqa64 zmm8, [r8+rax+1152]
product 9, 10, 8, 5
vmovdqa64 zmm11, [r8+rax+2048]
product 12, 13, 11, 5
product 5, 11, 1, 0
vmovdqa64 [r8+rax+3456], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+3328], zmm9
vmovdqa64 [r8+rax+0], zmm10
add_product 12, 13, 4, 8
add_product 5, 11, 2, 3
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+3840], zmm5
vmovdqa64 [r8+rax+512], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3328]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+3328]; mov edx, 384; call {extend}
lea rsi, [r8+3712]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+3840]; lea rdi, [r9+384]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2816]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+2304]
vpsubq zmm4, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rax+7680]
vpsubq zmm2, zmm3, zmm2
vpaddq zmm3, zmm4, [rcx+rax+1536]
product 4, 5, 1, 1
vmovdqa64 zmm1, [r8+rax+2048]
product 6, 7, 1, 3
vmovdqa64 zmm1, [r8+rax+3456]
vmovdqa64 zmm3, [rcx+rax+1664]
add_product 4, 5, 1, 3
vmovdqa64 zmm1, [r8+rax+3328]
add_product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+3968], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rax+8448]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3968]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+4096]; lea rdi, [r9+256]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 19 products in 3 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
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
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+128]
product 9, 10, 8, 1
product 11, 12, 4, 1
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm1, [r10+rax+0]
vpsllq zmm2, zmm1, 1
add_product 6, 7, 8, 1
add_product 9, 10, 0, 5
add_product 11, 12, 0, 1
vpaddq zmm0, zmm2, zmm1
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+128], zmm10
product 1, 2, 4, 0
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+512], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+7552]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm4, [r10+rax+128]
product 5, 6, 0, 4
product 7, 8, 0, 4
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+896]
add_product 5, 6, 0, 1
vmovdqa64 zmm1, [rcx+rax+8576]
add_product 7, 8, 0, 1
vmovdqa64 [r8+rax+1408], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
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

        /// `p = p + q`.
        ///
        /// 89 products in 5 steps, and 36 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            94, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+384]
vmovdqa64 zmm5, [r10+rax+384]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+640]
vmovdqa64 zmm9, [r10+rax+640]
product 10, 11, 8, 9
vmovdqa64 zmm12, [rcx+rax+1408]
vmovdqa64 zmm13, [r10+rax+512]
vpsubq zmm14, zmm12, zmm13
vpsubq zmm15, zmm12, zmm9
vpaddq zmm16, zmm13, zmm9
vmovdqa64 zmm17, [r9+rax+512]
vpaddq zmm18, zmm8, zmm17
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm1, zmm5
vpaddq zmm3, zmm0, zmm4
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 6, 7, 17, 14
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 [r8+rax+256], zmm11
product 10, 11, 3, 2
vmovdqa64 zmm14, [r10+rax+0]
vpsubq zmm19, zmm12, zmm14
vpsubq zmm20, zmm12, zmm1
vpaddq zmm21, zmm14, zmm1
vmovdqa64 zmm22, [r9+rax+0]
vpaddq zmm23, zmm0, zmm22
vmovdqa64 zmm24, [r10+rax+256]
vpsubq zmm25, zmm12, zmm24
vpsubq zmm12, zmm12, zmm5
add_product 6, 7, 8, 15
product 15, 26, 22, 19
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+384], zmm11
vpaddq zmm10, zmm24, zmm5
vmovdqa64 zmm11, [r9+rax+256]
vpaddq zmm19, zmm4, zmm11
product 27, 28, 11, 25
add_product 6, 7, 18, 16
add_product 15, 26, 0, 20
vpaddq zmm16, zmm14, zmm24
vpaddq zmm18, zmm22, zmm11
vmovdqa64 zmm20, [rcx+rax+1536]
vpsubq zmm25, zmm20, zmm2
vpaddq zmm5, zmm5, zmm9
add_product 27, 28, 4, 12
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vpsubq zmm12, zmm20, zmm16
vpaddq zmm2, zmm16, zmm2
add_product 15, 26, 23, 21
vpaddq zmm16, zmm18, zmm3
vpaddq zmm4, zmm4, zmm8
product 21, 23, 18, 12
add_product 27, 28, 19, 10
product 10, 12, 4, 5
vpaddq zmm18, zmm24, zmm13
vpaddq zmm11, zmm11, zmm17
vpsubq zmm19, zmm20, zmm5
vpaddq zmm1, zmm1, zmm9
add_product 21, 23, 3, 25
vpsubq zmm3, zmm20, zmm18
vpaddq zmm5, zmm18, zmm5
vpaddq zmm9, zmm11, zmm4
vpaddq zmm0, zmm0, zmm8
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+640], zmm12
vpaddq zmm8, zmm14, zmm13
vpaddq zmm10, zmm22, zmm17
product 12, 13, 11, 3
add_product 21, 23, 16, 2
product 2, 3, 0, 1
vpsubq zmm11, zmm20, zmm8
vpsubq zmm14, zmm20, zmm1
vpaddq zmm1, zmm8, zmm1
vpaddq zmm8, zmm10, zmm0
add_product 12, 13, 4, 19
vpsubq zmm4, zmm21, zmm15
vpsubq zmm16, zmm23, zmm26
product 17, 18, 10, 11
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+896], zmm3
vpsubq zmm2, zmm4, zmm27
vpsubq zmm3, zmm16, zmm28
vpsllq zmm4, zmm15, 1
vpsllq zmm10, zmm26, 1
add_product 12, 13, 9, 5
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 17, 18, 0, 14
vpaddq zmm0, zmm4, zmm15
vpaddq zmm2, zmm10, zmm26
vpsubq zmm3, zmm12, zmm27
vpsubq zmm4, zmm13, zmm28
vmovdqa64 [r8+rax+2688], zmm0
vmovdqa64 [r8+rax+1280], zmm2
add_product 17, 18, 8, 1
vpsubq zmm0, zmm3, zmm6
vpsubq zmm1, zmm4, zmm7
vmovdqa64 [r8+rax+2176], zmm0
vmovdqa64 [r8+rax+768], zmm1
vpsubq zmm0, zmm17, zmm15
vpsubq zmm1, zmm18, zmm26
vpsubq zmm0, zmm0, zmm6
vpsubq zmm1, zmm1, zmm7
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+1152], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1408]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+1408]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+256]
vmovdqa64 zmm9, [r10+rax+256]
product 10, 11, 8, 9
vpaddq zmm12, zmm5, zmm9
vpaddq zmm13, zmm4, zmm8
vpaddq zmm9, zmm9, zmm1
vpaddq zmm8, zmm8, zmm0
vmovdqa64 zmm14, [r8+rax+1664]
vmovdqa64 zmm15, [rcx+rax+1664]
add_product 2, 3, 14, 15
vmovdqa64 zmm14, [r8+rax+1408]
add_product 6, 7, 14, 15
vmovdqa64 zmm14, [r8+rax+1536]
add_product 10, 11, 14, 15
product 14, 16, 13, 12
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 12, 13, 8, 9
vpaddq zmm1, zmm5, zmm1
vpaddq zmm0, zmm4, zmm0
vmovdqa64 zmm4, [r8+rax+2432]
vmovdqa64 zmm5, [rcx+rax+7808]
product 8, 9, 4, 5
vmovdqa64 zmm4, [r8+rax+1792]
add_product 14, 16, 4, 15
product 4, 17, 0, 1
vmovdqa64 zmm0, [r8+rax+2048]
add_product 12, 13, 0, 15
vmovdqa64 [r8+rax+3200], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r8+rax+2560]
product 1, 8, 0, 5
vpsubq zmm0, zmm14, zmm6
vpsubq zmm5, zmm16, zmm7
vmovdqa64 zmm9, [r8+rax+2304]
add_product 4, 17, 9, 15
vpsubq zmm9, zmm12, zmm10
vpsubq zmm12, zmm13, zmm11
vpsubq zmm0, zmm0, zmm10
vpsubq zmm5, zmm5, zmm11
vpsllq zmm10, zmm6, 1
vpsllq zmm11, zmm7, 1
vmovdqa64 [r8+rax+3456], zmm1
vmovdqa64 [r8+rax+640], zmm8
vpsubq zmm1, zmm9, zmm2
vpsubq zmm8, zmm12, zmm3
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+0], zmm5
vpsubq zmm0, zmm4, zmm6
vpsubq zmm4, zmm17, zmm7
vpaddq zmm5, zmm10, zmm6
vpaddq zmm6, zmm11, zmm7
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 zmm1, [r8+rax+1920]
vmovdqa64 zmm7, [r8+rax+2688]
product 8, 9, 1, 7
vpsubq zmm0, zmm0, zmm2
vpsubq zmm1, zmm4, zmm3
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+3328], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+3712], zmm8
vmovdqa64 [r8+rax+896], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+2816]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3328]
vmovdqa64 zmm1, [rcx+rax+7936]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r8+rax+2560]
vpaddq zmm4, zmm0, zmm1
vmovdqa64 zmm5, [rcx+rax+8704]
product 6, 7, 0, 5
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm8, [r10+rax+256]
product 9, 10, 0, 8
vmovdqa64 zmm11, [r8+rax+3072]
product 12, 13, 11, 5
vmovdqa64 zmm14, [r8+rax+3456]
vmovdqa64 zmm15, [rcx+rax+8064]
add_product 2, 3, 14, 15
vmovdqa64 zmm14, [rcx+rax+8832]
add_product 6, 7, 1, 14
vmovdqa64 zmm1, [r8+rax+1536]
vmovdqa64 zmm15, [rcx+rax+1664]
add_product 9, 10, 1, 15
vmovdqa64 zmm1, [r8+rax+3200]
vmovdqa64 zmm15, [rcx+rax+9088]
add_product 12, 13, 1, 15
vmovdqa64 [r8+rax+3840], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [rcx+rax+1408]
vpsubq zmm2, zmm1, zmm8
vmovdqa64 zmm3, [r10+rax+384]
vpsubq zmm1, zmm1, zmm3
vmovdqa64 zmm15, [rcx+rax+8960]
add_product 6, 7, 4, 15
vpaddq zmm3, zmm8, zmm3
vmovdqa64 zmm4, [r9+rax+384]
vpaddq zmm8, zmm0, zmm4
product 16, 17, 0, 2
vpsubq zmm0, zmm9, zmm12
vpsubq zmm2, zmm10, zmm13
vmovdqa64 zmm18, [r8+rax+2432]
vpaddq zmm19, zmm11, zmm18
product 20, 21, 11, 5
vmovdqa64 [r8+rax+3968], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm0, zmm9, zmm12
add_product 16, 17, 4, 1
vpaddq zmm1, zmm10, zmm13
add_product 20, 21, 18, 14
vmovdqa64 [r8+rax+4352], zmm0
vmovdqa64 [r8+rax+512], zmm1
add_product 16, 17, 8, 3
add_product 20, 21, 19, 15
vpaddq zmm0, zmm16, zmm20
vpaddq zmm1, zmm17, zmm21
vpsubq zmm2, zmm16, zmm20
vpsubq zmm3, zmm17, zmm21
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+384], zmm1
vmovdqa64 [r8+rax+4480], zmm2
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+3840]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1920]
vmovdqa64 zmm1, [r8+rax+4480]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2176]
vmovdqa64 zmm5, [r8+rax+3968]
product 6, 7, 4, 5
vmovdqa64 zmm8, [rcx+rax+1408]
vmovdqa64 zmm9, [r8+rax+4352]
vpsubq zmm10, zmm8, zmm9
vpsubq zmm11, zmm8, zmm1
vpaddq zmm9, zmm9, zmm1
vmovdqa64 zmm12, [r8+rax+2816]
vpaddq zmm13, zmm0, zmm12
vmovdqa64 zmm14, [r8+rax+3840]
vpaddq zmm15, zmm5, zmm14
vmovdqa64 zmm16, [r8+rax+2944]
vpaddq zmm17, zmm4, zmm16
vmovdqa64 zmm18, [r8+rax+4224]
product 19, 20, 18, 1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4736], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm1, [rcx+rax+9216]
vpsubq zmm1, zmm1, zmm15
product 2, 3, 12, 10
vmovdqa64 zmm6, [r8+rax+2688]
product 7, 21, 6, 5
vmovdqa64 [r8+rax+4864], zmm19
vmovdqa64 [r8+rax+256], zmm20
vmovdqa64 zmm19, [r8+rax+4096]
vpaddq zmm20, zmm18, zmm19
vmovdqa64 zmm22, [r8+rax+3584]
vpsubq zmm23, zmm8, zmm22
vpsubq zmm24, zmm8, zmm6
vpaddq zmm6, zmm22, zmm6
product 22, 25, 19, 10
add_product 2, 3, 0, 11
vmovdqa64 [r8+rax+4992], zmm7
vmovdqa64 [r8+rax+384], zmm21
product 7, 10, 4, 18
vpsubq zmm19, zmm8, zmm19
vpsubq zmm8, zmm8, zmm18
add_product 22, 25, 18, 11
add_product 2, 3, 13, 9
product 11, 18, 16, 19
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+512], zmm10
add_product 22, 25, 20, 9
add_product 2, 3, 16, 14
add_product 11, 18, 4, 8
add_product 22, 25, 14, 23
add_product 2, 3, 4, 5
add_product 11, 18, 17, 20
add_product 22, 25, 5, 24
add_product 2, 3, 17, 1
add_product 11, 18, 12, 23
add_product 22, 25, 6, 15
vmovdqa64 [r8+rax+5248], zmm2
vmovdqa64 [r8+rax+640], zmm3
add_product 11, 18, 0, 24
vmovdqa64 [r8+rax+5376], zmm22
vmovdqa64 [r8+rax+768], zmm25
add_product 11, 18, 13, 6
vmovdqa64 [r8+rax+5504], zmm11
vmovdqa64 [r8+rax+896], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+4608]; mov edx, 640; call {extend}
lea rsi, [r8+5248]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+384]; call {extend}
lea rsi, [r8+5504]; lea rdi, [r9+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
vmovdqa64 zmm1, [r8+rax+3840]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2816]
vmovdqa64 zmm3, [r8+rax+4352]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+4096]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+2944]
product 9, 10, 3, 6
vmovdqa64 zmm6, [r8+rax+4608]
vmovdqa64 zmm11, [rcx+rax+1664]
add_product 4, 5, 6, 11
vmovdqa64 zmm6, [r8+rax+4864]
add_product 7, 8, 6, 11
vmovdqa64 zmm6, [r8+rax+5120]
add_product 9, 10, 6, 11
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+3584]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 zmm0, [r8+rax+4736]
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+4992]
add_product 7, 8, 0, 11
vmovdqa64 zmm0, [r8+rax+3712]
add_product 9, 10, 0, 11
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5760], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+5888], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+5760]; lea rdi, [r9+256]; call {extend}
lea rsi, [r8+5888]; lea rdi, [r9+512]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 18 products in 3 steps, and 10 reductions in 3.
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
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 4, 7
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+128]
product 12, 13, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm14, [rcx+rax+9344]
add_product 5, 6, 11, 14
add_product 8, 9, 0, 14
vpaddq zmm7, zmm10, zmm7
vmovdqa64 zmm10, [rcx+rax+7552]
add_product 12, 13, 4, 10
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 11, 1
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+256], zmm9
product 1, 5, 0, 7
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 zmm0, [rcx+rax+8576]
add_product 2, 3, 4, 0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+7552]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [r8+rax+1280]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+1152]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; mov edx, 128; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+768]
vmovdqa64 zmm3, [r8+rax+1408]
product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+1280]
product 6, 7, 2, 3
vmovdqa64 zmm2, [r8+rax+896]
add_product 4, 5, 2, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1920], zmm6
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 74 products in 5 steps, and 34 reductions in 5.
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
                            94, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 13 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+384]
vmovdqa64 zmm5, [r10+rax+384]
product 6, 7, 4, 5
product 8, 9, 0, 5
product 10, 11, 4, 1
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r9+rax+0]
product 3, 12, 2, 5
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+1920], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm6, [r9+rax+640]
product 7, 8, 6, 5
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 zmm9, [r9+rax+512]
product 10, 11, 9, 5
vmovdqa64 zmm13, [r10+rax+256]
add_product 3, 12, 13, 0
product 14, 15, 6, 1
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+640], zmm8
product 7, 8, 9, 1
add_product 10, 11, 6, 13
vmovdqa64 zmm16, [r9+rax+256]
add_product 3, 12, 16, 1
vmovdqa64 [r8+rax+2560], zmm14
vmovdqa64 [r8+rax+896], zmm15
vmovdqa64 zmm14, [rcx+rax+7808]
product 15, 17, 6, 14
vmovdqa64 zmm14, [r10+rax+0]
add_product 7, 8, 6, 14
vmovdqa64 zmm18, [rcx+rax+9344]
add_product 10, 11, 4, 18
add_product 3, 12, 14, 4
vmovdqa64 [r8+rax+2688], zmm15
vmovdqa64 [r8+rax+1024], zmm17
vpsllq zmm15, zmm1, 1
vpsllq zmm17, zmm14, 1
add_product 7, 8, 0, 18
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+768], zmm11
vpaddq zmm1, zmm15, zmm1
vpaddq zmm10, zmm17, zmm14
vmovdqa64 [r8+rax+2176], zmm3
vmovdqa64 [r8+rax+512], zmm12
product 3, 11, 16, 5
product 5, 12, 2, 1
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 zmm1, [rcx+rax+8832]
product 2, 7, 9, 1
add_product 3, 11, 4, 13
add_product 5, 12, 0, 10
vmovdqa64 zmm0, [rcx+rax+8704]
add_product 2, 7, 6, 0
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+1280], zmm12
vpsubq zmm0, zmm3, zmm2
vpsubq zmm1, zmm11, zmm7
vpaddq zmm2, zmm3, zmm2
vpaddq zmm3, zmm11, zmm7
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+3200], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 1664; call {divide}
lea rdi, [r8+1664]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 4, 7
vmovdqa64 zmm10, [r8+rax+2816]
vmovdqa64 zmm11, [rcx+rax+7808]
product 12, 13, 10, 11
vmovdqa64 zmm10, [r8+rax+1920]
vmovdqa64 zmm11, [rcx+rax+1664]
add_product 2, 3, 10, 11
vmovdqa64 zmm10, [r8+rax+2304]
add_product 5, 6, 10, 11
vmovdqa64 zmm10, [r8+rax+2560]
add_product 8, 9, 10, 11
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+384], zmm13
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm12, [r9+rax+256]
product 13, 14, 12, 1
add_product 2, 3, 12, 7
vmovdqa64 zmm1, [rcx+rax+9344]
add_product 5, 6, 12, 1
add_product 8, 9, 0, 1
vpaddq zmm1, zmm10, zmm7
vmovdqa64 zmm7, [r8+rax+1792]
add_product 13, 14, 7, 11
vmovdqa64 zmm7, [r8+rax+2048]
add_product 2, 3, 7, 11
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 0, 1
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [rcx+rax+8704]
product 1, 7, 4, 0
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+2176]
vmovdqa64 zmm2, [r8+rax+3200]
product 3, 4, 0, 2
vmovdqa64 zmm8, [r8+rax+1664]
vmovdqa64 zmm9, [rcx+rax+8064]
add_product 5, 6, 8, 9
vmovdqa64 zmm8, [r8+rax+3072]
product 9, 10, 8, 2
vmovdqa64 zmm2, [r8+rax+2688]
vmovdqa64 zmm11, [rcx+rax+9088]
add_product 1, 7, 2, 11
vmovdqa64 [r8+rax+4224], zmm3
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 zmm2, [r8+rax+2432]
product 3, 4, 2, 8
vmovdqa64 [r8+rax+3840], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 zmm2, [r8+rax+2944]
product 5, 6, 2, 0
vpsubq zmm0, zmm13, zmm1
vpsubq zmm2, zmm14, zmm7
vpaddq zmm1, zmm13, zmm1
vpaddq zmm7, zmm14, zmm7
vmovdqa64 [r8+rax+4480], zmm3
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+3968], zmm0
vmovdqa64 [r8+rax+640], zmm2
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+1280], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3328]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+3328]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rax+7936]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+8192]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r8+rax+3456]
vmovdqa64 zmm4, [r8+rax+3968]
product 7, 8, 0, 4
vmovdqa64 zmm9, [r8+rax+3072]
product 10, 11, 9, 0
vmovdqa64 zmm0, [r8+rax+3712]
vmovdqa64 zmm9, [rcx+rax+8064]
add_product 2, 3, 0, 9
vmovdqa64 zmm0, [r8+rax+2816]
add_product 5, 6, 0, 1
vmovdqa64 zmm0, [r8+rax+4480]
vmovdqa64 zmm1, [rcx+rax+1664]
add_product 7, 8, 0, 1
vmovdqa64 zmm0, [r8+rax+2432]
add_product 10, 11, 0, 4
vmovdqa64 [r8+rax+4736], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4864], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+3328]
vmovdqa64 zmm2, [r8+rax+3840]
add_product 7, 8, 0, 2
vmovdqa64 zmm3, [r8+rax+2176]
add_product 10, 11, 3, 2
vmovdqa64 zmm2, [r8+rax+4608]
add_product 7, 8, 2, 1
vmovdqa64 zmm1, [r8+rax+2944]
add_product 10, 11, 1, 0
vmovdqa64 [r8+rax+4992], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+5120], zmm10
vmovdqa64 [r8+rax+384], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4736]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+4736]; mov edx, 256; call {extend}
lea rsi, [r8+4992]; lea rdi, [r9+512]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2432]
vmovdqa64 zmm1, [r8+rax+4864]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+1408]
vpsubq zmm5, zmm4, zmm1
vmovdqa64 zmm6, [r8+rax+4736]
vpsubq zmm4, zmm4, zmm6
vmovdqa64 zmm7, [r8+rax+3328]
vmovdqa64 zmm8, [r8+rax+3200]
product 9, 10, 7, 8
vmovdqa64 zmm7, [r8+rax+2944]
product 11, 12, 7, 1
vmovdqa64 zmm13, [r8+rax+3968]
product 14, 15, 13, 8
vmovdqa64 [r8+rax+5248], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+2176]
vmovdqa64 zmm3, [r8+rax+4096]
add_product 9, 10, 2, 3
vmovdqa64 [r8+rax+5376], zmm11
vmovdqa64 [r8+rax+128], zmm12
vmovdqa64 zmm2, [r8+rax+3072]
add_product 14, 15, 2, 3
vmovdqa64 zmm2, [r8+rax+3456]
add_product 9, 10, 2, 5
vmovdqa64 zmm2, [r8+rax+3840]
add_product 14, 15, 2, 1
add_product 9, 10, 0, 4
add_product 14, 15, 6, 7
vmovdqa64 [r8+rax+5504], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 [r8+rax+5632], zmm14
vmovdqa64 [r8+rax+384], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5248]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+5248]; mov edx, 256; call {extend}
lea rsi, [r8+5504]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+384]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
vmovdqa64 zmm1, [r8+rax+4736]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+3328]
vmovdqa64 zmm3, [r8+rax+4096]
product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+3968]
product 6, 7, 2, 3
vmovdqa64 zmm2, [r8+rax+4224]
vmovdqa64 zmm3, [rcx+rax+1664]
add_product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+4352]
add_product 6, 7, 2, 3
vmovdqa64 zmm2, [r8+rax+3456]
add_product 4, 5, 2, 0
vmovdqa64 zmm0, [r8+rax+3840]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+5376]
add_product 6, 7, 0, 3
vmovdqa64 [r8+rax+5760], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5888], zmm6
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5760]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+5888]; lea rdi, [r9+256]; call {extend}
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
vmovdqa64 zmm1, [rcx+rax+4864]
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
        /// 10 products in 3 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            20, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+9472]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm4, [rcx+rax+9600]
product 5, 6, 1, 4
vmovdqa64 zmm1, [r9+rax+384]
vmovdqa64 zmm4, [rcx+rax+6400]
product 7, 8, 1, 4
vmovdqa64 zmm4, [r9+rax+256]
vmovdqa64 zmm9, [rcx+rax+3456]
product 10, 11, 4, 9
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+9728]
add_product 5, 6, 0, 2
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 zmm0, [rcx+rax+3200]
add_product 10, 11, 1, 0
vmovdqa64 [r8+rax+768], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+384], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; mov edx, 256; call {extend}
lea rsi, [r8+768]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+896]; lea rdi, [r9+384]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rax+9856]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+3584]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+512]
vmovdqa64 zmm1, [rcx+rax+1664]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+640]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+1152]; lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
vpsubq zmm0, zmm0, [r9+rax+640]
vmovdqa64 [r9+rax+640], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Sets `bz` to b times the Z of `p`.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_extend(_: Form, p: &[[Element; 1]; 3], bz: &mut [Element; 1]) {
            rt::beside_valgrind(
                (p, bz),
                |(p, bz)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            4, ["r9" = p.as_ptr(), "r10" = bz.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+9984]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+128]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, and keeps `bz` so.
        ///
        /// 13 products in 2 steps, and 11 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double_extended(
            _: Form,
            p: &mut [[Element; 1]; 3],
            bz: &mut [Element; 1],
        ) {
            rt::beside_valgrind(
                (p, bz),
                |(p, bz)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = p.as_mut_ptr(), "r10" = bz.as_mut_ptr()],
                            r"
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 2
vpsllq zmm5, zmm2, 1
vmovdqa64 zmm6, [r9+rax+0]
vpsllq zmm7, zmm6, 1
product 8, 9, 0, 0
product 0, 10, 6, 1
vmovdqa64 zmm11, [r9+rax+256]
product 12, 13, 11, 1
product 14, 15, 2, 1
vpaddq zmm1, zmm3, zmm2
vpaddq zmm2, zmm4, zmm5
vpaddq zmm3, zmm7, zmm6
vmovdqa64 [r8+rax+1280], zmm8
vmovdqa64 [r8+rax+896], zmm0
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 [r8+rax+128], zmm13
product 0, 4, 11, 1
vmovdqa64 [r8+rax+1152], zmm14
vmovdqa64 [r8+rax+256], zmm15
product 1, 5, 6, 2
product 2, 7, 6, 3
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+768], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+896]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+896]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+1408]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+1024]
product 6, 7, 3, 0
vmovdqa64 zmm8, [r8+rax+1152]
product 9, 10, 8, 0
vmovdqa64 zmm0, [r8+rax+896]
product 8, 11, 0, 2
product 0, 12, 1, 2
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+2176], zmm9
vmovdqa64 [r8+rax+384], zmm10
add_product 8, 11, 3, 5
vmovdqa64 zmm1, [r8+rax+1664]
add_product 0, 12, 1, 4
vmovdqa64 [r8+rax+1792], zmm8
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+1920], zmm0
vmovdqa64 [r8+rax+128], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; mov edx, 384; call {extend}
lea rsi, [r8+2176]; lea rdi, [r10+0]; mov edx, 128; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 11 products in 3 steps, and 10 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            30, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vpsllq zmm6, zmm2, 1
product 7, 8, 2, 1
vpaddq zmm1, zmm5, zmm0
vmovdqa64 zmm2, [rcx+rax+1536]
vpsubq zmm2, zmm2, zmm6
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+128], zmm4
product 3, 4, 0, 1
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm0, [r11+rax+256]
product 1, 5, 0, 2
vmovdqa64 zmm0, [r11+rax+384]
product 6, 7, 0, 2
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+10112]
vmovdqa64 zmm1, [r8+rax+768]
vpaddq zmm2, zmm0, zmm1
vpsubq zmm0, zmm1, zmm0
vpsllq zmm1, zmm1, 2
vpsllq zmm3, [r10+rax+128], 1
vmovdqa64 zmm4, [r11+rax+0]
vmovdqa64 zmm5, [r8+rax+896]
product 6, 7, 4, 5
vmovdqa64 zmm4, [r8+rax+640]
product 8, 9, 4, 2
vpaddq zmm0, zmm0, [rcx+rax+10240]
product 2, 4, 3, 1
vmovdqa64 zmm1, [r11+rax+128]
product 3, 10, 1, 5
product 1, 5, 0, 0
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 zmm0, [rcx+rax+10368]
vmovdqa64 zmm2, [rcx+rax+10496]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+1280]; mov edx, 256; call {extend}
lea rsi, [r8+1536]; lea rdi, [r10+0]; mov edx, 384; call {extend}
// results
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+1024], 1
vpsllq zmm1, [r8+rax+1152], 1
vpsllq zmm2, [r8+rax+1280], 1
vpsllq zmm3, [r8+rax+1408], 1
vmovdqa64 zmm4, [rcx+rax+8576]
vpaddq zmm4, zmm4, [r8+rax+768]
vpsrlq zmm5, zmm0, 45
vmovdqa64 zmm6, [rcx+rax+10624]
vpandq zmm0, zmm0, zmm6
vpsrlq zmm7, zmm1, 45
vpandq zmm1, zmm1, zmm6
vpsrlq zmm8, zmm2, 45
vpandq zmm2, zmm2, zmm6
vpsrlq zmm9, zmm3, 45
vpandq zmm3, zmm3, zmm6
vpsllq zmm4, zmm4, 1
vmovdqa64 zmm10, [rcx+rax+10752]
vpmadd52luq zmm0, zmm5, zmm10
vpmadd52luq zmm1, zmm7, zmm10
vpmadd52luq zmm2, zmm8, zmm10
vpmadd52luq zmm3, zmm9, zmm10
vmovdqa64 zmm5, [rcx+rax+11008]
vpsubq zmm4, zmm5, zmm4
vpsrlq zmm5, zmm4, 45
vpandq zmm4, zmm4, zmm6
vpmadd52luq zmm4, zmm5, zmm10
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+128], zmm1
vmovdqa64 [r9+rax+256], zmm2
vmovdqa64 [r9+rax+384], zmm3
vmovdqa64 zmm0, [rcx+rax+10880]
vmovdqa64 [r9+rax+512], zmm0
vmovdqa64 [r9+rax+640], zmm0
vmovdqa64 [r9+rax+896], zmm0
vmovdqa64 [r9+rax+1024], zmm0
vmovdqa64 [r9+rax+1152], zmm0
vmovdqa64 [r9+rax+1280], zmm0
vmovdqa64 [r9+rax+1408], zmm0
vmovdqa64 [r9+rax+768], zmm4
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 99 products in 5 steps, and 45 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, q, at),
                |(f, t, q, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            130, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+9344]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+2560]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2688]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+1408]
vpsubq zmm7, zmm6, zmm0
vmovdqa64 zmm8, [r11+rax+0]
product 9, 10, 8, 3
vpsubq zmm3, zmm6, zmm3
vmovdqa64 zmm6, [r12+rax+256]
product 8, 11, 6, 0
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+2944], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [r12+rax+0]
product 2, 4, 1, 3
vmovdqa64 zmm1, [r11+rax+128]
add_product 9, 10, 1, 7
vmovdqa64 zmm1, [r12+rax+128]
product 5, 6, 1, 3
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 zmm1, [r12+rax+384]
product 3, 7, 1, 0
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+3200], zmm3
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+2816]; call {extend}
// 20 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r8+rax+3200]
product 10, 11, 0, 1
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm2, [rcx+rax+9216]
vpsubq zmm3, zmm2, zmm7
vmovdqa64 [r8+rax+3840], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [r9+rax+640]
product 6, 7, 5, 1
vmovdqa64 zmm12, [r9+rax+1152]
product 13, 14, 12, 1
add_product 8, 9, 4, 3
vmovdqa64 [r8+rax+4096], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 zmm3, [r9+rax+384]
vmovdqa64 zmm4, [r8+rax+3456]
product 10, 11, 3, 4
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+4352], zmm13
vmovdqa64 [r8+rax+640], zmm14
vmovdqa64 zmm6, [r9+rax+1280]
vmovdqa64 zmm7, [r8+rax+3584]
product 13, 14, 6, 7
vmovdqa64 zmm15, [r10+rax+256]
vmovdqa64 zmm16, [r8+rax+2944]
add_product 8, 9, 15, 16
vmovdqa64 [r8+rax+4480], zmm10
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm10, [r9+rax+1408]
product 11, 15, 10, 7
vmovdqa64 zmm16, [r9+rax+896]
product 17, 18, 16, 4
vmovdqa64 [r8+rax+4608], zmm13
vmovdqa64 [r8+rax+896], zmm14
vmovdqa64 [r8+rax+3712], zmm8
vmovdqa64 [r8+rax+0], zmm9
product 8, 9, 10, 4
vmovdqa64 [r8+rax+4736], zmm11
vmovdqa64 [r8+rax+1024], zmm15
product 11, 13, 6, 4
vmovdqa64 [r8+rax+4864], zmm17
vmovdqa64 [r8+rax+1152], zmm18
vpaddq zmm14, zmm1, zmm4
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm15, [r9+rax+1024]
vpaddq zmm6, zmm6, zmm15
vpaddq zmm17, zmm12, zmm10
vmovdqa64 [r8+rax+4992], zmm8
vmovdqa64 [r8+rax+1280], zmm9
vpaddq zmm8, zmm5, zmm16
vpsllq zmm9, zmm1, 1
vmovdqa64 zmm18, [r8+rax+3072]
vpsllq zmm19, zmm18, 1
product 20, 21, 0, 14
vmovdqa64 zmm22, [r8+rax+3328]
add_product 11, 13, 22, 10
product 10, 23, 6, 7
product 24, 25, 17, 7
vmovdqa64 [r8+rax+5248], zmm20
vmovdqa64 [r8+rax+1536], zmm21
product 20, 21, 8, 14
add_product 11, 13, 16, 7
vmovdqa64 [r8+rax+5376], zmm10
vmovdqa64 [r8+rax+1664], zmm23
vmovdqa64 [r8+rax+5504], zmm24
vmovdqa64 [r8+rax+1792], zmm25
product 10, 23, 17, 14
vmovdqa64 [r8+rax+5632], zmm20
vmovdqa64 [r8+rax+1920], zmm21
vpsubq zmm9, zmm2, zmm9
vpsubq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+1408], zmm13
product 19, 20, 3, 7
vpsllq zmm0, zmm0, 1
vmovdqa64 zmm3, [r9+rax+768]
vmovdqa64 zmm21, [r9+rax+512]
vpaddq zmm24, zmm3, zmm21
vmovdqa64 [r8+rax+5760], zmm10
vmovdqa64 [r8+rax+2048], zmm23
vpsllq zmm10, zmm14, 1
vpaddq zmm14, zmm18, zmm22
product 23, 25, 15, 1
vpsllq zmm1, zmm8, 1
add_product 19, 20, 3, 4
vpsllq zmm3, zmm14, 1
add_product 23, 25, 12, 18
add_product 19, 20, 16, 22
vpxord zmm4, zmm4, zmm4
vpsubq zmm12, zmm4, zmm23
vpsubq zmm4, zmm4, zmm25
vpxord zmm14, zmm14, zmm14
vpsubq zmm15, zmm14, zmm19
vpsubq zmm14, zmm14, zmm20
vpaddq zmm16, zmm23, zmm19
vpaddq zmm18, zmm25, zmm20
vpsubq zmm11, zmm12, zmm11
vpsubq zmm4, zmm4, zmm13
vpsllq zmm12, zmm15, 1
vpsllq zmm13, zmm14, 1
vpsllq zmm14, zmm16, 1
vpsllq zmm15, zmm18, 1
vpsllq zmm11, zmm11, 1
vpsllq zmm4, zmm4, 1
add_product 12, 13, 21, 9
vmovdqa64 [r8+rax+6016], zmm14
vmovdqa64 [r8+rax+2304], zmm15
add_product 11, 4, 6, 10
add_product 12, 13, 5, 2
add_product 11, 4, 17, 3
add_product 12, 13, 7, 0
add_product 11, 4, 7, 1
add_product 12, 13, 24, 10
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+2432], zmm4
add_product 12, 13, 8, 3
vmovdqa64 [r8+rax+5888], zmm12
vmovdqa64 [r8+rax+2176], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3712]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+3712]; mov edx, 2176; call {extend}
lea rsi, [r8+5888]; lea rdi, [r9+896]; mov edx, 128; call {extend}
lea rsi, [r8+6016]; lea rdi, [r9+1152]; call {extend}
lea rsi, [r8+6144]; lea rdi, [r9+1408]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm1, [r8+rax+3712]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3840]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+1408]
vmovdqa64 zmm4, [r8+rax+3968]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 4
vmovdqa64 zmm4, [r8+rax+4736]
vmovdqa64 zmm6, [rcx+rax+1792]
product 9, 10, 4, 6
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r9+rax+1280]
vmovdqa64 zmm11, [r8+rax+3328]
product 12, 13, 1, 11
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 zmm2, [r8+rax+5120]
product 3, 14, 2, 6
vmovdqa64 zmm2, [r8+rax+2560]
product 15, 16, 2, 0
vmovdqa64 [r8+rax+7680], zmm7
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+6272], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm0, [r8+rax+4992]
vmovdqa64 zmm2, [rcx+rax+1664]
add_product 12, 13, 0, 2
vmovdqa64 [r8+rax+6528], zmm3
vmovdqa64 [r8+rax+256], zmm14
vmovdqa64 zmm0, [r8+rax+5504]
product 3, 7, 0, 6
vmovdqa64 zmm8, [r10+rax+128]
add_product 15, 16, 8, 5
vmovdqa64 zmm5, [r8+rax+3200]
vpsllq zmm8, zmm5, 1
vmovdqa64 zmm9, [r8+rax+3072]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm14, [r9+rax+768]
vmovdqa64 zmm17, [r8+rax+3584]
add_product 12, 13, 14, 17
vmovdqa64 zmm18, [r9+rax+256]
vmovdqa64 zmm19, [r8+rax+3456]
product 20, 21, 18, 19
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+7552], zmm15
vmovdqa64 [r8+rax+1280], zmm16
vmovdqa64 zmm3, [rcx+rax+9216]
vpsubq zmm7, zmm3, zmm8
vpsubq zmm3, zmm3, zmm10
vpaddq zmm8, zmm5, zmm19
vmovdqa64 zmm10, [r9+rax+0]
vpaddq zmm15, zmm18, zmm10
vmovdqa64 [r8+rax+6400], zmm12
vmovdqa64 [r8+rax+128], zmm13
vpaddq zmm16, zmm9, zmm11
vmovdqa64 zmm19, [r9+rax+384]
vmovdqa64 zmm22, [r9+rax+128]
vpaddq zmm23, zmm19, zmm22
add_product 20, 21, 19, 11
vpsllq zmm8, zmm8, 1
vpsllq zmm5, zmm5, 1
vpsllq zmm16, zmm16, 1
vpsllq zmm19, zmm9, 1
product 24, 25, 18, 17
vpsllq zmm18, zmm15, 1
vmovdqa64 zmm26, [r9+rax+512]
vpaddq zmm27, zmm14, zmm26
vmovdqa64 zmm28, [r9+rax+1024]
product 29, 30, 28, 9
vmovdqa64 zmm9, [r8+rax+4608]
add_product 20, 21, 9, 6
vpaddq zmm1, zmm28, zmm1
vpsllq zmm6, zmm27, 1
add_product 24, 25, 14, 11
vmovdqa64 zmm9, [r8+rax+4352]
add_product 29, 30, 9, 2
vmovdqa64 zmm9, [rcx+rax+2048]
add_product 20, 21, 9, 4
vmovdqa64 zmm4, [r8+rax+4864]
add_product 24, 25, 4, 2
vpxord zmm2, zmm2, zmm2
vpsubq zmm4, zmm2, zmm29
vpsubq zmm2, zmm2, zmm30
vpxord zmm9, zmm9, zmm9
vpsubq zmm11, zmm9, zmm20
vpsubq zmm9, zmm9, zmm21
vpsllq zmm14, zmm20, 1
vpsllq zmm20, zmm21, 1
vpsubq zmm4, zmm4, zmm12
vpsubq zmm2, zmm2, zmm13
vpxord zmm12, zmm12, zmm12
vpsubq zmm13, zmm12, zmm24
vpsubq zmm12, zmm12, zmm25
vpsllq zmm11, zmm11, 1
vpsllq zmm9, zmm9, 1
vpaddq zmm21, zmm29, zmm24
add_product 14, 20, 26, 5
vpsllq zmm5, zmm13, 1
vpsllq zmm12, zmm12, 1
add_product 11, 9, 10, 7
vpaddq zmm7, zmm30, zmm25
vpsllq zmm10, zmm21, 1
vpsllq zmm4, zmm4, 1
add_product 5, 12, 26, 3
vmovdqa64 zmm13, [r9+rax+640]
add_product 14, 20, 13, 19
vpsllq zmm7, zmm7, 1
add_product 11, 9, 22, 3
vmovdqa64 [r8+rax+7168], zmm10
vpsllq zmm2, zmm2, 1
vmovdqa64 zmm3, [r8+rax+4224]
vmovdqa64 zmm10, [rcx+rax+11392]
add_product 5, 12, 3, 10
vmovdqa64 [r8+rax+6912], zmm14
vmovdqa64 [r8+rax+640], zmm20
vmovdqa64 [r8+rax+896], zmm7
add_product 4, 2, 1, 16
add_product 11, 9, 15, 8
add_product 5, 12, 17, 18
vmovdqa64 zmm1, [r8+rax+5760]
vmovdqa64 zmm3, [rcx+rax+11520]
add_product 4, 2, 1, 3
add_product 11, 9, 23, 16
add_product 5, 12, 27, 16
add_product 4, 2, 17, 6
vmovdqa64 zmm1, [r8+rax+5376]
vmovdqa64 zmm6, [rcx+rax+11136]
add_product 11, 9, 1, 6
vmovdqa64 zmm1, [r8+rax+5632]
add_product 5, 12, 1, 3
vmovdqa64 [r8+rax+7296], zmm4
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 zmm1, [rcx+rax+11264]
add_product 11, 9, 0, 1
vmovdqa64 [r8+rax+7040], zmm5
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+6784], zmm11
vmovdqa64 [r8+rax+512], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6272]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6272]; mov edx, 512; call {extend}
lea rsi, [r8+6784]; lea rdi, [r9+384]; mov edx, 128; call {extend}
lea rsi, [r8+6912]; lea rdi, [r9+640]; mov edx, 256; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 128; call {extend}
lea rsi, [r8+7296]; lea rdi, [r9+1280]; call {extend}
lea rsi, [r8+7424]; lea rdi, [r10+0]; mov edx, 384; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 0, 1
vpsllq zmm4, [r8+rax+3200], 1
vpsllq zmm5, zmm1, 1
vmovdqa64 zmm6, [r9+rax+256]
vmovdqa64 zmm7, [r8+rax+3328]
product 8, 9, 6, 7
vpaddq zmm1, zmm1, zmm7
vpaddq zmm6, zmm0, zmm6
product 7, 10, 0, 4
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm4, [rcx+rax+1664]
add_product 2, 3, 0, 4
vpsllq zmm0, zmm1, 1
vmovdqa64 zmm1, [r8+rax+4480]
add_product 8, 9, 1, 4
vmovdqa64 zmm1, [r9+rax+128]
add_product 7, 10, 1, 5
vpsllq zmm1, zmm2, 1
vpsllq zmm11, zmm3, 1
vpxord zmm12, zmm12, zmm12
vpsubq zmm2, zmm12, zmm2
vpsubq zmm3, zmm12, zmm3
vmovdqa64 zmm12, [r8+rax+4608]
vmovdqa64 zmm13, [rcx+rax+2048]
add_product 8, 9, 12, 13
vmovdqa64 zmm12, [r8+rax+6400]
vmovdqa64 zmm13, [rcx+rax+11264]
add_product 1, 11, 12, 13
vmovdqa64 zmm14, [rcx+rax+11136]
add_product 7, 10, 12, 14
vmovdqa64 zmm12, [r8+rax+6272]
add_product 8, 9, 12, 4
vmovdqa64 zmm4, [r8+rax+6528]
vmovdqa64 zmm12, [rcx+rax+11520]
add_product 1, 11, 4, 12
vmovdqa64 zmm4, [r8+rax+5120]
add_product 7, 10, 4, 13
vpsubq zmm2, zmm2, zmm8
vpsubq zmm3, zmm3, zmm9
vpsllq zmm4, zmm8, 1
vpsllq zmm8, zmm9, 1
vmovdqa64 [r8+rax+7808], zmm1
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+7936], zmm7
vmovdqa64 [r8+rax+128], zmm10
vpsllq zmm1, zmm2, 1
vpsllq zmm2, zmm3, 1
vmovdqa64 zmm3, [r9+rax+512]
add_product 4, 8, 3, 5
add_product 1, 2, 6, 0
vmovdqa64 zmm0, [r8+rax+4224]
add_product 4, 8, 0, 12
vmovdqa64 zmm0, [r8+rax+5248]
add_product 1, 2, 0, 12
vmovdqa64 [r8+rax+8192], zmm4
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 zmm0, [r8+rax+5376]
add_product 1, 2, 0, 13
vmovdqa64 zmm0, [r8+rax+6656]
add_product 1, 2, 0, 12
vmovdqa64 [r8+rax+8064], zmm1
vmovdqa64 [r8+rax+256], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7808]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; mov edx, 384; call {extend}
lea rsi, [r8+8192]; lea rdi, [r9+512]; mov edx, 128; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 92 products in 5 steps, and 43 reductions in 5.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            124, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
product 4, 5, 2, 2
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 6
product 9, 10, 2, 1
product 1, 2, 6, 3
vmovdqa64 [r8+rax+2688], zmm4
vmovdqa64 [r8+rax+256], zmm5
vpsllq zmm3, zmm0, 1
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+2432], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm3, zmm0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+128], zmm2
product 1, 2, 0, 3
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+512], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2432]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+2432]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2816]
vmovdqa64 zmm1, [rcx+rax+7552]
product 2, 3, 0, 1
vpsllq zmm0, [r8+rax+2688], 2
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 zmm4, [r8+rax+2944]
product 5, 6, 1, 4
vmovdqa64 zmm1, [r11+rax+128]
product 7, 8, 1, 4
vmovdqa64 zmm1, [r8+rax+2560]
product 4, 9, 1, 0
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [rcx+rax+1408]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+384], zmm6
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm1, [r11+rax+256]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+3712], zmm4
vmovdqa64 [r8+rax+640], zmm9
vmovdqa64 zmm1, [r11+rax+384]
product 4, 5, 1, 0
vmovdqa64 [r8+rax+3200], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+3072]; mov edx, 640; call {extend}
lea rsi, [r8+3712]; lea rdi, [r10+256]; mov edx, 128; call {extend}
// 19 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vmovdqa64 zmm4, [r9+rax+128]
vmovdqa64 zmm5, [r8+rax+3328]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+640]
product 9, 10, 8, 5
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r9+rax+1152]
product 11, 12, 3, 5
vmovdqa64 zmm13, [r9+rax+384]
vmovdqa64 zmm14, [r8+rax+3584]
product 15, 16, 13, 14
vmovdqa64 zmm17, [r8+rax+2688]
vpsubq zmm18, zmm17, zmm1
vpaddq zmm1, zmm17, zmm1
vmovdqa64 zmm19, [rcx+rax+7680]
vpsubq zmm2, zmm19, zmm2
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3968], zmm9
vmovdqa64 [r8+rax+128], zmm10
vpsubq zmm6, zmm0, zmm17
vpaddq zmm7, zmm18, [rcx+rax+1536]
product 9, 10, 1, 1
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+4224], zmm15
vmovdqa64 zmm1, [r8+rax+2432]
product 11, 12, 1, 7
vmovdqa64 [r8+rax+384], zmm16
vpaddq zmm1, zmm6, [rcx+rax+1408]
vmovdqa64 zmm6, [r9+rax+896]
product 7, 15, 6, 14
add_product 9, 10, 0, 2
vmovdqa64 zmm0, [r9+rax+1280]
product 2, 16, 0, 1
vmovdqa64 [r8+rax+6016], zmm11
vmovdqa64 [r8+rax+2176], zmm12
vmovdqa64 zmm11, [r9+rax+1408]
product 12, 17, 11, 1
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+768], zmm15
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+2304], zmm10
product 7, 9, 11, 14
vmovdqa64 [r8+rax+4352], zmm2
vmovdqa64 [r8+rax+512], zmm16
product 2, 10, 0, 14
vmovdqa64 [r8+rax+4480], zmm12
vmovdqa64 [r8+rax+640], zmm17
vpaddq zmm12, zmm5, zmm14
vpaddq zmm4, zmm4, zmm13
vmovdqa64 zmm15, [r9+rax+1024]
vpaddq zmm0, zmm0, zmm15
vpaddq zmm16, zmm3, zmm11
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+896], zmm9
vpaddq zmm7, zmm8, zmm6
vpsllq zmm9, zmm5, 1
vmovdqa64 zmm17, [r8+rax+3200]
vpsllq zmm18, zmm17, 1
product 19, 20, 4, 12
vmovdqa64 zmm21, [r8+rax+3456]
add_product 2, 10, 21, 11
product 11, 22, 0, 1
product 23, 24, 16, 1
vmovdqa64 [r8+rax+4992], zmm19
vmovdqa64 [r8+rax+1152], zmm20
product 19, 20, 7, 12
add_product 2, 10, 6, 1
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+1280], zmm22
vmovdqa64 [r8+rax+5248], zmm23
vmovdqa64 [r8+rax+1408], zmm24
product 11, 22, 16, 12
vmovdqa64 [r8+rax+5376], zmm19
vmovdqa64 [r8+rax+1536], zmm20
vmovdqa64 zmm19, [rcx+rax+9216]
vpsubq zmm9, zmm19, zmm9
vpsubq zmm18, zmm19, zmm18
vmovdqa64 [r8+rax+4864], zmm2
vmovdqa64 [r8+rax+1024], zmm10
product 19, 20, 13, 1
vpsllq zmm4, zmm4, 1
vmovdqa64 zmm13, [r9+rax+768]
vmovdqa64 zmm23, [r9+rax+512]
vpaddq zmm24, zmm13, zmm23
vmovdqa64 [r8+rax+5504], zmm11
vmovdqa64 [r8+rax+1664], zmm22
vpsllq zmm11, zmm12, 1
vpaddq zmm12, zmm17, zmm21
product 22, 25, 15, 5
vpsllq zmm5, zmm7, 1
add_product 19, 20, 13, 14
vpsllq zmm12, zmm12, 1
add_product 22, 25, 3, 17
add_product 19, 20, 6, 21
vpxord zmm3, zmm3, zmm3
vpsubq zmm6, zmm3, zmm22
vpsubq zmm3, zmm3, zmm25
vpxord zmm13, zmm13, zmm13
vpsubq zmm14, zmm13, zmm19
vpsubq zmm13, zmm13, zmm20
vpaddq zmm15, zmm22, zmm19
vpaddq zmm17, zmm25, zmm20
vpsubq zmm2, zmm6, zmm2
vpsubq zmm3, zmm3, zmm10
vpsllq zmm6, zmm14, 1
vpsllq zmm10, zmm13, 1
vpsllq zmm13, zmm15, 1
vpsllq zmm14, zmm17, 1
vpsllq zmm2, zmm2, 1
vpsllq zmm3, zmm3, 1
add_product 6, 10, 23, 9
vmovdqa64 [r8+rax+5760], zmm13
vmovdqa64 [r8+rax+1920], zmm14
add_product 2, 3, 0, 11
add_product 6, 10, 8, 18
add_product 2, 3, 16, 12
add_product 6, 10, 1, 4
add_product 2, 3, 1, 5
add_product 6, 10, 24, 11
vmovdqa64 [r8+rax+5888], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 6, 10, 7, 12
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+1792], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 2432; call {divide}
lea rdi, [r8+3840]; mov edx, 1792; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+896]; mov edx, 128; call {extend}
lea rsi, [r8+5760]; lea rdi, [r9+1152]; call {extend}
lea rsi, [r8+5888]; lea rdi, [r9+1408]; call {extend}
lea rsi, [r8+6016]; lea rdi, [r10+0]; mov edx, 256; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4480]
vmovdqa64 zmm1, [rcx+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm4, zmm4, [r8+rax+2688]
vmovdqa64 zmm5, [r9+rax+1280]
vmovdqa64 zmm6, [r8+rax+3456]
product 7, 8, 5, 6
vmovdqa64 zmm9, [r8+rax+4864]
product 10, 11, 9, 1
vpaddq zmm4, zmm4, [rcx+rax+1408]
vmovdqa64 zmm9, [r8+rax+5248]
product 12, 13, 9, 1
vmovdqa64 [r8+rax+6272], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+3328]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm14, [r8+rax+4736]
vmovdqa64 zmm15, [rcx+rax+1664]
add_product 7, 8, 14, 15
vmovdqa64 [r8+rax+6528], zmm10
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 zmm10, [r8+rax+3200]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm14, [rcx+rax+9216]
vpsubq zmm3, zmm14, zmm3
vmovdqa64 zmm16, [r9+rax+256]
vmovdqa64 zmm17, [r8+rax+3584]
product 18, 19, 16, 17
vmovdqa64 [r8+rax+6656], zmm12
vmovdqa64 [r8+rax+384], zmm13
vpsubq zmm11, zmm14, zmm11
vpaddq zmm12, zmm2, zmm17
vmovdqa64 zmm13, [r9+rax+768]
add_product 7, 8, 13, 4
vmovdqa64 zmm14, [r9+rax+0]
vpaddq zmm17, zmm16, zmm14
vpaddq zmm20, zmm10, zmm6
vmovdqa64 zmm21, [r9+rax+384]
vmovdqa64 zmm22, [r9+rax+128]
vpaddq zmm23, zmm21, zmm22
vpsllq zmm12, zmm12, 1
add_product 18, 19, 21, 6
vpsllq zmm2, zmm2, 1
vpsllq zmm20, zmm20, 1
vpsllq zmm21, zmm10, 1
product 24, 25, 16, 4
vmovdqa64 [r8+rax+6400], zmm7
vmovdqa64 [r8+rax+128], zmm8
vpsllq zmm16, zmm17, 1
vmovdqa64 zmm26, [r9+rax+512]
vpaddq zmm27, zmm13, zmm26
vmovdqa64 zmm28, [r9+rax+1024]
product 29, 30, 28, 10
vmovdqa64 zmm10, [r8+rax+4352]
add_product 18, 19, 10, 1
add_product 24, 25, 13, 6
vpaddq zmm1, zmm28, zmm5
vpsllq zmm5, zmm27, 1
vmovdqa64 zmm6, [r8+rax+4096]
add_product 29, 30, 6, 15
vmovdqa64 zmm6, [rcx+rax+2048]
add_product 18, 19, 6, 0
vmovdqa64 zmm0, [r8+rax+4608]
add_product 24, 25, 0, 15
vpxord zmm0, zmm0, zmm0
vpsubq zmm6, zmm0, zmm29
vpsubq zmm0, zmm0, zmm30
vpxord zmm10, zmm10, zmm10
vpsubq zmm13, zmm10, zmm18
vpsubq zmm10, zmm10, zmm19
vpsllq zmm15, zmm18, 1
vpsllq zmm18, zmm19, 1
vpxord zmm19, zmm19, zmm19
vpsubq zmm28, zmm19, zmm24
vpsubq zmm19, zmm19, zmm25
vpaddq zmm24, zmm29, zmm24
vpaddq zmm25, zmm30, zmm25
vpsllq zmm13, zmm13, 1
vpsllq zmm10, zmm10, 1
vpsubq zmm6, zmm6, zmm7
add_product 15, 18, 26, 2
vpsllq zmm2, zmm28, 1
vpsllq zmm7, zmm19, 1
add_product 13, 10, 14, 3
vpsllq zmm3, zmm24, 1
vpsllq zmm14, zmm25, 1
vpsubq zmm0, zmm0, zmm8
add_product 2, 7, 26, 11
vmovdqa64 zmm8, [r9+rax+640]
add_product 15, 18, 8, 21
vmovdqa64 [r8+rax+7168], zmm3
add_product 13, 10, 22, 11
vmovdqa64 [r8+rax+896], zmm14
vpsllq zmm3, zmm6, 1
vpsllq zmm0, zmm0, 1
vmovdqa64 zmm6, [r8+rax+3968]
vmovdqa64 zmm8, [rcx+rax+11392]
add_product 2, 7, 6, 8
vmovdqa64 [r8+rax+6912], zmm15
vmovdqa64 [r8+rax+640], zmm18
add_product 3, 0, 1, 20
add_product 13, 10, 17, 12
add_product 2, 7, 4, 16
vmovdqa64 zmm1, [r8+rax+5504]
vmovdqa64 zmm6, [rcx+rax+11520]
add_product 3, 0, 1, 6
add_product 13, 10, 23, 20
add_product 2, 7, 27, 20
add_product 3, 0, 4, 5
vmovdqa64 zmm1, [r8+rax+5120]
vmovdqa64 zmm4, [rcx+rax+11136]
add_product 13, 10, 1, 4
vmovdqa64 zmm1, [r8+rax+5376]
add_product 2, 7, 1, 6
vmovdqa64 [r8+rax+7296], zmm3
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 zmm0, [rcx+rax+11264]
add_product 13, 10, 9, 0
vmovdqa64 [r8+rax+7040], zmm2
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+6784], zmm13
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6272]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+6272]; mov edx, 512; call {extend}
lea rsi, [r8+6784]; lea rdi, [r9+384]; mov edx, 128; call {extend}
lea rsi, [r8+6912]; lea rdi, [r9+640]; mov edx, 256; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 128; call {extend}
lea rsi, [r8+7296]; lea rdi, [r9+1280]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+3200]
product 2, 3, 0, 1
vpsllq zmm4, [r8+rax+3328], 1
vpsllq zmm5, zmm1, 1
vmovdqa64 zmm6, [r9+rax+256]
vmovdqa64 zmm7, [r8+rax+3456]
product 8, 9, 6, 7
vpaddq zmm1, zmm1, zmm7
vpaddq zmm6, zmm0, zmm6
product 7, 10, 0, 4
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm4, [rcx+rax+1664]
add_product 2, 3, 0, 4
vpsllq zmm0, zmm1, 1
vmovdqa64 zmm1, [r8+rax+4224]
add_product 8, 9, 1, 4
vmovdqa64 zmm1, [r9+rax+128]
add_product 7, 10, 1, 5
vpsllq zmm1, zmm2, 1
vpsllq zmm11, zmm3, 1
vpxord zmm12, zmm12, zmm12
vpsubq zmm2, zmm12, zmm2
vpsubq zmm3, zmm12, zmm3
vmovdqa64 zmm12, [r8+rax+4352]
vmovdqa64 zmm13, [rcx+rax+2048]
add_product 8, 9, 12, 13
vmovdqa64 zmm12, [r8+rax+6400]
vmovdqa64 zmm13, [rcx+rax+11264]
add_product 1, 11, 12, 13
vmovdqa64 zmm14, [rcx+rax+11136]
add_product 7, 10, 12, 14
vmovdqa64 zmm12, [r8+rax+6272]
add_product 8, 9, 12, 4
vmovdqa64 zmm4, [r8+rax+6528]
vmovdqa64 zmm12, [rcx+rax+11520]
add_product 1, 11, 4, 12
vmovdqa64 zmm4, [r8+rax+4864]
add_product 7, 10, 4, 13
vpsubq zmm2, zmm2, zmm8
vpsubq zmm3, zmm3, zmm9
vpsllq zmm4, zmm8, 1
vpsllq zmm8, zmm9, 1
vmovdqa64 [r8+rax+7424], zmm1
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+7552], zmm7
vmovdqa64 [r8+rax+128], zmm10
vpsllq zmm1, zmm2, 1
vpsllq zmm2, zmm3, 1
vmovdqa64 zmm3, [r9+rax+512]
add_product 4, 8, 3, 5
add_product 1, 2, 6, 0
vmovdqa64 zmm0, [r8+rax+3968]
add_product 4, 8, 0, 12
vmovdqa64 zmm0, [r8+rax+4992]
add_product 1, 2, 0, 12
vmovdqa64 [r8+rax+7808], zmm4
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 zmm0, [r8+rax+5120]
add_product 1, 2, 0, 13
vmovdqa64 zmm0, [r8+rax+6656]
add_product 1, 2, 0, 12
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+256], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7424]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; mov edx, 384; call {extend}
lea rsi, [r8+7808]; lea rdi, [r9+512]; mov edx, 128; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 10 products in 4 steps, and 9 reductions in 3.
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
                            28, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
product 4, 5, 2, 2
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 6
product 9, 10, 2, 1
product 1, 2, 6, 3
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 [r8+rax+256], zmm5
vpsllq zmm3, zmm0, 1
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+640], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm3, zmm0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+128], zmm2
product 1, 2, 0, 3
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+512], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; mov edx, 512; call {extend}
lea rsi, [r8+1152]; lea rdi, [r9+128]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+7552]
product 2, 3, 0, 1
vpsllq zmm0, [r8+rax+896], 2
vmovdqa64 zmm1, [r8+rax+768]
product 4, 5, 1, 0
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1280]; mov edx, 128; call {extend}
lea rsi, [r8+1408]; lea rdi, [r10+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+896]
vpsubq zmm4, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rax+7680]
vpsubq zmm2, zmm3, zmm2
vpaddq zmm3, zmm4, [rcx+rax+1536]
product 4, 5, 1, 1
vmovdqa64 zmm1, [r8+rax+640]
product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vpsubq zmm0, zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+1408]
vpsubq zmm2, zmm1, [r8+rax+768]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, [rcx+rax+10624]
vpmadd52luq zmm0, zmm1, [rcx+rax+10752]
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
vmovdqa64 zmm0, [rcx+rax+1408]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+9344]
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
vmovdqa64 zmm6, [rcx+rax+1408]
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
vmovdqa64 zmm0, [rcx+rax+9216]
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
vmovdqa64 zmm1, [rcx+rax+1408]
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
vmovdqa64 zmm0, [rcx+rax+1408]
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
        /// 80 products in 4 steps, and 34 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
            line: &[Element; 3],
            at: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            103, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r11+rax+128]
product 4, 5, 1, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [r11+rax+256]
product 6, 7, 0, 1
vmovdqa64 zmm1, [r11+rax+384]
product 8, 9, 1, 0
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+2176], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 zmm4, [r9+rax+1408]
product 5, 6, 4, 1
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+128], zmm9
vpaddq zmm0, zmm0, [r9+rax+1024]
vpaddq zmm4, zmm4, [r9+rax+1152]
vmovdqa64 [r8+rax+2688], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2816], zmm5
vmovdqa64 [r8+rax+640], zmm6
product 0, 5, 4, 1
vmovdqa64 [r8+rax+2944], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+896], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2176]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+2176]; call {extend}
// 17 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r8+rax+2304]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+640]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+1152]
product 8, 9, 7, 1
vmovdqa64 zmm10, [r9+rax+384]
vmovdqa64 zmm11, [r8+rax+2560]
product 12, 13, 10, 11
vmovdqa64 [r8+rax+3200], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+2816]
vmovdqa64 zmm3, [rcx+rax+1792]
product 14, 15, 2, 3
vmovdqa64 [r8+rax+3328], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm5, [r9+rax+896]
product 6, 8, 5, 11
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm9, [r9+rax+1408]
product 12, 13, 9, 11
vmovdqa64 [r8+rax+3712], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 zmm14, [r9+rax+1280]
product 15, 16, 14, 11
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+640], zmm8
vpaddq zmm6, zmm1, zmm11
vpaddq zmm8, zmm0, zmm10
vmovdqa64 zmm17, [r8+rax+3072]
product 18, 19, 17, 3
vmovdqa64 [r8+rax+3968], zmm12
vmovdqa64 [r8+rax+768], zmm13
vpaddq zmm12, zmm4, zmm5
product 13, 20, 8, 6
vmovdqa64 zmm21, [r8+rax+2432]
add_product 15, 16, 21, 9
product 22, 23, 12, 6
vmovdqa64 [r8+rax+4352], zmm18
vmovdqa64 [r8+rax+1152], zmm19
vpaddq zmm9, zmm7, zmm9
vpsllq zmm18, zmm1, 1
vmovdqa64 [r8+rax+4224], zmm13
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 zmm13, [r8+rax+2176]
vpsllq zmm19, zmm13, 1
vmovdqa64 zmm20, [r9+rax+256]
product 24, 25, 20, 11
vmovdqa64 zmm26, [r10+rax+0]
add_product 15, 16, 26, 5
vmovdqa64 [r8+rax+4480], zmm22
vmovdqa64 [r8+rax+1280], zmm23
product 22, 23, 9, 6
vmovdqa64 zmm27, [rcx+rax+9216]
vpsubq zmm18, zmm27, zmm18
vpsubq zmm19, zmm27, zmm19
add_product 24, 25, 10, 21
vmovdqa64 [r8+rax+4096], zmm15
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 zmm27, [r9+rax+0]
vpaddq zmm20, zmm20, zmm27
vpsllq zmm6, zmm6, 1
vpaddq zmm28, zmm13, zmm21
vmovdqa64 zmm29, [r9+rax+512]
product 30, 31, 29, 1
vmovdqa64 [r8+rax+4608], zmm22
vmovdqa64 [r8+rax+1408], zmm23
product 22, 23, 10, 26
vmovdqa64 zmm10, [r8+rax+2688]
add_product 24, 25, 10, 3
vpsllq zmm3, zmm28, 1
vpsllq zmm10, zmm8, 1
add_product 30, 31, 4, 13
vmovdqa64 zmm4, [r9+rax+768]
vpaddq zmm28, zmm29, zmm4
vmovdqa64 zmm29, [r9+rax+1024]
vmovdqa64 [r8+6528], zmm9
product 17, 9, 29, 1
add_product 22, 23, 4, 11
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 24, 25, 1, 2
vpxord zmm1, zmm1, zmm1
vpsubq zmm2, zmm1, zmm30
vpsubq zmm1, zmm1, zmm31
vpaddq zmm4, zmm29, zmm14
vpsllq zmm11, zmm12, 1
add_product 17, 9, 7, 13
add_product 22, 23, 5, 21
vpxord zmm5, zmm5, zmm5
vpsubq zmm7, zmm5, zmm24
vpsubq zmm5, zmm5, zmm25
vpaddq zmm13, zmm30, zmm24
vpaddq zmm14, zmm31, zmm25
vpsllq zmm7, zmm7, 1
vpsllq zmm5, zmm5, 1
vpsllq zmm13, zmm13, 1
vpsllq zmm14, zmm14, 1
vpsubq zmm2, zmm2, zmm22
vpsubq zmm1, zmm1, zmm23
vpaddq zmm21, zmm17, zmm22
vpaddq zmm22, zmm9, zmm23
vpxord zmm23, zmm23, zmm23
vpsubq zmm17, zmm23, zmm17
add_product 7, 5, 27, 18
vmovdqa64 [r8+rax+4864], zmm13
vmovdqa64 [r8+rax+1664], zmm14
vpsllq zmm2, zmm2, 1
vpsllq zmm1, zmm1, 1
vpsllq zmm13, zmm21, 1
vpsllq zmm14, zmm22, 1
vpsubq zmm9, zmm23, zmm9
vpsubq zmm15, zmm17, zmm15
add_product 2, 1, 26, 10
add_product 7, 5, 0, 19
vmovdqa64 [r8+rax+5120], zmm13
vmovdqa64 [r8+rax+1920], zmm14
vpsubq zmm0, zmm9, zmm16
vpsllq zmm9, zmm15, 1
add_product 2, 1, 28, 6
add_product 7, 5, 20, 6
vpsllq zmm0, zmm0, 1
add_product 2, 1, 12, 3
add_product 7, 5, 8, 3
add_product 9, 0, 4, 6
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 zmm1, [r8+rax+2944]
vmovdqa64 zmm2, [rcx+rax+11136]
add_product 7, 5, 1, 2
vmovdqa64 zmm1, [r8+6528]
add_product 9, 0, 1, 3
vmovdqa64 zmm1, [r8+rax+3072]
vmovdqa64 zmm2, [rcx+rax+11264]
add_product 7, 5, 1, 2
add_product 9, 0, 26, 11
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+5248], zmm9
vmovdqa64 [r8+rax+2048], zmm0
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3200]; lea rdi, [r8+0]; mov edx, 2176; call {divide}
lea rdi, [r8+3200]; mov edx, 1536; call {extend}
lea rsi, [r8+4736]; lea rdi, [r9+384]; mov edx, 128; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+640]; call {extend}
lea rsi, [r8+4992]; lea rdi, [r9+896]; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+1152]; call {extend}
lea rsi, [r8+5248]; lea rdi, [r9+1408]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [r8+rax+2432]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4096]
vmovdqa64 zmm5, [rcx+rax+1792]
product 6, 7, 4, 5
vmovdqa64 zmm4, [r8+rax+2176]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm8, [r9+rax+256]
product 9, 10, 8, 1
vpaddq zmm11, zmm4, zmm1
vmovdqa64 zmm12, [r9+rax+0]
vpaddq zmm13, zmm8, zmm12
vmovdqa64 zmm14, [r9+rax+512]
product 15, 16, 14, 4
vmovdqa64 zmm17, [r8+rax+3968]
vmovdqa64 zmm18, [rcx+rax+1664]
add_product 2, 3, 17, 18
vmovdqa64 [r8+rax+5504], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm6, [rcx+rax+9216]
vpsubq zmm5, zmm6, zmm5
vmovdqa64 zmm6, [r8+rax+3584]
add_product 9, 10, 6, 18
vpsllq zmm6, zmm11, 1
vmovdqa64 zmm7, [r8+rax+3328]
add_product 15, 16, 7, 18
vmovdqa64 zmm7, [r9+rax+768]
vmovdqa64 zmm11, [r10+rax+0]
add_product 2, 3, 7, 11
product 17, 19, 8, 11
vmovdqa64 zmm8, [r8+rax+2688]
vmovdqa64 zmm20, [rcx+rax+2048]
add_product 9, 10, 8, 20
vpsllq zmm8, zmm13, 1
vpaddq zmm14, zmm14, zmm7
vpxord zmm20, zmm20, zmm20
vpsubq zmm21, zmm20, zmm15
vpsubq zmm20, zmm20, zmm16
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm22, [r9+rax+1024]
product 23, 24, 22, 4
add_product 17, 19, 7, 1
vmovdqa64 zmm1, [r8+rax+3712]
add_product 9, 10, 1, 18
vpaddq zmm0, zmm22, zmm0
vpsllq zmm1, zmm14, 1
vmovdqa64 zmm4, [r8+rax+3456]
add_product 23, 24, 4, 18
vmovdqa64 zmm4, [r8+rax+3840]
add_product 17, 19, 4, 18
vpxord zmm4, zmm4, zmm4
vpsubq zmm7, zmm4, zmm9
vpsubq zmm4, zmm4, zmm10
vpaddq zmm9, zmm15, zmm9
vpaddq zmm10, zmm16, zmm10
vpsllq zmm7, zmm7, 1
vpsllq zmm4, zmm4, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm10, zmm10, 1
vpsubq zmm15, zmm21, zmm17
vpsubq zmm16, zmm20, zmm19
vpaddq zmm17, zmm23, zmm17
vpaddq zmm18, zmm24, zmm19
vpxord zmm19, zmm19, zmm19
vpsubq zmm20, zmm19, zmm23
add_product 7, 4, 12, 5
vmovdqa64 [r8+rax+5760], zmm9
vmovdqa64 [r8+rax+384], zmm10
vpsllq zmm5, zmm15, 1
vpsllq zmm9, zmm16, 1
vpsllq zmm10, zmm17, 1
vpsllq zmm12, zmm18, 1
vpsubq zmm15, zmm19, zmm24
vpsubq zmm2, zmm20, zmm2
add_product 5, 9, 11, 8
vmovdqa64 zmm8, [r8+rax+3200]
vmovdqa64 zmm16, [rcx+rax+11392]
add_product 7, 4, 8, 16
vmovdqa64 [r8+rax+6016], zmm10
vmovdqa64 [r8+rax+640], zmm12
vpsubq zmm3, zmm15, zmm3
vpsllq zmm2, zmm2, 1
add_product 5, 9, 14, 6
add_product 7, 4, 13, 6
vpsllq zmm3, zmm3, 1
vmovdqa64 zmm8, [r8+rax+4480]
vmovdqa64 zmm10, [rcx+rax+11520]
add_product 5, 9, 8, 10
vmovdqa64 zmm8, [r8+rax+4224]
add_product 7, 4, 8, 10
add_product 2, 3, 0, 6
vmovdqa64 [r8+rax+5888], zmm5
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 zmm0, [r8+rax+2944]
vmovdqa64 zmm5, [rcx+rax+11264]
add_product 7, 4, 0, 5
vmovdqa64 zmm0, [r8+rax+4608]
add_product 2, 3, 0, 10
vmovdqa64 zmm0, [r8+rax+4352]
add_product 7, 4, 0, 10
add_product 2, 3, 11, 1
vmovdqa64 [r8+rax+5632], zmm7
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+768], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5376]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+5376]; mov edx, 256; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+256]; mov edx, 128; call {extend}
lea rsi, [r8+5760]; lea rdi, [r9+512]; call {extend}
lea rsi, [r8+5888]; lea rdi, [r9+768]; call {extend}
lea rsi, [r8+6016]; lea rdi, [r9+1024]; call {extend}
lea rsi, [r8+6144]; lea rdi, [r9+1280]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+2176], 1
vpsllq zmm1, [r8+rax+2304], 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 0
product 5, 6, 2, 1
vmovdqa64 zmm1, [r8+rax+3200]
vmovdqa64 zmm2, [rcx+rax+11520]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [r9+rax+128]
add_product 5, 6, 1, 0
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm1, [rcx+rax+11264]
add_product 3, 4, 0, 1
vmovdqa64 zmm7, [rcx+rax+11136]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [r8+rax+5504]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r8+rax+4096]
add_product 5, 6, 0, 1
vmovdqa64 [r8+rax+6272], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+6400], zmm5
vmovdqa64 [r8+rax+128], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6272]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 134 products in 4 steps, and 48 reductions in 3.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            145, ["r9" = f.as_mut_ptr()],
                            r"
// 23 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r9+rax+384]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+640]
vmovdqa64 zmm5, [r9+rax+1408]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+896]
vmovdqa64 zmm9, [r9+rax+1152]
product 10, 11, 8, 9
vmovdqa64 zmm12, [r9+rax+512]
product 13, 14, 12, 5
vmovdqa64 [r8+rax+2944], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 8
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+3200], zmm10
vmovdqa64 [r8+rax+256], zmm11
product 6, 7, 1, 4
vmovdqa64 zmm10, [r9+rax+1280]
add_product 13, 14, 10, 4
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 2, 3, 9, 5
vmovdqa64 zmm11, [r9+rax+1024]
product 15, 16, 11, 5
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+640], zmm7
add_product 13, 14, 11, 8
product 6, 7, 0, 5
vmovdqa64 [r8+rax+3712], zmm2
vmovdqa64 [r8+rax+768], zmm3
add_product 15, 16, 9, 10
product 2, 3, 1, 9
vmovdqa64 zmm17, [r9+rax+768]
add_product 13, 14, 17, 9
vmovdqa64 [r8+rax+3968], zmm6
vmovdqa64 [r8+rax+1024], zmm7
product 6, 7, 4, 8
vmovdqa64 [r8+rax+3840], zmm15
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 zmm2, [r9+rax+0]
product 3, 15, 2, 5
vmovdqa64 [r8+rax+3328], zmm13
vmovdqa64 [r8+rax+384], zmm14
vmovdqa64 zmm2, [rcx+rax+1792]
product 13, 14, 5, 2
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+1280], zmm7
product 6, 7, 10, 2
add_product 3, 15, 0, 10
vpaddq zmm2, zmm8, zmm9
vpaddq zmm16, zmm4, zmm8
vmovdqa64 [r8+rax+4352], zmm13
vmovdqa64 [r8+rax+1408], zmm14
vpaddq zmm13, zmm1, zmm4
vpaddq zmm14, zmm9, zmm5
vpaddq zmm18, zmm12, zmm17
vpaddq zmm19, zmm17, zmm11
vmovdqa64 zmm20, [rcx+rax+2048]
add_product 6, 7, 5, 20
add_product 3, 15, 1, 11
product 5, 20, 16, 2
product 21, 22, 14, 13
vmovdqa64 zmm23, [rcx+rax+9344]
add_product 6, 7, 0, 23
vmovdqa64 zmm23, [r9+rax+256]
add_product 3, 15, 23, 9
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+1664], zmm20
vpaddq zmm5, zmm11, zmm10
vpaddq zmm9, zmm23, zmm12
vmovdqa64 [r8+rax+4736], zmm21
vmovdqa64 [r8+rax+1792], zmm22
product 10, 11, 18, 2
vmovdqa64 [r8+rax+4480], zmm6
vmovdqa64 [r8+rax+1536], zmm7
add_product 3, 15, 12, 8
vpaddq zmm0, zmm0, zmm1
product 1, 6, 14, 2
product 7, 8, 5, 2
add_product 10, 11, 19, 16
add_product 3, 15, 4, 17
product 4, 12, 0, 13
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2176], zmm6
add_product 7, 8, 14, 19
add_product 10, 11, 5, 13
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2688], zmm15
vmovdqa64 [r8+rax+4992], zmm4
vmovdqa64 [r8+rax+2048], zmm12
product 1, 4, 0, 2
vmovdqa64 [r8+rax+5248], zmm7
vmovdqa64 [r8+rax+2304], zmm8
product 0, 2, 16, 13
add_product 10, 11, 9, 14
vpsllq zmm3, zmm3, 2
vpsllq zmm5, zmm15, 2
vmovdqa64 [r8+rax+5376], zmm1
vmovdqa64 [r8+rax+2432], zmm4
vmovdqa64 [r8+rax+5504], zmm0
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+5760], zmm3
vmovdqa64 [r8+rax+2816], zmm5
vmovdqa64 [r8+rax+4864], zmm10
vmovdqa64 [r8+rax+1920], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2944]; lea rdi, [r8+0]; mov edx, 2944; call {divide}
lea rdi, [r8+2944]; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r9+rax+1280]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3328]
vmovdqa64 zmm5, [rcx+rax+1792]
product 6, 7, 4, 5
vmovdqa64 zmm4, [r9+rax+1024]
product 8, 9, 4, 1
vmovdqa64 zmm10, [r8+rax+3840]
product 11, 12, 10, 5
vmovdqa64 zmm10, [r8+rax+3072]
vmovdqa64 zmm13, [rcx+rax+1664]
add_product 2, 3, 10, 13
vmovdqa64 [r8+rax+6016], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm6, [r9+rax+0]
product 7, 10, 6, 1
vmovdqa64 zmm14, [r8+rax+3712]
add_product 8, 9, 14, 13
vmovdqa64 [r8+rax+6272], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm11, [r9+rax+768]
add_product 2, 3, 11, 4
vmovdqa64 zmm12, [rcx+rax+2048]
product 14, 15, 1, 12
vmovdqa64 zmm12, [r8+rax+3968]
add_product 7, 10, 12, 13
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm8, [r9+rax+384]
vpaddq zmm8, zmm8, [r9+rax+128]
vpaddq zmm9, zmm11, zmm4
vmovdqa64 zmm12, [r8+rax+3200]
add_product 2, 3, 12, 13
vmovdqa64 zmm12, [r8+rax+4352]
add_product 14, 15, 12, 13
vmovdqa64 zmm12, [r9+rax+256]
add_product 7, 10, 12, 4
vmovdqa64 zmm16, [r8+rax+4480]
product 17, 18, 8, 16
vmovdqa64 [r8+rax+5888], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm0, zmm11
vpaddq zmm3, zmm12, zmm0
vmovdqa64 zmm8, [rcx+rax+9344]
add_product 14, 15, 6, 8
vmovdqa64 zmm6, [r8+rax+4096]
add_product 7, 10, 6, 13
vmovdqa64 [r8+rax+6528], zmm17
vmovdqa64 [r8+rax+640], zmm18
vpaddq zmm1, zmm4, zmm1
product 4, 6, 2, 9
vmovdqa64 zmm2, [r8+rax+4864]
product 8, 12, 2, 5
vmovdqa64 [r8+rax+6400], zmm14
add_product 7, 10, 0, 11
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 zmm0, [r9+rax+896]
vpaddq zmm0, zmm0, [r9+rax+640]
product 2, 11, 1, 9
vmovdqa64 zmm9, [r8+rax+4608]
add_product 4, 6, 9, 13
vmovdqa64 [r8+rax+6784], zmm8
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 zmm8, [r8+rax+4224]
add_product 7, 10, 8, 13
product 8, 9, 0, 16
vmovdqa64 zmm0, [r8+rax+5120]
add_product 2, 11, 0, 13
add_product 4, 6, 1, 3
vmovdqa64 [r8+rax+7424], zmm7
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 zmm0, [r8+rax+5248]
product 1, 3, 0, 5
vmovdqa64 [r8+rax+6912], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+7040], zmm2
vmovdqa64 [r8+rax+1152], zmm11
vmovdqa64 zmm0, [r9+rax+1408]
vpaddq zmm0, zmm0, [r9+rax+1152]
vmovdqa64 zmm2, [r8+rax+5632]
product 8, 9, 2, 5
vmovdqa64 zmm2, [r8+rax+4736]
add_product 4, 6, 2, 13
vmovdqa64 [r8+rax+7168], zmm1
vmovdqa64 [r8+rax+1280], zmm3
product 1, 2, 0, 16
vpsllq zmm0, zmm7, 2
vpsllq zmm3, zmm10, 2
vmovdqa64 [r8+rax+7552], zmm8
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+7296], zmm1
vmovdqa64 [r8+rax+1408], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5888]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+5888]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+256]
product 2, 3, 0, 1
vpaddq zmm4, zmm0, zmm1
vpsllq zmm5, [r8+rax+6400], 1
vmovdqa64 zmm6, [r9+rax+384]
product 7, 8, 6, 0
vpsllq zmm9, [r8+rax+4480], 1
vmovdqa64 zmm10, [r9+rax+128]
vpaddq zmm11, zmm6, zmm10
vmovdqa64 zmm12, [r9+rax+768]
product 13, 14, 12, 0
vmovdqa64 zmm15, [r8+rax+2944]
vmovdqa64 zmm16, [rcx+rax+1664]
add_product 2, 3, 15, 16
add_product 7, 8, 10, 1
vmovdqa64 zmm15, [r8+rax+3456]
add_product 13, 14, 15, 16
vmovdqa64 zmm15, [r8+rax+5888]
vmovdqa64 zmm17, [rcx+rax+2048]
add_product 2, 3, 15, 17
vmovdqa64 zmm18, [r9+rax+512]
vpaddq zmm19, zmm1, zmm18
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 7, 8, 15, 20
vpaddq zmm15, zmm18, zmm12
add_product 13, 14, 18, 1
vmovdqa64 zmm21, [r8+rax+6016]
add_product 2, 3, 21, 16
vpsllq zmm19, zmm19, 1
vmovdqa64 zmm21, [r8+rax+3328]
add_product 7, 8, 21, 17
vmovdqa64 zmm21, [r8+rax+3584]
add_product 13, 14, 21, 16
vpxord zmm21, zmm21, zmm21
vpsubq zmm22, zmm21, zmm2
vpsubq zmm21, zmm21, zmm3
vpsllq zmm23, zmm2, 2
vpsllq zmm24, zmm3, 2
vpxord zmm25, zmm25, zmm25
vpsubq zmm2, zmm25, zmm2
vpsubq zmm3, zmm25, zmm3
vpxord zmm25, zmm25, zmm25
vpsubq zmm26, zmm25, zmm7
vpsubq zmm25, zmm25, zmm8
vpsllq zmm22, zmm22, 1
vpsllq zmm21, zmm21, 1
vmovdqa64 [r8+rax+8064], zmm23
vmovdqa64 [r8+rax+256], zmm24
vpsllq zmm23, zmm7, 2
vpsllq zmm24, zmm8, 2
vpsllq zmm26, zmm26, 1
vpsllq zmm25, zmm25, 1
vmovdqa64 zmm27, [r8+rax+6144]
add_product 13, 14, 27, 17
add_product 22, 21, 4, 5
add_product 26, 25, 4, 9
vmovdqa64 [r8+rax+8192], zmm23
vmovdqa64 [r8+rax+384], zmm24
vmovdqa64 zmm23, [r9+rax+896]
product 24, 28, 23, 0
vmovdqa64 zmm29, [r8+rax+6272]
add_product 13, 14, 29, 16
vmovdqa64 zmm16, [r8+rax+6528]
vmovdqa64 zmm29, [rcx+rax+11520]
add_product 22, 21, 16, 29
add_product 26, 25, 11, 5
add_product 24, 28, 10, 12
vpsubq zmm2, zmm2, zmm13
vpsubq zmm3, zmm3, zmm14
vmovdqa64 zmm16, [r9+rax+640]
vpaddq zmm30, zmm6, zmm16
vpaddq zmm31, zmm16, zmm23
vmovdqa64 zmm10, [r8+rax+6656]
vmovdqa64 [r8+9088], zmm31
vmovdqa64 zmm31, [rcx+rax+11264]
add_product 22, 21, 10, 31
vmovdqa64 [r8+9152], zmm9
vmovdqa64 zmm9, [rcx+rax+11136]
add_product 26, 25, 10, 9
vpsllq zmm2, zmm2, 1
vpsllq zmm3, zmm3, 1
add_product 24, 28, 6, 18
vpsllq zmm10, zmm30, 1
vpxord zmm30, zmm30, zmm30
vpsubq zmm7, zmm30, zmm7
vmovdqa64 zmm6, [r8+rax+6784]
add_product 22, 21, 6, 29
vmovdqa64 zmm6, [r8+rax+4864]
add_product 26, 25, 6, 31
add_product 2, 3, 4, 19
add_product 24, 28, 16, 1
vmovdqa64 zmm6, [r8+rax+7424]
vmovdqa64 zmm16, [rcx+rax+11648]
add_product 22, 21, 6, 16
vmovdqa64 zmm18, [rcx+rax+11776]
add_product 26, 25, 6, 18
vmovdqa64 zmm6, [r8+rax+4992]
add_product 2, 3, 6, 29
add_product 24, 28, 27, 20
vmovdqa64 zmm6, [r8+rax+7552]
vmovdqa64 zmm18, [rcx+rax+11392]
add_product 22, 21, 6, 18
vmovdqa64 zmm6, [r8+rax+5632]
add_product 26, 25, 6, 16
add_product 2, 3, 15, 5
vmovdqa64 zmm6, [r8+rax+3840]
add_product 24, 28, 6, 17
vmovdqa64 [r8+rax+7808], zmm22
vmovdqa64 [r8+rax+0], zmm21
vpsubq zmm6, zmm30, zmm8
vpsllq zmm8, zmm13, 2
vmovdqa64 [r8+rax+7936], zmm26
vmovdqa64 [r8+rax+128], zmm25
vpsllq zmm16, zmm14, 2
vmovdqa64 zmm17, [r9+rax+1280]
vpsllq zmm20, zmm17, 1
vmovdqa64 zmm21, [r8+rax+6912]
add_product 2, 3, 21, 29
vpsubq zmm7, zmm7, zmm24
vpsubq zmm6, zmm6, zmm28
vmovdqa64 [r8+rax+8576], zmm8
vmovdqa64 [r8+rax+768], zmm16
vpsllq zmm8, zmm24, 2
vpsllq zmm16, zmm28, 2
vmovdqa64 zmm21, [rcx+rax+1536]
vpsubq zmm20, zmm21, zmm20
vmovdqa64 zmm22, [r9+rax+1024]
vpsllq zmm25, zmm22, 1
vpsllq zmm7, zmm7, 1
vpsllq zmm6, zmm6, 1
vpsllq zmm26, zmm12, 1
vpaddq zmm12, zmm12, zmm22
vmovdqa64 zmm27, [r8+rax+7040]
add_product 2, 3, 27, 31
vmovdqa64 [r8+rax+8704], zmm8
add_product 7, 6, 4, 10
vmovdqa64 [r8+rax+896], zmm16
vpsubq zmm8, zmm21, zmm25
vpsubq zmm16, zmm21, zmm26
vpsllq zmm12, zmm12, 1
vpaddq zmm17, zmm22, zmm17
vpxord zmm22, zmm22, zmm22
vpsubq zmm13, zmm22, zmm13
vpsubq zmm14, zmm22, zmm14
vmovdqa64 zmm22, [r8+rax+7168]
add_product 2, 3, 22, 29
vmovdqa64 zmm22, [r9+rax+1408]
vpsllq zmm25, zmm22, 1
add_product 7, 6, 11, 19
vpsllq zmm13, zmm13, 1
vpsllq zmm14, zmm14, 1
vmovdqa64 zmm26, [r9+rax+1152]
vpsllq zmm30, zmm26, 1
vpsubq zmm25, zmm21, zmm25
vmovdqa64 [r8+9216], zmm10
vpsllq zmm10, zmm23, 1
vpaddq zmm23, zmm23, zmm26
vpaddq zmm22, zmm26, zmm22
vmovdqa64 [r8+rax+8320], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 13, 14, 0, 20
vmovdqa64 zmm2, [r8+9152]
add_product 7, 6, 15, 2
vpsubq zmm3, zmm21, zmm30
vpsubq zmm10, zmm21, zmm10
vpsllq zmm21, zmm23, 1
vpxord zmm23, zmm23, zmm23
vpsubq zmm24, zmm23, zmm24
vpsubq zmm23, zmm23, zmm28
vmovdqa64 zmm26, [r8+rax+3968]
add_product 13, 14, 26, 18
vmovdqa64 zmm26, [r8+9088]
add_product 7, 6, 26, 5
vpsllq zmm24, zmm24, 1
vpsllq zmm23, zmm23, 1
add_product 13, 14, 1, 8
add_product 7, 6, 27, 9
add_product 24, 23, 0, 25
vmovdqa64 zmm0, [r8+rax+4096]
add_product 13, 14, 0, 18
vmovdqa64 zmm0, [r8+rax+5248]
add_product 7, 6, 0, 31
vmovdqa64 zmm0, [r9+rax+128]
add_product 24, 23, 0, 20
vmovdqa64 zmm0, [r9+rax+512]
add_product 13, 14, 0, 16
vmovdqa64 [r8+rax+8448], zmm7
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 zmm6, [r9+rax+384]
add_product 24, 23, 6, 8
vmovdqa64 zmm6, [r8+rax+4224]
add_product 13, 14, 6, 18
add_product 24, 23, 1, 3
add_product 13, 14, 4, 12
add_product 24, 23, 0, 10
vmovdqa64 zmm0, [r8+rax+5376]
add_product 13, 14, 0, 29
vmovdqa64 zmm0, [r9+rax+640]
add_product 24, 23, 0, 16
add_product 13, 14, 17, 5
add_product 24, 23, 4, 21
vmovdqa64 zmm0, [r8+rax+7296]
add_product 13, 14, 0, 29
add_product 24, 23, 11, 12
add_product 13, 14, 15, 19
add_product 24, 23, 17, 2
vmovdqa64 zmm0, [r8+rax+5504]
add_product 13, 14, 0, 29
add_product 24, 23, 22, 5
vmovdqa64 [r8+rax+8832], zmm13
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 zmm0, [r8+9216]
add_product 24, 23, 15, 0
add_product 24, 23, 26, 19
vmovdqa64 [r8+rax+8960], zmm24
vmovdqa64 [r8+rax+1152], zmm23
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7808]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7680]
vmovdqa64 [r9+rax+1280], zmm0
vmovdqa64 zmm0, [r8+rax+5760]
vmovdqa64 [r9+rax+1408], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 71 products in 3 steps, and 33 reductions in 3.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = f.as_mut_ptr()],
                            r"
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+896]
product 4, 5, 3, 3
vpsllq zmm6, zmm3, 1
product 7, 8, 0, 3
vpsllq zmm9, zmm3, 2
vpsllq zmm10, zmm3, 1
vmovdqa64 zmm11, [r9+rax+768]
vpsllq zmm12, zmm11, 2
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 11, 6
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+128], zmm5
vpaddq zmm4, zmm9, zmm10
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+384], zmm8
vpsllq zmm5, zmm11, 1
vmovdqa64 zmm6, [r9+rax+640]
product 7, 8, 6, 6
vmovdqa64 zmm9, [r9+rax+0]
product 10, 11, 9, 4
vmovdqa64 [r8+rax+2176], zmm1
vmovdqa64 [r8+rax+256], zmm2
vpaddq zmm1, zmm12, zmm5
vmovdqa64 zmm2, [r9+rax+1408]
product 4, 5, 2, 2
vpsllq zmm9, zmm2, 1
vmovdqa64 [r8+rax+2432], zmm7
vmovdqa64 [r8+rax+512], zmm8
product 7, 8, 6, 2
add_product 10, 11, 0, 1
vmovdqa64 zmm0, [r9+rax+1280]
product 1, 12, 0, 9
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+640], zmm5
vpsllq zmm0, zmm0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 13, 4, 9
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 zmm4, [rcx+rax+11904]
add_product 10, 11, 3, 4
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 zmm1, [r9+rax+384]
product 3, 7, 1, 1
add_product 5, 13, 6, 0
vmovdqa64 zmm0, [r9+rax+1152]
product 6, 8, 0, 0
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+1664], zmm11
vpsllq zmm9, zmm0, 1
product 10, 11, 1, 0
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+1152], zmm7
vmovdqa64 zmm3, [r9+rax+1024]
product 5, 7, 3, 9
vmovdqa64 [r8+rax+3200], zmm6
vmovdqa64 [r8+rax+1280], zmm8
vpsllq zmm6, zmm0, 2
vpsllq zmm0, zmm0, 1
vmovdqa64 [r8+rax+3456], zmm10
vmovdqa64 [r8+rax+1536], zmm11
vpsllq zmm8, zmm3, 2
vpsllq zmm3, zmm3, 1
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+rax+3328], zmm5
vmovdqa64 [r8+rax+1408], zmm7
vpaddq zmm3, zmm8, zmm3
vmovdqa64 zmm5, [r9+rax+256]
product 6, 7, 5, 0
add_product 6, 7, 1, 3
add_product 6, 7, 2, 4
vmovdqa64 [r8+rax+3712], zmm6
vmovdqa64 [r8+rax+1792], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; mov edx, 1664; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+896]; mov edx, 128; call {extend}
lea rsi, [r8+3712]; lea rdi, [r9+1408]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+768]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+2176]
vmovdqa64 zmm4, [rcx+rax+1792]
product 5, 6, 3, 4
vpsllq zmm3, zmm0, 2
vpsllq zmm7, zmm0, 1
vmovdqa64 zmm8, [r9+rax+1280]
product 9, 10, 8, 8
vmovdqa64 zmm11, [r8+rax+2688]
product 12, 13, 11, 4
vmovdqa64 zmm11, [r8+rax+2048]
vmovdqa64 zmm14, [rcx+rax+1664]
add_product 1, 2, 11, 14
vmovdqa64 [r8+rax+3968], zmm5
vmovdqa64 [r8+rax+128], zmm6
vpaddq zmm3, zmm3, zmm7
vpsllq zmm5, zmm8, 1
vmovdqa64 zmm6, [r8+rax+2560]
add_product 9, 10, 6, 14
vmovdqa64 [r8+rax+4224], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm6, [r9+rax+0]
product 7, 11, 6, 3
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [r9+rax+512]
product 2, 3, 1, 5
vmovdqa64 [r8+rax+4096], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 zmm1, [r8+rax+2944]
product 5, 6, 1, 4
vmovdqa64 zmm1, [r8+rax+2304]
vmovdqa64 zmm9, [rcx+rax+12032]
add_product 7, 11, 1, 9
vmovdqa64 zmm1, [r9+rax+1024]
product 10, 12, 1, 1
vmovdqa64 zmm13, [r8+rax+2816]
vmovdqa64 zmm15, [rcx+rax+11520]
add_product 2, 3, 13, 15
vmovdqa64 [r8+rax+4480], zmm5
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 zmm5, [r8+rax+3328]
product 6, 13, 5, 4
vmovdqa64 zmm4, [rcx+rax+11904]
add_product 7, 11, 0, 4
vmovdqa64 zmm0, [r8+rax+3200]
add_product 10, 12, 0, 14
vmovdqa64 [r8+rax+4352], zmm2
vmovdqa64 [r8+rax+512], zmm3
vpsllq zmm0, zmm1, 2
vpsllq zmm1, zmm1, 1
vmovdqa64 [r8+rax+4736], zmm6
vmovdqa64 [r8+rax+896], zmm13
vmovdqa64 [r8+rax+4864], zmm7
vmovdqa64 [r8+rax+1024], zmm11
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+4608], zmm10
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 zmm1, [r9+rax+256]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r8+rax+3456]
add_product 2, 3, 0, 9
add_product 2, 3, 8, 4
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+1152], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+3840]; mov edx, 1024; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+768]; mov edx, 128; call {extend}
lea rsi, [r8+4992]; lea rdi, [r9+1280]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+128]
vpsllq zmm3, zmm2, 2
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r8+rax+4352]
vmovdqa64 zmm6, [rcx+rax+12160]
product 7, 8, 5, 6
vmovdqa64 zmm9, [rcx+rax+12416]
product 10, 11, 5, 9
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm4
vmovdqa64 zmm4, [r9+rax+512]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm12, [r9+rax+640]
vpsllq zmm13, zmm12, 2
vpsllq zmm14, zmm12, 1
vmovdqa64 zmm15, [r9+rax+256]
vpsllq zmm16, zmm15, 1
product 17, 18, 0, 1
product 1, 19, 0, 3
vmovdqa64 zmm3, [r8+rax+4480]
vmovdqa64 zmm20, [rcx+rax+8064]
add_product 7, 8, 3, 20
vmovdqa64 zmm3, [r8+rax+2944]
add_product 10, 11, 3, 6
vmovdqa64 zmm3, [r8+rax+1920]
add_product 17, 18, 3, 20
vmovdqa64 zmm3, [r8+rax+3840]
add_product 1, 19, 3, 9
vmovdqa64 zmm21, [rcx+rax+11904]
add_product 7, 8, 15, 21
vmovdqa64 zmm22, [r9+rax+384]
add_product 10, 11, 22, 21
add_product 17, 18, 3, 6
vmovdqa64 zmm3, [r8+rax+2176]
add_product 1, 19, 3, 6
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+256], zmm8
vpaddq zmm3, zmm5, zmm4
vpaddq zmm5, zmm13, zmm14
vmovdqa64 [r8+rax+5504], zmm10
vmovdqa64 [r8+rax+384], zmm11
vpaddq zmm7, zmm16, zmm15
vpsllq zmm8, zmm22, 2
vmovdqa64 zmm10, [r8+rax+3968]
add_product 17, 18, 10, 20
vmovdqa64 zmm10, [rcx+rax+12288]
add_product 1, 19, 2, 10
product 2, 11, 4, 3
product 3, 13, 4, 5
add_product 17, 18, 0, 10
vmovdqa64 [r8+rax+5248], zmm1
vmovdqa64 [r8+rax+128], zmm19
product 0, 1, 15, 7
vmovdqa64 zmm5, [r8+rax+2432]
add_product 2, 11, 5, 20
vmovdqa64 zmm5, [r8+rax+4096]
add_product 3, 13, 5, 9
vmovdqa64 [r8+rax+5120], zmm17
vmovdqa64 [r8+rax+0], zmm18
vpsllq zmm7, zmm22, 1
vmovdqa64 zmm14, [r8+rax+3072]
add_product 0, 1, 14, 20
add_product 2, 11, 5, 6
vmovdqa64 zmm5, [r8+rax+2688]
add_product 3, 13, 5, 6
vpaddq zmm5, zmm8, zmm7
vmovdqa64 zmm7, [r8+rax+4608]
add_product 0, 1, 7, 6
vmovdqa64 zmm8, [r8+rax+4224]
add_product 2, 11, 8, 20
vmovdqa64 zmm8, [r9+rax+1152]
add_product 3, 13, 8, 10
product 8, 14, 15, 5
vmovdqa64 zmm5, [r8+rax+4736]
add_product 0, 1, 5, 20
vmovdqa64 zmm5, [r9+rax+1024]
add_product 2, 11, 5, 10
vmovdqa64 [r8+rax+6016], zmm3
vmovdqa64 [r8+rax+896], zmm13
add_product 8, 14, 7, 9
add_product 0, 1, 4, 10
vmovdqa64 [r8+rax+5888], zmm2
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm2, [r8+rax+3328]
add_product 8, 14, 2, 6
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm1
add_product 8, 14, 12, 10
vmovdqa64 [r8+rax+5760], zmm8
vmovdqa64 [r8+rax+640], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; mov edx, 768; call {extend}
lea rsi, [r8+5888]; lea rdi, [r9+1024]; mov edx, 256; call {extend}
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
                f: &mut [Element; 12],
                line: &[Element; 3],
                at: &[[Element; 2]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 12]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp12_mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp12_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp12_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp12_frobenius_6(m: Form, a: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp12_frobenius_6(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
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
            f: &mut [Element; 12],
            line: &[Element; 3],
            at: &[[Element; 2]; 2],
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
        fn square_accumulator(m: Form, f: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::square_accumulator(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::cyclotomic_square(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// `p = 2p`.
        ///
        /// 9 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+512]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+1024]
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+7552]
product 2, 3, 0, 1
vpsllq zmm0, [r8+rax+3072], 2
vmovdqa64 zmm1, [r8+rax+2560]
product 4, 5, 1, 0
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+4096]; mov edx, 512; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+3072]
vpsubq zmm4, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rdx+7680]
vpsubq zmm2, zmm3, zmm2
vpaddq zmm3, zmm4, [rcx+rdx+1536]
product 4, 5, 1, 1
vmovdqa64 zmm1, [r8+rax+2048]
product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 41 products and 25 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            264, ["r9" = p.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+512], 1
vpsllq zmm1, [r9+rax+0], 1
vmovdqa64 zmm2, [r9+rax+1536]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+1024]
vpsllq zmm5, zmm4, 1
product 6, 7, 2, 2
product 8, 9, 2, 0
product 10, 11, 1, 2
vmovdqa64 zmm1, [r9+rax+2560]
product 12, 13, 1, 3
product 14, 15, 5, 1
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+2048], zmm7
add_product 10, 11, 4, 0
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vpsllq zmm0, zmm2, 1
product 2, 5, 1, 1
vmovdqa64 zmm6, [r9+rax+2048]
add_product 14, 15, 6, 3
product 3, 7, 4, 0
vmovdqa64 [r8+rax+4608], zmm10
vmovdqa64 [r8+rax+512], zmm11
vpsllq zmm0, zmm1, 1
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+5632], zmm14
vmovdqa64 [r8+rax+1536], zmm15
product 1, 2, 6, 0
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+3584], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+4096]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+1024]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+2048]
product 6, 7, 5, 5
product 8, 9, 1, 0
product 0, 1, 5, 2
vmovdqa64 zmm2, [r8+rax+6144]
vmovdqa64 zmm5, [rcx+rdx+1664]
add_product 3, 4, 2, 5
vmovdqa64 zmm2, [r8+rax+7168]
add_product 6, 7, 2, 5
vmovdqa64 zmm2, [r8+rax+4096]
add_product 8, 9, 2, 5
vmovdqa64 zmm2, [r8+rax+5120]
add_product 0, 1, 2, 5
vmovdqa64 [r8+rax+9216], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 zmm2, [r8+rax+7680]
vmovdqa64 zmm3, [rcx+rdx+7808]
product 4, 5, 2, 3
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpsllq zmm2, [r8+rax+6656], 2
vmovdqa64 [r8+rax+8704], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+10240], zmm4
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 zmm0, [r8+rax+5632]
product 1, 3, 0, 2
vmovdqa64 [r8+rax+10752], zmm1
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+8192]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+9728]
vmovdqa64 zmm1, [rcx+rdx+7936]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rdx+8192]
product 5, 6, 0, 4
vpsllq zmm0, [r8+rax+9216], 2
vpsllq zmm4, [r8+rax+6656], 2
vmovdqa64 zmm7, [r8+rax+10240]
vmovdqa64 zmm8, [rcx+rdx+8064]
add_product 2, 3, 7, 8
vmovdqa64 zmm7, [r8+rax+7680]
add_product 5, 6, 7, 1
vmovdqa64 zmm1, [r8+rax+8704]
product 7, 8, 1, 0
vmovdqa64 zmm9, [r8+rax+5632]
product 10, 11, 9, 0
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+11776], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+10752]
vmovdqa64 zmm2, [rcx+rdx+1664]
add_product 7, 8, 0, 2
add_product 10, 11, 4, 1
vmovdqa64 [r8+rax+12288], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+12800], zmm10
vmovdqa64 [r8+rax+1536], zmm11
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+11264]; mov edx, 1024; call {extend}
lea rsi, [r8+12288]; lea rdi, [r9+2048]; call {extend}
// 5 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+11776]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+11264]
vpsllq zmm3, zmm2, 1
product 4, 5, 0, 0
vpsllq zmm6, zmm0, 4
vpsllq zmm7, zmm0, 3
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm3, zmm2
vpaddq zmm3, zmm6, zmm7
vmovdqa64 zmm6, [r8+rax+6656]
vpsubq zmm7, zmm6, zmm0
vmovdqa64 zmm8, [r8+rax+9216]
vpsubq zmm9, zmm8, zmm1
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+rax+14336], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vpaddq zmm1, zmm8, zmm1
vmovdqa64 zmm4, [rcx+rdx+8320]
vpsubq zmm3, zmm4, zmm3
vmovdqa64 zmm4, [rcx+rdx+1536]
vpaddq zmm5, zmm7, zmm4
vpaddq zmm4, zmm9, zmm4
product 6, 7, 0, 0
vpsllq zmm0, zmm0, 1
vmovdqa64 zmm8, [r8+rax+4608]
product 9, 10, 8, 5
vmovdqa64 zmm11, [r8+rax+8192]
product 12, 13, 11, 5
product 5, 11, 1, 0
vmovdqa64 [r8+rax+13824], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+13312], zmm9
vmovdqa64 [r8+rax+0], zmm10
add_product 12, 13, 4, 8
add_product 5, 11, 2, 3
vmovdqa64 [r8+rax+14848], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+15360], zmm5
vmovdqa64 [r8+rax+2048], zmm11
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+13312]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+13312]; mov edx, 1536; call {extend}
lea rsi, [r8+14848]; lea rdi, [r9+512]; mov edx, 512; call {extend}
lea rsi, [r8+15360]; lea rdi, [r9+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+11264]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+9216]
vpsubq zmm4, zmm3, zmm1
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm3, [rcx+rdx+7680]
vpsubq zmm2, zmm3, zmm2
vpaddq zmm3, zmm4, [rcx+rdx+1536]
product 4, 5, 1, 1
vmovdqa64 zmm1, [r8+rax+8192]
product 6, 7, 1, 3
vmovdqa64 zmm1, [r8+rax+13824]
vmovdqa64 zmm3, [rcx+rdx+1664]
add_product 4, 5, 1, 3
vmovdqa64 zmm1, [r8+rax+13312]
add_product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+15872], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 zmm0, [r8+rax+14336]
vmovdqa64 zmm1, [rcx+rdx+8448]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+16384], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+15872]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; mov edx, 512; call {extend}
lea rsi, [r8+16384]; lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 19 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+512]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+512]
product 9, 10, 8, 1
product 11, 12, 4, 1
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm1, [r10+rax+0]
vpsllq zmm2, zmm1, 1
add_product 6, 7, 8, 1
add_product 9, 10, 0, 5
add_product 11, 12, 0, 1
vpaddq zmm0, zmm2, zmm1
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+512], zmm10
product 1, 2, 4, 0
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+2048], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+7552]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm4, [r10+rax+512]
product 5, 6, 0, 4
product 7, 8, 0, 4
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+3584]
add_product 5, 6, 0, 1
vmovdqa64 zmm1, [rcx+rdx+8576]
add_product 7, 8, 0, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1024], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1408]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2560]
vmovdqa64 zmm3, [r8+rax+6144]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+5632]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+3072]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+4608]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+7680], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6656]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 89 products and 36 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            376, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 11 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1536]
vmovdqa64 zmm5, [r10+rax+1536]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+2560]
vmovdqa64 zmm9, [r10+rax+2560]
product 10, 11, 8, 9
vmovdqa64 zmm12, [rcx+rdx+1408]
vmovdqa64 zmm13, [r10+rax+2048]
vpsubq zmm14, zmm12, zmm13
vpsubq zmm15, zmm12, zmm9
vpaddq zmm16, zmm13, zmm9
vmovdqa64 zmm17, [r9+rax+2048]
vpaddq zmm18, zmm8, zmm17
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm1, zmm5
vpaddq zmm3, zmm0, zmm4
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 6, 7, 17, 14
vmovdqa64 [r8+rax+6656], zmm10
vmovdqa64 [r8+rax+1024], zmm11
product 10, 11, 3, 2
vmovdqa64 zmm14, [r10+rax+0]
vpsubq zmm19, zmm12, zmm14
vpsubq zmm20, zmm12, zmm1
vpaddq zmm21, zmm14, zmm1
vmovdqa64 zmm22, [r9+rax+0]
vpaddq zmm23, zmm0, zmm22
vmovdqa64 zmm24, [r10+rax+1024]
vpsubq zmm25, zmm12, zmm24
vpsubq zmm12, zmm12, zmm5
add_product 6, 7, 8, 15
product 15, 26, 22, 19
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+1536], zmm11
vpaddq zmm10, zmm24, zmm5
vmovdqa64 zmm11, [r9+rax+1024]
vpaddq zmm19, zmm4, zmm11
product 27, 28, 11, 25
add_product 6, 7, 18, 16
add_product 15, 26, 0, 20
vpaddq zmm16, zmm14, zmm24
vpaddq zmm18, zmm22, zmm11
vmovdqa64 zmm20, [rcx+rdx+1536]
vpsubq zmm25, zmm20, zmm2
vpaddq zmm5, zmm5, zmm9
add_product 27, 28, 4, 12
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+4096], zmm7
vpsubq zmm12, zmm20, zmm16
vpaddq zmm2, zmm16, zmm2
add_product 15, 26, 23, 21
vpaddq zmm16, zmm18, zmm3
vpaddq zmm4, zmm4, zmm8
product 21, 23, 18, 12
add_product 27, 28, 19, 10
product 10, 12, 4, 5
vpaddq zmm18, zmm24, zmm13
vpaddq zmm11, zmm11, zmm17
vpsubq zmm19, zmm20, zmm5
vpaddq zmm1, zmm1, zmm9
add_product 21, 23, 3, 25
vpsubq zmm3, zmm20, zmm18
vpaddq zmm5, zmm18, zmm5
vpaddq zmm9, zmm11, zmm4
vpaddq zmm0, zmm0, zmm8
vmovdqa64 [r8+rax+8192], zmm10
vmovdqa64 [r8+rax+2560], zmm12
vpaddq zmm8, zmm14, zmm13
vpaddq zmm10, zmm22, zmm17
product 12, 13, 11, 3
add_product 21, 23, 16, 2
product 2, 3, 0, 1
vpsubq zmm11, zmm20, zmm8
vpsubq zmm14, zmm20, zmm1
vpaddq zmm1, zmm8, zmm1
vpaddq zmm8, zmm10, zmm0
add_product 12, 13, 4, 19
vpsubq zmm4, zmm21, zmm15
vpsubq zmm16, zmm23, zmm26
product 17, 18, 10, 11
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+3584], zmm3
vpsubq zmm2, zmm4, zmm27
vpsubq zmm3, zmm16, zmm28
vpsllq zmm4, zmm15, 1
vpsllq zmm10, zmm26, 1
add_product 12, 13, 9, 5
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 17, 18, 0, 14
vpaddq zmm0, zmm4, zmm15
vpaddq zmm2, zmm10, zmm26
vpsubq zmm3, zmm12, zmm27
vpsubq zmm4, zmm13, zmm28
vmovdqa64 [r8+rax+10752], zmm0
vmovdqa64 [r8+rax+5120], zmm2
add_product 17, 18, 8, 1
vpsubq zmm0, zmm3, zmm6
vpsubq zmm1, zmm4, zmm7
vmovdqa64 [r8+rax+8704], zmm0
vmovdqa64 [r8+rax+3072], zmm1
vpsubq zmm0, zmm17, zmm15
vpsubq zmm1, zmm18, zmm26
vpsubq zmm0, zmm0, zmm6
vpsubq zmm1, zmm1, zmm7
vmovdqa64 [r8+rax+10240], zmm0
vmovdqa64 [r8+rax+4608], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 5632; call {divide}
lea rdi, [r8+5632]; call {extend}
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [r10+rax+2048]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+1024]
vmovdqa64 zmm9, [r10+rax+1024]
product 10, 11, 8, 9
vpaddq zmm12, zmm5, zmm9
vpaddq zmm13, zmm4, zmm8
vpaddq zmm9, zmm9, zmm1
vpaddq zmm8, zmm8, zmm0
vmovdqa64 zmm14, [r8+rax+6656]
vmovdqa64 zmm15, [rcx+rdx+1664]
add_product 2, 3, 14, 15
vmovdqa64 zmm14, [r8+rax+5632]
add_product 6, 7, 14, 15
vmovdqa64 zmm14, [r8+rax+6144]
add_product 10, 11, 14, 15
product 14, 16, 13, 12
vmovdqa64 [r8+rax+12288], zmm2
vmovdqa64 [r8+rax+1024], zmm3
product 12, 13, 8, 9
vpaddq zmm1, zmm5, zmm1
vpaddq zmm0, zmm4, zmm0
vmovdqa64 zmm4, [r8+rax+9728]
vmovdqa64 zmm5, [rcx+rdx+7808]
product 8, 9, 4, 5
vmovdqa64 zmm4, [r8+rax+7168]
add_product 14, 16, 4, 15
product 4, 17, 0, 1
vmovdqa64 zmm0, [r8+rax+8192]
add_product 12, 13, 0, 15
vmovdqa64 [r8+rax+12800], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [r8+rax+10240]
product 1, 8, 0, 5
vpsubq zmm0, zmm14, zmm6
vpsubq zmm5, zmm16, zmm7
vmovdqa64 zmm9, [r8+rax+9216]
add_product 4, 17, 9, 15
vpsubq zmm9, zmm12, zmm10
vpsubq zmm12, zmm13, zmm11
vpsubq zmm0, zmm0, zmm10
vpsubq zmm5, zmm5, zmm11
vpsllq zmm10, zmm6, 1
vpsllq zmm11, zmm7, 1
vmovdqa64 [r8+rax+13824], zmm1
vmovdqa64 [r8+rax+2560], zmm8
vpsubq zmm1, zmm9, zmm2
vpsubq zmm8, zmm12, zmm3
vmovdqa64 [r8+rax+11264], zmm0
vmovdqa64 [r8+rax+0], zmm5
vpsubq zmm0, zmm4, zmm6
vpsubq zmm4, zmm17, zmm7
vpaddq zmm5, zmm10, zmm6
vpaddq zmm6, zmm11, zmm7
vmovdqa64 [r8+rax+11776], zmm1
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm1, [r8+rax+7680]
vmovdqa64 zmm7, [r8+rax+10752]
product 8, 9, 1, 7
vpsubq zmm0, zmm0, zmm2
vpsubq zmm1, zmm4, zmm3
vmovdqa64 [r8+rax+14336], zmm5
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+13312], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+14848], zmm8
vmovdqa64 [r8+rax+3584], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+11264]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+13312]
vmovdqa64 zmm1, [rcx+rdx+7936]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r8+rax+10240]
vpaddq zmm4, zmm0, zmm1
vmovdqa64 zmm5, [rcx+rdx+8704]
product 6, 7, 0, 5
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm8, [r10+rax+1024]
product 9, 10, 0, 8
vmovdqa64 zmm11, [r8+rax+12288]
product 12, 13, 11, 5
vmovdqa64 zmm14, [r8+rax+13824]
vmovdqa64 zmm15, [rcx+rdx+8064]
add_product 2, 3, 14, 15
vmovdqa64 zmm14, [rcx+rdx+8832]
add_product 6, 7, 1, 14
vmovdqa64 zmm1, [r8+rax+6144]
vmovdqa64 zmm15, [rcx+rdx+1664]
add_product 9, 10, 1, 15
vmovdqa64 zmm1, [r8+rax+12800]
vmovdqa64 zmm15, [rcx+rdx+9088]
add_product 12, 13, 1, 15
vmovdqa64 [r8+rax+15360], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [rcx+rdx+1408]
vpsubq zmm2, zmm1, zmm8
vmovdqa64 zmm3, [r10+rax+1536]
vpsubq zmm1, zmm1, zmm3
vmovdqa64 zmm15, [rcx+rdx+8960]
add_product 6, 7, 4, 15
vpaddq zmm3, zmm8, zmm3
vmovdqa64 zmm4, [r9+rax+1536]
vpaddq zmm8, zmm0, zmm4
product 16, 17, 0, 2
vpsubq zmm0, zmm9, zmm12
vpsubq zmm2, zmm10, zmm13
vmovdqa64 zmm18, [r8+rax+9728]
vpaddq zmm19, zmm11, zmm18
product 20, 21, 11, 5
vmovdqa64 [r8+rax+15872], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+16384], zmm0
vmovdqa64 [r8+rax+1024], zmm2
vpaddq zmm0, zmm9, zmm12
add_product 16, 17, 4, 1
vpaddq zmm1, zmm10, zmm13
add_product 20, 21, 18, 14
vmovdqa64 [r8+rax+17408], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add_product 16, 17, 8, 3
add_product 20, 21, 19, 15
vpaddq zmm0, zmm16, zmm20
vpaddq zmm1, zmm17, zmm21
vpsubq zmm2, zmm16, zmm20
vpsubq zmm3, zmm17, zmm21
vmovdqa64 [r8+rax+16896], zmm0
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+17920], zmm2
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+15360]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+15360]; call {extend}
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+7680]
vmovdqa64 zmm1, [r8+rax+17920]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+8704]
vmovdqa64 zmm5, [r8+rax+15872]
product 6, 7, 4, 5
vmovdqa64 zmm8, [rcx+rdx+1408]
vmovdqa64 zmm9, [r8+rax+17408]
vpsubq zmm10, zmm8, zmm9
vpsubq zmm11, zmm8, zmm1
vpaddq zmm9, zmm9, zmm1
vmovdqa64 zmm12, [r8+rax+11264]
vpaddq zmm13, zmm0, zmm12
vmovdqa64 zmm14, [r8+rax+15360]
vpaddq zmm15, zmm5, zmm14
vmovdqa64 zmm16, [r8+rax+11776]
vpaddq zmm17, zmm4, zmm16
vmovdqa64 zmm18, [r8+rax+16896]
product 19, 20, 18, 1
vmovdqa64 [r8+rax+18432], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+18944], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm1, [rcx+rdx+9216]
vpsubq zmm1, zmm1, zmm15
product 2, 3, 12, 10
vmovdqa64 zmm6, [r8+rax+10752]
product 7, 21, 6, 5
vmovdqa64 [r8+rax+19456], zmm19
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 zmm19, [r8+rax+16384]
vpaddq zmm20, zmm18, zmm19
vmovdqa64 zmm22, [r8+rax+14336]
vpsubq zmm23, zmm8, zmm22
vpsubq zmm24, zmm8, zmm6
vpaddq zmm6, zmm22, zmm6
product 22, 25, 19, 10
add_product 2, 3, 0, 11
vmovdqa64 [r8+rax+19968], zmm7
vmovdqa64 [r8+rax+1536], zmm21
product 7, 10, 4, 18
vpsubq zmm19, zmm8, zmm19
vpsubq zmm8, zmm8, zmm18
add_product 22, 25, 18, 11
add_product 2, 3, 13, 9
product 11, 18, 16, 19
vmovdqa64 [r8+rax+20480], zmm7
vmovdqa64 [r8+rax+2048], zmm10
add_product 22, 25, 20, 9
add_product 2, 3, 16, 14
add_product 11, 18, 4, 8
add_product 22, 25, 14, 23
add_product 2, 3, 4, 5
add_product 11, 18, 17, 20
add_product 22, 25, 5, 24
add_product 2, 3, 17, 1
add_product 11, 18, 12, 23
add_product 22, 25, 6, 15
vmovdqa64 [r8+rax+20992], zmm2
vmovdqa64 [r8+rax+2560], zmm3
add_product 11, 18, 0, 24
vmovdqa64 [r8+rax+21504], zmm22
vmovdqa64 [r8+rax+3072], zmm25
add_product 11, 18, 13, 6
vmovdqa64 [r8+rax+22016], zmm11
vmovdqa64 [r8+rax+3584], zmm18
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+18432]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+18432]; mov edx, 2560; call {extend}
lea rsi, [r8+20992]; lea rdi, [r9+512]; mov edx, 512; call {extend}
lea rsi, [r8+21504]; lea rdi, [r9+1536]; call {extend}
lea rsi, [r8+22016]; lea rdi, [r9+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1408]
vmovdqa64 zmm1, [r8+rax+15360]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+11264]
vmovdqa64 zmm3, [r8+rax+17408]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+16384]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+11776]
product 9, 10, 3, 6
vmovdqa64 zmm6, [r8+rax+18432]
vmovdqa64 zmm11, [rcx+rdx+1664]
add_product 4, 5, 6, 11
vmovdqa64 zmm6, [r8+rax+19456]
add_product 7, 8, 6, 11
vmovdqa64 zmm6, [r8+rax+20480]
add_product 9, 10, 6, 11
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+14336]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 zmm0, [r8+rax+18944]
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+19968]
add_product 7, 8, 0, 11
vmovdqa64 zmm0, [r8+rax+14848]
add_product 9, 10, 0, 11
vmovdqa64 [r8+rax+22528], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+23040], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+23552], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+22528]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; mov edx, 512; call {extend}
lea rsi, [r8+23040]; lea rdi, [r9+1024]; call {extend}
lea rsi, [r8+23552]; lea rdi, [r9+2048]; call {extend}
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
vmovdqa64 zmm1, [rcx+rdx+4864]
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
        /// 10 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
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
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+9472]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm4, [rcx+rdx+9600]
product 5, 6, 1, 4
vmovdqa64 zmm1, [r9+rax+1536]
vmovdqa64 zmm4, [rcx+rdx+6400]
product 7, 8, 1, 4
vmovdqa64 zmm4, [r9+rax+1024]
vmovdqa64 zmm9, [rcx+rdx+3456]
product 10, 11, 4, 9
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rdx+9728]
add_product 5, 6, 0, 2
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm0, [rcx+rdx+3200]
add_product 10, 11, 1, 0
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+1536], zmm11
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1024; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+512]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rdx+9856]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+3584]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+1664]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2560]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; mov edx, 512; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1408]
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
        /// 33 products and 19 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            184, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+1536], 1
vpsllq zmm1, [r9+rax+1024], 1
vmovdqa64 zmm2, [r9+rax+512]
product 3, 4, 2, 2
vpsllq zmm5, zmm2, 2
vpsllq zmm2, zmm2, 1
vmovdqa64 zmm6, [r9+rax+2560]
product 7, 8, 6, 0
product 9, 10, 1, 6
vpaddq zmm1, zmm5, zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 1
vmovdqa64 zmm1, [r9+rax+2048]
add_product 9, 10, 1, 0
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+1536], zmm10
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1536; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+2560]; mov edx, 512; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+1024], 1
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
vpsllq zmm3, [r9+rax+1536], 1
vmovdqa64 zmm4, [r8+rax+3072]
product 5, 6, 4, 4
vmovdqa64 zmm4, [r9+rax+2048]
product 7, 8, 4, 0
vpaddq zmm0, zmm2, zmm1
vmovdqa64 zmm2, [r9+rax+2560]
product 4, 9, 3, 2
vmovdqa64 [r8+rax+5120], zmm5
product 2, 3, 1, 0
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+1664]
add_product 7, 8, 0, 1
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+8064]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+5632], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+4096]; mov edx, 1536; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+2048]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+1024], 1
vpsllq zmm1, [r9+rax+1536], 1
vmovdqa64 zmm2, [r9+rax+2048]
product 3, 4, 0, 2
vmovdqa64 zmm5, [r9+rax+2560]
product 6, 7, 5, 0
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm5, [rcx+rdx+1664]
add_product 3, 4, 0, 5
add_product 6, 7, 1, 2
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+6144]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+512], 1
vpsllq zmm1, [r9+rax+0], 1
vmovdqa64 zmm2, [r8+rax+3072]
vpsllq zmm3, zmm2, 1
vpsllq zmm2, zmm2, 2
vmovdqa64 zmm4, [r8+rax+6656]
product 5, 6, 4, 4
product 7, 8, 4, 0
product 9, 10, 1, 4
vmovdqa64 zmm1, [r8+rax+4096]
product 4, 11, 1, 3
vmovdqa64 zmm3, [rcx+rdx+11008]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 [r8+rax+8192], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 zmm3, [r8+rax+6144]
add_product 9, 10, 3, 0
vpsubq zmm0, zmm4, zmm9
vpsubq zmm3, zmm11, zmm10
vpsllq zmm4, zmm9, 1
vpsllq zmm5, zmm10, 1
vmovdqa64 [r8+rax+8704], zmm0
vmovdqa64 [r8+rax+1536], zmm3
vpaddq zmm0, zmm4, zmm9
vpaddq zmm3, zmm5, zmm10
add_product 0, 3, 1, 2
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+7168]; mov edx, 1536; call {extend}
lea rsi, [r8+8704]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 1, 1
vmovdqa64 zmm1, [r8+rax+3072]
vmovdqa64 zmm4, [r8+rax+7680]
product 5, 6, 1, 4
vmovdqa64 zmm1, [r8+rax+6144]
product 4, 7, 1, 0
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+1664]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+9728], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+7168]
add_product 4, 7, 0, 1
vpxord zmm0, zmm0, zmm0
vpsubq zmm1, zmm0, zmm2
vpsubq zmm0, zmm0, zmm3
vpsubq zmm2, zmm2, zmm4
vpsubq zmm3, zmm3, zmm7
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm7, 1
vpsllq zmm1, zmm1, 1
vpsllq zmm0, zmm0, 1
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vpaddq zmm2, zmm5, zmm4
vpaddq zmm3, zmm6, zmm7
vpaddq zmm1, zmm2, zmm1
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+9216]; mov edx, 1024; call {extend}
lea rsi, [r8+10240]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1408]
vmovdqa64 zmm1, [r8+rax+6144]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+4096]
vmovdqa64 zmm3, [r8+rax+9216]
product 4, 5, 2, 3
vpsllq zmm6, [r8+rax+6656], 1
vmovdqa64 zmm7, [r8+rax+7680]
product 8, 9, 7, 2
vmovdqa64 zmm2, [rcx+rdx+9216]
vpsubq zmm2, zmm2, zmm6
vmovdqa64 zmm6, [r8+rax+9728]
vmovdqa64 zmm7, [rcx+rdx+1664]
add_product 4, 5, 6, 7
vmovdqa64 zmm6, [r8+rax+3072]
add_product 8, 9, 6, 3
add_product 4, 5, 1, 0
add_product 8, 9, 1, 2
vmovdqa64 zmm0, [r8+rax+8192]
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+11264], zmm8
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+10752], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10752]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 32 products and 19 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            200, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1536]
product 1, 2, 0, 0
vpsllq zmm3, zmm0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 4
vpsllq zmm7, zmm4, 2
vpsllq zmm4, zmm4, 1
vmovdqa64 zmm8, [r9+rax+2560]
product 9, 10, 8, 0
vmovdqa64 zmm11, [r9+rax+1024]
product 12, 13, 11, 3
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm1, zmm7, zmm4
product 2, 3, 11, 8
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 zmm4, [r9+rax+0]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r9+rax+2048]
add_product 2, 3, 1, 0
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2560; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+2560]; mov edx, 512; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+0]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+2048]
product 6, 7, 5, 0
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm5, [r8+rax+4608]
product 8, 9, 5, 5
vpaddq zmm4, zmm4, zmm3
vmovdqa64 zmm5, [r8+rax+3584]
product 10, 11, 5, 5
vmovdqa64 zmm12, [r8+rax+3072]
vmovdqa64 zmm13, [rcx+rdx+1664]
add_product 1, 2, 12, 13
product 12, 14, 3, 4
vmovdqa64 zmm3, [r8+rax+5120]
add_product 6, 7, 3, 13
product 3, 4, 5, 0
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+7680], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+8064]
add_product 12, 14, 0, 1
vmovdqa64 [r8+rax+8704], zmm6
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+8192], zmm10
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 [r8+rax+7168], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+6656], zmm12
vmovdqa64 [r8+rax+512], zmm14
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+6144]; mov edx, 2560; call {extend}
lea rsi, [r8+8704]; lea rdi, [r9+2048]; mov edx, 512; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r8+rax+6656]
product 2, 3, 1, 1
vpsllq zmm4, [r9+rax+512], 1
vmovdqa64 zmm5, [r8+rax+4608]
vpsllq zmm6, zmm5, 1
vpsllq zmm5, zmm5, 2
vmovdqa64 zmm7, [r8+rax+6144]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r8+rax+3584]
product 11, 12, 10, 0
product 0, 10, 1, 6
vmovdqa64 zmm6, [r8+rax+7680]
vmovdqa64 zmm13, [rcx+rdx+1664]
add_product 2, 3, 6, 13
vmovdqa64 zmm6, [r8+rax+7168]
add_product 8, 9, 6, 13
add_product 11, 12, 4, 7
vmovdqa64 zmm4, [rcx+rdx+11008]
vpsubq zmm4, zmm4, zmm5
vpxord zmm5, zmm5, zmm5
vpsubq zmm6, zmm5, zmm2
vpsubq zmm5, zmm5, zmm3
vpsubq zmm2, zmm2, zmm8
vpsubq zmm3, zmm3, zmm9
vpsllq zmm7, zmm8, 1
vpsllq zmm13, zmm9, 1
vpsubq zmm0, zmm0, zmm11
vpsubq zmm10, zmm10, zmm12
vpsllq zmm6, zmm6, 1
vpsllq zmm5, zmm5, 1
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vpaddq zmm2, zmm7, zmm8
vpaddq zmm3, zmm13, zmm9
vmovdqa64 [r8+rax+10752], zmm0
vmovdqa64 [r8+rax+1536], zmm10
vpsllq zmm0, zmm11, 1
vpsllq zmm7, zmm12, 1
vpaddq zmm2, zmm2, zmm6
vpaddq zmm3, zmm3, zmm5
vpaddq zmm0, zmm0, zmm11
vpaddq zmm5, zmm7, zmm12
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+0], zmm3
add_product 0, 5, 1, 4
vmovdqa64 [r8+rax+9728], zmm0
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+9216]; mov edx, 1024; call {extend}
lea rsi, [r8+10240]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [r8+rax+9728]
product 2, 3, 0, 1
vpsllq zmm4, [r8+rax+3584], 1
vmovdqa64 zmm5, [r8+rax+6656]
product 6, 7, 5, 1
vmovdqa64 zmm1, [rcx+rdx+9216]
vpsubq zmm1, zmm1, zmm4
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+9216]
add_product 6, 7, 2, 0
vmovdqa64 zmm0, [r8+rax+6144]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+11776], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+11264]; mov edx, 512; call {extend}
lea rsi, [r8+11776]; lea rdi, [r9+1536]; call {extend}
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1408]
vmovdqa64 zmm1, [r8+rax+6144]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+6656]
vmovdqa64 zmm3, [r8+rax+9216]
product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+11264]
vmovdqa64 zmm3, [rcx+rdx+1664]
add_product 4, 5, 2, 3
add_product 4, 5, 1, 0
vmovdqa64 zmm0, [r8+rax+8192]
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+12288], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes `p` back.
        ///
        /// 14 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            104, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+2560]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+2048]
vpsllq zmm3, zmm2, 1
product 4, 5, 0, 0
vpsllq zmm0, zmm0, 1
vmovdqa64 zmm6, [r9+rax+512]
product 7, 8, 6, 1
vmovdqa64 zmm9, [r9+rax+0]
product 10, 11, 9, 1
product 1, 9, 2, 0
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
add_product 10, 11, 3, 6
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+1536], zmm11
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1536; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vpsllq zmm0, [r9+rax+2560], 1
vmovdqa64 zmm4, [r9+rax+0]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r8+rax+3072]
product 4, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+1664]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2048]
add_product 5, 6, 0, 1
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+1024], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; mov edx, 1024; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+2048], 1
vpsllq zmm1, [r9+rax+2560], 1
vmovdqa64 zmm2, [r8+rax+4096]
product 3, 4, 0, 2
product 5, 6, 1, 2
vmovdqa64 zmm1, [r8+rax+4608]
vmovdqa64 zmm2, [rcx+rdx+1664]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [r8+rax+3072]
add_product 5, 6, 1, 0
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+512], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+2048]; call {extend}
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 3, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<3> for parameters::FpParams {
            const LIMBS: usize = 4;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000fd90019406b8e, 0x00000ffd38000833, 0x0008000000dda000, 4,
            ];
            const TO_LIMBS: [u64; 3] = [
                0x49f9e6966b75da78, 0xb7de728bbc6342ab, 0x000000002005ebf5,
            ];
            const FROM_LIMBS: [u64; 3] = [
                0x130a41b76ef57f29, 0x562c7265b8d06d56, 0x000000001bfcec00,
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
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12992]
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
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+12992]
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

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 12 products and 12 reductions in each lane.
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
                            92, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12992]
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
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+12992]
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
lea rdi, [r8+768]; lea rsi, [r9+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [rcx+13568]; call {multiply}
vmovdqa64 zmm0, [r9+512]
vpaddq zmm0, zmm0, [r9+0]
vmovdqa64 zmm1, [r9+576]
vpaddq zmm1, zmm1, [r9+64]
vmovdqa64 zmm2, [r9+640]
vpaddq zmm2, zmm2, [r9+128]
vmovdqa64 zmm3, [r9+704]
vpaddq zmm3, zmm3, [r9+192]
vmovdqa64 zmm4, [rcx+13056]
vpsubq zmm4, zmm4, [r11+0]
vmovdqa64 zmm5, [rcx+13120]
vpsubq zmm5, zmm5, [r11+64]
vmovdqa64 zmm6, [rcx+13184]
vpsubq zmm6, zmm6, [r11+128]
vmovdqa64 zmm7, [rcx+13248]
vpsubq zmm7, zmm7, [r11+192]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpsubq zmm0, zmm4, [r11+512]
vpsubq zmm4, zmm5, [r11+576]
vpsubq zmm5, zmm6, [r11+640]
vpsubq zmm6, zmm7, [r11+704]
vpaddq zmm1, zmm1, zmm8
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm4, zmm4, [r12+64]
vpaddq zmm5, zmm5, [r12+128]
vpaddq zmm6, zmm6, [r12+192]
vpsraq zmm7, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm4, [r12+576]
vpaddq zmm4, zmm5, [r12+640]
vpaddq zmm5, zmm6, [r12+704]
vpaddq zmm2, zmm2, zmm7
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpsraq zmm0, zmm2, 52
vmovdqa64 [r8+1408], zmm2
vpaddq zmm1, zmm1, zmm6
vpaddq zmm0, zmm3, zmm0
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1600], zmm1
vmovdqa64 [r8+1472], zmm0
vpaddq zmm0, zmm4, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+1728], zmm0
lea rdi, [r8+1792]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+12992]
vpsubq zmm3, zmm3, [r11+1216]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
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
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r8+2048]; call {multiply}
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+12992]
vpsubq zmm3, zmm3, [r11+1728]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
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
lea rdi, [r8+2816]; lea rsi, [r9+512]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [rcx+13568]; lea rdx, [r8+2816]; call {multiply}
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r11+1216]
vpsubq zmm0, zmm0, [r11+1536]
vpsubq zmm1, zmm1, [r11+1600]
vpsubq zmm2, zmm2, [r11+1664]
vpsubq zmm3, zmm3, [r11+1728]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+3328], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3392], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3456], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+3520], zmm0
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+3328]; call {multiply}
vmovdqa64 zmm0, [r8+256]
vpaddq zmm0, zmm0, [rcx+12800]
vmovdqa64 zmm1, [r8+320]
vpaddq zmm1, zmm1, [rcx+12864]
vmovdqa64 zmm2, [r8+384]
vpaddq zmm2, zmm2, [rcx+12928]
vmovdqa64 zmm3, [r8+448]
vpaddq zmm3, zmm3, [rcx+12992]
vpsubq zmm0, zmm0, [r8+1024]
vpsubq zmm1, zmm1, [r8+1088]
vpsubq zmm2, zmm2, [r8+1152]
vpsubq zmm3, zmm3, [r8+1216]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3904], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3968], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+4032], zmm0
lea rdi, [r8+4096]; lea rsi, [r8+3840]; lea rdx, [rcx+13312]; call {multiply}
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r8+256]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r8+320]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r8+384]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r8+448]
vpsubq zmm0, zmm0, [r8+768]
vpsubq zmm1, zmm1, [r8+832]
vpsubq zmm2, zmm2, [r8+896]
vpsubq zmm3, zmm3, [r8+960]
vpaddq zmm0, zmm0, [r8+1792]
vpaddq zmm1, zmm1, [r8+1856]
vpaddq zmm2, zmm2, [r8+1920]
vpaddq zmm3, zmm3, [r8+1984]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+4352], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4416], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+4544], zmm0
lea rdi, [r8+4608]; lea rsi, [r8+4352]; call {multiply}
vmovdqa64 zmm0, [r8+2304]
vpaddq zmm0, zmm0, [rcx+12800]
vmovdqa64 zmm1, [r8+2368]
vpaddq zmm1, zmm1, [rcx+12864]
vmovdqa64 zmm2, [r8+2432]
vpaddq zmm2, zmm2, [rcx+12928]
vmovdqa64 zmm3, [r8+2496]
vpaddq zmm3, zmm3, [rcx+12992]
vpsubq zmm0, zmm0, [r8+3072]
vpsubq zmm1, zmm1, [r8+3136]
vpsubq zmm2, zmm2, [r8+3200]
vpsubq zmm3, zmm3, [r8+3264]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+4864], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4928], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4992], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+5056], zmm0
lea rdi, [r8+5120]; lea rsi, [r8+4864]; call {multiply}
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r8+2304]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r8+2368]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r8+2432]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r8+2496]
vpsubq zmm0, zmm0, [r8+2816]
vpsubq zmm1, zmm1, [r8+2880]
vpsubq zmm2, zmm2, [r8+2944]
vpsubq zmm3, zmm3, [r8+3008]
vpaddq zmm0, zmm0, [r8+3584]
vpaddq zmm1, zmm1, [r8+3648]
vpaddq zmm2, zmm2, [r8+3712]
vpaddq zmm3, zmm3, [r8+3776]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+5376], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5440], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5504], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+5568], zmm0
lea rdi, [r8+5632]; lea rsi, [r8+5376]; call {multiply}
vmovdqa64 zmm0, [r8+4096]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+5632]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+5696]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+5760]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+5824]
vmovdqa64 [r10+704], zmm0
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 6 products and 6 reductions in each lane.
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
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12992]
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
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r8+768]
vpaddq zmm1, zmm1, [r8+832]
vpaddq zmm2, zmm2, [r8+896]
vpaddq zmm3, zmm3, [r8+960]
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
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [rcx+13312]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+12800]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+12864]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+12928]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+12992]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm2, zmm2, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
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
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+12992]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r8+1792]
vpaddq zmm1, zmm1, [r8+1856]
vpaddq zmm2, zmm2, [r8+1920]
vpaddq zmm3, zmm3, [r8+1984]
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
lea rdi, [r8+2304]; lea rsi, [r8+2048]; lea rdx, [rcx+13312]; call {multiply}
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r11+704], zmm0
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 24 products and 24 reductions in each lane.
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
                            164, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [rcx+13568]; call {multiply}
vmovdqa64 zmm0, [r10+512]
vpaddq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [r10+576]
vpaddq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [r10+640]
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r10+704]
vpaddq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [r9+512]
vpaddq zmm4, zmm4, [r9+0]
vmovdqa64 zmm5, [r9+576]
vpaddq zmm5, zmm5, [r9+64]
vmovdqa64 zmm6, [r9+640]
vpaddq zmm6, zmm6, [r9+128]
vmovdqa64 zmm7, [r9+704]
vpaddq zmm7, zmm7, [r9+192]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpsraq zmm0, zmm4, 52
vmovdqa64 [r8+1024], zmm4
vpaddq zmm1, zmm1, zmm8
vpaddq zmm0, zmm5, zmm0
vpsraq zmm4, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm2, zmm4
vpaddq zmm1, zmm6, zmm1
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+896], zmm0
vpsraq zmm0, zmm1, 52
vmovdqa64 [r8+1152], zmm1
vpaddq zmm1, zmm3, zmm2
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+960], zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+12992]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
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
lea rdi, [r8+1792]; lea rsi, [r9+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+12800]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+12864]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+12928]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+12992]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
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
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [rcx+13568]; lea rdx, [r8+2304]; call {multiply}
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vpsubq zmm2, zmm2, [r11+640]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2816], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+3008], zmm0
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+2816]; call {multiply}
vmovdqa64 zmm0, [r8+0]
vpaddq zmm0, zmm0, [rcx+12800]
vmovdqa64 zmm1, [r8+64]
vpaddq zmm1, zmm1, [rcx+12864]
vmovdqa64 zmm2, [r8+128]
vpaddq zmm2, zmm2, [rcx+12928]
vmovdqa64 zmm3, [r8+192]
vpaddq zmm3, zmm3, [rcx+12992]
vpsubq zmm0, zmm0, [r8+512]
vpsubq zmm1, zmm1, [r8+576]
vpsubq zmm2, zmm2, [r8+640]
vpsubq zmm3, zmm3, [r8+704]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+3328], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3392], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3456], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+3520], zmm0
lea rdi, [r8+3584]; lea rsi, [r8+3328]; lea rdx, [rcx+13312]; call {multiply}
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r8+0]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r8+64]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r8+128]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r8+192]
vpsubq zmm0, zmm0, [r8+256]
vpsubq zmm1, zmm1, [r8+320]
vpsubq zmm2, zmm2, [r8+384]
vpsubq zmm3, zmm3, [r8+448]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm1, zmm1, [r8+1344]
vpaddq zmm2, zmm2, [r8+1408]
vpaddq zmm3, zmm3, [r8+1472]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3904], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3968], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+4032], zmm0
lea rdi, [r8+4096]; lea rsi, [r8+3840]; call {multiply}
vmovdqa64 zmm0, [r8+1792]
vpaddq zmm0, zmm0, [rcx+12800]
vmovdqa64 zmm1, [r8+1856]
vpaddq zmm1, zmm1, [rcx+12864]
vmovdqa64 zmm2, [r8+1920]
vpaddq zmm2, zmm2, [rcx+12928]
vmovdqa64 zmm3, [r8+1984]
vpaddq zmm3, zmm3, [rcx+12992]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+4352], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4416], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+4544], zmm0
lea rdi, [r8+4608]; lea rsi, [r8+4352]; call {multiply}
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r8+1792]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r8+1856]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r8+1920]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r8+1984]
vpsubq zmm0, zmm0, [r8+2304]
vpsubq zmm1, zmm1, [r8+2368]
vpsubq zmm2, zmm2, [r8+2432]
vpsubq zmm3, zmm3, [r8+2496]
vpaddq zmm0, zmm0, [r8+3072]
vpaddq zmm1, zmm1, [r8+3136]
vpaddq zmm2, zmm2, [r8+3200]
vpaddq zmm3, zmm3, [r8+3264]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+4864], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4928], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4992], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+5056], zmm0
lea rdi, [r8+5120]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+3584]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+4096]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [rcx+13568]; lea rdx, [r8+5632]; call {multiply}
vmovdqa64 zmm0, [r8+4096]
vpaddq zmm0, zmm0, [r8+3584]
vmovdqa64 zmm1, [r8+4160]
vpaddq zmm1, zmm1, [r8+3648]
vmovdqa64 zmm2, [r8+4224]
vpaddq zmm2, zmm2, [r8+3712]
vmovdqa64 zmm3, [r8+4288]
vpaddq zmm3, zmm3, [r8+3776]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+6144], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6208], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6272], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+6336], zmm0
lea rdi, [r8+6400]; lea rsi, [r8+6144]; lea rdx, [r8+6144]; call {multiply}
vmovdqa64 zmm0, [rcx+13824]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+13888]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+13952]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+14016]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r8+5376]
vpaddq zmm1, zmm1, [r8+5440]
vpaddq zmm2, zmm2, [r8+5504]
vpaddq zmm3, zmm3, [r8+5568]
vpsubq zmm0, zmm0, [r8+5888]
vpsubq zmm1, zmm1, [r8+5952]
vpsubq zmm2, zmm2, [r8+6016]
vpsubq zmm3, zmm3, [r8+6080]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+6656], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6720], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6784], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+6848], zmm0
lea rdi, [r8+6912]; lea rsi, [r8+6656]; lea rdx, [rcx+13312]; call {multiply}
vmovdqa64 zmm0, [rcx+14080]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+14144]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+14208]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+14272]
vpsubq zmm3, zmm3, [r11+704]
vpsubq zmm0, zmm0, [r12+512]
vpsubq zmm1, zmm1, [r12+576]
vpsubq zmm2, zmm2, [r12+640]
vpsubq zmm3, zmm3, [r12+704]
vpsubq zmm0, zmm0, [r8+5376]
vpsubq zmm1, zmm1, [r8+5440]
vpsubq zmm2, zmm2, [r8+5504]
vpsubq zmm3, zmm3, [r8+5568]
vpsubq zmm0, zmm0, [r8+5632]
vpsubq zmm1, zmm1, [r8+5696]
vpsubq zmm2, zmm2, [r8+5760]
vpsubq zmm3, zmm3, [r8+5824]
vpaddq zmm0, zmm0, [r8+6400]
vpaddq zmm1, zmm1, [r8+6464]
vpaddq zmm2, zmm2, [r8+6528]
vpaddq zmm3, zmm3, [r8+6592]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+7168], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7232], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7296], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+7360], zmm0
lea rdi, [r8+7424]; lea rsi, [r8+7168]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+12800]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+12864]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+12928]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+12992]
vpsubq zmm0, zmm0, [r8+6912]
vpsubq zmm1, zmm1, [r8+6976]
vpsubq zmm2, zmm2, [r8+7040]
vpsubq zmm3, zmm3, [r8+7104]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+7680], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7744], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7808], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+7872], zmm0
lea rdi, [r8+7936]; lea rsi, [r8+3584]; lea rdx, [r8+7680]; call {multiply}
vmovdqa64 zmm0, [r11+512]
vpaddq zmm0, zmm0, [rcx+12800]
vmovdqa64 zmm1, [r11+576]
vpaddq zmm1, zmm1, [rcx+12864]
vmovdqa64 zmm2, [r11+640]
vpaddq zmm2, zmm2, [rcx+12928]
vmovdqa64 zmm3, [r11+704]
vpaddq zmm3, zmm3, [rcx+12992]
vpsubq zmm0, zmm0, [r8+7424]
vpsubq zmm1, zmm1, [r8+7488]
vpsubq zmm2, zmm2, [r8+7552]
vpsubq zmm3, zmm3, [r8+7616]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+8192], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8256], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8320], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+8384], zmm0
lea rdi, [r8+8448]; lea rsi, [r8+4096]; lea rdx, [r8+8192]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [rcx+13568]; lea rdx, [r8+8448]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+13056]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+13120]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+13184]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+13248]
vpaddq zmm0, zmm0, [r11+512]
vpaddq zmm1, zmm1, [r11+576]
vpaddq zmm2, zmm2, [r11+640]
vpaddq zmm3, zmm3, [r11+704]
vpsubq zmm0, zmm0, [r8+6912]
vpsubq zmm1, zmm1, [r8+6976]
vpsubq zmm2, zmm2, [r8+7040]
vpsubq zmm3, zmm3, [r8+7104]
vpsubq zmm0, zmm0, [r8+7424]
vpsubq zmm1, zmm1, [r8+7488]
vpsubq zmm2, zmm2, [r8+7552]
vpsubq zmm3, zmm3, [r8+7616]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+8960], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9024], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9088], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+9152], zmm0
lea rdi, [r8+9216]; lea rsi, [r8+6144]; lea rdx, [r8+8960]; call {multiply}
vmovdqa64 zmm0, [rcx+13056]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+13120]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+13184]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+13248]
vpsubq zmm3, zmm3, [r11+1216]
vpaddq zmm0, zmm0, [r8+7936]
vpaddq zmm1, zmm1, [r8+8000]
vpaddq zmm2, zmm2, [r8+8064]
vpaddq zmm3, zmm3, [r8+8128]
vpsubq zmm0, zmm0, [r8+8704]
vpsubq zmm1, zmm1, [r8+8768]
vpsubq zmm2, zmm2, [r8+8832]
vpsubq zmm3, zmm3, [r8+8896]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+9472], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9536], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9600], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+9664], zmm0
lea rdi, [r8+9728]; lea rsi, [r8+9472]; lea rdx, [rcx+13312]; call {multiply}
vmovdqa64 zmm0, [rcx+13824]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+13888]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+13952]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+14016]
vpsubq zmm3, zmm3, [r11+1728]
vpsubq zmm0, zmm0, [r8+7936]
vpsubq zmm1, zmm1, [r8+8000]
vpsubq zmm2, zmm2, [r8+8064]
vpsubq zmm3, zmm3, [r8+8128]
vpsubq zmm0, zmm0, [r8+8448]
vpsubq zmm1, zmm1, [r8+8512]
vpsubq zmm2, zmm2, [r8+8576]
vpsubq zmm3, zmm3, [r8+8640]
vpaddq zmm0, zmm0, [r8+9216]
vpaddq zmm1, zmm1, [r8+9280]
vpaddq zmm2, zmm2, [r8+9344]
vpaddq zmm3, zmm3, [r8+9408]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+9984], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+10048], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+10112], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+10176], zmm0
lea rdi, [r8+10240]; lea rsi, [r8+9984]; call {multiply}
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+6912]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+6976]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+7040]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+7104]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+7424]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+7488]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+7552]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+7616]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+9728]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+9792]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+9856]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+9920]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+10240]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+10304]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+10368]
vmovdqa64 [r11+1664], zmm0
vmovdqa64 zmm0, [r8+10432]
vmovdqa64 [r11+1728], zmm0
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
    static POOL: [Vector; 142] = [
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
        Vector([0x3d9c71c71c1a38e4; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fbc71c7068e38e4; 4]),
        Vector([0x3fcc71dc2a84bd81; 4]),
        Vector([0x3fdec063f91c8799; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fbe624ba748b2d9; 4]),
        Vector([0x425fe9e7a1e3c000; 4]),
        Vector([0xc25759b45f988000; 4]),
        Vector([0xc2500072d7de0000; 4]),
        Vector([0xc25eaf5196c28000; 4]),
        Vector([0x4253ffff20270000; 4]),
        Vector([0xc225431ab0900000; 4]),
        Vector([0x420fffffe7c00000; 4]),
        Vector([0x4220000bd81c0000; 4]),
        Vector([0xc22f7f09edfe0000; 4]),
        Vector([0x425ab7e674588000; 4]),
        Vector([0x4237227c14e30000; 4]),
        Vector([0x4252fa49a8880000; 4]),
        Vector([0x4252b8bafce88000; 4]),
        Vector([0x425804b949e38000; 4]),
        Vector([0x42314c383c550000; 4]),
        Vector([0x4211174a8e4c0000; 4]),
        Vector([0x425ffcd7f28e4000; 4]),
        Vector([0x424fffdf30098000; 4]),
        Vector([0x4247ffffc00b0000; 4]),
        Vector([0xc242000000378000; 4]),
        Vector([0x3cc800d9751b035c; 4]),
        Vector([0xf71000a48d1a8ba7; 4]),
        Vector([0xf71000d80be2e94c; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0xd188ba404fe15485; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([
            0x424525f65fb58000, 0xc25d6a8e4c584000, 0x4245fbd236da8000,
            0x422f9873ff160000,
        ]),
        Vector([
            0xc24634a0235c8000, 0x425b25a14f4a4000, 0xc257249dcd750000,
            0x422907700df20000,
        ]),
        Vector([
            0xc249ea51a4878000, 0xc25d50edbe7cc000, 0x424897075a538000,
            0x42043da4ac500000,
        ]),
        Vector([
            0x421dad8c09580000, 0xc23e25c3c8e40000, 0x425c8fde85618000,
            0x4223f806e2dc0000,
        ]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0xc24ca28995758000, 0xc25fdbfb145c4000, 0x423ca077518d0000,
            0x421c2dc4d2200000,
        ]),
        Vector([0x4008000000000000; 4]),
        Vector([
            0xc2401ddf10bd0000, 0x425033d323e90000, 0x422df260f4360000,
            0x420d043b41180000,
        ]),
        Vector([
            0x420d7cc1e6900000, 0x423bef0196940000, 0xc25221e74c1a0000,
            0x4210d3f667940000,
        ]),
        Vector([
            0xc23c8c25e4a80000, 0x42572f93898e0000, 0xc24cc7365b268000,
            0x421f561408200000,
        ]),
        Vector([
            0x41f673b7c3e00000, 0x42496a05c3248000, 0xc25f20851d6b0000,
            0x422f404459bc0000,
        ]),
        Vector([
            0x4245c1c4cbe90000, 0x4254ad7ebeb38000, 0x425b6b433784c000,
            0x4226289416020000,
        ]),
        Vector([
            0xc24efc4667c48000, 0x425f727f0d1f8000, 0xc25c48c162f78000,
            0x4216cd8c43680000,
        ]),
        Vector([
            0xc25a21510dbdc000, 0xc23fa99eacab0000, 0x4231f49190a80000,
            0x4227e647eea40000,
        ]),
        Vector([
            0x424861a46a9a0000, 0x41e3b51feb600000, 0xc253b2b27d038000,
            0x420cb74ab4c80000,
        ]),
        Vector([
            0xc25ed138904d4000, 0x4245bc0e81548000, 0xc2445482bfce0000,
            0x420ff5cd84800000,
        ]),
        Vector([
            0xc25071c903138000, 0xc250f4aecd054000, 0xc2374d92c2080000,
            0x4221d93cbfc20000,
        ]),
        Vector([
            0x4258554c1088c000, 0xc2390a76d6530000, 0x424efd2b4cca8000,
            0x41eb9fbb4be00000,
        ]),
        Vector([
            0x42456afb25dd8000, 0xc236daec5d630000, 0xc23b276389570000,
            0x4215202af1200000,
        ]),
        Vector([
            0xc2587c3cf79d4000, 0xc25243cbc6ee0000, 0x4234e094b43a0000,
            0x420438d142e00000,
        ]),
        Vector([
            0xc254a19e2dd64000, 0xc23a761892bb0000, 0x423eb4d4fd250000,
            0x4205cd052a480000,
        ]),
        Vector([
            0xc24ac2fae14b8000, 0xc25b2a952244c000, 0xc2474481983e8000,
            0x422272c84d1e0000,
        ]),
        Vector([
            0x425273a72e660000, 0x425a750083618000, 0x4254e6a592848000,
            0x4230193355130000,
        ]),
        Vector([
            0x4257867739088000, 0x425b7a3e42ba8000, 0xc24751f710ba0000,
            0x42270eeaf89c0000,
        ]),
        Vector([
            0x425848c6b0d28000, 0x425a092488234000, 0xc228612d0d700000,
            0x420e71a823100000,
        ]),
        Vector([0xbff0000000000000; 4]),
        Vector([
            0xc258558a019c0000, 0xc24bd727f44c0000, 0x423e3764c0cc0000,
            0x4220c2c02f7a0000,
        ]),
        Vector([
            0xc256adbb8b70c000, 0xc23ed665c0840000, 0x425c2f4e1e378000,
            0x422b6f898bfa0000,
        ]),
        Vector([
            0xc25a429fb1eac000, 0x42537125986dc000, 0x424bb0b37d888000,
            0x4224130874a80000,
        ]),
        Vector([
            0x4254c0741e210000, 0xc25af1c439c48000, 0xc235d85c5bda0000,
            0x422188b2c7e00000,
        ]),
        Vector([
            0x424ce5ed39d40000, 0x42599dec7ef70000, 0xc208c7fef0f80000,
            0x420c27ab12980000,
        ]),
        Vector([
            0xc25249ea13e78000, 0x42508cd93ec28000, 0xc24cf615a3418000,
            0x420fc932c0f80000,
        ]),
        Vector([
            0xc230c2c366160000, 0x4257147384fac000, 0x425cda891e748000,
            0x41ea8507ae200000,
        ]),
        Vector([
            0xc238fb2d2f140000, 0xc25aabbe561f0000, 0xc213c24f9f0c0000,
            0x422f25caa0220000,
        ]),
        Vector([
            0xc24b940c3c280000, 0xc2565ad21cd44000, 0x425354b9af988000,
            0x422aca5382a40000,
        ]),
        Vector([
            0xc243cdd793750000, 0xc259de4edebf4000, 0x4254a400c8f98000,
            0x420072da64d00000,
        ]),
        Vector([
            0xc247064773d98000, 0x42551a5b59850000, 0x425a793798f30000,
            0x4228486cc7a00000,
        ]),
        Vector([
            0xc25a0b19fe4a8000, 0x425405ea610b4000, 0xc241fccf623e8000,
            0x41f9150257e00000,
        ]),
        Vector([
            0x420c37676e880000, 0xc21440b78cb00000, 0xc258690c37874000,
            0x4221320a502a0000,
        ]),
        Vector([
            0xc25600099657c000, 0xc250ba980f004000, 0x4247aa9684b80000,
            0x422acd8e03f60000,
        ]),
        Vector([
            0x4245edecdb440000, 0x424f28034a200000, 0x425e87a6a2d10000,
            0x422dbb58c5ac0000,
        ]),
        Vector([
            0x42511e3ad4214000, 0x4253075c8e998000, 0x4243e676f6410000,
            0x420976549b100000,
        ]),
        Vector([
            0xc22211233ce80000, 0xc25976823f204000, 0xc252ec72857bc000,
            0x41b1f3f446000000,
        ]),
        Vector([
            0x4253605f3bbe4000, 0xc253822132464000, 0x425cdfae009c8000,
            0x4208e6b4f8e00000,
        ]),
        Vector([
            0x425738eaec63c000, 0xc24564222ee18000, 0xc25551fa56e74000,
            0x42201f410b040000,
        ]),
        Vector([0xc24fffef82a08000, 0xc25fffffdfe9c000, 0x425200000029c000, 0]),
        Vector([0xc24fffef82a10000, 0xc25fffffdfe9c000, 0x425200000029c000, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0x424525f65fb58000; 4]),
        Vector([0xc25d6a8e4c584000; 4]),
        Vector([0x4245fbd236da8000; 4]),
        Vector([0x422f9873ff160000; 4]),
        Vector([0x420d7cc1e6900000; 4]),
        Vector([0x423bef0196940000; 4]),
        Vector([0xc25221e74c1a0000; 4]),
        Vector([0x4210d3f667940000; 4]),
        Vector([0xc2401ddf10bd0000; 4]),
        Vector([0x425033d323e90000; 4]),
        Vector([0x422df260f4360000; 4]),
        Vector([0x420d043b41180000; 4]),
        Vector([0xc23c8c25e4a80000; 4]),
        Vector([0x42572f93898e0000; 4]),
        Vector([0xc24cc7365b268000; 4]),
        Vector([0x421f561408200000; 4]),
        Vector([0xc24ca28995758000; 4]),
        Vector([0xc25fdbfb145c4000; 4]),
        Vector([0x423ca077518d0000; 4]),
        Vector([0x421c2dc4d2200000; 4]),
        Vector([0xc22211233ce80000; 4]),
        Vector([0xc25976823f204000; 4]),
        Vector([0xc252ec72857bc000; 4]),
        Vector([0x41b1f3f446000000; 4]),
        Vector([0x4258554c1088c000; 4]),
        Vector([0xc2390a76d6530000; 4]),
        Vector([0x424efd2b4cca8000; 4]),
        Vector([0x41eb9fbb4be00000; 4]),
        Vector([0x42511e3ad4214000; 4]),
        Vector([0x4253075c8e998000; 4]),
        Vector([0x4243e676f6410000; 4]),
        Vector([0x420976549b100000; 4]),
        Vector([0x4253605f3bbe4000; 4]),
        Vector([0xc253822132464000; 4]),
        Vector([0x425cdfae009c8000; 4]),
        Vector([0x4208e6b4f8e00000; 4]),
        Vector([0xc25071c903138000; 4]),
        Vector([0xc250f4aecd054000; 4]),
        Vector([0xc2374d92c2080000; 4]),
        Vector([0x4221d93cbfc20000; 4]),
        Vector([0x425738eaec63c000; 4]),
        Vector([0xc24564222ee18000; 4]),
        Vector([0xc25551fa56e74000; 4]),
        Vector([0x42201f410b040000; 4]),
        Vector([0xc24fffef82a10000; 4]),
        Vector([0xc25fffffdfe9c000; 4]),
        Vector([0x425200000029c000; 4]),
        Vector([0; 4]),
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
vaddpd ymm2, ymm0, [rcx+704]
vaddpd ymm3, ymm1, [rcx+672]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+160]
vmovapd ymm7, [rdx+160]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+768]
vaddpd ymm3, ymm1, [rcx+736]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+160]
vmovapd ymm9, [rdx+160]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+192]
vaddpd ymm0, ymm0, [rcx+832]
vaddpd ymm1, ymm1, [rcx+800]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+160]
vmovapd ymm5, [rdx+160]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+192]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+896]
vaddpd ymm11, ymm7, [rcx+864]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+192]
vaddpd ymm10, ymm1, [rcx+960]
vaddpd ymm11, ymm7, [rcx+928]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+192]
vaddpd ymm10, ymm1, [rcx+1024]
vaddpd ymm11, ymm7, [rcx+992]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1088]
vaddpd ymm4, ymm7, [rcx+1056]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rcx+1120]
vfmadd213pd ymm4, ymm1, ymm12
vsubpd ymm6, ymm12, ymm4
vfmadd231pd ymm6, ymm1, [rcx+1120]
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [rcx+1152]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm13
vsubpd ymm11, ymm13, ymm10
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm3, ymm3, ymm5
vmovapd ymm5, [rcx+1184]
vfmadd213pd ymm5, ymm1, ymm14
vsubpd ymm9, ymm14, ymm5
vfmadd231pd ymm9, ymm1, [rcx+1184]
vaddpd ymm2, ymm6, ymm2
vmovapd ymm6, [rcx+1216]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm1, ymm7
vsubpd ymm7, ymm7, ymm12
vfmadd231pd ymm7, ymm1, ymm6
vaddpd ymm0, ymm11, ymm0
vaddpd ymm1, ymm9, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm6, [rcx+1248]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm2, ymm6, ymm2
vpsrlq ymm6, ymm2, 40
vpand ymm2, ymm2, [rcx+224]
vpor ymm2, ymm2, [rcx+256]
vsubpd ymm2, ymm2, [rcx+288]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+1280]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1312]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1344]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm12, 40
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+1376]
vpaddq ymm0, ymm0, ymm1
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
vmovapd ymm1, [rcx+1408]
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

    /// One computation at a time, which fills the lanes.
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
                f: &mut [Element; 12],
                line: &[Element; 3],
                at: &[[Element; 2]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 12]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 2]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 2]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 2]; 2],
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
            let x7 = &mut { *x6 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            power_0(m, x8);
            let x9 = &mut { *x4 };
            fp12_frobenius_1(m, x9);
            let x10 = &mut { *x4 };
            fp12_frobenius_2(m, x10);
            let x11 = &mut { *x4 };
            fp12_frobenius_3(m, x11);
            let x12 = &mut { *x7 };
            fp12_frobenius_2(m, x12);
            let x13 = &mut { *x6 };
            fp12_frobenius_1(m, x13);
            let x14 = &mut { *x7 };
            fp12_frobenius_1(m, x14);
            let x15 = &mut { *x8 };
            fp12_frobenius_1(m, x15);
            fp12_mul(m, x9, x10);
            fp12_mul(m, x9, x11);
            fp12_mul(m, x14, x6);
            fp12_mul(m, x15, x8);
            fp12_frobenius_6(m, x4);
            fp12_frobenius_6(m, x13);
            fp12_frobenius_6(m, x14);
            fp12_frobenius_6(m, x7);
            fp12_frobenius_6(m, x15);
            cyclotomic_square(m, x15);
            fp12_mul(m, x15, x14);
            fp12_mul(m, x15, x7);
            fp12_mul(m, x13, x7);
            fp12_mul(m, x13, x15);
            cyclotomic_square(m, x13);
            fp12_mul(m, x13, x15);
            fp12_mul(m, x13, x12);
            cyclotomic_square(m, x13);
            fp12_mul(m, x4, x13);
            cyclotomic_square(m, x4);
            fp12_mul(m, x4, x13);
            fp12_mul(m, x4, x9);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x4000000031.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            for _ in 0..4 {
                compressed_square(m, x1);
            }
            let x2 = &mut { *x1 };
            for _ in 0..2 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..32 {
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
            fp12_mul(m, x3, f);
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            fp12_mul(m, x3, x2);
            *f = *x3;
        }

        /// `a = a·b`.
        ///
        /// 100 products in 25 steps, and 51 reductions in 13.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    347, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 52 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+32]
vaddpd ymm4, ymm1, [r10+0]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+128]
write_lanes 128, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+160]
vmovapd ymm7, [r9+160]
vmovapd ymm8, [r9+256]
vmovapd ymm9, [r9+288]
write_lanes 256, 7, 4, 8, 9, 10, 11, 12
vaddpd ymm4, ymm6, [r10+160]
vmovapd ymm10, [r10+160]
vmovapd ymm11, [r10+256]
vmovapd ymm12, [r10+288]
write_lanes 384, 10, 4, 11, 12, 13, 14, 15
vaddpd ymm4, ymm8, ymm9
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm3, ymm8
vaddpd ymm15, ymm7, ymm9
vaddpd ymm9, ymm6, ymm11
vaddpd ymm11, ymm10, ymm12
vaddpd ymm12, ymm14, ymm15
write_lanes 512, 4, 14, 15, 12, 8, 10, 1
vaddpd ymm1, ymm9, ymm11
write_lanes 640, 13, 9, 11, 1, 4, 8, 10
vaddpd ymm1, ymm2, ymm3
vaddpd ymm4, ymm0, ymm7
vaddpd ymm8, ymm5, ymm6
vmovapd ymm9, [r10+160]
vaddpd ymm10, ymm9, [r10+32]
vaddpd ymm11, ymm1, ymm4
vaddpd ymm12, ymm8, ymm10
vaddpd ymm13, ymm2, [r9+256]
write_lanes 768, 1, 4, 11, 13, 14, 15, 9
vaddpd ymm1, ymm0, [r9+288]
vaddpd ymm4, ymm5, [r10+256]
write_lanes 896, 8, 10, 12, 4, 9, 11, 14
vmovapd ymm8, [r10+288]
vaddpd ymm9, ymm8, [r10+32]
vaddpd ymm10, ymm13, ymm1
vmovapd ymm11, [r9+64]
vmovapd ymm12, [r9+96]
write_lanes 1024, 1, 10, 11, 12, 13, 14, 15
vaddpd ymm1, ymm4, ymm9
vmovapd ymm4, [r10+64]
vmovapd ymm10, [r10+96]
write_lanes 1152, 9, 1, 4, 10, 13, 14, 15
vaddpd ymm1, ymm11, ymm12
vaddpd ymm9, ymm4, ymm10
vmovapd ymm13, [r9+224]
vaddpd ymm14, ymm13, [r9+192]
vmovapd ymm15, [r9+192]
write_lanes 1280, 1, 15, 13, 14, 8, 6, 5
vmovapd ymm1, [r10+224]
vaddpd ymm5, ymm1, [r10+192]
vmovapd ymm6, [r10+192]
write_lanes 1408, 9, 6, 1, 5, 8, 14, 7
vmovapd ymm5, [r9+352]
vaddpd ymm7, ymm5, [r9+320]
vmovapd ymm8, [r10+352]
vaddpd ymm9, ymm8, [r10+320]
vaddpd ymm14, ymm15, [r9+320]
vmovapd ymm3, [r9+320]
write_lanes 1536, 3, 5, 7, 14, 0, 2, 10
vaddpd ymm0, ymm13, ymm5
vaddpd ymm2, ymm6, [r10+320]
vmovapd ymm7, [r10+320]
write_lanes 1664, 7, 8, 9, 2, 10, 5, 3
vaddpd ymm3, ymm1, ymm8
vaddpd ymm5, ymm14, ymm0
vaddpd ymm2, ymm2, ymm3
vaddpd ymm9, ymm11, ymm15
vaddpd ymm10, ymm12, ymm13
write_lanes 1792, 0, 5, 9, 10, 14, 13, 15
vaddpd ymm0, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+96]
write_lanes 1920, 3, 2, 0, 5, 13, 14, 15
vaddpd ymm2, ymm9, ymm10
vaddpd ymm0, ymm0, ymm5
vaddpd ymm3, ymm11, [r9+320]
vaddpd ymm5, ymm12, [r9+352]
vaddpd ymm9, ymm4, ymm7
vaddpd ymm10, ymm8, [r10+96]
vaddpd ymm13, ymm3, ymm5
write_lanes 2048, 2, 3, 5, 13, 14, 15, 8
vaddpd ymm2, ymm9, ymm10
write_lanes 2176, 0, 9, 10, 2, 3, 5, 8
vaddpd ymm0, ymm11, [r9+0]
vaddpd ymm2, ymm12, [r9+32]
vmovapd ymm3, [r9+192]
vaddpd ymm3, ymm3, [r9+128]
vmovapd ymm5, [r9+224]
vaddpd ymm5, ymm5, [r9+160]
vmovapd ymm8, [r9+320]
vaddpd ymm8, ymm8, [r9+256]
vmovapd ymm9, [r9+352]
vaddpd ymm9, ymm9, [r9+288]
vaddpd ymm4, ymm4, [r10+0]
vmovapd ymm10, [r10+96]
vaddpd ymm10, ymm10, [r10+32]
vaddpd ymm6, ymm6, [r10+128]
vaddpd ymm1, ymm1, [r10+160]
vaddpd ymm7, ymm7, [r10+256]
vmovapd ymm11, [r10+352]
vaddpd ymm11, ymm11, [r10+288]
vaddpd ymm12, ymm0, ymm2
write_lanes 2304, 0, 2, 12, 3, 13, 14, 15
vaddpd ymm12, ymm4, ymm10
write_lanes 2432, 4, 10, 12, 6, 13, 14, 15
vaddpd ymm12, ymm3, ymm5
write_lanes 2560, 5, 12, 8, 9, 13, 14, 15
vaddpd ymm12, ymm6, ymm1
write_lanes 2688, 1, 12, 7, 11, 13, 14, 15
vaddpd ymm12, ymm8, ymm9
vaddpd ymm13, ymm7, ymm11
vaddpd ymm8, ymm3, ymm8
vaddpd ymm14, ymm5, ymm9
vaddpd ymm7, ymm6, ymm7
vaddpd ymm15, ymm1, ymm11
vmovapd [r8+10496], ymm11
vaddpd ymm11, ymm8, ymm14
vmovapd [r8+10528], ymm9
vmovapd [r8+10560], ymm10
vmovapd [r8+10592], ymm1
write_lanes 2816, 12, 8, 14, 11, 9, 10, 1
vaddpd ymm1, ymm7, ymm15
write_lanes 2944, 13, 7, 15, 1, 8, 9, 10
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm2, ymm5
vaddpd ymm3, ymm4, ymm6
vmovapd ymm4, [r8+10592]
vaddpd ymm4, ymm4, [r8+10560]
vaddpd ymm5, ymm0, ymm1
vaddpd ymm6, ymm3, ymm4
vaddpd ymm2, ymm2, [r8+10528]
write_lanes 3072, 0, 1, 5, 2, 7, 8, 9
vmovapd ymm0, [r8+10496]
vaddpd ymm0, ymm0, [r8+10560]
write_lanes 3200, 3, 4, 6, 0, 1, 2, 5
lea rdi, [r8+3328]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2816]; lea rdx, [r8+2944]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+3072]; lea rdx, [r8+3200]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lane_of_23 3328, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 3840, 2, 3, 4
read_lanes_23 3584, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_01 3328, vpunpckhqdq, 4, 6
read_lanes_23 3840, 6, 7, 8
write_lanes 6656, 4, 0, 5, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm3
vpsubq ymm0, ymm0, ymm6
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 4096, vpunpckhqdq, 1, 3
read_lane_of_01 4352, vpunpcklqdq, 3, 4
write_lanes 6912, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 4608, 0, 1, 2
read_lanes_23 4352, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4608, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 4864, 4, 5, 6
read_lanes_01 4864, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 5120, 6, 8, 9
write_lanes 7168, 3, 2, 7, 6, 9, 10, 11
vpsubq ymm2, ymm8, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, ymm4
read_lane_of_23 5120, vpunpckhqdq, 3, 5
read_lanes_23 5376, 5, 6, 7
write_lanes 7424, 2, 3, 4, 5, 7, 8, 9
read_lane_of_01 5376, vpunpckhqdq, 2, 3
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm1, ymm0
read_lanes_01 5888, 1, 2, 3
read_lane_of_23 5632, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm1
read_lane_of_01 5632, vpunpckhqdq, 3, 4
read_lanes_23 5888, 4, 5, 6
write_lanes 7680, 0, 3, 1, 5, 6, 7, 8
read_lanes_01 6144, 0, 1, 3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_23 6144, 3, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
read_lane_of_01 6400, vpunpckhqdq, 2, 4
write_lanes 7936, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6656]; lea rdx, [r8+8192]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+8448]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+9216]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+9472]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6656]; lea rdx, [r8+8192]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6912]; lea rdx, [r8+8448]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7168]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7424]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7680]; lea rdx, [r8+9216]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+7936]; lea rdx, [r8+9472]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+1472]
write_lanes 1152, 0, 1, 0, 1, 2, 3, 4
write_lanes 1024, 1, 0, 0, 0, 2, 3, 4
write_lanes 896, 1, 0, 1, 0, 2, 3, 4
lea rdi, [r8+6656]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+128]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+384]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+640]; lea rdx, [r8+1152]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 3328, vpunpckhqdq, 0, 1
read_lane_of_01 6656, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 3584, vpunpcklqdq, 1, 2
read_lanes_23 6656, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 3840, vpunpckhqdq, 2, 4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 6912, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 6912, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm3, ymm4
write_lanes 8192, 0, 2, 1, 4, 5, 6, 7
read_lane_of_23 4352, vpunpcklqdq, 0, 1
read_lanes_01 7168, 1, 2, 4
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 4608, vpunpckhqdq, 1, 4
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 4864, vpunpcklqdq, 2, 4
read_lanes_23 7168, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
read_lane_of_23 4864, vpunpckhqdq, 4, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm2
read_lane_of_01 7424, vpunpcklqdq, 5, 6
vpsubq ymm5, ymm3, ymm5
read_lanes_23 7424, 6, 7, 8
vpsubq ymm6, ymm3, ymm6
write_lanes 8448, 4, 5, 2, 6, 8, 9, 10
read_lane_of_01 5376, vpunpckhqdq, 4, 5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 7680, vpunpcklqdq, 1, 2
vpsubq ymm1, ymm3, ymm1
read_lane_of_23 5632, vpunpckhqdq, 2, 4
read_lanes_23 7680, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
read_lane_of_23 5888, vpunpcklqdq, 4, 6
vpsubq ymm4, ymm4, ymm5
read_lane_of_01 6144, vpunpckhqdq, 5, 6
read_lanes_01 7936, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
vpsubq ymm5, ymm3, ymm7
write_lanes 8704, 0, 1, 2, 5, 6, 7, 8
read_lane_of_23 7936, vpunpckhqdq, 0, 1
vpsubq ymm0, ymm3, ymm0
read_lane_of_23 6400, vpunpckhqdq, 1, 2
write_lanes 8960, 4, 0, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+9216]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+9472]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+9984]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8192]; lea rdx, [r8+9216]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8448]; lea rdx, [r8+9472]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8704]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+8960]; lea rdx, [r8+9984]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
read_lane_of_01 128, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [rcx+1504]
vmovapd ymm4, [rcx+1440]
vmovapd ymm5, [rcx+1536]
write_lanes 1152, 3, 4, 5, 3, 6, 7, 8
write_lanes 1408, 4, 5, 3, 4, 6, 7, 8
write_lanes 1664, 5, 3, 4, 5, 6, 7, 8
read_lanes_23 0, 3, 6, 7
write_lanes 1024, 0, 1, 2, 3, 7, 8, 9
read_lane_of_23 128, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm3, ymm0
read_lanes_01 256, 1, 2, 3
write_lanes 1280, 6, 0, 1, 2, 3, 7, 8
read_lane_of_01 384, vpunpcklqdq, 0, 2
vaddpd ymm0, ymm1, ymm0
read_lanes_23 256, 1, 2, 3
read_lane_of_23 384, vpunpcklqdq, 3, 6
vaddpd ymm3, ymm1, ymm3
write_lanes 1536, 0, 1, 2, 3, 6, 7, 8
read_lanes_01 768, 0, 1, 2
read_lane_of_01 512, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [r9+64]
vaddpd ymm3, ymm3, [r9+0]
vmovapd ymm6, [r9+96]
vaddpd ymm6, ymm6, [r9+32]
vmovapd ymm7, [r9+320]
vaddpd ymm7, ymm7, [r9+256]
vmovapd ymm8, [r9+352]
vaddpd ymm8, ymm8, [r9+288]
vmovapd ymm9, [r10+64]
vaddpd ymm9, ymm9, [r10+0]
vmovapd ymm10, [r10+96]
vaddpd ymm10, ymm10, [r10+32]
vmovapd ymm11, [r10+320]
vaddpd ymm11, ymm11, [r10+256]
vmovapd ymm12, [r10+352]
vaddpd ymm12, ymm12, [r10+288]
read_lanes_23 768, 13, 14, 15
write_lanes 1792, 0, 1, 2, 13, 15, 5, 4
read_lane_of_01 640, vpunpckhqdq, 0, 1
vaddpd ymm0, ymm13, ymm0
read_lanes_01 896, 1, 2, 4
write_lanes 1920, 14, 0, 1, 2, 4, 5, 13
read_lane_of_23 640, vpunpckhqdq, 0, 2
vaddpd ymm0, ymm1, ymm0
vaddpd ymm1, ymm3, ymm7
vaddpd ymm2, ymm6, ymm8
vaddpd ymm3, ymm9, ymm11
vaddpd ymm4, ymm10, ymm12
vaddpd ymm2, ymm1, ymm2
read_lane_of_23 896, vpunpcklqdq, 5, 6
write_lanes 2048, 0, 1, 5, 2, 6, 7, 8
vaddpd ymm0, ymm3, ymm4
vmovapd ymm1, [rcx+1536]
vmovapd ymm2, [rcx+1440]
write_lanes 2176, 1, 3, 2, 0, 4, 5, 6
lea rdi, [r8+8192]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+1792]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+1920]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3328, 0, 1, 2
read_lanes_01 6656, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
read_lanes_23 3328, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm5, ymm3
read_lanes_01 3584, 3, 4, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 3584, 4, 5, 6
read_lane_of_23 6656, vpunpcklqdq, 6, 7
vpsubq ymm6, ymm4, ymm6
read_lane_of_01 3840, vpunpcklqdq, 7, 8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_01 8192, 5, 7, 8
vpsubq ymm7, ymm5, ymm7
read_lanes_23 8192, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
read_lanes_01 6912, 8, 10, 11
vpsubq ymm5, ymm8, ymm5
vpaddq ymm7, ymm2, ymm7
vpaddq ymm5, ymm0, ymm5
read_lanes_01 4096, 8, 11, 12
vpsubq ymm10, ymm8, ymm10
read_lanes_23 4096, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm2
vpsubq ymm8, ymm8, ymm0
vpsubq ymm10, ymm10, ymm1
vpsubq ymm8, ymm8, ymm3
read_lanes_01 8448, 11, 12, 14
vpsubq ymm11, ymm9, ymm11
vpaddq ymm9, ymm9, ymm12
read_lanes_23 6912, 12, 14, 15
vpsubq ymm9, ymm12, ymm9
vpaddq ymm10, ymm10, ymm11
vpaddq ymm8, ymm8, ymm9
vpsubq ymm9, ymm13, ymm14
read_lanes_01 4352, 11, 12, 14
vpsubq ymm12, ymm12, ymm13
vpsubq ymm11, ymm12, ymm11
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm11, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 4352, 2, 3, 4
read_lanes_01 7168, 4, 6, 9
vpsubq ymm4, ymm2, ymm4
read_lanes_01 4608, 9, 11, 12
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm11, ymm6
read_lanes_23 4608, 6, 9, 12
vpsubq ymm9, ymm9, ymm11
vpsubq ymm6, ymm9, ymm6
read_lanes_01 4864, 9, 11, 12
read_lane_of_23 7168, vpunpcklqdq, 12, 13
vpsubq ymm12, ymm9, ymm12
read_lane_of_23 4864, vpunpcklqdq, 13, 14
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm11
read_lanes_23 8448, 11, 13, 14
vpsubq ymm13, ymm11, ymm13
vmovapd [r8+10496], ymm0
read_lanes_01 8704, 14, 15, 0
vpaddq ymm0, ymm11, ymm14
vmovapd [r8+10528], ymm1
read_lanes_01 7424, 11, 14, 1
vpsubq ymm0, ymm11, ymm0
vpaddq ymm1, ymm4, ymm13
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+10560], ymm8
read_lanes_23 5120, 11, 13, 8
vpsubq ymm8, ymm11, ymm14
vmovapd [r8+10592], ymm0
vmovapd [r8+10624], ymm10
read_lanes_01 5376, 14, 0, 10
vpsubq ymm10, ymm14, ymm11
vpsubq ymm10, ymm10, ymm13
vpsubq ymm8, ymm8, ymm4
vpsubq ymm10, ymm10, ymm2
vpsubq ymm8, ymm8, ymm3
vpsubq ymm10, ymm10, ymm6
read_lanes_23 8704, 11, 13, 14
vpsubq ymm11, ymm15, ymm11
vpaddq ymm13, ymm15, ymm13
vmovapd [r8+10656], ymm1
read_lanes_23 7424, 14, 15, 1
vpsubq ymm1, ymm14, ymm13
vpaddq ymm8, ymm8, ymm11
vpaddq ymm1, ymm10, ymm1
vpsubq ymm10, ymm0, ymm15
read_lanes_23 5376, 11, 13, 14
vpsubq ymm0, ymm13, ymm0
vpsubq ymm0, ymm0, ymm11
vpsubq ymm4, ymm10, ymm4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm4, ymm12
vpsubq ymm0, ymm0, ymm9
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm6, ymm0
read_lanes_01 8960, 3, 4, 6
vpsubq ymm4, ymm3, ymm4
read_lanes_23 8960, 6, 9, 10
vpaddq ymm3, ymm3, ymm6
read_lanes_01 7680, 6, 10, 11
vpsubq ymm3, ymm6, ymm3
vpaddq ymm4, ymm7, ymm4
vpaddq ymm3, ymm5, ymm3
vmovapd ymm6, [r8+10656]
vpaddq ymm11, ymm6, [r8+10624]
vmovapd ymm12, [r8+10592]
vpaddq ymm13, ymm12, [r8+10560]
vpaddq ymm14, ymm8, [r8+10528]
vpaddq ymm15, ymm1, [r8+10496]
vmovapd [r8+10688], ymm15
vmovapd [r8+10720], ymm14
vmovapd [r8+10752], ymm0
read_lanes_01 5632, 15, 14, 0
vpsubq ymm0, ymm15, ymm10
vmovapd [r8+10784], ymm2
vmovapd [r8+10816], ymm13
read_lanes_23 5632, 10, 2, 13
vpsubq ymm10, ymm10, ymm15
vpsubq ymm10, ymm10, ymm14
read_lanes_23 7680, 13, 14, 15
vpsubq ymm13, ymm2, ymm13
vmovapd [r8+10848], ymm11
vmovapd [r8+10880], ymm1
read_lanes_01 5888, 15, 11, 1
vpsubq ymm1, ymm11, ymm2
vpsubq ymm1, ymm1, ymm15
read_lanes_23 5888, 2, 11, 15
vpsubq ymm14, ymm2, ymm14
vmovapd [r8+10912], ymm8
read_lane_of_01 6144, vpunpcklqdq, 15, 8
vpsubq ymm2, ymm15, ymm2
vpsubq ymm2, ymm2, ymm11
read_lanes_01 9216, 8, 11, 15
vpsubq ymm8, ymm9, ymm8
vpaddq ymm9, ymm9, ymm11
read_lane_of_01 7936, vpunpckhqdq, 11, 15
vpsubq ymm9, ymm11, ymm9
vpaddq ymm8, ymm0, ymm8
vpaddq ymm9, ymm10, ymm9
vmovapd [r8+10944], ymm4
read_lanes_01 6400, 11, 15, 4
vmovapd [r8+10976], ymm3
read_lanes_23 7936, 4, 3, 12
vpsubq ymm4, ymm11, ymm4
vmovapd [r8+11008], ymm9
read_lanes_23 6400, 12, 6, 9
vpsubq ymm9, ymm12, ymm11
vpsubq ymm9, ymm9, ymm15
vpsubq ymm4, ymm4, ymm0
vpsubq ymm9, ymm9, ymm10
vpsubq ymm4, ymm4, ymm13
vpsubq ymm9, ymm9, ymm1
read_lanes_23 9216, 11, 12, 15
vpsubq ymm12, ymm11, ymm12
vmovapd [r8+11040], ymm5
vmovapd [r8+11072], ymm8
read_lanes_01 9472, 15, 5, 8
vpaddq ymm8, ymm11, ymm15
vpsubq ymm3, ymm3, ymm8
vpaddq ymm4, ymm4, ymm12
vpaddq ymm3, ymm9, ymm3
read_lanes_23 9472, 8, 9, 11
vpsubq ymm8, ymm5, ymm8
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm6
vpsubq ymm0, ymm8, ymm0
vpsubq ymm5, ymm5, ymm10
vpsubq ymm0, ymm0, ymm14
vpsubq ymm2, ymm5, ymm2
vpaddq ymm0, ymm13, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+11072]
vpsubq ymm2, ymm2, ymm7
vmovapd ymm5, [r8+11008]
vpsubq ymm5, ymm5, [r8+11040]
vpsubq ymm4, ymm4, [r8+10624]
vpsubq ymm3, ymm3, [r8+10560]
vpsubq ymm0, ymm0, [r8+10528]
vpsubq ymm1, ymm1, [r8+10496]
vpsubq ymm2, ymm2, [r8+10656]
vpsubq ymm5, ymm5, [r8+10592]
vmovapd ymm6, [r8+10944]
vmovapd ymm7, [r8+10976]
write_lanes 9728, 6, 7, 2, 5, 8, 9, 10
vpsubq ymm2, ymm4, [r8+10912]
vpsubq ymm3, ymm3, [r8+10880]
vmovapd ymm4, [r8+10848]
vmovapd ymm5, [r8+10816]
write_lanes 9984, 4, 5, 2, 3, 6, 7, 8
vpsubq ymm0, ymm0, [r8+10784]
vpsubq ymm1, ymm1, [r8+10752]
vmovapd ymm2, [r8+10720]
vmovapd ymm3, [r8+10688]
write_lanes 10240, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+9728]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9728]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+9984]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10240]; lea rdx, [r8+3840]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+224], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+256], ymm0
vmovapd [r9+288], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm1
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products in 5 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    104, ["r9" = a.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vmovapd ymm1, [r9+96]
write_lanes 0, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+128]
vmovapd ymm1, [r9+160]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+192]
vmovapd ymm1, [r9+224]
write_lanes 512, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+256]
vmovapd ymm1, [r9+288]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+320]
vmovapd ymm1, [r9+352]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+1792]
vmovapd ymm1, [rcx+1824]
vmovapd ymm2, [rcx+1856]
write_lanes 128, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+1888]
vmovapd ymm1, [rcx+1920]
vmovapd ymm2, [rcx+1952]
write_lanes 384, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+1984]
vmovapd ymm1, [rcx+2016]
vmovapd ymm2, [rcx+2048]
write_lanes 640, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+2080]
vmovapd ymm1, [rcx+2112]
vmovapd ymm2, [rcx+2144]
write_lanes 896, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+2176]
vmovapd ymm1, [rcx+2208]
vmovapd ymm2, [rcx+2240]
write_lanes 1152, 0, 1, 2, 0, 3, 4, 5
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1536, 3, 4, 5
read_lanes_23 1536, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
write_lanes 2560, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 1792, 0, 1, 3
read_lanes_23 1792, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 2048, 3, 4, 5
read_lanes_23 2048, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm6, ymm4
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 2304, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {fold}
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+2272]
vmulpd ymm0, ymm0, [r9+32]
vmovapd [r9+32], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+224], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+256], ymm0
vmovapd [r9+288], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm1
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
                    44, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vmovapd ymm1, [r9+96]
vmovapd ymm2, [r9+128]
vmovapd ymm3, [r9+160]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+256]
vmovapd ymm1, [r9+288]
vmovapd ymm2, [r9+320]
vmovapd ymm3, [r9+352]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+2912]
vmovapd ymm1, [rcx+2944]
write_lanes 128, 0, 0, 1, 1, 2, 3, 4
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 640, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 896, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+384]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+384]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+896]; lea rdx, [r8+1152]; call {fold}
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+192]
vmovapd [r9+192], ymm1
vmulpd ymm0, ymm0, [r9+224]
vmovapd [r9+224], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+256], ymm0
vmovapd [r9+288], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm1
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products in 5 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    104, ["r9" = a.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vmovapd ymm1, [r9+96]
write_lanes 0, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+128]
vmovapd ymm1, [r9+160]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+192]
vmovapd ymm1, [r9+224]
write_lanes 512, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+256]
vmovapd ymm1, [r9+288]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+320]
vmovapd ymm1, [r9+352]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+2304]
vmovapd ymm1, [rcx+2336]
vmovapd ymm2, [rcx+2368]
write_lanes 128, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+2400]
vmovapd ymm1, [rcx+2432]
vmovapd ymm2, [rcx+2464]
write_lanes 384, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+1984]
vmovapd ymm1, [rcx+2016]
vmovapd ymm2, [rcx+2048]
write_lanes 640, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+2496]
vmovapd ymm1, [rcx+2528]
vmovapd ymm2, [rcx+2560]
write_lanes 896, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+2592]
vmovapd ymm1, [rcx+2624]
vmovapd ymm2, [rcx+2656]
write_lanes 1152, 0, 1, 2, 0, 3, 4, 5
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1536, 2, 3, 4
read_lanes_23 1536, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm5, ymm3
write_lanes 2560, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 1792, 0, 1, 2
read_lanes_23 1792, 2, 3, 5
vpaddq ymm0, ymm0, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm3, ymm1
read_lanes_01 2048, 2, 3, 4
read_lanes_23 2048, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {fold}
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+2272]
vmulpd ymm0, ymm0, [r9+32]
vmovapd [r9+32], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+224], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+256], ymm0
vmovapd [r9+288], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm1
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
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+64]
vmovapd [r9+64], ymm1
vmulpd ymm1, ymm0, [r9+96]
vmovapd [r9+96], ymm1
vmulpd ymm1, ymm0, [r9+192]
vmovapd [r9+192], ymm1
vmulpd ymm1, ymm0, [r9+224]
vmovapd [r9+224], ymm1
vmulpd ymm1, ymm0, [r9+320]
vmovapd [r9+320], ymm1
vmulpd ymm0, ymm0, [r9+352]
vmovapd [r9+352], ymm0
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 9 products in 3 steps, and 8 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    32, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vmovapd ymm1, [r9+64]
write_lanes 128, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+1568]
vmulpd ymm3, ymm2, [r9+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+1632]
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+1600]
write_lanes 128, 1, 0, 0, 0, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lane_of_01 128, vpunpcklqdq, 0, 1
vmulpd ymm1, ymm0, [rcx+1664]
read_lane_of_23 0, vpunpcklqdq, 2, 3
vsubpd ymm3, ymm2, ymm1
vaddpd ymm1, ymm2, ymm1
read_lane_of_01 0, vpunpcklqdq, 2, 4
write_lanes 896, 2, 1, 0, 0, 4, 5, 6
write_lanes 768, 3, 1, 0, 0, 2, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 256, vpunpcklqdq, 0, 1
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lanes_01 256, 1, 2, 3
vpsubq ymm0, ymm2, ymm0
write_lanes 512, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_01 128, vpunpckhqdq, 0, 1
vmovapd [r9+64], ymm0
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 36 products in 9 steps, and 25 reductions in 7.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    92, ["r9" = p.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1568]
vmulpd ymm1, ymm0, [r9+0]
vmulpd ymm0, ymm0, [r9+32]
vaddpd ymm2, ymm1, ymm0
vmovapd ymm3, [r9+96]
vaddpd ymm4, ymm3, [r9+64]
vmovapd ymm5, [r9+128]
vaddpd ymm6, ymm5, [r9+64]
vmovapd ymm7, [r9+64]
write_lanes 128, 7, 3, 4, 6, 8, 9, 10
write_lanes 0, 1, 0, 2, 6, 8, 9, 10
vaddpd ymm0, ymm3, [r9+160]
vaddpd ymm1, ymm6, ymm0
write_lanes 256, 0, 1, 7, 3, 2, 6, 8
vaddpd ymm0, ymm5, [r9+160]
vmovapd ymm1, [r9+160]
write_lanes 384, 4, 5, 1, 0, 2, 3, 6
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+384]; lea rdx, [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 768, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 768, 4, 5, 6
write_lanes 1280, 3, 0, 2, 5, 6, 7, 8
read_lanes_01 1024, 0, 2, 3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1024, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lane_of_01 0, vpunpcklqdq, 0, 1
read_lane_of_23 0, vpunpcklqdq, 1, 2
read_lane_of_01 128, vpunpcklqdq, 2, 3
read_lane_of_23 128, vpunpckhqdq, 3, 4
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1696]
write_lanes 384, 0, 0, 0, 1, 2, 3, 4
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
read_lane_of_01 1280, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1024, vpunpckhqdq, 1, 2
read_lanes_23 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm2, ymm2, ymm3
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lane_of_01 256, vpunpckhqdq, 0, 1
read_lane_of_23 128, vpunpckhqdq, 1, 2
vaddpd ymm1, ymm0, ymm1
read_lane_of_23 0, vpunpckhqdq, 2, 3
read_lane_of_23 256, vpunpcklqdq, 3, 4
write_lanes 384, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1728]
vmovapd ymm2, [rcx+1760]
write_lanes 2304, 0, 1, 0, 2, 3, 4, 5
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+2304]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 512, vpunpckhqdq, 0, 1
read_lane_of_01 1280, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1024, vpunpckhqdq, 2, 4
read_lanes_23 1280, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1536, 2, 4, 6
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm5, ymm3
vpaddq ymm4, ymm2, ymm2
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
read_lanes_23 384, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+1664]
vmulpd ymm3, ymm1, [rcx+1664]
read_lanes_01 384, 4, 5, 6
vsubpd ymm6, ymm5, ymm2
read_lane_of_23 128, vpunpcklqdq, 7, 8
vsubpd ymm8, ymm7, ymm3
read_lane_of_01 256, vpunpcklqdq, 9, 10
read_lane_of_01 0, vpunpckhqdq, 10, 11
vaddpd ymm11, ymm9, ymm10
vaddpd ymm12, ymm6, ymm8
vaddpd ymm2, ymm5, ymm2
write_lanes 2432, 9, 10, 11, 2, 13, 14, 15
write_lanes 2304, 6, 8, 12, 2, 9, 10, 11
vaddpd ymm3, ymm7, ymm3
vaddpd ymm2, ymm2, ymm3
write_lanes 2560, 3, 2, 0, 1, 6, 8, 9
vaddpd ymm0, ymm0, ymm1
vmulpd ymm1, ymm5, [rcx+1600]
vmulpd ymm2, ymm7, [rcx+1600]
vaddpd ymm3, ymm1, ymm2
write_lanes 2688, 0, 1, 2, 3, 5, 6, 7
read_lane_of_01 128, vpunpckhqdq, 1, 2
vaddpd ymm2, ymm4, ymm1
write_lanes 2816, 0, 4, 1, 2, 3, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+2560]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2688]; lea rdx, [r8+2816]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 768, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1024, 4, 5, 6
read_lanes_23 768, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
vpsllq ymm6, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm4
read_lanes_23 1024, 4, 6, 8
write_lanes 1280, 3, 2, 7, 4, 8, 9, 10
vpsubq ymm2, ymm6, ymm5
vpsubq ymm2, ymm2, ymm4
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
read_lanes_01 1280, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 512, vpunpckhqdq, 1, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 768, vpunpcklqdq, 2, 3
read_lanes_23 1280, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 1024, vpunpckhqdq, 2, 3
vpsubq ymm2, ymm2, ymm4
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+64], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+128], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+96], ymm1
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r9+160], ymm0
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products in 5 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    48, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+64]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+32]
vaddpd ymm4, ymm1, [r10+0]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+64]
write_lanes 128, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 256, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 384, 1, 0, 0, 0, 2, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 1024, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1632]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+768]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1024, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 1280, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 128, 2, 3, 4
read_lanes_01 128, 4, 5, 6
write_lanes 256, 0, 1, 2, 4, 6, 7, 8
write_lanes 1408, 2, 5, 5, 5, 0, 1, 6
write_lanes 384, 3, 4, 3, 5, 0, 1, 2
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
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
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 56 products in 14 steps, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    132, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+64]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+32]
vaddpd ymm4, ymm1, [r10+0]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+64]
write_lanes 128, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+96]
vmovapd ymm7, [r9+96]
vmovapd ymm8, [r9+128]
vmovapd ymm9, [r9+160]
write_lanes 256, 7, 4, 8, 9, 10, 11, 12
vaddpd ymm4, ymm6, [r10+96]
vmovapd ymm10, [r10+96]
vmovapd ymm11, [r10+128]
vmovapd ymm12, [r10+160]
write_lanes 384, 10, 4, 11, 12, 13, 14, 15
vaddpd ymm4, ymm8, ymm9
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm2, ymm3
vaddpd ymm7, ymm0, ymm7
vaddpd ymm15, ymm5, ymm6
vaddpd ymm10, ymm1, ymm10
vaddpd ymm12, ymm14, ymm7
write_lanes 512, 4, 14, 7, 12, 1, 5, 9
vaddpd ymm1, ymm15, ymm10
write_lanes 640, 13, 15, 10, 1, 4, 5, 7
vaddpd ymm1, ymm3, ymm8
vaddpd ymm3, ymm6, ymm11
vaddpd ymm2, ymm2, ymm8
vaddpd ymm0, ymm0, [r9+160]
vaddpd ymm4, ymm11, [r10+0]
vmovapd ymm5, [r10+160]
vaddpd ymm5, ymm5, [r10+32]
vaddpd ymm6, ymm2, ymm0
write_lanes 768, 1, 2, 0, 6, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
write_lanes 896, 3, 4, 5, 0, 1, 2, 6
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1280, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1536, 4, 5, 6
read_lanes_23 1280, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 1536, 6, 8, 9
write_lanes 2048, 3, 2, 7, 6, 9, 10, 11
vpsubq ymm2, ymm8, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1792, 2, 3, 5
read_lane_of_01 1792, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm4
write_lanes 2304, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+128]
vaddpd ymm0, ymm0, [r9+64]
vmovapd ymm1, [r9+160]
vaddpd ymm1, ymm1, [r9+96]
read_lanes_01 0, 2, 3, 4
read_lane_of_23 0, vpunpcklqdq, 4, 5
write_lanes 256, 2, 3, 4, 1, 5, 6, 7
vmovapd ymm2, [r10+128]
vaddpd ymm2, ymm2, [r10+64]
vmovapd ymm3, [r10+160]
vaddpd ymm3, ymm3, [r10+96]
vmovapd ymm4, [rcx+1440]
write_lanes 384, 4, 4, 4, 3, 5, 6, 7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rcx+1696]
write_lanes 640, 1, 4, 2, 2, 3, 5, 6
read_lane_of_01 128, vpunpckhqdq, 1, 2
read_lanes_23 128, 2, 3, 4
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lane_of_01 2048, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1280, 1, 3, 5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1280, 3, 4, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm5, ymm3, ymm5
read_lane_of_01 1536, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 2304, 4, 7, 8
read_lanes_01 1792, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm9, ymm7
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm5
read_lanes_23 2304, 4, 7, 8
vmovapd ymm8, [rcx+160]
vpsubq ymm4, ymm8, ymm4
write_lanes 2560, 6, 1, 5, 4, 9, 10, 11
vpsubq ymm1, ymm8, ymm7
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 2816, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1728]
write_lanes 640, 0, 0, 1, 0, 2, 3, 4
read_lane_of_23 0, vpunpckhqdq, 2, 3
read_lane_of_01 256, vpunpcklqdq, 3, 4
read_lanes_23 256, 4, 5, 6
write_lanes 512, 2, 3, 4, 5, 6, 7, 8
read_lanes_23 128, 2, 3, 5
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+1760]
write_lanes 896, 4, 1, 0, 4, 5, 6, 7
read_lanes_01 384, 0, 1, 4
vaddpd ymm3, ymm0, ymm3
write_lanes 768, 2, 0, 1, 3, 4, 5, 6
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1024, vpunpcklqdq, 0, 1
read_lanes_01 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpckhqdq, 1, 3
vpsubq ymm2, ymm1, ymm2
read_lanes_01 1280, 3, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 1280, vpunpcklqdq, 3, 4
read_lane_of_23 2048, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_01 1536, vpunpckhqdq, 4, 5
read_lanes_01 2560, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 1792, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
read_lanes_23 2560, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
read_lanes_01 2816, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_23 2304, 6, 8, 9
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
read_lanes_23 2816, 6, 9, 10
vpaddq ymm6, ymm7, ymm6
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 3072, 0, 3, 6, 7, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpsubq ymm3, ymm2, ymm0
vpaddq ymm5, ymm1, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
write_lanes 3328, 3, 5, 0, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
read_lane_of_01 128, vpunpcklqdq, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 640, 0, 2, 3, 1, 4, 5, 6
read_lanes_23 512, 0, 3, 4
vaddpd ymm4, ymm0, ymm3
read_lanes_23 0, 5, 6, 7
write_lanes 768, 0, 3, 4, 5, 7, 8, 9
read_lane_of_01 256, vpunpckhqdq, 7, 8
vaddpd ymm8, ymm1, ymm7
write_lanes 3968, 1, 7, 8, 2, 9, 10, 11
read_lanes_01 512, 1, 2, 9
write_lanes 896, 7, 8, 1, 2, 9, 10, 11
vaddpd ymm7, ymm5, ymm6
write_lanes 3584, 6, 7, 0, 3, 8, 9, 10
write_lanes 3712, 4, 5, 6, 7, 0, 3, 8
vaddpd ymm0, ymm1, ymm2
read_lanes_23 384, 3, 4, 5
write_lanes 4096, 1, 2, 0, 4, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
write_lanes 3840, 0, 3, 4, 1, 2, 5, 6
lea rdi, [r8+1024]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+896]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3712]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3968]; lea rdx, [r8+4096]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1280, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 4, 5
read_lanes_23 1280, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 1536, 5, 7, 8
write_lanes 2048, 3, 2, 6, 5, 8, 9, 10
vpsubq ymm2, ymm7, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 1792, vpunpckhqdq, 2, 3
read_lane_of_23 1792, vpunpckhqdq, 3, 4
write_lanes 2304, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
write_lanes 640, 0, 0, 0, 0, 1, 2, 3
read_lane_of_01 0, vpunpcklqdq, 1, 2
read_lane_of_01 128, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm1, ymm2
read_lanes_23 384, 3, 4, 5
vaddpd ymm4, ymm3, ymm4
write_lanes 896, 0, 3, 0, 4, 5, 6, 7
read_lanes_01 512, 0, 3, 4
write_lanes 768, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1024, vpunpcklqdq, 0, 1
read_lanes_01 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpckhqdq, 1, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1280, vpunpcklqdq, 1, 2
read_lanes_23 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 1536, vpunpckhqdq, 2, 4
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1792, 2, 3, 4
read_lanes_01 2304, 4, 5, 6
vpsubq ymm4, ymm2, ymm4
read_lanes_23 1792, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 2304, 3, 6, 8
vpsubq ymm3, ymm5, ymm3
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm7
vpaddq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm5
write_lanes 2560, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+96], ymm1
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 13 products in 4 steps, and 10 reductions in 3.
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
                    48, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+0]
vmovapd ymm2, [rcx+1632]
write_lanes 384, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm2, [r9+32]
vaddpd ymm3, ymm2, [r9+0]
vmovapd ymm4, [r9+0]
write_lanes 0, 4, 2, 3, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+32]
vmovapd ymm2, [r10+32]
write_lanes 128, 1, 2, 0, 2, 3, 4, 5
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
read_lane_of_23 512, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [r9+0]
vpsubq ymm3, ymm4, ymm3
read_lanes_01 768, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 1024, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+128]
read_lane_of_23 512, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 768, 3, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 1024, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 128, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+1632]
write_lanes 256, 2, 1, 0, 0, 3, 4, 5
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r9+32]
vpsubq ymm0, ymm1, ymm0
read_lane_of_23 512, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 768, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1024, vpunpcklqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
read_lane_of_01 512, vpunpckhqdq, 3, 4
vpaddq ymm1, ymm3, ymm1
write_lanes 1280, 0, 2, 1, 1, 3, 4, 5
lea rsi, [r8+128]
read_lane_of_23 512, vpunpckhqdq, 0, 1
read_lane_of_01 768, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1024, vpunpcklqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
read_lane_of_01 512, vpunpckhqdq, 3, 4
vpaddq ymm1, ymm3, ymm1
write_lanes 1280, 0, 2, 1, 1, 3, 4, 5
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
read_lane_of_23 128, vpunpcklqdq, 2, 3
write_lanes 256, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 384, 1, 3, 0, 2, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1024, vpunpckhqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 52 products in 13 steps, and 33 reductions in 9.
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
                    128, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+64]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+32]
vaddpd ymm4, ymm1, [r10+0]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+64]
write_lanes 128, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm7, ymm3, [r9+96]
vaddpd ymm8, ymm6, [r10+96]
vmovapd ymm9, [r9+128]
vmovapd ymm10, [r9+160]
write_lanes 512, 9, 10, 8, 9, 11, 12, 13
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+96]
vaddpd ymm3, ymm5, ymm6
vaddpd ymm11, ymm1, [r10+96]
vaddpd ymm2, ymm2, ymm0
vmovapd ymm12, [r9+96]
write_lanes 256, 12, 7, 0, 2, 13, 14, 15
vaddpd ymm0, ymm3, ymm11
vmovapd ymm2, [r10+96]
write_lanes 384, 2, 8, 11, 0, 3, 7, 12
vaddpd ymm0, ymm9, ymm10
write_lanes 768, 10, 4, 10, 0, 3, 7, 8
write_lanes 640, 6, 2, 0, 5, 3, 4, 7
vmovapd ymm2, [rcx+1696]
vmovapd ymm3, [rcx+1760]
write_lanes 896, 1, 0, 2, 3, 4, 5, 6
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 1280, vpunpcklqdq, 1, 3
read_lane_of_23 1280, vpunpcklqdq, 3, 4
read_lanes_01 1536, 4, 5, 6
write_lanes 2048, 2, 1, 3, 5, 6, 7, 8
read_lanes_23 1536, 1, 2, 3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [r9+96]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 1792, 4, 5, 6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
vaddpd ymm5, ymm3, [r9+32]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 1792, vpunpcklqdq, 3, 5
vmovapd ymm5, [rcx+160]
vpsubq ymm3, ymm5, ymm3
write_lanes 2304, 1, 4, 3, 2, 5, 6, 7
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 2560, 0, 0, 0, 0, 1, 2, 3
lea rsi, [r8+128]
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 1280, vpunpcklqdq, 1, 3
read_lane_of_23 1280, vpunpcklqdq, 3, 4
read_lanes_01 1536, 4, 5, 6
write_lanes 2048, 2, 1, 3, 5, 6, 7, 8
read_lanes_23 1536, 1, 2, 3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 1792, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 1792, vpunpcklqdq, 4, 5
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
write_lanes 2304, 1, 3, 4, 2, 5, 6, 7
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 2560, 0, 0, 0, 0, 1, 2, 3
lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3328]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+3328]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vaddpd ymm0, ymm0, [r9+0]
vmovapd ymm1, [r10+64]
vaddpd ymm1, ymm1, [r10+0]
vmovapd ymm2, [rcx+1440]
write_lanes 512, 2, 2, 1, 2, 3, 4, 5
read_lanes_01 0, 1, 3, 4
read_lane_of_23 0, vpunpckhqdq, 4, 5
write_lanes 384, 1, 3, 0, 4, 5, 6, 7
vmovapd ymm0, [rcx+1728]
vmovapd ymm1, [rcx+1696]
write_lanes 768, 2, 0, 2, 1, 3, 4, 5
read_lane_of_01 128, vpunpckhqdq, 0, 1
read_lanes_23 128, 1, 2, 3
vmovapd ymm3, [r9+128]
write_lanes 640, 0, 3, 1, 2, 4, 5, 6
lea rdi, [r8+2048]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 2048, vpunpckhqdq, 2, 3
vpsubq ymm2, ymm1, ymm2
read_lanes_01 1280, 3, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1280, 3, 4, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1536, vpunpcklqdq, 3, 4
vpsubq ymm3, ymm3, ymm6
vmovapd ymm4, [rcx+544]
vaddpd ymm5, ymm4, [r9+64]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm3, ymm3, ymm5
read_lane_of_23 1536, vpunpckhqdq, 5, 6
read_lanes_01 2304, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vaddpd ymm6, ymm4, [r9+0]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 2304, 5, 6, 8
vpaddq ymm5, ymm7, ymm5
read_lanes_23 1792, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vmovapd ymm8, [rcx+160]
vpsubq ymm6, ymm8, ymm6
write_lanes 2560, 0, 3, 4, 6, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpsubq ymm3, ymm2, ymm0
vpaddq ymm4, ymm1, ymm7
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm7
write_lanes 2816, 3, 4, 0, 1, 2, 5, 6
lea rsi, [r8+128]
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 2048, vpunpckhqdq, 2, 3
vpsubq ymm2, ymm1, ymm2
read_lanes_01 1280, 3, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1280, 3, 4, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1536, vpunpcklqdq, 3, 4
vpsubq ymm3, ymm3, ymm6
read_lane_of_23 1536, vpunpckhqdq, 4, 5
read_lanes_01 2304, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_23 2304, 5, 7, 8
vpaddq ymm5, ymm6, ymm5
read_lanes_23 1792, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vmovapd ymm8, [rcx+160]
vpsubq ymm7, ymm8, ymm7
write_lanes 2560, 0, 3, 4, 7, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpsubq ymm3, ymm2, ymm0
vpaddq ymm4, ymm1, ymm6
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm6
write_lanes 2816, 3, 4, 0, 1, 2, 5, 6
lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+384]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1728]
vmovapd ymm2, [rcx+1760]
write_lanes 768, 0, 1, 0, 2, 3, 4, 5
read_lanes_23 384, 0, 1, 2
read_lane_of_23 128, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
read_lane_of_23 0, vpunpcklqdq, 3, 4
write_lanes 640, 3, 0, 1, 2, 4, 5, 6
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 384, 3, 4, 5
read_lanes_01 512, 5, 6, 7
write_lanes 896, 3, 5, 6, 2, 7, 8, 9
read_lane_of_01 128, vpunpcklqdq, 2, 7
vaddpd ymm7, ymm4, ymm2
write_lanes 3712, 4, 2, 7, 3, 8, 9, 10
vaddpd ymm2, ymm5, ymm6
read_lane_of_01 256, vpunpcklqdq, 3, 4
write_lanes 3840, 5, 6, 2, 3, 4, 7, 8
write_lanes 3584, 1, 0, 1, 2, 3, 4, 5
lea rdi, [r8+1280]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+896]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3712]; lea rdx, [r8+3840]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1024, vpunpcklqdq, 0, 1
read_lanes_01 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpckhqdq, 1, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 2048, vpunpcklqdq, 2, 3
read_lanes_01 1280, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1280, 2, 3, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
read_lane_of_23 2304, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 2560, 1, 2, 3, 0, 4, 5, 6
read_lane_of_01 1536, vpunpcklqdq, 0, 1
read_lane_of_23 1536, vpunpcklqdq, 1, 2
read_lane_of_01 1792, vpunpckhqdq, 2, 3
read_lane_of_23 1792, vpunpckhqdq, 3, 4
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
read_lane_of_23 512, vpunpcklqdq, 0, 1
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [rcx+1440]
write_lanes 896, 0, 5, 2, 3, 6, 7, 8
read_lanes_01 640, 0, 6, 7
read_lanes_01 384, 7, 8, 9
read_lane_of_01 128, vpunpcklqdq, 9, 10
write_lanes 768, 1, 0, 8, 9, 10, 11, 12
vaddpd ymm0, ymm1, ymm7
vaddpd ymm7, ymm2, ymm3
write_lanes 3584, 6, 2, 3, 7, 8, 9, 10
read_lane_of_01 256, vpunpcklqdq, 2, 3
vaddpd ymm3, ymm4, ymm2
write_lanes 3968, 5, 4, 5, 3, 6, 7, 8
write_lanes 3712, 5, 4, 2, 3, 6, 7, 8
read_lanes_23 640, 2, 3, 4
write_lanes 3840, 2, 1, 3, 0, 4, 5, 6
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lane_of_01 1536, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1280, 1, 2, 3
read_lane_of_01 1280, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
read_lanes_23 1792, 2, 3, 4
read_lanes_01 1792, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_23 2048, vpunpckhqdq, 4, 5
read_lane_of_01 2048, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 1024, vpunpckhqdq, 3, 4
write_lanes 2304, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
read_lanes_01 384, 2, 3, 4
vaddpd ymm0, ymm0, ymm2
read_lanes_23 512, 2, 4, 5
vaddpd ymm2, ymm2, ymm4
read_lane_of_01 128, vpunpcklqdq, 4, 5
vaddpd ymm3, ymm3, ymm4
read_lane_of_23 0, vpunpcklqdq, 4, 5
vaddpd ymm1, ymm1, ymm4
vmovapd ymm4, [rcx+1440]
write_lanes 768, 2, 4, 1, 4, 5, 6, 7
read_lanes_01 256, 1, 2, 4
write_lanes 640, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+2304]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm1, ymm0, ymm1
read_lanes_01 2304, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1536, 2, 4, 5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1024, 2, 5, 6
vpsubq ymm3, ymm2, ymm3
read_lanes_23 2304, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1280, 2, 3, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm3, ymm7
vpaddq ymm2, ymm2, ymm3
read_lane_of_01 1792, vpunpcklqdq, 3, 4
read_lanes_01 2048, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 2048, vpunpcklqdq, 4, 6
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 2560, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+128], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+96], ymm0
vmovapd [r9+160], ymm1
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
                    24, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+2944]
write_lanes 128, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 1 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+0], ymm0
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 8 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    36, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
vsubpd ymm1, ymm0, [r9+32]
vmovapd ymm2, [r9+32]
vmovapd ymm3, [r9+96]
write_lanes 0, 0, 2, 1, 3, 4, 5, 6
vmovapd ymm0, [rcx+2784]
vmovapd ymm1, [rcx+2816]
vmovapd ymm2, [rcx+2848]
vmovapd ymm3, [rcx+2016]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm3, ymm2, ymm1
read_lanes_23 256, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm5
write_lanes 512, 3, 1, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vsubpd ymm1, ymm0, [r9+96]
read_lanes_01 0, 2, 3, 4
write_lanes 128, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1984]
vmovapd ymm2, [rcx+2880]
write_lanes 1024, 0, 1, 0, 2, 3, 4, 5
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+1024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 512, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lane_of_23 256, vpunpckhqdq, 3, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+128]; call {fold}
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+2272]
vmulpd ymm0, ymm0, [r9+160]
vmovapd [r9+160], ymm0
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+32], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+64], ymm1
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r9+96], ymm0
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 10 products in 3 steps, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    52, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+32]
vmovapd ymm1, [r10+0]
vmovapd ymm2, [r11+64]
write_lanes 128, 0, 0, 1, 2, 3, 4, 5
vmulpd ymm2, ymm1, [rcx+1568]
vmulpd ymm3, ymm0, [rcx+1568]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 256, 2, 3, 4
write_lanes 512, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1568]
vmulpd ymm0, ymm0, [r10+32]
vmovapd ymm1, [r11+32]
write_lanes 896, 1, 0, 0, 0, 2, 3, 4
read_lanes_01 0, 1, 2, 3
vaddpd ymm3, ymm2, [rcx+2688]
vsubpd ymm4, ymm2, [rcx+2688]
vmulpd ymm2, ymm2, [rcx+1600]
vmovapd ymm5, [r11+0]
write_lanes 128, 3, 4, 2, 5, 6, 7, 8
read_lane_of_23 0, vpunpcklqdq, 2, 3
write_lanes 768, 1, 4, 0, 2, 3, 5, 6
vmovapd ymm0, [r11+96]
write_lanes 1024, 2, 0, 0, 0, 1, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [rcx+2720]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 512, 3, 4, 5
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
read_lanes_23 256, 6, 7, 8
write_lanes 1152, 4, 7, 3, 2, 8, 9, 10
read_lane_of_23 0, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm2, ymm2
read_lane_of_01 0, vpunpckhqdq, 3, 4
vaddpd ymm3, ymm3, [rcx+2752]
vaddpd ymm3, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
write_lanes 1408, 1, 6, 2, 0, 3, 4, 5
lea rsi, [r8+128]
read_lanes_01 256, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
read_lanes_23 256, 5, 6, 7
write_lanes 1152, 3, 6, 2, 0, 7, 8, 9
write_lanes 1408, 1, 5, 4, 4, 0, 2, 3
lea rsi, [r8+1152]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1408]; lea rdx, [r8+512]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+544]
vpsubq ymm0, ymm0, [rcx+544]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
vpaddq ymm1, ymm1, ymm1
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
vpaddq ymm2, ymm2, ymm2
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+128]
vmovapd ymm0, [rcx+160]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
lea rsi, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+160]
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm0
vmovapd [r9+224], ymm0
vmovapd [r9+256], ymm0
vmovapd [r9+288], ymm0
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm0
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r10+0], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r10+32], ymm0
vmovapd [r10+64], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+192], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r9+96], ymm0
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 73 products in 19 steps, and 45 reductions in 12.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    245, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+64]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+32]
vmovapd ymm1, [r11+0]
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r10+32]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 512, 1, 0, 0, 0, 2, 3, 4
lea rsi, [r8+128]
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r12+0]
vmovapd ymm1, [r12+32]
vmovapd ymm2, [r12+64]
vmovapd ymm3, [r12+96]
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 0, 1, 2
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r11+0]
vmovapd ymm3, [r11+32]
write_lanes 128, 1, 0, 2, 3, 4, 5, 6
write_lanes 768, 1, 0, 0, 1, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
vmovapd ymm3, [rcx+160]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 256, vpunpcklqdq, 3, 4
write_lanes 1152, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 19 to multiply
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+0]
vmovapd ymm2, [r9+64]
vmovapd ymm3, [r9+96]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 128, 0, 1, 4
read_lanes_23 128, 4, 5, 6
write_lanes 896, 0, 0, 1, 4, 6, 7, 8
write_lanes 2432, 5, 5, 5, 5, 0, 6, 7
vaddpd ymm0, ymm2, ymm3
vmovapd ymm6, [r9+192]
vmovapd ymm7, [r9+224]
vmovapd ymm8, [r9+320]
write_lanes 1024, 0, 6, 7, 8, 9, 10, 11
vaddpd ymm0, ymm1, ymm4
write_lanes 2176, 1, 4, 0, 5, 9, 10, 11
write_lanes 1664, 0, 5, 5, 5, 9, 10, 11
vaddpd ymm0, ymm2, ymm6
vaddpd ymm2, ymm3, ymm7
vaddpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm0, ymm2
vmovapd ymm9, [r9+352]
write_lanes 1792, 9, 0, 2, 3, 10, 11, 12
vaddpd ymm0, ymm4, ymm1
write_lanes 1920, 5, 1, 4, 0, 2, 3, 10
vaddpd ymm0, ymm8, ymm9
vaddpd ymm1, ymm6, [r9+128]
write_lanes 2048, 8, 9, 0, 1, 2, 3, 4
vaddpd ymm0, ymm7, [r9+160]
vaddpd ymm1, ymm8, [r9+256]
vaddpd ymm2, ymm9, [r9+288]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
lea rdi, [r8+1152]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+1024]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
read_lanes_01 1152, 1, 2, 3
read_lanes_23 512, 3, 4, 5
write_lanes 3328, 0, 2, 1, 3, 5, 6, 7
read_lane_of_23 1152, vpunpckhqdq, 0, 1
read_lanes_23 1408, 1, 2, 3
read_lane_of_01 2560, vpunpcklqdq, 3, 5
write_lanes 3584, 4, 0, 2, 3, 5, 6, 7
read_lane_of_23 2816, vpunpcklqdq, 0, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm1, ymm0
read_lane_of_23 2560, vpunpcklqdq, 1, 2
read_lane_of_23 3072, vpunpcklqdq, 2, 4
write_lanes 3840, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3328]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+3328]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+3584]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+64]
vmovapd ymm1, [r10+32]
vmovapd ymm2, [r9+0]
write_lanes 1664, 0, 1, 0, 2, 3, 4, 5
read_lane_of_01 768, vpunpcklqdq, 0, 1
read_lanes_23 768, 1, 3, 4
write_lanes 1792, 0, 1, 1, 3, 4, 5, 6
vaddpd ymm0, ymm2, [r9+32]
vmovapd ymm1, [r9+32]
vmovapd ymm4, [r9+128]
vmovapd ymm5, [r9+160]
write_lanes 1920, 1, 0, 4, 5, 6, 7, 8
read_lanes_01 896, 0, 6, 7
vaddpd ymm7, ymm3, ymm0
write_lanes 2048, 0, 7, 3, 0, 8, 9, 10
write_lanes 2304, 7, 3, 0, 7, 8, 9, 10
vaddpd ymm7, ymm4, ymm5
vmovapd ymm8, [r9+288]
vaddpd ymm9, ymm8, [r9+256]
vmovapd ymm10, [r9+256]
write_lanes 2176, 7, 10, 8, 9, 11, 12, 13
read_lanes_23 896, 7, 9, 11
vaddpd ymm11, ymm7, ymm9
write_lanes 2432, 6, 7, 9, 11, 12, 13, 14
vmovapd ymm6, [rcx+1440]
vmovapd ymm7, [rcx+1504]
vmovapd ymm9, [rcx+1472]
vmovapd ymm11, [rcx+1536]
write_lanes 4352, 6, 7, 9, 11, 12, 13, 14
vaddpd ymm2, ymm2, [r9+64]
read_lanes_01 1024, 7, 11, 12
read_lanes_23 1024, 12, 13, 14
vmovapd [r8+7552], ymm13
write_lanes 4480, 7, 11, 12, 2, 14, 15, 13
vaddpd ymm1, ymm1, [r9+96]
vaddpd ymm4, ymm4, [r9+192]
vaddpd ymm5, ymm5, [r9+224]
vaddpd ymm7, ymm10, [r9+320]
vaddpd ymm8, ymm8, [r9+352]
read_lane_of_01 128, vpunpckhqdq, 10, 11
vaddpd ymm3, ymm3, ymm10
write_lanes 4608, 6, 6, 9, 3, 10, 11, 12
read_lanes_23 128, 6, 10, 11
vaddpd ymm0, ymm0, ymm6
vaddpd ymm6, ymm2, ymm1
vaddpd ymm11, ymm3, ymm0
vaddpd ymm2, ymm2, ymm4
vmovapd ymm4, [r8+7552]
write_lanes 4736, 1, 6, 4, 2, 12, 13, 14
vaddpd ymm1, ymm1, ymm5
vaddpd ymm4, ymm10, ymm3
write_lanes 4864, 0, 11, 9, 4, 5, 6, 10
vaddpd ymm2, ymm2, ymm1
write_lanes 4992, 1, 2, 7, 8, 5, 6, 9
vaddpd ymm1, ymm0, ymm4
write_lanes 5120, 0, 1, 3, 0, 2, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+1920]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+2432]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+4480]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+4736]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+4992]; lea rdx, [r8+5120]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
read_lane_of_01 256, vpunpcklqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3328, 1, 2, 3
read_lanes_23 512, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_01 512, vpunpcklqdq, 3, 5
read_lanes_23 3328, 5, 6, 7
write_lanes 5504, 0, 3, 4, 5, 7, 8, 9
vpsubq ymm0, ymm6, ymm2
vpsubq ymm0, ymm0, ymm5
read_lanes_01 1408, 2, 3, 4
read_lanes_23 1152, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_23 3584, 4, 5, 6
vmovapd ymm6, [rcx+160]
vpsubq ymm7, ymm6, ymm4
read_lane_of_01 3584, vpunpckhqdq, 8, 9
vpaddq ymm5, ymm8, ymm5
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm2, ymm4
read_lanes_23 2560, 5, 8, 9
read_lane_of_01 2560, vpunpckhqdq, 9, 10
vpsubq ymm8, ymm8, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
read_lane_of_23 1408, vpunpcklqdq, 5, 8
vpsubq ymm2, ymm2, ymm5
read_lane_of_01 2816, vpunpcklqdq, 5, 8
read_lane_of_01 3840, vpunpckhqdq, 8, 9
vpsubq ymm5, ymm5, ymm8
vpaddq ymm3, ymm3, ymm5
read_lanes_23 3840, 5, 8, 9
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm1, ymm4
vpaddq ymm0, ymm0, ymm2
read_lanes_01 4096, 9, 10, 11
write_lanes 5760, 7, 3, 5, 9, 11, 12, 13
vpsubq ymm3, ymm10, ymm8
vpsubq ymm3, ymm3, ymm9
read_lanes_23 4096, 5, 7, 8
vpsubq ymm5, ymm6, ymm5
read_lanes_01 5248, 6, 8, 9
vpsubq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm6
vpsubq ymm3, ymm7, ymm3
read_lanes_01 3072, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
read_lane_of_23 5248, vpunpckhqdq, 7, 9
write_lanes 6016, 8, 5, 6, 7, 9, 10, 11
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
read_lane_of_23 256, vpunpcklqdq, 3, 4
write_lanes 6272, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5504]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+6784]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+1664]; lea rsi, [r8+5504]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+5760]; lea rdx, [r8+6784]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+6016]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+6272]; lea rdx, [r8+7296]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lanes_01 1664, 1, 2, 3
vsubpd ymm0, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
vmovapd ymm5, [rcx+1440]
write_lanes 2304, 1, 3, 5, 5, 6, 7, 8
vmovapd ymm1, [rcx+1504]
write_lanes 4352, 5, 5, 1, 5, 3, 6, 7
read_lanes_23 1664, 3, 6, 7
write_lanes 2176, 4, 0, 2, 3, 7, 8, 9
vmovapd ymm0, [rcx+1536]
write_lanes 4608, 0, 5, 1, 5, 2, 3, 4
read_lanes_01 1792, 1, 2, 3
read_lanes_23 1792, 3, 4, 7
write_lanes 2432, 6, 1, 2, 3, 7, 8, 9
read_lanes_23 1024, 1, 3, 6
vaddpd ymm1, ymm2, ymm1
vmovapd ymm2, [r9+320]
vaddpd ymm2, ymm2, [r9+256]
vmovapd ymm6, [r9+352]
vaddpd ymm6, ymm6, [r9+288]
read_lane_of_23 768, vpunpckhqdq, 7, 8
read_lane_of_01 128, vpunpckhqdq, 8, 9
vaddpd ymm7, ymm7, ymm8
read_lane_of_01 896, vpunpcklqdq, 8, 9
read_lane_of_23 128, vpunpcklqdq, 9, 10
vaddpd ymm8, ymm8, ymm9
vaddpd ymm7, ymm7, ymm8
write_lanes 4864, 0, 5, 5, 7, 8, 9, 10
read_lanes_01 1920, 0, 5, 7
write_lanes 4480, 1, 4, 0, 5, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm2, ymm6
read_lanes_23 1920, 2, 3, 4
write_lanes 4736, 0, 2, 3, 1, 4, 5, 6
lea rdi, [r8+5504]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+2432]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+4480]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+4736]; lea rdx, [r8+4864]; call {multiply}
// 11 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5504, 0, 1, 2
read_lane_of_01 256, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 256, vpunpckhqdq, 2, 3
read_lanes_23 5504, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
read_lanes_01 512, 5, 6, 7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
read_lane_of_23 512, vpunpcklqdq, 5, 6
vpsubq ymm4, ymm5, ymm4
read_lane_of_01 3328, vpunpckhqdq, 5, 6
read_lanes_01 5760, 6, 7, 8
vpsubq ymm6, ymm5, ymm6
read_lanes_23 3328, 8, 9, 10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 1152, 8, 9, 10
read_lanes_01 3584, 10, 11, 12
vpsubq ymm10, ymm8, ymm10
read_lanes_01 1408, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm7, ymm11, ymm7
read_lanes_23 3584, 9, 12, 14
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm9, ymm11
vpaddq ymm7, ymm10, ymm7
vpaddq ymm8, ymm8, ymm9
read_lane_of_01 2560, vpunpckhqdq, 9, 11
read_lanes_01 3840, 11, 12, 14
vpsubq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm13
read_lanes_01 2816, 10, 11, 14
vpsubq ymm12, ymm10, ymm12
vmovapd [r8+7552], ymm1
read_lanes_23 2816, 14, 15, 1
vpsubq ymm1, ymm14, ymm10
vpsubq ymm1, ymm1, ymm11
vpaddq ymm10, ymm13, ymm12
read_lane_of_23 1408, vpunpcklqdq, 11, 12
vpaddq ymm1, ymm11, ymm1
read_lanes_23 5760, 11, 12, 13
vpsubq ymm12, ymm11, ymm12
vmovapd [r8+7584], ymm0
read_lanes_01 6016, 13, 14, 0
vpaddq ymm0, ymm11, ymm13
vmovapd [r8+7616], ymm1
read_lanes_23 3840, 11, 13, 1
vpsubq ymm0, ymm11, ymm0
vpaddq ymm1, ymm3, ymm12
vpaddq ymm0, ymm2, ymm0
vpaddq ymm11, ymm4, ymm7
vpaddq ymm12, ymm6, ymm9
vpsubq ymm14, ymm13, ymm14
vmovapd [r8+7648], ymm12
vmovapd [r8+7680], ymm11
vmovapd [r8+7712], ymm0
read_lanes_01 4096, 12, 11, 0
vpsubq ymm0, ymm11, ymm13
vpsubq ymm0, ymm0, ymm12
read_lanes_23 6016, 11, 12, 13
vpsubq ymm12, ymm11, ymm12
vmovapd [r8+7744], ymm1
vmovapd [r8+7776], ymm10
read_lanes_01 6272, 13, 1, 10
vpaddq ymm10, ymm11, ymm13
vmovapd [r8+7808], ymm9
read_lanes_23 4096, 11, 13, 9
vpsubq ymm9, ymm11, ymm10
vpaddq ymm10, ymm14, ymm12
vpaddq ymm0, ymm0, ymm9
vpsubq ymm1, ymm13, ymm1
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm15
read_lanes_23 5248, 9, 11, 12
read_lanes_23 6272, 12, 13, 14
vpsubq ymm12, ymm9, ymm12
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm11
vpaddq ymm11, ymm15, ymm12
read_lane_of_01 3072, vpunpcklqdq, 12, 13
vpaddq ymm9, ymm12, ymm9
vpsubq ymm3, ymm10, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm11, ymm6
vpsubq ymm4, ymm9, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm8
vpsubq ymm1, ymm1, [r8+7808]
vpsubq ymm2, ymm2, [r8+7776]
vpsubq ymm4, ymm4, [r8+7616]
vmovapd ymm5, [r8+7744]
vpaddq ymm5, ymm5, ymm5
vmovapd ymm6, [r8+7712]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
write_lanes 6528, 5, 6, 3, 0, 7, 8, 9
vmovapd ymm0, [r8+7680]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm3, [r8+7648]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
write_lanes 6784, 0, 1, 3, 2, 5, 6, 7
vpaddq ymm0, ymm4, ymm4
vmovapd ymm1, [r8+7584]
vmovapd ymm2, [r8+7552]
write_lanes 7040, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6528]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6784]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6528]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6784]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7040]; lea rdx, [r8+1152]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+192], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+256], ymm0
vmovapd [r9+320], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+352], ymm0
vmovapd [r10+0], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r10+32], ymm0
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+160], ymm0
vmovapd [r9+224], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+288], ymm0
vmovapd [r10+64], ymm1
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 70 products in 18 steps, and 43 reductions in 11.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    223, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+64]
vmovapd ymm1, [r10+32]
vmovapd ymm2, [r10+0]
write_lanes 128, 0, 1, 0, 2, 3, 4, 5
vmulpd ymm3, ymm1, [rcx+1568]
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 256, 2, 3, 4
write_lanes 512, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+32]
vmovapd ymm1, [r11+64]
vmovapd ymm2, [r11+96]
write_lanes 896, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [rcx+1568]
vmulpd ymm0, ymm0, [r10+0]
read_lanes_01 0, 1, 2, 3
vmulpd ymm2, ymm2, [rcx+1600]
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [r11+0]
write_lanes 128, 0, 3, 2, 5, 6, 7, 8
vmovapd ymm0, [r10+32]
vmovapd ymm2, [rcx+1632]
write_lanes 768, 0, 2, 1, 4, 3, 5, 6
write_lanes 1024, 4, 1, 1, 1, 0, 2, 3
lea rdi, [r8+256]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 256, 2, 3, 4
read_lanes_01 512, 4, 5, 6
write_lanes 1408, 3, 4, 2, 2, 6, 7, 8
vmovapd ymm2, [rcx+160]
vpsubq ymm3, ymm2, ymm5
read_lane_of_23 512, vpunpcklqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
write_lanes 1152, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+1152]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+1408]; lea rdx, [r8+512]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+1664]
read_lane_of_01 0, vpunpckhqdq, 3, 4
vsubpd ymm4, ymm3, ymm2
vaddpd ymm2, ymm3, ymm2
vmovapd ymm5, [r9+0]
write_lanes 896, 4, 2, 1, 5, 6, 7, 8
vsubpd ymm3, ymm1, ymm3
write_lanes 3328, 3, 3, 3, 3, 4, 6, 7
read_lanes_23 128, 4, 6, 7
write_lanes 1024, 0, 2, 1, 4, 7, 8, 9
vaddpd ymm0, ymm5, [r9+32]
vmovapd ymm1, [r9+32]
vmovapd ymm2, [r9+128]
vmovapd ymm7, [r9+160]
write_lanes 1664, 1, 0, 2, 7, 8, 9, 10
vaddpd ymm0, ymm4, ymm6
write_lanes 1792, 6, 0, 4, 6, 8, 9, 10
write_lanes 2048, 0, 4, 6, 0, 8, 9, 10
vaddpd ymm0, ymm2, ymm7
vmovapd ymm8, [r9+288]
vaddpd ymm9, ymm8, [r9+256]
vmovapd ymm10, [r9+256]
write_lanes 1920, 0, 10, 8, 9, 11, 12, 13
vmovapd ymm0, [r9+96]
vaddpd ymm9, ymm0, [r9+64]
vmovapd ymm11, [r9+64]
write_lanes 2176, 11, 0, 9, 3, 12, 13, 14
read_lanes_01 768, 9, 12, 13
vaddpd ymm13, ymm9, ymm12
vmovapd ymm14, [r9+192]
vmovapd [r8+7040], ymm6
vmovapd [r8+7072], ymm4
write_lanes 2304, 9, 12, 13, 14, 15, 6, 4
vaddpd ymm4, ymm11, ymm14
vmovapd ymm6, [r9+224]
vmovapd ymm15, [r9+320]
vmovapd [r8+7104], ymm13
vmovapd ymm13, [r9+352]
write_lanes 2560, 6, 15, 13, 4, 8, 10, 7
vaddpd ymm7, ymm0, ymm6
vaddpd ymm8, ymm3, ymm9
write_lanes 2432, 3, 3, 3, 8, 10, 6, 14
vaddpd ymm4, ymm4, ymm7
write_lanes 2688, 7, 4, 15, 13, 6, 10, 14
vaddpd ymm4, ymm12, ymm8
write_lanes 2816, 12, 4, 9, 12, 6, 7, 8
vaddpd ymm4, ymm15, ymm13
vaddpd ymm5, ymm5, ymm11
vaddpd ymm0, ymm1, ymm0
vaddpd ymm1, ymm2, [r9+192]
vmovapd ymm2, [r9+224]
vaddpd ymm2, ymm2, [r9+160]
vaddpd ymm6, ymm15, [r9+256]
vaddpd ymm7, ymm13, [r9+288]
write_lanes 3200, 1, 2, 6, 7, 8, 10, 11
vaddpd ymm6, ymm9, [r8+7072]
vaddpd ymm8, ymm12, [r8+7040]
vaddpd ymm9, ymm5, ymm0
write_lanes 2944, 4, 5, 0, 9, 10, 11, 12
vaddpd ymm4, ymm6, ymm8
vmovapd ymm9, [r8+7104]
write_lanes 3072, 9, 6, 8, 4, 10, 11, 12
vaddpd ymm1, ymm5, ymm1
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm3, ymm6
vaddpd ymm3, ymm1, ymm0
write_lanes 3456, 1, 0, 3, 7, 4, 5, 6
vaddpd ymm0, ymm8, ymm2
write_lanes 3584, 2, 8, 0, 8, 1, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+1920]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+2432]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+2688]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+2944]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+3200]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+3456]; lea rdx, [r8+3584]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1152, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 512, vpunpcklqdq, 4, 5
read_lanes_01 1408, 5, 6, 7
write_lanes 4992, 4, 3, 2, 6, 7, 8, 9
read_lane_of_23 1408, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_01 3968, 3, 4, 5
read_lanes_23 3712, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm3
vpsubq ymm2, ymm4, ymm2
read_lanes_01 3712, 4, 6, 7
vpsubq ymm2, ymm2, ymm4
read_lanes_23 3968, 7, 8, 9
write_lanes 5248, 6, 5, 3, 8, 9, 10, 11
read_lanes_01 4224, 3, 5, 6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 4224, 4, 6, 7
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm4
read_lanes_23 4480, 6, 7, 8
write_lanes 5504, 3, 4, 6, 7, 8, 9, 10
read_lanes_23 4736, 3, 4, 6
read_lanes_01 4736, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm5
read_lane_of_01 4480, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 5760, 7, 4, 0, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4992]; lea rdx, [r8+6016]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+6784]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4992]; lea rdx, [r8+6016]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+5248]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5504]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+1664]; lea rsi, [r8+5760]; lea rdx, [r8+6784]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
write_lanes 1792, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
write_lanes 2304, 0, 1, 0, 2, 3, 4, 5
read_lanes_01 896, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [rcx+1536]
write_lanes 2048, 2, 1, 6, 0, 7, 8, 9
read_lanes_23 896, 2, 7, 8
write_lanes 1920, 3, 4, 5, 2, 8, 9, 10
vmovapd ymm2, [r9+320]
vaddpd ymm2, ymm2, [r9+256]
read_lane_of_23 128, vpunpcklqdq, 3, 4
read_lane_of_01 768, vpunpcklqdq, 4, 5
vaddpd ymm3, ymm3, ymm4
write_lanes 2560, 1, 6, 0, 3, 4, 5, 8
read_lanes_01 1024, 0, 1, 3
read_lanes_23 1024, 3, 4, 5
write_lanes 2176, 7, 0, 1, 3, 5, 6, 8
vaddpd ymm0, ymm3, ymm4
read_lane_of_01 1664, vpunpcklqdq, 1, 3
write_lanes 2432, 4, 0, 1, 2, 3, 5, 6
lea rdi, [r8+4992]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+1920]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+2432]; lea rdx, [r8+2560]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_23 256, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 512, 1, 2, 3
read_lane_of_01 4992, vpunpckhqdq, 3, 4
vpsubq ymm3, ymm1, ymm3
read_lanes_01 1152, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 4992, 2, 4, 6
vpsubq ymm2, ymm5, ymm2
read_lanes_01 1408, 5, 6, 7
vpsubq ymm4, ymm5, ymm4
read_lanes_23 1408, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
read_lanes_01 5248, 6, 7, 9
vmovapd ymm9, [rcx+160]
vpsubq ymm10, ymm9, ymm7
read_lanes_23 5248, 11, 12, 13
vpaddq ymm6, ymm6, ymm11
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
read_lane_of_23 3712, vpunpckhqdq, 6, 7
vpsubq ymm6, ymm6, ymm12
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm8
read_lane_of_23 3968, vpunpcklqdq, 6, 7
read_lanes_01 5504, 7, 11, 12
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm8, ymm6
vpsubq ymm7, ymm9, ymm11
vpaddq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm4
read_lane_of_01 4224, vpunpckhqdq, 8, 11
read_lanes_23 5504, 11, 12, 13
vpsubq ymm11, ymm8, ymm11
read_lanes_23 4224, 13, 14, 15
vpsubq ymm8, ymm14, ymm8
vpsubq ymm8, ymm8, ymm13
read_lanes_01 5760, 13, 14, 15
vpsubq ymm9, ymm9, ymm13
vmovapd [r8+7040], ymm2
vmovapd [r8+7072], ymm1
write_lanes 6016, 10, 6, 7, 9, 15, 2, 1
vpaddq ymm1, ymm12, ymm14
vpsubq ymm1, ymm13, ymm1
vpaddq ymm1, ymm8, ymm1
read_lane_of_01 4736, vpunpcklqdq, 2, 6
read_lane_of_23 5760, vpunpcklqdq, 6, 7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm11
read_lane_of_01 4480, vpunpcklqdq, 6, 7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+7072]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm1
vmovapd ymm3, [r8+7040]
vpaddq ymm3, ymm3, ymm3
write_lanes 6272, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6016]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+6784]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6016]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+6272]; lea rdx, [r8+6784]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1504]
vmovapd ymm2, [rcx+1536]
write_lanes 1920, 0, 1, 0, 2, 3, 4, 5
read_lanes_01 0, 1, 2, 3
read_lane_of_01 1024, vpunpcklqdq, 3, 4
vaddpd ymm3, ymm2, ymm3
read_lanes_23 0, 4, 5, 6
write_lanes 1792, 1, 2, 4, 3, 6, 7, 8
vmovapd ymm1, [r9+320]
vaddpd ymm1, ymm1, [r9+256]
vmovapd ymm2, [r9+352]
vaddpd ymm2, ymm2, [r9+288]
read_lanes_23 128, 3, 4, 6
read_lanes_01 768, 6, 7, 8
vaddpd ymm3, ymm3, ymm6
vaddpd ymm4, ymm4, ymm7
vaddpd ymm3, ymm3, ymm4
write_lanes 2176, 0, 0, 3, 3, 4, 6, 7
vaddpd ymm0, ymm1, ymm2
read_lane_of_01 1664, vpunpckhqdq, 1, 2
write_lanes 2048, 5, 1, 0, 0, 2, 3, 4
lea rdi, [r8+6016]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 256, 2, 3, 4
vpsubq ymm0, ymm3, ymm0
read_lanes_01 4992, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
read_lanes_01 512, 5, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm5
read_lane_of_23 512, vpunpcklqdq, 5, 6
vpsubq ymm4, ymm5, ymm4
read_lane_of_01 1152, vpunpckhqdq, 5, 6
read_lanes_23 4992, 6, 7, 8
vpsubq ymm6, ymm5, ymm6
read_lanes_23 1152, 8, 9, 10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm8
read_lane_of_01 1408, vpunpcklqdq, 8, 9
vpsubq ymm7, ymm8, ymm7
read_lane_of_01 5248, vpunpcklqdq, 8, 9
read_lanes_01 6016, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm8
read_lanes_23 3968, 8, 9, 11
read_lanes_01 5504, 11, 12, 13
vpsubq ymm11, ymm8, ymm11
read_lanes_01 4224, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm9
read_lane_of_23 1408, vpunpckhqdq, 9, 13
vpaddq ymm9, ymm9, ymm11
read_lane_of_01 3712, vpunpcklqdq, 11, 13
vpaddq ymm8, ymm11, ymm8
read_lanes_23 6016, 11, 13, 15
vpsubq ymm11, ymm10, ymm11
vpaddq ymm10, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpaddq ymm11, ymm3, ymm11
vpaddq ymm1, ymm1, ymm10
vpaddq ymm4, ymm4, ymm7
read_lanes_23 5504, 10, 12, 13
vpsubq ymm10, ymm14, ymm10
read_lanes_01 6272, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vpaddq ymm10, ymm10, ymm12
read_lane_of_23 5760, vpunpckhqdq, 12, 13
vpsubq ymm13, ymm12, ymm14
read_lane_of_23 6272, vpunpcklqdq, 14, 15
vpsubq ymm12, ymm14, ymm12
read_lane_of_23 4736, vpunpckhqdq, 14, 15
vpsubq ymm12, ymm12, ymm14
vmovapd [r8+7040], ymm2
read_lanes_01 4480, 14, 15, 2
vpaddq ymm2, ymm14, ymm13
vpaddq ymm12, ymm15, ymm12
vpsubq ymm3, ymm10, ymm3
vpsubq ymm2, ymm2, ymm6
vpsubq ymm5, ymm12, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm2, ymm2, ymm9
vpsubq ymm5, ymm5, ymm8
vpaddq ymm6, ymm11, ymm11
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
write_lanes 6528, 6, 1, 3, 4, 7, 8, 9
vpaddq ymm1, ymm2, ymm2
vpaddq ymm2, ymm5, ymm5
vmovapd ymm3, [r8+7040]
write_lanes 6784, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6528]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6784]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6528]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6784]; lea rdx, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+128], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r10+64], ymm0
read_lanes_01 896, 0, 1, 2
vmovapd [r9+96], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 896, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+256], ymm1
read_lanes_23 1664, 0, 1, 2
vmovapd [r9+224], ymm0
vmovapd [r9+288], ymm1
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 10 products in 3 steps, and 10 reductions in 3.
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
                    32, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+32]
vmovapd ymm1, [r10+64]
write_lanes 128, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+1568]
vmulpd ymm3, ymm2, [r10+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+1632]
vmovapd ymm2, [r10+0]
write_lanes 768, 1, 0, 2, 2, 3, 4, 5
read_lanes_23 0, 0, 1, 3
vmulpd ymm0, ymm0, [rcx+1600]
write_lanes 128, 1, 0, 2, 2, 3, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lane_of_23 256, vpunpcklqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 512, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lane_of_01 128, vpunpcklqdq, 0, 1
vmulpd ymm1, ymm0, [rcx+1664]
read_lane_of_23 0, vpunpcklqdq, 2, 3
vsubpd ymm3, ymm2, ymm1
vaddpd ymm1, ymm2, ymm1
read_lane_of_01 0, vpunpcklqdq, 2, 4
write_lanes 896, 2, 1, 0, 0, 4, 5, 6
write_lanes 768, 3, 1, 0, 0, 2, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
read_lane_of_23 256, vpunpcklqdq, 0, 1
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lanes_01 256, 1, 2, 3
vpsubq ymm0, ymm2, ymm0
read_lane_of_01 128, vpunpcklqdq, 2, 3
read_lane_of_23 0, vpunpcklqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
write_lanes 512, 1, 0, 2, 2, 3, 4, 5
lea rsi, [r8+128]
read_lane_of_23 256, vpunpcklqdq, 0, 1
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lanes_01 256, 1, 2, 3
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+160]
write_lanes 512, 1, 0, 2, 2, 3, 4, 5
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r9+64], ymm0
read_lane_of_01 128, vpunpckhqdq, 0, 1
vmovapd [r9+32], ymm0
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r10+64], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r9+0], ymm0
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
                    36, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+64]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+32]
vmovapd ymm1, [r11+0]
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r10+32]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 512, 1, 0, 0, 0, 2, 3, 4
lea rsi, [r8+128]
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+0]
vmovapd ymm3, [r11+32]
write_lanes 128, 1, 0, 2, 3, 4, 5, 6
write_lanes 768, 1, 0, 0, 1, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 256, 1, 2, 3
write_lanes 512, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+0]
vmovapd ymm2, [r10+64]
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 128, 0, 1, 2
write_lanes 896, 0, 0, 1, 1, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lane_of_23 256, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 768, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+32]
vmovapd ymm5, [r10+64]
write_lanes 896, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 768, vpunpcklqdq, 1, 3
write_lanes 1024, 0, 2, 1, 1, 3, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 512, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r9+0], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r10+64], ymm0
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 60 products in 15 steps, and 34 reductions in 9.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
            line: &[Element; 3],
            at: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    219, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+192]
vmovapd ymm1, [r9+224]
vmovapd ymm2, [r9+320]
vmovapd ymm3, [r9+352]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r10+0]
write_lanes 384, 4, 4, 4, 4, 5, 6, 7
vmovapd ymm4, [r10+32]
vmovapd ymm5, [r10+64]
write_lanes 0, 4, 4, 5, 5, 6, 7, 8
vmovapd ymm4, [r11+0]
vmovapd ymm5, [r11+32]
vmovapd ymm6, [r11+64]
vmovapd ymm7, [r11+96]
write_lanes 128, 4, 5, 6, 7, 8, 9, 10
vaddpd ymm0, ymm0, [r9+128]
vaddpd ymm1, ymm1, [r9+160]
vaddpd ymm2, ymm2, [r9+256]
vaddpd ymm3, ymm3, [r9+288]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
read_lanes_01 640, 2, 3, 4
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 896, 0, 1, 2
read_lanes_23 1152, 2, 3, 4
write_lanes 1664, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1664]; lea rdx, [r8+1920]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+128]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
read_lanes_01 0, 1, 4, 5
vaddpd ymm5, ymm1, ymm4
write_lanes 384, 1, 4, 5, 1, 6, 7, 8
write_lanes 2176, 4, 5, 1, 4, 6, 7, 8
vaddpd ymm6, ymm3, [r9+160]
vmovapd ymm7, [r9+160]
vmovapd ymm8, [r9+256]
vmovapd ymm9, [r9+288]
write_lanes 512, 7, 6, 8, 9, 10, 11, 12
vaddpd ymm6, ymm8, ymm9
vmovapd ymm10, [r9+96]
vaddpd ymm11, ymm10, [r9+64]
vmovapd ymm12, [r9+64]
write_lanes 2304, 6, 12, 10, 11, 13, 14, 15
read_lanes_23 0, 6, 11, 13
vaddpd ymm13, ymm6, ymm11
vmovapd [r8+6912], ymm4
write_lanes 2432, 5, 6, 11, 13, 14, 15, 4
read_lanes_01 128, 4, 5, 14
vaddpd ymm14, ymm4, ymm5
vaddpd ymm15, ymm12, [r9+192]
vmovapd [r8+6944], ymm13
vmovapd [r8+6976], ymm1
write_lanes 2560, 4, 5, 14, 15, 13, 1, 9
vaddpd ymm1, ymm10, [r9+224]
vaddpd ymm4, ymm6, [r10+0]
vmovapd ymm5, [rcx+1504]
vmovapd ymm9, [rcx+1472]
vmovapd ymm13, [rcx+1536]
write_lanes 2688, 5, 9, 13, 4, 14, 8, 7
vaddpd ymm7, ymm15, ymm1
vmovapd ymm8, [r9+320]
vmovapd ymm14, [r9+352]
write_lanes 2816, 1, 7, 8, 14, 15, 13, 9
vaddpd ymm1, ymm11, ymm4
write_lanes 2944, 11, 1, 6, 11, 4, 7, 9
vaddpd ymm1, ymm8, ymm14
vaddpd ymm2, ymm2, ymm12
vaddpd ymm0, ymm0, ymm10
vaddpd ymm3, ymm3, [r9+192]
vmovapd ymm4, [r9+224]
vaddpd ymm4, ymm4, [r9+160]
vaddpd ymm7, ymm8, [r9+256]
vaddpd ymm8, ymm14, [r9+288]
vaddpd ymm6, ymm6, [r8+6976]
vaddpd ymm9, ymm11, [r8+6912]
vaddpd ymm10, ymm2, ymm0
write_lanes 3072, 1, 2, 0, 10, 11, 12, 13
vaddpd ymm1, ymm6, ymm9
vmovapd ymm10, [r8+6944]
write_lanes 3200, 10, 6, 9, 1, 11, 12, 13
read_lanes_23 128, 1, 10, 11
vaddpd ymm11, ymm1, ymm10
vaddpd ymm2, ymm2, ymm3
write_lanes 3328, 1, 10, 11, 2, 3, 12, 13
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm6, [r10+0]
vmovapd ymm3, [rcx+1472]
vmovapd ymm4, [rcx+1536]
write_lanes 3456, 5, 3, 4, 1, 10, 11, 12
vaddpd ymm2, ymm2, ymm0
write_lanes 3584, 0, 2, 7, 8, 3, 4, 5
vaddpd ymm0, ymm9, ymm1
write_lanes 3712, 9, 0, 6, 9, 1, 2, 3
lea rdi, [r8+640]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+2816]; lea rdx, [r8+2944]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+3072]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 640, 0, 1, 2
read_lanes_01 640, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1408, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1664, 4, 5, 6
read_lanes_23 1408, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 1664, 6, 8, 9
write_lanes 4864, 3, 2, 7, 6, 9, 10, 11
vpsubq ymm2, ymm8, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_01 1920, 3, 5, 6
vmovapd ymm6, [rcx+160]
vpsubq ymm7, ymm6, ymm5
read_lanes_23 1920, 8, 9, 10
vpaddq ymm3, ymm3, ymm8
vpsubq ymm3, ymm5, ymm3
vpaddq ymm3, ymm2, ymm3
read_lanes_01 3840, 5, 8, 10
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm5
vpsubq ymm2, ymm8, ymm2
read_lane_of_01 896, vpunpckhqdq, 8, 9
vpsubq ymm2, ymm2, ymm8
read_lanes_01 4096, 9, 10, 11
read_lanes_23 3840, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm12
vpaddq ymm8, ymm8, ymm9
write_lanes 5120, 7, 5, 12, 8, 9, 11, 13
vpaddq ymm5, ymm1, ymm3
vpaddq ymm4, ymm4, ymm2
read_lanes_23 4096, 7, 8, 9
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm7
read_lanes_01 4352, 9, 10, 11
vpsubq ymm6, ymm6, ymm10
read_lanes_23 4352, 11, 12, 13
vpaddq ymm9, ymm9, ymm11
vpsubq ymm9, ymm10, ymm9
vpaddq ymm9, ymm8, ymm9
read_lanes_01 4608, 10, 11, 13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm10
vpsubq ymm8, ymm11, ymm8
read_lane_of_01 1152, vpunpckhqdq, 11, 12
vpsubq ymm8, ymm8, ymm11
read_lane_of_23 4608, vpunpckhqdq, 11, 12
write_lanes 5376, 7, 6, 10, 11, 12, 13, 14
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm8, ymm1
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm2, ymm5, ymm5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm4, ymm4
write_lanes 5632, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+4864]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5376]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+6656]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
write_lanes 2176, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+1472]
write_lanes 2304, 0, 0, 0, 1, 2, 3, 4
lea rdi, [r8+4864]; lea rsi, [r8+128]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+256]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+384]; lea rdx, [r8+2176]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 640, vpunpcklqdq, 0, 1
read_lanes_01 4864, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 640, vpunpckhqdq, 1, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 1408, vpunpcklqdq, 2, 3
read_lanes_23 4864, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 1664, vpunpckhqdq, 3, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_01 1920, vpunpcklqdq, 4, 5
read_lanes_01 5120, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm3, ymm4
read_lane_of_23 1920, vpunpckhqdq, 5, 7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
read_lane_of_01 896, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
read_lane_of_23 3840, vpunpcklqdq, 6, 7
read_lanes_23 5120, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, ymm6
vmovapd ymm6, [rcx+160]
vpsubq ymm6, ymm6, ymm8
vpaddq ymm7, ymm1, ymm4
vpaddq ymm8, ymm2, ymm3
read_lane_of_01 4096, vpunpckhqdq, 9, 10
read_lanes_01 5376, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
read_lane_of_01 4352, vpunpcklqdq, 10, 12
vpsubq ymm10, ymm10, ymm11
vpaddq ymm10, ymm9, ymm10
read_lane_of_23 4352, vpunpckhqdq, 11, 12
read_lanes_23 5376, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
read_lane_of_01 1152, vpunpcklqdq, 11, 12
vpsubq ymm9, ymm9, ymm11
read_lane_of_23 4608, vpunpcklqdq, 12, 14
vpsubq ymm12, ymm12, ymm13
vpaddq ymm11, ymm11, ymm12
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm9, ymm1
vpsubq ymm2, ymm11, ymm2
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm3, ymm7, ymm7
write_lanes 5632, 5, 6, 0, 3, 4, 7, 9
vpaddq ymm0, ymm1, ymm1
vpaddq ymm1, ymm8, ymm8
vpaddq ymm2, ymm2, ymm2
write_lanes 5888, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+5632]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5888]; lea rdx, [r8+4352]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
read_lane_of_23 256, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [r9+320]
vaddpd ymm3, ymm3, [r9+256]
vmovapd ymm4, [r9+352]
vaddpd ymm4, ymm4, [r9+288]
read_lanes_01 0, 5, 6, 7
read_lanes_23 0, 7, 8, 9
vaddpd ymm5, ymm5, ymm7
vaddpd ymm6, ymm6, ymm8
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, [rcx+1504]
vmovapd ymm7, [rcx+1440]
vmovapd ymm8, [rcx+1536]
write_lanes 2304, 6, 7, 8, 5, 9, 10, 11
vaddpd ymm3, ymm3, ymm4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
lea rdi, [r8+1920]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 640, 0, 1, 2
read_lane_of_01 4864, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm0, ymm2
read_lane_of_23 640, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1664, vpunpcklqdq, 1, 3
read_lanes_23 1408, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_01 4096, vpunpcklqdq, 3, 4
read_lanes_23 3840, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm5
read_lane_of_01 896, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
read_lanes_01 1920, 4, 5, 6
vpsubq ymm5, ymm4, ymm5
read_lanes_23 1920, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
read_lane_of_23 5120, vpunpckhqdq, 6, 8
vpsubq ymm4, ymm6, ymm4
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm4
read_lanes_23 4608, 4, 5, 6
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lane_of_01 1152, vpunpckhqdq, 5, 6
vpaddq ymm4, ymm5, ymm4
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 4352, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+352], ymm0
read_lanes_23 128, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+128], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+256], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r9+320], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+96], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+224], ymm0
vmovapd [r9+288], ymm1
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 72 products in 18 steps, and 42 reductions in 11.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    250, ["r9" = f.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r9+96]
vaddpd ymm4, ymm1, [r9+64]
vmovapd ymm5, [r9+64]
vmovapd ymm6, [r9+192]
write_lanes 128, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+160]
vmovapd ymm7, [r9+160]
vmovapd ymm8, [r9+256]
vmovapd ymm9, [r9+288]
write_lanes 256, 7, 4, 8, 9, 10, 11, 12
vaddpd ymm4, ymm6, [r9+224]
vmovapd ymm10, [r9+224]
vmovapd ymm11, [r9+320]
vmovapd ymm12, [r9+352]
write_lanes 384, 10, 4, 11, 12, 13, 14, 15
vaddpd ymm4, ymm8, ymm9
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm3, ymm8
vaddpd ymm15, ymm7, ymm9
vaddpd ymm3, ymm6, ymm11
vaddpd ymm6, ymm10, ymm12
vaddpd ymm12, ymm14, ymm15
write_lanes 512, 4, 14, 15, 12, 11, 5, 9
vaddpd ymm4, ymm3, ymm6
write_lanes 640, 13, 3, 6, 4, 5, 9, 11
vaddpd ymm3, ymm0, ymm7
vaddpd ymm4, ymm1, ymm10
vaddpd ymm2, ymm2, ymm8
vaddpd ymm0, ymm0, [r9+288]
vmovapd ymm5, [r9+320]
vaddpd ymm6, ymm5, [r9+64]
vaddpd ymm9, ymm1, [r9+352]
vaddpd ymm11, ymm2, ymm0
write_lanes 768, 3, 2, 0, 11, 12, 14, 15
vaddpd ymm0, ymm6, ymm9
write_lanes 896, 4, 6, 9, 0, 2, 3, 11
vmovapd ymm0, [r9+192]
vaddpd ymm2, ymm0, [r9+128]
vmovapd ymm3, [r9+352]
write_lanes 1024, 5, 3, 13, 2, 4, 6, 9
vaddpd ymm4, ymm7, ymm10
vaddpd ymm5, ymm8, ymm5
vaddpd ymm3, ymm3, [r9+288]
vmovapd ymm6, [r9+128]
vaddpd ymm6, ymm6, [r9+64]
vmovapd ymm9, [rcx+1504]
vmovapd ymm11, [rcx+1472]
vmovapd ymm12, [rcx+1536]
write_lanes 1152, 9, 11, 12, 6, 13, 14, 15
vaddpd ymm1, ymm1, ymm7
vaddpd ymm0, ymm0, ymm8
vaddpd ymm7, ymm10, [r9+288]
vaddpd ymm8, ymm2, ymm4
write_lanes 1280, 4, 8, 5, 3, 9, 10, 11
vaddpd ymm8, ymm6, ymm1
write_lanes 1408, 1, 8, 0, 7, 9, 10, 11
vaddpd ymm8, ymm5, ymm3
vaddpd ymm9, ymm0, ymm7
vaddpd ymm2, ymm2, ymm5
vaddpd ymm3, ymm4, ymm3
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm1, ymm7
vaddpd ymm4, ymm2, ymm3
write_lanes 1536, 8, 2, 3, 4, 5, 6, 7
vaddpd ymm2, ymm0, ymm1
write_lanes 1664, 9, 0, 1, 2, 3, 4, 5
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
read_lanes_23 1792, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2048, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2304, 4, 5, 6
read_lanes_23 2048, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 2304, 6, 8, 9
write_lanes 3584, 3, 2, 7, 6, 9, 10, 11
vpsubq ymm2, ymm8, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, ymm4
read_lanes_01 2560, 3, 5, 6
read_lanes_23 2560, 6, 7, 8
write_lanes 3840, 2, 3, 4, 6, 8, 9, 10
vpsubq ymm2, ymm7, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm1, ymm0
read_lanes_01 2816, 1, 2, 3
vmovapd ymm3, [rcx+160]
vpsubq ymm3, ymm3, ymm2
read_lanes_23 2816, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+544]
vaddpd ymm4, ymm2, [r9+32]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 4, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm2
read_lanes_23 3072, 5, 6, 7
write_lanes 4096, 3, 1, 2, 6, 7, 8, 9
read_lanes_01 3328, 1, 2, 3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 3328, 3, 5, 6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
write_lanes 4352, 3, 2, 1, 0, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 1792, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2048, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2304, 4, 5, 6
read_lanes_23 2048, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 2304, 6, 8, 9
write_lanes 3584, 3, 2, 7, 6, 9, 10, 11
vpsubq ymm2, ymm8, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, ymm4
read_lanes_01 2560, 3, 5, 6
read_lanes_23 2560, 6, 7, 8
write_lanes 3840, 2, 3, 4, 6, 8, 9, 10
vpsubq ymm2, ymm7, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm1, ymm0
read_lanes_01 2816, 1, 2, 3
vmovapd ymm3, [rcx+160]
vpsubq ymm3, ymm3, ymm2
read_lanes_23 2816, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3072, 2, 4, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm2
read_lanes_23 3072, 5, 6, 7
write_lanes 4096, 3, 1, 2, 6, 7, 8, 9
read_lanes_01 3328, 1, 2, 3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 3328, 3, 5, 6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
write_lanes 4352, 3, 2, 1, 0, 4, 5, 6
lea rsi, [r8+3584]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3840]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+1472]
write_lanes 1280, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm2, [r9+128]
vaddpd ymm2, ymm2, [r9+0]
vmovapd ymm3, [r9+160]
vaddpd ymm4, ymm3, [r9+32]
vmovapd ymm5, [r9+192]
vaddpd ymm5, ymm5, [r9+64]
vmovapd ymm6, [r9+224]
vaddpd ymm7, ymm6, [r9+96]
vaddpd ymm4, ymm2, ymm4
read_lanes_01 128, 8, 9, 10
write_lanes 640, 8, 2, 9, 4, 10, 11, 12
vaddpd ymm2, ymm5, ymm7
write_lanes 768, 1, 5, 0, 2, 4, 7, 8
vmovapd ymm2, [r9+96]
vaddpd ymm4, ymm2, [r9+32]
vaddpd ymm5, ymm3, ymm6
vmovapd ymm7, [r9+352]
vaddpd ymm7, ymm7, [r9+288]
read_lanes_23 128, 8, 9, 10
read_lanes_01 256, 10, 11, 12
write_lanes 896, 8, 9, 10, 4, 12, 13, 14
vaddpd ymm2, ymm2, ymm3
vaddpd ymm3, ymm6, [r9+288]
write_lanes 1024, 1, 0, 0, 11, 6, 8, 9
read_lanes_23 256, 0, 6, 8
read_lanes_01 384, 8, 9, 10
write_lanes 1152, 0, 6, 8, 9, 10, 12, 13
vaddpd ymm0, ymm4, ymm5
vaddpd ymm2, ymm2, ymm11
vaddpd ymm4, ymm4, ymm7
vaddpd ymm3, ymm3, ymm11
write_lanes 1536, 2, 1, 3, 1, 5, 6, 7
read_lanes_23 384, 1, 2, 3
write_lanes 1408, 0, 1, 4, 2, 3, 5, 6
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
read_lanes_01 1792, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1792, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm5, ymm3
read_lanes_01 2048, 3, 4, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 2048, 4, 5, 6
read_lanes_23 3584, 6, 7, 8
vpsubq ymm6, ymm4, ymm6
read_lanes_01 2304, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm9, ymm7
vpsubq ymm5, ymm5, ymm1
vpsubq ymm5, ymm5, ymm6
read_lane_of_01 3840, vpunpcklqdq, 7, 8
vmovapd ymm8, [rcx+160]
vpsubq ymm7, ymm8, ymm7
read_lanes_01 4096, 9, 10, 11
vpsubq ymm9, ymm8, ymm9
write_lanes 4864, 5, 7, 6, 9, 11, 12, 13
read_lane_of_01 2560, vpunpckhqdq, 5, 7
vpsubq ymm7, ymm5, ymm10
read_lanes_23 2560, 9, 10, 11
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 2816, vpunpcklqdq, 2, 3
read_lanes_23 4096, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+544]
vaddpd ymm5, ymm3, [r9+0]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 2816, vpunpckhqdq, 3, 5
read_lanes_01 4352, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
read_lane_of_23 3072, vpunpcklqdq, 5, 7
vpsubq ymm5, ymm5, ymm6
read_lane_of_01 3328, vpunpckhqdq, 6, 7
read_lanes_23 4352, 7, 9, 10
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm6, ymm8, ymm9
write_lanes 5120, 2, 4, 3, 6, 7, 9, 10
read_lanes_01 4608, 2, 3, 4
vpsubq ymm3, ymm8, ymm3
read_lanes_23 4608, 4, 6, 7
write_lanes 5376, 2, 5, 3, 4, 7, 9, 10
vpsubq ymm2, ymm8, ymm6
vpsllq ymm3, ymm1, 2
vpsllq ymm0, ymm0, 2
write_lanes 5632, 1, 2, 3, 0, 4, 5, 6
lea rsi, [r8+128]
read_lanes_01 1792, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1792, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm5, ymm3
read_lanes_01 2048, 3, 4, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 2048, 4, 5, 6
read_lanes_23 3584, 6, 7, 8
vpsubq ymm6, ymm4, ymm6
read_lanes_01 2304, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm9, ymm7
vpsubq ymm5, ymm5, ymm1
vpsubq ymm5, ymm5, ymm6
read_lane_of_01 3840, vpunpcklqdq, 7, 8
vmovapd ymm8, [rcx+160]
vpsubq ymm7, ymm8, ymm7
read_lanes_01 4096, 9, 10, 11
vpsubq ymm9, ymm8, ymm9
write_lanes 4864, 5, 7, 6, 9, 11, 12, 13
read_lane_of_01 2560, vpunpckhqdq, 5, 7
vpsubq ymm7, ymm5, ymm10
read_lanes_23 2560, 9, 10, 11
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 2816, vpunpcklqdq, 2, 3
read_lanes_23 4096, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 2816, vpunpckhqdq, 3, 5
read_lanes_01 4352, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
read_lane_of_23 3072, vpunpcklqdq, 5, 7
vpsubq ymm5, ymm5, ymm6
read_lane_of_01 3328, vpunpckhqdq, 6, 7
read_lanes_23 4352, 7, 9, 10
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm6, ymm8, ymm9
write_lanes 5120, 2, 4, 3, 6, 7, 9, 10
read_lanes_01 4608, 2, 3, 4
vpsubq ymm3, ymm8, ymm3
read_lanes_23 4608, 4, 6, 7
write_lanes 5376, 2, 5, 3, 4, 7, 9, 10
vpsubq ymm2, ymm8, ymm6
vpsllq ymm3, ymm1, 2
vpsllq ymm0, ymm0, 2
write_lanes 5632, 1, 2, 3, 0, 4, 5, 6
lea rsi, [r8+4864]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5376]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5632]; lea rdx, [r8+6656]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
read_lane_of_01 128, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [rcx+1504]
vmovapd ymm4, [rcx+1440]
vmovapd ymm5, [rcx+1536]
write_lanes 1024, 3, 4, 5, 3, 6, 7, 8
read_lanes_23 0, 6, 7, 8
write_lanes 896, 0, 1, 2, 6, 8, 9, 10
read_lane_of_23 128, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [r9+64]
vaddpd ymm2, ymm1, [r9+0]
vmovapd ymm6, [r9+96]
vaddpd ymm8, ymm6, [r9+32]
vmovapd ymm9, [r9+192]
vaddpd ymm10, ymm9, [r9+128]
vmovapd ymm11, [r9+224]
vaddpd ymm12, ymm11, [r9+160]
vmovapd ymm13, [r9+320]
vaddpd ymm13, ymm13, [r9+256]
vmovapd ymm14, [r9+352]
vaddpd ymm14, ymm14, [r9+288]
vaddpd ymm1, ymm1, [r9+128]
vaddpd ymm6, ymm6, [r9+160]
vaddpd ymm9, ymm9, [r9+256]
vaddpd ymm11, ymm11, [r9+288]
vmovapd [r8+7808], ymm11
vmovapd [r8+7840], ymm9
read_lanes_01 512, 15, 11, 9
vmovapd [r8+7872], ymm14
vmovapd [r8+7904], ymm13
write_lanes 1280, 4, 5, 15, 4, 9, 14, 13
write_lanes 1152, 7, 0, 2, 11, 9, 13, 14
vaddpd ymm0, ymm2, ymm8
read_lane_of_01 256, vpunpckhqdq, 7, 9
vaddpd ymm9, ymm15, ymm7
write_lanes 1536, 9, 3, 4, 5, 11, 13, 14
read_lanes_23 512, 9, 11, 13
read_lane_of_01 384, vpunpckhqdq, 13, 14
vaddpd ymm13, ymm9, ymm13
write_lanes 1408, 0, 9, 11, 13, 14, 5, 4
vaddpd ymm0, ymm2, ymm10
vaddpd ymm4, ymm8, ymm12
vaddpd ymm1, ymm1, ymm15
vaddpd ymm5, ymm6, ymm7
vaddpd ymm4, ymm0, ymm4
vaddpd ymm5, ymm1, ymm5
vmovapd ymm6, [rcx+1440]
write_lanes 6912, 1, 6, 5, 3, 9, 10, 11
read_lanes_01 640, 1, 5, 9
write_lanes 1664, 0, 1, 4, 5, 9, 10, 11
read_lanes_23 384, 0, 1, 4
vaddpd ymm0, ymm5, ymm0
vaddpd ymm2, ymm2, [r8+7904]
vaddpd ymm4, ymm8, [r8+7872]
vaddpd ymm5, ymm15, [r8+7840]
vmovapd ymm8, [rcx+1536]
write_lanes 7168, 6, 8, 5, 6, 9, 10, 11
vaddpd ymm7, ymm7, [r8+7808]
read_lanes_23 640, 9, 10, 11
write_lanes 7040, 9, 0, 2, 10, 11, 12, 13
vaddpd ymm0, ymm2, ymm4
vaddpd ymm2, ymm5, ymm7
write_lanes 7424, 2, 3, 6, 8, 4, 5, 7
read_lanes_01 768, 2, 3, 4
vaddpd ymm1, ymm2, ymm1
write_lanes 7296, 0, 2, 3, 1, 4, 5, 6
lea rdi, [r8+4864]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1664]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+7040]; lea rdx, [r8+7168]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+7296]; lea rdx, [r8+7424]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1792, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm5, ymm3
read_lanes_01 2048, 3, 4, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 2048, 4, 5, 6
read_lane_of_23 3584, vpunpcklqdq, 6, 7
vpsubq ymm6, ymm4, ymm6
read_lane_of_01 2304, vpunpcklqdq, 7, 8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_01 4864, 5, 7, 8
vpsubq ymm7, ymm5, ymm7
read_lanes_23 4864, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
read_lanes_01 3840, 8, 10, 11
vpsubq ymm5, ymm8, ymm5
vpaddq ymm7, ymm2, ymm7
vpaddq ymm5, ymm0, ymm5
read_lanes_23 3840, 8, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm10, ymm11, ymm10
read_lanes_01 2560, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
vpsubq ymm8, ymm8, ymm2
vpsubq ymm10, ymm10, ymm0
vpsubq ymm8, ymm8, ymm1
vpsubq ymm10, ymm10, ymm3
read_lanes_01 5120, 11, 13, 14
vpsubq ymm11, ymm9, ymm11
vpaddq ymm9, ymm9, ymm13
read_lanes_01 4096, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpaddq ymm8, ymm8, ymm11
vpaddq ymm9, ymm10, ymm9
vpsubq ymm10, ymm12, ymm14
read_lanes_23 2560, 11, 13, 14
vpsubq ymm12, ymm13, ymm12
vpsubq ymm11, ymm12, ymm11
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm11, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 5120, 2, 3, 4
vpsubq ymm3, ymm2, ymm3
read_lanes_01 5376, 4, 6, 10
vpsubq ymm2, ymm4, ymm2
read_lane_of_23 4096, vpunpckhqdq, 4, 10
vpsubq ymm2, ymm2, ymm4
read_lane_of_23 2816, vpunpckhqdq, 4, 10
read_lanes_01 4352, 10, 11, 12
vpsubq ymm10, ymm4, ymm10
read_lanes_01 3072, 12, 13, 14
vpsubq ymm4, ymm13, ymm4
vpsubq ymm4, ymm4, ymm12
read_lanes_23 3072, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
read_lane_of_01 3328, vpunpcklqdq, 14, 15
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, ymm13
read_lanes_23 5376, 13, 14, 15
vpsubq ymm13, ymm6, ymm13
vpaddq ymm6, ymm6, ymm14
read_lane_of_23 4352, vpunpckhqdq, 14, 15
vpsubq ymm6, ymm14, ymm6
vpaddq ymm13, ymm3, ymm13
vpaddq ymm6, ymm2, ymm6
vmovapd [r8+7808], ymm6
read_lanes_01 5632, 14, 15, 6
vpsubq ymm6, ymm14, ymm15
vmovapd [r8+7840], ymm13
vmovapd [r8+7872], ymm0
read_lanes_23 5632, 15, 13, 0
vpsubq ymm0, ymm15, ymm14
vmovapd [r8+7904], ymm1
read_lanes_01 4608, 14, 15, 1
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm6, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm10
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+7936], ymm9
read_lanes_01 5888, 6, 14, 9
vpsubq ymm6, ymm13, ymm6
vpaddq ymm9, ymm13, ymm14
vpsubq ymm9, ymm15, ymm9
vpaddq ymm1, ymm1, ymm6
vpaddq ymm0, ymm0, ymm9
read_lanes_23 5888, 6, 9, 13
vpsubq ymm9, ymm6, ymm9
read_lanes_01 6144, 13, 14, 15
vpsubq ymm6, ymm13, ymm6
vmovapd [r8+7968], ymm0
read_lanes_23 4608, 13, 15, 0
vpsubq ymm0, ymm6, ymm13
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm3, ymm11
vpsubq ymm0, ymm0, ymm12
vpaddq ymm2, ymm10, ymm2
vpaddq ymm0, ymm4, ymm0
read_lanes_23 6144, 3, 4, 6
vpsubq ymm3, ymm14, ymm3
vpaddq ymm4, ymm14, ymm4
vpsubq ymm4, ymm15, ymm4
vpaddq ymm3, ymm7, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm6, ymm7, ymm8
vpaddq ymm9, ymm5, [r8+7936]
vpaddq ymm10, ymm8, [r8+7904]
vmovapd ymm11, [r8+7872]
vpaddq ymm11, ymm11, [r8+7936]
vmovapd ymm12, [r8+7840]
vpsubq ymm3, ymm12, ymm3
vmovapd ymm12, [r8+7808]
vpsubq ymm4, ymm12, ymm4
vpsubq ymm1, ymm1, ymm6
vmovapd ymm6, [r8+7968]
vpsubq ymm6, ymm6, ymm9
vpsubq ymm2, ymm2, ymm10
vpsubq ymm0, ymm0, ymm11
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
vpsllq ymm7, ymm7, 2
vpsllq ymm5, ymm5, 2
write_lanes 6400, 3, 4, 7, 5, 9, 10, 11
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm6, ymm6
vpsllq ymm4, ymm8, 2
vmovapd ymm5, [r8+7936]
vpsllq ymm5, ymm5, 2
write_lanes 6656, 1, 3, 4, 5, 6, 7, 8
vpaddq ymm1, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 7552, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6400]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6656]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7552]; lea rdx, [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+224], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+256], ymm0
vmovapd [r9+288], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm1
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 52 products in 13 steps, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    176, ["r9" = f.as_mut_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+192]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm1, ymm3, [r9+224]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+224]
vmovapd ymm3, [r9+224]
write_lanes 128, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r9+160]
vaddpd ymm1, ymm0, [r9+128]
vmovapd ymm2, [r9+128]
vmovapd ymm3, [r9+320]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm1, ymm3, [r9+352]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+352]
vmovapd ymm3, [r9+352]
write_lanes 384, 3, 1, 2, 0, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r9+96]
vaddpd ymm2, ymm1, [r9+64]
vmovapd ymm3, [r9+64]
write_lanes 512, 0, 3, 1, 2, 4, 5, 6
vmovapd ymm0, [r9+288]
vaddpd ymm2, ymm0, [r9+256]
vaddpd ymm1, ymm1, ymm0
vmovapd ymm3, [r9+256]
write_lanes 640, 3, 0, 2, 1, 4, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+640]; lea rdx, [r8+640]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lane_of_23 768, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
read_lane_of_01 768, vpunpckhqdq, 2, 3
read_lane_of_23 1024, vpunpckhqdq, 3, 4
write_lanes 2304, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1536, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 4, 5, 6
write_lanes 2560, 3, 2, 1, 5, 6, 7, 8
read_lane_of_01 1792, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2048, vpunpcklqdq, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 1792, vpunpcklqdq, 2, 4
write_lanes 2816, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
write_lanes 640, 0, 0, 1, 0, 2, 3, 4
write_lanes 3840, 1, 0, 0, 1, 2, 3, 4
vmovapd ymm2, [r9+192]
vaddpd ymm2, ymm2, [r9+0]
vmovapd ymm3, [r9+224]
vaddpd ymm3, ymm3, [r9+32]
vaddpd ymm2, ymm2, ymm3
write_lanes 512, 0, 1, 0, 2, 3, 4, 5
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lanes_23 0, 1, 3, 4
write_lanes 384, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+2304]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+128]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+256]; lea rdx, [r8+3840]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2304, 2, 3, 4
vpsubq ymm2, ymm1, ymm2
read_lanes_01 1024, 4, 5, 6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
read_lane_of_23 2304, vpunpckhqdq, 5, 6
read_lanes_23 1024, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+544]
vaddpd ymm5, ymm1, [r9+224]
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 1280, vpunpcklqdq, 1, 5
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
read_lane_of_23 1280, vpunpckhqdq, 5, 7
vpsubq ymm5, ymm5, ymm6
read_lanes_23 2560, 6, 7, 8
vpsubq ymm6, ymm4, ymm6
write_lanes 3072, 2, 3, 5, 6, 8, 9, 10
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm5
read_lane_of_01 2816, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm4, ymm2
read_lane_of_01 2048, vpunpcklqdq, 3, 5
read_lanes_23 2816, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
write_lanes 3328, 1, 2, 3, 4, 5, 6, 7
read_lane_of_23 2048, vpunpckhqdq, 1, 2
write_lanes 3584, 1, 0, 0, 0, 2, 3, 4
lea rsi, [r8+128]
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2304, 2, 3, 4
vpsubq ymm2, ymm1, ymm2
read_lanes_01 1024, 4, 5, 6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
read_lane_of_23 2304, vpunpckhqdq, 5, 6
read_lanes_23 1024, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 1280, vpunpcklqdq, 1, 5
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
read_lane_of_23 1280, vpunpckhqdq, 5, 7
vpsubq ymm5, ymm5, ymm6
read_lanes_23 2560, 6, 7, 8
vpsubq ymm6, ymm4, ymm6
write_lanes 3072, 2, 3, 5, 6, 8, 9, 10
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm5
read_lane_of_01 2816, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm4, ymm2
read_lane_of_01 2048, vpunpcklqdq, 3, 5
read_lanes_23 2816, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
write_lanes 3328, 1, 2, 3, 4, 5, 6, 7
read_lane_of_23 2048, vpunpckhqdq, 1, 2
write_lanes 3584, 1, 0, 0, 0, 2, 3, 4
lea rsi, [r8+3072]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+3968]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4224]; call {estimate}
lea rdi, [r8+384]; lea rsi, [r8+3072]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+3968]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+4224]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
read_lanes_01 384, 0, 1, 2
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
read_lane_of_01 0, vpunpcklqdq, 3, 4
write_lanes 3840, 3, 0, 1, 2, 4, 5, 6
vmovapd ymm0, [rcx+1504]
vmovapd ymm1, [rcx+1440]
vmovapd ymm2, [rcx+1536]
write_lanes 4736, 0, 1, 2, 0, 3, 4, 5
write_lanes 4480, 1, 0, 1, 2, 3, 4, 5
write_lanes 4992, 1, 2, 0, 1, 3, 4, 5
read_lanes_23 384, 0, 3, 4
read_lane_of_23 128, vpunpcklqdq, 4, 5
vaddpd ymm4, ymm0, ymm4
read_lanes_01 512, 5, 6, 7
write_lanes 4608, 0, 3, 4, 5, 7, 8, 9
read_lane_of_01 256, vpunpcklqdq, 0, 3
vaddpd ymm0, ymm5, ymm0
read_lanes_23 512, 3, 4, 5
write_lanes 4864, 6, 0, 3, 4, 5, 7, 8
read_lane_of_23 256, vpunpckhqdq, 0, 4
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r9+256]
vaddpd ymm3, ymm3, [r9+64]
vmovapd ymm4, [r9+288]
vaddpd ymm4, ymm4, [r9+96]
vaddpd ymm4, ymm3, ymm4
write_lanes 5248, 2, 3, 1, 4, 5, 6, 7
read_lane_of_01 640, vpunpcklqdq, 1, 2
write_lanes 5120, 0, 3, 1, 4, 2, 5, 6
lea rdi, [r8+1536]; lea rsi, [r8+3840]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+4608]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+4864]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+5120]; lea rdx, [r8+5248]; call {multiply}
// 11 to reduce
lea rsi, [r8+0]
read_lanes_01 768, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
read_lanes_23 768, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 4, 6
vpsubq ymm1, ymm5, ymm1
read_lanes_23 1536, 5, 6, 7
vpsubq ymm5, ymm3, ymm5
vpaddq ymm3, ymm3, ymm6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm5
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 1024, vpunpcklqdq, 3, 5
read_lane_of_23 2304, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [r9+0]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vaddpd ymm4, ymm3, [r9+32]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vaddpd ymm4, ymm3, [r9+192]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
read_lanes_01 1280, 4, 5, 6
read_lane_of_01 2560, vpunpcklqdq, 6, 7
vpsubq ymm6, ymm4, ymm6
read_lane_of_23 1280, vpunpcklqdq, 7, 8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_01 3072, 5, 7, 8
vpsubq ymm7, ymm5, ymm7
read_lanes_23 3072, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
read_lane_of_23 2560, vpunpcklqdq, 8, 10
vpsubq ymm5, ymm8, ymm5
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm5
read_lanes_01 3328, 5, 7, 8
vpsubq ymm5, ymm9, ymm5
vpaddq ymm7, ymm9, ymm7
read_lanes_01 2816, 8, 9, 10
vpsubq ymm7, ymm8, ymm7
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vaddpd ymm8, ymm3, [r9+64]
vpsubq ymm8, ymm8, ymm3
vpaddq ymm8, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vaddpd ymm8, ymm3, [r9+96]
vpsubq ymm8, ymm8, ymm3
vpaddq ymm8, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
write_lanes 3968, 2, 0, 5, 7, 8, 10, 11
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm3, [r9+256]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vaddpd ymm4, ymm3, [r9+288]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 1792, vpunpckhqdq, 4, 5
vpsubq ymm5, ymm4, ymm9
read_lanes_23 1792, 6, 7, 8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_01 2048, 6, 7, 8
read_lanes_23 2816, 8, 9, 10
vpsubq ymm8, ymm6, ymm8
read_lanes_23 2048, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
read_lanes_23 3328, 7, 10, 12
vpsubq ymm10, ymm7, ymm10
read_lanes_01 3584, 12, 13, 14
vpaddq ymm7, ymm7, ymm12
vpsubq ymm7, ymm9, ymm7
vpaddq ymm9, ymm5, ymm10
vpaddq ymm7, ymm4, ymm7
read_lanes_23 3584, 10, 12, 14
vpsubq ymm10, ymm13, ymm10
vpsubq ymm12, ymm12, ymm13
vpsubq ymm11, ymm12, ymm11
vpsubq ymm5, ymm10, ymm5
vpsubq ymm4, ymm11, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vaddpd ymm8, ymm3, [r9+128]
vpsubq ymm8, ymm8, ymm3
vpaddq ymm8, ymm8, ymm8
vpsubq ymm6, ymm6, ymm8
vaddpd ymm8, ymm3, [r9+160]
vpsubq ymm8, ymm8, ymm3
vpaddq ymm8, ymm8, ymm8
vpsubq ymm7, ymm7, ymm8
write_lanes 4224, 6, 7, 1, 0, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm3, [r9+320]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vaddpd ymm4, ymm3, [r9+352]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
write_lanes 5376, 2, 0, 1, 1, 3, 4, 5
lea rsi, [r8+128]
read_lanes_01 768, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
read_lanes_23 768, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 4, 6
vpsubq ymm1, ymm5, ymm1
read_lanes_23 1536, 5, 6, 7
vpsubq ymm5, ymm3, ymm5
vpaddq ymm3, ymm3, ymm6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm5
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 1024, vpunpcklqdq, 3, 5
read_lane_of_23 2304, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_01 1280, 3, 4, 5
read_lane_of_01 2560, vpunpcklqdq, 5, 6
vpsubq ymm5, ymm3, ymm5
read_lane_of_23 1280, vpunpcklqdq, 6, 7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 3072, 4, 6, 7
vpsubq ymm6, ymm4, ymm6
read_lanes_23 3072, 7, 8, 9
vpaddq ymm4, ymm4, ymm7
read_lane_of_23 2560, vpunpcklqdq, 7, 9
vpsubq ymm4, ymm7, ymm4
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm4
read_lanes_01 3328, 4, 6, 7
vpsubq ymm4, ymm8, ymm4
vpaddq ymm6, ymm8, ymm6
read_lanes_01 2816, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
write_lanes 3968, 2, 0, 4, 6, 7, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_01 1792, vpunpckhqdq, 3, 4
vpsubq ymm4, ymm3, ymm8
read_lanes_23 1792, 5, 6, 7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
read_lanes_01 2048, 5, 6, 7
read_lanes_23 2816, 7, 8, 9
vpsubq ymm7, ymm5, ymm7
read_lanes_23 2048, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm6
read_lanes_23 3328, 6, 9, 11
vpsubq ymm9, ymm6, ymm9
read_lanes_01 3584, 11, 12, 13
vpaddq ymm6, ymm6, ymm11
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm4, ymm9
vpaddq ymm6, ymm3, ymm6
read_lanes_23 3584, 9, 11, 13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm3, ymm10, ymm3
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
write_lanes 4224, 5, 6, 1, 0, 7, 8, 9
vpaddq ymm0, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
write_lanes 5376, 2, 0, 1, 1, 3, 4, 5
lea rsi, [r8+3968]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3968]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4224]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5376]; lea rdx, [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+256], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+288], ymm0
vmovapd [r9+320], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+352], ymm0
read_lane_of_01 640, vpunpckhqdq, 0, 1
vmovapd [r9+224], ymm0
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 36 products in 9 steps, and 23 reductions in 6.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    120, ["r9" = f.as_mut_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+160]
vaddpd ymm1, ymm0, [r9+128]
vmovapd ymm2, [r9+128]
vmovapd ymm3, [r9+320]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm1, ymm3, [r9+352]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+352]
vmovapd ymm3, [r9+352]
write_lanes 128, 3, 1, 2, 0, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r9+96]
vaddpd ymm2, ymm1, [r9+64]
vmovapd ymm3, [r9+64]
write_lanes 256, 0, 3, 1, 2, 4, 5, 6
vmovapd ymm0, [r9+288]
vaddpd ymm2, ymm0, [r9+256]
vaddpd ymm1, ymm1, ymm0
vmovapd ymm3, [r9+256]
write_lanes 384, 3, 0, 2, 1, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+384]; lea rdx, [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 768, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 768, 4, 5, 6
write_lanes 1536, 3, 2, 1, 5, 6, 7, 8
read_lane_of_01 1024, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1280, vpunpcklqdq, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 1024, vpunpcklqdq, 2, 4
write_lanes 1792, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1792]; lea rdx, [r8+2304]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
write_lanes 256, 0, 0, 1, 0, 2, 3, 4
write_lanes 384, 1, 0, 0, 1, 2, 3, 4
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+128]; lea rdx, [r8+384]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 512, vpunpckhqdq, 1, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
read_lane_of_23 768, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1792, vpunpcklqdq, 3, 5
vpsubq ymm3, ymm4, ymm3
write_lanes 2048, 1, 2, 0, 3, 5, 6, 7
read_lane_of_01 1280, vpunpcklqdq, 0, 1
read_lanes_23 1792, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, ymm2
read_lane_of_23 1280, vpunpckhqdq, 2, 3
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2048]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
read_lanes_01 256, 0, 1, 2
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [rcx+1504]
vmovapd ymm4, [rcx+1440]
vmovapd ymm5, [rcx+1536]
write_lanes 2944, 3, 4, 5, 3, 6, 7, 8
write_lanes 3200, 4, 5, 3, 4, 6, 7, 8
read_lanes_23 256, 3, 6, 7
write_lanes 2816, 0, 1, 2, 3, 7, 8, 9
read_lane_of_01 128, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm3, ymm0
read_lanes_01 384, 1, 2, 3
write_lanes 3072, 6, 0, 1, 2, 3, 7, 8
read_lane_of_23 128, vpunpckhqdq, 0, 2
vaddpd ymm0, ymm1, ymm0
vmovapd ymm1, [r9+256]
vaddpd ymm1, ymm1, [r9+64]
vmovapd ymm2, [r9+288]
vaddpd ymm2, ymm2, [r9+96]
vaddpd ymm2, ymm1, ymm2
write_lanes 3456, 5, 1, 4, 2, 3, 6, 7
read_lane_of_23 384, vpunpcklqdq, 3, 4
write_lanes 3328, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+2816]; lea rdx, [r8+2944]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+3072]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
read_lanes_01 512, 0, 1, 2
read_lane_of_01 1536, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm0, ymm2
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
vpsubq ymm3, ymm1, ymm3
read_lanes_23 768, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 1536, vpunpcklqdq, 4, 6
vpsubq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 4
vpsubq ymm1, ymm5, ymm1
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1792, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+544]
vaddpd ymm6, ymm4, [r9+64]
vpsubq ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm6
vpaddq ymm1, ymm1, ymm6
vaddpd ymm6, ymm4, [r9+96]
vpsubq ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vaddpd ymm6, ymm4, [r9+256]
vpsubq ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm6
vpsubq ymm2, ymm2, ymm6
vaddpd ymm6, ymm4, [r9+288]
vpsubq ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm6
vpsubq ymm0, ymm0, ymm6
read_lane_of_01 1024, vpunpckhqdq, 6, 7
vpsubq ymm5, ymm6, ymm5
read_lanes_23 1024, 7, 8, 9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
read_lanes_01 1280, 7, 8, 9
read_lanes_23 1792, 9, 10, 11
vpsubq ymm9, ymm7, ymm9
read_lanes_23 1280, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
read_lanes_23 2048, 8, 11, 13
vpsubq ymm11, ymm8, ymm11
read_lanes_01 2304, 13, 14, 15
vpaddq ymm8, ymm8, ymm13
vpsubq ymm8, ymm10, ymm8
vpaddq ymm10, ymm5, ymm11
vpaddq ymm8, ymm6, ymm8
read_lanes_23 2304, 11, 13, 15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm13, ymm13, ymm14
vpsubq ymm12, ymm13, ymm12
vpsubq ymm5, ymm11, ymm5
vpsubq ymm6, ymm12, ymm6
vpsubq ymm5, ymm5, ymm9
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm10, ymm10
vpaddq ymm7, ymm7, ymm10
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+128]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+160]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 2560, 1, 3, 7, 8, 9, 10, 11
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+320]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+352]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 3584, 2, 0, 1, 3, 4, 5, 6
lea rsi, [r8+128]
read_lanes_01 512, 0, 1, 2
read_lane_of_01 1536, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm0, ymm2
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
vpsubq ymm3, ymm1, ymm3
read_lanes_23 768, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 1536, vpunpcklqdq, 4, 6
vpsubq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 4
vpsubq ymm1, ymm5, ymm1
vpaddq ymm3, ymm5, ymm3
read_lanes_01 1792, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lane_of_01 1024, vpunpckhqdq, 4, 6
vpsubq ymm5, ymm4, ymm5
read_lanes_23 1024, 6, 7, 8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_01 1280, 6, 7, 8
read_lanes_23 1792, 8, 9, 10
vpsubq ymm8, ymm6, ymm8
read_lanes_23 1280, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
read_lanes_23 2048, 7, 10, 12
vpsubq ymm10, ymm7, ymm10
read_lanes_01 2304, 12, 13, 14
vpaddq ymm7, ymm7, ymm12
vpsubq ymm7, ymm9, ymm7
vpaddq ymm9, ymm5, ymm10
vpaddq ymm7, ymm4, ymm7
read_lanes_23 2304, 10, 12, 14
vpsubq ymm10, ymm13, ymm10
vpsubq ymm12, ymm12, ymm13
vpsubq ymm11, ymm12, ymm11
vpsubq ymm5, ymm10, ymm5
vpsubq ymm4, ymm11, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 2560, 1, 3, 6, 7, 8, 9, 10
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 3584, 2, 0, 1, 3, 4, 5, 6
lea rsi, [r8+2560]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3584]; lea rdx, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+256], ymm0
vmovapd [r9+288], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+320], ymm0
vmovapd [r9+352], ymm1
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 59 products in 15 steps, and 38 reductions in 10.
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
                    92, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 15 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+160]
vaddpd ymm1, ymm0, [r9+128]
vmovapd ymm2, [r9+128]
vmovapd ymm3, [r9+320]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm1, ymm3, [r9+352]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+352]
vmovapd ymm3, [r9+352]
write_lanes 128, 3, 1, 2, 0, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r9+96]
vaddpd ymm2, ymm1, [r9+64]
vmovapd ymm3, [r9+64]
write_lanes 256, 0, 3, 1, 2, 4, 5, 6
vmovapd ymm0, [r9+288]
vaddpd ymm1, ymm0, [r9+256]
vmovapd ymm2, [r9+256]
write_lanes 384, 2, 0, 1, 1, 3, 4, 5
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+384]; lea rdx, [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 768, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 768, 4, 5, 6
write_lanes 1536, 3, 2, 1, 5, 6, 7, 8
read_lane_of_01 1024, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1280, vpunpcklqdq, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 1024, vpunpcklqdq, 2, 4
write_lanes 1792, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1792]; lea rdx, [r8+2304]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
write_lanes 256, 0, 0, 1, 0, 2, 3, 4
write_lanes 384, 1, 0, 0, 1, 2, 3, 4
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+128]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 512, vpunpckhqdq, 1, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
read_lane_of_23 768, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1792, vpunpcklqdq, 3, 5
vpsubq ymm3, ymm4, ymm3
write_lanes 2048, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 256, 0, 1, 2
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [rcx+1504]
vmovapd ymm4, [rcx+1440]
vmovapd ymm5, [rcx+1536]
write_lanes 2560, 3, 4, 5, 5, 6, 7, 8
read_lane_of_23 256, vpunpcklqdq, 3, 4
read_lane_of_01 128, vpunpcklqdq, 4, 5
vaddpd ymm3, ymm3, ymm4
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2560]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
read_lanes_01 512, 0, 1, 2
read_lane_of_01 1536, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm0, ymm2
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
vpsubq ymm3, ymm1, ymm3
read_lane_of_23 768, vpunpcklqdq, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 1536, vpunpcklqdq, 4, 5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 1280, vpunpcklqdq, 1, 3
read_lanes_23 1792, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+544]
vaddpd ymm5, ymm4, [r9+256]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+288]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
write_lanes 2048, 1, 3, 2, 0, 4, 5, 6
lea rsi, [r8+128]
read_lanes_01 512, 0, 1, 2
read_lane_of_01 1536, vpunpcklqdq, 2, 3
vpsubq ymm2, ymm0, ymm2
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
vpsubq ymm3, ymm1, ymm3
read_lane_of_23 768, vpunpcklqdq, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 1536, vpunpcklqdq, 4, 5
vpsubq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 1280, vpunpcklqdq, 1, 3
read_lanes_23 1792, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm3, ymm3, ymm4
write_lanes 2048, 1, 3, 2, 0, 4, 5, 6
lea rsi, [r8+2048]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1504]
vmovapd ymm1, [rcx+1440]
write_lanes 2560, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+288]
vaddpd ymm1, ymm0, [r9+256]
read_lanes_23 256, 2, 3, 4
read_lanes_01 0, 4, 5, 6
write_lanes 384, 2, 3, 4, 5, 6, 7, 8
read_lane_of_23 128, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm4, ymm2
vmovapd ymm3, [r9+256]
write_lanes 2688, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+1536]
write_lanes 2816, 3, 0, 1, 2, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+384]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+2688]; lea rdx, [r8+2816]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm1, ymm0, ymm1
read_lane_of_23 768, vpunpckhqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lane_of_01 1792, vpunpcklqdq, 2, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1280, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm4, ymm4, ymm2
read_lane_of_01 1280, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 1536, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+96]
vaddpd ymm1, ymm0, [r9+64]
read_lanes_01 128, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
vmovapd ymm5, [rcx+1440]
write_lanes 384, 2, 3, 4, 5, 6, 7, 8
read_lanes_23 128, 4, 5, 6
vmovapd ymm6, [r9+64]
write_lanes 256, 6, 0, 1, 4, 7, 8, 9
read_lanes_23 0, 1, 4, 7
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm3, ymm4
vsubpd ymm3, ymm6, [r9+256]
vsubpd ymm0, ymm0, [r9+288]
vaddpd ymm4, ymm1, ymm2
vmovapd ymm6, [rcx+1472]
write_lanes 2688, 6, 1, 2, 4, 7, 8, 9
vaddpd ymm1, ymm3, ymm0
write_lanes 2560, 5, 3, 0, 1, 2, 4, 6
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1024, vpunpckhqdq, 0, 1
read_lane_of_01 1792, vpunpckhqdq, 1, 2
vpsubq ymm1, ymm0, ymm1
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_23 512, 2, 3, 4
vpsubq ymm3, ymm2, ymm3
read_lanes_01 1280, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
read_lane_of_23 1792, vpunpckhqdq, 4, 6
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 768, 2, 3, 4
read_lanes_01 768, 4, 6, 7
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm6
vpaddq ymm3, ymm5, ymm3
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
write_lanes 2048, 1, 0, 6, 3, 7, 8, 9
read_lanes_23 1280, 0, 1, 3
vpsubq ymm1, ymm5, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 3, 5
vpsubq ymm1, ymm4, ymm1
read_lanes_23 1536, 4, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 2304, 1, 4, 0, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2304]; lea rdx, [r8+1024]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [rcx+1440]
vmovapd ymm3, [rcx+1504]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 0, vpunpckhqdq, 0, 3
read_lane_of_23 128, vpunpckhqdq, 3, 4
vaddpd ymm0, ymm0, ymm3
read_lanes_01 256, 3, 4, 5
write_lanes 2560, 3, 0, 4, 1, 5, 6, 7
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+1536]
write_lanes 2688, 2, 1, 2, 0, 3, 4, 5
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm2, ymm0, ymm2
read_lanes_23 768, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 1280, vpunpckhqdq, 1, 4
vpaddq ymm1, ymm1, ymm5
read_lane_of_01 1024, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lanes_01 1536, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 1024, 3, 4, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 512, vpunpckhqdq, 3, 4
write_lanes 1792, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
read_lanes_23 128, 2, 3, 4
vmovapd ymm4, [rcx+1440]
write_lanes 2560, 4, 1, 2, 4, 5, 6, 7
read_lanes_01 0, 1, 2, 4
write_lanes 384, 0, 2, 1, 3, 4, 5, 6
lea rdi, [r8+1280]; lea rsi, [r8+384]; lea rdx, [r8+2560]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
read_lanes_01 1280, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 768, vpunpcklqdq, 1, 3
read_lanes_23 512, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 1024, vpunpcklqdq, 3, 5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 1280, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 1536, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 384, 0, 1, 2
read_lane_of_01 128, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 3, 4, 5
vsubpd ymm4, ymm3, ymm4
write_lanes 2560, 3, 1, 2, 4, 5, 6, 7
read_lane_of_23 128, vpunpcklqdq, 1, 2
read_lane_of_23 256, vpunpcklqdq, 2, 3
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+1440]
write_lanes 2688, 0, 2, 4, 1, 3, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm1, ymm0, ymm1
read_lanes_23 512, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
read_lane_of_01 1280, vpunpckhqdq, 2, 4
vpaddq ymm0, ymm2, ymm0
read_lane_of_23 1280, vpunpcklqdq, 2, 4
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 1024, vpunpckhqdq, 3, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 768, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+224], ymm0
read_lanes_23 384, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r10+0], ymm1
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
                    24, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
vmovapd ymm1, [r9+32]
vmovapd ymm2, [r9+192]
vmovapd ymm3, [r9+224]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+0]
write_lanes 128, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [rcx+2976]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 256, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 256, 1, 3, 4
write_lanes 512, 0, 2, 1, 3, 4, 5, 6
lea rsi, [r8+128]
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+224], ymm1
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
        type Element = rt::Bundle<rt::backend::Avx2, 4>;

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
                f: &mut [Element; 12],
                line: &[Element; 3],
                at: &[[Element; 2]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 12]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp12_mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp12_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp12_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp12_frobenius_6(m: Form, a: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp12_frobenius_6(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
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
            f: &mut [Element; 12],
            line: &[Element; 3],
            at: &[[Element; 2]; 2],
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
        fn square_accumulator(m: Form, f: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::square_accumulator(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::cyclotomic_square(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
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
                    40, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+128]; lea rdx, [r10+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    40, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+128]; lea rdx, [r11+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 9 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    88, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+128]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+128]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+2432]; lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3520]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [rcx+1600]
vmulpd ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+2432]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+2688]; lea rdx, [r8+128]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+768]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1664]
vmulpd ymm0, ymm0, [r8+rax+128]
vmovapd ymm1, [r8+rax+2304]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2560], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+2688]; lea rdx, [r8+2688]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1024]; lea rdx, [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 36 products and 25 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    212, ["r9" = p.as_mut_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+128]
vmovapd [r8+rax+128], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+384], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm2, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm2
vaddpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+640], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+768], ymm0
vaddpd ymm0, ymm1, [r9+rax+640]
vmovapd [r8+rax+896], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+128]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+640]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+640]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+896]; lea rdx, [r8+896]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, [r8+rax+2816]
vmovapd [r8+rax+4608], ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+3328]
vpsubq ymm1, ymm1, [r8+rax+3584]
vmovapd [r8+rax+4864], ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4096]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2816]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3584]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {fold}
lea rsi, [r8+4608]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+4864]; lea rdx, [r8+1536]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+5760], ymm0
vmovapd ymm0, [rcx+1600]
vmulpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+896]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+5888]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, [r8+rax+2048]
vmovapd [r8+rax+4096], ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+3328]
vpsubq ymm1, ymm1, [r8+rax+2304]
vmovapd [r8+rax+4352], ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3840]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4096]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+5632]; lea rsi, [r8+4608]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+5760]; lea rsi, [r8+3072]; lea rdx, [r8+2304]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+6016], ymm0
vmovapd ymm0, [rcx+rax+3136]
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+896]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [rcx+rax+3392]
vmovapd [r8+rax+6272], ymm0
vmovapd ymm0, [rcx+1600]
vmulpd ymm1, ymm0, [r8+rax+384]
vmovapd [r8+rax+6400], ymm1
vmulpd ymm0, ymm0, [r8+rax+768]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [r8+rax+640]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+5632]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+6144]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+6400]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+5760]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+6528]; lea rdx, [r8+6656]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpaddq ymm1, ymm1, [r8+rax+2816]
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+3840]; lea rdx, [r8+1792]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1664]
vmulpd ymm1, ymm0, [r8+rax+256]
vmulpd ymm0, ymm0, [r8+rax+512]
vmovapd ymm2, [r8+rax+384]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+5632], ymm3
vmovapd ymm4, [r8+rax+768]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+5760], ymm5
vmovapd ymm6, [r8+rax+128]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+6016], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+5888], ymm3
vaddpd ymm1, ymm2, ymm1
vmovapd [r8+rax+6144], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+6272], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+512]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+5632]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+5760]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+5888]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+6144]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+6272]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+6400]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+6528]; lea rdx, [r8+6528]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, [r8+rax+2816]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3328]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, [r8+rax+2048]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+896]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    112, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+128]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+128], ymm2
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
vaddpd ymm0, ymm1, [r10+rax+256]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2816]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3520]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+384]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+1792], ymm1
vpaddq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2048], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+1792]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+2304]; lea rdx, [r8+1280]; call {fold}
// 5 to multiply
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+384]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+128]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1792]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 56 products and 36 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    304, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
// 1 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
// 1 to reduce
lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+640]; lea rdx, [r10+640]; call {multiply}
// 1 to reduce
lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
// 1 to reduce
lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+384]
vaddpd ymm1, ymm1, [r9+rax+128]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+384]
vaddpd ymm3, ymm3, [r10+rax+128]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm3, ymm2, [r8+rax+2048]
vmovapd ymm4, [r8+rax+2304]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+1792]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm5, ymm4, [r8+rax+4608]
vmovapd ymm6, [r8+rax+4864]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+5120], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+5120]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+5376]; lea rdx, [r8+4352]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+384]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
// 1 to reduce
lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+1024]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+640]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+640]
vaddpd ymm3, ymm3, [r10+rax+384]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3328], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm3, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+3840]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2816]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm5, ymm4, [r8+rax+4608]
vmovapd ymm6, [r8+rax+4864]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+5120], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+5120]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+5376]; lea rdx, [r8+4352]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
// 1 to reduce
lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+3328]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+640]
vaddpd ymm1, ymm1, [r9+rax+128]
vmovapd ymm2, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+640]
vaddpd ymm3, ymm3, [r10+rax+128]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+5120], ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+3328]; lea rsi, [r8+5120]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+5376]; lea rdx, [r8+5888]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3136]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+3456]; lea rdx, [r8+3712]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+3712], ymm0
vmovapd ymm0, [r8+rax+3456]
vaddpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [rcx+rax+3392]
vmovapd [r8+rax+6272], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+5632]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+6144]; lea rdx, [r8+6272]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm3, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+3840]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2816]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm5, ymm4, [r8+rax+4608]
vmovapd ymm6, [r8+rax+4864]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+6400], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+3328]; lea rsi, [r8+6400]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+6656]; lea rdx, [r8+2816]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3136]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+3456]; lea rdx, [r8+3712]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+3584]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+3712], ymm0
vmovapd ymm0, [rcx+rax+3392]
vmovapd [r8+rax+6272], ymm0
vmovapd ymm0, [r8+rax+3456]
vaddpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+6144]; lea rdx, [r8+6272]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm3, ymm2, [r8+rax+2048]
vmovapd ymm4, [r8+rax+2304]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+1792]
vmovapd ymm4, [r8+rax+5632]
vpaddq ymm4, ymm4, [r8+rax+5120]
vmovapd ymm5, [r8+rax+5120]
vpsubq ymm5, ymm5, [r8+rax+5888]
vpaddq ymm5, ymm5, [r8+rax+5376]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vmovapd ymm6, [r8+rax+3072]
vpaddq ymm6, ymm6, [r8+rax+2560]
vmovapd ymm7, [r8+rax+2560]
vpsubq ymm7, ymm7, [r8+rax+3840]
vpaddq ymm7, ymm7, [r8+rax+2816]
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vmovapd [r8+rax+4096], ymm6
vpaddq ymm6, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vmovapd [r8+rax+4352], ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vmovapd [r8+rax+4608], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4864], ymm0
vpaddq ymm0, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm3, ymm0
vmovapd [r8+rax+6400], ymm1
vpaddq ymm1, ymm2, ymm5
vmovapd [r8+rax+6656], ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+6912], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+3328]; lea rsi, [r8+4096]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+4352]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+4608]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+4864]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+6144]; lea rsi, [r8+6400]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+6272]; lea rsi, [r8+6656]; lea rdx, [r8+1792]; call {fold}
lea rsi, [r8+6912]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+7424]; lea rsi, [r8+6912]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+7552]; lea rsi, [r8+7168]; lea rdx, [r8+256]; call {fold}
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+7552]; call {multiply}
// 1 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+7680]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+896]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r8+rax+7552]
vaddpd ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+7680]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+7936]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+1024]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+1152]; lea rdx, [r8+3456]; call {multiply}
// 1 to reduce
lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+7680]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r8+rax+3456]
vaddpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+7680]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+7936]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+6144]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+6272]; lea rdx, [r8+7552]; call {multiply}
// 1 to reduce
lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+7680]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+7552]
vaddpd ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r8+rax+6272]
vaddpd ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+7680]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+7936]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+3456]; lea rdx, [r8+3712]; call {multiply}
// 1 to reduce
lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+7424]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+7552], ymm0
vmovapd ymm0, [r8+rax+3456]
vaddpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+3712]
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+7424]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+7680]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1024]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1152]; lea rdx, [r8+6272]; call {multiply}
// 1 to reduce
lea rsi, [r8+5376]; lea rdx, [r8+5632]; call {estimate}
lea rdi, [r8+3328]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [r8+rax+6272]
vaddpd ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+7552], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+5632]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+7424]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+768]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+896]; lea rdx, [r8+3712]; call {multiply}
// 1 to reduce
lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {estimate}
lea rdi, [r8+1024]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r8+rax+896]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+3712]
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+6912]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm3, ymm2, [r8+rax+2048]
vmovapd ymm4, [r8+rax+2304]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+1792]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8192], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm1, ymm0, [r8+rax+3072]
vmovapd ymm2, [r8+rax+3840]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd ymm2, [r8+rax+4096]
vpsubq ymm3, ymm2, [r8+rax+4608]
vmovapd ymm4, [r8+rax+4864]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4352]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+8704], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+5632]
vmovapd ymm2, [r8+rax+5888]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+5376]
vmovapd ymm2, [r8+rax+6400]
vpsubq ymm3, ymm2, [r8+rax+6912]
vmovapd ymm4, [r8+rax+7168]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6656]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+9216], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+9472], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+8192]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+8448]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8704]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+8960]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+9216]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+9472]; lea rdx, [r8+1792]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+896]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    20, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4416]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+128]; lea rdx, [r8+384]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 8 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    112, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3648]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+3776]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r9+rax+128]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4032]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+4160]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r9+rax+256]
vsubpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+4288]
vmovapd [r8+rax+896], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1024]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+384]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+3072], ymm1
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3328]; lea rdx, [r8+2304]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+128]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2304]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    40, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 8 products and 6 reductions in each lane.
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
                    108, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+128]
vsubpd ymm1, ymm1, [r11+rax+128]
vmovapd [r8+rax+128], ymm1
vmovapd ymm2, [r9+rax+128]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+384], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r12+rax+256]
vsubpd ymm0, ymm0, [r11+rax+256]
vmovapd [r8+rax+512], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+640], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+128]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+512]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+640]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+768]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1408]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+2688]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+1408]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1920]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2432]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2688]; lea rdx, [r8+3200]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+128]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1920]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1920]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2176]; lea rdx, [r8+1152]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    48, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+128]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+128]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+384]; lea rdx, [r8+896]; call {fold}
// 1 to multiply
lea rdi, [r8+128]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+544]
vpsubq ymm0, ymm0, [rcx+544]
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+384]; lea rdx, [r8+128]; call {estimate}
lea rdi, [r8+1280]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r8+1408]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r11+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+384]; lea rdx, [r8+128]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+128], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 16 products and 12 reductions in each lane.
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
                    120, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+256], ymm0
vmovapd ymm1, [r12+rax+128]
vsubpd ymm1, ymm1, [r11+rax+128]
vmovapd [r8+rax+384], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+384]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2176], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1152]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+1152]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1664]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2432]; lea rdx, [r8+2944]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1920]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1920]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2176]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+1664]; lea rdx, [r8+1152]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+512]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+3328]; lea rdx, [r8+3328]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1152]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd ymm2, [r12+rax+0]
vaddpd ymm2, ymm2, [r11+rax+0]
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+1408], ymm1
vmovapd ymm1, [r12+rax+128]
vaddpd ymm1, ymm1, [r11+rax+128]
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1152]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+1408], ymm1
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+1408]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+1920]; lea rdx, [r8+896]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3712], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm1, [r11+rax+128]
vsubpd ymm1, ymm1, [r8+rax+3200]
vmovapd [r8+rax+3456], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+3328]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+3456]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm1, [rcx+544]
vaddpd ymm2, ymm1, [r11+rax+384]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1152]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+1664]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+1152]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1408]; lea rdx, [r8+1664]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+3328]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm1, [rcx+544]
vaddpd ymm2, ymm1, [r11+rax+256]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r11+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 28 products and 19 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    176, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+128], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+128]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+128]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2176], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1152]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+1152]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2176]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1664]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2432]; lea rdx, [r8+3200]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+3456]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+384]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1152]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2944]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2176]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+3840], ymm1
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd ymm2, [rcx+rax+3008]
vmovapd [r8+rax+3968], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+128]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+512]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+4096]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+3456]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+4352]; lea rdx, [r8+4352]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd [r8+rax+4480], ymm1
vmovapd ymm1, [r8+rax+2688]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4480]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+4736]; lea rdx, [r8+896]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm2, [r8+rax+3456]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd [r8+rax+3968], ymm3
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+4096], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+3840]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+3968]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+4096]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+3456]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+4224]; lea rdx, [r8+4224]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd ymm1, [r8+rax+2176]
vpsubq ymm1, ymm1, [r8+rax+640]
vpsubq ymm1, ymm1, [r8+rax+896]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4736]
vpsubq ymm1, ymm1, [r8+rax+2688]
vpsubq ymm1, ymm1, [r8+rax+4480]
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, [r8+rax+2944]
vpsubq ymm1, ymm1, [r8+rax+2432]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+4992], ymm2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1664]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+2432]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+896]; lea rdx, [r8+1664]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+4480]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+4992]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+3968]; lea rsi, [r8+5248]; lea rdx, [r8+2432]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+512]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3456]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+384]; lea rdx, [r8+3968]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd ymm1, [r8+rax+640]
vpsubq ymm1, ymm1, [r8+rax+896]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2688]
vpsubq ymm1, ymm1, [r8+rax+1664]
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+2944]
vpsubq ymm1, ymm1, [r8+rax+3200]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+2176], ymm2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+2176]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+2432]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+1920]; lea rdx, [r8+1152]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+3968]
vaddpd ymm0, ymm0, [r8+rax+3456]
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+256]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+4096]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+4352]; lea rdx, [r8+5504]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd ymm2, [r8+rax+4736]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd ymm2, [r8+rax+640]
vpsubq ymm3, ymm2, [r8+rax+896]
vmovapd ymm4, [r8+rax+1152]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+1920]
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+1408], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+1408]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2176]; lea rdx, [r8+896]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 28 products and 19 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    216, ["r9" = p.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+128]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r9+256]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+384]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd [r8+rax+2688], ymm0
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+1408]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2944], ymm0
vmovapd ymm0, [r8+rax+2432]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+2688]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+3456]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+3712]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+3968]; call {estimate}
lea rsi, [r8+3200]; lea rdx, [r8+4224]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+640]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2688]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1408]; lea rdx, [r8+3456]; call {fold}
lea rdi, [r8+4480]; lea rsi, [r8+2944]; lea rdx, [r8+3712]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+2176]; lea rdx, [r8+3968]; call {fold}
lea rdi, [r8+4736]; lea rsi, [r8+3200]; lea rdx, [r8+4224]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+128]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+4608]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+4992]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+4480]; lea rdx, [r8+4480]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+896]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+3200]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+3712]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+2688]; lea rdx, [r8+3968]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+4224]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3200]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3456]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+3712]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+4864]; lea rsi, [r8+2432]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+4992]; lea rsi, [r8+2688]; lea rdx, [r8+3968]; call {fold}
lea rdi, [r8+5120]; lea rsi, [r8+2944]; lea rdx, [r8+4224]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+0]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+5248], ymm1
vmovapd ymm2, [r8+rax+128]
vaddpd ymm3, ymm2, [r9+rax+128]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+5504], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+4480]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+5248]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+4864]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+5504]; lea rdx, [r8+5504]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+4992]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+5632]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+5760]; lea rdx, [r8+5760]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1664]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+384]
vpsubq ymm3, ymm2, [r8+rax+640]
vmovapd ymm4, [r8+rax+1920]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2432]
vpsubq ymm1, ymm3, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2176]
vpsubq ymm3, ymm2, [r8+rax+3200]
vmovapd ymm4, [r8+rax+3456]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2688]
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+3712]
vpsubq ymm3, ymm2, [r8+rax+3968]
vmovapd ymm4, [r8+rax+4224]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2944]
vpsubq ymm4, ymm3, ymm1
vmovapd [r8+rax+5888], ymm4
vpsubq ymm4, ymm2, ymm0
vmovapd [r8+rax+6144], ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+6400], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5888]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6144]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+4864]; lea rsi, [r8+6400]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+4992]; lea rsi, [r8+6656]; lea rdx, [r8+1152]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4480]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+4992]
vaddpd ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+256]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+4480]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+5120]; lea rdx, [r8+5248]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+2688]
vmovapd ymm1, [r8+rax+896]
vpsubq ymm1, ymm1, [r8+rax+384]
vpsubq ymm1, ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+640]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+4480]; lea rsi, [r8+1152]; lea rdx, [r8+1408]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+256]; lea rdx, [r8+4864]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+3200]
vmovapd ymm1, [r8+rax+384]
vpsubq ymm1, ymm1, [r8+rax+640]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+896], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+384]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+4480]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Takes `p` back.
        ///
        /// 12 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    116, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+128], ymm0
vmovapd ymm2, [r9+rax+128]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+384], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+128]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+640]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1152]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+1152]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1664]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2432]; lea rdx, [r8+2944]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [rcx+rax+3008]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3200]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2176], ymm0
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1920]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1920]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1664]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2176]; lea rdx, [r8+1152]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1568]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+3200], ymm1
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd ymm2, [rcx+rax+3008]
vmovapd [r8+rax+3328], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+640]; lea rsi, [r8+3200]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+128]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+3456]; lea rdx, [r8+3584]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd [r8+rax+1408], ymm1
vmovapd ymm1, [r8+rax+1152]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1920]; lea rdx, [r8+896]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
