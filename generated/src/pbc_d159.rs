// @generated from curves/pbc-d159.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-d159`, with about 64 bits of security, which is too weak for new work.
//!
//! Embedding degree 6, 159-bit p and 158-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^6 - 1)/r.
//! G2 is all of the M twist of degree 2 over Fp3.
//!
//! An element of Fp is 3 Montgomery words; 4 doubles of 40 bits on `avx2`; 8 residues of 45 bits on `ifma`.
//! One pairing takes 21743 products and 10721 reductions in Fp.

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

    impl rt::RingParams<3> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 20];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x205468fcfd6a65c5, 0xc365b49575d31c38, 0x000000006da035d6],
            inverse: 0x382ff93192582ef3,
            negated: [0xdfab970302959a3b, 0x3c9a4b6a8a2ce3c7, 0xffffffff925fca29],
            offset: rt::Long {
                low: [0x7e7eb532e2800000, 0x4abae98e1c102a34, 0x0036d01aeb61b2da],
                top: 0,
            },
            reciprocal: 0x95742edd6b5df43f,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 159;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0x4834317c5cf895f7, 0x22663e4a1fe7fd50, 0x000000004a48935a,
        ];
        const R_SQUARED: [u64; 3] = [
            0xee27eb14ec2cfdbd, 0xe5c72f72aae38976, 0x00000000376ceac8,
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
        const MODULUS_TEXT: &'static str = "0x6da035d6c365b49575d31c38205468fcfd6a65c5";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 3] = [
            0x34444d3cad317dde, 0x72e5f96fcadd8cc4, 0x000000005bf46498,
        ];
        const GENERATOR: [u64; 3] = [
            0x7013f9fbbc86c629, 0x8166c7fec9fcde68, 0x0000000026f0f0dd,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x8df21e69850ef4f3, 0xd1b33de3a5c2126c, 0x000000005a9f9acf,
        ];
        const DELTA: [u64; 3] = [
            0x3ff6fde3e96165be, 0x846ad6cb6440bad3, 0x000000005c471b3e,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x92624a93785b70d2, 0xf1b276b1d01109cb, 0x0000000013009b06],
            [0xd8203780a071cfce, 0xa0ff764b55eb1ee7, 0x000000002357a27c],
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
            p: [0xbc7f6b835b34c6fd, 0xebcc918727469694, 0x00000000248abc9c],
            inverse: 0xbba4240b58eff9ab,
            negated: [0x4380947ca4cb3903, 0x14336e78d8b9696b, 0xffffffffdb754363],
            offset: rt::Long {
                low: [0xc1ad9a637e800000, 0xc393a34b4a5e3fb5, 0x0012455e4e75e648],
                top: 0,
            },
            reciprocal: 0xe02e464c210cee5f,
            window: 2,
            fraction: 29,
        };
        const BITS: u32 = 158;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0xce6d583788793023, 0x4acb94078a638412, 0x0000000001331a20,
        ];
        const R_SQUARED: [u64; 3] = [
            0xc1fcd25c4cec28f8, 0x55ec0ac0658f2dfd, 0x000000000d12f1b1,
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
        const MODULUS_TEXT: &'static str = "0x248abc9cebcc918727469694bc7f6b835b34c6fd";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 3] = [
            0xc57661dd71d6fb90, 0x9b4c12c758d50d53, 0x0000000012deeb5e,
        ];
        const GENERATOR: [u64; 3] = [
            0xd690114d32d720d2, 0xc0c5782d3e551870, 0x0000000007329cc1,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x6cf9257a48a89ec6, 0x8676ef654b89aed7, 0x000000001d3e0af4,
        ];
        const DELTA: [u64; 3] = [
            0x1ca6f595eedb0bae, 0xf70d86002637eace, 0x0000000013f151bb,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x4f864609128c2837, 0x6555a221dbbce7bd, 0x00000000074cb1a8],
            [0xee12134bd2bb96da, 0xa100fd7f9ce31281, 0x000000002357a27c],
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
        const ONE: [[u64; 3]; 3] = [
            [0x4834317c5cf895f7, 0x22663e4a1fe7fd50, 0x000000004a48935a],
            [0; 3],
            [0; 3],
        ];
        const REDUCTION: &'static [[[u64; 3]; 1]] = &[
            [[0xaf90ac4779a5092d, 0xb73837f51bbae4c0, 0x000000002f6c021c]],
            [[0x77889a17b4fa2db8, 0x9271f462b49f499d, 0x0000000036e6e4d9]],
            [[0x9d5e2d7c1f4d18ae, 0xccfd6dd84c849958, 0x00000000410ab3dc]],
        ];
        const NONSQUARE: [[u64; 3]; 3] = [
            [0; 3],
            [0x4834317c5cf895f7, 0x22663e4a1fe7fd50, 0x000000004a48935a],
            [0; 3],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 3]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [0xdd7e8bcef2cbaf57, 0xc9212c8a13e87c89, 0x0000000064b17d96],
            ],
            half_order_below: &[
                0x102a347e7eb532e3, 0x61b2da4abae98e1c, 0x0000000036d01aeb,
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
        const ONE: [[u64; 3]; 6] = [
            [0x4834317c5cf895f7, 0x22663e4a1fe7fd50, 0x000000004a48935a],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
        ];
        const REDUCTION: &'static [[[u64; 3]; 3]] = &[
            [
                [0x9bb111cb6b6e5b4e, 0x804838e31b9f2032, 0x000000005fefe919],
                [0; 3],
                [0; 3],
            ],
        ];
        const NONSQUARE: [[u64; 3]; 6] = [
            [0; 3],
            [0; 3],
            [0; 3],
            [0x4834317c5cf895f7, 0x22663e4a1fe7fd50, 0x000000004a48935a],
            [0; 3],
            [0; 3],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 3]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0xc08541f6916ab5fe, 0x5c3969a19835991c, 0x0000000049f22edf],
                [0x6328086b0fb55e58, 0x57a3e095611e8feb, 0x0000000037468ccd],
                [0xc90a5225dd494f69, 0xeb644c34eaac888f, 0x000000001e0869ac],
            ],
            nonresidue_adjustment: [
                [0x9f35630e270df2d6, 0x89ce481ea9293247, 0x0000000006e2d646],
                [0x47de02ff14568026, 0x68f692d0c902d13a, 0x000000005d8f0750],
                [0x71c31a083a6a50b7, 0x208afb39f157e684, 0x000000006d106e18],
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
        const A: Option<[[u64; 3]; 1]> = Some([
            [0x30606a5c57b02edc, 0xba5543e1600f9470, 0x0000000001ffbe5a],
        ]);
        const B: [[u64; 3]; 1] = [
            [0x61e30568450d3a32, 0x2b17125c8bc9f6a9, 0x0000000006e0b309],
        ];
        const GENERATOR: [[[u64; 3]; 1]; 2] = [
            [[0x97d5f5c7a3729c96, 0x83637d9231eebeae, 0x0000000029394038]],
            [[0x2017ddd321c972d7, 0x060f2368af655c5f, 0x000000005d8817e4]],
        ];
        const COFACTOR: &'static [u64] = &[3];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 158,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xbc7f6b835b34c6fd, 0xebcc918727469694, 0x00000000248abc9c,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[3],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 3]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [[0x7013f9fbbc86c629, 0x8166c7fec9fcde68, 0x0000000026f0f0dd]],
            c1: [[0x629f5912e91e4ac9, 0xe1f70584fe097cf3, 0x000000003903bd5d]],
            c2: [[0xd8203780a071cfce, 0xa0ff764b55eb1ee7, 0x000000002357a27c]],
            c3: [[0x414eea2797c1b7f7, 0xfe66d9f2536e02b7, 0x0000000023327a3e]],
            c4: [[0x78e62820977c3aa3, 0x347e45f7e9ebd773, 0x0000000064f1b24a]],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp3;
        type Scalar = super::Fr;
        type Compressed = [u8; 61];
        type Uncompressed = [u8; 120];
        type Buffer = [u8; 385];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 3]; 3]> = Some([
            [0x13c63ff601a75a0a, 0xc71962dbb35597e9, 0x000000005e6fc13f],
            [0; 3],
            [0; 3],
        ]);
        const B: [[u64; 3]; 3] = [
            [0x78d01e3f5307260c, 0x9ab8620f1056ed7f, 0x000000004b7cd1ee],
            [0; 3],
            [0; 3],
        ];
        const GENERATOR: [[[u64; 3]; 3]; 2] = [
            [
                [0x075560035980ec02, 0x393e4456abecffc5, 0x000000006398614c],
                [0x2c4bad1cb9ba5e7f, 0x195c25d1bf975162, 0x000000005eb5035f],
                [0xa02a9b34409b8804, 0x141b383306dd8361, 0x00000000012acdd8],
            ],
            [
                [0xa53293514577a343, 0xb8351243301be3a7, 0x00000000182c171c],
                [0xf0c11ed69330ed48, 0xb127fffb9d310d87, 0x0000000064e13b89],
                [0xdaff22b4106a7ada, 0x28cfd16276a3ed85, 0x000000001f979a4f],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xaf02dd522f88b93c, 0x0a8e189ef9f980df, 0xd082335eff5f5a0c,
            0x23560514ab49699f, 0x8cd57654ae8273f5,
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
                multiplier: &[
                    0xbc7f6b835b34c6fd, 0xebcc918727469694, 0x00000000248abc9c,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0xebc0b7548be22e4f, 0x02a38627be7e6037, 0xf4208cd7bfd7d683,
                0x48d581452ad25a67, 0x23355d952ba09cfd,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 3]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [0x7013f9fbbc86c629, 0x8166c7fec9fcde68, 0x0000000026f0f0dd],
                [0; 3],
                [0; 3],
            ],
            c1: [
                [0xffaf4b235031c175, 0xe4552a013d7c424a, 0x000000005b3f765f],
                [0; 3],
                [0; 3],
            ],
            c2: [
                [0xd8203780a071cfce, 0xa0ff764b55eb1ee7, 0x000000002357a27c],
                [0; 3],
                [0; 3],
            ],
            c3: [
                [0xa36ac848b57e39f8, 0xeb1eab782b5fbbc8, 0x0000000028f56466],
                [0; 3],
                [0; 3],
            ],
            c4: [
                [0x42e0aafe607eadfa, 0x848e73fa9b55981d, 0x00000000531d861d],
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
        type Target = super::Fp6;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G1Params;
        type Fixed = G2Params;
        type Accumulator<E: rt::Element> = [E; 6];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 120];
        type GtCompressed = [u8; 60];
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const FINGERPRINT: &'static str = "41e3ba03525c970b43681e7f1774faf264adf551b1c5047986a1cbe3d6722b1b";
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
                Sub(0),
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
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
            ]
        };
        const OFFSET: Option<[[[u64; 3]; 3]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 3]; 6] = [
            [0x16605c07cb30f6d4, 0x674c928cd87b7aa8, 0x000000004d7cf6f0],
            [0x044717bbfdf2edaa, 0xb438c514fa197855, 0x0000000062b87769],
            [0xd9b23c87f969ee08, 0xf608f02a5480bf54, 0x0000000046eb9f6e],
            [0xa6e777af8dd57ed4, 0x458edb5be6500f50, 0x0000000051b4f31e],
            [0x129d8c0c227625cd, 0xbeb8152d2f2438b9, 0x000000001b4bf51d],
            [0xd0ba65a1c117154f, 0x502077f19cdd1b57, 0x0000000041404a5a],
        ];
        const LATTICE: &'static rt::Lattice = &rt::Lattice {
            basis: &[
                &[0x5c6348845c114fbb, 0x00000000000037d7],
                &[0x5c6348845c114fbc, 0x00000000000037d7],
                &[0xb8c69108b8229f77, 0x0000000000006fae],
                &[0xa39cb77ba3eeb045, 0xffffffffffffc828],
            ],
            quotients: &[
                &[0x78b07614822795c8, 0x052c56671b1cb5be, 0x0001873446f7bd98],
                &[0x8117e90ebfe605fb, 0x052c566e1c8ee81f, 0x0001873446f7bd98],
            ],
            bits: 80,
        };
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xbc7f6b835b34c6fd, 0xebcc918727469694, 0x00000000248abc9c],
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
    type Wide = rt::Columns<12>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 3, 8>;

    impl rt::SignedLimbParams<3, 8> for parameters::FpParams {
        const LIMBS: usize = 6;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            115387287,
            41066576,
            -13558629,
            -34126933,
            36328402,
            366119,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 16, 0, 0]);
        const OUT_OF_FORM: Element = rt::Halves([
            -50817545,
            54728646,
            134041672,
            65315326,
            56238694,
            304265,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        123270224,
        121075805,
        -22055883,
        -41934296,
        101050409,
        346936,
        0,
        0,
    ]);
    const C1: Element = rt::Halves([
        112439052,
        -62539007,
        -79956050,
        118050164,
        81394832,
        421769,
        0,
        0,
    ]);
    const C2: Element = rt::Halves([
        120710189,
        -126287849,
        56925329,
        55067812,
        15189293,
        256626,
        0,
        0,
    ]);
    const C3: Element = rt::Halves([
        -15919961,
        -31767696,
        38103055,
        -104339445,
        50728151,
        159191,
        0,
        0,
    ]);
    const C4: Element = rt::Halves([
        51278710,
        19463250,
        39138700,
        -73705068,
        -68728020,
        270919,
        0,
        0,
    ]);
    const C5: Element = rt::Halves([
        101857158,
        94873226,
        -98346478,
        -82189046,
        -50561293,
        276136,
        0,
        0,
    ]);
    const C6: Element = rt::Halves([
        97413665,
        111303506,
        -61613160,
        31440772,
        -58608056,
        12833,
        0,
        0,
    ]);
    const C7: Element = rt::Halves([
        75351688,
        -84182500,
        -26218015,
        -65524783,
        105044866,
        316809,
        0,
        0,
    ]);
    const C8: Element = rt::Halves([
        -79053273,
        95977772,
        -119089108,
        125249498,
        -71113495,
        51329,
        0,
        0,
    ]);
    const C9: Element = rt::Halves([
        -127295187,
        -51339123,
        -17484798,
        -57102178,
        -117429029,
        318827,
        0,
        0,
    ]);
    const C10: Element = rt::Halves([
        -12080214,
        14012965,
        -114385148,
        -22903132,
        -65337148,
        209354,
        0,
        0,
    ]);
    const C11: Element = rt::Halves([
        108132944,
        -128530271,
        12975973,
        -82174,
        -114545291,
        303466,
        0,
        0,
    ]);
    const C12: Element = rt::Halves([
        30636117,
        -125013845,
        -53349454,
        80296844,
        -9481091,
        134237,
        0,
        0,
    ]);
    const C13: Element = rt::Halves([
        -53567459,
        -40370836,
        86617916,
        99047243,
        10962031,
        322719,
        0,
        0,
    ]);
    const C14: Element = rt::Halves([
        16297758,
        102814537,
        -81631627,
        25304559,
        -117690871,
        245602,
        0,
        0,
    ]);
    const C15: Element = rt::Halves([
        -80756294,
        113102823,
        59817104,
        -24401892,
        -1948637,
        359179,
        0,
        0,
    ]);
    const C16: Element = rt::Halves([
        -92424068,
        887578,
        98896945,
        -16392269,
        89699928,
        238083,
        0,
        0,
    ]);
    const C17: Element = rt::Halves([
        44766033,
        -37983261,
        -133234433,
        98478980,
        50066427,
        152983,
        0,
        0,
    ]);
    const C18: Element = rt::Halves([
        117875673, 34913506, 90647767, 89660731, 106885856, 113535, 0, 0,
    ]);
    const C19: Element = rt::Halves([
        115387287,
        41066576,
        -13558629,
        -34126933,
        36328402,
        366119,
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
        let x10 = &mut { *x6 };
        fp6_frobenius_3(m, x10);
        let x11 = &mut { *x8 };
        fp6_frobenius_3(m, x11);
        let x12 = &mut { *x4 };
        fp6_frobenius_3(m, x12);
        let x13 = &mut { *x7 };
        fp6_frobenius_1(m, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x11);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x10);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x10);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x7);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x8);
        cyclotomic_square(m, x12);
        fp6_mul(m, x12, x13);
        *f = *x12;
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
        mul_wide(w6, &C0, n1);
        mul_wide(w5, &C1, n1);
        mul_wide(w7, n1, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n1, w2);
        mul_wide(w2, &C3, n1);
        wide_add_add_add(w4, w0, w6, w2);
        mul_wide(w2, &C4, n1);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        mul_wide(w2, n1, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        mul_wide(w2, &a[3], &b[3]);
        mul_wide(w7, &a[4], &b[4]);
        mul_wide(w8, &a[5], &b[5]);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        mul_wide(w0, n1, n0);
        add_add(n0, &a[3], &a[5]);
        add_add(n1, &b[3], &b[5]);
        mul_wide(w5, n0, n1);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        mul_wide(w3, n1, n0);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n0, w9);
        mul_wide(w9, &C0, n0);
        mul_wide(w3, &C1, n0);
        mul_wide(w10, &C2, n0);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n0, w8);
        mul_wide(w8, &C3, n0);
        wide_add_add_add(w5, w2, w9, w8);
        mul_wide(w8, &C4, n0);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        mul_wide(w8, &C5, n0);
        wide_add_sub_sub(w9, w11, w10, w8);
        reduce_small(n0, w5);
        mul_wide(w8, n0, &C6);
        reduce_small(n0, w7);
        mul_wide(w10, &C6, n0);
        reduce_small(n0, w9);
        mul_wide(w11, &C6, n0);
        wide_add_sub(w2, w4, w8);
        wide_add_sub(w8, w1, w10);
        wide_add_sub(w10, w6, w11);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        mul_wide(w11, n0, n3);
        mul_wide(w3, n1, n4);
        mul_wide(w0, n2, n5);
        add_add(n6, n0, n1);
        add_add(n7, n3, n4);
        mul_wide(w12, n6, n7);
        add_add(n7, n0, n2);
        add_add(n0, n3, n5);
        mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n4, n5);
        mul_wide(w14, n0, n2);
        wide_add_sub_sub(w15, w14, w3, w0);
        reduce_small(n2, w15);
        mul_wide(w15, &C0, n2);
        mul_wide(w14, &C1, n2);
        mul_wide(w16, &C2, n2);
        wide_add_add_sub_sub(w17, w3, w13, w11, w0);
        reduce_small(n2, w0);
        mul_wide(w0, &C3, n2);
        mul_wide(w13, &C4, n2);
        wide_add_add_sub_sub(w18, w12, w14, w11, w3);
        mul_wide(w3, &C5, n2);
        wide_add_add_add_sub(w14, w11, w15, w0, w4);
        wide_add_sub(w4, w14, w5);
        wide_add_add_sub_sub(w5, w18, w13, w1, w7);
        wide_add_sub_sub_sub(w7, w17, w16, w3, w6);
        wide_add_sub(w6, w7, w9);
        reduce_small(&mut a[0], w2);
        reduce_small(&mut a[1], w8);
        reduce_small(&mut a[2], w10);
        reduce_small(&mut a[3], w4);
        reduce_small(&mut a[4], w5);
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
        mul_wide(w3, &C0, n0);
        mul_wide(w2, &C1, n0);
        mul_wide(w6, n0, &C2);
        reduce_small(n0, w4);
        mul_wide(w7, &C3, n0);
        wide_add_add_add(w8, w0, w3, w7);
        mul_wide(w7, &C4, n0);
        wide_add_add_add(w3, w1, w2, w7);
        mul_wide(w7, n0, &C5);
        wide_add_sub_sub_sub(w2, w5, w4, w6, w7);
        add2(n0, &a[4]);
        square_wide(w7, &a[3]);
        mul_wide(w6, &a[3], n0);
        add_add_sub(n1, &a[5], &a[3], &a[4]);
        square_wide(w4, n1);
        mul_wide(w5, &a[5], n0);
        square_wide(w1, &a[5]);
        wide_add_add_add_sub(w0, w5, w6, w4, w7);
        reduce_small(n0, w5);
        mul_wide(w5, &C0, n0);
        mul_wide(w4, &C1, n0);
        mul_wide(w9, &C2, n0);
        reduce_small(n0, w1);
        mul_wide(w10, &C3, n0);
        wide_add_add_add(w11, w7, w5, w10);
        mul_wide(w10, &C4, n0);
        wide_add_add_add(w5, w6, w4, w10);
        mul_wide(w10, &C5, n0);
        wide_add_sub_sub_sub(w4, w0, w1, w9, w10);
        reduce_small(n0, w11);
        mul_wide(w10, n0, &C6);
        reduce_small(n0, w5);
        mul_wide(w9, &C6, n0);
        reduce_small(n0, w4);
        mul_wide(w1, &C6, n0);
        wide_add_sub(w0, w8, w10);
        wide_add_sub(w10, w3, w9);
        wide_add_sub(w9, w2, w1);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add2(n3, n1);
        square_wide(w1, n0);
        mul_wide(w6, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w7, n4);
        mul_wide(w12, n2, n3);
        square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w6, w7, w1);
        reduce_small(n2, w12);
        mul_wide(w12, &C0, n2);
        mul_wide(w7, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w13);
        mul_wide(w16, &C3, n2);
        mul_wide(w17, &C4, n2);
        mul_wide(w18, &C5, n2);
        wide_add_sub_sub_sub(w19, w14, w13, w15, w18);
        wide_add_add_add_sub(w18, w1, w12, w16, w8);
        wide_add_sub(w8, w18, w11);
        wide_add_add_add_sub(w11, w6, w7, w17, w3);
        wide_add_sub(w3, w11, w5);
        wide_add_sub_sub(w5, w19, w2, w4);
        reduce_small(&mut a[0], w0);
        reduce_small(&mut a[1], w10);
        reduce_small(&mut a[2], w9);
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
        wide_add_sub_addhigh(w6, w3, w0, &a[0]);
        wide_add_sub(w0, w4, w1);
        wide_add_add(w1, w2, w5);
        mul_wide(w5, &a[4], &C7);
        mul_wide(w2, &a[4], &C8);
        mul_wide(w4, &a[4], &C9);
        mul_wide(w3, &a[5], &C10);
        mul_wide(w7, &a[5], &C11);
        mul_wide(w8, &a[5], &C12);
        wide_add_sub_subhigh(w9, w5, w3, &a[3]);
        wide_add_sub(w3, w2, w7);
        wide_sub_sub(w7, w4, w8);
        reduce(&mut a[0], w6);
        reduce_small(&mut a[1], w0);
        reduce_small(&mut a[2], w1);
        reduce(&mut a[3], w9);
        reduce_small(&mut a[4], w3);
        reduce_small(&mut a[5], w7);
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
        mul_wide(w3, n2, &C13);
        reduce_small(n2, w1);
        mul_wide(w1, &C14, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n3);
        mul_wide(w4, n2, &C15);
        wide_sub_sub3(w5, w2, w4);
        mul_wide(w4, n3, &C15);
        wide_sub_sub_sub3(w2, w3, w1, w4);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n2);
        wide_add3_sub(w4, w0, w2);
        reduce_small(n2, w4);
        square_wide(w4, &p[1][0]);
        reduce_small(n4, w4);
        reduce_small(n5, w5);
        add_sub(n6, n4, n5);
        mul_wide(w5, n1, n6);
        mul_wide(w4, n0, n3);
        wide_add_sub(w2, w5, w4);
        add_add(n1, n4, n5);
        mul_wide(w4, n6, n1);
        mul_wide(w5, n3, n2);
        wide_add_add(w0, w4, w5);
        add4(n2, n4);
        mul_wide(w5, n0, n2);
        reduce_small(&mut p[0][0], w2);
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
        mul_wide(w3, &C0, n2);
        mul_wide(w2, &C1, n2);
        mul_wide(w6, n2, &C2);
        reduce_small(n2, w4);
        mul_wide(w7, &C3, n2);
        mul_wide(w8, &C4, n2);
        mul_wide(w9, n2, &C5);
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
        wide_add_add_add(w18, w10, w13, w17);
        mul_wide(w17, &C4, n2);
        wide_add_add_add(w13, w11, w12, w17);
        mul_wide(w17, &C5, n2);
        wide_add_sub_sub_sub(w12, w15, w14, w16, w17);
        wide_add_sub_sub_sub(w17, w5, w4, w6, w9);
        add2(n2, &p[0][1]);
        square_wide(w9, &p[0][0]);
        mul_wide(w6, &p[0][0], n2);
        add_add_sub(n3, &p[0][2], &p[0][0], &p[0][1]);
        square_wide(w4, n3);
        mul_wide(w5, &p[0][2], n2);
        square_wide(w16, &p[0][2]);
        wide_add_add_add_sub(w14, w5, w6, w4, w9);
        reduce_small(n2, w5);
        mul_wide(w5, &C0, n2);
        mul_wide(w4, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w16);
        mul_wide(w11, &C3, n2);
        wide_add_add_add(w10, w9, w5, w11);
        mul_wide(w11, &C4, n2);
        wide_add_add_add(w5, w6, w4, w11);
        mul_wide(w11, &C5, n2);
        wide_add_sub_sub_sub(w4, w14, w16, w15, w11);
        wide_add_add_add_sub(w11, w0, w3, w7, w18);
        wide_add_sub(w7, w11, w10);
        wide_add_add_add_sub(w11, w1, w2, w8, w13);
        wide_add_sub(w8, w11, w5);
        wide_add_sub_sub(w11, w17, w12, w4);
        reduce_small(n2, w7);
        reduce_small(n3, w8);
        reduce_small(n4, w11);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        square_wide(w11, n1);
        mul_wide(w8, n1, n6);
        add_add_sub(n7, n5, n1, n0);
        square_wide(w7, n7);
        mul_wide(w17, n5, n6);
        square_wide(w2, n5);
        wide_add_add_add_sub(w1, w17, w8, w7, w11);
        reduce_small(n5, w17);
        mul_wide(w17, &C0, n5);
        mul_wide(w7, &C1, n5);
        mul_wide(w3, &C2, n5);
        reduce_small(n5, w2);
        mul_wide(w0, &C3, n5);
        mul_wide(w15, &C4, n5);
        mul_wide(w16, &C5, n5);
        wide_add_sub_sub_sub(w14, w1, w2, w3, w16);
        add2(n5, &p[2][1]);
        square_wide(w16, &p[2][0]);
        mul_wide(w3, &p[2][0], n5);
        add_add_sub(n6, &p[2][2], &p[2][0], &p[2][1]);
        square_wide(w2, n6);
        mul_wide(w1, &p[2][2], n5);
        square_wide(w6, &p[2][2]);
        wide_add_add_add_sub(w9, w1, w3, w2, w16);
        reduce_small(n5, w1);
        mul_wide(w1, &C0, n5);
        mul_wide(w2, &C1, n5);
        mul_wide(w19, &C2, n5);
        reduce_small(n5, w6);
        mul_wide(w20, &C3, n5);
        wide_add_add_add(w21, w16, w1, w20);
        mul_wide(w20, &C4, n5);
        wide_add_add_add(w1, w3, w2, w20);
        mul_wide(w20, &C5, n5);
        wide_add_sub_sub_sub(w2, w9, w6, w19, w20);
        wide_add_add_add_sub(w20, w11, w17, w0, w18);
        wide_add_sub(w0, w20, w21);
        wide_add_add_add_sub(w20, w8, w7, w15, w13);
        wide_add_sub(w15, w20, w1);
        wide_add_sub_sub(w20, w14, w12, w2);
        reduce_small(n5, w0);
        reduce_small(n6, w15);
        reduce_small(n7, w20);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        square_wide(w20, n0);
        mul_wide(w15, n0, n9);
        add_add_sub(n10, n8, n0, n1);
        square_wide(w0, n10);
        mul_wide(w14, n8, n9);
        square_wide(w7, n8);
        wide_add_add_add_sub(w8, w14, w15, w0, w20);
        reduce_small(n8, w14);
        mul_wide(w14, &C0, n8);
        mul_wide(w0, &C1, n8);
        mul_wide(w17, &C2, n8);
        reduce_small(n8, w7);
        mul_wide(w11, &C3, n8);
        mul_wide(w19, &C4, n8);
        mul_wide(w6, &C5, n8);
        wide_add_sub_sub_sub(w9, w8, w7, w17, w6);
        wide_add_add_add_sub(w6, w20, w14, w11, w10);
        wide_add_sub(w11, w6, w21);
        wide_add_add_add_sub(w6, w15, w0, w19, w5);
        wide_add_sub(w19, w6, w1);
        wide_add_sub_sub(w6, w9, w4, w2);
        reduce_small(n8, w10);
        mul_wide(w9, n8, &C16);
        reduce_small(n8, w5);
        mul_wide(w0, &C16, n8);
        reduce_small(n8, w4);
        mul_wide(w15, &C16, n8);
        reduce_small(n8, w21);
        mul_wide(w21, &C17, n8);
        reduce_small(n9, w1);
        mul_wide(w1, &C17, n9);
        reduce_small(n10, w2);
        mul_wide(w2, &C17, n10);
        reduce_small(n1, w11);
        mul_wide(w11, &C16, n1);
        reduce_small(n0, w19);
        mul_wide(w19, &C16, n0);
        reduce_small(n11, w6);
        mul_wide(w6, &C16, n11);
        mul_wide(w14, n8, &C18);
        mul_wide(w20, n9, &C18);
        mul_wide(w17, n10, &C18);
        wide_sub_sub3(w7, w11, w14);
        wide_sub_sub3(w14, w19, w20);
        wide_sub_sub3(w20, w6, w17);
        mul_wide(w17, n1, &C18);
        mul_wide(w6, n0, &C18);
        mul_wide(w19, n11, &C18);
        wide_sub_sub_sub3(w11, w9, w21, w17);
        wide_sub_sub_sub3(w17, w0, w1, w6);
        wide_sub_sub_sub3(w6, w15, w2, w19);
        reduce_small(n11, w11);
        reduce_small(n0, w17);
        reduce_small(n1, w6);
        mul_wide(w6, &C16, n8);
        mul_wide(w17, &C16, n9);
        mul_wide(w11, &C16, n10);
        wide_add3_sub(w19, w10, w6);
        wide_add3_sub(w6, w5, w17);
        wide_add3_sub(w17, w4, w11);
        reduce_small(n10, w19);
        reduce_small(n9, w6);
        reduce_small(n8, w17);
        reduce_small(n12, w18);
        reduce_small(n13, w13);
        reduce_small(n14, w12);
        reduce_small(n15, w7);
        reduce_small(n16, w14);
        reduce_small(n17, w20);
        add_sub(n18, n12, n15);
        add_sub(n19, n13, n16);
        add_sub(n20, n14, n17);
        mul_wide(w20, n2, n18);
        mul_wide(w14, n3, n19);
        mul_wide(w7, n4, n20);
        add_add(n21, n2, n3);
        add_add(n22, n18, n19);
        mul_wide(w12, n21, n22);
        add_add(n21, n2, n4);
        add_add(n2, n18, n20);
        mul_wide(w13, n21, n2);
        add_add(n21, n3, n4);
        add_add(n4, n19, n20);
        mul_wide(w18, n21, n4);
        wide_add_sub_sub(w17, w18, w14, w7);
        reduce_small(n21, w17);
        mul_wide(w17, &C0, n21);
        mul_wide(w18, &C1, n21);
        mul_wide(w6, &C2, n21);
        wide_add_add_sub_sub(w19, w14, w13, w20, w7);
        reduce_small(n21, w7);
        mul_wide(w7, &C3, n21);
        mul_wide(w13, &C4, n21);
        wide_add_add_sub_sub(w11, w12, w18, w20, w14);
        mul_wide(w14, &C5, n21);
        mul_wide(w18, n5, n11);
        mul_wide(w12, n6, n0);
        mul_wide(w4, n7, n1);
        add_add(n21, n5, n6);
        add_add(n3, n11, n0);
        mul_wide(w5, n21, n3);
        add_add(n23, n5, n7);
        add_add(n24, n11, n1);
        mul_wide(w10, n23, n24);
        add_add(n25, n6, n7);
        add_add(n26, n0, n1);
        mul_wide(w2, n25, n26);
        wide_add_sub_sub(w15, w2, w12, w4);
        reduce_small(n27, w15);
        mul_wide(w15, &C0, n27);
        mul_wide(w2, &C1, n27);
        mul_wide(w1, &C2, n27);
        wide_add_add_sub_sub(w0, w12, w10, w18, w4);
        reduce_small(n27, w4);
        mul_wide(w4, &C3, n27);
        mul_wide(w10, &C4, n27);
        wide_add_add_sub_sub(w21, w5, w2, w18, w12);
        mul_wide(w12, &C5, n27);
        wide_add_add_add(w2, w18, w15, w4);
        wide_add_add_add_sub(w4, w20, w17, w7, w2);
        wide_add_add_sub_sub(w2, w11, w13, w21, w10);
        wide_add_sub_sub(w10, w0, w1, w12);
        wide_add_sub_sub_sub(w12, w19, w6, w14, w10);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        mul_wide(w10, n18, n27);
        mul_wide(w14, n19, n15);
        mul_wide(w6, n20, n16);
        add_add(n20, n27, n15);
        mul_wide(w19, n22, n20);
        add_add(n20, n27, n16);
        mul_wide(w1, n2, n20);
        add_add(n20, n15, n16);
        mul_wide(w0, n4, n20);
        wide_add_sub_sub(w21, w0, w14, w6);
        reduce_small(n20, w21);
        mul_wide(w21, &C0, n20);
        mul_wide(w0, &C1, n20);
        mul_wide(w13, &C2, n20);
        wide_add_add_sub_sub(w11, w14, w1, w10, w6);
        reduce_small(n20, w6);
        mul_wide(w6, &C3, n20);
        mul_wide(w1, &C4, n20);
        wide_add_add_sub_sub(w7, w19, w0, w10, w14);
        mul_wide(w14, &C5, n20);
        mul_wide(w0, n11, n10);
        mul_wide(w19, n0, n9);
        mul_wide(w17, n1, n8);
        add_add(n1, n10, n9);
        mul_wide(w20, n3, n1);
        add_add(n1, n10, n8);
        mul_wide(w15, n24, n1);
        add_add(n1, n9, n8);
        mul_wide(w18, n26, n1);
        wide_add_sub_sub(w5, w18, w19, w17);
        reduce_small(n1, w5);
        mul_wide(w5, &C0, n1);
        mul_wide(w18, &C1, n1);
        mul_wide(w9, &C2, n1);
        wide_add_add_sub_sub(w8, w19, w15, w0, w17);
        reduce_small(n1, w17);
        mul_wide(w17, &C3, n1);
        mul_wide(w15, &C4, n1);
        wide_add_add_sub_sub(w3, w20, w18, w0, w19);
        mul_wide(w19, &C5, n1);
        wide_add_add_add(w18, w0, w5, w17);
        wide_add_add_add_add(w17, w10, w21, w6, w18);
        wide_add_add_add_add(w18, w7, w1, w3, w15);
        wide_add_sub_sub(w15, w8, w9, w19);
        wide_add_add_sub_sub(w19, w11, w15, w13, w14);
        add4(n1, n12);
        add4(n12, n13);
        add4(n13, n14);
        mul_wide(w14, n5, n1);
        mul_wide(w13, n6, n12);
        mul_wide(w15, n7, n13);
        add_add(n7, n1, n12);
        mul_wide(w11, n21, n7);
        add_add(n7, n1, n13);
        mul_wide(w9, n23, n7);
        add_add(n7, n12, n13);
        mul_wide(w8, n25, n7);
        wide_add_sub_sub(w3, w8, w13, w15);
        reduce_small(n7, w3);
        mul_wide(w3, &C0, n7);
        mul_wide(w8, &C1, n7);
        mul_wide(w1, &C2, n7);
        wide_add_add_sub_sub(w7, w13, w9, w14, w15);
        reduce_small(n7, w15);
        mul_wide(w15, &C3, n7);
        wide_add_add_add(w9, w14, w3, w15);
        mul_wide(w15, &C4, n7);
        wide_add_add_sub_sub(w3, w11, w8, w14, w13);
        wide_add_add(w13, w3, w15);
        mul_wide(w15, &C5, n7);
        wide_add_sub_sub(w3, w7, w1, w15);
        reduce_small(&mut p[0][0], w4);
        reduce_small(&mut p[0][1], w2);
        reduce_small(&mut p[0][2], w12);
        reduce_small(&mut p[1][0], w17);
        reduce_small(&mut p[1][1], w18);
        reduce_small(&mut p[1][2], w19);
        reduce_small(&mut p[2][0], w9);
        reduce_small(&mut p[2][1], w13);
        reduce_small(&mut p[2][2], w3);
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
        mul_wide(w3, n3, &C13);
        reduce_small(n3, w2);
        mul_wide(w2, &C14, n3);
        reduce_small(n0, w4);
        mul_wide(w4, &C13, n0);
        mul_wide(w5, n3, &C15);
        wide_add3_add(w6, w5, w4);
        mul_wide(w4, n0, &C15);
        wide_sub_sub_sub3(w5, w3, w2, w4);
        reduce_small(n0, w5);
        mul_wide(w5, &C13, n3);
        wide_add3_sub(w4, w0, w5);
        reduce_small(n3, w4);
        wide_add_sub(w4, w1, w6);
        reduce_small(n4, w4);
        wide_add_add(w4, w1, w6);
        reduce_small(n5, w4);
        mul_wide(w4, n1, n5);
        mul_wide(w6, n2, n0);
        wide_add_sub(w1, w4, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w4, n0, n3);
        wide_add_add(w5, w6, w4);
        mul_wide(w4, n2, n4);
        mul_wide(w6, n1, n3);
        wide_add_add(w0, w4, w6);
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
        w33, w34, w35, w36] = &mut [Wide::ZERO; 37];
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
        mul_wide(w6, &C0, n6);
        mul_wide(w5, &C1, n6);
        mul_wide(w7, n6, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n6, w2);
        mul_wide(w2, &C3, n6);
        wide_add_add_add(w4, w0, w6, w2);
        mul_wide(w2, &C4, n6);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        mul_wide(w2, n6, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        mul_wide(w2, &p[1][0], &q[1][0]);
        mul_wide(w7, &p[1][1], &q[1][1]);
        mul_wide(w8, &p[1][2], &q[1][2]);
        add_add(n6, &p[1][0], &p[1][1]);
        add_add(n7, &q[1][0], &q[1][1]);
        mul_wide(w0, n6, n7);
        add_add(n8, &p[1][0], &p[1][2]);
        add_add(n9, &q[1][0], &q[1][2]);
        mul_wide(w5, n8, n9);
        add_add(n10, &p[1][1], &p[1][2]);
        add_add(n11, &q[1][1], &q[1][2]);
        mul_wide(w3, n10, n11);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n12, w9);
        mul_wide(w9, &C0, n12);
        mul_wide(w3, &C1, n12);
        mul_wide(w10, &C2, n12);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n12, w8);
        mul_wide(w8, &C3, n12);
        wide_add_add_add(w5, w2, w9, w8);
        mul_wide(w8, &C4, n12);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        mul_wide(w8, &C5, n12);
        wide_add_sub_sub(w9, w11, w10, w8);
        mul_wide(w8, &p[2][0], &q[2][0]);
        mul_wide(w10, &p[2][1], &q[2][1]);
        mul_wide(w11, &p[2][2], &q[2][2]);
        add_add(n12, &p[2][0], &p[2][1]);
        add_add(n13, &q[2][0], &q[2][1]);
        mul_wide(w2, n12, n13);
        add_add(n14, &p[2][0], &p[2][2]);
        add_add(n15, &q[2][0], &q[2][2]);
        mul_wide(w3, n14, n15);
        add_add(n16, &p[2][1], &p[2][2]);
        add_add(n17, &q[2][1], &q[2][2]);
        mul_wide(w0, n16, n17);
        wide_add_sub_sub(w12, w0, w10, w11);
        reduce_small(n18, w12);
        mul_wide(w12, &C0, n18);
        mul_wide(w0, &C1, n18);
        mul_wide(w13, &C2, n18);
        wide_add_add_sub_sub(w14, w10, w3, w8, w11);
        reduce_small(n18, w11);
        mul_wide(w11, &C3, n18);
        wide_add_add_add(w3, w8, w12, w11);
        mul_wide(w11, &C4, n18);
        wide_add_add_sub_sub(w12, w2, w0, w8, w10);
        wide_add_add(w10, w12, w11);
        mul_wide(w11, &C5, n18);
        wide_add_sub_sub(w12, w14, w13, w11);
        mul_wide(w11, &p[0][0], &q[1][0]);
        mul_wide(w13, &p[0][1], &q[1][1]);
        mul_wide(w14, &p[0][2], &q[1][2]);
        mul_wide(w8, n0, n7);
        mul_wide(w0, n2, n9);
        mul_wide(w2, n4, n11);
        wide_add_sub_sub(w15, w2, w13, w14);
        reduce_small(n18, w15);
        mul_wide(w15, &C0, n18);
        mul_wide(w2, &C1, n18);
        mul_wide(w16, &C2, n18);
        wide_add_add_sub_sub(w17, w13, w0, w11, w14);
        reduce_small(n18, w14);
        mul_wide(w14, &C3, n18);
        wide_add_add_add(w0, w11, w15, w14);
        mul_wide(w14, &C4, n18);
        wide_add_add_sub_sub(w15, w8, w2, w11, w13);
        wide_add_add(w13, w15, w14);
        mul_wide(w14, &C5, n18);
        wide_add_sub_sub(w15, w17, w16, w14);
        mul_wide(w14, &p[1][0], &q[0][0]);
        mul_wide(w16, &p[1][1], &q[0][1]);
        mul_wide(w17, &p[1][2], &q[0][2]);
        mul_wide(w11, n1, n6);
        mul_wide(w2, n3, n8);
        mul_wide(w8, n5, n10);
        wide_add_sub_sub(w18, w8, w16, w17);
        reduce_small(n18, w18);
        mul_wide(w18, &C0, n18);
        mul_wide(w8, &C1, n18);
        mul_wide(w19, &C2, n18);
        wide_add_add_sub_sub(w20, w16, w2, w14, w17);
        reduce_small(n18, w17);
        mul_wide(w17, &C3, n18);
        wide_add_add_add(w2, w14, w18, w17);
        mul_wide(w17, &C4, n18);
        wide_add_add_sub_sub(w18, w11, w8, w14, w16);
        wide_add_add(w16, w18, w17);
        mul_wide(w17, &C5, n18);
        wide_add_sub_sub(w18, w20, w19, w17);
        wide_add_sub(w17, w0, w2);
        wide_add_sub(w19, w13, w16);
        wide_add_sub(w20, w15, w18);
        reduce_small(n18, w17);
        reduce_small(n19, w19);
        reduce_small(n20, w20);
        mul_wide(w20, &C0, n20);
        mul_wide(w19, &C1, n20);
        mul_wide(w17, &C2, n20);
        mul_wide(w14, &p[0][0], &q[2][0]);
        mul_wide(w8, &p[0][1], &q[2][1]);
        mul_wide(w11, &p[0][2], &q[2][2]);
        mul_wide(w21, n0, n13);
        mul_wide(w22, n2, n15);
        mul_wide(w23, n4, n17);
        wide_add_sub_sub(w24, w23, w8, w11);
        reduce_small(n4, w24);
        mul_wide(w24, &C0, n4);
        mul_wide(w23, &C1, n4);
        mul_wide(w25, &C2, n4);
        wide_add_add_sub_sub(w26, w8, w22, w14, w11);
        reduce_small(n4, w11);
        mul_wide(w11, &C3, n4);
        wide_add_add_add(w22, w14, w24, w11);
        mul_wide(w11, &C4, n4);
        wide_add_add_sub_sub(w24, w21, w23, w14, w8);
        wide_add_add(w8, w24, w11);
        mul_wide(w11, &C5, n4);
        wide_add_sub_sub(w24, w26, w25, w11);
        mul_wide(w11, &p[2][0], &q[0][0]);
        mul_wide(w25, &p[2][1], &q[0][1]);
        mul_wide(w26, &p[2][2], &q[0][2]);
        mul_wide(w14, n1, n12);
        mul_wide(w23, n3, n14);
        mul_wide(w21, n5, n16);
        wide_add_sub_sub(w27, w21, w25, w26);
        reduce_small(n5, w27);
        mul_wide(w27, &C0, n5);
        mul_wide(w21, &C1, n5);
        mul_wide(w28, &C2, n5);
        wide_add_add_sub_sub(w29, w25, w23, w11, w26);
        reduce_small(n5, w26);
        mul_wide(w26, &C3, n5);
        wide_add_add_add(w23, w11, w27, w26);
        mul_wide(w26, &C4, n5);
        wide_add_add_sub_sub(w27, w14, w21, w11, w25);
        wide_add_add(w25, w27, w26);
        mul_wide(w26, &C5, n5);
        wide_add_sub_sub(w27, w29, w28, w26);
        wide_add_add(w26, w22, w23);
        wide_add_add(w28, w8, w25);
        wide_add_add(w29, w24, w27);
        wide_add_sub(w11, w22, w23);
        wide_add_sub(w23, w8, w25);
        wide_add_sub(w25, w24, w27);
        reduce_small(n5, w11);
        reduce_small(n3, w23);
        reduce_small(n1, w25);
        mul_wide(w25, &C0, n1);
        mul_wide(w23, &C1, n1);
        mul_wide(w11, &C2, n1);
        mul_wide(w27, &p[1][0], &q[2][0]);
        mul_wide(w24, &p[1][1], &q[2][1]);
        mul_wide(w8, &p[1][2], &q[2][2]);
        mul_wide(w22, n6, n13);
        mul_wide(w21, n8, n15);
        mul_wide(w14, n10, n17);
        wide_add_sub_sub(w30, w14, w24, w8);
        reduce_small(n17, w30);
        mul_wide(w30, &C0, n17);
        mul_wide(w14, &C1, n17);
        mul_wide(w31, &C2, n17);
        wide_add_add_sub_sub(w32, w24, w21, w27, w8);
        reduce_small(n17, w8);
        mul_wide(w8, &C3, n17);
        wide_add_add_add(w21, w27, w30, w8);
        mul_wide(w8, &C4, n17);
        wide_add_add_sub_sub(w30, w22, w14, w27, w24);
        wide_add_add(w24, w30, w8);
        mul_wide(w8, &C5, n17);
        wide_add_sub_sub(w30, w32, w31, w8);
        mul_wide(w8, &p[2][0], &q[1][0]);
        mul_wide(w31, &p[2][1], &q[1][1]);
        mul_wide(w32, &p[2][2], &q[1][2]);
        mul_wide(w27, n7, n12);
        mul_wide(w14, n9, n14);
        mul_wide(w22, n11, n16);
        wide_add_sub_sub(w33, w22, w31, w32);
        reduce_small(n16, w33);
        mul_wide(w33, &C0, n16);
        mul_wide(w22, &C1, n16);
        mul_wide(w34, &C2, n16);
        wide_add_add_sub_sub(w35, w31, w14, w8, w32);
        reduce_small(n16, w32);
        mul_wide(w32, &C3, n16);
        wide_add_add_add(w14, w8, w33, w32);
        mul_wide(w32, &C4, n16);
        wide_add_add_sub_sub(w33, w27, w22, w8, w31);
        wide_add_add(w31, w33, w32);
        mul_wide(w32, &C5, n16);
        wide_add_sub_sub(w33, w35, w34, w32);
        wide_add_add(w32, w21, w14);
        wide_add_add(w34, w24, w31);
        wide_add_add(w35, w30, w33);
        wide_add_sub(w8, w21, w14);
        wide_add_sub(w14, w24, w31);
        wide_add_sub(w31, w30, w33);
        reduce_small(n16, w8);
        reduce_small(n11, w14);
        reduce_small(n14, w31);
        mul_wide(w31, &C0, n14);
        mul_wide(w14, &C1, n14);
        mul_wide(w8, &C2, n14);
        reduce_small(n14, w4);
        mul_wide(w33, n14, &C16);
        reduce_small(n14, w1);
        mul_wide(w30, &C16, n14);
        reduce_small(n14, w6);
        mul_wide(w24, &C16, n14);
        reduce_small(n14, w3);
        mul_wide(w3, &C17, n14);
        reduce_small(n9, w10);
        mul_wide(w10, &C17, n9);
        reduce_small(n12, w12);
        mul_wide(w12, &C17, n12);
        reduce_small(n7, w26);
        mul_wide(w26, &C16, n7);
        reduce_small(n17, w28);
        mul_wide(w28, &C16, n17);
        reduce_small(n10, w29);
        mul_wide(w29, &C16, n10);
        mul_wide(w21, n14, &C18);
        mul_wide(w22, n9, &C18);
        mul_wide(w27, n12, &C18);
        wide_add3_add(w36, w21, w26);
        wide_add3_add(w26, w22, w28);
        wide_add3_add(w28, w27, w29);
        mul_wide(w29, n7, &C18);
        mul_wide(w27, n17, &C18);
        mul_wide(w22, n10, &C18);
        wide_sub_sub_sub3(w21, w33, w3, w29);
        wide_sub_sub_sub3(w29, w30, w10, w27);
        wide_sub_sub_sub3(w27, w24, w12, w22);
        reduce_small(n10, w21);
        reduce_small(n17, w29);
        reduce_small(n7, w27);
        mul_wide(w27, &C16, n14);
        mul_wide(w29, &C16, n9);
        mul_wide(w21, &C16, n12);
        wide_add3_sub(w22, w4, w27);
        wide_add3_sub(w27, w1, w29);
        wide_add3_sub(w29, w6, w21);
        reduce_small(n12, w22);
        reduce_small(n9, w27);
        reduce_small(n14, w29);
        wide_add_add_add(w29, w0, w2, w25);
        wide_add_add_add_addhigh(w25, w13, w16, w23, n5);
        wide_add_add_sub_addhigh(w23, w15, w18, w11, n3);
        wide_sub_addhigh(w11, w20, n10);
        wide_sub_addhigh_subhigh(w20, w19, n17, n18);
        wide_add_addhigh_subhigh(w19, w17, n7, n19);
        wide_add_sub_sub(w17, w5, w36, w31);
        wide_add_sub_sub_subhigh(w31, w7, w26, w14, n16);
        wide_add_add_sub_subhigh(w14, w9, w8, w28, n11);
        wide_add_add(w8, w5, w36);
        wide_add_add(w36, w7, w26);
        wide_add_add(w26, w9, w28);
        reduce_small(n11, w29);
        reduce(n16, w25);
        reduce(n19, w23);
        reduce_small(n7, w32);
        reduce_small(n18, w34);
        reduce_small(n17, w35);
        reduce(n10, w11);
        reduce(n3, w20);
        reduce(n5, w19);
        reduce_small(n15, w17);
        reduce(n8, w31);
        reduce(n13, w14);
        reduce_small(n6, w8);
        reduce_small(n1, w36);
        reduce_small(n4, w26);
        mul_wide(w26, n11, n6);
        mul_wide(w36, n16, n1);
        mul_wide(w8, n19, n4);
        add_add(n2, n11, n16);
        add_add(n0, n6, n1);
        mul_wide(w14, n2, n0);
        add_add(n20, n11, n19);
        add_add(n21, n6, n4);
        mul_wide(w31, n20, n21);
        add_add(n22, n16, n19);
        add_add(n23, n1, n4);
        mul_wide(w17, n22, n23);
        wide_add_sub_sub(w19, w17, w36, w8);
        reduce_small(n24, w19);
        mul_wide(w19, &C0, n24);
        mul_wide(w17, &C1, n24);
        mul_wide(w20, &C2, n24);
        wide_add_add_sub_sub(w11, w36, w31, w26, w8);
        reduce_small(n24, w8);
        mul_wide(w8, &C3, n24);
        mul_wide(w31, &C4, n24);
        wide_add_add_sub_sub(w35, w14, w17, w26, w36);
        mul_wide(w36, &C5, n24);
        mul_wide(w17, n7, n10);
        mul_wide(w14, n18, n3);
        mul_wide(w34, n17, n5);
        add_add(n24, n7, n18);
        add_add(n25, n10, n3);
        mul_wide(w32, n24, n25);
        add_add(n26, n7, n17);
        add_add(n27, n10, n5);
        mul_wide(w23, n26, n27);
        add_add(n28, n18, n17);
        add_add(n29, n3, n5);
        mul_wide(w25, n28, n29);
        wide_add_sub_sub(w29, w25, w14, w34);
        reduce_small(n30, w29);
        mul_wide(w29, &C0, n30);
        mul_wide(w25, &C1, n30);
        mul_wide(w28, &C2, n30);
        wide_add_add_sub_sub(w9, w14, w23, w17, w34);
        reduce_small(n30, w34);
        mul_wide(w34, &C3, n30);
        mul_wide(w23, &C4, n30);
        wide_add_add_sub_sub(w7, w32, w25, w17, w14);
        mul_wide(w14, &C5, n30);
        wide_add_add_add(w25, w17, w29, w34);
        wide_add_add_add_sub(w34, w26, w19, w8, w25);
        wide_add_add_sub_sub(w25, w35, w31, w7, w23);
        wide_add_sub_sub(w23, w9, w28, w14);
        wide_add_sub_sub_sub(w14, w11, w20, w36, w23);
        mul_wide(w23, n15, n6);
        mul_wide(w36, n8, n1);
        mul_wide(w20, n13, n4);
        add_add(n4, n15, n8);
        mul_wide(w11, n0, n4);
        add_add(n0, n15, n13);
        mul_wide(w28, n21, n0);
        add_add(n21, n8, n13);
        mul_wide(w9, n23, n21);
        wide_add_sub_sub(w7, w9, w36, w20);
        reduce_small(n23, w7);
        mul_wide(w7, &C0, n23);
        mul_wide(w9, &C1, n23);
        mul_wide(w31, &C2, n23);
        wide_add_add_sub_sub(w35, w36, w28, w23, w20);
        reduce_small(n23, w20);
        mul_wide(w20, &C3, n23);
        mul_wide(w28, &C4, n23);
        wide_add_add_sub_sub(w8, w11, w9, w23, w36);
        mul_wide(w36, &C5, n23);
        mul_wide(w9, n12, n10);
        mul_wide(w11, n9, n3);
        mul_wide(w19, n14, n5);
        add_add(n5, n12, n9);
        mul_wide(w26, n25, n5);
        add_add(n25, n12, n14);
        mul_wide(w29, n27, n25);
        add_add(n27, n9, n14);
        mul_wide(w17, n29, n27);
        wide_add_sub_sub(w32, w17, w11, w19);
        reduce_small(n29, w32);
        mul_wide(w32, &C0, n29);
        mul_wide(w17, &C1, n29);
        mul_wide(w5, &C2, n29);
        wide_add_add_sub_sub(w18, w11, w29, w9, w19);
        reduce_small(n29, w19);
        mul_wide(w19, &C3, n29);
        mul_wide(w29, &C4, n29);
        wide_add_add_sub_sub(w15, w26, w17, w9, w11);
        mul_wide(w11, &C5, n29);
        wide_add_add_add(w17, w9, w32, w19);
        wide_add_add_add_add(w19, w23, w7, w20, w17);
        wide_add_add_add_add(w17, w8, w28, w15, w29);
        wide_add_sub_sub(w29, w18, w5, w11);
        wide_add_add_sub_sub(w11, w35, w29, w31, w36);
        mul_wide(w36, n7, n15);
        mul_wide(w31, n18, n8);
        mul_wide(w29, n17, n13);
        mul_wide(w35, n24, n4);
        mul_wide(w5, n26, n0);
        mul_wide(w18, n28, n21);
        wide_add_sub_sub(w15, w18, w31, w29);
        reduce_small(n21, w15);
        mul_wide(w15, &C0, n21);
        mul_wide(w18, &C1, n21);
        mul_wide(w28, &C2, n21);
        wide_add_add_sub_sub(w8, w31, w5, w36, w29);
        reduce_small(n21, w29);
        mul_wide(w29, &C3, n21);
        mul_wide(w5, &C4, n21);
        wide_add_add_sub_sub(w20, w35, w18, w36, w31);
        mul_wide(w31, &C5, n21);
        mul_wide(w18, n12, n11);
        mul_wide(w35, n9, n16);
        mul_wide(w7, n14, n19);
        mul_wide(w23, n2, n5);
        mul_wide(w32, n20, n25);
        mul_wide(w9, n22, n27);
        wide_add_sub_sub(w26, w9, w35, w7);
        reduce_small(n27, w26);
        mul_wide(w26, &C0, n27);
        mul_wide(w9, &C1, n27);
        mul_wide(w16, &C2, n27);
        wide_add_add_sub_sub(w13, w35, w32, w18, w7);
        reduce_small(n27, w7);
        mul_wide(w7, &C3, n27);
        mul_wide(w32, &C4, n27);
        wide_add_add_sub_sub(w2, w23, w9, w18, w35);
        mul_wide(w35, &C5, n27);
        wide_add_add_add(w9, w18, w26, w7);
        wide_add_add_add_add(w7, w36, w15, w29, w9);
        wide_add_add_add_add(w9, w20, w5, w2, w32);
        wide_add_sub_sub(w32, w13, w16, w35);
        wide_add_add_sub_sub(w35, w8, w32, w28, w31);
        reduce_small(&mut p[0][0], w34);
        reduce_small(&mut p[0][1], w25);
        reduce_small(&mut p[0][2], w14);
        reduce_small(&mut p[1][0], w19);
        reduce_small(&mut p[1][1], w17);
        reduce_small(&mut p[1][2], w11);
        reduce_small(&mut p[2][0], w7);
        reduce_small(&mut p[2][1], w9);
        reduce_small(&mut p[2][2], w35);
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
        mul_wide(w2, n2, &C13);
        mul_wide(w4, &p[2][0], &C14);
        reduce(n2, w3);
        mul_wide(w3, &C13, n2);
        mul_wide(w5, &p[2][0], &C15);
        wide_add3_add(w6, w5, w3);
        mul_wide(w3, n2, &C15);
        wide_sub_sub_sub3(w5, w2, w4, w3);
        reduce_small(n2, w5);
        mul_wide(w5, &p[2][0], &C13);
        wide_add3_sub(w3, w0, w5);
        reduce_small(n3, w3);
        wide_add_sub(w3, w1, w6);
        reduce_small(n4, w3);
        wide_add_add(w3, w1, w6);
        reduce_small(n5, w3);
        mul_wide(w3, n1, n5);
        mul_wide(w6, n0, n2);
        wide_add_sub(w1, w3, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w3, n2, n3);
        wide_add_add(w5, w6, w3);
        mul_wide(w3, n0, n4);
        mul_wide(w6, n1, n3);
        wide_add_add(w0, w3, w6);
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
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        mul_wide(w0, &p[0][1], &C7);
        mul_wide(w1, &p[0][1], &C8);
        mul_wide(w2, &p[0][1], &C9);
        mul_wide(w3, &p[0][2], &C10);
        mul_wide(w4, &p[0][2], &C11);
        mul_wide(w5, &p[0][2], &C12);
        wide_add_sub_addhigh(w6, w3, w0, &p[0][0]);
        wide_add_sub(w0, w4, w1);
        wide_add_add(w1, w2, w5);
        mul_wide(w5, &p[1][1], &C7);
        mul_wide(w2, &p[1][1], &C8);
        mul_wide(w4, &p[1][1], &C9);
        mul_wide(w3, &p[1][2], &C10);
        mul_wide(w7, &p[1][2], &C11);
        mul_wide(w8, &p[1][2], &C12);
        mul_wide(w9, &p[2][1], &C7);
        mul_wide(w10, &p[2][1], &C8);
        mul_wide(w11, &p[2][1], &C9);
        mul_wide(w12, &p[2][2], &C10);
        mul_wide(w13, &p[2][2], &C11);
        mul_wide(w14, &p[2][2], &C12);
        wide_add_sub_addhigh(w15, w12, w9, &p[2][0]);
        wide_add_sub(w9, w13, w10);
        wide_add_add(w10, w11, w14);
        wide_add_sub_subhigh(w14, w5, w3, &p[1][0]);
        wide_add_sub(w3, w2, w7);
        wide_sub_sub(w7, w4, w8);
        reduce(&mut p[0][0], w6);
        reduce_small(&mut p[0][1], w0);
        reduce_small(&mut p[0][2], w1);
        reduce(&mut p[1][0], w14);
        reduce_small(&mut p[1][1], w3);
        reduce_small(&mut p[1][2], w7);
        reduce(&mut p[2][0], w15);
        reduce_small(&mut p[2][1], w9);
        reduce_small(&mut p[2][2], w10);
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
        mul_wide(w6, &C0, n0);
        mul_wide(w5, &C1, n0);
        mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n0, w2);
        mul_wide(w2, &C3, n0);
        wide_add_add_add(w4, w0, w6, w2);
        mul_wide(w2, &C4, n0);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        mul_wide(w2, n0, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        add_sub(n0, &q[1][0], &p[1][0]);
        add_sub(n2, &q[1][1], &p[1][1]);
        add_sub(n1, &q[1][2], &p[1][2]);
        mul_wide(w2, &product[0], n0);
        mul_wide(w7, &product[1], n2);
        mul_wide(w8, &product[2], n1);
        add_add(n6, n0, n2);
        mul_wide(w0, n3, n6);
        add_add(n6, n0, n1);
        mul_wide(w5, n4, n6);
        add_add(n6, n2, n1);
        mul_wide(w3, n5, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w3, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_add_add(w5, w2, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_sub_sub(w9, w11, w10, w8);
        reduce_small(&mut product[0], w4);
        reduce_small(&mut product[1], w1);
        reduce_small(&mut product[2], w6);
        reduce_small(&mut slope[0], w5);
        reduce_small(&mut slope[1], w7);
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
        mul_wide(w6, &C0, n0);
        mul_wide(w5, &C1, n0);
        mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n0, w2);
        mul_wide(w2, &C3, n0);
        wide_add_add_add(w4, w0, w6, w2);
        mul_wide(w2, &C4, n0);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        mul_wide(w2, n0, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n4, &q[0][1], &p[0][1]);
        add_sub(n5, &q[0][2], &p[0][2]);
        mul_wide(w2, &inverse[0], n0);
        mul_wide(w7, &inverse[1], n4);
        mul_wide(w8, &inverse[2], n5);
        add_add(n6, n0, n4);
        mul_wide(w0, n1, n6);
        add_add(n6, n0, n5);
        mul_wide(w5, n2, n6);
        add_add(n6, n4, n5);
        mul_wide(w3, n3, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w3, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_add_add(w5, w2, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_sub_sub(w9, w11, w10, w8);
        reduce_small(n6, w4);
        reduce_small(n3, w1);
        reduce_small(n5, w6);
        reduce_small(&mut inverse[0], w5);
        reduce_small(&mut inverse[1], w7);
        reduce_small(&mut inverse[2], w9);
        add2(n4, n3);
        square_wide(w9, n6);
        mul_wide(w7, n6, n4);
        add_add_sub(n2, n5, n6, n3);
        square_wide(w5, n2);
        mul_wide(w6, n5, n4);
        square_wide(w1, n5);
        wide_add_add_add_sub(w4, w6, w7, w5, w9);
        reduce_small(n4, w6);
        mul_wide(w6, &C0, n4);
        mul_wide(w5, &C1, n4);
        mul_wide(w8, &C2, n4);
        reduce_small(n4, w1);
        mul_wide(w10, &C3, n4);
        mul_wide(w11, &C4, n4);
        mul_wide(w2, &C5, n4);
        wide_addhigh_addhigh(w3, &p[0][0], &q[0][0]);
        wide_add_add_add_sub(w0, w9, w6, w10, w3);
        wide_addhigh_addhigh(w3, &p[0][1], &q[0][1]);
        wide_add_add_add_sub(w10, w7, w5, w11, w3);
        wide_add_sub_sub_sub(w3, w4, w1, w8, w2);
        wide_add_subhigh_subhigh(w2, w3, &p[0][2], &q[0][2]);
        reduce(n4, w0);
        reduce(n2, w10);
        reduce(n0, w2);
        add_sub(n1, &p[0][0], n4);
        add_sub(n7, &p[0][1], n2);
        add_sub(n8, &p[0][2], n0);
        mul_wide(w2, n6, n1);
        mul_wide(w10, n3, n7);
        mul_wide(w0, n5, n8);
        add_add(n9, n6, n3);
        add_add(n10, n1, n7);
        mul_wide(w3, n9, n10);
        add_add(n10, n6, n5);
        add_add(n6, n1, n8);
        mul_wide(w8, n10, n6);
        add_add(n6, n3, n5);
        add_add(n5, n7, n8);
        mul_wide(w1, n6, n5);
        wide_add_sub_sub(w4, w1, w10, w0);
        reduce_small(n5, w4);
        mul_wide(w4, &C0, n5);
        mul_wide(w1, &C1, n5);
        mul_wide(w11, &C2, n5);
        wide_add_add_sub_sub(w5, w10, w8, w2, w0);
        reduce_small(n5, w0);
        mul_wide(w0, &C3, n5);
        mul_wide(w8, &C4, n5);
        wide_add_add_sub_sub(w7, w3, w1, w2, w10);
        mul_wide(w10, &C5, n5);
        wide_add_add_add_subhigh(w1, w2, w4, w0, &p[1][0]);
        wide_add_add_subhigh(w0, w7, w8, &p[1][1]);
        wide_add_sub_sub_subhigh(w8, w5, w11, w10, &p[1][2]);
        reduce(&mut p[1][0], w1);
        reduce(&mut p[1][1], w0);
        reduce(&mut p[1][2], w8);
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
        mul_wide(w3, n2, &C13);
        reduce_small(n2, w1);
        mul_wide(w1, &C14, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n3);
        mul_wide(w4, n2, &C15);
        wide_sub_sub3(w5, w2, w4);
        mul_wide(w4, n3, &C15);
        wide_sub_sub_sub3(w2, w3, w1, w4);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n2);
        wide_add3_sub(w4, w0, w2);
        reduce_small(&mut line[1], w4);
        square_wide(w4, &t[1][0]);
        reduce_small(n2, w4);
        reduce_small(n4, w5);
        add_sub(n5, n2, n4);
        mul_wide(w5, n1, n5);
        mul_wide(w4, n0, n3);
        wide_add_sub(w2, w5, w4);
        add_add(n1, n2, n4);
        mul_wide(w4, n5, n1);
        mul_wide(w5, n3, &line[1]);
        wide_add_add(w0, w4, w5);
        add4(n3, n2);
        mul_wide(w5, n0, n3);
        long_add_sub(long, n4, n2);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w2);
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
        wide_add_sub(w4, w1, w0);
        mul_wide(w0, &line[2], &at[1][0]);
        mul_wide(w1, &line[2], &at[1][1]);
        mul_wide(w5, &line[2], &at[1][2]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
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
        mul_wide(w1, n7, n6);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        mul_wide(w0, n6, n7);
        wide_add_sub_sub(w6, w0, w2, w4);
        reduce_small(n7, w6);
        mul_wide(w6, &C0, n7);
        mul_wide(w0, &C1, n7);
        mul_wide(w7, n7, &C2);
        wide_add_add_sub_sub(w8, w2, w1, w3, w4);
        reduce_small(n7, w4);
        mul_wide(w4, &C3, n7);
        wide_add_add_add(w1, w3, w6, w4);
        mul_wide(w4, &C4, n7);
        wide_add_add_sub_sub(w6, w5, w0, w3, w2);
        wide_add_add(w2, w6, w4);
        mul_wide(w4, n7, &C5);
        wide_add_sub_sub(w6, w8, w7, w4);
        mul_wide(w4, &f[3], n3);
        mul_wide(w7, &f[4], n4);
        mul_wide(w8, &f[5], n5);
        add_add(n7, &f[3], &f[4]);
        add_add(n6, n3, n4);
        mul_wide(w3, n7, n6);
        add_add(n6, &f[3], &f[5]);
        add_add(n7, n3, n5);
        mul_wide(w0, n6, n7);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        mul_wide(w5, n7, n6);
        wide_add_sub_sub(w9, w5, w7, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w5, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w0, w4, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_add_add(w0, w4, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w3, w5, w4, w7);
        wide_add_add(w7, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_sub_sub(w9, w11, w10, w8);
        reduce_small(n6, w0);
        mul_wide(w8, &C6, n6);
        reduce_small(n6, w7);
        mul_wide(w10, &C6, n6);
        reduce_small(n6, w9);
        mul_wide(w11, &C6, n6);
        wide_add_sub(w4, w1, w8);
        wide_add_sub(w8, w2, w10);
        wide_add_sub(w10, w6, w11);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        mul_wide(w11, n6, n9);
        mul_wide(w5, n7, n3);
        mul_wide(w3, n8, n4);
        add_add(n5, n6, n7);
        add_add(n2, n9, n3);
        mul_wide(w12, n5, n2);
        add_add(n2, n6, n8);
        add_add(n6, n9, n4);
        mul_wide(w13, n2, n6);
        add_add(n6, n7, n8);
        add_add(n8, n3, n4);
        mul_wide(w14, n6, n8);
        wide_add_sub_sub(w15, w14, w5, w3);
        reduce_small(n8, w15);
        mul_wide(w15, &C0, n8);
        mul_wide(w14, &C1, n8);
        mul_wide(w16, &C2, n8);
        wide_add_add_sub_sub(w17, w5, w13, w11, w3);
        reduce_small(n8, w3);
        mul_wide(w3, &C3, n8);
        mul_wide(w13, &C4, n8);
        wide_add_add_sub_sub(w18, w12, w14, w11, w5);
        mul_wide(w5, &C5, n8);
        wide_add_add_add_sub(w14, w11, w15, w3, w1);
        wide_add_sub(w1, w14, w0);
        wide_add_add_sub_sub(w0, w18, w13, w2, w7);
        wide_add_sub_sub_sub(w7, w17, w16, w5, w6);
        wide_add_sub(w6, w7, w9);
        reduce_small(&mut f[0], w4);
        reduce_small(&mut f[1], w8);
        reduce_small(&mut f[2], w10);
        reduce_small(&mut f[3], w1);
        reduce_small(&mut f[4], w0);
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
        mul_wide(w3, &C0, n0);
        mul_wide(w2, &C1, n0);
        mul_wide(w6, n0, &C2);
        reduce_small(n0, w4);
        mul_wide(w7, &C3, n0);
        wide_add_add_add(w8, w0, w3, w7);
        mul_wide(w7, &C4, n0);
        wide_add_add_add(w3, w1, w2, w7);
        mul_wide(w7, n0, &C5);
        wide_add_sub_sub_sub(w2, w5, w4, w6, w7);
        reduce_small(n0, w8);
        mul_wide(w7, n0, &C6);
        reduce_small(n0, w3);
        mul_wide(w6, &C6, n0);
        reduce_small(n0, w2);
        mul_wide(w4, &C6, n0);
        wide_addhigh(w5, &C19);
        wide_add_sub(w1, w5, w7);
        wide_sub2(w7, w6);
        wide_sub2(w0, w4);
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
        wide_add_sub_sub_sub(w19, w14, w13, w15, w18);
        wide_add_add_add_sub(w18, w5, w12, w16, w1);
        wide_add_sub(w1, w18, w8);
        wide_add_add_add_add(w8, w6, w10, w11, w17);
        wide_add_sub(w17, w8, w3);
        wide_add_add_sub(w3, w4, w19, w2);
        reduce(&mut f[0], w9);
        reduce_small(&mut f[1], w7);
        reduce_small(&mut f[2], w0);
        reduce(&mut f[3], w1);
        reduce_small(&mut f[4], w17);
        reduce_small(&mut f[5], w3);
    }

    #[inline(never)]
    fn wide_sub2(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -2)]);
    }

    #[inline]
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, -1), (b, -4), (::core::hint::black_box(b), 1)]);
    }

    #[inline(never)]
    fn wide_sub_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, -1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, -1), (b, -1), (c, -4), (::core::hint::black_box(c), 1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1), (c, -1)]);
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
    fn wide_add_add_add_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, 1)]);
        r.add_high([(d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, 1)]);
        r.add_high([(d, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
        r.add_high([(c, -1)]);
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
    fn wide_add_addhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        r.set_sum([(a, 1)]);
        r.add_high([(b, 1), (c, -1)]);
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
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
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
    const P: [i32; 6] = [-43358779, 88510416, 52181024, -79079587, 97960806, 449027];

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
        let t = x.get(4) - d0 * 14032680 - d1 * 72215696 - d2 * 103715864 - d3 * 17764157
            + carry;
        let q4 = rt::quotient(t, 2702985715813187584, 28);
        let carry = (t - q4 * 43358779) >> 28;
        let t = x.get(5) - d0 * 5439967 + d1 * 73319072 + d2 * 26624207 + d3 * 27585516
            + q4 * 88510416 + carry;
        let q5 = rt::quotient(t, 2702985715813187584, 28);
        let carry = (t - q5 * 43358779) >> 28;
        let t = x.get(6) + d0 * 78770619 + d1 * 75641088 - d2 * 1891655 + d3 * 113069728
            + q4 * 52181024 + q5 * 88510416 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(7) + d0 * 86922552 - d1 * 33877373 - d2 * 76216057 - d3 * 128516535
            - q4 * 79079587 + q5 * 52181024 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(8) + d0 * 41595473 - d1 * 115323156 - d2 * 974540 - d3 * 107970149
            + q4 * 97960806 - q5 * 79079587 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(9) - d0 * 223793 - d1 * 142391 + d2 * 84146 + d3 * 65796
            + q4 * 449027 + q5 * 97960806 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(10) + q5 * 449027 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(11) + carry;
        r.0[5] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[4] >> 27) + (x.0[5] << 1)) * 1224325 + 549755813888) >> 40;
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
        0x205468fcfd6a65c5, 0xc365b49575d31c38, 0x000000006da035d6,
    ];
    const P_TIMES_2: Element = [
        0x40a8d1f9fad4cb8a, 0x86cb692aeba63870, 0x00000000db406bad,
    ];
    const C0: Element = [0xaf90ac4779a5092d, 0xb73837f51bbae4c0, 0x000000002f6c021c];
    const C1: Element = [0x77889a17b4fa2db8, 0x9271f462b49f499d, 0x0000000036e6e4d9];
    const C2: Element = [0x82f63b80de1d4d17, 0xf66846bd294e82df, 0x000000002c9581f9];
    const C3: Element = [0xacee58f989912eaf, 0xcc968dd52806c92b, 0x0000000044994b73];
    const C4: Element = [0x748157374286e0ef, 0x4f0fc2ebdbbfd4ae, 0x000000004865d59a];
    const C5: Element = [0x06fe5efb2b73bdbf, 0x6577ce15e506ebf0, 0x000000002776a3c3];
    const C6: Element = [0x84a3573191fc0a77, 0x431d7bb25a33fc05, 0x000000000db04cbd];
    const C7: Element = [0xa005ad85fe44067d, 0x4cd929c7f247e7cc, 0x00000000031c728c];
    const C8: Element = [0x8e09ecd004ed8b59, 0x7d6e5e56c8ff728a, 0x000000000f7fb39e];
    const C9: Element = [0xf42c67917f2a7075, 0x2670f844e43d1b30, 0x00000000398347ee];
    const C10: Element = [0xb26a8a4e8bb0380c, 0xbc04c8c86f6e0cb5, 0x000000004e7b9049];
    const C11: Element = [0x30fd276c9074f539, 0x1617b4f706de0a15, 0x0000000059843754];
    const C12: Element = [0x662a2450a55f5b27, 0x1e6dd4a21eea9172, 0x0000000032d7561b];
    const C13: Element = [0xeff3fea0a5ba36e9, 0x091070b415c387c7, 0x000000006ba0777c];
    const C14: Element = [0x60e5c7f2717e0e04, 0xae8fa947f3fc1e88, 0x000000000e031484];
    const C15: Element = [0xbe716394b85d2b93, 0x984ea238ea09258e, 0x0000000066bf82cd];
    const C16: Element = [0x0c8e2906fbc30bbb, 0xfc4c51b9c27d844f, 0x000000000f307496];
    const C17: Element = [0xf4f7dfa29662bcff, 0x60424ff34007292a, 0x00000000130ddd27];
    const C18: Element = [0xa7844abdaa633fb9, 0x28ad5286657c2eb8, 0x00000000222363e8];
    const C19: Element = [0x4834317c5cf895f7, 0x22663e4a1fe7fd50, 0x000000004a48935a];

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
        let x10 = &mut { *x6 };
        fp6_frobenius_3(m, x10);
        let x11 = &mut { *x8 };
        fp6_frobenius_3(m, x11);
        let x12 = &mut { *x4 };
        fp6_frobenius_3(m, x12);
        let x13 = &mut { *x7 };
        fp6_frobenius_1(m, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x11);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x10);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x10);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x7);
        for _ in 0..4 {
            cyclotomic_square(m, x12);
        }
        fp6_mul(m, x12, x8);
        cyclotomic_square(m, x12);
        fp6_mul(m, x12, x13);
        *f = *x12;
    }

    /// `a = a·b`.
    ///
    /// 12 products and 5 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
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
        k.mul_wide(w6, &C0, n1);
        k.mul_wide(w5, &C1, n1);
        k.mul_wide(w7, n1, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n1, w2, M);
        k.mul_wide(w2, &C3, n1);
        wide_add_add_add(w4, w0, w6, w2);
        k.mul_wide(w2, &C4, n1);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        k.mul_wide(w2, n1, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        k.reduce_small(&mut a[0], w4, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w6, M);
    }

    /// `a = a·b`.
    ///
    /// 39 products and 15 reductions.
    #[inline(never)]
    fn fp6_mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 3]; 8];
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
        k.mul_wide(w6, &C0, n1);
        k.mul_wide(w5, &C1, n1);
        k.mul_wide(w7, n1, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n1, w2, M);
        k.mul_wide(w2, &C3, n1);
        wide_add_add_add(w4, w0, w6, w2);
        k.mul_wide(w2, &C4, n1);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        k.mul_wide(w2, n1, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        k.mul_wide(w2, &a[3], &b[3]);
        k.mul_wide(w7, &a[4], &b[4]);
        k.mul_wide(w8, &a[5], &b[5]);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        k.mul_wide(w0, n1, n0);
        add_add(n0, &a[3], &a[5]);
        add_add(n1, &b[3], &b[5]);
        k.mul_wide(w5, n0, n1);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n0, w9, M);
        k.mul_wide(w9, &C0, n0);
        k.mul_wide(w3, &C1, n0);
        k.mul_wide(w10, &C2, n0);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n0, w8, M);
        k.mul_wide(w8, &C3, n0);
        wide_add_add_add(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n0);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        k.mul_wide(w8, &C5, n0);
        wide_add_sub_sub(w9, w11, w10, w8);
        k.reduce_small(n0, w5, M);
        k.mul_wide(w8, n0, &C6);
        k.reduce(n0, w7, M);
        k.mul_wide(w10, &C6, n0);
        k.reduce(n0, w9, M);
        k.mul_wide(w11, &C6, n0);
        wide_add_sub(w2, w4, w8);
        wide_add_sub(w8, w1, w10);
        wide_add_sub(w10, w6, w11);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        k.mul_wide(w11, n0, n3);
        k.mul_wide(w3, n1, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n1);
        add_add(n7, n3, n4);
        k.mul_wide(w12, n6, n7);
        add_add(n7, n0, n2);
        add_add(n0, n3, n5);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n4, n5);
        k.mul_wide(w14, n0, n2);
        wide_add_sub_sub(w15, w14, w3, w0);
        k.reduce(n2, w15, M);
        k.mul_wide(w15, &C0, n2);
        k.mul_wide(w14, &C1, n2);
        k.mul_wide(w16, &C2, n2);
        wide_add_add_sub_sub(w17, w3, w13, w11, w0);
        k.reduce_small(n2, w0, M);
        k.mul_wide(w0, &C3, n2);
        k.mul_wide(w13, &C4, n2);
        wide_add_add_sub_sub(w18, w12, w14, w11, w3);
        k.mul_wide(w3, &C5, n2);
        wide_add_add_add_sub(w14, w11, w15, w0, w4);
        wide_add_sub(w4, w14, w5);
        wide_add_add_sub_sub(w5, w18, w13, w1, w7);
        wide_add_sub_sub_sub(w7, w17, w16, w3, w6);
        wide_add_sub(w6, w7, w9);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w8, M);
        k.reduce(&mut a[2], w10, M);
        k.reduce(&mut a[3], w4, M);
        k.reduce(&mut a[4], w5, M);
        k.reduce(&mut a[5], w6, M);
    }

    /// `a = a²`.
    ///
    /// 11 products and 5 reductions.
    #[inline(never)]
    fn fp3_square(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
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
        k.mul_wide(w3, &C0, n0);
        k.mul_wide(w2, &C1, n0);
        k.mul_wide(w6, n0, &C2);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, &C3, n0);
        wide_add_add_add(w8, w0, w3, w7);
        k.mul_wide(w7, &C4, n0);
        wide_add_add_add(w3, w1, w2, w7);
        k.mul_wide(w7, n0, &C5);
        wide_add_sub_sub_sub(w2, w5, w4, w6, w7);
        k.reduce_small(&mut a[0], w8, M);
        k.reduce_small(&mut a[1], w3, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 15 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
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
        k.mul_wide(w3, &C0, n0);
        k.mul_wide(w2, &C1, n0);
        k.mul_wide(w6, n0, &C2);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, &C3, n0);
        wide_add_add_add(w8, w0, w3, w7);
        k.mul_wide(w7, &C4, n0);
        wide_add_add_add(w3, w1, w2, w7);
        k.mul_wide(w7, n0, &C5);
        wide_add_sub_sub_sub(w2, w5, w4, w6, w7);
        add2(n0, &a[4]);
        k.square_wide(w7, &a[3]);
        k.mul_wide(w6, &a[3], n0);
        add_add_sub_add1p(n1, &a[5], &a[3], &a[4]);
        k.square_wide(w4, n1);
        k.mul_wide(w5, &a[5], n0);
        k.square_wide(w1, &a[5]);
        wide_add_add_add_sub(w0, w5, w6, w4, w7);
        k.reduce_small(n0, w5, M);
        k.mul_wide(w5, &C0, n0);
        k.mul_wide(w4, &C1, n0);
        k.mul_wide(w9, &C2, n0);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w10, &C3, n0);
        wide_add_add_add(w11, w7, w5, w10);
        k.mul_wide(w10, &C4, n0);
        wide_add_add_add(w5, w6, w4, w10);
        k.mul_wide(w10, &C5, n0);
        wide_add_sub_sub_sub(w4, w0, w1, w9, w10);
        k.reduce_small(n0, w11, M);
        k.mul_wide(w10, n0, &C6);
        k.reduce_small(n0, w5, M);
        k.mul_wide(w9, &C6, n0);
        k.reduce(n0, w4, M);
        k.mul_wide(w1, &C6, n0);
        wide_add_sub(w0, w8, w10);
        wide_add_sub(w10, w3, w9);
        wide_add_sub(w9, w2, w1);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add2(n3, n1);
        k.square_wide(w1, n0);
        k.mul_wide(w6, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w7, n4);
        k.mul_wide(w12, n2, n3);
        k.square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w6, w7, w1);
        k.reduce_small(n2, w12, M);
        k.mul_wide(w12, &C0, n2);
        k.mul_wide(w7, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w16, &C3, n2);
        k.mul_wide(w17, &C4, n2);
        k.mul_wide(w18, &C5, n2);
        wide_add_sub_sub_sub(w19, w14, w13, w15, w18);
        wide_add_add_add_sub(w18, w1, w12, w16, w8);
        wide_add_sub(w8, w18, w11);
        wide_add_add_add_sub(w11, w6, w7, w17, w3);
        wide_add_sub(w3, w11, w5);
        wide_add_sub_sub(w5, w19, w2, w4);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w10, M);
        k.reduce(&mut a[2], w9, M);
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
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
        k.mul_wide(w3, &C0, n3);
        k.mul_wide(w2, &C1, n3);
        k.mul_wide(w6, n3, &C2);
        k.reduce_small(n3, w4, M);
        k.mul_wide(w7, &C3, n3);
        k.mul_wide(w8, &C4, n3);
        k.mul_wide(w9, n3, &C5);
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
        wide_add_add_add(w18, w10, w13, w17);
        k.mul_wide(w17, &C4, n3);
        wide_add_add_add(w13, w11, w12, w17);
        k.mul_wide(w17, &C5, n3);
        wide_add_sub_sub_sub(w12, w15, w14, w16, w17);
        k.reduce_small(n3, w18, M);
        k.mul_wide(w18, n3, &C6);
        k.reduce_small(n3, w13, M);
        k.mul_wide(w13, &C6, n3);
        k.reduce(n3, w12, M);
        k.mul_wide(w12, &C6, n3);
        wide_add_add_add_add(w17, w0, w3, w7, w18);
        wide_add_add_add_add(w18, w1, w2, w8, w13);
        wide_add_sub_sub_sub(w13, w5, w4, w6, w9);
        wide_add_add(w9, w13, w12);
        k.reduce_small(&mut norm[0], w17, M);
        k.reduce_small(&mut norm[1], w18, M);
        k.reduce(&mut norm[2], w9, M);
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
        wide_add_sub_addhigh(w6, w3, w0, &a[0]);
        wide_add_sub(w0, w4, w1);
        wide_add_add(w1, w2, w5);
        k.reduce(&mut a[0], w6, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce_small(&mut a[2], w1, M);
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
        wide_add_sub_addhigh(w6, w3, w0, &a[0]);
        wide_add_sub(w0, w4, w1);
        wide_add_add(w1, w2, w5);
        k.mul_wide(w5, &a[4], &C7);
        k.mul_wide(w2, &a[4], &C8);
        k.mul_wide(w4, &a[4], &C9);
        k.mul_wide(w3, &a[5], &C10);
        k.mul_wide(w7, &a[5], &C11);
        k.mul_wide(w8, &a[5], &C12);
        wide_add_sub_subhigh(w9, w5, w3, &a[3]);
        wide_add_sub(w3, w2, w7);
        wide_sub_sub(w7, w4, w8);
        k.reduce(&mut a[0], w6, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce_small(&mut a[2], w1, M);
        k.reduce(&mut a[3], w9, M);
        k.reduce(&mut a[4], w3, M);
        k.reduce(&mut a[5], w7, M);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2] = &mut [[0; 3]; 3];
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
        k.mul_wide(w2, n2, &C13);
        k.square(n2, &p[2][0], M);
        k.mul_wide(w3, &C14, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C13, n3);
        k.mul_wide(w4, n2, &C15);
        wide_sub_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C15);
        wide_sub_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C13, n2);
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
    /// 144 products and 58 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 3]; 28];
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
        k.mul_wide(w3, &C0, n2);
        k.mul_wide(w2, &C1, n2);
        k.mul_wide(w6, n2, &C2);
        k.reduce_small(n2, w4, M);
        k.mul_wide(w7, &C3, n2);
        k.mul_wide(w8, &C4, n2);
        k.mul_wide(w9, n2, &C5);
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
        wide_add_add_add(w18, w10, w13, w17);
        k.mul_wide(w17, &C4, n2);
        wide_add_add_add(w13, w11, w12, w17);
        k.mul_wide(w17, &C5, n2);
        wide_add_sub_sub_sub(w12, w15, w14, w16, w17);
        wide_add_sub_sub_sub(w17, w5, w4, w6, w9);
        add2(n2, &p[0][1]);
        k.square_wide(w9, &p[0][0]);
        k.mul_wide(w6, &p[0][0], n2);
        add_add_sub_add1p(n3, &p[0][2], &p[0][0], &p[0][1]);
        k.square_wide(w4, n3);
        k.mul_wide(w5, &p[0][2], n2);
        k.square_wide(w16, &p[0][2]);
        wide_add_add_add_sub(w14, w5, w6, w4, w9);
        k.reduce_small(n2, w5, M);
        k.mul_wide(w5, &C0, n2);
        k.mul_wide(w4, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w16, M);
        k.mul_wide(w11, &C3, n2);
        wide_add_add_add(w10, w9, w5, w11);
        k.mul_wide(w11, &C4, n2);
        wide_add_add_add(w5, w6, w4, w11);
        k.mul_wide(w11, &C5, n2);
        wide_add_sub_sub_sub(w4, w14, w16, w15, w11);
        wide_add_add_add_sub(w11, w0, w3, w7, w18);
        wide_add_sub(w7, w11, w10);
        wide_add_add_add_sub(w11, w1, w2, w8, w13);
        wide_add_sub(w8, w11, w5);
        wide_add_sub_sub(w11, w17, w12, w4);
        k.reduce(n2, w7, M);
        k.reduce(n3, w8, M);
        k.reduce(n4, w11, M);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        k.square_wide(w11, n1);
        k.mul_wide(w8, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w7, n7);
        k.mul_wide(w17, n5, n6);
        k.square_wide(w2, n5);
        wide_add_add_add_sub(w1, w17, w8, w7, w11);
        k.reduce_small(n5, w17, M);
        k.mul_wide(w17, &C0, n5);
        k.mul_wide(w7, &C1, n5);
        k.mul_wide(w3, &C2, n5);
        k.reduce_small(n5, w2, M);
        k.mul_wide(w0, &C3, n5);
        k.mul_wide(w15, &C4, n5);
        k.mul_wide(w16, &C5, n5);
        wide_add_sub_sub_sub(w14, w1, w2, w3, w16);
        add2(n5, &p[2][1]);
        k.square_wide(w16, &p[2][0]);
        k.mul_wide(w3, &p[2][0], n5);
        add_add_sub_add1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w2, n6);
        k.mul_wide(w1, &p[2][2], n5);
        k.square_wide(w6, &p[2][2]);
        wide_add_add_add_sub(w9, w1, w3, w2, w16);
        k.reduce_small(n5, w1, M);
        k.mul_wide(w1, &C0, n5);
        k.mul_wide(w2, &C1, n5);
        k.mul_wide(w19, &C2, n5);
        k.reduce_small(n5, w6, M);
        k.mul_wide(w20, &C3, n5);
        wide_add_add_add(w21, w16, w1, w20);
        k.mul_wide(w20, &C4, n5);
        wide_add_add_add(w1, w3, w2, w20);
        k.mul_wide(w20, &C5, n5);
        wide_add_sub_sub_sub(w2, w9, w6, w19, w20);
        wide_add_add_add_sub(w20, w11, w17, w0, w18);
        wide_add_sub(w0, w20, w21);
        wide_add_add_add_sub(w20, w8, w7, w15, w13);
        wide_add_sub(w15, w20, w1);
        wide_add_sub_sub(w20, w14, w12, w2);
        k.reduce(n5, w0, M);
        k.reduce(n6, w15, M);
        k.reduce(n7, w20, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        k.square_wide(w20, n0);
        k.mul_wide(w15, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w0, n10);
        k.mul_wide(w14, n8, n9);
        k.square_wide(w7, n8);
        wide_add_add_add_sub(w8, w14, w15, w0, w20);
        k.reduce_small(n8, w14, M);
        k.mul_wide(w14, &C0, n8);
        k.mul_wide(w0, &C1, n8);
        k.mul_wide(w17, &C2, n8);
        k.reduce_small(n8, w7, M);
        k.mul_wide(w11, &C3, n8);
        k.mul_wide(w19, &C4, n8);
        k.mul_wide(w6, &C5, n8);
        wide_add_sub_sub_sub(w9, w8, w7, w17, w6);
        wide_add_add_add_sub(w6, w20, w14, w11, w10);
        wide_add_sub(w11, w6, w21);
        wide_add_add_add_sub(w6, w15, w0, w19, w5);
        wide_add_sub(w19, w6, w1);
        wide_add_sub_sub(w6, w9, w4, w2);
        k.reduce_small(n8, w10, M);
        k.mul_wide(w9, n8, &C16);
        k.reduce_small(n8, w5, M);
        k.mul_wide(w0, &C16, n8);
        k.reduce(n8, w4, M);
        k.mul_wide(w15, &C16, n8);
        k.reduce_small(n8, w21, M);
        k.mul_wide(w21, &C17, n8);
        k.reduce_small(n9, w1, M);
        k.mul_wide(w1, &C17, n9);
        k.reduce(n10, w2, M);
        k.mul_wide(w2, &C17, n10);
        k.reduce(n1, w11, M);
        k.mul_wide(w11, &C16, n1);
        k.reduce(n0, w19, M);
        k.mul_wide(w19, &C16, n0);
        k.reduce(n11, w6, M);
        k.mul_wide(w6, &C16, n11);
        k.mul_wide(w14, n8, &C18);
        k.mul_wide(w20, n9, &C18);
        k.mul_wide(w17, n10, &C18);
        wide_sub_sub3(w7, w11, w14);
        wide_sub_sub3(w14, w19, w20);
        wide_sub_sub3(w20, w6, w17);
        k.mul_wide(w17, n1, &C18);
        k.mul_wide(w6, n0, &C18);
        k.mul_wide(w19, n11, &C18);
        wide_sub_sub_sub3(w11, w9, w21, w17);
        wide_sub_sub_sub3(w17, w0, w1, w6);
        wide_sub_sub_sub3(w6, w15, w2, w19);
        k.reduce(n11, w11, M);
        k.reduce(n0, w17, M);
        k.reduce(n1, w6, M);
        k.mul_wide(w6, &C16, n8);
        k.mul_wide(w17, &C16, n9);
        k.mul_wide(w11, &C16, n10);
        wide_add3_sub(w19, w10, w6);
        wide_add3_sub(w6, w5, w17);
        wide_add3_sub(w17, w4, w11);
        k.reduce(n10, w19, M);
        k.reduce(n9, w6, M);
        k.reduce(n8, w17, M);
        k.reduce_small(n12, w18, M);
        k.reduce_small(n13, w13, M);
        k.reduce(n14, w12, M);
        k.reduce(n15, w7, M);
        k.reduce(n16, w14, M);
        k.reduce(n17, w20, M);
        add_sub_add1p(n18, n12, n15);
        add_sub_add1p(n19, n13, n16);
        add_sub_add1p(n20, n14, n17);
        k.mul_wide(w20, n2, n18);
        k.mul_wide(w14, n3, n19);
        k.mul_wide(w7, n4, n20);
        add_add(n21, n2, n3);
        add_add(n22, n18, n19);
        k.mul_wide(w12, n21, n22);
        add_add(n21, n2, n4);
        add_add(n2, n18, n20);
        k.mul_wide(w13, n21, n2);
        add_add(n21, n3, n4);
        add_add(n4, n19, n20);
        k.mul_wide(w18, n21, n4);
        wide_add_sub_sub(w17, w18, w14, w7);
        k.reduce(n21, w17, M);
        k.mul_wide(w17, &C0, n21);
        k.mul_wide(w18, &C1, n21);
        k.mul_wide(w6, &C2, n21);
        wide_add_add_sub_sub(w19, w14, w13, w20, w7);
        k.reduce_small(n21, w7, M);
        k.mul_wide(w7, &C3, n21);
        k.mul_wide(w13, &C4, n21);
        wide_add_add_sub_sub(w11, w12, w18, w20, w14);
        k.mul_wide(w14, &C5, n21);
        k.mul_wide(w18, n5, n11);
        k.mul_wide(w12, n6, n0);
        k.mul_wide(w4, n7, n1);
        add_add(n21, n5, n6);
        add_add(n3, n11, n0);
        k.mul_wide(w5, n21, n3);
        add_add(n23, n5, n7);
        add_add(n24, n11, n1);
        k.mul_wide(w10, n23, n24);
        add_add(n25, n6, n7);
        add_add(n26, n0, n1);
        k.mul_wide(w2, n25, n26);
        wide_add_sub_sub(w15, w2, w12, w4);
        k.reduce(n27, w15, M);
        k.mul_wide(w15, &C0, n27);
        k.mul_wide(w2, &C1, n27);
        k.mul_wide(w1, &C2, n27);
        wide_add_add_sub_sub(w0, w12, w10, w18, w4);
        k.reduce_small(n27, w4, M);
        k.mul_wide(w4, &C3, n27);
        k.mul_wide(w10, &C4, n27);
        wide_add_add_sub_sub(w21, w5, w2, w18, w12);
        k.mul_wide(w12, &C5, n27);
        wide_add_add_add(w2, w18, w15, w4);
        wide_add_add_add_sub(w4, w20, w17, w7, w2);
        wide_add_add_sub_sub(w2, w11, w13, w21, w10);
        wide_add_sub_sub(w10, w0, w1, w12);
        wide_add_sub_sub_sub(w12, w19, w6, w14, w10);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        k.mul_wide(w10, n18, n27);
        k.mul_wide(w14, n19, n15);
        k.mul_wide(w6, n20, n16);
        add_add(n20, n27, n15);
        k.mul_wide(w19, n22, n20);
        add_add(n20, n27, n16);
        k.mul_wide(w1, n2, n20);
        add_add(n20, n15, n16);
        k.mul_wide(w0, n4, n20);
        wide_add_sub_sub(w21, w0, w14, w6);
        k.reduce(n20, w21, M);
        k.mul_wide(w21, &C0, n20);
        k.mul_wide(w0, &C1, n20);
        k.mul_wide(w13, &C2, n20);
        wide_add_add_sub_sub(w11, w14, w1, w10, w6);
        k.reduce_small(n20, w6, M);
        k.mul_wide(w6, &C3, n20);
        k.mul_wide(w1, &C4, n20);
        wide_add_add_sub_sub(w7, w19, w0, w10, w14);
        k.mul_wide(w14, &C5, n20);
        k.mul_wide(w0, n11, n10);
        k.mul_wide(w19, n0, n9);
        k.mul_wide(w17, n1, n8);
        add_add(n1, n10, n9);
        k.mul_wide(w20, n3, n1);
        add_add(n1, n10, n8);
        k.mul_wide(w15, n24, n1);
        add_add(n1, n9, n8);
        k.mul_wide(w18, n26, n1);
        wide_add_sub_sub(w5, w18, w19, w17);
        k.reduce(n1, w5, M);
        k.mul_wide(w5, &C0, n1);
        k.mul_wide(w18, &C1, n1);
        k.mul_wide(w9, &C2, n1);
        wide_add_add_sub_sub(w8, w19, w15, w0, w17);
        k.reduce_small(n1, w17, M);
        k.mul_wide(w17, &C3, n1);
        k.mul_wide(w15, &C4, n1);
        wide_add_add_sub_sub(w3, w20, w18, w0, w19);
        k.mul_wide(w19, &C5, n1);
        wide_add_add_add(w18, w0, w5, w17);
        wide_add_add_add_add(w17, w10, w21, w6, w18);
        wide_add_add_add_add(w18, w7, w1, w3, w15);
        wide_add_sub_sub(w15, w8, w9, w19);
        wide_add_add_sub_sub(w19, w11, w15, w13, w14);
        add4(n1, n12);
        add4(n12, n13);
        add4(n13, n14);
        k.mul_wide(w14, n5, n1);
        k.mul_wide(w13, n6, n12);
        k.mul_wide(w15, n7, n13);
        add_add(n7, n1, n12);
        k.mul_wide(w11, n21, n7);
        add_add(n7, n1, n13);
        k.mul_wide(w9, n23, n7);
        add_add(n7, n12, n13);
        k.mul_wide(w8, n25, n7);
        wide_add_sub_sub(w3, w8, w13, w15);
        k.reduce(n7, w3, M);
        k.mul_wide(w3, &C0, n7);
        k.mul_wide(w8, &C1, n7);
        k.mul_wide(w1, &C2, n7);
        wide_add_add_sub_sub(w7, w13, w9, w14, w15);
        k.reduce_small(n7, w15, M);
        k.mul_wide(w15, &C3, n7);
        wide_add_add_add(w9, w14, w3, w15);
        k.mul_wide(w15, &C4, n7);
        wide_add_add_sub_sub(w3, w11, w8, w14, w13);
        wide_add_add(w13, w3, w15);
        k.mul_wide(w15, &C5, n7);
        wide_add_sub_sub(w3, w7, w1, w15);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[0][2], w12, M);
        k.reduce_small(&mut p[1][0], w17, M);
        k.reduce(&mut p[1][1], w18, M);
        k.reduce(&mut p[1][2], w19, M);
        k.reduce_small(&mut p[2][0], w9, M);
        k.reduce(&mut p[2][1], w13, M);
        k.reduce(&mut p[2][2], w3, M);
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
        k.mul_wide(w3, n3, &C13);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C14, n3);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C13, n0);
        k.mul_wide(w5, n3, &C15);
        wide_add3_add(w6, w5, w4);
        k.mul_wide(w4, n0, &C15);
        wide_sub_sub_sub3(w5, w3, w2, w4);
        k.reduce(n0, w5, M);
        k.mul_wide(w5, &C13, n3);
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
    /// 207 products and 78 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30] = &mut [[0; 3]; 31];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36] = &mut [Wide::ZERO; 37];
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
        k.mul_wide(w6, &C0, n6);
        k.mul_wide(w5, &C1, n6);
        k.mul_wide(w7, n6, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n6, w2, M);
        k.mul_wide(w2, &C3, n6);
        wide_add_add_add(w4, w0, w6, w2);
        k.mul_wide(w2, &C4, n6);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        k.mul_wide(w2, n6, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        k.mul_wide(w2, &p[1][0], &q[1][0]);
        k.mul_wide(w7, &p[1][1], &q[1][1]);
        k.mul_wide(w8, &p[1][2], &q[1][2]);
        add_add(n6, &p[1][0], &p[1][1]);
        add_add(n7, &q[1][0], &q[1][1]);
        k.mul_wide(w0, n6, n7);
        add_add(n8, &p[1][0], &p[1][2]);
        add_add(n9, &q[1][0], &q[1][2]);
        k.mul_wide(w5, n8, n9);
        add_add(n10, &p[1][1], &p[1][2]);
        add_add(n11, &q[1][1], &q[1][2]);
        k.mul_wide(w3, n10, n11);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n12, w9, M);
        k.mul_wide(w9, &C0, n12);
        k.mul_wide(w3, &C1, n12);
        k.mul_wide(w10, &C2, n12);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n12, w8, M);
        k.mul_wide(w8, &C3, n12);
        wide_add_add_add(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n12);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        k.mul_wide(w8, &C5, n12);
        wide_add_sub_sub(w9, w11, w10, w8);
        k.mul_wide(w8, &p[2][0], &q[2][0]);
        k.mul_wide(w10, &p[2][1], &q[2][1]);
        k.mul_wide(w11, &p[2][2], &q[2][2]);
        add_add(n12, &p[2][0], &p[2][1]);
        add_add(n13, &q[2][0], &q[2][1]);
        k.mul_wide(w2, n12, n13);
        add_add(n14, &p[2][0], &p[2][2]);
        add_add(n15, &q[2][0], &q[2][2]);
        k.mul_wide(w3, n14, n15);
        add_add(n16, &p[2][1], &p[2][2]);
        add_add(n17, &q[2][1], &q[2][2]);
        k.mul_wide(w0, n16, n17);
        wide_add_sub_sub(w12, w0, w10, w11);
        k.reduce(n18, w12, M);
        k.mul_wide(w12, &C0, n18);
        k.mul_wide(w0, &C1, n18);
        k.mul_wide(w13, &C2, n18);
        wide_add_add_sub_sub(w14, w10, w3, w8, w11);
        k.reduce_small(n18, w11, M);
        k.mul_wide(w11, &C3, n18);
        wide_add_add_add(w3, w8, w12, w11);
        k.mul_wide(w11, &C4, n18);
        wide_add_add_sub_sub(w12, w2, w0, w8, w10);
        wide_add_add(w10, w12, w11);
        k.mul_wide(w11, &C5, n18);
        wide_add_sub_sub(w12, w14, w13, w11);
        k.mul_wide(w11, &p[0][0], &q[1][0]);
        k.mul_wide(w13, &p[0][1], &q[1][1]);
        k.mul_wide(w14, &p[0][2], &q[1][2]);
        k.mul_wide(w8, n0, n7);
        k.mul_wide(w0, n2, n9);
        k.mul_wide(w2, n4, n11);
        wide_add_sub_sub(w15, w2, w13, w14);
        k.reduce(n18, w15, M);
        k.mul_wide(w15, &C0, n18);
        k.mul_wide(w2, &C1, n18);
        k.mul_wide(w16, &C2, n18);
        wide_add_add_sub_sub(w17, w13, w0, w11, w14);
        k.reduce_small(n18, w14, M);
        k.mul_wide(w14, &C3, n18);
        wide_add_add_add(w0, w11, w15, w14);
        k.mul_wide(w14, &C4, n18);
        wide_add_add_sub_sub(w15, w8, w2, w11, w13);
        wide_add_add(w13, w15, w14);
        k.mul_wide(w14, &C5, n18);
        wide_add_sub_sub(w15, w17, w16, w14);
        k.mul_wide(w14, &p[1][0], &q[0][0]);
        k.mul_wide(w16, &p[1][1], &q[0][1]);
        k.mul_wide(w17, &p[1][2], &q[0][2]);
        k.mul_wide(w11, n1, n6);
        k.mul_wide(w2, n3, n8);
        k.mul_wide(w8, n5, n10);
        wide_add_sub_sub(w18, w8, w16, w17);
        k.reduce(n18, w18, M);
        k.mul_wide(w18, &C0, n18);
        k.mul_wide(w8, &C1, n18);
        k.mul_wide(w19, &C2, n18);
        wide_add_add_sub_sub(w20, w16, w2, w14, w17);
        k.reduce_small(n18, w17, M);
        k.mul_wide(w17, &C3, n18);
        wide_add_add_add(w2, w14, w18, w17);
        k.mul_wide(w17, &C4, n18);
        wide_add_add_sub_sub(w18, w11, w8, w14, w16);
        wide_add_add(w16, w18, w17);
        k.mul_wide(w17, &C5, n18);
        wide_add_sub_sub(w18, w20, w19, w17);
        wide_add_sub(w17, w0, w2);
        wide_add_sub(w19, w13, w16);
        wide_add_sub(w20, w15, w18);
        k.reduce(n18, w17, M);
        k.reduce(n19, w19, M);
        k.reduce(n20, w20, M);
        k.mul_wide(w20, &C0, n20);
        k.mul_wide(w19, &C1, n20);
        k.mul_wide(w17, &C2, n20);
        k.mul_wide(w14, &p[0][0], &q[2][0]);
        k.mul_wide(w8, &p[0][1], &q[2][1]);
        k.mul_wide(w11, &p[0][2], &q[2][2]);
        k.mul_wide(w21, n0, n13);
        k.mul_wide(w22, n2, n15);
        k.mul_wide(w23, n4, n17);
        wide_add_sub_sub(w24, w23, w8, w11);
        k.reduce(n4, w24, M);
        k.mul_wide(w24, &C0, n4);
        k.mul_wide(w23, &C1, n4);
        k.mul_wide(w25, &C2, n4);
        wide_add_add_sub_sub(w26, w8, w22, w14, w11);
        k.reduce_small(n4, w11, M);
        k.mul_wide(w11, &C3, n4);
        wide_add_add_add(w22, w14, w24, w11);
        k.mul_wide(w11, &C4, n4);
        wide_add_add_sub_sub(w24, w21, w23, w14, w8);
        wide_add_add(w8, w24, w11);
        k.mul_wide(w11, &C5, n4);
        wide_add_sub_sub(w24, w26, w25, w11);
        k.mul_wide(w11, &p[2][0], &q[0][0]);
        k.mul_wide(w25, &p[2][1], &q[0][1]);
        k.mul_wide(w26, &p[2][2], &q[0][2]);
        k.mul_wide(w14, n1, n12);
        k.mul_wide(w23, n3, n14);
        k.mul_wide(w21, n5, n16);
        wide_add_sub_sub(w27, w21, w25, w26);
        k.reduce(n5, w27, M);
        k.mul_wide(w27, &C0, n5);
        k.mul_wide(w21, &C1, n5);
        k.mul_wide(w28, &C2, n5);
        wide_add_add_sub_sub(w29, w25, w23, w11, w26);
        k.reduce_small(n5, w26, M);
        k.mul_wide(w26, &C3, n5);
        wide_add_add_add(w23, w11, w27, w26);
        k.mul_wide(w26, &C4, n5);
        wide_add_add_sub_sub(w27, w14, w21, w11, w25);
        wide_add_add(w25, w27, w26);
        k.mul_wide(w26, &C5, n5);
        wide_add_sub_sub(w27, w29, w28, w26);
        wide_add_add(w26, w22, w23);
        wide_add_add(w28, w8, w25);
        wide_add_add(w29, w24, w27);
        wide_add_sub(w11, w22, w23);
        wide_add_sub(w23, w8, w25);
        wide_add_sub(w25, w24, w27);
        k.reduce(n5, w11, M);
        k.reduce(n3, w23, M);
        k.reduce(n1, w25, M);
        k.mul_wide(w25, &C0, n1);
        k.mul_wide(w23, &C1, n1);
        k.mul_wide(w11, &C2, n1);
        k.mul_wide(w27, &p[1][0], &q[2][0]);
        k.mul_wide(w24, &p[1][1], &q[2][1]);
        k.mul_wide(w8, &p[1][2], &q[2][2]);
        k.mul_wide(w22, n6, n13);
        k.mul_wide(w21, n8, n15);
        k.mul_wide(w14, n10, n17);
        wide_add_sub_sub(w30, w14, w24, w8);
        k.reduce(n17, w30, M);
        k.mul_wide(w30, &C0, n17);
        k.mul_wide(w14, &C1, n17);
        k.mul_wide(w31, &C2, n17);
        wide_add_add_sub_sub(w32, w24, w21, w27, w8);
        k.reduce_small(n17, w8, M);
        k.mul_wide(w8, &C3, n17);
        wide_add_add_add(w21, w27, w30, w8);
        k.mul_wide(w8, &C4, n17);
        wide_add_add_sub_sub(w30, w22, w14, w27, w24);
        wide_add_add(w24, w30, w8);
        k.mul_wide(w8, &C5, n17);
        wide_add_sub_sub(w30, w32, w31, w8);
        k.mul_wide(w8, &p[2][0], &q[1][0]);
        k.mul_wide(w31, &p[2][1], &q[1][1]);
        k.mul_wide(w32, &p[2][2], &q[1][2]);
        k.mul_wide(w27, n7, n12);
        k.mul_wide(w14, n9, n14);
        k.mul_wide(w22, n11, n16);
        wide_add_sub_sub(w33, w22, w31, w32);
        k.reduce(n16, w33, M);
        k.mul_wide(w33, &C0, n16);
        k.mul_wide(w22, &C1, n16);
        k.mul_wide(w34, &C2, n16);
        wide_add_add_sub_sub(w35, w31, w14, w8, w32);
        k.reduce_small(n16, w32, M);
        k.mul_wide(w32, &C3, n16);
        wide_add_add_add(w14, w8, w33, w32);
        k.mul_wide(w32, &C4, n16);
        wide_add_add_sub_sub(w33, w27, w22, w8, w31);
        wide_add_add(w31, w33, w32);
        k.mul_wide(w32, &C5, n16);
        wide_add_sub_sub(w33, w35, w34, w32);
        wide_add_add(w32, w21, w14);
        wide_add_add(w34, w24, w31);
        wide_add_add(w35, w30, w33);
        wide_add_sub(w8, w21, w14);
        wide_add_sub(w14, w24, w31);
        wide_add_sub(w31, w30, w33);
        k.reduce(n16, w8, M);
        k.reduce(n11, w14, M);
        k.reduce(n14, w31, M);
        k.mul_wide(w31, &C0, n14);
        k.mul_wide(w14, &C1, n14);
        k.mul_wide(w8, &C2, n14);
        k.reduce_small(n14, w4, M);
        k.mul_wide(w33, n14, &C16);
        k.reduce(n14, w1, M);
        k.mul_wide(w30, &C16, n14);
        k.reduce(n14, w6, M);
        k.mul_wide(w24, &C16, n14);
        k.reduce_small(n14, w3, M);
        k.mul_wide(w3, &C17, n14);
        k.reduce(n9, w10, M);
        k.mul_wide(w10, &C17, n9);
        k.reduce(n12, w12, M);
        k.mul_wide(w12, &C17, n12);
        k.reduce_small(n7, w26, M);
        k.mul_wide(w26, &C16, n7);
        k.reduce(n17, w28, M);
        k.mul_wide(w28, &C16, n17);
        k.reduce(n10, w29, M);
        k.mul_wide(w29, &C16, n10);
        k.mul_wide(w21, n14, &C18);
        k.mul_wide(w22, n9, &C18);
        k.mul_wide(w27, n12, &C18);
        wide_add3_add(w36, w21, w26);
        wide_add3_add(w26, w22, w28);
        wide_add3_add(w28, w27, w29);
        k.mul_wide(w29, n7, &C18);
        k.mul_wide(w27, n17, &C18);
        k.mul_wide(w22, n10, &C18);
        wide_sub_sub_sub3(w21, w33, w3, w29);
        wide_sub_sub_sub3(w29, w30, w10, w27);
        wide_sub_sub_sub3(w27, w24, w12, w22);
        k.reduce(n10, w21, M);
        k.reduce(n17, w29, M);
        k.reduce(n7, w27, M);
        k.mul_wide(w27, &C16, n14);
        k.mul_wide(w29, &C16, n9);
        k.mul_wide(w21, &C16, n12);
        wide_add3_sub(w22, w4, w27);
        wide_add3_sub(w27, w1, w29);
        wide_add3_sub(w29, w6, w21);
        k.reduce(n12, w22, M);
        k.reduce(n9, w27, M);
        k.reduce(n14, w29, M);
        wide_add_add_add(w29, w0, w2, w25);
        wide_add_add_add_addhigh(w25, w13, w16, w23, n5);
        wide_add_add_sub_addhigh(w23, w15, w18, w11, n3);
        wide_sub_addhigh(w11, w20, n10);
        wide_sub_addhigh_subhigh(w20, w19, n17, n18);
        wide_add_addhigh_subhigh(w19, w17, n7, n19);
        wide_add_sub_sub(w17, w5, w36, w31);
        wide_add_sub_sub_subhigh(w31, w7, w26, w14, n16);
        wide_add_add_sub_subhigh(w14, w9, w8, w28, n11);
        wide_add_add(w8, w5, w36);
        wide_add_add(w36, w7, w26);
        wide_add_add(w26, w9, w28);
        k.reduce_small(n11, w29, M);
        k.reduce(n16, w25, M);
        k.reduce(n19, w23, M);
        k.reduce_small(n7, w32, M);
        k.reduce(n18, w34, M);
        k.reduce(n17, w35, M);
        k.reduce(n10, w11, M);
        k.reduce(n3, w20, M);
        k.reduce(n5, w19, M);
        k.reduce(n15, w17, M);
        k.reduce(n8, w31, M);
        k.reduce(n13, w14, M);
        k.reduce_small(n6, w8, M);
        k.reduce(n1, w36, M);
        k.reduce(n4, w26, M);
        k.mul_wide(w26, n11, n6);
        k.mul_wide(w36, n16, n1);
        k.mul_wide(w8, n19, n4);
        add_add(n2, n11, n16);
        add_add(n0, n6, n1);
        k.mul_wide(w14, n2, n0);
        add_add(n20, n11, n19);
        add_add(n21, n6, n4);
        k.mul_wide(w31, n20, n21);
        add_add(n22, n16, n19);
        add_add(n23, n1, n4);
        k.mul_wide(w17, n22, n23);
        wide_add_sub_sub(w19, w17, w36, w8);
        k.reduce(n24, w19, M);
        k.mul_wide(w19, &C0, n24);
        k.mul_wide(w17, &C1, n24);
        k.mul_wide(w20, &C2, n24);
        wide_add_add_sub_sub(w11, w36, w31, w26, w8);
        k.reduce_small(n24, w8, M);
        k.mul_wide(w8, &C3, n24);
        k.mul_wide(w31, &C4, n24);
        wide_add_add_sub_sub(w35, w14, w17, w26, w36);
        k.mul_wide(w36, &C5, n24);
        k.mul_wide(w17, n7, n10);
        k.mul_wide(w14, n18, n3);
        k.mul_wide(w34, n17, n5);
        add_add(n24, n7, n18);
        add_add(n25, n10, n3);
        k.mul_wide(w32, n24, n25);
        add_add(n26, n7, n17);
        add_add(n27, n10, n5);
        k.mul_wide(w23, n26, n27);
        add_add(n28, n18, n17);
        add_add(n29, n3, n5);
        k.mul_wide(w25, n28, n29);
        wide_add_sub_sub(w29, w25, w14, w34);
        k.reduce(n30, w29, M);
        k.mul_wide(w29, &C0, n30);
        k.mul_wide(w25, &C1, n30);
        k.mul_wide(w28, &C2, n30);
        wide_add_add_sub_sub(w9, w14, w23, w17, w34);
        k.reduce_small(n30, w34, M);
        k.mul_wide(w34, &C3, n30);
        k.mul_wide(w23, &C4, n30);
        wide_add_add_sub_sub(w7, w32, w25, w17, w14);
        k.mul_wide(w14, &C5, n30);
        wide_add_add_add(w25, w17, w29, w34);
        wide_add_add_add_sub(w34, w26, w19, w8, w25);
        wide_add_add_sub_sub(w25, w35, w31, w7, w23);
        wide_add_sub_sub(w23, w9, w28, w14);
        wide_add_sub_sub_sub(w14, w11, w20, w36, w23);
        k.mul_wide(w23, n15, n6);
        k.mul_wide(w36, n8, n1);
        k.mul_wide(w20, n13, n4);
        add_add(n4, n15, n8);
        k.mul_wide(w11, n0, n4);
        add_add(n0, n15, n13);
        k.mul_wide(w28, n21, n0);
        add_add(n21, n8, n13);
        k.mul_wide(w9, n23, n21);
        wide_add_sub_sub(w7, w9, w36, w20);
        k.reduce(n23, w7, M);
        k.mul_wide(w7, &C0, n23);
        k.mul_wide(w9, &C1, n23);
        k.mul_wide(w31, &C2, n23);
        wide_add_add_sub_sub(w35, w36, w28, w23, w20);
        k.reduce_small(n23, w20, M);
        k.mul_wide(w20, &C3, n23);
        k.mul_wide(w28, &C4, n23);
        wide_add_add_sub_sub(w8, w11, w9, w23, w36);
        k.mul_wide(w36, &C5, n23);
        k.mul_wide(w9, n12, n10);
        k.mul_wide(w11, n9, n3);
        k.mul_wide(w19, n14, n5);
        add_add(n5, n12, n9);
        k.mul_wide(w26, n25, n5);
        add_add(n25, n12, n14);
        k.mul_wide(w29, n27, n25);
        add_add(n27, n9, n14);
        k.mul_wide(w17, n29, n27);
        wide_add_sub_sub(w32, w17, w11, w19);
        k.reduce(n29, w32, M);
        k.mul_wide(w32, &C0, n29);
        k.mul_wide(w17, &C1, n29);
        k.mul_wide(w5, &C2, n29);
        wide_add_add_sub_sub(w18, w11, w29, w9, w19);
        k.reduce_small(n29, w19, M);
        k.mul_wide(w19, &C3, n29);
        k.mul_wide(w29, &C4, n29);
        wide_add_add_sub_sub(w15, w26, w17, w9, w11);
        k.mul_wide(w11, &C5, n29);
        wide_add_add_add(w17, w9, w32, w19);
        wide_add_add_add_add(w19, w23, w7, w20, w17);
        wide_add_add_add_add(w17, w8, w28, w15, w29);
        wide_add_sub_sub(w29, w18, w5, w11);
        wide_add_add_sub_sub(w11, w35, w29, w31, w36);
        k.mul_wide(w36, n7, n15);
        k.mul_wide(w31, n18, n8);
        k.mul_wide(w29, n17, n13);
        k.mul_wide(w35, n24, n4);
        k.mul_wide(w5, n26, n0);
        k.mul_wide(w18, n28, n21);
        wide_add_sub_sub(w15, w18, w31, w29);
        k.reduce(n21, w15, M);
        k.mul_wide(w15, &C0, n21);
        k.mul_wide(w18, &C1, n21);
        k.mul_wide(w28, &C2, n21);
        wide_add_add_sub_sub(w8, w31, w5, w36, w29);
        k.reduce_small(n21, w29, M);
        k.mul_wide(w29, &C3, n21);
        k.mul_wide(w5, &C4, n21);
        wide_add_add_sub_sub(w20, w35, w18, w36, w31);
        k.mul_wide(w31, &C5, n21);
        k.mul_wide(w18, n12, n11);
        k.mul_wide(w35, n9, n16);
        k.mul_wide(w7, n14, n19);
        k.mul_wide(w23, n2, n5);
        k.mul_wide(w32, n20, n25);
        k.mul_wide(w9, n22, n27);
        wide_add_sub_sub(w26, w9, w35, w7);
        k.reduce(n27, w26, M);
        k.mul_wide(w26, &C0, n27);
        k.mul_wide(w9, &C1, n27);
        k.mul_wide(w16, &C2, n27);
        wide_add_add_sub_sub(w13, w35, w32, w18, w7);
        k.reduce_small(n27, w7, M);
        k.mul_wide(w7, &C3, n27);
        k.mul_wide(w32, &C4, n27);
        wide_add_add_sub_sub(w2, w23, w9, w18, w35);
        k.mul_wide(w35, &C5, n27);
        wide_add_add_add(w9, w18, w26, w7);
        wide_add_add_add_add(w7, w36, w15, w29, w9);
        wide_add_add_add_add(w9, w20, w5, w2, w32);
        wide_add_sub_sub(w32, w13, w16, w35);
        wide_add_add_sub_sub(w35, w8, w32, w28, w31);
        k.reduce(&mut p[0][0], w34, M);
        k.reduce(&mut p[0][1], w25, M);
        k.reduce(&mut p[0][2], w14, M);
        k.reduce_small(&mut p[1][0], w19, M);
        k.reduce(&mut p[1][1], w17, M);
        k.reduce(&mut p[1][2], w11, M);
        k.reduce_small(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w9, M);
        k.reduce(&mut p[2][2], w35, M);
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
        k.mul_wide(w2, n2, &C13);
        k.mul_wide(w4, &p[2][0], &C14);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C13, n2);
        k.mul_wide(w5, &p[2][0], &C15);
        wide_add3_add(w6, w5, w3);
        k.mul_wide(w3, n2, &C15);
        wide_sub_sub_sub3(w5, w2, w4, w3);
        k.reduce(n2, w5, M);
        k.mul_wide(w5, &p[2][0], &C13);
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
    /// 18 products and 9 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &p[0][1], &C7);
        k.mul_wide(w1, &p[0][1], &C8);
        k.mul_wide(w2, &p[0][1], &C9);
        k.mul_wide(w3, &p[0][2], &C10);
        k.mul_wide(w4, &p[0][2], &C11);
        k.mul_wide(w5, &p[0][2], &C12);
        wide_add_sub_addhigh(w6, w3, w0, &p[0][0]);
        wide_add_sub(w0, w4, w1);
        wide_add_add(w1, w2, w5);
        k.mul_wide(w5, &p[1][1], &C7);
        k.mul_wide(w2, &p[1][1], &C8);
        k.mul_wide(w4, &p[1][1], &C9);
        k.mul_wide(w3, &p[1][2], &C10);
        k.mul_wide(w7, &p[1][2], &C11);
        k.mul_wide(w8, &p[1][2], &C12);
        k.mul_wide(w9, &p[2][1], &C7);
        k.mul_wide(w10, &p[2][1], &C8);
        k.mul_wide(w11, &p[2][1], &C9);
        k.mul_wide(w12, &p[2][2], &C10);
        k.mul_wide(w13, &p[2][2], &C11);
        k.mul_wide(w14, &p[2][2], &C12);
        wide_add_sub_addhigh(w15, w12, w9, &p[2][0]);
        wide_add_sub(w9, w13, w10);
        wide_add_add(w10, w11, w14);
        wide_add_sub_subhigh(w14, w5, w3, &p[1][0]);
        wide_add_sub(w3, w2, w7);
        wide_sub_sub(w7, w4, w8);
        k.reduce(&mut p[0][0], w6, M);
        k.reduce(&mut p[0][1], w0, M);
        k.reduce_small(&mut p[0][2], w1, M);
        k.reduce(&mut p[1][0], w14, M);
        k.reduce(&mut p[1][1], w3, M);
        k.reduce(&mut p[1][2], w7, M);
        k.reduce(&mut p[2][0], w15, M);
        k.reduce(&mut p[2][1], w9, M);
        k.reduce_small(&mut p[2][2], w10, M);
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 3]; 7];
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
        k.mul_wide(w6, &C0, n0);
        k.mul_wide(w5, &C1, n0);
        k.mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, &C3, n0);
        wide_add_add_add(w4, w0, w6, w2);
        k.mul_wide(w2, &C4, n0);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        k.mul_wide(w2, n0, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        add_sub_add1p(n0, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n1, &q[1][2], &p[1][2]);
        k.mul_wide(w2, &product[0], n0);
        k.mul_wide(w7, &product[1], n2);
        k.mul_wide(w8, &product[2], n1);
        add_add(n6, n0, n2);
        k.mul_wide(w0, n3, n6);
        add_add(n6, n0, n1);
        k.mul_wide(w5, n4, n6);
        add_add(n6, n2, n1);
        k.mul_wide(w3, n5, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_add_add(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_sub_sub(w9, w11, w10, w8);
        k.reduce_small(&mut product[0], w4, M);
        k.reduce(&mut product[1], w1, M);
        k.reduce(&mut product[2], w6, M);
        k.reduce_small(&mut slope[0], w5, M);
        k.reduce(&mut slope[1], w7, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 3]; 11];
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
        k.mul_wide(w6, &C0, n0);
        k.mul_wide(w5, &C1, n0);
        k.mul_wide(w7, n0, &C2);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, &C3, n0);
        wide_add_add_add(w4, w0, w6, w2);
        k.mul_wide(w2, &C4, n0);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_add(w1, w6, w2);
        k.mul_wide(w2, n0, &C5);
        wide_add_sub_sub(w6, w8, w7, w2);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n4, &q[0][1], &p[0][1]);
        add_sub_add1p(n5, &q[0][2], &p[0][2]);
        k.mul_wide(w2, &inverse[0], n0);
        k.mul_wide(w7, &inverse[1], n4);
        k.mul_wide(w8, &inverse[2], n5);
        add_add(n6, n0, n4);
        k.mul_wide(w0, n1, n6);
        add_add(n6, n0, n5);
        k.mul_wide(w5, n2, n6);
        add_add(n6, n4, n5);
        k.mul_wide(w3, n3, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_add_add(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_add(w7, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_sub_sub(w9, w11, w10, w8);
        k.reduce_small(n6, w4, M);
        k.reduce(n3, w1, M);
        k.reduce(n5, w6, M);
        k.reduce_small(&mut inverse[0], w5, M);
        k.reduce(&mut inverse[1], w7, M);
        k.reduce(&mut inverse[2], w9, M);
        add2(n4, n3);
        k.square_wide(w9, n6);
        k.mul_wide(w7, n6, n4);
        add_add_sub_add1p(n2, n5, n6, n3);
        k.square_wide(w5, n2);
        k.mul_wide(w6, n5, n4);
        k.square_wide(w1, n5);
        wide_add_add_add_sub(w4, w6, w7, w5, w9);
        k.reduce_small(n4, w6, M);
        k.mul_wide(w6, &C0, n4);
        k.mul_wide(w5, &C1, n4);
        k.mul_wide(w8, &C2, n4);
        k.reduce_small(n4, w1, M);
        k.mul_wide(w10, &C3, n4);
        k.mul_wide(w11, &C4, n4);
        k.mul_wide(w2, &C5, n4);
        wide_add_add_add(w3, w9, w6, w10);
        wide_add_subhigh_subhigh(w10, w3, &p[0][0], &q[0][0]);
        wide_add_add_add(w3, w7, w5, w11);
        wide_add_subhigh_subhigh(w11, w3, &p[0][1], &q[0][1]);
        wide_add_sub_sub_sub(w3, w4, w1, w8, w2);
        wide_add_subhigh_subhigh(w2, w3, &p[0][2], &q[0][2]);
        k.reduce(n4, w10, M);
        k.reduce(n2, w11, M);
        k.reduce(n0, w2, M);
        add_sub_add1p(n1, &p[0][0], n4);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n0);
        k.mul_wide(w2, n6, n1);
        k.mul_wide(w11, n3, n7);
        k.mul_wide(w10, n5, n8);
        add_add(n9, n6, n3);
        add_add(n10, n1, n7);
        k.mul_wide(w3, n9, n10);
        add_add(n10, n6, n5);
        add_add(n6, n1, n8);
        k.mul_wide(w8, n10, n6);
        add_add(n6, n3, n5);
        add_add(n5, n7, n8);
        k.mul_wide(w1, n6, n5);
        wide_add_sub_sub(w4, w1, w11, w10);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, &C0, n5);
        k.mul_wide(w1, &C1, n5);
        k.mul_wide(w5, &C2, n5);
        wide_add_add_sub_sub(w7, w11, w8, w2, w10);
        k.reduce_small(n5, w10, M);
        k.mul_wide(w10, &C3, n5);
        k.mul_wide(w8, &C4, n5);
        wide_add_add_sub_sub(w6, w3, w1, w2, w11);
        k.mul_wide(w11, &C5, n5);
        wide_add_add_add_subhigh(w1, w2, w4, w10, &p[1][0]);
        wide_add_add_subhigh(w10, w6, w8, &p[1][1]);
        wide_add_sub_sub_subhigh(w8, w7, w5, w11, &p[1][2]);
        k.reduce(&mut p[1][0], w1, M);
        k.reduce(&mut p[1][1], w10, M);
        k.reduce(&mut p[1][2], w8, M);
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
        k.mul_wide(w2, n2, &C13);
        k.square(n2, &t[2][0], M);
        k.mul_wide(w3, &C14, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C13, n3);
        k.mul_wide(w4, n2, &C15);
        wide_sub_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C15);
        wide_sub_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C13, n2);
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
    /// 46 products and 21 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 6],
        line: &[Element; 3],
        at: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 3]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &line[0], &C6);
        k.mul_wide(w1, &line[1], &at[0][0]);
        wide_add_sub(w2, w1, w0);
        k.mul(n0, &line[2], &at[1][0], M);
        k.mul(n1, &line[2], &at[1][1], M);
        k.mul(n2, &line[2], &at[1][2], M);
        k.reduce(n3, w2, M);
        k.mul(n4, &line[1], &at[0][1], M);
        k.mul(n5, &line[1], &at[0][2], M);
        k.mul_wide(w2, &f[0], n0);
        k.mul_wide(w0, &f[1], n1);
        k.mul_wide(w1, &f[2], n2);
        add_add(n6, &f[0], &f[1]);
        add_add(n7, n0, n1);
        k.mul_wide(w3, n6, n7);
        add_add(n7, &f[0], &f[2]);
        add_add(n6, n0, n2);
        k.mul_wide(w4, n7, n6);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        k.mul_wide(w5, n6, n7);
        wide_add_sub_sub(w6, w5, w0, w1);
        k.reduce(n7, w6, M);
        k.mul_wide(w6, &C0, n7);
        k.mul_wide(w5, &C1, n7);
        k.mul_wide(w7, n7, &C2);
        wide_add_add_sub_sub(w8, w0, w4, w2, w1);
        k.reduce_small(n7, w1, M);
        k.mul_wide(w1, &C3, n7);
        wide_add_add_add(w4, w2, w6, w1);
        k.mul_wide(w1, &C4, n7);
        wide_add_add_sub_sub(w6, w3, w5, w2, w0);
        wide_add_add(w0, w6, w1);
        k.mul_wide(w1, n7, &C5);
        wide_add_sub_sub(w6, w8, w7, w1);
        k.mul_wide(w1, &f[3], n3);
        k.mul_wide(w7, &f[4], n4);
        k.mul_wide(w8, &f[5], n5);
        add_add(n7, &f[3], &f[4]);
        add_add(n6, n3, n4);
        k.mul_wide(w2, n7, n6);
        add_add(n6, &f[3], &f[5]);
        add_add(n7, n3, n5);
        k.mul_wide(w5, n6, n7);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        k.mul_wide(w3, n7, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w1, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_add_add(w5, w1, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w2, w3, w1, w7);
        wide_add_add(w7, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_sub_sub(w9, w11, w10, w8);
        k.reduce_small(n6, w5, M);
        k.mul_wide(w8, &C6, n6);
        k.reduce(n6, w7, M);
        k.mul_wide(w10, &C6, n6);
        k.reduce(n6, w9, M);
        k.mul_wide(w11, &C6, n6);
        wide_add_sub(w1, w4, w8);
        wide_add_sub(w8, w0, w10);
        wide_add_sub(w10, w6, w11);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w11, n6, n9);
        k.mul_wide(w3, n7, n3);
        k.mul_wide(w2, n8, n4);
        add_add(n5, n6, n7);
        add_add(n2, n9, n3);
        k.mul_wide(w12, n5, n2);
        add_add(n2, n6, n8);
        add_add(n6, n9, n4);
        k.mul_wide(w13, n2, n6);
        add_add(n6, n7, n8);
        add_add(n8, n3, n4);
        k.mul_wide(w14, n6, n8);
        wide_add_sub_sub(w15, w14, w3, w2);
        k.reduce(n8, w15, M);
        k.mul_wide(w15, &C0, n8);
        k.mul_wide(w14, &C1, n8);
        k.mul_wide(w16, &C2, n8);
        wide_add_add_sub_sub(w17, w3, w13, w11, w2);
        k.reduce_small(n8, w2, M);
        k.mul_wide(w2, &C3, n8);
        k.mul_wide(w13, &C4, n8);
        wide_add_add_sub_sub(w18, w12, w14, w11, w3);
        k.mul_wide(w3, &C5, n8);
        wide_add_add_add_sub(w14, w11, w15, w2, w4);
        wide_add_sub(w4, w14, w5);
        wide_add_add_sub_sub(w5, w18, w13, w0, w7);
        wide_add_sub_sub_sub(w7, w17, w16, w3, w6);
        wide_add_sub(w6, w7, w9);
        k.reduce(&mut f[0], w1, M);
        k.reduce(&mut f[1], w8, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w5, M);
        k.reduce(&mut f[5], w6, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 25 products and 13 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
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
        k.mul_wide(w3, &C0, n0);
        k.mul_wide(w2, &C1, n0);
        k.mul_wide(w6, n0, &C2);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, &C3, n0);
        wide_add_add_add(w8, w0, w3, w7);
        k.mul_wide(w7, &C4, n0);
        wide_add_add_add(w3, w1, w2, w7);
        k.mul_wide(w7, n0, &C5);
        wide_add_sub_sub_sub(w2, w5, w4, w6, w7);
        k.reduce_small(n0, w8, M);
        k.mul_wide(w7, n0, &C6);
        k.reduce_small(n0, w3, M);
        k.mul_wide(w6, &C6, n0);
        k.reduce(n0, w2, M);
        k.mul_wide(w4, &C6, n0);
        wide_addhigh(w5, &C19);
        wide_add_sub(w1, w5, w7);
        wide_sub2(w7, w6);
        wide_sub2(w0, w4);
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
        wide_add_sub_sub_sub(w19, w14, w13, w15, w18);
        wide_add_add_add_sub(w18, w5, w12, w16, w1);
        wide_add_sub(w1, w18, w8);
        wide_add_add_add_add(w8, w6, w10, w11, w17);
        wide_add_sub(w17, w8, w3);
        wide_add_add_sub(w3, w4, w19, w2);
        k.reduce(&mut f[0], w9, M);
        k.reduce(&mut f[1], w7, M);
        k.reduce(&mut f[2], w0, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w17, M);
        k.reduce(&mut f[5], w3, M);
    }

    #[inline(never)]
    fn wide_sub2(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a).minus(a);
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
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_sub_addhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b)).minus_high(&Long::new(c));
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
    fn wide_add_add_add_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).plus(c).plus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).minus_high(&Long::new(c));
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
    fn wide_add_addhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = a.plus_high(&Long::new(b)).minus_high(&Long::new(c));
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
            0x000006b2ec9f1e18, 0x00000e04dceb85ed, 0x000001bced0bb524,
            0x00001506a06d6be3, 0, 0, 0, 0, 0x0000116e06c97d6c, 0x000010830122b7fe,
            0x0000199e5bb39ead, 0x000006147152a9a9, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 3] = [
            0xee3774b0cba24712, 0x8e6cf017a290b996, 0x000000004e836716,
        ];
        const WORD_WEIGHTS: &'static [[u64; 3]] = &[
            [0x00001e8e9e9946f5, 0x00001a818e5a98ab, 0x00001359abf4dbf3],
            [0x0000151125a70ee1, 0x00000d83efd8141f, 0x00000bfaec3fa068],
            [0x000012b982dbda05, 0x000001c3683d18bb, 0x00001deee7adcaed],
            [0x00000b7958f8d958, 0x000014d5a95b3019, 0x000014945de303bb],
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
            [0xd9478847765db993, 0x101c3437b115b2d2, 0x000000005d205dc9],
            [0x4644170154a9b19f, 0xe19902404a63e618, 0x00000000037ac513],
            [0x430b79f152d5536f, 0xb101f9917edcf068, 0x00000000048e8962],
            [0x67d4299fc3254c81, 0x969e61d18cfee779, 0x000000001a110513],
            [0x2fe53be7ca035681, 0xb9db1bc62f639986, 0x0000000005ba210d],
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
    static POOL: [Vector; 160] = [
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
            0x40002049c3d329fb, 0x400036f7c84b7a2f, 0x40003a7441ea0544,
            0x4000200a1e7f1f52, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000045e49e695b4, 0x00001ca22c29848b, 0x00001f11b959cc60,
            0x000016f3382159ee, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001ba1b61969fb, 0x000019bf76963fb3, 0x000015e2c71d6e75,
            0x000007f164b8675c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000fc6fd5c988e, 0x00001c1414b3ea70, 0x00001b8609799bbb,
            0x00001d932bcdf711, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001389a6fb2419, 0x000019531a24e588, 0x00000ddf6520044e,
            0x000009b350c81fa8, 0, 0, 0, 0,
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
            0x00000a31001e55b6, 0x000008a1fbf8f327, 0x0000176c807c3261,
            0x00001e463cffc9fa, 0, 0, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x00001be2c0785452, 0x00000a693c29b019, 0x00000ab1ffad4f8c,
            0x00001c85ee86d2c3, 0, 0, 0, 0,
        ]),
        Vector([
            0x000014a449bcd89f, 0x00001fe3f5366fbb, 0x000011a756bba642,
            0x00000264e8899ba6, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005cb9f0362f9, 0x000010abb119b777, 0x00001d2177bf20d6,
            0x000018d146632c29, 0, 0, 0, 0,
        ]),
        Vector([
            0x000015be2c07851a, 0x00000aaf572197dd, 0x00000fa7b021975c,
            0x0000101490d06d17, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000115efa5c0931, 0x00001ceed1f44243, 0x00000c27ef343145,
            0x00001d6de5f24deb, 0, 0, 0, 0,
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
            0x0000026818088ea0, 0x00000b6839cafbab, 0x00001c7956a2d994,
            0x000019db38b660b2, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000361028b89a7, 0x00000e95cf04b40a, 0x00001d9dd381e4b6,
            0x000013fbdb1cb728, 0, 0, 0, 0,
        ]),
        Vector([
            0x000008e78153ddd3, 0x00000384619f6273, 0x00001b388f0b5ce6,
            0x00001f8f9aaeee36, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017f2dbe78ab3, 0x000011631b643989, 0x00001fc3764a1588,
            0x000004f75ad39213, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ddc099b8216, 0x00001620f29549d5, 0x00001b57a3264f72,
            0x00001e8bffe53607, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000193e4c8174df, 0x0000118240a3fdf6, 0x000010f6ee64ef68,
            0x000010e3f640a5a2, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f9bd63659f8, 0x0000141ca49bd29d, 0x0000140f59d63987,
            0x0000181a817b5a19, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001edc37d863cc, 0x00000a3ebd8e1236, 0x0000049fd2ae483c,
            0x00001c9bc8b91db5, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001961252c8453, 0x000001201bc1c256, 0x00001c241b186d16,
            0x00000cc3b01f3ad3, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001d91ce816c24, 0x0000115f4b55b31d, 0x0000188b3614c571,
            0x00000a5d026e2d15, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005608cf83cfe, 0x000001687201f389, 0x000004fae3f0183b,
            0x00001a66bc62650b, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000045e89677185, 0x00000ac483234a92, 0x000011b8bb0b4a6b,
            0x00001b114a9841ed, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f4275bca229, 0x000016f3c5185100, 0x000014a36260f163,
            0x00000331e233e251, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005e4c9965d1b, 0x000002b55cc4a1f8, 0x000003e69a3431c0,
            0x00000fff2b380b1d, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000811acd2396a, 0x000010863cc217c4, 0x00000cd9b8865a58,
            0x0000119238b3df64, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000164113712aef, 0x000016b83e4208cd, 0x00000c22847f2540,
            0x00000e23f84f1be1, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000e8d85e69f7c, 0x00000d52fa12a478, 0x0000028a12d6142b,
            0x000001436e16c11b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000066a974fe16, 0x00000939968fd2d2, 0x00000ea00f18d17f,
            0x000003c27391779a, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001bb81337042c, 0x00000c41e52a9407, 0x000016af464c9f69,
            0x00001d17ffca6cf3, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000127c9902ea0f, 0x000003048147fc65, 0x000001eddcc9df91,
            0x000001c7ec814c49, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000279292dd05f, 0x000001ef1263c605, 0x00001c05beed19b9,
            0x00000e10ca3dd232, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d377e0adfdb, 0x00000e0a1b54c525, 0x00001a2682d7eaca,
            0x00001f63d387e8fb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f80cd97ecc1, 0x0000088a6e57643e, 0x000004612af0348b,
            0x00001bab98f7588b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ba48ea8c0f8, 0x00000931f672c5fa, 0x0000002f8eae3151,
            0x00000e8dc2c6ad9e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ac119f079fc, 0x000002d0e403e712, 0x000009f5c7e03076,
            0x000014cd78c4cafb, 0, 0, 0, 0,
        ]),
        Vector([
            0x000008bd12cee30a, 0x0000158906469524, 0x0000037176169597,
            0x00001622953084df, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009d860250b79, 0x000017d5c21739eb, 0x000008abfc013616,
            0x00001e7910328e30, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000178dcd91fad7, 0x00000ff56a7d3b14, 0x000009a274e8e8b0,
            0x00001844fc00cf0e, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006b2ec9f1e18, 0x00000e04dceb85ed, 0x000001bced0bb524,
            0x00001506a06d6be3, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000116e06c97d6c, 0x000010830122b7fe, 0x0000199e5bb39ead,
            0x000006147152a9a9, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fd2f7778e88, 0x0000000f53b5ef3b, 0x00000b49e86438eb,
            0x00001a9840e37e31, 0, 0, 0, 0,
        ]),
        Vector([
            0x000013d2eaa447f5, 0x0000078cb076d584, 0x00001f19c07f0200,
            0x00000284f15d3a0b, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000113199bf94d3, 0x0000007b19691ff8, 0x00001be9dc261dad,
            0x00000e2674807922, 0, 0, 0, 0,
        ]),
        Vector([
            0x000011b9150e0c9f, 0x000006ef28f84cf6, 0x0000069ef4ad0f1c,
            0x00000f797d673b45, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000039f77ace979, 0x00000071d68119c2, 0x00000e68389c0bdc,
            0x0000182408490c97, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006c2554b4aa2, 0x000003ce988ef42a, 0x00000bedb764c6ba,
            0x000001d3db3b2a5a, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001a53bb924eb1, 0x00000dbc17e431bc, 0x00001bd045f42a12,
            0x000004a5e7395518, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ea37b24fd9d, 0x0000096c975dd074, 0x000008bfd543279f,
            0x00000086638ab497, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000081b79a14cd0, 0x0000118009ab59be, 0x0000025936ce2caa,
            0x00001cd2eb121931, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001cd8e4287553, 0x0000088dd5e4fa93, 0x00001fc2af9f50b5,
            0x00000a7211461a0d, 0, 0, 0, 0,
        ]),
        Vector([
            0x000016279fdaf442, 0x0000082a3de8c5b8, 0x0000175403fec965,
            0x00000186efcd70eb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000872326e04d8, 0x0000100a9582c473, 0x0000165d8b17168f,
            0x000007bb03ff2fed, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000194d1360e1a3, 0x000011fb231479b6, 0x00001e4312f44a57,
            0x00000af95f929338, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000e91f9368243, 0x00000f7cfedd4789, 0x00000661a44c6092,
            0x000019eb8ead5552, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000002d08887133, 0x00001ff0ac4a1068, 0x000014b6179bc690,
            0x00000567bf1c80ea, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000c2d155bb7ba, 0x000018734f892a03, 0x000000e63f80fd3f,
            0x00001d7b0ea2c4f0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ece66406ae8, 0x00001f84e696dfab, 0x0000041623d9e1ce,
            0x000011d98b7f85f9, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000e46eaf1f310, 0x00001910d707b291, 0x000019610b52f023,
            0x000010868298c3b6, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001c6088531642, 0x00001f8e297ee5e1, 0x00001197c763f39f,
            0x000007dbf7b6f284, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000193daab4b50d, 0x00001c3167710b5d, 0x00001412489b3885,
            0x00001e2c24c4d4a1, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005ac446db10a, 0x00001243e81bcde7, 0x0000042fba0bd569,
            0x00001b5a18c6aa03, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000115c84db0212, 0x0000169368a22f13, 0x000017402abcd7a0,
            0x00001f799c754a64, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017e4865eb2eb, 0x00000e7ff654a5e5, 0x00001da6c931d2d1,
            0x0000032d14ede5ea, 0, 0, 0, 0,
        ]),
        Vector([
            0x000003271bd78a5c, 0x000017722a1b04f4, 0x0000003d5060ae8a,
            0x0000158deeb9e4ee, 0, 0, 0, 0,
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
            0x00001ae8f35e92e7, 0x000019647498e5fc, 0x000009dff9858688,
            0x0000180f66ed5f4f, 0, 0, 0, 0,
        ]),
        Vector([
            0x000012ad59649d9b, 0x00001558c7f423d6, 0x00001dd7c426c38c,
            0x00001afbed01dfaf, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001e3d9a8959e3, 0x000010034845c031, 0x000009523def080f,
            0x00001ae9005d6690, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000fb990153520, 0x00000ffead9eb37f, 0x00001882bfb4320f,
            0x00000689dc6a2df9, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ecb302c504e, 0x0000120c501ce135, 0x000014b38add87d6,
            0x0000166883728754, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000078cb80ea03f, 0x000013e0f6ddfcdf, 0x00001e1eb8d9e185,
            0x00001cdf78588ad3, 0, 0, 0, 0,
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
            0x000002d64227a294, 0x0000070108e4bed4, 0x000006b196c5677a,
            0x00001870fa7ab98b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d93783899d5, 0x00001fb2d91226f6, 0x000018e019554928,
            0x000004dc5b76a980, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f8cf01d8267, 0x0000058dc57cc0fa, 0x0000099f88357795,
            0x00001a4575e88cef, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001c5eb7037686, 0x000019b2c86ca725, 0x00000b620e68225a,
            0x0000153e149d2827, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000030d93a5e115, 0x000010f72050974b, 0x00000cf76d231a20,
            0x00001a851c6061c9, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000096ec6629aa9, 0x000012d7c64a790e, 0x000008d2d006ed32,
            0x00001873c51a3927, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000a79c4dac80a, 0x00001bee768d136f, 0x000009530f293471,
            0x00000b6d716a40fb, 0, 0, 0, 0,
        ]),
        Vector([
            0x000019a215fcb496, 0x0000054e0d46bd50, 0x000009c058010ab7,
            0x0000021fd36bd40e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001775073a7d4f, 0x000010d75bb206eb, 0x00001dc2a1e17111,
            0x000000d308c5b036, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001859855c88c9, 0x00001a9cb1f40c5b, 0x00000e638562e7c8,
            0x000008b9ce6509ad, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009941cd28687, 0x00000262d7bfde39, 0x00001206e972ef60,
            0x00001ba3ffafa3df, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000bbae5845f3f, 0x00001486c1ebfa5b, 0x000012e4cb2ecef9,
            0x000012abe2c1f1eb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001214ff642a57, 0x0000160bb6ff98a2, 0x0000101518c353c5,
            0x0000062b4bb92d30, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000c13b5e343f8, 0x00001848d8e2d75b, 0x00001ec655863306,
            0x00001bff9c4107b5, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000bffffffffe62, 0x0000bffffffffdd2, 0x0000bffffffffce2,
            0x0000bffffffffaa2, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000bffffffffe1a, 0x0000bffffffffd2a, 0x0000bffffffffb7a,
            0x0000bffffffff9e2, 0, 0, 0, 0,
        ]),
        Vector([
            0x000008e1f2c47159, 0x000009aa8a192694, 0x000000854608a226,
            0x0000086f49169443, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009365d2a2d6d, 0x00001a9141c87917, 0x000018bac4c2f6c2,
            0x000018eac534dab3, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001021a6e8b6fa, 0x000004395605da9b, 0x00000ef0abd048b1,
            0x00000f34352730eb, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d1b9c36548f, 0x0000004d8969e02f, 0x0000152a3121e002,
            0x00001133dfc8c7d1, 0, 0, 0, 0,
        ]),
        Vector([
            0x00009ffffffffea7, 0x00009ffffffffe2f, 0x00009ffffffffd67,
            0x00009ffffffffb87, 0, 0, 0, 0,
        ]),
        Vector([
            0x00009ffffffffe6b, 0x00009ffffffffda3, 0x00009ffffffffc3b,
            0x00009ffffffffae7, 0, 0, 0, 0,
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
            0x00001d97e7f7711b, 0x00001497c63503f8, 0x00000386a95d25e7,
            0x00000624c7499e69, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001c9efd747608, 0x0000116a30fb4b7d, 0x000002622c7e1a89,
            0x00000c0424e347d3, 0, 0, 0, 0,
        ]),
        Vector([
            0x000017187eac21e8, 0x00001c7b9e609d30, 0x000004c770f4a295,
            0x00000070655110e5, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000080d241874fc, 0x00000e9ce49bc5fe, 0x0000003c89b5e9b7,
            0x00001b08a52c6ce8, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001223f6647da5, 0x000009df0d6ab5ce, 0x000004a85cd9b009,
            0x00000174001ac914, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006c1b37e8ad0, 0x00000e7dbf5c0191, 0x00000f09119b0fd7,
            0x00000f1c09bf5959, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000106429c9a5c3, 0x00000be35b642d06, 0x00000bf0a629c5f4,
            0x000007e57e84a502, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000123c8279be3, 0x000015c14271ed51, 0x00001b602d51b703,
            0x000003643746e146, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000069edad37b68, 0x00001edfe43e3d4d, 0x000003dbe4e79265,
            0x0000133c4fe0c448, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000026e317e938b, 0x00000ea0b4aa4c6a, 0x00000774c9eb39ce,
            0x000015a2fd91d1e6, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001a9f7307c2bd, 0x00001e978dfe0c1a, 0x00001b051c0fe740,
            0x00000599439d9a10, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001ba176988e2a, 0x0000153b7cdcb4f5, 0x00000e4744f4b4d4,
            0x000004eeb567bd0e, 0, 0, 0, 0,
        ]),
        Vector([
            0x000005170ca16cd4, 0x0000069b8b6719a7, 0x00001620067a78f3,
            0x000007f099129fcc, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d52a69b6214, 0x00000aa7380bdbb1, 0x000002283bd93bb3,
            0x0000050412fe1f4c, 0, 0, 0, 0,
        ]),
        Vector([
            0x000001c26576a5d8, 0x00000ffcb7ba3f72, 0x000016adc210f76c,
            0x00000516ffa2988b, 0, 0, 0, 0,
        ]),
        Vector([
            0x000010466feaca8f, 0x0000100152614c08, 0x0000077d404bcd30,
            0x000019762395d102, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001d29bdd85d27, 0x000018fef71b40cf, 0x0000194e693a9801,
            0x0000078f05854590, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000126c87c765da, 0x0000004d26edd891, 0x0000071fe6aab617,
            0x00001b23a489557b, 0, 0, 0, 0,
        ]),
        Vector([
            0x000010730fe27d54, 0x00001a723a833ea9, 0x0000166077ca87e6,
            0x000005ba8a17722c, 0, 0, 0, 0,
        ]),
        Vector([
            0x000003a148fc8929, 0x0000064d37935862, 0x0000149df197dce5,
            0x00000ac1eb62d6d4, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001134cfd3af6d, 0x00000df3afe31e6e, 0x00000b4c752277a5,
            0x000009977c8d77c7, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000187347f15f70, 0x00000c1f092202a8, 0x000001e147261dba,
            0x0000032087a77428, 0, 0, 0, 0,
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
        Vector([
            0x00001e84eb794452, 0x00000de78a30a25d, 0x00000946c4c1e34b,
            0x00000663c467c4a2, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000bc9932cba36, 0x0000056ab98943f0, 0x000007cd34686380,
            0x00001ffe5670163a, 0, 0, 0, 0,
        ]),
        Vector([
            0x000010bd8a435d92, 0x0000090c3ae7aea3, 0x00000b5c9d9f0e18,
            0x00001cce1dcc1cca, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001a1b3669a294, 0x00001d4aa33b5d8f, 0x00001c1965cbcd7f,
            0x00001000d4c7f3de, 0, 0, 0, 0,
        ]),
        Vector([0x0008d1f9fad4cb8a; 8]),
        Vector([0x0002aeba6387040a; 8]),
        Vector([0x000b406bad86cb69; 8]),
        Vector([0x000000000000000d; 8]),
        Vector([0x0001a3f3f5a99714; 8]),
        Vector([0x00055d74c70e0815; 8]),
        Vector([0x000680d75b0d96d2; 8]),
        Vector([0x000000000000001b; 8]),
        Vector([0x000c981de2bb906d; 8]),
        Vector([0x000ce8e1c3c441f4; 8]),
        Vector([0x00097ef985aefa2d; 8]),
        Vector([5; 8]),
        Vector([0x000468fcfd6a65c5; 8]),
        Vector([0x0009575d31c38205; 8]),
        Vector([0x000da035d6c365b4; 8]),
        Vector([6; 8]),
        Vector([0x000ff93192582ef3; 8]),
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
vmovdqa64 zmm2, [rcx+10048]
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
vmovdqa64 zmm9, [rcx+10112]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+9984]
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
vmovdqa64 zmm11, [rcx+9920]
vpmadd52huq zmm9, zmm15, zmm11
vmovdqa64 zmm16, [rcx+9728]
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52luq zmm12, zmm2, zmm8
vmovdqa64 zmm8, [rcx+9792]
vpmadd52huq zmm4, zmm15, zmm8
vmovdqa64 zmm17, [rcx+9856]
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
vmovdqa64 zmm2, [rcx+10176]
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
            let x10 = &mut { *x6 };
            fp6_frobenius_3(m, x10);
            let x11 = &mut { *x8 };
            fp6_frobenius_3(m, x11);
            let x12 = &mut { *x4 };
            fp6_frobenius_3(m, x12);
            let x13 = &mut { *x7 };
            fp6_frobenius_1(m, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x8);
            cyclotomic_square(m, x12);
            fp6_mul(m, x12, x13);
            *f = *x12;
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
vmovdqa64 zmm14, [rcx+rax+1408]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+1536]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+1408]
vmovdqa64 zmm19, [rcx+rax+1536]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1664]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+1664]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1792]
add_product 5, 6, 22, 18
vmovdqa64 zmm23, [rcx+rax+1920]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r10+rax+0]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+2176], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2048]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+1792]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+1920]
add_product 11, 12, 1, 19
add_product 2, 3, 22, 21
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r10+rax+128]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r10+rax+256]
add_product 5, 6, 8, 0
add_product 2, 3, 22, 1
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 1, 7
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
vmovdqa64 zmm7, [rcx+rax+1408]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+1536]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+2048]
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1792]
add_product 5, 6, 4, 1
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+2176]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 8, 9, 1, 0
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
vmovdqa64 zmm10, [rcx+rax+1408]
add_product 1, 2, 9, 10
product 10, 11, 0, 5
vmovdqa64 zmm0, [r9+rax+0]
product 12, 13, 0, 6
vmovdqa64 zmm14, [rcx+rax+1664]
add_product 7, 8, 14, 9
vmovdqa64 zmm14, [r8+rax+1152]
vmovdqa64 zmm15, [rcx+rax+1536]
add_product 1, 2, 14, 15
add_product 10, 11, 3, 3
vmovdqa64 zmm3, [r8+rax+1280]
vmovdqa64 zmm15, [rcx+rax+2304]
add_product 12, 13, 3, 15
vmovdqa64 zmm15, [rcx+rax+1792]
add_product 7, 8, 15, 14
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 0, 4
vmovdqa64 zmm15, [rcx+rax+1920]
add_product 10, 11, 9, 15
vmovdqa64 zmm9, [r8+rax+1408]
vmovdqa64 zmm15, [rcx+rax+2432]
add_product 12, 13, 9, 15
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+128], zmm8
product 7, 8, 0, 5
vmovdqa64 zmm0, [r9+rax+128]
add_product 1, 2, 0, 6
vmovdqa64 zmm5, [rcx+rax+2048]
add_product 10, 11, 14, 5
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm5, [r9+rax+256]
add_product 7, 8, 5, 6
vmovdqa64 zmm5, [rcx+rax+2560]
add_product 1, 2, 3, 5
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+256], zmm11
add_product 7, 8, 0, 4
vmovdqa64 zmm0, [rcx+rax+2688]
add_product 1, 2, 9, 0
vmovdqa64 zmm0, [rcx+rax+2816]
add_product 7, 8, 3, 0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 zmm0, [rcx+rax+2944]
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
vmovdqa64 zmm8, [rcx+rax+1408]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rax+1664]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm5, [rcx+rax+1536]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rax+1792]
add_product 6, 7, 3, 0
vmovdqa64 zmm3, [r8+rax+1536]
vmovdqa64 zmm5, [rcx+rax+2176]
add_product 1, 2, 3, 5
vmovdqa64 zmm3, [rcx+rax+1920]
add_product 8, 9, 4, 3
vmovdqa64 zmm3, [r8+rax+1664]
add_product 6, 7, 3, 5
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 9, 0, 1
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
vmovdqa64 zmm1, [rcx+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+3456]
product 4, 5, 0, 1
vmovdqa64 zmm1, [rcx+rax+3712]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+3968]
product 8, 9, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm10, [rcx+rax+3200]
add_product 2, 3, 1, 10
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm10, [rcx+rax+3584]
add_product 4, 5, 1, 10
vmovdqa64 zmm10, [rcx+rax+3840]
add_product 6, 7, 1, 10
vmovdqa64 zmm10, [r9+rax+384]
vmovdqa64 zmm11, [rcx+rax+4096]
add_product 8, 9, 10, 11
vmovdqa64 zmm10, [rcx+rax+3328]
add_product 2, 3, 1, 10
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [rcx+rax+4352]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm1, [r9+rax+640]
vmovdqa64 zmm6, [rcx+rax+4224]
add_product 8, 9, 1, 6
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+4608]
product 3, 6, 0, 2
vmovdqa64 zmm0, [rcx+rax+4480]
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [rcx+rax+4736]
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
vmovdqa64 zmm0, [rcx+rax+4864]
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
vmovdqa64 zmm1, [rcx+rax+4992]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1408], 2
vmovdqa64 zmm9, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+5120]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+5248]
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
add_product 2, 3, 9, 1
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
vmovdqa64 zmm3, [rcx+rax+4864]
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
vmovdqa64 zmm5, [rcx+rax+4864]
vpsubq zmm6, zmm5, zmm0
vpsubq zmm7, zmm0, zmm3
vmovdqa64 zmm8, [r9+rax+640]
vpsubq zmm9, zmm5, zmm8
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 10
product 13, 14, 4, 0
vmovdqa64 zmm15, [r8+rax+2560]
vmovdqa64 zmm16, [rcx+rax+1408]
add_product 1, 2, 15, 16
vpaddq zmm7, zmm8, zmm7
product 17, 18, 0, 6
vmovdqa64 zmm6, [r8+rax+2816]
add_product 11, 12, 6, 16
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 13, 14, 19, 15
vmovdqa64 zmm20, [r8+rax+2688]
vmovdqa64 zmm21, [rcx+rax+1536]
add_product 1, 2, 20, 21
vpaddq zmm7, zmm7, zmm5
add_product 17, 18, 0, 4
vmovdqa64 zmm22, [r8+rax+2944]
add_product 11, 12, 22, 21
vmovdqa64 zmm23, [rcx+rax+1792]
add_product 13, 14, 23, 20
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
add_product 7, 27, 19, 6
vpaddq zmm4, zmm29, zmm28
vpaddq zmm26, zmm10, zmm0
vpaddq zmm28, zmm24, zmm3
vpaddq zmm24, zmm29, zmm8
add_product 31, 14, 10, 25
add_product 17, 18, 8, 9
add_product 7, 27, 23, 22
vpaddq zmm4, zmm4, zmm5
product 9, 10, 26, 26
vpsllq zmm8, zmm28, 1
vmovdqa64 zmm3, [rcx+rax+5376]
vpsubq zmm0, zmm3, zmm26
vpsubq zmm28, zmm26, zmm28
vmovdqa64 zmm5, [rcx+rax+1920]
add_product 17, 18, 15, 5
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+896], zmm27
add_product 31, 14, 4, 4
vmovdqa64 zmm4, [r8+rax+2304]
add_product 9, 10, 4, 16
vmovdqa64 [r8+9792], zmm27
product 15, 27, 8, 26
vmovdqa64 [r8+9856], zmm7
vmovdqa64 zmm7, [rcx+rax+2048]
add_product 17, 18, 20, 7
add_product 31, 14, 29, 25
vmovdqa64 zmm20, [r8+rax+2432]
add_product 9, 10, 20, 21
add_product 15, 27, 19, 4
vmovdqa64 [r8+rax+6016], zmm17
vmovdqa64 [r8+rax+2176], zmm18
vpaddq zmm25, zmm24, zmm28
vpsubq zmm28, zmm3, zmm24
add_product 31, 14, 29, 30
vpsubq zmm9, zmm9, zmm1
vpsubq zmm10, zmm10, zmm2
vpaddq zmm25, zmm25, zmm3
product 30, 29, 26, 0
add_product 15, 27, 23, 20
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
add_product 31, 14, 22, 7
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
vmovdqa64 zmm0, [rcx+rax+4864]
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
add_product 8, 15, 19, 22
vpaddq zmm0, zmm11, zmm0
vpaddq zmm11, zmm9, [r9+rax+384]
add_product 1, 2, 9, 25
vpaddq zmm24, zmm27, [r9+rax+512]
vpaddq zmm26, zmm13, [r9+rax+640]
add_product 30, 29, 4, 5
add_product 8, 15, 23, 6
product 4, 28, 11, 11
add_product 1, 2, 0, 0
add_product 30, 29, 20, 7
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
add_product 30, 18, 19, 15
vpaddq zmm24, zmm26, zmm24
product 25, 29, 11, 20
vpsubq zmm4, zmm4, [r8+10176]
add_product 1, 2, 22, 5
vpsubq zmm20, zmm28, [r8+10112]
vpaddq zmm22, zmm24, zmm3
add_product 30, 18, 23, 14
vpsubq zmm4, zmm4, zmm10
add_product 25, 29, 11, 0
vpsubq zmm11, zmm20, zmm12
add_product 1, 2, 6, 7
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
add_product 9, 11, 19, 27
vmovdqa64 zmm17, [r8+rax+3712]
add_product 20, 22, 17, 21
vpaddq zmm0, zmm0, zmm3
add_product 28, 30, 4, 6
add_product 25, 29, 15, 5
add_product 9, 11, 23, 17
vpsubq zmm3, zmm20, [r8+9984]
vpsubq zmm4, zmm22, [r8+9920]
add_product 28, 30, 0, 0
add_product 25, 29, 14, 7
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
add_product 28, 30, 17, 7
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
vmovdqa64 zmm1, [rcx+rax+5504]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+5504]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r8+rax+5632]
product 8, 9, 7, 1
vmovdqa64 zmm10, [r8+rax+4608]
product 11, 12, 10, 1
vmovdqa64 zmm10, [r8+rax+4992]
vmovdqa64 zmm13, [rcx+rax+5632]
add_product 2, 3, 10, 13
vmovdqa64 zmm14, [r8+rax+5120]
add_product 5, 6, 14, 13
vmovdqa64 zmm15, [r8+rax+5248]
add_product 8, 9, 15, 13
vmovdqa64 zmm16, [rcx+rax+5760]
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
vmovdqa64 zmm3, [rcx+rax+6400]
vpsubq zmm11, zmm3, zmm11
vpaddq zmm8, zmm8, [rcx+rax+4864]
vmovdqa64 zmm17, [r8+rax+2816]
vmovdqa64 zmm19, [rcx+rax+5888]
add_product 16, 18, 17, 19
vmovdqa64 [r8+rax+6400], zmm5
vmovdqa64 [r8+rax+256], zmm6
vpaddq zmm5, zmm12, zmm9
vpsllq zmm6, zmm8, 1
vmovdqa64 zmm12, [rcx+rax+6144]
add_product 7, 13, 17, 12
vpsllq zmm12, zmm4, 1
product 19, 20, 0, 11
vmovdqa64 zmm0, [r8+rax+2944]
vmovdqa64 zmm11, [rcx+rax+6016]
add_product 16, 18, 0, 11
vpaddq zmm6, zmm6, zmm8
vpaddq zmm11, zmm12, zmm4
vpsllq zmm12, [r8+rax+6016], 2
vmovdqa64 zmm21, [rcx+rax+6272]
add_product 7, 13, 0, 21
vpsllq zmm21, [r8+rax+5888], 2
add_product 19, 20, 9, 2
add_product 16, 18, 10, 1
vpsubq zmm2, zmm3, zmm11
vmovdqa64 zmm3, [r8+rax+4480]
product 9, 10, 3, 12
add_product 7, 13, 14, 1
add_product 19, 20, 8, 6
vmovdqa64 [r8+rax+6528], zmm16
vmovdqa64 [r8+rax+384], zmm18
vmovdqa64 zmm6, [rcx+rax+6784]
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
vmovdqa64 zmm2, [rcx+rax+6528]
add_product 19, 20, 17, 2
vmovdqa64 [r8+rax+7296], zmm7
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 zmm2, [rcx+rax+6656]
add_product 19, 20, 0, 2
add_product 19, 20, 15, 1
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
vmovdqa64 zmm13, [rcx+rax+4864]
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
vmovdqa64 zmm23, [rcx+rax+5376]
vpsubq zmm17, zmm23, zmm17
vpsubq zmm23, zmm23, zmm16
vpaddq zmm2, zmm2, [rcx+rax+6912]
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
vmovdqa64 zmm2, [rcx+rax+6784]
vpsubq zmm6, zmm2, zmm1
vpsubq zmm16, zmm2, zmm3
vpaddq zmm18, zmm1, zmm3
vpsubq zmm2, zmm2, zmm0
add_product 12, 17, 8, 13
vmovdqa64 zmm8, [r8+rax+7296]
vmovdqa64 zmm13, [rcx+rax+1408]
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
vmovdqa64 zmm6, [rcx+rax+1536]
add_product 5, 7, 4, 6
add_product 10, 11, 14, 16
add_product 12, 13, 14, 3
vmovdqa64 [r8+rax+8576], zmm5
vmovdqa64 [r8+rax+1024], zmm7
add_product 10, 11, 15, 18
add_product 12, 13, 9, 2
vmovdqa64 zmm2, [rcx+rax+1664]
add_product 10, 11, 2, 8
add_product 12, 13, 1, 0
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 10, 11, 0, 4
vmovdqa64 zmm0, [rcx+rax+1920]
add_product 12, 13, 8, 0
vmovdqa64 [r8+rax+8704], zmm10
vmovdqa64 [r8+rax+1152], zmm11
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 12, 13, 4, 0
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
vmovdqa64 zmm3, [rcx+rax+4864]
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
vmovdqa64 zmm25, [rcx+rax+6912]
vpsubq zmm26, zmm25, zmm13
vmovdqa64 zmm27, [r8+rax+6400]
vpaddq zmm28, zmm4, zmm27
vpaddq zmm29, zmm19, zmm3
vpaddq zmm2, zmm2, zmm19
product 19, 30, 10, 22
vmovdqa64 zmm31, [rcx+rax+5376]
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
vmovdqa64 zmm23, [rcx+rax+1408]
add_product 19, 30, 25, 23
product 31, 3, 10, 13
vmovdqa64 [r8+10048], zmm26
product 10, 26, 0, 22
add_product 1, 28, 9, 27
vmovdqa64 zmm22, [r8+rax+7680]
vmovdqa64 [r8+10112], zmm27
vmovdqa64 zmm27, [rcx+rax+1536]
add_product 19, 30, 22, 27
add_product 31, 3, 9, 24
vmovdqa64 zmm9, [r8+rax+8064]
add_product 10, 26, 9, 23
add_product 1, 28, 11, 8
add_product 19, 30, 15, 5
add_product 31, 3, 20, 29
vmovdqa64 zmm11, [r8+rax+8192]
add_product 10, 26, 11, 27
vmovdqa64 zmm20, [rcx+rax+1664]
add_product 1, 28, 20, 25
vmovdqa64 [r8+10176], zmm5
vmovdqa64 zmm5, [r8+rax+7808]
vmovdqa64 zmm11, [rcx+rax+7040]
add_product 19, 30, 5, 11
add_product 31, 3, 21, 2
vmovdqa64 zmm11, [r8+rax+6528]
add_product 10, 26, 11, 4
vmovdqa64 zmm21, [rcx+rax+1792]
add_product 1, 28, 21, 22
vmovdqa64 [r8+10240], zmm2
vmovdqa64 zmm2, [r8+rax+7936]
vmovdqa64 zmm21, [rcx+rax+7168]
add_product 19, 30, 2, 21
vmovdqa64 zmm21, [rcx+rax+1920]
add_product 31, 3, 25, 21
vmovdqa64 zmm25, [r8+rax+8320]
add_product 10, 26, 25, 23
add_product 1, 28, 15, 4
vmovdqa64 [r8+rax+8960], zmm19
vmovdqa64 [r8+rax+0], zmm30
vpaddq zmm6, zmm6, zmm7
vmovdqa64 zmm7, [r8+rax+6656]
vpaddq zmm19, zmm11, zmm7
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 31, 3, 22, 23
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
vmovdqa64 zmm10, [rcx+rax+4864]
vmovdqa64 zmm15, [r8+rax+6784]
vpsubq zmm10, zmm10, zmm15
vmovdqa64 zmm16, [r8+10112]
add_product 30, 22, 6, 16
vmovdqa64 zmm16, [r8+9792]
add_product 31, 3, 14, 16
vpaddq zmm14, zmm0, zmm4
vpaddq zmm15, zmm11, zmm15
product 17, 18, 0, 13
vmovdqa64 zmm0, [rcx+rax+7296]
add_product 1, 28, 5, 0
add_product 30, 22, 27, 8
vmovdqa64 zmm0, [r8+rax+4480]
vmovdqa64 zmm8, [r8+rax+6400]
add_product 31, 3, 0, 8
add_product 17, 18, 24, 6
vmovdqa64 zmm0, [rcx+rax+7424]
add_product 1, 28, 2, 0
add_product 30, 22, 20, 9
vmovdqa64 zmm0, [r8+9984]
vmovdqa64 zmm6, [r8+9920]
add_product 31, 3, 0, 6
add_product 17, 18, 4, 29
vmovdqa64 [r8+rax+9088], zmm1
vmovdqa64 [r8+rax+128], zmm28
vmovdqa64 zmm0, [rcx+rax+1792]
vmovdqa64 zmm1, [r8+rax+8192]
add_product 30, 22, 0, 1
vmovdqa64 zmm4, [rcx+rax+7552]
add_product 31, 3, 4, 5
vmovdqa64 zmm4, [r8+10240]
add_product 17, 18, 14, 4
vmovdqa64 zmm4, [r8+10176]
add_product 30, 22, 11, 4
vmovdqa64 zmm5, [rcx+rax+7680]
add_product 31, 3, 5, 2
add_product 17, 18, 9, 21
add_product 30, 22, 7, 16
vmovdqa64 [r8+rax+9216], zmm31
vmovdqa64 [r8+rax+256], zmm3
add_product 17, 18, 1, 23
vmovdqa64 zmm1, [r8+9728]
add_product 30, 22, 19, 1
add_product 17, 18, 11, 4
add_product 30, 22, 20, 25
add_product 17, 18, 12, 7
vmovdqa64 zmm1, [r8+rax+8448]
add_product 30, 22, 0, 1
add_product 17, 18, 8, 10
vmovdqa64 [r8+rax+9472], zmm30
vmovdqa64 [r8+rax+512], zmm22
vmovdqa64 zmm0, [r8+9856]
add_product 17, 18, 15, 0
add_product 17, 18, 25, 21
add_product 17, 18, 1, 23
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
vmovdqa64 zmm1, [rcx+rax+4992]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [rcx+rax+7808]
vmovdqa64 zmm6, [r8+rax+1152]
product 7, 8, 5, 6
vmovdqa64 zmm5, [r9+rax+128]
vmovdqa64 zmm9, [r10+rax+128]
product 10, 11, 5, 9
vpaddq zmm0, zmm4, zmm0
product 4, 12, 5, 9
vmovdqa64 zmm5, [r8+rax+1024]
vmovdqa64 zmm9, [rcx+rax+5248]
add_product 2, 3, 5, 9
vmovdqa64 zmm9, [r9+rax+0]
product 13, 14, 9, 0
vmovdqa64 zmm0, [rcx+rax+7936]
add_product 7, 8, 5, 0
vmovdqa64 zmm0, [rcx+rax+5120]
add_product 2, 3, 6, 0
add_product 13, 14, 5, 1
vpsubq zmm0, zmm10, zmm7
vpsubq zmm1, zmm11, zmm8
vpaddq zmm4, zmm4, zmm7
vpaddq zmm5, zmm12, zmm8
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
vmovdqa64 zmm0, [rcx+rax+4864]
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
        /// 348 products in 6 steps, and 78 reductions in 6.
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
vmovdqa64 zmm4, [rcx+rax+4864]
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
vmovdqa64 zmm4, [rcx+rax+4864]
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
vmovdqa64 zmm23, [rcx+rax+1408]
add_product 2, 3, 22, 23
product 24, 25, 0, 5
vmovdqa64 zmm26, [r8+rax+3200]
add_product 18, 19, 26, 23
add_product 20, 21, 9, 7
vmovdqa64 zmm27, [r8+rax+2816]
vmovdqa64 zmm28, [rcx+rax+1536]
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
vmovdqa64 zmm12, [rcx+rax+1664]
add_product 20, 21, 12, 22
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
vmovdqa64 zmm2, [rcx+rax+1792]
add_product 20, 21, 2, 27
add_product 11, 7, 19, 30
vmovdqa64 [r8+13056], zmm30
vmovdqa64 zmm30, [rcx+rax+1920]
add_product 24, 25, 22, 30
add_product 14, 1, 19, 3
vmovdqa64 [r8+rax+6272], zmm20
vmovdqa64 [r8+rax+1280], zmm21
vmovdqa64 zmm20, [r10+rax+384]
product 21, 22, 20, 0
add_product 11, 7, 31, 18
vmovdqa64 zmm3, [rcx+rax+2048]
add_product 24, 25, 27, 3
add_product 14, 1, 6, 8
vmovdqa64 zmm27, [r8+rax+3456]
add_product 21, 22, 27, 23
add_product 11, 7, 12, 26
vmovdqa64 [r8+rax+6400], zmm24
vmovdqa64 [r8+rax+1408], zmm25
vpsubq zmm24, zmm4, zmm20
vmovdqa64 zmm25, [r10+rax+512]
vpsubq zmm6, zmm4, zmm25
add_product 14, 1, 15, 13
vmovdqa64 [r8+13120], zmm15
vmovdqa64 zmm15, [r8+rax+3584]
add_product 21, 22, 15, 28
add_product 11, 7, 2, 29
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
vmovdqa64 zmm7, [rcx+rax+5376]
vpsubq zmm11, zmm7, zmm18
vmovdqa64 zmm26, [r10+rax+640]
vpsubq zmm4, zmm4, zmm26
add_product 19, 8, 9, 6
add_product 14, 1, 29, 3
vmovdqa64 zmm29, [r8+rax+3712]
vmovdqa64 [r8+13440], zmm18
vmovdqa64 zmm18, [rcx+rax+7040]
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
vmovdqa64 zmm14, [rcx+rax+7168]
add_product 21, 22, 1, 14
vpsubq zmm7, zmm7, zmm6
vmovdqa64 [r8+13568], zmm6
product 14, 6, 0, 17
add_product 20, 26, 9, 25
add_product 19, 8, 12, 27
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
add_product 19, 8, 2, 15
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
add_product 20, 26, 15, 3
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
vmovdqa64 zmm10, [rcx+rax+7296]
add_product 19, 8, 29, 10
vmovdqa64 zmm10, [r8+13312]
add_product 25, 6, 15, 10
add_product 17, 24, 12, 13
add_product 20, 26, 27, 22
vmovdqa64 zmm15, [rcx+rax+7424]
add_product 19, 8, 1, 15
add_product 25, 6, 12, 4
add_product 17, 24, 2, 23
vmovdqa64 zmm15, [r9+rax+640]
vmovdqa64 zmm21, [r10+rax+256]
add_product 20, 26, 15, 21
vmovdqa64 [r8+rax+5120], zmm19
vmovdqa64 [r8+rax+128], zmm8
product 8, 19, 0, 28
add_product 25, 6, 2, 18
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
vmovdqa64 zmm12, [rcx+rax+7552]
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
vmovdqa64 zmm9, [rcx+rax+7680]
add_product 20, 26, 9, 1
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
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 8, 19, 13, 1
vmovdqa64 zmm5, [r8+rax+4480]
vmovdqa64 zmm6, [rcx+rax+1408]
add_product 17, 22, 5, 6
add_product 0, 21, 4, 1
vmovdqa64 zmm4, [r10+rax+384]
product 13, 20, 16, 4
add_product 8, 19, 23, 3
vmovdqa64 zmm4, [r8+rax+4608]
vmovdqa64 zmm23, [rcx+rax+1536]
add_product 17, 22, 4, 23
add_product 0, 21, 18, 3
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
vmovdqa64 zmm0, [rcx+rax+1664]
add_product 6, 24, 0, 5
add_product 26, 29, 0, 18
vmovdqa64 zmm0, [r9+rax+640]
add_product 3, 8, 0, 12
vmovdqa64 zmm0, [r8+13760]
add_product 14, 21, 2, 0
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 6, 24, 0, 4
add_product 26, 29, 0, 19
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
vmovdqa64 zmm10, [rcx+rax+1920]
add_product 3, 8, 5, 10
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+2432], zmm7
add_product 14, 21, 18, 10
vmovdqa64 [r8+rax+5760], zmm0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+5888], zmm6
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 3, 8, 4, 0
add_product 14, 21, 19, 0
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
vmovdqa64 zmm1, [rcx+rax+5504]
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
vmovdqa64 zmm14, [rcx+rax+5760]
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
vmovdqa64 zmm20, [rcx+rax+5632]
add_product 2, 3, 19, 20
vmovdqa64 zmm21, [r8+rax+7040]
add_product 4, 5, 21, 20
vmovdqa64 zmm22, [r8+rax+7168]
add_product 6, 7, 22, 20
product 20, 23, 17, 8
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+6400]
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
vmovdqa64 zmm11, [rcx+rax+5888]
add_product 20, 23, 9, 11
vpaddq zmm4, zmm4, zmm12
vpaddq zmm5, zmm5, zmm10
vmovdqa64 zmm11, [r10+rax+256]
vpsllq zmm24, zmm11, 1
vpaddq zmm25, zmm0, zmm11
vmovdqa64 zmm26, [r9+rax+256]
vpaddq zmm27, zmm17, zmm26
product 28, 29, 17, 3
add_product 6, 7, 14, 8
vmovdqa64 zmm3, [r8+rax+2816]
vmovdqa64 zmm8, [rcx+rax+6016]
add_product 20, 23, 3, 8
vpaddq zmm8, zmm24, zmm11
vpsllq zmm24, zmm25, 1
vmovdqa64 zmm30, [r10+rax+384]
product 31, 22, 30, 17
add_product 28, 29, 14, 5
add_product 6, 7, 18, 4
add_product 20, 23, 13, 1
vpsubq zmm2, zmm2, zmm8
vpaddq zmm4, zmm24, zmm25
vmovdqa64 zmm5, [r8+rax+3456]
vmovdqa64 zmm8, [rcx+rax+1408]
add_product 31, 22, 5, 8
vmovdqa64 zmm24, [rcx+rax+4864]
vmovdqa64 [r8+12672], zmm25
vpsubq zmm25, zmm24, zmm30
vmovdqa64 zmm21, [r10+rax+512]
vmovdqa64 [r8+12736], zmm12
vpsubq zmm12, zmm24, zmm21
vmovdqa64 zmm13, [rcx+rax+6144]
add_product 6, 7, 9, 13
vmovdqa64 [r8+rax+8064], zmm20
vmovdqa64 [r8+rax+384], zmm23
add_product 28, 29, 26, 2
vmovdqa64 zmm2, [r8+rax+3584]
vmovdqa64 zmm13, [rcx+rax+1536]
add_product 31, 22, 2, 13
vpaddq zmm20, zmm30, zmm21
vpsubq zmm23, zmm24, zmm0
vmovdqa64 [r8+12800], zmm23
vmovdqa64 zmm23, [rcx+rax+6272]
add_product 6, 7, 3, 23
vpsubq zmm23, zmm24, zmm10
vmovdqa64 zmm10, [r9+rax+512]
vmovdqa64 [r8+12864], zmm23
vmovdqa64 zmm23, [r9+rax+384]
vpaddq zmm19, zmm10, zmm23
add_product 28, 29, 27, 4
add_product 31, 22, 23, 0
product 0, 4, 17, 25
add_product 6, 7, 15, 1
vmovdqa64 zmm15, [rcx+rax+6528]
add_product 28, 29, 9, 15
vmovdqa64 zmm9, [r8+rax+3712]
add_product 31, 22, 9, 8
add_product 0, 4, 14, 12
vmovdqa64 [r8+rax+8192], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm6, [r10+rax+640]
vpsubq zmm7, zmm24, zmm6
vpaddq zmm6, zmm30, zmm6
vmovdqa64 zmm15, [rcx+rax+6656]
add_product 28, 29, 3, 15
vmovdqa64 zmm3, [r8+rax+3840]
add_product 31, 22, 3, 13
add_product 0, 4, 20, 18
vpsubq zmm11, zmm24, zmm11
vmovdqa64 zmm15, [r9+rax+640]
vpaddq zmm18, zmm23, zmm15
vmovdqa64 [r8+12928], zmm18
product 24, 18, 17, 25
add_product 28, 29, 16, 1
vmovdqa64 zmm1, [r8+rax+5632]
add_product 31, 22, 1, 8
vmovdqa64 zmm17, [rcx+rax+1664]
add_product 0, 4, 17, 5
add_product 24, 18, 14, 21
vmovdqa64 [r8+rax+8320], zmm28
vmovdqa64 [r8+rax+640], zmm29
product 14, 28, 23, 30
vmovdqa64 [r8+rax+8448], zmm31
vmovdqa64 [r8+rax+768], zmm22
vmovdqa64 zmm22, [rcx+rax+1792]
add_product 0, 4, 22, 2
add_product 24, 18, 26, 7
vmovdqa64 zmm26, [rcx+rax+8064]
vmovdqa64 zmm29, [r8+rax+6912]
product 30, 31, 26, 29
vmovdqa64 zmm29, [r8+rax+2944]
add_product 14, 28, 29, 8
vmovdqa64 zmm8, [r8+12800]
add_product 0, 4, 23, 8
add_product 24, 18, 6, 27
vmovdqa64 zmm27, [r8+rax+6528]
vmovdqa64 [r8+12992], zmm6
vmovdqa64 zmm6, [rcx+rax+8192]
add_product 30, 31, 27, 6
vmovdqa64 zmm27, [r8+rax+3072]
add_product 14, 28, 27, 13
vmovdqa64 zmm13, [r8+12864]
add_product 0, 4, 10, 13
vmovdqa64 zmm13, [rcx+rax+1920]
add_product 24, 18, 5, 13
vmovdqa64 zmm5, [r8+rax+6016]
vmovdqa64 [r8+12864], zmm7
vmovdqa64 zmm7, [rcx+rax+7040]
product 16, 21, 5, 7
product 7, 13, 23, 25
vmovdqa64 [r8+13056], zmm25
vmovdqa64 zmm25, [r8+12736]
add_product 0, 4, 19, 25
vmovdqa64 zmm25, [rcx+rax+2048]
add_product 24, 18, 2, 25
vpaddq zmm2, zmm16, zmm14
vpaddq zmm16, zmm21, zmm28
vmovdqa64 zmm21, [r8+rax+7040]
vmovdqa64 [r8+12736], zmm28
vmovdqa64 [r8+13120], zmm14
product 28, 14, 26, 21
add_product 7, 13, 10, 12
add_product 0, 4, 17, 9
add_product 24, 18, 23, 8
vpsubq zmm2, zmm2, zmm30
vpsubq zmm8, zmm16, zmm31
vmovdqa64 zmm12, [r8+rax+6656]
add_product 28, 14, 12, 6
add_product 7, 13, 19, 20
add_product 0, 4, 22, 3
vmovdqa64 zmm12, [r10+rax+128]
add_product 24, 18, 10, 12
vmovdqa64 [r8+rax+8832], zmm2
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 zmm2, [rcx+rax+7296]
product 8, 12, 5, 2
add_product 7, 13, 17, 29
add_product 0, 4, 17, 1
add_product 24, 18, 15, 11
vmovdqa64 zmm2, [r8+rax+5760]
vmovdqa64 zmm11, [rcx+rax+4096]
add_product 8, 12, 2, 11
add_product 7, 13, 22, 27
vmovdqa64 zmm2, [r8+rax+5376]
vmovdqa64 zmm16, [rcx+rax+3200]
add_product 0, 4, 2, 16
vmovdqa64 zmm2, [r8+12928]
vmovdqa64 zmm17, [r8+12672]
add_product 24, 18, 2, 17
vmovdqa64 zmm17, [r8+13056]
product 19, 20, 23, 17
vpaddq zmm8, zmm8, zmm7
vpaddq zmm12, zmm12, zmm13
vmovdqa64 zmm17, [r8+rax+7168]
product 21, 22, 26, 17
vmovdqa64 [r8+rax+8576], zmm0
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 zmm0, [rcx+rax+1920]
add_product 24, 18, 9, 0
vpsubq zmm4, zmm8, zmm28
vpsubq zmm8, zmm12, zmm14
vmovdqa64 zmm9, [r10+rax+512]
add_product 19, 20, 10, 9
vmovdqa64 zmm9, [r8+rax+6784]
add_product 21, 22, 9, 6
vmovdqa64 [r8+rax+8960], zmm4
vmovdqa64 [r8+rax+1280], zmm8
add_product 24, 18, 3, 25
vmovdqa64 zmm3, [rcx+rax+7552]
product 4, 6, 3, 5
vmovdqa64 zmm3, [r8+12864]
add_product 19, 20, 15, 3
vpaddq zmm3, zmm30, [r8+13120]
vpaddq zmm5, zmm31, [r8+12736]
vpaddq zmm7, zmm7, zmm28
vpaddq zmm8, zmm13, zmm14
add_product 24, 18, 1, 0
vmovdqa64 zmm1, [r8+rax+5888]
add_product 4, 6, 1, 11
vmovdqa64 zmm1, [r8+12992]
add_product 19, 20, 2, 1
vmovdqa64 [r8+rax+9216], zmm3
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+9344], zmm7
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 zmm1, [r8+rax+5504]
add_product 24, 18, 1, 16
add_product 19, 20, 29, 0
vmovdqa64 [r8+rax+8704], zmm24
vmovdqa64 [r8+rax+1024], zmm18
add_product 19, 20, 27, 25
vpaddq zmm0, zmm4, zmm19
vpaddq zmm1, zmm6, zmm20
vpaddq zmm2, zmm19, zmm21
vpaddq zmm3, zmm20, zmm22
vpsubq zmm0, zmm0, zmm21
vpsubq zmm1, zmm1, zmm22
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
vmovdqa64 zmm1, [rcx+rax+7040]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+7296]
product 4, 5, 0, 1
vmovdqa64 zmm1, [rcx+rax+7552]
product 6, 7, 1, 0
vmovdqa64 zmm0, [r8+rax+8704]
vmovdqa64 zmm1, [r8+rax+9472]
product 8, 9, 0, 1
vmovdqa64 zmm10, [r8+rax+7680]
vmovdqa64 zmm11, [rcx+rax+3200]
add_product 2, 3, 10, 11
vmovdqa64 zmm10, [r8+rax+4992]
vmovdqa64 zmm12, [rcx+rax+4096]
add_product 4, 5, 10, 12
vmovdqa64 zmm10, [r8+rax+5120]
add_product 6, 7, 10, 12
vmovdqa64 [r8+rax+10112], zmm8
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 zmm8, [rcx+rax+4864]
vmovdqa64 zmm9, [r8+rax+9344]
vpsubq zmm10, zmm8, zmm9
vpsubq zmm12, zmm8, zmm1
vmovdqa64 [r8+rax+9600], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm9, zmm1
vmovdqa64 zmm3, [r8+rax+8576]
vpaddq zmm9, zmm0, zmm3
vmovdqa64 zmm13, [r8+rax+7808]
add_product 4, 5, 13, 11
vmovdqa64 zmm13, [r8+rax+7936]
add_product 6, 7, 13, 11
product 11, 13, 3, 10
vmovdqa64 zmm14, [r8+rax+9088]
product 15, 16, 14, 1
vmovdqa64 [r8+rax+9728], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [r8+rax+8960]
vpaddq zmm4, zmm14, zmm1
product 5, 17, 1, 10
vmovdqa64 [r8+rax+9856], zmm6
vmovdqa64 [r8+rax+256], zmm7
add_product 11, 13, 0, 12
vmovdqa64 [r8+rax+10368], zmm15
vmovdqa64 [r8+rax+768], zmm16
vmovdqa64 zmm6, [r8+rax+7552]
product 7, 10, 6, 14
add_product 5, 17, 14, 12
vpsubq zmm1, zmm8, zmm1
vpsubq zmm12, zmm8, zmm14
add_product 11, 13, 9, 2
vmovdqa64 zmm14, [r8+rax+7424]
vpaddq zmm15, zmm6, zmm14
vmovdqa64 zmm16, [r8+rax+8320]
product 18, 19, 16, 0
vmovdqa64 [r8+rax+10624], zmm7
add_product 5, 17, 4, 2
vmovdqa64 [r8+rax+1024], zmm10
product 2, 7, 14, 1
vmovdqa64 [r8+rax+9984], zmm11
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+10880], zmm18
vmovdqa64 [r8+rax+1280], zmm19
vpsubq zmm1, zmm8, zmm3
vpsubq zmm0, zmm8, zmm0
vmovdqa64 zmm3, [r8+rax+8192]
vpaddq zmm8, zmm16, zmm3
vmovdqa64 [r8+rax+10240], zmm5
vmovdqa64 [r8+rax+640], zmm17
add_product 2, 7, 6, 12
product 5, 6, 3, 1
add_product 2, 7, 15, 4
add_product 5, 6, 16, 0
vmovdqa64 [r8+rax+10496], zmm2
vmovdqa64 [r8+rax+896], zmm7
add_product 5, 6, 8, 9
vmovdqa64 [r8+rax+10752], zmm5
vmovdqa64 [r8+rax+1152], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9600]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+9600]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7552]
vmovdqa64 zmm1, [r8+rax+9856]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+4864]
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
vmovdqa64 zmm20, [rcx+rax+1408]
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
vmovdqa64 zmm5, [rcx+rax+1536]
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
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 13, 28, 5, 7
add_product 19, 29, 0, 15
vmovdqa64 [r8+rax+11520], zmm17
vmovdqa64 [r8+rax+512], zmm18
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 13, 28, 0, 3
add_product 19, 29, 16, 14
add_product 13, 28, 26, 23
vmovdqa64 zmm9, [rcx+rax+1920]
add_product 19, 29, 7, 9
add_product 13, 28, 2, 25
vmovdqa64 zmm7, [rcx+rax+2048]
add_product 19, 29, 3, 7
add_product 13, 28, 1, 27
add_product 19, 29, 26, 23
add_product 13, 28, 5, 6
add_product 19, 29, 2, 24
add_product 13, 28, 0, 8
add_product 19, 29, 10, 4
vmovdqa64 [r8+rax+11648], zmm13
vmovdqa64 [r8+rax+640], zmm28
add_product 19, 29, 22, 30
add_product 19, 29, 6, 9
add_product 19, 29, 8, 7
vmovdqa64 [r8+rax+11776], zmm19
vmovdqa64 [r8+rax+768], zmm29
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+11008]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+11008]; mov edx, 512; call {extend}
lea rsi, [r8+11520]; lea rdi, [r9+768]; mov edx, 384; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4864]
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
vmovdqa64 zmm23, [rcx+rax+1408]
add_product 5, 6, 22, 23
vmovdqa64 zmm24, [rcx+rax+6912]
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
vmovdqa64 zmm28, [rcx+rax+1536]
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
vmovdqa64 zmm11, [rcx+rax+1664]
add_product 20, 21, 11, 22
vmovdqa64 zmm12, [r8+rax+11008]
vmovdqa64 zmm26, [rcx+rax+7040]
add_product 5, 6, 12, 26
vmovdqa64 zmm26, [r8+rax+10368]
add_product 24, 29, 26, 28
add_product 14, 31, 27, 18
vmovdqa64 zmm27, [rcx+rax+1792]
add_product 20, 21, 27, 3
vmovdqa64 [r8+12992], zmm18
vmovdqa64 zmm18, [r8+rax+11136]
vmovdqa64 [r8+13056], zmm2
vmovdqa64 zmm2, [rcx+rax+7168]
add_product 5, 6, 18, 2
vmovdqa64 zmm2, [r8+rax+8064]
add_product 24, 29, 2, 1
vmovdqa64 [r8+13120], zmm19
vmovdqa64 zmm19, [rcx+rax+1920]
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
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 14, 31, 3, 23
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
vmovdqa64 zmm15, [rcx+rax+7296]
add_product 20, 21, 12, 15
add_product 3, 13, 6, 10
vmovdqa64 zmm6, [r8+rax+8320]
vpaddq zmm10, zmm2, zmm6
product 15, 24, 30, 7
vmovdqa64 zmm7, [r8+rax+7552]
add_product 14, 31, 7, 16
vmovdqa64 zmm7, [rcx+rax+7424]
add_product 20, 21, 18, 7
add_product 3, 13, 11, 4
add_product 15, 24, 5, 8
vmovdqa64 zmm5, [r8+12736]
vmovdqa64 zmm7, [r8+12928]
add_product 14, 31, 5, 7
vmovdqa64 [r8+rax+12032], zmm20
vmovdqa64 [r8+rax+128], zmm21
add_product 3, 13, 27, 26
vmovdqa64 zmm5, [r8+13120]
add_product 15, 24, 1, 5
vmovdqa64 zmm1, [rcx+rax+7552]
add_product 14, 31, 1, 12
vmovdqa64 zmm1, [r8+13056]
add_product 3, 13, 2, 1
vmovdqa64 zmm5, [r8+12992]
add_product 15, 24, 9, 5
vmovdqa64 zmm5, [rcx+rax+7680]
add_product 14, 31, 5, 18
add_product 3, 13, 22, 17
vmovdqa64 zmm5, [rcx+rax+1920]
add_product 15, 24, 4, 5
vmovdqa64 [r8+rax+12160], zmm14
vmovdqa64 [r8+rax+256], zmm31
vmovdqa64 zmm4, [r8+13184]
vmovdqa64 zmm7, [r8+12672]
add_product 3, 13, 4, 7
add_product 15, 24, 26, 23
vmovdqa64 zmm4, [r8+rax+11264]
add_product 3, 13, 11, 4
add_product 15, 24, 2, 1
add_product 3, 13, 27, 19
vmovdqa64 zmm1, [r8+rax+9728]
add_product 15, 24, 22, 1
vmovdqa64 [r8+rax+12416], zmm3
vmovdqa64 [r8+rax+512], zmm13
add_product 15, 24, 6, 0
vmovdqa64 zmm0, [r8+12864]
add_product 15, 24, 10, 0
add_product 15, 24, 4, 5
add_product 15, 24, 19, 23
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
vmovdqa64 zmm11, [rcx+rax+3200]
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
vmovdqa64 zmm0, [rcx+rax+4992]
add_product 2, 3, 7, 0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+4992]
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rax+7808]
vmovdqa64 zmm1, [r8+rax+1024]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm6, [r10+rax+128]
product 7, 8, 0, 6
product 9, 10, 0, 6
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm6, [rcx+rax+5248]
add_product 2, 3, 0, 6
vmovdqa64 zmm6, [rcx+rax+7936]
add_product 4, 5, 0, 6
vmovdqa64 zmm0, [rcx+rax+5120]
add_product 2, 3, 1, 0
vpsubq zmm0, zmm7, zmm4
vpsubq zmm1, zmm8, zmm5
vpaddq zmm4, zmm9, zmm4
vpaddq zmm5, zmm10, zmm5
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
vmovdqa64 zmm0, [rcx+rax+4864]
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
vmovdqa64 zmm1, [rcx+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+3456]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rax+3712]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+896]
product 10, 11, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm12, [rcx+rax+3200]
add_product 2, 3, 1, 12
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm13, [rcx+rax+3584]
add_product 5, 6, 1, 13
vmovdqa64 zmm14, [rcx+rax+3840]
add_product 8, 9, 1, 14
vmovdqa64 zmm15, [r9+rax+768]
add_product 10, 11, 15, 12
vmovdqa64 zmm12, [rcx+rax+3328]
add_product 2, 3, 1, 12
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 1, 5, 0, 4
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm4, [r9+rax+1024]
add_product 10, 11, 4, 12
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 7
add_product 1, 5, 4, 13
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm6, [rcx+rax+3968]
product 7, 8, 0, 6
vmovdqa64 [r8+rax+1920], zmm10
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm6, [rcx+rax+4352]
product 9, 10, 0, 6
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 zmm1, [r9+rax+384]
vmovdqa64 zmm4, [rcx+rax+4096]
add_product 7, 8, 1, 4
vmovdqa64 zmm1, [rcx+rax+4608]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+4480]
add_product 9, 10, 0, 1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm1, [rcx+rax+4224]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [rcx+rax+4736]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+640], zmm5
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
vmovdqa64 zmm10, [rcx+rax+4992]
product 11, 12, 5, 10
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+128], zmm4
vpaddq zmm3, zmm6, zmm2
vmovdqa64 zmm4, [rcx+rax+5376]
vpsubq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+1408], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm9
product 0, 4, 2, 3
vmovdqa64 zmm2, [rcx+rax+5120]
vmovdqa64 zmm3, [rcx+rax+3200]
add_product 11, 12, 2, 3
vmovdqa64 zmm2, [r11+rax+384]
product 3, 5, 2, 1
vmovdqa64 zmm2, [r11+rax+512]
product 6, 7, 2, 1
vmovdqa64 zmm2, [rcx+rax+7808]
vmovdqa64 zmm8, [rcx+rax+4096]
add_product 0, 4, 2, 8
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 zmm2, [r11+rax+640]
product 8, 9, 2, 1
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+1920], zmm8
vmovdqa64 [r8+rax+896], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; mov edx, 640; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+0]; mov edx, 384; call {extend}
// 5 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r10+rax+0], 1
vmovdqa64 zmm1, [r8+rax+1152]
vmovdqa64 zmm2, [rcx+rax+4992]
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
vmovdqa64 zmm2, [rcx+rax+8320]
vmovdqa64 zmm5, [rcx+rax+4096]
add_product 3, 4, 2, 5
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm2, [r8+rax+1536]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm12
vpaddq zmm1, zmm1, [rcx+rax+4864]
vmovdqa64 zmm2, [rcx+rax+5120]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [rcx+rax+2176]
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
vmovdqa64 zmm4, [rcx+rax+4864]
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
vmovdqa64 zmm1, [rcx+rax+4992]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1920]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+2304], 2
vmovdqa64 zmm9, [rcx+rax+4864]
vmovdqa64 zmm10, [r8+rax+1792]
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm11, [r9+rax+384]
product 12, 13, 11, 11
vmovdqa64 zmm14, [r9+rax+512]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r8+rax+2048]
vmovdqa64 zmm17, [rcx+rax+5120]
add_product 2, 3, 16, 17
vmovdqa64 zmm18, [rcx+rax+5248]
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
add_product 2, 3, 16, 1
vmovdqa64 [r8+rax+3200], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r11+rax+640]
product 1, 5, 0, 9
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm6, [rcx+rax+1408]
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
vmovdqa64 zmm6, [rcx+rax+1536]
add_product 12, 13, 5, 6
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 15
vmovdqa64 zmm9, [rcx+rax+1664]
add_product 2, 3, 9, 0
product 9, 10, 11, 1
vmovdqa64 [r8+rax+3968], zmm12
vmovdqa64 [r8+rax+768], zmm13
product 11, 12, 6, 4
vmovdqa64 zmm13, [r9+rax+128]
add_product 7, 8, 13, 4
vmovdqa64 zmm16, [rcx+rax+1792]
add_product 2, 3, 16, 5
add_product 9, 10, 14, 14
vmovdqa64 zmm14, [r8+rax+2944]
vmovdqa64 zmm16, [rcx+rax+2304]
add_product 11, 12, 14, 16
vmovdqa64 zmm16, [rcx+rax+2560]
add_product 7, 8, 14, 16
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+896], zmm3
product 2, 3, 6, 1
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 9, 10, 0, 1
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [rcx+rax+2432]
add_product 11, 12, 0, 1
vmovdqa64 zmm1, [rcx+rax+2688]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 2, 3, 1, 4
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 9, 10, 5, 1
vmovdqa64 [r8+rax+4352], zmm11
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 [r8+rax+4480], zmm7
vmovdqa64 [r8+rax+1280], zmm8
add_product 2, 3, 13, 15
vmovdqa64 [r8+rax+4224], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 zmm1, [rcx+rax+2816]
add_product 2, 3, 14, 1
vmovdqa64 zmm1, [rcx+rax+2944]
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
vmovdqa64 zmm3, [rcx+rax+4864]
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
vmovdqa64 zmm3, [rcx+rax+1408]
add_product 7, 13, 2, 3
vmovdqa64 zmm3, [r8+rax+1792]
add_product 18, 19, 3, 5
add_product 17, 20, 8, 4
vmovdqa64 zmm3, [rcx+rax+2176]
product 4, 5, 0, 3
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm6, [rcx+rax+1536]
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
vmovdqa64 zmm1, [rcx+rax+1664]
add_product 6, 9, 1, 2
vmovdqa64 [r8+rax+4864], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 zmm1, [r8+rax+3840]
vmovdqa64 zmm4, [r8+rax+4480]
product 5, 11, 1, 4
vmovdqa64 [r8+rax+5248], zmm7
vmovdqa64 [r8+rax+384], zmm13
add_product 8, 10, 14, 14
vmovdqa64 zmm4, [rcx+rax+1792]
add_product 6, 9, 4, 0
vmovdqa64 zmm4, [r8+rax+4608]
product 7, 12, 1, 4
vmovdqa64 zmm1, [r8+rax+3712]
add_product 5, 11, 1, 4
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 8, 10, 2, 1
vmovdqa64 zmm1, [r8+rax+4096]
add_product 6, 9, 1, 3
vmovdqa64 [r8+rax+5760], zmm7
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 10, 0, 1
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
vmovdqa64 zmm14, [rcx+rax+1408]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r8+rax+4480]
add_product 5, 6, 15, 0
vmovdqa64 zmm16, [r8+rax+4608]
add_product 8, 9, 16, 0
vmovdqa64 zmm17, [r8+rax+6656]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+6528]
vmovdqa64 zmm19, [rcx+rax+1536]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1664]
add_product 5, 6, 20, 13
add_product 8, 9, 4, 15
vmovdqa64 zmm21, [r8+rax+6784]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 10
vmovdqa64 zmm22, [rcx+rax+1792]
add_product 5, 6, 22, 18
vmovdqa64 zmm23, [rcx+rax+1920]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+3584]
add_product 11, 12, 13, 1
vmovdqa64 zmm24, [r8+rax+5376]
add_product 2, 3, 24, 0
vmovdqa64 [r8+rax+7040], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 7, 10
vmovdqa64 zmm7, [rcx+rax+2048]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+5632]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r8+rax+5504]
add_product 5, 6, 14, 0
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [r8+rax+5760]
add_product 11, 12, 0, 19
add_product 2, 3, 22, 21
add_product 5, 6, 4, 24
vmovdqa64 [r8+rax+7296], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+3712]
add_product 2, 3, 4, 1
add_product 5, 6, 17, 23
add_product 2, 3, 13, 15
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+3840]
add_product 5, 6, 8, 1
add_product 2, 3, 22, 0
add_product 5, 6, 13, 16
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 4, 15
add_product 5, 6, 10, 23
add_product 5, 6, 0, 7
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
vmovdqa64 zmm7, [rcx+rax+1408]
add_product 2, 3, 1, 7
vmovdqa64 zmm7, [r8+rax+5376]
add_product 5, 6, 7, 0
vmovdqa64 zmm10, [r8+rax+5504]
add_product 8, 9, 10, 0
vmovdqa64 zmm0, [r8+rax+6272]
vmovdqa64 zmm10, [rcx+rax+1536]
add_product 2, 3, 0, 10
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 5, 6, 10, 1
add_product 8, 9, 4, 7
vmovdqa64 zmm4, [r8+rax+6912]
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1792]
add_product 5, 6, 4, 0
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 8, 9, 1, 4
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+7040]
add_product 5, 6, 1, 7
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 9, 0, 1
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
vmovdqa64 zmm0, [rcx+rax+4864]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+3200]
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
vmovdqa64 zmm6, [rcx+rax+4864]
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
vmovdqa64 zmm0, [rcx+rax+4864]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+2048]
vmovdqa64 zmm10, [rcx+rax+2176]
product 11, 12, 1, 10
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm1, [rcx+rax+6912]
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
vmovdqa64 zmm1, [rcx+rax+4864]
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
vmovdqa64 zmm7, [rcx+rax+1408]
add_product 9, 10, 0, 7
vmovdqa64 zmm8, [r9+rax+512]
add_product 11, 12, 8, 6
vmovdqa64 zmm14, [r9+rax+640]
add_product 3, 13, 14, 6
vmovdqa64 zmm17, [r10+rax+128]
add_product 15, 16, 17, 5
vmovdqa64 zmm5, [r8+rax+3712]
vmovdqa64 zmm17, [rcx+rax+1536]
add_product 9, 10, 5, 17
vmovdqa64 zmm18, [rcx+rax+1664]
add_product 11, 12, 18, 0
add_product 3, 13, 8, 1
vmovdqa64 [r8+rax+5248], zmm15
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 zmm15, [r9+rax+0]
product 16, 19, 15, 6
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm9, [rcx+rax+1792]
add_product 11, 12, 9, 5
vmovdqa64 zmm10, [rcx+rax+1920]
add_product 3, 13, 0, 10
product 0, 20, 15, 1
vmovdqa64 zmm21, [r8+rax+3840]
add_product 16, 19, 21, 7
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+128], zmm12
product 11, 12, 15, 2
vmovdqa64 zmm2, [rcx+rax+2048]
add_product 3, 13, 5, 2
vmovdqa64 zmm5, [r9+rax+128]
add_product 0, 20, 5, 6
vmovdqa64 zmm15, [r8+rax+3968]
add_product 16, 19, 15, 17
vmovdqa64 zmm22, [r9+rax+256]
add_product 11, 12, 22, 6
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+256], zmm13
add_product 0, 20, 18, 21
vmovdqa64 zmm3, [r8+rax+2176]
add_product 16, 19, 3, 4
add_product 11, 12, 5, 1
add_product 0, 20, 9, 15
vmovdqa64 zmm1, [r8+rax+4096]
add_product 16, 19, 1, 7
add_product 11, 12, 21, 10
vmovdqa64 zmm5, [r8+rax+2304]
add_product 0, 20, 5, 4
vmovdqa64 zmm6, [r8+rax+4224]
add_product 16, 19, 6, 17
add_product 11, 12, 15, 2
add_product 0, 20, 8, 3
vmovdqa64 [r8+rax+4736], zmm16
vmovdqa64 [r8+rax+384], zmm19
vmovdqa64 zmm7, [r8+rax+2432]
add_product 11, 12, 7, 4
add_product 0, 20, 18, 1
add_product 11, 12, 14, 3
add_product 0, 20, 9, 6
add_product 11, 12, 8, 5
vmovdqa64 [r8+rax+4864], zmm0
vmovdqa64 [r8+rax+512], zmm20
add_product 11, 12, 1, 10
add_product 11, 12, 6, 2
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
vmovdqa64 zmm7, [rcx+rax+1408]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+3456]
vmovdqa64 zmm10, [rcx+rax+1536]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+4352]
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1792]
add_product 5, 6, 4, 1
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+5504], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+4480]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 8, 9, 1, 0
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
vmovdqa64 zmm1, [rcx+rax+4992]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1408]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1792], 2
vmovdqa64 zmm9, [rcx+rax+4864]
vmovdqa64 zmm10, [r8+rax+1280]
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm11, [r8+rax+1536]
vmovdqa64 zmm12, [rcx+rax+5120]
add_product 2, 3, 11, 12
vmovdqa64 zmm13, [rcx+rax+5248]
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
add_product 2, 3, 11, 1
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
vmovdqa64 zmm3, [rcx+rax+4864]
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
vmovdqa64 zmm1, [rcx+rax+2176]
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
vmovdqa64 zmm14, [rcx+rax+1408]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+4224]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+4096]
vmovdqa64 zmm19, [rcx+rax+1536]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1664]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+4352]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+4480], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1792]
add_product 5, 6, 22, 18
vmovdqa64 zmm23, [rcx+rax+1920]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+2304]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2048]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+3456]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+4736], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+3584]
add_product 11, 12, 1, 19
add_product 2, 3, 22, 21
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+4864], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+2432]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+2560]
add_product 5, 6, 8, 0
add_product 2, 3, 22, 1
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 1, 7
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
vmovdqa64 zmm7, [rcx+rax+1408]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+3328]
vmovdqa64 zmm10, [rcx+rax+1536]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+4480]
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1792]
add_product 5, 6, 4, 1
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+5248], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+4608]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 8, 9, 1, 0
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
vmovdqa64 zmm1, [rcx+rax+4992]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1408], 2
vmovdqa64 zmm9, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+5120]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+5248]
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
add_product 2, 3, 9, 1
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
vmovdqa64 zmm3, [rcx+rax+4864]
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
vmovdqa64 zmm1, [rcx+rax+4864]
vpsubq zmm2, zmm1, [r8+rax+896]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, [rcx+rax+8448]
vpmadd52luq zmm0, zmm1, [rcx+rax+8576]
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
vmovdqa64 zmm0, [rcx+rax+4864]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+3200]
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
vmovdqa64 zmm6, [rcx+rax+4864]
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
vmovdqa64 zmm0, [rcx+rax+6912]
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
vmovdqa64 zmm1, [rcx+rax+4864]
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
vmovdqa64 zmm0, [rcx+rax+4864]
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
vmovdqa64 zmm6, [rcx+rax+2176]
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
vmovdqa64 zmm14, [rcx+rax+1408]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+2304]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+2176]
vmovdqa64 zmm19, [rcx+rax+1536]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1664]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+2432]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1792]
add_product 5, 6, 22, 18
vmovdqa64 zmm23, [rcx+rax+1920]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+1024]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2048]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+2560]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+2688]
add_product 11, 12, 1, 19
add_product 2, 3, 22, 21
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+1152]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+1280]
add_product 5, 6, 8, 0
add_product 2, 3, 22, 1
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 1, 7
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
vmovdqa64 zmm7, [rcx+rax+1408]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+1920]
vmovdqa64 zmm10, [rcx+rax+1536]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+2816]
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1792]
add_product 5, 6, 4, 1
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+2944]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 8, 9, 1, 0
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
vmovdqa64 zmm8, [rcx+rax+1408]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rax+1664]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm5, [rcx+rax+1536]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rax+1792]
add_product 6, 7, 3, 0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 8, 9, 4, 1
vmovdqa64 [r8+rax+1408], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [rcx+rax+8704]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1536]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r8+rax+1280]
vmovdqa64 zmm7, [rcx+rax+2176]
product 8, 9, 1, 7
vmovdqa64 zmm1, [rcx+rax+4864]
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
vmovdqa64 zmm10, [rcx+rax+3200]
add_product 8, 9, 10, 10
vmovdqa64 zmm15, [rcx+rax+5376]
vpsubq zmm13, zmm15, zmm13
vpsllq zmm16, zmm14, 1
vpsubq zmm3, zmm15, zmm3
vpaddq zmm2, zmm2, [r9+rax+256]
vmovdqa64 zmm15, [r8+rax+768]
vmovdqa64 zmm17, [rcx+rax+7040]
add_product 5, 6, 15, 17
vpsllq zmm17, zmm8, 1
vpsllq zmm18, zmm9, 1
product 19, 20, 7, 13
vpsllq zmm2, zmm2, 1
product 13, 21, 7, 3
vmovdqa64 zmm3, [rcx+rax+4096]
add_product 17, 18, 10, 3
vmovdqa64 zmm3, [r8+rax+896]
vmovdqa64 zmm7, [rcx+rax+7168]
add_product 5, 6, 3, 7
vmovdqa64 zmm7, [rcx+rax+7296]
add_product 19, 20, 15, 7
add_product 13, 21, 12, 1
vmovdqa64 [r8+rax+1664], zmm17
vmovdqa64 [r8+rax+0], zmm18
add_product 5, 6, 11, 11
vmovdqa64 zmm1, [rcx+rax+7424]
add_product 19, 20, 3, 1
vmovdqa64 zmm1, [rcx+rax+7552]
add_product 13, 21, 15, 1
vmovdqa64 zmm1, [r8+rax+1024]
vmovdqa64 zmm7, [rcx+rax+1408]
add_product 5, 6, 1, 7
vmovdqa64 zmm7, [rcx+rax+8832]
add_product 19, 20, 7, 0
vmovdqa64 zmm0, [rcx+rax+7680]
add_product 13, 21, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
vmovdqa64 zmm3, [rcx+rax+1536]
add_product 5, 6, 0, 3
add_product 19, 20, 11, 16
add_product 13, 21, 7, 4
vpsubq zmm3, zmm5, zmm8
vpsubq zmm4, zmm6, zmm9
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 19, 20, 5, 1
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+384], zmm4
add_product 13, 21, 11, 2
vmovdqa64 zmm2, [rcx+rax+1792]
add_product 19, 20, 2, 0
add_product 13, 21, 14, 14
vmovdqa64 [r8+rax+2176], zmm19
vmovdqa64 [r8+rax+512], zmm20
vmovdqa64 zmm2, [rcx+rax+1920]
add_product 13, 21, 1, 2
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 13, 21, 0, 1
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
            let x10 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x10);
            let x11 = &mut *rt::on_heap(x8);
            fp6_frobenius_3(m, x11);
            let x12 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x12);
            let x13 = &mut *rt::on_heap(x7);
            fp6_frobenius_1(m, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x8);
            cyclotomic_square(m, x12);
            fp6_mul(m, x12, x13);
            *f = *x12;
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
vmovdqa64 zmm14, [rcx+rdx+1408]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+2048]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+2560]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+6144]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+5632]
vmovdqa64 zmm19, [rcx+rdx+1536]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rdx+1664]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+6656]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rdx+1792]
add_product 5, 6, 22, 18
vmovdqa64 zmm23, [rcx+rdx+1920]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r10+rax+0]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+512]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+8704], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rdx+2048]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+7168]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+1024]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+9216], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm1, [r8+rax+7680]
add_product 11, 12, 1, 19
add_product 2, 3, 22, 21
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+9728], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 zmm4, [r10+rax+512]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r10+rax+1024]
add_product 5, 6, 8, 0
add_product 2, 3, 22, 1
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 1, 7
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
vmovdqa64 zmm7, [rcx+rdx+1408]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+512]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+1024]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+1536]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+8192]
vmovdqa64 zmm7, [rcx+rdx+2176]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rdx+1792]
add_product 5, 6, 4, 1
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+8704]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rdx+2048]
add_product 8, 9, 1, 0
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
vmovdqa64 zmm10, [rcx+rdx+1408]
add_product 1, 2, 9, 10
product 10, 11, 0, 5
vmovdqa64 zmm0, [r9+rax+0]
product 12, 13, 0, 6
vmovdqa64 zmm14, [rcx+rdx+1664]
add_product 7, 8, 14, 9
vmovdqa64 zmm14, [r8+rax+4608]
vmovdqa64 zmm15, [rcx+rdx+1536]
add_product 1, 2, 14, 15
add_product 10, 11, 3, 3
vmovdqa64 zmm3, [r8+rax+5120]
vmovdqa64 zmm15, [rcx+rdx+2304]
add_product 12, 13, 3, 15
vmovdqa64 zmm15, [rcx+rdx+1792]
add_product 7, 8, 15, 14
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 0, 4
vmovdqa64 zmm15, [rcx+rdx+1920]
add_product 10, 11, 9, 15
vmovdqa64 zmm9, [r8+rax+5632]
vmovdqa64 zmm15, [rcx+rdx+2432]
add_product 12, 13, 9, 15
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+512], zmm8
product 7, 8, 0, 5
vmovdqa64 zmm0, [r9+rax+512]
add_product 1, 2, 0, 6
vmovdqa64 zmm5, [rcx+rdx+2048]
add_product 10, 11, 14, 5
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 zmm5, [r9+rax+1024]
add_product 7, 8, 5, 6
vmovdqa64 zmm5, [rcx+rdx+2560]
add_product 1, 2, 3, 5
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 7, 8, 0, 4
vmovdqa64 zmm0, [rcx+rdx+2688]
add_product 1, 2, 9, 0
vmovdqa64 zmm0, [rcx+rdx+2816]
add_product 7, 8, 3, 0
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 zmm0, [rcx+rdx+2944]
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
vmovdqa64 zmm8, [rcx+rdx+1408]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rdx+1664]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm5, [rcx+rdx+1536]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rdx+1792]
add_product 6, 7, 3, 0
vmovdqa64 zmm3, [r8+rax+6144]
vmovdqa64 zmm5, [rcx+rdx+2176]
add_product 1, 2, 3, 5
vmovdqa64 zmm3, [rcx+rdx+1920]
add_product 8, 9, 4, 3
vmovdqa64 zmm3, [r8+rax+6656]
add_product 6, 7, 3, 5
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 0, 1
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
vmovdqa64 zmm1, [rcx+rdx+3072]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rdx+3456]
product 4, 5, 0, 1
vmovdqa64 zmm1, [rcx+rdx+3712]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+3968]
product 8, 9, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm10, [rcx+rdx+3200]
add_product 2, 3, 1, 10
vmovdqa64 zmm1, [r9+rax+1024]
vmovdqa64 zmm10, [rcx+rdx+3584]
add_product 4, 5, 1, 10
vmovdqa64 zmm10, [rcx+rdx+3840]
add_product 6, 7, 1, 10
vmovdqa64 zmm10, [r9+rax+1536]
vmovdqa64 zmm11, [rcx+rdx+4096]
add_product 8, 9, 10, 11
vmovdqa64 zmm10, [rcx+rdx+3328]
add_product 2, 3, 1, 10
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm1, [rcx+rdx+4352]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm1, [r9+rax+2560]
vmovdqa64 zmm6, [rcx+rdx+4224]
add_product 8, 9, 1, 6
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rdx+4608]
product 3, 6, 0, 2
vmovdqa64 zmm0, [rcx+rdx+4480]
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+4608], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [rcx+rdx+4736]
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
vmovdqa64 zmm0, [rcx+rdx+4864]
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
vmovdqa64 zmm1, [rcx+rdx+4992]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+5632], 2
vmovdqa64 zmm9, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+5120]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+5248]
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
add_product 2, 3, 9, 1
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
vmovdqa64 zmm3, [rcx+rdx+4864]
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
vmovdqa64 zmm1, [rcx+rdx+4992]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [rcx+rdx+7808]
vmovdqa64 zmm6, [r8+rax+4608]
product 7, 8, 5, 6
vmovdqa64 zmm5, [r9+rax+512]
vmovdqa64 zmm9, [r10+rax+512]
product 10, 11, 5, 9
vpaddq zmm0, zmm4, zmm0
product 4, 12, 5, 9
vmovdqa64 zmm5, [r8+rax+4096]
vmovdqa64 zmm9, [rcx+rdx+5248]
add_product 2, 3, 5, 9
vmovdqa64 zmm9, [r9+rax+0]
product 13, 14, 9, 0
vmovdqa64 zmm0, [rcx+rdx+7936]
add_product 7, 8, 5, 0
vmovdqa64 zmm0, [rcx+rdx+5120]
add_product 2, 3, 6, 0
add_product 13, 14, 5, 1
vpsubq zmm0, zmm10, zmm7
vpsubq zmm1, zmm11, zmm8
vpaddq zmm4, zmm4, zmm7
vpaddq zmm5, zmm12, zmm8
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
vmovdqa64 zmm0, [rcx+rdx+4864]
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
vmovdqa64 zmm1, [rcx+rdx+3072]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rdx+3456]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rdx+3712]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+3584]
product 10, 11, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm12, [rcx+rdx+3200]
add_product 2, 3, 1, 12
vmovdqa64 zmm1, [r9+rax+1024]
vmovdqa64 zmm13, [rcx+rdx+3584]
add_product 5, 6, 1, 13
vmovdqa64 zmm14, [rcx+rdx+3840]
add_product 8, 9, 1, 14
vmovdqa64 zmm15, [r9+rax+3072]
add_product 10, 11, 15, 12
vmovdqa64 zmm12, [rcx+rdx+3328]
add_product 2, 3, 1, 12
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 1, 5, 0, 4
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm4, [r9+rax+4096]
add_product 10, 11, 4, 12
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 7
add_product 1, 5, 4, 13
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm6, [rcx+rdx+3968]
product 7, 8, 0, 6
vmovdqa64 [r8+rax+7680], zmm10
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 zmm6, [rcx+rdx+4352]
product 9, 10, 0, 6
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 zmm1, [r9+rax+1536]
vmovdqa64 zmm4, [rcx+rdx+4096]
add_product 7, 8, 1, 4
vmovdqa64 zmm1, [rcx+rdx+4608]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+4480]
add_product 9, 10, 0, 1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 zmm1, [rcx+rdx+4224]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [rcx+rdx+4736]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+6656], zmm9
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+7168], zmm4
vmovdqa64 [r8+rax+2560], zmm5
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
vmovdqa64 zmm4, [rcx+rdx+4864]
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
vmovdqa64 zmm6, [rcx+rdx+4864]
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
vmovdqa64 zmm15, [rcx+rdx+1408]
add_product 7, 8, 14, 15
vmovdqa64 zmm16, [r9+rax+512]
add_product 9, 10, 16, 0
vmovdqa64 zmm17, [r9+rax+1024]
add_product 11, 12, 17, 0
vmovdqa64 zmm0, [r8+rax+4096]
add_product 2, 13, 0, 15
vmovdqa64 zmm15, [r8+rax+3584]
vmovdqa64 zmm18, [rcx+rdx+1536]
add_product 7, 8, 15, 18
vmovdqa64 zmm19, [rcx+rdx+1664]
add_product 9, 10, 19, 14
add_product 11, 12, 16, 1
vmovdqa64 zmm1, [r8+rax+4608]
add_product 2, 13, 1, 18
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 4, 6
vmovdqa64 zmm18, [rcx+rdx+1792]
add_product 9, 10, 18, 15
vmovdqa64 zmm20, [rcx+rdx+1920]
add_product 11, 12, 14, 20
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+1536], zmm13
product 2, 13, 5, 6
add_product 7, 8, 16, 3
vmovdqa64 [r8+rax+5632], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm5, [rcx+rdx+2048]
add_product 11, 12, 15, 5
add_product 2, 13, 17, 3
add_product 7, 8, 19, 0
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+1024], zmm12
add_product 2, 13, 16, 4
add_product 7, 8, 18, 1
add_product 2, 13, 0, 20
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+2048], zmm8
add_product 2, 13, 1, 5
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
vmovdqa64 zmm1, [rcx+rdx+4864]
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
vmovdqa64 zmm13, [rcx+rdx+1408]
add_product 2, 3, 12, 13
vmovdqa64 zmm14, [r10+rax+512]
add_product 5, 6, 14, 0
vmovdqa64 zmm15, [r10+rax+1024]
add_product 8, 9, 15, 0
vmovdqa64 zmm15, [rcx+rdx+4864]
vpaddq zmm1, zmm1, zmm15
vpaddq zmm10, zmm10, zmm15
vpaddq zmm11, zmm11, zmm15
vmovdqa64 zmm15, [r8+rax+3584]
vmovdqa64 zmm16, [rcx+rdx+1536]
add_product 2, 3, 15, 16
vmovdqa64 zmm17, [rcx+rdx+1664]
add_product 5, 6, 17, 12
add_product 8, 9, 4, 14
product 14, 18, 1, 0
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 0
vmovdqa64 zmm19, [rcx+rdx+1792]
add_product 5, 6, 19, 15
vmovdqa64 zmm20, [rcx+rdx+1920]
add_product 8, 9, 12, 20
vmovdqa64 zmm12, [r8+rax+4096]
add_product 14, 18, 12, 13
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 11, 0
vmovdqa64 zmm0, [rcx+rdx+2048]
add_product 8, 9, 15, 0
vmovdqa64 zmm11, [r8+rax+4608]
add_product 14, 18, 11, 16
add_product 2, 3, 17, 12
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+6656], zmm14
vmovdqa64 [r8+rax+1536], zmm18
add_product 2, 3, 19, 11
add_product 5, 6, 4, 10
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 12, 20
add_product 5, 6, 11, 0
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
vmovdqa64 zmm11, [rcx+rdx+1408]
add_product 2, 3, 5, 11
product 11, 12, 1, 7
vmovdqa64 zmm1, [rcx+rdx+1664]
add_product 9, 10, 1, 5
vmovdqa64 zmm1, [r8+rax+8704]
vmovdqa64 zmm7, [rcx+rdx+1536]
add_product 2, 3, 1, 7
add_product 11, 12, 4, 4
vmovdqa64 zmm4, [rcx+rdx+1792]
add_product 9, 10, 4, 1
vmovdqa64 zmm4, [rcx+rdx+4096]
add_product 2, 3, 0, 4
vmovdqa64 zmm0, [rcx+rdx+1920]
add_product 11, 12, 5, 0
add_product 9, 10, 6, 4
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [rcx+rdx+2048]
add_product 11, 12, 1, 0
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
vmovdqa64 zmm2, [rcx+rdx+4864]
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
vmovdqa64 zmm3, [rcx+rdx+4864]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+5120]
product 4, 5, 3, 0
product 6, 7, 1, 3
product 8, 9, 2, 3
vmovdqa64 zmm2, [r8+rax+10752]
vmovdqa64 zmm3, [rcx+rdx+1408]
add_product 4, 5, 2, 3
vmovdqa64 zmm3, [r8+rax+5632]
add_product 6, 7, 3, 0
vmovdqa64 zmm10, [r8+rax+6144]
add_product 8, 9, 10, 0
vmovdqa64 zmm0, [r8+rax+11264]
vmovdqa64 zmm10, [rcx+rdx+1536]
add_product 4, 5, 0, 10
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 6, 7, 10, 2
add_product 8, 9, 3, 1
vmovdqa64 zmm1, [r11+rax+1536]
vmovdqa64 zmm3, [rcx+rdx+4096]
add_product 4, 5, 1, 3
vmovdqa64 zmm1, [rcx+rdx+1792]
add_product 6, 7, 1, 0
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 8, 9, 2, 1
vmovdqa64 [r8+rax+11776], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 zmm1, [r11+rax+2048]
add_product 6, 7, 1, 3
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 0, 1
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
vmovdqa64 zmm1, [rcx+rdx+4992]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+5632], 2
vmovdqa64 zmm9, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+5120]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+5248]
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
add_product 2, 3, 9, 1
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
vmovdqa64 zmm3, [rcx+rdx+4864]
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
vmovdqa64 zmm1, [rcx+rdx+4864]
vpsubq zmm2, zmm1, [r8+rax+3584]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, [rcx+rdx+8448]
vpmadd52luq zmm0, zmm1, [rcx+rdx+8576]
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
vmovdqa64 zmm0, [rcx+rdx+4864]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rdx+3200]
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
vmovdqa64 zmm6, [rcx+rdx+4864]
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
vmovdqa64 zmm0, [rcx+rdx+6912]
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
vmovdqa64 zmm1, [rcx+rdx+4864]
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
vmovdqa64 zmm0, [rcx+rdx+4864]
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
vmovdqa64 zmm6, [rcx+rdx+2176]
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
vmovdqa64 zmm14, [rcx+rdx+1408]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+2048]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+2560]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+9216]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+8704]
vmovdqa64 zmm19, [rcx+rdx+1536]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rdx+1664]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+9728]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rdx+1792]
add_product 5, 6, 22, 18
vmovdqa64 zmm23, [rcx+rdx+1920]
add_product 8, 9, 13, 23
vmovdqa64 zmm13, [r8+rax+4096]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+512]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+11776], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rdx+2048]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+10240]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+1024]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+12288], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm1, [r8+rax+10752]
add_product 11, 12, 1, 19
add_product 2, 3, 22, 21
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+12800], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 zmm4, [r8+rax+4608]
add_product 2, 3, 4, 0
add_product 5, 6, 17, 23
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+5120]
add_product 5, 6, 8, 0
add_product 2, 3, 22, 1
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+13312], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 10, 23
add_product 5, 6, 1, 7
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
vmovdqa64 zmm7, [rcx+rdx+1408]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+512]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+1024]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+7680]
vmovdqa64 zmm10, [rcx+rdx+1536]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+11264]
vmovdqa64 zmm7, [rcx+rdx+2176]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rdx+1792]
add_product 5, 6, 4, 1
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 8, 9, 0, 4
vmovdqa64 [r8+rax+14336], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+11776]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rdx+2048]
add_product 8, 9, 1, 0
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
vmovdqa64 zmm8, [rcx+rdx+1408]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rdx+1664]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm5, [rcx+rdx+1536]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rdx+1792]
add_product 6, 7, 3, 0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 8, 9, 4, 1
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [rcx+rdx+8704]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r8+rax+5120]
vmovdqa64 zmm7, [rcx+rdx+2176]
product 8, 9, 1, 7
vmovdqa64 zmm1, [rcx+rdx+4864]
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
vmovdqa64 zmm10, [rcx+rdx+3200]
add_product 8, 9, 10, 10
vmovdqa64 zmm15, [rcx+rdx+5376]
vpsubq zmm13, zmm15, zmm13
vpsllq zmm16, zmm14, 1
vpsubq zmm3, zmm15, zmm3
vpaddq zmm2, zmm2, [r9+rax+1024]
vmovdqa64 zmm15, [r8+rax+3072]
vmovdqa64 zmm17, [rcx+rdx+7040]
add_product 5, 6, 15, 17
vpsllq zmm17, zmm8, 1
vpsllq zmm18, zmm9, 1
product 19, 20, 7, 13
vpsllq zmm2, zmm2, 1
product 13, 21, 7, 3
vmovdqa64 zmm3, [rcx+rdx+4096]
add_product 17, 18, 10, 3
vmovdqa64 zmm3, [r8+rax+3584]
vmovdqa64 zmm7, [rcx+rdx+7168]
add_product 5, 6, 3, 7
vmovdqa64 zmm7, [rcx+rdx+7296]
add_product 19, 20, 15, 7
add_product 13, 21, 12, 1
vmovdqa64 [r8+rax+6656], zmm17
vmovdqa64 [r8+rax+0], zmm18
add_product 5, 6, 11, 11
vmovdqa64 zmm1, [rcx+rdx+7424]
add_product 19, 20, 3, 1
vmovdqa64 zmm1, [rcx+rdx+7552]
add_product 13, 21, 15, 1
vmovdqa64 zmm1, [r8+rax+4096]
vmovdqa64 zmm7, [rcx+rdx+1408]
add_product 5, 6, 1, 7
vmovdqa64 zmm7, [rcx+rdx+8832]
add_product 19, 20, 7, 0
vmovdqa64 zmm0, [rcx+rdx+7680]
add_product 13, 21, 3, 0
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm3, [rcx+rdx+1536]
add_product 5, 6, 0, 3
add_product 19, 20, 11, 16
add_product 13, 21, 7, 4
vpsubq zmm3, zmm5, zmm8
vpsubq zmm4, zmm6, zmm9
vmovdqa64 zmm5, [rcx+rdx+1664]
add_product 19, 20, 5, 1
vmovdqa64 [r8+rax+8192], zmm3
vmovdqa64 [r8+rax+1536], zmm4
add_product 13, 21, 11, 2
vmovdqa64 zmm2, [rcx+rdx+1792]
add_product 19, 20, 2, 0
add_product 13, 21, 14, 14
vmovdqa64 [r8+rax+8704], zmm19
vmovdqa64 [r8+rax+2048], zmm20
vmovdqa64 zmm2, [rcx+rdx+1920]
add_product 13, 21, 1, 2
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 13, 21, 0, 1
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 3, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<3> for parameters::FpParams {
            const LIMBS: usize = 4;
            const TWICE_MODULUS: &'static [u64] = &[
                0x0008d1f9fad4cb8a, 0x0002aeba6387040a, 0x000b406bad86cb69,
                0x000000000000000d,
            ];
            const TO_LIMBS: [u64; 3] = [
                0x1f4c981de2bb906d, 0xaefa2dce8e1c3c44, 0x00000000597ef985,
            ];
            const FROM_LIMBS: [u64; 3] = [
                0xe294b778fa38e6f0, 0x0f3cbacaf3aa2f00, 0x0000000050466bd5,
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
vmovdqa64 zmm0, [rcx+8960]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9024]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9088]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9152]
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
vmovdqa64 zmm0, [rcx+8960]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+9024]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+9088]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+9152]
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
vmovdqa64 zmm0, [rcx+8960]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9024]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9088]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9152]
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
vmovdqa64 zmm0, [rcx+9216]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9280]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9344]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9408]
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
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [rcx+9472]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+8960]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+9024]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+9088]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+9152]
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
vmovdqa64 zmm0, [rcx+8960]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+9024]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+9088]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+9152]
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
lea rdi, [r8+2304]; lea rsi, [r8+2048]; lea rdx, [rcx+9472]; call {multiply}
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
    static POOL: [Vector; 137] = [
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
        Vector([0x3d82ae85dbad6bbf; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fd5742edd6b5df4; 4]),
        Vector([0x3fddf43f85261867; 4]),
        Vector([0x3fd8673eadbcd5ba; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fd5ba70b017f7c8; 4]),
        Vector([0x421814acd1d80000; 4]),
        Vector([0x42596debcc37c000; 4]),
        Vector([0xc24c382054690000; 4]),
        Vector([0x424f2d2d93448000; 4]),
        Vector([0x424a4b6a8a2d0000; 4]),
        Vector([0xc25f2fb82deb4000; 4]),
        Vector([0x42425fca293c8000; 4]),
        Vector([0x4249a77c002d8000; 4]),
        Vector([0x424497b517840000; 4]),
        Vector([0x4240b0a2ac008000; 4]),
        Vector([0xc24a64d040360000; 4]),
        Vector([0xc25455ffd8570000; 4]),
        Vector([0xc25a46047b8d4000; 4]),
        Vector([0x423f241c8fa20000; 4]),
        Vector([0x4244e676b1fe0000; 4]),
        Vector([0x42429bf626780000; 4]),
        Vector([0x420814acd1d80000; 4]),
        Vector([0xc23c382054690000; 4]),
        Vector([0xc2596d255d74c000; 4]),
        Vector([0xc25b680d75b0c000; 4]),
        Vector([0x3cc800c3ca203e2e; 4]),
        Vector([0xf7100078d945c612; 4]),
        Vector([0xf71000d194a9b048; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0x79d6cce4a304bc6a; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([
            0xc25c4dc5e1ab8000, 0x425d33f04d738000, 0x42415c6050fc0000,
            0x423ad23259d20000,
        ]),
        Vector([
            0x424744b6c81f8000, 0xc23a942604c40000, 0x4212d9b4bae40000,
            0x4247f685eef40000,
        ]),
        Vector([
            0xc23db885c2170000, 0x423d6e6ee1b00000, 0x425c13af9b4ac000,
            0x4249522532e28000,
        ]),
        Vector([
            0xc22be063f48e0000, 0x425c70390f320000, 0xc229165551840000,
            0x42434152ae510000,
        ]),
        Vector([
            0xc239c488f3290000, 0x424835903fab8000, 0xc2435983b3cc8000,
            0x4248e28ccea60000,
        ]),
        Vector([
            0xc25a10ebfc554000, 0xc256d97f4fba4000, 0xc2521b1cd1434000,
            0x42174e4bd08c0000,
        ]),
        Vector([
            0xc23698cc5ebb0000, 0xc2497208b1708000, 0xc2354285e0580000,
            0x422cf4b33df40000,
        ]),
        Vector([
            0x425c6e92a1c80000, 0xc249bec3132e0000, 0xc23cb69b69430000,
            0x424ad9c8c6488000,
        ]),
        Vector([
            0xc25b106a9df2c000, 0x4249f75986e60000, 0xc24f53fa2c9f0000,
            0x423b194249730000,
        ]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0x425418d421b58000, 0x424f8b37cd890000, 0x4245ef081bf00000,
            0x4237852e54f80000,
        ]),
        Vector([
            0xc257f89c3f93c000, 0xc2447480eef00000, 0x42253e423e340000,
            0x421f0236c0b00000,
        ]),
        Vector([
            0xc245a3aaeffe8000, 0x42592d3e20edc000, 0x424cd93df6208000,
            0x4232e7cefdab0000,
        ]),
        Vector([
            0xc25a2eda17e3c000, 0x424fa1a70b768000, 0x425da84c82c84000,
            0x42410c02a09b8000,
        ]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([
            0x425fb4db016f0000, 0xc231e6c936bc0000, 0xc251d8b793bc4000,
            0x424a74646ee10000,
        ]),
        Vector([
            0x425d21c40466c000, 0x41ea132eec800000, 0x4259981d7b59c000,
            0x42469d9f74a88000,
        ]),
        Vector([
            0xc24129307be08000, 0xc24a948c85028000, 0x4245b044fa270000,
            0x42317b1fac8a0000,
        ]),
        Vector([
            0xc2388a2a16d60000, 0x4206529b7df80000, 0x425de5b7acfe8000,
            0x422b3154175a0000,
        ]),
        Vector([
            0x42431442d4608000, 0x42486e53e0b98000, 0xc256f8bde776c000,
            0x423afa76989a0000,
        ]),
        Vector([
            0xc2589a7c910dc000, 0xc256ae9ff8ef0000, 0xc247d3d1baa58000,
            0x4246b886dda98000,
        ]),
        Vector([
            0xc24129307be10000, 0xc24a948c85028000, 0x4245b044fa270000,
            0x42317b1fac8a0000,
        ]),
        Vector([0xbff0000000000000; 4]),
        Vector([0xc25c4dc5e1ab8000; 4]),
        Vector([0x425d33f04d738000; 4]),
        Vector([0x42415c6050fc0000; 4]),
        Vector([0x423ad23259d20000; 4]),
        Vector([0x424744b6c81f8000; 4]),
        Vector([0xc23a942604c40000; 4]),
        Vector([0x4212d9b4bae40000; 4]),
        Vector([0x4247f685eef40000; 4]),
        Vector([0xc23db885c2170000; 4]),
        Vector([0x423d6e6ee1b00000; 4]),
        Vector([0x425c13af9b4ac000; 4]),
        Vector([0x4249522532e28000; 4]),
        Vector([0xc22be063f48e0000; 4]),
        Vector([0x425c70390f320000; 4]),
        Vector([0xc229165551840000; 4]),
        Vector([0x42434152ae510000; 4]),
        Vector([0xc239c488f3290000; 4]),
        Vector([0x424835903fab8000; 4]),
        Vector([0xc2435983b3cc8000; 4]),
        Vector([0x4248e28ccea60000; 4]),
        Vector([0xc25a10ebfc554000; 4]),
        Vector([0xc256d97f4fba4000; 4]),
        Vector([0xc2521b1cd1434000; 4]),
        Vector([0x42174e4bd08c0000; 4]),
        Vector([0xc25a2eda17e3c000; 4]),
        Vector([0x424fa1a70b768000; 4]),
        Vector([0x425da84c82c84000; 4]),
        Vector([0x42410c02a09b8000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xc257f89c3f93c000; 4]),
        Vector([0xc2447480eef00000; 4]),
        Vector([0x42253e423e340000; 4]),
        Vector([0x421f0236c0b00000; 4]),
        Vector([0x425418d421b58000; 4]),
        Vector([0x424f8b37cd890000; 4]),
        Vector([0x4245ef081bf00000; 4]),
        Vector([0x4237852e54f80000; 4]),
        Vector([0xc245a3aaeffe8000; 4]),
        Vector([0x42592d3e20edc000; 4]),
        Vector([0x424cd93df6208000; 4]),
        Vector([0x4232e7cefdab0000; 4]),
        Vector([0xc2388a2a16d60000; 4]),
        Vector([0x4206529b7df80000; 4]),
        Vector([0x425de5b7acfe8000; 4]),
        Vector([0x422b3154175a0000; 4]),
        Vector([0x425d21c40466c000; 4]),
        Vector([0x41ea132eec800000; 4]),
        Vector([0x4259981d7b59c000; 4]),
        Vector([0x42469d9f74a88000; 4]),
        Vector([0xc24129307be08000; 4]),
        Vector([0xc24a948c85028000; 4]),
        Vector([0x4245b044fa270000; 4]),
        Vector([0x42317b1fac8a0000; 4]),
        Vector([0x42431442d4608000; 4]),
        Vector([0x42486e53e0b98000; 4]),
        Vector([0xc256f8bde776c000; 4]),
        Vector([0x423afa76989a0000; 4]),
        Vector([0xc2589a7c910dc000; 4]),
        Vector([0xc256ae9ff8ef0000; 4]),
        Vector([0xc247d3d1baa58000; 4]),
        Vector([0x4246b886dda98000; 4]),
        Vector([0xc24129307be10000; 4]),
        Vector([0xc24a948c85028000; 4]),
        Vector([0x4245b044fa270000; 4]),
        Vector([0x42317b1fac8a0000; 4]),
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
            let x10 = &mut { *x6 };
            fp6_frobenius_3(m, x10);
            let x11 = &mut { *x8 };
            fp6_frobenius_3(m, x11);
            let x12 = &mut { *x4 };
            fp6_frobenius_3(m, x12);
            let x13 = &mut { *x7 };
            fp6_frobenius_1(m, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x8);
            cyclotomic_square(m, x12);
            fp6_mul(m, x12, x13);
            *f = *x12;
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
                    120, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 16 to multiply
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
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm0, ymm3
vmovapd ymm9, [r9+96]
vmovapd ymm10, [r9+128]
write_lanes 256, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm1, ymm6
vmovapd ymm8, [r10+96]
vmovapd ymm11, [r10+128]
write_lanes 384, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm9, ymm10
vaddpd ymm7, ymm8, ymm11
vaddpd ymm12, ymm9, [r9+160]
vaddpd ymm13, ymm8, [r10+160]
vaddpd ymm14, ymm10, [r9+160]
vmovapd ymm15, [r9+160]
write_lanes 512, 15, 4, 12, 14, 6, 1, 8
vaddpd ymm1, ymm11, [r10+160]
vmovapd ymm4, [r10+160]
write_lanes 640, 4, 7, 13, 1, 6, 8, 12
vaddpd ymm1, ymm2, ymm9
vaddpd ymm0, ymm0, ymm10
vaddpd ymm2, ymm3, ymm15
vaddpd ymm3, ymm5, [r10+96]
vaddpd ymm5, ymm11, [r10+32]
vaddpd ymm4, ymm4, [r10+64]
vaddpd ymm6, ymm0, ymm2
write_lanes 768, 1, 0, 2, 6, 7, 8, 9
vaddpd ymm0, ymm5, ymm4
write_lanes 896, 3, 5, 4, 0, 1, 2, 6
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1280, vpunpckhqdq, 0, 1
read_lane_of_01 1024, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpckhqdq, 2, 3
read_lane_of_23 1280, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 1536, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm3, [rcx+1536]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 4, 5, 6
write_lanes 128, 4, 4, 4, 5, 6, 7, 8
vmovapd ymm4, [rcx+1568]
vmovapd ymm6, [rcx+1600]
write_lanes 768, 2, 3, 4, 6, 7, 8, 9
write_lanes 512, 4, 6, 0, 1, 2, 3, 7
read_lanes_23 0, 0, 1, 2
write_lanes 384, 5, 5, 0, 0, 2, 3, 4
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+2048]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 1536, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 2304, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 2560, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 2560, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 1792, 3, 4, 5
read_lane_of_01 1792, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 2816, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+96]
vaddpd ymm0, ymm0, [r9+0]
vmovapd ymm1, [r9+128]
vaddpd ymm1, ymm1, [r9+32]
vmovapd ymm2, [r9+160]
vaddpd ymm2, ymm2, [r9+64]
vmovapd ymm3, [r10+96]
vaddpd ymm3, ymm3, [r10+0]
vmovapd ymm4, [r10+128]
vaddpd ymm4, ymm4, [r10+32]
vmovapd ymm5, [r10+160]
vaddpd ymm5, ymm5, [r10+64]
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 6, 7, 8
read_lanes_23 0, 8, 9, 10
write_lanes 128, 6, 7, 8, 1, 10, 11, 12
vaddpd ymm1, ymm3, ymm4
vmovapd ymm4, [rcx+1888]
write_lanes 256, 4, 4, 4, 1, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm3, ymm5
vmovapd ymm2, [rcx+1440]
vmovapd ymm3, [rcx+1472]
vmovapd ymm4, [rcx+1504]
write_lanes 512, 1, 2, 3, 4, 5, 6, 7
write_lanes 384, 0, 9, 9, 9, 1, 2, 3
lea rdi, [r8+2816]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 1280, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2048, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 2304, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 2816, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 2816, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 1792, vpunpcklqdq, 3, 4
write_lanes 3328, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1536]
vmovapd ymm1, [rcx+1568]
vmovapd ymm2, [rcx+1600]
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
read_lane_of_01 0, vpunpcklqdq, 0, 1
write_lanes 128, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+3328]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 1280, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2048, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 2304, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 1536, 3, 4, 5
read_lanes_23 1280, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lane_of_23 1536, vpunpcklqdq, 7, 8
vpsubq ymm7, ymm7, ymm5
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm6, ymm3
read_lanes_23 2304, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_01 2560, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 2560, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lane_of_23 2816, vpunpckhqdq, 6, 7
read_lanes_01 1792, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_01 3072, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
read_lane_of_23 1792, vpunpcklqdq, 11, 12
vpsubq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_23 3072, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 3328, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm10
read_lane_of_23 3328, vpunpcklqdq, 9, 10
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm3
write_lanes 3584, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+128]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd [r9+0], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+96], ymm0
vmovapd [r9+128], ymm1
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r9+160], ymm0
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
                    108, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1728]
vmulpd ymm1, ymm0, [r9+32]
vmovapd ymm2, [r9+0]
vsubpd ymm3, ymm2, [r9+32]
vaddpd ymm3, ymm3, [r9+64]
vmovapd ymm4, [r9+64]
write_lanes 128, 2, 2, 3, 4, 5, 6, 7
write_lanes 0, 2, 1, 3, 1, 5, 6, 7
vmulpd ymm1, ymm0, [r9+128]
vmovapd ymm2, [r9+96]
vsubpd ymm3, ymm2, [r9+128]
vaddpd ymm3, ymm3, [r9+160]
write_lanes 384, 4, 2, 2, 3, 5, 6, 7
write_lanes 256, 4, 2, 1, 3, 5, 6, 7
vmovapd ymm2, [r9+128]
vaddpd ymm2, ymm2, [r9+32]
vaddpd ymm3, ymm4, [r9+160]
vmovapd ymm4, [r9+160]
write_lanes 640, 4, 4, 3, 3, 5, 6, 7
vmulpd ymm0, ymm2, ymm0
write_lanes 512, 1, 4, 0, 3, 2, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 768, vpunpckhqdq, 0, 1
read_lane_of_01 1024, vpunpcklqdq, 1, 2
read_lanes_01 1280, 2, 3, 4
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm3, [rcx+1536]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 4, 5, 6
write_lanes 128, 4, 4, 4, 5, 6, 7, 8
vmovapd ymm4, [rcx+1568]
vmovapd ymm6, [rcx+1600]
write_lanes 2048, 2, 3, 4, 6, 7, 8, 9
write_lanes 512, 4, 6, 0, 1, 2, 3, 7
read_lanes_23 0, 0, 1, 2
write_lanes 384, 5, 5, 0, 0, 2, 3, 4
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+1536]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+640]; lea rdx, [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 1280, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1024, vpunpckhqdq, 2, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1792, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 2176, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 2176, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 1280, vpunpcklqdq, 3, 4
write_lanes 2432, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+2688]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+96]
vaddpd ymm0, ymm0, [r9+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 3, 4, 5
write_lanes 128, 1, 2, 3, 0, 5, 6, 7
vmovapd ymm1, [rcx+1888]
write_lanes 256, 1, 1, 1, 0, 2, 3, 5
vmovapd ymm1, [r9+128]
vaddpd ymm1, ymm1, [r9+32]
vmovapd ymm2, [r9+160]
vaddpd ymm2, ymm2, [r9+64]
vmulpd ymm3, ymm1, [rcx+1728]
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+1440]
vmovapd ymm5, [rcx+1472]
write_lanes 512, 0, 1, 2, 5, 6, 7, 8
write_lanes 384, 3, 1, 4, 4, 0, 2, 5
lea rdi, [r8+2432]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_01 1024, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 1536, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 1792, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 2432, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 2432, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 1280, vpunpckhqdq, 3, 4
write_lanes 2944, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1504]
vmovapd ymm1, [rcx+1536]
vmovapd ymm2, [rcx+1568]
vmovapd ymm3, [rcx+1600]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 0, vpunpckhqdq, 0, 1
read_lane_of_01 128, vpunpcklqdq, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+2944]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1024, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1536, 3, 5, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_23 1536, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_01 1792, 3, 5, 6
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_23 1024, 3, 5, 6
vpaddq ymm5, ymm3, ymm5
read_lanes_01 1280, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, ymm7
read_lanes_23 1792, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 2176, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_23 2176, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 2688, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
read_lanes_23 1280, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lane_of_23 2432, vpunpckhqdq, 8, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 2688, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_01 2944, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm8, ymm10
read_lanes_23 2944, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
vpsubq ymm0, ymm8, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
write_lanes 3200, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3200]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+96], ymm0
vmovapd [r9+128], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+160], ymm0
read_lane_of_01 128, vpunpckhqdq, 0, 1
vmovapd [r9+0], ymm0
read_lanes_23 128, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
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
                    64, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vmovapd ymm1, [r9+64]
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+128]
write_lanes 256, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+160]
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+1984]
vmovapd ymm1, [rcx+2016]
vmovapd ymm2, [rcx+2048]
vmovapd ymm3, [rcx+2080]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+2112]
vmovapd ymm5, [rcx+2144]
write_lanes 640, 2, 3, 4, 5, 6, 7, 8
write_lanes 384, 4, 5, 0, 1, 2, 3, 6
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r9+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 768, 2, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_01 1024, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm5
vaddpd ymm4, ymm0, [r9+96]
vpsubq ymm0, ymm4, ymm0
read_lanes_23 1024, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
read_lanes_01 1280, 4, 6, 7
vpsubq ymm0, ymm0, ymm6
write_lanes 1536, 1, 3, 2, 0, 6, 7, 8
read_lanes_23 1280, 0, 1, 2
vpsubq ymm0, ymm5, ymm0
vpaddq ymm1, ymm4, ymm1
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+128]
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 768, 3, 4, 5
vpaddq ymm0, ymm0, ymm4
read_lanes_01 1024, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpaddq ymm3, ymm3, ymm5
read_lanes_23 1024, 4, 5, 6
read_lanes_01 1280, 6, 7, 8
vpsubq ymm4, ymm4, ymm7
write_lanes 1536, 0, 1, 3, 4, 7, 8, 9
read_lanes_23 1280, 0, 1, 3
vpsubq ymm0, ymm5, ymm0
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+1536]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {fold}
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
vmovapd ymm0, [rcx+2176]
vmulpd ymm1, ymm0, [r9+96]
vmovapd [r9+96], ymm1
vmulpd ymm1, ymm0, [r9+128]
vmovapd [r9+128], ymm1
vmulpd ymm0, ymm0, [r9+160]
vmovapd [r9+160], ymm0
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
                    56, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
vmovapd ymm1, [r9+64]
write_lanes 128, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r9+32]
write_lanes 384, 1, 2, 2, 2, 3, 4, 5
vmulpd ymm3, ymm2, [rcx+1728]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+1728]
write_lanes 256, 0, 2, 2, 2, 1, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 6 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
read_lanes_23 0, 0, 1, 2
read_lanes_01 128, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmovapd ymm0, [rcx+1824]
vmovapd ymm4, [rcx+1792]
vmovapd ymm5, [rcx+1856]
write_lanes 384, 0, 4, 0, 5, 6, 7, 8
read_lane_of_01 0, vpunpckhqdq, 4, 6
write_lanes 1664, 5, 0, 4, 4, 6, 7, 8
vmulpd ymm0, ymm3, [rcx+1760]
write_lanes 1536, 2, 1, 0, 0, 3, 4, 5
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
read_lane_of_23 512, vpunpcklqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm4
read_lane_of_23 1024, vpunpcklqdq, 3, 4
write_lanes 1280, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lane_of_01 128, vpunpckhqdq, 0, 1
read_lane_of_23 256, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
read_lanes_01 256, 5, 6, 7
write_lanes 384, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm0, ymm1
write_lanes 1536, 3, 5, 0, 6, 1, 2, 4
lea rdi, [r8+512]; lea rsi, [r8+384]; lea rdx, [r8+1536]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 256, vpunpckhqdq, 0, 1
vmovapd [r9+64], ymm0
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 144 products in 37 steps, and 58 reductions in 15.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    259, ["r9" = p.as_mut_ptr()],
                    r"
// 30 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+160]
vmovapd ymm1, [r9+0]
write_lanes 640, 0, 0, 1, 1, 2, 3, 4
vaddpd ymm2, ymm1, [r9+96]
vmovapd ymm3, [r9+128]
vaddpd ymm4, ymm3, [r9+32]
vaddpd ymm5, ymm0, [r9+64]
vmulpd ymm6, ymm4, [rcx+1728]
vsubpd ymm4, ymm2, ymm4
vaddpd ymm4, ymm5, ymm4
write_lanes 128, 2, 2, 4, 5, 7, 8, 9
write_lanes 0, 2, 6, 4, 6, 7, 8, 9
vmulpd ymm2, ymm3, [rcx+1728]
vmovapd ymm4, [r9+96]
vsubpd ymm6, ymm4, ymm3
vaddpd ymm6, ymm0, ymm6
write_lanes 384, 5, 4, 4, 6, 7, 8, 9
write_lanes 256, 5, 4, 2, 6, 7, 8, 9
vmovapd ymm5, [rcx+1728]
vmulpd ymm6, ymm5, [r9+32]
write_lanes 512, 2, 0, 1, 6, 7, 8, 9
vsubpd ymm2, ymm1, [r9+32]
vaddpd ymm2, ymm2, [r9+64]
vaddpd ymm4, ymm4, [r9+192]
vmovapd ymm7, [r9+64]
write_lanes 896, 2, 7, 7, 4, 8, 9, 10
write_lanes 768, 2, 6, 7, 4, 8, 9, 10
vaddpd ymm2, ymm3, [r9+224]
vaddpd ymm0, ymm0, [r9+256]
vmulpd ymm3, ymm2, ymm5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm0, ymm2
write_lanes 1152, 4, 2, 0, 0, 6, 8, 9
write_lanes 1024, 3, 2, 3, 0, 4, 6, 8
vmulpd ymm0, ymm5, [r9+224]
vmovapd ymm2, [r9+192]
vsubpd ymm3, ymm2, [r9+224]
vaddpd ymm3, ymm3, [r9+256]
vmovapd ymm4, [r9+256]
write_lanes 1408, 2, 2, 3, 4, 6, 8, 9
write_lanes 1280, 2, 0, 3, 0, 6, 8, 9
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r9+224]
vaddpd ymm1, ymm1, [r9+32]
vaddpd ymm2, ymm7, ymm4
write_lanes 1920, 2, 2, 2, 2, 3, 6, 7
vmulpd ymm3, ymm1, ymm5
write_lanes 1792, 3, 2, 2, 2, 5, 6, 7
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm2, ymm1
write_lanes 1664, 4, 0, 0, 1, 2, 5, 6
write_lanes 1536, 4, 0, 3, 1, 2, 5, 6
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 2048, vpunpckhqdq, 0, 1
read_lane_of_01 2304, vpunpcklqdq, 1, 2
read_lanes_01 2560, 2, 3, 4
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 2816, vpunpckhqdq, 0, 1
read_lane_of_23 2816, vpunpcklqdq, 1, 2
read_lanes_23 3072, 2, 3, 4
write_lanes 4352, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 3328, vpunpckhqdq, 0, 1
read_lane_of_01 3584, vpunpcklqdq, 1, 2
read_lanes_01 3840, 2, 3, 4
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4352]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+5376]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm3, [rcx+1536]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 4, 5, 6
write_lanes 384, 4, 4, 4, 5, 6, 7, 8
vmovapd ymm4, [rcx+1568]
vmovapd ymm6, [rcx+1600]
write_lanes 1024, 2, 3, 4, 6, 7, 8, 9
write_lanes 768, 4, 6, 0, 1, 2, 3, 7
read_lanes_23 0, 0, 1, 2
write_lanes 640, 5, 5, 0, 0, 2, 3, 4
write_lanes 896, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 128, 0, 1, 2
write_lanes 1152, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 128, 0, 2, 3
write_lanes 1280, 1, 1, 0, 0, 3, 4, 5
write_lanes 1408, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 1536, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 256, 0, 2, 3
write_lanes 1664, 1, 1, 0, 0, 3, 4, 5
write_lanes 1792, 0, 2, 2, 2, 1, 3, 4
lea rdi, [r8+4096]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1152]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1408]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1664]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_23 2048, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
read_lanes_01 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 4096, vpunpckhqdq, 2, 4
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 4096, vpunpcklqdq, 2, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 4352, 2, 4, 5
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_23 2304, 2, 4, 5
vpaddq ymm4, ymm2, ymm4
read_lanes_01 2560, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm3
vpsubq ymm4, ymm4, ymm6
read_lanes_23 4352, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_01 4608, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 4608, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_23 2560, 5, 6, 7
read_lanes_01 2816, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm5
read_lanes_23 2816, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 4864, 8, 10, 11
vpaddq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm10
read_lanes_23 4864, 8, 10, 11
vpsubq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm10
read_lanes_01 5120, 8, 10, 11
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm10
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm7
read_lanes_01 3072, 8, 10, 11
vpaddq ymm10, ymm8, ymm10
read_lanes_23 3072, 11, 12, 13
vpaddq ymm10, ymm11, ymm10
vpsubq ymm10, ymm10, ymm9
vpsubq ymm10, ymm10, ymm12
read_lanes_23 5120, 11, 12, 13
vpaddq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_01 5376, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
vpaddq ymm9, ymm9, ymm12
read_lanes_23 5376, 11, 12, 13
vpaddq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm3, ymm9, ymm3
vpsubq ymm8, ymm8, ymm2
vpsubq ymm9, ymm10, ymm4
read_lanes_01 3328, 10, 11, 12
read_lanes_23 3328, 12, 13, 14
vpaddq ymm12, ymm11, ymm12
vpaddq ymm12, ymm13, ymm12
vpsubq ymm12, ymm12, ymm10
read_lanes_01 3584, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+8192], ymm4
read_lanes_01 5632, 13, 15, 4
vpaddq ymm4, ymm10, ymm13
vpaddq ymm10, ymm11, ymm15
read_lanes_23 5632, 11, 13, 15
vpsubq ymm11, ymm12, ymm11
vpaddq ymm4, ymm4, ymm13
read_lanes_01 5888, 12, 13, 15
vpaddq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm3, ymm3, ymm4
vpsubq ymm8, ymm8, ymm10
write_lanes 6400, 1, 0, 3, 8, 12, 13, 15
vpsubq ymm0, ymm9, ymm11
write_lanes 6656, 0, 5, 6, 7, 1, 3, 8
read_lanes_23 3584, 0, 1, 3
vpaddq ymm1, ymm0, ymm1
read_lanes_01 3840, 3, 8, 9
vpaddq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm8
read_lanes_23 5888, 3, 8, 9
vpaddq ymm3, ymm14, ymm3
vpaddq ymm0, ymm0, ymm8
read_lanes_01 6144, 8, 9, 12
vpsubq ymm1, ymm1, ymm8
vpaddq ymm3, ymm3, ymm9
read_lanes_23 6144, 8, 9, 12
vpaddq ymm0, ymm0, ymm8
vpsubq ymm1, ymm1, ymm9
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm3, ymm3, ymm4
write_lanes 6912, 4, 10, 11, 3, 5, 6, 7
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm11
vmovapd ymm3, [r8+8192]
write_lanes 7168, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6656]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6912]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7168]; lea rdx, [r8+3840]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1632]
vmovapd ymm1, [rcx+1664]
write_lanes 640, 0, 0, 0, 1, 2, 3, 4
write_lanes 896, 1, 1, 0, 0, 2, 3, 4
read_lanes_01 128, 1, 2, 3
read_lanes_23 128, 3, 4, 5
read_lanes_01 256, 5, 6, 7
write_lanes 512, 2, 3, 4, 5, 7, 8, 9
read_lanes_23 256, 2, 3, 4
read_lanes_01 384, 4, 7, 8
write_lanes 768, 6, 2, 3, 4, 8, 9, 10
write_lanes 1280, 4, 7, 5, 6, 3, 8, 9
write_lanes 1024, 7, 5, 6, 2, 3, 4, 8
vmovapd ymm3, [rcx+1696]
write_lanes 1152, 0, 3, 3, 3, 4, 5, 6
write_lanes 1408, 3, 3, 0, 0, 4, 5, 6
read_lane_of_23 0, vpunpckhqdq, 3, 4
vaddpd ymm4, ymm3, ymm1
write_lanes 1664, 0, 3, 1, 4, 5, 6, 7
read_lanes_23 384, 0, 1, 3
vmulpd ymm0, ymm0, [rcx+1760]
vmulpd ymm1, ymm1, [rcx+1760]
vaddpd ymm3, ymm0, ymm1
write_lanes 1536, 2, 0, 1, 3, 4, 5, 6
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2048, vpunpcklqdq, 0, 1
read_lane_of_01 4096, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 4096, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 2304, vpunpckhqdq, 1, 2
read_lane_of_23 4352, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 4608, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 2, 3, 4
read_lanes_01 2816, 4, 5, 6
vpaddq ymm4, ymm3, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm2
read_lane_of_23 2816, vpunpcklqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
read_lanes_01 4864, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 4864, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm6
read_lanes_01 5120, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 3072, vpunpckhqdq, 5, 6
read_lanes_01 3328, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
read_lane_of_23 3072, vpunpcklqdq, 6, 8
vpaddq ymm6, ymm6, ymm7
read_lanes_01 3584, 7, 8, 9
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
read_lanes_23 3328, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
read_lanes_23 3584, 11, 12, 13
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm10, ymm10, ymm11
vpsubq ymm10, ymm9, ymm10
vpaddq ymm11, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm7, ymm7, ymm11
vpsubq ymm7, ymm9, ymm7
read_lanes_01 3840, 11, 12, 13
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm5, ymm5, ymm11
vpsubq ymm5, ymm9, ymm5
vpaddq ymm11, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm6, ymm6, ymm11
vpsubq ymm6, ymm9, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm2, ymm9, ymm2
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpaddq ymm9, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
read_lanes_23 3840, 9, 11, 12
vpsubq ymm2, ymm2, ymm9
write_lanes 5632, 0, 5, 6, 2, 9, 12, 13
vpsubq ymm0, ymm3, ymm11
read_lanes_01 5376, 2, 3, 5
vpsubq ymm2, ymm4, ymm2
write_lanes 5888, 0, 2, 1, 8, 4, 5, 6
read_lanes_23 5376, 0, 1, 2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
write_lanes 6144, 10, 7, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5888]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6144]; lea rdx, [r8+2560]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1504]
vmovapd ymm1, [rcx+1536]
vmovapd ymm2, [rcx+1568]
vmovapd ymm3, [rcx+1600]
write_lanes 7936, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [rcx+1696]
write_lanes 1024, 4, 0, 2, 3, 5, 6, 7
read_lanes_23 640, 4, 5, 6
vsubpd ymm6, ymm4, ymm5
read_lanes_23 384, 7, 8, 9
read_lanes_01 768, 9, 10, 11
vsubpd ymm11, ymm7, ymm9
vsubpd ymm12, ymm8, ymm10
read_lane_of_23 256, vpunpckhqdq, 13, 14
vmovapd [r8+8192], ymm10
write_lanes 896, 13, 6, 11, 12, 14, 15, 10
vaddpd ymm10, ymm0, ymm2
vaddpd ymm13, ymm6, ymm11
vaddpd ymm0, ymm0, ymm3
vaddpd ymm14, ymm6, ymm12
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+8224], ymm8
write_lanes 1280, 10, 0, 2, 1, 3, 15, 8
vaddpd ymm0, ymm11, ymm12
write_lanes 1664, 12, 13, 14, 0, 2, 3, 8
read_lanes_23 0, 2, 3, 8
write_lanes 1152, 13, 14, 0, 3, 8, 10, 12
vaddpd ymm0, ymm2, ymm3
read_lane_of_01 128, vpunpcklqdq, 8, 10
vaddpd ymm10, ymm2, ymm8
vmovapd ymm12, [rcx+1440]
vmovapd ymm13, [rcx+1472]
vmovapd [r8+8256], ymm2
write_lanes 7680, 0, 10, 12, 13, 14, 15, 2
vaddpd ymm0, ymm3, ymm8
write_lanes 1408, 8, 0, 6, 11, 2, 3, 10
read_lane_of_23 512, vpunpcklqdq, 0, 2
vaddpd ymm2, ymm1, ymm0
vaddpd ymm3, ymm4, ymm5
vaddpd ymm5, ymm7, ymm9
write_lanes 1536, 0, 2, 3, 5, 6, 8, 9
vmovapd ymm6, [r8+8192]
vaddpd ymm6, ymm6, [r8+8224]
vaddpd ymm8, ymm3, ymm5
vaddpd ymm3, ymm3, ymm6
vaddpd ymm5, ymm5, ymm6
write_lanes 1792, 6, 8, 3, 5, 9, 10, 11
read_lanes_01 640, 3, 5, 6
vaddpd ymm6, ymm3, ymm5
vmovapd ymm8, [r8+8256]
write_lanes 7424, 3, 5, 6, 8, 9, 10, 11
vmulpd ymm3, ymm4, [rcx+1760]
write_lanes 1920, 1, 0, 2, 3, 4, 5, 6
vmulpd ymm0, ymm7, [rcx+1760]
vmovapd ymm1, [rcx+1760]
vmulpd ymm1, ymm1, [r8+8224]
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm3, ymm1
read_lanes_23 768, 2, 3, 4
write_lanes 7552, 0, 1, 2, 2, 4, 5, 6
write_lanes 7808, 2, 3, 3, 3, 0, 1, 4
lea rdi, [r8+2048]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1920]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+7552]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+7808]; lea rdx, [r8+7936]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3072, vpunpcklqdq, 0, 1
read_lane_of_23 3072, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 2048, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2304, 1, 2, 3
read_lanes_23 2048, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 2560, 3, 5, 6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
write_lanes 4096, 0, 1, 4, 2, 5, 6, 7
read_lane_of_23 2816, vpunpckhqdq, 0, 1
read_lane_of_23 2560, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 2816, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3328, 2, 4, 5
read_lanes_01 3328, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm6
write_lanes 4352, 3, 0, 1, 2, 5, 7, 8
read_lanes_01 3584, 0, 1, 2
vpsubq ymm0, ymm0, ymm4
read_lane_of_01 5376, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 5376, vpunpcklqdq, 3, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_23 3584, 2, 3, 5
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_01 3840, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 3840, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 4608, 6, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4352]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+3840]; call {fold}
// 30 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm3, [rcx+1536]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+1568]
write_lanes 7424, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+1600]
write_lanes 1792, 3, 4, 5, 0, 6, 7, 8
write_lanes 8064, 4, 5, 5, 5, 3, 6, 7
read_lanes_01 256, 3, 6, 7
read_lanes_23 256, 7, 8, 9
write_lanes 896, 6, 6, 6, 7, 9, 10, 11
read_lanes_23 0, 6, 9, 10
vaddpd ymm9, ymm6, ymm9
write_lanes 1152, 7, 7, 6, 9, 10, 11, 12
read_lane_of_01 512, vpunpckhqdq, 7, 9
vaddpd ymm7, ymm3, ymm7
write_lanes 1280, 4, 5, 3, 7, 9, 10, 11
read_lane_of_01 128, vpunpcklqdq, 4, 9
vaddpd ymm4, ymm6, ymm4
read_lanes_23 512, 6, 9, 10
vaddpd ymm6, ymm3, ymm6
write_lanes 1536, 6, 0, 1, 2, 10, 11, 12
write_lanes 1408, 4, 8, 8, 8, 0, 1, 2
read_lanes_01 384, 0, 1, 2
write_lanes 1664, 0, 0, 0, 1, 2, 4, 8
read_lanes_23 384, 0, 2, 4
write_lanes 1920, 1, 1, 0, 0, 4, 8, 10
write_lanes 7552, 0, 3, 7, 6, 1, 4, 8
read_lanes_01 640, 0, 1, 3
vaddpd ymm0, ymm9, ymm0
vaddpd ymm1, ymm9, ymm1
write_lanes 7680, 5, 9, 0, 1, 3, 4, 6
read_lane_of_01 768, vpunpcklqdq, 0, 1
write_lanes 7808, 2, 2, 2, 0, 1, 3, 4
write_lanes 7936, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+3072]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1920]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+7552]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+7808]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+7936]; lea rdx, [r8+8064]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lane_of_01 2048, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 3072, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 3072, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 3584, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 3584, 3, 4, 5
vpsubq ymm4, ymm4, ymm3
read_lane_of_23 2304, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
read_lanes_01 3840, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
read_lane_of_01 2560, vpunpcklqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_23 3840, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 4096, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_23 4096, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 2816, 3, 4, 5
read_lanes_23 2560, 5, 6, 8
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lane_of_23 2816, vpunpcklqdq, 8, 9
vpsubq ymm8, ymm8, ymm5
vpsubq ymm3, ymm8, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm5, ymm5, ymm7
read_lanes_01 4352, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 4352, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_01 4608, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
read_lanes_23 4608, 6, 8, 9
vpsubq ymm6, ymm6, ymm7
read_lanes_01 3328, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, ymm10
vpaddq ymm8, ymm9, ymm8
read_lanes_01 4864, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_23 4864, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_01 5120, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
vpaddq ymm5, ymm5, ymm7
write_lanes 5376, 2, 0, 1, 5, 7, 9, 10
vpaddq ymm0, ymm4, ymm6
vpaddq ymm1, ymm3, ymm8
write_lanes 5632, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5376]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5632]; lea rdx, [r8+2304]; call {fold}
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
read_lane_of_01 768, vpunpckhqdq, 0, 1
vmovapd [r9+192], ymm0
read_lanes_23 768, 0, 1, 2
vmovapd [r9+224], ymm0
vmovapd [r9+256], ymm1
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
                    64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+32]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm0, [r10+64]
vaddpd ymm1, ymm0, [r10+0]
vmovapd ymm2, [r10+0]
vmovapd ymm3, [r10+32]
write_lanes 128, 2, 3, 0, 1, 4, 5, 6
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
read_lane_of_01 256, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
write_lanes 512, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r10+32]
vaddpd ymm3, ymm2, [r10+0]
vaddpd ymm0, ymm0, [r9+64]
vaddpd ymm2, ymm2, [r10+64]
vmovapd ymm4, [rcx+1824]
vmovapd ymm5, [rcx+1792]
write_lanes 1024, 3, 2, 4, 5, 6, 7, 8
read_lanes_01 0, 2, 3, 5
write_lanes 128, 1, 0, 2, 3, 5, 6, 7
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 1152, 0, 3, 0, 3, 1, 2, 5
vmovapd ymm0, [rcx+1856]
write_lanes 1280, 4, 0, 0, 4, 1, 2, 3
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 256, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 256, vpunpcklqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
read_lanes_23 512, 4, 5, 6
vpaddq ymm4, ymm4, ymm5
read_lanes_01 768, 5, 6, 7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
read_lanes_23 768, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [rcx+160]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm7
write_lanes 1408, 0, 1, 4, 2, 6, 7, 8
vpsubq ymm0, ymm3, ymm5
vpaddq ymm1, ymm3, ymm5
write_lanes 1664, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1664]; lea rdx, [r8+512]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 1280, 1, 0, 0, 0, 2, 3, 4
read_lanes_01 128, 2, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 1024, 0, 1, 2, 4, 6, 7, 8
write_lanes 1920, 2, 5, 5, 5, 0, 1, 6
write_lanes 1152, 3, 4, 3, 5, 0, 1, 2
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+1280]; lea rdx, [r8+1920]; call {multiply}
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
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+256]; call {estimate}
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
        /// 207 products in 52 steps, and 78 reductions in 20.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    358, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 52 to multiply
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
vaddpd ymm2, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm0, ymm0, ymm3
vmovapd ymm3, [r9+96]
vmovapd ymm8, [r9+128]
write_lanes 256, 2, 0, 3, 8, 9, 10, 11
vmovapd ymm9, [r9+192]
vmovapd ymm10, [r9+224]
write_lanes 1664, 2, 0, 9, 10, 11, 12, 13
vaddpd ymm0, ymm1, ymm6
vmovapd ymm2, [r9+160]
write_lanes 1280, 2, 4, 7, 0, 11, 12, 13
vmovapd ymm11, [r9+256]
write_lanes 1920, 11, 4, 7, 0, 12, 13, 14
vmovapd ymm4, [r10+96]
vmovapd ymm12, [r10+128]
write_lanes 384, 7, 0, 4, 12, 13, 14, 15
vaddpd ymm0, ymm3, ymm8
write_lanes 2176, 3, 8, 2, 0, 7, 13, 14
vaddpd ymm7, ymm4, ymm12
vmovapd ymm13, [r10+160]
write_lanes 1024, 4, 12, 13, 7, 14, 15, 5
vaddpd ymm3, ymm3, ymm2
vaddpd ymm5, ymm4, ymm13
vaddpd ymm8, ymm8, ymm2
write_lanes 512, 2, 8, 9, 10, 14, 15, 4
write_lanes 1408, 6, 0, 3, 8, 2, 4, 14
write_lanes 2304, 3, 8, 9, 10, 0, 2, 4
vaddpd ymm0, ymm12, ymm13
write_lanes 2560, 11, 7, 5, 0, 2, 3, 4
vmovapd ymm2, [r10+192]
vmovapd ymm3, [r10+224]
write_lanes 640, 13, 0, 2, 3, 4, 7, 8
vmovapd ymm4, [r10+0]
write_lanes 1152, 5, 0, 4, 1, 7, 8, 14
vaddpd ymm0, ymm9, ymm10
vaddpd ymm5, ymm2, ymm3
vmovapd ymm7, [r10+256]
write_lanes 1536, 2, 3, 7, 5, 8, 14, 15
vaddpd ymm8, ymm9, ymm11
vaddpd ymm2, ymm2, ymm7
vaddpd ymm9, ymm10, ymm11
write_lanes 768, 11, 0, 8, 9, 10, 14, 15
write_lanes 2048, 6, 0, 8, 9, 10, 11, 14
write_lanes 2688, 13, 0, 8, 9, 6, 10, 11
vaddpd ymm0, ymm3, ymm7
write_lanes 896, 7, 5, 2, 0, 3, 6, 8
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
vmovapd ymm1, [r10+96]
write_lanes 2432, 2, 0, 1, 12, 3, 4, 5
lea rdi, [r8+2816]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+256]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1920]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+2176]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3072, vpunpckhqdq, 0, 1
read_lane_of_01 2816, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2816, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 3584, vpunpckhqdq, 2, 3
read_lane_of_23 3328, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 3584, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 4096, vpunpckhqdq, 0, 1
read_lane_of_01 3840, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 3840, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 4352, vpunpckhqdq, 2, 3
read_lane_of_23 4096, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 4352, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 6400, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 4864, vpunpckhqdq, 0, 1
read_lane_of_01 4608, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 4608, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 5120, vpunpckhqdq, 2, 3
read_lane_of_23 4864, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 5120, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 6656, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 5632, vpunpckhqdq, 0, 1
read_lane_of_01 5376, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 5376, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 5888, vpunpckhqdq, 2, 3
read_lane_of_23 5632, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 5888, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 6912, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+7168]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+7424]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+7936]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6144]; lea rdx, [r8+7168]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6400]; lea rdx, [r8+7424]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6656]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+6912]; lea rdx, [r8+7936]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm3, [rcx+1536]
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 4, 5, 6
write_lanes 512, 4, 4, 4, 5, 6, 7, 8
vmovapd ymm4, [rcx+1568]
vmovapd ymm6, [rcx+1600]
write_lanes 1152, 2, 3, 4, 6, 7, 8, 9
write_lanes 896, 4, 6, 0, 1, 2, 3, 7
read_lanes_23 0, 0, 1, 2
write_lanes 768, 5, 5, 0, 0, 2, 3, 4
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 128, 0, 1, 2
write_lanes 1280, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 128, 0, 2, 3
write_lanes 1408, 1, 1, 0, 0, 3, 4, 5
write_lanes 1536, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 1664, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 256, 0, 2, 3
write_lanes 1792, 1, 1, 0, 0, 3, 4, 5
write_lanes 1920, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 384, 0, 1, 2
write_lanes 2048, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 384, 0, 2, 3
write_lanes 2176, 1, 1, 0, 0, 3, 4, 5
write_lanes 2304, 0, 2, 2, 2, 1, 3, 4
lea rdi, [r8+6144]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+1280]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+1408]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+1536]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1664]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+1792]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+1920]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+2048]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2176]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+2304]; lea rdx, [r8+1152]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2816, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 3072, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 6144, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 6400, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3328, 3, 4, 5
read_lane_of_23 3072, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm3
read_lanes_01 3584, 5, 6, 7
read_lanes_23 3328, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
read_lane_of_23 3584, vpunpcklqdq, 9, 10
vpsubq ymm9, ymm9, ymm7
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 6400, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 6656, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_23 6656, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
write_lanes 9984, 1, 0, 7, 6, 8, 10, 11
vpsubq ymm0, ymm5, ymm9
read_lanes_23 3840, 1, 5, 6
read_lanes_01 3840, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
read_lane_of_01 4096, vpunpcklqdq, 8, 9
vpsubq ymm8, ymm8, ymm6
vpsubq ymm1, ymm8, ymm1
vpaddq ymm1, ymm7, ymm1
read_lanes_01 6912, 7, 8, 9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, ymm8
read_lanes_23 6912, 7, 8, 9
vpsubq ymm1, ymm1, ymm7
vpaddq ymm6, ymm6, ymm8
read_lanes_01 7168, 7, 8, 9
vpaddq ymm5, ymm5, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 4352, 7, 8, 9
read_lanes_23 4096, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm10
read_lane_of_23 4352, vpunpcklqdq, 11, 12
vpsubq ymm11, ymm11, ymm9
vpsubq ymm7, ymm11, ymm7
vpaddq ymm7, ymm10, ymm7
read_lanes_23 7168, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
read_lanes_01 7424, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpaddq ymm9, ymm9, ymm11
read_lanes_23 7424, 10, 11, 12
vpaddq ymm8, ymm8, ymm10
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm5, ymm5, ymm8
write_lanes 9216, 4, 3, 6, 5, 8, 9, 10
vpsubq ymm1, ymm1, ymm7
read_lanes_23 4608, 3, 4, 5
read_lanes_01 4608, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lane_of_01 4864, vpunpcklqdq, 7, 8
vpsubq ymm7, ymm7, ymm5
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm6, ymm3
read_lanes_01 7680, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_23 7680, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_01 7936, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 5120, 6, 7, 8
read_lanes_23 4864, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lane_of_23 5120, vpunpcklqdq, 10, 11
vpsubq ymm10, ymm10, ymm8
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm9, ymm6
read_lanes_23 7936, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_01 8192, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpaddq ymm8, ymm8, ymm10
read_lanes_23 8192, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm5, ymm8
vpaddq ymm10, ymm4, ymm7
vpaddq ymm11, ymm3, ymm6
write_lanes 10240, 0, 9, 10, 11, 12, 13, 14
vpsubq ymm0, ymm5, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm6
write_lanes 9472, 1, 0, 4, 3, 5, 6, 7
read_lanes_23 5376, 0, 1, 3
read_lanes_01 5376, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_01 5632, vpunpcklqdq, 5, 6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm0, ymm5, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 8448, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm5
read_lanes_23 8448, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 8704, 4, 5, 6
vpaddq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_01 5888, 4, 5, 6
read_lanes_23 5632, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
read_lane_of_23 5888, vpunpcklqdq, 8, 9
vpsubq ymm8, ymm8, ymm6
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm7, ymm4
read_lanes_23 8704, 7, 8, 9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, ymm8
read_lanes_01 8960, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
vpaddq ymm6, ymm6, ymm8
read_lanes_23 8960, 7, 8, 9
vpaddq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 9728, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9216]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+9472]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+9984]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10240]; lea rdx, [r8+6656]; call {fold}
// 35 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
write_lanes 1280, 0, 1, 2, 0, 3, 4, 5
write_lanes 1536, 1, 2, 0, 1, 3, 4, 5
vmovapd ymm3, [rcx+1536]
vmovapd ymm4, [rcx+1568]
vmovapd ymm5, [rcx+1600]
write_lanes 1024, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm3, [r9+128]
vaddpd ymm3, ymm3, [r9+96]
vmovapd ymm4, [r10+128]
vaddpd ymm4, ymm4, [r10+96]
vmovapd ymm5, [r9+160]
vaddpd ymm5, ymm5, [r9+96]
vmovapd ymm6, [r10+160]
vaddpd ymm6, ymm6, [r10+96]
write_lanes 768, 4, 6, 0, 1, 7, 8, 9
read_lanes_01 0, 0, 1, 4
write_lanes 640, 3, 5, 0, 0, 4, 6, 7
write_lanes 896, 0, 1, 1, 1, 3, 4, 5
read_lane_of_01 128, vpunpcklqdq, 0, 1
read_lane_of_23 128, vpunpckhqdq, 1, 3
write_lanes 1152, 0, 0, 0, 1, 3, 4, 5
read_lanes_23 256, 0, 3, 4
write_lanes 1408, 1, 1, 0, 0, 4, 5, 6
vmovapd ymm1, [rcx+1632]
write_lanes 1792, 2, 1, 1, 1, 4, 5, 6
write_lanes 2688, 1, 1, 1, 1, 2, 4, 5
read_lanes_01 384, 2, 4, 5
write_lanes 1664, 0, 3, 2, 4, 5, 6, 7
vmovapd ymm0, [rcx+1664]
write_lanes 2048, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 384, 0, 2, 3
read_lanes_01 512, 3, 4, 5
write_lanes 2560, 0, 2, 3, 3, 5, 6, 7
write_lanes 1920, 0, 2, 3, 4, 5, 6, 7
read_lanes_23 512, 3, 4, 5
write_lanes 2176, 3, 4, 0, 2, 5, 6, 7
vmovapd ymm0, [rcx+1696]
write_lanes 2304, 1, 1, 0, 0, 2, 3, 4
write_lanes 2432, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+3584]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1920]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+512]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
read_lanes_23 2816, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 3072, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 6144, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 6400, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3584, 3, 4, 5
read_lanes_23 3072, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lane_of_01 3328, vpunpcklqdq, 7, 8
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_23 3584, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 4608, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 4608, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3840, 6, 7, 8
read_lanes_01 3840, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lane_of_01 4096, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lane_of_01 6912, vpunpckhqdq, 8, 9
vpaddq ymm7, ymm7, ymm8
read_lane_of_23 6912, vpunpcklqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 7168, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 4352, 8, 9, 10
read_lanes_23 4096, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lane_of_23 4352, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lane_of_23 7168, vpunpckhqdq, 10, 11
vpaddq ymm9, ymm9, ymm10
read_lane_of_01 7424, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm8, ymm10
read_lanes_23 7424, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm8
read_lane_of_01 128, vpunpckhqdq, 8, 9
vaddpd ymm8, ymm8, [rcx+544]
vpsubq ymm8, ymm8, [rcx+544]
read_lanes_01 5120, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
read_lane_of_23 128, vpunpcklqdq, 9, 11
vaddpd ymm9, ymm9, [rcx+544]
vpsubq ymm9, ymm9, [rcx+544]
vpsubq ymm9, ymm9, ymm10
read_lanes_23 5376, 10, 11, 12
read_lanes_01 5376, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
read_lane_of_01 5632, vpunpcklqdq, 14, 15
vpsubq ymm14, ymm14, ymm12
vpsubq ymm10, ymm14, ymm10
vpaddq ymm10, ymm13, ymm10
read_lanes_01 8448, 13, 14, 15
vpaddq ymm12, ymm12, ymm13
vpaddq ymm11, ymm11, ymm14
read_lanes_23 8448, 13, 14, 15
vpsubq ymm10, ymm10, ymm13
vpaddq ymm12, ymm12, ymm14
read_lanes_01 8704, 13, 14, 15
vpaddq ymm11, ymm11, ymm13
vpsubq ymm10, ymm10, ymm14
read_lanes_01 5888, 13, 14, 15
vmovapd [r8+11136], ymm4
vmovapd [r8+11168], ymm3
read_lanes_23 5632, 15, 4, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+11200], ymm5
read_lane_of_23 5888, vpunpcklqdq, 14, 5
vpsubq ymm5, ymm14, ymm15
vpsubq ymm5, ymm5, ymm13
vpaddq ymm4, ymm4, ymm5
read_lanes_23 8704, 5, 13, 14
vpaddq ymm5, ymm15, ymm5
vpaddq ymm3, ymm3, ymm13
read_lanes_01 8960, 13, 14, 15
vpsubq ymm4, ymm4, ymm13
vpaddq ymm5, ymm5, ymm14
read_lanes_23 8960, 13, 14, 15
vpaddq ymm3, ymm3, ymm13
vpsubq ymm4, ymm4, ymm14
vpaddq ymm5, ymm12, ymm5
vpaddq ymm3, ymm11, ymm3
vpaddq ymm4, ymm10, ymm4
read_lanes_01 256, 10, 11, 12
vaddpd ymm10, ymm10, [rcx+544]
vpsubq ymm10, ymm10, [rcx+544]
read_lanes_23 5120, 12, 13, 14
vpaddq ymm10, ymm13, ymm10
vaddpd ymm11, ymm11, [rcx+544]
vpsubq ymm11, ymm11, [rcx+544]
read_lanes_01 6656, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vmovapd [r8+11232], ymm11
read_lanes_01 7680, 13, 15, 11
vpaddq ymm11, ymm14, ymm13
vmovapd [r8+11264], ymm10
read_lanes_23 6656, 13, 14, 10
vpaddq ymm10, ymm13, ymm15
vmovapd [r8+11296], ymm5
read_lanes_23 7680, 13, 15, 5
vpaddq ymm5, ymm14, ymm13
vmovapd [r8+11328], ymm4
read_lanes_23 7936, 13, 14, 4
vpaddq ymm4, ymm13, ymm13
vpaddq ymm4, ymm4, ymm13
vpaddq ymm4, ymm15, ymm4
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vmovapd [r8+11360], ymm3
read_lanes_01 7936, 14, 15, 3
vpaddq ymm3, ymm14, ymm13
vmovapd [r8+11392], ymm12
read_lanes_01 8192, 13, 14, 12
vpaddq ymm12, ymm13, ymm13
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm15, ymm12
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vpaddq ymm11, ymm11, ymm13
vmovapd ymm13, [rcx+160]
vpsubq ymm11, ymm13, ymm11
vmovapd [r8+11424], ymm12
read_lanes_23 8192, 14, 15, 12
vpaddq ymm12, ymm14, ymm14
vpaddq ymm12, ymm12, ymm14
vpaddq ymm10, ymm10, ymm12
vpsubq ymm10, ymm13, ymm10
vpaddq ymm12, ymm15, ymm15
vpaddq ymm12, ymm12, ymm15
vpaddq ymm5, ymm5, ymm12
vpsubq ymm5, ymm13, ymm5
vpaddq ymm12, ymm2, ymm2
vpaddq ymm2, ymm12, ymm2
vpaddq ymm12, ymm1, ymm1
vpaddq ymm1, ymm12, ymm1
vpaddq ymm12, ymm0, ymm0
vpaddq ymm0, ymm12, ymm0
read_lanes_01 9216, 12, 13, 14
vpsubq ymm2, ymm2, ymm12
write_lanes 9472, 11, 10, 5, 2, 12, 14, 15
vpsubq ymm1, ymm1, ymm13
read_lane_of_23 9216, vpunpcklqdq, 2, 5
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vpaddq ymm5, ymm6, ymm9
write_lanes 9728, 1, 0, 2, 5, 6, 7, 8
vmovapd ymm0, [r8+11200]
vpsubq ymm0, ymm0, ymm4
vmovapd ymm1, [r8+11168]
vpsubq ymm2, ymm1, ymm3
vmovapd ymm4, [r8+11136]
vpsubq ymm5, ymm4, [r8+11424]
vpsubq ymm0, ymm0, [r8+11392]
vmovapd ymm6, [r8+11296]
vmovapd ymm7, [r8+11360]
vmovapd ymm8, [r8+11328]
write_lanes 9984, 6, 7, 8, 0, 9, 10, 11
vpsubq ymm0, ymm2, [r8+11264]
vpsubq ymm2, ymm5, [r8+11232]
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm4, [r8+11424]
write_lanes 10240, 0, 2, 1, 3, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 2816, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 3072, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6144, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 6144, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 6400, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3584, 3, 4, 5
read_lanes_23 3072, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lane_of_01 3328, vpunpcklqdq, 7, 8
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_23 3584, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 4608, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 4608, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3840, 6, 7, 8
read_lanes_01 3840, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lane_of_01 4096, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lane_of_01 6912, vpunpckhqdq, 8, 9
vpaddq ymm7, ymm7, ymm8
read_lane_of_23 6912, vpunpcklqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 7168, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 4352, 8, 9, 10
read_lanes_23 4096, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lane_of_23 4352, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lane_of_23 7168, vpunpckhqdq, 10, 11
vpaddq ymm9, ymm9, ymm10
read_lane_of_01 7424, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm8, ymm10
read_lanes_23 7424, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_01 5120, 8, 9, 10
vmovapd ymm10, [rcx+160]
vpsubq ymm9, ymm10, ymm9
read_lanes_23 5376, 11, 12, 13
read_lanes_01 5376, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm14
vmovapd [r8+11136], ymm4
read_lane_of_01 5632, vpunpcklqdq, 15, 4
vpsubq ymm4, ymm15, ymm13
vpsubq ymm4, ymm4, ymm11
vpaddq ymm4, ymm14, ymm4
read_lanes_01 8448, 11, 14, 15
vpaddq ymm11, ymm13, ymm11
vpaddq ymm12, ymm12, ymm14
read_lanes_23 8448, 13, 14, 15
vpsubq ymm4, ymm4, ymm13
vpaddq ymm11, ymm11, ymm14
read_lanes_01 8704, 13, 14, 15
vpaddq ymm12, ymm12, ymm13
vpsubq ymm4, ymm4, ymm14
read_lanes_01 5888, 13, 14, 15
vmovapd [r8+11168], ymm3
vmovapd [r8+11200], ymm5
read_lanes_23 5632, 15, 3, 5
vpsubq ymm5, ymm14, ymm15
vpsubq ymm5, ymm5, ymm3
vmovapd [r8+11232], ymm9
read_lane_of_23 5888, vpunpcklqdq, 14, 9
vpsubq ymm9, ymm14, ymm15
vpsubq ymm9, ymm9, ymm13
vpaddq ymm3, ymm3, ymm9
read_lanes_23 8704, 9, 13, 14
vpaddq ymm9, ymm15, ymm9
vpaddq ymm5, ymm5, ymm13
read_lanes_01 8960, 13, 14, 15
vpsubq ymm3, ymm3, ymm13
vpaddq ymm9, ymm9, ymm14
read_lanes_23 8960, 13, 14, 15
vpaddq ymm5, ymm5, ymm13
vpsubq ymm3, ymm3, ymm14
vpaddq ymm9, ymm11, ymm9
vpaddq ymm5, ymm12, ymm5
vpaddq ymm3, ymm4, ymm3
read_lanes_23 5120, 4, 11, 12
read_lanes_01 6656, 12, 13, 14
vpsubq ymm12, ymm10, ymm12
vmovapd [r8+11264], ymm12
read_lanes_01 7680, 14, 15, 12
vpaddq ymm12, ymm13, ymm14
vmovapd [r8+11296], ymm11
read_lanes_23 6656, 13, 14, 11
vpaddq ymm11, ymm13, ymm15
vmovapd [r8+11328], ymm9
read_lanes_23 7680, 13, 15, 9
vpaddq ymm9, ymm14, ymm13
vmovapd [r8+11360], ymm5
read_lanes_23 7936, 13, 14, 5
vpaddq ymm5, ymm13, ymm13
vpaddq ymm5, ymm5, ymm13
vpaddq ymm5, ymm15, ymm5
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vmovapd [r8+11392], ymm3
read_lanes_01 7936, 14, 15, 3
vpaddq ymm3, ymm14, ymm13
vmovapd [r8+11424], ymm4
read_lanes_01 8192, 13, 14, 4
vpaddq ymm4, ymm13, ymm13
vpaddq ymm4, ymm4, ymm13
vpaddq ymm4, ymm15, ymm4
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm10, ymm12
read_lanes_23 8192, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm11, ymm11, ymm13
vpsubq ymm11, ymm10, ymm11
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vpaddq ymm9, ymm9, ymm13
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm2, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm10, ymm1, ymm1
vpaddq ymm1, ymm10, ymm1
vpaddq ymm10, ymm0, ymm0
vpaddq ymm0, ymm10, ymm0
read_lanes_01 9216, 10, 13, 14
vpsubq ymm2, ymm2, ymm10
write_lanes 9472, 12, 11, 9, 2, 10, 14, 15
vpsubq ymm1, ymm1, ymm13
read_lane_of_23 9216, vpunpcklqdq, 2, 9
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vpaddq ymm6, ymm6, [r8+11232]
write_lanes 9728, 1, 0, 2, 6, 7, 8, 9
vmovapd ymm0, [r8+11200]
vpsubq ymm0, ymm0, ymm5
vmovapd ymm1, [r8+11168]
vpsubq ymm2, ymm1, ymm3
vmovapd ymm5, [r8+11136]
vpsubq ymm6, ymm5, ymm4
vpsubq ymm0, ymm0, [r8+11424]
vmovapd ymm7, [r8+11328]
vmovapd ymm8, [r8+11360]
vmovapd ymm9, [r8+11392]
write_lanes 9984, 7, 8, 9, 0, 10, 11, 12
vpsubq ymm0, ymm2, [r8+11296]
vpsubq ymm2, ymm6, [r8+11264]
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm4
write_lanes 10240, 0, 2, 1, 3, 4, 5, 6
lea rsi, [r8+9472]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+5120]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+9472]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+9984]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10240]; lea rdx, [r8+5120]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
write_lanes 640, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 512, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lane_of_01 384, vpunpckhqdq, 8, 9
read_lane_of_23 384, vpunpcklqdq, 9, 10
write_lanes 896, 4, 7, 8, 9, 10, 11, 12
write_lanes 768, 5, 6, 7, 5, 10, 11, 12
vaddpd ymm5, ymm8, ymm9
read_lanes_01 256, 7, 8, 9
write_lanes 1152, 5, 7, 8, 2, 9, 10, 11
vaddpd ymm2, ymm3, ymm4
write_lanes 1024, 6, 2, 3, 4, 5, 9, 10
vaddpd ymm3, ymm7, ymm8
write_lanes 1280, 2, 0, 1, 3, 4, 5, 6
lea rdi, [r8+2816]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
read_lane_of_01 3840, vpunpcklqdq, 0, 1
read_lane_of_01 6912, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 6912, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 4096, vpunpcklqdq, 1, 2
read_lane_of_23 7168, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 7424, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 0, 1, 2, 3
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
read_lanes_01 4864, 3, 4, 5
vpaddq ymm1, ymm4, ymm1
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
read_lanes_23 4864, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm5
read_lanes_01 128, 4, 5, 6
vaddpd ymm4, ymm4, [rcx+544]
vpsubq ymm4, ymm4, [rcx+544]
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm5, [rcx+544]
vpsubq ymm4, ymm4, [rcx+544]
vpsubq ymm1, ymm4, ymm1
read_lane_of_23 128, vpunpcklqdq, 4, 5
vaddpd ymm4, ymm4, [rcx+544]
vpsubq ymm4, ymm4, [rcx+544]
vpsubq ymm2, ymm4, ymm2
write_lanes 5120, 0, 3, 1, 2, 4, 5, 6
read_lanes_23 2816, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 3328, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 5376, 0, 3, 1, 2, 4, 5, 6
read_lanes_01 4352, 0, 1, 2
read_lanes_23 3328, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4352, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 5632, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+128]
read_lane_of_01 3840, vpunpcklqdq, 0, 1
read_lane_of_01 6912, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 6912, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 4096, vpunpcklqdq, 1, 2
read_lane_of_23 7168, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 7424, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 4864, 1, 2, 3
read_lanes_23 4864, 3, 4, 5
vmovapd ymm5, [rcx+160]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm2, ymm5, ymm2
vpsubq ymm3, ymm5, ymm3
write_lanes 5120, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 2816, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 3328, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 5376, 0, 3, 1, 2, 4, 5, 6
read_lanes_01 4352, 0, 1, 2
read_lanes_23 3328, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4352, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 5632, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+5120]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+4864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5376]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5632]; lea rdx, [r8+4864]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm3, [rcx+1536]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+1568]
write_lanes 1792, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+1600]
write_lanes 11008, 2, 3, 4, 5, 6, 7, 8
read_lanes_01 0, 6, 7, 8
write_lanes 10496, 2, 3, 4, 6, 8, 9, 10
read_lanes_23 0, 2, 3, 8
write_lanes 1280, 4, 5, 7, 2, 8, 9, 10
write_lanes 2048, 5, 7, 2, 3, 4, 8, 9
read_lanes_23 256, 4, 5, 8
vaddpd ymm4, ymm6, ymm4
vaddpd ymm5, ymm6, ymm5
read_lanes_01 640, 6, 8, 9
write_lanes 896, 6, 6, 6, 8, 9, 10, 11
read_lanes_01 384, 6, 9, 10
write_lanes 1152, 8, 8, 6, 9, 10, 11, 12
vaddpd ymm8, ymm6, ymm9
vaddpd ymm10, ymm7, ymm2
read_lanes_23 384, 11, 12, 13
vaddpd ymm13, ymm6, ymm11
vaddpd ymm7, ymm7, ymm3
vaddpd ymm9, ymm9, ymm11
vmovapd [r8+11136], ymm5
write_lanes 1408, 11, 8, 13, 9, 14, 15, 5
vaddpd ymm2, ymm2, ymm3
write_lanes 1536, 3, 10, 7, 2, 5, 9, 11
write_lanes 2176, 10, 7, 2, 6, 3, 5, 9
read_lanes_01 512, 2, 3, 5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm12, ymm3
write_lanes 2560, 2, 3, 0, 1, 5, 6, 7
read_lanes_23 640, 2, 3, 5
write_lanes 1664, 2, 2, 3, 3, 5, 6, 7
read_lane_of_23 128, vpunpckhqdq, 2, 5
read_lanes_01 256, 5, 6, 7
write_lanes 1920, 3, 2, 5, 6, 7, 9, 10
vaddpd ymm3, ymm2, ymm5
vaddpd ymm7, ymm2, ymm6
write_lanes 10752, 3, 7, 0, 1, 9, 10, 11
vaddpd ymm0, ymm5, ymm6
write_lanes 2304, 3, 7, 0, 12, 1, 5, 6
read_lanes_01 768, 0, 1, 3
write_lanes 2432, 8, 13, 0, 0, 3, 5, 6
write_lanes 2688, 0, 1, 1, 2, 3, 5, 6
read_lanes_23 768, 0, 1, 2
vmovapd ymm2, [r8+11136]
write_lanes 10624, 4, 2, 0, 0, 3, 5, 6
write_lanes 10880, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+3840]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1920]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2432]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2688]; lea rdx, [r8+10496]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+10624]; lea rdx, [r8+10752]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+10880]; lea rdx, [r8+11008]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 3072, vpunpcklqdq, 0, 1
read_lane_of_23 3584, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 4608, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 7936, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 7680, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 4864, vpunpckhqdq, 1, 2
read_lane_of_23 4096, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 4864, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 5632, 3, 4, 5
read_lanes_23 5376, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 6912, 0, 1, 2, 3, 5, 7, 8
read_lane_of_01 5888, vpunpcklqdq, 0, 1
vpsubq ymm0, ymm0, ymm4
read_lane_of_23 3328, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5888, 1, 2, 3
vpaddq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm2
read_lane_of_01 6144, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 6144, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
read_lane_of_01 6400, vpunpcklqdq, 2, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 4352, vpunpckhqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 6400, 4, 5, 7
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm5
read_lane_of_01 6656, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lane_of_23 6656, vpunpcklqdq, 4, 5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm2
write_lanes 7168, 6, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+6912]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+7168]; lea rdx, [r8+3584]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
write_lanes 1920, 0, 0, 1, 2, 3, 4, 5
vmovapd ymm3, [rcx+1536]
vmovapd ymm4, [rcx+1568]
write_lanes 1408, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+1600]
write_lanes 2176, 3, 4, 1, 1, 2, 5, 6
read_lane_of_01 0, vpunpcklqdq, 2, 3
read_lanes_23 256, 3, 4, 5
vaddpd ymm3, ymm2, ymm3
read_lanes_01 128, 5, 6, 7
read_lanes_23 512, 7, 8, 9
vaddpd ymm7, ymm5, ymm7
vaddpd ymm4, ymm2, ymm4
vaddpd ymm8, ymm5, ymm8
write_lanes 1152, 5, 7, 8, 0, 9, 10, 11
write_lanes 1024, 2, 3, 4, 6, 0, 9, 10
read_lanes_23 128, 0, 2, 3
write_lanes 1280, 6, 6, 0, 0, 3, 4, 9
read_lane_of_23 384, vpunpckhqdq, 3, 4
write_lanes 1536, 0, 3, 7, 8, 4, 6, 9
read_lanes_01 512, 0, 4, 6
vaddpd ymm0, ymm3, ymm0
vaddpd ymm3, ymm3, ymm4
write_lanes 1664, 1, 5, 0, 3, 4, 6, 7
read_lane_of_23 640, vpunpcklqdq, 0, 1
write_lanes 1792, 0, 2, 2, 2, 1, 3, 4
read_lane_of_01 896, vpunpcklqdq, 0, 1
read_lane_of_01 768, vpunpckhqdq, 1, 2
write_lanes 2048, 0, 0, 0, 1, 2, 3, 4
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 2816, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3072, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 3840, 3, 4, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 3840, 3, 4, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 4096, 3, 4, 6
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 4864, 3, 4, 6
read_lanes_23 4096, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lane_of_23 4864, vpunpcklqdq, 8, 9
vpsubq ymm8, ymm8, ymm6
vpsubq ymm3, ymm8, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm5, ymm6, ymm5
read_lanes_01 3584, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 3584, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_01 4608, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 4608, 3, 4, 5
vpsubq ymm3, ymm3, ymm7
read_lane_of_23 2816, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm7
read_lane_of_01 3328, vpunpcklqdq, 6, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm5, ymm4
read_lanes_01 6912, 5, 6, 8
vpaddq ymm5, ymm7, ymm5
read_lanes_01 5120, 7, 8, 9
vpaddq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm8
read_lanes_23 5120, 7, 8, 9
vpaddq ymm5, ymm5, ymm7
vpaddq ymm3, ymm3, ymm8
read_lanes_01 5376, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
read_lanes_01 5632, 7, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_23 5376, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm8
vpsubq ymm9, ymm9, ymm11
vpaddq ymm9, ymm10, ymm9
vpaddq ymm6, ymm8, ymm6
read_lanes_23 6912, 8, 10, 11
vpaddq ymm7, ymm7, ymm8
vpsubq ymm8, ymm9, ymm10
read_lanes_01 7168, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_23 7168, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm6
write_lanes 7424, 0, 1, 2, 5, 6, 9, 11
vpaddq ymm0, ymm3, ymm7
vpaddq ymm1, ymm4, ymm8
read_lane_of_01 5888, vpunpckhqdq, 2, 3
read_lane_of_23 5632, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 3328, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lane_of_01 6144, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm10
read_lane_of_01 6400, vpunpckhqdq, 3, 4
read_lane_of_23 6144, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 4352, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_01 4352, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
read_lane_of_01 6656, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 6656, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
write_lanes 7680, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+7424]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7424]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+7680]; lea rdx, [r8+3072]; call {fold}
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
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r9+256], ymm0
read_lane_of_01 896, vpunpckhqdq, 0, 1
vmovapd [r9+192], ymm0
read_lane_of_23 896, vpunpcklqdq, 0, 1
vmovapd [r9+224], ymm0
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
                    56, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+32]
vaddpd ymm2, ymm1, [r9+0]
vmovapd ymm3, [r9+0]
write_lanes 0, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r10+32]
vaddpd ymm1, ymm0, [r10+0]
vmovapd ymm2, [r10+0]
write_lanes 128, 2, 0, 1, 0, 3, 4, 5
vmovapd ymm0, [rcx+1792]
vmovapd ymm1, [rcx+1856]
vmovapd ymm3, [rcx+1824]
write_lanes 384, 2, 0, 1, 3, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [r9+32]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm3, [r9+0]
vpsubq ymm3, ymm4, ymm3
read_lane_of_01 768, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 768, vpunpcklqdq, 3, 4
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lanes_23 0, 0, 1, 2
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+1824]
vmovapd ymm1, [rcx+1856]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lane_of_01 768, vpunpckhqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lanes_23 768, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 512, 2, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm4, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 1280, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 128, 2, 3, 4
read_lanes_01 128, 4, 5, 6
write_lanes 256, 0, 1, 2, 4, 6, 7, 8
write_lanes 1664, 2, 5, 5, 5, 0, 1, 6
write_lanes 384, 3, 4, 3, 5, 0, 1, 2
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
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

        /// Applies the group's endomorphism.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(0, ["r9" = p.as_mut_ptr()], r"
// results
lea rsi, [r8+0]
")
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
                    100, ["r9" = p.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vmovapd ymm1, [r9+64]
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+128]
write_lanes 256, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+160]
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+224]
vmovapd ymm1, [r9+256]
write_lanes 768, 0, 0, 0, 1, 2, 3, 4
write_lanes 896, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+1984]
vmovapd ymm1, [rcx+2016]
vmovapd ymm2, [rcx+2048]
vmovapd ymm3, [rcx+2080]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+2112]
vmovapd ymm5, [rcx+2144]
write_lanes 640, 2, 3, 4, 5, 6, 7, 8
write_lanes 1024, 4, 5, 5, 5, 2, 3, 6
write_lanes 384, 4, 5, 0, 1, 2, 3, 6
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r9+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1152, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1152, 2, 4, 5
vpaddq ymm1, ymm1, ymm4
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm5
vaddpd ymm4, ymm0, [r9+96]
vpsubq ymm4, ymm4, ymm0
read_lanes_23 1408, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_01 1664, 5, 7, 8
vpaddq ymm4, ymm4, ymm7
read_lanes_23 1664, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm8
vaddpd ymm7, ymm0, [r9+192]
vpsubq ymm0, ymm7, ymm0
read_lanes_01 1920, 7, 8, 9
vpsubq ymm0, ymm0, ymm7
read_lanes_23 1920, 7, 9, 10
vpaddq ymm0, ymm0, ymm9
read_lanes_01 2176, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpaddq ymm7, ymm7, ymm10
write_lanes 2944, 7, 7, 7, 7, 9, 10, 11
vmovapd ymm7, [rcx+160]
vpsubq ymm4, ymm7, ymm4
write_lanes 2432, 1, 3, 2, 4, 9, 10, 11
vpsubq ymm1, ymm7, ymm6
vpsubq ymm2, ymm7, ymm5
write_lanes 2688, 1, 2, 0, 8, 3, 4, 5
lea rsi, [r8+128]
read_lanes_01 1152, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1152, 3, 4, 5
vpaddq ymm0, ymm0, ymm4
read_lanes_01 1408, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpaddq ymm3, ymm3, ymm5
read_lanes_23 1408, 4, 5, 6
vpsubq ymm4, ymm2, ymm4
read_lanes_01 1664, 6, 7, 8
vpaddq ymm4, ymm4, ymm7
read_lanes_23 1664, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpaddq ymm6, ymm6, ymm8
read_lanes_01 1920, 7, 8, 9
vpsubq ymm7, ymm2, ymm7
read_lanes_23 1920, 9, 10, 11
vpaddq ymm7, ymm7, ymm10
read_lanes_01 2176, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpaddq ymm9, ymm9, ymm11
write_lanes 2944, 9, 9, 9, 9, 10, 11, 12
vpsubq ymm4, ymm2, ymm4
write_lanes 2432, 0, 1, 3, 4, 9, 10, 11
vpsubq ymm0, ymm2, ymm5
vpsubq ymm1, ymm2, ymm6
write_lanes 2688, 0, 1, 7, 8, 2, 3, 4
lea rsi, [r8+2432]; lea rdx, [r8+1152]; call {estimate}
lea rsi, [r8+2688]; lea rdx, [r8+1408]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+1664]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+1152]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2688]; lea rdx, [r8+1408]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2944]; lea rdx, [r8+1664]; call {fold}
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
read_lane_of_01 256, vpunpcklqdq, 0, 1
vmovapd [r9+256], ymm0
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
                    64, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+32]
vmovapd ymm1, [r11+96]
vmovapd ymm2, [r11+128]
vmovapd ymm3, [r11+160]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
vmulpd ymm1, ymm0, [rcx+1728]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+1728]
vmulpd ymm0, ymm0, [r10+0]
vmovapd ymm2, [r10+0]
write_lanes 0, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+1824]
vmovapd ymm1, [rcx+1856]
write_lanes 128, 2, 2, 0, 1, 3, 4, 5
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [rcx+1952]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 512, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 512, 2, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm4, ymm4, ymm3
vaddpd ymm5, ymm0, [rcx+1824]
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm4, ymm0
read_lanes_01 768, 4, 5, 6
write_lanes 1024, 2, 3, 0, 4, 6, 7, 8
vmovapd ymm0, [rcx+160]
vpsubq ymm2, ymm0, ymm5
read_lanes_23 768, 3, 4, 5
vpsubq ymm3, ymm0, ymm3
vpsubq ymm0, ymm0, ymm4
write_lanes 1280, 1, 2, 3, 0, 4, 5, 6
lea rsi, [r8+128]
read_lane_of_23 512, vpunpcklqdq, 0, 1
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
lea rsi, [r8+1024]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1024]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1728]
vmulpd ymm0, ymm0, [r10+32]
read_lanes_23 0, 1, 2, 3
read_lane_of_01 128, vpunpcklqdq, 3, 4
vsubpd ymm4, ymm2, ymm3
vaddpd ymm5, ymm2, ymm3
read_lanes_01 0, 6, 7, 8
vmovapd ymm8, [rcx+1824]
write_lanes 384, 8, 6, 5, 0, 9, 10, 11
vmulpd ymm0, ymm2, [rcx+1760]
write_lanes 256, 7, 4, 4, 0, 5, 6, 8
vsubpd ymm0, ymm3, ymm2
vmovapd ymm2, [r11+0]
vmovapd ymm3, [r11+32]
vmovapd ymm4, [r11+64]
write_lanes 1792, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [rcx+1888]
write_lanes 1920, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [rcx+1792]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 768, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
read_lane_of_23 512, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1024, 1, 2, 3
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1024, 2, 3, 4
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+128]
read_lane_of_01 768, vpunpcklqdq, 0, 1
read_lane_of_23 512, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1024, 1, 2, 3
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1024, 2, 3, 4
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1728]
vmulpd ymm0, ymm0, [r10+32]
read_lane_of_01 256, vpunpcklqdq, 1, 2
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
read_lane_of_23 0, vpunpcklqdq, 0, 2
write_lanes 1792, 1, 0, 0, 0, 2, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+384]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 1024, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r10+64], ymm0
read_lane_of_01 128, vpunpckhqdq, 0, 1
vmovapd [r9+0], ymm0
read_lanes_23 128, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd [r9+96], ymm0
read_lanes_23 256, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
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
                    182, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vmovapd ymm1, [r9+96]
write_lanes 640, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r10+64]
vmovapd ymm3, [r10+0]
write_lanes 128, 2, 3, 2, 2, 4, 5, 6
vmovapd ymm4, [rcx+1728]
vmulpd ymm5, ymm4, [r10+32]
vmulpd ymm6, ymm3, ymm4
write_lanes 0, 5, 3, 2, 6, 7, 8, 9
vmulpd ymm2, ymm4, [r9+32]
vmovapd ymm3, [r9+0]
vsubpd ymm5, ymm3, [r9+32]
vaddpd ymm5, ymm0, ymm5
vmovapd ymm6, [r10+32]
write_lanes 384, 6, 3, 3, 5, 7, 8, 9
write_lanes 256, 6, 3, 2, 5, 7, 8, 9
vmulpd ymm5, ymm4, [r9+128]
write_lanes 512, 2, 0, 1, 5, 6, 7, 8
vsubpd ymm2, ymm1, [r9+128]
vaddpd ymm2, ymm2, [r9+160]
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r9+160]
write_lanes 896, 2, 3, 3, 1, 6, 7, 8
write_lanes 768, 2, 5, 3, 1, 6, 7, 8
vmovapd ymm2, [r9+128]
vaddpd ymm2, ymm2, [r9+32]
vaddpd ymm0, ymm0, ymm3
vmulpd ymm3, ymm2, ymm4
vsubpd ymm2, ymm1, ymm2
vaddpd ymm2, ymm0, ymm2
write_lanes 1152, 1, 2, 0, 0, 4, 5, 6
write_lanes 1024, 3, 2, 3, 0, 1, 4, 5
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
write_lanes 2560, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 2048, vpunpckhqdq, 0, 1
read_lane_of_23 2048, vpunpcklqdq, 1, 2
read_lanes_23 2304, 2, 3, 4
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1728]
vmulpd ymm0, ymm0, [r10+32]
read_lanes_01 0, 1, 2, 3
write_lanes 256, 0, 1, 2, 1, 3, 4, 5
vmovapd ymm0, [r10+0]
vmovapd ymm3, [rcx+1792]
vmovapd ymm4, [rcx+1824]
vmovapd ymm5, [rcx+1856]
write_lanes 384, 0, 3, 4, 5, 6, 7, 8
vmovapd ymm0, [rcx+1440]
vmovapd ymm3, [rcx+1472]
write_lanes 640, 5, 4, 0, 3, 6, 7, 8
read_lanes_23 0, 4, 5, 6
write_lanes 512, 2, 1, 4, 4, 6, 7, 8
vmovapd ymm1, [rcx+1504]
vmovapd ymm2, [rcx+1536]
write_lanes 1152, 0, 3, 1, 2, 6, 7, 8
write_lanes 768, 4, 5, 5, 5, 6, 7, 8
vmovapd ymm4, [rcx+1568]
vmovapd ymm5, [rcx+1600]
write_lanes 3712, 4, 5, 0, 3, 6, 7, 8
write_lanes 896, 1, 2, 4, 5, 0, 3, 6
read_lanes_01 128, 0, 1, 2
write_lanes 1024, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 128, 0, 2, 3
write_lanes 3584, 1, 1, 0, 0, 3, 4, 5
write_lanes 3840, 0, 2, 2, 2, 1, 3, 4
lea rdi, [r8+2560]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+3584]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+3840]; lea rdx, [r8+896]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1280, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
read_lane_of_01 2816, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_01 2560, vpunpcklqdq, 4, 5
write_lanes 4480, 4, 1, 2, 3, 5, 6, 7
read_lanes_23 1536, 1, 2, 3
vpaddq ymm2, ymm1, ymm2
read_lanes_01 1792, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
read_lanes_01 1536, 3, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 2816, 4, 6, 7
vpaddq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm6
read_lanes_01 3072, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 3072, 5, 6, 7
vpaddq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_23 1792, 5, 6, 7
read_lanes_01 2048, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm5
read_lanes_23 2048, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 3328, 8, 10, 11
vpaddq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm10
read_lanes_23 3328, 8, 10, 11
vpsubq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm10
read_lanes_01 3968, 8, 10, 11
vpaddq ymm6, ymm6, ymm8
write_lanes 4736, 3, 0, 5, 6, 8, 11, 12
vpsubq ymm0, ymm7, ymm10
read_lanes_01 2304, 3, 7, 8
vpaddq ymm7, ymm3, ymm7
read_lanes_23 2304, 8, 10, 11
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 3968, 8, 10, 11
vpaddq ymm8, ymm9, ymm8
vpaddq ymm3, ymm3, ymm10
read_lanes_01 4224, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm8, ymm10
read_lanes_23 4224, 9, 10, 11
vpaddq ymm3, ymm3, ymm9
vpsubq ymm7, ymm7, ymm10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm7, ymm2
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm0
write_lanes 4992, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4480]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4736]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4992]; lea rdx, [r8+2304]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+32]
vmovapd ymm1, [r11+64]
vmovapd ymm2, [r11+96]
vmovapd ymm3, [r11+128]
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 768, 1, 1, 3, 3, 4, 5, 6
read_lanes_01 128, 4, 5, 6
vsubpd ymm6, ymm4, ymm5
vsubpd ymm4, ymm5, ymm4
vmovapd ymm5, [r11+0]
write_lanes 384, 0, 6, 4, 5, 7, 8, 9
vmovapd ymm0, [rcx+1888]
write_lanes 1024, 3, 0, 0, 0, 4, 5, 6
vmovapd ymm3, [rcx+1824]
write_lanes 512, 3, 2, 0, 1, 4, 5, 6
read_lanes_23 128, 0, 1, 2
read_lane_of_01 256, vpunpcklqdq, 2, 3
vmovapd ymm3, [r11+160]
write_lanes 896, 3, 0, 1, 2, 4, 5, 6
lea rdi, [r8+1280]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1280, vpunpcklqdq, 0, 1
read_lane_of_01 2560, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 2816, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1280, 2, 3, 4
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 2048, vpunpckhqdq, 3, 4
vpsubq ymm3, ymm1, ymm3
read_lane_of_01 2304, vpunpcklqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
write_lanes 3328, 0, 3, 1, 2, 4, 5, 6
read_lanes_23 1536, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 1792, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1536, vpunpckhqdq, 2, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 2816, vpunpckhqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lane_of_01 3072, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3072, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 2048, 2, 3, 4
write_lanes 3968, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+384]; lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3968]; lea rdx, [r8+2560]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 384, 3, 4, 5
read_lane_of_23 0, vpunpckhqdq, 5, 6
read_lane_of_01 0, vpunpckhqdq, 6, 7
write_lanes 768, 3, 1, 5, 6, 7, 8, 9
vmulpd ymm0, ymm0, [rcx+1760]
write_lanes 640, 6, 2, 3, 0, 1, 5, 7
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 384, 3, 5, 6
write_lanes 896, 4, 3, 2, 5, 6, 7, 8
vaddpd ymm2, ymm4, ymm3
read_lane_of_01 256, vpunpckhqdq, 6, 7
write_lanes 1024, 0, 1, 2, 6, 7, 8, 9
read_lanes_23 256, 2, 7, 8
vaddpd ymm8, ymm6, ymm2
read_lanes_01 512, 9, 10, 11
vaddpd ymm11, ymm5, ymm9
vaddpd ymm6, ymm6, ymm7
write_lanes 1152, 9, 10, 8, 6, 12, 13, 14
vaddpd ymm5, ymm5, ymm10
write_lanes 3584, 2, 7, 11, 5, 6, 8, 12
vaddpd ymm5, ymm2, ymm7
vaddpd ymm6, ymm9, ymm10
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm7
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm3, ymm10
vaddpd ymm4, ymm0, ymm1
write_lanes 3712, 5, 0, 1, 4, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 3840, 6, 2, 3, 0, 1, 4, 5
lea rdi, [r8+1792]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1152]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+3712]; lea rdx, [r8+3840]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 2048, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 1536, vpunpckhqdq, 1, 2
read_lane_of_23 2816, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 3072, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 2304, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 2560, vpunpcklqdq, 2, 3
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 4224, 0, 1, 2, 4, 3, 5, 6
read_lanes_01 3968, 0, 1, 2
read_lanes_01 3328, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 3968, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 4480, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4224]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4480]; lea rdx, [r8+2048]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1472]
vmovapd ymm1, [rcx+1504]
vmovapd ymm2, [rcx+1536]
vmovapd ymm3, [rcx+1568]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+1600]
write_lanes 5632, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+1440]
write_lanes 3584, 4, 5, 0, 1, 6, 7, 8
read_lanes_01 0, 1, 6, 7
read_lanes_23 512, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
read_lane_of_01 384, vpunpckhqdq, 10, 11
vaddpd ymm11, ymm1, ymm10
vaddpd ymm12, ymm6, ymm8
read_lanes_23 384, 13, 14, 15
vaddpd ymm15, ymm1, ymm13
vmovapd [r8+5760], ymm13
vmovapd [r8+5792], ymm10
write_lanes 768, 6, 11, 15, 5, 0, 13, 10
read_lanes_23 0, 0, 10, 11
write_lanes 640, 1, 9, 12, 0, 11, 13, 15
write_lanes 896, 0, 0, 10, 10, 9, 11, 12
read_lanes_01 128, 0, 9, 11
write_lanes 1152, 10, 0, 0, 0, 11, 12, 13
read_lane_of_01 256, vpunpckhqdq, 0, 10
vaddpd ymm0, ymm6, ymm0
write_lanes 3712, 9, 9, 9, 0, 6, 10, 11
read_lanes_23 256, 6, 9, 10
vaddpd ymm6, ymm7, ymm6
vaddpd ymm7, ymm8, ymm9
vaddpd ymm1, ymm1, ymm14
write_lanes 3840, 2, 3, 4, 1, 8, 9, 10
read_lanes_01 512, 2, 3, 4
vaddpd ymm2, ymm2, [r8+5792]
vaddpd ymm3, ymm3, [r8+5760]
vaddpd ymm4, ymm0, ymm6
vaddpd ymm2, ymm1, ymm2
vaddpd ymm0, ymm0, ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+1472]
write_lanes 5376, 2, 1, 5, 3, 6, 7, 8
read_lanes_23 128, 1, 2, 3
write_lanes 5248, 4, 0, 1, 1, 3, 5, 6
write_lanes 5504, 1, 2, 2, 2, 0, 3, 4
lea rdi, [r8+1536]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+3712]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+5248]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+5504]; lea rdx, [r8+5632]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1280, vpunpckhqdq, 0, 1
read_lanes_01 1792, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1792, vpunpcklqdq, 1, 3
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1536, 2, 3, 4
vpsubq ymm3, ymm3, ymm2
read_lanes_01 2560, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_23 1536, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm7
read_lanes_01 2048, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_23 2048, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_01 2304, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_23 3328, 5, 7, 8
read_lane_of_23 2560, vpunpckhqdq, 8, 9
vpsubq ymm5, ymm5, ymm8
read_lanes_01 3328, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm9, ymm7
vpaddq ymm6, ymm8, ymm6
read_lanes_23 2304, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 2816, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 2816, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 3072, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lane_of_01 3968, vpunpckhqdq, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm9
read_lane_of_23 3968, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
read_lanes_23 3072, 11, 12, 13
vpaddq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_01 4224, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
vpaddq ymm9, ymm9, ymm12
read_lanes_23 4224, 11, 12, 13
vpaddq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm8, ymm3
vpsubq ymm4, ymm10, ymm4
vpsubq ymm2, ymm2, ymm6
write_lanes 4480, 6, 5, 7, 2, 8, 9, 10
vpsubq ymm2, ymm3, ymm5
vpsubq ymm3, ymm4, ymm7
write_lanes 4736, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4480]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4736]; lea rdx, [r8+2816]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1888]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
read_lane_of_23 0, vpunpcklqdq, 2, 3
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_01 2048, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 2048, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_01 2304, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1280, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 1280, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 1792, vpunpckhqdq, 3, 4
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r9+96], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r10+64], ymm1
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
                    176, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
// 10 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r12+0]
vmovapd ymm1, [r12+32]
vmovapd ymm2, [r12+64]
vmovapd ymm3, [r12+96]
write_lanes 896, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r12+128]
vmovapd ymm1, [r12+160]
write_lanes 1152, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
write_lanes 1024, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm2, [r11+0]
vmovapd ymm3, [r11+32]
write_lanes 128, 1, 0, 2, 3, 4, 5, 6
write_lanes 768, 1, 0, 0, 1, 2, 3, 4
write_lanes 1280, 1, 1, 1, 1, 0, 2, 3
lea rdi, [r8+256]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 512, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 512, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 256, 3, 5, 6
write_lanes 1664, 3, 5, 0, 4, 6, 7, 8
read_lanes_01 1408, 0, 3, 4
write_lanes 1920, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1664]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+1664]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+1920]; lea rdx, [r8+1408]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lanes_23 128, 1, 2, 3
vmovapd ymm3, [r10+0]
vmovapd ymm4, [r10+64]
write_lanes 896, 0, 3, 4, 1, 5, 6, 7
read_lanes_01 128, 0, 1, 3
vmovapd ymm3, [rcx+1888]
write_lanes 1024, 0, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm3, [r9+0]
vmovapd ymm4, [r9+64]
write_lanes 1152, 3, 0, 4, 1, 5, 6, 7
read_lanes_01 768, 1, 5, 6
vaddpd ymm6, ymm2, ymm1
write_lanes 1280, 2, 1, 5, 6, 7, 8, 9
vaddpd ymm3, ymm3, ymm4
vaddpd ymm2, ymm2, ymm5
vaddpd ymm6, ymm0, ymm4
vmovapd ymm7, [r9+128]
vmovapd ymm8, [r9+160]
write_lanes 2176, 3, 6, 7, 8, 9, 10, 11
vaddpd ymm3, ymm1, ymm5
read_lanes_23 768, 6, 9, 10
write_lanes 2304, 2, 3, 6, 9, 10, 11, 12
vaddpd ymm2, ymm7, ymm8
vaddpd ymm3, ymm6, ymm9
vaddpd ymm0, ymm0, ymm7
vaddpd ymm4, ymm4, ymm8
vaddpd ymm1, ymm1, ymm6
vaddpd ymm5, ymm5, ymm9
vaddpd ymm6, ymm0, ymm4
write_lanes 2432, 2, 0, 4, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm5
write_lanes 2560, 3, 1, 5, 0, 2, 4, 6
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+2432]; lea rdx, [r8+2560]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 512, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
write_lanes 2688, 2, 1, 0, 3, 4, 5, 6
read_lane_of_01 1664, vpunpckhqdq, 0, 1
read_lane_of_01 1408, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1408, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1920, 2, 3, 4
read_lanes_23 1664, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
write_lanes 2944, 0, 1, 2, 5, 4, 6, 7
read_lanes_23 1920, 0, 1, 2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
write_lanes 3200, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {estimate}
lea rdi, [r8+896]; lea rsi, [r8+2688]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+2944]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
read_lanes_01 896, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+32]
vmovapd ymm5, [r10+64]
write_lanes 1280, 3, 1, 4, 5, 6, 7, 8
read_lanes_23 896, 1, 3, 4
write_lanes 2176, 0, 2, 1, 1, 4, 5, 6
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm4, [rcx+1536]
write_lanes 2432, 0, 1, 2, 4, 5, 6, 7
read_lanes_01 1024, 5, 6, 7
write_lanes 2304, 5, 5, 5, 6, 7, 8, 9
vmovapd ymm5, [rcx+1568]
vmovapd ymm7, [rcx+1600]
write_lanes 4736, 2, 4, 5, 7, 8, 9, 10
vmovapd ymm8, [r9+128]
vaddpd ymm9, ymm8, [r9+96]
vmovapd ymm10, [r9+96]
write_lanes 2560, 6, 6, 10, 9, 11, 12, 13
read_lanes_23 768, 6, 9, 11
vaddpd ymm11, ymm3, ymm6
write_lanes 3712, 5, 7, 3, 11, 12, 13, 14
vaddpd ymm11, ymm10, [r9+160]
vaddpd ymm12, ymm3, ymm9
write_lanes 3968, 12, 0, 1, 2, 13, 14, 15
read_lanes_23 1024, 2, 12, 13
write_lanes 3840, 11, 2, 2, 2, 13, 14, 15
vaddpd ymm2, ymm10, [r9+0]
write_lanes 4096, 12, 12, 12, 2, 10, 11, 13
vaddpd ymm8, ymm8, [r9+32]
vmovapd ymm10, [r9+160]
vaddpd ymm10, ymm10, [r9+64]
read_lane_of_23 128, vpunpckhqdq, 11, 12
vaddpd ymm3, ymm11, ymm3
write_lanes 4224, 4, 5, 7, 3, 11, 12, 13
read_lanes_01 768, 4, 5, 7
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm9
vaddpd ymm6, ymm2, ymm8
vaddpd ymm4, ymm3, ymm4
vaddpd ymm2, ymm2, ymm10
vaddpd ymm3, ymm3, ymm5
write_lanes 4480, 4, 3, 0, 1, 5, 7, 8
read_lanes_01 1152, 0, 1, 3
write_lanes 4352, 6, 2, 0, 0, 3, 4, 5
write_lanes 4608, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+2560]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+4096]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+4352]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+4608]; lea rdx, [r8+4736]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
read_lanes_23 256, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 3, 4
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm5
read_lane_of_01 1664, vpunpcklqdq, 6, 7
vpsubq ymm6, ymm6, ymm4
vpsubq ymm1, ymm6, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_01 512, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 512, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_01 2688, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 2688, 5, 6, 7
vpsubq ymm6, ymm6, ymm5
read_lanes_23 1664, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
read_lanes_01 2944, 9, 10, 11
vpsubq ymm9, ymm9, ymm5
vpsubq ymm8, ymm9, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm10
read_lanes_23 2944, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_01 3200, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_23 3200, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 3456, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lane_of_01 1920, vpunpckhqdq, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm9
read_lane_of_23 1920, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
read_lanes_23 3456, 11, 12, 13
vpaddq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_01 4864, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
vpaddq ymm9, ymm9, ymm12
read_lanes_23 4864, 11, 12, 13
vpaddq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm4, ymm9, ymm4
vpsubq ymm3, ymm8, ymm3
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm4, ymm5
write_lanes 5120, 5, 6, 7, 4, 8, 9, 10
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm7
write_lanes 5376, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5376]; lea rdx, [r8+2944]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1888]
write_lanes 896, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
read_lane_of_23 0, vpunpcklqdq, 2, 3
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1408, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 1664, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 512, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 512, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 2688, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 1920, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 256, vpunpcklqdq, 3, 4
write_lanes 2944, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r9+96], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+32], ymm0
vmovapd [r10+64], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r10+0], ymm1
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
                    190, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+64]
vmovapd ymm1, [r10+0]
write_lanes 128, 0, 1, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+1728]
vmulpd ymm3, ymm2, [r10+32]
vmulpd ymm2, ymm1, ymm2
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [rcx+1824]
vmovapd ymm3, [r10+32]
write_lanes 1024, 2, 3, 0, 0, 4, 5, 6
read_lanes_23 0, 0, 4, 5
vmovapd ymm5, [r11+128]
vmovapd ymm6, [r11+160]
write_lanes 896, 0, 3, 5, 6, 7, 8, 9
write_lanes 128, 1, 4, 0, 4, 3, 5, 6
vmovapd ymm0, [rcx+1856]
write_lanes 768, 2, 2, 0, 0, 1, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 512, vpunpcklqdq, 0, 1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 512, vpunpckhqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 256, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_01 1152, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 1152, vpunpcklqdq, 3, 5
vpsubq ymm1, ymm1, ymm3
write_lanes 1408, 2, 4, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+32]
vmovapd ymm1, [r11+64]
vmovapd ymm2, [r11+96]
vmovapd ymm3, [r9+32]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+1728]
vmulpd ymm0, ymm0, [r10+32]
read_lanes_23 128, 1, 2, 3
read_lanes_01 128, 3, 4, 5
vsubpd ymm1, ymm1, ymm4
read_lane_of_23 0, vpunpcklqdq, 4, 5
vmovapd ymm5, [r11+0]
write_lanes 768, 0, 4, 1, 5, 6, 7, 8
vmovapd ymm0, [r10+0]
vmovapd ymm1, [rcx+1792]
vmovapd ymm4, [rcx+1888]
write_lanes 896, 0, 1, 4, 3, 5, 6, 7
read_lane_of_01 0, vpunpcklqdq, 0, 1
write_lanes 1664, 3, 3, 0, 2, 1, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+1024]; lea rdx, [r8+1664]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpsubq ymm0, ymm1, ymm0
read_lane_of_23 1152, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1408, 2, 3, 4
write_lanes 1792, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
read_lane_of_01 128, vpunpckhqdq, 0, 1
read_lanes_23 128, 1, 2, 3
vsubpd ymm3, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+64]
vaddpd ymm4, ymm1, [r9+32]
vmovapd ymm5, [r9+96]
write_lanes 896, 3, 1, 4, 5, 6, 7, 8
read_lanes_01 768, 3, 4, 6
vaddpd ymm6, ymm2, ymm3
write_lanes 1024, 0, 3, 6, 4, 7, 8, 9
vaddpd ymm0, ymm5, [r9+128]
read_lanes_23 768, 6, 7, 8
vaddpd ymm8, ymm4, ymm6
vaddpd ymm5, ymm5, [r9+160]
vmovapd ymm9, [r9+128]
vmovapd ymm10, [r9+160]
write_lanes 1664, 9, 10, 0, 5, 11, 12, 13
vaddpd ymm0, ymm4, ymm7
write_lanes 2048, 6, 7, 8, 0, 4, 5, 11
vaddpd ymm0, ymm9, ymm10
vaddpd ymm4, ymm6, ymm7
vaddpd ymm5, ymm9, [r9+32]
vaddpd ymm1, ymm1, ymm10
vaddpd ymm2, ymm2, ymm6
vaddpd ymm3, ymm3, ymm7
vaddpd ymm6, ymm5, ymm1
write_lanes 2176, 0, 5, 1, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 2304, 4, 2, 3, 0, 1, 5, 6
lea rdi, [r8+1152]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+1664]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpcklqdq, 0, 1
read_lanes_01 256, 1, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lane_of_23 512, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1408, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 1152, vpunpcklqdq, 3, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_01 1152, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 2688, 1, 0, 2, 3, 5, 6, 7
read_lanes_01 2432, 0, 1, 2
read_lanes_01 1792, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 2432, 2, 5, 6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 2944, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+896]; lea rsi, [r8+2688]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+2944]; lea rdx, [r8+512]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
read_lanes_23 128, 2, 3, 4
vsubpd ymm1, ymm1, ymm2
read_lane_of_01 0, vpunpcklqdq, 2, 4
read_lanes_01 896, 4, 5, 6
vmovapd ymm6, [r9+0]
write_lanes 1664, 1, 2, 5, 6, 7, 8, 9
read_lanes_23 896, 1, 2, 7
write_lanes 2048, 4, 5, 0, 1, 7, 8, 9
vaddpd ymm0, ymm6, [r9+32]
vaddpd ymm4, ymm1, ymm3
vaddpd ymm5, ymm6, [r9+64]
read_lanes_01 768, 7, 8, 9
vaddpd ymm9, ymm1, ymm7
vmovapd ymm10, [rcx+1440]
vmovapd ymm11, [rcx+1472]
write_lanes 2304, 4, 9, 10, 11, 12, 13, 14
write_lanes 2176, 0, 5, 2, 2, 4, 9, 12
vmovapd ymm0, [rcx+1504]
vmovapd ymm4, [rcx+1536]
write_lanes 3584, 10, 11, 0, 4, 5, 9, 12
read_lanes_01 1024, 5, 9, 12
write_lanes 3200, 2, 5, 5, 5, 12, 13, 14
vmovapd ymm2, [rcx+1568]
vmovapd ymm5, [rcx+1600]
write_lanes 3328, 0, 4, 2, 5, 12, 13, 14
read_lanes_23 1024, 4, 12, 13
write_lanes 3456, 9, 9, 9, 4, 13, 14, 15
vaddpd ymm6, ymm6, [r9+96]
vmovapd ymm9, [r9+128]
vaddpd ymm9, ymm9, [r9+32]
vmovapd ymm13, [r9+160]
vaddpd ymm13, ymm13, [r9+64]
vaddpd ymm1, ymm1, ymm8
read_lanes_23 768, 8, 14, 15
vaddpd ymm3, ymm3, ymm8
vaddpd ymm7, ymm7, ymm14
vaddpd ymm8, ymm6, ymm9
write_lanes 3712, 4, 4, 6, 8, 9, 14, 15
vaddpd ymm3, ymm1, ymm3
write_lanes 3840, 2, 5, 1, 3, 4, 8, 9
vaddpd ymm2, ymm6, ymm13
vaddpd ymm1, ymm1, ymm7
write_lanes 4096, 1, 10, 11, 0, 3, 4, 5
write_lanes 3968, 2, 12, 12, 12, 0, 1, 3
lea rdi, [r8+256]; lea rsi, [r8+1664]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+3200]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+3456]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+3712]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+3968]; lea rdx, [r8+4096]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1792, 0, 1, 2
read_lane_of_23 1152, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1792, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 2944, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 2944, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 4224, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 2432, vpunpcklqdq, 3, 4
write_lanes 4736, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4736]; lea rdx, [r8+4992]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
read_lane_of_01 128, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+1760]
read_lane_of_01 0, vpunpcklqdq, 1, 2
vmovapd ymm2, [rcx+1888]
write_lanes 1024, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm1, [rcx+1536]
vmovapd ymm2, [rcx+1568]
vmovapd ymm3, [rcx+1600]
write_lanes 2048, 1, 2, 3, 3, 4, 5, 6
read_lanes_01 768, 1, 2, 3
read_lanes_23 768, 3, 4, 5
write_lanes 896, 0, 1, 2, 3, 5, 6, 7
write_lanes 1664, 4, 4, 4, 4, 0, 1, 2
lea rdi, [r8+4736]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+1664]; lea rdx, [r8+2048]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1152, 1, 2, 3
read_lanes_23 256, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_01 4736, 3, 5, 6
write_lanes 5760, 3, 3, 3, 3, 6, 7, 8
read_lanes_01 512, 3, 6, 7
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 1408, vpunpckhqdq, 7, 8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm6, ymm6, ymm4
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm7, ymm2
read_lanes_23 512, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 2688, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_23 2688, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 1792, 6, 7, 8
read_lane_of_23 1152, vpunpckhqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 1792, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm9, ymm7
read_lanes_01 2944, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_23 2944, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm8, ymm10
read_lanes_01 4224, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
vpsubq ymm5, ymm4, ymm5
read_lanes_23 4736, 9, 10, 11
vpsubq ymm9, ymm3, ymm9
vpsubq ymm10, ymm2, ymm10
read_lanes_23 4224, 11, 12, 13
vpsubq ymm12, ymm12, ymm11
read_lane_of_01 2432, vpunpckhqdq, 13, 14
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+6016], ymm1
read_lanes_01 4480, 14, 15, 1
vpsubq ymm1, ymm14, ymm11
vmovapd [r8+6048], ymm0
read_lane_of_23 2432, vpunpcklqdq, 14, 0
vpsubq ymm0, ymm1, ymm14
vpaddq ymm0, ymm13, ymm0
vpaddq ymm1, ymm11, ymm15
read_lanes_23 4480, 11, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm0, ymm0, ymm13
read_lanes_01 4992, 12, 13, 14
vpaddq ymm1, ymm1, ymm12
vpaddq ymm11, ymm11, ymm13
read_lane_of_23 4992, vpunpcklqdq, 12, 13
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
write_lanes 5248, 5, 9, 10, 1, 2, 4, 8
vpsubq ymm1, ymm3, ymm6
vpsubq ymm0, ymm0, ymm7
vmovapd ymm2, [r8+6048]
vmovapd ymm3, [r8+6016]
write_lanes 5504, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5248]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+1152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5248]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5504]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5760]; lea rdx, [r8+1152]; call {fold}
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
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lane_of_01 768, vpunpcklqdq, 0, 1
vmovapd [r10+64], ymm0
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
                    56, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+0]
vmovapd ymm1, [r10+64]
write_lanes 128, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r10+32]
write_lanes 384, 1, 2, 2, 2, 3, 4, 5
vmulpd ymm3, ymm2, [rcx+1728]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+1728]
write_lanes 256, 0, 2, 2, 2, 1, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 6 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
read_lanes_23 0, 0, 1, 2
read_lanes_01 128, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmovapd ymm0, [rcx+1824]
vmovapd ymm4, [rcx+1792]
vmovapd ymm5, [rcx+1856]
write_lanes 384, 0, 4, 0, 5, 6, 7, 8
read_lane_of_01 0, vpunpckhqdq, 4, 6
write_lanes 1664, 5, 0, 4, 4, 6, 7, 8
vmulpd ymm0, ymm3, [rcx+1760]
write_lanes 1536, 2, 1, 0, 0, 3, 4, 5
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
read_lane_of_23 512, vpunpcklqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm4
read_lane_of_23 1024, vpunpcklqdq, 3, 4
write_lanes 1280, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lane_of_01 128, vpunpckhqdq, 0, 1
read_lane_of_23 256, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
read_lanes_01 256, 5, 6, 7
write_lanes 384, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm0, ymm1
write_lanes 1536, 3, 5, 0, 6, 1, 2, 4
lea rdi, [r8+512]; lea rsi, [r8+384]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 256, vpunpcklqdq, 2, 3
read_lane_of_01 128, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+128]
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+768]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2176]
vmovapd [r9+64], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r9+0], ymm0
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd [r9+32], ymm0
read_lane_of_23 256, vpunpckhqdq, 0, 1
vmovapd [r10+64], ymm0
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
vmulpd ymm0, ymm0, [rcx+2176]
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
                    136, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 7 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+0]
vmovapd ymm1, [r10+32]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+64]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+96]
vmovapd ymm1, [r11+128]
vmovapd ymm2, [r11+160]
write_lanes 384, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [rcx+1888]
vmovapd ymm1, [r11+0]
vmovapd ymm2, [r11+32]
vmovapd ymm3, [r11+64]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 768, vpunpckhqdq, 1, 2
read_lanes_23 512, 2, 3, 4
write_lanes 1024, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vmovapd ymm1, [r9+96]
vmovapd ymm2, [r9+128]
vmovapd ymm3, [r9+160]
write_lanes 128, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm4, ymm1, ymm2
read_lanes_01 0, 5, 6, 7
read_lanes_23 0, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
vaddpd ymm1, ymm1, ymm3
vaddpd ymm6, ymm6, ymm8
vaddpd ymm3, ymm2, ymm3
vaddpd ymm8, ymm7, ymm8
vaddpd ymm0, ymm0, ymm2
write_lanes 256, 4, 1, 3, 0, 2, 10, 11
vaddpd ymm0, ymm5, ymm7
write_lanes 384, 9, 6, 8, 0, 1, 2, 3
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_23 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 768, vpunpcklqdq, 1, 3
read_lane_of_23 768, vpunpcklqdq, 3, 4
write_lanes 1280, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
read_lanes_01 128, 2, 3, 4
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm2, ymm4
vmovapd ymm7, [r9+64]
vaddpd ymm8, ymm7, [r9+0]
vmovapd ymm9, [r9+0]
write_lanes 256, 9, 7, 1, 8, 10, 11, 12
vaddpd ymm1, ymm2, ymm3
write_lanes 384, 2, 3, 6, 1, 8, 10, 11
vaddpd ymm1, ymm0, ymm7
vaddpd ymm6, ymm4, ymm3
vmovapd ymm8, [rcx+1440]
vmovapd ymm10, [rcx+1472]
vmovapd ymm11, [rcx+1504]
write_lanes 1664, 6, 8, 10, 11, 12, 13, 14
read_lanes_23 128, 6, 8, 10
write_lanes 1536, 1, 6, 6, 6, 10, 11, 12
vaddpd ymm1, ymm9, [r9+96]
write_lanes 1792, 8, 8, 8, 1, 6, 9, 10
vaddpd ymm0, ymm0, [r9+128]
vaddpd ymm6, ymm7, [r9+160]
vaddpd ymm2, ymm2, ymm5
vmovapd ymm5, [rcx+1536]
vmovapd ymm7, [rcx+1568]
vmovapd ymm8, [rcx+1600]
write_lanes 1920, 5, 7, 8, 2, 9, 10, 11
read_lanes_23 0, 5, 7, 8
vaddpd ymm4, ymm4, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm5, ymm1, ymm0
vaddpd ymm7, ymm2, ymm4
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, ymm6
write_lanes 2048, 6, 5, 1, 0, 8, 9, 10
vaddpd ymm0, ymm4, ymm3
write_lanes 2176, 3, 7, 2, 0, 1, 4, 5
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 768, vpunpckhqdq, 2, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm3
read_lanes_23 512, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm6, ymm5
vpaddq ymm1, ymm3, ymm1
read_lanes_23 1280, 3, 6, 7
vpaddq ymm3, ymm4, ymm3
vpsubq ymm4, ymm5, ymm6
read_lanes_01 2304, 5, 6, 7
vpaddq ymm1, ymm1, ymm5
vpaddq ymm3, ymm3, ymm6
write_lanes 2816, 0, 2, 1, 3, 5, 6, 7
read_lane_of_23 2304, vpunpcklqdq, 0, 1
vpsubq ymm0, ymm4, ymm0
read_lane_of_23 2560, vpunpckhqdq, 1, 2
read_lane_of_23 1024, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 2560, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
write_lanes 3072, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1888]
vmovapd ymm1, [rcx+1440]
vmovapd ymm2, [rcx+1472]
vmovapd ymm3, [rcx+1504]
write_lanes 1920, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+1536]
write_lanes 384, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 0, 1, 2, 3
write_lanes 256, 1, 1, 1, 2, 3, 5, 6
vmovapd ymm1, [rcx+1568]
vmovapd ymm3, [rcx+1600]
write_lanes 2176, 4, 1, 3, 3, 5, 6, 7
write_lanes 1664, 1, 3, 0, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 3
write_lanes 1536, 2, 2, 0, 1, 3, 4, 5
read_lanes_01 128, 0, 1, 2
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
read_lane_of_23 128, vpunpcklqdq, 0, 1
write_lanes 2048, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+2816]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 512, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm4, ymm1
read_lanes_01 2816, 3, 4, 6
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 2816, 3, 4, 6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_01 3072, 3, 4, 6
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 1024, 3, 4, 6
vpsubq ymm3, ymm3, ymm5
read_lanes_23 512, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lane_of_01 1280, vpunpckhqdq, 6, 7
vpaddq ymm5, ymm5, ymm6
read_lanes_23 1280, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 2304, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_23 2304, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_23 3072, 6, 8, 9
vpsubq ymm6, ymm2, ymm6
vpsubq ymm8, ymm0, ymm8
read_lanes_01 3328, 9, 10, 11
vpsubq ymm9, ymm1, ymm9
read_lanes_01 2560, 11, 12, 13
vpsubq ymm12, ymm12, ymm7
read_lane_of_23 1024, vpunpckhqdq, 13, 14
vpsubq ymm12, ymm12, ymm13
read_lane_of_23 2560, vpunpcklqdq, 14, 15
vpsubq ymm14, ymm14, ymm7
vpsubq ymm11, ymm14, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm7, ymm7, ymm10
read_lanes_23 3328, 10, 13, 14
vpaddq ymm10, ymm12, ymm10
vpsubq ymm11, ymm11, ymm13
read_lanes_01 3584, 12, 13, 14
vpaddq ymm7, ymm7, ymm12
vpaddq ymm10, ymm10, ymm13
read_lane_of_23 3584, vpunpcklqdq, 12, 13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm11, ymm1
vpsubq ymm2, ymm2, ymm5
write_lanes 3840, 6, 8, 9, 2, 5, 7, 10
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 4096, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4096]; lea rdx, [r8+768]; call {fold}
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
                    100, ["r9" = f.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1728]
vmulpd ymm1, ymm0, [r9+128]
vmovapd ymm2, [r9+96]
vsubpd ymm3, ymm2, [r9+128]
vaddpd ymm3, ymm3, [r9+160]
vmovapd ymm4, [r9+160]
write_lanes 128, 2, 2, 3, 4, 5, 6, 7
write_lanes 0, 2, 1, 3, 1, 5, 6, 7
vaddpd ymm1, ymm2, [r9+0]
vmovapd ymm2, [r9+128]
vaddpd ymm2, ymm2, [r9+32]
vaddpd ymm3, ymm4, [r9+64]
write_lanes 640, 3, 3, 3, 3, 5, 6, 7
vmulpd ymm0, ymm2, ymm0
write_lanes 512, 0, 3, 3, 3, 5, 6, 7
vsubpd ymm2, ymm1, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 384, 4, 1, 1, 2, 3, 5, 6
write_lanes 256, 4, 1, 0, 2, 3, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 768, vpunpckhqdq, 0, 1
read_lane_of_01 1024, vpunpcklqdq, 1, 2
read_lanes_01 1280, 2, 3, 4
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmovapd ymm1, [rcx+1472]
vmovapd ymm2, [rcx+1504]
vmovapd ymm3, [rcx+1536]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 4, 5, 6
write_lanes 128, 4, 4, 4, 5, 6, 7, 8
vmovapd ymm4, [rcx+1568]
vmovapd ymm6, [rcx+1600]
write_lanes 2048, 2, 3, 4, 6, 7, 8, 9
write_lanes 512, 4, 6, 0, 1, 2, 3, 7
read_lanes_23 0, 0, 1, 2
write_lanes 384, 5, 5, 0, 0, 2, 3, 4
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+1536]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+640]; lea rdx, [r8+2048]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_01 1024, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 1536, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 1792, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 2432, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+2688]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1888]
write_lanes 128, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1024, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1536, 3, 5, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_23 1536, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_01 1792, 3, 5, 6
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
vmovapd ymm3, [rcx+544]
vaddpd ymm5, ymm3, [rcx+1920]
vpsubq ymm3, ymm5, ymm3
read_lanes_01 2432, 5, 6, 7
vpsubq ymm5, ymm3, ymm5
vpaddq ymm7, ymm5, ymm5
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
read_lane_of_23 2432, vpunpcklqdq, 10, 11
vpaddq ymm11, ymm10, ymm10
vpsubq ymm9, ymm9, ymm11
vpsubq ymm3, ymm7, ymm3
read_lanes_23 1024, 7, 11, 12
vpaddq ymm11, ymm7, ymm11
read_lanes_01 1280, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm4
vpsubq ymm11, ymm11, ymm13
read_lanes_23 1792, 12, 13, 14
vpaddq ymm4, ymm4, ymm12
vpaddq ymm7, ymm7, ymm13
read_lanes_01 2176, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpaddq ymm4, ymm4, ymm13
read_lanes_23 2176, 12, 13, 14
vpaddq ymm7, ymm7, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm6, ymm7
vpaddq ymm6, ymm10, ymm11
vpsubq ymm0, ymm4, ymm0
write_lanes 2688, 3, 8, 9, 0, 4, 7, 10
vpsubq ymm0, ymm5, ymm1
vpsubq ymm1, ymm6, ymm2
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+128]
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1024, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 1536, 3, 5, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_23 1536, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_01 1792, 3, 5, 6
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_01 2432, 3, 5, 6
vmovapd ymm6, [rcx+160]
vpsubq ymm3, ymm6, ymm3
vpaddq ymm7, ymm3, ymm3
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm6, ymm8
read_lane_of_23 2432, vpunpcklqdq, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm6, ymm6, ymm10
read_lanes_23 1024, 10, 11, 12
vpaddq ymm11, ymm10, ymm11
read_lanes_01 1280, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm4
vpsubq ymm11, ymm11, ymm13
read_lanes_23 1792, 12, 13, 14
vpaddq ymm4, ymm4, ymm12
vpaddq ymm10, ymm10, ymm13
read_lanes_01 2176, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpaddq ymm4, ymm4, ymm13
read_lanes_23 2176, 12, 13, 14
vpaddq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm10
vpaddq ymm5, ymm9, ymm11
vpsubq ymm0, ymm3, ymm0
write_lanes 2688, 7, 8, 6, 0, 3, 9, 10
vpsubq ymm0, ymm4, ymm1
vpsubq ymm1, ymm5, ymm2
write_lanes 2944, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+2688]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2944]; lea rdx, [r8+1024]; call {fold}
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
            let x10 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x10);
            let x11 = &mut *rt::on_heap(x8);
            fp6_frobenius_3(m, x11);
            let x12 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x12);
            let x13 = &mut *rt::on_heap(x7);
            fp6_frobenius_1(m, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x7);
            for _ in 0..4 {
                cyclotomic_square(m, x12);
            }
            fp6_mul(m, x12, x8);
            cyclotomic_square(m, x12);
            fp6_mul(m, x12, x13);
            *f = *x12;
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
                    408, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+128]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+128], ymm2
vmovapd ymm2, [r9+rax+256]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+256], ymm3
vmovapd ymm3, [r10+rax+256]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+384], ymm4
vaddpd ymm4, ymm0, ymm2
vmovapd [r8+rax+512], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+640], ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+384]
vmovapd [r8+rax+768], ymm5
vmovapd ymm5, [r10+rax+512]
vaddpd ymm6, ymm5, [r10+rax+384]
vmovapd [r8+rax+896], ymm6
vmovapd ymm6, [r9+rax+640]
vaddpd ymm7, ymm6, [r9+rax+384]
vmovapd [r8+rax+1024], ymm7
vmovapd ymm7, [r10+rax+640]
vaddpd ymm8, ymm7, [r10+rax+384]
vmovapd [r8+rax+1152], ymm8
vaddpd ymm8, ymm4, ymm6
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm5, ymm7
vmovapd [r8+rax+1408], ymm8
vmovapd ymm8, [r9+rax+384]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+1536], ymm8
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+1792], ymm0
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+2048], ymm2
vmovapd ymm4, [r10+rax+384]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+1664], ymm4
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+1920], ymm1
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+2176], ymm3
vaddpd ymm5, ymm8, ymm0
vmovapd [r8+rax+2304], ymm5
vaddpd ymm5, ymm4, ymm1
vmovapd [r8+rax+2432], ymm5
vaddpd ymm5, ymm8, ymm2
vmovapd [r8+rax+2560], ymm5
vaddpd ymm4, ymm4, ymm3
vmovapd [r8+rax+2688], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2816], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+3072]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r9+640]; lea rdx, [r10+640]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+2816]; lea rdx, [r8+2944]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm0, ymm0, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+5888]
vpsubq ymm0, ymm0, [r8+rax+4864]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r8+rax+7424]
vpsubq ymm0, ymm0, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+6656]
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+7424]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+8448]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+8960]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7680]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3584]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7936]; lea rdx, [r8+7424]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5120]; lea rdx, [r8+8448]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8192]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+6656]; lea rdx, [r8+8960]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4352]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5888]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+7424]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+128]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+7936]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8192]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8704]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+8960]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+384]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+9472]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+9728]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10240]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+10496]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+640]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+11008]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+11264]; lea rdx, [r8+1408]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm1, ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+3584]
vpaddq ymm1, ymm1, [r8+rax+3328]
vmovapd ymm2, [r8+rax+4352]
vpaddq ymm2, ymm2, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+5888]
vpsubq ymm1, ymm1, [r8+rax+7424]
vpaddq ymm2, ymm2, [r8+rax+7680]
vpaddq ymm0, ymm0, [r8+rax+7936]
vpsubq ymm1, ymm1, [r8+rax+8192]
vmovapd ymm3, [r8+rax+5376]
vpsubq ymm3, ymm3, [r8+rax+4608]
vpsubq ymm3, ymm3, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm4, ymm4, [r8+rax+5120]
vpaddq ymm4, ymm4, [r8+rax+4864]
vmovapd ymm5, [r8+rax+8448]
vpaddq ymm5, ymm5, [r8+rax+4608]
vpaddq ymm3, ymm3, [r8+rax+8704]
vpsubq ymm4, ymm4, [r8+rax+8960]
vpaddq ymm5, ymm5, [r8+rax+9216]
vmovapd [r8+rax+11520], ymm5
vpaddq ymm3, ymm3, [r8+rax+9472]
vmovapd [r8+rax+11776], ymm3
vpsubq ymm4, ymm4, [r8+rax+9728]
vmovapd [r8+rax+12032], ymm4
vmovapd ymm6, [r8+rax+6912]
vpsubq ymm6, ymm6, [r8+rax+6144]
vpsubq ymm6, ymm6, [r8+rax+6400]
vmovapd ymm7, [r8+rax+7168]
vpsubq ymm7, ymm7, [r8+rax+6144]
vpsubq ymm7, ymm7, [r8+rax+6656]
vpaddq ymm7, ymm7, [r8+rax+6400]
vmovapd ymm8, [r8+rax+9984]
vpaddq ymm8, ymm8, [r8+rax+6144]
vpaddq ymm6, ymm6, [r8+rax+10240]
vpsubq ymm7, ymm7, [r8+rax+10496]
vpaddq ymm8, ymm8, [r8+rax+10752]
vpaddq ymm6, ymm6, [r8+rax+11008]
vpsubq ymm7, ymm7, [r8+rax+11264]
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+12288], ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+12544], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+12800], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+11520]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+12032]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+12544]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+6144]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+11520]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+11776]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12032]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+12288]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+12544]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+12800]; lea rdx, [r8+6144]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2976]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm1, ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+3584]
vpaddq ymm1, ymm1, [r8+rax+3328]
vmovapd ymm2, [r8+rax+4352]
vpaddq ymm2, ymm2, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+5888]
vpsubq ymm1, ymm1, [r8+rax+7424]
vpaddq ymm2, ymm2, [r8+rax+7680]
vpaddq ymm0, ymm0, [r8+rax+7936]
vpsubq ymm1, ymm1, [r8+rax+8192]
vpsubq ymm2, ymm2, [r8+rax+4608]
vmovapd [r8+rax+5376], ymm2
vpsubq ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+5632], ymm0
vpsubq ymm0, ymm1, [r8+rax+5120]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5376]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5632]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6144]; lea rdx, [r8+3584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    360, ["r9" = a.as_mut_ptr()],
                    r"
// 15 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1728]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, [r9+rax+128]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd [r8+rax+128], ymm2
vmulpd ymm2, ymm0, [r9+rax+512]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+384]
vsubpd ymm3, ymm2, [r9+rax+512]
vaddpd ymm3, ymm3, [r9+rax+640]
vmovapd [r8+rax+384], ymm3
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+640]
vaddpd ymm3, ymm3, [r9+rax+256]
vmovapd [r8+rax+896], ymm3
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+640], ymm0
vsubpd ymm0, ymm1, ymm2
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1024]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+384]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r9+640]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+640]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+768]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+640]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+896]; call {multiply}
// 6 to reduce
lea rsi, [r8+1792]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6144]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2048]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3328]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+4608]; lea rdx, [r8+6144]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+4864]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5120]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+5376]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+128]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+5888]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+6144]; lea rdx, [r8+6784]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+7424]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+384]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+7936]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+8192]; lea rdx, [r8+6784]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8704]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+8960]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+640]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+9472]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+9728]; lea rdx, [r8+6784]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+4864]
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd ymm2, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+5632]
vpaddq ymm2, ymm2, [r8+rax+5888]
vpsubq ymm0, ymm0, [r8+rax+6144]
vmovapd ymm3, [r8+rax+2816]
vpaddq ymm3, ymm3, [r8+rax+2560]
vpaddq ymm3, ymm3, [r8+rax+3072]
vpsubq ymm3, ymm3, [r8+rax+2304]
vpsubq ymm3, ymm3, [r8+rax+3328]
vmovapd ymm4, [r8+rax+6912]
vpaddq ymm4, ymm4, [r8+rax+2304]
vmovapd ymm5, [r8+rax+7168]
vpaddq ymm5, ymm5, [r8+rax+2560]
vpsubq ymm3, ymm3, [r8+rax+7424]
vpaddq ymm4, ymm4, [r8+rax+7680]
vmovapd [r8+rax+9984], ymm4
vpaddq ymm5, ymm5, [r8+rax+7936]
vmovapd [r8+rax+10240], ymm5
vpsubq ymm3, ymm3, [r8+rax+8192]
vmovapd [r8+rax+10496], ymm3
vmovapd ymm6, [r8+rax+4096]
vpaddq ymm6, ymm6, [r8+rax+3840]
vpaddq ymm6, ymm6, [r8+rax+4352]
vpsubq ymm6, ymm6, [r8+rax+3584]
vpsubq ymm6, ymm6, [r8+rax+4608]
vmovapd ymm7, [r8+rax+8448]
vpaddq ymm7, ymm7, [r8+rax+3584]
vmovapd ymm8, [r8+rax+8704]
vpaddq ymm8, ymm8, [r8+rax+3840]
vpsubq ymm6, ymm6, [r8+rax+8960]
vpaddq ymm7, ymm7, [r8+rax+9216]
vpaddq ymm8, ymm8, [r8+rax+9472]
vpsubq ymm6, ymm6, [r8+rax+9728]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vmovapd [r8+rax+10752], ymm1
vpsubq ymm1, ymm2, ymm5
vmovapd [r8+rax+11008], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+11264], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+9984]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9984]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+10240]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10496]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+10752]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11008]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+11264]; lea rdx, [r8+3584]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2976]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+4864]
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd ymm2, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm0, [r8+rax+5376]
vpaddq ymm1, ymm1, [r8+rax+5632]
vpaddq ymm2, ymm2, [r8+rax+5888]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+2304]
vmovapd [r8+rax+3072], ymm1
vpsubq ymm1, ymm2, [r8+rax+2560]
vmovapd [r8+rax+3328], ymm1
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+1536]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    168, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3616]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3872]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+4128]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+128]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2816]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+640]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3328]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3584]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+768]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+4352], ymm1
vaddpd ymm1, ymm0, [r9+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+3584]
vpaddq ymm0, ymm0, [r8+rax+2816]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+768]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm1
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, [r8+rax+3328]
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+3584]
vpaddq ymm1, ymm1, [r8+rax+2816]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4096]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4352]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4608]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4864]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5120]; lea rdx, [r8+2048]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
vmovapd ymm0, [rcx+2176]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
        /// 17 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    136, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1728]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+512]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+128]; lea rdx, [r9+128]; call {multiply}
// 6 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [rcx+rax+3360]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [rcx+rax+3488]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+1760]
vmulpd ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3328]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+3456]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3456]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3584]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3456]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+4224]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpaddq ymm0, ymm0, [r8+rax+256]
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2816], ymm1
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+3328]; lea rsi, [r8+2304]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+2560]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2816]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vsubpd ymm1, ymm0, [r8+rax+3584]
vmovapd [r8+rax+3968], ymm1
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+3968]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    128, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+768]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2816]; lea rdx, [r8+3328]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+3360]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+3488]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+384]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+384]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1792]
vmovapd ymm2, [r8+rax+2304]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm2, ymm0, ymm1
vmovapd [r8+rax+3328], ymm2
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3840]; lea rdx, [r8+1536]; call {fold}
// 6 to multiply
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+128]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1792]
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
add eax, 32; cmp eax, 128; jne 2b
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
                    252, ["r9" = p.as_mut_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3616]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3872]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+4128]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+128]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2816]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+640]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3328]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3584]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+896]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4096]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+4352]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r9+1024]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+4864]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5120]; lea rdx, [r8+640]; call {multiply}
// 9 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+768]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+5888], ymm1
vaddpd ymm1, ymm0, [r9+rax+384]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+3072]
vmovapd ymm2, [r8+rax+3328]
vpsubq ymm2, ymm2, [r8+rax+2560]
vmovapd ymm3, [r8+rax+3584]
vpaddq ymm3, ymm3, [r8+rax+2816]
vaddpd ymm4, ymm0, [r9+rax+768]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm0, ymm0, [r8+rax+4096]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+5120]
vpaddq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, ymm1
vmovapd [r8+rax+6144], ymm1
vpsubq ymm1, ymm0, ymm2
vmovapd [r8+rax+6400], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+768]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+5888], ymm1
vpsubq ymm1, ymm0, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+3072]
vmovapd ymm2, [r8+rax+3328]
vpsubq ymm2, ymm2, [r8+rax+2560]
vmovapd ymm3, [r8+rax+3584]
vpaddq ymm3, ymm3, [r8+rax+2816]
vpsubq ymm4, ymm0, [r8+rax+3840]
vpaddq ymm4, ymm4, [r8+rax+4608]
vmovapd [r8+rax+6912], ymm4
vmovapd ymm4, [r8+rax+4864]
vpsubq ymm4, ymm4, [r8+rax+4096]
vmovapd [r8+rax+7168], ymm4
vmovapd ymm4, [r8+rax+5120]
vpaddq ymm4, ymm4, [r8+rax+4352]
vmovapd [r8+rax+7424], ymm4
vpsubq ymm1, ymm0, ymm1
vmovapd [r8+rax+6144], ymm1
vpsubq ymm1, ymm0, ymm2
vmovapd [r8+rax+6400], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5376]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5632]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5888]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+6144]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6400]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+6656]; lea rdx, [r8+2048]; call {fold}
lea rsi, [r8+6912]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+7680]; lea rsi, [r8+6912]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+7808]; lea rsi, [r8+7168]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+7424]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+896], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r9+rax+1024], ymm0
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
                    284, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+128]
vsubpd ymm1, ymm1, [r11+rax+128]
vmovapd [r8+rax+128], ymm1
vmovapd ymm2, [r12+rax+256]
vsubpd ymm2, ymm2, [r11+rax+256]
vmovapd [r8+rax+256], ymm2
vmovapd ymm3, [r9+rax+128]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd [r8+rax+512], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+384], ymm4
vmovapd ymm4, [r9+rax+256]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd [r8+rax+768], ymm5
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+640], ymm0
vaddpd ymm0, ymm3, ymm4
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r12+rax+384]
vsubpd ymm0, ymm0, [r11+rax+384]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm1, [r12+rax+512]
vsubpd ymm1, ymm1, [r11+rax+512]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm2, [r12+rax+640]
vsubpd ymm2, ymm2, [r11+rax+640]
vmovapd [r8+rax+1408], ymm2
vaddpd ymm3, ymm0, ymm1
vmovapd [r8+rax+1536], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1664], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+128]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1152]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+1408]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1664]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vpsubq ymm0, ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+3968]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4992]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+4736]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+5504]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+5760]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4992]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2432]; lea rdx, [r8+4736]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5248]; lea rdx, [r8+5504]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3968]; lea rdx, [r8+5760]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+3200]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4736]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+4992]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+128]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+5504]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5760]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+6272]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+6528]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+384]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+7040]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7296]; lea rdx, [r8+1152]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd ymm1, [r8+rax+2944]
vpsubq ymm1, ymm1, [r8+rax+1920]
vpsubq ymm1, ymm1, [r8+rax+2432]
vpaddq ymm1, ymm1, [r8+rax+2176]
vmovapd ymm2, [r8+rax+3200]
vpaddq ymm2, ymm2, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+4736]
vpsubq ymm1, ymm1, [r8+rax+4992]
vpaddq ymm2, ymm2, [r8+rax+5248]
vmovapd [r8+rax+7552], ymm2
vpaddq ymm0, ymm0, [r8+rax+5504]
vmovapd [r8+rax+7808], ymm0
vpsubq ymm0, ymm1, [r8+rax+5760]
vmovapd [r8+rax+8064], ymm0
vmovapd ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+3712]
vmovapd ymm1, [r8+rax+4480]
vpsubq ymm1, ymm1, [r8+rax+3456]
vpsubq ymm1, ymm1, [r8+rax+3968]
vpaddq ymm1, ymm1, [r8+rax+3712]
vmovapd ymm2, [r8+rax+6016]
vpaddq ymm2, ymm2, [r8+rax+3456]
vpaddq ymm0, ymm0, [r8+rax+6272]
vpsubq ymm1, ymm1, [r8+rax+6528]
vpaddq ymm2, ymm2, [r8+rax+6784]
vmovapd [r8+rax+8320], ymm2
vpaddq ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+8576], ymm0
vpsubq ymm0, ymm1, [r8+rax+7296]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+7552]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+8064]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7552]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+7808]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8064]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+8320]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8576]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+8832]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+128], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+256], ymm0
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
                    296, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+128]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+128], ymm2
vmovapd ymm2, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd [r8+rax+256], ymm3
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd [r8+rax+384], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+512], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2304]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r8+384]; call {multiply}
// 1 to reduce
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+3584], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+512], ymm0
vmovapd ymm1, [r12+rax+128]
vsubpd ymm1, ymm1, [r11+rax+128]
vmovapd [r8+rax+640], ymm1
vmovapd ymm2, [r12+rax+256]
vsubpd ymm2, ymm2, [r11+rax+256]
vmovapd [r8+rax+3072], ymm2
vaddpd ymm3, ymm0, ymm1
vmovapd [r8+rax+3200], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2816]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+3968]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+512]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+640]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+3072]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+3200]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+3456]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+3712]; lea rdx, [r8+3840]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, [r8+rax+4992]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+6016]; lea rdx, [r8+5760]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+5760]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+6016]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+6272]; lea rdx, [r8+384]; call {multiply}
// 1 to reduce
lea rsi, [r8+4992]; lea rdx, [r8+6528]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+6528]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7040]; lea rdx, [r8+384]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+768]
vpsubq ymm1, ymm1, [r8+rax+1280]
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd ymm2, [r8+rax+2048]
vpaddq ymm2, ymm2, [r8+rax+768]
vpaddq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+2560]
vpaddq ymm2, ymm2, [r8+rax+2816]
vmovapd [r8+rax+7296], ymm2
vpaddq ymm0, ymm0, [r8+rax+3968]
vmovapd [r8+rax+7552], ymm0
vpsubq ymm0, ymm1, [r8+rax+4224]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+5248]
vpsubq ymm0, ymm0, [r8+rax+4480]
vpsubq ymm0, ymm0, [r8+rax+4736]
vmovapd ymm1, [r8+rax+5504]
vpsubq ymm1, ymm1, [r8+rax+4480]
vpsubq ymm1, ymm1, [r8+rax+4992]
vpaddq ymm1, ymm1, [r8+rax+4736]
vmovapd ymm2, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+4480]
vpaddq ymm0, ymm0, [r8+rax+6016]
vpsubq ymm1, ymm1, [r8+rax+6272]
vpaddq ymm2, ymm2, [r8+rax+6528]
vmovapd [r8+rax+8064], ymm2
vpaddq ymm0, ymm0, [r8+rax+6784]
vmovapd [r8+rax+8320], ymm0
vpsubq ymm0, ymm1, [r8+rax+7040]
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+7296]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+8064]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7296]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+7552]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7808]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+8064]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8320]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+8576]; lea rdx, [r8+2048]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1728]
vmulpd ymm0, ymm0, [r8+rax+128]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+128]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3072]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3200]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3072]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+3072]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+3072]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+2304]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r8+3456]; call {multiply}
// 1 to reduce
lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+3072]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2816]; lea rsi, [r8+3072]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+3968]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+3456]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+2304]
vpaddq ymm2, ymm2, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+2560]
vpaddq ymm1, ymm1, [r8+rax+2816]
vpaddq ymm2, ymm2, [r8+rax+3968]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+544]
vpsubq ymm3, ymm3, [rcx+544]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+4480], ymm1
vmovapd ymm1, [r12+rax+128]
vaddpd ymm1, ymm1, [r11+rax+128]
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4736], ymm1
vmovapd ymm1, [r12+rax+256]
vaddpd ymm1, ymm1, [r11+rax+256]
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+2304]
vpaddq ymm2, ymm2, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+2560]
vpaddq ymm1, ymm1, [r8+rax+2816]
vpaddq ymm2, ymm2, [r8+rax+3968]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+4480], ymm1
vmovapd [r8+rax+4736], ymm2
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+3072]; lea rsi, [r8+4480]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+4736]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+4992]; lea rdx, [r8+1280]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm1, [r11+rax+128]
vsubpd ymm1, ymm1, [r8+rax+3200]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm2, [r11+rax+256]
vsubpd ymm2, ymm2, [r8+rax+3328]
vmovapd [r8+rax+3712], ymm2
vmovapd ymm3, [r8+rax+128]
vaddpd ymm4, ymm3, [r8+rax+0]
vmovapd [r8+rax+8832], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+3840], ymm4
vmovapd ymm4, [r8+rax+256]
vaddpd ymm5, ymm4, [r8+rax+0]
vmovapd [r8+rax+9088], ymm5
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+8960], ymm0
vaddpd ymm0, ymm3, ymm4
vmovapd [r8+rax+9344], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3456]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3584]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3712]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3840]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+8960]; lea rdx, [r8+9088]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+9216]; lea rdx, [r8+9344]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2304]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r8+3456]; call {multiply}
// 1 to reduce
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+128], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2816]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+3968]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+3456]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+768]
vpsubq ymm1, ymm1, [r8+rax+1280]
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd ymm2, [r8+rax+2048]
vpaddq ymm2, ymm2, [r8+rax+768]
vpaddq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+2560]
vpaddq ymm2, ymm2, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+3968]
vpsubq ymm1, ymm1, [r8+rax+4224]
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [r11+rax+384]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd [r8+rax+4480], ymm2
vaddpd ymm2, ymm3, [r11+rax+512]
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+4736], ymm0
vaddpd ymm0, ymm3, [r11+rax+640]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+768]
vpsubq ymm1, ymm1, [r8+rax+1280]
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd ymm2, [r8+rax+2048]
vpaddq ymm2, ymm2, [r8+rax+768]
vpaddq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+2560]
vpaddq ymm2, ymm2, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+3968]
vpsubq ymm1, ymm1, [r8+rax+4224]
vmovapd [r8+rax+4480], ymm2
vmovapd [r8+rax+4736], ymm0
vmovapd [r8+rax+4992], ymm1
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4480]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4736]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4992]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+640], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r11+rax+128], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r11+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    136, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1728]
vmulpd ymm1, ymm0, [r10+rax+128]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+512]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r10+128]; lea rdx, [r10+128]; call {multiply}
// 6 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [rcx+rax+3360]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [rcx+rax+3488]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+1760]
vmulpd ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3328]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+3456]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3456]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3584]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3456]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+4224]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpaddq ymm0, ymm0, [r8+rax+256]
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1024]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2816], ymm1
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+3328]; lea rsi, [r8+2304]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+2560]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2816]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+2048]; lea rdx, [r8+1024]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vsubpd ymm1, ymm0, [r8+rax+3584]
vmovapd [r8+rax+3968], ymm1
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+3968]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3328]; lea rdx, [r8+3456]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+3584]
vsubpd ymm0, ymm0, [r8+rax+3712]
vaddpd ymm0, ymm0, [rcx+544]
vpsubq ymm0, ymm0, [rcx+544]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1792]; lea rdx, [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2176]
vmulpd ymm0, ymm0, [r8+rax+128]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r10+rax+128], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r10+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    76, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+256]; lea rdx, [r11+128]; call {multiply}
lea rdi, [r8+256]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r10+rax+128]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+512], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+512], ymm1
vpsubq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+768]; lea rdx, [r8+256]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r11+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r11+128]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+256]; lea rdx, [r8+1920]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+256]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1792]; lea rsi, [r8+768]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+2176]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vsubpd ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r8+2304]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+128]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+1280]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+2176]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2176]
vmulpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r10+rax+128], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2176]
vmovapd [r10+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    416, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2976]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r10+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+128]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+640]; lea rdx, [r11+128]; call {multiply}
lea rdi, [r8+896]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+256]; lea rdx, [r11+384]; call {multiply}
lea rdi, [r8+1408]; lea rdx, [r11+512]; call {multiply}
lea rdi, [r8+1664]; lea rdx, [r11+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+128]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+128]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+128]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+1408]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1664]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+1920]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+640]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+896]; lea rdx, [r8+2944]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r8+rax+3200]
vaddpd ymm2, ymm1, [r8+rax+0]
vmovapd [r8+rax+3968], ymm2
vmovapd ymm2, [r9+rax+256]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+4096], ymm3
vmovapd ymm3, [r8+rax+3328]
vaddpd ymm4, ymm3, [r8+rax+0]
vmovapd [r8+rax+4224], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4352], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r9+128]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+256]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+4096]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+4352]; lea rdx, [r8+4480]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd [r8+rax+1664], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1664]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+3840]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1664]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1920]; lea rdx, [r8+4224]; call {multiply}
// 1 to reduce
lea rsi, [r8+640]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+3840]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+384]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+3584]
vaddpd ymm2, ymm1, [r8+rax+3456]
vmovapd [r8+rax+4480], ymm2
vmovapd ymm2, [r9+rax+640]
vaddpd ymm3, ymm2, [r9+rax+384]
vmovapd [r8+rax+4608], ymm3
vmovapd ymm3, [r8+rax+3712]
vaddpd ymm4, ymm3, [r8+rax+3456]
vmovapd [r8+rax+4736], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4864], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+2176]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+2432]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+2688]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r9+384]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r9+512]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r9+640]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+4352]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+4608]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+4864]; lea rdx, [r8+4992]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+6144]; call {estimate}
lea rdi, [r8+3840]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+6144]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+6400]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+6656]; lea rdx, [r8+4224]; call {multiply}
// 1 to reduce
lea rsi, [r8+5376]; lea rdx, [r8+6912]; call {estimate}
lea rdi, [r8+3840]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+6912]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+7424]; lea rdx, [r8+4224]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpaddq ymm0, ymm0, [r8+rax+2944]
vpaddq ymm0, ymm0, [r8+rax+6912]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {estimate}
lea rdi, [r8+3840]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2976]
vmovapd [r8+rax+3968], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+7680]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5632]
vpsubq ymm0, ymm0, [r8+rax+2944]
vpsubq ymm0, ymm0, [r8+rax+5120]
vpaddq ymm0, ymm0, [r8+rax+6400]
vpaddq ymm0, ymm0, [r8+rax+7168]
vmovapd [r8+rax+7936], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+7936]; lea rdx, [r8+8192]; call {estimate}
lea rdi, [r8+3840]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2976]
vmovapd [r8+rax+3968], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+7936]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5888]
vpsubq ymm0, ymm0, [r8+rax+2944]
vpsubq ymm0, ymm0, [r8+rax+5376]
vpaddq ymm0, ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+6656]
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+8448]; call {estimate}
lea rdi, [r8+3840]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2976]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm1, [r9+rax+512]
vaddpd ymm1, ymm1, [r9+rax+128]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd [r8+rax+4608], ymm2
vmovapd ymm3, [r8+rax+3456]
vaddpd ymm3, ymm3, [r8+rax+0]
vmovapd [r8+rax+4224], ymm3
vmovapd ymm4, [r8+rax+3584]
vaddpd ymm4, ymm4, [r8+rax+3200]
vmovapd [r8+rax+4480], ymm4
vmovapd ymm5, [r8+rax+3712]
vaddpd ymm5, ymm5, [r8+rax+3328]
vmovapd [r8+rax+4736], ymm5
vaddpd ymm6, ymm0, ymm1
vmovapd [r8+rax+4864], ymm6
vaddpd ymm6, ymm3, ymm4
vmovapd [r8+rax+4992], ymm6
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+8704], ymm0
vaddpd ymm0, ymm3, ymm5
vmovapd [r8+rax+8832], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+8960], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+8192]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+4096]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+4352]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+4608]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+4864]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+8704]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+8960]; lea rdx, [r8+9088]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+9216]
vpsubq ymm0, ymm0, [r8+rax+9472]
vmovapd [r8+rax+10496], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+10496]; lea rdx, [r8+10240]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+10240]; lea rsi, [r8+0]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+10496]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+10752]; lea rdx, [r8+3456]; call {multiply}
// 1 to reduce
lea rsi, [r8+9472]; lea rdx, [r8+11008]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+11008]; lea rsi, [r8+0]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+11264]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+11520]; lea rdx, [r8+3456]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, [r8+rax+128]
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd ymm1, [r8+rax+1152]
vpsubq ymm1, ymm1, [r8+rax+128]
vpsubq ymm1, ymm1, [r8+rax+640]
vpaddq ymm1, ymm1, [r8+rax+384]
vmovapd ymm2, [r8+rax+1408]
vpaddq ymm2, ymm2, [r8+rax+128]
vpaddq ymm0, ymm0, [r8+rax+1664]
vpsubq ymm1, ymm1, [r8+rax+1920]
vpaddq ymm2, ymm2, [r8+rax+2176]
vpaddq ymm0, ymm0, [r8+rax+2432]
vpsubq ymm1, ymm1, [r8+rax+2688]
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm3, ymm3, [r8+rax+2944]
vpsubq ymm3, ymm3, [r8+rax+5120]
vmovapd ymm4, [r8+rax+5888]
vpsubq ymm4, ymm4, [r8+rax+2944]
vpsubq ymm4, ymm4, [r8+rax+5376]
vpaddq ymm4, ymm4, [r8+rax+5120]
vmovapd ymm5, [r8+rax+6144]
vpaddq ymm5, ymm5, [r8+rax+2944]
vpaddq ymm3, ymm3, [r8+rax+6400]
vpsubq ymm4, ymm4, [r8+rax+6656]
vpaddq ymm5, ymm5, [r8+rax+6912]
vpaddq ymm3, ymm3, [r8+rax+7168]
vpsubq ymm4, ymm4, [r8+rax+7424]
vpsubq ymm6, ymm2, [r8+rax+7680]
vmovapd [r8+rax+11776], ymm6
vpsubq ymm6, ymm0, [r8+rax+7936]
vmovapd [r8+rax+12032], ymm6
vpsubq ymm6, ymm1, [r8+rax+8192]
vmovapd [r8+rax+12288], ymm6
vmovapd ymm6, [r8+rax+9728]
vpsubq ymm6, ymm6, [r8+rax+8448]
vpsubq ymm6, ymm6, [r8+rax+9216]
vmovapd ymm7, [r8+rax+9984]
vpsubq ymm7, ymm7, [r8+rax+8448]
vpsubq ymm7, ymm7, [r8+rax+9472]
vpaddq ymm7, ymm7, [r8+rax+9216]
vmovapd ymm8, [r8+rax+10240]
vpaddq ymm8, ymm8, [r8+rax+8448]
vpaddq ymm6, ymm6, [r8+rax+10496]
vpsubq ymm7, ymm7, [r8+rax+10752]
vpaddq ymm8, ymm8, [r8+rax+11008]
vpaddq ymm6, ymm6, [r8+rax+11264]
vpsubq ymm7, ymm7, [r8+rax+11520]
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+12544], ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+12800], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+13056], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+11776]; lea rdx, [r8+128]; call {estimate}
lea rsi, [r8+12032]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+12544]; lea rdx, [r8+896]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+1152]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+11776]; lea rdx, [r8+128]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+12032]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+12288]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+12544]; lea rdx, [r8+896]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+12800]; lea rdx, [r8+1152]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+13056]; lea rdx, [r8+1408]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    288, ["r9" = f.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1728]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+384]
vsubpd ymm2, ymm1, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+640]
vmovapd [r8+rax+128], ymm2
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+256], ymm1
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+640]
vaddpd ymm3, ymm3, [r9+rax+256]
vmovapd [r8+rax+640], ymm3
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+384], ymm0
vsubpd ymm0, ymm1, ymm2
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+128]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+640]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+384]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+384]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+1536]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1792]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+2336]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [rcx+rax+2464]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [rcx+rax+2720]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [rcx+rax+2848]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+3328]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3584]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3840]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+128]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+4864]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+5120]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5632]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+5888]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+384]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+6400]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+6656]; lea rdx, [r8+4736]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm1, [r8+rax+3328]
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+3584]
vpaddq ymm2, ymm2, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm1, ymm1, [r8+rax+4096]
vmovapd [r8+rax+6912], ymm1
vpaddq ymm1, ymm2, [r8+rax+4864]
vmovapd [r8+rax+7168], ymm1
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd [r8+rax+7424], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+7936]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+8192]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+7168]; lea rdx, [r8+7936]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7424]; lea rdx, [r8+8192]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2976]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+6912]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm1, [r8+rax+3328]
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+3584]
vpaddq ymm2, ymm2, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm1, ymm1, [r8+rax+4096]
vpaddq ymm2, ymm2, [r8+rax+4864]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [rcx+rax+3104]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm3, [r8+rax+6912]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+7168]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [rcx+160]
vpsubq ymm7, ymm8, ymm7
vmovapd [r8+rax+7936], ymm7
vmovapd ymm7, [r8+rax+7424]
vpaddq ymm9, ymm7, ymm7
vpsubq ymm8, ymm8, ymm9
vmovapd [r8+rax+8192], ymm8
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+7680], ymm3
vmovapd ymm3, [r8+rax+2560]
vpaddq ymm3, ymm3, [r8+rax+2304]
vpaddq ymm3, ymm3, [r8+rax+2816]
vpsubq ymm3, ymm3, [r8+rax+2048]
vpsubq ymm3, ymm3, [r8+rax+3072]
vmovapd ymm5, [r8+rax+5376]
vpaddq ymm5, ymm5, [r8+rax+2048]
vmovapd ymm8, [r8+rax+5632]
vpaddq ymm8, ymm8, [r8+rax+2304]
vpsubq ymm3, ymm3, [r8+rax+5888]
vpaddq ymm5, ymm5, [r8+rax+6144]
vpaddq ymm8, ymm8, [r8+rax+6400]
vpsubq ymm3, ymm3, [r8+rax+6656]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm6, ymm8
vpaddq ymm3, ymm7, ymm3
vpsubq ymm1, ymm4, ymm1
vmovapd [r8+rax+8448], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+8704], ymm1
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm1, [r8+rax+3328]
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+3584]
vpaddq ymm2, ymm2, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm1, ymm1, [r8+rax+4096]
vpaddq ymm2, ymm2, [r8+rax+4864]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm3, [rcx+160]
vpsubq ymm4, ymm3, [r8+rax+6912]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+7168]
vpaddq ymm7, ymm6, ymm6
vpsubq ymm7, ymm3, ymm7
vmovapd [r8+rax+7936], ymm7
vmovapd ymm7, [r8+rax+7424]
vpaddq ymm8, ymm7, ymm7
vpsubq ymm3, ymm3, ymm8
vmovapd [r8+rax+8192], ymm3
vmovapd [r8+rax+7680], ymm5
vmovapd ymm3, [r8+rax+2560]
vpaddq ymm3, ymm3, [r8+rax+2304]
vpaddq ymm3, ymm3, [r8+rax+2816]
vpsubq ymm3, ymm3, [r8+rax+2048]
vpsubq ymm3, ymm3, [r8+rax+3072]
vmovapd ymm5, [r8+rax+5376]
vpaddq ymm5, ymm5, [r8+rax+2048]
vmovapd ymm8, [r8+rax+5632]
vpaddq ymm8, ymm8, [r8+rax+2304]
vpsubq ymm3, ymm3, [r8+rax+5888]
vpaddq ymm5, ymm5, [r8+rax+6144]
vpaddq ymm8, ymm8, [r8+rax+6400]
vpsubq ymm3, ymm3, [r8+rax+6656]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm6, ymm8
vpaddq ymm3, ymm7, ymm3
vpsubq ymm1, ymm4, ymm1
vmovapd [r8+rax+8448], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+8704], ymm1
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7680]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+7936]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8192]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+8448]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8704]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+8960]; lea rdx, [r8+2048]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
