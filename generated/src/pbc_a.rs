// @generated from curves/pbc-a.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-a`, with about 76 bits of security, which is too weak for new work.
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

/// The extension of [`Fp`] of degree 2 by `i`.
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
                0xcf6230c28e284d97, 0x2539e8ff9b4f30a3, 0x459e54dab7ba5be9,
                0xa7afdaf9b049744a, 0x28d1f80010940622, 0x364bb946f5ed8396,
                0x6edef8ce96e7217e, 0xa7a73868e95fba88,
            ],
            inverse: 0xc1fc53896318fdd9,
            negated: [
                0x309dcf3d71d7b269, 0xdac6170064b0cf5c, 0xba61ab254845a416,
                0x585025064fb68bb5, 0xd72e07ffef6bf9dd, 0xc9b446b90a127c69,
                0x912107316918de81, 0x5858c79716a04577,
            ],
            offset: rt::Long {
                low: [
                    0x61471426cb800000, 0x7fcda79851e7b118, 0x6d5bdd2df4929cf4,
                    0x7cd824ba2522cf2a, 0x00084a031153d7ed, 0xa37af6c1cb1468fc,
                    0x674b7390bf1b25dc, 0x3474afdd44376f7c,
                ],
                top: 0x000000000053d39c,
            },
            reciprocal: 0x0000000061b9bd03,
            window: 7,
            fraction: 30,
        };
        const BITS: u32 = 512;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 80;
        const ONE: [u64; 8] = [
            0x309dcf3d71d7b269, 0xdac6170064b0cf5c, 0xba61ab254845a416,
            0x585025064fb68bb5, 0xd72e07ffef6bf9dd, 0xc9b446b90a127c69,
            0x912107316918de81, 0x5858c79716a04577,
        ];
        const R_SQUARED: [u64; 8] = [
            0xde1edb425a3ca657, 0x7eff257402de9a1d, 0x1f0d551eb7d063c8,
            0xea1c555261184d6a, 0x6238350cf8d89111, 0xf227d4a91dd70835,
            0x9e1b11b7775a00db, 0x96ff57c172d7593d,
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
        const MODULUS_TEXT: &'static str = "0xa7a73868e95fba886edef8ce96e7217e364bb946f5ed839628d1f80010940622a7afdaf9b049744a459e54dab7ba5be92539e8ff9b4f30a3cf6230c28e284d97";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 8] = [0, 0, 0, 0, 0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 8] = [
            0x09dcf3d71d7b2690, 0xac6170064b0cf5c3, 0xa61ab254845a416d,
            0x85025064fb68bb5b, 0x72e07ffef6bf9dd5, 0x9b446b90a127c69d,
            0x12107316918de81c, 0x858c79716a045779,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0x9ec461851c509b2e, 0x4a73d1ff369e6147, 0x8b3ca9b56f74b7d2,
            0x4f5fb5f36092e894, 0x51a3f00021280c45, 0x6c97728debdb072c,
            0xddbdf19d2dce42fc, 0x4f4e70d1d2bf7510,
        ];
        const DELTA: [u64; 8] = [
            0xf16cf429d3083b78, 0x3e6088485f150a42, 0xf63302cbf20df06d,
            0x799a9c894b346a9d, 0xa915bff4159b9717, 0xf992d4ff3d496c12,
            0x4fbd2b8389dfed48, 0x7fcf74984331edf0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0x9ec461851c509b2e, 0x4a73d1ff369e6147, 0x8b3ca9b56f74b7d2,
                0x4f5fb5f36092e894, 0x51a3f00021280c45, 0x6c97728debdb072c,
                0xddbdf19d2dce42fc, 0x4f4e70d1d2bf7510,
            ],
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
            p: [1, 0x0000080000000000, 0x0000000080000000],
            inverse: 0xffffffffffffffff,
            negated: [0xffffffffffffffff, 0xfffff7ffffffffff, 0xffffffff7fffffff],
            offset: rt::Long {
                low: [0x0000000000800000, 0, 0x0040000000000004],
                top: 0,
            },
            reciprocal: 0x7ffffffffffff800,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 160;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0xfffffffe00000001, 0x000007ffffffffff, 0x000000007ffff000,
        ];
        const R_SQUARED: [u64; 3] = [
            0xfffffffffffd8001, 0xea00080000000023, 0x000000007fffffff,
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
        const MODULUS_TEXT: &'static str = "0x8000000000000800000000000000000000000001";
        const TWO_ADICITY: u32 = 107;
        const TWO_INV: [u64; 3] = [
            0xffffffff00000001, 0x000007ffffffffff, 0x000000007ffff800,
        ];
        const GENERATOR: [u64; 3] = [
            0xfffffffa00000001, 0x000007ffffffffff, 0x000000007fffd000,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0xdca367a376dbf65a, 0xb2186d8dc0c34648, 0x000000002dcfdbae,
        ];
        const DELTA: [u64; 3] = [
            0x2acccca22687f3ce, 0xe52bd1e0e954168a, 0x0000000050b5232d,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x3d0a4a2f1a2213ed, 0x4097cacd148bae0f, 0x0000000032cce1bf],
            [0x1e51a58155f28811, 0x93102150458466df, 0x000000001f8dcfbe],
            [0x359f65005a3b64cb, 0x3e510a822517c6d2, 0x000000006c5adcd5],
            [0x97753729559e269d, 0xb0be1227a19a6329, 0x000000002b04896b],
            [0xeb9fd7f235081a61, 0xe42fe4e170927ee0, 0x000000001e06512f],
            [0xa23ec3c96a312552, 0xb3bb604988a5fdad, 0x0000000041fbb21a],
            [0x1d39ab42b64b4ed8, 0x8039e25dfd569578, 0x000000005e03e08d],
            [0xc0aeddddc9f1e330, 0x200b47e4b5b8b917, 0x0000000016660ed7],
            [0xa34ee2664bfb9497, 0xd770327e451ad8bf, 0x00000000323f0eb8],
            [0x6258823f9d011500, 0xaf796a6900e9d0a9, 0x0000000068130ea1],
            [0x8a88870e9aa683b9, 0xa14d45210504ef85, 0x0000000009b4fcb4],
            [0xc1407b6322bcd8f5, 0xbb2fdf35370ab302, 0x0000000024ea32a9],
            [0x9e1349d75b52c7d0, 0xa478503a63fbb4f9, 0x000000003c2a3bb1],
            [0x547464e799a6417b, 0xface3c1f8ec2af6a, 0x0000000037af9f6e],
            [0x26366a81b96e99c7, 0x57e6f2f546cfe87c, 0x00000000190128cc],
            [0x0b7ae084e9108f5a, 0xdf08d3f24243d338, 0x000000002f4ae727],
            [0xc59bd65d0457b970, 0xc39df7dbcc4bf1a5, 0x0000000034d47a0b],
            [0xd7f55be0ad56a781, 0x06cb289060826a57, 0x0000000072d9efb4],
            [0xc9dcbf98231f3fa1, 0x52e62330da37a189, 0x0000000013cd31bb],
            [0xb8b18800138c1b27, 0x720e7cb5576cb671, 0x000000004e099ea0],
            [0x9029aaa59d3109ed, 0xfc5ecf627466fc7f, 0x000000000b27005c],
            [0xdb75a773c3d49b65, 0xee96de293c81a353, 0x00000000045afae3],
            [0xa95541947dd49c9a, 0xb56d04956a24040d, 0x000000002f19fbf6],
            [0x12fd7a4a95590ed3, 0xf33da5cfb5f605c9, 0x000000001e3fb130],
            [0x22211dceded619f4, 0x1d8cef8742302a4e, 0x0000000003d68a1e],
            [0x814494bae4746c39, 0x79b874e6f571f40c, 0x000000007afc3b16],
            [0xc4dc020a1a07e001, 0x1427f8c4c723fd67, 0x000000000122503f],
            [0xaecef6a357b66afa, 0x4cc623f297195aa3, 0x000000001fdc30ef],
            [0x52958b1180f910e7, 0x1ea532007f5bf107, 0x00000000710c175c],
            [0xce7fa77507d610e3, 0x0ce7d00f7c6f55ee, 0x0000000070b59941],
            [0x2070033cb59cfafb, 0x0a348624ed031310, 0x000000002d8ab8af],
            [0x82d586d8d7729641, 0xbdd6597d5b894cd3, 0x0000000046568ca4],
            [0x72b2252dcb230bb3, 0x324d1a4a419b09db, 0x0000000034cc77ff],
            [0x0dc711041ba92df1, 0xabd1601ad18f79fe, 0x00000000218a3888],
            [0xacb5c0857a434578, 0x1b29c53bea20992b, 0x0000000033847832],
            [0x61b6adf5faf275d5, 0xccce76cff7db1c29, 0x0000000062856c50],
            [0x6f19ba24f3931268, 0xf93b0fecbdcfa9bc, 0x000000001baf9eb6],
            [0x602bcb307f88bdbe, 0x5e9f0d114fc80eef, 0x000000003c851b5d],
            [0x806bd63d0367c4be, 0x475d59f02c8828c6, 0x000000002a669e04],
            [0x7d462dbb08ea5662, 0xf4dc405202faa44e, 0x000000007a5fa752],
            [0x8d2b98777eda8caf, 0xbbc464a8fe1373a4, 0x0000000013b8ab9a],
            [0xd4fe78a70f1e16df, 0x4872999a0e39cc2f, 0x00000000462bbd5f],
            [0xdbb017281aae879d, 0x48ee67b303da3115, 0x0000000063b385be],
            [0x8333ef2b39800946, 0x4df67c975b042781, 0x00000000714b9f31],
            [0x3568f5b0af499156, 0x8baeb040ba99b992, 0x000000002bcda869],
            [0x5854f14e908262ca, 0xa0a69a0f4d081785, 0x00000000693e1d63],
            [0x6c4262182d381b27, 0x6865fbd6b7962099, 0x0000000059318141],
            [0x3df6879efc5adadb, 0x97a2f64f77332da1, 0x000000003993289c],
            [0x1f7706976d886937, 0x37462f93bfc28cdf, 0x0000000063e9e619],
            [0xd9013c2ff30f04fc, 0xe4d9d9677ba1797e, 0x000000005721be3d],
            [0x3a26d6df860f495a, 0x164756bd2f0f7966, 0x00000000540d4a6c],
            [0x0eb2c6af6e1d6fd8, 0x5a9f1d556d89f2c3, 0x00000000268f6bcc],
            [0xf9d86afd4cd025ba, 0x480c8379f2a18162, 0x0000000066d7cb8d],
            [0x700abc53307da874, 0xad4c0f2624571a93, 0x0000000071997983],
            [0xf4bbbee188b1866a, 0x07b33971500e983e, 0x00000000010c5089],
            [0xc783601f79c9bf4d, 0xb6e7ab11682f5bc7, 0x00000000040f19ff],
            [0x4bcc569cfe8dd23a, 0x7379c9c04dc749cd, 0x0000000054806742],
            [0x5d3d2ad3b6337a9c, 0x7192ae208906f881, 0x0000000006f234f0],
            [0xa440af24fb4a082f, 0xfc3dbd84640f3ed3, 0x000000001b321766],
            [0x53892b0b18c637a7, 0x29a1fc7f81eaf6c9, 0x000000004a8cd9f9],
            [0x34619e455b29ed65, 0x2e923fbcf5ba757e, 0x000000000d81e454],
            [0x0947c0a034f6781a, 0x542d5c5ec0c01454, 0x000000006f9ea11e],
            [0xc895801d10e0fb63, 0x2706fe2de01ca9f4, 0x00000000431fb9a8],
            [0x62c597030a1397a6, 0x255b13f2f1679645, 0x00000000110cd5e4],
            [0x78fe7d40fc1c0be8, 0xf0dea55aed30914d, 0x00000000145736c8],
            [0xa35104283f4f56bc, 0xf0a50130a5834b0d, 0x0000000007e14ed9],
            [0x30ef115ad0887a7b, 0x381603c413af28f9, 0x00000000465ebf20],
            [0xe052572e2bc80702, 0x39e3408f78e17e06, 0x000000003868cf80],
            [0x90ff73ded3791e92, 0xb6fba0b83ae4d706, 0x000000000f02b3d3],
            [0x701aff23368fe4e8, 0x4dfbad1e7506615f, 0x00000000173ecd14],
            [0x0e78099a3aa3601e, 0xa21217b07c9d928d, 0x0000000075fbe378],
            [0xd7269a479106c1a1, 0x8a18a0566a53bb32, 0x000000003176581f],
            [0x40756712651550d3, 0x07b7dc9a6e888df2, 0x000000003d51becf],
            [0xada8a2815808ec70, 0xa8c44c95380ec142, 0x000000006eaad1e7],
            [0x8904c6ab8abcb26c, 0x7c49fb3b7c23c706, 0x0000000013132ea9],
            [0xa54009ac3877231d, 0xa7c30a81cc624133, 0x000000006ca43e6a],
            [0xeb7020b3876d7a25, 0xe3844c36802520b3, 0x000000005cff8ec7],
            [0x63236ce393ef62b1, 0xd314d1aa02434f2a, 0x000000001ab58961],
            [0xdec6dcb8b052540b, 0xad85d84d60e72f7d, 0x0000000041c9db10],
            [0x6fcae3b08f2c72fe, 0x40a414b2f9d35caa, 0x000000002a268e57],
            [0x5510a87d2609c377, 0x889f8f07e98f8f24, 0x000000002a0afd90],
            [0xbac9ae2363a85f54, 0x103ab88c5fdbb5ae, 0x000000007852c0c0],
            [0x9eead183f51d184b, 0xcf8e495ee7d6dcad, 0x000000004f317e0f],
            [0x04e9c8eff319c4ab, 0x19934ab0ab61af81, 0x0000000025dbc51c],
            [0x71f406f9493e75f0, 0xd6d2b07c2a39a871, 0x000000001eaae197],
            [0xd63a28628b56b477, 0x86248176906d8505, 0x0000000058f88fd9],
            [0x86f5a1b58cde5ea9, 0x64587ddce80bd4ce, 0x000000005bd1d06b],
            [0x7f8402e439bb9744, 0xe593f8f8ae3f4f90, 0x0000000003dbcb78],
            [0x79cfe774ea8d178f, 0x0756aadac1d82b22, 0x00000000668095d0],
            [0xc28a239fc548f829, 0xf7d4d4f99b9cb400, 0x000000000b9d0d0b],
            [0xc9e4c18a5bcecc34, 0x660556f15ac8a1d8, 0x000000005e3137fc],
            [0x81b287584d94c277, 0x170cf6b053c820e7, 0x000000006562c567],
            [0xa4557337e9848d4d, 0x0546ca789650437a, 0x00000000760b0671],
            [0x0b346ccc1ca98bc9, 0xdfc5086c7d2d8a52, 0x00000000654ff66a],
            [0x2af6e12ab56cdee5, 0x5c5622c49dc69377, 0x0000000000a1e9fe],
            [0x312f53d3f7a9d501, 0xd9dc8a88cbe71587, 0x000000005ab9e0ad],
            [0x4267e00392b56052, 0xceb38f2a67204030, 0x000000000038bf29],
            [0xaeaf10f82b3db563, 0xb2312ba4815b84e7, 0x000000003d3265f4],
            [0x3714a28b4b795e7b, 0x8bddb4637059e8f2, 0x0000000064c5ff28],
            [0x06e20dbac99eb994, 0xb798e7a44ee56247, 0x0000000021a7a66e],
            [0x05f0df61a7557844, 0x86eebe73b67bbce7, 0x000000004b4401be],
            [0x7251392ab44a67d2, 0x5fcb033a3db02c15, 0x000000003039155e],
            [0x24afddf9a96242b1, 0xd0108ff090199b41, 0x000000000a3ffab0],
            [0xd2567d0b4670c2c9, 0x1cdf457cf3bf970d, 0x000000005d851c74],
            [0x96194cdb16e3fd62, 0x6d3ca02c7e0b9d76, 0x00000000340ec45a],
            [0x61c2bcbca2ee3736, 0xc8f4255ffd620926, 0x00000000132621c6],
            [0x0000000200000000, 0, 0x0000000000001000],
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
                0x309dcf3d71d7b269, 0xdac6170064b0cf5c, 0xba61ab254845a416,
                0x585025064fb68bb5, 0xd72e07ffef6bf9dd, 0xc9b446b90a127c69,
                0x912107316918de81, 0x5858c79716a04577,
            ],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 1]] = &[
            [
                [
                    0x9ec461851c509b2e, 0x4a73d1ff369e6147, 0x8b3ca9b56f74b7d2,
                    0x4f5fb5f36092e894, 0x51a3f00021280c45, 0x6c97728debdb072c,
                    0xddbdf19d2dce42fc, 0x4f4e70d1d2bf7510,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 2] = [
            [
                0x5450aaae1ce5e0df, 0xfb6aa102c0d5ab85, 0x18abae04f9e77c9f,
                0x6a31032c2dfdd1f8, 0xe24237ff8bf3d50d, 0x83edef0f468166e4,
                0xf7e73259dfae158c, 0x6a6d75219e61e644,
            ],
            [
                0x309dcf3d71d7b269, 0xdac6170064b0cf5c, 0xba61ab254845a416,
                0x585025064fb68bb5, 0xd72e07ffef6bf9dd, 0xc9b446b90a127c69,
                0x912107316918de81, 0x5858c79716a04577,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x7d7615519445c87f, 0x341b400137afbcf3, 0x7662a0ba5b57ee29,
                    0x16c71d3d3acd6b3c, 0xa7caf9d34404d10b, 0xc02e4e60c82bfcef,
                    0x95b7bf6c5b6a3e60, 0x578ebc0a5d7402fb,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x309dcf3d71d7b269, 0xdac6170064b0cf5c, 0xba61ab254845a416,
                    0x585025064fb68bb5, 0xd72e07ffef6bf9dd, 0xc9b446b90a127c69,
                    0x912107316918de81, 0x5858c79716a04577,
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
        type Uncompressed = [u8; 128];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 1]> = Some([
            [
                0x309dcf3d71d7b269, 0xdac6170064b0cf5c, 0xba61ab254845a416,
                0x585025064fb68bb5, 0xd72e07ffef6bf9dd, 0xc9b446b90a127c69,
                0x912107316918de81, 0x5858c79716a04577,
            ],
        ]);
        const B: [[u64; 8]; 1] = [[0; 8]];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0x519399a6f338cb5e, 0x8c3d466c6211f095, 0x6e325e9c1878c76b,
                    0x3c80e3be8b970157, 0xb9ea3fb5c02ab252, 0x7fc072ebc793d6ee,
                    0x40ffe0aeba1be80e, 0xa4d90fa4ac9c13b9,
                ],
            ],
            [
                [
                    0xd5b4a028a78a9da7, 0xab7389bcccd8fa79, 0x0d07709046e165c8,
                    0xefb99ce3e7fa9de9, 0x3ad6846e1f987665, 0x96a35f252a64a621,
                    0xbcb6ecd8ce80f122, 0x18d6e93dfc3f91e7,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xcf6230c28e284d98, 0xe2cd28ff9b4f30a3, 0x85050f93a6344777,
            0x37cc83915f505f0e, 0xd2bf601bf6b0d471, 0x000000014f4e70d1,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 160,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[1, 0x0000080000000000, 0x0000000080000000],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 3,
            multiplier: &[
                0x79ec461851c509b3, 0xfc59a51ff369e614, 0xd0a0a1f274c688ee,
                0x26f990722bea0be1, 0x3a57ec037ed61a8e, 0x0000000029e9ce1a,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x9ec461851c509b2e, 0x4a73d1ff369e6147, 0x8b3ca9b56f74b7d2,
                    0x4f5fb5f36092e894, 0x51a3f00021280c45, 0x6c97728debdb072c,
                    0xddbdf19d2dce42fc, 0x4f4e70d1d2bf7510,
                ],
            ],
            c1: [
                [
                    0x3d88c30a38a1365c, 0x94e7a3fe6d3cc28f, 0x1679536adee96fa4,
                    0x9ebf6be6c125d129, 0xa347e0004250188a, 0xd92ee51bd7b60e58,
                    0xbb7be33a5b9c85f8, 0x9e9ce1a3a57eea21,
                ],
            ],
            c2: [[0, 0, 0, 0, 0, 0, 0, 0x8000000000000000]],
            c3: [
                [
                    0x7cc506b0c646f9fc, 0x8e8bffa6af089ae0, 0x1030f24cb90ac575,
                    0x2713f4a19c2402ed, 0x4328e4abf9ce371c, 0x0dd98ffef943f303,
                    0xf99810b163ae59c9, 0x7bd161c1778a85fb,
                ],
            ],
            c4: [
                [
                    0x77e9f58de7bae8b4, 0x770a7092f5c16379, 0x3f82dc3fe99bf4b9,
                    0xe089640ad1cb38a5, 0x4c4ee92475ddac56, 0x7e599dcf7efb1e6c,
                    0x41ef7a0b8f9858de, 0x052a7ab9dda5095f,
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
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const FINGERPRINT: &'static str = "908090b8141e1044a7cd0170fce363c5cd2aa30fbb50cd49f417ccfdf7d7ee59";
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
            ]
        };
        const OFFSET: Option<[[[u64; 8]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 8]; 2] = [
            [
                0x3bf1dc04e5ad70da, 0x7345a5f35f419412, 0x94496ad15af99955,
                0x6b8f850ff69c2f6f, 0x2106926a45d4b3a1, 0xcfe193a75a9fecdd,
                0xb34c91fdbabca0ed, 0x96ce0f9d4493b03a,
            ],
            [
                0xbf43b3fa33b874aa, 0xb30f3d167addd4cb, 0x0cad45bf7bfb6470,
                0x8db42a9def704765, 0xf0031a03caf7513e, 0x2ccbfdcdf6036f7e,
                0x9fc5c704523ff4d8, 0x7a00bae560c82d5d,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1, 0x0000080000000000, 0x0000000080000000],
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
            267274003,
            -66952912,
            8517429,
            -52507257,
            226007927,
            -162520936,
            -98318016,
            -250220320,
            171004430,
            -163449773,
            -243091993,
            -38062998,
            -88294392,
            188822848,
            -72699221,
            69231253,
            -143186808,
            208981,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            84375943,
            165639742,
            -100324844,
            -14023131,
            128434717,
            6279788,
            203902344,
            54732548,
            255017021,
            84899283,
            -182912834,
            -221564586,
            242345136,
            127134790,
            214935670,
            55155041,
            -180211571,
            86877,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -237522327,
            82737644,
            204723980,
            204341449,
            -96375380,
            -174939101,
            248965511,
            13235921,
            -44543963,
            -8691761,
            -171212288,
            -198903596,
            -79402095,
            208617701,
            68994468,
            145682980,
            127342240,
            180934,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        267274003,
        -66952912,
        8517429,
        -52507257,
        226007927,
        -162520936,
        -98318016,
        -250220320,
        171004430,
        -163449773,
        -243091993,
        -38062998,
        -88294392,
        188822848,
        -72699221,
        69231253,
        -143186808,
        208981,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x14f4e70d1d2bf601bf6b0d47137cc83915f505f0e85050f93a6344777e2cd28ff9b4f30a3cf6230c28e284d98.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp2_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp2_mul(m, x3, x1);
        let x4 = &mut { *x3 };
        fp2_mul(m, x4, x1);
        let x5 = &mut { *x4 };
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
        for _ in 0..8 {
            cyclotomic_square(m, x11);
        }
        let x18 = &mut { *x6 };
        fp2_frobenius_1(m, x18);
        fp2_mul(m, x11, x18);
        for _ in 0..8 {
            cyclotomic_square(m, x11);
        }
        fp2_frobenius_1(m, x13);
        fp2_mul(m, x11, x13);
        for _ in 0..8 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x7);
        for _ in 0..8 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x15);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x6);
        for _ in 0..9 {
            cyclotomic_square(m, x11);
        }
        let x30 = &mut { *x3 };
        fp2_frobenius_1(m, x30);
        fp2_mul(m, x11, x30);
        for _ in 0..11 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        let x35 = &mut { *f };
        fp2_frobenius_1(m, x35);
        fp2_mul(m, x11, x35);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_frobenius_1(m, x8);
        fp2_mul(m, x11, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x18);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x4);
        for _ in 0..8 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        let x53 = &mut { *x1 };
        fp2_frobenius_1(m, x53);
        fp2_mul(m, x11, x53);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_frobenius_1(m, x4);
        fp2_mul(m, x11, x4);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x6);
        for _ in 0..9 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x18);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, f);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x1);
        for _ in 0..9 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x3);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, f);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x9);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_frobenius_1(m, x2);
        fp2_mul(m, x11, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x5);
        for _ in 0..8 {
            cyclotomic_square(m, x11);
        }
        let x86 = &mut { *x9 };
        fp2_frobenius_1(m, x86);
        fp2_mul(m, x11, x86);
        for _ in 0..9 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_frobenius_1(m, x10);
        fp2_mul(m, x11, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x18);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_frobenius_1(m, x12);
        fp2_mul(m, x11, x12);
        for _ in 0..14 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x18);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x2);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x30);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x12);
        for _ in 0..7 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x9);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_mul(m, x11, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x11);
        }
        fp2_frobenius_1(m, x7);
        fp2_mul(m, x11, x7);
        for _ in 0..3 {
            cyclotomic_square(m, x11);
        }
        *f = *x11;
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
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[1][0]);
        mul_wide(w0, &p[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &p[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        mul_wide(w2, &p[2][0], n2);
        wide_add_sub(w3, w0, w1);
        reduce_small(n2, w3);
        wide_add3_add(w3, w0, w1);
        reduce_small(n3, w3);
        square_wide(w3, &p[1][0]);
        reduce_small(n4, w3);
        reduce_small(n5, w2);
        add_sub(n6, n4, n5);
        mul_wide(w2, n1, n6);
        mul_wide(w3, n0, n2);
        wide_add_sub(w1, w2, w3);
        add_add(n1, n4, n5);
        mul_wide(w3, n6, n1);
        mul_wide(w2, n2, n3);
        wide_add_add(w0, w3, w2);
        add4(n3, n4);
        mul_wide(w2, n0, n3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w2);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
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
        wide_add_sub(w3, w0, w2);
        reduce_small(n3, w3);
        wide_add3_add(w3, w0, w2);
        reduce_small(n0, w3);
        wide_add_add(w3, w1, w4);
        reduce_small(n4, w3);
        wide_add_sub(w3, w1, w4);
        reduce_small(n5, w3);
        mul_wide(w3, n1, n5);
        mul_wide(w4, n2, n3);
        wide_add_sub(w1, w3, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w3, n3, n0);
        wide_add_add(w2, w4, w3);
        mul_wide(w3, n2, n4);
        mul_wide(w4, n1, n0);
        wide_add_add(w0, w3, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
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
        wide_add_addhigh(w3, w2, &p[0][0]);
        wide_addhigh(w2, &p[2][0]);
        wide_add_sub(w4, w0, w2);
        reduce(n2, w4);
        wide_add3_add(w4, w0, w2);
        reduce(n3, w4);
        wide_add_add(w4, w1, w3);
        reduce(n4, w4);
        wide_add_sub(w4, w1, w3);
        reduce(n5, w4);
        mul_wide(w4, n1, n5);
        mul_wide(w3, n0, n2);
        wide_add_sub(w1, w4, w3);
        mul_wide(w3, n4, n5);
        mul_wide(w4, n2, n3);
        wide_add_add(w2, w3, w4);
        mul_wide(w4, n0, n4);
        mul_wide(w3, n1, n3);
        wide_add_add(w0, w4, w3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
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
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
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
        wide_add_sub(w3, w0, w1);
        reduce_small(n2, w3);
        wide_add3_add(w3, w0, w1);
        reduce_small(&mut line[1], w3);
        square_wide(w3, &t[1][0]);
        reduce_small(n3, w3);
        reduce_small(n4, w2);
        add_sub(n5, n3, n4);
        mul_wide(w2, n1, n5);
        mul_wide(w3, n0, n2);
        wide_add_sub(w1, w2, w3);
        add_add(n1, n3, n4);
        mul_wide(w3, n5, n1);
        mul_wide(w2, n2, &line[1]);
        wide_add_add(w0, w3, w2);
        add4(n2, n3);
        mul_wide(w2, n0, n2);
        long_add_sub(long, n4, n3);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w1);
        reduce_small(&mut t[1][0], w0);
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
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1)]);
    }

    type Long = rt::Columns<20>;
    const P: [i32; 18] = [
        237522327,
        -82737644,
        -204723980,
        -204341449,
        96375380,
        174939101,
        -248965511,
        -13235921,
        44543963,
        8691761,
        171212288,
        198903596,
        79402095,
        -208617701,
        -68994468,
        -145682980,
        -127342240,
        343354,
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
        let t = x.get(16) + d0 * 145105075 - d1 * 267439033 - d2 * 218636098
            - d3 * 243847329 + d4 * 25391316 + d5 * 118850564 - d6 * 86906497
            + d7 * 106799459 - d8 * 222981419 + d9 * 101435648 + d10 * 45249976
            + d11 * 130226865 - d12 * 181734297 - d13 * 262713532 + d14 * 192103280
            - d15 * 224706365 + carry;
        let q16 = rt::quotient(t, 1785658320036560896, 29);
        let carry = (t + q16 * 237522327) >> 29;
        let t = x.get(17) + d0 * 149239108 - d1 * 147292108 - d2 * 246740637
            + d3 * 133308825 + d4 * 240127913 + d5 * 167878434 + d6 * 174106027
            + d7 * 34010796 - d8 * 96909568 - d9 * 213127384 + d10 * 54385849
            - d11 * 198935491 - d12 * 253547439 + d13 * 70480537 + d14 * 233719498
            - d15 * 17980052 - q16 * 82737644 + carry;
        let q17 = rt::quotient(t, 1785658320036560896, 29);
        let carry = (t + q17 * 237522327) >> 29;
        let t = x.get(18) - d0 * 168795863 + d1 * 135872159 - d2 * 49554890
            + d3 * 216712254 + d4 * 126400721 + d5 * 36356622 - d6 * 35814292
            - d7 * 60966720 + d8 * 60613357 + d9 * 267353550 - d10 * 115202910
            + d11 * 62116333 + d12 * 177184256 + d13 * 241151826 + d14 * 258198681
            + d15 * 120868040 - q16 * 204723980 - q17 * 82737644 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(19) + d0 * 66095302 + d1 * 219340589 - d2 * 96584897
            - d3 * 79203620 + d4 * 219712704 + d5 * 120627607 + d6 * 147194647
            + d7 * 131939072 + d8 * 90309425 - d9 * 181134543 - d10 * 16708469
            + d11 * 38801725 + d12 * 267463044 + d13 * 82843407 + d14 * 48160615
            + d15 * 131676674 - q16 * 204341449 - q17 * 204723980 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(20) + d0 * 154085666 + d1 * 234109543 + d2 * 108464741
            + d3 * 3674393 - d4 * 174548959 - d5 * 12851245 + d6 * 207365849
            - d7 * 186866195 - d8 * 67289018 - d9 * 236868370 + d10 * 104485673
            + d11 * 212208251 - d12 * 88376185 - d13 * 9143692 + d14 * 257728312
            - d15 * 20799092 + q16 * 96375380 - q17 * 204341449 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(21) - d0 * 56832347 + d1 * 207320930 - d2 * 117838087
            + d3 * 158119595 + d4 * 141562325 - d5 * 38519577 - d6 * 222370405
            - d7 * 154129218 - d8 * 62421959 + d9 * 29440720 - d10 * 169699241
            + d11 * 222875161 + d12 * 67675193 + d13 * 89854673 + d14 * 127134420
            + d15 * 241436394 + q16 * 174939101 + q17 * 96375380 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(22) - d0 * 8926334 + d1 * 175802633 - d2 * 35351564
            - d3 * 137449158 + d4 * 1362491 + d5 * 143802058 + d6 * 31181734
            + d7 * 172204047 - d8 * 36767297 - d9 * 34143591 + d10 * 239028292
            + d11 * 78680999 - d12 * 183772775 - d13 * 38459978 + d14 * 233927622
            + d15 * 64585483 - q16 * 248965511 + q17 * 174939101 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(23) - d0 * 263778173 - d1 * 167142233 + d2 * 202918343
            + d3 * 7637251 - d4 * 161001200 - d5 * 142152329 + d6 * 169579185
            - d7 * 47729687 + d8 * 205228379 + d9 * 8212948 + d10 * 204296922
            - d11 * 38859425 + d12 * 76977800 + d13 * 218167299 + d14 * 80853270
            + d15 * 107213508 - q16 * 13235921 - q17 * 248965511 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(24) - d0 * 97341682 - d1 * 190607326 - d2 * 46576067
            + d3 * 229657062 + d4 * 171372314 - d5 * 251912587 - d6 * 56685162
            - d7 * 231269068 + d8 * 5362371 + d9 * 183803917 - d10 * 138344336
            + d11 * 38048426 + d12 * 239867892 - d13 * 66978082 - d14 * 81930588
            - d15 * 90832423 + q16 * 44543963 - q17 * 13235921 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(25) - d0 * 265600449 + d1 * 265128090 - d2 * 87023651
            + d3 * 248301549 - d4 * 149570781 - d5 * 37269405 + d6 * 218135655
            - d7 * 224153773 - d8 * 210935596 - d9 * 204504759 + d10 * 81161816
            + d11 * 221222109 - d12 * 157189728 - d13 * 88424320 + d14 * 172438713
            - d15 * 149838695 + q16 * 8691761 + q17 * 44543963 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(26) - d0 * 46831951 + d1 * 33646488 + d2 * 68780337
            + d3 * 203282664 - d4 * 88658993 - d5 * 83339319 + d6 * 86438542
            + d7 * 179790488 + d8 * 140934359 - d9 * 205967652 - d10 * 95222035
            - d11 * 206337001 + d12 * 165265817 - d13 * 70110101 - d14 * 55371366
            - d15 * 203656081 + q16 * 171212288 + q17 * 8691761 + carry;
        let carry = r.set_balanced(8, t, 29);
        let t = x.get(27) - d0 * 47408587 + d1 * 61966163 - d2 * 222931628
            - d3 * 159674627 - d4 * 111720820 + d5 * 56078057 + d6 * 44557951
            + d7 * 232245590 - d8 * 42582939 + d9 * 93844474 + d10 * 193298308
            - d11 * 44882603 - d12 * 57035128 - d13 * 2746548 + d14 * 14005684
            - d15 * 46116843 + q16 * 198903596 + q17 * 171212288 + carry;
        let carry = r.set_balanced(9, t, 29);
        let t = x.get(28) - d0 * 124229229 - d1 * 222622554 + d2 * 250747366
            - d3 * 6465125 + d4 * 83383649 - d5 * 168736928 - d6 * 151296898
            - d7 * 163502526 - d8 * 97756318 + d9 * 165317965 - d10 * 27538232
            + d11 * 211583466 + d12 * 229751572 + d13 * 209943398 - d14 * 54451659
            - d15 * 24316664 + q16 * 79402095 + q17 * 198903596 + carry;
        let carry = r.set_balanced(10, t, 29);
        let t = x.get(29) + d0 * 90657381 - d1 * 4567460 + d2 * 31769952 - d3 * 99840402
            - d4 * 43817676 - d5 * 167088710 + d6 * 181141658 - d7 * 255115380
            - d8 * 72478223 + d9 * 67547732 - d10 * 66400554 + d11 * 58776032
            + d12 * 59184514 - d13 * 264302022 + d14 * 80688852 - d15 * 4898862
            - q16 * 208617701 + q17 * 79402095 + carry;
        let carry = r.set_balanced(11, t, 29);
        let t = x.get(30) + d0 * 70556784 + d1 * 4896155 + d2 * 137158152 - d3 * 33199971
            - d4 * 157556133 + d5 * 79157666 - d6 * 141986156 + d7 * 185550536
            + d8 * 76834360 + d9 * 124641477 - d10 * 241789850 - d11 * 151261412
            + d12 * 6034608 + d13 * 69663566 - d14 * 149354726 - d15 * 22986047
            - q16 * 68994468 - q17 * 208617701 + carry;
        let carry = r.set_balanced(12, t, 29);
        let t = x.get(31) - d0 * 76470581 + d1 * 134501979 + d2 * 90363280
            + d3 * 27337698 + d4 * 208901657 - d5 * 251890189 - d6 * 10567626
            + d7 * 6040998 + d8 * 179413268 - d9 * 53594672 - d10 * 29090629
            - d11 * 18332806 - d12 * 138027810 + d13 * 77218712 - d14 * 200638420
            - d15 * 4553835 - q16 * 145682980 - q17 * 68994468 + carry;
        let carry = r.set_balanced(13, t, 29);
        let t = x.get(32) - d0 * 124649210 + d1 * 116799944 + d2 * 55194271
            + d3 * 109147726 + d4 * 58450765 + d5 * 71758840 + d6 * 147702275
            - d7 * 153708072 + d8 * 225801483 - d9 * 85988771 - d10 * 186629450
            + d11 * 209474993 + d12 * 58749521 - d13 * 70746646 + d14 * 38287126
            - d15 * 56156028 - q16 * 127342240 - q17 * 145682980 + carry;
        let carry = r.set_balanced(14, t, 29);
        let t = x.get(33) - d0 * 8488 - d1 * 74720 + d2 * 61698 - d3 * 12903
            - d4 * 160073 - d5 * 165246 - d6 * 84303 - d7 * 161032 - d8 * 25384
            - d9 * 76591 - d10 * 71313 + d11 * 38684 - d12 * 24461 + d13 * 9131
            + d14 * 170445 + d15 * 33237 + q16 * 343354 - q17 * 127342240 + carry;
        let carry = r.set_balanced(15, t, 29);
        let t = x.get(34) + q17 * 343354 + carry;
        let carry = r.set_balanced(16, t, 29);
        let t = x.get(35) + carry;
        r.0[17] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[16] >> 28) + (x.0[17] << 1)) * 1601135 + 549755813888)
            >> 40;
        r.set_remainder(x, quotient as i32, &P, 29);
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
        0xcf6230c28e284d97, 0x2539e8ff9b4f30a3, 0x459e54dab7ba5be9, 0xa7afdaf9b049744a,
        0x28d1f80010940622, 0x364bb946f5ed8396, 0x6edef8ce96e7217e, 0xa7a73868e95fba88,
    ];
    const C0: Element = [
        0x309dcf3d71d7b269, 0xdac6170064b0cf5c, 0xba61ab254845a416, 0x585025064fb68bb5,
        0xd72e07ffef6bf9dd, 0xc9b446b90a127c69, 0x912107316918de81, 0x5858c79716a04577,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x14f4e70d1d2bf601bf6b0d47137cc83915f505f0e85050f93a6344777e2cd28ff9b4f30a3cf6230c28e284d98.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let exponent: &[u64] = &[
            0xcf6230c28e284d98, 0xe2cd28ff9b4f30a3, 0x85050f93a6344777,
            0x37cc83915f505f0e, 0xd2bf601bf6b0d471, 0x000000014f4e70d1,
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
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[1][0]);
        k.mul(n1, &p[0][0], n0, M);
        k.mul(n2, &p[2][0], n0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2_sub1p_lift1p(n0, &p[0][0]);
        wide_add_sub(w2, w0, w1);
        k.reduce(n3, w2, M);
        wide_add3_add(w2, w0, w1);
        k.reduce(n4, w2, M);
        k.square(n5, &p[1][0], M);
        k.mul(n6, &p[2][0], n0, M);
        add_sub_lift1p(n0, n5, n6);
        k.mul_wide(w2, n1, n0);
        k.mul_wide(w1, n2, n3);
        wide_add_sub(w0, w2, w1);
        add_add_sub1p_lift1p(n1, n5, n6);
        k.mul_wide(w1, n0, n1);
        k.mul_wide(w2, n3, n4);
        wide_add_add(w3, w1, w2);
        long_add4(long, n5);
        k.correct(n4, long, M);
        k.reduce(&mut p[0][0], w0, M);
        k.reduce(&mut p[1][0], w3, M);
        k.mul(&mut p[2][0], n2, n4, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add_sub(w3, w0, w2);
        k.reduce(n3, w3, M);
        wide_add3_add(w3, w0, w2);
        k.reduce(n0, w3, M);
        wide_add_add(w3, w1, w4);
        k.reduce(n4, w3, M);
        wide_add_sub(w3, w1, w4);
        k.reduce(n5, w3, M);
        k.mul_wide(w3, n1, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_sub(w1, w3, w4);
        k.mul_wide(w4, n4, n5);
        k.mul_wide(w3, n3, n0);
        wide_add_add(w2, w4, w3);
        k.mul_wide(w3, n2, n4);
        k.mul_wide(w4, n1, n0);
        wide_add_add(w0, w3, w4);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[2][0], w0, M);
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
        wide_add_addhigh(w3, w2, &p[0][0]);
        wide_addhigh(w2, &p[2][0]);
        wide_add_sub(w4, w0, w2);
        k.reduce(n2, w4, M);
        wide_add3_add(w4, w0, w2);
        k.reduce(n3, w4, M);
        wide_add_add(w4, w1, w3);
        k.reduce(n4, w4, M);
        wide_add_sub(w4, w1, w3);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w3, n0, n2);
        wide_add_sub(w1, w4, w3);
        k.mul_wide(w3, n4, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w2, w3, w4);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w3, n1, n3);
        wide_add_add(w0, w4, w3);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w2, M);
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
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &t[1][0]);
        k.mul(n1, &t[0][0], n0, M);
        k.mul(n2, &t[2][0], n0, M);
        k.square_wide(w0, &t[0][0]);
        k.square_wide(w1, &t[2][0]);
        add2_sub1p_lift1p(n0, &t[0][0]);
        wide_add_sub(w2, w0, w1);
        k.reduce(n3, w2, M);
        wide_add3_add(w2, w0, w1);
        k.reduce(&mut line[1], w2, M);
        k.square(n4, &t[1][0], M);
        k.mul(n5, &t[2][0], n0, M);
        add_sub_lift1p(n0, n4, n5);
        k.mul_wide(w2, n1, n0);
        k.mul_wide(w1, n2, n3);
        wide_add_sub(w0, w2, w1);
        add_add_sub1p_lift1p(n1, n4, n5);
        k.mul_wide(w1, n0, n1);
        k.mul_wide(w2, n3, &line[1]);
        wide_add_add(w3, w1, w2);
        long_add4(long, n4);
        k.correct(n3, long, M);
        add_sub_lift1p(&mut line[0], n5, n4);
        sub_lift1p(&mut line[2], n2);
        k.reduce(&mut t[0][0], w0, M);
        k.reduce(&mut t[1][0], w3, M);
        k.mul(&mut t[2][0], n2, n3, M);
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
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).plus(b);
    }

    #[inline(never)]
    fn long_add4(r: &mut Long, a: &Element) {
        *r = Long::new(a).times(4);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a));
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
            2, 0, 0x0000000000000010, 0x0000000000000010,
        ];
        const TO_LIMBS: [u64; 3] = [
            0xfffe000000000001, 0x000007ffffffffff, 0x0000000070000000,
        ];
        const FROM_LIMBS: [u64; 3] = [
            0xfffffffffffe0001, 0xf00007ffffffffff, 0x000000007fffffff,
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
    static POOL: [Vector; 15] = [
        Vector([0x000ca2ee3735d9b4; 8]),
        Vector([0x00062092661c2bcb; 8]),
        Vector([0x0001c6c8f4242d9d; 8]),
        Vector([2; 8]),
        Vector([0; 8]),
        Vector([0x0000000000000010; 8]),
        Vector([4; 8]),
        Vector([0x0000000000000020; 8]),
        Vector([0x000e000000000001; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([7; 8]),
        Vector([7; 8]),
        Vector([1; 8]),
        Vector([8; 8]),
        Vector([0xffffffffffffffff; 8]),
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
vmovdqa64 zmm2, [rcx+896]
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
vmovdqa64 zmm9, [rcx+768]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+576]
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
vmovdqa64 zmm3, [rcx+832]
vpmadd52huq zmm9, zmm15, zmm3
vmovdqa64 zmm8, zmm14
vpmadd52luq zmm8, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm4, zmm15, zmm3
vpmadd52huq zmm6, zmm15, zmm3
vpmadd52huq zmm9, zmm13, zmm5
vpmadd52huq zmm10, zmm8, zmm3
vpmadd52luq zmm4, zmm13, zmm1
vpmadd52luq zmm6, zmm15, zmm3
vpmadd52luq zmm9, zmm13, zmm7
vpmadd52huq zmm10, zmm2, zmm5
vpaddq zmm0, zmm4, zmm0
vpmadd52huq zmm6, zmm13, zmm1
vpmadd52huq zmm9, zmm8, zmm3
vpmadd52luq zmm10, zmm2, zmm7
vmovdqa64 zmm4, zmm14
vpmadd52luq zmm4, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm13, zmm5
vpmadd52luq zmm9, zmm8, zmm3
vpmadd52huq zmm10, zmm4, zmm3
vpmadd52huq zmm12, zmm4, zmm3
vpmadd52luq zmm6, zmm8, zmm3
vpmadd52huq zmm9, zmm2, zmm1
vpmadd52luq zmm10, zmm4, zmm3
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52luq zmm9, zmm2, zmm5
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm9, zmm4, zmm3
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm9, zmm0
vpmadd52luq zmm10, zmm1, zmm3
vpmadd52huq zmm12, zmm1, zmm3
vpmadd52huq zmm16, zmm1, zmm3
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm14
vmovdqa64 [rdi+0], zmm0
vpaddq zmm0, zmm10, zmm2
vpmadd52luq zmm12, zmm1, zmm3
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm14
vmovdqa64 [rdi+64], zmm0
vpaddq zmm0, zmm12, zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm14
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
vpaddq zmm0, zmm0, [rcx+192]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+256]
vmovdqa64 zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+320]
vpaddq zmm2, zmm2, zmm3
vpaddq zmm3, zmm3, [r11+192]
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
vpaddq zmm0, zmm0, [rcx+384]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+256]
vmovdqa64 zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+448]
vpaddq zmm2, zmm2, zmm3
vpaddq zmm3, zmm3, [r10+192]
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
vmovdqa64 zmm0, [rcx+192]
vpsubq zmm0, zmm0, [r8+256]
vmovdqa64 zmm1, [rcx+256]
vpsubq zmm1, zmm1, [r8+320]
vmovdqa64 zmm2, [rcx+320]
vpsubq zmm3, zmm2, [r8+384]
vpsubq zmm2, zmm2, [r8+448]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm2, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [rcx+512]; call {multiply}
vmovdqa64 zmm0, [rcx+192]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+256]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+320]
vpsubq zmm3, zmm2, [r10+128]
vpsubq zmm2, zmm2, [r10+192]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm1, zmm1, [r8+1344]
vpaddq zmm3, zmm3, [r8+1408]
vpaddq zmm2, zmm2, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm3, zmm3, [r9+128]
vpaddq zmm2, zmm2, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm2, zmm1
vmovdqa64 [r8+1728], zmm0
lea rdi, [r8+1792]; lea rsi, [r13+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+384]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+256]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+448]
vpsubq zmm3, zmm2, [r10+128]
vpsubq zmm2, zmm2, [r10+192]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm3, zmm3, [r8+1408]
vpsubq zmm2, zmm2, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm3, zmm3, [r9+128]
vpaddq zmm2, zmm2, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2112], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2176], zmm0
vpaddq zmm0, zmm2, zmm1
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
lea rdi, [r8+2816]; lea rsi, [r8+2560]; lea rdx, [rcx+512]; call {multiply}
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
    static POOL: [Vector; 36] = [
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
        Vector([0x3d7ffffffffffffe; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0xbcbffffffffffffe; 4]),
        Vector([0xbf3ffffffffffffe; 4]),
        Vector([0x3e7ffffffffffffe; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbdc1ffffffffffff; 4]),
        Vector([0xc000000000000000; 4]),
        Vector([0xc1b0000000000000; 4]),
        Vector([0x41c0000000000000; 4]),
        Vector([0x40f0000000000000; 4]),
        Vector([0xc100000000000000; 4]),
        Vector([0xc032000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0xc1a0000000000000; 4]),
        Vector([0xc260000000000000; 4]),
        Vector([0x3cc8008000000000; 4]),
        Vector([0xf710008000000000; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0xba47ff7fff800000; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([0xc253412317924000; 4]),
        Vector([0x422acbfed3020000; 4]),
        Vector([0x4257f92d95b60000; 4]),
        Vector([0x42487013aa408000; 4]),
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
vmulpd ymm2, ymm2, [rcx+384]
vpaddq ymm7, ymm0, [rsi+160]
vpsrlq ymm8, ymm7, 40
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+416]
vpaddq ymm0, ymm0, [rsi+192]
vpsrlq ymm6, ymm0, 40
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm8
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+64], ymm0
vfmadd231pd ymm2, ymm0, [rcx+448]
vmovapd ymm0, [rcx+480]
vpaddq ymm0, ymm0, [rsi+224]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+512]
vmovapd [rdx+96], ymm0
vfmadd231pd ymm1, ymm0, [rcx+544]
vaddpd ymm0, ymm1, ymm2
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
vfmadd231pd ymm1, ymm0, [rcx+576]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+576]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+608]
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, [rcx+608]
vmovapd ymm0, [rdx+32]
vmovapd ymm5, [rcx+576]
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, ymm5
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm0, ymm5
vmovapd ymm5, [rcx+608]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm5
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm5
vmovapd ymm0, [rdx+64]
vmovapd ymm5, [rcx+640]
vfmadd213pd ymm5, ymm0, ymm1
vsubpd ymm1, ymm1, ymm5
vfmadd231pd ymm1, ymm0, [rcx+640]
vmovapd ymm10, [rcx+576]
vfmadd213pd ymm10, ymm0, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm0, [rcx+576]
vmovapd ymm11, [rcx+672]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm11
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [rdx+96]
vmovapd ymm2, [rcx+704]
vfmadd213pd ymm2, ymm1, ymm5
vsubpd ymm5, ymm5, ymm2
vfmadd231pd ymm5, ymm1, [rcx+704]
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+640]
vmovapd ymm11, ymm4
vfmadd213pd ymm11, ymm1, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm1, ymm4
vaddpd ymm4, ymm8, ymm9
vmovapd ymm8, [rcx+736]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm8
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rcx+768]
vfmadd213pd ymm5, ymm1, ymm2
vsubpd ymm2, ymm2, ymm5
vfmadd231pd ymm2, ymm1, [rcx+768]
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+800]
vfmadd213pd ymm7, ymm1, ymm10
vsubpd ymm8, ymm10, ymm7
vfmadd231pd ymm8, ymm1, [rcx+800]
vaddpd ymm4, ymm12, ymm4
vmovapd ymm10, [rcx+832]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm10
vaddpd ymm0, ymm2, ymm0
vaddpd ymm1, ymm8, ymm3
vaddpd ymm2, ymm9, ymm4
vmovapd ymm3, [rcx+864]
vpaddq ymm3, ymm3, [rsi+0]
vpaddq ymm0, ymm3, ymm0
vpsrlq ymm3, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+896]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm6
vpsrlq ymm4, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+896]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+928]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm3, ymm12, 40
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+960]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+512]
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
vmovapd ymm1, [rcx+992]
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
vmovapd ymm1, [rcx+rax+1024]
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
vaddpd ymm0, ymm0, [rcx+512]
vpsubq ymm0, ymm0, [rcx+512]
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
            0x0000d63433ab7840, 0x0000714e3181d36f, 0x0000785ac167630e,
            0x000086fa00f62eb2, 0x000068684a603b64, 0x0000965a1fdcfa2b,
            0x000049a2eb72aa66, 0x0000a9fb2a0be2d9, 0x0000ee0af46c44e2,
            0x000020c0eda4fe97, 0x00000419a85c2bd0, 0, 0, 0, 0, 0, 0x0000ff2922c619b4,
            0x000070638f215beb, 0x000071f8403e2dcb, 0x0000fa8a3e2978a7,
            0x00008150fa5e3f34, 0x000002a2af140d01, 0x000096c396e753c4,
            0x000092c7376470a2, 0x0000c0d427cb53cf, 0x00000b7835dbd833,
            0x00009265d41c7e37, 0, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 8] = [
            0xc763690e18a49cf9, 0x255227f3ee7f887a, 0x55be17a7a5025d0d,
            0xe9e0d6d7b9273df7, 0x9d426cbc49e4966e, 0xea2091ee6a6ee1d4,
            0x2c30bc7c0c585a12, 0x9fd3688f7dd29150,
        ];
        const WORD_WEIGHTS: &'static [[u64; 8]] = &[
            [
                0x0000d4bc3a117d9f, 0x0000be70f315f64a, 0x0000b893951105ed,
                0x0000d9528d133b78, 0x0000d1e2277aab35, 0x0000062585fce56c,
                0x0000053640d17147, 0x0000752dc35d0446,
            ],
            [
                0x000073418c50aee8, 0x0000f94f997df133, 0x0000c2c0c06e0202,
                0x0000e7f6d46dc1d1, 0x00002bdf8789f21f, 0x00003d1cfb0d42e4,
                0x000033d154e4b80b, 0x0000d716e2d5aaff,
            ],
            [
                0x00003fe4bdd5adcb, 0x000026c171b26460, 0x0000f0b42fffc590,
                0x00006fd55e82a62b, 0x0000c674eab3b2ee, 0x000046ab85e1afcd,
                0x0000d79ef0ddf2dd, 0x0000d3dcc2afb03b,
            ],
            [
                0x00008298a3896ef8, 0x00002cf8ea96573c, 0x000080edc08f08e3,
                0x00004f986dd31cae, 0x000040f01ae5ee06, 0x000000d435783c0b,
                0x0000adb447e0de09, 0x000028bf96195dfc,
            ],
            [
                0x000077419bd6e077, 0x000047273de68319, 0x00008d3ef0a5c65e,
                0x0000450cd81710bb, 0x0000b5a4f25e8ac9, 0x00007b8188533293,
                0x000032eccae75b38, 0x0000c3548f13e8d0,
            ],
            [
                0x0000feed1e8d9028, 0x000039b1dfd92d2a, 0x0000923468d87f71,
                0x000019d9ac8c0706, 0x0000c49a7ad43132, 0x00002339aaaf1990,
                0x000008e2c703b48f, 0x0000ce6cf63dae70,
            ],
            [
                0x00008bde9fbfea77, 0x0000969454762b9c, 0x0000216e3a10519d,
                0x000084ff9f70672a, 0x0000ec0fa0bb7ef0, 0x0000b21b7655e9ef,
                0x0000c641e0a92cf4, 0x0000cad0f70dcd1e,
            ],
            [
                0x0000748fa2cc4676, 0x00006fd73e63ff6c, 0x00000b5579059a46,
                0x000043a47654d909, 0x00003bbcfa774145, 0x000089a7294865b2,
                0x0000e2356e3aa43e, 0x00000f453edb55bd,
            ],
            [
                0x0000bfbb91c89fb9, 0x0000dda0855479a4, 0x0000180717b3dea3,
                0x0000cafd0a5a9444, 0x00003c07472c32c5, 0x0000949c5524a508,
                0x0000131b6a517581, 0x0000ff9b8bcf2115,
            ],
            [
                0x0000613d9d6317c9, 0x0000facffa055521, 0x0000edbc9881b3e9,
                0x0000f6d5c69caece, 0x0000286e69ec3882, 0x000000febed1b505,
                0x0000641d450446fe, 0x0000c4cf63d2b89b,
            ],
            [
                0x00006c20f0c42a09, 0x0000574706edb3fd, 0x0000c5c3205189a5,
                0x00008a3392e83682, 0x00007964bd8ea19f, 0x0000e6852dcd8c1d,
                0x00006dfd10103d80, 0x000058299f24bbb4,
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
                0x190c982737324f81, 0x36f6f966b655188a, 0x5e281e39f65927a3,
                0xf7584ddeed47d213, 0x4e713ddb33edff1c, 0x49ec7f80ff8e84aa,
                0x711b08745aa3e2ce, 0x62f118c4a5d341b0,
            ],
            [
                0xd55bb28c6e5ff411, 0x154defdea290a76e, 0xa3c9fc3ba6bc31f1,
                0xc3472c24922da430, 0xfdc03d4d8192c0d1, 0x47cdb13d77429793,
                0xd49c000043ead58b, 0x1c1b8a503f9f3b21,
            ],
            [
                0xee264609cc896ed2, 0x90a448862ef8de19, 0x4c759be4c66a64aa,
                0x388f8f268063fa02, 0x5733138cb7153f10, 0xe0c62900ede51ab8,
                0xae1dede23e21d405, 0x40e78f415b65b062,
            ],
            [
                0xae40ea7ec0c284ae, 0x00c6e1db5a4c7f1b, 0xc2f690229d52081b,
                0x1705f7a5dbc081c5, 0xe14c4d4d911ba9c6, 0x106f6883bfe50bf6,
                0xd5bb997c4eb0c735, 0xa43d265e7e8e6bed,
            ],
            [
                0x3082d87c76f5ed0e, 0x8556aaf568cc0bcd, 0xa9129aa17ae9edca,
                0x27f90fddc32b5849, 0x3fee04791e9b3ae1, 0x1127be0f8ab3295b,
                0xdec46cc71aecb733, 0x933bb4b75b3243f7,
            ],
            [
                0xdf6c5d9d92aea005, 0xcb6f93bff29fba0a, 0xe0afbe8bdb7c7a8c,
                0xd0a0dd4d8e72ccc2, 0x462066d1a75fca61, 0x1587c6222962a18a,
                0x5afdbfc1ee3c1891, 0x4ab7be5cc9837753,
            ],
            [
                0x06c0f9e1bb238081, 0xd4928d33dfe46c83, 0xe41995fe3f5acb61,
                0xa827e60653393f8d, 0x3f7472bf28ad3dba, 0xbcde87bfdb18a455,
                0x6c537e54fd4b522f, 0x94f3878abc9b5bfb,
            ],
            [
                0x2e1162b4176bc35e, 0x9c0c3008855f2e81, 0x58f7e1e696fc0a8f,
                0xc9fdf42e202bd133, 0xbc6a9a9ecbb998b5, 0x425c4911a2fdf259,
                0x3fe0e6dcfe2549c6, 0x151374eba5a37587,
            ],
            [
                0x72fe619b942832c6, 0xfc866254b45ee97c, 0x14594c48598c0072,
                0x2c6d0d9a5e4a1905, 0xc50911c8c404d7db, 0x7a9fa8b6f689afa4,
                0xcc9fd8c0190d0448, 0x3476b12537001d2d,
            ],
            [
                0xe59b4ab997a0c210, 0x5eb8f22173c73cc5, 0x2f2ad45bb81dae38,
                0x506626f4f4e13dd6, 0x417132f53a8a9b9f, 0x0a4cd4df272d4eb0,
                0x3f6d7f9a7dca3c59, 0x4c7f3704688ddb43,
            ],
            [
                0xb373351b89c93621, 0x3df5d378d1860bf9, 0x05399c723a8b5b6e,
                0x15b62742cc0db587, 0x73b7b8b941f4ff76, 0xc2bbe8b0a83a347d,
                0x48d4f2e4a4ce6fa2, 0x63f332fcf7f68ce1,
            ],
            [
                0x957401b19866c57e, 0x6e7ac89a19a48a61, 0x9a048912608efbf9,
                0xec42bba0244b6b08, 0x2012820d6e933cb0, 0xaa54a47548b1127d,
                0xdacdaf348112148e, 0xa6f87153e397137c,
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
    static POOL: [Vector; 160] = [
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
            0x40010639112b8a10, 0x40019c83336e972e, 0x400171f1b7c885ec,
            0x400131e6d81f1563, 0x40015dbd4f8cc411, 0x4001858d3356fa3f,
            0x40011836664b8cd9, 0x4001347d53153289,
        ]),
        Vector([
            0x4001997d4d3bda32, 0x4001129790f8269f, 0x4001bc4c35e621a9, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000e89cfff51f52, 0x00003715c7bfde36, 0x0000a1c312067134,
            0x00000d0afbf4dfeb, 0x00003dd6bddd8454, 0x00007268f65ffe61,
            0x0000b044bd5ded04, 0x000095b2823745f8,
        ]),
        Vector([
            0x00006c586d1f4f87, 0x0000018db379cae7, 0x00003f67d953970b, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000073adffbebda9, 0x0000ec61bfe74a96, 0x00003de2b72b773f,
            0x00001153a48c83f0, 0x0000f73ffea41e8f, 0x0000c16f0c9e83f1,
            0x0000aec6468d7a60, 0x00000ebb63066a75,
        ]),
        Vector([
            0x0000a1b22e2dd126, 0x0000b7b4d7debeef, 0x0000631234cb1359, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000807e28f85ea2, 0x0000c5253fb5e10c, 0x0000c6ba44d2c8fe,
            0x0000e1ada00a17df, 0x000073d113267906, 0x00007503820f9c93,
            0x00000f8397747f9f, 0x0000197ab7232df8,
        ]),
        Vector([
            0x0000715e656aa614, 0x0000cc3234f1bda0, 0x000083f54abea295, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00004c7bdb6f4485, 0x00008c79057d5be0, 0x000093aa81d2e307,
            0x000069faef047902, 0x00008346dec6f9ab, 0x000001827cda438e,
            0x0000f55b5948f55e, 0x0000d85ac38eaee9,
        ]),
        Vector([
            0x0000d1dee15528b1, 0x0000db246a9f0fe3, 0x00000ebb20c5fe08, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00004a7619988310, 0x00007f3f3b5c0423, 0x00001b155f8b4704,
            0x000011e6ab165f84, 0x0000f6d329d2db12, 0x0000ee432109cb80,
            0x0000276fa5878ab6, 0x000079592ef00c9e,
        ]),
        Vector([
            0x000097ec1efd6d7f, 0x0000288b2451039e, 0x0000ad0a111afc53, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000094697d951e92, 0x00005381d84bbb45, 0x0000610ea46a43ec,
            0x000010c4facd1fe5, 0x000010c557f01800, 0x0000339dc64ac543,
            0x0000cd9557b29b4d, 0x00007c9e5d667039,
        ]),
        Vector([
            0x0000b670cecdf705, 0x0000d31e40111d19, 0x000040fd95ca012d, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000026d971873940, 0x000033adac04a1c6, 0x0000c76af2e64243,
            0x0000478bee5dd876, 0x000073d113267906, 0x000066311cda9c58,
            0x0000d93bc25a82c1, 0x000066b8c24cd8c2,
        ]),
        Vector([
            0x0000e47f859aea70, 0x00006357b96a6af4, 0x0000edb9d3665521, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00006e42862d73eb, 0x000095169b713e07, 0x000018c0988f6678,
            0x0000ddb38003aaea, 0x0000df170b7d7af3, 0x0000bbb2da246e06,
            0x0000a15a72bab0df, 0x0000671fb52ce933,
        ]),
        Vector([
            0x00006ce19d9bf143, 0x0000fbfa29dcdba1, 0x000084444c011e70, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000521ba93e4e3, 0x00001135433ac13b, 0x000006489e08f952,
            0x0000b2c0a21f6ff2, 0x0000a43a03e8a33b, 0x0000515604fbc44e,
            0x0000e624ae3dd3be, 0x0000355f1f86be96,
        ]),
        Vector([
            0x00007ccddb08db31, 0x0000d54de161a741, 0x0000975b4677e414, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000bc5a885f651e, 0x00003502cad6f4fd, 0x00008ad7bc57cf91,
            0x0000e49f4fe7f6f0, 0x0000043155fc0600, 0x0000f73601a615a1,
            0x000053c3a13c8b48, 0x0000b7ef16d6f84e,
        ]),
        Vector([
            0x000058dab31ba9dc, 0x000053c34a30e11e, 0x000082c609cf376b, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000097e454079121, 0x0000e5023da30356, 0x0000cc8123110d9f,
            0x00007e63881f8b67, 0x00000325007d0480, 0x000086846f90192a,
            0x000069edaba2ab16, 0x0000d4df0b0d2c61,
        ]),
        Vector([
            0x0000498f313205c2, 0x0000b447bf97abaa, 0x00008dde310c1e59, 0, 0, 0, 0, 0,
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
            0x0000af183058a18c, 0x00002220ce4a54c2, 0x000052de3662b9e4,
            0x0000723dd5ffea5e, 0x00002f9a27da6d6c, 0x000072c367525588,
            0x0000a49b66e625c3, 0x0000c2e59915cb76,
        ]),
        Vector([
            0x0000baad6160b160, 0x0000ddb1b1cc77a5, 0x000089bf7f932218, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0009800000000000; 8]),
        Vector([
            0x000009dcc2da2712, 0x0000047b231c15f1, 0x00008891624b999a,
            0x0000bb98d92a362e, 0x00009de356d1217b, 0x0000c4633627b658,
            0x0000aa9995f80299, 0x00001e4d4985374b,
        ]),
        Vector([
            0x00007ac86050f33e, 0x00009dae272b6b48, 0x0000634aaf2d952d, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000e3a59f678e46, 0x00009c320c458cc8, 0x0000e3b319905653,
            0x000013c93384bd3f, 0x00003e786612d42f, 0x00008b3b15d81cbe,
            0x00001f07fba66f3b, 0x0000aaff8b76c24e,
        ]),
        Vector([
            0x0000c0a2e709ab5e, 0x0000122195531ac2, 0x000068f2c3323350, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000da0508bc4358, 0x00002c0384a907e1, 0x000007d60df1a3c9,
            0x0000ded20fd87eb8, 0x0000f547a6f52916, 0x0000a369c3efbc63,
            0x00003ebf35e4bc0b, 0x0000171a5c6faa0e,
        ]),
        Vector([
            0x0000f8eead3851ec, 0x000039ccd3c8e8c2, 0x0000104a44c69dcf, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c3fca4d7d2c4, 0x0000c47dcd165ac2, 0x0000054e6b34efad,
            0x00008c54065698e3, 0x000055c2c856ad08, 0x00003b1fc384f096,
            0x0000947724f02a0d, 0x000017bf59243b60,
        ]),
        Vector([
            0x0000c1e78e11003a, 0x00004df5888cb814, 0x00001ffe0b97ec02, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000d85b88a56ea9, 0x0000a32e72817277, 0x00007b3d740ee2fb,
            0x0000e69aba40acb9, 0x00004cabf71931fa, 0x00007b241f74f1cc,
            0x0000ecddd4964132, 0x000029845af07c24,
        ]),
        Vector([
            0x0000ec9a6ab0f8d8, 0x0000233824e0896a, 0x0000c4d33f0b87d5, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000048f241855041, 0x0000e5f7a89f12d7, 0x0000228ccaf8061d,
            0x0000c9a86990e852, 0x00009cc2c858e543, 0x0000c5b1797b5f95,
            0x00000f8045990806, 0x0000a98197e05018,
        ]),
        Vector([
            0x0000b8dfd81e356d, 0x00004c0ac61c8395, 0x0000958d7eb03f9b, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000061fe526be962, 0x0000021d1537b25e, 0x0000555301148663,
            0x00001123d9d59398, 0x0000621ca92edd3c, 0x00003110d3aeb3f2,
            0x0000ac3386b7a1f1, 0x00007c8d10d1746c,
        ]),
        Vector([
            0x00008abf1023cddc, 0x00002b0f330bb76e, 0x0000068631300f18, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00008e3c3b57efa5, 0x0000ec29ef077358, 0x000056833444a6cb,
            0x0000d21604c7b493, 0x00007a1dde4d7717, 0x000027591298998b,
            0x00008ff1ced81c25, 0x0000fe4263d07824,
        ]),
        Vector([
            0x00005c9152ff25a5, 0x0000a3e6dc681d63, 0x0000334082285865, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000089be36a8929d, 0x00003d8705675d85, 0x00005cd76e213195,
            0x000034aebc299904, 0x0000bbdc51dcddf5, 0x0000c72a67a2a217,
            0x00003900060d4e25, 0x0000d78b511dd32d,
        ]),
        Vector([
            0x00004d10c5b7d2c1, 0x000075da4a9c2ded, 0x0000bd1baee1537b, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00005de62a37458b, 0x000058e29074a298, 0x0000613c7d802365,
            0x00006b99c26b684b, 0x000076098dba4951, 0x000049e70302f784,
            0x0000fca5e6ab2d61, 0x0000ecb274d657e0,
        ]),
        Vector([
            0x0000089015f7faf9, 0x000078042010b3a0, 0x00009e796c07a539, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000871a5ae90a00, 0x0000960d944a2ec1, 0x0000fc3bd56f6d52,
            0x00007ea6b48e42d3, 0x000060e73771a96c, 0x0000d13e9906c4ab,
            0x00007356eee2120c, 0x00008f352302e1c0,
        ]),
        Vector([
            0x0000c3041166d93d, 0x0000baed254e151e, 0x00004d33f0b8b29c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000134dbb8c560f, 0x000011ec8c7057c4, 0x000058ca65882749,
            0x00001c4e83b409ab, 0x0000052164102184, 0x00004451b1c88d05,
            0x00008bf979a73b26, 0x0000a71a91d1f7a0,
        ]),
        Vector([
            0x0000922a5fe4d6df, 0x00003e52f936521f, 0x000079bd22a1bb6e, 0, 0, 0, 0, 0,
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
            0x0000d63433ab7840, 0x0000714e3181d36f, 0x0000785ac167630e,
            0x000086fa00f62eb2, 0x000068684a603b64, 0x0000965a1fdcfa2b,
            0x000049a2eb72aa66, 0x0000a9fb2a0be2d9,
        ]),
        Vector([
            0x0000ee0af46c44e2, 0x000020c0eda4fe97, 0x00000419a85c2bd0, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ff2922c619b4, 0x000070638f215beb, 0x000071f8403e2dcb,
            0x0000fa8a3e2978a7, 0x00008150fa5e3f34, 0x000002a2af140d01,
            0x000096c396e753c4, 0x000092c7376470a2,
        ]),
        Vector([
            0x0000c0d427cb53cf, 0x00000b7835dbd833, 0x00009265d41c7e37, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000029cbcc54877f, 0x00008eb1ce7e2c34, 0x000087a53e989c35,
            0x00007905ff09d04d, 0x00009797b59fc353, 0x000069a5e02303d4,
            0x0000b65d148d5375, 0x00005604d5f41a8a,
        ]),
        Vector([
            0x000011f50b93b801, 0x0000df3f125afdb8, 0x0000fbe657a3cfbf, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000000d6dd39e5f3, 0x00008f9c70dea370, 0x00008e07bfc1d14c,
            0x00000575c1d6861c, 0x00007eaf05a1bf5b, 0x0000fd5d50ebf0f2,
            0x0000693c6918aa03, 0x00006d38c89b8c61,
        ]),
        Vector([
            0x00003f2bd834a8f8, 0x0000f487ca2423b4, 0x00006d9a2be37d28, 0, 0, 0, 0, 0,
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
            0x0000ac686756f0c1, 0x0000e29c6303a6de, 0x0000f0b582cec61c,
            0x00000df401ec5e65, 0x0000d0d094c076c8, 0x00002cb43fb9f657,
            0x00009345d6e554cc, 0x000053f65417c84f,
        ]),
        Vector([
            0x0000dc15e8d88ce1, 0x00004181db49fd2e, 0x0000083350b857a0, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000fe52458c33c1, 0x0000e0c71e42b7d6, 0x0000e3f0807c5b96,
            0x0000f5147c52f28b, 0x000002a1f4bc7fd9, 0x000005455e281a02,
            0x00002d872dcea9c1, 0x0000258e6ec8e441,
        ]),
        Vector([
            0x000081a84f96aad7, 0x000016f06bb7b066, 0x000024cba839010f, 0, 0, 0, 0, 0,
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
        Vector([0x000461851c509b2e; 8]),
        Vector([0x000ff369e61479ec; 8]),
        Vector([0x000f74b7d24a73d1; 8]),
        Vector([0x000e8948b3ca9b56; 8]),
        Vector([0x00054f5fb5f36092; 8]),
        Vector([0x000a3f00021280c4; 8]),
        Vector([0x00028debdb072c51; 8]),
        Vector([0x0002dce42fc6c977; 8]),
        Vector([0x000f7510ddbdf19d; 8]),
        Vector([0x000014f4e70d1d2b; 8]),
        Vector([0x000af3ccc6c983f3; 8]),
        Vector([0x000fe088bf3330ce; 8]),
        Vector([0x0006a3cb8dba218c; 8]),
        Vector([0x00045735c17a8459; 8]),
        Vector([0x000d466f46e0716f; 8]),
        Vector([0x00019d80052e41ea; 8]),
        Vector([0x000e62cda391eecc; 8]),
        Vector([0x000f283a7770f7a9; 8]),
        Vector([0x000ea4aa2a5adc08; 8]),
        Vector([0x0000346441a0c8ed; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000186; 8]),
        Vector([0x00000a7a73868e96; 8]),
        Vector([0x000dcf3d71d7b269; 8]),
        Vector([0x0000064b0cf5c309; 8]),
        Vector([0x000845a416dac617; 8]),
        Vector([0x0008bb5ba61ab254; 8]),
        Vector([0x000d585025064fb6; 8]),
        Vector([0x0002e07ffef6bf9d; 8]),
        Vector([0x0006b90a127c69d7; 8]),
        Vector([0x0006918de81c9b44; 8]),
        Vector([0x0000457791210731; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x00069247aa78e8c5; 8]),
        Vector([0x000fed1ed91eb6e2; 8]),
        Vector([0x00072f13bb6fadba; 8]),
        Vector([0x0005cded0dafe902; 8]),
        Vector([0x0007f70f90ed10dc; 8]),
        Vector([0x00075e80031bc126; 8]),
        Vector([0x000bd4e1c88ac27a; 8]),
        Vector([0x000c4b5647aa2e32; 8]),
        Vector([0x000f2f994c9cea6b; 8]),
        Vector([0x00001f6f5a93abc1; 8]),
        Vector([4; 8]),
        Vector([0x000230c28e284d97; 8]),
        Vector([0x000ff9b4f30a3cf6; 8]),
        Vector([0x0007ba5be92539e8; 8]),
        Vector([0x000744a459e54dab; 8]),
        Vector([0x0002a7afdaf9b049; 8]),
        Vector([0x000d1f8001094062; 8]),
        Vector([0x000946f5ed839628; 8]),
        Vector([0x00096e7217e364bb; 8]),
        Vector([0x000fba886edef8ce; 8]),
        Vector([0x00000a7a73868e95; 8]),
        Vector([0x000c53896318fdd9; 8]),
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
vmovdqa64 zmm2, [rcx+10112]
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
vmovdqa64 zmm21, [rcx+10176]
vpmadd52huq zmm21, zmm0, zmm20
vmovdqa64 zmm22, [rcx+10048]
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
vmovdqa64 zmm25, [rcx+9472]
vpmadd52huq zmm4, zmm23, zmm25
vmovdqa64 zmm26, [rcx+9536]
vpmadd52huq zmm6, zmm23, zmm26
vpmadd52luq zmm19, zmm24, zmm18
vmovdqa64 zmm27, [rcx+9600]
vpmadd52huq zmm8, zmm23, zmm27
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+9664]
vpmadd52huq zmm10, zmm23, zmm3
vpmadd52luq zmm21, zmm24, zmm20
vmovdqa64 zmm24, [rcx+9728]
vpmadd52huq zmm12, zmm23, zmm24
vmovdqa64 zmm28, [rcx+9792]
vpmadd52huq zmm14, zmm23, zmm28
vmovdqa64 zmm29, [rcx+9408]
vpmadd52huq zmm2, zmm23, zmm29
vpmadd52luq zmm4, zmm23, zmm26
vpmadd52luq zmm6, zmm23, zmm27
vpmadd52luq zmm8, zmm23, zmm3
vpmadd52luq zmm10, zmm23, zmm24
vmovdqa64 zmm30, [rcx+9856]
vpmadd52huq zmm16, zmm23, zmm30
vpmadd52luq zmm12, zmm23, zmm28
vpmadd52luq zmm14, zmm23, zmm30
vpmadd52luq zmm2, zmm23, zmm25
vmovdqa64 zmm31, [rcx+9920]
vpmadd52huq zmm19, zmm23, zmm31
vmovdqa64 zmm30, [rcx+9984]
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
vmovdqa64 zmm4, [rcx+9792]
vpmadd52huq zmm16, zmm1, zmm4
vpmadd52luq zmm8, zmm1, zmm27
vmovdqa64 zmm28, [rcx+9856]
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
vmovdqa64 zmm6, [rcx+9408]
vpmadd52huq zmm2, zmm29, zmm6
vpmadd52luq zmm10, zmm29, zmm27
vpmadd52luq zmm12, zmm29, zmm3
vpmadd52luq zmm14, zmm29, zmm24
vpmadd52luq zmm16, zmm29, zmm4
vpmadd52luq zmm19, zmm29, zmm28
vmovdqa64 zmm31, [rcx+9920]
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
vmovdqa64 zmm8, [rcx+9856]
vpmadd52huq zmm0, zmm29, zmm8
vpmadd52luq zmm16, zmm29, zmm24
vpmadd52luq zmm19, zmm29, zmm4
vpmadd52luq zmm2, zmm29, zmm25
vmovdqa64 zmm31, [rcx+9920]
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
vmovdqa64 zmm6, [rcx+9408]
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
vmovdqa64 zmm10, [rcx+9920]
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
vmovdqa64 zmm31, [rcx+10048]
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
vmovdqa64 zmm4, [rcx+8640]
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14f4e70d1d2bf601bf6b0d47137cc83915f505f0e85050f93a6344777e2cd28ff9b4f30a3cf6230c28e284d98.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0xcf6230c28e284d98, 0xe2cd28ff9b4f30a3, 0x85050f93a6344777,
                0x37cc83915f505f0e, 0xd2bf601bf6b0d471, 0x000000014f4e70d1,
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
product 6, 7, 2, 2
vpsllq zmm8, zmm2, 1
product 9, 10, 2, 1
product 11, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm8, zmm2
product 4, 8, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+1280], zmm13
product 0, 1, 2, 3
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+1024], zmm8
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+768], zmm1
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
vmovdqa64 zmm8, [rcx+rax+4544]
vpsubq zmm8, zmm8, zmm4
vmovdqa64 zmm9, [r10+rax+0]
product 10, 11, 0, 9
vpsllq zmm12, zmm9, 1
product 13, 14, 0, 4
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+512]
add_product 6, 7, 15, 1
add_product 10, 11, 15, 8
vpaddq zmm8, zmm12, zmm9
add_product 13, 14, 15, 9
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 5, 1
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+512], zmm11
product 6, 7, 0, 8
product 0, 8, 5, 1
vpaddq zmm1, zmm2, zmm13
vpaddq zmm2, zmm3, zmm14
add_product 6, 7, 15, 4
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vpsubq zmm0, zmm0, zmm13
vpsubq zmm1, zmm8, zmm14
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+768], zmm7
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
product 8, 9, 0, 7
vpsllq zmm10, zmm7, 1
product 11, 12, 4, 7
vmovdqa64 zmm13, [r9+rax+256]
add_product 2, 3, 13, 7
vmovdqa64 zmm14, [rcx+rax+4800]
add_product 5, 6, 13, 14
vmovdqa64 zmm15, [rcx+rax+5056]
add_product 8, 9, 4, 15
vpaddq zmm7, zmm10, zmm7
add_product 11, 12, 0, 14
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 13, 1
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm9
product 5, 6, 0, 7
product 0, 7, 13, 1
vpaddq zmm1, zmm2, zmm11
vpaddq zmm2, zmm3, zmm12
add_product 5, 6, 4, 14
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vpsubq zmm0, zmm0, zmm11
vpsubq zmm1, zmm7, zmm12
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+768], zmm6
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
product 3, 4, 2, 2
vpsllq zmm5, zmm2, 1
product 6, 7, 0, 0
product 0, 8, 2, 1
vpaddq zmm5, zmm5, zmm2
vmovdqa64 zmm9, [rcx+rax+5312]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [rcx+rax+4800]
vmovdqa64 zmm10, [rcx+rax+5056]
add_product 3, 4, 9, 10
product 10, 11, 2, 5
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 zmm0, [r11+rax+256]
product 2, 5, 0, 1
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+256], zmm4
add_product 10, 11, 9, 9
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+512], zmm11
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 1024; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, [r10+rax+256], 1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+2048]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r8+rax+1792]
vpsubq zmm3, zmm3, zmm8
vpsubq zmm9, zmm6, zmm1
vpaddq zmm1, zmm1, zmm6
product 10, 11, 7, 2
vmovdqa64 zmm7, [r11+rax+0]
product 12, 13, 7, 3
vpaddq zmm3, zmm9, [rcx+rax+5312]
vmovdqa64 zmm7, [r8+rax+1280]
product 9, 14, 7, 3
product 7, 15, 1, 3
vmovdqa64 [r8+rax+3328], zmm10
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm1, [rcx+rax+5568]
add_product 12, 13, 0, 1
add_product 9, 14, 2, 5
add_product 7, 15, 8, 4
vmovdqa64 zmm0, [rcx+rax+5056]
add_product 12, 13, 6, 0
vmovdqa64 [r8+rax+2816], zmm9
vmovdqa64 [r8+rax+256], zmm14
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+0], zmm13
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
product 7, 8, 2, 2
vpsllq zmm9, zmm2, 1
product 10, 11, 2, 1
product 12, 13, 5, 1
product 1, 14, 3, 5
add_product 7, 8, 5, 6
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm3, zmm9, zmm2
product 6, 9, 0, 0
vmovdqa64 [r8+rax+2304], zmm12
vmovdqa64 [r8+rax+256], zmm13
vmovdqa64 [r8+rax+3328], zmm1
vmovdqa64 [r8+rax+1280], zmm14
product 0, 1, 2, 3
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm2, [r9+rax+256]
vpsubq zmm3, zmm4, zmm2
vmovdqa64 zmm4, [r9+rax+0]
product 7, 8, 4, 4
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1024], zmm9
vpsllq zmm6, zmm2, 1
add_product 0, 1, 5, 5
product 5, 9, 4, 6
add_product 7, 8, 2, 3
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+3840], zmm5
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+1536], zmm8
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
vmovdqa64 zmm1, [rcx+rax+4800]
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
vmovdqa64 zmm2, [rcx+rax+4800]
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
vmovdqa64 zmm2, [rcx+rax+5824]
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
product 6, 7, 2, 2
vpsllq zmm8, zmm2, 1
product 9, 10, 2, 1
product 11, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm8, zmm2
product 4, 8, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+1280], zmm13
product 0, 1, 2, 3
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+1024], zmm8
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+768], zmm1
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
vmovdqa64 zmm1, [rcx+rax+4800]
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
product 6, 7, 2, 2
vpsllq zmm8, zmm2, 1
product 9, 10, 2, 1
product 11, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm8, zmm2
product 4, 8, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm13
product 0, 1, 2, 3
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+768], zmm8
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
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
vpandq zmm0, zmm0, [rcx+rax+6080]
vpmadd52luq zmm0, zmm1, [rcx+rax+6336]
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
vmovdqa64 zmm2, [rcx+rax+4800]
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
vmovdqa64 zmm0, [rcx+rax+5824]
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
vmovdqa64 zmm1, [rcx+rax+4800]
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
vmovdqa64 zmm1, [rcx+rax+4800]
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
vmovdqa64 zmm0, [rcx+rax+4800]
vmovdqa64 zmm1, [rcx+rax+5056]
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

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 2 products in 2 steps, and 1 reductions in 1.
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
                            8, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(),
                            "r11" = f.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rax+4800]
vmovdqa64 zmm1, [rcx+rax+5056]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r11+rax+256]
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r10+rax+0], zmm0
add eax, 64; cmp eax, 256; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products in 1 steps, and 2 reductions in 1.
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
                            16, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+256], 1
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 0
product 0, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm2, [rcx+rax+5056]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rax+4800]
add_product 0, 5, 1, 2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+512], zmm0
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products in 1 steps, and 2 reductions in 1.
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
                            16, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 1
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+5056]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [rcx+rax+4800]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 3 products in 3 steps, and 2 reductions in 2.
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
                            12, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" =
                            divisor.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [rcx+rax+4800]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+256]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+256]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 256; jne 2b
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14f4e70d1d2bf601bf6b0d47137cc83915f505f0e85050f93a6344777e2cd28ff9b4f30a3cf6230c28e284d98.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0xcf6230c28e284d98, 0xe2cd28ff9b4f30a3, 0x85050f93a6344777,
                0x37cc83915f505f0e, 0xd2bf601bf6b0d471, 0x000000014f4e70d1,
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
product 6, 7, 2, 2
vpsllq zmm8, zmm2, 1
product 9, 10, 2, 1
product 11, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm8, zmm2
product 4, 8, 0, 0
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm13
product 0, 1, 2, 3
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+2048], zmm8
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm1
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
vmovdqa64 zmm8, [rcx+rdx+4544]
vpsubq zmm8, zmm8, zmm4
vmovdqa64 zmm9, [r10+rax+0]
product 10, 11, 0, 9
vpsllq zmm12, zmm9, 1
product 13, 14, 0, 4
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+1024]
add_product 6, 7, 15, 1
add_product 10, 11, 15, 8
vpaddq zmm8, zmm12, zmm9
add_product 13, 14, 15, 9
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 5, 1
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+4096], zmm10
vmovdqa64 [r8+rax+1024], zmm11
product 6, 7, 0, 8
product 0, 8, 5, 1
vpaddq zmm1, zmm2, zmm13
vpaddq zmm2, zmm3, zmm14
add_product 6, 7, 15, 4
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm2
vpsubq zmm0, zmm0, zmm13
vpsubq zmm1, zmm8, zmm14
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm7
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
product 6, 7, 2, 2
vpsllq zmm8, zmm2, 1
product 9, 10, 2, 1
product 11, 12, 5, 1
product 1, 13, 3, 5
add_product 6, 7, 5, 4
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpaddq zmm3, zmm8, zmm2
product 4, 8, 0, 0
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm13
product 0, 1, 2, 3
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm8
add_product 0, 1, 5, 5
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+2560], zmm1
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
vpandq zmm0, zmm0, [rcx+rdx+6080]
vpmadd52luq zmm0, zmm1, [rcx+rdx+6336]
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
vmovdqa64 zmm2, [rcx+rdx+4800]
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
vmovdqa64 zmm0, [rcx+rdx+5824]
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
vmovdqa64 zmm1, [rcx+rdx+4800]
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
vmovdqa64 zmm0, [rcx+rdx+4800]
vmovdqa64 zmm1, [rcx+rdx+5056]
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
vmovdqa64 zmm0, [rcx+rdx+4800]
vmovdqa64 zmm1, [rcx+rdx+5056]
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
vmovdqa64 zmm2, [rcx+rdx+5056]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rdx+4800]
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
vmovdqa64 zmm1, [rcx+rdx+5056]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [rcx+rdx+4800]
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
vmovdqa64 zmm1, [rcx+rdx+4800]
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
                0x000461851c509b2e, 0x000ff369e61479ec, 0x000f74b7d24a73d1,
                0x000e8948b3ca9b56, 0x00054f5fb5f36092, 0x000a3f00021280c4,
                0x00028debdb072c51, 0x0002dce42fc6c977, 0x000f7510ddbdf19d,
                0x000014f4e70d1d2b,
            ];
            const TO_LIMBS: [u64; 8] = [
                0x1069b79b6e99cbf6, 0x49c70a99655be672, 0xf0cabacc1a17fad1,
                0x8a18679d7018d6d9, 0xd0202fe6be7ea734, 0x48a3bde55829893d,
                0x1850f5461be2f9b9, 0x9740102c7829d427,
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
vmovdqa64 zmm0, [rcx+6592]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6720]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6784]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6848]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+6912]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+6976]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+7040]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+7104]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+7168]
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
vmovdqa64 zmm0, [rcx+6592]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+6720]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+6784]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+6848]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+6912]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+6976]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+7040]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+7104]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+7168]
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
vmovdqa64 zmm0, [rcx+6592]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6720]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6784]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6848]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+6912]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+6976]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+7040]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+7104]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+7168]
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
vmovdqa64 zmm0, [rcx+7232]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7296]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+7360]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+7424]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7488]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+7552]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+7616]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+7680]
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
vmovdqa64 zmm8, [rcx+7744]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+7808]
vpsubq zmm9, zmm9, [r11+576]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpaddq zmm8, zmm8, [r8+2432]
vpaddq zmm9, zmm9, [r8+2496]
vpsubq zmm10, zmm9, [rcx+7872]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+7936]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+8000]
vmovdqa64 zmm12, [rcx+8064]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+8192]
vpmadd52luq zmm2, zmm11, zmm12
vpmadd52huq zmm3, zmm11, zmm12
vmovdqa64 zmm12, [rcx+8256]
vpmadd52huq zmm4, zmm11, zmm12
vmovdqa64 zmm13, [rcx+8320]
vpmadd52huq zmm5, zmm11, zmm13
vmovdqa64 zmm14, [rcx+8384]
vpmadd52huq zmm6, zmm11, zmm14
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm10, [rcx+8448]
vpmadd52huq zmm7, zmm11, zmm10
vmovdqa64 zmm15, [rcx+8512]
vpmadd52huq zmm8, zmm11, zmm15
vpmadd52luq zmm1, zmm11, [rcx+8128]
vpsraq zmm16, zmm0, 52
vpmadd52luq zmm3, zmm11, zmm12
vpmadd52luq zmm4, zmm11, zmm13
vpmadd52luq zmm5, zmm11, zmm14
vpmadd52luq zmm6, zmm11, zmm10
vmovdqa64 zmm10, [rcx+8640]
vpandq zmm0, zmm0, zmm10
vpmadd52luq zmm7, zmm11, zmm15
vpmadd52luq zmm8, zmm11, [rcx+8576]
vpaddq zmm1, zmm1, zmm16
vmovdqa64 [r8+2560], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+2624], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+2688], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+2752], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+2816], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+2880], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+2944], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+3008], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+3072], zmm0
vmovdqa64 [r8+3136], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6592]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+6656]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+6720]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+6784]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+6848]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+6912]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+6976]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+7040]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsubq zmm4, zmm4, [r8+2816]
vpsubq zmm5, zmm5, [r8+2880]
vpsubq zmm6, zmm6, [r8+2944]
vpsubq zmm7, zmm7, [r8+3008]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+7104]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+7168]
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
vmovdqa64 zmm0, [rcx+8704]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+8768]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+8832]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+8896]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+8960]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+9024]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+9088]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+9152]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpaddq zmm5, zmm5, [r8+4160]
vpaddq zmm6, zmm6, [r8+4224]
vpaddq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [rcx+9216]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+9280]
vpsubq zmm9, zmm9, [r11+1600]
vpaddq zmm8, zmm8, [r8+4352]
vpaddq zmm9, zmm9, [r8+4416]
vpsubq zmm10, zmm9, [rcx+9344]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+7936]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+8000]
vmovdqa64 zmm12, [rcx+8064]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+8192]
vpmadd52luq zmm2, zmm11, zmm12
vpmadd52huq zmm3, zmm11, zmm12
vmovdqa64 zmm12, [rcx+8256]
vpmadd52huq zmm4, zmm11, zmm12
vmovdqa64 zmm13, [rcx+8320]
vpmadd52huq zmm5, zmm11, zmm13
vmovdqa64 zmm14, [rcx+8448]
vpmadd52luq zmm6, zmm11, zmm14
vpsubq zmm9, zmm9, zmm10
vpmadd52huq zmm7, zmm11, zmm14
vmovdqa64 zmm10, [rcx+8512]
vpmadd52huq zmm8, zmm11, zmm10
vpmadd52luq zmm1, zmm11, [rcx+8128]
vpsraq zmm14, zmm0, 52
vpmadd52luq zmm3, zmm11, zmm12
vpmadd52luq zmm4, zmm11, zmm13
vpmadd52luq zmm5, zmm11, [rcx+8384]
vmovdqa64 zmm12, [rcx+8640]
vpandq zmm0, zmm0, zmm12
vpmadd52luq zmm7, zmm11, zmm10
vpmadd52luq zmm8, zmm11, [rcx+8576]
vpaddq zmm1, zmm1, zmm14
vmovdqa64 [r8+4480], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+4544], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+4608], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+4672], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+4736], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+4800], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+4864], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm12
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+4928], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm12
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
    static POOL: [Vector; 87] = [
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
        Vector([0x3d586e6f40c62a7c; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfc190bf39d58479; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0xbfde3a96f9b360d0; 4]),
        Vector([0x3fd7f5ce050aa6f1; 4]),
        Vector([0xbfbde450b1492ef1; 4]),
        Vector([0xbfde2befb718601a; 4]),
        Vector([0xbfc9f64720ccda27; 4]),
        Vector([0xbfc3722b06bc64df; 4]),
        Vector([0x3fc0b56469141063; 4]),
        Vector([0x3fd8c1c3d26d6ff2; 4]),
        Vector([0xbfbc19ab9026e015; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0xbfa550b0540196ec; 4]),
        Vector([
            0x42c5616524930c80, 0x42a75ec29538d200, 0x42c0bfbfd4ce2680,
            0xc2ba71eee9555d00,
        ]),
        Vector([
            0xc2b69a3b0a5b2400, 0x42a96a351b6dd000, 0x42c5dedb36bbeb00,
            0x42b9166a4986ac00,
        ]),
        Vector([
            0xc2c402029b04c900, 0xc2b351fb7bfeed00, 0xc2c0539a3e630000,
            0x429c3f02bf580800,
        ]),
        Vector([
            0x42bf975574f8fe00, 0xc29fe5762cf16000, 0x42c75ce23dfcef80,
            0x42a446395ab33400,
        ]),
        Vector([
            0x42c545f7b1400880, 0xc2cf2256bb89eb00, 0x42b33b92c048c500,
            0xc2c14acf81761200,
        ]),
        Vector([
            0xc24a79abbf600000, 0xc268419da777a000, 0xc299d46d07476000,
            0x42b7b20f6ca7f600,
        ]),
        Vector([
            0xc2c8311ffcccb500, 0xc28cc82484eda000, 0x42852a73fcf17000,
            0x42cff69ad93e4e80,
        ]),
        Vector([
            0xc29a808a51fdb400, 0xc2cf362161c10400, 0x42ca88c9887bad80,
            0xc2b0bb2ca41b4400,
        ]),
        Vector([
            0xc2b7ddd783a57000, 0xc2cbbaf47de85500, 0x4286fd3e6a83f000,
            0x42c080636979ab00,
        ]),
        Vector([
            0x42cd59fa76c2f000, 0xc2c686cd13313c80, 0xc2cc201b9ffbf480,
            0xc2a662d24c17dc00,
        ]),
        Vector([
            0xc2ce9ac7d1ec7800, 0x42c3670eb29dec80, 0x42a8a3fb0630c000,
            0x42b04fdb97578400,
        ]),
        Vector([
            0xc2c861471426cb80, 0xc2cb4f30a3cf6200, 0x42b05b6b185c0200,
            0xc2c679536adee980,
        ]),
        Vector([
            0x0000347d3f4d5e02, 0xffffd54bff2c9bc1, 0x000016d737bef70d,
            0xfffffb50dedf106f,
        ]),
        Vector([
            0xc2bcabe0f4237500, 0xc2a54b28862a3a00, 0x42b08bf3e1ff3500,
            0xc2cf9da5449d8c00,
        ]),
        Vector([
            0xc2c5b100ff829300, 0x42cd1ec0c3cec680, 0xc2cb6d54e78ad100,
            0xc296c14d252d1800,
        ]),
        Vector([
            0xc2cc62faf5d2a600, 0xc2cabec234bd2f00, 0x42c907c0987af080,
            0xc2bf40e4b979da00,
        ]),
        Vector([
            0xc2ce5440fe4aec80, 0x42c73891f1955680, 0xc2b76fa003da5000,
            0x42c3095a936f8880,
        ]),
        Vector([
            0x42921215b69fd800, 0x42cac54249f7f680, 0x42b5d88a59463d00,
            0xc2c2381d83112200,
        ]),
        Vector([
            0x42cca091af2ab600, 0xc2b4929d43b77400, 0x42b14610a63bbb00,
            0xc286413b9453c000,
        ]),
        Vector([
            0x42c98239ac254e80, 0x42be0d43625ec700, 0xc2ab674ab4dc0600,
            0x42cb25ffb42a3500,
        ]),
        Vector([
            0x42c3b22fce99b780, 0x42c0a85991653700, 0xc2be5334c0fc3d00,
            0x42c58d37f3f0f580,
        ]),
        Vector([
            0x42b28b7a09b01400, 0x42b864b003a10d00, 0xc2a0b49f0b1d3e00,
            0x42bd94337a353b00,
        ]),
        Vector([
            0x42c605348e6d5a00, 0x42c4d790c9a64000, 0x42c76a84518e5f00,
            0x428b7ea7cd7bd000,
        ]),
        Vector([
            0xc2ae3e195d8f9400, 0x42c67d2d16b92500, 0xc2b54945b9802a00,
            0xc2c77854979aa500,
        ]),
        Vector([
            0xc2c7cd824ba25200, 0xc2b280c454f5fb00, 0x42ba75cb81fffc00,
            0xc2c2ee51bd7b6100,
        ]),
        Vector([
            0x000011d80ddaab4e, 0x000063893e3d8940, 0x0000178bd25e363d,
            0x000019c271c7b0fe,
        ]),
        Vector([0xc2a5c47ad250c800, 0xc2c2b41d38ad9f80, 0xc25701cc14ab4000, 0]),
        Vector([0xc2bdebbcbca2ca00, 0x42c4f8fbbf3a4000, 0xc273cbf75e955000, 0]),
        Vector([0xc2c359b93abfc680, 0x42a54b787794e600, 0x426f62000c8c0000, 0]),
        Vector([0xc2cb13cdd3c4b900, 0xc2b7d01fbce26000, 0xc25393772a7c0000, 0]),
        Vector([0x42c1ed0a244dec80, 0xc2b26678fbe22300, 0xc273c25eafcb2000, 0]),
        Vector([0x42c9ce0ad3322980, 0xc2cdbfba93329880, 0xc261009dc74f4000, 0]),
        Vector([0xc2b255f297bd8900, 0xc2cfab4b1a9cdc80, 0xc259785ba8cf8000, 0]),
        Vector([0xc2c7d2d576a09380, 0x42b798fa26d58100, 0x4255e27d07270000, 0]),
        Vector([0xc2a71770a871a800, 0xc2cd8a29b3310380, 0x42703692998bd000, 0]),
        Vector([0x42c1b65ecaf7e880, 0x42ad6ecc9d386800, 0xc2526719db160000, 0]),
        Vector([0xc2b4861a03f9d700, 0xc2bee92056ca7700, 0xc23beb1eb86d0000, 0]),
        Vector([0x42c8b48c6f40e500, 0xc2cfba886edef900, 0xc284f4e70d1d2800, 0]),
        Vector([0xffffe575ee040b96, 0x000016998442ce84, 0xb58d82e98502ee6c, 0]),
        Vector([0x0000000000010000; 4]),
        Vector([0xf6a0400000000000; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xb9d7bfffffff0000; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xbff0000000000000; 4]),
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14f4e70d1d2bf601bf6b0d47137cc83915f505f0e85050f93a6344777e2cd28ff9b4f30a3cf6230c28e284d98.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0xcf6230c28e284d98, 0xe2cd28ff9b4f30a3, 0x85050f93a6344777,
                0x37cc83915f505f0e, 0xd2bf601bf6b0d471, 0x000000014f4e70d1,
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
vmovapd ymm0, [rcx+2400]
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
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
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
vpsubq ymm3, ymm2, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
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
vpaddq ymm2, ymm3, ymm1
vpsubq ymm1, ymm3, ymm1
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
vpsubq ymm4, ymm2, ymm3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 1536, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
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
read_lane_of_01 768, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
write_lanes 3136, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 1536, vpunpcklqdq, 0, 1
read_lane_of_01 768, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm0
vpsubq ymm0, ymm1, ymm0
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
vpsubq ymm3, ymm2, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 768, 2, 4, 5
write_lanes 1536, 1, 3, 0, 2, 5, 6, 7
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm4
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
read_lanes_23 768, 3, 4, 5
write_lanes 1536, 0, 1, 2, 3, 5, 6, 7
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm4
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
vmulpd ymm1, ymm0, [r10+rax+96]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r11+rax+0]
write_lanes 4736, 3, 4, 4, 4, 5, 6, 7
read_lanes_23 0, 4, 5, 6
write_lanes 5120, 4, 4, 4, 4, 6, 7, 8
vsubpd ymm4, ymm5, ymm0
vaddpd ymm0, ymm0, ymm5
write_lanes 4352, 0, 1, 2, 3, 6, 7, 8
vmulpd ymm0, ymm5, [rcx+2272]
write_lanes 3968, 4, 0, 4, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3968]; call {carry}
lea rdi, [r8+768]; lea rsi, [r8+4736]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3968]; lea rdx, [r8+4352]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
read_lanes_01 768, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+96]
vaddpd ymm5, ymm3, [r10+rax+0]
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
read_lane_of_23 0, vpunpckhqdq, 6, 7
vaddpd ymm6, ymm6, ymm3
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
write_lanes 2304, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
read_lanes_01 768, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm3, ymm3, ymm4
write_lanes 2304, 3, 0, 1, 2, 4, 5, 6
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
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 3, 4
write_lanes 3072, 1, 3, 2, 0, 4, 5, 6
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
write_lanes 3840, 1, 0, 2, 3, 4, 5, 6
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
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 1536, 0, 4, 1, 3, 2, 5, 6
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
vpsubq ymm2, ymm0, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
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
vmulpd ymm0, ymm0, [rcx+2400]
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
vmulpd ymm0, ymm0, [rcx+2400]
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
vaddpd ymm3, ymm2, [rcx+rax+2304]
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
vaddpd ymm2, ymm1, [rcx+rax+2304]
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
vmovapd ymm0, [rcx+2400]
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
vaddpd ymm3, ymm2, [rcx+rax+2304]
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
vaddpd ymm3, ymm2, [rcx+rax+2304]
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x14f4e70d1d2bf601bf6b0d47137cc83915f505f0e85050f93a6344777e2cd28ff9b4f30a3cf6230c28e284d98.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0xcf6230c28e284d98, 0xe2cd28ff9b4f30a3, 0x85050f93a6344777,
                0x37cc83915f505f0e, 0xd2bf601bf6b0d471, 0x000000014f4e70d1,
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
vmovapd ymm0, [rcx+2400]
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
                    384, ["r9" = p.as_mut_ptr()],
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
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+5376], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+8256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+9152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+9600]; lea rsi, [r8+5376]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+9984]; lea rsi, [r8+6144]; lea rdx, [r8+8256]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+4608]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+10752]; lea rsi, [r8+3840]; lea rdx, [r8+9152]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10368]
vsubpd ymm1, ymm0, [r8+rax+10752]
vmovapd [r8+rax+11136], ymm1
vaddpd ymm1, ymm0, [r8+rax+10752]
vmovapd [r8+rax+11520], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+11136]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+11136]; lea rdx, [r8+11520]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+9600]; lea rdx, [r8+9984]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+11904]; lea rdx, [r8+384]; call {multiply}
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
lea rsi, [r8+4608]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+7808]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5376]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+9600]; lea rsi, [r8+3840]; lea rdx, [r8+7808]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+9600]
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
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm2, ymm1, [r8+rax+3840]
vmovapd [r8+rax+8448], ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+3840]
vmovapd [r8+rax+9216], ymm1
vpaddq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+9984], ymm1
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm0, ymm1, ymm0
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
                    384, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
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
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+5376], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+8256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+9152]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+9600]; lea rsi, [r8+5376]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+9984]; lea rsi, [r8+6144]; lea rdx, [r8+8256]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+4608]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+10752]; lea rsi, [r8+3840]; lea rdx, [r8+9152]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10368]
vsubpd ymm1, ymm0, [r8+rax+10752]
vmovapd [r8+rax+11136], ymm1
vaddpd ymm1, ymm0, [r8+rax+10752]
vmovapd [r8+rax+11520], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+11136]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+9600]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+11136]; lea rdx, [r8+11520]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+9600]; lea rdx, [r8+9984]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+11904]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+10752]
vsubpd ymm0, ymm0, [r8+rax+10368]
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
lea rsi, [r8+4608]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+8256]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+9600]; lea rsi, [r8+5376]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+3840]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+10752]; lea rsi, [r8+6144]; lea rdx, [r8+8256]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r8+rax+384]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+9984]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+10368]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+10752]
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
vmovapd ymm0, [rcx+2400]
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
vaddpd ymm2, ymm1, [rcx+rax+2432]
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
vaddpd ymm2, ymm1, [rcx+rax+2432]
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
vmovapd ymm0, [rcx+2400]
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
vaddpd ymm2, ymm1, [rcx+rax+2432]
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
vaddpd ymm2, ymm1, [rcx+rax+2432]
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
