// @generated from curves/pallas.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `Pallas`, with about 127 bits of security.
//!
//! It has a 255-bit p, a 255-bit r, and no pairing.
//!
//! An element of Fp is 4 Montgomery words; 6 doubles of 43 bits on `avx2`; 12 residues of 45 bits on `ifma`.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, PointFormat};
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

/// A point of the group, in affine coordinates.
#[allow(dead_code)]
pub type Affine = ::curvegen_runtime::Affine<parameters::G1Params>;

/// A point of the group, in projective coordinates.
#[allow(dead_code)]
pub type Projective = ::curvegen_runtime::Projective<parameters::G1Params>;
::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::FixedBase;
}

const _: () = ::curvegen_runtime::internal::require_interface(4);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<4> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4_ones_0_zeros_100::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [0x992d30ed00000001, 0x224698fc094cf91b, 0, 0x4000000000000000],
            inverse: 0x992d30ecffffffff,
            negated: [
                0x66d2cf12ffffffff, 0xddb96703f6b306e4, 0xffffffffffffffff,
                0xbfffffffffffffff,
            ],
            offset: rt::Long {
                low: [0x7680000000800000, 0x7e04a67c8dcc9698, 0x000000000011234c, 0],
                top: 0x0000000000200000,
            },
            reciprocal: 0x00000000ffffffff,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 255;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x34786d38fffffffd, 0x992c350be41914ad, 0xffffffffffffffff,
            0x3fffffffffffffff,
        ];
        const R_SQUARED: [u64; 4] = [
            0x8c78ecb30000000f, 0xd7d30dbd8b0de0e7, 0x7797a99bc3c95d18,
            0x096d41af7b9cb714,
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
        const MODULUS_TEXT: &'static str = "0x40000000000000000000000000000000224698fc094cf91b992d30ed00000001";
        const TWO_ADICITY: u32 = 32;
        const TWO_INV: [u64; 4] = [
            0x66d2cf12ffffffff, 0xddb96703f6b306e4, 0xffffffffffffffff,
            0x3fffffffffffffff,
        ];
        const GENERATOR: [u64; 4] = [
            0xa1a55e68ffffffed, 0x74c2a54b4f4982f3, 0xfffffffffffffffd,
            0x3fffffffffffffff,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xa28db849bad6dbf0, 0x9083cd03d3b539df, 0xfba6b9ca9dc8448e,
            0x3ec928747b89c6da,
        ];
        const DELTA: [u64; 4] = [
            0x5965e9af9d651171, 0xc7c59c1bb222e936, 0x272acaec59b6a78c,
            0x08eb004e7903b751,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x5cfe5f67cb155442, 0x176460c2734c4621, 0xdf81001645214110,
                0x18047fb9f91068bc,
            ],
            [
                0x39ae11c799b36804, 0x5ada0798d938cab2, 0x8f16455f3116ae8e,
                0x01d36527da74de40,
            ],
            [
                0xbfa8482d7f4f7bc6, 0x79a15ad32a10a3b9, 0x724636160e332ebf,
                0x02bdac2fc039aefb,
            ],
            [
                0x00571ac525be8d97, 0x4363960a6c2ab600, 0xef8565113262de6d,
                0x3bbb2f06f5e05bc5,
            ],
            [
                0xd020fa666ff53916, 0x0340cdd6acffbdbd, 0x055bf888f38bb742,
                0x1c6ac32cbcf9e95f,
            ],
            [
                0xa79987b9f64ac99f, 0x9220f0a4645760fc, 0x0b72c1b6797419ad,
                0x0a69932addf80267,
            ],
            [
                0x58f143c945f74cfe, 0xdda26b6b8eb66b9a, 0x070b3c12119f4f70,
                0x32ed3eb2b92f5667,
            ],
            [
                0x5201c47cb901fd70, 0x9a2a69e40cb56518, 0x04f91ba827baf510,
                0x2a2fb12100e13050,
            ],
            [
                0x281d7e00e5d18518, 0x1c54c47b0ff85914, 0x42f0f80bd49c7cf0,
                0x0c48c6ec0abb7a66,
            ],
            [
                0x23490ab3310cf5ad, 0x9adf07709f93e6a2, 0x4c1c4bb1e7d4945e,
                0x35c451a6d1eac3eb,
            ],
            [
                0xf960847dd17e4718, 0xc563ae311df001c0, 0xcab7569702fd177d,
                0x373415759b76cb44,
            ],
            [
                0x502d922a860e0248, 0x9aede8c2164e94ae, 0xc5413491910138a4,
                0x05cfd8e66c406bcf,
            ],
            [
                0x5197df495903edd6, 0x4cd4032ca9fbc7cc, 0xe4f26df7f8ab0371,
                0x31ea15f1acd46e73,
            ],
            [
                0x89990be10d94140e, 0x2308171169a21f4e, 0xbf9492adb949c6e6,
                0x3c7978e8b41f50d3,
            ],
            [
                0x10802190c35fbc24, 0x7a4d3a764126bd02, 0xe4bc421e6de64119,
                0x0b69c128ef08db88,
            ],
            [
                0x76c96791711e794f, 0x92a564081f65413a, 0xd0495ba4620a60dd,
                0x25b6de6c627103cc,
            ],
            [
                0x16455dabaeb15b15, 0xbdd1596390bcb45e, 0xbe7b3b2b6a164e05,
                0x17ccf4947f478856,
            ],
            [
                0x5db80c23c8b793e2, 0x0ee0414e8f23e8dc, 0x00493dba0d9920fc,
                0x32460ec6b78ff358,
            ],
            [
                0xbead0341103e86ff, 0x94b6bae19f3132d0, 0x42c64966764060e7,
                0x247879d7b6a8d6a6,
            ],
            [
                0xed9acaac3b3feafb, 0x3199ce25e6fd3e72, 0xbd99288dd8f43737,
                0x0d5414922eff660d,
            ],
            [
                0x4e9f8af797eb8684, 0xe192715a106841c4, 0x4e29f77e8d0c2902,
                0x2f5e372ea49e457c,
            ],
            [
                0x2e8d8b45723ff480, 0xd1b4d0449c38e955, 0x73dde41876ef358f,
                0x0448616b3506a7bb,
            ],
            [
                0x65a48ffd9908f633, 0x8be3d33c2f034ad4, 0xe8ea04f25d93cf27,
                0x1218a277a2bde0a2,
            ],
            [
                0x0cd7507eb7b55bc5, 0xa263e797e6c2c902, 0x18ace1b6ccf172f8,
                0x241db4ca8027ab61,
            ],
            [
                0x3f4b89667f4200a0, 0x99fe6ed9ac8c9a8b, 0xfabcff5a5a833bdc,
                0x2b90f10730dea533,
            ],
            [
                0x5ce10b11994471db, 0x27cfdb4356c5a334, 0x653e9ee6655ec9ca,
                0x270994be59ee1688,
            ],
            [
                0xb45bc2aaba470234, 0x088caab990e6fcd7, 0x3d875ad5f8e62078,
                0x334afd132487ec24,
            ],
            [
                0xed015766aff08680, 0x2b8b67f06ff5e5ec, 0xfc1988e68a9f75e0,
                0x3cf52321d4f161d3,
            ],
            [
                0x9f91fe66f2205343, 0xfeca29bcce5ad423, 0x1a2dc566c531877d,
                0x14cc054cda06fd17,
            ],
            [
                0xe633f8bb035949c8, 0x218023c7703f86af, 0x792cf89e6c9e7197,
                0x20c7f44ddf560f7b,
            ],
            [
                0xaf57498aeb21417f, 0xad111b9857b84020, 0xb33940ace578f046,
                0x21a8a87d7d902ba3,
            ],
            [0x64b4c3b400000004, 0x891a63f02533e46e, 0, 0],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4_ones_0_zeros_100::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [0x8c46eb2100000001, 0x224698fc0994a8dd, 0, 0x4000000000000000],
            inverse: 0x8c46eb20ffffffff,
            negated: [
                0x73b914deffffffff, 0xddb96703f66b5722, 0xffffffffffffffff,
                0xbfffffffffffffff,
            ],
            offset: rt::Long {
                low: [0x9080000000800000, 0x7e04ca546ec62375, 0x000000000011234c, 0],
                top: 0x0000000000200000,
            },
            reciprocal: 0x00000000ffffffff,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 255;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x5b2b3e9cfffffffd, 0x992c350be3420567, 0xffffffffffffffff,
            0x3fffffffffffffff,
        ];
        const R_SQUARED: [u64; 4] = [
            0xfc9678ff0000000f, 0x67bb433d891a16e3, 0x7fae231004ccf590,
            0x096d41af7ccfdaa9,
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
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FrParams {
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x40000000000000000000000000000000224698fc0994a8dd8c46eb2100000001";
        const TWO_ADICITY: u32 = 32;
        const TWO_INV: [u64; 4] = [
            0x73b914deffffffff, 0xddb96703f66b5722, 0xffffffffffffffff,
            0x3fffffffffffffff,
        ];
        const GENERATOR: [u64; 4] = [
            0x96bc8c8cffffffed, 0x74c2a54b49f7778e, 0xfffffffffffffffd,
            0x3fffffffffffffff,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x218077428c9942de, 0xcc49578921b60494, 0xac2e5d27b2efbee2,
            0x0b79fa897f2db056,
        ];
        const DELTA: [u64; 4] = [
            0xfea35ff47ef3ee87, 0xc982cbdd717fd9c6, 0x0d25c7ce50b8ab59,
            0x17bffd4cc7ac17c1,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xb990773d23d22e85, 0x4ece919a03f3c012, 0x2c9ac8b9aa3ba50b,
                0x364d5dfa434d9efa,
            ],
            [
                0xd1dbb3e688e91ad9, 0x491d4513e44ffd0c, 0x006e18c577fcadc5,
                0x24ab3529132ab860,
            ],
            [
                0x9f2de71b6ea9cbc2, 0xa92b999d8a9ceba2, 0x252d04a31253fb65,
                0x31b18dd7575fb508,
            ],
            [
                0xf49c886df5ecd31b, 0x486c02cc934df55c, 0xbc7708ffddbf35b3,
                0x3240dc2e0f53da8c,
            ],
            [
                0x51c974f5d568866f, 0xe69eb7a48f652521, 0xd78107c66296509c,
                0x1e175b9d89c56e33,
            ],
            [
                0xc537eae78dc37c2c, 0x0422a99002f63696, 0x4fbbf679b2b498b3,
                0x22bfb73b2402d4bc,
            ],
            [
                0x5fdffb112a7da976, 0x5460c0d0af9683c8, 0x9b7d269833a148d8,
                0x2d782f20867dc31b,
            ],
            [
                0xd288bf4d52ceb49e, 0xbbcfe2336b33a37d, 0x444e8e6dc6315838,
                0x02c7dce6a4557edb,
            ],
            [
                0xbb46ba275a79fe4d, 0xb78f9dc567f45c8a, 0x194a5257e74dbd52,
                0x0bcc650325c5d688,
            ],
            [
                0x18b39c0266a1d816, 0x3d3100214696a7a6, 0x5a46979bc39fb309,
                0x10a909e2f3662567,
            ],
            [
                0x78d4de6ae191382a, 0x419113246b406379, 0x7595a5755af50829,
                0x2b8c65d7d893623c,
            ],
            [
                0x13d00b9807804e04, 0xde52cd351bfa70fd, 0xf08499fdf08dafd6,
                0x1ab7133ddf5bf5e8,
            ],
            [
                0xeea86d0aff815435, 0x3e82efe633774f61, 0x3d76869e12bd1c6d,
                0x1b0bab216c708988,
            ],
            [
                0xbf77594f48aaf3f8, 0xf962581c4c09b2bc, 0x9edd9f4c3dc6b1d6,
                0x0ac09c997b9c21c7,
            ],
            [
                0x2d1cd35939c613f2, 0xa74afe707adff7dd, 0xed4b3166a6519478,
                0x3301dae688661f71,
            ],
            [
                0xbb71b426af9472c7, 0x3a4c85a6880ef684, 0x9edaf018e80ca342,
                0x35c8697459d4c59b,
            ],
            [
                0x47ccec774563e020, 0x119b26e3ebc2b816, 0xaed7d83bf8e183b4,
                0x1fc5d601feaa3d1b,
            ],
            [
                0x6a5854c41770e0fe, 0xe368681c2bed3ae9, 0x27f7f6b53db2d46a,
                0x16b540cfd21189df,
            ],
            [
                0xdfe5722969f5f87b, 0x19f5d293d70993b1, 0xdbc66fcb780c5339,
                0x0d8064a702c99479,
            ],
            [
                0x9c84bdcf81284775, 0x3336971238e53f83, 0xac9701135bf17538,
                0x3c2311436b4f2a74,
            ],
            [
                0xd3a8ad9f763f9c5d, 0x870f37b43cb01495, 0x96893315de5a18da,
                0x156e3e6d7f0ed3b0,
            ],
            [
                0x5d93a3f7957a8247, 0x80a81d1f63857295, 0xc6c696e9e24a02b7,
                0x0326c0b15d516fe2,
            ],
            [
                0x5720ee91513e4a4a, 0x226d03744c68a15b, 0x8cb88876a3c83d3c,
                0x179fc93d75dd1468,
            ],
            [
                0x3a1bf632d2ad115f, 0xb2283acb0663939d, 0x1a99f7634de45ba8,
                0x38bf3db8b0310962,
            ],
            [
                0x0940888d0030605a, 0x44c675d32a49d764, 0x950421713cd180ae,
                0x059d6129ed528c02,
            ],
            [
                0x564b2b327bc921f6, 0x3d43357944bc8f48, 0x82ff6f4ab48fa15c,
                0x2ff6af5196b7b9f1,
            ],
            [
                0x97cb451444af06de, 0x0c3108dfb176ab4e, 0xeebbecdfd8ae23bb,
                0x3d22244d542d2cd5,
            ],
            [
                0x8bfea7cd6d80bcb9, 0xb1d7554e94ae70b3, 0x88782d2088468d7a,
                0x352938b7d671e816,
            ],
            [
                0x9c99d2f98f07725e, 0xa5a8e56f63e64ed0, 0x5bde7d8cad1907d4,
                0x1839f546f8bb3507,
            ],
            [
                0xd23873d5f0a5b0e5, 0x2b522cd8e5968f0e, 0x1a7c767c3919f01a,
                0x1877b00e1c71baff,
            ],
            [
                0xf2f43789afbee374, 0x5f64d6eeae4efd83, 0x60a01815861d3074,
                0x00478b6e65f4fbe9,
            ],
            [0x311bac8400000004, 0x891a63f02652a376, 0, 0],
        ];
    }

    /// The constants of G1.
    #[derive(Clone, Copy, Debug)]
    pub struct G1Params;

    impl rt::GroupParams for G1Params {
        type Prime = super::Fp;
        type Base = super::Fp;
        type Scalar = super::Fr;
        type Compressed = [u8; 33];
        type Uncompressed = [u8; 65];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = None;
        const B: [[u64; 4]; 1] = [
            [
                0xa1a55e68ffffffed, 0x74c2a54b4f4982f3, 0xfffffffffffffffd,
                0x3fffffffffffffff,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [[0x64b4c3b400000004, 0x891a63f02533e46e, 0, 0]],
            [
                [
                    0xcfc3a984fffffff9, 0x1011d11bbee5303e, 0xffffffffffffffff,
                    0x3fffffffffffffff,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x7fcae1c700000001, 0x49e69d1640f04915],
                &[0x734ed86d00000000, 0xb61962e9bf5766ac],
                &[0x8cb1279300000000, 0x49e69d1640a89953],
                &[0x0c7c095a00000001, 0x93cd3a2c8198e269],
            ],
            quotients: &[
                &[0xc35fbd4d086862e0, 0x31f0256800000002, 0x4f34e8b2066389a4, 2],
                &[0x61afdea68480fa55, 0x32c49e4bffffffff, 0x279a745902a2654e, 1],
            ],
            bits: 128,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0],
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
                    0x34786d38fffffffd, 0x992c350be41914ad, 0xffffffffffffffff,
                    0x3fffffffffffffff,
                ],
            ],
            c1: [
                [
                    0x3cf09ab4ffffffe9, 0xeba8415b2a159e85, 0xfffffffffffffffc,
                    0x3fffffffffffffff,
                ],
            ],
            c2: [[0x325a61da00000002, 0x448d31f81299f237, 0, 0]],
            c3: [
                [
                    0xfcb54e452299ed03, 0x89bb4554ff6e6877, 0xcd42a2d2611ce68b,
                    0x042d2df4e0dba442,
                ],
            ],
            c4: [[0x25a61da000000020, 0x48d31f81299f2373, 4, 0]],
        });
    }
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
            -127,
            -190459032,
            -199568447,
            -197792058,
            -69648,
            0,
            0,
            0,
            4194304,
            0,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            -4095,
            -252508312,
            248504882,
            229690995,
            -2245749,
            0,
            0,
            0,
            4194304,
            0,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -3,
            63138248,
            105196365,
            -127264824,
            -1645,
            0,
            0,
            0,
            4194304,
            0,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -213735530,
        66956370,
        88976145,
        95560102,
        214771628,
        -171145308,
        -82496585,
        -157383198,
        3866772,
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
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], n0);
        reduce_small(n0, w0);
        add2(n1, &p[1][0]);
        mul_wide(w0, &p[2][0], n1);
        reduce_small(n1, w0);
        square_wide(w0, &p[1][0]);
        reduce_small(n2, w0);
        square_wide(w0, &p[2][0]);
        carry(w1, w0);
        wide_add15(w2, w1);
        reduce_small(n3, w2);
        add3(n4, n3);
        add_sub(n5, n2, n4);
        mul_wide(w2, n0, n5);
        add_add(n5, n2, n4);
        square_wide(w1, n5);
        square_wide(w3, n3);
        wide_add_sub12(w4, w1, w3);
        add4(n3, n2);
        mul_wide(w3, n1, n3);
        reduce_small(&mut p[0][0], w2);
        reduce_small(&mut p[1][0], w4);
        reduce_small(&mut p[2][0], w3);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w2, &p[2][0], &q[2][0]);
        carry(w3, w2);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &q[0][0], &q[1][0]);
        mul_wide(w4, n0, n1);
        wide_add_sub_sub(w5, w4, w0, w1);
        reduce_small(n1, w5);
        add_add(n0, &p[1][0], &p[2][0]);
        add_add(n2, &q[1][0], &q[2][0]);
        mul_wide(w5, n0, n2);
        wide_add_sub_sub(w4, w5, w1, w3);
        reduce_small(n2, w4);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n3, &q[0][0], &q[2][0]);
        mul_wide(w4, n0, n3);
        wide_add_sub_sub(w5, w4, w0, w3);
        carry(w4, w5);
        wide_add15(w6, w3);
        wide_add15(w3, w4);
        reduce_small(n3, w3);
        wide_add3(w3, w0);
        reduce_small(n0, w3);
        wide_add_add(w3, w1, w6);
        reduce_small(n4, w3);
        wide_add_sub(w3, w1, w6);
        reduce_small(n5, w3);
        mul_wide(w3, n1, n5);
        mul_wide(w6, n2, n3);
        wide_add_sub(w1, w3, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w3, n3, n0);
        wide_add_add(w0, w6, w3);
        mul_wide(w3, n2, n4);
        mul_wide(w6, n1, n0);
        wide_add_add(w4, w3, w6);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        carry(w2, w3);
        wide_add15(w4, w2);
        reduce(n2, w4);
        wide_add3(w4, w0);
        reduce_small(n3, w4);
        wide_add15high(w4, &p[2][0]);
        wide_add_add(w0, w1, w4);
        reduce(n4, w0);
        wide_add_sub(w0, w1, w4);
        reduce(n5, w0);
        mul_wide(w0, n1, n5);
        mul_wide(w4, n0, n2);
        wide_add_sub(w1, w0, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w0, n2, n3);
        wide_add_add(w2, w4, w0);
        mul_wide(w0, n0, n4);
        mul_wide(w4, n1, n3);
        wide_add_add(w5, w0, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w5);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [w0] = &mut [Wide::ZERO; 1];
        mul_wide(w0, &p[0][0], &C0);
        reduce_small(&mut p[0][0], w0);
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

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), 4)]);
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -1)]);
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
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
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

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline]
    fn add3(r: &mut Element, a: &Element) {
        r.set_sum([(a, 3)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add15(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
    fn wide_add15high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 15)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [1, 157910888, -214022426, 221378579, 548, 0, 0, 0, 4194304];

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
        let t = x.get(7) + d0 * 7401156 - d1 * 223808691 + d2 * 215097455
            - d3 * 110716572 - d4 * 247560965 - d5 * 139422886 - d6 * 157910888 + carry;
        let q7 = rt::quotient(t, -34359738368, 29);
        let carry = (t + q7) >> 29;
        let t = x.get(8) - d0 * 156855156 + d1 * 217473292 + d2 * 195537253
            + d3 * 124267791 - d4 * 253756324 + d5 * 144234379 + d6 * 214022426
            + q7 * 157910888 + carry;
        let q8 = rt::quotient(t, -34359738368, 29);
        let carry = (t + q8) >> 29;
        let t = x.get(9) - d0 * 190962982 + d1 * 212975635 + d2 * 38092703
            - d3 * 66197220 + d4 * 258159788 - d5 * 47629086 - d6 * 221378579
            - q7 * 214022426 + q8 * 157910888 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) - d0 * 43371714 + d1 * 48836738 + d2 * 47728298 - d3 * 62850075
            + d4 * 225563175 + d5 * 164064305 - d6 * 548 + q7 * 221378579
            - q8 * 214022426 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) + d0 * 22060990 + d1 * 160617011 - d2 * 100663183
            - d3 * 4194051 + d4 * 142 + d5 * 161 + q7 * 548 + q8 * 221378579 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) + d0 * 119374582 + d1 * 22060761 + d2 * 160617231
            - d3 * 100663296 - d4 * 4194304 + q8 * 548 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) + d0 * 72168141 + d1 * 119374582 + d2 * 22060761
            + d3 * 160617231 - d4 * 100663296 - d5 * 4194304 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) + d0 * 212229055 + d1 * 72168141 + d2 * 119374582
            + d3 * 22060761 + d4 * 160617231 - d5 * 100663296 - d6 * 4194304 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) + d0 * 1748505 - d1 * 1680449 + d2 * 864973 + d3 * 1934070
            + d4 * 1089241 + d5 * 1233679 + q7 * 4194304 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(16) + q8 * 4194304 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(17) + carry;
        r.0[8] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[7] >> 32) + (x.0[8] >> 3)) * 2097151 + 549755813888) >> 40;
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
        0x992d30ed00000001, 0x224698fc094cf91b, 0, 0x4000000000000000,
    ];
    const P_TIMES_2: Element = [
        0x325a61da00000002, 0x448d31f81299f237, 0, 0x8000000000000000,
    ];
    const P_TIMES_3: Element = [
        0xcb8792c700000003, 0x66d3caf41be6eb52, 0, 0xc000000000000000,
    ];
    const C0: Element = [
        0x02021cf6619a153d, 0x9e8c26974980b78e, 0x2a676d5cc87a4666, 0x15d8049da7a17876,
    ];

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
        wide_add15(w1, w0);
        k.reduce(n3, w1, M);
        add3(n4, n3);
        add_sub_lift3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add_sub2p_lift2p(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4_sub2p_lift2p(n3, n2);
        k.mul_wide(w2, n1, n3);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w2, M);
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
        wide_add15(w4, w2);
        wide_add15_sub15_sub15(w5, w3, w0, w2);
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
        wide_add15_add15high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add15high(w3, &p[2][0]);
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
        let [n0] = &mut [[0; 4]; 1];
        k.mul(n0, &p[0][0], &C0, M);
        p[0][0] = *n0;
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

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b);
    }

    #[inline(never)]
    fn add_sub_lift3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_3);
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
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add_sub2p_lift2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_2))
            .lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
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
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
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
    fn add4_sub2p_lift2p(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).minus(&Long::new(&P_TIMES_2)).lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn wide_add15(r: &mut Wide, a: &Wide) {
        *r = a.times(15);
    }

    #[inline(never)]
    fn wide_add15_sub15_sub15(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(15);
    }

    #[inline(never)]
    fn wide_add15_add15high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(15).plus_high(&Long::new(b).times(15));
    }

    #[inline(never)]
    fn wide_add15high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(15));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_ifma {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::ShortLimbs<rt::backend::Ifma, super::parameters::FrParams, 4, 8>;

    impl rt::LimbParams<4> for super::parameters::FrParams {
        const LIMBS: usize = 5;
        const TWICE_MODULUS: &'static [u64] = &[
            0x000dd64200000002, 0x000f8132951bb188, 0x0000000000448d31, 0,
            0x0000800000000000,
        ];
        const TO_LIMBS: [u64; 4] = [
            0x7a8c22e0ffffffc1, 0x90a059f9a46a717a, 0xfffffffffffffff7,
            0x3fffffffffffffff,
        ];
        const FROM_LIMBS: [u64; 4] = [0, 0, 0, 0x1000000000000000];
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
    static POOL: [Vector; 33] = [
        Vector([0x0003789afbee3740; 8]),
        Vector([0x000eae4efd83f2f4; 8]),
        Vector([0x0001d30745f64d6e; 8]),
        Vector([0x000be960a0181586; 8]),
        Vector([0x00000478b6e65f4f; 8]),
        Vector([0x000dd64200000002; 8]),
        Vector([0x000f8132951bb188; 8]),
        Vector([0x0000000000448d31; 8]),
        Vector([0; 8]),
        Vector([0x0000800000000000; 8]),
        Vector([0x000bac8400000004; 8]),
        Vector([0x000f02652a376311; 8]),
        Vector([0x0000000000891a63; 8]),
        Vector([0x0001000000000000; 8]),
        Vector([0x0004c16300000003; 8]),
        Vector([0x000f41cbdfa98a4d; 8]),
        Vector([0x000000000066d3ca; 8]),
        Vector([0x0000c00000000000; 8]),
        Vector([3; 8]),
        Vector([0x000000000000003f; 8]),
        Vector([0x0000400000000001; 8]),
        Vector([0x000914deffffffff; 8]),
        Vector([0x00003f66b572273b; 8]),
        Vector([0x000fffffffddb967; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0006eb2100000001; 8]),
        Vector([0x000fc0994a8dd8c4; 8]),
        Vector([0x0000000000224698; 8]),
        Vector([0x0000400000000000; 8]),
        Vector([6; 8]),
        Vector([0x0006eb20ffffffff; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
    ];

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
vmovdqa64 zmm2, [rcx+1984]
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
vmovdqa64 zmm11, [rcx+2048]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+1920]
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
vmovdqa64 zmm3, [rcx+1600]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+1792]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rdx+192]
vpmadd52huq zmm16, zmm17, zmm9
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm17, zmm10
vmovdqa64 zmm19, [rcx+1664]
vpmadd52huq zmm4, zmm15, zmm19
vmovdqa64 zmm20, [rcx+1728]
vpmadd52huq zmm6, zmm15, zmm20
vpmadd52luq zmm8, zmm15, zmm13
vpmadd52luq zmm0, zmm15, zmm19
vpmadd52huq zmm11, zmm2, zmm7
vpmadd52luq zmm16, zmm17, zmm10
vpmadd52luq zmm4, zmm15, zmm20
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm12, zmm15, zmm13
vpmadd52luq zmm11, zmm15, zmm13
vmovdqa64 zmm2, [rdx+256]
vpmadd52huq zmm18, zmm2, zmm9
vpaddq zmm0, zmm4, zmm0
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm2, zmm10
vpmadd52huq zmm6, zmm15, zmm19
vpmadd52huq zmm8, zmm15, zmm20
vpmadd52huq zmm12, zmm17, zmm7
vpmadd52huq zmm0, zmm15, zmm3
vpmadd52huq zmm11, zmm17, zmm5
vpmadd52luq zmm18, zmm2, zmm10
vpmadd52luq zmm6, zmm15, zmm20
vpmadd52huq zmm8, zmm17, zmm1
vpmadd52luq zmm12, zmm17, zmm9
vpmadd52luq zmm0, zmm15, zmm19
vpmadd52luq zmm11, zmm17, zmm7
vpmadd52luq zmm6, zmm17, zmm1
vpmadd52luq zmm8, zmm17, zmm5
vmovdqa64 zmm10, zmm14
vpmadd52luq zmm10, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm6, zmm0
vpmadd52huq zmm8, zmm10, zmm19
vpmadd52huq zmm0, zmm10, zmm3
vpmadd52huq zmm11, zmm10, zmm20
vpmadd52luq zmm12, zmm10, zmm13
vpmadd52huq zmm16, zmm10, zmm13
vpmadd52luq zmm8, zmm10, zmm20
vpmadd52luq zmm0, zmm10, zmm19
vpmadd52huq zmm11, zmm2, zmm1
vpmadd52huq zmm12, zmm2, zmm5
vpmadd52huq zmm16, zmm2, zmm7
vpmadd52luq zmm8, zmm2, zmm1
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm5
vpmadd52luq zmm12, zmm2, zmm7
vpmadd52luq zmm16, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm8, zmm0
vpmadd52huq zmm18, zmm1, zmm13
vpmadd52huq zmm11, zmm1, zmm19
vpmadd52huq zmm12, zmm1, zmm20
vpmadd52luq zmm16, zmm1, zmm13
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52luq zmm11, zmm1, zmm20
vpmadd52luq zmm0, zmm1, zmm19
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52huq zmm12, zmm1, zmm19
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm16, zmm1, zmm20
vpmadd52luq zmm18, zmm1, zmm13
vpmadd52huq zmm4, zmm1, zmm13
vpmadd52luq zmm12, zmm1, zmm20
vpmadd52luq zmm0, zmm1, zmm19
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+1536]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm18, zmm1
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
        /// 4 products and 4 reductions in each lane.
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
                            50, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                            .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles
                            .as_ptr()],
                            r"
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+320]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+384]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+448]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+512]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+576]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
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
lea rdi, [r8+320]; lea rsi, [r8+0]; lea rdx, [rcx+0]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+640]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+704]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+768]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+512]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+832]
vpsubq zmm0, zmm0, [r11+0]
vpsubq zmm1, zmm1, [r11+64]
vpsubq zmm2, zmm2, [r11+128]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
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
lea rdi, [r8+960]; lea rsi, [r13+512]; lea rdx, [r8+640]; call {multiply}
vmovdqa64 zmm0, [rcx+896]
vpsubq zmm0, zmm0, [r8+320]
vmovdqa64 zmm1, [rcx+960]
vpsubq zmm1, zmm1, [r8+384]
vmovdqa64 zmm2, [rcx+1024]
vpsubq zmm2, zmm2, [r8+448]
vmovdqa64 zmm3, [rcx+512]
vpsubq zmm3, zmm3, [r8+512]
vmovdqa64 zmm4, [rcx+1088]
vpsubq zmm4, zmm4, [r8+576]
vpsubq zmm5, zmm4, [rcx+1152]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+1216]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+1280]
vmovdqa64 zmm7, [rcx+1344]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+1472]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm7, [rcx+1536]
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm1, zmm6, [rcx+1408]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1472], zmm0
vmovdqa64 [r8+1536], zmm1
vmovdqa64 zmm0, [rcx+320]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+384]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+448]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+512]
vpsubq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [rcx+576]
vpsubq zmm4, zmm4, [r10+256]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm1, zmm1, [r8+1344]
vpaddq zmm2, zmm2, [r8+1408]
vpaddq zmm3, zmm3, [r8+1472]
vpaddq zmm4, zmm4, [r8+1536]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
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
lea rdi, [r8+1920]; lea rsi, [r13+0]; lea rdx, [r8+1600]; call {multiply}
vmovdqa64 zmm0, [rcx+640]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+704]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+768]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+512]
vpsubq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [rcx+832]
vpsubq zmm4, zmm4, [r10+256]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm2, zmm2, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
vpsubq zmm4, zmm4, [r8+1536]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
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
lea rdi, [r8+2560]; lea rsi, [r13+1024]; lea rdx, [r8+2240]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+1600]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+1664]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+1728]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+512]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+1792]
vpaddq zmm0, zmm0, [r11+0]
vpaddq zmm1, zmm1, [r11+64]
vpaddq zmm2, zmm2, [r11+128]
vpaddq zmm3, zmm3, [r11+192]
vpaddq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpsubq zmm5, zmm4, [rcx+1856]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+1216]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+1280]
vmovdqa64 zmm7, [rcx+1344]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+1472]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm7, [rcx+1536]
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm1, zmm6, [rcx+1408]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2944], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3008], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+3072], zmm0
vmovdqa64 [r8+3136], zmm1
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r9+256], zmm0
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r12+192], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r12+256], zmm0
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
    static POOL: [Vector; 56] = [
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
        Vector([0x3d80000000000000; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbd81234c7e04ca54; 4]),
        Vector([0xbfc1a63f02652a37; 4]),
        Vector([0x3fd72273b914df00; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfc00000000eda4b; 4]),
        Vector([0xc280800000008000; 4]),
        Vector([0xc2751bb188dd6000; 4]),
        Vector([0xc26234c7e04ca000; 4]),
        Vector([0xc28677ffffff7800; 4]),
        Vector([0x428f36b650b5a000; 4]),
        Vector([0x4271ac0a2f28b000; 4]),
        Vector([0x42866b1f81329800; 4]),
        Vector([0x4287fd8c46eb2000; 4]),
        Vector([0xc23c7299854b0000; 4]),
        Vector([0x42889b7d4069e800; 4]),
        Vector([0x422871930ae20000; 4]),
        Vector([0x425bc0c6cb9b8000; 4]),
        Vector([0xc289080000000800; 4]),
        Vector([0xc284a8dd8c46e800; 4]),
        Vector([0xc261234c7e04c000; 4]),
        Vector([0x3cc807bde6036094; 4]),
        Vector([0xf6e0002c7d0aefd3; 4]),
        Vector([0xf6e000dc38175861; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0xc280800000007800; 4]),
        Vector([0xc231a63f02650000; 4]),
        Vector([0x4272da835ef9a000; 4]),
        Vector([0xc242ab4028ee8000; 4]),
        Vector([0x42472273b9150000; 4]),
        Vector([0xc2300000000f0000; 4]),
        Vector([0xc260000000000000; 4]),
        Vector([0xf6e007cf6af82c51; 4]),
        Vector([0xf6e0050c9b5ec44e; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x088f217a23d52a8a; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0xc24d255f5c8b0000; 4]),
        Vector([0xc27654cba1d07000; 4]),
        Vector([0x428b06467ece4800; 4]),
        Vector([0x428673b0f2ac5000; 4]),
        Vector([0x42802f73c14d2800; 4]),
        Vector([0x4232dc63dd4a0000; 4]),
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
vpxor ymm2, ymm2, ymm7
vpaddq ymm8, ymm0, [rsi+224]
vpsrlq ymm9, ymm8, 43
vpand ymm8, ymm8, ymm3
vpor ymm8, ymm8, ymm4
vpaddq ymm6, ymm8, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm2, ymm6
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm6
vpaddq ymm2, ymm0, [rsi+256]
vpsrlq ymm6, ymm2, 43
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm9
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+64], ymm2
vpxor ymm9, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm11, ymm0, [rsi+288]
vpsrlq ymm12, ymm11, 43
vpand ymm11, ymm11, ymm3
vpor ymm11, ymm11, ymm4
vpaddq ymm6, ymm11, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm9, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm9, ymm6
vaddpd ymm8, ymm8, ymm10
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm0, ymm0, [rsi+320]
vpsrlq ymm6, ymm0, 43
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+128], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+480]
vmovapd ymm0, [rcx+512]
vpaddq ymm0, ymm0, [rsi+352]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+544]
vmovapd [rdx+160], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm11
vsubpd ymm5, ymm11, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+576]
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
vaddpd ymm2, ymm1, [rcx+608]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm0, [rdx+224]
vmovapd ymm4, [rdx+224]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm2
vaddpd ymm2, ymm0, [rcx+608]
vaddpd ymm5, ymm1, [rcx+640]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm2, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm5
vaddpd ymm0, ymm0, [rcx+640]
vaddpd ymm1, ymm1, [rcx+672]
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+224]
vmovapd ymm5, [rdx+224]
vsubpd ymm5, ymm5, ymm2
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm4, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm4, [rdx+96]
vaddpd ymm8, ymm1, [rcx+704]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm8, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm8, ymm4
vaddpd ymm7, ymm7, [rdx+256]
vaddpd ymm8, ymm1, [rcx+736]
vmovapd ymm10, ymm4
vfmadd213pd ymm10, ymm8, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm8, ymm4
vaddpd ymm5, ymm5, [rdx+256]
vaddpd ymm1, ymm1, [rcx+768]
vaddpd ymm4, ymm4, [rcx+608]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm3, [rdx+160]
vaddpd ymm4, ymm1, [rcx+832]
vaddpd ymm11, ymm3, [rcx+800]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm4, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm4, ymm11
vaddpd ymm4, ymm6, ymm7
vaddpd ymm6, ymm1, [rcx+896]
vaddpd ymm7, ymm3, [rcx+864]
vmovapd ymm11, ymm7
vfmadd213pd ymm11, ymm6, ymm10
vsubpd ymm10, ymm10, ymm11
vfmadd231pd ymm10, ymm6, ymm7
vaddpd ymm2, ymm2, ymm5
vaddpd ymm1, ymm1, [rcx+960]
vaddpd ymm3, ymm3, [rcx+928]
vmovapd ymm5, ymm3
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm6, ymm8, ymm5
vfmadd231pd ymm6, ymm1, ymm3
vaddpd ymm0, ymm9, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm3, [rcx+992]
vfmadd213pd ymm3, ymm1, ymm12
vsubpd ymm7, ymm12, ymm3
vfmadd231pd ymm7, ymm1, [rcx+992]
vaddpd ymm4, ymm10, ymm4
vmovapd ymm8, [rcx+1024]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm10, ymm11, ymm9
vfmadd231pd ymm10, ymm1, ymm8
vaddpd ymm2, ymm6, ymm2
vmovapd ymm6, [rcx+1056]
vfmadd213pd ymm6, ymm1, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm1, [rcx+1056]
vaddpd ymm0, ymm7, ymm0
vaddpd ymm1, ymm10, ymm4
vaddpd ymm2, ymm5, ymm2
vmovapd ymm4, [rcx+1088]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1120]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1152]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+672]
vaddpd ymm4, ymm1, [rcx+1184]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+1184]
vmovapd ymm4, ymm1
vfmadd213pd ymm4, ymm3, [rdx+224]
vmovapd ymm8, [rdx+224]
vsubpd ymm8, ymm8, ymm4
vfmadd231pd ymm8, ymm3, ymm1
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+224]
vmovapd ymm9, [rdx+224]
vsubpd ymm9, ymm9, ymm3
vfmadd231pd ymm9, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+1216]
vaddpd ymm11, ymm7, [rcx+640]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm8, ymm8, [rdx+256]
vaddpd ymm10, ymm1, [rcx+640]
vaddpd ymm11, ymm7, [rcx+672]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+256]
vaddpd ymm1, ymm1, [rcx+1248]
vaddpd ymm7, ymm7, [rcx+1184]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm7
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm7, ymm1, [rcx+1312]
vaddpd ymm11, ymm5, [rcx+1280]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm7, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm7, ymm11
vaddpd ymm4, ymm4, ymm8
vaddpd ymm7, ymm1, [rcx+1280]
vaddpd ymm8, ymm5, [rcx+1216]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm7, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm7, ymm8
vaddpd ymm3, ymm3, ymm9
vaddpd ymm1, ymm1, [rcx+1376]
vaddpd ymm5, ymm5, [rcx+1344]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm1, ymm10
vsubpd ymm8, ymm10, ymm7
vfmadd231pd ymm8, ymm1, ymm5
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm5, [rcx+1408]
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm1, ymm13, ymm4
vaddpd ymm3, ymm8, ymm3
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+1440]
vpaddq ymm4, ymm4, [rsi+96]
vpaddq ymm4, ymm4, ymm6
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rcx+1472]
vpaddq ymm0, ymm0, [rsi+128]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+1504]
vpaddq ymm0, ymm0, [rsi+160]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm9, 43
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+1536]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+544]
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
vmovapd ymm1, [rcx+1568]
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

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 8>;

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
                    118, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                    .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm1, ymm0, [r12+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [rcx+rax+1600]
vmovapd [r8+rax+256], ymm1
vmovapd ymm1, [r10+rax+0]
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm0, ymm0, [r12+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+512]; lea rdx, [r13+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+544]
vpsubq ymm0, ymm0, [rcx+544]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm1
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2624]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1152]; lea rdx, [r8+2624]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+1920]; lea rdx, [r8+2944]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3264], ymm1
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3520], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3264]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+3520]; lea rdx, [r13+512]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2624]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3264]; lea rsi, [r8+1152]; lea rdx, [r8+2624]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3264]
vmovapd [r12+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
            0x00001fffffffff1b, 0x00001ffffffffe97, 0x00001ffffffffe47, 0, 0,
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0x00001ffffffffe53, 0x00001ffffffffe3b, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x00001603b2458fb1, 0x00000a0193275e02, 0x0000154d530e7b97,
            0x00000a9ad47cd3a0, 0x00001693cfc1f47d, 0x00001972b2da32e8, 0, 0,
            0x00000517fe6a904e, 0x000006b642f0661e, 0x000019563cfbda5c,
            0x00000a5b439dd344, 0x00000753c9a175a1, 0x00000fc6290f6221, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x9ed68d3971cd246a, 0x9d0e4e5d8c0b3049, 0xc96ffffb03b9cbb9,
            0x3ffff5a4000000a4,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x000004e44a8e60a7, 0x000003007ed66b9e, 0x00001e581aa50d77,
                0x000013e595ad21b7,
            ],
            [
                0x000019f27dd732ff, 0x0000196d10406719, 0x00001b2c77696e35,
                0x00000a692f8c5378,
            ],
            [
                0x00000a1411a678ba, 0x00001be673292d72, 0x00000326c3c5a2c9,
                0x00000d6cc9d86321,
            ],
            [
                0x0000105c07e2d143, 0x00000f2ccd45126f, 0x0000164ef37c22a3,
                0x0000105c54ecbc5f,
            ],
            [
                0x00000044f3366ca9, 0x00001df9f4cf0885, 0x00001fa7036654d5,
                0x00001a7cbf32f542,
            ],
            [
                0x00000c79a3829932, 0x00001fd87a60f6da, 0x000008618c85e014,
                0x000014fe4b60c3a4,
            ],
            [
                0x00001905c2fa9490, 0x00000a48acd32a6c, 0x00001683a344251b,
                0x0000047e7c98eeca,
            ],
            [
                0x00001bfe4a79365b, 0x00001a5718568fec, 0x00000751acfbc5a0,
                0x00001803ada58930,
            ],
            [
                0x0000118fde3d6988, 0x00000266fb1597e3, 0x00001a3c687a8652,
                0x000002fdd8ebe771,
            ],
            [
                0x00001773dfebe197, 0x00001bee0fc43e1a, 0x000018a1c615a794,
                0x000000a535bfe7b1,
            ],
            [
                0x000003b58222acbd, 0x000000de6064cc21, 0x0000075136872fba,
                0x0000045cf8abf638,
            ],
            [
                0x000010b168c97f9a, 0x000004836d54b947, 0x000017625d92e751,
                0x000007ace0d82439,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x00001cdba3fd4b05, 0x000005ea53a38c3b, 0x000004c11d279d92,
            0x00000cdaf7c3b0f3, 0x0000175ca20de3e9, 0x00001254e513de9a,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xc2ff8af3758866ff, 0x96592f90f25e5f48, 0x7de66e7cff2ec76a,
                0x17293f8645354a71,
            ],
            [
                0x97f20266ae3e1fd3, 0x9745909b3caa5012, 0x29102b049dd35d45,
                0x1e60e91d5d55887a,
            ],
            [
                0x205ea6ca7663be3a, 0xe7de0ebaf13ab60b, 0x4d5b960b37caa883,
                0x2a511d729fe3e342,
            ],
            [
                0x4478a3dd70a90170, 0xad4094c7cf8df4bd, 0xa758c656e1ed0434,
                0x328be73a8594ef1e,
            ],
            [
                0x4d1274f340c26303, 0x44a095ae34a1b41a, 0x6880fabb26291944,
                0x12e294579b47d79d,
            ],
            [
                0x7d783c7e25cc8d54, 0x666a9c980bf9a3ee, 0x9cc6a324221b7418,
                0x2069d9eb48db847d,
            ],
            [
                0x823fb142cfebb92d, 0xc655d1a8eed93415, 0xfcfba44e86a239f2,
                0x2abee9bf180cee02,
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
    static POOL: [Vector; 72] = [
        Vector([
            0x40002420762f818e, 0x400039d604c75fb1, 0x400036b65f33972d,
            0x400024367da6e784, 0x400027791329bd06, 0x400027780132da78, 0, 0,
        ]),
        Vector([
            0x000defc4a33f128d, 0x000314fd3f4fd3f5, 0x0004a4cfe133f84d,
            0x000de4c0478bbced, 0x000c437502209ed9, 0x000c43fdad91b489, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0x00001ffffffffe97, 0x00001ffffffffe47, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0x0000000000000169, 0x00000000000001b9, 0, 0,
        ]),
        Vector([
            0x400029a8197bfaef, 0x40002b23b84eea02, 0x4000260df60891d1,
            0x4000391fb8368178, 0x400039d7238f6ad0, 0x400038700e46556e, 0, 0,
        ]),
        Vector([
            0x000005fd30250e27, 0x000010e600c79e57, 0x0000098484accb4a,
            0x00000a44bd7c1972, 0x00000a620f39ee46, 0x000014d028c66ef8, 0, 0,
        ]),
        Vector([
            0x000005fd30250e27, 0x000012e7231f900e, 0x00001e7028487391,
            0x00001d684c0473e5, 0x0000104dcb1d5ab3, 0x00000beec37098d0, 0, 0,
        ]),
        Vector([
            0x0000064e1ecd795f, 0x0000093a0361046b, 0x00001d659878c11d,
            0x00001098e3c5d8d0, 0x00000fe99a745941, 0x00000d6c9bdeabea, 0, 0,
        ]),
        Vector([
            0x00001b30a911c04f, 0x000010c0aa4a8d78, 0x000010fea8c9429c,
            0x00001d9c70e899b1, 0x00001916e83512f5, 0x00001164d82f9aac, 0, 0,
        ]),
        Vector([
            0x00001c8b178961da, 0x00001456b307f2ac, 0x000015ed6d4fb26a,
            0x000005e26b3aaf9c, 0x000009cae732b394, 0x0000114e93ee5896, 0, 0,
        ]),
        Vector([
            0x000016334b31f6c6, 0x00000f410645f601, 0x00001b3dbda9999a,
            0x00000a6158042872, 0x000008823736030a, 0x00001a0518ce0264, 0, 0,
        ]),
        Vector([
            0x000b55ba781948b1, 0x000b2ecf56be69c9, 0x000f215390948f41,
            0x000ecf922545a3cd, 0x000193c4538b0a25, 0x000c15433fdbd50d, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0x00001ffffffffe53, 0x00001ffffffffe3b, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0x00000000000001ad, 0x00000000000001c5, 0, 0,
        ]),
        Vector([
            0x00001bd539b0e1db, 0x00001408e6107111, 0x0000177d0bfa6a9d,
            0x00000ed9f98c962e, 0x00001beb62d2ff96, 0x000011ab574612c6, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x000009ec21cd2a68, 0x00001eb675679514, 0x00001e0566b52d32,
            0x0000113f15e3bca3, 0x000010c780824425, 0x00001cf0f2838d4d, 0, 0,
        ]),
        Vector([
            0x000002a21f9593b6, 0x000011bbe92c6469, 0x0000133ded998f10,
            0x00000d1b53c7e982, 0x000007173f6804a8, 0x00000b70ef2bfeab, 0, 0,
        ]),
        Vector([
            0x0000040e97ea9077, 0x0000121310a1a62f, 0x00001d72c91eb5cc,
            0x000018ae04a841b0, 0x0000114c80d91cb6, 0x0000113cbadfffff, 0, 0,
        ]),
        Vector([
            0x00000f613de32d37, 0x00001d9f518765c4, 0x00000e3231b99a54,
            0x00001bc3c53d49e6, 0x00001dd164f9a436, 0x0000061e1af8e1f4, 0, 0,
        ]),
        Vector([
            0x00001d893212c29a, 0x00000ecfa8c3b2e2, 0x0000192a765e18ea,
            0x000018ec1f8eec88, 0x000005175c72c110, 0x00001bc3949540be, 0, 0,
        ]),
        Vector([
            0x0000084f610e6942, 0x00000de8d9f40365, 0x00000d8585b5c1f5,
            0x000009bf761bd07d, 0x000000692af91813, 0x00001bc3949540be, 0, 0,
        ]),
        Vector([
            0x000008ee6a62020c, 0x0000108d80db00ef, 0x00001918dccd4718,
            0x00001878a7a954e7, 0x00001a348e7b565a, 0x000012d50900e425, 0, 0,
        ]),
        Vector([
            0x0008cc5d36258046, 0x000ac3bdc8d98635, 0x00082d4ba0186152,
            0x0007cca18f49219e, 0x000d016b6f9af65c, 0x000b9d656ee367ed, 0, 0,
        ]),
        Vector([
            0x00001681de2269da, 0x00001b4c112f90f3, 0x000019fc4d9ea12e,
            0x00001f48ea70b9ea, 0x00001ef5f95127d4, 0x00001b82c799199f, 0, 0,
        ]),
        Vector([
            0x00007ffffffffeec, 0x00007ffffffffe8c, 0x00007ffffffffdec,
            0x00007ffffffffc6c, 0x00007ffffffffa5c, 0x00007ffffffff91c, 0, 0,
        ]),
        Vector([
            0x00007ffffffffebc, 0x00007ffffffffe1c, 0x00007ffffffffcfc,
            0x00007ffffffffbec, 0x00007ffffffff94c, 0x00007ffffffff8ec, 0, 0,
        ]),
        Vector([
            0x00019ffffffffc7f, 0x00019ffffffffb47, 0x00019ffffffff93f,
            0x00019ffffffff45f, 0x00019fffffffedab, 0x00019fffffffe99b, 0, 0,
        ]),
        Vector([
            0x00019ffffffffbe3, 0x00019ffffffff9db, 0x00019ffffffff633,
            0x00019ffffffff2bf, 0x00019fffffffea37, 0x00019fffffffe8ff, 0, 0,
        ]),
        Vector([
            0x0003bffffffff7ea, 0x0003bffffffff51a, 0x0003bffffffff06a,
            0x0003bfffffffe52a, 0x0003bfffffffd5b2, 0x0003bfffffffcc52, 0, 0,
        ]),
        Vector([
            0x0003bffffffff682, 0x0003bffffffff1d2, 0x0003bfffffffe962,
            0x0003bfffffffe16a, 0x0003bfffffffcdba, 0x0003bfffffffcaea, 0, 0,
        ]),
        Vector([
            0x00003fffffffff76, 0x00003fffffffff46, 0x00003ffffffffef6,
            0x00003ffffffffe36, 0x00003ffffffffd2e, 0x00003ffffffffc8e, 0, 0,
        ]),
        Vector([
            0x00003fffffffff5e, 0x00003fffffffff0e, 0x00003ffffffffe7e,
            0x00003ffffffffdf6, 0x00003ffffffffca6, 0x00003ffffffffc76, 0, 0,
        ]),
        Vector([
            0x00001603b2458fb1, 0x00000a0193275e02, 0x0000154d530e7b97,
            0x00000a9ad47cd3a0, 0x00001693cfc1f47d, 0x00001972b2da32e8, 0, 0,
        ]),
        Vector([
            0x00000517fe6a904e, 0x000006b642f0661e, 0x000019563cfbda5c,
            0x00000a5b439dd344, 0x00000753c9a175a1, 0x00000fc6290f6221, 0, 0,
        ]),
        Vector([
            0x00000a3772136e11, 0x000016179f4e8392, 0x00001f87ddd94286,
            0x00001f12735069f4, 0x000012a92c5d616d, 0x00001db87ac90e8b, 0, 0,
        ]),
        Vector([
            0x00000c67e83e7534, 0x000004adec15fd2d, 0x00001c0d92c1d3af,
            0x00001b58f63f6510, 0x00000de8d075e976, 0x00000c9c67e6cc52, 0, 0,
        ]),
        Vector([
            0x000015c88dec91aa, 0x000009e860b17c11, 0x000000782226bcf5,
            0x000000ed8caf9527, 0x00000d56d3a29d2a, 0x000002478536efbc, 0, 0,
        ]),
        Vector([
            0x0000139817c18a7b, 0x00001b5213ea025a, 0x000003f26d3e2b90,
            0x000004a709c099eb, 0x000012172f8a14dd, 0x00001363981931e9, 0, 0,
        ]),
        Vector([
            0x0000130c7a017047, 0x0000187f408d1411, 0x0000167955622c3e,
            0x000005e6cb414bb1, 0x00000dce9fbe99e8, 0x000006225fcb11cb, 0, 0,
        ]),
        Vector([
            0x00000254ba864da7, 0x000005af9f99437a, 0x00000447cd9157ae,
            0x00000d13faa29aa6, 0x000010d8a6f1c24a, 0x000015e8fb8da57a, 0, 0,
        ]),
        Vector([
            0x000009fc4dba700a, 0x000015fe6cd8a1a1, 0x00000ab2acf183e4,
            0x000015652b832b7b, 0x0000096c303e0a1a, 0x0000068d4d25cb5f, 0, 0,
        ]),
        Vector([
            0x00001ae801956f61, 0x00001949bd0f9969, 0x000006a9c30424e3,
            0x000015a4bc622bb7, 0x000018ac365e88b2, 0x00001039d6f09c1a, 0, 0,
        ]),
        Vector([0x000a61da00000002; 8]),
        Vector([0x000f81299f237325; 8]),
        Vector([0x0000000000448d31; 8]),
        Vector([0; 8]),
        Vector([0x0000800000000000; 8]),
        Vector([0x0001f4a100000005; 8]),
        Vector([0x000ec2e80dd89fde; 8]),
        Vector([0x0000000000ab60fc; 8]),
        Vector([0x0001400000000000; 8]),
        Vector([5; 8]),
        Vector([0x000000000000003f; 8]),
        Vector([0x0000400000000001; 8]),
        Vector([0x0002cf12ffffffff; 8]),
        Vector([0x00003f6b306e466d; 8]),
        Vector([0x000fffffffddb967; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000792c700000003; 8]),
        Vector([0x000f41be6eb52cb8; 8]),
        Vector([0x000000000066d3ca; 8]),
        Vector([0x0000c00000000000; 8]),
        Vector([4; 8]),
        Vector([0x000d30ed00000001; 8]),
        Vector([0x000fc094cf91b992; 8]),
        Vector([0x0000000000224698; 8]),
        Vector([0x0000400000000000; 8]),
        Vector([0x000d30ecffffffff; 8]),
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
vpsrlq zmm1, zmm0, 45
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
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm24
vpsrlq zmm3, zmm1, 45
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
vpsubq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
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
vpaddq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpsrlq zmm0, zmm0, 45
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm2, zmm0, zmm18
vpaddq zmm0, zmm2, zmm4
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm3, zmm0
vpmadd52huq zmm0, zmm2, zmm22
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm21
vpmadd52luq zmm0, zmm2, zmm20
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+192]
vpsubq zmm8, zmm19, zmm6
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
vpaddq zmm8, zmm8, zmm1
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpbroadcastq zmm1, [rsi+rax+96]
vpaddq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+208]
vpsubq zmm7, zmm8, zmm6
vpmadd52luq zmm9, zmm6, zmm26
vpmadd52huq zmm10, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsrlq zmm0, zmm0, 45
vpaddq zmm3, zmm3, zmm5
vpaddq zmm5, zmm7, zmm6
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+rax+192]
vpmadd52luq zmm6, zmm7, zmm17
vmovdqa64 zmm8, zmm30
vpmadd52huq zmm8, zmm7, zmm16
vpmadd52luq zmm2, zmm0, zmm18
vpbroadcastq zmm0, [rsi+rax+224]
vpaddq zmm5, zmm5, zmm0
vpmadd52luq zmm9, zmm0, zmm24
vpmadd52huq zmm10, zmm0, zmm24
vpbroadcastq zmm0, [rsi+rax+232]
vpmadd52luq zmm11, zmm0, zmm23
vpmadd52huq zmm12, zmm0, zmm23
vpsubq zmm0, zmm5, zmm0
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm6, zmm30
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm0, zmm0, 45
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
vpsrlq zmm6, zmm2, 45
vpandq zmm2, zmm2, zmm21
vpaddq zmm3, zmm4, zmm3
vpmadd52luq zmm2, zmm6, zmm20
vpmadd52huq zmm3, zmm5, zmm22
vpsrlq zmm4, zmm3, 45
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
vmovdqa64 zmm2, [rcx+4480]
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
vmovdqa64 zmm11, [rcx+4544]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+4416]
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
vmovdqa64 zmm3, [rcx+4160]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+4352]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rdx+192]
vpmadd52huq zmm16, zmm17, zmm9
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm17, zmm10
vmovdqa64 zmm19, [rcx+4224]
vpmadd52huq zmm4, zmm15, zmm19
vmovdqa64 zmm20, [rcx+4288]
vpmadd52huq zmm6, zmm15, zmm20
vpmadd52luq zmm8, zmm15, zmm13
vpmadd52luq zmm0, zmm15, zmm19
vpmadd52huq zmm11, zmm2, zmm7
vpmadd52luq zmm16, zmm17, zmm10
vpmadd52luq zmm4, zmm15, zmm20
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm12, zmm15, zmm13
vpmadd52luq zmm11, zmm15, zmm13
vmovdqa64 zmm2, [rdx+256]
vpmadd52huq zmm18, zmm2, zmm9
vpaddq zmm0, zmm4, zmm0
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm2, zmm10
vpmadd52huq zmm6, zmm15, zmm19
vpmadd52huq zmm8, zmm15, zmm20
vpmadd52huq zmm12, zmm17, zmm7
vpmadd52huq zmm0, zmm15, zmm3
vpmadd52huq zmm11, zmm17, zmm5
vpmadd52luq zmm18, zmm2, zmm10
vpmadd52luq zmm6, zmm15, zmm20
vpmadd52huq zmm8, zmm17, zmm1
vpmadd52luq zmm12, zmm17, zmm9
vpmadd52luq zmm0, zmm15, zmm19
vpmadd52luq zmm11, zmm17, zmm7
vpmadd52luq zmm6, zmm17, zmm1
vpmadd52luq zmm8, zmm17, zmm5
vmovdqa64 zmm10, zmm14
vpmadd52luq zmm10, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm6, zmm0
vpmadd52huq zmm8, zmm10, zmm19
vpmadd52huq zmm0, zmm10, zmm3
vpmadd52huq zmm11, zmm10, zmm20
vpmadd52luq zmm12, zmm10, zmm13
vpmadd52huq zmm16, zmm10, zmm13
vpmadd52luq zmm8, zmm10, zmm20
vpmadd52luq zmm0, zmm10, zmm19
vpmadd52huq zmm11, zmm2, zmm1
vpmadd52huq zmm12, zmm2, zmm5
vpmadd52huq zmm16, zmm2, zmm7
vpmadd52luq zmm8, zmm2, zmm1
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm5
vpmadd52luq zmm12, zmm2, zmm7
vpmadd52luq zmm16, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm8, zmm0
vpmadd52huq zmm18, zmm1, zmm13
vpmadd52huq zmm11, zmm1, zmm19
vpmadd52huq zmm12, zmm1, zmm20
vpmadd52luq zmm16, zmm1, zmm13
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52luq zmm11, zmm1, zmm20
vpmadd52luq zmm0, zmm1, zmm19
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52huq zmm12, zmm1, zmm19
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm16, zmm1, zmm20
vpmadd52luq zmm18, zmm1, zmm13
vpmadd52huq zmm4, zmm1, zmm13
vpmadd52luq zmm12, zmm1, zmm20
vpmadd52luq zmm0, zmm1, zmm19
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+3776]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm18, zmm1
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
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
vpsllq zmm6, zmm5, 4
product 7, 8, 1, 0
product 0, 1, 5, 2
vpsubq zmm2, zmm6, zmm5
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+0], zmm8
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
vmovdqa64 zmm4, [rcx+rax+1792]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rax+1664]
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
vpsllq zmm8, zmm4, 4
vmovdqa64 zmm9, [r10+rax+0]
vpsllq zmm10, zmm9, 4
vpsllq zmm11, zmm9, 1
product 12, 13, 5, 1
vpsllq zmm14, zmm4, 4
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+256]
add_product 6, 7, 15, 1
vpsubq zmm8, zmm8, zmm4
vpsubq zmm10, zmm10, zmm9
vpaddq zmm9, zmm11, zmm9
vpsubq zmm4, zmm14, zmm4
product 11, 14, 5, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 1, 2, 0, 8
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 3, 5, 0, 9
add_product 12, 13, 15, 8
vmovdqa64 zmm0, [rcx+rax+1920]
vpsubq zmm0, zmm0, zmm4
add_product 1, 2, 15, 10
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm5
add_product 11, 14, 15, 0
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+1408], zmm11
vmovdqa64 [r8+rax+640], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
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
vpsllq zmm8, zmm7, 4
vpsllq zmm9, zmm7, 1
vmovdqa64 zmm10, [r9+rax+128]
product 11, 12, 10, 1
product 13, 14, 10, 1
add_product 2, 3, 10, 7
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 5, 6, 10, 1
vpsubq zmm1, zmm8, zmm7
vpaddq zmm7, zmm9, zmm7
vmovdqa64 zmm8, [rcx+rax+2304]
add_product 11, 12, 4, 8
vmovdqa64 zmm9, [rcx+rax+2432]
add_product 13, 14, 4, 9
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 2, 3, 4, 1
product 1, 4, 0, 7
vmovdqa64 [r8+rax+1280], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+1408], zmm13
vmovdqa64 [r8+rax+640], zmm14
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
vmovdqa64 zmm0, [rcx+rax+2048]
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
vmovdqa64 zmm1, [rcx+rax+2560]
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
vpsllq zmm6, zmm5, 4
product 7, 8, 1, 0
product 0, 1, 5, 2
vpsubq zmm2, zmm6, zmm5
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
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
vmovdqa64 zmm4, [rcx+rdx+1792]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rdx+1664]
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
vpsllq zmm8, zmm4, 4
vmovdqa64 zmm9, [r10+rax+0]
vpsllq zmm10, zmm9, 4
vpsllq zmm11, zmm9, 1
product 12, 13, 5, 1
vpsllq zmm14, zmm4, 4
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+1024]
add_product 6, 7, 15, 1
vpsubq zmm8, zmm8, zmm4
vpsubq zmm10, zmm10, zmm9
vpaddq zmm9, zmm11, zmm9
vpsubq zmm4, zmm14, zmm4
product 11, 14, 5, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 1, 2, 0, 8
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 3, 5, 0, 9
add_product 12, 13, 15, 8
vmovdqa64 zmm0, [rcx+rdx+1920]
vpsubq zmm0, zmm0, zmm4
add_product 1, 2, 15, 10
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm5
add_product 11, 14, 15, 0
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+2048], zmm13
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+2560], zmm14
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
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
vmovdqa64 zmm1, [rcx+rdx+2560]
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
                0x000a61da00000002, 0x000f81299f237325, 0x0000000000448d31, 0,
                0x0000800000000000,
            ];
            const TO_LIMBS: [u64; 4] = [
                0x4de0f5acffffffc1, 0x90a059f9b60eb235, 0xfffffffffffffff7,
                0x3fffffffffffffff,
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+3136]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3200]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3264]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3328]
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
vpsubq zmm5, zmm4, [rcx+3392]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3456]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3520]
vmovdqa64 zmm7, [rcx+3584]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3712]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm7, [rcx+3776]
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm1, zmm6, [rcx+3648]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1472], zmm0
vmovdqa64 [r8+1536], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+2816]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+2880]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+2944]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+3008]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+3072]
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
vmovdqa64 zmm0, [rcx+3840]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+3904]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+3968]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3008]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+4032]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+4096]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3456]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3520]
vpmadd52luq zmm0, zmm6, [rcx+3584]
vpmadd52luq zmm1, zmm6, [rcx+3648]
vmovdqa64 zmm7, [rcx+3712]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm7, [rcx+3776]
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2304], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2368], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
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
    static POOL: [Vector; 61] = [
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
        Vector([0x3d80000000000000; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbd81234c7e04a67d; 4]),
        Vector([0xbfc1a63f02533e47; 4]),
        Vector([0x3fbb919b4b3c4c00; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fd7fffffff892db; 4]),
        Vector([0x4272ffffffff0000; 4]),
        Vector([0xc27f237325a62000; 4]),
        Vector([0xc26234c7e04a6000; 4]),
        Vector([0xc250bffffffbc000; 4]),
        Vector([0x428c8ad52c004000; 4]),
        Vector([0x4271ac0a2f278000; 4]),
        Vector([0x4281f31f8129a000; 4]),
        Vector([0x426d2e64b4c3c000; 4]),
        Vector([0x4265e068a9c2e000; 4]),
        Vector([0xc287c267b48ff800; 4]),
        Vector([0xc289d13e26011000; 4]),
        Vector([0xc28773be7ce9d800; 4]),
        Vector([0xc26da00000002000; 4]),
        Vector([0xc279f237325a6000; 4]),
        Vector([0xc261234c7e04a000; 4]),
        Vector([0x3cc80522d537ebe8; 4]),
        Vector([0xf6e0043974ce0bcc; 4]),
        Vector([0xf6e00270e559d676; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4272ffffffff1000; 4]),
        Vector([0xc231a63f02530000; 4]),
        Vector([0x4272da835ef74000; 4]),
        Vector([0xc28a475c4342b000; 4]),
        Vector([0x422b919b4b3c0000; 4]),
        Vector([0x4247fffffff88000; 4]),
        Vector([0xc260000000000000; 4]),
        Vector([0xf6dffee4173c37d0; 4]),
        Vector([0xf6e0013a97e3d35e; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x1388eecce82bf268; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0xc27420201b547000, 0xc282ceb6e252a000, 0x425d1f8bd237c000,
            0x4287715eaac6c000,
        ]),
        Vector([0xc28922c769aa9800, 0x4242ccca834b0000, 0, 0]),
        Vector([0xc27420201b547000; 4]),
        Vector([0xc282ceb6e252a000; 4]),
        Vector([0x425d1f8bd237c000; 4]),
        Vector([0x4287715eaac6c000; 4]),
        Vector([0xc28922c769aa9800; 4]),
        Vector([0x4242ccca834b0000; 4]),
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
vpxor ymm2, ymm2, ymm7
vpaddq ymm8, ymm0, [rsi+224]
vpsrlq ymm9, ymm8, 43
vpand ymm8, ymm8, ymm3
vpor ymm8, ymm8, ymm4
vpaddq ymm6, ymm8, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm2, ymm6
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm6
vpaddq ymm2, ymm0, [rsi+256]
vpsrlq ymm6, ymm2, 43
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm9
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+64], ymm2
vpxor ymm9, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm11, ymm0, [rsi+288]
vpsrlq ymm12, ymm11, 43
vpand ymm11, ymm11, ymm3
vpor ymm11, ymm11, ymm4
vpaddq ymm6, ymm11, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm9, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm9, ymm6
vaddpd ymm8, ymm8, ymm10
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm0, ymm0, [rsi+320]
vpsrlq ymm6, ymm0, 43
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+128], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+480]
vmovapd ymm0, [rcx+512]
vpaddq ymm0, ymm0, [rsi+352]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+544]
vmovapd [rdx+160], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm11
vsubpd ymm5, ymm11, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+576]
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
vaddpd ymm2, ymm1, [rcx+608]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm0, [rdx+224]
vmovapd ymm4, [rdx+224]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm2
vaddpd ymm2, ymm0, [rcx+608]
vaddpd ymm5, ymm1, [rcx+640]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm2, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm5
vaddpd ymm0, ymm0, [rcx+640]
vaddpd ymm1, ymm1, [rcx+672]
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+224]
vmovapd ymm5, [rdx+224]
vsubpd ymm5, ymm5, ymm2
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm4, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm4, [rdx+96]
vaddpd ymm8, ymm1, [rcx+704]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm8, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm8, ymm4
vaddpd ymm7, ymm7, [rdx+256]
vaddpd ymm8, ymm1, [rcx+736]
vmovapd ymm10, ymm4
vfmadd213pd ymm10, ymm8, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm8, ymm4
vaddpd ymm5, ymm5, [rdx+256]
vaddpd ymm1, ymm1, [rcx+768]
vaddpd ymm4, ymm4, [rcx+608]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm3, [rdx+160]
vaddpd ymm4, ymm1, [rcx+832]
vaddpd ymm11, ymm3, [rcx+800]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm4, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm4, ymm11
vaddpd ymm4, ymm6, ymm7
vaddpd ymm6, ymm1, [rcx+896]
vaddpd ymm7, ymm3, [rcx+864]
vmovapd ymm11, ymm7
vfmadd213pd ymm11, ymm6, ymm10
vsubpd ymm10, ymm10, ymm11
vfmadd231pd ymm10, ymm6, ymm7
vaddpd ymm2, ymm2, ymm5
vaddpd ymm1, ymm1, [rcx+960]
vaddpd ymm3, ymm3, [rcx+928]
vmovapd ymm5, ymm3
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm6, ymm8, ymm5
vfmadd231pd ymm6, ymm1, ymm3
vaddpd ymm0, ymm9, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm3, [rcx+992]
vfmadd213pd ymm3, ymm1, ymm12
vsubpd ymm7, ymm12, ymm3
vfmadd231pd ymm7, ymm1, [rcx+992]
vaddpd ymm4, ymm10, ymm4
vmovapd ymm8, [rcx+1024]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm10, ymm11, ymm9
vfmadd231pd ymm10, ymm1, ymm8
vaddpd ymm2, ymm6, ymm2
vmovapd ymm6, [rcx+1056]
vfmadd213pd ymm6, ymm1, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm1, [rcx+1056]
vaddpd ymm0, ymm7, ymm0
vaddpd ymm1, ymm10, ymm4
vaddpd ymm2, ymm5, ymm2
vmovapd ymm4, [rcx+1088]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1120]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1152]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+672]
vaddpd ymm4, ymm1, [rcx+1184]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+1184]
vmovapd ymm4, ymm1
vfmadd213pd ymm4, ymm3, [rdx+224]
vmovapd ymm8, [rdx+224]
vsubpd ymm8, ymm8, ymm4
vfmadd231pd ymm8, ymm3, ymm1
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+224]
vmovapd ymm9, [rdx+224]
vsubpd ymm9, ymm9, ymm3
vfmadd231pd ymm9, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+1216]
vaddpd ymm11, ymm7, [rcx+640]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm8, ymm8, [rdx+256]
vaddpd ymm10, ymm1, [rcx+640]
vaddpd ymm11, ymm7, [rcx+672]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+256]
vaddpd ymm1, ymm1, [rcx+1248]
vaddpd ymm7, ymm7, [rcx+1184]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm7
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm7, ymm1, [rcx+1312]
vaddpd ymm11, ymm5, [rcx+1280]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm7, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm7, ymm11
vaddpd ymm4, ymm4, ymm8
vaddpd ymm7, ymm1, [rcx+1280]
vaddpd ymm8, ymm5, [rcx+1216]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm7, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm7, ymm8
vaddpd ymm3, ymm3, ymm9
vaddpd ymm1, ymm1, [rcx+1376]
vaddpd ymm5, ymm5, [rcx+1344]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm1, ymm10
vsubpd ymm8, ymm10, ymm7
vfmadd231pd ymm8, ymm1, ymm5
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm5, [rcx+1408]
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm1, ymm13, ymm4
vaddpd ymm3, ymm8, ymm3
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+1440]
vpaddq ymm4, ymm4, [rsi+96]
vpaddq ymm4, ymm4, ymm6
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rcx+1472]
vpaddq ymm0, ymm0, [rsi+128]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+1504]
vpaddq ymm0, ymm0, [rsi+160]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm9, 43
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+1536]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+544]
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
vmovapd ymm1, [rcx+1568]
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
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
vmovapd ymm2, [rcx+1600]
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
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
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
vmulpd ymm2, ymm1, [rcx+1632]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 1600, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+1664]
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
vpsllq ymm4, ymm0, 4
vpsubq ymm0, ymm4, ymm0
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
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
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
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 4
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 4
vpsubq ymm0, ymm3, ymm0
read_lane_of_01 512, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    38, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+1696]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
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
vmovapd ymm0, [rcx+1600]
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
vpsllq ymm1, ymm0, 4
vpsubq ymm0, ymm1, ymm0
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
vmovapd ymm0, [rcx+1632]
vmulpd ymm0, ymm0, [r8+rax+3968]
vmovapd ymm1, [r8+rax+3712]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4224], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
vmulpd ymm0, ymm1, [rcx+1664]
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
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsubq ymm0, ymm2, ymm0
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    30, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1760]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+256]; lea rdx, [r8+640]; call {estimate}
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
vaddpd ymm0, ymm0, [rcx+544]
vpsubq ymm0, ymm0, [rcx+544]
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
vmovapd ymm0, [rcx+544]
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
    }
}

use crate::kernels;
