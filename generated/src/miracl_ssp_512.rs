// @generated from curves/miracl-ssp-512.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-SSP-512`, with about 76 bits of security, which is too weak for new work.
//!
//! Embedding degree 2, 512-bit p and 160-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^2 - 1)/r.
//! G2 is G1 itself, under a distortion map.
//!
//! An element of Fp is 8 Montgomery words; 11 doubles of 47 bits on `avx2`; 22 residues of 48 bits on `ifma`.
//! One pairing takes 3588 products and 3107 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 8>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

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

const _: () = ::curvegen_runtime::internal::require_interface(4);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<8> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8_full::Shape;
        type Bytes = [u8; 64];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0xdc6c070d564ec663, 0xae20d87a03e791e8, 0x653d8298402f5f35,
                0xf98c5e7d90ae1524, 0xc35f02a297b82515, 0x0b044116a536a5d5,
                0xf9b95087f2642ef8, 0xb83dfb800c851836,
            ],
            inverse: 0xf3376157dc5a14b5,
            negated: [
                0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca,
                0x0673a1826f51eadb, 0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a,
                0x0646af780d9bd107, 0x47c2047ff37ae7c9,
            ],
            offset: rt::Long {
                low: [
                    0x86ab276331800000, 0x3d01f3c8f46e3603, 0x4c2017af9ad7106c,
                    0x3ec8570a92329ec1, 0x514bdc128afcc62f, 0x8b529b52eae1af81,
                    0x43f932177c058220, 0xc006428c1b7cdca8,
                ],
                top: 0x00000000005c1efd,
            },
            reciprocal: 0x0000000058ed2cb1,
            window: 7,
            fraction: 30,
        };
        const BITS: u32 = 512;
        const HASH_BYTES: usize = 80;
        const ONE: [u64; 8] = [
            0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca,
            0x0673a1826f51eadb, 0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a,
            0x0646af780d9bd107, 0x47c2047ff37ae7c9,
        ];
        const R_SQUARED: [u64; 8] = [
            0xafb242e10b35c58f, 0xb8568c78f5d5db77, 0xa32d9b777d178f32,
            0x751e757007ab8a12, 0x326fec32ee4f0412, 0x0e2da8363d5ac54d,
            0x44578d6a0952f711, 0xa8b3b1794cc8e2d4,
        ];
    }

    impl rt::VectorForms<8> for FpParams {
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
            rt::RingParams < 8 >> ::Shape, 8 >, 8 >
        );
    }

    impl rt::NttForms<8> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<8>>::Shape, 8>,
            8,
        >;
    }

    impl rt::PrimeParams<8> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<65>;
        const MODULUS_TEXT: &'static str = "0xb83dfb800c851836f9b95087f2642ef80b044116a536a5d5c35f02a297b82515f98c5e7d90ae1524653d8298402f5f35ae20d87a03e791e8dc6c070d564ec663";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 8] = [0, 0, 0, 0, 0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 8] = [
            0x4727f1e55362733a, 0xa3be4f0bf830dc2e, 0x3584facf7fa14194,
            0x0ce74304dea3d5b7, 0x7941fabad08fb5d4, 0xe9f77dd2b592b454,
            0x0c8d5ef01b37a20f, 0x8f8408ffe6f5cf92,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0xb8d80e1aac9d8cc6, 0x5c41b0f407cf23d1, 0xca7b0530805ebe6b,
            0xf318bcfb215c2a48, 0x86be05452f704a2b, 0x1608822d4a6d4bab,
            0xf372a10fe4c85df0, 0x707bf700190a306d,
        ];
        const DELTA: [u64; 8] = [
            0xb1e3dcbd50762011, 0x995bc59dec7a2673, 0x05cc7306bf1323f3,
            0x2042278c2c99964a, 0x2f24f2d309674692, 0xc8eaba8ec5eec2d3,
            0x1f616d58440b1527, 0x66ca167fc16686ed,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0xb8d80e1aac9d8cc6, 0x5c41b0f407cf23d1, 0xca7b0530805ebe6b,
                0xf318bcfb215c2a48, 0x86be05452f704a2b, 0x1608822d4a6d4bab,
                0xf372a10fe4c85df0, 0x707bf700190a306d,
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
            p: [0x0000000000020001, 0, 0x0000000080000000],
            inverse: 0x0007fffc0001ffff,
            negated: [0xfffffffffffdffff, 0xffffffffffffffff, 0xffffffff7fffffff],
            offset: rt::Long {
                low: [0x0000010000800000, 0, 0x0040000000000000],
                top: 0,
            },
            reciprocal: 0x7fffffffffffffff,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 160;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0xfffbfffe00020001, 0xffffffffffffffff, 0x000000007fffffff,
        ];
        const R_SQUARED: [u64; 3] = [0, 0x0000001000100004, 0];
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
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Ifma = super::fr_ifma::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Ifma = Self::Avx2;

        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::fr_avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FrParams {
        type Repr = [u8; 21];
        const MODULUS_TEXT: &'static str = "0x8000000000000000000000000000000000020001";
        const TWO_ADICITY: u32 = 17;
        const TWO_INV: [u64; 3] = [
            0xfffdffff00020001, 0xffffffffffffffff, 0x000000007fffffff,
        ];
        const GENERATOR: [u64; 3] = [
            0xfff3fffa00020001, 0xffffffffffffffff, 0x000000007fffffff,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0xbaaec3734d6f8c06, 0x55d859a88b6e6db5, 0x0000000070f0dd06,
        ];
        const DELTA: [u64; 3] = [
            0x7b83fbb81a4ac52e, 0x52cbfb8c2fa2cdde, 0x0000000075d982b5,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0xc4196ddd75ee69c9, 0x305d711f1f9197b9, 0x000000000fd1ee57],
            [0x8a7cc761004d5933, 0x1200ac4d989e6350, 0x0000000034a9d87f],
            [0x4293788de591bf04, 0x957ab6cefbcdd520, 0x00000000352a61ef],
            [0x914fc4e9ab25aff2, 0x4e2f49ba04a7d091, 0x00000000723a6f5d],
            [0x78d20a91d213c20b, 0x58a3881c11c56bf0, 0x000000005f5a9dc3],
            [0xf4f6a7af830cfd2d, 0x2fcd9fd29e09d251, 0x0000000041fbcf88],
            [0x004399c52eb5755a, 0xdc0c72e903f5438b, 0x000000006526ad7e],
            [0xabed52666e977f78, 0x18c46530de09f7a3, 0x000000006b83313c],
            [0xc8f825de35c0017b, 0x06a9c5c437892e89, 0x0000000071f5022d],
            [0xdd41f390085da264, 0x279d809d49f7d17a, 0x0000000078394902],
            [0xfc091373d80a50e4, 0x797abe833af677b4, 0x0000000070e52a08],
            [0x50b0f1ba150ea340, 0xe7e1bfe583ca645b, 0x0000000003afbbef],
            [0xf924a0cbb99d1c95, 0xe57803e672dd5c99, 0x000000002520d041],
            [0x42af3f5679595a3d, 0xeb4cc19b55767f79, 0x0000000071eeac56],
            [0xc42939eb1e4baf52, 0x08dd8f0e58829117, 0x000000007fa33538],
            [0xc5ebb2978bc0dca3, 0x4416f8860b962029, 0x000000007cd23b59],
            [0x0004000200000000, 0, 0],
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
                0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca,
                0x0673a1826f51eadb, 0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a,
                0x0646af780d9bd107, 0x47c2047ff37ae7c9,
            ],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 1]] = &[
            [
                [
                    0xb8d80e1aac9d8cc6, 0x5c41b0f407cf23d1, 0xca7b0530805ebe6b,
                    0xf318bcfb215c2a48, 0x86be05452f704a2b, 0x1608822d4a6d4bab,
                    0xf372a10fe4c85df0, 0x707bf700190a306d,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 2] = [
            [
                0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca,
                0x0673a1826f51eadb, 0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a,
                0x0646af780d9bd107, 0x47c2047ff37ae7c9,
            ],
            [
                0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca,
                0x0673a1826f51eadb, 0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a,
                0x0646af780d9bd107, 0x47c2047ff37ae7c9,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x555d16c635903ea0, 0x3eee0e3c2d9835f8, 0x84f71a0caf3185b0,
                    0xcdfacc0f91ecfeae, 0x2171cce86da3fc80, 0x3948a35a48a5a62a,
                    0xe882d234d24c384e, 0x5ae8fee3cd5e450c,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca,
                    0x0673a1826f51eadb, 0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a,
                    0x0646af780d9bd107, 0x47c2047ff37ae7c9,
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
        type Compressed = [u8; 65];
        type Uncompressed = [u8; 129];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 1]> = Some([
            [
                0x4e1c2342af89dfef, 0x66a43a621385d98c, 0xfa338cf940ecdc0c,
                0xdfbdd873d36669b5, 0xd0db0d2cf698b96d, 0x371545713a113d2c,
                0xe09e92a7bbf4ead8, 0x9935e9803e997912,
            ],
        ]);
        const B: [[u64; 8]; 1] = [[0; 8]];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0x9bc64383a1bb778e, 0x7edbc02736f2943a, 0x3b564b56d18928aa,
                    0xa14148f7e7bcb045, 0x5b6a0543d2129d0d, 0x2a62e2539ae47941,
                    0xc67ab61f85086396, 0xb1e354b1759c9422,
                ],
            ],
            [
                [
                    0x98cf519b534df8e1, 0x08f9043e0152e7c6, 0xf440354e667cfd6d,
                    0x482a6deb1c3cf659, 0x2463299cabf96a8d, 0x3c187c5e58e63614,
                    0x52ec4a6674cdabb2, 0x3dddf91e6a0709b9,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xf46c73ffc986c664, 0xc44b74eab1c7a90f, 0x8d74f98292f1d69e,
            0xe4c85df01602c03a, 0x190a306df372a10f, 0x00000001707bf700,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 160,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0000000000020001, 0, 0x0000000080000000],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0xfd1b1cfff261b199, 0xb112dd3aac71ea43, 0xa35d3e60a4bc75a7,
                0xf932177c0580b00e, 0x06428c1b7cdca843, 0x000000005c1efdc0,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca,
                    0x0673a1826f51eadb, 0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a,
                    0x0646af780d9bd107, 0x47c2047ff37ae7c9,
                ],
            ],
            c1: [
                [
                    0x9544152802ec5329, 0x0a62896e0bb6b5ba, 0x2fb887c8c08e1da1,
                    0xeca51b78b20a3f6d, 0x4a1d07e7c7286f41, 0x210cc343efa3f181,
                    0xed2bf197d72c8ce8, 0x28b9f280258f48a4,
                ],
            ],
            c2: [
                [
                    0xdc6c070d564ec663, 0xae20d87a03e791e8, 0x653d8298402f5f35,
                    0xf98c5e7d90ae1524, 0xc35f02a297b82515, 0x0b044116a536a5d5,
                    0xf9b95087f2642ef8, 0x383dfb800c851836,
                ],
            ],
            c3: [
                [
                    0x95158c82c18adb69, 0x90ce3404fa2571e8, 0x11edeb7ca564fb7f,
                    0x18c4531b467c4756, 0x81723a753550843d, 0xc958ef263bc20c84,
                    0x7a1b045ae9633b12, 0x0743f9295559aa57,
                ],
            ],
            c4: [
                [
                    0xedc79d1c27fba2d1, 0x8c0c73ac4121c240, 0xd5babe5ddcd5c8ff,
                    0xd5ef722586c4d74c, 0xf1c893c907684e4a, 0x6c9734135cc8b36d,
                    0xf2c01bc9aa61b87d, 0xa166684736e016ac,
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
        type Target = super::Fp2;
        type G1 = G1Params;
        type G2 = G1Params;
        type Moving = G1Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 2];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 128];
        type GtCompressed = [u8; 64];
        const FINGERPRINT: &'static str = "dfa059e6fc201ce8afa4b6bb5210ee8f9e567ed9bb21853680bb5da73c151152";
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
            ]
        };
        const OFFSET: Option<[[[u64; 8]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 8]; 2] = [
            [
                0xc4cbc48e796abe8d, 0xbf3a7839252021b6, 0x8b28006f0e2cebde,
                0x2b4f49a5f465aed5, 0x861fde77fec5457e, 0xd29987ba547d6d63,
                0xb13c94e667f5d3a2, 0x20f41736a28a6f90,
            ],
            [
                0x8d555050d9de7caf, 0x8d7cc476d388f3d0, 0xea9bc48c087bf0c5,
                0xe699965262e413ef, 0xf922026f4f76fae8, 0x2856567a5608abb8,
                0xea80684b6948ea3b, 0x17990e0d6ba91055,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0000000000020001, 0, 0x0000000080000000],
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

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<20>;
    type Wide = rt::Columns<36>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 8, 20>;

    impl rt::SignedLimbParams<8, 20> for parameters::FpParams {
        const LIMBS: usize = 18;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([
            -160561642,
            -7954603,
            216080872,
            -82543457,
            -230871975,
            187022447,
            -11103918,
            -255123246,
            265702179,
            167317503,
            -242231498,
            -186274502,
            99042149,
            26024295,
            179531358,
            265558932,
            -21334861,
            310696,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            45158399,
            -56390796,
            19475579,
            4122597,
            206904576,
            -247198648,
            -18889935,
            -48914441,
            -60076302,
            -144380672,
            149253605,
            13416541,
            216545660,
            17839769,
            -50672782,
            -120764753,
            -81161292,
            65278,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            162609565,
            -56637547,
            102467017,
            -28374024,
            168600862,
            -21766168,
            191785738,
            -263329219,
            168194978,
            188890839,
            254295895,
            -174934956,
            263974550,
            233341946,
            -88219594,
            -50782007,
            75494267,
            146960,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -160561642,
        -7954603,
        216080872,
        -82543457,
        -230871975,
        187022447,
        -11103918,
        -255123246,
        265702179,
        167317503,
        -242231498,
        -186274502,
        99042149,
        26024295,
        179531358,
        265558932,
        -21334861,
        310696,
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
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 2]) {
            fp2_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            fp2_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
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
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp2_frobenius_1(m, f);
        fp2_mul(m, f, x1);
        power_0(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x1707bf700190a306df372a10fe4c85df01602c03a8d74f98292f1d69ec44b74eab1c7a90ff46c73ffc986c664.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp2_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp2_mul(m, x3, x1);
        fp2_mul(m, x3, x1);
        let x5 = &mut { *x3 };
        fp2_mul(m, x5, x1);
        let x6 = &mut { *x5 };
        fp2_mul(m, x6, x1);
        let x7 = &mut { *x6 };
        fp2_mul(m, x7, x1);
        let x8 = &mut { *x7 };
        fp2_mul(m, x8, x1);
        let x9 = &mut { *x8 };
        fp2_mul(m, x9, x1);
        let x10 = &mut { *x9 };
        fp2_mul(m, x10, x1);
        let x11 = &mut { *x10 };
        fp2_mul(m, x11, x1);
        let x12 = &mut { *x11 };
        fp2_mul(m, x12, x1);
        let x13 = &mut { *x12 };
        fp2_mul(m, x13, x1);
        let x14 = &mut { *x13 };
        fp2_mul(m, x14, x1);
        let x15 = &mut { *x14 };
        fp2_mul(m, x15, x1);
        fp2_mul(m, x1, x15);
        let x17 = &mut { *x12 };
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x1);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp2_frobenius_1(m, x5);
        fp2_mul(m, x17, x5);
        for _ in 0..13 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x2);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x27 = &mut { *x12 };
        fp2_frobenius_1(m, x27);
        fp2_mul(m, x17, x27);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        let x30 = &mut { *x1 };
        fp2_frobenius_1(m, x30);
        fp2_mul(m, x17, x30);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x5);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        let x35 = &mut { *x2 };
        fp2_frobenius_1(m, x35);
        fp2_mul(m, x17, x35);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x5);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x11);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x9);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        let x44 = &mut { *x3 };
        fp2_frobenius_1(m, x44);
        fp2_mul(m, x17, x44);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x13);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x1);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x6);
        for _ in 0..11 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x6);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, f);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_frobenius_1(m, x6);
        fp2_mul(m, x17, x6);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x14);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x6);
        for _ in 0..9 {
            cyclotomic_square(m, x17);
        }
        fp2_frobenius_1(m, x7);
        fp2_mul(m, x17, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x71 = &mut { *x14 };
        fp2_frobenius_1(m, x71);
        fp2_mul(m, x17, x71);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x74 = &mut { *x9 };
        fp2_frobenius_1(m, x74);
        fp2_mul(m, x17, x74);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x79 = &mut { *x10 };
        fp2_frobenius_1(m, x79);
        fp2_mul(m, x17, x79);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp2_frobenius_1(m, x8);
        fp2_mul(m, x17, x8);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x74);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        let x91 = &mut { *x13 };
        fp2_frobenius_1(m, x91);
        fp2_mul(m, x17, x91);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x44);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x9);
        for _ in 0..10 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x35);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x14);
        for _ in 0..8 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x15);
        for _ in 0..12 {
            cyclotomic_square(m, x17);
        }
        fp2_frobenius_1(m, f);
        fp2_mul(m, x17, f);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x3);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_frobenius_1(m, x15);
        fp2_mul(m, x17, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x17);
        }
        fp2_mul(m, x17, x13);
        for _ in 0..2 {
            cyclotomic_square(m, x17);
        }
        *f = *x17;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        reduce_small(&mut a[0], w2);
        reduce_small(&mut a[1], w4);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(_: Form, a: &mut [Element; 2]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_add(n0, &a[0], &a[1]);
        add_sub(n1, &a[0], &a[1]);
        mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        mul_wide(w1, &a[1], n1);
        reduce_small(&mut a[0], w0);
        reduce_small(&mut a[1], w1);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [Element::ZERO; 1];
        sub(n0, &a[1]);
        a[1] = *n0;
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
    /// 11 products and 9 reductions.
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
        wide_add3(w3, w1);
        wide_add_add(w1, w0, w3);
        carry(w4, w1);
        wide_sub3(w5, w4);
        wide_sub3(w4, w2);
        reduce_small(n2, w5);
        wide_add3_sub(w5, w0, w3);
        reduce_small(n3, w5);
        square_wide(w5, &p[1][0]);
        reduce_small(n4, w5);
        reduce_small(n5, w4);
        add_sub(n6, n4, n5);
        mul_wide(w4, n1, n6);
        mul_wide(w5, n0, n2);
        wide_add_sub(w3, w4, w5);
        add_add(n1, n4, n5);
        mul_wide(w5, n6, n1);
        mul_wide(w4, n2, n3);
        wide_add_add(w0, w5, w4);
        add4(n3, n4);
        mul_wide(w4, n0, n3);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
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
        wide_add3(w4, w2);
        wide_add_add(w5, w0, w4);
        carry(w6, w5);
        wide_sub3(w7, w6);
        reduce_small(n3, w7);
        wide_add3_sub(w7, w0, w4);
        reduce_small(n0, w7);
        wide_add3_sub3_sub3(w7, w3, w0, w2);
        carry(w2, w7);
        wide_add_sub(w0, w1, w2);
        reduce_small(n4, w0);
        wide_add_add(w0, w1, w2);
        reduce_small(n5, w0);
        mul_wide(w0, n1, n5);
        mul_wide(w2, n2, n3);
        wide_add_sub(w1, w0, w2);
        mul_wide(w2, n4, n5);
        mul_wide(w0, n3, n0);
        wide_add_add(w3, w2, w0);
        mul_wide(w0, n2, n4);
        mul_wide(w2, n1, n0);
        wide_add_add(w4, w0, w2);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w4);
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
        wide_add3high(w3, &p[2][0]);
        wide_sub3_sub3(w4, w0, w3);
        reduce(n2, w4);
        wide_add3_sub(w4, w0, w3);
        reduce(n3, w4);
        wide_add3_add3high(w4, w2, &p[0][0]);
        wide_add_sub(w2, w1, w4);
        reduce(n4, w2);
        wide_add_add(w2, w1, w4);
        reduce(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w4, n0, n2);
        wide_add_sub(w1, w2, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w2, n2, n3);
        wide_add_add(w3, w4, w2);
        mul_wide(w2, n0, n4);
        mul_wide(w4, n1, n3);
        wide_add_add(w0, w2, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w0);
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

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 11 products and 9 reductions.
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
        wide_add3(w3, w1);
        wide_add_add(w1, w0, w3);
        carry(w4, w1);
        wide_sub3(w5, w4);
        wide_sub3(w4, w2);
        reduce_small(n2, w5);
        wide_add3_sub(w5, w0, w3);
        reduce_small(&mut line[1], w5);
        square_wide(w5, &t[1][0]);
        reduce_small(n3, w5);
        reduce_small(n4, w4);
        add_sub(n5, n3, n4);
        mul_wide(w4, n1, n5);
        mul_wide(w5, n0, n2);
        wide_add_sub(w3, w4, w5);
        add_add(n1, n3, n4);
        mul_wide(w5, n5, n1);
        mul_wide(w4, n2, &line[1]);
        wide_add_add(w0, w5, w4);
        add4(n2, n3);
        mul_wide(w4, n0, n2);
        long_add_sub(long, n4, n3);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w3);
        reduce_small(&mut t[1][0], w0);
        reduce_small(&mut t[2][0], w4);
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
    /// 5 products and 4 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 2],
        line: &[Element; 3],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        mul_wide(w0, &line[1], &at[0][0]);
        wide_sub_addhigh(w1, w0, &line[0]);
        mul_wide(w0, &line[2], &at[1][0]);
        reduce(n0, w1);
        reduce_small(n1, w0);
        mul_wide(w0, &f[0], n0);
        mul_wide(w1, &f[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, &f[0], &f[1]);
        add_add(n3, n0, n1);
        mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        reduce_small(&mut f[0], w2);
        reduce_small(&mut f[1], w4);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        square_wide(w0, &f[0]);
        wide_add2_subhigh(w1, w0, &C0);
        mul_wide(w0, &f[0], &f[1]);
        wide_add2(w2, w0);
        reduce(&mut f[0], w1);
        reduce_small(&mut f[1], w2);
    }

    #[inline(never)]
    fn wide_sub3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -4), (::core::hint::black_box(a), 1)]);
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
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn long_add_sub(r: &mut Long, a: &Element, b: &Element) {
        r.set_sum_of_limbs([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn add_sub(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2)]);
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
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add2_subhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 2)]);
        r.add_high([(b, -1)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add3_add3high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
        r.add_high([(b, 3)]);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    type Long = rt::Columns<20>;
    const P: [i32; 18] = [
        -162609565,
        56637547,
        -102467017,
        28374024,
        -168600862,
        21766168,
        -191785738,
        263329219,
        -168194978,
        -188890839,
        -254295895,
        174934956,
        -263974550,
        -233341946,
        88219594,
        50782007,
        -75494267,
        377328,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15, b16,
        b17] = b.factors();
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
        let c9 = factor * b9;
        let c10 = factor * b10;
        let c11 = factor * b11;
        let c12 = factor * b12;
        let c13 = factor * b13;
        let c14 = factor * b14;
        let c15 = factor * b15;
        let c16 = factor * b16;
        let c17 = factor * b17;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = c7 + factor * b6;
        let c8 = c8 + factor * b7;
        let c9 = c9 + factor * b8;
        let c10 = c10 + factor * b9;
        let c11 = c11 + factor * b10;
        let c12 = c12 + factor * b11;
        let c13 = c13 + factor * b12;
        let c14 = c14 + factor * b13;
        let c15 = c15 + factor * b14;
        let c16 = c16 + factor * b15;
        let c17 = c17 + factor * b16;
        let c18 = factor * b17;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = c8 + factor * b6;
        let c9 = c9 + factor * b7;
        let c10 = c10 + factor * b8;
        let c11 = c11 + factor * b9;
        let c12 = c12 + factor * b10;
        let c13 = c13 + factor * b11;
        let c14 = c14 + factor * b12;
        let c15 = c15 + factor * b13;
        let c16 = c16 + factor * b14;
        let c17 = c17 + factor * b15;
        let c18 = c18 + factor * b16;
        let c19 = factor * b17;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = c9 + factor * b6;
        let c10 = c10 + factor * b7;
        let c11 = c11 + factor * b8;
        let c12 = c12 + factor * b9;
        let c13 = c13 + factor * b10;
        let c14 = c14 + factor * b11;
        let c15 = c15 + factor * b12;
        let c16 = c16 + factor * b13;
        let c17 = c17 + factor * b14;
        let c18 = c18 + factor * b15;
        let c19 = c19 + factor * b16;
        let c20 = factor * b17;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = c10 + factor * b6;
        let c11 = c11 + factor * b7;
        let c12 = c12 + factor * b8;
        let c13 = c13 + factor * b9;
        let c14 = c14 + factor * b10;
        let c15 = c15 + factor * b11;
        let c16 = c16 + factor * b12;
        let c17 = c17 + factor * b13;
        let c18 = c18 + factor * b14;
        let c19 = c19 + factor * b15;
        let c20 = c20 + factor * b16;
        let c21 = factor * b17;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = c11 + factor * b6;
        let c12 = c12 + factor * b7;
        let c13 = c13 + factor * b8;
        let c14 = c14 + factor * b9;
        let c15 = c15 + factor * b10;
        let c16 = c16 + factor * b11;
        let c17 = c17 + factor * b12;
        let c18 = c18 + factor * b13;
        let c19 = c19 + factor * b14;
        let c20 = c20 + factor * b15;
        let c21 = c21 + factor * b16;
        let c22 = factor * b17;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        let c7 = c7 + factor * b1;
        let c8 = c8 + factor * b2;
        let c9 = c9 + factor * b3;
        let c10 = c10 + factor * b4;
        let c11 = c11 + factor * b5;
        let c12 = c12 + factor * b6;
        let c13 = c13 + factor * b7;
        let c14 = c14 + factor * b8;
        let c15 = c15 + factor * b9;
        let c16 = c16 + factor * b10;
        let c17 = c17 + factor * b11;
        let c18 = c18 + factor * b12;
        let c19 = c19 + factor * b13;
        let c20 = c20 + factor * b14;
        let c21 = c21 + factor * b15;
        let c22 = c22 + factor * b16;
        let c23 = factor * b17;
        let factor = a.factor(7);
        r.set(7, c7 + factor * b0);
        let c8 = c8 + factor * b1;
        let c9 = c9 + factor * b2;
        let c10 = c10 + factor * b3;
        let c11 = c11 + factor * b4;
        let c12 = c12 + factor * b5;
        let c13 = c13 + factor * b6;
        let c14 = c14 + factor * b7;
        let c15 = c15 + factor * b8;
        let c16 = c16 + factor * b9;
        let c17 = c17 + factor * b10;
        let c18 = c18 + factor * b11;
        let c19 = c19 + factor * b12;
        let c20 = c20 + factor * b13;
        let c21 = c21 + factor * b14;
        let c22 = c22 + factor * b15;
        let c23 = c23 + factor * b16;
        let c24 = factor * b17;
        let factor = a.factor(8);
        r.set(8, c8 + factor * b0);
        let c9 = c9 + factor * b1;
        let c10 = c10 + factor * b2;
        let c11 = c11 + factor * b3;
        let c12 = c12 + factor * b4;
        let c13 = c13 + factor * b5;
        let c14 = c14 + factor * b6;
        let c15 = c15 + factor * b7;
        let c16 = c16 + factor * b8;
        let c17 = c17 + factor * b9;
        let c18 = c18 + factor * b10;
        let c19 = c19 + factor * b11;
        let c20 = c20 + factor * b12;
        let c21 = c21 + factor * b13;
        let c22 = c22 + factor * b14;
        let c23 = c23 + factor * b15;
        let c24 = c24 + factor * b16;
        let c25 = factor * b17;
        let factor = a.factor(9);
        r.set(9, c9 + factor * b0);
        let c10 = c10 + factor * b1;
        let c11 = c11 + factor * b2;
        let c12 = c12 + factor * b3;
        let c13 = c13 + factor * b4;
        let c14 = c14 + factor * b5;
        let c15 = c15 + factor * b6;
        let c16 = c16 + factor * b7;
        let c17 = c17 + factor * b8;
        let c18 = c18 + factor * b9;
        let c19 = c19 + factor * b10;
        let c20 = c20 + factor * b11;
        let c21 = c21 + factor * b12;
        let c22 = c22 + factor * b13;
        let c23 = c23 + factor * b14;
        let c24 = c24 + factor * b15;
        let c25 = c25 + factor * b16;
        let c26 = factor * b17;
        let factor = a.factor(10);
        r.set(10, c10 + factor * b0);
        let c11 = c11 + factor * b1;
        let c12 = c12 + factor * b2;
        let c13 = c13 + factor * b3;
        let c14 = c14 + factor * b4;
        let c15 = c15 + factor * b5;
        let c16 = c16 + factor * b6;
        let c17 = c17 + factor * b7;
        let c18 = c18 + factor * b8;
        let c19 = c19 + factor * b9;
        let c20 = c20 + factor * b10;
        let c21 = c21 + factor * b11;
        let c22 = c22 + factor * b12;
        let c23 = c23 + factor * b13;
        let c24 = c24 + factor * b14;
        let c25 = c25 + factor * b15;
        let c26 = c26 + factor * b16;
        let c27 = factor * b17;
        let factor = a.factor(11);
        r.set(11, c11 + factor * b0);
        let c12 = c12 + factor * b1;
        let c13 = c13 + factor * b2;
        let c14 = c14 + factor * b3;
        let c15 = c15 + factor * b4;
        let c16 = c16 + factor * b5;
        let c17 = c17 + factor * b6;
        let c18 = c18 + factor * b7;
        let c19 = c19 + factor * b8;
        let c20 = c20 + factor * b9;
        let c21 = c21 + factor * b10;
        let c22 = c22 + factor * b11;
        let c23 = c23 + factor * b12;
        let c24 = c24 + factor * b13;
        let c25 = c25 + factor * b14;
        let c26 = c26 + factor * b15;
        let c27 = c27 + factor * b16;
        let c28 = factor * b17;
        let factor = a.factor(12);
        r.set(12, c12 + factor * b0);
        let c13 = c13 + factor * b1;
        let c14 = c14 + factor * b2;
        let c15 = c15 + factor * b3;
        let c16 = c16 + factor * b4;
        let c17 = c17 + factor * b5;
        let c18 = c18 + factor * b6;
        let c19 = c19 + factor * b7;
        let c20 = c20 + factor * b8;
        let c21 = c21 + factor * b9;
        let c22 = c22 + factor * b10;
        let c23 = c23 + factor * b11;
        let c24 = c24 + factor * b12;
        let c25 = c25 + factor * b13;
        let c26 = c26 + factor * b14;
        let c27 = c27 + factor * b15;
        let c28 = c28 + factor * b16;
        let c29 = factor * b17;
        let factor = a.factor(13);
        r.set(13, c13 + factor * b0);
        let c14 = c14 + factor * b1;
        let c15 = c15 + factor * b2;
        let c16 = c16 + factor * b3;
        let c17 = c17 + factor * b4;
        let c18 = c18 + factor * b5;
        let c19 = c19 + factor * b6;
        let c20 = c20 + factor * b7;
        let c21 = c21 + factor * b8;
        let c22 = c22 + factor * b9;
        let c23 = c23 + factor * b10;
        let c24 = c24 + factor * b11;
        let c25 = c25 + factor * b12;
        let c26 = c26 + factor * b13;
        let c27 = c27 + factor * b14;
        let c28 = c28 + factor * b15;
        let c29 = c29 + factor * b16;
        let c30 = factor * b17;
        let factor = a.factor(14);
        r.set(14, c14 + factor * b0);
        let c15 = c15 + factor * b1;
        let c16 = c16 + factor * b2;
        let c17 = c17 + factor * b3;
        let c18 = c18 + factor * b4;
        let c19 = c19 + factor * b5;
        let c20 = c20 + factor * b6;
        let c21 = c21 + factor * b7;
        let c22 = c22 + factor * b8;
        let c23 = c23 + factor * b9;
        let c24 = c24 + factor * b10;
        let c25 = c25 + factor * b11;
        let c26 = c26 + factor * b12;
        let c27 = c27 + factor * b13;
        let c28 = c28 + factor * b14;
        let c29 = c29 + factor * b15;
        let c30 = c30 + factor * b16;
        let c31 = factor * b17;
        let factor = a.factor(15);
        r.set(15, c15 + factor * b0);
        let c16 = c16 + factor * b1;
        let c17 = c17 + factor * b2;
        let c18 = c18 + factor * b3;
        let c19 = c19 + factor * b4;
        let c20 = c20 + factor * b5;
        let c21 = c21 + factor * b6;
        let c22 = c22 + factor * b7;
        let c23 = c23 + factor * b8;
        let c24 = c24 + factor * b9;
        let c25 = c25 + factor * b10;
        let c26 = c26 + factor * b11;
        let c27 = c27 + factor * b12;
        let c28 = c28 + factor * b13;
        let c29 = c29 + factor * b14;
        let c30 = c30 + factor * b15;
        let c31 = c31 + factor * b16;
        let c32 = factor * b17;
        let factor = a.factor(16);
        r.set(16, c16 + factor * b0);
        let c17 = c17 + factor * b1;
        let c18 = c18 + factor * b2;
        let c19 = c19 + factor * b3;
        let c20 = c20 + factor * b4;
        let c21 = c21 + factor * b5;
        let c22 = c22 + factor * b6;
        let c23 = c23 + factor * b7;
        let c24 = c24 + factor * b8;
        let c25 = c25 + factor * b9;
        let c26 = c26 + factor * b10;
        let c27 = c27 + factor * b11;
        let c28 = c28 + factor * b12;
        let c29 = c29 + factor * b13;
        let c30 = c30 + factor * b14;
        let c31 = c31 + factor * b15;
        let c32 = c32 + factor * b16;
        let c33 = factor * b17;
        let factor = a.factor(17);
        r.set(17, c17 + factor * b0);
        r.set(18, c18 + factor * b1);
        r.set(19, c19 + factor * b2);
        r.set(20, c20 + factor * b3);
        r.set(21, c21 + factor * b4);
        r.set(22, c22 + factor * b5);
        r.set(23, c23 + factor * b6);
        r.set(24, c24 + factor * b7);
        r.set(25, c25 + factor * b8);
        r.set(26, c26 + factor * b9);
        r.set(27, c27 + factor * b10);
        r.set(28, c28 + factor * b11);
        r.set(29, c29 + factor * b12);
        r.set(30, c30 + factor * b13);
        r.set(31, c31 + factor * b14);
        r.set(32, c32 + factor * b15);
        r.set(33, c33 + factor * b16);
        r.set(34, factor * b17);
        r.0[35] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16,
        a17] = a.factors();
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
        let c9 = (factor << 1) * a9;
        let c10 = (factor << 1) * a10;
        let c11 = (factor << 1) * a11;
        let c12 = (factor << 1) * a12;
        let c13 = (factor << 1) * a13;
        let c14 = (factor << 1) * a14;
        let c15 = (factor << 1) * a15;
        let c16 = (factor << 1) * a16;
        let c17 = (factor << 1) * a17;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = c8 + (factor << 1) * a7;
        let c9 = c9 + (factor << 1) * a8;
        let c10 = c10 + (factor << 1) * a9;
        let c11 = c11 + (factor << 1) * a10;
        let c12 = c12 + (factor << 1) * a11;
        let c13 = c13 + (factor << 1) * a12;
        let c14 = c14 + (factor << 1) * a13;
        let c15 = c15 + (factor << 1) * a14;
        let c16 = c16 + (factor << 1) * a15;
        let c17 = c17 + (factor << 1) * a16;
        let c18 = (factor << 1) * a17;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = c9 + (factor << 1) * a7;
        let c10 = c10 + (factor << 1) * a8;
        let c11 = c11 + (factor << 1) * a9;
        let c12 = c12 + (factor << 1) * a10;
        let c13 = c13 + (factor << 1) * a11;
        let c14 = c14 + (factor << 1) * a12;
        let c15 = c15 + (factor << 1) * a13;
        let c16 = c16 + (factor << 1) * a14;
        let c17 = c17 + (factor << 1) * a15;
        let c18 = c18 + (factor << 1) * a16;
        let c19 = (factor << 1) * a17;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = c11 + (factor << 1) * a8;
        let c12 = c12 + (factor << 1) * a9;
        let c13 = c13 + (factor << 1) * a10;
        let c14 = c14 + (factor << 1) * a11;
        let c15 = c15 + (factor << 1) * a12;
        let c16 = c16 + (factor << 1) * a13;
        let c17 = c17 + (factor << 1) * a14;
        let c18 = c18 + (factor << 1) * a15;
        let c19 = c19 + (factor << 1) * a16;
        let c20 = (factor << 1) * a17;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = c12 + (factor << 1) * a8;
        let c13 = c13 + (factor << 1) * a9;
        let c14 = c14 + (factor << 1) * a10;
        let c15 = c15 + (factor << 1) * a11;
        let c16 = c16 + (factor << 1) * a12;
        let c17 = c17 + (factor << 1) * a13;
        let c18 = c18 + (factor << 1) * a14;
        let c19 = c19 + (factor << 1) * a15;
        let c20 = c20 + (factor << 1) * a16;
        let c21 = (factor << 1) * a17;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = c13 + (factor << 1) * a8;
        let c14 = c14 + (factor << 1) * a9;
        let c15 = c15 + (factor << 1) * a10;
        let c16 = c16 + (factor << 1) * a11;
        let c17 = c17 + (factor << 1) * a12;
        let c18 = c18 + (factor << 1) * a13;
        let c19 = c19 + (factor << 1) * a14;
        let c20 = c20 + (factor << 1) * a15;
        let c21 = c21 + (factor << 1) * a16;
        let c22 = (factor << 1) * a17;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = c14 + (factor << 1) * a8;
        let c15 = c15 + (factor << 1) * a9;
        let c16 = c16 + (factor << 1) * a10;
        let c17 = c17 + (factor << 1) * a11;
        let c18 = c18 + (factor << 1) * a12;
        let c19 = c19 + (factor << 1) * a13;
        let c20 = c20 + (factor << 1) * a14;
        let c21 = c21 + (factor << 1) * a15;
        let c22 = c22 + (factor << 1) * a16;
        let c23 = (factor << 1) * a17;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, c15 + (factor << 1) * a8);
        let c16 = c16 + (factor << 1) * a9;
        let c17 = c17 + (factor << 1) * a10;
        let c18 = c18 + (factor << 1) * a11;
        let c19 = c19 + (factor << 1) * a12;
        let c20 = c20 + (factor << 1) * a13;
        let c21 = c21 + (factor << 1) * a14;
        let c22 = c22 + (factor << 1) * a15;
        let c23 = c23 + (factor << 1) * a16;
        let c24 = (factor << 1) * a17;
        let factor = a.factor(8);
        r.set(16, c16 + factor * factor);
        r.set(17, c17 + (factor << 1) * a9);
        let c18 = c18 + (factor << 1) * a10;
        let c19 = c19 + (factor << 1) * a11;
        let c20 = c20 + (factor << 1) * a12;
        let c21 = c21 + (factor << 1) * a13;
        let c22 = c22 + (factor << 1) * a14;
        let c23 = c23 + (factor << 1) * a15;
        let c24 = c24 + (factor << 1) * a16;
        let c25 = (factor << 1) * a17;
        let factor = a.factor(9);
        r.set(18, c18 + factor * factor);
        r.set(19, c19 + (factor << 1) * a10);
        let c20 = c20 + (factor << 1) * a11;
        let c21 = c21 + (factor << 1) * a12;
        let c22 = c22 + (factor << 1) * a13;
        let c23 = c23 + (factor << 1) * a14;
        let c24 = c24 + (factor << 1) * a15;
        let c25 = c25 + (factor << 1) * a16;
        let c26 = (factor << 1) * a17;
        let factor = a.factor(10);
        r.set(20, c20 + factor * factor);
        r.set(21, c21 + (factor << 1) * a11);
        let c22 = c22 + (factor << 1) * a12;
        let c23 = c23 + (factor << 1) * a13;
        let c24 = c24 + (factor << 1) * a14;
        let c25 = c25 + (factor << 1) * a15;
        let c26 = c26 + (factor << 1) * a16;
        let c27 = (factor << 1) * a17;
        let factor = a.factor(11);
        r.set(22, c22 + factor * factor);
        r.set(23, c23 + (factor << 1) * a12);
        let c24 = c24 + (factor << 1) * a13;
        let c25 = c25 + (factor << 1) * a14;
        let c26 = c26 + (factor << 1) * a15;
        let c27 = c27 + (factor << 1) * a16;
        let c28 = (factor << 1) * a17;
        let factor = a.factor(12);
        r.set(24, c24 + factor * factor);
        r.set(25, c25 + (factor << 1) * a13);
        let c26 = c26 + (factor << 1) * a14;
        let c27 = c27 + (factor << 1) * a15;
        let c28 = c28 + (factor << 1) * a16;
        let c29 = (factor << 1) * a17;
        let factor = a.factor(13);
        r.set(26, c26 + factor * factor);
        r.set(27, c27 + (factor << 1) * a14);
        let c28 = c28 + (factor << 1) * a15;
        let c29 = c29 + (factor << 1) * a16;
        let c30 = (factor << 1) * a17;
        let factor = a.factor(14);
        r.set(28, c28 + factor * factor);
        r.set(29, c29 + (factor << 1) * a15);
        let c30 = c30 + (factor << 1) * a16;
        let c31 = (factor << 1) * a17;
        let factor = a.factor(15);
        r.set(30, c30 + factor * factor);
        r.set(31, c31 + (factor << 1) * a16);
        let c32 = (factor << 1) * a17;
        let factor = a.factor(16);
        r.set(32, c32 + factor * factor);
        r.set(33, (factor << 1) * a17);
        let factor = a.factor(17);
        r.set(34, factor * factor);
        r.0[35] = 0;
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
        let t = x.get(7) + carry;
        let (d7, carry) = (t & 536870911, t >> 29);
        let t = x.get(8) + carry;
        let (d8, carry) = (t & 536870911, t >> 29);
        let t = x.get(9) + carry;
        let (d9, carry) = (t & 536870911, t >> 29);
        let t = x.get(10) + carry;
        let (d10, carry) = (t & 536870911, t >> 29);
        let t = x.get(11) + carry;
        let (d11, carry) = (t & 536870911, t >> 29);
        let t = x.get(12) + carry;
        let (d12, carry) = (t & 536870911, t >> 29);
        let t = x.get(13) + carry;
        let (d13, carry) = (t & 536870911, t >> 29);
        let t = x.get(14) + carry;
        let (d14, carry) = (t & 536870911, t >> 29);
        let t = x.get(15) + carry;
        let (d15, carry) = (t & 536870911, t >> 29);
        let t = x.get(16) + d0 * 236940548 - d1 * 219342197 - d2 * 234388348
            - d3 * 216255861 - d4 * 254632069 - d5 * 125165549 + d6 * 84247038
            + d7 * 230682186 - d8 * 102946443 + d9 * 145053413 + d10 * 260898348
            - d11 * 226805004 - d12 * 49060920 - d13 * 97663687 - d14 * 183004631
            - d15 * 232186333 + carry;
        let q16 = rt::quotient(t, -2102998885008932864, 29);
        let carry = (t - q16 * 162609565) >> 29;
        let t = x.get(17) + d0 * 237310740 + d1 * 145051327 - d2 * 234830115
            - d3 * 262291630 + d4 * 5359671 + d5 * 208628558 - d6 * 98283245
            - d7 * 68828991 - d8 * 56324926 - d9 * 265790106 + d10 * 49623360
            - d11 * 17583304 - d12 * 93880003 - d13 * 168942710 - d14 * 210735837
            + d15 * 50998948 + q16 * 56637547 + carry;
        let q17 = rt::quotient(t, -2102998885008932864, 29);
        let carry = (t - q17 * 162609565) >> 29;
        let t = x.get(18) + d0 * 101011804 - d1 * 46580709 + d2 * 260572027
            - d3 * 148320825 - d4 * 189192249 - d5 * 26922744 + d6 * 151208905
            - d7 * 246410683 + d8 * 228500238 - d9 * 112317311 + d10 * 56729284
            - d11 * 3834443 + d12 * 58817836 - d13 * 179917889 + d14 * 184828521
            - d15 * 256939771 - q16 * 102467017 + q17 * 56637547 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(19) + d0 * 43700435 - d1 * 35963358 + d2 * 14504282
            + d3 * 194068012 - d4 * 7146618 + d5 * 183605666 - d6 * 182940933
            + d7 * 247060736 - d8 * 68603945 - d9 * 85226805 + d10 * 222492626
            - d11 * 166546747 - d12 * 55177274 + d13 * 34238713 - d14 * 37180566
            - d15 * 211055088 + q16 * 28374024 - q17 * 102467017 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(20) - d0 * 99804835 + d1 * 158858056 + d2 * 1419096 + d3 * 68406404
            + d4 * 39265458 - d5 * 153093080 + d6 * 17003692 - d7 * 113410832
            + d8 * 140161035 - d9 * 87193287 - d10 * 87598398 + d11 * 116068083
            - d12 * 122113247 + d13 * 32631593 + d14 * 225744286 + d15 * 115989387
            - q16 * 168600862 + q17 * 28374024 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(21) - d0 * 68000663 - d1 * 148271881 + d2 * 223985329
            - d3 * 69408313 - d4 * 54980868 - d5 * 57378218 + d6 * 15407552
            - d7 * 217486684 + d8 * 34140165 + d9 * 118063183 + d10 * 167056301
            - d11 * 100375506 + d12 * 151385265 + d13 * 54612337 - d14 * 61281251
            - d15 * 253252388 + q16 * 21766168 - q17 * 168600862 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(22) - d0 * 121501654 + d1 * 216030631 + d2 * 263615745
            + d3 * 90431615 - d4 * 58513215 - d5 * 46526259 + d6 * 123921170
            - d7 * 22893289 + d8 * 195618180 - d9 * 30502970 + d10 * 153237688
            - d11 * 157139332 - d12 * 131541189 + d13 * 112660051 + d14 * 84915090
            - d15 * 25674162 - q16 * 191785738 + q17 * 21766168 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(23) + d0 * 214139053 + d1 * 109445504 + d2 * 24867666
            - d3 * 20499711 + d4 * 97564267 - d5 * 237121629 - d6 * 99335286
            - d7 * 97704754 + d8 * 248695255 + d9 * 92330122 + d10 * 55012834
            + d11 * 264574344 + d12 * 113791070 - d13 * 50271047 - d14 * 82736349
            + d15 * 128549571 + q16 * 263329219 - q17 * 191785738 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(24) + d0 * 253002129 - d1 * 32835782 + d2 * 101352701
            + d3 * 229884890 - d4 * 39054775 - d5 * 194845024 - d6 * 120901846
            + d7 * 234518360 - d8 * 206957543 - d9 * 71639329 - d10 * 51219497
            - d11 * 58294699 + d12 * 237890141 + d13 * 112235121 - d14 * 78411377
            + d15 * 47143887 - q16 * 168194978 + q17 * 263329219 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(25) - d0 * 264768489 - d1 * 181295761 - d2 * 20933999
            - d3 * 102172868 - d4 * 172640676 - d5 * 226422320 + d6 * 221692555
            + d7 * 88226866 - d8 * 172108217 - d9 * 211632345 + d10 * 217554997
            + d11 * 157003963 + d12 * 199669608 + d13 * 130375346 - d14 * 225880971
            - d15 * 62193218 - q16 * 188890839 - q17 * 168194978 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(26) + d0 * 236187201 - d1 * 187232108 + d2 * 213462253
            - d3 * 128934860 + d4 * 32916326 - d5 * 45218332 + d6 * 1701141
            + d7 * 261207067 + d8 * 261147777 + d9 * 217605758 - d10 * 236693907
            - d11 * 240395400 - d12 * 16423899 - d13 * 143925132 + d14 * 162311047
            - d15 * 178107002 - q16 * 254295895 - q17 * 188890839 + carry;
        let carry = r.set_balanced(8, t, 29);
        let t = x.get(27) - d0 * 197919697 - d1 * 205867023 + d2 * 202279103
            - d3 * 168745081 - d4 * 141583227 - d5 * 104347864 - d6 * 120576713
            - d7 * 93590391 + d8 * 51403526 - d9 * 82968682 - d10 * 122463042
            - d11 * 197409063 + d12 * 1191263 + d13 * 46109433 + d14 * 821006
            + d15 * 126896289 + q16 * 174934956 - q17 * 254295895 + carry;
        let carry = r.set_balanced(9, t, 29);
        let t = x.get(28) - d0 * 47998369 - d1 * 97574936 - d2 * 138604726
            - d3 * 197867651 - d4 * 17296712 + d5 * 103971595 + d6 * 260788065
            - d7 * 3340455 + d8 * 252035643 - d9 * 55394961 - d10 * 129438067
            - d11 * 85599129 + d12 * 265540938 + d13 * 204327841 + d14 * 78320774
            + d15 * 70409043 - q16 * 263974550 + q17 * 174934956 + carry;
        let carry = r.set_balanced(10, t, 29);
        let t = x.get(29) - d0 * 238764223 - d1 * 267415192 - d2 * 190954918
            + d3 * 181724142 - d4 * 149156121 + d5 * 172679198 + d6 * 77346937
            + d7 * 80698175 - d8 * 43191368 + d9 * 22850988 - d10 * 66710778
            - d11 * 86380237 - d12 * 159479818 + d13 * 164954171 + d14 * 14931056
            + d15 * 148253534 - q16 * 233341946 - q17 * 263974550 + carry;
        let carry = r.set_balanced(11, t, 29);
        let t = x.get(30) + d0 * 163983399 + d1 * 18089290 - d2 * 24474813
            - d3 * 171953032 + d4 * 120988331 - d5 * 110602354 - d6 * 267212381
            + d7 * 75962073 - d8 * 59508294 + d9 * 244410021 - d10 * 96331457
            - d11 * 33246999 + d12 * 227725773 + d13 * 67374990 - d14 * 152380242
            + d15 * 168339274 + q16 * 88219594 - q17 * 233341946 + carry;
        let carry = r.set_balanced(12, t, 29);
        let t = x.get(31) + d0 * 13300431 + d1 * 236489633 + d2 * 126071996
            + d3 * 239294039 - d4 * 179308682 - d5 * 180082775 - d6 * 123313721
            - d7 * 204426136 - d8 * 149359964 + d9 * 135116431 - d10 * 107243667
            + d11 * 195288538 + d12 * 232180079 - d13 * 28637965 + d14 * 212986861
            + d15 * 82634603 + q16 * 50782007 + q17 * 88219594 + carry;
        let carry = r.set_balanced(13, t, 29);
        let t = x.get(32) - d0 * 71751637 + d1 * 218479254 + d2 * 243792559
            + d3 * 257151892 - d4 * 248093658 + d5 * 11352177 - d6 * 200617377
            - d7 * 163487391 + d8 * 66700577 - d9 * 109073430 - d10 * 145043148
            - d11 * 207091310 + d12 * 104716514 + d13 * 106756525 - d14 * 116385264
            + d15 * 102511193 - q16 * 75494267 + q17 * 50782007 + carry;
        let carry = r.set_balanced(14, t, 29);
        let t = x.get(33) - d0 * 181818 - d1 * 46291 + d2 * 185743 - d3 * 16289
            - d4 * 13626 - d5 * 113827 - d6 * 125779 + d7 * 185599 + d8 * 2318
            + d9 * 165226 - d10 * 52889 + d11 * 80384 + d12 * 92070 - d13 * 5917
            - d14 * 73925 - d15 * 43017 + q16 * 377328 - q17 * 75494267 + carry;
        let carry = r.set_balanced(15, t, 29);
        let t = x.get(34) + q17 * 377328 + carry;
        let carry = r.set_balanced(16, t, 29);
        let t = x.get(35) + carry;
        r.0[17] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[16] >> 28) + (x.0[17] << 1)) * 1456971 + 549755813888)
            >> 40;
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
        0xdc6c070d564ec663, 0xae20d87a03e791e8, 0x653d8298402f5f35, 0xf98c5e7d90ae1524,
        0xc35f02a297b82515, 0x0b044116a536a5d5, 0xf9b95087f2642ef8, 0xb83dfb800c851836,
    ];
    const C0: Element = [
        0x2393f8f2a9b1399d, 0x51df2785fc186e17, 0x9ac27d67bfd0a0ca, 0x0673a1826f51eadb,
        0x3ca0fd5d6847daea, 0xf4fbbee95ac95a2a, 0x0646af780d9bd107, 0x47c2047ff37ae7c9,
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
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 2]) {
            fp2_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            fp2_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            final_exponentiation(m, f);
        }
    }

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp2_frobenius_1(m, f);
        fp2_mul(m, f, x1);
        power_0(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x1707bf700190a306df372a10fe4c85df01602c03a8d74f98292f1d69ec44b74eab1c7a90ff46c73ffc986c664.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let exponent: &[u64] = &[
            0xf46c73ffc986c664, 0xc44b74eab1c7a90f, 0x8d74f98292f1d69e,
            0xe4c85df01602c03a, 0x190a306df372a10f, 0x00000001707bf700,
        ];
        let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
        lucas_start(m, ladder, &mut divisor[0], f);
        for bit in (0..352).rev() {
            if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                lucas_step_1(m, ladder, f)
            } else {
                lucas_step_0(m, ladder, f)
            }
        }
        rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
        lucas_finish(m, f, ladder, &divisor[0]);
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
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 8]; 3];
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_sub_lift1p(n1, &a[0], &a[1]);
        add2_sub1p_lift1p(n2, &a[0]);
        k.mul(&mut a[0], n0, n1, M);
        k.mul(n1, &a[1], n2, M);
        a[1] = *n1;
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
        k.reduce(&mut norm[0], w2, M);
        a[1] = *n0;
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

    /// `p = 2p`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[1][0]);
        k.mul(n1, &p[0][0], n0, M);
        k.mul(n2, &p[2][0], n0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2_sub1p_lift1p(n0, &p[0][0]);
        k.mul_wide(w2, &p[2][0], n0);
        wide_add3(w3, w1);
        wide_sub3_sub3(w1, w0, w3);
        wide_sub3(w4, w2);
        k.reduce(n0, w1, M);
        wide_add3_sub(w1, w0, w3);
        k.reduce(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w4, M);
        add_sub_lift1p(n6, n4, n5);
        k.mul_wide(w4, n1, n6);
        k.mul_wide(w1, n2, n0);
        wide_add_sub(w3, w4, w1);
        add_add_sub1p_lift1p(n1, n4, n5);
        k.mul_wide(w1, n6, n1);
        k.mul_wide(w4, n0, n3);
        wide_add_add(w0, w1, w4);
        long_add4(long, n4);
        k.correct(n3, long, M);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce(&mut p[1][0], w0, M);
        k.mul(&mut p[2][0], n2, n3, M);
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
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(n1, w4, M);
        add_add_sub1p_lift1p(n0, &p[1][0], &p[2][0]);
        add_add_sub1p_lift1p(n2, &q[1][0], &q[2][0]);
        k.mul_wide(w4, n0, n2);
        wide_add_sub_sub(w3, w4, w1, w2);
        k.reduce(n2, w3, M);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[2][0]);
        add_add_sub1p_lift1p(n3, &q[0][0], &q[2][0]);
        k.mul_wide(w3, n0, n3);
        wide_add3(w4, w2);
        wide_sub3_sub3(w5, w0, w4);
        k.reduce(n3, w5, M);
        wide_add3_sub(w5, w0, w4);
        k.reduce(n0, w5, M);
        wide_add3_sub3_sub3(w5, w3, w0, w2);
        wide_add_sub(w2, w1, w5);
        k.reduce(n4, w2, M);
        wide_add_add(w2, w1, w5);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w5, n2, n3);
        wide_add_sub(w1, w2, w5);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w2, n3, n0);
        wide_add_add(w0, w5, w2);
        k.mul_wide(w2, n2, n4);
        k.mul_wide(w5, n1, n0);
        wide_add_add(w3, w2, w5);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w0, M);
        k.reduce(&mut p[2][0], w3, M);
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
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w3, w2, w0, w1);
        k.reduce(n1, w3, M);
        k.mul_wide(w3, &p[2][0], &q[1][0]);
        wide_add_addhigh(w2, w3, &p[1][0]);
        k.reduce(n0, w2, M);
        k.mul_wide(w2, &p[2][0], &q[0][0]);
        wide_add3high(w3, &p[2][0]);
        wide_sub3_sub3(w4, w0, w3);
        k.reduce(n2, w4, M);
        wide_add3_sub(w4, w0, w3);
        k.reduce(n3, w4, M);
        wide_add3_add3high(w4, w2, &p[0][0]);
        wide_add_sub(w2, w1, w4);
        k.reduce(n4, w2, M);
        wide_add_add(w2, w1, w4);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w4, n0, n2);
        wide_add_sub(w1, w2, w4);
        k.mul_wide(w4, n4, n5);
        k.mul_wide(w2, n2, n3);
        wide_add_add(w3, w4, w2);
        k.mul_wide(w2, n0, n4);
        k.mul_wide(w4, n1, n3);
        wide_add_add(w0, w2, w4);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce(&mut p[2][0], w0, M);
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
        let [n0, n1, n2] = &mut [[0; 8]; 3];
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        add_sub_lift1p(n1, &q[1][0], &p[1][0]);
        k.mul(n2, &product[0], n0, M);
        k.mul(&mut slope[0], &product[0], n1, M);
        product[0] = *n2;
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
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        k.mul(n1, &inverse[0], &slope[0], M);
        k.mul(n2, &inverse[0], n0, M);
        k.square_wide(w0, n1);
        wide_add_subhigh_subhigh(w1, w0, &p[0][0], &q[0][0]);
        k.reduce(n0, w1, M);
        add_sub_lift1p(n3, &p[0][0], n0);
        k.mul_wide(w1, n1, n3);
        wide_add_subhigh(w0, w1, &p[1][0]);
        k.reduce(&mut p[1][0], w0, M);
        inverse[0] = *n2;
        p[0][0] = *n0;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &t[1][0]);
        k.mul(n1, &t[0][0], n0, M);
        k.mul(n2, &t[2][0], n0, M);
        k.square_wide(w0, &t[0][0]);
        k.square_wide(w1, &t[2][0]);
        add2_sub1p_lift1p(n0, &t[0][0]);
        k.mul_wide(w2, &t[2][0], n0);
        wide_add3(w3, w1);
        wide_sub3_sub3(w1, w0, w3);
        wide_sub3(w4, w2);
        k.reduce(n0, w1, M);
        wide_add3_sub(w1, w0, w3);
        k.reduce(&mut line[1], w1, M);
        k.square(n3, &t[1][0], M);
        k.reduce(n4, w4, M);
        add_sub_lift1p(n5, n3, n4);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w1, n2, n0);
        wide_add_sub(w3, w4, w1);
        add_add_sub1p_lift1p(n1, n3, n4);
        k.mul_wide(w1, n5, n1);
        k.mul_wide(w4, n0, &line[1]);
        wide_add_add(w0, w1, w4);
        long_add4(long, n3);
        k.correct(n0, long, M);
        add_sub_lift1p(&mut line[0], n4, n3);
        sub_lift1p(&mut line[2], n2);
        k.reduce(&mut t[0][0], w3, M);
        k.reduce(&mut t[1][0], w0, M);
        k.mul(&mut t[2][0], n2, n0, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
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
        add_sub_lift1p(n3, n2, n1);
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
    /// 5 products and 4 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 2],
        line: &[Element; 3],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &line[1], &at[0][0]);
        wide_sub_addhigh(w1, w0, &line[0]);
        k.reduce(n0, w1, M);
        k.mul(n1, &line[2], &at[1][0], M);
        k.mul_wide(w1, &f[0], n0);
        k.mul_wide(w0, &f[1], n1);
        wide_add_sub(w2, w1, w0);
        add_add_sub1p_lift1p(n2, &f[0], &f[1]);
        add_add_sub1p_lift1p(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w1, w0);
        k.reduce(&mut f[0], w2, M);
        k.reduce(&mut f[1], w4, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
        let k = m.kernels();
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.square_wide(w0, &f[0]);
        wide_add2_subhigh(w1, w0, &C0);
        k.mul_wide(w0, &f[0], &f[1]);
        wide_add2(w2, w0);
        k.reduce(&mut f[0], w1, M);
        k.reduce(&mut f[1], w2, M);
    }

    /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn lucas_start(
        m: Form,
        ladder: &mut [Element; 2],
        divisor: &mut [Element; 1],
        f: &[Element; 2],
    ) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        *n0 = f[0];
        k.square_wide(w0, n0);
        wide_add2_subhigh(w1, w0, &C0);
        sub_lift1p(&mut divisor[0], &f[1]);
        k.reduce(&mut ladder[1], w1, M);
        ladder[0] = *n0;
    }

    /// Takes the `ladder` from n to 2n plus the bit that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_step_0(m: Form, ladder: &mut [Element; 2], f: &[Element; 2]) {
        let k = m.kernels();
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &ladder[0], &ladder[1]);
        wide_add2_subhigh(w1, w0, &f[0]);
        k.square_wide(w0, &ladder[0]);
        wide_add2_subhigh(w2, w0, &C0);
        k.reduce(&mut ladder[0], w2, M);
        k.reduce(&mut ladder[1], w1, M);
    }

    /// Takes the `ladder` from n to 2n plus the bit that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_step_1(m: Form, ladder: &mut [Element; 2], f: &[Element; 2]) {
        let k = m.kernels();
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &ladder[0], &ladder[1]);
        wide_add2_subhigh(w1, w0, &f[0]);
        k.square_wide(w0, &ladder[1]);
        wide_add2_subhigh(w2, w0, &C0);
        k.reduce(&mut ladder[0], w1, M);
        k.reduce(&mut ladder[1], w2, M);
    }

    /// `f = fⁿ`, given the inverse of the `divisor`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_finish(
        m: Form,
        f: &mut [Element; 2],
        ladder: &[Element; 2],
        divisor: &[Element; 1],
    ) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        *n0 = ladder[0];
        k.mul_wide(w0, &f[0], n0);
        wide_sub_addhigh(w1, w0, &ladder[1]);
        k.reduce(n1, w1, M);
        k.mul(&mut f[1], &divisor[0], n1, M);
        f[0] = *n0;
    }

    #[inline(never)]
    fn wide_sub3(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(3));
    }

    #[inline(never)]
    fn wide_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).times(3));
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
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b);
    }

    #[inline(never)]
    fn add_sub_lift1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_1);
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
    fn add_add_sub1p_lift1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_1))
            .lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).plus(b);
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
    fn add2_sub1p_lift1p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_1))
            .lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add2_subhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(3);
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(b);
    }

    #[inline(never)]
    fn wide_add3_add3high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(3).plus_high(&Long::new(b).times(3));
    }

    #[inline(never)]
    fn long_add4(r: &mut Long, a: &Element) {
        *r = Long::new(a).times(4);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_ifma {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::ShortLimbs<rt::backend::Ifma, super::parameters::FrParams, 3, 8>;

    impl rt::LimbParams<3> for super::parameters::FrParams {
        const LIMBS: usize = 4;
        const TWICE_MODULUS: &'static [u64] = &[
            0x0000000000040002, 0, 0, 0x0000000000000010,
        ];
        const TO_LIMBS: [u64; 3] = [
            0xfffe000000020001, 0xfffffffffffffffb, 0x000000007fffffff,
        ];
        const FROM_LIMBS: [u64; 3] = [
            0xfffffffc00000001, 0xffffffffffffffff, 0x000000007fffffff,
        ];
    }

    /// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
    macro_rules! routine {
        ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{
            let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
            ::core::arch::asm!(
                r"/* {multiply} */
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
                multiply = sym multiply,
                in("r8") frame.as_mut_ptr(), in("rcx") POOL.as_ptr(), $(in($register) $argument,)*
                clobber_abi("sysv64"),
            );
        }};
    }

    #[repr(C, align(64))]
    struct Vector([u64; 8]);
    static POOL: [Vector; 18] = [
        Vector([0x00078bbee95a065c; 8]),
        Vector([0x000962029c5ebb29; 8]),
        Vector([0x000b594416f8860b; 8]),
        Vector([3; 8]),
        Vector([0x0000000000040002; 8]),
        Vector([0; 8]),
        Vector([0x0000000000000010; 8]),
        Vector([0x0000000000080004; 8]),
        Vector([0x0000000000000020; 8]),
        Vector([0x000e000000020001; 8]),
        Vector([0x000fffffffffbfff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([7; 8]),
        Vector([0x0000000000020001; 8]),
        Vector([8; 8]),
        Vector([0x0007fffc0001ffff; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
    ];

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
vmovdqa64 zmm2, [rcx+1024]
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
vmovdqa64 zmm9, [rcx+1088]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+960]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm8
vpmadd52huq zmm9, zmm11, zmm7
vpsraq zmm0, zmm2, 52
vpmadd52huq zmm10, zmm13, zmm7
vmovdqa64 zmm2, [rdx+192]
vpmadd52huq zmm12, zmm2, zmm7
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm2, zmm8
vpmadd52luq zmm3, zmm11, zmm1
vpmadd52huq zmm4, zmm11, zmm1
vpmadd52huq zmm6, zmm11, zmm5
vpmadd52luq zmm9, zmm11, zmm8
vpmadd52luq zmm10, zmm13, zmm8
vpmadd52luq zmm12, zmm2, zmm8
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm11, zmm5
vpmadd52luq zmm6, zmm11, zmm7
vmovdqa64 zmm3, [rcx+896]
vpmadd52huq zmm9, zmm15, zmm3
vmovdqa64 zmm8, [rcx+832]
vpmadd52huq zmm0, zmm15, zmm8
vpmadd52luq zmm4, zmm13, zmm1
vpmadd52luq zmm6, zmm15, zmm3
vpmadd52huq zmm9, zmm13, zmm5
vmovdqa64 zmm11, zmm14
vpmadd52luq zmm11, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm4, zmm0
vpmadd52huq zmm6, zmm13, zmm1
vpmadd52luq zmm9, zmm13, zmm7
vpmadd52huq zmm10, zmm11, zmm3
vpmadd52huq zmm0, zmm11, zmm8
vpmadd52luq zmm6, zmm13, zmm5
vpmadd52luq zmm9, zmm11, zmm3
vpmadd52huq zmm10, zmm2, zmm5
vmovdqa64 zmm4, zmm14
vpmadd52luq zmm4, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52huq zmm9, zmm2, zmm1
vpmadd52luq zmm10, zmm2, zmm7
vpmadd52huq zmm12, zmm4, zmm3
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm9, zmm2, zmm5
vpmadd52luq zmm10, zmm4, zmm3
vpmadd52huq zmm0, zmm4, zmm8
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm9, zmm0
vpmadd52luq zmm12, zmm1, zmm3
vpmadd52huq zmm0, zmm1, zmm8
vpmadd52huq zmm16, zmm1, zmm3
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+704]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm16, zmm1
vmovdqa64 [rdi+128], zmm0
vmovdqa64 [rdi+192], zmm1
ret
"
        )
    }

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::Butterflies<parameters::FrParams> for super::Form {
            #[inline]
            fn butterflies(
                m: Form,
                a: &mut [Element; 1],
                b: &mut [Element; 1],
                c: &mut [Element; 1],
                d: &mut [Element; 1],
                twiddles: &[Element; 3],
            ) {
                butterflies(m, a, b, c, d, twiddles);
            }
        }

        /// Two layers of an NTT, for `twiddles` w, w² and w³.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn butterflies(
            _: Form,
            a: &mut [Element; 1],
            b: &mut [Element; 1],
            c: &mut [Element; 1],
            d: &mut [Element; 1],
            twiddles: &[Element; 3],
        ) {
            rt::beside_valgrind(
                (a, b, c, d, twiddles),
                |(a, b, c, d, twiddles)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                            .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles
                            .as_ptr()],
                            r"
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+256]
vmovdqa64 zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+320]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+384]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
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
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [rcx+0]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+448]
vmovdqa64 zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+320]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+512]
vpsubq zmm0, zmm0, [r11+0]
vpsubq zmm1, zmm1, [r11+64]
vpsubq zmm2, zmm2, [r11+128]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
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
lea rdi, [r8+768]; lea rsi, [r13+512]; lea rdx, [r8+512]; call {multiply}
vmovdqa64 zmm0, [rcx+256]
vpsubq zmm0, zmm0, [r8+256]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm2, zmm1, [r8+320]
vpsubq zmm1, zmm1, [r8+384]
vmovdqa64 zmm3, [rcx+384]
vpsubq zmm3, zmm3, [r8+448]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm2, zmm4
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [rcx+576]; call {multiply}
vmovdqa64 zmm0, [rcx+256]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm2, zmm1, [r10+64]
vpsubq zmm1, zmm1, [r10+128]
vmovdqa64 zmm3, [rcx+384]
vpsubq zmm3, zmm3, [r10+192]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm2, zmm2, [r8+1344]
vpaddq zmm1, zmm1, [r8+1408]
vpaddq zmm3, zmm3, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm2, zmm2, [r9+64]
vpaddq zmm1, zmm1, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm2, zmm4
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1728], zmm0
lea rdi, [r8+1792]; lea rsi, [r13+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+448]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm2, zmm1, [r10+64]
vpsubq zmm1, zmm1, [r10+128]
vmovdqa64 zmm3, [rcx+512]
vpsubq zmm3, zmm3, [r10+192]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm2, zmm2, [r8+1344]
vpsubq zmm1, zmm1, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm2, zmm2, [r9+64]
vpaddq zmm1, zmm1, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm2, zmm4
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+2112], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2176], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+2240], zmm0
lea rdi, [r8+2304]; lea rsi, [r13+1024]; lea rdx, [r8+2048]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [r10+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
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
lea rdi, [r8+2816]; lea rsi, [r8+2560]; lea rdx, [rcx+576]; call {multiply}
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r12+192], zmm0
"
                        )
                    }
                },
            )
        }
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_avx2 {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FrParams,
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
    static POOL: [Vector; 28] = [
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
        Vector([0x3d80000000000000; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0xbc20000800000000; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbea0000800000000; 4]),
        Vector([0xc110000800000000; 4]),
        Vector([0xc100000800000000; 4]),
        Vector([0xc260000000000000; 4]),
        Vector([0x3cc8008000000000; 4]),
        Vector([0xf710008000000000; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0xba47ff7fff800000; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([0xc25b3554dc564000; 4]),
        Vector([0xc21980ebc5940000; 4]),
        Vector([0xc24df98b4aa58000; 4]),
        Vector([0x4242aef3d0340000; 4]),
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
vpaddq ymm2, ymm0, [rsi+160]
vpsrlq ymm7, ymm2, 40
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+32], ymm2
vpaddq ymm0, ymm0, [rsi+192]
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+64], ymm0
vmulpd ymm0, ymm0, [rcx+384]
vmovapd ymm3, [rcx+416]
vpaddq ymm3, ymm3, [rsi+224]
vpaddq ymm2, ymm3, ymm2
vsubpd ymm2, ymm2, [rcx+448]
vmovapd [rdx+96], ymm2
vfmadd231pd ymm1, ymm2, [rcx+480]
vaddpd ymm0, ymm1, ymm0
vroundpd ymm0, ymm0, 8
vmovapd [rdx+128], ymm0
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
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, [rcx+512]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+512]
vmovapd ymm0, [rdx+32]
vmovapd ymm3, [rcx+512]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm3
vmovapd ymm0, [rdx+64]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+512]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, [rcx+512]
vmovapd ymm0, [rdx+96]
vmovapd ymm7, [rcx+512]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vmovapd ymm0, [rdx+128]
vmovapd ymm7, [rcx+544]
vfmadd213pd ymm7, ymm0, ymm1
vsubpd ymm1, ymm1, ymm7
vfmadd231pd ymm1, ymm0, [rcx+544]
vmovapd ymm10, [rcx+576]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm0, ymm10
vaddpd ymm0, ymm1, ymm2
vaddpd ymm1, ymm8, ymm9
vmovapd ymm2, [rcx+608]
vpaddq ymm2, ymm2, [rsi+0]
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+640]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm5, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+640]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm6
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+672]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm4, ymm11, 40
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [rcx+704]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+448]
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
vmovapd ymm1, [rcx+736]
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

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 4>;

        impl rt::Butterflies<parameters::FrParams> for super::Form {
            #[inline]
            fn butterflies(
                m: Form,
                a: &mut [Element; 1],
                b: &mut [Element; 1],
                c: &mut [Element; 1],
                d: &mut [Element; 1],
                twiddles: &[Element; 3],
            ) {
                butterflies(m, a, b, c, d, twiddles);
            }
        }

        /// Two layers of an NTT, for `twiddles` w, w² and w³.
        ///
        /// 4 products and 5 reductions in each lane.
        #[inline(never)]
        pub(super) fn butterflies(
            _: Form,
            a: &mut [Element; 1],
            b: &mut [Element; 1],
            c: &mut [Element; 1],
            d: &mut [Element; 1],
            twiddles: &[Element; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    70, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                    .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm1, ymm0, [r12+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [rcx+rax+768]
vmovapd [r8+rax+128], ymm1
vmovapd ymm1, [r10+rax+0]
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm0, ymm0, [r12+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+256]; lea rdx, [r13+128]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+448]
vpsubq ymm0, ymm0, [rcx+448]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+384]
vmovapd [r8+rax+896], ymm1
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1408]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1600]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+1408]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+640]; lea rdx, [r8+1600]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1984], ymm1
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2112], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+1984]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+2112]; lea rdx, [r13+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+384]; lea rdx, [r8+1408]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1600]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+384]; lea rdx, [r8+1408]; call {fold}
lea rdi, [r8+1984]; lea rsi, [r8+640]; lea rdx, [r8+1600]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1984]
vmovapd [r12+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 2>,
        super::parameters::FpParams,
        8,
        32,
    >;

    impl rt::ResidueParams<8, 32> for super::parameters::FpParams {
        const WIDTH: u32 = 48;
        const GREATEST_MULTIPLE: u32 = 56;
        const MODULI: [u64; 32] = [
            0x0000ffffffffffbf, 0x0000ffffffffffa3, 0x0000ffffffffff43,
            0x0000fffffffffeff, 0x0000fffffffffeb7, 0x0000fffffffffdff,
            0x0000fffffffffddb, 0x0000fffffffffd63, 0x0000fffffffffce3,
            0x0000fffffffffc4f, 0x0000fffffffffb8f, 0, 0, 0, 0, 0, 0x0000ffffffffffa7,
            0x0000ffffffffff5b, 0x0000ffffffffff17, 0x0000fffffffffec3,
            0x0000fffffffffe8f, 0x0000fffffffffdf3, 0x0000fffffffffdc7,
            0x0000fffffffffd03, 0x0000fffffffffcc7, 0x0000fffffffffbe7,
            0x0000fffffffffb5f, 0, 0, 0, 0, 0,
        ];
        const UNIT: [u64; 32] = [
            0x000044bc5247e85f, 0x000086d6e2d5cf75, 0x000073065f26f0a8,
            0x0000a658ede739d4, 0x0000a04dce442f27, 0x0000f8629f083f41,
            0x000041dd25b068e2, 0x0000241b21793292, 0x0000f9fd1f82f176,
            0x000096c4bd8ef1e1, 0x00005c3e0c7959b8, 0, 0, 0, 0, 0, 0x000080a0a97a9ce5,
            0x0000f33d7fe507e0, 0x000052edd8dfaf11, 0x00009bd92a8ed007,
            0x000008f636f2cfbb, 0x0000734facaca598, 0x0000eadf8691298e,
            0x0000753860d1f4f4, 0x0000b5147cde5b69, 0x00001fbb773c1900,
            0x00003d732ab7b417, 0, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 8] = [
            0xe627285b4a8f9607, 0xd5057aff3d964831, 0x9bea93ffcc1fbd04,
            0x5bbd65d0e09688c5, 0x0a420355a7535886, 0x692af75041e5d4b3,
            0xe695db446173ba80, 0x80a882f3a1d6bdd7,
        ];
        const WORD_WEIGHTS: &'static [[u64; 8]] = &[
            [
                0x0000e9a02b6b2075, 0x000006334cc4bc6b, 0x00007df3d7915486,
                0x0000bbe67e24b529, 0x000007520b861706, 0x0000ed0bd8fed0d4,
                0x000018b3151c3082, 0x00005c285299a378,
            ],
            [
                0x0000a1d66dabf2ed, 0x0000d7775574b531, 0x00000b65ef3c8eb2,
                0x0000e8ffd82b168b, 0x000087a74f3eeb8d, 0x0000c9dba420134b,
                0x00009fa71ce2cd62, 0x00007e64b1abe4c1,
            ],
            [
                0x00008c8752443a7c, 0x0000bc5f7a24ad8b, 0x00002d14864ba649,
                0x000025d9dc7744cb, 0x0000c40dde808bbb, 0x000044e793eb7309,
                0x000034d413339d18, 0x00002d1b17836bca,
            ],
            [
                0x00000484e4d75568, 0x0000bc2cc1f5f269, 0x0000b7e9190ed6ee,
                0x000027e67e47a302, 0x0000c5eacd387264, 0x000005ab9ddb68b8,
                0x00007944266efa49, 0x00009569bd80276a,
            ],
            [
                0x0000bf0af2cd5eb9, 0x000009eff7490422, 0x0000ccd6601bad84,
                0x0000839350f49cc9, 0x00000a5e57a142ab, 0x00009e3ebee2faae,
                0x000051b52efa9f7b, 0x000060177c065fe1,
            ],
            [
                0x0000eee092f45a41, 0x00007bac9b7fbc06, 0x00009af9b8a79ae3,
                0x000007dfcf36646b, 0x00003bff5a09c37e, 0x00006d91b06ba0b3,
                0x000087aebeb074f2, 0x00001f9c79cc3d2c,
            ],
            [
                0x00008852c34ddd60, 0x0000d5fe31d3e6ec, 0x0000db72104416a0,
                0x0000e208765bb58c, 0x0000d2b064c37b59, 0x0000173b4ed33e68,
                0x00000b053fdfc0f0, 0x0000fad8f55ef565,
            ],
            [
                0x00002f9262763941, 0x00004ef4e3be183f, 0x000027c777d9a67b,
                0x000033c91f1855b4, 0x00004299590c0bfe, 0x0000b47d1d980fe9,
                0x00005666647ec4de, 0x00009f4ac631c7c4,
            ],
            [
                0x0000eebbf5cb5d86, 0x00003a2b341dabfc, 0x00004062a359499d,
                0x00008cfc9dd74b7e, 0x0000674b5dca687b, 0x0000ff2b301dd95a,
                0x0000ccf7566c4e24, 0x00000f3708b77ee8,
            ],
            [
                0x00005ca42a5e546c, 0x0000663a910bda00, 0x00006cc52b04b2e1,
                0x0000cc5e1ab89de3, 0x0000a389b3c29960, 0x00009160dfd22650,
                0x000036c72a4efe7a, 0x00002d9c4ac86143,
            ],
            [
                0x0000e07d855a6d30, 0x000046b03e80e82d, 0x00009a8ca2451ef5,
                0x0000b50a66cc7edc, 0x0000924d62554112, 0x0000bcb146eacb21,
                0x0000f8deb7bb332b, 0x000006816f36514e,
            ],
            [
                0x0000c0cb57f6b078, 0x000094c371055389, 0x00004ada1c9bf322,
                0x0000f2378fde065b, 0x0000043052e98929, 0x0000d330afc29aec,
                0x00001aa7f5928565, 0x00005ff06355c6c4,
            ],
            [
                0x0000f41f0c9a88d6, 0x00001f9a9757b9ef, 0x00008b8ae42bff0f,
                0x0000105b9ea305b9, 0x00003f12b7089f61, 0x0000f88ed3b8acab,
                0x00007607b1788d06, 0x000062b315e637e9,
            ],
            [
                0x000064ca3168c067, 0x0000f857713d2176, 0x000010a4421ee786,
                0x00002e20c6bf2180, 0x0000e3f5a3b633f4, 0x000000d605ea8ee2,
                0x0000627c0c634ac3, 0x0000465f5d10443f,
            ],
            [
                0x00001b2a23bcf10c, 0x000040f6a5830ff6, 0x0000f34b273a7042,
                0x0000935e76c74693, 0x000014c345fe8355, 0x0000ac28c0171ed9,
                0x0000dca23aaf86e1, 0x0000ab5b56eb7bda,
            ],
            [
                0x0000dc21610f8555, 0x0000e760f8dfb45c, 0x0000ba74d9557f66,
                0x0000443e256a3f1d, 0x0000ee258695e0e3, 0x0000fe0b15fc23b6,
                0x0000b0718926455a, 0x0000b02b65509246,
            ],
            [
                0x0000cef3afc5a45c, 0x00007855770cdcb3, 0x00002562952da881,
                0x0000eea32dc8072f, 0x0000e33aa7066454, 0x0000881f7bec86a8,
                0x000024126306315d, 0x000013b3d36e1831,
            ],
            [
                0x0000aae355bd94ce, 0x000092630a169d41, 0x00006c4658a73759,
                0x00000bac1bb73243, 0x00009a2ef094d981, 0x0000bada696b5cb4,
                0x00004fa4a72b98d4, 0x00008fe838a808ff,
            ],
            [
                0x00009521977be1ab, 0x0000ad368fb632dd, 0x0000737c092c4cdf,
                0x00006965bda4a80b, 0x0000b50dd60d35eb, 0x0000a5807006e8f8,
                0x0000c4abf2feb796, 0x00002331777c5d81,
            ],
            [
                0x0000b93a1b5f42e9, 0x00003606248e60b2, 0x0000ced7ceb31f33,
                0x00001f47ef86b2f1, 0x0000e917ef8782c2, 0x0000ebbdd7fdab92,
                0x0000108779ce1aa5, 0x0000893489670a9f,
            ],
            [
                0x00008d2c3be289ef, 0x0000635076bdf459, 0x00009064c441bdc6,
                0x0000316c18d182a8, 0x0000b283a03ea689, 0x0000a0c41cc5a9e3,
                0x0000e5ffae8e7df1, 0x000045f126652d62,
            ],
            [
                0x0000b03d9b0316c9, 0x0000895b38adaf6a, 0x00005c0478c45be1,
                0x000004f500242c93, 0x0000a772bea99335, 0x00008f006c3500a4,
                0x0000e163ef345974, 0x00004164ef576556,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0000b5d71cda1099, 0x000017ab7ba55415, 0x0000dad0000b2c21,
            0x0000ea5fea38e12b, 0x00002d6b24e19f3b, 0x0000598aa951619b,
            0x00009f107c1e9369, 0x0000ba9d0595e9e5, 0x00004f00bd1ae1e3,
            0x0000604739c7ebaa, 0x00001378e313bbd9,
        ];
        const COFACTORS: &'static [[u64; 8]] = &[
            [
                0x25cac87b6be6345b, 0xf93e511a2d27b4e7, 0x9f54db13bed5df7a,
                0xa7a2562fe5731611, 0x549216a816efaaac, 0xbbbd8f041448fda9,
                0x835a622acfbc5a22, 0x48ce6910eebcc92c,
            ],
            [
                0x326e5a020068087e, 0xdd0eb5b02915b875, 0x444efe4b409fbfc7,
                0xd23740c6f151f0cd, 0xb269c1dcec30c121, 0x75869a62c2f32b95,
                0xb7dc4d6654d42bfc, 0x2d40a57802122f6d,
            ],
            [
                0xb264f7bff11ab92c, 0x15ef7c903969c176, 0x70c1c455c2dd9d96,
                0x615464f0385b0008, 0xa0b3185157822f7f, 0xa7c1efa2160f8b9a,
                0x84b88d2efc266d4d, 0x02b5e8ef6ffc60be,
            ],
            [
                0x6d2ca0568661681c, 0x2f3c308640970d9d, 0x02838dc97a5122ff,
                0x98287e7196d54e7d, 0xcc7a4cd26bbb5c62, 0xd006868264b9b538,
                0x8802882ebe7402c0, 0x2cd19d6cec9aa0f9,
            ],
            [
                0xb83431bb5635bce7, 0x318bc4629d2a2e1b, 0x21d6acd8bd4365b1,
                0x9abd8c48f5395575, 0x1347bd3632dcbd11, 0xa98f0dda8924e28b,
                0x322497faeedefc87, 0x608e9637e5cd0ea2,
            ],
            [
                0xa6f6f5d4e91db605, 0xc509b78a13735743, 0x35b9c466dc121191,
                0xc80c27fd89830680, 0xfcc509fdd4adcffe, 0xf179c4f420cac5bd,
                0xa51ab3b963a6074c, 0x9b53ab0e67cd350f,
            ],
            [
                0xcded14fe85114a24, 0x37700288f5230e7f, 0xebc20518d12d2d69,
                0x3fa02a8b546729d5, 0xf4b19ad458f46d8d, 0xa869af4d74927e52,
                0xf0d7f4373201684f, 0x860649137af1b8f1,
            ],
            [
                0x35c90271dd80acdb, 0xe487813bcf709dab, 0xdb5ce634375c058f,
                0x3cc623080c8a52b1, 0x3e71c60a1fe64d37, 0x674fc77ebb6a4177,
                0x651adcbd4dba3570, 0xb3b8712442baa414,
            ],
            [
                0xcdeda603a2174307, 0xdc811b4f93c2ea8a, 0x70f0a207b36148b4,
                0xebc0dc239563d1b8, 0x4e8903eb5206c39d, 0xe160f0fe3efb2595,
                0xcb1e8fd1be4c2924, 0x419912d82a907631,
            ],
            [
                0xe704b28b07d99263, 0x2ba7ee42ca855620, 0xf55d9fc7e6a32bdc,
                0x09c81a01542a832f, 0x78aea90f0792a812, 0xe172a0814a255762,
                0xf5e96551b9ad06e1, 0x061301e8530856ac,
            ],
            [
                0x4aad0dab821fb84a, 0xa4976fd509e78dba, 0x48813fc2723f3cb2,
                0x3f0c0aaca52c9723, 0x97eff6efce84eb76, 0xf1bb2f3e4c466db5,
                0x453e7d4411aa2078, 0x76755b7eb59ad3e3,
            ],
            [
                0xece9a4814929e3de, 0xe285babec4048a83, 0xb05249c17e8f8bc6,
                0x11e8df78bdd27c75, 0x1c3f97e4f856e664, 0x56bb037c828b240c,
                0x529b2555b4fbbb4a, 0x02e35d32a1ccd9ab,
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
    static POOL: [Vector; 180] = [
        Vector([
            0x4001e03f03dffe8b, 0x400130b02bf3c253, 0x4001756b012b7f44,
            0x4001e00fefcfae2f, 0x40015527aec1323b, 0x4001f1feffff7c3b,
            0x4001e75f97031751, 0x4001f340aac751ad,
        ]),
        Vector([
            0x400161ddf3040e40, 0x40018aaeff5913fb, 0x400144a869298696, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001fc0fc0fc0fc1, 0x000cf4fd3f4fd3f5, 0x0008a94fea53fa95,
            0x0001ff00ff00ff01, 0x000aad850ec8c0f9, 0x0000e00ff803fe01,
            0x00018a06873a49ad, 0x0000cbf5491693b5,
        ]),
        Vector([
            0x0009e220c34ad735, 0x0007550ffbaa6551, 0x000bb5795ba33c91, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffbf, 0x0000ffffffffffa3, 0x0000ffffffffff43,
            0x0000fffffffffeff, 0x0000fffffffffeb7, 0x0000fffffffffdff,
            0x0000fffffffffddb, 0x0000fffffffffd63,
        ]),
        Vector([
            0x0000fffffffffce3, 0x0000fffffffffc4f, 0x0000fffffffffb8f, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([
            0x0000ffffffffffff, 0x0000ffffffffffff, 0x0000ffffffffffff, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000041, 0x000000000000005d, 0x00000000000000bd,
            0x0000000000000101, 0x0000000000000149, 0x0000000000000201,
            0x0000000000000225, 0x000000000000029d,
        ]),
        Vector([
            0x000000000000031d, 0x00000000000003b1, 0x0000000000000471, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x4001c07bd9a72302, 0x4001947eebffa9e7, 0x4001588a225b5a15,
            0x4001cedd2814fb8a, 0x4001f009616a9e9f, 0x4001ce47165851d2,
            0x4001ddc382cecb3b, 0x4001c509986d183c,
        ]),
        Vector([
            0x4001fef26232a7e3, 0x4001093515d28180, 0x400120a62fce424d, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000fcb4773a6b5c, 0x000000edcb42773e, 0x00001bf948965194,
            0x0000ef3a9aacb9a9, 0x0000a2655d74c7f2, 0x0000bbd1987f7e8f,
            0x0000140caa789ba4, 0x0000039aab01e852,
        ]),
        Vector([
            0x0000d5cacd183e05, 0x000067321fb624f5, 0x0000c63094a525b6, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ec3acb5e85e5, 0x0000feb5bb073d4c, 0x0000ab3b427ed094,
            0x000052de11fdad6e, 0x0000d6678a38dec6, 0x00008af885ea0260,
            0x0000633de216e1b0, 0x0000e6e98dde0098,
        ]),
        Vector([
            0x00007a293ea5109c, 0x0000dd8c23e97450, 0x00008a0fd091abc4, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007a16d4ef4ce2, 0x000003deceea462d, 0x00009530ead9533f,
            0x000011049f7bf01f, 0x000059d1f612f088, 0x0000fbd1d0bf270a,
            0x0000e004c247c64d, 0x00000d65d02dae59,
        ]),
        Vector([
            0x00005777ec53b803, 0x00000e179dccc1bd, 0x0000c5a24d8a1e2f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000091d0a3517ce7, 0x0000010278c2ae22, 0x0000c3d0fc1c3b0c,
            0x0000acd6a990ee88, 0x000022a3b930ba0b, 0x0000807d7ffb1f57,
            0x00001ab076783f25, 0x0000caa7d9e73059,
        ]),
        Vector([
            0x00006af44081cc20, 0x000078078b066943, 0x00009e0bfd270045, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00004d212746f520, 0x0000cd7b7dd139e5, 0x0000cf0bc0f8f054,
            0x000060314fd4ac5f, 0x00006bcf2caac2ba, 0x0000072a9a2602b4,
            0x00005d4dcc63accd, 0x00003bce0b81e2bf,
        ]),
        Vector([
            0x0000750110f7bc85, 0x00002f2ae7128958, 0x00008bb003164b6e, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000870f0b943637, 0x0000588af3c98908, 0x0000aa625ec096cd,
            0x00000f023494f01f, 0x00008fb98c6851e5, 0x00008af2d4e87c77,
            0x00004b8e01c28503, 0x000067c424fab23a,
        ]),
        Vector([
            0x0000bc25b08345bf, 0x0000e3075328098c, 0x00006059b2ecb96f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000f096dcd71b72, 0x00006fc213115b55, 0x00004223f9d07cd9,
            0x0000cb989e9ca6da, 0x000059d1f612f088, 0x0000c5796a743d35,
            0x00005fa594ac2280, 0x0000dc45d4db816b,
        ]),
        Vector([
            0x0000dd6617128a4d, 0x0000e7c2e6581f50, 0x0000faccb20aae73, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000087cef8933069, 0x0000b70a9c2388fa, 0x0000de27afeec316,
            0x00008572aebba802, 0x0000308205f4a24e, 0x00005f166e41f4c6,
            0x0000dfedea88d1ec, 0x00005062e1121616,
        ]),
        Vector([
            0x0000784b61068eb7, 0x000004f21448a96b, 0x00009b3f3c5df6e9, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000bf06e643713e, 0x0000237fa3e3a8fe, 0x0000bbc0a391dc1c,
            0x0000159ad5321dd1, 0x0000abc1928df190, 0x000055305c376e45,
            0x0000755d43ccf764, 0x0000f128a3364242,
        ]),
        Vector([
            0x000061c9bedb6d7e, 0x00003d9f267e1bde, 0x00002c4255fc6bd8, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c1e303d5b028, 0x0000b11c972bfd65, 0x0000fc469e555642,
            0x000085ea1d3ec310, 0x00009c119ce5ea72, 0x0000630e4098ecda,
            0x00003c462bd6292c, 0x00002adf66f89450,
        ]),
        Vector([
            0x0000b5fb97bbb935, 0x0000f7c68e8055a4, 0x0000f2380b02bc54, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f8ee182509d, 0x0000556dcc385a03, 0x00008654d71e32f3,
            0x00001292a26c075f, 0x00000af2ca538f72, 0x0000da23653cb07f,
            0x0000323db7b6bc4d, 0x00003593e6f31235,
        ]),
        Vector([
            0x000043da4f7cb708, 0x0000c7bc1cc63828, 0x000044e7c8f23b37, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000f8fd1fa3f47e9, 0x00002cfe72cfe72d, 0x000c9aeb1fdcd759,
            0x000748ae6f71de15, 0x0005e654a3ba9f91, 0x000132b65e991cc5,
            0x0002f7e6ce0f4c09, 0x000dffaa54ffaa55,
        ]),
        Vector([
            0x000c08ffb08ffb09, 0x000af9a7a8251829, 0x000e8e5dc236df61, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffa7, 0x0000ffffffffff5b, 0x0000ffffffffff17,
            0x0000fffffffffec3, 0x0000fffffffffe8f, 0x0000fffffffffdf3,
            0x0000fffffffffdc7, 0x0000fffffffffd03,
        ]),
        Vector([
            0x0000fffffffffcc7, 0x0000fffffffffbe7, 0x0000fffffffffb5f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000059, 0x00000000000000a5, 0x00000000000000e9,
            0x000000000000013d, 0x0000000000000171, 0x000000000000020d,
            0x0000000000000239, 0x00000000000002fd,
        ]),
        Vector([
            0x0000000000000339, 0x0000000000000419, 0x00000000000004a1, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000f2feb8567433, 0x0000edd0c1eed802, 0x0000d184e0df770f,
            0x000089d6b4fd7e91, 0x00008f3d98c028d5, 0x0000bbf2a6fefcf8,
            0x00003ac8bc43b4c4, 0x000088ca053496e0,
        ]),
        Vector([
            0x0000459ad1872559, 0x0000adf498a71484, 0x000094d8acfd7faf, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0009800000000000; 8]),
        Vector([
            0x000050ca6e120a9d, 0x0000cc127736d8b6, 0x0000b60f7760cab8,
            0x0000c0808db01e21, 0x0000af1fee593378, 0x000005290dcc7ec3,
            0x00000a03f9552218, 0x00007b8fd7821917,
        ]),
        Vector([
            0x00003ff3ca70f76a, 0x0000815ab3700487, 0x00008541350f0046, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000fee8e737876f, 0x00002d8d32441053, 0x0000f695c6bdf8ce,
            0x0000b891b4d24def, 0x0000ed8c630be783, 0x0000dd178974bc13,
            0x0000cbff6d58a491, 0x00003ae4843229ea,
        ]),
        Vector([
            0x0000515d426162d2, 0x0000c7b8df2d78fa, 0x0000b8c29e57cf1f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ab50cbb44772, 0x0000b55f9d0190ea, 0x000040aec97ee501,
            0x0000bc7c202f2713, 0x00004a302c20fcc2, 0x0000157160221b3f,
            0x0000730a6aebc390, 0x0000dccd917625d9,
        ]),
        Vector([
            0x0000b52a8f7d127e, 0x00009b22c6794f3f, 0x0000187e08b839bf, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00008dca22dd2573, 0x00004ea43ddf0528, 0x0000b1c3eabc60b4,
            0x0000e4fe73460f07, 0x0000ae7e9ef81615, 0x0000983976aab313,
            0x0000b2c1423a72d2, 0x000002de77765fc1,
        ]),
        Vector([
            0x0000eb2131003806, 0x00007dc501a0d79d, 0x0000d882caae048b, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000507bc5524422, 0x00000be20d1ce2de, 0x00004585a13c00aa,
            0x00005f3f2b77d14d, 0x0000e54069e8c4c3, 0x000000f8e184cab0,
            0x0000c4430b67c77a, 0x00001105070c992c,
        ]),
        Vector([
            0x0000973f8ab14c29, 0x000043ca58e2ec14, 0x0000e5d650672235, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000037e3a136b5ed, 0x000023132249fd38, 0x0000a3e6207b4835,
            0x0000d83204c275db, 0x0000e0e32e4de0ee, 0x00000baa92398040,
            0x000040092a759b0f, 0x000031e031506ab0,
        ]),
        Vector([
            0x00005201a9871e9f, 0x00008d166186f360, 0x0000ad617cfc094c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c6e5116e9299, 0x0000ac898687114b, 0x0000c29d9d375e2a,
            0x00000e7fb3b4db9f, 0x000050e011a6cb3f, 0x00006b36e0aa883b,
            0x000019a49959edb3, 0x0000330f1525cb84,
        ]),
        Vector([
            0x000090b1aa8736d6, 0x000067d96209ec60, 0x00006cd9aa0272a8, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ffd82107ee8f, 0x0000c4e169f5017a, 0x0000b5b9c262bfbf,
            0x00003d50726703a8, 0x0000df038f968678, 0x00006d28a3b41d9b,
            0x0000071d767ed857, 0x00004ad049f8a008,
        ]),
        Vector([
            0x0000c6f1df0370d3, 0x00000c211c6fc334, 0x0000eb04c7067c53, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00008697e8874e5a, 0x0000b4be26849870, 0x0000961754461ccb,
            0x00002c053ea7d9d9, 0x0000dccf84697a35, 0x0000620349252b87,
            0x0000ef4eb5c76fb3, 0x0000df4519d411e7,
        ]),
        Vector([
            0x0000aeeb9369c34f, 0x00001231aaa7a4ce, 0x00000e5e4fc2d3ec, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000836e37712fc, 0x00001e357aae5d4f, 0x0000af4b98d105a1,
            0x0000899727c35dc2, 0x00001af55b379915, 0x00004ffa4552c519,
            0x000029fc580dd5f7, 0x00006bd39c1e785d,
        ]),
        Vector([
            0x0000a1a865b6694e, 0x00002615762ade87, 0x0000be94320fd5aa, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000018eb5b0abe, 0x0000fcff2141d72d, 0x00003a6023a1e0d5,
            0x00007d5510d2a3ff, 0x000065bc64526dde, 0x0000b710c29c7325,
            0x0000ef17ce188908, 0x0000750ed4786fc6,
        ]),
        Vector([
            0x0000fb4b5eedcc63, 0x00000918d553d267, 0x00005d650672617e, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00006d05ae4eff40, 0x00003049dcdb63ef, 0x00001e0aa1cf644b,
            0x0000545cfb944426, 0x00002def73a11344, 0x00008bfedab20300,
            0x0000ff2404f96795, 0x0000f1e442c3b137,
        ]),
        Vector([
            0x0000de3be06e6518, 0x00008747fe955e18, 0x000082f135729321, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001f98b12a6bea0, 0x000ef25f2ac628f3, 0x0000e71783b02393,
            0x000bc79afe2c41d7, 0x000b9f87bdf245d1, 0x000c6e4eb8ec875f,
            0x0007c3e9281c5bf3, 0x000dd65138bed97a,
        ]),
        Vector([
            0x000a9190bd4d2330, 0x00071c216ed0bc13, 0x000085c7ceb4134c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00003ea68407ba60, 0x0000c8a96e479b61, 0x0000ab9924af9f35,
            0x0000d513433278c5, 0x00000d5735c95dbf, 0x0000c88ec2ee622d,
            0x00008ec5d8f7a0e5, 0x00008f496db01e6e,
        ]),
        Vector([
            0x0000e48df2699a50, 0x0000bb00eaad5625, 0x0000be1c3072ad34, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff7e, 0x0001ffffffffff46, 0x0001fffffffffe86,
            0x0001fffffffffdfe, 0x0001fffffffffd6e, 0x0001fffffffffbfe,
            0x0001fffffffffbb6, 0x0001fffffffffac6,
        ]),
        Vector([
            0x0001fffffffff9c6, 0x0001fffffffff89e, 0x0001fffffffff71e, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff4e, 0x0001fffffffffeb6, 0x0001fffffffffe2e,
            0x0001fffffffffd86, 0x0001fffffffffd1e, 0x0001fffffffffbe6,
            0x0001fffffffffb8e, 0x0001fffffffffa06,
        ]),
        Vector([
            0x0001fffffffff98e, 0x0001fffffffff7ce, 0x0001fffffffff6be, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffffe7a, 0x0005fffffffffdd2, 0x0005fffffffffb92,
            0x0005fffffffff9fa, 0x0005fffffffff84a, 0x0005fffffffff3fa,
            0x0005fffffffff322, 0x0005fffffffff052,
        ]),
        Vector([
            0x0005ffffffffed52, 0x0005ffffffffe9da, 0x0005ffffffffe55a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffffdea, 0x0005fffffffffc22, 0x0005fffffffffa8a,
            0x0005fffffffff892, 0x0005fffffffff75a, 0x0005fffffffff3b2,
            0x0005fffffffff2aa, 0x0005ffffffffee12,
        ]),
        Vector([
            0x0005ffffffffecaa, 0x0005ffffffffe76a, 0x0005ffffffffe43a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffcf4, 0x000bfffffffffba4, 0x000bfffffffff724,
            0x000bfffffffff3f4, 0x000bfffffffff094, 0x000bffffffffe7f4,
            0x000bffffffffe644, 0x000bffffffffe0a4,
        ]),
        Vector([
            0x000bffffffffdaa4, 0x000bffffffffd3b4, 0x000bffffffffcab4, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffbd4, 0x000bfffffffff844, 0x000bfffffffff514,
            0x000bfffffffff124, 0x000bffffffffeeb4, 0x000bffffffffe764,
            0x000bffffffffe554, 0x000bffffffffdc24,
        ]),
        Vector([
            0x000bffffffffd954, 0x000bffffffffced4, 0x000bffffffffc874, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000044bc5247e85f, 0x000086d6e2d5cf75, 0x000073065f26f0a8,
            0x0000a658ede739d4, 0x0000a04dce442f27, 0x0000f8629f083f41,
            0x000041dd25b068e2, 0x0000241b21793292,
        ]),
        Vector([
            0x0000f9fd1f82f176, 0x000096c4bd8ef1e1, 0x00005c3e0c7959b8, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000080a0a97a9ce5, 0x0000f33d7fe507e0, 0x000052edd8dfaf11,
            0x00009bd92a8ed007, 0x000008f636f2cfbb, 0x0000734facaca598,
            0x0000eadf8691298e, 0x0000753860d1f4f4,
        ]),
        Vector([
            0x0000b5147cde5b69, 0x00001fbb773c1900, 0x00003d732ab7b417, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f63a91a3c65, 0x0000c762959490ef, 0x0000645e6a2c6467,
            0x0000d6002e12680e, 0x0000e4a02d9e5f0d, 0x0000a222894ad9e9,
            0x00000df394638354, 0x00002c77701c7c87,
        ]),
        Vector([
            0x0000cf07b8fe505c, 0x0000b09d46f7d898, 0x0000043194aa3c98, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007082b47b2351, 0x000034ab198c552b, 0x000013c5af3b0f01,
            0x0000554f48123980, 0x00005cc9a39faaef, 0x000077f06610f7f6,
            0x000039378d37ddf1, 0x000054181ff52f8b,
        ]),
        Vector([
            0x0000c01b3149462c, 0x000092f2b3f350c0, 0x0000ff76f2b62ebb, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000afcbe308bea1, 0x000097cb87318586, 0x0000cc1f78b9764f,
            0x0000475564b0cd5a, 0x00004c35648a1faf, 0x00008b60d86e47f8,
            0x0000af5131767fae, 0x0000b97d255ed26f,
        ]),
        Vector([
            0x0000efad3daa18b6, 0x0000e589c2529b12, 0x0000ac1086e36692, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007ad63c290ba8, 0x0000118e5dd971b9, 0x00005bec8fbe5a08,
            0x000071c5180612c1, 0x0000c9988bdfe2af, 0x0000d2a5775afbf4,
            0x0000bdbd2f129dd5, 0x00001c080aa70fd9,
        ]),
        Vector([
            0x0000955e65c31651, 0x0000dba63bfbc2da, 0x0000ffd250e761d3, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000050341cf7411e, 0x0000683478ce7a1d, 0x000033e0874688f4,
            0x0000b8aa9b4f31a5, 0x0000b3ca9b75df08, 0x0000749f2791b607,
            0x000050aece897e2d, 0x00004682daa12af4,
        ]),
        Vector([
            0x00001052c255e42d, 0x00001a763dad613d, 0x000053ef791c94fd, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00008529c3d6f3ff, 0x0000ee71a2268da2, 0x0000a4137041a50f,
            0x00008e3ae7f9ec02, 0x0000366774201be0, 0x00002d5a88a501ff,
            0x00004242d0ed5ff2, 0x0000e3f7f558ed2a,
        ]),
        Vector([
            0x00006aa19a3ce676, 0x00002459c404390d, 0x0000002daf18998c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000bb43adb81760, 0x000079291d2a302e, 0x00008cf9a0d90e9b,
            0x000059a71218c52b, 0x00005fb231bbcf90, 0x0000079d60f7bebe,
            0x0000be22da4f94f9, 0x0000dbe4de86cad1,
        ]),
        Vector([
            0x00000602e07d0b6d, 0x0000693b42710a6e, 0x0000a3c1f386a1d7, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007f5f568562c2, 0x00000cc2801af77b, 0x0000ad1227205006,
            0x00006426d5712ebc, 0x0000f709c90d2ed4, 0x00008cb05353585b,
            0x00001520796ed439, 0x00008ac79f2e080f,
        ]),
        Vector([
            0x00004aeb8321a15e, 0x0000e04488c3e2e7, 0x0000c28cd5484748, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003fffffffffefc, 0x0003fffffffffe8c, 0x0003fffffffffd0c,
            0x0003fffffffffbfc, 0x0003fffffffffadc, 0x0003fffffffff7fc,
            0x0003fffffffff76c, 0x0003fffffffff58c,
        ]),
        Vector([
            0x0003fffffffff38c, 0x0003fffffffff13c, 0x0003ffffffffee3c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003fffffffffe9c, 0x0003fffffffffd6c, 0x0003fffffffffc5c,
            0x0003fffffffffb0c, 0x0003fffffffffa3c, 0x0003fffffffff7cc,
            0x0003fffffffff71c, 0x0003fffffffff40c,
        ]),
        Vector([
            0x0003fffffffff31c, 0x0003ffffffffef9c, 0x0003ffffffffed7c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00005f97c6117d83, 0x00002f970e630b69, 0x0000983ef172ed5b,
            0x00008eaac9619ab4, 0x0000986ac9143f5e, 0x000016c1b0dc91f1,
            0x00005ea262ed0181, 0x000072fa4abda77b,
        ]),
        Vector([
            0x0000df5a7b543489, 0x0000cb1384a539d5, 0x000058210dc6d195, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000f5ac78521750, 0x0000231cbbb2e372, 0x0000b7d91f7cb410,
            0x0000e38a300c2582, 0x0000933117bfc6cf, 0x0000a54aeeb5f9f5,
            0x00007b7a5e253de3, 0x00003810154e1fb2,
        ]),
        Vector([
            0x00002abccb862fdb, 0x0000b74c77f789cd, 0x0000ffa4a1cec847, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002ffffffffff3d, 0x0002fffffffffee9, 0x0002fffffffffdc9,
            0x0002fffffffffcfd, 0x0002fffffffffc25, 0x0002fffffffff9fd,
            0x0002fffffffff991, 0x0002fffffffff829,
        ]),
        Vector([
            0x0002fffffffff6a9, 0x0002fffffffff4ed, 0x0002fffffffff2ad, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002fffffffffef5, 0x0002fffffffffe11, 0x0002fffffffffd45,
            0x0002fffffffffc49, 0x0002fffffffffbad, 0x0002fffffffff9d9,
            0x0002fffffffff955, 0x0002fffffffff709,
        ]),
        Vector([
            0x0002fffffffff655, 0x0002fffffffff3b5, 0x0002fffffffff21d, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([
            0x0000ffffffffffff, 0x0000ffffffffffff, 0x0000ffffffffffff, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([
            0x0000ffffffffffff, 0x0000ffffffffffff, 0x0000ffffffffffff, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000041, 0x000000000000005d, 0x00000000000000bd,
            0x0000000000000101, 0x0000000000000149, 0x0000000000000201,
            0x0000000000000225, 0x000000000000029d,
        ]),
        Vector([
            0x000000000000031d, 0x00000000000003b1, 0x0000000000000471, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000059, 0x00000000000000a5, 0x00000000000000e9,
            0x000000000000013d, 0x0000000000000171, 0x000000000000020d,
            0x0000000000000239, 0x00000000000002fd,
        ]),
        Vector([
            0x0000000000000339, 0x0000000000000419, 0x00000000000004a1, 0, 0, 0, 0, 0,
        ]),
        Vector([0x00080e1aac9d8cc6; 8]),
        Vector([0x000f407cf23d1b8d; 8]),
        Vector([0x00005ebe6b5c41b0; 8]),
        Vector([0x0002a48ca7b05308; 8]),
        Vector([0x000bf318bcfb215c; 8]),
        Vector([0x000be05452f704a2; 8]),
        Vector([0x00022d4a6d4bab86; 8]),
        Vector([0x000e4c85df016088; 8]),
        Vector([0x000a306df372a10f; 8]),
        Vector([0x00001707bf700190; 8]),
        Vector([0x000c2342af89dfef; 8]),
        Vector([0x000621385d98c4e1; 8]),
        Vector([0x0000ecdc0c66a43a; 8]),
        Vector([0x00069b5fa338cf94; 8]),
        Vector([0x000ddfbdd873d366; 8]),
        Vector([0x000db0d2cf698b96; 8]),
        Vector([0x0005713a113d2cd0; 8]),
        Vector([0x000bbf4ead837154; 8]),
        Vector([0x00097912e09e92a7; 8]),
        Vector([0x000039935e9803e9; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000163; 8]),
        Vector([0x00000b83dfb800c9; 8]),
        Vector([0x0003f8f2a9b1399d; 8]),
        Vector([0x00085fc186e17239; 8]),
        Vector([0x000fd0a0ca51df27; 8]),
        Vector([0x000eadb9ac27d67b; 8]),
        Vector([0x000a0673a1826f51; 8]),
        Vector([0x000a0fd5d6847dae; 8]),
        Vector([0x000ee95ac95a2a3c; 8]),
        Vector([0x0000d9bd107f4fbb; 8]),
        Vector([0x000ae7c90646af78; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0004152802ec5329; 8]),
        Vector([0x0006e0bb6b5ba954; 8]),
        Vector([0x00008e1da10a6289; 8]),
        Vector([0x0003f6d2fb887c8c; 8]),
        Vector([0x0001eca51b78b20a; 8]),
        Vector([0x0001d07e7c7286f4; 8]),
        Vector([0x000343efa3f1814a; 8]),
        Vector([0x000d72c8ce8210cc; 8]),
        Vector([0x000f48a4ed2bf197; 8]),
        Vector([0x0000228b9f280258; 8]),
        Vector([4; 8]),
        Vector([0x000c070d564ec663; 8]),
        Vector([0x0007a03e791e8dc6; 8]),
        Vector([0x00002f5f35ae20d8; 8]),
        Vector([0x0001524653d82984; 8]),
        Vector([0x0005f98c5e7d90ae; 8]),
        Vector([0x0005f02a297b8251; 8]),
        Vector([0x000116a536a5d5c3; 8]),
        Vector([0x000f2642ef80b044; 8]),
        Vector([0x00051836f9b95087; 8]),
        Vector([0x00000b83dfb800c8; 8]),
        Vector([0x00076157dc5a14b5; 8]),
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
xor eax, eax
2:
vmovdqa64 zmm0, [rdi+rax+0]
vpaddq zmm0, zmm0, [rcx+0]
vmovdqa64 zmm1, [rsi+rax+0]
vmovdqa64 zmm2, [rcx+128]
vpmadd52luq zmm2, zmm1, [rcx+128]
vpsraq zmm1, zmm1, 52
vmovdqa64 zmm3, [rdi+rax+64]
vpaddq zmm3, zmm3, [rcx+64]
vmovdqa64 zmm4, [rsi+rax+64]
vmovdqa64 zmm5, [rcx+192]
vpmadd52luq zmm5, zmm4, [rcx+192]
vpsraq zmm4, zmm4, 52
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm3, zmm4
vpmadd52huq zmm0, zmm2, [rcx+256]
vpmadd52huq zmm1, zmm5, [rcx+320]
vpsrlq zmm2, zmm0, 48
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 48
vpandq zmm1, zmm1, [rcx+448]
vpmadd52luq zmm0, zmm2, [rcx+512]
vpmadd52luq zmm1, zmm3, [rcx+576]
vmovdqa64 [rsi+rax+0], zmm0
vmovdqa64 [rsi+rax+64], zmm1
add eax, 256; cmp eax, edx; jne 2b
xor eax, eax
2:
vmovdqa64 zmm0, [rdi+rax+128]
vpaddq zmm0, zmm0, [rcx+640]
vmovdqa64 zmm1, [rdi+rax+192]
vpaddq zmm1, zmm1, [rcx+704]
vpbroadcastq zmm2, [rsi+rax+8]
vmovdqa64 zmm3, [rcx+896]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+960]
vpxord zmm6, zmm6, zmm6
vpxord zmm7, zmm7, zmm7
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+0]
vmovdqa64 zmm3, [rcx+768]
vmovdqa64 zmm8, [rsi+rax+128]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+832]
vmovdqa64 zmm9, [rsi+rax+192]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+24]
vmovdqa64 zmm3, [rcx+1152]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1216]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+16]
vmovdqa64 zmm3, [rcx+1024]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1088]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+40]
vmovdqa64 zmm3, [rcx+1408]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1472]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+32]
vmovdqa64 zmm3, [rcx+1280]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1344]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+56]
vmovdqa64 zmm3, [rcx+1664]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1728]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+48]
vmovdqa64 zmm3, [rcx+1536]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1600]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+72]
vmovdqa64 zmm3, [rcx+1920]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1984]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+64]
vmovdqa64 zmm3, [rcx+1792]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1856]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+80]
vmovdqa64 zmm3, [rcx+2048]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2112]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpaddq zmm2, zmm8, zmm4
vpaddq zmm0, zmm0, zmm5
vpaddq zmm3, zmm9, zmm6
vpaddq zmm1, zmm1, zmm7
vmovdqa64 zmm4, [rcx+2176]
vpmadd52luq zmm4, zmm2, [rcx+2176]
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, [rcx+2240]
vpmadd52luq zmm5, zmm3, [rcx+2240]
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, [rcx+2304]
vpmadd52huq zmm1, zmm5, [rcx+2368]
vpsrlq zmm2, zmm0, 48
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 48
vpandq zmm1, zmm1, [rcx+448]
vpmadd52luq zmm0, zmm2, [rcx+2432]
vpmadd52luq zmm1, zmm3, [rcx+2496]
vmovdqa64 [rsi+rax+128], zmm0
vmovdqa64 [rsi+rax+192], zmm1
add eax, 256; cmp eax, edx; jne 2b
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
xor eax, eax
2:
vpbroadcastq zmm0, [rsi+rax+128]
vmovdqa64 zmm1, [rcx+2688]
vpsubq zmm1, zmm1, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, [rcx+2752]
vmovdqa64 zmm4, [rcx+2560]
vpmadd52luq zmm2, zmm0, zmm3
vpmadd52huq zmm4, zmm0, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+2816]
vmovdqa64 zmm6, [rcx+2624]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+136]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+2880]
vpxord zmm7, zmm7, zmm7
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+2944]
vpxord zmm9, zmm9, zmm9
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+144]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3008]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3072]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+152]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3136]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3200]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+160]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3264]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3328]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+168]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3392]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3456]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+176]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3520]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3584]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+184]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3648]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3712]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+192]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3776]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3840]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+200]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3904]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3968]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+208]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4032]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4096]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpsrlq zmm0, zmm1, 48
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm5, [rsi+rax+128]
vpmadd52luq zmm1, zmm5, [rcx+4288]
vmovdqa64 zmm11, [rcx+2304]
vpmadd52huq zmm11, zmm5, [rcx+4416]
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm12, [rsi+rax+192]
vpmadd52luq zmm5, zmm12, [rcx+4352]
vmovdqa64 zmm13, [rcx+2368]
vpmadd52huq zmm13, zmm12, [rcx+4480]
vpmadd52luq zmm7, zmm0, [rcx+4160]
vpmadd52luq zmm9, zmm0, [rcx+4224]
vpaddq zmm0, zmm4, zmm8
vpaddq zmm4, zmm6, zmm10
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, [rcx+2304]
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm5, [rcx+2368]
vpaddq zmm2, zmm2, zmm7
vpaddq zmm3, zmm3, zmm9
vmovdqa64 zmm5, [rcx+128]
vpmadd52luq zmm5, zmm2, [rcx+128]
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm7, [rcx+192]
vpmadd52luq zmm7, zmm3, [rcx+192]
vpsraq zmm3, zmm3, 52
vpsubq zmm6, zmm11, zmm6
vpsubq zmm1, zmm13, zmm1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm2, zmm4, zmm3
vpmadd52huq zmm0, zmm5, [rcx+256]
vpmadd52huq zmm2, zmm7, [rcx+320]
vpsrlq zmm3, zmm0, 48
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm4, zmm2, 48
vpandq zmm2, zmm2, [rcx+448]
vpmadd52luq zmm0, zmm3, [rcx+512]
vpmadd52luq zmm2, zmm4, [rcx+576]
vmovdqa64 [rdi+rax+128], zmm6
vmovdqa64 [rdi+rax+192], zmm1
vmovdqa64 [rdi+rax+0], zmm0
vmovdqa64 [rdi+rax+64], zmm2
add eax, 256; cmp eax, edx; jne 2b
ret
"
        )
    }

    /// `out = x·y/2^520 mod p` in each lane, on 10 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+11392]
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
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rsi+256]
vpmadd52huq zmm10, zmm0, zmm11
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rsi+320]
vpmadd52huq zmm12, zmm0, zmm13
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm15, [rsi+384]
vpmadd52huq zmm14, zmm0, zmm15
vpxord zmm16, zmm16, zmm16
vmovdqa64 zmm17, [rsi+448]
vpmadd52huq zmm16, zmm0, zmm17
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm11
vpmadd52luq zmm10, zmm0, zmm13
vpmadd52luq zmm12, zmm0, zmm15
vpmadd52luq zmm14, zmm0, zmm17
vmovdqa64 zmm18, [rsi+512]
vpmadd52luq zmm16, zmm0, zmm18
vpxord zmm19, zmm19, zmm19
vpmadd52huq zmm19, zmm0, zmm18
vmovdqa64 zmm20, [rsi+576]
vmovdqa64 zmm21, [rcx+11456]
vpmadd52huq zmm21, zmm0, zmm20
vmovdqa64 zmm22, [rcx+11328]
vmovdqa64 zmm23, zmm22
vpmadd52luq zmm23, zmm2, zmm22
vmovdqa64 zmm24, [rdx+64]
vpmadd52luq zmm3, zmm24, zmm1
vpmadd52huq zmm4, zmm24, zmm1
vpmadd52huq zmm6, zmm24, zmm5
vpmadd52huq zmm8, zmm24, zmm7
vpmadd52huq zmm10, zmm24, zmm9
vpmadd52luq zmm19, zmm0, zmm20
vpmadd52huq zmm12, zmm24, zmm11
vpmadd52huq zmm14, zmm24, zmm13
vpmadd52huq zmm16, zmm24, zmm15
vpmadd52luq zmm4, zmm24, zmm5
vpmadd52luq zmm6, zmm24, zmm7
vpmadd52luq zmm8, zmm24, zmm9
vpmadd52luq zmm10, zmm24, zmm11
vpmadd52huq zmm19, zmm24, zmm17
vpmadd52luq zmm12, zmm24, zmm13
vpmadd52luq zmm14, zmm24, zmm15
vpmadd52luq zmm16, zmm24, zmm17
vpmadd52huq zmm21, zmm24, zmm18
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm24, zmm20
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm25, [rcx+10752]
vpmadd52huq zmm4, zmm23, zmm25
vmovdqa64 zmm26, [rcx+10816]
vpmadd52huq zmm6, zmm23, zmm26
vpmadd52luq zmm19, zmm24, zmm18
vmovdqa64 zmm27, [rcx+10880]
vpmadd52huq zmm8, zmm23, zmm27
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+10944]
vpmadd52huq zmm10, zmm23, zmm3
vpmadd52luq zmm21, zmm24, zmm20
vmovdqa64 zmm24, [rcx+11008]
vpmadd52huq zmm12, zmm23, zmm24
vmovdqa64 zmm28, [rcx+11072]
vpmadd52huq zmm14, zmm23, zmm28
vmovdqa64 zmm29, [rcx+10688]
vpmadd52huq zmm2, zmm23, zmm29
vpmadd52luq zmm4, zmm23, zmm26
vpmadd52luq zmm6, zmm23, zmm27
vpmadd52luq zmm8, zmm23, zmm3
vpmadd52luq zmm10, zmm23, zmm24
vmovdqa64 zmm30, [rcx+11136]
vpmadd52huq zmm16, zmm23, zmm30
vpmadd52luq zmm12, zmm23, zmm28
vpmadd52luq zmm14, zmm23, zmm30
vpmadd52luq zmm2, zmm23, zmm25
vmovdqa64 zmm31, [rcx+11200]
vpmadd52huq zmm19, zmm23, zmm31
vmovdqa64 zmm30, [rcx+11264]
vpmadd52huq zmm21, zmm23, zmm30
vmovdqa64 zmm28, [rdx+128]
vpmadd52luq zmm4, zmm28, zmm1
vpmadd52huq zmm6, zmm28, zmm1
vpmadd52luq zmm16, zmm23, zmm31
vpmadd52huq zmm8, zmm28, zmm5
vpmadd52huq zmm10, zmm28, zmm7
vmovdqa64 zmm1, zmm22
vpmadd52luq zmm1, zmm2, zmm22
vpmadd52luq zmm19, zmm23, zmm30
vpmadd52huq zmm12, zmm28, zmm9
vpmadd52huq zmm14, zmm28, zmm11
vpmadd52luq zmm6, zmm28, zmm5
vpmadd52huq zmm16, zmm28, zmm13
vpmadd52luq zmm8, zmm28, zmm7
vpmadd52luq zmm10, zmm28, zmm9
vpmadd52huq zmm21, zmm28, zmm17
vpmadd52huq zmm19, zmm28, zmm15
vpmadd52luq zmm12, zmm28, zmm11
vpmadd52luq zmm14, zmm28, zmm13
vpmadd52huq zmm0, zmm28, zmm18
vpmadd52luq zmm16, zmm28, zmm15
vpxord zmm23, zmm23, zmm23
vpmadd52huq zmm23, zmm28, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm6, zmm1, zmm25
vpmadd52luq zmm21, zmm28, zmm18
vpmadd52luq zmm19, zmm28, zmm17
vpmadd52huq zmm8, zmm1, zmm26
vpaddq zmm2, zmm4, zmm2
vpmadd52luq zmm0, zmm28, zmm20
vpmadd52huq zmm10, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm3
vpmadd52huq zmm14, zmm1, zmm24
vpmadd52huq zmm2, zmm1, zmm29
vpmadd52luq zmm6, zmm1, zmm26
vmovdqa64 zmm4, [rcx+11072]
vpmadd52huq zmm16, zmm1, zmm4
vpmadd52luq zmm8, zmm1, zmm27
vmovdqa64 zmm28, [rcx+11136]
vpmadd52huq zmm19, zmm1, zmm28
vpmadd52luq zmm10, zmm1, zmm3
vpmadd52luq zmm12, zmm1, zmm24
vpmadd52luq zmm14, zmm1, zmm4
vpmadd52luq zmm2, zmm1, zmm25
vpmadd52huq zmm21, zmm1, zmm31
vpmadd52luq zmm16, zmm1, zmm28
vpmadd52huq zmm0, zmm1, zmm30
vpmadd52luq zmm19, zmm1, zmm31
vmovdqa64 zmm31, [rdx+192]
vmovdqa64 zmm29, [rsi+0]
vpmadd52luq zmm6, zmm31, zmm29
vpmadd52huq zmm8, zmm31, zmm29
vpmadd52huq zmm10, zmm31, zmm5
vmovdqa64 zmm29, zmm22
vpmadd52luq zmm29, zmm2, zmm22
vpmadd52luq zmm21, zmm1, zmm30
vpmadd52huq zmm12, zmm31, zmm7
vpmadd52huq zmm14, zmm31, zmm9
vpmadd52huq zmm16, zmm31, zmm11
vpmadd52huq zmm19, zmm31, zmm13
vpmadd52luq zmm8, zmm31, zmm5
vpmadd52luq zmm10, zmm31, zmm7
vpmadd52huq zmm0, zmm31, zmm17
vpmadd52huq zmm21, zmm31, zmm15
vpmadd52luq zmm12, zmm31, zmm9
vpmadd52luq zmm14, zmm31, zmm11
vpmadd52luq zmm16, zmm31, zmm13
vpmadd52luq zmm19, zmm31, zmm15
vpmadd52huq zmm23, zmm31, zmm18
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm31, zmm20
vpmadd52luq zmm0, zmm31, zmm18
vpmadd52luq zmm21, zmm31, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm8, zmm29, zmm25
vpmadd52huq zmm10, zmm29, zmm26
vpmadd52huq zmm12, zmm29, zmm27
vpmadd52huq zmm14, zmm29, zmm3
vpmadd52luq zmm23, zmm31, zmm20
vpaddq zmm2, zmm6, zmm2
vpmadd52huq zmm16, zmm29, zmm24
vpmadd52huq zmm19, zmm29, zmm4
vpmadd52huq zmm21, zmm29, zmm28
vpmadd52luq zmm8, zmm29, zmm26
vmovdqa64 zmm6, [rcx+10688]
vpmadd52huq zmm2, zmm29, zmm6
vpmadd52luq zmm10, zmm29, zmm27
vpmadd52luq zmm12, zmm29, zmm3
vpmadd52luq zmm14, zmm29, zmm24
vpmadd52luq zmm16, zmm29, zmm4
vpmadd52luq zmm19, zmm29, zmm28
vmovdqa64 zmm31, [rcx+11200]
vpmadd52luq zmm21, zmm29, zmm31
vpmadd52huq zmm0, zmm29, zmm31
vpmadd52luq zmm2, zmm29, zmm25
vpmadd52huq zmm23, zmm29, zmm30
vmovdqa64 zmm31, [rdx+256]
vmovdqa64 zmm28, [rsi+0]
vpmadd52luq zmm8, zmm31, zmm28
vpmadd52huq zmm10, zmm31, zmm28
vpmadd52huq zmm12, zmm31, zmm5
vpmadd52huq zmm14, zmm31, zmm7
vpmadd52huq zmm16, zmm31, zmm9
vpmadd52luq zmm0, zmm29, zmm30
vmovdqa64 zmm29, zmm22
vpmadd52luq zmm29, zmm2, zmm22
vpmadd52huq zmm19, zmm31, zmm11
vpmadd52huq zmm21, zmm31, zmm13
vpmadd52luq zmm10, zmm31, zmm5
vpmadd52luq zmm12, zmm31, zmm7
vpmadd52luq zmm14, zmm31, zmm9
vpmadd52luq zmm16, zmm31, zmm11
vpmadd52huq zmm0, zmm31, zmm15
vpmadd52huq zmm23, zmm31, zmm17
vpmadd52luq zmm19, zmm31, zmm13
vpmadd52luq zmm21, zmm31, zmm15
vpmadd52huq zmm1, zmm31, zmm18
vpxord zmm15, zmm15, zmm15
vpmadd52huq zmm15, zmm31, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm10, zmm29, zmm25
vpmadd52huq zmm12, zmm29, zmm26
vpmadd52luq zmm0, zmm31, zmm17
vpmadd52luq zmm23, zmm31, zmm18
vpaddq zmm2, zmm8, zmm2
vpmadd52huq zmm14, zmm29, zmm27
vpmadd52luq zmm1, zmm31, zmm20
vpmadd52huq zmm16, zmm29, zmm3
vpmadd52huq zmm19, zmm29, zmm24
vpmadd52huq zmm2, zmm29, zmm6
vpmadd52luq zmm10, zmm29, zmm26
vpmadd52luq zmm12, zmm29, zmm27
vpmadd52huq zmm21, zmm29, zmm4
vpmadd52luq zmm14, zmm29, zmm3
vmovdqa64 zmm8, [rcx+11136]
vpmadd52huq zmm0, zmm29, zmm8
vpmadd52luq zmm16, zmm29, zmm24
vpmadd52luq zmm19, zmm29, zmm4
vpmadd52luq zmm2, zmm29, zmm25
vmovdqa64 zmm31, [rcx+11200]
vpmadd52huq zmm23, zmm29, zmm31
vpmadd52huq zmm1, zmm29, zmm30
vpmadd52luq zmm21, zmm29, zmm8
vmovdqa64 zmm6, [rdx+320]
vpmadd52luq zmm10, zmm6, zmm28
vpmadd52luq zmm0, zmm29, zmm31
vpmadd52huq zmm12, zmm6, zmm28
vpmadd52huq zmm14, zmm6, zmm5
vmovdqa64 zmm28, zmm22
vpmadd52luq zmm28, zmm2, zmm22
vpmadd52luq zmm23, zmm29, zmm30
vpmadd52huq zmm16, zmm6, zmm7
vpmadd52huq zmm19, zmm6, zmm9
vpmadd52huq zmm21, zmm6, zmm11
vpmadd52huq zmm0, zmm6, zmm13
vpmadd52luq zmm12, zmm6, zmm5
vpmadd52luq zmm14, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm17
vmovdqa64 zmm29, [rsi+384]
vpmadd52huq zmm23, zmm6, zmm29
vpmadd52luq zmm16, zmm6, zmm9
vpmadd52luq zmm19, zmm6, zmm11
vpmadd52luq zmm21, zmm6, zmm13
vpmadd52luq zmm0, zmm6, zmm29
vpmadd52huq zmm15, zmm6, zmm18
vpxord zmm29, zmm29, zmm29
vpmadd52huq zmm29, zmm6, zmm20
vpmadd52luq zmm1, zmm6, zmm18
vpmadd52luq zmm23, zmm6, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm12, zmm28, zmm25
vpmadd52huq zmm14, zmm28, zmm26
vpmadd52huq zmm16, zmm28, zmm27
vpmadd52huq zmm19, zmm28, zmm3
vpmadd52luq zmm15, zmm6, zmm20
vpaddq zmm2, zmm10, zmm2
vpmadd52huq zmm21, zmm28, zmm24
vpmadd52huq zmm0, zmm28, zmm4
vpmadd52huq zmm23, zmm28, zmm8
vpmadd52luq zmm12, zmm28, zmm26
vmovdqa64 zmm6, [rcx+10688]
vpmadd52huq zmm2, zmm28, zmm6
vpmadd52luq zmm14, zmm28, zmm27
vpmadd52luq zmm16, zmm28, zmm3
vpmadd52luq zmm19, zmm28, zmm24
vpmadd52luq zmm21, zmm28, zmm4
vpmadd52luq zmm0, zmm28, zmm8
vpmadd52luq zmm23, zmm28, zmm31
vpmadd52huq zmm1, zmm28, zmm31
vpmadd52luq zmm2, zmm28, zmm25
vpmadd52huq zmm15, zmm28, zmm30
vmovdqa64 zmm10, [rdx+384]
vmovdqa64 zmm31, [rsi+0]
vpmadd52luq zmm12, zmm10, zmm31
vpmadd52huq zmm14, zmm10, zmm31
vpmadd52huq zmm16, zmm10, zmm5
vpmadd52huq zmm19, zmm10, zmm7
vpmadd52huq zmm21, zmm10, zmm9
vpmadd52luq zmm1, zmm28, zmm30
vmovdqa64 zmm28, zmm22
vpmadd52luq zmm28, zmm2, zmm22
vpmadd52huq zmm0, zmm10, zmm11
vpmadd52huq zmm23, zmm10, zmm13
vpmadd52luq zmm14, zmm10, zmm5
vpmadd52luq zmm16, zmm10, zmm7
vpmadd52luq zmm19, zmm10, zmm9
vpmadd52luq zmm21, zmm10, zmm11
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm1, zmm10, zmm11
vpmadd52huq zmm15, zmm10, zmm17
vpmadd52luq zmm0, zmm10, zmm13
vpmadd52luq zmm23, zmm10, zmm11
vpmadd52huq zmm29, zmm10, zmm18
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm14, zmm28, zmm25
vpmadd52huq zmm16, zmm28, zmm26
vpmadd52luq zmm1, zmm10, zmm17
vpmadd52luq zmm15, zmm10, zmm18
vpaddq zmm2, zmm12, zmm2
vpmadd52huq zmm19, zmm28, zmm27
vpmadd52luq zmm29, zmm10, zmm20
vpmadd52huq zmm21, zmm28, zmm3
vpmadd52huq zmm0, zmm28, zmm24
vpmadd52huq zmm2, zmm28, zmm6
vpmadd52luq zmm14, zmm28, zmm26
vpmadd52luq zmm16, zmm28, zmm27
vpmadd52huq zmm23, zmm28, zmm4
vpmadd52luq zmm19, zmm28, zmm3
vpmadd52huq zmm1, zmm28, zmm8
vpmadd52luq zmm21, zmm28, zmm24
vpmadd52luq zmm0, zmm28, zmm4
vpmadd52luq zmm2, zmm28, zmm25
vmovdqa64 zmm10, [rcx+11200]
vpmadd52huq zmm15, zmm28, zmm10
vpmadd52huq zmm29, zmm28, zmm30
vpmadd52luq zmm23, zmm28, zmm8
vmovdqa64 zmm12, [rdx+448]
vpmadd52luq zmm14, zmm12, zmm31
vpmadd52luq zmm1, zmm28, zmm10
vpmadd52huq zmm16, zmm12, zmm31
vpmadd52huq zmm19, zmm12, zmm5
vmovdqa64 zmm31, zmm22
vpmadd52luq zmm31, zmm2, zmm22
vpmadd52luq zmm15, zmm28, zmm30
vpmadd52huq zmm21, zmm12, zmm7
vpmadd52huq zmm0, zmm12, zmm9
vmovdqa64 zmm28, [rsi+256]
vpmadd52huq zmm23, zmm12, zmm28
vpmadd52huq zmm1, zmm12, zmm13
vpmadd52luq zmm16, zmm12, zmm5
vpmadd52luq zmm19, zmm12, zmm7
vpmadd52huq zmm29, zmm12, zmm17
vmovdqa64 zmm22, [rsi+384]
vpmadd52huq zmm15, zmm12, zmm22
vpmadd52luq zmm21, zmm12, zmm9
vpmadd52luq zmm0, zmm12, zmm28
vpmadd52luq zmm23, zmm12, zmm13
vpmadd52luq zmm1, zmm12, zmm22
vpmadd52huq zmm11, zmm12, zmm18
vpxord zmm22, zmm22, zmm22
vpmadd52huq zmm22, zmm12, zmm20
vpmadd52luq zmm29, zmm12, zmm18
vpmadd52luq zmm15, zmm12, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm16, zmm31, zmm25
vpmadd52huq zmm19, zmm31, zmm26
vpmadd52huq zmm21, zmm31, zmm27
vpmadd52huq zmm0, zmm31, zmm3
vpmadd52luq zmm11, zmm12, zmm20
vpaddq zmm2, zmm14, zmm2
vpmadd52huq zmm23, zmm31, zmm24
vpmadd52huq zmm1, zmm31, zmm4
vpmadd52huq zmm15, zmm31, zmm8
vpmadd52luq zmm16, zmm31, zmm26
vpmadd52huq zmm2, zmm31, zmm6
vpmadd52luq zmm19, zmm31, zmm27
vpmadd52luq zmm21, zmm31, zmm3
vpmadd52luq zmm0, zmm31, zmm24
vpmadd52luq zmm23, zmm31, zmm4
vpmadd52luq zmm1, zmm31, zmm8
vpmadd52luq zmm15, zmm31, zmm10
vpmadd52huq zmm29, zmm31, zmm10
vpmadd52luq zmm2, zmm31, zmm25
vpmadd52huq zmm11, zmm31, zmm30
vmovdqa64 zmm12, [rdx+512]
vmovdqa64 zmm14, [rsi+0]
vpmadd52luq zmm16, zmm12, zmm14
vpmadd52huq zmm19, zmm12, zmm14
vpmadd52huq zmm21, zmm12, zmm5
vpmadd52huq zmm0, zmm12, zmm7
vpmadd52huq zmm23, zmm12, zmm9
vpmadd52luq zmm29, zmm31, zmm30
vmovdqa64 zmm31, [rcx+11328]
vmovdqa64 zmm14, zmm31
vpmadd52luq zmm14, zmm2, zmm31
vpmadd52huq zmm1, zmm12, zmm28
vpmadd52huq zmm15, zmm12, zmm13
vpmadd52luq zmm19, zmm12, zmm5
vpmadd52luq zmm21, zmm12, zmm7
vpmadd52luq zmm0, zmm12, zmm9
vpmadd52luq zmm23, zmm12, zmm28
vmovdqa64 zmm28, [rsi+384]
vpmadd52huq zmm29, zmm12, zmm28
vpmadd52huq zmm11, zmm12, zmm17
vpmadd52luq zmm1, zmm12, zmm13
vpmadd52luq zmm15, zmm12, zmm28
vpmadd52huq zmm22, zmm12, zmm18
vpxord zmm28, zmm28, zmm28
vpmadd52huq zmm28, zmm12, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm19, zmm14, zmm25
vpmadd52huq zmm21, zmm14, zmm26
vpmadd52luq zmm29, zmm12, zmm17
vpmadd52luq zmm11, zmm12, zmm18
vpaddq zmm2, zmm16, zmm2
vpmadd52huq zmm0, zmm14, zmm27
vpmadd52luq zmm22, zmm12, zmm20
vpmadd52huq zmm23, zmm14, zmm3
vpmadd52huq zmm1, zmm14, zmm24
vpmadd52huq zmm2, zmm14, zmm6
vpmadd52luq zmm19, zmm14, zmm26
vpmadd52luq zmm21, zmm14, zmm27
vpmadd52huq zmm15, zmm14, zmm4
vpmadd52luq zmm0, zmm14, zmm3
vpmadd52huq zmm29, zmm14, zmm8
vpmadd52luq zmm23, zmm14, zmm24
vpmadd52luq zmm1, zmm14, zmm4
vpmadd52luq zmm2, zmm14, zmm25
vpmadd52huq zmm11, zmm14, zmm10
vpmadd52huq zmm22, zmm14, zmm30
vpmadd52luq zmm15, zmm14, zmm8
vmovdqa64 zmm12, [rdx+576]
vmovdqa64 zmm16, [rsi+0]
vpmadd52luq zmm19, zmm12, zmm16
vpmadd52luq zmm29, zmm14, zmm10
vpmadd52huq zmm21, zmm12, zmm16
vpmadd52huq zmm0, zmm12, zmm5
vmovdqa64 zmm16, zmm31
vpmadd52luq zmm16, zmm2, zmm31
vpmadd52luq zmm11, zmm14, zmm30
vpmadd52huq zmm23, zmm12, zmm7
vpmadd52huq zmm1, zmm12, zmm9
vmovdqa64 zmm14, [rsi+256]
vpmadd52huq zmm15, zmm12, zmm14
vpmadd52huq zmm29, zmm12, zmm13
vpmadd52luq zmm21, zmm12, zmm5
vpmadd52luq zmm0, zmm12, zmm7
vpmadd52huq zmm22, zmm12, zmm17
vmovdqa64 zmm5, [rsi+384]
vpmadd52huq zmm11, zmm12, zmm5
vpmadd52luq zmm23, zmm12, zmm9
vpmadd52luq zmm1, zmm12, zmm14
vpmadd52luq zmm15, zmm12, zmm13
vpmadd52luq zmm29, zmm12, zmm5
vpmadd52huq zmm28, zmm12, zmm18
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm12, zmm20
vpmadd52luq zmm22, zmm12, zmm18
vpmadd52luq zmm11, zmm12, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm21, zmm16, zmm25
vpmadd52huq zmm0, zmm16, zmm26
vpmadd52huq zmm23, zmm16, zmm27
vpmadd52huq zmm1, zmm16, zmm3
vpmadd52luq zmm28, zmm12, zmm20
vpaddq zmm2, zmm19, zmm2
vpmadd52huq zmm15, zmm16, zmm24
vpmadd52huq zmm29, zmm16, zmm4
vpmadd52huq zmm11, zmm16, zmm8
vpmadd52luq zmm21, zmm16, zmm26
vpmadd52huq zmm2, zmm16, zmm6
vpmadd52luq zmm0, zmm16, zmm27
vpmadd52luq zmm23, zmm16, zmm3
vpmadd52luq zmm1, zmm16, zmm24
vpmadd52luq zmm15, zmm16, zmm4
vpmadd52luq zmm29, zmm16, zmm8
vpmadd52luq zmm11, zmm16, zmm10
vpmadd52huq zmm22, zmm16, zmm10
vpmadd52luq zmm2, zmm16, zmm25
vpmadd52huq zmm28, zmm16, zmm30
vpmadd52luq zmm22, zmm16, zmm30
vmovdqa64 zmm7, zmm31
vpmadd52luq zmm7, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm2, zmm21, zmm2
vpmadd52huq zmm0, zmm7, zmm25
vpmadd52huq zmm2, zmm7, zmm6
vpmadd52huq zmm23, zmm7, zmm26
vpmadd52huq zmm1, zmm7, zmm27
vpmadd52huq zmm15, zmm7, zmm3
vpmadd52huq zmm29, zmm7, zmm24
vpmadd52huq zmm11, zmm7, zmm4
vpmadd52huq zmm22, zmm7, zmm8
vpmadd52luq zmm0, zmm7, zmm26
vpmadd52luq zmm2, zmm7, zmm25
vpmadd52luq zmm23, zmm7, zmm27
vpmadd52luq zmm1, zmm7, zmm3
vpmadd52luq zmm15, zmm7, zmm24
vpmadd52luq zmm29, zmm7, zmm4
vpmadd52luq zmm11, zmm7, zmm8
vpmadd52luq zmm22, zmm7, zmm10
vpmadd52huq zmm28, zmm7, zmm10
vpmadd52huq zmm5, zmm7, zmm30
vpsraq zmm3, zmm2, 52
vmovdqa64 zmm4, [rcx+9920]
vpandq zmm2, zmm2, zmm4
vpaddq zmm0, zmm0, zmm3
vmovdqa64 [rdi+0], zmm2
vpmadd52luq zmm28, zmm7, zmm30
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm2, zmm23, zmm2
vmovdqa64 [rdi+64], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm4
vpaddq zmm0, zmm1, zmm0
vmovdqa64 [rdi+128], zmm2
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm1, zmm15, zmm1
vmovdqa64 [rdi+192], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm4
vpaddq zmm0, zmm29, zmm0
vmovdqa64 [rdi+256], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [rdi+320], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm4
vpaddq zmm0, zmm22, zmm0
vmovdqa64 [rdi+384], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm1, zmm28, zmm1
vmovdqa64 [rdi+448], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm4
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [rdi+512], zmm1
vmovdqa64 [rdi+576], zmm0
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, divide, extend, multiply, rt};
        type Element = rt::Digits<rt::backend::SideBySide<rt::backend::Ifma, 2>, 32>;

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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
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
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                square_mul_line(m, f, line, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1707bf700190a306df372a10fe4c85df01602c03a8d74f98292f1d69ec44b74eab1c7a90ff46c73ffc986c664.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp2_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp2_mul(m, x3, x1);
            fp2_mul(m, x3, x1);
            let x5 = &mut { *x3 };
            fp2_mul(m, x5, x1);
            let x6 = &mut { *x5 };
            fp2_mul(m, x6, x1);
            let x7 = &mut { *x6 };
            fp2_mul(m, x7, x1);
            let x8 = &mut { *x7 };
            fp2_mul(m, x8, x1);
            let x9 = &mut { *x8 };
            fp2_mul(m, x9, x1);
            let x10 = &mut { *x9 };
            fp2_mul(m, x10, x1);
            let x11 = &mut { *x10 };
            fp2_mul(m, x11, x1);
            let x12 = &mut { *x11 };
            fp2_mul(m, x12, x1);
            let x13 = &mut { *x12 };
            fp2_mul(m, x13, x1);
            let x14 = &mut { *x13 };
            fp2_mul(m, x14, x1);
            let x15 = &mut { *x14 };
            fp2_mul(m, x15, x1);
            fp2_mul(m, x1, x15);
            let x17 = &mut { *x12 };
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x1);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp2_frobenius_1(m, x5);
            fp2_mul(m, x17, x5);
            for _ in 0..13 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x2);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x27 = &mut { *x12 };
            fp2_frobenius_1(m, x27);
            fp2_mul(m, x17, x27);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x30 = &mut { *x1 };
            fp2_frobenius_1(m, x30);
            fp2_mul(m, x17, x30);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            let x35 = &mut { *x2 };
            fp2_frobenius_1(m, x35);
            fp2_mul(m, x17, x35);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x11);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x9);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            let x44 = &mut { *x3 };
            fp2_frobenius_1(m, x44);
            fp2_mul(m, x17, x44);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x13);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x1);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x6);
            for _ in 0..11 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x6);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_frobenius_1(m, x6);
            fp2_mul(m, x17, x6);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x6);
            for _ in 0..9 {
                cyclotomic_square(m, x17);
            }
            fp2_frobenius_1(m, x7);
            fp2_mul(m, x17, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x71 = &mut { *x14 };
            fp2_frobenius_1(m, x71);
            fp2_mul(m, x17, x71);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x74 = &mut { *x9 };
            fp2_frobenius_1(m, x74);
            fp2_mul(m, x17, x74);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x79 = &mut { *x10 };
            fp2_frobenius_1(m, x79);
            fp2_mul(m, x17, x79);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp2_frobenius_1(m, x8);
            fp2_mul(m, x17, x8);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x74);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            let x91 = &mut { *x13 };
            fp2_frobenius_1(m, x91);
            fp2_mul(m, x17, x91);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x44);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x9);
            for _ in 0..10 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x35);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x14);
            for _ in 0..8 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x15);
            for _ in 0..12 {
                cyclotomic_square(m, x17);
            }
            fp2_frobenius_1(m, f);
            fp2_mul(m, x17, f);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x3);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_frobenius_1(m, x15);
            fp2_mul(m, x17, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x17);
            }
            fp2_mul(m, x17, x13);
            for _ in 0..2 {
                cyclotomic_square(m, x17);
            }
            *f = *x17;
        }

        /// `a = a·b`.
        ///
        /// 4 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r10+rax+256]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+256]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rax+4544]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+512], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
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
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r9+rax+256]
vmovdqa64 [r9+rax+256], zmm0
add eax, 64; cmp eax, 256; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 13 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            60, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+4544]
vmovdqa64 zmm5, [r9+rax+512]
vpsubq zmm4, zmm4, zmm5
vpsllq zmm6, zmm2, 1
vpsllq zmm7, zmm2, 1
vpsllq zmm8, zmm5, 1
product 9, 10, 0, 0
product 0, 11, 2, 1
product 12, 13, 5, 1
vpaddq zmm1, zmm3, zmm2
product 3, 14, 5, 4
vpsllq zmm4, zmm6, 1
vpaddq zmm7, zmm7, zmm2
vpaddq zmm8, zmm8, zmm5
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm1, zmm0, zmm1
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
vpaddq zmm4, zmm4, zmm6
vpsubq zmm0, zmm0, zmm8
product 6, 8, 2, 7
vpsllq zmm7, zmm3, 3
vpsllq zmm9, zmm14, 3
vmovdqa64 zmm11, [rcx+rax+5056]
vpsubq zmm4, zmm11, zmm4
vmovdqa64 [r8+rax+1024], zmm10
vpaddq zmm3, zmm7, zmm3
vpaddq zmm7, zmm9, zmm14
product 9, 10, 5, 4
add_product 6, 8, 5, 0
add_product 3, 7, 2, 1
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [r8+rax+2816]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+2048]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+1792]
product 6, 7, 0, 3
vmovdqa64 zmm0, [r8+rax+1536]
product 8, 9, 0, 2
product 0, 10, 1, 2
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
add_product 8, 9, 3, 5
vmovdqa64 zmm1, [r8+rax+2304]
add_product 0, 10, 1, 4
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+3328], zmm0
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 18 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+512]
vmovdqa64 zmm5, [r9+rax+256]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r10+rax+0]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [rcx+rax+4544]
vpsubq zmm10, zmm10, zmm4
vpsllq zmm11, zmm8, 1
vpsllq zmm12, zmm4, 1
vpsllq zmm13, zmm4, 1
product 14, 15, 5, 1
add_product 2, 3, 5, 8
vmovdqa64 zmm16, [r9+rax+512]
add_product 6, 7, 16, 1
vpaddq zmm9, zmm9, zmm8
product 17, 18, 16, 10
vpaddq zmm8, zmm11, zmm8
vpaddq zmm10, zmm12, zmm4
vpaddq zmm4, zmm13, zmm4
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+4800]
vpsubq zmm3, zmm2, zmm9
product 9, 11, 5, 1
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+256], zmm7
vpsllq zmm1, zmm17, 3
vpsllq zmm5, zmm18, 3
vpsubq zmm2, zmm2, zmm10
product 6, 7, 0, 8
product 10, 12, 0, 4
vpaddq zmm1, zmm1, zmm17
vpaddq zmm4, zmm5, zmm18
add_product 6, 7, 16, 2
add_product 1, 4, 0, 3
add_product 10, 12, 16, 8
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm4
vpsubq zmm0, zmm14, zmm10
vpsubq zmm1, zmm15, zmm12
vpaddq zmm2, zmm9, zmm10
vpaddq zmm3, zmm11, zmm12
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+1280], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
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
        /// 18 products in 2 steps, and 9 reductions in 2.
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
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
vpsllq zmm8, zmm7, 1
vpsllq zmm9, zmm7, 1
vmovdqa64 zmm10, [r9+rax+256]
product 11, 12, 10, 1
product 13, 14, 10, 1
add_product 2, 3, 10, 7
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 5, 6, 10, 1
vpaddq zmm1, zmm8, zmm7
vpaddq zmm7, zmm9, zmm7
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+4800]
vpsubq zmm1, zmm2, zmm1
product 2, 3, 0, 7
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 5, 6, 4, 7
product 7, 8, 0, 1
vmovdqa64 zmm1, [rcx+rax+5824]
add_product 2, 3, 4, 1
vmovdqa64 zmm1, [rcx+rax+6080]
add_product 5, 6, 0, 1
vmovdqa64 zmm0, [rcx+rax+5568]
add_product 7, 8, 4, 0
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpsubq zmm0, zmm11, zmm5
vpsubq zmm1, zmm12, zmm6
vpaddq zmm2, zmm13, zmm5
vpaddq zmm3, zmm14, zmm6
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+1280], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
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

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 15 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            56, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 1
product 5, 6, 0, 0
product 0, 7, 2, 1
vpaddq zmm3, zmm3, zmm2
vpaddq zmm4, zmm4, zmm2
vmovdqa64 zmm8, [rcx+rax+6592]
vpsubq zmm1, zmm8, zmm1
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 zmm5, [rcx+rax+4800]
vpsubq zmm3, zmm5, zmm3
product 5, 8, 2, 4
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+768], zmm6
product 0, 4, 2, 3
vmovdqa64 zmm2, [r11+rax+256]
product 3, 6, 2, 1
vmovdqa64 zmm1, [rcx+rax+6080]
vmovdqa64 zmm2, [rcx+rax+6336]
add_product 5, 8, 1, 2
vmovdqa64 zmm2, [rcx+rax+5824]
add_product 0, 4, 1, 2
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+256], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 1024; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 2
vpsllq zmm2, zmm0, 1
vpsllq zmm3, [r10+rax+256], 1
vmovdqa64 zmm4, [rcx+rax+4544]
vmovdqa64 zmm5, [r8+rax+1536]
vpsubq zmm6, zmm4, zmm5
vmovdqa64 zmm7, [r8+rax+2048]
vpsllq zmm8, zmm7, 2
vmovdqa64 zmm9, [r8+rax+1792]
vpsubq zmm4, zmm4, zmm9
vpaddq zmm1, zmm1, zmm2
product 2, 10, 8, 3
vmovdqa64 zmm8, [r11+rax+0]
product 11, 12, 8, 4
vpaddq zmm4, zmm7, zmm1
vpsubq zmm1, zmm7, zmm1
vmovdqa64 zmm8, [r8+rax+1280]
product 13, 14, 8, 4
vpaddq zmm1, zmm1, [rcx+rax+5056]
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 zmm2, [rcx+rax+6336]
add_product 11, 12, 7, 2
product 2, 7, 1, 4
add_product 13, 14, 3, 6
vmovdqa64 zmm1, [rcx+rax+6848]
add_product 11, 12, 0, 1
add_product 2, 7, 9, 5
vmovdqa64 [r8+rax+2816], zmm13
vmovdqa64 [r8+rax+256], zmm14
vmovdqa64 [r8+rax+2560], zmm11
vmovdqa64 [r8+rax+0], zmm12
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; mov edx, 256; call {extend}
lea rsi, [r8+2816]; lea rdi, [r10+0]; mov edx, 768; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 23 products in 3 steps, and 15 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            92, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+4544]
vmovdqa64 zmm5, [r10+rax+512]
vpsubq zmm6, zmm4, zmm5
vpsllq zmm7, zmm2, 1
vpsllq zmm8, zmm2, 1
vpsllq zmm9, zmm5, 1
product 10, 11, 0, 0
product 0, 12, 2, 1
product 13, 14, 5, 1
vpaddq zmm1, zmm3, zmm2
product 3, 15, 5, 6
vpsllq zmm6, zmm7, 1
vpaddq zmm8, zmm8, zmm2
vpaddq zmm9, zmm9, zmm5
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+0], zmm12
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm1, zmm0, zmm1
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+2304], zmm13
vmovdqa64 [r8+rax+256], zmm14
vpaddq zmm6, zmm6, zmm7
vpsubq zmm0, zmm0, zmm9
product 7, 9, 2, 8
vpsllq zmm8, zmm3, 3
vpsllq zmm10, zmm15, 3
vmovdqa64 zmm12, [rcx+rax+5056]
vpsubq zmm6, zmm12, zmm6
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 zmm11, [r9+rax+256]
vpsubq zmm4, zmm4, zmm11
vmovdqa64 zmm12, [r9+rax+0]
product 13, 14, 12, 12
vpaddq zmm3, zmm8, zmm3
vpaddq zmm8, zmm10, zmm15
product 10, 15, 5, 6
add_product 7, 9, 5, 0
add_product 3, 8, 2, 1
add_product 13, 14, 11, 4
vmovdqa64 [r8+rax+3328], zmm10
vmovdqa64 [r8+rax+1280], zmm15
vpsllq zmm0, zmm11, 1
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+512], zmm8
product 1, 2, 12, 0
vmovdqa64 [r8+rax+3584], zmm13
vmovdqa64 [r8+rax+1536], zmm14
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+1792], zmm2
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+3328]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+2560]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsllq zmm7, zmm0, 2
vmovdqa64 zmm8, [r8+rax+2816]
vpsubq zmm9, zmm3, zmm8
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+2304]
vpsubq zmm10, zmm3, zmm1
vpaddq zmm2, zmm2, zmm3
product 11, 12, 7, 1
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r8+rax+2048]
product 7, 13, 3, 2
product 3, 14, 6, 2
vmovdqa64 zmm2, [r11+rax+0]
product 6, 15, 2, 9
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 zmm2, [r11+rax+256]
product 9, 11, 2, 10
add_product 7, 13, 1, 5
add_product 3, 14, 8, 4
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 6, 15, 0, 1
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+4864], zmm3
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+0], zmm15
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+4096]; mov edx, 512; call {extend}
lea rsi, [r8+4608]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+3840]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+4096]
vmovdqa64 zmm3, [r8+rax+3584]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+4352]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+5376], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5632], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+5376]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 23 products in 4 steps, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, q, at),
                |(f, t, q, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            76, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                            .as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm1, zmm0, [r11+rax+256]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+5312]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1280]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1280]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4544]
vpsubq zmm6, zmm6, zmm0
vmovdqa64 zmm7, [r11+rax+0]
product 8, 9, 7, 3
vmovdqa64 zmm7, [r12+rax+256]
product 10, 11, 7, 0
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r11+rax+256]
add_product 8, 9, 0, 6
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm0, [r12+rax+0]
add_product 8, 9, 0, 3
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+512], zmm9
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1792]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+2304]
product 12, 13, 10, 11
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm2, [rcx+rax+7104]
vpsubq zmm2, zmm2, zmm7
product 3, 5, 10, 1
add_product 8, 9, 4, 2
vmovdqa64 zmm1, [r9+rax+256]
add_product 12, 13, 1, 0
add_product 3, 5, 1, 11
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r8+rax+2048]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+2816]; mov edx, 768; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+3328]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm0, [r10+rax+256]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+4352], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 20 products in 3 steps, and 13 reductions in 3.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            76, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+4544]
vmovdqa64 zmm5, [r10+rax+512]
vpsubq zmm4, zmm4, zmm5
vpsllq zmm6, zmm2, 1
vpsllq zmm7, zmm2, 1
vpsllq zmm8, zmm5, 1
product 9, 10, 0, 0
product 0, 11, 2, 1
product 12, 13, 5, 1
vpaddq zmm1, zmm3, zmm2
product 3, 14, 5, 4
vpsllq zmm4, zmm6, 1
vpaddq zmm7, zmm7, zmm2
vpaddq zmm8, zmm8, zmm5
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm1, zmm0, zmm1
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
vpaddq zmm4, zmm4, zmm6
vpsubq zmm0, zmm0, zmm8
product 6, 8, 2, 7
vpsllq zmm7, zmm3, 3
vpsllq zmm9, zmm14, 3
vmovdqa64 zmm11, [rcx+rax+5056]
vpsubq zmm4, zmm11, zmm4
vmovdqa64 [r8+rax+1024], zmm10
vpaddq zmm3, zmm7, zmm3
vpaddq zmm7, zmm9, zmm14
product 9, 10, 5, 4
add_product 6, 8, 5, 0
add_product 3, 7, 2, 1
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [r8+rax+2816]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+2048]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsllq zmm7, zmm0, 2
vmovdqa64 zmm8, [r8+rax+2304]
vpsubq zmm9, zmm3, zmm8
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+1792]
vpsubq zmm10, zmm3, zmm1
vpaddq zmm2, zmm2, zmm3
product 11, 12, 7, 1
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r8+rax+1536]
product 7, 13, 3, 2
product 3, 14, 6, 2
vmovdqa64 zmm2, [r11+rax+0]
product 6, 15, 2, 9
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 zmm2, [r11+rax+256]
product 9, 11, 2, 10
add_product 7, 13, 1, 5
add_product 3, 14, 8, 4
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 6, 15, 0, 1
vmovdqa64 [r8+rax+3328], zmm9
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+0], zmm15
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+3072]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+3328]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+4352], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 13 products in 3 steps, and 9 reductions in 2.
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
                            60, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+4544]
vmovdqa64 zmm5, [r10+rax+512]
vpsubq zmm4, zmm4, zmm5
vpsllq zmm6, zmm2, 1
vpsllq zmm7, zmm2, 1
vpsllq zmm8, zmm5, 1
product 9, 10, 0, 0
product 0, 11, 2, 1
product 12, 13, 5, 1
vpaddq zmm1, zmm3, zmm2
product 3, 14, 5, 4
vpsllq zmm4, zmm6, 1
vpaddq zmm7, zmm7, zmm2
vpaddq zmm8, zmm8, zmm5
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm1, zmm0, zmm1
vmovdqa64 [r8+rax+2304], zmm9
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
vpaddq zmm4, zmm4, zmm6
vpsubq zmm0, zmm0, zmm8
product 6, 8, 2, 7
vpsllq zmm7, zmm3, 3
vpsllq zmm9, zmm14, 3
vmovdqa64 zmm11, [rcx+rax+5056]
vpsubq zmm4, zmm11, zmm4
vmovdqa64 [r8+rax+768], zmm10
vpaddq zmm3, zmm7, zmm3
vpaddq zmm7, zmm9, zmm14
product 9, 10, 5, 4
add_product 6, 8, 5, 0
add_product 3, 7, 2, 1
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+2816], zmm6
vmovdqa64 [r8+rax+1280], zmm8
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; mov edx, 1280; call {extend}
lea rsi, [r8+2816]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+2048]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+1792]
product 6, 7, 0, 3
vmovdqa64 zmm0, [r8+rax+1536]
product 8, 9, 0, 2
product 0, 10, 1, 2
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
add_product 8, 9, 3, 5
vmovdqa64 zmm1, [r9+rax+256]
add_product 0, 10, 1, 4
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+3328], zmm0
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vpsubq zmm0, zmm0, [r8+rax+2304]
vmovdqa64 zmm1, [rcx+rax+4544]
vpsubq zmm2, zmm1, [r8+rax+1792]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 48
vpandq zmm0, zmm0, [rcx+rax+7360]
vpmadd52luq zmm0, zmm1, [rcx+rax+7616]
vmovdqa64 [r9+rax+512], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 256; jne 2b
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
                            56, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm1, zmm0, [r11+rax+256]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+5312]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+768]; mov edx, 256; call {extend}
lea rsi, [r8+1024]; lea rdi, [r9+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+768]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4544]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm1, [r11+rax+256]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+1792], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1280]; mov edx, 512; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+0]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [rcx+rax+7104]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+256], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r8+rax+1536]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+2048]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2304]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+2560]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+768]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm0, [r10+rax+256]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r8+rax+768]
vmovdqa64 [r9+rax+256], zmm0
add eax, 64; cmp eax, 256; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 7 products in 2 steps, and 4 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+512]
vmovdqa64 zmm2, [r11+rax+256]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r10+rax+256]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+768]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+512]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·line(at)`.
        ///
        /// 10 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn square_mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            40, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r9+rax+256]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
vpsllq zmm6, zmm1, 1
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm7, [r10+rax+512]
vmovdqa64 zmm8, [r11+rax+256]
product 9, 10, 7, 8
product 7, 8, 3, 6
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 [r8+rax+1792], zmm7
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+1792]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1024]
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 3 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rax+5312]
vmovdqa64 zmm1, [rcx+rax+6336]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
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
        type Element = rt::Bundle<rt::backend::SideBySide<rt::backend::Ifma, 2>, 32>;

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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1707bf700190a306df372a10fe4c85df01602c03a8d74f98292f1d69ec44b74eab1c7a90ff46c73ffc986c664.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0xf46c73ffc986c664, 0xc44b74eab1c7a90f, 0x8d74f98292f1d69e,
                0xe4c85df01602c03a, 0x190a306df372a10f, 0x00000001707bf700,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..352).rev() {
                if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                    lucas_step_1(m, ladder, f)
                } else {
                    lucas_step_0(m, ladder, f)
                }
            }
            rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
            lucas_finish(m, f, ladder, &divisor[0]);
        }

        /// `a = a·b`.
        ///
        /// 4 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vmovdqa64 zmm1, [r10+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+512]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+512]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rdx+4544]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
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
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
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
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 13 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            120, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+4544]
vmovdqa64 zmm5, [r9+rax+1024]
vpsubq zmm4, zmm4, zmm5
vpsllq zmm6, zmm2, 1
vpsllq zmm7, zmm2, 1
vpsllq zmm8, zmm5, 1
product 9, 10, 0, 0
product 0, 11, 2, 1
product 12, 13, 5, 1
vpaddq zmm1, zmm3, zmm2
product 3, 14, 5, 4
vpsllq zmm4, zmm6, 1
vpaddq zmm7, zmm7, zmm2
vpaddq zmm8, zmm8, zmm5
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm0, [rcx+rdx+4800]
vpsubq zmm1, zmm0, zmm1
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+512], zmm13
vpaddq zmm4, zmm4, zmm6
vpsubq zmm0, zmm0, zmm8
product 6, 8, 2, 7
vpsllq zmm7, zmm3, 3
vpsllq zmm9, zmm14, 3
vmovdqa64 zmm11, [rcx+rdx+5056]
vpsubq zmm4, zmm11, zmm4
vmovdqa64 [r8+rax+2048], zmm10
vpaddq zmm3, zmm7, zmm3
vpaddq zmm7, zmm9, zmm14
product 9, 10, 5, 4
add_product 6, 8, 5, 0
add_product 3, 7, 2, 1
vmovdqa64 [r8+rax+5632], zmm9
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [r8+rax+5632]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4544]
vmovdqa64 zmm4, [r8+rax+4096]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+3584]
product 6, 7, 0, 3
vmovdqa64 zmm0, [r8+rax+3072]
product 8, 9, 0, 2
product 0, 10, 1, 2
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 8, 9, 3, 5
vmovdqa64 zmm1, [r8+rax+4608]
add_product 0, 10, 1, 4
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        /// 18 products and 9 reductions in each lane.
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
vmovdqa64 zmm8, [r10+rax+0]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [rcx+rdx+4544]
vpsubq zmm10, zmm10, zmm4
vpsllq zmm11, zmm8, 1
vpsllq zmm12, zmm4, 1
vpsllq zmm13, zmm4, 1
product 14, 15, 5, 1
add_product 2, 3, 5, 8
vmovdqa64 zmm16, [r9+rax+1024]
add_product 6, 7, 16, 1
vpaddq zmm9, zmm9, zmm8
product 17, 18, 16, 10
vpaddq zmm8, zmm11, zmm8
vpaddq zmm10, zmm12, zmm4
vpaddq zmm4, zmm13, zmm4
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rdx+4800]
vpsubq zmm3, zmm2, zmm9
product 9, 11, 5, 1
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vpsllq zmm1, zmm17, 3
vpsllq zmm5, zmm18, 3
vpsubq zmm2, zmm2, zmm10
product 6, 7, 0, 8
product 10, 12, 0, 4
vpaddq zmm1, zmm1, zmm17
vpaddq zmm4, zmm5, zmm18
add_product 6, 7, 16, 2
add_product 1, 4, 0, 3
add_product 10, 12, 16, 8
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm4
vpsubq zmm0, zmm14, zmm10
vpsubq zmm1, zmm15, zmm12
vpaddq zmm2, zmm9, zmm10
vpaddq zmm3, zmm11, zmm12
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 13 products and 9 reductions in each lane.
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
                            120, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rdx+4544]
vmovdqa64 zmm5, [r10+rax+1024]
vpsubq zmm4, zmm4, zmm5
vpsllq zmm6, zmm2, 1
vpsllq zmm7, zmm2, 1
vpsllq zmm8, zmm5, 1
product 9, 10, 0, 0
product 0, 11, 2, 1
product 12, 13, 5, 1
vpaddq zmm1, zmm3, zmm2
product 3, 14, 5, 4
vpsllq zmm4, zmm6, 1
vpaddq zmm7, zmm7, zmm2
vpaddq zmm8, zmm8, zmm5
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm0, [rcx+rdx+4800]
vpsubq zmm1, zmm0, zmm1
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+512], zmm13
vpaddq zmm4, zmm4, zmm6
vpsubq zmm0, zmm0, zmm8
product 6, 8, 2, 7
vpsllq zmm7, zmm3, 3
vpsllq zmm9, zmm14, 3
vmovdqa64 zmm11, [rcx+rdx+5056]
vpsubq zmm4, zmm11, zmm4
vmovdqa64 [r8+rax+1536], zmm10
vpaddq zmm3, zmm7, zmm3
vpaddq zmm7, zmm9, zmm14
product 9, 10, 5, 4
add_product 6, 8, 5, 0
add_product 3, 7, 2, 1
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2560; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4544]
vmovdqa64 zmm4, [r8+rax+4096]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+3584]
product 6, 7, 0, 3
vmovdqa64 zmm0, [r8+rax+3072]
product 8, 9, 0, 2
product 0, 10, 1, 2
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 8, 9, 3, 5
vmovdqa64 zmm1, [r9+rax+512]
add_product 0, 10, 1, 4
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vpsubq zmm0, zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [rcx+rdx+4544]
vpsubq zmm2, zmm1, [r8+rax+3584]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 48
vpandq zmm0, zmm0, [rcx+rdx+7360]
vpmadd52luq zmm0, zmm1, [rcx+rdx+7616]
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rdx+5312]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1536]; mov edx, 512; call {extend}
lea rsi, [r8+2048]; lea rdi, [r9+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [rcx+rdx+7104]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r8+rax+3072]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 7 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+1024]
vmovdqa64 zmm2, [r11+rax+512]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r10+rax+512]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rdx+5312]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+1024]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+512]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 3 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rdx+5312]
vmovdqa64 zmm1, [rcx+rdx+6336]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 2 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_start(
            _: Form,
            ladder: &mut [Element; 2],
            divisor: &mut [Element; 1],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, divisor, f),
                |(ladder, divisor, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = ladder.as_mut_ptr(), "r10" = divisor
                            .as_mut_ptr(), "r11" = f.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rdx+5312]
vmovdqa64 zmm1, [rcx+rdx+6336]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r11+rax+512]
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r10+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_0(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, f),
                |(ladder, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 0
product 0, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm2, [rcx+rdx+6336]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rdx+5312]
add_product 0, 5, 1, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_1(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, f),
                |(ladder, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 1
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rdx+6336]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [rcx+rdx+5312]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 3 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_finish(
            _: Form,
            f: &mut [Element; 2],
            ladder: &[Element; 2],
            divisor: &[Element; 1],
        ) {
            rt::beside_valgrind(
                (f, ladder, divisor),
                |(f, ladder, divisor)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" =
                            divisor.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [rcx+rdx+5312]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+512]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 512; jne 2b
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 8, 16>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 16>;

        impl rt::LimbParams<8> for parameters::FpParams {
            const LIMBS: usize = 10;
            const TWICE_MODULUS: &'static [u64] = &[
                0x00080e1aac9d8cc6, 0x000f407cf23d1b8d, 0x00005ebe6b5c41b0,
                0x0002a48ca7b05308, 0x000bf318bcfb215c, 0x000be05452f704a2,
                0x00022d4a6d4bab86, 0x000e4c85df016088, 0x000a306df372a10f,
                0x00001707bf700190,
            ];
            const TO_LIMBS: [u64; 8] = [
                0x5632388150c2e4b7, 0x8873cecc95e0aa16, 0x9bb3e6defe4ef88f,
                0xf258f7e05e98ae87, 0x133f58879ba49286, 0xb919bd98e5380892,
                0xb405537adf12de08, 0x820c3d6ea36f6bc3,
            ];
            const FROM_LIMBS: [u64; 8] = [0, 0, 0, 0, 0, 0, 0, 0x0100000000000000];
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
                            10, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+576], zmm0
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
                            10, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+576], zmm0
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
                            40, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+7872]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7936]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+8000]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+8064]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+8128]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+8192]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+8256]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+8320]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+8384]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+8448]
vpsubq zmm9, zmm9, [r11+576]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm8, [r12+512]
vpaddq zmm8, zmm9, [r12+576]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+64], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+128], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+192], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+256], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+320], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+384], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+448], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+576], zmm0
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+7872]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+7936]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+8000]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+8064]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+8128]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+8192]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+8256]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+8320]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+8384]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+8448]
vpsubq zmm9, zmm9, [r11+1600]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm8, [r12+1536]
vpaddq zmm8, zmm9, [r12+1600]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1408], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1472], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1536], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1600], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1664], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1728], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+1280]; call {multiply}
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r10+576], zmm0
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
                            80, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+7872]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7936]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+8000]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+8064]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+8128]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+8192]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+8256]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+8320]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+8384]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+8448]
vpsubq zmm9, zmm9, [r11+576]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm8, [r12+512]
vpaddq zmm8, zmm9, [r12+576]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+704], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+768], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+896], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+960], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1024], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1088], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+8512]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+8576]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+8640]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+8704]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+8768]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+8832]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+8896]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+8960]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpaddq zmm5, zmm5, [r8+2240]
vpaddq zmm6, zmm6, [r8+2304]
vpaddq zmm7, zmm7, [r8+2368]
vmovdqa64 zmm8, [rcx+9024]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+9088]
vpsubq zmm9, zmm9, [r11+576]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpaddq zmm8, zmm8, [r8+2432]
vpaddq zmm9, zmm9, [r8+2496]
vpsubq zmm10, zmm9, [rcx+9152]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+9216]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+9280]
vmovdqa64 zmm12, [rcx+9344]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+9408]
vpmadd52huq zmm2, zmm11, zmm12
vmovdqa64 zmm13, [rcx+9472]
vpmadd52huq zmm3, zmm11, zmm13
vmovdqa64 zmm14, [rcx+9536]
vpmadd52huq zmm4, zmm11, zmm14
vmovdqa64 zmm15, [rcx+9600]
vpmadd52huq zmm5, zmm11, zmm15
vmovdqa64 zmm16, [rcx+9664]
vpmadd52huq zmm6, zmm11, zmm16
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm10, [rcx+9728]
vpmadd52huq zmm7, zmm11, zmm10
vmovdqa64 zmm17, [rcx+9856]
vpmadd52luq zmm8, zmm11, zmm17
vpmadd52luq zmm1, zmm11, zmm12
vpmadd52luq zmm2, zmm11, zmm13
vpmadd52luq zmm3, zmm11, zmm14
vpmadd52luq zmm4, zmm11, zmm15
vpmadd52luq zmm5, zmm11, zmm16
vpmadd52luq zmm6, zmm11, zmm10
vpmadd52luq zmm7, zmm11, [rcx+9792]
vpmadd52huq zmm9, zmm11, zmm17
vpsraq zmm10, zmm0, 52
vmovdqa64 zmm11, [rcx+9920]
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm10
vmovdqa64 [r8+2560], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+2624], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+2688], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+2752], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+2816], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+2880], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+2944], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+3008], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+3072], zmm0
vmovdqa64 [r8+3136], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+7872]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+7936]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+8000]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+8064]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+8128]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+8192]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+8256]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+8320]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsubq zmm4, zmm4, [r8+2816]
vpsubq zmm5, zmm5, [r8+2880]
vpsubq zmm6, zmm6, [r8+2944]
vpsubq zmm7, zmm7, [r8+3008]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+8384]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+8448]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+3200], zmm0
vpsubq zmm0, zmm8, [r8+3072]
vpsubq zmm8, zmm9, [r8+3136]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+3264], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3328], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3392], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3456], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3520], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3584], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3648], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rdx, [r8+3200]; call {multiply}
vmovdqa64 zmm0, [rcx+9984]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+10048]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+10112]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+10176]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+10240]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+10304]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+10368]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+10432]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpaddq zmm5, zmm5, [r8+4160]
vpaddq zmm6, zmm6, [r8+4224]
vpaddq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [rcx+10496]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+10560]
vpsubq zmm9, zmm9, [r11+1600]
vpaddq zmm8, zmm8, [r8+4352]
vpaddq zmm9, zmm9, [r8+4416]
vpsubq zmm10, zmm9, [rcx+10624]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+9216]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+9280]
vmovdqa64 zmm12, [rcx+9344]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+9408]
vpmadd52huq zmm2, zmm11, zmm12
vmovdqa64 zmm13, [rcx+9472]
vpmadd52huq zmm3, zmm11, zmm13
vmovdqa64 zmm14, [rcx+9536]
vpmadd52huq zmm4, zmm11, zmm14
vmovdqa64 zmm15, [rcx+9600]
vpmadd52huq zmm5, zmm11, zmm15
vmovdqa64 zmm16, [rcx+9664]
vpmadd52huq zmm6, zmm11, zmm16
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm10, [rcx+9728]
vpmadd52huq zmm7, zmm11, zmm10
vmovdqa64 zmm17, [rcx+9856]
vpmadd52luq zmm8, zmm11, zmm17
vpmadd52luq zmm1, zmm11, zmm12
vpmadd52luq zmm2, zmm11, zmm13
vpmadd52luq zmm3, zmm11, zmm14
vpmadd52luq zmm4, zmm11, zmm15
vpmadd52luq zmm5, zmm11, zmm16
vpmadd52luq zmm6, zmm11, zmm10
vpmadd52luq zmm7, zmm11, [rcx+9792]
vpmadd52huq zmm9, zmm11, zmm17
vpsraq zmm10, zmm0, 52
vmovdqa64 zmm11, [rcx+9920]
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm10
vmovdqa64 [r8+4480], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+4544], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+4608], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+4672], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+4736], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+4800], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+4864], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+4928], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+4992], zmm0
vmovdqa64 [r8+5056], zmm1
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r11+1344], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r11+1408], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r11+1472], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r11+1600], zmm0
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
        8,
        12,
        11,
        47,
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
    static POOL: [Vector; 91] = [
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
        Vector([0x3d563b4b2c49c01c; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fdda59624e00e26; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0x3fd2fa3a603dac27; 4]),
        Vector([0x3fd3ad2b22df46ff; 4]),
        Vector([0xbf70186c97845f9e; 4]),
        Vector([0x3f888ee8719a69ab; 4]),
        Vector([0xbfd9551206b6f2cd; 4]),
        Vector([0x3fd97567bdd0b0ef; 4]),
        Vector([0xbfc17f815ec8d102; 4]),
        Vector([0xbf7fc284fb9b9a01; 4]),
        Vector([0x3fc7fa8b66eaba24; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0x3fc1e2e7686fa9a1; 4]),
        Vector([
            0xc2cb256ac50c8200, 0x42c432ebfa1d6f00, 0x42a63092d6583a00,
            0xc2ca49c8ac209180,
        ]),
        Vector([
            0x42c19f722e869600, 0xc2c077955eec0d00, 0x42b9a6446a293d00,
            0xc2c2389560734b80,
        ]),
        Vector([
            0xc2c3b19552e18400, 0x42c0687dd3df3280, 0x42910bbedea8f400,
            0x42b90d0b0002f500,
        ]),
        Vector([
            0x42c16e7730bd8b00, 0xc2cd4c8e680c2d80, 0xc2bf7ed33d436d00,
            0x4297621728fb2c00,
        ]),
        Vector([
            0x42c5cbc710e9c480, 0xc28e1a9dcb92b800, 0x42c098355e18fb00,
            0x42bb6c935067f800,
        ]),
        Vector([
            0x42b14c5907ea6b00, 0xc2ae9e753ed12800, 0x42cb3f97df783480,
            0x42c315403d1e3a00,
        ]),
        Vector([
            0x42aabe288ac7e400, 0x42a30c5713b09000, 0x42cae13017743580,
            0x42cdf6be2489d200,
        ]),
        Vector([
            0x42b2dc0c82cb1a00, 0xc2c3f6124912c400, 0x426a611bf0e18000,
            0xc29d034e675b5800,
        ]),
        Vector([
            0x42aca5794e9da600, 0x42c41cd3231ae580, 0xc2a9776eec100c00,
            0xc2a94d1e212efe00,
        ]),
        Vector([
            0x42c83494c9abbb80, 0x42a95dd8121aa800, 0xc29fba7634124c00,
            0xc2c833c1b0abaa00,
        ]),
        Vector([
            0xc2bb5d8304a1ee00, 0x42bbfc4ef0b9bd00, 0xc2ce41db6e812c00,
            0x42bcf0330adc2f00,
        ]),
        Vector([
            0xc29c35593b198c00, 0xc29f3c8f46e36000, 0x42894a3be4f0c000,
            0xc2c4f60a6100bd80,
        ]),
        Vector([
            0x000005b284b5ee8c, 0x000023c01b8a9a49, 0xffffd246b119cf1d,
            0x00002746f28292e7,
        ]),
        Vector([
            0x42c35910a2edf500, 0x42a6680e46f7f000, 0xc2c7b28a8e7e4280,
            0x42c13406e6a6e000,
        ]),
        Vector([
            0x4289a28f8ad14000, 0x42c321f13941b080, 0xc2cc2cc630af1480,
            0x42c0f02d636c8e00,
        ]),
        Vector([
            0x42a29a34fd178800, 0x42cfa5a6c7e74a00, 0x42ccac21804adf00,
            0xc2a3955efdfca000,
        ]),
        Vector([
            0x42c25bc8c1a0d300, 0xc2ce03c55ae7df00, 0xc2b69ba801d98000,
            0xc2c33e80b7519b00,
        ]),
        Vector([
            0x42c0ae0e37a70600, 0xc2c966898cd12000, 0x42a70d747fc90200,
            0x42bc32547fb0d400,
        ]),
        Vector([
            0xc2a0735d7bc3a800, 0x42b878215beb5f00, 0x42a41959812c7800,
            0xc2c09ef13d79dc80,
        ]),
        Vector([
            0xc29c734827926c00, 0x42cda8e9791bdb80, 0x42bae4c7e3505300,
            0xc2c4b530410baf00,
        ]),
        Vector([
            0x42be8d5c018c5100, 0x42bb792676840a00, 0xc2c9d4c30ee28480,
            0xc2b522f4c0509000,
        ]),
        Vector([
            0xc2c4742826d37800, 0xc2c018f2b406b780, 0x42c100864c639680,
            0xc2c8f4f574477d80,
        ]),
        Vector([
            0x428ccd7f25cb6800, 0xc2a4a7eee72b9a00, 0xc290d4f853b58c00,
            0x42cce8c025d60100,
        ]),
        Vector([
            0x42c025adaab58a80, 0x42c999192c5f2e00, 0xc2c824b41ef15900,
            0x42c8bc3b18256f00,
        ]),
        Vector([
            0x42b826f51eadba00, 0x42a1f6ba819ce800, 0x42a51e507eaeb400,
            0xc281045a94da9800,
        ]),
        Vector([
            0xfffffe7792cd7868, 0x00001a5c3538af8d, 0x0000027fb26d6c99,
            0x0000050fb7b92c90,
        ]),
        Vector([0x42c12b63f6af0d80, 0x42cfd68d14262880, 0x427556317f764000, 0]),
        Vector([0x42bf85ff78cce700, 0xc2c9b24ac495fb00, 0x426b50e473d52000, 0]),
        Vector([0x428576e7a126a800, 0x42a56c2163be9400, 0x426c527531f14000, 0]),
        Vector([0xc280d8aaff311800, 0x42c485df91108f80, 0xc2072ae75d900000, 0]),
        Vector([0xc2bffb67c4124d00, 0x42c39a11c05b4200, 0x4221aca93f700000, 0]),
        Vector([0xc2ade65797404400, 0x42c48e4918c42800, 0xc2723b471d339000, 0]),
        Vector([0xc2ccb318eede1180, 0x42bceafa35526800, 0x4272528c8cfee000, 0]),
        Vector([0xc2c19f7a114ec400, 0x426dc2cb5ef08000, 0xc2592fc31d70c000, 0]),
        Vector([0x42880cbae2e54000, 0x42c026aa8fc77280, 0xc216db8022240000, 0]),
        Vector([0x427e5cd643dcb000, 0xc2b1d976312bef00, 0x426141e273d56000, 0]),
        Vector([0xc2cfb3846d4e2f00, 0xc2b1becf7dee0200, 0x4259bed5ed3ec000, 0]),
        Vector([0xc29fc990bbe02c00, 0xc2a460dbe6e54200, 0xc28707bf70019000, 0]),
        Vector([0xffffeb0e60dda071, 0x00004e20d05b76e8, 0xf3a04c8534353b21, 0]),
        Vector([0x0000000000010000; 4]),
        Vector([0xf6a0400000000000; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xb9d7bfffffff0000; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4018000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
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

    /// One computation at a time, which fills the lanes.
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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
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
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                square_mul_line(m, f, line, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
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
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1707bf700190a306df372a10fe4c85df01602c03a8d74f98292f1d69ec44b74eab1c7a90ff46c73ffc986c664.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0xf46c73ffc986c664, 0xc44b74eab1c7a90f, 0x8d74f98292f1d69e,
                0xe4c85df01602c03a, 0x190a306df372a10f, 0x00000001707bf700,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..352).rev() {
                if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                    lucas_step_1(m, ladder, f)
                } else {
                    lucas_step_0(m, ladder, f)
                }
            }
            rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
            lucas_finish(m, f, ladder, &divisor[0]);
        }

        /// `a = a·b`.
        ///
        /// 3 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 0, 2, 0, 1, 1, 3, 4, 5
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    62, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
write_lanes 384, 3, 0, 0, 0, 4, 5, 6
vmulpd ymm0, ymm2, [rcx+2240]
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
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
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r9+rax+96]
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 11 products in 3 steps, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    134, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm2, ymm2, [r9+rax+96]
write_lanes 0, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm1
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
write_lanes 1536, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lane_of_01 0, vpunpckhqdq, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+96]
write_lanes 384, 0, 4, 1, 2, 5, 6, 7
vmovapd ymm0, [r9+rax+192]
write_lanes 2752, 0, 4, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 3136, 3, 1, 4, 4, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+2272]
write_lanes 2752, 2, 2, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lane_of_23 1536, vpunpcklqdq, 2, 3
write_lanes 3520, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm0
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [rcx+0]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 1536, 1, 3, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
write_lanes 384, 1, 0, 5, 4, 6, 7, 8
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 2752, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 768, vpunpcklqdq, 4, 5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
write_lanes 3136, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 384, 2, 3, 4
write_lanes 2752, 0, 2, 3, 2, 4, 5, 6
read_lane_of_23 384, vpunpcklqdq, 0, 2
write_lanes 3904, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 2, 3
read_lanes_23 1536, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 2, 0, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+96]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm3, [r9+rax+192]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm3
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [rcx+0]
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
write_lanes 1536, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm2
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 1536, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+192]
write_lanes 384, 4, 1, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 2752, 0, 2, 3, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 1536, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 768, vpunpckhqdq, 1, 2
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 3136, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 1536, vpunpcklqdq, 0, 1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 768, vpunpckhqdq, 1, 2
vpsubq ymm2, ymm1, ymm0
vpaddq ymm0, ymm1, ymm0
write_lanes 3136, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 384, 2, 3, 4
write_lanes 2752, 0, 2, 1, 1, 4, 5, 6
write_lanes 3904, 3, 3, 2, 2, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3904]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lane_of_01 1536, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 768, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 10 products in 3 steps, and 9 reductions in 3.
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
                    172, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+96]
vmovapd ymm2, [r11+rax+96]
write_lanes 384, 0, 0, 1, 2, 3, 4, 5
vmulpd ymm2, ymm1, [rcx+2240]
write_lanes 0, 2, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+2304]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpaddq ymm3, ymm2, ymm0
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [rcx+0]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
read_lanes_23 768, 2, 4, 6
write_lanes 1536, 1, 3, 0, 2, 6, 7, 8
vpsubq ymm0, ymm5, ymm4
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm1
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_23 768, 4, 5, 6
write_lanes 1536, 0, 2, 1, 4, 6, 7, 8
vpsubq ymm0, ymm3, ymm5
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+96]
read_lanes_01 0, 1, 2, 3
vmovapd ymm3, [r11+rax+0]
write_lanes 4736, 2, 3, 3, 3, 4, 5, 6
read_lanes_23 0, 3, 4, 5
write_lanes 5120, 3, 3, 3, 3, 5, 6, 7
vmovapd ymm3, [rcx+2400]
vmulpd ymm3, ymm3, [r10+rax+0]
vaddpd ymm5, ymm4, ymm3
vsubpd ymm3, ymm4, ymm3
write_lanes 4352, 3, 1, 0, 2, 6, 7, 8
vmulpd ymm1, ymm4, [rcx+2272]
write_lanes 3968, 5, 5, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3968]; call {carry}
lea rdi, [r8+4352]; call {carry}
lea rdi, [r8+768]; lea rsi, [r8+4736]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3968]; lea rdx, [r8+4352]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 0, vpunpckhqdq, 3, 5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vmovapd ymm5, [rcx+96]
vaddpd ymm6, ymm5, [r10+rax+0]
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm5, 2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 2304, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm3, ymm3, ymm4
write_lanes 2304, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+96], ymm0
vmovapd [r10+rax+192], ymm1
read_lane_of_01 384, vpunpcklqdq, 0, 1
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 5 steps, and 15 reductions in 4.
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
                    196, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm3, ymm2, [r10+rax+96]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, ymm2
vmovapd ymm3, [r9+rax+96]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd ymm5, [r9+rax+0]
vsubpd ymm6, ymm5, ymm3
vmovapd ymm7, [r10+rax+96]
write_lanes 1152, 1, 7, 6, 3, 8, 9, 10
vmulpd ymm1, ymm5, ymm2
write_lanes 768, 0, 7, 4, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm1
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
read_lanes_01 2304, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 4, 6
write_lanes 3072, 1, 4, 2, 0, 6, 7, 8
read_lanes_23 2304, 0, 1, 2
write_lanes 3840, 5, 3, 0, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 5888, 1, 3, 1, 1, 4, 5, 6
read_lanes_01 384, 4, 5, 6
vsubpd ymm6, ymm4, ymm5
write_lanes 768, 6, 1, 6, 2, 7, 8, 9
vaddpd ymm1, ymm4, ymm5
write_lanes 1152, 0, 2, 1, 3, 5, 6, 7
vmulpd ymm0, ymm4, [rcx+2272]
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+96]
write_lanes 5504, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+5504]; lea rdx, [r8+5888]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 384, 2, 3, 4
vsubpd ymm2, ymm3, ymm2
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_01 2304, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpcklqdq, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 3072, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 2304, vpunpckhqdq, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 2304, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 3072, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 768, 3, 4, 2, 2, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
write_lanes 1152, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 2304, vpunpcklqdq, 1, 3
write_lanes 3072, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 18 products in 6 steps, and 14 reductions in 4.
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
                    182, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+96]
vmovapd ymm1, [r11+rax+0]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+96]
write_lanes 3136, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+96]
write_lanes 384, 1, 0, 2, 3, 4, 5, 6
write_lanes 2752, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3136]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
write_lanes 3520, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r9+rax+0]
write_lanes 2752, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 2, 4, 5
write_lanes 3136, 0, 0, 1, 2, 5, 6, 7
vaddpd ymm0, ymm3, [r9+rax+96]
vmovapd ymm1, [r9+rax+96]
write_lanes 4288, 1, 0, 0, 0, 3, 5, 6
vaddpd ymm0, ymm2, ymm4
write_lanes 4672, 4, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 1536, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 3520, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+96]
vmovapd ymm5, [r10+rax+192]
write_lanes 2752, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 384, vpunpcklqdq, 1, 3
write_lanes 3136, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3520]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3520, 0, 1, 2
read_lanes_23 3520, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 4, 5
read_lane_of_23 768, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
write_lanes 5056, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+5056]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+96], ymm0
vmovapd [r10+rax+192], ymm1
read_lane_of_23 384, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 16 products in 4 steps, and 13 reductions in 4.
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
                    146, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+0]
write_lanes 384, 0, 1, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm3, ymm2, [r10+rax+96]
vmulpd ymm2, ymm1, ymm2
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 768, 2, 3, 4
vpaddq ymm4, ymm3, ymm0
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [rcx+0]
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
write_lanes 1536, 2, 4, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+96]
vmovapd ymm1, [r10+rax+96]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+96]
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 0, vpunpcklqdq, 0, 2
read_lane_of_01 0, vpunpcklqdq, 2, 3
vmovapd ymm3, [r10+rax+0]
write_lanes 2752, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
write_lanes 1536, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_01 0, 5, 6, 7
write_lanes 2752, 4, 5, 4, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm3
write_lanes 3136, 0, 6, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 0, vpunpckhqdq, 2, 3
read_lane_of_01 384, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_23 768, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 3520, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 768, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 3520, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2752]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 384, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r9+rax+96]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 3136, 0, 3, 1, 2, 4, 5, 6
read_lane_of_01 2752, vpunpcklqdq, 0, 1
read_lane_of_23 384, vpunpcklqdq, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 3, 4
write_lanes 4288, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3136]; lea rdx, [r8+4288]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 4, 1, 0, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
read_lane_of_01 2752, vpunpckhqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lane_of_23 2752, vpunpcklqdq, 0, 1
vmovapd [r10+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products in 3 steps, and 10 reductions in 3.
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
                    134, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm2, ymm2, [r10+rax+96]
write_lanes 0, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm1
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
write_lanes 1536, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lane_of_01 0, vpunpckhqdq, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r10+rax+96]
write_lanes 384, 0, 4, 1, 2, 5, 6, 7
vmovapd ymm0, [r10+rax+192]
write_lanes 2752, 0, 4, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 3136, 3, 1, 4, 4, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+2272]
write_lanes 2752, 2, 2, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_01 384, 2, 3, 4
vsubpd ymm2, ymm3, ymm2
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_23 1536, vpunpcklqdq, 3, 4
write_lanes 3520, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+0]
write_lanes 3520, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2432]
vmovapd [r9+rax+192], ymm0
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r9+rax+96], ymm0
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r9+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    122, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+96]
vmovapd ymm1, [r11+rax+0]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+96]
write_lanes 384, 1, 0, 2, 3, 4, 5, 6
write_lanes 2752, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 2, 3
write_lanes 1536, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 384, 0, 1, 2
write_lanes 3136, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lane_of_23 768, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 1536, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2752]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2752, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+96]
vmovapd ymm5, [r10+rax+192]
write_lanes 3136, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 2752, vpunpcklqdq, 1, 3
write_lanes 3520, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3136]; lea rdx, [r8+3520]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2752]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2432]
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_01 2752, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lane_of_23 2752, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products in 2 steps, and 4 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    98, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+96]
vmovapd ymm1, [r10+rax+192]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+96]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 384, 2, 0, 1, 1, 3, 4, 5
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²·line(at)`.
        ///
        /// 7 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn square_mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    98, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+96]
write_lanes 384, 3, 0, 4, 5, 6, 7, 8
vmulpd ymm0, ymm2, [rcx+2240]
vmovapd ymm2, [r10+rax+96]
vmovapd ymm3, [r10+rax+192]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 768, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 3, 4
write_lanes 1536, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_23 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 384, 3, 4, 2, 2, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+96]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [rcx+rax+2464]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_start(
            _: Form,
            ladder: &mut [Element; 2],
            divisor: &mut [Element; 1],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    74, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(), "r11"
                    = f.as_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 384, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+2464]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 384, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r11+rax+96]
vmovapd [r10+rax+0], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_step_0(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+96]
write_lanes 384, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vaddpd ymm3, ymm2, [rcx+rax+2464]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_step_1(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+96]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
write_lanes 384, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vaddpd ymm3, ymm2, [rcx+rax+2464]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 2 products in 2 steps, and 2 reductions in 2.
        #[inline(never)]
        pub(super) fn lucas_finish(
            _: Form,
            f: &mut [Element; 2],
            ladder: &[Element; 2],
            divisor: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" = divisor
                    .as_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r10+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+96]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 768, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 768, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 12>;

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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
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
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x1707bf700190a306df372a10fe4c85df01602c03a8d74f98292f1d69ec44b74eab1c7a90ff46c73ffc986c664.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0xf46c73ffc986c664, 0xc44b74eab1c7a90f, 0x8d74f98292f1d69e,
                0xe4c85df01602c03a, 0x190a306df372a10f, 0x00000001707bf700,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..352).rev() {
                if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                    lucas_step_1(m, ladder, f)
                } else {
                    lucas_step_0(m, ladder, f)
                }
            }
            rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
            lucas_finish(m, f, ladder, &divisor[0]);
        }

        /// `a = a·b`.
        ///
        /// 3 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    172, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3072], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    112, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
vmulpd ymm0, ymm1, [rcx+2240]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r9+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+1152]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+3136]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1920]; lea rdx, [r8+3136]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    100, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+384]; lea rdx, [r10+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1984]; call {estimate}
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    100, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+384]; lea rdx, [r11+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1984]; call {estimate}
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 11 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    408, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+384]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6912], ymm1
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+8128]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+8576]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+9472]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+8128]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+5376]; lea rdx, [r8+8576]; call {fold}
lea rdi, [r8+10752]; lea rsi, [r8+6144]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+11136]; lea rsi, [r8+4608]; lea rdx, [r8+9472]; call {fold}
lea rdi, [r8+11520]; lea rsi, [r8+6912]; lea rdx, [r8+9920]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11136]
vsubpd ymm1, ymm0, [r8+rax+11520]
vmovapd [r8+rax+11904], ymm1
vaddpd ymm1, ymm0, [r8+rax+11520]
vmovapd [r8+rax+12288], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+12672], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+11904]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+11904]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+10368]; lea rdx, [r8+10752]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+12672]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+8128]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+8576]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5376]; lea rdx, [r8+8128]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+3840]; lea rdx, [r8+8576]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+10368]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    444, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+384]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+384], ymm2
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vaddpd ymm0, ymm1, [r10+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, [r8+rax+2304]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+8448], ymm2
vmovapd ymm2, [r8+rax+2304]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+9216], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+9984], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+10752], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+11520]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+11968]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+12416]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+12864]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+13312]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+13760]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+11520]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7680]; lea rdx, [r8+11968]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8448]; lea rdx, [r8+12416]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+9216]; lea rdx, [r8+12864]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9984]; lea rdx, [r8+13312]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+10752]; lea rdx, [r8+13760]; call {fold}
// 6 to multiply
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+384]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6144]
vpaddq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+11520]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+11968]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+12416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+11520]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7680]; lea rdx, [r8+11968]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8448]; lea rdx, [r8+12416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {fold}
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
lea rdi, [r8+384]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+384]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2368]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+384]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+1152]; lea rdx, [r8+2368]; call {fold}
// 1 to multiply
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+3200]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+3584]; lea rdx, [r8+0]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+0]; call {fold}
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

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products and 10 reductions in each lane.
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
                    408, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r10+rax+384]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r10+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+384]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r10+384]; lea rdx, [r10+384]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6912], ymm1
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+8128]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+8576]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+9472]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+8128]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+5376]; lea rdx, [r8+8576]; call {fold}
lea rdi, [r8+10752]; lea rsi, [r8+6144]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+11136]; lea rsi, [r8+4608]; lea rdx, [r8+9472]; call {fold}
lea rdi, [r8+11520]; lea rsi, [r8+6912]; lea rdx, [r8+9920]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11136]
vsubpd ymm1, ymm0, [r8+rax+11520]
vmovapd [r8+rax+11904], ymm1
vaddpd ymm1, ymm0, [r8+rax+11520]
vmovapd [r8+rax+12288], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+12672], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+11904]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+11904]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+10368]; lea rdx, [r8+10752]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+12672]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+11520]
vsubpd ymm0, ymm0, [r8+rax+11136]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+8128]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+8576]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+9024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+5376]; lea rdx, [r8+8128]; call {fold}
lea rdi, [r8+11136]; lea rsi, [r8+3840]; lea rdx, [r8+8576]; call {fold}
lea rdi, [r8+11520]; lea rsi, [r8+6144]; lea rdx, [r8+9024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+384]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+10368]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+10752]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+11136]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+11520]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    246, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+768]; lea rdx, [r11+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+768]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+384]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm1
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+3968]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r11+0]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r11+384]; lea rdx, [r8+4352]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+5952]; lea rsi, [r8+0]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+6336]; lea rsi, [r8+768]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+6720]; lea rsi, [r8+4736]; lea rdx, [r8+5504]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+0]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r10+768]; lea rdx, [r8+6336]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+768]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+5952]; lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+6336]; lea rsi, [r8+768]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+7104]; lea rsi, [r8+0]; lea rdx, [r8+5504]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6336]
vsubpd ymm0, ymm0, [r8+rax+5952]
vmovapd [r8+rax+7488], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+7488]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r10+384]; lea rdx, [r8+7104]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+768]; lea rdx, [r8+7104]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+5952]; lea rsi, [r8+0]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+6336]; lea rsi, [r8+4736]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+7104]; lea rsi, [r8+2304]; lea rdx, [r8+5504]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+3968]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+5952]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+6336]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+6720]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7104]
vmovapd [r10+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    196, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+384]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+768]; lea rdx, [r11+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+768]; lea rdx, [r8+2752]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+3584]
vaddpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+384]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3968]; lea rdx, [r8+4352]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+4736], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+4736]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+4736]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+5504]; lea rdx, [r8+2752]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+2560]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_start(
            _: Form,
            ladder: &mut [Element; 2],
            divisor: &mut [Element; 1],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    74, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(), "r11"
                    = f.as_ptr()],
                    r"
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r11+0]; lea rdx, [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+2560]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r11+rax+384]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1984]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_0(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [rcx+rax+2560]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_1(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [rcx+rax+2560]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_finish(
            _: Form,
            f: &mut [Element; 2],
            ladder: &[Element; 2],
            divisor: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    74, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" = divisor
                    .as_ptr()],
                    r"
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+384]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1984]; call {fold}
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r11+0]; lea rdx, [r8+1984]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1984]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
