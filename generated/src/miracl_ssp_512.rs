// @generated from curves/miracl-ssp-512.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-SSP-512`, with about 76 bits of security, which is too weak for new work.
//!
//! Embedding degree 2, 512-bit p and 160-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^2 - 1)/r.
//! G2 is G1 itself, under a distortion map.
//!
//! An element of Fp is 8 Montgomery words; 11 doubles of 47 bits on the vector back end.
//! One pairing takes 3588 products and 3107 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
        type Avx2 = rt::Integer<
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
        /// 3 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 768, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 2 to reduce
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+0], [r8+768], [r8+1536]; call {fold}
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
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 11 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 1, 3, 4
vmovapd ymm4, [r9+rax+96]
write_lanes 384, 0, 4, 2, 1, 5, 6, 7
vmovapd ymm0, [r9+rax+192]
write_lanes 2752, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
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
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+384], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+1536], [r8+2752], [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1536, 2, 3, 4
write_lanes 3520, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3520], [r8+2304]; call {estimate}
buffers [r8+0], [r8+3520], [r8+2304]; call {fold}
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
write_lanes 384, 1, 0, 5, 4, 6, 7, 8
read_lanes_23 0, 0, 1, 4
write_lanes 2752, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 768, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm2, ymm3, ymm1
vpaddq ymm1, ymm3, ymm1
write_lanes 3136, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3136], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 384, 2, 3, 4
write_lanes 2752, 0, 2, 3, 2, 4, 5, 6
read_lanes_23 384, 0, 2, 4
write_lanes 3904, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2752], [r8+3904]; call {multiply}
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
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 2, 0, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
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
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+1536], [r8+384], [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpsubq ymm1, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 3136, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpsubq ymm1, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 3136, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3136], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3136], [r8+2304]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 384, 2, 3, 4
write_lanes 2752, 0, 2, 1, 1, 4, 5, 6
write_lanes 3904, 3, 3, 2, 2, 0, 1, 4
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
vpaddq ymm1, ymm1, ymm2
read_lanes_23 768, 2, 4, 5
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 10 products in 3 calls, and 9 reductions in 3.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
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
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3520], [r8+2304], [r8+3520]; call {estimate}
buffers [r8+0], [r8+1536], [r8+3072]; call {fold}
buffers [r8+384], [r8+2304], [r8+3520]; call {fold}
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
buffers [r8+3968]; call {carry}
buffers [r8+4352]; call {carry}
buffers [r8+768], [r8+4736], [r8+5120]; call {multiply}
buffers [r8+1536], [r8+3968], [r8+4352]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
read_lanes_23 0, 3, 5, 6
vaddpd ymm3, ymm5, [rcx+96]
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
lea rsi, [r8+384]
mov eax, 96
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
buffers [r8+3072], [r8+2304], [r8+3072]; call {estimate}
buffers [r8+0], [r8+2304], [r8+3072]; call {fold}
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
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 5 calls, and 15 reductions in 4.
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
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2304], [r8+768], [r8+1152]; call {multiply}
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+5056], [r8+3840], [r8+5056]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+384], [r8+3840], [r8+5056]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2304], [r8+5504], [r8+5888]; call {multiply}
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
read_lanes_01 2304, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 2304, 3, 4, 5
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 3072, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vmovapd ymm2, [rcx+0]
vpsubq ymm3, ymm2, ymm3
read_lanes_23 2304, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
write_lanes 3072, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 3, 4
write_lanes 3072, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+384], [r8+3072], [r8+4608]; call {fold}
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
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 18 products in 6 calls, and 14 reductions in 4.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
buffers [r8+1536], [r8+3136], [r8+0]; call {multiply}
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
buffers [r8+2304], [r8+3520], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3520], [r8+2304]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r9+rax+0]
write_lanes 2752, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 2, 4, 5
write_lanes 3136, 0, 0, 1, 2, 5, 6, 7
vaddpd ymm0, ymm3, [r9+rax+96]
vmovapd ymm1, [r9+rax+96]
write_lanes 4288, 1, 0, 0, 0, 3, 5, 6
vaddpd ymm0, ymm2, ymm4
write_lanes 4672, 4, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2752], [r8+3136]; call {multiply}
buffers [r8+1536], [r8+4288], [r8+4672]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lanes_01 1536, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 3520, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3520], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3520], [r8+2304]; call {fold}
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
read_lanes_23 384, 1, 3, 4
write_lanes 3136, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3520], [r8+2752], [r8+3136]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3520, 0, 1, 2
read_lanes_23 3520, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 4, 5
read_lanes_23 768, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm4, ymm2
write_lanes 5056, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+5056], [r8+2304]; call {estimate}
buffers [r8+0], [r8+5056], [r8+2304]; call {fold}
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
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 16 products in 4 calls, and 13 reductions in 4.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
read_lanes_23 0, 0, 2, 3
read_lanes_01 0, 2, 3, 4
vmovapd ymm3, [r10+rax+0]
write_lanes 2752, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 2, 3
write_lanes 1536, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+384], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+1536], [r8+2752], [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 0, 2, 3, 4
read_lanes_01 384, 2, 4, 5
vsubpd ymm2, ymm3, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 768, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 3520, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 768, 2, 3, 4
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 3520, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3520], [r8+2304]; call {estimate}
buffers [r8+2752], [r8+3520], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd ymm1, [r9+rax+96]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 3136, 0, 3, 1, 2, 4, 5, 6
read_lanes_01 2752, 0, 1, 2
read_lanes_23 384, 1, 2, 3
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 4288, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+3136], [r8+4288]; call {multiply}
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
vmovapd [r10+rax+192], ymm0
read_lanes_01 2752, 0, 1, 2
vmovapd [r10+rax+0], ymm1
read_lanes_23 2752, 0, 1, 2
vmovapd [r10+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products in 3 calls, and 10 reductions in 3.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 1, 3, 4
vmovapd ymm4, [r10+rax+96]
write_lanes 384, 0, 4, 2, 1, 5, 6, 7
vmovapd ymm0, [r10+rax+192]
write_lanes 2752, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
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
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+384], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+1536], [r8+2752], [r8+3136]; call {multiply}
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
read_lanes_23 1536, 3, 4, 5
write_lanes 3520, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1536, 2, 3, 4
vmovapd ymm3, [rcx+0]
write_lanes 3520, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+3520], [r8+2304]; call {estimate}
buffers [r8+384], [r8+3520], [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+2432]
vmovapd [r9+rax+192], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+96], ymm1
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 2, 3
write_lanes 1536, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+384], [r8+1536], [r8+2304]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
write_lanes 2752, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 384, 0, 1, 2
write_lanes 3136, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2752], [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 1536, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+2752], [r8+1536], [r8+2304]; call {fold}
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
read_lanes_23 2752, 1, 3, 4
write_lanes 3520, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+3136], [r8+3520]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+2752], [r8+1536], [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2432]
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
read_lanes_01 2752, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 2752, 0, 1, 2
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products in 2 calls, and 4 reductions in 2.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 768, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²·line(at)`.
        ///
        /// 7 products in 2 calls, and 6 reductions in 2.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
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
buffers [r8+768], [r8+384], [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 768, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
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
buffers [r8+384], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+2464]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 384, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1920], [r8+1152], [r8+1920]; call {estimate}
buffers [r8+0], [r8+1152], [r8+1920]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r11+rax+96]
vmovapd [r10+rax+0], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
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
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 2 products in 2 calls, and 2 reductions in 2.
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
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+96]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2304]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+384], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+2304], [r8+768], [r8+2304]; call {estimate}
buffers [r8+0], [r8+768], [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+96], ymm0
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
buffers [r8+768], [r9+0], [r10+0]; call {multiply}
buffers [r8+1536], [r9+384], [r10+384]; call {multiply}
buffers [r8+2304], [r8+0], [r8+384]; call {multiply}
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+5056], [r8+3840], [r8+5056]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+384], [r8+3840], [r8+5056]; call {fold}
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
buffers [r8+1152], [r8+0], [r8+384]; call {multiply}
buffers [r8+1920], [r8+768], [r9+384]; call {multiply}
// 2 to reduce
buffers [r8+2688], [r8+1152], [r8+2688]; call {estimate}
buffers [r8+3136], [r8+1920], [r8+3136]; call {estimate}
buffers [r8+0], [r8+1152], [r8+2688]; call {fold}
buffers [r8+384], [r8+1920], [r8+3136]; call {fold}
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
vpaddq ymm2, ymm1, [r8+rax+768]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+3840], ymm2
vmovapd ymm2, [r8+rax+768]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5824], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+6592], ymm2
vpaddq ymm0, ymm1, ymm0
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
                    356, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+384]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r8+0], [r10+0]; call {multiply}
// 1 to reduce
buffers [r8+1152], [r8+384], [r8+1152]; call {estimate}
buffers [r8+0], [r8+384], [r8+1152]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+384]
vmovapd [r8+rax+1600], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r8+1600], [r10+768]; call {multiply}
// 1 to reduce
buffers [r8+1152], [r8+384], [r8+1152]; call {estimate}
buffers [r8+1600], [r8+384], [r8+1152]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1984], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r10+0], [r10+0]; call {multiply}
buffers [r8+2368], [r10+768], [r10+768]; call {multiply}
buffers [r8+3136], [r8+1984], [r10+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2368]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, [r8+rax+384]
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3904], ymm1
vmovapd ymm1, [r8+rax+384]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4672], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1152], [r8+3904], [r8+1152]; call {estimate}
buffers [r8+5440], [r8+4672], [r8+5440]; call {estimate}
buffers [r8+1984], [r8+3904], [r8+1152]; call {fold}
buffers [r8+5888], [r8+4672], [r8+5440]; call {fold}
// 1 to multiply
buffers [r8+384], [r10+384], [r10+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3136]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2368], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1152], [r8+384], [r8+1152]; call {estimate}
buffers [r8+5440], [r8+2368], [r8+5440]; call {estimate}
buffers [r8+6272], [r8+384], [r8+1152]; call {fold}
buffers [r8+6656], [r8+2368], [r8+5440]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6272]
vsubpd ymm1, ymm0, [r8+rax+6656]
vmovapd [r8+rax+7040], ymm1
vaddpd ymm1, ymm0, [r8+rax+6656]
vmovapd [r8+rax+7424], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+384], [r8+7040], [r8+0]; call {multiply}
buffers [r8+2368], [r8+1600], [r8+1984]; call {multiply}
buffers [r8+3136], [r8+7040], [r8+7424]; call {multiply}
buffers [r8+3904], [r8+1984], [r8+5888]; call {multiply}
buffers [r8+4672], [r8+7808], [r8+1600]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+2368]
vmovapd [r8+rax+8192], ymm0
vmovapd ymm0, [r8+rax+3904]
vpaddq ymm0, ymm0, [r8+rax+3136]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+6656]
vsubpd ymm0, ymm0, [r8+rax+6272]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+9728], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+2368]
vmovapd [r8+rax+8192], ymm0
vmovapd ymm0, [r8+rax+3904]
vpaddq ymm0, ymm0, [r8+rax+3136]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+9728], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1152], [r8+8192], [r8+1152]; call {estimate}
buffers [r8+5440], [r8+8960], [r8+5440]; call {estimate}
buffers [r8+10496], [r8+4672], [r8+10496]; call {estimate}
buffers [r8+10944], [r8+9728], [r8+10944]; call {estimate}
buffers [r8+0], [r8+8192], [r8+1152]; call {fold}
buffers [r8+1984], [r8+8960], [r8+5440]; call {fold}
buffers [r8+6272], [r8+4672], [r8+10496]; call {fold}
buffers [r8+6656], [r8+9728], [r8+10944]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+1600]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1984]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+6272]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+6656]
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
                    320, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 1 to multiply
buffers [r8+0], [r10+768], [r11+384]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+384]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+1984], [r8+768], [r8+1536]; call {fold}
// 1 to multiply
buffers [r8+0], [r10+768], [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+2368], [r8+768], [r8+1536]; call {fold}
// 1 to multiply
buffers [r8+0], [r8+2368], [r8+2368]; call {multiply}
// 1 to reduce
buffers [r8+1536], [r8+0], [r8+1536]; call {estimate}
buffers [r8+2752], [r8+0], [r8+1536]; call {fold}
// 3 to multiply
buffers [r8+0], [r8+2368], [r8+2752]; call {multiply}
buffers [r8+768], [r10+0], [r8+2752]; call {multiply}
buffers [r8+3136], [r8+1984], [r8+1984]; call {multiply}
// 1 to reduce
buffers [r8+1536], [r8+3136], [r8+1536]; call {estimate}
buffers [r8+2752], [r8+3136], [r8+1536]; call {fold}
// 1 to multiply
buffers [r8+3136], [r10+768], [r8+2752]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3136]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+768]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3904], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1536], [r8+3904], [r8+1536]; call {estimate}
buffers [r8+2752], [r8+3904], [r8+1536]; call {fold}
// 1 to multiply
buffers [r8+3136], [r8+2368], [r8+2752]; call {multiply}
// 1 to reduce
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+4672], [r8+768], [r8+1536]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4672]
vsubpd ymm0, ymm0, [r8+rax+2752]
vmovapd [r8+rax+5056], ymm0
add eax, 32; cmp eax, 352; jne 2b
buffers [r8+768], [r8+5056], [r8+1984]; call {multiply}
// 1 to reduce
buffers [r8+1536], [r8+0], [r8+1536]; call {estimate}
buffers [r8+2752], [r8+0], [r8+1536]; call {fold}
// 4 to multiply
buffers [r8+0], [r10+384], [r8+2752]; call {multiply}
buffers [r8+3904], [r10+768], [r8+2752]; call {multiply}
buffers [r8+5440], [r11+0], [r8+1984]; call {multiply}
buffers [r8+6208], [r11+384], [r8+2368]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+7744], ymm0
vmovapd ymm0, [r8+rax+5440]
vpsubq ymm0, ymm0, [r8+rax+6208]
vmovapd [r8+rax+6976], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1536], [r8+6976], [r8+1536]; call {estimate}
buffers [r8+8512], [r8+3136], [r8+8512]; call {estimate}
buffers [r8+8960], [r8+7744], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+3904], [r8+9408]; call {estimate}
buffers [r8+2752], [r8+6976], [r8+1536]; call {fold}
buffers [r8+4672], [r8+3136], [r8+8512]; call {fold}
buffers [r8+5056], [r8+7744], [r8+8960]; call {fold}
buffers [r8+9856], [r8+3904], [r8+9408]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+1984]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+2368]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2752]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4672]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+5056]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+9856]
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
buffers [r8+0], [r10+384], [r11+0]; call {multiply}
buffers [r8+768], [r10+768], [r11+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+2304], [r8+1536], [r8+2304]; call {estimate}
buffers [r8+2752], [r8+768], [r8+2752]; call {estimate}
buffers [r8+3200], [r8+1536], [r8+2304]; call {fold}
buffers [r8+3584], [r8+768], [r8+2752]; call {fold}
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
buffers [r8+0], [r9+0], [r8+3200]; call {multiply}
buffers [r8+768], [r9+384], [r8+3584]; call {multiply}
buffers [r8+1536], [r8+3968], [r8+4352]; call {multiply}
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
buffers [r8+2304], [r8+4736], [r8+2304]; call {estimate}
buffers [r8+2752], [r8+5504], [r8+2752]; call {estimate}
buffers [r8+3200], [r8+4736], [r8+2304]; call {fold}
buffers [r8+3584], [r8+5504], [r8+2752]; call {fold}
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
buffers [r8+0], [r9+0], [r9+0]; call {multiply}
buffers [r8+768], [r9+0], [r9+384]; call {multiply}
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
mov eax, 352
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3520], [r8+2304], [r8+3520]; call {estimate}
buffers [r8+3968], [r8+1536], [r8+3072]; call {fold}
buffers [r8+4352], [r8+2304], [r8+3520]; call {fold}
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
buffers [r8+0], [r11+0], [r11+0]; call {multiply}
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
mov eax, 352
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+1984], [r8+768], [r8+1536]; call {fold}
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
buffers [r8+0], [r9+0], [r9+384]; call {multiply}
buffers [r8+768], [r9+0], [r9+0]; call {multiply}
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
mov eax, 352
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3520], [r8+2304], [r8+3520]; call {estimate}
buffers [r8+3968], [r8+1536], [r8+3072]; call {fold}
buffers [r8+4352], [r8+2304], [r8+3520]; call {fold}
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
buffers [r8+0], [r9+0], [r9+384]; call {multiply}
buffers [r8+768], [r9+384], [r9+384]; call {multiply}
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
mov eax, 352
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3520], [r8+2304], [r8+3520]; call {estimate}
buffers [r8+3968], [r8+1536], [r8+3072]; call {fold}
buffers [r8+4352], [r8+2304], [r8+3520]; call {fold}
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
buffers [r8+0], [r9+0], [r10+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+384]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
mov eax, 352
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+1984], [r8+768], [r8+1536]; call {fold}
// 1 to multiply
buffers [r8+0], [r11+0], [r8+1984]; call {multiply}
// 1 to reduce
buffers [r8+1536], [r8+0], [r8+1536]; call {estimate}
buffers [r8+1984], [r8+0], [r8+1536]; call {fold}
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
